// Copies the one trial of an unchanged case from the other run. Cases that are alike there share
// their results here.
import type { Location } from '../../model/location.js';
import { copyResult, copyTrial } from '../copy-case.js';
import type { CheckResult, GradedCase, ResultDetails, Run } from '../run.js';
import type { RunBuilder, SharedResults } from '../run-builder.js';

interface Copied {
  file: string;
  /** Passes that are alike may still say different things. */
  details: (ResultDetails | undefined)[];
  shared: SharedResults;
}

function saySame(results: CheckResult[], { details }: Copied): boolean {
  for (let index = 0; index < results.length; index++) {
    const result = results[index] as CheckResult;
    if (result.details !== details[index] || result.role) return false;
  }
  return true;
}

export class TrialCopier {
  private readonly byLikeness = new Map<number, Copied>();
  private readonly hasUsage: boolean;

  constructor(
    private readonly builder: RunBuilder,
    from: Run,
  ) {
    this.hasUsage = from.usageRoles.length > 0;
  }

  private copiedLike({ likeness, shownTrial }: GradedCase, at: Location): Copied {
    const known = this.byLikeness.get(likeness);
    if (known) return known;
    const results = shownTrial.checks();
    const copies = results.map((result) => copyResult(this.builder, result, { at }));
    const details = results.map((result) => result.details);
    const copied = { file: at.file, details, shared: this.builder.share(copies, shownTrial.role) };
    this.byLikeness.set(likeness, copied);
    return copied;
  }

  copy(position: number, graded: GradedCase, at: Location): void {
    const { builder } = this;
    const trial = graded.shownTrial;
    const mayShare = graded.likeness !== 0 && !this.hasUsage && !trial.ended;
    const copied = mayShare ? this.copiedLike(graded, at) : undefined;
    const isAlike = copied?.file === at.file && copied.shared.role === trial.role;
    if (!isAlike || !saySame(trial.checks(), copied)) {
      copyTrial(builder, position, trial, { at });
      return;
    }
    builder.addTrialWith(copied.shared, position, at.line as number, {
      input: builder.caseValues.copy(trial.input),
      expected: builder.caseValues.copy(trial.expected),
      output: builder.outputValues.copy(trial.output),
    });
  }
}
