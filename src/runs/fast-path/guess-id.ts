import type { Span } from '../../model/files.js';
import type { Sought } from '../../records/format.js';

const LF = 0x0a;
const SPACE = 0x20;
const QUOTE = 0x22;
const COMMA = 0x2c;
const CLOSE_BRACE = 0x7d;
const MOST_BYTES_SEARCHED = 1024;

export function idKeyOf({ idKey = 'id' }: Sought): Buffer {
  return Buffer.from(`${JSON.stringify(idKey)}:`);
}

function endOfKey(bytes: Buffer, start: number, key: Buffer): number {
  const last = Math.min(bytes.length, start + MOST_BYTES_SEARCHED);
  for (let at = start; at < last && bytes[at] !== LF; at++) {
    let matched = 0;
    while (matched < key.length && bytes[at + matched] === key[matched]) matched++;
    if (matched === key.length) return at + matched;
  }
  return -1;
}

/**
 * What follows `key`, which has its quotes and its colon, in the line at `start`. It checks no
 * syntax and may be wrong, so the caller must prove it.
 */
export function guessId(bytes: Buffer, start: number, key: Buffer): Span | undefined {
  let from = endOfKey(bytes, start, key);
  if (from < 0) return undefined;
  if (bytes[from] === SPACE) from++;
  const isString = bytes[from] === QUOTE;
  if (isString) from++;
  for (let end = from; end < bytes.length && bytes[end] !== LF; end++) {
    const byte = bytes[end];
    const isEnd = isString ? byte === QUOTE : byte === COMMA || byte === CLOSE_BRACE;
    if (isEnd) return { bytes, start: from, end };
  }
  return undefined;
}
