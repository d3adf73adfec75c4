// What the action, the CLI and the library all call: grade, compare and decide.
import { type PlannedSuite, Planner, todaysSuites } from '../baseline/plan.js';
import type { Given } from '../config/read-options.js';
import { redactOptions } from '../config/redacted-options.js';
import type { Suite } from '../config/suite.js';
import { toArguments } from '../config/to-arguments.js';
import type { GradedSuite } from '../gate/graded-suite.js';
import { asNote, type Note } from '../model/note.js';
import { keepUserError, UserError } from '../model/user-error.js';
import { isPushToDefaultBranch, type Trigger, type Workspace } from '../model/workspace.js';
import { explainOnceStored } from '../report/no-baseline.js';
import { isBlocked, type Report, type Saving, type SuiteReport } from '../report/report.js';
import { reportOn } from '../report/suite-report.js';
import { FastPath } from '../runs/fast-path/fast-path.js';
import type { GateContext } from './gate/context.js';
import { gradeSuite } from './gate/grade-suite.js';
import { type PreparedHead, prepareHead } from './gate/head-run.js';
import { recordFirst } from './gate/record-first.js';
import { redactSuite } from './redact.js';
import { saveSuite } from './store.js';

export interface GateRequest {
  given: Given;
  /** The options with their paths as the user typed them, if that was in a subfolder. */
  typed?: Given;
  workspace: Workspace;
  /** Set only in the action. */
  trigger?: Trigger | undefined;
  now: Date;
  /** Saves the outputs in their store, as a push to the default branch does. */
  savesOutputs?: boolean;
  /** Tests pass their own, to see what it took, or null to switch it off. */
  fastPath?: FastPath | null;
}

interface GradedSuites {
  suites: GradedSuite[];
  /** The arguments with which the CLI repeats the run. */
  arguments: string[];
  /** Those whose files were read. A merge reads none. */
  chosen?: Suite[];
}

/** The CLI finds the baseline of a branch that is bound for the default one. Any other is named. */
function repeatArguments(request: GateRequest, planned: PlannedSuite[]): string[] {
  const { given, typed = given, trigger } = request;
  const baseBranch = trigger?.pullRequest?.baseBranch;
  const cliFindsIt = !trigger || (baseBranch !== undefined && baseBranch === trigger.defaultBranch);
  const isAutomatic = planned.every(({ today }) => today.baseline === 'auto');
  const at = planned[0]?.at;
  const written = redactOptions(
    typed.written,
    planned.flatMap(({ today }) => today.redact),
  );
  if (cliFindsIt || !isAutomatic || !at || !('commit' in at)) return toArguments(written);
  return toArguments({ ...written, baseline: at.commit });
}

async function gradeSuites(request: GateRequest, date: string): Promise<GradedSuites> {
  const { given, workspace, trigger, fastPath = new FastPath() } = request;
  const { options } = given;
  const all = await todaysSuites(given, workspace);
  const chosen = all.filter(({ name }) => options.suite?.includes(name) ?? true);
  const recordings = await recordFirst(chosen, { workspace, trigger, shard: options.shard });
  // Every option and pattern is checked before anything is fetched or graded.
  const heads = new Map<string, PreparedHead>();
  for (const suite of chosen) heads.set(suite.name, await prepareHead(suite, workspace));
  const graderFilesOf = ({ name }: Suite): string[] => heads.get(name)?.binder.usedFiles ?? [];
  const planned = await new Planner(all, graderFilesOf, given, workspace, trigger).plan(chosen);
  if (planned.some(({ today }) => today.redact.length > 0)) workspace.hushPrograms();

  const context: GateContext = {
    workspace,
    date,
    tracedId: options.case,
    shard: options.shard,
    isWaiving: options.reason !== undefined,
    fastPath,
    recordings,
  };
  const suites: GradedSuite[] = [];
  for (const suite of planned) {
    const graded = await gradeSuite(suite, heads.get(suite.today.name), context);
    suites.push(await redactSuite(graded, suite.today, workspace));
  }
  return { suites, chosen, arguments: repeatArguments(request, planned) };
}

async function mergeSuites(request: GateRequest, folders: string[]): Promise<GradedSuites> {
  const { mergeReports } = await import(/* webpackChunkName: "shards" */ './gate/merge-reports.js');
  return mergeReports(folders, request.given, request.workspace, request.trigger);
}

/** Suites that share a waiver file would each point out its lapsed entries. */
function withoutRepeatedNotes(suites: SuiteReport[]): SuiteReport[] {
  const seen = new Set<string>();
  const isNew = (note: Note): boolean => {
    const key = JSON.stringify(note);
    const wasSeen = seen.has(key);
    seen.add(key);
    return !wasSeen;
  };
  return suites.map((suite) => ({
    ...suite,
    notes: suite.notes.filter((note) => note.location?.file !== suite.waiving.file || isNew(note)),
  }));
}

/** No rule or metric can be applied to a part of a suite. At an `alpha` of 0, no test fires. */
function withoutRules(suite: GradedSuite): GradedSuite {
  const rules = { ...suite.facts.rules, failOn: [], criticalTags: [], metrics: [], alpha: 0 };
  return { ...suite, facts: { ...suite.facts, rules } };
}

/** The commit that a shard records. If git cannot name it, the first suite gets a warning. */
async function commitOfShard(workspace: Workspace, suites: GradedSuite[]): Promise<string | null> {
  const head = await workspace.repository?.head().catch(keepUserError);
  if (!(head instanceof UserError)) return head ?? null;
  const message =
    'A shard could not record its commit, so the merge cannot tell whether it is left over ' +
    `from another run: ${head.problem}`;
  suites[0]?.facts.notes.push({ message });
  return null;
}

async function saveOutputs(
  request: GateRequest,
  { chosen = [], suites }: GradedSuites,
  reports: SuiteReport[],
): Promise<Saving[]> {
  const { given, workspace, trigger, savesOutputs } = request;
  // Only the default branch's own outputs may become a baseline.
  if (!savesOutputs && !(trigger && isPushToDefaultBranch(trigger))) return [];
  const savings: Saving[] = [];
  for (const suite of chosen) {
    const { facts, outputsToStore } = suites.find(
      (each) => each.facts.name === suite.name,
    ) as GradedSuite;
    const staleCount = facts.staleCases?.length ?? 0;
    const { counts } = reports.find(({ name }) => name === suite.name) as SuiteReport;
    const isFinished = counts.pending + counts.error + staleCount === 0;
    const save = {
      shard: given.options.shard,
      pushed: trigger?.sha,
      isFinished,
      staleCount,
      outputsToStore,
    };
    savings.push(await saveSuite(suite, workspace, save));
  }
  return savings;
}

/** A save that fails never changes the verdict. It leads the warnings, so that it is seen. */
function withSavingNotes(suite: SuiteReport, savings: Saving[]): SuiteReport {
  const fault = savings.find((saving) => saving.suite === suite.name)?.fault;
  return fault ? { ...suite, notes: [asNote(fault), ...suite.notes] } : suite;
}

/** The first run that is stored blocks on old failures, and should say that the next will not. */
function withNextBaseline(suite: SuiteReport, savings: Saving[], chosen: Suite[]): SuiteReport {
  const { name, baseline, withoutBaseline, counts } = suite;
  const isStored = savings.some((saving) => saving.suite === name && saving.done);
  const wantsBaseline = chosen.some((each) => each.name === name && each.baseline !== 'none');
  if (baseline || !withoutBaseline || !isStored || !wantsBaseline) return suite;
  return { ...suite, withoutBaseline: explainOnceStored(withoutBaseline, counts.pass > 0) };
}

export async function runGate(request: GateRequest): Promise<Report> {
  const { given, workspace, now } = request;
  const { shard, 'merge-reports': shardFolders = [] } = given.options;
  const date = now.toISOString().slice(0, 10);
  const graded: GradedSuites =
    shardFolders.length > 0
      ? await mergeSuites(request, shardFolders)
      : await gradeSuites(request, date);
  const commit = shard ? await commitOfShard(workspace, graded.suites) : null;
  const judged = shard ? graded.suites.map(withoutRules) : graded.suites;
  const reports = withoutRepeatedNotes(await Promise.all(judged.map(reportOn)));
  const savings = await saveOutputs(request, graded, reports);
  const suites = reports
    .map((suite) => withSavingNotes(suite, savings))
    .map((suite) => withNextBaseline(suite, savings, graded.chosen ?? []));
  const verdict = suites.some(isBlocked) ? 'blocked' : 'pass';
  const report: Report = { verdict, suites, date, savings, arguments: graded.arguments };
  if (!shard) return report;

  const { shardLines } = await import(/* webpackChunkName: "shards" */ '../shards/shard-file.js');
  const about = { shard, commit, arguments: graded.arguments };
  return { ...report, shard: { ...shard, lines: () => shardLines(about, graded.suites) } };
}
