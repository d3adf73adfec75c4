// Sets a case of the head beside the same case of the baseline.

import type { Evidence } from '../model/evidence.js';
import type { Reason, Status } from '../model/grade.js';
import type { Location } from '../model/location.js';
import type { CaseResult, Change } from '../model/report.js';
import type { Blocker, Waiver } from '../model/rules.js';
import type { GradedSuite } from './graded-suite.js';

const NONE: readonly never[] = [];

function changeOf(status: Status | null, before: Status | null): Change {
  if (status === null) return 'removed';
  if (before === null) return 'added';
  if ((status === 'pass') === (before === 'pass')) return 'unchanged';
  return status === 'pass' ? 'fixed' : 'regressed';
}

export class ComparedCase implements CaseResult {
  readonly status: Status | null;
  readonly reason: Reason | null;
  readonly statusBefore: Status | null;
  readonly change: Change | null;
  readonly expectedChanged: boolean = false;
  readonly inputChanged: boolean = false;
  blockedBy: readonly Blocker[] = NONE;
  waivers: readonly Waiver[] = NONE;

  constructor(
    private readonly suite: GradedSuite,
    readonly row: number,
  ) {
    const { head, base } = suite;
    const outcome = head.outcomeOf(row);
    this.status = outcome?.status ?? null;
    this.reason = outcome?.reason ?? null;
    this.statusBefore = base?.outcomeOf(row)?.status ?? null;
    this.change = base ? changeOf(this.status, this.statusBefore) : null;
    if (!base || !this.status || !this.statusBefore) return;
    this.expectedChanged = head.expectedDigest.get(row) !== base.expectedDigest.get(row);
    const [input, inputBefore, output] = [head.inputDigest.get(row), base.inputDigest.get(row), head.outputDigest.get(row)];
    // Writing down an input that was not recorded before is no edit.
    this.inputChanged = input !== inputBefore && inputBefore !== 0 && output !== 0 && output === base.outputDigest.get(row);
  }

  get id(): string {
    return this.suite.ids.at(this.row);
  }

  get file(): string {
    const { head } = this.suite;
    return this.status ? head.files.at(head.shown.file.get(this.row)) : this.caseLocation().file;
  }

  get line(): number | null {
    return this.status ? this.suite.head.shown.line.get(this.row) : null;
  }

  get trials(): number {
    return this.suite.head.trialsOf(this.row);
  }

  get trialsBefore(): number {
    return this.suite.base?.trialsOf(this.row) ?? 0;
  }

  get passes(): number {
    return this.trials - this.suite.head.failedTrials.get(this.row);
  }

  get flaky(): boolean {
    return this.suite.head.failedTrials.get(this.row) > 0 && this.passes > 0;
  }

  tags(): string[] {
    return (this.status ? this.suite.head : this.suite.base)?.tagsOf(this.row) ?? [];
  }

  caseLocation(): Location {
    const { head, base } = this.suite;
    const ledger = this.status || !base ? head : base;
    return { file: ledger.files.at(ledger.caseFile.get(this.row)), line: this.status ? head.caseLine.get(this.row) : undefined };
  }

  evidence(): Evidence | undefined {
    return this.suite.evidence.get(this.suite.head.shown.ticket.get(this.row));
  }

  baselineEvidence(): Evidence | undefined {
    return this.suite.evidence.get(this.suite.base?.shown.ticket.get(this.row) ?? 0);
  }
}

/** The head's cases in the order of their files, then the removed ones. */
export function* compareCases(suite: GradedSuite): Generator<ComparedCase> {
  for (let row = 0; row < suite.ids.size; row++) {
    if (suite.head.has(row) || suite.base?.has(row)) yield new ComparedCase(suite, row);
  }
}
