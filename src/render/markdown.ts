// The job summary.
import { code } from '../model/foreign-text.js';
import { formatLocation } from '../model/location.js';
import type { Report, SuiteReport } from '../model/report.js';
import type { UserError } from '../model/user-error.js';
import { command } from './command.js';
import { type Link, renderCases } from './markdown-cases.js';
import { fenced, folded, paragraphs } from './markdown-text.js';
import { groupTitle, headline, rulesTripped, tally, ungraded } from './phrases.js';

export interface MarkdownSettings {
  link: Link;
  mostBytes: number;
  /** A line of prose above the closing command. */
  footnote?: string | undefined;
}

const MOST_LISTED = 50;
const MOST_OLD_LISTED = 10;

function suiteSection(suite: SuiteReport, most: number, link: Link): string {
  const [now, before] = tally(suite);
  const blocking = suite.groups.filter(({ level }) => level === 'error');
  const groups = suite.groups.map((group) => {
    const cases = renderCases(suite, group, group.level === 'notice' ? Math.min(most, MOST_OLD_LISTED) : most, link);
    if (group.level !== 'error') return folded(`${group.level === 'warning' ? '⚠️ ' : ''}${groupTitle(group)}`, cases);
    return paragraphs(blocking.length > 1 && `#### ${groupTitle(group)}`, cases);
  });
  const notes = suite.notes
    .slice(0, most + 1)
    .map(({ message, location }) => `⚠️ ${location ? `${code(formatLocation(location))}: ` : ''}${message}`);
  return paragraphs(
    [`**${now}**${before}.`, ungraded(suite), rulesTripped(suite)].filter(Boolean).join(' '),
    suite.withoutBaseline,
    ...notes,
    ...groups,
  );
}

export function renderMarkdown(report: Report, { link, mostBytes, footnote }: MarkdownSettings): string {
  const heading = `## ${report.verdict === 'pass' ? '✅' : '❌'} ${headline(report)}`;
  const closing = paragraphs(footnote, `Repeat this run: ${code(command(report.arguments), 4000)}`);
  for (let most = MOST_LISTED; most > 0; most >>= 1) {
    const markdown = `${paragraphs(heading, ...report.suites.map((suite) => suiteSection(suite, most, link)), closing)}\n`;
    if (Buffer.byteLength(markdown) <= mostBytes) return markdown;
  }
  return `${paragraphs(heading, 'There is too much to list here. See `results.jsonl`.', closing)}\n`;
}

export function renderErrorMarkdown({ message }: UserError): string {
  return `${paragraphs('## ❌ Could not evaluate', fenced(message.slice(0, 4000), 'text'))}\n`;
}
