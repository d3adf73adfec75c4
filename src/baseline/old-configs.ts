// The config file as it was at earlier commits. Each commit's copy is read once.
import { posix } from 'node:path';
import { parseConfig } from '../config/config-file.js';
import type { Given } from '../config/read-options.js';
import { readOldSettingsText } from '../config/settings-file.js';
import type { Suite } from '../config/suite.js';
import { resolverFor } from '../config/suite-files.js';
import type { FileSource } from '../model/files.js';
import { UserError } from '../model/user-error.js';
import type { Repository, Workspace } from '../model/workspace.js';
import { findFiles } from '../records/find-files.js';
import { pathAtCommit } from './former-path.js';

export interface OldConfig {
  suites: Suite[];
  /** Why the file could not be understood. There are no suites then. */
  fault?: UserError;
}

export const NO_CONFIG: OldConfig = { suites: [] };

export class OldConfigs {
  private readonly byCommit = new Map<string, Promise<OldConfig>>();

  constructor(
    private readonly file: string,
    private readonly todaysSuites: Suite[],
    private readonly given: Given,
    private readonly workspace: Workspace,
    private readonly repository: Repository,
  ) {}

  private async parse(source: FileSource, path: string): Promise<OldConfig> {
    const text = await readOldSettingsText({ source, path });
    if (typeof text !== 'string') return { suites: [], fault: text };
    try {
      return { suites: await parseConfig(text, path, this.given) };
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return { suites: [], fault: error };
    }
  }

  private sharesSuite({ suites }: OldConfig): boolean {
    return suites.some(({ name }) => this.todaysSuites.some((today) => today.name === name));
  }

  /** A config that moved is the deleted file that holds one of today's suites. */
  private async formerPath(commit: string): Promise<string | undefined> {
    const source = this.repository.filesAt(commit);
    const likeliest = await pathAtCommit(this.repository, commit, this.file);
    if (likeliest === this.file) return likeliest;
    const deleted = await this.repository.deletedSince(commit);
    const mayBeConfigs = deleted.filter((path) => /\.(?:ya?ml|json)$/i.test(path));
    for (const path of new Set([likeliest ?? [], mayBeConfigs].flat())) {
      if (this.sharesSuite(await this.parse(source, path))) return path;
    }
    return likeliest;
  }

  /** The working directory may have moved with the config. If so, the old paths start from there. */
  private async withOldDirectory(
    suite: Suite,
    source: FileSource,
    oldFile: string,
  ): Promise<Suite> {
    const { workspace } = this;
    const hasCases = async (tried: Suite): Promise<boolean> =>
      (await findFiles(tried.cases, source, resolverFor(tried, workspace))).paths.length > 0;
    if (await hasCases(suite)) return suite;
    const here = `/${workspace.resolve('.')}`;
    const fromConfig = posix.relative(`/${posix.dirname(this.file)}`, here);
    const oldFolder = `/${posix.dirname(oldFile)}`;
    for (const oldStart of [posix.join(oldFolder, fromConfig), oldFolder, '/']) {
      const directory = posix.join(posix.relative(here, oldStart), suite.directory);
      if (await hasCases({ ...suite, directory })) return { ...suite, directory };
    }
    return suite;
  }

  private async read(commit: string): Promise<OldConfig> {
    const path = await this.formerPath(commit);
    if (path === undefined) return NO_CONFIG;
    const source = this.repository.filesAt(commit);
    const config = await this.parse(source, path);
    if (path === this.file) return config;
    const suites: Suite[] = [];
    for (const suite of config.suites)
      suites.push(await this.withOldDirectory(suite, source, path));
    return { ...config, suites };
  }

  at(commit: string): Promise<OldConfig> {
    const config = this.byCommit.get(commit) ?? this.read(commit);
    this.byCommit.set(commit, config);
    return config;
  }
}
