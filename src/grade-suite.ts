// Grades a suite's head, and then its baseline.
import { type BaselineFiles, findBaselineFiles } from './baseline/baseline-files.js';
import type { BaselineCommit, NoCommit } from './baseline/find-commit.js';
import type { GradedSuite } from './gate/graded-suite.js';
import { code } from './model/foreign-text.js';
import { formatLocation } from './model/location.js';
import type { Note } from './model/report.js';
import { type Unreadable, UserError } from './model/user-error.js';
import { counted } from './model/wording.js';
import type { Workspace } from './model/workspace.js';
import type { Suite } from './options/suite.js';
import type { Grading } from './output/grade-output.js';
import { EvidenceStore } from './store/evidence-store.js';
import type { Ledger } from './store/ledger.js';
import { Names } from './store/names.js';
import { bindGrading } from './suite/bind-grading.js';
import { gradeSide, type Side } from './suite/grade-side.js';
import type { Keep } from './suite/recorder.js';
import { outputHolders, type SuiteFiles } from './suite/suite-files.js';

/** A suite whose options, grader and files were all found good. */
export interface ReadySuite {
  suite: Suite;
  grading: Grading;
  files: SuiteFiles;
  at: BaselineCommit | NoCommit;
}

/** Values are kept for this many cases that give no cause to keep them, so that a small suite can be shown whole. */
const KEPT_ANYWAY = 1000;
/** The baseline's values are kept for this many cases that changed. */
const KEPT_CHANGES = 5000;

type Shared = Pick<Side, 'ids' | 'evidence' | 'takesDigests'>;

function keepForBaseline(head: Ledger): Side['keep'] {
  let changes = 0;
  return (row, passed, base): Keep => {
    const changed = !head.has(row) || head.passes(row) !== passed || head.expectedDigest.get(row) !== base.expectedDigest.get(row);
    return row < KEPT_ANYWAY || (changed && changes++ < KEPT_CHANGES) ? 'everything' : 'nothing';
  };
}

async function gradeBaseline(
  suite: Suite,
  files: BaselineFiles,
  head: Ledger,
  shared: Shared,
  workspace: Workspace,
  notes: Note[],
): Promise<Ledger> {
  const skipped: { count: number; first?: Unreadable } = { count: 0 };
  const committed = files.commit && workspace.repository?.filesAt(files.commit);
  const grading = await bindGrading(suite, workspace, committed ? [committed, workspace.files] : [workspace.files]);
  const { ledger } = await gradeSide({
    ...shared,
    ...files,
    fields: suite.fields,
    outputFields: suite.outputFields,
    grading,
    skipsUnanswered: files.commit === null,
    keep: keepForBaseline(head),
    unreadable(error) {
      skipped.count++;
      skipped.first ??= error;
    },
  }).catch((error: unknown) => {
    throw error instanceof UserError
      ? new UserError(`at the baseline, ${files.label}, ${error.problem}`, error.remedy, error.location)
      : error;
  });
  if (skipped.first?.location) {
    const first = code(`${formatLocation(skipped.first.location)}: ${skipped.first.problem}`, 300);
    notes.push({
      message: `${counted(skipped.count, 'record')} on ${files.label} could not be read, and ${skipped.count > 1 ? 'were skipped. The first' : 'was skipped'}: ${first}`,
    });
  }
  return ledger;
}

export async function gradeSuite({ suite, grading, files, at }: ReadySuite, workspace: Workspace): Promise<GradedSuite> {
  const notes: Note[] = [];
  const untracked = (await workspace.repository?.untracked([...files.cases, ...files.outputs].map(({ path }) => path))) ?? [];
  const found = await findBaselineFiles({ suite, today: suite, head: files, untracked, at, workspace, notes });
  const baseline = 'whyNone' in found ? undefined : found;
  const shared: Shared = { ids: new Names(), evidence: new EvidenceStore(workspace.spool), takesDigests: baseline !== undefined };

  const head = await gradeSide({
    ...shared,
    ...files,
    fields: suite.fields,
    outputFields: suite.outputFields,
    grading,
    keep: (row, passed) => (passed && row >= KEPT_ANYWAY ? 'result' : 'everything'),
    unreadable(error) {
      throw error;
    },
  });
  notes.push(...head.notes, ...(grading.grader.warnings?.() ?? []).map((message) => ({ message })));
  const base = baseline && (await gradeBaseline(suite, baseline, head.ledger, shared, workspace, notes));

  const holders = new Set(outputHolders(files));
  return {
    ...shared,
    head: head.ledger,
    base,
    facts: {
      name: suite.name,
      grader: suite.grader,
      rules: suite.rules,
      baseline: 'whyNone' in found ? found : { commit: found.commit, label: found.label },
      notes,
      untracked,
      withoutHistory: baseline?.standsIn ? [] : untracked.filter((path) => holders.has(path)),
    },
  };
}
