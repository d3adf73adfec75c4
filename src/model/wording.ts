import { distance } from 'fastest-levenshtein';
import { code } from './foreign-text.js';

/** Only this much of a word is compared, since edit distance is slow on long text. */
const LONGEST_COMPARED = 100;
const SHORTEST_PARTIAL_MATCH = 3;

/** With thousands commas. Intl would do, but takes longer to load than a small run takes. */
export function figure(count: number): string {
  return String(count).replace(/\B(?=(?:\d{3})+$)/g, ',');
}

/** "1 case", "2 cases". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`;
}

export function shortId(commit: string): string {
  return commit.slice(0, 7);
}

/** One decimal, and never 100% or 0% unless it is exactly that. */
export function percent(share: number): string {
  const rounded = Math.round(share * 1000) / 10;
  const isBetween = share > 0 && share < 1;
  const shown = isBetween ? Math.min(99.9, Math.max(0.1, rounded)) : rounded;
  return `${shown}%`;
}

function mostTyposIn(choice: string): number {
  return Math.max(2, choice.length / 3);
}

/** The choice that a word is a misspelling of, or else one that contains it or is part of it. */
export function nearest(word: string, choices: readonly string[]): string | undefined {
  const typed = word.toLowerCase().replaceAll('_', '-').slice(0, LONGEST_COMPARED);
  const ranked = choices
    .map((choice) => ({ choice, edits: distance(typed, choice.toLowerCase()) }))
    .sort((a, b) => a.edits - b.edits);
  const misspelt = ranked.find(({ choice, edits }) => edits <= mostTyposIn(choice));
  if (misspelt) return misspelt.choice;
  if (typed.length < SHORTEST_PARTIAL_MATCH) return undefined;
  const partial = ranked.find(({ choice }) => choice.includes(typed) || typed.includes(choice));
  return partial?.choice;
}

/** Asks whether the nearest choice was meant, if one is near, and then gives the advice. */
export function didYouMean(word: string, choices: readonly string[], advice: string): string {
  const guess = nearest(word, choices);
  return guess ? `Did you mean ${code(guess)}? ${advice}` : advice;
}

/** The remedy for a misspelt word: the nearest choice, then all of them. */
export function chooseFrom(word: string, choices: readonly string[]): string {
  return didYouMean(word, choices, `Valid choices: ${choices.join(', ')}.`);
}

/** A score in few digits, yet enough to tell it from `other`. */
export function scoreText(score: number, other?: number): string {
  if (Number.isInteger(score)) return String(score);
  const rounded = (value: number, digits: number): number => Number(value.toPrecision(digits));
  let digits = 3;
  while (digits < 17 && other !== score && rounded(other ?? 0, digits) === rounded(score, digits)) {
    digits++;
  }
  return String(rounded(score, digits));
}
