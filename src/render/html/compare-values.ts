// One case's values in every run. What the runs share is carried once.
import type { CaseCheck } from '../../compare/case-checks.js';
import type { ComparedCase } from '../../compare/compared-case.js';
import { cut } from '../../model/foreign-text.js';
import type { SideBySide } from '../../report/compare/side-by-side.js';
import type { GradedCase } from '../../runs/run.js';
import { pageSide } from './case-values.js';
import type { ComparedValues } from './compare-data.js';
import { FaultReader } from './values/faults.js';
import { LONGEST_CHECK_NAME, MOST_CHECKS, outcomeOf, termsFor } from './values/page-checks.js';
import { fromStored } from './values/shown-values.js';
import { ValuePool } from './values/value-pool.js';

type Checks = Map<string, CaseCheck>;

function checksOf(result: ComparedCase): Checks {
  return new Map(result.checks().flatMap(({ name, now }) => (now ? [[name, now]] : [])));
}

/** A check on which the runs disagree, or else one that fails. */
function leadName(names: string[], runs: Checks[]): string | undefined {
  const differsIn = (field: 'status' | 'score') => (name: string) =>
    new Set(runs.map((checks) => checks.get(name)?.[field])).size > 1;
  const fails = (name: string): boolean =>
    runs.some((checks) => checks.get(name)?.status !== 'pass');
  return names.find(differsIn('status')) ?? names.find(differsIn('score')) ?? names.find(fails);
}

export function comparedValues(found: SideBySide, index: number): ComparedValues {
  const all = found.graded.map(({ comparison, isMissing }) => {
    const result = comparison.at(index);
    const graded = result.now as GradedCase;
    return { result, graded, isThere: !isMissing(graded), checks: checksOf(result) };
  });
  const byName: Checks = new Map(all.flatMap(({ checks }) => [...checks]));
  const present = all.filter(({ isThere }) => isThere).map(({ checks }) => checks);
  const first = leadName([...byName.keys()], present);
  const listed = [...byName.values()].filter(({ name }, at) => at < MOST_CHECKS || name === first);
  const lead = Math.max(
    0,
    listed.findIndex(({ name }) => name === first),
  );
  const named = listed.map(({ name, result }) => ({ name, terms: termsFor(result, found) }));
  // A case that no check applies to still has a result, which says so.
  const columns = named.length > 0 ? named : [{ name: undefined, terms: undefined }];
  const namesChecks = all.some(({ result }) => result.namesChecks);
  const pool = new ValuePool(new FaultReader(true));
  const input = all.find(({ graded }) => graded.shownTrial.input)?.graded.shownTrial.input;
  return {
    input: pool.addUnmarked(input && fromStored(input)),
    runs: all.map(({ graded, isThere, checks }) => {
      if (!isThere) return null;
      const outcomes = listed.map(({ name }) => outcomeOf(checks.get(name)) ?? null);
      return { ...pageSide(graded, columns, lead, pool), outcomes };
    }),
    scores: all.map(({ result, isThere }) => (isThere ? result.score : null)),
    texts: pool.texts,
    faults: pool.faults,
    checks: columns.map(({ name, terms }) => ({
      name: namesChecks && name ? cut(name, LONGEST_CHECK_NAME) : undefined,
      terms,
    })),
    checksLeftOut: byName.size - listed.length || undefined,
    lead: lead || undefined,
  };
}
