// The graders that could fit some expectations, the strictest first.
import { argumentKeysOf } from '../../answers/call-arguments.js';
import { parseJson } from '../../json/parse.js';
import { isNumber, isObject, type Json } from '../../json/value.js';
import type { DataSet } from './data-set.js';
import type { Choice } from './project.js';

/** `007` is a code, and no number. */
const NUMERAL = /^-?(?:0|[1-9]\d*)(?:\.\d+)?$/;

function choice(grader: string, reason: string, more: Choice['options'] = {}): Choice {
  return { options: { grader, ...more }, why: `The grader is \`${grader}\`, because ${reason}.` };
}

function textChoice(reason: string, options: Choice['options']): Choice {
  return choice('text', reason, { 'grader-options': options });
}

const CALLS = [choice('tool-calls', 'the expectations are lists of calls')];
const NUMBERS = [
  choice('number', 'the expectations are numbers'),
  choice('number', 'the expectations are numbers, which the outputs give last in prose', {
    'grader-options': { find: 'last' },
  }),
];
const LOOSER_TEXTS = [
  textChoice('the outputs are the expected text, with space around it', { trim: true }),
  textChoice('the outputs are the expected text, in other letter case', {
    trim: true,
    'ignore-case': true,
  }),
  textChoice('the outputs have the expected words in a longer text', { match: 'word' }),
];
const TEXTS = [choice('text', 'the expectations are text'), ...LOOSER_TEXTS];
const VALUES = [
  choice('json-equal', 'the expectations are JSON values'),
  choice('json-equal', 'the expectations are JSON values, which the outputs put in a code fence', {
    extract: 'fence',
  }),
];
const LISTS = [
  ...VALUES,
  choice('unordered-set', 'the outputs have the expected members in another order'),
  choice('text', 'each expectation lists the texts that are right'),
  ...LOOSER_TEXTS,
];

function isCall(value: Json): boolean {
  if (!isObject(value)) return false;
  if (isObject(value.function)) return true;
  return typeof value.name === 'string' && argumentKeysOf(value).length > 0;
}

function isNumeric(value: Json): boolean {
  return isNumber(value) || (typeof value === 'string' && NUMERAL.test(value));
}

/** A cell is text, which a JSON grader would parse. */
function inCell(cell: Json): Json {
  const parsed = typeof cell === 'string' && /^\s*[[{]/.test(cell) ? parseJson(cell) : undefined;
  return parsed && 'value' in parsed ? parsed.value : cell;
}

export function gradersFor({ expectations, isTable }: DataSet): Choice[] {
  const values = isTable ? expectations.filter((cell) => cell !== '').map(inCell) : expectations;
  const isText = (value: Json): boolean => typeof value === 'string';
  if (values.every(isNumeric)) return NUMBERS;
  if (values.every(isText)) return TEXTS;
  const members = values.flat();
  if (!values.every(Array.isArray)) return members.every(isText) ? TEXTS : VALUES;
  return members.length > 0 && members.every(isCall) ? CALLS : LISTS;
}
