// Goes back from `HEAD` along the first parents, and grades each commit's suites.
import { changedFiles } from '../../baseline/changed-files.js';
import { configOf, type PlannedSuite, requireSuites, todaysSuites } from '../../baseline/plan.js';
import type { Given } from '../../config/read-options.js';
import { UserError } from '../../model/user-error.js';
import type { LoggedCommit, Workspace } from '../../model/workspace.js';
import type { Reach } from '../../report/history/history.js';
import { CommitGrader, type SuiteAtCommit, type Summarizer } from './commit-grader.js';
import { todaysFiles } from './commit-source.js';
import { type Project, suitesAt } from './suites-at.js';

export interface WalkedCommit<Summary> {
  logged: LoggedCommit;
  /** By name. */
  suites: Map<string, SuiteAtCommit<Summary>>;
}

export interface Walker<Summary> extends Summarizer<Summary> {
  mostCommits: number;
  /** Asked after each commit, with those so far, the newest first. */
  isDone?(walked: WalkedCommit<Summary>[]): boolean;
}

export interface Walk<Summary> extends Reach {
  /** The oldest first. */
  commits: WalkedCommit<Summary>[];
}

/** `why` is prose, of the newest commit that has a suite. */
export function nothingGraded(why: string | null | undefined): UserError {
  return new UserError(
    `no commit could be graded${why ? `. At the latest, ${why}` : ', since none has the suite'}`,
    "Commit the suite's files, or keep its outputs in a `store`. Run `gradegate` to check its options.",
  );
}

async function openProject(given: Given, workspace: Workspace): Promise<[Project, string]> {
  const { repository } = workspace;
  if (!repository) {
    throw new UserError(
      '`history` reads commits, and this folder is in no git repository',
      'Run it in a checkout. To set files side by side, use `gradegate compare`.',
    );
  }
  const head = await repository.head();
  if (!head) throw new UserError('there is no commit yet', 'Commit the suite, and run this again.');
  return [{ given, workspace, repository, suites: await todaysSuites(given, workspace) }, head];
}

class SuiteGraders<Summary> {
  private readonly byName = new Map<string, CommitGrader<Summary>>();
  /** The working tree's files of the suites so far, as far as git tracks them. */
  readonly trackedFiles: string[] = [];

  constructor(
    private readonly project: Project,
    private readonly summarizer: Summarizer<Summary>,
  ) {}

  async of({ today }: PlannedSuite): Promise<CommitGrader<Summary>> {
    const known = this.byName.get(today.name);
    if (known) return known;
    const now = await todaysFiles(today, this.project.workspace);
    for (const { path } of [...now.cases, ...now.outputs]) {
      if (!now.untracked.has(path)) this.trackedFiles.push(path);
    }
    const grader = new CommitGrader(this.project, now, this.summarizer);
    this.byName.set(today.name, grader);
    return grader;
  }
}

/** History is never fetched: one command should not make a shallow clone grow unasked. */
async function whyItEnds(
  { repository }: Project,
  log: LoggedCommit[],
  most: number,
): Promise<Reach['endsAt']> {
  const parents = await repository.parentsOf((log.at(-1) as LoggedCommit).commit);
  if (parents.length === 0) return 'first-commit';
  return log.length < most ? 'shallow-clone' : 'last';
}

export async function walkBack<Summary>(
  given: Given,
  workspace: Workspace,
  walker: Walker<Summary>,
): Promise<Walk<Summary>> {
  const [project, head] = await openProject(given, workspace);
  const { suite: chosen } = given.options;
  const log = await project.repository.log(head, walker.mostCommits);
  const graders = new SuiteGraders(project, walker);
  const names = new Set(project.suites.map(({ name }) => name));
  const walked: WalkedCommit<Summary>[] = [];
  let isDone = false;
  for (const logged of log) {
    const suites: WalkedCommit<Summary>['suites'] = new Map();
    for (const planned of await suitesAt(logged.commit, project)) {
      const { name } = planned.today;
      names.add(name);
      if (chosen && !chosen.includes(name)) continue;
      const graded = await (await graders.of(planned)).gradeAt(planned);
      if (graded) suites.set(name, graded);
    }
    project.repository.forget(logged.commit);
    walked.push({ logged, suites });
    isDone = walker.isDone?.(walked) ?? false;
    if (isDone) break;
  }
  requireSuites(chosen ?? [], [...names]);
  const files = [configOf(given, workspace) ?? [], graders.trackedFiles].flat();
  return {
    endsAt: isDone ? 'pass' : await whyItEnds(project, log, walker.mostCommits),
    uncommitted: await changedFiles(workspace, head, files),
    commits: walked.reverse(),
  };
}
