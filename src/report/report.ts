// The one value from which every report is made.
import type { TrialTrace } from '../checks/trace.js';
import type { CheckCounts } from '../compare/check-tally.js';
import type { Comparison } from '../compare/comparison.js';
import type { Counts, Stats, TagCounts } from '../compare/tally.js';
import type { Block } from '../gate/decision.js';
import type { Figures } from '../gate/figures/figures.js';
import type { GateRules } from '../gate/graded-suite.js';
import type { RuleName } from '../gate/rules.js';
import type { Waiving } from '../gate/waiver.js';
import type { Reading } from '../metrics/readings.js';
import type { Location } from '../model/location.js';
import type { Note } from '../model/note.js';
import type { Shard } from '../model/shard.js';
import type { Recording } from '../model/task.js';
import type { Terms } from '../model/terms.js';
import type { UserError } from '../model/user-error.js';
import type { CaseList } from './case-list.js';
import type { CaseResult } from './case-result.js';
import type { Group } from './groups.js';
import type { Pattern } from './patterns.js';
import type { Level } from './topics.js';

export interface Baseline {
  /** Null when it comes from files alone. */
  commit: string | null;
  /** Prose that names it: "`main` (a1b2c3d)". */
  label: string;
  total: number;
  pass: number;
}

export interface SuiteReport extends CaseList {
  name: string;
  /** The names of all its graders. */
  grader: string;
  /** Empty for a check that a case brought with it. */
  graderOf(check: string): string;
  /** Undefined for a check that a case brought with it, or that another tool made. */
  termsOf(check: string): Terms | undefined;
  /** Its cases are another tool's results, and stand where their tests are written. */
  isImported: boolean;
  /** The checks that `accept` can write for. */
  acceptableChecks: readonly string[];
  baseline: Baseline | null;
  /** Why the suite or some of its cases have no baseline, and what follows from that. */
  withoutBaseline: string | undefined;
  casesWithoutBaseline: number;
  blocks: Block[];
  rules: GateRules;
  counts: Counts;
  worsened: number;
  /** How many cases cannot be said to have changed or not. */
  uncompared: number;
  /** Undefined under a lone `grader`. */
  checks: CheckCounts[] | undefined;
  /** How many cases a waiver covers. */
  waived: number;
  /** How many of the regressed cases a waiver keeps from blocking. */
  waivedRegressions: number;
  waiving: Waiving;
  isRedacted: boolean;
  hasTask: boolean;
  hasConfirm: boolean;
  /** Set if its outputs were recorded in this run. */
  recording: Recording | undefined;
  stats: Stats;
  /** For a report that measures more than the gate needed. */
  comparison: Comparison;
  figures: Figures;
  hasTrials: boolean;
  tags: [string, TagCounts][];
  /** Of the case that `--case` names. */
  traces: { head: TrialTrace[]; baseline: TrialTrace[] };
  groups: Group[];
  /** The biggest first. They cover the failures of one level: the most serious that has any. */
  patterns: Pattern[];
  patternsAmong: Level | null;
  patternOf(result: CaseResult): Pattern | undefined;
  notes: Note[];
  /** Files that git does not track, so no annotation can stand on them. */
  untracked: ReadonlySet<string>;
  /** Every case, made as it is asked for. */
  cases(): Iterable<CaseResult>;
  /** How much worse the case scores in the check in which it lost most. A gain is negative. */
  fallOf(result: CaseResult): number;
}

/** What came of storing a suite's outputs. */
export interface Saving {
  suite: string;
  /** Prose on what was done. Undefined if nothing was saved. */
  done: string | undefined;
  fault: UserError | undefined;
}

/** Where a run's files can be browsed. */
export interface SourceLinks {
  /** The address of a commit's files. */
  blobUrl: string;
  /** The place in that commit of a line that was graded. */
  inCommit(location: Location): Location;
}

export interface Report {
  /** Set when this is one part of a run. `lines` is what a merge needs of it. */
  shard?: Shard & { lines(): Iterable<string> };
  verdict: 'pass' | 'blocked';
  suites: SuiteReport[];
  savings: Saving[];
  /** The day of the run in UTC, as YYYY-MM-DD. No report file holds it. */
  date: string;
  /** The arguments with which the CLI repeats the run. */
  arguments: string[];
  /** Set only in the action. */
  links?: SourceLinks | undefined;
}

export function isBlocked({ blocks }: SuiteReport): boolean {
  return blocks.length > 0;
}

/** Only those that the groups list. */
export function blockingCases({ groups }: SuiteReport): CaseResult[] {
  return groups.flatMap(({ level, cases }) => (level === 'error' ? cases : []));
}

export function blockingRuleNames({ blocks }: SuiteReport): RuleName[] {
  return [...new Set(blocks.map(({ rule }) => rule))];
}

export function blockingReadings({ figures }: SuiteReport): Set<Reading> {
  const causes = figures.breaches.metrics.standing().map(({ cause }) => cause);
  return new Set(causes.flatMap((cause) => ('reading' in cause ? [cause.reading] : [])));
}

export function blockedFirst(suites: readonly SuiteReport[]): SuiteReport[] {
  return suites.toSorted((one, other) => Number(isBlocked(other)) - Number(isBlocked(one)));
}
