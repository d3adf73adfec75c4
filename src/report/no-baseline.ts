// Says why a suite, or some of its cases, have no baseline, and what follows from that.
import { HOW_TO_SAVE } from '../baseline/stored-baseline.js';
import type { Comparison } from '../compare/comparison.js';
import type { Unknown } from '../compare/known-results.js';
import { fallsBackToFailing, testsKnownTrials } from '../gate/active-rules.js';
import type { GateRules, SuiteFacts } from '../gate/graded-suite.js';
import { counted, figure } from '../model/wording.js';

export const WHY_UNKNOWN: Record<Unknown, string> = {
  'no-baseline': 'the suite has no baseline',
  untracked: 'git does not track the case or its output',
  'no-output': 'the baseline has no finished output for the case',
  'grader-error': 'the grader failed at the baseline',
  position: 'the case has no `id`, and another may have stood in its position',
};

export function countWithoutBaseline({ unknownCounts }: Comparison): number {
  return [...unknownCounts.values()].reduce((sum, count) => sum + count, 0);
}

function explainUnknownCases(comparison: Comparison, rules: GateRules): string | undefined {
  const total = countWithoutBaseline(comparison);
  if (total === 0) return undefined;
  const subject = counted(
    total,
    'case has no baseline of its own',
    'cases have no baseline of their own',
  );
  const they = total === 1 ? 'it' : 'they';
  const exception = testsKnownTrials(rules) ? ', unless some trials there are known' : '';
  const consequence = fallsBackToFailing(rules)
    ? `so ${they} must pass${exception}`
    : 'so a regression there cannot be seen';
  const reasons = Array.from(comparison.unknownCounts, ([why, count]) =>
    count === total ? WHY_UNKNOWN[why] : `${WHY_UNKNOWN[why]} (${figure(count)})`,
  );
  return `${subject}, ${consequence}: ${reasons.sort().join('; ')}.`;
}

export function explainNoBaseline(facts: SuiteFacts, comparison: Comparison): string | undefined {
  const mustPass = fallsBackToFailing(facts.rules);
  if (!('whyNone' in facts.baseline)) return explainUnknownCases(comparison, facts.rules);
  const consequence = mustPass ? 'so every case must pass' : 'so regressions cannot be seen';
  return `There is no baseline, ${consequence}: ${facts.baseline.whyNone}.`;
}

/** For a run that had no baseline and was then stored. It needs no advice on how to store one. */
export function explainOnceStored(explanation: string, hasPasses: boolean): string {
  const [cause] = explanation.split(` ${HOW_TO_SAVE}`);
  if (!hasPasses) return `${cause} This run was stored, but no case passes in it.`;
  const outlook = 'Later runs are compared with it, and by default its failures do not block them.';
  return `${cause} This run was stored. ${outlook}`;
}
