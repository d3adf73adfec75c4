import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { UserError } from '../../src/model/user-error.js';
import { promptfoo } from '../../src/records/importers/promptfoo.js';
import { blockersOf } from '../checks/support.js';
import { gradeChange, gradeFiles } from '../support/core.js';
import { chooser, damaged } from '../support/json-texts.js';
import { toLines } from '../support/scratch.js';

const OPTIONS = { grader: null, from: 'promptfoo', cases: 'r.json' };

const graded = (assertion, pass = true, more = {}) => ({
  pass,
  score: pass ? 1 : 0,
  reason: pass ? 'Assertion passed' : 'Not as expected',
  assertion,
  ...more,
});
const contains = (value, pass = true, more = {}) =>
  graded({ type: 'contains', value, ...more }, pass);
const rubric = (pass, more) => graded({ type: 'llm-rubric', value: 'Is kind' }, pass, more);

/** A synthetic row of version 3, whose test has the assertions of these results. */
function row(testCase = {}, componentResults = [contains('a')], more = {}) {
  const success = more.success ?? componentResults.every(({ pass }) => pass);
  return {
    gradingResult: { pass: success, reason: 'In sum', componentResults },
    latencyMs: 40,
    namedScores: {},
    prompt: { raw: 'Say a', label: 'Say {{q}}' },
    promptIdx: 0,
    provider: { id: 'echo', label: '' },
    response: { output: 'a', cost: 0.5, tokenUsage: { total: 12 } },
    score: success ? 1 : 0,
    success,
    testCase: {
      vars: { q: 'a' },
      assert: componentResults.map(({ assertion }) => assertion),
      ...testCase,
    },
    failureReason: success ? 0 : 1,
    ...more,
  };
}

const broken = (more) => ({ success: false, failureReason: 2, gradingResult: null, ...more });
const DOWN = broken({ error: 'Down', response: { error: 'Down' } });
const asking = (q, ...rest) => row({ vars: { q } }, ...rest);
const columns = (...pairs) =>
  pairs.map(([label, id = 'echo'], promptIdx) =>
    row({}, undefined, { prompt: { label }, provider: { id }, promptIdx }),
  );

const documentOf = (results, config = {}, summary = {}) => ({
  evalId: 'eval-1',
  results: { version: 3, results, ...summary },
  config,
});
const asFile = (document) => ({ 'r.json': JSON.stringify(document, null, 2) });
const fileOf = (...parts) => asFile(documentOf(...parts));
const grade = (...parts) => gradeFiles(fileOf(...parts), OPTIONS);
const change = (before, after) => gradeChange(fileOf(before), fileOf(after), OPTIONS);
const idsOf = async (...parts) => (await grade(...parts)).results.map(({ id }) => id);
const statusesOf = ({ checks }) => Object.fromEntries(checks.map((c) => [c.name, c.status]));
const DIGEST = '#[0-9a-f]{8}';
const like = (pattern) => expect.stringMatching(new RegExp(`^${pattern}$`));

async function trialsIn(text, path = 'r.json') {
  const warnings = [];
  const textBytes = async function* () {
    yield Buffer.from(text);
  };
  const trials = [];
  const file = { path, textBytes, redacted: [], warn: (message) => warnings.push(message) };
  for await (const trial of promptfoo.read(file)) trials.push(trial);
  return { trials, warnings };
}

describe('ids', () => {
  test.each([
    ['a description', [row({ description: 'greets' })], ['greets']],
    ['variables, sorted', [row({ vars: { z: 1, a: { y: 1, x: 2 } } })], ['a={"x":2,"y":1}, z=1']],
    ['no variables', [row({ vars: {} })], ['no vars']],
    [
      'long variables that differ late',
      [asking(`${'x'.repeat(90)}1`), asking(`${'x'.repeat(90)}2`)],
      [like(`q=x+… ${DIGEST}`), like(`q=x+… ${DIGEST}`)],
    ],
    [
      'equal descriptions',
      ['a', 'b'].map((q) => row({ description: 'greets', vars: { q } })),
      ['greets (q=a)', 'greets (q=b)'],
    ],
    ['variables that read alike', [asking(1), asking('1')], Array(2).fill(like(`q=1 ${DIGEST}`))],
    [
      'only the metadata differs',
      ['x', 'y'].map((conversationId) => row({ metadata: { conversationId } })),
      Array(2).fill(like(`q=a ${DIGEST}`)),
    ],
    [
      'only the assertions differ',
      [row({}, [contains('a')]), row({}, [contains('b')])],
      Array(2).fill(like(`q=a ${DIGEST}`)),
    ],
    [
      'what the run added to the variables',
      [
        row({
          vars: { q: 'a', _conversation: [], last: 'x', sessionId: crypto.randomUUID() },
          options: { storeOutputAs: 'last' },
        }),
      ],
      ['q=a'],
    ],
    ['providers', columns(['p', 'one'], ['p', 'two']), ['q=a [one]', 'q=a [two]']],
    ['both', columns(['p', 'one'], ['r', 'two']), ['q=a [p] [one]', 'q=a [r] [two]']],
    [
      'prompts from files',
      columns(['a.txt: Say it'], ['new: p/b.txt: Say: c.txt: it'], ['c.py:ask'], ['v2: short']),
      ['q=a [a.txt]', 'q=a [new: p/b.txt]', 'q=a [c.py:ask]', 'q=a [v2: short]'],
    ],
    [
      'prompts that share a file',
      columns(['a.txt: One'], ['a.txt: Two']),
      ['q=a [a.txt: One]', 'q=a [a.txt: Two]'],
    ],
  ])('%s', async (_, rows, ids) => {
    expect(await idsOf(rows)).toEqual(ids);
    expect((await idsOf(rows.toReversed())).toReversed()).toEqual(await idsOf(rows));
  });

  test.each([
    ['/srv/app', '/srv/app/'],
    ['D:\\a\\app', 'D:\\a\\app\\'],
  ])('no part of %s is in an id', async (basePath, start) => {
    const rows = ['a', 'b'].map((name, promptIdx) =>
      row({ vars: { q: `file://${start}in/q.txt` } }, undefined, {
        prompt: { label: `${start}${name}.txt: Say` },
        provider: { id: `file://${start}${name}.js` },
        promptIdx,
      }),
    );
    expect((await idsOf(rows, { basePath }))[0]).toBe('q=file://in/q.txt [a.txt] [file://a.js]');
    expect((await idsOf(rows))[0]).toBe('q=file://q.txt [a.txt] [file://a.js]');
  });

  test("defaultTest's variables are no part of an id", async () => {
    const rows = [row({ vars: { q: 'a', tone: 'dry' } }), row({ vars: { q: 'a', tone: 'warm' } })];
    const config = { defaultTest: { vars: { tone: 'dry' } } };
    expect(await idsOf(rows, config)).toEqual(['q=a', 'q=a, tone=warm']);
  });

  test('a new test, prompt text and provider keep the ids', async () => {
    const edited = { prompt: { label: 'Tell {{q}}' }, provider: { id: 'other' } };
    const after = [asking('new', undefined, edited), asking('a', [contains('a', false)], edited)];
    const { results, verdict } = await change([asking('a')], after);
    expect(results.map(({ id, change }) => [id, change])).toEqual([
      ['q=new', 'added'],
      ['q=a', 'regressed'],
    ]);
    expect(verdict).toBe('blocked');
  });

  test('two edited prompts with no label cannot be matched, and the hint says what to do', async () => {
    const after = columns(['c {{q}}'], ['d {{q}}']);
    const { suite, text } = await change(columns(['a {{q}}'], ['b {{q}}']), after);
    expect(suite.counts.removed).toBe(2);
    expect(text).toContain('give each prompt a `label`');
  });

  test('repeats and identical tests are trials', async () => {
    const { results } = await grade([row(), asking('b'), row({}, [contains('a', false)]), row()]);
    expect(results.map(({ id }) => id)).toEqual(['q=a', 'q=b']);
    expect(results[0]).toMatchObject({ status: 'fail', trials: { total: 3 } });
  });

  test.each([
    [columns(['p'], ['p']), /provider `echo` with the prompt `p` is there twice\n.*`label`/],
    [[asking('file:///a/q.txt'), asking('file:///b/q.txt')], /`q=file:\/\/q.txt`.* already used/],
  ])('what cannot be told apart is refused', (rows, message) =>
    expect(grade(rows)).rejects.toThrow(message),
  );
});

describe('a case whose id changes', () => {
  const at = (provider, label, testCase = {}, results = undefined) =>
    row(testCase, results, { provider: { id: provider }, prompt: { label } });
  const fails = [contains('a', false)];
  const greets = (q, results) => row({ description: 'greets', vars: { q } }, results);
  const toned = (q, results) => row({ vars: { q, tone: 'dry' } }, results);
  const [ADDED, GONE, SAME, WORSE] = ['added', 'removed', 'unchanged', 'regressed'];

  test.each([
    [
      'a second provider',
      [at('A', 'p')],
      [at('B', 'p'), at('A', 'p', {}, fails)],
      { 'q=a [B]': ADDED, 'q=a [A]': WORSE },
    ],
    [
      'a second prompt',
      [at('A', 'p')],
      [at('A', 'r'), at('A', 'p', {}, fails)],
      { 'q=a [r]': ADDED, 'q=a [p]': WORSE },
    ],
    [
      'one of two unlabelled prompts edited',
      [at('A', 'a {{q}}'), at('A', 'b {{q}}')],
      [at('A', 'a {{q}}'), at('A', 'c {{q}}', {}, fails)],
      { 'q=a [a {{q}}]': SAME, 'q=a [c {{q}}]': WORSE },
    ],
    [
      'one of two labelled prompts replaced',
      [at('A', 'p'), at('A', 'r')],
      [at('A', 'p'), at('A', 's')],
      { 'q=a [p]': SAME, 'q=a [s]': ADDED, 'q=a [r]': GONE },
    ],
    [
      'two prompts that get labels',
      ['a', 'b'].map((raw) => row({}, undefined, { prompt: { raw, label: `${raw} {{q}}` } })),
      ['a', 'b'].map((raw) => row({}, undefined, { prompt: { raw, label: raw } })),
      { 'q=a [a]': SAME, 'q=a [b]': SAME },
    ],
    [
      'a second provider and an edited prompt',
      [at('A', 'p')],
      [at('B', 'r'), at('A', 'r')],
      { 'q=a [B]': ADDED, 'q=a [A]': SAME },
    ],
    [
      'a second prompt and another provider',
      [at('A', 'p')],
      [at('B', 'r'), at('B', 'p')],
      { 'q=a [r]': ADDED, 'q=a [p]': SAME },
    ],
    [
      'a second prompt and an edited file',
      [at('A', 'a.txt: x')],
      [at('A', 'b.txt: x'), at('A', 'a.txt: y')],
      { 'q=a [b.txt]': ADDED, 'q=a [a.txt]': SAME },
    ],
    [
      'a test with its own provider',
      [at('A', 'p')],
      [at('B', 'p', { vars: { q: 'b' }, provider: 'B' }), at('A', 'p')],
      { 'q=b [B]': ADDED, 'q=a [A]': SAME },
    ],
    [
      'the same description',
      [greets('a')],
      [greets('b'), greets('a', fails)],
      { 'greets (q=b)': ADDED, 'greets (q=a)': WORSE },
    ],
    [
      'a default variable that is not shown',
      [asking('a'), asking('b')],
      [toned('a', fails), toned('b')],
      { 'q=a, tone=dry': WORSE, 'q=b, tone=dry': SAME },
    ],
    [
      'one of two providers removed',
      [at('B', 'p', {}, fails), at('A', 'p')],
      [at('A', 'p', {}, fails)],
      { 'q=a': WORSE, 'q=a [B]': GONE },
    ],
    [
      'one of three providers removed',
      ['A', 'B', 'C'].map((id) => at(id, 'p')),
      [at('A', 'p'), at('B', 'p')],
      { 'q=a [A]': SAME, 'q=a [B]': SAME, 'q=a [C]': GONE },
    ],
    [
      'two providers replaced by one',
      [at('A', 'p'), at('B', 'p')],
      [at('C', 'p')],
      { 'q=a': ADDED, 'q=a [A]': GONE, 'q=a [B]': GONE },
    ],
    [
      'one provider replaced by two',
      [at('A', 'p')],
      [at('B', 'p'), at('C', 'p')],
      { 'q=a [B]': ADDED, 'q=a [C]': ADDED, 'q=a': GONE },
    ],
    [
      'a provider removed from one test',
      [at('A', 'p'), at('B', 'p'), at('B', 'p', { vars: {} })],
      [at('A', 'p'), at('B', 'p', { vars: {} })],
      { 'q=a [A]': SAME, 'no vars [B]': SAME, 'q=a [B]': GONE },
    ],
    ['the only test replaced', [asking('a')], [asking('b')], { 'q=b': ADDED, 'q=a': GONE }],
  ])('%s', async (_, before, after, changes) => {
    const { results } = await change(before, after);
    expect(Object.fromEntries(results.map(({ id, change }) => [id, change]))).toEqual(changes);
  });

  test('the same variables', async () => {
    const { results } = await change([row()], [row({}, [contains('b')]), row({}, fails)]);
    expect(results.map(({ change }) => change)).toEqual([ADDED, WORSE]);
  });
});

describe('checks', () => {
  const set = (more, pass, members) => {
    const assert = members.map(({ assertion }) => assertion);
    const own = { pass, score: 0.5, reason: 'Of the set', componentResults: members };
    return { assertion: { type: 'assert-set', assert, ...more }, results: [own, ...members] };
  };
  const withSet = ({ assertion, results }, last, more = {}) =>
    row({ assert: [assertion, last.assertion] }, [...results, last], more);
  const mixed = [contains('a'), contains('b', false)];
  const script = { type: 'javascript', value: 'f()' };
  const part = { pass: false, score: 0, reason: 'A part' };
  const best = { type: 'select-best', value: 'Best' };
  const [A, B, C, KIND] = ['contains: a', 'contains: b', 'contains: c', 'llm-rubric: Is kind'];

  test.each([
    ['several of a type', row({}, mixed), { [A]: 'pass', [B]: 'fail' }],
    ['one written twice', row({}, [contains('a'), contains('a')]), { [A]: 'pass' }],
    ['a metric', row({}, [contains('a', true, { metric: 'tone' })]), { tone: 'pass' }],
    [
      'a shared metric',
      row({}, [contains('a', true, { metric: 'm' }), contains('b', false, { metric: 'm' })]),
      { m: 'fail', [`m / ${A}`]: 'pass', [`m / ${B}`]: 'fail' },
    ],
    [
      'a transform',
      row({}, [contains('a'), contains('a', false, { transform: 'output.x' })]),
      { [A]: 'pass', [`${A} in output.x`]: 'fail' },
    ],
    ['no assertion', row({}, []), { overall: 'pass' }],
    ['no assertion and no output', row({}, [], DOWN), { overall: 'pending' }],
    [
      'a threshold that is met',
      row({ threshold: 0.5 }, mixed, { success: true }),
      { [A]: 'pass', [B]: 'pass', overall: 'pass' },
    ],
    [
      'a threshold that is missed',
      row({ threshold: 0.9 }, [rubric(true)], { success: false }),
      { [KIND]: 'pass', overall: 'fail' },
    ],
    [
      'a failure that nothing explains',
      row({}, undefined, { success: false }),
      { [A]: 'pass', overall: 'fail' },
    ],
    [
      'a plain set',
      withSet(set({}, false, mixed), contains('c')),
      { [A]: 'pass', [B]: 'fail', [C]: 'pass' },
    ],
    [
      'a set that meets its threshold in a failing test',
      withSet(set({ threshold: 0.5 }, true, mixed), contains('c', false)),
      { 'assert-set': 'pass', [A]: 'pass', [B]: 'pass', [C]: 'fail' },
    ],
    [
      'a set that was not run',
      withSet(set({ metric: 'm' }, true, mixed), contains('c'), DOWN),
      { m: 'pending', [A]: 'pending', [B]: 'pending', [C]: 'pending' },
    ],
    [
      "a script's own parts",
      row(
        { assert: [script, contains('a').assertion] },
        [graded(script, true, { componentResults: [part] }), part, contains('a')],
        { success: true },
      ),
      { 'javascript: f()': 'pass', [A]: 'pass' },
    ],
    [
      'comparisons, which run last',
      row({ assert: [{ type: 'max-score' }, best, contains('a').assertion] }, [
        contains('a'),
        graded(best, false, { reason: 'Output not selected: Best' }),
        graded({ type: 'max-score' }),
      ]),
      { [A]: 'pass', 'select-best: Best': 'fail', 'max-score': 'pass' },
    ],
    [
      'a comparison that never ran',
      row({ assert: [best, contains('a').assertion] }),
      { [A]: 'pass', 'select-best: Best': 'pending' },
    ],
    ['no list of assertions', row({ assert: undefined }, mixed), { [A]: 'pass', [B]: 'fail' }],
    [
      'a set and no list of assertions',
      row({ assert: undefined }, set({}, false, mixed).results),
      { [A]: 'pass', [B]: 'fail' },
    ],
    [
      'a result beyond the list',
      row({ assert: [mixed[0].assertion] }, [rubric(false), mixed[0]], { success: true }),
      { [A]: 'pass', [KIND]: 'fail' },
    ],
    [
      "a result that is not the assertion's",
      row({ assert: [mixed[0].assertion] }, [rubric(true)]),
      { [A]: 'pending', [KIND]: 'pass' },
    ],
    [
      'a script that names an assertion of its own',
      row({ assert: [script] }, [graded({ type: 'own' })]),
      { 'javascript: f()': 'pass' },
    ],
    [
      'results that name no assertion',
      row({ assert: mixed.map(({ assertion }) => assertion) }, [graded(null), graded(null, false)]),
      { [A]: 'pass', [B]: 'fail' },
    ],
    ['stripped grading', row({}, mixed, { gradingResult: null }), { overall: 'fail' }],
  ])('%s', async (_, result, statuses) => {
    expect(statusesOf((await grade([result])).results[0])).toEqual(statuses);
  });

  test('the order of the results changes nothing', async () => {
    const sets = [set({ metric: 'm' }, false, mixed), set({ metric: 'n' }, true, [contains('c')])];
    const plain = [contains('d', false), contains('a')];
    const assert = [...sets, ...plain].map(({ assertion }) => assertion);
    const results = [...sets.flatMap((each) => each.results), ...plain];
    for (const order of [results, results.toReversed()]) {
      expect(statusesOf((await grade([row({ assert }, order)])).results[0])).toEqual({
        m: 'fail',
        n: 'pass',
        [A]: 'pass',
        [B]: 'fail',
        [C]: 'pass',
        'contains: d': 'fail',
      });
    }
  });

  const named = (metric, pass = true) => row({}, [contains('a', pass, { metric })]);
  test.each([
    ['a threshold removed', row({ threshold: 0.5 }), row(), 'unchanged', []],
    ['a first assertion', row({}, []), row(), 'unchanged', []],
    ['a mended row', row({}, undefined, { success: false }), row(), 'fixed', []],
    [
      'a first assertion that fails',
      row({}, []),
      row({}, [contains('a', false)]),
      'regressed',
      ['regressed'],
    ],
    ['a metric given', row(), named('m'), 'unchanged', []],
    ['a metric given as it breaks', row(), named('m', false), 'regressed', ['regressed']],
    [
      'a metric called overall removed',
      named('overall'),
      row({}, [rubric(true)]),
      'unchanged',
      ['removed'],
    ],
    [
      'an assertion removed',
      row({}, [contains('a'), rubric(true)]),
      row(),
      'unchanged',
      ['removed'],
    ],
    ['one that never ran removed', row({ assert: [best, mixed[0].assertion] }), row(), 'fixed', []],
    [
      'one that never ran removed from a failing test',
      row({ assert: [best, mixed[1].assertion] }, [mixed[1]]),
      row({}, [mixed[1]]),
      'unchanged',
      ['removed'],
    ],
  ])('what is lost: %s', async (_, before, after, outcome, blockers) => {
    const run = await change([before, asking('b')], [after, asking('b')]);
    expect([run.results[0].change, blockersOf(run)]).toEqual([outcome, blockers]);
  });

  const bothPass = [contains('a'), contains('b')];
  const inSet = (more, members) =>
    withSet(set(more, true, members), contains('c'), { success: true });
  test.each([
    [
      "a test's new threshold",
      row({}, bothPass),
      row({ threshold: 0.5 }, mixed, { success: true }),
      ['expected-changed'],
    ],
    [
      "a set's new threshold",
      inSet({}, bothPass),
      inSet({ threshold: 0.5 }, mixed),
      ['expected-changed'],
    ],
    ['a new metric', row(), named('m'), []],
  ])('under `expected-changed`: %s', async (_, before, after, blockers) => {
    const options = { ...OPTIONS, 'fail-on': 'expected-changed' };
    expect(blockersOf(await gradeChange(fileOf([before]), fileOf([after]), options))).toEqual(
      blockers,
    );
  });

  test('moving the tests into the config loses no check', async () => {
    const before = fileOf([row()], { tests: 'file://tests.csv' });
    expect((await gradeChange(before, fileOf([row()]), OPTIONS)).verdict).toBe('pass');
  });

  test('assertions that differ only in a setting are each a check', async () => {
    const latency = (threshold, pass) => graded({ type: 'latency', threshold }, pass);
    const before = row({}, [latency(10, false), latency(900, true)]);
    const { results } = await change(
      [before],
      [row({}, [latency(900, false), latency(10, false)])],
    );
    expect(results[0].change).toBe('regressed');
  });

  test('an excused assertion keeps its score, and a metric has its weighted mean', async () => {
    const results = [
      contains('a', true, { metric: 'm', weight: 3 }),
      contains('b', false, { metric: 'm' }),
    ];
    const [{ checks, status }] = (
      await grade([row({ threshold: 0.7 }, results, { success: true })])
    ).results;
    const scores = Object.fromEntries(checks.map(({ name, score }) => [name, score]));
    expect([status, scores.m, scores[`m / ${B}`]]).toEqual(['pass', 0.75, 0]);
  });

  const scored = { assertScoringFunction: 'file://score.js' };
  const own = { ...scored, assert: [contains('a').assertion] };
  test.each([
    [{ tests: [own] }, true],
    [{ tests: [scored], defaultTest: { assert: own.assert } }, true],
    [{ defaultTest: scored }, true],
    [{ scenarios: [{ config: [{}], tests: [scored] }] }, true],
    [{ tests: 'file://tests.yaml' }, true],
    [{ tests: [{ ...own, description: 'another' }] }, false],
  ])('a passing test has `overall` under %j: %s', async (config, has) => {
    expect('overall' in statusesOf((await grade([row()], config)).results[0])).toBe(has);
  });

  const threw = (reason) => row({}, [graded(script, false, { reason })]);
  const thrown = (error) => row({}, undefined, broken({ error, response: undefined }));
  const weightless = { type: 'python', value: '1/0', weight: 0 };
  test.each([
    ['provider-error', row({}, undefined, DOWN)],
    ['provider-error', row({}, undefined, { ...DOWN, failureReason: undefined })],
    ['provider-error', row({}, undefined, broken({ error: 'No output', response: {} }))],
    ['provider-error', thrown('Error: socket hang up\n    at callApi (bot.js:1:1)')],
    ['grader-error', thrown('Error: Transform failed: x is not defined')],
    ['grader-error', row({}, undefined, broken({ error: 'The judge threw' }))],
    ['grader-error', row({}, [rubric(false, { metadata: { graderError: true } })])],
    ['grader-error', row({}, [rubric(false, { reason: 'API call error: 500' })])],
    ['grader-error', threw('Custom function threw error: x')],
    ['grader-error', threw('Error running Python script: x')],
    [
      'grader-error',
      row({}, [graded(weightless, true, { reason: 'Python code execution failed' })]),
    ],
    ['grader-error', row({}, [graded(best, false, { reason: 'The judge is down' })])],
  ])('what broke is a %s (%#)', async (reason, result) => {
    expect((await grade([result])).results[0].reason).toBe(reason);
  });

  test('a provider error loses no check', async () => {
    const { results } = await change([row({}, mixed)], [row({}, mixed, DOWN)]);
    expect(results[0].checks.map(({ name, change }) => [name, change])).toEqual([
      [A, 'regressed'],
      [B, null],
    ]);
  });

  test('an inserted assertion renames no other', async () => {
    const { verdict } = await change([row()], [row({}, [contains('b'), contains('a')])]);
    expect(verdict).toBe('pass');
  });

  test('an edit to a named assertion is an edited expectation', async () => {
    const [before, after] = ['a', 'b'].map((v) =>
      fileOf([row({}, [contains(v, true, { metric: 'm' })])]),
    );
    const { text } = await gradeChange(before, after, {
      ...OPTIONS,
      'fail-on': 'expected-changed',
    });
    expect(text).toContain('1 expectation was edited');
  });
});

describe('files', () => {
  test('a trial has its line, values, tags and usage', async () => {
    const metadata = { tags: ['smoke'], topic: 'refund', evaluationId: 'eval-1', deep: {} };
    const text = fileOf([asking('b'), row({ metadata })])['r.json'];
    const { trials } = await trialsIn(text);
    expect(trials[1]).toMatchObject({
      line: text.split('\n').lastIndexOf('      {') + 1,
      input: { q: 'a' },
      output: 'a',
      tags: ['smoke', 'topic=refund'],
      usage: { tokens: 12, cost: 0.5, latency: 40 },
    });
  });

  test.each([
    [{ cached: true, cost: 0, tokenUsage: { total: 12, cached: 12 } }, undefined, 1],
    [{ error: 'Down', cost: 0 }, undefined, 0],
    [{ cost: -1, tokenUsage: { total: 0 } }, { latency: 40 }, 0],
  ])('the usage of %j', async (response, usage, warningCount) => {
    const result = row({}, undefined, { cost: 0, response: { output: 'a', ...response } });
    const { trials, warnings } = await trialsIn(fileOf([result])['r.json']);
    expect([trials[0].usage, warnings.length]).toEqual([usage, warningCount]);
  });

  test('JSON Lines', async () => {
    const lines = `${toLines([row()])}\n${toLines([asking('b', undefined, DOWN)])}`;
    const { trials } = await trialsIn(lines, 'r.jsonl');
    expect(trials.map(({ id, line, checks }) => [id, line, checks.map((c) => c.verdict)])).toEqual([
      ['q=a', 1, ['pass', 'pass']],
      ['q=b', 3, ['provider-error', 'provider-error']],
    ]);
  });

  const cell = (text, more) => ({ text, prompt: text, provider: 'echo', latencyMs: 9, ...more });
  const cellOf = (text, pass) =>
    cell(text, { pass, gradingResult: row({}, [contains('a', pass)]).gradingResult });
  const VERSION_2 = {
    results: {
      version: 2,
      results: [{ provider: { id: 'echo' }, prompt: { raw: 'a' }, response: { cached: true } }],
      table: {
        head: { prompts: ['one', 'two', 'three'].map((label) => ({ label, provider: 'echo' })) },
        body: [
          {
            test: row().testCase,
            outputs: [
              cellOf('a', true),
              cellOf('In sum\n---\nb', false),
              cell('Down\n---\nDown', { pass: false }),
            ],
          },
        ],
      },
    },
  };

  test('version 2', async () => {
    const { trials } = await trialsIn(JSON.stringify(VERSION_2));
    expect(trials.map((t) => [t.id, t.output, t.checks[0].verdict, t.usage?.latency])).toEqual([
      ['q=a [one]', 'a', 'pass', undefined],
      ['q=a [two]', 'b', 'fail', 9],
      ['q=a [three]', undefined, 'provider-error', undefined],
    ]);
  });

  test.each([
    [{ successes: 2 }, 'counts 2 results, and the file holds 1'],
    [{ errors: 1 }, 'counts 1 as failed'],
  ])('totals of %j are not met by one pass', async (stats, message) => {
    const { verdict, text } = await grade([row()], {}, { stats });
    expect([verdict, text]).toEqual(['blocked', expect.stringContaining(message)]);
  });

  const whole = fileOf([row()])['r.json'];
  const withRow = (more) => fileOf([{ ...row(), ...more }])['r.json'];
  test.each([
    ['', /the file is empty/],
    [whole.slice(0, 300), /r\.json:\d+: not valid JSON/],
    ['[{"id": 1}]', /not the output of promptfoo: it has no object at `results`/],
    ['{"results": {"gsm8k": {}}}', /has no `version`/],
    [whole.replace('"version": 3', '"version": 4'), /version `4`, and only 2 and 3/],
    [whole.replace('"version": 3', '"version": 2'), /no `results.table`/],
    [whole.replace('"success"', '"success": false, "success"'), /is there twice/],
    [whole.replace('"output": "a"', `"output": ${'['.repeat(600)}${']'.repeat(600)}`), /too deep/],
    [fileOf([])['r.json'], /holds no results/],
    [withRow({ success: 'true' }), /line 6 has no `success`/],
    [withRow({ testCase: { assert: [1] } }), /not a list of assertions/],
    [withRow({ gradingResult: { componentResults: [{ pass: 1 }] } }), /no `pass`/],
  ])('a faulty file is refused (%#)', (text, message) =>
    expect(gradeFiles({ 'r.json': text }, OPTIONS)).rejects.toThrow(message),
  );

  test.each([
    [whole, true],
    [JSON.stringify(VERSION_2), true],
    [JSON.stringify({ config: { tests: [] }, results: { version: 3, results: [] } }), true],
    ['{"config": {"model": "m"}, "results": {"gsm8k": {}}}', false],
    [toLines([row()]), true],
    [toLines([{ id: 1, success: true, testCase: 'a', results: { version: 3 } }]), false],
    ['{"version": 2, "status": "success", "results": {"scores": []}}', false],
  ])('what is recognised (%#)', (text, isKnown) => {
    expect(promptfoo.recognises(Buffer.from(text), 'r.json')).toBe(isKnown);
  });

  test('a damaged file gives a run or a UserError', async () => {
    const rows = [row({ threshold: 1 }), asking('b', undefined, DOWN), ...columns(['a.txt: A'])];
    const config = { basePath: '/a', defaultTest: { vars: { q: 'b' } }, tests: [row().testCase] };
    const documents = [documentOf(rows, config, { stats: { successes: 2 } }), VERSION_2];
    const wrong = [null, 0, -1, '', 'x', true, [], [null], {}, { toString: 1 }, undefined];
    const retyped = (document, choose) =>
      JSON.stringify(document, (key, value) =>
        key && choose(40) === 1 ? structuredClone(wrong[choose(wrong.length)]) : value,
      );
    const property = fc.asyncProperty(chooser, async (choose) => {
      const document = documents[choose(2)];
      const text = choose(4)
        ? retyped(document, choose)
        : damaged(JSON.stringify(document), choose);
      const outcome = await gradeFiles({ 'r.json': text }, OPTIONS).catch((error) => error);
      if (outcome instanceof Error) expect(outcome).toBeInstanceOf(UserError);
      else expect(outcome.results.length).toBeGreaterThan(0);
    });
    await fc.assert(property);
  });
});
