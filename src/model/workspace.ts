// What the core needs from the outside world. io/ provides it.
import type { BlobStore, FileSource } from './files.js';
import type { Store, StorePlace } from './store.js';
import type { TaskTools } from './task.js';
import type { UserCommand, UserFunction } from './user-program.js';

export interface FormerPath {
  path: string;
  /** True if git found no similar content, and a deleted file merely had the same name. */
  isGuess: boolean;
}

export interface LoggedCommit {
  commit: string;
  /** When it was committed, in ISO 8601. */
  date: string;
  /** Foreign text. */
  subject: string;
}

export interface Repository {
  /** Undefined before the first commit. */
  head(): Promise<string | undefined>;
  /** Read from the commit itself, so it is right in a shallow clone. */
  parentsOf(commit: string): Promise<string[]>;
  /** The commit, its first parent, and so on. History is fetched as far as it is asked for. */
  firstParents(commit: string): AsyncIterable<string>;
  /** Up to `count` of those, as far as the clone has them. Nothing is fetched. */
  log(commit: string, count: number): Promise<LoggedCommit[]>;
  /** When it was committed, in seconds since 1970. */
  timeOf(commit: string): Promise<number>;
  /** The id of its content. */
  treeOf(commit: string): Promise<string>;
  /**
   * The commit that a revision names, fetched if need be. Undefined if neither the clone nor the
   * remote has it. A failed fetch throws.
   */
  obtain(revision: string): Promise<string | undefined>;
  /** The newest known commit of a branch. */
  tipOf(branch: string): Promise<string | undefined>;
  defaultBranch(): Promise<string | undefined>;
  /** The checked-out branch. Undefined if the head is detached. */
  branch(): Promise<string | undefined>;
  mergeBase(one: string, other: string): Promise<string | undefined>;
  filesAt(commit: string): FileSource;
  /** Lets go of the folder listings that `filesAt` keeps. */
  forget(commit: string): void;
  /**
   * The paths that these files of the working tree had at a commit, for those that were renamed.
   */
  formerPaths(commit: string, paths: string[]): Promise<Map<string, FormerPath>>;
  /** The files of a commit that the working tree no longer has. */
  deletedSince(commit: string): Promise<string[]>;
  /** The YAML files of a commit that hold all of these words. */
  yamlFilesWith(commit: string, words: string[]): Promise<string[]>;
  /** Git's id for the content of each file: at a commit, or else in the working tree. */
  contentIds(paths: string[], commit?: string): Promise<Map<string, string>>;
  /** Whether each of these files of the working tree has the content that it had at a commit. */
  areUnchanged(paths: string[], commit: string): Promise<boolean>;
  /** Says that these files of a commit will soon be read, so that large ones can be made ready. */
  readAhead(paths: string[], commit: string): Promise<void>;
  /** Whether a link of the commit leads this path to something that git does not have. */
  isBehindBrokenLink(commit: string, path: string): Promise<boolean>;
  /**
   * Those of the paths that git does not track, and is not about to. With a commit, also those that
   * are behind a broken link there.
   */
  untracked(paths: string[], commit?: string): Promise<string[]>;
}

export interface Workspace {
  /** The working tree. */
  files: FileSource;
  /** Undefined outside a repository. */
  repository: Repository | undefined;
  /** A store is by commit, so it needs `repository`. */
  openStore(place: StorePlace): Promise<Store>;
  /** Makes a store that spills to a temporary file once it holds more than this. */
  createBlobStore(bytesInMemory: number): BlobStore;
  /**
   * Joins paths onto the working directory, and gives the result relative to the repository's root.
   */
  resolve(...paths: string[]): string;
  /** Two paths of the working tree give the same if links lead them to one file. */
  identityOf(path: string): string;
  /** Called from time to time, as more of a file's records are graded. */
  progress: ((file: string, records: number) => void) | undefined;
  /**
   * A module's default export, or undefined if that is no function. A module is loaded once for the
   * whole run. Throws ProgramFailure.
   */
  loadModule(path: string): Promise<UserFunction | undefined>;
  /**
   * A command line that runs in a folder, once for the whole run, from when it is first asked.
   * Throws UserError if there is no such folder.
   */
  openCommand(line: string, folder: string): UserCommand;
  /** From now on, what the user's programs print is not shown, since it may hold values. */
  hushPrograms(): void;
  loadTaskTools(): Promise<TaskTools>;
}

/** What started a workflow run. */
export interface Trigger {
  event: string;
  ref: string;
  sha: string;
  defaultBranch: string | undefined;
  pullRequest: { number: number; head: string; base: string; baseBranch: string } | undefined;
  /** The event is a comment on a pull request, which it does not describe. */
  isAboutPullRequest: boolean;
  /** `base_sha` of a merge group, or `before` of a push. */
  previous: string | undefined;
  /** The branch that a merge group is bound for. */
  queuedFor: string | undefined;
}

export function isPushToDefaultBranch({ event, ref, defaultBranch }: Trigger): boolean {
  return event === 'push' && defaultBranch !== undefined && ref === `refs/heads/${defaultBranch}`;
}
