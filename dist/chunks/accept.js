export const id = 115;
export const ids = [115];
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

/***/ 11081:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: () => (/* binding */ accept_run)
});

// EXTERNAL MODULE: ./build/baseline/plan.js + 3 modules
var plan = __webpack_require__(32133);
// EXTERNAL MODULE: ./build/model/redaction.js
var redaction = __webpack_require__(11651);
// EXTERNAL MODULE: ./build/model/user-error.js
var user_error = __webpack_require__(40136);
// EXTERNAL MODULE: ./build/config/suite-files.js + 1 modules
var suite_files = __webpack_require__(47950);
// EXTERNAL MODULE: ./build/model/foreign-text.js
var foreign_text = __webpack_require__(21628);
// EXTERNAL MODULE: ./build/records/find-files.js
var find_files = __webpack_require__(18144);
// EXTERNAL MODULE: ./build/report/no-such-case.js
var no_such_case = __webpack_require__(48463);
;// CONCATENATED MODULE: ./build/app/accept/choose.js





function importedNote({ name, from }) {
    return `The suite ${(0,foreign_text/* code */.aY)(name)} reads the results of ${from}. Edit what it expects in that tool's own tests.`;
}
function requireCase(id, graded, imported) {
    if (graded.some(({ run }) => run.positionOf(id) !== undefined))
        return;
    if (imported[0]) {
        const problem = `\`--case\`: no case file has a case ${(0,foreign_text/* code */.aY)(id)}`;
        throw new user_error/* UserError */.yo(problem, importedNote(imported[0]));
    }
    const ids = graded.flatMap(({ run }) => Array.from({ length: Math.min(run.idCount, no_such_case/* MOST_IDS_SEARCHED */.T) }, (_, at) => run.idAt(at)));
    throw (0,no_such_case/* noSuchCase */.k)(id, ids);
}
/** For a suite that `--suite` left out. Empty unless one of its case files changes. */
async function sharedFileNotes(suite, contents, workspace) {
    const { files } = workspace;
    const { paths } = await (0,find_files/* findFiles */.lY)(suite.cases, files, (0,suite_files/* resolverFor */.wI)(suite, workspace));
    for (const path of paths) {
        if (!contents.has(await files.realPath(path)))
            continue;
        return [
            `The suite ${(0,foreign_text/* code */.aY)(suite.name)} reads ${(0,foreign_text/* code */.aY)(path)} too. Run \`gradegate\` to see how it fares.`,
        ];
    }
    return [];
}

// EXTERNAL MODULE: ./build/model/group-by.js
var group_by = __webpack_require__(79167);
// EXTERNAL MODULE: ./build/model/refusal.js
var refusal = __webpack_require__(99434);
// EXTERNAL MODULE: ./build/json/equal.js
var equal = __webpack_require__(1763);
// EXTERNAL MODULE: ./build/records/text.js
var records_text = __webpack_require__(88318);
// EXTERNAL MODULE: ./build/records/walk.js
var records_walk = __webpack_require__(97996);
;// CONCATENATED MODULE: ./build/records/editors/codec.js
const UNICODE = {
    'utf-8': (text) => Buffer.from(text),
    'utf-16le': (text) => Buffer.from(text, 'utf16le'),
    'utf-16be': (text) => Buffer.from(text, 'utf16le').swap16(),
};
/** Turns the decoder round, for the characters of one or two bytes. */
function inverseOf(decode) {
    const known = new Map();
    for (let code = 0xffff; code >= 0; code--) {
        const bytes = code > 0xff ? Buffer.of(code >> 8, code & 0xff) : Buffer.of(code);
        const character = decode(bytes);
        if (character.length === 1 && character !== '\ufffd')
            known.set(character, bytes);
    }
    return (text) => {
        const parts = Array.from(text, (character) => known.get(character));
        return parts.includes(undefined) ? undefined : Buffer.concat(parts);
    };
}
function codecOf(encoding = 'utf-8') {
    const decoder = new TextDecoder(encoding, { ignoreBOM: true });
    // As a stream, because that is how the file is read for grading.
    const decode = (bytes) => decoder.decode(bytes, { stream: true }) + decoder.decode();
    return { decode, encode: UNICODE[encoding] ?? inverseOf(decode) };
}

// EXTERNAL MODULE: ./build/records/editors/registry.js
var registry = __webpack_require__(93741);
// EXTERNAL MODULE: ./build/records/editors/editor.js
var editor = __webpack_require__(62331);
;// CONCATENATED MODULE: ./build/records/editors/saved-text.js
// Editors work on plain text. This puts their splices into the text as it was saved, with its
// byte-order mark and its own line ends.

const BYTE_ORDER_MARK = '\ufeff';
function plainText(saved) {
    return saved.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
}
/** Without what it would leave as it is at either end. */
function narrowed(plain, { start, end, text }) {
    const shortest = Math.min(end - start, text.length);
    let head = 0;
    while (head < shortest && plain[start + head] === text[head])
        head++;
    let tail = 0;
    while (head + tail < shortest && plain[end - 1 - tail] === text.at(-1 - tail))
        tail++;
    return { start: start + head, end: end - tail, text: text.slice(head, text.length - tail) };
}
function splicedAsSaved(saved, plain, splices) {
    const lineEnd = /\r\n?|\n/.exec(saved)?.[0] ?? '\n';
    let plainOffset = 0;
    let savedOffset = saved.startsWith(BYTE_ORDER_MARK) ? 1 : 0;
    /** Counts on from the last call. */
    const offsetOf = (offset) => {
        for (; plainOffset < offset; plainOffset++) {
            savedOffset += saved[savedOffset] === '\r' && saved[savedOffset + 1] === '\n' ? 2 : 1;
        }
        return savedOffset;
    };
    const moved = splices
        .map((splice) => narrowed(plain, splice))
        .sort((one, other) => one.start - other.start)
        .map(({ start, end, text }) => ({
        start: offsetOf(start),
        end: offsetOf(end),
        text: text.replaceAll('\n', lineEnd),
    }));
    return (0,editor/* spliced */.Zb)(saved, moved);
}

;// CONCATENATED MODULE: ./build/records/editors/editable-file.js
// Gives some records of a file other values, and proves by reading it again that no other changed.








const LARGEST_FILE = 256 * 2 ** 20;
const TOO_LARGE = 'Split it, so that `accept` can hold it in memory.';
const NOT_READ_BACK = new refusal/* Refusal */.P('The file would not read back with just this value changed.');
/** Tells the records of a file apart. */
function placeOfRecord({ line, start }) {
    return `${line}:${start}`;
}
/** The same file, as it would be with other content. */
function withContent({ source, path }, bytes) {
    return { path, source: Object.assign(Object.create(source), { read: () => [bytes] }) };
}
class EditableFile {
    constructor(file, reading, content, editRecord) {
        this.file = file;
        this.reading = reading;
        this.content = content;
        this.editRecord = editRecord;
    }
    static async open(file, reading) {
        const { source, path } = file;
        const loadEditor = (0,registry/* editorOf */.h)(path);
        if (loadEditor instanceof refusal/* Refusal */.P)
            return loadEditor;
        const bytes = await (0,records_text/* readBytes */.io)(source.read(path), path, LARGEST_FILE, TOO_LARGE);
        const codec = codecOf(reading.encoding);
        const saved = codec.decode(bytes);
        if (!codec.encode(saved)?.equals(bytes)) {
            const why = `The file cannot be saved again in ${(0,foreign_text/* code */.aY)(reading.encoding ?? 'utf-8')} byte for byte.`;
            return new refusal/* Refusal */.P(why, 'Save it as UTF-8, and drop `encoding`.');
        }
        const plain = plainText(saved);
        const editRecord = (await loadEditor())({ path, text: plain, sought: reading.sought });
        return new EditableFile(file, reading, { bytes, saved, plain, codec }, editRecord);
    }
    splicesOf({ record, value }) {
        const splices = this.editRecord(record, value);
        if (splices.every(({ text }) => this.content.codec.encode(text)))
            return splices;
        const why = `The answer has a character that ${(0,foreign_text/* code */.aY)(this.reading.encoding ?? '')} lacks.`;
        throw new refusal/* Refusal */.P(why, 'Save the file as UTF-8, and drop `encoding`.');
    }
    /** No edit may be one that `refusals` names. */
    bytesWith(edits) {
        const { saved, plain, codec } = this.content;
        const splices = edits.flatMap((edit) => this.splicesOf(edit));
        return codec.encode(splicedAsSaved(saved, plain, splices));
    }
    /** False if some record cannot be read. */
    async walk(bytes, visit) {
        let isReadable = true;
        const unreadable = () => {
            isReadable = false;
        };
        const walk = { ...this.reading, shortcut: undefined, progress: undefined, unreadable, visit };
        await (0,records_walk/* walkRecords */.w)([withContent(this.file, bytes)], walk);
        return isReadable;
    }
    async readsBack(edits) {
        const edited = new Map(edits.map(({ record, value }) => [placeOfRecord(record), value]));
        const wanted = [];
        await this.walk(this.content.bytes, (record) => {
            wanted.push(edited.get(placeOfRecord(record)) ?? record.value);
        });
        let count = 0;
        let isSame = true;
        const isReadable = await this.walk(this.bytesWith(edits), ({ value }) => {
            if (!(0,equal/* equal */.LC)(value, wanted[count++] ?? null))
                isSame = false;
        });
        return isReadable && isSame && count === wanted.length;
    }
    /** Halves the edits until it has those that do harm. */
    async harmful(edits) {
        if (edits.length === 0 || (await this.readsBack(edits)))
            return [];
        if (edits.length === 1)
            return edits;
        const half = Math.ceil(edits.length / 2);
        const first = await this.harmful(edits.slice(0, half));
        const found = first.concat(await this.harmful(edits.slice(half)));
        return found.length > 0 ? found : edits;
    }
    /** The edits that cannot be made. Empty only if all can be made together. */
    async refusals(edits) {
        const refused = new Map();
        for (const edit of edits) {
            const splices = (0,refusal/* orRefusal */.k)(() => this.splicesOf(edit));
            if (splices instanceof refusal/* Refusal */.P)
                refused.set(edit, splices);
        }
        const writable = edits.filter((edit) => !refused.has(edit));
        for (const edit of await this.harmful(writable))
            refused.set(edit, NOT_READ_BACK);
        return refused;
    }
}

// EXTERNAL MODULE: ./build/runs/case-reader.js
var case_reader = __webpack_require__(27495);
// EXTERNAL MODULE: ./build/runs/run-builder.js + 9 modules
var run_builder = __webpack_require__(24464);
;// CONCATENATED MODULE: ./build/app/accept/find-records.js



async function findRecords(job, isSought) {
    const files = new Map();
    for (const file of job.cases) {
        files.set(file.path, { file, realPath: await file.source.realPath(file.path) });
    }
    const builder = new run_builder/* RunBuilder */.r(job.workspace, { isJoined: job.isJoined });
    const reader = new case_reader/* CaseReader */.I({ ...job, shard: undefined }, builder);
    const found = [];
    await reader.read(({ position, record, file: path }) => {
        const { file, realPath } = files.get(path);
        const id = builder.idAt(position);
        const key = `${realPath}:${placeOfRecord(record)}`;
        if (isSought(id, key))
            found.push({ file, realPath, id, key, record, roles: reader.checkRoles });
    }, undefined);
    return found;
}

// EXTERNAL MODULE: ./build/json/parse.js
var parse = __webpack_require__(4424);
// EXTERNAL MODULE: ./build/json/stringify.js
var stringify = __webpack_require__(5862);
// EXTERNAL MODULE: ./build/json/value.js
var json_value = __webpack_require__(1766);
// EXTERNAL MODULE: ./build/records/editors/json-text.js
var json_text = __webpack_require__(24334);
;// CONCATENATED MODULE: ./build/cases/cell-text.js
// Writes a value into a table's cell, in the notation that the cell has.





const PYTHON_WORDS = { true: 'True', false: 'False', null: 'None' };
const EMPTY = new refusal/* Refusal */.P('The answer is empty, and an empty cell means that nothing is expected.');
const NOT_KEPT = new refusal/* Refusal */.P('The answer has a carriage return, which a cell does not keep.');
function asPython(value) {
    if (Array.isArray(value))
        return `[${value.map(asPython).join(', ')}]`;
    if ((0,json_value/* isObject */.Gv)(value)) {
        const members = Object.entries(value).map((pair) => pair.map(asPython).join(': '));
        return `{${members.join(', ')}}`;
    }
    const json = (0,stringify/* stringify */.As)(value);
    if (typeof value !== 'string')
        return PYTHON_WORDS[json] ?? json;
    return /['"]/.test(value) ? json : `'${json.slice(1, -1)}'`;
}
/** A list that the separator cannot hold is written as JSON, which such a cell may also hold. */
function separated(value, cell, separator) {
    const fits = (item) => typeof item === 'string' && /^[^\s[](?:.*\S)?$/.test(item) && !item.includes(separator);
    if (!Array.isArray(value) || value.length === 0 || !value.every(fits))
        return (0,stringify/* stringify */.As)(value);
    return value.join(cell.includes(`${separator} `) ? `${separator} ` : separator);
}
/** `before` is what `cell` was read as. Throws Refusal. */
function cellWith(cell, before, after, lists) {
    if (before === cell) {
        if (after === '')
            throw EMPTY;
        if (typeof after === 'string' && after.includes('\r'))
            throw NOT_KEPT;
        return typeof after === 'string' ? after : (0,stringify/* stringify */.As)(after);
    }
    const isSplit = typeof lists === 'object' && Array.isArray(before);
    const isJson = (0,parse/* parseJson */.q)(cell, 'record').ok && (!isSplit || /^\s*\[/.test(cell));
    if (isJson)
        return (0,json_text/* rewriteJson */.z)(cell, before, after);
    if (isSplit)
        return separated(after, cell, lists.separator);
    return lists === 'python' ? asPython(after) : (0,stringify/* stringify */.As)(after);
}

// EXTERNAL MODULE: ./build/checks/prepare-expected.js
var prepare_expected = __webpack_require__(33956);
// EXTERNAL MODULE: ./build/json/pointer.js
var pointer = __webpack_require__(31094);
// EXTERNAL MODULE: ./build/json/replace-at.js
var replace_at = __webpack_require__(9945);
// EXTERNAL MODULE: ./build/model/grade.js
var grade = __webpack_require__(34765);
// EXTERNAL MODULE: ./build/records/format.js
var format = __webpack_require__(93142);
;// CONCATENATED MODULE: ./build/app/accept/revise-record.js
// Puts one check's answer into a case's record.








const CHECKS_DISAGREE = new refusal/* Refusal */.P('Two checks read this `expected`, and their answers differ.', 'Give each its own with `fields`, or edit the case by hand.');
const EXTRACTED = new refusal/* Refusal */.P('`extract-expected` cuts the value out of a longer text, which would no longer fit it.');
function pathOfRole(role, { places }) {
    return places.find(([name]) => name === role)?.[1] ?? [role];
}
/** A case's own check may hold its `expected` itself. */
function pathOfExpected(record, { check, roles }) {
    if (check.expected === undefined)
        return [...pathOfRole('expected', roles), ...(check.at ?? [])];
    const path = pathOfRole('checks', roles);
    const written = (0,pointer/* valueAt */.fK)(record, path);
    if (!Array.isArray(written))
        return [...path, 'expected'];
    const index = written.findIndex((each) => (0,equal/* equal */.LC)(each, check.definition ?? null));
    return [...path, String(index), 'expected'];
}
/** Throws Refusal. */
function reviseRecord(record, request) {
    const { check, roles, cellLists } = request;
    const typed = roles.typed(record);
    const path = pathOfExpected(typed.value, request);
    const before = (0,pointer/* valueAt */.fK)(typed.value, path);
    const expectation = roles.expectationOf(typed);
    const compared = (0,prepare_expected/* prepareExpected */.k)(check, check.expected === undefined ? expectation : { ...expectation, expected: before });
    if (compared === undefined || compared instanceof grade/* Grade */.Mz)
        throw CHECKS_DISAGREE;
    if (before === undefined || !(0,equal/* equal */.LC)(before, compared))
        throw EXTRACTED;
    const after = request.revise(before);
    const value = (0,replace_at/* replaceAt */._)(typed.value, path, after);
    if (record.shape !== 'row')
        return { value, path, before, after };
    const [key = ''] = path;
    const column = (0,format/* folded */.TM)(key);
    const old = (0,pointer/* childOf */.GG)(record.value, column);
    const typedBefore = (0,pointer/* childOf */.GG)(typed.value, key);
    const cell = cellWith(old, typedBefore, (0,pointer/* childOf */.GG)(value, key), cellLists);
    return { value: (0,replace_at/* replaceAt */._)(record.value, [column], cell), path, before, after };
}

// EXTERNAL MODULE: ./build/checks/graders/call-options.js
var call_options = __webpack_require__(18416);
// EXTERNAL MODULE: ./build/checks/graders/number/reading.js + 5 modules
var reading = __webpack_require__(51806);
// EXTERNAL MODULE: ./build/checks/graders/relaxations.js + 1 modules
var relaxations = __webpack_require__(42523);
// EXTERNAL MODULE: ./build/checks/graders/text/options.js
var options = __webpack_require__(42177);
// EXTERNAL MODULE: ./build/json/ratio.js
var json_ratio = __webpack_require__(70084);
// EXTERNAL MODULE: ./build/model/option-kinds.js
var option_kinds = __webpack_require__(58295);
// EXTERNAL MODULE: ./build/answers/call-arguments.js
var call_arguments = __webpack_require__(17387);
// EXTERNAL MODULE: ./build/checks/graders/call-lists.js
var call_lists = __webpack_require__(7923);
// EXTERNAL MODULE: ./build/json/relaxed/matchers.js
var matchers = __webpack_require__(65044);
// EXTERNAL MODULE: ./build/json/relaxed/scope.js
var relaxed_scope = __webpack_require__(38111);
;// CONCATENATED MODULE: ./build/app/accept/revise-json.js




const MATCHERS = new refusal/* Refusal */.P('It has matchers, which stand for more than one answer.', 'If the answer is right, edit them by hand.');
const NO_KEY_LEFT = new refusal/* Refusal */.P('The answer has none of the expected keys, so under `subset` nothing would be left to check.');
function hasMatcher(value) {
    if (!Array.isArray(value) && !(0,json_value/* isObject */.Gv)(value))
        return false;
    return (0,matchers/* asMatcher */.lW)(value) !== undefined || Object.values(value).some(hasMatcher);
}
function refuseMatchers({ relaxations }, ...values) {
    if (relaxations.matchers && values.some(hasMatcher))
        throw MATCHERS;
}
function reviseObject(expected, answer, comparer, scope) {
    const revised = {};
    for (const key of new Set([...Object.keys(expected), ...Object.keys(answer)])) {
        const wanted = (0,json_value/* member */.Dc)(expected, key);
        const given = (0,json_value/* member */.Dc)(answer, key);
        const alone = (value) => (value === undefined ? {} : { [key]: value });
        let value = given;
        if (comparer.matches(alone(wanted), alone(given), scope))
            value = wanted;
        else if (wanted !== undefined && given !== undefined) {
            value = reviseJson(wanted, given, comparer, scope.enter(key));
        }
        if (value !== undefined)
            (0,json_value/* setMember */.Nk)(revised, key, value);
    }
    if (comparer.relaxations.subset && Object.keys(revised).length === 0)
        throw NO_KEY_LEFT;
    return revised;
}
/** For each member of the answer: the expected one that matches it, or else one that none does. */
function counterparts(expected, answer, comparer, scope) {
    const pairs = comparer.pair(expected, answer, scope);
    const paired = new Map(expected.map((item, index) => [pairs[index], item]));
    const spare = expected.filter((_, index) => pairs[index] < 0);
    return answer.map((_, index) => (paired.has(index) ? paired.get(index) : spare.shift()));
}
function reviseList(expected, answer, comparer, scope) {
    const { isUnordered } = scope;
    const olds = isUnordered ? counterparts(expected, answer, comparer, scope.enter('*')) : expected;
    return answer.map((given, index) => {
        const old = olds[index];
        if (old === undefined)
            return given;
        return reviseJson(old, given, comparer, scope.enter(isUnordered ? '*' : index));
    });
}
/** What is ignored, within the tolerance or outside the subset stays as it is. Throws Refusal. */
function reviseJson(expected, answer, comparer, scope = new relaxed_scope/* Scope */.H(comparer.relaxations.ignore, comparer.relaxations.unordered)) {
    if (comparer.matches(expected, answer, scope))
        return expected;
    if ((0,json_value/* isObject */.Gv)(expected) && (0,json_value/* isObject */.Gv)(answer))
        return reviseObject(expected, answer, comparer, scope);
    const areLists = Array.isArray(expected) && Array.isArray(answer);
    return areLists ? reviseList(expected, answer, comparer, scope) : answer;
}

;// CONCATENATED MODULE: ./build/app/accept/revise-calls.js
// The calls that were made, written as a case expects them.








const NOT_CALLS = new refusal/* Refusal */.P('The answer is not a list of calls.', 'Mend the output.');
const OPEN_LIST = new refusal/* Refusal */.P('Under `allow-extra` or `allow-missing`, the answer does not show which calls to expect.');
/** The expectation has been graded, so each of its calls can be read. */
function readCall(item, index, rules) {
    const named = (0,call_lists/* findName */.bd)(item, index, rules);
    const given = rules.namesOnly ? {} : (0,call_lists/* readArguments */.lR)(named, index, rules);
    return { ...named, index, item, given };
}
/** Under the key, and in the form, that the case uses. */
function withArguments({ item, holder, given }, revised) {
    if (revised === given)
        return item;
    const [key = 'arguments'] = (0,call_arguments/* argumentKeysOf */.j)(holder);
    const written = typeof holder[key] === 'string' ? (0,stringify/* stringify */.As)(revised) : revised;
    const changed = { ...holder, [key]: written };
    return holder === item ? changed : { ...item, function: changed };
}
/** For each call that was made: an expected one that matches it, or else one to the same tool. */
function revise_calls_counterparts(written, made, comparer) {
    const spare = [...written];
    const take = (fits) => {
        const index = spare.findIndex(fits);
        return index < 0 ? undefined : spare.splice(index, 1)[0];
    };
    const matching = made.map(({ name, call }) => take((old) => old.name === name && comparer.matches(old.given, call.arguments ?? {})));
    return made.map(({ name }, index) => matching[index] ?? take((old) => old.name === name));
}
/** Throws Refusal. */
function reviseCalls(expected, answer, comparer, options) {
    refuseMatchers(comparer, expected, answer);
    const forbidden = options['forbid-tools'] ?? [];
    const rules = {
        ignoredTools: new Set(options['ignore-tools']),
        namesOnly: Boolean(options['names-only']),
        nullIsAbsent: Boolean(options['null-is-absent']),
    };
    const made = Array.isArray(answer) ? (0,call_lists/* readMadeCalls */.Tz)(answer, rules, new Set()) : undefined;
    if (!made || made instanceof grade/* Grade */.Mz || !Array.isArray(expected))
        throw NOT_CALLS;
    const banned = made.find(({ name }) => forbidden.includes(name));
    if (banned) {
        const why = `The answer calls ${(0,foreign_text/* code */.aY)(banned.name)}, which \`forbid-tools\` names.`;
        throw new refusal/* Refusal */.P(why, 'Mend the output, or edit the check.');
    }
    const written = expected.map((item, index) => readCall(item, index, rules));
    refuseMatchers(comparer, ...written.map(({ given }) => given));
    const ignored = written.filter(({ name }) => rules.ignoredTools.has(name));
    const olds = revise_calls_counterparts(written, made, comparer);
    const dropsCall = olds.filter(Boolean).length + ignored.length < written.length;
    if (dropsCall && (options['allow-extra'] || options['allow-missing']))
        throw OPEN_LIST;
    const usesBareNames = rules.namesOnly && !expected.some(json_value/* isObject */.Gv);
    const revised = made.flatMap(({ name, call }, index) => {
        const old = olds[index];
        if (old)
            return [withArguments(old, reviseJson(old.given, call.arguments ?? {}, comparer))];
        if (options['allow-extra'])
            return [];
        return [usesBareNames ? name : call];
    });
    for (const { index, item } of ignored)
        revised.splice(index, 0, item);
    return revised;
}

;// CONCATENATED MODULE: ./build/app/accept/revisers.js











const SEVERAL_ANSWERS = new refusal/* Refusal */.P('`expected` is a list of right answers.', 'If this one is right too, add it by hand.');
const NOT_TEXT = new refusal/* Refusal */.P('The answer is not text.', 'Mend the output, or use `json-equal`.');
const REPEATS = new refusal/* Refusal */.P('The answer repeats a member, which no `expected` allows.', 'Mend the output, or set `duplicates` in `grader-options`.');
const EXACTLY = { absolute: undefined, relative: undefined };
function reviseText(written) {
    const { trim } = (0,option_kinds/* mappingOf */.GS)(options/* TEXT_OPTIONS */.V5).read(written);
    return (expected, answer) => {
        if (Array.isArray(expected) && expected.length > 1)
            throw SEVERAL_ANSWERS;
        if (typeof answer !== 'string')
            throw NOT_TEXT;
        const text = trim ? answer.trim() : answer;
        return Array.isArray(expected) ? [text] : text;
    };
}
/** A number that was written as text stays text. */
function reviseNumber({ decimal }) {
    const notation = { find: 'last', decimal: decimal === 'comma' ? 'comma' : 'point' };
    return (expected, answer) => {
        const ratio = (0,reading/* readAnswer */.J)(answer, notation).value;
        const number = (0,json_ratio/* asDecimal */.qQ)(ratio);
        const neverEnds = !(0,json_ratio/* isClose */.Zj)((0,json_ratio/* ratioOf */.pO)(number), ratio, EXACTLY);
        if (neverEnds)
            return `${(0,json_value/* numberText */.$4)(ratio.numerator)}/${(0,json_value/* numberText */.$4)(ratio.denominator)}`;
        if (typeof expected !== 'string')
            return number;
        return decimal === 'comma' ? (0,json_value/* numberText */.$4)(number).replace('.', ',') : (0,json_value/* numberText */.$4)(number);
    };
}
function reviseSet({ duplicates = 'forbid' }) {
    return (_expected, answer) => {
        const members = answer;
        const distinct = [...new Map(members.map((item) => [(0,stringify/* canonical */.$N)(item), item])).values()];
        if (duplicates === 'forbid' && distinct.length < members.length)
            throw REPEATS;
        return duplicates === 'count' ? members : distinct;
    };
}
const REVISERS = {
    text: reviseText,
    number: reviseNumber,
    'unordered-set': reviseSet,
    async 'json-equal'(written) {
        const comparer = await (0,relaxations/* comparerFor */.l)((0,option_kinds/* mappingOf */.GS)(relaxations/* RELAXATION_OPTIONS */.P).read(written));
        return (expected, answer) => {
            refuseMatchers(comparer, expected, answer);
            return reviseJson(expected, answer, comparer);
        };
    },
    async 'tool-calls'(written) {
        const options = (0,option_kinds/* mappingOf */.GS)(call_options/* TOOL_CALL_OPTIONS */.r).read(written);
        const comparer = await (0,relaxations/* comparerFor */.l)(options);
        return (expected, answer) => reviseCalls(expected, answer, comparer, options);
    },
};
/** For a check that `refusalOfCheck` lets through. */
async function reviserOf({ graderName, graderOptions }) {
    return REVISERS[graderName](graderOptions);
}

;// CONCATENATED MODULE: ./build/app/accept/drafts.js





class Drafts {
    constructor() {
        this.byRecord = new Map();
    }
    /** A failure whose answer cannot be written gets a Refusal in place of its correction. */
    async add({ job, failures }) {
        const ids = new Set(failures.flatMap(({ id, correction }) => (correction instanceof refusal/* Refusal */.P ? [] : [id])));
        if (ids.size === 0)
            return;
        const records = (0,group_by/* groupBy */.$z)(await findRecords(job, (id) => ids.has(id)), ({ id }) => id);
        for (const failure of failures)
            await this.addFailure(failure, records.get(failure.id) ?? [], job);
    }
    async addFailure(failure, records, job) {
        if (failure.correction instanceof refusal/* Refusal */.P)
            return;
        const { check, answer } = failure.correction;
        const { cellLists, encoding } = job;
        const reviser = await reviserOf(check);
        const revisionOf = ({ key, record, roles }) => {
            const value = this.byRecord.get(key)?.value ?? record.value;
            return reviseRecord({ ...record, value }, { check, roles: roles.rolesOf(check), cellLists, revise: (old) => reviser(old, answer) });
        };
        const revisions = (0,refusal/* orRefusal */.k)(() => records.map(revisionOf));
        if (revisions instanceof refusal/* Refusal */.P) {
            failure.correction = revisions;
            return;
        }
        for (const [index, { key, file, realPath, record, roles }] of records.entries()) {
            const revision = revisions[index];
            const reading = { sought: roles.sought, encoding };
            const draft = this.byRecord.get(key) ?? {
                file,
                realPath,
                reading,
                record,
                value: null,
                revisions: new Map(),
            };
            draft.value = revision.value;
            draft.revisions.set(failure, revision);
            this.byRecord.set(key, draft);
        }
    }
    /** Also the cases that pass, if another suite is about to change their records. */
    async casesTouchedIn(graded) {
        if (this.byRecord.size === 0)
            return [];
        const records = await findRecords(graded.job, (_id, key) => this.byRecord.has(key));
        return Array.from((0,group_by/* groupBy */.$z)(records, ({ id }) => id), ([id, found]) => ({
            graded,
            id,
            drafts: found.map(({ key }) => this.byRecord.get(key)),
        }));
    }
}

// EXTERNAL MODULE: ./build/checks/acceptable.js
var acceptable = __webpack_require__(68854);
// EXTERNAL MODULE: ./build/runs/grade-files.js + 11 modules
var grade_files = __webpack_require__(17576);
// EXTERNAL MODULE: ./build/runs/run.js
var run = __webpack_require__(23194);
// EXTERNAL MODULE: ./build/app/gate/foreign-results.js
var foreign_results = __webpack_require__(19045);
// EXTERNAL MODULE: ./build/app/gate/head-run.js
var head_run = __webpack_require__(44506);
// EXTERNAL MODULE: ./build/app/record/stale-cases.js
var stale_cases = __webpack_require__(35901);
// EXTERNAL MODULE: ./build/app/record/task-suite.js
var task_suite = __webpack_require__(41134);
;// CONCATENATED MODULE: ./build/app/accept/mismatches.js
// Grades a suite, and finds each check of a case that does not pass.










const TRIALS_DISAGREE = new refusal/* Refusal */.P('Its trials disagree.', 'Choose an answer by hand, or set `trials-required`.');
const UNFINISHED = new refusal/* Refusal */.P('The output is not finished.', 'Record it again.');
const STALE = new refusal/* Refusal */.P('The output is out of date.', 'Run `gradegate record` first.');
const LACKS_PART = new refusal/* Refusal */.P("The answer has nothing at the check's `at`.", 'Mend the output.');
const SEE_WHY = '`gradegate --case ID` shows why.';
function refusalOfResults(results) {
    const other = results.find(({ reason }) => reason !== null && reason !== 'mismatch');
    if (!other)
        return results.some(({ status }) => status === 'pass') ? TRIALS_DISAGREE : undefined;
    const { status, reason } = other;
    if (status === 'pending' || reason === 'truncated')
        return UNFINISHED;
    if (status === 'error')
        return new refusal/* Refusal */.P(`It cannot be graded (\`${reason}\`).`, SEE_WHY);
    return new refusal/* Refusal */.P(`The output gives no answer (\`${reason}\`).`, SEE_WHY);
}
function* failuresOf(suite, graded, corrections) {
    const { id, status } = graded;
    if (status === 'pass')
        return;
    for (const [checkName, results] of (0,group_by/* groupBy */.$z)((0,run/* resultsOf */.qS)(graded), ({ check }) => check)) {
        if (results.every((result) => result.status === 'pass'))
            continue;
        const correction = refusalOfResults(results) ?? corrections.get(JSON.stringify([id, checkName]));
        yield { suite, id, checkName, correction: correction };
    }
}
/** Their answers were made for another input or prompt, so they are nothing to expect. */
async function staleIds(suite, run, workspace) {
    if (!suite.task)
        return new Set();
    const taskSuite = await (0,task_suite/* readTaskSuite */.i)(suite, suite.task, workspace);
    return new Set(await (0,stale_cases/* staleCases */.T)(taskSuite, run, workspace));
}
/** With `onlyId`, no other case is graded. */
async function gradeForAccept(suite, context, onlyId) {
    const job = (0,head_run/* jobFor */.vw)(suite, await (0,head_run/* prepareHead */.QG)(suite, context.workspace), context);
    const corrections = new Map();
    const onGraded = ({ id, check, ...graded }) => {
        if (graded.grade.reason !== 'mismatch')
            return;
        const key = JSON.stringify([id, check.name]);
        if (corrections.has(key))
            return;
        const answer = (0,pointer/* valueAt */.fK)(graded.answer, check.at ?? []);
        const correction = answer === undefined ? LACKS_PART : { check, answer };
        corrections.set(key, (0,acceptable/* refusalOfCheck */.U)(check) ?? correction);
    };
    const isWanted = onlyId === undefined ? undefined : (id) => id === onlyId;
    const grading = (0,grade_files/* gradeFiles */.R)({ ...job, isWanted, onGraded }, context.fastPath?.hook());
    const { run } = await grading.catch(async (error) => {
        throw await (0,foreign_results/* withToolSuggested */.E)(error, job.cases);
    });
    const failures = [];
    for (const graded of run.cases())
        failures.push(...failuresOf(suite.name, graded, corrections));
    const stale = await staleIds(suite, run, context.workspace);
    for (const failure of failures)
        if (stale.has(failure.id))
            failure.correction = STALE;
    return { suite, job, run, failures };
}

// EXTERNAL MODULE: ./build/json/differences.js
var differences = __webpack_require__(44139);
;// CONCATENATED MODULE: ./build/app/accept/outcome.js
// Tells the drafts that stand, and the failures that remain, case by case.





function firstFailureOf({ revisions }) {
    return [...revisions.keys()][0];
}
function acceptedIn(draft) {
    const { file, record, revisions } = draft;
    const changes = [...revisions.values()].flatMap(({ path, before, after }) => (0,differences/* differences */.t)(before, after).map((each) => ({ ...each, path: (0,pointer/* formatPointer */.$2)(path) + each.path })));
    const { id } = firstFailureOf(draft);
    const line = record.lineOf?.((0,pointer/* parsePointer */.vp)(changes[0]?.path ?? '')) ?? record.line;
    return { id, at: { file: file.path, line }, changes };
}
/** A case with its trials inline is listed once. */
function acceptedCases(drafts) {
    return (0,group_by/* distinctBy */.ey)(drafts, firstFailureOf).map(acceptedIn);
}
function passes(graded, checkName) {
    if (!graded)
        return false;
    return (0,run/* resultsOf */.qS)(graded).every(({ check, status }) => check !== checkName || status === 'pass');
}
/** What was written for one check may have mended another, which is then not left. */
function leftCases({ suite, run, failures }, after, namesSuite) {
    return failures.flatMap(({ id, checkName, correction }) => {
        if (!(correction instanceof refusal/* Refusal */.P) || passes(after?.get(id), checkName))
            return [];
        return {
            id,
            at: run.get(id).at,
            suite: namesSuite ? suite.name : undefined,
            check: run.checkNames.length > 1 ? checkName : undefined,
            refusal: correction,
        };
    });
}

;// CONCATENATED MODULE: ./build/app/accept/regrade.js








const STILL_FAILS = new refusal/* Refusal */.P('It would not pass even with its own answer as `expected`.');
async function asEdited(file, contents) {
    const bytes = contents.get(await file.source.realPath(file.path));
    return bytes ? withContent(file, bytes) : file;
}
async function regrade({ job }, ids, contents) {
    const edited = (files) => Promise.all(files.map((file) => asEdited(file, contents)));
    const { run } = await (0,grade_files/* gradeFiles */.R)({
        ...job,
        cases: await edited(job.cases),
        outputs: await edited(job.outputs),
        isWanted: (id) => ids.has(id),
        // Its case is then missing from the run, and is left alone.
        onUnreadable: () => undefined,
    });
    return run;
}
function suitesDisagree({ suite }) {
    return new refusal/* Refusal */.P(`The suite ${(0,foreign_text/* code */.aY)(suite.name)} reads this \`expected\` too, and has another answer.`, 'Say whose answer is right, with `--suite`.');
}
/** Undefined if each accepted check now passes in every trial, and no other has got worse. */
function refusalAfter({ graded, id, drafts }, after) {
    const before = graded.run.get(id);
    if (!before)
        return undefined;
    if (!after)
        return STILL_FAILS;
    const failures = drafts.flatMap(({ revisions }) => [...revisions.keys()]);
    const own = failures.filter((failure) => failure.suite === graded.suite.name);
    const accepted = new Set(own.map(({ checkName }) => checkName));
    const earlier = (0,run/* resultsOf */.qS)(before);
    const results = (0,run/* resultsOf */.qS)(after);
    const harmed = results.find(({ check, status }, index) => (0,grade/* isWorse */.Bx)(status, accepted.has(check) ? 'pass' : (earlier[index]?.status ?? 'pass')));
    if (!harmed)
        return undefined;
    if (own.length < failures.length)
        return suitesDisagree(graded);
    if (!accepted.has(harmed.check)) {
        return new refusal/* Refusal */.P(`The check ${(0,foreign_text/* code */.aY)(harmed.check)} reads this \`expected\` too, and would break.`);
    }
    const passesOnce = results.some(({ check, status }) => check === harmed.check && status === 'pass');
    if (passesOnce)
        return TRIALS_DISAGREE;
    return accepted.size > 1 ? CHECKS_DISAGREE : STILL_FAILS;
}

;// CONCATENATED MODULE: ./build/app/accept/settle.js
// Drops the drafts that cannot be written or would do harm, until the rest stand together.




async function writeInMemory(drafts, refused) {
    const contents = new Map();
    for (const [realPath, ofFile] of (0,group_by/* groupBy */.$z)(drafts, (draft) => draft.realPath)) {
        const [{ file, reading }] = ofFile;
        const editable = await EditableFile.open(file, reading);
        if (editable instanceof refusal/* Refusal */.P) {
            for (const draft of ofFile)
                refused.set(draft, editable);
            continue;
        }
        const refusals = await editable.refusals(ofFile);
        for (const [draft, refusal] of refusals)
            refused.set(draft, refusal);
        if (refusals.size === 0)
            contents.set(realPath, editable.bytesWith(ofFile));
    }
    return contents;
}
async function gradeInMemory(touched, contents, refused) {
    const runs = new Map();
    for (const [name, cases] of (0,group_by/* groupBy */.$z)(touched, ({ graded }) => graded.suite.name)) {
        const [{ graded }] = cases;
        const run = await regrade(graded, new Set(cases.map(({ id }) => id)), contents);
        runs.set(name, run);
        for (const each of cases) {
            const refusal = refusalAfter(each, run.get(each.id));
            if (refusal)
                for (const draft of each.drafts)
                    refused.set(draft, refusal);
        }
    }
    return runs;
}
/** A case changes in all of its records, or in none. */
function withoutRefused(touched, refused) {
    const refusalOf = ({ drafts }) => drafts.map((draft) => refused.get(draft)).find(Boolean);
    for (const each of touched) {
        const refusal = refusalOf(each);
        if (!refusal)
            continue;
        for (const draft of each.drafts) {
            refused.set(draft, refusal);
            for (const failure of draft.revisions.keys())
                failure.correction = refusal;
        }
    }
    const kept = touched.filter((each) => !refusalOf(each));
    return kept.length < touched.length ? withoutRefused(kept, refused) : kept;
}
/** A failure whose draft is dropped gets a Refusal in place of its correction. */
async function settle(touched) {
    const drafts = [...new Set(touched.flatMap((each) => each.drafts))];
    const refused = new Map();
    const contents = await writeInMemory(drafts, refused);
    if (refused.size === 0) {
        const runs = await gradeInMemory(touched, contents, refused);
        if (refused.size === 0)
            return { drafts, contents, runs };
    }
    return settle(withoutRefused(touched, refused));
}

// EXTERNAL MODULE: ./build/app/gate/plain-context.js
var plain_context = __webpack_require__(27416);
// EXTERNAL MODULE: ./build/app/gate/record-first.js
var record_first = __webpack_require__(80258);
;// CONCATENATED MODULE: ./build/app/accept.js
// `gradegate accept`: the case files as they are once each answer that differs is expected.










async function draftAndSettle(suites) {
    const drafts = new Drafts();
    for (const suite of suites)
        await drafts.add(suite);
    const touched = [];
    for (const suite of suites)
        touched.push(await drafts.casesTouchedIn(suite));
    return settle(touched.flat());
}
function withoutValues(accepted) {
    const changes = accepted.changes.map(({ path }) => ({
        path,
        expected: redaction/* REDACTED */.XF,
        actual: redaction/* REDACTED */.XF,
    }));
    return { ...accepted, changes };
}
/** Writes no case file. Under `record`, it first makes the outputs that are not fresh. */
async function acceptAnswers(given, workspace) {
    const { options } = given;
    if (options['merge-reports']?.length) {
        const remedy = 'Leave it out, and run `accept` where the cases and the outputs are.';
        throw new user_error/* UserError */.yo('`accept` edits case files, and `--merge-reports` names none', remedy);
    }
    const all = await (0,plan/* todaysSuites */.kG)(given, workspace);
    const chosen = (0,plan/* chooseSuites */.Bw)(all, given);
    const imported = chosen.filter(({ from }) => from);
    const { shard, case: onlyId } = options;
    // An output that the user has seen is never replaced by one that they have not.
    await (0,record_first/* recordFirst */.C)(chosen, { workspace, shard, onlyId, makes: 'missing' });
    const context = { ...(0,plain_context/* plainContext */.O)(workspace), shard };
    const suites = [];
    for (const suite of chosen) {
        if (!suite.from)
            suites.push(await gradeForAccept(suite, context, onlyId));
    }
    if (onlyId !== undefined)
        requireCase(onlyId, suites, imported);
    const { drafts, contents, runs } = await draftAndSettle(suites);
    const notes = onlyId === undefined ? imported.map(importedNote) : [];
    for (const suite of all) {
        if (!chosen.includes(suite))
            notes.push(...(await sharedFileNotes(suite, contents, workspace)));
    }
    const isRedacted = chosen.some(({ redact }) => redact.some((role) => role !== 'input'));
    const names = new Map(drafts.map(({ realPath, file }) => [realPath, file.path]));
    return {
        accepted: isRedacted ? acceptedCases(drafts).map(withoutValues) : acceptedCases(drafts),
        left: suites.flatMap((each) => leftCases(each, runs.get(each.suite.name), suites.length > 1)),
        files: Array.from(contents, ([realPath, bytes]) => ({
            file: names.get(realPath),
            bytes,
        })),
        notes,
    };
}

// EXTERNAL MODULE: ./build/io/files/user-files.js
var user_files = __webpack_require__(39624);
// EXTERNAL MODULE: ./build/model/location.js
var model_location = __webpack_require__(15471);
// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(56566);
// EXTERNAL MODULE: ./build/render/terminal/paint.js
var terminal_paint = __webpack_require__(78986);
;// CONCATENATED MODULE: ./build/render/terminal/acceptance.js
// What `accept` prints.






const MOST_ACCEPTED = 100;
const MOST_CHANGES = 8;
const MOST_LEFT = 10;
const VALUE_WIDTH = 80;
/** How much of two long values is shown before the place where they part. */
const LEAD_IN = 20;
function firstOf(lines, most, indent = '  ') {
    const shown = lines.slice(0, most).map((line) => indent + line);
    return lines.length > most
        ? [...shown, `${indent}… and ${(0,wording/* figure */.vP)(lines.length - most)} more`]
        : shown;
}
function jsonOrNothing(value) {
    return value === undefined ? 'nothing' : (0,stringify/* stringify */.As)(value);
}
function changeLine({ path, expected, actual }, paint) {
    const before = jsonOrNothing(expected);
    const after = jsonOrNothing(actual);
    let shared = 0;
    while (shared < before.length && before[shared] === after[shared])
        shared++;
    const skipped = shared > VALUE_WIDTH - LEAD_IN ? shared - LEAD_IN : 0;
    const shown = (text) => (skipped ? '…' : '') + (0,foreign_text/* visible */.RK)(text.slice(skipped), VALUE_WIDTH);
    return `${(0,foreign_text/* visible */.RK)(path, VALUE_WIDTH)}  ${paint('error', shown(before))} → ${paint('pass', shown(after))}`;
}
function acceptedBlock({ id, at, changes }, paint) {
    const lines = changes.map((change) => changeLine(change, paint));
    const title = `${(0,model_location/* formatLocation */.j$)(at)}  ${paint('bold', (0,foreign_text/* visible */.RK)(id))}`;
    return [title, ...firstOf(lines, MOST_CHANGES)].join('\n');
}
function leftLine({ id, at, suite, check }) {
    const where = [suite && `suite ${(0,foreign_text/* code */.aY)(suite)}`, check && `check ${(0,foreign_text/* code */.aY)(check)}`].filter(Boolean);
    return `${(0,model_location/* formatLocation */.j$)(at)}  ${(0,foreign_text/* visible */.RK)(id)}${where.length > 0 ? ` (${where.join(', ')})` : ''}`;
}
function leftBlock(cases, paint) {
    const [{ refusal }] = cases;
    const title = `${paint('warning', 'Left alone:')} ${refusal.why} ${paint('notice', refusal.remedy)}`;
    return [title, ...firstOf(cases.map(leftLine), MOST_LEFT)].join('\n');
}
function closing({ accepted, left, files, notes }, paint) {
    const leftCount = new Set(left.map(({ id, at }) => JSON.stringify([id, at]))).size;
    const stillFail = leftCount > 0 ? ` ${(0,wording/* counted */.hS)(leftCount, 'case still does', 'cases still do')} not pass.` : '';
    if (accepted.length === 0) {
        if (leftCount + notes.length === 0)
            return 'Nothing fails, so there is nothing to accept.';
        return `Nothing was changed.${stillFail}`;
    }
    const where = (0,foreign_text/* codeList */.E5)(files.map(({ file }) => file));
    const done = paint('pass', `✔ Accepted ${(0,wording/* counted */.hS)(accepted.length, 'case')} in ${where}.`);
    return `${done}${stillFail} Review the edits, and commit them.`;
}
function renderAcceptance(acceptance, colour) {
    const paint = (0,terminal_paint/* painter */.C)(colour);
    const { accepted, left, notes } = acceptance;
    const changed = accepted.map((each) => acceptedBlock(each, paint));
    const reasons = (0,group_by/* groupBy */.$z)(left, ({ refusal }) => refusal.why);
    const blocks = [
        firstOf(changed, MOST_ACCEPTED, '').join('\n'),
        ...Array.from(reasons.values(), (cases) => leftBlock(cases, paint)),
        notes.join('\n'),
        closing(acceptance, paint),
    ];
    return (0,terminal_paint/* printable */.g)(blocks);
}

// EXTERNAL MODULE: ./build/entry/cli/session.js + 1 modules
var session = __webpack_require__(49818);
;// CONCATENATED MODULE: ./build/entry/cli/commands/accept.js




const accept_run = (flags) => (0,session/* withSession */.fQ)(flags, async ({ given, workspace }) => {
    const acceptance = await acceptAnswers(given, workspace);
    for (const { file, bytes } of acceptance.files)
        (0,user_files/* replaceFile */.f)(workspace.root, file, bytes);
    const isCaseLeft = given.options.case !== undefined && acceptance.left.length > 0;
    const text = renderAcceptance(acceptance, (0,session/* usesColour */.hy)(process.stdout));
    return { text, exitCode: isCaseLeft ? 1 : 0 };
});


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

/***/ 9945:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ replaceAt)
/* harmony export */ });
/* harmony import */ var _pointer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31094);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1766);


/** A copy with another value at the path. It makes the objects that are missing on the way. */
function replaceAt(root, path, value) {
    const [key, ...rest] = path;
    if (key === undefined)
        return value;
    const child = replaceAt((0,_pointer_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(root, key), rest, value);
    if (Array.isArray(root) && (0,_pointer_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(root, key) !== undefined)
        return root.with(Number(key), child);
    return { ...((0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(root) ? root : {}), [key]: child };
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


/***/ }),

/***/ 62331:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C2: () => (/* binding */ startOfLine),
/* harmony export */   Zb: () => (/* binding */ spliced),
/* harmony export */   _$: () => (/* binding */ lineStarts)
/* harmony export */ });
/** The offset of each line. The first line is at index 0. */
function lineStarts(text) {
    return [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
}
function startOfLine(text, offset) {
    return text.slice(0, offset).lastIndexOf('\n') + 1;
}
/** The splices must be in order, and must not overlap. */
function spliced(text, splices) {
    let result = '';
    let copied = 0;
    for (const splice of splices) {
        result += text.slice(copied, splice.start) + splice.text;
        copied = splice.end;
    }
    return result + text.slice(copied);
}


/***/ }),

/***/ 67596:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NC: () => (/* binding */ rewriteEntries),
/* harmony export */   lq: () => (/* binding */ isFilled),
/* harmony export */   xn: () => (/* binding */ areAlike)
/* harmony export */ });
/* harmony import */ var _json_equal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1763);
/* harmony import */ var _json_pointer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31094);
/* harmony import */ var _json_stringify_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5862);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1766);
/* harmony import */ var _model_group_by_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79167);
// Gives an object or a list other members. The text of each member that stays is used again.





function isFilled(value) {
    return (Array.isArray(value) || (0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(value)) && Object.keys(value).length > 0;
}
/** Whether both are lists or both are objects, and neither is empty. */
function areAlike(before, after) {
    return isFilled(before) && isFilled(after) && Array.isArray(before) === Array.isArray(after);
}
/** An item takes the text of an equal one, so that its comment moves with it. */
function placeItems(before, after) {
    const indexes = (0,_model_group_by_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)([...before.keys()], (index) => (0,_json_stringify_js__WEBPACK_IMPORTED_MODULE_2__/* .canonical */ .$N)(before[index]));
    const twins = after.map((item) => indexes.get((0,_json_stringify_js__WEBPACK_IMPORTED_MODULE_2__/* .canonical */ .$N)(item))?.shift());
    const taken = new Set(twins);
    const spare = [...before.keys()].filter((index) => !taken.has(index));
    return after.map((value, index) => ({ value, from: twins[index] ?? spare.shift() }));
}
function placeMembers(entries, before, after) {
    const kept = entries.flatMap(({ name }, from) => {
        // YAML's `<<` is an entry, and no member.
        if (!Object.hasOwn(before, name))
            return [{ value: null, from }];
        return Object.hasOwn(after, name) ? [{ value: after[name], from }] : [];
    });
    const written = new Set(entries.map(({ name }) => name));
    const added = Object.entries(after).filter(([key, value]) => {
        const inherited = (0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .member */ .Dc)(before, key);
        return !written.has(key) && (inherited === undefined || !(0,_json_equal_js__WEBPACK_IMPORTED_MODULE_0__/* .equal */ .LC)(inherited, value));
    });
    return [...kept, ...added.map(([key, value]) => ({ key, value, from: undefined }))];
}
/** The comment above an entry that becomes the first. */
function commentIn(gap) {
    return gap.includes('#') ? gap.slice(gap.indexOf('#')) : '';
}
/** The new text from the start of the first entry to the end of the last. */
function rewriteEntries(text, entries, { before, after }, layout) {
    const placed = Array.isArray(before)
        ? placeItems(before, after)
        : placeMembers(entries, before, after);
    const gapAfter = (index = -1) => {
        const entry = entries[index];
        const next = entries[index + 1];
        return entry && next ? text.slice(entry.end, next.start) : layout.separator;
    };
    const pieces = placed.map(({ key, value, from = -1 }, index) => {
        const entry = entries[from];
        const gap = gapAfter(layout.doCommentsFollow ? placed[index - 1]?.from : from - 1);
        const lead = index === 0 ? commentIn(gap) : gap;
        if (!entry)
            return lead + layout.write(key, value);
        const old = (0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_1__/* .childOf */ .GG)(before, entry.name) ?? null;
        const isSame = (0,_json_equal_js__WEBPACK_IMPORTED_MODULE_0__/* .equal */ .LC)(old, value);
        return lead + (isSame ? text.slice(entry.start, entry.end) : entry.rewrite(old, value));
    });
    return pieces.join('');
}


/***/ }),

/***/ 24334:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ rewriteJson)
/* harmony export */ });
/* harmony import */ var _json_spans_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62590);
/* harmony import */ var _json_stringify_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5862);
/* harmony import */ var _entries_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67596);
// Gives JSON text another value, in the layout that the text has.



function write(value, { isSpaced, margin, step }) {
    if (margin && step > 0)
        return (0,_json_stringify_js__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .As)(value, step).replaceAll('\n', margin);
    if (!isSpaced || !(0,_entries_js__WEBPACK_IMPORTED_MODULE_1__/* .isFilled */ .lq)(value))
        return (0,_json_stringify_js__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .As)(value);
    return (0,_json_stringify_js__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .As)(value, 1).replace(/,\n */g, ', ').replace(/\n */g, '');
}
function marginIn(space) {
    return /\n[ \t]*$/.exec(space)?.[0] ?? '';
}
function rewrite(text, before, after, outer) {
    if (!(0,_entries_js__WEBPACK_IMPORTED_MODULE_1__/* .areAlike */ .xn)(before, after))
        return write(after, outer);
    const children = [...(0,_json_spans_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenAt */ .jI)(text, 0)];
    const opening = text.slice(0, children[0]?.entryStart);
    const closing = text.slice(children.at(-1)?.end);
    const margin = marginIn(opening);
    const step = margin.includes('\t') ? 0 : margin.length - marginIn(closing.slice(0, -1)).length;
    const style = { isSpaced: outer.isSpaced, margin, step };
    const space = style.isSpaced ? ' ' : '';
    const entries = children.map(({ name, entryStart, start, end }) => ({
        name,
        start: entryStart,
        end,
        rewrite: (old, value) => text.slice(entryStart, start) + rewrite(text.slice(start, end), old, value, style),
    }));
    const writeEntry = (key, value) => (key === undefined ? '' : `${JSON.stringify(key)}:${space}`) + write(value, style);
    const layout = { separator: `,${margin || space}`, write: writeEntry };
    return opening + (0,_entries_js__WEBPACK_IMPORTED_MODULE_1__/* .rewriteEntries */ .NC)(text, entries, { before, after }, layout) + closing;
}
/** Goes by the first key, or else by the first comma. */
function isSpacedAt(text) {
    const [first, second] = (0,_json_spans_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenAt */ .jI)(text, 0);
    if (first && first.start > first.entryStart)
        return text[first.start - 1] !== ':';
    return !second || text[second.start - 1] !== ',';
}
/** `text` is valid JSON, and holds `before`. */
function rewriteJson(text, before, after) {
    const start = (0,_json_spans_js__WEBPACK_IMPORTED_MODULE_2__/* .skipSpace */ .AN)(text, 0);
    const end = (0,_json_spans_js__WEBPACK_IMPORTED_MODULE_2__/* .endOfValue */ .eU)(text, start);
    const value = text.slice(start, end);
    const style = { isSpaced: isSpacedAt(value), margin: '', step: 0 };
    return text.slice(0, start) + rewrite(value, before, after, style) + text.slice(end);
}


/***/ })

};
