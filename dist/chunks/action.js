export const id = 957;
export const ids = [957];
export const modules = {

/***/ 64067:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/app/gate.js + 11 modules
var gate = __webpack_require__(25343);
// EXTERNAL MODULE: ./build/config/option-table.js + 2 modules
var option_table = __webpack_require__(10806);
// EXTERNAL MODULE: ./build/config/read-options.js
var read_options = __webpack_require__(95468);
// EXTERNAL MODULE: ./build/io/files/report-folder.js + 24 modules
var report_folder = __webpack_require__(58778);
// EXTERNAL MODULE: ./build/io/files/temporary-folder.js + 1 modules
var temporary_folder = __webpack_require__(7828);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./build/io/files/write-errors.js
var write_errors = __webpack_require__(36464);
;// CONCATENATED MODULE: ./build/io/github/commands.js
// Workflow commands and step outputs, in the formats that GitHub documents. @actions/core writes
// the same text, but it loads an HTTP client with it, which takes longer than a small run.


function escapeMessage(text) {
    return text.replace(/[%\r\n]/g, encodeURIComponent);
}
function escapeProperty(text) {
    return text.replace(/[%\r\n:,]/g, encodeURIComponent);
}
function annotationCommand({ level, title, message, location }) {
    const properties = Object.entries({ title, file: location?.file, line: location?.line })
        .filter(([, value]) => value)
        .map(([name, value]) => `${name}=${escapeProperty(String(value))}`);
    return `::${level} ${properties.join(',')}::${escapeMessage(message)}`;
}
/** The delimiter is random, so that no value can end its own entry and begin another. */
function outputEntries(outputs) {
    const delimiter = `gradegate-${crypto.randomUUID()}`;
    return Object.entries(outputs)
        .map(([name, value]) => `${name}<<${delimiter}\n${value}\n${delimiter}\n`)
        .join('');
}
/** Escapes nothing: foreign text must have been through `logSafe`. */
function log(text) {
    process.stdout.write(`${text}\n`);
}
function annotate(annotation) {
    log(annotationCommand(annotation));
}
function setOutputs(outputs) {
    const file = process.env.GITHUB_OUTPUT;
    if (!file)
        return;
    const entries = outputEntries(outputs);
    (0,write_errors/* writingTo */.g)({ what: "the step's outputs", place: file }, () => external_node_fs_.appendFileSync(file, entries));
}

// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(56566);
;// CONCATENATED MODULE: ./build/io/github/job.js
// What the runner tells a step through its environment.



const INPUT_PREFIX = 'INPUT_';
const MOST_TYPO_LENGTH_DIFFERENCE = 2;
/** A workflow's own `env` can hold a variable such as INPUT_DATA_DIR, which is no input. */
function isMeantAsInput(name, known) {
    if (known.includes(name) || name.includes('-'))
        return true;
    const guess = (0,wording/* nearest */.pA)(name, known);
    if (!guess)
        return false;
    return Math.abs(guess.length - name.length) <= MOST_TYPO_LENGTH_DIFFERENCE;
}
function readInput(name) {
    return process.env[INPUT_PREFIX + name.toUpperCase()]?.trim() ?? '';
}
/**
 * Unknown inputs are kept so that they can be refused. The runner only warns of them, and a
 * misspelt rule must not go unnoticed.
 */
function readInputs() {
    const known = (0,option_table/* optionsOf */.cz)('action').map(([name]) => name);
    const inputs = Object.create(null);
    for (const [variable, value] of Object.entries(process.env)) {
        if (!variable.startsWith(INPUT_PREFIX) || !value)
            continue;
        const name = variable.slice(INPUT_PREFIX.length).toLowerCase();
        if (isMeantAsInput(name, known))
            inputs[name] = value;
    }
    return inputs;
}
/** @actions/github reads this too, but takes longer to load than a small run takes. */
function readPayload() {
    const file = process.env.GITHUB_EVENT_PATH;
    if (!file || !external_node_fs_.existsSync(file))
        return {};
    return JSON.parse(external_node_fs_.readFileSync(file, 'utf8'));
}
function readTrigger() {
    const { GITHUB_EVENT_NAME = '', GITHUB_REF = '', GITHUB_SHA = '', GITHUB_BASE_REF = '', } = process.env;
    const payload = readPayload();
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
        isAboutPullRequest: Boolean(payload.issue?.pull_request),
        previous: queue?.base_sha ?? payload.before,
        queuedFor: queue?.base_ref?.replace(/^refs\/heads\//, ''),
    };
}
function apiUrl() {
    return process.env.GITHUB_API_URL || 'https://api.github.com';
}
function serverUrl() {
    return process.env.GITHUB_SERVER_URL || 'https://github.com';
}
/** The address under which a commit's files can be browsed. */
function blobUrl(commit) {
    const { GITHUB_REPOSITORY } = process.env;
    if (!commit || !GITHUB_REPOSITORY)
        return undefined;
    return `${serverUrl()}/${GITHUB_REPOSITORY}/blob/${commit}`;
}

// EXTERNAL MODULE: ./build/config/config-file.js
var config_file = __webpack_require__(79772);
// EXTERNAL MODULE: ./build/config/suite-checks.js
var suite_checks = __webpack_require__(43213);
// EXTERNAL MODULE: ./build/model/foreign-text.js
var foreign_text = __webpack_require__(21628);
// EXTERNAL MODULE: ./build/model/note.js
var note = __webpack_require__(57020);
// EXTERNAL MODULE: ./build/model/user-error.js
var user_error = __webpack_require__(40136);
// EXTERNAL MODULE: ./build/report/figures/notes.js
var notes = __webpack_require__(66512);
// EXTERNAL MODULE: ./build/report/patterns.js + 1 modules
var patterns = __webpack_require__(47006);
// EXTERNAL MODULE: ./build/render/prose/command.js
var command = __webpack_require__(70396);
// EXTERNAL MODULE: ./build/render/prose/explain.js + 3 modules
var explain = __webpack_require__(56408);
// EXTERNAL MODULE: ./build/render/prose/plain-text.js
var plain_text = __webpack_require__(54105);
// EXTERNAL MODULE: ./build/render/prose/topic-phrases.js
var topic_phrases = __webpack_require__(10601);
;// CONCATENATED MODULE: ./build/render/github/annotations.js








/** GitHub keeps this many of each level for a step, and drops the rest in silence. */
const MOST_PER_LEVEL = 10;
/** Twenty requests, which is a quarter of the writes that a job's token may make in a minute. */
const MOST_IN_CHECK_RUN = 1000;
const LONGEST_MESSAGE = 4000;
const LONGEST_TITLE = 250;
const LEVELS = ['error', 'warning', 'notice'];
const NOTE_LABELS = { stale: 'Stale outputs', metrics: 'Metric', 'score-drop': 'Score' };
const OUTSIDE_REPOSITORY = /^(?:\.\.)?\//;
function annotation(level, title, lines, location) {
    const message = (0,foreign_text/* cut */.Jj)((0,plain_text/* logSafe */.s)(lines.filter(Boolean).join('\n')), LONGEST_MESSAGE);
    return {
        level,
        title: (0,foreign_text/* cut */.Jj)((0,plain_text/* logSafe */.s)(title), LONGEST_TITLE),
        message,
        location: location && OUTSIDE_REPOSITORY.test(location.file) ? undefined : location,
    };
}
function patternLine({ suite, result }, level) {
    if (level !== suite.patternsAmong)
        return undefined;
    const pattern = suite.patternOf(result);
    if (!pattern || pattern.count <= 2)
        return undefined;
    return `One of ${(0,wording/* counted */.hS)(pattern.count, 'case')}: ${(0,plain_text/* plain */.p)(pattern.text)}`;
}
function breachLine({ suite, result }) {
    const [culprit] = result.culprits();
    if (!culprit || culprit.waiver)
        return undefined;
    return `In the whole suite: ${(0,plain_text/* plain */.p)((0,notes/* describeBreach */.DR)(culprit.breach, suite.checks !== undefined))}`;
}
function annotations_annotate(finding, level, report) {
    const summary = (0,explain/* summaryOf */.YG)(finding);
    const statement = (0,plain_text/* plain */.p)((0,explain/* sentence */.em)(finding.result, summary));
    const lines = [
        summary.differences.length > 0 ? undefined : statement,
        ...(0,explain/* evidenceLines */.p1)(summary),
        (0,plain_text/* plain */.p)((0,explain/* history */.b6)(finding)),
        breachLine(finding),
        patternLine(finding, level),
        summary.input && `Input: ${summary.input}`,
        summary.hint,
        `Reproduce: ${(0,command/* reproduce */.CC)(finding, report)}`,
    ];
    return annotation(level, `${(0,topic_phrases/* labelOf */.Wy)(finding.topic)}: ${statement}`, lines, (0,explain/* placeOf */.$t)(finding));
}
/** Regressions come first. Among them, and among the rest, the suites and topics take turns. */
function findingsOf({ suites }, level, list, most) {
    const regressions = [];
    const others = [];
    let count = 0;
    for (const suite of suites) {
        for (const group of suite.groups) {
            if (group.level !== level)
                continue;
            const findings = group[list].map((result) => ({ suite, topic: group.topic, result }));
            if (group.topic === 'regressed')
                regressions.push(findings);
            else
                others.push(findings);
            count += group.count;
        }
    }
    return { count, findings: [...(0,patterns/* interleave */.CC)(regressions, most), ...(0,patterns/* interleave */.CC)(others, most)] };
}
function noteAnnotations({ name, notes }, level) {
    const atLevel = notes.filter(({ blocksAs }) => level === (blocksAs ? 'error' : 'warning'));
    return atLevel.map(({ message, location, blocksAs }) => {
        const label = blocksAs ? NOTE_LABELS[blocksAs] : 'gradegate';
        return annotation(level, `${label}: ${(0,foreign_text/* visible */.RK)(name)}`, [message], location);
    });
}
function annotations_select(report, list, roomFor, limitSentence) {
    const annotations = [];
    const leftOut = [];
    for (const level of LEVELS) {
        const room = roomFor(level, annotations.length);
        const { count, findings } = findingsOf(report, level, list, room);
        const notes = report.suites.flatMap((suite) => noteAnnotations(suite, level));
        // Notes have some room of their own, so that many findings cannot hide them all.
        const reservedForNotes = level === 'error' ? 1 : Math.floor(room / 2);
        const shownNotes = notes.slice(0, Math.max(room - count, reservedForNotes));
        const shownFindings = findings
            .slice(0, Math.max(0, room - shownNotes.length))
            .map((finding) => annotations_annotate(finding, level, report));
        annotations.push(...shownFindings, ...shownNotes);
        const omitted = count + notes.length - shownFindings.length - shownNotes.length;
        if (omitted > 0)
            leftOut.push((0,wording/* counted */.hS)(omitted, `more ${level}`));
    }
    if (leftOut.length === 0)
        return { annotations, leftOut: undefined };
    return { annotations, leftOut: `${limitSentence} Left out: ${leftOut.join(', ')}.` };
}
/**
 * The workflow commands that GitHub will keep. `reservedWarnings` leaves room for the action's own.
 */
function stepAnnotations(report, reservedWarnings) {
    return annotations_select(report, 'sample', (level) => MOST_PER_LEVEL - (level === 'warning' ? reservedWarnings : 0), 'A step shows ten annotations of each level.');
}
function checkRunAnnotations(report) {
    return annotations_select(report, 'cases', (_, taken) => MOST_IN_CHECK_RUN - taken, `A check run takes ${(0,wording/* counted */.hS)(MOST_IN_CHECK_RUN, 'annotation')}.`);
}
/** The files on which an annotation or a link can stand. */
function filesShown({ suites }) {
    const places = suites.flatMap((suite) => [
        ...suite.groups.flatMap(({ topic, cases, sample }) => [...cases, ...sample].map((result) => (0,explain/* placeOf */.$t)({ suite, topic, result }))),
        ...suite.notes.flatMap(({ location }) => location ?? []),
    ]);
    return new Set(places.flatMap(({ file, line }) => (line ? [file] : [])));
}

// EXTERNAL MODULE: ./build/render/github/markdown.js
var github_markdown = __webpack_require__(1264);
// EXTERNAL MODULE: ./build/model/location.js
var model_location = __webpack_require__(15471);
// EXTERNAL MODULE: ./build/report/report.js
var report_report = __webpack_require__(87177);
// EXTERNAL MODULE: ./build/render/prose/figures.js
var figures = __webpack_require__(42248);
// EXTERNAL MODULE: ./build/render/prose/headline.js
var headline = __webpack_require__(36269);
// EXTERNAL MODULE: ./build/render/prose/highlights.js
var highlights = __webpack_require__(79496);
// EXTERNAL MODULE: ./build/render/prose/recording.js
var recording = __webpack_require__(40286);
// EXTERNAL MODULE: ./build/render/prose/statistics.js
var statistics = __webpack_require__(26522);
// EXTERNAL MODULE: ./build/render/prose/suite-phrases.js
var suite_phrases = __webpack_require__(81818);
;// CONCATENATED MODULE: ./build/render/github/difference-table.js
// The summary's table of what was expected and what came instead.



const HEADER = ['Case', 'Change', 'Check', 'Where', 'Expected', 'Got', 'More runs', 'Input'];
const MOST_ROWS_PER_CASE = 3;
function valueCell(text) {
    return text === undefined ? 'nothing' : (0,foreign_text/* code */.aY)(text);
}
function differenceCells({ path, expected, actual, aside }) {
    return {
        where: path ? (0,foreign_text/* code */.aY)(path, 80) : '',
        expected: valueCell(expected),
        got: aside ? `${valueCell(actual)} (${aside})` : valueCell(actual),
    };
}
/** The members of an unordered list take one row between them. */
function memberCells(members) {
    const listed = (kind) => {
        const values = members
            .filter(({ member }) => member === kind)
            .map(({ expected, actual }) => (0,foreign_text/* code */.aY)(expected ?? actual ?? ''));
        return values.length > 0 ? `${kind} ${values.join(', ')}` : '';
    };
    const listPath = members[0]?.path.replace(/\/\d+$/, '');
    return {
        where: listPath ? (0,foreign_text/* code */.aY)(listPath, 80) : '',
        expected: listed('missing'),
        got: [listed('extra'), listed('repeated')].filter(Boolean).join('; '),
    };
}
function cellsOf({ differences, differenceCount, detail }) {
    const members = differences.filter(({ member }) => member);
    const others = differences.filter(({ member }) => !member).slice(0, MOST_ROWS_PER_CASE);
    const rows = others.map(differenceCells);
    if (members.length > 0)
        rows.push(memberCells(members));
    const last = rows.at(-1);
    if (!last)
        return [];
    const more = differenceCount - others.length - members.length;
    if (detail)
        last.got += last.got ? `: ${(0,foreign_text/* code */.aY)(detail)}` : (0,foreign_text/* code */.aY)(detail);
    if (more > 0)
        last.got += ` (and ${(0,wording/* counted */.hS)(more, 'more difference')})`;
    return rows;
}
function rowsOfCheck(summary) {
    const check = summary.check === undefined ? '' : (0,foreign_text/* code */.aY)(summary.check, 60);
    return cellsOf(summary).map(({ where, expected, got }, index) => [
        index === 0 ? check : '',
        where,
        expected,
        got,
    ]);
}
/** Only a case's first row has its name, its change, its reruns and its input. */
function rowsOf({ name, summary, reruns }) {
    const moreRuns = reruns ? `${(0,wording/* figure */.vP)(reruns.pass)} of ${(0,wording/* figure */.vP)(reruns.total)} pass` : '';
    const input = summary.input ? (0,foreign_text/* code */.aY)(summary.input, 60) : '';
    const rows = [summary, ...(summary.others ?? [])].flatMap(rowsOfCheck);
    return rows.map((cells, index) => index === 0
        ? [name, summary.change ?? '', ...cells, moreRuns, input]
        : ['', '', ...cells, '', '']);
}
/** A case with no differences has no row. */
function differenceTable(cases) {
    const rows = cases.flatMap(rowsOf);
    return rows.length > 0 ? (0,github_markdown/* tableOfUsedColumns */.CT)(HEADER, rows) : '';
}

;// CONCATENATED MODULE: ./build/render/github/summary-cases.js
// A group of cases in Markdown: a table for those with differences, and a list for the rest.





const MOST_UNFOLDED = 10;
/** A few cases past `MOST_UNFOLDED` are not worth a fold. */
const MOST_WITHOUT_FOLD = 15;
const MOST_HINTS = 3;
function caseLink(finding, link) {
    const id = (0,foreign_text/* code */.aY)(finding.result.id, 60);
    const place = (0,explain/* placeOf */.$t)(finding);
    const isRemoved = finding.result.status === null;
    if (isRemoved || finding.suite.untracked.has(place.file))
        return id;
    const url = link(place);
    return url ? `[${id}](${url})` : id;
}
function listItem({ name, summary: { message, detail, output } }) {
    const item = detail ? `- ${name} ${message}: ${(0,foreign_text/* code */.aY)(detail)}` : `- ${name} ${message}`;
    return output ? `${item}. Output: ${(0,foreign_text/* code */.aY)(output)}` : item;
}
function listing(cases) {
    const byCheck = cases.flatMap(({ name, summary }) => [summary, ...(summary.others ?? [])].map((each) => ({
        name,
        summary: each === summary ? each : { ...each, output: undefined },
    })));
    const withoutDifferences = byCheck.filter(({ summary }) => summary.differences.length === 0);
    return (0,github_markdown/* paragraphs */.qN)(differenceTable(cases), withoutDifferences.map(listItem).join('\n'));
}
function hintQuotes(cases, most) {
    const distinct = new Set(cases.flatMap(({ summary }) => summary.hint ?? []));
    return [...distinct].slice(0, most).map((hint) => `> ${hint}`);
}
function renderCases(suite, group, most, link) {
    const { topic, level, count, cases } = group;
    const shown = cases.slice(0, most).map((result) => {
        const finding = { suite, topic, result };
        return { name: caseLink(finding, link), summary: (0,explain/* summaryOf */.YG)(finding), reruns: result.reruns };
    });
    const omitted = count - shown.length;
    const more = omitted > 0 && `…and ${(0,wording/* figure */.vP)(omitted)} more, listed in \`results.jsonl\`.`;
    if (topic === 'fixed')
        return (0,github_markdown/* paragraphs */.qN)(shown.map(({ name }) => name).join(', '), more);
    // A waived case's hint is the reason for its waiver, and every reason is shown.
    const hints = hintQuotes(shown, topic === 'waived' ? most : MOST_HINTS);
    if (level !== 'error' || shown.length <= MOST_WITHOUT_FOLD) {
        return (0,github_markdown/* paragraphs */.qN)(listing(shown), more, ...hints);
    }
    // A long table is folded, because it would push what to do next off the screen.
    const first = listing(shown.slice(0, MOST_UNFOLDED));
    const rest = (0,github_markdown/* paragraphs */.qN)(listing(shown.slice(MOST_UNFOLDED)), more);
    return (0,github_markdown/* paragraphs */.qN)(first, (0,github_markdown/* folded */.TM)(`${(0,wording/* figure */.vP)(count - MOST_UNFOLDED)} more`, rest), ...hints);
}

// EXTERNAL MODULE: ./build/report/failing-checks.js
var failing_checks = __webpack_require__(3817);
// EXTERNAL MODULE: ./build/render/prose/check-phrases.js
var check_phrases = __webpack_require__(61910);
;// CONCATENATED MODULE: ./build/render/github/summary-checks.js





const MOST_ROWS = 20;
const summary_checks_HEADER = ['Check', 'Pass', 'Regressed', 'Fixed', 'Mean score'];
/** A row for each check. Empty unless there are several. */
function checkTable(suite, most) {
    const shown = (0,check_phrases/* checksShown */.P3)(suite, Math.min(most, MOST_ROWS));
    if (shown.length === 0)
        return '';
    const change = (count) => (suite.baseline ? (0,wording/* figure */.vP)(count) : '');
    const rows = shown.map((check) => [
        (0,foreign_text/* code */.aY)(check.name, failing_checks/* CHECK_NAME_WIDTH */.EV),
        (0,check_phrases/* checkPasses */.E4)(check),
        change(check.regressed),
        change(check.fixed),
        (0,check_phrases/* meanScore */.UQ)(check),
    ]);
    const omitted = (suite.checks?.length ?? 0) - shown.length;
    return (0,github_markdown/* paragraphs */.qN)((0,github_markdown/* tableOfUsedColumns */.CT)(summary_checks_HEADER, rows), (0,github_markdown/* moreInReportJson */.ZF)(omitted));
}

// EXTERNAL MODULE: ./build/render/prose/metric-rows.js
var metric_rows = __webpack_require__(36031);
;// CONCATENATED MODULE: ./build/render/github/summary-metrics.js




const summary_metrics_MOST_ROWS = 20;
/** A wider table would not fit the page. */
const MOST_LABELS = 12;
const LABEL_WIDTH = 30;
const SIGNS = { blocking: '❌ ', broken: '⚠️ ', sound: '' };
function metricTable(suite, most) {
    const shown = (0,metric_rows/* metricRows */.IN)(suite, Math.min(most, summary_metrics_MOST_ROWS));
    if (shown.length === 0)
        return '';
    const hasLimits = shown.some(({ limit }) => limit !== '');
    const hasBaseline = suite.baseline !== null || shown.some(({ change }) => change !== '');
    const isShown = [true, hasBaseline, true, hasBaseline, hasLimits];
    const cells = (...all) => all.filter((_, column) => isShown[column]);
    const rows = shown.map(({ state, name, baseline, now, change, limit }) => cells(SIGNS[state] + name, baseline, now, change, limit));
    const header = cells('Metric', 'Baseline', 'Now', 'Change', 'Limit');
    const omitted = suite.figures.readings.length - shown.length;
    return (0,github_markdown/* paragraphs */.qN)((0,github_markdown/* table */.tp)(header, rows), (0,github_markdown/* moreInReportJson */.ZF)(omitted));
}
function confusionTable(confusion) {
    const expected = confusion.map(([name]) => name);
    const answered = confusion.flatMap(([, row]) => row.map(([name]) => name));
    const columns = [...new Set([...expected, ...answered])];
    if (columns.length > MOST_LABELS)
        return 'It has too many labels to show here. See `report.json`.';
    const rows = confusion.map(([name, row]) => {
        const counts = new Map(row);
        return [(0,foreign_text/* code */.aY)(name, LABEL_WIDTH), ...columns.map((column) => (0,wording/* figure */.vP)(counts.get(column) ?? 0))];
    });
    return (0,github_markdown/* table */.tp)(['Expected ↓ Got →', ...columns.map((name) => (0,foreign_text/* code */.aY)(name, LABEL_WIDTH))], rows);
}
function confusionTables({ figures, checks }, most) {
    const tables = [...figures.confusions]
        .slice(0, most)
        .map(([check, confusion]) => (0,github_markdown/* paragraphs */.qN)(checks && `In the check ${(0,foreign_text/* code */.aY)(check, LABEL_WIDTH)}:`, confusionTable(confusion)));
    return tables.length > 0 ? (0,github_markdown/* folded */.TM)('Confusion matrix', (0,github_markdown/* paragraphs */.qN)(...tables)) : '';
}

;// CONCATENATED MODULE: ./build/render/github/summary-patterns.js





/** Prefers the difference that the case's pattern is about. */
function evidenceOf(finding) {
    const { differences, detail } = (0,explain/* summaryOf */.YG)(finding);
    const pattern = finding.suite.patternOf(finding.result);
    if (pattern?.isLabelPair)
        return '';
    const inPattern = differences.find(({ path }) => pattern?.text.startsWith((0,foreign_text/* foldedPath */.kV)(path)));
    const { expected, actual } = inPattern ?? differences[0] ?? {};
    if (expected && actual)
        return `: expected ${(0,foreign_text/* code */.aY)(expected, 60)}, got ${(0,foreign_text/* code */.aY)(actual, 60)}`;
    return detail ? `: ${(0,foreign_text/* code */.aY)(detail, 80)}` : '';
}
/** The biggest groups of failures, each with one example. */
function renderPatterns(suite, link) {
    const { leading, others } = (0,highlights/* leadingPatterns */.oK)(suite);
    const lines = leading.map(({ count, text, example }) => {
        const finding = { suite, result: example, topic: 'failing' };
        const exampleText = `${caseLink(finding, link)}${evidenceOf(finding)}`;
        return `- **${(0,wording/* counted */.hS)(count, 'case')}:** ${text}, as in case ${exampleText}`;
    });
    if (others > 0)
        lines.push(`- ${(0,wording/* counted */.hS)(others, 'case fails', 'cases fail')} in other ways`);
    return lines.join('\n');
}

// EXTERNAL MODULE: ./build/report/waivers-needed.js
var waivers_needed = __webpack_require__(59790);
// EXTERNAL MODULE: ./build/waivers/waiver-lines.js
var waiver_lines = __webpack_require__(51882);
// EXTERNAL MODULE: ./build/render/prose/next-commands.js + 1 modules
var next_commands = __webpack_require__(29924);
;// CONCATENATED MODULE: ./build/render/github/summary-waivers.js






const LONGEST_LINE = 1000;
const COMMAND_WIDTH = 4000;
/** The lines to paste into the waiver file. */
function waiverOffer(suite, report, most, waive) {
    const { file, since } = suite.waiving;
    const until = (0,next_commands/* offeredUntil */.O)(suite, report);
    // The reason names the commit, so that the line differs from any that an earlier change used up.
    const reason = since ? `Intended change from ${(0,wording/* shortId */.m_)(since)}` : 'Known failure';
    const lines = [];
    let isComplete = true;
    for (const waiver of (0,waivers_needed/* waiversNeeded */.F)(suite, reason, until)) {
        const line = (0,waiver_lines/* waiverLine */.f)(waiver);
        if (lines.length >= most || line.length >= LONGEST_LINE) {
            isComplete = false;
            break;
        }
        lines.push(line);
    }
    const whatToAdd = isComplete ? 'these lines' : 'lines like these';
    const body = (0,github_markdown/* paragraphs */.qN)(`Add ${whatToAdd} to ${(0,foreign_text/* code */.aY)(file)}, with your own reason:`, (0,github_markdown/* fenced */.OF)(lines.join('\n'), 'yaml'), `${isComplete ? 'Or' : 'To add them all,'} run ${(0,foreign_text/* code */.aY)(waive, COMMAND_WIDTH)}`);
    return (0,github_markdown/* folded */.TM)('Intended? Waive it', body);
}
/** What to run about a blocked suite. `waive` is folded away with its lines. */
function commandOffers(suite, report, most) {
    const offers = (0,next_commands/* nextCommands */._)(report, [suite]).map(({ name, when, line }) => name === 'waive'
        ? waiverOffer(suite, report, most, line)
        : `${when} Run ${(0,foreign_text/* code */.aY)(line, COMMAND_WIDTH)}`);
    return (0,github_markdown/* paragraphs */.qN)(...offers);
}

;// CONCATENATED MODULE: ./build/render/github/summary.js
// The job summary.


















const MOST_LISTED = 50;
const MOST_OLD_LISTED = 10;
const FEWEST_NOTES = 10;
function tagTable(suite, most) {
    const header = suite.baseline ? ['Tag', 'Pass', 'Regressed', 'Fixed'] : ['Tag', 'Pass'];
    const shown = (0,highlights/* tagsWorstFirst */.Bp)(suite).slice(0, most);
    const rows = shown.map(([tag, { total, pass, regressed, fixed }]) => {
        const passes = `${(0,wording/* figure */.vP)(pass)} of ${(0,wording/* figure */.vP)(total)} (${(0,wording/* percent */.KN)(pass / total)})`;
        const changes = suite.baseline ? [(0,wording/* figure */.vP)(regressed), (0,wording/* figure */.vP)(fixed)] : [];
        return [(0,foreign_text/* code */.aY)(tag, 60), passes, ...changes];
    });
    const more = (0,github_markdown/* moreInReportJson */.ZF)(suite.tags.length - shown.length);
    return (0,github_markdown/* folded */.TM)('Results by tag', (0,github_markdown/* paragraphs */.qN)((0,github_markdown/* table */.tp)(header, rows), more));
}
function noteLine({ message, location, blocksAs }) {
    const sign = blocksAs ? '❌' : '⚠️';
    const place = location ? `${(0,foreign_text/* code */.aY)((0,model_location/* formatLocation */.j$)(location))}: ` : '';
    return `${sign} ${place}${message}`;
}
function noteParagraphs({ notes }, most) {
    const shown = notes.slice(0, Math.max(most, FEWEST_NOTES));
    return (0,github_markdown/* paragraphs */.qN)(...shown.map(noteLine), (0,github_markdown/* moreInReportJson */.ZF)(notes.length - shown.length));
}
function countsParagraph(suite) {
    const counts = `**${(0,suite_phrases/* passCount */.LG)(suite)}**${(0,suite_phrases/* baselineClause */.HI)(suite)}.`;
    const sentences = [
        counts,
        (0,suite_phrases/* ungraded */.l5)(suite),
        (0,suite_phrases/* blockingRules */.Fg)(suite),
        (0,recording/* recordingSentence */.l)(suite.recording),
    ];
    return sentences.filter(Boolean).join(' ');
}
function chanceParagraph(suite) {
    const sentence = (0,statistics/* chance */.Dz)(suite);
    return sentence ? `${sentence} The pass rate's 95% interval is ${(0,statistics/* interval */.YP)(suite)}.` : '';
}
function foldedGroup(suite, group, most, link) {
    const sign = group.level === 'warning' ? '⚠️ ' : '';
    const mostCases = group.level === 'notice' ? Math.min(most, MOST_OLD_LISTED) : most;
    return (0,github_markdown/* folded */.TM)(`${sign}${(0,topic_phrases/* groupTitle */.SZ)(group)}`, renderCases(suite, group, mostCases, link));
}
function suiteSection(suite, report, most, link) {
    const sign = (0,report_report/* isBlocked */.lT)(suite) ? '❌' : '✅';
    const blocking = suite.groups.filter(({ level }) => level === 'error');
    const others = suite.groups.filter(({ level }) => level !== 'error');
    const blockingSections = blocking.map((group) => {
        const heading = blocking.length > 1 && `#### ${(0,topic_phrases/* groupTitle */.SZ)(group)}`;
        return (0,github_markdown/* paragraphs */.qN)(heading, renderCases(suite, group, most, link));
    });
    return (0,github_markdown/* paragraphs */.qN)(report.suites.length > 1 && `### ${sign} ${(0,foreign_text/* code */.aY)(suite.name, 100)}`, countsParagraph(suite), suite.withoutBaseline, ...(0,figures/* breachSentences */.uJ)(suite), ...(0,figures/* scoreSentences */.BM)(suite), chanceParagraph(suite), metricTable(suite, most), checkTable(suite, most), renderPatterns(suite, link), noteParagraphs(suite, most), ...blockingSections, (0,statistics/* trialRates */.oA)(suite), (0,figures/* sampledRulesOffer */.wW)(suite), commandOffers(suite, report, most), ...others.map((group) => foldedGroup(suite, group, most, link)), confusionTables(suite, most), suite.tags.length > 0 && suite.groups.length > 0 && tagTable(suite, most));
}
function renderMarkdown(report, { link, mostBytes, footnote }) {
    const heading = `## ${report.verdict === 'pass' ? '✅' : '❌'} ${(0,headline/* headline */.P)(report)}`;
    const stored = report.savings.flatMap(({ done }) => done ?? []).join(' ');
    const closing = (0,github_markdown/* paragraphs */.qN)(stored, footnote, `Repeat this run: ${(0,foreign_text/* code */.aY)((0,command/* command */.G5)(report.arguments), 4000)}`);
    const suites = (0,report_report/* blockedFirst */.D0)(report.suites);
    // The lists are halved until the whole text fits.
    for (let most = MOST_LISTED; most > 0; most = Math.floor(most / 2)) {
        const sections = suites.map((suite) => suiteSection(suite, report, most, link));
        const markdown = `${(0,github_markdown/* paragraphs */.qN)(heading, ...sections, closing)}\n`;
        if (Buffer.byteLength(markdown) <= mostBytes)
            return markdown;
    }
    const tooLong = 'There is too much to list here. See `results.jsonl`.';
    return `${(0,github_markdown/* paragraphs */.qN)(heading, tooLong, closing)}\n`;
}
function renderErrorMarkdown({ message }) {
    return `${(0,github_markdown/* paragraphs */.qN)('## ❌ Could not evaluate', (0,github_markdown/* fenced */.OF)(message.slice(0, 4000), 'text'))}\n`;
}

// EXTERNAL MODULE: ./build/render/terminal/terminal.js
var terminal = __webpack_require__(26980);
;// CONCATENATED MODULE: ./build/io/github/review.js
// Puts a run in front of its reviewers: annotations, the job summary, and the comment and check run if they are asked for.
















/** GitHub drops a summary of more than 1 MiB whole, and refuses a comment or a check run's summary of more than 65,535 bytes. */
const LARGEST_SUMMARY = 1_000_000;
const LARGEST_POST = 64_000;
function writeSummary(markdown) {
    const file = process.env.GITHUB_STEP_SUMMARY;
    if (!file)
        return;
    (0,write_errors/* writingTo */.g)({ what: 'the job summary', place: file }, () => external_node_fs_.appendFileSync(file, markdown));
}
/** What to call this gate, and what tells it from the others of a matrix. It is the same whether or not the run succeeds. */
function identityOf(options) {
    const { name, config, cases, outputs } = options;
    const { 'working-directory': directory = '.', 'merge-reports': shards } = options;
    const file = config ?? ((0,suite_checks/* definesChecks */.uR)(options) || shards ? undefined : config_file/* DEFAULT_CONFIG */.PV);
    const label = name ?? external_node_path_.posix.join(directory, file ?? cases?.[0] ?? 'shards');
    return {
        label,
        key: JSON.stringify([external_node_path_.posix.join(directory, '.'), label, file, name ? undefined : outputs]),
    };
}
const asGraded = (location) => location;
function filesOfCases({ suites }) {
    const files = new Set();
    for (const suite of suites) {
        for (let index = 0; index < suite.size; index++) {
            if (suite.modelOf(index) !== undefined)
                continue;
            const { at, caseAt } = suite.caseAt(index);
            files.add(at.file).add(caseAt.file);
        }
    }
    return files;
}
class Review {
    constructor(options, trigger) {
        this.options = options;
        this.trigger = trigger;
        this.warnings = [];
        this.inHead = asGraded;
    }
    async toHeadLines(report, repository) {
        const head = this.trigger.pullRequest?.head;
        const shown = filesShown(report);
        try {
            if (head && repository && shown.size > 0) {
                return await repository.linesOf(head, new Set([...shown, ...filesOfCases(report)]));
            }
        }
        catch (error) {
            this.warnings.push(`Lines are those of the test merge, since the pull request's head could not be read: ${(0,foreign_text/* code */.aY)((0,user_error/* messageOf */.bD)(error))}`);
        }
        return asGraded;
    }
    /** Finds the lines on which annotations stand, and gives the report its links. */
    async locate(report, repository) {
        if (report.shard)
            return report;
        this.inHead = await this.toHeadLines(report, repository);
        const { sha, pullRequest } = this.trigger;
        // The head is not fetched for the page alone, which then links to the commit that was graded.
        const isUnmapped = pullRequest !== undefined && this.inHead === asGraded;
        const isMerge = isUnmapped && (await repository?.head().catch(user_error/* keepUserError */.NR)) === sha;
        const url = blobUrl(isMerge ? sha : pullRequest?.head || sha);
        return url ? { ...report, links: { blobUrl: url, inCommit: this.inHead } } : report;
    }
    async post(post, check, leftOut) {
        const { options, trigger } = this;
        const pullRequest = options.comment ? trigger.pullRequest?.number : undefined;
        if (options.shard || (!pullRequest && !options['check-run']))
            return;
        const [owner = '', repo = ''] = (process.env.GITHUB_REPOSITORY ?? '').split('/');
        const { label, key } = identityOf(options);
        const { publish } = await Promise.all(/* import() | github-api */[__webpack_require__.e(239), __webpack_require__.e(21)]).then(__webpack_require__.bind(__webpack_require__, 17819));
        const where = {
            owner,
            repo,
            commit: trigger.pullRequest?.head || trigger.sha,
            name: `gradegate: ${(0,foreign_text/* visible */.RK)(label, 100)}`,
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
            annotate(annotation('warning', 'gradegate', [warning], undefined));
    }
    /** The report must have been through `locate`. */
    async present(report) {
        for (const { done } of report.savings)
            if (done)
                log((0,plain_text/* logSafe */.s)((0,plain_text/* plain */.p)(done)));
        if (report.shard) {
            // The merge does not save, so it cannot tell of this.
            this.warnings.push(...report.savings.flatMap(({ fault }) => (fault ? [(0,note/* asNote */.$)(fault).message] : [])));
            this.sendWarnings();
            // The merge annotates. A shard that did so too would say everything twice, and use up the job's fifty.
            log((0,plain_text/* logSafe */.s)((0,plain_text/* plain */.p)((0,headline/* headline */.P)(report))));
            writeSummary(`${(0,headline/* headline */.P)(report)}.\n`);
            return;
        }
        const { inHead } = this;
        const placed = (each) => ({
            ...each,
            location: each.location && inHead(each.location),
        });
        const blobs = blobUrl(this.trigger.pullRequest?.head || this.trigger.sha);
        const link = (location) => blobs && (0,github_markdown/* fileUrl */.iw)(blobs, inHead(location));
        const posts = Boolean(this.options.comment || this.options['check-run']);
        // The step's own reports come first, so that a slow API cannot hold them up.
        const { annotations, leftOut } = stepAnnotations(report, this.warnings.length + Number(posts));
        for (const each of annotations)
            annotate(placed(each));
        log(`${(0,terminal/* renderTerminal */.b)(report, false)}${leftOut ?? ''}`);
        writeSummary(renderMarkdown(report, { link, mostBytes: LARGEST_SUMMARY, footnote: leftOut }));
        const all = this.options['check-run'] ? checkRunAnnotations(report) : undefined;
        if (all?.leftOut)
            log(all.leftOut);
        const check = {
            passed: report.verdict === 'pass',
            title: (0,foreign_text/* cut */.Jj)((0,plain_text/* plain */.p)((0,headline/* headline */.P)(report)), 250),
            annotations: all?.annotations.map(placed) ?? [],
        };
        await this.post((footnote) => renderMarkdown(report, { link, mostBytes: LARGEST_POST, footnote }), check, all?.leftOut);
        this.sendWarnings();
    }
    /** An earlier run's green comment must not outlive a run that could not evaluate. */
    async withdraw(error) {
        await this.post(() => renderErrorMarkdown(error), {
            passed: false,
            title: 'Could not evaluate',
            annotations: [],
        });
        this.sendWarnings();
    }
}

// EXTERNAL MODULE: ./build/io/open-workspace.js + 22 modules
var open_workspace = __webpack_require__(7968);
// EXTERNAL MODULE: ./build/io/process/exit-guard.js
var exit_guard = __webpack_require__(91859);
// EXTERNAL MODULE: ./build/io/process/heap.js
var heap = __webpack_require__(49537);
// EXTERNAL MODULE: ./build/io/process/printed-lines.js
var printed_lines = __webpack_require__(16151);
// EXTERNAL MODULE: ./build/io/process/user-commands.js + 2 modules
var user_commands = __webpack_require__(72613);
// EXTERNAL MODULE: ./build/io/process/user-modules.js
var user_modules = __webpack_require__(3180);
// EXTERNAL MODULE: ./build/render/files/metrics-json.js
var metrics_json = __webpack_require__(9519);
;// CONCATENATED MODULE: ./build/entry/action.js
// The GitHub Actions door.




















function setReportOutputs({ verdict, suites }, directory) {
    const [total, passed] = [(0,headline/* totalOf */.e)(suites, 'total'), (0,headline/* totalOf */.e)(suites, 'pass')];
    const outputs = {
        verdict,
        total,
        passed,
        'pass-rate': total > 0 ? passed / total : 0,
        regressed: (0,headline/* totalOf */.e)(suites, 'regressed'),
        fixed: (0,headline/* totalOf */.e)(suites, 'fixed'),
        metrics: (0,metrics_json/* renderMetricsOutput */.b)(suites),
        'report-dir': directory,
    };
    setOutputs(outputs);
}
function reportFolder(start, temporaryFolder) {
    const given = readInput('report-dir');
    if (given)
        return new report_folder/* ReportFolder */.L(external_node_path_.resolve(start, readInput('working-directory'), given), readInput('merge-reports') !== '');
    return new report_folder/* ReportFolder */.L(temporaryFolder.createFolder(), false);
}
async function execute() {
    const start = process.env.GITHUB_WORKSPACE || process.cwd();
    const temporaryFolder = new temporary_folder/* TemporaryFolder */.W(process.env.RUNNER_TEMP);
    const folder = reportFolder(start, temporaryFolder);
    folder.clear();
    const given = await (0,read_options/* readOptions */.T)(readInputs(), Object.fromEntries((0,option_table/* optionsOf */.cz)('action')));
    const token = given.options['github-token'];
    const trigger = readTrigger();
    const review = new Review(given.options, trigger);
    const credentials = token ? { token, serverUrl: serverUrl() } : undefined;
    try {
        const workspace = await (0,open_workspace/* openWorkspace */.O)(given.options, {
            start,
            inJob: true,
            ownsProcess: true,
            temporaryFolder,
            credentials,
            modules: new user_modules/* UserModules */.n(printed_lines/* showLine */.Y),
            commands: new user_commands/* UserCommands */.Q(printed_lines/* showLine */.Y),
        });
        const request = { given, workspace, trigger, now: new Date() };
        const graded = await (0,gate/* runGate */.R)(request).finally(workspace.close);
        const report = await review.locate(graded, workspace.repository);
        folder.write(report);
        await review.present(report);
        setReportOutputs(report, folder.directory);
        return report.verdict === 'pass' ? 0 : 1;
    }
    catch (error) {
        await review.withdraw((0,user_error/* asUserError */.Yl)(error));
        throw error;
    }
}
function fail(caught) {
    const error = (0,user_error/* asUserError */.Yl)(caught);
    annotate(annotation('error', 'gradegate could not evaluate', [error.message], error.location));
    const writes = [
        () => setOutputs({ verdict: 'error' }),
        () => writeSummary(renderErrorMarkdown(error)),
    ];
    for (const write of writes) {
        try {
            write();
        }
        catch {
            // The step has failed and said why, even if a full disk now refuses this too.
        }
    }
}
function main() {
    (0,heap/* keepHeapSmall */.p)();
    return (0,exit_guard/* runToExit */.f)(execute, fail);
}


/***/ }),

/***/ 59790:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ waiversNeeded)
/* harmony export */ });
/* harmony import */ var _gate_rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99969);
/* harmony import */ var _model_group_by_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79167);


/** Once a regression is waived check by check, the fall of another check would block. */
function objectionsToWaive(result, { rules }) {
    const objections = result.objections().filter(({ rule }) => !_gate_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .RULES */ .y0[rule].isOfWholeSuite);
    const isHidden = result.news.hasWorse && result.blockedBy.includes('regressed');
    if (!isHidden || !rules.failOn.includes('worsened'))
        return objections;
    const checks = result.checks().flatMap(({ name, isWorse }) => (isWorse ? [name] : []));
    return [...objections, { rule: 'worsened', checks }];
}
/** A figure takes a waiver for its own metric and check, and no other. */
function figuresToWaive(rule, { figures, checks }) {
    if (!_gate_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .RULES */ .y0[rule].isOfFigures)
        return [{}];
    const names = figures.breaches[rule].standing().map(({ check, cause }) => ({
        metric: 'reading' in cause ? cause.reading.entry.metric : undefined,
        check: checks && check,
    }));
    return (0,_model_group_by_js__WEBPACK_IMPORTED_MODULE_1__/* .distinctBy */ .ey)(names, (name) => JSON.stringify(name));
}
/** The waivers that would unblock a suite, or one case of it. Each reaches no further than it must. */
function* waiversNeeded(suite, reason, until, onlyId) {
    if (suite.blocks.length === 0)
        return;
    const shared = { suite: suite.waiving.suite, reason, until };
    const isForAll = onlyId === undefined;
    for (const { rule } of suite.blocks) {
        if (!isForAll || !_gate_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .RULES */ .y0[rule].isOfWholeSuite)
            continue;
        for (const name of figuresToWaive(rule, suite))
            yield { rule, ...name, ...shared };
    }
    // A check that no case has any more takes one waiver.
    const gone = new Set(suite.checks?.flatMap(({ name, total }) => (total === 0 ? [name] : [])));
    const waivedEverywhere = new Set();
    for (const result of suite.cases()) {
        if (result.blockedBy.length === 0)
            continue;
        if (!isForAll && result.id !== onlyId)
            continue;
        const id = result.id.replaceAll('*', '\\*');
        for (const { rule, checks } of objectionsToWaive(result, suite)) {
            const isOfAllChecks = checks.length > 1 && checks.length === result.checks().length;
            const named = isOfAllChecks && rule !== 'removed' ? [] : checks;
            if (named.length === 0)
                yield { rule, id, ...shared };
            for (const check of named) {
                if (!isForAll || !gone.has(check))
                    yield { rule, id, check, ...shared };
                else if (!waivedEverywhere.has(check))
                    yield { rule, check, ...shared };
                waivedEverywhere.add(check);
            }
        }
    }
}


/***/ }),

/***/ 51882:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ appendWaiverLines),
/* harmony export */   f: () => (/* binding */ waiverLine)
/* harmony export */ });
/* harmony import */ var _model_foreign_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21628);
/* harmony import */ var _waiver_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25803);


function scalar(text) {
    const isWords = /^[a-z][\w./-]*(?: [\w./-]+)*$/i.test(text);
    const isPlain = isWords && !/^(?:null|true|false)$/i.test(text);
    return isPlain ? text : (0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(JSON.stringify(text), Number.POSITIVE_INFINITY);
}
function waiverLine({ rule, metric, id, check, suite, reason, until }) {
    const pairs = Object.entries({ rule, metric, id, check, suite, reason }).flatMap(([key, value]) => (value === undefined ? [] : [`${key}: ${scalar(value)}`]));
    if (until)
        pairs.push(`until: ${until}`);
    return `- {${pairs.join(', ')}}`;
}
/** Writes a list anew, with its comments. */
async function rewriteList(text, lines) {
    const { parseDocument } = await Promise.all(/* import() | yaml */[__webpack_require__.e(815), __webpack_require__.e(602)]).then(__webpack_require__.t.bind(__webpack_require__, 38815, 19));
    // This schema reads every value as text, so that an id such as 007 is written back as it stood.
    const document = parseDocument(text, { schema: 'failsafe' });
    const added = parseDocument(lines.join('\n'), { schema: 'failsafe' }).contents;
    const list = document.contents;
    list.flow = false;
    list.items = [...list.items, ...added.items];
    return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
/**
 * Plain appending keeps every byte. Only a list that it would break, such as one in brackets, is
 * written anew. `count` is how many waivers the text has.
 */
async function appendWaiverLines(text, lines, count, file) {
    const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
    const indent = /^( *)-/m.exec(text)?.[1] ?? '';
    const ended = text === '' || text.endsWith('\n') ? text : text + lineEnd;
    const appended = ended + lines.map((line) => indent + line + lineEnd).join('');
    const readBack = await (0,_waiver_file_js__WEBPACK_IMPORTED_MODULE_1__/* .parseWaivers */ .dU)(appended, file).catch(() => []);
    if (readBack.length === count + lines.length)
        return appended;
    if (count > 0)
        return rewriteList(text, lines);
    // With no entry, every # begins a comment.
    const comments = text.match(/#.*/g) ?? [];
    return [...comments, ...lines, ''].join(lineEnd);
}


/***/ })

};
