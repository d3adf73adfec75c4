import type { Objection } from '../gate/decision.js';
import type { FigureName, FigureRule } from '../gate/figures/breach.js';
import { RULES, type RuleName } from '../gate/rules.js';
import type { Waiver } from '../gate/waiver.js';
import { distinctBy } from '../model/group-by.js';
import type { CaseResult } from './case-result.js';
import type { SuiteReport } from './report.js';

/** Once a regression is waived check by check, the fall of another check would block. */
function objectionsToWaive(result: CaseResult, { rules }: SuiteReport): Objection[] {
  const objections = result.objections().filter(({ rule }) => !RULES[rule].isOfWholeSuite);
  const isHidden = result.news.hasWorse && result.blockedBy.includes('regressed');
  if (!isHidden || !rules.failOn.includes('worsened')) return objections;
  const checks = result.checks().flatMap(({ name, isWorse }) => (isWorse ? [name] : []));
  return [...objections, { rule: 'worsened', checks }];
}

/** A figure takes a waiver for its own metric and check, and no other. */
function figuresToWaive(rule: RuleName, { figures, checks }: SuiteReport): FigureName[] {
  if (!RULES[rule].isOfFigures) return [{}];
  const names = figures.breaches[rule as FigureRule].standing().map(({ check, cause }) => ({
    metric: 'reading' in cause ? cause.reading.entry.metric : undefined,
    check: checks && check,
  }));
  return distinctBy(names, (name) => JSON.stringify(name));
}

/** The waivers that would unblock a suite, or one case of it. Each reaches no further than it must. */
export function* waiversNeeded(
  suite: SuiteReport,
  reason: string,
  until: string | undefined,
  onlyId?: string,
): Generator<Waiver> {
  if (suite.blocks.length === 0) return;
  const shared = { suite: suite.waiving.suite, reason, until };
  const isForAll = onlyId === undefined;
  for (const { rule } of suite.blocks) {
    if (!isForAll || !RULES[rule].isOfWholeSuite) continue;
    for (const name of figuresToWaive(rule, suite)) yield { rule, ...name, ...shared };
  }
  // A check that no case has any more takes one waiver.
  const gone = new Set(suite.checks?.flatMap(({ name, total }) => (total === 0 ? [name] : [])));
  const waivedEverywhere = new Set<string>();
  for (const result of suite.cases()) {
    if (result.blockedBy.length === 0) continue;
    if (!isForAll && result.id !== onlyId) continue;
    const id = result.id.replaceAll('*', '\\*');
    for (const { rule, checks } of objectionsToWaive(result, suite)) {
      const isOfAllChecks = checks.length > 1 && checks.length === result.checks().length;
      const named = isOfAllChecks && rule !== 'removed' ? [] : checks;
      if (named.length === 0) yield { rule, id, ...shared };
      for (const check of named) {
        if (!isForAll || !gone.has(check)) yield { rule, id, check, ...shared };
        else if (!waivedEverywhere.has(check)) yield { rule, check, ...shared };
        waivedEverywhere.add(check);
      }
    }
  }
}
