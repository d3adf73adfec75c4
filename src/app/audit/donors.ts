// A few outputs of each check, to swap in for those of other cases.
import type { GradedOutput } from '../../checks/trace.js';
import { equal } from '../../json/equal.js';
import { isWrongAnswer, partOf } from './damage.js';

/** Of those that pass, and again of those that do not. */
const MOST_DONORS = 3;

interface Pool {
  wrong: GradedOutput[];
  right: GradedOutput[];
}

/** Cases' own checks may share a name, and yet read different things. */
function poolKey({ check }: GradedOutput): string {
  return JSON.stringify([check.name, check.graderName, check.at]);
}

function areAlike(one: GradedOutput, other: GradedOutput): boolean {
  const seesCalls = one.check.grader.isUsers;
  if (seesCalls && !equal(one.finished?.calls ?? [], other.finished?.calls ?? [])) return false;
  return equal(partOf(one) ?? null, partOf(other) ?? null);
}

export class Donors {
  private readonly pools = new Map<string, Pool>();

  offer(graded: GradedOutput): void {
    const passes = graded.grade.status === 'pass';
    if (!passes && !isWrongAnswer(graded)) return;
    const key = poolKey(graded);
    const pool = this.pools.get(key) ?? { wrong: [], right: [] };
    this.pools.set(key, pool);
    const donors = passes ? pool.right : pool.wrong;
    const hasRoom = donors.length < MOST_DONORS;
    if (hasRoom && !donors.some((donor) => areAlike(donor, graded))) donors.push(graded);
  }

  /** Wrong answers come first, since they are known to fail the check somewhere. */
  for(graded: GradedOutput): GradedOutput[] {
    const { wrong = [], right = [] } = this.pools.get(poolKey(graded)) ?? {};
    return [...wrong, ...right].filter((donor) => !areAlike(donor, graded));
  }
}
