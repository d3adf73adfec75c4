// Sorts a project's files into data sets and other tools' results. It reads only so much.
import { posix } from 'node:path';
import { stemOf, suffixOf } from '../../model/file-names.js';
import { code } from '../../model/foreign-text.js';
import { groupBy } from '../../model/group-by.js';
import { keepUserError, UserError } from '../../model/user-error.js';
import { startOf, toolOf } from '../../records/importers/recognise.js';
import type { ToolName } from '../../records/importers/registry.js';
import { RESULTS_ONLY } from '../../records/importers/registry.js';
import { globIn } from '../../records/patterns.js';
import { hasKnownFormat } from '../../records/registry.js';
import { type DataSet, DOCUMENT, mergeDataSets, readDataSet } from './data-set.js';
import { type ListedFile, type Project, sourceFile } from './project.js';

const MOST_FILES_OPENED = 1500;
const MOST_BYTES_PARSED = 64 * 2 ** 20;
/** How much more a byte of YAML costs to parse than one of JSON. */
const YAML_COST = 20;
const START_OF_LINES = 2 ** 20;

const WHOLE_OUTPUT = /\.(?:txt|sse)(?:\.gz)?$/i;
const SETTINGS = /^(?:package|composer|[jt]sconfig.*|.*[-.]lock|.*schema|promptfooconfig.*)$/i;
const ROLE_WORD =
  /expected|ideal|gold|truth|reference|target|label|answer|output|response|chunks|actual|predict|completion|generation|custom_id/i;
const EXPECTED_KEY = /(?:^|[{,;\t-])\s*"?expected"?\s*(?:[:,;\t]|$)/im;
export const EVAL_PATH = /eval|case|golden|bench|(?:^|[/_.-])tests?[/_.-]/i;

export interface ResultsFile extends ListedFile {
  tool: ToolName;
}

export interface Survey {
  sets: DataSet[];
  results: ResultsFile[];
  /** Sentences on what was passed over. */
  remarks: string[];
}

export function leftOut(name: string, { message }: UserError): string {
  return `Left out ${code(name)}. ${message.replaceAll('\n', '\n    ')}`;
}

/** A document is parsed whole. Of a file of lines, only the start is. */
function costOf({ name, size }: ListedFile): number {
  if (/\.ya?ml(?:\.gz)?$/i.test(name)) return size * YAML_COST;
  return /\.(?:json|xlsx)(?:\.gz)?$/i.test(name) ? size : Math.min(size, START_OF_LINES);
}

function folderAndSuffix(name: string): string {
  return posix.join(posix.dirname(name), `*${suffixOf(name)}`);
}

function globFor(name: string): string {
  return globIn(posix.dirname(name), `*${suffixOf(name)}`);
}

/** A folder with one record in each document is one data set. A glob names it if it can. */
function withFoldersMerged(sets: DataSet[], files: ListedFile[]): DataSet[] {
  const kinds = groupBy(files, ({ name }) => folderAndSuffix(name));
  const groups = groupBy(sets, ({ names: [name = ''], count, fields, hasOutput, areCases }) =>
    count === 1 && DOCUMENT.test(name)
      ? JSON.stringify([folderAndSuffix(name), fields, hasOutput, areCases])
      : name,
  );
  return Array.from(groups.values(), (group) => {
    const name = group[0]?.names[0] as string;
    const isWholeFolder =
      name.includes('/') && kinds.get(folderAndSuffix(name))?.length === group.length;
    const ownPatterns = group.flatMap(({ patterns }) => patterns);
    return mergeDataSets(group, isWholeFolder && group.length > 1 ? [globFor(name)] : ownPatterns);
  });
}

/** Text files that may each be the output of the case that they are named after. */
function wholeOutputs(files: ListedFile[]): DataSet[] {
  const all = files.map(({ name }) => name).filter((name) => WHOLE_OUTPUT.test(name));
  return Array.from(groupBy(all, folderAndSuffix).values(), (names) => ({
    patterns: [globFor(names[0] as string)],
    names,
    count: names.length,
    ids: new Set(names.map(stemOf)),
    expectations: [],
    fields: {},
    hasInput: false,
    hasOutput: true,
    areCases: false,
    isTable: false,
  })).filter(({ names }) => !/prompt|input|question/i.test(folderAndSuffix(names[0] as string)));
}

function mayHoldRecords({ name }: ListedFile): boolean {
  if (WHOLE_OUTPUT.test(name) || SETTINGS.test(stemOf(name))) return false;
  return hasKnownFormat(name) || RESULTS_ONLY.test(name);
}

export async function survey(project: Project, files: ListedFile[]): Promise<Survey> {
  const sets: DataSet[] = [];
  const results: ResultsFile[] = [];
  const remarks: string[] = [];
  const isLikely = ({ name }: ListedFile): number => Number(EVAL_PATH.test(name));
  const wanted = files.filter(mayHoldRecords).sort((one, other) => isLikely(other) - isLikely(one));
  let isComplete = project.listing.isComplete && wanted.length <= MOST_FILES_OPENED;
  let bytesLeft = MOST_BYTES_PARSED;
  for (const file of wanted.slice(0, MOST_FILES_OPENED)) {
    const { name } = file;
    const start = await startOf(sourceFile(project, name)).catch(keepUserError);
    if (start instanceof UserError) {
      if (isLikely(file)) remarks.push(leftOut(name, start));
      continue;
    }
    const tool = await toolOf(start);
    if (tool) results.push({ ...file, tool });
    const text = start.toString().replaceAll('\0', '');
    const mayNameRoles = ROLE_WORD.test(text) || /\.xlsx$/i.test(name);
    if (tool || RESULTS_ONLY.test(name) || !mayNameRoles) continue;
    if (costOf(file) > bytesLeft) {
      isComplete = false;
      continue;
    }
    bytesLeft -= costOf(file);
    const set = await readDataSet(project, name, text);
    if (!(set instanceof UserError)) sets.push(set);
    else if (EXPECTED_KEY.test(text)) remarks.push(leftOut(name, set));
  }
  if (!isComplete) {
    remarks.push('Not every file was looked at, as there is too much. `--cases` names any other.');
  }
  return { sets: [...withFoldersMerged(sets, files), ...wholeOutputs(files)], results, remarks };
}
