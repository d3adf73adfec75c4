// Which cases the page lists, and which of them are first to keep their values.

import { oncePerModel } from '../../report/case-list.js';
import type { CaseResult } from '../../report/case-result.js';
import type { SuiteReport } from '../../report/report.js';
import { listedUnder, rankOf } from '../../report/topics.js';
import { totalOf } from '../prose/headline.js';

/** There is room for as many removed cases again. */
const MOST_CASES = 100_000;
export const MOST_PATTERNS = 30;

/** The most needed first. */
const NEEDS = ['example', 'blocks', 'fails or was fixed', 'passes'] as const;
type Need = (typeof NEEDS)[number];

/** Cases of one suite that are needed as much as each other, and are listed together. */
export interface Chosen {
  suite: SuiteReport;
  need: Need;
  /** Their place in the order of the list. */
  rank: number;
  indexes: number[];
}

function needOf({ blockedBy, status, change }: CaseResult): Need {
  if (blockedBy.length > 0) return 'blocks';
  return status === 'pass' && change !== 'fixed' ? 'passes' : 'fails or was fixed';
}

/** A few cases of every pattern and topic, so that a large one does not crowd out the rest. */
function examplesIn({ patterns, groups }: SuiteReport): Set<number> {
  const examples = [
    ...patterns.slice(0, MOST_PATTERNS).map(({ example }) => example),
    ...groups.flatMap(({ sample }) => sample),
  ];
  return new Set(examples.map(({ index }) => index));
}

/** Each lot holds no more than `room` cases. */
function sortIntoLots(suite: SuiteReport, room: number): Chosen[] {
  const examples = examplesIn(suite);
  const lots = new Map<string, Chosen>();
  const lotOf = (need: Need, rank: number): Chosen => {
    const key = `${need} ${rank}`;
    const lot = lots.get(key) ?? { suite, need, rank, indexes: [] };
    lots.set(key, lot);
    return lot;
  };
  const usualLotAt = oncePerModel(suite, (result) => {
    const standing = result.isUneventful ? undefined : listedUnder(result);
    return lotOf(needOf(result), rankOf(standing));
  });
  for (let index = 0; index < suite.size; index++) {
    const usual = usualLotAt(index);
    const isExample = usual.need !== 'passes' && examples.has(index);
    const lot = isExample ? lotOf('example', usual.rank) : usual;
    if (lot.indexes.length < room) lot.indexes.push(index);
  }
  return [...lots.values()];
}

function mostNeededFirst(one: Chosen, other: Chosen): number {
  return NEEDS.indexOf(one.need) - NEEDS.indexOf(other.need) || one.rank - other.rank;
}

/** The cases that the page has room for, the most needed first. These are the page's rows. */
export function chooseCases(suites: SuiteReport[]): Chosen[] {
  let room = MOST_CASES + Math.min(MOST_CASES, totalOf(suites, 'removed'));
  const lots = suites.flatMap((suite) => sortIntoLots(suite, room)).sort(mostNeededFirst);
  for (const { indexes } of lots) {
    indexes.length = Math.min(indexes.length, room);
    room -= indexes.length;
  }
  return lots.filter(({ indexes }) => indexes.length > 0);
}
