import type { Path } from '../json/pointer.js';
import type { Json } from '../json/value.js';
import type { Unreadable } from '../model/user-error.js';

export const LARGEST_RECORD = 64 * 2 ** 20;

export interface SourceRecord {
  /** The line on which the record begins. */
  line: number;
  value: Json;
  /** The pointer of a key that the record holds twice. */
  repeatedKey: string | undefined;
  /** Some value in it may be past the depth limit. */
  tooDeep: boolean;
}

export interface ReadRequest {
  path: string;
  /** Every line ends in LF alone. */
  bytes: AsyncIterable<Buffer>;
  /** Where the list of records is in a document. */
  records: Path | undefined;
  /** Told of a record that cannot be read. If it returns, reading goes on. */
  unreadable(error: Unreadable): void;
}

/** Yields lazy batches, since one await for each record would cost more than reading it. */
export type Format = (request: ReadRequest) => AsyncIterable<Iterable<SourceRecord>>;
