// The run of the baseline: graded by the baseline's own rules, and forgiving what cannot be read.
import type { BaselineFiles } from '../../baseline/baseline-files.js';
import type { PlannedSuite } from '../../baseline/plan.js';
import type { SuiteHistory } from '../../baseline/suite-history.js';
import { usageFieldsOf } from '../../cases/fields.js';
import type { Suite } from '../../config/suite.js';
import type { SuiteFiles } from '../../config/suite-files.js';
import { code } from '../../model/foreign-text.js';
import { formatLocation } from '../../model/location.js';
import type { Note } from '../../model/note.js';
import { redactFault } from '../../model/redaction.js';
import { type Unreadable, UserError } from '../../model/user-error.js';
import { counted } from '../../model/wording.js';
import type { Workspace } from '../../model/workspace.js';
import type { GradedFiles } from '../../runs/grade-files.js';
import { BaselineChecks } from './baseline-checks.js';
import type { GateContext } from './context.js';
import { jobFor } from './head-run.js';
import { runJob } from './run-job.js';

function skippedNotes(first: Unreadable | undefined, count: number, label: string): Note[] {
  if (!first?.location) return [];
  const records = `${counted(count, 'record')} on ${label} could not be read`;
  const outcome = count > 1 ? 'were skipped. The first' : 'was skipped';
  const example = code(`${formatLocation(first.location)}: ${first.problem}`, 300);
  return [{ message: `${records}, and ${outcome}: ${example}` }];
}

function pathsOf({ cases, outputs }: SuiteFiles): string[] {
  return [...cases, ...outputs].map(({ path }) => path);
}

/** Whether the baseline's files are the head's, byte for byte. */
async function isUntouched(
  files: BaselineFiles,
  head: SuiteFiles,
  { repository }: Workspace,
): Promise<boolean> {
  if (!files.commit || files.standsIn || files.isStored || !repository) return false;
  const paths = pathsOf(head);
  if (paths.join('\0') !== pathsOf(files).join('\0')) return false;
  return repository.areUnchanged(paths, files.commit);
}

/** Lets git work on the baseline's files while the head is graded. */
export async function readBaselineAhead(
  { baseline }: SuiteHistory,
  { repository }: Workspace,
): Promise<void> {
  if (!('cases' in baseline) || !baseline.commit) return;
  await repository?.readAhead(pathsOf(baseline), baseline.commit);
}

/** Today's metrics are measured on both sides, so the baseline must note what they need. */
function withTodaysMetrics({ before, today }: PlannedSuite): Suite {
  const usageFields = usageFieldsOf(today.outputFields ?? today.fields);
  return {
    ...before,
    rules: today.rules,
    redact: today.redact,
    fields: { ...usageFields, ...before.fields },
    outputFields: before.outputFields && { ...usageFields, ...before.outputFields },
  };
}

export interface BaselineRun extends GradedFiles {
  /** How many records could not be read. */
  skippedCount: number;
  /** What its graders read at the commit. Absent if the head's run was reused. */
  usedFiles?: string[];
}

/** `gradedAlike` is the head, if the same rules grade both. What is the same is not graded twice. */
export async function gradeBaseline(
  planned: PlannedSuite,
  files: BaselineFiles,
  gradedAlike: GradedFiles | undefined,
  context: GateContext,
  isWanted?: (id: string) => boolean,
): Promise<BaselineRun> {
  const { workspace, tracedId, fastPath, headAliases } = context;
  const canReuse = gradedAlike && tracedId === undefined;
  if (canReuse && (await isUntouched(files, gradedAlike.job, workspace))) {
    return { ...gradedAlike, notes: [], skippedCount: 0 };
  }
  if (planned.today.redact.length > 0) workspace.hushPrograms();
  const checks = new BaselineChecks(planned, files.commit, workspace);
  let firstSkipped: Unreadable | undefined;
  let skippedCount = 0;
  const commonJob = jobFor(
    withTodaysMetrics(planned),
    { ...files, ...(await checks.bind()) },
    context,
  );
  const job = {
    ...commonJob,
    // Another tool's results hold their own cases.
    cases: commonJob.importing && files.standsIn ? files.outputs : files.cases,
    importing: commonJob.importing && { ...commonJob.importing, isBaseline: true, headAliases },
    isJoined: files.standsIn || (files.isStored ? files : planned.before).outputs.length > 0,
    isWanted,
    skipsUnanswered: files.commit === null,
    onUnreadable(error: Unreadable) {
      firstSkipped ??= redactFault(error, planned.today.redact);
      skippedCount++;
    },
  };
  try {
    const graded = await runJob(job, fastPath?.hook(gradedAlike));
    const skipped = skippedNotes(firstSkipped, skippedCount, files.label);
    const { notes, usedFiles } = checks;
    return { ...graded, notes: [...notes, ...skipped], skippedCount, usedFiles };
  } catch (error) {
    if (!(error instanceof UserError) || planned.isInHistory) throw error;
    const problem = `at the baseline, ${files.label}, ${error.problem}`;
    throw new UserError(problem, error.remedy, error.location);
  }
}
