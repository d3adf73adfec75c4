import { posix } from 'node:path';
import type { Bytes, SourceFile } from '../model/files.js';
import { Unreadable, UserError } from '../model/user-error.js';
import { asUtf8 } from './encoding.js';
import type { Format, ReadRequest, SourceRecord } from './format.js';
import { readJsonDocument } from './formats/json-document.js';
import { readJsonLines } from './formats/json-lines.js';
import { wholeFile } from './formats/whole-file.js';
import { withPlainLineEnds } from './text.js';

const FORMATS: Record<string, () => Format | Promise<Format>> = {
  '.jsonl': () => readJsonLines,
  '.ndjson': () => readJsonLines,
  '.json': () => readJsonDocument,
  '.yaml': async () => (await import(/* webpackChunkName: "yaml" */ './formats/yaml.js')).readYaml,
  '.yml': async () => (await import(/* webpackChunkName: "yaml" */ './formats/yaml.js')).readYaml,
  '.csv': async () =>
    (await import(/* webpackChunkName: "tables" */ './formats/table.js')).readTable,
  '.tsv': async () =>
    (await import(/* webpackChunkName: "tables" */ './formats/table.js')).readTable,
  '.xlsx': async () =>
    (await import(/* webpackChunkName: "spreadsheets" */ './formats/spreadsheet.js'))
      .readSpreadsheet,
  '.txt': () => wholeFile('output'),
  '.sse': () => wholeFile('response'),
};

const BINARY_FORMATS = ['.xlsx'];
const TABLE_FORMATS = ['.csv', '.tsv', '.xlsx'];

const LFS_POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\//;
const LFS_POINTER_BYTES = 60;

async function* refusingLfsPointer(bytes: Bytes, file: string): AsyncGenerator<Buffer> {
  let isFirst = true;
  for await (const chunk of bytes) {
    if (isFirst && LFS_POINTER.test(chunk.toString('latin1', 0, LFS_POINTER_BYTES))) {
      throw new UserError(
        'this is a Git LFS pointer, not the content',
        'Keep the file in git itself (it can be gzipped), ' +
          'or check out with `lfs: true` and give `baseline: none` with `baseline-outputs`.',
        { file },
      );
    }
    isFirst = false;
    yield chunk;
  }
}

function unknownFormat(file: string): Unreadable {
  const known = Object.keys(FORMATS).join(', ');
  return new Unreadable(
    'the extension names no known format',
    `Narrow the pattern, or rename the file. Known extensions: ${known}, each also with .gz.`,
    { file },
  );
}

export async function* unpackedBytes({ source, path }: SourceFile): AsyncGenerator<Buffer> {
  const bytes = refusingLfsPointer(source.read(path), path);
  if (!/\.gz$/i.test(path)) return yield* bytes;
  const { gunzip } = await import(/* webpackChunkName: "gzip" */ './gunzip.js');
  yield* gunzip(bytes, path);
}

export function asPlainText(
  bytes: AsyncIterable<Buffer>,
  path: string,
  encoding: string | undefined,
): AsyncGenerator<Buffer> {
  return withPlainLineEnds(encoding ? asUtf8(bytes, encoding, path) : bytes);
}

export function extensionOf(path: string): string {
  return posix.extname(path.replace(/\.gz$/i, '')).toLowerCase();
}

/** Reads a file in the format that its extension names. */
export async function* readRecords(
  file: SourceFile,
  request: Omit<ReadRequest, 'path' | 'bytes'>,
  encoding?: string,
): AsyncGenerator<Iterable<SourceRecord>> {
  const { path } = file;
  const extension = extensionOf(path);
  const loadFormat = FORMATS[extension];
  if (!loadFormat) throw unknownFormat(path);
  const unpacked = unpackedBytes(file);
  const isBinary = BINARY_FORMATS.includes(extension);
  const bytes = isBinary ? unpacked : asPlainText(unpacked, path, encoding);
  const format = await loadFormat();
  yield* format({ ...request, path, bytes });
}

export function isTable(path: string): boolean {
  return TABLE_FORMATS.includes(extensionOf(path));
}

export function hasKnownFormat(path: string): boolean {
  return extensionOf(path) in FORMATS;
}
