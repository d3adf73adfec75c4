// Finds the roles in a line of JSON Lines without parsing it, if the record is a plain one: an id, and roles under top-level keys.
import { Tape } from '../json/bytes/tape.js';
import { parseJson } from '../json/parse.js';
import type { Path } from '../json/pointer.js';
import { tagsIn } from './record-values.js';

const PLAIN_ROLES = ['id', 'expected', 'input', 'tags', 'answer', 'output'] as const;
type PlainRole = (typeof PLAIN_ROLES)[number];

const [QUOTE, BACKSLASH, LF, ZERO, NINE] = [0x22, 0x5c, 0x0a, 0x30, 0x39];
const MOST_ID_DIGITS = 100;
const MOST_TAG_LISTS_KEPT = 1000;
const NO_TAGS = tagsIn(undefined);

export class PlainRecord {
  readonly tape = new Tape();
  /** Where the id's text stands in the tape's bytes. */
  idStart = 0;
  idEnd = 0;
  /** Each role's node on the tape, or 0. */
  private readonly nodes = new Int32Array(PLAIN_ROLES.length);
  /** A slot of -1 is a key that makes a record not plain. */
  private readonly keys: { key: Buffer; slot: number }[];
  private readonly tagLists = new Map<string, readonly string[]>();

  private constructor(places: [string, Path][]) {
    const slotOf = (role: string, [key]: Path): number =>
      key === 'custom_id' && role === 'id' ? -1 : PLAIN_ROLES.indexOf(role as PlainRole);
    this.keys = places.map(([role, path]) => ({ key: Buffer.from(path[0] ?? ''), slot: slotOf(role, path) }));
  }

  /** Undefined if the roles are mapped in a way that only the parser can follow. */
  static for(places: [string, Path][]): PlainRecord | undefined {
    const ownIds = places.filter(([role, [key]]) => role === 'id' && key !== 'custom_id');
    const isFlat = places.every(([, path]) => path.length === 1 && path[0] !== '*' && !/[^ -~]/.test(path.join()));
    return isFlat && ownIds.length === 1 ? new PlainRecord([...places, ['id', ['custom_id']]]) : undefined;
  }

  get expected(): number {
    return this.nodes[1] as number;
  }

  get input(): number {
    return this.nodes[2] as number;
  }

  get isText(): boolean {
    return this.nodes[5] !== 0;
  }

  /** The one answer or output, or 0. */
  get output(): number {
    return this.nodes[4] && this.nodes[5] ? 0 : (this.nodes[4] as number) + (this.nodes[5] as number);
  }

  tags(): readonly string[] {
    if (this.nodes[3] === 0) return NO_TAGS;
    const text = this.tape.text(this.nodes[3] as number);
    const known = this.tagLists.get(text);
    if (known) return known;
    const parsed = parseJson(text);
    const tags = tagsIn(parsed.ok ? parsed.value : undefined);
    if (this.tagLists.size < MOST_TAG_LISTS_KEPT) this.tagLists.set(text, tags);
    return tags;
  }

  /** An id is plain if its bytes are its text: a string with no escape, or digits alone. */
  private readId(node: number): boolean {
    const { bytes, start, end } = this.tape;
    const isString = bytes[start[node] as number] === QUOTE;
    this.idStart = (start[node] as number) + Number(isString);
    this.idEnd = (end[node] as number) - Number(isString);
    for (let at = this.idStart; at < this.idEnd; at++) {
      const byte = bytes[at] as number;
      if (isString ? byte === BACKSLASH : byte < ZERO || byte > NINE) return false;
    }
    return this.idEnd > this.idStart && (isString || this.idEnd - this.idStart <= MOST_ID_DIGITS);
  }

  /** Returns the offset of the line's end, or -1 if the record is not plain. The line must begin with a brace. */
  read(bytes: Buffer, start: number): number {
    const { tape, nodes, keys } = this;
    const end = tape.scan(bytes, start);
    if (end < 0 || bytes[end] !== LF) return -1;
    nodes.fill(0);
    for (let node = 1; node < (tape.after[0] as number); node = tape.after[node] as number) {
      for (const { key, slot } of keys) {
        if (!tape.hasKey(node, key)) continue;
        if (slot < 0) return -1;
        nodes[slot] = node;
      }
    }
    return nodes[0] !== 0 && this.readId(nodes[0] as number) ? end : -1;
  }
}
