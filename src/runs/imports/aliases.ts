// An id may depend on what else is in the run: a second provider adds its name to each one. A
// case's aliases depend on the case alone, and so find it again under its new id.
import { soleValues } from '../../model/group-by.js';

/** The aliases of each id, the most specific first. The last need only tell the leftovers apart. */
export type Aliases = ReadonlyMap<string, readonly string[]>;

function* pairsIn(aliases: Aliases): Generator<[string, string]> {
  for (const [id, own] of aliases) for (const alias of own) yield [alias, id];
}

function withoutIds(aliases: Aliases, ids: ReadonlySet<string>): Aliases {
  return new Map([...aliases].filter(([id]) => !ids.has(id)));
}

/** The head's id for each case of the baseline that has another one there. */
export function todaysIds(baseline: Aliases, head: Aliases): Map<string, string> {
  const renames = new Map<string, string>();
  let unmatched = [...baseline].filter(([id]) => !head.has(id));
  if (unmatched.length === 0) return renames;
  const ofAllCases = soleValues(pairsIn(head));
  const taken = new Set(baseline.keys());
  // All cases try their closest alias before any tries a looser one, so order decides nothing.
  for (let rank = 0; unmatched.length > 0; rank++) {
    const isLast = unmatched.every(([, aliases]) => aliases.length === rank + 1);
    const byAlias = isLast ? soleValues(pairsIn(withoutIds(head, taken))) : ofAllCases;
    const claims = unmatched.flatMap(([id, aliases]): [string, string][] => {
      const today = byAlias.get(aliases[rank] ?? '');
      return today && !taken.has(today) ? [[today, id]] : [];
    });
    for (const [today, id] of soleValues(claims)) {
      taken.add(today);
      if (id !== null) renames.set(id, today);
    }
    unmatched = unmatched.filter(([id, aliases]) => !renames.has(id) && rank + 1 < aliases.length);
  }
  return renames;
}
