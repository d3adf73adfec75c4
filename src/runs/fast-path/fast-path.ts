// The fast path. Most records of a large suite plainly pass, or are just as they were at the other
// commit, and for those nothing is parsed or built. Of other plain records, only the values are
// parsed. A shortcut either does all that the general path would do for a line, or does nothing.
import type { LineShortcut } from '../../records/format.js';
import type { GradedFiles, RunInProgress, ShortcutHook } from '../grade-files.js';
import { plainOutputRecords, plainRecords } from './plain-grading.js';
import { plainCases, plainOutputs, plainPasses } from './plain-lines.js';
import { UnchangedJoin, unchangedLines } from './unchanged-lines.js';

export class FastPath {
  /** How many lines each shortcut has dealt with. */
  readonly linesTaken = {
    plainPasses: 0,
    plainRecords: 0,
    plainCases: 0,
    plainOutputs: 0,
    plainOutputRecords: 0,
    unchangedLines: 0,
    unchangedOutputs: 0,
  };

  /** Offers each line to the shortcuts in turn. */
  private combine(
    named: Partial<Record<keyof FastPath['linesTaken'], LineShortcut | undefined>>,
  ): LineShortcut | undefined {
    const shortcuts = Object.entries(named).flatMap(([name, shortcut]) =>
      shortcut ? [{ name: name as keyof FastPath['linesTaken'], shortcut, taken: 0 }] : [],
    );
    if (shortcuts.length === 0) return undefined;
    return {
      takeLine(bytes, start, file, line) {
        for (const each of shortcuts) {
          const end = each.shortcut.takeLine(bytes, start, file, line);
          if (end < 0) continue;
          each.taken++;
          return end;
        }
        return -1;
      },
      close: () => {
        for (const { name, shortcut, taken } of shortcuts) {
          this.linesTaken[name] += taken;
          shortcut.close?.();
        }
      },
    };
  }

  /** `gradedAlike` is a run that was graded by the same rules, whose results may be copied. */
  hook(gradedAlike?: GradedFiles): ShortcutHook {
    let unchanged: UnchangedJoin | undefined;
    return (files, progress: RunInProgress) => {
      const { job, join } = progress;
      // A trace shows every stage, and a shortcut has none.
      if (job.tracedId !== undefined || job.isWanted) return undefined;
      if (!join) {
        return this.combine({
          unchangedLines: gradedAlike && unchangedLines(progress, gradedAlike),
          plainPasses: plainPasses(progress),
          plainRecords: plainRecords(progress),
        });
      }
      if (files === 'cases') {
        unchanged = gradedAlike && UnchangedJoin.of(progress, join, gradedAlike);
        return this.combine({
          unchangedLines: unchanged?.cases(),
          plainCases: plainCases(progress, join),
        });
      }
      return this.combine({
        unchangedOutputs: unchanged?.outputs(),
        plainOutputs: plainOutputs(progress, join),
        plainOutputRecords: plainOutputRecords(progress, join),
      });
    };
  }
}
