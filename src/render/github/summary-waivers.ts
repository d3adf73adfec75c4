import { code } from '../../model/foreign-text.js';
import { shortId } from '../../model/wording.js';
import type { Report, SuiteReport } from '../../report/report.js';
import { waiversNeeded } from '../../report/waivers-needed.js';
import { waiverLine } from '../../waivers/waiver-lines.js';
import { nextCommands, offeredUntil } from '../prose/next-commands.js';
import { fenced, folded, paragraphs } from './markdown.js';

const LONGEST_LINE = 1000;
const COMMAND_WIDTH = 4000;

/** The lines to paste into the waiver file. */
function waiverOffer(suite: SuiteReport, report: Report, most: number, waive: string): string {
  const { file, since } = suite.waiving;
  const until = offeredUntil(suite, report);
  // The reason names the commit, so that the line differs from any that an earlier change used up.
  const reason = since ? `Intended change from ${shortId(since)}` : 'Known failure';
  const lines: string[] = [];
  let isComplete = true;
  for (const waiver of waiversNeeded(suite, reason, until)) {
    const line = waiverLine(waiver);
    if (lines.length >= most || line.length >= LONGEST_LINE) {
      isComplete = false;
      break;
    }
    lines.push(line);
  }
  const whatToAdd = isComplete ? 'these lines' : 'lines like these';
  const body = paragraphs(
    `Add ${whatToAdd} to ${code(file)}, with your own reason:`,
    fenced(lines.join('\n'), 'yaml'),
    `${isComplete ? 'Or' : 'To add them all,'} run ${code(waive, COMMAND_WIDTH)}`,
  );
  return folded('Intended? Waive it', body);
}

/** What to run about a blocked suite. `waive` is folded away with its lines. */
export function commandOffers(suite: SuiteReport, report: Report, most: number): string {
  const offers = nextCommands(report, [suite]).map(({ name, when, line }) =>
    name === 'waive'
      ? waiverOffer(suite, report, most, line)
      : `${when} Run ${code(line, COMMAND_WIDTH)}`,
  );
  return paragraphs(...offers);
}
