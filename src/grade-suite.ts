// Grades a suite's head and its baseline, and gathers what the gate needs to know beside them.

import { type BaselineFiles, committedFiles, findBaselineFiles } from './baseline/baseline-files.js';
import { changedFiles, staleSources } from './baseline/changed-files.js';
import { gradeBaseline } from './baseline/grade-baseline.js';
import type { GradedSuite } from './gate/graded-suite.js';
import { canonical } from './json/stringify.js';
import type { Note, Shard } from './model/report.js';
import type { Workspace } from './model/workspace.js';
import { SUITE_OPTIONS } from './options/table.js';
import type { PlannedSuite } from './plan.js';
import { owns } from './shards/shard-file.js';
import { EvidenceStore } from './store/evidence-store.js';
import { IdIndex } from './store/id-index.js';
import { Ledger } from './store/ledger.js';
import type { BoundGrading } from './suite/bind-grading.js';
import { gradeSide } from './suite/grade-side.js';
import { KEPT_ANYWAY, type Shared, type Side } from './suite/side.js';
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
  shard: Shard | undefined;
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

interface Sides {
  planned: PlannedSuite;
  ready: ReadyHead | undefined;
  baseline: BaselineFiles | undefined;
  /** The grader and its files are the same on both sides. */
  hasSameRules: boolean;
  notes: Note[];
}

/** The same bytes under the same rules need no second grading. Most pull requests touch neither. */
async function isUntouched({ ready, baseline, hasSameRules }: Sides, { workspace: { repository }, watched }: RunContext): Promise<boolean> {
  if (!ready || !baseline?.commit || baseline.standsIn || !hasSameRules || !repository || watched !== undefined) return false;
  const [before, now] = [baseline, ready].map(({ cases, outputs }) => [...cases, ...outputs].map(({ path }) => path)) as [
    string[],
    string[],
  ];
  return before.join('\0') === now.join('\0') && repository.areUnchanged(now, baseline.commit);
}

async function gradeSides(sides: Sides, context: RunContext): Promise<Omit<GradedSuite, 'facts'>> {
  const { planned, ready, baseline, notes } = sides;
  const { workspace, watched, shard } = context;
  const [ids, evidence, untouched] = [new IdIndex(), new EvidenceStore(workspace.spool), await isUntouched(sides, context)];
  const stories: GradedSuite['stories'] = { head: [], base: [] };
  const sharedBy = (side: 'head' | 'base'): Shared => ({
    ids,
    evidence,
    takesDigests: baseline !== undefined && !untouched,
    watch: watched === undefined ? undefined : { id: watched, stories: stories[side] },
    owns: (row) => !shard || owns(shard, ids.at(row)),
    progress: workspace.progress,
  });
  const keep: Side['keep'] = (row, passed) => (passed && row >= KEPT_ANYWAY ? 'result' : 'everything');
  const unreadable = (error: Error): never => {
    throw error;
  };
  const graded = ready && (await gradeSide({ ...planned.today, ...ready, ...sharedBy('head'), keep, unreadable }));
  const head = graded?.ledger ?? new Ledger();
  notes.push(...(graded?.notes ?? []), ...(ready?.grading.grader.warnings?.() ?? []).map((message) => ({ message, isOfEveryCase: true })));
  const canCopy = sides.hasSameRules && graded?.hasOwnIds && ready?.outputs.length === 0 && watched === undefined;
  const shared = { ...sharedBy('base'), sameAs: canCopy ? { files: ready.cases, head } : undefined };
  const base = baseline && (untouched ? head : await gradeBaseline({ ...planned, files: baseline, head, shared, workspace, notes }));
  return { ids, evidence, head, base, stories };
}

/** `ready` is undefined for a suite that was dropped from the config. */
export async function gradeSuite(planned: PlannedSuite, ready: ReadyHead | undefined, context: RunContext): Promise<GradedSuite> {
  const { today, before, at } = planned;
  const { workspace } = context;
  const files = ready ?? { cases: [], outputs: [] };
  const found = 'commit' in at ? at : undefined;
  const edits = await graderEdits(workspace, found?.commit, ready?.grading.usedFiles ?? []);
  const notes = [...planned.notes, ...edits];
  const waiving = await findActiveWaivers({
    today,
    before,
    at: found,
    date: context.date,
    mayBeNew: context.isWaiving || !ready,
    workspace,
  });

  const findUntracked = async (): Promise<Set<string>> =>
    new Set(await workspace.repository?.untracked([...files.cases, ...files.outputs].map(({ path }) => path)));
  const needsGit = found !== undefined || today.baselineOutputs.length > 0;
  let untracked = needsGit ? await findUntracked() : new Set<string>();
  const generated = outputHolders(files).filter((path) => untracked.has(path));
  const committed = found && (await committedFiles(before, files, untracked, found.commit, workspace));
  const sought = await findBaselineFiles({ ...planned, head: files, committed, generated, workspace, notes });
  const baseline = 'label' in sought ? sought : undefined;
  const holders = { before: committed ? outputHolders(committed) : [], now: outputHolders(files).filter((path) => !untracked.has(path)) };
  const stale = ready ? await staleSources({ today, before, commit: found?.commit, holders, workspace }) : [];

  const hasSameRules = edits.length === 0 && canonical(before.written) === canonical(today.written);
  const sides = await gradeSides({ planned, ready, baseline, hasSameRules, notes }, context);
  // With no baseline, git is asked only if there is a failure to place.
  if (!needsGit && sides.head.passed < sides.head.total) untracked = await findUntracked();
  const options = Object.entries(today.written).filter(([option]) => option in SUITE_OPTIONS);
  const facts: GradedSuite['facts'] = {
    name: today.name,
    grader: today.grader,
    options: Object.fromEntries(options.map(([option, value]) => [option, canonical(value)]).sort()),
    rules: today.rules,
    baseline: 'label' in sought ? { commit: sought.commit, label: sought.label } : sought,
    notes: [...notes, ...waiving.notes],
    untracked: [...untracked],
    withoutHistory: baseline?.standsIn ? [] : generated,
    staleSources: stale,
    waivers: waiving.waivers,
    waiving: { file: waiving.file, suite: planned.isNamed ? today.name : undefined, since: found?.commit },
  };
  return { facts, ...sides };
}
