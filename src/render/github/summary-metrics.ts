import type { Confusion } from '../../metrics/label-sample.js';
import { code } from '../../model/foreign-text.js';
import { figure } from '../../model/wording.js';
import type { SuiteReport } from '../../report/report.js';
import { metricRows } from '../prose/metric-rows.js';
import { folded, moreInReportJson, paragraphs, table } from './markdown.js';

const MOST_ROWS = 20;
/** A wider table would not fit the page. */
const MOST_LABELS = 12;
const LABEL_WIDTH = 30;
const SIGNS = { blocking: '❌ ', broken: '⚠️ ', sound: '' };

export function metricTable(suite: SuiteReport, most: number): string {
  const shown = metricRows(suite, Math.min(most, MOST_ROWS));
  if (shown.length === 0) return '';
  const hasLimits = shown.some(({ limit }) => limit !== '');
  const hasBaseline = suite.baseline !== null || shown.some(({ change }) => change !== '');
  const isShown = [true, hasBaseline, true, hasBaseline, hasLimits];
  const cells = (...all: string[]): string[] => all.filter((_, column) => isShown[column]);
  const rows = shown.map(({ state, name, baseline, now, change, limit }) =>
    cells(SIGNS[state] + name, baseline, now, change, limit),
  );
  const header = cells('Metric', 'Baseline', 'Now', 'Change', 'Limit');
  const omitted = suite.figures.readings.length - shown.length;
  return paragraphs(table(header, rows), moreInReportJson(omitted));
}

function confusionTable(confusion: Confusion): string {
  const expected = confusion.map(([name]) => name);
  const answered = confusion.flatMap(([, row]) => row.map(([name]) => name));
  const columns = [...new Set([...expected, ...answered])];
  if (columns.length > MOST_LABELS)
    return 'It has too many labels to show here. See `report.json`.';
  const rows = confusion.map(([name, row]) => {
    const counts = new Map(row);
    return [code(name, LABEL_WIDTH), ...columns.map((column) => figure(counts.get(column) ?? 0))];
  });
  return table(['Expected ↓ Got →', ...columns.map((name) => code(name, LABEL_WIDTH))], rows);
}

export function confusionTables({ figures, checks }: SuiteReport, most: number): string {
  const tables = [...figures.confusions]
    .slice(0, most)
    .map(([check, confusion]) =>
      paragraphs(checks && `In the check ${code(check, LABEL_WIDTH)}:`, confusionTable(confusion)),
    );
  return tables.length > 0 ? folded('Confusion matrix', paragraphs(...tables)) : '';
}
