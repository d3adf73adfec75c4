// A case of the baseline whose missing trials are taken from earlier runs.
import { checksWith, isPass, isWrong } from '../../compare/known-results.js';
import type { GradedCase, Trial } from '../../runs/run.js';

/** A grader fails alike on any run, unless it was another tool's and its verdict was stored. */
function isFinished(trial: Trial, isImported: boolean): boolean {
  if (trial.status !== 'error') return trial.status !== 'pending';
  return !isImported && trial.role !== undefined;
}

/** An earlier run that never passes what the nearer ones always do is from before a fix. */
function isFromBeforeFix(earlier: GradedCase, nearer: GradedCase[]): boolean {
  if (checksWith(earlier, isWrong).length === 0) return false;
  const passedEarlier = new Set(checksWith(earlier, isPass));
  const failedSince = new Set(nearer.flatMap((graded) => checksWith(graded, isWrong)));
  const isFixed = (check: string): boolean => !passedEarlier.has(check) && !failedSince.has(check);
  return nearer.some((graded) => checksWith(graded, isPass).some(isFixed));
}

export class MendedCase {
  /** The nearest run's case that has a finished trial. */
  private base: GradedCase | undefined;
  private finished: Trial[] = [];
  /** From each run that counted. A trial that is not finished may still have passed a check. */
  private readonly added: GradedCase[] = [];
  private passesNeeded = 1;
  /** Some trial comes from an earlier run. */
  isMended = false;

  constructor(
    nearest: GradedCase | undefined,
    /** How many trials the head has of it. */
    private readonly trialsNow: number,
    private readonly isImported: boolean,
  ) {
    if (nearest) this.add(nearest);
    this.isMended = false;
  }

  get hasTrials(): boolean {
    return this.base !== undefined;
  }

  get isWhole(): boolean {
    return this.finished.length >= Math.max(this.base?.trialCount ?? 1, this.trialsNow);
  }

  add(found: GradedCase): void {
    // Its failures would excuse a change that undoes the fix.
    if (isFromBeforeFix(found, this.added)) return;
    this.added.push(found);
    const finished = found.trials().filter((trial) => isFinished(trial, this.isImported));
    if (finished.length === 0) return;
    if (!this.base) this.passesNeeded = found.passesNeeded;
    this.base ??= found;
    // A run with few trials was cut short only if an earlier one had more.
    const wanted = Math.max(this.base.trialCount, Math.min(this.trialsNow, found.trialCount));
    const taken = finished.slice(0, Math.max(0, wanted - this.finished.length));
    this.finished = [...this.finished, ...taken];
    this.isMended ||= taken.length > 0;
    // A pass stays one, whatever older trials join it.
    const hasGrown = taken.length > 0 && wanted > this.base.trialCount;
    if (hasGrown && this.base.status !== 'pass') this.passesNeeded = found.passesNeeded;
  }

  /** Ask only if it `isMended`. */
  toCase(): Pick<GradedCase, 'at' | 'tags' | 'passesNeeded' | 'trials'> {
    const base = this.base as GradedCase;
    const unfinished = base.trials().filter((trial) => !isFinished(trial, this.isImported));
    const stillMissing = unfinished.slice(0, Math.max(0, base.trialCount - this.finished.length));
    const trials = [...this.finished, ...stillMissing];
    return { at: base.at, tags: base.tags, passesNeeded: this.passesNeeded, trials: () => trials };
  }
}
