// A sample's checks: one for each scorer, or for each key of a score that is a dictionary.
import type { ImportedCheck } from '../importer.js';
import type { Sample, SampleId, Stop } from './sample.js';
import type { Scorer } from './scorers.js';

/** For a log that names no scorer. */
const UNKNOWN_SCORER: Scorer = { key: 'score', name: 'score', parts: [] };
const NO_SCORE: Stop = { verdict: 'unscored', reason: 'It has no score.' };

/** Tells the reader where to look in `inspect view`. */
export function sampleAndEpoch(id: SampleId, epoch: number): string {
  return `Sample ${id.text}, epoch ${epoch}`;
}

function checkName(scorer: Scorer, part: string | undefined): string {
  return part === undefined ? scorer.name : `${scorer.name}/${part}`;
}

function stopped(scorer: Scorer, stop: Stop): ImportedCheck[] {
  const parts = scorer.parts.length > 0 ? scorer.parts : [undefined];
  return parts.map((part) => ({ ...stop, name: checkName(scorer, part) }));
}

function checksOfScorer(scorer: Scorer, { scores, stop }: Sample): ImportedCheck[] {
  const parts = scores.get(scorer.key) ?? [];
  const [first] = parts;
  if (!first) return stopped(scorer, stop ?? NO_SCORE);
  if (first.part === undefined && first.verdict === 'unscored') {
    return stopped(scorer, stop ?? { verdict: 'unscored', reason: first.reason });
  }
  return parts.map(({ part, ...result }) => ({
    ...(stop ?? result),
    name: checkName(scorer, part),
  }));
}

export class Checks {
  private readonly scorers: Scorer[];

  constructor(scorers: Map<string, Scorer>) {
    this.scorers = scorers.size > 0 ? [...scorers.values()] : [UNKNOWN_SCORER];
  }

  /** How many a sample with no scores has. */
  get count(): number {
    return this.scorers.reduce((count, { parts }) => count + Math.max(1, parts.length), 0);
  }

  unscored(reason: string): ImportedCheck[] {
    return this.scorers.flatMap((scorer) => stopped(scorer, { verdict: 'unscored', reason }));
  }

  of(sample: Sample): ImportedCheck[] {
    const limit = sample.limit ? `, ended by its ${sample.limit} limit` : '';
    const place = `${sampleAndEpoch(sample.id, sample.epoch)}${limit}.`;
    const checks = this.scorers.flatMap((scorer) => checksOfScorer(scorer, sample));
    return checks.map((check) => ({ ...check, reason: `${place} ${check.reason ?? ''}`.trim() }));
  }
}
