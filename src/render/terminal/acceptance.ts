// What `accept` prints.

import type { Difference } from '../../json/differences.js';
import { stringify } from '../../json/stringify.js';
import type { Json } from '../../json/value.js';
import { code, codeList, visible } from '../../model/foreign-text.js';
import { groupBy } from '../../model/group-by.js';
import { formatLocation } from '../../model/location.js';
import { counted, figure } from '../../model/wording.js';
import type { Acceptance, AcceptedCase, LeftCase } from '../../report/acceptance.js';
import { type Paint, painter, printable } from './paint.js';

const MOST_ACCEPTED = 100;
const MOST_CHANGES = 8;
const MOST_LEFT = 10;
const VALUE_WIDTH = 80;
/** How much of two long values is shown before the place where they part. */
const LEAD_IN = 20;

function firstOf(lines: string[], most: number, indent = '  '): string[] {
  const shown = lines.slice(0, most).map((line) => indent + line);
  return lines.length > most
    ? [...shown, `${indent}… and ${figure(lines.length - most)} more`]
    : shown;
}

function jsonOrNothing(value: Json | undefined): string {
  return value === undefined ? 'nothing' : stringify(value);
}

function changeLine({ path, expected, actual }: Difference, paint: Paint): string {
  const before = jsonOrNothing(expected);
  const after = jsonOrNothing(actual);
  let shared = 0;
  while (shared < before.length && before[shared] === after[shared]) shared++;
  const skipped = shared > VALUE_WIDTH - LEAD_IN ? shared - LEAD_IN : 0;
  const shown = (text: string): string =>
    (skipped ? '…' : '') + visible(text.slice(skipped), VALUE_WIDTH);
  return `${visible(path, VALUE_WIDTH)}  ${paint('error', shown(before))} → ${paint('pass', shown(after))}`;
}

function acceptedBlock({ id, at, changes }: AcceptedCase, paint: Paint): string {
  const lines = changes.map((change) => changeLine(change, paint));
  const title = `${formatLocation(at)}  ${paint('bold', visible(id))}`;
  return [title, ...firstOf(lines, MOST_CHANGES)].join('\n');
}

function leftLine({ id, at, suite, check }: LeftCase): string {
  const where = [suite && `suite ${code(suite)}`, check && `check ${code(check)}`].filter(Boolean);
  return `${formatLocation(at)}  ${visible(id)}${where.length > 0 ? ` (${where.join(', ')})` : ''}`;
}

function leftBlock(cases: LeftCase[], paint: Paint): string {
  const [{ refusal }] = cases as [LeftCase];
  const title = `${paint('warning', 'Left alone:')} ${refusal.why} ${paint('notice', refusal.remedy)}`;
  return [title, ...firstOf(cases.map(leftLine), MOST_LEFT)].join('\n');
}

function closing({ accepted, left, files, notes }: Acceptance, paint: Paint): string {
  const leftCount = new Set(left.map(({ id, at }) => JSON.stringify([id, at]))).size;
  const stillFail =
    leftCount > 0 ? ` ${counted(leftCount, 'case still does', 'cases still do')} not pass.` : '';
  if (accepted.length === 0) {
    if (leftCount + notes.length === 0) return 'Nothing fails, so there is nothing to accept.';
    return `Nothing was changed.${stillFail}`;
  }
  const where = codeList(files.map(({ file }) => file));
  const done = paint('pass', `✔ Accepted ${counted(accepted.length, 'case')} in ${where}.`);
  return `${done}${stillFail} Review the edits, and commit them.`;
}

export function renderAcceptance(acceptance: Acceptance, colour: boolean): string {
  const paint = painter(colour);
  const { accepted, left, notes } = acceptance;
  const changed = accepted.map((each) => acceptedBlock(each, paint));
  const reasons = groupBy(left, ({ refusal }) => refusal.why);
  const blocks = [
    firstOf(changed, MOST_ACCEPTED, '').join('\n'),
    ...Array.from(reasons.values(), (cases) => leftBlock(cases, paint)),
    notes.join('\n'),
    closing(acceptance, paint),
  ];
  return printable(blocks);
}
