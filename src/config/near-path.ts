// Guesses what was meant by a path or a glob that matches no file.
import { posix } from 'node:path';
import type { FileSource } from '../model/files.js';
import { keepUserError, UserError } from '../model/user-error.js';
import { nearest } from '../model/wording.js';
import { findFiles, GLOB_SYNTAX, type Resolve } from '../records/find-files.js';

const MOST_NAMES_COMPARED = 1000;
const MOST_LEVELS_LISTED = 3;

async function withNearFile(
  pattern: string,
  files: FileSource,
  resolve: Resolve,
): Promise<string | undefined> {
  const folder = posix.dirname(pattern);
  const siblings = await files.list(resolve(folder), 0);
  const guess = nearest(posix.basename(pattern), siblings.slice(0, MOST_NAMES_COMPARED));
  return guess && posix.join(folder, guess);
}

/** Those that hold a file within `depth` levels. A guess is not worth a search outside the root. */
async function foldersIn(parent: string, depth: number, files: FileSource): Promise<string[]> {
  if (posix.isAbsolute(parent) || parent.split('/').includes('..')) return [];
  const paths = await files.list(parent, Math.min(depth, MOST_LEVELS_LISTED));
  const names = paths.flatMap((path) => (path.includes('/') ? path.split('/', 1) : []));
  return [...new Set(names)].slice(0, MOST_NAMES_COMPARED);
}

/** The deepest folder is tried first, and a guess counts only if it matches a file. */
async function withNearFolder(
  pattern: string,
  files: FileSource,
  resolve: Resolve,
): Promise<string | undefined> {
  const segments = pattern.split('/');
  const firstGlob = segments.findIndex((segment) => GLOB_SYNTAX.test(segment));
  const folders = segments.slice(0, firstGlob < 0 ? -1 : firstGlob);
  for (const [index, name] of [...folders.entries()].reverse()) {
    const parent = resolve([...folders.slice(0, index), '.'].join('/'));
    const siblings = await foldersIn(parent, segments.length - index - 1, files);
    if (siblings.includes(name)) return undefined;
    const guess = nearest(name, siblings);
    if (guess === undefined) continue;
    const mended = segments.with(index, guess).join('/');
    if ((await findFiles([mended], files, resolve)).paths.length > 0) return mended;
  }
  return undefined;
}

export async function nearPath(
  pattern: string,
  files: FileSource,
  resolve: Resolve,
): Promise<string | undefined> {
  const nearFile = await withNearFile(pattern, files, resolve);
  if (nearFile) return nearFile;
  // Some other folder may be unreadable, and that is not the fault to report.
  const nearFolder = await withNearFolder(pattern, files, resolve).catch(keepUserError);
  return nearFolder instanceof UserError ? undefined : nearFolder;
}
