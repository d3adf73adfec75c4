export const id = 461;
export const ids = [461];
export const modules = {

/***/ 17387:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ argumentKeysOf)
/* harmony export */ });
/* harmony import */ var _json_equal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1763);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1766);
// Finds a tool call's arguments, for which each framework has its own key.


const ARGUMENT_KEYS = ['arguments', 'args', 'kwargs', 'input', 'parameters', 'input_parameters'];
function isEmpty(value) {
    if (Array.isArray(value) || (0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value))
        return Object.keys(value).length === 0;
    return value === '';
}
/**
 * The keys that hold the arguments. More than one means that they disagree. A key that is null or
 * empty gives way to another, as in `args: []` beside `kwargs`, and all give way to `arguments`.
 */
function argumentKeysOf(call) {
    const present = ARGUMENT_KEYS.filter((key) => Object.hasOwn(call, key));
    const given = present.filter((key) => (0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .member */ .Dc)(call, key) !== null);
    if (given[0] === 'arguments')
        return ['arguments'];
    const [first, ...others] = given.filter((key) => !isEmpty(call[key]));
    if (first === undefined)
        return (given.length > 0 ? given : present).slice(-1);
    return [first, ...others.filter((key) => !(0,_json_equal_js__WEBPACK_IMPORTED_MODULE_0__/* .equal */ .LC)(call[key], call[first]))];
}


/***/ }),

/***/ 7923:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C8: () => (/* binding */ callOf),
/* harmony export */   EG: () => (/* binding */ malformedCall),
/* harmony export */   Tz: () => (/* binding */ readMadeCalls),
/* harmony export */   bd: () => (/* binding */ findName),
/* harmony export */   lR: () => (/* binding */ readArguments)
/* harmony export */ });
/* harmony import */ var _answers_call_arguments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17387);
/* harmony import */ var _answers_parse_answer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76570);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1766);
/* harmony import */ var _model_foreign_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21628);
/* harmony import */ var _model_grade_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34765);
// Reads tool calls, as a case or a model wrote them.





const SHAPE_HINT = 'Write each call as `{"name": …, "arguments": {…}}`.';
const MESSAGE_HINT = 'This is a message. Record a conversation as `response`, or map it with `fields`.';
/** What may stand beside a name when there are no arguments. Any other key probably holds them. */
const METADATA_KEYS = ['name', 'function', 'id', 'call_id', 'type', 'index'];
const MOST_KEYS_NAMED = 3;
function malformedCall(index, problem) {
    const message = `has a call at \`/${index}\` ${problem}`;
    return _model_grade_js__WEBPACK_IMPORTED_MODULE_4__/* .Grade */ .Mz.mismatch({ pass: false }, { message, hint: SHAPE_HINT }).ofWrongKind();
}
/** `function` may hold the whole call, or only its name. */
function findName(item, index, { namesOnly }) {
    if (namesOnly && typeof item === 'string')
        return { name: item, holder: {} };
    if (!(0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(item))
        return malformedCall(index, `that is ${(0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .typeName */ .go)(item)}`);
    const wrapped = (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .member */ .Dc)(item, 'function');
    if (!(0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(wrapped))
        return { name: (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .member */ .Dc)(item, 'name') ?? wrapped, holder: item };
    const areOutside = (0,_answers_call_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .argumentKeysOf */ .j)(wrapped).length === 0 && (0,_answers_call_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .argumentKeysOf */ .j)(item).length > 0;
    return { name: (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .member */ .Dc)(wrapped, 'name'), holder: areOutside ? item : wrapped };
}
/** `freeTexts` are the inputs of custom tools, which need not be JSON. */
function readArguments({ name, holder }, index, rules, freeTexts) {
    const keys = (0,_answers_call_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .argumentKeysOf */ .j)(holder);
    const [key] = keys;
    if (keys.length > 1 && !rules.namesOnly)
        return malformedCall(index, `with different arguments under ${(0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_3__/* .codeList */ .E5)(keys)}`);
    if (key === undefined) {
        const otherKeys = Object.keys(holder).filter((other) => !METADATA_KEYS.includes(other));
        if (otherKeys.length === 0 || rules.namesOnly)
            return {};
        return malformedCall(index, `with ${(0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_3__/* .codeList */ .E5)(otherKeys, MOST_KEYS_NAMED)} and no \`arguments\``);
    }
    const given = holder[key];
    if (given === null)
        return key === 'arguments' && !rules.nullIsAbsent ? null : {};
    if (typeof given !== 'string')
        return given;
    // Providers send arguments as JSON text.
    const parsed = given.trim() === '' ? {} : (0,_answers_parse_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .parseAnswer */ .Wp)(given, 'json');
    if (!(parsed instanceof _model_grade_js__WEBPACK_IMPORTED_MODULE_4__/* .Grade */ .Mz))
        return parsed;
    if (freeTexts?.has(given))
        return given;
    const tool = typeof name === 'string' ? (0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(name, 60) : 'a tool';
    return parsed.about(`calls ${tool} with an argument text that`);
}
function callOf(name, given, { namesOnly }) {
    return namesOnly ? { name } : { name, arguments: given };
}
/** Leaves out the calls to ignored tools. */
function readMadeCalls(list, rules, freeTexts) {
    const calls = [];
    for (const [index, item] of list.entries()) {
        const named = findName(item, index, rules);
        if (named instanceof _model_grade_js__WEBPACK_IMPORTED_MODULE_4__/* .Grade */ .Mz)
            return named;
        const { name } = named;
        if (typeof name !== 'string') {
            const isMessage = Object.hasOwn(named.holder, 'role');
            return malformedCall(index, 'with no `name`').withHint(isMessage ? MESSAGE_HINT : undefined);
        }
        if (rules.ignoredTools.has(name))
            continue;
        // Broken arguments fail even under `names-only`: such a call was cut off, or could not run.
        const given = readArguments(named, index, rules, freeTexts);
        if (given instanceof _model_grade_js__WEBPACK_IMPORTED_MODULE_4__/* .Grade */ .Mz)
            return given;
        calls.push({ index, name, call: callOf(name, given, rules) });
    }
    return calls;
}


/***/ }),

/***/ 9519:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ renderMetricsOutput),
/* harmony export */   u: () => (/* binding */ metricsJson)
/* harmony export */ });
/* harmony import */ var _compare_rounding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95538);
/* harmony import */ var _report_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87177);


/** GitHub allows a job 1 MB of outputs. */
const MOST_IN_OUTPUT = 1000;
function metricsJson(suite) {
    const blocking = (0,_report_report_js__WEBPACK_IMPORTED_MODULE_0__/* .blockingReadings */ .$c)(suite);
    return suite.figures.readings.map((reading) => {
        const { entry, value, baseline, shared } = reading;
        const { metric, check = null, tag = null, label = null, path = null, percentile = null, } = entry;
        const isCompared = shared.value !== null && shared.baseline !== null;
        const change = isCompared ? (0,_compare_rounding_js__WEBPACK_IMPORTED_MODULE_1__/* .differenceOf */ .P)(shared.value ?? 0, shared.baseline ?? 0) : null;
        const names = { metric, check, tag, label, path, percentile };
        return { ...names, value, baseline, change, blocking: blocking.has(reading) };
    });
}
/** If there are too many, those that block come first. */
function renderMetricsOutput(suites) {
    const all = suites.flatMap((suite) => metricsJson(suite).map((metric) => ({ suite: suite.name, ...metric })));
    if (all.length > MOST_IN_OUTPUT) {
        all.sort((one, other) => Number(other.blocking) - Number(one.blocking));
    }
    return JSON.stringify(all.slice(0, MOST_IN_OUTPUT));
}


/***/ }),

/***/ 96182:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ pairedJsons),
/* harmony export */   renderReportJson: () => (/* binding */ renderReportJson)
/* harmony export */ });
/* harmony import */ var _compare_score_changes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49186);
/* harmony import */ var _report_report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87177);
/* harmony import */ var _metrics_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9519);
// report.json. Scripts read it, so a field is never renamed or dropped.



const VERSION = 1;
function pairedJson({ check, cases, mean, interval, p, detectable }) {
    return { check, cases, mean, interval, p, detectable };
}
function pairedJsons(scoreChanges) {
    const paired = scoreChanges.filter(({ check }) => check !== _compare_score_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .ALL_CHECKS */ .c9).map(pairedJson);
    const ofCases = scoreChanges.find(({ check }) => check === _compare_score_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .ALL_CHECKS */ .c9);
    return { paired, pairedCases: ofCases && { ...pairedJson(ofCases), check: undefined } };
}
function confusionJson({ figures: { confusions } }) {
    if (confusions.size === 0)
        return undefined;
    const byCheck = Array.from(confusions, ([check, rows]) => [
        check,
        Object.fromEntries(rows.map(([expected, row]) => [expected, Object.fromEntries(row)])),
    ]);
    return Object.fromEntries(byCheck);
}
function suiteJson(suite) {
    const { baseline } = suite;
    return {
        name: suite.name,
        grader: suite.grader,
        baseline: baseline && { commit: baseline.commit, total: baseline.total, pass: baseline.pass },
        withoutBaseline: suite.withoutBaseline,
        casesWithoutBaseline: suite.casesWithoutBaseline,
        blockedBy: (0,_report_report_js__WEBPACK_IMPORTED_MODULE_1__/* .blockingRuleNames */ .sr)(suite),
        counts: suite.counts,
        worsened: suite.worsened,
        checks: suite.checks,
        waived: suite.waived,
        recording: suite.recording,
        stats: { ...suite.stats, ...pairedJsons(suite.figures.scoreChanges) },
        metrics: (0,_metrics_json_js__WEBPACK_IMPORTED_MODULE_2__/* .metricsJson */ .u)(suite),
        confusion: confusionJson(suite),
        tags: Object.fromEntries(suite.tags),
        warnings: suite.notes.map(({ message, location }) => ({ message, ...location })),
    };
}
function renderReportJson({ verdict, shard, suites }) {
    const part = shard && { index: shard.index, count: shard.count };
    const report = { version: VERSION, verdict, shard: part, suites: suites.map(suiteJson) };
    return [`${JSON.stringify(report, null, 2)}\n`];
}


/***/ }),

/***/ 52910:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ valueReader),
/* harmony export */   Z: () => (/* binding */ pageSide)
/* harmony export */ });
/* harmony import */ var _answers_load_providers_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38877);
/* harmony import */ var _model_foreign_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21628);
/* harmony import */ var _values_faults_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60713);
/* harmony import */ var _values_page_checks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98149);
/* harmony import */ var _values_shown_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5274);
/* harmony import */ var _values_value_pool_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86238);
// A case's checks, trials and values, as text of bounded length. Laying them out and marking them
// is left to the browser.






const MOST_TRIALS = 100;
function pageTrial(trial, columns, pool) {
    const all = trial.checks();
    const results = columns.map(({ name, terms }) => {
        const result = name === undefined ? all[0] : all.find(({ check }) => check === name);
        return result ? pool.addResult({ trial, result }, terms) : null;
    });
    const { tokens, cost, latency } = trial.usage;
    // The providers' readers are loaded only if some check reads the response.
    const isRead = trial.role === 'response' && all.some(({ check, role }) => check && !role);
    const response = isRead ? trial.output : undefined;
    const ended = trial.ended && (0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_0__/* .preview */ .VH)(trial.ended.value());
    return {
        results,
        tokens: tokens ?? (response && (0,_answers_load_providers_js__WEBPACK_IMPORTED_MODULE_5__/* .tokensIn */ .gF)(response.value())),
        cost,
        latency,
        ended,
    };
}
/** A trial that stands for the case, or for the check that it opens on, is never left out. */
function pageSide(graded, columns, lead, pool) {
    if (graded.trialCount === 1)
        return { trials: [pageTrial(graded.shownTrial, columns, pool)] };
    const name = columns[lead]?.name;
    const seen = new Set();
    const trials = [];
    for (const [index, trial] of graded.trials().entries()) {
        const status = (trial.checks().find(({ check }) => check === name) ?? trial).status;
        const hasRoom = trials.length < MOST_TRIALS && !pool.isFull;
        if (!hasRoom && seen.has(status))
            continue;
        seen.add(status);
        trials.push({ number: index + 1, ...pageTrial(trial, columns, pool) });
    }
    return { trials, leftOut: graded.trialCount - trials.length || undefined };
}
/** Reads the values of a case, or of any that is like it. */
function valueReader(model, suite) {
    const { inputChanged, reruns } = model;
    const { checks, columns, lead } = (0,_values_page_checks_js__WEBPACK_IMPORTED_MODULE_2__/* .listChecks */ .SU)(model, suite);
    const checkCount = checks.length < _values_page_checks_js__WEBPACK_IMPORTED_MODULE_2__/* .MOST_CHECKS */ .kW ? checks.length : model.checks().length;
    const faults = new _values_faults_js__WEBPACK_IMPORTED_MODULE_1__/* .FaultReader */ ._(checks.length > 1 || model.trials > 1);
    return ({ now, before }) => {
        const pool = new _values_value_pool_js__WEBPACK_IMPORTED_MODULE_4__/* .ValuePool */ .y(faults);
        const input = now?.shownTrial.input ?? before?.shownTrial.input;
        const inputBefore = inputChanged ? before?.shownTrial.input : undefined;
        const head = now && pageSide(now, columns, lead, pool);
        const base = before && pageSide(before, columns, lead, pool);
        return {
            input: pool.addUnmarked(input && (0,_values_shown_values_js__WEBPACK_IMPORTED_MODULE_3__/* .fromStored */ .Ie)(input)),
            inputBefore: pool.addUnmarked(inputBefore && (0,_values_shown_values_js__WEBPACK_IMPORTED_MODULE_3__/* .fromStored */ .Ie)(inputBefore)),
            texts: pool.texts,
            faults: pool.faults.length > 0 ? pool.faults : undefined,
            checks,
            checksLeftOut: checkCount - checks.length || undefined,
            lead: lead || undefined,
            head,
            base,
            reruns,
        };
    };
}


/***/ }),

/***/ 56908:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ ListColumn),
/* harmony export */   o: () => (/* binding */ NumberColumn)
/* harmony export */ });
// Packs one fact of every row. Neighbours mostly share it, so it is stored once for each stretch.
const MOST_OBJECTS_KEPT = 1000;
class NumberColumn {
    constructor() {
        this.packed = [];
    }
    add(value, times = 1) {
        const { packed } = this;
        const last = packed.length - 1;
        if (last > 0 && packed[last - 1] === value)
            packed[last] = packed[last] + times;
        else
            packed.push(value, times);
    }
}
function areSame(one, other) {
    if (one === other)
        return true;
    if (one.length !== other.length)
        return false;
    for (let index = 0; index < one.length; index++)
        if (one[index] !== other[index])
            return false;
    return true;
}
/** A short list for each row. Rows with the same list share it. */
class ListColumn {
    constructor() {
        this.lists = [];
        this.numbers = new Map();
        this.rows = new NumberColumn();
        /** Rows that take turns with a few lists mostly pass the same objects. */
        this.numbersOfObjects = new Map();
        this.latest = 0;
    }
    add(list, times = 1) {
        const { latestList } = this;
        if (!latestList || !areSame(list, latestList))
            this.latest = this.numberOf(list);
        this.latestList = list;
        this.rows.add(this.latest, times);
    }
    numberOf(list) {
        const known = this.numbersOfObjects.get(list);
        if (known !== undefined)
            return known;
        const key = JSON.stringify(list);
        const number = this.numbers.get(key) ?? this.lists.push(list) - 1;
        this.numbers.set(key, number);
        if (this.numbersOfObjects.size < MOST_OBJECTS_KEPT)
            this.numbersOfObjects.set(list, number);
        return number;
    }
    get packed() {
        return { lists: this.lists, rows: this.rows.packed };
    }
}


/***/ }),

/***/ 67889:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DC: () => (/* binding */ dataElement),
/* harmony export */   Dn: () => (/* binding */ renderShell),
/* harmony export */   E6: () => (/* binding */ embed),
/* harmony export */   jr: () => (/* binding */ HTML_SIGNATURE)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _model_foreign_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21628);
/* harmony import */ var _prose_plain_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54105);
// What every report.html is made of: one file, whose policy lets it run its own script and style
// and load nothing.



const HTML_SIGNATURE = /^<!doctype html>\n<html lang="en" data-report="gradegate">/;
/**
 * `<` could end the element or open a comment. The rest would mislead someone who reads the file in
 * a terminal or an editor.
 */
const UNSAFE = /[<\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g;
/** JSON that can stand in a script element. */
function embed(value) {
    return JSON.stringify(value).replace(UNSAFE, _model_foreign_text_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeUnits */ .FI);
}
function dataElement(data) {
    return `<script type="application/json" id="data">${embed(data)}</script>`;
}
function allow(source) {
    return `'sha256-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(source).digest('base64')}'`;
}
function asHtml(prose) {
    return (0,_prose_plain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .p)(prose).replaceAll('&', '&amp;').replaceAll('<', '&lt;');
}
function* renderShell({ headline, otherwise, bundle, elements, }) {
    const { SCRIPT, STYLE } = bundle;
    const policy = [
        "default-src 'none'",
        `script-src ${allow(SCRIPT)}`,
        `style-src ${allow(STYLE)}`,
        // For the empty icon, without which a browser asks for favicon.ico.
        'img-src data:',
        "base-uri 'none'",
        "form-action 'none'",
        "require-trusted-types-for 'script'",
    ];
    const title = asHtml(headline);
    yield `<!doctype html>
<html lang="en" data-report="gradegate">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · gradegate</title>
<link rel="icon" href="data:,">
<style>${STYLE}</style>
</head>
<body>
<div id="fallback"><h1>${title}</h1><p>The rest of this report needs JavaScript. Save the file and open it in a browser, or ${asHtml(otherwise)}.</p></div>
`;
    yield* elements;
    yield `\n<script>${SCRIPT}</script>\n</body>\n</html>\n`;
}


/***/ }),

/***/ 33052:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ StoryRoom)
/* harmony export */ });
// Counts the cases whose values a page carries, against the room that it has for them.
/** Once the stories are this many characters long, no more are told. */
const MOST_WITH_PASSES = 8_000_000;
const MOST_WITH_FAILURES = 16_000_000;
/** A value is read whole before it is cut, so the characters that are cut off have a budget too. */
const MOST_CUT_OFF = 2 ** 26;
const CUT_FROM = /"cutFrom":(\d+)/g;
class StoryRoom {
    constructor() {
        this.count = 0;
        this.length = 0;
        this.cutLength = 0;
    }
    /** A plain pass is the first to go without. */
    isLeft(isForPass) {
        const most = isForPass ? MOST_WITH_PASSES : MOST_WITH_FAILURES;
        return this.length < most && this.cutLength < MOST_CUT_OFF;
    }
    /** Returns the story's line. */
    take(json) {
        const cuts = json.includes('"cutFrom"') ? json.matchAll(CUT_FROM) : [];
        for (const [, whole] of cuts)
            this.cutLength += Number(whole);
        this.length += json.length;
        this.count++;
        return `${json}\n`;
    }
}


/***/ }),

/***/ 60713:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ FaultReader)
/* harmony export */ });
/* harmony import */ var _json_spans_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62590);
/* harmony import */ var _report_failure_summary_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6908);
/* harmony import */ var _long_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73317);
// What a grader held against an output, as the page carries it.



/** One difference can hold two whole values. */
const LONGEST_DIFFERENCES = 3 * _long_values_js__WEBPACK_IMPORTED_MODULE_1__/* .LONGEST_VALUE */ .PE;
/**
 * As many differences as fit. They are sliced from the text that results.jsonl holds, because that
 * is quicker than parsing it.
 */
function faultIn({ json }) {
    for (const { name, start, end } of (0,_json_spans_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenAt */ .jI)(json, 0)) {
        if (name !== 'differences')
            continue;
        if (end - start <= LONGEST_DIFFERENCES)
            return { differences: json.slice(start, end) };
        let endOfLastFitting = start + 1;
        for (const difference of (0,_json_spans_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenAt */ .jI)(json, start)) {
            if (difference.end - start > LONGEST_DIFFERENCES)
                break;
            endOfLastFitting = difference.end;
        }
        return { differences: `${json.slice(start, endOfLastFitting)}]`, isCut: true };
    }
    return { differences: undefined };
}
/** Gives the same object for details that say the same. */
class FaultReader {
    /** `explainsFaults` is set if the reader of the page can choose among checks or trials. */
    constructor(explainsFaults) {
        this.explainsFaults = explainsFaults;
        this.byText = new Map();
    }
    faultOf(details) {
        const known = this.byText.get(details.text);
        if (known)
            return known;
        const fault = faultIn(details);
        const explanation = this.explainsFaults ? details.explanation() : undefined;
        if (explanation)
            fault.summary = (0,_report_failure_summary_js__WEBPACK_IMPORTED_MODULE_0__/* .summarize */ .eh)(explanation, undefined);
        this.byText.set(details.text, fault);
        return fault;
    }
}


/***/ }),

/***/ 73317:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PE: () => (/* binding */ LONGEST_VALUE),
/* harmony export */   pY: () => (/* binding */ abridge),
/* harmony export */   qB: () => (/* binding */ pageStream),
/* harmony export */   se: () => (/* binding */ cutAround)
/* harmony export */ });
/* harmony import */ var _answers_parse_answer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76570);
/* harmony import */ var _json_stringify_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5862);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1766);
/* harmony import */ var _model_foreign_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21628);
/* harmony import */ var _model_grade_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34765);
// Cuts a value that is too long for the page, and keeps the places that matter.





const LONGEST_VALUE = 20_000;
const MOST_CHUNKS = 2000;
/** How much is kept on each side of a place. */
const CONTEXT = 600;
const STRING_WIDTHS = [8000, 2000, 500, 120];
/** An offset that is not in the middle of a character. */
function whole(text, offset) {
    const within = Math.max(0, Math.min(text.length, offset));
    return /[\udc00-\udfff]/.test(text.charAt(within)) ? within - 1 : within;
}
/** The beginning, the end, and as many of the places as there is room for. */
function excerptsAround(text, spans) {
    const reach = spans.length > 0 ? CONTEXT : LONGEST_VALUE / 2;
    const places = spans.flatMap(({ start, end }) => [start, end]);
    const ends = [0, text.length];
    const mostPlaces = Math.floor(LONGEST_VALUE / (2 * CONTEXT)) - 1;
    const excerpts = [];
    for (const place of [...ends, ...places.slice(0, mostPlaces)].sort((a, b) => a - b)) {
        const start = whole(text, place - reach);
        const end = whole(text, place + reach);
        const last = excerpts.at(-1);
        if (last && start <= last.end)
            last.end = end;
        else
            excerpts.push({ start, end });
    }
    return excerpts;
}
function cutAround(value, spans) {
    const { text } = value;
    if (text.length <= LONGEST_VALUE)
        return spans.length > 0 ? { ...value, spans } : value;
    const excerpts = excerptsAround(text, spans);
    const kept = excerpts.map(({ start, end }) => text.slice(start, end)).join('');
    return { ...value, text: kept, cutFrom: text.length, excerpts, spans };
}
function withShortStrings(value, width) {
    if (typeof value === 'string')
        return (0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_3__/* .cut */ .Jj)(value, width);
    if (Array.isArray(value))
        return value.map((item) => withShortStrings(item, width));
    if (!(0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value))
        return value;
    const members = Object.entries(value);
    return Object.fromEntries(members.map(([key, item]) => [key, withShortStrings(item, width)]));
}
/** For a value with no marks. JSON stays JSON if it can, so that a chat keeps its turns. */
function abridge(value) {
    const { text } = value;
    if (text.length <= LONGEST_VALUE)
        return value;
    const parsed = /^\s*[[{]/.test(text) ? (0,_answers_parse_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .parseAnswer */ .Wp)(text, 'json') : undefined;
    if (parsed === undefined || parsed instanceof _model_grade_js__WEBPACK_IMPORTED_MODULE_4__/* .Grade */ .Mz)
        return cutAround(value, []);
    for (const width of STRING_WIDTHS) {
        const shorter = (0,_json_stringify_js__WEBPACK_IMPORTED_MODULE_1__/* .stringify */ .As)(withShortStrings(parsed, width));
        if (shorter.length <= LONGEST_VALUE)
            return { ...value, text: shorter, cutFrom: text.length };
    }
    return cutAround(value, []);
}
function pageStream(all) {
    const chunks = [];
    let room = LONGEST_VALUE;
    for (const chunk of all) {
        if (room <= 0 || chunks.length === MOST_CHUNKS)
            break;
        chunks.push((0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_3__/* .cut */ .Jj)(chunk, room));
        room -= chunk.length;
    }
    return { chunks, count: all.length, isCut: room < 0 || chunks.length < all.length };
}


/***/ }),

/***/ 98149:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $_: () => (/* binding */ termsFor),
/* harmony export */   SU: () => (/* binding */ listChecks),
/* harmony export */   kW: () => (/* binding */ MOST_CHECKS),
/* harmony export */   qu: () => (/* binding */ LONGEST_CHECK_NAME),
/* harmony export */   sG: () => (/* binding */ outcomeOf)
/* harmony export */ });
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1766);
/* harmony import */ var _model_foreign_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21628);
/* harmony import */ var _model_terms_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57621);
// A case's checks as the page lists them, and the one that it opens on.



const MOST_CHECKS = 50;
const LONGEST_CHECK_NAME = 300;
/** Those of a check that the case brought with it are read from its definition. */
function termsFor({ check, criteria }, suite) {
    const known = suite.termsOf(check);
    if (known)
        return known;
    const written = criteria?.value()?.definition;
    if (!(0,_json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(written) || typeof written.grader !== 'string')
        return undefined;
    const options = written['grader-options'];
    return (0,_model_terms_js__WEBPACK_IMPORTED_MODULE_2__/* .termsOf */ .f)({
        graderName: written.grader,
        graderOptions: (0,_json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(options) ? options : {},
        at: typeof written.at === 'string' ? written.at : undefined,
        hasConstant: written.expected !== undefined,
        isNegated: written.not === true,
        // It may take the suite's steps.
        extracts: true,
    });
}
function outcomeOf(check) {
    return check && { status: check.status, score: check.score };
}
function pageCheck(check, isNamed, suite) {
    const { name, now, before, change, isWorse } = check;
    const { result } = (now ?? before);
    return {
        name: isNamed ? (0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_1__/* .cut */ .Jj)(name, LONGEST_CHECK_NAME) : undefined,
        terms: termsFor(result, suite),
        now: outcomeOf(now),
        before: outcomeOf(before),
        change,
        isLowerBetter: result.isLowerBetter || undefined,
        isWorse: isWorse || undefined,
    };
}
/** The check that the case's own sentence is about. */
function leadCheck(result) {
    const all = result.checks();
    const worse = result.worsened ? all.find(({ isWorse }) => isWorse) : undefined;
    const changed = all.find(({ change }) => change === 'fixed' || change === 'removed');
    return worse ?? result.failingChecks()[0] ?? changed ?? all[0];
}
function listChecks(result, suite) {
    const { now, before, namesChecks } = result;
    const isPlain = !namesChecks && result.trials <= 1 && (before?.trialCount ?? 0) <= 1;
    const first = isPlain ? undefined : leadCheck(result);
    if (!first) {
        const terms = termsFor((now ?? before).shownResult, suite);
        return { checks: [{ terms }], columns: [{ name: undefined, terms }], lead: 0 };
    }
    const listed = result.checks().filter((check, index) => index < MOST_CHECKS || check === first);
    const checks = listed.map((check) => pageCheck(check, namesChecks, suite));
    const columns = listed.map(({ name }, index) => ({ name, terms: checks[index]?.terms }));
    return { checks, columns, lead: listed.indexOf(first) };
}


/***/ }),

/***/ 5274:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ie: () => (/* binding */ fromStored),
/* harmony export */   fe: () => (/* binding */ shownOutput),
/* harmony export */   s2: () => (/* binding */ shownExpected)
/* harmony export */ });
/* harmony import */ var _answers_load_providers_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(38877);
/* harmony import */ var _answers_parse_answer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76570);
/* harmony import */ var _answers_wrappers_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8858);
/* harmony import */ var _checks_graders_call_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7923);
/* harmony import */ var _compare_case_checks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37778);
/* harmony import */ var _json_pointer_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31094);
/* harmony import */ var _json_stringify_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5862);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1766);
/* harmony import */ var _model_finished_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(28418);
/* harmony import */ var _model_grade_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(34765);
/* harmony import */ var _long_values_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(73317);
// An expectation or an output in the form in which its grader read it, so that the paths of the
// differences lead somewhere.











const PLAIN_CALLS = { ignoredTools: new Set(), namesOnly: false, nullIsAbsent: false };
function fromJson(value) {
    return typeof value === 'string' ? { text: value } : { text: (0,_json_stringify_js__WEBPACK_IMPORTED_MODULE_4__/* .stringify */ .As)(value), isJson: true };
}
/** A stored text that has none of these is as `stringify` would write it. Numeric keys move. */
const OWN_SPELLING = /[\s\\]|"\d+":/;
/** The fast path stores a value as its file spells it, which must not show in the page. */
function fromStored(stored) {
    const json = stored.json();
    if (json.startsWith('"'))
        return { text: JSON.parse(json) };
    return OWN_SPELLING.test(json) ? fromJson(stored.value()) : { text: json, isJson: true };
}
/** Each call as `{name, arguments}`. What cannot be read as a call stays as it was written. */
function asPlainCalls(value) {
    if (Array.isArray(value))
        return value.map(asPlainCalls);
    if (!(0,_json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(value))
        return value;
    const [key = ''] = Object.keys(value);
    if (key === '$any' || key === '$optional')
        return { ...value, [key]: asPlainCalls(value[key]) };
    const named = (0,_checks_graders_call_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .findName */ .bd)(value, 0, PLAIN_CALLS);
    if (named instanceof _model_grade_js__WEBPACK_IMPORTED_MODULE_6__/* .Grade */ .Mz || named.name === undefined)
        return value;
    const given = (0,_checks_graders_call_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .readArguments */ .lR)(named, 0, PLAIN_CALLS);
    return given instanceof _model_grade_js__WEBPACK_IMPORTED_MODULE_6__/* .Grade */ .Mz ? value : { name: named.name, arguments: given };
}
function readsCalls(terms) {
    return terms?.grader === 'tool-calls';
}
/** The calls may stand at the check's `at`. */
function withPlainCalls(value, path) {
    const [key, ...rest] = path;
    if (key === undefined)
        return asPlainCalls(value);
    if (!(0,_json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(value) || !Object.hasOwn(value, key))
        return value;
    return { ...value, [key]: withPlainCalls(value[key], rest) };
}
function pathOf(terms) {
    return [...(0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_3__/* .parsePointer */ .vp)(terms?.at ?? '')];
}
function callsIn(source, terms) {
    const answer = terms?.extracts && !source.isJson ? (0,_answers_wrappers_js__WEBPACK_IMPORTED_MODULE_8__/* .dropReasoning */ .S)(source.text) : source.text;
    const blocks = terms?.extracts ? (0,_answers_wrappers_js__WEBPACK_IMPORTED_MODULE_8__/* .fencedBlocks */ .C)(answer) : [];
    const parsed = (0,_answers_parse_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .parseAnswer */ .Wp)(blocks.length === 1 ? blocks[0] : answer, 'json');
    if (parsed instanceof _model_grade_js__WEBPACK_IMPORTED_MODULE_6__/* .Grade */ .Mz || typeof parsed === 'string')
        return { output: source };
    const output = fromJson(withPlainCalls(parsed, pathOf(terms)));
    return output.text === source.text ? { output } : { output, source };
}
function fromResponse(stored, terms) {
    const source = fromStored(stored);
    const finished = (0,_answers_load_providers_js__WEBPACK_IMPORTED_MODULE_9__/* .assembleResponse */ .uh)(stored.value());
    if (finished instanceof _model_grade_js__WEBPACK_IMPORTED_MODULE_6__/* .Grade */ .Mz)
        return { output: source };
    const { text, calls = [] } = finished;
    const showsCalls = (readsCalls(terms) && !terms?.at) || (text === '' && calls.length > 0);
    return { output: fromJson(showsCalls ? asPlainCalls((0,_model_finished_js__WEBPACK_IMPORTED_MODULE_10__/* .callsAsJson */ .m)(calls)) : text), source };
}
function shownOutput({ trial, result }, terms) {
    const { role, output: stored } = result.role ? result : trial;
    if (!stored)
        return undefined;
    if (role === 'response')
        return fromResponse(stored, terms);
    const chunks = role === 'chunks' ? stored.value() : undefined;
    if (Array.isArray(chunks) && chunks.every((chunk) => typeof chunk === 'string')) {
        return { output: { text: chunks.join(''), stream: (0,_long_values_js__WEBPACK_IMPORTED_MODULE_7__/* .pageStream */ .qB)(chunks) } };
    }
    const output = fromStored(stored);
    return readsCalls(terms) ? callsIn(output, terms) : { output };
}
function shownExpected(shown, terms) {
    const { trial, result } = shown;
    if (terms?.grader === 'json-schema' || terms?.grader === 'score')
        return undefined;
    if (!result.criteria && !readsCalls(terms))
        return trial.expected && fromStored(trial.expected);
    const expected = (0,_compare_case_checks_js__WEBPACK_IMPORTED_MODULE_2__/* .expectedIn */ .aT)(shown);
    if (expected === undefined)
        return undefined;
    const path = terms?.expectsPart ? [] : pathOf(terms);
    return fromJson(readsCalls(terms) ? withPlainCalls(expected, path) : expected);
}


/***/ }),

/***/ 86238:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y: () => (/* binding */ ValuePool)
});

// EXTERNAL MODULE: ./build/compare/case-checks.js
var case_checks = __webpack_require__(37778);
// EXTERNAL MODULE: ./build/model/grade.js
var grade = __webpack_require__(34765);
// EXTERNAL MODULE: ./build/answers/parse-answer.js
var parse_answer = __webpack_require__(76570);
// EXTERNAL MODULE: ./build/answers/wrappers.js
var wrappers = __webpack_require__(8858);
// EXTERNAL MODULE: ./build/json/equal.js
var equal = __webpack_require__(1763);
// EXTERNAL MODULE: ./build/json/pointer.js
var pointer = __webpack_require__(31094);
// EXTERNAL MODULE: ./build/json/spans.js
var spans = __webpack_require__(62590);
;// CONCATENATED MODULE: ./build/render/html/values/long-spans.js
// Finds a grader's differences in a value that is too long for the browser to be given whole.






const MOST_SPANS = 20;
function shifted({ start, end }, by) {
    return { start: start + by, end: end + by };
}
/** The first place where the texts part, to the end of its word. What follows may be the same. */
function partingSpans(text, other, terms) {
    const fold = (each) => terms?.ignoresCase ? each?.toLowerCase() : each;
    const shortest = Math.min(text.length, other.length);
    let start = 0;
    while (start < shortest && fold(text[start]) === fold(other[start]))
        start++;
    let suffix = 0;
    const isShared = () => fold(text.at(-1 - suffix)) === fold(other.at(-1 - suffix));
    while (suffix < shortest - start && isShared())
        suffix++;
    const isPrefixEnough = terms?.match === 'starts-with' || text.length === other.length;
    if (start === shortest && isPrefixEnough)
        return [];
    if (/[\udc00-\udfff]/.test(text.charAt(start)))
        start--;
    const word = /^\s?\S{0,80}/u.exec(text.slice(start, start + 200))?.[0] ?? '';
    const end = Math.min(start + word.length, text.length - suffix);
    return [{ start, end: /[\udc00-\udfff]/.test(text.charAt(end)) ? end + 1 : end }];
}
function comparesStarts(terms) {
    // Under these options, the first characters that differ may be no fault.
    if (terms?.isSquad || terms?.composes || terms?.hasPlainPunctuation)
        return false;
    return ['exact', 'starts-with'].includes(terms?.match ?? 'exact');
}
function spansInText(text, own, other, terms) {
    const graded = terms?.trims ? own.trim() : own;
    const offset = text.lastIndexOf(graded);
    if (offset < 0 || typeof other !== 'string' || !comparesStarts(terms))
        return [];
    const wanted = terms?.trims ? other.trim() : other;
    return partingSpans(graded, wanted, terms).map((span) => shifted(span, offset));
}
function spansInJson(json, difference, side, terms) {
    const own = difference[side];
    const other = difference[side === 'actual' ? 'expected' : 'actual'];
    const path = (0,pointer/* parsePointer */.vp)(difference.path);
    for (const { name, start, end } of (0,spans/* childrenAtPath */.kH)(json, path.slice(0, -1))) {
        if (name !== path.at(-1) || own === undefined)
            continue;
        const token = json.slice(start, end);
        const found = (0,parse_answer/* parseAnswer */.Wp)(token, 'json');
        if (found instanceof grade/* Grade */.Mz || !(0,equal/* equal */.LC)(found, own))
            return [];
        const isWrittenPlainly = typeof own === 'string' && token === JSON.stringify(own);
        if (!isWrittenPlainly || typeof other !== 'string')
            return [{ start, end }];
        if (terms?.trims || terms?.match)
            return [{ start, end }];
        return spansInText(token, token, JSON.stringify(other), terms).map((span) => shifted(span, start));
    }
    return [];
}
/** The value itself, or its last fenced block. Undefined if that is not JSON. */
function jsonIn({ text, isJson }) {
    if (isJson)
        return text;
    const candidates = [text, (0,wrappers/* fencedBlocks */.C)(text).at(-1) ?? ''];
    return candidates.find((each) => !((0,parse_answer/* parseAnswer */.Wp)(each, 'json') instanceof grade/* Grade */.Mz));
}
function spansOfDifferences(value, differences, side, terms) {
    const [first] = differences;
    if (!first)
        return [];
    const own = first[side];
    if (first.path === '') {
        const other = side === 'actual' ? first.expected : first.actual;
        const isText = typeof own === 'string' && !value.isJson;
        return isText ? spansInText(value.text, own, other, terms) : [];
    }
    const json = jsonIn(value);
    if (json === undefined)
        return [];
    const offset = value.text.lastIndexOf(json);
    return differences
        .slice(0, MOST_SPANS)
        .flatMap((difference) => spansInJson(json, difference, side, terms))
        .map((span) => shifted(span, offset));
}
/** Where a text that `not` forbids stands. */
function spansOfForbidden({ text }, forbidden, terms) {
    if (terms.match !== 'contains' && terms.match !== 'word')
        return [];
    const texts = [forbidden].flat().filter((each) => typeof each === 'string');
    return texts.slice(0, MOST_SPANS).flatMap((each) => {
        const literal = each.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
        const source = terms.match === 'word' ? `(?<![\\p{L}\\p{N}])${literal}(?![\\p{L}\\p{N}])` : literal;
        const found = new RegExp(source, terms.ignoresCase ? 'iu' : 'u').exec(text);
        return found ? [{ start: found.index, end: found.index + found[0].length }] : [];
    });
}

// EXTERNAL MODULE: ./build/render/html/values/long-values.js
var long_values = __webpack_require__(73317);
// EXTERNAL MODULE: ./build/render/html/values/shown-values.js
var shown_values = __webpack_require__(5274);
;// CONCATENATED MODULE: ./build/render/html/values/value-pool.js
// Collects a case's values and faults, each once.





/** Past this many characters, a case's further trials are left out. */
const ROOM = 20 * long_values/* LONGEST_VALUE */.PE;
function spansIn(value, shown, side, terms) {
    const { status, reason, details } = shown.result;
    if (status === 'pass')
        return [];
    if (terms?.isNegated) {
        const isForbidden = side === 'actual' && reason === 'mismatch' && !terms.at;
        return isForbidden ? spansOfForbidden(value, (0,case_checks/* expectedIn */.aT)(shown), terms) : [];
    }
    return spansOfDifferences(value, details?.explanation()?.differences ?? [], side, terms);
}
function isSame(one, other) {
    if (one.text !== other.text || one.isJson !== other.isJson)
        return false;
    const isPlain = (value) => !value.cutFrom && !value.spans && !value.stream;
    return (isPlain(one) && isPlain(other)) || JSON.stringify(one) === JSON.stringify(other);
}
class ValuePool {
    constructor(faultReader) {
        this.faultReader = faultReader;
        this.texts = [];
        this.faults = [];
        this.length = 0;
    }
    get isFull() {
        return this.length > ROOM;
    }
    add(value) {
        const known = this.texts.findIndex((each) => isSame(each, value));
        if (known >= 0)
            return known;
        this.length += value.text.length;
        return this.texts.push(value) - 1;
    }
    addUnmarked(value) {
        return value && this.add((0,long_values/* abridge */.pY)(value));
    }
    addFault({ status, details }) {
        if (status === 'pass' || !details)
            return undefined;
        const fault = this.faultReader.faultOf(details);
        const known = this.faults.indexOf(fault);
        if (known >= 0)
            return known;
        this.length += fault.differences?.length ?? 0;
        return this.faults.push(fault) - 1;
    }
    addResult(shown, terms) {
        const { result } = shown;
        const fault = this.addFault(result);
        const lacksDifferences = fault !== undefined && this.faults[fault]?.differences === '[]';
        const addMarked = (value, side) => {
            if (!value)
                return undefined;
            const needsSpans = value.text.length > long_values/* LONGEST_VALUE */.PE || (lacksDifferences && !terms?.isNegated);
            return this.add(needsSpans ? (0,long_values/* cutAround */.se)(value, spansIn(value, shown, side, terms)) : value);
        };
        const { output, source } = (0,shown_values/* shownOutput */.fe)(shown, terms) ?? {};
        return {
            status: result.status,
            score: result.score === (0,grade/* plainScore */.fc)(result) ? undefined : (result.score ?? undefined),
            expected: addMarked((0,shown_values/* shownExpected */.s2)(shown, terms), 'expected'),
            output: addMarked(output, 'actual'),
            source: this.addUnmarked(source),
            fault,
        };
    }
}


/***/ })

};
