// report.html for `gradegate compare`.
import { toArguments } from '../../config/to-arguments.js';
import { code } from '../../model/foreign-text.js';
import { counted, figure, percent } from '../../model/wording.js';
import type { ComparedRun, SideBySide } from '../../report/compare/side-by-side.js';
import { command } from '../prose/command.js';
import { checkRows, metricRows, scoreCell } from '../prose/compare-figures.js';
import { runEvidence, runVerdict, runWarnings } from '../prose/compare-phrases.js';
import * as bundle from './compare.generated.js';
import type { CompareData, PageRun } from './compare-data.js';
import { type ListedCase, listCases, packCases } from './compare-rows.js';
import { checkTests } from './compare-tests.js';
import { comparedValues } from './compare-values.js';
import type { Prose } from './page-data.js';
import { dataElement, embed, renderShell } from './shell.js';
import { StoryRoom } from './story-room.js';

const MOST_CASES = 100_000;
const MOST_FIGURES = 100;
const MOST_TESTED_CHECKS = 50;

function pageRun(run: ComparedRun, found: SideBySide): PageRun {
  const { name, total, pass, pending, error, won, lost } = run;
  const isFirst = run === found.runs[0];
  return {
    ...{ name, total, pass, won, lost },
    percent: percent(pass / total),
    score: scoreCell(run, found),
    ungraded: pending + error,
    verdict: isFirst ? '' : runVerdict(run, found),
    evidence: isFirst ? [] : runEvidence(run, found),
  };
}

function sentences(all: (string | false)[]): Prose {
  return all.filter(Boolean).join(' ');
}

function casesLeftOut(total: number, listed: ListedCase[], storyCount: number): Prose {
  const bare = listed.slice(storyCount);
  const noun = bare.every(({ kind }) => kind === 'passing') ? 'passing case' : 'case';
  return sentences([
    listed.length < total &&
      `This page lists the first ${figure(listed.length)} of ${figure(total)} cases, and the figures count them all.`,
    bare.length > 0 &&
      `To keep the page small, it lacks the values of the last ${counted(bare.length, noun)}, which search finds by id alone.`,
  ]);
}

function figuresOf(found: SideBySide): Pick<CompareData, 'figures' | 'tests' | 'footnote'> {
  const figures = [...metricRows(found), ...checkRows(found)];
  const tests = checkTests(found);
  const isCut = figures.length > MOST_FIGURES || tests.length > MOST_TESTED_CHECKS;
  return {
    figures: figures.slice(0, MOST_FIGURES),
    tests: tests.slice(0, MOST_TESTED_CHECKS),
    footnote: sentences([
      `A difference is more than chance if p is below ${Number(found.level.toPrecision(2))}.`,
      isCut && 'Some checks or metrics are left out for size. `--json` has them all.',
    ]),
  };
}

/** A line for each of the first rows, until there is no room. Returns how many there are. */
function* stories(found: SideBySide, listed: ListedCase[]): Generator<string, number> {
  const room = new StoryRoom();
  for (const { index, kind } of listed) {
    if (!room.isLeft(kind === 'passing')) break;
    yield room.take(embed({ values: comparedValues(found, index) }));
  }
  return room.count;
}

/** `flags` are as they were typed. */
export function renderCompareHtml(
  found: SideBySide,
  words: string[],
  flags: Record<string, string>,
): Iterable<string> {
  const { suite, runs } = found;
  const { total } = runs[0] as ComparedRun;
  const headline = `${runs.length} runs of ${code(suite)}, on ${counted(total, 'case')}`;

  function* elements(): Generator<string> {
    const listed = listCases(found, MOST_CASES);
    yield '<script type="application/jsonl" id="stories">';
    const storyCount = yield* stories(found, listed);
    const data: CompareData = {
      ...{ headline, isBlocked: false, suites: [], suiteCommands: [] },
      command: command(['compare', ...words, ...toArguments(flags)]),
      runs: runs.map((run) => pageRun(run, found)),
      warnings: runWarnings(found),
      leftOut: casesLeftOut(total, listed, storyCount),
      ...figuresOf(found),
      ...packCases(found, listed),
    };
    yield `</script>\n${dataElement(data)}`;
  }

  return renderShell({
    headline,
    otherwise: 'run `gradegate compare`',
    bundle,
    elements: elements(),
  });
}
