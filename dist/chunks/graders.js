export const id = 489;
export const ids = [489];
export const modules = {

/***/ 10611:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ RunawayPattern),
/* harmony export */   h: () => (/* binding */ TimeLimit)
/* harmony export */ });
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30714);
// Cuts off a pattern that backtracks without end.

const FULL_LIMIT_MS = 1000;
/** A pattern that keeps running away gets less time, or thousands of cases would take an hour. */
const SHORT_LIMIT_MS = 5;
const CUT_OFFS_AT_FULL_LIMIT = 3;
const MOST_CUT_OFFS = 1000;
/** Starting a timer costs far more than most matches, so past this many an answer shares one. */
const MOST_TIMERS_PER_ANSWER = 4;
class RunawayPattern extends Error {
}
class TooManyTimers extends Error {
}
const CALL_TASK = new node_vm__WEBPACK_IMPORTED_MODULE_0__.Script('task()');
let sandbox;
/** Undefined if the time ran out. Only `vm` can interrupt a match. */
function runWithin(timeout, task) {
    sandbox ??= (0,node_vm__WEBPACK_IMPORTED_MODULE_0__.createContext)({});
    sandbox.task = task;
    try {
        return CALL_TASK.runInContext(sandbox, { timeout });
    }
    catch (error) {
        if (error.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT')
            return undefined;
        throw error;
    }
}
class TimeLimit {
    constructor() {
        this.timersLeft = Number.POSITIVE_INFINITY;
        this.isTimerShared = false;
        this.canShareTimer = true;
    }
    /** Checks one answer. `check` may be interrupted and started again. */
    run(check) {
        if (!this.canShareTimer)
            return this.withTimers(Number.POSITIVE_INFINITY, check);
        try {
            return this.withTimers(MOST_TIMERS_PER_ANSWER, check);
        }
        catch (error) {
            if (!(error instanceof TooManyTimers))
                throw error;
        }
        const result = this.withSharedTimer(check);
        if (result)
            return result;
        // Only a timer for each match can tell a runaway pattern from a large answer.
        this.canShareTimer = false;
        return this.run(check);
    }
    guard(pattern) {
        let cutOffs = 0;
        let shortestCutOff = Number.POSITIVE_INFINITY;
        return (text) => {
            if (this.isTimerShared)
                return pattern.test(text);
            if (this.timersLeft === 0)
                throw new TooManyTimers();
            this.timersLeft--;
            const isGivenUp = cutOffs >= MOST_CUT_OFFS && text.length >= shortestCutOff;
            if (isGivenUp)
                throw new RunawayPattern(pattern.source);
            const limit = cutOffs < CUT_OFFS_AT_FULL_LIMIT ? FULL_LIMIT_MS : SHORT_LIMIT_MS;
            const isMatch = runWithin(limit, () => pattern.test(text));
            if (isMatch !== undefined)
                return isMatch;
            cutOffs++;
            shortestCutOff = Math.min(shortestCutOff, text.length);
            throw new RunawayPattern(pattern.source);
        };
    }
    withTimers(count, check) {
        this.timersLeft = count;
        return check();
    }
    withSharedTimer(check) {
        this.isTimerShared = true;
        try {
            return runWithin(FULL_LIMIT_MS, check);
        }
        finally {
            this.isTimerShared = false;
        }
    }
}


/***/ }),

/***/ 35792:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* reexport */ command),
  jsonSchema: () => (/* reexport */ jsonSchema),
  moduleGrader: () => (/* reexport */ moduleGrader),
  number: () => (/* reexport */ number),
  ranking: () => (/* reexport */ ranking),
  text: () => (/* reexport */ text_text),
  toolCalls: () => (/* reexport */ toolCalls)
});

// EXTERNAL MODULE: ./build/json/value.js
var json_value = __webpack_require__(1766);
// EXTERNAL MODULE: ./build/model/foreign-text.js
var foreign_text = __webpack_require__(21628);
// EXTERNAL MODULE: ./build/model/option-kinds.js
var option_kinds = __webpack_require__(58295);
// EXTERNAL MODULE: ./build/answers/parse-answer.js
var parse_answer = __webpack_require__(76570);
// EXTERNAL MODULE: ./build/model/grade.js
var grade = __webpack_require__(34765);
;// CONCATENATED MODULE: ./build/checks/graders/user-argument.js
// What a user's own grader is told of a case. grader.d.ts is the contract.


/** Text that is not sound JSON stays text, so that the user's grader can judge that too. */
function argumentsOf(call) {
    if ('arguments' in call)
        return call.arguments;
    if (call.argumentText.trim() === '')
        return {};
    const parsed = (0,parse_answer/* parseAnswer */.Wp)(call.argumentText, 'json');
    return parsed instanceof grade/* Grade */.Mz ? call.argumentText : parsed;
}
function argumentFor(operands, options) {
    const { expected, answer, text, input, calls, about } = operands;
    return {
        expected,
        answer,
        output: text,
        input,
        options,
        id: about?.id,
        tags: [...(about?.tags ?? [])],
        record: about?.record ?? {},
        toolCalls: calls?.map((call) => ({ name: call.name, arguments: argumentsOf(call) })),
    };
}

// EXTERNAL MODULE: ./build/model/user-program.js
var user_program = __webpack_require__(35590);
;// CONCATENATED MODULE: ./build/checks/graders/user-verdict.js
// Turns what a user's own grader gave back into a grade. `name` is its path, or its command line.



const VERDICT_KEYS = ['pass', 'message', 'score'];
const ACCEPTED = grade/* Grade */.Mz.pass({ pass: true });
const SHAPE_HINT = 'Return `{ pass, message }`: true or false, and optionally a string.';
const SCORE_HINT = 'Return a finite number for `score`, or leave it out.';
function kindOf(value) {
    if (value === undefined)
        return 'nothing';
    if (value === null)
        return 'null';
    if (typeof value === 'number' && !Number.isFinite(value))
        return String(value);
    return typeof value === 'object' ? 'an object' : `a ${typeof value}`;
}
function graderError(name, problem, detail) {
    const message = `cannot be graded: ${(0,foreign_text/* code */.aY)(name)} ${problem}`;
    return grade/* Grade */.Mz.stop('error', 'grader-error', { message, detail });
}
/** Throws any error that is not the program's own failure. */
function gradeOfFailure(name, error) {
    if (!(error instanceof user_program/* ProgramFailure */.J))
        throw error;
    return graderError(name, error.problem, error.detail).withHint(error.hint);
}
function faultOf(name, returned) {
    if (typeof returned !== 'object' || returned === null) {
        return graderError(name, `returned ${typeof returned}`).withHint(SHAPE_HINT);
    }
    const { pass, message, score } = returned;
    if (typeof pass !== 'boolean' || typeof (message ?? '') !== 'string') {
        const what = `${kindOf(pass)} for \`pass\` and ${kindOf(message)} for \`message\``;
        const said = typeof message === 'string' ? message : undefined;
        return graderError(name, `returned ${what}`, said).withHint(SHAPE_HINT);
    }
    // Null is no way to leave the score out, since it is what JSON.stringify makes of NaN.
    if (score === undefined || Number.isFinite(score))
        return undefined;
    return graderError(name, `returned ${kindOf(score)} for \`score\``).withHint(SCORE_HINT);
}
function rejection(name, said, { expected, answer }) {
    return grade/* Grade */.Mz.mismatch(said ? { pass: false, message: said } : { pass: false }, {
        message: `is rejected by ${(0,foreign_text/* code */.aY)(name)}`,
        detail: said || undefined,
        differences: [{ path: '', expected, actual: answer }],
    });
}
function gradeOfVerdict(name, returned, operands) {
    const fault = faultOf(name, returned);
    if (fault)
        return fault;
    const { pass, message, score } = returned;
    const grade = pass ? ACCEPTED : rejection(name, message, operands);
    return score === undefined ? grade : grade.withScore(score);
}

;// CONCATENATED MODULE: ./build/checks/graders/command.js
// A grader that the user wrote in any language. It gets a module's argument as a line of JSON.





const EXAMPLE = '`run: python3 grade.py`';
const NAME_WIDTH = 80;
function readCommandLine(run = null) {
    const line = typeof run === 'string' ? run.trim() : run;
    if (line === null || line === '') {
        throw new option_kinds/* BadValue */.FQ('is needed by the `command` grader', `Name your program: ${EXAMPLE}.`);
    }
    if (typeof line === 'string' && !line.includes('\0'))
        return line;
    throw (0,option_kinds/* wrong */.Qm)(line, `a command line as one piece of text, such as ${EXAMPLE}`);
}
/** The exact parser keeps a number such as `1.0` as it was written. */
function withPlainNumbers(verdict) {
    const entries = Object.entries(verdict).map(([key, value]) => [
        key,
        (0,json_value/* isNumber */.Et)(value) ? Number((0,json_value/* numberText */.$4)(value)) : value,
    ]);
    return Object.fromEntries(entries);
}
const command = {
    optionsSchema: {
        type: 'object',
        properties: {
            run: { type: 'string', description: "The command line. Other keys are the program's own" },
        },
    },
    async bind({ run, ...options }, resources) {
        const line = (0,option_kinds/* within */.ux)('run', () => readCommandLine(run));
        const program = await resources.openCommand(line);
        const name = (0,foreign_text/* cut */.Jj)(line, NAME_WIDTH);
        return {
            reads: 'json-or-text',
            needsExpected: false,
            isUsers: true,
            grade: (operands) => program.ask(argumentFor(operands, options)).then((verdict) => gradeOfVerdict(name, withPlainNumbers(verdict), operands), (error) => gradeOfFailure(name, error)),
        };
    },
};

// EXTERNAL MODULE: ./build/model/user-error.js
var user_error = __webpack_require__(40136);
// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(56566);
// EXTERNAL MODULE: ./build/checks/graders/grader.js
var grader = __webpack_require__(47700);
// EXTERNAL MODULE: ./build/checks/graders/json-schema/time-limit.js
var time_limit = __webpack_require__(10611);
;// CONCATENATED MODULE: ./build/checks/graders/json-schema.js







const MOST_PATTERNS = 60;
const VALID = grade/* Grade */.Mz.pass({ pass: true });
function failurePattern({ rule, difference: { path } }) {
    const place = path ? (0,foreign_text/* foldedPath */.kV)(path) : 'the answer';
    return `${place} ${(0,foreign_text/* code */.aY)(rule, 80)}`;
}
function gradeViolations(violations) {
    const [first] = violations;
    if (!first)
        return VALID;
    const { path } = first.difference;
    const place = path ? ` at ${(0,foreign_text/* code */.aY)(path, 80)}` : '';
    const otherCount = violations.length - 1;
    const others = otherCount > 0 ? `, and ${(0,wording/* counted */.hS)(otherCount, 'other rule')}` : '';
    const message = `breaks the schema${place}: ${(0,foreign_text/* code */.aY)(first.rule, 120)}${others}`;
    const patterns = violations.slice(0, MOST_PATTERNS).map(failurePattern);
    const differences = violations.map(({ difference }) => difference);
    return grade/* Grade */.Mz.mismatch({ pass: false }, { message, patterns, differences });
}
function cannotCheck(error) {
    if (error instanceof time_limit/* RunawayPattern */.A) {
        return grade/* Grade */.Mz.stop('error', 'grader-error', {
            message: `cannot be checked: the pattern ${(0,foreign_text/* code */.aY)(error.message, 120)} takes too long`,
            hint: 'Rewrite the pattern so that it backtracks less. Look for a repeat within a repeat.',
        });
    }
    return grade/* Grade */.Mz.stop('error', 'grader-error', {
        message: 'cannot be checked against the schema',
        detail: (0,user_error/* messageOf */.bD)(error),
        hint: 'Look for a `$ref` that leads back to itself.',
    });
}
const jsonSchema = (0,grader/* defineGrader */.hK)({ schema: option_kinds/* anyValue */.mh }, async ({ schema }, resources) => {
    if (schema === undefined) {
        const remedy = 'Give the path of a JSON Schema, or the schema itself.';
        throw new option_kinds/* BadValue */.FQ('is not given', remedy, ['schema']);
    }
    const { compileSchema } = await Promise.all(/* import() | json-schema */[__webpack_require__.e(815), __webpack_require__.e(856), __webpack_require__.e(147), __webpack_require__.e(4)]).then(__webpack_require__.bind(__webpack_require__, 34423));
    const { validate, warnings } = await compileSchema(schema, resources);
    return {
        reads: 'json',
        needsExpected: false,
        warnings: () => warnings,
        grade({ answer }) {
            try {
                return gradeViolations(validate(answer));
            }
            catch (error) {
                return cannotCheck(error);
            }
        },
    };
});

// EXTERNAL MODULE: ./build/json/native.js
var json_native = __webpack_require__(82924);
;// CONCATENATED MODULE: ./build/checks/graders/module.js
// A grader that the user wrote. grader.d.ts is its contract.






const DETAIL_WIDTH = 199;
function cannotLoad(path, { problem, detail }) {
    const said = detail ? `: ${(0,foreign_text/* code */.aY)((0,foreign_text/* tail */.RT)(detail, DETAIL_WIDTH))}` : '';
    return new user_error/* UserError */.yo(`the grader ${(0,foreign_text/* code */.aY)(path)} cannot be loaded: it ${problem}${said}`, 'Mend the module. It must be JavaScript, and what it imports must be installed.');
}
async function load(path, { loadModule }) {
    const judge = await loadModule(path).catch((error) => {
        throw error instanceof user_program/* ProgramFailure */.J ? cannotLoad(path, error) : error;
    });
    if (judge)
        return judge;
    throw new user_error/* UserError */.yo(`the grader ${(0,foreign_text/* code */.aY)(path)} has no default export that is a function`, 'Write `export default ({ expected, answer }) => ({ pass, message })`.');
}
function moduleGrader(path) {
    return {
        optionsSchema: { type: 'object' },
        async bind(options, resources) {
            const judge = await load(path, resources);
            return {
                reads: 'json-or-text',
                needsExpected: false,
                isUsers: true,
                async grade(operands) {
                    const argument = (0,json_native/* toNative */.t$)(argumentFor(operands, options));
                    try {
                        const result = await judge.call(argument, VERDICT_KEYS);
                        if ('threw' in result)
                            return graderError(path, 'threw', result.threw);
                        return gradeOfVerdict(path, result.returned, operands);
                    }
                    catch (error) {
                        return gradeOfFailure(path, error);
                    }
                },
            };
        },
    };
}

// EXTERNAL MODULE: ./build/json/ratio.js
var ratio = __webpack_require__(70084);
// EXTERNAL MODULE: ./build/answers/wrappers.js
var wrappers = __webpack_require__(8858);
// EXTERNAL MODULE: ./build/checks/graders/relaxation-hints.js
var relaxation_hints = __webpack_require__(16071);
// EXTERNAL MODULE: ./build/checks/graders/number/reading.js + 5 modules
var reading = __webpack_require__(51806);
;// CONCATENATED MODULE: ./build/checks/graders/number/explain.js






const EXCERPT_WIDTH = 30;
const ASK_FOR_PLAIN_NUMBER = 'Ask the model to end with one plain number, or cut the number out with `extract`.';
function excerptOf({ before, written, after }) {
    const text = (0,foreign_text/* tail */.RT)(before, EXCERPT_WIDTH) + (0,foreign_text/* cut */.Jj)(written, 2 * EXCERPT_WIDTH) + (0,foreign_text/* cut */.Jj)(after, EXCERPT_WIDTH);
    return JSON.stringify(text.trim());
}
/** The smallest change first. */
function otherNotations({ find, decimal }) {
    const toComma = decimal === 'point' ? [{ decimal: 'comma' }] : [];
    if (find)
        return toComma;
    return [
        ...toComma,
        { find: 'last' },
        ...toComma.map((comma) => ({ find: 'last', ...comma })),
    ];
}
function notationHint(text, { wanted, notation, tolerances }) {
    // A number in the reasoning is not the answer.
    const answer = (0,wrappers/* dropReasoning */.S)(text);
    for (const more of otherNotations(notation)) {
        const { value, found } = (0,reading/* readAnswer */.J)(answer, { ...notation, ...more });
        if (!value)
            continue;
        const step = answer === text ? '' : '`extract: reasoning`, and ';
        const change = `${step}${(0,grader/* optionsAsCode */.Yd)(more)} in \`grader-options\``;
        // That the last of several numbers is the expected one does not show that it was the answer.
        const isGuess = found !== undefined && !found.isOnlyNumber;
        if (!isGuess && (0,ratio/* isClose */.Zj)(wanted, value, tolerances))
            return `It would pass with ${change}.`;
        return `It could be read, as ${(0,foreign_text/* code */.aY)((0,foreign_text/* preview */.VH)((0,ratio/* asDecimal */.qQ)(value)))}, with ${change}.`;
    }
    return undefined;
}
function explainUnreadable(answer, found, goal) {
    const differences = [{ path: '', expected: (0,ratio/* asDecimal */.qQ)(goal.wanted), actual: answer }];
    if (typeof answer !== 'string')
        return { message: 'is not a number', differences };
    const hint = notationHint(answer, goal);
    if (!found) {
        return {
            message: goal.notation.find ? 'holds no number' : 'is not a number',
            differences,
            hint,
        };
    }
    return {
        message: 'has a last number that cannot be read for certain',
        differences,
        detail: `It stands in ${excerptOf(found)}`,
        offset: found.offset,
        hint: hint ?? ASK_FOR_PLAIN_NUMBER,
    };
}
function explainWrong(given, found, goal) {
    const { wanted, tolerances } = goal;
    const hasTolerance = tolerances.absolute !== undefined || tolerances.relative !== undefined;
    const differences = [{ path: '', expected: (0,ratio/* asDecimal */.qQ)(wanted), actual: (0,ratio/* asDecimal */.qQ)(given) }];
    const tolerance = (0,relaxation_hints/* toleranceFor */.Tu)(differences);
    const wouldPass = tolerance && (0,ratio/* isClose */.Zj)(wanted, given, { absolute: tolerance });
    return {
        message: hasTolerance ? 'is outside the tolerance' : 'is the wrong number',
        differences,
        detail: found && `Its last number stands in ${excerptOf(found)}`,
        offset: found?.offset,
        hint: wouldPass ? (0,grader/* optionHint */.pK)({ tolerance }) : undefined,
    };
}

;// CONCATENATED MODULE: ./build/checks/graders/number.js







const OPTIONS = {
    tolerance: (0,option_kinds/* exactNumber */.rf)(0),
    'relative-tolerance': (0,option_kinds/* exactNumber */.rf)(0),
    find: (0,option_kinds/* oneOf */.yL)(['last']),
    decimal: (0,option_kinds/* oneOf */.yL)(['point', 'comma']),
};
const RIGHT_NUMBER = grade/* Grade */.Mz.pass({ pass: true });
function checkExpected(expected, notation) {
    if ((0,reading/* readExpected */.v)(expected, notation))
        return undefined;
    const needsComma = (0,reading/* readExpected */.v)(expected, { ...notation, decimal: 'comma' }) !== undefined;
    return grade/* Grade */.Mz.stop('error', 'comparison-operands', {
        message: `expects ${(0,foreign_text/* code */.aY)((0,foreign_text/* preview */.VH)(expected))}, which is not a number`,
        hint: needsComma
            ? 'To read decimal commas, set `decimal: comma` in `grader-options`.'
            : 'Write `expected` as one number, or cut it out with `extract-expected`.',
    });
}
const number = (0,grader/* defineGrader */.hK)(OPTIONS, (options) => {
    const notation = { find: options.find, decimal: options.decimal ?? 'point' };
    const tolerances = { absolute: options.tolerance, relative: options['relative-tolerance'] };
    return {
        reads: 'text',
        needsExpected: true,
        checkExpected: (expected) => checkExpected(expected, notation),
        grade({ expected = null, answer }) {
            const wanted = (0,reading/* readExpected */.v)(expected, notation);
            const { value, found } = (0,reading/* readAnswer */.J)(answer, notation);
            if (value && (0,ratio/* isClose */.Zj)(wanted, value, tolerances))
                return RIGHT_NUMBER;
            const goal = { wanted, notation, tolerances };
            if (!value)
                return grade/* Grade */.Mz.stop('fail', 'parse-error', explainUnreadable(answer, found, goal));
            return grade/* Grade */.Mz.mismatch({ pass: false }, explainWrong(value, found, goal));
        },
    };
});

;// CONCATENATED MODULE: ./build/checks/graders/shown-score.js
/** Four decimals, rounded down, so that a score below the bar never looks as if it were at it. */
function shownScore(score) {
    return Math.floor(score * 1e4 + 1e-6) / 1e4;
}

;// CONCATENATED MODULE: ./build/checks/graders/ranking/metrics.js
const METRIC_NAMES = ['recall', 'precision', 'hit', 'mrr', 'map', 'ndcg'];
function sum(terms) {
    return terms.reduce((total, term) => total + term, 0);
}
/** The best answer that there could be. */
function idealOf({ relevant }, k) {
    const hits = relevant.slice(0, k).map((each, rank) => ({ ...each, rank }));
    return { ranked: hits.map(({ id }) => id), relevant, hits, missing: relevant.slice(hits.length) };
}
function ndcg(ranking, k) {
    // Gains count as shares of the highest, so that no sum can overflow.
    const highest = ranking.relevant[0]?.gain ?? 1;
    const discounted = ({ gain, rank }) => gain / highest / Math.log2(rank + 2);
    return sum(ranking.hits.map(discounted)) / sum(idealOf(ranking, k).hits.map(discounted));
}
/** Places that a short answer leaves empty count against it, as in `P`. With no `k`, `set_P`. */
function precision({ ranked, hits }, k) {
    const places = Number.isFinite(k) ? k : ranked.length;
    return places === 0 ? 0 : hits.length / places;
}
/** Over all the relevant ids, even if there are more than `k`, as in `map_cut`. */
function averagePrecision({ hits, relevant }) {
    return sum(hits.map(({ rank }, index) => (index + 1) / (rank + 1))) / relevant.length;
}
const METRICS = {
    recall: ({ hits, relevant }) => hits.length / relevant.length,
    precision,
    hit: ({ hits }) => (hits.length > 0 ? 1 : 0),
    mrr: ({ hits: [first] }) => (first ? 1 / (first.rank + 1) : 0),
    map: averagePrecision,
    ndcg,
};
/** Sums of logarithms are not exact, and a score that is at the bar must pass. */
const ROUNDING = 1e-12;
function reaches(score, least) {
    return score >= least - ROUNDING;
}

// EXTERNAL MODULE: ./build/json/decimal.js
var decimal = __webpack_require__(73248);
// EXTERNAL MODULE: ./build/json/pointer.js
var pointer = __webpack_require__(31094);
// EXTERNAL MODULE: ./build/json/stringify.js
var stringify = __webpack_require__(5862);
// EXTERNAL MODULE: ./build/json/tolerance.js
var tolerance = __webpack_require__(20744);
// EXTERNAL MODULE: ./build/checks/graders/unordered-set.js
var unordered_set = __webpack_require__(60162);
;// CONCATENATED MODULE: ./build/checks/graders/ranking/relevance.js
// Which ids a case calls relevant, and where an answer ranks them.








function badExpected(message, hint) {
    return grade/* Grade */.Mz.stop('error', 'expected-set-definition', { message, hint });
}
function checkGains(gains) {
    for (const [id, gain] of Object.entries(gains)) {
        if ((0,json_value/* isNumber */.Et)(gain))
            continue;
        return badExpected(`has ${(0,foreign_text/* code */.aY)((0,foreign_text/* preview */.VH)(gain))} as the gain of ${(0,foreign_text/* code */.aY)(id, 80)}, and not a number`, 'Write each gain as a number without quotes, such as `{"doc-1": 2, "doc-2": 1}`.');
    }
    if (relevantIn(gains).length > 0)
        return undefined;
    return badExpected('lists no relevant id', 'Give at least one id in `expected` a gain above 0.');
}
function checkRelevance(expected) {
    if ((0,json_value/* isObject */.Gv)(expected))
        return checkGains(expected);
    if (!Array.isArray(expected)) {
        return badExpected(`expects ${(0,json_value/* typeName */.go)(expected)}, not a list`, 'Write `expected` as a list of ids, or as a mapping from ids to gains.');
    }
    if (expected.length > 0)
        return (0,unordered_set/* checkSet */.T)(expected);
    return badExpected('lists no relevant id', 'List at least one in `expected`.');
}
function relevantIn(expected) {
    if (Array.isArray(expected)) {
        return expected.map((id, index) => ({ id, gain: 1, path: `/${index}` }));
    }
    const judged = Object.entries(expected).map(([id, gain]) => ({
        id,
        gain: (0,json_value/* isNumber */.Et)(gain) ? (0,tolerance/* nearestDouble */.IF)(gain) : 0,
        path: (0,pointer/* formatPointer */.$2)([id]),
    }));
    return judged.filter(({ gain }) => gain > 0).sort((one, other) => other.gain - one.gain);
}
/** The same for the number 7 and the text "7". */
function keyAsText(id) {
    return (0,stringify/* canonical */.$N)((0,json_value/* isNumber */.Et)(id) ? ((0,decimal/* integerText */.ap)(id) ?? (0,decimal/* canonicalNumber */.uA)(id)) : id);
}
function judge(expected, ranked) {
    // A mapping's keys can only be text, so there they must stand for numbers too.
    const keyOf = Array.isArray(expected) ? stringify/* canonical */.$N : keyAsText;
    const relevant = relevantIn(expected);
    const unfound = new Map(relevant.map((each) => [keyOf(each.id), each]));
    const hits = [];
    for (const [rank, id] of ranked.entries()) {
        const key = keyOf(id);
        const found = unfound.get(key);
        if (found)
            hits.push({ ...found, rank });
        unfound.delete(key);
    }
    return { ranked, relevant, hits, missing: [...unfound.values()] };
}

;// CONCATENATED MODULE: ./build/checks/graders/ranking/explain.js





const MOST_SHOWN = 20;
/** The first place that an id from further down would fill better. Only `ndcg` weighs gains. */
function misplaced({ ranked, hits }, metric) {
    const worth = (hit) => (hit ? (metric === 'ndcg' ? hit.gain : 1) : 0);
    const hitAt = new Map(hits.map((hit) => [hit.rank, hit]));
    const bestFirst = hits.toSorted((one, other) => worth(other) - worth(one));
    const place = bestFirst.findIndex((best, rank) => worth(hitAt.get(rank)) < worth(best));
    const better = bestFirst.find((hit) => hit.rank > place && worth(hit) === worth(bestFirst[place]));
    if (!better)
        return [];
    return [{ path: `/${place}`, expected: ranked[better.rank], actual: ranked[place] }];
}
function wastedPlaces({ ranked, hits }) {
    const hitRanks = new Set(hits.map(({ rank }) => rank));
    return ranked.flatMap((actual, rank) => hitRanks.has(rank) ? [] : [{ path: `/${rank}`, actual, member: 'extra' }]);
}
function differencesOf(ranking, { metric, k }) {
    const missing = ranking.missing.map(({ path, id }) => ({ path, expected: id, member: 'missing' }));
    if (metric === 'recall' || metric === 'hit')
        return missing;
    if (metric !== 'precision')
        return [...misplaced(ranking, metric), ...missing];
    // An id that is left out costs precision only where a place stays empty.
    const hasEmptyPlace = ranking.ranked.length < (Number.isFinite(k) ? k : 1);
    return [...wastedPlaces(ranking), ...(hasEmptyPlace ? missing : [])];
}
function unreachableHint(ranking, { metric, k, least }) {
    const best = METRICS[metric](idealOf(ranking, k), k);
    if (reaches(best, least))
        return undefined;
    const ids = (0,wording/* counted */.hS)(ranking.relevant.length, 'relevant id');
    const limit = `With ${ids} and \`k: ${k}\`, no answer can score above ${shownScore(best)}.`;
    return `${limit} Lower \`at-least\`, or ${metric === 'precision' ? 'lower' : 'raise'} \`k\`.`;
}
function wrongTypeHint({ ranked, missing, hits }) {
    if (hits.length > 0)
        return undefined;
    const missingKeys = new Set(missing.map(({ id }) => keyAsText(id)));
    const twin = ranked.find((id) => missingKeys.has(keyAsText(id)));
    if (twin === undefined)
        return undefined;
    const type = typeof twin === 'string' ? 'text, and a number' : 'a number, and text';
    return `The id ${(0,foreign_text/* code */.aY)((0,foreign_text/* preview */.VH)(twin))} is ${type} in \`expected\`. Write both the same way.`;
}
function explain(ranking, score, goal) {
    const { metric, k, least } = goal;
    const top = Number.isFinite(k) ? ` in its top ${k}` : '';
    const shortfall = `scores ${shownScore(score)} on ${metric}${top}, below ${least}`;
    return {
        message: metric === 'hit' ? `has no relevant id${top}` : shortfall,
        detail: `It ranks ${(0,foreign_text/* preview */.VH)(ranking.ranked.slice(0, MOST_SHOWN), 200)}`,
        differences: differencesOf(ranking, goal),
        patterns: [ranking.hits.length === 0 ? 'no relevant id found' : `${metric} below ${least}`],
        hint: wrongTypeHint(ranking) ?? unreachableHint(ranking, goal),
    };
}

;// CONCATENATED MODULE: ./build/checks/graders/ranking.js






const ranking_OPTIONS = { metric: (0,option_kinds/* oneOf */.yL)(METRIC_NAMES), k: (0,option_kinds/* wholeNumber */.rD)(1), 'at-least': option_kinds/* share */.uM };
function warningsFor({ metric, least }) {
    if (least === 0)
        return ['With `at-least: 0`, every ranking passes.'];
    if (metric !== 'hit' || least === 1)
        return [];
    return [
        '`at-least` has no effect with `metric: hit`, where each case scores 1 or 0. ' +
            'For a share of the cases, use `min-pass-rate`.',
    ];
}
const ranking = (0,grader/* defineGrader */.hK)(ranking_OPTIONS, (options) => {
    const { metric = 'recall', k = Number.POSITIVE_INFINITY, 'at-least': least = 1 } = options;
    const goal = { metric, k, least };
    return {
        reads: 'json',
        needsExpected: true,
        warnings: () => warningsFor(goal),
        checkExpected: checkRelevance,
        grade({ expected, answer }) {
            if (!Array.isArray(answer))
                return grade/* Grade */.Mz.notAList(expected, answer);
            const judged = judge(expected, answer.slice(0, k));
            const score = METRICS[metric](judged, k);
            const result = { metric, score, pass: reaches(score, least) };
            if (result.pass)
                return grade/* Grade */.Mz.pass(result).withScore(score);
            return grade/* Grade */.Mz.mismatch(result, explain(judged, score, goal)).withScore(score);
        },
    };
});

// EXTERNAL MODULE: ./build/checks/graders/text/choices.js
var text_choices = __webpack_require__(23887);
// EXTERNAL MODULE: ./build/checks/graders/text/normal-forms.js
var normal_forms = __webpack_require__(77886);
// EXTERNAL MODULE: ./build/checks/graders/text/options.js
var text_options = __webpack_require__(42177);
;// CONCATENATED MODULE: ./build/checks/graders/text/suggestions.js
// Finds the option with which a text would have passed.


const NOT_ASCII = /[\u0080-\uffff]/;
const DIGIT = /\d/;
/** The mildest first. Those that could change nothing are left out. */
function worthTrying(texts, options) {
    const { match = 'exact' } = options;
    const someText = (pattern) => texts.some((text) => pattern.test(text));
    const canTrim = !options.trim && !(0,text_options/* comparesWords */.eV)(options);
    const canFoldCase = !options['ignore-case'] && !options.normalize;
    const tries = [];
    if (canTrim)
        tries.push({ trim: true });
    if (someText(NOT_ASCII))
        tries.push({ unicode: 'nfc' });
    if (canFoldCase)
        tries.push({ 'ignore-case': true });
    if (canTrim && canFoldCase)
        tries.push({ trim: true, 'ignore-case': true });
    if (someText(NOT_ASCII))
        tries.push({ 'plain-punctuation': true });
    // Not `contains`, which would also find 4 in 14.
    if (match === 'exact')
        tries.push({ match: 'word' });
    // SQuAD's rules would take -4.5 for 45.
    if (match === 'f1' && !someText(DIGIT))
        tries.push({ normalize: 'squad' });
    return tries;
}
function suggestionFor(choices, actual, matcher, options) {
    for (const more of worthTrying([actual, ...choices], options)) {
        const relaxed = { ...options, ...more };
        const { passes, deciding } = matcher.match(choices, actual, relaxed);
        if (!passes || (0,text_choices/* checkChoices */.b)(choices, matcher, relaxed))
            continue;
        const isNear = more.trim || more.unicode || more['ignore-case'];
        return { options: more, nearMiss: isNear ? deciding : undefined };
    }
    return undefined;
}

;// CONCATENATED MODULE: ./build/checks/graders/text/token-overlap.js
/** What is left of `tokens` once each of `others` has cancelled one of its kind. */
function without(tokens, others) {
    const counts = new Map();
    for (const other of others)
        counts.set(other, (counts.get(other) ?? 0) + 1);
    const left = [];
    for (const token of tokens) {
        const count = counts.get(token) ?? 0;
        if (count > 0)
            counts.set(token, count - 1);
        else
            left.push(token);
    }
    return left;
}
/** The harmonic mean of precision and recall. Two empty texts are equal, and score 1. */
function tokenF1(expected, actual) {
    const shared = actual.length - without(actual, expected).length;
    const total = expected.length + actual.length;
    // One division rounds once, so four fifths is exactly the 0.8 that a user writes.
    return total === 0 ? 1 : (2 * shared) / total;
}

;// CONCATENATED MODULE: ./build/checks/graders/text/explain.js







const MESSAGES = {
    exact: 'differs from the expected text',
    contains: 'does not contain the expected text',
    word: 'does not contain the expected words',
    'starts-with': 'does not start with the expected text',
    'ends-with': 'does not end with the expected text',
    regex: 'does not match the expected pattern',
};
const ONLY_INSIDE_WORD = 'has the expected text only inside a longer word or number';
const explain_EXCERPT_WIDTH = 60;
const OUTPUT_WIDTH = 200;
function commonPrefixLength(one, other) {
    let length = 0;
    while (length < one.length && one[length] === other[length])
        length++;
    return length;
}
function explainOverlap({ choices, actual, match }, options) {
    const wanted = (0,normal_forms/* tokensOf */.k8)(match.deciding, options);
    const given = (0,normal_forms/* tokensOf */.k8)(actual, options);
    const lists = Object.entries({ Missing: without(wanted, given), Extra: without(given, wanted) })
        .filter(([, words]) => words.length > 0)
        .map(([kind, words]) => `${kind} words: ${(0,foreign_text/* preview */.VH)(words.join(' '))}.`);
    const which = options.need === 'all' ? 'farthest' : 'nearest';
    const against = choices.length > 1 ? ` against the ${which} of ${choices.length} texts` : '';
    const bar = (0,text_options/* barOf */.Rb)(options);
    return {
        message: `scores ${shownScore(match.score)} on token F1${against}, below ${bar}`,
        differences: [{ path: '', expected: match.deciding, actual }],
        detail: lists.join(' '),
        patterns: [match.score === 0 ? 'no word in common' : `token F1 below ${bar}`],
    };
}
/** Each text that is not found is a difference of its own, so that losing one more can be seen. */
function explainMissing({ choices, actual, match }, options) {
    const differences = choices.flatMap((expected, index) => match.scores[index] ? [] : [{ path: `/${index}`, expected, member: 'missing' }]);
    const kind = options.match === 'regex' ? 'patterns' : 'texts';
    return {
        message: `lacks ${differences.length} of the ${choices.length} expected ${kind}`,
        differences,
        detail: `It says ${(0,foreign_text/* preview */.VH)((0,foreign_text/* cut */.Jj)(actual, OUTPUT_WIDTH), 2 * OUTPUT_WIDTH)}`,
    };
}
function explainUnmatched(expected, actual, match) {
    const isOneText = typeof expected === 'string';
    const message = isOneText
        ? MESSAGES[match]
        : `matches none of the ${expected.length} expected texts`;
    const differences = [{ path: '', expected, actual }];
    if (match === 'ends-with') {
        // Reports show how a long output begins.
        const isLong = actual.length > explain_EXCERPT_WIDTH;
        const ending = (0,foreign_text/* preview */.VH)((0,foreign_text/* tail */.RT)(actual, explain_EXCERPT_WIDTH), OUTPUT_WIDTH);
        const detail = isLong ? `It ends with ${ending}` : undefined;
        return { message, differences, detail, offset: actual.length };
    }
    const comparesStarts = isOneText && (match === 'exact' || match === 'starts-with');
    return {
        message,
        differences,
        offset: comparesStarts ? commonPrefixLength(expected, actual) : 0,
    };
}
function explain_explain(failure, matcher, options) {
    const { choices, actual } = failure;
    const { match = 'exact', need } = options;
    const suggestion = suggestionFor(choices, actual, matcher, options);
    const hint = suggestion && (0,grader/* optionHint */.pK)(suggestion.options);
    if (match === 'f1')
        return { ...explainOverlap(failure, options), hint };
    if (need === 'all' && choices.length > 1)
        return { ...explainMissing(failure, options), hint };
    const only = choices.length === 1 ? choices[0] : undefined;
    const explanation = {
        ...explainUnmatched(suggestion?.nearMiss ?? only ?? choices, actual, match),
        hint,
    };
    if (match !== 'word')
        return explanation;
    const isInside = matcher.match(choices, actual, { ...options, match: 'contains' }).passes;
    return isInside ? { ...explanation, message: ONLY_INSIDE_WORD } : explanation;
}

;// CONCATENATED MODULE: ./build/checks/graders/text/labels.js


/** Of several right texts, the expected label is the one that was given, or else the first. */
function textLabels(choices, answer, passes, options) {
    const given = typeof answer === 'string' ? (0,normal_forms/* comparable */.Zm)(answer, options) : answer;
    const isGiven = (choice) => (0,normal_forms/* comparable */.Zm)(choice, options) === given;
    const written = choices.find((choice) => isGiven(choice) === passes);
    const label = (0,normal_forms/* comparable */.Zm)(written, options);
    return {
        expected: [(0,stringify/* canonical */.$N)(label)],
        answered: given === undefined ? [] : [(0,stringify/* canonical */.$N)(given)],
        spelling: written === label ? undefined : written,
    };
}

;// CONCATENATED MODULE: ./build/checks/graders/text/whole-words.js
// Finds a phrase where it neither begins nor ends inside a word or a number.
const LETTER = String.raw `[\p{L}\p{N}]`;
/** An underscore, a soft hyphen and the zero-width joiners hold two letters together. */
const JOINERS = String.raw `_\u00ad\u200c\u200d`;
/** The scripts that put no spaces between words. */
const UNSPACED = ['Han', 'Hiragana', 'Katakana', 'Thai', 'Lao', 'Khmer', 'Myanmar']
    .map((script) => `\\p{scx=${script}}`)
    .join('');
/** Each pattern matches at a place between two characters. */
const AMONG_LETTERS = new RegExp(String.raw `(?<=${LETTER}[\p{M}${JOINERS}]{0,8})(?=\p{M}|[${JOINERS}]{0,8}${LETTER})`, 'uy');
const BESIDE_UNSPACED = new RegExp(`(?<=[${UNSPACED}])|(?=[${UNSPACED}])`, 'uy');
const IN_NUMBER = /(?<=\d)(?=[.,:/]\d)|(?<=\d[.,:/])(?=\d)/y;
const AFTER_SIGN_OR_POINT = /(?<=(?:^|[\s([{=:*"'`$])(?:[-−–][$€£¥]?|\.))(?=[$€£¥]?\.?\d)/y;
/** "can" is not in "can't". Any other apostrophe parts words, so that "Acme" is in "Acme's". */
const IN_NEGATION = /(?<=n)(?=['’]t\b)|(?<=n['’])(?=t\b)/iy;
/** The dictionary is shown this much on each side, since it is slow on long text. */
const CONTEXT = 40;
let segmenter;
function holdsAt(pattern, text, index) {
    pattern.lastIndex = index;
    return pattern.test(text);
}
function isBreakByDictionary(text, index) {
    segmenter ??= new Intl.Segmenter('en', { granularity: 'word' });
    const start = Math.max(0, index - CONTEXT);
    const segments = segmenter.segment(text.slice(start, index + CONTEXT));
    return segments.containing(index - start)?.index === index - start;
}
function isBreak(text, index) {
    if (holdsAt(AMONG_LETTERS, text, index)) {
        return holdsAt(BESIDE_UNSPACED, text, index) && isBreakByDictionary(text, index);
    }
    const joints = [IN_NUMBER, AFTER_SIGN_OR_POINT, IN_NEGATION];
    return !joints.some((joint) => holdsAt(joint, text, index));
}
function containsWords(text, phrase) {
    if (phrase === '')
        return false;
    for (let start = text.indexOf(phrase); start >= 0; start = text.indexOf(phrase, start + 1)) {
        if (isBreak(text, start) && isBreak(text, start + phrase.length))
            return true;
    }
    return false;
}

;// CONCATENATED MODULE: ./build/checks/graders/text/matcher.js




const MOST_PATTERNS_KEPT = 200;
const TESTS = {
    exact: (given, wanted) => given === wanted,
    contains: (given, wanted) => given.includes(wanted),
    word: containsWords,
    'starts-with': (given, wanted) => given.startsWith(wanted),
    'ends-with': (given, wanted) => given.endsWith(wanted),
};
class TextMatcher {
    constructor(compile) {
        this.compile = compile;
        this.patterns = new Map();
    }
    /** Loads the pattern engine only if the options need it. */
    static async create(options) {
        if (options.match !== 'regex')
            return new TextMatcher();
        const { compilePattern } = await Promise.all(/* import() | patterns */[__webpack_require__.e(856), __webpack_require__.e(322)]).then(__webpack_require__.bind(__webpack_require__, 85638));
        return new TextMatcher(compilePattern);
    }
    /** There is at least one choice. Throws for a pattern that is not valid. */
    match(choices, actual, options) {
        const scores = choices.map(this.scorerOf(actual, options));
        const pick = options.need === 'all' ? Math.min : Math.max;
        const score = scores.reduce((one, other) => pick(one, other));
        const deciding = choices[scores.indexOf(score)];
        return { passes: score >= (0,text_options/* barOf */.Rb)(options), score, deciding, scores };
    }
    /** The output is prepared once, however many choices there are. */
    scorerOf(actual, options) {
        const { match = 'exact' } = options;
        if (match === 'regex') {
            const searched = (0,normal_forms/* normalized */.A9)(actual, options);
            return (choice) => Number(this.pattern(choice, options).test(searched));
        }
        if (match === 'f1') {
            const tokens = (0,normal_forms/* tokensOf */.k8)(actual, options);
            return (choice) => tokenF1((0,normal_forms/* tokensOf */.k8)(choice, options), tokens);
        }
        const given = (0,normal_forms/* comparable */.Zm)(actual, options);
        return (choice) => Number(TESTS[match](given, (0,normal_forms/* comparable */.Zm)(choice, options)));
    }
    pattern(written, options) {
        if (this.patterns.size > MOST_PATTERNS_KEPT)
            this.patterns.clear();
        const source = (0,normal_forms/* comparablePattern */.T7)(written, options);
        // `normalize` leaves no capital in the output for the pattern to find.
        const flags = options['ignore-case'] || options.normalize ? 'i' : '';
        const key = `${flags}/${source}`;
        const compile = this.compile;
        const pattern = this.patterns.get(key) ?? compile(source, flags);
        this.patterns.set(key, pattern);
        return pattern;
    }
}

;// CONCATENATED MODULE: ./build/checks/graders/text/option-watch.js
// Warns of options that do nothing, or that let a wrong output pass.



function optionWarnings(options) {
    const { match = 'exact', 'at-least': least, trim, normalize } = options;
    const warnings = [];
    if (least !== undefined && match !== 'f1') {
        warnings.push('`at-least` has no effect without `match: f1`.');
    }
    if (least === 0 && match === 'f1')
        warnings.push('With `at-least: 0`, every text passes.');
    if (trim && (0,text_options/* comparesWords */.eV)(options)) {
        const other = normalize ? 'normalize: squad' : `match: ${match}`;
        warnings.push(`\`trim\` has no effect, since \`${other}\` ignores space at the ends already.`);
    }
    return warnings;
}
class OptionWatch {
    constructor(options) {
        this.options = options;
        this.longestList = 0;
    }
    see(choices) {
        this.longestList = Math.max(this.longestList, choices.length);
        if (!this.options.normalize || this.options.match === 'regex')
            return;
        this.emptied ??= choices.find((choice) => choice.trim() !== '' && (0,normal_forms/* normalized */.A9)(choice, this.options) === '');
    }
    warnings() {
        const { match = 'exact', need } = this.options;
        const warnings = optionWarnings(this.options);
        if (need === 'all' && this.longestList === 1) {
            warnings.push('`need: all` has no effect, since no case expects a list of several texts.');
        }
        if (need === 'all' && this.longestList > 1 && match === 'exact') {
            warnings.push('With `need: all`, an output must equal every text in a list. ' +
                'To look for each of them, add `match: word` or `match: contains`.');
        }
        if (this.emptied !== undefined) {
            warnings.push(`\`normalize: squad\` leaves nothing of the expected text ${(0,foreign_text/* code */.aY)((0,foreign_text/* preview */.VH)(this.emptied))}, ` +
                'so an empty output matches it.');
        }
        return warnings;
    }
}

;// CONCATENATED MODULE: ./build/checks/graders/text.js









const MATCHES = grade/* Grade */.Mz.pass({ pass: true });
function notText(expected, answer) {
    const message = `is ${(0,json_value/* typeName */.go)(answer)}, not text`;
    const differences = [{ path: '', expected, actual: answer }];
    return grade/* Grade */.Mz.mismatch({ pass: false }, { message, differences }).ofWrongKind();
}
const text_text = (0,grader/* defineGrader */.hK)(text_options/* TEXT_OPTIONS */.V5, async (options) => {
    const matcher = await TextMatcher.create(options);
    const watch = new OptionWatch(options);
    const labelsOf = (expected, answer, passes) => textLabels((0,text_choices/* choicesIn */.s)(expected, options), answer, passes, options);
    return {
        reads: 'text',
        needsExpected: true,
        ...((options.match ?? 'exact') === 'exact' && { labelsOf }),
        warnings: () => watch.warnings(),
        checkExpected: (expected) => (0,text_choices/* checkChoices */.b)((0,text_choices/* choicesIn */.s)(expected, options), matcher, options),
        grade({ expected, answer }) {
            if (typeof answer !== 'string')
                return notText(expected, answer);
            const choices = (0,text_choices/* choicesIn */.s)(expected, options);
            watch.see(choices);
            const match = matcher.match(choices, answer, options);
            const { passes: pass, score } = match;
            const hasScore = options.match === 'f1';
            if (pass)
                return hasScore ? grade/* Grade */.Mz.pass({ score, pass }).withScore(score) : MATCHES;
            const explanation = explain_explain({ choices, actual: answer, match }, matcher, options);
            return grade/* Grade */.Mz.mismatch(hasScore ? { score, pass } : { pass }, explanation).withScore(score);
        },
    };
});

// EXTERNAL MODULE: ./build/json/differences.js
var differences = __webpack_require__(44139);
// EXTERNAL MODULE: ./build/json/relaxed/pairing.js + 3 modules
var pairing = __webpack_require__(80688);
// EXTERNAL MODULE: ./build/json/relaxed/matchers.js
var matchers = __webpack_require__(65044);
// EXTERNAL MODULE: ./build/checks/graders/call-lists.js
var call_lists = __webpack_require__(7923);
// EXTERNAL MODULE: ./build/checks/graders/matcher-faults.js
var matcher_faults = __webpack_require__(83531);
;// CONCATENATED MODULE: ./build/checks/graders/call-expectations.js





const LIST_HINT = 'Write `expected` as a list of `{"name": …, "arguments": {…}}`.';
/** As one value to compare a call with. */
function asValue({ choices, isOptional }) {
    const value = choices.length === 1 ? choices[0] : { $any: choices };
    return isOptional ? { $optional: value } : value;
}
class ExpectedCallReader {
    constructor(rules, relaxations) {
        this.rules = rules;
        this.relaxations = relaxations;
    }
    /** The lists of calls of which any one will do, or the fault of the case. */
    read(expected) {
        const fault = (0,matcher_faults/* matcherFault */.V)(expected, this.relaxations);
        if (fault)
            return fault;
        const { values, isOptional } = this.choicesOf(expected);
        const lists = values.map((value) => this.readList(value));
        if (isOptional)
            lists.push([]);
        return lists.find((list) => list instanceof grade/* Grade */.Mz) ?? lists;
    }
    choicesOf(value) {
        return this.relaxations.matchers ? (0,matchers/* choicesOf */.cU)(value) : { values: [value], isOptional: false };
    }
    /** Among choices, the only matcher that is left is `$regex`. */
    isPattern(choice) {
        return this.relaxations.matchers !== undefined && (0,matchers/* asMatcher */.lW)(choice) !== undefined;
    }
    readList(list) {
        if (!Array.isArray(list)) {
            const message = `expects ${(0,json_value/* typeName */.go)(list)}, not a list of calls`;
            return grade/* Grade */.Mz.stop('error', 'comparison-operands', { message, hint: this.hintFor(list) });
        }
        const calls = [];
        for (const [index, item] of list.entries()) {
            const call = this.readItem(item, index);
            if (call instanceof grade/* Grade */.Mz)
                return call.status === 'error' ? call : call.asFaultOfExpected(this.hintFor(item));
            if (call.choices.length > 0)
                calls.push(call);
        }
        return calls;
    }
    hintFor(faulty) {
        if (!this.relaxations.matchers && (0,matchers/* asMatcher */.lW)(faulty))
            return 'A matcher needs `matchers: true` in `grader-options`.';
        if (typeof faulty === 'string' && !this.rules.namesOnly)
            return `${LIST_HINT} A list of names needs \`names-only: true\`.`;
        return LIST_HINT;
    }
    readItem(item, index) {
        const { values, isOptional } = this.choicesOf(item);
        const expected = { index, choices: [], isOptional };
        for (const value of values) {
            const isBarePattern = this.rules.namesOnly && this.isPattern(value);
            const fault = this.addChoices(isBarePattern ? { name: value } : value, expected);
            if (fault)
                return fault;
        }
        return expected;
    }
    /** Adds one choice for each name that the call may have. */
    addChoices(item, expected) {
        const { rules } = this;
        const { index } = expected;
        const named = (0,call_lists/* findName */.bd)(item, index, rules);
        if (named instanceof grade/* Grade */.Mz)
            return named;
        const { values: names, isOptional } = this.choicesOf(named.name ?? null);
        if (!names.every((name) => typeof name === 'string' || this.isPattern(name)))
            return (0,call_lists/* malformedCall */.EG)(index, 'with no `name`');
        if (isOptional)
            return (0,call_lists/* malformedCall */.EG)(index, 'with an optional name: put `$optional` around the whole call');
        const kept = names.filter((name) => !rules.ignoredTools.has(name));
        // To take a choice that is ignored is to make no call.
        if (kept.length < names.length)
            expected.isOptional = true;
        if (kept.length === 0)
            return undefined;
        const given = rules.namesOnly ? {} : (0,call_lists/* readArguments */.lR)(named, index, rules);
        if (given instanceof grade/* Grade */.Mz)
            return given;
        // Arguments that were JSON text are seen here for the first time.
        const fault = (0,matcher_faults/* matcherFault */.V)(given, this.relaxations, [String(index), 'arguments']);
        if (fault)
            return fault;
        if (this.choicesOf(given).isOptional)
            return (0,call_lists/* malformedCall */.EG)(index, 'with `$optional` around its arguments: put it on each of them');
        for (const name of kept)
            expected.choices.push((0,call_lists/* callOf */.C8)(name, given, rules));
        return undefined;
    }
}

;// CONCATENATED MODULE: ./build/checks/graders/call-differences.js


/** A near match is looked for among this many calls, for this many missing calls. */
const MOST_COMPARED = 30;
const call_differences_MOST_PATTERNS = 30;
const MOST_CHOICES_NAMED = 4;
const call_differences_NAME_WIDTH = 60;
function nameOf({ name }) {
    if (typeof name === 'string')
        return (0,foreign_text/* code */.aY)(name, call_differences_NAME_WIDTH);
    const { $regex: pattern } = name;
    return `a tool that matches ${(0,foreign_text/* code */.aY)(pattern, call_differences_NAME_WIDTH)}`;
}
function isToSameTool({ name }, made, comparer) {
    return typeof name === 'string' ? name === made.name : comparer.matches(name, made.name);
}
/** Of the candidates, the call to the same tool whose arguments differ least. */
function nearestCall(wanted, candidates, comparer) {
    const matches = wanted.choices.flatMap((choice) => [...candidates]
        .filter((made) => isToSameTool(choice, made, comparer))
        .slice(0, MOST_COMPARED)
        .map((made) => ({
        made,
        differences: comparer.differences(choice, made.call, [made.index]),
    })));
    matches.sort((a, b) => a.differences.length - b.differences.length);
    return matches[0];
}
function wrongArguments({ made, differences }) {
    const pointer = differences[0]?.path.replace(/^\/\d+\/arguments/, '');
    const argument = pointer ? (0,foreign_text/* code */.aY)(pointer, 80) : 'arguments';
    return { message: `calls ${nameOf(made)} with the wrong ${argument}`, differences };
}
function missingCall(wanted, madeInstead) {
    const names = [...new Set(wanted.choices.map(nameOf))];
    const shown = names.slice(0, MOST_CHOICES_NAMED);
    if (names.length > shown.length)
        shown.push('another');
    const instead = madeInstead ? `, and calls ${nameOf(madeInstead)}` : '';
    return {
        message: `lacks a call to ${shown.join(' or ')}${instead}`,
        differences: [{ path: `/${wanted.index}`, expected: asValue(wanted), member: 'missing' }],
    };
}
function asExtra({ index, call }) {
    return { path: `/${index}`, actual: call, member: 'extra' };
}
function explanationOf(faults) {
    const patterns = faults.slice(0, call_differences_MOST_PATTERNS).map(({ message }) => message);
    return {
        message: patterns[0] ?? '',
        patterns,
        differences: faults.flatMap(({ differences }) => differences),
    };
}
/** `rest` is what else is wrong with the answer. */
function explainForbidden(forbidden, rest) {
    const { message, patterns = [], differences = [], } = explanationOf(forbidden.map((made) => ({
        message: `calls the forbidden tool ${nameOf(made)}`,
        differences: [asExtra(made)],
    })));
    return {
        message,
        patterns: patterns.concat(rest?.patterns ?? []),
        differences: differences.concat(rest?.differences ?? []),
    };
}
/** Compares each call that was not made with the nearest one that was. */
function explainCalls(expected, actual, { missing, extra }, comparer, { allowsMissing, allowsExtra }) {
    const unexplained = new Set(extra.map((index) => actual[index]));
    const notMade = missing.map((index) => expected[index]);
    const required = notMade.filter(({ isOptional }) => !isOptional);
    // An optional call is at fault only as the likely meaning of a call that must not be extra.
    const optional = allowsExtra ? [] : notMade.filter(({ isOptional }) => isOptional);
    const faults = [];
    for (const [rank, wanted] of required.concat(optional).entries()) {
        const nearest = rank < MOST_COMPARED ? nearestCall(wanted, unexplained, comparer) : undefined;
        if (nearest) {
            unexplained.delete(nearest.made);
            faults.push(wrongArguments(nearest));
        }
        else if (!allowsMissing && !wanted.isOptional) {
            const [madeInstead] = unexplained;
            faults.push(missingCall(wanted, madeInstead));
        }
    }
    for (const made of allowsExtra ? [] : unexplained) {
        faults.push({ message: `has an extra call to ${nameOf(made)}`, differences: [asExtra(made)] });
    }
    return explanationOf(faults);
}

// EXTERNAL MODULE: ./build/json/relaxed/alignment.js
var alignment = __webpack_require__(36170);
;// CONCATENATED MODULE: ./build/checks/graders/call-order.js



/** Taking the earliest fit each time is never wrong for a subsequence. */
function isSubsequence(short, long, fits) {
    let matched = 0;
    for (const item of long) {
        if (matched < short.length && fits(short[matched], item))
            matched++;
    }
    return matched === short.length;
}
function fits(wanted, made, comparer) {
    return made !== undefined && comparer.matches(asValue(wanted), made.call);
}
/** The first expected call that is not in its place, and the call that stands there. */
function firstMisplaced(expected, actual, comparer) {
    const optional = expected.map(({ isOptional }) => isOptional);
    const indexes = (0,alignment/* alignedIndexes */.f)(optional, actual.length, (left, right) => fits(expected[left], actual[right], comparer));
    return indexes
        .map((index, at) => ({ wanted: expected[index], made: actual[at] }))
        .find(({ wanted, made }) => !fits(wanted, made, comparer));
}
function isInOrder(expected, actual, comparer, { allowsMissing, allowsExtra }) {
    if (allowsMissing)
        return isSubsequence(actual, expected, (made, wanted) => fits(wanted, made, comparer));
    if (!allowsExtra)
        return firstMisplaced(expected, actual, comparer) === undefined;
    const required = expected.filter(({ isOptional }) => !isOptional);
    return isSubsequence(required, actual, (wanted, made) => fits(wanted, made, comparer));
}
/** For calls that are not in order. */
function explainOrder(expected, actual, comparer) {
    const misplaced = firstMisplaced(expected, actual, comparer);
    const differences = (misplaced ? [misplaced] : []).map(({ wanted, made }) => ({
        path: `/${(made ?? wanted).index}`,
        expected: asValue(wanted),
        actual: made?.call,
    }));
    return {
        message: 'makes the right calls in the wrong order',
        patterns: ['calls in the wrong order'],
        differences,
        hint: (0,grader/* optionHint */.pK)({ order: 'any' }),
    };
}

;// CONCATENATED MODULE: ./build/checks/graders/call-comparer.js
// Compares the calls that were made with one list of expected calls.








/** Users' pointers begin at a call's arguments, but whole calls are compared. */
function forWholeCalls(relaxations) {
    const inArguments = (path) => ['arguments', ...path];
    return new differences/* ValueComparer */.L({
        ...relaxations,
        ignore: relaxations.ignore.map(inArguments),
        unordered: relaxations.unordered.map(inArguments),
    });
}
class CallComparer {
    constructor(relaxations, rules) {
        this.relaxations = relaxations;
        this.rules = rules;
        this.comparer = forWholeCalls(relaxations);
    }
    /** Undefined if the calls are right. */
    faultOf(expected, actual) {
        const fault = this.compare(expected, actual);
        if (!fault || fault.hint)
            return fault;
        const { relaxations, rules } = this;
        const { differences = [] } = fault;
        const matchesWith = (more) => !new CallComparer({ ...relaxations, ...more }, rules).compare(expected, actual);
        const more = (0,relaxation_hints/* missingKeyRelaxation */.Bm)(differences, matchesWith);
        return { ...fault, hint: more ? (0,grader/* optionHint */.pK)(more) : (0,matcher_faults/* matcherHint */.C)(differences, relaxations) };
    }
    compare(expected, actual) {
        const { comparer, rules } = this;
        const { allowsMissing, allowsExtra } = rules;
        if (allowsMissing && allowsExtra)
            return undefined;
        const calls = actual.map(({ call }) => call);
        const unpaired = (0,pairing/* unpairedIndexes */.D)(comparer.pair(expected.map(asValue), calls), actual.length);
        const hasMissing = unpaired.missing.some((index) => !expected[index]?.isOptional);
        const hasExtra = unpaired.extra.length > 0;
        const isOrderRight = (allowances) => rules.isAnyOrder || isInOrder(expected, actual, comparer, allowances);
        const hasWrongCalls = (hasMissing && !allowsMissing) || (hasExtra && !allowsExtra);
        if (!hasWrongCalls)
            return isOrderRight(rules) ? undefined : explainOrder(expected, actual, comparer);
        const explanation = explainCalls(expected, actual, unpaired, comparer, rules);
        // Suggesting the second allowance, or one for an answer with no calls, would hide real faults.
        // So would suggesting one for an optional call with the wrong arguments.
        const areAllWhole = explanation.differences?.every(({ member }) => member);
        const maySuggest = !allowsMissing && !allowsExtra && actual.length > 0 && areAllWhole;
        const needed = { allowsMissing: hasMissing, allowsExtra: hasExtra };
        const oneOptionWouldPass = maySuggest && hasMissing !== hasExtra && isOrderRight(needed);
        const option = hasMissing ? 'allow-missing' : 'allow-extra';
        return {
            ...explanation,
            hint: oneOptionWouldPass ? (0,grader/* optionHint */.pK)({ [option]: true }) : undefined,
        };
    }
}

// EXTERNAL MODULE: ./build/checks/graders/call-options.js
var call_options = __webpack_require__(18416);
// EXTERNAL MODULE: ./build/checks/graders/relaxations.js + 1 modules
var graders_relaxations = __webpack_require__(42523);
;// CONCATENATED MODULE: ./build/checks/graders/call-warnings.js
// Warns of `tool-calls` options that do not do what they seem to.


/** These two apply to names as well. */
const NAME_OPTIONS = ['matchers', 'unicode'];
function argumentOptionsIn(options) {
    return Object.entries(options)
        .filter(([name, value]) => name in graders_relaxations/* RELAXATION_OPTIONS */.P && value !== false)
        .map(([name]) => name)
        .filter((name) => !NAME_OPTIONS.includes(name));
}
function call_warnings_optionWarnings(options) {
    const { 'ignore-tools': ignored = [], 'forbid-tools': forbidden = [] } = options;
    const warnings = [];
    if (options['allow-extra'] && options['allow-missing'] && forbidden.length === 0)
        warnings.push('With both `allow-extra` and `allow-missing`, every list of calls passes.');
    const idle = options['names-only'] ? argumentOptionsIn(options) : [];
    if (idle.length > 0)
        warnings.push(`\`names-only\` compares no arguments, so ${(0,foreign_text/* codeList */.E5)(idle)} can have no effect.`);
    const inBoth = ignored.filter((name) => forbidden.includes(name));
    if (inBoth.length > 0)
        warnings.push(`\`ignore-tools\` has no effect on ${(0,foreign_text/* codeList */.E5)(inBoth)}, which \`forbid-tools\` names too.`);
    return warnings;
}
/** A tool's name without its namespace, letter case, punctuation or plural. */
function looseName(name) {
    const last = name.split(/\.|__/).at(-1) ?? name;
    return last.toLowerCase().replace(/[-_ ]/g, '').replace(/s$/, '');
}
/**
 * A misspelt name in `forbid-tools` forbids nothing, and looks just like a model that behaves. It
 * shows only if the model calls a tool of nearly that name. The same goes for `ignore-tools`.
 */
class ToolNameWatch {
    constructor(verb, listed) {
        this.verb = verb;
        this.listed = listed;
        /** For a listed name, a name like it that was called. */
        this.lookalikes = new Map();
        this.byLooseName = new Map([...listed].map((name) => [looseName(name), name]));
    }
    /** Takes the name of a call that the case does not expect. */
    see(name) {
        if (this.listed.size === 0 || this.listed.has(name))
            return;
        const similar = this.byLooseName.get(looseName(name));
        if (similar !== undefined)
            this.lookalikes.set(similar, name);
    }
    warnings() {
        return [...this.lookalikes].map(([listed, called]) => {
            const problem = `${(0,foreign_text/* code */.aY)(listed, 60)} does not ${this.verb} ${(0,foreign_text/* code */.aY)(called, 60)}`;
            return `\`${this.verb}-tools\`: ${problem}, which was called. Is it misspelt?`;
        });
    }
}

// EXTERNAL MODULE: ./build/checks/graders/pointer-watch.js
var pointer_watch = __webpack_require__(91188);
;// CONCATENATED MODULE: ./build/checks/graders/tool-calls.js










const RIGHT_CALLS = grade/* Grade */.Mz.pass({ pass: true });
const EXPECTED_AND_FORBIDDEN = 'The case expects this tool too. Take it out of `expected`, or out of `forbid-tools`.';
/** A response keeps JSON text apart, so arguments that are a string are a custom tool's input. */
function freeTextsIn(calls = []) {
    const given = calls.flatMap((call) => ('arguments' in call ? [call.arguments] : []));
    return new Set(given.filter((value) => typeof value === 'string'));
}
/** Undefined if the calls fit one of the lists. Otherwise how they differ from the nearest. */
function nearestFault(lists, made, comparer) {
    const faults = [];
    for (const list of lists) {
        const fault = comparer.faultOf(list, made);
        if (!fault)
            return undefined;
        faults.push(fault);
    }
    const size = ({ differences = [] }) => differences.length;
    return faults.sort((a, b) => size(a) - size(b))[0];
}
const toolCalls = (0,grader/* defineGrader */.hK)(call_options/* TOOL_CALL_OPTIONS */.r, async (options) => {
    const { relaxations } = await (0,graders_relaxations/* comparerFor */.l)(options);
    const forbiddenTools = new Set(options['forbid-tools']);
    const rules = {
        ignoredTools: new Set(options['ignore-tools']?.filter((name) => !forbiddenTools.has(name))),
        namesOnly: Boolean(options['names-only']),
        nullIsAbsent: Boolean(options['null-is-absent']),
    };
    const reader = new ExpectedCallReader(rules, relaxations);
    const comparer = new CallComparer(relaxations, {
        isAnyOrder: options.order === 'any',
        allowsMissing: Boolean(options['allow-missing']),
        allowsExtra: Boolean(options['allow-extra']),
    });
    const pointers = new pointer_watch/* PointerWatch */.t(relaxations);
    const nameWatches = [
        new ToolNameWatch('forbid', forbiddenTools),
        new ToolNameWatch('ignore', rules.ignoredTools),
    ];
    function judge(lists, made) {
        const wanted = lists.flat().flatMap(({ choices }) => choices);
        for (const call of wanted.concat(made.map(({ call }) => call))) {
            if (call.arguments !== undefined)
                pointers.see(call.arguments);
        }
        const wantedNames = new Set(wanted.map(({ name }) => name));
        for (const { name } of made) {
            if (wantedNames.has(name))
                continue;
            for (const watch of nameWatches)
                watch.see(name);
        }
        const forbidden = made.filter(({ name }) => forbiddenTools.has(name));
        if (forbidden.length === 0)
            return nearestFault(lists, made, comparer);
        if (forbidden.some(({ name }) => wantedNames.has(name)))
            return { ...explainForbidden(forbidden, undefined), hint: EXPECTED_AND_FORBIDDEN };
        const allowed = made.filter(({ name }) => !forbiddenTools.has(name));
        return explainForbidden(forbidden, nearestFault(lists, allowed, comparer));
    }
    return {
        reads: 'calls',
        needsExpected: true,
        checkExpected(expected) {
            const lists = reader.read(expected);
            return lists instanceof grade/* Grade */.Mz ? lists : undefined;
        },
        grade({ expected = null, answer, calls }) {
            const lists = reader.read(expected);
            if (lists instanceof grade/* Grade */.Mz)
                return lists;
            if (!Array.isArray(answer))
                return grade/* Grade */.Mz.notAList(expected, answer);
            const made = (0,call_lists/* readMadeCalls */.Tz)(answer, rules, freeTextsIn(calls));
            if (made instanceof grade/* Grade */.Mz)
                return made;
            const fault = judge(lists, made);
            return fault ? grade/* Grade */.Mz.mismatch({ pass: false }, fault) : RIGHT_CALLS;
        },
        warnings: () => [
            ...call_warnings_optionWarnings(options),
            ...[pointers, ...nameWatches].flatMap((watch) => watch.warnings()),
        ],
    };
});

;// CONCATENATED MODULE: ./build/checks/graders/large-graders.js
// The graders that the registry loads on demand, as one file of the bundle.









/***/ }),

/***/ 23887:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ checkChoices),
/* harmony export */   s: () => (/* binding */ choicesIn)
/* harmony export */ });
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1766);
/* harmony import */ var _model_foreign_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21628);
/* harmony import */ var _model_grade_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34765);
/* harmony import */ var _model_user_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40136);
/* harmony import */ var _normal_forms_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77886);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(42177);
// The texts that a case expects, and what can be wrong with them.






/** A number stands for the text that it is written as, even among patterns. */
function numberAsText(choice, options) {
    if (!(0,_json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isNumber */ .Et)(choice))
        return choice;
    const written = (0,_json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .numberText */ .$4)(choice);
    if (options.match !== 'regex')
        return written;
    return (0,_normal_forms_js__WEBPACK_IMPORTED_MODULE_4__/* .normalized */ .A9)(written, options).replace(/[.+]/g, '\\$&');
}
/** `expected` is one text, or a list of them. */
function choicesIn(expected, options) {
    const choices = Array.isArray(expected) ? expected : [expected];
    return choices.map((choice) => numberAsText(choice, options));
}
function badExpected(message, hint) {
    return _model_grade_js__WEBPACK_IMPORTED_MODULE_2__/* .Grade */ .Mz.stop('error', 'comparison-operands', { message, hint });
}
function checkNotEmpty(choice, options) {
    // `normalize` does not touch a pattern.
    const applied = options.match === 'regex' ? { trim: options.trim } : options;
    if ((0,_normal_forms_js__WEBPACK_IMPORTED_MODULE_4__/* .normalized */ .A9)(choice, applied) !== '')
        return undefined;
    if (choice.trim() === '' || !options.normalize) {
        return badExpected('expects empty text, which every output would match', 'Write down what the output must hold.');
    }
    return badExpected(`expects ${(0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)((0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_1__/* .preview */ .VH)(choice))}, which \`normalize: squad\` leaves empty, so every output would match`, 'It drops "a", "an", "the" and punctuation. To keep them, use `ignore-case` in its place.');
}
function checkPattern(choice, matcher, options) {
    try {
        matcher.match([choice], '', options);
        return undefined;
    }
    catch (error) {
        return badExpected(`expects a pattern that is not valid: ${(0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)((0,_model_user_error_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error))}`, 'Patterns have RE2 syntax, which has no lookaround or backreferences.');
    }
}
function checkChoice(choice, matcher, options) {
    if (typeof choice !== 'string') {
        return badExpected(`expects ${(0,_json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .typeName */ .go)(choice)}, not text`, 'Put `expected` in quotes, or use the `json-equal` grader.');
    }
    const empty = (0,_options_js__WEBPACK_IMPORTED_MODULE_5__/* .looksForPart */ .Zf)(options) ? checkNotEmpty(choice, options) : undefined;
    return empty ?? (options.match === 'regex' ? checkPattern(choice, matcher, options) : undefined);
}
function checkChoices(choices, matcher, options) {
    if (choices.length === 0)
        return badExpected('expects an empty list', 'List at least one text.');
    const faults = choices.map((choice) => checkChoice(choice, matcher, options));
    return faults.find((fault) => fault !== undefined);
}


/***/ }),

/***/ 77886:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A9: () => (/* binding */ normalized),
/* harmony export */   T7: () => (/* binding */ comparablePattern),
/* harmony export */   Zm: () => (/* binding */ comparable),
/* harmony export */   k8: () => (/* binding */ tokensOf)
/* harmony export */ });
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42177);
// What the options make of a text before it is compared.

const SINGLE_QUOTES = /[\u2018-\u201b\u2032\u2039\u203a\u02bc\uff07]/g;
const DOUBLE_QUOTES = /[\u201c-\u201f\u2033\u00ab\u00bb\uff02]/g;
const DASHES = /[\u2010-\u2015\u2212\ufe58\ufe63\uff0d]/g;
const ASCII_PUNCTUATION = /[!-/:-@[-`{-~]/g;
/** JavaScript's `\b` knows only ASCII, and would find an article in "año". */
const ARTICLES = /(?<![\p{L}\p{N}])(?:a|an|the)(?![\p{L}\p{N}])/gu;
/** What Python takes for white space, since SQuAD's script splits at that. */
const SPACE = String.raw `[\t-\r\x1c-\x20\x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]`;
const IRREGULAR_SPACE = new RegExp(`${SPACE}{2,}|(?! )${SPACE}`, 'g');
/** A quoted stretch of a pattern, an escape, or one character beyond ASCII. */
const PATTERN_PIECE = /\\Q.*?(?:\\E|$)|\\.|[^ -~]/gs;
/** One space between words, and none at the ends. */
function evenlySpaced(text) {
    return text.replace(IRREGULAR_SPACE, ' ').replace(/^ | $/g, '');
}
function withPlainPunctuation(text) {
    return text.replace(SINGLE_QUOTES, "'").replace(DOUBLE_QUOTES, '"').replace(DASHES, '-');
}
/** The order matters: "a.m." loses its points first, and so keeps its "a". */
function asSquadAnswer(text) {
    const bare = text.toLowerCase().replace(ASCII_PUNCTUATION, '');
    return evenlySpaced(bare.replace(ARTICLES, ' '));
}
/** Every step but `ignore-case`, which a pattern does for itself. */
function normalized(text, options) {
    const composed = options.unicode ? text.normalize('NFC') : text;
    const plain = options['plain-punctuation'] ? withPlainPunctuation(composed) : composed;
    if (options.normalize)
        return asSquadAnswer(plain);
    if ((0,_options_js__WEBPACK_IMPORTED_MODULE_0__/* .comparesWords */ .eV)(options))
        return evenlySpaced(plain);
    return options.trim ? plain.trim() : plain;
}
function comparable(text, options) {
    const prepared = normalized(text, options);
    if (!options['ignore-case'])
        return prepared;
    // Lower case alone would not match ß with SS, or a final sigma with Σ.
    return prepared.toLowerCase().replaceAll('ß', 'ss').replaceAll('ς', 'σ');
}
/** Under `match: f1`. */
function tokensOf(text, options) {
    const spaced = comparable(text, options);
    return spaced === '' ? [] : spaced.split(' ');
}
/** A pattern keeps its spaces and its ASCII punctuation, which are its syntax. */
function comparablePattern(source, options) {
    const composed = options.unicode ? source.normalize('NFC') : source;
    if (!options['plain-punctuation'])
        return composed;
    return composed.replace(PATTERN_PIECE, (piece) => {
        const plain = withPlainPunctuation(piece);
        // Between brackets, a bare hyphen would make a range.
        return plain === '-' ? '\\-' : plain;
    });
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
