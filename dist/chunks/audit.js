export const id = 840;
export const ids = [840];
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

/***/ 37455:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: ./build/baseline/plan.js + 3 modules
var plan = __webpack_require__(32133);
// EXTERNAL MODULE: ./build/runs/grade-files.js + 11 modules
var grade_files = __webpack_require__(17576);
// EXTERNAL MODULE: ./build/answers/extract.js
var extract = __webpack_require__(32045);
// EXTERNAL MODULE: ./build/checks/answer-memo.js
var answer_memo = __webpack_require__(63439);
// EXTERNAL MODULE: ./build/checks/grade-output.js + 3 modules
var grade_output = __webpack_require__(82555);
// EXTERNAL MODULE: ./build/json/pointer.js
var pointer = __webpack_require__(31094);
// EXTERNAL MODULE: ./build/json/replace-at.js
var replace_at = __webpack_require__(9945);
// EXTERNAL MODULE: ./build/json/stringify.js
var stringify = __webpack_require__(5862);
// EXTERNAL MODULE: ./build/json/value.js
var json_value = __webpack_require__(1766);
;// CONCATENATED MODULE: ./build/app/audit/json-edits.js

function childrenOf(value) {
    return Array.isArray(value) || (0,json_value/* isObject */.Gv)(value) ? Object.entries(value) : [];
}
function mapChildren(value, change) {
    if (Array.isArray(value))
        return value.map((child) => change(child));
    if (!(0,json_value/* isObject */.Gv)(value))
        return value;
    return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, change(child)]));
}
/** A leaf is a value that holds no other, so an empty list or object is one. */
function mapLeaves(value, change) {
    if (childrenOf(value).length === 0)
        return change(value);
    return mapChildren(value, (child) => mapLeaves(child, change));
}
/** The first values within `root`, level by level, beginning with itself. */
function firstPlaces(root, most) {
    const places = [[[], root]];
    for (const [path, value] of places) {
        for (const [key, child] of childrenOf(value)) {
            if (places.length === most)
                return places;
            places.push([[...path, key], child]);
        }
    }
    return places;
}

;// CONCATENATED MODULE: ./build/app/audit/damage.js
// A damaged output: how one is made from a real one, and how it is graded.







/** A stream or response is damaged once it is assembled, so that no provider's form matters. */
class AssembledMemo extends answer_memo/* AnswerMemo */.B {
    constructor(finished) {
        super();
        this.finished = finished;
    }
    assemble() {
        return this.finished;
    }
}
function partOf({ answer, check }) {
    return (0,pointer/* valueAt */.fK)(answer, check.at ?? []);
}
/** The check read the answer, and its own criterion refused it. */
function isWrongAnswer({ grade, lacksPart }) {
    return grade.reason === 'mismatch' && !lacksPart && !grade.isOfWrongKind;
}
function recordedAs(text, { output, finished }) {
    if (output.role === 'chunks')
        return [text];
    if (output.role === 'output')
        return text;
    return mapLeaves(output.value ?? null, (leaf) => (leaf === finished?.text ? text : leaf));
}
function withFinished(real, change, finished) {
    return {
        ...change,
        finished,
        output: { ...real.output, value: recordedAs(finished.text, real) },
    };
}
function withAnswer(real, change, value) {
    return { ...change, finished: undefined, output: { ...real.output, role: 'answer', value } };
}
/** Puts the changed part in its place in the answer, and that in its place in the text. */
function withPart(real, change) {
    const { check, finished, extracted } = real;
    const answer = (0,replace_at/* replaceAt */._)(real.answer, check.at ?? [], change.part ?? null);
    // A response's calls are read as they are, and not from its text.
    if (!finished || extracted === undefined)
        return withAnswer(real, change, answer);
    const isProse = typeof answer === 'string' && real.answer === extracted;
    const written = isProse ? answer : (0,stringify/* stringify */.As)(answer);
    const start = Math.max(0, finished.text.lastIndexOf(extracted));
    const text = finished.text.slice(0, start) + written + finished.text.slice(start + extracted.length);
    // A pattern such as /(yes|no)/ finds no made-up answer, and then the grader would go untested.
    const isExtracted = !check.isNegated && (0,extract/* extract */.o6)(check.extract, text) !== written;
    const damaged = { ...finished, text: isExtracted ? written : text };
    return { ...withFinished(real, change, damaged), isExtracted };
}
/** A user's grader may read the output from the record. */
function aboutDamaged({ about, output }, damage) {
    if (!about || (0,pointer/* valueAt */.fK)(about.record, output.path) === undefined)
        return about;
    const record = (0,replace_at/* replaceAt */._)(about.record, output.path, damage.output.value ?? null);
    return { ...about, record: record };
}
function gradeDamage(real, damage) {
    const check = damage.isExtracted ? { ...real.check, extract: [] } : real.check;
    const trial = { memo: new AssembledMemo(damage.finished), about: aboutDamaged(real, damage) };
    return (0,grade_output/* gradeOutput */.z)(check, real.expectation, damage.output, trial);
}

// EXTERNAL MODULE: ./build/checks/graders/number/reading.js + 5 modules
var reading = __webpack_require__(51806);
// EXTERNAL MODULE: ./build/checks/prepare-expected.js
var prepare_expected = __webpack_require__(33956);
// EXTERNAL MODULE: ./build/json/equal.js
var equal = __webpack_require__(1763);
// EXTERNAL MODULE: ./build/json/ratio.js
var ratio = __webpack_require__(70084);
// EXTERNAL MODULE: ./build/model/finished.js
var model_finished = __webpack_require__(28418);
// EXTERNAL MODULE: ./build/model/foreign-text.js
var foreign_text = __webpack_require__(21628);
// EXTERNAL MODULE: ./build/checks/graders/call-lists.js
var call_lists = __webpack_require__(7923);
// EXTERNAL MODULE: ./build/checks/graders/call-options.js
var call_options = __webpack_require__(18416);
// EXTERNAL MODULE: ./build/model/grade.js
var grade = __webpack_require__(34765);
// EXTERNAL MODULE: ./build/json/tolerance.js
var tolerance = __webpack_require__(20744);
;// CONCATENATED MODULE: ./build/app/audit/value-changes.js
// Wrong values in place of right ones. The likeliest to fail come first, since a grader may be paid.






/** How many places in one answer are changed one at a time. Other changes reach every value. */
const MOST_PLACES = 24;
const UNRELATED = 'lorem ipsum';
/** It has no line break, or the pattern `^.*$` would seem to ask for something. */
const NOISE = `${UNRELATED} QZ 0123456789 !"#$%&'()*+,-./:;<=>?@[\\]^_\`{|}~ é中🙂 `;
const LONG_NOISE = NOISE.repeat(80);
const LONG_LIST = 101;
/** Beyond any tolerance that suits a number of this size. */
function farFrom(number) {
    const far = Math.round(Math.abs((0,tolerance/* nearestDouble */.IF)(number)) * 10 + 100);
    return Number.isFinite(far) ? far : 0;
}
/** Keeps each value's type, unless it is null. */
function changer(text, number) {
    return (leaf) => {
        if (typeof leaf === 'string')
            return text;
        if ((0,json_value/* isNumber */.Et)(leaf))
            return number(leaf);
        if (typeof leaf === 'boolean')
            return !leaf;
        if (Array.isArray(leaf))
            return [UNRELATED];
        return leaf === null ? UNRELATED : { unexpected: UNRELATED };
    };
}
const toWrong = changer(UNRELATED, farFrom);
/** No letter or digit is left, so nothing that was expected is there by chance. */
const toSymbols = changer('?', (old) => -farFrom(old) - 0.5);
function emptied(value) {
    if (typeof value === 'string')
        return '';
    if (Array.isArray(value))
        return [];
    return (0,json_value/* isObject */.Gv)(value) ? {} : null;
}
function ofOtherType(value) {
    return typeof value === 'string' ? 0 : UNRELATED;
}
function placeName(path) {
    return path.length > 0 ? (0,foreign_text/* code */.aY)((0,pointer/* formatPointer */.$2)(path), 80) : 'the answer';
}
function* valueChanges(part, longest = LONG_NOISE.length) {
    const holdsValues = childrenOf(part).length > 0;
    const name = holdsValues ? 'every value changed' : 'another answer';
    yield { name, part: mapLeaves(part, toWrong) };
    yield { name, part: mapLeaves(part, toSymbols) };
    const toLong = changer((0,foreign_text/* cut */.Jj)(LONG_NOISE, longest), farFrom);
    yield { name, part: mapLeaves(part, toLong) };
    if (!holdsValues)
        return;
    for (const [path, value] of firstPlaces(part, MOST_PLACES)) {
        if (childrenOf(value).length > 0)
            continue;
        yield { name: `${placeName(path)} changed`, part: (0,replace_at/* replaceAt */._)(part, path, toWrong(value)) };
    }
}
function* reshaped(value) {
    if (Array.isArray(value)) {
        yield ['many more items', [...value, ...Array(LONG_LIST).fill(value[0] ?? UNRELATED)]];
    }
    if (!(0,json_value/* isObject */.Gv)(value))
        return;
    yield ['one more key', { ...value, unexpected: UNRELATED }];
    for (const key of Object.keys(value).slice(0, MOST_PLACES)) {
        const { [key]: _, ...rest } = value;
        yield [`no ${(0,foreign_text/* code */.aY)(key, 80)}`, rest];
    }
}
/** For a grader that may judge an answer's shape, and none of its values. */
function* shapeChanges(part) {
    const isContainer = Array.isArray(part) || (0,json_value/* isObject */.Gv)(part);
    if (childrenOf(part).length > 0) {
        yield { name: 'every value of another type', part: mapLeaves(part, ofOtherType) };
        yield { name: 'every value emptied', part: mapLeaves(part, emptied) };
    }
    for (const [path, value] of firstPlaces(part, MOST_PLACES)) {
        for (const [name, changed] of reshaped(value)) {
            yield { name: `${name} in ${placeName(path)}`, part: (0,replace_at/* replaceAt */._)(part, path, changed) };
        }
        if (path.length === 0 || childrenOf(value).length === 0)
            continue;
        yield { name: `${placeName(path)} emptied`, part: (0,replace_at/* replaceAt */._)(part, path, emptied(value)) };
        yield { name: `text at ${placeName(path)}`, part: (0,replace_at/* replaceAt */._)(part, path, UNRELATED) };
    }
    if (isContainer)
        yield { name: 'text for an answer', part: UNRELATED, isCrude: true };
}
function retyped(part) {
    return { name: 'an answer of another type', part: ofOtherType(part) };
}

;// CONCATENATED MODULE: ./build/app/audit/call-changes.js
// Wrong tool calls that are still well formed, so that only a check's criterion can refuse them.






const UNKNOWN_TOOL = 'unexpected_tool';
const EVERY_CALL = { ignoredTools: new Set(), namesOnly: false, nullIsAbsent: false };
/** Whatever form they were recorded in. */
function plainCalls(recorded) {
    const made = Array.isArray(recorded) ? (0,call_lists/* readMadeCalls */.Tz)(recorded, EVERY_CALL, new Set()) : [];
    if (made instanceof grade/* Grade */.Mz)
        return [];
    return made.map(({ name, call }) => ({ name, arguments: call.arguments ?? {} }));
}
function forbiddenTools({ 'forbid-tools': written }) {
    return written === undefined || written === null
        ? []
        : call_options/* TOOL_CALL_OPTIONS */.r['forbid-tools'].read(written);
}
function* callChanges(recorded, forbidden = []) {
    const calls = plainCalls(recorded);
    if (calls.length > 0) {
        const renamed = calls.map((call) => ({ ...call, name: UNKNOWN_TOOL }));
        yield { name: 'calls to another tool', part: renamed };
        const misused = calls.map((call) => ({
            name: call.name,
            arguments: mapLeaves('arguments' in call ? call.arguments : {}, toWrong),
        }));
        yield { name: 'every argument changed', part: misused };
    }
    for (const name of [UNKNOWN_TOOL, ...forbidden]) {
        yield { name: `a call to ${(0,foreign_text/* code */.aY)(name, 80)}`, part: [...calls, { name, arguments: {} }] };
    }
}

// EXTERNAL MODULE: ./build/checks/graders/text/choices.js
var text_choices = __webpack_require__(23887);
// EXTERNAL MODULE: ./build/json/decimal.js
var decimal = __webpack_require__(73248);
// EXTERNAL MODULE: ./node_modules/randexp/dist/randexp.js
var randexp = __webpack_require__(2401);
// EXTERNAL MODULE: ./build/json/relaxed/matchers.js
var matchers = __webpack_require__(65044);
;// CONCATENATED MODULE: ./build/app/audit/samples.js
// Values that a pattern, a matcher or a schema is likely to accept. The grader has the last word.




/** From where in each range of choices a sample is taken. */
const SHARES = [0, 0.5, 1];
const MOST_REPEATS = 2;
const BY_TYPE = {
    array: [],
    boolean: true,
    integer: 1,
    null: null,
    number: 1,
};
/** The generator reads JavaScript's syntax, which lacks some of RE2's. */
function inJavaScriptSyntax(pattern) {
    return pattern
        .replace(/\(\?[imsU-]+\)|(?<!\\)\\[Az]/g, '')
        .replace(/\(\?(?:[imsU-]+:|P?<\w+>)/g, '(?:');
}
/** Empty for a pattern that the generator cannot read. */
function textsMatching(pattern) {
    try {
        const generator = new randexp(inJavaScriptSyntax(pattern));
        generator.max = MOST_REPEATS;
        generator.defaultRange.add(0, 0xffff);
        return SHARES.map((share) => {
            generator.randInt = (from, to) => from + Math.floor((to - from) * share);
            return generator.gen();
        });
    }
    catch {
        return [];
    }
}
/** Takes the first choice of each matcher. */
function withoutMatchers(expected) {
    const [choice = null] = (0,matchers/* choicesOf */.cU)(expected).values;
    const matcher = (0,matchers/* asMatcher */.lW)(choice);
    if (matcher && '$regex' in matcher)
        return textsMatching(matcher.$regex)[0] ?? '';
    return mapChildren(choice, withoutMatchers);
}
/** Follows only `const`, `enum`, `type`, `pattern`, `required` and `properties`. */
function valueFitting(schema) {
    if (!(0,json_value/* isObject */.Gv)(schema))
        return 'text';
    const { const: constant, enum: choices, type, pattern, required, properties } = schema;
    if (constant !== undefined)
        return constant;
    if (Array.isArray(choices))
        return choices[0] ?? null;
    if (typeof pattern === 'string')
        return textsMatching(pattern)[0] ?? '';
    const [firstType = required || properties ? 'object' : 'string'] = type ? [type].flat() : [];
    if (firstType === 'string')
        return 'text';
    if (firstType !== 'object')
        return BY_TYPE[String(firstType)] ?? null;
    const keys = Array.isArray(required) ? required.map(String) : [];
    const known = (0,json_value/* isObject */.Gv)(properties) ? properties : {};
    return Object.fromEntries(keys.map((key) => [key, valueFitting((0,json_value/* member */.Dc)(known, key))]));
}

;// CONCATENATED MODULE: ./build/app/audit/forbidden.js




function* forbiddenTexts({ graderOptions }, expected) {
    const choices = (0,text_choices/* choicesIn */.s)(expected, {});
    const isPattern = graderOptions.match === 'regex';
    const samples = choices.map((choice) => isPattern ? [...textsMatching(choice), choice] : [choice]);
    for (const texts of samples)
        yield* texts;
    // For `need: all`, and for a pattern that asks for a word's edge.
    yield samples.map(([text]) => text).join(' ');
}
function bestRanking(expected) {
    if (!(0,json_value/* isObject */.Gv)(expected))
        return expected;
    const gains = Object.entries(expected);
    return gains.sort(([, one], [, other]) => (0,decimal/* compareNumbers */.S$)(other, one)).map(([id]) => id);
}
function* forbiddenAnswers(check, expected) {
    const { graderName, graderOptions, grader } = check;
    if (graderName === 'json-schema')
        yield valueFitting(graderOptions.schema);
    else if (expected === undefined)
        return;
    else if (graderName === 'text')
        yield* forbiddenTexts(check, expected);
    else if (graderName === 'ranking')
        yield bestRanking(expected);
    else if (grader.isUsers)
        yield* Array.isArray(expected) ? [expected, ...expected] : [expected];
    else
        yield graderOptions.matchers ? withoutMatchers(expected) : expected;
}

;// CONCATENATED MODULE: ./build/app/audit/damages.js
// Which damages an output gets. They are made one by one, since the first is usually enough.













/** A pattern counts to 1,000 at most, and is slow on longer text. */
const BEYOND_ANY_REPEAT = 1100;
/** The output passes, so its expectation has no fault. */
function expectedOf({ check, expectation }) {
    return (0,prepare_expected/* prepareExpected */.k)(check, expectation);
}
function* numberChanges({ check }, part) {
    const { value } = (0,reading/* readAnswer */.J)(part, { decimal: 'point', ...check.graderOptions });
    const far = farFrom(value ? (0,ratio/* asDecimal */.qQ)(value) : 0);
    for (const number of [far, -far]) {
        yield { name: 'another number', part: typeof part === 'string' ? String(number) : number };
    }
}
function* changesOf(real, part) {
    const { graderName, graderOptions, grader } = real.check;
    if (graderName === 'number')
        return yield* numberChanges(real, part);
    if (graderName === 'tool-calls')
        return yield* callChanges(part, forbiddenTools(graderOptions));
    yield* valueChanges(part, graderName === 'text' ? BEYOND_ANY_REPEAT : undefined);
    if (graderName === 'json-equal' && graderOptions.matchers) {
        // The answer may lack every key that is optional.
        const full = withoutMatchers(expectedOf(real) ?? null);
        yield { name: 'every expected value changed', part: mapLeaves(full, toWrong) };
    }
    if (grader.needsExpected !== false)
        return;
    yield* shapeChanges(part);
    const isScalar = !(0,json_value/* isObject */.Gv)(part) && !Array.isArray(part);
    if (isScalar && graderName === 'json-schema')
        yield retyped(part);
}
/** A user's grader sees a response's calls beside its text. */
function* callDamages(real) {
    const { check, finished } = real;
    if (!check.grader.isUsers || !finished?.calls)
        return;
    for (const change of callChanges((0,model_finished/* callsAsJson */.m)(finished.calls))) {
        yield withFinished(real, change, { ...finished, calls: change.part });
    }
}
function* swaps(real, donors) {
    for (const donor of donors.for(real)) {
        const { id, output, finished } = donor;
        yield { name: `the output of ${(0,foreign_text/* code */.aY)(id, 80)}`, part: partOf(donor), output, finished };
    }
}
function emptyOutput(real) {
    const { finished, answer = null } = real;
    const change = { name: 'an empty output', part: finished ? '' : emptied(answer), isCrude: true };
    if (!finished)
        return withAnswer(real, change, change.part);
    return withFinished(real, change, finished.calls ? { text: '', calls: [] } : { text: '' });
}
function* forbiddenDamages(real) {
    for (const part of forbiddenAnswers(real.check, expectedOf(real))) {
        yield withPart(real, { name: 'what it forbids', part });
    }
}
function* damagesOf(real, donors) {
    const part = partOf(real) ?? null;
    let previous = part;
    for (const change of changesOf(real, part)) {
        const isNew = !(0,equal/* equal */.LC)(change.part ?? null, part) && !(0,equal/* equal */.LC)(change.part ?? null, previous ?? null);
        if (isNew)
            yield withPart(real, change);
        previous = change.part;
    }
    yield* callDamages(real);
    yield* swaps(real, donors);
    yield emptyOutput(real);
}

;// CONCATENATED MODULE: ./build/app/audit/probe.js


const SOUND = { kind: 'sound' };
/** A grader that breaks this often in a row is not asked again about the same output. */
const MOST_ERRORS = 4;
/** A case has the best outcome among its trials. */
const BEST_FIRST = ['sound', 'weak', 'blind', 'untested'];
/** With nothing to compare, to parse is all that `stream-json` asks. */
function onlyParses({ check, expectation }) {
    return check.graderName === 'stream-json' && expectation.expected === undefined;
}
async function attempt(real, damages) {
    const result = { isCaught: false, isNoticed: false, example: undefined };
    let errors = 0;
    for (const damage of damages) {
        const graded = await gradeDamage(real, damage);
        const { status } = graded.grade;
        if (status === 'pass') {
            const { id } = real;
            result.example ??= { id, damage: damage.name, before: partOf(real), after: damage.part };
        }
        else {
            result.isNoticed = true;
            // Under `not`, any output that the grader accepts is one that the check forbids.
            const isTelling = !damage.isCrude || real.check.isNegated === true;
            result.isCaught = onlyParses(real) || (isTelling && isWrongAnswer(graded));
        }
        errors = status === 'error' ? errors + 1 : 0;
        if (result.isCaught || errors === MOST_ERRORS)
            break;
    }
    return result;
}
async function probePlain(real, donors) {
    const { isCaught, isNoticed, example } = await attempt(real, damagesOf(real, donors));
    if (isCaught)
        return SOUND;
    if (!example)
        return { kind: 'untested', reason: 'grader-error' };
    return { kind: isNoticed ? 'weak' : 'blind', example };
}
async function probeNegated(real, donors) {
    const { isCaught, isNoticed, example } = await attempt(real, forbiddenDamages(real));
    if (isCaught || (await attempt(real, damagesOf(real, donors))).isCaught)
        return SOUND;
    const { check, finished, extracted } = real;
    if (finished && check.extract.length > 0) {
        // If it fails without its `extract` steps, they hide from it what it forbids.
        const bare = {
            ...real,
            check: { ...check, extract: [] },
            finished: { ...finished, text: extracted ?? '' },
        };
        const isHidden = (await attempt(bare, forbiddenDamages(bare))).isCaught;
        if (isHidden)
            return { kind: isNoticed ? 'weak' : 'blind', example };
    }
    return { kind: 'untested', reason: 'no-forbidden-output' };
}
/** There is at least one output. */
async function probeCase(passing, donors) {
    const outcomes = [];
    for (const real of passing) {
        const outcome = await (real.check.isNegated ? probeNegated : probePlain)(real, donors);
        if (outcome.kind === 'sound')
            return outcome;
        outcomes.push(outcome);
    }
    outcomes.sort((one, other) => BEST_FIRST.indexOf(one.kind) - BEST_FIRST.indexOf(other.kind));
    return outcomes[0];
}

;// CONCATENATED MODULE: ./build/app/audit/findings.js

const FAULTY_CASE = { kind: 'untested', reason: 'faulty-case' };
function locationOf({ check, ids: [id] }, { suite, run }) {
    const settings = suite.checks.find(({ name }) => name === check.name);
    if (settings)
        return settings.placeOf(settings.isListed ? [] : ['grader']);
    return id === undefined ? undefined : run.get(id)?.at;
}
async function groupCases(outputs, { donors, progress }) {
    const groups = new Map();
    for (const [id, { passing, isFaulty }] of outputs.cases) {
        const [first] = passing;
        if (!first && !isFaulty)
            continue;
        const outcome = first ? await probeCase(passing, donors) : FAULTY_CASE;
        const key = outcome.kind === 'untested' ? outcome.reason : outcome.kind;
        const group = groups.get(key) ?? { outcome, check: first?.check ?? outputs.check, ids: [] };
        groups.set(key, group);
        group.ids.push(id);
        progress?.(`damaged outputs for ${outputs.check.name}`, 1);
    }
    return groups;
}
async function addFindings(audit, outputs, audited) {
    const { check, cases } = outputs;
    const groups = await groupCases(outputs, audited);
    const passing = [...cases.values()].filter((each) => each.passing.length > 0).length;
    const about = { suite: audited.suite.name, check: check.name, cases: cases.size };
    audit.checks.push({ ...about, passing, sound: groups.get('sound')?.ids.length ?? 0 });
    if (groups.size === 0) {
        const reason = cases.size === 0 ? 'no-case' : 'no-pass';
        groups.set(reason, { outcome: { kind: 'untested', reason }, check, ids: [...cases.keys()] });
    }
    for (const group of groups.values()) {
        const { outcome, ids } = group;
        const { graderName: grader, graderOptions, isNegated = false } = group.check;
        const location = locationOf(group, audited);
        const finding = { ...about, ids, grader, graderOptions, isNegated, location };
        if (outcome.kind === 'untested')
            audit.untested.push({ ...finding, reason: outcome.reason });
        else if (outcome.kind !== 'sound') {
            // A damaged output may be made of the real one, of the expectation or of another case.
            const example = audited.suite.redact.length > 0 ? undefined : outcome.example;
            audit[outcome.kind].push({ ...finding, example });
        }
    }
}

;// CONCATENATED MODULE: ./build/app/audit/donors.js


/** Of those that pass, and again of those that do not. */
const MOST_DONORS = 3;
/** Cases' own checks may share a name, and yet read different things. */
function poolKey({ check }) {
    return JSON.stringify([check.name, check.graderName, check.at]);
}
function areAlike(one, other) {
    const seesCalls = one.check.grader.isUsers;
    if (seesCalls && !(0,equal/* equal */.LC)(one.finished?.calls ?? [], other.finished?.calls ?? []))
        return false;
    return (0,equal/* equal */.LC)(partOf(one) ?? null, partOf(other) ?? null);
}
class Donors {
    constructor() {
        this.pools = new Map();
    }
    offer(graded) {
        const passes = graded.grade.status === 'pass';
        if (!passes && !isWrongAnswer(graded))
            return;
        const key = poolKey(graded);
        const pool = this.pools.get(key) ?? { wrong: [], right: [] };
        this.pools.set(key, pool);
        const donors = passes ? pool.right : pool.wrong;
        const hasRoom = donors.length < MOST_DONORS;
        if (hasRoom && !donors.some((donor) => areAlike(donor, graded)))
            donors.push(graded);
    }
    /** Wrong answers come first, since they are known to fail the check somewhere. */
    for(graded) {
        const { wrong = [], right = [] } = this.pools.get(poolKey(graded)) ?? {};
        return [...wrong, ...right].filter((donor) => !areAlike(donor, graded));
    }
}

;// CONCATENATED MODULE: ./build/app/audit/output-collector.js

class OutputCollector {
    /** The suite's checks are listed even if no case gets them. */
    constructor(ofSuite) {
        this.checks = new Map();
        /** The names of the checks that read a verdict that was made elsewhere. */
        this.scores = new Set();
        this.donors = new Donors();
        for (const check of ofSuite)
            this.register(check);
    }
    add(graded) {
        const { id, check, grade } = graded;
        const cases = this.register(check)?.cases;
        if (!cases)
            return;
        const outputs = cases.get(id) ?? { passing: [], isFaulty: false };
        cases.set(id, outputs);
        if (grade.status === 'pass')
            outputs.passing.push(graded);
        outputs.isFaulty ||= grade.blamesCase && graded.output.value !== undefined;
        this.donors.offer(graded);
    }
    register(check) {
        if (check.graderName === 'score') {
            this.scores.add(check.name);
            return undefined;
        }
        const outputs = this.checks.get(check.name) ?? { check, cases: new Map() };
        this.checks.set(check.name, outputs);
        return outputs;
    }
}

// EXTERNAL MODULE: ./build/app/gate/head-run.js
var head_run = __webpack_require__(44506);
// EXTERNAL MODULE: ./build/app/gate/plain-context.js
var plain_context = __webpack_require__(27416);
;// CONCATENATED MODULE: ./build/app/audit.js
// `gradegate audit`: damages the outputs that pass, and finds the checks that do not notice.






async function auditSuite(audit, suite, head, workspace) {
    const collector = new OutputCollector(head.checks);
    const job = (0,head_run/* jobFor */.vw)(suite, head, (0,plain_context/* plainContext */.O)(workspace));
    // Every real output is graded first, since a damaged one may bring a user's grader down.
    const { run, notes } = await (0,grade_files/* gradeFiles */.R)({ ...job, onGraded: (each) => collector.add(each) });
    const ofGraders = (0,head_run/* graderWarnings */.ZB)(suite, head).map((message) => ({ message }));
    for (const note of [...notes, ...ofGraders])
        audit.warnings.push({ ...note, suite: suite.name });
    for (const check of collector.scores) {
        audit.leftOut.push({ suite: suite.name, check, reason: 'score' });
    }
    for (const outputs of collector.checks.values()) {
        await addFindings(audit, outputs, {
            suite,
            run,
            donors: collector.donors,
            progress: workspace.progress,
        });
    }
}
async function runAudit(given, workspace) {
    const chosen = await (0,plan/* chosenSuites */.sM)(given, workspace);
    const audit = { blind: [], weak: [], untested: [], leftOut: [], checks: [], warnings: [] };
    // Every option and pattern is checked before a grader that may cost money is called.
    const heads = new Map();
    for (const suite of chosen) {
        if (suite.from)
            audit.leftOut.push({ suite: suite.name, check: undefined, reason: 'from' });
        else
            heads.set(suite, await (0,head_run/* prepareHead */.QG)(suite, workspace));
    }
    for (const [suite, head] of heads)
        await auditSuite(audit, suite, head, workspace);
    return audit;
}

// EXTERNAL MODULE: ./build/model/user-error.js
var user_error = __webpack_require__(40136);
;// CONCATENATED MODULE: ./build/report/audit.js
function verdictOf({ blind, weak, untested, checks }) {
    if (blind.length > 0)
        return 'blind';
    if (weak.length > 0)
        return 'weak';
    if (!checks.some(({ sound }) => sound > 0))
        return 'untested';
    return untested.length > 0 ? 'incomplete' : 'sound';
}
/** There are checks to test, and not one output that passes any of them. */
function hadNothingToDamage({ checks }) {
    return checks.length > 0 && checks.every(({ passing }) => passing === 0);
}

;// CONCATENATED MODULE: ./build/render/prose/audit-advice.js
const OWN_GRADER = 'Make your grader return `pass: false` for a wrong answer. If it looks for one particular ' +
    'fault, add a case whose output has it, and the audit will swap that in.';
const BY_GRADER = {
    text: 'Write in `expected` what only a right answer holds, or use a stricter `match`.',
    number: 'Lower `tolerance` or `relative-tolerance`.',
    'json-equal': 'Leave a value to compare: narrow `ignore`, `tolerance` or the matchers, or fill in `expected`.',
    'json-schema': 'Give the schema `required` keys and a `type` for each.',
    'stream-json': 'Give the cases an `expected`, or record `chunks` in place of a parsed `answer`.',
    ranking: 'Raise `at-least`.',
    'tool-calls': 'Drop `allow-extra` or `allow-missing`, or name the tools that must not be called in `forbid-tools`.',
};
function adviceFor({ grader, graderOptions, isNegated }) {
    if (isNegated) {
        return 'Its `extract` steps cut away what it forbids. Give the check `extract: []`.';
    }
    if (grader === 'text' && graderOptions.match === 'f1')
        return 'Raise `at-least`.';
    if (grader === 'text' && graderOptions.match === 'regex') {
        return 'Write a pattern that only a right answer matches. It may match anywhere, so `x*` matches all.';
    }
    return BY_GRADER[grader] ?? OWN_GRADER;
}
const WHY_UNTESTED = {
    'no-case': 'No case has one of its `tags`.',
    'no-pass': 'No output passes it, so there was nothing to damage. Run `gradegate` to see why.',
    'faulty-case': 'What is expected cannot be graded. Run `gradegate` to see why.',
    'no-forbidden-output': 'No output that it forbids could be made. Add a case whose output it forbids, and the audit ' +
        'will swap that in.',
    'grader-error': 'Its grader gave no verdict on the damaged outputs. Make it return `pass: false`, and not throw or exit.',
};
const WHY_LEFT_OUT = {
    score: 'reads a verdict that was made elsewhere',
    from: 'holds the verdicts of another tool',
};

// EXTERNAL MODULE: ./build/render/prose/plain-text.js
var plain_text = __webpack_require__(54105);
;// CONCATENATED MODULE: ./build/render/files/audit-json.js




function findingJson({ suite, check, ids, grader, location }) {
    return { suite, check, ids, grader, file: location?.file ?? null, line: location?.line ?? null };
}
function flawJson(flaw) {
    const { example } = flaw;
    const shown = example ? { ...example, damage: (0,plain_text/* plain */.p)(example.damage) } : null;
    return { ...findingJson(flaw), example: shown, advice: adviceFor(flaw) };
}
function renderAuditJson(audit) {
    const value = {
        verdict: verdictOf(audit),
        blind: audit.blind.map(flawJson),
        weak: audit.weak.map(flawJson),
        untested: audit.untested.map((each) => ({ ...findingJson(each), reason: each.reason })),
        leftOut: audit.leftOut.map((each) => ({ ...each, check: each.check ?? null })),
        checks: audit.checks,
        warnings: audit.warnings.map(({ suite, message }) => ({ suite, message })),
    };
    return `${(0,stringify/* toStrictJson */.xn)((0,stringify/* stringify */.As)(value, 2))}\n`;
}

// EXTERNAL MODULE: ./build/model/location.js
var model_location = __webpack_require__(15471);
// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(56566);
// EXTERNAL MODULE: ./build/render/terminal/paint.js
var terminal_paint = __webpack_require__(78986);
;// CONCATENATED MODULE: ./build/render/terminal/audit.js







const MOST_SHOWN = 20;
const MOST_IDS = 8;
function checkInSuite({ suite, check }) {
    return check === undefined ? (0,foreign_text/* code */.aY)(suite) : `${(0,foreign_text/* code */.aY)(check)} in ${(0,foreign_text/* code */.aY)(suite)}`;
}
function scopeOf({ ids, cases }) {
    if (cases === 0)
        return '';
    if (ids.length < cases)
        return `, on ${(0,wording/* figure */.vP)(ids.length)} of ${(0,wording/* counted */.hS)(cases, 'case')}`;
    return ', on every case';
}
function block(label, says, finding, body) {
    const { location, ids } = finding;
    const title = `${label} ${(0,plain_text/* plain */.p)(`${checkInSuite(finding)} ${says}${scopeOf(finding)}`)}`;
    const cases = ids.length > 0 ? [(0,plain_text/* plain */.p)(`Cases: ${(0,foreign_text/* codeList */.E5)(ids, MOST_IDS)}`)] : [];
    const indented = [...cases, ...body].map((line) => `  ${line}`);
    return [...(location ? [(0,model_location/* formatLocation */.j$)(location)] : []), title, ...indented].join('\n');
}
function flawLines(flaw, paint) {
    const advice = paint('notice', adviceFor(flaw));
    if (!flaw.example)
        return [advice];
    const { id, damage, before, after = null } = flaw.example;
    return [
        (0,plain_text/* plain */.p)(`Case ${(0,foreign_text/* code */.aY)(id, 80)} still passes with ${damage}:`),
        `  real     ${before === undefined ? 'nothing' : (0,foreign_text/* preview */.VH)(before)}`,
        `  damaged  ${(0,foreign_text/* preview */.VH)(after)}`,
        advice,
    ];
}
function firstFew(items, show) {
    const more = items.length - MOST_SHOWN;
    const rest = more > 0 ? [`${(0,wording/* figure */.vP)(more)} more like these are listed by --json.`] : [];
    return [...items.slice(0, MOST_SHOWN).map(show), ...rest];
}
function remarks({ warnings, leftOut }, paint) {
    return [
        ...firstFew(warnings, ({ suite, location, message }) => {
            const place = location ? (0,model_location/* formatLocation */.j$)(location) : (0,plain_text/* plain */.p)((0,foreign_text/* code */.aY)(suite));
            return `${paint('warning', 'Warning:')} ${place}: ${message}`;
        }),
        ...firstFew(leftOut, (each) => (0,plain_text/* plain */.p)(`Left out: ${checkInSuite(each)} ${WHY_LEFT_OUT[each.reason]}.`)),
    ];
}
function verdictLine(audit, paint) {
    const { blind, weak, untested, checks } = audit;
    const verdict = verdictOf(audit);
    if (verdict === 'untested')
        return paint('warning', '! Nothing was tested');
    const total = (0,wording/* counted */.hS)(checks.length, 'check');
    if (verdict === 'sound')
        return paint('pass', `✔ No blind check: ${total} caught the damage`);
    const partly = new Set(untested.map(({ suite, check }) => JSON.stringify([suite, check])));
    const counts = Object.entries({ blind: blind.length, weak: weak.length, untested: partly.size })
        .filter(([, count]) => count > 0)
        .map(([kind, count]) => `${(0,wording/* figure */.vP)(count)} ${kind}`);
    const summary = `Of ${total}: ${counts.join(', ')}`;
    return verdict === 'blind' ? paint('error', `✖ ${summary}`) : paint('warning', `! ${summary}`);
}
/** So that a suite in which few outputs pass is not taken for well tested. */
function coverageLines({ checks }) {
    const tested = checks.filter(({ passing }) => passing > 0);
    return firstFew(tested, (check) => {
        const { sound, passing, cases } = check;
        const caught = `caught a wrong answer on ${(0,wording/* figure */.vP)(sound)} of ${(0,wording/* counted */.hS)(passing, 'passing case')}`;
        const rest = cases > passing ? ` (${(0,wording/* figure */.vP)(cases - passing)} more did not pass)` : '';
        return (0,plain_text/* plain */.p)(`  ${checkInSuite(check)}: ${caught}${rest}`);
    });
}
function renderAudit(audit, colour) {
    const paint = (0,terminal_paint/* painter */.C)(colour);
    const weakness = 'fails only an empty or malformed output';
    const blocks = [
        ...firstFew(audit.blind, (flaw) => block(paint('error', 'Blind:'), 'passes every damaged output', flaw, flawLines(flaw, paint))),
        ...firstFew(audit.weak, (flaw) => block(paint('warning', 'Weak:'), weakness, flaw, flawLines(flaw, paint))),
        ...firstFew(audit.untested, (each) => block(paint('warning', 'Untested:'), 'could not be tested', each, [
            WHY_UNTESTED[each.reason],
        ])),
        remarks(audit, paint).join('\n'),
        [verdictLine(audit, paint), ...coverageLines(audit)].join('\n'),
    ];
    return (0,terminal_paint/* printable */.g)(blocks);
}

// EXTERNAL MODULE: ./build/entry/cli/session.js + 1 modules
var session = __webpack_require__(49818);
;// CONCATENATED MODULE: ./build/entry/cli/commands/audit.js






const FLAGS_OF_THE_GATE = ['case', 'shard', 'merge-reports'];
function exitCodeOf(audit) {
    if (audit.blind.length > 0)
        return 1;
    return hadNothingToDamage(audit) ? 2 : 0;
}
const run = (flags) => {
    const stray = FLAGS_OF_THE_GATE.find((name) => flags[name]);
    if (stray) {
        const remedy = 'Leave it out. An audit takes whole suites, and `--json` prints its findings.';
        throw new user_error/* UserError */.yo(`\`--${stray}\` does not belong to \`gradegate audit\``, remedy);
    }
    return (0,session/* withSession */.fQ)(flags, async ({ given, workspace }) => {
        const audit = await runAudit(given, workspace);
        const colour = (0,session/* usesColour */.hy)(process.stdout);
        const text = given.options.json ? renderAuditJson(audit) : renderAudit(audit, colour);
        return { text, exitCode: exitCodeOf(audit) };
    });
};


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


/***/ })

};
