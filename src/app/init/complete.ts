// Adds to each proposal what grading could not tell: its name, its task's file, and its store.
import { posix } from 'node:path';
import { toSuite } from '../../config/suite.js';
import { requireFiles } from '../../config/suite-files.js';
import { TASK_OPTIONS } from '../../config/task-options.js';
import type { JsonObject } from '../../json/value.js';
import { OUTPUT_ROLES } from '../../model/case.js';
import { stemOf } from '../../model/file-names.js';
import { GLOB_SYNTAX, MATCH_DOT_FILES } from '../../records/find-files.js';
import { claim } from './names.js';
import { lacksStore, originOf } from './origin.js';
import type { Project, Proposal } from './project.js';
import { asGiven, without } from './prove.js';

/** Beside the cases, where their pattern cannot match it and no file stands. */
function outputsBeside(cases: string, taken: Set<string>): string {
  const segments = cases.split('/');
  const firstGlob = taken.has(cases) ? -1 : segments.findIndex((each) => GLOB_SYNTAX.test(each));
  const beside = firstGlob < 0 ? cases : segments.slice(0, firstGlob).join('/') || 'recorded/cases';
  const stem = stemOf(beside);
  const name = stem === 'cases' ? 'outputs' : `${stem}.outputs`;
  return claim(taken, posix.join(posix.dirname(beside), name), '.jsonl');
}

/** `record` writes one JSON Lines file, with each role under its own name. */
async function withRecordedOutputs(proposal: Proposal, taken: Set<string>): Promise<Proposal> {
  const { cases = [], outputs = [] } = (await asGiven(proposal.options)).options;
  const isOneFile = outputs.length === 1 && /^[^*]*\.jsonl$/i.test(outputs[0] as string);
  if (isOneFile && !('output-fields' in proposal.options)) return proposal;
  const fields = without((proposal.options.fields ?? {}) as JsonObject, [...OUTPUT_ROLES]);
  const keepsFile = isOneFile && !proposal.hasOutputs;
  const options = {
    ...without(proposal.options, ['fields', 'output-fields']),
    ...(Object.keys(fields).length > 0 ? { fields } : {}),
    outputs: keepsFile ? outputs : [outputsBeside(cases[0] as string, taken)],
  };
  return { ...proposal, options, hasOutputs: false };
}

async function withStore(project: Project, proposal: Proposal): Promise<Proposal> {
  const suite = toSuite(await asGiven(proposal.options), '.', () => undefined);
  await requireFiles('sources', suite.sources, suite, project.workspace, MATCH_DOT_FILES);
  const needsStore = lacksStore(await originOf(project, suite));
  return needsStore ? { ...proposal, options: { ...proposal.options, store: 'git' } } : proposal;
}

export async function complete(project: Project, proposals: Proposal[]): Promise<Proposal[]> {
  const { name, task } = project.given.options;
  const names = new Set<string>();
  const files = new Set(project.listing.files.map((file) => file.name));
  const isOwn = ({ options }: Proposal): boolean => !('from' in options);
  const lacking = proposals.filter((each) => isOwn(each) && !each.hasOutputs);
  // A task is for the cases that have no outputs, if there are any.
  const recorded = lacking.length > 0 || !task ? lacking : proposals.filter(isOwn);
  const completed: Proposal[] = [];
  for (const found of proposals) {
    const proposal = recorded.includes(found)
      ? await withRecordedOutputs(found, files)
      : { ...found, options: without(found.options, Object.keys(TASK_OPTIONS)) };
    completed.push({
      ...(await withStore(project, proposal)),
      name: claim(names, name ?? found.name),
    });
  }
  return completed;
}
