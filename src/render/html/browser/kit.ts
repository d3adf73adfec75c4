/// <reference lib="dom" />
// This folder runs in the browser. Each file exports one function, whose source text is copied into the page.
// So it may import only types and use nothing from its file's top level: what it needs comes in the kit.
import type { PageCase, PageData, PageSuite } from '../page-data.js';
import type { Dom } from './dom.js';
import type { Filters } from './filters.js';
import type { JsonMarks, Marks } from './json-marks.js';
import type { JsonNode, JsonTree } from './json-tree.js';
import type { Marking } from './marking.js';
import type { TextSpans } from './text-spans.js';

export interface Kit {
  data: PageData;
  dom: Dom;
  jsonTree: JsonTree;
  textSpans: TextSpans;
  jsonMarks: JsonMarks;
  jsonView(root: JsonNode, marks: Marks): DocumentFragment;
  marking: Marking;
  panes(shown: PageCase): HTMLElement;
  caseCard(shown: PageCase, isOpen: boolean): HTMLElement;
  filters: Filters;
  filterBar(): HTMLElement;
  caseList(): HTMLElement;
  patternList(suite: PageSuite, index: number): HTMLElement | undefined;
  charts(suite: PageSuite, index: number): HTMLElement[];
  tagTable(suite: PageSuite, index: number): HTMLElement[];
  verdict(): HTMLElement;
}
