// Sorts the cases that are worth a look by topic, and by how loudly they are told.
import { type CaseResult, type Group, type Level, TOPICS, type Topic } from '../model/report.js';

/** No report lists more of one group than this. */
const MOST_LISTED = 1000;
const LEVELS: (Level | null)[] = ['error', 'warning', null, 'notice'];

function outcomeTopic({ status, statusBefore, change }: CaseResult): Topic | undefined {
  if (change === 'regressed' || change === 'removed' || change === 'fixed') return change;
  if (status === 'pass') return undefined;
  if ((status === 'error' || status === 'pending') && status !== statusBefore) return status;
  if (change === null) return 'failing';
  if (change === 'added') return 'added-failing';
  return status === 'error' ? 'already-error' : 'already-failing';
}

/** How a case's own outcome is told. Undefined for one that passes as it did before. */
export function standingOf(result: CaseResult): Pick<Group, 'topic' | 'level'> | undefined {
  const topic = outcomeTopic(result);
  const isOld = topic === 'already-error' || topic === 'already-failing';
  if (topic && result.blockedBy.some((rule) => rule !== 'expected-changed')) return { topic: isOld ? 'failing' : topic, level: 'error' };
  if (result.waivers.length > 0) return { topic: 'waived', level: 'warning' };
  return topic && { topic, level: topic === 'fixed' ? null : isOld ? 'notice' : 'warning' };
}

export class Grouping {
  private readonly groups = new Map<string, Group>();

  private file(topic: Topic, level: Level | null, result: CaseResult): void {
    const key = `${topic} ${level}`;
    const group = this.groups.get(key) ?? { topic, level, count: 0, cases: [] };
    this.groups.set(key, group);
    if (group.count++ < MOST_LISTED) group.cases.push(result);
  }

  add(result: CaseResult): void {
    const standing = standingOf(result);
    if (standing) this.file(standing.topic, standing.level, result);
    if (result.expectedChanged) this.file('expected-changed', result.blockedBy.includes('expected-changed') ? 'error' : 'warning', result);
    if (result.inputChanged) this.file('input-changed', 'warning', result);
    if (result.status && result.trials < result.trialsBefore) this.file('fewer-trials', 'warning', result);
    if (result.flaky) this.file('flaky', null, result);
  }

  sorted(): Group[] {
    const rank = ({ level, topic }: Group): number => LEVELS.indexOf(level) * TOPICS.length + TOPICS.indexOf(topic);
    return [...this.groups.values()].sort((a, b) => rank(a) - rank(b));
  }
}
