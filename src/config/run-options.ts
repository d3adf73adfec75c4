import {
  caseId,
  date,
  flag,
  type Kind,
  lines,
  text,
  wholeNumber,
  wrong,
} from '../model/option-kinds.js';
import type { Shard } from '../model/shard.js';
import type { Option } from './option.js';

export const DEFAULT_HISTORY_LENGTH = 20;

const shard: Kind<Shard> = {
  schema: text.schema,
  read(value) {
    const match = /^(\d{1,4}) ?\/ ?(\d{1,4})$/.exec(text.read(value));
    const index = Number(match?.[1]);
    const count = Number(match?.[2]);
    if (!match || index < 1 || index > count) {
      throw wrong(value, 'the part and the number of parts, such as 2/8. Parts count from 1');
    }
    return { index, count };
  },
};

export const RUN_OPTIONS = {
  config: {
    kind: text,
    value: 'PATH',
    help: 'A YAML file that defines suites',
    otherwise: '`gradegate.yml`, when none of `grader`, `checks` and `from` is given',
  },
  'working-directory': {
    kind: text,
    value: 'PATH',
    help: 'The folder that all other paths are relative to',
    otherwise: '`.`',
  },
  'report-dir': {
    kind: text,
    value: 'PATH',
    help: 'Where the report files go',
    otherwise: 'a temporary folder in the action, and none in the CLI',
  },
  shard: {
    kind: shard,
    value: 'N/M',
    help: 'Grade one part of the cases, such as `2/8`, and never block',
  },
  'merge-reports': {
    kind: lines,
    value: 'LIST',
    help: "The shards' report folders, or globs of them. Applies the gate to all, in place of `grader` and `cases`",
  },
  'github-token': {
    kind: text,
    value: 'TOKEN',
    help: 'Publishes the comment and the check run, and fetches the baseline if the checkout kept no credentials',
    otherwise: "the job's token",
    only: ['action'],
  },
  comment: {
    kind: flag,
    value: 'BOOLEAN',
    help: 'Keep one pull request comment up to date. Needs `pull-requests: write`',
    otherwise: '`false`',
    only: ['action'],
  },
  'check-run': {
    kind: flag,
    value: 'BOOLEAN',
    help: 'Publish every annotation in a check run. Needs `checks: write`',
    otherwise: '`false`',
    only: ['action'],
  },
  suite: {
    kind: lines,
    value: 'LIST',
    help: 'Run only these suites of the config',
    only: ['cli', 'library'],
  },
  case: {
    kind: caseId,
    value: 'ID',
    help: 'Show this case in full. For `record`, `accept`, `waive` and `history`: only this case',
    only: ['cli'],
  },
  json: {
    kind: flag,
    value: 'SWITCH',
    help: 'Print the result as JSON',
    only: ['cli'],
    commands: ['grade', 'history', 'compare', 'audit'],
  },
  all: {
    kind: flag,
    value: 'SWITCH',
    help: 'For `record`: make every output again',
    only: ['cli'],
    commands: ['record'],
  },
  last: {
    kind: wholeNumber(1),
    value: 'COUNT',
    help: 'For `history`: how many commits to grade',
    otherwise: String(DEFAULT_HISTORY_LENGTH),
    only: ['cli'],
    commands: ['history'],
  },
  reason: {
    kind: text,
    value: 'TEXT',
    help: 'For `waive`: why the change is intended',
    only: ['cli'],
    commands: ['waive'],
  },
  until: {
    kind: date,
    value: 'DATE',
    help: 'For `waive`: the last day on which the waivers hold',
    otherwise: 'they hold for this change alone',
    only: ['cli'],
    commands: ['waive'],
  },
} satisfies Record<string, Option>;
