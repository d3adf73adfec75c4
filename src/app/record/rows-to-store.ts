// A stored failure excuses every later break of its case. So where a row does not show what the
// commit does, the store gets a copy of the outputs with another row in its place.
import type { JsonObject } from '../../json/value.js';
import type { SourceFile } from '../../model/files.js';
import { fileInMemory } from '../../records/file-in-memory.js';
import { type Row, readRows, rowLine, unfinishedContent } from './rows.js';
import type { TaskSuite } from './task-suite.js';

/** For each case, the trials that slipped, by their index, and what is to take their place. */
export type Replacements = ReadonlyMap<string, ReadonlyMap<number, JsonObject>>;

const OUTDATED = unfinishedContent('The output was out of date, so it was not stored.');

async function withContents(
  file: SourceFile,
  { task }: TaskSuite,
  contentOf: (row: Row) => JsonObject,
): Promise<SourceFile> {
  const lines: Buffer[] = [];
  for await (const row of readRows(file)) {
    const hasTrials = task.trials > 1 || row.trial > 0;
    lines.push(Buffer.from(rowLine({ ...row, content: contentOf(row) }, hasTrials)));
  }
  return fileInMemory(file.path, lines);
}

/** A further run that passed stands in place of each slip. */
export function withoutSlips(
  file: SourceFile,
  taskSuite: TaskSuite,
  replacements: Replacements,
): Promise<SourceFile> {
  const rowsMet = new Map<string, number>();
  return withContents(file, taskSuite, ({ id, content }) => {
    const index = rowsMet.get(id) ?? 0;
    if (replacements.has(id)) rowsMet.set(id, index + 1);
    return replacements.get(id)?.get(index) ?? content;
  });
}

/** The outdated rows of these cases become unfinished, so that earlier runs stand in for them. */
export function withoutOutdatedRows(
  file: SourceFile,
  taskSuite: TaskSuite,
  ids: ReadonlySet<string>,
): Promise<SourceFile> {
  const fingerprints = new Map(taskSuite.cases.map(({ id, fingerprint }) => [id, fingerprint]));
  return withContents(file, taskSuite, ({ id, fingerprint, content }) =>
    ids.has(id) && fingerprint !== fingerprints.get(id) ? OUTDATED : content,
  );
}
