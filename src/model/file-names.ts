import { posix } from 'node:path';

/** The extension as it is written, with any `.gz`. */
export function suffixOf(name: string): string {
  return /\.[^./]+(?:\.gz)?$/i.exec(name)?.[0] ?? '';
}

export function stemOf(name: string): string {
  return posix.basename(name, suffixOf(name));
}
