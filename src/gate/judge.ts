// Applies the gate to a graded suite.
import type { Counts, SuiteReport } from '../model/report.js';
import { type ComparedCase, compareCases } from './compare.js';
import type { GradedSuite } from './graded-suite.js';
import { Grouping } from './groups.js';
import { fallsBackToFailing, Ruling } from './rules.js';

/** A baseline at which nothing passes could never show a regression, so it counts as none. */
function withUsableBaseline(suite: GradedSuite): GradedSuite {
  const { base, head, facts } = suite;
  if (!base || base.passed > 0 || head.total === 0 || 'whyNone' in facts.baseline) return suite;
  return { ...suite, base: undefined, facts: { ...facts, baseline: { whyNone: `no case passes on ${facts.baseline.label}` } } };
}

function explainNoBaseline({ facts: { baseline, rules } }: GradedSuite): string | undefined {
  if (!('whyNone' in baseline)) return undefined;
  const consequence = fallsBackToFailing(rules) ? 'so every case must pass' : 'so regressions cannot be seen';
  return `There is no baseline, ${consequence}: ${baseline.whyNone}.`;
}

export function judge(graded: GradedSuite): SuiteReport {
  const suite = withUsableBaseline(graded);
  const { facts, head, base } = suite;
  const counts: Counts = { total: head.total, pass: 0, fail: 0, pending: 0, error: 0, regressed: 0, fixed: 0, added: 0, removed: 0 };
  const ruling = new Ruling(suite);
  for (const result of compareCases(suite)) {
    if (result.status) counts[result.status]++;
    if (result.change && result.change !== 'unchanged') counts[result.change]++;
    ruling.weigh(result);
  }
  const passRate = counts.total > 0 ? counts.pass / counts.total : 0;
  const blocks = ruling.decide(passRate);

  function* cases(): Generator<ComparedCase> {
    for (const result of compareCases(suite)) {
      result.blocking = ruling.blockers(result.row).length > 0;
      yield result;
    }
  }
  const grouping = new Grouping();
  for (const result of cases()) grouping.add(result, ruling.blockers(result.row));

  return {
    name: facts.name,
    grader: facts.grader,
    baseline: base && 'label' in facts.baseline ? { ...facts.baseline, total: base.total, pass: base.passed } : null,
    withoutBaseline: explainNoBaseline(suite),
    blocks,
    minPassRate: facts.rules.minPassRate,
    neverBlocks: facts.rules.failOn.length === 0,
    counts,
    stats: { passRate },
    groups: grouping.sorted(),
    notes: facts.notes,
    untracked: new Set(facts.untracked),
    cases,
  };
}
