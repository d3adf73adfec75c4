// Keeps the layouts that many of a file's lines have, and learns a new one now and then.
import type { Layout } from './layout.js';

/** A small file is done before a layout would pay for its making. */
const LINES_BEFORE_FIRST = 100;
const LINES_BETWEEN_REVIEWS = 2000;
/** A layout that is tried in vain costs time too. */
const LEAST_SHARE = 1 / 8;

export class Layouts {
  private kept: { layout: Layout; matches: number }[] = [];
  private linesToReview = LINES_BEFORE_FIRST;
  wantsAnother = false;

  get isEmpty(): boolean {
    return this.kept.length === 0;
  }

  countLine(): void {
    if (--this.linesToReview === 0) this.review();
  }

  private review(): void {
    const useful = this.kept.filter(
      ({ matches }) => matches >= LINES_BETWEEN_REVIEWS * LEAST_SHARE,
    );
    useful.sort((one, other) => other.matches - one.matches);
    this.kept = useful.map(({ layout }) => ({ layout, matches: 0 }));
    this.linesToReview = LINES_BETWEEN_REVIEWS;
    this.wantsAnother = true;
  }

  match(text: string, lineEnd: number, offsets: Int32Array): boolean {
    for (const each of this.kept) {
      if (!each.layout.match(text, lineEnd, offsets)) continue;
      each.matches++;
      return true;
    }
    return false;
  }

  add(layout: Layout | undefined): void {
    this.wantsAnother = false;
    if (layout) this.kept.push({ layout, matches: 0 });
  }
}
