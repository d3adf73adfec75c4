// Grades outputs and writes their verdicts into the ledger.
import { digest } from '../json/digest.js';
import type { Json } from '../json/value.js';
import type { Expectation, Output } from '../model/case.js';
import type { RawOutput } from '../model/evidence.js';
import { Grade } from '../model/grade.js';
import { passesNeeded } from '../model/rules.js';
import type { Graded } from '../model/story.js';
import { counted } from '../model/wording.js';
import { gradeOutput } from '../output/grade-output.js';
import type { SourceRecord } from '../read/format.js';
import { Ledger } from '../store/ledger.js';
import { briefOf } from './brief.js';
import { lineOfFailure } from './failure-line.js';
import type { Side } from './side.js';

/** A case, and the record that holds its outputs. There is no record if it has none. */
export interface Sighting {
  row: number;
  expectation: Expectation;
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
  /** For the rare case whose trials disagree on what is expected. */
  private readonly expectations = new Map<number, Set<number>>();

  constructor(private readonly side: Side) {}

  addCase(row: number, { expected, input, tags }: Expectation, file: number, line: number): void {
    const { ledger } = this;
    const isFirst = ledger.caseLine.get(row) === 0;
    ledger.addTags(row, tags);
    if (isFirst) {
      ledger.caseFile.set(row, file);
      ledger.caseLine.set(row, line);
    }
    if (!this.side.takesDigests) return;
    const [known, found] = [ledger.expectedDigest.get(row), digestOf(expected)];
    if (isFirst) ledger.inputDigest.set(row, digestOf(input));
    else {
      const seen = this.expectations.get(row);
      if (seen ? seen.has(found) : known === found) return;
      this.expectations.set(row, (seen ?? new Set([known])).add(found));
    }
    ledger.expectedDigest.add(row, found);
  }

  /** Waits only where the grader does. */
  addOutputs(sighting: Sighting, outputs: Output[], from = 0): undefined | Promise<void> {
    for (let index = from; index < outputs.length; index++) {
      const output = outputs[index] as Output;
      const graded = gradeOutput(this.side.grading, sighting.expectation, output);
      if (graded instanceof Promise) {
        return graded.then((settled) => {
          this.write(sighting, output, settled);
          return this.addOutputs(sighting, outputs, index + 1);
        });
      }
      this.write(sighting, output, graded);
    }
    return undefined;
  }

  private write({ row, expectation, file: holder, record }: Sighting, output: Output, graded: Graded): void {
    const { ledger } = this;
    const { evidence, takesDigests, keep, watch, ids } = this.side;
    const { grade } = graded;
    const { input, expected } = expectation;
    if (takesDigests) ledger.outputDigest.add(row, digestOf(output.value));
    const kept = keep(row, grade.status === 'pass', ledger);
    let ticket = kept === 'result' ? evidence.putResult(grade) : 0;
    if (kept === 'everything') ticket = evidence.put(grade, { brief: briefOf(grade, input), raw: rawOf(output), input, expected });
    const isOnOutput = record !== undefined && (!grade.blamesCase || this.side.outputs.length === 0);
    const file = isOnOutput ? holder : ledger.caseFile.get(row);
    const line = isOnOutput ? lineOfFailure(record, output, graded) : ledger.caseLine.get(row);
    ledger.recordTrial(row, { outcome: grade, file, line, ticket });
    if (watch?.id === ids.at(row)) watch.stories.push({ ...graded, expectation, output, location: { file: ledger.files.at(file), line } });
  }

  finish(): Ledger {
    const { ids, trialsRequired, evidence } = this.side;
    this.ledger.settle(
      ids.size,
      (trials) => passesNeeded(trialsRequired, trials),
      (trials) => {
        const explanation = {
          message: `has ${counted(trials, 'trial')}, and ${trialsRequired} must pass`,
          hint: 'Record more trials, or lower `trials-required`.',
        };
        const outcome = Grade.stop('pending', 'incomplete', explanation);
        return {
          outcome,
          ticket: evidence.put(outcome, { brief: briefOf(outcome, undefined), raw: {}, input: undefined, expected: undefined }),
        };
      },
    );
    return this.ledger;
  }
}
