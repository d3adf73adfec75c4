// Three hundred failures are usually three problems. This finds them.
import { code } from '../model/foreign-text.js';
import { type CaseList, oncePerModel } from './case-list.js';
import type { CaseResult } from './case-result.js';
import { CHECK_NAME_WIDTH, failingAlike } from './failing-checks.js';
import { labelPairName, patternNames } from './pattern-names.js';

/** Bounds the memory of a suite in which every failure is its own. */
const MOST_PATTERNS = 20_000;

/** Cases that fail in the same way. */
export interface Pattern {
  /** Prose: "`/price` is a string, not a number". */
  text: string;
  /** Its text already says what was expected, and what came. */
  isLabelPair: boolean;
  count: number;
  example: CaseResult;
}

export interface Patterns {
  /** The biggest first. */
  patterns: Pattern[];
  patternAt(index: number): Pattern | undefined;
}

interface Candidate {
  text: string;
  /** How many cases fail in this way, among other ways or not. */
  mentions: number;
  /** Set once a case has joined it. */
  pattern?: Pattern;
}

function namesOf(result: CaseResult): string[] {
  const lead = result.leadResult;
  const explanation = lead?.details?.explanation();
  if (!lead || !explanation) return [];
  const pair = labelPairName(lead);
  const names = pair ? [pair] : patternNames(lead.reason, explanation);
  const failing = result.failingChecks();
  if (failing.length === 0 || failingAlike(failing).length > 0) return names;
  return names.map((name) => `${name} (check ${code(lead.check, CHECK_NAME_WIDTH)})`);
}

/** A case that fails in several ways joins the commonest, so the patterns add up to the cases. */
export function findPatterns(indexes: readonly number[], list: CaseList): Patterns {
  const { size, caseAt } = list;
  const namesAt = oncePerModel(list, namesOf);
  const candidates = new Map<string, Candidate>();
  const mention = (text: string): Candidate | undefined => {
    if (!candidates.has(text) && candidates.size >= MOST_PATTERNS) return undefined;
    const candidate = candidates.get(text) ?? { text, mentions: 0 };
    candidates.set(text, candidate);
    candidate.mentions++;
    return candidate;
  };
  const candidatesOfCases = indexes.map((index) =>
    namesAt(index)
      .map(mention)
      .filter((candidate) => candidate !== undefined),
  );

  const other: Candidate = { text: 'other failures', mentions: 0 };
  const patterns: Pattern[] = [];
  const byIndex = new Array<Pattern | undefined>(indexes.length > 0 ? size : 0);
  for (const [turn, index] of indexes.entries()) {
    const own = candidatesOfCases[turn] as Candidate[];
    const [commonest = other] = own.sort((one, another) => another.mentions - one.mentions);
    if (!commonest.pattern) {
      const example = caseAt(index);
      const lead = example.leadResult;
      const isLabelPair = lead !== undefined && labelPairName(lead) !== undefined;
      commonest.pattern = { text: commonest.text, isLabelPair, count: 0, example };
      patterns.push(commonest.pattern);
    }
    commonest.pattern.count++;
    byIndex[index] = commonest.pattern;
  }
  patterns.sort((one, another) => another.count - one.count);
  return { patterns, patternAt: (index) => byIndex[index] };
}

/** One from each list in turn, until there are `most`. */
export function interleave<T>(lists: readonly (readonly T[])[], most: number): T[] {
  const taken: T[] = [];
  const usedLists = lists.slice(0, most);
  for (let turn = 0; turn < most; turn++) {
    for (const list of usedLists) if (turn < list.length) taken.push(list[turn] as T);
  }
  return taken.slice(0, most);
}

/** Cases from as many patterns as there is room for, the biggest first. */
export function sampleAcrossPatterns(
  indexes: readonly number[],
  { patternAt }: Patterns,
  most: number,
): number[] {
  if (indexes.length <= most) return [...indexes];
  const firstOfPattern = new Map<Pattern | undefined, number[]>();
  for (const index of indexes) {
    const first = firstOfPattern.get(patternAt(index)) ?? [];
    firstOfPattern.set(patternAt(index), first);
    if (first.length < most) first.push(index);
  }
  const sizeOf = (pattern: Pattern | undefined): number => pattern?.count ?? 0;
  const biggestFirst = [...firstOfPattern].sort(([one], [other]) => sizeOf(other) - sizeOf(one));
  const lists = biggestFirst.map(([, first]) => first);
  return interleave(lists, most);
}
