// A case as a `testcase` element.
import { escapeUnits, visible } from '../../model/foreign-text.js';
import { counterpartFinder } from '../../report/case-list.js';
import type { CaseResult } from '../../report/case-result.js';
import { type FailureSummary, showValue } from '../../report/failure-summary.js';
import type { SuiteReport } from '../../report/report.js';
import { listedUnder, standingOf } from '../../report/topics.js';
import type { CheckResult, GradedCase } from '../../runs/run.js';
import { evidenceLines, type Finding, history, summaryOf } from '../prose/explain.js';
import { plain } from '../prose/plain-text.js';
import { flat, type LineWriter } from './case-lines.js';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
/** Printable ASCII, without the marks in `ENTITIES`. */
const NEEDS_NO_ESCAPE = /^[ !#-%'-;=?-~]*$/;
/** The common schema requires a time. It is zero, so that the same input gives the same bytes. */
export const TIME = 'time="0"';

/** XML cannot hold most control characters even as entities, so they are spelt out. */
export function xml(text: string): string {
  if (NEEDS_NO_ESCAPE.test(text)) return text;
  return visible(text, Number.POSITIVE_INFINITY)
    .replace(/[\ufffe\uffff]/g, escapeUnits)
    .replace(/[&<>"]/g, (mark) => ENTITIES[mark] as string);
}

export type Element = 'failure' | 'error' | 'skipped';

/** An unfinished case is an error, not a skip: a skip would read as green. */
export function elementOf({ status, blockedBy }: CaseResult): Element | undefined {
  if (status === 'error' || status === 'pending') return 'error';
  if (status === 'fail' || blockedBy.length > 0) return 'failure';
  return status === null ? 'skipped' : undefined;
}

/** A failure is explained even where only a side topic blocks. */
function findingOf(suite: SuiteReport, result: CaseResult): Finding {
  const topic = (standingOf(result) ?? listedUnder(result))?.topic ?? 'failing';
  return { suite, result, topic };
}

/** Gives what follows the attributes of a case with this finding and some input. */
function endingFor(finding: Finding, summary: FailureSummary): (input?: string) => string {
  const { result } = finding;
  const element = elementOf(result);
  const message = xml(plain(summary.message));
  if (element === 'skipped') return () => `><skipped message="${message}"/></testcase>\n`;
  const { blockedBy } = result;
  const lines = [
    ...evidenceLines(summary),
    plain(history(finding)),
    blockedBy.length > 0 ? `Blocks by ${blockedBy.join(', ')}.` : 'Does not block.',
  ];
  const evidence = lines.filter(Boolean).map(xml).join('\n');
  const type = result.reason ?? blockedBy[0];
  const start = `><${element} type="${type}" message="${message}">${evidence}`;
  const end = `${summary.hint ? `\n${xml(summary.hint)}` : ''}</${element}></testcase>\n`;
  return (input) => (input ? `${start}\nInput: ${xml(input)}${end}` : start + end);
}

function quotesOutput({ output, others = [] }: FailureSummary): boolean {
  return output !== undefined || others.some(quotesOutput);
}

function opening(name: string, upToFile: string, line: number | undefined): string {
  return `    <testcase name="${name}${upToFile}${line ? `" line="${line}` : ''}"`;
}

export function testCaseWriter(suite: SuiteReport): LineWriter {
  const nameToFile = `" classname="${xml(suite.name)}" ${TIME} file="`;
  const { hasPlainIds } = suite.comparison.head;
  return {
    lineOf(result) {
      const { id, at } = result;
      const start = opening(xml(id), nameToFile + xml(at.file), at.line);
      if (!elementOf(result)) return `${start}/>\n`;
      const finding = findingOf(suite, result);
      const summary = summaryOf(finding);
      return start + endingFor(finding, summary)(summary.input);
    },
    linesLike(model) {
      const upToFile = flat(nameToFile + xml(model.at.file));
      const leadIn = counterpartFinder(model.leadResult as CheckResult, model.now as GradedCase);
      const startOf = (graded: GradedCase): string =>
        opening(hasPlainIds ? graded.id : xml(graded.id), upToFile, leadIn(graded).at.line);
      if (!elementOf(model)) return (graded) => `${startOf(graded)}/>\n`;
      const finding = findingOf(suite, model);
      const summary = summaryOf(finding);
      if (summary !== model.failure() || quotesOutput(summary)) return undefined;
      const endingWith = endingFor(finding, summary);
      return (graded) => {
        const { input } = graded.shownTrial;
        return startOf(graded) + endingWith(input && showValue(input.value()));
      };
    },
  };
}
