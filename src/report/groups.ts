// Sorts the cases that are worth a look by topic and level.
import type { Decision } from '../gate/decision.js';
import { type CaseList, oncePerModel } from './case-list.js';
import type { CaseResult } from './case-result.js';
import { findPatterns, type Patterns, sampleAcrossPatterns } from './patterns.js';
import {
  type Level,
  OLD_FAILURES,
  rankOf,
  type Standing,
  sideTopics,
  standingOf,
  type Topic,
} from './topics.js';

/** No report lists more of one group than this. */
const MOST_LISTED = 1000;
const SAMPLE_SIZE = 10;

/** Topics whose cases have a failure to explain. */
const OF_FAILURES: Topic[] = [
  'regressed',
  'fell',
  'error',
  'pending',
  'added-failing',
  'new-check',
  'failing',
  ...OLD_FAILURES,
];

export interface Group extends Standing {
  count: number;
  /** The first ones. */
  cases: CaseResult[];
  /** Ten at most, from as many patterns as there is room for, or those that fell most. */
  sample: CaseResult[];
}

export interface Grouping extends Patterns {
  groups: Group[];
  patternsAmong: Level | null;
  /** How many cases a waiver covers. */
  waived: number;
  waivedRegressions: number;
}

interface Members extends Standing {
  indexes: number[];
}

/** The cases that fell most come first. Any that is behind no figure keeps its place after them. */
function worstFirst(indexes: number[], caseAt: (index: number) => CaseResult): number[] {
  const ranked = indexes.map((index) => {
    const [culprit] = caseAt(index).culprits();
    return { index, rank: culprit?.rank ?? Number.MAX_SAFE_INTEGER };
  });
  return ranked.sort((one, other) => one.rank - other.rank).map(({ index }) => index);
}

export function groupCases(list: CaseList, decision: Decision): Grouping {
  const { caseAt } = list;
  const describe = oncePerModel(list, (result) => ({
    result,
    standings: [standingOf(result) ?? [], sideTopics(result)].flat(),
  }));
  const byRank = new Map<number, Members>();
  let waived = 0;
  let waivedRegressions = 0;
  for (const index of decision.eventful) {
    const { result, standings } = describe(index);
    if (result.waivers.length > 0) waived++;
    if (result.isWaived && result.change === 'regressed') waivedRegressions++;
    for (const standing of standings) {
      const members = byRank.get(rankOf(standing)) ?? { ...standing, indexes: [] };
      byRank.set(rankOf(standing), members);
      members.indexes.push(index);
    }
  }
  const sorted = [...byRank.values()].sort((one, other) => rankOf(one) - rankOf(other));
  for (const members of sorted) {
    const isRanked = members.level === 'error' && decision.hasBreaches;
    if (isRanked) members.indexes = worstFirst(members.indexes, caseAt);
  }

  // Patterns are sought among the failures that matter most: blocking, else new, else old.
  const failures = sorted.filter(({ topic }) => OF_FAILURES.includes(topic));
  const patternsAmong = failures[0]?.level ?? null;
  const searched = failures
    .filter(({ level }) => level === patternsAmong)
    .flatMap(({ topic, indexes }) =>
      topic === 'fell' ? indexes.filter((index) => caseAt(index).fails) : indexes,
    );
  const patterns = findPatterns(searched, list);

  const groups = sorted.map(({ topic, level, indexes }) => ({
    topic,
    level,
    count: indexes.length,
    cases: indexes.slice(0, MOST_LISTED).map(caseAt),
    sample: (topic === 'fell'
      ? indexes.slice(0, SAMPLE_SIZE)
      : sampleAcrossPatterns(indexes, patterns, SAMPLE_SIZE)
    ).map(caseAt),
  }));
  return { ...patterns, groups, patternsAmong, waived, waivedRegressions };
}
