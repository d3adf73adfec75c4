import { parseJson } from '../json/parse.js';
import { positionIn } from '../model/location.js';
import { Unreadable } from '../model/user-error.js';
import { LARGEST_RECORD, type ReadRequest, type SourceRecord } from './format.js';
import { decode, recordTooLarge } from './text.js';

const LF = 0x0a;

function parseLine(bytes: Buffer, file: string, line: number): SourceRecord | undefined {
  if (bytes.length > LARGEST_RECORD) throw recordTooLarge(LARGEST_RECORD, { file, line });
  const text = decode(bytes, { file, line });
  if (text.charCodeAt(0) !== 0x7b && text.trim() === '') return undefined;
  const parsed = parseJson(text);
  if (parsed.ok) return { line, value: parsed.value, repeatedKey: parsed.repeatedKey, tooDeep: parsed.tooDeep };
  const { column, excerpt } = positionIn(text, parsed.offset);
  const remedy = /^(?:<{7}|={7}|>{7})/.test(text)
    ? 'Resolve the merge conflict.'
    : 'Mend the line: each holds one whole JSON object, in UTF-8.';
  throw new Unreadable(`not valid JSON: ${parsed.problem} (column ${column}): ${excerpt}`, remedy, { file, line });
}

export async function* readJsonLines({ path, bytes, unreadable }: ReadRequest): AsyncGenerator<Iterable<SourceRecord>> {
  let line = 0;

  function* recordsIn(lines: Buffer): Generator<SourceRecord> {
    for (let start = 0, end = 0; start < lines.length; start = end + 1) {
      end = lines.indexOf(LF, start);
      if (end < 0) end = lines.length;
      line++;
      let record: SourceRecord | undefined;
      try {
        record = parseLine(lines.subarray(start, end), path, line);
      } catch (error) {
        if (!(error instanceof Unreadable)) throw error;
        unreadable(error);
      }
      if (record) yield record;
    }
  }

  let begun: Buffer[] = [];
  let begunSize = 0;
  for await (const chunk of bytes) {
    const firstEnd = chunk.indexOf(LF) + 1;
    const lastEnd = chunk.lastIndexOf(LF) + 1;
    if (firstEnd > 0) {
      yield recordsIn(Buffer.concat([...begun, chunk.subarray(0, firstEnd)]));
      yield recordsIn(chunk.subarray(firstEnd, lastEnd));
      [begun, begunSize] = [[], 0];
    }
    // Past the limit nothing more is held: what is there is enough to have the line refused.
    if (begunSize > LARGEST_RECORD) continue;
    begun.push(chunk.subarray(lastEnd));
    begunSize += chunk.length - lastEnd;
  }
  yield recordsIn(Buffer.concat(begun));
}
