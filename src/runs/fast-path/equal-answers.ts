// Grades an answer that is known to equal its expectation. Only the parts that a check must see are
// parsed, and they serve as both operands.
import { type Check, readingOf } from '../../checks/check.js';
import type { Grader } from '../../checks/graders/grader.js';
import type { Json } from '../../json/value.js';
import type { OutputRole } from '../../model/case.js';
import type { BlobId } from '../../model/files.js';
import type { Grade } from '../../model/grade.js';
import type { Location } from '../../model/location.js';
import type { RunInProgress } from '../grade-files.js';
import type { NewResult, RunBuilder, SharedResults, TrialValues } from '../run-builder.js';
import { PassObserver } from './pass-observer.js';
import type { PlainReader } from './plain-reader.js';
import type { TapeNode } from './tape.js';

interface Pass {
  /** Set if some check must see it. */
  expected: TapeNode | undefined;
  grades: Grade[];
  at: Location;
  role: OutputRole;
}

interface LastPass extends Pick<Pass, 'grades' | 'role'> {
  file: string;
  results: NewResult[];
  shared: SharedResults | undefined;
}

interface PlannedCheck {
  check: Check;
  keys: Buffer[];
  observer: PassObserver | undefined;
}

/** Whether it compares the answer, read as JSON, with the case's `expected`, and no more. */
function comparesPlainly(check: Check): boolean {
  const { grader, at, expected, fields, isNegated, tags, extract, extractExpected } = check;
  if (grader.isUsers || grader.isLowerBetter || readingOf(check) === 'text') return false;
  if (expected !== undefined || fields || isNegated || tags) return false;
  const hasPlainPath = (at ?? []).every((key) => key.isWellFormed());
  return hasPlainPath && extract.length === 0 && extractExpected.length === 0;
}

const NO_TEXT = (): undefined => undefined;

/** Only a user's own grader answers later. */
function gradeAgainstItself(grader: Grader, value: Json): Grade {
  const operands = { expected: value, answer: value, text: undefined, input: undefined };
  return grader.checkExpected?.(value) ?? (grader.grade(operands) as Grade);
}

function gradeOf(
  { check: { grader, at }, keys }: PlannedCheck,
  expected: TapeNode | undefined,
  answerText: () => string | undefined,
): Grade | undefined {
  if (!expected) return grader.gradeOfEqual?.(at ? NO_TEXT : answerText);
  const { tape } = expected;
  let { node } = expected;
  for (const key of keys) {
    node = tape.memberOf(node, key);
    if (node < 0) return undefined;
  }
  if (grader.gradeOfEqual) return grader.gradeOfEqual(at ? NO_TEXT : answerText);
  return gradeAgainstItself(grader, tape.valueAt(node));
}

export class EqualAnswers {
  private readonly needsExpected: boolean;
  private last: LastPass | undefined;

  private constructor(
    private readonly plan: PlannedCheck[],
    private readonly builder: RunBuilder,
  ) {
    this.needsExpected = plan.some(
      ({ check, keys, observer }) => keys.length > 0 || observer || !check.grader.gradeOfEqual,
    );
  }

  /** Undefined if the job's checks need more than that. */
  static under({ job, builder }: RunInProgress): EqualAnswers | undefined {
    const { checks, readOwnChecks, watches } = job;
    if (checks.length === 0 || readOwnChecks || !checks.every(comparesPlainly)) return undefined;
    // A count of tokens gives every trial a usage.
    if (watches.some(({ subject }) => subject === 'tokens')) return undefined;
    const plan = checks.map((check) => ({
      check,
      keys: (check.at ?? []).map((key) => Buffer.from(key)),
      observer: PassObserver.for(check, watches),
    }));
    return new EqualAnswers(plan, builder);
  }

  /** Undefined unless every check passes. What fails is explained by the general path. */
  passOf(reader: PlainReader, at: Location): Pass | undefined {
    const { role, answerText } = reader.record;
    const expected = this.needsExpected ? reader.expectation() : undefined;
    if (this.needsExpected && !expected) return undefined;
    const grades: Grade[] = [];
    for (const planned of this.plan) {
      const grade = gradeOf(planned, expected, answerText);
      if (grade?.status !== 'pass') return undefined;
      grades.push(grade);
    }
    return { expected, grades, at, role };
  }

  private observationOf(index: number, { expected, grades }: Pass): BlobId | undefined {
    const { observer } = this.plan[index] as PlannedCheck;
    return expected && observer?.observe(expected, grades[index] as Grade, this.builder);
  }

  private isAsLast(last: LastPass, pass: Pass): boolean {
    const { grades, at, role } = pass;
    if (last.role !== role || last.file !== at.file) return false;
    for (let index = 0; index < grades.length; index++) {
      if (grades[index] !== last.grades[index]) return false;
      const observation = this.observationOf(index, pass);
      if (observation !== last.results[index]?.observation) return false;
    }
    return true;
  }

  /** Most passes have the very results of the one before, which are then stored once. */
  addTrial(position: number, pass: Pass, values: TrialValues): void {
    const { builder, last } = this;
    const { grades, at, role } = pass;
    if (last && this.isAsLast(last, pass)) {
      last.shared ??= builder.share(last.results, role);
      builder.addTrialWith(last.shared, position, at.line as number, values);
      return;
    }
    const results = this.plan.map(({ check }, index) => {
      const result = builder.resultOf(check.name, grades[index] as Grade, at);
      result.observation = this.observationOf(index, pass);
      return result;
    });
    const { input, expected, output } = values;
    builder.addTrial(position, { input, expected, role, output, ended: 0, results });
    this.last = { grades, results, role, file: at.file, shared: undefined };
  }
}
