// An outage on the default branch must hide nothing. So what the nearest stored run did not finish
// is taken from earlier runs that did.
import { askSame } from '../../compare/edits.js';
import { areBothSkipped } from '../../compare/known-results.js';
import type { GradedFiles } from '../../runs/grade-files.js';
import type { GradedCase, Run } from '../../runs/run.js';
import { MendedCase } from './mended-case.js';

/** For a case that is absent, skipped or has few trials. Mostly it is new, or is meant to be so. */
const MOST_RUNS_ON_SUSPICION = 5;

interface Sought {
  /** The case as it must have been asked. */
  asked: GradedCase;
  isAbsent: boolean;
  /** The head skips it too, though for another reason. */
  isSkipped: boolean;
  mended: MendedCase;
}

/** Its first line, without numbers: the rest may be a place in a file, or a count of seconds. */
function whySkipped({ shownResult }: GradedCase): string | undefined {
  return shownResult.details?.explanation()?.detail?.replace(/\n.*|\d+/gs, '');
}

/** A test that both sides skip for one reason is switched off, and waits for nothing. */
function isSwitchedOff(now: GradedCase, before: GradedCase): boolean {
  return areBothSkipped(now, before) && whySkipped(now) === whySkipped(before);
}

export class Outages {
  /** The cases of which earlier runs gave some trial. */
  readonly mended = new Map<string, MendedCase>();
  private readonly sought = new Map<string, Sought>();
  /** The earlier runs that list the tests which the nearest was stopped before reaching. */
  readonly fullerRuns: Run[] = [];
  private mayLackCases: boolean;
  private runsSearched = 0;

  /** Where git tracks the cases, a run lists them all, whatever became of their outputs. */
  constructor(
    private readonly head: GradedFiles,
    private readonly nearest: GradedFiles,
    private readonly areCasesTracked: boolean,
  ) {
    this.mayLackCases = !areCasesTracked && nearest.isCutShort === true;
    const isImported = nearest.job.importing !== undefined;
    for (const now of head.run.cases()) {
      const before = nearest.run.get(now.id);
      const mayHaveBeenLost = !areCasesTracked && (nearest.isCutShort || now.status !== 'pass');
      if (before ? isSwitchedOff(now, before) : !mayHaveBeenLost) continue;
      const mended = new MendedCase(before, now.trialCount, isImported);
      if (mended.isWhole) continue;
      const isSkipped = areBothSkipped(now, before);
      this.sought.set(now.id, { asked: before ?? now, isAbsent: !before, isSkipped, mended });
    }
  }

  get isOver(): boolean {
    return this.sought.size === 0 && !this.mayLackCases;
  }

  isSought(id: string): boolean {
    return this.sought.has(id) || (this.mayLackCases && this.isInNeither(id));
  }

  private isInNeither(id: string): boolean {
    return !this.head.run.get(id) && !this.nearest.run.get(id);
  }

  /** A case that the nearest run did not reach, and that the head lacks, was removed. */
  removedCase(id: string): GradedCase | undefined {
    if (!this.isInNeither(id)) return undefined;
    return this.fullerRuns.find((run) => run.get(id))?.get(id);
  }

  searchIn({ run, isCutShort }: GradedFiles): void {
    if (this.mayLackCases) this.fullerRuns.push(run);
    this.mayLackCases &&= isCutShort === true;
    if (!isCutShort) this.runsSearched++;
    const isFarBack = this.runsSearched >= MOST_RUNS_ON_SUSPICION;
    for (const [id, { asked, isAbsent, isSkipped, mended }] of this.sought) {
      const found = run.get(id);
      const isSame = found !== undefined && askSame(asked, found);
      if (isSame) mended.add(found);
      if (mended.isMended) this.mended.set(id, mended);
      // Before a case was added or edited, no run can have it.
      const isBeforeItsTime = found ? !isSame : this.areCasesTracked;
      const isOnlySuspected = mended.hasTrials || isSkipped || (isAbsent && !found);
      if (mended.isWhole || isBeforeItsTime || (isFarBack && isOnlySuspected))
        this.sought.delete(id);
    }
  }
}
