import { cut, visible } from '../../model/foreign-text.js';
import type { Location } from '../../model/location.js';
import { counted } from '../../model/wording.js';
import { describeBreach } from '../../report/figures/notes.js';
import { interleave } from '../../report/patterns.js';
import type { Report, SuiteReport } from '../../report/report.js';
import type { Level } from '../../report/topics.js';
import { reproduce } from '../prose/command.js';
import {
  evidenceLines,
  type Finding,
  history,
  placeOf,
  sentence,
  summaryOf,
} from '../prose/explain.js';
import { logSafe, plain } from '../prose/plain-text.js';
import { labelBefore } from '../prose/topic-phrases.js';

/** GitHub keeps this many of each level for a step, and drops the rest in silence. */
const MOST_PER_LEVEL = 10;
/** Twenty requests, which is a quarter of the writes that a job's token may make in a minute. */
const MOST_IN_CHECK_RUN = 1000;
const LONGEST_MESSAGE = 4000;
const LONGEST_TITLE = 250;
const LEVELS = ['error', 'warning', 'notice'] as const;
const NOTE_LABELS = { stale: 'Stale outputs', metrics: 'Metric', 'score-drop': 'Score' };
const OUTSIDE_REPOSITORY = /^(?:\.\.)?\//;

/** Which of a group's two lists of cases is annotated. */
type CaseList = 'sample' | 'cases';

export interface Annotation {
  level: Level;
  title: string;
  message: string;
  location: Location | undefined;
}

export interface Selection {
  annotations: Annotation[];
  /** A sentence on what did not fit. */
  leftOut: string | undefined;
}

export function annotation(
  level: Level,
  title: string,
  lines: (string | undefined)[],
  location: Location | undefined,
): Annotation {
  const message = cut(logSafe(lines.filter(Boolean).join('\n')), LONGEST_MESSAGE);
  return {
    level,
    title: cut(logSafe(title), LONGEST_TITLE),
    message,
    location: location && OUTSIDE_REPOSITORY.test(location.file) ? undefined : location,
  };
}

function patternLine({ suite, result }: Finding, level: Level): string | undefined {
  if (level !== suite.patternsAmong) return undefined;
  const pattern = suite.patternOf(result);
  if (!pattern || pattern.count <= 2) return undefined;
  return `One of ${counted(pattern.count, 'case')}: ${plain(pattern.text)}`;
}

function breachLine({ suite, result }: Finding): string | undefined {
  const [culprit] = result.culprits();
  if (!culprit || culprit.waiver) return undefined;
  return `In the whole suite: ${plain(describeBreach(culprit.breach, suite.checks !== undefined))}`;
}

function annotate(finding: Finding, level: Level, report: Report): Annotation {
  const summary = summaryOf(finding);
  const statement = plain(sentence(finding.result, summary));
  const lines = [
    summary.differences.length > 0 ? undefined : statement,
    ...evidenceLines(summary),
    plain(history(finding)),
    breachLine(finding),
    patternLine(finding, level),
    summary.input && `Input: ${summary.input}`,
    summary.hint,
    `Reproduce: ${reproduce(finding, report)}`,
  ];
  const title = `${labelBefore(summary.message, finding.topic)}: ${statement}`;
  return annotation(level, title, lines, placeOf(finding));
}

/** Regressions come first. Among them, and among the rest, the suites and topics take turns. */
function findingsOf(
  { suites }: Report,
  level: Level,
  list: CaseList,
  most: number,
): { count: number; findings: Finding[] } {
  const regressions: Finding[][] = [];
  const others: Finding[][] = [];
  let count = 0;
  for (const suite of suites) {
    for (const group of suite.groups) {
      if (group.level !== level) continue;
      const findings = group[list].map((result) => ({ suite, topic: group.topic, result }));
      if (group.topic === 'regressed') regressions.push(findings);
      else others.push(findings);
      count += group.count;
    }
  }
  return { count, findings: [...interleave(regressions, most), ...interleave(others, most)] };
}

function noteAnnotations({ name, notes }: SuiteReport, level: Level): Annotation[] {
  const atLevel = notes.filter(({ blocksAs }) => level === (blocksAs ? 'error' : 'warning'));
  return atLevel.map(({ message, location, blocksAs }) => {
    const label = blocksAs ? NOTE_LABELS[blocksAs] : 'gradegate';
    return annotation(level, `${label}: ${visible(name)}`, [message], location);
  });
}

function select(
  report: Report,
  list: CaseList,
  roomFor: (level: Level, taken: number) => number,
  limitSentence: string,
): Selection {
  const annotations: Annotation[] = [];
  const leftOut: string[] = [];
  for (const level of LEVELS) {
    const room = roomFor(level, annotations.length);
    const { count, findings } = findingsOf(report, level, list, room);
    const notes = report.suites.flatMap((suite) => noteAnnotations(suite, level));
    // Notes have some room of their own, so that many findings cannot hide them all.
    const reservedForNotes = level === 'error' ? 1 : Math.floor(room / 2);
    const shownNotes = notes.slice(0, Math.max(room - count, reservedForNotes));
    const shownFindings = findings
      .slice(0, Math.max(0, room - shownNotes.length))
      .map((finding) => annotate(finding, level, report));
    annotations.push(...shownFindings, ...shownNotes);
    const omitted = count + notes.length - shownFindings.length - shownNotes.length;
    if (omitted > 0) leftOut.push(counted(omitted, `more ${level}`));
  }
  if (leftOut.length === 0) return { annotations, leftOut: undefined };
  return { annotations, leftOut: `${limitSentence} Left out: ${leftOut.join(', ')}.` };
}

/**
 * The workflow commands that GitHub will keep. `reservedWarnings` leaves room for the action's own.
 */
export function stepAnnotations(report: Report, reservedWarnings: number): Selection {
  return select(
    report,
    'sample',
    (level) => MOST_PER_LEVEL - (level === 'warning' ? reservedWarnings : 0),
    'A step shows ten annotations of each level.',
  );
}

export function checkRunAnnotations(report: Report): Selection {
  return select(
    report,
    'cases',
    (_, taken) => MOST_IN_CHECK_RUN - taken,
    `A check run takes ${counted(MOST_IN_CHECK_RUN, 'annotation')}.`,
  );
}

/** The files on which an annotation or a link can stand. */
export function filesShown({ suites }: Report): Set<string> {
  const places = suites.flatMap((suite) => [
    ...suite.groups.flatMap(({ topic, cases, sample }) =>
      [...cases, ...sample].map((result) => placeOf({ suite, topic, result })),
    ),
    ...suite.notes.flatMap(({ location }) => location ?? []),
  ]);
  return new Set(places.flatMap(({ file, line }) => (line ? [file] : [])));
}
