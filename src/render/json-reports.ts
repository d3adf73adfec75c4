// report.json and results.jsonl. Scripts read these, so a field is never renamed or dropped.
import type { CaseResult, Report, SuiteReport } from '../model/report.js';

const VERSION = 1;

function suiteJson({ name, grader, baseline, withoutBaseline, blocks, counts, waived, stats, tags, notes }: SuiteReport): object {
  return {
    name,
    grader,
    baseline: baseline && { commit: baseline.commit, total: baseline.total, pass: baseline.pass },
    withoutBaseline,
    blockedBy: blocks.map(({ rule }) => rule),
    counts,
    waived,
    stats,
    tags: Object.fromEntries(tags),
    warnings: notes.map(({ message, location }) => ({ message, ...location })),
  };
}

export function renderReportJson({ verdict, shard, suites }: Report): string[] {
  const part = shard && { index: shard.index, count: shard.count };
  return [`${JSON.stringify({ version: VERSION, verdict, shard: part, suites: suites.map(suiteJson) }, null, 2)}\n`];
}

const word = (value: string | null): string => (value === null ? 'null' : `"${value}"`);

/** The members that most cases do not need. */
function marksOf({ expectedChanged, inputChanged, blockedBy, waivers, trials, passes, flaky }: CaseResult): string {
  let marks = expectedChanged ? ',"expectedChanged":true' : '';
  if (inputChanged) marks += ',"inputChanged":true';
  if (blockedBy.length > 0) marks += `,"blockedBy":${JSON.stringify(blockedBy)}`;
  if (waivers.length > 0) marks += `,"waived":${JSON.stringify(waivers.map(({ rule, reason }) => ({ rule, reason })))}`;
  return trials > 1 ? `${marks},"trials":{"total":${trials},"pass":${passes}},"flaky":${flaky}` : marks;
}

/** Lines are put together by hand: the evidence is already JSON, with its numbers as they were written. */
export function* renderResults({ suites }: Report): Generator<string> {
  for (const suite of suites) {
    const opening = `{"suite":${JSON.stringify(suite.name)},"id":`;
    let [file, fileJson] = ['', '""'];
    for (const result of suite.cases()) {
      if (result.file !== file) [file, fileJson] = [result.file, JSON.stringify(result.file)];
      const place = `${JSON.stringify(result.id)},"file":${fileJson},"line":${result.line}`;
      const outcome = `"status":${word(result.status)},"reason":${word(result.reason)},"change":${word(result.change)},"blocking":${result.blockedBy.length > 0}`;
      yield `${opening}${place},${outcome}${marksOf(result)},${result.evidence()?.resultMembers() ?? '"result":null,"differences":[]'}}\n`;
    }
  }
}
