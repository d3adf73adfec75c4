// The text and tool calls of a LangChain message.
import { isObject, type Json, type JsonObject } from '../../json/value.js';
import type { ChatCalls } from './openai-chat-calls.js';
import { qualifiedName } from './openai-responses-items.js';
import { objectAt, objectsAt, ShapeError, textAt } from './shape.js';
import type { Transcript } from './transcript.js';

function blocksOf(message: JsonObject): JsonObject[] {
  const items: Json[] = Array.isArray(message.content)
    ? message.content
    : [textAt(message, 'content')];
  const blocks = items.map((item) =>
    typeof item === 'string' ? { type: 'text', text: item } : item,
  );
  // A block that LangChain has no standard form for is wrapped as the provider sent it.
  return objectsAt({ content: blocks }, 'content').map((block) =>
    block.type === 'non_standard' && isObject(block.value) ? block.value : block,
  );
}

export function readText(message: JsonObject, transcript: Transcript): void {
  for (const block of blocksOf(message)) {
    const isAnswer = block.type === 'text' && !block.thought && block.phase !== 'commentary';
    if (isAnswer) transcript.addText(textAt(block, 'text'));
    if (block.type === 'refusal')
      transcript.addRefusal(textAt(block, 'refusal') || 'No reason was given.');
  }
  transcript.addRefusal(textAt(objectAt(message, 'additional_kwargs'), 'refusal'));
}

/** A namespace is kept only in the content block that the call was parsed from. */
function toolName(call: JsonObject, message: JsonObject): string {
  const block = blocksOf(message).find(({ call_id: id }) => id && id === call.id);
  return qualifiedName(textAt(call, 'name'), block ?? {});
}

export function readCalls(message: JsonObject, chatCalls: ChatCalls, transcript: Transcript): void {
  const pieces = objectsAt(message, 'tool_call_chunks');
  // LangChain completes half-sent arguments in `tool_calls`, so the pieces are read where they exist.
  if (pieces.length > 0) {
    const asChat = pieces.map((piece) => ({
      ...piece,
      function: { name: toolName(piece, message), arguments: piece.args ?? null },
    }));
    chatCalls.read({ tool_calls: asChat }, false);
    return;
  }
  const invalid = objectsAt(message, 'invalid_tool_calls');
  if (invalid.some((call) => !call.args)) throw new ShapeError('has an invalid tool call');
  const calls = [...objectsAt(message, 'tool_calls'), ...invalid];
  for (const call of calls) transcript.addCall(toolName(call, message), call.args);
  // Early versions keep calls only as OpenAI sent them.
  if (calls.length === 0) chatCalls.read(objectAt(message, 'additional_kwargs'), false);
}
