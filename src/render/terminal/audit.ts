import { code, codeList, preview } from '../../model/foreign-text.js';
import { formatLocation } from '../../model/location.js';
import { counted, figure } from '../../model/wording.js';
import { type Audit, type CheckFinding, type Flaw, verdictOf } from '../../report/audit.js';
import { adviceFor, WHY_LEFT_OUT, WHY_UNTESTED } from '../prose/audit-advice.js';
import { plain } from '../prose/plain-text.js';
import { type Paint, painter, printable } from './paint.js';

const MOST_SHOWN = 20;
const MOST_IDS = 8;

function checkInSuite({ suite, check }: { suite: string; check: string | undefined }): string {
  return check === undefined ? code(suite) : `${code(check)} in ${code(suite)}`;
}

function scopeOf({ ids, cases }: CheckFinding): string {
  if (cases === 0) return '';
  if (ids.length < cases) return `, on ${figure(ids.length)} of ${counted(cases, 'case')}`;
  return ', on every case';
}

function block(label: string, says: string, finding: CheckFinding, body: string[]): string {
  const { location, ids } = finding;
  const title = `${label} ${plain(`${checkInSuite(finding)} ${says}${scopeOf(finding)}`)}`;
  const cases = ids.length > 0 ? [plain(`Cases: ${codeList(ids, MOST_IDS)}`)] : [];
  const indented = [...cases, ...body].map((line) => `  ${line}`);
  return [...(location ? [formatLocation(location)] : []), title, ...indented].join('\n');
}

function flawLines(flaw: Flaw, paint: Paint): string[] {
  const advice = paint('notice', adviceFor(flaw));
  if (!flaw.example) return [advice];
  const { id, damage, before, after = null } = flaw.example;
  return [
    plain(`Case ${code(id, 80)} still passes with ${damage}:`),
    `  real     ${before === undefined ? 'nothing' : preview(before)}`,
    `  damaged  ${preview(after)}`,
    advice,
  ];
}

function firstFew<T>(items: T[], show: (item: T) => string): string[] {
  const more = items.length - MOST_SHOWN;
  const rest = more > 0 ? [`${figure(more)} more like these are listed by --json.`] : [];
  return [...items.slice(0, MOST_SHOWN).map(show), ...rest];
}

function remarks({ warnings, leftOut }: Audit, paint: Paint): string[] {
  return [
    ...firstFew(warnings, ({ suite, location, message }) => {
      const place = location ? formatLocation(location) : plain(code(suite));
      return `${paint('warning', 'Warning:')} ${place}: ${message}`;
    }),
    ...firstFew(leftOut, (each) =>
      plain(`Left out: ${checkInSuite(each)} ${WHY_LEFT_OUT[each.reason]}.`),
    ),
  ];
}

function verdictLine(audit: Audit, paint: Paint): string {
  const { blind, weak, untested, checks } = audit;
  const verdict = verdictOf(audit);
  if (verdict === 'untested') return paint('warning', '! Nothing was tested');
  const total = counted(checks.length, 'check');
  if (verdict === 'sound') return paint('pass', `✔ No blind check: ${total} caught the damage`);
  const partly = new Set(untested.map(({ suite, check }) => JSON.stringify([suite, check])));
  const counts = Object.entries({ blind: blind.length, weak: weak.length, untested: partly.size })
    .filter(([, count]) => count > 0)
    .map(([kind, count]) => `${figure(count)} ${kind}`);
  const summary = `Of ${total}: ${counts.join(', ')}`;
  return verdict === 'blind' ? paint('error', `✖ ${summary}`) : paint('warning', `! ${summary}`);
}

/** So that a suite in which few outputs pass is not taken for well tested. */
function coverageLines({ checks }: Audit): string[] {
  const tested = checks.filter(({ passing }) => passing > 0);
  return firstFew(tested, (check) => {
    const { sound, passing, cases } = check;
    const caught = `caught a wrong answer on ${figure(sound)} of ${counted(passing, 'passing case')}`;
    const rest = cases > passing ? ` (${figure(cases - passing)} more did not pass)` : '';
    return plain(`  ${checkInSuite(check)}: ${caught}${rest}`);
  });
}

export function renderAudit(audit: Audit, colour: boolean): string {
  const paint = painter(colour);
  const weakness = 'fails only an empty or malformed output';
  const blocks = [
    ...firstFew(audit.blind, (flaw) =>
      block(paint('error', 'Blind:'), 'passes every damaged output', flaw, flawLines(flaw, paint)),
    ),
    ...firstFew(audit.weak, (flaw) =>
      block(paint('warning', 'Weak:'), weakness, flaw, flawLines(flaw, paint)),
    ),
    ...firstFew(audit.untested, (each) =>
      block(paint('warning', 'Untested:'), 'could not be tested', each, [
        WHY_UNTESTED[each.reason],
      ]),
    ),
    remarks(audit, paint).join('\n'),
    [verdictLine(audit, paint), ...coverageLines(audit)].join('\n'),
  ];
  return printable(blocks);
}
