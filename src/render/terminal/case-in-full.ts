// `gradegate --case ID`: one case with nothing cut.

import type { TrialTrace } from '../../checks/trace.js';
import { formatLocation } from '../../model/location.js';
import { HOW_TO_SEE } from '../../model/redaction.js';
import { scoreText } from '../../model/wording.js';
import type { CaseResult } from '../../report/case-result.js';
import { MOST_IDS_SEARCHED, noSuchCase } from '../../report/no-such-case.js';
import { blockingCases, type Report, type SuiteReport } from '../../report/report.js';
import { type Standing, sideTopics, standingOf } from '../../report/topics.js';
import { history, summaryOf } from '../prose/explain.js';
import { headline } from '../prose/headline.js';
import { plain } from '../prose/plain-text.js';
import { labelBefore } from '../prose/topic-phrases.js';
import { table } from './charts.js';
import { type Paint, painter, printable } from './paint.js';
import { traceLines, uncut } from './trace-lines.js';

function trialBlocks(
  title: string,
  traces: TrialTrace[],
  namesChecks: boolean,
  paint: Paint,
): string[] {
  const trialCount = (traces.at(-1)?.trial ?? 0) + 1;
  return traces.map((trace, index) => {
    const trial = trialCount > 1 ? `, trial ${trace.trial + 1} of ${trialCount}` : '';
    const check = namesChecks ? `, check ${uncut(trace.check)}` : '';
    const heading = paint('bold', `${title}${trial}${check}: ${formatLocation(trace.location)}`);
    const earlier = traces.slice(0, index).filter((each) => each.trial === trace.trial);
    return [heading, ...traceLines(trace, earlier, paint)].join('\n');
  });
}

function checkLines(result: CaseResult): string[] {
  const checks = result.namesChecks && result.now ? result.checks() : [];
  const rows = checks.map(({ name, now, before, change, isWorse }) => {
    const parts = [
      now ? (now.reason ?? now.status) : 'lost',
      now && `score ${scoreText(now.score, before?.score)}`,
      now && before && now.score !== before.score && `was ${scoreText(before.score, now.score)}`,
      isWorse ? 'worse' : now && change !== 'unchanged' && change,
    ];
    return [uncut(name), parts.filter(Boolean).join(', ')];
  });
  return table(rows);
}

function worsening(result: CaseResult): Standing | undefined {
  return sideTopics(result).find(({ topic }) => topic === 'worsened' || topic === 'lost-check');
}

function openingBlock(suite: SuiteReport, result: CaseResult, paint: Paint): string {
  // A plain pass has no standing, and is described as a fixed case is: it "passes".
  const { topic = 'fixed', level = null } = standingOf(result) ?? worsening(result) ?? {};
  const finding = { suite, topic, result };
  const { message } = summaryOf(finding);
  const label = level || result.change === 'fixed' ? labelBefore(message, topic) : 'Passing';
  const paintedLabel = paint(level ?? 'pass', `${label}:`);
  const origin = `In the suite ${uncut(suite.name)}, graded by ${uncut(suite.grader)}.`;
  const { blockedBy } = result;
  return [
    `${paintedLabel} ${uncut(result.id)} ${plain(message)}`,
    `${origin} ${plain(history(finding))}`.trim(),
    blockedBy.length > 0 ? `It blocks, by ${blockedBy.join(', ')}.` : 'It does not block.',
    ...checkLines(result),
  ].join('\n');
}

function caseBlocks(suite: SuiteReport, result: CaseResult, paint: Paint): string[] {
  const { baseline, traces } = suite;
  const now = trialBlocks('Now', traces.head, result.namesChecks, paint);
  const title = baseline && `On ${plain(baseline.label)}`;
  const before = title ? trialBlocks(title, traces.baseline, result.namesChecks, paint) : [];
  const hidden = suite.isRedacted ? [plain(HOW_TO_SEE)] : [];
  return [openingBlock(suite, result, paint), ...now, ...before, ...hidden];
}

function hasUnconfirmedOthers(suite: SuiteReport, id: string): boolean {
  const isOther = (result: CaseResult): boolean =>
    result.id !== id && result.blockedBy.includes('regressed');
  return suite.hasConfirm && blockingCases(suite).some(isOther);
}

export function renderCaseInFull(report: Report, id: string, colour: boolean): string {
  const paint = painter(colour);
  const otherIds: string[] = [];
  let blocks: string[] = [];
  for (const suite of report.suites) {
    for (const result of suite.cases()) {
      if (result.id === id) blocks = blocks.concat(caseBlocks(suite, result, paint));
      else if (otherIds.length < MOST_IDS_SEARCHED) otherIds.push(result.id);
    }
  }
  if (blocks.length === 0) throw noSuchCase(id, otherIds);
  const mayLiftOthers = report.suites.some((suite) => hasUnconfirmedOthers(suite, id));
  const caveat = mayLiftOthers ? '. With `--case`, `confirm` runs no other case again.' : '';
  return printable([...blocks, `The whole run: ${headline(report)}${caveat}`]);
}
