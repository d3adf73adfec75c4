// The GitHub Actions door.

import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import * as core from '@actions/core';
import { runToExit } from './io/exit-guard.js';
import { blobUrl, CommandPause, readInputs, readTrigger, serverUrl } from './io/job.js';
import { openWorkspace } from './io/open-workspace.js';
import { ReportFolder } from './io/report-folder.js';
import type { Report } from './model/report.js';
import { asUserError } from './model/user-error.js';
import { readOptions } from './options/read-options.js';
import { type ACTION_OUTPUTS, optionsOf } from './options/table.js';
import { type Annotation, selectAnnotations } from './render/annotations.js';
import { renderErrorMarkdown, renderMarkdown } from './render/markdown.js';
import type { Link } from './render/markdown-cases.js';
import { fileUrl } from './render/markdown-text.js';
import { logSafe, totalOf } from './render/phrases.js';
import { renderTerminal } from './render/terminal.js';
import { run } from './run.js';

/** GitHub drops a summary of more than 1 MiB whole. */
const LARGEST_SUMMARY = 1_000_000;

const commands = new CommandPause();

function send({ level, title, message, location }: Annotation): void {
  const command = { error: core.error, warning: core.warning, notice: core.notice }[level];
  command(message, { title, file: location?.file, startLine: location?.line });
}

function writeSummary(markdown: string): void {
  if (process.env.GITHUB_STEP_SUMMARY) fs.appendFileSync(process.env.GITHUB_STEP_SUMMARY, markdown);
}

function setOutputs({ verdict, suites }: Report, directory: string): void {
  const [total, passed] = [totalOf(suites, 'total'), totalOf(suites, 'pass')];
  const outputs: Record<keyof typeof ACTION_OUTPUTS, string | number> = {
    verdict,
    total,
    passed,
    'pass-rate': total > 0 ? passed / total : 0,
    regressed: totalOf(suites, 'regressed'),
    fixed: totalOf(suites, 'fixed'),
    'report-dir': directory,
  };
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);
}

function reportFolder(start: string): ReportFolder {
  const given = core.getInput('report-dir');
  if (given) return new ReportFolder(path.resolve(start, core.getInput('working-directory'), given));
  return new ReportFolder(fs.mkdtempSync(path.join(process.env.RUNNER_TEMP || os.tmpdir(), 'gradegate-')));
}

async function execute(): Promise<number> {
  const start = process.env.GITHUB_WORKSPACE || process.cwd();
  const folder = reportFolder(start);
  folder.clear();
  const given = await readOptions(readInputs(), Object.fromEntries(optionsOf('action')));
  const token = given.options['github-token'];
  const trigger = readTrigger();
  const workspace = await openWorkspace(given.options, {
    start,
    inJob: true,
    beforeUsersCode: () => commands.pause(),
    credentials: token ? { token, serverUrl: serverUrl() } : undefined,
  });
  try {
    const report = await run({ given, workspace, trigger, now: new Date() });
    commands.resume();
    folder.write(report);
    const blobs = blobUrl(trigger.pullRequest?.head || trigger.sha);
    const link: Link = (location) => blobs && fileUrl(blobs, location);
    const { annotations, leftOut } = selectAnnotations(report);
    for (const annotation of annotations) send(annotation);
    core.info(`${renderTerminal(report, false)}${leftOut ?? ''}`);
    writeSummary(renderMarkdown(report, { link, mostBytes: LARGEST_SUMMARY, footnote: leftOut }));
    setOutputs(report, folder.directory);
    return report.verdict === 'pass' ? 0 : 1;
  } finally {
    workspace.repository?.close();
  }
}

// Not setFailed: that would use up one of the ten errors, and knows only exit code 1.
function fail(caught: unknown): void {
  const error = asUserError(caught);
  commands.resume();
  send({ level: 'error', title: 'gradegate could not evaluate', message: logSafe(error.message), location: error.location });
  try {
    core.setOutput('verdict', 'error');
    writeSummary(renderErrorMarkdown(error));
  } catch {
    // The step has failed and said why, even if a full disk now refuses these too.
  }
}

export function main(): Promise<void> {
  return runToExit(execute, fail);
}
