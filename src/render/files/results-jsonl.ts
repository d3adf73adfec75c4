// results.jsonl. Scripts read it, so a field is never renamed or dropped. Lines are put together as
// text, because a run keeps its values as JSON, with the numbers as they were written.

import { type Shown, shownOf } from '../../compare/case-checks.js';
import { toStrictJson } from '../../json/stringify.js';
import { counterpartFinder } from '../../report/case-list.js';
import type { CaseResult } from '../../report/case-result.js';
import type { Report, SuiteReport } from '../../report/report.js';
import type { CheckResult, GradedCase, ResultDetails } from '../../runs/run.js';
import { caseLines, flat, type LineWriter } from './case-lines.js';

const NO_DETAILS = '"result":null,"differences":[]';

function member(key: string, value: unknown): string {
  return `,"${key}":${JSON.stringify(value)}`;
}

/** The members that most cases do not need. */
function rareMembers(result: CaseResult): string {
  const { blockedBy, waivers, trials, reruns } = result;
  let members = '';
  if (result.expectedChanged) members += member('expectedChanged', true);
  if (result.inputChanged) members += member('inputChanged', true);
  if (result.worsened) members += member('worsened', true);
  if (blockedBy.length > 0) members += member('blockedBy', blockedBy);
  if (waivers.length > 0) {
    const waived = waivers.map(({ rule, check, reason }) => ({ rule, check, reason }));
    members += member('waived', waived);
  }
  if (trials > 1) members += member('trials', { total: trials, pass: result.passes });
  if (reruns) members += member('confirm', reruns);
  if (trials > 1 || reruns) members += member('flaky', result.flaky || result.isLifted);
  return members;
}

/** A trial that does not pass keeps its raw output. */
function outputMembers({ trial, result }: Shown): string {
  const { role, output } = result.role ? result : trial;
  if (!role || trial.status === 'pass') return '';
  const { ended } = trial;
  const ofOutput = output ? `,"${role}":${toStrictJson(output.json())}` : '';
  return ended ? `${ofOutput},"ended":${toStrictJson(ended.json())}` : ofOutput;
}

function checkMembers(result: CaseResult, shown: Shown | undefined): string {
  const checks = result.checks().map(({ name, now, change }) => {
    const { status = null, reason = null, score = null } = now ?? {};
    return { name, status, reason, score, change };
  });
  const explained = result.fails && shown?.result.check;
  return member('checks', checks) + (explained ? member('check', explained) : '');
}

/** The result that the line explains: the newest fault, among those that give the case its reason. */
function shownIn(result: CaseResult): Shown | undefined {
  const leading = result.failingChecks().find(({ now }) => now?.reason === result.reason);
  return leading?.now ?? (result.now && shownOf(result.now));
}

/** What follows the line number, up to what the grader said. */
function verdictMembers(result: CaseResult, shown: Shown | undefined): string {
  const outcome =
    member('status', result.status) +
    member('reason', result.reason) +
    member('score', result.score) +
    member('change', result.change) +
    member('blocking', result.blockedBy.length > 0);
  const checks = result.namesChecks ? checkMembers(result, shown) : '';
  return `${outcome}${rareMembers(result)}${checks},`;
}

function graderMembers(details: ResultDetails | undefined): string {
  return details ? details.json.slice(1, -1) : NO_DETAILS;
}

function lineWriter(suite: SuiteReport): LineWriter {
  const opening = `{"suite":${JSON.stringify(suite.name)},"id":`;
  const openingOfId = flat(`${opening}"`);
  const { hasPlainIds } = suite.comparison.head;
  const escaped = (id: string): string => (hasPlainIds ? id : JSON.stringify(id).slice(1, -1));
  const placeIn = (file: string): string => `${member('file', file)},"line":`;
  return {
    lineOf(result) {
      const { id, at } = result;
      const shown = shownIn(result);
      const start = opening + JSON.stringify(id) + placeIn(at.file) + (at.line ?? null);
      const said = graderMembers(shown?.result.details);
      return `${start}${verdictMembers(result, shown)}${said}${shown ? outputMembers(shown) : ''}}\n`;
    },
    linesLike(model) {
      const place = flat(`"${placeIn(model.at.file)}`);
      const shown = shownIn(model) as Shown;
      const verdict = flat(verdictMembers(model, shown));
      const usual = shown.result.details;
      const usualMembers = flat(verdict + graderMembers(usual));
      const leadIn = counterpartFinder(model.leadResult as CheckResult, model.now as GradedCase);
      const explainedIn = counterpartFinder(shown.result, model.now as GradedCase);
      const { fails } = model;
      const usualEnding = flat(`${usualMembers}}\n`);
      return (graded) => {
        const result = explainedIn(graded);
        const { line = null } = (fails ? leadIn(graded) : result).at;
        const { details } = result;
        const start = openingOfId + escaped(graded.id) + place + line;
        if (details === usual && !fails) return start + usualEnding;
        const members = details === usual ? usualMembers : verdict + graderMembers(details);
        const output = fails ? outputMembers({ trial: graded.shownTrial, result }) : '';
        return `${start}${members}${output}}\n`;
      };
    },
  };
}

export function* renderResults({ suites }: Report): Generator<string> {
  for (const suite of suites) yield* caseLines(suite, lineWriter(suite));
}
