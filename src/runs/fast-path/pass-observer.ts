// What metrics want noted of an answer that equals its expectation.
import { type Check, hasLabels } from '../../checks/check.js';
import { observe } from '../../checks/observe.js';
import { isObject, type Json } from '../../json/value.js';
import type { Expectation } from '../../model/case.js';
import type { BlobId } from '../../model/files.js';
import type { Grade } from '../../model/grade.js';
import type { Watch } from '../../model/observation.js';
import type { RunBuilder } from '../run-builder.js';
import type { TapeNode } from './tape.js';

function expecting(expected: Json): Expectation {
  return { expected, input: undefined, tags: [], fault: undefined, hintIfAbsent: undefined };
}

export class PassObserver {
  /** The top-level keys of the last expectation that was parsed, and what was noted of it. */
  private last: { keys: Buffer[]; observation: BlobId } | undefined;

  private constructor(
    private readonly check: Check,
    private readonly watches: readonly Watch[],
    /** What is noted follows from the top-level keys alone. */
    private readonly goesByKeys: boolean,
  ) {}

  /** Undefined if nothing is wanted of this check. */
  static for(check: Check, watches: readonly Watch[]): PassObserver | undefined {
    const own = watches.filter((watch) => (watch.check ?? check.name) === check.name);
    const wantsLabels = hasLabels(check) && own.some(({ subject }) => subject === 'labels');
    const paths = own.flatMap(({ path }) => path ?? []);
    if (!wantsLabels && paths.length === 0) return undefined;
    const areTopLevel = paths.every((path) => path.lastIndexOf('/') <= 0);
    return new PassObserver(check, watches, areTopLevel && !wantsLabels);
  }

  observe({ tape, node }: TapeNode, grade: Grade, builder: RunBuilder): BlobId {
    if (this.last && tape.hasKeys(node, this.last.keys)) return this.last.observation;
    const answer = tape.valueAt(node);
    const noted = observe(this.watches, this.check, expecting(answer), { grade, answer });
    const observation = builder.putObservation(noted);
    if (this.goesByKeys && isObject(answer)) {
      this.last = { keys: Object.keys(answer).map((key) => Buffer.from(key)), observation };
    }
    return observation;
  }
}
