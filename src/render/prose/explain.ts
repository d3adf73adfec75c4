// One case in a few lines: what happened, the evidence, then what to do.

import { isLost } from '../../compare/check-news.js';
import { code, codeList, visible } from '../../model/foreign-text.js';
import type { Location } from '../../model/location.js';
import { counted, figure } from '../../model/wording.js';
import type { CaseResult } from '../../report/case-result.js';
import type { FailureSummary, ShownDifference } from '../../report/failure-summary.js';
import { summarizeFall } from '../../report/figures/fall-summary.js';
import { WHY_UNKNOWN } from '../../report/no-baseline.js';
import type { SuiteReport } from '../../report/report.js';
import { isRuleOnFigures, type Topic } from '../../report/topics.js';
import { summarizeWorsening } from '../../report/worsened-summary.js';
import type { CheckResult } from '../../runs/run.js';
import { theChecks, unexplainedChecks, waivedFor } from './check-phrases.js';
import { expectationChange } from './expectation-edits.js';
import { plain } from './plain-text.js';
import { rerunsPhrase } from './recording.js';

export interface Finding {
  suite: SuiteReport;
  topic: Topic;
  result: CaseResult;
}

const LABEL_PROMPTS =
  'If its prompt was edited, first give each prompt a `label`, in a change that edits none.';

function withoutEvidence(message: string, hint?: string): FailureSummary {
  return { message, hint, differences: [], differenceCount: 0 };
}

function removalSummary({ suite, result: { id, statusBefore } }: Finding): FailureSummary {
  const outcome = statusBefore === 'pass' ? 'passed' : 'did not pass';
  const message = statusBefore === 'unknown' ? 'is gone' : `is gone (it ${outcome})`;
  const hint = 'Put it back, or keep its id if it was renamed.';
  const namesPrompt = suite.grader === 'promptfoo' && id.endsWith(']');
  return withoutEvidence(message, namesPrompt ? `${hint} ${LABEL_PROMPTS}` : hint);
}

function lossSummary(result: CaseResult): FailureSummary {
  const lost = result.checks().filter(isLost);
  const message = `has lost ${theChecks(lost.map(({ name }) => name))}`;
  return withoutEvidence(message, 'Put the check back, or keep its `name` if it was renamed.');
}

/** The topic that a waived case would have without its waivers. */
function topicWithoutWaivers({ status, waivers }: CaseResult): Topic {
  if (status === null) return 'removed';
  if (waivers.every(({ rule }) => rule === 'stale')) return 'stale';
  if (waivers[0]?.rule === 'removed') return 'lost-check';
  if (waivers[0]?.rule === 'worsened') return 'worsened';
  if (waivers[0] && isRuleOnFigures(waivers[0].rule)) return 'fell';
  return status === 'pass' ? 'expected-changed' : 'failing';
}

function waivedSummary({ suite, result }: Finding): FailureSummary {
  const summary = summaryOf({ suite, topic: topicWithoutWaivers(result), result });
  const reasons = result.waivers.map(({ rule, reason }) => {
    const alike = result.waivers.filter((each) => each.rule === rule && each.reason === reason);
    return `${waivedFor(alike)}: ${code(reason)}`;
  });
  return { ...summary, hint: [...new Set(reasons)].join(' ') };
}

function outcomeSummary(result: CaseResult): FailureSummary {
  const summary = result.failure() ?? withoutEvidence('passes');
  const { passes, trials, reruns } = result;
  const asides = [
    trials > 1 && `${passes} of ${trials} trials pass`,
    reruns && `it ${rerunsPhrase(reruns)}`,
  ].filter(Boolean);
  if (asides.length === 0) return summary;
  return { ...summary, message: `${summary.message} (${asides.join('; ')})` };
}

/** What there is to say of a case under a topic. */
export function summaryOf(finding: Finding): FailureSummary {
  const { topic, result } = finding;
  switch (topic) {
    case 'expected-changed':
      return withoutEvidence(expectationChange(result));
    case 'input-changed':
      return withoutEvidence(
        'has a new input, and the same output as before',
        'Record its output again.',
      );
    case 'stale':
      return withoutEvidence(
        "has an output that was not recorded with today's input, task, sources and trials",
        'Run `gradegate record`, which makes only what is out of date.',
      );
    case 'fewer-trials':
      return withoutEvidence(
        `has ${counted(result.trials, 'trial')}, and had ${result.trialsBefore}`,
        'Check that no failing trial was dropped.',
      );
    case 'blocked':
      return withoutEvidence(`passes, but breaks the rule ${codeList(result.blockedBy)}`);
    case 'lost-check':
      return lossSummary(result);
    case 'worsened':
      return summarizeWorsening(result) ?? outcomeSummary(result);
    case 'fell':
    case 'past-limit':
      return summarizeFall(result);
    case 'flaky':
      return withoutEvidence(`passes ${result.passes} of ${result.trials} trials`);
    case 'waived':
      return waivedSummary(finding);
    case 'removed':
      return removalSummary(finding);
    default:
      return outcomeSummary(result);
  }
}

/**
 * The result on whose line a finding is shown, unless that is on its case's. An output that git does
 * not track is shown on its case, because a reader of the repository cannot open it.
 */
export function placingResult({ suite, topic, result }: Finding): CheckResult | undefined {
  const isAboutCase = ['expected-changed', 'input-changed', 'lost-check'].includes(topic);
  const worse = topic === 'worsened' ? result.checks().find(({ isWorse }) => isWorse) : undefined;
  const placing = worse?.now?.result ?? result.leadResult;
  if (!placing || isAboutCase || suite.isImported) return undefined;
  const { untracked } = suite;
  const isOnlyCaseTracked = untracked.has(placing.at.file) && !untracked.has(result.caseAt.file);
  return isOnlyCaseTracked ? undefined : placing;
}

export function placeOf(finding: Finding): Location {
  return placingResult(finding)?.at ?? finding.result.caseAt;
}

export function sentence(result: CaseResult, { message }: FailureSummary): string {
  return `${code(result.id, 80)} ${message}`;
}

function differenceText({ expected, actual, member, aside }: ShownDifference): string {
  if (member) return `${member} ${expected ?? actual}`;
  const text = `expected ${expected ?? 'nothing'}, got ${actual ?? 'nothing'}`;
  return aside ? `${text} (${aside})` : text;
}

/** The paths stand in a column. */
function ownEvidence({ differences, differenceCount, detail }: FailureSummary): string[] {
  const paths = differences.map(({ path }) => visible(path, 80));
  const width = Math.max(0, ...paths.map((path) => (path ? path.length + 3 : 0)));
  const lines = differences.map(
    (difference, index) => `${paths[index]?.padEnd(width)}${differenceText(difference)}`,
  );
  const more = differenceCount - differences.length;
  if (more > 0) lines.push(`and ${figure(more)} more`);
  if (detail) lines.push(detail);
  return lines;
}

/** Sentences on its other checks, for a report that shows the evidence of the first alone. */
export function otherChecksProse(summary: FailureSummary): string[] {
  const explained = (summary.others ?? []).map(({ message }) => `It also ${message}.`);
  return [...explained, ...unexplainedChecks(summary)];
}

/** Plain text. */
export function evidenceLines(summary: FailureSummary): string[] {
  const own = [...ownEvidence(summary), ...(summary.output ? [`Output: ${summary.output}`] : [])];
  if (!summary.others) return own;
  const ofOthers = summary.others.flatMap((other) => [
    `It also ${plain(other.message)}`,
    ...ownEvidence(other),
  ]);
  return [...own, ...ofOthers, ...unexplainedChecks(summary).map(plain)];
}

/**
 * A sentence on how the case did at the baseline. It is empty with no baseline, and for a removed
 * case.
 */
export function history({ suite: { baseline }, topic, result }: Finding): string {
  if (!baseline || result.status === null || topic === 'stale') return '';
  if (topic === 'fell' && result.change !== 'regressed') return `Did better on ${baseline.label}.`;
  if (result.unknown && result.change !== 'regressed')
    return `Its result on ${baseline.label} is not known: ${WHY_UNKNOWN[result.unknown]}.`;
  if (result.statusBefore === 'absent') return `Not on ${baseline.label}.`;
  const [lead] = result.failingChecks();
  if (result.statusBefore !== 'pass' && lead?.change === 'regressed') {
    return `Passed ${theChecks([lead.name])} on ${baseline.label}.`;
  }
  const outcome = result.statusBefore === 'pass' ? 'Passed' : 'Did not pass';
  const caveat = result.expectedChanged ? ', with another expectation' : '';
  return `${outcome} on ${baseline.label}${caveat}.`;
}
