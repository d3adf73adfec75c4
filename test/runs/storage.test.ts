import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TemporaryBlobs } from '../../src/io/files/temporary-blobs.js';
import { TemporaryFolder } from '../../src/io/files/temporary-folder.js';
import { Column } from '../../src/runs/table/column.js';
import { IdIndex } from '../../src/runs/table/id-index.js';
import { scratch } from '../support/scratch.js';

test('the id index numbers ids as a Map would', () => {
  const ids = fc.oneof(
    fc.string({ unit: 'binary', minLength: 1, maxLength: 2 }),
    fc.constantFrom('\ud800', '\ud801', '\ufffd', '\u0001\ud800'.repeat(3000)),
    fc.nat(999).map(String),
  );
  const index = new IdIndex();
  const seen = new Map();
  for (const id of fc.sample(ids, 5000)) {
    expect(index.find(id)).toBe(seen.get(id));
    if (!seen.has(id)) seen.set(id, seen.size);
    expect([index.add(id), index.at(seen.get(id))]).toEqual([seen.get(id), id]);
  }
});

test('an id index that follows another numbers ids as a Map would, before and after they part', () => {
  const leader = new IdIndex();
  const idAt = (position) => `id-${position}`;
  for (let position = 0; position < 40; position++) leader.add(idAt(position));
  const step = fc.oneof(
    { arbitrary: fc.constant('next'), weight: 8 },
    { arbitrary: fc.nat(45), weight: 1 },
  );
  const property = fc.property(fc.array(step, { maxLength: 39, size: 'max' }), (steps) => {
    const index = new IdIndex();
    const seen = new Map();
    for (const each of steps) {
      const id = idAt(each === 'next' ? seen.size : each);
      expect(index.find(id)).toBe(seen.get(id));
      if (!seen.has(id)) seen.set(id, seen.size);
      const next = index.size;
      const position = each === 'next' && index.follow(leader) ? next : index.add(id);
      expect([position, index.at(position), index.size]).toEqual([seen.get(id), id, seen.size]);
    }
  });
  fc.assert(property);
});

test('a column holds what an array would, through even stretches and later edits', () => {
  const stretch = fc.record({
    start: fc.nat(20_000),
    length: fc.constantFrom(1, 100, 9000),
    first: fc.integer({ min: -5, max: 5 }),
    step: fc.integer({ min: -1, max: 2 }),
  });
  const property = fc.property(fc.array(stretch, { maxLength: 6 }), (stretches) => {
    const column = new Column();
    const plain = new Int32Array(30_000);
    for (const { start, length, first, step } of stretches) {
      for (let offset = 0; offset < length; offset++) {
        column.set(start + offset, first + step * offset);
        plain[start + offset] = first + step * offset;
      }
    }
    expect(plain.findIndex((value, row) => column.get(row) !== value)).toBe(-1);
  });
  fc.assert(property, { numRuns: 50 });
});

test('blobs come back whole, in any order, from memory and from the file', () => {
  const texts = fc
    .sample(fc.tuple(fc.string({ unit: 'grapheme' }), fc.constantFrom(0, 1, 1, 50, 3000)), 300)
    .map(([text, times]) => text.repeat(times));
  const blobs = new TemporaryBlobs(new TemporaryFolder(scratch()), 20_000);
  const ids = texts.map((text, turn) => {
    const padded = Buffer.from(`[${text}]`);
    const id = turn % 2 ? blobs.putText(text) : blobs.putBytes(padded, 1, padded.length - 1);
    expect(blobs.getText(id)).toBe(text);
    return id;
  });
  const readAll = (order) => order.every((turn) => blobs.getText(ids[turn]) === texts[turn]);
  const turns = [...texts.keys()];
  expect(readAll(turns)).toBe(true);
  blobs.seal();
  expect(readAll(turns.toReversed())).toBe(true);
  expect(readAll(turns.map((turn) => (turn * 131) % turns.length))).toBe(true);
});
