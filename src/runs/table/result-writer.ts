// Adds rows to a table's results.
import type { OutputRole } from '../../model/case.js';
import type { BlobId } from '../../model/files.js';
import { type Grade, isWorse, plainScore } from '../../model/grade.js';
import type { Location } from '../../model/location.js';
import type { Outcome, RunTable } from './run-table.js';

export interface NewResult extends Outcome {
  check: string;
  score: number | null;
  at: Location;
  /** From the builder's `details`. */
  details: BlobId;
  isLowerBetter?: boolean | undefined;
  /** These two are from the builder's `caseValues`. */
  criteria?: BlobId | undefined;
  observation?: BlobId | undefined;
  role?: OutputRole | undefined;
  /** From the builder's `outputValues`. */
  output?: BlobId | undefined;
}

export class ResultWriter {
  /** How many rows there are, which is the number of the last. */
  count = 0;

  constructor(private readonly table: RunTable) {}

  resultOf(check: string, grade: Grade, at: Location): NewResult {
    const { status, reason, score } = grade;
    return { check, status, reason, score, at, details: this.table.details.put(grade) };
  }

  private setScore(row: number, result: NewResult): void {
    const { results, highestScores } = this.table;
    const { check, score, isLowerBetter } = result;
    if (score !== plainScore(result)) {
      if (score === null) results.lacksScore.set(row, 1);
      else results.score.set(row, score);
    }
    if (!isLowerBetter) return;
    results.isLowerBetter.set(row, 1);
    if (score !== null)
      highestScores.set(check, Math.max(score, highestScores.get(check) ?? score));
  }

  add(result: NewResult): number {
    const { table } = this;
    const row = ++this.count;
    table.results.check.set(row, table.checkNames.add(result.check));
    table.setOutcome(row, result);
    table.results.at.set(row, result.at);
    table.results.details.set(row, result.details);
    this.setScore(row, result);
    if (result.criteria) table.results.criteria.set(row, result.criteria);
    if (result.observation) table.results.observation.set(row, result.observation);
    if (result.output) table.results.output.set(row, result.output);
    table.results.role.set(row, result.role);
    return row;
  }

  /** Returns the row of the worst. */
  addAll(results: readonly NewResult[]): number {
    const first = this.count + 1;
    let worst = first;
    for (const result of results) {
      const row = this.add(result);
      if (row > first && isWorse(result.status, this.table.outcomeOf(worst).status)) worst = row;
    }
    return worst;
  }
}
