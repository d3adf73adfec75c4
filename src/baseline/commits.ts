// Finding one commit, and naming it for the reports.
import { code } from '../model/foreign-text.js';
import { UserError } from '../model/user-error.js';
import { shortId } from '../model/wording.js';
import type { Repository } from '../model/workspace.js';

export interface BaselineCommit {
  commit: string;
  /** Prose: "`main` (a1b2c3d)". */
  label: string;
  /** Prose on what is wrong with it as a baseline. */
  warning?: string;
}

export interface NoCommit {
  whyNone: string;
}

export type CommitOrNone = BaselineCommit | NoCommit;

export const NAME_A_REVISION = 'Name a revision with `baseline`, or give `baseline: none`.';
const NAME_WIDTH = 60;

export function labelled(commit: string, name?: string): BaselineCommit {
  if (!name || commit.startsWith(name)) return { commit, label: shortId(commit) };
  return { commit, label: `${code(name, NAME_WIDTH)} (${shortId(commit)})` };
}

export async function requireCommit(
  repository: Repository,
  revision: string,
  name?: string,
): Promise<BaselineCommit> {
  const commit = await repository.obtain(revision);
  if (commit) return labelled(commit, name);
  throw new UserError(
    `the baseline ${code(revision)} is not in this clone, and could not be fetched`,
    'Check its spelling. If it is right, push it, or check out with `fetch-depth: 0`.',
  );
}

export async function firstParent(
  repository: Repository,
  head: string,
  name: string | undefined,
): Promise<CommitOrNone> {
  const [parent] = await repository.parentsOf(head);
  if (!parent) return { whyNone: 'this is the first commit' };
  return requireCommit(repository, parent, name);
}

export async function forkPoint(
  repository: Repository,
  head: string,
  branch: string,
): Promise<CommitOrNone> {
  const tip = await repository.tipOf(branch);
  if (!tip) {
    const problem = `the branch ${code(branch)} was not found, so there is nothing to compare with`;
    throw new UserError(problem, NAME_A_REVISION);
  }
  const commit = await repository.mergeBase(head, tip);
  if (!commit) return { whyNone: `this branch shares no history with ${code(branch)}` };
  return labelled(commit, branch);
}
