// A run is a set of graded cases. It needs no other run, and not the files that it was read from.
import type { Difference } from '../json/differences.js';
import type { Json } from '../json/value.js';
import type { OutputRole, Usage, UsageRole } from '../model/case.js';
import type { Span } from '../model/files.js';
import type { Explanation, Reason, Status } from '../model/grade.js';
import type { Location } from '../model/location.js';
import type { Observation } from '../model/observation.js';

/** The check of the one result that a case has if it has no check. */
export const NO_CHECK = '';

/** The check of a case that is no test, but stands for a fault that kept tests from running. */
export const RUN_CHECK = 'whole run';

export interface Run {
  /** How many cases were graded, and how many of them pass. */
  readonly total: number;
  readonly passed: number;
  /** Ids are numbered from 0 in the order of the files. A shard numbers all, and grades some. */
  readonly idCount: number;
  /** No id needs an escape in JSON or in XML. */
  readonly hasPlainIds: boolean;
  idAt(position: number): string;
  positionOf(id: string): number | undefined;
  /** Undefined for an id that was not graded. */
  at(position: number): GradedCase | undefined;
  get(id: string): GradedCase | undefined;
  cases(): Iterable<GradedCase>;
  readonly checkNames: readonly string[];
  /** Those of which some trial has a figure. */
  readonly usageRoles: readonly UsageRole[];
  /** Known only for a check whose lower scores are the better ones. */
  highestScore(check: string): number | undefined;
}

export interface GradedCase {
  readonly id: string;
  readonly position: number;
  /** Where its expectation stands. */
  readonly at: Location;
  readonly tags: readonly string[];
  readonly status: Status;
  readonly reason: Reason | null;
  readonly trialCount: number;
  readonly passCount: number;
  readonly passesNeeded: number;
  /**
   * Cases of a run that have the same number pass or fail their one trial alike: with the same
   * checks, scores, explanations, observations, tags and files. Only their ids, lines, values and
   * usage differ. A case with 0 is like no other.
   */
  readonly likeness: number;
  trials(): Trial[];
  /** The trial that stands for the case: its first pass if it passes, and else its worst. */
  readonly shownTrial: Trial;
  /** The result that gives the case its status. */
  readonly shownResult: CheckResult;
}

/** One output of a case, with a result for each check. */
export interface Trial {
  readonly status: Status;
  readonly usage: Usage;
  checks(): CheckResult[];
  /** Some check of it has `criteria`. */
  readonly hasCriteria: boolean;
  readonly input: StoredValue | undefined;
  readonly expected: StoredValue | undefined;
  /** What kind of output was recorded, if any. */
  readonly role: OutputRole | undefined;
  readonly output: StoredValue | undefined;
  readonly ended: StoredValue | undefined;
}

export interface CheckResult {
  /** The check's name. */
  readonly check: string;
  readonly status: Status;
  readonly reason: Reason | null;
  /** Null where the output never reached the grader. */
  readonly score: number | null;
  readonly isLowerBetter: boolean;
  /** The line of the first difference, or of the record, or of the case if that is at fault. */
  readonly at: Location;
  readonly details: ResultDetails | undefined;
  /** A `Criteria`, if the check holds the case to something else than the trial's `expected`. */
  readonly criteria: StoredValue | undefined;
  /** An `Observation`, if a metric asked for one. */
  readonly observation: StoredValue | undefined;
  /** These two are set if the check reads another output than the trial's. */
  readonly role: OutputRole | undefined;
  readonly output: StoredValue | undefined;
}

/** Those of every check, in every trial. */
export function resultsOf(graded: GradedCase): CheckResult[] {
  return graded.trials().flatMap((trial) => trial.checks());
}

export function wasGraded({ status }: CheckResult): boolean {
  return status === 'pass' || status === 'fail';
}

export function observationOf({ observation }: CheckResult): Observation | undefined {
  return observation && (JSON.parse(observation.json()) as Observation);
}

export interface Criteria {
  expected?: Json | undefined;
  /** A case's own check, as it is written. */
  definition?: Json | undefined;
}

/** What a grader said beyond the verdict. */
export interface ResultDetails {
  /** As it is stored, for another run to copy. */
  readonly text: string;
  /** A JSON object: `result`, `differences` and, for a failure, `message`, `detail` and `hint`. */
  readonly json: string;
  /** Undefined for a pass. */
  explanation(): StoredExplanation | undefined;
}

export interface StoredExplanation extends Omit<Explanation, 'offset'> {
  /** The first ones, if there are very many. */
  differences: Difference[];
  differenceCount: number;
}

/** A JSON value that is kept as text, and parsed only if it is asked for. */
export interface StoredValue {
  /** Valid only until the run is next read. */
  span(): Span;
  /** Whether the two have the same text. Equal values may not. */
  isStoredAs(other: StoredValue): boolean;
  /** It can hold a record's NaN or Infinity. `toStrictJson` puts those in quotes. */
  json(): string;
  value(): Json;
}
