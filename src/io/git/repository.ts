import { join } from 'node:path';
import type { Location } from '../../model/location.js';
import type { Store } from '../../model/store.js';
import type { FormerPath, LoggedCommit, Repository } from '../../model/workspace.js';
import type { TemporaryFolder } from '../files/temporary-folder.js';
import { LARGE_FILE, statOf } from '../files/working-tree.js';
import { Blobs } from './blobs.js';
import { type Branches, likelyDefault, onlyLocalBranch, readBranches } from './branches.js';
import { CommitFiles } from './commit-files.js';
import { CommitWithLinks } from './commit-with-links.js';
import { CommitWithSubmodules } from './commit-with-submodules.js';
import { firstParents } from './first-parents.js';
import type { Git } from './git.js';
import { readHead } from './head.js';
import { headLines } from './head-lines.js';
import { log, mergeBase, parentsOf, timeOf, treeOf } from './history.js';
import { type Credentials, Remote } from './remote.js';
import { deletedSince, formerPaths } from './renames.js';
import { Revisions } from './revisions.js';
import { currentBranch, yamlFilesWith } from './searches.js';
import { WorkingCopy } from './working-copy.js';

/** Git holds each one in memory until it is read. */
const MOST_READ_AHEAD = 2;

export class GitRepository implements Repository {
  private readonly remote: Remote;
  private readonly revisions: Revisions;
  private readonly blobs: Blobs;
  readonly working: WorkingCopy;
  private knownBranches: Promise<Branches> | undefined;
  private knownHead: Promise<string | undefined> | undefined;
  private knownStore: Promise<Store> | undefined;
  private readonly trees = new Map<string, CommitWithSubmodules>();
  private readonly commits = new Map<string, CommitWithLinks>();

  constructor(
    private readonly git: Git,
    private readonly inJob: boolean,
    credentials: Credentials | undefined,
    private readonly temporaryFolder: TemporaryFolder,
  ) {
    this.remote = new Remote(git, credentials);
    this.revisions = new Revisions(git, this.remote);
    this.blobs = new Blobs(git, this.remote);
    const openSubmodule = (inner: Git): GitRepository =>
      new GitRepository(inner, inJob, credentials, temporaryFolder);
    this.working = new WorkingCopy(git, this.remote, inJob, openSubmodule);
  }

  head(): Promise<string | undefined> {
    this.knownHead ??= readHead(this.git, this.remote, this.revisions);
    return this.knownHead;
  }

  parentsOf(commit: string): Promise<string[]> {
    return parentsOf(this.git, commit);
  }

  firstParents(commit: string): AsyncIterable<string> {
    return firstParents(this.git, this.remote, this.revisions, commit);
  }

  log(commit: string, count: number): Promise<LoggedCommit[]> {
    return log(this.git, commit, count);
  }

  treeOf(commit: string): Promise<string> {
    return treeOf(this.git, commit);
  }

  timeOf(commit: string): Promise<number> {
    return timeOf(this.git, commit);
  }

  store(): Promise<Store> {
    this.knownStore ??= import(/* webpackChunkName: "store" */ './git-store.js').then(
      ({ GitStore }) => new GitStore(this.git, this.remote, this.revisions, this.blobs),
    );
    return this.knownStore;
  }

  obtain(revision: string): Promise<string | undefined> {
    return this.revisions.obtain(revision);
  }

  private branches(): Promise<Branches> {
    this.knownBranches ??= this.remote.name().then((name) => readBranches(this.git, name));
    return this.knownBranches;
  }

  async tipOf(branch: string): Promise<string | undefined> {
    const { local, remote } = await this.branches();
    const known = remote.get(branch) ?? local.get(branch);
    if (known && !this.inJob) return known;
    // A job asks the server first, since a reused workspace can hold an old copy of the branch.
    const tip = await this.remote.lookUp([`refs/heads/${branch}`]).catch((error: unknown) => {
      // A checkout with all its history needs no network.
      if (!known) throw error;
      return undefined;
    });
    return tip ? this.obtain(tip) : known;
  }

  async defaultBranch(): Promise<string | undefined> {
    const branches = await this.branches();
    return (
      likelyDefault(branches) ?? (await this.remote.defaultBranch()) ?? onlyLocalBranch(branches)
    );
  }

  branch(): Promise<string | undefined> {
    return currentBranch(this.git);
  }

  async deletedSince(commit: string): Promise<string[]> {
    const deleted = [await deletedSince(this.git, commit, await this.remote.env())];
    for (const folder of await this.working.submodules.folders()) {
      const old = await this.submoduleAt(commit, folder);
      const inner = (await old?.repository.deletedSince(old.commit)) ?? [];
      deleted.push(inner.map((file) => `${folder}/${file}`));
    }
    return deleted.flat();
  }

  async yamlFilesWith(commit: string, words: string[]): Promise<string[]> {
    return yamlFilesWith(this.git, commit, words, await this.remote.env());
  }

  mergeBase(one: string, other: string): Promise<string | undefined> {
    return mergeBase(this.git, this.remote, one, other);
  }

  treeAt(commit: string): CommitWithSubmodules {
    const known = this.trees.get(commit);
    if (known) return known;
    const own = new CommitFiles(commit, this.git, this.remote, this.blobs);
    const tree = new CommitWithSubmodules(own, this.working.submodules);
    this.trees.set(commit, tree);
    return tree;
  }

  filesAt(commit: string): CommitWithLinks {
    const known = this.commits.get(commit);
    const files = known ?? new CommitWithLinks(this.treeAt(commit), this.git.directory);
    this.commits.set(commit, files);
    return files;
  }

  forget(commit: string): void {
    this.trees.delete(commit);
    this.commits.delete(commit);
  }

  /** A checked-out submodule and its own commit, if `commit` has it in the same folder. */
  private async submoduleAt(
    commit: string,
    folder: string,
  ): Promise<{ repository: Repository; commit: string } | undefined> {
    const gitlink = await this.treeAt(commit).gitlinkAround(folder);
    if (gitlink?.folder !== folder) return undefined;
    const repository = await this.working.submodules.holding(gitlink);
    return repository && { repository, commit: gitlink.commit };
  }

  async formerPaths(commit: string, paths: string[]): Promise<Map<string, FormerPath>> {
    if (paths.length === 0) return new Map();
    const { git, temporaryFolder } = this;
    const { own, inner } = await this.working.submodules.sort(paths);
    const env = await this.remote.env();
    const former = await formerPaths({ git, commit, paths: own, env, temporaryFolder });
    for (const { folder, paths: innerPaths } of inner) {
      const old = await this.submoduleAt(commit, folder);
      const moves = (await old?.repository.formerPaths(old.commit, innerPaths)) ?? [];
      for (const [file, move] of moves) {
        former.set(`${folder}/${file}`, { ...move, path: `${folder}/${move.path}` });
      }
    }
    return former;
  }

  /** The content's id for a file that a sparse checkout leaves out. Undefined for any other. */
  private async leftOutId(file: string): Promise<string | undefined> {
    const entry = (await this.working.leftOut()).get(file);
    // The index cannot be read through a link, but a commit can.
    return entry?.isLink ? this.filesAt('HEAD').contentId(file) : entry?.id;
  }

  /** The content of a file that a sparse checkout leaves out. Undefined for any other. */
  async readLeftOut(file: string): Promise<AsyncGenerator<Buffer> | undefined> {
    const entry = (await this.working.leftOut()).get(file);
    if (!entry) return undefined;
    return entry.isLink ? this.filesAt('HEAD').read(file) : this.blobs.read(entry.id, file);
  }

  private async workingIds(paths: string[]): Promise<Map<string, string>> {
    const leftOut = new Map<string, string>();
    for (const file of paths) {
      const id = await this.leftOutId(file);
      if (id !== undefined) leftOut.set(file, id);
    }
    const hashed = await this.working.hash(paths.filter((file) => !leftOut.has(file)));
    return new Map([...leftOut, ...hashed]);
  }

  async contentIds(paths: string[], commit?: string): Promise<Map<string, string>> {
    if (commit === undefined) return this.workingIds(paths);
    const ids = new Map<string, string>();
    for (const file of paths) ids.set(file, await this.filesAt(commit).contentId(file));
    return ids;
  }

  async areUnchanged(paths: string[], commit: string): Promise<boolean> {
    const baseIds = await this.contentIds(paths, commit);
    const matchesBase = (ids: Map<string, string>): boolean =>
      paths.every((file) => ids.get(file) === baseIds.get(file));
    // Comparing the commits is quick, so it comes first. Only hashing finds uncommitted edits.
    const head = (await this.head()) ?? commit;
    if (!matchesBase(await this.contentIds(paths, head))) return false;
    return matchesBase(await this.contentIds(paths));
  }

  async readAhead(paths: string[], commit: string): Promise<void> {
    const sizeOf = (file: string): number => statOf(join(this.git.directory, file))?.size ?? 0;
    const large = paths.filter((file) => sizeOf(file) >= LARGE_FILE);
    if (large.length === 0) return;
    const headIds = await this.contentIds(large, (await this.head()) ?? commit);
    const baseIds = await this.contentIds(large, commit);
    for (const [file, id] of baseIds) {
      if (id === headIds.get(file)) this.blobs.expectOnDisk(id, file);
    }
    const changed = [...baseIds].filter(([file, id]) => id && id !== headIds.get(file));
    for (const [, id] of changed.slice(0, MOST_READ_AHEAD)) await this.blobs.readAhead(id);
  }

  isBehindBrokenLink(commit: string, file: string): Promise<boolean> {
    return this.filesAt(commit).isBehindBrokenLink(file);
  }

  tracked(paths: string[]): Promise<string[]> {
    return this.working.tracked(paths);
  }

  async untracked(paths: string[], commit?: string): Promise<string[]> {
    if (paths.length === 0) return [];
    // Where git does not work at all, no commit is the baseline, so the answer excuses nothing.
    const gitWorks = await this.head().then(
      () => true,
      () => false,
    );
    if (!gitWorks) return [];
    const untracked = new Set(await this.working.untracked(paths));
    if (commit === undefined) return [...untracked];
    for (const file of paths) {
      if (await this.isBehindBrokenLink(commit, file)) untracked.add(file);
    }
    return [...untracked];
  }

  /** Turns a place in the checked-out commit into the same place in another. */
  async linesOf(commit: string, files: Set<string>): Promise<(location: Location) => Location> {
    const obtained = await this.obtain(commit);
    if (!obtained) throw new Error(`the server does not have ${commit}`);
    return headLines(this.git, commit, files, await this.remote.env());
  }

  close(): void {
    this.blobs.close();
    this.working.submodules.close();
  }
}
