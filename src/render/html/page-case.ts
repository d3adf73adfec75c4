// What the page says of one case: an outline of every case, and the story of those that fit.

import { code } from '../../model/foreign-text.js';
import type { CaseResult } from '../../report/case-result.js';
import type { FailureSummary } from '../../report/failure-summary.js';
import type { SuiteReport } from '../../report/report.js';
import { listedUnder, type Standing, sideTopics, type Topic } from '../../report/topics.js';
import { waivedFor } from '../prose/check-phrases.js';
import { type Finding, history, otherChecksProse, summaryOf } from '../prose/explain.js';
import { blockedByRules } from '../prose/suite-phrases.js';
import { labelOf } from '../prose/topic-phrases.js';
import { type Sides, valueReader } from './case-values.js';
import type { CaseOutline, CaseStory, Prose } from './page-data.js';
import { embed } from './shell.js';

const MOST_WAIVERS = 5;

interface ListedFinding extends Finding {
  standing: Standing | undefined;
}

/** A waived case is described by its outcome, because its waivers are among the remarks. */
function describedUnder(result: CaseResult, standing: Standing | undefined): Topic {
  if (standing && standing.topic !== 'waived') return standing.topic;
  return result.status === null ? 'removed' : 'failing';
}

export function findingOf(suite: SuiteReport, result: CaseResult): ListedFinding {
  const standing = result.isUneventful ? undefined : listedUnder(result);
  return { suite, result, standing, topic: describedUnder(result, standing) };
}

function caseLabel({ result, standing }: ListedFinding): string {
  if (standing) return labelOf(standing.topic);
  return result.change === 'added' ? 'New and passing' : 'Passing';
}

export function outlineOf(finding: ListedFinding): CaseOutline {
  const { result, standing } = finding;
  const statusBefore = result.unknown ? null : (result.before?.status ?? null);
  return [
    caseLabel(finding),
    standing?.level ?? null,
    result.status,
    statusBefore,
    history(finding),
  ];
}

function remarksOn(finding: Finding, summary: FailureSummary): Prose[] {
  const { result } = finding;
  const remarks: Prose[] = [];
  if (result.blockedBy.length > 0) remarks.push(blockedByRules(result.blockedBy));
  if (result.reason) remarks.push(`Its status is \`${result.status}\` (\`${result.reason}\`).`);
  remarks.push(...otherChecksProse(summary));
  for (const { topic } of sideTopics(result)) {
    if (topic === finding.topic || topic === 'flaky') continue;
    remarks.push(`It ${summaryOf({ ...finding, topic }).message}.`);
  }
  for (const waiver of result.waivers.slice(0, MOST_WAIVERS)) {
    const { reason, until } = waiver;
    const expiry = until ? ` until ${until}` : '';
    remarks.push(`${waivedFor([waiver])}${expiry}: ${code(reason, 500)}`);
  }
  return remarks;
}

function wordsOn(suite: SuiteReport, result: CaseResult): Omit<CaseStory, 'values'> {
  const finding = findingOf(suite, result);
  const summary = summaryOf(finding);
  const { message, detail, hint, differences, differenceCount } = summary;
  return {
    brief: { message, detail, hint, differences, differenceCount },
    remarks: remarksOn(finding, summary),
    expectedChanged: result.expectedChanged || undefined,
    formerTags: result.now ? undefined : result.tags,
  };
}

/** Gives the `CaseStory` of a case, or of any that is like it, as JSON that the page can hold. */
export function storyTeller(suite: SuiteReport, model: CaseResult): (sides: Sides) => string {
  const valuesOf = valueReader(model, suite);
  const opening = model.isUneventful ? '{' : `${embed(wordsOn(suite, model)).slice(0, -1)},`;
  return (sides) => `${opening}"values":${embed(valuesOf(sides))}}`;
}
