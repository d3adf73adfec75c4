import { describe, expect, test } from 'vitest';
import { gradeFiles, gradeOne } from '../support/core.js';

const quoted = (cell) => `"${cell.replaceAll('"', '""')}"`;
const table = (header, cells, options = {}) =>
  gradeFiles({ 'c.csv': `${header}\n${cells.map(quoted).join()}` }, { cases: 'c.csv', ...options });
const row = async (header, cells, options) => (await table(header, cells, options)).results[0];

describe('cell-lists', () => {
  test.each([
    ['python', String.raw`['a', "it's", 'x\'"\n\xe9\U0001f600\\n']`, ['a', "it's", 'x\'"\né😀\\n']],
    [
      'python',
      "[{'a': None, 'b': (1, 2.5e-07,), 'c': (True,)}, 'None']",
      [{ a: null, b: [1, 2.5e-7], c: [true] }, 'None'],
    ],
    ['python', "{'a': False}", { a: false }],
    ['python', '[true]', [true]],
    ['python', '7', 7],
    ['json', '[1]', [1]],
    ['|', ' a | 007|| ', ['a', '007']],
    ['|', 'a', ['a']],
    ['|', '["a|b"]', ['a|b']],
    ['\\n', 'a, b\nc', ['a, b', 'c']],
  ])('%s reads %s', async (notation, cell, value) => {
    const options = { 'cell-lists': notation };
    const json = JSON.stringify(value);
    expect((await row('expected,output', [cell, json], options)).status).toBe('pass');
    expect((await row('expected,answer', [json, cell], options)).status).toBe('pass');
  });

  test.each([
    "['a' 'b']",
    '[nan]',
    '[NaN]',
    "['a",
    '[(1)]',
    "[{'a': 1, 'a': 1}]",
    '[1 2]',
    "[f('x')]",
  ])('python does not pass %s, even against itself', async (cell) => {
    expect((await row('expected,answer', [cell, cell], { 'cell-lists': 'python' })).status).toBe(
      'error',
    );
  });

  test.each([
    ['unordered-set', 'answer', "['a', 'b']", '["b","a"]', 'python'],
    ['unordered-set', 'answer', 'a; b', '["b","a"]', ';'],
    ['text', 'output', "['a', 'b']", 'b', 'python'],
    ['text', 'answer', '["a", "b"]', 'b', 'json'],
    ['text', 'answer', 'a|b', 'b', '|'],
  ])('is named by the hint of %s (%s, %s)', async (grader, role, expected, answer, notation) => {
    const graded = (options) => row(`expected,${role}`, [expected, answer], { grader, ...options });
    const { hint } = await graded({});
    expect(/`cell-lists: '?(.*?)'?`/.exec(hint)[1]).toBe(notation);
    expect((await graded({ 'cell-lists': notation })).status).toBe('pass');
  });

  test('takes no misspelt word for a separator', async () => {
    await expect(row('expected,answer', ['1', '1'], { 'cell-lists': 'pyton' })).rejects.toThrow(
      'json, python',
    );
  });
});

test("a cell of tags may be Python's list", async () => {
  const run = await table('expected,answer,tags', ['1', '1', "['safety', 'b']"]);
  expect(Object.keys(run.suite.tags).sort()).toEqual(['b', 'safety']);
});

test('a table with no header says so', async () => {
  expect((await row('Capital of Peru?,Lima,Lima', ['Of Chad?', 'a', 'b'])).hint).toContain(
    'add a header',
  );
  expect((await row('id,gold,output', ['1', '1', '1'])).hint).not.toContain('header');
  await expect(gradeFiles({ 'c.csv': 'Peru,Lima,Lima' }, { cases: 'c.csv' })).rejects.toThrow(
    'header',
  );
});

test.each([
  ['text,label,prediction', false],
  ['Question,Gold Answer,Model Reply', false],
  ['frage,soll,ist', true],
  ['Is this the correct answer?,yes,no', true],
])('the hint for the header %s leads with its columns', async (header, isDoubted) => {
  const { hint } = await row(header, ['Hello', 'a', 'a']);
  expect(hint).toMatch(/^The record's columns are/);
  expect(hint.includes('add a header')).toBe(isDoubted);
});

test('a column `text` is taken for the output only if no other is likelier', async () => {
  const { hint } = await row('text,label,prediction', ['Hello', 'a', 'a']);
  expect(hint).toContain('{expected: label, output: prediction}');
});

describe('a key with two roles', () => {
  test.each(['expected', 'output'])('may be `%s` and the tags', async (key) => {
    const run = await table('expected,output', ['1', '1'], { fields: `tags: ${key}` });
    expect([run.outcomes, run.suite.tags[1].pass]).toEqual([['pass'], 1]);
  });

  test('is no second output', async () => {
    const record = { expected: 1, answer: 'a question', output: '1' };
    expect((await gradeOne('json-equal', record, { fields: 'input: answer' })).status).toBe('pass');
  });

  test.each([
    ['output', 'expected: Output'],
    ['expected', 'output: Expected'],
    ['gold', '{expected: Gold, output: gold}'],
    ['answer', '{expected: Answer, tags: answer}'],
    ['expected', '{output: expected, tags: expected}'],
  ])('is never both sides: the column %s under %s', async (column, fields) => {
    const { reason } = await row(`id,${column}`, ['1', 'x'], { grader: 'text', fields });
    expect(reason).toBe('comparison-operands');
  });
});
