export const id = 922;
export const ids = [922];
export const modules = {

/***/ 1922:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 14 modules
var core = __webpack_require__(6421);
// EXTERNAL MODULE: ./build/io/exit-guard.js
var exit_guard = __webpack_require__(9353);
// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(6566);
// EXTERNAL MODULE: ./build/options/table.js + 1 modules
var table = __webpack_require__(7740);
;// CONCATENATED MODULE: ./build/io/job.js
// What the runner tells a step through its environment.



/** Unknown inputs are kept, since the runner only warns of them and a misspelt rule must not go unnoticed. */
function readInputs() {
    const known = (0,table/* optionsOf */.cz)('action').map(([name]) => name);
    const inputs = Object.create(null);
    for (const [variable, value] of Object.entries(process.env)) {
        if (!variable.startsWith('INPUT_') || !value)
            continue;
        const name = variable.slice('INPUT_'.length).toLowerCase();
        // A workflow's own `env` can hold a name such as INPUT_DATA_DIR.
        const guess = (0,wording/* nearest */.pA)(name, known);
        if (known.includes(name) || name.includes('-') || (guess && Math.abs(guess.length - name.length) <= 2))
            inputs[name] = value;
    }
    return inputs;
}
/** Read directly: @actions/github would do it too, but takes longer to load than a small run takes. */
function readTrigger() {
    const { GITHUB_EVENT_PATH, GITHUB_EVENT_NAME = '', GITHUB_REF = '', GITHUB_SHA = '', GITHUB_BASE_REF = '' } = process.env;
    const payload = GITHUB_EVENT_PATH && external_node_fs_.existsSync(GITHUB_EVENT_PATH) ? JSON.parse(external_node_fs_.readFileSync(GITHUB_EVENT_PATH, 'utf8')) : {};
    const { pull_request: pull, merge_group: queue } = payload;
    return {
        event: GITHUB_EVENT_NAME,
        ref: GITHUB_REF,
        sha: GITHUB_SHA,
        defaultBranch: payload.repository?.default_branch,
        pullRequest: pull && {
            number: pull.number ?? 0,
            head: pull.head?.sha ?? '',
            base: pull.base?.sha ?? '',
            baseBranch: pull.base?.ref ?? GITHUB_BASE_REF,
        },
        previous: queue?.base_sha ?? payload.before,
        queuedFor: queue?.base_ref?.replace(/^refs\/heads\//, ''),
    };
}
function serverUrl() {
    return process.env.GITHUB_SERVER_URL || 'https://github.com';
}
/** The address under which a commit's files can be browsed. */
function blobUrl(commit) {
    const { GITHUB_REPOSITORY } = process.env;
    return commit && GITHUB_REPOSITORY ? `${serverUrl()}/${GITHUB_REPOSITORY}/blob/${commit}` : undefined;
}
/** A user's grader may print model output, which the runner must not obey. */
class CommandPause {
    token;
    pause() {
        if (this.token)
            return;
        this.token = crypto.randomUUID();
        process.stdout.write(`::stop-commands::${this.token}\n`);
    }
    resume() {
        if (this.token)
            process.stdout.write(`\n::${this.token}::\n`);
        this.token = undefined;
    }
}

// EXTERNAL MODULE: ./build/io/open-workspace.js + 8 modules
var open_workspace = __webpack_require__(9202);
// EXTERNAL MODULE: ./build/io/report-folder.js + 29 modules
var report_folder = __webpack_require__(5582);
// EXTERNAL MODULE: ./build/model/foreign-text.js
var foreign_text = __webpack_require__(1628);
// EXTERNAL MODULE: ./build/model/user-error.js
var user_error = __webpack_require__(136);
// EXTERNAL MODULE: ./build/options/config.js
var options_config = __webpack_require__(7135);
// EXTERNAL MODULE: ./build/render/annotations.js
var render_annotations = __webpack_require__(9987);
// EXTERNAL MODULE: ./build/model/location.js
var model_location = __webpack_require__(5471);
// EXTERNAL MODULE: ./build/render/command.js
var command = __webpack_require__(4948);
// EXTERNAL MODULE: ./build/render/explain.js
var explain = __webpack_require__(7830);
;// CONCATENATED MODULE: ./build/render/markdown-text.js
// Markdown's building blocks. Foreign text reaches them already inside code spans.

function fenced(text, language) {
    const fence = '`'.repeat(Math.max(3, (0,foreign_text/* longestBacktickRun */.Az)(text) + 1));
    return `${fence}${language}\n${text}\n${fence}`;
}
/** A pipe would end the cell even inside a code span. */
function markdown_text_table(header, rows) {
    return [header, header.map(() => '---'), ...rows]
        .map((cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`)
        .join('\n');
}
/** `summary` is HTML, so it must hold no foreign text. */
function folded(summary, body) {
    return `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;
}
function paragraphs(...parts) {
    return parts.filter(Boolean).join('\n\n');
}
function fileUrl(blobUrl, { file, line }) {
    const path = encodeURI(Buffer.from(file).toString()).replace(/[()#?]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
    // GitHub renders these, and then has no lines to point at.
    return `${blobUrl}/${path}${/\.(?:csv|tsv|md)$/i.test(file) ? '?plain=1' : ''}${line ? `#L${line}` : ''}`;
}

;// CONCATENATED MODULE: ./build/render/markdown-cases.js




const MOST_ROWS_PER_CASE = 3;
const MOST_UNFOLDED = 10;
const MOST_HINTS = 3;
function caseLink(finding, link) {
    const place = (0,explain/* placeOf */.$t)(finding);
    const url = finding.result.status === null || finding.suite.untracked.has(place.file) ? undefined : link(place);
    const id = (0,foreign_text/* code */.aY)(finding.result.id, 60);
    return url ? `[${id}](${url})` : id;
}
function differenceCells({ path, expected, actual, aside }) {
    const value = (text) => (text === undefined ? 'nothing' : (0,foreign_text/* code */.aY)(text));
    return [path ? (0,foreign_text/* code */.aY)(path, 80) : '', value(expected), `${value(actual)}${aside ? ` (${aside})` : ''}`];
}
/** The members of an unordered list take one row between them. */
function memberCells(members) {
    const listed = (kind) => {
        const values = members.filter(({ member }) => member === kind).map(({ expected, actual }) => (0,foreign_text/* code */.aY)(expected ?? actual ?? ''));
        return values.length > 0 ? `${kind} ${values.join(', ')}` : '';
    };
    const list = members[0]?.path.replace(/\/\d+$/, '');
    return [list ? (0,foreign_text/* code */.aY)(list, 80) : '', listed('missing'), [listed('extra'), listed('repeated')].filter(Boolean).join('; ')];
}
function rowsOf({ differences, differenceCount, detail }) {
    const members = differences.filter(({ member }) => member);
    const others = differences.filter(({ member }) => !member).slice(0, MOST_ROWS_PER_CASE);
    const rows = [...others.map(differenceCells), ...(members.length > 0 ? [memberCells(members)] : [])];
    const more = differenceCount - others.length - members.length;
    const ending = `${detail ? `: ${(0,foreign_text/* code */.aY)(detail)}` : ''}${more > 0 ? ` (and ${(0,wording/* counted */.hS)(more, 'more difference')})` : ''}`;
    return rows.map(([where = '', expected = '', got = ''], index) => [where, expected, index === rows.length - 1 ? got + ending : got]);
}
/** A column that would be empty in every row is left out. */
function differenceTable(compared) {
    const rows = compared.flatMap(({ name, brief }) => rowsOf(brief).map((cells, index) => (index === 0 ? [name, ...cells, brief.input ? (0,foreign_text/* code */.aY)(brief.input, 60) : ''] : ['', ...cells, ''])));
    const filled = (_, column) => rows.some((row) => row[column]);
    return rows.length > 0
        ? markdown_text_table(['Case', 'Where', 'Expected', 'Got', 'Input'].filter(filled), rows.map((row) => row.filter(filled)))
        : '';
}
function listing(shown) {
    const items = shown
        .filter(({ brief }) => brief.differences.length === 0)
        .map(({ name, brief: { message, detail } }) => `- ${name} ${message}${detail ? `: ${(0,foreign_text/* code */.aY)(detail)}` : ''}`);
    return paragraphs(differenceTable(shown.filter(({ brief }) => brief.differences.length > 0)), items.join('\n'));
}
function renderCases(suite, { topic, level, count, cases }, most, link) {
    const shown = cases
        .slice(0, most)
        .map((result) => ({ name: caseLink({ suite, topic, result }, link), brief: (0,explain/* briefOf */.Gb)({ suite, topic, result }) }));
    const more = count > shown.length && `…and ${(0,wording/* figure */.vP)(count - shown.length)} more, listed in \`results.jsonl\`.`;
    if (topic === 'fixed')
        return paragraphs(shown.map(({ name }) => name).join(', '), more);
    const hints = [...new Set(shown.flatMap(({ brief }) => brief.hint ?? []))]
        .slice(0, topic === 'waived' ? most : MOST_HINTS)
        .map((hint) => `> ${hint}`);
    // A long table would push what to do next off the screen.
    if (level !== 'error' || shown.length <= 1.5 * MOST_UNFOLDED)
        return paragraphs(listing(shown), more, ...hints);
    return paragraphs(listing(shown.slice(0, MOST_UNFOLDED)), folded(`${(0,wording/* figure */.vP)(count - MOST_UNFOLDED)} more`, paragraphs(listing(shown.slice(MOST_UNFOLDED)), more)), ...hints);
}

// EXTERNAL MODULE: ./build/render/phrases.js
var phrases = __webpack_require__(5007);
;// CONCATENATED MODULE: ./build/render/markdown-patterns.js





function example(finding, link) {
    const { differences, detail } = (0,explain/* briefOf */.Gb)(finding);
    const { text } = finding.suite.patternOf(finding.result) ?? {};
    const shown = differences.find(({ path }) => text?.startsWith((0,foreign_text/* foldedPath */.kV)(path))) ?? differences[0];
    const values = shown?.expected && shown.actual ? `: expected ${(0,foreign_text/* code */.aY)(shown.expected, 60)}, got ${(0,foreign_text/* code */.aY)(shown.actual, 60)}` : '';
    return `${caseLink(finding, link)}${values || (detail ? `: ${(0,foreign_text/* code */.aY)(detail, 80)}` : '')}`;
}
/** The biggest groups of failures, each with one example. */
function renderPatterns(suite, link) {
    const { leading, others } = (0,phrases/* leadingPatterns */.oK)(suite);
    const lines = leading.map(({ count, text, example: result }) => `- **${(0,wording/* counted */.hS)(count, 'case')}:** ${text}, as in case ${example({ suite, result, topic: 'failing' }, link)}`);
    return [...lines, ...(others > 0 ? [`- ${(0,wording/* counted */.hS)(others, 'case fails', 'cases fail')} in other ways`] : [])].join('\n');
}

// EXTERNAL MODULE: ./build/waivers/waiver-lines.js
var waiver_lines = __webpack_require__(9501);
;// CONCATENATED MODULE: ./build/render/markdown-waivers.js




const OFFERED_DAYS = 14;
const LONGEST_LINE = 1000;
/** The lines to paste into the waiver file. */
function waiverOffer(suite, report, most) {
    const { file, since } = suite.waiving;
    const until = since ? undefined : new Date(Date.parse(report.date) + OFFERED_DAYS * 86_400_000).toISOString().slice(0, 10);
    const lines = [];
    let isWhole = true;
    // The commit makes the line unlike any spent one.
    for (const waiver of (0,waiver_lines/* waiversNeeded */.F)(suite, since ? `Intended change from ${since.slice(0, 7)}` : 'Known failure', until)) {
        const line = (0,waiver_lines/* waiverLine */.f)(waiver);
        isWhole = lines.length < most && line.length < LONGEST_LINE;
        if (!isWhole)
            break;
        lines.push(line);
    }
    const waive = (0,foreign_text/* code */.aY)((0,command/* command */.G)(['waive', '--reason', 'why', ...(until ? ['--until', until] : []), ...report.arguments]), 4000);
    const body = paragraphs(`Add ${isWhole ? 'these lines' : 'lines like these'} to ${(0,foreign_text/* code */.aY)(file)}, with your own reason:`, fenced(lines.join('\n'), 'yaml'), `${isWhole ? 'Or' : 'To add them all,'} run ${waive}`);
    return folded('Intended? Waive it', body);
}

// EXTERNAL MODULE: ./build/render/statistics.js
var statistics = __webpack_require__(146);
;// CONCATENATED MODULE: ./build/render/markdown.js
// The job summary.










const MOST_LISTED = 50;
const MOST_OLD_LISTED = 10;
const FEWEST_NOTES = 10;
function tagTable({ tags, baseline }, most) {
    const worstFirst = tags.toSorted(([, a], [, b]) => b.regressed - a.regressed || a.pass / a.total - b.pass / b.total);
    const rows = worstFirst
        .slice(0, most)
        .map(([tag, { total, pass, regressed, fixed }]) => [
        (0,foreign_text/* code */.aY)(tag, 60),
        `${(0,wording/* figure */.vP)(pass)} of ${(0,wording/* figure */.vP)(total)} (${(0,wording/* percent */.KN)(pass / total)})`,
        ...(baseline ? [(0,wording/* figure */.vP)(regressed), (0,wording/* figure */.vP)(fixed)] : []),
    ]);
    const more = tags.length > most && `…and ${(0,wording/* figure */.vP)(tags.length - most)} more, listed in \`report.json\`.`;
    return folded('Results by tag', paragraphs(markdown_text_table(['Tag', 'Pass', ...(baseline ? ['Regressed', 'Fixed'] : [])], rows), more));
}
function noteLines({ notes }, most) {
    const shown = notes.slice(0, Math.max(most, FEWEST_NOTES));
    const lines = shown.map(({ message, location, blocking }) => `${blocking ? '❌' : '⚠️'} ${location ? `${(0,foreign_text/* code */.aY)((0,model_location/* formatLocation */.j$)(location))}: ` : ''}${message}`);
    return notes.length > shown.length ? [...lines, `…and ${(0,wording/* figure */.vP)(notes.length - shown.length)} more, listed in \`report.json\`.`] : lines;
}
function suiteSection(suite, report, most, link) {
    const [now, before] = (0,phrases/* tally */.N4)(suite);
    const isBlocked = suite.blocks.length > 0;
    const listed = (group) => renderCases(suite, group, group.level === 'notice' ? Math.min(most, MOST_OLD_LISTED) : most, link);
    const blocking = suite.groups.filter(({ level }) => level === 'error');
    const others = suite.groups.filter(({ level }) => level !== 'error');
    return paragraphs(report.suites.length > 1 && `### ${isBlocked ? '❌' : '✅'} ${(0,foreign_text/* code */.aY)(suite.name, 100)}`, [`**${now}**${before}.`, (0,phrases/* ungraded */.l5)(suite), (0,phrases/* rulesTripped */.QL)(suite)].filter(Boolean).join(' '), suite.withoutBaseline, (0,statistics/* chance */.Dz)(suite) && `${(0,statistics/* chance */.Dz)(suite)} The pass rate's 95% interval is ${(0,statistics/* interval */.YP)(suite)}.`, renderPatterns(suite, link), ...noteLines(suite, most), ...blocking.map((group) => paragraphs(blocking.length > 1 && `#### ${(0,phrases/* groupTitle */.SZ)(group)}`, listed(group))), (0,statistics/* trialRates */.oA)(suite), isBlocked && waiverOffer(suite, report, most), ...others.map((group) => folded(`${group.level === 'warning' ? '⚠️ ' : ''}${(0,phrases/* groupTitle */.SZ)(group)}`, listed(group))), suite.tags.length > 0 && suite.groups.length > 0 && tagTable(suite, most));
}
function renderMarkdown(report, { link, mostBytes, footnote }) {
    const heading = `## ${report.verdict === 'pass' ? '✅' : '❌'} ${(0,phrases/* headline */.Pl)(report)}`;
    const closing = paragraphs(footnote, `Repeat this run: ${(0,foreign_text/* code */.aY)((0,command/* command */.G)(report.arguments), 4000)}`);
    const blockedFirst = report.suites.toSorted((a, b) => Number(b.blocks.length > 0) - Number(a.blocks.length > 0));
    for (let most = MOST_LISTED; most > 0; most >>= 1) {
        const markdown = `${paragraphs(heading, ...blockedFirst.map((suite) => suiteSection(suite, report, most, link)), closing)}\n`;
        if (Buffer.byteLength(markdown) <= mostBytes)
            return markdown;
    }
    return `${paragraphs(heading, 'There is too much to list here. See `results.jsonl`.', closing)}\n`;
}
function renderErrorMarkdown({ message }) {
    return `${paragraphs('## ❌ Could not evaluate', fenced(message.slice(0, 4000), 'text'))}\n`;
}

// EXTERNAL MODULE: ./build/render/terminal.js
var terminal = __webpack_require__(4425);
;// CONCATENATED MODULE: ./build/io/review.js
// Puts a run in front of its reviewers: annotations, the job summary, and the comment and check run if they are asked for.












/** GitHub drops a summary of more than 1 MiB whole, and refuses a comment or a check run's summary of more than 65,535 bytes. */
const LARGEST_SUMMARY = 1_000_000;
const LARGEST_POST = 64_000;
function send({ level, title, message, location }) {
    const command = { error: core/* error */.z3, warning: core/* warning */.$e, notice: core/* notice */.lm }[level];
    command(message, { title, file: location?.file, startLine: location?.line });
}
function writeSummary(markdown) {
    if (process.env.GITHUB_STEP_SUMMARY)
        external_node_fs_.appendFileSync(process.env.GITHUB_STEP_SUMMARY, markdown);
}
/** What to call this gate, and what tells it from the others of a matrix. It is the same whether or not the run succeeds. */
function identityOf({ name, config, grader, cases, outputs, 'working-directory': directory = '.', 'merge-reports': shards }) {
    const file = config ?? (grader || shards ? undefined : options_config/* DEFAULT_CONFIG */.P);
    const label = name ?? external_node_path_.posix.join(directory, file ?? cases?.[0] ?? 'shards');
    return { label, key: JSON.stringify([external_node_path_.posix.join(directory, '.'), label, file, name ? undefined : outputs]) };
}
class Review {
    options;
    trigger;
    warnings = [];
    constructor(options, trigger) {
        this.options = options;
        this.trigger = trigger;
    }
    async toHeadLines(report, repository) {
        const [head, files] = [this.trigger.pullRequest?.head, (0,render_annotations/* filesShown */.Rw)(report)];
        try {
            if (head && repository && files.size > 0)
                return await repository.linesOf(head, files);
        }
        catch (error) {
            this.warnings.push(`Lines are those of the test merge, since the pull request's head could not be read: ${(0,foreign_text/* code */.aY)((0,user_error/* messageOf */.bD)(error))}`);
        }
        return (location) => location;
    }
    async post(post, check, leftOut) {
        const { options, trigger } = this;
        const pullRequest = options.comment ? trigger.pullRequest?.number : undefined;
        if (options.shard || (!pullRequest && !options['check-run']))
            return;
        const [owner = '', repo = ''] = (process.env.GITHUB_REPOSITORY ?? '').split('/');
        const { label, key } = identityOf(options);
        const { publish } = await Promise.all(/* import() */[__webpack_require__.e(239), __webpack_require__.e(819)]).then(__webpack_require__.bind(__webpack_require__, 7819));
        const where = { owner, repo, commit: trigger.pullRequest?.head || trigger.sha, name: `gradegate: ${(0,foreign_text/* visible */.RK)(label, 100)}` };
        const warning = await publish({
            token: options['github-token'],
            comment: pullRequest
                ? {
                    owner,
                    repo,
                    pullRequest,
                    key,
                    markdown: `${post()}\n<sub>gradegate: ${(0,foreign_text/* code */.aY)(label, 100)}, at ${where.commit.slice(0, 7)}</sub>\n`,
                }
                : undefined,
            checkRun: options['check-run'] ? { ...where, ...check, markdown: post(leftOut) } : undefined,
        }).catch((error) => `Nothing could be published: ${(0,foreign_text/* code */.aY)((0,user_error/* messageOf */.bD)(error))}`);
        if (warning)
            this.warnings.push(warning);
    }
    sendWarnings() {
        for (const warning of this.warnings)
            send((0,render_annotations/* annotation */.w7)('warning', 'gradegate', [warning], undefined));
    }
    async present(report, repository) {
        if (report.shard) {
            // The merge annotates. A shard that did so too would say everything twice, and use up the job's fifty.
            core/* info */.pq((0,phrases/* logSafe */.sN)((0,phrases/* plain */.pj)((0,phrases/* headline */.Pl)(report))));
            writeSummary(`${(0,phrases/* headline */.Pl)(report)}.\n`);
            return;
        }
        const inHead = await this.toHeadLines(report, repository);
        const placed = (each) => ({ ...each, location: each.location && inHead(each.location) });
        const blobs = blobUrl(this.trigger.pullRequest?.head || this.trigger.sha);
        const link = (location) => blobs && fileUrl(blobs, inHead(location));
        const posts = Boolean(this.options.comment || this.options['check-run']);
        // The step's own reports come first, so that a slow API cannot hold them up.
        const { annotations, leftOut } = (0,render_annotations/* stepAnnotations */.xz)(report, this.warnings.length + Number(posts));
        for (const each of annotations)
            send(placed(each));
        core/* info */.pq(`${(0,terminal/* renderTerminal */.b)(report, false)}${leftOut ?? ''}`);
        writeSummary(renderMarkdown(report, { link, mostBytes: LARGEST_SUMMARY, footnote: leftOut }));
        const all = this.options['check-run'] ? (0,render_annotations/* checkRunAnnotations */.Wb)(report) : undefined;
        if (all?.leftOut)
            core/* info */.pq(all.leftOut);
        const check = {
            passed: report.verdict === 'pass',
            title: (0,foreign_text/* cut */.Jj)((0,phrases/* plain */.pj)((0,phrases/* headline */.Pl)(report)), 250),
            annotations: all?.annotations.map(placed) ?? [],
        };
        await this.post((footnote) => renderMarkdown(report, { link, mostBytes: LARGEST_POST, footnote }), check, all?.leftOut);
        this.sendWarnings();
    }
    /** An earlier run's green comment must not outlive a run that could not evaluate. */
    async withdraw(error) {
        await this.post(() => renderErrorMarkdown(error), { passed: false, title: 'Could not evaluate', annotations: [] });
        this.sendWarnings();
    }
}

// EXTERNAL MODULE: ./build/options/read-options.js
var read_options = __webpack_require__(7906);
// EXTERNAL MODULE: ./build/run.js + 44 modules
var run = __webpack_require__(2330);
;// CONCATENATED MODULE: ./build/action.js
// The GitHub Actions door.
















const commands = new CommandPause();
function setOutputs({ verdict, suites }, directory) {
    const [total, passed] = [(0,phrases/* totalOf */.e6)(suites, 'total'), (0,phrases/* totalOf */.e6)(suites, 'pass')];
    const outputs = {
        verdict,
        total,
        passed,
        'pass-rate': total > 0 ? passed / total : 0,
        regressed: (0,phrases/* totalOf */.e6)(suites, 'regressed'),
        fixed: (0,phrases/* totalOf */.e6)(suites, 'fixed'),
        'report-dir': directory,
    };
    for (const [name, value] of Object.entries(outputs))
        core/* setOutput */.uH(name, value);
}
function reportFolder(start) {
    const given = core/* getInput */.V4('report-dir');
    if (given)
        return new report_folder/* ReportFolder */.L(external_node_path_.resolve(start, core/* getInput */.V4('working-directory'), given));
    return new report_folder/* ReportFolder */.L(external_node_fs_.mkdtempSync(external_node_path_.join(process.env.RUNNER_TEMP || external_node_os_.tmpdir(), 'gradegate-')));
}
async function execute() {
    const start = process.env.GITHUB_WORKSPACE || process.cwd();
    const folder = reportFolder(start);
    folder.clear();
    const given = await (0,read_options/* readOptions */.T)(readInputs(), Object.fromEntries((0,table/* optionsOf */.cz)('action')));
    const token = given.options['github-token'];
    const trigger = readTrigger();
    const review = new Review(given.options, trigger);
    const credentials = token ? { token, serverUrl: serverUrl() } : undefined;
    let workspace;
    try {
        workspace = await (0,open_workspace/* openWorkspace */.O)(given.options, { start, inJob: true, credentials, beforeUsersCode: () => commands.pause() });
        const report = await (0,run/* run */.e)({ given, workspace, trigger, now: new Date() }).finally(() => commands.resume());
        folder.write(report);
        await review.present(report, workspace.repository);
        setOutputs(report, folder.directory);
        return report.verdict === 'pass' ? 0 : 1;
    }
    catch (error) {
        await review.withdraw((0,user_error/* asUserError */.Yl)(error));
        throw error;
    }
    finally {
        workspace?.repository?.close();
    }
}
// Not setFailed: that would use up one of the ten errors, and knows only exit code 1.
function fail(caught) {
    const error = (0,user_error/* asUserError */.Yl)(caught);
    commands.resume();
    send((0,render_annotations/* annotation */.w7)('error', 'gradegate could not evaluate', [error.message], error.location));
    try {
        core/* setOutput */.uH('verdict', 'error');
        writeSummary(renderErrorMarkdown(error));
    }
    catch {
        // The step has failed and said why, even if a full disk now refuses these too.
    }
}
function main() {
    return (0,exit_guard/* runToExit */.f)(execute, fail);
}


/***/ }),

/***/ 9501:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ waiversNeeded),
/* harmony export */   f: () => (/* binding */ waiverLine)
/* harmony export */ });
/* harmony import */ var _model_foreign_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1628);
// The waivers that would unblock a run, and how they are written.

/** These judge the suite as a whole, so one waiver answers them. */
const OF_WHOLE_SUITE = ['stale', 'significant-drop', 'min-pass-rate'];
function* waiversNeeded(suite, reason, until) {
    if (suite.blocks.length === 0)
        return;
    const shared = { suite: suite.waiving.suite, reason, until };
    for (const { rule } of suite.blocks)
        if (OF_WHOLE_SUITE.includes(rule))
            yield { rule, ...shared };
    for (const { id, blockedBy } of suite.cases()) {
        for (const rule of blockedBy)
            if (!OF_WHOLE_SUITE.includes(rule))
                yield { rule, id: id.replaceAll('*', '\\*'), ...shared };
    }
}
function scalar(text) {
    const isPlain = /^[a-z][\w./-]*(?: [\w./-]+)*$/i.test(text) && !/^(?:null|true|false)$/i.test(text);
    return isPlain ? text : (0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(JSON.stringify(text), Number.POSITIVE_INFINITY);
}
function waiverLine({ rule, id, suite, reason, until }) {
    const pairs = Object.entries({ rule, id, suite, reason }).flatMap(([key, value]) => value === undefined ? [] : [`${key}: ${scalar(value)}`]);
    return `- {${pairs.join(', ')}${until ? `, until: ${until}` : ''}}`;
}


/***/ })

};
