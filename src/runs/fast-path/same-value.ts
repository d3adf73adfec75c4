// Proves, from bytes alone, that some JSON text holds the value on a tape. It allows for key order
// and white space, and for nothing else.
// Every token that it accepts is one that the tape has checked, so a quoted text that it accepts is
// valid and repeats no key.
import type { Hole } from './layout.js';
import type { Tape } from './tape.js';

const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const COMMA = 0x2c;
const COLON = 0x3a;
const SPACE = 0x20;
const OPEN_BRACE = 0x7b;
const OPEN_BRACKET = 0x5b;
/** Each closing mark is this far after its opening one in ASCII. */
const TO_CLOSING = 2;
const LETTER_N = 0x6e;
const LETTER_R = 0x72;
const LETTER_T = 0x74;
const LETTER_U = 0x75;
const ZERO = 0x30;
const EIGHT = 0x38;
const UNPROVEN = -1;

/**
 * Also skips escaped white space, for a text inside a string. Outside a string, the tape has
 * already refused such escapes.
 */
function skipSpace(bytes: Buffer, from: number): number {
  for (let at = from; ; at++) {
    const byte = bytes[at];
    if (byte === SPACE) continue;
    if (byte !== BACKSLASH) return at;
    const next = bytes[at + 1];
    if (next !== LETTER_N && next !== LETTER_T && next !== LETTER_R) return at;
    at++;
  }
}

/** Inside a string, a quote has a backslash before it. */
function isQuote(bytes: Buffer, at: number, quoted: number): boolean {
  return bytes[at + quoted] === QUOTE && (quoted === 0 || bytes[at] === BACKSLASH);
}

/** The offset after `mark`, which may follow white space. */
function afterMark(bytes: Buffer, from: number, mark: number): number {
  if (bytes[from] === mark) return from + 1;
  const at = skipSpace(bytes, from);
  return bytes[at] === mark ? at + 1 : UNPROVEN;
}

/**
 * A writer that escapes all that is not ASCII spells é as \u00e9 in a value, and just so in a text
 * that holds the value.
 */
function isEscapeBeyondAscii(bytes: Buffer, at: number): boolean {
  const isAscii =
    bytes[at + 2] === ZERO && bytes[at + 3] === ZERO && (bytes[at + 4] as number) < EIGHT;
  return bytes[at - 1] !== BACKSLASH && bytes[at + 1] === LETTER_U && !isAscii;
}

/**
 * Matches the token in [from, to) of `wanted` at `start`, and returns the offset after it. `quoted`
 * is 1 inside a string, and else 0.
 */
function matchToken(
  wanted: Buffer,
  from: number,
  to: number,
  bytes: Buffer,
  start: number,
  quoted: number,
): number {
  let at = start;
  for (let index = from; index < to; index++) {
    const byte = wanted[index];
    if (byte === bytes[at] && byte !== BACKSLASH && (byte !== QUOTE || quoted === 0)) at++;
    else if (bytes[at] !== BACKSLASH || (byte !== QUOTE && byte !== BACKSLASH)) return UNPROVEN;
    else if (quoted === 0 || (bytes[at + 1] === LETTER_U && isEscapeBeyondAscii(wanted, index))) {
      if (byte === QUOTE) return UNPROVEN;
      at++;
    } else if (bytes[at + 1] === byte) at += 2;
    else return UNPROVEN;
  }
  return at;
}

export class SameValue {
  /** For each node, the attempt in which it was last matched. This saves clearing the array. */
  private readonly matchedIn: Int32Array;
  private attempt = 0;
  /** For each scalar, where it was last matched. */
  private readonly starts: Int32Array;
  private readonly ends: Int32Array;
  private wasQuoted = false;

  constructor(private readonly tape: Tape) {
    this.matchedIn = new Int32Array(tape.start.length);
    this.starts = new Int32Array(tape.start.length);
    this.ends = new Int32Array(tape.start.length);
  }

  /**
   * The offset after the JSON value at `start`, if it is that of `node` or, if `isQuoted`, a string
   * whose text is. Else -1.
   */
  endOf(node: number, bytes: Buffer, start: number, isQuoted: boolean): number {
    this.attempt++;
    this.wasQuoted = isQuoted;
    if (!isQuoted) return this.value(node, bytes, start, 0);
    if (bytes[start] !== QUOTE) return UNPROVEN;
    const end = this.value(node, bytes, skipSpace(bytes, start + 1), 1);
    if (end < 0) return UNPROVEN;
    const closing = skipSpace(bytes, end);
    return bytes[closing] === QUOTE ? closing + 1 : UNPROVEN;
  }

  /**
   * After a proof: each scalar of the node, and its twin in the text. Their offsets are counted from
   * `tapeOrigin` and `origin`.
   */
  twinHoles(node: number, tapeOrigin: number, origin: number): Hole[] {
    return this.tape.scalarsIn(node).flatMap((twin) => {
      const own = { ...this.tape.holeAt(twin, tapeOrigin), twin };
      const quote = own.isString ? 1 + Number(this.wasQuoted) : 0;
      const start = (this.starts[twin] as number) + quote - origin;
      return [own, { ...own, start, end: (this.ends[twin] as number) - quote - origin }];
    });
  }

  private value(node: number, bytes: Buffer, start: number, quoted: number): number {
    const { bytes: wanted, start: starts, end: ends } = this.tape;
    const from = starts[node] as number;
    const first = wanted[from] as number;
    if (first === OPEN_BRACE || first === OPEN_BRACKET) {
      return bytes[start] === first ? this.container(node, bytes, start, quoted) : UNPROVEN;
    }
    const end = matchToken(wanted, from, ends[node] as number, bytes, start, quoted);
    this.starts[node] = start;
    this.ends[node] = end;
    return end;
  }

  /** Reads as many members or items as the tape has. None is matched twice, so none is missing. */
  private container(node: number, bytes: Buffer, start: number, quoted: number): number {
    const { after, keyStart, keyEnd } = this.tape;
    const opening = bytes[start] as number;
    const last = after[node] as number;
    let at = start + 1;
    for (let position = node + 1; position < last; position = after[position] as number) {
      if (position > node + 1) at = afterMark(bytes, at, COMMA);
      if (at < 0) return UNPROVEN;
      at = skipSpace(bytes, at);
      const child = opening === OPEN_BRACE ? this.memberAt(node, bytes, at, quoted) : position;
      if (child < 0) return UNPROVEN;
      if (opening === OPEN_BRACE) {
        const keyLength = (keyEnd[child] as number) - (keyStart[child] as number);
        at = afterMark(bytes, at + keyLength + 2 * (1 + quoted), COLON);
        if (at < 0) return UNPROVEN;
        at = skipSpace(bytes, at);
      }
      at = this.value(child, bytes, at, quoted);
      if (at < 0) return UNPROVEN;
    }
    return afterMark(bytes, at, opening + TO_CLOSING);
  }

  /** The member, not yet matched, whose key stands at `start`. A key on a tape has no escape. */
  private memberAt(node: number, bytes: Buffer, start: number, quoted: number): number {
    const { bytes: wanted, after, keyStart, keyEnd } = this.tape;
    if (!isQuote(bytes, start, quoted)) return UNPROVEN;
    const text = start + 1 + quoted;
    const last = after[node] as number;
    for (let child = node + 1; child < last; child = after[child] as number) {
      const end = keyEnd[child] as number;
      let index = keyStart[child] as number;
      let at = text;
      for (; index < end && wanted[index] === bytes[at]; index++) at++;
      if (index < end || !isQuote(bytes, at, quoted)) continue;
      if (this.matchedIn[child] === this.attempt) return UNPROVEN;
      this.matchedIn[child] = this.attempt;
      return child;
    }
    return UNPROVEN;
  }
}
