// Gathers what the gate needs of a suite: its two runs, its waivers, and what is stale.
import type { PlannedSuite } from '../../baseline/plan.js';
import { graderEdits } from '../../baseline/rule-edits.js';
import { findSuiteHistory, untrackedAmong } from '../../baseline/suite-history.js';
import { acceptableAmong } from '../../checks/acceptable.js';
import { type Check, hasLabels } from '../../checks/check.js';
import { SUITE_OPTIONS } from '../../config/option-table.js';
import { redactOptions } from '../../config/redacted-options.js';
import type { Suite } from '../../config/suite.js';
import { gradersOf } from '../../config/suite-checks.js';
import type { SuiteFiles } from '../../config/suite-files.js';
import type { GradedSuite, SuiteFacts } from '../../gate/graded-suite.js';
import { canonical } from '../../json/stringify.js';
import { withTodaysCheckNames } from '../../runs/imports/edited-checks.js';
import { emptyRun } from '../../runs/run-builder.js';
import { findActiveWaivers } from '../../waivers/active-waivers.js';
import { readBaselineAhead } from './baseline-run.js';
import { termsOfChecks } from './check-terms.js';
import type { GateContext } from './context.js';
import { gradeHead, type PreparedHead } from './head-run.js';
import { baselineOf } from './suite-baseline.js';

const NO_FILES: SuiteFiles = { cases: [], outputs: [] };

function recordedOptions({ written, redact }: Suite): Record<string, string> {
  const options = Object.entries(redactOptions(written, redact)).filter(
    ([option]) => option in SUITE_OPTIONS,
  );
  return Object.fromEntries(options.map(([option, value]) => [option, canonical(value)]).sort());
}

function listedChecks({ today }: PlannedSuite): SuiteFacts['checks'] {
  if (!today.listsChecks) return undefined;
  if (today.from) return [];
  return today.checks.map(({ name, graderName }) => ({ name, grader: graderName }));
}

/** A check that had labels counts too, or changing its options would drop its limits in silence. */
function classifiersAmong(checks: readonly Check[], checksBefore: readonly Check[]): string[] {
  const withLabels = new Set(
    [...checks, ...checksBefore].filter(hasLabels).map(({ name }) => name),
  );
  return checks.map(({ name }) => name).filter((name) => withLabels.has(name));
}

/** `prepared` is undefined for a suite that was dropped from the config. */
export async function gradeSuite(
  planned: PlannedSuite,
  prepared: PreparedHead | undefined,
  context: GateContext,
): Promise<GradedSuite> {
  const { today, before, findStartOfChange } = planned;
  const { workspace, date } = context;
  const at = 'commit' in planned.at ? planned.at : undefined;
  const files = prepared ?? NO_FILES;
  const mayBeNew = context.isWaiving || !prepared;
  const waiving = await findActiveWaivers({
    today,
    before,
    at,
    findStartOfChange,
    date,
    mayBeNew,
    workspace,
  });
  const history = await findSuiteHistory(planned, files, workspace);
  await readBaselineAhead(history, workspace);

  const head = prepared && (await gradeHead(today, prepared, context));
  // Only now are the files known that the cases' own checks use.
  const usedFiles = prepared?.binder.usedFiles ?? [];
  const edited = { notes: at ? await graderEdits(workspace, at.commit, usedFiles) : [] };
  const hasSameOptions = canonical(before.written) === canonical(today.written);
  const hasSameRules = hasSameOptions && edited.notes.length === 0;
  const withAliases = { ...context, headAliases: head?.aliases };
  const baseline = await baselineOf(planned, history, head, hasSameRules, withAliases);

  const hasFailures = head !== undefined && head.run.passed < head.run.total;
  // With no baseline, git is asked only if there is a failure to place.
  const untracked =
    history.untracked ?? (hasFailures ? await untrackedAmong(files, workspace) : []);
  const steps = [planned, edited, history, head, baseline.graded, waiving];
  const facts: SuiteFacts = {
    name: today.name,
    grader: gradersOf(today),
    checks: listedChecks(planned),
    terms: termsOfChecks(today),
    isImported: today.from !== undefined,
    classifiers: classifiersAmong(prepared?.checks ?? [], baseline.graded?.job.checks ?? []),
    acceptableChecks: today.from ? [] : acceptableAmong(prepared?.checks ?? []),
    options: recordedOptions(today),
    rules: prepared ? today.rules : { ...today.rules, metrics: [] },
    baseline: baseline.about,
    gaps: baseline.gaps,
    notes: steps.flatMap((step) => step?.notes ?? []),
    untracked,
    withoutHistory: history.withoutHistory,
    staleSources: history.staleSources,
    recording: context.recordings?.get(today.name),
    waivers: waiving.waivers,
    waiving: {
      file: waiving.file,
      suite: today.name,
      since: at?.commit,
    },
  };
  const baselineRun = baseline.graded?.run;
  const mayRenameChecks = today.from && head && baselineRun;
  const graded = {
    facts,
    head: head?.run ?? emptyRun(workspace),
    baseline: mayRenameChecks
      ? withTodaysCheckNames(baselineRun, head.run, workspace)
      : baselineRun,
    traces: { head: head?.traces ?? [], baseline: baseline.graded?.traces ?? [] },
  };
  const { task } = today;
  if (!task || !head) return graded;
  const { withTaskFacts } = await import(/* webpackChunkName: "tasks" */ '../record/task-facts.js');
  return withTaskFacts(graded, { ...today, task }, head.job, workspace);
}
