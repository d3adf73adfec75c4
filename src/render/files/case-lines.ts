// Keeps reports quick to write when they have a line for each of a million cases.
import type { CaseResult } from '../../report/case-result.js';
import type { SuiteReport } from '../../report/report.js';
import type { GradedCase } from '../../runs/run.js';

const BATCH_LENGTH = 2 ** 15;

export type LineMaker = (graded: GradedCase) => string;

export interface LineWriter {
  lineOf(result: CaseResult): string;
  /** For the cases that are like `model`. Undefined if they share too little of its line. */
  linesLike(model: CaseResult): LineMaker | undefined;
}

/** Resuming a generator costs more than a line does, so lines are handed on many at a time. */
export function* caseLines(suite: SuiteReport, writer: LineWriter): Generator<string> {
  const { comparison, size } = suite;
  const byModel = new Map<number, LineMaker | undefined>();
  const makerFor = (model: number): LineMaker | undefined => {
    const known = byModel.get(model);
    if (known || byModel.has(model)) return known;
    const maker = writer.linesLike(suite.caseAt(model));
    byModel.set(model, maker);
    return maker;
  };
  const lineAt = (index: number): string => {
    const model = suite.modelOf(index);
    const lineOf = model === undefined ? undefined : makerFor(model);
    if (!lineOf) return writer.lineOf(suite.caseAt(index));
    return lineOf(comparison.headCaseAt(index) as GradedCase);
  };
  let index = 0;
  const nextBatch = (): string => {
    let batch = '';
    while (index < size && batch.length < BATCH_LENGTH) batch += lineAt(index++);
    return batch;
  };
  while (index < size) yield nextBatch();
}

/**
 * Copies a string into one piece. V8 stores a joined string as a tree of its pieces, which it would
 * walk again for every line that includes it.
 */
export function flat(text: string): string {
  return Buffer.from(text).toString();
}
