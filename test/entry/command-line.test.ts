import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { parseCommandLine } from '../../src/entry/cli/command-line.js';
import { COMMANDS } from '../../src/entry/cli/commands/registry.js';
import { renderHelp } from '../../src/entry/cli/help-text.js';
import { cli, execute } from '../support/bundle.js';
import { PROJECT, Repo, scratch, suiteOf, toLines } from '../support/scratch.js';

const CONFIG = { 'gradegate.yml': 'suites: [{name: s, grader: json-equal, cases: c.jsonl}]' };
const bare = (cwd, ...args) =>
  execute(process.execPath, [`${PROJECT}/dist/cli.js`, ...args], { cwd });

describe('from a subfolder', () => {
  const below = (files = {}, folder = 'a/b') => {
    const repo = Repo.create({ ...CONFIG, ...suiteOf('++'), [`${folder}/keep`]: '', ...files });
    return { repo: repo.branch('topic'), here: path.join(repo.directory, folder) };
  };

  test('the nearest config is used, with its baseline and its own paths', async () => {
    const { repo, here } = below();
    repo.put(suiteOf('+-'));
    const run = await cli(here, []);
    expect([run.code, run.result('k1')]).toMatchObject([
      1,
      { change: 'regressed', file: 'c.jsonl' },
    ]);
    repo.put({ 'a/gradegate.yml': CONFIG['gradegate.yml'], ...suiteOf('+', 'a/c.jsonl') });
    expect((await cli(here, [])).result('k0').file).toBe('a/c.jsonl');
  });

  test.each(['a/b', 'app/[slug]/(shop)', '!draft'])('paths are typed from %s', async (folder) => {
    const files = { ...suiteOf('+++', `${folder}/x.jsonl`), ...suiteOf('-', `${folder}/y.jsonl`) };
    const { here } = below(files, folder);
    const flags = ['--cases', '*.jsonl', '--cases', '!y.jsonl', '--baseline', 'none'];
    const { code, stdout, log } = await bare(here, ...flags, '--json', '--report-dir', 'out');
    expect(code, log).toBe(0);
    expect(JSON.parse(stdout).suites[0].counts.total).toBe(3);
    expect(fs.existsSync(path.join(here, 'out/report.json'))).toBe(true);
  });

  test('the search stops at the top of the checkout', async () => {
    const outer = scratch({ ...CONFIG, ...suiteOf('+'), 'inner/a/keep': '' });
    const here = path.join(outer, 'inner/a');
    expect((await cli(here, [])).code).toBe(0);
    new Repo(path.join(outer, 'inner')).git('init');
    expect(await cli(here, [])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('no gradegate.yml'),
    });
  });

  test('a suite of flags, and init, stay where they are', async () => {
    const { here } = below(suiteOf('+++', 'a/b/c.jsonl'));
    const run = await cli(here, ['--grader', 'json-equal', '--cases', 'c.jsonl']);
    expect(run.suite.counts.total).toBe(3);
    expect((await cli(here, ['init'])).stdout).toContain('Wrote gradegate.yml');
    expect(fs.existsSync(path.join(here, 'gradegate.yml'))).toBe(true);
  });
});

describe('--json', () => {
  const FILES = {
    'c.jsonl': toLines([{ id: 1, output: 'a' }]),
    'noisy.mjs': `console.log('noise on load');
      export default () => { process.stdout.write('noise\\n'); return { pass: false }; };`,
    'noisy.sh': `read line; echo noise >&2; echo '{"pass": false}'; cat >/dev/null`,
  };

  test.each([
    ['module', ['--grader', './noisy.mjs']],
    ['command', ['--grader', 'command', '--grader-options', 'run: sh noisy.sh']],
  ])('prints report.json alone, though a %s prints too', async (_, flags) => {
    const run = await cli(scratch(FILES), [...flags, '--cases', 'c.jsonl', '--json']);
    expect([run.code, run.stdout]).toEqual([1, run.read('report.json')]);
    expect(run.stderr).toContain('noise');
  });

  test.each([
    [['--cases', 'missing.jsonl']],
    [['--case', 'k0']],
    [['--case', 'k0', '--json=TRUE']],
  ])('prints nothing when it cannot evaluate: %j', async (flags) => {
    const run = await cli(scratch({ ...CONFIG, ...suiteOf('+') }), ['--json', ...flags]);
    expect([run.code, run.stdout]).toEqual([2, '']);
  });
});

describe('--help', () => {
  test.each(Object.keys(COMMANDS))('has examples for %s that the CLI takes', (name) => {
    for (const [call] of COMMANDS[name].examples) {
      const words = call.match(/'[^']*'|\S+/g).slice(1);
      expect(parseCommandLine(words).command ?? 'grade').toBe(name);
      expect(renderHelp(undefined)).toContain(call);
      expect(renderHelp(name)).toContain(call);
    }
    expect(COMMANDS[name].examples.length).toBeGreaterThan(0);
  });

  test.each([
    [['--help'], undefined],
    [['help'], undefined],
    [['waive', '--help'], 'waive'],
    [['help', 'init'], 'init'],
    [['init', '-h'], 'init'],
  ])('%j prints the help and runs nothing', async (args, command) => {
    const directory = scratch();
    const { code, stdout } = await bare(directory, ...args);
    expect([code, stdout, fs.readdirSync(directory)]).toEqual([0, renderHelp(command), []]);
  });

  test("a command's help lists its own flags alone", () => {
    expect(renderHelp('waive')).toContain('--until');
    expect(renderHelp('waive')).not.toContain('--last');
  });
});

test.each([
  ['--reason why', '`--reason` does not belong to `gradegate`', '`gradegate waive`'],
  ['init --json', '`--json` does not belong to `gradegate init`', '`gradegate history`'],
  ['waive --last 3', '`--last` does not belong to `gradegate waive`', '`gradegate history`'],
  ['--all accept', '`--all` does not belong to `gradegate accept`', '`gradegate record`'],
  ['recrod', '`recrod` is not a command', 'Did you mean `record`?'],
  ['accept b', '`b` belongs to no flag', '--case ID'],
  ['init now', '`now` belongs to no flag', '--help'],
])('%s is refused', (line, problem, remedy) => {
  expect(() => parseCommandLine(line.split(' '))).toThrow(
    expect.objectContaining({ problem, remedy: expect.stringContaining(remedy) }),
  );
});
