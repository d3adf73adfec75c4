// Markdown's building blocks. Foreign text reaches them already inside code spans.
import { longestBacktickRun } from '../../model/foreign-text.js';
import type { Location } from '../../model/location.js';
import { figure } from '../../model/wording.js';

export function fenced(text: string, language: string): string {
  const fence = '`'.repeat(Math.max(3, longestBacktickRun(text) + 1));
  return `${fence}${language}\n${text}\n${fence}`;
}

/** Pipes are escaped, because one would end the cell even inside a code span. */
function tableRow(cells: string[]): string {
  const escaped = cells.map((cell) => cell.replaceAll('|', '\\|'));
  return `| ${escaped.join(' | ')} |`;
}

export function table(header: string[], rows: string[][]): string {
  const divider = header.map(() => '---');
  return [header, divider, ...rows].map(tableRow).join('\n');
}

/** A column that would be empty in every row is left out. */
export function tableOfUsedColumns(header: string[], rows: string[][]): string {
  const isColumnUsed = header.map((_, column) => rows.some((row) => row[column]));
  const usedCells = (row: string[]): string[] => row.filter((_, column) => isColumnUsed[column]);
  return table(usedCells(header), rows.map(usedCells));
}

/** `summary` is HTML, so it must hold no foreign text. */
export function folded(summary: string, body: string): string {
  return `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;
}

export function paragraphs(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

export function moreInReportJson(count: number): string {
  return count > 0 ? `…and ${figure(count)} more, listed in \`report.json\`.` : '';
}

function percentEncoded(mark: string): string {
  return `%${mark.charCodeAt(0).toString(16).toUpperCase()}`;
}

export function fileUrl(blobUrl: string, { file, line }: Location): string {
  // `encodeURI` throws on a lone surrogate, which the round trip through UTF-8 replaces.
  const wellFormed = Buffer.from(file).toString();
  const path = encodeURI(wellFormed).replace(/[()#?]/g, percentEncoded);
  // GitHub renders these formats unless asked not to, and then has no lines to point at.
  const query = /\.(?:csv|tsv|md)$/i.test(file) ? '?plain=1' : '';
  const anchor = line ? `#L${line}` : '';
  return `${blobUrl}/${path}${query}${anchor}`;
}
