// The metrics that break their limits, and the cases that took them there.
import type { Comparison } from '../../compare/comparison.js';
import { differenceOf } from '../../compare/rounding.js';
import { type CaseFigure, forEachCaseFigure } from '../../metrics/case-figures.js';
import {
  faultOf,
  isLimit,
  type Limit,
  type LimitFault,
  type RunsState,
} from '../../metrics/limits.js';
import { type Reading, readAgain } from '../../metrics/readings.js';
import type { CaseFilter } from '../../metrics/survey.js';
import { RUN_CHECK } from '../../runs/run.js';
import type { Waiver } from '../waiver.js';
import { Breaches, type FigureName, type Suspect } from './breach.js';
import type { FigureWaivers } from './figure-waivers.js';

function runsState({ comparesScores, scores, head, baseline }: Comparison): RunsState {
  const namesBefore = baseline?.checkNames ?? [];
  const isOneGone = namesBefore.some((name) => !head.checkNames.includes(name));
  const newNames = head.checkNames.filter((name) => !namesBefore.includes(name));
  const mayBeRenamed = isOneGone ? newNames : [];
  const isCutShort = head.checkNames.includes(RUN_CHECK);
  return { isCutShort, hasBaseline: comparesScores, hasPairs: scores.hasPairs, mayBeRenamed };
}

/** Undefined for a case that neither moved the wrong way nor is past the bound. */
function blame(
  { entry }: Reading,
  limit: Limit,
  { now, before }: CaseFigure,
): Pick<Suspect, 'now' | 'before' | 'distance'> | undefined {
  const sign = limit === 'min' || limit === 'maxDrop' ? -1 : 1;
  const worseBy = before === undefined ? 0 : sign * differenceOf(now, before);
  if (worseBy > 0) return { now, before, distance: worseBy };
  const bound = limit === 'min' || limit === 'max' ? entry[limit] : undefined;
  const pastBy = bound === undefined ? 0 : sign * differenceOf(now, bound);
  return pastBy > 0 ? { now, before: undefined, distance: pastBy } : undefined;
}

function findSuspects(
  comparison: Comparison,
  faults: Map<Reading, LimitFault>,
  waivers: FigureWaivers,
): Map<Reading, Suspect[]> {
  const suspects = new Map<Reading, Suspect[]>();
  for (const [reading, fault] of faults) if (isLimit(fault)) suspects.set(reading, []);
  forEachCaseFigure(comparison, [...suspects.keys()], (reading, compared, figure) => {
    const blamed = blame(reading, faults.get(reading) as Limit, figure);
    if (!blamed) return;
    const waiver = waivers.forCase(compared, reading.entry);
    suspects.get(reading)?.push({ ...blamed, index: compared.index, waiver });
  });
  return suspects;
}

/** For each reading that is in order once the waived cases are set aside, one of their waivers. */
function findLifted(
  comparison: Comparison,
  faults: Map<Reading, LimitFault>,
  waivers: FigureWaivers,
): Map<Reading, Waiver> {
  const lifted = new Map<Reading, Waiver>();
  if (!waivers.hasAny) return lifted;
  const used = new Map<string, Waiver>();
  const figureKey = ({ metric, check }: FigureName): string => JSON.stringify([metric, check]);
  const isWaived: CaseFilter = (compared, name) => {
    const waiver = waivers.forCase(compared, name);
    if (waiver) used.set(figureKey(name), waiver);
    return waiver !== undefined;
  };
  const state = runsState(comparison);
  for (const [reading, rest] of readAgain(comparison, [...faults.keys()], isWaived)) {
    const left = faultOf(rest, state);
    const isNothingLeft = left === 'no-value' || left === 'nothing-shared';
    const isInOrder = !left || (isNothingLeft && isLimit(faults.get(reading) as LimitFault));
    const ofCases = isInOrder ? used.get(figureKey(reading.entry)) : undefined;
    const waiver = waivers.forAll(reading.entry) ?? ofCases;
    if (waiver) lifted.set(reading, waiver);
  }
  return lifted;
}

export function faultsOf(comparison: Comparison, readings: Reading[]): Map<Reading, LimitFault> {
  const faults = new Map<Reading, LimitFault>();
  const state = readings.length > 0 ? runsState(comparison) : undefined;
  for (const reading of readings) {
    const fault = state && faultOf(reading, state);
    if (fault) faults.set(reading, fault);
  }
  return faults;
}

export function findBrokenLimits(
  comparison: Comparison,
  faults: Map<Reading, LimitFault>,
  waivers: FigureWaivers,
): Breaches {
  const breaches = new Breaches();
  if (faults.size === 0) return breaches;
  const suspects = findSuspects(comparison, faults, waivers);
  const lifted = findLifted(comparison, faults, waivers);
  for (const [reading, fault] of faults) {
    const { check } = reading.entry;
    const cause = { reading, fault };
    const breach = { rule: 'metrics', check, cause, waiver: lifted.get(reading) } as const;
    breaches.add(breach, suspects.get(reading) ?? []);
  }
  return breaches;
}
