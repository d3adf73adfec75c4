// Reads the parts of an Anthropic message: its blocks, and why it stopped.
import type { JsonObject } from '../../json/value.js';
import type { Endings } from './endings.js';
import { objectAt, objectsAt, textAt } from './shape.js';
import type { OpenCall, Transcript } from './transcript.js';

export const ENDINGS: Endings = {
  finished: ['end_turn', 'stop_sequence', 'tool_use'],
  truncated: ['max_tokens', 'model_context_window_exceeded'],
  refused: ['refusal'],
  unfinished: ['pause_turn', 'compaction', 'server_timeout'],
  failed: ['schema_enforcement_failed'],
};

/** Thinking is not the answer, and `server_tool_use` and `mcp_tool_use` are run by Anthropic. */
export function readBlock(block: JsonObject, transcript: Transcript): OpenCall | null {
  if (block.type === 'text') transcript.addText(textAt(block, 'text'));
  return block.type === 'tool_use' ? transcript.addCall(textAt(block, 'name'), block.input) : null;
}

export function noteIncompleteBlock(transcript: Transcript): void {
  transcript.noteReason('incomplete', 'true', { unfinished: ['true'] });
}

export function noteStop(holder: JsonObject, transcript: Transcript): void {
  const explanation = textAt(objectAt(holder, 'stop_details'), 'explanation');
  transcript.noteReason('stop_reason', textAt(holder, 'stop_reason'), ENDINGS, explanation);
  if (objectsAt(holder, 'incomplete_content').length > 0) noteIncompleteBlock(transcript);
}

export function readStop(holder: JsonObject, transcript: Transcript): void {
  noteStop(holder, transcript);
  if (textAt(holder, 'stop_reason')) transcript.end();
}
