// Runs the examples and the table of docs/providers.md.
import { expect, test } from 'vitest';
import { gradeFiles, gradeRecords } from '../support/core.js';
import { AI_SDK, endOf, PROVIDERS } from '../support/provider-streams.js';
import { readProjectFile, toLines } from '../support/scratch.js';

const PAGE = readProjectFile('docs/providers.md');
const EXAMPLES = [...PAGE.matchAll(/^```(?:json|jsonl|sse)\n(.*?)^```/gms)].map(([, text]) => text);
const ANSWER = { pieces: ['a'], calls: [{ name: 'f', arguments: {} }] };
const [record, truncated, conversation, batch] = EXAMPLES;

async function outcomes(ids, outputs) {
  const cases = toLines(ids.map((id) => ({ id, expected: 'Paris' })));
  return (await gradeFiles({ 'c.jsonl': cases, ...outputs }, { grader: 'text', outputs: 'o/*' }))
    .outcomes;
}

test('every example is run', () => expect(EXAMPLES).toHaveLength(4));

test.each([record, conversation])('record %# passes', async (text) =>
  expect((await gradeRecords('text', [JSON.parse(text)])).outcomes).toEqual(['pass']),
);

test('the stream does not', async () => {
  expect(await outcomes(['a'], { 'o/a.sse': truncated })).toEqual(['truncated']);
});

test('the batch results', async () =>
  expect(await outcomes(['a', 'b'], { 'o/results.jsonl': batch })).toEqual([
    'pass',
    'provider-error',
  ]));

test.each([
  ['OpenAI Chat', 'OpenAI Chat'],
  ['OpenAI-compatible servers, in addition', 'OpenAI Chat'],
  ['OpenAI Responses', 'OpenAI Responses'],
  ['Anthropic', 'Anthropic'],
  ['Gemini', 'Gemini'],
  ['Gemini Interactions', 'Gemini Interactions'],
  ['AI SDK', 'AI SDK'],
  ['Ollama', 'Ollama chat'],
  ['Bedrock', 'Bedrock'],
])('the end states of %s', (label, name) => {
  const row = PAGE.split('\n').find((line) => line.startsWith(`| ${label} |`));
  const cells = row.split('|').slice(2);
  for (const [column, state] of [
    'finished',
    'truncated',
    'refused',
    'incomplete',
    'provider-error',
  ].entries()) {
    for (const [, reason] of cells[column].matchAll(/`(.+?)`/g)) {
      expect([
        reason,
        endOf({ ...PROVIDERS, 'AI SDK': AI_SDK }[name].whole(ANSWER, reason)),
      ]).toEqual([reason, state]);
    }
  }
});
