// Git is asked for a large file of the baseline before it is needed.
import { expect, test, vi } from 'vitest';
import { Blobs } from '../../src/io/git/blobs.js';
import { Git } from '../../src/io/git/git.js';
import { runIn } from '../support/core.js';
import { Repo, toLines } from '../support/scratch.js';

const OPTIONS = { grader: 'json-equal', cases: 'c.jsonl' };

function largeFile(wrongId) {
  const input = 'x'.repeat(50_000);
  const recordOf = (_, id) => ({ id, input, expected: 1, answer: id === wrongId ? 2 : 1 });
  return toLines(Array.from({ length: 100 }, recordOf));
}

test.each([
  ['is compared', largeFile(7), { regressed: 1, fixed: 1 }],
  ['cannot be read', `${largeFile(7)}\n{\n`, undefined],
])('no git process outlives a run whose head %s', async (_, head, counts) => {
  const repo = Repo.create({ 'c.jsonl': largeFile(3) }).branch('topic');
  repo.commit({ 'c.jsonl': head });
  const readAhead = vi.spyOn(Blobs.prototype, 'readAhead');
  const start = vi.spyOn(Git.prototype, 'start');

  const run = runIn(repo.directory, OPTIONS);
  if (counts) expect((await run).suite.counts).toMatchObject(counts);
  else await expect(run).rejects.toThrow('not valid JSON');

  expect(readAhead).toHaveBeenCalledOnce();
  const children = await Promise.all(start.mock.results.map(({ value }) => value));
  vi.restoreAllMocks();
  const isRunning = ({ exitCode, signalCode }) => exitCode === null && signalCode === null;
  await expect.poll(() => children.filter(isRunning).length, { timeout: 10_000 }).toBe(0);
});

test('a large file that only the working tree has changed is not taken for the baseline', async () => {
  const repo = Repo.create({ 'c.jsonl': largeFile(3) }).branch('topic');
  repo.put({ 'c.jsonl': largeFile(7) });
  const { suite } = await runIn(repo.directory, OPTIONS);
  expect(suite.counts).toMatchObject({ regressed: 1, fixed: 1 });
});

test('a large file of cases that has not changed is read from the disk', async () => {
  const outputs = (wrongId) =>
    toLines(Array.from({ length: 100 }, (_, id) => ({ id, answer: id === wrongId ? 2 : 1 })));
  const repo = Repo.create({ 'c.jsonl': largeFile(), 'o.jsonl': outputs(3) }).branch('topic');
  repo.commit({ 'o.jsonl': outputs(7) });
  const ask = vi.spyOn(Blobs.prototype, 'ask');
  const { suite } = await runIn(repo.directory, { ...OPTIONS, outputs: 'o.jsonl' });
  expect(suite.counts).toMatchObject({ regressed: 1, fixed: 1 });
  expect(ask).toHaveBeenCalledOnce();
  ask.mockRestore();
});
