// A suite's cases. Most cases of a large suite are like an earlier one, which is their model.
import type { Comparison } from '../compare/comparison.js';
import type { Decision } from '../gate/decision.js';
import type { CheckResult, GradedCase } from '../runs/run.js';
import { CaseResult } from './case-result.js';

const MOST_CASES_KEPT = 8000;
const NO_MODEL = -1;

export interface CaseList {
  /** The removed cases count too. */
  size: number;
  caseAt(index: number): CaseResult;
  /** An earlier case that is told in the same words, but for its id, lines, values and usage. */
  modelOf(index: number): number | undefined;
}

export function listCases(comparison: Comparison, decision: Decision): CaseList {
  // Every report explains each failure, so the first few thousand are worked out only once.
  const kept = new Map<number, CaseResult>();
  const models = new Int32Array(comparison.size).fill(NO_MODEL);
  for (let index = 0; index < models.length; index++) {
    const model = comparison.modelOf(index);
    if (model !== undefined && decision.treatsAlike(index, model)) models[index] = model;
  }
  return {
    size: comparison.size,
    caseAt(index) {
      const known = kept.get(index);
      if (known) return known;
      const result = new CaseResult(comparison.pairAt(index), decision);
      const isWorthKeeping = !result.isUneventful && result.trials <= 1;
      if (isWorthKeeping && kept.size < MOST_CASES_KEPT) kept.set(index, result);
      return result;
    },
    modelOf: (index) => (models[index] === NO_MODEL ? undefined : models[index]),
  };
}

/** Gives what `work` says of the case at an index. Of a case with a model, that is asked, once. */
export function oncePerModel<T extends object>(
  { caseAt, modelOf }: CaseList,
  work: (result: CaseResult) => T,
): (index: number) => T {
  const byModel = new Map<number, T>();
  return (index) => {
    const model = modelOf(index);
    if (model === undefined) return work(caseAt(index));
    const known = byModel.get(model);
    if (known) return known;
    const found = work(caseAt(model));
    byModel.set(model, found);
    return found;
  };
}

export type ResultFinder = (graded: GradedCase) => CheckResult;

/** Finds, in a case that is like `model`, the counterpart of one of the model's results. */
export function counterpartFinder({ check }: CheckResult, model: GradedCase): ResultFinder {
  if (check === model.shownResult.check) return ({ shownResult }) => shownResult;
  const number = model.shownTrial.checks().findIndex((result) => result.check === check);
  return ({ shownTrial }) => shownTrial.checks()[number] as CheckResult;
}
