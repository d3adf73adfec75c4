// A run must gain nothing by leaving out its hard cases.
import { composeRun, idsOf } from '../../runs/copy-case.js';
import type { CheckResult, GradedCase, Run, Trial } from '../../runs/run.js';
import type { Storage } from '../../runs/run-builder.js';

const NO_OUTPUT = { role: undefined, output: undefined };

function withoutResult({ check, isLowerBetter, at, criteria }: CheckResult): CheckResult {
  const unfinished = { status: 'pending', reason: 'incomplete', score: null } as const;
  const unknown = { ...NO_OUTPUT, details: undefined, observation: undefined };
  return { check, isLowerBetter, at, criteria, ...unfinished, ...unknown };
}

/** The same case with the same checks, as one that was never run. */
function neverRun(graded: GradedCase): Pick<GradedCase, 'at' | 'tags' | 'passesNeeded' | 'trials'> {
  const { at, tags, shownTrial } = graded;
  const { input, expected, hasCriteria } = shownTrial;
  const checks = (): CheckResult[] => shownTrial.checks().map(withoutResult);
  const asked = { input, expected, hasCriteria, checks };
  const trial: Trial = { ...asked, ...NO_OUTPUT, status: 'pending', usage: {}, ended: undefined };
  return { at, tags, passesNeeded: 1, trials: () => [trial] };
}

/** Each run with the cases of all, in one order. Another tool's results list only those that ran. */
export function withEveryCase(runs: Run[], storage: Storage): Run[] {
  const inAny = (id: string): GradedCase => runs.find((run) => run.get(id))?.get(id) as GradedCase;
  return runs.map((run) =>
    composeRun(storage, idsOf(...runs), (id) => run.get(id) ?? neverRun(inAny(id))),
  );
}

/** Where lower is better, a missing score counts as the highest of any run, and not of its own. */
export function withSharedWorstScores(runs: Run[]): Run[] {
  const highestScore = (check: string): number | undefined => {
    const known = runs.flatMap((run) => run.highestScore(check) ?? []);
    return known.length > 0 ? Math.max(...known) : undefined;
  };
  return runs.map((run) => ({
    total: run.total,
    passed: run.passed,
    hasPlainIds: run.hasPlainIds,
    idCount: run.idCount,
    checkNames: run.checkNames,
    usageRoles: run.usageRoles,
    idAt: (position) => run.idAt(position),
    positionOf: (id) => run.positionOf(id),
    at: (position) => run.at(position),
    get: (id) => run.get(id),
    cases: () => run.cases(),
    highestScore,
  }));
}
