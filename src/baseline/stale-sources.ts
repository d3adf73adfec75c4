// Finds the `sources` that were changed without the outputs being made again.

import type { Suite } from '../config/suite.js';
import { requireFiles, resolverFor } from '../config/suite-files.js';
import { filesOfLine } from '../config/task-files.js';
import type { FileSource } from '../model/files.js';
import type { Workspace } from '../model/workspace.js';
import { type Found, findFiles, isExclusion, MATCH_DOT_FILES } from '../records/find-files.js';
import { changedFiles } from './changed-files.js';

export interface StaleSearch {
  today: Suite;
  before: Suite;
  commit: string | undefined;
  /** The tracked files that hold outputs. */
  holders: { before: string[]; now: string[] };
  workspace: Workspace;
}

/** The baseline's patterns count too, or a change could drop the source that it edits. */
async function findSources(
  source: FileSource,
  { today, before, workspace }: StaleSearch,
): Promise<Found> {
  const find = (suite: Suite): Promise<Found> =>
    findFiles(suite.sources, source, resolverFor(suite, workspace), MATCH_DOT_FILES);
  const byToday = await find(today);
  if (before === today) return byToday;
  const byBefore = await find(before);
  const paths = new Set([...byToday.paths, ...byBefore.paths]);
  return { paths: [...paths], unmatched: byToday.unmatched };
}

/** A task's own files are sources too, or a change could drop `task` while it edits them. */
async function filesOfDroppedTask({ today, before, workspace }: StaleSearch): Promise<string[]> {
  if (!before.task || today.task) return [];
  return filesOfLine(before, before.task.line, workspace);
}

/** The sources that changed while no file that holds outputs did. */
export async function staleSources(search: StaleSearch): Promise<string[]> {
  const { today, commit, holders, workspace } = search;
  const { repository } = workspace;
  const old: Found =
    commit && repository
      ? await findSources(repository.filesAt(commit), search)
      : { paths: [], unmatched: today.sources.filter((pattern) => !isExclusion(pattern)) };
  const { paths: listed } = await findSources(workspace.files, search);
  const current = [...listed, ...(await filesOfDroppedTask(search))];
  // Each of today's patterns must match a file, either at the commit or in the working tree.
  await requireFiles('sources', old.unmatched, today, workspace, MATCH_DOT_FILES);

  if (!repository || !commit) return [];
  // Outputs that are generated in the job are as fresh as their sources.
  if (holders.now.length === 0) return [];
  if (old.paths.length === 0 && current.length === 0) return [];

  const untracked = new Set(await repository.untracked(current));
  const tracked = current.filter((path) => !untracked.has(path));
  const changedSources = await changedFiles(workspace, commit, [...old.paths, ...tracked]);
  if (changedSources.length === 0) return [];
  const changedOutputs = await changedFiles(workspace, commit, [...holders.before, ...holders.now]);
  return changedOutputs.length === 0 ? changedSources : [];
}
