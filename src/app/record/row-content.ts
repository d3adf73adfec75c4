// Turns what a task gave back into the members of its row.
import { parseJson } from '../../json/parse.js';
import { isObject, type Json, type JsonObject, typeName } from '../../json/value.js';
import { code, cut } from '../../model/foreign-text.js';
import {
  type TaskGives,
  type TaskReply,
  type TimedReply,
  UNFINISHED_KEY,
} from '../../model/task.js';
import { ProgramFailure } from '../../model/user-program.js';

/** These place a row, so a task cannot set them. */
const RESERVED_KEYS = ['id', 'custom_id', 'trial', 'fingerprint', UNFINISHED_KEY];
const SHOWN_WIDTH = 300;
const USE_RAW_TEXT =
  'Print nothing else on standard output. To have raw text graded, leave `task-gives` out.';

function valueIn(text: string): Json {
  const parsed = parseJson(text);
  const refuse = (what: string): never => {
    throw new ProgramFailure(`gave ${what}`, cut(text, SHOWN_WIDTH) || undefined, USE_RAW_TEXT);
  };
  if (!parsed.ok) return refuse('text that is not JSON');
  if (parsed.repeatedKey !== undefined) return refuse('JSON that has a key twice');
  return parsed.tooDeep ? refuse('JSON that is nested too deep') : parsed.value;
}

function asOutput(reply: TaskReply): Json {
  if ('text' in reply) return reply.text;
  const hint = 'Return a string, or set `task-gives` to `answer`, `response` or `record`.';
  throw new ProgramFailure(`returned ${typeName(valueIn(reply.json))}, not text`, undefined, hint);
}

/** A recorded stream stays text, which is one of the forms that a `response` may have. */
function asResponse(reply: TaskReply): Json {
  if ('json' in reply) return valueIn(reply.json);
  const parsed = parseJson(reply.text);
  const isPlainJson = parsed.ok && parsed.repeatedKey === undefined && !parsed.tooDeep;
  return isPlainJson ? parsed.value : reply.text;
}

function asRecord(value: Json): JsonObject {
  if (!isObject(value)) {
    const hint = `Under \`task-gives: record\`, give one such as ${code('{"output": "…"}')}.`;
    throw new ProgramFailure(`gave ${typeName(value)}, not an object of roles`, undefined, hint);
  }
  return Object.fromEntries(Object.entries(value).filter(([key]) => !RESERVED_KEYS.includes(key)));
}

function replyAsMembers(reply: TaskReply, gives: TaskGives, isModule: boolean): JsonObject {
  if (gives === 'output') return { output: asOutput(reply) };
  if (gives === 'response') return { response: asResponse(reply) };
  // A module's string is a value already. A command can only print JSON.
  const fromText = (text: string): Json => (isModule ? text : valueIn(text));
  const value = 'json' in reply ? valueIn(reply.json) : fromText(reply.text);
  return gives === 'answer' ? { answer: value } : asRecord(value);
}

/** Throws ProgramFailure. A task's own `latency` stands, since it can leave out its start-up. */
export function rowContent(
  { reply, milliseconds }: TimedReply,
  { gives, isModule }: { gives: TaskGives; isModule: boolean },
): JsonObject {
  const members = replyAsMembers(reply, gives, isModule);
  return { ...members, latency: members.latency ?? Math.round(milliseconds) };
}
