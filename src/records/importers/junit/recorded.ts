// What a test recorded beside its verdict, as with pytest's `record_property`.
import { numberFromDecimal, numberText } from '../../../json/value.js';
import { type ImportedCheck, type ImportedTrial, NEVER_SCORED } from '../importer.js';
import { figureOf, reasonFrom, TEST_CHECK } from '../test-runners/outcomes.js';
import { propertiesOf, type Suite } from './suites.js';
import { type Outcome, outcomeOf } from './verdicts.js';
import type { XmlElement } from './xml.js';

const SCORE = 'score';
/** Older versions of Maven Surefire write 1,234.5 seconds. */
const WITH_THOUSANDS = /^\d{1,3}(?:,\d{3})+\.\d+$/;

function numberInText(text = ''): number | undefined {
  const written = numberFromDecimal(text.trim());
  const number = written === undefined ? Number.NaN : Number(numberText(written));
  return Number.isFinite(number) ? number : undefined;
}

function millisecondsIn(time = ''): number | undefined {
  const seconds = numberInText(WITH_THOUSANDS.test(time) ? time.replaceAll(',', '') : time);
  // Without the rounding, 1.001 seconds would be 1000.9999999999999 milliseconds.
  return seconds === undefined ? undefined : Number((seconds * 1000).toPrecision(15));
}

/** The classes that record a score, and in which no test passes without one. */
export function scoredClassesIn(suite: Suite): Set<string | undefined> {
  const hasScore = (test: XmlElement): boolean => propertiesOf(test).has(SCORE);
  const classes = new Set(suite.tests.filter(hasScore).map((test) => test.attributes.classname));
  for (const test of suite.tests) {
    if (hasScore(test) || outcomeOf(test, suite).verdict !== 'pass') continue;
    classes.delete(test.attributes.classname);
  }
  return classes;
}

/** A pass with no number counts as 1, which a score that cannot be read must not. */
function scoreCheckOf({ verdict, reason }: Outcome, written: string): ImportedCheck {
  const score = numberInText(written);
  if (score !== undefined || verdict !== 'pass') return { name: SCORE, verdict, reason, score };
  return { name: SCORE, verdict: 'unscored', reason: reasonFrom(`Its score is "${written}".`) };
}

/**
 * The score is a check of its own, so that a test cannot drop it unseen. One that stopped before
 * it could record its score has that check too, or the mean would be of the others alone.
 */
export function checksOf(test: XmlElement, outcome: Outcome, isScored: boolean): ImportedCheck[] {
  const own = { name: TEST_CHECK, ...outcome };
  const written = propertiesOf(test).get(SCORE);
  if (written !== undefined) return [own, scoreCheckOf(outcome, written)];
  if (!isScored) return [own];
  return [own, { name: SCORE, verdict: outcome.verdict, reason: NEVER_SCORED }];
}

type Recorded = Pick<ImportedTrial, 'input' | 'expected' | 'output' | 'usage'>;

export function recordedBy(test: XmlElement, outcome: Outcome, isTimed: boolean): Recorded {
  const properties = propertiesOf(test);
  const hasRun = outcome.verdict !== 'skipped' && outcome.verdict !== 'unscored';
  return {
    input: properties.get('input'),
    expected: properties.get('expected'),
    output: properties.get('output'),
    usage: {
      tokens: figureOf(numberInText(properties.get('tokens'))),
      cost: figureOf(numberInText(properties.get('cost'))),
      latency: isTimed && hasRun ? figureOf(millisecondsIn(test.attributes.time)) : undefined,
    },
  };
}
