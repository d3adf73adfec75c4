export const RULES = ['regressed', 'removed', 'error', 'pending', 'added-failing', 'expected-changed', 'failing'] as const;
export type Rule = (typeof RULES)[number];

/** What can block a suite: a rule of `fail-on`, or the floor. */
export type Blocker = Rule | 'min-pass-rate';
export const BLOCKERS: readonly Blocker[] = [...RULES, 'min-pass-rate'];
