import type { Suite } from '../config/suite.js';
import { hasGeneratedOutputs, headFiles, outputHolders } from '../config/suite-files.js';
import type { Trigger, Workspace } from '../model/workspace.js';
import { Shelf } from '../store/shelf.js';
import type { CommitOrNone } from './commits.js';
import { type CommitSearch, findBaselineCommit, findStartOfChange } from './find-commit.js';
import { isUntouchedSince } from './untouched.js';

/** On a push, a run of the head can only be an earlier attempt of the same job. */
const EVENTS_ABOUT_HEAD = ['schedule', 'workflow_dispatch', 'repository_dispatch'];

/** The commits that a gate's suites are compared with. Suites that can share a search do. */
export class BaselineCommits {
  /** Only results that did not depend on a suite's files. */
  private readonly shared = new Map<string, CommitOrNone>();

  constructor(
    /** The config, and the schemas and modules that a suite's checks use. */
    private readonly ruleFilesOf: (suite?: Suite) => string[],
    private readonly workspace: Workspace,
    private readonly trigger: Trigger | undefined,
  ) {}

  private async isUntouched(head: string, suite: Suite | undefined): Promise<boolean> {
    const { workspace, trigger } = this;
    const ruleFiles = this.ruleFilesOf(suite);
    if (!suite) return isUntouchedSince(head, undefined, { ruleFiles }, workspace);
    const shelf = await Shelf.of(suite, workspace);
    const files = shelf && (await headFiles(suite, workspace));
    const isGenerated = files && (await hasGeneratedOutputs(files, workspace));
    const match = isGenerated ? await shelf.matchRun(head, files) : 'none';
    // Outputs that were made after the head's were stored are a change, as uncommitted work is.
    const isAboutHead = !trigger || EVENTS_ABOUT_HEAD.includes(trigger.event);
    if (match === 'other' && isAboutHead) return false;
    const stored = files && match === 'same' ? outputHolders(files) : [];
    return isUntouchedSince(head, suite, { ruleFiles, stored }, workspace);
  }

  private async find(
    key: string,
    suite: Suite | undefined,
    find: (search: CommitSearch) => Promise<CommitOrNone>,
  ): Promise<CommitOrNone> {
    const known = this.shared.get(key);
    if (known) return known;
    const { workspace, trigger } = this;
    let dependsOnSuite = false;
    const isUntouched = async (head: string): Promise<boolean> => {
      dependsOnSuite = true;
      return this.isUntouched(head, suite);
    };
    const found = await find({ repository: workspace.repository, trigger, isUntouched });
    if (!dependsOnSuite) this.shared.set(key, found);
    return found;
  }

  /** With no suite, only the config decides whether the checkout is untouched. */
  named(option: string, suite?: Suite): Promise<CommitOrNone> {
    return this.find(`baseline ${option}`, suite, (search) => findBaselineCommit(option, search));
  }

  startOfChange(suite: Suite): Promise<CommitOrNone> {
    return this.find('start', suite, findStartOfChange);
  }
}
