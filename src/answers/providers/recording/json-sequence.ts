// Reads JSON values that follow one another: JSON Lines, one pretty-printed document, or the data
// of a server-sent event.
import type { JsonSyntaxError } from '../../../json/exact-parser.js';
import { parseJson } from '../../../json/parse.js';
import { endOfValue, skipSpace } from '../../../json/spans.js';
import { repeatedKey, TOO_DEEP } from '../../parse-answer.js';
import { corruptEvent } from '../outcomes.js';
import { END_MARKER, type EventSink } from './sink.js';

/**
 * What can be left when the parser stops in a text that is only cut short: nothing, or the start of
 * a literal, number or escape.
 */
const HALF_TOKEN = /^(?:t|tr|tru|f|fa|fal|fals|n|nu|nul|-|\.|[eE][+-]?|\\(?:u[\da-fA-F]{0,3})?)?$/;

function isCutShort(text: string, { offset }: JsonSyntaxError): boolean {
  return HALF_TOKEN.test(text.slice(offset)) || END_MARKER.startsWith(text);
}

/**
 * Gemini streams one array unless SSE is asked for, so an array that never closes still holds whole
 * events.
 */
function readOpenArray(text: string, sink: EventSink): void {
  let at = skipSpace(text, 1);
  while (text[at] === '{') {
    const end = endOfValue(text, at);
    if (end < 0) break;
    readValue(text.slice(at, end), sink);
    // The parser has seen that what follows an element is a comma.
    const comma = skipSpace(text, end);
    at = skipSpace(text, comma + 1);
  }
  sink.cutOff(text.slice(at));
}

function readInvalid(text: string, error: JsonSyntaxError, sink: EventSink): void {
  if (!isCutShort(text, error)) sink.fault(corruptEvent(text, error.offset));
  else if (text.startsWith('[')) readOpenArray(text, sink);
  else sink.cutOff(text);
}

/** Returns whether the text was a whole value. */
function readValue(text: string, sink: EventSink, name?: string): boolean {
  if (text === END_MARKER) {
    sink.event(END_MARKER);
    return true;
  }
  const parsed = parseJson(text);
  if (parsed.tooDeep) {
    sink.fault(TOO_DEEP);
  } else if (parsed.ok) {
    if (parsed.repeatedKey !== undefined)
      sink.fault(repeatedKey(parsed.repeatedKey, ' in its response'));
    sink.event(parsed.value, name);
  } else {
    readInvalid(text, parsed, sink);
  }
  return parsed.ok;
}

/** Anything but a closed object, list or string is taken to run to the end of the text. */
function endOfItem(text: string, start: number): number {
  const hasDelimiter = '{["'.includes(text.charAt(start));
  const end = hasDelimiter ? endOfValue(text, start) : -1;
  return end < 0 ? text.length : end;
}

export function readJsonSequence(text: string, sink: EventSink, name?: string): void {
  let at = skipSpace(text, 0);
  while (at < text.length) {
    const end = endOfItem(text, at);
    const wasWhole = readValue(text.slice(at, end).trimEnd(), sink, name);
    if (!wasWhole) return;
    at = skipSpace(text, end);
  }
}
