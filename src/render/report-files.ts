import type { Report } from '../model/report.js';
import { HTML_SIGNATURE, renderHtml } from './html/page.js';
import { renderReportJson, renderResults } from './json-reports.js';

export interface ReportFile {
  name: string;
  /** Matches the beginning of every such file, and so tells it from a user's own file of that name. */
  signature: RegExp;
  render(report: Report): Iterable<string>;
}

/** In the order of writing. report.json is last, so it is there only when all are. */
export const REPORT_FILES: ReportFile[] = [
  { name: 'results.jsonl', signature: /^\{"suite":"/, render: renderResults },
  { name: 'report.html', signature: HTML_SIGNATURE, render: renderHtml },
  { name: 'report.json', signature: /^\{\s+"version": \d+,\s+"verdict"/, render: renderReportJson },
];
