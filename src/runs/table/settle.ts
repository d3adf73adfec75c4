// Gives each case its one result, from those of its trials.
import { Grade, isWorse } from '../../model/grade.js';
import { counted } from '../../model/wording.js';
import type { ResultWriter } from './result-writer.js';
import type { RunTable } from './run-table.js';

export class Settler {
  constructor(
    private readonly table: RunTable,
    private readonly results: ResultWriter,
  ) {}

  /** The result of a case whose trials all pass, and are fewer than must. */
  private addTooFewTrials(passing: number, trialCount: number, needed: number): number {
    const { table } = this;
    const grade = Grade.stop('pending', 'incomplete', {
      message: `has ${counted(trialCount, 'trial')}, and ${needed} must pass`,
      hint: 'Record more trials, or lower `trials-required`.',
    });
    const check = table.checkNames.at(table.results.check.get(passing));
    return this.results.add(this.results.resultOf(check, grade, table.results.at.get(passing)));
  }

  private settleLoneTrial(position: number): boolean {
    const { cases, trials } = this.table;
    const trial = cases.firstTrial.get(position);
    const result = trials.worstResult.get(trial);
    const passes = this.table.outcomeOf(result).status === 'pass';
    cases.passCount.set(position, passes ? 1 : 0);
    cases.passesNeeded.set(position, 1);
    cases.shownTrial.set(position, trial);
    cases.shownResult.set(position, result);
    return passes;
  }

  /** Says whether the case passes. */
  settle(position: number, trialCount: number, needed: number): boolean {
    if (trialCount === 1 && needed === 1) return this.settleLoneTrial(position);
    const { table } = this;
    const { cases, trials } = table;
    let worst = cases.firstTrial.get(position);
    let firstPass = 0;
    let passCount = 0;
    for (let trial = worst; trial !== 0; trial = trials.next.get(trial)) {
      const status = table.statusOfTrial(trial);
      if (status === 'pass') {
        passCount++;
        firstPass ||= trial;
      } else if (isWorse(status, table.statusOfTrial(worst))) worst = trial;
    }
    const passes = passCount >= needed && table.statusOfTrial(worst) !== 'error';
    const shownTrial = passes ? firstPass : worst;
    let shownResult = trials.worstResult.get(shownTrial);
    if (!passes && passCount === trialCount) {
      shownResult = this.addTooFewTrials(shownResult, trialCount, needed);
    }
    if (needed > 1) cases.likeness.set(position, 0);
    cases.passCount.set(position, passCount);
    cases.passesNeeded.set(position, Math.min(needed, 2 ** 31 - 1));
    cases.shownTrial.set(position, shownTrial);
    cases.shownResult.set(position, shownResult);
    return passes;
  }
}
