// Words in, a command and its flags out. The flags are those of the option table.
import { parseArgs } from 'node:util';
import type { Option } from '../../config/option.js';
import { optionsOf } from '../../config/option-table.js';
import { code } from '../../model/foreign-text.js';
import { UserError } from '../../model/user-error.js';
import { chooseFrom } from '../../model/wording.js';
import type { Flags } from './commands/command.js';
import { COMMANDS, type CommandName } from './commands/registry.js';

export interface CommandLine {
  /** Undefined if none is named. */
  command: CommandName | undefined;
  /** Set if the command is not to run. */
  asksFor: 'help' | 'version' | undefined;
  flags: Flags;
  files: string[];
  warnings: string[];
}

interface FlagToken {
  name: string;
  rawName: string;
  value: string | undefined;
  inlineValue: boolean | undefined;
}

const TABLE = new Map<string, Option>(optionsOf('cli'));
const COMMAND_WORDS = [...Object.keys(COMMANDS).filter((name) => name !== 'grade'), 'help'];
/** The kinds of value that a repeated flag adds to. */
const REPEATABLE = ['LIST', 'MAPPING', 'ROLES', 'RULES', 'TAGS'];

function strayWord(word: string, index: number): UserError {
  if (index === 0) {
    const remedy = `${chooseFrom(word, COMMAND_WORDS)} To grade, give flags alone.`;
    return new UserError(`${code(word)} is not a command`, remedy);
  }
  return new UserError(
    `${code(word)} belongs to no flag`,
    'Each flag takes one value. Name a case with --case ID, and put a glob in quotes, ' +
      "as in --cases 'evals/*.jsonl'. See --help.",
  );
}

function addWord(line: CommandLine, word: string, index: number): void {
  if (line.command && COMMANDS[line.command].takesFiles) line.files.push(word);
  else if (line.command || !COMMAND_WORDS.includes(word)) throw strayWord(word, index);
  else if (word === 'help') line.asksFor = 'help';
  else line.command = word as CommandName;
}

function optionOf({ name, rawName }: FlagToken): Option {
  const option = TABLE.get(name);
  if (option) return option;
  const known = Array.from(TABLE.keys(), (each) => `--${each}`);
  throw new UserError(`${code(rawName)} is not an option`, chooseFrom(`--${name}`, known));
}

function valueOfFlag({ name, value, inlineValue }: FlagToken, option: Option): string {
  if (option.value === 'SWITCH') return value ?? 'true';
  if (value !== undefined && (inlineValue || !value.startsWith('--'))) return value;
  throw new UserError(`\`--${name}\` has no value`, `Write --${name} ${option.value}.`);
}

function addFlag({ flags, warnings }: CommandLine, token: FlagToken): void {
  const { name } = token;
  const option = optionOf(token);
  const value = valueOfFlag(token, option);
  const earlier = flags[name];
  if (earlier !== undefined && REPEATABLE.includes(option.value)) {
    flags[name] = `${earlier}\n${value}`;
    return;
  }
  if (earlier !== undefined && earlier !== value) {
    warnings.push(`\`--${name}\` takes one value, so ${code(value)} replaces ${code(earlier)}.`);
  }
  flags[name] = value;
}

export function callOf(command: string): string {
  return command === 'grade' ? 'gradegate' : `gradegate ${command}`;
}

function refuseFlagsOfOthers({ command = 'grade', flags }: CommandLine): void {
  for (const [name, value] of Object.entries(flags)) {
    const { commands } = TABLE.get(name) as Option;
    if (!value || !commands || commands.includes(command)) continue;
    const owners = commands.map((owner) => `\`${callOf(owner)}\``).join(' or ');
    const problem = `\`--${name}\` does not belong to \`${callOf(command)}\``;
    throw new UserError(problem, `Leave it out, or give it to ${owners}.`);
  }
}

/** Gives a flag that may stand alone its value, before it can take the next flag for one. */
function withValue(word: string, next: string | undefined): string {
  const alone = word.startsWith('--') && TABLE.get(word.slice(2))?.alone;
  return alone && (next === undefined || next.startsWith('--')) ? `${word}=${alone}` : word;
}

export function parseCommandLine(words: string[]): CommandLine {
  const args = words.map((word, index) => withValue(word, words[index + 1]));
  const types = Array.from(TABLE, ([name, { value }]) => [
    name,
    { type: value === 'SWITCH' ? 'boolean' : 'string' },
  ]);
  const options = Object.fromEntries(types);
  const { tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const line: CommandLine = {
    command: undefined,
    asksFor: undefined,
    flags: {},
    files: [],
    warnings: [],
  };
  for (const token of tokens) {
    if (token.kind === 'positional') addWord(line, token.value, token.index);
    if (token.kind !== 'option') continue;
    if (token.name === 'help' || token.name === 'h') return { ...line, asksFor: 'help' };
    if (token.name === 'version' || token.name === 'v') return { ...line, asksFor: 'version' };
    addFlag(line, token);
  }
  if (!line.asksFor) refuseFlagsOfOthers(line);
  return line;
}
