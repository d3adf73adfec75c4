import { posix } from 'node:path';
import type { FileSource } from '../model/files.js';

export const MATCH_DOT_FILES = true;

/** Turns a path as the user wrote it into one that is relative to the repository's root. */
export type Resolve = (path: string) => string;

export interface Found {
  /** In the order of the patterns, then by name. Each is there once. */
  paths: string[];
  unmatched: string[];
}

export const GLOB_SYNTAX = /[*?[{]|[@+!]\(/;

export function isExclusion(pattern: string): boolean {
  return pattern.startsWith('!');
}

/** Keeps one name for a file that linked folders give several: its real one, else the first. */
async function withoutLinkedRepeats(paths: string[], source: FileSource): Promise<string[]> {
  const folders = new Set(paths.map((path) => posix.dirname(path)));
  if (folders.size < 2) return paths;
  const realFolders = new Map<string, string>();
  for (const folder of folders) realFolders.set(folder, await source.realPath(folder));
  const names = new Map<string, string>();
  for (const path of paths) {
    const real = posix.join(realFolders.get(posix.dirname(path)) ?? '', posix.basename(path));
    if (path === real || !names.has(real)) names.set(real, path);
  }
  const kept = new Set(names.values());
  return paths.filter((path) => kept.has(path));
}

async function filesMatching(
  pattern: string,
  source: FileSource,
  resolve: Resolve,
  dot: boolean,
): Promise<string[]> {
  // A file's own name comes first, so that brackets and parentheses in it need no escape.
  if (await source.has(resolve(pattern))) return [resolve(pattern)];
  const segments = pattern.split('/');
  const firstGlob = segments.findIndex((segment) => GLOB_SYNTAX.test(segment));
  if (firstGlob < 0) return [];

  const folderSegments = segments.slice(0, firstGlob);
  const globSegments = segments.slice(firstGlob);
  const folder = resolve(folderSegments.map((segment) => `${segment}/`).join(''));
  const glob = globSegments.join('/');
  const depth = glob.includes('**') ? Number.POSITIVE_INFINITY : globSegments.length - 1;

  const { default: picomatch } = await import(/* webpackChunkName: "globs" */ 'picomatch');
  const matches = picomatch(glob, { dot, windows: false });
  const candidates = await source.list(folder, depth);
  return candidates
    .filter((path) => matches(path))
    .sort()
    .map((path) => posix.join(folder, path));
}

/**
 * A pattern that begins with `!` takes files out again. `dot` lets wildcards match names that begin
 * with a dot.
 */
export async function findFiles(
  patterns: readonly string[],
  source: FileSource,
  resolve: Resolve,
  dot = false,
): Promise<Found> {
  const paths = new Set<string>();
  const unmatched: string[] = [];
  for (const pattern of patterns) {
    if (isExclusion(pattern)) {
      const excluded = await filesMatching(pattern.slice(1), source, resolve, dot);
      for (const path of excluded) paths.delete(path);
    } else {
      const included = await filesMatching(pattern, source, resolve, dot);
      if (included.length === 0) unmatched.push(pattern);
      for (const path of included) paths.add(path);
    }
  }
  return { paths: await withoutLinkedRepeats([...paths], source), unmatched };
}
