// A suite's options, with their defaults filled in.

import type { ListNotation } from '../cases/cell-lists.js';
import type { Fields } from '../cases/fields.js';
import type { GateRules } from '../gate/graded-suite.js';
import { DEFAULT_ALPHA } from '../gate/rule.js';
import { DEFAULT_RULES } from '../gate/rules.js';
import type { JsonObject } from '../json/value.js';
import { code, codeList } from '../model/foreign-text.js';
import type { RedactedRoles } from '../model/redaction.js';
import { UserError } from '../model/user-error.js';
import type { TrialsRequired } from '../runs/trials-required.js';
import { DEFAULT_STORE_KEEP } from './option-table.js';
import type { Given, PlaceOf } from './read-options.js';
import { type SuiteChecks, suiteChecks } from './suite-checks.js';
import { fieldsOfRows, type SuiteTask, taskOf } from './suite-task.js';

export interface Suite extends SuiteChecks {
  name: string;
  /** The `name` that is given beside a config. It tells the jobs of a matrix apart. */
  jobName?: string | undefined;
  /** Relative to the run's working directory. */
  directory: string;
  cases: string[];
  outputs: string[];
  fields: Fields;
  outputFields: Fields | undefined;
  encoding: string | undefined;
  cellLists: ListNotation | undefined;
  baseline: string;
  baselineOutputs: string[];
  store: string | undefined;
  storeKeep: number;
  rules: GateRules;
  trialsRequired: TrialsRequired;
  sources: string[];
  task: SuiteTask | undefined;
  /** Whether its outputs are recorded before it is graded. */
  records: boolean | 'all';
  redact: RedactedRoles;
  waivers: string | undefined;
  /** The options as the user wrote them. */
  written: JsonObject;
  placeOf: PlaceOf;
}

export function requireChecksOfMetrics({ rules }: Suite, names: readonly string[]): void {
  for (const { check, at } of rules.metrics ?? []) {
    if (check === undefined || names.includes(check)) continue;
    const problem = `\`metrics\` names the check ${code(check)}, which the suite does not have`;
    throw new UserError(problem, `Its checks are ${codeList(names)}.`, at);
  }
}

/** The suite itself, if it hides all that the others do. */
export function withRedactionOf(suite: Suite, others: readonly Suite[]): Suite {
  const roles = new Set([suite, ...others].flatMap(({ redact }) => redact));
  const hidesAll = [...roles].every((role) => suite.redact.includes(role));
  return hidesAll ? suite : { ...suite, redact: [...roles] };
}

export function toSuite({ options, written }: Given, directory: string, placeOf: PlaceOf): Suite {
  const { cases = [], outputs = [], fields = {} } = options;
  const checks = suiteChecks(options, placeOf);
  if (!cases[0]) {
    const remedy =
      'Give the path of a case file, such as evals/cases.jsonl. ' +
      'With `grader`, `checks` or `from`, gradegate.yml is read only if `config` names it.';
    throw new UserError('`cases` is not given', remedy, placeOf([]));
  }
  const task = taskOf(options, placeOf);
  return {
    name: options.name ?? cases[0],
    directory,
    ...checks,
    cases,
    outputs,
    fields,
    outputFields: task ? fieldsOfRows(options, task) : options['output-fields'],
    encoding: options.encoding,
    cellLists: options['cell-lists'],
    baseline: options.baseline ?? 'auto',
    baselineOutputs: options['baseline-outputs'] ?? [],
    store: options.store,
    storeKeep: options['store-keep'] ?? DEFAULT_STORE_KEEP,
    rules: {
      failOn: options['fail-on'] ?? DEFAULT_RULES,
      minPassRate: options['min-pass-rate'],
      maxRegressions: options['max-regressions'] ?? 0,
      criticalTags: options['critical-tags'] ?? [],
      metrics: (options.metrics ?? []).map((entry, index) => ({
        ...entry,
        at: placeOf(['metrics', String(index)]),
      })),
      alpha: options.alpha ?? DEFAULT_ALPHA,
    },
    trialsRequired: options['trials-required'] ?? 'all',
    sources: options.sources ?? [],
    task,
    records: options.record ?? false,
    redact: options.redact ?? [],
    waivers: options.waivers,
    written,
    placeOf,
  };
}
