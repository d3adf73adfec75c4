// The stored runs of one suite.

import type { Suite } from '../config/suite.js';
import { resolverFor, type SuiteFiles } from '../config/suite-files.js';
import { sha256, sha256OfBytes } from '../model/sha256.js';
import type { Shard } from '../model/shard.js';
import type { Store } from '../model/store.js';
import type { Repository, Workspace } from '../model/workspace.js';
import {
  type Entry,
  earlierAttempts,
  entriesReplacedBy,
  entriesToPrune,
  entryName,
  parseEntries,
  type StoredRun,
  wholeRuns,
} from './entry-names.js';
import { filesToStore, type OpenEntry, openEntry } from './manifest.js';

const LAYOUT = 'v1';
export const MOST_COMMITS_BACK = 200;

export type RunMatch = 'none' | 'same' | 'other';

export interface FoundRun extends StoredRun {
  /** How many commits it is before the one that was asked for. */
  distance: number;
}

/**
 * A suite that inputs define and name is known by that name, so that its files may move. Any other
 * is known by its files too, since two jobs can have the same default name, or the same config.
 */
function shelfName(suite: Suite, workspace: Workspace): string {
  const { name, jobName, cases, outputs, placeOf, written } = suite;
  const resolve = resolverFor(suite, workspace);
  const isNamedByInput = 'name' in written && placeOf(['name']) === undefined;
  const files = isNamedByInput ? [] : [cases.map(resolve), outputs.map(resolve)];
  // The default name is a pattern as it was spelt, and `./a` is `a`.
  const ownName = 'name' in written ? name : resolve(name);
  const identity = JSON.stringify([ownName, jobName ?? null, resolve('.'), ...files]);
  const words = ownName.toLowerCase().match(/[a-z\d]+/g) ?? ['suite'];
  return `${LAYOUT}/${words.join('-').slice(0, 40)}-${sha256(identity).slice(0, 16)}`;
}

export class Shelf {
  private constructor(
    private readonly store: Store,
    private readonly name: string,
    private readonly suite: Suite,
    private readonly repository: Repository,
  ) {}

  /** Undefined with no `store`, and outside a repository. */
  static async of(suite: Suite, workspace: Workspace): Promise<Shelf | undefined> {
    const { repository } = workspace;
    if (suite.store === undefined || !repository) return undefined;
    const folder = resolverFor(suite, workspace)(suite.store);
    const store = await workspace.openStore(suite.store === 'git' ? 'git' : { folder });
    return new Shelf(store, shelfName(suite, workspace), suite, repository);
  }

  /** As it was written. Undefined for a store in git. */
  get folder(): string | undefined {
    return this.suite.store === 'git' ? undefined : this.suite.store;
  }

  private async entries(): Promise<Entry[]> {
    return parseEntries(await this.store.list(this.name));
  }

  async isEmpty(): Promise<boolean> {
    return wholeRuns(await this.entries()).size === 0;
  }

  async runOf(commit: string): Promise<StoredRun | undefined> {
    return wholeRuns(await this.entries()).get(commit);
  }

  /** The runs of a commit and of its first-parent ancestors, the nearest first. */
  async *runsFrom(start: string): AsyncGenerator<FoundRun> {
    const entries = await this.entries();
    const runs = wholeRuns(entries);
    if (runs.size === 0) return;
    let distance = 0;
    for await (const commit of this.repository.firstParents(start)) {
      const run = runs.get(commit);
      const attempts = run ? [run, ...earlierAttempts(entries, run)] : [];
      for (const attempt of attempts) yield { ...attempt, distance };
      runs.delete(commit);
      if (runs.size === 0 || ++distance > MOST_COMMITS_BACK) return;
    }
  }

  async open({ name }: Entry): Promise<OpenEntry> {
    return openEntry(await this.store.open(this.name, name), `${this.name}/${name}`);
  }

  /** Whether a commit's run is of these very files. */
  async matchRun(commit: string, { cases, outputs }: SuiteFiles): Promise<RunMatch> {
    const run = await this.runOf(commit);
    if (!run) return 'none';
    const digests: string[] = [];
    for (const { source, path } of [...cases, ...outputs]) {
      digests.push(await sha256OfBytes(source.read(path)));
    }
    for (const part of run.parts) {
      if ((await this.open(part)).digests.join() === digests.join()) return 'same';
    }
    return 'other';
  }

  async save(files: SuiteFiles, commit: string, shard: Shard | undefined): Promise<Entry> {
    const committedAt = await this.repository.timeOf(commit);
    const entry = { commit, committedAt, savedAt: Date.now(), shard };
    const name = entryName(entry);
    await this.store.save(this.name, name, filesToStore(files, { suite: this.suite.name, commit }));
    return { ...entry, name };
  }

  /** A run that met an outage keeps the earlier attempts at its commit, which can fill its gaps. */
  async prune(saved: Entry, isFinished: boolean): Promise<void> {
    const entries = await this.entries();
    const old = entriesToPrune(entries, this.suite.storeKeep, saved.commit);
    const replaced = isFinished ? entriesReplacedBy(entries, saved) : [];
    await this.store.remove(
      this.name,
      [...old, ...replaced].map(({ name }) => name),
    );
  }
}
