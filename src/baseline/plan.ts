// Which suites a run has, and how the baseline defined each of them.

import { GRADERS } from '../checks/graders/registry.js';
import { DEFAULT_CONFIG, readConfig } from '../config/config-file.js';
import { idleOptionNotes } from '../config/idle-options.js';
import type { Given } from '../config/read-options.js';
import { type Suite, toSuite, withRedactionOf } from '../config/suite.js';
import { definesChecks } from '../config/suite-checks.js';
import { code, codeList } from '../model/foreign-text.js';
import type { Note } from '../model/note.js';
import { keepUserError, UserError } from '../model/user-error.js';
import { chooseFrom } from '../model/wording.js';
import type { Trigger, Workspace } from '../model/workspace.js';
import { TOOL_NAMES } from '../records/importers/registry.js';
import { BaselineCommits } from './baseline-commits.js';
import type { CommitOrNone } from './commits.js';
import { NO_CONFIG, type OldConfig, OldConfigs } from './old-configs.js';
import { ruleEdits } from './rule-edits.js';

export interface PlannedSuite {
  /** For a suite that was dropped from the config, this is the baseline's. */
  today: Suite;
  before: Suite;
  isDropped: boolean;
  at: CommitOrNone;
  /** The commit is graded for its own sake, so no message may call it a baseline. */
  isInHistory?: boolean;
  /** Set if `baseline` names a commit: finds the one that the change starts from. */
  findStartOfChange?: (() => Promise<CommitOrNone>) | undefined;
  notes: Note[];
}

function suiteNamed(name: string, suites: Suite[]): Suite | undefined {
  return suites.find((suite) => suite.name === name);
}

function unreadableConfigNote({ problem }: UserError): Note {
  const message =
    "The baseline's config cannot be read, so today's rules grade both sides, " +
    `and edits to them are not shown: ${code(problem)}`;
  return { message };
}

function uncomparedConfigNote({ problem }: UserError): Note {
  const message =
    'The config that this change replaces cannot be found, so edited rules and dropped suites ' +
    `may go unseen: ${problem}. Mend that, or give \`baseline\` as an input or a flag.`;
  return { message };
}

function keptRedactionNote({ redact }: Suite): Note {
  const message =
    `This run still hides ${codeList(redact)}, since the baseline's \`redact\` does. ` +
    'To see the values, run the CLI with `--redact none`.';
  return { message };
}

function missingConfig(named: string | undefined): UserError {
  if (named) {
    const remedy = 'Mend the path. It is relative to the working directory.';
    return new UserError(`\`config\`: there is no file ${code(named)}`, remedy);
  }
  return new UserError(
    `\`grader\` is not given, and there is no ${DEFAULT_CONFIG}`,
    'Give `grader` and `cases`, name a `config` file, or run `gradegate init`. ' +
      `For another tool's results, give \`from\`: ${TOOL_NAMES.join(', ')}. ` +
      `Valid graders: ${Object.keys(GRADERS).join(', ')}.`,
  );
}

/** The config file, relative to the root. Undefined when inputs or flags define the one suite. */
export function configOf({ options }: Given, workspace: Workspace): string | undefined {
  const usesConfig = options.config !== undefined || !definesChecks(options);
  return usesConfig ? workspace.resolve(options.config ?? DEFAULT_CONFIG) : undefined;
}

export async function todaysSuites(given: Given, workspace: Workspace): Promise<Suite[]> {
  const config = configOf(given, workspace);
  if (config === undefined) return [toSuite(given, '.', () => undefined)];
  if (!(await workspace.files.has(config))) throw missingConfig(given.options.config);
  return readConfig({ source: workspace.files, path: config }, given);
}

export function requireSuites(names: readonly string[], known: readonly string[]): void {
  const unknown = names.find((name) => !known.includes(name));
  if (unknown === undefined) return;
  const problem = `\`--suite\`: there is no suite ${code(unknown)}`;
  throw new UserError(problem, chooseFrom(unknown, known));
}

/** Those of today's suites that `--suite` names, or else all. */
export function chooseSuites(all: Suite[], { options: { suite: names } }: Given): Suite[] {
  requireSuites(
    names ?? [],
    all.map(({ name }) => name),
  );
  return all.filter(({ name }) => names?.includes(name) ?? true);
}

export async function chosenSuites(given: Given, workspace: Workspace): Promise<Suite[]> {
  return chooseSuites(await todaysSuites(given, workspace), given);
}

export class Planner {
  private readonly config: string | undefined;
  private readonly commits: BaselineCommits;
  private readonly oldConfigs: OldConfigs | undefined;
  private autoBaselineFault: UserError | undefined;

  constructor(
    private readonly all: Suite[],
    graderFilesOf: (suite: Suite) => string[],
    private readonly given: Given,
    workspace: Workspace,
    trigger: Trigger | undefined,
  ) {
    const config = configOf(given, workspace);
    const { repository } = workspace;
    this.config = config;
    const ruleFilesOf = (suite?: Suite): string[] =>
      [config ?? [], suite ? graderFilesOf(suite) : []].flat();
    this.commits = new BaselineCommits(ruleFilesOf, workspace, trigger);
    if (config !== undefined && repository) {
      this.oldConfigs = new OldConfigs(config, all, given, workspace, repository);
    }
  }

  /** The config at the commit that `baseline: auto` leads to, if that commit can be found. */
  private async configAtAutoBaseline(): Promise<OldConfig> {
    if (!this.oldConfigs) return NO_CONFIG;
    const at = await this.commits.named('auto').catch(keepUserError);
    if (at instanceof UserError) {
      this.autoBaselineFault = at;
      return NO_CONFIG;
    }
    return 'commit' in at ? this.oldConfigs.at(at.commit) : NO_CONFIG;
  }

  /** A config that switches the baseline off is still compared with the one that it replaces. */
  private async configAt(at: CommitOrNone): Promise<OldConfig> {
    if (!this.oldConfigs) return NO_CONFIG;
    if ('commit' in at) return this.oldConfigs.at(at.commit);
    return this.given.options.baseline ? NO_CONFIG : this.configAtAutoBaseline();
  }

  /** A config could hide its own edits by naming another baseline, so `auto` is asked first. */
  private async suiteReplacedBy(today: Suite, before?: Suite): Promise<Suite | undefined> {
    const configNamesBaseline = today.baseline !== 'auto' && !this.given.options.baseline;
    if (!configNamesBaseline) return before;
    const { suites } = await this.configAtAutoBaseline();
    return suiteNamed(today.name, suites) ?? before;
  }

  private async planOne(suite: Suite): Promise<PlannedSuite> {
    const at = await this.commits.named(suite.baseline, suite);
    const { suites, fault } = await this.configAt(at);
    const old = suiteNamed(suite.name, suites);
    const replaced = fault ? undefined : await this.suiteReplacedBy(suite, old);
    // No change lifts `redact` in its own run. A new suite may be one that is gone, renamed.
    const gone = suites.filter(({ name }) => !suiteNamed(name, this.all));
    const today = withRedactionOf(suite, replaced ? [replaced] : gone);
    const before = old ?? today;
    const notes = [...ruleEdits(replaced ?? today, today), ...idleOptionNotes(today)];
    if (today !== suite) notes.push(keptRedactionNote(today));
    if (fault) notes.unshift(unreadableConfigNote(fault));
    if ('commit' in at && at.warning) notes.push({ message: at.warning });
    return { today, before, isDropped: false, at, notes, ...this.startOfChange(today) };
  }

  private startOfChange(suite: Suite): Pick<PlannedSuite, 'findStartOfChange'> {
    if (suite.baseline === 'auto') return {};
    return { findStartOfChange: () => this.commits.startOfChange(suite) };
  }

  /**
   * A dropped suite is compared with the baseline in whose config it was found, unless its own
   * `baseline` gives no commit.
   */
  private async baselineOfDropped(suite: Suite, foundAt?: CommitOrNone): Promise<CommitOrNone> {
    if (!foundAt || !('commit' in foundAt)) return this.commits.named(suite.baseline);
    const own = await this.commits.named(suite.baseline).catch(keepUserError);
    // A fault hides nothing here, since every case at `foundAt` then counts as removed.
    return own instanceof UserError || 'commit' in own ? foundAt : own;
  }

  private async planDropped(old: Suite, foundAt?: CommitOrNone): Promise<PlannedSuite> {
    // It may have been renamed, so it hides all that today's suites hide.
    const suite = withRedactionOf(old, this.all);
    const at = await this.baselineOfDropped(suite, foundAt);
    const message = `The suite ${code(suite.name)} was dropped from the config.`;
    const notes = [{ message, location: { file: this.config ?? '' } }];
    return {
      today: suite,
      before: suite,
      isDropped: true,
      at,
      notes,
      ...this.startOfChange(suite),
    };
  }

  /** Looks in the config at each planned suite's baseline, and then at the run's own baseline. */
  private async findDropped(planned: PlannedSuite[]): Promise<PlannedSuite[]> {
    const known = new Set(this.all.map(({ name }) => name));
    const dropped: PlannedSuite[] = [];
    const addFrom = async ({ suites }: OldConfig, foundAt?: CommitOrNone): Promise<void> => {
      for (const suite of suites) {
        if (known.has(suite.name)) continue;
        known.add(suite.name);
        dropped.push(await this.planDropped(suite, foundAt));
      }
    };
    const { baseline } = this.given.options;
    const baselines = planned.map(({ at }) => at);
    if (baseline) baselines.push(await this.commits.named(baseline));
    for (const at of baselines) await addFrom(await this.configAt(at), at);
    if (!baseline) await addFrom(await this.configAtAutoBaseline());
    return dropped;
  }

  /** `chosen` are those of today's suites that are to run. */
  async plan(chosen: Suite[]): Promise<PlannedSuite[]> {
    const planned: PlannedSuite[] = [];
    for (const today of chosen) planned.push(await this.planOne(today));
    const dropped = await this.findDropped(planned);
    if (this.autoBaselineFault)
      planned[0]?.notes.push(uncomparedConfigNote(this.autoBaselineFault));
    const { suite: names } = this.given.options;
    if (!names) return [...planned, ...dropped];

    const known = [...this.all, ...dropped.map(({ today }) => today)].map(({ name }) => name);
    requireSuites(names, known);
    return [...planned, ...dropped.filter(({ today }) => names.includes(today.name))];
  }
}
