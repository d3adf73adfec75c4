// A log's trials: the samples that it has, those that it lacks, and the failure of its run.
import { Unreadable } from '../../../model/user-error.js';
import { counted, figure } from '../../../model/wording.js';
import type { ImportedTrial, ResultsFile } from '../importer.js';
import { Checks, sampleAndEpoch } from './checks.js';
import { Identities, type Identity } from './identity.js';
import type { Log } from './log.js';
import type { SampleId } from './sample.js';
import type { ScorePart } from './score.js';
import { scorersOf } from './scorers.js';

/** A header of a few bytes can promise any number of epochs. Past this, they are only counted. */
const MOST_MISSING_CHECKS = 100_000;
/** Every sample gets a check for every scorer. */
const MOST_CHECKS = 1000;

function* missingFrom({ header, samples }: Log): Generator<[SampleId, number]> {
  const present = new Set(samples.map(({ id, epoch }) => `${epoch} ${id.text}`));
  for (const id of header.sampleIds) {
    for (let epoch = 1; epoch <= header.epochs; epoch++) {
      if (!present.has(`${epoch} ${id.text}`)) yield [id, epoch];
    }
  }
}

function refuseUnusable({ header, samples }: Log, checks: Checks, file: string): void {
  if (samples.length === 0 && !header.failure) {
    const remedy = 'Run Inspect on a dataset that is not empty, and without `--no-log-samples`.';
    throw new Unreadable('the log holds no samples', remedy, { file });
  }
  if (checks.count <= MOST_CHECKS) return;
  const problem = `the log has more than ${figure(MOST_CHECKS)} scores for a sample`;
  throw new Unreadable(problem, 'Have its scorers give fewer.', { file });
}

function warnOfScores({ samples }: Log, file: ResultsFile): void {
  const edited = samples.filter(({ isEdited }) => isEdited).length;
  if (edited > 0) {
    const which = counted(edited, 'sample has a score', 'samples have a score');
    file.warn(`${which} that was edited after the run. The edited value counts.`);
  }
  if (samples.length > 0 && samples.every(({ scores, stop }) => scores.size === 0 && !stop)) {
    file.warn('The log has no scores. Give the task a scorer, or run `inspect score` on the log.');
  }
}

function hasWrongAnswer({ samples }: Log, file: ResultsFile): boolean {
  const isWrong = (parts: ScorePart[]): boolean => parts.some(({ score }) => score === 0);
  return !file.isLowerBetter && samples.some(({ scores }) => [...scores.values()].some(isWrong));
}

export async function* trialsOf(log: Log, file: ResultsFile): AsyncGenerator<ImportedTrial> {
  const { header, samples } = log;
  const checks = new Checks(scorersOf(header.scorers, samples));
  refuseUnusable(log, checks, file.path);
  warnOfScores(log, file);
  const identities = new Identities(samples);
  const taskFile = header.taskFile && (await file.locate(header.taskFile));
  const shared = { tags: header.tags, source: taskFile ? { file: taskFile } : undefined };
  const named = ({ name, copy }: Identity, epoch: number) => ({
    ...shared,
    id: `${header.task}/${name}`,
    trial: copy === 1 ? `epoch ${epoch}` : `epoch ${epoch} of copy ${copy}`,
  });

  for (const sample of samples) {
    const { id, epoch, line, input, target: expected, output, usage } = sample;
    const trial = named(identities.of(id) as Identity, epoch);
    yield { ...trial, line, input, expected, output, usage, checks: checks.of(sample) };
  }

  let unnamed = header.total - samples.length;
  let isAnyUnknown = false;
  const isListable = unnamed * checks.count <= MOST_MISSING_CHECKS;
  for (const [id, epoch] of isListable ? missingFrom(log) : []) {
    const identity = identities.of(id);
    isAnyUnknown ||= !identity;
    if (!identity) continue;
    unnamed--;
    const reason = `${sampleAndEpoch(id, epoch)} is not in the log.`;
    yield { ...named(identity, epoch), line: undefined, checks: checks.unscored(reason) };
  }

  const isLacking = isAnyUnknown || unnamed > 0;
  if (!header.failure && !isLacking) return;
  if (header.isCancelledLate && !isLacking && hasWrongAnswer(log, file)) {
    // Nothing is unknown and not all passes, so one more case would only skew the counts.
    file.warn('The run was cancelled, but the log has all of its samples.');
    return;
  }
  const count = `The log has ${figure(samples.length)} of ${counted(header.total, 'sample')}.`;
  const reason = [header.failure, isLacking && count].filter(Boolean).join(' ');
  const check = { name: 'run', verdict: 'unscored', reason } as const;
  yield { ...shared, id: header.task, line: undefined, checks: [check], isFaultOfRun: true };
}
