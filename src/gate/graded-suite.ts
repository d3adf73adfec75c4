import type { Note, SuiteReport, Waiving } from '../model/report.js';
import type { GateRules, Waiver } from '../model/rules.js';
import type { EvidenceStore } from '../store/evidence-store.js';
import type { IdIndex } from '../store/id-index.js';
import type { Ledger } from '../store/ledger.js';

/** What is known of a suite beside its cases. Shards store it, so a field is never renamed or dropped. */
export interface SuiteFacts {
  name: string;
  grader: string;
  /** Each option that was given, as canonical JSON. */
  options: Record<string, string>;
  rules: GateRules;
  baseline: { commit: string | null; label: string } | { whyNone: string };
  notes: Note[];
  /** Files that hold outputs and that git does not track. */
  untracked: string[];
  /** Those of them for which the baseline can have no outputs. */
  withoutHistory: string[];
  staleSources: string[];
  /** Those that count in this run. */
  waivers: Waiver[];
  waiving: Waiving;
}

/** Both sides graded, and nothing decided yet. */
export interface GradedSuite {
  facts: SuiteFacts;
  ids: Pick<IdIndex, 'size' | 'at'>;
  head: Ledger;
  base: Ledger | undefined;
  evidence: EvidenceStore;
  stories: SuiteReport['stories'];
}
