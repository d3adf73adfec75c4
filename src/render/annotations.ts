import { cut, visible } from '../model/foreign-text.js';
import type { Location } from '../model/location.js';
import type { Level, Report } from '../model/report.js';
import { counted } from '../model/wording.js';
import { flag } from '../options/to-arguments.js';
import { command } from './command.js';
import { briefOf, evidenceLines, type Finding, history, placeOf, sentence } from './explain.js';
import { labelOf, logSafe, plain } from './phrases.js';

/** GitHub keeps this many of each level for a step, and drops the rest in silence. */
export const MOST_PER_LEVEL = 10;
const LONGEST_MESSAGE = 4000;
const LONGEST_TITLE = 250;

export interface Annotation {
  level: Level;
  title: string;
  message: string;
  location: Location | undefined;
}

function annotation(level: Level, title: string, lines: (string | undefined)[], location: Location | undefined): Annotation {
  const message = cut(logSafe(lines.filter(Boolean).join('\n')), LONGEST_MESSAGE);
  return { level, title: cut(logSafe(title), LONGEST_TITLE), message, location: location?.file.startsWith('../') ? undefined : location };
}

const LONGEST_ID_IN_COMMAND = 500;

export function reproduce({ suite, result: { id } }: Omit<Finding, 'topic'>, report: Report): string {
  const chosen = report.suites.length > 1 ? flag('suite', suite.name) : [];
  return command([...report.arguments, ...chosen, ...(id.length > LONGEST_ID_IN_COMMAND ? [] : flag('case', id))]);
}

export function annotate(finding: Finding, level: Level, report: Report): Annotation {
  const brief = briefOf(finding);
  const said = plain(sentence(finding.result, brief));
  const lines = [
    brief.differences.length > 0 ? undefined : said,
    ...evidenceLines(brief),
    plain(history(finding) ?? ''),
    brief.input && `Input: ${brief.input}`,
    brief.hint,
    `Reproduce: ${reproduce(finding, report)}`,
  ];
  return annotation(level, `${labelOf(finding.topic)}: ${said}`, lines, placeOf(finding));
}

/** Every suite's regressions come before any other topic. */
function findingsOf({ suites }: Report, level: Level): { count: number; findings: Finding[] } {
  const groups = suites.flatMap((suite) => suite.groups.filter((group) => group.level === level).map((group) => ({ suite, ...group })));
  groups.sort((a, b) => Number(b.topic === 'regressed') - Number(a.topic === 'regressed'));
  return {
    count: groups.reduce((sum, { count }) => sum + count, 0),
    findings: groups.flatMap(({ suite, topic, cases }) => cases.slice(0, MOST_PER_LEVEL).map((result) => ({ suite, topic, result }))),
  };
}

function noteAnnotations({ suites }: Report, level: Level): Annotation[] {
  return suites.flatMap(({ name, notes }) =>
    notes
      .filter(({ blocking }) => level === (blocking ? 'error' : 'warning'))
      .map(({ message, location, blocking }) =>
        annotation(level, `${blocking ? 'Stale outputs' : 'gradegate'}: ${visible(name)}`, [message], location),
      ),
  );
}

export interface Selection {
  annotations: Annotation[];
  /** A sentence on what did not fit. */
  leftOut: string | undefined;
}

/** The annotations that GitHub will keep. `reservedWarnings` leaves room for the door's own. */
export function selectAnnotations(report: Report, reservedWarnings = 0): Selection {
  const annotations: Annotation[] = [];
  const leftOut: string[] = [];
  for (const level of ['error', 'warning', 'notice'] as const) {
    const room = MOST_PER_LEVEL - (level === 'warning' ? reservedWarnings : 0);
    const { count, findings } = findingsOf(report, level);
    const notes = noteAnnotations(report, level);
    const shownNotes = notes.slice(0, Math.max(room - count, Math.floor(room / 2)));
    const shown = findings.slice(0, room - shownNotes.length).map((finding) => annotate(finding, level, report));
    annotations.push(...shown, ...shownNotes);
    const left = count + notes.length - shown.length - shownNotes.length;
    if (left > 0) leftOut.push(counted(left, `more ${level}`));
  }
  return {
    annotations,
    leftOut: leftOut.length > 0 ? `GitHub shows ten annotations of each level. Left out: ${leftOut.join(', ')}.` : undefined,
  };
}
