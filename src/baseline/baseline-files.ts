// Which files make up a suite's baseline, or why it has none.
import type { SourceFile } from '../model/files.js';
import { codeList } from '../model/foreign-text.js';
import type { Note } from '../model/report.js';
import type { Workspace } from '../model/workspace.js';
import type { Suite } from '../options/suite.js';
import { findFiles } from '../read/find-files.js';
import { from, outputHolders, resolverFor, type SuiteFiles } from '../suite/suite-files.js';
import type { BaselineCommit, NoCommit } from './find-commit.js';

export interface BaselineFiles extends SuiteFiles {
  commit: string | null;
  label: string;
  /** The outputs are files on disk that stand in for the baseline's. */
  standsIn: boolean;
}

export interface BaselineSearch {
  /** The suite as the baseline defines it. */
  suite: Suite;
  /** Today's suite, whose `baseline-outputs` count. */
  today: Suite;
  head: SuiteFiles;
  untracked: string[];
  at: BaselineCommit | NoCommit;
  workspace: Workspace;
  notes: Note[];
}

async function committedFiles({ suite, head, untracked, workspace }: BaselineSearch, commit: string): Promise<SuiteFiles> {
  const { repository } = workspace;
  if (!repository) return { cases: [], outputs: [] };
  const source = repository.filesAt(commit);
  const absent: string[] = [];
  const generated = new Set(untracked);
  for (const { path } of [...head.cases, ...head.outputs]) if (!generated.has(path) && !(await source.has(path))) absent.push(path);
  const former = await repository.formerPaths(commit, absent);
  const find = async (patterns: string[], today: SourceFile[]): Promise<SourceFile[]> => {
    const { paths } = await findFiles(patterns, source, resolverFor(suite, workspace));
    return from(source, new Set([...paths, ...today.flatMap(({ path }) => former.get(path) ?? [])]));
  };
  return { cases: await find(suite.cases, head.cases), outputs: suite.outputs.length > 0 ? await find(suite.outputs, head.outputs) : [] };
}

async function standIns({ today, workspace, notes }: BaselineSearch): Promise<SourceFile[]> {
  const { paths, unmatched } = await findFiles(today.baselineOutputs, workspace.files, resolverFor(today, workspace));
  if (unmatched.length > 0) notes.push({ message: `\`baseline-outputs\`: no file matches ${codeList(unmatched)} yet.` });
  return from(workspace.files, paths);
}

export async function findBaselineFiles(search: BaselineSearch): Promise<BaselineFiles | NoCommit> {
  const { suite, today, head, untracked, at } = search;
  const committed = 'commit' in at ? await committedFiles(search, at.commit) : undefined;
  if (today.baselineOutputs.length > 0) {
    const outputs = await standIns(search);
    if (outputs.length === 0) return { whyNone: '`baseline-outputs` matches no file' };
    if ('commit' in at && committed?.cases.length) return { ...at, cases: committed.cases, outputs, standsIn: true };
    return { commit: null, label: 'the baseline', cases: head.cases, outputs, standsIn: true };
  }
  if ('whyNone' in at) return at;
  if (committed?.cases.length && (suite.outputs.length === 0 || committed.outputs.length > 0))
    return { ...at, ...committed, standsIn: false };
  const holders = new Set(outputHolders(head));
  const generated = untracked.filter((path) => holders.has(path));
  if (generated.length === 0) return { whyNone: `the suite's files are not on ${at.label}` };
  return { whyNone: `git does not track ${codeList(generated, 3)} (commit the outputs, or give \`baseline-outputs\`)` };
}
