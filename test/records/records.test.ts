import { describe, expect, test } from 'vitest';
import { gradeFiles } from '../support/core.js';
import { marked, suiteOf, toLines } from '../support/scratch.js';

const good = toLines(marked('+-'));

test.each([
  ['a byte-order mark', `\uFEFF${good}`, [1, 2]],
  ['CRLF', good.replaceAll('\n', '\r\n'), [1, 2]],
  ['CR alone', good.replaceAll('\n', '\r'), [1, 2]],
  ['no last line end', good.trimEnd(), [1, 2]],
  ['blank lines', `\n${good.replace('\n', '\n \t\n')}\n`, [2, 4]],
])('JSON Lines with %s', async (_, content, lines) => {
  const run = await gradeFiles({ 'c.jsonl': content });
  expect([run.outcomes, run.results.map(({ line }) => line)]).toEqual([
    ['pass', 'mismatch'],
    lines,
  ]);
});

test('records and characters that straddle the chunks of a large file keep their lines', async () => {
  const records = Array.from({ length: 40 }, (_, id) => ({
    id,
    expected: '語'.repeat(id * 3001),
    answer: '語'.repeat(id * 3001),
  }));
  const run = await gradeFiles({ 'c.jsonl': toLines(records).replaceAll('\n', '\r\n') });
  expect(run.results.map(({ line, status }) => [line, status])).toEqual(
    records.map(({ id }) => [id + 1, 'pass']),
  );
});

test.each([
  [
    'an empty file among good ones',
    { 'a.jsonl': good, 'b.jsonl': ' \n' },
    /^b\.jsonl: the file holds no records/,
  ],
  ['no file', { 'a.txt': '' }, /no file matches `\*\.jsonl`/],
  [
    'a broken line',
    { 'a.jsonl': `${good}{"id":3,}` },
    /^a\.jsonl:3: not valid JSON.*column 9.*▸\}/,
  ],
  [
    'a merge conflict',
    { 'a.jsonl': `${good}<<<<<<< HEAD` },
    /a\.jsonl:3.*\nResolve the merge conflict/,
  ],
  ['a list for a record', { 'a.jsonl': '[1]' }, /a\.jsonl:1: the record is a list/],
  [
    'a repeated id',
    { 'a.jsonl': '{"id":7}', 'b.jsonl': '\n{"id":"7"}' },
    /^b\.jsonl:2: the id `7` is already used at a\.jsonl:1/,
  ],
  ['a fraction for an id', { 'a.jsonl': '{"id":1.5}' }, /a\.jsonl:1: the id is `1.5`/],
  [
    'one id that is missing',
    { 'a.jsonl': `${good}{"expected":1}` },
    /a\.jsonl:3: the record has no id/,
  ],
  [
    'bytes that are not UTF-8',
    { 'a.jsonl': Buffer.from(`${good}{"id":"é"}`, 'latin1') },
    /a\.jsonl:3: .*UTF-8/,
  ],
  [
    'an LFS pointer',
    { 'a.jsonl': 'version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 1\n' },
    /a\.jsonl: .*LFS/,
  ],
])('%s is refused, with its place', async (_, files, message) => {
  await expect(gradeFiles(files, { cases: '*.jsonl' })).rejects.toThrow(message);
});

test('ids beyond a double stay apart', async () => {
  const run = await gradeFiles({ 'c.jsonl': '{"id":9007199254740993}\n{"id":9007199254740992}' });
  expect(run.results.map(({ id }) => id)).toEqual(['9007199254740993', '9007199254740992']);
});

describe('patterns', () => {
  const names = [
    'a.jsonl',
    'x/b.jsonl',
    'x/y/c.jsonl',
    'x/.d.jsonl',
    'node_modules/e.jsonl',
    'old (2)/[f].jsonl',
  ];
  const files = Object.fromEntries(
    names.map((name) => [name, toLines([{ id: name, expected: 1, answer: 1 }])]),
  );
  test.each([
    ['**/*.jsonl', ['a.jsonl', 'old (2)/[f].jsonl', 'x/b.jsonl', 'x/y/c.jsonl']],
    ['./x/*.jsonl\n\n a.jsonl \n*.jsonl', ['x/b.jsonl', 'a.jsonl']],
    ['x/**\n!x/y/*', ['x/b.jsonl']],
    ['{a,x/b}.jsonl', ['a.jsonl', 'x/b.jsonl']],
    ['old (2)/[f].jsonl', ['old (2)/[f].jsonl']],
    ['old (2)/*', ['old (2)/[f].jsonl']],
  ])('%j', async (cases, found) => {
    expect((await gradeFiles(files, { cases })).results.map(({ file }) => file)).toEqual(found);
  });

  test.each([
    ['a.jsonl\nx/b.json', /Did you mean `x\/b.jsonl`/],
    ['xx/b.jsonl', /Did you mean `x\/b.jsonl`/],
    ['./xx/y/*.jsonl', /Did you mean `.\/x\/y\/\*.jsonl`/],
    ['x/yy/c.jsonl', /Did you mean `x\/y\/c.jsonl`/],
    ['xx/absent.jsonl', /matches `xx\/absent.jsonl`\nPaths are/],
    ['x', /It is a folder.*`x\/\*`/],
    ['a.jsonl\n!*.jsonl', /every file is excluded/],
  ])('%j is refused', async (cases, message) => {
    await expect(gradeFiles(files, { cases })).rejects.toThrow(message);
  });
});

describe('the join', () => {
  const cases = toLines([1, 2, 3].map((id) => ({ id, expected: id, answer: id })));
  const join = (outputs, options = {}) =>
    gradeFiles(
      { 'c.jsonl': cases, 'o.jsonl': toLines(outputs) },
      { outputs: 'o.jsonl', ...options },
    );

  test('is by id; a case with no output is an error on its own line, and an output with no case a warning', async () => {
    const run = await join([
      { id: '3', answer: 0 },
      { id: 9, answer: 9 },
      { id: 1, output: '1' },
    ]);
    expect(run.results.map(({ reason, file, line }) => [reason, file, line])).toEqual([
      [null, 'o.jsonl', 3],
      ['comparison-operands', 'c.jsonl', 2],
      ['mismatch', 'o.jsonl', 1],
    ]);
    expect(run.suite.warnings).toEqual([
      { message: '1 output has no case: `9`.', file: 'o.jsonl', line: 2 },
    ]);
  });

  test('takes `output-fields` in place of `fields`', async () => {
    const outputs = [1, 2, 3].map((n) => ({ key: n, runs: [{ v: n }] }));
    expect(
      (
        await join(outputs, {
          fields: 'answer: nowhere',
          'output-fields': 'id: key\nanswer: /runs/0/v',
        })
      ).verdict,
    ).toBe('pass');
  });

  test('refuses a repeated output, and outputs with no id', async () => {
    await expect(
      join([
        { id: 1, answer: 0 },
        { id: 1, answer: 1 },
      ]),
    ).rejects.toThrow(/o\.jsonl:2: .*o\.jsonl:1/);
    await expect(join([{ id: 9 }, { id: 9 }])).rejects.toThrow(/o\.jsonl:2: .*o\.jsonl:1/);
    await expect(join([{ case_id: 1, answer: 1 }])).rejects.toThrow(
      "`output-fields: '{id: case_id}'`",
    );
  });
});

describe('fields', () => {
  const one = async (record, fields) =>
    (await gradeFiles({ 'c.jsonl': toLines([record]) }, { fields })).results[0];

  test('a list of pointers makes one id', async () => {
    expect((await one({ a: { n: 1 }, b: 'x', expected: 1, answer: 1 }, 'id: [/a/n, b]')).id).toBe(
      '1/x',
    );
  });

  test('naming one output settles an ambiguous record', async () => {
    expect(
      (await one({ id: 1, expected: 1, answer: 2, output: '1' }, 'output: output')).status,
    ).toBe('pass');
  });

  test('a case is never compared with itself', async () => {
    expect((await one({ id: 1, answer: 1 }, 'expected: answer')).reason).toBe(
      'comparison-operands',
    );
    expect((await one({ id: 1, expected: 1 }, 'answer: expected')).reason).toBe(
      'comparison-operands',
    );
    await expect(gradeFiles(suiteOf('+'), { fields: '{expected: x, answer: /x}' })).rejects.toThrow(
      /from one place/,
    );
  });

  test('a role that is not found lists the keys, with a line that mends it', async () => {
    const record = { id: 1, question: 'q', gold: 1, model_reply: '1' };
    const { hint } = await one(record, '');
    expect(hint).toContain('`id`, `question`, `gold`, `model_reply`');
    expect((await one(record, /fields: '(.*)'/.exec(hint)[1])).status).toBe('pass');
  });
});
