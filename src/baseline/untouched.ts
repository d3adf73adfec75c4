import type { Suite } from '../config/suite.js';
import { resolverFor } from '../config/suite-files.js';
import type { FileSource } from '../model/files.js';
import type { Workspace } from '../model/workspace.js';
import { findFiles, MATCH_DOT_FILES } from '../records/find-files.js';
import { changedFiles } from './changed-files.js';

/**
 * Whether a suite's cases, outputs and sources, and the files that hold its rules, are as they are
 * in a commit. Files that git does not track are no change to it, and nor are those that the
 * commit's own `stored` run holds.
 */
export async function isUntouchedSince(
  commit: string,
  suite: Suite | undefined,
  { ruleFiles, stored = [] }: { ruleFiles: string[]; stored?: string[] },
  workspace: Workspace,
): Promise<boolean> {
  const { repository } = workspace;
  if (!repository) return false;
  const pathsIn = async (source: FileSource): Promise<string[]> => {
    const paths: string[] = [];
    for (const path of ruleFiles) if (await source.has(path)) paths.push(path);
    if (!suite) return paths;
    const resolve = resolverFor(suite, workspace);
    for (const patterns of [suite.cases, suite.outputs, suite.sources]) {
      paths.push(...(await findFiles(patterns, source, resolve, MATCH_DOT_FILES)).paths);
    }
    return paths;
  };
  const committed = await pathsIn(repository.filesAt(commit));
  const current = await pathsIn(workspace.files);
  const untracked = new Set([...(await repository.untracked(current)), ...stored]);
  const tracked = current.filter((path) => !untracked.has(path));
  const wasCommitted = new Set(committed);
  // A file that has only moved is a change here: the cases may have been dropped on the way.
  if (tracked.some((path) => !wasCommitted.has(path))) return false;
  return (await changedFiles(workspace, commit, committed)).length === 0;
}
