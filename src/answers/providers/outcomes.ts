// The words for every way in which a response gives no finished output.
import { parseJson } from '../../json/parse.js';
import { stringify } from '../../json/stringify.js';
import { isObject, type Json } from '../../json/value.js';
import { code, cut, tail } from '../../model/foreign-text.js';
import { Grade } from '../../model/grade.js';
import { RECORD_AGAIN } from '../parse-answer.js';

const LONGEST_DETAIL = 500;
/** How much of an invalid event is shown on each side of the error. */
const CONTEXT_WIDTH = 80;

function excerpt(value: Json): string | undefined {
  const text = typeof value === 'string' ? value : stringify(value);
  return cut(text, LONGEST_DETAIL) || undefined;
}

function inBrackets(signal: string | undefined): string {
  return signal ? ` (${code(signal, 80)})` : '';
}

/** The provider's own sentence, however many times it is wrapped. */
function errorText(error: Json): Json {
  if (typeof error === 'string') {
    const parsed = parseJson(error);
    return parsed.ok && isObject(parsed.value) ? errorText(parsed.value) : error;
  }
  if (!isObject(error)) return error;
  if (error.error) return errorText(error.error);
  const kind = [error.status, error.code, error.type].find(
    (name) => typeof name === 'string' && name !== 'error',
  );
  if (typeof error.message !== 'string') return error;
  return kind ? `${kind}: ${error.message}` : error.message;
}

export function providerError(error: Json, signal?: string): Grade {
  return Grade.stop('pending', 'provider-error', {
    message: `ended in an error from the provider${inBrackets(signal)}`,
    detail: excerpt(errorText(error)),
    hint: 'Send the request again and record the new response.',
  });
}

export function truncated(signal: string, text: string): Grade {
  return Grade.stop('fail', 'truncated', {
    message: `was cut off at the token limit${inBrackets(signal)}`,
    detail: tail(text) || undefined,
    hint: 'Raise the token limit or ask for less, and record it again. A cut-off output never passes, even if its text would.',
  });
}

export function refused(signal: string, explanation: string): Grade {
  return Grade.stop('fail', 'refused', {
    message: `was refused or filtered${inBrackets(signal)}`,
    detail: excerpt(explanation),
    hint: 'Change the prompt or the safety settings, and record it again.',
  });
}

export function unfinished(signal: string, text: string): Grade {
  return incomplete(text, `is not finished${inBrackets(signal)}`);
}

/** `how` completes "its response …". */
export function neverEnded(how: string, text: string): Grade {
  return incomplete(text, `never ended: its response ${how}`);
}

function incomplete(text: string, message: string): Grade {
  const detail = tail(text) || undefined;
  return Grade.stop('pending', 'incomplete', { message, detail, hint: RECORD_AGAIN });
}

export function unknownEnding(signal: string, text: string): Grade {
  return Grade.stop('pending', 'provider-error', {
    message: `ended for a reason that is not known to be a normal stop${inBrackets(signal)}`,
    detail: tail(text) || undefined,
    hint: "Look the reason up in the provider's reference. If it is a normal stop, record the text as `output`.",
  });
}

export function unknownShape(value: Json): Grade {
  return Grade.stop('pending', 'provider-error', {
    message: 'has a response, or an event in it, of no known shape',
    detail: excerpt(value),
    hint: 'Record what OpenAI, Anthropic, Gemini, Mistral, Ollama, Bedrock Converse, LangChain or the AI SDK returned, as JSON, or a list of messages with roles. Plain text belongs in `output`.',
  });
}

/** `problem` completes "its response …". */
export function damaged(problem: string, evidence: Json = ''): Grade {
  return Grade.stop('pending', 'provider-error', {
    message: `cannot be read: its response ${problem}`,
    detail: excerpt(evidence),
    hint: 'Record it again, as the provider sent it. Nothing in a response is skipped or repaired.',
  });
}

export function corruptEvent(text: string, offset: number): Grade {
  const start = Math.max(0, offset - CONTEXT_WIDTH);
  const context = text.slice(start, offset + CONTEXT_WIDTH);
  return damaged('has an event that is not valid JSON', start > 0 ? `…${context}` : context);
}

export const SECOND_RESPONSE: Grade = Grade.stop('pending', 'provider-error', {
  message: 'holds more than one response',
  hint: 'Keep one response in each record: a retry replaces the recording, and a repeat is a `trial` of its own.',
});
