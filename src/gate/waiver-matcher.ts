import { groupBy } from '../model/group-by.js';
import { type IdPattern, IdPatterns } from './id-patterns.js';
import type { RuleName } from './rules.js';
import type { Waiver } from './waiver.js';

interface WaiverPattern extends IdPattern {
  waiver: Waiver;
}

function waiverKey(rule: RuleName, check: string | undefined, id?: string): string {
  return JSON.stringify([rule, check, id]);
}

/** Finds the waiver, among those that count, that covers a rule for a case. */
export class WaiverMatcher {
  private readonly exact = new Map<string, Waiver>();
  /** By rule and check. */
  private readonly patterns = new Map<string, IdPatterns<WaiverPattern>>();

  constructor(waivers: readonly Waiver[]) {
    const patterns: WaiverPattern[] = [];
    for (const waiver of waivers) {
      const { rule, check, id = '*' } = waiver;
      const parts = id.split(/(?<!\\)\*/).map((part) => part.replaceAll('\\*', '*'));
      if (parts.length === 1) this.exact.set(waiverKey(rule, check, parts[0]), waiver);
      else patterns.push({ parts, waiver });
    }
    const groups = groupBy(patterns, ({ waiver }) => waiverKey(waiver.rule, waiver.check));
    for (const [key, group] of groups) this.patterns.set(key, new IdPatterns(group));
  }

  /** With no `check`, only a waiver for the whole case is found. */
  find(rule: RuleName, id: string, check?: string): Waiver | undefined {
    const exact = this.exact.size > 0 && this.exact.get(waiverKey(rule, check, id));
    if (exact) return exact;
    if (this.patterns.size === 0) return undefined;
    return this.patterns.get(waiverKey(rule, check))?.firstThatFits(id)?.waiver;
  }
}
