export const id = 920;
export const ids = [920];
export const modules = {

/***/ 80659:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ gradeGiven),
  q: () => (/* binding */ readArgument)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/cases/fields.js
var fields = __webpack_require__(29061);
// EXTERNAL MODULE: ./build/cases/roles.js + 4 modules
var cases_roles = __webpack_require__(84000);
// EXTERNAL MODULE: ./build/checks/answer-memo.js
var answer_memo = __webpack_require__(63439);
// EXTERNAL MODULE: ./build/checks/check.js
var checks_check = __webpack_require__(5096);
// EXTERNAL MODULE: ./build/checks/grade-output.js + 3 modules
var grade_output = __webpack_require__(82555);
// EXTERNAL MODULE: ./build/config/bind-check.js + 1 modules
var bind_check = __webpack_require__(30473);
// EXTERNAL MODULE: ./build/config/check-options.js
var check_options = __webpack_require__(4048);
// EXTERNAL MODULE: ./build/config/check-settings.js
var check_settings = __webpack_require__(31925);
// EXTERNAL MODULE: ./build/config/read-options.js
var read_options = __webpack_require__(95468);
// EXTERNAL MODULE: ./build/json/value.js
var json_value = __webpack_require__(1766);
// EXTERNAL MODULE: ./build/model/grade.js
var model_grade = __webpack_require__(34765);
// EXTERNAL MODULE: ./build/model/option-kinds.js
var option_kinds = __webpack_require__(58295);
;// CONCATENATED MODULE: ./build/app/grade-record.js
// Grades one record that is held in memory, for the library and the vitest matcher.












/** With no suite around it, the check's `fields` may name any role. */
function readLoneCheck({ fields: given, ...rest }) {
    try {
        return { ...check_options/* check */.z6.read(rest), fields: (0,option_kinds/* within */.ux)('fields', () => fields/* fields */.OA.read(given ?? {})) };
    }
    catch (error) {
        throw error instanceof option_kinds/* BadValue */.FQ ? (0,read_options/* asOptionError */.i)(error) : error;
    }
}
function bindLoneCheck(written, workspace) {
    const defaults = { extract: [], extractExpected: [], sharedFields: {} };
    const settings = { ...(0,check_settings/* toCheckSettings */.v)(written, defaults, () => undefined), isListed: false };
    return new bind_check/* CheckBinder */.v(workspace, [workspace.files], '.').bind(settings);
}
/** The grade of the record's worst trial. */
async function gradeRecord(written, value, workspace) {
    const check = await bindLoneCheck(readLoneCheck(written), workspace);
    const rules = { fields: check.fields ?? {}, needs: (0,checks_check/* needsOf */.hN)(check) };
    const roles = new cases_roles/* Roles */.Y({ ...rules, option: 'fields', holds: 'both' });
    const record = { line: 1, value, repeatedKey: undefined, tooDeep: (0,json_value/* isTooDeep */.f_)(value) };
    const own = roles.expectationOf(record);
    if (!(0,checks_check/* appliesTo */.Gl)(check, own.tags))
        return checks_check/* HAS_NO_CHECK */.mm;
    const expectation = check.expected === undefined ? own : { ...own, expected: check.expected };
    const about = check.grader.isUsers
        ? { id: roles.idOf(record, 'record'), tags: own.tags, record: value }
        : undefined;
    const grades = [];
    for (const output of roles.outputsOf(record)) {
        const trial = { memo: new answer_memo/* AnswerMemo */.B(), about };
        grades.push((await (0,grade_output/* gradeOutput */.z)(check, expectation, output, trial)).grade);
    }
    const grade = grades.reduce((worst, each) => ((0,model_grade/* isWorse */.Bx)(each.status, worst.status) ? each : worst));
    // Where lower is better, 0 would be the best score there is.
    const countsAsZero = grade.status === 'fail' && grade.score === null && !(0,checks_check/* isLowerBetter */.ui)(check);
    return countsAsZero ? grade.withScore(0) : grade;
}

// EXTERNAL MODULE: ./build/io/open-workspace.js + 24 modules
var open_workspace = __webpack_require__(52367);
// EXTERNAL MODULE: ./build/io/process/user-modules.js
var user_modules = __webpack_require__(3180);
// EXTERNAL MODULE: ./build/json/native.js
var json_native = __webpack_require__(82924);
// EXTERNAL MODULE: ./build/model/foreign-text.js
var foreign_text = __webpack_require__(21628);
// EXTERNAL MODULE: ./build/model/user-error.js
var user_error = __webpack_require__(40136);
;// CONCATENATED MODULE: ./build/entry/library-arguments.js
// What the library and the matcher share: taking a caller's own values in.








function readArgument(name, value) {
    try {
        const json = (0,json_native/* fromNative */.iX)(value ?? null);
        if ((0,json_value/* isObject */.Gv)(json))
            return json;
    }
    catch (error) {
        if (!(error instanceof json_native/* NotJson */.ac))
            throw error;
        const place = error.pointer ? ` at ${(0,foreign_text/* code */.aY)(error.pointer)}` : '';
        throw new user_error/* UserError */.yo(`\`${name}\` has ${error.message}${place}, which JSON cannot hold`, 'Give plain objects, arrays, strings, finite numbers, bigints, booleans and null.');
    }
    throw new user_error/* UserError */.yo(`\`${name}\` is not an object`, 'Give an object with the keys by their names.');
}
let shared;
/**
 * Calls share their modules, so that each is loaded once and keeps its state. A module's process has
 * a copy of the working directory and the environment, so it is replaced when either changes.
 */
function sharedModules() {
    const surroundings = JSON.stringify([process.cwd(), process.env]);
    if (shared?.surroundings === surroundings)
        return shared.modules;
    // A late crash of an old module is no fault of this call.
    shared?.modules.close().catch(() => { });
    // Each call stands alone, so earlier failures never stop a module from being started.
    const modules = new user_modules/* UserModules */.n(undefined, { mostFailures: Number.POSITIVE_INFINITY });
    shared = { surroundings, modules };
    return modules;
}
/** Paths in the check are relative to the process's working directory. */
async function gradeGiven(check, record) {
    const opened = await (0,open_workspace/* openWorkspace */.O)({}, { start: process.cwd(), inJob: false });
    const workspace = {
        ...opened,
        loadModule: (file) => sharedModules().load(external_node_path_.resolve(opened.root, file)),
    };
    try {
        return await gradeRecord(readArgument('check', check), readArgument('record', record), workspace);
    }
    finally {
        await opened.close();
    }
}


/***/ }),

/***/ 84540:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gate: () => (/* binding */ gate),
/* harmony export */   grade: () => (/* binding */ grade)
/* harmony export */ });
/* harmony import */ var _app_gate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87334);
/* harmony import */ var _config_option_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10806);
/* harmony import */ var _config_read_options_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95468);
/* harmony import */ var _io_files_report_folder_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58778);
/* harmony import */ var _io_open_workspace_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52367);
/* harmony import */ var _json_native_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82924);
/* harmony import */ var _json_parse_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4424);
/* harmony import */ var _render_files_report_json_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(96182);
/* harmony import */ var _render_files_results_jsonl_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(19792);
/* harmony import */ var _library_arguments_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(80659);










const grade = async (check, record) => {
    const { status, reason, score, explanation } = await (0,_library_arguments_js__WEBPACK_IMPORTED_MODULE_8__/* .gradeGiven */ .x)(check, record);
    const differences = (explanation?.differences ?? []).map(({ expected, actual, ...rest }) => ({
        ...rest,
        ...(expected !== undefined && { expected: (0,_json_native_js__WEBPACK_IMPORTED_MODULE_5__/* .toNative */ .t$)(expected) }),
        ...(actual !== undefined && { actual: (0,_json_native_js__WEBPACK_IMPORTED_MODULE_5__/* .toNative */ .t$)(actual) }),
    }));
    return { status, reason, score, differences, message: explanation?.message };
};
function* resultRows(report) {
    for (const lines of (0,_render_files_results_jsonl_js__WEBPACK_IMPORTED_MODULE_7__/* .renderResults */ .f)(report)) {
        for (const line of lines.split('\n')) {
            if (line)
                yield (0,_json_native_js__WEBPACK_IMPORTED_MODULE_5__/* .toNative */ .t$)((0,_json_parse_js__WEBPACK_IMPORTED_MODULE_6__/* .parseStored */ .T)(line));
        }
    }
}
const gate = async (options = {}) => {
    const written = (0,_library_arguments_js__WEBPACK_IMPORTED_MODULE_8__/* .readArgument */ .q)('options', options);
    const folder = written['report-dir'] ? (0,_io_files_report_folder_js__WEBPACK_IMPORTED_MODULE_3__.reportFolderFor)(written, process.cwd()) : undefined;
    folder?.clear();
    const given = await (0,_config_read_options_js__WEBPACK_IMPORTED_MODULE_2__/* .readOptions */ .T)(written, Object.fromEntries((0,_config_option_table_js__WEBPACK_IMPORTED_MODULE_1__/* .optionsOf */ .cz)('library')));
    const workspace = await (0,_io_open_workspace_js__WEBPACK_IMPORTED_MODULE_4__/* .openWorkspace */ .O)(given.options, { start: process.cwd(), inJob: false });
    const report = await (0,_app_gate_js__WEBPACK_IMPORTED_MODULE_0__/* .runGate */ .R)({ given, workspace, now: new Date() }).finally(workspace.close);
    folder?.write(report);
    return {
        report: JSON.parse((0,_render_files_report_json_js__WEBPACK_IMPORTED_MODULE_9__.renderReportJson)(report).join('')),
        results: { [Symbol.iterator]: () => resultRows(report) },
    };
};


/***/ }),

/***/ 13161:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   toPassCheck: () => (/* binding */ toPassCheck)
/* harmony export */ });
/* harmony import */ var _render_prose_explain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56408);
/* harmony import */ var _render_prose_plain_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54105);
/* harmony import */ var _report_failure_summary_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6908);
/* harmony import */ var _library_arguments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80659);
// `expect(output).toPassCheck(check)`. dist/vitest.js hands it to vitest.




async function toPassCheck(output, check) {
    const record = typeof output === 'string' ? { output } : { answer: output };
    const grade = await (0,_library_arguments_js__WEBPACK_IMPORTED_MODULE_2__/* .gradeGiven */ .x)(check, record);
    if (!grade.explanation) {
        return { pass: true, message: () => 'The output passes the check, and should not.' };
    }
    const { differences = [] } = grade.explanation;
    const explanation = { ...grade.explanation, differences, differenceCount: differences.length };
    const summary = (0,_report_failure_summary_js__WEBPACK_IMPORTED_MODULE_1__/* .summarize */ .eh)(explanation, undefined);
    const lines = [`The output ${(0,_render_prose_plain_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plain */ .p)(summary.message)}`, ...(0,_render_prose_explain_js__WEBPACK_IMPORTED_MODULE_0__/* .evidenceLines */ .p1)(summary), summary.hint];
    // Only a wrong answer satisfies `.not`. One that cannot be read or graded fails either way.
    const pass = this.isNot && grade.reason !== 'mismatch';
    return { pass, message: () => (0,_render_prose_plain_text_js__WEBPACK_IMPORTED_MODULE_3__/* .logSafe */ .s)(lines.filter(Boolean).join('\n')) };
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
