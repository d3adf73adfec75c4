import { code } from '../../model/foreign-text.js';
import { figure } from '../../model/wording.js';
import { CHECK_NAME_WIDTH } from '../../report/failing-checks.js';
import type { SuiteReport } from '../../report/report.js';
import { checkPasses, checksShown, meanScore } from '../prose/check-phrases.js';
import { moreInReportJson, paragraphs, tableOfUsedColumns } from './markdown.js';

const MOST_ROWS = 20;
const HEADER = ['Check', 'Pass', 'Regressed', 'Fixed', 'Mean score'];

/** A row for each check. Empty unless there are several. */
export function checkTable(suite: SuiteReport, most: number): string {
  const shown = checksShown(suite, Math.min(most, MOST_ROWS));
  if (shown.length === 0) return '';
  const change = (count: number): string => (suite.baseline ? figure(count) : '');
  const rows = shown.map((check) => [
    code(check.name, CHECK_NAME_WIDTH),
    checkPasses(check),
    change(check.regressed),
    change(check.fixed),
    meanScore(check),
  ]);
  const omitted = (suite.checks?.length ?? 0) - shown.length;
  return paragraphs(tableOfUsedColumns(HEADER, rows), moreInReportJson(omitted));
}
