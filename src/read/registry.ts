import { posix } from 'node:path';
import type { Bytes, SourceFile } from '../model/files.js';
import { Unreadable, UserError } from '../model/user-error.js';
import type { Format, ReadRequest, SourceRecord } from './format.js';
import { readJsonLines } from './json-lines.js';
import { withPlainLineEnds } from './text.js';

const FORMATS: Record<string, () => Format | Promise<Format>> = {
  '.jsonl': () => readJsonLines,
  '.ndjson': () => readJsonLines,
};

const LFS_POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\//;

async function* refusingLfsPointer(bytes: Bytes, file: string): AsyncGenerator<Buffer> {
  let first = true;
  for await (const chunk of bytes) {
    if (first && LFS_POINTER.test(chunk.toString('latin1', 0, 60))) {
      throw new UserError(
        'this is a Git LFS pointer, not the content',
        'Keep the file in git itself (it can be gzipped), or check out with `lfs: true` and give `baseline: none` with `baseline-outputs`.',
        { file },
      );
    }
    first = false;
    yield chunk;
  }
}

/** Reads a file in the format that its extension names. */
export async function* readRecords(
  { source, path }: SourceFile,
  request: Omit<ReadRequest, 'path' | 'bytes'>,
): AsyncGenerator<Iterable<SourceRecord>> {
  const format = FORMATS[posix.extname(path).toLowerCase()];
  if (!format) {
    const remedy = `Narrow the pattern, or rename the file. Known extensions: ${Object.keys(FORMATS).join(', ')}.`;
    throw new Unreadable('the extension names no known format', remedy, { file: path });
  }
  yield* (await format())({ ...request, path, bytes: withPlainLineEnds(refusingLfsPointer(source.read(path), path)) });
}
