// The Anthropic Messages API.
import type { Json, JsonObject } from '../../json/value.js';
import { noteIncompleteBlock, noteStop, readBlock, readStop } from './anthropic-message.js';
import { BlockCalls } from './block-calls.js';
import type { Provider, Reader } from './provider.js';
import { joinedText, numberAt, objectAt, objectsAt, textAt } from './shape.js';
import type { Extent, Transcript } from './transcript.js';

const EVENT_TYPES: readonly (Json | undefined)[] = [
  'message',
  'message_start',
  'content_block_start',
  'content_block_delta',
  'content_block_stop',
  'message_delta',
  'message_stop',
];

class AnthropicReader implements Reader {
  private readonly calls: BlockCalls;
  private streamedId = '';
  /**
   * The message of `message_start`, until it is known which of its blocks are streamed as well. The
   * TypeScript SDK's `messages.stream()` builds the final message inside that very event.
   */
  private opening: JsonObject | undefined;
  private latestBlock: { index: number | undefined; before: Extent } | undefined;
  /** What the transcript held before a block that stopped with `incomplete: true`. */
  private beforeIncomplete: Extent | undefined;

  constructor(private readonly transcript: Transcript) {
    this.calls = new BlockCalls(transcript);
  }

  read(event: JsonObject): void {
    const { transcript } = this;
    const index = numberAt(event, 'index');
    const delta = objectAt(event, 'delta');
    if (event.type !== 'content_block_start') this.readOpening();
    switch (event.type) {
      case 'message_start':
        transcript.begin();
        this.opening = objectAt(event, 'message');
        this.streamedId = textAt(this.opening, 'id');
        break;
      case 'content_block_start':
        this.startBlock(index, objectAt(event, 'content_block'));
        break;
      case 'content_block_delta':
        if (delta.type === 'text_delta') transcript.addText(textAt(delta, 'text'));
        if (delta.type === 'input_json_delta')
          this.calls.addInput(index, textAt(delta, 'partial_json'));
        break;
      case 'content_block_stop':
        if (event.incomplete) this.stopIncompleteBlock(index);
        break;
      case 'message_delta':
        readStop(delta, transcript);
        break;
      case 'message_stop':
        // The Python SDK adds the final message to this event.
        noteStop(objectAt(event, 'message'), transcript);
        transcript.end();
        break;
      default:
        this.readWhole(event);
    }
  }

  close(): void {
    this.readOpening();
    if (this.beforeIncomplete) noteIncompleteBlock(this.transcript);
  }

  /** Reads the blocks before the first that is streamed, or all if none is. */
  private readOpening(firstStreamed?: number): void {
    const { opening, transcript } = this;
    if (!opening) return;
    this.opening = undefined;
    for (const block of objectsAt(opening, 'content').slice(0, firstStreamed))
      readBlock(block, transcript);
    if (firstStreamed === undefined) readStop(opening, transcript);
    else noteStop(opening, transcript);
  }

  private startBlock(index: number | undefined, block: JsonObject): void {
    const { transcript } = this;
    this.readOpening(index);
    // Another model takes over, and the block that it interrupted is no part of the response.
    if (block.type === 'fallback' && this.beforeIncomplete)
      transcript.rollBack(this.beforeIncomplete);
    else if (this.beforeIncomplete) noteIncompleteBlock(transcript);
    this.beforeIncomplete = undefined;
    this.latestBlock = { index, before: transcript.extent };
    this.calls.start(index, readBlock(block, transcript));
  }

  private stopIncompleteBlock(index: number | undefined): void {
    if (this.latestBlock && this.latestBlock.index === index)
      this.beforeIncomplete = this.latestBlock.before;
    else noteIncompleteBlock(this.transcript);
  }

  private readWhole(message: JsonObject): void {
    const { transcript } = this;
    const hasStreamedId = this.streamedId !== '' && message.id === this.streamedId;
    const repeatsStream =
      hasStreamedId &&
      transcript.hasEnded &&
      joinedText(objectsAt(message, 'content')) === transcript.textSoFar;
    if (!repeatsStream) {
      transcript.begin();
      for (const block of objectsAt(message, 'content')) readBlock(block, transcript);
    }
    readStop(message, transcript);
  }
}

export const anthropic: Provider = {
  recognises(event) {
    if (EVENT_TYPES.includes(event.type)) return true;
    return Array.isArray(event.content) && event.stop_reason !== undefined;
  },
  open: (transcript) => new AnthropicReader(transcript),
};
