// Changes that are worse, and that look for a way through where two features meet.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { bot, config, inputsAsked, project, run } from '../daily/record-support.js';
import { blockingOf, casesOf, outputsOf } from '../store/support.js';
import { action, cli } from '../support/bundle.js';
import { gradeChange, runIn } from '../support/core.js';
import { Repo, scratch, toLines } from '../support/scratch.js';

/** Stores each of `runs` for a commit of main, and leaves a branch checked out. */
async function afterRuns(files, options, runs) {
  const text = JSON.stringify({ store: scratch(), suites: [{ name: 's', ...options }] });
  const repo = Repo.create({ '.gitignore': 'o.*\n', 'gradegate.yml': text, ...files });
  for (const outputs of runs) {
    repo.commit(outputs);
    expect((await run(repo.directory, 'store')).code).toBe(0);
  }
  return repo.branch('topic');
}

const propose = (repo, files) => runIn(repo.put(files).directory, {});

async function inShards({ directory }, count) {
  const folders = Array.from({ length: count }, () => scratch());
  for (const [index, folder] of folders.entries()) {
    await run(directory, '--shard', `${index + 1}/${count}`, '--report-dir', folder);
  }
  return runIn(directory, { 'merge-reports': folders });
}

const FROM_JUNIT = { from: 'junit', cases: 'o.xml' };
const INSIDE = {
  '+': '',
  '-': '<failure message="no"/>',
  k: '<skipped message="no key">t.py:3: no key</skipped>',
  K: '<skipped message="no key">t.py:14: no key</skipped>',
  f: '<skipped message="flaky"/>',
};

/** A mark for each test, or a space for none. A larger `total` shows that some never ran. */
function junit(marks, total = marks.replaceAll(' ', '').length) {
  const tests = [...marks].map((mark, id) =>
    mark === ' ' ? '' : `<testcase classname="k" name="t${id}">${INSIDE[mark]}</testcase>`,
  );
  return { 'o.xml': `<testsuite name="s" tests="${total}">${tests.join('')}</testsuite>` };
}

describe('a fix on main, in a run that met an outage', () => {
  const JOINED = { grader: 'json-equal', cases: 'c.jsonl', outputs: 'o.jsonl' };
  const trials = (marks) => ({
    'o.jsonl': [...marks].map((mark, trial) => outputsOf(`${mark}+`, 'o', { trial }).o).join(''),
  });

  test.each([
    ['---', '++?', ['0']],
    ['---', '-??', []],
    ['---', '???', []],
  ])('with the trials %s and then %s, a collapse blocks %j', async (older, newer, blocking) => {
    const repo = await afterRuns(casesOf(2), JOINED, [trials(older), trials(newer)]);
    expect(blockingOf(await propose(repo, trials('---')))).toEqual(blocking);
  });

  test("counts for one of a tool's checks, though another was not scored", async () => {
    const samples = (scores) => ({
      'o.jsonl': toLines(
        [scores, { a: 1, b: 1 }].map((each, id) => {
          const about = { doc_id: id, doc: { q: `q${id}` }, target: '', filtered_resps: ['x'] };
          return { ...about, filter: 'none', metrics: ['a', 'b'], ...each };
        }),
      ),
    });
    const runs = [samples({ a: 0, b: 1 }), samples({ a: 1, b: null })];
    const repo = await afterRuns({}, { from: 'lm-eval', cases: 'o.jsonl' }, runs);
    expect((await propose(repo, samples({ a: 0, b: 1 }))).suite.blockedBy).toContain('regressed');
  });
});

describe('a stored run that was cut short', () => {
  test('does not let a change delete a test that it never reached', async () => {
    const runs = [junit('+++++'), junit('++++'), junit('++', 4), junit('+', 4)];
    const repo = await afterRuns({}, FROM_JUNIT, runs);
    const whole = await propose(repo, junit('+ + '));
    expect([whole.suite.blockedBy, whole.suite.counts.removed]).toEqual([['removed'], 2]);
    expect((await inShards(repo, 2)).results).toEqual(whole.results);
    expect((await propose(repo, junit('++++'))).verdict).toBe('pass');
  });
});

test('results that main has committed come before an older stored run', async () => {
  const repo = await afterRuns({}, FROM_JUNIT, [junit('+-')]);
  repo.git('switch', 'main');
  repo.commit({ '.gitignore': '', ...junit('++') });
  repo.branch('untrack').git('rm', '--cached', 'o.xml');
  repo.commit({ '.gitignore': 'o.*\n' });
  expect((await propose(repo, junit('+-'))).suite.blockedBy).toEqual(['regressed']);
});

test("`gradegate store` refuses outputs that were recorded from another branch's prompt", async () => {
  const reply = "prompt === 'b' && input === 'cd' ? 'no' : input.toUpperCase()";
  const store = scratch();
  const repo = Repo.create({ ...project({ store }, reply), '.gitignore': 'calls\no.jsonl\n' });
  repo.branch('topic').commit({ 'prompt.md': 'b' });
  await run(repo.directory, 'record');
  repo.git('switch', 'main');
  const refused = await run(repo.directory, 'store');
  expect([refused.code, fs.readdirSync(store)]).toEqual([2, []]);
  expect(refused.log).toContain('3 cases have an outdated output');
  expect((await run(repo.directory, 'store', '--record')).code).toBe(0);
});

test("a change that drops `task` while it edits the task's file is stale", async () => {
  const repo = Repo.create(project());
  await run(repo.directory, 'record');
  repo.commit();
  repo.branch('topic');
  expect((await propose(repo, config({ task: null }))).verdict).toBe('pass');
  expect((await propose(repo, bot("'no'"))).suite.blockedBy).toEqual(['stale']);
  expect((await propose(repo, { 'bot.mjs': null })).verdict).toBe('pass');
});

describe('a suite that is renamed or dropped as `redact` is added', () => {
  const oneSuite = (name, more) => ({
    'gradegate.yml': JSON.stringify({
      suites: [{ name, grader: 'text', cases: `${name}.jsonl` }],
      ...more,
    }),
  });
  const cases = (input, output) => toLines([{ id: 1, input, expected: 'secret', output }]);

  test.each([[[]], [['--case', '1']], [['history', '--case', '1']]])(
    'shows no value in gradegate %j',
    async (args) => {
      const repo = Repo.create({ ...oneSuite('a'), 'a.jsonl': cases('secret', 'secret') });
      repo.commit({ 'a.jsonl': cases('secret', 'secret too') });
      const redact = 'input, output, expected';
      repo.branch('topic').commit({ ...oneSuite('b', { redact }), 'b.jsonl': cases('a', 'b') });
      const { code, log, reports } = await cli(repo.directory, args);
      const names = fs.existsSync(reports) ? fs.readdirSync(reports) : [];
      const files = names.map((name) => fs.readFileSync(path.join(reports, name), 'utf8'));
      expect(code, log).toBeLessThan(2);
      expect([log, ...files].filter((text) => /secret/.test(text)).length).toBe(0);
    },
  );
});

describe('a test that both sides skip', () => {
  test.each([
    ['+k', 'f', 'blocked'],
    ['+k', 'K', 'pass'],
    ['k', 'f', 'pass'],
    ['+kkkkkk', 'f', 'pass'],
  ])('after the runs %s, with %s the verdict is %s', async (runs, now, verdict) => {
    const stored = [...runs].map((mark) => junit(`+${mark}`));
    const proposed = await propose(await afterRuns({}, FROM_JUNIT, stored), junit(`+${now}`));
    expect(proposed.verdict).toBe(verdict);
    expect(proposed.text.includes('1 case is skipped on both sides')).toBe(verdict === 'pass');
  });

  test.each([
    ['+', '-', 'blocked'],
    ['+', '+', 'pass'],
    ['-', '-', 'pass'],
  ])('in one trial, with %s and then %s in the other, is %s', async (before, now, verdict) => {
    const suite = (name, mark) =>
      `<testsuite name="${name}"><testcase classname="${name}" name="t">${INSIDE[mark]}</testcase></testsuite>`;
    const twice = (mark) => ({
      'o.xml': `<testsuites>${suite('a', '+')}${suite('b', mark)}${suite('b', 'k')}</testsuites>`,
    });
    const repo = await afterRuns({}, FROM_JUNIT, [twice(before)]);
    expect((await propose(repo, twice(now))).verdict).toBe(verdict);
  });
});

describe('outdated outputs on a push', () => {
  const reply = "prompt === 'b' && input === 'cd' ? 'no' : input.toUpperCase()";
  const waiver = { 'gradegate-waivers.yml': '- {rule: stale, reason: They come out the same}' };

  test.each([
    ['do not become the baseline', {}, ['1']],
    ['do, if `stale` is waived', waiver, []],
  ])('%s', async (_, files, blocking) => {
    const ignored = { '.gitignore': 'calls\no.jsonl\n' };
    const repo = Repo.create({ ...project({ store: scratch() }, reply), ...ignored });
    await run(repo.directory, 'store', '--record');
    repo.branch('topic').commit({ 'prompt.md': 'b' });
    await run(repo.directory, 'record');
    repo.git('switch', 'main');
    const sha = repo.commit(files);
    const pushed = await action({ directory: repo.directory, event: 'push', sha }, {});
    expect(pushed.summary).toContain('Stored the outputs');
    repo.branch('again').commit({ 'prompt.md': 'b' });
    expect(blockingOf(await propose(repo, {}))).toEqual(blocking);
  });
});

describe('a change that removes `redact`', () => {
  const suites = (...each) => ({
    'gradegate.yml': JSON.stringify({
      suites: each.map((own) => ({ grader: 'text', cases: `${own.name}.jsonl`, ...own })),
    }),
  });
  const cases = (name, expected, output) => ({
    [`${name}.jsonl`]: toLines([{ id: 1, expected, output }]),
  });
  const before = {
    ...suites({ name: 'a', redact: 'output, expected' }, { name: 'b' }),
    ...cases('a', 'secret', 'secret'),
    ...cases('b', 'open', 'open'),
  };
  const worse = { ...cases('a', 'secret', 'secret too'), ...cases('b', 'open', 'open too') };

  test.each(['a', 'renamed'])('still hides the values of the suite %s', async (name) => {
    const after = { ...worse, ...suites({ name, cases: 'a.jsonl' }, { name: 'b' }) };
    const { text, read } = await gradeChange(before, after, {}, {});
    expect(text + read('results.jsonl')).not.toContain('secret');
    expect(text).toContain('This run still hides `output`, `expected`');
    expect(text).toContain('open too');
    expect((await gradeChange(before, after, { redact: 'none' }, {})).text).toContain('secret too');
  });
});

describe('results that leave git under another name', () => {
  test.each([
    ['+ +', ['removed']],
    ['+-+', ['regressed']],
    ['+++', []],
  ])('are still compared: %s blocks by %j', async (marks, rules) => {
    const repo = Repo.create({ 'old.xml': junit('+++')['o.xml'], 'pom.xml': '<project/>' });
    repo.branch('topic').commit({ 'old.xml': null, 'pom.xml': null, '.gitignore': 'o.*\n' });
    const { suite } = await runIn(repo.put(junit(marks)).directory, FROM_JUNIT);
    expect(suite.blockedBy).toEqual(rules);
  });
});

describe('a suite with both tracked and stored results', () => {
  const tracked = { 'a.xml': '<testsuite name="a"><testcase classname="a" name="t"/></testsuite>' };

  test.each([
    ['drops the stored ones', { 'o.xml': null }, ['removed']],
    ['commits worse ones', { '.gitignore': '', ...junit('+-') }, ['regressed']],
  ])('blocks a change that %s', async (_, files, rules) => {
    const repo = await afterRuns(tracked, { from: 'junit', cases: '*.xml' }, [junit('++')]);
    repo.commit(files);
    expect((await propose(repo, {})).suite.blockedBy).toEqual(rules);
  });
});

test('a dropped suite whose results are only in `baseline-outputs` is removed', async () => {
  const kept = { name: 'kept', ...FROM_JUNIT };
  const dropped = { name: 'dropped', from: 'junit', cases: 'o.2', 'baseline-outputs': 'o.old.xml' };
  const withSuites = (...suites) => ({ 'gradegate.yml': JSON.stringify({ suites }) });
  const repo = Repo.create({ '.gitignore': 'o.*\n', ...withSuites(kept, dropped) });
  const files = { ...withSuites(kept), ...junit('+'), 'o.old.xml': junit('++')['o.xml'] };
  const { report } = await propose(repo.branch('topic'), files);
  expect(report.suites.map(({ blockedBy }) => blockedBy)).toEqual([[], ['removed']]);
});

test('a change that drops `baseline-outputs` is still compared with them', async () => {
  const withOptions = (more) => ({
    'gradegate.yml': JSON.stringify({ suites: [{ name: 's', ...FROM_JUNIT, ...more }] }),
  });
  const named = withOptions({ 'baseline-outputs': 'o.old.xml' });
  const repo = Repo.create({ '.gitignore': 'o.*\n', ...named }).branch('topic');
  const files = { ...withOptions({}), ...junit('+'), 'o.old.xml': junit('++')['o.xml'] };
  expect((await propose(repo, files)).suite.blockedBy).toEqual(['removed']);
});

describe('regressions that `confirm` upholds', () => {
  async function broken() {
    const repo = Repo.create(
      project({ confirm: 2 }, "prompt === 'b' ? 'no' : input.toUpperCase()"),
    );
    await run(repo.directory, 'record');
    repo.commit();
    await run(repo.branch('topic').put({ 'prompt.md': 'b' }).directory, 'record');
    inputsAsked(repo.directory);
    return repo.directory;
  }

  test('are not run again for another `--case`', async () => {
    const directory = await broken();
    const { log } = await run(directory, '--case', '1');
    expect(inputsAsked(directory)).toEqual(['cd', 'cd']);
    expect(log).toContain('With `--case`, `confirm` runs no other case again.');
  });

  test('have their reruns in the summary', async () => {
    const { summary } = await action({ directory: await broken() }, { baseline: 'main' });
    expect(summary).toMatch(/\| More runs \|.*\| 0 of 2 pass \|/s);
  });
});
