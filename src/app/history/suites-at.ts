// Which suites a commit had, and by which rules each is graded there.
import { labelled } from '../../baseline/commits.js';
import { NO_CONFIG, OldConfigs } from '../../baseline/old-configs.js';
import { configOf, type PlannedSuite } from '../../baseline/plan.js';
import type { Given } from '../../config/read-options.js';
import { type Suite, withRedactionOf } from '../../config/suite.js';
import { code } from '../../model/foreign-text.js';
import type { UserError } from '../../model/user-error.js';
import type { Repository, Workspace } from '../../model/workspace.js';

export interface Project {
  given: Given;
  workspace: Workspace;
  repository: Repository;
  /** Today's. */
  suites: Suite[];
}

function filesNamedBy({ directory, cases, outputs }: Suite): string {
  return JSON.stringify([directory, cases, outputs]);
}

/** A suite that was renamed is known by its files. */
function todaysCounterpart(old: Suite, olds: Suite[], todays: Suite[]): Suite | undefined {
  const isNew = ({ name }: Suite): boolean => !olds.some((each) => each.name === name);
  return (
    todays.find(({ name }) => name === old.name) ??
    todays.find((today) => isNew(today) && filesNamedBy(today) === filesNamedBy(old))
  );
}

function unreadableConfig({ problem }: UserError): string {
  return `The config cannot be read, so today's rules grade this commit: ${code(problem)}`;
}

/** Today's suites come first, and then those that have been dropped since. */
export async function suitesAt(commit: string, project: Project): Promise<PlannedSuite[]> {
  const { given, workspace, repository, suites } = project;
  const file = configOf(given, workspace);
  const { suites: olds, fault } = file
    ? await new OldConfigs(file, suites, given, workspace, repository).at(commit)
    : NO_CONFIG;
  const place = { at: labelled(commit), isInHistory: true };
  if (olds.length === 0) {
    const notes = fault ? [{ message: unreadableConfig(fault) }] : [];
    return suites.map((today) => ({ today, before: today, isDropped: false, ...place, notes }));
  }
  const planned = olds.map((before): PlannedSuite => {
    const today = todaysCounterpart(before, olds, suites);
    if (today) return { today, before, isDropped: false, ...place, notes: [] };
    const dropped = withRedactionOf(before, suites);
    return { today: dropped, before: dropped, isDropped: true, ...place, notes: [] };
  });
  const kept = suites.flatMap((suite) => planned.find(({ today }) => today === suite) ?? []);
  return [...new Set([...kept, ...planned.filter(({ isDropped }) => isDropped)])];
}
