import { type WaiverEdit, waiverEdits } from '../../../app/waive.js';
import { replaceFile } from '../../../io/files/user-files.js';
import { UserError } from '../../../model/user-error.js';
import { counted } from '../../../model/wording.js';
import { logSafe } from '../../../render/prose/plain-text.js';
import { withGate } from '../session.js';
import type { RunCommand } from './command.js';

const MOST_SHOWN = 20;

function describe({ file, added }: WaiverEdit): string[] {
  return [
    `Added ${counted(added.length, 'waiver')} to ${file}. Commit it with the change.`,
    ...added.slice(0, MOST_SHOWN),
    ...(added.length > MOST_SHOWN ? ['…'] : []),
  ];
}

export const run: RunCommand = async (flags) => {
  if (!flags.reason?.trim()) {
    const remedy = "Say why the change is intended, as in --reason 'New tax rules'.";
    throw new UserError('`waive` needs a reason', remedy);
  }
  return withGate(flags, async (report, { given, workspace }) => {
    const { reason = '', until, case: onlyId } = given.options;
    const edits = await waiverEdits(report, reason, until, onlyId, workspace);
    for (const { file, text } of edits) replaceFile(workspace.root, file, text);
    const told = edits.flatMap(describe).join('\n') || 'Nothing blocks, so nothing was waived.';
    return { text: logSafe(`${told}\n`), exitCode: 0 };
  });
};
