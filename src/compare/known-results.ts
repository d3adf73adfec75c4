// What a baseline knows of a case. Only a known failure excuses one, so "it failed" and "nobody
// knows" must never be taken for each other.
import { type CheckResult, type GradedCase, resultsOf, type Trial } from '../runs/run.js';
import type { Edits } from './edits.js';

/** Why a case has no baseline of its own. */
export type Unknown = 'no-baseline' | 'untracked' | 'no-output' | 'grader-error' | 'position';

/** The ways in which a baseline run falls short of the truth. Shards store it. */
export interface BaselineGaps {
  /** It only lists the cases that git has. Its results count for nothing. */
  hasNoResults?: boolean;
  /** A case that it lacks may not be new, because no commit says so. */
  mayLackCases?: boolean;
  /** A case that has no output in it may have had one. */
  mayLackOutputs?: boolean;
  /** Its outputs come from a job that may have been cut short, or have met errors. */
  mayBeUnfinished?: boolean;
  /** Its outputs were joined by position, to cases that may have been in another order. */
  isOrderInDoubt?: boolean;
  /** Some ids are only positions, so one id may be two cases. */
  hasPositionalIds?: boolean;
  /** Its ids had to be made up, and the head's did not, so its layout was probably another. */
  hasOtherIds?: boolean;
  /** It has files that git does not track, so it shows which of their cases are new. */
  holdsUntrackedFiles?: boolean;
  /** The head's files that git does not track. */
  untracked?: readonly string[];
  /** Those of them that hold outputs, with nothing to stand in for the baseline's. */
  withoutHistory?: readonly string[];
}

/** The names of the checks that have such a result in some trial. */
export function checksWith(graded: GradedCase, isSuch: (result: CheckResult) => boolean): string[] {
  return resultsOf(graded).flatMap((result) => (isSuch(result) ? [result.check] : []));
}

const isGraderError = ({ reason }: CheckResult): boolean => reason === 'grader-error';
export const isWrong = ({ status }: CheckResult): boolean => status === 'fail';
export const isPass = ({ status }: CheckResult): boolean => status === 'pass';
const isNoPass = ({ status }: CheckResult): boolean => status !== 'pass';

/** A test may be skipped in only some of its trials, and that excuses no loss in the others. */
export function areBothSkipped(now?: GradedCase, before?: GradedCase): boolean {
  if (now?.reason !== 'skipped' || before?.reason !== 'skipped') return false;
  return now.passCount >= before.passCount;
}

export function hasGraderError(graded: GradedCase): boolean {
  return graded.status === 'error' && resultsOf(graded).some(isGraderError);
}

/** A judge that failed once leaves no doubt if it passes now, and another check failed anyway. */
function hangsOnGraderError(before: GradedCase, now: GradedCase): boolean {
  if (!hasGraderError(before)) return false;
  const inDoubt = checksWith(before, isGraderError);
  const mustAllPass = before.passesNeeded >= before.trialCount;
  const failedAnyway = checksWith(before, isWrong).some((check) => !inDoubt.includes(check));
  const failsInDoubt = checksWith(now, isNoPass).some((check) => inDoubt.includes(check));
  return failsInDoubt || !(mustAllPass && failedAnyway);
}

/** One check's known failure does not excuse another, which had no finished output to grade. */
function failsUngradedCheck(before: GradedCase, now: GradedCase): boolean {
  if (before.shownTrial.checks().length === 1) return false;
  const wrong = checksWith(before, isWrong);
  const ungraded = checksWith(before, isNoPass).filter((check) => !wrong.includes(check));
  return checksWith(now, isNoPass).some((check) => ungraded.includes(check));
}

/** Whether it would have failed even if every trial that is missing or unfinished had passed. */
function isBeyondSaving(before: GradedCase, now: GradedCase): boolean {
  const trials = before.trials();
  const isFaultOfCase = (trial: Trial): boolean =>
    trial.status === 'error' &&
    trial.output !== undefined &&
    trial.checks().every(({ status, at }) => status === 'error' && at.file === before.at.file);
  if (trials.some(isFaultOfCase)) return true;
  const failuresAllowed = ({ trialCount, passesNeeded }: GradedCase): number =>
    Math.max(0, trialCount - passesNeeded);
  const failures = trials.filter(({ status }) => status === 'fail').length;
  return failures > Math.max(failuresAllowed(before), failuresAllowed(now));
}

export class KnownResults {
  private readonly untracked: Set<string>;
  private readonly withoutHistory: Set<string>;

  constructor(private readonly gaps: BaselineGaps) {
    this.untracked = new Set(gaps.holdsUntrackedFiles ? [] : gaps.untracked);
    this.withoutHistory = new Set(gaps.withoutHistory);
  }

  /** Asked of a case that the baseline lacks. */
  isShownToBeNew(now: GradedCase): boolean {
    const { hasNoResults, mayLackCases } = this.gaps;
    return !hasNoResults && !mayLackCases && !this.untracked.has(now.at.file);
  }

  private hasGeneratedOutput(now: GradedCase): boolean {
    if (this.withoutHistory.size === 0) return false;
    return resultsOf(now).some(({ at }) => this.withoutHistory.has(at.file));
  }

  private whyFailureIsUnknown(
    now: GradedCase,
    before: GradedCase,
    edits: Edits,
  ): Unknown | undefined {
    const { gaps } = this;
    if (hangsOnGraderError(before, now)) return 'grader-error';
    // A test that is switched off on both sides is no outage.
    if (areBothSkipped(now, before)) return undefined;
    if (this.hasGeneratedOutput(now)) return 'untracked';
    if (gaps.mayBeUnfinished && !isBeyondSaving(before, now)) return 'no-output';
    if (gaps.mayBeUnfinished && failsUngradedCheck(before, now)) return 'no-output';
    if (gaps.mayLackOutputs && !before.shownTrial.role) return 'no-output';
    const mayBeAnotherCase = gaps.hasPositionalIds && edits.expectedChanged;
    return gaps.isOrderInDoubt || mayBeAnotherCase ? 'position' : undefined;
  }

  /** Undefined if the baseline knows how the case did, or that it was not there. */
  whyUnknown(
    now: GradedCase | undefined,
    before: GradedCase | undefined,
    edits: Edits,
  ): Unknown | undefined {
    if (this.gaps.hasNoResults) return 'no-baseline';
    // A pass is never in doubt: to believe one can only make the gate stricter.
    if (!now || before?.status === 'pass') return undefined;
    if (before) return this.whyFailureIsUnknown(now, before, edits);
    if (this.gaps.mayLackCases) return 'no-output';
    return this.untracked.has(now.at.file) || this.hasGeneratedOutput(now)
      ? 'untracked'
      : undefined;
  }
}
