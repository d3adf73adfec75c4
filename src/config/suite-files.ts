import { posix } from 'node:path';
import type { FileSource, SourceFile } from '../model/files.js';
import { code } from '../model/foreign-text.js';
import { UserError } from '../model/user-error.js';
import type { Workspace } from '../model/workspace.js';
import { findFiles, type Resolve } from '../records/find-files.js';
import { nearPath } from './near-path.js';
import type { Suite } from './suite.js';

const MAKE_OUTPUTS = ' If the job makes the outputs, make them here first in the same way.';

export interface SuiteFiles {
  cases: SourceFile[];
  outputs: SourceFile[];
}

export function resolverFor(suite: Pick<Suite, 'directory'>, workspace: Workspace): Resolve {
  return (path) => workspace.resolve(suite.directory, path);
}

export function filesIn(source: FileSource, paths: Iterable<string>): SourceFile[] {
  return Array.from(paths, (path) => ({ source, path }));
}

/** The patterns of the files that hold the model's outputs. */
export function outputPatterns({ cases, outputs }: Suite): string[] {
  return outputs.length > 0 ? outputs : cases;
}

/** The files that hold the model's outputs. */
export function outputHolders({ cases, outputs }: SuiteFiles): string[] {
  return (outputs.length > 0 ? outputs : cases).map(({ path }) => path);
}

/** Whether the checked-out commit lacks some file that holds outputs. */
export async function hasGeneratedOutputs(
  files: SuiteFiles,
  { repository }: Workspace,
): Promise<boolean> {
  const head = await repository?.head();
  const committed = head && repository?.filesAt(head);
  if (!committed) return true;
  for (const path of outputHolders(files)) if (!(await committed.has(path))) return true;
  return false;
}

async function remedyFor(pattern: string, files: FileSource, resolve: Resolve): Promise<string> {
  const children = await files.list(resolve(pattern), 0);
  if (children.length > 0)
    return `It is a folder. Name the files in it: ${code(posix.join(pattern, '*'))}`;
  const guess = await nearPath(pattern, files, resolve);
  const directory = resolve('.');
  const base = directory === '' ? 'the root of the repository' : code(directory);
  const advice = `Paths are relative to ${base}. To give several, put each on its own line.`;
  return guess ? `Did you mean ${code(guess)}? ${advice}` : advice;
}

/** The files of the working tree that an option names. Every pattern must match. */
export async function requireFiles(
  option: string,
  patterns: string[],
  suite: Pick<Suite, 'directory' | 'placeOf'> & Partial<Pick<Suite, 'task' | 'store'>>,
  workspace: Workspace,
  dot = false,
): Promise<string[]> {
  const resolve = resolverFor(suite, workspace);
  const { paths, unmatched } = await findFiles(patterns, workspace.files, resolve, dot);
  const [pattern] = unmatched;
  const place = suite.placeOf([option]);
  if (pattern !== undefined) {
    const isStillToBeMade = option === 'outputs' && suite.task !== undefined;
    const isMadeInJob = option === 'outputs' && suite.store !== undefined;
    const remedy = isStillToBeMade
      ? 'Run `gradegate record` to make it, or give `record: true`.'
      : (await remedyFor(pattern, workspace.files, resolve)) + (isMadeInJob ? MAKE_OUTPUTS : '');
    throw new UserError(`\`${option}\`: no file matches ${code(pattern)}`, remedy, place);
  }
  if (paths.length === 0 && patterns.length > 0) {
    const remedy = 'Narrow the pattern that begins with `!`.';
    throw new UserError(`\`${option}\`: every file is excluded`, remedy, place);
  }
  return paths;
}

export async function headFiles(suite: Suite, workspace: Workspace): Promise<SuiteFiles> {
  const cases = await requireFiles('cases', suite.cases, suite, workspace);
  const outputs = await requireFiles('outputs', suite.outputs, suite, workspace);
  return { cases: filesIn(workspace.files, cases), outputs: filesIn(workspace.files, outputs) };
}
