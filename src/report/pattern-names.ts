// Names the ways in which a case fails, in words that other cases can share.
import type { Difference } from '../json/differences.js';
import { parseStored } from '../json/parse.js';
import { isObject, type Json, typeName, typeOf } from '../json/value.js';
import { code, foldedPath, preview } from '../model/foreign-text.js';
import type { Explanation, Reason } from '../model/grade.js';
import { isRedacted } from '../model/redaction.js';
import { type CheckResult, observationOf } from '../runs/run.js';

const MOST_DIFFERENCES_READ = 60;
const MOST_NAMES = 12;

const OF_REASON: Partial<Record<Reason, string>> = {
  'parse-error': 'not valid JSON',
  'duplicate-key': 'a repeated key',
  truncated: 'truncated at the token limit',
  refused: 'refused, or stopped by a filter',
  incomplete: 'never finished',
  'provider-error': 'an error from the provider',
  'expected-set-definition': '`expected` is not a set',
  'invalid-text-chunks': '`chunks` is not a list of text',
};

function memberName(value: Json): string {
  if (isObject(value)) return typeof value.name === 'string' ? code(value.name, 60) : 'an object';
  return code(typeof value === 'string' ? value : preview(value), 60);
}

function withoutVerb(message: string): string {
  return message.replace(/^(?:is|has) /, '');
}

function differenceName(difference: Difference, message: string): string {
  const { path, expected, actual, member, matcher } = difference;
  const parent = path.slice(0, path.lastIndexOf('/'));
  if (member) {
    const place = parent ? ` in ${foldedPath(parent)}` : '';
    return `${member} ${memberName(expected ?? actual ?? null)}${place}`;
  }
  if (path === '') return withoutVerb(message);
  if (expected === undefined || actual === undefined) {
    const isMissing = actual === undefined;
    if (!/\/\d+$/.test(path)) return `${isMissing ? 'missing' : 'extra'} ${foldedPath(path)}`;
    const list = parent ? foldedPath(parent) : 'the list';
    return `${list} is too ${isMissing ? 'short' : 'long'}`;
  }
  const areTypesKnown = !matcher && !isRedacted(expected) && !isRedacted(actual);
  if (!areTypesKnown || typeOf(expected) === typeOf(actual)) return `${foldedPath(path)} differs`;
  return `${foldedPath(path)} is ${typeName(actual)}, not ${typeName(expected)}`;
}

/** For a classifier's wrong label. Undefined for any other failure. */
export function labelPairName(result: CheckResult): string | undefined {
  const { expected = [], answered = [], areMembers } = observationOf(result)?.labels ?? {};
  const labels = [...expected, ...answered].map((label) => parseStored(label));
  if (areMembers || labels.length < 2) return undefined;
  const isText = labels.every((label) => typeof label === 'string');
  const [wanted, given] = labels.map((label) =>
    code(isText ? (label as string) : preview(label), 60),
  );
  return `expected ${wanted} → got ${given}`;
}

/** Prose, and never empty. */
export function patternNames(reason: Reason | null, explanation: Explanation): string[] {
  const { message, differences = [], patterns } = explanation;
  const read = differences.slice(0, MOST_DIFFERENCES_READ);
  const names = patterns ?? read.map((difference) => differenceName(difference, message));
  if (names.length > 0) return [...new Set(names)].slice(0, MOST_NAMES);
  return [(reason && OF_REASON[reason]) ?? withoutVerb(message)];
}
