// The result of `generateText` in Vercel's AI SDK. From version 5 its `text` and `finishReason` are
// getters, so that its JSON has them only within `steps`.
import { isObject, isPresent, type Json, type JsonObject } from '../../json/value.js';
import type { Endings } from './endings.js';
import type { Provider } from './provider.js';
import { noteRelayedReason } from './relayed-endings.js';
import { joinedText, objectsAt, ShapeError, textAt } from './shape.js';
import type { Transcript } from './transcript.js';

const ENDINGS: Endings = {
  finished: ['stop', 'tool-calls'],
  truncated: ['length'],
  refused: ['content-filter'],
  failed: ['error'],
};

function textOf(step: JsonObject): string {
  return isPresent(step.text) ? textAt(step, 'text') : joinedText(objectsAt(step, 'content'));
}

function readCalls(step: JsonObject, transcript: Transcript): void {
  const calls = isPresent(step.content)
    ? objectsAt(step, 'content').filter((part) => part.type === 'tool-call')
    : objectsAt(step, 'toolCalls');
  if (step.finishReason === 'tool-calls' && calls.length === 0)
    throw new ShapeError('ends with `tool-calls`, but holds no call');
  for (const call of calls) {
    if (call.providerExecuted) continue;
    const name = textAt(call, 'toolName');
    const input = call.input ?? call.args;
    // Only an invalid call still has its input as JSON text.
    if (call.invalid) transcript.addCall(name, input);
    else transcript.addCall(name, undefined).arguments = input;
  }
}

function noteEnding(step: JsonObject, transcript: Transcript): void {
  // Version 4 can go on in another step after the token limit.
  if (step.isContinued) return;
  transcript.noteReason('finishReason', textAt(step, 'finishReason'), ENDINGS);
  noteRelayedReason(step, 'rawFinishReason', transcript);
}

/** The calls are those of every step, and the text is that of the last. */
function read(result: JsonObject, transcript: Transcript): void {
  const listed = objectsAt(result, 'steps');
  const steps = listed.length > 0 ? listed : [result];
  const last = steps.at(-1) ?? result;
  transcript.begin();
  transcript.addText(textOf(isPresent(result.text) ? result : last));
  for (const step of steps) readCalls(step, transcript);
  for (const step of [...listed, result]) noteEnding(step, transcript);
  if (textAt(last, 'finishReason') && !last.isContinued) transcript.end();
}

function isStep(value: Json | undefined): boolean {
  if (!isObject(value) || typeof value.finishReason !== 'string') return false;
  return [value.text, value.content, value.toolCalls].some(isPresent);
}

export const aiSdk: Provider = {
  recognises: (event) => isStep(event) || (Array.isArray(event.steps) && isStep(event.steps[0])),
  open: (transcript) => ({ read: (event) => read(event, transcript) }),
};
