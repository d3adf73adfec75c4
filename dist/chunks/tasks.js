export const id = 919;
export const ids = [919];
export const modules = {

/***/ 35901:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ staleCases)
/* harmony export */ });
/* harmony import */ var _rows_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51639);

/**
 * The graded cases that have a row with another fingerprint or with none, or fewer rows than
 * `trials`. A case with no output at all cannot be graded, which says more.
 */
async function staleCases({ cases, task, file }, run, workspace) {
    const counts = new Map();
    for (const { id, fingerprint } of cases)
        counts.set(id, { fingerprint, fresh: 0, others: 0 });
    for await (const { id, fingerprint } of (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .readRows */ .aK)({ source: workspace.files, path: file })) {
        const count = counts.get(id);
        if (count)
            count[fingerprint === count.fingerprint ? 'fresh' : 'others']++;
    }
    const stale = [];
    for (const [id, { fresh, others }] of counts) {
        if (others === 0 && fresh >= task.trials)
            continue;
        const graded = run.get(id);
        if (graded && (fresh + others > 0 || graded.status !== 'error'))
            stale.push(id);
    }
    return stale;
}


/***/ }),

/***/ 26130:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  withTaskFacts: () => (/* binding */ withTaskFacts)
});

// EXTERNAL MODULE: ./build/answers/load-providers.js
var load_providers = __webpack_require__(38877);
// EXTERNAL MODULE: ./build/gate/waiver-matcher.js + 1 modules
var waiver_matcher = __webpack_require__(21343);
// EXTERNAL MODULE: ./build/gate/rules.js
var gate_rules = __webpack_require__(99969);
// EXTERNAL MODULE: ./build/model/foreign-text.js
var foreign_text = __webpack_require__(21628);
// EXTERNAL MODULE: ./build/model/group-by.js
var group_by = __webpack_require__(79167);
// EXTERNAL MODULE: ./build/model/task.js
var task = __webpack_require__(24985);
// EXTERNAL MODULE: ./build/model/user-error.js
var user_error = __webpack_require__(40136);
// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(56566);
// EXTERNAL MODULE: ./build/records/file-in-memory.js
var file_in_memory = __webpack_require__(68179);
// EXTERNAL MODULE: ./build/report/suite-report.js + 2 modules
var suite_report = __webpack_require__(44432);
// EXTERNAL MODULE: ./build/report/usable-baseline.js
var usable_baseline = __webpack_require__(51015);
// EXTERNAL MODULE: ./build/runs/grade-files.js + 11 modules
var grade_files = __webpack_require__(17576);
// EXTERNAL MODULE: ./build/app/record/call-task.js + 1 modules
var call_task = __webpack_require__(18499);
// EXTERNAL MODULE: ./build/app/record/rows.js
var record_rows = __webpack_require__(51639);
;// CONCATENATED MODULE: ./build/app/record/rows-to-store.js


const OUTDATED = (0,record_rows/* unfinishedContent */.zl)('The output was out of date, so it was not stored.');
async function withContents(file, { task }, contentOf) {
    const lines = [];
    for await (const row of (0,record_rows/* readRows */.aK)(file)) {
        const hasTrials = task.trials > 1 || row.trial > 0;
        lines.push(Buffer.from((0,record_rows/* rowLine */.xQ)({ ...row, content: contentOf(row) }, hasTrials)));
    }
    return (0,file_in_memory/* fileInMemory */.H)(file.path, lines);
}
/** A further run that passed stands in place of each slip. */
function withoutSlips(file, taskSuite, replacements) {
    const rowsMet = new Map();
    return withContents(file, taskSuite, ({ id, content }) => {
        const index = rowsMet.get(id) ?? 0;
        if (replacements.has(id))
            rowsMet.set(id, index + 1);
        return replacements.get(id)?.get(index) ?? content;
    });
}
/** The outdated rows of these cases become unfinished, so that earlier runs stand in for them. */
function withoutOutdatedRows(file, taskSuite, ids) {
    const fingerprints = new Map(taskSuite.cases.map(({ id, fingerprint }) => [id, fingerprint]));
    return withContents(file, taskSuite, ({ id, fingerprint, content }) => ids.has(id) && fingerprint !== fingerprints.get(id) ? OUTDATED : content);
}

;// CONCATENATED MODULE: ./build/app/record/confirm.js














/** A case that is critical, stale, waived or has no answer is no slip, so it is not paid for again. */
function regressionsIn(graded, onlyId) {
    const { rules, staleCases, waivers } = graded.facts;
    const matcher = new waiver_matcher/* WaiverMatcher */.j(waivers);
    const stale = new Set(staleCases);
    const comparison = (0,suite_report/* compareRuns */.q)((0,usable_baseline/* withUsableBaseline */.m)(graded));
    const regressed = new Map();
    for (const index of comparison.unsteady) {
        const compared = comparison.at(index);
        if (compared.change !== 'regressed' || compared.status !== 'fail')
            continue;
        const { id } = compared;
        if (onlyId !== undefined && id !== onlyId)
            continue;
        if ((0,gate_rules/* isCritical */.Ko)(compared, rules) || stale.has(id) || matcher.find('regressed', id))
            continue;
        regressed.set(id, compared);
    }
    return regressed;
}
/** Of a case that was failing already, only the checks that it passed then need to pass. */
function isAsGoodAsBefore(trial, compared) {
    if (compared.statusBefore === 'pass')
        return trial.status === 'pass';
    const passing = trial.checks().flatMap(({ check, status }) => (status === 'pass' ? [check] : []));
    return compared
        .checks()
        .every(({ name, now, before }) => !now || before?.status !== 'pass' || passing.includes(name));
}
function failureNotes({ failed, firstFailure }) {
    if (!firstFailure)
        return [];
    const { problem, detail } = firstFailure.failure;
    const said = detail ? `: ${(0,foreign_text/* code */.aY)(detail.trim().split('\n').at(-1))}` : '';
    const calls = (0,wording/* counted */.hS)(failed, 'call');
    const message = `\`confirm\`: ${calls} of the task failed, which is no pass. It ${problem}${said}.`;
    return [{ message }];
}
/** By id, the content of those further rows that are as good as the case was. */
async function passingRows(rows, regressed, job) {
    const lines = rows.map((row) => Buffer.from((0,record_rows/* rowLine */.xQ)(row, true)));
    const outputs = [(0,file_in_memory/* fileInMemory */.H)(job.outputs[0].path, lines)];
    const isWanted = (id) => regressed.has(id);
    const { run } = await (0,grade_files/* gradeFiles */.R)({ ...job, outputs, isWanted, tracedId: undefined });
    const passing = new Map();
    for (const [id, own] of (0,group_by/* groupBy */.$z)(rows, (row) => row.id)) {
        const trials = run.get(id)?.trials() ?? [];
        const isGood = (trial) => trial !== undefined && isAsGoodAsBefore(trial, regressed.get(id));
        passing.set(id, own.flatMap(({ content }, index) => (isGood(trials[index]) ? [content] : [])));
    }
    return passing;
}
/** There is at least one good row. If there are fewer than slips, they serve more than once. */
function replacementsIn(compared, good) {
    const trials = compared.now?.trials() ?? [];
    const slips = trials.flatMap((trial, index) => isAsGoodAsBefore(trial, compared) ? [] : [index]);
    return new Map(slips.map((index, turn) => [index, good[turn % good.length]]));
}
/** `job` graded the head. The new outputs count in no statistic of this run. */
async function withReruns(graded, taskSuite, job, workspace) {
    const { facts } = graded;
    const { confirm: total, trials } = taskSuite.task;
    if (total === 0 || !facts.rules.failOn.includes('regressed'))
        return graded;
    const regressed = regressionsIn(graded, job.tracedId);
    if (regressed.size === 0)
        return graded;
    const cases = taskSuite.cases.filter(({ id }) => regressed.has(id));
    const rounds = Array.from({ length: total }, (_, round) => trials + round);
    const calls = rounds.flatMap((trial) => cases.map((of) => ({ of, trial })));
    const title = `Confirming ${(0,wording/* counted */.hS)(cases.length, 'regression')} in ${(0,foreign_text/* code */.aY)(facts.name)}`;
    const rows = [];
    const summary = await (0,call_task/* callTask */.U)(taskSuite, calls, { title, workspace }, (call, { content }) => {
        rows.push({ id: call.of.id, trial: call.trial, fingerprint: undefined, content });
    });
    if (summary.isInterrupted)
        throw new user_error/* UserError */.yo('`confirm` was interrupted', 'Run it again.');
    const passing = await passingRows(rows, regressed, job);
    const reruns = [];
    const replacements = new Map();
    for (const [id, compared] of regressed) {
        const good = passing.get(id) ?? [];
        const outcome = { total, pass: good.length };
        reruns.push([id, outcome]);
        if ((0,task/* liftsRegression */.u2)(outcome))
            replacements.set(id, replacementsIn(compared, good));
    }
    const [file] = job.outputs;
    const isStored = replacements.size > 0 && taskSuite.suite.store !== undefined;
    const notes = [...facts.notes, ...failureNotes(summary)];
    return {
        ...graded,
        facts: { ...facts, reruns, notes },
        outputsToStore: isStored ? await withoutSlips(file, taskSuite, replacements) : undefined,
    };
}

// EXTERNAL MODULE: ./build/app/record/stale-cases.js
var stale_cases = __webpack_require__(35901);
// EXTERNAL MODULE: ./build/app/record/task-suite.js
var task_suite = __webpack_require__(41134);
;// CONCATENATED MODULE: ./build/app/record/task-facts.js
// What a suite's `task` adds to the gate, once both of its runs are graded.






function casesBlockedAsStale({ rules, waivers, staleCases: ids }) {
    if (!rules.failOn.includes('stale'))
        return new Set();
    const matcher = new waiver_matcher/* WaiverMatcher */.j(waivers);
    return new Set(ids?.filter((id) => !matcher.find('stale', id)));
}
/** `job` graded the head. */
async function withTaskFacts(graded, suite, job, workspace) {
    await (0,load_providers/* loadProviders */.TD)();
    const taskSuite = await (0,task_suite/* readTaskSuite */.i)(suite, suite.task, workspace);
    const stale = await (0,stale_cases/* staleCases */.T)(taskSuite, graded.head, workspace);
    // Fingerprints tell all that git's changed sources could, and more.
    const facts = { ...graded.facts, staleSources: [], staleCases: stale };
    const confirmed = await withReruns({ ...graded, facts }, taskSuite, job, workspace);
    const blocking = casesBlockedAsStale(facts);
    if (suite.store === undefined || blocking.size === 0)
        return confirmed;
    const file = confirmed.outputsToStore ?? job.outputs[0];
    return { ...confirmed, outputsToStore: await withoutOutdatedRows(file, taskSuite, blocking) };
}


/***/ }),

/***/ 39624:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ replaceFile),
/* harmony export */   x: () => (/* binding */ createFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _working_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66639);
/* harmony import */ var _write_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36464);
/* harmony import */ var _write_parts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12793);
// Writes into the user's repository. `file` is relative to `folder`, and errors name it so.





/** By a rename, so that a full disk cannot leave half the file. */
function replaceFile(folder, file, content) {
    const named = node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(folder, file);
    const mode = (0,_working_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .statOf */ ._N)(named)?.mode;
    const target = mode === undefined ? named : node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync(named);
    const unfinished = `${target}.${process.pid}.partial`;
    try {
        node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(target), { recursive: true });
        const isWhole = typeof content === 'string' || Buffer.isBuffer(content);
        if (isWhole)
            node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync(unfinished, content, { mode });
        else
            (0,_write_parts_js__WEBPACK_IMPORTED_MODULE_4__/* .writeParts */ .Y)(unfinished, content, mode);
        node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync(unfinished, target);
    }
    catch (error) {
        if ((0,_working_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .statOf */ ._N)(unfinished))
            node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync(unfinished);
        throw (0,_write_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .cannotWrite */ .z)(error, { what: 'it', place: file });
    }
}
/** False if the file is already there. It is then left as it is. */
function createFile(folder, file, text) {
    const target = node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(folder, file);
    try {
        node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(target), { recursive: true });
        node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync(target, text, { flag: 'wx' });
        return true;
    }
    catch (error) {
        const { code, syscall } = error;
        if (code === 'EEXIST' && syscall === 'open')
            return false;
        throw (0,_write_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .cannotWrite */ .z)(error, { what: 'it', place: file });
    }
}


/***/ }),

/***/ 12793:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ writeParts)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);

const BATCH_LENGTH = 2 ** 16;
/** Writes text that may be too long for one string. */
function writeParts(file, parts, mode) {
    const descriptor = node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync(file, 'w', mode);
    try {
        let batch = '';
        for (const part of parts) {
            batch += part;
            if (batch.length < BATCH_LENGTH)
                continue;
            node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync(descriptor, batch);
            batch = '';
        }
        node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync(descriptor, batch);
    }
    finally {
        node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync(descriptor);
    }
}


/***/ }),

/***/ 94216:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  taskTools: () => (/* binding */ taskTools)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/render/prose/plain-text.js
var plain_text = __webpack_require__(54105);
// EXTERNAL MODULE: ./build/io/files/user-files.js
var user_files = __webpack_require__(39624);
// EXTERNAL MODULE: ./build/io/files/write-errors.js
var write_errors = __webpack_require__(36464);
// EXTERNAL MODULE: ./build/io/process/printed-lines.js
var printed_lines = __webpack_require__(16151);
// EXTERNAL MODULE: ./build/model/foreign-text.js
var foreign_text = __webpack_require__(21628);
// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(56566);
// EXTERNAL MODULE: ./build/io/process/progress.js
var progress = __webpack_require__(56344);
;// CONCATENATED MODULE: ./build/io/tasks/call-progress.js
// Tells how far the calls of a task have come: on one line of a terminal, or in plain lines in a log.





const LOG_EVERY_MS = 10_000;
const REDRAW_MS = 250;
const BAR_WIDTH = 20;
function duration(milliseconds) {
    const seconds = Math.max(1, Math.round(milliseconds / 1000));
    if (seconds < 90)
        return `${seconds} s`;
    const minutes = Math.round(seconds / 60);
    return minutes < 90 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
class CallProgress {
    constructor(title, calls) {
        this.calls = calls;
        this.startedAt = Date.now();
        this.isOnTerminal = (0,progress/* isTerminal */.Hd)(process.stderr);
        this.done = 0;
        this.failed = 0;
        (0,printed_lines/* showLine */.Y)('stderr', `${(0,plain_text/* plain */.p)(title)}: ${(0,wording/* counted */.hS)(calls, 'call')} of the task.`);
        this.timer = this.isOnTerminal
            ? setInterval(() => this.draw(), REDRAW_MS)
            : setInterval(() => (0,printed_lines/* showLine */.Y)('stderr', this.state()), LOG_EVERY_MS);
    }
    state() {
        const { done, failed, calls } = this;
        const left = ((Date.now() - this.startedAt) / done) * (calls - done);
        const parts = [
            `${(0,wording/* figure */.vP)(done)} of ${(0,wording/* figure */.vP)(calls)} done`,
            failed > 0 && `${(0,wording/* figure */.vP)(failed)} failed`,
            done > 0 && `about ${duration(left)} left`,
        ];
        return parts.filter(Boolean).join(', ');
    }
    draw() {
        const bar = '█'.repeat(Math.floor((BAR_WIDTH * this.done) / this.calls)).padEnd(BAR_WIDTH, '░');
        const line = (0,foreign_text/* visible */.RK)(`${bar} ${this.state()}`, (0,progress/* lineWidth */.DT)(process.stderr));
        process.stderr.write(progress/* CLEAR_LINE */.Xv + line);
    }
    advance(hasFailed) {
        this.done++;
        if (hasFailed)
            this.failed++;
    }
    end() {
        clearInterval(this.timer);
        if (this.isOnTerminal)
            process.stderr.write(progress/* CLEAR_LINE */.Xv);
    }
}

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./build/json/stringify.js
var stringify = __webpack_require__(5862);
// EXTERNAL MODULE: ./build/model/user-program.js
var user_program = __webpack_require__(35590);
// EXTERNAL MODULE: ./build/records/format.js
var format = __webpack_require__(93142);
// EXTERNAL MODULE: ./build/io/process/process-group.js
var process_group = __webpack_require__(2040);
;// CONCATENATED MODULE: ./build/io/tasks/failures.js

/** Enough for the end of a stack trace. */
const STDERR_KEPT = 2000;
function timedOut(seconds, detail) {
    const hint = 'If it needs longer, raise `task-timeout`.';
    return new user_program/* ProgramFailure */.J(`did not finish in ${seconds === 1 ? '1 second' : `${seconds} seconds`}`, detail, hint);
}

;// CONCATENATED MODULE: ./build/io/tasks/command-task.js
// A task that is a command line. It is started once for each call.







const EXITED_WELL = 'exited with code 0';
/** Python would otherwise read and write in the encoding of the machine's locale. */
const UTF_8 = { PYTHONIOENCODING: 'utf-8' };
/** Gives all that the process prints, once it has exited with code 0. */
async function outputOf(child, seconds) {
    const chunks = [];
    let size = 0;
    let stderr = '';
    let whyKilled;
    const kill = (why) => {
        whyKilled ??= why;
        child.kill('SIGKILL');
    };
    child.stdout?.on('data', (chunk) => {
        size += chunk.length;
        if (size <= format/* LARGEST_RECORD */.ty)
            chunks.push(chunk);
        else
            kill(new user_program/* ProgramFailure */.J('printed more than 64 MiB', undefined));
    });
    child.stderr?.setEncoding('utf8').on('data', (text) => {
        stderr = (0,foreign_text/* tail */.RT)(stderr + text, STDERR_KEPT);
    });
    // It repeats, because it is also what keeps this process alive until the pipes have closed.
    const timer = setInterval(() => kill(timedOut(seconds)), seconds * 1000);
    const ending = await (0,process_group/* endingOf */.z6)(child);
    clearInterval(timer);
    const said = stderr.trim() || undefined;
    if (whyKilled)
        throw new user_program/* ProgramFailure */.J(whyKilled.problem, said, whyKilled.hint);
    if (ending !== EXITED_WELL)
        throw new user_program/* ProgramFailure */.J(ending, said);
    const output = Buffer.concat(chunks);
    if (!(0,external_node_buffer_.isUtf8)(output))
        throw new user_program/* ProgramFailure */.J('printed bytes that are not UTF-8', said);
    return output.toString();
}
class CommandTask {
    constructor(line, directory, timeoutSeconds) {
        this.line = line;
        this.directory = directory;
        this.timeoutSeconds = timeoutSeconds;
        this.running = new Set();
    }
    async call(request) {
        const { line: command, directory } = this;
        const launch = { command, args: [], isShellLine: true, directory, variables: UTF_8, pipes: 3 };
        const startedAt = performance.now();
        const child = (0,process_group/* startGroup */.Oh)(launch);
        this.running.add(child);
        // A task need not read its input.
        child.stdin?.on('error', () => { }).end(`${(0,stringify/* stringify */.As)(request)}\n`);
        try {
            const text = await outputOf(child, this.timeoutSeconds);
            const reply = { text: text.replace(/\r?\n$/, '') };
            return { reply, milliseconds: performance.now() - startedAt };
        }
        finally {
            this.running.delete(child);
        }
    }
    kill() {
        for (const child of this.running)
            child.kill('SIGKILL');
    }
    async close() {
        // No process outlives its call.
    }
}

// EXTERNAL MODULE: ./build/json/native.js
var json_native = __webpack_require__(82924);
// EXTERNAL MODULE: ./build/model/user-error.js
var user_error = __webpack_require__(40136);
// EXTERNAL MODULE: ./build/io/process/line-program.js + 1 modules
var line_program = __webpack_require__(57660);
// EXTERNAL MODULE: ./build/io/process/module-host.js
var module_host = __webpack_require__(65802);
// EXTERNAL MODULE: ./build/io/process/supervisor.js
var supervisor = __webpack_require__(75749);
;// CONCATENATED MODULE: ./build/io/tasks/module-task.js
// A task that is a JavaScript module. Each call that is under way has a process to itself, so that
// one that hangs or crashes takes no other with it. A process that answers is used again.








function returnedIn(result, when) {
    if ('threw' in result)
        throw new user_program/* ProgramFailure */.J(`threw${when}`, result.threw);
    return result.returned;
}
class ModuleTask {
    constructor(
    /** As the user wrote it. */
    name, file, directory, timeoutSeconds) {
        this.name = name;
        this.file = file;
        this.directory = directory;
        this.timeoutSeconds = timeoutSeconds;
        this.idle = [];
        this.all = new Set();
    }
    /** A process that does not answer is ended. */
    async ask(host, request, seconds) {
        try {
            return (0,module_host/* readResult */.Uv)(await host.ask((0,module_host/* encode */.lF)(request), seconds));
        }
        catch (error) {
            await this.end(host, 0);
            throw error instanceof line_program/* NoAnswer */.W ? timedOut(seconds, error.detail) : error;
        }
    }
    async end(host, seconds) {
        this.all.delete(host);
        await host.stop(seconds);
    }
    async start() {
        const { directory } = this;
        const host = new line_program/* LineProgram */.p({ ...(0,module_host/* hostSpec */.IH)(undefined), directory, stderrKept: STDERR_KEPT });
        this.all.add(host);
        const seconds = Math.max(this.timeoutSeconds, supervisor/* LIMITS */.b.loadSeconds);
        const loaded = await this.ask(host, (0,module_host/* loadRequest */.W$)(this.file), seconds);
        if (returnedIn(loaded, ' while it was loaded') === true)
            return host;
        throw new user_error/* UserError */.yo(`the task ${(0,foreign_text/* code */.aY)(this.name)} has no default export that is a function`, 'Write `export default async ({ id, input, trial }) => output`. ' +
            `To run the file as a program, write ${(0,foreign_text/* code */.aY)(`task: node ${this.name}`)}.`);
    }
    async call(request) {
        const waiting = this.idle.pop();
        const host = waiting && !waiting.hasEnded ? waiting : await this.start();
        const startedAt = performance.now();
        const result = await this.ask(host, { argument: (0,json_native/* toNative */.t$)(request) }, this.timeoutSeconds);
        this.idle.push(host);
        const reply = returnedIn(result, '');
        return { reply, milliseconds: performance.now() - startedAt };
    }
    kill() {
        for (const host of this.all)
            void host.stop(0);
    }
    async close() {
        await Promise.all(Array.from(this.all, (host) => this.end(host, supervisor/* LIMITS */.b.exitSeconds)));
    }
}

;// CONCATENATED MODULE: ./build/io/tasks/task-tools.js









const INTERRUPTS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
const NO_PROGRESS = { advance() { }, end() { } };
function openTask(root, { line, isModule, folder, timeoutSeconds }) {
    const directory = external_node_path_.resolve(root, folder);
    if (!isModule)
        return new CommandTask(line, directory, timeoutSeconds);
    return new ModuleTask(line, external_node_path_.resolve(directory, line), directory, timeoutSeconds);
}
/** The library does not own its process, so it prints nothing and leaves signals alone. */
function taskTools(root, ownsProcess) {
    const signals = ownsProcess ? INTERRUPTS : [];
    return {
        open: (spec) => openTask(root, spec),
        startProgress: (title, calls) => (ownsProcess ? new CallProgress(title, calls) : NO_PROGRESS),
        warn(message) {
            if (ownsProcess)
                (0,printed_lines/* showLine */.Y)('stderr', `Warning: ${(0,plain_text/* plain */.p)(message)}`);
        },
        onInterrupt(stop) {
            for (const signal of signals)
                process.on(signal, stop);
            return () => {
                for (const signal of signals)
                    process.off(signal, stop);
            };
        },
        replaceFile: (file, parts) => (0,user_files/* replaceFile */.f)(root, file, parts),
        appendToFile: (file, text) => (0,write_errors/* writingTo */.g)({ what: 'it', place: file }, () => external_node_fs_.appendFileSync(external_node_path_.resolve(root, file), text)),
        removeFile: (file) => (0,write_errors/* writingTo */.g)({ what: 'it', place: file }, () => external_node_fs_.rmSync(external_node_path_.resolve(root, file), { force: true })),
    };
}


/***/ }),

/***/ 82924:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ac: () => (/* binding */ NotJson),
/* harmony export */   iX: () => (/* binding */ fromNative),
/* harmony export */   t$: () => (/* binding */ toNative)
/* harmony export */ });
/* harmony import */ var _decimal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73248);
/* harmony import */ var _exact_parser_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15042);
/* harmony import */ var _non_finite_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47726);
/* harmony import */ var _pointer_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31094);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1766);
// Between exact JSON and the values of users' own JavaScript.





function nativeNumber(value) {
    const double = Number((0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .numberText */ .$4)(value));
    if (value instanceof _non_finite_js__WEBPACK_IMPORTED_MODULE_2__/* .NonFinite */ .Lw)
        return double;
    const digits = Number.isSafeInteger(double) ? undefined : (0,_decimal_js__WEBPACK_IMPORTED_MODULE_0__/* .integerText */ .ap)(value);
    if (digits !== undefined)
        return BigInt(digits);
    const isLost = !Number.isFinite(double) || (double === 0 && (0,_decimal_js__WEBPACK_IMPORTED_MODULE_0__/* .compareNumbers */ .S$)(value, 0) !== 0);
    return isLost ? (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .numberText */ .$4)(value) : double;
}
/** A copy. A whole number past 2^53 is a bigint, and one that no double comes near is its text. */
function toNative(value) {
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isNumber */ .Et)(value))
        return nativeNumber(value);
    if (typeof value !== 'object' || value === null)
        return value;
    if (Array.isArray(value))
        return value.map(toNative);
    return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, toNative(child)]));
}
/** A value that JSON cannot hold. JSON.stringify would make it `null` or `{}`, which could pass. */
class NotJson extends Error {
    constructor(what, path) {
        super(what);
        this.pointer = (0,_pointer_js__WEBPACK_IMPORTED_MODULE_3__/* .formatPointer */ .$2)(path);
    }
}
function convertObject(value, path, ancestors) {
    if (ancestors.has(value))
        throw new NotJson('a value that holds itself', path);
    // As in the parser, what is past the depth limit is dropped, and the rest is still too deep.
    if (path.length >= _exact_parser_js__WEBPACK_IMPORTED_MODULE_1__/* .DEEPEST_BUILT */ .m)
        return [];
    const kind = Object.prototype.toString.call(value).slice('[object '.length, -1);
    if (kind !== 'Object' && kind !== 'Array')
        throw new NotJson(`a ${kind}`, path);
    ancestors.add(value);
    const child = (key, item) => convert(item, [...path, key], ancestors);
    let converted;
    if (Array.isArray(value))
        converted = Array.from(value, (item, at) => child(String(at), item));
    else {
        const object = {};
        for (const [key, item] of Object.entries(value)) {
            if (item !== undefined)
                (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .setMember */ .Nk)(object, key, child(key, item));
        }
        converted = object;
    }
    ancestors.delete(value);
    return converted;
}
function convert(given, path, ancestors) {
    const { toJSON } = (given ?? {});
    const value = typeof toJSON === 'function' ? toJSON.call(given) : given;
    if (value === null || typeof value === 'string' || typeof value === 'boolean')
        return value;
    if (typeof value === 'bigint')
        return (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .numberFrom */ .UB)(String(value));
    if (typeof value === 'number' && Number.isFinite(value))
        return value;
    if (typeof value === 'object')
        return convertObject(value, path, ancestors);
    const hasName = typeof value === 'number' || value === undefined;
    throw new NotJson(hasName ? String(value) : `a ${typeof value}`, path);
}
/** A key whose value is undefined is absent. Throws NotJson. */
function fromNative(value) {
    return convert(value, [], new Set());
}


/***/ })

};
