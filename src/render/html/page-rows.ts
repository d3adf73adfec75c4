// What the page knows of every case that it lists, in columns.

import type { Location } from '../../model/location.js';
import { counterpartFinder, oncePerModel } from '../../report/case-list.js';
import type { CaseResult } from '../../report/case-result.js';
import type { Report, SuiteReport } from '../../report/report.js';
import type { GradedCase } from '../../runs/run.js';
import { fileUrl } from '../github/markdown.js';
import { caseFlag, shellWord } from '../prose/command.js';
import { placingResult } from '../prose/explain.js';
import type { Chosen } from './choose-cases.js';
import { ListColumn, NumberColumn } from './columns.js';
import { FACETS, type FacetReader } from './facets.js';
import { findingOf, outlineOf } from './page-case.js';
import type { CaseOutline, PageFacet, PageRows } from './page-data.js';

const NONE: readonly never[] = [];
/** Such an id can follow `--case` as it is. */
const PLAIN_ID = /^\w[\w.:/-]{0,99}$/;
/** Enough to sort by, without the noise of a subtraction. */
const FALL_DIGITS = 6;

/** What a row shares with those of the cases that are like its own. */
interface Traits {
  outline: CaseOutline;
  fall: number;
  /** By the index of the facet. */
  facetValues: (readonly string[])[];
  files: [string];
  /** Empty for what a reader of the repository cannot open. */
  linkedFiles: readonly string[];
  /** The case that these were read from. It may be a removed one, which the head does not have. */
  model: { index: number; id: string; place: Location };
  placeIn(graded: GradedCase): Location;
}

function traitsOf(
  { links }: Report,
  suite: SuiteReport,
  result: CaseResult,
  readers: (FacetReader | undefined)[],
): Traits {
  const finding = findingOf(suite, result);
  const placing = placingResult(finding);
  const place = placing?.at ?? result.caseAt;
  const placingIn = placing && counterpartFinder(placing, result.now as GradedCase);
  const fall = suite.fallOf(result);
  const canBeLinked = links && result.status !== null && !suite.untracked.has(place.file);
  return {
    outline: outlineOf(finding),
    fall: fall && Number(fall.toPrecision(FALL_DIGITS)),
    facetValues: readers.map((read) => read?.(result) ?? NONE),
    files: [place.file],
    linkedFiles: canBeLinked ? [links.inCommit(place).file] : NONE,
    model: { index: result.index, id: result.id, place },
    placeIn: (graded) => (placingIn?.(graded) ?? graded).at,
  };
}

export class RowWriter {
  private readonly ids: string[] = [];
  private readonly quotedFlags: Record<number, string> = {};
  private readonly suites = new NumberColumn();
  private readonly ranks = new NumberColumn();
  private readonly indexes = new NumberColumn();
  private readonly falls = new NumberColumn();
  private readonly outlines = new ListColumn<CaseOutline>();
  private readonly files = new ListColumn<[string]>();
  private readonly lines = new NumberColumn();
  private readonly linkedFiles = new ListColumn<readonly string[]>();
  private readonly linkedLines = new NumberColumn();
  private readonly facets = FACETS.map((facet) => ({
    facet,
    column: new ListColumn<readonly string[]>(),
  }));

  constructor(private readonly report: Report) {}

  add({ suite, rank, indexes }: Chosen): void {
    const { report } = this;
    const readers = this.facets.map(({ facet }) => facet.readerFor(suite));
    const traitsAt = oncePerModel(suite, (result) => traitsOf(report, suite, result, readers));
    this.suites.add(report.suites.indexOf(suite), indexes.length);
    this.ranks.add(rank, indexes.length);
    let shared: Traits | undefined;
    let sharers = 0;
    for (const index of indexes) {
      const traits = traitsAt(index);
      if (shared && traits !== shared) this.addTraits(shared, sharers);
      sharers = traits === shared ? sharers + 1 : 1;
      shared = traits;
      const { model } = traits;
      const graded = index === model.index ? undefined : suite.comparison.headCaseAt(index);
      if (graded) this.addRow(index, graded.id, traits.placeIn(graded), traits);
      else this.addRow(index, model.id, model.place, traits);
    }
    if (shared) this.addTraits(shared, sharers);
  }

  private addTraits(traits: Traits, times: number): void {
    this.outlines.add(traits.outline, times);
    this.falls.add(traits.fall, times);
    this.files.add(traits.files, times);
    this.linkedFiles.add(traits.linkedFiles, times);
    for (const [number, { column }] of this.facets.entries()) {
      column.add(traits.facetValues[number] as readonly string[], times);
    }
  }

  private addRow(index: number, id: string, place: Location, { linkedFiles }: Traits): void {
    const row = this.ids.length;
    const { line = 0 } = place;
    const linked = linkedFiles === NONE ? undefined : this.report.links?.inCommit(place);
    this.indexes.add(index - row);
    this.lines.add(line - row);
    this.linkedLines.add(linked ? (linked.line ?? 0) - line : 0);
    if (!PLAIN_ID.test(id)) this.quotedFlags[row] = caseFlag(id).map(shellWord).join(' ');
    this.ids.push(id);
  }

  packedFacets(): PageFacet[] {
    return this.facets.map(({ facet: { key, label, hasMenu }, column }) => ({
      key,
      label,
      hasMenu,
      values: column.packed,
    }));
  }

  packed(): PageRows {
    const blobUrl = this.report.links?.blobUrl ?? '';
    const { lists, rows } = this.linkedFiles.packed;
    const urls = lists.map((files) => files.map((file) => fileUrl(blobUrl, { file })));
    return {
      ids: this.ids,
      quotedFlags: this.quotedFlags,
      suites: this.suites.packed,
      ranks: this.ranks.packed,
      indexes: this.indexes.packed,
      falls: this.falls.packed,
      outlines: this.outlines.packed,
      files: this.files.packed,
      lines: this.lines.packed,
      urls: { lists: urls, rows },
      linkedLines: this.linkedLines.packed,
    };
  }
}
