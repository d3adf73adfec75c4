// Checks one line of JSON in its UTF-8 bytes, and notes where each value stands, without building
// any.
// It may give up on valid JSON, and then the parser does the work. It never accepts what the parser
// would refuse or flag.
import { parseStored } from '../../json/parse.js';
import type { Json } from '../../json/value.js';
import type { Hole } from './layout.js';

// These are declared here because a bundler turns every use of an imported constant into a call.
const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const COMMA = 0x2c;
const COLON = 0x3a;
const SPACE = 0x20;
const TAB = 0x09;
const MINUS = 0x2d;
const PLUS = 0x2b;
const DOT = 0x2e;
const ZERO = 0x30;
const NINE = 0x39;
const OPEN_BRACE = 0x7b;
const CLOSE_BRACE = 0x7d;
const OPEN_BRACKET = 0x5b;
const CLOSE_BRACKET = 0x5d;
const LETTER_E = 0x65;
const LETTER_U = 0x75;
/** Setting this bit makes an ASCII letter lower case. */
const LOWER_CASE_BIT = 0x20;

const MOST_NODES = 2 ** 14;
const MOST_DEPTH = 64;
/** Each key is compared with those before it. */
const MOST_KEYS = 64;
const GIVE_UP = -1;

/** Has 1 for each byte that passes the test, and 0 for the rest. */
function byteTable(test: (byte: number) => boolean): Uint8Array {
  return Uint8Array.from({ length: 256 }, (_, byte) => Number(test(byte)));
}

const IS_SHORT_ESCAPE = byteTable((byte) => '"\\/bfnrt'.includes(String.fromCharCode(byte)));
const IS_HEX = byteTable((byte) => '0123456789abcdefABCDEF'.includes(String.fromCharCode(byte)));
/** Keyed by the first byte. */
const LITERALS = new Map(
  ['true', 'false', 'null'].map((word) => [word.charCodeAt(0), Buffer.from(word)]),
);

/** Whether a byte stands for itself inside a string. */
function isPlain(byte: number): boolean {
  return byte > QUOTE ? byte !== BACKSLASH : byte >= SPACE && byte !== QUOTE;
}

function skipSpace(bytes: Buffer, from: number): number {
  if ((bytes[from] as number) > SPACE) return from;
  let at = from;
  while (bytes[at] === SPACE || bytes[at] === TAB) at++;
  return at;
}

function skipDigits(bytes: Buffer, from: number): number {
  let at = from;
  while ((bytes[at] as number) >= ZERO && (bytes[at] as number) <= NINE) at++;
  return at > from ? at : GIVE_UP;
}

function endOfString(bytes: Buffer, start: number): number {
  for (let at = start + 1; ; ) {
    while (isPlain(bytes[at] as number)) at++;
    if (bytes[at] !== BACKSLASH) return bytes[at] === QUOTE ? at + 1 : GIVE_UP;
    const isHexEscape = bytes[at + 1] === LETTER_U;
    if (!isHexEscape && IS_SHORT_ESCAPE[bytes[at + 1] as number] !== 1) return GIVE_UP;
    at += 2;
    if (!isHexEscape) continue;
    for (const end = at + 4; at < end; at++) {
      if (IS_HEX[bytes[at] as number] !== 1) return GIVE_UP;
    }
  }
}

function endOfScalar(bytes: Buffer, start: number): number {
  if ((bytes[start] as number) > NINE) {
    const word = LITERALS.get(bytes[start] as number);
    if (!word) return GIVE_UP;
    for (let index = 1; index < word.length; index++)
      if (bytes[start + index] !== word[index]) return GIVE_UP;
    return start + word.length;
  }
  let at = bytes[start] === MINUS ? start + 1 : start;
  at = bytes[at] === ZERO ? at + 1 : skipDigits(bytes, at);
  if (at > 0 && bytes[at] === DOT) at = skipDigits(bytes, at + 1);
  if (at > 0 && ((bytes[at] as number) | LOWER_CASE_BIT) === LETTER_E) {
    const hasSign = bytes[at + 1] === PLUS || bytes[at + 1] === MINUS;
    at = skipDigits(bytes, hasSign ? at + 2 : at + 1);
  }
  return at;
}

export interface TapeNode {
  tape: Tape;
  node: number;
}

export interface TopMembers {
  /**
   * Asked at each member of the outermost object. Returns 0 to have its value scanned, -1 to give
   * up, or the end of a string that it has checked itself.
   */
  visitMember(node: number, start: number): number;
}

/**
 * Nodes are numbered in the order of the text. A container's first child is the next node, and
 * `after` leads to each one's next sibling.
 */
export class Tape {
  bytes: Buffer = Buffer.alloc(0);
  readonly start = new Int32Array(MOST_NODES);
  readonly end = new Int32Array(MOST_NODES);
  readonly after = new Int32Array(MOST_NODES);
  /** For an object's member: its key, without the quotes. A key never has an escape. */
  readonly keyStart = new Int32Array(MOST_NODES);
  readonly keyEnd = new Int32Array(MOST_NODES);
  readonly keyHash = new Int32Array(MOST_NODES);
  private size = 0;

  constructor(private readonly top?: TopMembers) {}

  /**
   * Reads the value at `start` into node 0, and returns the offset after it and any spaces, or -1.
   */
  scan(bytes: Buffer, start: number): number {
    this.bytes = bytes;
    this.size = 0;
    const end = this.value(bytes, start, 0);
    return end < 0 ? GIVE_UP : skipSpace(bytes, end);
  }

  private value(bytes: Buffer, start: number, depth: number): number {
    const node = this.size++;
    if (this.size >= MOST_NODES || depth > MOST_DEPTH) return GIVE_UP;
    const first = bytes[start];
    let end: number;
    if (first === QUOTE) end = endOfString(bytes, start);
    else if (first === OPEN_BRACE) end = this.members(bytes, start, node, depth);
    else if (first === OPEN_BRACKET) end = this.items(bytes, start, depth);
    else end = endOfScalar(bytes, start);
    return this.note(node, start, end);
  }

  private note(node: number, start: number, end: number): number {
    this.start[node] = start;
    this.end[node] = end;
    this.after[node] = this.size;
    return this.size < MOST_NODES ? end : GIVE_UP;
  }

  private items(bytes: Buffer, start: number, depth: number): number {
    let at = skipSpace(bytes, start + 1);
    if (bytes[at] === CLOSE_BRACKET) return at + 1;
    for (;;) {
      at = this.value(bytes, at, depth + 1);
      if (at < 0) return GIVE_UP;
      at = skipSpace(bytes, at);
      if (bytes[at] !== COMMA) return bytes[at] === CLOSE_BRACKET ? at + 1 : GIVE_UP;
      at = skipSpace(bytes, at + 1);
    }
  }

  private members(bytes: Buffer, start: number, parent: number, depth: number): number {
    let at = skipSpace(bytes, start + 1);
    if (bytes[at] === CLOSE_BRACE) return at + 1;
    for (let count = 0; count < MOST_KEYS && bytes[at] === QUOTE; count++) {
      const node = this.size;
      at++;
      this.keyStart[node] = at;
      let hash = 0;
      for (let byte = bytes[at] as number; isPlain(byte); byte = bytes[++at] as number) {
        hash = (Math.imul(hash, 31) + byte) | 0;
      }
      if (bytes[at] !== QUOTE) return GIVE_UP;
      this.keyEnd[node] = at;
      this.keyHash[node] = hash;
      // An equal hash may be a repeated key, which is left for the parser to judge.
      for (let earlier = parent + 1; earlier < node; earlier = this.after[earlier] as number)
        if (this.keyHash[earlier] === hash) return GIVE_UP;
      at = skipSpace(bytes, at + 1);
      if (bytes[at] !== COLON) return GIVE_UP;
      at = skipSpace(bytes, at + 1);
      const checkedEnd = depth === 0 && this.top ? this.top.visitMember(node, at) : 0;
      if (checkedEnd === 0) at = this.value(bytes, at, depth + 1);
      else at = this.note(this.size++, at, checkedEnd);
      if (at < 0) return GIVE_UP;
      at = skipSpace(bytes, at);
      if (bytes[at] !== COMMA) return bytes[at] === CLOSE_BRACE ? at + 1 : GIVE_UP;
      at = skipSpace(bytes, at + 1);
    }
    return GIVE_UP;
  }

  /** The strings, numbers and literals at and below a node. */
  scalarsIn(node: number): number[] {
    const all = Array.from({ length: (this.after[node] as number) - node }, (_, at) => node + at);
    return all.filter((each) => {
      const first = this.bytes[this.start[each] as number];
      return first !== OPEN_BRACE && first !== OPEN_BRACKET;
    });
  }

  /** With its offsets counted from `origin`. */
  holeAt(node: number, origin: number): Hole {
    const isString = this.bytes[this.start[node] as number] === QUOTE;
    const quote = Number(isString);
    const start = (this.start[node] as number) + quote - origin;
    return { start, end: (this.end[node] as number) - quote - origin, isString };
  }

  text(node: number): string {
    return this.bytes.toString('utf8', this.start[node], this.end[node]);
  }

  valueAt(node: number): Json {
    const text = this.text(node);
    // With no number and no key, there is nothing that JSON.parse could lose.
    return this.holdsOnlyStrings(node) ? (JSON.parse(text) as Json) : parseStored(text);
  }

  private holdsOnlyStrings(node: number): boolean {
    for (let each = node; each < (this.after[node] as number); each++) {
      const first = this.bytes[this.start[each] as number];
      if (first !== QUOTE && first !== OPEN_BRACKET) return false;
    }
    return true;
  }

  /** -1 if the node is no object, or lacks the key. */
  memberOf(node: number, key: Buffer): number {
    if (this.bytes[this.start[node] as number] !== OPEN_BRACE) return GIVE_UP;
    const last = this.after[node] as number;
    for (let child = node + 1; child < last; child = this.after[child] as number) {
      if (this.hasKey(child, key)) return child;
    }
    return GIVE_UP;
  }

  /** Whether the node is an object with just these keys, in this order. */
  hasKeys(node: number, keys: readonly Buffer[]): boolean {
    if (this.bytes[this.start[node] as number] !== OPEN_BRACE) return false;
    const last = this.after[node] as number;
    let child = node + 1;
    for (const key of keys) {
      if (child >= last || !this.hasKey(child, key)) return false;
      child = this.after[child] as number;
    }
    return child === last;
  }

  hasKey(node: number, key: Buffer): boolean {
    const start = this.keyStart[node] as number;
    if ((this.keyEnd[node] as number) - start !== key.length) return false;
    for (let index = 0; index < key.length; index++)
      if (this.bytes[start + index] !== key[index]) return false;
    return true;
  }
}
