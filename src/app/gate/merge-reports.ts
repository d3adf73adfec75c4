import { SUITE_OPTIONS } from '../../config/option-table.js';
import type { Given } from '../../config/read-options.js';
import type { SuiteFacts } from '../../gate/graded-suite.js';
import { canonical } from '../../json/stringify.js';
import { code, codeList } from '../../model/foreign-text.js';
import { UserError } from '../../model/user-error.js';
import { shortId } from '../../model/wording.js';
import type { Trigger, Workspace } from '../../model/workspace.js';
import { type MergedShards, mergeShards } from '../../shards/merge.js';

const NOT_FOR_A_MERGE = ['shard', 'case', 'suite'];
/** A merging job has these for its own sake: to name its comment, and to read nothing from git. */
const HARMLESS = ['name', 'baseline'];

function ignoredOptions({ written }: Given, facts: SuiteFacts): string[] {
  return Object.entries(written)
    .filter(([option]) => option in SUITE_OPTIONS && !HARMLESS.includes(option))
    .filter(([option, value]) => facts.options[option] !== canonical(value))
    .map(([option]) => option);
}

/** The commits that a job for this event may have checked out. Empty if it could be any. */
function commitsOfEvent(trigger: Trigger | undefined): string[] {
  if (!trigger || !['pull_request', 'merge_group', 'push'].includes(trigger.event)) return [];
  return [trigger.sha, trigger.pullRequest?.head ?? ''].filter(Boolean);
}

/** Shards that are left over from another run would give that run's verdict. */
async function requireSameCommit(
  graded: string | null,
  { repository }: Workspace,
  trigger: Trigger | undefined,
): Promise<void> {
  if (!graded) return;
  const checkedOut = await repository?.head();
  const ofEvent = commitsOfEvent(trigger);
  const ours = checkedOut ?? ofEvent[0];
  if (!ours || ours === graded || (ofEvent.includes(ours) && ofEvent.includes(graded))) return;
  // On these events the merging job's default checkout is not what the shards were to grade.
  if (trigger && ours === trigger.sha && ofEvent.length === 0 && isAboutOtherCode(trigger)) return;
  throw new UserError(
    `the shards graded ${code(shortId(graded))}, and this run is of ${code(shortId(ours))}`,
    'They may be left over from another run: run the shards again. ' +
      'If they are right, check out their commit where you merge them.',
  );
}

function isAboutOtherCode({ event, isAboutPullRequest }: Trigger): boolean {
  return event === 'pull_request_target' || event === 'workflow_run' || isAboutPullRequest;
}

export async function mergeReports(
  folders: string[],
  given: Given,
  workspace: Workspace,
  trigger: Trigger | undefined,
): Promise<MergedShards> {
  const clash = NOT_FOR_A_MERGE.find((option) => option in given.written);
  if (clash) {
    const problem = `\`${clash}\` cannot be given with \`merge-reports\``;
    throw new UserError(problem, 'Remove one of the two.');
  }
  const merged = await mergeShards(folders, workspace);
  await requireSameCommit(merged.commit, workspace, trigger);
  for (const { facts } of merged.suites) {
    if (given.options.redact?.length && !facts.redactedEdits) {
      const remedy = 'Give `redact` to the shards, whose own files hold the values too.';
      throw new UserError('a merge cannot redact what its shards did not', remedy);
    }
    const ignored = codeList(ignoredOptions(given, facts));
    if (!ignored) continue;
    const message = `A merge applies the rules that the shards recorded, so it ignores ${ignored}.`;
    facts.notes.push({ message });
  }
  return merged;
}
