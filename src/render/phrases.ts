// The sentences that the summary, the terminal and the annotations share. All are prose: foreign text stands in code spans.
import type { Block, Counts, Group, Report, SuiteReport, Topic } from '../model/report.js';
import type { Blocker } from '../model/rules.js';
import { counted, figure, percent } from '../model/wording.js';

const cases = (count: number, singular: string, plural = singular): string => counted(count, `case ${singular}`, `cases ${plural}`);

const TOPIC_PHRASES: Record<Topic, { label: string; count(count: number): string }> = {
  regressed: { label: 'Regressed', count: (count) => cases(count, 'regressed') },
  removed: { label: 'Removed', count: (count) => cases(count, 'was removed', 'were removed') },
  error: { label: 'Cannot be graded', count: (count) => cases(count, 'cannot be graded') },
  pending: { label: 'Unfinished', count: (count) => cases(count, 'has no finished output', 'have no finished output') },
  'added-failing': { label: 'New and failing', count: (count) => counted(count, 'new case fails', 'new cases fail') },
  failing: { label: 'Failing', count: (count) => cases(count, 'fails', 'fail') },
  'expected-changed': {
    label: 'Expectation edited',
    count: (count) => counted(count, 'expectation was edited', 'expectations were edited'),
  },
  'input-changed': { label: 'Input edited', count: (count) => `${cases(count, 'has', 'have')} a new input and the old output` },
  fixed: { label: 'Fixed', count: (count) => cases(count, 'was fixed', 'were fixed') },
  'already-error': { label: 'Still cannot be graded', count: (count) => cases(count, 'still cannot be graded') },
  'already-failing': { label: 'Already failing', count: (count) => cases(count, 'was already failing', 'were already failing') },
};

export function labelOf(topic: Topic): string {
  return TOPIC_PHRASES[topic].label;
}

export function groupTitle({ topic, count, level }: Group): string {
  return `${TOPIC_PHRASES[topic].count(count)}${level === 'warning' || level === 'notice' ? ', not blocking' : ''}`;
}

function blockPhrase({ rule, count }: Block, suite: SuiteReport): string {
  if (rule === 'min-pass-rate') return `the pass rate is below ${Number(((suite.minPassRate ?? 0) * 100).toPrecision(12))}%`;
  return rule === 'failing' ? cases(count, 'does not pass', 'do not pass') : TOPIC_PHRASES[rule].count(count);
}

export function whyBlocked(suites: SuiteReport[]): string {
  const totals = new Map<Blocker, { count: number; suite: SuiteReport }>();
  for (const suite of suites)
    for (const { rule, count } of suite.blocks) totals.set(rule, { count: count + (totals.get(rule)?.count ?? 0), suite });
  return Array.from(totals, ([rule, { count, suite }]) => blockPhrase({ rule, count }, suite)).join(', ');
}

export function totalOf(suites: SuiteReport[], key: keyof Counts): number {
  return suites.reduce((sum, { counts }) => sum + counts[key], 0);
}

export function headline({ verdict, suites }: Report): string {
  if (verdict === 'blocked') return `Blocked: ${whyBlocked(suites)}`;
  if (suites.some(({ neverBlocks }) => neverBlocks)) return 'Passed: `fail-on` is `never`';
  const regressed = totalOf(suites, 'regressed');
  if (regressed > 0) return `Passed, although ${cases(regressed, 'regressed')}`;
  if (suites.every(({ baseline }) => baseline)) return 'Passed: nothing regressed';
  return totalOf(suites, 'pass') === totalOf(suites, 'total') ? 'Passed: every case passes' : 'Passed';
}

/** The head's pass count, and then how it compares. */
export function tally({ counts, stats, baseline }: SuiteReport): [string, string] {
  const now = `${figure(counts.pass)} of ${figure(counts.total)} pass (${percent(stats.passRate)})`;
  if (!baseline) return [now, ''];
  const before = baseline.total === counts.total ? figure(baseline.pass) : `${figure(baseline.pass)} of ${figure(baseline.total)}`;
  const changes = (['regressed', 'fixed', 'added', 'removed'] as const).filter((change) => counts[change] > 0);
  return [
    now,
    `, ${before} on ${baseline.label}${changes.length > 0 ? ': ' : ''}${changes.map((change) => `${figure(counts[change])} ${change}`).join(', ')}`,
  ];
}

/** Cases that are neither right nor wrong, whether or not they block. */
export function ungraded({ counts: { error, pending } }: SuiteReport): string {
  const parts = [
    error > 0 && `${counted(error, 'case')} cannot be graded (\`error\`)`,
    pending > 0 && `${TOPIC_PHRASES.pending.count(pending)} (\`pending\`)`,
  ];
  return error + pending > 0 ? `${parts.filter(Boolean).join(', and ')}.` : '';
}

export function rulesTripped({ blocks }: SuiteReport): string {
  return blocks.length > 0 ? `Blocked by ${blocks.map(({ rule }) => `\`${rule}\``).join(', ')}.` : '';
}

/** Prose without the marks of its code spans, for places that show no Markdown. */
export function plain(prose: string): string {
  return prose.replace(/(?<!`)(`+)(?!`)(.*?[^`])\1(?!`)/g, (_, __, inside: string) => inside.replace(/^ (.*) $/, '$1'));
}

/** The runner obeys `::name::` at the start of a line and `##[name]` anywhere in it. */
export function logSafe(text: string): string {
  return text.replaceAll('##[', '##\\[').replace(/^([^\S\n]*):(?=:)/gm, '$1:\\');
}
