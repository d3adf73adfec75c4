// Every option, declared once. action.yml, --help, the config's JSON Schema and the docs table are
// made from this.

import { steps } from '../answers/extract.js';
import { listNotation } from '../cases/cell-lists.js';
import { fields } from '../cases/fields.js';
import { GRADERS, graderName } from '../checks/graders/registry.js';
import { DEFAULT_ALPHA } from '../gate/rule.js';
import { DEFAULT_RULES, FAIL_ON_RULES } from '../gate/rules.js';
import {
  anyMapping,
  lines,
  listOf,
  numberWithin,
  oneOf,
  share,
  text,
  wholeNumber,
} from '../model/option-kinds.js';
import { encodingLabel } from '../records/encoding.js';
import { TOOL_NAMES } from '../records/importers/registry.js';
import { checks } from './check-options.js';
import { metrics } from './metric-options.js';
import type { EntryPoint, Option } from './option.js';
import { RUN_OPTIONS } from './run-options.js';
import { failOn, redactedRoles, trialsRequired } from './suite-option-kinds.js';
import { TASK_OPTIONS } from './task-options.js';

export const DEFAULT_STORE_KEEP = 100;

const GRADER_NAMES = Object.keys(GRADERS).join(', ');

export const SUITE_OPTIONS = {
  grader: {
    kind: graderName,
    value: 'NAME',
    help: `How outputs are graded: ${GRADER_NAMES}, or the path of a module that begins with \`./\``,
  },
  checks: {
    kind: checks,
    value: 'MAPPING',
    help: 'In place of `grader`: a list of checks, each with a `name` and a `grader` of its own',
  },
  from: {
    kind: oneOf(TOOL_NAMES, '', { pytest: 'junit', jest: 'vitest' }),
    value: 'TOOL',
    help: `In place of \`grader\`: the tool whose results \`cases\` names (${TOOL_NAMES.join(', ')})`,
  },
  cases: { kind: lines, value: 'LIST', help: 'Paths or globs of the case files' },
  outputs: {
    kind: lines,
    value: 'LIST',
    help: 'Paths or globs of the output files, joined to the cases by id',
    otherwise: 'each case holds its output',
  },
  'grader-options': { kind: anyMapping, value: 'MAPPING', help: "The grader's options" },
  fields: {
    kind: fields,
    value: 'MAPPING',
    help: 'Where each role is in a record: a key, a column or a JSON Pointer',
    otherwise: "the role's own name",
  },
  'output-fields': {
    kind: fields,
    value: 'MAPPING',
    help: 'The same, for the output files',
    otherwise: '`fields`',
  },
  encoding: {
    kind: encodingLabel,
    value: 'LABEL',
    help: 'The encoding of the case and output files, such as `windows-1252` or `utf-16le`',
    otherwise: '`utf-8`',
  },
  'cell-lists': {
    kind: listNotation,
    value: 'NOTATION',
    help: "How a table's `expected` and `answer` cells hold lists: `json`, `python`, or a separator such as `;`",
  },
  extract: {
    kind: steps,
    value: 'LIST',
    help: 'Steps that cut the answer out of raw text: `reasoning`, `fence` or `/pattern/flags`',
  },
  'extract-expected': { kind: steps, value: 'LIST', help: 'The same, for `expected`' },
  baseline: {
    kind: text,
    value: 'REVISION',
    help: 'What to compare with: `auto`, `none` or a git revision',
    otherwise: '`auto`',
  },
  'baseline-outputs': {
    kind: lines,
    value: 'LIST',
    help: "Files on disk that stand in for the baseline's outputs, when outputs are not committed",
  },
  store: {
    kind: text,
    value: 'PLACE',
    help: "Where the default branch's outputs are kept, when they are not committed: `git`, or a folder",
  },
  'store-keep': {
    kind: wholeNumber(1),
    value: 'COUNT',
    help: 'How many runs of the suite stay in the store',
    otherwise: String(DEFAULT_STORE_KEEP),
  },
  'fail-on': {
    kind: failOn,
    value: 'RULES',
    help: `Comma-separated rules that block (${FAIL_ON_RULES.join(', ')}), or \`never\``,
    otherwise: `\`${DEFAULT_RULES.join(', ')}\``,
  },
  'min-pass-rate': {
    kind: share,
    value: 'NUMBER',
    help: 'A pass rate below this, from 0 to 1, blocks',
  },
  metrics: {
    kind: metrics,
    value: 'MAPPING',
    help: 'A list of figures to report and to limit, such as `{metric: macro-f1, max-drop: 0.02}`',
  },
  alpha: {
    kind: numberWithin(1e-12, 0.5, 'a number above 0 and at most 0.5, such as 0.05'),
    value: 'NUMBER',
    help: 'How often `score-drop` and `case-drop` together may block on chance alone',
    otherwise: String(DEFAULT_ALPHA),
  },
  'max-regressions': {
    kind: wholeNumber(0),
    value: 'COUNT',
    help: 'How many regressions the rule `regressed` lets through',
    otherwise: '0',
  },
  'critical-tags': {
    kind: listOf(text, /[,\n]/),
    value: 'TAGS',
    help: 'Comma-separated tags. A regression in a case that has one always blocks',
  },
  'trials-required': {
    kind: trialsRequired,
    value: 'AMOUNT',
    help: "How many of a case's trials must pass: `all`, `any`, `majority` or a number",
    otherwise: '`all`',
  },
  sources: {
    kind: lines,
    value: 'LIST',
    help: 'Paths or globs of what the outputs were made from, such as prompts',
  },
  ...TASK_OPTIONS,
  redact: {
    kind: redactedRoles,
    value: 'ROLES',
    help: 'Comma-separated roles (`input`, `output`, `expected`) whose values stay out of every report and log',
    otherwise: '`none`',
  },
  waivers: {
    kind: text,
    value: 'PATH',
    help: 'The waiver file',
    otherwise: '`gradegate-waivers.yml`, if it is there',
  },
  name: {
    kind: text,
    value: 'NAME',
    help: "The suite's name in reports",
    otherwise: 'the first `cases` pattern',
  },
} satisfies Record<string, Option>;

export const CONFIG_OPTIONS = {
  ...SUITE_OPTIONS,
  'working-directory': RUN_OPTIONS['working-directory'],
};

export const OPTIONS = { ...SUITE_OPTIONS, ...RUN_OPTIONS };

export type Options = {
  [Name in keyof typeof OPTIONS]?: ReturnType<(typeof OPTIONS)[Name]['kind']['read']>;
};

export function optionsOf(entryPoint: EntryPoint): [string, Option][] {
  return Object.entries<Option>(OPTIONS).filter(
    ([, { only }]) => only?.includes(entryPoint) ?? true,
  );
}

export const ACTION_OUTPUTS = {
  verdict: '`pass`, `blocked`, or `error` when the run could not evaluate',
  total: 'How many cases there are',
  passed: 'How many of them pass',
  'pass-rate': 'The share that passes, from 0 to 1',
  regressed: 'How many passed at the baseline and no longer do',
  fixed: 'How many did not pass at the baseline and now do',
  metrics: 'The `metrics` of all suites, as one JSON list',
  'report-dir': 'The folder that holds the report files',
};
