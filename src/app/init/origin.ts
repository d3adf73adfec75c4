// Where a job will get a suite's outputs from: the commit, or a step that makes them.
import type { Suite } from '../../config/suite.js';
import { outputPatterns } from '../../config/suite-files.js';
import { isExclusion } from '../../records/find-files.js';
import { type Maker, makerOf } from './makers.js';
import { filesOf, type Project } from './project.js';

export interface Origin {
  suite: Suite;
  /** The patterns of the files that hold the outputs. */
  patterns: string[];
  exist: boolean;
  areIgnored: boolean;
  /** The last commit has them all. */
  areCommitted: boolean;
  isMadeInJob: boolean;
  hasTask: boolean;
  /** Undefined if that cannot be known. */
  maker: Maker | undefined;
}

export async function originOf(project: Project, suite: Suite): Promise<Origin> {
  const { workspace } = project;
  const { repository } = workspace;
  const holders = outputPatterns(suite);
  const patterns = holders.filter((pattern) => !isExclusion(pattern));
  const { paths, unmatched } = await filesOf(project, holders, suite.directory);
  // Git can tell whether it would ignore a file that is not there yet.
  const awaited = unmatched.map((pattern) => workspace.resolve(suite.directory, pattern));
  const ignored = (await repository?.untracked([...paths, ...awaited])) ?? [];
  const head = await repository?.head();
  const committed = head ? repository?.filesAt(head) : undefined;
  const exist = awaited.length === 0;
  let areCommitted = exist;
  for (const path of paths) areCommitted &&= (await committed?.has(path)) ?? false;

  const maker = await makerOf(project, suite, patterns[0] ?? '');
  const areIgnored = ignored.length > 0;
  const isToolsToMake = suite.from !== undefined && (!exist || (!!repository && !!maker));
  const isMadeInJob = areIgnored || (!areCommitted && (isToolsToMake || !!suite.store));
  const hasTask = 'task' in suite.written;
  return { suite, patterns, exist, areIgnored, areCommitted, isMadeInJob, hasTask, maker };
}

/** Its outputs are made in the job, and the config gives them no baseline. */
export function lacksStore({ isMadeInJob, suite }: Origin): boolean {
  return isMadeInJob && !suite.store && suite.baselineOutputs.length === 0;
}
