// Every rule, in the order in which reports name them.

import { isFailing, isLost, isNewAndFailing, isNewly } from '../compare/check-news.js';
import type { ComparedCase } from '../compare/compared-case.js';
import type { ComparedCheck } from '../compare/compared-checks.js';
import { hasGraderError } from '../compare/known-results.js';
import { isSignificantDrop } from '../compare/statistics/mcnemar.js';
import type { Status } from '../model/grade.js';
import { counted, figure } from '../model/wording.js';
import { RUN_CHECK } from '../runs/run.js';
import type { Limits, Rule } from './rule.js';

/** A case that passed also regresses by failing a check that is new. */
function causesRegression(check: ComparedCheck, { statusBefore }: ComparedCase): boolean {
  return check.change === 'regressed' || (statusBefore === 'pass' && isFailing(check));
}

/** The checks that newly have the status or, if it is the case's alone that is new, all that do. */
function causesStatus(status: Status): NonNullable<Rule['blames']> {
  return (check, compared) => {
    const isNew = (each: ComparedCheck): boolean => isNewly(status, each);
    return compared.checks().some(isNew) ? isNew(check) : check.now?.status === status;
  };
}

const TABLE = {
  regressed: {
    objectsTo: (compared, { isLifted }) => compared.change === 'regressed' && !isLifted(compared),
    blames: causesRegression,
    blocks: (count, { limits }) => count > limits.maxRegressions,
    headline(count, { maxRegressions }) {
      const allowance = maxRegressions > 0 ? ` (${figure(maxRegressions)} allowed)` : '';
      return `${counted(count, 'case')} regressed${allowance}`;
    },
    needsBaseline: true,
  },
  removed: {
    objectsTo: ({ change }) => change === 'removed',
    headline: (count) => `${counted(count, 'case was', 'cases were')} removed`,
    ofChecks: {
      objectsTo: ({ news }) => news.hasLost,
      blames: isLost,
      headline: (count) => `${counted(count, 'case')} lost a check`,
    },
  },
  error: {
    // A grader that fails says nothing of the output, so an old error is no excuse for one.
    objectsTo: ({ now, statusBefore, news }) =>
      now?.status === 'error' &&
      (statusBefore !== 'error' || news.hasNewError || hasGraderError(now)),
    blames: causesStatus('error'),
    headline: (count) => `${counted(count, 'case')} cannot be graded`,
  },
  pending: {
    objectsTo: ({ status, statusBefore, news }) =>
      (status === 'pending' && statusBefore !== 'pending') || news.hasNewPending,
    blames: causesStatus('pending'),
    headline: (count) => `${counted(count, 'case has', 'cases have')} no finished output`,
  },
  stale: {
    objectsToFiles: ({ staleSources }) => staleSources,
    headline: (count) => `${counted(count, 'source')} changed and the outputs did not`,
    isOfWholeSuite: true,
  },
  'added-failing': {
    objectsTo: ({ fails, statusBefore }) =>
      fails && (statusBefore === 'absent' || statusBefore === 'unknown'),
    blames: isFailing,
    headline: (count) => counted(count, 'new case fails', 'new cases fail'),
    ofChecks: {
      objectsTo: ({ news }) => news.failsNewCheck,
      blames: isNewAndFailing,
      headline: (count) => `${counted(count, 'case fails', 'cases fail')} a new check`,
    },
  },
  'expected-changed': {
    objectsTo: ({ expectedChanged }) => expectedChanged,
    blames: ({ name }, { editedChecks }) => editedChecks.includes(name),
    headline: (count) => `${counted(count, 'expectation was', 'expectations were')} edited`,
  },
  failing: {
    objectsTo: ({ fails }) => fails,
    blames: isFailing,
    headline: (count) => `${counted(count, 'case does', 'cases do')} not pass`,
  },
  worsened: {
    // A waiver for one check's regression does not cover another check's fall.
    objectsTo: (compared, { hasOnlyChecksWaived, isLifted }) =>
      compared.news.hasWorse &&
      (compared.worsened || hasOnlyChecksWaived(compared) || isLifted(compared)),
    blames: ({ isWorse }) => isWorse,
    headline: (count) => `${counted(count, 'case')} worsened`,
    needsBaseline: true,
  },
  'significant-drop': {
    objectsTo: ({ change }) => change === 'regressed',
    blames: causesRegression,
    blocks: (count, { comparison }) => isSignificantDrop(count, comparison.counts.fixed),
    headline: () => 'the drop is more than chance would give',
    isOfWholeSuite: true,
    needsBaseline: true,
  },
  'score-drop': {
    isOfFigures: true,
    headline: (count) =>
      `${count === 1 ? 'the score' : counted(count, 'score')} got worse by more than chance`,
    isOfWholeSuite: true,
    needsBaseline: true,
    readsScores: true,
  },
  'case-drop': {
    objectsTo: (compared, { hasFallen }) => hasFallen(compared),
    headline: (count) => `${counted(count, 'case')} fell by more than chance`,
    needsBaseline: true,
    readsScores: true,
  },
  metrics: {
    isOfFigures: true,
    headline: (count) => counted(count, 'metric breaks its limit', 'metrics break their limits'),
    isOfWholeSuite: true,
  },
  'min-pass-rate': {
    objectsTo: ({ fails }, { comparison, limits: { minPassRate = 0 } }) =>
      fails && comparison.stats.passRate < minPassRate,
    blames: isFailing,
    // A failure that is waived for the floor does not count against it.
    blocks(count, { comparison, limits: { minPassRate = 0 } }) {
      const { total } = comparison.counts;
      return (total - count) / total < minPassRate;
    },
    headline: (_, { minPassRate = 0 }) =>
      `the pass rate is below ${Number((minPassRate * 100).toPrecision(12))}%`,
    isOfWholeSuite: true,
  },
} satisfies Record<string, Rule>;

export type RuleName = keyof typeof TABLE;

export const RULES: Record<RuleName, Rule> = TABLE;
export const RULE_NAMES = Object.keys(RULES) as RuleName[];

/** What `fail-on` may name. The floor has an option of its own. */
export const FAIL_ON_RULES: RuleName[] = RULE_NAMES.filter((name) => name !== 'min-pass-rate');

export const DEFAULT_RULES: readonly RuleName[] = [
  'regressed',
  'removed',
  'error',
  'pending',
  'stale',
];

const SAMPLED_RULES: readonly RuleName[] = [
  'score-drop',
  'case-drop',
  ...DEFAULT_RULES.filter((name) => name !== 'regressed'),
];

/** For outputs that are sampled, on which `regressed` would block by chance. */
export const SAMPLED_RULES_LINE = `fail-on: ${SAMPLED_RULES.join(', ')}`;

/** The baseline's tags count too, or a change could untag the case that it breaks. */
export function isCritical({ now, before }: ComparedCase, limits: Limits): boolean {
  const tags = [...(now?.tags ?? []), ...(before?.tags ?? [])];
  return tags.some((tag) => limits.criticalTags.includes(tag));
}

function failsWithNoBaseline({ fails, statusBefore }: ComparedCase): boolean {
  return fails && statusBefore === 'unknown';
}

/** Blocks as `regressed`, whatever `fail-on` and `max-regressions` say. */
export const CRITICAL_REGRESSION: Rule = {
  objectsTo: (compared, { limits }) =>
    compared.change === 'regressed' && isCritical(compared, limits),
  blames: causesRegression,
  headline: (count) => `${counted(count, 'critical case')} regressed`,
};

export function outdatedCases(count: number): string {
  return `${counted(count, 'case has', 'cases have')} an outdated output`;
}

/** Blocks as `stale`, for a suite with a `task`. */
export const STALE_OUTPUTS: Rule = {
  objectsTo: (compared, { isStale }) => isStale(compared),
  seesSteadyCases: true,
  headline: outdatedCases,
};

/** Blocks as `error`, whatever `fail-on` says: no rule can see the tests that never ran. */
export const RUN_CUT_SHORT: Rule = {
  objectsTo: ({ now }) => now?.shownResult.check === RUN_CHECK,
  headline: () => 'some tests never ran',
};

/** Blocks as `failing`, in place of the rules that need a baseline. */
export const FAILING_WITH_NO_BASELINE: Rule = { ...RULES.failing, objectsTo: failsWithNoBaseline };

/** The same for rules that read scores. They test a case of which the baseline knows some trials. */
export const FAILING_WITH_NO_SCORES: Rule = {
  ...RULES.failing,
  objectsTo: (compared, { comparison }) =>
    failsWithNoBaseline(compared) && !comparison.scorer.knowsEveryCheck(compared),
};

/** Blocks as `failing`, even where a floor lets other such failures through. */
export const CRITICAL_WITH_NO_BASELINE: Rule = {
  objectsTo: (compared, { limits }) =>
    failsWithNoBaseline(compared) && isCritical(compared, limits),
  blames: isFailing,
  headline: (count) => `${counted(count, 'critical case does', 'critical cases do')} not pass`,
};
