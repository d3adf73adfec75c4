// What a grader said, without the values. Its own words may quote anything, so ours replace them.
import type { Difference } from '../../json/differences.js';
import { parseStored } from '../../json/parse.js';
import { stringify } from '../../json/stringify.js';
import { isObject, type Json, type JsonObject } from '../../json/value.js';
import { placesOf, plainScore, type Reason } from '../../model/grade.js';
import { HOW_TO_SEE, REDACTED, type RedactedRoles } from '../../model/redaction.js';
import { scoreText } from '../../model/wording.js';
import type { CheckResult } from '../../runs/run.js';
import type { StandIns } from './stand-ins.js';

const MESSAGES: Record<Exclude<Reason, 'mismatch'>, string> = {
  'parse-error': 'cannot be parsed',
  'duplicate-key': 'has a key twice',
  'too-deep': 'is nested too deep',
  'not-a-list': 'is not a list',
  'no-match': 'has nothing that `extract` finds',
  truncated: 'was cut off at the token limit',
  refused: 'was refused, or stopped by a filter',
  incomplete: 'has no finished output',
  'provider-error': 'got an error from the provider',
  skipped: 'was skipped',
  'comparison-operands': 'lacks an output or an expectation that can be compared',
  'expected-set-definition': 'does not expect a set',
  'invalid-text-chunks': 'has `chunks` that are not a list of text',
  'invalid-end-state': 'does not say whether its stream ended',
  'ambiguous-output': 'holds more than one output',
  'grader-error': 'made its grader fail',
};

function messageWithoutValues(result: CheckResult, differences: Difference[]): string | undefined {
  const { reason, score } = result;
  if (reason !== 'mismatch') return reason ? MESSAGES[reason] : undefined;
  if (score !== null && score !== plainScore(result)) return `scores ${scoreText(score)}`;
  return `is wrong${placesOf(differences)}`;
}

/** Of the grader's own result, only what repeats the verdict stays. */
function verdictIn(own: Json | undefined, { reason }: CheckResult): JsonObject | null {
  if (!isObject(own)) return null;
  const isVerdict = ([key, value]: [string, Json]): boolean =>
    key === 'pass' || key === 'equal'
      ? typeof value === 'boolean'
      : (key === 'status' || key === 'error') && (value === 'parsed' || value === (reason ?? ''));
  return Object.fromEntries(Object.entries(own).filter(isVerdict));
}

function redactDifference(
  { path, expected, actual, member, matcher }: Difference,
  roles: RedactedRoles,
  standIns: StandIns,
): Difference {
  const hide = (value: Json | undefined, isHidden: boolean): Json | undefined => {
    if (value === undefined || !isHidden) return value;
    return member ? standIns.for(value) : REDACTED;
  };
  const hidesExpected = roles.includes('expected');
  return {
    path,
    expected: hide(expected, hidesExpected),
    actual: hide(actual, roles.includes('output')),
    ...(member && { member }),
    ...(matcher && !hidesExpected && { matcher }),
  };
}

/** In the form in which a run stores it. */
export function redactedDetails(
  result: CheckResult,
  roles: RedactedRoles,
  standIns: StandIns,
): string {
  const stored = parseStored(result.details?.json ?? '{}') as JsonObject;
  const whole = (stored.differences ?? []) as unknown as Difference[];
  const differences = whole.map((each) => redactDifference(each, roles, standIns));
  const message = messageWithoutValues(result, differences);
  return stringify({
    result: verdictIn(stored.result, result),
    differences,
    differenceCount: stored.differenceCount,
    message,
    hint: message && HOW_TO_SEE,
  });
}
