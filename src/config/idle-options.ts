// Options that were given and can have no effect. Whoever wrote one believes that it protects them.
import { hasLimit } from '../metrics/entry.js';
import type { Note } from '../model/note.js';
import type { Suite } from './suite.js';

const underFrom = ({ from }: Suite): string | false =>
  from !== undefined && "`from` reads the tool's own format";

const withoutTask = ({ task }: Suite): string | false => !task && 'there is no `task`';

const withoutRegressed = ({ rules }: Suite): string | false =>
  !rules.failOn.includes('regressed') && '`fail-on` leaves out the rule `regressed`';

/** Each gives why its option is idle, if it is. */
const REASONS: Record<string, (suite: Suite) => string | false> = {
  'max-regressions': withoutRegressed,
  'grader-options': ({ written }) =>
    !('grader' in written || 'from' in written) &&
    'there is no `grader`. Each check has options of its own',
  'store-keep': ({ store }) => store === undefined && 'there is no `store`',
  'task-gives': withoutTask,
  trials: withoutTask,
  concurrency: withoutTask,
  'task-timeout': withoutTask,
  confirm: (suite) => withoutTask(suite) || withoutRegressed(suite),
  fields: underFrom,
  extract: underFrom,
  'output-fields': ({ outputs, baselineOutputs }) =>
    outputs.length + baselineOutputs.length === 0 && 'there are no `outputs`. Use `fields`',
};

const SEE_REGRESSIONS = ['regressed', 'failing', 'significant-drop', 'score-drop'];

/** A case that regresses has not worsened, so the lesser fault would block and the greater not. */
function blindSpotNotes({ rules: { failOn }, placeOf }: Suite): Note[] {
  const seesRegressions = failOn.some((rule) => SEE_REGRESSIONS.includes(rule));
  if (seesRegressions || !failOn.includes('worsened')) return [];
  const message = '`worsened` does not block a case that regressed. Add `regressed` to `fail-on`.';
  return [{ message, location: placeOf(['fail-on']) }];
}

function limitlessNotes({ rules: { failOn, metrics = [] }, placeOf }: Suite): Note[] {
  if (!failOn.includes('metrics') || metrics.some(hasLimit)) return [];
  const message = '`fail-on` names `metrics`, but no entry of `metrics` has a limit.';
  return [{ message, location: placeOf(['fail-on']) }];
}

export function idleOptionNotes(suite: Suite): Note[] {
  // `never` switches everything off on purpose.
  if (suite.rules.failOn.length === 0) return [];
  const idle = Object.entries(REASONS).flatMap(([option, reasonOf]) => {
    const reason = option in suite.written && reasonOf(suite);
    if (!reason) return [];
    const message = `\`${option}\` has no effect, because ${reason}.`;
    return [{ message, location: suite.placeOf([option]) }];
  });
  return [...idle, ...blindSpotNotes(suite), ...limitlessNotes(suite)];
}
