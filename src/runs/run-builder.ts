// Makes a run. Every source of cases, whether files or shards, goes through here.
import type { Json } from '../json/value.js';
import type { OutputRole, Usage } from '../model/case.js';
import type { BlobId, Span } from '../model/files.js';
import type { Grade } from '../model/grade.js';
import type { Location } from '../model/location.js';
import type { Observation } from '../model/observation.js';
import type { Criteria, Run, StoredValue } from './run.js';
import type { DetailsStore } from './table/details-store.js';
import { Likenesses } from './table/likenesses.js';
import { type NewResult, ResultWriter } from './table/result-writer.js';
import { RunTable, type Storage } from './table/run-table.js';
import { Settler } from './table/settle.js';
import { StoredRun } from './table/stored-run.js';
import type { ValueStore } from './table/value-store.js';

export type { NewResult, Storage };

const MOST_TAG_LISTS = 2 ** 26;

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

/** Results that are stored once, for all the trials that have them on a line of their own. */
export interface SharedResults {
  readonly results: readonly NewResult[];
  readonly first: number;
  readonly worst: number;
  readonly hasCriteria: boolean;
  readonly role: OutputRole | undefined;
  readonly likenessByPlace: Map<number, number>;
}

export type TrialValues = Pick<NewTrial, 'input' | 'expected' | 'output'>;

const hasCriteria = ({ criteria }: NewResult): boolean => Boolean(criteria);

export class RunBuilder {
  readonly caseValues: ValueStore;
  readonly outputValues: ValueStore;
  readonly details: DetailsStore;
  private readonly table: RunTable;
  private readonly likenesses: Likenesses;
  private readonly results: ResultWriter;
  private trialCount = 0;

  constructor(storage: Storage, { isJoined = false }: { isJoined?: boolean } = {}) {
    this.table = new RunTable(storage, isJoined);
    this.caseValues = this.table.caseValues;
    this.outputValues = this.table.outputValues;
    this.details = this.table.details;
    this.results = new ResultWriter(this.table);
    this.likenesses = new Likenesses(this.details);
  }

  get idCount(): number {
    return this.table.ids.size;
  }

  /** The id's position, which is a new one if the id is. */
  addId(id: string | Span): number {
    return this.table.ids.add(id);
  }

  /** Like `addId`, for an id of another run. Two runs that have the same ids in order share them. */
  addIdOf(other: Run, position: number): number {
    const isInStep = position === this.idCount && other instanceof StoredRun;
    const isShared = isInStep && this.table.ids.follow(other.table.ids);
    return isShared ? position : this.addId(other.idAt(position));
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
    return this.results.resultOf(check, grade, at);
  }

  /** Stands for a case's file and tags. It is -1 for a case whose tags are its own. */
  private placeOf(position: number): number {
    const { at, tags } = this.table.cases;
    const tagList = tags.listNumber(position);
    return tagList === undefined ? -1 : at.fileNumber(position) * MOST_TAG_LISTS + tagList;
  }

  /** Adds a row to the trials of a case. Only a case with one trial keeps a `likeness`. */
  private appendTrial(position: number, values: TrialValues, likeness: number): number {
    const { cases, trials } = this.table;
    const row = ++this.trialCount;
    trials.input.set(row, values.input);
    trials.expected.set(row, values.expected);
    trials.output.set(row, values.output);
    const previous = cases.lastTrial.get(position);
    if (previous === 0) cases.firstTrial.set(position, row);
    else trials.next.set(previous, row);
    cases.likeness.set(position, previous === 0 ? likeness : 0);
    cases.lastTrial.set(position, row);
    cases.trialCount.set(position, previous === 0 ? 1 : cases.trialCount.get(position) + 1);
    return row;
  }

  addTrial(position: number, trial: NewTrial): void {
    const { trials } = this.table;
    const { results, role, usage } = trial;
    const place = this.hasTrials(position) ? -1 : this.placeOf(position);
    const row = this.appendTrial(position, trial, this.likenesses.numberOf(results, role, place));
    trials.firstResult.set(row, this.results.count + 1);
    trials.resultCount.set(row, results.length);
    trials.worstResult.set(row, this.results.addAll(results));
    if (results.some(hasCriteria)) trials.hasCriteria.set(row, 1);
    trials.role.set(row, role);
    trials.ended.set(row, trial.ended);
    if (!usage) return;
    trials.tokens.set(row, usage.tokens);
    trials.cost.set(row, usage.cost);
    trials.latency.set(row, usage.latency);
  }

  share(results: readonly NewResult[], role: OutputRole | undefined): SharedResults {
    const first = this.results.count + 1;
    const worst = this.results.addAll(results);
    const likenessByPlace = new Map<number, number>();
    return { results, first, worst, hasCriteria: results.some(hasCriteria), role, likenessByPlace };
  }

  /** For a trial with no `ended` and no usage. */
  addTrialWith(shared: SharedResults, position: number, line: number, values: TrialValues): void {
    const { trials } = this.table;
    const place = this.placeOf(position);
    let likeness = shared.likenessByPlace.get(place);
    if (likeness === undefined) {
      likeness = this.likenesses.numberOf(shared.results, shared.role, place);
      if (likeness !== 0) shared.likenessByPlace.set(place, likeness);
    }
    const row = this.appendTrial(position, values, likeness);
    trials.firstResult.set(row, shared.first);
    trials.resultCount.set(row, shared.results.length);
    trials.worstResult.set(row, shared.worst);
    if (shared.hasCriteria) trials.hasCriteria.set(row, 1);
    trials.role.set(row, shared.role);
    trials.line.set(row, line);
  }

  /** `passesNeeded` says how many of a case's trials must pass, and is at least 1. */
  finish(passesNeeded: (trialCount: number, position: number) => number): Run {
    const settler = new Settler(this.table, this.results);
    let total = 0;
    let passed = 0;
    for (let position = 0; position < this.idCount; position++) {
      const trialCount = this.table.cases.trialCount.get(position);
      if (trialCount === 0) continue;
      total++;
      if (settler.settle(position, trialCount, passesNeeded(trialCount, position))) passed++;
    }
    this.table.seal();
    return new StoredRun(this.table, total, passed);
  }
}

export function emptyRun(storage: Storage): Run {
  return new RunBuilder(storage).finish(() => 1);
}
