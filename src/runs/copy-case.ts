// Copies cases from one run into another that is being built.
import type { Location } from '../model/location.js';
import type { CheckResult, GradedCase, Run, Trial } from './run.js';
import { type NewResult, RunBuilder, type Storage } from './run-builder.js';

/** What is to be different in a copy. */
interface Changes {
  at?: Location;
  /** New names for some checks. */
  renames?: ReadonlyMap<string, string> | undefined;
}

export function copyResult(
  builder: RunBuilder,
  from: CheckResult,
  { at = from.at, renames }: Changes,
): NewResult {
  const { check, status, reason, score, isLowerBetter, role } = from;
  return {
    check: renames?.get(check) ?? check,
    status,
    reason,
    score,
    isLowerBetter,
    at,
    details: builder.details.putText(from.details?.text, status === 'pass'),
    criteria: builder.caseValues.copy(from.criteria),
    observation: builder.caseValues.copy(from.observation),
    role,
    output: builder.outputValues.copy(from.output),
  };
}

export function copyTrial(
  builder: RunBuilder,
  position: number,
  trial: Trial,
  changes: Changes,
): void {
  builder.addTrial(position, {
    expected: builder.caseValues.copy(trial.expected),
    input: builder.caseValues.copy(trial.input),
    role: trial.role,
    output: builder.outputValues.copy(trial.output),
    ended: builder.outputValues.copy(trial.ended),
    usage: trial.usage,
    results: trial.checks().map((result) => copyResult(builder, result, changes)),
  });
}

/** A run with these ids, in this order. Those for which `caseOf` gives nothing are not graded. */
export function composeRun(
  storage: Storage,
  ids: Iterable<string>,
  caseOf: (id: string) => Pick<GradedCase, 'at' | 'tags' | 'passesNeeded' | 'trials'> | undefined,
  renamesOf?: (id: string) => Changes['renames'],
): Run {
  const builder = new RunBuilder(storage);
  const passesNeeded: number[] = [];
  for (const id of ids) {
    const position = builder.addId(id);
    const graded = builder.hasTrials(position) ? undefined : caseOf(id);
    if (!graded) continue;
    builder.addCase(position, graded.at, graded.tags);
    const changes = { renames: renamesOf?.(id) };
    for (const trial of graded.trials()) copyTrial(builder, position, trial, changes);
    passesNeeded[position] = graded.passesNeeded;
  }
  return builder.finish((_, position) => passesNeeded[position] as number);
}

export function* idsOf(...runs: Run[]): Generator<string> {
  for (const run of runs) {
    for (let position = 0; position < run.idCount; position++) yield run.idAt(position);
  }
}
