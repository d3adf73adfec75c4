// Packs one fact of every row. Neighbours mostly share it, so it is stored once for each stretch.

import type { PackedLists, PackedNumbers } from './page-data.js';

const MOST_OBJECTS_KEPT = 1000;

export class NumberColumn {
  readonly packed: PackedNumbers = [];

  add(value: number, times = 1): void {
    const { packed } = this;
    const last = packed.length - 1;
    if (last > 0 && packed[last - 1] === value) packed[last] = (packed[last] as number) + times;
    else packed.push(value, times);
  }
}

function areSame(one: readonly unknown[], other: readonly unknown[]): boolean {
  if (one === other) return true;
  if (one.length !== other.length) return false;
  for (let index = 0; index < one.length; index++) if (one[index] !== other[index]) return false;
  return true;
}

/** A short list for each row. Rows with the same list share it. */
export class ListColumn<List extends readonly (string | number | null)[]> {
  private readonly lists: List[] = [];
  private readonly numbers = new Map<string, number>();
  private readonly rows = new NumberColumn();
  /** Rows that take turns with a few lists mostly pass the same objects. */
  private readonly numbersOfObjects = new Map<List, number>();
  private latest = 0;
  private latestList: List | undefined;

  add(list: List, times = 1): void {
    const { latestList } = this;
    if (!latestList || !areSame(list, latestList)) this.latest = this.numberOf(list);
    this.latestList = list;
    this.rows.add(this.latest, times);
  }

  private numberOf(list: List): number {
    const known = this.numbersOfObjects.get(list);
    if (known !== undefined) return known;
    const key = JSON.stringify(list);
    const number = this.numbers.get(key) ?? this.lists.push(list) - 1;
    this.numbers.set(key, number);
    if (this.numbersOfObjects.size < MOST_OBJECTS_KEPT) this.numbersOfObjects.set(list, number);
    return number;
  }

  get packed(): PackedLists<List> {
    return { lists: this.lists, rows: this.rows.packed };
  }
}
