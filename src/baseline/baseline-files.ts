// Which files make up a suite's baseline, or why it has none.

import {
  filesIn,
  hasGeneratedOutputs,
  outputHolders,
  outputPatterns,
  resolverFor,
  type SuiteFiles,
} from '../config/suite-files.js';
import type { SourceFile } from '../model/files.js';
import { code, codeList } from '../model/foreign-text.js';
import { UserError } from '../model/user-error.js';
import { findFiles } from '../records/find-files.js';
import type { BaselineSearch } from './baseline-search.js';
import type { NoCommit } from './commits.js';
import { findStoredBaseline, type StoredBaseline } from './stored-baseline.js';

const MOST_FILES_NAMED = 3;
const NO_STAND_INS: NoCommit = { whyNone: '`baseline-outputs` matches no file' };

export interface BaselineFiles extends SuiteFiles {
  commit: string | null;
  label: string;
  /** The outputs are files on disk that stand in for the baseline's. */
  standsIn: boolean;
  /** They come from the store. */
  isStored?: boolean;
}

function outputOfHeadAmong(
  paths: string[],
  { head, workspace }: BaselineSearch,
): string | undefined {
  if (paths.length === 0) return undefined;
  const headOutputs = new Set(outputHolders(head).map((path) => workspace.identityOf(path)));
  return paths.find((path) => headOutputs.has(workspace.identityOf(path)));
}

/** The files that `baseline-outputs` names. A pattern that matches nothing adds a note. */
async function standInOutputs(search: BaselineSearch): Promise<SourceFile[]> {
  const { today, workspace, notes } = search;
  const resolve = resolverFor(today, workspace);
  const { paths, unmatched } = await findFiles(today.baselineOutputs, workspace.files, resolve);
  if (unmatched.length > 0)
    notes.push({ message: `\`baseline-outputs\`: no file matches ${codeList(unmatched)} yet.` });
  const onBothSides = outputOfHeadAmong(paths, search);
  if (onBothSides) {
    throw new UserError(
      `${code(onBothSides)} holds today's outputs and is in \`baseline-outputs\` too, so it would be compared with itself`,
      "Keep the baseline's outputs in files of their own, and narrow the patterns.",
      today.placeOf(['baseline-outputs']),
    );
  }
  return filesIn(workspace.files, paths);
}

/** A change that drops `baseline-outputs`, or its suite, is still compared with what it named. */
async function formerStandIns(search: BaselineSearch): Promise<SourceFile[]> {
  const { before, isDropped, at, workspace } = search;
  // Of a dropped suite only the cases count, and git has those unless a tool's results hold them.
  if ('whyNone' in at || (isDropped && !before.from)) return [];
  const resolve = resolverFor(before, workspace);
  const { paths } = await findFiles(before.baselineOutputs, workspace.files, resolve);
  return outputOfHeadAmong(paths, search) ? [] : filesIn(workspace.files, paths);
}

/** The outputs are joined to the commit's cases, or to the head's if the commit has none. */
function withStandIns(
  outputs: SourceFile[],
  { at, committed, head }: BaselineSearch,
): BaselineFiles {
  if ('commit' in at && committed && committed.cases.length > 0)
    return { commit: at.commit, label: at.label, cases: committed.cases, outputs, standsIn: true };
  return { commit: null, label: 'the baseline', cases: head.cases, outputs, standsIn: true };
}

function isComplete(committed: SuiteFiles, { before, isDropped }: BaselineSearch): boolean {
  if (committed.cases.length === 0) return false;
  // Every case of a dropped suite counts as removed, so its outputs are not needed.
  const needsOutputFiles = before.outputs.length > 0 && !isDropped;
  return !needsOutputFiles || committed.outputs.length > 0;
}

/** Beside its tracked outputs, its job may have made some that this change drops or commits. */
function mayHaveGeneratedMore({ before, committed, workspace }: BaselineSearch): boolean {
  const tracked = new Set(committed && outputHolders(committed));
  const patterns = outputPatterns(before);
  return !patterns.map(resolverFor(before, workspace)).every((path) => tracked.has(path));
}

/** The commit tracked the outputs that the job now makes, so an ancestor's run is out of date. */
function isOvertaken(
  { nearest }: StoredBaseline,
  { committed, generated }: BaselineSearch,
): boolean {
  const tracked = new Set(committed && outputHolders(committed));
  return nearest.distance > 0 && generated.every((path) => tracked.has(path));
}

export async function findBaselineFiles(
  search: BaselineSearch,
): Promise<BaselineFiles | StoredBaseline | NoCommit> {
  const { today, isDropped, committed, generated, at } = search;
  const wantsStandIns = today.baselineOutputs.length > 0 && !isDropped;
  const standIns = await (wantsStandIns ? standInOutputs(search) : formerStandIns(search));
  if (standIns.length > 0) return withStandIns(standIns, search);
  if ('whyNone' in at) return wantsStandIns ? NO_STAND_INS : at;

  const isInGit = committed !== undefined && isComplete(committed, search);
  const mayBeStored = generated.length > 0 || !isInGit || mayHaveGeneratedMore(search);
  const stored = mayBeStored ? await findStoredBaseline(search, at) : undefined;
  if (stored && 'shelf' in stored) {
    if (!isInGit || !isOvertaken(stored, search)) return stored;
  } else if (wantsStandIns && generated.length > 0) return stored ?? NO_STAND_INS;
  if (isInGit) {
    const { cases, outputs } = committed;
    return { commit: at.commit, label: at.label, cases, outputs, standsIn: false };
  }
  if (stored && (await hasGeneratedOutputs(search.head, search.workspace))) return stored;
  if (generated.length === 0) {
    return {
      whyNone: `the suite's files are not on ${at.label}. Once they are, old failures no longer block`,
    };
  }
  const files = codeList(generated, MOST_FILES_NAMED);
  const remedy = 'commit the outputs, or give `store: git`';
  return stored ?? { whyNone: `git does not track ${files} (${remedy})` };
}
