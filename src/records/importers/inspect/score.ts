// One of Inspect's scores as numbers, by its own rule. What that cannot convert is no number.
import { isObject, type Json, numberFromDecimal } from '../../../json/value.js';
import { preview } from '../../../model/foreign-text.js';
import { ForeignFile } from '../importer.js';
import { numberIn, objectIn, textIn } from '../values.js';

const LETTERS = new Map(Object.entries({ C: 1, P: 0.5, I: 0, N: 0 }));
const WORDS = new Map(Object.entries({ yes: 1, true: 1, no: 0, false: 0 }));
/** With one of these reasons, the value only stands in for a score. */
const NOT_MEASURED = ['grader_failed', 'scoring_failed', 'excluded'];

export interface ScorePart {
  /** The key, in a dictionary. */
  part: string | undefined;
  verdict: 'scored' | 'unscored';
  score?: number | string;
  reason: string | undefined;
}

function numberOf(value: Json): number | undefined {
  if (typeof value === 'boolean') return Number(value);
  if (typeof value !== 'string') return numberIn(value);
  const named = LETTERS.get(value) ?? WORDS.get(value.toLowerCase());
  return named ?? numberIn(numberFromDecimal(value.trim()));
}

/** Only between 0 and 1 does a mean of 1 show that every member is right. */
function meanOf(list: Json[]): number | undefined {
  let sum = 0;
  for (const member of list) {
    const number = numberOf(member);
    if (number === undefined || number < 0 || number > 1) return undefined;
    sum += number;
  }
  return list.length > 0 ? sum / list.length : undefined;
}

function scorePart(part: string | undefined, value: Json, reason: string | undefined): ScorePart {
  const number = Array.isArray(value) ? meanOf(value) : numberOf(value);
  const score = number ?? textIn(value);
  if (score !== undefined) return { part, verdict: 'scored', score, reason };
  const problem = `Its value is ${preview(value)}.`;
  return { part, verdict: 'unscored', reason: reason ? `${problem} ${reason}` : problem };
}

/** At least one part. */
export function readScore(score: Json): ScorePart[] {
  if (!isObject(score)) throw new ForeignFile('a score is not an object');
  // Some versions write NaN as null, and null as nothing.
  const { value = null, metadata } = score;
  const cause = textIn(score.reason) ?? textIn(objectIn(metadata).unscored_reason);
  const reason = [cause, textIn(score.explanation)].filter(Boolean).join(': ') || undefined;
  const entries = Object.entries(objectIn(value));
  const parts = entries.map(([key, member]) => scorePart(key, member, reason));
  if (parts.length === 0) parts.push(scorePart(undefined, value, reason));
  if (!NOT_MEASURED.includes(cause ?? '')) return parts;
  return parts.map(({ part }) => ({ part, verdict: 'unscored', reason }));
}
