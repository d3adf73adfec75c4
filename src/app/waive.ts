// `gradegate waive`: what to add to each waiver file.
import type { Waiver } from '../gate/waiver.js';
import { code } from '../model/foreign-text.js';
import { UserError } from '../model/user-error.js';
import type { Workspace } from '../model/workspace.js';
import { readText } from '../records/text.js';
import { isBlocked, type Report } from '../report/report.js';
import { waiversNeeded } from '../report/waivers-needed.js';
import { identityOf, parseWaivers } from '../waivers/waiver-file.js';
import { appendWaiverLines, waiverLine } from '../waivers/waiver-lines.js';

export interface WaiverEdit {
  file: string;
  /** The file's whole new text. */
  text: string;
  added: string[];
}

/** A copy of an entry that no longer counts would not count either, so its reason is numbered. */
function unlikeAny(waiver: Waiver, known: Set<string>): Waiver {
  let candidate = waiver;
  for (let number = 2; known.has(identityOf(candidate)); number++) {
    candidate = { ...waiver, reason: `${waiver.reason} (${number})` };
  }
  return candidate;
}

async function editOf(file: string, wanted: Waiver[], { files }: Workspace): Promise<WaiverEdit> {
  const exists = await files.has(file);
  const text = exists ? await readText(files.read(file), file, Number.POSITIVE_INFINITY) : '';
  const existing = await parseWaivers(text, file);
  const known = new Set(existing.map(identityOf));
  const added = wanted.map((waiver) => waiverLine(unlikeAny(waiver, known)));
  return { file, added, text: await appendWaiverLines(text, added, existing.length, file) };
}

export async function waiverEdits(
  report: Report,
  reason: string,
  until: string | undefined,
  onlyId: string | undefined,
  workspace: Workspace,
): Promise<WaiverEdit[]> {
  if (until !== undefined && until < report.date) {
    throw new UserError('`--until` is in the past', 'Give today, or a later day.');
  }
  const byFile = new Map<string, Waiver[]>();
  for (const suite of report.suites.filter(isBlocked)) {
    const { file, since } = suite.waiving;
    if (until === undefined && !since) {
      throw new UserError(
        'there is no baseline commit, so only a dated waiver would count',
        'Add `--until YYYY-MM-DD`, the last day on which it holds.',
      );
    }
    const needed = [...waiversNeeded(suite, reason, until, onlyId)];
    if (needed.length > 0) byFile.set(file, [...(byFile.get(file) ?? []), ...needed]);
  }
  if (onlyId !== undefined && byFile.size === 0) {
    throw new UserError(
      `\`--case\`: no case ${code(onlyId)} blocks by itself`,
      'Check the id, or leave `--case` out to waive all that blocks.',
    );
  }
  return Promise.all(Array.from(byFile, ([file, waivers]) => editOf(file, waivers, workspace)));
}
