// The second stage: finished text becomes the value that is graded.
import type { JsonSyntaxError } from '../json/exact-parser.js';
import { parseJson } from '../json/parse.js';
import { type Json, MAX_DEPTH } from '../json/value.js';
import { code } from '../model/foreign-text.js';
import { Grade } from '../model/grade.js';
import { positionIn } from '../model/location.js';

/**
 * What raw text becomes before it is graded. `json-or-text` is JSON where the text is JSON, and
 * else the text. `calls` is a response's tool calls, and JSON for any other output.
 */
export type Reading = 'json' | 'text' | 'json-or-text' | 'calls';

export const RECORD_AGAIN =
  'Record it again. An unfinished output is not graded, even if its text would pass.';

export const TOO_DEEP: Grade = Grade.stop('fail', 'too-deep', {
  message: `is nested more than ${MAX_DEPTH} levels deep`,
});

function notValidJson(text: string, { problem, offset }: JsonSyntaxError): Grade {
  if (text.trim() === '')
    return Grade.stop('fail', 'parse-error', { message: 'is not valid JSON: the text is empty' });
  const { line, column, excerpt } = positionIn(text, offset);
  const message = `is not valid JSON: ${problem} (line ${line}, column ${column} of the text)`;
  return Grade.stop('fail', 'parse-error', { message, detail: excerpt, offset });
}

/** `where` ends the message. */
export function repeatedKey(pointer: string, where = ''): Grade {
  return Grade.stop('fail', 'duplicate-key', {
    message: `repeats the key ${code(pointer, 80)}${where}`,
    hint: 'Parsers disagree on which value wins, so a repeated key never passes.',
  });
}

export function parseAnswer(text: string, reading: Reading): Json | Grade {
  if (reading === 'text') return text;
  const parsed = parseJson(text);
  if (parsed.tooDeep) return TOO_DEEP;
  if (!parsed.ok) return reading === 'json-or-text' ? text : notValidJson(text, parsed);
  if (parsed.repeatedKey === undefined) return parsed.value;
  return repeatedKey(parsed.repeatedKey);
}
