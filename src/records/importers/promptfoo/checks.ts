// Names the checks of a result. A trial passes exactly when promptfoo passed it, unless an
// assertion broke or was never run.
import { canonical } from '../../../json/stringify.js';
import type { JsonObject } from '../../../json/value.js';
import { groupBy } from '../../../model/group-by.js';
import { type ImportedCheck, OVERALL, type Verdict } from '../importer.js';
import { figureIn, textIn } from '../values.js';
import type { Config } from './config.js';
import { overallOf } from './judgement.js';
import { asText, digestOf, shortened } from './names.js';
import { type Outcome, outcomesOf } from './outcomes.js';
import type { Result } from './result.js';

const WIDTH = 40;
const WORST_FIRST: Verdict[] = ['error', 'provider-error', 'unscored', 'fail', 'pass'];

/** The value is always there, so that adding a second assertion of a type renames nothing. */
function describeAssertion(
  { type, value = null, transform = null }: JsonObject,
  hidesValue: boolean,
): string {
  const shown = hidesValue ? digestOf(value) : shortened(asText(value), WIDTH);
  const what = value === null ? '' : `: ${shown}`;
  const where = transform === null ? '' : ` in ${shortened(asText(transform), WIDTH)}`;
  return `${type}${what}${where}`;
}

function checkName({ assertion }: Outcome, hidesValue: boolean): string {
  return textIn(assertion.metric) ?? describeAssertion(assertion, hidesValue);
}

/** By weight, as promptfoo scores a metric. */
function meanScore(outcomes: Outcome[]): number | undefined {
  let sum = 0;
  let weights = 0;
  for (const { score, assertion } of outcomes) {
    if (score === undefined) return undefined;
    const weight = figureIn(assertion.weight) || 1;
    sum += score * weight;
    weights += weight;
  }
  return Number.isFinite(sum / weights) ? sum / weights : undefined;
}

/** A `metric` only names the check, so giving one edits no expectation. */
function criteriaOf({ assertion, thresholds }: Outcome): JsonObject {
  const { metric: _, ...criteria } = assertion;
  return thresholds ? { thresholds, ...criteria } : criteria;
}

function checkOf(name: string, outcomes: Outcome[]): ImportedCheck {
  const rank = ({ verdict }: Outcome): number => WORST_FIRST.indexOf(verdict);
  const worst = outcomes.reduce((one, other) => (rank(other) < rank(one) ? other : one));
  const { verdict, score, reason } = worst;
  if (outcomes.length === 1) return { name, verdict, score, reason, expected: criteriaOf(worst) };
  const byText = new Map(outcomes.map(criteriaOf).map((each) => [canonical(each), each]));
  const expected = [...byText.keys()].sort().map((text) => byText.get(text) as JsonObject);
  return { name, verdict, score: meanScore(outcomes), reason, expected };
}

/** Where assertions share a name, each is a check too, or one could break behind another. */
function membersOf(name: string, outcomes: Outcome[], hidesValues: boolean): [string, Outcome[]][] {
  const described = groupBy(outcomes, ({ assertion }) => describeAssertion(assertion, hidesValues));
  return [...described].flatMap(([description, alike]) => {
    const start = description === name ? name : `${name} / ${description}`;
    const distinct = [...groupBy(alike, ({ assertion }) => digestOf(assertion))];
    if (distinct.length === 1) return described.size > 1 ? [[start, alike]] : [];
    return distinct.map(([digest, same]): [string, Outcome[]] => [`${start} ${digest}`, same]);
  });
}

export function checksOf(result: Result, config: Config, hidesValues: boolean): ImportedCheck[] {
  const outcomes = outcomesOf(result).map((outcome) => ({
    ...outcome,
    assertion: config.portable(outcome.assertion) as JsonObject,
  }));
  const { threshold = null } = result.test;
  const hasOwnRule = threshold !== null || config.mayScoreByFunction(result.test);
  const hidesFailure = !result.passes && outcomes.every(({ verdict }) => verdict === 'pass');
  if (hasOwnRule || hidesFailure || outcomes.length === 0) {
    const assertion = { type: OVERALL, ...(threshold !== null && { threshold }) };
    outcomes.push({ ...overallOf(result), assertion });
  }
  const named = groupBy(outcomes, (outcome) => checkName(outcome, hidesValues));
  const members = [...named].flatMap(([name, group]) => membersOf(name, group, hidesValues));
  // A metric may be called anything, and so may take a member's name.
  const all = [...named, ...members.filter(([name]) => !named.has(name))];
  return Array.from(new Map(all), ([name, group]) => checkOf(name, group));
}
