import fs from 'node:fs';
import path from 'node:path';
import type { FileSource } from '../../model/files.js';
import { messageOf, UserError } from '../../model/user-error.js';
import { isSkipped, type Listing, listThroughLinks } from './linked-folders.js';

const CHUNK_SIZE = 2 ** 18;
export const LARGE_FILE = 2 ** 22;

export function relativeTo(root: string, absolute: string): string {
  return path.relative(root, absolute).split(path.sep).join('/');
}

/** Node's own `realpathSync` misreads a link whose target has `..` after another link. */
export function realPathFrom(root: string, file: string): string {
  const real = fs.realpathSync.native(path.resolve(root, file));
  return relativeTo(fs.realpathSync.native(root), real);
}

export function isOutside(relative: string): boolean {
  return relative === '..' || relative.startsWith('../') || path.isAbsolute(relative);
}

export function statOf(absolute: string): fs.Stats | undefined {
  try {
    return fs.statSync(absolute);
  } catch {
    return undefined;
  }
}

/** "EACCES: permission denied", without the call and the path that follow it. */
export function systemCause(error: unknown): string {
  return messageOf(error).split(', ')[0] as string;
}

function cannotRead(file: string, error: unknown): UserError {
  return new UserError(
    `it cannot be read: ${systemCause(error)}`,
    'Check that it exists, and its permissions.',
    { file },
  );
}

export class WorkingTree implements FileSource {
  constructor(
    private readonly root: string,
    private readonly onLargeFile?: () => void,
  ) {}

  async has(file: string): Promise<boolean> {
    const stats = statOf(path.resolve(this.root, file));
    return stats !== undefined && !stats.isDirectory();
  }

  async realPath(file: string): Promise<string> {
    try {
      return realPathFrom(this.root, file);
    } catch (error) {
      throw cannotRead(file, error);
    }
  }

  list(folder: string, depth: number): Promise<string[]> {
    return listThroughLinks(this, folder, depth);
  }

  async listOwn(folder: string, depth: number): Promise<Listing> {
    const top = path.resolve(this.root, folder);
    const found: Listing = { files: [], linkedFolders: [] };
    const enter = (prefix: string, levelsLeft: number): void => {
      for (const entry of fs.readdirSync(path.join(top, prefix), { withFileTypes: true })) {
        const name = prefix + entry.name;
        if (entry.isDirectory()) {
          if (levelsLeft > 0 && !isSkipped(entry.name)) enter(`${name}/`, levelsLeft - 1);
          continue;
        }
        const isLinkToFolder = !entry.isFile() && statOf(path.join(top, name))?.isDirectory();
        if (isLinkToFolder) found.linkedFolders.push(name);
        else found.files.push(name);
      }
    };
    try {
      if (statOf(top)?.isDirectory()) enter('', depth);
    } catch (error) {
      const failedPath = (error as NodeJS.ErrnoException).path ?? top;
      throw cannotRead(relativeTo(this.root, failedPath), error);
    }
    return found;
  }

  *read(file: string): Generator<Buffer> {
    let descriptor: number | undefined;
    try {
      descriptor = fs.openSync(path.resolve(this.root, file), 'r');
      // A pipe has a size of zero, however much it holds.
      const fileSize = fs.fstatSync(descriptor).size;
      if (fileSize >= LARGE_FILE) this.onLargeFile?.();
      const buffer = Buffer.allocUnsafe(Math.min(CHUNK_SIZE, fileSize || CHUNK_SIZE));
      for (;;) {
        // With fewer arguments, this reads nothing in a program that graceful-fs has patched.
        const size = fs.readSync(descriptor, buffer, 0, buffer.length, null);
        if (size === 0) return;
        yield buffer.subarray(0, size);
      }
    } catch (error) {
      throw cannotRead(file, error);
    } finally {
      if (descriptor !== undefined) fs.closeSync(descriptor);
    }
  }
}
