// Finds, among the files that a change deletes, those that a suite's new files came from. Git
// cannot see that where a file was converted, split or regenerated, but the ids show it.
import { Identity } from '../cases/identity.js';
import { type CaseNeeds, Roles } from '../cases/roles.js';
import type { Suite } from '../config/suite.js';
import type { SuiteFiles } from '../config/suite-files.js';
import { stemOf } from '../model/file-names.js';
import type { SourceFile } from '../model/files.js';
import { RESULTS_ONLY } from '../records/importers/registry.js';
import { hasKnownFormat } from '../records/registry.js';
import { walkRecords } from '../records/walk.js';

type Part = keyof SuiteFiles;

const AS_TEXT: CaseNeeds = { expected: false, readings: { expected: 'text', answer: 'text' } };

interface Contents {
  /** Each record's id and trial. A position is no id. */
  keys: Set<string>;
  hasExpected: boolean;
  hasOutput: boolean;
}

async function contentsOf(files: SourceFile[], suite: Suite, part: Part): Promise<Contents> {
  if (suite.from) {
    const { caseKeysIn } = await import(
      /* webpackChunkName: "importers" */ '../records/importers/case-keys.js'
    );
    const keys = await caseKeysIn(files, suite.from, suite.encoding);
    return { keys, hasExpected: true, hasOutput: true };
  }
  const fields = part === 'outputs' ? (suite.outputFields ?? suite.fields) : suite.fields;
  const holds = part === 'outputs' ? 'outputs' : 'both';
  const roles = new Roles({ fields, option: 'fields', holds, needs: AS_TEXT });
  const identity = new Identity(roles, () => false);
  const contents: Contents = { keys: new Set(), hasExpected: false, hasOutput: false };
  await walkRecords(files, {
    encoding: suite.encoding,
    sought: roles.sought,
    shortcut: undefined,
    progress: undefined,
    // A deleted file may be anything at all.
    unreadable: () => {},
    visit(read, file) {
      const record = roles.typed(read);
      const trial = roles.trialOf(record, file);
      const id = identity.idOf(record, trial, file);
      const isPosition =
        roles.idOf(record, file) === undefined && roles.inputOf(record) === undefined;
      if (!isPosition) contents.keys.add(JSON.stringify([id, trial]));
      contents.hasExpected ||= roles.expectationOf(record).expected !== undefined;
      contents.hasOutput ||= roles.outputsOf(record).some(({ role }) => role !== undefined);
      return undefined;
    },
  });
  return contents;
}

/** A suite's cases and its outputs have the same ids, so the roles must tell them apart. */
function playsSamePart(old: Contents, now: Contents, part: Part): boolean {
  if (part === 'outputs') return old.hasOutput;
  return (
    old.hasExpected === now.hasExpected && (now.hasExpected || old.hasOutput === now.hasOutput)
  );
}

async function formerFilesOf(
  part: Part,
  suite: Suite,
  newFiles: SourceFile[],
  known: SourceFile[],
  candidates: SourceFile[],
): Promise<SourceFile[]> {
  if (newFiles.length === 0 || candidates.length === 0) return [];
  const now = await contentsOf(newFiles, suite, part);
  const hasIds = now.keys.size > 0;
  const unexplained = now.keys;
  for (const key of (await contentsOf(known, suite, part)).keys) unexplained.delete(key);
  if (hasIds && unexplained.size === 0) return [];

  // Where several deleted files hold an id, one of the same name is the likeliest.
  const stems = new Set(newFiles.map(({ path }) => stemOf(path)));
  const namesakes = candidates.filter(({ path }) => stems.has(stemOf(path)));
  const found: SourceFile[] = [];
  for (const file of new Set([...namesakes, ...(hasIds ? candidates : [])])) {
    const old = await contentsOf([file], suite, part);
    const shared = [...old.keys].filter((key) => unexplained.has(key));
    if (!playsSamePart(old, now, part) || (hasIds && shared.length === 0)) continue;
    for (const key of shared) unexplained.delete(key);
    found.push(file);
  }
  return found;
}

/** `known` are the baseline's files that were found already. */
export async function findFormerFiles(
  suite: Suite,
  newFiles: SuiteFiles,
  known: SuiteFiles,
  deleted: SourceFile[],
): Promise<SuiteFiles> {
  const taken = new Set([...known.cases, ...known.outputs].map(({ path }) => path));
  const mayHoldCases = (path: string): boolean =>
    hasKnownFormat(path) || (suite.from !== undefined && RESULTS_ONLY.test(path));
  const candidates = deleted.filter(({ path }) => mayHoldCases(path) && !taken.has(path));
  return {
    cases: await formerFilesOf('cases', suite, newFiles.cases, known.cases, candidates),
    outputs: await formerFilesOf('outputs', suite, newFiles.outputs, known.outputs, candidates),
  };
}
