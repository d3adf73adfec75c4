// One side's verdicts, as a few integers for each case. Everything larger waits in the spool.
import { REASONS, type Reason, type Status } from '../model/grade.js';
import { Column } from './column.js';
import { Names } from './names.js';

export interface Outcome {
  status: Status;
  reason: Reason | null;
}

/** An outcome's code is its index here. Code 0 means that the side has no such case. */
const OUTCOMES: (Outcome | undefined)[] = [
  undefined,
  { status: 'pass', reason: null },
  ...(['fail', 'pending', 'error'] as const).flatMap((status) => REASONS[status].map((reason) => ({ status, reason }))),
];
const PASS = 1;

export interface Entry {
  outcome: Outcome;
  /** A number from `files`. */
  file: number;
  line: number;
  ticket: number;
}

export class Ledger {
  readonly files = new Names();
  private readonly outcome = new Column();
  readonly file = new Column();
  readonly line = new Column();
  /** The spool's ticket for the case's evidence. */
  readonly ticket = new Column();
  readonly caseFile = new Column();
  readonly caseLine = new Column();
  readonly expectedDigest = new Column();
  readonly inputDigest = new Column();
  readonly outputDigest = new Column();
  total = 0;
  passed = 0;

  outcomeOf(row: number): Outcome | undefined {
    return OUTCOMES[this.outcome.get(row)];
  }

  has(row: number): boolean {
    return this.outcome.get(row) !== 0;
  }

  passes(row: number): boolean {
    return this.outcome.get(row) === PASS;
  }

  record(row: number, { outcome, file, line, ticket }: Entry): void {
    const { status, reason } = outcome;
    this.outcome.set(row, status === 'pass' ? PASS : OUTCOMES.findIndex((known) => known?.status === status && known.reason === reason));
    this.file.set(row, file);
    this.line.set(row, line);
    this.ticket.set(row, ticket);
    this.total++;
    if (status === 'pass') this.passed++;
  }
}
