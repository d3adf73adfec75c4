// The summary's table of what was expected and what came instead.

import { code } from '../../model/foreign-text.js';
import type { Reruns } from '../../model/task.js';
import { counted, figure } from '../../model/wording.js';
import type { FailureSummary, ShownDifference } from '../../report/failure-summary.js';
import { tableOfUsedColumns } from './markdown.js';

export interface ListedCase {
  /** The case's id in Markdown, as a link if it has an address. */
  name: string;
  summary: FailureSummary;
  reruns?: Reruns | undefined;
}

interface Cells {
  where: string;
  expected: string;
  got: string;
}

const HEADER = ['Case', 'Change', 'Check', 'Where', 'Expected', 'Got', 'More runs', 'Input'];
const MOST_ROWS_PER_CASE = 3;

function valueCell(text: string | undefined): string {
  return text === undefined ? 'nothing' : code(text);
}

function differenceCells({ path, expected, actual, aside }: ShownDifference): Cells {
  return {
    where: path ? code(path, 80) : '',
    expected: valueCell(expected),
    got: aside ? `${valueCell(actual)} (${aside})` : valueCell(actual),
  };
}

/** The members of an unordered list take one row between them. */
function memberCells(members: ShownDifference[]): Cells {
  const listed = (kind: ShownDifference['member']): string => {
    const values = members
      .filter(({ member }) => member === kind)
      .map(({ expected, actual }) => code(expected ?? actual ?? ''));
    return values.length > 0 ? `${kind} ${values.join(', ')}` : '';
  };
  const listPath = members[0]?.path.replace(/\/\d+$/, '');
  return {
    where: listPath ? code(listPath, 80) : '',
    expected: listed('missing'),
    got: [listed('extra'), listed('repeated')].filter(Boolean).join('; '),
  };
}

function cellsOf({ differences, differenceCount, detail }: FailureSummary): Cells[] {
  const members = differences.filter(({ member }) => member);
  const others = differences.filter(({ member }) => !member).slice(0, MOST_ROWS_PER_CASE);
  const rows = others.map(differenceCells);
  if (members.length > 0) rows.push(memberCells(members));
  const last = rows.at(-1);
  if (!last) return [];
  const more = differenceCount - others.length - members.length;
  if (detail) last.got += last.got ? `: ${code(detail)}` : code(detail);
  if (more > 0) last.got += ` (and ${counted(more, 'more difference')})`;
  return rows;
}

function rowsOfCheck(summary: FailureSummary): string[][] {
  const check = summary.check === undefined ? '' : code(summary.check, 60);
  return cellsOf(summary).map(({ where, expected, got }, index) => [
    index === 0 ? check : '',
    where,
    expected,
    got,
  ]);
}

/** Only a case's first row has its name, its change, its reruns and its input. */
function rowsOf({ name, summary, reruns }: ListedCase): string[][] {
  const moreRuns = reruns ? `${figure(reruns.pass)} of ${figure(reruns.total)} pass` : '';
  const input = summary.input ? code(summary.input, 60) : '';
  const rows = [summary, ...(summary.others ?? [])].flatMap(rowsOfCheck);
  return rows.map((cells, index) =>
    index === 0
      ? [name, summary.change ?? '', ...cells, moreRuns, input]
      : ['', '', ...cells, '', ''],
  );
}

/** A case with no differences has no row. */
export function differenceTable(cases: ListedCase[]): string {
  const rows = cases.flatMap(rowsOf);
  return rows.length > 0 ? tableOfUsedColumns(HEADER, rows) : '';
}
