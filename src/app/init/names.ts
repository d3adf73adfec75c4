// From the names of files to the names of suites.

import { posix } from 'node:path';
import { stemOf } from '../../model/file-names.js';
import { pathFrom } from '../../model/path-from.js';

const SAYS_NOTHING = /^(?:\*.*|cases|data|dataset|tests?|results?|outputs?|index)$/i;

export function isCalledOutputs(name: string): boolean {
  return /output|prediction|result|response/i.test(stemOf(name));
}

/** `evals/orders.jsonl` and `orders/cases.jsonl` both give `orders`. */
export function suiteNameOf(name: string): string {
  const stem = stemOf(name);
  const folder = posix.basename(posix.dirname(name));
  if (!SAYS_NOTHING.test(stem)) return stem;
  return /^[.*]*$/.test(folder) ? 'evals' : folder;
}

/** Zero in the same folder, and one less for each step from one folder to the other. */
export function closeness(one: string, other: string): number {
  const way = pathFrom(posix.dirname(one), posix.dirname(other));
  return -way.split('/').filter(Boolean).length;
}

/** The name itself if it is free, or else with a number. It is taken from then on. */
export function claim(taken: Set<string>, name: string, ending = ''): string {
  let free = `${name}${ending}`;
  for (let number = 2; taken.has(free); number++) free = `${name}-${number}${ending}`;
  taken.add(free);
  return free;
}
