// Grades one output and writes the verdict into the ledger.

import { digest } from '../json/digest.js';
import type { Json } from '../json/value.js';
import type { Expectation, Output } from '../model/case.js';
import type { RawOutput } from '../model/evidence.js';
import { type Graded, type Grading, gradeOutput } from '../output/grade-output.js';
import type { SourceRecord } from '../read/format.js';
import type { EvidenceStore } from '../store/evidence-store.js';
import { Ledger } from '../store/ledger.js';
import { briefOf } from './brief.js';
import { lineOfFailure } from './failure-line.js';

/** How much of a case is kept beside its outcome. */
export type Keep = 'nothing' | 'result' | 'everything';

export interface Recording {
  grading: Grading;
  evidence: EvidenceStore;
  /** Whether there is another side to compare values with. */
  takesDigests: boolean;
  keep(row: number, passed: boolean, ledger: Ledger): Keep;
}

/** An output, and the record that holds it. */
export interface Sighting {
  output: Output;
  file: number;
  record: SourceRecord | undefined;
}

function digestOf(value: Json | undefined): number {
  return value === undefined ? 0 : digest(value);
}

function rawOf({ role, value, ended }: Output): RawOutput {
  return role ? { [role]: value, ended } : {};
}

export class Recorder {
  readonly ledger = new Ledger();

  constructor(readonly recording: Recording) {}

  addCase(row: number, { expected, input }: Expectation, file: number, line: number): void {
    const { ledger } = this;
    ledger.caseFile.set(row, file);
    ledger.caseLine.set(row, line);
    if (!this.recording.takesDigests) return;
    ledger.expectedDigest.set(row, digestOf(expected));
    ledger.inputDigest.set(row, digestOf(input));
  }

  addOutput(row: number, expectation: Expectation, sighting: Sighting): undefined | Promise<void> {
    const graded = gradeOutput(this.recording.grading, expectation, sighting.output);
    if (graded instanceof Promise) return graded.then((settled) => this.write(row, expectation, sighting, settled));
    this.write(row, expectation, sighting, graded);
    return undefined;
  }

  private write(row: number, { input, expected }: Expectation, { output, file, record }: Sighting, graded: Graded): void {
    const { grade } = graded;
    const { ledger } = this;
    const { evidence, takesDigests, keep } = this.recording;
    if (takesDigests) ledger.outputDigest.add(row, digestOf(output.value));
    const kept = keep(row, grade.status === 'pass', ledger);
    let ticket = kept === 'result' ? evidence.putResult(grade) : 0;
    if (kept === 'everything') {
      ticket = evidence.put(grade, { brief: grade.explanation && briefOf(grade.explanation, input), raw: rawOf(output), input, expected });
    }
    if (grade.blamesCase || !record)
      ledger.record(row, { outcome: grade, file: ledger.caseFile.get(row), line: ledger.caseLine.get(row), ticket });
    else ledger.record(row, { outcome: grade, file, line: lineOfFailure(record, output, graded), ticket });
  }
}
