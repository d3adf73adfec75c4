// Shortcuts for plain records, whose values are stored straight from the bytes of their line.
import type { BlobId, Span } from '../../model/files.js';
import type { Location } from '../../model/location.js';
import { isInShard } from '../../model/shard.js';
import type { LineShortcut } from '../../records/format.js';
import type { OpenCase } from '../case-reader.js';
import type { RunInProgress } from '../grade-files.js';
import type { Join } from '../join.js';
import type { RunBuilder, TrialValues } from '../run-builder.js';
import type { ValueStore } from '../table/value-store.js';
import { EqualAnswers } from './equal-answers.js';
import { PlainRecord } from './plain-record.js';
import { SameValue } from './same-value.js';
import { Tape } from './tape.js';

function shortcutOver(record: PlainRecord, take: (at: Location) => boolean): LineShortcut {
  return {
    takeLine(bytes, start, file, line) {
      const end = record.read(bytes, start);
      return end >= 0 && take({ file, line }) ? end : -1;
    },
  };
}

function store(values: ValueStore, { tape }: PlainRecord, node: number): BlobId {
  if (node === 0) return 0;
  return values.putBytes(tape.bytes, tape.start[node] as number, tape.end[node] as number);
}

function addCase(
  builder: RunBuilder,
  position: number,
  record: PlainRecord,
  at: Location,
): OpenCase['stored'] {
  builder.addCase(position, at, record.tags());
  return {
    expected: store(builder.caseValues, record, record.expected),
    input: store(builder.caseValues, record, record.input),
  };
}

function withOutput(
  { expected, input }: OpenCase['stored'],
  builder: RunBuilder,
  record: PlainRecord,
): TrialValues {
  return { input, expected, output: store(builder.outputValues, record, record.output) };
}

/** Gives a new id its position. Undefined if the general path may have something to say of it. */
export function claimNewId(
  { builder, cases }: RunInProgress,
  id: string | Span,
  at: Location,
): number | undefined {
  if (!cases.identity.hasIdsIn(at.file)) return undefined;
  const idsBefore = builder.idCount;
  const position = builder.addId(id);
  if (position < idsBefore) return undefined;
  cases.claim(position, undefined, at);
  return position;
}

/** For records that hold both a case and an answer that equals its expectation. */
export function plainPasses(progress: RunInProgress): LineShortcut | undefined {
  const { job, builder, cases } = progress;
  const equalAnswers = EqualAnswers.under(progress);
  const record = equalAnswers && PlainRecord.for(cases.roles.places);
  if (!record) return undefined;
  const pair = { tape: record.tape, node: 0, answerText: record.answerText };
  return shortcutOver(record, (at) => {
    if (record.expected === 0 || !record.equals()) return false;
    pair.node = record.expected;
    // A grader's warnings must not come from a case of another shard.
    const isOfOtherShard = job.shard && !isInShard(record.idText(), job.shard);
    if (isOfOtherShard) return claimNewId(progress, record.id(), at) !== undefined;
    const grades = equalAnswers.grades(pair);
    if (!grades) return false;
    const position = claimNewId(progress, record.id(), at);
    if (position === undefined) return false;
    const stored = addCase(builder, position, record, at);
    const pass = { pair, grades, at, role: record.role };
    equalAnswers.addTrial(position, pass, withOutput(stored, builder, record));
    return true;
  });
}

/** For cases whose outputs are elsewhere. It only sets the case aside, whatever the grader. */
export function plainCases(progress: RunInProgress, join: Join): LineShortcut | undefined {
  const { builder, cases } = progress;
  const record = PlainRecord.for(cases.roles.places);
  if (!record || cases.checkRoles.needsEveryRecord) return undefined;
  return shortcutOver(record, (at) => {
    if (record.expected === 0) return false;
    const position = claimNewId(progress, record.id(), at);
    if (position === undefined) return false;
    if (!cases.isToBeGraded(position)) return true;
    join.waiting.put(position, addCase(builder, position, record, at));
    return true;
  });
}

/** For a case's first output, if that equals its expectation. */
export function plainOutputs(progress: RunInProgress, join: Join): LineShortcut | undefined {
  const { builder, cases } = progress;
  const equalAnswers = cases.identity.madeUp ? undefined : EqualAnswers.under(progress);
  const record = equalAnswers && PlainRecord.for(join.roles.main.places);
  if (!record) return undefined;
  const expectedTape = new Tape();
  const sameValue = new SameValue(expectedTape);
  const pair = { tape: expectedTape, node: 0, answerText: record.answerText };
  return shortcutOver(record, (at) => {
    const position = builder.positionOf(record.id());
    if (position === undefined) return false;
    if (join.repeats.hasAny(position) || join.waiting.hasRecord(position)) return false;
    const stored = join.waiting.storedAt(position);
    const span = builder.caseValues.get(stored.expected)?.span();
    // Cut to size, or a number would run on into the next value.
    const expected = span?.bytes.subarray(span.start, span.end);
    if (!expected || expectedTape.scan(expected, 0) < 0) return false;
    const grades = record.equals(sameValue, 0) && equalAnswers.grades(pair);
    if (!grades) return false;
    join.repeats.claim(position, undefined, at);
    const pass = { pair, grades, at, role: record.role };
    equalAnswers.addTrial(position, pass, withOutput(stored, builder, record));
    return true;
  });
}
