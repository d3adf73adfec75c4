// The command-line door.

import fs from 'node:fs';
import path from 'node:path';
import { runToExit } from './io/exit-guard.js';
import { openWorkspace } from './io/open-workspace.js';
import { ReportFolder } from './io/report-folder.js';
import { asUserError } from './model/user-error.js';
import { parseCommandLine } from './options/command-line.js';
import { readOptions } from './options/read-options.js';
import { optionsOf } from './options/table.js';
import { renderHelp } from './render/help.js';
import { logSafe } from './render/phrases.js';
import { painter, renderTerminal } from './render/terminal.js';
import { run } from './run.js';

function usesColour(stream: NodeJS.WriteStream): boolean {
  const { FORCE_COLOR, NO_COLOR, TERM } = process.env;
  return FORCE_COLOR ? FORCE_COLOR !== '0' : Boolean(stream.isTTY) && !NO_COLOR && TERM !== 'dumb';
}

function version(): string {
  const manifest = path.join(path.dirname(fs.realpathSync(process.argv[1] as string)), '..', 'package.json');
  return (JSON.parse(fs.readFileSync(manifest, 'utf8')) as { version: string }).version;
}

async function execute(args: string[]): Promise<number> {
  const { command, values } = parseCommandLine(args);
  if (command !== 'grade') {
    process.stdout.write(command === 'help' ? renderHelp() : `${version()}\n`);
    return 0;
  }
  const folder = values['report-dir'] ? new ReportFolder(path.resolve(values['working-directory'] ?? '', values['report-dir'])) : undefined;
  folder?.clear();
  const given = await readOptions(values, Object.fromEntries(optionsOf('cli')));
  const workspace = await openWorkspace(given.options, { start: process.cwd(), inJob: false });
  try {
    const report = await run({ given, workspace });
    folder?.write(report);
    process.stdout.write(renderTerminal(report, usesColour(process.stdout)));
    return report.verdict === 'pass' ? 0 : 1;
  } finally {
    workspace.repository?.close();
  }
}

function fail(error: unknown): void {
  process.stderr.write(logSafe(`${painter(usesColour(process.stderr))('error', 'Could not evaluate:')} ${asUserError(error).message}\n`));
}

export function main(): Promise<void> {
  return runToExit(() => execute(process.argv.slice(2)), fail);
}
