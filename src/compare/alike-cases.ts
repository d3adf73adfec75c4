// Groups the cases that do just as each other, both now and at the baseline.
import type { GradedCase } from '../runs/run.js';
import type { CasePair } from './compared-case.js';

/** More than any run has. */
const LIKENESSES = 2 ** 12;
const MOST_GROUPS = 2 ** 16 - 1;

export interface AlikeGroup {
  /** The index of its first case, which stands for the others. */
  index: number;
  /** How many cases it has. */
  times: number;
  /** Nothing about its cases has changed, so they can be counted all at once. */
  isUnchanged: boolean;
}

function keyOf(now: GradedCase | undefined, before: GradedCase | undefined): number {
  const likeness = now?.likeness ?? 0;
  const likenessBefore = before ? before.likeness : 0;
  const isLikeNoOther = likeness === 0 || before?.likeness === 0;
  return isLikeNoOther ? 0 : likeness * LIKENESSES + likenessBefore;
}

export class AlikeCases {
  readonly groups: AlikeGroup[] = [];
  private readonly numbersByKey = new Map<number, number>();
  /** For each case but a group's first: its group's number, from 1. */
  private readonly numbers: Uint16Array;

  constructor(mostCases: number) {
    this.numbers = new Uint16Array(mostCases);
  }

  /** For a case that is not edited. Undefined if it has no group to join. */
  join(
    index: number,
    now: GradedCase | undefined,
    before: GradedCase | undefined,
  ): AlikeGroup | undefined {
    const number = this.numbersByKey.get(keyOf(now, before));
    if (number === undefined) return undefined;
    this.numbers[index] = number;
    const group = this.groups[number - 1] as AlikeGroup;
    group.times++;
    return group;
  }

  begin({ index, now, before }: CasePair, isUnchanged: boolean): void {
    const key = keyOf(now, before);
    if (key === 0 || this.groups.length === MOST_GROUPS) return;
    this.numbersByKey.set(key, this.groups.push({ index, times: 1, isUnchanged }));
  }

  /** Undefined unless an earlier case stands for this one. */
  groupOf(index: number): AlikeGroup | undefined {
    const number = this.numbers[index] as number;
    return number === 0 ? undefined : this.groups[number - 1];
  }
}
