/** A chunk is good only until the next one is asked for: fresh memory for each would cost more than reading it. */
export type Bytes = AsyncIterable<Buffer> | Iterable<Buffer>;

/** The working tree, or a git commit. Paths are relative to the repository's root, with forward slashes. */
export interface FileSource {
  has(path: string): Promise<boolean>;
  /** The files in a folder and up to `depth` levels below it, relative to that folder. */
  list(folder: string, depth: number): Promise<string[]>;
  read(path: string): Bytes;
}

export interface SourceFile {
  source: FileSource;
  path: string;
}

/** Holds text that is needed again later, out of the heap. */
export interface Spool {
  /** Returns a ticket, which is never zero. */
  put(text: string): number;
  get(ticket: number): string;
  /** The same for text that is UTF-8 already. The pieces are joined. */
  putBytes(pieces: Buffer[]): number;
  /** Good until the next call. */
  getBytes(ticket: number): Buffer;
  /** Empties it, so that its memory can serve again. */
  clear(): void;
}
