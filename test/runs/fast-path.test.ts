import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { UserModules } from '../../src/io/process/user-modules.js';
import { equal } from '../../src/json/equal.js';
import { parseExactly } from '../../src/json/exact-parser.js';
import { FastPath } from '../../src/runs/fast-path/fast-path.js';
import { SameValue } from '../../src/runs/fast-path/same-value.js';
import { Tape } from '../../src/runs/fast-path/tape.js';
import { gradeChange, runIn } from '../support/core.js';
import { chooser, damaged, shuffled, spell, tree } from '../support/json-texts.js';
import { Repo, scratch, toLines } from '../support/scratch.js';

const tape = new Tape();
const same = new SameValue(tape);
const isScanned = (text) => tape.scan(Buffer.from(`${text}\n`), 0) === Buffer.byteLength(text);
const asciiOnly = (json) =>
  json.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

function isProven(expected, written, isQuoted) {
  const bytes = Buffer.from(written);
  return isScanned(expected) && same.endOf(0, bytes, 0, isQuoted) === bytes.length;
}

/** The value of a text in which the parser finds nothing to object to. */
function cleanValue(text) {
  const parsed = parseExactly(text);
  return parsed.ok && parsed.repeatedKey === undefined ? parsed.value : undefined;
}

function reordered(node, choose) {
  if (node.items) return { items: node.items.map((item) => reordered(item, choose)) };
  return node.members
    ? {
        members: shuffled(node.members, choose).map(([key, value]) => [
          key,
          reordered(value, choose),
        ]),
      }
    : node;
}

/** Runs a property, and requires that its premise held often enough for it to mean something. */
function forEnough(check) {
  const samples = fc.sample(fc.tuple(tree, chooser));
  const met = samples.flatMap(([node, choose]) => check(node, choose));
  expect(met.length).toBeGreaterThan(samples.length / 4);
  return met;
}

test('what the tape accepts, the parser accepts', () => {
  const accepted = forEnough((node, choose) =>
    [
      spell(node),
      spell(node, choose),
      damaged(spell(node), choose),
      damaged(damaged(spell(node, choose), choose), choose),
    ].filter(isScanned),
  );
  expect(accepted.filter((text) => cleanValue(text.toWellFormed()) === undefined)).toEqual([]);
});

describe('what is proven equal from bytes is equal', () => {
  function texts(node, choose) {
    // A file is UTF-8, so it cannot hold half a character except as an escape.
    const maybe = (change, text) => (choose(2) ? change(text, choose).toWellFormed() : text);
    const expected = maybe(asciiOnly, spell(node));
    const answer = maybe(damaged, maybe(asciiOnly, spell(reordered(node, choose))));
    return { expected, answer, output: maybe(damaged, maybe(asciiOnly, JSON.stringify(answer))) };
  }

  test('for an answer', () => {
    const proven = forEnough((node, choose) =>
      [texts(node, choose)].filter(
        ({ expected, answer }) => isScanned(answer) && isProven(expected, answer, false),
      ),
    );
    expect(
      proven.filter(({ expected, answer }) => !equal(cleanValue(expected), cleanValue(answer))),
    ).toEqual([]);
  });

  test('for raw text', () => {
    const proven = forEnough((node, choose) =>
      [texts(node, choose), texts(node, choose)].filter(({ expected, output }) =>
        isProven(expected, output, true),
      ),
    );
    expect(
      proven.filter(
        ({ expected, output }) => !equal(cleanValue(expected), cleanValue(cleanValue(output))),
      ),
    ).toEqual([]);
  });
});

test.each([
  [
    '{"a":[1,{"b":"é\\"\\\\"}],"z":null}',
    JSON.stringify(' {\n\t"z": null, "a": [1, {"b": "é\\"\\\\"}]\r\n}\n'),
    true,
  ],
  ['"\\u00e9"', '"\\"\\u00e9\\""', true],
  ['"\\u0022"', '"\\"\\u0022\\""', false],
  ['"\\\\u00e9"', '"\\"\\\\\\u00e9\\""', false],
  ['{"a":1,"b":1}', JSON.stringify('{"a":1,"a":1}'), false],
  ['{"a":1}', JSON.stringify('{"a":1,"a":1}'), false],
  ['[1]', '"[\t1]"', false],
  ['"\\ud800\\udc00"', '"\\"\\ud800\\\\udc00\\""', true],
  ['[1]', JSON.stringify('[10]'), false],
  ['1', JSON.stringify('1 1'), false],
  ['[]', JSON.stringify('[,]'), false],
])('%s is proven to be the text of %s: %s', (expected, output, proven) => {
  expect(isProven(expected, output, true)).toBe(proven);
});

describe('the fast path fires, and changes no report', () => {
  const samples = fc.sample(fc.tuple(tree, tree, chooser), 1600);
  function partsOf([node, other, choose], n) {
    const rarely = (text, otherwise = '') => (choose(8) === 0 ? text : otherwise);
    const text = rarely(spell(other), rarely(spell(node, choose), spell(reordered(node, choose))));
    const output = choose(3)
      ? `"output":${JSON.stringify(rarely(damaged(text, choose), text))}`
      : `"answer":${text}`;
    return {
      id: `"id":${[`"c${n}"`, n, `"é\\u0020${n}"`][n % 3]}`,
      ofCase: `"pad":"${'x'.repeat(n % 500 === 9 ? 300_000 : 0)}","expected":${rarely(spell(other), spell(node))}${n % 2 ? `,"input":${rarely('"new"', '"q"')}` : ''}${rarely(',"tags":["t",1]')}`,
      ofOutput:
        output +
        rarely(
          rarely(
            ',"ended":false',
            rarely(',"answer":1', rarely(',"trial":1', ',"meta":{"k":1,"k":2}')),
          ),
        ),
    };
  }
  const before = samples.map(partsOf);
  const after = samples
    .map((sample, n) => (n % 5 ? before[n] : partsOf(sample, n)))
    .filter((_, n) => n % 97 !== 0);
  after.splice(1400, 0, ...after.splice(1200, 20));

  const LAYOUTS = {
    inline: (parts) => ({
      'c.jsonl': toLines(
        parts.map(({ id, ofCase, ofOutput }) =>
          id.length % 2 ? `{${[ofOutput, id, ofCase]}}` : `{${[id, ofCase, ofOutput]}}`,
        ),
      ),
    }),
    separate: (parts) => ({
      'c.jsonl': toLines(parts.map(({ id, ofCase }) => `{${id},${ofCase}}`)),
      'o.jsonl': toLines(parts.map(({ id, ofOutput }) => `{${id},${ofOutput}}`).reverse()),
    }),
  };

  const INLINE = ['plainPasses', 'plainRecords', 'unchangedLines'];
  const JOINED = [
    'plainCases',
    'plainOutputs',
    'plainOutputRecords',
    'unchangedLines',
    'unchangedOutputs',
  ];
  const SEVERAL_CHECKS = {
    grader: null,
    checks: [
      { grader: 'json-equal' },
      { grader: 'json-schema', 'grader-options': { schema: { not: { type: 'boolean' } } } },
    ],
    metrics: [
      { metric: 'field-accuracy', path: '*' },
      { metric: 'score', tag: '*' },
    ],
  };

  test.each([
    ['inline', {}, INLINE],
    ['inline', { 'grader-options': { ignore: ['/a'] } }, INLINE],
    ['inline', { 'grader-options': { ignore: ['/typo'] } }, INLINE.slice(1)],
    ['inline', { grader: 'text' }, INLINE.slice(1)],
    ['inline', { grader: 'number', extract: '/\\d+/' }, INLINE.slice(1)],
    ['inline', { grader: 'stream-json' }, INLINE],
    ['inline', SEVERAL_CHECKS, INLINE],
    ['inline', { metrics: [{ metric: 'macro-f1' }] }, INLINE],
    ['inline', { 'trials-required': 2, 'fail-on': 'never' }, INLINE],
    ['inline', { shard: '1/2' }, INLINE],
    ['separate', { outputs: 'o.jsonl' }, JOINED],
    ['separate', { outputs: 'o.jsonl', shard: '2/2' }, JOINED],
    ['separate', { outputs: 'o.jsonl', grader: 'stream-json' }, JOINED],
    ['separate', { outputs: 'o.jsonl', ...SEVERAL_CHECKS }, JOINED],
  ])('%s, with %j', async (layout, options, shortcuts) => {
    const { directory } = Repo.create(LAYOUTS[layout](before)).put(LAYOUTS[layout](after));
    const run = (fastPath) =>
      runIn(directory, { grader: 'json-equal', cases: 'c.jsonl', ...options, fastPath });
    const fastPath = new FastPath();
    const quick = await run(fastPath);
    const slow = await run(null);
    const fired = Object.entries(fastPath.linesTaken).filter(([, lines]) => lines > 100);
    expect(fired.map(([name]) => name)).toEqual(shortcuts);
    for (const name of ['results.jsonl', 'report.json', 'junit.xml', 'report.html']) {
      expect(quick.read(name) === slow.read(name), name).toBe(true);
    }
    expect(new Set(quick.outcomes).size).toBeGreaterThan(3);
  });
});

test.each([
  [
    [
      { grader: 'text', at: '/name' },
      { grader: 'unordered-set', at: '/tags' },
    ],
    '*',
  ],
  [[{ grader: 'number', at: '/size/n' }, { grader: 'json-equal' }], '/size/n'],
  [
    [
      { grader: 'json-equal', at: '/size' },
      { grader: 'ranking', at: '/tags' },
    ],
    '/size',
  ],
])('checks of parts take the fast path where they pass: %j', async (checks, path) => {
  const names = ['a', 'b', 'c', '', 5, undefined];
  const tags = [['x', 'y'], ['x'], ['y'], ['x', 'x'], []];
  const sizes = [{ n: 1 }, { n: '2' }, { n: 3, m: 0 }, { n: 4 }, { n: 'few' }, {}, [1]];
  const records = Array.from({ length: 420 }, (_, id) => {
    const expected = { name: names[id % 6], tags: tags[id % 5], size: sizes[id % 7] };
    return { id, expected, output: JSON.stringify(id % 11 ? expected : {}) };
  });
  const directory = scratch({ 'c.jsonl': toLines(records) });
  const options = { cases: 'c.jsonl', checks, metrics: [{ metric: 'field-accuracy', path }] };
  const fastPath = new FastPath();
  const quick = await runIn(directory, { ...options, fastPath });
  const slow = await runIn(directory, { ...options, fastPath: null });
  expect(fastPath.linesTaken.plainPasses).toBeGreaterThan(100);
  expect([quick.results, quick.report]).toEqual([slow.results, slow.report]);
});

test('a repeated id is refused on the fast path too', async () => {
  const lines = Array.from(
    { length: 1500 },
    (_, n) => `{"id":${Math.min(n, 1498)},"expected":1,"answer":1}\n`,
  ).join('');
  await expect(gradeChange({ other: '' }, { 'c.jsonl': lines })).rejects.toThrow(
    /c\.jsonl:1500: .*c\.jsonl:1499/,
  );
});

test('a module is not asked again about a record that did not change', async () => {
  const printer = 'export default ({ answer }) => { console.log(answer); return { pass: true }; };';
  const asked = [];
  const modules = new UserModules((_, line) => asked.push(Number(line)));
  const lines = (last) => ({
    'c.jsonl': [1, 2, 3, last].map((answer, id) => `${JSON.stringify({ id, answer })}\n`).join(''),
  });
  await gradeChange({ 'g.mjs': printer, ...lines(4) }, lines(5), { grader: './g.mjs', modules });
  expect(asked).toEqual([1, 2, 3, 5, 1, 4]);
});
