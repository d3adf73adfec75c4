import fs from 'node:fs';
import path from 'node:path';
import type { Options } from '../config/option-table.js';
import { code } from '../model/foreign-text.js';
import { UserError } from '../model/user-error.js';
import type { Workspace } from '../model/workspace.js';
import { TemporaryBlobs } from './files/temporary-blobs.js';
import { TemporaryFolder } from './files/temporary-folder.js';
import { relativeTo, statOf, WorkingTree } from './files/working-tree.js';
import { Git } from './git/git.js';
import type { Credentials } from './git/remote.js';
import { GitRepository } from './git/repository.js';
import { mayBeSparse, SparseTree } from './git/sparse-tree.js';
import { compileLightly } from './process/compiler.js';
import { endAll } from './process/end-all.js';
import { UserCommands } from './process/user-commands.js';
import { UserModules } from './process/user-modules.js';

export interface OpenWorkspace extends Workspace {
  /** Absolute. */
  root: string;
  /** The working directory, absolute. */
  directory: string;
  repository: GitRepository | undefined;
  /** Ends every process that it started. Throws UserError if one went wrong after its last case. */
  close(): Promise<void>;
}

export interface Setting {
  /** What `working-directory` is relative to. */
  start: string;
  inJob: boolean;
  /** It may print, handle signals and set V8's flags. The library may not. */
  ownsProcess?: boolean;
  temporaryFolder?: TemporaryFolder;
  credentials?: Credentials | undefined;
  /** By default, what modules and commands print is not shown. */
  modules?: UserModules;
  commands?: UserCommands;
  progress?: Workspace['progress'];
}

/** The nearest folder at or above a path that has a `.git`. Looking spares a run outside any repository the cost of starting git. */
function checkoutAround(start: string): string | undefined {
  for (let folder = start; ; folder = path.dirname(folder)) {
    if (statOf(path.join(folder, '.git'))) return fs.realpathSync(folder);
    if (folder === path.dirname(folder)) return undefined;
  }
}

function notCheckedOut(file: string): UserError {
  return new UserError(
    'this module cannot be run, since the sparse checkout leaves it out',
    'Add its folder to `sparse-checkout`.',
    { file },
  );
}

function noFolder(folder: string): UserError {
  return new UserError(
    `the grader runs in ${code(folder)}, and there is no such folder`,
    'Check it out, or mend the path.',
  );
}

export async function openWorkspace(options: Options, setting: Setting): Promise<OpenWorkspace> {
  const given = options['working-directory'] ?? '.';
  const wanted = path.resolve(setting.start, given);
  if (!statOf(wanted)?.isDirectory())
    throw new UserError(
      `\`working-directory\`: there is no folder ${code(given)}`,
      'Mend the path, or check the repository out first.',
    );
  const directory = fs.realpathSync(wanted);
  // With checkout's `path`, the repository can be below the working directory.
  const checkout =
    checkoutAround(directory) ?? checkoutAround(path.resolve(directory, options.cases?.[0] ?? '.'));
  const root = checkout ?? fs.realpathSync(setting.start);
  const { inJob, temporaryFolder = new TemporaryFolder(), modules = new UserModules() } = setting;
  const { commands = new UserCommands() } = setting;
  const repository = checkout
    ? new GitRepository(new Git(checkout, inJob), inJob, setting.credentials, temporaryFolder)
    : undefined;
  const onDisk = new WorkingTree(root, setting.ownsProcess ? compileLightly : undefined);
  return {
    root,
    directory,
    files: repository && mayBeSparse(root) ? new SparseTree(onDisk, repository) : onDisk,
    repository,
    async openStore(place) {
      if (place === 'git') return (repository as GitRepository).store();
      const { FolderStore } = await import(
        /* webpackChunkName: "store" */ './files/folder-store.js'
      );
      return new FolderStore(root, place.folder);
    },
    progress: setting.progress,
    createBlobStore: (bytesInMemory) => new TemporaryBlobs(temporaryFolder, bytesInMemory),
    identityOf(file) {
      const absolute = path.resolve(root, file);
      const stats = fs.statSync(absolute, { bigint: true, throwIfNoEntry: false });
      // A sparse checkout leaves some files off the disk.
      return stats ? `${stats.dev} ${stats.ino}` : absolute;
    },
    resolve: (...paths) => relativeTo(root, path.resolve(directory, ...paths)),
    async loadModule(file) {
      if (!(await onDisk.has(file))) throw notCheckedOut(file);
      return modules.load(path.resolve(root, file));
    },
    openCommand(line, folder) {
      const absolute = path.resolve(root, folder);
      if (!statOf(absolute)?.isDirectory()) throw noFolder(folder);
      return commands.open(line, absolute);
    },
    hushPrograms() {
      modules.hush();
      commands.hush();
    },
    async loadTaskTools() {
      const { taskTools } = await import(/* webpackChunkName: "tasks" */ './tasks/task-tools.js');
      return taskTools(root, setting.ownsProcess ?? false);
    },
    close() {
      repository?.close();
      return endAll([modules.close(), commands.close()]);
    },
  };
}
