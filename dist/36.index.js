export const id = 36;
export const ids = [36];
export const modules = {

/***/ 411:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  aU: () => (/* binding */ Grouping),
  A_: () => (/* binding */ LEVELS),
  IQ: () => (/* binding */ rankOf),
  OJ: () => (/* binding */ sideTopics),
  YP: () => (/* binding */ standingOf)
});

;// CONCATENATED MODULE: ./build/model/report.js
/** Why a case is worth a reviewer's look. In the order of showing. */
const TOPICS = [
    'regressed',
    'removed',
    'error',
    'pending',
    'added-failing',
    'failing',
    'waived',
    'expected-changed',
    'input-changed',
    'fewer-trials',
    'fixed',
    'flaky',
    'already-error',
    'already-failing',
];

// EXTERNAL MODULE: ./build/gate/patterns.js
var patterns = __webpack_require__(8539);
;// CONCATENATED MODULE: ./build/gate/groups.js
// Sorts the cases that are worth a look by topic, and by how loudly they are told.


/** No report lists more of one group than this. */
const MOST_LISTED = 1000;
const SAMPLE_SIZE = 10;
const LEVELS = ['error', 'warning', null, 'notice'];
function outcomeTopic({ status, statusBefore, change }) {
    if (change === 'regressed' || change === 'removed' || change === 'fixed')
        return change;
    if (status === 'pass')
        return undefined;
    if ((status === 'error' || status === 'pending') && status !== statusBefore)
        return status;
    if (change === null)
        return 'failing';
    if (change === 'added')
        return 'added-failing';
    return status === 'error' ? 'already-error' : 'already-failing';
}
/** What, beside its outcome, makes a case worth a look. */
function sideTopics({ expectedChanged, inputChanged, status, trials, trialsBefore, flaky, blockedBy }) {
    const found = [];
    if (expectedChanged)
        found.push({ topic: 'expected-changed', level: blockedBy.includes('expected-changed') ? 'error' : 'warning' });
    if (inputChanged)
        found.push({ topic: 'input-changed', level: 'warning' });
    if (status && trials < trialsBefore)
        found.push({ topic: 'fewer-trials', level: 'warning' });
    if (flaky)
        found.push({ topic: 'flaky', level: null });
    return found;
}
/** How a case's own outcome is told. Undefined for one that passes as it did before. */
function standingOf(result) {
    const topic = outcomeTopic(result);
    const isOld = topic === 'already-error' || topic === 'already-failing';
    if (topic && result.blockedBy.some((rule) => rule !== 'expected-changed'))
        return { topic: isOld ? 'failing' : topic, level: 'error' };
    if (result.waivers.length > 0)
        return { topic: 'waived', level: 'warning' };
    return topic && { topic, level: topic === 'fixed' ? null : isOld ? 'notice' : 'warning' };
}
/** Topics whose cases have a failure to explain. */
const OF_FAILURES = ['regressed', 'error', 'pending', 'added-failing', 'failing', 'already-error', 'already-failing'];
/** The order of showing. A plain pass has no standing, and comes last. */
function rankOf(standing) {
    return standing ? LEVELS.indexOf(standing.level) * TOPICS.length + TOPICS.indexOf(standing.topic) : LEVELS.length * TOPICS.length;
}
class Grouping {
    filed = new Map();
    file(topic, level, { row }) {
        const key = `${topic} ${level}`;
        const group = this.filed.get(key) ?? { topic, level, rows: [] };
        this.filed.set(key, group);
        group.rows.push(row);
    }
    add(result) {
        const standing = standingOf(result);
        if (standing)
            this.file(standing.topic, standing.level, result);
        for (const { topic, level } of sideTopics(result))
            this.file(topic, level, result);
    }
    /** Patterns are sought among the failures that matter most: the blocking ones, else the new ones, else the old. */
    finish(caseAt) {
        const filed = [...this.filed.values()].sort((a, b) => rankOf(a) - rankOf(b));
        const failures = filed.filter(({ topic }) => OF_FAILURES.includes(topic));
        const patternsAmong = failures[0]?.level ?? null;
        const found = (0,patterns/* findPatterns */.t8)(failures.flatMap(({ level, rows }) => (level === patternsAmong ? rows : [])), caseAt);
        const groups = filed.map(({ topic, level, rows }) => ({
            topic,
            level,
            count: rows.length,
            cases: rows.slice(0, MOST_LISTED).map(caseAt),
            sample: (0,patterns/* sampleRows */.mh)(rows, found, SAMPLE_SIZE).map(caseAt),
        }));
        return { ...found, groups, patternsAmong };
    }
}


/***/ }),

/***/ 8539:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CC: () => (/* binding */ interleave),
/* harmony export */   mh: () => (/* binding */ sampleRows),
/* harmony export */   t8: () => (/* binding */ findPatterns)
/* harmony export */ });
/* harmony import */ var _store_column_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8618);
/* harmony import */ var _store_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7130);


/** Bounds the memory of a suite in which every failure is its own. */
const MOST_PATTERNS = 20_000;
const OTHER = 'other failures';
/** A case that fails in several ways joins the commonest of them, so the groups add up to the cases. */
function findPatterns(rows, caseAt) {
    const names = new _store_names_js__WEBPACK_IMPORTED_MODULE_1__/* .Names */ .f([OTHER]);
    const numbersOf = (row) => (caseAt(row).evidence()?.brief()?.patterns ?? []).flatMap((name) => names.size < MOST_PATTERNS ? names.add(name) : (names.find(name) ?? []));
    const [mentions, only] = [new _store_column_js__WEBPACK_IMPORTED_MODULE_0__/* .Column */ .V(), new _store_column_js__WEBPACK_IMPORTED_MODULE_0__/* .Column */ .V()];
    for (const row of rows) {
        const numbers = numbersOf(row);
        for (const number of numbers)
            mentions.add(number, 1);
        if (numbers.length === 1)
            only.set(row, numbers[0]);
    }
    const found = new Map();
    const chosen = new _store_column_js__WEBPACK_IMPORTED_MODULE_0__/* .Column */ .V();
    for (const row of rows) {
        const number = only.get(row) || (numbersOf(row).sort((a, b) => mentions.get(b) - mentions.get(a))[0] ?? 0);
        const pattern = found.get(number) ?? { text: names.at(number), count: 0, example: caseAt(row) };
        found.set(number, pattern);
        pattern.count++;
        chosen.set(row, number + 1);
    }
    return { patterns: [...found.values()].sort((a, b) => b.count - a.count), patternOf: (row) => found.get(chosen.get(row) - 1) };
}
/** One from each list in turn, until there are `most`. */
function interleave(lists, most) {
    const taken = [];
    for (let turn = 0; turn < most; turn++)
        for (const list of lists.slice(0, most))
            if (turn < list.length)
                taken.push(list[turn]);
    return taken.slice(0, most);
}
/** Rows from as many patterns as there is room for, the biggest first. */
function sampleRows(rows, { patternOf }, most) {
    if (rows.length <= most)
        return [...rows];
    const byPattern = new Map();
    for (const row of rows) {
        const first = byPattern.get(patternOf(row)) ?? [];
        if (first.length < most)
            byPattern.set(patternOf(row), [...first, row]);
    }
    const biggestFirst = [...byPattern].sort(([a], [b]) => (b?.count ?? 0) - (a?.count ?? 0));
    return interleave(biggestFirst.map(([, first]) => first), most);
}


/***/ }),

/***/ 6587:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $d: () => (/* binding */ isSignificantDrop),
/* harmony export */   KD: () => (/* binding */ TrialEstimates),
/* harmony export */   QL: () => (/* binding */ mcnemarP),
/* harmony export */   YV: () => (/* binding */ wilsonInterval),
/* harmony export */   cT: () => (/* binding */ SIGNIFICANCE)
/* harmony export */ });
const Z_95 = 1.959963984540054;
const SIGNIFICANCE = 0.05;
/** The 95% Wilson score interval of a pass rate. */
function wilsonInterval(passed, total) {
    if (total === 0)
        return [0, 1];
    const squared = Z_95 ** 2;
    const centre = (passed + squared / 2) / (total + squared);
    const half = (Z_95 * Math.sqrt((passed * (total - passed)) / total + squared / 4)) / (total + squared);
    return [passed === 0 ? 0 : centre - half, passed === total ? 1 : centre + half];
}
/** The exact two-sided McNemar test: how often fair coins would split the changed cases at least this unevenly. */
function mcnemarP(regressed, fixed) {
    const [fewer, changed] = [Math.min(regressed, fixed), regressed + fixed];
    if (changed - 2 * fewer <= 1)
        return 1;
    // The tail's largest term is mantissa × 2^exponent, since neither the binomial coefficient nor 2^-changed fits a double.
    let [mantissa, exponent] = [1, -changed];
    for (let taken = 1; taken <= fewer; taken++) {
        mantissa *= (changed - fewer + taken) / taken;
        if (mantissa > 2 ** 500)
            [mantissa, exponent] = [mantissa / 2 ** 500, exponent + 500];
    }
    let tail = 0;
    for (let term = 1, taken = fewer; taken >= 0 && term > tail * 1e-17; taken--) {
        tail += term;
        term *= taken / (changed - taken + 1);
    }
    const half = Math.trunc(exponent / 2);
    return Math.min(1, 2 * tail * mantissa * 2 ** half * 2 ** (exponent - half));
}
function isSignificantDrop(regressed, fixed) {
    return regressed > fixed && mcnemarP(regressed, fixed) < SIGNIFICANCE;
}
/** The unbiased estimates that all of k trials pass, and that one does, averaged over the cases. */
class TrialEstimates {
    /** How many cases have each number of trials and of passes. */
    cases = new Map();
    total = 0;
    /** A case with no trials counts as never passing, and does not limit k. */
    add(trials, passes) {
        this.total++;
        if (trials === 0)
            return;
        const byPasses = this.cases.get(trials) ?? new Map();
        if (byPasses.size === 0)
            this.cases.set(trials, byPasses);
        byPasses.set(passes, (byPasses.get(passes) ?? 0) + 1);
    }
    estimates() {
        const sorted = (map) => [...map].sort(([a], [b]) => a - b);
        const groups = sorted(this.cases);
        const largestK = (groups.at(-1)?.[0] ?? 0) > 1 ? (groups[0]?.[0] ?? 0) : 0;
        const [allPass, onePasses] = [new Float64Array(largestK), new Float64Array(largestK)];
        for (const [trials, byPasses] of groups) {
            for (const [passes, count] of sorted(byPasses)) {
                for (let k = 0, all = 1, none = 1; k < largestK; k++) {
                    all *= Math.max(0, passes - k) / (trials - k);
                    none *= Math.max(0, trials - passes - k) / (trials - k);
                    allPass[k] = allPass[k] + count * all;
                    onePasses[k] = onePasses[k] + count * (1 - none);
                }
            }
        }
        return { passHatK: Array.from(allPass, (sum) => sum / this.total), passAtK: Array.from(onePasses, (sum) => sum / this.total) };
    }
}


/***/ }),

/***/ 3203:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ isModulePath),
/* harmony export */   c: () => (/* binding */ moduleGrader)
/* harmony export */ });
/* harmony import */ var _json_decimal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3248);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1766);
/* harmony import */ var _model_foreign_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1628);
/* harmony import */ var _model_grade_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4765);
/* harmony import */ var _model_user_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(136);
// A grader that the user wrote. grader.d.ts is its contract.





const ACCEPTED = _model_grade_js__WEBPACK_IMPORTED_MODULE_1__/* .Grade */ .M.pass({ pass: true });
const LONGEST_WAIT_SECONDS = 60;
const isModulePath = (grader) => /^\.\.?\//.test(grader);
function nativeNumber(value) {
    const double = Number((0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .numberText */ .$4)(value));
    const digits = Number.isSafeInteger(double) ? undefined : (0,_json_decimal_js__WEBPACK_IMPORTED_MODULE_4__/* .integerText */ .ap)(value);
    if (digits !== undefined)
        return BigInt(digits);
    return Number.isFinite(double) && (double !== 0 || (0,_json_decimal_js__WEBPACK_IMPORTED_MODULE_4__/* .compareNumbers */ .S$)(value, 0) === 0) ? double : (0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .numberText */ .$4)(value);
}
/** A copy, so that the module cannot change what the reports show. */
function native(value) {
    if ((0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isNumber */ .Et)(value))
        return nativeNumber(value);
    if (typeof value !== 'object' || value === null)
        return value;
    return Array.isArray(value) ? value.map(native) : Object.fromEntries(Object.entries(value).map(([key, child]) => [key, native(child)]));
}
async function inTime(call) {
    const returned = call();
    if (typeof returned?.then !== 'function')
        return returned;
    let timer;
    const late = new Promise((_, reject) => {
        timer = setTimeout(() => reject(new Error(`it did not answer in ${LONGEST_WAIT_SECONDS} seconds`)), LONGEST_WAIT_SECONDS * 1000);
    });
    return Promise.race([returned, late]).finally(() => clearTimeout(timer));
}
function toGrade(returned, { expected, answer }, path) {
    const { pass, message } = Object(returned);
    if (typeof pass !== 'boolean' || typeof (message ?? '') !== 'string') {
        const what = typeof returned === 'object' && returned ? `a ${typeof pass} for \`pass\` and a ${typeof message} for \`message\`` : typeof returned;
        const hint = 'Return `{ pass, message }`: true or false, and optionally a string.';
        return _model_grade_js__WEBPACK_IMPORTED_MODULE_1__/* .Grade */ .M.stop('error', 'grader-error', {
            message: `cannot be graded: ${(0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)} returned ${what.replaceAll('a undefined', 'nothing')}`,
            hint,
        });
    }
    if (pass)
        return ACCEPTED;
    const said = message || undefined;
    return _model_grade_js__WEBPACK_IMPORTED_MODULE_1__/* .Grade */ .M.mismatch(said ? { pass, message: said } : { pass }, {
        message: `is rejected by ${(0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)}`,
        detail: said,
        differences: [{ path: '', expected, actual: answer }],
    });
}
function moduleGrader(path) {
    return {
        optionsSchema: { type: 'object' },
        async bind(options, { importModule }) {
            const { default: exported } = await importModule(path).catch((error) => {
                if (error instanceof _model_user_error_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo)
                    throw error;
                throw new _model_user_error_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`the grader ${(0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)} cannot be loaded: ${(0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)((0,_model_user_error_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error))}`, 'Mend the module. It must be JavaScript, and what it imports must be installed.');
            });
            // CommonJS that was compiled from an ES module has its default one level down.
            const judge = exported?.default ?? exported;
            if (typeof judge !== 'function')
                throw new _model_user_error_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`the grader ${(0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)} has no default export that is a function`, 'Write `export default ({ expected, answer }) => ({ pass, message })`.');
            return {
                reads: 'json-or-text',
                needsExpected: false,
                isUsers: true,
                async grade(operands) {
                    const { expected, answer, text, input } = operands;
                    try {
                        const given = {
                            expected: native(expected),
                            answer: native(answer),
                            output: text,
                            input: native(input),
                            options: native(options),
                        };
                        return toGrade(await inTime(() => judge(given)), operands, path);
                    }
                    catch (error) {
                        return _model_grade_js__WEBPACK_IMPORTED_MODULE_1__/* .Grade */ .M.stop('error', 'grader-error', { message: `cannot be graded: ${(0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)} threw`, detail: (0,_model_user_error_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error) });
                    }
                },
            };
        },
    };
}


/***/ }),

/***/ 9269:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  jO: () => (/* binding */ GRADERS),
  Fg: () => (/* binding */ definitionOf),
  tu: () => (/* binding */ graderName)
});

// EXTERNAL MODULE: ./build/options/kinds.js
var options_kinds = __webpack_require__(1682);
// EXTERNAL MODULE: ./build/json/decimal.js
var decimal = __webpack_require__(3248);
// EXTERNAL MODULE: ./build/json/stringify.js
var stringify = __webpack_require__(5862);
// EXTERNAL MODULE: ./build/json/value.js
var json_value = __webpack_require__(1766);
;// CONCATENATED MODULE: ./build/json/equal.js



/** Key order is ignored. Array order, key presence, types and decimal value count. */
function equal(left, right) {
    if (left === right)
        return true;
    if (Array.isArray(left)) {
        return Array.isArray(right) && left.length === right.length && left.every((item, index) => equal(item, right[index]));
    }
    if ((0,json_value/* isObject */.Gv)(left)) {
        if (!(0,json_value/* isObject */.Gv)(right))
            return false;
        const keys = Object.keys(left);
        return (keys.length === Object.keys(right).length &&
            keys.every((key) => Object.hasOwn(right, key) && equal(left[key], right[key])));
    }
    return (0,json_value/* isNumber */.Et)(left) && (0,json_value/* isNumber */.Et)(right) && (0,decimal/* compareNumbers */.S$)(left, right) === 0;
}
const TYPE_ORDER = ['null', 'boolean', 'number', 'string', 'array', 'object'];
/** A total order: by type, then numbers by value and strings by code unit. */
function compareValues(left, right) {
    const byType = TYPE_ORDER.indexOf((0,json_value/* typeOf */.QP)(left)) - TYPE_ORDER.indexOf((0,json_value/* typeOf */.QP)(right));
    if (byType !== 0)
        return byType;
    if ((0,json_value/* isNumber */.Et)(left) && (0,json_value/* isNumber */.Et)(right))
        return (0,decimal/* compareNumbers */.S$)(left, right);
    const [a, b] = [left, right].map((value) => (typeof value === 'string' ? value : (0,stringify/* canonical */.$)(value)));
    return a < b ? -1 : Number(a > b);
}

// EXTERNAL MODULE: ./build/model/grade.js
var grade = __webpack_require__(4765);
// EXTERNAL MODULE: ./build/model/foreign-text.js
var foreign_text = __webpack_require__(1628);
;// CONCATENATED MODULE: ./build/graders/grader.js


function defineGrader(kinds, create) {
    const options = (0,options_kinds/* mappingOf */.GS)(kinds);
    return { optionsSchema: options.schema, bind: async (given, resources) => create(options.read(given), resources) };
}
/** The hint for a failure that these options would have avoided. */
function optionHint(options) {
    const pairs = Object.entries(options).map(([name, value]) => `${name}: ${typeof value === 'string' ? value : JSON.stringify(value)}`);
    return `It would pass with ${(0,foreign_text/* code */.aY)(pairs.join(', '))} in \`grader-options\`.`;
}

// EXTERNAL MODULE: ./build/json/pointer.js
var pointer = __webpack_require__(1094);
// EXTERNAL MODULE: ./build/json/tolerance.js
var json_tolerance = __webpack_require__(744);
;// CONCATENATED MODULE: ./build/json/relaxed/matching.js
// Maximum bipartite matching. A greedy pairing would make a verdict depend on the order of the items.
/** Walks over the positions that are not struck out, in near-constant time each. */
class Remaining {
    next = new Map();
    from(position) {
        let found = position;
        for (let step = this.next.get(found); step !== undefined; step = this.next.get(found))
            found = step;
        for (let at = position; at !== found;) {
            const step = this.next.get(at);
            this.next.set(at, found);
            at = step;
        }
        return found;
    }
    strike(position) {
        this.next.set(position, position + 1);
    }
}
/** The right that is paired with each left, or -1. */
function maximumMatching({ lefts, rights, range, fits }) {
    const rightOf = new Int32Array(lefts).fill(-1);
    const leftOf = new Int32Array(rights).fill(-1);
    const free = new Remaining();
    /** Leaves out the rights that a failed search reached: no later one can get through them. */
    const hopeful = new Remaining();
    function freeRightFor(left) {
        const [from, to] = range(left);
        for (let right = free.from(from); right < to; right = free.from(right + 1))
            if (fits(left, right))
                return right;
        return -1;
    }
    function pairAlong(lastLeft, freeRight, reachedBy) {
        free.strike(freeRight);
        for (let [left, right] = [lastLeft, freeRight]; right >= 0; left = reachedBy.get(right) ?? -1) {
            const released = rightOf[left];
            [rightOf[left], leftOf[right]] = [right, left];
            right = released;
        }
    }
    function reroute(first) {
        const reachedBy = new Map();
        const unseen = new Remaining();
        const next = (position) => {
            let at = hopeful.from(position);
            while (unseen.from(at) !== at)
                at = hopeful.from(unseen.from(at));
            return at;
        };
        const queue = [first];
        for (const left of queue) {
            const [from, to] = range(left);
            for (let right = next(from); right < to; right = next(right + 1)) {
                if (!fits(left, right))
                    continue;
                if (leftOf[right] === -1) {
                    pairAlong(left, right, reachedBy);
                    return;
                }
                unseen.strike(right);
                reachedBy.set(right, left);
                queue.push(leftOf[right]);
            }
        }
        for (const right of reachedBy.keys())
            hopeful.strike(right);
    }
    const NO_PATH = new Map();
    for (let left = 0; left < lefts; left++) {
        const right = freeRightFor(left);
        if (right >= 0)
            pairAlong(left, right, NO_PATH);
    }
    for (let left = 0; left < lefts; left++)
        if (rightOf[left] === -1)
            reroute(left);
    return rightOf;
}

;// CONCATENATED MODULE: ./build/json/relaxed/pairing.js
// Pairs the members of two unordered lists without trying each against each.




/**
 * A text that two values must share if they are to match. With no tolerance, that is all it takes.
 * With one, numbers are left out of the text and put in `numbers`, in an order in which matching values agree one by one.
 */
function outline(value, scope, leeway, numbers) {
    if (scope.isIgnored)
        return '_';
    if ((0,json_value/* isNumber */.Et)(value))
        return leeway.tolerance === undefined ? (0,decimal/* canonicalNumber */.uA)(value) : `#${numbers.push((0,json_tolerance/* roughly */.vB)(value)) && ''}`;
    if (typeof value === 'string')
        return JSON.stringify(leeway.nfc ? value.normalize('NFC') : value);
    if (typeof value !== 'object' || value === null)
        return String(value);
    if (!Array.isArray(value)) {
        const members = Object.keys(value).map((key) => [leeway.nfc ? key.normalize('NFC') : key, key]);
        const kept = members.filter(([name]) => !scope.enter(name).isIgnored).sort(([a], [b]) => (a < b ? -1 : Number(a > b)));
        return `{${kept.map(([name, key]) => `${JSON.stringify(name)}:${outline(value[key], scope.enter(name), leeway, numbers)}`).join()}}`;
    }
    const own = scope.isUnordered ? [] : numbers;
    const items = value.map((item, index) => outline(item, scope.enter(scope.isUnordered ? '*' : index), leeway, own));
    while (items.at(-1) === '_')
        items.pop();
    if (!scope.isUnordered)
        return `[${items.join()}]`;
    for (const number of own.sort((a, b) => a - b))
        numbers.push(number);
    return `[${items.sort().join()}]`;
}
/** The position among the numbers that spreads the members most widely. */
function tellingAxis(members, tolerance) {
    const axes = members[0]?.numbers.slice(0, 64) ?? [];
    const spreads = axes.map((_, axis) => new Set(members.map(({ numbers }) => Math.floor(numbers[axis] / (tolerance || Number.MIN_VALUE)))).size);
    return Math.max(0, spreads.indexOf(Math.max(...spreads)));
}
function firstAtLeast(sorted, least) {
    let [low, high] = [0, sorted.length];
    while (low < high) {
        const middle = (low + high) >>> 1;
        if (sorted[middle] < least)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
function pairNear(lefts, rights, tolerance, fits, pairs) {
    const axis = lefts.length > 1 ? tellingAxis(lefts, tolerance) : 0;
    const key = ({ numbers }) => numbers[axis] ?? 0;
    for (const side of [lefts, rights])
        side.sort((a, b) => key(a) - key(b));
    const keys = rights.map(key);
    // A little wider than the tolerance, since these are doubles. `fits` has the last word.
    const reach = (value) => tolerance * (1 + 1e-9) + Math.abs(value) * 1e-14 + 1e-300;
    const found = maximumMatching({
        lefts: lefts.length,
        rights: rights.length,
        range(left) {
            const value = key(lefts[left]);
            return [firstAtLeast(keys, value - reach(value)), firstAtLeast(keys, value + reach(value))];
        },
        fits(left, right) {
            const [one, other] = [lefts[left], rights[right]];
            return (one.numbers.every((value, at) => Math.abs(value - other.numbers[at]) <= reach(value)) && fits(one.index, other.index));
        },
    });
    found.forEach((right, left) => {
        pairs[lefts[left].index] = rights[right]?.index ?? -1;
    });
}
/** For each left, the index of its right, or -1. As many are paired as can be. */
function pairUp(lefts, rights, scope, leeway, fits) {
    const alike = new Map();
    for (const [side, values] of [lefts, rights].entries()) {
        values.forEach((value, index) => {
            const numbers = [];
            const key = outline(value, scope, leeway, numbers);
            const group = alike.get(key) ?? [[], []];
            alike.set(key, group);
            group[side]?.push({ index, numbers });
        });
    }
    const pairs = new Int32Array(lefts.length).fill(-1);
    for (const [ours, theirs] of alike.values()) {
        if (leeway.tolerance !== undefined && ours[0]?.numbers.length)
            pairNear(ours, theirs, (0,json_tolerance/* roughly */.vB)(leeway.tolerance), fits, pairs);
        else
            for (const [at, { index }] of ours.entries())
                pairs[index] = theirs[at]?.index ?? -1;
    }
    return pairs;
}
/** The indexes on each side that were left without a partner. */
function leftOver(pairs, rights) {
    const taken = new Set(pairs);
    return {
        missing: [...pairs.keys()].filter((left) => pairs[left] === -1),
        extra: Array.from({ length: rights }, (_, right) => right).filter((right) => !taken.has(right)),
    };
}

;// CONCATENATED MODULE: ./build/json/relaxed/scope.js
/** The `ignore` and `unordered` pointers that still apply at some place in a value, without the segments that led there. */
class Scope {
    ignore;
    unordered;
    isIgnored;
    isUnordered;
    constructor(ignore, unordered) {
        this.ignore = ignore;
        this.unordered = unordered;
        this.isIgnored = ignore.some((path) => path.length === 0);
        this.isUnordered = unordered.some((path) => path.length === 0);
    }
    /** The members of an unordered list have no position, so they are entered by `*`. */
    enter(segment) {
        if (this.ignore.length + this.unordered.length === 0)
            return this;
        const follow = (paths) => paths.filter(([first]) => first === '*' || first === String(segment)).map((path) => path.slice(1));
        return new Scope(follow(this.ignore), follow(this.unordered));
    }
}

;// CONCATENATED MODULE: ./build/json/differences.js
// Where two values differ, strictly or with some rules relaxed.






const STRICT = { ignore: [], unordered: [], tolerance: undefined, nfc: false };
/** Keys that would collide once composed are left as they are, so that no value is lost. */
function withComposedKeys(object) {
    const composed = Object.fromEntries(Object.entries(object).map(([key, value]) => [key.normalize('NFC'), value]));
    return Object.keys(composed).length === Object.keys(object).length ? composed : object;
}
class Comparison {
    relaxations;
    top;
    constructor(relaxations) {
        this.relaxations = relaxations;
        this.top = new Scope(relaxations.ignore, relaxations.unordered);
    }
    /** `trail` is put before every path. */
    differences(expected, actual, trail = []) {
        return this.below(expected, actual, this.top, trail);
    }
    /** For each expected value, the index of an actual one that matches it, or -1. */
    pair(expected, actual, scope = this.top) {
        return pairUp(expected, actual, scope, this.relaxations, (left, right) => this.below(expected[left], actual[right], scope, []).length === 0);
    }
    below(expected, actual, scope, trail, found = []) {
        if (scope.isIgnored)
            return found;
        const visit = (segment, left, right) => {
            if (left === right)
                return;
            trail.push(segment);
            this.below(left, right, scope.enter(segment), trail, found);
            trail.pop();
        };
        if (Array.isArray(expected) && Array.isArray(actual)) {
            if (scope.isUnordered)
                this.members(expected, actual, scope.enter('*'), trail, found);
            else
                for (let index = 0; index < Math.max(expected.length, actual.length); index++)
                    visit(index, expected[index], actual[index]);
        }
        else if ((0,json_value/* isObject */.Gv)(expected) && (0,json_value/* isObject */.Gv)(actual)) {
            const [wanted, given] = this.relaxations.nfc ? [withComposedKeys(expected), withComposedKeys(actual)] : [expected, actual];
            for (const key of Object.keys(wanted))
                visit(key, wanted[key], (0,json_value/* member */.Dc)(given, key));
            for (const key of Object.keys(given))
                if (!Object.hasOwn(wanted, key))
                    visit(key, undefined, given[key]);
        }
        else if (expected === undefined || actual === undefined || !this.isSame(expected, actual)) {
            found.push({ path: (0,pointer/* formatPointer */.$2)(trail), expected, actual });
        }
        return found;
    }
    isSame(expected, actual) {
        const { tolerance, nfc } = this.relaxations;
        if (tolerance !== undefined && (0,json_value/* isNumber */.Et)(expected) && (0,json_value/* isNumber */.Et)(actual))
            return (0,json_tolerance/* isWithin */.UO)(expected, actual, tolerance);
        if (nfc && typeof expected === 'string' && typeof actual === 'string')
            return expected.normalize('NFC') === actual.normalize('NFC');
        return equal(expected, actual);
    }
    members(expected, actual, scope, trail, found) {
        if (scope.isIgnored)
            return;
        // One member on each side is compared directly: pairing it first would double the work at every level of nesting.
        const pairs = expected.length === 1 && actual.length === 1 ? Int32Array.of(-1) : this.pair(expected, actual, scope);
        const { missing, extra } = leftOver(pairs, actual.length);
        const [left = 0, right = 0] = [missing[0], extra[0]];
        if (missing.length === 1 && extra.length === 1 && (expected.length === 1 || ((0,json_value/* isObject */.Gv)(expected[left]) && (0,json_value/* isObject */.Gv)(actual[right])))) {
            this.below(expected[left], actual[right], scope, [...trail, right], found);
            return;
        }
        for (const index of missing)
            found.push({ path: (0,pointer/* formatPointer */.$2)([...trail, index]), expected: expected[index], member: 'missing' });
        for (const index of extra)
            found.push({ path: (0,pointer/* formatPointer */.$2)([...trail, index]), actual: actual[index], member: 'extra' });
    }
}
const strict = new Comparison(STRICT);
function differences(expected, actual) {
    return equal(expected, actual) ? [] : strict.differences(expected, actual);
}

;// CONCATENATED MODULE: ./build/graders/relaxations.js
// The options with which `json-equal` and `tool-calls` compare values.






const RELAXATION_OPTIONS = {
    ignore: (0,options_kinds/* listOf */.c3)(options_kinds/* pointer */.Wn),
    unordered: (0,options_kinds/* listOf */.c3)(options_kinds/* pointer */.Wn),
    tolerance: (0,options_kinds/* exactNumber */.rf)(0),
    unicode: (0,options_kinds/* oneOf */.yL)(['nfc']),
};
function comparisonFor({ ignore = [], unordered = [], tolerance, unicode }) {
    if (ignore.some((path) => path.length === 0))
        throw new options_kinds/* BadValue */.FQ('names the whole answer, so every case would pass', 'Remove the empty pointer.', ['ignore']);
    return new Comparison({ ignore, unordered, tolerance, nfc: unicode === 'nfc' });
}
function reaches(value, [segment, ...rest], wantsList) {
    if (value === undefined || segment === undefined)
        return wantsList ? Array.isArray(value) : value !== undefined;
    if (segment !== '*')
        return reaches((0,pointer/* childOf */.GG)(value, segment), rest, wantsList);
    return (Array.isArray(value) || (0,json_value/* isObject */.Gv)(value)) && Object.values(value).some((child) => reaches(child, rest, wantsList));
}
/** A pointer that matches nothing in any case is probably a typo. */
class PointerWatch {
    unused;
    hasSeenAny = false;
    constructor({ ignore, unordered }) {
        this.unused = Object.entries({ ignore, unordered }).flatMap(([option, paths]) => paths.map((path) => ({ option, path })));
    }
    get isWatching() {
        return this.unused.length > 0;
    }
    see(value) {
        this.hasSeenAny = true;
        if (this.unused.length > 0)
            this.unused = this.unused.filter(({ option, path }) => !reaches(value, path, option === 'unordered'));
    }
    warnings() {
        const say = ({ option, path }) => `\`${option}\`: ${(0,foreign_text/* code */.aY)((0,pointer/* formatPointer */.$2)(path) || '""')} matches ${option === 'ignore' ? 'nothing' : 'no list'} in any case. Is it misspelt?`;
        return this.hasSeenAny ? this.unused.map(say) : [];
    }
}
const MOST_DIFFERENCES_TRIED = 200;
/** The gap between two numbers that look like one value, rounded differently. */
function roundingGap({ expected, actual }) {
    if (!(0,json_value/* isNumber */.Et)(expected) || !(0,json_value/* isNumber */.Et)(actual))
        return Number.NaN;
    const [a, b] = [(0,json_tolerance/* roughly */.vB)(expected), (0,json_tolerance/* roughly */.vB)(actual)];
    return Number.isInteger(a) && Number.isInteger(b) ? Number.NaN : Math.abs(a - b) < Math.abs(a) / 100 ? Math.abs(a - b) : Number.NaN;
}
/** The option, if any, with which two values would match. */
function missingRelaxation({ relaxations }, expected, actual, found) {
    const [first] = found;
    if (!first || found.length > MOST_DIFFERENCES_TRIED)
        return undefined;
    const matches = (more) => new Comparison({ ...relaxations, ...more }).differences(expected, actual).length === 0;
    if (typeof first.actual === 'string' && /[^ -~]/.test(first.actual) && matches({ nfc: true }))
        return { unicode: 'nfc' };
    const gap = Math.max(...found.map(roundingGap));
    const tolerance = gap >= 0 ? Number(`1e${Math.floor(Math.log10(gap || 1e-12)) + 1}`) : undefined;
    if (tolerance && matches({ tolerance }))
        return { tolerance };
    const path = found.length > 1 ? (0,pointer/* parsePointer */.vp)(first.path).slice(0, 8) : [];
    const isList = (length) => Array.isArray((0,pointer/* valueAt */.fK)(actual, path.slice(0, length)));
    const lists = [...path.keys()].filter(isList).map((length) => path.slice(0, length).map((segment, at) => (isList(at) ? '*' : segment)));
    const list = lists.findLast((tried) => matches({ unordered: [...relaxations.unordered, tried] }));
    return list && { unordered: [...relaxations.unordered, list].map(pointer/* formatPointer */.$2) };
}

;// CONCATENATED MODULE: ./build/graders/json-equal.js




const EQUAL = grade/* Grade */.M.pass({ equal: true });
const jsonEqual = defineGrader(RELAXATION_OPTIONS, (options) => {
    const comparison = comparisonFor(options);
    const watch = new PointerWatch(comparison.relaxations);
    return {
        reads: 'json',
        needsExpected: true,
        grade({ expected = null, answer }) {
            watch.see(expected);
            watch.see(answer);
            const found = equal(expected, answer) ? [] : comparison.differences(expected, answer);
            if (found.length === 0)
                return EQUAL;
            const more = missingRelaxation(comparison, expected, answer, found);
            return grade/* Grade */.M.differs({ equal: false }, found).withHint(more && optionHint(more));
        },
        gradeOfEqual: () => (watch.isWatching ? undefined : EQUAL),
        warnings: () => watch.warnings(),
    };
});

// EXTERNAL MODULE: ./build/model/user-error.js
var user_error = __webpack_require__(136);
// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(6566);
;// CONCATENATED MODULE: ./build/graders/json-schema.js






const MOST_NAMED = 60;
const VALID = grade/* Grade */.M.pass({ pass: true });
const jsonSchema = defineGrader({ schema: options_kinds/* anyValue */.mh }, async ({ schema }, resources) => {
    if (schema === undefined)
        throw new options_kinds/* BadValue */.FQ('is not given', 'Give the path of a JSON Schema, or the schema itself.', ['schema']);
    const validate = await (await Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(856), __webpack_require__.e(892), __webpack_require__.e(768)]).then(__webpack_require__.bind(__webpack_require__, 7768))).compileSchema(schema, resources);
    const gradeAnswer = (answer) => {
        const violations = validate(answer);
        const [first] = violations;
        if (!first)
            return VALID;
        const others = violations.length > 1 ? `, and ${(0,wording/* counted */.hS)(violations.length - 1, 'other rule')}` : '';
        const message = `breaks the schema${first.difference.path && ` at ${(0,foreign_text/* code */.aY)(first.difference.path, 80)}`}: ${(0,foreign_text/* code */.aY)(first.rule, 120)}${others}`;
        const patterns = violations
            .slice(0, MOST_NAMED)
            .map(({ rule, difference: { path } }) => `${path ? (0,foreign_text/* foldedPath */.kV)(path) : 'the answer'} ${(0,foreign_text/* code */.aY)(rule, 80)}`);
        return grade/* Grade */.M.mismatch({ pass: false }, { message, patterns, differences: violations.map(({ difference }) => difference) });
    };
    return {
        reads: 'json',
        needsExpected: false,
        grade({ answer }) {
            try {
                return gradeAnswer(answer);
            }
            catch (error) {
                const hint = 'Look for a `$ref` that leads back to itself.';
                return grade/* Grade */.M.stop('error', 'grader-error', { message: 'cannot be checked against the schema', detail: (0,user_error/* messageOf */.bD)(error), hint });
            }
        },
    };
});

// EXTERNAL MODULE: ./build/graders/module.js
var graders_module = __webpack_require__(3203);
;// CONCATENATED MODULE: ./build/graders/number.js







const RIGHT_NUMBER = grade/* Grade */.M.pass({ pass: true });
const WITH_THOUSANDS = /^[-+]?[1-9]\d{0,2}(?:,\d{3})+(?![\d,])/;
const NUMBER_IN_PROSE = /-?\d+(?:,\d{3})*(?:\.\d+)?/g;
const LAST_NUMBER = {
    written: `/${NUMBER_IN_PROSE.source}/`,
    apply: (text) => text.slice(-10_000).match(NUMBER_IN_PROSE)?.at(-1) ?? text,
};
function readNumber(value) {
    if (typeof value !== 'string')
        return (0,json_value/* isNumber */.Et)(value) ? value : undefined;
    const text = value.trim().replace(WITH_THOUSANDS, (digits) => digits.replaceAll(',', ''));
    return text.endsWith('.') ? undefined : (0,json_value/* numberFromDecimal */.Bp)(text);
}
const number = defineGrader({ tolerance: (0,options_kinds/* exactNumber */.rf)(0), 'relative-tolerance': (0,options_kinds/* exactNumber */.rf)(0) }, (options) => {
    const { tolerance, 'relative-tolerance': share } = options;
    const isRight = (expected, actual) => (0,decimal/* compareNumbers */.S$)(expected, actual) === 0 ||
        (tolerance !== undefined && (0,json_tolerance/* isWithin */.UO)(expected, actual, tolerance)) ||
        (share !== undefined && (0,json_tolerance/* isWithinShare */.Db)(expected, actual, share));
    return {
        reads: 'text',
        needsExpected: true,
        likelyStep: LAST_NUMBER,
        checkExpected(expected) {
            if (readNumber(expected) !== undefined)
                return undefined;
            const hint = 'Write `expected` as one number, or cut it out with `extract-expected`.';
            return grade/* Grade */.M.stop('error', 'comparison-operands', { message: `expects ${(0,foreign_text/* code */.aY)((0,foreign_text/* preview */.VH)(expected))}, which is not a number`, hint });
        },
        grade({ expected = null, answer }) {
            const [wanted, given] = [readNumber(expected), readNumber(answer)];
            if (given === undefined)
                return grade/* Grade */.M.stop('fail', 'parse-error', {
                    message: 'is not a number',
                    differences: [{ path: '', expected: wanted, actual: answer }],
                });
            if (isRight(wanted, given))
                return RIGHT_NUMBER;
            const message = tolerance === undefined && share === undefined ? 'is the wrong number' : 'is outside the tolerance';
            return grade/* Grade */.M.mismatch({ pass: false }, { message, differences: [{ path: '', expected: wanted, actual: given }] });
        },
    };
});

;// CONCATENATED MODULE: ./build/graders/unordered-set.js







const SAME_MEMBERS = grade/* Grade */.M.pass({ missing: [], extra: [], duplicates: [], pass: true });
function membersOf(list) {
    const members = new Map();
    list.forEach((value, position) => {
        const key = (0,stringify/* canonical */.$)(value);
        const known = members.get(key);
        if (known)
            known.positions.push(position);
        else
            members.set(key, { value, positions: [position] });
    });
    return members;
}
function unordered_set_select(members, test) {
    const chosen = [];
    for (const [key, member] of members)
        if (test(key, member.positions.length))
            chosen.push(member);
    return chosen.sort((a, b) => compareValues(a.value, b.value));
}
function fault(message, hint) {
    return grade/* Grade */.M.stop('error', 'expected-set-definition', { message, hint });
}
function checkList(expected) {
    return Array.isArray(expected) ? undefined : fault(`expects ${(0,json_value/* typeName */.go)(expected)}, not a list`, 'Write `expected` as a list.');
}
function checkSet(expected, hint = 'Remove the repeat from the case.') {
    const [repeated] = Array.isArray(expected) ? unordered_set_select(membersOf(expected), (_, count) => count > 1) : [];
    return checkList(expected) ?? (repeated && fault(`lists ${(0,foreign_text/* code */.aY)((0,foreign_text/* preview */.VH)(repeated.value))} more than once in \`expected\``, hint));
}
function compare(expected, answer, policy) {
    const [wanted, given] = [membersOf(expected), membersOf(answer)];
    const countIn = (members, key) => members.get(key)?.positions.length ?? 0;
    const missing = unordered_set_select(wanted, (key, count) => countIn(given, key) < (policy === 'count' ? count : 1));
    const extra = unordered_set_select(given, (key) => !wanted.has(key));
    const duplicates = policy === 'ignore' ? [] : unordered_set_select(given, (key, count) => count > Math.max(1, countIn(wanted, key)));
    if (missing.length + extra.length + duplicates.length === 0)
        return SAME_MEMBERS;
    const found = [
        ...missing.map(({ value, positions }) => ({ path: `/${positions[0]}`, expected: value, member: 'missing' })),
        ...extra.map(({ value, positions }) => ({ path: `/${positions[0]}`, actual: value, member: 'extra' })),
        ...duplicates.map(({ value, positions }) => ({ path: `/${positions.at(-1)}`, actual: value, member: 'repeated' })),
    ];
    const values = (members) => members.map(({ value }) => value);
    const counts = Object.entries({ missing, extra, repeated: duplicates }).filter(([, members]) => members.length > 0);
    const hint = missing.length + extra.length === 0 ? optionHint({ duplicates: 'ignore' }) : undefined;
    return grade/* Grade */.M.mismatch({ missing: values(missing), extra: values(extra), duplicates: values(duplicates), pass: false }, {
        message: `has the wrong members: ${counts.map(([word, members]) => `${members.length} ${word}`).join(', ')}`,
        differences: found,
        hint,
    });
}
const unorderedSet = defineGrader({ duplicates: (0,options_kinds/* oneOf */.yL)(['forbid', 'count', 'ignore']) }, ({ duplicates = 'forbid' }) => ({
    reads: 'json',
    needsExpected: true,
    checkExpected: (expected) => duplicates === 'forbid'
        ? checkSet(expected, 'Remove the repeat from the case, or set `duplicates` to `count` or `ignore` in `grader-options`.')
        : checkList(expected),
    grade: ({ expected, answer }) => Array.isArray(answer) ? compare(expected, answer, duplicates) : grade/* Grade */.M.notAList(expected, answer),
}));

;// CONCATENATED MODULE: ./build/graders/ranking.js





/** Sums of logarithms are not exact, and a score that is at the bar must pass. */
const ROUNDING = 1e-12;
const gain = (ranks) => ranks.reduce((sum, rank) => sum + 1 / Math.log2(rank + 2), 0);
/** `hits` are the ranks, from 0, at which a relevant id first stands. */
const METRICS = {
    recall: (hits, relevant) => hits.length / relevant,
    mrr: ([first]) => (first === undefined ? 0 : 1 / (first + 1)),
    ndcg: (hits, relevant, k) => gain(hits) / gain(Array.from({ length: Math.min(relevant, k) }, (_, rank) => rank)),
};
const OPTIONS = { metric: (0,options_kinds/* oneOf */.yL)(['recall', 'mrr', 'ndcg']), k: (0,options_kinds/* wholeNumber */.rD)(1), 'at-least': options_kinds/* share */.uM };
const ranking = defineGrader(OPTIONS, ({ metric = 'recall', k = Number.POSITIVE_INFINITY, 'at-least': least = 1 }) => ({
    reads: 'json',
    needsExpected: true,
    checkExpected(expected) {
        const isEmpty = Array.isArray(expected) && expected.length === 0;
        return isEmpty
            ? grade/* Grade */.M.stop('error', 'expected-set-definition', { message: 'lists no relevant id', hint: 'List at least one in `expected`.' })
            : checkSet(expected);
    },
    grade({ expected, answer }) {
        if (!Array.isArray(answer))
            return grade/* Grade */.M.notAList(expected, answer);
        const relevant = expected;
        const unfound = new Map(relevant.map((id, index) => [(0,stringify/* canonical */.$)(id), index]));
        const hits = answer.slice(0, k).flatMap((id, rank) => (unfound.delete((0,stringify/* canonical */.$)(id)) ? [rank] : []));
        const score = METRICS[metric](hits, relevant.length, k);
        const result = { metric, score, pass: score >= least - ROUNDING };
        if (result.pass)
            return grade/* Grade */.M.pass(result);
        const gap = hits.findIndex((rank, index) => rank !== index);
        const misplaced = gap < 0 || metric === 'recall' ? [] : [{ path: `/${gap}`, expected: answer[hits[gap]], actual: answer[gap] }];
        const missing = Array.from(unfound.values(), (index) => ({ path: `/${index}`, expected: relevant[index], member: 'missing' }));
        const message = `has ${metric}${Number.isFinite(k) ? ` at ${k}` : ''} of ${Math.floor(score * 1e4 + 1e-6) / 1e4}, below ${least}`;
        return grade/* Grade */.M.mismatch(result, {
            message,
            differences: [...misplaced, ...missing],
            patterns: [hits.length === 0 ? 'no relevant id found' : `${metric} below ${least}`],
        });
    },
}));

;// CONCATENATED MODULE: ./build/graders/score.js






const GOOD_SCORE = grade/* Grade */.M.pass({ pass: true });
function hintFor(answer) {
    if (typeof answer === 'string' && (0,json_value/* numberFromDecimal */.Bp)(answer) !== undefined)
        return 'This score is a string. Record it as a number, or map it as `output` to have it parsed.';
    if (typeof answer === 'string')
        return 'List the labels that pass in `grader-options`, as in `pass: [correct]`.';
    return typeof answer === 'object' && answer !== null && !(0,json_value/* isNumber */.Et)(answer)
        ? 'Point `answer` in `fields` at the verdict itself.'
        : undefined;
}
const score = defineGrader({ 'at-least': (0,options_kinds/* exactNumber */.rf)(), pass: (0,options_kinds/* listOf */.c3)(options_kinds/* anyValue */.mh) }, ({ 'at-least': least = 1, pass = [] }) => ({
    reads: 'json-or-text',
    needsExpected: false,
    grade({ answer }) {
        if (answer === true || ((0,json_value/* isNumber */.Et)(answer) && (0,decimal/* compareNumbers */.S$)(answer, least) >= 0) || pass.some((label) => equal(label, answer)))
            return GOOD_SCORE;
        const labels = pass.length === 1 ? pass[0] : pass;
        const expected = (0,json_value/* isNumber */.Et)(answer) ? least : pass.length > 0 && answer !== false ? labels : true;
        const message = (0,json_value/* isNumber */.Et)(answer) ? 'scores below `at-least`' : 'has a verdict that does not pass';
        return grade/* Grade */.M.mismatch({ pass: false }, { message, differences: [{ path: '', expected, actual: answer }], hint: pass.length === 0 ? hintFor(answer) : undefined });
    },
}));

;// CONCATENATED MODULE: ./build/graders/stream-json.js



const streamJson = defineGrader({}, () => ({
    reads: 'json',
    needsExpected: false,
    withoutOutput: 'invalid-text-chunks',
    grade({ expected, answer }) {
        const parsed = { status: 'parsed', value: answer };
        if (expected === undefined)
            return grade/* Grade */.M.pass(parsed);
        const found = differences(expected, answer);
        return found.length === 0 ? grade/* Grade */.M.pass({ ...parsed, equal: true }) : grade/* Grade */.M.differs({ ...parsed, equal: false }, found);
    },
}));

;// CONCATENATED MODULE: ./build/graders/text.js






const text_OPTIONS = { match: (0,options_kinds/* oneOf */.yL)(['exact', 'contains', 'regex']), trim: options_kinds/* flag */.Jt, 'ignore-case': options_kinds/* flag */.Jt, unicode: (0,options_kinds/* oneOf */.yL)(['nfc']) };
const MATCHES = grade/* Grade */.M.pass({ pass: true });
const MESSAGES = {
    exact: 'differs from the expected text',
    contains: 'does not contain the expected text',
    regex: 'does not match the expected pattern',
};
/** Tried in order on a failure, the mildest first. */
const RELAXATIONS = [{ trim: true }, { unicode: 'nfc' }, { 'ignore-case': true }, { trim: true, 'ignore-case': true }];
const MOST_PATTERNS_KEPT = 200;
class TextMatcher {
    compile;
    patterns = new Map();
    constructor(compile) {
        this.compile = compile;
    }
    pattern(source, flags) {
        if (this.patterns.size > MOST_PATTERNS_KEPT)
            this.patterns.clear();
        const pattern = this.patterns.get(`${flags}/${source}`) ?? this.compile(source, flags);
        this.patterns.set(`${flags}/${source}`, pattern);
        return pattern;
    }
    /** Throws for a pattern that is not valid. */
    matches(expected, actual, options) {
        const composed = (text) => (options.unicode ? text.normalize('NFC') : text);
        const trimmed = (text) => composed(options.trim ? text.trim() : text);
        if (options.match === 'regex')
            return this.pattern(composed(expected), options['ignore-case'] ? 'i' : '').test(trimmed(actual));
        // Down and then up, so that ß meets SS and both Greek sigmas meet Σ.
        const plain = (text) => (options['ignore-case'] ? trimmed(text).toLowerCase().toUpperCase() : trimmed(text));
        return options.match === 'contains' ? plain(actual).includes(plain(expected)) : plain(actual) === plain(expected);
    }
}
function faultOf(expected, matcher, options) {
    if (typeof expected !== 'string')
        return [`expects ${(0,json_value/* typeName */.go)(expected)}, not text`, 'Put `expected` in quotes, or use the `number` or `json-equal` grader.'];
    if ((options.match ?? 'exact') !== 'exact' && (options.trim ? expected.trim() : expected) === '') {
        return ['expects empty text, which every output would match', 'Write down what the output must hold.'];
    }
    try {
        if (options.match === 'regex')
            matcher.matches(expected, '', options);
        return undefined;
    }
    catch (error) {
        return [
            `expects a pattern that is not valid: ${(0,foreign_text/* code */.aY)((0,user_error/* messageOf */.bD)(error))}`,
            'Patterns have RE2 syntax, which has no lookaround or backreferences.',
        ];
    }
}
function sharedLength(one, other) {
    let length = 0;
    while (length < one.length && one[length] === other[length])
        length++;
    return length;
}
function mismatch(choices, actual, matcher, options) {
    const wouldMatch = (more) => choices.find((choice) => matcher.matches(choice, actual, { ...options, ...more }));
    const relaxation = RELAXATIONS.find((more) => wouldMatch(more) !== undefined);
    const expected = (relaxation && wouldMatch(relaxation)) ?? (choices.length === 1 ? choices[0] : choices);
    const match = options.match ?? 'exact';
    const contained = match === 'exact' && !relaxation && wouldMatch({ match: 'contains' }) ? { match: 'contains' } : undefined;
    const more = relaxation ?? contained;
    return grade/* Grade */.M.mismatch({ pass: false }, {
        message: Array.isArray(expected) ? `matches none of the ${choices.length} expected texts` : MESSAGES[match],
        differences: [{ path: '', expected, actual }],
        offset: match === 'exact' && typeof expected === 'string' ? sharedLength(expected, actual) : 0,
        hint: more && optionHint(more),
    });
}
const text_text = defineGrader(text_OPTIONS, async (options) => {
    const matcher = new TextMatcher(options.match === 'regex' ? (await Promise.all(/* import() */[__webpack_require__.e(856), __webpack_require__.e(366)]).then(__webpack_require__.bind(__webpack_require__, 366))).compilePattern : undefined);
    return {
        reads: 'text',
        needsExpected: true,
        checkExpected(expected) {
            const choices = Array.isArray(expected) ? expected : [expected];
            const faults = choices.map((choice) => faultOf(choice, matcher, options));
            const [message, hint] = choices.length > 0 ? (faults.find(Boolean) ?? []) : ['expects an empty list', 'List at least one text.'];
            return message ? grade/* Grade */.M.stop('error', 'comparison-operands', { message, hint }) : undefined;
        },
        grade({ expected, answer }) {
            const choices = (Array.isArray(expected) ? expected : [expected]);
            if (typeof answer !== 'string') {
                return grade/* Grade */.M.mismatch({ pass: false }, { message: `is ${(0,json_value/* typeName */.go)(answer)}, not text`, differences: [{ path: '', expected, actual: answer }] });
            }
            return choices.some((choice) => matcher.matches(choice, answer, options)) ? MATCHES : mismatch(choices, answer, matcher, options);
        },
    };
});

// EXTERNAL MODULE: ./build/output/prepare-expected.js
var prepare_expected = __webpack_require__(8684);
// EXTERNAL MODULE: ./build/output/parse-answer.js
var parse_answer = __webpack_require__(1138);
;// CONCATENATED MODULE: ./build/graders/call-lists.js
// Reads a list of tool calls, as a case or a model wrote it.




const SHAPE = 'Write each call as `{"name": …, "arguments": {…}}`.';
/** What may stand beside a name when there are no arguments. Any other key probably holds them. */
const BOOKKEEPING = ['name', 'id', 'call_id', 'type', 'index'];
function readCall(item, index) {
    const wrapped = (0,json_value/* isObject */.Gv)(item) ? (0,json_value/* member */.Dc)(item, 'function') : undefined;
    const call = (0,json_value/* isObject */.Gv)(wrapped) ? wrapped : item;
    const malformed = (message) => grade/* Grade */.M.mismatch({ pass: false }, { message: `has a call at \`/${index}\` ${message}`, hint: SHAPE });
    if (!(0,json_value/* isObject */.Gv)(call))
        return malformed(`that is ${(0,json_value/* typeName */.go)(call)}`);
    const [name, given] = [(0,json_value/* member */.Dc)(call, 'name'), (0,json_value/* member */.Dc)(call, 'arguments')];
    if (typeof name !== 'string')
        return malformed('with no `name`');
    const others = given === undefined ? Object.keys(call).filter((key) => !BOOKKEEPING.includes(key)) : [];
    if (others.length > 0)
        return malformed(`with ${(0,foreign_text/* codeList */.E5)(others, 3)} and no \`arguments\``);
    if (typeof given !== 'string')
        return { name, arguments: given === undefined ? {} : given };
    // Providers send arguments as JSON text.
    const parsed = given.trim() === '' ? {} : (0,parse_answer/* parseAnswer */.W)(given, 'json');
    return parsed instanceof grade/* Grade */.M ? parsed.about(`calls ${(0,foreign_text/* code */.aY)(name, 60)} with an argument text that`) : { name, arguments: parsed };
}
function readCalls(list) {
    const calls = list.map(readCall);
    return calls.find((call) => call instanceof grade/* Grade */.M) ?? calls;
}

;// CONCATENATED MODULE: ./build/graders/tool-calls.js










const tool_calls_OPTIONS = { order: (0,options_kinds/* oneOf */.yL)(['strict', 'any']), 'allow-extra': options_kinds/* flag */.Jt, 'allow-missing': options_kinds/* flag */.Jt, ...RELAXATION_OPTIONS };
const RIGHT_CALLS = grade/* Grade */.M.pass({ pass: true });
/** The nearest call is looked for among this many, for this many. */
const MOST_COMPARED = 30;
/** Compares whole calls, with the pointers moved down to their arguments. */
function forCalls({ relaxations }) {
    const [ignore = [], unordered = []] = [relaxations.ignore, relaxations.unordered].map((paths) => paths.map((path) => ['arguments', ...path]));
    return new Comparison({ ...relaxations, ignore, unordered });
}
/** Taking the earliest fit each time is never wrong for a subsequence. */
function isSubsequence(short, long, fits) {
    let matched = 0;
    for (let at = 0; at < long && matched < short; at++)
        if (fits(matched, at))
            matched++;
    return matched === short;
}
function isInOrder(expected, actual, comparison) {
    const fits = (left, right) => comparison.differences(expected[left], actual[right]).length === 0;
    if (expected.length <= actual.length)
        return isSubsequence(expected.length, actual.length, fits);
    return isSubsequence(actual.length, expected.length, (right, left) => fits(left, right));
}
/** Sets each call that was not made beside the nearest one that was. */
function explain(expected, actual, { missing, extra }, comparison, options) {
    const spare = new Set(extra);
    const faults = [];
    for (const [rank, left] of missing.entries()) {
        const wanted = expected[left];
        const candidates = (rank < MOST_COMPARED ? extra.filter((right) => spare.has(right) && actual[right]?.name === wanted.name) : [])
            .slice(0, MOST_COMPARED)
            .map((right) => ({ right, differences: comparison.differences(wanted, actual[right], [right]) }));
        const [nearest] = candidates.sort((a, b) => a.differences.length - b.differences.length);
        const name = (0,foreign_text/* code */.aY)(wanted.name, 60);
        if (nearest) {
            spare.delete(nearest.right);
            const argument = nearest.differences[0]?.path.replace(/^\/\d+\/arguments/, '');
            faults.push({
                message: `calls ${name} with ${argument ? `the wrong ${(0,foreign_text/* code */.aY)(argument, 80)}` : 'the wrong arguments'}`,
                differences: nearest.differences,
            });
        }
        else if (!options['allow-missing']) {
            const [other] = spare;
            const instead = other === undefined ? '' : `, and calls ${(0,foreign_text/* code */.aY)(actual[other]?.name ?? '', 60)}`;
            faults.push({
                message: `lacks a call to ${name}${instead}`,
                differences: [{ path: `/${left}`, expected: wanted, member: 'missing' }],
            });
        }
    }
    for (const right of options['allow-extra'] ? [] : spare) {
        faults.push({
            message: `has an extra call to ${(0,foreign_text/* code */.aY)(actual[right]?.name ?? '', 60)}`,
            differences: [{ path: `/${right}`, actual: actual[right], member: 'extra' }],
        });
    }
    const patterns = faults.slice(0, MOST_COMPARED).map(({ message }) => message);
    return { message: patterns[0] ?? '', patterns, differences: faults.flatMap(({ differences }) => differences) };
}
function tool_calls_compare(expected, actual, comparison, options) {
    const unpaired = leftOver(comparison.pair(expected, actual), actual.length);
    const [lacks, adds] = [unpaired.missing.length > 0, unpaired.extra.length > 0];
    if (options['allow-extra'] && options['allow-missing'])
        return RIGHT_CALLS;
    const hasOrder = (lacks && adds) || options.order === 'any' || isInOrder(expected, actual, comparison);
    if ((lacks && !options['allow-missing']) || (adds && !options['allow-extra'])) {
        const allowance = lacks !== adds && hasOrder && actual.length > 0 && !options['allow-extra'] && !options['allow-missing'];
        const hint = allowance ? optionHint({ [lacks ? 'allow-missing' : 'allow-extra']: true }) : undefined;
        return grade/* Grade */.M.mismatch({ pass: false }, { ...explain(expected, actual, unpaired, comparison, options), hint });
    }
    if (hasOrder)
        return RIGHT_CALLS;
    const index = expected.findIndex((call, at) => comparison.differences(call, actual[at] ?? null).length > 0);
    const differences = [{ path: `/${index}`, expected: expected[index], actual: actual[index] }];
    return grade/* Grade */.M.mismatch({ pass: false }, {
        message: 'makes the right calls in the wrong order',
        patterns: ['calls in the wrong order'],
        differences,
        hint: optionHint({ order: 'any' }),
    });
}
function checkExpected(expected) {
    const hint = 'Write `expected` as a list of `{"name": …, "arguments": {…}}`.';
    if (!Array.isArray(expected))
        return grade/* Grade */.M.stop('error', 'comparison-operands', { message: `expects ${(0,json_value/* typeName */.go)(expected)}, not a list of calls`, hint });
    const calls = readCalls(expected);
    return calls instanceof grade/* Grade */.M ? (0,prepare_expected/* asFaultOfExpected */.y)(calls, hint) : undefined;
}
const toolCalls = defineGrader(tool_calls_OPTIONS, (options) => {
    const ofArguments = comparisonFor(options);
    const [comparison, watch] = [forCalls(ofArguments), new PointerWatch(ofArguments.relaxations)];
    const vacuous = options['allow-extra'] && options['allow-missing'] ? ['With both `allow-extra` and `allow-missing`, every list of calls passes.'] : [];
    return {
        reads: 'calls',
        needsExpected: true,
        checkExpected,
        grade({ expected, answer }) {
            if (!Array.isArray(answer))
                return grade/* Grade */.M.notAList(expected, answer);
            const [wanted, made] = [readCalls(expected), readCalls(answer)];
            if (made instanceof grade/* Grade */.M)
                return made;
            for (const call of wanted.concat(made))
                watch.see(call.arguments);
            return tool_calls_compare(wanted, made, comparison, options);
        },
        warnings: () => [...vacuous, ...watch.warnings()],
    };
});

;// CONCATENATED MODULE: ./build/graders/registry.js











const GRADERS = {
    'json-equal': jsonEqual,
    'unordered-set': unorderedSet,
    'stream-json': streamJson,
    text: text_text,
    number: number,
    'json-schema': jsonSchema,
    'tool-calls': toolCalls,
    ranking: ranking,
    score: score,
};
const builtIn = (0,options_kinds/* oneOf */.yL)(Object.keys(GRADERS), ' Or the path of your own module, beginning with ./');
/** A grader's name, or the path of a module. */
const graderName = {
    schema: { anyOf: [builtIn.schema, { type: 'string', pattern: '^\\.\\.?/' }] },
    read: (value) => (typeof value === 'string' && (0,graders_module/* isModulePath */.W)(value.trim()) ? value.trim() : builtIn.read(value)),
};
function definitionOf(grader) {
    return (0,graders_module/* isModulePath */.W)(grader) ? (0,graders_module/* moduleGrader */.c)(grader) : GRADERS[grader];
}


/***/ }),

/***/ 9353:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ runToExit)
/* harmony export */ });
/* harmony import */ var _model_foreign_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1628);
/* harmony import */ var _model_user_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(136);
// A user's grader shares this process. Whatever it does, the process ends, and not with an exit code that it chose.


const REMEDY = 'If `grader` is a module, have it return or throw, and await all that it starts.';
/** `fail` must report at once: the process may be on its way out. */
async function runToExit(work, fail) {
    let exitCode;
    const stop = (error) => {
        if (exitCode === 2)
            return;
        exitCode = 2;
        fail(error);
    };
    process.on('exit', () => {
        if (exitCode === undefined)
            stop(new _model_user_error_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('the process was ended before the run was complete', REMEDY));
        process.exitCode = exitCode;
    });
    process.on('uncaughtException', (error) => {
        stop(new _model_user_error_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`an error was thrown outside any case: ${(0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)((0,_model_user_error_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error))}`, REMEDY));
        process.exit();
    });
    // A reader such as `head` may close the pipe early. The exit code must still be the verdict.
    process.stdout.on('error', () => { });
    try {
        exitCode = await work();
    }
    catch (error) {
        stop(error);
    }
    await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((flushed) => stream.write('', flushed))));
    process.exit();
}


/***/ }),

/***/ 9202:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O: () => (/* binding */ openWorkspace)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(3136);
// EXTERNAL MODULE: ./build/model/foreign-text.js
var foreign_text = __webpack_require__(1628);
// EXTERNAL MODULE: ./build/model/user-error.js
var user_error = __webpack_require__(136);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
;// CONCATENATED MODULE: ./build/io/git-process.js



/** What git said, without any credentials that a URL holds. */
function complaint(stderr) {
    const said = stderr.split('\n').filter((line) => /^(?:fatal|error)/.test(line));
    return (0,foreign_text/* code */.aY)((said[0] ?? stderr.trim()).replace(/\/\/[^/\s]*@/g, '//'), 300);
}
class Git {
    directory;
    trustsAnyOwner;
    constructor(directory, 
    /** A container job's checkout belongs to another user, which git refuses by default. */
    trustsAnyOwner) {
        this.directory = directory;
        this.trustsAnyOwner = trustsAnyOwner;
    }
    start(args, env) {
        const settings = ['gc.auto=0', 'maintenance.auto=false', 'http.lowSpeedLimit=1', 'http.lowSpeedTime=60'];
        if (this.trustsAnyOwner)
            settings.push('safe.directory=*');
        const child = (0,external_node_child_process_.spawn)('git', [...settings.flatMap((setting) => ['-c', setting]), ...args], {
            cwd: this.directory,
            env: { ...process.env, LC_ALL: 'C', GIT_TERMINAL_PROMPT: '0', GIT_OPTIONAL_LOCKS: '0', ...env },
        });
        // If git stops reading, its exit code says why.
        child.stdin.on('error', () => { });
        return child;
    }
    attempt(args, { input, env } = {}) {
        return new Promise((resolve) => {
            const child = this.start(args, env);
            const result = { stdout: '', stderr: '' };
            for (const name of ['stdout', 'stderr']) {
                child[name].setEncoding('utf8').on('data', (text) => {
                    result[name] += text;
                });
            }
            child.on('error', (error) => resolve({ ok: false, stdout: '', stderr: error.message }));
            child.on('close', (status) => resolve({ ok: status === 0, ...result }));
            child.stdin.end(input);
        });
    }
    /** The one line that a query prints, or undefined if it has no answer. */
    async ask(args, call) {
        const { ok, stdout } = await this.attempt(args, call);
        return (ok && stdout.trim()) || undefined;
    }
    async run(args, call) {
        const { ok, stdout, stderr } = await this.attempt(args, call);
        if (ok)
            return stdout;
        const command = args.find((arg) => !arg.startsWith('-'));
        throw new user_error/* UserError */.yo(`the baseline could not be read: \`git ${command}\` failed: ${complaint(stderr)}`, 'Mend the checkout, or give `baseline: none`.');
    }
    /** The fields that a command prints with `-z`. */
    async fields(args, call) {
        return (await this.run(args, call)).split('\0').slice(0, -1);
    }
}

// EXTERNAL MODULE: ./build/io/working-tree.js
var working_tree = __webpack_require__(5787);
;// CONCATENATED MODULE: ./build/io/commit-files.js


/** The files of one commit, read from git's objects. */
class CommitFiles {
    commit;
    git;
    remote;
    blobs;
    trees = new Map();
    constructor(commit, git, remote, blobs) {
        this.commit = commit;
        this.git = git;
        this.remote = remote;
        this.blobs = blobs;
    }
    async readTree(folder, deep) {
        const tree = new Map();
        if ((0,working_tree/* isOutside */._K)(folder))
            return tree;
        const env = await this.remote.env();
        const list = (...what) => this.git.fields(['--literal-pathspecs', 'ls-tree', '-z', ...(deep ? ['-r'] : []), ...what], { env });
        let prefix = folder && `${folder}/`;
        let entries = await list(this.commit, ...(prefix ? ['--', prefix] : []));
        if (entries.length === 0) {
            const id = await this.follow(folder, 'tree');
            if (id)
                [entries, prefix] = [await list(id), ''];
        }
        for (const entry of entries) {
            const [, mode, id, path] = /^(\d+) blob (\w+)\t(.*)$/s.exec(entry) ?? [];
            if (id && path)
                tree.set(path.slice(prefix.length), { id, isLink: mode === '120000' });
        }
        return tree;
    }
    tree(folder, deep) {
        const key = `${deep} ${folder}`;
        const tree = this.trees.get(key) ?? this.readTree(folder, deep);
        this.trees.set(key, tree);
        return tree;
    }
    async entry(path) {
        return (await this.tree(path.includes('/') ? external_node_path_.posix.dirname(path) : '', false)).get(external_node_path_.posix.basename(path));
    }
    /** The id of what a path leads to, through any links. */
    async follow(path, type) {
        const call = { input: `${this.commit}:${path}\n`, env: await this.remote.env() };
        const [id, found] = (await this.git.ask(['cat-file', '--batch-check', '--follow-symlinks'], call))?.split(' ') ?? [];
        return found === type ? id : undefined;
    }
    async contentId(path) {
        const entry = await this.entry(path);
        return (entry?.isLink ? await this.follow(path, 'blob') : entry?.id) ?? '';
    }
    async has(path) {
        return (await this.entry(path)) !== undefined;
    }
    async list(folder, depth) {
        return [...(await this.tree(folder, depth > 0)).keys()].filter((path) => {
            const folders = path.split('/').slice(0, -1);
            return folders.length <= depth && !folders.some(working_tree/* isSkipped */.JR);
        });
    }
    async *read(path) {
        const entry = await this.entry(path);
        yield* this.blobs.read(entry && !entry.isLink ? entry.id : `${this.commit}:${path}`, path);
    }
}

;// CONCATENATED MODULE: ./build/io/git-blobs.js


/** Streams blobs through one `git cat-file`, since a suite may be thousands of small files. */
class Blobs {
    git;
    remote;
    idle;
    constructor(git, remote) {
        this.git = git;
        this.remote = remote;
    }
    async start() {
        // The settings have git stream a large blob, and map little of a pack at a time.
        const settings = ['core.bigFileThreshold=1m', 'core.packedGitWindowSize=16m', 'core.packedGitLimit=64m'].flatMap((setting) => [
            '-c',
            setting,
        ]);
        const child = this.git.start([...settings, 'cat-file', '--batch', '--follow-symlinks'], await this.remote.env());
        const batch = { child, output: child.stdout[Symbol.asyncIterator](), unread: Buffer.alloc(0), stderr: '' };
        child.stderr.on('data', (text) => {
            batch.stderr += text;
        });
        return batch;
    }
    /** `name` is a blob's id, or `commit:path`. */
    async *read(name, file) {
        const batch = this.idle ?? (await this.start());
        this.idle = undefined;
        const failure = () => new user_error/* UserError */.yo(`git could not give this file${batch.stderr ? `: ${complaint(batch.stderr)}` : ''}`, 'In a partial clone, check that the remote can be reached. A link must stay inside the repository.', { file });
        const take = async (most) => {
            if (batch.unread.length === 0)
                batch.unread = (await batch.output.next()).value ?? batch.unread;
            if (batch.unread.length === 0)
                throw failure();
            const taken = batch.unread.subarray(0, most(batch.unread));
            batch.unread = batch.unread.subarray(taken.length);
            return taken;
        };
        try {
            batch.child.stdin.write(`${name}\n`);
            let header = '';
            while (!header.endsWith('\n'))
                header += await take((available) => available.indexOf('\n') + 1 || available.length);
            let left = Number(/^[\da-f]+ blob (\d+)\n$/.exec(header)?.[1]);
            if (Number.isNaN(left))
                throw failure();
            while (left > 0) {
                const chunk = await take(() => left);
                left -= chunk.length;
                yield chunk;
            }
            await take(() => 1);
            this.close();
            this.idle = batch;
        }
        finally {
            if (this.idle !== batch)
                stop(batch);
        }
    }
    close() {
        if (this.idle)
            stop(this.idle);
        this.idle = undefined;
    }
}
function stop({ child }) {
    child.stdin.destroy();
    child.stdout.destroy();
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
;// CONCATENATED MODULE: ./build/io/git-changes.js
// How the working tree differs from what git has. Plumbing only: the real index is never written.




const withNuls = (paths) => paths.map((each) => `${each}\0`).join('');
/** Where a path leads once links are followed. */
function realPath(git, file) {
    return (0,working_tree/* relativeTo */.Mf)(git.directory, external_node_fs_.realpathSync(external_node_path_.resolve(git.directory, file)));
}
/** In a job, whatever is not in the index was generated. */
async function notInIndex(git, paths) {
    const real = paths.map((file) => realPath(git, file));
    const inside = real.filter((file) => !(0,working_tree/* isOutside */._K)(file));
    const wanted = inside.length > 100 ? [] : inside;
    const tracked = new Set(inside.length > 0 ? await git.fields(['--literal-pathspecs', 'ls-files', '-z', '--', ...wanted]) : []);
    return paths.filter((_, index) => !tracked.has(real[index]));
}
/** On a developer's machine, a new file is on its way into git unless it is ignored. */
async function ignored(git, paths) {
    const { stdout } = await git.attempt(['check-ignore', '-z', '--stdin'], { input: withNuls(paths.filter((file) => !(0,working_tree/* isOutside */._K)(file))) });
    const found = new Set(stdout.split('\0'));
    return paths.filter((file) => (0,working_tree/* isOutside */._K)(file) || found.has(file));
}
async function renamesSince(git, commit, paths, env) {
    // Git sees a rename only to a file that the index lists, so a copy of the index is told of the new ones.
    const folder = external_node_fs_.mkdtempSync(external_node_path_.join(external_node_os_.tmpdir(), 'gradegate-'));
    try {
        const index = external_node_path_.resolve(git.directory, (await git.run(['rev-parse', '--git-path', 'index'])).trim());
        const call = { env: { ...env, GIT_INDEX_FILE: external_node_path_.join(folder, 'index') } };
        if (external_node_fs_.existsSync(index))
            external_node_fs_.copyFileSync(index, call.env.GIT_INDEX_FILE);
        await git.attempt(['--literal-pathspecs', 'add', '--intent-to-add', '--pathspec-from-file=-', '--pathspec-file-nul'], {
            ...call,
            input: withNuls(paths),
        });
        const fields = await git.fields(['diff-index', '-z', '--name-status', '--find-renames=30%', '--diff-filter=R', commit, '--'], call);
        const renames = new Map();
        for (let at = 0; at < fields.length; at += 3)
            renames.set(fields[at + 2], fields[at + 1]);
        return renames;
    }
    finally {
        external_node_fs_.rmSync(folder, { recursive: true, force: true });
    }
}
async function formerPaths(git, commit, paths, env) {
    const former = new Map();
    if (paths.length === 0)
        return former;
    const deleted = await git.fields(['diff-index', '-z', '--name-only', '--no-renames', '--diff-filter=D', commit, '--'], { env });
    if (deleted.length === 0)
        return former;
    const renames = await renamesSince(git, commit, paths, env);
    const renamed = new Set(renames.values());
    const byName = new Map();
    for (const old of deleted.filter((each) => !renamed.has(each)))
        byName.set(external_node_path_.basename(old), byName.has(external_node_path_.basename(old)) ? undefined : old);
    for (const file of paths) {
        // A file that moved and was regenerated is too unlike itself for git, but its name gives it away.
        const old = renames.get(file) ?? byName.get(external_node_path_.basename(file));
        if (old)
            former.set(file, old);
    }
    return former;
}
/** With git's own filters, so that a checkout's line ends are no change. */
async function hashFiles(git, paths) {
    const input = paths.map((file) => `"${file.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"\n`).join('');
    const ids = paths.length > 0 ? (await git.run(['hash-object', '--stdin-paths'], { input })).split('\n') : [];
    return new Map(paths.map((file, index) => [file, ids[index]]));
}

;// CONCATENATED MODULE: ./build/io/git-remote.js
// Everything that goes over the network. It adds objects, and never moves a ref or makes a full clone shallow.



/** How servers say that they do not have a commit, as opposed to not being reachable. */
const NO_SUCH_COMMIT = /not our ref|couldn't find remote ref|no such remote ref|unadvertised object/i;
class Remote {
    git;
    credentials;
    knownName;
    knownEnv;
    constructor(git, credentials) {
        this.git = git;
        this.credentials = credentials;
    }
    name() {
        this.knownName ??= this.git.ask(['remote']).then((names) => (names?.split('\n').includes('origin') ? 'origin' : names?.split('\n')[0]));
        return this.knownName;
    }
    /** The token goes by the environment, never by argv, and only if the checkout left no header of its own. */
    env() {
        this.knownEnv ??= (async () => {
            if (!this.credentials)
                return {};
            const server = `${new URL(this.credentials.serverUrl).origin}/`;
            const header = await this.git.ask(['config', '--get-urlmatch', 'http.extraheader', server]);
            if (header && /authorization:/i.test(header))
                return {};
            const index = Number(process.env.GIT_CONFIG_COUNT ?? 0);
            return {
                GIT_CONFIG_COUNT: String(index + 1),
                [`GIT_CONFIG_KEY_${index}`]: `http.${server}.extraheader`,
                [`GIT_CONFIG_VALUE_${index}`]: `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${this.credentials.token}`).toString('base64')}`,
            };
        })();
        return this.knownEnv;
    }
    async call(command, rest) {
        const name = await this.name();
        return name === undefined ? undefined : this.git.attempt([...command, '--', name, ...rest], { env: await this.env() });
    }
    failure(what, { stderr }) {
        return new user_error/* UserError */.yo(`the baseline could not be fetched (${what}): ${complaint(stderr)}`, 'Check the network and that the job has `contents: read`, or check out with `fetch-depth: 0` so that nothing needs fetching.');
    }
    /** False if the server does not have them. `depth` counts only in a clone that is already shallow. */
    async fetch(commits, depth) {
        const isShallow = (await this.git.ask(['rev-parse', '--is-shallow-repository'])) === 'true';
        const options = [
            '--quiet',
            '--no-tags',
            '--no-write-fetch-head',
            '--no-recurse-submodules',
            '--refmap=',
            ...(isShallow ? [`--depth=${depth}`] : []),
        ];
        const result = await this.call(['fetch', ...options], commits);
        if (result && !result.ok && !NO_SUCH_COMMIT.test(result.stderr))
            throw this.failure(commits[0]?.slice(0, 7) ?? '', result);
        return result?.ok ?? false;
    }
    /** The commit of the first of these refs that the server has. */
    async lookUp(refs) {
        const result = await this.call(['ls-remote'], refs);
        if (result && !result.ok)
            throw this.failure((0,foreign_text/* code */.aY)(refs[0] ?? ''), result);
        const listed = new Map(result?.stdout.split('\n').map((line) => line.split('\t').reverse()));
        return refs.map((ref) => listed.get(ref)).find(Boolean);
    }
    async defaultBranch() {
        return /^ref: refs\/heads\/(.+)\tHEAD$/m.exec((await this.call(['ls-remote', '--symref'], ['HEAD']))?.stdout ?? '')?.[1];
    }
}

;// CONCATENATED MODULE: ./build/io/head-lines.js
function hunksIn(diff) {
    return Array.from(diff.matchAll(/(?<=\n)@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/g), (header) => {
        const [headStart, headCount, mergeStart, mergeCount] = header.slice(1).map((digits) => Number(digits ?? 1));
        // An empty side gives the line before the hunk.
        return { headStart: headStart + Number(headCount === 0), headCount, mergeStart: mergeStart + Number(mergeCount === 0), mergeCount };
    });
}
/** Undefined for a line that only the base branch has. */
function lineInHead(hunks, line) {
    const hunk = hunks.findLast(({ mergeStart }) => mergeStart <= line);
    if (!hunk)
        return line;
    const into = line - hunk.mergeStart;
    if (into >= hunk.mergeCount)
        return hunk.headStart + hunk.headCount + into - hunk.mergeCount;
    return hunk.headCount > 0 ? hunk.headStart + Math.min(into, hunk.headCount - 1) : undefined;
}
async function headLines(git, head, files, env) {
    const changes = await git.fields(['diff-tree', '-r', '-z', '--raw', '--find-renames', head, 'HEAD', '--'], { env });
    const moved = new Map();
    for (let at = 0; at < changes.length;) {
        const [, , inHead = '', inMerge = '', status = ''] = changes[at++].split(' ');
        const file = changes[at++];
        const now = status.startsWith('R') ? changes[at++] : file;
        if (!files.has(now) || /\.gz$/i.test(now) || status === 'D')
            continue;
        const wholeFile = [{ headStart: 1, headCount: 0, mergeStart: 1, mergeCount: Number.POSITIVE_INFINITY }];
        const diff = () => git.run(['diff', '--no-color', '--no-ext-diff', '--no-textconv', '--text', '--unified=0', '--inter-hunk-context=0', inHead, inMerge], { env });
        moved.set(now, { file, hunks: status === 'A' ? wholeFile : hunksIn(await diff()) });
    }
    return (location) => {
        const found = moved.get(location.file);
        return found ? { file: found.file, line: location.line && lineInHead(found.hunks, location.line) } : location;
    };
}

;// CONCATENATED MODULE: ./build/io/git-repository.js








const FULL_ID = /^(?:[\da-f]{40}|[\da-f]{64})$/i;
const USUAL_DEFAULTS = ['main', 'master', 'trunk', 'develop'];
class GitRepository {
    git;
    inJob;
    remote;
    blobs;
    knownHead;
    commits = new Map();
    constructor(git, inJob, credentials) {
        this.git = git;
        this.inJob = inJob;
        this.remote = new Remote(git, credentials);
        this.blobs = new Blobs(git, this.remote);
    }
    local(revision) {
        // A partial clone would otherwise fetch the commit by itself, with all its history.
        return this.git.ask(['rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`], {
            env: { GIT_ALLOW_PROTOCOL: '' },
        });
    }
    head() {
        this.knownHead ??= this.local('HEAD');
        return this.knownHead;
    }
    async parentsOf(commit) {
        const [header = ''] = (await this.git.run(['cat-file', 'commit', commit])).split('\n\n');
        return Array.from(header.matchAll(/^parent (\w+)$/gm), ([, id]) => id);
    }
    /** `HEAD~2` and the like, which git cannot follow past the edge of a shallow clone. */
    async ancestor(from, mark, count) {
        let commit = await this.obtain(from);
        for (let step = 0; commit && step < (mark === '~' ? count : 1); step++) {
            const parent = (await this.parentsOf(commit))[mark === '~' ? 0 : count - 1];
            commit = parent && (await this.obtain(parent));
        }
        return commit;
    }
    async obtain(revision) {
        const here = await this.local(revision);
        if (here)
            return here;
        if (FULL_ID.test(revision))
            return (await this.remote.fetch([revision], 1)) ? this.local(revision) : undefined;
        const [, from, mark, count] = /^(.+)([~^])(\d*)$/.exec(revision) ?? [];
        if (from && mark)
            return this.ancestor(from, mark, Number(count || 1));
        const remote = `${await this.remote.name()}/`;
        const name = revision.startsWith(remote) ? revision.slice(remote.length) : revision;
        const there = (await this.local(`refs/remotes/${remote}${name}`)) ?? (await this.remote.lookUp([`refs/heads/${name}`, `refs/tags/${name}`, name]));
        return there && this.obtain(there);
    }
    async tipOf(branch) {
        const known = (await this.local(`refs/remotes/${await this.remote.name()}/${branch}`)) ?? (await this.local(`refs/heads/${branch}`));
        if (known && !this.inJob)
            return known;
        // A runner that keeps its workspace can hold an old copy of the branch, so a job asks the server first.
        try {
            const tip = await this.remote.lookUp([`refs/heads/${branch}`]);
            return (tip && (await this.obtain(tip))) ?? known;
        }
        catch (error) {
            if (known)
                return known;
            throw error;
        }
    }
    async defaultBranch() {
        const remotes = `refs/remotes/${await this.remote.name()}/`;
        const listed = await this.git.run(['for-each-ref', '--format=%(refname) %(symref)', 'refs/heads', remotes]);
        const refs = new Map(Array.from(listed.matchAll(/^(\S+) (\S*)$/gm), ([, ref, target]) => [ref, target]));
        const named = refs.get(`${remotes}HEAD`)?.slice(remotes.length);
        const usual = USUAL_DEFAULTS.find((name) => refs.has(remotes + name)) ?? USUAL_DEFAULTS.find((name) => refs.has(`refs/heads/${name}`));
        const only = refs.size === 1 ? [...refs.keys()][0]?.replace('refs/heads/', '') : undefined;
        return named || (usual ?? (await this.remote.defaultBranch()) ?? only);
    }
    /** The commits above `base` at which a shallow clone stops although history goes on. */
    async edges(tips, base) {
        const file = external_node_path_.resolve(this.git.directory, (await this.git.run(['rev-parse', '--git-path', 'shallow'])).trim());
        if (!external_node_fs_.existsSync(file))
            return [];
        const shallow = new Set(external_node_fs_.readFileSync(file, 'utf8').split('\n').filter(Boolean));
        const edges = [];
        for (const commit of (await this.git.run(['rev-list', ...tips, ...(base ? [`^${base}`] : []), '--'])).split('\n')) {
            if (shallow.has(commit) && (await this.parentsOf(commit)).length > 0)
                edges.push(commit);
        }
        return edges;
    }
    /** In a shallow clone git's answer may be too old, so history is fetched until nothing hidden could change it. */
    async mergeBase(one, other) {
        for (let depth = 32; depth < 2 ** 31; depth *= 8) {
            const base = await this.git.ask(['merge-base', one, other]);
            const edges = base === one || base === other ? [] : await this.edges([one, other], base);
            if (edges.length === 0)
                return base;
            if (!(await this.remote.fetch(edges, depth)))
                break;
        }
        throw new user_error/* UserError */.yo('the merge base is beyond this shallow clone, and more history could not be fetched', 'Check out with `fetch-depth: 0`.');
    }
    filesAt(commit) {
        const files = this.commits.get(commit) ?? new CommitFiles(commit, this.git, this.remote, this.blobs);
        this.commits.set(commit, files);
        return files;
    }
    async formerPaths(commit, paths) {
        return formerPaths(this.git, commit, paths, await this.remote.env());
    }
    async contentIds(paths, commit) {
        if (commit === undefined)
            return hashFiles(this.git, paths);
        const ids = new Map();
        for (const file of paths)
            ids.set(file, await this.filesAt(commit).contentId(file));
        return ids;
    }
    async areUnchanged(paths, commit) {
        // Hashing takes a while, so it waits until a look at the commits has found nothing. That look alone would miss uncommitted edits.
        const [before, head] = [await this.contentIds(paths, commit), await this.contentIds(paths, (await this.head()) ?? commit)];
        const areLike = (ids) => paths.every((file) => ids.get(file) === before.get(file));
        return areLike(head) && areLike(await this.contentIds(paths));
    }
    async untracked(paths) {
        return paths.length === 0 ? [] : (this.inJob ? notInIndex : ignored)(this.git, paths);
    }
    /** Turns a place in the checked-out commit into the same place in another. */
    async linesOf(commit, files) {
        if (!(await this.obtain(commit)))
            throw new Error(`the server does not have ${commit}`);
        return headLines(this.git, commit, files, await this.remote.env());
    }
    close() {
        this.blobs.close();
    }
}

;// CONCATENATED MODULE: ./build/io/temporary-spool.js





const HELD_IN_MEMORY = 16 * 2 ** 20;
const MOST_BYTES_PER_UNIT = 3;
/** Appends to a buffer, and to a temporary file whenever that fills. A small run never touches the disk. */
class TemporarySpool {
    buffer = Buffer.allocUnsafeSlow(HELD_IN_MEMORY);
    /** Entry `n` lies between `ends[n - 1]` and `ends[n]`. */
    ends = [0];
    flushed = 0;
    descriptor;
    flush(bytes) {
        const folder = process.env.RUNNER_TEMP || external_node_os_.tmpdir();
        try {
            if (this.descriptor === undefined) {
                const own = external_node_fs_.mkdtempSync(external_node_path_.join(folder, 'gradegate-'));
                this.descriptor = external_node_fs_.openSync(external_node_path_.join(own, 'spool'), 'w+');
                // Removed while open, so that not even a killed run leaves it behind.
                external_node_fs_.rmSync(own, { recursive: true });
            }
            external_node_fs_.writeFileSync(this.descriptor, bytes);
            this.flushed += bytes.length;
        }
        catch (error) {
            throw new user_error/* UserError */.yo(`a temporary file could not be written: ${(0,working_tree/* systemCause */.zE)(error)}`, 'Free some disk space, or set TMPDIR.', {
                file: folder,
            });
        }
    }
    /** Where in the buffer an entry of up to `size` bytes begins. */
    makeRoom(size) {
        const used = this.ends.at(-1) - this.flushed;
        if (used + size <= HELD_IN_MEMORY)
            return used;
        this.flush(this.buffer.subarray(0, used));
        return 0;
    }
    put(text) {
        const most = text.length * MOST_BYTES_PER_UNIT;
        if (most > HELD_IN_MEMORY)
            return this.putBytes([Buffer.from(text)]);
        const start = this.makeRoom(most);
        return this.ends.push(this.flushed + start + this.buffer.write(text, start)) - 1;
    }
    putBytes(pieces) {
        const size = pieces.reduce((sum, piece) => sum + piece.length, 0);
        let end = this.makeRoom(size);
        for (const piece of pieces) {
            if (size > HELD_IN_MEMORY)
                this.flush(piece);
            else {
                this.buffer.set(piece, end);
                end += piece.length;
            }
        }
        return this.ends.push(this.flushed + end) - 1;
    }
    getBytes(ticket) {
        const [start, end] = [this.ends[ticket - 1], this.ends[ticket]];
        if (start >= this.flushed)
            return this.buffer.subarray(start - this.flushed, end - this.flushed);
        const bytes = Buffer.allocUnsafe(end - start);
        external_node_fs_.readSync(this.descriptor, bytes, 0, bytes.length, start);
        return bytes;
    }
    get(ticket) {
        return this.getBytes(ticket).toString();
    }
}

;// CONCATENATED MODULE: ./build/io/open-workspace.js









/** The nearest folder at or above a path that has a `.git`. Looking spares a run outside any repository the cost of starting git. */
function checkoutAround(start) {
    for (let folder = start;; folder = external_node_path_.dirname(folder)) {
        if ((0,working_tree/* statOf */._N)(external_node_path_.join(folder, '.git')))
            return external_node_fs_.realpathSync(folder);
        if (folder === external_node_path_.dirname(folder))
            return undefined;
    }
}
async function openRepository(root, { inJob, credentials }, isNeeded) {
    const git = new Git(root, inJob);
    const { ok, stderr } = await git.attempt(['rev-parse', '--git-dir']);
    if (ok)
        return new GitRepository(git, inJob, credentials);
    if (!isNeeded)
        return undefined;
    throw new user_error/* UserError */.yo(`git cannot read this checkout: ${complaint(stderr)}`, 'Check that git is installed and that `git status` works, or give `baseline: none`.');
}
async function openWorkspace(options, setting) {
    const given = options['working-directory'] ?? '.';
    const wanted = external_node_path_.resolve(setting.start, given);
    if (!(0,working_tree/* statOf */._N)(wanted)?.isDirectory())
        throw new user_error/* UserError */.yo(`\`working-directory\`: there is no folder ${(0,foreign_text/* code */.aY)(given)}`, 'Mend the path, or check the repository out first.');
    const directory = external_node_fs_.realpathSync(wanted);
    // With checkout's `path`, the repository can be below the working directory.
    const checkout = checkoutAround(directory) ?? checkoutAround(external_node_path_.resolve(directory, options.cases?.[0] ?? '.'));
    const root = checkout ?? external_node_fs_.realpathSync(setting.start);
    return {
        root,
        directory,
        files: new working_tree/* WorkingTree */.aW(root),
        repository: checkout ? await openRepository(checkout, setting, options.baseline !== 'none') : undefined,
        progress: setting.progress,
        spool: new TemporarySpool(),
        resolve: (...paths) => (0,working_tree/* relativeTo */.Mf)(root, external_node_path_.resolve(directory, ...paths)),
        importModule(file) {
            setting.beforeUsersCode?.();
            return import(/* webpackIgnore: true */ (0,external_node_url_.pathToFileURL)(external_node_path_.resolve(root, file)).href);
        },
    };
}


/***/ }),

/***/ 5582:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ ReportFolder)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/model/user-error.js
var user_error = __webpack_require__(136);
// EXTERNAL MODULE: ./build/shards/shard-file.js
var shard_file = __webpack_require__(4875);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./build/render/phrases.js
var phrases = __webpack_require__(5007);
// EXTERNAL MODULE: ./build/gate/groups.js + 1 modules
var groups = __webpack_require__(411);
// EXTERNAL MODULE: ./build/model/foreign-text.js
var foreign_text = __webpack_require__(1628);
// EXTERNAL MODULE: ./build/render/command.js
var command = __webpack_require__(4948);
;// CONCATENATED MODULE: ./build/render/html/choose-cases.js
// Which cases the page lists, when it cannot list them all.

/** The time to write the page grows with this. Past what a group holds, a lesser case would take the place of one that blocks. */
const MOST_CASES = 500;
const MOST_PATTERNS = 30;
function examplesAt(level, suite) {
    const patterns = suite.patternsAmong === level ? suite.patterns.slice(0, MOST_PATTERNS) : [];
    return [patterns.map(({ example }) => example), ...suite.groups.filter((group) => group.level === level).map(({ sample }) => sample)];
}
function casesAt(level, { groups }) {
    return groups.filter((group) => group.level === level).map(({ cases }) => cases);
}
/** Suites and topics take turns, so that a large one does not crowd out the rest. */
function* inTurns(suites, listsAt) {
    for (const level of groups/* LEVELS */.A_) {
        let lists = suites.flatMap((suite) => listsAt(level, suite).map((results) => ({ suite, results })));
        for (let turn = 0; lists.length > 0; turn++) {
            lists = lists.filter(({ results }) => turn < results.length);
            for (const { suite, results } of lists)
                yield { suite, result: results[turn] };
        }
    }
}
function* byImportance(suites) {
    yield* inTurns(suites, examplesAt);
    yield* inTurns(suites, casesAt);
    for (const suite of suites)
        for (const result of suite.cases())
            yield { suite, result };
}
/** A few of every pattern and topic, then the rest by level, then passes. Lazy, so a large suite is never walked. */
function* chooseCases(suites) {
    const taken = new Map(suites.map((suite) => [suite, new Set()]));
    let room = MOST_CASES;
    for (const chosen of byImportance(suites)) {
        const rows = taken.get(chosen.suite);
        if (rows.has(chosen.result.row))
            continue;
        rows.add(chosen.result.row);
        yield chosen;
        if (--room === 0)
            return;
    }
}

// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(6566);
;// CONCATENATED MODULE: ./build/render/html/left-out.js


function kindOf({ change, status }) {
    if (change === 'regressed' || change === 'removed' || change === 'fixed')
        return change;
    return status === 'pass' ? 'passing' : 'failing';
}
function casesLeftOut(suites, listed) {
    const [total, pass, regressed, removed, fixed] = ['total', 'pass', 'regressed', 'removed', 'fixed'].map((key) => (0,phrases/* totalOf */.e6)(suites, key));
    if (listed.length === total + removed)
        return '';
    const left = { regressed, removed, fixed, failing: total - pass - regressed, passing: pass - fixed };
    for (const each of listed)
        left[kindOf(each)]--;
    const kinds = Object.entries(left).flatMap(([kind, count]) => (count > 0 ? `${(0,wording/* figure */.vP)(count)} ${kind}` : []));
    const blocking = suites.flatMap(({ groups }) => groups).reduce((sum, { level, count }) => sum + (level === 'error' ? count : 0), 0);
    const among = blocking > 0 && listed.filter((each) => each.blocking).length >= blocking ? ', with all that block' : '';
    return `This page lists ${(0,wording/* figure */.vP)(listed.length)} of ${(0,wording/* figure */.vP)(total + removed)} cases${among}. Left out: ${kinds.join(', ')}. \`results.jsonl\` has them all.`;
}
function leftOut(suites, listed) {
    const bare = listed.filter(({ values }) => !values).length;
    const values = bare > 0 ? `To keep the page small, ${(0,wording/* counted */.hS)(bare, 'case is', 'cases are')} listed without values.` : '';
    return [casesLeftOut(suites, listed), values].filter(Boolean).join(' ');
}

// EXTERNAL MODULE: ./build/model/location.js
var model_location = __webpack_require__(5471);
// EXTERNAL MODULE: ./build/render/annotations.js
var annotations = __webpack_require__(9987);
// EXTERNAL MODULE: ./build/render/explain.js
var explain = __webpack_require__(7830);
// EXTERNAL MODULE: ./build/json/spans.js
var spans = __webpack_require__(2590);
// EXTERNAL MODULE: ./build/json/stringify.js
var stringify = __webpack_require__(5862);
// EXTERNAL MODULE: ./build/model/finished.js
var model_finished = __webpack_require__(8418);
// EXTERNAL MODULE: ./build/model/grade.js
var grade = __webpack_require__(4765);
// EXTERNAL MODULE: ./build/output/response.js + 21 modules
var output_response = __webpack_require__(582);
;// CONCATENATED MODULE: ./build/render/html/case-values.js
// A case's values as text of bounded length. Laying them out and marking them is left to the browser.






const LONGEST_VALUE = 20_000;
const MOST_CHUNKS = 2000;
function pageValue(value) {
    if (value === undefined)
        return undefined;
    const isJson = typeof value !== 'string';
    const text = isJson ? (0,stringify/* stringify */.A)(value) : value;
    return text.length > LONGEST_VALUE ? { text: (0,foreign_text/* cut */.Jj)(text, LONGEST_VALUE), isJson, cutFrom: text.length } : { text, isJson };
}
function pageStream(all) {
    const chunks = [];
    let room = LONGEST_VALUE;
    for (const chunk of all) {
        if (room <= 0 || chunks.length === MOST_CHUNKS)
            break;
        chunks.push((0,foreign_text/* cut */.Jj)(chunk, room));
        room -= chunk.length;
    }
    return { chunks, count: all.length, isCut: room < 0 || chunks.length < all.length };
}
function outputOf({ answer, output, chunks, response }, grader) {
    if (Array.isArray(chunks) && chunks.every((chunk) => typeof chunk === 'string')) {
        return { output: pageValue(chunks.join('')), stream: pageStream(chunks) };
    }
    if (response === undefined)
        return { output: pageValue([answer, output, chunks].find((value) => value !== undefined)) };
    const finished = (0,output_response/* assembleResponse */.u)(response);
    if (finished instanceof grade/* Grade */.M)
        return { output: pageValue(response) };
    const { text, calls = [] } = finished;
    const showsCalls = grader === 'tool-calls' || (text === '' && calls.length > 0);
    return { output: pageValue(showsCalls ? (0,model_finished/* callsAsJson */.m)(calls) : text), response: pageValue(response) };
}
/** As many as fit. They are sliced from the text that results.jsonl holds, which is quicker than parsing it. */
function differencesOf(evidence) {
    const members = `{${evidence.resultMembers()}}`;
    for (const { name, start, end } of (0,spans/* childrenAt */.jI)(members, 0)) {
        if (name !== 'differences')
            continue;
        if (end - start <= LONGEST_VALUE)
            return members.slice(start, end);
        let fitting = start + 1;
        for (const difference of (0,spans/* childrenAt */.jI)(members, start)) {
            if (difference.end - start > LONGEST_VALUE)
                break;
            fitting = difference.end;
        }
        return `${members.slice(start, fitting)}]`;
    }
    return undefined;
}
function caseValues(result, grader) {
    let input;
    const sideOf = (evidence, passes, showsExpected) => {
        const values = evidence?.values();
        if (!evidence || !values)
            return undefined;
        input ??= values.input;
        const side = outputOf(values, grader);
        if (showsExpected)
            side.expected = pageValue(values.expected);
        if (values.ended !== undefined)
            side.ended = (0,foreign_text/* preview */.VH)(values.ended);
        if (!passes)
            side.differences = differencesOf(evidence);
        return side;
    };
    const head = sideOf(result.evidence(), result.status === 'pass', true);
    const base = sideOf(result.baselineEvidence(), result.statusBefore === 'pass', !head || result.expectedChanged);
    return { input: pageValue(input), head, base };
}

;// CONCATENATED MODULE: ./build/render/html/page-case.js
// What the page says of one case.








const LONGEST_NAME = 300;
const MOST_TAGS = 20;
const MOST_WAIVERS = 5;
/** The topic that a case is listed under. Undefined for a plain pass. */
function listedUnder(result) {
    const [own, [side]] = [(0,groups/* standingOf */.YP)(result), (0,groups/* sideTopics */.OJ)(result)];
    return !own || (side?.level === 'error' && own.level !== 'error') ? side : own;
}
function remarksOn(finding) {
    const { result } = finding;
    const remarks = [(0,explain/* history */.b6)(finding) ?? ''];
    if (result.blockedBy.length > 0)
        remarks.push(`Blocked by ${result.blockedBy.map((rule) => `\`${rule}\``).join(', ')}.`);
    if (result.reason)
        remarks.push(`Its status is \`${result.status}\` (\`${result.reason}\`).`);
    for (const { topic } of (0,groups/* sideTopics */.OJ)(result)) {
        if (topic !== finding.topic && topic !== 'flaky')
            remarks.push(`It ${(0,explain/* briefOf */.Gb)({ ...finding, topic }).message}.`);
    }
    for (const { rule, reason, until } of result.waivers.slice(0, MOST_WAIVERS)) {
        remarks.push(`Waived for \`${rule}\`${until ? ` until ${until}` : ''}: ${(0,foreign_text/* code */.aY)(reason, 500)}`);
    }
    if (result.trials > 1)
        remarks.push(`${result.passes} of ${result.trials} trials pass, and one is shown.`);
    return remarks.filter(Boolean);
}
function pageCase({ suite, result }, report, hasRoomForValues) {
    const standing = listedUnder(result);
    // Waivers are among the remarks, so a waived case is told by its own outcome.
    const own = result.status === null ? 'removed' : 'failing';
    const finding = { suite, result, topic: !standing || standing.topic === 'waived' ? own : standing.topic };
    const { message, detail, hint, differences, differenceCount, input } = (0,explain/* briefOf */.Gb)(finding);
    const values = hasRoomForValues ? caseValues(result, suite.grader) : undefined;
    const pattern = suite.patternOf(result);
    const patternIndex = pattern ? suite.patterns.slice(0, MOST_PATTERNS).indexOf(pattern) : -1;
    return {
        suite: report.suites.indexOf(suite),
        id: (0,foreign_text/* cut */.Jj)(result.id, LONGEST_NAME),
        label: standing ? (0,phrases/* labelOf */.Wy)(standing.topic) : result.change === 'added' ? 'New and passing' : 'Passing',
        level: standing?.level ?? null,
        status: result.status,
        statusBefore: result.statusBefore,
        change: result.change,
        blocking: result.blockedBy.length > 0,
        expectedChanged: result.expectedChanged,
        pattern: patternIndex < 0 ? undefined : patternIndex,
        tags: result
            .tags()
            .slice(0, MOST_TAGS)
            .map((tag) => (0,foreign_text/* cut */.Jj)(tag, LONGEST_NAME)),
        place: (0,model_location/* formatLocation */.j$)({ file: result.file, line: result.line ?? undefined }),
        brief: { message, detail, hint, differences, differenceCount, input: values ? undefined : input },
        remarks: remarksOn(finding),
        reproduce: (0,annotations/* reproduce */.CC)(finding, report),
        values,
    };
}

// EXTERNAL MODULE: ./build/gate/statistics.js
var statistics = __webpack_require__(6587);
// EXTERNAL MODULE: ./build/render/statistics.js
var render_statistics = __webpack_require__(146);
;// CONCATENATED MODULE: ./build/render/html/page-suite.js
// What the page says of a suite as a whole.







const MOST_NOTES = 50;
const page_suite_MOST_TAGS = 100;
const PATTERN_TITLES = {
    error: 'How the blocking cases fail',
    warning: 'How the newly failing cases fail',
    notice: 'How the already failing cases fail',
};
function rateOf(label, { pass, total }) {
    if (total === 0)
        return [];
    const interval = (0,statistics/* wilsonInterval */.YV)(pass, total);
    return [{ label, rate: pass / total, interval, figures: `${(0,wording/* percent */.KN)(pass / total)} (${interval.map(wording/* percent */.KN).join(' to ')})` }];
}
function notesOf({ notes, withoutBaseline }) {
    const prose = (message) => [{ message, blocking: false }];
    return [
        ...(withoutBaseline ? prose(withoutBaseline) : []),
        ...notes.slice(0, MOST_NOTES).map(({ message, location, blocking = false }) => ({
            message: location ? `${(0,foreign_text/* code */.aY)((0,model_location/* formatLocation */.j$)(location))}: ${message}` : message,
            blocking,
        })),
        ...(notes.length > MOST_NOTES ? prose(`${(0,wording/* counted */.hS)(notes.length - MOST_NOTES, 'more warning')}: see \`report.json\`.`) : []),
    ];
}
function worstTags({ tags }) {
    return tags
        .toSorted(([, a], [, b]) => b.regressed - a.regressed || a.pass / a.total - b.pass / b.total)
        .slice(0, page_suite_MOST_TAGS)
        .map(([name, counts]) => ({ name: (0,foreign_text/* cut */.Jj)(name, LONGEST_NAME), ...counts, percent: (0,wording/* percent */.KN)(counts.pass / counts.total) }));
}
/** `patternCount` is how many of its patterns, from the biggest down, have a case on the page. */
function pageSuite(suite, patternCount) {
    const { baseline, counts, patterns } = suite;
    const [now, before] = (0,phrases/* tally */.N4)(suite);
    const tags = worstTags(suite);
    const rare = patterns.slice(patternCount);
    const rareCases = rare.reduce((sum, { count }) => sum + count, 0);
    return {
        name: (0,foreign_text/* cut */.Jj)(suite.name, LONGEST_NAME),
        grader: suite.grader,
        isBlocked: suite.blocks.length > 0,
        hasBaseline: baseline !== null,
        counts,
        tally: [now, [`${before}.`, (0,phrases/* ungraded */.l5)(suite), (0,phrases/* rulesTripped */.QL)(suite)].filter(Boolean).join(' ')],
        notes: notesOf(suite),
        rates: [...(baseline ? rateOf(`On ${baseline.label}`, baseline) : []), ...rateOf('Now', counts)],
        statistics: [(0,render_statistics/* chance */.Dz)(suite), (0,render_statistics/* trialRates */.oA)(suite)].filter(Boolean),
        tags,
        tagsLeftOut: suite.tags.length - tags.length,
        patternsTitle: PATTERN_TITLES[suite.patternsAmong ?? 'notice'],
        patterns: patterns.slice(0, patternCount).map(({ text, count }) => ({ text, count })),
        patternsLeftOut: rare.length > 0 ? `Left out: ${(0,wording/* counted */.hS)(rare.length, 'smaller pattern')}, with ${(0,wording/* counted */.hS)(rareCases, 'case')} in all.` : '',
    };
}

;// CONCATENATED MODULE: ./build/render/html/page-json.js
// The page's data as JSON of bounded size that can stand in a script element.








/** Cases lose their values past the first, and are not listed past the second. */
const MOST_BYTES_WITH_VALUES = 6 * 2 ** 20;
const MOST_BYTES = 8 * 2 ** 20;
/** A value is parsed whole before it is cut, so the characters that are cut off have a budget too. */
const MOST_CUT_OFF = 2 ** 26;
/** `<` could end the element or open a comment. The rest would mislead someone who reads the file in a terminal or an editor. */
const UNSAFE = /[<\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g;
function page_json_embed(value) {
    return JSON.stringify(value).replace(UNSAFE, foreign_text/* escapeUnits */.FI);
}
function cutOff({ values }) {
    const sides = [values?.head, values?.base].flatMap((side) => (side ? [side.expected, side.output, side.response] : []));
    return sides.reduce((sum, value) => sum + (value?.cutFrom ?? 0), values?.input?.cutFrom ?? 0);
}
function listCases(report) {
    const listed = [];
    let [bytes, skipped] = [0, 0];
    for (const chosen of chooseCases(report.suites)) {
        const shown = pageCase(chosen, report, bytes < MOST_BYTES_WITH_VALUES && skipped < MOST_CUT_OFF);
        const json = page_json_embed(shown);
        bytes += Buffer.byteLength(json);
        skipped += cutOff(shown);
        if (bytes > MOST_BYTES)
            break;
        listed.push({ shown, json, rank: (0,groups/* rankOf */.IQ)(listedUnder(chosen.result)), row: chosen.result.row });
    }
    return listed.sort((a, b) => a.rank - b.rank || a.shown.suite - b.shown.suite || a.row - b.row);
}
/** How many of a suite's patterns have a case, before the first that has none. */
function patternsWithCases(suite, cases) {
    const present = new Set(cases.map((shown) => (shown.suite === suite ? shown.pattern : undefined)));
    let count = 0;
    while (present.has(count))
        count++;
    return count;
}
function* pageJson(given) {
    const isBlocked = ({ blocks }) => Number(blocks.length > 0);
    const report = { ...given, suites: given.suites.toSorted((a, b) => isBlocked(b) - isBlocked(a)) };
    const listed = listCases(report);
    const cases = listed.map(({ shown }) => shown);
    const summary = {
        isBlocked: report.verdict === 'blocked',
        headline: (0,phrases/* headline */.Pl)(given),
        suites: report.suites.map((suite, index) => pageSuite(suite, patternsWithCases(index, cases))),
        leftOut: leftOut(report.suites, cases),
        command: (0,command/* command */.G)(report.arguments),
    };
    yield `${page_json_embed(summary).slice(0, -1)},"cases":[`;
    for (const [index, { json }] of listed.entries())
        yield `${index > 0 ? ',' : ''}\n${json}`;
    yield ']}';
}

;// CONCATENATED MODULE: ./build/render/html/browser/case-card.js
function caseCard({ data, dom, panes }) {
    const { element, code, prose } = dom;
    const MOST_IN_GIST = 3;
    function differenceWords({ expected, actual, member, aside }) {
        const value = (shown) => (shown === undefined ? 'nothing' : code(shown));
        if (member)
            return dom.fragment(`${member} `, value(expected ?? actual));
        return dom.fragment('expected ', value(expected), ', got ', value(actual), aside ? prose(` (${aside})`) : undefined);
    }
    function differenceList({ brief: { differences, differenceCount } }) {
        const items = differences.map((each) => element('li', '', each.path && !each.member && code(each.path), ' ', differenceWords(each)));
        const more = differenceCount - differences.length;
        return items.length > 0 && element('ul', 'differences', ...items, more > 0 && element('li', '', `and ${dom.figure(more)} more`));
    }
    /** What tells one closed case from the next, when they share a message. */
    function gist({ brief: { differences, differenceCount } }) {
        const shown = differences.slice(0, differences[0]?.member ? MOST_IN_GIST : 1);
        const words = shown.flatMap((each, index) => [index > 0 && ', ', differenceWords(each)]);
        return shown.length > 0 && element('span', 'gist', ...words, differenceCount > shown.length && ', …');
    }
    function field(name, ...content) {
        return content.some(Boolean) && dom.fragment(element('dt', '', name), element('dd', '', ...content));
    }
    function inputOf({ values, brief }) {
        const text = values ? values.input?.text : brief.input;
        const cutShort = values?.input?.cutFrom !== undefined && element('p', 'aside', `Cut short from ${dom.figure(values.input.cutFrom)} characters.`);
        return text !== undefined && element('dl', '', field('Input', element('div', 'input', dom.text(text)), cutShort));
    }
    function evidence(shown) {
        if (!shown.values)
            return element('p', 'aside', 'The page has no room for its values. The command below shows them.');
        if (shown.values.head || shown.values.base)
            return panes(shown);
        return element('p', 'aside', 'Its values were not kept, since the suite is large. The command below shows them.');
    }
    function body(shown) {
        const { brief, remarks, tags, place, reproduce } = shown;
        const facts = element('dl', '', field('Next', brief.hint && prose(brief.hint)), field('Status', ...remarks.flatMap((remark) => [prose(remark), ' '])), field('Where', code(place)), field('Tags', ...tags.flatMap((tag) => [code(tag), ' '])), field('Reproduce', dom.command(reproduce)));
        const detail = brief.detail && element('p', '', code(brief.detail));
        return element('div', 'evidence', differenceList(shown), detail, inputOf(shown), evidence(shown), facts);
    }
    /** A long value scrolls within its pane, where its first mark could go unseen. */
    function scrollToMarks(card) {
        for (const block of Array.from(card.querySelectorAll('pre'))) {
            const top = block.querySelector('mark')?.offsetTop ?? 0;
            if (top > block.clientHeight * 0.8)
                block.scrollTop = top - block.clientHeight / 2;
        }
    }
    return (shown, isOpen) => {
        const tone = shown.level ?? 'good';
        const badge = element('span', `badge ${tone}`, shown.label, shown.blocking && ' · blocks');
        const suite = data.suites.length > 1 && element('span', 'suite-name', dom.exactText(data.suites[shown.suite]?.name ?? ''), ' › ');
        // A bare number would read as the answer: "0 is the wrong number".
        const noun = /^[\d.-]+$/.test(shown.id) && 'Case ';
        const sentence = element('span', '', suite, noun, element('b', 'id', dom.exactText(shown.id)), ' ', prose(shown.brief.message));
        const card = dom.folded(dom.fragment(badge, ' ', sentence, ' ', gist(shown)), () => [body(shown)], isOpen);
        card.className = `case ${tone}`;
        card.addEventListener('toggle', () => scrollToMarks(card));
        return card;
    };
}

;// CONCATENATED MODULE: ./build/render/html/browser/case-list.js
function caseList({ data, dom, filters, filterBar, caseCard }) {
    const { element, figure } = dom;
    const FIRST_PAGE = 20;
    const NEXT_PAGE = 100;
    function describe(count, { pattern: name }, isFiltered) {
        const all = `${figure(data.cases.length)} ${data.cases.length === 1 ? 'case' : 'cases'}`;
        const [suite = -1, index = -1] = name?.split('/').map(Number) ?? [];
        const pattern = data.suites[suite]?.patterns[index];
        return dom.prose(isFiltered ? `${figure(count)} of ${all}${pattern ? `: ${pattern.text}` : ''}` : all);
    }
    return () => {
        let matching = [];
        const bar = filterBar();
        const cards = element('div', 'cards');
        const count = element('span', '');
        count.setAttribute('role', 'status');
        function addCards(most) {
            const from = cards.childElementCount;
            const added = matching.slice(from, from + most).map((shown, index) => caseCard(shown, from + index === 0));
            cards.append(...added);
            const left = matching.length - cards.childElementCount;
            more.hidden = left === 0;
            more.textContent = left > NEXT_PAGE ? `Show ${NEXT_PAGE} more of ${figure(left)}` : `Show the last ${left}`;
            return added;
        }
        // Both buttons may vanish when pressed, so each hands the focus on.
        const more = dom.button('plain', () => addCards(NEXT_PAGE)[0]?.querySelector('summary')?.focus());
        const clearAll = () => {
            filters.replace({});
            bar.querySelector('input')?.focus();
        };
        const clear = dom.button('link', clearAll, 'Clear filters');
        filters.watch((choices) => {
            matching = filters.matching();
            clear.hidden = !Object.values(choices).some(Boolean);
            count.replaceChildren(describe(matching.length, choices, !clear.hidden));
            cards.replaceChildren();
            addCards(FIRST_PAGE);
        });
        const leftOut = data.leftOut && element('p', 'aside left-out', dom.prose(data.leftOut));
        return element('section', '', element('h2', '', 'Cases'), bar, element('p', 'count', count, ' ', clear), leftOut, cards, more);
    };
}

;// CONCATENATED MODULE: ./build/render/html/browser/charts.js
function charts({ dom, filters }) {
    const { element, figure } = dom;
    const MOVES = [
        { change: 'regressed', title: 'passed → failed', tone: 'worse' },
        { change: 'fixed', title: 'failed → passed', tone: 'better' },
        { change: 'added', title: 'added', tone: 'neutral' },
        { change: 'removed', title: 'removed', tone: 'neutral' },
    ];
    /** The axis is cut to the tenths that hold the intervals, or a large suite's would be too narrow to see. */
    function rateChart(rates) {
        const ends = rates.flatMap(({ interval }) => interval);
        const [low, high] = [Math.floor(Math.min(...ends) * 10) / 10, Math.ceil(Math.max(...ends) * 10) / 10];
        const at = (share) => ((share - low) / (high - low)) * 100;
        const rows = rates.map(({ label, rate, interval: [from, to], figures }) => {
            const [range, dot] = [element('span', 'range'), element('span', 'dot')];
            range.style.inset = `0 ${100 - at(to)}% 0 ${at(from)}%`;
            dot.style.left = `${at(rate)}%`;
            const caption = element('div', 'ends', element('span', '', dom.prose(label)), element('b', '', figures));
            return element('div', 'rate', caption, element('div', 'track', range, dot));
        });
        const axis = element('div', 'ends aside', ...[low, high].map((end) => element('span', '', `${Math.round(end * 100)}%`)));
        axis.ariaHidden = 'true';
        return element('div', '', element('h3', '', 'Pass rate, with its 95% interval'), ...rows, axis);
    }
    function changeChart({ counts }, suite) {
        const most = Math.max(1, ...MOVES.map(({ change }) => counts[change]));
        const rows = MOVES.filter(({ change, tone }) => counts[change] > 0 || tone !== 'neutral').map(({ change, title, tone }) => {
            const parts = [element('span', '', title), dom.bar(counts[change] / most, tone), element('b', '', figure(counts[change]))];
            const row = filters.toggle('row move', { suite: String(suite), change }, ...parts);
            row.disabled = counts[change] === 0;
            return row;
        });
        const unchanged = counts.total - counts.regressed - counts.fixed - counts.added;
        return element('div', '', element('h3', '', 'Since the baseline'), ...rows, element('p', 'aside', `${figure(unchanged)} unchanged`));
    }
    return (suite, index) => [
        ...(suite.rates.length > 0 ? [rateChart(suite.rates)] : []),
        ...(suite.hasBaseline ? [changeChart(suite, index)] : []),
        ...suite.statistics.map((sentence) => element('p', '', dom.prose(sentence))),
    ];
}

;// CONCATENATED MODULE: ./build/render/html/browser/dom.js
function dom() {
    const UNSEEN = /((?![\n ])[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Z}\p{Default_Ignorable_Code_Point}\u2800])/u;
    const CODE_SPAN = /(?<!`)(`+)(?!`)(.*?[^`])\1(?!`)/;
    const NAMES = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };
    const fragment = (...children) => joined(children);
    function joined(children) {
        const made = document.createDocumentFragment();
        for (const child of children)
            if (child)
                made.append(child);
        return made;
    }
    const element = (tag, className, ...children) => {
        const made = document.createElement(tag);
        if (className)
            made.className = className;
        made.append(joined(children));
        return made;
    };
    function standIn(character) {
        const point = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
        return element('span', 'unseen', NAMES[character] ?? `U+${point}`);
    }
    const text = (foreign) => joined(foreign.split(UNSEEN).map((part, index) => (index % 2 ? standIn(part) : part)));
    const exactText = (foreign) => joined(foreign.split('\n').map((line, index) => fragment(index > 0 && standIn('\n'), index > 0 && '\n', text(line))));
    const code = (foreign) => element('code', '', exactText(foreign));
    const command = (line) => element('code', 'command', ...line.split(/(?<= )/).map((word) => element('span', '', text(word))));
    // A split gives the words, then a span's ticks, then what is between them.
    const prose = (source) => joined(source
        .split(CODE_SPAN)
        .map((part, index) => (index % 3 === 2 ? code(part.replace(/^ (.*) $/, '$1')) : index % 3 === 0 && text(part))));
    const button = (className, press, ...children) => {
        const made = element('button', className, ...children);
        made.type = 'button';
        made.addEventListener('click', press);
        return made;
    };
    const folded = (summary, fill, isOpen = false) => {
        const made = element('details', '', element('summary', '', summary));
        made.open = isOpen;
        if (isOpen)
            made.append(joined(fill()));
        else
            made.addEventListener('toggle', () => made.append(joined(fill())), { once: true });
        return made;
    };
    const bar = (share, className) => {
        const filled = element('span', className);
        filled.style.width = share > 0 ? `max(2px, ${share * 100}%)` : '0';
        return element('span', 'bar', filled);
    };
    return {
        element,
        fragment,
        text,
        exactText,
        code,
        command,
        prose,
        button,
        folded,
        bar,
        figure: (count) => count.toLocaleString('en-US'),
    };
}

;// CONCATENATED MODULE: ./build/render/html/browser/filter-bar.js
function filterBar({ data, dom, filters }) {
    const { element } = dom;
    function searchBox() {
        const box = element('input', '');
        box.type = 'search';
        box.placeholder = 'Id, input, output or path';
        box.addEventListener('input', () => filters.refine({ search: box.value }));
        filters.watch(({ search = '' }) => {
            if (box.value !== search)
                box.value = search;
        });
        return element('label', 'search', element('span', '', 'Search'), box);
    }
    /** Offers only what some listed case has, and is left out if there is nothing to offer. */
    function menu(facet, title, nameOf = (value) => value) {
        const counts = new Map();
        for (const value of data.cases.flatMap((shown) => filters.valuesOf(shown, facet)))
            counts.set(value, (counts.get(value) ?? 0) + 1);
        if (counts.size === 0)
            return undefined;
        const values = facet === 'tag' ? [...counts.keys()].sort() : [...counts.keys()];
        const options = values.map((value) => element('option', '', dom.exactText(nameOf(value)), ` (${dom.figure(counts.get(value) ?? 0)})`));
        const select = element('select', '', element('option', '', 'any'), ...options);
        select.addEventListener('change', () => filters.refine({ [facet]: values[select.selectedIndex - 1] }));
        filters.watch((choices) => {
            select.selectedIndex = values.indexOf(choices[facet]) + 1;
        });
        return element('label', '', element('span', '', title), select);
    }
    return () => element('search', 'filters', searchBox(), menu('blocking', 'Blocking'), menu('change', 'Change'), menu('status', 'Status'), menu('tag', 'Tag'), data.suites.length > 1 && menu('suite', 'Suite', (index) => data.suites[Number(index)]?.name ?? ''));
}

;// CONCATENATED MODULE: ./build/render/html/browser/filters.js
function filters({ data, dom }) {
    let chosen = {};
    const listeners = [];
    const searched = new Map();
    const valuesOf = ({ change, status, tags, suite, blocking, pattern }, facet) => ({
        change: change ? [change] : [],
        status: status ? [status] : [],
        tag: tags,
        suite: [String(suite)],
        blocking: [blocking ? 'yes' : 'no'],
        pattern: [`${suite}/${pattern}`],
    })[facet];
    function textOf(shown) {
        const { id, label, place, tags, remarks, brief, values } = shown;
        const sides = [values?.head, values?.base].flatMap((side) => [side?.expected?.text, side?.output?.text]);
        const differences = brief.differences.flatMap(({ path, expected, actual }) => [path, expected, actual]);
        const parts = [
            id,
            label,
            place,
            ...tags,
            ...remarks,
            brief.message,
            brief.detail,
            brief.input,
            values?.input?.text,
            ...differences,
            ...sides,
        ];
        const text = parts.join('\n').toLowerCase();
        searched.set(shown, text);
        return text;
    }
    const matching = () => {
        const { search = '', ...facets } = chosen;
        const words = search.toLowerCase().match(/\S+/g) ?? [];
        const set = Object.entries(facets).filter(([, value]) => value !== undefined);
        const found = data.cases.filter((shown) => set.every(([facet, value]) => valuesOf(shown, facet).includes(value)) &&
            words.every((word) => (searched.get(shown) ?? textOf(shown)).includes(word)));
        // A short id, such as 7, is also in many other cases' text.
        return found.sort((a, b) => Number(b.id === search.trim()) - Number(a.id === search.trim()));
    };
    const replace = (choices) => {
        chosen = choices;
        for (const listener of listeners)
            listener(chosen);
    };
    const watch = (listener) => {
        listeners.push(listener);
        listener(chosen);
    };
    const toggle = (className, given, ...children) => {
        const choices = data.suites.length > 1 ? given : { ...given, suite: undefined };
        const isOn = () => Object.entries(choices).every(([name, value]) => chosen[name] === value);
        const press = () => {
            replace(isOn() ? {} : choices);
            document.querySelector('.count')?.scrollIntoView({ block: 'nearest' });
        };
        const button = dom.button(className, press, ...children);
        watch(() => button.setAttribute('aria-pressed', String(isOn())));
        return button;
    };
    return { valuesOf, replace, watch, toggle, matching, refine: (choices) => replace({ ...chosen, ...choices }) };
}

;// CONCATENATED MODULE: ./build/render/html/browser/json-marks.js
function jsonMarks({ jsonTree: { parse, child, stringOf, canonical } }) {
    const read = (differences) => (parse(differences ?? '')?.children ?? []).map((each) => ({
        path: (stringOf(child(each, 'path')) ?? '')
            .split('/')
            .slice(1)
            .map((segment) => segment.replaceAll('~1', '/').replaceAll('~0', '~')),
        expected: child(each, 'expected'),
        actual: child(each, 'actual'),
        member: stringOf(child(each, 'member')),
    }));
    function compare(expected, actual, path = []) {
        if (expected && actual && canonical(expected) === canonical(actual))
            return [];
        if (!expected?.children || !actual?.children || expected.token !== actual.token)
            return [{ path, expected, actual, member: undefined }];
        const names = new Set([...expected.children, ...actual.children].map(({ name }) => name));
        return [...names].flatMap((name) => compare(child(expected, name), child(actual, name), [...path, name]));
    }
    /** The node at a path, and then those at other indexes: in an unordered list, the two sides' indexes need not agree. */
    function* candidates(node, [name, ...rest]) {
        if (name === undefined)
            return yield node;
        const named = child(node, name);
        if (named)
            yield* candidates(named, rest);
        if (node.token === '[')
            for (const item of node.children ?? [])
                if (item !== named)
                    yield* candidates(item, rest);
    }
    function locate(root, path, value) {
        const wanted = canonical(value);
        for (const node of candidates(root, path))
            if (canonical(node) === wanted)
                return node;
        return path.reduce(child, root);
    }
    const place = (root, differences, facing) => {
        const marks = { differing: new Map(), lacking: new Map() };
        for (const { path, member, expected, actual } of differences) {
            const [own, other] = facing === 'expected' ? [expected, actual] : [actual, expected];
            const node = own ? locate(root, path, own) : path.slice(0, -1).reduce(child, root);
            if (node && own)
                marks.differing.set(node, { other, member });
            else if (node && facing === 'actual' && other) {
                const name = node.token === '{' && !member ? JSON.stringify(path.at(-1)) : other.children ? 'an item' : other.token;
                marks.lacking.set(node, [...(marks.lacking.get(node) ?? []), name]);
            }
        }
        return marks;
    };
    return { read, compare, place };
}

;// CONCATENATED MODULE: ./build/render/html/browser/json-tree.js
// Reads JSON text into a tree that keeps every number, escape and repeated key as it was written.
function jsonTree() {
    const DEEPEST = 64;
    const TOKEN = /"(?:[^"\\]|\\.)*"|[[\]{}]|[^\s"[\]{},:]+/g;
    function isJson(text) {
        try {
            JSON.parse(text);
            return true;
        }
        catch {
            return false;
        }
    }
    const parse = (text) => {
        if (!isJson(text))
            return undefined;
        const top = [];
        const open = [{ token: '[', children: top }];
        let key;
        for (const [token] of text.matchAll(TOKEN)) {
            const parent = open.at(-1);
            if (token === ']' || token === '}')
                open.pop();
            else if (parent.token === '{' && key === undefined)
                key = token;
            else {
                const children = token === '[' || token === '{' ? [] : undefined;
                parent.children.push({ token, name: key ? JSON.parse(key) : String(parent.children.length), key, children });
                key = undefined;
                if (children && open.push({ token, children }) > DEEPEST)
                    return undefined;
            }
        }
        return top[0];
    };
    const stringOf = (node) => (node?.token.startsWith('"') ? JSON.parse(node.token) : undefined);
    function canonicalScalar(node) {
        const [, sign, whole, fraction = '', exponent = '0'] = /^(-?)(\d+)(?:\.(\d+))?(?:e(.+))?$/i.exec(node.token) ?? [];
        if (whole === undefined)
            return node.token.startsWith('"') ? JSON.stringify(stringOf(node)) : node.token;
        const digits = `${whole}${fraction}`.replace(/^0+/, '');
        return digits ? `${sign}.${digits.replace(/0+$/, '')}e${BigInt(exponent) + BigInt(digits.length - fraction.length)}` : '0';
    }
    const canonical = (node) => {
        if (!node.children)
            return canonicalScalar(node);
        if (node.token === '[')
            return `[${node.children.map(canonical)}]`;
        return `{${node.children.map((member) => `${JSON.stringify(member.name)}:${canonical(member)}`).sort()}}`;
    };
    return { parse, stringOf, canonical, child: (node, name) => node?.children?.find((each) => each.name === name) };
}

;// CONCATENATED MODULE: ./build/render/html/browser/json-view.js
function jsonView({ dom: { element, fragment, text }, jsonTree, textSpans }) {
    const WIDEST_ON_ONE_LINE = 30;
    const LONGEST_MARKED_WHOLE = 40;
    function fitsOneLine({ children = [] }) {
        const width = children.reduce((sum, { key, token }) => sum + (key ? key.length + 2 : 0) + token.length + 2, 0);
        return width <= WIDEST_ON_ONE_LINE && children.every((each) => !each.children);
    }
    function container(node, marks, margin) {
        const { token, children = [] } = node;
        const lacking = marks.lacking.get(node) ?? [];
        const isFlat = fitsOneLine(node) && lacking.length === 0 && !children.some((each) => marks.differing.get(each)?.member);
        const inner = `${margin}  `;
        const made = fragment(token);
        for (const [index, each] of children.entries()) {
            const member = marks.differing.get(each)?.member;
            made.append(isFlat ? (index > 0 ? ' ' : '') : inner, text(each.key ? `${each.key}: ` : ''), value(each, marks, inner));
            made.append(fragment(index < children.length - 1 && ',', member && element('span', 'word', member)));
        }
        for (const name of lacking)
            made.append(inner, element('mark', 'lacking', 'lacks ', text(name)));
        made.append(isFlat ? '' : margin, token === '[' ? ']' : '}');
        return made;
    }
    function value(node, marks, margin) {
        const mark = marks.differing.get(node);
        const isLongString = node.token.length > LONGEST_MARKED_WHOLE && jsonTree.stringOf(node) && jsonTree.stringOf(mark?.other);
        if (mark?.other && isLongString)
            return textSpans.view(node.token, textSpans.differing(node.token, mark.other.token));
        const laidOut = node.children ? container(node, marks, margin) : text(node.token);
        return mark ? element('mark', '', laidOut) : laidOut;
    }
    return (root, marks) => fragment(value(root, marks, '\n'));
}

;// CONCATENATED MODULE: ./build/render/html/browser/marking.js
function marking({ dom, jsonTree, jsonMarks, jsonView, textSpans }) {
    /** Two texts that share less than this have nothing worth pointing at. */
    const LEAST_SHARED = 0.3;
    function treeOf({ text, isJson }) {
        const tree = jsonTree.parse(text);
        return isJson || tree?.children ? tree : undefined;
    }
    const asText = ({ text }, span) => ({ content: textSpans.view(text, span), isLaidOut: false });
    const asJson = ({ isJson }, tree, differences, facing) => ({
        content: jsonView(tree, jsonMarks.place(tree, differences, facing)),
        isLaidOut: !isJson,
    });
    /** The grader saw what `extract` cut out, which may be only a part of the text. */
    function spanOf({ text }, own, other) {
        const [graded, otherText] = [jsonTree.stringOf(own), jsonTree.stringOf(other)];
        if (graded === undefined)
            return own && (text.trim() === own.token ? [0, text.length] : textSpans.ofNumber(text, own.token));
        const at = text.lastIndexOf(graded);
        if (at < 0)
            return undefined;
        const [from, to] = (otherText !== undefined && textSpans.differing(graded, otherText)) || [0, graded.length];
        return [at + from, at + to];
    }
    /** JSON in a code fence, or after reasoning. */
    function asWrappedJson(value, differences, facing) {
        const { text } = value;
        const end = Math.max(text.lastIndexOf('}'), text.lastIndexOf(']')) + 1;
        for (const { index } of [...text.matchAll(/[[{]/g)].slice(0, 50)) {
            const tree = jsonTree.parse(text.slice(index, end));
            if (!tree)
                continue;
            const { content } = asJson(value, tree, differences, facing);
            return { content: dom.fragment(dom.text(text.slice(0, index)), content, dom.text(text.slice(end))), isLaidOut: true };
        }
        return undefined;
    }
    const byGrader = (value, differences, facing) => {
        const whole = differences.find(({ path }) => path.length === 0);
        const own = whole?.[facing];
        const wasGradedAsText = !value.isJson && own && !own.children;
        const tree = wasGradedAsText ? undefined : treeOf(value);
        if (tree)
            return asJson(value, tree, differences, facing);
        const wrapped = differences.length > 0 && !wasGradedAsText && !value.cutFrom && asWrappedJson(value, differences, facing);
        return wrapped || asText(value, spanOf(value, own, whole?.[facing === 'expected' ? 'actual' : 'expected']));
    };
    const against = (value, other, facing) => {
        const [tree, otherTree] = [treeOf(value), treeOf(other)];
        if (tree && otherTree) {
            return asJson(value, tree, facing === 'expected' ? jsonMarks.compare(tree, otherTree) : jsonMarks.compare(otherTree, tree), facing);
        }
        const span = textSpans.differing(value.text, other.text);
        const shared = span ? value.text.length - (span[1] - span[0]) : 0;
        const isTelling = value.isJson === other.isJson && shared >= LEAST_SHARED * Math.min(value.text.length, other.text.length);
        return isTelling ? asText(value, span) : byGrader(value, [], facing);
    };
    return { byGrader, against };
}

;// CONCATENATED MODULE: ./build/render/html/browser/panes.js
function panes({ dom, jsonMarks, marking }) {
    const { element, figure } = dom;
    const OUTCOMES = { pass: '✓ pass', fail: '✕ fail', pending: '… pending', error: '! error' };
    const aside = (...words) => element('p', 'aside', ...words);
    function block({ cutFrom, text }, content) {
        const cutShort = cutFrom !== undefined && aside(`Cut short: ${figure(text.length - 1)} of ${figure(cutFrom)} characters are shown.`);
        return [element('pre', '', content), text === '' && aside('The text is empty.'), cutShort];
    }
    function recording({ output, response, stream, ended }, isLaidOut) {
        const raw = (title, value) => dom.folded(title, () => block(value, dom.text(value.text)));
        const chunks = stream?.chunks.map((chunk) => element('li', '', dom.exactText(chunk))) ?? [];
        const cutShort = stream?.isCut && aside(`Cut short: the chunks end in number ${figure(chunks.length)}.`);
        return [
            stream ? dom.folded(`Raw chunks (${figure(stream.count)})`, () => [element('ol', 'chunks', ...chunks), cutShort], true) : undefined,
            ended !== undefined ? aside(dom.code(`ended: ${ended}`)) : stream && aside(dom.code('ended'), ' is not recorded.'),
            isLaidOut && output && raw('Raw text', output),
            response && raw('Raw response', response),
        ];
    }
    function pane(className, title, status, body) {
        const outcome = status ? element('span', `outcome ${status}`, OUTCOMES[status]) : undefined;
        return element('section', `pane ${className}`, element('h4', '', title, ' ', outcome), ...body);
    }
    function outputBody(side, mark) {
        if (!side)
            return [aside('Not kept, since the suite is large.')];
        if (!side.output)
            return [aside('There is no output.')];
        const { content, isLaidOut } = mark(side.output);
        return [...block(side.output, content), ...recording(side, isLaidOut)];
    }
    return ({ values, status, statusBefore, change, expectedChanged }) => {
        const { head, base } = values ?? {};
        const [faults, faultsBefore] = [jsonMarks.read(head?.differences), jsonMarks.read(base?.differences)];
        // Where the grader points at nothing, as when a text does not parse, what changed is the best lead.
        const showsChange = faults.length + faultsBefore.length === 0 && (status !== 'pass' || change === 'fixed');
        const expected = head ? head.expected : base?.expected;
        const former = expectedChanged ? base?.expected : undefined;
        const markExpected = (value) => former && faults.length === 0
            ? marking.against(value, former, 'actual')
            : marking.byGrader(value, faults.length > 0 ? faults : faultsBefore, 'expected');
        const markBase = (value) => showsChange && head?.output ? marking.against(value, head.output, 'expected') : marking.byGrader(value, faultsBefore, 'actual');
        const markHead = (value) => showsChange && base?.output ? marking.against(value, base.output, 'actual') : marking.byGrader(value, faults, 'actual');
        const formerBody = former && [
            element('h4', '', 'Expected before'),
            ...block(former, marking.against(former, expected ?? former, 'expected').content),
        ];
        const made = element('div', 'panes', (expected || former) &&
            pane('expected', 'Expected', null, [...(expected ? block(expected, markExpected(expected).content) : []), ...(formerBody ?? [])]), statusBefore !== null && pane('base', 'Baseline', statusBefore, outputBody(base, markBase)), status !== null && pane('head', change === null ? 'Output' : 'New', status, outputBody(head, markHead)));
        const isChangeMarked = showsChange && made.querySelector('.base mark, .head mark');
        return element('div', '', made, isChangeMarked ? aside('The marks show what changed since the baseline.') : undefined);
    };
}

;// CONCATENATED MODULE: ./build/render/html/browser/pattern-list.js
function patternList({ data, dom, filters }) {
    const { element } = dom;
    const MOST_UNFOLDED = data.suites.filter(({ patterns }) => patterns.length > 0).length > 1 ? 2 : 4;
    return ({ name, patterns, patternsTitle, patternsLeftOut }, suite) => {
        const [biggest] = patterns;
        if (!biggest)
            return undefined;
        const rows = patterns.map(({ text, count }, index) => filters.toggle('row pattern', { pattern: `${suite}/${index}` }, element('b', '', dom.figure(count)), dom.bar(count / biggest.count, 'worse'), element('span', '', dom.prose(text))));
        const unfolded = rows.length > MOST_UNFOLDED + 1 ? MOST_UNFOLDED : rows.length;
        const rest = [...rows.slice(unfolded), patternsLeftOut && element('p', 'aside', patternsLeftOut)].filter(Boolean);
        return element('section', 'patterns', element('h2', '', patternsTitle, data.suites.length > 1 && dom.fragment(' in ', dom.code(name)), ' ', element('span', 'aside', 'Select a row to see its cases.')), ...rows.slice(0, unfolded), rest.length > 0 && dom.folded('Smaller patterns', () => rest));
    };
}

;// CONCATENATED MODULE: ./build/render/html/browser/start.js
function start({ data, dom, verdict, patternList, caseList, charts, tagTable }) {
    const { element } = dom;
    const figures = data.suites.map((suite, index) => {
        const title = element('h2', '', dom.code(suite.name), ' ', element('span', 'aside', dom.exactText(suite.grader)));
        return element('section', 'figures', title, ...charts(suite, index), ...tagTable(suite, index));
    });
    const patterns = data.suites.map((suite, index) => {
        const list = patternList(suite, index);
        // Beside a suite that blocks, the patterns of one that does not are a side matter.
        if (list && data.isBlocked && !suite.isBlocked)
            figures[index]?.append(list);
        return !list?.parentNode && list;
    });
    const side = element('aside', '', ...figures);
    side.id = 'figures';
    const jump = element('a', 'jump', 'Skip to the charts');
    jump.href = '#figures';
    const footer = element('footer', '', 'Repeat this run: ', dom.command(data.command));
    document.getElementById('fallback')?.replaceWith(verdict(), element('main', '', jump, ...patterns, caseList()), side, footer);
}

;// CONCATENATED MODULE: ./build/render/html/browser/tag-table.js
function tagTable({ data, dom, filters }) {
    const { element, figure } = dom;
    const MOST_UNFOLDED = 10;
    return ({ tags, tagsLeftOut, hasBaseline }, suite) => {
        if (tags.length === 0)
            return [];
        const listed = new Set(data.cases.flatMap((shown) => (shown.suite === suite ? shown.tags : [])));
        function row({ name, total, pass, percent, regressed, fixed }) {
            const title = dom.exactText(name);
            const heading = element('th', '', listed.has(name) ? filters.toggle('link', { suite: String(suite), tag: name }, title) : title);
            heading.scope = 'row';
            const passing = element('td', '', percent, element('div', 'aside', `${figure(pass)} of ${figure(total)}`));
            return element('tr', '', heading, passing, ...(hasBaseline ? [regressed, fixed] : []).map((count) => element('td', '', figure(count))));
        }
        function table(some) {
            const titles = ['Tag', 'Pass', ...(hasBaseline ? ['Regressed', 'Fixed'] : [])].map((title) => element('th', '', title));
            return element('table', 'tags', element('thead', '', element('tr', '', ...titles)), element('tbody', '', ...some.map(row)));
        }
        const rest = tags.slice(MOST_UNFOLDED);
        const leftOut = tagsLeftOut > 0 && element('p', 'aside', dom.prose(`Left out: ${figure(tagsLeftOut)} more, listed in \`report.json\`.`));
        return [
            element('h3', '', 'Results by tag'),
            table(tags.slice(0, MOST_UNFOLDED)),
            ...(rest.length > 0 ? [dom.folded('More tags', () => [table(rest), leftOut])] : []),
        ];
    };
}

;// CONCATENATED MODULE: ./build/render/html/browser/text-spans.js
function textSpans({ dom }) {
    /** A mark that began in the middle of a character, or before its accent, would tear it apart. */
    const isInsideCharacter = (text, at) => /^[\udc00-\udfff\p{M}]/u.test(text.charAt(at));
    const differing = (text, other) => {
        if (text === other)
            return undefined;
        const shortest = Math.min(text.length, other.length);
        let [before, after] = [0, 0];
        while (before < shortest && text[before] === other[before])
            before++;
        while (after < shortest - before && text.at(-1 - after) === other.at(-1 - after))
            after++;
        while (before > 0 && [text, other].some((each) => isInsideCharacter(each, before)))
            before--;
        while (after > 0 && isInsideCharacter(text, text.length - after))
            after--;
        return [before, text.length - after];
    };
    const ofNumber = (text, number) => {
        const bare = (written) => written.replace(/^-|,/g, '');
        const last = [...text.matchAll(/-?\d+(?:,\d{3})*(?:\.\d+)?/g)].findLast(([written]) => bare(written) === bare(number));
        return last && [last.index, last.index + last[0].length];
    };
    const view = (text, span) => {
        if (!span)
            return dom.text(text);
        const [from, to] = span;
        const mark = dom.element('mark', from === to ? 'gap' : '', dom.exactText(text.slice(from, to)));
        return dom.fragment(dom.text(text.slice(0, from)), mark, dom.text(text.slice(to)));
    };
    return { differing, ofNumber, view };
}

;// CONCATENATED MODULE: ./build/render/html/browser/verdict.js
function verdict({ data, dom }) {
    const { element, prose } = dom;
    const MOST_UNFOLDED = 3;
    function sign(isBlocked) {
        return element('span', isBlocked ? 'sign fail' : 'sign pass', isBlocked ? '✕ ' : '✓ ');
    }
    /** A long list would push the first failure off the screen. */
    function firstFew(items, unfolded, name) {
        const rest = items.slice(unfolded);
        return rest.length > 1 ? [...items.slice(0, unfolded), dom.folded(`${dom.figure(rest.length)} more ${name}`, () => rest)] : items;
    }
    function suiteLines({ name, isBlocked, tally: [now, rest], notes }) {
        const title = data.suites.length > 1 && dom.fragment(sign(isBlocked), dom.code(name), ' ');
        const lines = notes.map(({ message, blocking }) => element('p', 'note', element('span', `badge ${blocking ? 'error' : 'warning'}`, blocking ? 'Blocks' : 'Note'), ' ', prose(message)));
        return element('div', 'suite', element('p', '', title, element('b', '', now), prose(rest)), ...firstFew(lines, MOST_UNFOLDED, 'notes'));
    }
    return () => {
        const blocked = data.suites.filter(({ isBlocked }) => isBlocked).length;
        const suites = firstFew(data.suites.map(suiteLines), Math.max(blocked, MOST_UNFOLDED), 'suites that pass');
        const title = element('h1', '', sign(data.isBlocked), prose(data.headline));
        return element('header', data.isBlocked ? 'blocked' : 'passed', title, ...suites);
    };
}

;// CONCATENATED MODULE: ./build/render/html/script.js
// The page's script is the source text of the functions in browser/.
















/** Each is built from those above it. */
const PARTS = {
    dom: dom,
    jsonTree: jsonTree,
    textSpans: textSpans,
    jsonMarks: jsonMarks,
    jsonView: jsonView,
    marking: marking,
    panes: panes,
    caseCard: caseCard,
    filters: filters,
    filterBar: filterBar,
    caseList: caseList,
    patternList: patternList,
    charts: charts,
    tagTable: tagTable,
    verdict: verdict,
};
function pageScript() {
    const source = [
        "'use strict';",
        "const kit = { data: JSON.parse(document.getElementById('data').textContent) };",
        ...Object.entries(PARTS).map(([name, build]) => `kit.${name} = (${build})(kit);`),
        `(${start})(kit);`,
    ];
    // The HTML parser drops carriage returns before the policy's hash is checked.
    return source.join('\n').replaceAll('\r', '');
}

;// CONCATENATED MODULE: ./build/render/html/style.js
// Colour never stands alone: each state also has a word, a sign or an underline.
const THEME = `
:root { color-scheme: light dark; --page: #fff; --panel: #f5f6f8; --ink: #1b2028; --dim: #555e6b; --line: #d3d8df; --edge: #7d8693;
  --accent: #0b5cc4; --bad: #b3202c; --bad-wash: #ffe3e2; --good: #136c34; --good-wash: #d9f5e0; --warn: #7a5000; --warn-wash: #fff0c2;
  --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, "Liberation Mono", monospace; }
@media (prefers-color-scheme: dark) {
  :root { --page: #11151b; --panel: #1b212a; --ink: #e6eaf0; --dim: #a3adba; --line: #363f4b; --edge: #778291;
    --accent: #7db7ff; --bad: #ff9a96; --bad-wash: #4a1d21; --good: #77dd96; --good-wash: #143a22; --warn: #f0c562; --warn-wash: #40320e; }
}
.error, .fail, .blocked, .worse, .pane { --tone: var(--bad); --wash: var(--bad-wash); }
.warning, .pending { --tone: var(--warn); --wash: var(--warn-wash); }
.good, .pass, .passed, .better, .pane.expected { --tone: var(--good); --wash: var(--good-wash); }
.notice, .neutral { --tone: var(--dim); --wash: var(--panel); }
.pane.base { --tone: var(--warn); --wash: var(--warn-wash); }`;
const LAYOUT = `
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body { display: grid; grid-template-columns: minmax(0, 1fr); gap: 16px 28px; align-items: start; max-width: 1640px; margin: 0 auto; padding: 16px;
  background: var(--page); color: var(--ink); font: 14px/1.45 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { margin: 0 0 4px; font-size: 22px; line-height: 1.25; }
h2 { margin: 0 0 6px; font-size: 15px; }
h3 { margin: 14px 0 6px; font-size: 13px; }
p { margin: 4px 0; }
code, pre, .id, .chunks { font: 12.5px/1.5 var(--mono); unicode-bidi: isolate; }
code { padding: 1px 4px; border-radius: 4px; background: color-mix(in srgb, var(--ink) 8%, transparent); white-space: pre-wrap; }
h1 code, h2 code { font-size: .9em; }
header { padding: 12px 16px; border-left: 6px solid var(--tone); border-radius: 6px; background: var(--panel); }
footer, .aside, .gist, .suite-name, dt { color: var(--dim); }
.aside { font-size: 12.5px; font-weight: normal; }
.sign, .outcome { color: var(--tone); }
.command { display: inline-block; max-width: 100%; user-select: all; }
.command > span { display: inline-block; }
.patterns, .figures { margin-bottom: 16px; }
.figures { padding: 12px 14px; border: 1px solid var(--line); border-radius: 6px; }
.figures .patterns { margin: 14px 0 0; }
.jump { display: block; width: fit-content; margin-bottom: 10px; color: var(--accent); }
@media (min-width: 1180px) {
  body { grid-template-columns: minmax(0, 1fr) 320px; padding: 20px 24px; }
  header, footer { grid-column: 1 / -1; }
  .jump:not(:focus) { position: absolute; opacity: 0; pointer-events: none; }
}`;
const CONTROLS = `
:focus-visible { outline: 2px solid var(--accent); outline-offset: 1px; }
button, input, select { color: inherit; font: inherit; }
button { padding: 0; border: 0; background: none; text-align: left; }
summary, button:enabled { cursor: pointer; }
details:not(.case) > summary { width: fit-content; padding: 3px 0; color: var(--dim); font-size: 12.5px; }
input, select, .plain { height: 32px; padding: 0 8px; border: 1px solid var(--edge); border-radius: 6px; background: var(--page); }
input::placeholder { color: var(--dim); }
.link { color: var(--accent); text-decoration: underline; }
.row { display: grid; gap: 10px; align-items: center; width: 100%; padding: 3px 6px; border-radius: 4px; }
.row:enabled:hover, .case > summary:hover { background: var(--panel); }
.row b { text-align: right; white-space: nowrap; }
[aria-pressed=true] { background: var(--panel); box-shadow: 0 0 0 2px var(--accent); }
.filters { display: flex; flex-wrap: wrap; gap: 6px 8px; }
.filters label { display: grid; flex: 1 1 96px; grid-template-columns: minmax(0, 1fr); }
.filters .search { flex: 3 1 220px; }
.filters span { color: var(--dim); font-size: 12px; }
.count { margin: 8px 0 4px; scroll-margin-bottom: 40vh; }`;
const CHARTS = `
.pattern { grid-template-columns: minmax(4ch, auto) min(120px, 14%) minmax(0, 1fr); }
.move { grid-template-columns: 15ch minmax(0, 1fr) minmax(5ch, auto); padding-inline: 0; white-space: nowrap; }
.bar { display: flex; height: 10px; }
.bar > span { border-radius: 2px; background: var(--tone); forced-color-adjust: none; }
.ends { display: flex; flex-wrap: wrap; justify-content: space-between; column-gap: 8px; font-size: 12.5px; }
.rate { --tone: var(--dim); }
.rate + .rate { --tone: var(--accent); }
.track { position: relative; height: 14px; margin: 2px 0 6px; border-inline: 1px solid var(--edge); background: var(--panel); forced-color-adjust: none; }
.range, .dot { position: absolute; }
.range { border-inline: 2px solid var(--tone); background: linear-gradient(var(--tone), var(--tone)) center / 100% 2px no-repeat; }
.dot { top: 2px; width: 10px; height: 10px; margin-left: -5px; border-radius: 50%; background: var(--tone); }
.tags { width: 100%; border-collapse: collapse; font-size: 12.5px; }
.tags :is(th, td) { padding: 3px 0 3px 8px; border-bottom: 1px solid var(--line); font-weight: normal; text-align: right; vertical-align: top; }
.tags :is(td, thead th) { white-space: nowrap; }
.tags thead { color: var(--dim); }
.tags th:first-child { padding-left: 0; text-align: left; }`;
const CASES = `
.cards { margin: 8px 0; }
.case { margin-bottom: 6px; border: 1px solid var(--line); border-left: 4px solid var(--tone); border-radius: 6px; }
.case > summary { padding: 6px 10px; }
.case[open] .gist { display: none; }
.gist { display: block; margin: 3px 0 0 16px; font-size: 12.5px; }
.id { font-weight: bold; }
.badge { padding: 1px 7px; border-radius: 9px; background: var(--wash); color: var(--tone); font-size: 12px; font-weight: 600; white-space: nowrap; }
.evidence { padding: 0 12px 4px; }
.differences { margin: 0; padding: 0; list-style: none; line-height: 1.7; }
dl { display: grid; grid-template-columns: 76px minmax(0, 1fr); gap: 3px 8px; margin: 8px 0; }
dd { margin: 0; }
.input { max-height: 10em; overflow: auto; white-space: pre-wrap; unicode-bidi: isolate; }
.panes { display: grid; grid-auto-columns: minmax(0, 1fr); grid-auto-flow: column; gap: 10px; margin-top: 8px; }
h4 { margin: 4px 0; font-size: 12.5px; }
pre, .chunks { position: relative; max-height: 28em; margin: 0; padding: 8px; overflow: auto; border-radius: 6px; background: var(--panel); white-space: pre-wrap; }
mark { padding: 0 2px; border-radius: 2px; background: var(--wash); color: var(--tone); font-weight: bold; box-shadow: 0 2px var(--tone); }
.gap { border-left: 3px solid var(--tone); }
.lacking, .word { color: var(--tone); font: italic 600 12px system-ui, sans-serif; }
.word { margin-left: 8px; white-space: nowrap; }
.unseen { margin: 0 1px; padding: 0 2px; border: 1px dashed var(--edge); border-radius: 3px; font-size: 10px; white-space: nowrap; }
.chunks { display: flex; flex-wrap: wrap; gap: 3px; list-style: none; }
.chunks li { padding: 0 2px; border: 1px solid var(--edge); border-radius: 3px; background: var(--page); white-space: break-spaces; }
.chunks li:empty::before { content: "empty"; color: var(--dim); font-style: italic; }
@media (max-width: 720px) {
  body { padding: 10px; }
  h1 { font-size: 19px; }
  input, select { font-size: 16px; }
  .panes { grid-auto-flow: row; }
  dl { display: block; }
  dd { margin-bottom: 4px; }
}`;
const STYLE = `${THEME}${LAYOUT}${CONTROLS}${CHARTS}${CASES}\n`;

;// CONCATENATED MODULE: ./build/render/html/page.js
// report.html: one file, whose policy lets it run its own script and style and load nothing.





const HTML_SIGNATURE = /^<!doctype html>\n<html lang="en" data-report="gradegate">/;
function allow(source) {
    return `'sha256-${(0,external_node_crypto_.createHash)('sha256').update(source).digest('base64')}'`;
}
function* renderHtml(report) {
    const script = pageScript();
    const policy = [
        "default-src 'none'",
        `script-src ${allow(script)}`,
        `style-src ${allow(STYLE)}`,
        // For the empty icon, without which a browser asks for favicon.ico.
        'img-src data:',
        "base-uri 'none'",
        "form-action 'none'",
        "require-trusted-types-for 'script'",
    ];
    // A headline is made of our own words and of figures, so it needs no escaping.
    const title = (0,phrases/* plain */.pj)((0,phrases/* headline */.Pl)(report));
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
<div id="fallback"><h1>${title}</h1><p>The rest of this report needs JavaScript. Save the file and open it in a browser, or read results.jsonl.</p></div>
<script type="application/json" id="data">`;
    yield* pageJson(report);
    yield `</script>\n<script>${script}</script>\n</body>\n</html>\n`;
}

;// CONCATENATED MODULE: ./build/render/batches.js
// For reports that have a line for each of a million cases.
const BATCH_LENGTH = 2 ** 15;
/** Resuming a generator costs more than a line does, so lines are handed on many at a time. */
function* inBatches(items, lineOf) {
    const iterator = items[Symbol.iterator]();
    const nextBatch = () => {
        let batch = '';
        for (let item = iterator.next(); !item.done; item = iterator.next()) {
            batch += lineOf(item.value);
            if (batch.length > BATCH_LENGTH)
                break;
        }
        return batch;
    };
    for (let batch = nextBatch(); batch; batch = nextBatch())
        yield batch;
}
/** A joined string is a tree of its pieces, which would be walked again for every line that it is part of. This is a copy in one piece. */
function flat(text) {
    return Buffer.from(text).toString();
}

;// CONCATENATED MODULE: ./build/render/json-reports.js

const VERSION = 1;
function suiteJson({ name, grader, baseline, withoutBaseline, blocks, counts, waived, stats, tags, notes }) {
    return {
        name,
        grader,
        baseline: baseline && { commit: baseline.commit, total: baseline.total, pass: baseline.pass },
        withoutBaseline,
        blockedBy: blocks.map(({ rule }) => rule),
        counts,
        waived,
        stats,
        tags: Object.fromEntries(tags),
        warnings: notes.map(({ message, location }) => ({ message, ...location })),
    };
}
function renderReportJson({ verdict, shard, suites }) {
    const part = shard && { index: shard.index, count: shard.count };
    return [`${JSON.stringify({ version: VERSION, verdict, shard: part, suites: suites.map(suiteJson) }, null, 2)}\n`];
}
const word = (value) => (value === null ? 'null' : `"${value}"`);
/** The members that most cases do not need. */
function marksOf({ expectedChanged, inputChanged, blockedBy, waivers, trials, passes, flaky }) {
    let marks = expectedChanged ? ',"expectedChanged":true' : '';
    if (inputChanged)
        marks += ',"inputChanged":true';
    if (blockedBy.length > 0)
        marks += `,"blockedBy":${JSON.stringify(blockedBy)}`;
    if (waivers.length > 0)
        marks += `,"waived":${JSON.stringify(waivers.map(({ rule, reason }) => ({ rule, reason })))}`;
    return trials > 1 ? `${marks},"trials":{"total":${trials},"pass":${passes}},"flaky":${flaky}` : marks;
}
function endingOf(result, evidence) {
    const { status, reason, change, blockedBy } = result;
    const outcome = `"status":${word(status)},"reason":${word(reason)},"change":${word(change)},"blocking":${blockedBy.length > 0}`;
    return `,${outcome}${marksOf(result)},${evidence?.resultMembers() ?? '"result":null,"differences":[]'}}\n`;
}
/** Lines are put together by hand: the evidence is already JSON, with its numbers as they were written. */
function* renderResults({ suites }) {
    for (const suite of suites) {
        const opening = `{"suite":${JSON.stringify(suite.name)},"id":`;
        let [file, middle] = ['', ''];
        // Most lines end as the last plain pass did.
        let usual;
        yield* inBatches(suite.cases(), (result) => {
            if (result.file !== file)
                [file, middle] = [result.file, flat(`,"file":${JSON.stringify(result.file)},"line":`)];
            const evidence = result.evidence();
            const isPlain = result.isUneventful && result.trials === 1;
            if (isPlain && (usual?.evidence !== evidence || usual?.change !== result.change))
                usual = { evidence, change: result.change, ending: flat(endingOf(result, evidence)) };
            return opening + JSON.stringify(result.id) + middle + result.line + (isPlain && usual ? usual.ending : endingOf(result, evidence));
        });
    }
}

;// CONCATENATED MODULE: ./build/render/junit.js
// junit.xml, for the test views of CI systems.





const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const SAFE = /^[ !#-%'-;=?-~]*$/;
/** XML cannot hold most control characters even as entities, so they are spelt out. */
function xml(text) {
    if (SAFE.test(text))
        return text;
    return (0,foreign_text/* visible */.RK)(text, Number.POSITIVE_INFINITY)
        .replace(/[\ufffe\uffff]/g, foreign_text/* escapeUnits */.FI)
        .replace(/[&<>"]/g, (mark) => ENTITIES[mark]);
}
/** An unfinished case is an error, not a skip: a skip would read as green. */
function elementOf({ status, blockedBy }) {
    if (status === 'error' || status === 'pending')
        return 'error';
    if (status === 'fail' || blockedBy.length > 0)
        return 'failure';
    return status === null ? 'skipped' : undefined;
}
function verdictOf(suite, result, element) {
    const finding = { suite, result, topic: (0,groups/* standingOf */.YP)(result)?.topic ?? 'expected-changed' };
    const brief = (0,explain/* briefOf */.Gb)(finding);
    if (element === 'skipped')
        return `<skipped message="${xml((0,phrases/* plain */.pj)(brief.message))}"/>`;
    const standing = result.blockedBy.length > 0 ? `Blocks by ${result.blockedBy.join(', ')}.` : 'Does not block.';
    const lines = [...(0,explain/* evidenceLines */.p1)(brief), (0,phrases/* plain */.pj)((0,explain/* history */.b6)(finding) ?? ''), standing, brief.input && `Input: ${brief.input}`, brief.hint];
    const body = lines.flatMap((line) => (line ? xml(line) : [])).join('\n');
    return `<${element} type="${result.reason ?? result.blockedBy[0]}" message="${xml((0,phrases/* plain */.pj)(brief.message))}">${body}</${element}>`;
}
function totalsOf(suite) {
    const { total, fail, error, pending, removed } = suite.counts;
    const stale = suite.notes.filter(({ blocking }) => blocking).length;
    const totals = { tests: total + removed + stale, failure: fail + stale, error: error + pending, skipped: 0 };
    if (removed === 0 && !suite.blocks.some(({ rule }) => rule === 'expected-changed'))
        return totals;
    for (const result of suite.cases()) {
        const element = result.status === null || result.status === 'pass' ? elementOf(result) : undefined;
        if (element)
            totals[element]++;
    }
    return totals;
}
const attributes = ({ tests, failure, error }) => `tests="${tests}" failures="${failure}" errors="${error}"`;
function* testCases(suite) {
    const className = `" classname="${xml(suite.name)}" file="`;
    let [file, middle] = ['', ''];
    yield* inBatches(suite.cases(), (result) => {
        if (result.file !== file)
            [file, middle] = [result.file, flat(`${className}${xml(result.file)}" line="`)];
        const { line } = result;
        const opening = `    <testcase name="${xml(result.id)}${line ? middle + line : className + xml(file)}`;
        const element = elementOf(result);
        return element ? `${opening}">${verdictOf(suite, result, element)}</testcase>\n` : `${opening}"/>\n`;
    });
    for (const { blocking, message, location } of suite.notes) {
        const source = xml(location?.file ?? '');
        if (blocking)
            yield `    <testcase name="stale: ${source}${className}${source}"><failure type="stale" message="${xml((0,phrases/* plain */.pj)(message))}"/></testcase>\n`;
    }
}
function* renderJunit({ suites }) {
    const each = suites.map((suite) => ({ suite, totals: totalsOf(suite) }));
    const sum = (key) => each.reduce((all, { totals }) => all + totals[key], 0);
    yield `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="gradegate" ${attributes({ tests: sum('tests'), failure: sum('failure'), error: sum('error') })}>\n`;
    for (const { suite, totals } of each) {
        yield `  <testsuite name="${xml(suite.name)}" ${attributes(totals)} skipped="${totals.skipped}" time="0">\n`;
        yield* testCases(suite);
        yield '  </testsuite>\n';
    }
    yield '</testsuites>\n';
}

;// CONCATENATED MODULE: ./build/render/report-files.js




/** In the order of writing. report.json is last, so it is there only when all are. */
const REPORT_FILES = [
    { name: 'results.jsonl', signature: /^\{"suite":"/, render: renderResults },
    { name: shard_file/* SHARD_FILE */.aL, signature: /^\{"gradegateShard":/, render: ({ shard }) => shard?.lines() },
    { name: 'junit.xml', signature: /^<\?xml .*\n<testsuites name="gradegate"/, render: renderJunit },
    { name: 'report.html', signature: HTML_SIGNATURE, render: renderHtml },
    { name: 'report.json', signature: /^\{\s+"version": \d+,\s+"verdict"/, render: renderReportJson },
];

// EXTERNAL MODULE: ./build/io/working-tree.js
var working_tree = __webpack_require__(5787);
;// CONCATENATED MODULE: ./build/io/report-folder.js
// Writes the report files so that a run that is cut short leaves nothing that reads as a pass.





const report_folder_BATCH_LENGTH = 2 ** 16;
function beginning(file) {
    const descriptor = external_node_fs_.openSync(file, 'r');
    const bytes = Buffer.alloc(256);
    const size = external_node_fs_.readSync(descriptor, bytes);
    external_node_fs_.closeSync(descriptor);
    return bytes.toString('utf8', 0, size);
}
function writeWhole(file, parts) {
    const unfinished = `${file}.partial`;
    const descriptor = external_node_fs_.openSync(unfinished, 'w');
    try {
        let batch = '';
        for (const part of parts) {
            batch += part;
            if (batch.length < report_folder_BATCH_LENGTH)
                continue;
            external_node_fs_.writeFileSync(descriptor, batch);
            batch = '';
        }
        external_node_fs_.writeFileSync(descriptor, batch);
    }
    catch (error) {
        external_node_fs_.rmSync(unfinished, { force: true });
        throw error;
    }
    finally {
        external_node_fs_.closeSync(descriptor);
    }
    external_node_fs_.renameSync(unfinished, file);
}
class ReportFolder {
    directory;
    constructor(directory) {
        this.directory = directory;
    }
    guarded(act) {
        try {
            act();
        }
        catch (error) {
            if (!(error instanceof Error && 'syscall' in error))
                throw error;
            throw new user_error/* UserError */.yo(`the reports could not be written: ${(0,working_tree/* systemCause */.zE)(error)}`, 'Free some disk space, or choose another `report-dir`.', { file: this.directory });
        }
    }
    /** Removes an earlier run's reports, verdict first. A file of the same name that is not a report is the user's, and stays. */
    clear() {
        this.guarded(() => {
            for (const { name, signature } of REPORT_FILES.toReversed()) {
                const file = external_node_path_.join(this.directory, name);
                const size = (0,working_tree/* statOf */._N)(file)?.size;
                if (size && !signature.test(beginning(file))) {
                    throw new user_error/* UserError */.yo('this file is not a gradegate report, and would be overwritten', 'Choose another `report-dir`, or move the file.', { file });
                }
                if (size !== undefined)
                    external_node_fs_.rmSync(file);
            }
        });
    }
    write(report) {
        this.guarded(() => {
            external_node_fs_.mkdirSync(this.directory, { recursive: true });
            try {
                for (const { name, render } of REPORT_FILES) {
                    const parts = render(report);
                    if (parts)
                        writeWhole(external_node_path_.join(this.directory, name), parts);
                }
            }
            catch (error) {
                this.clear();
                throw error;
            }
        });
    }
}


/***/ }),

/***/ 5787:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JR: () => (/* binding */ isSkipped),
/* harmony export */   Mf: () => (/* binding */ relativeTo),
/* harmony export */   _K: () => (/* binding */ isOutside),
/* harmony export */   _N: () => (/* binding */ statOf),
/* harmony export */   aW: () => (/* binding */ WorkingTree),
/* harmony export */   zE: () => (/* binding */ systemCause)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _model_user_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(136);



const CHUNK_SIZE = 2 ** 18;
function relativeTo(root, absolute) {
    return node_path__WEBPACK_IMPORTED_MODULE_1__.relative(root, absolute).split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep).join('/');
}
function isOutside(relative) {
    return relative === '..' || relative.startsWith('../') || node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute(relative);
}
/** Folders that a wildcard never enters. */
function isSkipped(folder) {
    return folder === '.git' || folder === 'node_modules';
}
function statOf(absolute) {
    try {
        return node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync(absolute);
    }
    catch {
        return undefined;
    }
}
/** "EACCES: permission denied", without the call and the path that follow it. */
function systemCause(error) {
    return (0,_model_user_error_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error).split(', ')[0];
}
function cannotRead(file, error) {
    return new _model_user_error_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`it cannot be read: ${systemCause(error)}`, 'Check that it exists, and its permissions.', { file });
}
class WorkingTree {
    root;
    constructor(root) {
        this.root = root;
    }
    async has(file) {
        return statOf(node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(this.root, file))?.isDirectory() === false;
    }
    async list(folder, depth) {
        const top = node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(this.root, folder);
        const found = [];
        const enter = (prefix, left) => {
            for (const entry of node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync(node_path__WEBPACK_IMPORTED_MODULE_1__.join(top, prefix), { withFileTypes: true })) {
                const name = prefix + entry.name;
                if (entry.isDirectory()) {
                    if (left > 0 && !isSkipped(entry.name))
                        enter(`${name}/`, left - 1);
                }
                else if (entry.isFile() || !statOf(node_path__WEBPACK_IMPORTED_MODULE_1__.join(top, name))?.isDirectory())
                    found.push(name);
            }
        };
        try {
            if (statOf(top)?.isDirectory())
                enter('', depth);
        }
        catch (error) {
            throw cannotRead(relativeTo(this.root, error.path ?? top), error);
        }
        return found;
    }
    *read(file) {
        let descriptor;
        try {
            descriptor = node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync(node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(this.root, file), 'r');
            for (;;) {
                const buffer = Buffer.allocUnsafe(CHUNK_SIZE);
                const size = node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync(descriptor, buffer);
                if (size === 0)
                    return;
                yield buffer.subarray(0, size);
            }
        }
        catch (error) {
            throw cannotRead(file, error);
        }
        finally {
            if (descriptor !== undefined)
                node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync(descriptor);
        }
    }
}


/***/ }),

/***/ 3248:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S$: () => (/* binding */ compareNumbers),
/* harmony export */   VO: () => (/* binding */ magnitude),
/* harmony export */   ap: () => (/* binding */ integerText),
/* harmony export */   nI: () => (/* binding */ toDecimal),
/* harmony export */   uA: () => (/* binding */ canonicalNumber)
/* harmony export */ });
/* unused harmony export decimal */
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1766);

function decimal(sign, digits, exponent) {
    let start = 0;
    let end = digits.length;
    while (digits[start] === '0')
        start++;
    if (start === end)
        return { sign: 0, digits: '', exponent: 0n };
    while (digits[end - 1] === '0')
        end--;
    return { sign, digits: digits.slice(start, end), exponent: exponent + BigInt(digits.length - end) };
}
function toDecimal(value) {
    const text = (0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .numberText */ .$4)(value);
    const negative = text.startsWith('-');
    const [mantissa = '', exponent = '0'] = text.slice(negative ? 1 : 0).split(/e/i);
    const [whole = '', fraction = ''] = mantissa.split('.');
    return decimal(negative ? -1 : 1, whole + fraction, BigInt(exponent) - BigInt(fraction.length));
}
/** The power of ten just above the value. */
function magnitude(value) {
    return value.exponent + BigInt(value.digits.length);
}
function compareNumbers(left, right) {
    if (typeof left === 'number' && typeof right === 'number')
        return Math.sign(left - right);
    const [a, b] = [toDecimal(left), toDecimal(right)];
    if (a.sign !== b.sign)
        return Math.sign(a.sign - b.sign);
    if (magnitude(a) !== magnitude(b))
        return magnitude(a) > magnitude(b) ? a.sign : -a.sign;
    if (a.digits === b.digits)
        return 0;
    return a.digits > b.digits ? a.sign : -a.sign;
}
/** One spelling for each value: a double's own where a double holds it. */
function canonicalNumber(value) {
    if (typeof value === 'number')
        return String(value);
    const double = Number(value.text);
    if (Number.isFinite(double) && compareNumbers(value, double) === 0)
        return String(double);
    const { sign, digits, exponent } = toDecimal(value);
    return `${sign < 0 ? '-' : ''}${digits}e${exponent}`;
}
const LONGEST_PADDING = 1000n;
/** All the digits of a whole number; undefined for a fraction, or an exponent too large to spell out. */
function integerText(value) {
    if (Number.isSafeInteger(value))
        return String(value);
    const { sign, digits, exponent } = toDecimal(value);
    if (exponent < 0n || exponent > LONGEST_PADDING)
        return undefined;
    return sign === 0 ? '0' : `${sign < 0 ? '-' : ''}${digits}${'0'.repeat(Number(exponent))}`;
}


/***/ }),

/***/ 8883:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M6: () => (/* binding */ digestText),
/* harmony export */   RA: () => (/* binding */ SEEDS),
/* harmony export */   TM: () => (/* binding */ digestMember),
/* harmony export */   br: () => (/* binding */ digest),
/* harmony export */   jh: () => (/* binding */ mix)
/* harmony export */ });
/* harmony import */ var _decimal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3248);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1766);
// A quick 32-bit digest that tells whether a value was edited between two commits. No verdict rests on it.


const SEEDS = { string: 0x811c9dc5 | 0, literal: 0x2545f491, array: 0x1b873593, object: 0x27d4eb2f };
function mix(hash, part) {
    const product = Math.imul(hash ^ part, 0x9e3779b1);
    return product ^ (product >>> 15);
}
function digestText(text, seed = SEEDS.string) {
    let hash = seed;
    for (let at = 0; at < text.length; at++)
        hash = mix(hash, text.charCodeAt(at));
    return mix(hash, text.length);
}
function digestMember(key, value) {
    return mix(mix(SEEDS.object, key), value);
}
/** Equal values have equal digests, whatever their key order or the spelling of their numbers. */
function digest(value) {
    if (typeof value === 'string')
        return digestText(value);
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isNumber */ .Et)(value))
        return digestText((0,_decimal_js__WEBPACK_IMPORTED_MODULE_1__/* .canonicalNumber */ .uA)(value), SEEDS.literal);
    if (typeof value !== 'object' || value === null)
        return digestText(String(value), SEEDS.literal);
    if (Array.isArray(value))
        return value.reduce((hash, item) => mix(hash, digest(item)), SEEDS.array);
    let sum = SEEDS.object;
    for (const key in value)
        sum = (sum + digestMember(digestText(key), digest(value[key]))) | 0;
    return sum;
}


/***/ }),

/***/ 5042:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ parseExactly),
/* harmony export */   m: () => (/* binding */ DEEPEST_BUILT)
/* harmony export */ });
/* harmony import */ var _pointer_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1094);
/* harmony import */ var _spans_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2590);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1766);



/** A record wraps its values in a few more levels. Deeper ones are skipped, which bounds every recursion. */
const DEEPEST_BUILT = _value_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_DEPTH */ .lr + 64;
const NUMBER = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y;
const LITERALS = [
    ['true', true],
    ['false', false],
    ['null', null],
];
class Halt {
    problem;
    constructor(problem) {
        this.problem = problem;
    }
}
class Parser {
    text;
    at = 0;
    tooDeep = false;
    repeatedKey;
    path = [];
    constructor(text) {
        this.text = text;
    }
    document() {
        const value = this.value();
        if (this.peek() !== undefined)
            throw new Halt('there is more text after the value');
        return value;
    }
    peek() {
        this.at = (0,_spans_js__WEBPACK_IMPORTED_MODULE_1__/* .skipSpace */ .AN)(this.text, this.at);
        return this.text[this.at];
    }
    accept(mark) {
        if (this.peek() !== mark)
            return false;
        this.at++;
        return true;
    }
    expected(what) {
        return new Halt(this.at < this.text.length ? `expected ${what}` : `the text ends before ${what}`);
    }
    value() {
        const first = this.peek();
        if (first === '"')
            return this.string();
        if (first === '{' || first === '[')
            return this.container(first);
        NUMBER.lastIndex = this.at;
        if (NUMBER.test(this.text)) {
            const written = this.text.slice(this.at, NUMBER.lastIndex);
            this.at = NUMBER.lastIndex;
            return (0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .numberFrom */ .UB)(written);
        }
        const literal = LITERALS.find(([word]) => this.text.startsWith(word, this.at));
        if (!literal)
            throw this.expected('a value');
        this.at += literal[0].length;
        return literal[1];
    }
    container(opening) {
        if (this.path.length >= _value_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_DEPTH */ .lr)
            this.tooDeep = true;
        if (this.path.length < DEEPEST_BUILT) {
            this.at++;
            return opening === '{' ? this.object() : this.array();
        }
        const end = (0,_spans_js__WEBPACK_IMPORTED_MODULE_1__/* .endOfValue */ .eU)(this.text, this.at);
        if (end < 0)
            throw new Halt('this bracket is never closed');
        this.at = end;
        return [];
    }
    child(segment) {
        this.path.push(segment);
        const value = this.value();
        this.path.pop();
        return value;
    }
    array() {
        const items = [];
        if (this.accept(']'))
            return items;
        do
            items.push(this.child(items.length));
        while (this.accept(','));
        if (!this.accept(']'))
            throw this.expected('a comma or a closing bracket');
        return items;
    }
    object() {
        const object = {};
        if (this.accept('}'))
            return object;
        do {
            if (this.peek() !== '"')
                throw this.expected('a key in double quotes');
            const key = this.string();
            if (!this.accept(':'))
                throw this.expected('a colon');
            if (Object.hasOwn(object, key))
                this.repeatedKey ??= (0,_pointer_js__WEBPACK_IMPORTED_MODULE_2__/* .formatPointer */ .$2)([...this.path, key]);
            (0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .setMember */ .Nk)(object, key, this.child(key));
        } while (this.accept(','));
        if (!this.accept('}'))
            throw this.expected('a comma or a closing brace');
        return object;
    }
    string() {
        const { text } = this;
        const start = this.at++;
        for (let code = text.charCodeAt(this.at); code !== 0x22; code = text.charCodeAt(this.at)) {
            if (this.at >= text.length)
                throw this.expected('a closing quote');
            if (code < 0x20)
                throw new Halt('a line break or control character in a string must be escaped');
            if (code === 0x5c) {
                ESCAPE.lastIndex = this.at;
                if (!ESCAPE.test(text))
                    throw new Halt('JSON has no such escape');
                this.at = ESCAPE.lastIndex;
            }
            else
                this.at++;
        }
        // JSON.parse also copies: a slice would keep the whole text alive for as long as an id is held.
        return JSON.parse(text.slice(start, ++this.at));
    }
}
/** Parses RFC 8259 JSON with no loss: numbers keep their digits, and repeated keys are reported. */
function parseExactly(text) {
    const parser = new Parser(text);
    try {
        const value = parser.document();
        return { ok: true, value, repeatedKey: parser.repeatedKey, tooDeep: parser.tooDeep };
    }
    catch (error) {
        if (!(error instanceof Halt))
            throw error;
        return { ok: false, offset: parser.at, problem: error.problem, tooDeep: parser.tooDeep };
    }
}


/***/ }),

/***/ 4424:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ parseJson)
/* harmony export */ });
/* harmony import */ var _exact_parser_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5042);
/* harmony import */ var _spans_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2590);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1766);



/** Matches every number that a double would not print back as written, and some text in strings that looks like one. */
const UNUSUAL_NUMBER = /(?:^|[:,[])\s*(?:-0(?![.\d])|-?(?:[\d.]{16}|[\d.]{1,15}[eE]|\d{1,15}\.\d{0,15}0(?!\d)|0\.0{6}))/;
/** Past this length, a text of nothing but brackets would cost JSON.parse too much memory. */
const LONGEST_NATIVE = 2 ** 22;
/** At least the number of keys in the text: the colons that follow an unescaped quote or white space. */
function mostKeysIn(text) {
    let count = 0;
    for (let colon = text.indexOf(':'); colon > 0; colon = text.indexOf(':', colon + 1)) {
        const before = text.charCodeAt(colon - 1);
        if (before === 0x22 ? !(0,_spans_js__WEBPACK_IMPORTED_MODULE_1__/* .isEscaped */ .un)(text, colon - 1) : before <= 0x20)
            count++;
    }
    return count;
}
/** The number of keys at any depth; NaN past the depth limit. */
function keysIn(value, depth) {
    if (typeof value !== 'object' || value === null)
        return 0;
    if (depth === _value_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_DEPTH */ .lr)
        return Number.NaN;
    let count = 0;
    if (Array.isArray(value))
        for (const item of value)
            count += keysIn(item, depth + 1);
    else
        for (const key in value)
            count += 1 + keysIn(value[key], depth + 1);
    return count;
}
/** Exact parsing. JSON.parse does the work whenever it can be shown to have lost no digit and no key. */
function parseJson(text) {
    if (text.length > LONGEST_NATIVE || UNUSUAL_NUMBER.test(text))
        return (0,_exact_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .parseExactly */ .A)(text);
    let value;
    try {
        value = JSON.parse(text);
    }
    catch {
        return (0,_exact_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .parseExactly */ .A)(text);
    }
    return keysIn(value, 0) === mostKeysIn(text) ? { ok: true, value, repeatedKey: undefined, tooDeep: false } : (0,_exact_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .parseExactly */ .A)(text);
}


/***/ }),

/***/ 1094:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $2: () => (/* binding */ formatPointer),
/* harmony export */   GG: () => (/* binding */ childOf),
/* harmony export */   _V: () => (/* binding */ isPointer),
/* harmony export */   fK: () => (/* binding */ valueAt),
/* harmony export */   vp: () => (/* binding */ parsePointer)
/* harmony export */ });
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1766);

function isPointer(text) {
    return text === '' || (text.startsWith('/') && !/~(?![01])/.test(text));
}
function parsePointer(pointer) {
    return pointer
        .split('/')
        .slice(1)
        .map((segment) => segment.replaceAll('~1', '/').replaceAll('~0', '~'));
}
function formatPointer(path) {
    return path.map((segment) => `/${String(segment).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
}
function childOf(value, segment) {
    if (Array.isArray(value))
        return /^(?:0|[1-9]\d*)$/.test(segment) ? value[Number(segment)] : undefined;
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value) ? (0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .member */ .Dc)(value, segment) : undefined;
}
function valueAt(root, path) {
    let value = root;
    for (const segment of path)
        value = childOf(value, segment);
    return value;
}


/***/ }),

/***/ 2590:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AN: () => (/* binding */ skipSpace),
/* harmony export */   b4: () => (/* binding */ offsetOf),
/* harmony export */   eU: () => (/* binding */ endOfValue),
/* harmony export */   jI: () => (/* binding */ childrenAt),
/* harmony export */   un: () => (/* binding */ isEscaped)
/* harmony export */ });
// Finds where values stand in JSON text without building them. It checks no syntax: the parser does.
const QUOTE = 0x22;
const BACKSLASH = 0x5c;
function skipSpace(text, from) {
    let at = from;
    for (let code = text.charCodeAt(at); code === 0x20 || code === 0x0a || code === 0x0d || code === 0x09;)
        code = text.charCodeAt(++at);
    return at;
}
function isEscaped(text, at) {
    let before = at - 1;
    while (text.charCodeAt(before) === BACKSLASH)
        before--;
    return (at - before) % 2 === 0;
}
function endOfString(text, start) {
    let quote = text.indexOf('"', start + 1);
    while (quote >= 0 && isEscaped(text, quote))
        quote = text.indexOf('"', quote + 1);
    return quote < 0 ? -1 : quote + 1;
}
/** The offset after the value that begins at `start`, or -1 if it never closes. */
function endOfValue(text, start) {
    const first = text[start];
    if (first === '"')
        return endOfString(text, start);
    let at = start;
    if (first !== '[' && first !== '{') {
        while (at < text.length && !',]} \t\r\n'.includes(text.charAt(at)))
            at++;
        return at;
    }
    for (let depth = 0; at >= 0 && at < text.length;) {
        const code = text.charCodeAt(at);
        at = code === QUOTE ? endOfString(text, at) : at + 1;
        if (code === 0x5b || code === 0x7b)
            depth++;
        else if ((code === 0x5d || code === 0x7d) && --depth === 0)
            return at;
    }
    return -1;
}
function keyAt(text, start, end) {
    try {
        return text[start] === '"' ? JSON.parse(text.slice(start, end)) : undefined;
    }
    catch {
        return undefined;
    }
}
/** The children of the object or list that opens at `start`. Returns the offset after it, or -1 if its punctuation is wrong. */
function* childrenAt(text, start) {
    if (text[start] !== '{' && text[start] !== '[')
        return -1;
    const closing = text[start] === '{' ? '}' : ']';
    let at = skipSpace(text, start + 1);
    if (text[at] === closing)
        return at + 1;
    for (let index = 0;; index++) {
        const mark = at;
        let name = String(index);
        if (closing === '}') {
            const keyEnd = endOfValue(text, at);
            name = keyAt(text, at, keyEnd);
            at = skipSpace(text, keyEnd);
            if (text[at] !== ':')
                return -1;
            at = skipSpace(text, at + 1);
        }
        const end = endOfValue(text, at);
        if (name === undefined || end <= at)
            return -1;
        yield { name, mark, start: at, end };
        at = skipSpace(text, end);
        if (text[at] !== ',')
            return text[at] === closing ? at + 1 : -1;
        at = skipSpace(text, at + 1);
    }
}
/** Where the value at a path is marked in valid JSON, or else its nearest parent. */
function offsetOf(text, path) {
    let found = { mark: skipSpace(text, 0), start: skipSpace(text, 0) };
    for (const segment of path) {
        const parent = found;
        for (const child of childrenAt(text, parent.start)) {
            if (child.name !== segment)
                continue;
            found = child;
            break;
        }
        if (found === parent)
            break;
    }
    return found.mark;
}


/***/ }),

/***/ 5862:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ canonical),
/* harmony export */   A: () => (/* binding */ stringify)
/* harmony export */ });
/* harmony import */ var _decimal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3248);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1766);


function write(value, gap, margin) {
    if (value instanceof _value_js__WEBPACK_IMPORTED_MODULE_0__/* .WrittenNumber */ .vD)
        return value.text;
    if (typeof value !== 'object' || value === null)
        return JSON.stringify(value);
    const inner = margin + gap;
    const parts = Array.isArray(value)
        ? value.map((item) => write(item, gap, inner))
        : Object.entries(value)
            .filter(([, child]) => child !== undefined)
            .map(([key, child]) => `${JSON.stringify(key)}:${gap && ' '}${write(child, gap, inner)}`);
    const body = parts.length > 0 ? `${inner}${parts.join(`,${inner}`)}${margin}` : '';
    return Array.isArray(value) ? `[${body}]` : `{${body}}`;
}
/** JSON.stringify, with each number as it was written. */
function stringify(value, indent = 0) {
    const met = _value_js__WEBPACK_IMPORTED_MODULE_0__/* .WrittenNumber */ .vD.timesMet;
    const text = JSON.stringify(value, null, indent);
    return _value_js__WEBPACK_IMPORTED_MODULE_0__/* .WrittenNumber */ .vD.timesMet === met ? text : write(value, ' '.repeat(indent), indent ? '\n' : '');
}
/** A text that two values share exactly when they are equal. */
function canonical(value) {
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isNumber */ .Et)(value))
        return (0,_decimal_js__WEBPACK_IMPORTED_MODULE_1__/* .canonicalNumber */ .uA)(value);
    if (typeof value !== 'object' || value === null)
        return JSON.stringify(value);
    if (Array.isArray(value))
        return `[${value.map(canonical).join(',')}]`;
    return `{${Object.keys(value)
        .sort()
        .map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`)
        .join(',')}}`;
}


/***/ }),

/***/ 744:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Db: () => (/* binding */ isWithinShare),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   iw: () => (/* binding */ isMultipleOf),
/* harmony export */   vB: () => (/* binding */ roughly)
/* harmony export */ });
/* harmony import */ var _decimal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3248);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1766);
// Tolerances in decimal arithmetic, so that 1.1 is within 0.1 of 1.


function termOf(value, sign) {
    return { units: BigInt(value.sign * sign) * BigInt(value.digits), exponent: value.exponent, magnitude: (0,_decimal_js__WEBPACK_IMPORTED_MODULE_0__/* .magnitude */ .VO)(value) };
}
/** Whether three terms add up to more than zero. A term too small to change the sign is never added, so a huge exponent costs nothing. */
function isPositive(terms) {
    let [units, exponent] = [0n, 0n];
    for (const term of terms
        .filter((each) => each.units !== 0n)
        .sort((a, b) => Number(b.magnitude > a.magnitude) - Number(b.magnitude < a.magnitude))) {
        if (units !== 0n && exponent > term.magnitude)
            break;
        const least = units !== 0n && exponent < term.exponent ? exponent : term.exponent;
        units = (units === 0n ? 0n : units * 10n ** (exponent - least)) + term.units * 10n ** (term.exponent - least);
        exponent = least;
    }
    return units > 0n;
}
function isNear(left, right, allowance) {
    const less = { ...allowance, units: allowance.units > 0n ? -allowance.units : allowance.units };
    return [1, -1].every((sign) => !isPositive([termOf(left, sign), termOf(right, -sign), less]));
}
/** The nearest double, kept finite. */
function roughly(value) {
    return typeof value === 'number' ? value : Math.max(-Number.MAX_VALUE, Math.min(Number.MAX_VALUE, Number(value.text)));
}
function isWithin(left, right, tolerance) {
    const [a, b, allowed] = [left, right, tolerance].map((value) => Number((0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .numberText */ .$4)(value)));
    const margin = Math.abs(a - b) - allowed;
    // Doubles settle it unless the case is close to the limit.
    if (Math.abs(margin) > 1e-12 * (Math.abs(a) + Math.abs(b) + allowed) + 1e-300)
        return margin < 0;
    return isNear((0,_decimal_js__WEBPACK_IMPORTED_MODULE_0__/* .toDecimal */ .nI)(left), (0,_decimal_js__WEBPACK_IMPORTED_MODULE_0__/* .toDecimal */ .nI)(right), termOf((0,_decimal_js__WEBPACK_IMPORTED_MODULE_0__/* .toDecimal */ .nI)(tolerance), 1));
}
/** Within a share of the expected value. */
function isWithinShare(expected, actual, share) {
    const [base, factor] = [termOf((0,_decimal_js__WEBPACK_IMPORTED_MODULE_0__/* .toDecimal */ .nI)(expected), 1), termOf((0,_decimal_js__WEBPACK_IMPORTED_MODULE_0__/* .toDecimal */ .nI)(share), 1)];
    const product = {
        units: base.units * factor.units,
        exponent: base.exponent + factor.exponent,
        magnitude: base.magnitude + factor.magnitude,
    };
    return isNear((0,_decimal_js__WEBPACK_IMPORTED_MODULE_0__/* .toDecimal */ .nI)(expected), (0,_decimal_js__WEBPACK_IMPORTED_MODULE_0__/* .toDecimal */ .nI)(actual), product);
}
function isMultipleOf(value, step) {
    const [dividend, divisor] = [(0,_decimal_js__WEBPACK_IMPORTED_MODULE_0__/* .toDecimal */ .nI)(value), (0,_decimal_js__WEBPACK_IMPORTED_MODULE_0__/* .toDecimal */ .nI)(step)];
    if (dividend.sign === 0)
        return true;
    const shift = dividend.exponent - divisor.exponent;
    // More tens than the divisor has twos and fives change nothing.
    const enough = BigInt(divisor.digits.length * 4);
    return shift >= 0n && (BigInt(dividend.digits) * 10n ** (shift < enough ? shift : enough)) % BigInt(divisor.digits) === 0n;
}


/***/ }),

/***/ 1766:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $4: () => (/* binding */ numberText),
/* harmony export */   Bp: () => (/* binding */ numberFromDecimal),
/* harmony export */   Dc: () => (/* binding */ member),
/* harmony export */   Et: () => (/* binding */ isNumber),
/* harmony export */   Gv: () => (/* binding */ isObject),
/* harmony export */   Nk: () => (/* binding */ setMember),
/* harmony export */   QP: () => (/* binding */ typeOf),
/* harmony export */   UB: () => (/* binding */ numberFrom),
/* harmony export */   f_: () => (/* binding */ isTooDeep),
/* harmony export */   go: () => (/* binding */ typeName),
/* harmony export */   lr: () => (/* binding */ MAX_DEPTH),
/* harmony export */   vD: () => (/* binding */ WrittenNumber)
/* harmony export */ });
/** A number that a double would not print back as it was written, such as `1.0` or `9007199254740993`. */
class WrittenNumber {
    text;
    /** Lets `stringify` try JSON.stringify first, and see afterwards whether that met one. */
    static timesMet = 0;
    constructor(text) {
        this.text = text;
    }
    toJSON() {
        WrittenNumber.timesMet++;
        return this.text;
    }
}
const MAX_DEPTH = 512;
function numberFrom(text) {
    const double = Number(text);
    return String(double) === text ? double : new WrittenNumber(text);
}
/** Reads a number as people and YAML write it, such as `+.5` or `007`, with every digit kept. */
function numberFromDecimal(text) {
    const [, sign, whole, fraction, exponent = ''] = /^([-+]?)(?=\.?\d)(\d*)(?:\.(\d*))?([eE][-+]?\d+)?$/.exec(text) ?? [];
    if (whole === undefined)
        return undefined;
    return numberFrom(`${sign === '-' ? '-' : ''}${whole.replace(/^0+/, '') || '0'}${fraction ? `.${fraction}` : ''}${exponent}`);
}
function numberText(value) {
    return typeof value === 'number' ? String(value) : value.text;
}
function isNumber(value) {
    return typeof value === 'number' || value instanceof WrittenNumber;
}
function isObject(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof WrittenNumber);
}
function typeOf(value) {
    if (value === null)
        return 'null';
    if (Array.isArray(value))
        return 'array';
    return isNumber(value) ? 'number' : typeof value;
}
/** The type as a sentence names it: "a string", "null". */
function typeName(value) {
    const names = { null: 'null', boolean: 'a boolean', number: 'a number', string: 'a string', array: 'a list', object: 'an object' };
    return names[typeOf(value)];
}
/** Own keys only, so that `constructor` is absent unless it was written. */
function member(object, key) {
    return Object.hasOwn(object, key) ? object[key] : undefined;
}
function setMember(object, key, value) {
    if (key === '__proto__')
        Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
    else
        object[key] = value;
}
function isTooDeep(value, levelsLeft = MAX_DEPTH) {
    if (!Array.isArray(value) && !isObject(value))
        return false;
    return levelsLeft === 0 || Object.values(value).some((child) => isTooDeep(child, levelsLeft - 1));
}


/***/ }),

/***/ 5344:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ OUTPUT_ROLES)
/* harmony export */ });
const OUTPUT_ROLES = ['answer', 'output', 'chunks', 'response'];


/***/ }),

/***/ 8418:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ callsAsJson)
/* harmony export */ });
function callsAsJson(calls) {
    return calls.map((call) => ({ name: call.name, arguments: 'arguments' in call ? call.arguments : call.argumentText }));
}


/***/ }),

/***/ 1628:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Az: () => (/* binding */ longestBacktickRun),
/* harmony export */   E5: () => (/* binding */ codeList),
/* harmony export */   FI: () => (/* binding */ escapeUnits),
/* harmony export */   Jj: () => (/* binding */ cut),
/* harmony export */   RK: () => (/* binding */ visible),
/* harmony export */   VH: () => (/* binding */ preview),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   kV: () => (/* binding */ foldedPath)
/* harmony export */ });
/* harmony import */ var _json_stringify_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5862);
// Text from users' files and from models goes through here before it is put into a sentence.

const UNSEEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\u2800]|(?! )\p{Zs}/gu;
const SHORT_ESCAPES = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };
function escapeUnits(text) {
    return text.replace(/./gs, (unit) => SHORT_ESCAPES[unit] ?? `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
/** At most `width` UTF-16 units, never ending in half a character. */
function cut(text, width) {
    return text.length <= width ? text : `${text.slice(0, width - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
/** One line in which every character can be seen. */
function visible(text, width = 200) {
    return cut(cut(text, width + 1).replace(UNSEEN, escapeUnits), width);
}
/** A Markdown code span that the text cannot close. It reads as well in a terminal. */
function code(text, width = 200) {
    const line = visible(text, width) || ' ';
    const ticks = '`'.repeat(longestBacktickRun(line) + 1);
    const pad = /^`|`$|^ .* $/.test(line) ? ' ' : '';
    return `${ticks}${pad}${line}${pad}${ticks}`;
}
function longestBacktickRun(text) {
    return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}
function preview(value, width = 80) {
    return visible((0,_json_stringify_js__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .A)(typeof value === 'string' ? cut(value, width) : value), width);
}
/** The first few names as code, and how many more there are. */
function codeList(names, most = 12, total = names.length) {
    const shown = names.slice(0, most).map((name) => code(name, 60));
    return total > shown.length ? `${shown.join(', ')} and ${total - shown.length} more` : shown.join(', ');
}
/** A JSON Pointer as code, with its array indexes folded into `*`. */
function foldedPath(path) {
    return code(path.replace(/\/\d+(?=\/|$)/g, '/*'), 80);
}


/***/ }),

/***/ 4765:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ Grade),
/* harmony export */   e: () => (/* binding */ REASONS)
/* harmony export */ });
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1766);
/* harmony import */ var _foreign_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1628);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6566);



const REASONS = {
    fail: ['mismatch', 'parse-error', 'duplicate-key', 'too-deep', 'not-a-list', 'no-match', 'truncated', 'refused'],
    pending: ['incomplete', 'provider-error'],
    error: [
        'comparison-operands',
        'expected-set-definition',
        'invalid-text-chunks',
        'invalid-end-state',
        'ambiguous-output',
        'duplicate-key',
        'grader-error',
    ],
};
/** One output's verdict. A class, so that a stage can return either its product or the verdict that stops it. */
class Grade {
    status;
    reason;
    result;
    explanation;
    blamesCase;
    constructor(status, reason, result, explanation, 
    /** The expectation is at fault, so the case's line is shown and not the output's. */
    blamesCase = false) {
        this.status = status;
        this.reason = reason;
        this.result = result;
        this.explanation = explanation;
        this.blamesCase = blamesCase;
    }
    static pass(result) {
        return new Grade('pass', null, result);
    }
    static mismatch(result, explanation) {
        return new Grade('fail', 'mismatch', result, explanation);
    }
    /** A mismatch that is told by its differences, of which there is at least one. */
    static differs(result, differences) {
        const path = differences[0]?.path;
        const others = differences.length > 1 ? ` and ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(differences.length - 1, 'other place')}` : '';
        return Grade.mismatch(result, {
            message: path ? `differs at ${(0,_foreign_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path, 80)}${others}` : 'differs from what is expected',
            differences,
        });
    }
    static notAList(expected, answer) {
        const message = `is ${(0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .typeName */ .go)(answer)}, not a list`;
        return Grade.stop('fail', 'not-a-list', { message, differences: [{ path: '', expected, actual: answer }] });
    }
    /** An outcome that comes before any comparison. */
    static stop(status, reason, explanation) {
        const isOperandError = reason === 'comparison-operands' || reason === 'expected-set-definition';
        return new Grade(status, reason, isOperandError ? { error: reason } : { status: reason }, explanation);
    }
    blamingCase() {
        return new Grade(this.status, this.reason, this.result, this.explanation, true);
    }
    /** Says the same of a part of the output, which `subject` names. */
    about(subject) {
        const explanation = this.explanation && { ...this.explanation, message: `${subject} ${this.explanation.message}`, offset: undefined };
        return new Grade(this.status, this.reason, this.result, explanation, this.blamesCase);
    }
    withHint(hint) {
        if (!hint || !this.explanation)
            return this;
        return new Grade(this.status, this.reason, this.result, { ...this.explanation, hint }, this.blamesCase);
    }
}


/***/ }),

/***/ 5471:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cl: () => (/* binding */ countLineBreaks),
/* harmony export */   Nu: () => (/* binding */ positionIn),
/* harmony export */   j$: () => (/* binding */ formatLocation)
/* harmony export */ });
/* harmony import */ var _foreign_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1628);

function formatLocation({ file, line }) {
    return `${(0,_foreign_text_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(file, 400)}${line ? `:${line}` : ''}`;
}
function countLineBreaks(text, start, end) {
    const part = text.slice(start, end);
    let count = 0;
    for (let at = part.indexOf('\n'); at >= 0; at = part.indexOf('\n', at + 1))
        count++;
    return count;
}
function positionIn(text, offset) {
    const start = Math.max(0, offset - 30);
    return {
        line: countLineBreaks(text, 0, offset) + 1,
        column: offset === 0 ? 1 : offset - text.lastIndexOf('\n', offset - 1),
        excerpt: `${start > 0 ? '…' : ''}${(0,_foreign_text_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(text.slice(start, offset))}▸${(0,_foreign_text_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(text.slice(offset), 40)}`,
    };
}


/***/ }),

/***/ 1761:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Xl: () => (/* binding */ passesNeeded),
/* harmony export */   ck: () => (/* binding */ DEFAULT_RULES),
/* harmony export */   sU: () => (/* binding */ BLOCKERS),
/* harmony export */   y0: () => (/* binding */ RULES)
/* harmony export */ });
const RULES = [
    'regressed',
    'removed',
    'error',
    'pending',
    'stale',
    'added-failing',
    'expected-changed',
    'failing',
    'significant-drop',
];
const BLOCKERS = [...RULES, 'min-pass-rate'];
const DEFAULT_RULES = ['regressed', 'removed', 'error', 'pending', 'stale'];
function passesNeeded(required, trials) {
    if (typeof required === 'number')
        return required;
    return required === 'all' ? trials : required === 'any' ? 1 : Math.floor(trials / 2) + 1;
}


/***/ }),

/***/ 136:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IO: () => (/* binding */ Unreadable),
/* harmony export */   Yl: () => (/* binding */ asUserError),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   yo: () => (/* binding */ UserError)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var _location_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5471);


/** Something the user can mend: exit 2, with the place, the cause and the remedy, and no stack trace. */
class UserError extends Error {
    problem;
    remedy;
    location;
    constructor(problem, remedy, location) {
        super(`${location ? `${(0,_location_js__WEBPACK_IMPORTED_MODULE_1__/* .formatLocation */ .j$)(location)}: ` : ''}${problem}\n${remedy}`);
        this.problem = problem;
        this.remedy = remedy;
        this.location = location;
    }
}
/** A fault in a file's content. At the baseline it is only a warning, so that the change that mends it can pass. */
class Unreadable extends UserError {
}
function messageOf(error) {
    if (error instanceof Error)
        return String(error.message);
    return typeof error === 'string' ? error : (0,node_util__WEBPACK_IMPORTED_MODULE_0__.inspect)(error, { breakLength: Number.POSITIVE_INFINITY });
}
function asUserError(error) {
    if (error instanceof UserError)
        return error;
    return new UserError(`gradegate stopped unexpectedly: ${messageOf(error)}`, 'Please report this as a bug, with the options and a file that shows it.');
}


/***/ }),

/***/ 6566:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cw: () => (/* binding */ chooseFrom),
/* harmony export */   KN: () => (/* binding */ percent),
/* harmony export */   hS: () => (/* binding */ counted),
/* harmony export */   pA: () => (/* binding */ nearest),
/* harmony export */   vP: () => (/* binding */ figure)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1916);
/* harmony import */ var _foreign_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1628);


/** With thousands commas. Intl would do, but takes longer to load than a small run takes. */
function figure(count) {
    return String(count).replace(/\B(?=(?:\d{3})+$)/g, ',');
}
/** "1 case", "2 cases". */
function counted(count, one, many = `${one}s`) {
    return `${figure(count)} ${count === 1 ? one : many}`;
}
/** One decimal, and never 100% or 0% unless it is exactly that. */
function percent(share) {
    const rounded = Math.round(share * 1000) / 10;
    return `${share > 0 && share < 1 ? Math.min(99.9, Math.max(0.1, rounded)) : rounded}%`;
}
function nearest(word, choices) {
    const typed = word.toLowerCase().replaceAll('_', '-').slice(0, 100);
    const ranked = choices.map((choice) => ({ choice, edits: (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(typed, choice.toLowerCase()) })).sort((a, b) => a.edits - b.edits);
    const close = ranked.find(({ choice, edits }) => edits <= Math.max(2, choice.length / 3));
    return (close ?? ranked.find(({ choice }) => typed.length > 2 && (choice.includes(typed) || typed.includes(choice))))?.choice;
}
/** The remedy for a misspelt word: the nearest choice, then all of them. */
function chooseFrom(word, choices) {
    const guess = nearest(word, choices);
    return `${guess ? `Did you mean ${(0,_foreign_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(guess)}? ` : ''}Valid choices: ${choices.join(', ')}.`;
}


/***/ }),

/***/ 7135:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ DEFAULT_CONFIG),
/* harmony export */   X: () => (/* binding */ readConfig)
/* harmony export */ });
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1766);
/* harmony import */ var _model_foreign_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1628);
/* harmony import */ var _model_user_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(136);
/* harmony import */ var _kinds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1682);
/* harmony import */ var _read_options_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7906);
/* harmony import */ var _settings_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2931);
/* harmony import */ var _suite_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4533);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7740);
// gradegate.yml: defaults at the top, a list of suites, and inputs or flags over both.








const DEFAULT_CONFIG = 'gradegate.yml';
const EXAMPLE = 'Write `suites:`, and under it entries such as `- {name: orders, grader: json-equal, cases: evals/orders.jsonl}`.';
const TOP_OPTIONS = { ..._table_js__WEBPACK_IMPORTED_MODULE_6__/* .CONFIG_OPTIONS */ .y3, suites: { kind: _kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .anyValue */ .mh, value: 'SUITES', help: '' } };
/** Of the inputs or flags, those that apply to every suite. A name cannot: each suite needs its own. */
function overridesIn({ options, written }) {
    const applies = ([name]) => name in _table_js__WEBPACK_IMPORTED_MODULE_6__/* .SUITE_OPTIONS */ .s0 && name !== 'name';
    return {
        options: Object.fromEntries(Object.entries(options).filter(applies)),
        written: Object.fromEntries(Object.entries(written).filter(applies)),
    };
}
async function readConfig(file, given) {
    const { value, placeOf } = await (0,_settings_file_js__WEBPACK_IMPORTED_MODULE_4__/* .parseSettings */ .P)(await (0,_settings_file_js__WEBPACK_IMPORTED_MODULE_4__/* .readSettingsText */ .B)(file), file.path);
    if (!(0,_json_value_js__WEBPACK_IMPORTED_MODULE_7__/* .isObject */ .Gv)(value))
        throw new _model_user_error_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('the config is not a mapping', EXAMPLE, placeOf([]));
    const { suites: entries, ...top } = value;
    const [defaults, overrides] = [await (0,_read_options_js__WEBPACK_IMPORTED_MODULE_3__/* .readOptions */ .T)(top, TOP_OPTIONS, placeOf), overridesIn(given)];
    if (!Array.isArray(entries) || entries.length === 0)
        throw new _model_user_error_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('`suites` must be a list of at least one suite', EXAMPLE, placeOf(['suites']));
    const suites = [];
    for (const [index, entry] of entries.entries()) {
        const placeInEntry = (path) => placeOf(['suites', String(index), ...path]);
        if (!(0,_json_value_js__WEBPACK_IMPORTED_MODULE_7__/* .isObject */ .Gv)(entry))
            throw new _model_user_error_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('a suite must be a mapping of options', EXAMPLE, placeInEntry([]));
        const own = await (0,_read_options_js__WEBPACK_IMPORTED_MODULE_3__/* .readOptions */ .T)(entry, _table_js__WEBPACK_IMPORTED_MODULE_6__/* .CONFIG_OPTIONS */ .y3, placeInEntry);
        const { name } = own.options;
        if (name === undefined)
            throw new _model_user_error_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('the suite has no `name`', 'Give each suite a name of its own.', placeInEntry([]));
        const namesake = suites.find((suite) => suite.name === name);
        if (namesake)
            throw new _model_user_error_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`the name ${(0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(name)} is already used on line ${namesake.placeOf(['name'])?.line}`, 'Give each suite a name of its own.', placeInEntry(['name']));
        const options = { ...defaults.options, ...own.options, ...overrides.options };
        const written = { ...defaults.written, ...own.written, ...overrides.written };
        const placeOfOption = (path) => {
            const [option = ''] = path;
            if (option in overrides.written)
                return undefined;
            return option in defaults.written && !(option in own.written) ? placeOf(path) : placeInEntry(path);
        };
        suites.push((0,_suite_js__WEBPACK_IMPORTED_MODULE_5__/* .toSuite */ .W)({ options, written }, options['working-directory'] ?? '.', placeOfOption));
    }
    return suites;
}


/***/ }),

/***/ 1682:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FQ: () => (/* binding */ BadValue),
/* harmony export */   GS: () => (/* binding */ mappingOf),
/* harmony export */   Hz: () => (/* binding */ anyMapping),
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   Mn: () => (/* binding */ lines),
/* harmony export */   Qm: () => (/* binding */ wrong),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   Wn: () => (/* binding */ pointer),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   mh: () => (/* binding */ anyValue),
/* harmony export */   p6: () => (/* binding */ date),
/* harmony export */   rD: () => (/* binding */ wholeNumber),
/* harmony export */   rf: () => (/* binding */ exactNumber),
/* harmony export */   uM: () => (/* binding */ share),
/* harmony export */   yL: () => (/* binding */ oneOf)
/* harmony export */ });
/* unused harmony export within */
/* harmony import */ var _json_decimal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3248);
/* harmony import */ var _json_pointer_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1094);
/* harmony import */ var _json_stringify_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5862);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1766);
/* harmony import */ var _model_foreign_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1628);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6566);
// The kinds of value that an option can take. Each reads a value, whether typed as text or written in YAML, and knows its JSON Schema.






/** `problem` completes a sentence that begins with the option's name. `path` leads from the option to the faulty part. */
class BadValue extends Error {
    problem;
    remedy;
    path;
    constructor(problem, remedy, path = []) {
        super(problem);
        this.problem = problem;
        this.remedy = remedy;
        this.path = path;
    }
}
function wrong(value, wanted, remedy = `Write ${wanted}.`) {
    return new BadValue(`cannot be ${(0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(typeof value === 'string' ? value : (0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_0__/* .preview */ .VH)(value))}`, remedy);
}
function within(segment, read) {
    try {
        return read();
    }
    catch (error) {
        throw error instanceof BadValue ? new BadValue(error.problem, error.remedy, [segment, ...error.path]) : error;
    }
}
const text = {
    schema: { type: ['string', 'number'] },
    read(value) {
        if (typeof value === 'string')
            return value.trim();
        if ((0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isNumber */ .Et)(value))
            return (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .numberText */ .$4)(value);
        throw wrong(value, 'one piece of text');
    },
};
const flag = {
    schema: { type: 'boolean' },
    read(value) {
        const word = typeof value === 'string' ? value.trim().toLowerCase() : (0,_json_stringify_js__WEBPACK_IMPORTED_MODULE_3__/* .stringify */ .A)(value);
        if (word !== 'true' && word !== 'false')
            throw wrong(value, '', 'Valid choices: true, false.');
        return word === 'true';
    },
};
function oneOf(choices, orElse = '') {
    return {
        schema: { enum: [...choices] },
        read(value) {
            const word = typeof value === 'string' ? value.trim() : (0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_0__/* .preview */ .VH)(value);
            if (!choices.includes(word))
                throw wrong(value, '', (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .chooseFrom */ .Cw)(word, choices) + orElse);
            return word;
        },
    };
}
const share = {
    schema: { type: 'number', minimum: 0, maximum: 1 },
    read(value) {
        const written = typeof value === 'string' || (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isNumber */ .Et)(value) ? text.read(value) : '';
        if (!/^(?:\d+\.?\d*|\.\d+)(?:e-?\d+)?$/i.test(written) || Number(written) > 1)
            throw wrong(value, 'a number from 0 to 1, such as 0.9');
        return Number(written);
    },
};
function wholeNumber(least) {
    return {
        schema: { type: 'integer', minimum: least },
        read(value) {
            const written = typeof value === 'string' || (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isNumber */ .Et)(value) ? text.read(value) : '';
            if (!/^\d{1,15}$/.test(written) || Number(written) < least)
                throw wrong(value, `a whole number, ${least} or more`);
            return Number(written);
        },
    };
}
/** A number with all its digits. */
function exactNumber(least) {
    return {
        schema: { type: 'number', ...(least !== undefined && { minimum: least }) },
        read(value) {
            const number = typeof value === 'string' ? (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .numberFromDecimal */ .Bp)(value.trim()) : value;
            if ((0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isNumber */ .Et)(number) && (least === undefined || (0,_json_decimal_js__WEBPACK_IMPORTED_MODULE_4__/* .compareNumbers */ .S$)(number, least) >= 0))
                return number;
            throw wrong(value, least === undefined ? 'a number' : `a number, ${least} or more`);
        },
    };
}
const date = {
    schema: { type: 'string', format: 'date' },
    read(value) {
        const day = typeof value === 'string' ? value.trim() : '';
        // Date.parse would take 30 February for a day in March.
        if (new Date(`${day}T00:00Z`).toJSON()?.slice(0, 10) !== day)
            throw wrong(value, 'a date as YYYY-MM-DD');
        return day;
    },
};
const anyValue = { schema: {}, read: (value) => value };
const pointer = {
    schema: { type: 'string', pattern: '^(/|$)' },
    read(value) {
        if (typeof value !== 'string' || !(0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_5__/* .isPointer */ ._V)(value))
            throw wrong(value, 'a JSON Pointer, such as /items/0/price');
        return (0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_5__/* .parsePointer */ .vp)(value);
    },
};
/** A YAML list, or one value. Text is split at `separator`, if there is one. */
function listOf(item, separator) {
    return {
        schema: { anyOf: [separator ? { type: 'string' } : item.schema, { type: 'array', items: item.schema }] },
        read(value) {
            if (Array.isArray(value))
                return value.map((each, index) => within(String(index), () => item.read(each)));
            if (typeof value !== 'string' || !separator)
                return [item.read(value)];
            return value.split(separator).flatMap((part) => (part.trim() ? [item.read(part.trim())] : []));
        },
    };
}
const lines = listOf(text, /[\r\n]/);
const anyMapping = {
    schema: { type: 'object' },
    read(value) {
        if (!(0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value))
            throw wrong(value, 'a mapping: one `key: value` on each line, with a space after the colon');
        return value;
    },
};
/** A mapping with known keys. An empty value takes the default. */
function mappingOf(kinds) {
    const names = Object.keys(kinds);
    const properties = Object.fromEntries(Object.entries(kinds).map(([name, kind]) => [name, kind.schema]));
    return {
        schema: { type: 'object', properties, additionalProperties: false },
        read(value) {
            const values = {};
            for (const [name, given] of Object.entries(anyMapping.read(value))) {
                const kind = Object.hasOwn(kinds, name) ? kinds[name] : undefined;
                if (!kind)
                    throw new BadValue('is not a known key', names.length > 0 ? (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .chooseFrom */ .Cw)(name, names) : 'No key is valid here: remove it.', [name]);
                if (given !== null && given !== '')
                    values[name] = within(name, () => kind.read(given));
            }
            return values;
        },
    };
}


/***/ }),

/***/ 7906:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ readOptions),
/* harmony export */   i: () => (/* binding */ asOptionError)
/* harmony export */ });
/* harmony import */ var _model_foreign_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1628);
/* harmony import */ var _model_user_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(136);
/* harmony import */ var _kinds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1682);



function asOptionError({ problem, remedy, path }, placeOf) {
    const names = path.filter((segment, index) => index === 0 || !/^\d+$/.test(segment));
    const subject = names.length > 0 ? names.map((name) => (0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(name, 60)).join(' → ') : 'the value';
    return new _model_user_error_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`${subject} ${problem}`, remedy, placeOf?.(path));
}
async function parseMapping(name, text) {
    const { parseYamlSettings, YamlError } = await Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(360)]).then(__webpack_require__.bind(__webpack_require__, 2360));
    try {
        return parseYamlSettings(text).value;
    }
    catch (error) {
        if (!(error instanceof YamlError))
            throw error;
        throw new _kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .BadValue */ .FQ(`is not valid YAML: ${(0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(error.message)} (line ${error.line})`, 'Write one `key: value` on each line, or JSON.', [
            name,
        ]);
    }
}
/** Checks options from any source. An absent or empty value is left out, so that it takes the default. */
async function readOptions(values, table, placeOf) {
    const written = Object.create(null);
    try {
        for (const [name, value] of Object.entries(values)) {
            const known = Object.hasOwn(table, name);
            if (known && (value === null || (typeof value === 'string' && value.trim() === '')))
                continue;
            written[name] = known && table[name]?.value === 'MAPPING' && typeof value === 'string' ? await parseMapping(name, value) : value;
        }
        const kinds = Object.fromEntries(Object.entries(table).map(([name, { kind }]) => [name, kind]));
        return { options: (0,_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .mappingOf */ .GS)(kinds).read(written), written: { ...written } };
    }
    catch (error) {
        throw error instanceof _kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .BadValue */ .FQ ? asOptionError(error, placeOf) : error;
    }
}


/***/ }),

/***/ 2931:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ readSettingsText),
/* harmony export */   P: () => (/* binding */ parseSettings)
/* harmony export */ });
/* harmony import */ var _model_foreign_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1628);
/* harmony import */ var _model_user_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(136);
/* harmony import */ var _read_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5942);



const LARGEST_FILE = 16 * 2 ** 20;
function readSettingsText({ source, path }) {
    return (0,_read_text_js__WEBPACK_IMPORTED_MODULE_2__/* .readText */ .yR)((0,_read_text_js__WEBPACK_IMPORTED_MODULE_2__/* .withPlainLineEnds */ .BF)(source.read(path)), path, LARGEST_FILE, 'Remove the entries that are no longer needed.');
}
/** The config file or the waiver file. */
async function parseSettings(text, file) {
    const { parseYamlSettings, YamlError } = await Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(360)]).then(__webpack_require__.bind(__webpack_require__, 2360));
    try {
        const { value, lineOf } = parseYamlSettings(text);
        return { value, placeOf: (path) => ({ file, line: lineOf(path) }) };
    }
    catch (error) {
        if (!(error instanceof YamlError))
            throw error;
        const remedy = 'Mend it there. Indent with spaces, and put text that holds a colon or begins with * in quotes.';
        throw new _model_user_error_js__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO(`not valid YAML: ${(0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(error.message)}`, remedy, { file, line: error.line });
    }
}


/***/ }),

/***/ 4533:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ toSuite)
/* harmony export */ });
/* harmony import */ var _graders_registry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9269);
/* harmony import */ var _json_pointer_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1094);
/* harmony import */ var _model_case_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5344);
/* harmony import */ var _model_rules_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1761);
/* harmony import */ var _model_user_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(136);
// A suite's options, with their defaults filled in.





function refuseSelfComparison(fields, placeOf) {
    const expected = fields.expected && (0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_3__/* .formatPointer */ .$2)(fields.expected.path);
    const same = _model_case_js__WEBPACK_IMPORTED_MODULE_4__/* .OUTPUT_ROLES */ .k.find((role) => fields[role] && (0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_3__/* .formatPointer */ .$2)(fields[role].path) === expected);
    if (!same)
        return;
    throw new _model_user_error_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`\`fields\` reads \`expected\` and \`${same}\` from one place, so every case would pass`, 'Point each at its own key.', placeOf(['fields', same]));
}
function toSuite({ options, written }, directory, placeOf) {
    const { grader, cases = [], outputs = [], fields = {} } = options;
    if (!grader)
        throw new _model_user_error_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('`grader` is not given', `Valid choices: ${Object.keys(_graders_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .GRADERS */ .jO).join(', ')}.`, placeOf([]));
    if (!cases[0])
        throw new _model_user_error_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('`cases` is not given', 'Give the path of a case file, such as evals/cases.jsonl.', placeOf([]));
    if (outputs.length === 0)
        refuseSelfComparison(fields, placeOf);
    return {
        name: options.name ?? cases[0],
        directory,
        grader,
        graderOptions: options['grader-options'] ?? {},
        cases,
        outputs,
        fields,
        outputFields: options['output-fields'],
        extract: options.extract ?? [],
        extractExpected: options['extract-expected'] ?? [],
        baseline: options.baseline ?? 'auto',
        baselineOutputs: options['baseline-outputs'] ?? [],
        rules: {
            failOn: options['fail-on'] ?? _model_rules_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_RULES */ .ck,
            minPassRate: options['min-pass-rate'],
            maxRegressions: options['max-regressions'] ?? 0,
            criticalTags: options['critical-tags'] ?? [],
        },
        trialsRequired: options['trials-required'] ?? 'all',
        sources: options.sources ?? [],
        waivers: options.waivers,
        written,
        placeOf,
    };
}


/***/ }),

/***/ 7740:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y3: () => (/* binding */ CONFIG_OPTIONS),
  s0: () => (/* binding */ SUITE_OPTIONS),
  cz: () => (/* binding */ optionsOf)
});

// UNUSED EXPORTS: ACTION_OUTPUTS, OPTIONS

// EXTERNAL MODULE: ./build/graders/registry.js + 17 modules
var registry = __webpack_require__(9269);
// EXTERNAL MODULE: ./build/model/rules.js
var rules = __webpack_require__(1761);
// EXTERNAL MODULE: ./build/output/extract.js + 1 modules
var extract = __webpack_require__(8732);
// EXTERNAL MODULE: ./build/json/pointer.js
var pointer = __webpack_require__(1094);
// EXTERNAL MODULE: ./build/options/kinds.js
var kinds = __webpack_require__(1682);
;// CONCATENATED MODULE: ./build/options/fields.js


const locator = {
    schema: kinds/* text */.Qq.schema,
    read(value) {
        const written = kinds/* text */.Qq.read(value);
        if (!written.startsWith('/'))
            return { written, path: [written] };
        if (!(0,pointer/* isPointer */._V)(written))
            throw (0,kinds/* wrong */.Qm)(value, 'a key, or a JSON Pointer in which `~` is `~0` and a `/` inside a key is `~1`');
        return { written, path: (0,pointer/* parsePointer */.vp)(written) };
    },
};
const ROLES = {
    id: (0,kinds/* listOf */.c3)(locator),
    expected: locator,
    answer: locator,
    output: locator,
    chunks: locator,
    response: locator,
    ended: locator,
    input: locator,
    tags: locator,
    trial: locator,
    records: locator,
};
const fields = (0,kinds/* mappingOf */.GS)(ROLES);

;// CONCATENATED MODULE: ./build/options/table.js
// Every option, declared once. action.yml, --help, the config's JSON Schema and the docs table are made from this.





const ruleNames = (0,kinds/* listOf */.c3)((0,kinds/* oneOf */.yL)([...rules/* RULES */.y0, 'never']), /[,\n]/);
const failOn = {
    schema: ruleNames.schema,
    read(value) {
        const names = ruleNames.read(value);
        if (names.length === 0)
            throw new kinds/* BadValue */.FQ('names no rule', 'Name the rules that block, or write `never`.');
        if (names.includes('never') && names.length > 1)
            throw new kinds/* BadValue */.FQ('has `never` beside a rule', 'Give either `never` or the rules that block.');
        return names.filter((name) => name !== 'never');
    },
};
const trialsRequired = {
    schema: { anyOf: [{ enum: ['all', 'any', 'majority'] }, (0,kinds/* wholeNumber */.rD)(1).schema] },
    read: (value) => (/^-?\d/.test(kinds/* text */.Qq.read(value)) ? (0,kinds/* wholeNumber */.rD)(1) : (0,kinds/* oneOf */.yL)(['all', 'any', 'majority'], ' Or a number.')).read(value),
};
const shard = {
    schema: kinds/* text */.Qq.schema,
    read(value) {
        const [index = 0, count = 0] = /^(\d{1,4}) ?\/ ?(\d{1,4})$/.exec(kinds/* text */.Qq.read(value))?.slice(1).map(Number) ?? [];
        if (index < 1 || index > count)
            throw (0,kinds/* wrong */.Qm)(value, 'the part and the number of parts, such as 2/8. Parts count from 1');
        return { index, count };
    },
};
/** An id's own spaces count. */
const caseId = { schema: kinds/* text */.Qq.schema, read: String };
const SUITE_OPTIONS = {
    grader: {
        kind: registry/* graderName */.tu,
        value: 'NAME',
        help: `How outputs are graded: ${Object.keys(registry/* GRADERS */.jO).join(', ')}, or the path of a module that begins with \`./\``,
    },
    cases: { kind: kinds/* lines */.Mn, value: 'LIST', help: 'Paths or globs of the case files' },
    outputs: {
        kind: kinds/* lines */.Mn,
        value: 'LIST',
        help: 'Paths or globs of the output files, joined to the cases by id',
        otherwise: 'each case holds its output',
    },
    'grader-options': { kind: kinds/* anyMapping */.Hz, value: 'MAPPING', help: "The grader's options" },
    fields: {
        kind: fields,
        value: 'MAPPING',
        help: 'Where each role is in a record: a key, a column or a JSON Pointer',
        otherwise: "the role's own name",
    },
    'output-fields': { kind: fields, value: 'MAPPING', help: 'The same, for the output files', otherwise: '`fields`' },
    extract: { kind: extract/* steps */.Ci, value: 'LIST', help: 'Steps that cut the answer out of raw text: `reasoning`, `fence` or `/pattern/flags`' },
    'extract-expected': { kind: extract/* steps */.Ci, value: 'LIST', help: 'The same, for `expected`' },
    baseline: { kind: kinds/* text */.Qq, value: 'REVISION', help: 'What to compare with: `auto`, `none` or a git revision', otherwise: '`auto`' },
    'baseline-outputs': {
        kind: kinds/* lines */.Mn,
        value: 'LIST',
        help: "Files on disk that stand in for the baseline's outputs, when outputs are not committed",
    },
    'fail-on': {
        kind: failOn,
        value: 'RULES',
        help: `Comma-separated rules that block (${rules/* RULES */.y0.join(', ')}), or \`never\``,
        otherwise: `\`${rules/* DEFAULT_RULES */.ck.join(', ')}\``,
    },
    'min-pass-rate': { kind: kinds/* share */.uM, value: 'NUMBER', help: 'A pass rate below this, from 0 to 1, blocks' },
    'max-regressions': {
        kind: (0,kinds/* wholeNumber */.rD)(0),
        value: 'COUNT',
        help: 'How many regressions the rule `regressed` lets through',
        otherwise: '0',
    },
    'critical-tags': {
        kind: (0,kinds/* listOf */.c3)(kinds/* text */.Qq, /[,\n]/),
        value: 'TAGS',
        help: 'Comma-separated tags. A regression in a case that has one always blocks',
    },
    'trials-required': {
        kind: trialsRequired,
        value: 'AMOUNT',
        help: "How many of a case's trials must pass: `all`, `any`, `majority` or a number",
        otherwise: '`all`',
    },
    sources: { kind: kinds/* lines */.Mn, value: 'LIST', help: 'Paths or globs of what the outputs were made from, such as prompts' },
    waivers: { kind: kinds/* text */.Qq, value: 'PATH', help: 'The waiver file', otherwise: '`gradegate-waivers.yml`, if it is there' },
    name: { kind: kinds/* text */.Qq, value: 'NAME', help: "The suite's name in reports", otherwise: 'the first `cases` pattern' },
};
const RUN_OPTIONS = {
    config: { kind: kinds/* text */.Qq, value: 'PATH', help: 'A YAML file that defines suites', otherwise: '`gradegate.yml`, when no `grader` is given' },
    'working-directory': { kind: kinds/* text */.Qq, value: 'PATH', help: 'The folder that all other paths are relative to', otherwise: '`.`' },
    'report-dir': {
        kind: kinds/* text */.Qq,
        value: 'PATH',
        help: 'Where the report files go',
        otherwise: 'a temporary folder in the action, and none in the CLI',
    },
    shard: { kind: shard, value: 'N/M', help: 'Grade one part of the cases, such as `2/8`, and never block' },
    'merge-reports': {
        kind: kinds/* lines */.Mn,
        value: 'LIST',
        help: "The shards' report folders, or globs of them. Applies the gate to all, in place of `grader` and `cases`",
    },
    'github-token': {
        kind: kinds/* text */.Qq,
        value: 'TOKEN',
        help: 'Publishes the comment and the check run, and fetches the baseline if the checkout kept no credentials',
        otherwise: "the job's token",
        only: 'action',
    },
    comment: {
        kind: kinds/* flag */.Jt,
        value: 'BOOLEAN',
        help: 'Keep one pull request comment up to date. Needs `pull-requests: write`',
        otherwise: '`false`',
        only: 'action',
    },
    'check-run': {
        kind: kinds/* flag */.Jt,
        value: 'BOOLEAN',
        help: 'Publish every annotation in a check run. Needs `checks: write`',
        otherwise: '`false`',
        only: 'action',
    },
    suite: { kind: kinds/* lines */.Mn, value: 'LIST', help: 'Run only these suites of the config', only: 'cli' },
    case: { kind: caseId, value: 'ID', help: 'Show this case in full', only: 'cli' },
    reason: { kind: kinds/* text */.Qq, value: 'TEXT', help: 'For `waive`: why the change is intended', only: 'cli' },
    until: {
        kind: kinds/* date */.p6,
        value: 'DATE',
        help: 'For `waive`: the last day on which the waivers hold',
        otherwise: 'they hold for this change alone',
        only: 'cli',
    },
};
const CONFIG_OPTIONS = { ...SUITE_OPTIONS, 'working-directory': RUN_OPTIONS['working-directory'] };
const OPTIONS = { ...SUITE_OPTIONS, ...RUN_OPTIONS };
function optionsOf(door) {
    return Object.entries(OPTIONS).filter(([, { only }]) => !only || only === door);
}
const ACTION_OUTPUTS = {
    verdict: '`pass`, `blocked`, or `error` when the run could not evaluate',
    total: 'How many cases there are',
    passed: 'How many of them pass',
    'pass-rate': 'The share that passes, from 0 to 1',
    regressed: 'How many passed at the baseline and no longer do',
    fixed: 'How many did not pass at the baseline and now do',
    'report-dir': 'The folder that holds the report files',
};


/***/ }),

/***/ 197:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ flag),
/* harmony export */   Y: () => (/* binding */ toArguments)
/* harmony export */ });
/* harmony import */ var _json_stringify_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5862);
/* harmony import */ var _kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1682);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7740);



/** These say where reports go, or which part of a run is done or shown. */
const LEFT_OUT = ['report-dir', 'shard', 'case', 'reason', 'until'];
function flag(name, value) {
    return value.startsWith('-') ? [`--${name}=${value}`] : [`--${name}`, value];
}
/** The CLI arguments that give the same options. */
function toArguments(written) {
    return (0,_table_js__WEBPACK_IMPORTED_MODULE_1__/* .optionsOf */ .cz)('cli').flatMap(([name, option]) => {
        const value = written[name];
        if (value === undefined || LEFT_OUT.includes(name))
            return [];
        const values = option.value === 'LIST' ? _kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .lines */ .Mn.read(value) : [typeof value === 'string' ? value.trim() : (0,_json_stringify_js__WEBPACK_IMPORTED_MODULE_2__/* .stringify */ .A)(value)];
        return values.flatMap((each) => flag(name, each));
    });
}


/***/ }),

/***/ 8732:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  AK: () => (/* binding */ FENCE),
  pj: () => (/* binding */ REASONING),
  j1: () => (/* binding */ bindSteps),
  o6: () => (/* binding */ extract),
  Ci: () => (/* binding */ steps)
});

// UNUSED EXPORTS: noMatch

// EXTERNAL MODULE: ./build/model/foreign-text.js
var foreign_text = __webpack_require__(1628);
// EXTERNAL MODULE: ./build/model/grade.js
var grade = __webpack_require__(4765);
// EXTERNAL MODULE: ./build/model/user-error.js
var user_error = __webpack_require__(136);
// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(6566);
// EXTERNAL MODULE: ./build/options/kinds.js
var kinds = __webpack_require__(1682);
;// CONCATENATED MODULE: ./build/output/wrappers.js
// What models wrap their answers in.
/** A block that is never closed is reasoning to its end, so nothing is left. */
function dropReasoning(text) {
    const [opening, tag] = /^\s*<(think|thinking)>/.exec(text) ?? [];
    if (!opening)
        return text;
    const closing = text.indexOf(`</${tag}>`, opening.length);
    return closing < 0 ? '' : text.slice(closing + `</${tag}>`.length).trimStart();
}
/** A fence opens a line, or ends one as in "Here it is: ```json". */
const OPENING = /^\s*(`{3,}(?=[^`]*$)|~{3,})|(?<!`)(`{3,})[\w+#-]*\s*$/;
const ON_ONE_LINE = /^```(?:json\b)?([^`\n]+)```$/i;
/** The inside of each closed code fence. */
function fencedBlocks(text) {
    const inline = ON_ONE_LINE.exec(text.trim())?.[1];
    if (inline)
        return [inline.trim()];
    const blocks = [];
    const lines = text.split('\n');
    let open;
    const inside = (from, to) => lines.slice(from, to).join('\n');
    for (const [index, line] of lines.entries()) {
        const mark = line.trim();
        if (!open) {
            const [, alone, afterProse] = OPENING.exec(line) ?? [];
            const fence = alone ?? afterProse;
            open = fence ? { fence, from: index + 1 } : undefined;
        }
        else if (mark.startsWith(open.fence) && /^(?:`+|~+)$/.test(mark)) {
            blocks.push(inside(open.from, index).replace(/\r$/, ''));
            open = undefined;
        }
    }
    // The closing fence may also end the last line of the code.
    const rest = open ? inside(open.from, lines.length).trimEnd() : '';
    return open && rest.endsWith(open.fence) ? [...blocks, rest.slice(0, -open.fence.length)] : blocks;
}

;// CONCATENATED MODULE: ./build/output/extract.js






function noMatch(message, text, hint) {
    return grade/* Grade */.M.stop('fail', 'no-match', { message, detail: `${text.length > 120 ? '…' : ''}${text.slice(-120)}`, hint });
}
const REASONING = { written: 'reasoning', apply: dropReasoning };
const FENCE = {
    written: 'fence',
    apply(text) {
        const blocks = fencedBlocks(text);
        if (blocks.length < 2)
            return blocks[0] ?? text;
        const lastFence = "extract: '/```\\w*\\n(.*?)\\n```/s'";
        return noMatch(`has ${blocks.length} code fences, and \`fence\` takes one`, text, `To take the last, write ${(0,foreign_text/* code */.aY)(lastFence)}`);
    },
};
const NAMED = [REASONING, FENCE];
const PATTERN = /^\/(.+)\/([gimsu]*)$/s;
function readStep(value) {
    const written = kinds/* text */.Qq.read(value);
    const names = NAMED.map((step) => step.written);
    if (names.includes(written) || PATTERN.test(written))
        return written;
    const guess = (0,wording/* nearest */.pA)(written, names);
    throw (0,kinds/* wrong */.Qm)(value, '', `${guess ? `Did you mean \`${guess}\`? ` : ''}Valid choices, one to a line: reasoning, fence, or /pattern/ with any of the flags i, m and s.`);
}
const steps = (0,kinds/* listOf */.c3)({ schema: { type: 'string' }, read: readStep }, /[\r\n]/);
async function bindStep(written) {
    const [, source, flags = ''] = PATTERN.exec(written) ?? [];
    if (source === undefined)
        return NAMED.find((step) => step.written === written);
    const { compilePattern } = await Promise.all(/* import() */[__webpack_require__.e(856), __webpack_require__.e(366)]).then(__webpack_require__.bind(__webpack_require__, 366));
    try {
        const pattern = compilePattern(source, flags);
        return { written, apply: (text) => pattern.lastMatch(text) ?? noMatch(`has no match for ${(0,foreign_text/* code */.aY)(written)}`, text) };
    }
    catch (error) {
        throw new kinds/* BadValue */.FQ(`has a pattern that is not valid: ${(0,foreign_text/* code */.aY)((0,user_error/* messageOf */.bD)(error))}`, 'Patterns have RE2 syntax, which has no lookaround or backreferences.');
    }
}
/** Throws BadValue for a pattern that does not compile. */
function bindSteps(written) {
    return Promise.all(written.map(bindStep));
}
function extract(chosen, text) {
    let rest = text;
    for (const step of chosen)
        if (typeof rest === 'string')
            rest = step.apply(rest);
    return rest;
}


/***/ }),

/***/ 1138:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ parseAnswer),
/* harmony export */   g: () => (/* binding */ TOO_DEEP)
/* harmony export */ });
/* harmony import */ var _json_parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4424);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1766);
/* harmony import */ var _model_foreign_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1628);
/* harmony import */ var _model_grade_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4765);
/* harmony import */ var _model_location_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5471);





const TOO_DEEP = _model_grade_js__WEBPACK_IMPORTED_MODULE_2__/* .Grade */ .M.stop('fail', 'too-deep', { message: `is nested more than ${_json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_DEPTH */ .lr} levels deep` });
function parseAnswer(text, reading) {
    if (reading === 'text')
        return text;
    const parsed = (0,_json_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .q)(text);
    if (parsed.tooDeep)
        return TOO_DEEP;
    if (!parsed.ok) {
        if (reading === 'json-or-text')
            return text;
        if (text.trim() === '')
            return _model_grade_js__WEBPACK_IMPORTED_MODULE_2__/* .Grade */ .M.stop('fail', 'parse-error', { message: 'is not valid JSON: the text is empty' });
        const { line, column, excerpt } = (0,_model_location_js__WEBPACK_IMPORTED_MODULE_3__/* .positionIn */ .Nu)(text, parsed.offset);
        const message = `is not valid JSON: ${parsed.problem} (line ${line}, column ${column} of the text)`;
        return _model_grade_js__WEBPACK_IMPORTED_MODULE_2__/* .Grade */ .M.stop('fail', 'parse-error', { message, detail: excerpt, offset: parsed.offset });
    }
    if (parsed.repeatedKey === undefined)
        return parsed.value;
    return _model_grade_js__WEBPACK_IMPORTED_MODULE_2__/* .Grade */ .M.stop('fail', 'duplicate-key', {
        message: `repeats the key ${(0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(parsed.repeatedKey, 80)}`,
        hint: 'Parsers disagree on which value wins, so a repeated key never passes.',
    });
}


/***/ }),

/***/ 8684:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ prepareExpected),
/* harmony export */   y: () => (/* binding */ asFaultOfExpected)
/* harmony export */ });
/* harmony import */ var _model_grade_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4765);
/* harmony import */ var _extract_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8732);
/* harmony import */ var _parse_answer_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1138);



/** A fault that would fail an output is an error in an expectation. */
function asFaultOfExpected({ reason, explanation }, hint) {
    const told = { message: `cannot be graded: \`expected\` ${explanation?.message}`, detail: explanation?.detail, hint };
    return _model_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .Grade */ .M.stop('error', reason === 'duplicate-key' ? reason : 'comparison-operands', told);
}
function cutExpected(expected, chosen, grader) {
    if (Array.isArray(expected) && grader.reads === 'text') {
        const each = expected.map((item) => cutExpected(item, chosen, grader));
        return each.find((item) => item instanceof _model_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .Grade */ .M) ?? each;
    }
    if (typeof expected !== 'string')
        return expected;
    const text = (0,_extract_js__WEBPACK_IMPORTED_MODULE_1__/* .extract */ .o6)(chosen, expected);
    const value = text instanceof _model_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .Grade */ .M ? text : (0,_parse_answer_js__WEBPACK_IMPORTED_MODULE_2__/* .parseAnswer */ .W)(text, grader.reads);
    return value instanceof _model_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .Grade */ .M ? asFaultOfExpected(value, 'Mend the case, or `extract-expected`.') : value;
}
/** The value to compare with, or the fault of the case. */
function prepareExpected(grader, chosen, { expected, fault, hintIfAbsent }) {
    if (fault)
        return fault;
    if (expected === undefined) {
        return grader.needsExpected
            ? _model_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .Grade */ .M.stop('error', 'comparison-operands', { message: 'has no `expected`', hint: hintIfAbsent })
            : undefined;
    }
    const value = chosen.length > 0 ? cutExpected(expected, chosen, grader) : expected;
    return value instanceof _model_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .Grade */ .M ? value : (grader.checkExpected?.(value) ?? value);
}


/***/ }),

/***/ 582:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  u: () => (/* binding */ assembleResponse)
});

// EXTERNAL MODULE: ./build/json/value.js
var json_value = __webpack_require__(1766);
// EXTERNAL MODULE: ./build/output/parse-answer.js
var parse_answer = __webpack_require__(1138);
;// CONCATENATED MODULE: ./build/output/providers/shape.js
// Reads an event's fields. Null is absent, as in an SDK's dump; a value of another type is never taken for absent.

/** Thrown while one event is read. `problem` completes "its response …". */
class Misshapen {
    problem;
    constructor(problem) {
        this.problem = problem;
    }
}
function isPresent(value) {
    return value !== undefined && value !== null;
}
function checked(object, key, fits, wanted) {
    const value = object[key];
    if (!isPresent(value))
        return undefined;
    if (fits(value))
        return value;
    throw new Misshapen(`has ${(0,json_value/* typeName */.go)(value)} for \`${key}\`, not ${wanted}`);
}
const isText = (value) => typeof value === 'string';
const isObjectList = (value) => Array.isArray(value) && value.every(json_value/* isObject */.Gv);
function textAt(object, key) {
    return checked(object, key, isText, 'text') ?? '';
}
function objectAt(object, key) {
    return checked(object, key, json_value/* isObject */.Gv, 'an object') ?? {};
}
function objectsAt(object, key) {
    return checked(object, key, isObjectList, 'a list of objects') ?? [];
}
function numberAt(object, key) {
    const value = checked(object, key, json_value/* isNumber */.Et, 'a number');
    return value === undefined ? undefined : Number((0,json_value/* numberText */.$4)(value));
}
/** The choices or candidates that belong to the first answer. One with no index is known by its place. */
function firstAlternative(alternatives) {
    return alternatives.filter((alternative, place) => (numberAt(alternative, 'index') ?? place) === 0);
}

;// CONCATENATED MODULE: ./build/output/providers/batch-row.js
// OpenAI's and Anthropic's batch results wrap each response, or say why there is none.


const ANTHROPIC_FAILURES = ['errored', 'canceled', 'expired'];
function openHttpResponse(response, transcript) {
    const status = numberAt(response, 'status_code');
    if (status === 200)
        return response.body ?? null;
    transcript.error(response.body ?? response.error ?? '', `status_code: ${status ?? null}`);
    return undefined;
}
function openResult(value, transcript) {
    if (!(0,json_value/* isObject */.Gv)(value))
        return value;
    if (value.status_code !== undefined && value.body !== undefined)
        return openHttpResponse(value, transcript);
    if (value.type === 'succeeded')
        return value.message ?? null;
    if (!ANTHROPIC_FAILURES.includes(value.type ?? null))
        return value;
    transcript.error(value.error ?? '', `type: ${value.type}`);
    return undefined;
}
/** The response in a row, or in a row's `response` or `result`; undefined if the request failed. Any other value is returned as it is. */
function openBatchRow(value, transcript) {
    if (!(0,json_value/* isObject */.Gv)(value) || value.custom_id === undefined)
        return openResult(value, transcript);
    if (value.error) {
        transcript.error(value.error);
        return undefined;
    }
    const result = value.response ?? value.result;
    if (!result)
        throw new Misshapen('is a batch row with no `response` or `result`, such as a request');
    return openResult(result, transcript);
}

// EXTERNAL MODULE: ./build/json/parse.js
var parse = __webpack_require__(4424);
// EXTERNAL MODULE: ./build/json/stringify.js
var stringify = __webpack_require__(5862);
// EXTERNAL MODULE: ./build/model/foreign-text.js
var foreign_text = __webpack_require__(1628);
// EXTERNAL MODULE: ./build/model/grade.js
var grade = __webpack_require__(4765);
;// CONCATENATED MODULE: ./build/output/providers/outcomes.js
// The words for every way in which a response gives no finished output.





const LONGEST_DETAIL = 500;
const RECORD_AGAIN = 'Record it again. An unfinished output is not graded, even if its text would pass.';
function excerpt(value) {
    return (0,foreign_text/* cut */.Jj)(typeof value === 'string' ? value : (0,stringify/* stringify */.A)(value), LONGEST_DETAIL) || undefined;
}
function tail(text) {
    return text.length > 80 ? `…${text.slice(-80).replace(/^[\udc00-\udfff]/, '')}` : text || undefined;
}
function inBrackets(signal) {
    return signal ? ` (${(0,foreign_text/* code */.aY)(signal, 80)})` : '';
}
/** The provider's own sentence, however many times it is wrapped. */
function errorText(error) {
    if (typeof error === 'string') {
        const parsed = (0,parse/* parseJson */.q)(error);
        return parsed.ok && (0,json_value/* isObject */.Gv)(parsed.value) ? errorText(parsed.value) : error;
    }
    if (!(0,json_value/* isObject */.Gv)(error))
        return error;
    if (error.error)
        return errorText(error.error);
    const kind = [error.status, error.code, error.type].find((name) => typeof name === 'string' && name !== 'error');
    if (typeof error.message !== 'string')
        return error;
    return kind ? `${kind}: ${error.message}` : error.message;
}
function providerError(error, signal) {
    return grade/* Grade */.M.stop('pending', 'provider-error', {
        message: `ended in an error from the provider${inBrackets(signal)}`,
        detail: excerpt(errorText(error)),
        hint: 'Send the request again and record the new response.',
    });
}
function truncated(signal, text) {
    return grade/* Grade */.M.stop('fail', 'truncated', {
        message: `was cut off at the token limit${inBrackets(signal)}`,
        detail: tail(text),
        hint: 'Raise the token limit or ask for less, and record it again. A cut-off output never passes, even if its text would.',
    });
}
function refused(signal, explanation) {
    return grade/* Grade */.M.stop('fail', 'refused', {
        message: `was refused or filtered${inBrackets(signal)}`,
        detail: excerpt(explanation),
        hint: 'Change the prompt or the safety settings, and record it again.',
    });
}
function unfinished(signal, text) {
    return grade/* Grade */.M.stop('pending', 'incomplete', { message: `is not finished${inBrackets(signal)}`, detail: tail(text), hint: RECORD_AGAIN });
}
/** `how` completes "its response …". */
function neverEnded(how, text) {
    return grade/* Grade */.M.stop('pending', 'incomplete', { message: `never ended: its response ${how}`, detail: tail(text), hint: RECORD_AGAIN });
}
function unknownEnding(signal, text) {
    return grade/* Grade */.M.stop('pending', 'provider-error', {
        message: `ended for a reason that is not known to be a normal stop${inBrackets(signal)}`,
        detail: tail(text),
        hint: "Look the reason up in the provider's reference. If it is a normal stop, record the text as `output`.",
    });
}
function unknownShape(value) {
    return grade/* Grade */.M.stop('pending', 'provider-error', {
        message: 'has a response, or an event in it, of no known shape',
        detail: excerpt(value),
        hint: 'Record what OpenAI, Anthropic, Gemini, Ollama or Bedrock Converse sent, as JSON. Plain text belongs in `output`.',
    });
}
/** `problem` completes "its response …". */
function damaged(problem, evidence = '') {
    return grade/* Grade */.M.stop('pending', 'provider-error', {
        message: `cannot be read: its response ${problem}`,
        detail: excerpt(evidence),
        hint: 'Record it again, as the provider sent it. Nothing in a response is skipped or repaired.',
    });
}
function corruptEvent(text, offset) {
    const start = Math.max(0, offset - 80);
    return damaged('has an event that is not valid JSON', `${start > 0 ? '…' : ''}${text.slice(start, offset + 80)}`);
}
function repeatedKey(pointer) {
    return grade/* Grade */.M.stop('fail', 'duplicate-key', {
        message: `repeats the key ${(0,foreign_text/* code */.aY)(pointer, 80)} in its response`,
        hint: 'Parsers disagree on which value wins, so a repeated key never passes.',
    });
}
const SECOND_RESPONSE = grade/* Grade */.M.stop('pending', 'provider-error', {
    message: 'holds more than one response',
    hint: 'Keep one response in each record: a retry replaces the recording, and a repeat is a `trial` of its own.',
});

// EXTERNAL MODULE: ./node_modules/eventsource-parser/dist/index.js
var dist = __webpack_require__(2309);
// EXTERNAL MODULE: ./build/json/spans.js
var spans = __webpack_require__(2590);
;// CONCATENATED MODULE: ./build/output/providers/recording/sink.js
const END_MARKER = '[DONE]';

;// CONCATENATED MODULE: ./build/output/providers/recording/json-sequence.js





/** What can be left when the parser stops in a text that is only cut short: nothing, or the start of a literal, number or escape. */
const HALF_TOKEN = /^(?:t|tr|tru|f|fa|fal|fals|n|nu|nul|-|\.|[eE][+-]?|\\(?:u[\da-fA-F]{0,3})?)?$/;
function isCutShort(text, { offset }) {
    return HALF_TOKEN.test(text.slice(offset)) || END_MARKER.startsWith(text);
}
/** Gemini streams one array unless SSE is asked for, so an array that never closes still holds whole events. */
function readOpenArray(text, sink) {
    let at = (0,spans/* skipSpace */.AN)(text, 1);
    for (let end = (0,spans/* endOfValue */.eU)(text, at); text[at] === '{' && end > 0; end = (0,spans/* endOfValue */.eU)(text, at)) {
        readValue(text.slice(at, end), sink);
        // The parser has seen that what follows an element is a comma.
        at = (0,spans/* skipSpace */.AN)(text, (0,spans/* skipSpace */.AN)(text, end) + 1);
    }
    sink.cutOff(text.slice(at));
}
/** Whether the text was a whole value. */
function readValue(text, sink, name) {
    if (text === END_MARKER) {
        sink.event(END_MARKER);
        return true;
    }
    const parsed = (0,parse/* parseJson */.q)(text);
    if (parsed.tooDeep)
        sink.fault(parse_answer/* TOO_DEEP */.g);
    else if (parsed.ok) {
        if (parsed.repeatedKey !== undefined)
            sink.fault(repeatedKey(parsed.repeatedKey));
        sink.event(parsed.value, name);
    }
    else if (!isCutShort(text, parsed))
        sink.fault(corruptEvent(text, parsed.offset));
    else if (text.startsWith('['))
        readOpenArray(text, sink);
    else
        sink.cutOff(text);
    return parsed.ok;
}
function readJsonSequence(text, sink, name) {
    for (let at = (0,spans/* skipSpace */.AN)(text, 0); at < text.length;) {
        const closed = '{["'.includes(text.charAt(at)) ? (0,spans/* endOfValue */.eU)(text, at) : -1;
        const end = closed < 0 ? text.length : closed;
        if (!readValue(text.slice(at, end).trimEnd(), sink, name))
            return;
        at = (0,spans/* skipSpace */.AN)(text, end);
    }
}

;// CONCATENATED MODULE: ./build/output/providers/recording/server-sent-events.js
// Reads SSE text. A browser drops a last event that no blank line follows, and lines that are no field; here both count.


const FIELDS = ['data:', 'event:', 'id:', 'retry:', ':'];
const BEFORE_STRAY_LINE = new RegExp(`\\n(?!${FIELDS.join('|')}|\\n|$)`, 'g');
const ERROR_LINE = /(?:^|\n)event: ?error(?:\n|$)/;
function isHalfField(line) {
    return line !== '' && FIELDS.some((field) => field.startsWith(line));
}
function startsWithField(text) {
    return isHalfField(text) || FIELDS.some((field) => text.startsWith(field));
}
function isKeepAliveName(name) {
    return name === 'ping' || name === 'keepalive' || name === 'heartbeat';
}
/** Where blank lines were stripped, events run together under the last name, so a name speaks only for data of one line. */
function readEventData(name, data, sink) {
    const isOneLine = !data.includes('\n');
    if (isOneLine && name === 'error')
        sink.error(data);
    else if (!(isOneLine && isKeepAliveName(name)) || data.startsWith('{'))
        readJsonSequence(data, sink, name);
}
function readServerSentEvents(recorded, sink) {
    const text = recorded.replace(/\r\n?/g, '\n');
    const lastLine = text.slice(text.lastIndexOf('\n') + 1);
    const halfField = lastLine !== ':' && isHalfField(lastLine) ? lastLine : '';
    const parser = (0,dist/* createParser */.C)({ onEvent: ({ event, data }) => readEventData(event, data, sink) });
    // A stray line is read as data: Gemini reports an error as bare JSON, and anything else is then seen to be corrupt.
    parser.feed(`${text.slice(0, text.length - halfField.length).replace(BEFORE_STRAY_LINE, '\ndata:')}\n\n`);
    if (halfField)
        sink.cutOff(halfField);
    // The parser says nothing of an error event that was cut off before its data.
    if (ERROR_LINE.test(text))
        sink.error('');
}

;// CONCATENATED MODULE: ./build/output/providers/block-calls.js

/** The tool calls of a stream of numbered content blocks, as Anthropic and Bedrock send them. */
class BlockCalls {
    transcript;
    /** Null for a block that is no call to one of the user's tools, such as a search that the provider runs. */
    blocks = new Map();
    constructor(transcript) {
        this.transcript = transcript;
    }
    start(index, call) {
        this.blocks.set(index, call);
    }
    addInput(index, input) {
        const call = this.blocks.get(index);
        if (call === undefined)
            throw new Misshapen('has arguments for a tool call that never started');
        if (call)
            this.transcript.addArguments(call, input);
    }
}

;// CONCATENATED MODULE: ./build/output/providers/anthropic.js


const ENDINGS = {
    finished: ['end_turn', 'stop_sequence', 'tool_use'],
    truncated: ['max_tokens', 'model_context_window_exceeded'],
    refused: ['refusal'],
    unfinished: ['pause_turn', 'compaction', 'server_timeout'],
    failed: ['schema_enforcement_failed'],
};
const TYPES = [
    'message',
    'message_start',
    'content_block_start',
    'content_block_delta',
    'content_block_stop',
    'message_delta',
    'message_stop',
];
/** Thinking is not the answer, and `server_tool_use` and `mcp_tool_use` are run by Anthropic. */
function readBlock(block, transcript) {
    if (block.type === 'text')
        transcript.say(textAt(block, 'text'));
    return block.type === 'tool_use' ? transcript.call(textAt(block, 'name'), block.input) : null;
}
function readStop(holder, transcript) {
    transcript.endFor('stop_reason', textAt(holder, 'stop_reason'), ENDINGS, textAt(objectAt(holder, 'stop_details'), 'explanation'));
}
function readMessage(message, transcript) {
    transcript.begin();
    for (const block of objectsAt(message, 'content'))
        readBlock(block, transcript);
    readStop(message, transcript);
}
function anthropic_open(transcript) {
    const calls = new BlockCalls(transcript);
    return {
        read(event) {
            const [index, delta] = [numberAt(event, 'index'), objectAt(event, 'delta')];
            if (event.type === 'content_block_delta') {
                if (delta.type === 'text_delta')
                    transcript.say(textAt(delta, 'text'));
                if (delta.type === 'input_json_delta')
                    calls.addInput(index, textAt(delta, 'partial_json'));
            }
            else if (event.type === 'content_block_start')
                calls.start(index, readBlock(objectAt(event, 'content_block'), transcript));
            else if (event.type === 'message_start')
                readMessage(objectAt(event, 'message'), transcript);
            else if (event.type === 'message_delta')
                readStop(delta, transcript);
            else if (event.type === 'message_stop')
                transcript.end();
            else if (event.type !== 'content_block_stop')
                readMessage(event, transcript);
        },
    };
}
const anthropic = {
    recognises: (event) => TYPES.includes(event.type) || (Array.isArray(event.content) && event.stop_reason !== undefined),
    open: anthropic_open,
};

;// CONCATENATED MODULE: ./build/output/providers/bedrock.js
// Amazon Bedrock's Converse and ConverseStream, with the events as the AWS SDKs decode them.



const bedrock_ENDINGS = {
    finished: ['end_turn', 'stop_sequence', 'tool_use'],
    truncated: ['max_tokens', 'model_context_window_exceeded'],
    refused: ['guardrail_intervened', 'content_filtered', 'refusal'],
    failed: ['malformed_model_output', 'malformed_tool_use'],
};
const KEYS = ['messageStart', 'contentBlockStart', 'contentBlockDelta', 'contentBlockStop', 'messageStop', 'stopReason'];
function exceptionIn(event) {
    return Object.keys(event).find((key) => key.endsWith('Exception') && isPresent(event[key]));
}
function readToolUse(block, transcript) {
    const use = objectAt(block, 'toolUse');
    return isPresent(block.toolUse) && use.type !== 'server_tool_use' ? transcript.call(textAt(use, 'name'), use.input) : null;
}
function readWhole(response, transcript) {
    const output = objectAt(response, 'output');
    if (isPresent(output.message))
        transcript.begin();
    for (const block of objectsAt(objectAt(output, 'message'), 'content')) {
        transcript.say(textAt(block, 'text'));
        for (const cited of objectsAt(objectAt(block, 'citationsContent'), 'content'))
            transcript.say(textAt(cited, 'text'));
        readToolUse(block, transcript);
    }
    transcript.endFor('stopReason', textAt(response, 'stopReason'), bedrock_ENDINGS);
}
function bedrock_open(transcript) {
    const calls = new BlockCalls(transcript);
    return {
        read(event) {
            const exception = exceptionIn(event);
            if (exception)
                transcript.error(event[exception] ?? '', exception);
            else if (isPresent(event.messageStart))
                transcript.begin();
            else if (isPresent(event.contentBlockStart)) {
                const block = objectAt(event, 'contentBlockStart');
                calls.start(numberAt(block, 'contentBlockIndex'), readToolUse(objectAt(block, 'start'), transcript));
            }
            else if (isPresent(event.contentBlockDelta)) {
                const block = objectAt(event, 'contentBlockDelta');
                const delta = objectAt(block, 'delta');
                transcript.say(textAt(delta, 'text'));
                if (isPresent(delta.toolUse))
                    calls.addInput(numberAt(block, 'contentBlockIndex'), objectAt(delta, 'toolUse').input);
            }
            else if (isPresent(event.messageStop)) {
                transcript.endFor('stopReason', textAt(objectAt(event, 'messageStop'), 'stopReason'), bedrock_ENDINGS);
                transcript.end();
            }
            else
                readWhole(event, transcript);
        },
    };
}
const bedrock = {
    recognises: (event) => KEYS.some((key) => isPresent(event[key])) ||
        ((0,json_value/* isObject */.Gv)(event.output) && isPresent(event.output.message)) ||
        ((0,json_value/* isObject */.Gv)(event.metadata) && Object.keys(event).length === 1) ||
        exceptionIn(event) !== undefined,
    open: bedrock_open,
};

;// CONCATENATED MODULE: ./build/output/providers/gemini-keys.js
const SNAKE_KEYS = new Map();
/** The key as this object spells it: the API writes `finishReason`, and the Python SDK `finish_reason`. */
function keyIn(object, camelKey) {
    if (object[camelKey] !== undefined)
        return camelKey;
    const snakeKey = SNAKE_KEYS.get(camelKey) ?? camelKey.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
    SNAKE_KEYS.set(camelKey, snakeKey);
    return snakeKey;
}

;// CONCATENATED MODULE: ./build/output/providers/gemini-calls.js
// Gemini sends a function call whole. Vertex AI can also stream its arguments, as values at JSON paths.



const SEGMENT = /\.([^.[]+)|\[(\d+)\]|\['([^'\\]*)'\]|\["([^"\\]*)"\]/gy;
const BAD_PATH = new Misshapen('has a `jsonPath` that does not fit the arguments so far');
function parsePath(path) {
    const segments = [];
    let length = 1;
    for (const [whole, name, index, single, double] of path.slice(1).matchAll(SEGMENT)) {
        if (segments.push(name ?? single ?? double ?? Number(index)) > json_value/* MAX_DEPTH */.lr)
            throw BAD_PATH;
        length += whole.length;
    }
    if (!path.startsWith('$') || length !== path.length || segments.length === 0)
        throw BAD_PATH;
    return segments;
}
/** The holder, made if need be, with the value at the path changed. */
function changed(holder, path, depth, change) {
    const segment = path[depth];
    if (segment === undefined)
        return change(holder);
    const container = holder ?? (typeof segment === 'number' ? [] : {});
    if (typeof segment === 'string' && (0,json_value/* isObject */.Gv)(container)) {
        (0,json_value/* setMember */.Nk)(container, segment, changed((0,json_value/* member */.Dc)(container, segment), path, depth + 1, change));
    }
    else if (typeof segment === 'number' && Array.isArray(container) && segment <= container.length) {
        container[segment] = changed(container[segment], path, depth + 1, change);
    }
    else
        throw BAD_PATH;
    return container;
}
function addPiece(call, piece) {
    const at = (key) => piece[keyIn(piece, key)];
    const value = at('stringValue') ?? at('numberValue') ?? at('boolValue');
    // Protobuf writes a null as `nullValue: null`, but an SDK's dump has that beside every other value too.
    if (!isPresent(value) && at('nullValue') === undefined)
        return;
    call.arguments = changed(call.arguments, parsePath(textAt(piece, keyIn(piece, 'jsonPath'))), 0, (old) => {
        if (old === undefined)
            return value ?? null;
        if (typeof old === 'string' && typeof (value ?? '') === 'string')
            return `${old}${value ?? ''}`;
        throw BAD_PATH;
    });
}
class GeminiCalls {
    transcript;
    streaming;
    wasAbandoned = false;
    constructor(transcript) {
        this.transcript = transcript;
    }
    /** A call said that more of it would come, and none did. */
    get isUnfinished() {
        return this.wasAbandoned || this.streaming !== undefined;
    }
    read(part) {
        const name = textAt(part, 'name');
        const pieces = objectsAt(part, keyIn(part, 'partialArgs'));
        const willContinue = Boolean(part[keyIn(part, 'willContinue')]);
        if (!name && !this.streaming && pieces.length === 0 && !isPresent(part.args))
            return;
        if (name && this.streaming)
            this.wasAbandoned = true;
        const call = name || !this.streaming ? this.transcript.call(name, undefined) : this.streaming;
        // Pieces are added in place, and the record's own value must stay as it is.
        if (isPresent(part.args))
            call.arguments = willContinue || pieces.length > 0 ? copy(objectAt(part, 'args')) : part.args;
        for (const piece of pieces)
            addPiece(call, piece);
        this.streaming = willContinue ? call : undefined;
    }
}
function copy(value) {
    if (Array.isArray(value))
        return value.map(copy);
    return (0,json_value/* isObject */.Gv)(value) ? Object.fromEntries(Object.entries(value).map(([key, child]) => [key, copy(child)])) : value;
}

;// CONCATENATED MODULE: ./build/output/providers/gemini.js
// Gemini's generateContent, from the Gemini API or Vertex AI.





const gemini_ENDINGS = {
    finished: ['STOP'],
    truncated: ['MAX_TOKENS', 'CONTINUATION'],
    refused: [
        'SAFETY',
        'RECITATION',
        'LANGUAGE',
        'BLOCKLIST',
        'PROHIBITED_CONTENT',
        'SPII',
        'MODEL_ARMOR',
        'IMAGE_SAFETY',
        'IMAGE_PROHIBITED_CONTENT',
        'IMAGE_RECITATION',
    ],
    failed: ['MALFORMED_FUNCTION_CALL', 'UNEXPECTED_TOOL_CALL', 'TOO_MANY_TOOL_CALLS', 'NO_IMAGE', 'IMAGE_OTHER', 'OTHER'],
};
/** The protobuf-based SDKs dump an enum as its number. These are the same in the Gemini API and in Vertex AI. */
const FINISH_REASONS_BY_NUMBER = ['', 'STOP', 'MAX_TOKENS', 'SAFETY', 'RECITATION'];
/** Empty where the reason is absent or unspecified. */
function reasonAt(object, camelKey, byNumber) {
    const key = keyIn(object, camelKey);
    const value = object[key];
    const reason = (0,json_value/* isNumber */.Et)(value) ? (byNumber[Number((0,json_value/* numberText */.$4)(value))] ?? (0,json_value/* numberText */.$4)(value)) : textAt(object, key);
    return reason.endsWith('_UNSPECIFIED') ? '' : reason;
}
class GeminiReader {
    transcript;
    calls;
    id = '';
    hasStoppedNormally = false;
    alwaysGivesReason = true;
    tokensSoFar;
    constructor(transcript) {
        this.transcript = transcript;
        this.calls = new GeminiCalls(transcript);
    }
    read(event) {
        const id = textAt(event, keyIn(event, 'responseId'));
        if (id && this.id && id !== this.id)
            this.transcript.fault(SECOND_RESPONSE);
        this.id ||= id;
        const usage = objectAt(event, keyIn(event, 'usageMetadata'));
        const tokens = numberAt(usage, keyIn(usage, 'totalTokenCount'));
        const isReplay = id !== '' && tokens !== undefined && tokens === this.tokensSoFar;
        this.tokensSoFar = tokens;
        for (const candidate of firstAlternative(objectsAt(event, 'candidates')))
            this.readCandidate(candidate, isReplay);
        const feedback = objectAt(event, keyIn(event, 'promptFeedback'));
        const blocked = reasonAt(feedback, 'blockReason', ['']);
        this.transcript.endFor('blockReason', blocked, { refused: [blocked] }, textAt(feedback, keyIn(feedback, 'blockReasonMessage')));
    }
    close(wasCutOff) {
        // STOP does not say that a chunk is the last, so the half event may have held more of the answer.
        if (this.hasStoppedNormally && (wasCutOff || this.calls.isUnfinished))
            this.transcript.hasEnded = false;
    }
    readCandidate(candidate, isReplay) {
        const { transcript } = this;
        const reason = reasonAt(candidate, 'finishReason', FINISH_REASONS_BY_NUMBER);
        this.alwaysGivesReason &&= reason !== '';
        // Some models say STOP on every chunk, or with each call. Otherwise, more after STOP is another response.
        if (reason && !isReplay && (this.alwaysGivesReason || this.id))
            transcript.hasEnded = false;
        transcript.say('');
        for (const part of objectsAt(objectAt(candidate, 'content'), 'parts')) {
            if (!part.thought)
                transcript.say(textAt(part, 'text'));
            const callKey = keyIn(part, 'functionCall');
            if (isPresent(part[callKey]))
                this.calls.read(objectAt(part, callKey));
        }
        transcript.endFor('finishReason', reason, gemini_ENDINGS, textAt(candidate, keyIn(candidate, 'finishMessage')));
        if (reason)
            this.hasStoppedNormally = reason === 'STOP';
    }
}
const gemini = {
    recognises: (event) => ['candidates', 'promptFeedback', 'usageMetadata'].some((key) => isPresent(event[keyIn(event, key)])),
    open: (transcript) => new GeminiReader(transcript),
};

;// CONCATENATED MODULE: ./build/output/providers/ollama.js


/** `load` and `unload` answer a request that had no prompt. */
const ollama_ENDINGS = { finished: ['stop'], truncated: ['length'], unfinished: ['load', 'unload'] };
function read(event, transcript) {
    if (transcript.hasEnded)
        transcript.fault(SECOND_RESPONSE);
    const message = objectAt(event, 'message');
    if (isPresent(event.message))
        transcript.say(textAt(message, 'content'));
    else if (isPresent(event.response))
        transcript.say(textAt(event, 'response'));
    for (const call of objectsAt(message, 'tool_calls')) {
        const body = objectAt(call, 'function');
        transcript.call(textAt(body, 'name'), body.arguments);
    }
    if (!event.done)
        return;
    transcript.endFor('done_reason', textAt(event, 'done_reason'), ollama_ENDINGS);
    // Older versions give no reason.
    transcript.end();
}
const ollama = {
    recognises: (event) => typeof event.done === 'boolean',
    open: (transcript) => ({ read: (event) => read(event, transcript) }),
};

;// CONCATENATED MODULE: ./build/output/providers/openai-chat-calls.js

function startsAnother({ id: openId, call }, id, name, hasIndex) {
    if (name === '' || call.name === '')
        return false;
    if (id && openId)
        return id !== openId;
    return !hasIndex || call.arguments !== undefined || (name !== call.name && call.argumentText !== '');
}
class ChatCalls {
    transcript;
    slots = new Map();
    latest;
    constructor(transcript) {
        this.transcript = transcript;
    }
    read(message, isWhole) {
        const pieces = objectsAt(message, 'tool_calls');
        for (const piece of pieces)
            this.readPiece(piece, isWhole);
        const legacy = objectAt(message, 'function_call');
        if (pieces.length === 0 && (legacy.name || legacy.arguments))
            this.readPiece({ index: 0, function: legacy }, isWhole);
    }
    readPiece(piece, isWhole) {
        const isCustom = isPresent(piece.custom);
        const body = objectAt(piece, isCustom ? 'custom' : 'function');
        const [index, id, name] = [numberAt(piece, 'index'), textAt(piece, 'id'), textAt(body, 'name')];
        let slot = index === undefined ? (this.slots.get(id) ?? this.latest) : this.slots.get(index);
        if (!slot || isWhole || startsAnother(slot, id, name, index !== undefined)) {
            slot = { id, isCustom, call: this.transcript.call(name, undefined, index ?? this.latest?.call.position) };
            if (index !== undefined)
                this.slots.set(index, slot);
            if (id)
                this.slots.set(id, slot);
        }
        else if (name !== slot.call.name)
            slot.call.name += name;
        if (slot.isCustom)
            slot.call.arguments = `${slot.call.arguments ?? ''}${textAt(body, 'input')}`;
        else
            this.transcript.addArguments(slot.call, body.arguments);
        this.latest = slot;
    }
}

;// CONCATENATED MODULE: ./build/output/providers/openai-chat.js
// OpenAI Chat Completions, the older text completions, and the many servers that imitate them.




/** OpenAI's own come first. Compatible servers add theirs, or pass on those of the model behind them in either letter case. */
const openai_chat_ENDINGS = {
    finished: ['stop', 'tool_calls', 'function_call', 'eos', 'eos_token', 'stop_sequence', 'end_turn', 'tool_use', 'tool_call', 'complete'],
    truncated: ['length', 'model_length', 'max_tokens', 'model_context_window_exceeded'],
    refused: [
        'content_filter',
        'content_filtered',
        'guardrail_intervened',
        'refusal',
        'safety',
        'recitation',
        'prohibited_content',
        'sensitive',
    ],
    unfinished: ['abort', 'pause_turn'],
    failed: ['error', 'network_error', 'insufficient_system_resource'],
};
class ChatReader {
    transcript;
    calls;
    id = '';
    hasSteadyId = false;
    /** The previous chunk's finish reason: empty if it had none, and undefined before the first. */
    previousReason;
    isPastEndMarker = false;
    hasAnyFinishReason = false;
    constructor(transcript) {
        this.transcript = transcript;
        this.calls = new ChatCalls(transcript);
    }
    read(event) {
        if ((0,json_value/* isObject */.Gv)(event.x_groq) && event.x_groq.error)
            this.transcript.error(event.x_groq.error);
        const choices = objectsAt(event, 'choices');
        for (const choice of firstAlternative(choices))
            this.readChoice(choice, typeof event.id === 'string' ? event.id : '');
        this.hasAnyFinishReason ||= choices.some((choice) => choice.finish_reason);
    }
    readEndMarker() {
        this.isPastEndMarker = true;
        // A server that gave another choice a finish reason would have given this one its own.
        if (!this.hasAnyFinishReason)
            this.transcript.end();
    }
    readChoice(choice, id) {
        const { transcript } = this;
        if (choice.error)
            transcript.error(choice.error);
        const reason = textAt(choice, 'finish_reason').toLowerCase();
        // Some servers put both `delta` and the `message` so far in every chunk, and in a whole response too.
        const isWhole = isPresent(choice.message) && (!isPresent(choice.delta) || (this.previousReason === undefined && reason !== ''));
        if (isWhole) {
            transcript.begin();
            this.readMessage(objectAt(choice, 'message'), true);
        }
        else if (isPresent(choice.delta)) {
            const delta = objectAt(choice, 'delta');
            // Some servers give every chunk a new id, and some repeat the role. Both at once, after a steady id, is a retry.
            if (this.hasSteadyId && id && id !== this.id && delta.role && !transcript.hasEnded)
                transcript.fault(SECOND_RESPONSE);
            // Some give a finish reason with each tool call, or with every chunk.
            if (reason && this.previousReason && id === this.id && !this.isPastEndMarker)
                transcript.hasEnded = false;
            this.readMessage(delta, false);
        }
        else if (isPresent(choice.text))
            transcript.say(textAt(choice, 'text'));
        transcript.endFor('finish_reason', reason, openai_chat_ENDINGS);
        this.previousReason = reason;
        if (!id)
            return;
        this.hasSteadyId = id === this.id;
        this.id = id;
    }
    readMessage(message, isWhole) {
        const { transcript } = this;
        if (!Array.isArray(message.content))
            transcript.say(textAt(message, 'content'));
        else {
            for (const part of objectsAt(message, 'content')) {
                transcript.say(part.type === 'text' || part.type === 'output_text' ? textAt(part, 'text') : '');
                transcript.refuse(textAt(part, 'refusal'));
            }
        }
        transcript.refuse(textAt(message, 'refusal'));
        this.calls.read(message, isWhole);
    }
}
const openaiChat = {
    recognises: (event) => isPresent(event.choices),
    open: (transcript) => new ChatReader(transcript),
};

;// CONCATENATED MODULE: ./build/output/providers/openai-responses.js


const STATUSES = { finished: ['completed'], unfinished: ['incomplete', 'cancelled', 'queued', 'in_progress'], failed: ['failed'] };
const INCOMPLETE_REASONS = { truncated: ['max_output_tokens', 'max_tokens'], refused: ['content_filter'] };
const LAST_EVENT = /^response\.(completed|incomplete|failed|cancelled|done)$/;
/** Built-in tools that the caller runs, unlike web search, MCP and the others that OpenAI runs itself. */
const LOCAL_TOOL = /^(computer|local_shell|shell|apply_patch)_call$/;
function transcribe({ item, streamed }, transcript) {
    const type = textAt(item, 'type');
    const localTool = LOCAL_TOOL.exec(type)?.[1];
    if (type === 'message') {
        const isAnswer = item.phase !== 'commentary';
        for (const part of objectsAt(item, 'content')) {
            if (isAnswer && (part.type === 'output_text' || part.type === 'text'))
                transcript.say(textAt(part, 'text'));
            if (part.type === 'refusal')
                transcript.refuse(textAt(part, 'refusal') || 'No reason was given.');
        }
        if (isAnswer)
            transcript.say(streamed);
    }
    else if (type === 'function_call')
        transcript.call(textAt(item, 'name'), streamed || item.arguments);
    else if (type === 'custom_tool_call')
        transcript.call(textAt(item, 'name'), undefined).arguments = streamed || textAt(item, 'input');
    else if (localTool && objectAt(item, 'environment').type !== 'container_reference') {
        transcript.call(localTool, item.action ?? item.actions ?? item.operation);
    }
}
class ResponsesReader {
    transcript;
    /** By `output_index`, since some servers change `item_id` from one event to the next. */
    drafts = new Map();
    streamedRefusal = '';
    last;
    constructor(transcript) {
        this.transcript = transcript;
    }
    read(event) {
        const type = textAt(event, 'type');
        const isWhole = !type.startsWith('response.');
        const response = isWhole ? event : objectAt(event, 'response');
        if (response.error || type === 'response.error')
            this.transcript.error(response.error ?? event);
        const status = LAST_EVENT.exec(type)?.[1];
        const isLast = isWhole || status !== undefined;
        const isFirst = isWhole || type === 'response.created';
        if (isFirst)
            this.transcript.begin();
        if (this.last && (isFirst || isLast || type.endsWith('.delta')))
            this.transcript.fault(SECOND_RESPONSE);
        if (isLast)
            this.last ??= { response, statusByType: status === 'done' ? '' : (status ?? '') };
        else
            this.readProgress(type, event);
    }
    close() {
        const { transcript } = this;
        const { response = {}, statusByType = '' } = this.last ?? {};
        const output = objectsAt(response, 'output').map((item) => ({ item, streamed: '' }));
        const drafts = output.length > 0 ? output : [...this.drafts].sort(([a], [b]) => a - b).map(([, draft]) => draft);
        for (const draft of drafts)
            transcribe(draft, transcript);
        if (!transcript.hasRefusal)
            transcript.refuse(this.streamedRefusal);
        transcript.endFor('status', textAt(response, 'status'), STATUSES);
        transcript.endFor('status', statusByType, STATUSES);
        transcript.endFor('incomplete_details.reason', textAt(objectAt(response, 'incomplete_details'), 'reason'), INCOMPLETE_REASONS);
        const isHalfMade = ({ item }) => item.status === 'incomplete' && (item.type === 'message' || isPresent(item.call_id));
        if (this.last && drafts.some(isHalfMade))
            transcript.endFor('status', 'incomplete', STATUSES);
    }
    readProgress(type, event) {
        const index = numberAt(event, 'output_index') ?? 0;
        if (type === 'response.output_item.added')
            this.drafts.set(index, { item: { ...objectAt(event, 'item'), content: [] }, streamed: '' });
        else if (type === 'response.output_item.done')
            this.drafts.set(index, { item: objectAt(event, 'item'), streamed: '' });
        else if (type === 'response.refusal.delta')
            this.streamedRefusal += textAt(event, 'delta');
        else if (/^response\.(?:output_text|function_call_arguments|custom_tool_call_input)\.delta$/.test(type)) {
            const draft = this.drafts.get(index) ?? { item: { type: type.includes('output_text') ? 'message' : 'function_call' }, streamed: '' };
            draft.streamed += textAt(event, 'delta');
            this.drafts.set(index, draft);
        }
    }
}
const openaiResponses = {
    recognises: ({ type, object, output, status }) => object === 'response' || (typeof type === 'string' ? type.startsWith('response.') : Array.isArray(output) && isPresent(status)),
    open: (transcript) => new ResponsesReader(transcript),
};

;// CONCATENATED MODULE: ./build/output/providers/registry.js






const PROVIDERS = [openaiChat, openaiResponses, anthropic, gemini, ollama, bedrock];

;// CONCATENATED MODULE: ./build/output/providers/endings.js
function endingOf(reason, endings) {
    return Object.keys(endings).find((ending) => endings[ending]?.includes(reason));
}

;// CONCATENATED MODULE: ./build/output/providers/transcript.js
// What a response has said so far and how it ended, in terms that no longer depend on the provider.




function closeCall({ name, arguments: parsed, argumentText }) {
    return argumentText.trim() === '' ? { name, arguments: parsed ?? {} } : { name, argumentText };
}
class Transcript {
    /** A finish reason or an end marker has come. */
    hasEnded = false;
    hasMessage = false;
    text = '';
    refusal = '';
    calls = [];
    /** The first field that gave each ending, such as `finish_reason: length`. */
    signals = new Map();
    note = '';
    reportedError;
    firstFault;
    get hasRefusal() {
        return this.refusal !== '';
    }
    /** The event that opens a response, which can come only first. */
    begin() {
        if (this.hasMessage || this.hasEnded)
            this.fault(SECOND_RESPONSE);
        this.hasMessage = true;
    }
    say(text) {
        this.addContent(text !== '');
        this.text += text;
    }
    /** Text that the model gave in place of an answer. */
    refuse(text) {
        this.refusal += text;
    }
    /** `given` is the arguments as a value, or as JSON text. */
    call(name, given, position = 0) {
        this.addContent(true);
        const call = { name, arguments: undefined, argumentText: '', position };
        this.addArguments(call, given);
        this.calls.push(call);
        return call;
    }
    addArguments(call, given) {
        if (given === undefined || given === null || given === '')
            return;
        this.addContent(true);
        if (typeof given === 'string')
            call.argumentText += given;
        else
            call.arguments = given;
    }
    end() {
        this.hasEnded = true;
    }
    /** An empty reason is none. `note` is the provider's explanation of it. */
    endFor(field, reason, endings, note = '') {
        if (reason === '')
            return;
        const ending = endingOf(reason, endings) ?? 'unknown';
        if (!this.signals.has(ending))
            this.signals.set(ending, `${field}: ${reason}`);
        if (ending !== 'finished')
            this.note ||= note;
        this.end();
    }
    error(error, signal) {
        this.reportedError ??= providerError(error, signal);
    }
    fault(grade) {
        this.firstFault ??= grade;
    }
    /** `howItStops` completes "its response …", should it never have ended. */
    outcome(howItStops) {
        return this.failure() ?? (this.hasEnded ? undefined : neverEnded(howItStops, this.text)) ?? this.abnormalEnd() ?? this.finished();
    }
    addContent(isSubstantial) {
        if (isSubstantial && this.hasEnded)
            this.fault(SECOND_RESPONSE);
        this.hasMessage = true;
    }
    failure() {
        const failed = this.signals.get('failed');
        return this.reportedError ?? (failed ? providerError(this.note, failed) : this.firstFault);
    }
    abnormalEnd() {
        const signal = Object.fromEntries(this.signals);
        if (signal.refused || this.refusal)
            return refused(signal.refused ?? 'refusal', this.refusal || this.note || this.text);
        if (signal.truncated)
            return truncated(signal.truncated, this.text);
        if (signal.unfinished)
            return unfinished(signal.unfinished, this.text);
        return signal.unknown ? unknownEnding(signal.unknown, this.note || this.text) : undefined;
    }
    finished() {
        if (!this.hasMessage)
            return damaged('ends without a message');
        if (this.calls.some((call) => call.name === ''))
            return damaged('has a tool call with no name');
        if (this.calls.some((call) => (0,json_value/* isTooDeep */.f_)(call.arguments)))
            return parse_answer/* TOO_DEEP */.g;
        return { text: this.text, calls: this.calls.toSorted((a, b) => a.position - b.position).map(closeCall) };
    }
}

;// CONCATENATED MODULE: ./build/output/providers/assembler.js
// Hands a recording's events to the reader of their provider, and deals with those that every provider has in common.








// Half an event after the end is taken for usage figures, unless what there is of it shows otherwise.
const SHOWS_ERROR = /"(?:error|\w{1,40}Exception)"\s*(?:$|:\s*(?:$|[^\sn]))|"(?:type|object|finish_reason)"\s*:\s*"(?:error|response\.failed)/;
const SHOWS_MORE = /"(?:content|text|response|refusal|arguments|partial_json)"\s*:\s*"[^"]|"finish_reason"\s*:\s*"(?:le|co)|"(?:message_start|messageStart|response\.created)/;
function isError(event) {
    return Boolean(event.error) || event.type === 'error' || event.object === 'error';
}
/** Providers add new types of event, and compatible servers send their usage figures apart. */
function isAside(event) {
    return typeof event.type === 'string' || isPresent(event.usage) || event.object === 'chat.completion.chunk';
}
class Assembler {
    transcript = new Transcript();
    source;
    firstAside;
    fragment;
    isEmpty = true;
    event(value, name) {
        this.advance();
        this.guarded(value, () => {
            const event = openBatchRow(value, this.transcript);
            if (event === END_MARKER)
                this.source?.reader.readEndMarker?.();
            else if ((0,json_value/* isObject */.Gv)(event))
                this.route(event, name);
            else if (event !== undefined)
                this.fault(unknownShape(event));
        });
    }
    cutOff(fragment) {
        this.advance();
        this.fragment = fragment;
    }
    error(error) {
        this.transcript.error(error);
    }
    fault(grade) {
        this.transcript.fault(grade);
    }
    outcome() {
        const { transcript, fragment } = this;
        if (!this.source && this.firstAside)
            this.fault(unknownShape(this.firstAside));
        this.guarded('', () => this.source?.reader.close?.(fragment !== undefined));
        if (fragment === undefined)
            return transcript.outcome(this.isEmpty ? 'is empty' : 'stops with no finish reason or end marker');
        if (transcript.hasEnded && SHOWS_ERROR.test(fragment))
            this.error(fragment);
        if (SHOWS_MORE.test(fragment))
            transcript.hasEnded = false;
        return transcript.outcome('stops in the middle of an event');
    }
    /** Only the last event can have been cut off. */
    advance() {
        if (this.fragment !== undefined)
            this.fault(damaged('has half an event in the middle', this.fragment));
        this.fragment = undefined;
        this.isEmpty = false;
    }
    guarded(evidence, read) {
        try {
            read();
        }
        catch (thrown) {
            if (!(thrown instanceof Misshapen))
                throw thrown;
            this.fault(damaged(thrown.problem, evidence));
        }
    }
    route(event, name) {
        if (isError(event))
            this.error(event);
        // Bedrock's events, relayed as SSE, have their key as the event's name.
        else if (this.deliver(event) || (name !== undefined && this.deliver({ [name]: event })))
            return;
        else if (isKeepAliveName(name) || (typeof event.type === 'string' && isKeepAliveName(event.type)))
            return;
        else if (isAside(event))
            this.firstAside ??= event;
        else
            this.fault(unknownShape(event));
    }
    /** Whether any provider knows the event. */
    deliver(event) {
        const provider = this.source?.provider.recognises(event) ? this.source.provider : PROVIDERS.find((each) => each.recognises(event));
        if (!provider)
            return false;
        this.source ??= { provider, reader: provider.open(this.transcript) };
        if (provider === this.source.provider)
            this.source.reader.read(event);
        else
            this.fault(SECOND_RESPONSE);
        return true;
    }
}

;// CONCATENATED MODULE: ./build/output/providers/recording/forms.js
// Tells the forms of a recording apart: one value, a list of events or of lines, and text.




function readText(recorded, sink) {
    // This also drops a byte-order mark.
    const text = recorded.trim();
    if (startsWithField(text))
        readServerSentEvents(text, sink);
    else if (text.startsWith('{') || text.startsWith('['))
        readJsonSequence(text, sink);
    else if (text !== '')
        sink.fault(unknownShape(text));
}
/** SSE clients hand out each event as `{event, data}`, with `data` as text or parsed. */
function readItem(item, sink) {
    if (typeof item === 'string')
        readText(item, sink);
    else if (!(0,json_value/* isObject */.Gv)(item) || item.data === undefined || !Object.keys(item).every(isPairKey))
        sink.event(item);
    else
        readPair(typeof item.event === 'string' ? item.event : undefined, item.data, sink);
}
function isPairKey(key) {
    return ['event', 'data', 'id', 'retry'].includes(key);
}
function readPair(name, data, sink) {
    if (name === 'error')
        sink.error(data);
    else if (typeof data === 'string')
        readEventData(name, data, sink);
    else
        sink.event(data, name);
}
function forms_readValue(value, sink) {
    if (!Array.isArray(value))
        readItem(value, sink);
    else if (value.every((item) => typeof item === 'string'))
        readText(value.join('\n'), sink);
    else
        for (const item of value)
            readItem(item, sink);
}
function readRecording(response, sink) {
    // A value that was parsed out of text can be a list or a pair in its turn.
    const unfolding = {
        event: (value, name) => (name === undefined && typeof value !== 'string' ? forms_readValue(value, sink) : sink.event(value, name)),
        cutOff: (fragment) => sink.cutOff(fragment),
        error: (error) => sink.error(error),
        fault: (grade) => sink.fault(grade),
    };
    if (typeof response === 'string')
        readText(response, unfolding);
    else
        forms_readValue(response, sink);
}

;// CONCATENATED MODULE: ./build/output/response.js
// A provider's response, in any form it was recorded in, becomes finished text and tool calls, or the reason why there are none.




function assembleResponse(response) {
    if ((0,json_value/* isTooDeep */.f_)(response))
        return parse_answer/* TOO_DEEP */.g;
    const assembler = new Assembler();
    readRecording(response, assembler);
    return assembler.outcome();
}


/***/ }),

/***/ 2767:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ refuseWrapper),
/* harmony export */   h: () => (/* binding */ noListAt)
/* harmony export */ });
/* harmony import */ var _json_pointer_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1094);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1766);
/* harmony import */ var _model_foreign_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1628);
/* harmony import */ var _model_user_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(136);
// What JSON and YAML documents share: where the records are, and what to say when they are not there.




const DEEPEST_SEARCHED = 3;
/** The longest list of objects near the top of a document. */
function likeliestList(value, path = []) {
    if (Array.isArray(value))
        return (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value[0]) ? { path, length: value.length } : undefined;
    if (!(0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value) || path.length === DEEPEST_SEARCHED)
        return undefined;
    const lists = Object.entries(value).flatMap(([key, child]) => likeliestList(child, [...path, key]) ?? []);
    return lists.sort((a, b) => b.length - a.length)[0];
}
function remedyFor(document, { option }) {
    const list = likeliestList(document);
    if (!list)
        return 'Write the file as a list of records.';
    if (list.path.length === 0)
        return `The document is itself a list: leave \`records\` out of \`${option}\`.`;
    return `If the records are the list at ${(0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)((0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_3__/* .formatPointer */ .$2)(list.path))}, say so: ${(0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(`${option}: '{records: ${(0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_3__/* .formatPointer */ .$2)(list.path)}}'`)}`;
}
function noListAt(path, document, request) {
    const found = (0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(document, path);
    const problem = `\`records\` points at ${(0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)((0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_3__/* .formatPointer */ .$2)(path))}, where there is ${found === undefined ? 'nothing' : (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .typeName */ .go)(found)}, not a list`;
    return new _model_user_error_js__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO(problem, remedyFor(document, request), { file: request.path, line: 1 });
}
/** A document that is one object is one record, unless it has nothing to grade: then it is wrapped around the records. */
function refuseWrapper(document, request) {
    if (!(0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(document) || request.gradedKeys.some((key) => key !== 'id' && Object.hasOwn(document, key)))
        return;
    if (!likeliestList(document) && !Object.values(document).every(_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv))
        return;
    throw new _model_user_error_js__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO('the document is one object, not a list of records', remedyFor(document, request), { file: request.path, line: 1 });
}


/***/ }),

/***/ 8456:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ findFiles)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);

async function expand(pattern, source, resolve, dot) {
    // A file's own name comes first, so that brackets and parentheses in it need no escape.
    if (await source.has(resolve(pattern)))
        return [resolve(pattern)];
    const segments = pattern.split('/');
    const firstGlob = segments.findIndex((segment) => /[*?[{]|[@+!]\(/.test(segment));
    if (firstGlob < 0)
        return [];
    const folder = resolve(segments
        .slice(0, firstGlob)
        .map((segment) => `${segment}/`)
        .join(''));
    const glob = segments.slice(firstGlob).join('/');
    const { default: picomatch } = await __webpack_require__.e(/* import() */ 6).then(__webpack_require__.t.bind(__webpack_require__, 4006, 19));
    const matches = picomatch(glob, { dot, windows: false });
    const below = await source.list(folder, glob.includes('**') ? Number.POSITIVE_INFINITY : segments.length - firstGlob - 1);
    return below
        .filter((path) => matches(path))
        .sort()
        .map((path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, path));
}
/** A pattern that begins with `!` takes files out again. `dot` lets wildcards match names that begin with a dot. */
async function findFiles(patterns, source, resolve, dot = false) {
    const paths = new Set();
    const unmatched = [];
    for (const pattern of patterns) {
        const excludes = pattern.startsWith('!');
        const found = await expand(excludes ? pattern.slice(1) : pattern, source, resolve, dot);
        if (found.length === 0 && !excludes)
            unmatched.push(pattern);
        for (const path of found)
            excludes ? paths.delete(path) : paths.add(path);
    }
    return { paths: [...paths], unmatched };
}


/***/ }),

/***/ 3614:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ folded),
/* harmony export */   t: () => (/* binding */ LARGEST_RECORD)
/* harmony export */ });
const LARGEST_RECORD = 64 * 2 ** 20;
/** A column's name, as it is compared. */
function folded(name) {
    return name.trim().toLowerCase();
}


/***/ }),

/***/ 9990:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LF: () => (/* binding */ LF),
/* harmony export */   z: () => (/* binding */ wholeLines)
/* harmony export */ });
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3614);

const LF = 0x0a;
/** Regroups bytes into runs of whole lines. A line past the record limit is cut just beyond it, so that it is refused at once and never held. */
async function* wholeLines(bytes, longest = _format_js__WEBPACK_IMPORTED_MODULE_0__/* .LARGEST_RECORD */ .t) {
    let begun = [];
    let begunSize = 0;
    let dropping = false;
    for await (const chunk of bytes) {
        const firstEnd = chunk.indexOf(LF) + 1;
        const lastEnd = chunk.lastIndexOf(LF) + 1;
        if (firstEnd > 0) {
            if (!dropping)
                yield Buffer.concat([...begun, chunk.subarray(0, firstEnd)]);
            yield chunk.subarray(firstEnd, lastEnd);
            [begun, begunSize, dropping] = [[], 0, false];
        }
        if (dropping)
            continue;
        begun.push(chunk.subarray(lastEnd));
        begunSize += chunk.length - lastEnd;
        if (begunSize <= longest)
            continue;
        yield Buffer.concat(begun);
        [begun, dropping] = [[], true];
    }
    yield Buffer.concat(begun);
}


/***/ }),

/***/ 5942:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BF: () => (/* binding */ withPlainLineEnds),
/* harmony export */   D1: () => (/* binding */ recordTooLarge),
/* harmony export */   D4: () => (/* binding */ decode),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var _model_location_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5471);
/* harmony import */ var _model_user_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(136);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3614);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9990);




const CR = 0x0d;
const decoder = new TextDecoder('utf-8', { fatal: true });
/** `location` is that of the first byte. */
function decode(bytes, { file, line = 1 }) {
    try {
        return decoder.decode(bytes);
    }
    catch {
        const lossy = bytes.toString();
        const location = { file, line: line + (0,_model_location_js__WEBPACK_IMPORTED_MODULE_0__/* .countLineBreaks */ .Cl)(lossy, 0, lossy.indexOf('\ufffd')) };
        throw new _model_user_error_js__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO('the text is not UTF-8', 'Save the file as UTF-8. In a spreadsheet, choose "CSV UTF-8".', location);
    }
}
/** Turns CRLF and CR into LF, so that how a file was saved cannot change a verdict. */
async function* withPlainLineEnds(bytes) {
    let afterCr = false;
    for await (const whole of bytes) {
        if (whole.length === 0)
            continue;
        const chunk = afterCr && whole[0] === _lines_js__WEBPACK_IMPORTED_MODULE_2__.LF ? whole.subarray(1) : whole;
        afterCr = chunk.at(-1) === CR;
        yield chunk.includes(CR) ? Buffer.from(chunk.toString('latin1').replace(/\r\n?/g, '\n'), 'latin1') : chunk;
    }
}
function tooLarge(what, limit, remedy, location) {
    return new _model_user_error_js__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO(`the ${what} is larger than ${limit / 2 ** 20} MiB`, remedy, location);
}
function recordTooLarge(location) {
    return tooLarge('record', _format_js__WEBPACK_IMPORTED_MODULE_3__/* .LARGEST_RECORD */ .t, 'Shorten it, or leave out the keys that are not graded.', location);
}
/** The whole text of a file that cannot be read piece by piece. */
async function readText(bytes, file, limit, remedy = 'Split it, or use JSON Lines.') {
    const chunks = [];
    let size = 0;
    for await (const chunk of bytes) {
        size += chunk.length;
        if (size > limit)
            throw tooLarge('file', limit, remedy, { file, line: 1 });
        chunks.push(chunk);
    }
    return decode(Buffer.concat(chunks), { file });
}


/***/ }),

/***/ 9987:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CC: () => (/* binding */ reproduce),
/* harmony export */   Rw: () => (/* binding */ filesShown),
/* harmony export */   Wb: () => (/* binding */ checkRunAnnotations),
/* harmony export */   w7: () => (/* binding */ annotation),
/* harmony export */   xz: () => (/* binding */ stepAnnotations)
/* harmony export */ });
/* harmony import */ var _gate_patterns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8539);
/* harmony import */ var _model_foreign_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1628);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6566);
/* harmony import */ var _options_to_arguments_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(197);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4948);
/* harmony import */ var _explain_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7830);
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5007);







/** GitHub keeps this many of each level for a step, and drops the rest in silence. */
const MOST_PER_LEVEL = 10;
/** Twenty requests, which is a quarter of the writes that a job's token may make in a minute. */
const MOST_IN_CHECK_RUN = 1000;
const LONGEST_MESSAGE = 4000;
const LONGEST_TITLE = 250;
const LONGEST_ID_IN_COMMAND = 500;
const LEVELS = ['error', 'warning', 'notice'];
function annotation(level, title, lines, location) {
    const message = (0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_1__/* .cut */ .Jj)((0,_phrases_js__WEBPACK_IMPORTED_MODULE_6__/* .logSafe */ .sN)(lines.filter(Boolean).join('\n')), LONGEST_MESSAGE);
    return {
        level,
        title: (0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_1__/* .cut */ .Jj)((0,_phrases_js__WEBPACK_IMPORTED_MODULE_6__/* .logSafe */ .sN)(title), LONGEST_TITLE),
        message,
        location: location && /^(?:\.\.)?\//.test(location.file) ? undefined : location,
    };
}
function reproduce({ suite, result: { id } }, report) {
    const chosen = report.suites.length > 1 ? (0,_options_to_arguments_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .J)('suite', suite.name) : [];
    return (0,_command_js__WEBPACK_IMPORTED_MODULE_4__/* .command */ .G)([...report.arguments, ...chosen, ...(id.length > LONGEST_ID_IN_COMMAND ? [] : (0,_options_to_arguments_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .J)('case', id))]);
}
function annotate(finding, level, report) {
    const brief = (0,_explain_js__WEBPACK_IMPORTED_MODULE_5__/* .briefOf */ .Gb)(finding);
    const said = (0,_phrases_js__WEBPACK_IMPORTED_MODULE_6__/* .plain */ .pj)((0,_explain_js__WEBPACK_IMPORTED_MODULE_5__/* .sentence */ .em)(finding.result, brief));
    const pattern = level === finding.suite.patternsAmong ? finding.suite.patternOf(finding.result) : undefined;
    const lines = [
        brief.differences.length > 0 ? undefined : said,
        ...(0,_explain_js__WEBPACK_IMPORTED_MODULE_5__/* .evidenceLines */ .p1)(brief),
        (0,_phrases_js__WEBPACK_IMPORTED_MODULE_6__/* .plain */ .pj)((0,_explain_js__WEBPACK_IMPORTED_MODULE_5__/* .history */ .b6)(finding) ?? ''),
        pattern && pattern.count > 2 ? `One of ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(pattern.count, 'case')}: ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_6__/* .plain */ .pj)(pattern.text)}` : undefined,
        brief.input && `Input: ${brief.input}`,
        brief.hint,
        `Reproduce: ${reproduce(finding, report)}`,
    ];
    return annotation(level, `${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_6__/* .labelOf */ .Wy)(finding.topic)}: ${said}`, lines, (0,_explain_js__WEBPACK_IMPORTED_MODULE_5__/* .placeOf */ .$t)(finding));
}
/** Regressions come first. Among them, and among the rest, the suites and topics take turns. */
function findingsOf({ suites }, level, which, most) {
    const groups = suites.flatMap((suite) => suite.groups.filter((group) => group.level === level).map((group) => ({ suite, ...group })));
    const inTurns = (areRegressions) => {
        const chosen = groups.filter(({ topic }) => (topic === 'regressed') === areRegressions);
        return (0,_gate_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .interleave */ .CC)(chosen.map(({ suite, topic, ...group }) => group[which].map((result) => ({ suite, topic, result }))), most);
    };
    return { count: groups.reduce((sum, { count }) => sum + count, 0), findings: [...inTurns(true), ...inTurns(false)] };
}
function noteAnnotations({ suites }, level) {
    return suites.flatMap(({ name, notes }) => notes
        .filter(({ blocking }) => level === (blocking ? 'error' : 'warning'))
        .map(({ message, location, blocking }) => annotation(level, `${blocking ? 'Stale outputs' : 'gradegate'}: ${(0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_1__/* .visible */ .RK)(name)}`, [message], location)));
}
function select(report, which, roomFor, limit) {
    const annotations = [];
    const leftOut = [];
    for (const level of LEVELS) {
        const room = roomFor(level, annotations.length);
        const { count, findings } = findingsOf(report, level, which, room);
        const notes = noteAnnotations(report, level);
        const shownNotes = notes.slice(0, Math.max(room - count, level === 'error' ? 1 : Math.floor(room / 2)));
        const shown = findings.slice(0, Math.max(0, room - shownNotes.length)).map((finding) => annotate(finding, level, report));
        annotations.push(...shown, ...shownNotes);
        const left = count + notes.length - shown.length - shownNotes.length;
        if (left > 0)
            leftOut.push((0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(left, `more ${level}`));
    }
    return { annotations, leftOut: leftOut.length > 0 ? `${limit} Left out: ${leftOut.join(', ')}.` : undefined };
}
/** The workflow commands that GitHub will keep. `reservedWarnings` leaves room for the door's own. */
function stepAnnotations(report, reservedWarnings) {
    return select(report, 'sample', (level) => MOST_PER_LEVEL - (level === 'warning' ? reservedWarnings : 0), 'A step shows ten annotations of each level.');
}
function checkRunAnnotations(report) {
    return select(report, 'cases', (_, taken) => MOST_IN_CHECK_RUN - taken, `A check run takes ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(MOST_IN_CHECK_RUN, 'annotation')}.`);
}
/** The files on which an annotation or a link can stand. */
function filesShown({ suites }) {
    const places = suites.flatMap((suite) => [
        ...suite.groups.flatMap(({ topic, cases, sample }) => [...cases, ...sample].map((result) => (0,_explain_js__WEBPACK_IMPORTED_MODULE_5__/* .placeOf */ .$t)({ suite, topic, result }))),
        ...suite.notes.flatMap(({ location }) => location ?? []),
    ]);
    return new Set(places.flatMap(({ file, line }) => (line ? [file] : [])));
}


/***/ }),

/***/ 4948:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ command)
/* harmony export */ });
/* unused harmony export shellWord */
/* harmony import */ var _model_foreign_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1628);

/** One word for a POSIX shell. What cannot be printed safely is spelt out in `$'…'`, which bash and zsh read. */
function shellWord(word) {
    if (/^[\w@%+,./:-][\w@%+=,./:-]*$/.test(word))
        return word;
    if ((0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(word, Number.POSITIVE_INFINITY) === word && !word.includes('##['))
        return `'${word.replaceAll("'", "'\\''")}'`;
    const bytes = (character) => Buffer.from(character).toString('hex').replace(/../g, '\\x$&');
    return `$'${word.replace(/[^\w @%+=,./:-]/gu, bytes)}'`;
}
function command(args) {
    return ['gradegate', ...args.map(shellWord)].join(' ');
}


/***/ }),

/***/ 7830:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   Gb: () => (/* binding */ briefOf),
/* harmony export */   b6: () => (/* binding */ history),
/* harmony export */   em: () => (/* binding */ sentence),
/* harmony export */   p1: () => (/* binding */ evidenceLines)
/* harmony export */ });
/* harmony import */ var _model_foreign_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1628);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6566);


function edit(result) {
    const [expected, before] = [result.evidence()?.values()?.expected, result.baselineEvidence()?.values()?.expected];
    const values = [before !== undefined && `was ${(0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)((0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_0__/* .preview */ .VH)(before))}`, expected !== undefined && `is ${(0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)((0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_0__/* .preview */ .VH)(expected))}`].filter(Boolean);
    const outcome = result.change === 'fixed' ? ', and now passes' : '';
    return {
        message: `has a new expectation${outcome}${values.length > 0 ? `: it ${values.join(' and ')}` : ''}`,
        differences: [],
        differenceCount: 0,
    };
}
/** What there is to say of a case under a topic. */
function briefOf({ suite, topic, result }) {
    const say = (message, hint) => ({ message, hint, differences: [], differenceCount: 0 });
    if (topic === 'expected-changed')
        return edit(result);
    if (topic === 'input-changed')
        return say('has a new input, and the same output as before', 'Record its output again.');
    if (topic === 'fewer-trials')
        return say(`has ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(result.trials, 'trial')}, and had ${result.trialsBefore}`, 'Check that no failing trial was dropped.');
    if (topic === 'flaky')
        return say(`passes ${result.passes} of ${result.trials} trials`);
    if (topic === 'waived') {
        const reasons = result.waivers.map(({ rule, reason }) => `Waived for \`${rule}\`: ${(0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(reason)}`);
        const own = result.status === null ? 'removed' : result.status === 'pass' ? 'expected-changed' : 'failing';
        return { ...briefOf({ suite, topic: own, result }), hint: reasons.join(' ') };
    }
    if (topic === 'removed')
        return say(`is gone (it ${result.statusBefore === 'pass' ? 'passed' : 'did not pass'})`, 'Put it back, or keep its id if it was renamed.');
    const brief = result.evidence()?.brief() ?? say('passes');
    return result.trials > 1 ? { ...brief, message: `${brief.message} (${result.passes} of ${result.trials} trials pass)` } : brief;
}
/** Where a finding is, for a reader of the repository: an output that git does not track is shown on its case. */
function placeOf({ suite, topic, result }) {
    const aboutCase = topic === 'expected-changed' || topic === 'input-changed';
    const caseLocation = result.caseLocation();
    const showsCase = aboutCase || (suite.untracked.has(result.file) && !suite.untracked.has(caseLocation.file));
    return showsCase ? caseLocation : { file: result.file, line: result.line ?? undefined };
}
function sentence(result, { message }) {
    return `${(0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(result.id, 80)} ${message}`;
}
function differenceText({ expected, actual, member, aside }) {
    if (member)
        return `${member} ${expected ?? actual}`;
    return `expected ${expected ?? 'nothing'}, got ${actual ?? 'nothing'}${aside ? ` (${aside})` : ''}`;
}
/** Plain text, with the paths in a column. */
function evidenceLines({ differences, differenceCount, detail }) {
    const paths = differences.map(({ path }) => (0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(path, 80));
    const width = Math.max(0, ...paths.map((path) => (path ? path.length + 3 : 0)));
    const lines = differences.map((difference, index) => `${paths[index]?.padEnd(width)}${differenceText(difference)}`);
    if (differenceCount > differences.length)
        lines.push(`and ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .figure */ .vP)(differenceCount - differences.length)} more`);
    return detail ? [...lines, detail] : lines;
}
function history({ suite: { baseline }, result }) {
    if (!baseline || result.status === null)
        return undefined;
    if (result.statusBefore === null)
        return `Not on ${baseline.label}.`;
    return `${result.statusBefore === 'pass' ? 'Passed' : 'Did not pass'} on ${baseline.label}${result.expectedChanged ? ', with another expectation' : ''}.`;
}


/***/ }),

/***/ 5007:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N4: () => (/* binding */ tally),
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   QL: () => (/* binding */ rulesTripped),
/* harmony export */   SZ: () => (/* binding */ groupTitle),
/* harmony export */   Wy: () => (/* binding */ labelOf),
/* harmony export */   e6: () => (/* binding */ totalOf),
/* harmony export */   l5: () => (/* binding */ ungraded),
/* harmony export */   oK: () => (/* binding */ leadingPatterns),
/* harmony export */   pj: () => (/* binding */ plain),
/* harmony export */   sN: () => (/* binding */ logSafe)
/* harmony export */ });
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6566);

const cases = (count, singular, plural = singular) => (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(count, `case ${singular}`, `cases ${plural}`);
const TOPIC_PHRASES = {
    regressed: { label: 'Regressed', count: (count) => cases(count, 'regressed') },
    removed: { label: 'Removed', count: (count) => cases(count, 'was removed', 'were removed') },
    error: { label: 'Cannot be graded', count: (count) => cases(count, 'cannot be graded') },
    pending: { label: 'Unfinished', count: (count) => cases(count, 'has no finished output', 'have no finished output') },
    'added-failing': { label: 'New and failing', count: (count) => (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(count, 'new case fails', 'new cases fail') },
    failing: { label: 'Failing', count: (count) => cases(count, 'fails', 'fail') },
    'expected-changed': {
        label: 'Expectation edited',
        count: (count) => (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(count, 'expectation was edited', 'expectations were edited'),
    },
    'input-changed': { label: 'Input edited', count: (count) => `${cases(count, 'has', 'have')} a new input and the old output` },
    waived: { label: 'Waived', count: (count) => cases(count, 'is waived', 'are waived') },
    'fewer-trials': { label: 'Fewer trials', count: (count) => `${cases(count, 'has', 'have')} fewer trials than before` },
    flaky: { label: 'Flaky', count: (count) => cases(count, 'is flaky: its trials disagree', 'are flaky: their trials disagree') },
    fixed: { label: 'Fixed', count: (count) => cases(count, 'was fixed', 'were fixed') },
    'already-error': { label: 'Still cannot be graded', count: (count) => cases(count, 'still cannot be graded') },
    'already-failing': { label: 'Already failing', count: (count) => cases(count, 'was already failing', 'were already failing') },
};
function labelOf(topic) {
    return TOPIC_PHRASES[topic].label;
}
function groupTitle({ topic, count, level }) {
    return `${TOPIC_PHRASES[topic].count(count)}${level === 'warning' || level === 'notice' ? ', not blocking' : ''}`;
}
function blockPhrase({ rule, count, onlyCritical }, { minPassRate = 0, maxRegressions }) {
    if (rule === 'min-pass-rate')
        return `the pass rate is below ${Number((minPassRate * 100).toPrecision(12))}%`;
    if (rule === 'stale')
        return `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(count, 'source')} changed and the outputs did not`;
    if (rule === 'significant-drop')
        return 'the drop is more than chance would give';
    if (rule === 'failing')
        return cases(count, 'does not pass', 'do not pass');
    if (onlyCritical)
        return `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(count, 'critical case')} regressed`;
    return `${TOPIC_PHRASES[rule].count(count)}${rule === 'regressed' && maxRegressions > 0 ? ` (${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .figure */ .vP)(maxRegressions)} allowed)` : ''}`;
}
/** Suites that block in the same way are added up. */
function whyBlocked(suites) {
    const totals = new Map();
    for (const { blocks, rules } of suites) {
        for (const block of blocks) {
            const way = blockPhrase({ ...block, count: 1 }, rules);
            totals.set(way, { block: { ...block, count: block.count + (totals.get(way)?.block.count ?? 0) }, rules });
        }
    }
    return Array.from(totals.values(), ({ block, rules }) => blockPhrase(block, rules)).join(', ');
}
function totalOf(suites, key) {
    return suites.reduce((sum, { counts }) => sum + counts[key], 0);
}
function headline({ verdict, suites, shard }) {
    if (shard)
        return `Shard ${shard.index} of ${shard.count} is graded: \`merge-reports\` gives the verdict`;
    if (verdict === 'blocked')
        return `Blocked: ${whyBlocked(suites)}`;
    if (suites.every(({ rules }) => rules.failOn.length === 0))
        return 'Passed: `fail-on` is `never`';
    const regressed = totalOf(suites, 'regressed');
    const waived = suites.reduce((sum, suite) => sum + suite.waived, 0);
    if (regressed > 0)
        return `Passed, although ${cases(regressed, 'regressed')}${waived > 0 ? ` (${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .figure */ .vP)(waived)} waived)` : ''}`;
    if (waived > 0)
        return `Passed, with ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(waived, 'case')} waived`;
    if (suites.every(({ baseline }) => baseline))
        return 'Passed: nothing regressed';
    return totalOf(suites, 'pass') === totalOf(suites, 'total') ? 'Passed: every case passes' : 'Passed';
}
/** The head's pass count, and then how it compares. */
function tally({ counts, stats, baseline }) {
    const now = counts.total > 0 ? `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .figure */ .vP)(counts.pass)} of ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .figure */ .vP)(counts.total)} pass (${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(stats.passRate)})` : 'No cases';
    if (!baseline)
        return [now, ''];
    const before = baseline.total === counts.total ? (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .figure */ .vP)(baseline.pass) : `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .figure */ .vP)(baseline.pass)} of ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .figure */ .vP)(baseline.total)}`;
    const changes = ['regressed', 'fixed', 'added', 'removed'].filter((change) => counts[change] > 0);
    return [
        now,
        `, ${before} on ${baseline.label}${changes.length > 0 ? ': ' : ''}${changes.map((change) => `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .figure */ .vP)(counts[change])} ${change}`).join(', ')}`,
    ];
}
/** Cases that are neither right nor wrong, whether or not they block. */
function ungraded({ counts: { error, pending } }) {
    const parts = [
        error > 0 && `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(error, 'case')} cannot be graded (\`error\`)`,
        pending > 0 && `${TOPIC_PHRASES.pending.count(pending)} (\`pending\`)`,
    ];
    return error + pending > 0 ? `${parts.filter(Boolean).join(', and ')}.` : '';
}
const MOST_PATTERNS = 6;
/** The groups that are worth leading with, and how many cases they leave. Old failures have none, nor do a few that can simply be read. */
function leadingPatterns({ patterns, patternsAmong }) {
    const casesIn = (some) => some.reduce((sum, { count }) => sum + count, 0);
    if (patternsAmong === 'notice' || (patterns[0]?.count ?? 0) < 2)
        return { leading: [], others: 0 };
    const leading = patterns.length <= MOST_PATTERNS ? patterns : patterns.slice(0, MOST_PATTERNS).filter(({ count }) => count > 1);
    return { leading, others: casesIn(patterns) - casesIn(leading) };
}
function rulesTripped({ blocks }) {
    return blocks.length > 0 ? `Blocked by ${blocks.map(({ rule }) => `\`${rule}\``).join(', ')}.` : '';
}
/** Prose without the marks of its code spans, for places that show no Markdown. */
function plain(prose) {
    return prose.replace(/(?<!`)(`+)(?!`)(.*?[^`])\1(?!`)/g, (_, __, inside) => inside.replace(/^ (.*) $/, '$1'));
}
/** The runner obeys `::name::` at the start of a line and `##[name]` anywhere in it. */
function logSafe(text) {
    return text.replaceAll('##[', '##\\[').replace(/^([^\S\n]*):(?=:)/gm, '$1:\\');
}


/***/ }),

/***/ 146:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dz: () => (/* binding */ chance),
/* harmony export */   YP: () => (/* binding */ interval),
/* harmony export */   oA: () => (/* binding */ trialRates)
/* harmony export */ });
/* harmony import */ var _gate_statistics_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6587);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6566);
// The statistics, in plain words.


const MOST_K_SHOWN = 5;
function pValue(p) {
    if (p < 1e-300)
        return 'p < 1e-300';
    return `p = ${p < 0.001 ? p.toExponential(1) : Number(p.toPrecision(p > 0.045 && p < 0.055 ? 4 : 2))}`;
}
function interval({ stats }) {
    return stats.passRateInterval.map(_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN).join(' to ');
}
/** Silent when nothing got worse, unless the gain is beyond chance. */
function chance(suite) {
    const { regressed, fixed } = suite.counts;
    const p = suite.stats.mcnemarP;
    if (p === null || (regressed === 0 && p >= _gate_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .SIGNIFICANCE */ .cT))
        return '';
    if (p < _gate_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .SIGNIFICANCE */ .cT)
        return `The ${regressed > fixed ? 'drop' : 'gain'} is larger than chance would give (${pValue(p)}).`;
    return `If outputs are sampled, chance could give this change (${pValue(p)}), which does not rule out a real drop.`;
}
function trialRates({ stats: { passHatK, passAtK } }) {
    if (passHatK.length < 2)
        return '';
    const ks = [...passHatK.keys()].filter((index) => index < MOST_K_SHOWN - 1 || index === passHatK.length - 1);
    const list = (rates) => ks.map((index) => (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(rates[index] ?? 0)).join(', ');
    return `Of k = ${ks.map((index) => index + 1).join(', ')} trials, all pass (\`pass^k\`) in ${list(passHatK)}; at least one (\`pass@k\`) in ${list(passAtK)}.`;
}


/***/ }),

/***/ 4425:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ painter),
/* harmony export */   b: () => (/* binding */ renderTerminal)
/* harmony export */ });
/* harmony import */ var _model_foreign_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1628);
/* harmony import */ var _model_location_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5471);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6566);
/* harmony import */ var _explain_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7830);
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5007);
/* harmony import */ var _statistics_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(146);






const STYLES = { bold: 1, dim: 2, error: 31, pass: 32, warning: 33, notice: 36 };
function painter(colour) {
    return (style, text) => (colour && text ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text);
}
const MOST_NOTES = 30;
const MOST_SHOWN = { error: 10, warning: 5 };
function findingBlock(finding, level, paint, hintsGiven) {
    const brief = (0,_explain_js__WEBPACK_IMPORTED_MODULE_3__/* .briefOf */ .Gb)(finding);
    const hint = brief.hint && !hintsGiven.has(brief.hint) ? brief.hint : '';
    hintsGiven.add(hint);
    const context = [(0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .plain */ .pj)((0,_explain_js__WEBPACK_IMPORTED_MODULE_3__/* .history */ .b6)(finding) ?? ''), brief.input && `Input: ${brief.input}`].map((line) => paint('dim', line ?? ''));
    const body = [...(0,_explain_js__WEBPACK_IMPORTED_MODULE_3__/* .evidenceLines */ .p1)(brief), ...context, paint('notice', hint)].filter(Boolean).map((line) => `  ${line}`);
    const title = `${paint(level, `${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .labelOf */ .Wy)(finding.topic)}:`)} ${paint('bold', (0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .plain */ .pj)((0,_explain_js__WEBPACK_IMPORTED_MODULE_3__/* .sentence */ .em)(finding.result, brief)))}`;
    return [(0,_model_location_js__WEBPACK_IMPORTED_MODULE_1__/* .formatLocation */ .j$)((0,_explain_js__WEBPACK_IMPORTED_MODULE_3__/* .placeOf */ .$t)(finding)), title, ...body].join('\n');
}
function groupBlocks(suite, { topic, level, count, sample }, paint) {
    if (level !== 'error' && level !== 'warning')
        return [];
    const hintsGiven = new Set();
    const blocks = sample.slice(0, MOST_SHOWN[level]).map((result) => findingBlock({ suite, topic, result }, level, paint, hintsGiven));
    return count > blocks.length
        ? [...blocks, paint('dim', `${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .labelOf */ .Wy)(topic)}: ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .figure */ .vP)(count - blocks.length)} more, listed in results.jsonl (see --report-dir)`)]
        : blocks;
}
function suiteLines(suite, isNamed, paint) {
    const [now, before] = (0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .tally */ .N4)(suite);
    return [
        `${isNamed ? `${(0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(suite.name)}: ` : ''}${paint('bold', now)}${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .plain */ .pj)(before)}`,
        ...(0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .leadingPatterns */ .oK)(suite).leading.map(({ count, text }) => `  ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(count, 'case')}: ${text}`),
        suite.withoutBaseline ?? '',
        paint('dim', (0,_statistics_js__WEBPACK_IMPORTED_MODULE_5__/* .chance */ .Dz)(suite)),
        paint('dim', (0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .plain */ .pj)((0,_statistics_js__WEBPACK_IMPORTED_MODULE_5__/* .trialRates */ .oA)(suite))),
        ...suite.groups
            .filter(({ level, topic }) => level !== 'error' && topic !== 'fixed')
            .map((group) => paint('dim', `${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .groupTitle */ .SZ)(group)}.`)),
        ...suite.notes
            .slice(0, MOST_NOTES)
            .map(({ message, location, blocking }) => `${blocking ? paint('error', 'Stale:') : paint('warning', 'Warning:')} ${location ? `${(0,_model_location_js__WEBPACK_IMPORTED_MODULE_1__/* .formatLocation */ .j$)(location)}: ` : ''}${message}`),
        suite.notes.length > MOST_NOTES ? `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .figure */ .vP)(suite.notes.length - MOST_NOTES)} more are listed in report.json.` : '',
        (0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .rulesTripped */ .QL)(suite),
    ].filter(Boolean);
}
/** The verdict comes last, where a terminal leaves the eye. */
function renderTerminal(report, colour) {
    const paint = painter(colour);
    const { suites, verdict } = report;
    const groups = suites.flatMap((suite) => suite.groups.map((group) => ({ suite, group })));
    const findings = groups.flatMap(({ suite, group }) => groupBlocks(suite, group, paint));
    const title = paint(verdict === 'pass' ? 'pass' : 'error', `${verdict === 'pass' ? '✔' : '✖'} ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .headline */ .Pl)(report)}`);
    const closing = [title, ...suites.flatMap((suite) => suiteLines(suite, suites.length > 1, paint))].join('\n');
    return (0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .logSafe */ .sN)(`${[...findings, closing].join('\n\n')}\n`);
}


/***/ }),

/***/ 2330:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  e: () => (/* binding */ run)
});

// EXTERNAL MODULE: ./build/model/foreign-text.js
var foreign_text = __webpack_require__(1628);
;// CONCATENATED MODULE: ./build/gate/compare.js
// Sets a case of the head beside the same case of the baseline.
const NONE = [];
function changeOf(status, before) {
    if (status === null)
        return 'removed';
    if (before === null)
        return 'added';
    if ((status === 'pass') === (before === 'pass'))
        return 'unchanged';
    return status === 'pass' ? 'fixed' : 'regressed';
}
class ComparedCase {
    suite;
    row;
    status;
    reason;
    statusBefore;
    change;
    expectedChanged = false;
    inputChanged = false;
    blockedBy = NONE;
    waivers = NONE;
    constructor(suite, row) {
        this.suite = suite;
        this.row = row;
        const { head, base } = suite;
        const outcome = head.outcomeOf(row);
        this.status = outcome?.status ?? null;
        this.reason = outcome?.reason ?? null;
        this.statusBefore = base?.outcomeOf(row)?.status ?? null;
        this.change = base ? changeOf(this.status, this.statusBefore) : null;
        if (!base || !this.status || !this.statusBefore)
            return;
        this.expectedChanged = head.expectedDigest.get(row) !== base.expectedDigest.get(row);
        const inputBefore = base.inputDigest.get(row);
        const output = head.outputDigest.get(row);
        // Writing down an input that was not recorded before is no edit.
        this.inputChanged =
            inputBefore !== 0 && inputBefore !== head.inputDigest.get(row) && output !== 0 && output === base.outputDigest.get(row);
    }
    get id() {
        return this.suite.ids.at(this.row);
    }
    get file() {
        const { head } = this.suite;
        return this.status ? head.files.at(head.shown.file.get(this.row)) : this.caseLocation().file;
    }
    get line() {
        return this.status ? this.suite.head.shown.line.get(this.row) : null;
    }
    get trials() {
        return this.suite.head.trialsOf(this.row);
    }
    get trialsBefore() {
        return this.suite.base?.trialsOf(this.row) ?? 0;
    }
    get passes() {
        return this.trials - this.suite.head.failedTrials.get(this.row);
    }
    get flaky() {
        return this.suite.head.failedTrials.get(this.row) > 0 && this.passes > 0;
    }
    get isUneventful() {
        return (this.status === 'pass' &&
            this.change !== 'fixed' &&
            !this.expectedChanged &&
            !this.inputChanged &&
            !this.flaky &&
            this.trials >= this.trialsBefore);
    }
    tags() {
        return (this.status ? this.suite.head : this.suite.base)?.tagsOf(this.row) ?? [];
    }
    caseLocation() {
        const { head, base } = this.suite;
        const ledger = this.status || !base ? head : base;
        return { file: ledger.files.at(ledger.caseFile.get(this.row)), line: this.status ? head.caseLine.get(this.row) : undefined };
    }
    evidence() {
        return this.suite.evidence.get(this.suite.head.shown.ticket.get(this.row));
    }
    baselineEvidence() {
        return this.suite.evidence.get(this.suite.base?.shown.ticket.get(this.row) ?? 0);
    }
}
/** The head's cases in the order of their files, then the removed ones. A generator would cost more than a case does. */
function compareCases(suite, make) {
    const { ids, head, base } = suite;
    let row = -1;
    const next = () => {
        do
            row++;
        while (row < ids.size && !head.has(row) && !base?.has(row));
        return row < ids.size ? { done: false, value: make(row) } : { done: true, value: undefined };
    };
    return { [Symbol.iterator]: () => ({ next }) };
}

// EXTERNAL MODULE: ./build/gate/groups.js + 1 modules
var gate_groups = __webpack_require__(411);
// EXTERNAL MODULE: ./build/model/rules.js
var rules = __webpack_require__(1761);
// EXTERNAL MODULE: ./build/store/column.js
var column = __webpack_require__(8618);
;// CONCATENATED MODULE: ./build/gate/cover.js
function fits(parts, id) {
    const [first = '', last = ''] = [parts[0], parts.at(-1)];
    let at = first.length;
    for (const part of parts.slice(1, -1)) {
        const found = id.indexOf(part, at);
        if (found < 0)
            return false;
        at = found + part.length;
    }
    return id.startsWith(first) && id.endsWith(last) && at <= id.length - last.length;
}
/** Finds the waiver, among those that count, that covers a rule for a case. */
class Cover {
    exact = new Map();
    patterns = [];
    constructor(waivers) {
        for (const waiver of waivers) {
            const parts = (waiver.id ?? '*').split(/(?<!\\)\*/).map((part) => part.replaceAll('\\*', '*'));
            if (parts.length === 1)
                this.exact.set(`${waiver.rule} ${parts[0]}`, waiver);
            else
                this.patterns.push({ parts, waiver });
        }
    }
    find(rule, id) {
        return this.exact.get(`${rule} ${id}`) ?? this.patterns.find(({ waiver, parts }) => waiver.rule === rule && fits(parts, id))?.waiver;
    }
}

// EXTERNAL MODULE: ./build/gate/statistics.js
var statistics = __webpack_require__(6587);
;// CONCATENATED MODULE: ./build/gate/rules.js




const fails = ({ status }) => status !== null && status !== 'pass';
const regressed = ({ change }) => change === 'regressed';
const OBJECTS_TO = {
    regressed,
    removed: ({ change }) => change === 'removed',
    error: ({ status, statusBefore }) => status === 'error' && statusBefore !== 'error',
    pending: ({ status, statusBefore }) => status === 'pending' && statusBefore !== 'pending',
    stale: () => false,
    'added-failing': (result) => fails(result) && result.statusBefore === null,
    'expected-changed': ({ expectedChanged }) => expectedChanged,
    failing: fails,
    'significant-drop': regressed,
    'min-pass-rate': fails,
};
const bitOf = (rule) => 1 << rules/* BLOCKERS */.sU.indexOf(rule);
const rulesIn = (bits) => (bits === 0 ? [] : rules/* BLOCKERS */.sU.filter((rule) => bits & bitOf(rule)));
/** A regression in a case with a critical tag, which no allowance covers. */
const CRITICAL = 1 << rules/* BLOCKERS */.sU.length;
/** Whether every failure blocks where there is nothing to compare with. */
function fallsBackToFailing({ failOn, minPassRate }) {
    return minPassRate === undefined && (failOn.includes('regressed') || failOn.includes('significant-drop'));
}
function activeRules(rules, hasBaseline) {
    const active = new Set(rules.failOn);
    if (active.size > 0 && rules.minPassRate !== undefined)
        active.add('min-pass-rate');
    if (!hasBaseline && fallsBackToFailing(rules))
        active.add('failing');
    if (!hasBaseline && active.has('failing'))
        active.delete('added-failing');
    return [...active];
}
class Ruling {
    suite;
    objections = new column/* Column */.V();
    waived = new column/* Column */.V();
    counts = new Map();
    rules;
    active;
    cover;
    withoutHistory;
    critical = 0;
    tripped = 0;
    waiversShown = 0;
    constructor(suite) {
        this.suite = suite;
        const { rules, withoutHistory, waivers } = suite.facts;
        this.rules = rules;
        this.active = activeRules(rules, suite.base !== undefined);
        this.cover = new Cover(waivers);
        this.withoutHistory = new Set(fallsBackToFailing(rules) && !this.active.includes('failing') ? withoutHistory : []);
    }
    /** False if a waiver covers it. */
    object(rule, { row, id }) {
        const isWaived = this.cover.find(rule, id) !== undefined;
        (isWaived ? this.waived : this.objections).add(row, bitOf(rule));
        if (!isWaived)
            this.counts.set(rule, (this.counts.get(rule) ?? 0) + 1);
        return !isWaived;
    }
    isCritical(result) {
        const { criticalTags, failOn } = this.rules;
        if (!regressed(result) || criticalTags.length === 0 || failOn.length === 0)
            return false;
        // The baseline's tags count too, or a change could untag the case that it breaks.
        return [...result.tags(), ...(this.suite.base?.tagsOf(result.row) ?? [])].some((tag) => criticalTags.includes(tag));
    }
    weigh(result) {
        const isCritical = this.isCritical(result);
        for (const rule of this.active)
            if (OBJECTS_TO[rule](result) && !(isCritical && rule === 'regressed'))
                this.object(rule, result);
        if (isCritical && this.object('regressed', result)) {
            this.objections.add(result.row, CRITICAL);
            this.critical++;
        }
        // Among tracked outputs, one that was made in the job has no history to excuse its failure.
        if (fails(result) && this.withoutHistory.has(result.file))
            this.object('failing', result);
    }
    /** The waiver for a changed source file. */
    staleWaiver(file) {
        return this.cover.find('stale', file);
    }
    /** Called once, after every case is weighed. */
    decide({ total, pass, fixed }) {
        const { minPassRate = 0, maxRegressions } = this.rules;
        if (this.active.includes('stale'))
            this.counts.set('stale', this.suite.facts.staleSources.filter((file) => !this.staleWaiver(file)).length);
        this.waiversShown = ~(pass / total < minPassRate ? 0 : bitOf('min-pass-rate'));
        const trips = ({ rule, count }) => {
            if (rule === 'regressed')
                return count > maxRegressions && this.active.includes(rule);
            if (rule === 'significant-drop')
                return (0,statistics/* isSignificantDrop */.$d)(count, fixed);
            // A failure that is waived for the floor does not count against it.
            return count > 0 && (rule !== 'min-pass-rate' || (total - count) / total < minPassRate);
        };
        const blocks = rules/* BLOCKERS */.sU.map((rule) => ({ rule, count: this.counts.get(rule) ?? 0 })).filter(trips);
        this.tripped = blocks.reduce((bits, { rule }) => bits | bitOf(rule), 0);
        return this.critical > 0 && blocks[0]?.rule !== 'regressed'
            ? [{ rule: 'regressed', count: this.critical, onlyCritical: true }, ...blocks]
            : blocks;
    }
    /** Tells a case by which rules it blocks, and which waivers cover it. */
    mark(result) {
        const objections = this.objections.get(result.row);
        const waived = this.waived.get(result.row) & this.waiversShown;
        if (objections !== 0)
            result.blockedBy = rulesIn((objections & this.tripped) | (objections & CRITICAL ? bitOf('regressed') : 0));
        if (waived !== 0)
            result.waivers = rulesIn(waived).flatMap((rule) => this.cover.find(rule, result.id) ?? []);
        return result;
    }
}

;// CONCATENATED MODULE: ./build/gate/tally.js

const noCases = () => ({ total: 0, pass: 0, regressed: 0, fixed: 0 });
class Tally {
    head;
    counts = { total: 0, pass: 0, fail: 0, pending: 0, error: 0, regressed: 0, fixed: 0, added: 0, removed: 0 };
    trials = new statistics/* TrialEstimates */.KD();
    byTagList = new Map();
    constructor(head) {
        this.head = head;
    }
    add({ row, status, change, trials, passes }) {
        if (change && change !== 'unchanged')
            this.counts[change]++;
        if (!status)
            return;
        this.counts.total++;
        this.counts[status]++;
        this.trials.add(status === 'error' && trials === 1 ? 0 : trials, passes);
        const tagList = this.head.tagList.get(row);
        if (tagList === 0)
            return;
        const counts = this.byTagList.get(tagList) ?? noCases();
        this.byTagList.set(tagList, counts);
        counts.total++;
        if (status === 'pass')
            counts.pass++;
        if (change === 'regressed' || change === 'fixed')
            counts[change]++;
    }
    /** By name. */
    tags() {
        const byTag = new Map();
        for (const [tagList, counts] of this.byTagList) {
            for (const tag of JSON.parse(this.head.tagLists.at(tagList))) {
                const sum = byTag.get(tag) ?? noCases();
                byTag.set(tag, sum);
                for (const key of ['total', 'pass', 'regressed', 'fixed'])
                    sum[key] += counts[key];
            }
        }
        return [...byTag].sort(([a], [b]) => (a < b ? -1 : 1));
    }
    stats(hasBaseline) {
        const { pass, total, regressed, fixed } = this.counts;
        return {
            passRate: total > 0 ? pass / total : 0,
            passRateInterval: (0,statistics/* wilsonInterval */.YV)(pass, total),
            mcnemarP: hasBaseline ? (0,statistics/* mcnemarP */.QL)(regressed, fixed) : null,
            ...this.trials.estimates(),
        };
    }
}

;// CONCATENATED MODULE: ./build/gate/judge.js
// Applies the gate to a graded suite.





/** A baseline at which nothing passes could never show a regression, so it counts as none. */
function withUsableBaseline(suite) {
    const { base, head, facts } = suite;
    if (!base || base.passed > 0 || head.total === 0 || 'whyNone' in facts.baseline)
        return suite;
    return { ...suite, base: undefined, facts: { ...facts, baseline: { whyNone: `no case passes on ${facts.baseline.label}` } } };
}
function explainNoBaseline({ baseline, rules }) {
    if (!('whyNone' in baseline))
        return undefined;
    const consequence = fallsBackToFailing(rules) ? 'so every case must pass' : 'so regressions cannot be seen';
    return `There is no baseline, ${consequence}: ${baseline.whyNone}.`;
}
function staleNotes({ staleSources, rules }, ruling) {
    return staleSources.map((file) => {
        const waiver = ruling.staleWaiver(file);
        const remedy = waiver ? `Waived: ${(0,foreign_text/* code */.aY)(waiver.reason)}` : 'Record them again, or waive `stale` if they come out the same.';
        return {
            message: `This source changed and the outputs did not, so they may be stale. ${remedy}`,
            location: { file },
            blocking: !waiver && rules.failOn.includes('stale'),
        };
    });
}
function tagNotes({ rules }, tags, total) {
    const unknown = rules.criticalTags.filter((critical) => !tags.some(([tag]) => tag === critical));
    return unknown.length > 0 && total > 0 ? [{ message: `\`critical-tags\`: no case has ${(0,foreign_text/* codeList */.E5)(unknown)}. Is it misspelt?` }] : [];
}
function judge(graded) {
    const suite = withUsableBaseline(graded);
    const { facts, head, base } = suite;
    const [tally, ruling, grouping] = [new Tally(head), new Ruling(suite), new gate_groups/* Grouping */.aU()];
    const eventful = [];
    for (const result of compareCases(suite, (row) => new ComparedCase(suite, row))) {
        tally.add(result);
        if (result.isUneventful)
            continue;
        ruling.weigh(result);
        eventful.push(result.row);
    }
    const { counts } = tally;
    const blocks = ruling.decide(counts);
    const caseAt = (row) => ruling.mark(new ComparedCase(suite, row));
    let waived = 0;
    for (const row of eventful) {
        const result = caseAt(row);
        grouping.add(result);
        if (result.waivers.length > 0)
            waived++;
    }
    const { groups, patterns, patternsAmong, patternOf } = grouping.finish(caseAt);
    const tags = tally.tags();
    return {
        name: facts.name,
        grader: facts.grader,
        baseline: base && 'label' in facts.baseline ? { ...facts.baseline, total: base.total, pass: base.passed } : null,
        withoutBaseline: explainNoBaseline(facts),
        rules: facts.rules,
        blocks,
        counts,
        waived,
        stats: tally.stats(base !== undefined),
        tags,
        groups,
        patterns,
        patternsAmong,
        patternOf: ({ row }) => patternOf(row),
        notes: [...staleNotes(facts, ruling), ...facts.notes, ...tagNotes(facts, tags, counts.total)],
        untracked: new Set(facts.untracked),
        waiving: facts.waiving,
        stories: suite.stories,
        cases: () => compareCases(suite, caseAt),
    };
}

// EXTERNAL MODULE: ./build/read/find-files.js
var find_files = __webpack_require__(8456);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/model/user-error.js
var user_error = __webpack_require__(136);
// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(6566);
;// CONCATENATED MODULE: ./build/suite/suite-files.js





function resolverFor(suite, workspace) {
    return (path) => workspace.resolve(suite.directory, path);
}
function from(source, paths) {
    return Array.from(paths, (path) => ({ source, path }));
}
/** The files in which the model's outputs stand. */
function outputHolders({ cases, outputs }) {
    return (outputs.length > 0 ? outputs : cases).map(({ path }) => path);
}
async function remedyFor(pattern, files, resolve) {
    if ((await files.list(resolve(pattern), 0)).length > 0)
        return `It is a folder. Name the files in it: ${(0,foreign_text/* code */.aY)(external_node_path_.posix.join(pattern, '*'))}`;
    const folder = external_node_path_.posix.dirname(pattern);
    const guess = (0,wording/* nearest */.pA)(external_node_path_.posix.basename(pattern), (await files.list(resolve(folder), 0)).slice(0, 1000));
    const where = resolve('.') === '' ? 'the root of the repository' : (0,foreign_text/* code */.aY)(resolve('.'));
    return `${guess ? `Did you mean ${(0,foreign_text/* code */.aY)(external_node_path_.posix.join(folder, guess))}? ` : ''}Paths are relative to ${where}, and several stand one to a line.`;
}
/** The files of the working tree that an option names. Every pattern must match. */
async function requireFiles(option, patterns, suite, workspace, dot = false) {
    const resolve = resolverFor(suite, workspace);
    const { paths, unmatched } = await (0,find_files/* findFiles */.l)(patterns, workspace.files, resolve, dot);
    const [pattern] = unmatched;
    const place = suite.placeOf([option]);
    if (pattern !== undefined)
        throw new user_error/* UserError */.yo(`\`${option}\`: no file matches ${(0,foreign_text/* code */.aY)(pattern)}`, await remedyFor(pattern, workspace.files, resolve), place);
    if (paths.length === 0 && patterns.length > 0)
        throw new user_error/* UserError */.yo(`\`${option}\`: every file is excluded`, 'Narrow the pattern that begins with `!`.', place);
    return paths;
}
async function headFiles(suite, workspace) {
    return {
        cases: from(workspace.files, await requireFiles('cases', suite.cases, suite, workspace)),
        outputs: from(workspace.files, await requireFiles('outputs', suite.outputs, suite, workspace)),
    };
}

;// CONCATENATED MODULE: ./build/baseline/baseline-files.js



/** What a suite's patterns match at a commit, and the files that the head's were renamed from. */
async function committedFiles(suite, head, untracked, commit, workspace) {
    const { repository } = workspace;
    if (!repository)
        return undefined;
    const source = repository.filesAt(commit);
    const absent = [];
    for (const { path } of [...head.cases, ...head.outputs])
        if (!untracked.has(path) && !(await source.has(path)))
            absent.push(path);
    const former = await repository.formerPaths(commit, absent);
    const find = async (patterns, today) => {
        const { paths } = await (0,find_files/* findFiles */.l)(patterns, source, resolverFor(suite, workspace));
        return from(source, new Set([...paths, ...today.flatMap(({ path }) => former.get(path) ?? [])]));
    };
    return { cases: await find(suite.cases, head.cases), outputs: suite.outputs.length > 0 ? await find(suite.outputs, head.outputs) : [] };
}
async function standIns({ today, workspace, notes }) {
    const { paths, unmatched } = await (0,find_files/* findFiles */.l)(today.baselineOutputs, workspace.files, resolverFor(today, workspace));
    if (unmatched.length > 0)
        notes.push({ message: `\`baseline-outputs\`: no file matches ${(0,foreign_text/* codeList */.E5)(unmatched)} yet.` });
    return from(workspace.files, paths);
}
async function findBaselineFiles(search) {
    const { today, before, isDropped, head, committed, generated, at } = search;
    const hasCases = 'commit' in at && committed !== undefined && committed.cases.length > 0;
    if (today.baselineOutputs.length > 0 && !isDropped) {
        const outputs = await standIns(search);
        if (outputs.length > 0 && hasCases)
            return { ...at, cases: committed.cases, outputs, standsIn: true };
        if (outputs.length > 0)
            return { commit: null, label: 'the baseline', cases: head.cases, outputs, standsIn: true };
        if (generated.length > 0 || 'whyNone' in at)
            return { whyNone: '`baseline-outputs` matches no file' };
    }
    if ('whyNone' in at)
        return at;
    // A dropped suite's cases are gone whether or not their outputs were kept.
    if (hasCases && (isDropped || before.outputs.length === 0 || committed.outputs.length > 0))
        return { ...at, ...committed, standsIn: false };
    if (generated.length === 0)
        return { whyNone: `the suite's files are not on ${at.label}` };
    return { whyNone: `git does not track ${(0,foreign_text/* codeList */.E5)(generated, 3)} (commit the outputs, or give \`baseline-outputs\`)` };
}

;// CONCATENATED MODULE: ./build/baseline/changed-files.js


/** Files that were edited, added or deleted. One that only moved is not among them. */
async function changedFiles(repository, commit, before, now) {
    const [old, current] = await Promise.all([repository.contentIds(before, commit), repository.contentIds(now)]);
    const onlyIn = (one, other) => [...one].filter(([path]) => !other.has(path));
    const [deleted, added] = [onlyIn(old, current), onlyIn(current, old)];
    const unpaired = (files, others) => {
        const ids = new Set(others.map(([, id]) => id));
        return files.filter(([, id]) => !ids.has(id)).map(([path]) => path);
    };
    const edited = now.filter((path) => old.has(path) && old.get(path) !== current.get(path));
    return [...edited, ...unpaired(added, deleted), ...unpaired(deleted, added)];
}
/** The sources that changed while no file that holds outputs did. */
async function staleSources({ today, before, commit, holders, workspace }) {
    const { repository } = workspace;
    const [old, current] = [new Set(), new Set()];
    let unmatched;
    // The baseline's patterns count too, or a change could drop the source that it edits.
    for (const suite of new Set([today, before])) {
        const resolve = resolverFor(suite, workspace);
        const found = commit && repository ? await (0,find_files/* findFiles */.l)(suite.sources, repository.filesAt(commit), resolve, true) : undefined;
        unmatched ??= found?.unmatched ?? suite.sources.filter((pattern) => !pattern.startsWith('!'));
        for (const path of found?.paths ?? [])
            old.add(path);
        for (const path of (await (0,find_files/* findFiles */.l)(suite.sources, workspace.files, resolve, true)).paths)
            current.add(path);
    }
    await requireFiles('sources', unmatched ?? [], today, workspace, true);
    // Outputs that are generated in the job are as fresh as their sources.
    if (!repository || !commit || holders.now.length === 0 || old.size + current.size === 0)
        return [];
    for (const path of await repository.untracked([...current]))
        current.delete(path);
    const changed = await changedFiles(repository, commit, [...old], [...current]);
    return changed.length > 0 && (await changedFiles(repository, commit, holders.before, holders.now)).length === 0 ? changed : [];
}

// EXTERNAL MODULE: ./build/graders/module.js
var graders_module = __webpack_require__(3203);
// EXTERNAL MODULE: ./build/model/grade.js
var model_grade = __webpack_require__(4765);
// EXTERNAL MODULE: ./build/model/location.js
var model_location = __webpack_require__(5471);
// EXTERNAL MODULE: ./build/graders/registry.js + 17 modules
var registry = __webpack_require__(9269);
// EXTERNAL MODULE: ./build/options/kinds.js
var kinds = __webpack_require__(1682);
// EXTERNAL MODULE: ./build/options/read-options.js
var read_options = __webpack_require__(7906);
// EXTERNAL MODULE: ./build/output/extract.js + 1 modules
var extract = __webpack_require__(8732);
// EXTERNAL MODULE: ./build/read/text.js
var read_text = __webpack_require__(5942);
;// CONCATENATED MODULE: ./build/suite/bind-grading.js








const LARGEST_RESOURCE = 32 * 2 ** 20;
/** `sources` are asked in turn for a file that the grader needs. */
async function bindGrading(suite, workspace, sources) {
    const resolve = resolverFor(suite, workspace);
    const missing = (path) => new user_error/* UserError */.yo(`the grader needs ${(0,foreign_text/* code */.aY)(resolve(path))}, and there is no such file`, 'Mend the path. It is relative to the working directory.', suite.placeOf(['grader']));
    const usedFiles = [];
    const resources = {
        async readText(path) {
            usedFiles.push(resolve(path));
            for (const source of sources) {
                if (await source.has(resolve(path)))
                    return (0,read_text/* readText */.yR)(source.read(resolve(path)), resolve(path), LARGEST_RESOURCE, 'Make it smaller.');
            }
            throw missing(path);
        },
        async importModule(path) {
            usedFiles.push(resolve(path));
            if (!(await workspace.files.has(resolve(path))))
                throw missing(path);
            return workspace.importModule(resolve(path));
        },
    };
    const bound = async (option, binding) => binding.catch((error) => {
        throw error instanceof kinds/* BadValue */.FQ
            ? (0,read_options/* asOptionError */.i)(new kinds/* BadValue */.FQ(error.problem, error.remedy, [option, ...error.path]), suite.placeOf)
            : error;
    });
    return {
        usedFiles,
        grader: await bound('grader-options', (0,registry/* definitionOf */.Fg)(suite.grader).bind(suite.graderOptions, resources)),
        extract: await bound('extract', (0,extract/* bindSteps */.j1)(suite.extract)),
        extractExpected: await bound('extract-expected', (0,extract/* bindSteps */.j1)(suite.extractExpected)),
    };
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./build/json/stringify.js
var stringify = __webpack_require__(5862);
;// CONCATENATED MODULE: ./build/suite/identity.js
// Gives every case an id: its own, else a digest of its input, else its position.



class Identity {
    roles;
    isTaken;
    /** Some case has no id of its own, so outputs can only be joined by position. */
    madeUp = false;
    /** The first file with a case that is known by its position alone. */
    positional;
    position = 0;
    repeats = new Map();
    first;
    constructor(roles, isTaken) {
        this.roles = roles;
        this.isTaken = isTaken;
    }
    /** A record that could not be read still has a position. */
    skip() {
        this.position++;
    }
    hasIdsIn(file) {
        return this.first?.file === file && this.first.hasId;
    }
    /** An id that went missing must not turn a regression into a new case. */
    noteId(hasId, file, line) {
        if (this.first?.file !== file)
            this.first = { file, line, hasId };
        if (this.first.hasId === hasId)
            return;
        const [withId, without] = hasId ? [line, this.first.line] : [this.first.line, line];
        throw new user_error/* Unreadable */.IO(`the record has no id, but the one on line ${withId} has`, 'Give every record an id.', { file, line: without });
    }
    idOf(record, trial, file) {
        const own = this.roles.idOf(record, file);
        this.noteId(own !== undefined, file, record.line);
        if (own !== undefined)
            return own;
        this.madeUp = true;
        this.position++;
        const input = this.roles.inputOf(record);
        if (input === undefined) {
            this.positional ??= file;
            return `#${this.position}`;
        }
        const digest = (0,external_node_crypto_.createHash)('sha256').update((0,stringify/* canonical */.$)(input)).digest('hex').slice(0, 12);
        if (!this.isTaken(digest, trial))
            return digest;
        const key = digest + (trial ?? '');
        const repeat = (this.repeats.get(key) ?? 1) + 1;
        this.repeats.set(key, repeat);
        return `${digest}-${repeat}`;
    }
}

;// CONCATENATED MODULE: ./build/suite/places.js




const LINES_PER_FILE = 2 ** 32;
/** Where each id and trial was met, so that a repeat can name both places. */
class Places {
    ids;
    files;
    file = new column/* Column */.V();
    line = new column/* Column */.V();
    ofTrials = new Map();
    trialCounts = new column/* Column */.V();
    constructor(ids, files) {
        this.ids = ids;
        this.files = files;
    }
    hasAny(row) {
        return this.line.get(row) > 0 || this.trialCounts.get(row) > 0;
    }
    /** The file and line as one number, or 0. */
    find(row, trial) {
        return trial === undefined ? this.file.get(row) * LINES_PER_FILE + this.line.get(row) : (this.ofTrials.get(trial)?.get(row) ?? 0);
    }
    claim(row, trial, file, line) {
        const taken = this.find(row, trial);
        if (taken > 0) {
            const first = (0,model_location/* formatLocation */.j$)({ file: this.files.at(Math.floor(taken / LINES_PER_FILE)), line: taken % LINES_PER_FILE });
            const problem = `the id ${(0,foreign_text/* code */.aY)(this.ids.at(row))}${trial === undefined ? '' : ` with the trial ${(0,foreign_text/* code */.aY)(trial)}`} is already used at ${first}`;
            throw new user_error/* Unreadable */.IO(problem, 'Give each case an id of its own, and each repeated output of one case its own `trial`.', {
                file: this.files.at(file),
                line,
            });
        }
        if (trial === undefined) {
            this.file.set(row, file);
            this.line.set(row, line);
            return;
        }
        this.ofTrials.set(trial, (this.ofTrials.get(trial) ?? new Map()).set(row, file * LINES_PER_FILE + line));
        this.trialCounts.add(row, 1);
    }
}

// EXTERNAL MODULE: ./build/json/pointer.js
var pointer = __webpack_require__(1094);
// EXTERNAL MODULE: ./build/json/value.js
var json_value = __webpack_require__(1766);
// EXTERNAL MODULE: ./build/model/case.js
var model_case = __webpack_require__(5344);
// EXTERNAL MODULE: ./build/output/parse-answer.js
var parse_answer = __webpack_require__(1138);
// EXTERNAL MODULE: ./build/output/prepare-expected.js
var prepare_expected = __webpack_require__(8684);
// EXTERNAL MODULE: ./build/read/format.js
var format = __webpack_require__(3614);
;// CONCATENATED MODULE: ./build/suite/cells.js






function parseCell(cell, reading) {
    // A spreadsheet saves true as TRUE.
    const isBoolean = reading !== 'text' && /^\s*(?:true|false)\s*$/i.test(cell);
    return (0,parse_answer/* parseAnswer */.W)(isBoolean ? cell.toLowerCase() : cell, reading);
}
function readingOf(role, path, cell, { readings }) {
    if (path.length > 1 || role === 'chunks' || role === 'ended')
        return 'json-or-text';
    if (role === 'expected' || role === 'answer')
        return readings[role];
    return role === 'tags' && cell.startsWith('[') ? 'json-or-text' : 'text';
}
function typeCells(record, rules) {
    const cells = record.value;
    const cellOf = ([key = '']) => (0,json_value/* member */.Dc)(cells, (0,format/* folded */.T)(key));
    const holdsOther = rules.places.some(([role, path]) => role !== 'output' && model_case/* OUTPUT_ROLES */.k.includes(role) && cellOf(path));
    const typed = { ...record, value: { ...cells } };
    const value = typed.value;
    for (const [role, path] of rules.places) {
        const [cell, key = ''] = [cellOf(path), path[0]];
        if (cell === undefined)
            continue;
        if (cell === '' && (role !== 'output' || holdsOther)) {
            delete value[key];
            continue;
        }
        const parsed = parseCell(cell, readingOf(role, path, cell, rules));
        (0,json_value/* setMember */.Nk)(value, key, parsed instanceof model_grade/* Grade */.M ? cell : parsed);
        if (!(parsed instanceof model_grade/* Grade */.M))
            continue;
        const hint = 'This grader reads the cell as JSON, in which text stands in double quotes. The `text` grader takes it as it is.';
        if (parsed.reason === 'duplicate-key')
            typed.repeatedKey ??= `/${key}`;
        else if (role === 'expected')
            typed.expectedFault = (0,prepare_expected/* asFaultOfExpected */.y)(parsed, hint);
        else if (role === 'answer')
            typed.answerFault = parsed.withHint(hint);
    }
    return typed;
}

// EXTERNAL MODULE: ./build/json/decimal.js
var decimal = __webpack_require__(3248);
;// CONCATENATED MODULE: ./build/suite/record-values.js
// Small readings of one record's values.






const NO_TAGS = [];
function at({ value }, path) {
    if (!path)
        return undefined;
    return path.length === 1 ? (0,json_value/* member */.Dc)(value, path[0]) : (0,pointer/* valueAt */.fK)(value, path);
}
/** An id or a trial, as a string. */
function nameOf(value, role, { line }, file) {
    const name = (0,json_value/* isNumber */.Et)(value) ? (0,decimal/* integerText */.ap)(value) : value;
    if (typeof name === 'string' && name !== '')
        return name;
    throw new user_error/* Unreadable */.IO(`the ${role} is ${(0,foreign_text/* code */.aY)((0,foreign_text/* preview */.VH)(value))}`, 'Make it a whole number, or a string that is not empty.', { file, line });
}
/** A list of names, or one text with commas or semicolons between them. */
function tagsIn(value) {
    if (value === undefined)
        return NO_TAGS;
    const names = typeof value === 'string' ? value.split(/[,;]/) : [value].flat();
    return names.map((name) => ((0,json_value/* isNumber */.Et)(name) ? (0,json_value/* numberText */.$4)(name) : typeof name === 'string' ? name.trim() : '')).filter(Boolean);
}
function repeatedKeyFault({ repeatedKey }) {
    if (repeatedKey === undefined)
        return undefined;
    return model_grade/* Grade */.M.stop('error', 'duplicate-key', {
        message: `has the key ${(0,foreign_text/* code */.aY)(repeatedKey, 80)} twice in its record`,
        hint: 'Keep one of the two.',
    });
}
/** The paths that a pointer with `*` segments stands for. One that leads to nothing stays, so that its trial is seen to be missing. */
function expand(record, path) {
    const star = path.indexOf('*');
    const parent = star < 0 ? undefined : (0,pointer/* valueAt */.fK)(record.value, path.slice(0, star));
    const keys = Array.isArray(parent) || (0,json_value/* isObject */.Gv)(parent) ? Object.keys(parent) : [];
    return keys.length > 0 && !keys.includes('*') ? keys.flatMap((key) => expand(record, path.with(star, key))) : [path];
}

;// CONCATENATED MODULE: ./build/suite/output-finder.js






const BATCH_ID = ['custom_id'];
class OutputFinder {
    paths;
    option;
    hintIfAbsent;
    places;
    constructor(paths, option, hintIfAbsent) {
        this.paths = paths;
        this.option = option;
        this.hintIfAbsent = hintIfAbsent;
        this.places = model_case/* OUTPUT_ROLES */.k.flatMap((role) => (paths[role] ? [[role, paths[role]]] : []));
    }
    held(record) {
        const holds = (path) => path.includes('*') ? expand(record, path).some((each) => at(record, each) !== undefined) : at(record, path) !== undefined;
        return this.places.filter(([, path]) => holds(path));
    }
    ambiguity(held) {
        if (held.length < 2)
            return undefined;
        const roles = held.map(([role]) => role);
        return model_grade/* Grade */.M.stop('error', 'ambiguous-output', {
            message: `holds more than one output: ${(0,foreign_text/* codeList */.E5)(roles)}`,
            hint: `Keep one, or name the one to grade: \`${this.option}: '{${roles.at(-1)}: ${roles.at(-1)}}'\``,
        });
    }
    isBatchResult(record, held) {
        if (at(record, BATCH_ID) === undefined ||
            record.shape === 'row' ||
            held.some(([role, path]) => role !== 'response' || path.join() !== 'response'))
            return false;
        return ['response', 'result', 'error'].some((key) => at(record, [key]) !== undefined);
    }
    outputsOf(record) {
        const held = this.held(record);
        // A batch row is read whole: whether it failed is said beside its response.
        const [role, pattern = []] = this.isBatchResult(record, held) ? ['response'] : (held[0] ?? []);
        const fault = repeatedKeyFault(record) ?? this.ambiguity(held) ?? record.answerFault;
        return expand(record, pattern).map((path) => {
            const value = role && at(record, path);
            const tooDeep = record.tooDeep && (0,json_value/* isTooDeep */.f_)(value);
            const taken = path.filter((_, index) => pattern[index] === '*');
            return {
                role,
                value: tooDeep ? undefined : value,
                ended: at(record, taken.length > 0
                    ? this.paths.ended?.map((segment) => (segment === '*' ? (taken.shift() ?? segment) : segment))
                    : this.paths.ended),
                path,
                fault: fault ?? (tooDeep ? parse_answer/* TOO_DEEP */.g : undefined),
                hintIfAbsent: role ? undefined : this.hintIfAbsent(record),
            };
        });
    }
}

;// CONCATENATED MODULE: ./build/suite/role-hints.js
// When a role is not found: which keys are there, and the `fields` line that would mend it.



/** Names that other tools and data sets use, likeliest first. They only shape a hint. */
const USUAL_NAMES = {
    id: [/^id$/, /(?:^|_)(?:id|uid|uuid|idx|key|name)$/],
    expected: [/^expect/, /gold|ideal|truth|target|reference|label|correct|want/],
    output: [/^(?:output|answer|response)s?$/, /actual|predict|completion|reply|generat|output|response|answer|result|got|text/],
};
function guessKey(role, keys) {
    const words = (key) => key
        .replace(/([a-z])([A-Z])/g, '$1_$2')
        .replace(/[\s-]+/g, '_')
        .toLowerCase();
    for (const usual of USUAL_NAMES[role]) {
        const found = keys.find((key) => usual.test(words(key)));
        if (found !== undefined)
            return found;
    }
    return role === 'id' ? undefined : keys.find((key) => (0,wording/* nearest */.pA)(key, [role]));
}
function yamlText(written) {
    return /^[a-z/][\w/.*-]*$/i.test(written) && !/^(?:null|true|false)$/i.test(written) ? written : JSON.stringify(written);
}
function outputRoleOf(value) {
    if ((0,json_value/* isObject */.Gv)(value) && ['choices', 'candidates', 'stop_reason', 'stopReason'].some((key) => key in value))
        return 'response';
    return value === undefined || typeof value === 'string' ? 'output' : 'answer';
}
function mappingHint(record, missing, fields, option, noun) {
    const keys = Object.keys(record);
    const line = new Map();
    for (const [role, given] of Object.entries(fields)) {
        const written = [given].flat().map((locator) => yamlText(locator.written));
        line.set(role, written.length === 1 ? String(written) : `[${written.join(', ')}]`);
    }
    let free = keys.slice(0, 200).filter((key) => ![...line.values(), 'input', 'tags', 'trial', 'ended'].includes(yamlText(key)));
    free = free.filter((key) => !(key in USUAL_NAMES) || missing.includes(key));
    for (const role of missing) {
        const key = guessKey(role, free) ?? (free.length === 1 && missing.length === 1 ? free[0] : undefined);
        free = free.filter((other) => other !== key);
        if (role === 'output')
            for (const other of ['answer', 'output', 'chunks', 'response'])
                line.delete(other);
        line.set(role === 'output' ? outputRoleOf(key === undefined ? key : record[key]) : role, key === undefined ? noun.toUpperCase() : yamlText(key));
    }
    const mapping = `{${[...line].map((pair) => pair.join(': ')).join(', ')}}`.replaceAll("'", "''");
    const there = keys.length > 0 ? `The record's ${noun}s are ${(0,foreign_text/* codeList */.E5)(keys, 20)}.` : 'The record is empty.';
    return `${there} If one of them holds it, name it: ${(0,foreign_text/* code */.aY)(`${option}: '${mapping}'`, 400)}`;
}

;// CONCATENATED MODULE: ./build/suite/roles.js
// Finds each role in a record, by `fields` or by its own name.










const ID = ['id'];
const EXPECTED_TOO_DEEP = model_grade/* Grade */.M.stop('fail', 'too-deep', { message: `expects a value nested more than ${json_value/* MAX_DEPTH */.lr} levels deep` });
/** Where each role that a file holds is looked for. A key that `fields` gives to one side of the comparison is never also the other. */
function pathsOf({ fields, holds }) {
    const named = model_case/* OUTPUT_ROLES */.k.filter((role) => fields[role]);
    const ofCase = holds === 'outputs' ? [] : ['expected', 'input', 'tags'];
    const ofOutput = holds === 'cases' ? [] : [...(named.length > 0 ? named : model_case/* OUTPUT_ROLES */.k), 'ended'];
    const roles = [...ofCase, ...ofOutput, 'trial'];
    const taken = roles.flatMap((role) => (fields[role] ? [(0,pointer/* formatPointer */.$2)(fields[role].path)] : []));
    return Object.fromEntries(roles.filter((role) => fields[role] || !taken.includes(`/${role}`)).map((role) => [role, fields[role]?.path ?? [role]]));
}
class Roles {
    rules;
    sought;
    /** Each role and where it is looked for. */
    places;
    paths;
    outputs;
    cellRules;
    lastHint;
    constructor(rules) {
        this.rules = rules;
        const { fields, option, holds, grading } = rules;
        this.paths = pathsOf(rules);
        this.outputs = new OutputFinder(this.paths, option, (record) => this.hint(record, ['output']));
        const idPaths = fields.id?.map(({ path }) => path) ?? [ID, BATCH_ID];
        const places = [...idPaths.map((path) => ['id', path]), ...Object.entries(this.paths)];
        this.places = places;
        const { reads } = grading.grader;
        this.cellRules = { places, readings: { expected: grading.extractExpected.length > 0 ? 'text' : reads, answer: reads } };
        const keysOf = (chosen) => chosen.map(([, [key = '']]) => key);
        const gradedKeys = keysOf(places.filter(([role]) => role !== 'input' && role !== 'tags'));
        this.sought = { records: fields.records?.path, option, keys: keysOf(places), gradedKeys, takesWholeFiles: holds === 'outputs' };
    }
    /** Call it first: the other methods take its result. */
    typed(record) {
        return record.shape === 'row' ? typeCells(record, this.cellRules) : record;
    }
    hint(record, missing) {
        const object = record.value;
        const about = [...missing, ...Object.keys(object)].join('\n');
        const { fields, option } = this.rules;
        if (this.lastHint?.about !== about)
            this.lastHint = { about, text: mappingHint(object, missing, fields, option, record.shape === 'row' ? 'column' : 'key') };
        return this.lastHint.text;
    }
    idOf(record, file) {
        const { id } = this.rules.fields;
        const batchId = at(record, BATCH_ID);
        // A batch row's own `id` names the request, and `fields` was most likely written for the cases.
        if (!id || (batchId !== undefined && id.some(({ written, path }) => written === 'id' || at(record, path) === undefined))) {
            const value = batchId ?? at(record, ID);
            return value === undefined ? undefined : nameOf(value, 'id', record, file);
        }
        const parts = id.map(({ path, written }) => {
            const value = at(record, path);
            if (value === undefined)
                throw new user_error/* Unreadable */.IO(`the record has no id at ${(0,foreign_text/* code */.aY)(written)}`, this.hint(record, ['id']), { file, line: record.line });
            return nameOf(value, 'id', record, file);
        });
        return parts.join('/');
    }
    inputOf(record) {
        return at(record, this.paths.input);
    }
    trialOf(record, file) {
        const value = at(record, this.paths.trial) ?? undefined;
        return value === undefined ? undefined : nameOf(value, 'trial', record, file);
    }
    expectationOf(record) {
        const expected = at(record, this.paths.expected);
        const tooDeep = record.tooDeep && (0,json_value/* isTooDeep */.f_)(expected);
        const isLacking = expected === undefined && this.rules.grading.grader.needsExpected;
        const lacksOutput = isLacking && this.rules.holds === 'both' && this.outputs.held(record).length === 0;
        return {
            expected: tooDeep ? undefined : expected,
            input: this.inputOf(record),
            tags: tagsIn(at(record, this.paths.tags)),
            fault: repeatedKeyFault(record) ?? record.expectedFault ?? (tooDeep ? EXPECTED_TOO_DEEP : undefined),
            hintIfAbsent: isLacking ? this.hint(record, lacksOutput ? ['expected', 'output'] : ['expected']) : undefined,
        };
    }
    outputsOf(record) {
        return this.outputs.outputsOf(record);
    }
}

// EXTERNAL MODULE: ./build/json/exact-parser.js
var exact_parser = __webpack_require__(5042);
// EXTERNAL MODULE: ./build/json/parse.js
var parse = __webpack_require__(4424);
// EXTERNAL MODULE: ./build/json/spans.js
var spans = __webpack_require__(2590);
// EXTERNAL MODULE: ./build/read/documents.js
var documents = __webpack_require__(2767);
;// CONCATENATED MODULE: ./build/read/json-document.js
// A .json file. Records are cut out of the text and parsed one at a time, so a large file is never built whole.









const LARGEST_FILE = 256 * 2 ** 20;
class JsonDocument {
    text;
    request;
    counted = { offset: 0, line: 1 };
    constructor(text, request) {
        this.text = text;
        this.request = request;
    }
    /** Offsets are asked for in order. */
    lineAt(offset) {
        this.counted = { offset, line: this.counted.line + (0,model_location/* countLineBreaks */.Cl)(this.text, this.counted.offset, offset) };
        return this.counted.line;
    }
    syntaxError(source, firstLine) {
        const parsed = (0,exact_parser/* parseExactly */.A)(source);
        if (parsed.ok)
            return undefined;
        const { line, excerpt } = (0,model_location/* positionIn */.Nu)(source, parsed.offset);
        const remedy = 'Mend it there. JSON has no comments or trailing commas; a .yaml file may have both.';
        return new user_error/* Unreadable */.IO(`not valid JSON: ${parsed.problem}: ${excerpt}`, remedy, { file: this.request.path, line: firstLine + line - 1 });
    }
    /** Why the records are not where they should be. */
    fault() {
        const parsed = (0,parse/* parseJson */.q)(this.text);
        return parsed.ok ? (0,documents/* noListAt */.h)(this.request.records ?? [], parsed.value, this.request) : this.syntaxError(this.text, 1);
    }
    *record(start, end) {
        const { path: file, unreadable } = this.request;
        const [source, line] = [this.text.slice(start, end), this.lineAt(start)];
        if (source.length * 3 > format/* LARGEST_RECORD */.t && Buffer.byteLength(source) > format/* LARGEST_RECORD */.t)
            return unreadable((0,read_text/* recordTooLarge */.D1)({ file, line }));
        const parsed = (0,parse/* parseJson */.q)(source);
        if (!parsed.ok)
            return unreadable(this.syntaxError(source, line));
        const { value, repeatedKey, tooDeep } = parsed;
        yield { line, value, repeatedKey, tooDeep, lineOf: (path) => line + (0,model_location/* countLineBreaks */.Cl)(source, 0, (0,spans/* offsetOf */.b4)(source, path)) };
    }
    /** Yields the records of the list at `path` below the value at `start`, and returns the offset after that value. */
    *below(start, path) {
        const [next, ...rest] = path;
        if (next === undefined && this.text[start] !== '[')
            throw this.fault();
        const children = (0,spans/* childrenAt */.jI)(this.text, start);
        let found = next === undefined;
        for (let child = children.next();; child = children.next()) {
            if (child.done) {
                if (child.value < 0 || !found)
                    throw this.fault();
                return child.value;
            }
            const { name, start: from, end } = child.value;
            if (next === undefined)
                yield* this.record(from, end);
            else if (name === next) {
                if (found)
                    throw new user_error/* Unreadable */.IO(`the key ${(0,foreign_text/* code */.aY)(name)} is there twice`, 'Join its two lists.', {
                        file: this.request.path,
                        line: this.lineAt(from),
                    });
                found = true;
                yield* this.below(from, rest);
            }
            else if (!(0,parse/* parseJson */.q)(this.text.slice(from, end)).ok)
                throw this.fault();
        }
    }
    /** One object after another: JSON Lines under the wrong extension, or a single record. */
    *sequence(first) {
        const { text } = this;
        for (let start = first; start < text.length;) {
            const lineEnd = (text.indexOf('\n', start) + 1 || text.length + 1) - 1;
            const isPretty = text.slice(start, lineEnd).trim() === '{' || start === first;
            const closed = isPretty ? (0,spans/* endOfValue */.eU)(text, start) : -1;
            const end = closed > 0 ? closed : isPretty ? text.length : lineEnd;
            const next = (0,spans/* skipSpace */.AN)(text, end);
            for (const record of this.record(start, end)) {
                if (start === first && next === text.length)
                    (0,documents/* refuseWrapper */.e)(record.value, this.request);
                yield record;
            }
            start = next;
        }
    }
    *records() {
        const { text, request } = this;
        const start = (0,spans/* skipSpace */.AN)(text, 0);
        if (start === text.length)
            return;
        if (text[start] === '{' && !request.records)
            yield* this.sequence(start);
        else if ((0,spans/* skipSpace */.AN)(text, yield* this.below(start, request.records ?? [])) < text.length)
            throw this.fault();
    }
}
async function* readJsonDocument(request) {
    yield new JsonDocument(await (0,read_text/* readText */.yR)(request.bytes, request.path, LARGEST_FILE), request).records();
}

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./build/read/lines.js
var read_lines = __webpack_require__(9990);
;// CONCATENATED MODULE: ./build/read/json-lines.js







const OPEN_BRACE = 0x7b;
function parseLine(bytes, file, line) {
    if (bytes.length > format/* LARGEST_RECORD */.t)
        throw (0,read_text/* recordTooLarge */.D1)({ file, line });
    const text = (0,read_text/* decode */.D4)(bytes, { file, line });
    if (text.charCodeAt(0) !== OPEN_BRACE && text.trim() === '')
        return undefined;
    const parsed = (0,parse/* parseJson */.q)(text);
    if (parsed.ok)
        return { line, value: parsed.value, repeatedKey: parsed.repeatedKey, tooDeep: parsed.tooDeep };
    const { column, excerpt } = (0,model_location/* positionIn */.Nu)(text, parsed.offset);
    let remedy = 'Mend the line: each holds one whole JSON object, in UTF-8.';
    if (/^(?:<{7}|={7}|>{7})/.test(text))
        remedy = 'Resolve the merge conflict.';
    if (line === 1 && /^\s*[[{]\s*$/.test(text))
        remedy = 'This looks like pretty-printed JSON. Give the file the extension .json.';
    throw new user_error/* Unreadable */.IO(`not valid JSON: ${parsed.problem} (column ${column}): ${excerpt}`, remedy, { file, line });
}
async function* readJsonLines({ path, bytes, unreadable, shortcut }) {
    let line = 0;
    function* recordsIn(lines) {
        const tried = shortcut && lines.length <= format/* LARGEST_RECORD */.t && (0,external_node_buffer_.isUtf8)(lines) ? shortcut : undefined;
        for (let start = 0, end = 0; start < lines.length; start = end + 1) {
            line++;
            end = tried && lines[start] === OPEN_BRACE ? tried(lines, start, path, line) : -1;
            if (end >= 0)
                continue;
            for (end = start; lines[end] === 0x20 || lines[end] === 0x09;)
                end++;
            if (lines[end] === read_lines.LF)
                continue;
            end = lines.indexOf(read_lines.LF, end);
            if (end < 0)
                end = lines.length;
            let record;
            try {
                record = parseLine(lines.subarray(start, end), path, line);
            }
            catch (error) {
                if (!(error instanceof user_error/* Unreadable */.IO))
                    throw error;
                unreadable(error);
            }
            if (record)
                yield record;
        }
    }
    for await (const lines of (0,read_lines/* wholeLines */.z)(bytes))
        yield recordsIn(lines);
}

;// CONCATENATED MODULE: ./build/read/whole-file.js




/** A file that is one output, named after its case. */
function wholeFile(role) {
    return async function* ({ path, bytes, takesWholeFiles }) {
        const { name, ext } = external_node_path_.posix.parse(path.replace(/\.gz$/i, ''));
        if (!takesWholeFiles)
            throw new user_error/* Unreadable */.IO(`a ${ext} file is one output, and cannot hold cases`, 'Name it in `outputs`, or narrow the pattern.', {
                file: path,
            });
        const text = await (0,read_text/* readText */.yR)(bytes, path, format/* LARGEST_RECORD */.t, 'Shorten it.');
        // Editors add a last line end by themselves, so it is not part of what the model wrote.
        const value = { id: name, [role]: role === 'output' && text.endsWith('\n') ? text.slice(0, -1) : text };
        yield [
            { line: 1, value, repeatedKey: undefined, tooDeep: false, shape: 'file', textLineOf: () => (role === 'output' ? 1 : undefined) },
        ];
    };
}

;// CONCATENATED MODULE: ./build/read/registry.js






const FORMATS = {
    '.jsonl': () => readJsonLines,
    '.ndjson': () => readJsonLines,
    '.json': () => readJsonDocument,
    '.yaml': async () => (await Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(830)]).then(__webpack_require__.bind(__webpack_require__, 8830))).readYaml,
    '.yml': async () => (await Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(830)]).then(__webpack_require__.bind(__webpack_require__, 8830))).readYaml,
    '.csv': async () => (await Promise.all(/* import() */[__webpack_require__.e(728), __webpack_require__.e(995)]).then(__webpack_require__.bind(__webpack_require__, 6995))).readTable,
    '.tsv': async () => (await Promise.all(/* import() */[__webpack_require__.e(728), __webpack_require__.e(995)]).then(__webpack_require__.bind(__webpack_require__, 6995))).readTable,
    '.txt': () => wholeFile('output'),
    '.sse': () => wholeFile('response'),
};
const LFS_POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\//;
async function* refusingLfsPointer(bytes, file) {
    let first = true;
    for await (const chunk of bytes) {
        if (first && LFS_POINTER.test(chunk.toString('latin1', 0, 60))) {
            throw new user_error/* UserError */.yo('this is a Git LFS pointer, not the content', 'Keep the file in git itself (it can be gzipped), or check out with `lfs: true` and give `baseline: none` with `baseline-outputs`.', { file });
        }
        first = false;
        yield chunk;
    }
}
/** Reads a file in the format that its extension names. */
async function* readRecords({ source, path }, request) {
    const unpackedName = path.replace(/\.gz$/i, '');
    const format = FORMATS[external_node_path_.posix.extname(unpackedName).toLowerCase()];
    if (!format) {
        const remedy = `Narrow the pattern, or rename the file. Known extensions: ${Object.keys(FORMATS).join(', ')}, each also with .gz.`;
        throw new user_error/* Unreadable */.IO('the extension names no known format', remedy, { file: path });
    }
    const stored = refusingLfsPointer(source.read(path), path);
    const bytes = unpackedName === path ? stored : (await __webpack_require__.e(/* import() */ 392).then(__webpack_require__.bind(__webpack_require__, 3392))).gunzip(stored, path);
    yield* (await format())({ ...request, path, bytes: (0,read_text/* withPlainLineEnds */.BF)(bytes) });
}

;// CONCATENATED MODULE: ./build/suite/walk.js



async function walkFile(file, { sought, shortcut, progress, unreadable, visit }) {
    let met = 0;
    const skip = (error) => {
        met++;
        unreadable(error);
    };
    const counting = (bytes, start, path, line) => {
        const end = shortcut?.(bytes, start, path, line) ?? -1;
        if (end >= 0)
            met++;
        return end;
    };
    let told = 0;
    const tell = () => {
        progress?.(file.path, met - told);
        told = met;
    };
    for await (const batch of readRecords(file, { ...sought, shortcut: shortcut && counting, unreadable: skip })) {
        tell();
        for (const record of batch) {
            met++;
            try {
                if (!(0,json_value/* isObject */.Gv)(record.value)) {
                    const remedy = 'Write each record as an object, with keys such as `id`, `expected` and `output`.';
                    throw new user_error/* Unreadable */.IO(`the record is ${(0,json_value/* typeName */.go)(record.value)}, not an object`, remedy, { file: file.path, line: record.line });
                }
                const grading = visit(record, file.path);
                if (grading)
                    await grading;
                if (grading || met - told > 1000)
                    tell();
            }
            catch (error) {
                if (!(error instanceof user_error/* Unreadable */.IO))
                    throw error;
                unreadable(error);
            }
        }
    }
    if (met === 0)
        throw new user_error/* Unreadable */.IO('the file holds no records', 'Fill it, delete it, or narrow the pattern so that it does not match.', {
            file: file.path,
        });
}
/** Visits every record of some files, in order. */
async function walkRecords(files, walk) {
    for (const file of files) {
        try {
            await walkFile(file, walk);
        }
        catch (error) {
            if (!(error instanceof user_error/* Unreadable */.IO))
                throw error;
            walk.unreadable(error);
        }
    }
}

;// CONCATENATED MODULE: ./build/suite/case-reader.js
// Reads a side's case files, and gives each case its row.




class CaseReader {
    side;
    recorder;
    roles;
    identity;
    /** The row after that of the last case read. */
    nextRow = 0;
    places;
    constructor(side, recorder) {
        this.side = side;
        this.recorder = recorder;
        const { fields, outputs, grading, ids } = side;
        this.roles = new Roles({ fields, option: 'fields', holds: outputs.length > 0 ? 'cases' : 'both', grading });
        this.places = new Places(ids, recorder.ledger.files);
        this.identity = new Identity(this.roles, (id, trial) => this.places.find(ids.find(id) ?? ids.size, trial) > 0);
    }
    rowOf(id) {
        const { ids } = this.side;
        const row = typeof id === 'string' ? ids.find(id) : ids.findBytes(id.tape.bytes, id.idStart, id.idEnd);
        return row !== undefined && this.places.hasAny(row) ? row : undefined;
    }
    /** Whether a case with an id of its own can take a row without the checks of `read` having anything to say. */
    isFree(row, path) {
        return this.identity.hasIdsIn(path) && !this.places.hasAny(row);
    }
    newRow({ tape, idStart, idEnd }, path) {
        if (!this.identity.hasIdsIn(path))
            return undefined;
        const row = this.side.ids.addBytes(tape.bytes, idStart, idEnd);
        return this.isFree(row, path) ? row : undefined;
    }
    /** Returns the file's number. */
    claim(row, trial, path, line) {
        const file = this.recorder.ledger.files.add(path);
        this.places.claim(row, trial, file, line);
        this.nextRow = row + 1;
        return file;
    }
    async read(use) {
        const { side, roles, identity, places, recorder } = this;
        await walkRecords(side.cases, {
            sought: roles.sought,
            shortcut: use.shortcut,
            progress: side.progress,
            unreadable(error) {
                side.unreadable(error);
                identity.skip();
                use.skip?.();
            },
            visit: (read, path) => {
                const record = roles.typed(read);
                const trial = roles.trialOf(record, path);
                const row = side.ids.add(identity.idOf(record, trial, path));
                const isRepeat = places.hasAny(row);
                const file = this.claim(row, trial, path, record.line);
                use.onCase?.(row);
                if (!side.owns(row))
                    return undefined;
                const expectation = roles.expectationOf(record);
                recorder.addCase(row, expectation, file, record.line);
                return use.visit({ row, expectation, file, record }, isRepeat);
            },
        });
        const message = 'Cases have no `id` and no `input`, so they are known by position: inserting one makes the rest look changed. Give them ids.';
        return identity.positional ? [{ message, location: { file: identity.positional } }] : [];
    }
}

;// CONCATENATED MODULE: ./build/json/bytes/same-value.js
const [QUOTE, BACKSLASH, COMMA, COLON, SPACE, TAB] = [0x22, 0x5c, 0x2c, 0x3a, 0x20, 0x09];
const [same_value_OPEN_BRACE, CLOSE_BRACE, OPEN_BRACKET, CLOSE_BRACKET] = [0x7b, 0x7d, 0x5b, 0x5d];
const [LETTER_N, LETTER_R, LETTER_T, LETTER_U, ZERO, EIGHT] = [0x6e, 0x72, 0x74, 0x75, 0x30, 0x38];
const UNPROVEN = -1;
class SameValue {
    tape;
    matchedIn;
    turn = 0;
    bytes = Buffer.alloc(0);
    /** The text stands inside a JSON string, so its own quotes, backslashes and line ends are escaped. */
    isQuoted = false;
    constructor(tape) {
        this.tape = tape;
        this.matchedIn = new Int32Array(tape.start.length);
    }
    /** Whether the JSON value between two offsets is that of `node` or, if `isQuoted`, is a string whose text is. */
    holds(node, bytes, start, end, isQuoted) {
        this.bytes = bytes;
        this.isQuoted = isQuoted;
        this.turn++;
        if (!isQuoted)
            return this.value(node, start) === end;
        return bytes[start] === QUOTE && this.skipSpace(this.value(node, this.skipSpace(start + 1))) === end - 1;
    }
    skipSpace(from) {
        const { bytes } = this;
        if (from < 0)
            return UNPROVEN;
        for (let at = from;; at++) {
            const byte = bytes[at];
            if (byte === BACKSLASH && (bytes[at + 1] === LETTER_N || bytes[at + 1] === LETTER_T || bytes[at + 1] === LETTER_R))
                at++;
            else if (byte !== SPACE && byte !== TAB)
                return at;
        }
    }
    /** Matches the tape's bytes in [from, to) at `start`, and returns the offset after them. */
    spelt(from, to, start) {
        const { bytes, isQuoted } = this;
        const wanted = this.tape.bytes;
        let at = start;
        for (let index = from; index < to; index++) {
            const byte = wanted[index];
            if (isQuoted && (byte === QUOTE || byte === BACKSLASH)) {
                if (bytes[at] !== BACKSLASH)
                    return UNPROVEN;
                // A writer that escapes all that is not ASCII spells é alike on both sides: as \u00e9, with one backslash.
                const isBeyondAscii = byte === BACKSLASH && bytes[at + 1] === LETTER_U && this.escapesBeyondAscii(from, index);
                if (!isBeyondAscii)
                    at++;
            }
            if (bytes[at++] !== byte)
                return UNPROVEN;
        }
        return at;
    }
    escapesBeyondAscii(from, backslash) {
        const wanted = this.tape.bytes;
        const isAscii = wanted[backslash + 2] === ZERO && wanted[backslash + 3] === ZERO && wanted[backslash + 4] < EIGHT;
        return backslash > from && wanted[backslash - 1] !== BACKSLASH && wanted[backslash + 1] === LETTER_U && !isAscii;
    }
    value(node, at) {
        const { tape, bytes } = this;
        const first = tape.bytes[tape.start[node]];
        if (at < 0)
            return UNPROVEN;
        if (first !== same_value_OPEN_BRACE && first !== OPEN_BRACKET)
            return this.spelt(tape.start[node], tape.end[node], at);
        if (bytes[at] !== first)
            return UNPROVEN;
        const last = tape.after[node];
        let next = this.skipSpace(at + 1);
        // One member or item for each that the tape has: none can be missing, since none is matched twice.
        for (let child = node + 1; child < last && next >= 0; child = tape.after[child]) {
            if (child > node + 1)
                next = bytes[next] === COMMA ? this.skipSpace(next + 1) : UNPROVEN;
            next = this.skipSpace(first === same_value_OPEN_BRACE ? this.member(node, next) : this.value(child, next));
        }
        return next >= 0 && bytes[next] === (first === same_value_OPEN_BRACE ? CLOSE_BRACE : CLOSE_BRACKET) ? next + 1 : UNPROVEN;
    }
    member(parent, at) {
        const { tape, bytes } = this;
        if (at < 0)
            return UNPROVEN;
        const firstByte = bytes[at + (this.isQuoted ? 2 : 1)];
        for (let child = parent + 1; child < tape.after[parent]; child = tape.after[child]) {
            const keyStart = tape.keyStart[child];
            if (this.matchedIn[child] === this.turn || (tape.bytes[keyStart] !== firstByte && tape.bytes[keyStart] !== QUOTE))
                continue;
            const colon = this.skipSpace(this.spelt(keyStart - 1, tape.keyEnd[child] + 1, at));
            if (colon < 0)
                continue;
            this.matchedIn[child] = this.turn;
            return bytes[colon] === COLON ? this.value(child, this.skipSpace(colon + 1)) : UNPROVEN;
        }
        return UNPROVEN;
    }
}

;// CONCATENATED MODULE: ./build/json/bytes/tape.js
// Checks one line of JSON in its UTF-8 bytes, and notes where each value stands, without building any.
// It may give up on valid JSON, and then the parser does the work. It never accepts what the parser would refuse or flag.
// Module-local, since a bundler turns every use of an imported constant into a call.
const [tape_QUOTE, tape_BACKSLASH, tape_COMMA, tape_COLON, tape_SPACE, tape_TAB, MINUS, PLUS, DOT, tape_ZERO, NINE] = [
    0x22, 0x5c, 0x2c, 0x3a, 0x20, 0x09, 0x2d, 0x2b, 0x2e, 0x30, 0x39,
];
const [tape_OPEN_BRACE, tape_CLOSE_BRACE, tape_OPEN_BRACKET, tape_CLOSE_BRACKET, LETTER_E, tape_LETTER_U] = [0x7b, 0x7d, 0x5b, 0x5d, 0x65, 0x75];
const MOST_NODES = 2 ** 14;
const MOST_DEPTH = 64;
/** Each key is compared with those before it. */
const MOST_KEYS = 64;
const GIVE_UP = -1;
const tableOf = (characters) => Uint8Array.from({ length: 256 }, (_, byte) => Number(characters.includes(String.fromCharCode(byte))));
const IS_SHORT_ESCAPE = tableOf('"\\/bfnrt');
const IS_HEX = tableOf('0123456789abcdefABCDEF');
const IS_PLAIN = Uint8Array.from({ length: 256 }, (_, byte) => Number(byte >= tape_SPACE && byte !== tape_QUOTE && byte !== tape_BACKSLASH));
const LITERALS = new Map(['true', 'false', 'null'].map((word) => [word.charCodeAt(0), Buffer.from(word)]));
function skipSpace(bytes, from) {
    let at = from;
    while (bytes[at] === tape_SPACE || bytes[at] === tape_TAB)
        at++;
    return at;
}
function skipDigits(bytes, from) {
    let at = from;
    while (bytes[at] >= tape_ZERO && bytes[at] <= NINE)
        at++;
    return at > from ? at : GIVE_UP;
}
function endOfString(bytes, start) {
    for (let at = start + 1;;) {
        while (IS_PLAIN[bytes[at]] === 1)
            at++;
        if (bytes[at] !== tape_BACKSLASH)
            return bytes[at] === tape_QUOTE ? at + 1 : GIVE_UP;
        const isUnit = bytes[at + 1] === tape_LETTER_U;
        if (!isUnit && IS_SHORT_ESCAPE[bytes[at + 1]] !== 1)
            return GIVE_UP;
        at += 2;
        if (isUnit)
            for (const end = at + 4; at < end; at++)
                if (IS_HEX[bytes[at]] !== 1)
                    return GIVE_UP;
    }
}
function endOfScalar(bytes, start) {
    let at = bytes[start] === MINUS ? start + 1 : start;
    if (bytes[start] > NINE) {
        const word = LITERALS.get(bytes[start]);
        if (!word)
            return GIVE_UP;
        for (let index = 1; index < word.length; index++)
            if (bytes[start + index] !== word[index])
                return GIVE_UP;
        return start + word.length;
    }
    at = bytes[at] === tape_ZERO ? at + 1 : skipDigits(bytes, at);
    if (at > 0 && bytes[at] === DOT)
        at = skipDigits(bytes, at + 1);
    if (at > 0 && (bytes[at] | 0x20) === LETTER_E)
        at = skipDigits(bytes, bytes[at + 1] === PLUS || bytes[at + 1] === MINUS ? at + 2 : at + 1);
    return at;
}
/** Nodes are numbered in the order of the text. A container's first child is the next node, and `after` leads to each one's next sibling. */
class Tape {
    bytes = Buffer.alloc(0);
    start = new Int32Array(MOST_NODES);
    end = new Int32Array(MOST_NODES);
    after = new Int32Array(MOST_NODES);
    /** For an object's member: its key, without the quotes. A key never has an escape. */
    keyStart = new Int32Array(MOST_NODES);
    keyEnd = new Int32Array(MOST_NODES);
    keyHash = new Int32Array(MOST_NODES);
    size = 0;
    /** Reads the value at `start` into node 0, and returns the offset after it and any spaces, or -1. */
    scan(bytes, start) {
        this.bytes = bytes;
        this.size = 0;
        const end = this.value(bytes, start, 0);
        return end < 0 ? GIVE_UP : skipSpace(bytes, end);
    }
    value(bytes, start, depth) {
        const node = this.size++;
        if (this.size >= MOST_NODES || depth > MOST_DEPTH)
            return GIVE_UP;
        const first = bytes[start];
        let end;
        if (first === tape_QUOTE)
            end = endOfString(bytes, start);
        else if (first === tape_OPEN_BRACE)
            end = this.members(bytes, start, node, depth);
        else
            end = first === tape_OPEN_BRACKET ? this.items(bytes, start, depth) : endOfScalar(bytes, start);
        this.start[node] = start;
        this.end[node] = end;
        this.after[node] = this.size;
        return end;
    }
    items(bytes, start, depth) {
        let at = skipSpace(bytes, start + 1);
        if (bytes[at] === tape_CLOSE_BRACKET)
            return at + 1;
        for (;;) {
            at = this.value(bytes, at, depth + 1);
            if (at < 0)
                return GIVE_UP;
            at = skipSpace(bytes, at);
            if (bytes[at] !== tape_COMMA)
                return bytes[at] === tape_CLOSE_BRACKET ? at + 1 : GIVE_UP;
            at = skipSpace(bytes, at + 1);
        }
    }
    members(bytes, start, parent, depth) {
        let at = skipSpace(bytes, start + 1);
        if (bytes[at] === tape_CLOSE_BRACE)
            return at + 1;
        for (let count = 0; count < MOST_KEYS && bytes[at] === tape_QUOTE; count++) {
            const node = this.size;
            this.keyStart[node] = ++at;
            let hash = 0;
            while (IS_PLAIN[bytes[at]] === 1)
                hash = (Math.imul(hash, 31) + bytes[at++]) | 0;
            if (bytes[at] !== tape_QUOTE)
                return GIVE_UP;
            this.keyEnd[node] = at;
            this.keyHash[node] = hash;
            for (let earlier = parent + 1; earlier < node; earlier = this.after[earlier])
                if (this.keyHash[earlier] === hash)
                    return GIVE_UP;
            at = skipSpace(bytes, at + 1);
            at = bytes[at] === tape_COLON ? this.value(bytes, skipSpace(bytes, at + 1), depth + 1) : GIVE_UP;
            if (at < 0)
                return GIVE_UP;
            at = skipSpace(bytes, at);
            if (bytes[at] !== tape_COMMA)
                return bytes[at] === tape_CLOSE_BRACE ? at + 1 : GIVE_UP;
            at = skipSpace(bytes, at + 1);
        }
        return GIVE_UP;
    }
    text(node) {
        return this.bytes.toString('utf8', this.start[node], this.end[node]);
    }
    key(node) {
        return this.bytes.toString('utf8', this.keyStart[node], this.keyEnd[node]);
    }
    hasKey(node, key) {
        const start = this.keyStart[node];
        if (this.keyEnd[node] - start !== key.length)
            return false;
        for (let index = 0; index < key.length; index++)
            if (this.bytes[start + index] !== key[index])
                return false;
        return true;
    }
}

// EXTERNAL MODULE: ./build/json/digest.js
var digest = __webpack_require__(8883);
;// CONCATENATED MODULE: ./build/json/bytes/tape-digest.js
// The digest of a value on a tape: the same that `digest` gives for the parsed value.


const { /* digest */ "br": tape_digest_digest, /* digestMember */ "TM": digestMember, /* digestText */ "M6": digestText, /* mix */ "jh": mix, /* SEEDS */ "RA": SEEDS } = digest;
const [tape_digest_QUOTE, tape_digest_BACKSLASH, tape_digest_OPEN_BRACE, tape_digest_OPEN_BRACKET, tape_digest_DOT, tape_digest_ZERO, tape_digest_NINE, tape_digest_MINUS] = [0x22, 0x5c, 0x7b, 0x5b, 0x2e, 0x30, 0x39, 0x2d];
/** A double prints this many digits back as they were written. */
const MOST_PLAIN_DIGITS = 15;
const UNESCAPED = new Uint8Array(256);
for (const [letter, character] of Object.entries({ '"': '"', '\\': '\\', '/': '/', n: '\n', r: '\r', t: '\t' }))
    UNESCAPED[letter.charCodeAt(0)] = character.charCodeAt(0);
/** `start` and `end` are inside the quotes, if there are any. */
function textDigest(bytes, start, end, seed) {
    let [hash, length] = [seed, 0];
    for (let at = start; at < end; at++, length++) {
        const unit = bytes[at] === tape_digest_BACKSLASH ? UNESCAPED[bytes[++at]] : bytes[at];
        if (unit === 0 || unit > 0x7f)
            return digestText(JSON.parse(bytes.toString('utf8', start - 1, end + 1)), seed);
        hash = mix(hash, unit);
    }
    return mix(hash, length);
}
/** Whether a number is already spelt as `canonicalNumber` would spell it. */
function isCanonical(bytes, start, end) {
    const first = bytes[start] === tape_digest_MINUS ? start + 1 : start;
    const mayBeTiny = bytes[first] === tape_digest_ZERO && (first + 1 === end ? first > start : bytes[first + 2] === tape_digest_ZERO && bytes[first + 3] === tape_digest_ZERO);
    if (end - first > MOST_PLAIN_DIGITS || mayBeTiny)
        return false;
    for (let at = first; at < end; at++)
        if (bytes[at] > tape_digest_NINE || (bytes[at] === tape_digest_DOT && bytes[end - 1] === tape_digest_ZERO))
            return false;
    return true;
}
function tapeDigest(tape, node) {
    const { bytes, after } = tape;
    const start = tape.start[node];
    const end = tape.end[node];
    const first = bytes[start];
    if (first === tape_digest_QUOTE)
        return textDigest(bytes, start + 1, end - 1, SEEDS.string);
    if (first !== tape_digest_OPEN_BRACE && first !== tape_digest_OPEN_BRACKET) {
        return first > tape_digest_NINE || isCanonical(bytes, start, end)
            ? textDigest(bytes, start, end, SEEDS.literal)
            : tape_digest_digest((0,json_value/* numberFrom */.UB)(tape.text(node)));
    }
    let hash = first === tape_digest_OPEN_BRACE ? SEEDS.object : SEEDS.array;
    for (let child = node + 1; child < after[node]; child = after[child]) {
        const value = tapeDigest(tape, child);
        if (first === tape_digest_OPEN_BRACKET)
            hash = mix(hash, value);
        else
            hash =
                (hash + digestMember(textDigest(bytes, tape.keyStart[child], tape.keyEnd[child], SEEDS.string), value)) | 0;
    }
    return hash;
}

;// CONCATENATED MODULE: ./build/suite/plain-record.js
// Finds the roles in a line of JSON Lines without parsing it, if the record is a plain one: an id, and roles under top-level keys.



const PLAIN_ROLES = ['id', 'expected', 'input', 'tags', 'answer', 'output'];
const [plain_record_QUOTE, plain_record_BACKSLASH, LF, plain_record_ZERO, plain_record_NINE] = [0x22, 0x5c, 0x0a, 0x30, 0x39];
const MOST_ID_DIGITS = 100;
const MOST_TAG_LISTS_KEPT = 1000;
const plain_record_NO_TAGS = tagsIn(undefined);
class PlainRecord {
    tape = new Tape();
    /** Where the id's text stands in the tape's bytes. */
    idStart = 0;
    idEnd = 0;
    /** Each role's node on the tape, or 0. */
    nodes = new Int32Array(PLAIN_ROLES.length);
    /** A slot of -1 is a key that makes a record not plain. */
    keys;
    tagLists = new Map();
    constructor(places) {
        const slotOf = (role, [key]) => key === 'custom_id' && role === 'id' ? -1 : PLAIN_ROLES.indexOf(role);
        this.keys = places.map(([role, path]) => ({ key: Buffer.from(path[0] ?? ''), slot: slotOf(role, path) }));
    }
    /** Undefined if the roles are mapped in a way that only the parser can follow. */
    static for(places) {
        const ownIds = places.filter(([role, [key]]) => role === 'id' && key !== 'custom_id');
        const isFlat = places.every(([, path]) => path.length === 1 && path[0] !== '*' && !/[^ -~]/.test(path.join()));
        return isFlat && ownIds.length === 1 ? new PlainRecord([...places, ['id', ['custom_id']]]) : undefined;
    }
    get expected() {
        return this.nodes[1];
    }
    get input() {
        return this.nodes[2];
    }
    get isText() {
        return this.nodes[5] !== 0;
    }
    /** The one answer or output, or 0. */
    get output() {
        return this.nodes[4] && this.nodes[5] ? 0 : this.nodes[4] + this.nodes[5];
    }
    tags() {
        if (this.nodes[3] === 0)
            return plain_record_NO_TAGS;
        const text = this.tape.text(this.nodes[3]);
        const known = this.tagLists.get(text);
        if (known)
            return known;
        const parsed = (0,parse/* parseJson */.q)(text);
        const tags = tagsIn(parsed.ok ? parsed.value : undefined);
        if (this.tagLists.size < MOST_TAG_LISTS_KEPT)
            this.tagLists.set(text, tags);
        return tags;
    }
    /** An id is plain if its bytes are its text: a string with no escape, or digits alone. */
    readId(node) {
        const { bytes, start, end } = this.tape;
        const isString = bytes[start[node]] === plain_record_QUOTE;
        this.idStart = start[node] + Number(isString);
        this.idEnd = end[node] - Number(isString);
        for (let at = this.idStart; at < this.idEnd; at++) {
            const byte = bytes[at];
            if (isString ? byte === plain_record_BACKSLASH : byte < plain_record_ZERO || byte > plain_record_NINE)
                return false;
        }
        return this.idEnd > this.idStart && (isString || this.idEnd - this.idStart <= MOST_ID_DIGITS);
    }
    /** Returns the offset of the line's end, or -1 if the record is not plain. The line must begin with a brace. */
    read(bytes, start) {
        const { tape, nodes, keys } = this;
        const end = tape.scan(bytes, start);
        if (end < 0 || bytes[end] !== LF)
            return -1;
        nodes.fill(0);
        for (let node = 1; node < tape.after[0]; node = tape.after[node]) {
            for (const { key, slot } of keys) {
                if (!tape.hasKey(node, key))
                    continue;
                if (slot < 0)
                    return -1;
                nodes[slot] = node;
            }
        }
        return nodes[0] !== 0 && this.readId(nodes[0]) ? end : -1;
    }
}

// EXTERNAL MODULE: ./build/store/evidence-store.js
var evidence_store = __webpack_require__(7205);
;// CONCATENATED MODULE: ./build/suite/waiting-cases.js




/** How a stored case begins, if it has an expectation and no fault. */
const PLAIN_OPENING = Buffer.from('{"expected":');
const [BEFORE_INPUT, CLOSING] = [Buffer.from(',"input":'), Buffer.from('}')];
/** Expectations that wait for their outputs, which may come in any order. */
class WaitingCases {
    spool;
    /** Negative for a case that is not plain. */
    tickets = new column/* Column */.V();
    constructor(spool) {
        this.spool = spool;
    }
    put(row, { expected, input, fault, hintIfAbsent }) {
        const ticket = this.spool.put((0,stringify/* stringify */.A)({ expected, input, fault, hintIfAbsent }));
        this.tickets.set(row, expected === undefined || fault ? -ticket : ticket);
    }
    /** Stores the same as `put`, straight from a record's bytes. */
    putPlain(row, { bytes, start, end }, expected, input) {
        const written = (node) => bytes.subarray(start[node], end[node]);
        const rest = input === 0 ? [CLOSING] : [BEFORE_INPUT, written(input), CLOSING];
        this.tickets.set(row, this.spool.putBytes([PLAIN_OPENING, written(expected), ...rest]));
    }
    plainBytes(row) {
        const ticket = this.tickets.get(row);
        return ticket > 0 ? this.spool.getBytes(ticket) : undefined;
    }
    get(row) {
        const { expected, input, hintIfAbsent, fault } = (0,evidence_store/* revive */.K)(this.spool.get(Math.abs(this.tickets.get(row))));
        return { expected, input, tags: [], hintIfAbsent, fault: fault && model_grade/* Grade */.M.stop(fault.status, fault.reason, fault.explanation) };
    }
}

;// CONCATENATED MODULE: ./build/suite/shortcuts.js
// The fast path. Most records of a large suite plainly pass, and for those nothing is parsed or built.
// A shortcut either does all that the parser's route would do for a line, or does nothing.





/** The grade of an answer that equals its expectation, while nothing else needs to look at one. */
function gradeOfEqual({ grading, watch }) {
    return grading.extract.length + grading.extractExpected.length === 0 && !watch ? grading.grader.gradeOfEqual?.() : undefined;
}
function digestOf({ takesDigests }, { tape }, node) {
    return takesDigests && node !== 0 ? tapeDigest(tape, node) : 0;
}
function isProvenEqual(same, expected, record) {
    const { tape, output } = record;
    return output !== 0 && same.holds(expected, tape.bytes, tape.start[output], tape.end[output], record.isText);
}
function shortcutOver(record, takes) {
    return (bytes, start, path, line) => {
        const end = record.read(bytes, start);
        return end >= 0 && takes(path, line) ? end : -1;
    };
}
/** For records that hold both the case and its output. */
function inlineShortcut(side, cases, recorder) {
    const record = side.grading.grader.gradeOfEqual && PlainRecord.for(cases.roles.places);
    if (!record)
        return undefined;
    const same = new SameValue(record.tape);
    return shortcutOver(record, (path, line) => {
        const grade = gradeOfEqual(side);
        if (!grade || record.expected === 0 || !isProvenEqual(same, record.expected, record))
            return false;
        const row = cases.newRow(record, path);
        if (row === undefined)
            return false;
        const expectedDigest = digestOf(side, record, record.expected);
        const kept = side.keep(row, true, expectedDigest);
        if (kept === 'everything')
            return false;
        const file = cases.claim(row, undefined, path, line);
        if (!side.owns(row))
            return true;
        recorder.addDigestedCase(row, record.tags(), file, line, expectedDigest, digestOf(side, record, record.input));
        recorder.addPass(row, grade, kept, file, line, record.input && digestOf(side, record, record.output));
        return true;
    });
}
/** For cases whose outputs are elsewhere. It serves every grader, since it only sets the case aside. */
function caseShortcut(side, cases, recorder, waiting, onCase) {
    const record = side.watch ? undefined : PlainRecord.for(cases.roles.places);
    if (!record)
        return undefined;
    return shortcutOver(record, (path, line) => {
        const row = record.expected === 0 ? undefined : cases.newRow(record, path);
        if (row === undefined)
            return false;
        const file = cases.claim(row, undefined, path, line);
        onCase(row);
        if (!side.owns(row))
            return true;
        recorder.addDigestedCase(row, record.tags(), file, line, digestOf(side, record, record.expected), digestOf(side, record, record.input));
        waiting.putPlain(row, record.tape, record.expected, record.input);
        return true;
    });
}
function outputShortcut(side, recorder, { roles, waiting, unanswered, claim }) {
    const record = side.grading.grader.gradeOfEqual && PlainRecord.for(roles.places);
    if (!record)
        return undefined;
    const expected = new Tape();
    const same = new SameValue(expected);
    const { ledger } = recorder;
    return shortcutOver(record, (path, line) => {
        const grade = gradeOfEqual(side);
        const row = grade && unanswered(record);
        const stored = row === undefined ? undefined : waiting.plainBytes(row);
        if (!grade || row === undefined || !stored || expected.scan(stored, PLAIN_OPENING.length) < 0 || !isProvenEqual(same, 0, record))
            return false;
        const kept = side.keep(row, true, ledger.expectedDigest.get(row));
        if (kept === 'everything')
            return false;
        recorder.addPass(row, grade, kept, claim(row, path, line), line, ledger.inputDigest.get(row) && digestOf(side, record, record.output));
        return true;
    });
}

;// CONCATENATED MODULE: ./build/suite/join.js
// Grades a side whose outputs are in files of their own.









const MOST_ORPHANS_NAMED = 5;
class Join {
    side;
    cases;
    recorder;
    notes = [];
    waiting;
    places;
    /** The cases in order. One that could not be read keeps its position. */
    rows = [];
    position = 0;
    orphans = { ids: [], count: 0 };
    constructor(side, cases, recorder) {
        this.side = side;
        this.cases = cases;
        this.recorder = recorder;
        this.waiting = new WaitingCases(side.evidence.spool);
        this.places = new Places(side.ids, recorder.ledger.files);
    }
    readCases() {
        const { waiting, rows, recorder } = this;
        const onCase = (row) => rows.push(row);
        return this.cases.read({
            shortcut: caseShortcut(this.side, this.cases, recorder, waiting, onCase),
            onCase,
            skip: () => rows.push(undefined),
            visit({ row, expectation, file, record: { line } }, isRepeat) {
                if (!isRepeat)
                    waiting.put(row, expectation);
                else if ((0,stringify/* canonical */.$)(waiting.get(row).expected ?? null) !== (0,stringify/* canonical */.$)(expectation.expected ?? null)) {
                    const problem = `this trial expects something else than the one on line ${recorder.ledger.caseLine.get(row)}`;
                    throw new user_error/* Unreadable */.IO(problem, 'Give a case one expectation.', { file: recorder.ledger.files.at(file), line });
                }
                return undefined;
            },
        });
    }
    rowByPosition(roles, record, file) {
        if (this.position === 0 && roles.idOf(record, file) !== undefined) {
            const message = 'The outputs have ids and the cases do not, so they are joined by position. If the cases have ids, name them in `fields`.';
            this.notes.push({ message, location: { file } });
        }
        return this.rows[this.position++];
    }
    rowById(roles, record, file) {
        const id = roles.idOf(record, file);
        if (id === undefined)
            throw new user_error/* Unreadable */.IO('the output has no id, but the cases have', roles.hint(record, ['id']), { file, line: record.line });
        const row = this.cases.rowOf(id);
        if (row !== undefined)
            return row;
        if (this.orphans.count++ < MOST_ORPHANS_NAMED)
            this.orphans.ids.push(id);
        this.orphans.first ??= { file, line: record.line };
        return undefined;
    }
    readOutputs() {
        const { side, recorder } = this;
        const rolesBy = (fields) => new Roles({ fields, option: 'output-fields', holds: 'outputs', grading: side.grading });
        const [mapped, unmapped] = [rolesBy(side.outputFields ?? side.fields), rolesBy({})];
        const claim = (row, path, line, trial) => {
            const file = recorder.ledger.files.add(path);
            this.places.claim(row, trial, file, line);
            return file;
        };
        const unanswered = (record) => {
            const row = this.cases.identity.madeUp ? undefined : this.cases.rowOf(record);
            return row === undefined || this.places.hasAny(row) ? undefined : row;
        };
        return walkRecords(side.outputs, {
            sought: mapped.sought,
            shortcut: outputShortcut(side, recorder, { roles: mapped, waiting: this.waiting, unanswered, claim }),
            progress: side.progress,
            unreadable: (error) => {
                side.unreadable(error);
                this.position++;
            },
            visit: (read, path) => {
                const roles = read.shape === 'file' ? unmapped : mapped;
                const record = roles.typed(read);
                const trial = roles.trialOf(record, path);
                const row = this.cases.identity.madeUp ? this.rowByPosition(roles, record, path) : this.rowById(roles, record, path);
                if (row === undefined)
                    return undefined;
                const file = claim(row, path, record.line, trial);
                if (!side.owns(row))
                    return undefined;
                return recorder.addOutputs({ row, expectation: this.waiting.get(row), file, record }, roles.outputsOf(record));
            },
        });
    }
    async gradeUnanswered() {
        const { outputs } = this.side;
        const hintIfAbsent = `No record in ${(0,foreign_text/* code */.aY)(outputs[0]?.path ?? '')}${outputs.length > 1 ? ' or the other output files' : ''} has this id. Record an output for it.`;
        const none = { role: undefined, value: undefined, ended: undefined, path: [], fault: undefined, hintIfAbsent };
        for (const row of this.rows) {
            if (row === undefined || this.recorder.ledger.has(row) || !this.side.owns(row))
                continue;
            await this.recorder.addOutputs({ row, expectation: this.waiting.get(row), file: 0, record: undefined }, [none]);
        }
    }
    async grade() {
        const { side, notes, rows, orphans } = this;
        notes.push(...(await this.readCases()));
        await this.readOutputs();
        if (this.cases.identity.madeUp && this.position !== rows.length) {
            const problem = `there are ${(0,wording/* counted */.hS)(this.position, 'output')} for ${(0,wording/* counted */.hS)(rows.length, 'case')}, and with no ids they are joined by position`;
            side.unreadable(new user_error/* Unreadable */.IO(problem, 'Write one output for each case, in the same order, or give both an `id`.', {
                file: side.outputs[0]?.path ?? '',
            }));
        }
        if (orphans.count > 0) {
            notes.push({
                message: `${(0,wording/* counted */.hS)(orphans.count, 'output has', 'outputs have')} no case: ${(0,foreign_text/* codeList */.E5)(orphans.ids, MOST_ORPHANS_NAMED, orphans.count)}.`,
                location: orphans.first,
            });
        }
        if (!side.skipsUnanswered)
            await this.gradeUnanswered();
        return notes;
    }
}

// EXTERNAL MODULE: ./build/model/finished.js
var model_finished = __webpack_require__(8418);
// EXTERNAL MODULE: ./build/output/response.js + 21 modules
var response = __webpack_require__(582);
;// CONCATENATED MODULE: ./build/output/assemble.js
// The first stage: a recorded output becomes finished text, or the reason why there is none.





function checkEnd(ended, text, soFar) {
    if (typeof ended !== 'boolean') {
        return model_grade/* Grade */.M.stop('error', 'invalid-end-state', {
            message: ended === undefined ? 'does not say whether its stream ended' : `has ${(0,foreign_text/* code */.aY)((0,foreign_text/* preview */.VH)(ended))} for \`ended\``,
            hint: 'Record `ended` as true or false: true only if the stream reached its end.',
        });
    }
    if (ended)
        return { text };
    return model_grade/* Grade */.M.stop('pending', 'incomplete', {
        message: `never ended${soFar}`,
        detail: text && `${text.length > 80 ? '…' : ''}${text.slice(-80)}`,
        hint: 'Record it again. An unfinished output is not graded, even if its text would pass.',
    });
}
function joinChunks(chunks, ended) {
    const invalid = (message) => model_grade/* Grade */.M.stop('error', 'invalid-text-chunks', { message, hint: 'Record `chunks` as a list of strings, in the order they came.' });
    if (!Array.isArray(chunks))
        return invalid(`has ${(0,json_value/* typeName */.go)(chunks)} for \`chunks\`, not a list`);
    const odd = chunks.findIndex((chunk) => typeof chunk !== 'string');
    if (odd >= 0)
        return invalid(`has ${(0,json_value/* typeName */.go)(chunks[odd])} at \`/chunks/${odd}\`, not text`);
    return checkEnd(ended, chunks.join(''), `: its stream stops after ${(0,wording/* counted */.hS)(chunks.length, 'chunk')}`);
}
/** For every role but `answer`. An `output` must be a string. */
function assemble({ role, value = null, ended }) {
    if (role === 'chunks')
        return joinChunks(value, ended);
    const finished = role === 'response' ? (0,response/* assembleResponse */.u)(value) : { text: value };
    return ended === undefined || ended === true || finished instanceof model_grade/* Grade */.M ? finished : checkEnd(ended, finished.text, '');
}

;// CONCATENATED MODULE: ./build/output/extract-hints.js


/** Does what its pattern would, without loading the pattern engine. */
const OUTERMOST_BRACKETS = {
    written: '/[{\\[].*[}\\]]/s',
    apply: (text) => text.slice(Math.max(0, text.search(/[{[]/)), Math.max(text.lastIndexOf('}'), text.lastIndexOf(']')) + 1),
};
function candidates(grader, given, text, failure) {
    const patterns = given.filter((step) => step !== extract/* REASONING */.pj && step !== extract/* FENCE */.AK);
    const reasoning = given.includes(extract/* REASONING */.pj) || text.trimStart().startsWith('<think') ? [extract/* REASONING */.pj] : [];
    const fence = given.includes(extract/* FENCE */.AK) || text.includes('```') || text.includes('~~~') ? [extract/* FENCE */.AK] : [];
    const wrappers = [
        [...reasoning, ...fence.filter((step) => given.includes(step))],
        [...reasoning, ...fence],
    ];
    const longer = wrappers.map((named) => [...named, ...patterns]).filter((tried) => tried.length > given.length);
    const last = grader.likelyStep ?? (grader.reads === 'text' ? undefined : OUTERMOST_BRACKETS);
    return last && failure.reason === 'parse-error' ? [...longer, [...reasoning, ...patterns, last]] : longer;
}
function lineFor(chosen) {
    const written = chosen.map((step) => step.written);
    const [only = ''] = written;
    return (0,foreign_text/* code */.aY)(`extract: ${written.length > 1 ? JSON.stringify(written.join('\n')) : /^\w+$/.test(only) ? only : `'${only.replaceAll("'", "''")}'`}`, 400);
}
function extractHint(grader, given, text, failure, regrade) {
    if (failure.reason !== 'parse-error' && !/^\s*<think|```|~~~/.test(text))
        return undefined;
    for (const tried of candidates(grader, given, text, failure)) {
        const { status, reason } = regrade(tried);
        if (status === 'pass')
            return `It would pass with ${lineFor(tried)}`;
        if (reason === 'mismatch' && failure.reason === 'parse-error' && tried.at(-1) !== OUTERMOST_BRACKETS)
            return `It could be read with ${lineFor(tried)}`;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./build/output/grade-output.js
// Takes one output through the three stages: assemble, parse and grade.








function outputFault(grader, { role, value, fault, hintIfAbsent }) {
    if (fault)
        return fault;
    const reason = grader.withoutOutput ?? 'comparison-operands';
    if (value === undefined)
        return model_grade/* Grade */.M.stop('error', reason, { message: 'has no output', hint: hintIfAbsent }).blamingCase();
    if (role !== 'output' || typeof value === 'string')
        return undefined;
    const hint = value === null
        ? 'Record the output again.'
        : '`output` is raw text. A value that is already parsed is an `answer`: rename it, or map it with `fields`.';
    return model_grade/* Grade */.M.stop('error', reason, { message: `has ${(0,json_value/* typeName */.go)(value)} for \`output\`, not text`, hint });
}
function gradeAnswer(grader, { expected, input }, answer, finished, extracted) {
    const grade = grader.grade({ expected, answer, text: finished?.text, input });
    return grade instanceof model_grade/* Grade */.M
        ? { grade, finished, extracted, answer }
        : grade.then((settled) => ({ grade: settled, finished, extracted, answer }));
}
function gradeText(grader, chosen, asked, finished) {
    if (grader.reads === 'calls' && finished.calls)
        return gradeAnswer(grader, asked, (0,model_finished/* callsAsJson */.m)(finished.calls), finished);
    const extracted = (0,extract/* extract */.o6)(chosen, finished.text);
    if (extracted instanceof model_grade/* Grade */.M)
        return { grade: extracted, finished };
    const answer = (0,parse_answer/* parseAnswer */.W)(extracted, grader.reads);
    return answer instanceof model_grade/* Grade */.M ? { grade: answer, finished, extracted } : gradeAnswer(grader, asked, answer, finished, extracted);
}
function withHint(graded, { grader, extract: given }, asked) {
    const { grade, finished, answer } = graded;
    if (!finished) {
        const isRawText = typeof answer === 'string' && (given.length > 0 || (grader.reads !== 'text' && /^\s*[{[]/.test(answer)));
        return isRawText
            ? {
                ...graded,
                grade: grade.withHint("An `answer` is taken as it is. If this is raw text, call it `output`, or map it: `fields: '{output: answer}'`"),
            }
            : graded;
    }
    const regrade = (tried) => gradeText(grader, tried, asked, finished).grade;
    return { ...graded, grade: grade.withHint(extractHint(grader, given, finished.text, grade, regrade)) };
}
function gradeOutput(grading, expectation, output) {
    const { grader } = grading;
    const expected = (0,prepare_expected/* prepareExpected */.k)(grader, grading.extractExpected, expectation);
    if (expected instanceof model_grade/* Grade */.M)
        return { grade: expected.blamingCase() };
    const finished = outputFault(grader, output) ?? (output.role === 'answer' ? undefined : assemble(output));
    if (finished instanceof model_grade/* Grade */.M)
        return { grade: finished };
    const asked = { expected, input: expectation.input };
    const graded = finished ? gradeText(grader, grading.extract, asked, finished) : gradeAnswer(grader, asked, output.value);
    return graded instanceof Promise || graded.grade.status !== 'fail' || grader.isUsers ? graded : withHint(graded, grading, asked);
}

// EXTERNAL MODULE: ./build/store/ledger.js
var ledger = __webpack_require__(4397);
// EXTERNAL MODULE: ./build/suite/brief.js + 1 modules
var brief = __webpack_require__(8056);
;// CONCATENATED MODULE: ./build/suite/failure-line.js
// In a record of many lines, finds the line of the first difference.



/** A missing member has no place in the answer, so its list stands for it. */
function pathOf({ differences = [] }) {
    const placed = differences.find(({ member }) => member !== 'missing');
    return placed ? (0,pointer/* parsePointer */.vp)(placed.path) : (0,pointer/* parsePointer */.vp)(differences[0]?.path ?? '').slice(0, -1);
}
function lineOfFailure(record, output, { grade, finished, extracted }) {
    const { explanation } = grade;
    if (!explanation || grade.status === 'error' || (!record.lineOf && !record.textLineOf))
        return record.line;
    if (output.role === 'answer')
        return record.lineOf?.([...output.path, ...pathOf(explanation)]) ?? record.line;
    const firstLine = output.role === 'output' ? record.textLineOf?.(output.path) : undefined;
    if (firstLine === undefined || !finished || !extracted)
        return record.lineOf?.(output.path) ?? record.line;
    const offset = finished.text.lastIndexOf(extracted) + (explanation.offset ?? (0,spans/* offsetOf */.b4)(extracted, pathOf(explanation)));
    return firstLine + (0,model_location/* countLineBreaks */.Cl)(finished.text, 0, Math.min(offset, finished.text.trimEnd().length));
}

;// CONCATENATED MODULE: ./build/suite/recorder.js
// Grades outputs and writes their verdicts into the ledger.








function rawOf({ role, value, ended }) {
    return role ? { [role]: value, ended } : {};
}
class Recorder {
    side;
    ledger = new ledger/* Ledger */.O();
    /** For the rare case whose trials disagree on what is expected. */
    expectations = new Map();
    constructor(side) {
        this.side = side;
    }
    addDigestedCase(row, tags, file, line, expectedDigest, inputDigest) {
        const { ledger } = this;
        ledger.addTags(row, tags);
        if (ledger.caseLine.get(row) === 0) {
            ledger.caseFile.set(row, file);
            ledger.caseLine.set(row, line);
            ledger.inputDigest.set(row, inputDigest);
        }
        else {
            const [known, seen] = [ledger.expectedDigest.get(row), this.expectations.get(row)];
            if (seen ? seen.has(expectedDigest) : known === expectedDigest)
                return;
            this.expectations.set(row, (seen ?? new Set([known])).add(expectedDigest));
        }
        ledger.expectedDigest.add(row, expectedDigest);
    }
    addCase(row, { expected, input, tags }, file, line) {
        this.addDigestedCase(row, tags, file, line, this.digestOf(expected), this.digestOf(input));
    }
    digestOf(value) {
        return value === undefined || !this.side.takesDigests ? 0 : (0,digest/* digest */.br)(value);
    }
    /** For a pass that was proven without grading. */
    addPass(row, grade, kept, file, line, outputDigest) {
        this.ledger.outputDigest.add(row, outputDigest);
        this.ledger.recordTrial(row, { outcome: grade, file, line, ticket: kept === 'result' ? this.side.evidence.putResult(grade) : 0 });
    }
    /** For a record that is the same as the other side's, and has one trial. */
    addCopy(row, from, file, line) {
        const tags = from.tagList.get(row) === 0 ? [] : from.tagsOf(row);
        this.addDigestedCase(row, tags, file, line, from.expectedDigest.get(row), from.inputDigest.get(row));
        this.ledger.outputDigest.add(row, from.outputDigest.get(row));
        this.ledger.recordTrial(row, { outcome: from.outcomeOf(row), file, line, ticket: from.shown.ticket.get(row) });
    }
    /** Waits only where the grader does. */
    addOutputs(sighting, outputs, from = 0) {
        for (let index = from; index < outputs.length; index++) {
            const output = outputs[index];
            const graded = gradeOutput(this.side.grading, sighting.expectation, output);
            if (graded instanceof Promise) {
                return graded.then((settled) => {
                    this.write(sighting, output, settled);
                    return this.addOutputs(sighting, outputs, index + 1);
                });
            }
            this.write(sighting, output, graded);
        }
        return undefined;
    }
    write({ row, expectation, file: holder, record }, output, graded) {
        const { ledger } = this;
        const { evidence, keep, watch, ids } = this.side;
        const { grade } = graded;
        const { input, expected } = expectation;
        // It only serves to tell that an input changed and its output did not.
        if (input !== undefined)
            ledger.outputDigest.add(row, this.digestOf(output.value));
        const kept = keep(row, grade.status === 'pass', ledger.expectedDigest.get(row));
        let ticket = kept === 'result' ? evidence.putResult(grade) : 0;
        if (kept === 'everything')
            ticket = evidence.put(grade, { brief: (0,brief/* briefOf */.G)(grade, input), raw: rawOf(output), input, expected });
        const isOnOutput = record !== undefined && (!grade.blamesCase || this.side.outputs.length === 0);
        const file = isOnOutput ? holder : ledger.caseFile.get(row);
        const line = isOnOutput ? lineOfFailure(record, output, graded) : ledger.caseLine.get(row);
        ledger.recordTrial(row, { outcome: grade, file, line, ticket });
        if (watch && watch.id === ids.at(row))
            watch.stories.push({ ...graded, expectation, output, location: { file: ledger.files.at(file), line } });
    }
    finish() {
        const { ids, trialsRequired, evidence } = this.side;
        this.ledger.settle(ids.size, (trials) => (0,rules/* passesNeeded */.Xl)(trialsRequired, trials), (trials) => {
            const explanation = {
                message: `has ${(0,wording/* counted */.hS)(trials, 'trial')}, and ${trialsRequired} must pass`,
                hint: 'Record more trials, or lower `trials-required`.',
            };
            const outcome = model_grade/* Grade */.M.stop('pending', 'incomplete', explanation);
            return {
                outcome,
                ticket: evidence.put(outcome, { brief: (0,brief/* briefOf */.G)(outcome, undefined), raw: {}, input: undefined, expected: undefined }),
            };
        });
        return this.ledger;
    }
}

;// CONCATENATED MODULE: ./build/suite/same-lines.js
const [same_lines_LF, CR] = [0x0a, 0x0d];
/** Goes forward through the lines of a file that can be read without waiting. */
class LineCursor {
    file;
    chunks;
    chunk = Buffer.alloc(0);
    start = 0;
    line = 1;
    constructor(file, chunks) {
        this.file = file;
        this.chunks = chunks;
    }
    close() {
        this.chunks?.return?.();
        this.chunks = undefined;
    }
    /** The offset of the end of the current line, or -1 if there is none. */
    lineEnd() {
        let end = this.chunk.indexOf(same_lines_LF, this.start);
        if (end >= 0)
            return end;
        const pieces = [this.chunk.subarray(this.start)];
        while (end < 0) {
            const next = this.chunks?.next();
            // A carriage return would have the reader count lines in another way.
            if (!next || next.done || next.value.includes(CR)) {
                this.close();
                [this.chunk, this.start] = [Buffer.alloc(0), 0];
                return -1;
            }
            pieces.push(next.value);
            end = next.value.indexOf(same_lines_LF);
        }
        [this.chunk, this.start] = [Buffer.concat(pieces), 0];
        return this.chunk.indexOf(same_lines_LF);
    }
    /** If `line` of this file, with its line end, stands at `start` of `bytes`: the offset of that line end. Else -1. */
    match(line, bytes, start) {
        let end = this.line > line ? -1 : this.lineEnd();
        for (; end >= 0 && this.line < line; this.line++) {
            this.start = end + 1;
            end = this.lineEnd();
        }
        const theirEnd = start + end - this.start;
        return end >= 0 && bytes[theirEnd] === same_lines_LF && this.chunk.compare(bytes, start, theirEnd, this.start, end) === 0 ? theirEnd : -1;
    }
}
function sameLineShortcut({ files, head }, cases, recorder) {
    let cursor;
    const open = (file) => {
        const found = files.find(({ path }) => path === head.files.at(file));
        const bytes = found && /\.(?:jsonl|ndjson)$/i.test(found.path) ? found.source.read(found.path) : undefined;
        return new LineCursor(file, bytes && Symbol.iterator in bytes ? bytes[Symbol.iterator]() : undefined);
    };
    const shortcut = (bytes, start, path, line) => {
        const row = cases.nextRow;
        if (head.trialsOf(row) !== 1 || !cases.isFree(row, path))
            return -1;
        const file = head.caseFile.get(row);
        // Never back to an earlier file, so that no order of the cases can have a file read again and again.
        if (cursor && file < cursor.file)
            return -1;
        if (cursor?.file !== file) {
            cursor?.close();
            cursor = open(file);
        }
        const end = cursor.match(head.caseLine.get(row), bytes, start);
        if (end >= 0)
            recorder.addCopy(row, head, cases.claim(row, undefined, path, line), line);
        return end;
    };
    return { shortcut, close: () => cursor?.close() };
}

;// CONCATENATED MODULE: ./build/suite/grade-side.js





function eitherOf(first, second) {
    if (!first || !second)
        return first ?? second;
    return (bytes, start, path, line) => {
        const end = first(bytes, start, path, line);
        return end >= 0 ? end : second(bytes, start, path, line);
    };
}
async function gradeInline(side, cases, recorder) {
    const copying = side.sameAs && sameLineShortcut(side.sameAs, cases, recorder);
    const shortcut = eitherOf(copying?.shortcut, inlineShortcut(side, cases, recorder));
    return cases
        .read({ shortcut, visit: (sighting) => recorder.addOutputs(sighting, cases.roles.outputsOf(sighting.record)) })
        .finally(() => copying?.close());
}
async function gradeSide(side) {
    const recorder = new Recorder(side);
    const cases = new CaseReader(side, recorder);
    const notes = await (side.outputs.length > 0 ? new Join(side, cases, recorder).grade() : gradeInline(side, cases, recorder));
    return { ledger: recorder.finish(), notes, hasOwnIds: !cases.identity.madeUp };
}

;// CONCATENATED MODULE: ./build/suite/side.js
/** Values are kept for this many cases that give no cause to keep them, so that a small suite can be shown whole. */
const KEPT_ANYWAY = 1000;

;// CONCATENATED MODULE: ./build/baseline/grade-baseline.js
// Grades a suite's baseline, by the baseline's own rules, and forgiving what cannot be read.









/** The baseline's values are kept for this many cases that changed. */
const KEPT_CHANGES = 5000;
/** Lists a dropped suite's cases when its grader has gone with it. */
const NO_GRADING = {
    grader: { reads: 'text', needsExpected: false, grade: () => model_grade/* Grade */.M.stop('error', 'grader-error', { message: 'has no grader' }) },
    extract: [],
    extractExpected: [],
};
function keepBeside(head) {
    const changes = new Set();
    return (row, passed, expectedDigest) => {
        const changed = !head.has(row) || head.passes(row) !== passed || head.expectedDigest.get(row) !== expectedDigest;
        if (changed && changes.size < KEPT_CHANGES)
            changes.add(row);
        return row < KEPT_ANYWAY || (changed && changes.has(row)) ? 'everything' : 'nothing';
    };
}
async function bindBaseline({ today, before, files, head, workspace, notes }) {
    const committed = files.commit && workspace.repository?.filesAt(files.commit);
    const sources = committed ? [committed, workspace.files] : [workspace.files];
    // A module is always today's, wherever it has moved.
    const suite = (0,graders_module/* isModulePath */.W)(before.grader) && (0,graders_module/* isModulePath */.W)(today.grader) ? { ...before, grader: today.grader, directory: today.directory } : before;
    try {
        return await bindGrading(suite, workspace, sources);
    }
    catch (error) {
        if (!(error instanceof user_error/* UserError */.yo))
            throw error;
        if (head.total === 0)
            return NO_GRADING;
        notes.push({ message: `The baseline's grader cannot be set up, so today's grades both sides: ${(0,foreign_text/* code */.aY)(error.problem)}` });
        return bindGrading(today, workspace, [workspace.files]);
    }
}
async function gradeBaseline(request) {
    const { before, files, head, shared, notes } = request;
    const skipped = { count: 0 };
    const { ledger } = await gradeSide({
        ...before,
        ...shared,
        ...files,
        grading: await bindBaseline(request),
        skipsUnanswered: files.commit === null,
        keep: keepBeside(head),
        unreadable(error) {
            skipped.count++;
            skipped.first ??= error;
        },
    }).catch((error) => {
        throw error instanceof user_error/* UserError */.yo
            ? new user_error/* UserError */.yo(`at the baseline, ${files.label}, ${error.problem}`, error.remedy, error.location)
            : error;
    });
    if (skipped.first?.location) {
        const first = (0,foreign_text/* code */.aY)(`${(0,model_location/* formatLocation */.j$)(skipped.first.location)}: ${skipped.first.problem}`, 300);
        notes.push({
            message: `${(0,wording/* counted */.hS)(skipped.count, 'record')} on ${files.label} could not be read, and ${skipped.count > 1 ? 'were skipped. The first' : 'was skipped'}: ${first}`,
        });
    }
    return ledger;
}

// EXTERNAL MODULE: ./build/options/table.js + 1 modules
var table = __webpack_require__(7740);
// EXTERNAL MODULE: ./build/shards/shard-file.js
var shard_file = __webpack_require__(4875);
;// CONCATENATED MODULE: ./build/store/id-index.js
// Numbers a suite's ids in the order they are met. A Map of a million strings would take four times the memory, and keep the collector busy.

/** Begins an id with half a surrogate pair, which UTF-8 cannot hold. No UTF-8 text has this byte. */
const AS_JSON = 0xff;
function encode(id) {
    return /\p{Cs}/u.test(id) ? Buffer.concat([Buffer.of(AS_JSON), Buffer.from(JSON.stringify(id))]) : Buffer.from(id);
}
function hashOf(bytes, start, end) {
    let hash = 0x811c9dc5;
    for (let at = start; at < end; at++)
        hash = Math.imul(hash ^ bytes[at], 0x01000193);
    return hash ^ (hash >>> 15);
}
class IdIndex {
    size = 0;
    /** All the ids, end to end. */
    text = Buffer.allocUnsafe(2 ** 12);
    starts = new column/* Column */.V();
    /** Open addressing. A slot holds a row plus one. */
    slots = new Int32Array(2 ** 8);
    isAt(row, bytes, start, end) {
        const own = this.starts.get(row);
        if (this.starts.get(row + 1) - own !== end - start)
            return false;
        for (let at = end - start - 1; at >= 0; at--)
            if (this.text[own + at] !== bytes[start + at])
                return false;
        return true;
    }
    /** The slot that holds an id, or the empty one where it belongs. */
    slotOf(bytes, start, end) {
        const { slots } = this;
        let slot = hashOf(bytes, start, end) & (slots.length - 1);
        while (slots[slot] !== 0 && !this.isAt(slots[slot] - 1, bytes, start, end))
            slot = (slot + 1) & (slots.length - 1);
        return slot;
    }
    spread() {
        const slots = new Int32Array(this.slots.length * 4);
        for (let row = 0; row < this.size; row++) {
            let slot = hashOf(this.text, this.starts.get(row), this.starts.get(row + 1)) & (slots.length - 1);
            while (slots[slot] !== 0)
                slot = (slot + 1) & (slots.length - 1);
            slots[slot] = row + 1;
        }
        this.slots = slots;
    }
    findBytes(bytes, start, end) {
        const row = this.slots[this.slotOf(bytes, start, end)] - 1;
        return row < 0 ? undefined : row;
    }
    addBytes(bytes, start, end) {
        const slot = this.slotOf(bytes, start, end);
        if (this.slots[slot] !== 0)
            return this.slots[slot] - 1;
        let used = this.starts.get(this.size);
        if (used + end - start > this.text.length)
            this.text = Buffer.concat([this.text], 2 * (used + end - start));
        for (let at = start; at < end; at++)
            this.text[used++] = bytes[at];
        this.starts.set(++this.size, used);
        this.slots[slot] = this.size;
        if (this.size * 2 > this.slots.length)
            this.spread();
        return this.size - 1;
    }
    find(id) {
        const bytes = encode(id);
        return this.findBytes(bytes, 0, bytes.length);
    }
    add(id) {
        const bytes = encode(id);
        return this.addBytes(bytes, 0, bytes.length);
    }
    at(row) {
        const start = this.starts.get(row);
        const end = this.starts.get(row + 1);
        return this.text[start] === AS_JSON
            ? JSON.parse(this.text.toString('utf8', start + 1, end))
            : this.text.toString('utf8', start, end);
    }
}

// EXTERNAL MODULE: ./build/options/settings-file.js
var settings_file = __webpack_require__(2931);
// EXTERNAL MODULE: ./build/waivers/waiver-file.js
var waiver_file = __webpack_require__(5803);
;// CONCATENATED MODULE: ./build/waivers/active-waivers.js






/** Looks wherever the file could have been, so that moving it revives nothing. */
async function spentTest({ today, before, workspace }, file, commit) {
    const source = workspace.repository?.filesAt(commit);
    const former = source && !(await source.has(file)) ? (await workspace.repository?.formerPaths(commit, [file]))?.get(file) : undefined;
    const places = [
        file,
        former ?? file,
        resolverFor(before, workspace)(before.waivers ?? waiver_file/* DEFAULT_WAIVERS */.y0),
        resolverFor(today, workspace)(waiver_file/* DEFAULT_WAIVERS */.y0),
    ];
    const identities = new Set();
    let unreadable = '';
    for (const path of new Set(places)) {
        if (!source || !(await source.has(path)))
            continue;
        const text = await (0,settings_file/* readSettingsText */.B)({ source, path }).catch(() => '');
        const old = await (0,waiver_file/* parseWaivers */.dU)(text, path).catch(() => undefined);
        for (const waiver of old ?? [])
            identities.add((0,waiver_file/* identityOf */.cu)(waiver));
        if (!old)
            unreadable += text;
    }
    return (waiver) => identities.has((0,waiver_file/* identityOf */.cu)(waiver)) || unreadable.includes(waiver.reason);
}
function noteOn(lapsed, one, many) {
    const [first] = lapsed;
    if (!first)
        return [];
    const example = `${lapsed.length > 1 ? 'the first is ' : ''}for \`${first.rule}\`${first.id === undefined ? '' : ` of ${(0,foreign_text/* code */.aY)(first.id, 60)}`}`;
    return [{ message: `${(0,wording/* counted */.hS)(lapsed.length, 'waiver')} (${example}) ${lapsed.length > 1 ? many : one}`, location: first.location }];
}
async function findActiveWaivers(search) {
    const { today, at, date, workspace } = search;
    const file = resolverFor(today, workspace)(today.waivers ?? waiver_file/* DEFAULT_WAIVERS */.y0);
    if (!(await workspace.files.has(file))) {
        if (today.waivers === undefined || search.mayBeNew)
            return { file, waivers: [], notes: [] };
        throw new user_error/* UserError */.yo(`\`waivers\`: there is no file ${(0,foreign_text/* code */.aY)(today.waivers)}`, 'Mend the path, or create the file: it may be empty.', today.placeOf(['waivers']));
    }
    const all = await (0,waiver_file/* parseWaivers */.dU)(await (0,settings_file/* readSettingsText */.B)({ source: workspace.files, path: file }), file);
    const ours = all.filter(({ suite }) => suite === undefined || suite === today.name);
    const isSpent = at ? await spentTest(search, file, at.commit) : () => true;
    const expired = ours.filter(({ until }) => until !== undefined && until < date);
    const spent = ours.filter((waiver) => waiver.until === undefined && isSpent(waiver));
    const lapsed = new Set([...expired, ...spent]);
    const undated = 'no `until`, and with no baseline commit only dated waivers count.';
    return {
        file,
        waivers: ours.filter((waiver) => !lapsed.has(waiver)).map(({ location: _, ...waiver }) => waiver),
        notes: [
            ...noteOn(expired, 'has expired, and can be deleted.', 'have expired, and can be deleted.'),
            ...(at
                ? noteOn(spent, `is spent, since ${at.label} has it too. Delete it.`, `are spent, since ${at.label} has them too. Delete them.`)
                : noteOn(spent, `has ${undated}`, `have ${undated}`)),
        ],
    };
}

;// CONCATENATED MODULE: ./build/grade-suite.js
// Grades a suite's head and its baseline, and gathers what the gate needs to know beside them.













/** A schema or a module is as much a rule as an option is. */
async function graderEdits({ repository }, commit, used) {
    const old = [];
    for (const path of used)
        if (commit && (await repository?.filesAt(commit).has(path)))
            old.push(path);
    const edited = repository && commit && old.length > 0 ? await changedFiles(repository, commit, old, old) : [];
    return edited.map((file) => ({
        message: "The suite's rules were edited: its grader uses this file, which changed.",
        location: { file },
    }));
}
/** The same bytes under the same rules need no second grading. Most pull requests touch neither. */
async function isUntouched({ ready, baseline, hasSameRules }, { workspace: { repository }, watched }) {
    if (!ready || !baseline?.commit || baseline.standsIn || !hasSameRules || !repository || watched !== undefined)
        return false;
    const [before, now] = [baseline, ready].map(({ cases, outputs }) => [...cases, ...outputs].map(({ path }) => path));
    return before.join('\0') === now.join('\0') && repository.areUnchanged(now, baseline.commit);
}
async function gradeSides(sides, context) {
    const { planned, ready, baseline, notes } = sides;
    const { workspace, watched, shard } = context;
    const [ids, evidence, untouched] = [new IdIndex(), new evidence_store/* EvidenceStore */.x(workspace.spool), await isUntouched(sides, context)];
    const stories = { head: [], base: [] };
    const sharedBy = (side) => ({
        ids,
        evidence,
        takesDigests: baseline !== undefined && !untouched,
        watch: watched === undefined ? undefined : { id: watched, stories: stories[side] },
        owns: (row) => !shard || (0,shard_file/* owns */.S4)(shard, ids.at(row)),
        progress: workspace.progress,
    });
    const keep = (row, passed) => (passed && row >= KEPT_ANYWAY ? 'result' : 'everything');
    const unreadable = (error) => {
        throw error;
    };
    const graded = ready && (await gradeSide({ ...planned.today, ...ready, ...sharedBy('head'), keep, unreadable }));
    const head = graded?.ledger ?? new ledger/* Ledger */.O();
    notes.push(...(graded?.notes ?? []), ...(ready?.grading.grader.warnings?.() ?? []).map((message) => ({ message, isOfEveryCase: true })));
    const canCopy = sides.hasSameRules && graded?.hasOwnIds && ready?.outputs.length === 0 && watched === undefined;
    const shared = { ...sharedBy('base'), sameAs: canCopy ? { files: ready.cases, head } : undefined };
    const base = baseline && (untouched ? head : await gradeBaseline({ ...planned, files: baseline, head, shared, workspace, notes }));
    return { ids, evidence, head, base, stories };
}
/** `ready` is undefined for a suite that was dropped from the config. */
async function gradeSuite(planned, ready, context) {
    const { today, before, at } = planned;
    const { workspace } = context;
    const files = ready ?? { cases: [], outputs: [] };
    const found = 'commit' in at ? at : undefined;
    const edits = await graderEdits(workspace, found?.commit, ready?.grading.usedFiles ?? []);
    const notes = [...planned.notes, ...edits];
    const waiving = await findActiveWaivers({
        today,
        before,
        at: found,
        date: context.date,
        mayBeNew: context.isWaiving || !ready,
        workspace,
    });
    const untracked = new Set(await workspace.repository?.untracked([...files.cases, ...files.outputs].map(({ path }) => path)));
    const generated = outputHolders(files).filter((path) => untracked.has(path));
    const committed = found && (await committedFiles(before, files, untracked, found.commit, workspace));
    const sought = await findBaselineFiles({ ...planned, head: files, committed, generated, workspace, notes });
    const baseline = 'label' in sought ? sought : undefined;
    const holders = { before: committed ? outputHolders(committed) : [], now: outputHolders(files).filter((path) => !untracked.has(path)) };
    const stale = ready ? await staleSources({ today, before, commit: found?.commit, holders, workspace }) : [];
    const hasSameRules = edits.length === 0 && (0,stringify/* canonical */.$)(before.written) === (0,stringify/* canonical */.$)(today.written);
    const sides = await gradeSides({ planned, ready, baseline, hasSameRules, notes }, context);
    const options = Object.entries(today.written).filter(([option]) => option in table/* SUITE_OPTIONS */.s0);
    const facts = {
        name: today.name,
        grader: today.grader,
        options: Object.fromEntries(options.map(([option, value]) => [option, (0,stringify/* canonical */.$)(value)]).sort()),
        rules: today.rules,
        baseline: 'label' in sought ? { commit: sought.commit, label: sought.label } : sought,
        notes: [...notes, ...waiving.notes],
        untracked: [...untracked],
        withoutHistory: baseline?.standsIn ? [] : generated,
        staleSources: stale,
        waivers: waiving.waivers,
        waiving: { file: waiving.file, suite: planned.isNamed ? today.name : undefined, since: found?.commit },
    };
    return { facts, ...sides };
}

// EXTERNAL MODULE: ./build/options/to-arguments.js
var to_arguments = __webpack_require__(197);
;// CONCATENATED MODULE: ./build/baseline/find-commit.js
// Which commit the head is compared with.


const NAME_ONE = 'Name a revision with `baseline`, or give `baseline: none`.';
function labelled(commit, name) {
    const short = commit.slice(0, 7);
    return { commit, label: name && !commit.startsWith(name) ? `${(0,foreign_text/* code */.aY)(name, 60)} (${short})` : short };
}
async function required(repository, revision, name) {
    const commit = await repository.obtain(revision);
    if (commit)
        return labelled(commit, name);
    throw new user_error/* UserError */.yo(`the baseline ${(0,foreign_text/* code */.aY)(revision)} is not in this clone, and could not be fetched`, `Check out with \`fetch-depth: 0\`. Or: ${NAME_ONE}`);
}
async function firstParent(repository, head, name) {
    const [parent] = await repository.parentsOf(head);
    return parent ? required(repository, parent, name) : { whyNone: 'this is the first commit' };
}
async function forkPoint(repository, head, branch) {
    const tip = await repository.tipOf(branch);
    if (!tip)
        throw new user_error/* UserError */.yo(`the branch ${(0,foreign_text/* code */.aY)(branch)} was not found, so there is nothing to compare with`, NAME_ONE);
    const commit = await repository.mergeBase(head, tip);
    return commit ? labelled(commit, branch) : { whyNone: `this branch shares no history with ${(0,foreign_text/* code */.aY)(branch)}` };
}
async function forPullRequest(repository, head, { sha, pullRequest }) {
    if (!pullRequest)
        throw new user_error/* UserError */.yo('the event names no pull request', NAME_ONE);
    const { baseBranch } = pullRequest;
    const [, merged] = await repository.parentsOf(head);
    // The payload's base.sha can be hours older than the commit that was really merged into.
    if (head !== pullRequest.head && merged && (head === sha || merged === pullRequest.head))
        return firstParent(repository, head, baseBranch);
    const fork = await forkPoint(repository, head, baseBranch);
    if (!('commit' in fork) || fork.commit !== head)
        return fork;
    // The base branch holds this commit, so it would be compared with itself.
    if (head === pullRequest.head) {
        const before = await required(repository, pullRequest.base);
        return labelled((await repository.mergeBase(head, before.commit)) ?? before.commit, baseBranch);
    }
    if (head === sha)
        return firstParent(repository, head, baseBranch);
    throw new user_error/* UserError */.yo(`the checkout is the base branch ${(0,foreign_text/* code */.aY)(baseBranch)}, not the pull request`, 'Remove `ref` from the checkout step.');
}
async function forPush(repository, head, { previous, defaultBranch }) {
    const before = previous && /[^0]/.test(previous) ? await repository.obtain(previous) : undefined;
    return before ? labelled(before, defaultBranch) : firstParent(repository, head, defaultBranch);
}
function ruleFor(trigger) {
    const { event, ref, defaultBranch, previous } = trigger;
    if (event === 'pull_request_target' || event === 'workflow_run') {
        throw new user_error/* UserError */.yo(`on \`${event}\` the checkout is not the pull request, so \`baseline: auto\` cannot work`, `Run on \`pull_request\`. Or: ${NAME_ONE}`);
    }
    if (event === 'pull_request' || trigger.pullRequest)
        return (repository, head) => forPullRequest(repository, head, trigger);
    if (event === 'merge_group')
        return (repository) => required(repository, previous ?? 'HEAD^', trigger.queuedFor);
    if (event === 'push' && ref === `refs/heads/${defaultBranch}`)
        return (repository, head) => forPush(repository, head, trigger);
    return undefined;
}
async function findBaselineCommit(option, repository, trigger) {
    if (option === 'none')
        return { whyNone: '`baseline` is `none`' };
    const rule = option === 'auto' ? trigger && ruleFor(trigger) : (within) => required(within, option, option);
    const head = await repository?.head();
    if (!repository || !head) {
        if (!rule)
            return { whyNone: repository ? 'the repository has no commit yet' : 'this is not a git repository' };
        throw new user_error/* UserError */.yo('the working directory is not a git checkout, so the baseline cannot be read', 'Run actions/checkout first, with git installed. If it has a `path`, set `working-directory` to it. Or give `baseline: none`.');
    }
    if (rule)
        return rule(repository, head);
    const branch = trigger?.defaultBranch ?? (await repository.defaultBranch());
    if (!branch)
        throw new user_error/* UserError */.yo('the default branch could not be told', NAME_ONE);
    return forkPoint(repository, head, branch);
}

;// CONCATENATED MODULE: ./build/baseline/rule-edits.js


function shown(value) {
    return value === undefined ? 'not set' : (0,foreign_text/* code */.aY)(typeof value === 'string' ? value : (0,stringify/* stringify */.A)(value), 300);
}
/** A change that loosens the gate must be in front of the reviewer. */
function ruleEdits(before, today) {
    return [...new Set([...Object.keys(before.written), ...Object.keys(today.written)])].flatMap((option) => {
        const [was, is] = [before.written[option], today.written[option]];
        if ((0,stringify/* canonical */.$)(was ?? null) === (0,stringify/* canonical */.$)(is ?? null))
            return [];
        return [
            {
                message: `The suite's rules were edited: \`${option}\` was ${shown(was)}, and is ${shown(is)}.`,
                location: today.placeOf([option]),
            },
        ];
    });
}

// EXTERNAL MODULE: ./build/options/config.js
var options_config = __webpack_require__(7135);
// EXTERNAL MODULE: ./build/options/suite.js
var suite = __webpack_require__(4533);
;// CONCATENATED MODULE: ./build/plan.js
// Which suites a run has, and how the baseline defined each of them.








class Planner {
    given;
    workspace;
    trigger;
    commits = new Map();
    oldConfigs = new Map();
    /** The config file, relative to the root. Undefined when inputs or flags define the one suite. */
    config;
    constructor(given, workspace, trigger) {
        this.given = given;
        this.workspace = workspace;
        this.trigger = trigger;
        const { config, grader } = given.options;
        this.config = config !== undefined || grader === undefined ? workspace.resolve(config ?? options_config/* DEFAULT_CONFIG */.P) : undefined;
    }
    async todaysSuites() {
        const { given, workspace, config } = this;
        if (config === undefined)
            return [(0,suite/* toSuite */.W)(given, '.', () => undefined)];
        if (await workspace.files.has(config))
            return (0,options_config/* readConfig */.X)({ source: workspace.files, path: config }, given);
        if (given.options.config)
            throw new user_error/* UserError */.yo(`\`config\`: there is no file ${(0,foreign_text/* code */.aY)(given.options.config)}`, 'Mend the path. It is relative to the working directory.');
        throw new user_error/* UserError */.yo(`\`grader\` is not given, and there is no ${options_config/* DEFAULT_CONFIG */.P}`, `Give \`grader\` and \`cases\`, name a \`config\` file, or run \`gradegate init\`. Valid graders: ${Object.keys(registry/* GRADERS */.jO).join(', ')}.`);
    }
    commitFor(baseline) {
        const found = this.commits.get(baseline) ?? findBaselineCommit(baseline, this.workspace.repository, this.trigger);
        this.commits.set(baseline, found);
        return found;
    }
    async readOldConfig(commit) {
        const { config, workspace } = this;
        const source = workspace.repository?.filesAt(commit);
        if (config === undefined || !source)
            return [];
        const path = (await source.has(config)) ? config : (await workspace.repository?.formerPaths(commit, [config]))?.get(config);
        if (path === undefined)
            return [];
        // Read once first, so that a copy that cannot be fetched is not taken for one that is broken.
        for await (const _ of source.read(path))
            ;
        return (0,options_config/* readConfig */.X)({ source, path }, this.given).catch((error) => (error instanceof user_error/* UserError */.yo ? error : Promise.reject(error)));
    }
    /** A config that switches the baseline off is still set beside the one that it replaces. */
    async oldConfig(at) {
        if (this.config === undefined)
            return [];
        const found = 'commit' in at || this.given.options.baseline ? at : await this.commitFor('auto').catch(() => at);
        if (!('commit' in found))
            return [];
        const suites = this.oldConfigs.get(found.commit) ?? this.readOldConfig(found.commit);
        this.oldConfigs.set(found.commit, suites);
        return suites;
    }
    async planOne(today) {
        const at = await this.commitFor(today.baseline);
        const old = await this.oldConfig(at);
        const isNamed = this.config !== undefined || this.given.options.name !== undefined;
        if (old instanceof user_error/* UserError */.yo) {
            const message = `The baseline's config cannot be read, so today's rules grade both sides, and edits to them are not shown: ${(0,foreign_text/* code */.aY)(old.problem)}`;
            return { today, before: today, isDropped: false, at, isNamed, notes: [{ message }] };
        }
        const before = old.find(({ name }) => name === today.name) ?? today;
        const base = today.baseline === 'auto' || this.given.options.baseline ? old : await this.oldConfig({ whyNone: '' });
        const replaced = (base instanceof user_error/* UserError */.yo ? undefined : base.find(({ name }) => name === today.name)) ?? before;
        return { today, before, isDropped: false, at, isNamed, notes: ruleEdits(replaced, today) };
    }
    async dropped(suites) {
        const old = await this.oldConfig(this.given.options.baseline ? await this.commitFor(this.given.options.baseline) : { whyNone: '' });
        const planned = [];
        for (const before of old instanceof user_error/* UserError */.yo ? [] : old) {
            if (suites.some(({ name }) => name === before.name))
                continue;
            const notes = [{ message: `The suite ${(0,foreign_text/* code */.aY)(before.name)} was dropped from the config.`, location: { file: this.config ?? '' } }];
            planned.push({ today: before, before, isDropped: true, at: await this.commitFor(before.baseline), isNamed: true, notes });
        }
        return planned;
    }
    /** `chosen` is a part of `all`. */
    async plan(chosen, all) {
        const { suite: names } = this.given.options;
        const planned = [];
        for (const today of chosen)
            planned.push(await this.planOne(today));
        const dropped = await this.dropped(all);
        const known = [...all, ...dropped.map(({ today }) => today)].map(({ name }) => name);
        const unknown = names?.find((name) => !known.includes(name));
        if (unknown !== undefined)
            throw new user_error/* UserError */.yo(`\`--suite\`: there is no suite ${(0,foreign_text/* code */.aY)(unknown)}`, (0,wording/* chooseFrom */.Cw)(unknown, known));
        return [...planned, ...dropped.filter(({ today }) => !names || names.includes(today.name))];
    }
}

;// CONCATENATED MODULE: ./build/run.js











/** On a branch that is bound for the default one, the CLI finds the baseline by itself. Anywhere else it must be told. */
function repeatArguments({ given, trigger }, planned) {
    const findsItself = !trigger || (trigger.pullRequest && trigger.pullRequest.baseBranch === trigger.defaultBranch);
    const at = planned.every(({ today }) => today.baseline === 'auto') ? planned[0]?.at : undefined;
    return (0,to_arguments/* toArguments */.Y)(at && 'commit' in at && !findsItself ? { ...given.written, baseline: at.commit } : given.written);
}
async function gradeRun(request, date) {
    const { given, workspace, trigger } = request;
    const { suite: names, case: watched, reason, shard } = given.options;
    const planner = new Planner(given, workspace, trigger);
    const all = await planner.todaysSuites();
    const chosen = all.filter(({ name }) => names?.includes(name) ?? true);
    // Every option and pattern is checked before anything is fetched or graded.
    const heads = new Map();
    for (const suite of chosen)
        heads.set(suite, { grading: await bindGrading(suite, workspace, [workspace.files]), ...(await headFiles(suite, workspace)) });
    const planned = await planner.plan(chosen, all);
    const context = { workspace, date, watched, shard, isWaiving: reason !== undefined };
    const suites = [];
    for (const suite of planned)
        suites.push(await gradeSuite(suite, heads.get(suite.today), context));
    return { suites, arguments: repeatArguments(request, planned) };
}
async function mergeRun({ given, workspace }, folders) {
    const clash = ['shard', 'case', 'suite'].find((option) => option in given.written);
    if (clash)
        throw new user_error/* UserError */.yo(`\`${clash}\` cannot be given with \`merge-reports\``, 'Remove one of the two.');
    const merged = await (await __webpack_require__.e(/* import() */ 951).then(__webpack_require__.bind(__webpack_require__, 6951))).mergeShards(folders, workspace);
    for (const { facts } of merged.suites) {
        const differs = ([option, value]) => option in table/* SUITE_OPTIONS */.s0 && facts.options[option] !== (0,stringify/* canonical */.$)(value);
        const ignored = Object.entries(given.written)
            .filter(differs)
            .map(([option]) => option)
            .filter((option) => option !== 'name' && option !== 'baseline');
        if (ignored.length > 0)
            facts.notes.push({ message: `A merge applies the rules that the shards recorded, so it ignores ${(0,foreign_text/* codeList */.E5)(ignored)}.` });
    }
    return merged;
}
/** Suites that share a waiver file would each point out its lapsed entries. */
function withoutRepeatedNotes(suites) {
    const told = new Set();
    return suites.map((suite) => ({
        ...suite,
        notes: suite.notes.filter((note) => note.location?.file !== suite.waiving.file || told.size < told.add(JSON.stringify(note)).size),
    }));
}
function withoutRules(suite) {
    return { ...suite, facts: { ...suite.facts, rules: { ...suite.facts.rules, failOn: [], criticalTags: [] } } };
}
async function run(request) {
    const { shard, 'merge-reports': folders } = request.given.options;
    const date = request.now.toISOString().slice(0, 10);
    const graded = await (folders?.length ? mergeRun(request, folders) : gradeRun(request, date));
    // A shard never blocks: no rule can be applied to a part of a suite.
    const suites = withoutRepeatedNotes(graded.suites.map((suite) => judge(shard ? withoutRules(suite) : suite)));
    const report = {
        verdict: suites.some(({ blocks }) => blocks.length > 0) ? 'blocked' : 'pass',
        suites,
        date,
        arguments: graded.arguments,
    };
    if (!shard)
        return report;
    const commit = (await request.workspace.repository?.head()) ?? null;
    return { ...report, shard: { ...shard, lines: () => (0,shard_file/* shardLines */.Kv)({ shard, commit, arguments: graded.arguments }, graded.suites) } };
}


/***/ }),

/***/ 4875:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cw: () => (/* binding */ SHARD_VERSION),
/* harmony export */   Kv: () => (/* binding */ shardLines),
/* harmony export */   S4: () => (/* binding */ owns),
/* harmony export */   aL: () => (/* binding */ SHARD_FILE),
/* harmony export */   vM: () => (/* binding */ PLAIN_COLUMNS)
/* harmony export */ });
/* harmony import */ var _json_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8883);

const SHARD_FILE = 'shard.jsonl';
const SHARD_VERSION = 1;
/** The ledger's columns that need no translation, in the order in which they are stored. */
const PLAIN_COLUMNS = ['caseLine', 'laterTrials', 'failedTrials', 'expectedDigest', 'inputDigest', 'outputDigest'];
function owns({ index, count }, id) {
    return ((0,_json_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestText */ .M6)(id) >>> 0) % count === index - 1;
}
function storedSide(ledger, row, { evidence }) {
    const entry = ledger?.shown.get(row);
    if (!ledger || !entry)
        return null;
    const { outcome, file, line, ticket } = entry;
    const plain = PLAIN_COLUMNS.map((column) => ledger[column].get(row));
    return [
        outcome.status,
        outcome.reason,
        ledger.files.at(file),
        line,
        ledger.files.at(ledger.caseFile.get(row)),
        ledger.tagsOf(row),
        plain,
        evidence.entry(ticket) ?? null,
    ];
}
function headerOf({ facts, base, ids }) {
    let idsDigest = 0;
    for (let row = 0; row < ids.size; row++)
        idsDigest = (0,_json_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestText */ .M6)(ids.at(row), idsDigest);
    return { facts, hasBase: base !== undefined, rows: ids.size, idsDigest };
}
function* shardLines(run, suites) {
    yield `${JSON.stringify({ gradegateShard: SHARD_VERSION, ...run, suites: suites.map(headerOf) })}\n`;
    let cases = 0;
    for (const [index, suite] of suites.entries()) {
        for (let row = 0; row < suite.ids.size; row++) {
            const [head, base] = [storedSide(suite.head, row, suite), storedSide(suite.base, row, suite)];
            if (!head && !base)
                continue;
            cases++;
            yield `${JSON.stringify([index, row, suite.ids.at(row), head, base])}\n`;
        }
    }
    yield `${JSON.stringify({ cases })}\n`;
}


/***/ }),

/***/ 8618:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ Column)
/* harmony export */ });
const PAGE_BITS = 12;
const PAGE_SIZE = 1 << PAGE_BITS;
/** A 32-bit integer for each row, zero until set. A page that holds only zeros takes no memory. */
class Column {
    pages = [];
    get(row) {
        return this.pages[row >>> PAGE_BITS]?.[row & (PAGE_SIZE - 1)] ?? 0;
    }
    set(row, value) {
        let page = this.pages[row >>> PAGE_BITS];
        if (!page) {
            if (value === 0)
                return;
            page = new Int32Array(PAGE_SIZE);
            this.pages[row >>> PAGE_BITS] = page;
        }
        page[row & (PAGE_SIZE - 1)] = value;
    }
    add(row, amount) {
        this.set(row, (this.get(row) + amount) | 0);
    }
}


/***/ }),

/***/ 7205:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ revive),
/* harmony export */   x: () => (/* binding */ EvidenceStore)
/* harmony export */ });
/* harmony import */ var _json_parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4424);
/* harmony import */ var _json_stringify_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5862);


/** Past this, results.jsonl gives `differenceCount` and the first ones. */
const MOST_DIFFERENCES = 1000;
/** Reads back what `stringify` wrote. */
function revive(text) {
    return (0,_json_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .q)(text).value;
}
function membersOf(value) {
    return (0,_json_stringify_js__WEBPACK_IMPORTED_MODULE_1__/* .stringify */ .A)(value).slice(1, -1);
}
function resultMembers({ result, explanation }) {
    const all = explanation?.differences ?? [];
    const differenceCount = all.length > MOST_DIFFERENCES ? all.length : undefined;
    const { message, detail, hint } = explanation ?? {};
    return membersOf({ result, differences: all.slice(0, MOST_DIFFERENCES), differenceCount, message, detail, hint });
}
/** One spool entry: a line of JSON for each part. */
class StoredEvidence {
    parts;
    constructor(entry) {
        this.parts = entry.split('\n');
    }
    brief() {
        return this.parts[1] ? JSON.parse(this.parts[1]) : undefined;
    }
    resultMembers() {
        const [result = '', brief, raw] = this.parts;
        return brief && raw ? `${result},${raw}` : result;
    }
    values() {
        const members = this.parts.slice(2).filter(Boolean);
        return members.length > 0 ? revive(`{${members.join(',')}}`) : undefined;
    }
}
class EvidenceStore {
    spool;
    // Most passes share one Grade, so one entry serves them all.
    lastPut;
    lastEntry;
    lastGot;
    constructor(spool) {
        this.spool = spool;
    }
    /** Keeps the result alone. */
    putResult(grade) {
        if (this.lastPut?.grade !== grade)
            this.lastPut = { grade, ticket: this.spool.put(resultMembers(grade)) };
        return this.lastPut.ticket;
    }
    put(grade, { brief, raw, input, expected }) {
        return this.spool.put([resultMembers(grade), brief ? JSON.stringify(brief) : '', membersOf(raw), membersOf({ input, expected })].join('\n'));
    }
    /** The stored form, which a shard passes on. */
    entry(ticket) {
        return ticket === 0 ? undefined : this.spool.get(ticket);
    }
    putEntry(entry) {
        if (entry.includes('\n'))
            return this.spool.put(entry);
        if (this.lastEntry?.entry !== entry)
            this.lastEntry = { entry, ticket: this.spool.put(entry) };
        return this.lastEntry.ticket;
    }
    get(ticket) {
        if (ticket === 0)
            return undefined;
        if (this.lastGot?.ticket === ticket)
            return this.lastGot.evidence;
        const entry = this.spool.get(ticket);
        const evidence = new StoredEvidence(entry);
        if (!entry.includes('\n'))
            this.lastGot = { ticket, evidence };
        return evidence;
    }
}


/***/ }),

/***/ 4397:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ Ledger)
/* harmony export */ });
/* harmony import */ var _model_grade_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4765);
/* harmony import */ var _column_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8618);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7130);
// One side's verdicts, as a few integers for each case. Everything larger waits in the spool.



/** An outcome's code is its index here. Code 0 means that the side has no such case. */
const OUTCOMES = [
    undefined,
    { status: 'pass', reason: null },
    ...['fail', 'pending', 'error'].flatMap((status) => _model_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .REASONS */ .e[status].map((reason) => ({ status, reason }))),
];
const PASS = 1;
const SEVERITY = { pass: 0, fail: 1, pending: 2, error: 3 };
/** One trial of each case. */
class Entries {
    code = new _column_js__WEBPACK_IMPORTED_MODULE_1__/* .Column */ .V();
    file = new _column_js__WEBPACK_IMPORTED_MODULE_1__/* .Column */ .V();
    line = new _column_js__WEBPACK_IMPORTED_MODULE_1__/* .Column */ .V();
    ticket = new _column_js__WEBPACK_IMPORTED_MODULE_1__/* .Column */ .V();
    get(row) {
        const outcome = OUTCOMES[this.code.get(row)];
        return outcome && { outcome, file: this.file.get(row), line: this.line.get(row), ticket: this.ticket.get(row) };
    }
    set(row, { outcome: { status, reason }, file, line, ticket }) {
        this.code.set(row, status === 'pass' ? PASS : OUTCOMES.findIndex((known) => known?.status === status && known.reason === reason));
        this.file.set(row, file);
        this.line.set(row, line);
        this.ticket.set(row, ticket);
    }
}
class Ledger {
    files = new _names_js__WEBPACK_IMPORTED_MODULE_2__/* .Names */ .f();
    /** The trial that stands for each case: its worst, until `settle` finds that enough of them pass. */
    shown = new Entries();
    firstPass = new Entries();
    laterTrials = new _column_js__WEBPACK_IMPORTED_MODULE_1__/* .Column */ .V();
    failedTrials = new _column_js__WEBPACK_IMPORTED_MODULE_1__/* .Column */ .V();
    caseFile = new _column_js__WEBPACK_IMPORTED_MODULE_1__/* .Column */ .V();
    caseLine = new _column_js__WEBPACK_IMPORTED_MODULE_1__/* .Column */ .V();
    expectedDigest = new _column_js__WEBPACK_IMPORTED_MODULE_1__/* .Column */ .V();
    inputDigest = new _column_js__WEBPACK_IMPORTED_MODULE_1__/* .Column */ .V();
    outputDigest = new _column_js__WEBPACK_IMPORTED_MODULE_1__/* .Column */ .V();
    /** A number from `tagLists`. */
    tagList = new _column_js__WEBPACK_IMPORTED_MODULE_1__/* .Column */ .V();
    tagLists = new _names_js__WEBPACK_IMPORTED_MODULE_2__/* .Names */ .f(['[]']);
    total = 0;
    passed = 0;
    outcomeOf(row) {
        return OUTCOMES[this.shown.code.get(row)];
    }
    has(row) {
        return this.shown.code.get(row) !== 0;
    }
    passes(row) {
        return this.shown.code.get(row) === PASS;
    }
    trialsOf(row) {
        return this.has(row) ? this.laterTrials.get(row) + 1 : 0;
    }
    tagsOf(row) {
        return JSON.parse(this.tagLists.at(this.tagList.get(row)));
    }
    addTags(row, tags) {
        if (tags.length === 0)
            return;
        const all = this.tagList.get(row) === 0 ? tags : [...this.tagsOf(row), ...tags];
        this.tagList.set(row, this.tagLists.add(JSON.stringify(all.length > 1 ? [...new Set(all)] : all)));
    }
    recordTrial(row, entry) {
        const { status } = entry.outcome;
        if (status !== 'pass')
            this.failedTrials.add(row, 1);
        const worst = this.has(row) ? this.shown.get(row) : undefined;
        if (worst)
            this.laterTrials.add(row, 1);
        const passing = worst && [worst, entry].find(({ outcome }) => outcome.status === 'pass');
        if (passing && !this.firstPass.get(row))
            this.firstPass.set(row, passing);
        if (!worst || SEVERITY[status] > SEVERITY[worst.outcome.status])
            this.shown.set(row, entry);
    }
    /** Gives each case its one result. `tooFew` stands for a case whose trials all pass, and are not enough. */
    settle(rows, passesNeeded, tooFew) {
        for (let row = 0; row < rows; row++) {
            const trials = this.trialsOf(row);
            if (trials === 0)
                continue;
            const hasEnough = trials - this.failedTrials.get(row) >= passesNeeded(trials);
            if (hasEnough && !this.passes(row) && this.outcomeOf(row)?.status !== 'error')
                this.shown.set(row, this.firstPass.get(row));
            else if (!hasEnough && this.passes(row))
                this.shown.set(row, { ...this.shown.get(row), ...tooFew(trials) });
            this.count(row);
        }
    }
    /** Called once for each case, when its result is settled. */
    count(row) {
        this.total++;
        if (this.passes(row))
            this.passed++;
    }
}


/***/ }),

/***/ 7130:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ Names)
/* harmony export */ });
/** Numbers strings from zero in the order they are met, so that a column can hold them. */
class Names {
    numbers = new Map();
    names = [];
    constructor(first = []) {
        for (const name of first)
            this.add(name);
    }
    get size() {
        return this.names.length;
    }
    find(name) {
        return this.numbers.get(name);
    }
    add(name) {
        const known = this.numbers.get(name);
        if (known !== undefined)
            return known;
        this.numbers.set(name, this.names.length);
        return this.names.push(name) - 1;
    }
    at(number) {
        return this.names[number];
    }
}


/***/ }),

/***/ 8056:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ briefOf),
  T: () => (/* binding */ showDifference)
});

// EXTERNAL MODULE: ./build/json/stringify.js
var stringify = __webpack_require__(5862);
// EXTERNAL MODULE: ./build/json/value.js
var json_value = __webpack_require__(1766);
// EXTERNAL MODULE: ./build/model/foreign-text.js
var foreign_text = __webpack_require__(1628);
;// CONCATENATED MODULE: ./build/suite/pattern-names.js


const MOST_DIFFERENCES_READ = 60;
const MOST_NAMES = 12;
const OF_REASON = {
    'parse-error': 'not valid JSON',
    'duplicate-key': 'a repeated key',
    truncated: 'truncated at the token limit',
    refused: 'refused, or stopped by a filter',
    incomplete: 'never finished',
    'provider-error': 'an error from the provider',
    'expected-set-definition': '`expected` is not a set',
    'invalid-text-chunks': '`chunks` is not a list of text',
};
function memberName(value) {
    if ((0,json_value/* isObject */.Gv)(value))
        return typeof value.name === 'string' ? (0,foreign_text/* code */.aY)(value.name, 60) : 'an object';
    return (0,foreign_text/* code */.aY)(typeof value === 'string' ? value : (0,foreign_text/* preview */.VH)(value), 60);
}
function nameOf({ path, expected, actual, member }, message) {
    const parent = path.slice(0, path.lastIndexOf('/'));
    if (member)
        return `${member} ${memberName(expected ?? actual ?? null)}${parent && ` in ${(0,foreign_text/* foldedPath */.kV)(parent)}`}`;
    if (path === '')
        return message.replace(/^(?:is|has) /, '');
    if (expected === undefined || actual === undefined) {
        if (/\/\d+$/.test(path))
            return `${parent ? (0,foreign_text/* foldedPath */.kV)(parent) : 'the list'} is too ${actual === undefined ? 'short' : 'long'}`;
        return `${actual === undefined ? 'missing' : 'extra'} ${(0,foreign_text/* foldedPath */.kV)(path)}`;
    }
    return (0,json_value/* typeOf */.QP)(expected) === (0,json_value/* typeOf */.QP)(actual)
        ? `${(0,foreign_text/* foldedPath */.kV)(path)} differs`
        : `${(0,foreign_text/* foldedPath */.kV)(path)} is ${(0,json_value/* typeName */.go)(actual)}, not ${(0,json_value/* typeName */.go)(expected)}`;
}
/** Prose, and never empty. */
function patternNames({ reason, explanation }) {
    const { message = '', differences = [], patterns } = explanation ?? {};
    const names = patterns ?? differences.slice(0, MOST_DIFFERENCES_READ).map((difference) => nameOf(difference, message));
    return names.length > 0
        ? [...new Set(names)].slice(0, MOST_NAMES)
        : [(reason && OF_REASON[reason]) ?? message.replace(/^(?:is|has) /, '')];
}

;// CONCATENATED MODULE: ./build/suite/brief.js




const MOST_SHOWN = 8;
const WIDTH = 80;
const LEAD_IN = 25;
function codePoint(text, at) {
    return `U+${(text.codePointAt(at) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
}
function subtlety(expected, actual, at) {
    const sameBut = (change) => change(expected) === change(actual);
    if (sameBut((text) => text.trimEnd()))
        return 'only trailing white space differs';
    if (sameBut((text) => text.replace(/\s/g, '')))
        return 'only white space differs';
    if (sameBut((text) => text.normalize('NFC')))
        return 'the same letters, composed differently';
    if (sameBut((text) => text.toLowerCase()))
        return 'only letter case differs';
    const mayLookAlike = expected.length === actual.length && Math.max(expected.charCodeAt(at), actual.charCodeAt(at)) > 0x7f;
    return mayLookAlike && expected.slice(at + 3) === actual.slice(at + 3)
        ? `${codePoint(actual, at)} in place of ${codePoint(expected, at)}`
        : undefined;
}
/** Two long strings are shown from just before the place where they part. */
function showStrings(expected, actual) {
    let at = 0;
    while (at < expected.length && expected[at] === actual[at])
        at++;
    if (/[\ud800-\udbff]/.test(expected.charAt(at - 1)))
        at--;
    const from = at > WIDTH - LEAD_IN ? at - LEAD_IN : 0;
    const composedDifferently = expected.normalize('NFC') === actual.normalize('NFC');
    const show = (text) => {
        const quoted = JSON.stringify(`${from > 0 ? '…' : ''}${(0,foreign_text/* cut */.Jj)(text.slice(from).replace(/^[\udc00-\udfff]/, ''), WIDTH)}`);
        return (0,foreign_text/* visible */.RK)(composedDifferently ? quoted.replace(/[\p{M}\u1100-\u11ff]/gu, foreign_text/* escapeUnits */.FI) : quoted, 2 * WIDTH);
    };
    return { expected: show(expected), actual: show(actual), aside: subtlety(expected, actual, at) };
}
function showDifference({ path: whole, expected, actual, member }) {
    const path = (0,foreign_text/* cut */.Jj)(whole, 200);
    if (typeof expected === 'string' && typeof actual === 'string')
        return { path, ...showStrings(expected, actual) };
    const retyped = expected !== undefined &&
        actual !== undefined &&
        actual !== null &&
        (0,json_value/* typeOf */.QP)(expected) !== (0,json_value/* typeOf */.QP)(actual) &&
        !(Array.isArray(expected) && typeof actual === 'string' && !whole);
    const absent = actual === undefined && !member ? (/\/\d+$/.test(whole) ? 'the list is shorter' : 'key absent') : undefined;
    return {
        path,
        expected: expected === undefined ? undefined : (0,foreign_text/* preview */.VH)(expected, WIDTH),
        actual: actual === undefined ? undefined : (0,foreign_text/* preview */.VH)(actual, WIDTH),
        member,
        aside: retyped ? (0,json_value/* typeName */.go)(actual) : absent,
    };
}
/** Undefined for a pass. */
function briefOf(grade, input) {
    if (!grade.explanation)
        return undefined;
    const { message, detail, hint, differences = [] } = grade.explanation;
    return {
        message,
        detail: detail ? (0,foreign_text/* visible */.RK)(detail, 300) : undefined,
        hint,
        differences: differences.slice(0, MOST_SHOWN).map(showDifference),
        differenceCount: differences.length,
        patterns: patternNames(grade),
        input: input === undefined ? undefined : (0,foreign_text/* visible */.RK)(typeof input === 'string' ? JSON.stringify((0,foreign_text/* cut */.Jj)(input, 160)) : (0,stringify/* stringify */.A)(input), 165),
    };
}


/***/ }),

/***/ 5803:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cu: () => (/* binding */ identityOf),
/* harmony export */   dU: () => (/* binding */ parseWaivers),
/* harmony export */   y0: () => (/* binding */ DEFAULT_WAIVERS)
/* harmony export */ });
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1766);
/* harmony import */ var _model_rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1761);
/* harmony import */ var _model_user_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(136);
/* harmony import */ var _options_kinds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1682);
/* harmony import */ var _options_read_options_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7906);
/* harmony import */ var _options_settings_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2931);






const DEFAULT_WAIVERS = 'gradegate-waivers.yml';
const EXAMPLE = 'Write each waiver as `- {rule: regressed, id: order-7, reason: why it is intended}`.';
/** An id's own spaces count. */
const id = { schema: _options_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq.schema, read: (value) => (typeof value === 'string' ? value : _options_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq.read(value)) };
const entryKind = (0,_options_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .mappingOf */ .GS)({ rule: (0,_options_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .oneOf */ .yL)(_model_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .BLOCKERS */ .sU), id, suite: _options_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq, reason: _options_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq, until: _options_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .date */ .p6 });
async function parseWaivers(source, file) {
    const { value, placeOf } = await (0,_options_settings_file_js__WEBPACK_IMPORTED_MODULE_4__/* .parseSettings */ .P)(source, file);
    if (value === null)
        return [];
    if (!Array.isArray(value))
        throw new _model_user_error_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('the waivers are not a list', EXAMPLE, placeOf([]));
    return value.map((entry, index) => {
        const location = placeOf([String(index)]);
        if (!(0,_json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(entry))
            throw new _model_user_error_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('a waiver must be a mapping', EXAMPLE, location);
        try {
            // An empty id would otherwise take the default, which is every case.
            if (entry.id === null || entry.id === '')
                throw new _options_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .BadValue */ .FQ('cannot be empty', 'Name a case, or leave `id` out to cover every case.', ['id']);
            const { rule, reason, ...rest } = entryKind.read(entry);
            if (!rule || !reason)
                throw new _model_user_error_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`the waiver has no \`${rule ? 'reason' : 'rule'}\``, EXAMPLE, location);
            return { rule, reason, ...rest, location };
        }
        catch (error) {
            throw error instanceof _options_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .BadValue */ .FQ ? (0,_options_read_options_js__WEBPACK_IMPORTED_MODULE_3__/* .asOptionError */ .i)(error, (path) => placeOf([String(index), ...path])) : error;
        }
    });
}
function identityOf({ rule, id, suite, reason, until }) {
    return JSON.stringify([rule, id ?? '*', suite, reason, until]);
}


/***/ })

};
