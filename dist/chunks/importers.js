export const id = 312;
export const ids = [312];
export const modules = {

/***/ 76514:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   caseKeysIn: () => (/* binding */ caseKeysIn)
/* harmony export */ });
/* harmony import */ var _model_user_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40136);
/* harmony import */ var _registry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6875);
/* harmony import */ var _importer_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87131);
/* harmony import */ var _registry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57146);




function openQuietly(file, encoding) {
    const { path } = file;
    const bytes = (0,_registry_js__WEBPACK_IMPORTED_MODULE_1__/* .unpackedBytes */ .dy)(file);
    const textBytes = () => (0,_registry_js__WEBPACK_IMPORTED_MODULE_1__/* .asPlainText */ .uw)(bytes, path, encoding);
    const locate = async () => undefined;
    return { path, bytes, textBytes, locate, isLowerBetter: false, redacted: [], warn() { } };
}
/** Their ids and aliases. A file that the tool did not write has none. */
async function caseKeysIn(files, tool, encoding) {
    const importer = await _registry_js__WEBPACK_IMPORTED_MODULE_2__/* .IMPORTERS */ .a[tool]();
    const keys = new Set();
    for (const file of files) {
        try {
            for await (const { id, aliases = [] } of importer.read(openQuietly(file, encoding))) {
                for (const key of [id, ...aliases])
                    keys.add(key);
            }
        }
        catch (error) {
            if (!(error instanceof _importer_js__WEBPACK_IMPORTED_MODULE_3__/* .ForeignFile */ .nx || error instanceof _model_user_error_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO))
                throw error;
        }
    }
    return keys;
}


/***/ }),

/***/ 54223:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  inspect: () => (/* binding */ inspect)
});

// EXTERNAL MODULE: ./build/json/spans.js
var spans = __webpack_require__(62590);
// EXTERNAL MODULE: ./build/json/value.js
var value = __webpack_require__(1766);
// EXTERNAL MODULE: ./build/model/foreign-text.js
var foreign_text = __webpack_require__(21628);
// EXTERNAL MODULE: ./build/model/location.js
var model_location = __webpack_require__(15471);
// EXTERNAL MODULE: ./build/records/text.js
var records_text = __webpack_require__(88318);
// EXTERNAL MODULE: ./build/records/importers/importer.js
var importer = __webpack_require__(87131);
// EXTERNAL MODULE: ./build/records/importers/inspect/header.js
var inspect_header = __webpack_require__(91333);
// EXTERNAL MODULE: ./build/records/importers/inspect/parse-part.js
var parse_part = __webpack_require__(68087);
// EXTERNAL MODULE: ./build/records/importers/inspect/sample.js + 2 modules
var sample = __webpack_require__(93516);
;// CONCATENATED MODULE: ./build/records/importers/inspect/json-log.js
// A .json log. Samples are parsed one at a time, since most of each is a transcript.









const LARGEST_FILE = 256 * 2 ** 20;
const SMALLER_LOG = 'Run Inspect with `--log-format eval`.';
class LogText {
    constructor(text, file) {
        this.text = text;
        this.file = file;
        this.lineAt = (0,model_location/* lineFinder */.ze)(text);
    }
    parse(child) {
        const at = { file: this.file, line: this.lineAt(child.start) };
        return (0,parse_part/* parsePart */.x)(this.text.slice(child.start, child.end), at);
    }
    /** The children of the object or list that fills the text from `start` up to `end`. */
    *children(start, end) {
        const after = yield* (0,spans/* childrenAt */.jI)(this.text, start);
        if (after >= 0 && (0,spans/* skipSpace */.AN)(this.text, after) >= end)
            return;
        // The parser knows what is wrong, and where.
        (0,parse_part/* parsePart */.x)(this.text, { file: this.file, line: 1 });
        throw new importer/* ForeignFile */.nx('it is not a JSON object');
    }
}
async function readJsonLog(file) {
    const text = await (0,records_text/* readText */.yR)(file.textBytes(), file.path, LARGEST_FILE, SMALLER_LOG);
    const start = (0,spans/* skipSpace */.AN)(text, 0);
    if (text[start] !== '{')
        throw new importer/* ForeignFile */.nx('it is not a JSON object');
    const log = new LogText(text, file.path);
    const written = {};
    let list;
    for (const child of log.children(start, text.length)) {
        const { name } = child;
        if (Object.hasOwn(written, name))
            throw new importer/* ForeignFile */.nx(`it has ${(0,foreign_text/* code */.aY)(name)} twice`);
        const isList = name === 'samples' && text[child.start] === '[';
        if (isList)
            list = child;
        (0,value/* setMember */.Nk)(written, name, isList ? null : log.parse(child));
    }
    const header = (0,inspect_header/* readHeader */.a)(written, file.path);
    if (written.samples)
        throw new importer/* ForeignFile */.nx('its `samples` are not a list');
    const children = list ? log.children(list.start, list.end) : [];
    const samples = Array.from(children, (child) => (0,sample/* readSample */.d)(log.parse(child), log.lineAt(child.start), header.soleScorer));
    return { header, samples };
}

// EXTERNAL MODULE: ./build/model/user-error.js
var user_error = __webpack_require__(40136);
// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(56566);
;// CONCATENATED MODULE: ./build/records/importers/inspect/checks.js
/** For a log that names no scorer. */
const UNKNOWN_SCORER = { key: 'score', name: 'score', parts: [] };
const NO_SCORE = { verdict: 'unscored', reason: 'It has no score.' };
/** Tells the reader where to look in `inspect view`. */
function sampleAndEpoch(id, epoch) {
    return `Sample ${id.text}, epoch ${epoch}`;
}
function checkName(scorer, part) {
    return part === undefined ? scorer.name : `${scorer.name}/${part}`;
}
function stopped(scorer, stop) {
    const parts = scorer.parts.length > 0 ? scorer.parts : [undefined];
    return parts.map((part) => ({ ...stop, name: checkName(scorer, part) }));
}
function checksOfScorer(scorer, { scores, stop }) {
    const parts = scores.get(scorer.key) ?? [];
    const [first] = parts;
    if (!first)
        return stopped(scorer, stop ?? NO_SCORE);
    if (first.part === undefined && first.verdict === 'unscored') {
        return stopped(scorer, stop ?? { verdict: 'unscored', reason: first.reason });
    }
    return parts.map(({ part, ...result }) => ({
        ...(stop ?? result),
        name: checkName(scorer, part),
    }));
}
class Checks {
    constructor(scorers) {
        this.scorers = scorers.size > 0 ? [...scorers.values()] : [UNKNOWN_SCORER];
    }
    /** How many a sample with no scores has. */
    get count() {
        return this.scorers.reduce((count, { parts }) => count + Math.max(1, parts.length), 0);
    }
    unscored(reason) {
        return this.scorers.flatMap((scorer) => stopped(scorer, { verdict: 'unscored', reason }));
    }
    of(sample) {
        const limit = sample.limit ? `, ended by its ${sample.limit} limit` : '';
        const place = `${sampleAndEpoch(sample.id, sample.epoch)}${limit}.`;
        const checks = this.scorers.flatMap((scorer) => checksOfScorer(scorer, sample));
        return checks.map((check) => ({ ...check, reason: `${place} ${check.reason ?? ''}`.trim() }));
    }
}

;// CONCATENATED MODULE: ./build/records/importers/inspect/identity.js
class Identities {
    constructor(samples) {
        this.byNumber = new Map();
        const firstEpochs = new Map();
        for (const sample of samples.filter(({ id }) => id.isNumber)) {
            const known = firstEpochs.get(sample.id.text);
            if (!known || sample.epoch < known.epoch)
                firstEpochs.set(sample.id.text, sample);
        }
        const uses = new Map();
        for (const { contentIds } of firstEpochs.values()) {
            for (const digest of contentIds)
                uses.set(digest, (uses.get(digest) ?? 0) + 1);
        }
        const copies = new Map();
        for (const [number, { contentIds }] of firstEpochs) {
            // The first digest that sets it apart from all but its exact copies.
            const fewest = uses.get(contentIds.at(-1));
            const name = contentIds.find((digest) => uses.get(digest) === fewest);
            const copy = (copies.get(name) ?? 0) + 1;
            copies.set(name, copy);
            this.byNumber.set(number, { name, copy });
        }
    }
    /** Undefined for a number of which the log has no epoch. */
    of({ text, isNumber }) {
        return isNumber ? this.byNumber.get(text) : { name: text, copy: 1 };
    }
}

// EXTERNAL MODULE: ./build/records/importers/inspect/scorers.js
var scorers = __webpack_require__(26243);
;// CONCATENATED MODULE: ./build/records/importers/inspect/trials.js
// A log's trials: the samples that it has, those that it lacks, and the failure of its run.





/** A header of a few bytes can promise any number of epochs. Past this, they are only counted. */
const MOST_MISSING_CHECKS = 100_000;
/** Every sample gets a check for every scorer. */
const MOST_CHECKS = 1000;
function* missingFrom({ header, samples }) {
    const present = new Set(samples.map(({ id, epoch }) => `${epoch} ${id.text}`));
    for (const id of header.sampleIds) {
        for (let epoch = 1; epoch <= header.epochs; epoch++) {
            if (!present.has(`${epoch} ${id.text}`))
                yield [id, epoch];
        }
    }
}
function refuseUnusable({ header, samples }, checks, file) {
    if (samples.length === 0 && !header.failure) {
        const remedy = 'Run Inspect on a dataset that is not empty, and without `--no-log-samples`.';
        throw new user_error/* Unreadable */.IO('the log holds no samples', remedy, { file });
    }
    if (checks.count <= MOST_CHECKS)
        return;
    const problem = `the log has more than ${(0,wording/* figure */.vP)(MOST_CHECKS)} scores for a sample`;
    throw new user_error/* Unreadable */.IO(problem, 'Have its scorers give fewer.', { file });
}
function warnOfScores({ samples }, file) {
    const edited = samples.filter(({ isEdited }) => isEdited).length;
    if (edited > 0) {
        const which = (0,wording/* counted */.hS)(edited, 'sample has a score', 'samples have a score');
        file.warn(`${which} that was edited after the run. The edited value counts.`);
    }
    if (samples.length > 0 && samples.every(({ scores, stop }) => scores.size === 0 && !stop)) {
        file.warn('The log has no scores. Give the task a scorer, or run `inspect score` on the log.');
    }
}
function hasWrongAnswer({ samples }, file) {
    const isWrong = (parts) => parts.some(({ score }) => score === 0);
    return !file.isLowerBetter && samples.some(({ scores }) => [...scores.values()].some(isWrong));
}
async function* trialsOf(log, file) {
    const { header, samples } = log;
    const checks = new Checks((0,scorers/* scorersOf */.B)(header.scorers, samples));
    refuseUnusable(log, checks, file.path);
    warnOfScores(log, file);
    const identities = new Identities(samples);
    const taskFile = header.taskFile && (await file.locate(header.taskFile));
    const shared = { tags: header.tags, source: taskFile ? { file: taskFile } : undefined };
    const named = ({ name, copy }, epoch) => ({
        ...shared,
        id: `${header.task}/${name}`,
        trial: copy === 1 ? `epoch ${epoch}` : `epoch ${epoch} of copy ${copy}`,
    });
    for (const sample of samples) {
        const { id, epoch, line, input, target: expected, output, usage } = sample;
        const trial = named(identities.of(id), epoch);
        yield { ...trial, line, input, expected, output, usage, checks: checks.of(sample) };
    }
    let unnamed = header.total - samples.length;
    let isAnyUnknown = false;
    const isListable = unnamed * checks.count <= MOST_MISSING_CHECKS;
    for (const [id, epoch] of isListable ? missingFrom(log) : []) {
        const identity = identities.of(id);
        isAnyUnknown ||= !identity;
        if (!identity)
            continue;
        unnamed--;
        const reason = `${sampleAndEpoch(id, epoch)} is not in the log.`;
        yield { ...named(identity, epoch), line: undefined, checks: checks.unscored(reason) };
    }
    const isLacking = isAnyUnknown || unnamed > 0;
    if (!header.failure && !isLacking)
        return;
    if (header.isCancelledLate && !isLacking && hasWrongAnswer(log, file)) {
        // Nothing is unknown and not all passes, so one more case would only skew the counts.
        file.warn('The run was cancelled, but the log has all of its samples.');
        return;
    }
    const count = `The log has ${(0,wording/* figure */.vP)(samples.length)} of ${(0,wording/* counted */.hS)(header.total, 'sample')}.`;
    const reason = [header.failure, isLacking && count].filter(Boolean).join(' ');
    const check = { name: 'run', verdict: 'unscored', reason };
    yield { ...shared, id: header.task, line: undefined, checks: [check], isFaultOfRun: true };
}

;// CONCATENATED MODULE: ./build/records/importers/inspect.js


const ARCHIVE_NAME = /\.eval(?:\.gz)?$/i;
const ARCHIVE_START = /^PK.{28}(?:_journal\/|header\.json|samples\/.*?_epoch_\d)/s;
const JSON_START = /^\s*\{\s*"version":\s*\d+,\s*"status":\s*"\w+",\s*"eval":\s*\{/;
const inspect = {
    what: 'a log of Inspect',
    howToWrite: 'Run `inspect eval --log-dir logs`, and give `logs/*.eval` as `cases`.',
    recognises(start) {
        return ARCHIVE_START.test(start.toString('latin1')) || JSON_START.test(start.toString());
    },
    async *read(file) {
        let log;
        if (ARCHIVE_NAME.test(file.path)) {
            const archives = await Promise.all(/* import() | archives */[__webpack_require__.e(191), __webpack_require__.e(550)]).then(__webpack_require__.bind(__webpack_require__, 28695));
            log = await archives.readEvalLog(file);
        }
        else {
            log = await readJsonLog(file);
        }
        yield* trialsOf(log, file);
    },
};


/***/ }),

/***/ 91333:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ readHeader)
/* harmony export */ });
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1766);
/* harmony import */ var _model_foreign_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21628);
/* harmony import */ var _model_user_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40136);
/* harmony import */ var _importer_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(87131);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86055);
/* harmony import */ var _sample_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93516);
/* harmony import */ var _scorers_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26243);
// What a log says of its run as a whole.







const VERSIONS = [1, 2];
const UPDATE = 'Update gradegate, or pin Inspect to a release that writes version 2.';
const FAILURES = new Map([
    ['success', undefined],
    ['started', 'The run is still going, or was killed.'],
    ['cancelled', 'The run was cancelled.'],
    ['error', 'The run failed.'],
]);
function failureIn({ status, error }) {
    if (!FAILURES.has(status)) {
        throw new _importer_js__WEBPACK_IMPORTED_MODULE_6__/* .ForeignFile */ .nx(`its \`status\` is ${(0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)((0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_1__/* .preview */ .VH)(status ?? null))}`);
    }
    const failure = FAILURES.get((0,_json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isPresent */ .Wo)(error) && status === 'success' ? 'error' : status);
    const message = (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .textIn */ .r7)((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .objectIn */ .D7)(error).message);
    return message ? `${failure} ${message}` : failure;
}
function readHeader(log, file) {
    const { eval: spec } = log;
    const version = (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .numberIn */ .Po)(log.version);
    if (!(0,_json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(spec))
        throw new _importer_js__WEBPACK_IMPORTED_MODULE_6__/* .ForeignFile */ .nx('it has no `eval`');
    if (version === undefined)
        throw new _importer_js__WEBPACK_IMPORTED_MODULE_6__/* .ForeignFile */ .nx('it has no number for `version`');
    if (!VERSIONS.includes(version)) {
        const problem = `this log of Inspect has version ${version}, and only 1 and 2 are known`;
        throw new _model_user_error_js__WEBPACK_IMPORTED_MODULE_2__/* .Unreadable */ .IO(problem, UPDATE, { file });
    }
    const task = (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .textIn */ .r7)(spec.task);
    if (!task)
        throw new _importer_js__WEBPACK_IMPORTED_MODULE_6__/* .ForeignFile */ .nx('it names no task');
    const results = (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .objectIn */ .D7)(log.results);
    const sampleIds = (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .listIn */ .Of)((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .objectIn */ .D7)(spec.dataset).sample_ids).map(_sample_js__WEBPACK_IMPORTED_MODULE_4__/* .sampleIdIn */ .v);
    const epochs = Math.max(1, Math.floor((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .numberIn */ .Po)((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .objectIn */ .D7)(spec.config).epochs) ?? 1));
    const tags = (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .listIn */ .Of)(log.tags ?? spec.tags).filter((tag) => typeof tag === 'string');
    return {
        task,
        taskFile: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .textIn */ .r7)(spec.task_file),
        tags: [...new Set([task, ...tags])],
        failure: failureIn(log),
        isCancelledLate: log.status === 'cancelled' && (0,_json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isPresent */ .Wo)(results.total_samples),
        epochs,
        sampleIds,
        total: Math.max(sampleIds.length * epochs, (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .numberIn */ .Po)(results.total_samples) ?? 0),
        scorers: (0,_scorers_js__WEBPACK_IMPORTED_MODULE_5__/* .readScorers */ .K)(spec.scorers),
        soleScorer: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .textIn */ .r7)((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .objectIn */ .D7)(results.scorer).name),
    };
}


/***/ }),

/***/ 68087:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ parsePart)
/* harmony export */ });
/* harmony import */ var _model_foreign_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21628);
/* harmony import */ var _model_user_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40136);
/* harmony import */ var _parse_results_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6473);



const WRITE_AGAIN = 'Have Inspect write the log again, and let it finish.';
/** `at` is where the text begins. `member` names it, if it is part of an archive. */
function parsePart(text, at, member) {
    const within = member === undefined ? '' : ` in ${(0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(member)}`;
    const { value, repeatedKey } = (0,_parse_results_js__WEBPACK_IMPORTED_MODULE_2__/* .parseResults */ .c)(text, at, WRITE_AGAIN, within);
    if (repeatedKey === undefined)
        return value;
    throw new _model_user_error_js__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO((0,_parse_results_js__WEBPACK_IMPORTED_MODULE_2__/* .keyIsThereTwice */ .k)(repeatedKey) + within, WRITE_AGAIN, at);
}


/***/ }),

/***/ 93516:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d: () => (/* binding */ readSample),
  v: () => (/* binding */ sampleIdIn)
});

// EXTERNAL MODULE: ./build/json/value.js
var json_value = __webpack_require__(1766);
// EXTERNAL MODULE: ./build/model/content-id.js
var content_id = __webpack_require__(56453);
// EXTERNAL MODULE: ./build/model/summable.js
var summable = __webpack_require__(74062);
// EXTERNAL MODULE: ./build/records/importers/importer.js
var importer = __webpack_require__(87131);
// EXTERNAL MODULE: ./build/records/importers/values.js
var importers_values = __webpack_require__(86055);
;// CONCATENATED MODULE: ./build/records/importers/inspect/messages.js


const ATTACHMENT = 'attachment://';
class Messages {
    constructor(attachments) {
        this.attachments = attachments;
    }
    resolved(text) {
        if (!text.startsWith(ATTACHMENT))
            return text;
        return (0,importers_values/* textIn */.r7)(this.attachments[text.slice(ATTACHMENT.length)]) ?? text;
    }
    /** An image or the like is known by its data, or else by its file's name with no folder. */
    partText(part) {
        const type = (0,importers_values/* textIn */.r7)(part.type) ?? 'text';
        const content = this.resolved((0,importers_values/* textIn */.r7)(part[type]) ?? '');
        if (type === 'text')
            return content;
        const isPath = !/^(?:data|https?):/.test(content);
        return `[${type} ${(0,content_id/* contentId */.f)(isPath ? (content.split(/[\\/]/).at(-1) ?? '') : content)}]`;
    }
    textOf(content) {
        if (typeof content === 'string')
            return this.resolved(content);
        const parts = (0,importers_values/* listIn */.Of)(content).map(importers_values/* objectIn */.D7);
        const said = parts.filter(({ type }) => type !== 'reasoning');
        return said.map((part) => this.partText(part)).join('\n');
    }
    input(input) {
        if (typeof input === 'string')
            return this.resolved(input);
        return input.map(importers_values/* objectIn */.D7).map(({ role, content }) => ({
            role: (0,importers_values/* textIn */.r7)(role) ?? '',
            content: this.textOf(content),
        }));
    }
    output({ completion, choices }) {
        const [choice] = (0,importers_values/* listIn */.Of)(choices);
        if ((0,importers_values/* textIn */.r7)(completion))
            return this.textOf(completion);
        return choice ? this.textOf((0,importers_values/* objectIn */.D7)((0,importers_values/* objectIn */.D7)(choice).message).content) : undefined;
    }
}

// EXTERNAL MODULE: ./build/model/foreign-text.js
var foreign_text = __webpack_require__(21628);
;// CONCATENATED MODULE: ./build/records/importers/inspect/score.js
// One of Inspect's scores as numbers, by its own rule. What that cannot convert is no number.




const LETTERS = new Map(Object.entries({ C: 1, P: 0.5, I: 0, N: 0 }));
const WORDS = new Map(Object.entries({ yes: 1, true: 1, no: 0, false: 0 }));
/** With one of these reasons, the value only stands in for a score. */
const NOT_MEASURED = ['grader_failed', 'scoring_failed', 'excluded'];
function numberOf(value) {
    if (typeof value === 'boolean')
        return Number(value);
    if (typeof value !== 'string')
        return (0,importers_values/* numberIn */.Po)(value);
    const named = LETTERS.get(value) ?? WORDS.get(value.toLowerCase());
    return named ?? (0,importers_values/* numberIn */.Po)((0,json_value/* numberFromDecimal */.Bp)(value.trim()));
}
/** Only between 0 and 1 does a mean of 1 show that every member is right. */
function meanOf(list) {
    let sum = 0;
    for (const member of list) {
        const number = numberOf(member);
        if (number === undefined || number < 0 || number > 1)
            return undefined;
        sum += number;
    }
    return list.length > 0 ? sum / list.length : undefined;
}
function scorePart(part, value, reason) {
    const number = Array.isArray(value) ? meanOf(value) : numberOf(value);
    const score = number ?? (0,importers_values/* textIn */.r7)(value);
    if (score !== undefined)
        return { part, verdict: 'scored', score, reason };
    const problem = `Its value is ${(0,foreign_text/* preview */.VH)(value)}.`;
    return { part, verdict: 'unscored', reason: reason ? `${problem} ${reason}` : problem };
}
/** At least one part. */
function readScore(score) {
    if (!(0,json_value/* isObject */.Gv)(score))
        throw new importer/* ForeignFile */.nx('a score is not an object');
    // Some versions write NaN as null, and null as nothing.
    const { value = null, metadata } = score;
    const cause = (0,importers_values/* textIn */.r7)(score.reason) ?? (0,importers_values/* textIn */.r7)((0,importers_values/* objectIn */.D7)(metadata).unscored_reason);
    const reason = [cause, (0,importers_values/* textIn */.r7)(score.explanation)].filter(Boolean).join(': ') || undefined;
    const entries = Object.entries((0,importers_values/* objectIn */.D7)(value));
    const parts = entries.map(([key, member]) => scorePart(key, member, reason));
    if (parts.length === 0)
        parts.push(scorePart(undefined, value, reason));
    if (!NOT_MEASURED.includes(cause ?? ''))
        return parts;
    return parts.map(({ part }) => ({ part, verdict: 'unscored', reason }));
}

;// CONCATENATED MODULE: ./build/records/importers/inspect/sample.js
// One epoch of one sample, cut down to what a run needs.







function sampleIdIn(id) {
    if (typeof id === 'string')
        return { text: id, isNumber: false };
    if ((0,json_value/* isNumber */.Et)(id))
        return { text: (0,json_value/* numberText */.$4)(id), isNumber: true };
    throw new importer/* ForeignFile */.nx('a sample has no `id`');
}
function stopIn({ invalidation, error, output }, events) {
    if ((0,json_value/* isPresent */.Wo)(invalidation)) {
        const why = (0,importers_values/* textIn */.r7)((0,importers_values/* objectIn */.D7)(invalidation).reason) ?? '';
        return { verdict: 'unscored', reason: `It was invalidated. ${why}`.trim() };
    }
    if (!(0,json_value/* isPresent */.Wo)(error)) {
        const reason = (0,importers_values/* textIn */.r7)((0,importers_values/* objectIn */.D7)(output).error);
        return reason ? { verdict: 'provider-error', reason } : undefined;
    }
    const reason = (0,importers_values/* textIn */.r7)((0,importers_values/* objectIn */.D7)(error).message) ?? (0,importers_values/* textIn */.r7)(error);
    if (reason?.startsWith('CancelledError'))
        return { verdict: 'unscored', reason };
    const lastCall = events.filter(({ event }) => event === 'model').at(-1);
    return { verdict: (0,json_value/* isPresent */.Wo)(lastCall?.error) ? 'provider-error' : 'error', reason };
}
/** Undefined unless every one is a figure, since part of a sum would pass for a saving. */
function sumOf(values, factor = 1) {
    const figures = values.map((value) => (0,importers_values/* numberIn */.Po)(value) ?? -1);
    if (figures.length === 0 || figures.some((figure) => figure < 0))
        return undefined;
    return (0,summable/* summable */.r)(factor * figures.reduce((sum, figure) => sum + figure));
}
function usageIn(sample) {
    const models = Object.values((0,importers_values/* objectIn */.D7)(sample.model_usage)).map(importers_values/* objectIn */.D7);
    return {
        tokens: sumOf(models.map((model) => model.total_tokens)),
        cost: sumOf(models.map((model) => model.total_cost)),
        latency: sumOf([sample.working_time ?? sample.total_time], 1000),
    };
}
function contentIdsOf(sample, input, events) {
    const { target = null, files = null, setup = null } = sample;
    // A dataset can shuffle the choices.
    const choices = (0,importers_values/* listIn */.Of)(sample.choices).map(content_id/* contentId */.f).sort();
    const asked = (0,content_id/* contentId */.f)([input, choices]);
    // Solvers write to the metadata. The first event has it as the dataset gave it.
    const first = events.find(({ event }) => event === 'sample_init');
    const { metadata } = first ? (0,importers_values/* objectIn */.D7)(first.sample) : sample;
    const rest = [target, (0,importers_values/* objectIn */.D7)(metadata), files, setup];
    return [asked, (0,content_id/* contentId */.f)([asked, target]), (0,content_id/* contentId */.f)([asked, ...rest])];
}
function scoresIn({ scores, score }, soleScorer) {
    if (!(0,json_value/* isPresent */.Wo)(scores))
        return score ? [[soleScorer, score]] : [];
    if (!(0,json_value/* isObject */.Gv)(scores))
        throw new importer/* ForeignFile */.nx("a sample's `scores` are not an object");
    return Object.entries(scores);
}
function readSample(sample, line, soleScorer = 'score') {
    if (!(0,json_value/* isObject */.Gv)(sample))
        throw new importer/* ForeignFile */.nx('a sample is not an object');
    const id = sampleIdIn(sample.id);
    const epoch = (0,importers_values/* numberIn */.Po)(sample.epoch);
    if (epoch === undefined)
        throw new importer/* ForeignFile */.nx('a sample has no `epoch`');
    if (typeof sample.input !== 'string' && !Array.isArray(sample.input)) {
        throw new importer/* ForeignFile */.nx('a sample has no `input`');
    }
    const transcript = (0,importers_values/* objectIn */.D7)(sample.transcript);
    const events = (0,importers_values/* listIn */.Of)(sample.events ?? transcript.events).map(importers_values/* objectIn */.D7);
    const messages = new Messages((0,importers_values/* objectIn */.D7)(sample.attachments ?? transcript.content));
    const input = messages.input(sample.input);
    const { target } = sample;
    const scores = scoresIn(sample, soleScorer);
    return {
        id,
        epoch,
        line,
        input,
        target: Array.isArray(target) ? target.flatMap((each) => (0,importers_values/* textIn */.r7)(each) ?? []) : (0,importers_values/* textIn */.r7)(target),
        output: messages.output((0,importers_values/* objectIn */.D7)(sample.output)),
        usage: usageIn(sample),
        contentIds: contentIdsOf(sample, input, events),
        scores: new Map(scores.map(([key, score]) => [key, readScore(score)])),
        stop: stopIn(sample, events),
        limit: (0,importers_values/* textIn */.r7)((0,importers_values/* objectIn */.D7)(sample.limit).type),
        isEdited: scores.some(([, score]) => (0,importers_values/* listIn */.Of)((0,importers_values/* objectIn */.D7)(score).history).length > 0),
    };
}


/***/ }),

/***/ 26243:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ scorersOf),
/* harmony export */   K: () => (/* binding */ readScorers)
/* harmony export */ });
/* harmony import */ var _json_stringify_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5862);
/* harmony import */ var _model_content_id_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56453);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86055);
// Names the checks of each scorer, so that they keep their names where it gave no score.



const LONGEST_OPTIONS = 60;
function nameWithOptions(name, options) {
    const written = Object.entries(options).map(([key, value]) => `${key}=${(0,_json_stringify_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$N)(value)}`);
    const text = written.sort().join(', ');
    if (text === '')
        return name;
    return `${name}(${text.length > LONGEST_OPTIONS ? (0,_model_content_id_js__WEBPACK_IMPORTED_MODULE_1__/* .contentId */ .f)(options) : text})`;
}
/** Metrics are a list of definitions, or are given for each key of the score, or both. */
function partsIn(metrics) {
    const groups = Array.isArray(metrics) ? metrics : [metrics];
    const entries = groups.flatMap((group) => Object.entries((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .objectIn */ .D7)(group)));
    const keys = entries.filter(([, value]) => Array.isArray(value)).map(([key]) => key);
    return [...new Set(keys)].filter((key) => !/[*?[]/.test(key));
}
/** Inspect numbers a scorer that is used twice: `match`, `match1`. Here its options name it. */
function readScorers(declared) {
    const written = (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .listIn */ .Of)(declared).map(_values_js__WEBPACK_IMPORTED_MODULE_2__/* .objectIn */ .D7);
    const uses = new Map();
    for (const { name } of written)
        uses.set(name, (uses.get(name) ?? 0) + 1);
    const earlierUses = new Map();
    const names = new Set();
    return written.flatMap(({ name: given, options, metrics }) => {
        const base = (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textIn */ .r7)(given);
        if (!base)
            return [];
        const earlier = earlierUses.get(base) ?? 0;
        earlierUses.set(base, earlier + 1);
        const key = earlier === 0 ? base : `${base}${earlier}`;
        const wanted = uses.get(base) === 1 ? base : nameWithOptions(base, (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .objectIn */ .D7)(options));
        const name = names.has(wanted) ? key : wanted;
        names.add(name);
        return [{ key, name, parts: partsIn(metrics) }];
    });
}
/** Those that the header declares, and those that scored. The parts are those of every score. */
function scorersOf(declared, samples) {
    const scorers = new Map(declared.map((scorer) => [scorer.key, scorer]));
    const common = new Map();
    for (const { scores } of samples) {
        for (const [key, parts] of scores) {
            if (!scorers.has(key))
                scorers.set(key, { key, name: key, parts: [] });
            if (parts.every(({ verdict, part }) => verdict !== 'scored' && part === undefined))
                continue;
            const own = new Set(parts.flatMap(({ part }) => part ?? []));
            common.set(key, (common.get(key) ?? [...own]).filter((part) => own.has(part)));
        }
    }
    for (const [key, parts] of common)
        scorers.set(key, { ...scorers.get(key), parts });
    return scorers;
}


/***/ }),

/***/ 90369:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   junit: () => (/* binding */ junit)
/* harmony export */ });
const ROOT = /<testsuites?[\s>/]/;
function recognises(start) {
    // Without its zeros and its byte-order mark, the ASCII of any usual encoding reads alike.
    const text = start.toString('latin1').replace(/[\0\x80-\xff]/g, '');
    return text.trimStart().startsWith('<') && ROOT.test(text);
}
const junit = {
    what: 'a JUnit XML report',
    howToWrite: 'Have the test runner write one, as `pytest --junitxml=results.xml` does.',
    recognises,
    async *read(results) {
        const { readJunit } = await Promise.all(/* import() | junit */[__webpack_require__.e(800), __webpack_require__.e(125)]).then(__webpack_require__.bind(__webpack_require__, 87549));
        yield* readJunit(results);
    },
};


/***/ }),

/***/ 53274:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  lmEval: () => (/* binding */ lmEval)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/model/foreign-text.js
var foreign_text = __webpack_require__(21628);
;// CONCATENATED MODULE: ./build/records/importers/lm-eval/left-out.js

const CAUSES = {
    'no-score': 'the value for one document is no score',
    lower: 'lower is better, which takes a suite with `at-most` in `grader-options`',
    higher: 'higher is better, and this suite has `at-most`',
};
/** The metrics of a file that are not checked. */
class LeftOut {
    constructor() {
        this.names = new Map();
    }
    add(name, cause) {
        this.names.set(cause, (this.names.get(cause) ?? new Set()).add(name));
    }
    warning() {
        const sentences = Array.from(this.names, ([cause, names]) => {
            const verb = names.size === 1 ? 'is' : 'are';
            return `${(0,foreign_text/* codeList */.E5)([...names])} ${verb} not checked: ${CAUSES[cause]}.`;
        });
        return sentences.join(' ') || undefined;
    }
}

// EXTERNAL MODULE: ./build/json/tolerance.js
var tolerance = __webpack_require__(20744);
// EXTERNAL MODULE: ./build/json/value.js
var json_value = __webpack_require__(1766);
;// CONCATENATED MODULE: ./build/records/importers/lm-eval/metrics.js
// A row's metrics as checks. The file says neither how a metric is summed up nor which way is
// better, so those that lm-eval ships are known by name.


/** Under `perplexity` stands a log-likelihood, which is below any `at-most`. */
const NEVER_A_SCORE = /^(?:perplexity|likelihood|bypass)$/;
const LOWER_IS_BETTER = [
    /(?:^|_)(?:[wct]er|perplexity|ppl|brier|bias_score)(?:_|$)/i,
    // Elsewhere in a name these may be only its subject, as in `error_free` or `no_bias`.
    /(?:^|_)(?<!(?:^|_)(?:no|non|not|without)_)(?:loss|error|bias|toxicity)(?:_rate|_score)?$/i,
    /^(?:bits_per_byte|likelihood_diff|average_len|difference_male_female)$/,
    /^pct_(?:stereotype|invalid|male_preferred|female_preferred)$/,
];
const HIGHER_IS_BETTER = /(?:^|_)(?:acc|accuracy|em|exact|f1|mcc|mc[12]|bleu|chrf|rouge[12L]?|pass|verify)(?:[_@]|$)/i;
/** IFEval's, with a verdict for each instruction. Any other list holds a gold and a prediction. */
const LIST_OF_VERDICTS = /^inst_level_/;
/** RULER has a metric for each length of context, and gives -1 for all but the document's own. */
function isForOtherLength(name, value) {
    return /^\d+$/.test(name) && (0,json_value/* isNumber */.Et)(value) && (0,tolerance/* nearestDouble */.IF)(value) === -1;
}
/** Null and NaN are handed on, and count as not scored. */
function scoreOf(name, value) {
    if (NEVER_A_SCORE.test(name))
        return undefined;
    if (value === null || (0,json_value/* isNumber */.Et)(value))
        return value;
    if (typeof value === 'boolean')
        return Number(value);
    if (!Array.isArray(value) || !LIST_OF_VERDICTS.test(name))
        return undefined;
    if (value.length === 0 || value.some((verdict) => typeof verdict !== 'boolean'))
        return null;
    return value.filter(Boolean).length / value.length;
}
/** A suite has one bar, and a metric that runs the other way would pass it at its worst. */
function wrongWay(name, isLowerBetter) {
    const saysLower = LOWER_IS_BETTER.some((names) => names.test(name));
    const saysHigher = HIGHER_IS_BETTER.test(name);
    if (saysLower && saysHigher)
        return undefined;
    if (isLowerBetter)
        return saysHigher ? 'higher' : undefined;
    return saysLower ? 'lower' : undefined;
}
function checksOf(row, isLowerBetter, leftOut) {
    const checks = [];
    for (const [name, value] of row.metrics) {
        if (isForOtherLength(name, value))
            continue;
        const score = scoreOf(name, value);
        const cause = score === undefined ? 'no-score' : wrongWay(name, isLowerBetter);
        if (cause)
            leftOut.add(name, cause);
        else
            checks.push({ name, verdict: 'scored', score });
    }
    if (checks.length > 0)
        return checks;
    const reason = 'None of its metrics can be checked for one document.';
    const names = row.metrics.size > 0 ? [...row.metrics.keys()] : ['score'];
    return names.map((name) => ({ name, verdict: 'unscored', reason }));
}

;// CONCATENATED MODULE: ./build/records/importers/lm-eval/output.js

/** What each request asked the likelihood of. */
function continuationsIn(requests) {
    if (!(0,json_value/* isObject */.Gv)(requests))
        return [];
    return Object.values(requests).map((request) => ((0,json_value/* isObject */.Gv)(request) && request.arg_1) || null);
}
/** The generated text, or for multiple choice the log-likelihood of each choice. */
function outputOf({ responses, requests }) {
    if (responses.length === 1)
        return responses[0];
    const choices = continuationsIn(requests);
    const likelihoods = new Map();
    for (const [index, response] of responses.entries()) {
        const choice = choices[index];
        const [written] = Array.isArray(response) ? response : [];
        const likelihood = typeof written === 'string' ? (0,json_value/* numberFromDecimal */.Bp)(written) : undefined;
        if (typeof choice !== 'string' || likelihood === undefined)
            return responses;
        likelihoods.set(choice, likelihood);
    }
    return likelihoods.size === responses.length ? Object.fromEntries(likelihoods) : responses;
}

// EXTERNAL MODULE: ./build/model/content-id.js
var content_id = __webpack_require__(56453);
// EXTERNAL MODULE: ./build/model/user-error.js
var user_error = __webpack_require__(40136);
// EXTERNAL MODULE: ./build/records/formats/json-lines.js
var json_lines = __webpack_require__(1424);
// EXTERNAL MODULE: ./build/records/importers/importer.js
var importer = __webpack_require__(87131);
// EXTERNAL MODULE: ./build/records/importers/parse-results.js
var parse_results = __webpack_require__(6473);
;// CONCATENATED MODULE: ./build/records/importers/lm-eval/rows.js
// The lines of a samples file. Each is one document under one filter.






/** Older versions do not list a row's metrics. They are all its keys but these. */
const NOT_METRICS = new Set([
    'doc_id',
    'doc',
    'target',
    'arguments',
    'resps',
    'filtered_resps',
    'filter',
    'doc_hash',
    'prompt_hash',
    'target_hash',
]);
/** Under these keys, data sets number their rows. */
const ROW_NUMBERS = ['id', 'idx', 'index', '__index_level_0__', 'Unnamed: 0'];
const WRITE_AGAIN = 'Have lm-eval write the file again, and let it finish.';
function isRowNumber(key, value) {
    return (0,json_value/* isNumber */.Et)(value) && ROW_NUMBERS.includes(key);
}
/** `doc_hash` would change with a row's number, or with the order of its keys. */
function documentId({ doc }) {
    const content = Object.entries(doc).filter(([key, value]) => !isRowNumber(key, value));
    return (0,content_id/* contentId */.f)(content.length > 0 ? Object.fromEntries(content) : doc);
}
function metricsIn(row, line) {
    const names = row.metrics ?? Object.keys(row).filter((key) => !NOT_METRICS.has(key));
    if (!Array.isArray(names) || !names.every((name) => typeof name === 'string')) {
        throw new importer/* ForeignFile */.nx(`\`metrics\` on line ${line} is not a list of names`);
    }
    return new Map(names.map((name) => [name, (0,json_value/* member */.Dc)(row, name) ?? null]));
}
function rowOf({ value, line, repeatedKey }, file) {
    const lacks = (what) => new importer/* ForeignFile */.nx(`line ${line} has no ${what}`);
    if (!(0,json_value/* isObject */.Gv)(value))
        throw lacks('object');
    const { doc_id: position, doc, filter, target, filtered_resps: responses } = value;
    if (!(0,json_value/* isNumber */.Et)(position))
        throw lacks('number for `doc_id`');
    if (!(0,json_value/* isObject */.Gv)(doc))
        throw lacks('object for `doc`');
    if (!Array.isArray(responses))
        throw lacks('list for `filtered_resps`');
    if (filter !== undefined && typeof filter !== 'string')
        throw lacks('name for `filter`');
    if (repeatedKey !== undefined) {
        throw new user_error/* Unreadable */.IO((0,parse_results/* keyIsThereTwice */.k)(repeatedKey), WRITE_AGAIN, { file, line });
    }
    const metrics = metricsIn(value, line);
    const requests = value.arguments;
    return {
        line,
        position: (0,json_value/* numberText */.$4)(position),
        doc,
        filter,
        target,
        requests,
        responses,
        metrics,
    };
}
/** Refuses the two other files that lm-eval writes, which are both pretty-printed. */
async function* linesOnly(file) {
    let isFirst = true;
    for await (const chunk of file.textBytes()) {
        const start = isFirst ? chunk.toString('latin1', 0, 100) : '';
        isFirst = false;
        if (/^\[\s*\{\s*"doc_id"/.test(start)) {
            throw new importer/* ForeignFile */.nx('it is one list, as its first versions wrote it, so update lm-eval');
        }
        if (/^\{\n\s*"results": \{/.test(start))
            throw new importer/* ForeignFile */.nx('it holds only the totals');
        yield chunk;
    }
}
async function* readRows(file) {
    const request = {
        path: file.path,
        bytes: linesOnly(file),
        unreadable({ problem, location }) {
            throw new user_error/* Unreadable */.IO(problem, WRITE_AGAIN, location);
        },
    };
    for await (const records of (0,json_lines/* readJsonLines */.s)(request)) {
        for (const record of records)
            yield rowOf(record, file.path);
    }
}

;// CONCATENATED MODULE: ./build/records/importers/lm-eval.js





const DATE = /_\d{4}-\d\d-\d\dT\d\d[-:]\d\d[-:]\d\d(?:\.\d+)?$/;
const START = /^[\s[]*\{\s*"doc_id":\s*\d+,\s*"doc":\s*\{/;
const UNNAMED_FILTERS = 'This version of lm-eval does not record which filter a row is for, so the filters of a ' +
    'document count as its trials. A newer version gives each filter a case of its own.';
/** No row names its task. */
function taskNamedBy(path) {
    const stem = external_node_path_.posix.basename(path).replace(/(?:\.(?:jsonl?|ndjson))?(?:\.gz)?$/i, '');
    return stem.replace(DATE, '').replace(/^samples_/, '');
}
const lmEval = {
    what: 'a samples file of lm-eval',
    howToWrite: 'Run `lm_eval --log_samples --output_path out`, and give `out/**/samples_*.jsonl` as `cases`.',
    recognises(start) {
        const text = start.toString();
        return START.test(text) && text.includes('"arguments":');
    },
    async *read(file) {
        const task = taskNamedBy(file.path);
        const tags = [task];
        const leftOut = new LeftOut();
        const copies = new Map();
        const positions = new Set();
        let hasUnnamedFilters = false;
        for await (const row of readRows(file)) {
            const { line, doc, filter, position, target } = row;
            const scope = filter === undefined || filter === 'none' ? task : `${task}/${filter}`;
            const id = `${scope}/${documentId(row)}`;
            // Nothing but their order tells the copies of a document apart, so they are its trials.
            const copy = (copies.get(id) ?? 0) + 1;
            copies.set(id, copy);
            if (filter === undefined) {
                hasUnnamedFilters ||= positions.has(position);
                positions.add(position);
            }
            const trial = copy === 1 ? undefined : String(copy);
            const checks = checksOf(row, file.isLowerBetter, leftOut);
            yield { id, trial, line, tags, input: doc, expected: target, output: outputOf(row), checks };
        }
        if (hasUnnamedFilters)
            file.warn(UNNAMED_FILTERS);
        const warning = leftOut.warning();
        if (warning)
            file.warn(warning);
    },
};


/***/ }),

/***/ 6473:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ parseResults),
/* harmony export */   k: () => (/* binding */ keyIsThereTwice)
/* harmony export */ });
/* harmony import */ var _json_parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4424);
/* harmony import */ var _model_foreign_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21628);
/* harmony import */ var _model_location_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15471);
/* harmony import */ var _model_user_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40136);
// Parses the JSON that another tool wrote. Such a file is written again, and not mended by hand.




/** `at` is where the text begins. `within` is prose that names a part of the file. */
function parseResults(text, at, remedy, within = '') {
    const parsed = (0,_json_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .q)(text, 'record');
    if (parsed.ok)
        return parsed;
    const { line, excerpt } = (0,_model_location_js__WEBPACK_IMPORTED_MODULE_2__/* .positionIn */ .Nu)(text, parsed.offset);
    const place = at.line === undefined ? at : { file: at.file, line: at.line + line - 1 };
    throw new _model_user_error_js__WEBPACK_IMPORTED_MODULE_3__/* .Unreadable */ .IO(`not valid JSON${within}: ${parsed.problem}: ${excerpt}`, remedy, place);
}
function keyIsThereTwice(key) {
    return `the key ${(0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(key)} is there twice`;
}


/***/ }),

/***/ 97462:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  promptfoo: () => (/* binding */ promptfoo)
});

// EXTERNAL MODULE: ./build/json/stringify.js
var stringify = __webpack_require__(5862);
// EXTERNAL MODULE: ./build/model/content-id.js
var content_id = __webpack_require__(56453);
// EXTERNAL MODULE: ./build/records/importers/values.js
var values = __webpack_require__(86055);
// EXTERNAL MODULE: ./build/model/foreign-text.js
var foreign_text = __webpack_require__(21628);
// EXTERNAL MODULE: ./build/model/group-by.js
var group_by = __webpack_require__(79167);
// EXTERNAL MODULE: ./build/model/user-error.js
var user_error = __webpack_require__(40136);
// EXTERNAL MODULE: ./build/json/equal.js
var equal = __webpack_require__(1763);
// EXTERNAL MODULE: ./build/json/value.js
var json_value = __webpack_require__(1766);
;// CONCATENATED MODULE: ./build/records/importers/promptfoo/names.js
// Short readable names that are made of content alone.





const DIGEST_LENGTH = 8;
function digestOf(value) {
    return `#${(0,content_id/* contentId */.f)(value).slice(0, DIGEST_LENGTH)}`;
}
function withSortedKeys(value) {
    if (Array.isArray(value))
        return value.map(withSortedKeys);
    if (!(0,json_value/* isObject */.Gv)(value))
        return value;
    const entries = Object.entries(value).sort(([one], [other]) => (0,equal/* compareText */.n6)(one, other));
    return Object.fromEntries(entries.map(([key, child]) => [key, withSortedKeys(child)]));
}
/** Equal values read alike, in whatever order their keys were written. */
function asText(value) {
    return typeof value === 'string' ? value : (0,stringify/* stringify */.As)(withSortedKeys(value));
}
/** One line. If that loses anything, a digest stands for the whole. */
function shortened(text, width) {
    const line = (0,foreign_text/* cut */.Jj)((0,foreign_text/* cut */.Jj)(text, width * 4)
        .replace(/\s+/g, ' ')
        .trim(), width);
    return line === text ? text : `${line} ${digestOf(text)}`;
}

;// CONCATENATED MODULE: ./build/records/importers/promptfoo/columns.js
// Names a result's prompt and provider, where the run has more than one of them.




const WIDTH = 60;
/** A prompt from a file is labelled `file: text`, or `label: file: text`. */
const FROM_FILE = /^([^\n{]{1,200}?: )??((?:[^\n{:]|:(?! )){1,400}?\.(?:txt|md|j2|jsonl?|ya?ml|csv|[cm]?[jt]s|py|rb|sh)(?::[\w.]+)?)(: |$)/;
function promptName(label, config) {
    const match = FROM_FILE.exec(label);
    if (!match)
        return { short: shortened(label, WIDTH), full: shortened(label, WIDTH) };
    const [start, ownLabel = '', path = ''] = match;
    const short = ownLabel + config.portablePath(path);
    return { short, full: `${short}: ${shortened(label.slice(start.length), WIDTH)}` };
}
/** The name of each label. Empty if there is only one. */
function promptNames(results, config) {
    const labels = [...new Set(results.map(({ prompt }) => prompt))];
    const names = new Map();
    if (labels.length === 1)
        return names;
    const named = labels.map((label) => ({ label, ...promptName(label, config) }));
    for (const alike of (0,group_by/* groupBy */.$z)(named, ({ short }) => short).values()) {
        for (const { label, short, full } of alike)
            names.set(label, alike.length > 1 ? full : short);
    }
    return names;
}
function refuseNamesakes(results, file) {
    const namesake = results.find(({ column }) => column !== results[0]?.column);
    if (!namesake)
        return;
    throw new user_error/* Unreadable */.IO(`the provider ${(0,foreign_text/* code */.aY)(namesake.provider)} with the prompt ${(0,foreign_text/* code */.aY)(namesake.prompt, WIDTH)} ` +
        'is there twice', "Give each provider and each prompt a `label` of its own in promptfoo's config.", { file, line: namesake.line });
}
/** The results of each prompt and provider, under the ending that their ids get. */
function byColumn(results, config, file) {
    const prompts = promptNames(results, config);
    const hasOneProvider = results.every(({ provider }) => provider === results[0]?.provider);
    const columns = (0,group_by/* groupBy */.$z)(results, ({ prompt, provider }) => {
        const names = [prompts.get(prompt), hasOneProvider ? undefined : config.portableText(provider)];
        return names.map((name) => (name === undefined ? '' : ` [${name}]`)).join('');
    });
    for (const column of columns.values())
        refuseNamesakes(column, file);
    return columns;
}

// EXTERNAL MODULE: ./build/records/importers/importer.js
var importer = __webpack_require__(87131);
;// CONCATENATED MODULE: ./build/records/importers/promptfoo/result.js
// One call of a provider and its grading, in the same terms for every version of the file.



/** The `failureReason` of a call that broke, as against one that an assertion rejected. */
const BROKE = 2;
function malformed(line, what) {
    return new importer/* ForeignFile */.nx(`the result on line ${line} ${what}`);
}
/** The `assert` of a test or of an `assert-set`. */
function assertionsIn(holder, line) {
    const list = holder.assert ?? [];
    if (Array.isArray(list) && list.every(json_value/* isObject */.Gv) && list.every(({ type }) => (0,values/* textIn */.r7)(type))) {
        return list;
    }
    throw malformed(line, 'has an `assert` that is not a list of assertions');
}
function optionalObject(row, key, line) {
    const value = row[key] ?? undefined;
    if (value === undefined || (0,json_value/* isObject */.Gv)(value))
        return value;
    throw malformed(line, `has a \`${key}\` that is not an object`);
}
/** Reads a row as version 3 and JSON Lines have it. */
function resultOf(row, line) {
    if (!(0,json_value/* isObject */.Gv)(row))
        throw malformed(line, 'is not an object');
    const { success, testCase: test, failureReason } = row;
    if (typeof success !== 'boolean')
        throw malformed(line, 'has no `success` of true or false');
    if (!(0,json_value/* isObject */.Gv)(test))
        throw malformed(line, 'has no `testCase`');
    const { label: prompt, raw: renderedPrompt } = (0,values/* objectIn */.D7)(row.prompt);
    if (typeof prompt !== 'string')
        throw malformed(line, 'names no `prompt`');
    const { label, id } = (0,values/* objectIn */.D7)(row.provider);
    const provider = (0,values/* textIn */.r7)(label) ?? (0,values/* textIn */.r7)(id);
    if (!provider)
        throw malformed(line, 'names no `provider`');
    const grading = optionalObject(row, 'gradingResult', line);
    const response = optionalObject(row, 'response', line);
    // Older releases give no `failureReason`.
    const isMarkedBroken = failureReason ? failureReason === BROKE : !success && !grading;
    const isBroken = isMarkedBroken || Boolean(response?.error);
    return {
        line,
        test,
        assertions: assertionsIn(test, line),
        prompt,
        provider,
        column: (0,values/* numberIn */.Po)(row.promptIdx),
        renderedPrompt,
        response,
        grading,
        passes: success && !isBroken && grading?.pass !== false,
        score: (0,values/* numberIn */.Po)(row.score),
        error: (0,values/* textIn */.r7)(row.error),
        isBroken,
        latency: row.latencyMs,
    };
}
function hasOutput({ response }) {
    return response !== undefined && !response.error && (response.output ?? null) !== null;
}

;// CONCATENATED MODULE: ./build/records/importers/promptfoo/particulars.js


const LONGEST_TAG = 80;
const OF_THE_RUN = /^(?:__|_conversation$|_promptfoo|evaluationId$|tracingEnabled$)/;
const MADE_UP_ID = /^(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|__scenario_\d+__)$/;
function isOfTheRun([name, value]) {
    if (OF_THE_RUN.test(name))
        return true;
    const namesSession = name === 'sessionId' || name === 'conversationId';
    return namesSession && typeof value === 'string' && MADE_UP_ID.test(value);
}
/** The variables or metadata of a test, less what promptfoo adds afresh in each run. */
function lastingEntries(value) {
    return Object.entries((0,values/* objectIn */.D7)(value)).filter((entry) => !isOfTheRun(entry));
}
function inputOf({ test, renderedPrompt }, config) {
    const vars = lastingEntries(test.vars);
    return vars.length > 0 ? config.portable(Object.fromEntries(vars)) : renderedPrompt;
}
/** The metadata as `--filter-metadata` writes it, `key=value`. Those under `tags` stand alone. */
function tagsOf({ test }) {
    const tags = lastingEntries(test.metadata).flatMap(([key, value]) => {
        const plain = [value].flat().filter((item) => typeof item !== 'object' && item !== '');
        return plain.map((item) => (key === 'tags' ? String(item) : `${key}=${item}`));
    });
    return [...new Set(tags)].filter((tag) => tag.length <= LONGEST_TAG);
}
function isCached({ response }) {
    return response?.cached === true;
}
/** A call that the cache answered, or that failed, says nothing of what an output takes. */
function usageOf(result) {
    const { response, latency } = result;
    if (!response || isCached(result) || !hasOutput(result))
        return undefined;
    // promptfoo fills in 0 tokens where the provider gave no count.
    const tokens = (0,values/* figureIn */.KF)((0,values/* objectIn */.D7)(response.tokenUsage).total) || undefined;
    return { tokens, cost: (0,values/* figureIn */.KF)(response.cost), latency: (0,values/* figureIn */.KF)(latency) };
}

;// CONCATENATED MODULE: ./build/records/importers/promptfoo/ids.js
// A test is known by its description, or else by its variables. Tests that share that name are
// told apart by whatever else differs, and those in which nothing differs are trials of one case.







const ids_WIDTH = 80;
/** Older releases write a stored output among the variables of each later test. */
function storedOutputs(results) {
    return new Set(results.map(({ test }) => (0,values/* objectIn */.D7)(test.options).storeOutputAs));
}
class TestNames {
    constructor(results, config, hidesVars = false) {
        this.config = config;
        this.hidesVars = hidesVars;
        this.first = (result) => (0,values/* textIn */.r7)(result.test.description) ?? this.vars(result);
        /** From the most lasting to the least. The variables `1` and `"1"` read alike, hence the second. */
        this.further = [
            (result) => `(${this.vars(result)})`,
            (result) => digestOf(this.config.portable(this.ownVars(result))),
            (result) => this.settings(result),
            (result) => this.criteria(result),
        ];
        this.stored = storedOutputs(results);
    }
    ownVars({ test }) {
        const isOwn = ([name, value]) => !this.stored.has(name) && !this.config.isDefaultVar(name, value);
        return lastingEntries(test.vars)
            .filter(isOwn)
            .sort(([one], [other]) => (0,equal/* compareText */.n6)(one, other));
    }
    vars(result) {
        const pairs = this.ownVars(result).map(([name, value]) => `${name}=${asText(this.config.portable(value))}`);
        if (pairs.length === 0)
            return 'no vars';
        return this.hidesVars ? digestOf(pairs) : shortened(pairs.join(', '), ids_WIDTH);
    }
    settings({ test }) {
        const { prefix = null, suffix = null, transform = null } = (0,values/* objectIn */.D7)(test.options);
        const provider = (0,values/* objectIn */.D7)(test.provider).id ?? test.provider ?? null;
        const metadata = Object.fromEntries(lastingEntries(test.metadata));
        return digestOf(this.config.portable([prefix, suffix, transform, provider, metadata]));
    }
    criteria({ test, assertions }) {
        const each = assertions.map((assertion) => (0,stringify/* canonical */.$N)(this.config.portable(assertion)));
        return digestOf([each.sort(), test.threshold ?? null]);
    }
}
/** Adds to the name each of the `namings` in which the results differ. */
function* tellApart(name, results, [naming, ...rest]) {
    if (!naming || results.length === 1)
        return yield [name, results];
    const groups = (0,group_by/* groupBy */.$z)(results, naming);
    for (const [addition, group] of groups) {
        yield* tellApart(groups.size > 1 ? `${name} ${addition}` : name, group, rest);
    }
}
/** In the order of the file. */
function identify(results, config, file) {
    // Variables hold the input, and often the expectation or a recorded output too.
    const names = new TestNames(results, config, file.redacted.length > 0);
    const identified = new Map();
    for (const [ending, column] of byColumn(results, config, file.path)) {
        for (const [firstName, namesakes] of (0,group_by/* groupBy */.$z)(column, names.first)) {
            for (const [name, alike] of tellApart(firstName, namesakes, names.further)) {
                // Two files may have one name. Their tests then share an id and a trial, which is refused.
                for (const trials of (0,group_by/* groupBy */.$z)(alike, (each) => (0,stringify/* canonical */.$N)(names.ownVars(each))).values()) {
                    for (const [index, result] of trials.entries()) {
                        identified.set(result, { result, id: name + ending, trial: String(index + 1) });
                    }
                }
            }
        }
    }
    return results.map((result) => identified.get(result));
}

;// CONCATENATED MODULE: ./build/records/importers/promptfoo/aliases.js
// What a case is, whichever other tests, prompts and providers are in the run.





class AliasMaker {
    constructor(results, config) {
        this.config = config;
        this.names = new TestNames(results, config);
        const counts = new Map();
        for (const result of results) {
            for (const pair of this.varsOf(result))
                counts.set(pair, (counts.get(pair) ?? 0) + 1);
        }
        const common = [...counts].filter(([, count]) => count === results.length);
        this.commonVars = new Set(common.map(([pair]) => pair));
    }
    varsOf(result) {
        return this.names.ownVars(result).map((pair) => (0,stringify/* canonical */.$N)(this.config.portable(pair)));
    }
    /** Each rank means the same in all cases, so one that does not apply repeats a closer one. */
    aliasesOf(result) {
        const description = (0,values/* textIn */.r7)(result.test.description) ?? null;
        const vars = this.varsOf(result);
        const rareVars = vars.filter((pair) => !this.commonVars.has(pair));
        const test = (0,content_id/* contentId */.f)([description, vars]);
        const provider = this.config.portableText(result.provider);
        const { full, short } = promptName(result.prompt, this.config);
        const rendered = result.renderedPrompt;
        const aliases = [
            [[test, this.names.settings(result), this.names.criteria(result)], provider, full],
            [test, provider, full],
            [rareVars.length > 0 ? (0,content_id/* contentId */.f)([description, rareVars]) : test, provider, full],
            [description === null ? test : { description }, provider, full],
            [test, provider, short],
            [test, provider, rendered === undefined ? short : { rendered }],
            [test, provider, null],
            [test, null, short],
            // A prompt with no label is known by its template, so an edit leaves nothing else to go by.
            [test, provider, result.prompt.includes('{{') ? { isTemplate: true } : short],
        ];
        return aliases.map(content_id/* contentId */.f);
    }
}

;// CONCATENATED MODULE: ./build/records/importers/promptfoo/judgement.js


/** promptfoo marks only some of the assertions that broke, and older releases mark none. */
const ASSERTION_BROKE = new RegExp('^(?:Custom function threw error|(?:Python|Ruby) code execution failed|' +
    'Error running (?:Python|Ruby) script|Scoring function error|Assertion aggregation error|' +
    'Webhook error:|API (?:call |response )?error:|No output$|Could not extract JSON from|' +
    'Error parsing output|[\\w -]{1,40} produced (?:a )?malformed response)');
/** A row that holds a thrown error has no response, even if it was the grading that threw. */
const GRADING_THREW = /Transform (?:failed|function)|Unknown assertion type|\brunAssertions?/;
const STACK_TRACE = /\n(?:Stack Trace:| {4}at )/;
function withoutStack(reason) {
    return reason?.split(STACK_TRACE, 1)[0];
}
function hasBroken({ metadata, assertion, pass }, reason = '') {
    if ((0,values/* objectIn */.D7)(metadata).graderError === true)
        return true;
    const { type, weight } = (0,values/* objectIn */.D7)(assertion);
    // A weight of 0 makes a pass of anything.
    if (pass && weight !== 0)
        return false;
    if (type === 'select-best')
        return !/^Output (?:not )?selected/.test(reason);
    return ASSERTION_BROKE.test(reason);
}
/** `isExcused` says that what holds the assertion passed, as it may under a threshold. */
function judge(graded, isExcused) {
    const reason = withoutStack((0,values/* textIn */.r7)(graded.reason));
    if (hasBroken(graded, reason))
        return { verdict: 'error', reason };
    const verdict = graded.pass === true || isExcused ? 'pass' : 'fail';
    return { verdict, score: (0,values/* numberIn */.Po)(graded.score), reason };
}
/** promptfoo's verdict on the whole test. */
function overallOf(result) {
    const { passes, score, grading, error, response, isBroken } = result;
    const reason = error ?? (0,values/* textIn */.r7)(grading?.reason);
    if (isBroken) {
        const hasGradingThrown = !response && GRADING_THREW.test(reason ?? '');
        const verdict = hasOutput(result) || hasGradingThrown ? 'error' : 'provider-error';
        return { verdict, reason: withoutStack(reason) };
    }
    return judge({ pass: passes, score: score ?? null, reason: reason ?? null }, false);
}

;// CONCATENATED MODULE: ./build/records/importers/promptfoo/components.js
// Finds the assertion that each of promptfoo's `componentResults` is the result of.





const SCRIPT = /^(?:not-)?(?:javascript|python|ruby)$/;
function partsOf({ componentResults }) {
    return (0,values/* listIn */.Of)(componentResults).map(values/* objectIn */.D7);
}
function copyKey(component, assertion = component.assertion) {
    const { pass = null, score = null, reason = null } = component;
    return (0,stringify/* canonical */.$N)([pass, score, reason, assertion ?? null, partsOf(component).length]);
}
/** A result's parts are listed again beside it. One with no assertion may be given its parent's. */
function withoutCopies(listed) {
    const parents = listed.filter((component) => partsOf(component).length > 0);
    if (parents.length === 0)
        return listed;
    const byKey = (0,group_by/* groupBy */.$z)(listed, (component) => copyKey(component));
    const copies = new Set();
    // A set comes before its members, whose parts it lists too.
    parents.sort((one, other) => partsOf(other).length - partsOf(one).length);
    for (const parent of parents) {
        if (copies.has(parent))
            continue;
        for (const part of partsOf(parent)) {
            const take = (key) => byKey.get(key)?.pop();
            copies.add(take(copyKey(part, part.assertion ?? parent.assertion)) ?? take(copyKey(part)));
        }
    }
    return listed.filter((component) => !copies.has(component));
}
function componentsOf(graded, line) {
    const listed = (0,values/* listIn */.Of)(graded.componentResults);
    if (!listed.every(json_value/* isObject */.Gv) || listed.some(({ pass }) => typeof pass !== 'boolean')) {
        throw malformed(line, 'has an assertion with no `pass` of true or false');
    }
    // A rating in promptfoo's viewer belongs to no assertion.
    return withoutCopies(listed).filter(({ assertion }) => (0,values/* objectIn */.D7)(assertion).type !== 'human');
}
/** The result of a set names no assertion, but its parts do. */
function assertionOf(component) {
    const own = (0,values/* objectIn */.D7)(component.assertion);
    if (typeof own.type === 'string' && own.type !== '')
        return own;
    const parts = partsOf(component);
    return parts.length > 0 ? { type: 'assert-set', assert: parts.map(assertionOf) } : {};
}
function wholeKey(assertion) {
    if (assertion.type !== 'assert-set')
        return (0,stringify/* canonical */.$N)(assertion);
    return (0,stringify/* canonical */.$N)((0,values/* listIn */.Of)(assertion.assert).map(values/* objectIn */.D7).map(wholeKey).sort());
}
/** From the closest likeness to the loosest. Older releases write a value as it was rendered. */
const LIKENESSES = [
    wholeKey,
    ({ type = null, value = null }) => [type, value],
    ({ type = null }) => type,
];
/** These are run last, on the outputs of all the prompts and providers, and may be left out. */
function isComparison({ type }) {
    return type === 'select-best' || type === 'max-score';
}
/** The result of each assertion that has one. */
function pairUp(assertions, components) {
    const paired = new Map();
    const left = new Set(components);
    function pairBy(keyOf, wanted, soughtKey = keyOf) {
        const waiting = (0,group_by/* groupBy */.$z)([...left].reverse(), (each) => (0,stringify/* canonical */.$N)(keyOf(assertionOf(each))));
        for (const assertion of wanted.filter((each) => !paired.has(each))) {
            const component = waiting.get((0,stringify/* canonical */.$N)(soughtKey(assertion)))?.pop();
            if (!component)
                continue;
            paired.set(assertion, component);
            left.delete(component);
        }
    }
    for (const likeness of LIKENESSES)
        pairBy(likeness, assertions);
    // What is left goes by order: a result that names no assertion, or one that a script made up.
    const ordinary = assertions.filter((assertion) => !isComparison(assertion));
    const scripts = assertions.filter(({ type }) => SCRIPT.test(String(type)));
    const always = () => true;
    pairBy(({ type }) => type === undefined, ordinary, always);
    pairBy(always, scripts);
    return paired;
}

;// CONCATENATED MODULE: ./build/records/importers/promptfoo/outcomes.js



/** A set is only a bracket, unless it has a name or a rule of its own. */
function hasOwnOutcome({ type, metric, threshold }) {
    return type !== 'assert-set' || metric !== undefined || threshold !== undefined;
}
/** A threshold can excuse the assertions under it, so it is a part of what each asks for. */
function under({ threshold = null }, outcomes) {
    if (threshold === null)
        return outcomes;
    return outcomes.map((each) => ({ ...each, thresholds: [threshold, ...(each.thresholds ?? [])] }));
}
function unrun(assertions, judgement, line) {
    return assertions.flatMap((assertion) => {
        const own = hasOwnOutcome(assertion) ? [{ ...judgement, assertion }] : [];
        return [...own, ...under(assertion, unrun(assertionsIn(assertion, line), judgement, line))];
    });
}
function outcomesOfOne(assertion, component, isExcused, line) {
    if (!component)
        return unrun([assertion], { verdict: 'unscored' }, line);
    const own = hasOwnOutcome(assertion) ? [{ ...judge(component, isExcused), assertion }] : [];
    if (assertion.type !== 'assert-set')
        return own;
    const excusesMembers = isExcused || component.pass === true;
    const members = outcomesIn(assertionsIn(assertion, line), component, excusesMembers, line);
    return [...own, ...under(assertion, members)];
}
function outcomesIn(assertions, graded, isExcused, line) {
    const components = componentsOf(graded, line);
    const paired = pairUp(assertions, components);
    const listed = assertions.flatMap((each) => outcomesOfOne(each, paired.get(each), isExcused, line));
    const claimed = new Set(paired.values());
    const extras = components.filter((component) => !claimed.has(component));
    // A verdict on the listed assertions does not speak for a result beyond them.
    const excusesExtras = isExcused && assertions.length === 0;
    const unlisted = extras.flatMap((component) => {
        const { assert: _, ...assertion } = assertionOf(component);
        return outcomesOfOne({ type: 'assertion', ...assertion }, component, excusesExtras, line);
    });
    return [...listed, ...unlisted];
}
function outcomesOf(result) {
    const { test, assertions, grading, passes, line } = result;
    if (result.isBroken)
        return under(test, unrun(assertions, overallOf(result), line));
    // PROMPTFOO_STRIP_GRADING_RESULT leaves only the verdict on the whole test.
    return grading ? under(test, outcomesIn(assertions, grading, passes, line)) : [];
}

;// CONCATENATED MODULE: ./build/records/importers/promptfoo/checks.js
// Names the checks of a result. A trial passes exactly when promptfoo passed it, unless an
// assertion broke or was never run.







const checks_WIDTH = 40;
const WORST_FIRST = ['error', 'provider-error', 'unscored', 'fail', 'pass'];
/** The value is always there, so that adding a second assertion of a type renames nothing. */
function describeAssertion({ type, value = null, transform = null }, hidesValue) {
    const shown = hidesValue ? digestOf(value) : shortened(asText(value), checks_WIDTH);
    const what = value === null ? '' : `: ${shown}`;
    const where = transform === null ? '' : ` in ${shortened(asText(transform), checks_WIDTH)}`;
    return `${type}${what}${where}`;
}
function checkName({ assertion }, hidesValue) {
    return (0,values/* textIn */.r7)(assertion.metric) ?? describeAssertion(assertion, hidesValue);
}
/** By weight, as promptfoo scores a metric. */
function meanScore(outcomes) {
    let sum = 0;
    let weights = 0;
    for (const { score, assertion } of outcomes) {
        if (score === undefined)
            return undefined;
        const weight = (0,values/* figureIn */.KF)(assertion.weight) || 1;
        sum += score * weight;
        weights += weight;
    }
    return Number.isFinite(sum / weights) ? sum / weights : undefined;
}
/** A `metric` only names the check, so giving one edits no expectation. */
function criteriaOf({ assertion, thresholds }) {
    const { metric: _, ...criteria } = assertion;
    return thresholds ? { thresholds, ...criteria } : criteria;
}
function checkOf(name, outcomes) {
    const rank = ({ verdict }) => WORST_FIRST.indexOf(verdict);
    const worst = outcomes.reduce((one, other) => (rank(other) < rank(one) ? other : one));
    const { verdict, score, reason } = worst;
    if (outcomes.length === 1)
        return { name, verdict, score, reason, expected: criteriaOf(worst) };
    const byText = new Map(outcomes.map(criteriaOf).map((each) => [(0,stringify/* canonical */.$N)(each), each]));
    const expected = [...byText.keys()].sort().map((text) => byText.get(text));
    return { name, verdict, score: meanScore(outcomes), reason, expected };
}
/** Where assertions share a name, each is a check too, or one could break behind another. */
function membersOf(name, outcomes, hidesValues) {
    const described = (0,group_by/* groupBy */.$z)(outcomes, ({ assertion }) => describeAssertion(assertion, hidesValues));
    return [...described].flatMap(([description, alike]) => {
        const start = description === name ? name : `${name} / ${description}`;
        const distinct = [...(0,group_by/* groupBy */.$z)(alike, ({ assertion }) => digestOf(assertion))];
        if (distinct.length === 1)
            return described.size > 1 ? [[start, alike]] : [];
        return distinct.map(([digest, same]) => [`${start} ${digest}`, same]);
    });
}
function checksOf(result, config, hidesValues) {
    const outcomes = outcomesOf(result).map((outcome) => ({
        ...outcome,
        assertion: config.portable(outcome.assertion),
    }));
    const { threshold = null } = result.test;
    const hasOwnRule = threshold !== null || config.mayScoreByFunction(result.test);
    const hidesFailure = !result.passes && outcomes.every(({ verdict }) => verdict === 'pass');
    if (hasOwnRule || hidesFailure || outcomes.length === 0) {
        const assertion = { type: importer/* OVERALL */.aD, ...(threshold !== null && { threshold }) };
        outcomes.push({ ...overallOf(result), assertion });
    }
    const named = (0,group_by/* groupBy */.$z)(outcomes, (outcome) => checkName(outcome, hidesValues));
    const members = [...named].flatMap(([name, group]) => membersOf(name, group, hidesValues));
    // A metric may be called anything, and so may take a member's name.
    const all = [...named, ...members.filter(([name]) => !named.has(name))];
    return Array.from(new Map(all), ([name, group]) => checkOf(name, group));
}

// EXTERNAL MODULE: ./build/json/spans.js
var spans = __webpack_require__(62590);
// EXTERNAL MODULE: ./build/model/location.js
var model_location = __webpack_require__(15471);
// EXTERNAL MODULE: ./build/records/formats/json-lines.js
var json_lines = __webpack_require__(1424);
// EXTERNAL MODULE: ./build/records/text.js
var records_text = __webpack_require__(88318);
// EXTERNAL MODULE: ./build/records/importers/parse-results.js
var parse_results = __webpack_require__(6473);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./build/records/importers/promptfoo/config.js
// What the results do not say of their tests, and the config that is written beside them does.





const ABSOLUTE_PATH = /^(?:\/|[a-z]:[\\/])/i;
/** What a provider's id or a reference to a file has before the path. */
const SCHEME = /^(?:file:\/\/|(?:python|golang|ruby|exec): ?)/;
function withSlashes(path) {
    return external_node_path_.posix.join('/', path.replaceAll('\\', '/'));
}
/** A test in the config and in a result have the same description and last assertion. */
function testKey({ description = null, assert }, defaultAssert) {
    const last = (0,values/* listIn */.Of)(assert).at(-1) ?? (0,values/* listIn */.Of)(defaultAssert).at(-1);
    const { type = null, value = null } = (0,values/* objectIn */.D7)(last);
    return (0,stringify/* canonical */.$N)([description, type, value]);
}
function hasScoringFunction(test) {
    return Boolean((0,values/* objectIn */.D7)(test).assertScoringFunction);
}
/** A string stands for a file of tests that is not shown. */
function mayHaveScoringFunction(test) {
    return typeof test === 'string' || hasScoringFunction(test);
}
function mayScoreAnyTest(config) {
    if (!(0,json_value/* isObject */.Gv)(config))
        return true;
    const { defaultTest, tests = [], scenarios } = config;
    const ofScenarios = (0,values/* listIn */.Of)(scenarios).flatMap((scenario) => (0,json_value/* isObject */.Gv)(scenario) ? [scenario.config, scenario.tests].flat() : [scenario]);
    if ([defaultTest, ...ofScenarios].some(mayHaveScoringFunction))
        return true;
    return !Array.isArray(tests) || !tests.every(json_value/* isObject */.Gv);
}
class Config {
    /** Releases that write version 2 have no `assertScoringFunction`. */
    constructor(config, knowsScoringFunctions) {
        const { basePath, defaultTest, tests } = (0,values/* objectIn */.D7)(config);
        this.folder = (0,values/* textIn */.r7)(basePath);
        this.defaultVars = (0,values/* objectIn */.D7)((0,values/* objectIn */.D7)(defaultTest).vars);
        this.scoresAnyTest = knowsScoringFunctions && mayScoreAnyTest(config);
        const scored = (0,values/* listIn */.Of)(tests).filter(hasScoringFunction).map(values/* objectIn */.D7);
        this.scoredTests = new Set(scored.map((test) => testKey(test, (0,values/* objectIn */.D7)(defaultTest).assert)));
    }
    /** promptfoo loads the function into the test, which is then written without it. */
    mayScoreByFunction(test) {
        return this.scoresAnyTest || hasScoringFunction(test) || this.scoredTests.has(testKey(test));
    }
    isDefaultVar(name, value) {
        const byDefault = (0,json_value/* member */.Dc)(this.defaultVars, name);
        return byDefault !== undefined && (0,equal/* equal */.LC)(this.portable(byDefault), this.portable(value));
    }
    /** A path as it is on every machine: from the config's folder, or else the file's name alone. */
    portablePath(path) {
        if (!ABSOLUTE_PATH.test(path))
            return path;
        if (!this.folder)
            return external_node_path_.posix.basename(withSlashes(path));
        return external_node_path_.posix.relative(withSlashes(this.folder), withSlashes(path));
    }
    portableText(text) {
        const scheme = SCHEME.exec(text)?.[0];
        return scheme ? scheme + this.portablePath(text.slice(scheme.length)) : text;
    }
    /** promptfoo makes references to files absolute. This undoes that, at any depth. */
    portable(value) {
        if (typeof value === 'string')
            return this.portableText(value);
        if (Array.isArray(value))
            return value.map((item) => this.portable(item));
        if (!(0,json_value/* isObject */.Gv)(value))
            return value;
        const copy = {};
        for (const [key, child] of Object.entries(value)) {
            if (key !== 'basePath')
                (0,json_value/* setMember */.Nk)(copy, key, this.portable(child));
        }
        return copy;
    }
}

;// CONCATENATED MODULE: ./build/records/importers/promptfoo/table.js
// Version 2. Its list of results names no test, and lacks what `select-best` decided. Its table
// has both, so each cell is put into the form of a row of version 3.




/** The text of a cell that failed is the reason, this, and the output. */
const DIVIDER = '\n---\n';
function callKey(provider, prompt) {
    return (0,stringify/* stringify */.As)([provider ?? null, prompt ?? null]);
}
/** Only the list says which calls the cache answered. */
function cachedCallsIn(summary) {
    const rows = (0,values/* listIn */.Of)(summary.results).map(values/* objectIn */.D7);
    const cached = rows.filter((row) => (0,values/* objectIn */.D7)(row.response).cached === true);
    const keys = cached.map((row) => {
        const { label, id } = (0,values/* objectIn */.D7)(row.provider);
        return callKey((0,values/* textIn */.r7)(label) ?? id, (0,values/* objectIn */.D7)(row.prompt).raw);
    });
    return new Set(keys);
}
function outputIn({ text, pass, gradingResult }) {
    if (typeof text !== 'string' || !(0,json_value/* isObject */.Gv)(gradingResult))
        return null;
    if (pass)
        return text;
    const reason = `${(0,values/* textIn */.r7)(gradingResult.reason) ?? ''}${DIVIDER}`;
    return text.startsWith(reason) ? text.slice(reason.length) : text;
}
function rowOf(cell, heading, cachedCalls) {
    const { provider = null, prompt = null, gradingResult = null, tokenUsage = null } = cell;
    const cached = cachedCalls.has(callKey(provider, prompt));
    const text = (0,values/* textIn */.r7)(cell.text);
    return {
        success: cell.pass ?? null,
        score: cell.score ?? null,
        prompt: { label: heading.label ?? heading.display ?? null, raw: prompt },
        provider: { id: heading.provider ?? provider },
        // The table has a cost of 0 where the provider gave none.
        response: { output: outputIn(cell), cached, tokenUsage, cost: cell.cost || null },
        gradingResult,
        error: gradingResult ? null : (text?.split(DIVIDER, 1)[0] ?? null),
        latencyMs: cell.latencyMs ?? null,
    };
}
/** `lines` has the line of each row of the table's body. */
function resultsInTable(summary, lines) {
    const table = (0,values/* objectIn */.D7)(summary.table);
    const headings = (0,values/* listIn */.Of)((0,values/* objectIn */.D7)(table.head).prompts).map(values/* objectIn */.D7);
    const cachedCalls = cachedCallsIn(summary);
    return (0,values/* listIn */.Of)(table.body).flatMap((tableRow, index) => {
        const line = lines[index];
        const { test, outputs } = (0,values/* objectIn */.D7)(tableRow);
        if (!(0,json_value/* isObject */.Gv)(test))
            throw malformed(line, 'has no `test`');
        if (!Array.isArray(outputs))
            throw malformed(line, 'has no `outputs`');
        return outputs.map((cell, promptIdx) => {
            const row = rowOf((0,values/* objectIn */.D7)(cell), headings[promptIdx] ?? {}, cachedCalls);
            return resultOf({ ...row, testCase: test, promptIdx }, line);
        });
    });
}

;// CONCATENATED MODULE: ./build/records/importers/promptfoo/evaluation.js
// Reads a file in any of promptfoo's forms.













const LARGEST_FILE = 256 * 2 ** 20;
const JSON_LINES = /\.(?:jsonl|ndjson)(?:\.gz)?$/i;
const SMALLER = 'Have promptfoo write JSON Lines: `--output results.jsonl`.';
const WRITE_AGAIN = 'Run promptfoo again, and see that it finishes writing the file.';
function parse(text, file, line) {
    const at = { file, line };
    const parsed = (0,parse_results/* parseResults */.c)(text, at, WRITE_AGAIN);
    if (parsed.repeatedKey !== undefined) {
        throw new user_error/* Unreadable */.IO((0,parse_results/* keyIsThereTwice */.k)(parsed.repeatedKey), WRITE_AGAIN, at);
    }
    if (parsed.tooDeep) {
        throw new user_error/* Unreadable */.IO('a value is nested too deeply', 'Have the provider return text.', at);
    }
    return parsed;
}
/** The line on which each item of the list at `path` begins. */
function linesOfItems(text, path) {
    const lineAt = (0,model_location/* lineFinder */.ze)(text);
    return Array.from((0,spans/* childrenAtPath */.kH)(text, path), ({ start }) => lineAt(start));
}
function resultsIn(summary, text, file) {
    const { version, results, table } = summary;
    if (version === undefined)
        throw new importer/* ForeignFile */.nx('its `results` has no `version`');
    if (version !== 2 && version !== 3) {
        throw new user_error/* Unreadable */.IO(`promptfoo's results are of version ${(0,foreign_text/* code */.aY)((0,foreign_text/* preview */.VH)(version))}, and only 2 and 3 are known`, 'Update gradegate, or pin promptfoo to a release that writes version 3.', { file });
    }
    if (version === 2) {
        if (!Array.isArray((0,values/* objectIn */.D7)(table).body))
            throw new importer/* ForeignFile */.nx('it has no `results.table`');
        return resultsInTable(summary, linesOfItems(text, ['results', 'table', 'body']));
    }
    if (!Array.isArray(results))
        throw new importer/* ForeignFile */.nx('it has no list at `results.results`');
    const lines = linesOfItems(text, ['results', 'results']);
    return results.map((row, index) => resultOf(row, lines[index]));
}
async function readDocument(file) {
    const text = await (0,records_text/* readText */.yR)(file.textBytes(), file.path, LARGEST_FILE, SMALLER);
    if (text.trim() === '')
        throw new user_error/* Unreadable */.IO('the file is empty', WRITE_AGAIN, { file: file.path });
    const { results: summary, config } = (0,values/* objectIn */.D7)(parse(text, file.path, 1).value);
    if (!(0,json_value/* isObject */.Gv)(summary))
        throw new importer/* ForeignFile */.nx('it has no object at `results`');
    const stats = (0,values/* objectIn */.D7)(summary.stats);
    const count = (key) => (0,values/* figureIn */.KF)(stats[key]) ?? 0;
    return {
        results: resultsIn(summary, text, file.path),
        config: new Config(config, summary.version === 3),
        totals: { passed: count('successes'), failed: count('failures') + count('errors') },
    };
}
async function readLines({ path, textBytes }) {
    const results = [];
    const unreadable = (error) => {
        throw error;
    };
    for await (const records of (0,json_lines/* readJsonLines */.s)({ path, bytes: textBytes(), unreadable }, parse)) {
        for (const { value, line } of records)
            results.push(resultOf(value, line));
    }
    return { results, config: new Config(undefined, true), totals: { passed: 0, failed: 0 } };
}
function readEvaluation(file) {
    return JSON_LINES.test(file.path) ? readLines(file) : readDocument(file);
}

;// CONCATENATED MODULE: ./build/records/importers/promptfoo.js





const FIRST_KEY = /^\{\s*"(?:evalId|results|config)"\s*:/;
/** With sorted keys, `prompts` is the first. */
const SUMMARY = /"results"\s*:\s*\{\s*(?:"version"\s*:|"prompts"\s*:\s*\[)/;
const KEYS_OF_A_LINE = [/[{,]"namedScores":/, /[{,]"promptIdx":/, /[{,]"testCase":/];
const CACHED = "Some responses came from promptfoo's cache, so their tokens, cost and latency are left out. " +
    'To measure them, run it with `--no-cache`.';
function recognises(start) {
    const text = start.toString().trimStart();
    const [firstLine = ''] = text.split('\n', 1);
    const isDocument = FIRST_KEY.test(text) && SUMMARY.test(text);
    return isDocument || KEYS_OF_A_LINE.every((key) => key.test(firstLine));
}
/** Why the totals show that results are missing, if they do. */
function shortfallOf({ results, totals }) {
    const total = totals.passed + totals.failed;
    if (total > results.length) {
        return `promptfoo counts ${total} results, and the file holds ${results.length}.`;
    }
    if (totals.failed > 0 && results.every((result) => result.passes)) {
        return `promptfoo counts ${totals.failed} as failed, and the file holds no failure.`;
    }
    return undefined;
}
async function* read(file) {
    const evaluation = await readEvaluation(file);
    const { results, config } = evaluation;
    if (results.some(isCached))
        file.warn(CACHED);
    const aliasMaker = new AliasMaker(results, config);
    for (const { result, id, trial } of identify(results, config, file)) {
        yield {
            id,
            aliases: aliasMaker.aliasesOf(result),
            trial,
            line: result.line,
            input: inputOf(result, config),
            output: result.response?.output ?? undefined,
            tags: tagsOf(result),
            usage: usageOf(result),
            checks: checksOf(result, config, file.redacted.includes('expected')),
        };
    }
    const reason = shortfallOf(evaluation);
    if (!reason)
        return;
    const checks = [{ name: 'results', verdict: 'error', reason }];
    yield { id: `${file.path} (missing results)`, line: undefined, checks, isFaultOfRun: true };
}
const promptfoo = {
    what: 'the output of promptfoo',
    howToWrite: 'Have promptfoo write it: `promptfoo eval --output results.json`.',
    recognises,
    read,
};


/***/ }),

/***/ 37783:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CG: () => (/* binding */ Faults),
/* harmony export */   Mn: () => (/* binding */ figureOf),
/* harmony export */   TH: () => (/* binding */ idOf),
/* harmony export */   Wx: () => (/* binding */ WHOLE_RUN),
/* harmony export */   _v: () => (/* binding */ warnOfRetries),
/* harmony export */   c6: () => (/* binding */ SPLIT_RESULTS),
/* harmony export */   q1: () => (/* binding */ LARGEST_RESULTS),
/* harmony export */   rJ: () => (/* binding */ reasonFrom),
/* harmony export */   yR: () => (/* binding */ TEST_CHECK)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var _model_foreign_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21628);
/* harmony import */ var _model_summable_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74062);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56566);
// What the importers of test runners word and count alike.




/** The check that holds the runner's own verdict. */
const TEST_CHECK = 'test';
const WHOLE_RUN = 'the test run';
const LARGEST_RESULTS = 256 * 2 ** 20;
const SPLIT_RESULTS = 'Run the tests in shards that each write a file.';
const LONGEST_REASON = 2000;
const STACK_FRAME = /^[ \t]+at \S/;
function idOf(parts) {
    return parts.filter(Boolean).join(' > ');
}
function figureOf(value) {
    if (value === undefined || !Number.isFinite(value) || value < 0)
        return undefined;
    return (0,_model_summable_js__WEBPACK_IMPORTED_MODULE_3__/* .summable */ .r)(value);
}
/** One line, without colours or stack frames, since reports show only its start. */
function reasonFrom(text) {
    const lines = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)((0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_1__/* .cut */ .Jj)(text, LONGEST_REASON)).split('\n');
    const said = lines.filter((line) => !STACK_FRAME.test(line)).join(' ');
    return said.replace(/\s+/g, ' ').trim() || undefined;
}
/** Makes trials of the faults in one results file. */
class Faults {
    constructor(results) {
        this.results = results;
        this.count = 0;
    }
    /** Several shards may tell of one fault, so each telling is a trial of its own. */
    trialOf({ of, reason, line, source }) {
        const trial = `${this.results.path} ${++this.count}`;
        const check = { name: TEST_CHECK, verdict: 'error', reason };
        const id = of === WHOLE_RUN ? of : `${of} (outside its tests)`;
        return { id, trial, line, source, checks: [check], isFaultOfRun: true };
    }
}
function warnOfRetries(results, ids) {
    if (ids.length === 0)
        return;
    results.warn(`${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(ids.length, 'test')} passed only on a retry: ${(0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_1__/* .codeList */ .E5)(ids, 3)}.`);
}


/***/ }),

/***/ 91492:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MT: () => (/* binding */ findTestFile),
/* harmony export */   T9: () => (/* binding */ portablePath),
/* harmony export */   VV: () => (/* binding */ placeIn)
/* harmony export */ });
const LONGEST_PATH = 1024;
const LINE_NUMBER = /[1-9]\d{0,8}/y;
const PART_OF_NAME = /[\w.-]/;
function baseName(path) {
    return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}
async function findTestFile(results, recorded) {
    return recorded.length > LONGEST_PATH ? undefined : await results.locate(recorded);
}
/**
 * The path in the repository, or else the file's name alone. The folder that all of a run's files
 * share would say more, but it changes when a test is added elsewhere.
 */
async function portablePath(results, recorded) {
    return (await findTestFile(results, recorded)) ?? baseName(recorded);
}
/** The first line of the file that a trace names, as in `bot.test.js:8:82` or `(Bot.java:8)`. */
function lineInTrace(trace, file) {
    const mark = `${baseName(file)}:`;
    for (let at = trace.indexOf(mark); at >= 0; at = trace.indexOf(mark, at + mark.length)) {
        LINE_NUMBER.lastIndex = at + mark.length;
        const digits = LINE_NUMBER.exec(trace);
        if (digits && !PART_OF_NAME.test(trace.charAt(at - 1)))
            return Number(digits[0]);
    }
    return undefined;
}
function placeIn(file, line, trace) {
    const isLine = line !== undefined && Number.isInteger(line) && line >= 1 && line < 2 ** 31;
    return { file, line: isLine ? line : lineInTrace(trace, file) };
}


/***/ }),

/***/ 86055:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D7: () => (/* binding */ objectIn),
/* harmony export */   KF: () => (/* binding */ figureIn),
/* harmony export */   Of: () => (/* binding */ listIn),
/* harmony export */   Po: () => (/* binding */ numberIn),
/* harmony export */   r7: () => (/* binding */ textIn)
/* harmony export */ });
/* harmony import */ var _json_non_finite_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47726);
/* harmony import */ var _json_tolerance_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20744);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1766);
// Reads the parts of a tool's records that no verdict rests on. One of another type is absent.



function objectIn(value) {
    return (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value) ? value : {};
}
function listIn(value) {
    return Array.isArray(value) ? value : [];
}
/** Tools write an empty string for a label that was not given. */
function textIn(value) {
    return typeof value === 'string' && value !== '' ? value : undefined;
}
function numberIn(value) {
    if (!(0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isNumber */ .Et)(value) || value instanceof _json_non_finite_js__WEBPACK_IMPORTED_MODULE_0__/* .NonFinite */ .Lw)
        return undefined;
    const number = (0,_json_tolerance_js__WEBPACK_IMPORTED_MODULE_1__/* .nearestDouble */ .IF)(value);
    return Number.isFinite(number) ? number : undefined;
}
function figureIn(value) {
    const number = numberIn(value);
    return number !== undefined && number >= 0 ? number : undefined;
}


/***/ }),

/***/ 44257:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  vitest: () => (/* binding */ vitest)
});

// EXTERNAL MODULE: ./build/json/spans.js
var spans = __webpack_require__(62590);
// EXTERNAL MODULE: ./build/model/foreign-text.js
var foreign_text = __webpack_require__(21628);
// EXTERNAL MODULE: ./build/model/location.js
var model_location = __webpack_require__(15471);
// EXTERNAL MODULE: ./build/records/text.js
var records_text = __webpack_require__(88318);
// EXTERNAL MODULE: ./build/records/importers/importer.js
var importer = __webpack_require__(87131);
// EXTERNAL MODULE: ./build/records/importers/parse-results.js
var parse_results = __webpack_require__(6473);
// EXTERNAL MODULE: ./build/records/importers/test-runners/outcomes.js
var outcomes = __webpack_require__(37783);
// EXTERNAL MODULE: ./build/json/pointer.js
var pointer = __webpack_require__(31094);
// EXTERNAL MODULE: ./build/records/importers/values.js
var values = __webpack_require__(86055);
;// CONCATENATED MODULE: ./build/records/importers/vitest/values.js
// Reads the parts of a report that a test's own code may have left out or filled with anything.


function valueAt(value, ...path) {
    return (0,pointer/* valueAt */.fK)(value, path);
}
function numberAt(value, ...path) {
    return (0,values/* numberIn */.Po)(valueAt(value, ...path));
}
function textAt(value, ...path) {
    return (0,values/* textIn */.r7)(valueAt(value, ...path)) ?? '';
}
function listAt(value, ...path) {
    return (0,values/* listIn */.Of)(valueAt(value, ...path));
}
function textsAt(value, ...path) {
    return listAt(value, ...path).filter((item) => typeof item === 'string');
}

;// CONCATENATED MODULE: ./build/records/importers/vitest/report.js
// Parses a report, and refuses one that lacks what a verdict rests on.








const STATUSES = ['passed', 'failed', 'skipped', 'pending', 'todo', 'disabled'];
const FILE_STATUSES = ['passed', 'failed', 'skipped', 'focused'];
const WRITE_AGAIN = 'Run the tests again, and have the report written with `--outputFile`: ' +
    'on standard output, other text gets mixed into it.';
function demand(isMet, otherwise) {
    if (!isMet)
        throw new importer/* ForeignFile */.nx(otherwise);
}
function parse(text, file) {
    demand(text.trim() !== '', 'it is empty');
    const { value, repeatedKey } = (0,parse_results/* parseResults */.c)(text, { file, line: 1 }, WRITE_AGAIN);
    if (repeatedKey !== undefined)
        throw new importer/* ForeignFile */.nx((0,parse_results/* keyIsThereTwice */.k)(repeatedKey));
    return value;
}
function testFrom(entry, line) {
    const title = valueAt(entry, 'title');
    demand(typeof title === 'string', `the test on line ${line} has no \`title\``);
    const written = textAt(entry, 'status');
    const status = STATUSES.find((known) => known === written);
    demand(status !== undefined, `the test ${(0,foreign_text/* code */.aY)(title)} has the unknown status ${(0,foreign_text/* code */.aY)(written)}`);
    const groups = valueAt(entry, 'ancestorTitles');
    const isNamed = Array.isArray(groups) && groups.every((group) => typeof group === 'string');
    demand(isNamed, `the test ${(0,foreign_text/* code */.aY)(title)} has no list of \`ancestorTitles\``);
    return { groups, title, status, failures: textsAt(entry, 'failureMessages'), line, entry };
}
function fileFrom(entry, start, text, lineAt) {
    const line = lineAt(start);
    const path = textAt(entry, 'name');
    demand(path !== '', `the test file on line ${line} has no \`name\``);
    const entries = valueAt(entry, 'assertionResults');
    demand(Array.isArray(entries), `${(0,foreign_text/* code */.aY)(path)} has no list of \`assertionResults\``);
    const status = textAt(entry, 'status');
    demand(FILE_STATUSES.includes(status), `${(0,foreign_text/* code */.aY)(path)} has the unknown status ${(0,foreign_text/* code */.aY)(status)}`);
    const members = Array.from((0,spans/* childrenAt */.jI)(text, start));
    const list = members.find(({ name }) => name === 'assertionResults');
    const tests = Array.from((0,spans/* childrenAt */.jI)(text, list.start), (child, index) => testFrom(entries[index], lineAt(child.start)));
    return { path, hasFailed: status === 'failed', message: textAt(entry, 'message'), line, tests };
}
async function readReport(results) {
    const text = await (0,records_text/* readText */.yR)(results.textBytes(), results.path, outcomes/* LARGEST_RESULTS */.q1, outcomes/* SPLIT_RESULTS */.c6);
    const summary = parse(text, results.path);
    demand(Array.isArray(valueAt(summary, 'testResults')), 'it has no list of `testResults`');
    demand(typeof valueAt(summary, 'success') === 'boolean', 'its `success` is not true or false');
    for (const total of ['numTotalTests', 'numFailedTests']) {
        demand(numberAt(summary, total) !== undefined, `its \`${total}\` is not a number`);
    }
    const entries = listAt(summary, 'testResults');
    const lineAt = (0,model_location/* lineFinder */.ze)(text);
    const files = Array.from((0,spans/* childrenAtPath */.kH)(text, ['testResults']), ({ start }, index) => fileFrom(entries[index], start, text, lineAt));
    return { isOfJest: valueAt(summary, 'wasInterrupted') !== undefined, files, summary };
}

// EXTERNAL MODULE: ./build/json/stringify.js
var stringify = __webpack_require__(5862);
// EXTERNAL MODULE: ./build/records/importers/test-runners/test-files.js
var test_files = __webpack_require__(91492);
// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(56566);
;// CONCATENATED MODULE: ./build/records/importers/vitest/faults.js
// The failures in a report that no test shows.



const JEST_FILE_FAULT = 'Test suite failed to run';
const hasFailed = ({ status }) => status === 'failed';
/** Why a file failed apart from its tests, if it did: it did not load, or a hook threw. */
function faultOfFile(file, { isOfJest }) {
    if (!file.hasFailed)
        return undefined;
    // Jest's message also repeats the failures of the tests.
    const start = isOfJest ? file.message.indexOf(JEST_FILE_FAULT) : 0;
    const reason = start >= 0 ? (0,outcomes/* reasonFrom */.rJ)(file.message.slice(start)) : undefined;
    if (reason || file.tests.some(hasFailed))
        return reason;
    return (0,outcomes/* reasonFrom */.rJ)(file.message) ?? 'The file failed, and none of its tests did. See its hooks.';
}
/** vitest counts a file, and each `describe` around a failed test, as a failed suite. */
function failedSuitesIn(file) {
    let count = file.hasFailed || file.tests.some(hasFailed) ? 1 : 0;
    let open = [];
    let countedDepth = 0;
    for (const test of file.tests) {
        const { groups } = test;
        const firstLeft = open.findIndex((group, depth) => group !== groups[depth]);
        if (firstLeft >= 0)
            countedDepth = Math.min(countedDepth, firstLeft);
        open = groups;
        if (!hasFailed(test))
            continue;
        count += groups.length - countedDepth;
        countedDepth = groups.length;
    }
    return count;
}
function wasCutShort({ isOfJest, files, summary }, tests) {
    if (!isOfJest)
        return tests.some(({ status }) => status === 'pending');
    const fileCount = numberAt(summary, 'numTotalTestSuites') ?? 0;
    return valueAt(summary, 'wasInterrupted') === true || fileCount > files.length;
}
/** `isExplained` says that a fault of some file is known, which the totals would only repeat. */
function faultOfRun(report, isExplained) {
    const { files, summary } = report;
    const tests = files.flatMap((file) => file.tests);
    const total = (name) => numberAt(summary, name) ?? 0;
    if (wasCutShort(report, tests))
        return 'The run stopped before all of its tests had finished.';
    if (isExplained)
        return undefined;
    const failures = tests.filter(hasFailed).length;
    if (total('numFailedTests') > failures) {
        const claimed = (0,wording/* counted */.hS)(total('numFailedTests'), 'failed test');
        return `The report counts ${claimed}, and lists ${(0,wording/* figure */.vP)(failures)}.`;
    }
    if (total('numTotalTests') > tests.length) {
        const claimed = (0,wording/* counted */.hS)(total('numTotalTests'), 'test');
        return `The report counts ${claimed}, and lists ${(0,wording/* figure */.vP)(tests.length)}.`;
    }
    const failedSuites = files.reduce((sum, file) => sum + failedSuitesIn(file), 0);
    if (total('numFailedTestSuites') > failedSuites) {
        return 'More suites failed than the tests explain. A hook threw, or two blocks have one name.';
    }
    const isUnexplained = valueAt(summary, 'success') === false && failures === 0;
    return isUnexplained ? 'The report says that the run failed, and no test did.' : undefined;
}

// EXTERNAL MODULE: ./build/json/value.js
var value = __webpack_require__(1766);
;// CONCATENATED MODULE: ./build/records/importers/vitest/harness.js
// What vitest-evals records of the run of a harness, in a test's `meta.harness`.



/** The library leaves the name of a cost to each harness. */
const COST_KEY = /^(?:estimated_?)?cost(?:_?usd)?$/i;
function runOf({ entry }) {
    return valueAt(entry, 'meta', 'harness', 'run');
}
/** The first thing that the user said. Older versions list `messages` in place of `events`. */
function inputOf(test) {
    const session = valueAt(runOf(test), 'session');
    const said = [...listAt(session, 'events'), ...listAt(session, 'messages')];
    const first = said.find((message) => textAt(message, 'role') === 'user');
    return valueAt(first, 'content');
}
function outputOf(test) {
    return valueAt(runOf(test), 'output') ?? valueAt(test.entry, 'meta', 'eval', 'output');
}
function hasHarnessFailed(test) {
    return listAt(runOf(test), 'errors').length > 0 && outputOf(test) === undefined;
}
function tokensIn(usage) {
    const total = (0,outcomes/* figureOf */.Mn)(numberAt(usage, 'totalTokens'));
    const input = (0,outcomes/* figureOf */.Mn)(numberAt(usage, 'inputTokens'));
    const output = (0,outcomes/* figureOf */.Mn)(numberAt(usage, 'outputTokens'));
    return total ?? (input === undefined || output === undefined ? undefined : input + output);
}
function costIn(place) {
    const key = (0,value/* isObject */.Gv)(place) && Object.keys(place).find((name) => COST_KEY.test(name));
    return key ? (0,outcomes/* figureOf */.Mn)(numberAt(place, key)) : undefined;
}
function usageOf(test) {
    const run = runOf(test);
    const usage = valueAt(run, 'usage');
    const hasRun = test.status === 'passed' || test.status === 'failed';
    const duration = hasRun ? numberAt(test.entry, 'duration') : undefined;
    return {
        tokens: tokensIn(usage),
        cost: costIn(usage) ?? costIn(valueAt(usage, 'metadata')),
        latency: (0,outcomes/* figureOf */.Mn)(numberAt(run, 'timings', 'totalMs') ?? duration),
    };
}

;// CONCATENATED MODULE: ./build/records/importers/vitest/judges.js





const BELOW_THRESHOLD = /^[^\n]{0,40}Score: \S+ below threshold: (-?\d+(?:\.\d+)?)/;
/** Such a failure lists its judges, as `Polite [0.2]`. Older versions put `# ` first. */
const LISTED_JUDGE = /^(?:# )?(.{1,200}) \[-?[\d.]+\]$/gm;
const UNNAMED = 'Unknown';
/** By judge. Only the message of a failure records a threshold. */
function thresholdsIn({ status, failures }) {
    const thresholds = new Map();
    if (status !== 'failed')
        return thresholds;
    for (const failure of failures) {
        const threshold = BELOW_THRESHOLD.exec(failure)?.[1];
        if (threshold === undefined)
            continue;
        for (const [, name = ''] of failure.matchAll(LISTED_JUDGE)) {
            thresholds.set(name, Number(threshold));
        }
    }
    return thresholds;
}
function judgementsOf({ entry, title }) {
    const recorded = valueAt(entry, 'meta', 'eval');
    if (recorded === undefined)
        return [];
    const scores = valueAt(recorded, 'scores');
    if (Array.isArray(scores))
        return scores;
    throw new importer/* ForeignFile */.nx(`the test ${(0,foreign_text/* code */.aY)(title)} has a \`meta.eval\` with no list of \`scores\``);
}
/** A judge that was asked more than once counts with its lowest score, and no score is lowest. */
function lowestByName(judgements) {
    const rank = (judgement) => numberAt(judgement, 'score') ?? -Infinity;
    const lowest = new Map();
    for (const judgement of judgements) {
        const name = textAt(judgement, 'name') || UNNAMED;
        const known = lowest.get(name);
        if (known === undefined || rank(judgement) < rank(known))
            lowest.set(name, judgement);
    }
    return lowest;
}
function checkOf(judge, judgement, threshold) {
    const name = judge === outcomes/* TEST_CHECK */.yR ? `${judge} (judge)` : judge;
    const score = numberAt(judgement, 'score');
    const rationale = textAt(judgement, 'metadata', 'rationale');
    if (score === undefined)
        return { name, verdict: 'unscored', reason: (0,outcomes/* reasonFrom */.rJ)(rationale) };
    if (threshold === undefined || score >= threshold)
        return { name, verdict: 'pass', score };
    const shortfall = `Scored ${(0,wording/* scoreText */.QO)(score, threshold)}, below ${threshold}.`;
    return { name, verdict: 'fail', score, reason: (0,outcomes/* reasonFrom */.rJ)(`${shortfall} ${rationale}`) };
}
/** A judge fails only where its score is among those that failed the test. */
function judgesOf(test) {
    const thresholds = thresholdsIn(test);
    return Array.from(lowestByName(judgementsOf(test)), ([name, judgement]) => checkOf(name, judgement, thresholds.get(name)));
}

;// CONCATENATED MODULE: ./build/records/importers/vitest/missed-judges.js
// A test that stops before its judge records none. Left at that, the judge's metrics would count
// only the tests that went well.


const WHOLE_FILE = JSON.stringify([]);
const blockOf = ({ groups }) => JSON.stringify(groups);
class MissedJudges {
    constructor(testsOfFile) {
        /** The judges that all judged tests share, for each `describe` and for the file. */
        this.shared = new Map();
        for (const test of testsOfFile) {
            const names = new Set(judgesOf(test).map(({ name }) => name));
            if (names.size === 0)
                continue;
            for (const block of [blockOf(test), WHOLE_FILE]) {
                const soFar = this.shared.get(block) ?? [...names];
                const kept = soFar.filter((name) => names.has(name));
                this.shared.set(block, kept);
            }
        }
    }
    /** For a test with no judge. They take the verdict of its own check, so its status stays. */
    of(test, { verdict }) {
        if (verdict === 'pass')
            return [];
        const names = this.shared.get(blockOf(test)) ?? this.shared.get(WHOLE_FILE) ?? [];
        return names.map((name) => ({ name, verdict, reason: importer/* NEVER_SCORED */.I3 }));
    }
}

;// CONCATENATED MODULE: ./build/records/importers/vitest/trials.js








function ownCheck(test, { isOfJest }) {
    const name = outcomes/* TEST_CHECK */.yR;
    if (test.status === 'passed')
        return { name, verdict: 'pass' };
    if (test.status === 'failed') {
        const verdict = hasHarnessFailed(test) ? 'provider-error' : 'fail';
        return { name, verdict, reason: (0,outcomes/* reasonFrom */.rJ)(test.failures.join('\n')) };
    }
    // Jest calls a skipped test pending, and vitest one that never finished.
    if (test.status === 'pending' && !isOfJest)
        return { name, verdict: 'unscored' };
    return { name, verdict: 'skipped', reason: test.status === 'todo' ? 'todo' : undefined };
}
/** The first check that does not pass explains the case, and a judge that never ran cannot. */
function checksOf(test, report, missed) {
    const own = ownCheck(test, report);
    const judges = judgesOf(test);
    return judges.length > 0 ? [...judges, own] : [own, ...missed.of(test, own)];
}
function passedOnRetry({ status, failures, entry }) {
    return status === 'passed' && (failures.length > 0 || (numberAt(entry, 'invocations') ?? 1) > 1);
}
/**
 * Numbers the tests of one file that share a name. They are repeats only if they record the same
 * input. Otherwise they get the same number, and are refused: one could hide the other's failure.
 */
class Repeats {
    constructor() {
        this.known = new Map();
    }
    numberOf(id, test) {
        const seen = this.known.get(id) ?? { count: 0, input: undefined };
        this.known.set(id, seen);
        const hasRun = test.status === 'passed' || test.status === 'failed';
        if (!hasRun)
            return ++seen.count;
        const recorded = inputOf(test);
        const input = recorded === undefined ? '' : (0,stringify/* canonical */.$N)(recorded);
        if (seen.input !== undefined && (input === '' || input !== seen.input))
            return 1;
        seen.input = input;
        return ++seen.count;
    }
}
async function* trialsOf(report, results) {
    if (report.files.length === 0)
        return;
    const faults = new outcomes/* Faults */.CG(results);
    const retried = [];
    // A file is listed once for each project that runs it, and the report names no project.
    const listings = new Map();
    for (const file of report.files) {
        const listing = (listings.get(file.path) ?? 0) + 1;
        listings.set(file.path, listing);
        const path = await (0,test_files/* portablePath */.T9)(results, file.path);
        const found = await (0,test_files/* findTestFile */.MT)(results, file.path);
        const repeats = new Repeats();
        const missed = new MissedJudges(file.tests);
        for (const test of file.tests) {
            const id = (0,outcomes/* idOf */.TH)([path, ...test.groups, test.title]);
            const repeat = repeats.numberOf(id, test);
            const line = numberAt(test.entry, 'location', 'line');
            if (passedOnRetry(test))
                retried.push(id);
            yield {
                id,
                trial: listing === 1 && repeat === 1 ? undefined : `${listing}.${repeat}`,
                line: test.line,
                source: found ? (0,test_files/* placeIn */.VV)(found, line, test.failures.join('\n')) : undefined,
                input: inputOf(test),
                output: outputOf(test),
                tags: textsAt(test.entry, 'tags'),
                usage: usageOf(test),
                checks: checksOf(test, report, missed),
            };
        }
        const reason = faultOfFile(file, report);
        const source = found ? (0,test_files/* placeIn */.VV)(found, undefined, file.message) : undefined;
        if (reason)
            yield faults.trialOf({ of: path, reason, line: file.line, source });
    }
    const reason = faultOfRun(report, faults.count > 0);
    if (reason)
        yield faults.trialOf({ of: outcomes/* WHOLE_RUN */.Wx, reason, line: 1 });
    (0,outcomes/* warnOfRetries */._v)(results, retried);
}

;// CONCATENATED MODULE: ./build/records/importers/vitest.js


/** Both tools write their totals first. In a string, the quotes would be escaped. */
const OPENS_WITH_TOTAL = /^\s*\{\s*"num(?:Total|Failed)Test(?:Suite)?s"\s*:/;
const vitest = {
    what: 'a JSON report of vitest or Jest',
    howToWrite: 'Write it with `vitest run --reporter=json --outputFile=results.json`, ' +
        'or `jest --json --outputFile=results.json`.',
    recognises: (start) => OPENS_WITH_TOTAL.test(start.toString()),
    async *read(results) {
        yield* trialsOf(await readReport(results), results);
    },
};


/***/ }),

/***/ 4206:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  importFiles: () => (/* binding */ importFiles)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/checks/check.js
var checks_check = __webpack_require__(5096);
// EXTERNAL MODULE: ./build/model/user-error.js
var user_error = __webpack_require__(40136);
// EXTERNAL MODULE: ./build/records/importers/importer.js
var importers_importer = __webpack_require__(87131);
;// CONCATENATED MODULE: ./build/records/importers/locate.js

/**
 * Tools record paths on the machine that ran them, or relative to a folder that they do not name.
 * So ever shorter ends of a path are tried, below each of the `folders` and those above them.
 */
function locatorIn(files, folders) {
    const starts = new Set();
    for (const folder of folders) {
        const segments = folder.split('/').filter(Boolean);
        if (segments[0] === '..')
            continue;
        for (let depth = segments.length; depth >= 0; depth--) {
            starts.add(segments.slice(0, depth).join('/'));
        }
    }
    const search = async (recorded) => {
        const segments = recorded.split(/[\\/]/).filter((part) => !['', '.', '..'].includes(part));
        for (const skipped of segments.keys()) {
            for (const start of starts) {
                const path = external_node_path_.posix.join(start, ...segments.slice(skipped));
                if (await files.has(path))
                    return path;
            }
        }
        return undefined;
    };
    const known = new Map();
    return (recorded) => {
        const found = known.get(recorded) ?? search(recorded);
        known.set(recorded, found);
        return found;
    };
}

// EXTERNAL MODULE: ./build/records/importers/recognise.js
var recognise = __webpack_require__(67648);
// EXTERNAL MODULE: ./build/records/importers/registry.js
var registry = __webpack_require__(57146);
// EXTERNAL MODULE: ./build/records/registry.js + 3 modules
var records_registry = __webpack_require__(6875);
// EXTERNAL MODULE: ./build/model/group-by.js
var group_by = __webpack_require__(79167);
;// CONCATENATED MODULE: ./build/runs/imports/aliases.js
// An id may depend on what else is in the run: a second provider adds its name to each one. A
// case's aliases depend on the case alone, and so find it again under its new id.

function* pairsIn(aliases) {
    for (const [id, own] of aliases)
        for (const alias of own)
            yield [alias, id];
}
function withoutIds(aliases, ids) {
    return new Map([...aliases].filter(([id]) => !ids.has(id)));
}
/** The head's id for each case of the baseline that has another one there. */
function todaysIds(baseline, head) {
    const renames = new Map();
    let unmatched = [...baseline].filter(([id]) => !head.has(id));
    if (unmatched.length === 0)
        return renames;
    const ofAllCases = (0,group_by/* soleValues */.oC)(pairsIn(head));
    const taken = new Set(baseline.keys());
    // All cases try their closest alias before any tries a looser one, so order decides nothing.
    for (let rank = 0; unmatched.length > 0; rank++) {
        const isLast = unmatched.every(([, aliases]) => aliases.length === rank + 1);
        const byAlias = isLast ? (0,group_by/* soleValues */.oC)(pairsIn(withoutIds(head, taken))) : ofAllCases;
        const claims = unmatched.flatMap(([id, aliases]) => {
            const today = byAlias.get(aliases[rank] ?? '');
            return today && !taken.has(today) ? [[today, id]] : [];
        });
        for (const [today, id] of (0,group_by/* soleValues */.oC)(claims)) {
            taken.add(today);
            if (id !== null)
                renames.set(id, today);
        }
        unmatched = unmatched.filter(([id, aliases]) => !renames.has(id) && rank + 1 < aliases.length);
    }
    return renames;
}

// EXTERNAL MODULE: ./build/runs/grading-job.js
var grading_job = __webpack_require__(41309);
// EXTERNAL MODULE: ./build/runs/repeat-guard.js
var repeat_guard = __webpack_require__(17968);
// EXTERNAL MODULE: ./build/runs/run.js
var run = __webpack_require__(23194);
// EXTERNAL MODULE: ./build/runs/run-builder.js + 9 modules
var run_builder = __webpack_require__(24464);
// EXTERNAL MODULE: ./build/runs/trials-required.js
var trials_required = __webpack_require__(29174);
// EXTERNAL MODULE: ./build/json/non-finite.js
var non_finite = __webpack_require__(47726);
// EXTERNAL MODULE: ./build/json/tolerance.js
var tolerance = __webpack_require__(20744);
// EXTERNAL MODULE: ./build/json/value.js
var value = __webpack_require__(1766);
// EXTERNAL MODULE: ./build/model/grade.js
var grade = __webpack_require__(34765);
// EXTERNAL MODULE: ./build/model/summable.js
var summable = __webpack_require__(74062);
;// CONCATENATED MODULE: ./build/runs/imports/imported-grade.js





const PASSES = grade/* Grade */.Mz.pass({ pass: true });
function withOwnScore(grade, { score }) {
    if (score === undefined || !(0,value/* isNumber */.Et)(score) || score instanceof non_finite/* NonFinite */.Lw)
        return grade;
    return grade.withScore((0,summable/* summable */.r)((0,tolerance/* nearestDouble */.IF)(score)));
}
function unscored(detail) {
    const hint = 'Run it again. What the tool did not score does not pass.';
    return grade/* Grade */.Mz.stop('pending', 'incomplete', { message: 'was not scored', detail, hint });
}
function judgeScore({ score, reason }, { grader }) {
    if (score === undefined || score === null || score instanceof non_finite/* NonFinite */.Lw)
        return unscored(reason);
    const operands = { answer: score, expected: undefined, text: undefined, input: undefined };
    return grader.grade(operands).withExplanation({ detail: reason });
}
/** `judge` holds a score that has no verdict to the suite's `grader-options`. */
function gradeOf(check, judge) {
    const { verdict, reason: detail } = check;
    switch (verdict) {
        case 'pass':
            return withOwnScore(PASSES, check);
        case 'fail':
            return withOwnScore(grade/* Grade */.Mz.mismatch({ pass: false }, { message: grade/* TOOL_MESSAGES */.wj.fail, detail }), check);
        case 'scored':
            return judgeScore(check, judge);
        case 'skipped':
            return grade/* Grade */.Mz.stop('pending', 'skipped', { message: 'was skipped', detail });
        case 'unscored':
            return unscored(detail);
        case 'provider-error':
            return grade/* Grade */.Mz.stop('pending', 'provider-error', {
                message: 'got an error from the provider',
                detail,
            });
        case 'error':
            return grade/* Grade */.Mz.stop('error', 'grader-error', { message: grade/* TOOL_MESSAGES */.wj.error, detail });
    }
}

;// CONCATENATED MODULE: ./build/runs/imports/imported-run.js
// Gathers another tool's trials into a run.







const ONE_RUN = 'Give each test a name of its own. If these are the results of two runs, narrow the pattern to ' +
    'one of them, or make each a suite.';
function roleOf(output) {
    if (output === undefined)
        return undefined;
    return typeof output === 'string' ? 'output' : 'answer';
}
class ImportedRun {
    constructor(job) {
        this.job = job;
        this.traces = [];
        /** The checks that the tool judges itself. `at-most` does not turn their scores around. */
        this.withVerdicts = new Set();
        /** A case's trials wait here until all are known, since each must have the checks of all. */
        this.waiting = new Map();
        this.builder = new run_builder/* RunBuilder */.r(job.workspace);
        this.repeats = new repeat_guard/* RepeatGuard */.z((position) => this.builder.idAt(position), ONE_RUN);
        this.judge = job.checks[0];
    }
    resultOf(check, grade, at) {
        const { name, verdict, expected } = check;
        const result = this.builder.resultOf(name, grade, at);
        if (expected !== undefined)
            result.criteria = this.builder.putCriteria({ expected });
        if (verdict === 'pass' || verdict === 'fail')
            this.withVerdicts.add(name);
        result.isLowerBetter = (0,checks_check/* isLowerBetter */.ui)(this.judge);
        return result;
    }
    trace(trial, number, check, grade, location) {
        const { input, output: value, tags = [] } = trial;
        const sound = { fault: undefined, hintIfAbsent: undefined };
        const expectation = { ...sound, input, tags, expected: check.expected ?? trial.expected };
        const output = { ...sound, role: roleOf(value), value, ended: undefined, path: [] };
        this.traces.push({ grade, check: check.name, trial: number, expectation, output, location });
    }
    add(trial, file) {
        const { builder, job } = this;
        const at = { file, line: trial.line };
        const position = builder.addId(trial.id);
        this.repeats.claim(position, trial.trial, at);
        if (!(0,grading_job/* gradesCase */.J)(job, trial.id))
            return;
        builder.addCase(position, trial.source ?? at, trial.tags ?? []);
        const trials = this.waiting.get(position) ?? [];
        this.waiting.set(position, trials);
        const ofRun = trial.checks.slice(0, 1).map((check) => ({ ...check, name: run/* RUN_CHECK */.ZO }));
        const results = (trial.isFaultOfRun ? ofRun : trial.checks).map((check) => {
            const grade = gradeOf(check, this.judge);
            if (trial.id === job.tracedId)
                this.trace(trial, trials.length, check, grade, at);
            return this.resultOf(check, grade, trial.source ?? at);
        });
        trials.push({
            input: builder.caseValues.put(trial.input),
            expected: builder.caseValues.put(trial.expected),
            role: roleOf(trial.output),
            output: builder.outputValues.put(trial.output),
            ended: 0,
            usage: trial.usage,
            results,
        });
    }
    /** A trial that lacks a check must not leave its mean to the trials that went better. */
    withAllChecks(trial, all) {
        if (trial.results.length === all.size)
            return trial;
        const own = new Map(trial.results.map((result) => [result.check, result]));
        const { at } = trial.results[0];
        const results = Array.from(all, ([name, { criteria, isLowerBetter }]) => {
            const known = own.get(name);
            if (known)
                return known;
            const grade = gradeOf({ name, verdict: 'unscored' }, this.judge);
            return { ...this.builder.resultOf(name, grade, at), criteria, isLowerBetter };
        });
        return { ...trial, results };
    }
    finish() {
        for (const [position, trials] of this.waiting) {
            const results = trials.flatMap((trial) => trial.results);
            for (const result of results)
                result.isLowerBetter &&= !this.withVerdicts.has(result.check);
            const all = new Map(results.map((result) => [result.check, result]));
            for (const trial of trials)
                this.builder.addTrial(position, this.withAllChecks(trial, all));
        }
        return this.builder.finish((trials) => (0,trials_required/* passesNeeded */.X)(this.job.trialsRequired, trials));
    }
}

;// CONCATENATED MODULE: ./build/runs/imports/import-files.js
// Another tool's results in, a run out. The head and the baseline both come this way.










const NO_RESULTS = 'See whether the tool found its tests and ran them. An empty run does not pass.';
function openResults(file, job, { directory, redacted }, notes) {
    const { path } = file;
    const bytes = (0,records_registry/* unpackedBytes */.dy)(file);
    return {
        path,
        bytes,
        textBytes: () => (0,records_registry/* asPlainText */.uw)(bytes, path, job.encoding),
        isLowerBetter: job.checks.some(checks_check/* isLowerBetter */.ui),
        redacted,
        locate: locatorIn(job.workspace.files, [directory, external_node_path_.posix.dirname(path)]),
        warn(message) {
            // A run of many tasks would say the same of each file.
            if (notes.some((note) => note.message === message))
                return;
            notes.push({ message, location: { file: path } });
        },
    };
}
/** Throws Unreadable. */
async function* trialsIn(file, job, importing, notes) {
    const { tool } = importing;
    const importer = await registry/* IMPORTERS */.a[tool]();
    const at = { file: file.path };
    let isEmpty = true;
    try {
        for await (const trial of importer.read(openResults(file, job, importing, notes))) {
            isEmpty = false;
            yield trial;
        }
    }
    catch (error) {
        if (!(error instanceof importers_importer/* ForeignFile */.nx || error instanceof user_error/* Unreadable */.IO))
            throw error;
        const suggestion = await (0,recognise/* suggestTool */.bo)(file, tool);
        if (error instanceof user_error/* Unreadable */.IO && !suggestion)
            throw error;
        const cause = error instanceof importers_importer/* ForeignFile */.nx ? `: ${error.message}` : '';
        throw new user_error/* Unreadable */.IO(`this is not ${importer.what}${cause}`, suggestion || importer.howToWrite, at);
    }
    if (isEmpty)
        throw new user_error/* Unreadable */.IO('the file holds no results', NO_RESULTS, at);
}
async function importAs(job, importing, renames) {
    const imported = new ImportedRun(job);
    const notes = [];
    const aliases = new Map();
    let isCutShort = false;
    for (const file of job.cases) {
        try {
            for await (const trial of trialsIn(file, job, importing, notes)) {
                isCutShort ||= trial.isFaultOfRun === true;
                if (trial.isFaultOfRun && importing.isBaseline)
                    continue;
                const id = renames?.get(trial.id) ?? trial.id;
                if (trial.aliases)
                    aliases.set(id, trial.aliases);
                imported.add({ ...trial, id }, file.path);
            }
        }
        catch (error) {
            if (!(error instanceof user_error/* Unreadable */.IO))
                throw error;
            job.onUnreadable(error);
            isCutShort = true;
        }
    }
    const ids = { hasOwnIds: true, hasPositionalIds: false, pairing: undefined, aliases };
    return { job, run: imported.finish(), notes, traces: imported.traces, isCutShort, ...ids };
}
async function importFiles(job, importing) {
    const graded = await importAs(job, importing);
    const { headAliases } = importing;
    const renames = headAliases && graded.aliases && todaysIds(graded.aliases, headAliases);
    if (!renames?.size)
        return graded;
    // An id decides a case's shard, so the files are read again. Their faults were told already.
    return { ...(await importAs({ ...job, onUnreadable() { } }, importing, renames)), job };
}


/***/ })

};
