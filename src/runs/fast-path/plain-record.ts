// Where the roles of a plain record stand in its line. The line as a whole is never parsed.
import { tagsIn } from '../../cases/record-values.js';
import { parseStored } from '../../json/parse.js';
import type { Path } from '../../json/pointer.js';
import type { Json } from '../../json/value.js';
import type { Expectation, Output } from '../../model/case.js';
import type { BlobId, Span } from '../../model/files.js';
import type { ValueStore } from '../table/value-store.js';
import { PLAIN_ROLES } from './role-finder.js';

/** Indexes into `offsets`. Each role has its start there, and then its end. */
const ID = 0;
const EXPECTED = 2;
const INPUT = 4;
const TAGS = 6;
const ANSWER = 8;
const OUTPUT = 10;

const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const ZERO = 0x30;
const NINE = 0x39;
const MOST_ID_DIGITS = 100;
const MOST_TAG_LISTS_KEPT = 1000;
const NO_TAGS: readonly string[] = [];
const NO_PATH: Path = [];
const OPTIONAL_ESCAPE = /\\[u/]/;

/** A string has no number or key that JSON.parse could lose. */
function parseValue(text: string): Json {
  return text.startsWith('"') ? (JSON.parse(text) as string) : parseStored(text);
}

export class PlainRecord {
  bytes: Buffer = Buffer.alloc(0);
  lineStart = 0;
  /** In the order of `PLAIN_ROLES`, and counted from the start of the line. */
  readonly offsets: Int32Array = new Int32Array(2 * PLAIN_ROLES.length);
  private readonly tagLists = new Map<string, readonly string[]>();

  private has(role: number): boolean {
    return (this.offsets[role] as number) >= 0;
  }

  private offset(index: number): number {
    return this.lineStart + (this.offsets[index] as number);
  }

  private text(role: number): string {
    return this.bytes.toString('utf8', this.offset(role), this.offset(role + 1));
  }

  private store(role: number, values: ValueStore): BlobId {
    if (!this.has(role)) return 0;
    return values.putBytes(this.bytes, this.offset(role), this.offset(role + 1));
  }

  get role(): 'answer' | 'output' {
    return this.has(OUTPUT) ? 'output' : 'answer';
  }

  /** Undefined unless the id's bytes are its text: a string with no escape, or digits alone. */
  id(): Span | undefined {
    if (!this.has(ID)) return undefined;
    const { bytes } = this;
    const isString = bytes[this.offset(ID)] === QUOTE;
    const start = this.offset(ID) + (isString ? 1 : 0);
    const end = this.offset(ID + 1) - (isString ? 1 : 0);
    for (let at = start; at < end; at++) {
      const byte = bytes[at] as number;
      const isPlain = isString ? byte !== BACKSLASH : byte >= ZERO && byte <= NINE;
      if (!isPlain) return undefined;
    }
    const isSound = end > start && (isString || end - start <= MOST_ID_DIGITS);
    return isSound ? { bytes, start, end } : undefined;
  }

  get expectedStart(): number {
    return this.offset(EXPECTED);
  }

  /** The raw text of an `output`. */
  readonly answerText = (): string | undefined =>
    this.has(OUTPUT) ? (JSON.parse(this.text(OUTPUT)) as string) : undefined;

  private value(role: number): Json | undefined {
    return this.has(role) ? parseValue(this.text(role)) : undefined;
  }

  get hasOneOutput(): boolean {
    return this.has(OUTPUT) !== this.has(ANSWER);
  }

  expectation(): Expectation {
    const expected = this.value(EXPECTED);
    const input = this.value(INPUT);
    return { expected, input, tags: this.tags(), fault: undefined, hintIfAbsent: undefined };
  }

  /** `isAsWritten` is set if its bytes are those that `stringify` would give. */
  output(): { output: Output; isAsWritten: boolean } {
    const text = this.text(this.has(OUTPUT) ? OUTPUT : ANSWER);
    const value = parseValue(text);
    const { role } = this;
    return {
      output: {
        role,
        value,
        ended: undefined,
        path: NO_PATH,
        fault: undefined,
        hintIfAbsent: undefined,
      },
      isAsWritten: typeof value === 'string' && !OPTIONAL_ESCAPE.test(text),
    };
  }

  tags(): readonly string[] {
    if (!this.has(TAGS)) return NO_TAGS;
    const text = this.text(TAGS);
    const tags = this.tagLists.get(text) ?? tagsIn(parseStored(text));
    if (this.tagLists.size < MOST_TAG_LISTS_KEPT) this.tagLists.set(text, tags);
    return tags;
  }

  storeCase(values: ValueStore): { expected: BlobId; input: BlobId } {
    return { expected: this.store(EXPECTED, values), input: this.store(INPUT, values) };
  }

  storeOutput(values: ValueStore): BlobId {
    return this.store(this.has(OUTPUT) ? OUTPUT : ANSWER, values);
  }
}
