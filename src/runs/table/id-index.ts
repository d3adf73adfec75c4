// Numbers ids in the order they are met. A Map of a million strings would take four times the
// memory, and keep the garbage collector busy.
import { isAscii } from 'node:buffer';
import type { Span } from '../../model/files.js';
import { Column } from './column.js';

/** Marks an id with half a surrogate pair, which UTF-8 cannot hold. No UTF-8 text has this byte. */
const STORED_AS_JSON = 0xff;
const MOST_BYTES_PER_UNIT = 6;
const MOST_BEFORE_FOLLOWING = 16;
const IDS_IN_BLOCK = 256;
const LARGEST_BLOCK = 2 ** 16;
const NOT_PLAIN = /[^\w.:/-]/;

/** The ids from the position `first` on, which begin at the byte `start`. */
interface Block {
  first: number;
  start: number;
  text: string;
}

function hashOf(bytes: Buffer, start: number, end: number): number {
  let hash = 0x811c9dc5;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ (bytes[at] as number), 0x01000193);
  return hash ^ (hash >>> 15);
}

/** A position plus one. The spare bits hold those of the hash, which saves comparing most ids. */
function entryFor(position: number, hash: number, mask: number): number {
  return (hash & ~mask) | (position + 1);
}

export class IdIndex {
  size = 0;
  /** All the ids, end to end. The one that is being looked for is written after them. */
  private text: Buffer = Buffer.allocUnsafe(2 ** 12);
  private readonly starts = new Column();
  /** A hash table with open addressing. An empty slot holds 0. */
  private slots = new Int32Array(2 ** 8);
  private block: Block | undefined;
  private lastRead = -1;
  /** While this is set, the ids are its first `size`, and none is stored here. */
  private leader: IdIndex | undefined;

  /** Adds the next id of a finished index without a copy, if all so far are its own too. */
  follow(leader: IdIndex): boolean {
    if (this.leader !== leader) {
      if (this.leader || this.size > MOST_BEFORE_FOLLOWING) return false;
      for (let position = 0; position < this.size; position++) {
        if (position >= leader.size || this.at(position) !== leader.at(position)) return false;
      }
      this.leader = leader;
      this.slots.fill(0);
    }
    this.size++;
    return true;
  }

  private addBehind(leader: IdIndex, id: string | Span): number {
    const position = leader.find(id);
    if (position !== undefined && position < this.size) return position;
    if (position === this.size) return this.size++;
    const count = this.size;
    this.leader = undefined;
    this.size = 0;
    for (let each = 0; each < count; each++) this.add(leader.at(each));
    return this.add(id);
  }

  /** Returns the offset after the id. */
  private write(id: string | Span, start: number): number {
    const length = typeof id === 'string' ? id.length : id.end - id.start;
    const mostBytes = start + length * MOST_BYTES_PER_UNIT + 3;
    if (mostBytes > this.text.length) {
      const larger = Buffer.allocUnsafeSlow(2 * mostBytes);
      this.text.copy(larger, 0, 0, start);
      this.text = larger;
    }
    return typeof id === 'string' ? this.writeText(id, start) : this.writeBytes(id, start);
  }

  private writeBytes({ bytes, start: from, end: to }: Span, start: number): number {
    const { text } = this;
    for (let at = from; at < to; at++) text[start + at - from] = bytes[at] as number;
    return start + to - from;
  }

  private writeText(id: string, start: number): number {
    for (let at = 0; at < id.length; at++) {
      const unit = id.charCodeAt(at);
      if (unit > 0x7f) return this.writeBeyondAscii(id, start);
      this.text[start + at] = unit;
    }
    return start + id.length;
  }

  private writeBeyondAscii(id: string, start: number): number {
    if (id.isWellFormed()) return start + this.text.write(id, start);
    this.text[start] = STORED_AS_JSON;
    return start + 1 + this.text.write(JSON.stringify(id), start + 1);
  }

  private isAt(position: number, start: number, end: number): boolean {
    const { text } = this;
    const ownStart = this.starts.get(position);
    if (this.starts.get(position + 1) - ownStart !== end - start) return false;
    for (let at = end - start - 1; at >= 0; at--) {
      if (text[ownStart + at] !== text[start + at]) return false;
    }
    return true;
  }

  /** The slot that holds the id just written, or the empty one where it belongs. */
  private slotOf(hash: number, start: number, end: number): number {
    const { slots } = this;
    const mask = slots.length - 1;
    for (let slot = hash & mask; ; slot = (slot + 1) & mask) {
      const entry = slots[slot] as number;
      if (entry === 0) return slot;
      const mayBeIt = ((entry ^ hash) & ~mask) === 0;
      if (mayBeIt && this.isAt((entry & mask) - 1, start, end)) return slot;
    }
  }

  /** -1 for an empty slot. */
  private positionIn(slot: number): number {
    return ((this.slots[slot] as number) & (this.slots.length - 1)) - 1;
  }

  private grow(): void {
    const factor = this.slots.length < 2 ** 18 ? 4 : 2;
    const slots = new Int32Array(this.slots.length * factor);
    const mask = slots.length - 1;
    for (let position = 0; position < this.size; position++) {
      const hash = hashOf(this.text, this.starts.get(position), this.starts.get(position + 1));
      let slot = hash & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = entryFor(position, hash, mask);
    }
    this.slots = slots;
  }

  find(id: string | Span): number | undefined {
    if (this.leader) {
      const position = this.leader.find(id);
      return position !== undefined && position < this.size ? position : undefined;
    }
    const start = this.starts.get(this.size);
    const end = this.write(id, start);
    const position = this.positionIn(this.slotOf(hashOf(this.text, start, end), start, end));
    return position < 0 ? undefined : position;
  }

  /** The id's position, which is a new one if the id is. A span holds UTF-8. */
  add(id: string | Span): number {
    if (this.leader) return this.addBehind(this.leader, id);
    const start = this.starts.get(this.size);
    const end = this.write(id, start);
    const hash = hashOf(this.text, start, end);
    const slot = this.slotOf(hash, start, end);
    if (this.slots[slot] !== 0) return this.positionIn(slot);
    const position = this.size++;
    this.starts.set(this.size, end);
    this.slots[slot] = entryFor(position, hash, this.slots.length - 1);
    if (this.size * 2 > this.slots.length) this.grow();
    return position;
  }

  /** Whether every id has only ASCII letters and digits, and `_.:/-`. */
  arePlain(): boolean {
    if (this.leader) return this.leader.arePlain();
    const end = this.starts.get(this.size);
    for (let start = 0; start < end; start += LARGEST_BLOCK) {
      const part = this.text.toString('latin1', start, Math.min(end, start + LARGEST_BLOCK));
      if (NOT_PLAIN.test(part)) return false;
    }
    return true;
  }

  /** Reports read ids in order, and decoding many at once is far quicker. Only ASCII is so kept. */
  private blockWith(position: number): Block | undefined {
    const first = position - (position % IDS_IN_BLOCK);
    const isNext = position === this.lastRead + 1;
    this.lastRead = position;
    if (first === this.block?.first) return this.block;
    if (position !== first || !isNext || first + IDS_IN_BLOCK > this.size) return undefined;
    const start = this.starts.get(first);
    const bytes = this.text.subarray(start, this.starts.get(first + IDS_IN_BLOCK));
    const isWorthIt = bytes.length <= LARGEST_BLOCK && isAscii(bytes);
    this.block = isWorthIt ? { first, start, text: bytes.toString('latin1') } : undefined;
    return this.block;
  }

  at(position: number): string {
    if (this.leader) return this.leader.at(position);
    const start = this.starts.get(position);
    const end = this.starts.get(position + 1);
    const block = this.blockWith(position);
    if (block) return block.text.slice(start - block.start, end - block.start);
    if (this.text[start] !== STORED_AS_JSON) return this.text.toString('utf8', start, end);
    return JSON.parse(this.text.toString('utf8', start + 1, end)) as string;
  }
}
