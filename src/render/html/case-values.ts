// A case's checks, trials and values, as text of bounded length. Laying them out and marking them
// is left to the browser.

import { tokensIn } from '../../answers/load-providers.js';
import { preview } from '../../model/foreign-text.js';
import type { CaseResult } from '../../report/case-result.js';
import type { SuiteReport } from '../../report/report.js';
import type { GradedCase, Trial } from '../../runs/run.js';
import type { PageSide, PageTrial, PageValues } from './value-data.js';
import { FaultReader } from './values/faults.js';
import { type Column, listChecks, MOST_CHECKS } from './values/page-checks.js';
import { fromStored } from './values/shown-values.js';
import { ValuePool } from './values/value-pool.js';

const MOST_TRIALS = 100;

function pageTrial(trial: Trial, columns: Column[], pool: ValuePool): PageTrial {
  const all = trial.checks();
  const results = columns.map(({ name, terms }) => {
    const result = name === undefined ? all[0] : all.find(({ check }) => check === name);
    return result ? pool.addResult({ trial, result }, terms) : null;
  });
  const { tokens, cost, latency } = trial.usage;
  // The providers' readers are loaded only if some check reads the response.
  const isRead = trial.role === 'response' && all.some(({ check, role }) => check && !role);
  const response = isRead ? trial.output : undefined;
  const ended = trial.ended && preview(trial.ended.value());
  return {
    results,
    tokens: tokens ?? (response && tokensIn(response.value())),
    cost,
    latency,
    ended,
  };
}

/** A trial that stands for the case, or for the check that it opens on, is never left out. */
export function pageSide(
  graded: GradedCase,
  columns: Column[],
  lead: number,
  pool: ValuePool,
): PageSide {
  if (graded.trialCount === 1) return { trials: [pageTrial(graded.shownTrial, columns, pool)] };
  const name = columns[lead]?.name;
  const seen = new Set<string | undefined>();
  const trials: PageTrial[] = [];
  for (const [index, trial] of graded.trials().entries()) {
    const status = (trial.checks().find(({ check }) => check === name) ?? trial).status;
    const hasRoom = trials.length < MOST_TRIALS && !pool.isFull;
    if (!hasRoom && seen.has(status)) continue;
    seen.add(status);
    trials.push({ number: index + 1, ...pageTrial(trial, columns, pool) });
  }
  return { trials, leftOut: graded.trialCount - trials.length || undefined };
}

export type Sides = Pick<CaseResult, 'now' | 'before'>;

/** Reads the values of a case, or of any that is like it. */
export function valueReader(model: CaseResult, suite: SuiteReport): (sides: Sides) => PageValues {
  const { inputChanged, reruns } = model;
  const { checks, columns, lead } = listChecks(model, suite);
  const checkCount = checks.length < MOST_CHECKS ? checks.length : model.checks().length;
  const faults = new FaultReader(checks.length > 1 || model.trials > 1);
  return ({ now, before }) => {
    const pool = new ValuePool(faults);
    const input = now?.shownTrial.input ?? before?.shownTrial.input;
    const inputBefore = inputChanged ? before?.shownTrial.input : undefined;
    const head = now && pageSide(now, columns, lead, pool);
    const base = before && pageSide(before, columns, lead, pool);
    return {
      input: pool.addUnmarked(input && fromStored(input)),
      inputBefore: pool.addUnmarked(inputBefore && fromStored(inputBefore)),
      texts: pool.texts,
      faults: pool.faults.length > 0 ? pool.faults : undefined,
      checks,
      checksLeftOut: checkCount - checks.length || undefined,
      lead: lead || undefined,
      head,
      base,
      reruns,
    };
  };
}
