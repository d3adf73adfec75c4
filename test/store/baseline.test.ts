import { describe, expect, test } from 'vitest';
import { action, cli } from '../support/bundle.js';
import { put, scratch } from '../support/scratch.js';
import { blockingOf, casesOf, changesOf, outputsOf, Project, SUITE } from './support.js';

const flagsOf = (inputs) => Object.entries(inputs).flatMap(([name, value]) => [`--${name}`, value]);

test.each(['git', 'a folder'])('in %s, main is the baseline of a pull request', async (kind) => {
  const project = new Project(casesOf(3), { ...SUITE, store: kind === 'git' ? kind : scratch() });
  const { sha, code, log } = await project.push('++-');
  expect([code, log]).toEqual([1, expect.stringContaining('Stored the outputs of c.jsonl')]);
  const [same, worse] = [await project.propose('++-'), await project.propose('+-+')];
  expect([same.code, worse.code, worse.suite.baseline.commit]).toEqual([0, 1, sha]);
  expect(changesOf(worse)).toEqual(['unchanged', 'regressed', 'fixed']);
});

test('the first pull request is told what will happen, and what to do', async () => {
  const { suite, summary } = await new Project().propose('++-');
  expect(suite.blockedBy).toEqual(['failing']);
  expect(summary).toMatch(
    /no earlier run of `c.jsonl`.*push to the default branch.*`contents: write`.*waiver/,
  );
});

test.each([
  [
    '++-',
    {},
    /no earlier run of `c.jsonl`\. This run was stored\. Later runs are compared[^.]*\.$/,
  ],
  ['---', {}, /`c.jsonl`\. This run was stored, but no case passes in it\.$/],
  ['++-', { baseline: 'none' }, /`baseline` is `none`\.$/],
])('the first push, of %s with %j, blocks and says what follows', async (marks, inputs, words) => {
  const { code, suite } = await new Project().push(marks, inputs);
  expect([code, suite.withoutBaseline]).toEqual([1, expect.stringMatching(words)]);
});

test('an empty store in a folder is named, since it may be a misspelt `git`', async () => {
  const { suite } = await new Project().propose('++-', { store: 'github' });
  expect(suite.withoutBaseline).toContain('the store in the folder `github` has no earlier run');
});

describe('a baseline commit with no run', () => {
  test('gives way to the nearest ancestor, past the edge of the clone', async () => {
    const project = new Project();
    await project.push('+++');
    const { sha } = await project.push('++-');
    for (let count = 0; count < 7; count++) project.origin.commit();
    const run = await project.propose('+--');
    expect([run.suite.baseline.commit, blockingOf(run)]).toEqual([sha, ['1']]);
    expect(run.summary).toContain('7 commits before `main`');
  });

  test('keeps its own cases, so that what main did since is not laid on the change', async () => {
    const project = new Project();
    await project.push('+-+');
    project.origin.commit(casesOf(3, { 1: { input: 'edited' }, 2: { id: 3 } }));
    const run = await project.propose('+- -');
    expect([run.suite.counts.removed, run.suite.blockedBy, blockingOf(run)]).toEqual([
      0,
      ['failing'],
      ['1', '3'],
    ]);
  });

  test('has none if the runs are of commits that a force push took away', async () => {
    const project = new Project();
    await project.push('++-');
    project.origin.git('reset', '--hard', 'HEAD^');
    project.origin.commit({ other: 'a' });
    const { suite } = await project.propose('++-');
    expect([suite.baseline, suite.blockedBy]).toEqual([null, ['failing']]);
  });
});

describe('an outage on main', () => {
  test('hides nothing, however long it lasts', async () => {
    const project = new Project(casesOf(4));
    await project.push('++- ');
    await project.push('+?? ');
    const { sha } = await project.push('+  ?');
    const run = await project.propose('+---');
    expect([run.suite.baseline.commit, changesOf(run)]).toEqual([
      sha,
      ['unchanged', 'regressed', 'unchanged', null],
    ]);
    expect(blockingOf(run)).toEqual(['1', '3']);
    expect(run.summary).toContain('2 cases lack finished outputs on `main`');
  });

  test('is not filled with the failure of a case that has been edited since', async () => {
    const project = new Project();
    await project.push('++-');
    await project.push('++?', { files: casesOf(3, { 2: { input: 'edited' } }) });
    expect(blockingOf(await project.propose('++-'))).toEqual(['2']);
  });

  const tenTrials = (marks) => ({
    'o.jsonl': [...marks].map((mark, trial) => outputsOf(`${mark}+`, 'o', { trial }).o).join(''),
  });

  test.each([
    ['unfinished', '+?????????'],
    ['missing', '+         '],
  ])('that leaves most trials %s does not hide a collapse', async (_, marks) => {
    const project = new Project(casesOf(2), { ...SUITE, 'fail-on': 'score-drop, case-drop' });
    await project.push(tenTrials('++++++++++'));
    await project.push(tenTrials(marks));
    expect((await project.propose(tenTrials('----------'))).suite.blockedBy).toEqual(['case-drop']);
  });

  test('does not turn a pass into an old failure', async () => {
    const project = new Project(casesOf(2));
    await project.push(tenTrials('--'));
    await project.push(tenTrials('+ '));
    expect(blockingOf(await project.propose(tenTrials('--')))).toEqual(['0']);
  });

  test('in a re-run leaves the first attempt to fill it', async () => {
    const project = new Project();
    await project.push('++-');
    await project.push('+++');
    await action(project.pushJob('++?'), SUITE);
    expect(changesOf(await project.propose('++-'))[2]).toBe('regressed');
  });

  test('of one trial does not make a noisy case block under `score-drop`', async () => {
    const trials = (ended) => ({
      'o.jsonl': [
        outputsOf('+++', 'o', { trial: 1 }).o,
        outputsOf(ended, 'o', { trial: 2 }).o,
      ].join(''),
    });
    const project = new Project(casesOf(3), { ...SUITE, 'fail-on': 'score-drop' });
    await project.push(trials('++?'));
    expect((await project.propose(trials('++-'))).code).toBe(0);
  });
});

describe('cases that are made in the job too', () => {
  const made = (marks) => outputsOf(marks, 'o.jsonl', { expected: 1 });
  const project = () => new Project({}, { grader: 'json-equal', cases: 'o.jsonl', store: 'git' });

  test('can be added, removed and broken', async () => {
    const changing = project();
    await changing.push(made('+++'));
    expect(changesOf(await changing.propose(made('+- -')))).toEqual([
      'unchanged',
      'regressed',
      'added',
      'removed',
    ]);
  });

  test('are found in an earlier run if the last one stopped short', async () => {
    const stopped = project();
    await stopped.push(made('+++'));
    await stopped.push(made('+'));
    expect(blockingOf(await stopped.propose(made('++-')))).toEqual(['2']);
  });

  test("must pass if an ancestor's run lacks them", async () => {
    const behind = project();
    await behind.push(made('+'));
    behind.origin.commit();
    expect(blockingOf(await behind.propose(made('+-')))).toEqual(['1']);
  });
});

describe('under a config', () => {
  const config = (...suites) => ({
    'gradegate.yml': JSON.stringify({
      suites: suites.map((each) => ({ name: 'a', ...SUITE, ...each })),
    }),
  });

  test.each([
    [
      'moves its files',
      config({ outputs: 'other.jsonl' }),
      outputsOf('+--', 'other.jsonl'),
      'regressed',
    ],
    ['drops its store', config({ store: null }), outputsOf('+--'), 'regressed'],
    ['names an empty store', config({ store: 'elsewhere' }), outputsOf('+--'), 'regressed'],
    ['renames its suite', config({ name: 'b', 'min-pass-rate': 0 }), outputsOf('+--'), 'removed'],
  ])('a change that %s still blocks', async (_, files, generated, rule) => {
    const project = new Project({ ...casesOf(3), ...config({}) }, {});
    await project.push('++-');
    const { report } = await project.propose(generated, { files });
    expect(report.suites.flatMap(({ blockedBy }) => blockedBy)).toEqual([rule]);
  });
});

test('a pull request fetches the one run that it needs', async () => {
  const project = new Project();
  for (const marks of ['+++', '++-', '+-+']) await project.push(marks);
  const job = project.pullJob('+-+');
  await action(job, SUITE);
  expect(project.commitsFetchedBy(job)).toEqual([project.origin.head]);
});

test('a case that main added since its last run sends no one through the whole store', async () => {
  const project = new Project();
  for (const marks of ['+++', '++-']) await project.push(marks);
  project.origin.commit(casesOf(4));
  const job = project.pullJob('++-+');
  expect((await action(job, { ...SUITE, cases: './c.jsonl' })).code).toBe(0);
  expect(project.commitsFetchedBy(job)).toHaveLength(1);
});

test('the CLI compares new outputs with the stored ones of HEAD, and never with themselves', async () => {
  const project = new Project();
  const first = await project.push('+++');
  const second = await project.push('++-');
  const directory = scratch();
  project.origin.git('clone', '--quiet', `file://${project.origin.directory}`, directory);
  const baselineFor = async (marks) => {
    put(directory, outputsOf(marks));
    return (await cli(directory, flagsOf(SUITE))).suite.baseline.commit;
  };
  expect([await baselineFor('+--'), await baselineFor('++-')]).toEqual([second.sha, first.sha]);
});

test('shards each store their part, and a run counts once it has all', async () => {
  const project = new Project(casesOf(12));
  const inShards = (job, count, parts = [1, 2, 3].slice(0, count)) =>
    Promise.all(parts.map((part) => action(job(), { ...SUITE, shard: `${part}/${count}` })));
  await project.push('+'.repeat(12));
  const sha = project.origin.commit();
  await inShards(() => project.pushJob('-+++++++++??'), 2);
  project.origin.commit();
  await inShards(() => project.pushJob('-'.repeat(12)), 2, [1]);

  const pull = project.pullJob('--+++++++++-');
  const whole = await action(pull, SUITE);
  expect([whole.suite.baseline.commit, blockingOf(whole)]).toEqual([sha, ['1', '11']]);
  for (const count of [2, 3]) {
    const shards = await inShards(() => pull, count);
    const merged = await action(pull, {
      'merge-reports': shards.map(({ reports }) => reports).join('\n'),
    });
    expect(merged.results).toEqual(whole.results);
  }
});

test('a run that was just stored is not its own baseline, though git does not ignore it', async () => {
  const { origin } = new Project({ ...casesOf(3), '.gitignore': '' });
  const flags = flagsOf({ ...SUITE, store: scratch() });
  await cli(origin.put(outputsOf('+++')).directory, ['store', ...flags]);
  origin.commit({ 'o.jsonl': null });
  await cli(origin.put(outputsOf('+-+')).directory, ['store', ...flags]);
  expect(blockingOf(await cli(origin.directory, flags))).toEqual(['1']);
});
