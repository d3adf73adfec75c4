// `confirm`: runs each regressed case again, to tell a slip from a break.
import type { ComparedCase } from '../../compare/compared-case.js';
import type { GradedSuite } from '../../gate/graded-suite.js';
import { isCritical } from '../../gate/rules.js';
import { WaiverMatcher } from '../../gate/waiver-matcher.js';
import type { JsonObject } from '../../json/value.js';
import type { SourceFile } from '../../model/files.js';
import { code } from '../../model/foreign-text.js';
import { groupBy } from '../../model/group-by.js';
import { liftsRegression, type Reruns } from '../../model/task.js';
import { UserError } from '../../model/user-error.js';
import { counted } from '../../model/wording.js';
import type { Workspace } from '../../model/workspace.js';
import { fileInMemory } from '../../records/file-in-memory.js';
import { compareRuns } from '../../report/suite-report.js';
import { withUsableBaseline } from '../../report/usable-baseline.js';
import { gradeFiles } from '../../runs/grade-files.js';
import type { GradingJob } from '../../runs/grading-job.js';
import type { Trial } from '../../runs/run.js';
import { type Call, type CallSummary, callTask } from './call-task.js';
import { type Row, rowLine } from './rows.js';
import { withoutSlips } from './rows-to-store.js';
import type { TaskSuite } from './task-suite.js';

/** A case that is critical, stale, waived or has no answer is no slip, so it is not paid for again. */
function regressionsIn(graded: GradedSuite, onlyId: string | undefined): Map<string, ComparedCase> {
  const { rules, staleCases, waivers } = graded.facts;
  const matcher = new WaiverMatcher(waivers);
  const stale = new Set(staleCases);
  const comparison = compareRuns(withUsableBaseline(graded));
  const regressed = new Map<string, ComparedCase>();
  for (const index of comparison.unsteady) {
    const compared = comparison.at(index);
    if (compared.change !== 'regressed' || compared.status !== 'fail') continue;
    const { id } = compared;
    if (onlyId !== undefined && id !== onlyId) continue;
    if (isCritical(compared, rules) || stale.has(id) || matcher.find('regressed', id)) continue;
    regressed.set(id, compared);
  }
  return regressed;
}

/** Of a case that was failing already, only the checks that it passed then need to pass. */
function isAsGoodAsBefore(trial: Trial, compared: ComparedCase): boolean {
  if (compared.statusBefore === 'pass') return trial.status === 'pass';
  const passing = trial.checks().flatMap(({ check, status }) => (status === 'pass' ? [check] : []));
  return compared
    .checks()
    .every(({ name, now, before }) => !now || before?.status !== 'pass' || passing.includes(name));
}

function failureNotes({ failed, firstFailure }: CallSummary): GradedSuite['facts']['notes'] {
  if (!firstFailure) return [];
  const { problem, detail } = firstFailure.failure;
  const said = detail ? `: ${code(detail.trim().split('\n').at(-1) as string)}` : '';
  const calls = counted(failed, 'call');
  const message = `\`confirm\`: ${calls} of the task failed, which is no pass. It ${problem}${said}.`;
  return [{ message }];
}

/** By id, the content of those further rows that are as good as the case was. */
async function passingRows(
  rows: Row[],
  regressed: Map<string, ComparedCase>,
  job: GradingJob,
): Promise<Map<string, JsonObject[]>> {
  const lines = rows.map((row) => Buffer.from(rowLine(row, true)));
  const outputs = [fileInMemory((job.outputs[0] as SourceFile).path, lines)];
  const isWanted = (id: string): boolean => regressed.has(id);
  const { run } = await gradeFiles({ ...job, outputs, isWanted, tracedId: undefined });
  const passing = new Map<string, JsonObject[]>();
  for (const [id, own] of groupBy(rows, (row) => row.id)) {
    const trials = run.get(id)?.trials() ?? [];
    const isGood = (trial: Trial | undefined): boolean =>
      trial !== undefined && isAsGoodAsBefore(trial, regressed.get(id) as ComparedCase);
    passing.set(
      id,
      own.flatMap(({ content }, index) => (isGood(trials[index]) ? [content] : [])),
    );
  }
  return passing;
}

/** There is at least one good row. If there are fewer than slips, they serve more than once. */
function replacementsIn(compared: ComparedCase, good: JsonObject[]): Map<number, JsonObject> {
  const trials = compared.now?.trials() ?? [];
  const slips = trials.flatMap((trial, index) =>
    isAsGoodAsBefore(trial, compared) ? [] : [index],
  );
  return new Map(slips.map((index, turn) => [index, good[turn % good.length] as JsonObject]));
}

/** `job` graded the head. The new outputs count in no statistic of this run. */
export async function withReruns(
  graded: GradedSuite,
  taskSuite: TaskSuite,
  job: GradingJob,
  workspace: Workspace,
): Promise<GradedSuite> {
  const { facts } = graded;
  const { confirm: total, trials } = taskSuite.task;
  if (total === 0 || !facts.rules.failOn.includes('regressed')) return graded;
  const regressed = regressionsIn(graded, job.tracedId);
  if (regressed.size === 0) return graded;

  const cases = taskSuite.cases.filter(({ id }) => regressed.has(id));
  const rounds = Array.from({ length: total }, (_, round) => trials + round);
  const calls = rounds.flatMap((trial) => cases.map((of): Call => ({ of, trial })));
  const title = `Confirming ${counted(cases.length, 'regression')} in ${code(facts.name)}`;
  const rows: Row[] = [];
  const summary = await callTask(taskSuite, calls, { title, workspace }, (call, { content }) => {
    rows.push({ id: call.of.id, trial: call.trial, fingerprint: undefined, content });
  });
  if (summary.isInterrupted) throw new UserError('`confirm` was interrupted', 'Run it again.');

  const passing = await passingRows(rows, regressed, job);
  const reruns: [string, Reruns][] = [];
  const replacements = new Map<string, Map<number, JsonObject>>();
  for (const [id, compared] of regressed) {
    const good = passing.get(id) ?? [];
    const outcome = { total, pass: good.length };
    reruns.push([id, outcome]);
    if (liftsRegression(outcome)) replacements.set(id, replacementsIn(compared, good));
  }
  const [file] = job.outputs as [SourceFile];
  const isStored = replacements.size > 0 && taskSuite.suite.store !== undefined;
  const notes = [...facts.notes, ...failureNotes(summary)];
  return {
    ...graded,
    facts: { ...facts, reruns, notes },
    outputsToStore: isStored ? await withoutSlips(file, taskSuite, replacements) : undefined,
  };
}
