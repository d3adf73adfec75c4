// The page's script is the source text of the functions in browser/.
import { caseCard } from './browser/case-card.js';
import { caseList } from './browser/case-list.js';
import { charts } from './browser/charts.js';
import { dom } from './browser/dom.js';
import { filterBar } from './browser/filter-bar.js';
import { filters } from './browser/filters.js';
import { jsonMarks } from './browser/json-marks.js';
import { jsonTree } from './browser/json-tree.js';
import { jsonView } from './browser/json-view.js';
import type { Kit } from './browser/kit.js';
import { marking } from './browser/marking.js';
import { panes } from './browser/panes.js';
import { patternList } from './browser/pattern-list.js';
import { start } from './browser/start.js';
import { tagTable } from './browser/tag-table.js';
import { textSpans } from './browser/text-spans.js';
import { verdict } from './browser/verdict.js';

/** Each is built from those above it. */
const PARTS: { [Name in Exclude<keyof Kit, 'data'>]: (kit: Kit) => Kit[Name] } = {
  dom,
  jsonTree,
  textSpans,
  jsonMarks,
  jsonView,
  marking,
  panes,
  caseCard,
  filters,
  filterBar,
  caseList,
  patternList,
  charts,
  tagTable,
  verdict,
};

export function pageScript(): string {
  const source = [
    "'use strict';",
    "const kit = { data: JSON.parse(document.getElementById('data').textContent) };",
    ...Object.entries(PARTS).map(([name, build]) => `kit.${name} = (${build})(kit);`),
    `(${start})(kit);`,
  ];
  // The HTML parser drops carriage returns before the policy's hash is checked.
  return source.join('\n').replaceAll('\r', '');
}
