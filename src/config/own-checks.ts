// The checks that a case brings with it, under `fields.checks`.
import type { Check } from '../checks/check.js';
import { GRADERS, runsUsersCode } from '../checks/graders/registry.js';
import { canonical } from '../json/stringify.js';
import type { Json } from '../json/value.js';
import { code } from '../model/foreign-text.js';
import { BadValue } from '../model/option-kinds.js';
import { Unreadable, UserError } from '../model/user-error.js';
import type { OwnCheckReader } from '../runs/grading-job.js';
import type { CheckBinder } from './bind-check.js';
import { readChecks } from './check-options.js';
import { type CheckSettings, toCheckSettings } from './check-settings.js';
import { asOptionError } from './read-options.js';
import type { Suite } from './suite.js';

const MOST_GRADERS_KEPT = 1000;

/** A file of cases is data, and is often made by a tool. It must not be able to run code. */
function requireSafe({ graderName }: CheckSettings): void {
  if (!runsUsersCode(graderName)) return;
  const choices = Object.keys(GRADERS).filter((name) => !runsUsersCode(name));
  throw new BadValue(
    `cannot be ${code(graderName)}, because a case's own checks run no code`,
    `Move the check to \`checks\`, with \`tags\`. Valid choices here: ${choices.join(', ')}.`,
    ['grader'],
  );
}

function problemAndRemedy(error: BadValue | UserError): Pick<UserError, 'problem' | 'remedy'> {
  if (error instanceof UserError) return error;
  const keys = error.path.filter((key) => !/^\d+$/.test(key));
  const ofKey = new BadValue(error.problem, error.remedy, keys);
  const problem =
    keys.length === 0
      ? `the case's list of checks ${error.problem}`
      : `in the case's checks, ${asOptionError(ofKey).problem}`;
  return { problem, remedy: error.remedy };
}

/** Undefined if the suite's cases have no checks of their own. */
export function ownCheckReader(suite: Suite, binder: CheckBinder): OwnCheckReader | undefined {
  if (!suite.fields.checks) return undefined;
  const suiteNames = suite.checks.map(({ name }) => name);
  // Most cases differ only in what they expect, and can share a grader.
  const bound = new Map<string, Check>();

  async function bind(settings: CheckSettings, definition: Json): Promise<Check> {
    requireSafe(settings);
    const { graderName, graderOptions, extract, extractExpected } = settings;
    const key = canonical([graderName, graderOptions, extract, extractExpected]);
    if (bound.size > MOST_GRADERS_KEPT) bound.clear();
    const shared = bound.get(key) ?? (await binder.bind(settings));
    bound.set(key, shared);
    const steps = { extract: shared.extract, extractExpected: shared.extractExpected };
    return { ...settings, ...steps, grader: shared.grader, definition };
  }

  return async (value, at) => {
    try {
      const definitions = Array.isArray(value) ? value : [value];
      const checks: Check[] = [];
      for (const [index, written] of readChecks(value, suiteNames).entries()) {
        const settings = toCheckSettings(written, suite.checkDefaults, () => undefined);
        checks.push(await bind(settings, definitions[index] as Json));
      }
      return checks;
    } catch (error) {
      if (!(error instanceof BadValue || error instanceof UserError)) throw error;
      const { problem, remedy } = problemAndRemedy(error);
      throw new Unreadable(problem, remedy, at);
    }
  };
}
