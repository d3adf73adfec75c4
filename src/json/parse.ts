import {
  type Dialect,
  type JsonSyntaxError,
  type ParsedJson,
  parseExactly,
} from './exact-parser.js';
import { isEscaped } from './spans.js';
import { type Json, type JsonObject, MAX_DEPTH } from './value.js';

/**
 * Matches every number that a double would not print back as written: negative zero, or one with 16
 * digits, an exponent, a trailing zero or six zeros after the point.
 */
const UNUSUAL = String.raw`\s*(?:-0(?![.\d])|-?(?:[\d.]{16}|[\d.]{1,15}[eE]|\d{1,15}\.\d{0,15}0(?!\d)|0\.0{6}))`;
const UNUSUAL_HERE = new RegExp(UNUSUAL, 'y');
/** For the numbers that follow no key. Text in a string can match too, which only costs time. */
const UNUSUAL_ITEM = new RegExp(`(?:^|[,[])${UNUSUAL}`);
/** Past this length, a text of nothing but brackets would cost JSON.parse too much memory. */
const LONGEST_FOR_JSON_PARSE = 2 ** 22;

const ANY_ESCAPE = /\\/;
const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const SPACE = 0x20;
const NINE = 0x39;

function keyHasEscape(text: string, closingQuote: number): boolean {
  let at = closingQuote - 1;
  while (at > 0 && text.charCodeAt(at) !== QUOTE && text.charCodeAt(at) !== BACKSLASH) at--;
  return text.charCodeAt(at) === BACKSLASH || isEscaped(text, at);
}

function isUnusualNumberAt(text: string, start: number): boolean {
  const first = text.charCodeAt(text.charCodeAt(start) === SPACE ? start + 1 : start);
  if (first === QUOTE || first > NINE) return false;
  UNUSUAL_HERE.lastIndex = start;
  return UNUSUAL_HERE.test(text);
}

/**
 * Counts the colons that follow an unescaped quote, which is never fewer than the keys. Returns NaN
 * if an unusual number follows one, or if a key has an escape, since the JSON.parse of Node 24 can
 * take such a key for another that it has met before.
 */
function countPlainMembers(text: string): number {
  // Not `includes`, which V8's optimiser may move into the loop, to search the text again and again.
  const hasEscapes = ANY_ESCAPE.test(text);
  let count = 0;
  for (let colon = text.indexOf(':'); colon > 0; colon = text.indexOf(':', colon + 1)) {
    let before = colon - 1;
    while (text.charCodeAt(before) <= SPACE) before--;
    if (text.charCodeAt(before) !== QUOTE || (hasEscapes && isEscaped(text, before))) continue;
    if (hasEscapes && keyHasEscape(text, before)) return Number.NaN;
    if (isUnusualNumberAt(text, colon + 1)) return Number.NaN;
    count++;
  }
  return count;
}

/** Walks a value that JSON.parse gave. */
class Census {
  hasNumberItem = false;

  /** Counts the keys at every depth. Returns NaN past the depth limit. */
  keysIn(value: Json[] | JsonObject, depth: number): number {
    if (depth === MAX_DEPTH) return Number.NaN;
    let count = 0;
    if (Array.isArray(value)) {
      for (const item of value) {
        if (typeof item === 'number') this.hasNumberItem = true;
        else if (isContainer(item)) count += this.keysIn(item, depth + 1);
      }
      return count;
    }
    for (const key in value) {
      const child = value[key];
      count += isContainer(child) ? 1 + this.keysIn(child, depth + 1) : 1;
    }
    return count;
  }
}

function isContainer(value: Json | undefined): value is Json[] | JsonObject {
  return typeof value === 'object' && value !== null;
}

function lostNothing(text: string, value: Json, members: number): boolean {
  if (!isContainer(value)) return typeof value !== 'number' || !UNUSUAL_ITEM.test(text);
  const census = new Census();
  if (census.keysIn(value, 0) !== members) return false;
  return !census.hasNumberItem || !UNUSUAL_ITEM.test(text);
}

/**
 * Parses with no loss. The faster JSON.parse does the work whenever it can be shown to have lost no
 * digit and no key.
 */
export function parseJson(text: string, dialect: Dialect = 'strict'): ParsedJson | JsonSyntaxError {
  const members = text.length > LONGEST_FOR_JSON_PARSE ? Number.NaN : countPlainMembers(text);
  if (Number.isNaN(members)) return parseExactly(text, dialect);
  let value: Json;
  try {
    value = JSON.parse(text) as Json;
  } catch {
    return parseExactly(text, dialect);
  }
  if (!lostNothing(text, value, members)) return parseExactly(text, dialect);
  return { ok: true, value, repeatedKey: undefined, tooDeep: false };
}

/** For JSON that gradegate wrote itself, or has checked already. */
export function parseStored(json: string): Json {
  const parsed = parseJson(json, 'record');
  if (!parsed.ok) throw new Error(`a stored value is not JSON: ${parsed.problem}`);
  return parsed.value;
}
