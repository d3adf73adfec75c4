// What report.html carries for its script. `Prose` holds foreign text in code spans only; any other
// string may be foreign throughout.

import type { Status } from '../../model/grade.js';
import type { FailureSummary } from '../../report/failure-summary.js';
import type { Level } from '../../report/topics.js';
import type { PageSuite } from './suite-data.js';
import type { PageValues } from './value-data.js';

export type Prose = string;

/** A number for each row, in pairs: a value, and how many rows in a row have it. */
export type PackedNumbers = number[];

export interface PackedLists<List> {
  lists: List[];
  /** Each row's index into `lists`. */
  rows: PackedNumbers;
}

/** What can be said of a case without reading its values. */
export type CaseOutline = [
  label: string,
  level: Level | null,
  status: Status | null,
  statusBefore: Status | null,
  history: Prose,
];

/** The rest of a case, if the page has room for it. A plain pass has only its values. */
export interface CaseStory {
  brief?: FailureSummary;
  /** Its rules, other checks and waivers. */
  remarks?: Prose[];
  expectedChanged?: true | undefined;
  /** Those of a removed case, which the counts by tag leave out. */
  formerTags?: readonly string[] | undefined;
  values: PageValues;
}

/** The listed cases. Those that have a story are the first rows. */
export interface PageRows {
  ids: string[];
  /** By row, the `--case` flag of each id that cannot follow it as it is. */
  quotedFlags: Record<number, string>;
  /** Indexes into the page's suites. */
  suites: PackedNumbers;
  /** The list is in the order of rank, suite and index. */
  ranks: PackedNumbers;
  /** Less the row's number, as are `lines`, so that neighbours share a value. */
  indexes: PackedNumbers;
  falls: PackedNumbers;
  outlines: PackedLists<CaseOutline>;
  files: PackedLists<[string]>;
  /** The line 0 stands for none. */
  lines: PackedNumbers;
  /** The file's address, if it has one. */
  urls: PackedLists<readonly string[]>;
  /** What to add to the line, for the file at that address. */
  linkedLines: PackedNumbers;
}

export interface PageFacet {
  key: string;
  label: string;
  hasMenu: boolean;
  values: PackedLists<readonly string[]>;
}

export interface PageData {
  isBlocked: boolean;
  headline: Prose;
  suites: PageSuite[];
  rows: PageRows;
  facets: PageFacet[];
  leftOut: Prose;
  command: string;
  /** For each suite, the command to which a case's flag is added. */
  suiteCommands: string[];
}
