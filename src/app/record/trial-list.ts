// Every trial that a suite needs, and the best row that is known for each.
import type { RowJudge } from './finished-rows.js';
import { hasFailed, NOT_RUN, type Row, rowLine } from './rows.js';
import type { TaskCase, TaskSuite } from './task-suite.js';

export interface PlannedTrial {
  of: TaskCase;
  trial: number;
  /** Its row. Until the task replaces it, an old one stays, so that a failed run loses nothing. */
  line: string | undefined;
  /** Its row is finished, and has today's fingerprint. */
  isFresh: boolean;
  failedBefore: boolean;
}

const spareKey = (fingerprint: string | undefined, trial: number): string =>
  `${fingerprint} ${trial}`;

export class TrialList {
  readonly all: PlannedTrial[];
  private readonly byId = new Map<string, PlannedTrial[]>();
  private readonly hasTrials: boolean;
  /** One sample must not count twice, though it is both in the file and in the store. */
  private readonly sparesMet = new Set<string>();

  constructor(
    { cases, task }: TaskSuite,
    private readonly whyUnfinished: RowJudge,
  ) {
    this.hasTrials = task.trials > 1;
    for (const of of cases) {
      const blank = { of, line: undefined, isFresh: false, failedBefore: false };
      this.byId.set(
        of.id,
        Array.from({ length: task.trials }, (_, trial) => ({ ...blank, trial })),
      );
    }
    this.all = [...this.byId.values()].flat();
  }

  private lineOf(
    { of: { id, fingerprint }, trial }: PlannedTrial,
    content: Row['content'],
  ): string {
    return rowLine({ id, trial, fingerprint, content }, this.hasTrials);
  }

  /** Gives the trial a row with today's fingerprint, and returns its line. */
  fill(planned: PlannedTrial, content: Row['content'], isFinished = true): string {
    planned.line = this.lineOf(planned, content);
    planned.isFresh = isFinished;
    return planned.line;
  }

  /** Rows of cases that were renamed or renumbered go to the cases that now have their inputs. */
  private handOut(spares: Map<string, Row[]>): void {
    for (const planned of this.all) {
      const key = spareKey(planned.of.fingerprint, planned.trial);
      const spare = planned.isFresh ? undefined : spares.get(key)?.pop();
      if (spare) this.fill(planned, spare.content);
    }
  }

  private addSpare(row: Row, spares: Map<string, Row[]>): void {
    const key = spareKey(row.fingerprint, row.trial);
    if (this.sparesMet.has(key + row.id)) return;
    this.sparesMet.add(key + row.id);
    const alike = spares.get(key) ?? [];
    spares.set(key, alike);
    alike.push(row);
  }

  /** Rows that were offered earlier come first. With `keepsOld`, one that is not fresh stays too. */
  async offer(rows: AsyncIterable<Row>, { keepsOld }: { keepsOld: boolean }): Promise<void> {
    const spares = new Map<string, Row[]>();
    for await (const row of rows) {
      const planned = this.byId.get(row.id)?.[row.trial];
      const isOwn = planned !== undefined && planned.of.fingerprint === row.fingerprint;
      if (isOwn && planned.isFresh) continue;
      const isFinished = row.fingerprint !== undefined && !this.whyUnfinished(row.content);
      if (isOwn && isFinished) this.fill(planned, row.content);
      else if (isFinished) this.addSpare(row, spares);
      if (!planned || !keepsOld || planned.line !== undefined) continue;
      planned.line = rowLine(row, this.hasTrials);
      planned.failedBefore = hasFailed(row);
    }
    if (spares.size > 0) this.handOut(spares);
  }

  /** In the order of the cases. */
  *lines(): Generator<string> {
    for (const planned of this.all) yield planned.line ?? this.lineOf(planned, NOT_RUN);
  }
}
