// Applies the rules and the waivers to a comparison.
import type { ComparedCase } from '../compare/compared-case.js';
import type { Comparison } from '../compare/comparison.js';
import { liftsRegression, type Reruns } from '../model/task.js';
import { type ActiveRule, activeRules } from './active-rules.js';
import type { Breaches, Culprit, FigureRule } from './figures/breach.js';
import { type Figures, hasBreaches } from './figures/figures.js';
import type { SuiteFacts } from './graded-suite.js';
import type { RuleContext } from './rule.js';
import { RULES, type RuleName } from './rules.js';
import type { Waiver } from './waiver.js';
import { WaiverMatcher } from './waiver-matcher.js';

/** A rule that blocks, and on how many things. */
export interface Block {
  rule: RuleName;
  count: number;
  /** Says why, for this count or for the sum over several suites. */
  headline(count: number): string;
}

/** Why a case blocks. */
export interface Objection {
  rule: RuleName;
  /** Those that cause it, and that no waiver covers. Empty if it is to the case as a whole. */
  checks: string[];
}

const OBJECTED = 1;
const WAIVED = 2;
const NONE: readonly never[] = [];

const REGRESSED: ActiveRule = { name: 'regressed', rule: RULES.regressed };

function checksBlamed({ rule }: ActiveRule, compared: ComparedCase): string[] {
  return compared.checks().flatMap((check) => (rule.blames?.(check, compared) ? [check.name] : []));
}

interface Objections extends ActiveRule {
  /** For each case of the comparison: OBJECTED, WAIVED or 0. */
  marks: Uint8Array;
  /** Those that no waiver covers. */
  count: number;
}

export class Decision {
  readonly blocks: Block[];
  /** Some figure is not as it must be, whether or not that is waived. */
  readonly hasBreaches: boolean;
  /** The indexes of the cases that are not uneventful. */
  readonly eventful: number[] = [];
  private readonly matcher: WaiverMatcher;
  private readonly reruns: ReadonlyMap<string, Reruns>;
  private readonly hasWaivers: boolean;
  private readonly hasCheckWaivers: boolean;
  private readonly objections: Objections[];
  private readonly blocking: Objections[] = [];
  /** Whether any rule objects to a case. To most, none does. */
  private readonly isMarked: Uint8Array;

  constructor(
    private readonly comparison: Comparison,
    facts: SuiteFacts,
    private readonly figures: Figures,
  ) {
    const stale = new Set(facts.staleCases);
    this.reruns = new Map(facts.reruns);
    const context: RuleContext = {
      comparison,
      limits: facts.rules,
      staleSources: facts.staleSources,
      hasOnlyChecksWaived: (compared) => this.cover(REGRESSED, compared)[0]?.check !== undefined,
      hasFallen: figures.hasFallen,
      isStale: ({ id }) => stale.has(id),
      isLifted: (compared) => liftsRegression(this.rerunsOf(compared)),
    };
    this.hasWaivers = facts.waivers.length > 0;
    this.hasCheckWaivers = facts.waivers.some(({ check }) => check !== undefined);
    this.matcher = new WaiverMatcher(facts.waivers);
    this.isMarked = new Uint8Array(comparison.size);
    this.objections = activeRules(facts, comparison).map((active) => ({
      ...active,
      marks: new Uint8Array(comparison.size),
      count: this.breachesOf(active)?.standing().length ?? this.countFiles(active, context),
    }));
    this.hasBreaches = hasBreaches(figures);
    const seesSteadyCases =
      this.hasBreaches || this.objections.some(({ rule }) => rule.seesSteadyCases);
    for (const index of seesSteadyCases ? this.isMarked.keys() : comparison.unsteady) {
      this.weigh(comparison.at(index), context);
      if (!this.isUneventful(index)) this.eventful.push(index);
    }

    for (const found of this.objections) {
      const blocks = found.count > 0 && (found.rule.blocks?.(found.count, context) ?? true);
      const isNamedAlready = this.blocking.some(({ name }) => name === found.name);
      if (blocks && (!isNamedAlready || found.isOfChecks)) this.blocking.push(found);
    }
    this.blocks = this.blocking.map(({ name, rule, count }) => ({
      rule: name,
      count,
      headline: (total) => rule.headline(total, facts.rules),
    }));
  }

  private breachesOf({ name, rule }: ActiveRule): Breaches | undefined {
    return rule.isOfFigures ? this.figures.breaches[name as FigureRule] : undefined;
  }

  private countFiles({ name, rule }: ActiveRule, context: RuleContext): number {
    const files = rule.objectsToFiles?.(context) ?? [];
    return files.filter((file) => !this.waiverFor(name, file)).length;
  }

  /** The waivers that cover an objection: one for the case, or one for every check to blame. */
  private cover(active: ActiveRule, compared: ComparedCase): readonly Waiver[] {
    const culprits = this.breachesOf(active)?.culpritsAt(compared.index);
    if (culprits) {
      const waivers = culprits.flatMap(({ waiver }) => waiver ?? []);
      return waivers.length === culprits.length ? waivers : NONE;
    }
    if (!this.hasWaivers) return NONE;
    const { id } = compared;
    const ofCase = this.matcher.find(active.name, id);
    if (ofCase) return [ofCase];
    if (!this.hasCheckWaivers) return NONE;
    const checks = checksBlamed(active, compared);
    const ofChecks = checks.flatMap((check) => this.matcher.find(active.name, id, check) ?? []);
    return ofChecks.length === checks.length ? ofChecks : NONE;
  }

  private weigh(compared: ComparedCase, context: RuleContext): void {
    for (const found of this.objections) {
      const breaches = this.breachesOf(found);
      const isCulprit = breaches && breaches.culpritsAt(compared.index).length > 0;
      if (!isCulprit && !found.rule.objectsTo?.(compared, context)) continue;
      const isWaived = this.cover(found, compared).length > 0;
      found.marks[compared.index] = isWaived ? WAIVED : OBJECTED;
      if (!isWaived && !breaches) found.count++;
      this.isMarked[compared.index] = 1;
    }
  }

  rerunsOf(compared: ComparedCase): Reruns | undefined {
    return this.reruns.size > 0 ? this.reruns.get(compared.id) : undefined;
  }

  /** `id` is a case's, or the path of a file. */
  waiverFor(rule: RuleName, id: string): Waiver | undefined {
    return this.matcher.find(rule, id);
  }

  /** The case passes as it did, and there is nothing else to say of it. */
  isUneventful(index: number): boolean {
    return this.comparison.isSteady(index) && !this.isMarked[index];
  }

  /** Whether the same rules object to two cases, with no waiver, figure or rerun of their own. */
  treatsAlike(index: number, other: number): boolean {
    if (this.isUneventful(index) && this.isUneventful(other)) return true;
    if (this.hasBreaches || this.hasCheckWaivers || this.reruns.size > 0) return false;
    return this.objections.every(
      ({ marks }) => marks[index] === marks[other] && marks[index] !== WAIVED,
    );
  }

  /** The rules that block, and that object to this case. */
  blockersOf({ index }: ComparedCase): readonly RuleName[] {
    if (!this.isMarked[index]) return NONE;
    const names: RuleName[] = [];
    for (const { name, marks } of this.blocking) {
      if (marks[index] === OBJECTED && !names.includes(name)) names.push(name);
    }
    return names;
  }

  objectionsTo(compared: ComparedCase): Objection[] {
    const objecting = this.blocking.filter(({ marks }) => marks[compared.index] === OBJECTED);
    return objecting.map((active) => {
      const culprits = this.breachesOf(active)?.culpritsAt(compared.index);
      const behindFigures = culprits?.flatMap(({ breach }) => breach.check ?? []);
      const blamed = compared.namesChecks ? (behindFigures ?? checksBlamed(active, compared)) : [];
      const checks = blamed.filter((check) => !this.matcher.find(active.name, compared.id, check));
      return { rule: active.name, checks };
    });
  }

  /** Its parts in the breaches of figures: the unwaived ones first, and of those its largest. */
  culpritsOf({ index }: ComparedCase): readonly Culprit[] {
    if (!this.isMarked[index]) return NONE;
    const all = Object.values(this.figures.breaches).flatMap((each) => each.culpritsAt(index));
    const isWaived = ({ waiver }: Culprit): number => Number(waiver !== undefined);
    return all.sort((one, other) => isWaived(one) - isWaived(other) || one.rank - other.rank);
  }

  /** The waivers that cover an objection to this case. */
  waiversOf(compared: ComparedCase): readonly Waiver[] {
    if (!this.hasWaivers || !this.isMarked[compared.index]) return NONE;
    const waived = this.objections.filter(({ marks }) => marks[compared.index] === WAIVED);
    return [...new Set(waived.flatMap((active) => this.cover(active, compared)))];
  }
}
