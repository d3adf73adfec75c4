// Turns the words after `compare` into the files of each run.

import { posix } from 'node:path';
import { filesIn, requireFiles } from '../../config/suite-files.js';
import type { SourceFile } from '../../model/files.js';
import { code } from '../../model/foreign-text.js';
import { UserError } from '../../model/user-error.js';
import type { Workspace } from '../../model/workspace.js';

export interface FileSet {
  name: string;
  files: SourceFile[];
  /** Prose. */
  warnings: string[];
}

function tooFewRuns(): UserError {
  return new UserError(
    '`compare` needs at least two files',
    'Name the one to beat first: `gradegate compare old.jsonl new.jsonl`. To grade one, give `--outputs`.',
  );
}

/** `compare main.jsonl *.jsonl` names a file twice, which is worth a word and no more. */
function withRepeatWarnings(fileSets: FileSet[], { identityOf }: Workspace): FileSet[] {
  const identities = fileSets.map(({ files }) => files.map(({ path }) => identityOf(path)).join());
  return fileSets.map((fileSet, index) => {
    const first = fileSets[identities.indexOf(identities[index] as string)] as FileSet;
    if (first === fileSet) return fileSet;
    const name = fileSet.name === first.name ? `${fileSet.name} (${index + 1})` : fileSet.name;
    return { ...fileSet, name, warnings: [`It is the same file as ${code(first.name)}.`] };
  });
}

/**
 * Each word is one run, even if it is a glob. A lone glob can only mean a run for each file.
 * `folder` is where the words were typed.
 */
export async function findFileSets(
  words: string[],
  folder: string,
  workspace: Workspace,
): Promise<FileSet[]> {
  const asTyped = { directory: folder, placeOf: () => undefined };
  const pathAsTyped = (path: string): string =>
    posix.relative(posix.resolve('/', workspace.resolve(folder)), posix.resolve('/', path));
  const fileSets: FileSet[] = [];
  for (const word of words) {
    const paths = await requireFiles('compare', [word], asTyped, workspace);
    const files = filesIn(workspace.files, paths);
    if (words.length > 1) {
      fileSets.push({ name: word, files, warnings: [] });
      continue;
    }
    for (const file of files)
      fileSets.push({ name: pathAsTyped(file.path), files: [file], warnings: [] });
  }
  if (fileSets.length < 2) throw tooFewRuns();
  return withRepeatWarnings(fileSets, workspace);
}
