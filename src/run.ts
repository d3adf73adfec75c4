// The core that both doors call: load, grade, compare and decide.
import { type BaselineCommit, findBaselineCommit, type NoCommit } from './baseline/find-commit.js';
import { judge } from './gate/judge.js';
import { gradeSuite } from './grade-suite.js';
import type { Report } from './model/report.js';
import type { Trigger, Workspace } from './model/workspace.js';
import type { Given } from './options/read-options.js';
import { toSuite } from './options/suite.js';
import { toArguments } from './options/to-arguments.js';
import { bindGrading } from './suite/bind-grading.js';
import { headFiles } from './suite/suite-files.js';

export interface Run {
  given: Given;
  workspace: Workspace;
  /** Absent in the CLI. */
  trigger?: Trigger;
}

/** On a branch that is bound for the default one, the CLI finds the baseline by itself. Anywhere else it must be told. */
function repeatArguments({ given, trigger }: Run, at: BaselineCommit | NoCommit | undefined): string[] {
  const findsItself = !trigger || (trigger.pullRequest && trigger.pullRequest.baseBranch === trigger.defaultBranch);
  const isAuto = (given.options.baseline ?? 'auto') === 'auto';
  return toArguments(at && 'commit' in at && isAuto && !findsItself ? { ...given.written, baseline: at.commit } : given.written);
}

export async function run(request: Run): Promise<Report> {
  const { given, workspace, trigger } = request;
  const suite = toSuite(given, '.', () => undefined);
  const grading = await bindGrading(suite, workspace, [workspace.files]);
  const files = await headFiles(suite, workspace);
  const at = await findBaselineCommit(suite.baseline, workspace.repository, trigger);
  const suites = [judge(await gradeSuite({ suite, grading, files, at }, workspace))];
  return { verdict: suites.some(({ blocks }) => blocks.length > 0) ? 'blocked' : 'pass', suites, arguments: repeatArguments(request, at) };
}
