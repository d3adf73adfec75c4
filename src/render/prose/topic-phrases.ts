// How each topic is named and counted, in every report.

import { outdatedCases } from '../../gate/rules.js';
import { counted } from '../../model/wording.js';
import type { Group } from '../../report/groups.js';
import type { Topic } from '../../report/topics.js';

function cases(count: number, singular: string, plural = singular): string {
  return counted(count, `case ${singular}`, `cases ${plural}`);
}

const TOPIC_PHRASES: Record<Topic, { label: string; count(count: number): string }> = {
  stale: { label: 'Stale', count: outdatedCases },
  lifted: {
    label: 'Flaky',
    count: (count) => `${cases(count, 'is', 'are')} flaky: most further runs pass`,
  },
  regressed: { label: 'Regressed', count: (count) => cases(count, 'regressed') },
  fell: { label: 'Got worse', count: (count) => cases(count, 'got worse') },
  'past-limit': {
    label: 'Past a limit',
    count: (count) => `${cases(count, 'is', 'are')} past the limit of a metric`,
  },
  removed: { label: 'Removed', count: (count) => cases(count, 'was removed', 'were removed') },
  'lost-check': { label: 'Check lost', count: (count) => cases(count, 'lost a check') },
  error: { label: 'Cannot be graded', count: (count) => cases(count, 'cannot be graded') },
  pending: {
    label: 'Unfinished',
    count: (count) => cases(count, 'has no finished output', 'have no finished output'),
  },
  'added-failing': {
    label: 'New and failing',
    count: (count) => counted(count, 'new case fails', 'new cases fail'),
  },
  'new-check': {
    label: 'New check',
    count: (count) => `${cases(count, 'fails', 'fail')} a new check`,
  },
  worsened: { label: 'Worsened', count: (count) => cases(count, 'worsened') },
  failing: { label: 'Failing', count: (count) => cases(count, 'fails', 'fail') },
  blocked: {
    label: 'Blocked',
    count: (count) => cases(count, 'passes, but breaks a rule', 'pass, but break a rule'),
  },
  'expected-changed': {
    label: 'Expectation edited',
    count: (count) => counted(count, 'expectation was edited', 'expectations were edited'),
  },
  'input-changed': {
    label: 'Input edited',
    count: (count) => `${cases(count, 'has', 'have')} a new input and the old output`,
  },
  waived: { label: 'Waived', count: (count) => cases(count, 'is waived', 'are waived') },
  'fewer-trials': {
    label: 'Fewer trials',
    count: (count) => `${cases(count, 'has', 'have')} fewer trials than before`,
  },
  flaky: {
    label: 'Flaky',
    count: (count) =>
      cases(count, 'is flaky: its trials disagree', 'are flaky: their trials disagree'),
  },
  fixed: { label: 'Fixed', count: (count) => cases(count, 'was fixed', 'were fixed') },
  'already-skipped': {
    label: 'Still skipped',
    count: (count) => `${cases(count, 'is', 'are')} skipped on both sides, and so untested`,
  },
  'already-error': {
    label: 'Still cannot be graded',
    count: (count) => cases(count, 'still cannot be graded'),
  },
  'already-failing': {
    label: 'Already failing',
    count: (count) => cases(count, 'was already failing', 'were already failing'),
  },
};

export function labelOf(topic: Topic): string {
  return TOPIC_PHRASES[topic].label;
}

/** The label to put before a case's message, which may itself say that it cannot be graded. */
export function labelBefore(message: string, topic: Topic): string {
  if (!message.startsWith('cannot be graded')) return labelOf(topic);
  if (topic === 'error') return 'Error';
  return topic === 'already-error' ? 'Still an error' : labelOf(topic);
}

/** For example, "2 cases regressed". */
export function countPhrase(topic: Topic, count: number): string {
  return TOPIC_PHRASES[topic].count(count);
}

export function groupTitle({ topic, count, level }: Group): string {
  const title = countPhrase(topic, count);
  return level === 'warning' || level === 'notice' ? `${title}, not blocking` : title;
}
