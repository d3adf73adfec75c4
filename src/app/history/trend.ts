// Each suite's totals by commit, and the cases that flip most.
import type { PlannedSuite } from '../../baseline/plan.js';
import { Comparison } from '../../compare/comparison.js';
import type { Given } from '../../config/read-options.js';
import { DEFAULT_HISTORY_LENGTH } from '../../config/run-options.js';
import type { Workspace } from '../../model/workspace.js';
import type { History, SuitePoint, Totals } from '../../report/history/history.js';
import { meanScoreOf, metricValues } from '../../report/metric-values.js';
import { resultsOf, wasGraded } from '../../runs/run.js';
import type { SuiteAtCommit } from './commit-grader.js';
import { type GradedCommit, markOf, whyPartial } from './graded-commit.js';
import { type MarkRow, MarkTable } from './mark-table.js';
import { nothingGraded, walkBack } from './walk.js';

const MOST_FLIPPING = 100;
const MARK_BYTES_IN_MEMORY = 2 ** 20;

interface Summary extends Pick<SuitePoint, 'totals' | 'whyUnknown'> {
  row: MarkRow;
}

/** Today's metrics are measured at every commit, so that they form a trend. */
function totalsOf({ run, job }: GradedCommit, { today }: PlannedSuite, unknown: number): Totals {
  const comparison = new Comparison(run, undefined, { listsChecks: today.listsChecks });
  const metrics = metricValues(comparison, today.rules.metrics ?? [], job.checks);
  return { total: run.total, pass: run.passed, unknown, score: meanScoreOf(comparison), metrics };
}

/** Prose. An outage or another layout of the files would otherwise look like a pass rate of 0. */
function whyNoVerdicts(graded: GradedCommit): string | undefined {
  for (const each of graded.run.cases()) {
    if (resultsOf(each).some(wasGraded)) return undefined;
  }
  const [first] = graded.run.cases();
  return first ? `no case could be graded (\`${first.reason}\`)` : 'it has no cases';
}

function summaryOf(graded: GradedCommit, planned: PlannedSuite, table: MarkTable): Summary {
  const { run } = graded;
  const partial = whyPartial(graded);
  const empty = whyNoVerdicts(graded);
  if (empty) return { totals: null, whyUnknown: partial ?? empty, row: { rest: 'unknown' } };
  const { blob, unknown } = table.add(run, (each) => markOf(each, graded));
  const whyUnknown = partial ?? (unknown === run.total ? 'no case has a sure result' : undefined);
  if (whyUnknown) return { totals: null, whyUnknown, row: { blob, rest: 'unknown' } };
  const totals = totalsOf(graded, planned, unknown);
  return { totals, whyUnknown: null, row: { blob, rest: 'absent' } };
}

function pointOf(name: string, suite: SuiteAtCommit<Summary>): SuitePoint {
  const about = { name, isStored: suite.isStored, warnings: suite.warnings };
  if ('whyUnknown' in suite) return { ...about, totals: null, whyUnknown: suite.whyUnknown };
  return { ...about, totals: suite.summary.totals, whyUnknown: suite.summary.whyUnknown };
}

function marksAt(suite: SuiteAtCommit<Summary> | undefined): MarkRow {
  if (!suite) return { rest: 'absent' };
  return 'summary' in suite ? suite.summary.row : { rest: 'unknown' };
}

export async function findTrend(given: Given, workspace: Workspace): Promise<History> {
  const blobs = workspace.createBlobStore(MARK_BYTES_IN_MEMORY);
  const tables = new Map<string, MarkTable>();
  const { commits: walked, ...reach } = await walkBack(given, workspace, {
    mostCommits: given.options.last ?? DEFAULT_HISTORY_LENGTH,
    summarize(graded, planned) {
      const table = tables.get(planned.today.name) ?? new MarkTable(blobs);
      tables.set(planned.today.name, table);
      return summaryOf(graded, planned, table);
    },
  });
  const commits = walked.map(({ logged, suites }) => ({
    ...logged,
    suites: Array.from(suites, ([name, suite]) => pointOf(name, suite)),
  }));
  const points = commits.flatMap(({ suites }) => suites);
  if (!points.some(({ totals }) => totals)) throw nothingGraded(points.at(-1)?.whyUnknown);
  const flipping = Array.from(tables, ([suite, table]) => {
    const rows = walked.map(({ suites }) => marksAt(suites.get(suite)));
    return { suite, ...table.mostFlipping(rows, MOST_FLIPPING) };
  });
  return { ...reach, commits, flipping };
}
