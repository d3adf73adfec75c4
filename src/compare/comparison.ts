// Two runs, side by side. Cases are matched by id.

import { type GradedCase, NO_CHECK, type Run } from '../runs/run.js';
import { AlikeCases } from './alike-cases.js';
import { type CheckNews, NO_NEWS, newsIn } from './check-news.js';
import { type CheckCounts, CheckTally } from './check-tally.js';
import { type CasePair, ComparedCase } from './compared-case.js';
import { CheckComparer } from './compared-checks.js';
import { type EditFinder, type Edits, findEdits, NO_EDITS } from './edits.js';
import { type BaselineGaps, KnownResults, type Unknown } from './known-results.js';
import { ScoreTally } from './score-changes.js';
import { Scorer } from './score-pairs.js';
import { CaseDropTest } from './statistics/case-drops.js';
import { type Counts, type Stats, type TagCounts, Tally } from './tally.js';

const NOT_THERE = -1;

export interface BaselineFacts {
  gaps?: BaselineGaps | undefined;
  editsOf?: EditFinder | undefined;
  /** The suite has `checks`, and not a lone `grader`. */
  listsChecks?: boolean;
}

/** Cases mostly keep their order, so the place after the last match is tried first. */
function findCase(run: Run, id: string, likelyPosition: number): GradedCase | undefined {
  const isThere = likelyPosition < run.idCount && run.idAt(likelyPosition) === id;
  return isThere ? run.at(likelyPosition) : run.get(id);
}

export class Comparison {
  /** The head's cases come first, in the order of their files, and then the removed ones. */
  readonly size: number;
  /** False with no baseline, and with one that only lists its cases. */
  readonly hasBaselineResults: boolean;
  /** How many of the head's cases have no baseline of their own, for each reason. */
  readonly unknownCounts: ReadonlyMap<Unknown, number>;
  readonly counts: Counts;
  readonly worsened: number;
  readonly uncompared: number;
  /** Some case of the head has several. */
  readonly hasTrials: boolean;
  /** Undefined under a lone `grader`. */
  readonly checks: CheckCounts[] | undefined;
  readonly stats: Stats;
  /** Sorted by name. */
  readonly tags: [string, TagCounts][];
  readonly scorer: Scorer;
  /** These two are of the cases that both runs have. */
  readonly scores: ScoreTally;
  readonly trialCounts: CaseDropTest = new CaseDropTest();
  /** The indexes of the cases that are not steady. */
  readonly unsteady: number[] = [];
  /** For each index, the case's position in each run. */
  private readonly headPositions: Int32Array;
  private readonly baselinePositions: Int32Array;
  private readonly tally = new Tally();
  private readonly checkTally = new CheckTally();
  private readonly alike: AlikeCases;
  private readonly steady: Uint8Array;
  private readonly edits = new Map<number, Edits>();
  private readonly news = new Map<number, CheckNews>();
  private readonly known: KnownResults;
  private readonly comparer: CheckComparer;

  constructor(
    readonly head: Run,
    readonly baseline: Run | undefined,
    { gaps = {}, editsOf = findEdits, listsChecks = false }: BaselineFacts = {},
  ) {
    this.hasBaselineResults = baseline !== undefined && !gaps.hasNoResults;
    this.known = new KnownResults({ ...gaps, hasNoResults: !this.hasBaselineResults });
    this.comparer = new CheckComparer(head, baseline, listsChecks);
    this.scorer = new Scorer(this.comparer, gaps.mayBeUnfinished === true);
    const checkNames = head.checkNames.filter((name) => name !== NO_CHECK);
    this.scores = new ScoreTally(baseline ? checkNames : []);
    const mostCases = head.total + (baseline?.total ?? 0);
    this.headPositions = new Int32Array(mostCases);
    this.baselinePositions = new Int32Array(mostCases);
    this.steady = new Uint8Array(mostCases);
    this.alike = new AlikeCases(mostCases);
    let index = 0;
    this.matchCases((now, before) => {
      const edits = now && before && head !== baseline ? editsOf(now, before) : NO_EDITS;
      this.addCase(index, now, before, edits);
      if (!this.isSteady(index)) this.unsteady.push(index);
      index++;
    });
    for (const { index, times, isUnchanged } of this.alike.groups) {
      if (isUnchanged && times > 1) this.count(this.pairAt(index), times - 1);
    }
    const { tally, checkTally } = this;
    this.size = index;
    this.counts = tally.counts;
    this.worsened = tally.worsened;
    this.uncompared = tally.uncompared;
    this.hasTrials = tally.hasTrials;
    this.checks = this.comparer.namesChecks ? checkTally.counts() : undefined;
    this.stats = tally.stats(this.hasBaselineResults);
    this.unknownCounts = tally.unknownCounts;
    this.tags = tally.tags();
  }

  private addCase(
    index: number,
    now: GradedCase | undefined,
    before: GradedCase | undefined,
    edits: Edits,
  ): void {
    this.headPositions[index] = now?.position ?? NOT_THERE;
    this.baselinePositions[index] = before?.position ?? NOT_THERE;
    if (edits !== NO_EDITS) this.edits.set(index, edits);
    const group = edits === NO_EDITS ? this.alike.join(index, now, before) : undefined;
    if (group?.isUnchanged) {
      this.steady[index] = this.steady[group.index] as number;
      return;
    }
    const pair = this.pairOf(index, now, before, edits);
    const isUnchanged = this.count(pair, 1);
    if (edits === NO_EDITS && !group) this.alike.begin(pair, isUnchanged);
  }

  /**
   * Adds a case to every tally. With `times`, it stands for that many that are alike. Returns true
   * if its checks and scores are as they were.
   */
  private count(pair: CasePair, times: number): boolean {
    pair.news = this.compareChecks(pair, times);
    if (pair.news !== NO_NEWS) this.news.set(pair.index, pair.news);
    const scores = this.scorer.scorePairs(pair);
    this.scores.addCase(scores, pair.index, times);
    const trialCounts = this.scorer.trialCounts(pair);
    if (trialCounts) this.trialCounts.add(trialCounts);
    const compared = new ComparedCase(pair);
    this.tally.add(compared, times);
    if (compared.isSteady) this.steady[pair.index] = 1;
    return pair.news === NO_NEWS && scores.every(({ now, before }) => now === before);
  }

  private compareChecks(pair: CasePair, times: number): CheckNews {
    const { comparer } = this;
    const { now, before } = pair;
    const mayDiffer = before !== undefined && before !== now;
    if (!now) return NO_NEWS;
    if (!comparer.namesChecks && !(mayDiffer && comparer.mayHaveWorsened(pair))) return NO_NEWS;
    const checks = comparer.compare(pair);
    for (const check of checks) this.checkTally.add(check, times);
    return mayDiffer ? newsIn(checks, pair) : NO_NEWS;
  }

  private matchCases(
    use: (now: GradedCase | undefined, before: GradedCase | undefined) => void,
  ): void {
    const { head, baseline } = this;
    const isMatched = new Uint8Array(baseline?.idCount ?? 0);
    let likelyPosition = 0;
    for (let position = 0; position < head.idCount; position++) {
      const now = head.at(position);
      if (!now) continue;
      const before =
        baseline === head ? now : baseline && findCase(baseline, now.id, likelyPosition);
      if (before) {
        isMatched[before.position] = 1;
        likelyPosition = before.position + 1;
      }
      use(now, before);
    }
    for (let position = 0; position < isMatched.length; position++) {
      const before = isMatched[position] ? undefined : baseline?.at(position);
      if (before) use(undefined, before);
    }
  }

  private pairOf(
    index: number,
    now: GradedCase | undefined,
    before: GradedCase | undefined,
    edits: Edits,
  ): CasePair {
    const unknown = this.known.whyUnknown(now, before, edits);
    const isNew = now !== undefined && !before && this.known.isShownToBeNew(now);
    const news = this.news.size > 0 ? (this.news.get(index) ?? NO_NEWS) : NO_NEWS;
    return { index, now, before, edits, unknown, isNew, news, comparer: this.comparer };
  }

  sidesAt(index: number): Pick<CasePair, 'now' | 'before'> {
    const inBaseline = this.baselinePositions[index] as number;
    const before = inBaseline === NOT_THERE ? undefined : this.baseline?.at(inBaseline);
    return { now: this.headCaseAt(index), before };
  }

  pairAt(index: number): CasePair {
    const { now, before } = this.sidesAt(index);
    const edits = this.edits.size > 0 ? this.edits.get(index) : undefined;
    return this.pairOf(index, now, before, edits ?? NO_EDITS);
  }

  /** Scores can be compared even with a baseline at which no case passes. */
  get comparesScores(): boolean {
    return this.hasBaselineResults || this.scores.hasPairs;
  }

  /** Says what the case would, without making it. */
  isSteady(index: number): boolean {
    return this.steady[index] === 1;
  }

  /** The index of an earlier case that differs from this one only in its id, lines, values and usage. */
  modelOf(index: number): number | undefined {
    return this.alike.groupOf(index)?.index;
  }

  /** Undefined for a removed case. */
  headCaseAt(index: number): GradedCase | undefined {
    const position = this.headPositions[index] as number;
    return position === NOT_THERE ? undefined : this.head.at(position);
  }

  /** Visits each case that has no model, with the number of cases that it stands for. */
  forEachKind(visit: (compared: ComparedCase, times: number) => void): void {
    const timesOf = new Map(this.alike.groups.map(({ index, times }) => [index, times]));
    for (let index = 0; index < this.size; index++) {
      if (!this.alike.groupOf(index)) visit(this.at(index), timesOf.get(index) ?? 1);
    }
  }

  at(index: number): ComparedCase {
    return new ComparedCase(this.pairAt(index));
  }
}
