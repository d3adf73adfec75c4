import type { Json } from '../json/value.js';
import type { Expectation, Output } from './case.js';
import type { Finished } from './finished.js';
import type { Grade } from './grade.js';
import type { Location } from './location.js';

/** A grade, with what each stage made on the way to it. */
export interface Graded {
  grade: Grade;
  finished?: Finished | undefined;
  extracted?: string | undefined;
  answer?: Json | undefined;
}

/** Everything about one trial of a case. */
export interface Story extends Graded {
  expectation: Expectation;
  output: Output;
  location: Location;
}
