// Hands a plain record's values to the checks, whatever they are. The line is not parsed as a whole,
// and its values are stored from its bytes, so that they need not be written out again.
import { USAGE_ROLES } from '../../model/case.js';
import type { LineShortcut } from '../../records/format.js';
import type { OpenCase } from '../case-reader.js';
import type { CheckRoles } from '../check-roles.js';
import type { RunInProgress } from '../grade-files.js';
import type { Join } from '../join.js';
import { claimNewId, NOT_TAKEN } from './plain-lines.js';
import { PlainReader } from './plain-reader.js';
import type { PlainRecord } from './plain-record.js';

const NO_MEMBERS = {};

type GradeLine = (open: OpenCase, file: string, line: number) => void;

/** Undefined unless the checks need nothing of a record but its plain roles, and answer at once. */
function readerFor({ job, cases }: RunInProgress, roles: CheckRoles): PlainReader | undefined {
  const hasUsage = USAGE_ROLES.some((role) => job.fields[role] ?? job.outputFields?.[role]);
  const readsMore = job.readOwnChecks || job.isRecorded || cases.checkRoles.needsEveryRecord;
  if (hasUsage || readsMore || job.checks.some(({ fields }) => fields)) return undefined;
  return PlainReader.for(roles.main.places);
}

function graderOf(
  { builder, grader }: RunInProgress,
  record: PlainRecord,
  roles: CheckRoles,
): GradeLine {
  return (open, file, line) => {
    const { output, isAsWritten } = record.output();
    const source = {
      record: { line, value: NO_MEMBERS, repeatedKey: undefined, tooDeep: false },
      file,
      roles,
      storedOutput: isAsWritten ? record.storeOutput(builder.outputValues) : undefined,
    };
    const waiting = grader.grade(open, { outputs: [output], isPerTrial: false }, source);
    if (waiting) throw new Error('a built-in grader did not answer at once');
  };
}

/** For records that hold both a case and its one output. */
export function plainRecords(progress: RunInProgress): LineShortcut | undefined {
  const { builder, cases } = progress;
  const reader = readerFor(progress, cases.checkRoles);
  if (!reader) return undefined;
  const { record } = reader;
  const grade = graderOf(progress, record, cases.checkRoles);
  const takeLine: LineShortcut['takeLine'] = (bytes, start, file, line) => {
    const end = reader.readRecord(bytes, start, true);
    const id = end >= 0 && record.hasOneOutput ? record.id() : undefined;
    const at = { file, line };
    const position = id && claimNewId(progress, id, at);
    if (position === undefined) return NOT_TAKEN;
    if (!cases.isToBeGraded(position)) return end;
    const expectation = record.expectation();
    builder.addCase(position, at, expectation.tags);
    const stored = record.storeCase(builder.caseValues);
    grade({ position, expectation, stored, record: undefined }, file, line);
    return end;
  };
  return { takeLine };
}

/** For a case's first output, in a file of its own. */
export function plainOutputRecords(progress: RunInProgress, join: Join): LineShortcut | undefined {
  const { builder, cases } = progress;
  const reader = cases.identity.madeUp ? undefined : readerFor(progress, join.roles);
  if (!reader) return undefined;
  const { record } = reader;
  const grade = graderOf(progress, record, join.roles);
  const takeLine: LineShortcut['takeLine'] = (bytes, start, file, line) => {
    const end = reader.readRecord(bytes, start, false);
    const id = end >= 0 && record.hasOneOutput ? record.id() : undefined;
    const position = id && builder.positionOf(id);
    if (position === undefined || join.repeats.hasAny(position)) return NOT_TAKEN;
    join.repeats.claim(position, undefined, { file, line });
    if (cases.isToBeGraded(position)) grade(join.waiting.get(position), file, line);
    return end;
  };
  return { takeLine };
}
