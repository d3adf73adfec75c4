// What a grader held against an output, as the page carries it.
import { childrenAt } from '../../../json/spans.js';
import { summarize } from '../../../report/failure-summary.js';
import type { ResultDetails } from '../../../runs/run.js';
import type { PageFault } from '../value-data.js';
import { LONGEST_VALUE } from './long-values.js';

/** One difference can hold two whole values. */
const LONGEST_DIFFERENCES = 3 * LONGEST_VALUE;

/**
 * As many differences as fit. They are sliced from the text that results.jsonl holds, because that
 * is quicker than parsing it.
 */
function faultIn({ json }: ResultDetails): PageFault {
  for (const { name, start, end } of childrenAt(json, 0)) {
    if (name !== 'differences') continue;
    if (end - start <= LONGEST_DIFFERENCES) return { differences: json.slice(start, end) };
    let endOfLastFitting = start + 1;
    for (const difference of childrenAt(json, start)) {
      if (difference.end - start > LONGEST_DIFFERENCES) break;
      endOfLastFitting = difference.end;
    }
    return { differences: `${json.slice(start, endOfLastFitting)}]`, isCut: true };
  }
  return { differences: undefined };
}

/** Gives the same object for details that say the same. */
export class FaultReader {
  private readonly byText = new Map<string, PageFault>();

  /** `explainsFaults` is set if the reader of the page can choose among checks or trials. */
  constructor(private readonly explainsFaults: boolean) {}

  faultOf(details: ResultDetails): PageFault {
    const known = this.byText.get(details.text);
    if (known) return known;
    const fault = faultIn(details);
    const explanation = this.explainsFaults ? details.explanation() : undefined;
    if (explanation) fault.summary = summarize(explanation, undefined);
    this.byText.set(details.text, fault);
    return fault;
  }
}
