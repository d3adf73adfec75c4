// Shows a table as a run. Each object here is a short-lived view of one row.
import { type OutputRole, USAGE_ROLES, type Usage, type UsageRole } from '../../model/case.js';
import { plainScore, type Reason, type Status } from '../../model/grade.js';
import type { Location } from '../../model/location.js';
import type { CheckResult, GradedCase, ResultDetails, Run, StoredValue, Trial } from '../run.js';
import type { RunTable } from './run-table.js';

class ResultView implements CheckResult {
  constructor(
    private readonly table: RunTable,
    private readonly row: number,
    private readonly trial: number,
  ) {}

  get check(): string {
    return this.table.checkNames.at(this.table.results.check.get(this.row));
  }

  get status(): Status {
    return this.table.outcomeOf(this.row).status;
  }

  get reason(): Reason | null {
    return this.table.outcomeOf(this.row).reason;
  }

  get score(): number | null {
    const { score, lacksScore } = this.table.results;
    return lacksScore.get(this.row) ? null : (score.get(this.row) ?? plainScore(this));
  }

  get isLowerBetter(): boolean {
    return this.table.results.isLowerBetter.get(this.row) === 1;
  }

  get criteria(): StoredValue | undefined {
    return this.table.caseValues.get(this.table.results.criteria.get(this.row));
  }

  get observation(): StoredValue | undefined {
    return this.table.caseValues.get(this.table.results.observation.get(this.row));
  }

  get role(): OutputRole | undefined {
    return this.table.results.role.get(this.row);
  }

  get output(): StoredValue | undefined {
    return this.table.outputValues.get(this.table.results.output.get(this.row));
  }

  get at(): Location {
    const { results, trials } = this.table;
    return results.at.get(this.row, trials.line.get(this.trial) || undefined);
  }

  get details(): ResultDetails | undefined {
    return this.table.details.get(this.table.results.details.get(this.row));
  }
}

class TrialView implements Trial {
  constructor(
    private readonly table: RunTable,
    private readonly row: number,
  ) {}

  get status(): Status {
    return this.table.statusOfTrial(this.row);
  }

  get usage(): Usage {
    const { tokens, cost, latency } = this.table.trials;
    const { row } = this;
    return { tokens: tokens.get(row), cost: cost.get(row), latency: latency.get(row) };
  }

  checks(): CheckResult[] {
    const { firstResult, resultCount } = this.table.trials;
    const first = firstResult.get(this.row);
    const end = first + resultCount.get(this.row);
    const results: CheckResult[] = [];
    for (let row = first; row < end; row++) results.push(new ResultView(this.table, row, this.row));
    return results;
  }

  get hasCriteria(): boolean {
    return this.table.trials.hasCriteria.get(this.row) === 1;
  }

  get input(): StoredValue | undefined {
    return this.table.caseValues.get(this.table.trials.input.get(this.row));
  }

  get expected(): StoredValue | undefined {
    return this.table.caseValues.get(this.table.trials.expected.get(this.row));
  }

  get role(): OutputRole | undefined {
    return this.table.trials.role.get(this.row);
  }

  get output(): StoredValue | undefined {
    return this.table.outputValues.get(this.table.trials.output.get(this.row));
  }

  get ended(): StoredValue | undefined {
    return this.table.outputValues.get(this.table.trials.ended.get(this.row));
  }
}

class CaseView implements GradedCase {
  constructor(
    private readonly table: RunTable,
    readonly position: number,
  ) {}

  get id(): string {
    return this.table.ids.at(this.position);
  }

  get at(): Location {
    return this.table.cases.at.get(this.position);
  }

  get tags(): readonly string[] {
    return this.table.cases.tags.get(this.position);
  }

  get status(): Status {
    return this.table.outcomeOf(this.table.cases.shownResult.get(this.position)).status;
  }

  get reason(): Reason | null {
    return this.table.outcomeOf(this.table.cases.shownResult.get(this.position)).reason;
  }

  get trialCount(): number {
    return this.table.cases.trialCount.get(this.position);
  }

  get passCount(): number {
    return this.table.cases.passCount.get(this.position);
  }

  get passesNeeded(): number {
    return this.table.cases.passesNeeded.get(this.position);
  }

  get likeness(): number {
    return this.table.cases.likeness.get(this.position);
  }

  trials(): Trial[] {
    const { table } = this;
    const trials: Trial[] = [];
    const first = table.cases.firstTrial.get(this.position);
    for (let row = first; row !== 0; row = table.trials.next.get(row)) {
      trials.push(new TrialView(table, row));
    }
    return trials;
  }

  get shownTrial(): Trial {
    return new TrialView(this.table, this.table.cases.shownTrial.get(this.position));
  }

  get shownResult(): CheckResult {
    const { table, position } = this;
    const { shownResult, shownTrial } = table.cases;
    return new ResultView(table, shownResult.get(position), shownTrial.get(position));
  }
}

export class StoredRun implements Run {
  private areIdsPlain: boolean | undefined;

  constructor(
    readonly table: RunTable,
    readonly total: number,
    readonly passed: number,
  ) {}

  get idCount(): number {
    return this.table.ids.size;
  }

  get hasPlainIds(): boolean {
    this.areIdsPlain ??= this.table.ids.arePlain();
    return this.areIdsPlain;
  }

  get checkNames(): readonly string[] {
    return this.table.checkNames.all;
  }

  get usageRoles(): readonly UsageRole[] {
    return USAGE_ROLES.filter((role) => !this.table.trials[role].isEmpty);
  }

  highestScore(check: string): number | undefined {
    return this.table.highestScores.get(check);
  }

  idAt(position: number): string {
    return this.table.ids.at(position);
  }

  positionOf(id: string): number | undefined {
    return this.table.ids.find(id);
  }

  at(position: number): GradedCase | undefined {
    const isGraded = this.table.cases.trialCount.get(position) > 0;
    return isGraded ? new CaseView(this.table, position) : undefined;
  }

  get(id: string): GradedCase | undefined {
    const position = this.positionOf(id);
    return position === undefined ? undefined : this.at(position);
  }

  *cases(): Generator<GradedCase> {
    for (let position = 0; position < this.idCount; position++) {
      const graded = this.at(position);
      if (graded) yield graded;
    }
  }
}
