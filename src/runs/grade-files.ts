// Files in, a run out. The head and the baseline both come this way.

import { loadProviders } from '../answers/load-providers.js';
import type { TrialTrace } from '../checks/trace.js';
import type { Note } from '../model/note.js';
import type { LineShortcut } from '../records/format.js';
import { CaseReader, type CaseRecord } from './case-reader.js';
import { outputsIn } from './check-roles.js';
import type { GradingJob } from './grading-job.js';
import { GradingNotes } from './grading-notes.js';
import type { Aliases } from './imports/aliases.js';
import { Join } from './join.js';
import type { Pairing } from './join-by-position.js';
import type { Run } from './run.js';
import { RunBuilder } from './run-builder.js';
import { TrialGrader } from './trial-grader.js';
import { countsTokens } from './trial-usage.js';
import { passesNeeded } from './trials-required.js';

export interface GradedFiles {
  job: GradingJob;
  run: Run;
  notes: Note[];
  /** Every stage of the case that the job's `tracedId` names. */
  traces: TrialTrace[];
  /** False if some id had to be made from an input or a position. */
  hasOwnIds: boolean;
  hasPositionalIds: boolean;
  /** How outputs found their cases. Undefined if each case holds its own. */
  pairing: Pairing | undefined;
  /** The tool that wrote the files says that some of its tests never ran. */
  isCutShort?: boolean;
  /** Of imported cases, in every shard. */
  aliases?: Aliases;
}

export interface RunInProgress {
  job: GradingJob;
  builder: RunBuilder;
  cases: CaseReader;
  grader: TrialGrader;
  /** Undefined if each case holds its own output. */
  join: Join | undefined;
}

/** The one hook of the fast path: it may offer a shortcut for the lines of some files. */
export type ShortcutHook = (
  files: 'cases' | 'outputs',
  progress: RunInProgress,
) => LineShortcut | undefined;

export async function gradeFiles(
  job: GradingJob,
  shortcutFor?: ShortcutHook,
): Promise<GradedFiles> {
  const { isJoined } = job;
  if (countsTokens(job)) await loadProviders();
  const builder = new RunBuilder(job.workspace, { isJoined });
  const cases = new CaseReader(job, builder);
  const gradingNotes = new GradingNotes(builder, job);
  const grader = new TrialGrader(job, builder, cases.checkRoles, gradingNotes);
  const join = isJoined ? new Join(job, builder, cases, grader) : undefined;
  const progress = { job, builder, cases, grader, join };

  const useCase = (found: CaseRecord): undefined | Promise<void> => {
    if (join) return join.addCase(found);
    if (found.isRepeat) gradingNotes.watchLaterTrial(found);
    const source = { record: found.record, file: found.file, roles: cases.checkRoles };
    return grader.grade(found, outputsIn(found.typed, cases.roles), source);
  };
  const notes = await cases.read(useCase, shortcutFor?.('cases', progress));
  if (join) notes.push(...(await join.gradeOutputs(shortcutFor?.('outputs', progress))));

  return {
    job,
    run: builder.finish((trials) => passesNeeded(job.trialsRequired, trials)),
    notes: [...notes, ...gradingNotes.notes()],
    traces: grader.traces,
    hasOwnIds: !cases.identity.madeUp,
    hasPositionalIds: cases.identity.positional !== undefined,
    pairing: join?.pairing(),
  };
}
