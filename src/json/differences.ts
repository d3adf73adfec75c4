import { equal } from './equal.js';
import { formatPointer } from './pointer.js';
import { isObject, type Json, member } from './value.js';

/** An absent `expected` or `actual` means that side has nothing at the path. */
export interface Difference {
  path: string;
  expected?: Json | undefined;
  actual?: Json | undefined;
  /** Set for a member of an unordered list, whose position does not matter. */
  member?: 'missing' | 'extra' | 'repeated';
}

function collect(expected: Json | undefined, actual: Json | undefined, path: (string | number)[], found: Difference[]): void {
  const visit = (segment: string | number, left: Json | undefined, right: Json | undefined): void => {
    if (left === right) return;
    path.push(segment);
    collect(left, right, path, found);
    path.pop();
  };
  if (Array.isArray(expected) && Array.isArray(actual)) {
    for (let index = 0; index < Math.max(expected.length, actual.length); index++) visit(index, expected[index], actual[index]);
  } else if (isObject(expected) && isObject(actual)) {
    for (const key of Object.keys(expected)) visit(key, expected[key], member(actual, key));
    for (const key of Object.keys(actual)) if (!Object.hasOwn(expected, key)) visit(key, undefined, actual[key]);
  } else if (expected === undefined || actual === undefined || !equal(expected, actual)) {
    found.push({ path: formatPointer(path), expected, actual });
  }
}

export function differences(expected: Json, actual: Json): Difference[] {
  const found: Difference[] = [];
  collect(expected, actual, [], found);
  return found;
}
