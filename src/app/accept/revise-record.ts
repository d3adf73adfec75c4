// Puts one check's answer into a case's record.

import type { ListNotation } from '../../cases/cell-lists.js';
import { cellWith } from '../../cases/cell-text.js';
import type { Roles } from '../../cases/roles.js';
import type { Check } from '../../checks/check.js';
import { prepareExpected } from '../../checks/prepare-expected.js';
import { equal } from '../../json/equal.js';
import { childOf, type Path, valueAt } from '../../json/pointer.js';
import { replaceAt } from '../../json/replace-at.js';
import type { Json } from '../../json/value.js';
import { Grade } from '../../model/grade.js';
import { Refusal } from '../../model/refusal.js';
import { folded, type SourceRecord } from '../../records/format.js';

/** What became of the value that a check compares with. */
export interface Revision {
  /** The whole record's new value. */
  value: Json;
  /** Where the compared value stands in the record. */
  path: Path;
  before: Json;
  after: Json;
}

interface Request {
  check: Check;
  /** The check's own. */
  roles: Roles;
  cellLists: ListNotation | undefined;
  revise(expected: Json): Json;
}

export const CHECKS_DISAGREE: Refusal = new Refusal(
  'Two checks read this `expected`, and their answers differ.',
  'Give each its own with `fields`, or edit the case by hand.',
);
const EXTRACTED = new Refusal(
  '`extract-expected` cuts the value out of a longer text, which would no longer fit it.',
);

function pathOfRole(role: string, { places }: Roles): Path {
  return places.find(([name]) => name === role)?.[1] ?? [role];
}

/** A case's own check may hold its `expected` itself. */
function pathOfExpected(record: Json, { check, roles }: Request): Path {
  if (check.expected === undefined) return [...pathOfRole('expected', roles), ...(check.at ?? [])];
  const path = pathOfRole('checks', roles);
  const written = valueAt(record, path);
  if (!Array.isArray(written)) return [...path, 'expected'];
  const index = written.findIndex((each) => equal(each, check.definition ?? null));
  return [...path, String(index), 'expected'];
}

/** Throws Refusal. */
export function reviseRecord(record: SourceRecord, request: Request): Revision {
  const { check, roles, cellLists } = request;
  const typed = roles.typed(record);
  const path = pathOfExpected(typed.value, request);
  const before = valueAt(typed.value, path);
  const expectation = roles.expectationOf(typed);
  const compared = prepareExpected(
    check,
    check.expected === undefined ? expectation : { ...expectation, expected: before },
  );
  if (compared === undefined || compared instanceof Grade) throw CHECKS_DISAGREE;
  if (before === undefined || !equal(before, compared)) throw EXTRACTED;
  const after = request.revise(before);
  const value = replaceAt(typed.value, path, after);
  if (record.shape !== 'row') return { value, path, before, after };

  const [key = ''] = path;
  const column = folded(key);
  const old = childOf(record.value, column) as string;
  const typedBefore = childOf(typed.value, key) as Json;
  const cell = cellWith(old, typedBefore, childOf(value, key) as Json, cellLists);
  return { value: replaceAt(record.value, [column], cell), path, before, after };
}
