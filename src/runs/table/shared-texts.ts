import type { BlobId, BlobStore } from '../../model/files.js';

const MOST_SHARED = 4096;
const LONGEST_SHARED = 200;

/** Stores a short text only once, so that rows which say the same hold the same id. */
export class SharedTexts {
  private readonly ids = new Map<string, BlobId>();
  private readonly texts = new Map<BlobId, string>();

  constructor(private readonly blobs: BlobStore) {}

  put(text: string): BlobId {
    const isShort = text.length <= LONGEST_SHARED;
    const known = isShort ? this.ids.get(text) : undefined;
    if (known !== undefined) return known;
    const id = this.blobs.putText(text);
    if (isShort && this.ids.size < MOST_SHARED) {
      this.ids.set(text, id);
      this.texts.set(id, text);
    }
    return id;
  }

  /** Undefined unless the text is shared. */
  textOf(id: BlobId): string | undefined {
    return this.texts.get(id);
  }
}
