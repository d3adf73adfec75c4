// Puts each output through every check of its case, and adds it to the run as a trial.
import { namesOutput } from '../cases/fields.js';
import { AnswerMemo } from '../checks/answer-memo.js';
import { appliesTo, type Check, HAS_NO_CHECK, isLowerBetter } from '../checks/check.js';
import { gradeOutput } from '../checks/grade-output.js';
import type { AboutCase } from '../checks/graders/grader.js';
import { observe } from '../checks/observe.js';
import type { Graded, TrialTrace } from '../checks/trace.js';
import type { JsonObject } from '../json/value.js';
import type { Expectation, Output, Usage } from '../model/case.js';
import type { BlobId } from '../model/files.js';
import type { Location } from '../model/location.js';
import type { SourceRecord } from '../records/format.js';
import { isTable } from '../records/registry.js';
import type { OpenCase } from './case-reader.js';
import { type CheckRoles, type FoundOutputs, outputOfTrial } from './check-roles.js';
import { lineOfFailure } from './failure-line.js';
import type { GradingJob } from './grading-job.js';
import type { GradingNotes } from './grading-notes.js';
import { inTurn, type MaybeLater, whenReady } from './in-turn.js';
import { NO_CHECK } from './run.js';
import type { NewResult, RunBuilder } from './run-builder.js';
import { requireSameChecks } from './same-checks.js';
import { countsTokens, withTokens } from './trial-usage.js';

/** The record that holds a case's outputs. */
export interface OutputSource {
  /** As it was read. */
  record: SourceRecord;
  file: string;
  roles: CheckRoles;
  /** Set if the record's one output is in the run already. */
  storedOutput?: BlobId | undefined;
}

/** One check of one case, with all that it needs. */
interface Task {
  check: Check;
  expectation: Expectation;
  found: FoundOutputs;
  criteria: BlobId;
}

export class TrialGrader {
  readonly traces: TrialTrace[] = [];
  /** A suite's constant is stored once. */
  private readonly constants = new Map<Check, BlobId>();
  /** Each record of a case may bring other checks. With `outputs`, one record speaks for all. */
  private readonly mayChecksVary: boolean;
  private readonly countsTokens: boolean;
  private readonly readsTables: boolean;

  constructor(
    private readonly job: GradingJob,
    private readonly builder: RunBuilder,
    private readonly caseRoles: CheckRoles,
    private readonly notes: GradingNotes,
  ) {
    const dependOnRecord = job.readOwnChecks !== undefined || job.checks.some(({ tags }) => tags);
    this.mayChecksVary = dependOnRecord && !job.isJoined;
    this.countsTokens = countsTokens(job);
    this.readsTables = job.cases.some(({ path }) => isTable(path));
  }

  /** `found` is what the suite's own roles find. With no `source`, no record answers the case. */
  grade(open: OpenCase, found: FoundOutputs, source: OutputSource | undefined): MaybeLater {
    const { checks, readOwnChecks } = this.job;
    const { main } = this.caseRoles;
    const written = readOwnChecks && open.record && main.checksOf(main.typed(open.record));
    if (written === undefined || !readOwnChecks) return this.gradeWith(checks, open, found, source);
    this.notes.watchOwnChecks();
    const reading = readOwnChecks(written, this.placeOfCase(open, source));
    return reading.then((own) => this.gradeWith([...checks, ...own], open, found, source));
  }

  private placeOfCase({ position }: OpenCase, source: OutputSource | undefined): Location {
    if (!source || this.job.isJoined) return this.builder.caseLocation(position);
    return { file: source.file, line: source.record.line };
  }

  private gradeWith(
    checks: readonly Check[],
    open: OpenCase,
    found: FoundOutputs,
    source: OutputSource | undefined,
  ): MaybeLater {
    const tags = this.builder.tagsOf(open.position);
    const tasks: Task[] = [];
    let trialCount = found.outputs.length;
    for (const check of checks) {
      if (!appliesTo(check, tags)) continue;
      const expectation = this.caseRoles.expectationFor(check, open.record, open.expectation);
      const own = source ? source.roles.outputsFor(check, source.record, found) : found;
      tasks.push({ check, expectation, found: own, criteria: this.criteriaOf(check, expectation) });
      trialCount = Math.max(trialCount, own.outputs.length);
    }
    if (this.mayChecksVary && this.builder.hasTrials(open.position)) {
      const names = tasks.map(({ check }) => check.name);
      requireSameChecks(this.builder, open.position, names, this.placeOfCase(open, source));
    }
    const runsUsersCode = tasks.some(({ check }) => check.grader.isUsers);
    const about = runsUsersCode ? this.describe(open, source) : undefined;
    const usages = source?.roles.main.usagesOf(source.record, trialCount);
    return inTurn(trialCount, (trial) => {
      const results: NewResult[] = [];
      const context = { memo: new AnswerMemo(), about, mayBeCell: this.readsTables };
      const grading = inTurn(tasks.length, (index) => {
        const task = tasks[index] as Task;
        const output = outputOfTrial(task.found, trial);
        const graded = gradeOutput(task.check, task.expectation, output, context);
        return whenReady(graded, (ready) => {
          const { check, expectation } = task;
          const { job, builder } = this;
          job.onGraded?.({
            ...ready,
            id: builder.idAt(open.position),
            check,
            expectation,
            output,
            about,
          });
          results.push(this.resultOf(open.position, task, output, ready, source));
        });
      });
      const output = outputOfTrial(found, trial);
      let usage = usages?.[trial];
      if (this.countsTokens) {
        usage = withTokens(usage, [
          output,
          ...tasks.map((task) => outputOfTrial(task.found, trial)),
        ]);
      }
      return whenReady(grading, () =>
        this.addTrial(open, output, results, usage, source?.storedOutput),
      );
    });
  }

  private describe({ position, record }: OpenCase, source: OutputSource | undefined): AboutCase {
    const { builder } = this;
    const whole = { ...(record?.value as JsonObject), ...(source?.record.value as JsonObject) };
    return { id: builder.idAt(position), tags: builder.tagsOf(position), record: whole };
  }

  /** What this check holds the case to, where that is not the case's `expected`. */
  private criteriaOf(check: Check, { expected }: Expectation): BlobId {
    const { definition, fields } = check;
    const hasOwnExpected = check.expected !== undefined || fields?.expected !== undefined;
    if (!hasOwnExpected && definition === undefined) return 0;
    const id =
      this.constants.get(check) ??
      this.builder.putCriteria({ expected: hasOwnExpected ? expected : undefined, definition });
    if (check.expected !== undefined && definition === undefined) this.constants.set(check, id);
    return id;
  }

  private resultOf(
    position: number,
    { check, expectation, criteria }: Task,
    output: Output,
    graded: Graded,
    source: OutputSource | undefined,
  ): NewResult {
    const { builder, job } = this;
    const location = this.locate(position, output, graded, source);
    if (job.tracedId !== undefined && job.tracedId === builder.idAt(position)) {
      const trial = builder.trialCountOf(position);
      this.traces.push({ ...graded, check: check.name, trial, expectation, output, location });
    }
    this.notes.watchCheck(check, graded);
    const result = builder.resultOf(check.name, graded.grade, location);
    result.criteria = criteria;
    result.isLowerBetter = isLowerBetter(check);
    if (job.watches.length > 0) {
      const observation = observe(job.watches, check, expectation, graded);
      result.observation = builder.putObservation(observation);
    }
    if (check.fields && namesOutput(check.fields)) {
      result.role = output.role;
      result.output = builder.outputValues.put(output.value);
    }
    return result;
  }

  private locate(
    position: number,
    output: Output,
    graded: Graded,
    source: OutputSource | undefined,
  ): Location {
    const isFaultOfOtherFile = graded.grade.blamesCase && this.job.isJoined;
    if (!source || isFaultOfOtherFile) return this.builder.caseLocation(position);
    return { file: source.file, line: lineOfFailure(source.record, output, graded) };
  }

  private addTrial(
    { position, stored }: OpenCase,
    output: Output,
    results: NewResult[],
    usage: Usage | undefined,
    storedOutput: BlobId | undefined,
  ): void {
    const { builder } = this;
    if (results.length === 0) {
      results.push(builder.resultOf(NO_CHECK, HAS_NO_CHECK, builder.caseLocation(position)));
    }
    builder.addTrial(position, {
      input: stored.input,
      expected: stored.expected,
      role: output.role,
      output: storedOutput ?? builder.outputValues.put(output.value),
      ended: output.role ? builder.outputValues.put(output.ended) : 0,
      usage,
      results,
    });
  }
}
