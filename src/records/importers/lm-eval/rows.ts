// The lines of a samples file. Each is one document under one filter.
import {
  isNumber,
  isObject,
  type Json,
  type JsonObject,
  member,
  numberText,
} from '../../../json/value.js';
import { contentId } from '../../../model/content-id.js';
import { Unreadable } from '../../../model/user-error.js';
import type { SourceRecord } from '../../format.js';
import { readJsonLines } from '../../formats/json-lines.js';
import { ForeignFile, type ResultsFile } from '../importer.js';
import { keyIsThereTwice } from '../parse-results.js';

/** Older versions do not list a row's metrics. They are all its keys but these. */
const NOT_METRICS = new Set([
  'doc_id',
  'doc',
  'target',
  'arguments',
  'resps',
  'filtered_resps',
  'filter',
  'doc_hash',
  'prompt_hash',
  'target_hash',
]);
/** Under these keys, data sets number their rows. */
const ROW_NUMBERS = ['id', 'idx', 'index', '__index_level_0__', 'Unnamed: 0'];
const WRITE_AGAIN = 'Have lm-eval write the file again, and let it finish.';

export interface Row {
  line: number;
  position: string;
  doc: JsonObject;
  filter: string | undefined;
  target: Json | undefined;
  requests: Json | undefined;
  responses: Json[];
  metrics: Map<string, Json>;
}

function isRowNumber(key: string, value: Json): boolean {
  return isNumber(value) && ROW_NUMBERS.includes(key);
}

/** `doc_hash` would change with a row's number, or with the order of its keys. */
export function documentId({ doc }: Row): string {
  const content = Object.entries(doc).filter(([key, value]) => !isRowNumber(key, value));
  return contentId(content.length > 0 ? Object.fromEntries(content) : doc);
}

function metricsIn(row: JsonObject, line: number): Map<string, Json> {
  const names = row.metrics ?? Object.keys(row).filter((key) => !NOT_METRICS.has(key));
  if (!Array.isArray(names) || !names.every((name) => typeof name === 'string')) {
    throw new ForeignFile(`\`metrics\` on line ${line} is not a list of names`);
  }
  return new Map(names.map((name) => [name, member(row, name) ?? null]));
}

function rowOf({ value, line, repeatedKey }: SourceRecord, file: string): Row {
  const lacks = (what: string): ForeignFile => new ForeignFile(`line ${line} has no ${what}`);
  if (!isObject(value)) throw lacks('object');
  const { doc_id: position, doc, filter, target, filtered_resps: responses } = value;
  if (!isNumber(position)) throw lacks('number for `doc_id`');
  if (!isObject(doc)) throw lacks('object for `doc`');
  if (!Array.isArray(responses)) throw lacks('list for `filtered_resps`');
  if (filter !== undefined && typeof filter !== 'string') throw lacks('name for `filter`');
  if (repeatedKey !== undefined) {
    throw new Unreadable(keyIsThereTwice(repeatedKey), WRITE_AGAIN, { file, line });
  }
  const metrics = metricsIn(value, line);
  const requests = value.arguments;
  return {
    line,
    position: numberText(position),
    doc,
    filter,
    target,
    requests,
    responses,
    metrics,
  };
}

/** Refuses the two other files that lm-eval writes, which are both pretty-printed. */
async function* linesOnly(file: ResultsFile): AsyncGenerator<Buffer> {
  let isFirst = true;
  for await (const chunk of file.textBytes()) {
    const start = isFirst ? chunk.toString('latin1', 0, 100) : '';
    isFirst = false;
    if (/^\[\s*\{\s*"doc_id"/.test(start)) {
      throw new ForeignFile('it is one list, as its first versions wrote it, so update lm-eval');
    }
    if (/^\{\n\s*"results": \{/.test(start)) throw new ForeignFile('it holds only the totals');
    yield chunk;
  }
}

export async function* readRows(file: ResultsFile): AsyncGenerator<Row> {
  const request = {
    path: file.path,
    bytes: linesOnly(file),
    unreadable({ problem, location }: Unreadable): void {
      throw new Unreadable(problem, WRITE_AGAIN, location);
    },
  };
  for await (const records of readJsonLines(request)) {
    for (const record of records) yield rowOf(record, file.path);
  }
}
