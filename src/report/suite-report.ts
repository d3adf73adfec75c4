// Compares a suite's two runs, applies the gate, and gathers what the reports will show.

import { Comparison } from '../compare/comparison.js';
import { type EditFinder, NO_EDITS } from '../compare/edits.js';
import { largestFall } from '../compare/score-pairs.js';
import { Decision } from '../gate/decision.js';
import { findFigures } from '../gate/figures/figures.js';
import type { GradedSuite, SuiteFacts } from '../gate/graded-suite.js';
import { outdatedCases } from '../gate/rules.js';
import { code, codeList } from '../model/foreign-text.js';
import type { Note } from '../model/note.js';
import { type CaseList, listCases } from './case-list.js';
import type { CaseResult } from './case-result.js';
import { figureNotes } from './figures/notes.js';
import { groupCases } from './groups.js';
import { countWithoutBaseline, explainNoBaseline } from './no-baseline.js';
import type { Baseline, SuiteReport } from './report.js';
import { withUsableBaseline } from './usable-baseline.js';

function editFinderOf({ facts, editsOf }: GradedSuite): EditFinder | undefined {
  if (!facts.redactedEdits) return editsOf;
  const byId = new Map(facts.redactedEdits);
  return ({ id }) => byId.get(id) ?? NO_EDITS;
}

export function compareRuns(graded: GradedSuite): Comparison {
  const { facts, head, baseline } = graded;
  const editsOf = editFinderOf(graded);
  const { untracked, withoutHistory } = facts;
  const hasNoResults = 'whyNone' in facts.baseline;
  const gaps = { ...facts.gaps, untracked, withoutHistory, hasNoResults };
  return new Comparison(head, baseline, { gaps, editsOf, listsChecks: !!facts.checks });
}

function describeBaseline({ facts, baseline }: GradedSuite): Baseline | null {
  if (!baseline || 'whyNone' in facts.baseline) return null;
  return { ...facts.baseline, total: baseline.total, pass: baseline.passed };
}

function staleNotes({ staleSources, rules }: SuiteFacts, decision: Decision): Note[] {
  return staleSources.map((file) => {
    const waiver = decision.waiverFor('stale', file);
    const remedy = waiver
      ? `Waived: ${code(waiver.reason)}`
      : 'Record them again, or waive `stale` if they come out the same.';
    return {
      message: `This source changed and the outputs did not, so they may be stale. ${remedy}`,
      location: { file },
      blocksAs: !waiver && rules.failOn.includes('stale') ? 'stale' : undefined,
    };
  });
}

/** Under the rule `stale`, the cases themselves are shown. */
function staleCaseNotes({ staleCases = [], rules }: SuiteFacts): Note[] {
  if (staleCases.length === 0 || rules.failOn.includes('stale')) return [];
  const subject = outdatedCases(staleCases.length);
  return [{ message: `${subject}: ${codeList(staleCases)}. Run \`gradegate record\`.` }];
}

function tagNotes({ rules }: SuiteFacts, { tags, counts }: Comparison): Note[] {
  const unknown = rules.criticalTags.filter((critical) => !tags.some(([tag]) => tag === critical));
  if (unknown.length === 0 || counts.total === 0) return [];
  return [{ message: `\`critical-tags\`: no case has ${codeList(unknown)}. Is it misspelt?` }];
}

function* allCases({ size, caseAt }: CaseList): Generator<CaseResult> {
  for (let index = 0; index < size; index++) yield caseAt(index);
}

export async function reportOn(graded: GradedSuite): Promise<SuiteReport> {
  const suite = withUsableBaseline(graded);
  const { facts } = suite;
  const comparison = compareRuns(suite);
  const figures = await findFigures(comparison, facts);
  const decision = new Decision(comparison, facts, figures);
  const list = listCases(comparison, decision);
  const { groups, patterns, patternsAmong, patternAt, waived, waivedRegressions } = groupCases(
    list,
    decision,
  );
  return {
    name: facts.name,
    grader: facts.grader,
    graderOf: (check) => facts.checks?.find(({ name }) => name === check)?.grader ?? '',
    termsOf: (check) => facts.terms?.find(([name]) => name === check)?.[1],
    isImported: facts.isImported === true,
    acceptableChecks: facts.acceptableChecks ?? [],
    baseline: describeBaseline(suite),
    withoutBaseline: explainNoBaseline(facts, comparison),
    casesWithoutBaseline: countWithoutBaseline(comparison),
    rules: facts.rules,
    blocks: decision.blocks,
    counts: comparison.counts,
    worsened: comparison.worsened,
    uncompared: comparison.uncompared,
    checks: comparison.checks,
    waived,
    isRedacted: facts.redactedEdits !== undefined,
    waivedRegressions,
    hasTask: 'task' in facts.options,
    hasConfirm: 'confirm' in facts.options,
    recording: facts.recording,
    stats: comparison.stats,
    comparison,
    figures,
    hasTrials: comparison.hasTrials,
    tags: comparison.tags,
    groups,
    patterns,
    patternsAmong,
    patternOf: ({ index }) => patternAt(index),
    notes: [
      ...staleNotes(facts, decision),
      ...staleCaseNotes(facts),
      ...figureNotes(facts, comparison, figures, decision.blocks),
      ...facts.notes,
      ...tagNotes(facts, comparison),
    ],
    untracked: new Set(facts.untracked),
    waiving: facts.waiving,
    traces: suite.traces ?? { head: [], baseline: [] },
    ...list,
    cases: () => allCases(list),
    fallOf: (result) => largestFall(comparison.scorer.scorePairs(result)),
  };
}
