import fs from 'node:fs';
import { expect, test } from 'vitest';
import { action, cli } from '../support/bundle.js';
import { gradeChange, gradeFiles, gradeRecords } from '../support/core.js';
import { scratch, suiteOf, toLines } from '../support/scratch.js';

const INPUTS = { grader: 'json-equal', cases: 'c.jsonl' };
const FLAGS = ['--grader', 'json-equal', '--cases', 'c.jsonl'];
const NO_OUTPUT = { expected: 1 };

test.each([
  [[NO_OUTPUT, NO_OUTPUT], false],
  [[NO_OUTPUT, { expected: 1, answer: 1 }], true],
  [[{ expected: 1, answer: 1, ended: false }], true],
])('`waive` is offered only if something could be graded: %j', async (records, isOffered) => {
  const { text } = await gradeRecords('json-equal', records);
  const { code, summary } = await action(
    { directory: scratch({ 'c.jsonl': toLines(records) }) },
    INPUTS,
  );
  expect([code, text.includes('waive'), summary.includes('waive')]).toEqual([
    1,
    isOffered,
    isOffered,
  ]);
});

test('the offered `waive` leaves out a suite in which nothing could be graded', async () => {
  const directory = scratch({
    ...suiteOf('+-'),
    'b.jsonl': toLines([NO_OUTPUT]),
    'gradegate.yml':
      'grader: json-equal\nsuites: [{name: a, cases: c.jsonl}, {name: b, cases: b.jsonl}]',
  });
  expect((await cli(directory, [])).stdout).toMatch(
    /waive --reason '' --until \S+ --suite a\b(?!.*--suite)/,
  );
});

test('the offered `waive`, pasted as it stands, asks for a reason and writes nothing', async () => {
  const directory = scratch(suiteOf('+-'));
  const [, line] = /gradegate (waive .*)/.exec((await cli(directory, FLAGS)).stdout);
  const words = line.split(' ').map((word) => word.replaceAll("'", ''));
  const { code, stderr } = await cli(directory, words);
  expect([code, stderr]).toEqual([2, expect.stringContaining('needs a reason')]);
  expect(fs.readdirSync(directory)).toEqual(['c.jsonl']);
});

test('a title says once that a case cannot be graded', async () => {
  const directory = scratch({ 'c.csv': 'id,expected,output\nx,a,1\n' });
  const flags = ['--grader', 'json-equal', '--cases', 'c.csv'];
  const title = 'x cannot be graded';
  expect((await cli(directory, flags)).stdout).toContain(`\nError: ${title}`);
  expect((await cli(directory, [...flags, '--case', 'x'])).stdout).toContain(`Error: ${title}`);
  const { log } = await action({ directory }, { ...INPUTS, cases: 'c.csv' });
  expect(log).toContain(`title=Error%3A ${title}`);
});

test.each([
  [{ expected: 1 }, 'Cannot be graded: a has no output'],
  [
    { expected: 1 },
    "`fields: '{output: KEY}'`. If the outputs are in other files, give `outputs`.",
  ],
  [{ expected: {}, output: {} }, "map it: `fields: '{answer: output}'`"],
])('%j is told %s', async (record, words) => {
  const files = { 'c.jsonl': toLines([{ id: 'a', ...record }]) };
  expect((await gradeFiles(files, INPUTS)).text).toContain(words);
});

test('the change that adds a suite is told that only it must pass every case', async () => {
  const { text } = await gradeChange({ 'README.md': '' }, suiteOf('+-'));
  expect(text).toMatch(/files are not on .*\. Once they are, old failures no longer block\./);
});
