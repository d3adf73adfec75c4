// Puts a run in front of its reviewers: annotations, the job summary, and the comment and check run if they are asked for.
import fs from 'node:fs';
import { posix } from 'node:path';
import { DEFAULT_CONFIG } from '../../config/config-file.js';
import type { Options } from '../../config/option-table.js';
import { definesChecks } from '../../config/suite-checks.js';
import { code, cut, visible } from '../../model/foreign-text.js';
import type { Location } from '../../model/location.js';
import { asNote } from '../../model/note.js';
import { keepUserError, messageOf, type UserError } from '../../model/user-error.js';
import type { Trigger } from '../../model/workspace.js';
import {
  type Annotation,
  annotation,
  checkRunAnnotations,
  filesShown,
  stepAnnotations,
} from '../../render/github/annotations.js';
import { fileUrl } from '../../render/github/markdown.js';
import { renderErrorMarkdown, renderMarkdown } from '../../render/github/summary.js';
import type { Link } from '../../render/github/summary-cases.js';
import { headline } from '../../render/prose/headline.js';
import { logSafe, plain } from '../../render/prose/plain-text.js';
import { renderTerminal } from '../../render/terminal/terminal.js';
import type { Report } from '../../report/report.js';
import { writingTo } from '../files/write-errors.js';
import type { GitRepository } from '../git/repository.js';
import type { CheckRunRequest } from './check-run.js';
import { annotate, log } from './commands.js';
import { apiUrl, blobUrl } from './job.js';

/** GitHub drops a summary of more than 1 MiB whole, and refuses a comment or a check run's summary of more than 65,535 bytes. */
const LARGEST_SUMMARY = 1_000_000;
const LARGEST_POST = 64_000;

export function writeSummary(markdown: string): void {
  const file = process.env.GITHUB_STEP_SUMMARY;
  if (!file) return;
  writingTo({ what: 'the job summary', place: file }, () => fs.appendFileSync(file, markdown));
}

/** What to call this gate, and what tells it from the others of a matrix. It is the same whether or not the run succeeds. */
function identityOf(options: Options): { label: string; key: string } {
  const { name, config, cases, outputs } = options;
  const { 'working-directory': directory = '.', 'merge-reports': shards } = options;
  const file = config ?? (definesChecks(options) || shards ? undefined : DEFAULT_CONFIG);
  const label = name ?? posix.join(directory, file ?? cases?.[0] ?? 'shards');
  return {
    label,
    key: JSON.stringify([posix.join(directory, '.'), label, file, name ? undefined : outputs]),
  };
}

const asGraded = (location: Location): Location => location;

function filesOfCases({ suites }: Report): Set<string> {
  const files = new Set<string>();
  for (const suite of suites) {
    for (let index = 0; index < suite.size; index++) {
      if (suite.modelOf(index) !== undefined) continue;
      const { at, caseAt } = suite.caseAt(index);
      files.add(at.file).add(caseAt.file);
    }
  }
  return files;
}

export class Review {
  private readonly warnings: string[] = [];
  private inHead = asGraded;

  constructor(
    private readonly options: Options,
    private readonly trigger: Trigger,
  ) {}

  private async toHeadLines(
    report: Report,
    repository: GitRepository | undefined,
  ): Promise<(location: Location) => Location> {
    const head = this.trigger.pullRequest?.head;
    const shown = filesShown(report);
    try {
      if (head && repository && shown.size > 0) {
        return await repository.linesOf(head, new Set([...shown, ...filesOfCases(report)]));
      }
    } catch (error) {
      this.warnings.push(
        `Lines are those of the test merge, since the pull request's head could not be read: ${code(messageOf(error))}`,
      );
    }
    return asGraded;
  }

  /** Finds the lines on which annotations stand, and gives the report its links. */
  async locate(report: Report, repository: GitRepository | undefined): Promise<Report> {
    if (report.shard) return report;
    this.inHead = await this.toHeadLines(report, repository);
    const { sha, pullRequest } = this.trigger;
    // The head is not fetched for the page alone, which then links to the commit that was graded.
    const isUnmapped = pullRequest !== undefined && this.inHead === asGraded;
    const isMerge = isUnmapped && (await repository?.head().catch(keepUserError)) === sha;
    const url = blobUrl(isMerge ? sha : pullRequest?.head || sha);
    return url ? { ...report, links: { blobUrl: url, inCommit: this.inHead } } : report;
  }

  private async post(
    post: (footnote?: string) => string,
    check: Pick<CheckRunRequest, 'passed' | 'title' | 'annotations'>,
    leftOut?: string,
  ): Promise<void> {
    const { options, trigger } = this;
    const pullRequest = options.comment ? trigger.pullRequest?.number : undefined;
    if (options.shard || (!pullRequest && !options['check-run'])) return;
    const [owner = '', repo = ''] = (process.env.GITHUB_REPOSITORY ?? '').split('/');
    const { label, key } = identityOf(options);
    const { publish } = await import(/* webpackChunkName: "github-api" */ './publish.js');
    const where = {
      owner,
      repo,
      commit: trigger.pullRequest?.head || trigger.sha,
      name: `gradegate: ${visible(label, 100)}`,
    };
    const warning = await publish({
      token: options['github-token'],
      apiUrl: apiUrl(),
      comment: pullRequest
        ? {
            owner,
            repo,
            pullRequest,
            key,
            markdown: `${post()}\n<sub>gradegate: ${code(label, 100)}, at ${where.commit.slice(0, 7)}</sub>\n`,
          }
        : undefined,
      checkRun: options['check-run'] ? { ...where, ...check, markdown: post(leftOut) } : undefined,
    }).catch((error: unknown) => `Nothing could be published: ${code(messageOf(error))}`);
    if (warning) this.warnings.push(warning);
  }

  private sendWarnings(): void {
    for (const warning of this.warnings)
      annotate(annotation('warning', 'gradegate', [warning], undefined));
  }

  /** The report must have been through `locate`. */
  async present(report: Report): Promise<void> {
    for (const { done } of report.savings) if (done) log(logSafe(plain(done)));
    if (report.shard) {
      // The merge does not save, so it cannot tell of this.
      this.warnings.push(
        ...report.savings.flatMap(({ fault }) => (fault ? [asNote(fault).message] : [])),
      );
      this.sendWarnings();
      // The merge annotates. A shard that did so too would say everything twice, and use up the job's fifty.
      log(logSafe(plain(headline(report))));
      writeSummary(`${headline(report)}.\n`);
      return;
    }
    const { inHead } = this;
    const placed = (each: Annotation): Annotation => ({
      ...each,
      location: each.location && inHead(each.location),
    });
    const blobs = blobUrl(this.trigger.pullRequest?.head || this.trigger.sha);
    const link: Link = (location) => blobs && fileUrl(blobs, inHead(location));
    const posts = Boolean(this.options.comment || this.options['check-run']);

    // The step's own reports come first, so that a slow API cannot hold them up.
    const { annotations, leftOut } = stepAnnotations(report, this.warnings.length + Number(posts));
    for (const each of annotations) annotate(placed(each));
    log(`${renderTerminal(report, false)}${leftOut ?? ''}`);
    writeSummary(renderMarkdown(report, { link, mostBytes: LARGEST_SUMMARY, footnote: leftOut }));

    const all = this.options['check-run'] ? checkRunAnnotations(report) : undefined;
    if (all?.leftOut) log(all.leftOut);
    const check = {
      passed: report.verdict === 'pass',
      title: cut(plain(headline(report)), 250),
      annotations: all?.annotations.map(placed) ?? [],
    };
    await this.post(
      (footnote) => renderMarkdown(report, { link, mostBytes: LARGEST_POST, footnote }),
      check,
      all?.leftOut,
    );
    this.sendWarnings();
  }

  /** An earlier run's green comment must not outlive a run that could not evaluate. */
  async withdraw(error: UserError): Promise<void> {
    await this.post(() => renderErrorMarkdown(error), {
      passed: false,
      title: 'Could not evaluate',
      annotations: [],
    });
    this.sendWarnings();
  }
}
