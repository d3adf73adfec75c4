// What the figures show that no blocking case will tell.
import type { Comparison } from '../../compare/comparison.js';
import { ALL_CHECKS } from '../../compare/score-changes.js';
import { hasNothingToTest } from '../../gate/active-rules.js';
import type { Block } from '../../gate/decision.js';
import type { Breach } from '../../gate/figures/breach.js';
import type { Figures } from '../../gate/figures/figures.js';
import { isDrop } from '../../gate/figures/score-drops.js';
import type { SuiteFacts } from '../../gate/graded-suite.js';
import { hasBound, hasLimit, type MetricEntry } from '../../metrics/entry.js';
import type { Reading } from '../../metrics/readings.js';
import { USAGE_ROLES } from '../../model/case.js';
import { code, codeList } from '../../model/foreign-text.js';
import type { Note } from '../../model/note.js';
import { counted } from '../../model/wording.js';
import { describeFault, describeObstacle, metricName } from './metric-sentences.js';
import { describeChange } from './score-sentences.js';

const MOST_CASES_NAMED = 5;

export const MORE_THAN_CHANCE = 'That is more than chance.';

export function describeBreach({ cause }: Breach, namesChecks: boolean): string {
  if ('change' in cause) return `${describeChange(cause.change, namesChecks)} ${MORE_THAN_CHANCE}`;
  return describeFault(cause.reading, cause.fault, namesChecks);
}

function breachNotes({ breaches }: Figures, namesChecks: boolean): Note[] {
  const all = Object.values(breaches).flatMap((ofRule) => ofRule.all);
  return all.flatMap((breach): Note[] => {
    const { rule, cause, waiver, hasCulprits } = breach;
    if (hasCulprits) return [];
    const message = describeBreach(breach, namesChecks);
    const location = 'reading' in cause ? cause.reading.entry.at : undefined;
    if (!waiver) return [{ message, location, blocksAs: rule }];
    return [{ message: `${message} Waived: ${code(waiver.reason)}`, location }];
  });
}

/** A figure that is only reported must not look sounder than it is. */
function shakyReadingNote(reading: Reading, namesChecks: boolean): Note[] {
  const { entry, gap, value, isOneOfEach } = reading;
  if (hasLimit(entry) || (!gap && (value !== null || isOneOfEach))) return [];
  const state = value === null ? 'cannot be computed' : 'is incomplete';
  const why = describeObstacle(reading, gap ? 'no-figure' : 'no-value');
  return [{ message: `${metricName(entry, namesChecks)} ${state}: ${why}`, location: entry.at }];
}

function scoreDropNotes(comparison: Comparison, figures: Figures, blocks: Block[]): Note[] {
  const namesChecks = comparison.checks !== undefined;
  // With one pass bit for each case, a drop is just the regressions that block already.
  const areBitsTold = !comparison.hasTrials && blocks.some(({ rule }) => rule === 'regressed');
  const drops = figures.scoreChanges.filter(
    (change) => isDrop(change, figures.level) && !(areBitsTold && change.isBinary),
  );
  return drops.map((change) => {
    const fact = `${describeChange(change, namesChecks)} ${MORE_THAN_CHANCE}`;
    return { message: `${fact} The rule \`score-drop\` would block it.` };
  });
}

function caseDropNotes(comparison: Comparison, { hasFallen, couldAnyFall }: Figures): Note[] {
  const ids: string[] = [];
  for (const index of couldAnyFall ? comparison.unsteady : []) {
    const compared = comparison.at(index);
    if (hasFallen(compared)) ids.push(compared.id);
  }
  if (ids.length === 0) return [];
  const fact = `${counted(ids.length, 'case passes', 'cases pass')} fewer trials than chance would explain`;
  const named = codeList(ids, MOST_CASES_NAMED);
  return [{ message: `${fact}: ${named}. The rule \`case-drop\` would block that.` }];
}

function blindTestNotes({ rules }: SuiteFacts, comparison: Comparison, figures: Figures): Note[] {
  if (hasNothingToTest(rules, comparison)) {
    return [{ message: 'No case can be compared with the baseline, so no drop can be seen.' }];
  }
  const isCaseDropBlind = comparison.scores.hasPairs && !figures.couldAnyFall;
  if (!rules.failOn.includes('case-drop') || !isCaseDropBlind) return [];
  const message =
    '`case-drop` cannot block, because no case has enough trials to tell a drop from chance. ' +
    'Record five or more, and ten in a large suite, or remove the rule.';
  return [{ message }];
}

/** Any bound takes the place of the rules that need a baseline, even one that no answer can break. */
function weakFloorNotes({ rules }: SuiteFacts, { counts, unknownCounts }: Comparison): Note[] {
  const { failOn, minPassRate, metrics = [] } = rules;
  const floors = metrics.filter(hasBound);
  const isOfUsage = ({ metric }: MetricEntry): boolean =>
    USAGE_ROLES.some((role) => role === metric);
  const isOnlyUsageHeld = minPassRate === undefined && floors.length > 0 && floors.every(isOfUsage);
  const mayHideFailures = unknownCounts.size > 0 && counts.pass < counts.total;
  const isGuarded = failOn.length === 0 || failOn.includes('failing');
  if (!isOnlyUsageHeld || !mayHideFailures || isGuarded) return [];
  const message =
    `The only floor is the limit on \`${floors[0]?.metric}\`, so a wrong answer with no baseline ` +
    'cannot block. Add `min-pass-rate`, or a `min` on a metric of the answers.';
  return [{ message, location: floors[0]?.at }];
}

function wrongWayNotes({ rules: { metrics = [] } }: SuiteFacts, { scoreChanges }: Figures): Note[] {
  const checks = scoreChanges.filter(({ check }) => check !== ALL_CHECKS);
  return metrics.flatMap(({ metric, check, maxDrop, maxRise, at }) => {
    const own = checks.filter((each) => check === undefined || each.check === check);
    const isLowerBetter = own.length > 0 && own.every((each) => each.isLowerBetter);
    if (metric !== 'score' || !maxDrop || maxRise || !isLowerBetter) return [];
    const message = 'A lower score is better here, so `max-drop` limits a gain. Use `max-rise`.';
    return [{ message, location: at }];
  });
}

export function figureNotes(
  facts: SuiteFacts,
  comparison: Comparison,
  figures: Figures,
  blocks: Block[],
): Note[] {
  const { failOn } = facts.rules;
  const namesChecks = comparison.checks !== undefined;
  return [
    ...breachNotes(figures, namesChecks),
    ...(failOn.includes('score-drop') ? [] : scoreDropNotes(comparison, figures, blocks)),
    ...(failOn.includes('case-drop') ? [] : caseDropNotes(comparison, figures)),
    ...blindTestNotes(facts, comparison, figures),
    ...wrongWayNotes(facts, figures),
    ...weakFloorNotes(facts, comparison),
    ...figures.readings.flatMap((reading) => shakyReadingNote(reading, namesChecks)),
  ];
}
