import { posix } from 'node:path';
import type { Importer } from './importer.js';
import { LeftOut } from './lm-eval/left-out.js';
import { checksOf } from './lm-eval/metrics.js';
import { outputOf } from './lm-eval/output.js';
import { documentId, readRows } from './lm-eval/rows.js';

const DATE = /_\d{4}-\d\d-\d\dT\d\d[-:]\d\d[-:]\d\d(?:\.\d+)?$/;
const START = /^[\s[]*\{\s*"doc_id":\s*\d+,\s*"doc":\s*\{/;

const UNNAMED_FILTERS =
  'This version of lm-eval does not record which filter a row is for, so the filters of a ' +
  'document count as its trials. A newer version gives each filter a case of its own.';

/** No row names its task. */
function taskNamedBy(path: string): string {
  const stem = posix.basename(path).replace(/(?:\.(?:jsonl?|ndjson))?(?:\.gz)?$/i, '');
  return stem.replace(DATE, '').replace(/^samples_/, '');
}

export const lmEval: Importer = {
  what: 'a samples file of lm-eval',
  howToWrite:
    'Run `lm_eval --log_samples --output_path out`, and give `out/**/samples_*.jsonl` as `cases`.',
  recognises(start) {
    const text = start.toString();
    return START.test(text) && text.includes('"arguments":');
  },
  async *read(file) {
    const task = taskNamedBy(file.path);
    const tags = [task];
    const leftOut = new LeftOut();
    const copies = new Map<string, number>();
    const positions = new Set<string>();
    let hasUnnamedFilters = false;
    for await (const row of readRows(file)) {
      const { line, doc, filter, position, target } = row;
      const scope = filter === undefined || filter === 'none' ? task : `${task}/${filter}`;
      const id = `${scope}/${documentId(row)}`;
      // Nothing but their order tells the copies of a document apart, so they are its trials.
      const copy = (copies.get(id) ?? 0) + 1;
      copies.set(id, copy);
      if (filter === undefined) {
        hasUnnamedFilters ||= positions.has(position);
        positions.add(position);
      }
      const trial = copy === 1 ? undefined : String(copy);
      const checks = checksOf(row, file.isLowerBetter, leftOut);
      yield { id, trial, line, tags, input: doc, expected: target, output: outputOf(row), checks };
    }
    if (hasUnnamedFilters) file.warn(UNNAMED_FILTERS);
    const warning = leftOut.warning();
    if (warning) file.warn(warning);
  },
};
