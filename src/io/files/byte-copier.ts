/** Below this, a loop is quicker than making a view. */
const SHORT = 32;

/** For many short copies from a few buffers, where Buffer.copy would spend its time on checks. */
export class ByteCopier {
  private source: Buffer | undefined;
  /** Asking a buffer for these two is slow. */
  private memory: ArrayBufferLike = new ArrayBuffer(0);
  private offset = 0;

  copy(source: Buffer, start: number, end: number, target: Buffer, at: number): number {
    const length = end - start;
    if (length < SHORT) {
      for (let done = 0; done < length; done++) target[at + done] = source[start + done] as number;
      return length;
    }
    if (source !== this.source) {
      this.source = source;
      this.memory = source.buffer;
      this.offset = source.byteOffset;
    }
    target.set(new Uint8Array(this.memory, this.offset + start, length), at);
    return length;
  }
}
