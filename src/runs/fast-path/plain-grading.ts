// Hands a plain record's values to the checks, whatever they are. The line is not parsed as a whole,
// and its values are stored from its bytes, so that they need not be written out again.
import { USAGE_ROLES } from '../../model/case.js';
import type { LineShortcut } from '../../records/format.js';
import type { RunInProgress } from '../grade-files.js';
import { claimNewId } from './plain-lines.js';
import { PlainReader } from './plain-reader.js';

const NOT_TAKEN = -1;
const NO_MEMBERS = {};

/** Whether the checks need nothing of a record but its plain roles, and answer at once. */
function needOnlyPlainRoles({ job, cases }: RunInProgress): boolean {
  const hasUsage = USAGE_ROLES.some((role) => job.fields[role]);
  if (hasUsage || job.readOwnChecks || cases.checkRoles.needsEveryRecord) return false;
  return job.checks.every(({ fields }) => !fields);
}

/** For records that hold both a case and its one output. */
export function plainRecords(progress: RunInProgress): LineShortcut | undefined {
  const { builder, cases, grader } = progress;
  const reader = needOnlyPlainRoles(progress) && PlainReader.for(cases.roles.places);
  if (!reader) return undefined;
  const { record } = reader;
  const takeLine: LineShortcut['takeLine'] = (bytes, start, file, line) => {
    const end = reader.readCase(bytes, start);
    const id = end >= 0 && record.hasOneOutput ? record.id() : undefined;
    const at = { file, line };
    const position = id && claimNewId(progress, id, at);
    if (position === undefined) return NOT_TAKEN;
    if (!cases.isToBeGraded(position)) return end;
    const expectation = record.expectation();
    builder.addCase(position, at, expectation.tags);
    const stored = record.storeCase(builder.caseValues);
    const { output, isAsWritten } = record.output();
    const waiting = grader.grade(
      { position, expectation, stored, record: undefined },
      { outputs: [output], isPerTrial: false },
      {
        record: { line, value: NO_MEMBERS, repeatedKey: undefined, tooDeep: false },
        file,
        roles: cases.checkRoles,
        storedOutput: isAsWritten ? record.storeOutput(builder.outputValues) : undefined,
      },
    );
    if (waiting) throw new Error('a built-in grader did not answer at once');
    return end;
  };
  return { takeLine };
}
