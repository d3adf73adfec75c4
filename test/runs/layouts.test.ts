import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { equal } from '../../src/json/equal.js';
import { parseExactly } from '../../src/json/exact-parser.js';
import { PlainReader } from '../../src/runs/fast-path/plain-reader.js';
import { PLAIN_ROLES } from '../../src/runs/fast-path/role-finder.js';
import { Tape } from '../../src/runs/fast-path/tape.js';
import { chooser, damaged, shuffled, spell, tree } from '../support/json-texts.js';

const PLACES = PLAIN_ROLES.map((role) => [role, [role]]);
const SCALARS = [{ literal: 'null' }, { literal: '0' }, { literal: '-1.5e3' }, { literal: '12' }];
const STRINGS = ['', 'é', 'output', '","output":"', 'a\\', '$&', '\n'].map((string) => ({
  string,
}));

/** The same shape, with other scalars of the same kind. */
function refilled(node, choose) {
  if (node.items) return { items: node.items.map((item) => refilled(item, choose)) };
  if (node.members) {
    return { members: node.members.map(([key, value]) => [key, refilled(value, choose)]) };
  }
  const kind = node.string === undefined ? SCALARS : STRINGS;
  return choose(3) ? node : kind[choose(kind.length)];
}

/** Writes records of one shape, as one program would. */
function writerOf(node, choose) {
  const keys = shuffled(['id', 'expected', 'got', 'meta'], choose);
  const role = choose(2) ? 'output' : 'answer';
  const nestedKey = choose(4) ? 'k' : 'output';
  const gap = choose(2) ? ' ' : '';
  return (expected, answer, id = '"a"') => {
    const members = {
      id: `"id":${gap}${id}`,
      expected: `"expected":${gap}${spell(expected)}`,
      got: `"${role}":${gap}${role === 'output' ? JSON.stringify(spell(answer)) : spell(answer)}`,
      meta: `"meta":{"${nestedKey}":${spell(refilled(node, choose))}}`,
    };
    return (without) =>
      `{${keys.flatMap((key) => (without.includes(key) ? [] : members[key])).join(`,${gap}`)}}`;
  };
}

function cleanValue(text) {
  const parsed = parseExactly(text);
  return parsed.ok && parsed.repeatedKey === undefined ? parsed.value : undefined;
}

const spanOf = (text) => {
  const bytes = Buffer.from(`1${text}1`);
  return { bytes, start: 1, end: bytes.length - 1 };
};

const WAYS = {
  readRecord: { without: [], compares: false },
  readPass: { without: [], compares: true },
  readOutput: { without: ['expected'], compares: true },
};

test.each(Object.keys(WAYS))('what %s takes by a layout, the parser reads alike', (way) => {
  const { without, compares } = WAYS[way];
  const scan = vi.spyOn(Tape.prototype, 'scan');
  let takenByLayout = 0;
  for (const [node, choose] of fc.sample(fc.tuple(tree, chooser))) {
    const reader = PlainReader.for(PLACES);
    const write = writerOf(node, choose);
    const read = (line, expected) => {
      const bytes = Buffer.from(`{}\n${line}\n{}\n`);
      const cases = { idKey: Buffer.from('"id":'), expectedOf: () => spanOf(expected) };
      return reader[way](bytes, 3, cases) === bytes.length - 4;
    };
    const lesson = write(node, node)(without);
    for (let count = 0; count < 101; count++) read(lesson, spell(node));
    for (let count = 0; count < 25; count++) {
      const expected = refilled(node, choose);
      const answer = choose(2) ? expected : refilled(node, choose);
      const whole = write(expected, answer, choose(2) ? '"case-1"' : '"b"')(without);
      const line = (choose(3) ? whole : damaged(whole, choose)).toWellFormed();
      scan.mockClear();
      if (!read(line, spell(expected)) || scan.mock.calls.length > 0) continue;
      takenByLayout++;
      const record = cleanValue(line);
      expect(record, line).toBeDefined();
      const { output } = reader.record.output();
      expect(output.value, line).toEqual(record[output.role]);
      expect(reader.record.expectation().expected, line).toEqual(record.expected);
      if (!compares) continue;
      const given = output.role === 'output' ? cleanValue(output.value) : output.value;
      const wanted = way === 'readOutput' ? cleanValue(spell(expected)) : record.expected;
      expect(given !== undefined && equal(wanted, given), line).toBe(true);
    }
  }
  scan.mockRestore();
  expect(takenByLayout).toBeGreaterThan(100);
});

test.each([' ', ', ', '['])(
  'a string that begins with a colon is not taken for the key %j',
  (key) => {
    const reader = PlainReader.for(PLACES);
    const read = (word) => {
      const expected = `["${'a'.repeat(20)}", ["${word}", "${word}"]]`;
      const line = `{"id": "a", "expected": ${expected}, "${key}": 1, "answer": 2}\n`;
      reader.readRecord(Buffer.from(line), 0);
      return reader.record.expectation().expected[1];
    };
    for (let count = 0; count < 101; count++) read('c');
    expect(read(': d')).toEqual([': d', ': d']);
  },
);
