// Why a case is worth a reviewer's look, and how loudly that is said.
import { areBothSkipped } from '../compare/known-results.js';
import type { RuleName } from '../gate/rules.js';
import type { CaseResult } from './case-result.js';

/** In the order of showing. */
const TOPICS = [
  'stale',
  'regressed',
  'fell',
  'removed',
  'lost-check',
  'error',
  'pending',
  'added-failing',
  'new-check',
  'failing',
  'past-limit',
  'worsened',
  'blocked',
  'waived',
  'lifted',
  'expected-changed',
  'input-changed',
  'fewer-trials',
  'fixed',
  'flaky',
  'already-skipped',
  'already-error',
  'already-failing',
] as const;
export type Topic = (typeof TOPICS)[number];

export const OLD_FAILURES: Topic[] = ['already-skipped', 'already-error', 'already-failing'];

export type Level = 'error' | 'warning' | 'notice';
/** In the order of showing. */
const LEVELS: (Level | null)[] = ['error', 'warning', null, 'notice'];

export interface Standing {
  topic: Topic;
  /** An error blocks. Null is good news, which is not annotated. */
  level: Level | null;
}

function outcomeTopic(result: CaseResult): Topic | undefined {
  const { status, statusBefore, change, news } = result;
  if (change === 'regressed' || change === 'removed' || change === 'fixed') return change;
  if (status === 'pass') return undefined;
  if ((status === 'error' || status === 'pending') && status !== statusBefore) return status;
  if (news.hasNewError) return 'error';
  if (news.hasNewPending) return 'pending';
  if (news.failsNewCheck) return 'new-check';
  if (change === null) return 'failing';
  if (change === 'added') return 'added-failing';
  if (areBothSkipped(result.now, result.before)) return 'already-skipped';
  return status === 'error' ? 'already-error' : 'already-failing';
}

/** These rules' objections are told among the side topics. */
function isSideTopic(rule: RuleName, { now }: CaseResult): boolean {
  if (rule === 'removed') return now !== undefined;
  return rule === 'expected-changed' || rule === 'worsened' || rule === 'stale';
}

export function isRuleOnFigures(rule: RuleName): boolean {
  return rule === 'score-drop' || rule === 'case-drop' || rule === 'metrics';
}

/** For a case that only the rules on figures object to. Undefined if its outcome says enough. */
function figureTopic(result: CaseResult): Topic | undefined {
  const rules = result.blockedBy.filter((rule) => !isSideTopic(rule, result));
  if (rules.length === 0 || !rules.every(isRuleOnFigures)) return undefined;
  const culprits = result.culprits().filter(({ waiver }) => !waiver);
  const gotWorse =
    rules.includes('case-drop') || culprits.some(({ before }) => before !== undefined);
  if (gotWorse) return 'fell';
  return result.fails ? undefined : 'past-limit';
}

/** How a case's own outcome is told. Undefined if its side topics say all that is new. */
export function standingOf(result: CaseResult): Standing | undefined {
  const topic = figureTopic(result) ?? outcomeTopic(result);
  const isOldFailure = OLD_FAILURES.some((old) => old === topic);
  if (result.blockedBy.some((rule) => !isSideTopic(rule, result))) {
    if (!topic || topic === 'fixed') return { topic: 'blocked', level: 'error' };
    return { topic: isOldFailure ? 'failing' : topic, level: 'error' };
  }
  if (result.waivers.length > 0) return { topic: 'waived', level: 'warning' };
  if (result.isLifted) return { topic: 'lifted', level: 'warning' };
  if (!topic || (isOldFailure && result.worsened)) return undefined;
  if (topic === 'fixed') return { topic, level: null };
  return { topic, level: isOldFailure ? 'notice' : 'warning' };
}

/** What, beside its outcome, makes a case worth a look. */
export function sideTopics(result: CaseResult): Standing[] {
  const found: Standing[] = [];
  const addUnlessWaived = (topic: Topic, rule: RuleName): void => {
    if (result.blockedBy.includes(rule)) found.push({ topic, level: 'error' });
    else if (!result.waivers.some((each) => each.rule === rule))
      found.push({ topic, level: 'warning' });
  };
  if (result.blockedBy.includes('stale')) found.push({ topic: 'stale', level: 'error' });
  if (result.news.hasLost) addUnlessWaived('lost-check', 'removed');
  const isWorseningUnshown = result.worsened && figureTopic(result) !== 'fell';
  if (isWorseningUnshown || result.blockedBy.includes('worsened'))
    addUnlessWaived('worsened', 'worsened');
  if (result.expectedChanged) {
    const level = result.blockedBy.includes('expected-changed') ? 'error' : 'warning';
    found.push({ topic: 'expected-changed', level });
  }
  if (result.inputChanged && !result.blockedBy.includes('stale'))
    found.push({ topic: 'input-changed', level: 'warning' });
  if (result.now && result.trials < result.trialsBefore) {
    found.push({ topic: 'fewer-trials', level: 'warning' });
  }
  if (result.flaky) found.push({ topic: 'flaky', level: null });
  return found;
}

/** The one topic that a case is listed under. Undefined for a plain pass. */
export function listedUnder(result: CaseResult): Standing | undefined {
  const own = standingOf(result);
  const others = sideTopics(result);
  const blocking = others.find(({ level }) => level === 'error');
  if (own?.level === 'error') return own;
  return blocking ?? own ?? others[0];
}

/** The order of showing. A plain pass has no standing, and comes last. */
export function rankOf(standing: Standing | undefined): number {
  if (!standing) return LEVELS.length * TOPICS.length;
  return LEVELS.indexOf(standing.level) * TOPICS.length + TOPICS.indexOf(standing.topic);
}
