export const RULES = ['regressed', 'removed', 'error', 'pending', 'added-failing', 'expected-changed', 'failing'] as const;
export type Rule = (typeof RULES)[number];

/** What can block a suite: a rule of `fail-on`, or the floor. */
export type Blocker = Rule | 'min-pass-rate';
export const BLOCKERS: readonly Blocker[] = [...RULES, 'min-pass-rate'];

export const DEFAULT_RULES: readonly Rule[] = ['regressed', 'removed', 'error', 'pending'];

export interface GateRules {
  /** Empty for `never`. */
  failOn: readonly Rule[];
  minPassRate: number | undefined;
}
