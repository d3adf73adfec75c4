import { visible } from '../../model/foreign-text.js';
import { formatLocation } from '../../model/location.js';
import type { Note } from '../../model/note.js';
import { counted, figure } from '../../model/wording.js';
import { CHECK_NAME_WIDTH } from '../../report/failing-checks.js';
import type { Group } from '../../report/groups.js';
import type { Report, SuiteReport } from '../../report/report.js';
import { checkPasses, checksShown, meanScore } from '../prose/check-phrases.js';
import {
  evidenceLines,
  type Finding,
  history,
  placeOf,
  sentence,
  summaryOf,
} from '../prose/explain.js';
import { breachSentences, sampledRulesOffer, scoreSentences } from '../prose/figures.js';
import { headline } from '../prose/headline.js';
import { leadingPatterns } from '../prose/highlights.js';
import { metricLine, metricRows } from '../prose/metric-rows.js';
import { nextCommands } from '../prose/next-commands.js';
import { plain } from '../prose/plain-text.js';
import { recordingSentence } from '../prose/recording.js';
import { chance, trialRates } from '../prose/statistics.js';
import { baselineClause, blockingRules, passCount } from '../prose/suite-phrases.js';
import { groupTitle, labelBefore, labelOf } from '../prose/topic-phrases.js';
import { table } from './charts.js';
import { type Paint, painter, printable } from './paint.js';

const MOST_NOTES = 30;
const MOST_CHECKS = 12;
const MOST_METRICS = 20;
const NOTE_LABELS = { stale: 'Stale:', metrics: 'Metric:', 'score-drop': 'Score:' };
const MOST_SHOWN = { error: 10, warning: 5 };

/** `hintsGiven` collects the hints of a group, so that each is printed once. */
function findingBlock(
  finding: Finding,
  level: 'error' | 'warning',
  paint: Paint,
  hintsGiven: Set<string>,
): string {
  const summary = summaryOf(finding);
  const hint = summary.hint && !hintsGiven.has(summary.hint) ? summary.hint : '';
  hintsGiven.add(hint);
  const label = paint(level, `${labelBefore(summary.message, finding.topic)}:`);
  const title = paint('bold', plain(sentence(finding.result, summary)));
  const body = [
    ...evidenceLines(summary),
    paint('dim', plain(history(finding))),
    summary.input && paint('dim', `Input: ${summary.input}`),
    paint('notice', hint),
  ];
  const indented = body.filter(Boolean).map((line) => `  ${line}`);
  return [formatLocation(placeOf(finding)), `${label} ${title}`, ...indented].join('\n');
}

function groupBlocks(suite: SuiteReport, group: Group, paint: Paint): string[] {
  const { topic, level, count, sample } = group;
  if (level !== 'error' && level !== 'warning') return [];
  const hintsGiven = new Set<string>();
  const blocks = sample
    .slice(0, MOST_SHOWN[level])
    .map((result) => findingBlock({ suite, topic, result }, level, paint, hintsGiven));
  if (count <= blocks.length) return blocks;
  const more = `${figure(count - blocks.length)} more, listed in results.jsonl (see --report-dir)`;
  return [...blocks, paint('dim', `${labelOf(topic)}: ${more}`)];
}

function noteLine({ message, location, blocksAs }: Note, paint: Paint): string {
  const label = blocksAs ? paint('error', NOTE_LABELS[blocksAs]) : paint('warning', 'Warning:');
  const place = location ? `${formatLocation(location)}: ` : '';
  return `${label} ${place}${message}`;
}

function noteLines({ notes }: SuiteReport, paint: Paint): string[] {
  const lines = notes.slice(0, MOST_NOTES).map((note) => noteLine(note, paint));
  const more = notes.length - lines.length;
  if (more > 0) lines.push(`${figure(more)} more are listed in report.json.`);
  return lines;
}

function checkLines(suite: SuiteReport): string[] {
  const shown = checksShown(suite, MOST_CHECKS);
  const rows = shown.map((check) => {
    const { total, regressed, fixed } = check;
    const parts = [
      total > 0 ? `${checkPasses(check)} pass` : checkPasses(check),
      regressed > 0 && `${figure(regressed)} regressed`,
      fixed > 0 && `${figure(fixed)} fixed`,
      meanScore(check) && `mean score ${meanScore(check)}`,
    ];
    return [visible(check.name, CHECK_NAME_WIDTH), parts.filter(Boolean).join(', ')];
  });
  const lines = table(rows);
  const omitted = shown.length > 0 ? (suite.checks?.length ?? 0) - shown.length : 0;
  if (omitted > 0) lines.push(`  ${counted(omitted, 'more check')} in report.json`);
  return lines;
}

function metricLines(suite: SuiteReport, paint: Paint): string[] {
  const shown = metricRows(suite, MOST_METRICS);
  const names = shown.map(({ name }) => plain(name));
  const width = Math.max(0, ...names.map((name) => name.length));
  const lines = shown.map((row, index) => {
    const line = `${names[index]?.padEnd(width)}  ${metricLine(row)}`;
    if (row.state === 'sound') return `  ${line}`;
    return row.state === 'blocking' ? paint('error', `✖ ${line}`) : paint('warning', `! ${line}`);
  });
  const omitted = suite.figures.readings.length - shown.length;
  if (omitted > 0) lines.push(`  ${counted(omitted, 'more metric')} in report.json`);
  return lines;
}

function suiteLines(suite: SuiteReport, showsName: boolean, paint: Paint): string[] {
  const name = showsName ? `${visible(suite.name)}: ` : '';
  const patterns = leadingPatterns(suite).leading;
  const otherGroups = suite.groups.filter(
    ({ level, topic }) => level !== 'error' && topic !== 'fixed',
  );
  return [
    `${name}${paint('bold', passCount(suite))}${plain(baselineClause(suite))}`,
    ...checkLines(suite),
    ...metricLines(suite, paint),
    ...patterns.map(({ count, text }) => `  ${counted(count, 'case')}: ${text}`),
    suite.withoutBaseline ?? '',
    ...breachSentences(suite),
    ...scoreSentences(suite),
    paint('dim', recordingSentence(suite.recording)),
    paint('dim', chance(suite)),
    paint('dim', plain(trialRates(suite))),
    ...otherGroups.map((group) => paint('dim', `${groupTitle(group)}.`)),
    ...noteLines(suite, paint),
    paint('notice', sampledRulesOffer(suite)),
    blockingRules(suite),
  ].filter(Boolean);
}

function verdictLine(report: Report, paint: Paint): string {
  if (report.verdict === 'pass') return paint('pass', `✔ ${headline(report)}`);
  return paint('error', `✖ ${headline(report)}`);
}

/** The verdict comes last, because the end of the output is what stays on the screen. */
export function renderTerminal(report: Report, colour: boolean): string {
  const paint = painter(colour);
  const { suites } = report;
  const findings = suites.flatMap((suite) =>
    suite.groups.flatMap((group) => groupBlocks(suite, group, paint)),
  );
  const totals = suites.flatMap((suite) => suiteLines(suite, suites.length > 1, paint));
  const offers = nextCommands(report).map(({ when, line }) => `${paint('dim', when)} ${line}`);
  const closing = [verdictLine(report, paint), ...totals, ...offers].join('\n');
  return printable([...findings, closing]);
}
