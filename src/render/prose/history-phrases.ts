// Sentences on commits, and on how far a search of them went. The text is prose.
import { labelled } from '../../baseline/commits.js';
import { code, codeList } from '../../model/foreign-text.js';
import { groupBy } from '../../model/group-by.js';
import { counted } from '../../model/wording.js';
import type { LoggedCommit } from '../../model/workspace.js';
import { type Breakage, breakageOf, latestKnown } from '../../report/history/breakage.js';
import type { CaseAtCommit, CaseHistory, CaseTrail, Reach } from '../../report/history/history.js';
import type { SuiteRow } from '../../report/history/suites-over-time.js';

export const SUBJECT_WIDTH = 60;
const ID_WIDTH = 80;
const MOST_FILES_NAMED = 3;

export function shortId({ commit }: LoggedCommit): string {
  return labelled(commit).label;
}

export function dayOf({ date }: LoggedCommit): string {
  return date.split('T')[0] as string;
}

function named(commit: LoggedCommit): string {
  return `${shortId(commit)} (${code(commit.subject, SUBJECT_WIDTH)})`;
}

const ENDINGS: Record<Reach['endsAt'], string> = {
  'first-commit': 'That is the whole history, along first parents.',
  last: 'To look further back, raise `--last`.',
  'shallow-clone': 'The clone has no older commit.',
  pass: 'It goes no further back than the last pass.',
};

export function reachSentence({ endsAt }: Reach, commits: LoggedCommit[]): string {
  const ends = commits.filter((_, index) => index === 0 || index === commits.length - 1);
  const span = ends.map((commit) => `${shortId(commit)} (${dayOf(commit)})`).join(' to ');
  return `This covers ${counted(commits.length, 'commit')}: ${span}. ${ENDINGS[endsAt]}`;
}

export function reachWarnings({ endsAt, uncommitted }: Reach, commits: LoggedCommit[]): string[] {
  const seen = `${counted(commits.length, 'commit')}, back to ${shortId(commits[0] as LoggedCommit)}`;
  const warnings = [
    endsAt === 'shallow-clone' &&
      `This shallow clone has only ${seen}. For more, run \`git fetch --unshallow\`, or check out with \`fetch-depth: 0\`.`,
    uncommitted.length > 0 &&
      `Uncommitted changes are not graded: ${codeList(uncommitted, MOST_FILES_NAMED)}. Run \`gradegate\` for those.`,
  ];
  return warnings.filter((warning) => warning !== false);
}

/** What is said of several commits is said once. */
export function commitNotes(rows: SuiteRow[]): { label: string; text: string }[] {
  const notes = rows.flatMap(({ commit, point: { whyUnknown, warnings } }) => [
    ...(whyUnknown ? [{ commit, kind: 'Unknown', text: `${whyUnknown}.` }] : []),
    ...warnings.map((text) => ({ commit, kind: 'Warning', text })),
  ]);
  return Array.from(
    groupBy(notes, ({ text }) => text),
    ([text, alike]) => {
      const { commit, kind } = alike.at(-1) as (typeof alike)[number];
      const others = alike.length > 1 ? ` and ${counted(alike.length - 1, 'earlier commit')}` : '';
      return { label: `${kind} at ${shortId(commit)}${others}`, text };
    },
  );
}

function whereItBroke({ lastPass, firstFailure, suspects }: Breakage): string {
  if (suspects.length === 0) return `broke at ${named(firstFailure)}.`;
  const between = counted(suspects.length, 'commit');
  return (
    `broke somewhere after ${shortId(lastPass)}, and no later than ${named(firstFailure)}. ` +
    `Its result at ${between} in between is not known.`
  );
}

function withoutPass({ commits }: CaseTrail, { endsAt }: Reach): string {
  const known = commits.filter(({ mark }) => mark !== 'unknown').length;
  if (known === commits.length && endsAt === 'first-commit') return 'has never passed.';
  const searched = `is not known to have passed in the last ${counted(commits.length, 'commit')}.`;
  return endsAt === 'last' ? `${searched} To look further back, raise \`--last\`.` : searched;
}

/** Completes a sentence that begins with the case's id. */
function trailVerdict(trail: CaseTrail, reach: Reach): string {
  const breakage = breakageOf(trail);
  if (breakage) return whereItBroke(breakage);
  const { commits } = trail;
  const head = commits.at(-1) as CaseAtCommit;
  const latest = latestKnown(trail);
  if (head.mark === 'pass') return `passes at ${shortId(head)}, the latest commit.`;
  if (latest?.mark === 'pass')
    return `passed at ${named(latest)}, and its result since is not known.`;
  const lastSeen = commits.findLast(({ mark }) => mark === 'pass' || mark === 'fail');
  if (latest?.mark !== 'absent' || !lastSeen) return withoutPass(trail, reach);
  const outcome = lastSeen.mark === 'pass' ? 'passed' : 'did not pass';
  return `has been removed. It was last seen at ${named(lastSeen)}, where it ${outcome}.`;
}

export function trailSentence(trail: CaseTrail, history: CaseHistory): string {
  const suite = history.trails.length > 1 ? `In the suite ${code(trail.suite)}, ` : '';
  return `${suite}${code(history.id, ID_WIDTH)} ${trailVerdict(trail, history)}`;
}

/** The verdict holds only as far as the results are known. */
export function laterDoubts(trail: CaseTrail): string[] {
  const { firstFailure } = breakageOf(trail) ?? {};
  const later = firstFailure ? trail.commits.slice(trail.commits.indexOf(firstFailure)) : [];
  const unknown = later.filter(({ mark }) => mark === 'unknown').length;
  if (unknown === 0) return [];
  return [
    `Its result at ${counted(unknown, 'later commit')} is not known, so it may have passed since.`,
  ];
}
