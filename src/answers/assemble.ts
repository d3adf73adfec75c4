// The first stage: a recorded output becomes finished text, or the reason why there is none.

import { type Json, typeName } from '../json/value.js';
import type { Output } from '../model/case.js';
import type { Finished } from '../model/finished.js';
import { code, preview, tail } from '../model/foreign-text.js';
import { Grade } from '../model/grade.js';
import { counted } from '../model/wording.js';
import { assembleResponse } from './load-providers.js';
import { RECORD_AGAIN } from './parse-answer.js';

function invalidEndState(message: string): Grade {
  return Grade.stop('error', 'invalid-end-state', {
    message,
    hint: 'Record `ended` as true or false: true only if the stream reached its end.',
  });
}

function invalidChunks(message: string): Grade {
  return Grade.stop('error', 'invalid-text-chunks', {
    message,
    hint: 'Record `chunks` as a list of strings, in the order they came.',
  });
}

function incomplete(text: string, message = 'never ended'): Grade {
  return Grade.stop('pending', 'incomplete', { message, detail: tail(text), hint: RECORD_AGAIN });
}

/** For a conversation in which it is the assistant's turn to speak. */
export function unansweredFault({ unanswered, text }: Finished): Grade {
  const last = unanswered === 'user' ? 'a message from the user' : "a tool's result";
  return Grade.stop('pending', 'incomplete', {
    message: `never ended: its conversation stops at ${last}, with no reply`,
    detail: tail(text) || undefined,
    hint: 'Record it again. If the conversation is meant to end there, add `"ended": true` to the record.',
  });
}

function joinChunks(chunks: Json, ended: Json | undefined): Finished | Grade {
  if (!Array.isArray(chunks))
    return invalidChunks(`has ${typeName(chunks)} for \`chunks\`, not a list`);
  const badIndex = chunks.findIndex((chunk) => typeof chunk !== 'string');
  if (badIndex >= 0) {
    const type = typeName(chunks[badIndex] as Json);
    return invalidChunks(`has ${type} at \`/chunks/${badIndex}\`, not text`);
  }
  if (ended === undefined) return invalidEndState('does not say whether its stream ended');
  if (typeof ended !== 'boolean')
    return invalidEndState(`has ${code(preview(ended))} for \`ended\``);
  const text = chunks.join('');
  if (ended) return { text };
  return incomplete(text, `never ended: its stream stops after ${counted(chunks.length, 'chunk')}`);
}

/**
 * Call `loadProviders` before giving this a `response`. An `output` must be a string. An `answer`
 * needs no assembling, so it gives undefined.
 */
export function assemble({ role, value = null, ended }: Output): Finished | Grade | undefined {
  if (role === 'answer') return ended === false ? incomplete('') : undefined;
  if (role === 'chunks') return joinChunks(value, ended);
  const finished: Finished | Grade =
    role === 'response' ? assembleResponse(value) : { text: value as string };
  if (finished instanceof Grade) return finished;
  if (ended === false) return incomplete(finished.text);
  if (!finished.unanswered) return finished;
  if (ended === true) return { text: finished.text, calls: finished.calls ?? [] };
  // Its calls can be graded, since a simulated user often has the last word. A silence cannot.
  return finished.calls?.length ? finished : unansweredFault(finished);
}
