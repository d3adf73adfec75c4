// A row is worth keeping only if its output could be graded. A rate-limited response is not.
import { assemble } from '../../answers/assemble.js';
import { namesOutput, withCheckFields } from '../../cases/fields.js';
import { Roles } from '../../cases/roles.js';
import type { Suite } from '../../config/suite.js';
import type { JsonObject } from '../../json/value.js';
import type { Output } from '../../model/case.js';
import { Grade } from '../../model/grade.js';
import { ProgramFailure } from '../../model/user-program.js';
import { NO_NEEDS } from '../../runs/check-roles.js';

/** Gives why a row's output is not finished, if it is not. Call `loadProviders` first. */
export type RowJudge = (content: JsonObject) => ProgramFailure | undefined;

function whyUnfinished(output: Output): ProgramFailure | undefined {
  const { role, value, fault, hintIfAbsent } = output;
  const isMissing = value === undefined || (role === 'output' && typeof value !== 'string');
  if (!fault && isMissing) return new ProgramFailure('gave no output', undefined, hintIfAbsent);
  const grade = fault ?? assemble(output);
  // A refusal, or text that was cut at the token limit, is the model's finished and wrong answer.
  if (!(grade instanceof Grade) || grade.status === 'fail') return undefined;
  const { message, detail } = grade.explanation ?? {};
  return new ProgramFailure(`gave an output that ${message}`, detail);
}

export function rowJudge({ outputFields = {}, checks }: Suite): RowJudge {
  const ofChecks = checks.map(({ fields }) => (namesOutput(fields) ? fields : undefined));
  const everyRoles = Array.from(new Set(checks.length > 0 ? ofChecks : [undefined]), (ofCheck) => {
    const fields = withCheckFields(outputFields, ofCheck);
    const reading = { option: 'output-fields', holds: 'outputs', needs: NO_NEEDS } as const;
    return new Roles({ fields, ofCheck, ...reading, isRecorded: true });
  });
  return (value) => {
    const record = { line: 1, value, repeatedKey: undefined, tooDeep: false };
    const outputs = everyRoles.flatMap((roles) => roles.outputsOf(record));
    return outputs.map(whyUnfinished).find(Boolean);
  };
}
