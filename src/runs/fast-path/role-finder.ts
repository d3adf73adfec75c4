// Scans a line of JSON Lines for its roles, if the record is a plain one: its roles stand under
// top-level keys.
import type { Path } from '../../json/pointer.js';
import type { Member } from './layout.js';
import { SameValue } from './same-value.js';
import { Tape, type TopMembers } from './tape.js';

export const PLAIN_ROLES = ['id', 'expected', 'input', 'tags', 'answer', 'output'];
const EXPECTED = PLAIN_ROLES.indexOf('expected');
const OUTPUT = PLAIN_ROLES.indexOf('output');
/** The slot of a key that makes a record not plain. */
const NOT_PLAIN = -1;
const BATCH_ID = 'custom_id';
const LF = 0x0a;
const NO_KEYS: RoleKey[] = [];

interface RoleKey {
  key: Buffer;
  slot: number;
}

function isPlainKey(path: Path): boolean {
  return path.length === 1 && path[0] !== '*' && !/[^ -~]/.test(path.join());
}

export class RoleFinder implements TopMembers {
  readonly tape: Tape = new Tape(this);
  readonly sameValue: SameValue = new SameValue(this.tape);
  /** Each role's node on the tape, or 0. */
  readonly nodes: Int32Array = new Int32Array(PLAIN_ROLES.length);
  /** The scan has shown that the output equals the record's own `expected`. */
  isProvenEqual = false;
  private isComparing = false;
  private readonly keysByLength: RoleKey[][] = [];

  private constructor(places: [string, Path][]) {
    for (const [role, [key = '']] of places) {
      const slot = role === 'id' && key === BATCH_ID ? NOT_PLAIN : PLAIN_ROLES.indexOf(role);
      while (this.keysByLength.length <= key.length) this.keysByLength.push([]);
      this.keysByLength[key.length]?.push({ key: Buffer.from(key), slot });
    }
  }

  /** Undefined if the roles are mapped in a way that only the parser can follow. */
  static for(places: [string, Path][]): RoleFinder | undefined {
    const ownIds = places.filter(([role, [key]]) => role === 'id' && key !== BATCH_ID);
    if (ownIds.length !== 1 || !places.every(([, path]) => isPlainKey(path))) return undefined;
    return new RoleFinder([...places, ['id', [BATCH_ID]]]);
  }

  /**
   * An output that follows its expectation is matched with it at once. That also checks its
   * syntax, so its bytes are read only once.
   */
  visitMember(node: number, start: number): number {
    const { tape, nodes } = this;
    const length = (tape.keyEnd[node] as number) - (tape.keyStart[node] as number);
    for (const { key, slot } of this.keysByLength[length] ?? NO_KEYS) {
      if (!tape.hasKey(node, key)) continue;
      if (slot === NOT_PLAIN) return -1;
      nodes[slot] = node;
    }
    const expected = nodes[EXPECTED] as number;
    const followsExpected = nodes[OUTPUT] === node && expected !== 0 && expected !== node;
    if (!this.isComparing || !followsExpected) return 0;
    this.isProvenEqual = true;
    return this.sameValue.endOf(expected, tape.bytes, start, true);
  }

  /** Those of the line that was last scanned, with offsets from `origin`. */
  members(origin: number): Member[] {
    const { tape, nodes } = this;
    const members: Member[] = [];
    for (let node = 1; node < (tape.after[0] as number); node = tape.after[node] as number) {
      members.push({
        keyStart: (tape.keyStart[node] as number) - origin,
        start: (tape.start[node] as number) - origin,
        end: (tape.end[node] as number) - origin,
        slots: [...nodes.keys()].filter((role) => nodes[role] === node).map((role) => 2 * role),
      });
    }
    return members;
  }

  /**
   * Returns the offset of the line's end, or -1 if the record is not plain. If `isComparing`, it may
   * also give up on an output that is not what the record expects.
   */
  scan(bytes: Buffer, start: number, isComparing: boolean): number {
    this.isComparing = isComparing;
    const { nodes } = this;
    for (let slot = 0; slot < nodes.length; slot++) nodes[slot] = 0;
    this.isProvenEqual = false;
    const end = this.tape.scan(bytes, start);
    return end >= 0 && bytes[end] === LF ? end : -1;
  }
}
