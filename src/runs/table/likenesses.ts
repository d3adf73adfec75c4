// Most cases of a large run pass in just the same way, and many fail in just the same way. Numbering
// those ways lets later stages work out each of them once, and count the rest.
import type { OutputRole } from '../../model/case.js';
import type { DetailsStore } from './details-store.js';
import type { NewResult } from './result-writer.js';

const MOST_LIKENESSES = 4000;
/** Failures that are each their own must leave room for the passes. */
const MOST_WITH_FAILURES = 2000;
const LONGEST_FAILURE = 2000;

function isPlainPass({ status, score, isLowerBetter }: NewResult): boolean {
  return status === 'pass' && score === 1 && !isLowerBetter;
}

function isPlainFailure({ status, score, isLowerBetter }: NewResult): boolean {
  return status === 'fail' && !score && !isLowerBetter;
}

function passAlike(one: NewResult, other: NewResult | undefined): boolean {
  return (
    one.check === other?.check &&
    one.at.file === other.at.file &&
    (one.criteria ?? 0) === (other.criteria ?? 0) &&
    (one.observation ?? 0) === (other.observation ?? 0)
  );
}

export class Likenesses {
  private readonly numbers = new Map<string, number>();
  private lastPasses: readonly NewResult[] = [];
  private lastPlace = -1;
  private lastNumber = 0;

  constructor(private readonly details: DetailsStore) {}

  private describe(result: NewResult): string {
    const { check, reason, score, at, details, criteria = 0, observation = 0 } = result;
    const explanation = reason ? this.details.explanationText(details) : '';
    const lengths = `${check.length} ${at.file.length} ${explanation.length}`;
    return `${reason} ${score} ${criteria} ${observation} ${lengths} ${check}${at.file}${explanation}`;
  }

  private keyOf(results: readonly NewResult[], place: number): string {
    let key = String(place);
    for (const result of results) key += ` ${this.describe(result)}`;
    return key;
  }

  /** A new key gets 0 once there are `most` numbers. */
  private numberFor(key: string, most: number): number {
    if (!this.numbers.has(key) && this.numbers.size < most) {
      this.numbers.set(key, this.numbers.size + 1);
    }
    return this.numbers.get(key) ?? 0;
  }

  private numberOfFailure(results: readonly NewResult[], place: number): number {
    const arePlain = results.every((result) => isPlainPass(result) || isPlainFailure(result));
    if (!arePlain) return 0;
    const key = this.keyOf(results, place);
    return key.length > LONGEST_FAILURE ? 0 : this.numberFor(key, MOST_WITH_FAILURES);
  }

  /** `place` stands for the case's file and tags. Gives 0 for a case that is like no other. */
  numberOf(results: readonly NewResult[], role: OutputRole | undefined, place: number): number {
    if (place < 0) return 0;
    let isAsLast = place === this.lastPlace && results.length === this.lastPasses.length;
    for (let index = 0; index < results.length; index++) {
      const result = results[index] as NewResult;
      // A failure with no output on record may be no known failure.
      if (!isPlainPass(result)) return role ? this.numberOfFailure(results, place) : 0;
      isAsLast &&= passAlike(result, this.lastPasses[index]);
    }
    if (isAsLast) return this.lastNumber;
    this.lastPasses = results;
    this.lastPlace = place;
    this.lastNumber = this.numberFor(this.keyOf(results, place), MOST_LIKENESSES);
    return this.lastNumber;
  }
}
