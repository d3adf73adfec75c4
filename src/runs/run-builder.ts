// Makes a run. Every source of cases, whether files or shards, goes through here.
import type { Json } from '../json/value.js';
import type { OutputRole, Usage } from '../model/case.js';
import type { BlobId, Span } from '../model/files.js';
import { Grade, isWorse, plainScore } from '../model/grade.js';
import type { Location } from '../model/location.js';
import type { Observation } from '../model/observation.js';
import { counted } from '../model/wording.js';
import type { Criteria, Run, StoredValue } from './run.js';
import type { DetailsStore } from './table/details-store.js';
import { Likenesses } from './table/likenesses.js';
import { type Outcome, RunTable, type Storage } from './table/run-table.js';
import { StoredRun } from './table/stored-run.js';
import type { ValueStore } from './table/value-store.js';

export type { Storage };

const MOST_TAG_LISTS = 2 ** 26;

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

export interface NewTrial {
  /** From the builder's `caseValues`. */
  input: BlobId;
  expected: BlobId;
  role: OutputRole | undefined;
  /** From the builder's `outputValues`. */
  output: BlobId;
  ended: BlobId;
  usage?: Usage | undefined;
  /** At least one. */
  results: readonly NewResult[];
}

export class RunBuilder {
  readonly caseValues: ValueStore;
  readonly outputValues: ValueStore;
  readonly details: DetailsStore;
  private readonly table: RunTable;
  private readonly likenesses = new Likenesses();
  private trialCount = 0;
  private resultCount = 0;

  constructor(storage: Storage, { isJoined = false }: { isJoined?: boolean } = {}) {
    this.table = new RunTable(storage, isJoined);
    this.caseValues = this.table.caseValues;
    this.outputValues = this.table.outputValues;
    this.details = this.table.details;
  }

  get idCount(): number {
    return this.table.ids.size;
  }

  /** The id's position, which is a new one if the id is. */
  addId(id: string | Span): number {
    return this.table.ids.add(id);
  }

  positionOf(id: string | Span): number | undefined {
    return this.table.ids.find(id);
  }

  idAt(position: number): string {
    return this.table.ids.at(position);
  }

  /** A case that stands in several records is placed at the first, and has the tags of all. */
  addCase(position: number, at: Location, tags: readonly string[]): void {
    const { cases } = this.table;
    if (cases.at.has(position)) cases.likeness.set(position, 0);
    else cases.at.set(position, at);
    cases.tags.add(position, tags);
  }

  caseLocation(position: number): Location {
    return this.table.cases.at.get(position);
  }

  tagsOf(position: number): readonly string[] {
    return this.table.cases.tags.get(position);
  }

  trialCountOf(position: number): number {
    return this.table.cases.trialCount.get(position);
  }

  hasTrials(position: number): boolean {
    return this.trialCountOf(position) > 0;
  }

  putCriteria(criteria: Criteria): BlobId {
    return this.caseValues.put(criteria as Json);
  }

  putObservation(observation: Observation | undefined): BlobId {
    return this.caseValues.putCommon(observation && JSON.stringify(observation));
  }

  firstExpected(position: number): StoredValue | undefined {
    const { cases, trials } = this.table;
    return this.caseValues.get(trials.expected.get(cases.firstTrial.get(position)));
  }

  /** The names of the checks that the case's first trial went through. */
  firstChecks(position: number): string[] {
    const { cases, trials, results, checkNames } = this.table;
    const trial = cases.firstTrial.get(position);
    const first = trials.firstResult.get(trial);
    const length = trials.resultCount.get(trial);
    return Array.from({ length }, (_, index) => checkNames.at(results.check.get(first + index)));
  }

  /** Stores what a grader said, for a trial that is about to be added. */
  resultOf(check: string, grade: Grade, at: Location): NewResult {
    const { status, reason, score } = grade;
    return { check, status, reason, score, at, details: this.details.put(grade) };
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

  private addResult(result: NewResult): number {
    const { table } = this;
    const row = ++this.resultCount;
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

  private addResults(trial: number, results: readonly NewResult[]): void {
    const { trials } = this.table;
    const first = this.resultCount + 1;
    let worst = first;
    for (const result of results) {
      const row = this.addResult(result);
      if (result.criteria) trials.hasCriteria.set(trial, 1);
      if (row > first && isWorse(result.status, this.table.outcomeOf(worst).status)) worst = row;
    }
    trials.firstResult.set(trial, first);
    trials.resultCount.set(trial, results.length);
    trials.worstResult.set(trial, worst);
  }

  private likenessOf(position: number, { role, results }: NewTrial): number {
    const { at, tags } = this.table.cases;
    const tagList = tags.listNumber(position);
    // A failure with no output on record may be no known failure.
    const failsUnseen = !role && results.some(({ reason }) => reason);
    if (tagList === undefined || failsUnseen) return 0;
    return this.likenesses.numberOf(results, at.fileNumber(position) * MOST_TAG_LISTS + tagList);
  }

  addTrial(position: number, trial: NewTrial): void {
    const { cases, trials } = this.table;
    const row = ++this.trialCount;
    this.addResults(row, trial.results);
    trials.input.set(row, trial.input);
    trials.expected.set(row, trial.expected);
    trials.role.set(row, trial.role);
    trials.output.set(row, trial.output);
    trials.ended.set(row, trial.ended);
    if (trial.usage) {
      trials.tokens.set(row, trial.usage.tokens);
      trials.cost.set(row, trial.usage.cost);
      trials.latency.set(row, trial.usage.latency);
    }
    const previous = cases.lastTrial.get(position);
    if (previous === 0) cases.firstTrial.set(position, row);
    else trials.next.set(previous, row);
    cases.likeness.set(position, previous ? 0 : this.likenessOf(position, trial));
    cases.lastTrial.set(position, row);
    cases.trialCount.set(position, cases.trialCount.get(position) + 1);
  }

  /** The result of a case whose trials all pass, and are fewer than must. */
  private addTooFewTrials(passing: number, trialCount: number, needed: number): number {
    const { table } = this;
    const grade = Grade.stop('pending', 'incomplete', {
      message: `has ${counted(trialCount, 'trial')}, and ${needed} must pass`,
      hint: 'Record more trials, or lower `trials-required`.',
    });
    const check = table.checkNames.at(table.results.check.get(passing));
    return this.addResult(this.resultOf(check, grade, table.results.at.get(passing)));
  }

  /** Gives a case its one result, and says whether that is a pass. */
  private settle(position: number, needed: number): boolean {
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
    const trialCount = cases.trialCount.get(position);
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

  /** `passesNeeded` says how many of a case's trials must pass, and is at least 1. */
  finish(passesNeeded: (trialCount: number, position: number) => number): Run {
    let total = 0;
    let passed = 0;
    for (let position = 0; position < this.idCount; position++) {
      const trialCount = this.table.cases.trialCount.get(position);
      if (trialCount === 0) continue;
      total++;
      if (this.settle(position, passesNeeded(trialCount, position))) passed++;
    }
    this.table.seal();
    return new StoredRun(this.table, total, passed);
  }
}

export function emptyRun(storage: Storage): Run {
  return new RunBuilder(storage).finish(() => 1);
}
