// Cases that do alike are weighed and worded once. That must never change what is said of one.
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Likenesses } from '../../src/runs/table/likenesses.js';
import { runIn } from '../support/core.js';
import { chooser } from '../support/json-texts.js';
import { Repo, toLines } from '../support/scratch.js';

const EXPECTED = { name: 'a', tags: ['x'] };
const ANSWERS = [
  EXPECTED,
  EXPECTED,
  { name: 'b', tags: ['x'] },
  { name: 'a', tags: [] },
  { tags: [] },
];
const CHECKS = [
  { grader: 'text', at: '/name' },
  { grader: 'unordered-set', at: '/tags' },
];
const WAIVERS = `
- {rule: regressed, id: 'c1*', reason: known}
- {rule: failing, id: 'c2*', reason: known}
`;

function recordsFrom(choose, count) {
  return Array.from({ length: count }, (_, n) => ({
    id: `c${n}`,
    tags: n % 4 === 0 ? ['vital'] : [],
    input: n % 3 === 0 ? undefined : `<q${n}>`,
    expected: choose(30) ? EXPECTED : { ...EXPECTED, name: 'b' },
    output: choose(8) ? JSON.stringify(ANSWERS[choose(ANSWERS.length)]) : ['{', null][choose(2)],
  }));
}

const FORMATS = { jsonl: toLines, json: (records) => JSON.stringify(records, null, 2) };
const asAnswers = (records) =>
  records.map(({ output, ...rest }) =>
    output?.endsWith('}') ? { ...rest, answer: JSON.parse(output) } : { ...rest, output },
  );

test.each([
  ['jsonl', { grader: 'json-equal' }],
  ['jsonl', { grader: 'json-equal', baseline: 'none' }],
  ['jsonl', { grader: 'stream-json', 'critical-tags': 'vital' }],
  ['jsonl', { grader: 'json-equal', 'fail-on': 'score-drop' }],
  ['jsonl', { grader: 'json-equal', metrics: [{ metric: 'macro-f1' }] }],
  ['jsonl', { checks: CHECKS, 'fail-on': 'regressed,worsened,added-failing' }],
  ['jsonl', { checks: CHECKS, metrics: [{ metric: 'field-accuracy', path: '*', min: 0.9 }] }],
  ['json', { checks: CHECKS }],
  ['json', { checks: CHECKS, baseline: 'none' }],
])('%s with %j is reported as if no two cases were alike', async (format, options) => {
  const [choose] = fc.sample(chooser, 1);
  const name = `c.${format}`;
  const write = (records) => FORMATS[format](format === 'json' ? asAnswers(records) : records);
  const repo = Repo.create({ [name]: write(recordsFrom(choose, 300)) }).branch('topic');
  repo.put({ [name]: write(recordsFrom(choose, 330).slice(5)), 'gradegate-waivers.yml': WAIVERS });
  const run = () => runIn(repo.directory, { cases: name, ...options });

  const grouped = await run();
  const spy = vi.spyOn(Likenesses.prototype, 'numberOf').mockReturnValue(0);
  const oneByOne = await run().finally(() => spy.mockRestore());

  const [{ comparison }] = grouped.value.suites;
  const failingAlike = comparison.unsteady.filter((index) => comparison.modelOf(index) >= 0);
  expect(failingAlike.length).toBeGreaterThan(50);
  expect(grouped.text).toBe(oneByOne.text);
  for (const file of ['results.jsonl', 'report.json', 'junit.xml', 'report.html']) {
    expect(grouped.read(file) === oneByOne.read(file), file).toBe(true);
  }
});
