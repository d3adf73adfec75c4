// What a suite's `task` adds to the gate, once both of its runs are graded.
import { loadProviders } from '../../answers/load-providers.js';
import type { Suite } from '../../config/suite.js';
import type { SuiteTask } from '../../config/suite-task.js';
import type { GradedSuite, SuiteFacts } from '../../gate/graded-suite.js';
import { WaiverMatcher } from '../../gate/waiver-matcher.js';
import type { SourceFile } from '../../model/files.js';
import type { Workspace } from '../../model/workspace.js';
import type { GradingJob } from '../../runs/grading-job.js';
import { withReruns } from './confirm.js';
import { withoutOutdatedRows } from './rows-to-store.js';
import { staleCases } from './stale-cases.js';
import { readTaskSuite } from './task-suite.js';

function casesBlockedAsStale({ rules, waivers, staleCases: ids }: SuiteFacts): Set<string> {
  if (!rules.failOn.includes('stale')) return new Set();
  const matcher = new WaiverMatcher(waivers);
  return new Set(ids?.filter((id) => !matcher.find('stale', id)));
}

/** `job` graded the head. */
export async function withTaskFacts(
  graded: GradedSuite,
  suite: Suite & { task: SuiteTask },
  job: GradingJob,
  workspace: Workspace,
): Promise<GradedSuite> {
  await loadProviders();
  const taskSuite = await readTaskSuite(suite, suite.task, workspace);
  const stale = await staleCases(taskSuite, graded.head, workspace);
  // Fingerprints tell all that git's changed sources could, and more.
  const facts = { ...graded.facts, staleSources: [], staleCases: stale };
  const confirmed = await withReruns({ ...graded, facts }, taskSuite, job, workspace);

  const blocking = casesBlockedAsStale(facts);
  if (suite.store === undefined || blocking.size === 0) return confirmed;
  const file = confirmed.outputsToStore ?? (job.outputs[0] as SourceFile);
  return { ...confirmed, outputsToStore: await withoutOutdatedRows(file, taskSuite, blocking) };
}
