// Proves, from bytes alone, that some JSON text holds the value on a tape. It allows for key order and white space, and for nothing else.
// Every token that it accepts is one that the tape has checked, so text that it accepts is valid and repeats no key.
import type { Tape } from './tape.js';

const [QUOTE, BACKSLASH, COMMA, COLON, SPACE, TAB] = [0x22, 0x5c, 0x2c, 0x3a, 0x20, 0x09];
const [OPEN_BRACE, CLOSE_BRACE, OPEN_BRACKET, CLOSE_BRACKET] = [0x7b, 0x7d, 0x5b, 0x5d];
const [LETTER_N, LETTER_R, LETTER_T, LETTER_U, ZERO, EIGHT] = [0x6e, 0x72, 0x74, 0x75, 0x30, 0x38];
const UNPROVEN = -1;

export class SameValue {
  private readonly matchedIn: Int32Array;
  private turn = 0;
  private bytes: Buffer = Buffer.alloc(0);
  /** The text stands inside a JSON string, so its own quotes, backslashes and line ends are escaped. */
  private isQuoted = false;

  constructor(private readonly tape: Tape) {
    this.matchedIn = new Int32Array(tape.start.length);
  }

  /** Whether the JSON value between two offsets is that of `node` or, if `isQuoted`, is a string whose text is. */
  holds(node: number, bytes: Buffer, start: number, end: number, isQuoted: boolean): boolean {
    this.bytes = bytes;
    this.isQuoted = isQuoted;
    this.turn++;
    if (!isQuoted) return this.value(node, start) === end;
    return bytes[start] === QUOTE && this.skipSpace(this.value(node, this.skipSpace(start + 1))) === end - 1;
  }

  private skipSpace(from: number): number {
    const { bytes } = this;
    if (from < 0) return UNPROVEN;
    for (let at = from; ; at++) {
      const byte = bytes[at];
      if (byte === BACKSLASH && (bytes[at + 1] === LETTER_N || bytes[at + 1] === LETTER_T || bytes[at + 1] === LETTER_R)) at++;
      else if (byte !== SPACE && byte !== TAB) return at;
    }
  }

  /** Matches the tape's bytes in [from, to) at `start`, and returns the offset after them. */
  private spelt(from: number, to: number, start: number): number {
    const { bytes, isQuoted } = this;
    const wanted = this.tape.bytes;
    let at = start;
    for (let index = from; index < to; index++) {
      const byte = wanted[index];
      if (isQuoted && (byte === QUOTE || byte === BACKSLASH)) {
        if (bytes[at] !== BACKSLASH) return UNPROVEN;
        // A writer that escapes all that is not ASCII spells é alike on both sides: as \u00e9, with one backslash.
        const isBeyondAscii = byte === BACKSLASH && bytes[at + 1] === LETTER_U && this.escapesBeyondAscii(from, index);
        if (!isBeyondAscii) at++;
      }
      if (bytes[at++] !== byte) return UNPROVEN;
    }
    return at;
  }

  private escapesBeyondAscii(from: number, backslash: number): boolean {
    const wanted = this.tape.bytes;
    const isAscii = wanted[backslash + 2] === ZERO && wanted[backslash + 3] === ZERO && (wanted[backslash + 4] as number) < EIGHT;
    return backslash > from && wanted[backslash - 1] !== BACKSLASH && wanted[backslash + 1] === LETTER_U && !isAscii;
  }

  private value(node: number, at: number): number {
    const { tape, bytes } = this;
    const first = tape.bytes[tape.start[node] as number];
    if (at < 0) return UNPROVEN;
    if (first !== OPEN_BRACE && first !== OPEN_BRACKET) return this.spelt(tape.start[node] as number, tape.end[node] as number, at);
    if (bytes[at] !== first) return UNPROVEN;
    const last = tape.after[node] as number;
    let next = this.skipSpace(at + 1);
    // One member or item for each that the tape has: none can be missing, since none is matched twice.
    for (let child = node + 1; child < last && next >= 0; child = tape.after[child] as number) {
      if (child > node + 1) next = bytes[next] === COMMA ? this.skipSpace(next + 1) : UNPROVEN;
      next = this.skipSpace(first === OPEN_BRACE ? this.member(node, next) : this.value(child, next));
    }
    return next >= 0 && bytes[next] === (first === OPEN_BRACE ? CLOSE_BRACE : CLOSE_BRACKET) ? next + 1 : UNPROVEN;
  }

  private member(parent: number, at: number): number {
    const { tape, bytes } = this;
    if (at < 0) return UNPROVEN;
    const firstByte = bytes[at + (this.isQuoted ? 2 : 1)];
    for (let child = parent + 1; child < (tape.after[parent] as number); child = tape.after[child] as number) {
      const keyStart = tape.keyStart[child] as number;
      if (this.matchedIn[child] === this.turn || (tape.bytes[keyStart] !== firstByte && tape.bytes[keyStart] !== QUOTE)) continue;
      const colon = this.skipSpace(this.spelt(keyStart - 1, (tape.keyEnd[child] as number) + 1, at));
      if (colon < 0) continue;
      this.matchedIn[child] = this.turn;
      return bytes[colon] === COLON ? this.value(child, this.skipSpace(colon + 1)) : UNPROVEN;
    }
    return UNPROVEN;
  }
}
