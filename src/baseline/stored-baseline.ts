// Finds a suite's baseline in the store.
import type { SuiteFiles } from '../config/suite-files.js';
import { code } from '../model/foreign-text.js';
import { counted, shortId } from '../model/wording.js';
import { type FoundRun, MOST_COMMITS_BACK, Shelf } from '../store/shelf.js';
import type { BaselineSearch } from './baseline-search.js';
import type { BaselineCommit, NoCommit } from './commits.js';

export interface StoredBaseline extends BaselineCommit {
  shelf: Shelf;
  nearest: FoundRun;
  /** The runs before it, the nearest first. They are found as they are asked for. */
  earlier: AsyncIterable<FoundRun>;
  /**
   * Set if the run is of an ancestor, and git has the cases of the baseline commit itself. Those
   * count, or what was added, edited or removed in between would be taken for this change's doing.
   */
  committed: SuiteFiles | undefined;
  /** Git tracks every case file, so it shows which cases are new. */
  areCasesTracked: boolean;
}

export const HOW_TO_SAVE =
  'One is saved when this step runs on a push to the default branch, which under `store: git` ' +
  'needs `contents: write`, or by `gradegate store`';

async function whyNoRun(shelf: Shelf, name: string, at: BaselineCommit): Promise<string> {
  const store = shelf.folder ? `the store in the folder ${code(shelf.folder)}` : 'the store';
  if (!(await shelf.isEmpty())) {
    const where = `${at.label} or the ${MOST_COMMITS_BACK} commits before it`;
    return `${store} has no run of ${where}. ${HOW_TO_SAVE}`;
  }
  return (
    `${store} has no earlier run of ${code(name)}. ${HOW_TO_SAVE}. Changes after that are ` +
    'compared with it, and old failures no longer block. To let failures through until then, ' +
    'set `min-pass-rate` or add a waiver'
  );
}

/** Undefined if the suite has no store. */
export async function findStoredBaseline(
  search: BaselineSearch,
  at: BaselineCommit,
): Promise<StoredBaseline | NoCommit | undefined> {
  const { today, before, head, committed, untracked, workspace } = search;
  // The baseline saved its run by its own config.
  const shelf = await Shelf.of(before.store === undefined ? today : before, workspace);
  if (!shelf) return undefined;
  const earlier = shelf.runsFrom(at.commit);
  const { value: nearest } = await earlier.next();
  if (!nearest) return { whyNone: await whyNoRun(shelf, today.name, at) };

  const { commit, distance } = nearest;
  const areCasesTracked =
    (committed?.cases.length ?? 0) > 0 && head.cases.every(({ path }) => !untracked.has(path));
  const farLabel = `${shortId(commit)}, ${counted(distance, 'commit')} before ${at.label}`;
  return {
    commit,
    label: distance === 0 ? at.label : farLabel,
    shelf,
    nearest,
    earlier,
    committed: distance > 0 && areCasesTracked && before.outputs.length > 0 ? committed : undefined,
    areCasesTracked,
  };
}
