// Calls a task for some trials, several at a time.
import type { Suite } from '../../config/suite.js';
import type { JsonObject } from '../../json/value.js';
import { HOW_TO_SEE, withoutCodeSpans } from '../../model/redaction.js';
import type { TaskProgram } from '../../model/task.js';
import { ProgramFailure } from '../../model/user-program.js';
import type { Workspace } from '../../model/workspace.js';
import { rowJudge } from './finished-rows.js';
import { rowContent } from './row-content.js';
import { unfinishedContent } from './rows.js';
import type { TaskCase, TaskSuite } from './task-suite.js';

/** When this many have failed and none has worked, the cause is most likely a missing key. */
const FAILURES_TO_STOP = 5;

export interface Call {
  of: TaskCase;
  trial: number;
}

export interface CallOutcome {
  content: JsonObject;
  failure: ProgramFailure | undefined;
}

export interface CallSummary {
  finished: number;
  failed: number;
  firstFailure: { id: string; failure: ProgramFailure } | undefined;
  isInterrupted: boolean;
}

type Caller = (call: Call) => Promise<CallOutcome>;

function callerOf(program: TaskProgram, { suite, task }: TaskSuite): Caller {
  const whyUnfinished = rowJudge(suite);
  return async ({ of: { id, input = null }, trial }) => {
    try {
      const content = rowContent(await program.call({ id, input, trial }), task);
      const failure = whyUnfinished(content);
      return { content, failure };
    } catch (failure) {
      if (!(failure instanceof ProgramFailure)) throw failure;
      // Standard error stays out of the row, since it may hold a key, and the file may be public.
      return { content: unfinishedContent(`The task ${failure.problem}.`), failure };
    }
  };
}

/** What a task printed may hold any value. */
function redacted(failure: ProgramFailure, { redact }: Suite): ProgramFailure {
  if (redact.length === 0) return failure;
  return new ProgramFailure(withoutCodeSpans(failure.problem), undefined, HOW_TO_SEE);
}

/** `title` is prose. `use` is given each outcome as soon as there is one. */
export async function callTask<Each extends Call>(
  taskSuite: TaskSuite,
  calls: readonly Each[],
  { title, workspace }: { title: string; workspace: Workspace },
  use: (call: Each, outcome: CallOutcome) => void,
): Promise<CallSummary> {
  const tools = await workspace.loadTaskTools();
  const { suite, task } = taskSuite;
  const program = tools.open({ ...task, folder: workspace.resolve(suite.directory) });
  const makeCall = callerOf(program, taskSuite);
  const progress = tools.startProgress(title, calls.length);
  const summary: CallSummary = {
    finished: 0,
    failed: 0,
    firstFailure: undefined,
    isInterrupted: false,
  };
  let isAborted = false;
  const abort = (): void => {
    isAborted = true;
    program.kill();
  };
  const forgetInterrupts = tools.onInterrupt(() => {
    summary.isInterrupted = true;
    abort();
  });
  const isHopeless = (): boolean => summary.finished === 0 && summary.failed >= FAILURES_TO_STOP;

  const queue = calls.values();
  const work = async (): Promise<void> => {
    for (const call of queue) {
      if (isAborted || isHopeless()) return;
      const outcome = await makeCall(call);
      const { failure } = outcome;
      // A call that was killed has not failed. It has not been made.
      if (isAborted && failure) return;
      summary[failure ? 'failed' : 'finished']++;
      if (failure) summary.firstFailure ??= { id: call.of.id, failure: redacted(failure, suite) };
      progress.advance(failure !== undefined);
      use(call, outcome);
    }
  };
  const length = Math.min(task.concurrency, calls.length);
  const workers = Array.from({ length }, work);
  try {
    await Promise.all(workers);
    return summary;
  } catch (error) {
    abort();
    await Promise.allSettled(workers);
    throw error;
  } finally {
    progress.end();
    await program.close();
    forgetInterrupts();
  }
}
