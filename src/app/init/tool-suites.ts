// Makes suites of other tools' results, and of promptfoo configs that have none yet.
import { posix } from 'node:path';
import { stemOf, suffixOf } from '../../model/file-names.js';
import { code } from '../../model/foreign-text.js';
import { groupBy } from '../../model/group-by.js';
import { globIn, patternOf } from '../../records/patterns.js';
import { closeness } from './names.js';
import { type Candidate, type Choice, filesOf, type Project, type Proposal } from './project.js';
import type { ResultsFile } from './survey.js';

const PROMPTFOO_CONFIG = /(?:^|\/)promptfooconfig\.(?:ya?ml|json|[cm]?[jt]s)$/;
const DATE = /\d{4}-\d\d-\d\dT[^_]*/;
const OLD_RUNS =
  'Each `!` line takes out a file that is not of the last run. Give each run an empty folder.';

function promptfooConfigs({ listing }: Project): string[] {
  return listing.files.map(({ name }) => name).filter((name) => PROMPTFOO_CONFIG.test(name));
}

/** The config that is nearest to a results file. */
export function promptfooConfigOf(project: Project, results: string): string | undefined {
  const configs = promptfooConfigs(project);
  return configs.sort((one, other) => closeness(other, results) - closeness(one, results))[0];
}

export function unrunPromptfoo(project: Project, results: ResultsFile[]): Proposal[] {
  const used = results
    .filter(({ tool }) => tool === 'promptfoo')
    .map(({ name }) => promptfooConfigOf(project, name));
  const unrun = promptfooConfigs(project).filter((config) => !used.includes(config));
  return unrun.map((config) => {
    const cases = patternOf(posix.join(posix.dirname(config), 'promptfoo-results.json'));
    return {
      name: 'promptfoo',
      options: { from: 'promptfoo', cases: [cases] },
      why: `promptfoo runs the tests of ${code(config)}, and its verdicts are compared.`,
      hasOutputs: false,
      remarks: [],
      report: undefined,
    };
  });
}

/** What stays of a file's name from run to run. After its task, Inspect adds a random word. */
function lastingName({ name, tool }: ResultsFile): string {
  const undated = stemOf(name).replace(DATE, '');
  return tool === 'inspect' ? undated.replace(/_[^_]+$/, '') : undated;
}

/** Where a run writes several files, or names them by its time, only a glob finds the next run's. */
async function globChoices(project: Project, files: ResultsFile[]): Promise<Choice[]> {
  const { name, tool } = files[0] as ResultsFile;
  const prefix = tool === 'lm-eval' && stemOf(name).startsWith('samples_') ? 'samples_' : '';
  const folder = posix.dirname(name);
  const glob = globIn(folder, `${prefix}*${suffixOf(name)}`);
  const { paths } = await filesOf(project, [glob]);
  const matched = paths.map((path) => posix.join(folder, posix.basename(path)));
  const lastOfEachTask = Array.from(groupBy(files, lastingName).values(), ([last]) => last?.name);
  return [lastOfEachTask, [name]].map((kept) => {
    const excluded = matched.filter((each) => !kept.includes(each)).map((each) => `!${each}`);
    return { options: { cases: [glob, ...excluded] }, why: excluded[0] && OLD_RUNS };
  });
}

/** `files` are those of one tool in one folder, the newest first. */
async function toolSuite(project: Project, files: ResultsFile[]): Promise<Candidate> {
  const { name, tool } = files[0] as ResultsFile;
  const writesOneFile = tool === 'promptfoo' || tool === 'vitest';
  const needsGlob = !writesOneFile && (files.length > 1 || DATE.test(name));
  const why = files.length > 1 ? `This is the newest of ${files.length} such files.` : undefined;
  const newest = { options: { cases: [patternOf(name)] }, why };
  const choices = needsGlob ? await globChoices(project, files) : [newest];
  return { name: tool, options: { from: tool }, choices, hasOutputs: true, remarks: [] };
}

export function toolSuites(project: Project, results: ResultsFile[]): Promise<Candidate[]> {
  const newestFirst = results.toSorted(
    (one, other) => other.time - one.time || (one.name < other.name ? 1 : -1),
  );
  const groups = groupBy(newestFirst, ({ tool, name }) => `${tool} ${posix.dirname(name)}`);
  return Promise.all(Array.from(groups.values(), (files) => toolSuite(project, files)));
}
