// A fingerprint stands for all that an output was made from, so that a change to any of it shows.
import type { Suite } from '../../config/suite.js';
import { requireFiles } from '../../config/suite-files.js';
import type { SuiteTask } from '../../config/suite-task.js';
import { filesOfLine } from '../../config/task-files.js';
import { canonical } from '../../json/stringify.js';
import type { Json } from '../../json/value.js';
import { pathFrom } from '../../model/path-from.js';
import { sha256, sha256OfBytes } from '../../model/sha256.js';
import type { Workspace } from '../../model/workspace.js';
import { MATCH_DOT_FILES } from '../../records/find-files.js';
import { withPlainLineEnds } from '../../records/text.js';

/** What running or editing leaves behind. It differs between machines, and no output rests on it. */
const LITTER = /(?:^|\/)(?:__pycache__\/|\.git\/|\.DS_Store$|\.[^/]+\.sw[op]$)|~$/;

/** The digest of each file that the outputs are made from, by its path from the suite's folder. */
export type Ingredients = ReadonlyMap<string, string>;

/** `written` are the files that recording itself writes. */
export async function readIngredients(
  suite: Suite,
  { line }: SuiteTask,
  written: string[],
  workspace: Workspace,
): Promise<Ingredients> {
  const sources = await requireFiles('sources', suite.sources, suite, workspace, MATCH_DOT_FILES);
  const paths = new Set([...sources, ...(await filesOfLine(suite, line, workspace))]);
  const folder = workspace.resolve(suite.directory);
  const ingredients = new Map<string, string>();
  for (const path of [...paths].sort()) {
    if (LITTER.test(path) || written.includes(path)) continue;
    // Line ends do not count, since git may convert them in a checkout.
    const digest = await sha256OfBytes(withPlainLineEnds(workspace.files.read(path)));
    ingredients.set(pathFrom(folder, path), digest);
  }
  return ingredients;
}

export type Fingerprinter = (id: string, input: Json | undefined) => string;

/** Committed rows hold these, so what goes into one never changes. */
export function fingerprinter({ line, gives }: SuiteTask, ingredients: Ingredients): Fingerprinter {
  const recipe = sha256(JSON.stringify([line, gives, [...ingredients]]));
  // With no input, the id is all that tells the task what to do.
  return (id, input) => sha256(recipe + canonical(input === undefined ? { id } : { input }));
}
