// What the summary, the terminal and the HTML page say of a suite's scores and metrics.
import { ALL_CHECKS, type ScoreChange } from '../../compare/score-changes.js';
import { hasGotWorse, isBeyondChance, isDrop } from '../../gate/figures/score-drops.js';
import { DEFAULT_RULES, SAMPLED_RULES_LINE } from '../../gate/rules.js';
import { counted } from '../../model/wording.js';
import { describeBreach, MORE_THAN_CHANCE } from '../../report/figures/notes.js';
import { describeChange, describeReach } from '../../report/figures/score-sentences.js';
import { isBlocked, type SuiteReport } from '../../report/report.js';

const MOST_BREACHES = 5;
const MOST_CHANGES = 3;

/** Why the figures block. A breach with no case behind it is among the notes instead. */
export function breachSentences({ figures, checks }: SuiteReport): string[] {
  const all = Object.values(figures.breaches).flatMap((ofRule) => ofRule.standing());
  const told = all.filter(({ hasCulprits }) => hasCulprits);
  const shown = told.slice(0, MOST_BREACHES).map((breach) => describeBreach(breach, !!checks));
  const more = told.length - shown.length;
  return more > 0 ? [...shown, `…and ${counted(more, 'more figure')}, in \`report.json\`.`] : shown;
}

/** A lone pass bit is better told by the count of regressions. */
export function speaksOfScores({ rules, hasTrials, figures }: SuiteReport): boolean {
  if (rules.failOn.includes('score-drop')) return true;
  return hasTrials && figures.scoreChanges.some(({ hasMoved }) => hasMoved);
}

/** Beside such a figure, "chance could give this change" would only mislead. */
export function hasAlarmingFigure({
  figures: { faults, scoreChanges, level },
}: SuiteReport): boolean {
  return faults.size > 0 || scoreChanges.some((change) => isDrop(change, level));
}

/** How much of its scale a check's test could miss. */
function missableShare({ detectable, isShare, before }: ScoreChange): number {
  if (!detectable) return Number.MAX_VALUE;
  return isShare ? detectable : detectable / Math.abs(before);
}

/** Its interval lies wholly on one side of no change. */
export function excludesZero({ interval, detectable }: ScoreChange): boolean {
  const [low = 0, high = 0] = interval ?? [];
  return Boolean(detectable) && low * high > 0;
}

function chanceSentence(change: ScoreChange, level: number, tellsReach: boolean): string {
  if (isBeyondChance(change, level)) return MORE_THAN_CHANCE;
  if (excludesZero(change))
    return "That is suspicious, but short of the suite's bar for ruling out chance.";
  const caveat = hasGotWorse(change) && !tellsReach ? ', which does not rule out a real drop' : '';
  return `Chance could give that${caveat}.`;
}

/** Whether chance could give a change in score, and what the run could have missed. */
export function scoreReading(change: ScoreChange, suite: SuiteReport): string {
  const { level } = suite.figures;
  const tellsReach = suite.rules.failOn.includes('score-drop') && !isBlocked(suite);
  const isSureGain = isBeyondChance(change, level) && !change.detectable;
  const reach = tellsReach && !isSureGain ? describeReach(change) : '';
  return [chanceSentence(change, level, tellsReach), reach].filter(Boolean).join(' ');
}

/** The changes in score that are no drop: gains, and what chance could give. */
export function scoreSentences(suite: SuiteReport): string[] {
  if (!speaksOfScores(suite)) return [];
  const { figures, checks } = suite;
  const { scoreChanges, level } = figures;
  const moved = scoreChanges.filter((change) => change.hasMoved && !isDrop(change, level));
  const leastSensitiveFirst = moved.toSorted(
    (one, other) => missableShare(other) - missableShare(one),
  );
  // Where the cases have different checks, a sentence on each would say little.
  const isOfCases = ({ check }: ScoreChange): boolean => check === ALL_CHECKS;
  const told = scoreChanges.some(isOfCases) ? moved.filter(isOfCases) : leastSensitiveFirst;
  return told.slice(0, MOST_CHANGES).map((change) => {
    const fact = describeChange(change, checks !== undefined);
    return `${fact} ${scoreReading(change, suite)}`;
  });
}

export function sampledRulesOffer({ hasTrials, rules: { failOn } }: SuiteReport): string {
  const isDefault =
    failOn.length === DEFAULT_RULES.length && DEFAULT_RULES.every((rule) => failOn.includes(rule));
  if (!hasTrials || !isDefault) return '';
  return `These outputs have trials, so \`regressed\` can block on chance alone. To block only real drops, set \`${SAMPLED_RULES_LINE}\`.`;
}
