// Sorts the cases that are worth a look by topic, and by how loudly they are told.
import { type CaseResult, type Group, type Level, TOPICS, type Topic } from '../model/report.js';
import type { Blocker } from '../model/rules.js';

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

export class Grouping {
  private readonly groups = new Map<string, Group>();

  private file(topic: Topic, level: Level | null, result: CaseResult): void {
    const key = `${topic} ${level}`;
    const group = this.groups.get(key) ?? { topic, level, count: 0, cases: [] };
    this.groups.set(key, group);
    if (group.count++ < MOST_LISTED) group.cases.push(result);
  }

  add(result: CaseResult, blockers: Blocker[]): void {
    const topic = outcomeTopic(result);
    const isOld = topic === 'already-error' || topic === 'already-failing';
    if (topic && blockers.some((rule) => rule !== 'expected-changed')) this.file(isOld ? 'failing' : topic, 'error', result);
    else if (topic) this.file(topic, topic === 'fixed' ? null : isOld ? 'notice' : 'warning', result);
    if (result.expectedChanged) this.file('expected-changed', blockers.includes('expected-changed') ? 'error' : 'warning', result);
    if (result.inputChanged) this.file('input-changed', 'warning', result);
  }

  sorted(): Group[] {
    const rank = ({ level, topic }: Group): number => LEVELS.indexOf(level) * TOPICS.length + TOPICS.indexOf(topic);
    return [...this.groups.values()].sort((a, b) => rank(a) - rank(b));
  }
}
