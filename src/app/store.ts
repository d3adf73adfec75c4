// Saves the outputs of the checked-out commit, for later changes to be compared with.

import { changedFiles } from '../baseline/changed-files.js';
import type { Suite } from '../config/suite.js';
import {
  hasGeneratedOutputs,
  headFiles,
  outputHolders,
  resolverFor,
  type SuiteFiles,
} from '../config/suite-files.js';
import { outdatedCases } from '../gate/rules.js';
import type { SourceFile } from '../model/files.js';
import { code } from '../model/foreign-text.js';
import type { Shard } from '../model/shard.js';
import { keepUserError, UserError } from '../model/user-error.js';
import { shortId } from '../model/wording.js';
import type { Repository, Workspace } from '../model/workspace.js';
import { findFiles } from '../records/find-files.js';
import type { Saving } from '../report/report.js';
import { Shelf } from '../store/shelf.js';

async function commitToSave(
  { repository }: Workspace,
  pushed: string | undefined,
): Promise<string> {
  const head = await repository?.head();
  if (!head) {
    throw new UserError(
      'no commit is checked out',
      'Run actions/checkout first, or commit something.',
    );
  }
  if (pushed && pushed !== head) {
    const problem = `the checkout is ${shortId(head)}, and not the commit that was pushed`;
    throw new UserError(
      problem,
      'Remove `ref` from the checkout step, and commit nothing before this one.',
    );
  }
  return head;
}

function failedTo(what: string, error: unknown): UserError {
  const { problem, remedy, location } = keepUserError(error);
  return new UserError(`${what}: ${problem}`, remedy, location);
}

/** Its committed copy would be the baseline for ever, and nothing would say so. */
async function refuseOverwritten(
  files: SuiteFiles,
  commit: string,
  workspace: Workspace,
): Promise<void> {
  const [file] = await changedFiles(workspace, commit, outputHolders(files));
  if (file === undefined) return;
  const problem = 'git tracks this file, so its committed copy is the baseline';
  throw new UserError(problem, 'Run `git rm --cached` on it, and add it to .gitignore.', { file });
}

async function refuseUncommitted(
  suite: Suite,
  files: SuiteFiles,
  commit: string,
  workspace: Workspace,
): Promise<void> {
  const committed = (workspace.repository as Repository).filesAt(commit);
  const cases = files.outputs.length > 0 ? suite.cases : [];
  const patterns = [...cases, ...suite.sources];
  const { paths } = await findFiles(patterns, committed, resolverFor(suite, workspace), true);
  const [file] = await changedFiles(workspace, commit, paths);
  if (file === undefined) return;
  const problem = 'this file has uncommitted changes, so the outputs may not be those of `HEAD`';
  throw new UserError(problem, 'Commit or stash them, and make the outputs again.', { file });
}

function refuseStale(staleCount: number): void {
  if (staleCount === 0) return;
  throw new UserError(outdatedCases(staleCount), 'Run `gradegate record` first.');
}

export interface SaveRequest {
  shard: Shard | undefined;
  /** The commit that the event is about, if there is one. */
  pushed: string | undefined;
  /** Every case has a finished output. */
  isFinished: boolean;
  /** How many cases have an output that today's task did not make. */
  staleCount: number;
  outputsToStore: SourceFile | undefined;
}

export async function saveSuite(
  suite: Suite,
  workspace: Workspace,
  { shard, pushed, isFinished, staleCount, outputsToStore }: SaveRequest,
): Promise<Saving> {
  const saving: Saving = { suite: suite.name, done: undefined, fault: undefined };
  if (suite.store === undefined) return saving;
  try {
    const files = await headFiles(suite, workspace);
    const commit = await commitToSave(workspace, pushed);
    if (!(await hasGeneratedOutputs(files, workspace))) {
      await refuseOverwritten(files, commit, workspace);
      return saving;
    }
    if (!pushed) {
      await refuseUncommitted(suite, files, commit, workspace);
      refuseStale(staleCount);
    }
    const shelf = (await Shelf.of(suite, workspace)) as Shelf;
    const outputs = outputsToStore ? [outputsToStore] : files.outputs;
    const saved = await shelf.save({ cases: files.cases, outputs }, commit, shard);
    saving.done = `Stored the outputs of ${code(suite.name)} for ${shortId(commit)}.`;
    await shelf.prune(saved, isFinished);
  } catch (error) {
    const what = saving.done
      ? 'old runs could not be deleted from the store'
      : 'the outputs could not be stored';
    saving.fault = failedTo(what, error);
  }
  return saving;
}
