// A record with the same bytes as in a run that was graded by the same rules needs no second
// grading. That run's files are read again, and each line is set against its counterpart there.

import type { Location } from '../../model/location.js';
import type { LineShortcut } from '../../records/format.js';
import type { GradedFiles, RunInProgress } from '../grade-files.js';
import type { Join } from '../join.js';
import type { GradedCase } from '../run.js';
import { Column } from '../table/column.js';
import { guessId, idKeyOf } from './guess-id.js';
import { FilesCursor } from './line-cursor.js';
import { TrialCopier } from './trial-copier.js';

/** Does what is left to do for a case whose line is as it is in the other run. */
type UseCase = (position: number, counterpart: GradedCase, at: Location) => void;

class UnchangedCases implements LineShortcut {
  private readonly cursor: FilesCursor;
  /** The position, in the other run, of the case that should come next. */
  private nextPosition = 0;
  private recordsSeen = 0;

  constructor(
    private readonly progress: RunInProgress,
    private readonly other: GradedFiles,
    private readonly isUsable: (counterpart: GradedCase) => boolean,
    private readonly use: UseCase,
  ) {
    this.cursor = new FilesCursor(other.job.cases);
  }

  /** After records that went another way, looks for the last of them in the other run. */
  private catchUp(): void {
    const { builder, cases } = this.progress;
    if (cases.recordCount === this.recordsSeen) return;
    this.recordsSeen = cases.recordCount;
    const last = cases.positionOfRecord(cases.recordCount - 1);
    const there = last === undefined ? undefined : this.other.run.positionOf(builder.idAt(last));
    if (there !== undefined) this.nextPosition = there + 1;
  }

  takeLine(bytes: Buffer, start: number, file: string, line: number): number {
    this.catchUp();
    const counterpart = this.other.run.at(this.nextPosition);
    if (counterpart?.trialCount !== 1 || !this.isUsable(counterpart)) return -1;
    const end = this.cursor.match(counterpart.at, bytes, start);
    if (end < 0) return -1;
    const at = { file, line };
    const { builder, cases } = this.progress;
    const position = builder.idCount;
    if (!cases.identity.hasIdsIn(file)) return -1;
    if (builder.addIdOf(this.other.run, counterpart.position) !== position) return -1;
    cases.claim(position, undefined, at);
    builder.addCase(position, at, counterpart.tags);
    this.use(position, counterpart, at);
    this.nextPosition++;
    this.recordsSeen++;
    return end;
  }

  close(): void {
    this.cursor.close();
  }
}

/** Only in UTF-8, since the other run's lines are compared as the bytes that they are on disk. */
function canCopy({ job }: RunInProgress, other: GradedFiles): boolean {
  const { isJoined, encoding, importing } = other.job;
  return other.hasOwnIds && isJoined === job.isJoined && !encoding && !importing;
}

/** For records that hold their own id and output. */
export function unchangedLines(
  progress: RunInProgress,
  other: GradedFiles,
): LineShortcut | undefined {
  if (!canCopy(progress, other)) return undefined;
  const copier = new TrialCopier(progress.builder, other.run);
  const use: UseCase = (position, counterpart, at) => copier.copy(position, counterpart, at);
  return new UnchangedCases(progress, other, () => true, use);
}

/** For cases and outputs in separate files. An output is copied only if its case is unchanged too. */
export class UnchangedJoin {
  /** For each unchanged case, its position in the other run, plus one. */
  private readonly counterparts = new Column();

  private constructor(
    private readonly progress: RunInProgress,
    private readonly join: Join,
    private readonly other: GradedFiles,
  ) {}

  static of(progress: RunInProgress, join: Join, other: GradedFiles): UnchangedJoin | undefined {
    // A check that reads the whole record would not find it, if the case's output had changed.
    const canSetAside = !progress.cases.checkRoles.needsEveryRecord;
    return canCopy(progress, other) && canSetAside
      ? new UnchangedJoin(progress, join, other)
      : undefined;
  }

  cases(): LineShortcut {
    const { caseValues } = this.progress.builder;
    // A fault of the case is found in its record, which is not kept.
    const isSound = ({ status, shownTrial }: GradedCase): boolean =>
      status !== 'error' && shownTrial.expected !== undefined;
    return new UnchangedCases(this.progress, this.other, isSound, (position, counterpart) => {
      const { expected, input } = counterpart.shownTrial;
      this.join.waiting.put(position, {
        expected: caseValues.copy(expected),
        input: caseValues.copy(input),
      });
      this.counterparts.set(position, counterpart.position + 1);
    });
  }

  outputs(): LineShortcut | undefined {
    const { builder, cases } = this.progress;
    // A join by position counts every record.
    if (cases.identity.madeUp) return undefined;
    const { repeats, roles } = this.join;
    const cursor = new FilesCursor(this.other.job.outputs);
    const copier = new TrialCopier(builder, this.other.run);
    const idKey = idKeyOf(roles.sought);
    const takeLine: LineShortcut['takeLine'] = (bytes, start, file, line) => {
      const id = guessId(bytes, start, idKey);
      const position = id && builder.positionOf(id);
      if (position === undefined || repeats.hasAny(position)) return -1;
      const there = this.counterparts.get(position) - 1;
      const counterpart = there < 0 ? undefined : this.other.run.at(there);
      const end = counterpart ? cursor.match(counterpart.shownResult.at, bytes, start) : -1;
      if (!counterpart || end < 0) return -1;
      const at = { file, line };
      repeats.claim(position, undefined, at);
      copier.copy(position, counterpart, at);
      return end;
    };
    return { takeLine, close: () => cursor.close() };
  }
}
