import { parseArgs } from 'node:util';
import { code } from '../model/foreign-text.js';
import { UserError } from '../model/user-error.js';
import { chooseFrom } from '../model/wording.js';
import { type Option, optionsOf } from './table.js';

export interface CommandLine {
  command: 'grade' | 'help' | 'version';
  values: Record<string, string>;
}

export function parseCommandLine(args: string[]): CommandLine {
  const table = new Map<string, Option>(optionsOf('cli'));
  const options = Object.fromEntries([...table.keys()].map((name) => [name, { type: 'string' } as const]));
  const { tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const values: Record<string, string> = {};
  for (const token of tokens) {
    if (token.kind === 'positional') {
      throw new UserError(
        `${code(token.value)} belongs to no flag`,
        "Each flag takes one value. Put a glob in quotes, as in --cases 'evals/*.jsonl'. See --help.",
      );
    }
    if (token.kind !== 'option') continue;
    const { name, rawName, value, inlineValue } = token;
    if (name === 'help' || name === 'h') return { command: 'help', values };
    if (name === 'version' || name === 'v') return { command: 'version', values };
    const option = table.get(name);
    if (!option)
      throw new UserError(
        `${code(rawName)} is not an option`,
        chooseFrom(
          `--${name}`,
          [...table.keys()].map((known) => `--${known}`),
        ),
      );
    if (value === undefined || (!inlineValue && value.startsWith('--')))
      throw new UserError(`\`--${name}\` has no value`, `Write --${name} ${option.value}.`);
    const repeats = ['LIST', 'MAPPING', 'RULES'].includes(option.value);
    values[name] = name in values && repeats ? `${values[name]}\n${value}` : value;
  }
  return { command: 'grade', values };
}
