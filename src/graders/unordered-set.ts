import type { Difference } from '../json/differences.js';
import { compareValues } from '../json/equal.js';
import { canonical } from '../json/stringify.js';
import { type Json, typeName } from '../json/value.js';
import { code, preview } from '../model/foreign-text.js';
import { Grade } from '../model/grade.js';
import { defineGrader, type GraderDefinition } from './grader.js';

const SAME_MEMBERS = Grade.pass({ missing: [], extra: [], duplicates: [], pass: true });

interface Member {
  value: Json;
  positions: number[];
}

function membersOf(list: Json[]): Map<string, Member> {
  const members = new Map<string, Member>();
  list.forEach((value, position) => {
    const key = canonical(value);
    const known = members.get(key);
    if (known) known.positions.push(position);
    else members.set(key, { value, positions: [position] });
  });
  return members;
}

function select(members: Map<string, Member>, test: (key: string, count: number) => boolean): Member[] {
  const chosen: Member[] = [];
  for (const [key, member] of members) if (test(key, member.positions.length)) chosen.push(member);
  return chosen.sort((a, b) => compareValues(a.value, b.value));
}

function checkExpected(expected: Json): Grade | undefined {
  const fault = (message: string, hint: string): Grade => Grade.stop('error', 'expected-set-definition', { message, hint });
  if (!Array.isArray(expected)) return fault(`expects ${typeName(expected)}, not a list`, 'Write `expected` as a list of members.');
  const [repeated] = select(membersOf(expected), (_, count) => count > 1);
  return repeated && fault(`lists ${code(preview(repeated.value))} more than once in \`expected\``, 'Remove the repeat from the case.');
}

function compare(expected: Json[], answer: Json[]): Grade {
  const [wanted, given] = [membersOf(expected), membersOf(answer)];
  const missing = select(wanted, (key) => !given.has(key));
  const extra = select(given, (key) => !wanted.has(key));
  const duplicates = select(given, (_, count) => count > 1);
  if (missing.length + extra.length + duplicates.length === 0) return SAME_MEMBERS;
  const found = [
    ...missing.map(({ value, positions }): Difference => ({ path: `/${positions[0]}`, expected: value, member: 'missing' })),
    ...extra.map(({ value, positions }): Difference => ({ path: `/${positions[0]}`, actual: value, member: 'extra' })),
    ...duplicates.map(({ value, positions }): Difference => ({ path: `/${positions.at(-1)}`, actual: value, member: 'repeated' })),
  ];
  const values = (members: Member[]): Json[] => members.map(({ value }) => value);
  const counts = Object.entries({ missing, extra, repeated: duplicates }).filter(([, members]) => members.length > 0);
  return Grade.mismatch(
    { missing: values(missing), extra: values(extra), duplicates: values(duplicates), pass: false },
    { message: `has the wrong members: ${counts.map(([word, members]) => `${members.length} ${word}`).join(', ')}`, differences: found },
  );
}

export const unorderedSet: GraderDefinition = defineGrader({}, () => ({
  reads: 'json',
  needsExpected: true,
  checkExpected,
  grade: ({ expected, answer }) => (Array.isArray(answer) ? compare(expected as Json[], answer) : Grade.notAList(expected, answer)),
}));
