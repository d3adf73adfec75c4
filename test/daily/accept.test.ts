import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { action, cli, execute } from '../support/bundle.js';
import { gradeChange, gradeRecords } from '../support/core.js';
import {
  PROJECT,
  pullRequest,
  readProjectFile,
  scratch,
  suiteOf,
  toLines,
} from '../support/scratch.js';

const FLAGS = ['--grader', 'json-equal', '--cases', 'c.jsonl'];
const read = (directory, name = 'c.jsonl') => fs.readFileSync(path.join(directory, name), 'utf8');

test("the manual's example prints what the manual shows", async () => {
  const manual = readProjectFile('docs/accept.md');
  const block = (language) => new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 's').exec(manual)[1];
  const directory = scratch({ 'cases.yaml': block('yaml') });
  const run = await cli(directory, block('sh').trim().split(' ').slice(1));
  expect([run.code, run.stdout]).toEqual([0, block('text')]);
});

test('`--case` takes one case, from a subfolder, through a link, and keeps the mode', async () => {
  const config = 'suites: [{name: s, grader: json-equal, cases: c.jsonl}]';
  const directory = scratch({ ...suiteOf('--', 'data/real.jsonl'), 'gradegate.yml': config });
  fs.symlinkSync('data/real.jsonl', path.join(directory, 'c.jsonl'));
  fs.chmodSync(path.join(directory, 'data/real.jsonl'), 0o600);
  expect((await cli(path.join(directory, 'data'), ['accept', '--case', 'k1'])).code).toBe(0);
  expect((await cli(directory, [])).outcomes).toEqual(['mismatch', 'pass']);
  expect(fs.lstatSync(path.join(directory, 'c.jsonl')).isSymbolicLink()).toBe(true);
  expect(fs.statSync(path.join(directory, 'c.jsonl')).mode & 0o777).toBe(0o600);
  expect(fs.readdirSync(path.join(directory, 'data'))).toEqual(['real.jsonl']);
});

const unfinished = { id: 'cut', expected: 1, chunks: ['2'], ended: false };

test.each([
  [[], 0, 'Nothing was changed. 1 case still does not pass.'],
  [['--case', 'k0'], 0, 'nothing to accept'],
  [['--case', 'cut'], 1, 'not finished'],
  [['--case', 'k9'], 2, 'there is no case `k9`'],
  [['--suite', 'other'], 2, 'there is no suite `other`'],
  [['--merge-reports', 'shards'], 2, '--merge-reports'],
])('%j exits with %i', async (flags, code, words) => {
  const content = suiteOf('+')['c.jsonl'] + toLines([unfinished]);
  const directory = scratch({ 'c.jsonl': content });
  const run = await cli(directory, ['accept', ...FLAGS, ...flags]);
  expect([run.code, read(directory)]).toEqual([code, content]);
  expect(run.log).toContain(words);
});

test('a record that cannot be read stops it before anything is written', async () => {
  const content = `${suiteOf('-')['c.jsonl']}{\n`;
  const directory = scratch({ 'c.jsonl': content });
  const run = await cli(directory, ['accept', ...FLAGS]);
  expect([run.code, read(directory)]).toEqual([2, content]);
  expect(run.stderr).toContain('c.jsonl:2');
});

test("another tool's results are left to that tool", async () => {
  const directory = scratch({
    'r.xml': '<testsuite><testcase name="a"><failure/></testcase></testsuite>',
  });
  const run = await cli(directory, ['accept', '--from', 'junit', '--cases', 'r.xml']);
  expect([run.code, run.stdout]).toEqual([0, expect.stringContaining('results of junit')]);
});

test("a model's text stays text", async () => {
  const record = { id: '::error::a', expected: 'a', answer: '\n::error::b\x1b[2J ##[error]' };
  const run = await cli(scratch({ 'c.jsonl': toLines([record]) }), ['accept', ...FLAGS]);
  expect(run.stdout).toContain('Accepted 1 case');
  expect(run.stdout).not.toMatch(/^\s*::|##\[/m);
  expect(run.stdout).not.toContain('\x1b');
});

describe('a blocked run', () => {
  test('names an `accept` that unblocks it, and takes no older failure', async () => {
    const job = pullRequest(suiteOf('-++'), suiteOf('-+-'));
    const inputs = { grader: 'json-equal', cases: 'c.jsonl' };
    const { summary } = await action(job, inputs);
    const [, args] = /Is the new answer right\? Run `gradegate (.*)`/.exec(summary);
    const entry = path.join(PROJECT, 'dist/cli.js');
    await execute(process.execPath, [entry, ...args.split(' ')], { cwd: job.directory });
    const after = await action(job, inputs);
    expect([after.code, after.outcomes]).toEqual([0, ['mismatch', 'pass', 'pass']]);
  });

  test('ends with both commands in a terminal', async () => {
    const { text } = await gradeChange(suiteOf('++'), suiteOf('+-'));
    expect(text.trimEnd().split('\n').slice(-2)).toEqual([
      'Is the new answer right? gradegate accept --case k1 --grader json-equal --cases c.jsonl',
      "Is the failure intended? gradegate waive --reason '' --grader json-equal --cases c.jsonl",
    ]);
  });

  test.each([
    ['json-equal', unfinished, {}],
    ['json-equal', { expected: { $any: [1, 2] }, answer: 3 }, { matchers: true }],
    ['text', { expected: 'a', output: 'b' }, { match: 'regex' }],
    ['text', { expected: ['a', 'c'], output: 'b' }, {}],
    ['score', { answer: false }, {}],
  ])('offers only `waive` under %s for %j', async (grader, record, options) => {
    const { text } = await gradeRecords(grader, [record], { 'grader-options': options });
    expect(text).toContain("gradegate waive --reason '' --until 2030-06-29");
    expect(text).not.toContain('gradegate accept');
  });
});
