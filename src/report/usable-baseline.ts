// A baseline at which nothing passes could never show a regression, so it counts as none.
import { isPass } from '../compare/known-results.js';
import { wasCompared } from '../compare/score-pairs.js';
import { needsWholeCases } from '../gate/active-rules.js';
import type { GateRules, GradedSuite } from '../gate/graded-suite.js';
import { limitsChange, type MetricEntry } from '../metrics/entry.js';
import { codeList } from '../model/foreign-text.js';
import { type CheckResult, type GradedCase, NO_CHECK, type Run, resultsOf } from '../runs/run.js';

/** The results of a case that could get worse in a way that the rules would see. */
type CouldFall = (graded: GradedCase) => CheckResult[];

const hasScored = (result: CheckResult): boolean => isPass(result) || Boolean(result.score);

/** With ten noisy trials each, it may be that no case passes, and yet there is much to lose. */
function couldFallUnder(rules: GateRules, hasSeveralChecks: boolean): CouldFall {
  const { failOn, metrics = [] } = rules;
  const seesScores = failOn.includes('score-drop') || metrics.some(limitsChange);
  if (needsWholeCases(rules) || (!seesScores && !failOn.includes('case-drop'))) {
    return ({ shownTrial }) => (hasSeveralChecks ? shownTrial.checks().filter(isPass) : []);
  }
  const isOfOtherFigure = (entry: MetricEntry): boolean =>
    limitsChange(entry) && entry.metric !== 'score' && entry.metric !== 'pass-rate';
  const ofScores = seesScores ? hasScored : isPass;
  const counts = metrics.some(isOfOtherFigure) ? wasCompared : ofScores;
  return (graded) => resultsOf(graded).filter(counts);
}

function checksWithNothingToLose(baseline: Run, couldFall: CouldFall): string[] {
  const names = new Set(baseline.checkNames);
  for (const graded of baseline.cases()) {
    for (const { check } of couldFall(graded)) names.delete(check);
    if (names.size === 0) break;
  }
  return [...names];
}

export function withUsableBaseline(suite: GradedSuite): GradedSuite {
  const { baseline, head, facts } = suite;
  if (!baseline || 'whyNone' in facts.baseline) return suite;
  if (baseline.passed > 0 || head.total === 0) return suite;
  const hasSeveralChecks = baseline.checkNames.length > 1;
  const unusable = checksWithNothingToLose(baseline, couldFallUnder(facts.rules, hasSeveralChecks));
  if (unusable.length === 0 && baseline.total > 0) return suite;
  const named = hasSeveralChecks ? unusable.filter((check) => check !== NO_CHECK) : [];
  const cause = named.length > 0 ? `, where nothing passes ${codeList(named)}` : '';
  const whyNone = `no case passes on ${facts.baseline.label}${cause}`;
  // Its cases still show what was removed or edited, and what scores fell, if its ids could be read.
  const listsCases = !facts.gaps?.hasOtherIds;
  return {
    ...suite,
    baseline: listsCases ? baseline : undefined,
    facts: { ...facts, baseline: { whyNone } },
  };
}
