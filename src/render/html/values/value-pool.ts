// Collects a case's values and faults, each once.

import { expectedIn, type Shown } from '../../../compare/case-checks.js';
import { plainScore } from '../../../model/grade.js';
import type { CheckResult } from '../../../runs/run.js';
import type { PageFault, PageResult, PageValue, Span, Terms } from '../value-data.js';
import type { FaultReader } from './faults.js';
import { spansOfDifferences, spansOfForbidden } from './long-spans.js';
import { abridge, cutAround, LONGEST_VALUE } from './long-values.js';
import { shownExpected, shownOutput } from './shown-values.js';

/** Past this many characters, a case's further trials are left out. */
const ROOM = 20 * LONGEST_VALUE;

function spansIn(
  value: PageValue,
  shown: Shown,
  side: 'expected' | 'actual',
  terms?: Terms,
): Span[] {
  const { status, reason, details } = shown.result;
  if (status === 'pass') return [];
  if (terms?.isNegated) {
    const isForbidden = side === 'actual' && reason === 'mismatch' && !terms.at;
    return isForbidden ? spansOfForbidden(value, expectedIn(shown), terms) : [];
  }
  return spansOfDifferences(value, details?.explanation()?.differences ?? [], side, terms);
}

function isSame(one: PageValue, other: PageValue): boolean {
  if (one.text !== other.text || one.isJson !== other.isJson) return false;
  const isPlain = (value: PageValue): boolean => !value.cutFrom && !value.spans && !value.stream;
  return (isPlain(one) && isPlain(other)) || JSON.stringify(one) === JSON.stringify(other);
}

export class ValuePool {
  readonly texts: PageValue[] = [];
  readonly faults: PageFault[] = [];
  private length = 0;

  constructor(private readonly faultReader: FaultReader) {}

  get isFull(): boolean {
    return this.length > ROOM;
  }

  private add(value: PageValue): number {
    const known = this.texts.findIndex((each) => isSame(each, value));
    if (known >= 0) return known;
    this.length += value.text.length;
    return this.texts.push(value) - 1;
  }

  addUnmarked(value: PageValue | undefined): number | undefined {
    return value && this.add(abridge(value));
  }

  private addFault({ status, details }: CheckResult): number | undefined {
    if (status === 'pass' || !details) return undefined;
    const fault = this.faultReader.faultOf(details);
    const known = this.faults.indexOf(fault);
    if (known >= 0) return known;
    this.length += fault.differences?.length ?? 0;
    return this.faults.push(fault) - 1;
  }

  addResult(shown: Shown, terms: Terms | undefined): PageResult {
    const { result } = shown;
    const fault = this.addFault(result);
    const lacksDifferences = fault !== undefined && this.faults[fault]?.differences === '[]';
    const addMarked = (
      value: PageValue | undefined,
      side: 'expected' | 'actual',
    ): number | undefined => {
      if (!value) return undefined;
      const needsSpans =
        value.text.length > LONGEST_VALUE || (lacksDifferences && !terms?.isNegated);
      return this.add(needsSpans ? cutAround(value, spansIn(value, shown, side, terms)) : value);
    };
    const { output, source } = shownOutput(shown, terms) ?? {};
    return {
      status: result.status,
      score: result.score === plainScore(result) ? undefined : (result.score ?? undefined),
      expected: addMarked(shownExpected(shown, terms), 'expected'),
      output: addMarked(output, 'actual'),
      source: this.addUnmarked(source),
      fault,
    };
  }
}
