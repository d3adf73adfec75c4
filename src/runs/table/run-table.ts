// A run's storage. Cases, trials and results are rows of integer columns, so that a million fit in
// memory. Anything larger than a number is in a blob store, which spills to a temporary file.
import { OUTPUT_ROLES, type OutputRole } from '../../model/case.js';
import { REASONS, type Reason, type Status } from '../../model/grade.js';
import type { Workspace } from '../../model/workspace.js';
import { Column, NumberColumn } from './column.js';
import { DetailsStore } from './details-store.js';
import { IdIndex } from './id-index.js';
import { LocationColumn } from './location-column.js';
import { StringTable } from './string-table.js';
import { TagColumn } from './tag-column.js';
import { ValueStore } from './value-store.js';

export interface Outcome {
  status: Status;
  reason: Reason | null;
}

const OUTCOMES: Outcome[] = [
  { status: 'pass', reason: null },
  ...(['fail', 'pending', 'error'] as const).flatMap((status) =>
    REASONS[status].map((reason) => ({ status, reason })),
  ),
];

const MEBIBYTE = 2 ** 20;

export type Storage = Pick<Workspace, 'createBlobStore'>;

class RoleColumn {
  /** An index into OUTPUT_ROLES, plus one. */
  private readonly numbers = new Column();

  get(row: number): OutputRole | undefined {
    const number = this.numbers.get(row);
    return number === 0 ? undefined : OUTPUT_ROLES[number - 1];
  }

  set(row: number, role: OutputRole | undefined): void {
    if (role) this.numbers.set(row, OUTPUT_ROLES.indexOf(role) + 1);
  }
}

/** Rows of trials and results count from 1, so that 0 can stand for "none". */
export class RunTable {
  readonly ids = new IdIndex();
  readonly checkNames = new StringTable();
  readonly highestScores = new Map<string, number>();
  /** Holds `expected`, `input`, criteria and observations. */
  readonly caseValues: ValueStore;
  /** Holds outputs and `ended`. */
  readonly outputValues: ValueStore;
  readonly details: DetailsStore;

  /** A row is an id's position. */
  readonly cases = {
    at: new LocationColumn(),
    tags: new TagColumn(),
    firstTrial: new Column(),
    lastTrial: new Column(),
    trialCount: new Column(),
    passCount: new Column(),
    passesNeeded: new Column(),
    shownTrial: new Column(),
    shownResult: new Column(),
    likeness: new Column(),
  };

  readonly trials = {
    /** The next trial of the same case. */
    next: new Column(),
    firstResult: new Column(),
    resultCount: new Column(),
    worstResult: new Column(),
    /** Set if its results are shared with other trials. They then stand on this line. */
    line: new Column(),
    input: new Column(),
    expected: new Column(),
    hasCriteria: new Column(),
    role: new RoleColumn(),
    output: new Column(),
    ended: new Column(),
    tokens: new NumberColumn(),
    cost: new NumberColumn(),
    latency: new NumberColumn(),
  };

  readonly results = {
    check: new Column(),
    /** An index into OUTCOMES. */
    outcome: new Column(),
    at: new LocationColumn(),
    details: new Column(),
    /** Only where it is not the 1 or 0 that follows from the outcome. */
    score: new NumberColumn(),
    lacksScore: new Column(),
    isLowerBetter: new Column(),
    criteria: new Column(),
    observation: new Column(),
    role: new RoleColumn(),
    output: new Column(),
  };

  /** A join reads `caseValues` in no order, so for one, more of them stay in memory. */
  constructor({ createBlobStore }: Storage, isJoined: boolean) {
    this.caseValues = new ValueStore(createBlobStore((isJoined ? 48 : 8) * MEBIBYTE));
    this.outputValues = new ValueStore(createBlobStore(8 * MEBIBYTE));
    this.details = new DetailsStore(createBlobStore(8 * MEBIBYTE));
  }

  outcomeOf(result: number): Outcome {
    return OUTCOMES[this.results.outcome.get(result)] as Outcome;
  }

  setOutcome(result: number, { status, reason }: Outcome): void {
    if (status === 'pass') return;
    const index = OUTCOMES.findIndex((known) => known.status === status && known.reason === reason);
    if (index < 0) throw new Error(`there is no outcome ${status}, ${reason}`);
    this.results.outcome.set(result, index);
  }

  statusOfTrial(trial: number): Status {
    return this.outcomeOf(this.trials.worstResult.get(trial)).status;
  }

  seal(): void {
    this.caseValues.seal();
    this.outputValues.seal();
    this.details.seal();
  }
}
