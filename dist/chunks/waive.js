export const id = 899;
export const ids = [899];
export const modules = {

/***/ 74736:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: ./build/model/foreign-text.js
var foreign_text = __webpack_require__(21628);
// EXTERNAL MODULE: ./build/model/user-error.js
var user_error = __webpack_require__(40136);
// EXTERNAL MODULE: ./build/records/text.js
var records_text = __webpack_require__(88318);
// EXTERNAL MODULE: ./build/report/report.js
var report_report = __webpack_require__(87177);
// EXTERNAL MODULE: ./build/report/waivers-needed.js
var waivers_needed = __webpack_require__(59790);
// EXTERNAL MODULE: ./build/waivers/waiver-file.js
var waiver_file = __webpack_require__(25803);
// EXTERNAL MODULE: ./build/waivers/waiver-lines.js
var waiver_lines = __webpack_require__(51882);
;// CONCATENATED MODULE: ./build/app/waive.js







/** A copy of an entry that no longer counts would not count either, so its reason is numbered. */
function unlikeAny(waiver, known) {
    let candidate = waiver;
    for (let number = 2; known.has((0,waiver_file/* identityOf */.cu)(candidate)); number++) {
        candidate = { ...waiver, reason: `${waiver.reason} (${number})` };
    }
    return candidate;
}
async function editOf(file, wanted, { files }) {
    const exists = await files.has(file);
    const text = exists ? await (0,records_text/* readText */.yR)(files.read(file), file, Number.POSITIVE_INFINITY) : '';
    const existing = await (0,waiver_file/* parseWaivers */.dU)(text, file);
    const known = new Set(existing.map(waiver_file/* identityOf */.cu));
    const added = wanted.map((waiver) => (0,waiver_lines/* waiverLine */.f)(unlikeAny(waiver, known)));
    return { file, added, text: await (0,waiver_lines/* appendWaiverLines */.K)(text, added, existing.length, file) };
}
async function waiverEdits(report, reason, until, onlyId, workspace) {
    if (until !== undefined && until < report.date) {
        throw new user_error/* UserError */.yo('`--until` is in the past', 'Give today, or a later day.');
    }
    const byFile = new Map();
    for (const suite of report.suites.filter(report_report/* isBlocked */.lT)) {
        const { file, since } = suite.waiving;
        if (until === undefined && !since) {
            throw new user_error/* UserError */.yo('there is no baseline commit, so only a dated waiver would count', 'Add `--until YYYY-MM-DD`, the last day on which it holds.');
        }
        const needed = [...(0,waivers_needed/* waiversNeeded */.F)(suite, reason, until, onlyId)];
        if (needed.length > 0)
            byFile.set(file, [...(byFile.get(file) ?? []), ...needed]);
    }
    if (onlyId !== undefined && byFile.size === 0) {
        throw new user_error/* UserError */.yo(`\`--case\`: no case ${(0,foreign_text/* code */.aY)(onlyId)} blocks by itself`, 'Check the id, or leave `--case` out to waive all that blocks.');
    }
    return Promise.all(Array.from(byFile, ([file, waivers]) => editOf(file, waivers, workspace)));
}

// EXTERNAL MODULE: ./build/io/files/user-files.js
var user_files = __webpack_require__(39624);
// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(56566);
// EXTERNAL MODULE: ./build/render/prose/plain-text.js
var plain_text = __webpack_require__(54105);
// EXTERNAL MODULE: ./build/entry/cli/session.js + 1 modules
var session = __webpack_require__(49818);
;// CONCATENATED MODULE: ./build/entry/cli/commands/waive.js






const MOST_SHOWN = 20;
function describe({ file, added }) {
    return [
        `Added ${(0,wording/* counted */.hS)(added.length, 'waiver')} to ${file}. Commit it with the change.`,
        ...added.slice(0, MOST_SHOWN),
        ...(added.length > MOST_SHOWN ? ['…'] : []),
    ];
}
const run = async (flags) => {
    if (!flags.reason?.trim()) {
        const remedy = "Say why the change is intended, as in --reason 'New tax rules'.";
        throw new user_error/* UserError */.yo('`waive` needs a reason', remedy);
    }
    return (0,session/* withGate */.ki)(flags, async (report, { given, workspace }) => {
        const { reason = '', until, case: onlyId } = given.options;
        const edits = await waiverEdits(report, reason, until, onlyId, workspace);
        for (const { file, text } of edits)
            (0,user_files/* replaceFile */.f)(workspace.root, file, text);
        const told = edits.flatMap(describe).join('\n') || 'Nothing blocks, so nothing was waived.';
        return { text: (0,plain_text/* logSafe */.s)(`${told}\n`), exitCode: 0 };
    });
};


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

/***/ 59790:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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
