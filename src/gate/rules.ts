// Which cases each rule objects to, and which rules trip.
import type { Block, CaseResult } from '../model/report.js';
import { BLOCKERS, type Blocker, type GateRules, type Rule } from '../model/rules.js';
import { Column } from '../store/column.js';
import type { ComparedCase } from './compare.js';
import type { GradedSuite } from './graded-suite.js';

const fails = ({ status }: CaseResult): boolean => status !== null && status !== 'pass';

const OBJECTS_TO: Record<Blocker, (result: CaseResult) => boolean> = {
  regressed: ({ change }) => change === 'regressed',
  removed: ({ change }) => change === 'removed',
  error: ({ status, statusBefore }) => status === 'error' && statusBefore !== 'error',
  pending: ({ status, statusBefore }) => status === 'pending' && statusBefore !== 'pending',
  'added-failing': (result) => fails(result) && result.statusBefore === null,
  'expected-changed': ({ expectedChanged }) => expectedChanged,
  failing: fails,
  'min-pass-rate': fails,
};

const bitOf = (rule: Blocker): number => 1 << BLOCKERS.indexOf(rule);

/** Whether every failure blocks where there is nothing to compare with. */
export function fallsBackToFailing({ failOn, minPassRate }: GateRules): boolean {
  return minPassRate === undefined && failOn.includes('regressed');
}

function activeRules(rules: GateRules, hasBaseline: boolean): Blocker[] {
  const active = new Set<Blocker>(rules.failOn);
  if (active.size > 0 && rules.minPassRate !== undefined) active.add('min-pass-rate');
  if (!hasBaseline && fallsBackToFailing(rules)) active.add('failing');
  if (!hasBaseline && active.has('failing')) active.delete('added-failing' satisfies Rule);
  return [...active];
}

export class Ruling {
  private readonly objections = new Column();
  private readonly counts = new Map<Blocker, number>();
  private readonly active: Blocker[];
  private readonly withoutHistory: Set<string>;
  private tripped = 0;

  constructor(private readonly suite: GradedSuite) {
    const { rules, withoutHistory } = suite.facts;
    this.active = activeRules(rules, suite.base !== undefined);
    this.withoutHistory = new Set(fallsBackToFailing(rules) && !this.active.includes('failing') ? withoutHistory : []);
  }

  private object(rule: Blocker, result: ComparedCase): void {
    this.objections.add(result.row, bitOf(rule));
    this.counts.set(rule, (this.counts.get(rule) ?? 0) + 1);
  }

  weigh(result: ComparedCase): void {
    if (result.status === 'pass' && !result.expectedChanged) return;
    for (const rule of this.active) if (OBJECTS_TO[rule](result)) this.object(rule, result);
    // Among tracked outputs, one that was made in the job has no history to excuse its failure.
    if (fails(result) && this.withoutHistory.has(result.file)) this.object('failing', result);
  }

  /** Called once, after every case is weighed. */
  decide(passRate: number): Block[] {
    const { minPassRate = 0 } = this.suite.facts.rules;
    const trips = ({ rule, count }: Block): boolean => count > 0 && (rule !== 'min-pass-rate' || passRate < minPassRate);
    const blocks = BLOCKERS.map((rule) => ({ rule, count: this.counts.get(rule) ?? 0 })).filter(trips);
    for (const { rule } of blocks) this.tripped |= bitOf(rule);
    return blocks;
  }

  /** The rules by which a case blocks. */
  blockers(row: number): Blocker[] {
    const bits = this.objections.get(row) & this.tripped;
    return bits === 0 ? [] : BLOCKERS.filter((rule) => bits & bitOf(rule));
  }
}
