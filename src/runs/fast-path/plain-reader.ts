// Proves that a line is a plain record, and that its answer equals an expectation: by a known layout
// if it has one, and else by scanning it.
import type { Path } from '../../json/pointer.js';
import type { Span } from '../../model/files.js';
import { guessId } from './guess-id.js';
import { ABSENT, type Hole, Layout } from './layout.js';
import { Layouts } from './layouts.js';
import { PlainRecord } from './plain-record.js';
import { PLAIN_ROLES, RoleFinder } from './role-finder.js';
import { SameValue } from './same-value.js';
import { Tape, type TapeNode } from './tape.js';

const EXPECTED = PLAIN_ROLES.indexOf('expected');
const ANSWER = PLAIN_ROLES.indexOf('answer');
const OUTPUT = PLAIN_ROLES.indexOf('output');
const LF = 0x0a;
const LONGEST_FOR_LAYOUT = 2 ** 14;
const MOST_HOLES = 400;
/** After this many unproven lines in a row, only one in this many is scanned. */
const MOST_IN_VAIN = 32;
const UNPROVEN = -1;

export interface CaseFinder {
  /** The key of an output's id, with its quotes and its colon. */
  idKey: Buffer;
  /** Undefined unless the case is waiting for its first output. */
  expectedOf(id: Span): Span | undefined;
}

function latin1({ bytes, start, end }: Span): string {
  return bytes.toString('latin1', start, end);
}

/** Each `read` method gives the offset of the line's end, or -1. A reader serves only one of them. */
export class PlainReader {
  readonly record: PlainRecord = new PlainRecord();
  private readonly layouts = new Layouts();
  /** For an expectation that is not on the finder's tape. */
  private readonly tape = new Tape();
  private readonly sameValue = new SameValue(this.tape);
  private otherExpected: Span | undefined;
  private wasScanned = false;
  private unprovenInARow = 0;

  private constructor(private readonly finder: RoleFinder) {}

  static for(places: [string, Path][]): PlainReader | undefined {
    const finder = RoleFinder.for(places);
    return finder && new PlainReader(finder);
  }

  /** An expectation from elsewhere follows the line, so that one layout holds both. */
  private textOf(end: number): string | undefined {
    const { record, otherExpected: other } = this;
    const size = end - record.lineStart + (other ? other.end - other.start : 0);
    if (end < 0 || size > LONGEST_FOR_LAYOUT) return undefined;
    const line = record.bytes.toString('latin1', record.lineStart, end + 1);
    return other ? line + latin1(other) : line;
  }

  private begin(bytes: Buffer, start: number): void {
    this.record.bytes = bytes;
    this.record.lineStart = start;
    this.wasScanned = false;
    this.layouts.countLine();
  }

  private readByLayout(bytes: Buffer, start: number): number {
    const { record, layouts } = this;
    if (layouts.isEmpty) return UNPROVEN;
    const end = bytes.indexOf(LF, start);
    const text = this.textOf(end);
    return text !== undefined && layouts.match(text, end - start, record.offsets) ? end : UNPROVEN;
  }

  private scan({ isComparing } = { isComparing: false }): number {
    // Where only failures are left to scan, most are handed straight to the general path.
    const isInVain = ++this.unprovenInARow > MOST_IN_VAIN;
    if (isInVain && this.unprovenInARow % MOST_IN_VAIN !== 0) return UNPROVEN;
    const { bytes, lineStart, offsets } = this.record;
    const { nodes, tape } = this.finder;
    const end = this.finder.scan(bytes, lineStart, isComparing);
    this.wasScanned = true;
    for (let slot = 0; end >= 0 && slot < nodes.length; slot++) {
      const node = nodes[slot] as number;
      offsets[2 * slot] = node === 0 ? ABSENT : (tape.start[node] as number) - lineStart;
      offsets[2 * slot + 1] = node === 0 ? ABSENT : (tape.end[node] as number) - lineStart;
    }
    return end;
  }

  private provesEqual(sameValue: SameValue, expected: number): boolean {
    const { nodes, tape } = this.finder;
    const isQuoted = nodes[OUTPUT] !== 0;
    if (isQuoted === (nodes[ANSWER] !== 0)) return false;
    if (this.finder.isProvenEqual) return true;
    const node = nodes[isQuoted ? OUTPUT : ANSWER] as number;
    const end = sameValue.endOf(expected, tape.bytes, tape.start[node] as number, isQuoted);
    return end === tape.end[node];
  }

  /** `twins` stand in for the scalars of the roles in `slots`. */
  private layoutOf(end: number, twins: Hole[] = [], slots: number[] = []): Layout | undefined {
    const { nodes, tape } = this.finder;
    const { lineStart } = this.record;
    const text = this.textOf(end);
    const scalars = tape.scalarsIn(0);
    if (text === undefined || scalars.length + twins.length > MOST_HOLES) return undefined;
    const twinned = slots.flatMap((slot) => (nodes[slot] ? tape.scalarsIn(nodes[slot]) : []));
    const free = scalars.filter((node) => !twinned.includes(node));
    const holes = [...twins, ...free.map((node) => tape.holeAt(node, lineStart))];
    return Layout.of(text, holes, this.finder.members(lineStart));
  }

  /** For any record, but it must have an expectation if it `isCase`. */
  readRecord(bytes: Buffer, start: number, isCase: boolean): number {
    this.begin(bytes, start);
    const known = this.readByLayout(bytes, start);
    if (known >= 0) return known;
    const end = this.scan();
    if (end < 0 || (isCase && this.finder.nodes[EXPECTED] === 0)) return UNPROVEN;
    this.unprovenInARow = 0;
    if (this.layouts.wantsAnother) this.layouts.add(this.layoutOf(end));
    return end;
  }

  /** For a record whose answer equals its own expectation. */
  readPass(bytes: Buffer, start: number): number {
    this.begin(bytes, start);
    const known = this.readByLayout(bytes, start);
    if (known >= 0) return known;
    const end = this.scan({ isComparing: true });
    const { nodes, sameValue } = this.finder;
    const expected = nodes[EXPECTED] as number;
    if (end < 0 || expected === 0 || !this.provesEqual(sameValue, expected)) return UNPROVEN;
    this.unprovenInARow = 0;
    const areApart = expected !== nodes[ANSWER] && expected !== nodes[OUTPUT];
    if (this.layouts.wantsAnother && areApart) {
      const twins = sameValue.twinHoles(expected, start, start);
      this.layouts.add(this.layoutOf(end, twins, [EXPECTED, ANSWER, OUTPUT]));
    }
    return end;
  }

  /** A layout needs the expectation first, so the id is guessed, and then checked. */
  private readOutputByLayout(bytes: Buffer, start: number, cases: CaseFinder): number {
    if (this.layouts.isEmpty) return UNPROVEN;
    const guess = guessId(bytes, start, cases.idKey);
    this.otherExpected = guess && cases.expectedOf(guess);
    const end = this.otherExpected ? this.readByLayout(bytes, start) : UNPROVEN;
    const id = end < 0 ? undefined : this.record.id();
    return id && id.start === guess?.start && id.end === guess.end ? end : UNPROVEN;
  }

  /** For a record whose answer equals the expectation of the case that has its id. */
  readOutput(bytes: Buffer, start: number, cases: CaseFinder): number {
    this.begin(bytes, start);
    const known = this.readOutputByLayout(bytes, start, cases);
    if (known >= 0) return known;
    const end = this.scan();
    const id = end < 0 ? undefined : this.record.id();
    this.otherExpected = id && cases.expectedOf(id);
    if (!this.scanOther() || !this.provesEqual(this.sameValue, 0)) return UNPROVEN;
    this.unprovenInARow = 0;
    if (this.layouts.wantsAnother) {
      // In a layout's text, the expectation follows the line and its break.
      const lineLength = end + 1 - start;
      const twins = this.sameValue.twinHoles(0, -lineLength, start);
      this.layouts.add(this.layoutOf(end, twins, [ANSWER, OUTPUT]));
    }
    return end;
  }

  private scanOther(): boolean {
    if (!this.otherExpected) return false;
    const { bytes, start, end } = this.otherExpected;
    // A copy, because its store may use the memory again while the tape is read.
    return this.tape.scan(Buffer.from(bytes.subarray(start, end)), 0) >= 0;
  }

  /** Of the record that was last read. Undefined if it is too much for a tape. */
  expectation(): TapeNode | undefined {
    const { tape, finder, record, wasScanned } = this;
    const own = { tape, node: 0 };
    if (this.otherExpected) return wasScanned || this.scanOther() ? own : undefined;
    if (wasScanned) return { tape: finder.tape, node: finder.nodes[EXPECTED] as number };
    return tape.scan(record.bytes, record.expectedStart) >= 0 ? own : undefined;
  }
}
