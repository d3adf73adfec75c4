import type { Shard } from '../../model/shard.js';
import type { Recording } from '../../model/task.js';
import type { Workspace } from '../../model/workspace.js';
import type { FastPath } from '../../runs/fast-path/fast-path.js';
import type { Aliases } from '../../runs/imports/aliases.js';

/** What is the same for every suite of a gate. */
export interface GateContext {
  workspace: Workspace;
  /** Today's date in UTC, as YYYY-MM-DD. */
  date: string;
  /** The case to explain in full. */
  tracedId: string | undefined;
  shard: Shard | undefined;
  isWaiving: boolean;
  fastPath: FastPath | null;
  /** By name, of the suites whose outputs were recorded in this run. */
  recordings?: ReadonlyMap<string, Recording>;
  /** Of the one suite whose baseline is being graded. */
  headAliases?: Aliases | undefined;
}
