// Grades a suite's head and its baseline, and gathers what the gate needs to know beside them.
import { committedFiles, findBaselineFiles } from './baseline/baseline-files.js';
import { changedFiles, staleSources } from './baseline/changed-files.js';
import { gradeBaseline } from './baseline/grade-baseline.js';
import type { GradedSuite } from './gate/graded-suite.js';
import type { Note } from './model/report.js';
import type { Workspace } from './model/workspace.js';
import type { PlannedSuite } from './plan.js';
import { EvidenceStore } from './store/evidence-store.js';
import { Ledger } from './store/ledger.js';
import { Names } from './store/names.js';
import type { BoundGrading } from './suite/bind-grading.js';
import { gradeSide } from './suite/grade-side.js';
import { KEPT_ANYWAY } from './suite/side.js';
import { outputHolders, type SuiteFiles } from './suite/suite-files.js';
import { findActiveWaivers } from './waivers/active-waivers.js';

/** A head whose grader and files were found good. */
export interface ReadyHead extends SuiteFiles {
  grading: BoundGrading;
}

export interface RunContext {
  workspace: Workspace;
  /** Today's date in UTC, as YYYY-MM-DD. */
  date: string;
  /** The case to explain in full. */
  watched: string | undefined;
  isWaiving: boolean;
}

/** A schema or a module is as much a rule as an option is. */
async function graderEdits({ repository }: Workspace, commit: string | undefined, used: string[]): Promise<Note[]> {
  const old: string[] = [];
  for (const path of used) if (commit && (await repository?.filesAt(commit).has(path))) old.push(path);
  const edited = repository && commit && old.length > 0 ? await changedFiles(repository, commit, old, old) : [];
  return edited.map((file) => ({
    message: "The suite's rules were edited: its grader uses this file, which changed.",
    location: { file },
  }));
}

/** `ready` is undefined for a suite that was dropped from the config. */
export async function gradeSuite(planned: PlannedSuite, ready: ReadyHead | undefined, context: RunContext): Promise<GradedSuite> {
  const { today, before, at } = planned;
  const { workspace, watched } = context;
  const files = ready ?? { cases: [], outputs: [] };
  const found = 'commit' in at ? at : undefined;
  const notes = [...planned.notes, ...(await graderEdits(workspace, found?.commit, ready?.grading.usedFiles ?? []))];
  const waiving = await findActiveWaivers({
    today,
    before,
    at: found,
    date: context.date,
    mayBeNew: context.isWaiving || !ready,
    workspace,
  });

  const untracked = new Set(await workspace.repository?.untracked([...files.cases, ...files.outputs].map(({ path }) => path)));
  const generated = outputHolders(files).filter((path) => untracked.has(path));
  const committed = found && (await committedFiles(before, files, untracked, found.commit, workspace));
  const baseline = await findBaselineFiles({ ...planned, head: files, committed, generated, workspace, notes });
  const holders = { before: committed ? outputHolders(committed) : [], now: outputHolders(files).filter((path) => !untracked.has(path)) };
  const stale = ready ? await staleSources({ today, before, commit: found?.commit, holders, workspace }) : [];

  const stories: GradedSuite['stories'] = { head: [], base: [] };
  const sharedBy = (side: 'head' | 'base') => ({
    ids,
    evidence,
    takesDigests: 'label' in baseline,
    watch: watched === undefined ? undefined : { id: watched, stories: stories[side] },
  });
  const [ids, evidence] = [new Names(), new EvidenceStore(workspace.spool)];
  const graded =
    ready &&
    (await gradeSide({
      ...today,
      ...ready,
      ...sharedBy('head'),
      keep: (row, passed) => (passed && row >= KEPT_ANYWAY ? 'result' : 'everything'),
      unreadable(error) {
        throw error;
      },
    }));
  const head = graded?.ledger ?? new Ledger();
  notes.push(...(graded?.notes ?? []), ...(ready?.grading.grader.warnings?.() ?? []).map((message) => ({ message })));
  const base =
    'label' in baseline
      ? await gradeBaseline({ today, before, files: baseline, head, shared: sharedBy('base'), workspace, notes })
      : undefined;

  const facts: GradedSuite['facts'] = {
    name: today.name,
    grader: today.grader,
    rules: today.rules,
    baseline: 'label' in baseline ? { commit: baseline.commit, label: baseline.label } : baseline,
    notes: [...notes, ...waiving.notes],
    untracked: [...untracked],
    withoutHistory: 'label' in baseline && baseline.standsIn ? [] : generated,
    staleSources: stale,
    waivers: waiving.waivers,
    waiving: { file: waiving.file, suite: planned.isNamed ? today.name : undefined, since: found?.commit },
  };
  return { facts, ids, evidence, head, base, stories };
}
