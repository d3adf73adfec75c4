// Shards are merged only if together they are one whole run.
import type { SuiteFacts } from '../gate/graded-suite.js';
import { code } from '../model/foreign-text.js';
import { distinctBy } from '../model/group-by.js';
import type { Note } from '../model/note.js';
import type { Recording } from '../model/task.js';
import { UserError } from '../model/user-error.js';
import type { FoundShard, Shards } from './shard-reader.js';

const MOST_NAMED = 20;

const MUST_AGREE: Record<string, (header: FoundShard['header']) => unknown> = {
  'version of gradegate': ({ gradegateShard }) => gradegateShard,
  'number of shards': ({ shard }) => shard.count,
  commit: ({ commit }) => commit,
  'list of suites': ({ suites }) => suites.map(({ facts }) => facts.name),
  'set of rules': ({ suites }) =>
    suites.map(({ facts }) => [facts.options, facts.waivers, facts.staleSources]),
  baseline: ({ suites }) => suites.map(({ facts }) => facts.baseline),
};

export function disagreement(what: string, file: string, firstFile: string): UserError {
  return new UserError(
    `this shard has another ${what} than ${code(firstFile)}`,
    'Run all the shards again, on one commit and with the same options.',
    { file },
  );
}

export function requireAgreement<Suite>(
  [first, ...others]: Shards<Suite>,
  what: string,
  read: (header: FoundShard<Suite>['header']) => unknown,
): void {
  const wanted = JSON.stringify(read(first.header));
  const odd = others.find(({ header }) => JSON.stringify(read(header)) !== wanted);
  if (odd) throw disagreement(what, odd.file, first.file);
}

function requireEachOnce(shards: Shards): void {
  const { count } = shards[0].header.shard;
  const fileOf = new Map<number, string>();
  for (const { file, header } of shards) {
    const { index } = header.shard;
    const twin = fileOf.get(index);
    if (twin) {
      const problem = `shard ${index}/${count} is also in ${code(twin)}`;
      throw new UserError(problem, 'Name each shard once.', { file });
    }
    fileOf.set(index, file);
  }
  const all = Array.from({ length: count }, (_, offset) => offset + 1);
  const missing = all.filter((index) => !fileOf.has(index));
  if (missing.length === 0) return;
  const named = missing.slice(0, MOST_NAMED).map((index) => `${index}/${count}`);
  const more = missing.length > MOST_NAMED ? ' and more' : '';
  throw new UserError(
    `\`merge-reports\`: missing shard ${named.join(', ')}${more}`,
    'See whether its job failed, and whether its report folder was downloaded.',
  );
}

export function requireOneRun(shards: Shards): void {
  for (const [what, read] of Object.entries(MUST_AGREE)) requireAgreement(shards, what, read);
  requireEachOnce(shards);
}

function totalRecording(recordings: Recording[]): Recording | undefined {
  if (recordings.length === 0) return undefined;
  return recordings.reduce((sum, { made, reused }) => ({
    made: sum.made + made,
    reused: sum.reused + reused,
  }));
}

/** What is true of a whole suite, from what each shard found. */
export function mergeFacts(shards: Shards, suite: number): SuiteFacts {
  const each = shards.map(({ header }) => header.suites[suite]?.facts as SuiteFacts);
  const noteKey = (note: Note): string => JSON.stringify(note);
  const notes = each.flatMap((facts) => facts.notes);
  const isInAll = (note: Note): boolean =>
    each.every((facts) => facts.notes.map(noteKey).includes(noteKey(note)));
  return {
    ...(each[0] as SuiteFacts),
    notes: distinctBy(notes, noteKey).filter((note) => !note.isOfEveryCase || isInAll(note)),
    // A gap that one shard found is a gap of the whole baseline.
    gaps: Object.fromEntries(
      each.flatMap(({ gaps = {} }) => Object.entries(gaps).filter(([, isSo]) => isSo)),
    ),
    untracked: [...new Set(each.flatMap(({ untracked }) => untracked))],
    withoutHistory: [...new Set(each.flatMap(({ withoutHistory }) => withoutHistory))],
    redactedEdits:
      each[0]?.redactedEdits && each.flatMap(({ redactedEdits = [] }) => redactedEdits),
    staleCases: each.flatMap(({ staleCases = [] }) => staleCases),
    reruns: each.flatMap(({ reruns = [] }) => reruns),
    recording: totalRecording(each.flatMap(({ recording }) => recording ?? [])),
  };
}
