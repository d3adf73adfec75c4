// Shortcuts for plain records, whose values are stored straight from the bytes of their line.
import type { Span } from '../../model/files.js';
import type { Location } from '../../model/location.js';
import { isInShard } from '../../model/shard.js';
import type { LineShortcut } from '../../records/format.js';
import type { RunInProgress } from '../grade-files.js';
import type { Join } from '../join.js';
import { EqualAnswers } from './equal-answers.js';
import { idKeyOf } from './guess-id.js';
import { type CaseFinder, PlainReader } from './plain-reader.js';

export const NOT_TAKEN = -1;

/** Gives a new id its position. Undefined if the general path may have something to say of it. */
export function claimNewId(
  { builder, cases }: RunInProgress,
  id: Span,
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
  const reader = equalAnswers && PlainReader.for(cases.roles.places);
  if (!reader) return undefined;
  const { record } = reader;
  const takeLine: LineShortcut['takeLine'] = (bytes, start, file, line) => {
    const end = reader.readPass(bytes, start);
    const id = end < 0 ? undefined : record.id();
    if (!id) return NOT_TAKEN;
    const at = { file, line };
    // A grader's warnings must not come from a case of another shard.
    if (job.shard && !isInShard(bytes.toString('utf8', id.start, id.end), job.shard)) {
      return claimNewId(progress, id, at) === undefined ? NOT_TAKEN : end;
    }
    const pass = equalAnswers.passOf(reader, at);
    const position = pass && claimNewId(progress, id, at);
    if (!pass || position === undefined) return NOT_TAKEN;
    builder.addCase(position, at, record.tags());
    const { input, expected } = record.storeCase(builder.caseValues);
    const output = record.storeOutput(builder.outputValues);
    equalAnswers.addTrial(position, pass, { input, expected, output });
    return end;
  };
  return { takeLine };
}

/** For cases whose outputs are elsewhere. It only sets the case aside, whatever the grader. */
export function plainCases(progress: RunInProgress, join: Join): LineShortcut | undefined {
  const { builder, cases } = progress;
  const reader = PlainReader.for(cases.roles.places);
  if (!reader || cases.checkRoles.needsEveryRecord) return undefined;
  const { record } = reader;
  const takeLine: LineShortcut['takeLine'] = (bytes, start, file, line) => {
    const end = reader.readRecord(bytes, start, true);
    const id = end < 0 ? undefined : record.id();
    const at = { file, line };
    const position = id && claimNewId(progress, id, at);
    if (position === undefined) return NOT_TAKEN;
    if (!cases.isToBeGraded(position)) return end;
    builder.addCase(position, at, record.tags());
    join.waiting.put(position, record.storeCase(builder.caseValues));
    return end;
  };
  return { takeLine };
}

/** For a case's first output, if that equals its expectation. */
export function plainOutputs(progress: RunInProgress, join: Join): LineShortcut | undefined {
  const { builder, cases } = progress;
  const equalAnswers = cases.identity.madeUp ? undefined : EqualAnswers.under(progress);
  const reader = equalAnswers && PlainReader.for(join.roles.main.places);
  if (!reader) return undefined;
  /** Of the case that was last found. */
  let position = 0;
  const waitingCases: CaseFinder = {
    idKey: idKeyOf(join.roles.sought),
    expectedOf(id) {
      const found = builder.positionOf(id);
      if (found === undefined || join.repeats.hasAny(found)) return undefined;
      if (join.waiting.hasRecord(found)) return undefined;
      position = found;
      return builder.caseValues.get(join.waiting.storedAt(found).expected)?.span();
    },
  };
  const takeLine: LineShortcut['takeLine'] = (bytes, start, file, line) => {
    const end = reader.readOutput(bytes, start, waitingCases);
    const pass = end < 0 ? undefined : equalAnswers.passOf(reader, { file, line });
    if (!pass) return NOT_TAKEN;
    join.repeats.claim(position, undefined, pass.at);
    const { input, expected } = join.waiting.storedAt(position);
    const output = reader.record.storeOutput(builder.outputValues);
    equalAnswers.addTrial(position, pass, { input, expected, output });
    return end;
  };
  return { takeLine };
}
