import { stringify } from '../json/stringify.js';
import type { Expectation } from '../model/case.js';
import type { Spool } from '../model/files.js';
import { type Explanation, Grade } from '../model/grade.js';
import { Column } from '../store/column.js';
import { revive } from '../store/evidence-store.js';

interface Stored extends Omit<Expectation, 'fault'> {
  fault?: { status: 'fail' | 'error'; reason: 'duplicate-key' | 'too-deep' | 'comparison-operands'; explanation: Explanation };
}

/** Expectations that wait for their outputs, which may come in any order. */
export class WaitingCases {
  private readonly tickets = new Column();

  constructor(private readonly spool: Spool) {}

  put(row: number, expectation: Expectation): void {
    this.tickets.set(row, this.spool.put(stringify(expectation)));
  }

  get(row: number): Expectation {
    const { expected, input, tags, hintIfAbsent, fault } = revive<Stored>(this.spool.get(this.tickets.get(row)));
    return { expected, input, tags, hintIfAbsent, fault: fault && Grade.stop(fault.status, fault.reason, fault.explanation) };
  }
}
