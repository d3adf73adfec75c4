// The core that both doors call: load, grade, compare and decide.
import { judge } from './gate/judge.js';
import { gradeSuite, type ReadyHead } from './grade-suite.js';
import type { Report, SuiteReport } from './model/report.js';
import type { Trigger, Workspace } from './model/workspace.js';
import type { Given } from './options/read-options.js';
import type { Suite } from './options/suite.js';
import { toArguments } from './options/to-arguments.js';
import { type PlannedSuite, Planner } from './plan.js';
import { bindGrading } from './suite/bind-grading.js';
import { headFiles } from './suite/suite-files.js';

export interface Run {
  given: Given;
  workspace: Workspace;
  /** Absent in the CLI. */
  trigger?: Trigger;
  now: Date;
}

/** On a branch that is bound for the default one, the CLI finds the baseline by itself. Anywhere else it must be told. */
function repeatArguments({ given, trigger }: Run, planned: PlannedSuite[]): string[] {
  const findsItself = !trigger || (trigger.pullRequest && trigger.pullRequest.baseBranch === trigger.defaultBranch);
  const at = planned.every(({ today }) => today.baseline === 'auto') ? planned[0]?.at : undefined;
  return toArguments(at && 'commit' in at && !findsItself ? { ...given.written, baseline: at.commit } : given.written);
}

/** Suites that share a waiver file would each point out its lapsed entries. */
function withoutRepeatedNotes(suites: SuiteReport[]): SuiteReport[] {
  const told = new Set<string>();
  return suites.map((suite) => ({
    ...suite,
    notes: suite.notes.filter((note) => note.location?.file !== suite.waiving.file || told.size < told.add(JSON.stringify(note)).size),
  }));
}

export async function run(request: Run): Promise<Report> {
  const { given, workspace, trigger, now } = request;
  const planner = new Planner(given, workspace, trigger);
  const all = await planner.todaysSuites();
  const chosen = all.filter(({ name }) => given.options.suite?.includes(name) ?? true);
  // Every option and pattern is checked before anything is fetched or graded.
  const heads = new Map<Suite, ReadyHead>();
  for (const suite of chosen)
    heads.set(suite, { grading: await bindGrading(suite, workspace, [workspace.files]), ...(await headFiles(suite, workspace)) });
  const planned = await planner.plan(chosen, all);

  const date = now.toISOString().slice(0, 10);
  const context = { workspace, date, watched: given.options.case, isWaiving: given.options.reason !== undefined };
  const suites: SuiteReport[] = [];
  for (const suite of planned) suites.push(judge(await gradeSuite(suite, heads.get(suite.today), context)));
  return {
    verdict: suites.some(({ blocks }) => blocks.length > 0) ? 'blocked' : 'pass',
    suites: withoutRepeatedNotes(suites),
    date,
    arguments: repeatArguments(request, planned),
  };
}
