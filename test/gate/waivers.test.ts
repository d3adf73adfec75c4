import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { action, cli } from '../support/bundle.js';
import { gradeChange, gradeFiles } from '../support/core.js';
import { pullRequest, Repo, scratch, suiteOf, toLines } from '../support/scratch.js';

const FILE = 'gradegate-waivers.yml';
const FLAGS = ['--grader', 'json-equal', '--cases', 'c.jsonl'];
const waiver = (keys) => ({ [FILE]: `- {reason: r, ${keys}}\n` });

// In process, today is 2030-06-15.
test.each([
  ['rule: regressed, id: k1', 'new', 'pass'],
  ['rule: regressed', 'new', 'pass'],
  ['rule: regressed, id: "*1"', 'new', 'pass'],
  ['rule: regressed, id: "k*k1"', 'new', 'blocked'],
  ['rule: regressed, id: "k."', 'new', 'blocked'],
  ['rule: regressed, suite: c.jsonl', 'new', 'pass'],
  ['rule: regressed, suite: other', 'new', 'blocked'],
  ['rule: failing', 'new', 'blocked'],
  ['rule: regressed', 'old', 'blocked'],
  ['rule: regressed, until: 2030-06-15', 'old', 'pass'],
  ['rule: regressed, until: 2030-06-14', 'new', 'blocked'],
])('{%s}, when %s: %s', async (keys, age, verdict) => {
  const run = await gradeChange(
    { ...suiteOf('++'), ...(age === 'old' && waiver(keys)) },
    { ...suiteOf('+-'), ...waiver(keys) },
  );
  expect([run.verdict, run.suite.counts.regressed, run.suite.waived]).toEqual([
    verdict,
    1,
    verdict === 'pass' ? 1 : 0,
  ]);
});

test('a waived case does not use up the allowance, and an expired waiver is pointed out', async () => {
  const files = {
    ...suiteOf('+--'),
    [FILE]: '- {rule: regressed, id: k1, reason: r}\n- {rule: error, reason: r, until: 2020-01-01}',
  };
  const { suite, results } = await gradeChange(suiteOf('+++'), files, { 'max-regressions': 1 });
  expect([suite.blockedBy, results[1].waived, suite.warnings]).toMatchObject([
    [],
    [{ rule: 'regressed', reason: 'r' }],
    [{ line: 2, message: expect.stringContaining('expired') }],
  ]);
});

test('a waiver is not revived by its file having been saved in another encoding', async () => {
  const text = '# café\n- {rule: regressed, reason: old}';
  expect(
    (
      await gradeChange(
        { ...suiteOf('++'), [FILE]: Buffer.from(text, 'latin1') },
        { ...suiteOf('+-'), [FILE]: text },
      )
    ).verdict,
  ).toBe('blocked');
});

test('with no baseline commit, only dated waivers count', async () => {
  expect((await gradeFiles({ ...suiteOf('-'), ...waiver('rule: failing') })).verdict).toBe(
    'blocked',
  );
  expect(
    (await gradeFiles({ ...suiteOf('-'), ...waiver('rule: failing, until: 2031-01-01') })).verdict,
  ).toBe('pass');
});

test.each([
  ['- {rule: regresed, reason: r}', /:1: `rule` cannot be `regresed`\nDid you mean `regressed`/],
  ['# note\n- rule: regressed', /:2: the waiver has no `reason`/],
  ['- rule: regressed\n  reason: r\n  case: k1', /:3: `case` is not a known key/],
  ['- rule: regressed\n  reason: r\n  id:', /:3: `id` cannot be empty/],
  ['- {rule: regressed, reason: r, until: 2030-02-30}', /YYYY-MM-DD/],
  ['- {rule: regressed, reason: r, id: *}', /not valid YAML/],
  ['waivers: []', /not a list/],
])('the waiver file %j is refused', async (text, message) => {
  await expect(gradeFiles({ ...suiteOf('+'), [FILE]: text })).rejects.toThrow(message);
});

const ODD_IDS = ['007', 'a*', 'true', ' a: b #c', 'line\nbreak', '`@x`', '\u0085\u2028'];
const odd = (answer) => ({
  'c.jsonl': toLines([
    ...ODD_IDS.map((id) => ({ id, expected: 1, answer })),
    { id: 'ab', expected: 1, answer: 1 },
  ]),
});

describe('gradegate waive', () => {
  const OLD = '{rule: error, reason: old}';
  test.each([
    undefined,
    '',
    '# keep me',
    `# keep me\r\n  - ${OLD} # and me\r\n`,
    `[${OLD}] # keep me\n`,
    '[]\n',
    '# keep me\nnull # and me\n',
    `- ${OLD}\n...\n`,
  ])('adds to %j and loses nothing', async (text) => {
    const repo = Repo.create({ ...odd(1), ...(text !== undefined && { [FILE]: text }) }).put(
      odd(2),
    );
    expect(
      (await cli(repo.directory, ['waive', '--reason', 'new: "model"', ...FLAGS])).stdout,
    ).toContain('Added 7 waivers');
    const written = fs.readFileSync(path.join(repo.directory, FILE), 'utf8');
    for (const kept of text?.match(/keep me|and me|reason: old/g) ?? [])
      expect(written).toContain(kept);
    expect((await cli(repo.directory, FLAGS)).code).toBe(0);
    repo.put({ 'c.jsonl': odd(2)['c.jsonl'].replace('"answer":1', '"answer":3') });
    expect(
      (await cli(repo.directory, FLAGS)).results.filter(({ blocking }) => blocking),
    ).toMatchObject([{ id: 'ab' }]);
  });

  test('keeps the ids of a list that it must write anew', async () => {
    const side = (answer) => ({
      'c.jsonl': toLines(
        ['12345678901234567890', '007', '7'].map((id) => ({ id, expected: 1, answer })),
      ),
    });
    const waivers =
      '[{rule: regressed, id: 12345678901234567890, reason: r}, {rule: regressed, id: 007, reason: r}]';
    const { directory } = Repo.create(side(1)).put({ ...side(2), [FILE]: waivers });
    expect((await cli(directory, ['waive', '--reason', 'r', ...FLAGS])).stdout).toMatch(
      /Added 1 waiver .*\n.*id: "7"/,
    );
    expect((await cli(directory, FLAGS)).code).toBe(0);
  });

  test('answers every rule, and works again for the same case and reason', async () => {
    const flags = [
      ...FLAGS,
      '--min-pass-rate',
      '1',
      '--fail-on',
      'regressed,removed,significant-drop,failing',
    ];
    const repo = Repo.create(suiteOf('+++++++++'));
    for (let turn = 0; turn < 2; turn++) {
      await cli(repo.put(suiteOf('+-------')).directory, ['waive', '--reason', 'same', ...flags]);
      expect((await cli(repo.directory, flags)).code).toBe(0);
      repo.commit(suiteOf('+++++++++'));
    }
  });

  test('with `--case`, leaves every other case and every rule of the suite blocking', async () => {
    const { directory } = Repo.create(suiteOf('+++')).put(suiteOf('+--'));
    const flags = [...FLAGS, '--min-pass-rate', '1'];
    const waive = (id) => cli(directory, ['waive', '--reason', 'r', '--case', id, ...flags]);
    expect(await waive('k0')).toMatchObject({ code: 2, stderr: expect.stringContaining('`k0`') });
    expect((await waive('k1')).stdout).toMatch(/Added 1 waiver .*\n.*id: k1/);
    const { results } = await cli(directory, FLAGS);
    expect(results.filter(({ blocking }) => blocking)).toMatchObject([{ id: 'k2' }]);
  });

  test('needs a reason, needs a date with no baseline commit, and leaves a broken file alone', async () => {
    const directory = scratch(suiteOf('-'));
    expect((await cli(directory, ['waive', ...FLAGS])).stderr).toContain('needs a reason');
    expect((await cli(directory, ['waive', '--reason', 'r', ...FLAGS])).stderr).toContain(
      '--until',
    );
    await cli(directory, ['waive', '--reason', 'r', '--until', '2999-01-01', ...FLAGS]);
    expect((await cli(directory, FLAGS)).code).toBe(0);
    const broken = scratch({ ...suiteOf('-'), [FILE]: '- {' });
    expect([
      (await cli(broken, ['waive', '--reason', 'r', ...FLAGS])).code,
      fs.readFileSync(path.join(broken, FILE), 'utf8'),
    ]).toEqual([2, '- {']);
  });
});

test.each(['auto', 'none'])(
  "the summary's lines unblock the run when pasted, with baseline %s",
  async (baseline) => {
    const pull = pullRequest(odd(1), odd(2));
    const inputs = { grader: 'json-equal', cases: 'c.jsonl', baseline };
    pull.clone.put({
      [FILE]: /^```yaml\n(.*?)^```$/ms.exec((await action(pull, inputs)).summary)[1],
    });
    expect((await action(pull, inputs)).code).toBe(0);
  },
);

describe('stale outputs', () => {
  const BEFORE = { ...suiteOf('+'), 'p/a.md': 'a', 'p/.b': 'b', '.gitignore': '*.pyc' };
  test.each([
    ['an edit', { 'p/.b': 'c' }, ['p/.b']],
    ['a new source', { 'p/c.md': 'c' }, ['p/c.md']],
    ['deleting them all', { 'p/a.md': null, 'p/.b': null }, ['p/.b', 'p/a.md']],
    [
      'an edit with the outputs only moved',
      { 'p/a.md': 'c', 'c.jsonl': null, ...suiteOf('+', 'c2.jsonl') },
      ['p/a.md'],
    ],
    ['a move', { 'p/a.md': null, 'p/z.md': 'a' }, []],
    ['an ignored file', { 'p/a.pyc': '' }, []],
    ['an edit with new outputs', { 'p/a.md': 'c', ...suiteOf('++') }, []],
  ])('after %s', async (_, after, files) => {
    const { suite } = await gradeChange(BEFORE, after, { cases: 'c*.jsonl', sources: 'p/**' });
    expect([suite.blockedBy, suite.warnings.map(({ file }) => file)]).toEqual([
      files.length > 0 ? ['stale'] : [],
      files,
    ]);
  });

  test('are annotated on the source, can be waived, and are not claimed of generated outputs', async () => {
    const inputs = { grader: 'json-equal', cases: 'c.jsonl', sources: 'p/*' };
    const pull = pullRequest(BEFORE, { 'p/a.md': 'c' });
    expect((await action(pull, inputs)).at('error')).toMatchObject([{ file: 'p/a.md' }]);
    pull.clone.put(suiteOf('+', 'made.jsonl'));
    expect((await action(pull, { ...inputs, outputs: 'made.jsonl' })).code).toBe(0);
    pull.clone.put(waiver('rule: stale'));
    expect((await action(pull, inputs)).code).toBe(0);
  });

  test('are judged by what changed, not by what the patterns now match', async () => {
    const config = (cases) => ({
      'gradegate.yml': `suites: [{name: s, grader: json-equal, cases: "${cases}", sources: p/a.md}]`,
    });
    const before = {
      ...BEFORE,
      ...config('c.jsonl'),
      'd.jsonl': '{"id":"d","expected":1,"answer":1}',
    };
    expect(
      (await gradeChange(before, { 'p/a.md': 'c', ...config('*.jsonl') }, {}, {})).suite.blockedBy,
    ).toEqual(['stale']);
    expect(
      (await gradeChange(BEFORE, { 'p/a.md': null, 'q.md': 'a' }, { sources: 'q.md' })).verdict,
    ).toBe('pass');
  });

  test('need a pattern that matches', async () => {
    await expect(gradeChange(BEFORE, {}, { sources: 'prompts/*' })).rejects.toThrow(
      '`sources`: no file matches',
    );
  });
});
