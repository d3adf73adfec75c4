// A group of cases in Markdown: a table for those with differences, and a list for the rest.

import { code } from '../../model/foreign-text.js';
import type { Location } from '../../model/location.js';
import { figure } from '../../model/wording.js';
import type { Group } from '../../report/groups.js';
import type { SuiteReport } from '../../report/report.js';
import { type Finding, placeOf, summaryOf } from '../prose/explain.js';
import { differenceTable, type ListedCase } from './difference-table.js';
import { folded, paragraphs } from './markdown.js';

/** The address of a place in the repository, if it has one. */
export type Link = (location: Location) => string | undefined;

const MOST_UNFOLDED = 10;
/** A few cases past `MOST_UNFOLDED` are not worth a fold. */
const MOST_WITHOUT_FOLD = 15;
const MOST_HINTS = 3;

export function caseLink(finding: Finding, link: Link): string {
  const id = code(finding.result.id, 60);
  const place = placeOf(finding);
  const isRemoved = finding.result.status === null;
  if (isRemoved || finding.suite.untracked.has(place.file)) return id;
  const url = link(place);
  return url ? `[${id}](${url})` : id;
}

function listItem({ name, summary: { message, detail, output } }: ListedCase): string {
  const item = detail ? `- ${name} ${message}: ${code(detail)}` : `- ${name} ${message}`;
  return output ? `${item}. Output: ${code(output)}` : item;
}

function listing(cases: ListedCase[]): string {
  const byCheck = cases.flatMap(({ name, summary }) =>
    [summary, ...(summary.others ?? [])].map((each) => ({
      name,
      summary: each === summary ? each : { ...each, output: undefined },
    })),
  );
  const withoutDifferences = byCheck.filter(({ summary }) => summary.differences.length === 0);
  return paragraphs(differenceTable(cases), withoutDifferences.map(listItem).join('\n'));
}

function hintQuotes(cases: ListedCase[], most: number): string[] {
  const distinct = new Set(cases.flatMap(({ summary }) => summary.hint ?? []));
  return [...distinct].slice(0, most).map((hint) => `> ${hint}`);
}

export function renderCases(suite: SuiteReport, group: Group, most: number, link: Link): string {
  const { topic, level, count, cases } = group;
  const shown = cases.slice(0, most).map((result) => {
    const finding = { suite, topic, result };
    return { name: caseLink(finding, link), summary: summaryOf(finding), reruns: result.reruns };
  });
  const omitted = count - shown.length;
  const more = omitted > 0 && `…and ${figure(omitted)} more, listed in \`results.jsonl\`.`;
  if (topic === 'fixed') return paragraphs(shown.map(({ name }) => name).join(', '), more);
  // A waived case's hint is the reason for its waiver, and every reason is shown.
  const hints = hintQuotes(shown, topic === 'waived' ? most : MOST_HINTS);
  if (level !== 'error' || shown.length <= MOST_WITHOUT_FOLD) {
    return paragraphs(listing(shown), more, ...hints);
  }
  // A long table is folded, because it would push what to do next off the screen.
  const first = listing(shown.slice(0, MOST_UNFOLDED));
  const rest = paragraphs(listing(shown.slice(MOST_UNFOLDED)), more);
  return paragraphs(first, folded(`${figure(count - MOST_UNFOLDED)} more`, rest), ...hints);
}
