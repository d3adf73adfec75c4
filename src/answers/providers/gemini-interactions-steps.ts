// The steps of a Gemini interaction, which the API's earlier form calls its outputs.
import type { JsonObject } from '../../json/value.js';
import { joinedText, objectsAt, textAt } from './shape.js';
import type { Transcript } from './transcript.js';

/** A step as it was sent, and the text or arguments that were streamed into it since. */
export interface StepDraft {
  step: JsonObject;
  streamed: string;
}

function isOutput({ step }: StepDraft): boolean {
  return step.type === 'model_output' || step.type === 'text';
}

function textOf({ step, streamed }: StepDraft): string {
  return joinedText(step.type === 'text' ? [step] : objectsAt(step, 'content')) + streamed;
}

/** As in the SDK's `output_text`, what the model said before it used a tool gives way to what follows. */
function answerIn(drafts: StepDraft[]): string {
  const spoken = drafts.filter(({ step }) => step.type !== 'thought');
  const lastText = spoken.findLastIndex((draft) => isOutput(draft) && textOf(draft) !== '');
  const upToAnswer = spoken.slice(0, lastText + 1);
  const lastTool = upToAnswer.findLastIndex((draft) => !isOutput(draft));
  return upToAnswer
    .slice(lastTool + 1)
    .map(textOf)
    .join('');
}

/** A stored interaction also lists the conversation so far, which is no part of the answer. */
export function readSteps(drafts: StepDraft[], transcript: Transcript): void {
  const reply = drafts.slice(drafts.findLastIndex(({ step }) => step.type === 'user_input') + 1);
  if (reply.length > 0) transcript.addText(answerIn(reply));
  for (const { step, streamed } of reply) {
    if (step.error) transcript.error(step.error);
    if (step.type === 'function_call')
      transcript.addCall(textAt(step, 'name'), streamed || step.arguments);
  }
}
