import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { optionsOf } from '../../src/config/option-table.js';
import { action, cli, execute } from '../support/bundle.js';
import { ENV, PROJECT, put, readProjectFile, scratch, suiteOf } from '../support/scratch.js';

const INPUTS = { grader: 'json-equal', cases: 'c.jsonl' };
const FLAGS = ['--grader', 'json-equal', '--cases', 'c.jsonl'];

test.each([
  [{ grader: 'json-equals' }, /Did you mean `json-equal`\? Valid choices: .*unordered-set/],
  [{ grader: 'exact' }, /Did you mean `text`/],
  [{ grader: '', from: 'pytest' }, /Did you mean `junit`/],
  [{ outputs: 'o.jsonl', store: 'git' }, /no file matches.*\n.*make them here first/],
  [{ grader: 'constructor' }, /Valid choices/],
  [{ cases: '' }, /`cases` is not given/],
  [{ 'fail-on': 'regressed, remove' }, /`fail-on` cannot be `remove`\nDid you mean `removed`/],
  [{ 'fail-on': 'never, error' }, /`never` beside a rule/],
  [{ 'fail-on': ',' }, /names no rule/],
  [{ 'min-pass-rate': '90' }, /from 0 to 1/],
  [{ 'min-pass-rate': '-0.1' }, /from 0 to 1/],
  [{ fields: 'expect: gold' }, /`fields` → `expect` is not a known key\nDid you mean `expected`/],
  [{ fields: 'expected:gold' }, /a space after the colon/],
  [{ fields: 'expected=a,output=b' }, /such as `\{key: value, key: value\}`/],
  [{ fields: '{a: [}' }, /`fields` is not valid YAML/],
  [{ 'grader-options': 'strict: true' }, /`grader-options` → `strict`/],
  [{ 'min-pas-rate': '1' }, /Did you mean `(--)?min-pass-rate`/],
  [{ 'working-directory': 'nowhere' }, /no folder `nowhere`/],
])('%j is exit 2 at both doors', async (inputs, message) => {
  const directory = scratch(suiteOf('+'));
  const flags = Object.entries({ ...INPUTS, ...inputs }).map(
    ([name, value]) => `--${name}=${value}`,
  );
  const [inJob, inShell] = await Promise.all([
    action({ directory }, { ...INPUTS, ...inputs }),
    cli(directory, flags),
  ]);
  expect([inJob.code, inJob.outputs.verdict, inShell.code]).toEqual([2, 'error', 2]);
  for (const said of [inJob.at('error')[0].message, inJob.summary, inShell.stderr])
    expect(said).toMatch(message);
  expect(inShell.stderr).not.toMatch(/\n\s+at /);
});

test("empty inputs take their defaults, and a workflow's own INPUT_ variables are left alone", async () => {
  const empty = Object.fromEntries(optionsOf('action').map(([name]) => [name, '']));
  expect(
    (
      await action(
        { directory: scratch(suiteOf('+')) },
        { ...empty, ...INPUTS },
        { INPUT_DATA_DIR: 'x' },
      )
    ).code,
  ).toBe(0);
});

test.each([
  [['--cases', 'a.jsonl', 'b.jsonl'], /`b.jsonl` belongs to no flag/],
  [['--cases', '--grader', 'json-equal'], /`--cases` has no value/],
])('the arguments %j are refused', async (args, message) => {
  expect((await cli(scratch(), args)).stderr).toMatch(message);
});

test('colour is used only when asked for or on a terminal', async () => {
  const directory = scratch(suiteOf('-'));
  expect((await cli(directory, FLAGS)).stdout).not.toContain('\u001b[');
  expect((await cli(directory, FLAGS, { FORCE_COLOR: '1' })).stdout).toContain('\u001b[31m');
});

test("a run that fails leaves no earlier report behind, and never overwrites a user's file", async () => {
  const directory = scratch({ ...suiteOf('+'), 'mine/results.jsonl': '{"id":1}' });
  expect((await cli(directory, [...FLAGS, '--report-dir', 'out'])).code).toBe(0);
  expect((await cli(directory, [...FLAGS, '--report-dir', 'mine'])).code).toBe(2);
  expect(
    (await cli(put(directory, { 'c.jsonl': '{' }), [...FLAGS, '--report-dir', 'out'])).code,
  ).toBe(2);
  expect([
    fs.readdirSync(path.join(directory, 'out')),
    fs.readFileSync(path.join(directory, 'mine/results.jsonl'), 'utf8'),
  ]).toEqual([[], '{"id":1}']);
});

test('installed from its tarball, the CLI runs with no build step', async () => {
  const directory = scratch({ ...suiteOf('+'), 'package.json': '{}' });
  const options = { cwd: directory, env: { ...ENV, HOME: directory } };
  const packed = await execute('npm', ['pack', '--silent', PROJECT], options);
  await execute(
    'npm',
    ['install', '--offline', '--no-audit', `./${packed.stdout.trim()}`],
    options,
  );
  const installed = (...args) =>
    execute(path.join(directory, 'node_modules/.bin/gradegate'), args, options);
  expect((await installed('--version')).stdout.trim()).toBe(
    JSON.parse(readProjectFile('package.json')).version,
  );
  expect((await installed(...FLAGS, '--fields', 'id: id')).code).toBe(0);
  const { stdout } = await installed('--help');
  for (const [name] of optionsOf('cli')) expect(stdout).toContain(`--${name} `);
});
