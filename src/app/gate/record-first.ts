// `record`, as an option of the gate.
import type { Suite } from '../../config/suite.js';
import type { Recording } from '../../model/task.js';
import type { RecordRequest } from '../record.js';
import { bindChecks } from './head-run.js';

/** Says how the outputs came about, by the name of each suite that was recorded. */
export async function recordFirst(
  suites: Suite[],
  request: RecordRequest,
): Promise<Map<string, Recording>> {
  const asking = suites.filter(({ records }) => records);
  if (asking.length === 0) return new Map();
  // A check that is wrong must show before any call is paid for.
  for (const suite of suites) await bindChecks(suite, request.workspace);
  const { recordSuites } = await import(/* webpackChunkName: "tasks" */ '../record.js');
  const recorded = await recordSuites(asking, request);
  return new Map(recorded.map(({ suite, made, reused }) => [suite.name, { made, reused }]));
}
