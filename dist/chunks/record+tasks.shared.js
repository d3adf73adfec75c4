export const id = 843;
export const ids = [843];
export const modules = {

/***/ 27416:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ refuseOptions),
/* harmony export */   O: () => (/* binding */ plainContext)
/* harmony export */ });
/* harmony import */ var _model_user_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40136);
/* harmony import */ var _runs_fast_path_fast_path_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14039);


function plainContext(workspace) {
    const unused = { date: '', tracedId: undefined, shard: undefined, isWaiving: false };
    return { ...unused, workspace, fastPath: new _runs_fast_path_fast_path_js__WEBPACK_IMPORTED_MODULE_1__/* .FastPath */ .O() };
}
/** An option that would be ignored must not seem to have been obeyed. */
function refuseOptions(command, options, names) {
    const given = names.find((name) => options[name] !== undefined);
    if (!given)
        return;
    throw new _model_user_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`\`--${given}\` does not belong to \`gradegate ${command}\``, 'Leave it out.');
}


/***/ }),

/***/ 86843:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  recordSuites: () => (/* binding */ recordSuites)
});

// EXTERNAL MODULE: ./build/answers/load-providers.js
var load_providers = __webpack_require__(38877);
// EXTERNAL MODULE: ./build/model/foreign-text.js
var foreign_text = __webpack_require__(21628);
// EXTERNAL MODULE: ./build/model/shard.js
var model_shard = __webpack_require__(63282);
// EXTERNAL MODULE: ./build/model/user-error.js
var user_error = __webpack_require__(40136);
// EXTERNAL MODULE: ./build/baseline/find-commit.js + 1 modules
var find_commit = __webpack_require__(6414);
// EXTERNAL MODULE: ./build/config/suite-files.js + 1 modules
var suite_files = __webpack_require__(47950);
// EXTERNAL MODULE: ./build/records/find-files.js
var find_files = __webpack_require__(18144);
// EXTERNAL MODULE: ./build/store/shelf.js + 2 modules
var store_shelf = __webpack_require__(54281);
// EXTERNAL MODULE: ./build/app/record/rows.js
var record_rows = __webpack_require__(51639);
;// CONCATENATED MODULE: ./build/app/record/baseline-rows.js
// The rows that the default branch has already paid for.





/** Those of the stored run that is nearest to the baseline commit. */
async function* storedRows(suite, workspace, trigger) {
    const { repository } = workspace;
    const shelf = await store_shelf/* Shelf */.$.of(suite, workspace);
    if (!shelf)
        return;
    // A fingerprint vouches for its row, so the checked-out commit's own run serves as well as any.
    const isUntouched = async () => false;
    const at = await (0,find_commit/* findBaselineCommit */.M)(suite.baseline, { repository, trigger, isUntouched });
    const commit = 'commit' in at ? at.commit : await repository?.head();
    if (!commit)
        return;
    for await (const { parts } of shelf.runsFrom(commit)) {
        for (const part of parts) {
            for (const file of (await shelf.open(part)).outputs)
                yield* (0,record_rows/* readRows */.aK)(file);
        }
        return;
    }
}
/** Those in `baseline-outputs`, and then those in the store. */
async function* baselineRows(suite, workspace, trigger) {
    const { files } = workspace;
    const { paths } = await (0,find_files/* findFiles */.lY)(suite.baselineOutputs, files, (0,suite_files/* resolverFor */.wI)(suite, workspace));
    for (const file of (0,suite_files/* filesIn */.nG)(files, paths))
        yield* (0,record_rows/* readRows */.aK)(file);
    yield* storedRows(suite, workspace, trigger);
}

// EXTERNAL MODULE: ./build/app/record/call-task.js + 1 modules
var call_task = __webpack_require__(18499);
// EXTERNAL MODULE: ./build/app/record/fingerprint.js
var fingerprint = __webpack_require__(99512);
// EXTERNAL MODULE: ./build/app/record/finished-rows.js
var finished_rows = __webpack_require__(67884);
;// CONCATENATED MODULE: ./build/app/record/output-file.js
/** Writing the whole file may take one part in this many of the time. */
const WRITING_SHARE = 20;
class OutputFile {
    constructor(paths, trials, tools) {
        this.paths = paths;
        this.trials = trials;
        this.tools = tools;
        this.nextWriteAt = 0;
    }
    write() {
        const startedAt = performance.now();
        this.tools.replaceFile(this.paths.file, this.trials.lines());
        this.tools.removeFile(this.paths.journal);
        this.nextWriteAt = startedAt + (performance.now() - startedAt) * WRITING_SHARE;
    }
    /** A large file is written only now and then. Meanwhile rows go to the journal beside it. */
    keep(line) {
        if (performance.now() >= this.nextWriteAt)
            this.write();
        else
            this.tools.appendToFile(this.paths.journal, line);
    }
}

// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(56566);
;// CONCATENATED MODULE: ./build/app/record/record-faults.js
// Says why a recording is not whole, and what to do about it.



const MOST_LINES = 15;
const LINE_WIDTH = 300;
/** The user asked for an end, so no further suite is begun. */
class Interrupted extends user_error/* UserError */.yo {
}
function quoted(foreign) {
    const lines = foreign.split(/\r?\n/).slice(-MOST_LINES);
    return lines.map((line) => `\n  │ ${(0,foreign_text/* visible */.RK)(line, LINE_WIDTH)}`).join('');
}
function whatNext({ suite }, { finished }) {
    if (finished === 0)
        return 'Run `gradegate record` again.';
    const kept = `${(0,wording/* counted */.hS)(finished, 'finished output is', 'finished outputs are')} kept.`;
    if (suite.sources.length === 0)
        return `${kept} Give \`sources\`, and a next run will reuse them.`;
    return `${kept} Run \`gradegate record\` again to make only the rest.`;
}
/** `planned` is how many calls were to be made. */
function faultOfCalls(taskSuite, summary, planned) {
    const { finished, failed, firstFailure, isInterrupted } = summary;
    const place = { file: taskSuite.file };
    const next = whatNext(taskSuite, summary);
    if (isInterrupted) {
        const problem = `recording was interrupted after ${(0,wording/* figure */.vP)(finished)} of ${(0,wording/* counted */.hS)(planned, 'call')}`;
        return new Interrupted(problem, next, place);
    }
    if (!firstFailure)
        return undefined;
    const { id, failure } = firstFailure;
    const extent = finished + failed < planned
        ? `the first ${(0,wording/* figure */.vP)(failed)} calls of the task all failed, so recording was stopped`
        : `${(0,wording/* figure */.vP)(failed)} of ${(0,wording/* counted */.hS)(planned, 'call')} of the task failed, and ${failed > 1 ? 'are' : 'is'} pending`;
    const said = failure.detail ? `:${quoted(failure.detail)}` : '.';
    const problem = `${extent}. For ${(0,foreign_text/* code */.aY)(id, 80)}, ${(0,foreign_text/* code */.aY)(taskSuite.task.line)} ${failure.problem}${said}`;
    return new user_error/* UserError */.yo(problem, [failure.hint, next].filter(Boolean).join('\n'), place);
}
/** Every output would be stale at once, and every run would pay for all of them again. */
function faultOfIngredients(taskSuite, now) {
    const { ingredients: before, file } = taskSuite;
    const names = new Set([...before.keys(), ...now.keys()]);
    const changed = [...names].filter((name) => before.get(name) !== now.get(name));
    if (changed.length === 0)
        return undefined;
    return new user_error/* UserError */.yo(`${(0,foreign_text/* codeList */.E5)(changed)} changed while the task ran, so the outputs are out of date already`, 'Run `gradegate record` again. If the task writes that file, keep it out of `sources` ' +
        "and off the task's line.", { file });
}

// EXTERNAL MODULE: ./build/app/record/task-suite.js
var task_suite = __webpack_require__(41134);
;// CONCATENATED MODULE: ./build/app/record/trial-list.js

const spareKey = (fingerprint, trial) => `${fingerprint} ${trial}`;
class TrialList {
    constructor({ cases, task }, whyUnfinished) {
        this.whyUnfinished = whyUnfinished;
        this.byId = new Map();
        /** One sample must not count twice, though it is both in the file and in the store. */
        this.sparesMet = new Set();
        this.hasTrials = task.trials > 1;
        for (const of of cases) {
            const blank = { of, line: undefined, isFresh: false, failedBefore: false };
            this.byId.set(of.id, Array.from({ length: task.trials }, (_, trial) => ({ ...blank, trial })));
        }
        this.all = [...this.byId.values()].flat();
    }
    lineOf({ of: { id, fingerprint }, trial }, content) {
        return (0,record_rows/* rowLine */.xQ)({ id, trial, fingerprint, content }, this.hasTrials);
    }
    /** Gives the trial a row with today's fingerprint, and returns its line. */
    fill(planned, content, isFinished = true) {
        planned.line = this.lineOf(planned, content);
        planned.isFresh = isFinished;
        return planned.line;
    }
    /** Rows of cases that were renamed or renumbered go to the cases that now have their inputs. */
    handOut(spares) {
        for (const planned of this.all) {
            const key = spareKey(planned.of.fingerprint, planned.trial);
            const spare = planned.isFresh ? undefined : spares.get(key)?.pop();
            if (spare)
                this.fill(planned, spare.content);
        }
    }
    addSpare(row, spares) {
        const key = spareKey(row.fingerprint, row.trial);
        if (this.sparesMet.has(key + row.id))
            return;
        this.sparesMet.add(key + row.id);
        const alike = spares.get(key) ?? [];
        spares.set(key, alike);
        alike.push(row);
    }
    /** Rows that were offered earlier come first. With `keepsOld`, one that is not fresh stays too. */
    async offer(rows, { keepsOld }) {
        const spares = new Map();
        for await (const row of rows) {
            const planned = this.byId.get(row.id)?.[row.trial];
            const isOwn = planned !== undefined && planned.of.fingerprint === row.fingerprint;
            if (isOwn && planned.isFresh)
                continue;
            const isFinished = row.fingerprint !== undefined && !this.whyUnfinished(row.content);
            if (isOwn && isFinished)
                this.fill(planned, row.content);
            else if (isFinished)
                this.addSpare(row, spares);
            if (!planned || !keepsOld || planned.line !== undefined)
                continue;
            planned.line = (0,record_rows/* rowLine */.xQ)(row, this.hasTrials);
            planned.failedBefore = (0,record_rows/* hasFailed */.WN)(row);
        }
        if (spares.size > 0)
            this.handOut(spares);
    }
    /** In the order of the cases. */
    *lines() {
        for (const planned of this.all)
            yield planned.line ?? this.lineOf(planned, record_rows/* NOT_RUN */.OG);
    }
}

;// CONCATENATED MODULE: ./build/app/record.js
// `gradegate record`: runs the user's task for each trial that has no finished, fresh output.













/** First trials come first, and old failures last, so that one bad case cannot stop the run early. */
function inCallOrder(one, other) {
    return Number(one.failedBefore) - Number(other.failedBefore) || one.trial - other.trial;
}
async function knownTrials(taskSuite, { files }) {
    const trials = new TrialList(taskSuite, (0,finished_rows/* rowJudge */.W)(taskSuite.suite));
    for (const path of [taskSuite.journal, taskSuite.file]) {
        if (await files.has(path))
            await trials.offer((0,record_rows/* readRows */.aK)({ source: files, path }), { keepsOld: true });
    }
    return trials;
}
async function makeOutputs(taskSuite, trials, calls, workspace) {
    const { suite, task, file, journal, cases } = taskSuite;
    const tools = await workspace.loadTaskTools();
    const output = new OutputFile(taskSuite, trials, tools);
    // A file that cannot be written must show before any call is paid for.
    output.write();
    if (calls.length === 0)
        return;
    if (cases.every(({ input }) => input === undefined)) {
        tools.warn("No case has an `input`. If it has another name, give `fields: '{input: NAME}'`.");
    }
    const how = { title: `Recording ${(0,foreign_text/* code */.aY)(suite.name)}`, workspace };
    const summary = await (0,call_task/* callTask */.U)(taskSuite, calls, how, (call, { content, failure }) => {
        output.keep(trials.fill(call, content, failure === undefined));
    });
    output.write();
    const fault = faultOfCalls(taskSuite, summary, calls.length) ??
        faultOfIngredients(taskSuite, await (0,fingerprint/* readIngredients */.F)(suite, task, [file, journal], workspace));
    if (fault)
        throw fault;
}
function reusesRows({ records, sources }, { makes }) {
    if (makes)
        return makes === 'missing';
    // With no `sources`, nothing shows that an output still holds.
    return records !== 'all' && sources.length > 0;
}
function isAskedFor(id, { shard, onlyId = id }) {
    return id === onlyId && (!shard || (0,model_shard/* isInShard */.O)(id, shard));
}
async function recordSuite(taskSuite, request) {
    const { suite } = taskSuite;
    const { workspace, trigger } = request;
    const trials = await knownTrials(taskSuite, workspace);
    const own = trials.all.filter(({ of }) => isAskedFor(of.id, request));
    const reuses = reusesRows(suite, request);
    if (reuses && own.some(({ isFresh }) => !isFresh)) {
        await trials.offer(baselineRows(suite, workspace, trigger), { keepsOld: false });
    }
    const calls = own.filter(({ isFresh }) => !reuses || !isFresh).sort(inCallOrder);
    await makeOutputs(taskSuite, trials, calls, workspace);
    return { made: calls.length, reused: own.length - calls.length };
}
function requireSameOutputs(first, second) {
    const needsOf = ({ cases, task }) => JSON.stringify([task.trials, cases.map(({ id, fingerprint }) => [id, fingerprint])]);
    if (needsOf(first) === needsOf(second))
        return;
    const suites = `${(0,foreign_text/* code */.aY)(first.suite.name)} and ${(0,foreign_text/* code */.aY)(second.suite.name)}`;
    throw new user_error/* UserError */.yo(`the suites ${suites} would record different outputs into ${(0,foreign_text/* code */.aY)(first.file)}`, 'Give each its own `outputs`.', second.suite.placeOf(['outputs']));
}
/** Suites with no `task` are passed over. */
async function readAll(suites, workspace) {
    const taskSuites = [];
    for (const suite of suites) {
        if (!suite.task)
            continue;
        const taskSuite = await (0,task_suite/* readTaskSuite */.i)(suite, suite.task, workspace);
        const sharing = taskSuites.find(({ file }) => file === taskSuite.file);
        if (sharing)
            requireSameOutputs(sharing, taskSuite);
        else
            taskSuites.push(taskSuite);
    }
    if (taskSuites.length > 0)
        return taskSuites;
    const remedy = 'Give `task`, your program that makes an output, such as `task: python bot.py`.';
    throw new user_error/* UserError */.yo('there is no `task` to record with', remedy);
}
/** A file that suites share is recorded once. Throws UserError unless every output is finished. */
async function recordSuites(suites, request) {
    await (0,load_providers/* loadProviders */.TD)();
    const recorded = [];
    const faults = [];
    for (const taskSuite of await readAll(suites, request.workspace)) {
        const { suite, file, cases } = taskSuite;
        if (request.onlyId !== undefined && !cases.some(({ id }) => id === request.onlyId))
            continue;
        const outcome = await recordSuite(taskSuite, request).catch(user_error/* keepUserError */.NR);
        if (outcome instanceof Interrupted)
            throw outcome;
        if (outcome instanceof user_error/* UserError */.yo)
            faults.push(outcome);
        else
            recorded.push({ suite, file, ...outcome });
    }
    if (faults[0])
        throw faults[0];
    return recorded;
}


/***/ }),

/***/ 18499:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U: () => (/* binding */ callTask)
});

// EXTERNAL MODULE: ./build/model/redaction.js
var redaction = __webpack_require__(11651);
// EXTERNAL MODULE: ./build/model/user-program.js
var user_program = __webpack_require__(35590);
// EXTERNAL MODULE: ./build/app/record/finished-rows.js
var finished_rows = __webpack_require__(67884);
// EXTERNAL MODULE: ./build/json/parse.js
var parse = __webpack_require__(4424);
// EXTERNAL MODULE: ./build/json/value.js
var json_value = __webpack_require__(1766);
// EXTERNAL MODULE: ./build/model/foreign-text.js
var foreign_text = __webpack_require__(21628);
// EXTERNAL MODULE: ./build/model/task.js
var task = __webpack_require__(24985);
;// CONCATENATED MODULE: ./build/app/record/row-content.js
// Turns what a task gave back into the members of its row.





/** These place a row, so a task cannot set them. */
const RESERVED_KEYS = ['id', 'custom_id', 'trial', 'fingerprint', task/* UNFINISHED_KEY */.oZ];
const SHOWN_WIDTH = 300;
const USE_RAW_TEXT = 'Print nothing else on standard output. To have raw text graded, leave `task-gives` out.';
function valueIn(text) {
    const parsed = (0,parse/* parseJson */.q)(text);
    const refuse = (what) => {
        throw new user_program/* ProgramFailure */.J(`gave ${what}`, (0,foreign_text/* cut */.Jj)(text, SHOWN_WIDTH) || undefined, USE_RAW_TEXT);
    };
    if (!parsed.ok)
        return refuse('text that is not JSON');
    if (parsed.repeatedKey !== undefined)
        return refuse('JSON that has a key twice');
    return parsed.tooDeep ? refuse('JSON that is nested too deep') : parsed.value;
}
function asOutput(reply) {
    if ('text' in reply)
        return reply.text;
    const hint = 'Return a string, or set `task-gives` to `answer`, `response` or `record`.';
    throw new user_program/* ProgramFailure */.J(`returned ${(0,json_value/* typeName */.go)(valueIn(reply.json))}, not text`, undefined, hint);
}
/** A recorded stream stays text, which is one of the forms that a `response` may have. */
function asResponse(reply) {
    if ('json' in reply)
        return valueIn(reply.json);
    const parsed = (0,parse/* parseJson */.q)(reply.text);
    const isPlainJson = parsed.ok && parsed.repeatedKey === undefined && !parsed.tooDeep;
    return isPlainJson ? parsed.value : reply.text;
}
function asRecord(value) {
    if (!(0,json_value/* isObject */.Gv)(value)) {
        const hint = `Under \`task-gives: record\`, give one such as ${(0,foreign_text/* code */.aY)('{"output": "…"}')}.`;
        throw new user_program/* ProgramFailure */.J(`gave ${(0,json_value/* typeName */.go)(value)}, not an object of roles`, undefined, hint);
    }
    return Object.fromEntries(Object.entries(value).filter(([key]) => !RESERVED_KEYS.includes(key)));
}
function replyAsMembers(reply, gives, isModule) {
    if (gives === 'output')
        return { output: asOutput(reply) };
    if (gives === 'response')
        return { response: asResponse(reply) };
    // A module's string is a value already. A command can only print JSON.
    const fromText = (text) => (isModule ? text : valueIn(text));
    const value = 'json' in reply ? valueIn(reply.json) : fromText(reply.text);
    return gives === 'answer' ? { answer: value } : asRecord(value);
}
/** Throws ProgramFailure. A task's own `latency` stands, since it can leave out its start-up. */
function rowContent({ reply, milliseconds }, { gives, isModule }) {
    const members = replyAsMembers(reply, gives, isModule);
    return { ...members, latency: members.latency ?? Math.round(milliseconds) };
}

// EXTERNAL MODULE: ./build/app/record/rows.js
var rows = __webpack_require__(51639);
;// CONCATENATED MODULE: ./build/app/record/call-task.js





/** When this many have failed and none has worked, the cause is most likely a missing key. */
const FAILURES_TO_STOP = 5;
function callerOf(program, { suite, task }) {
    const whyUnfinished = (0,finished_rows/* rowJudge */.W)(suite);
    return async ({ of: { id, input = null }, trial }) => {
        try {
            const content = rowContent(await program.call({ id, input, trial }), task);
            const failure = whyUnfinished(content);
            return { content, failure };
        }
        catch (failure) {
            if (!(failure instanceof user_program/* ProgramFailure */.J))
                throw failure;
            // Standard error stays out of the row, since it may hold a key, and the file may be public.
            return { content: (0,rows/* unfinishedContent */.zl)(`The task ${failure.problem}.`), failure };
        }
    };
}
/** What a task printed may hold any value. */
function redacted(failure, { redact }) {
    if (redact.length === 0)
        return failure;
    return new user_program/* ProgramFailure */.J((0,redaction/* withoutCodeSpans */.X)(failure.problem), undefined, redaction/* HOW_TO_SEE */.Jd);
}
/** `title` is prose. `use` is given each outcome as soon as there is one. */
async function callTask(taskSuite, calls, { title, workspace }, use) {
    const tools = await workspace.loadTaskTools();
    const { suite, task } = taskSuite;
    const program = tools.open({ ...task, folder: workspace.resolve(suite.directory) });
    const makeCall = callerOf(program, taskSuite);
    const progress = tools.startProgress(title, calls.length);
    const summary = {
        finished: 0,
        failed: 0,
        firstFailure: undefined,
        isInterrupted: false,
    };
    let isAborted = false;
    const abort = () => {
        isAborted = true;
        program.kill();
    };
    const forgetInterrupts = tools.onInterrupt(() => {
        summary.isInterrupted = true;
        abort();
    });
    const isHopeless = () => summary.finished === 0 && summary.failed >= FAILURES_TO_STOP;
    const queue = calls.values();
    const work = async () => {
        for (const call of queue) {
            if (isAborted || isHopeless())
                return;
            const outcome = await makeCall(call);
            const { failure } = outcome;
            // A call that was killed has not failed. It has not been made.
            if (isAborted && failure)
                return;
            summary[failure ? 'failed' : 'finished']++;
            if (failure)
                summary.firstFailure ??= { id: call.of.id, failure: redacted(failure, suite) };
            progress.advance(failure !== undefined);
            use(call, outcome);
        }
    };
    const length = Math.min(task.concurrency, calls.length);
    const workers = Array.from({ length }, work);
    try {
        await Promise.all(workers);
        return summary;
    }
    catch (error) {
        abort();
        await Promise.allSettled(workers);
        throw error;
    }
    finally {
        progress.end();
        await program.close();
        forgetInterrupts();
    }
}


/***/ }),

/***/ 99512:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ readIngredients),
/* harmony export */   u: () => (/* binding */ fingerprinter)
/* harmony export */ });
/* harmony import */ var _config_suite_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47950);
/* harmony import */ var _config_task_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50804);
/* harmony import */ var _json_stringify_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5862);
/* harmony import */ var _model_path_from_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75064);
/* harmony import */ var _model_sha256_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25327);
/* harmony import */ var _records_find_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18144);
/* harmony import */ var _records_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(88318);







/** What running or editing leaves behind. It differs between machines, and no output rests on it. */
const LITTER = /(?:^|\/)(?:__pycache__\/|\.git\/|\.DS_Store$|\.[^/]+\.sw[op]$)|~$/;
/** `written` are the files that recording itself writes. */
async function readIngredients(suite, { line }, written, workspace) {
    const sources = await (0,_config_suite_files_js__WEBPACK_IMPORTED_MODULE_0__/* .requireFiles */ .PO)('sources', suite.sources, suite, workspace, _records_find_files_js__WEBPACK_IMPORTED_MODULE_5__/* .MATCH_DOT_FILES */ .IM);
    const paths = new Set([...sources, ...(await (0,_config_task_files_js__WEBPACK_IMPORTED_MODULE_1__/* .filesOfLine */ .h)(suite, line, workspace))]);
    const folder = workspace.resolve(suite.directory);
    const ingredients = new Map();
    for (const path of [...paths].sort()) {
        if (LITTER.test(path) || written.includes(path))
            continue;
        // Line ends do not count, since git may convert them in a checkout.
        const digest = await (0,_model_sha256_js__WEBPACK_IMPORTED_MODULE_4__/* .sha256OfBytes */ .ez)((0,_records_text_js__WEBPACK_IMPORTED_MODULE_6__/* .withPlainLineEnds */ .BF)(workspace.files.read(path)));
        ingredients.set((0,_model_path_from_js__WEBPACK_IMPORTED_MODULE_3__/* .pathFrom */ .I)(folder, path), digest);
    }
    return ingredients;
}
/** Committed rows hold these, so what goes into one never changes. */
function fingerprinter({ line, gives }, ingredients) {
    const recipe = (0,_model_sha256_js__WEBPACK_IMPORTED_MODULE_4__/* .sha256 */ .sc)(JSON.stringify([line, gives, [...ingredients]]));
    // With no input, the id is all that tells the task what to do.
    return (id, input) => (0,_model_sha256_js__WEBPACK_IMPORTED_MODULE_4__/* .sha256 */ .sc)(recipe + (0,_json_stringify_js__WEBPACK_IMPORTED_MODULE_2__/* .canonical */ .$N)(input === undefined ? { id } : { input }));
}


/***/ }),

/***/ 67884:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ rowJudge)
/* harmony export */ });
/* harmony import */ var _answers_assemble_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61790);
/* harmony import */ var _cases_fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29061);
/* harmony import */ var _cases_roles_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84000);
/* harmony import */ var _model_grade_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34765);
/* harmony import */ var _model_user_program_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(35590);
/* harmony import */ var _runs_check_roles_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(54283);
// A row is worth keeping only if its output could be graded. A rate-limited response is not.






function whyUnfinished(output) {
    const { role, value, fault, hintIfAbsent } = output;
    const isMissing = value === undefined || (role === 'output' && typeof value !== 'string');
    if (!fault && isMissing)
        return new _model_user_program_js__WEBPACK_IMPORTED_MODULE_4__/* .ProgramFailure */ .J('gave no output', undefined, hintIfAbsent);
    const grade = fault ?? (0,_answers_assemble_js__WEBPACK_IMPORTED_MODULE_0__/* .assemble */ .f)(output);
    // A refusal, or text that was cut at the token limit, is the model's finished and wrong answer.
    if (!(grade instanceof _model_grade_js__WEBPACK_IMPORTED_MODULE_3__/* .Grade */ .Mz) || grade.status === 'fail')
        return undefined;
    const { message, detail } = grade.explanation ?? {};
    return new _model_user_program_js__WEBPACK_IMPORTED_MODULE_4__/* .ProgramFailure */ .J(`gave an output that ${message}`, detail);
}
function rowJudge({ outputFields = {}, checks }) {
    const ofChecks = checks.map(({ fields }) => ((0,_cases_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .namesOutput */ .yT)(fields) ? fields : undefined));
    const everyRoles = Array.from(new Set(checks.length > 0 ? ofChecks : [undefined]), (ofCheck) => {
        const fields = (0,_cases_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .withCheckFields */ .m$)(outputFields, ofCheck);
        const reading = { option: 'output-fields', holds: 'outputs', needs: _runs_check_roles_js__WEBPACK_IMPORTED_MODULE_5__/* .NO_NEEDS */ .m_ };
        return new _cases_roles_js__WEBPACK_IMPORTED_MODULE_2__/* .Roles */ .Y({ fields, ofCheck, ...reading, isRecorded: true });
    });
    return (value) => {
        const record = { line: 1, value, repeatedKey: undefined, tooDeep: false };
        const outputs = everyRoles.flatMap((roles) => roles.outputsOf(record));
        return outputs.map(whyUnfinished).find(Boolean);
    };
}


/***/ }),

/***/ 51639:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OG: () => (/* binding */ NOT_RUN),
/* harmony export */   WN: () => (/* binding */ hasFailed),
/* harmony export */   aK: () => (/* binding */ readRows),
/* harmony export */   xQ: () => (/* binding */ rowLine),
/* harmony export */   zl: () => (/* binding */ unfinishedContent)
/* harmony export */ });
/* harmony import */ var _json_stringify_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5862);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1766);
/* harmony import */ var _model_task_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24985);
/* harmony import */ var _records_formats_json_lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1424);
/* harmony import */ var _records_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88318);
// The rows of a recorded file: one for each trial of each case.





function rowOf({ value, repeatedKey, tooDeep }) {
    if (!(0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value) || repeatedKey !== undefined || tooDeep)
        return undefined;
    const { id, trial, fingerprint, ...content } = value;
    if (typeof id !== 'string' && !(0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isNumber */ .Et)(id))
        return undefined;
    return {
        id: (0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isNumber */ .Et)(id) ? (0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .numberText */ .$4)(id) : id,
        trial: Number((0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isNumber */ .Et)(trial) ? (0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .numberText */ .$4)(trial) : (trial ?? 0)),
        fingerprint: typeof fingerprint === 'string' ? fingerprint : undefined,
        content,
    };
}
/** A line that is no row is passed over, so that recording mends a file with a merge conflict. */
async function* readRows({ source, path }) {
    const bytes = (0,_records_text_js__WEBPACK_IMPORTED_MODULE_3__/* .withPlainLineEnds */ .BF)(source.read(path));
    for await (const records of (0,_records_formats_json_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .readJsonLines */ .s)({ path, bytes, unreadable() { } })) {
        for (const record of records) {
            const row = rowOf(record);
            if (row)
                yield row;
        }
    }
}
function rowLine({ id, trial, fingerprint, content }, hasTrials) {
    return `${(0,_json_stringify_js__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .As)({ id, trial: hasTrials ? trial : undefined, ...content, fingerprint })}\n`;
}
/** With `ended`, it is pending even for a suite that has no `task`. */
function unfinishedContent(why) {
    return { output: '', ended: false, [_model_task_js__WEBPACK_IMPORTED_MODULE_4__/* .UNFINISHED_KEY */ .oZ]: why };
}
const NOT_RUN = unfinishedContent('The task has not been run for it.');
function hasFailed({ content }) {
    const why = (0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .member */ .Dc)(content, _model_task_js__WEBPACK_IMPORTED_MODULE_4__/* .UNFINISHED_KEY */ .oZ);
    return why !== undefined && why !== NOT_RUN[_model_task_js__WEBPACK_IMPORTED_MODULE_4__/* .UNFINISHED_KEY */ .oZ];
}


/***/ }),

/***/ 41134:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ readTaskSuite)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _config_suite_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47950);
/* harmony import */ var _model_foreign_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21628);
/* harmony import */ var _model_user_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40136);
/* harmony import */ var _runs_case_reader_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27495);
/* harmony import */ var _runs_run_builder_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(24464);
/* harmony import */ var _gate_head_run_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(44506);
/* harmony import */ var _gate_plain_context_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(27416);
/* harmony import */ var _fingerprint_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(99512);
// What a suite's task is to be asked, and where its outputs go.









const ONE_JSON_LINES_FILE = /^[^!*?][^*?]*\.(?:jsonl|ndjson)$/i;
function outputFileOf(suite, workspace) {
    const [path = '', ...others] = suite.outputs;
    if (others.length === 0 && ONE_JSON_LINES_FILE.test(path)) {
        return (0,_config_suite_files_js__WEBPACK_IMPORTED_MODULE_1__/* .resolverFor */ .wI)(suite, workspace)(path);
    }
    throw new _model_user_error_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo('with a `task`, `outputs` must be one JSON Lines file', 'Give one path that ends in `.jsonl`, with no wildcard.', suite.placeOf(['outputs']));
}
async function caseFiles(suite, file, workspace) {
    const paths = await (0,_config_suite_files_js__WEBPACK_IMPORTED_MODULE_1__/* .requireFiles */ .PO)('cases', suite.cases, suite, workspace);
    const identity = (await workspace.files.has(file)) && workspace.identityOf(file);
    const isOutputFile = (path) => workspace.identityOf(path) === identity;
    if (!identity || !paths.some(isOutputFile))
        return paths;
    throw new _model_user_error_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`${(0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(file)} is in both \`cases\` and \`outputs\`, and recording would overwrite it`, 'Give the outputs a file that `cases` does not match.', suite.placeOf(['outputs']));
}
/** By the reader that grading uses, so that each case has the id that it is graded under. */
async function readInputs(suite, paths, workspace) {
    const files = { cases: (0,_config_suite_files_js__WEBPACK_IMPORTED_MODULE_1__/* .filesIn */ .nG)(workspace.files, paths), outputs: [], checks: [] };
    const job = (0,_gate_head_run_js__WEBPACK_IMPORTED_MODULE_6__/* .jobFor */ .vw)(suite, files, (0,_gate_plain_context_js__WEBPACK_IMPORTED_MODULE_7__/* .plainContext */ .O)(workspace));
    const builder = new _runs_run_builder_js__WEBPACK_IMPORTED_MODULE_5__/* .RunBuilder */ .r(workspace, { isJoined: true });
    const reader = new _runs_case_reader_js__WEBPACK_IMPORTED_MODULE_4__/* .CaseReader */ .I({ ...job, isJoined: true }, builder);
    const inputs = [];
    await reader.read(({ position, expectation, isRepeat }) => {
        if (!isRepeat)
            inputs.push([builder.idAt(position), expectation.input]);
        return undefined;
    }, undefined);
    if (reader.identity.positional === undefined)
        return inputs;
    throw new _model_user_error_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo('a case has no `id` and no `input`, so the task would have nothing to go on', "Give each case an `input`, or name its key: `fields: '{input: question}'`.", { file: reader.identity.positional });
}
async function readTaskSuite(suite, task, workspace) {
    const file = outputFileOf(suite, workspace);
    const journal = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(file), `.${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(file)}.journal`);
    const inputs = await readInputs(suite, await caseFiles(suite, file, workspace), workspace);
    const ingredients = await (0,_fingerprint_js__WEBPACK_IMPORTED_MODULE_8__/* .readIngredients */ .F)(suite, task, [file, journal], workspace);
    const fingerprintOf = (0,_fingerprint_js__WEBPACK_IMPORTED_MODULE_8__/* .fingerprinter */ .u)(task, ingredients);
    const cases = inputs.map(([id, input]) => ({ id, input, fingerprint: fingerprintOf(id, input) }));
    return { suite, task, cases, file, journal, ingredients };
}


/***/ }),

/***/ 75064:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ pathFrom)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);

/** The way from a folder to a path, where both are relative to the repository's root. */
function pathFrom(folder, path) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${folder}`, `/${path}`);
}


/***/ })

};
