export const id = 766;
export const ids = [766];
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

/***/ 18416:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ TOOL_CALL_OPTIONS)
/* harmony export */ });
/* harmony import */ var _model_option_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58295);
/* harmony import */ var _relaxations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42523);


/** A wildcard is refused, since as a plain name it would quietly forbid nothing. */
const toolName = {
    schema: _model_option_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.schema,
    read(value) {
        const name = _model_option_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.read(value);
        if (name === '' || name.includes('*'))
            throw (0,_model_option_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .wrong */ .Qm)(value, "a tool's whole name, with no `*`");
        return name;
    },
};
const toolNames = (0,_model_option_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(toolName, /[,\r\n]/);
const TOOL_CALL_OPTIONS = {
    order: (0,_model_option_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL)(['strict', 'any']),
    'allow-extra': _model_option_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    'allow-missing': _model_option_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    'ignore-tools': toolNames,
    'forbid-tools': toolNames,
    'names-only': _model_option_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
    ..._relaxations_js__WEBPACK_IMPORTED_MODULE_1__/* .RELAXATION_OPTIONS */ .P,
};


/***/ }),

/***/ 51806:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  J: () => (/* binding */ readAnswer),
  v: () => (/* binding */ readExpected)
});

// EXTERNAL MODULE: ./build/json/ratio.js
var ratio = __webpack_require__(70084);
// EXTERNAL MODULE: ./build/json/decimal.js
var decimal = __webpack_require__(73248);
// EXTERNAL MODULE: ./build/json/value.js
var value = __webpack_require__(1766);
;// CONCATENATED MODULE: ./build/answers/numbers/numeral.js
// Reads a text that is one number in digits, with a decimal point or a decimal comma.

/** The whole part in groups of three, with one kind of separator throughout. */
const THOUSANDS = {
    point: /^[-+]?[1-9]\d{0,2}(?:,\d{3})+(?![\d,])/,
    comma: /^[-+]?[1-9]\d{0,2}([. \u00a0\u2009\u202f])\d{3}(?:\1\d{3})*(?![\d.])/,
};
function readNumeral(text, mark) {
    const ungrouped = text.replace(THOUSANDS[mark], (groups) => groups.replace(/[^-+\d]/g, ''));
    // Beside decimal commas, `1.5` is neither one and a half nor fifteen.
    if (mark === 'comma' && ungrouped.includes('.'))
        return undefined;
    const plain = mark === 'comma' ? ungrouped.replace(',', '.') : ungrouped;
    return plain.endsWith('.') ? undefined : (0,value/* numberFromDecimal */.Bp)(plain);
}

;// CONCATENATED MODULE: ./build/answers/numbers/figure.js
// A figure is a run of digits with all that joins them, such as `1,250.50`, `1 1/2` or `3:45`.




/** A point after a word or after other points ends a sentence: "No.5", "well...5". */
const OPENING_MARK = String.raw `(?:(?<![\p{L}\p{N}.,)\]%"'*]|\\)[.,]|(?<=(?:^|\s)\*+)\.)`;
const SPACED_GROUPS = String.raw `\d{1,3}(?: \d{3}(?!\d))+`;
const WHOLE_PART = String.raw `\d{1,3} (?=\d+\/\d)`;
const JOINT = String.raw `[.,:_'’]|[eE][-−+]?| ?\/ ?[-−]?`;
const FIGURE = new RegExp(String.raw `(?:${OPENING_MARK}|${WHOLE_PART})?(?:${SPACED_GROUPS}|\p{Nd}+)(?:(?:${JOINT})\p{Nd}+)*`, 'gu');
const MIXED_NUMBER = /^(\d+) (\d+)\/(\d+)$/;
/** `1,2,3`. With three digits at the end, it might be thousands that are grouped in another way. */
const LIST = /^\d+(?:,\d+)+,(\d{1,2})$/;
function figuresIn(text) {
    return Array.from(text.matchAll(FIGURE), ({ 0: written, index }) => ({ written, start: index }));
}
function readMixedNumber(parts) {
    const [whole = 0n, top = 0n, bottom = 0n] = parts.map(BigInt);
    if (top >= bottom)
        return undefined;
    return { numerator: (0,value/* numberFrom */.UB)(`${whole * bottom + top}`), denominator: (0,value/* numberFrom */.UB)(`${bottom}`) };
}
function readFraction(parts, mark) {
    const [top, bottom] = parts.map((part) => readNumeral(part.trim(), mark));
    if (top === undefined || bottom === undefined)
        return undefined;
    const sign = (0,decimal/* compareNumbers */.S$)(bottom, 0);
    if (sign === 0)
        return undefined;
    return { numerator: (0,ratio/* times */.Hn)(top, sign), denominator: (0,ratio/* times */.Hn)(bottom, sign) };
}
/** Undefined for a figure that is not one number, such as a time, a date or a version. */
function readFigure(written, mark) {
    const mixed = MIXED_NUMBER.exec(written);
    if (mixed)
        return readMixedNumber(mixed.slice(1));
    const plain = LIST.exec(written)?.[1] ?? written.replaceAll('−', '-');
    const parts = plain.split('/');
    if (parts.length === 2)
        return readFraction(parts, mark);
    const value = readNumeral(plain, mark);
    return value === undefined ? undefined : (0,ratio/* ratioOf */.pO)(value);
}

;// CONCATENATED MODULE: ./build/answers/numbers/plain-spelling.js
const MINUS = /^[-−]/;
const SUPERSCRIPT_TEN = /(?<=[×x*·] ?10)[⁻⁺]?[⁰¹²³⁴-⁹]+/g;
const FULL_WIDTH = /[\uff0b\uff0d\uff0f-\uff19]|(?<=[\uff10-\uff19])\uff0e(?=[\uff10-\uff19])/g;
const VULGAR_FRACTION = /(\d?)([¼-¾⅐-⅞])/g;
const LATEX_FRACTION = /(\d?)\\[cdt]?frac ?(?:\{ ?([-−]?[\d.,]+) ?\}|(\d)) ?(?:\{ ?([-−]?[\d.,]+) ?\}|(\d))/g;
const TIMES_TEN = /(?<=\d) ?(?:[×x*·]|\\times|\\cdot) ?10\^(?:\{([-−+]?\d+)\}|\(([-−+]?\d+)\)|([-−+]?\d+))/g;
/** A space that only a number would have between two digits. */
const NARROW_SPACE = /(?<=\d)(?:[\u00a0\u2009\u202f]|\\,)(?=\d{3}(?!\d))/g;
/** The 2 of `25 m^2` is part of the unit, and is not the last number. */
const POWER_OF_UNIT = /(?<=(?<![a-z])(?:[cdkm]?m|ft|in|yd|mi|s|units?)\}?)(?:\^(?:\{-?[123]\}|-?[123])|[23])(?![\d/]|[.,]\d)/g;
/** A whole number right before a fraction makes a mixed number, which is spelt with a space. */
function fraction(digitBefore, parts) {
    return digitBefore ? `${digitBefore} ${parts}` : parts;
}
/** A sign goes below the line, where it cannot run into a dash that stands before the fraction. */
function slashed(top, bottom) {
    const isNegative = MINUS.test(top) !== MINUS.test(bottom);
    return `${top.replace(MINUS, '')}/${isNegative ? '-' : ''}${bottom.replace(MINUS, '')}`;
}
function inPlainSpelling(text, mark) {
    return text
        .replace(FULL_WIDTH, (wide) => wide.normalize('NFKC'))
        .replace(/\{,\}|,\\!/g, ',')
        .replace(NARROW_SPACE, mark === 'point' ? ',' : ' ')
        .replaceAll('\\$', '$')
        .replace(VULGAR_FRACTION, (_, before, sign) => fraction(before, sign.normalize('NFKC')))
        .replace(LATEX_FRACTION, (_, before, top, topDigit, bottom, bottomDigit) => fraction(before, slashed(top ?? topDigit, bottom ?? bottomDigit)))
        .replaceAll('\u2044', '/')
        .replace(SUPERSCRIPT_TEN, (power) => `^${power.normalize('NFKC')}`)
        .replace(TIMES_TEN, (_, braced, bracketed, bare) => `e${braced ?? bracketed ?? bare}`)
        .replace(POWER_OF_UNIT, '');
}

;// CONCATENATED MODULE: ./build/answers/numbers/surroundings.js
// What the text on each side of a number says about its value.
const CODES = 'USD|EUR|GBP|JPY|CNY|INR|CHF|CAD|AUD|Rs|Rp|RM|kr';
const OPENERS = String.raw `(?:[*(]|\\left\(|\\(?:boxed|mathbf|textbf|text)\{){0,4}`;
/** What may stand between a sign and its digits: `-$250`, `-US$ 250`, `-**5**`, `-\boxed{5}`. */
const AFTER_SIGN = String.raw `${OPENERS}(?:(?:[A-Z]{0,2}\p{Sc}|${CODES})\s?${OPENERS})?`;
const DASH = new RegExp(String.raw `([-−–‐‑‒﹣])(\s*)${AFTER_SIGN}$`, 'u');
const SIGN_WORD = new RegExp(String.raw `\b(?:minus|negative) ${AFTER_SIGN}$`, 'iu');
const NUMBER_BEFORE = /(?:\d\s?[%°€£]?|\d\p{Sc}|[)\]])\s*$/u;
/** Scripts without letter case are left out, since several put no space before a number. */
const WORD_BEFORE = /(?:[\p{LC}\p{N}%°)\]}]\p{M}*|\d\p{Sc}|\d [€£]|[\p{L}\s]-)$/u;
const LATEX_BEFORE = /\\(?:approx|sim|[lg]eq?|times|cdot|div|to|quad)$|\\text\{[^{}]*[: ]\}$/;
const VALUE_FOLLOWS = /[=≈({[]\s*$|(?:^|\s)\$\s*$/;
const VALUE_MAY_FOLLOW = /(?:\b(?:is|was|are|be|equals)|:)[\s*]*$/i;
const NAME_BEFORE = /(?<![\p{LC}\d\\])\p{LC}[\p{LC}\d]*_?$|\p{LC}_\{$/u;
const CURRENCY_BEFORE = new RegExp(String.raw `\b(?:${CODES})$`);
/** With one of these before it, a number is only a part of the value. */
const LEADING_PARTS = [
    /(?:\^\(?|√\(?|sqrt\(|±|\\pm|\+\/-|plus or minus)\s?[-−]?$/,
    /(?:\S\/|\d\*\*)[-−]?$/,
    // `3h30`, `0x1F`
    /\d\p{LC}{1,2}$/u,
    /(?:\\(?:[cdt]?frac|sqrt|overline|bar|binom)|[}^])\{[^{}]*$/,
];
/** And likewise with one of these after it. */
const TRAILING_PARTS = [
    /^(?:\^(?!\{?\\circ)|[⁰¹²³⁴-⁹⁻])/,
    /^\s?(?:\/\s?)?(?:[π√]|\\(?:pi|sqrt|[cdt]?frac))|^\/\(/,
    /^(?:[\s*$-]|\\text\{){1,4}(?:hundred|thousand|dozen|lakh|crore|mio|mrd)s?\b/i,
    /^(?:[\s*$-]|\\text\{){1,4}(?:m|b|tr|quadr)illi(?:on|ard)/i,
    /^(?:[kKMB]|\s?bn)\b|^[百千万萬億亿]/,
];
/** A hyphen in `10-20` or `GPT-4`, a subtraction and a bullet are no signs. */
function signOfDash(dash, isDetached, before) {
    if (!isDetached)
        return WORD_BEFORE.test(before) && !LATEX_BEFORE.test(before) ? 1 : -1;
    if (NUMBER_BEFORE.test(before))
        return 1;
    if (dash === '−' || VALUE_FOLLOWS.test(before))
        return -1;
    return VALUE_MAY_FOLLOW.test(before) ? undefined : 1;
}
function signAfter(before) {
    const dash = DASH.exec(before);
    if (dash) {
        const [whole, mark = '', gap] = dash;
        const sign = signOfDash(mark, gap !== '', before.slice(0, dash.index));
        return { sign, length: sign === 1 ? 0 : whole.length };
    }
    const word = SIGN_WORD.exec(before);
    if (!word)
        return { sign: 1, length: 0 };
    const isSubtraction = /^m/i.test(word[0]) && NUMBER_BEFORE.test(before.slice(0, word.index));
    return isSubtraction ? { sign: 1, length: 0 } : { sign: -1, length: word[0].length };
}
/** The digits of `CO2` or `x_1` are not a number. */
function isPartOfName(before) {
    return NAME_BEFORE.test(before) && !CURRENCY_BEFORE.test(before);
}
/** Whether a figure may be the end of a number that is grouped or joined in an unusual way. */
function mayContinueNumber(before, figure) {
    if (figure.includes('/'))
        return /\d $|(?<![\d/])\d+-$/.test(before);
    return /^\d{3}(?!\d)/.test(figure) && /[.,]\d{3} $/.test(before);
}
/** Whether the digits alone would misstate the value, as in `2^10`, `5π` or `2 million`. */
function isPartOfLargerValue(before, after) {
    const isShortForMillion = /\p{Sc}$/u.test(before) && /^m\b/.test(after);
    if (isShortForMillion || LEADING_PARTS.some((pattern) => pattern.test(before)))
        return true;
    return TRAILING_PARTS.some((pattern) => pattern.test(after));
}

;// CONCATENATED MODULE: ./build/answers/numbers/last-number.js
// Finds the last number in prose. If that cannot be read for certain, it gives no value: neither a
// part of it nor an earlier number is what the model answered.




/** Only this much before the last digit is searched, so a huge output costs little. */
const REACH = 2000;
/** How much on each side of a figure can bear on its value. */
const CONTEXT = 40;
const DIGIT = /[\p{Nd}¼-¾⅐-⅞]/gu;
/** Searches a stretch at a time, from the end. */
function lastDigitIn(text) {
    for (let end = text.length; end > 0; end -= REACH) {
        const start = Math.max(0, end - REACH);
        const last = [...text.slice(start, end).matchAll(DIGIT)].at(-1);
        if (last)
            return start + last.index;
    }
    return -1;
}
function textBefore(text, { start }) {
    const near = text.slice(Math.max(0, start - CONTEXT), start);
    return near.slice(near.lastIndexOf('\n') + 1);
}
function textAfter(text, { start, written }) {
    const end = start + written.length;
    return text.slice(end, end + CONTEXT).replace(/[\r\n].*/s, '');
}
/** Undefined if the text holds no number. */
function lastNumberIn(text, mark) {
    const offset = lastDigitIn(text);
    if (offset < 0)
        return undefined;
    const from = Math.max(0, offset - REACH);
    const searched = inPlainSpelling(text.slice(from, offset + CONTEXT), mark);
    const figures = figuresIn(searched);
    const figure = figures.findLast((each) => !isPartOfName(textBefore(searched, each)));
    if (!figure)
        return undefined;
    const before = textBefore(searched, figure);
    const after = textAfter(searched, figure);
    const { sign, length } = signAfter(before);
    const mayBeCut = from > 0 && figure.start < CONTEXT;
    const isPart = mayContinueNumber(before, figure.written) || isPartOfLargerValue(before, after);
    const isCertain = sign !== undefined && !mayBeCut && !isPart;
    const size = isCertain ? readFigure(figure.written, mark) : undefined;
    const signStart = before.length - length;
    return {
        value: size && sign === -1 ? (0,ratio/* negated */.vR)(size) : size,
        before: before.slice(0, signStart),
        written: before.slice(signStart) + figure.written,
        after,
        offset,
        isOnlyNumber: from === 0 && figures.length === 1,
    };
}

;// CONCATENATED MODULE: ./build/checks/graders/number/reading.js
// Reads the answer and the expectation as the options ask.




/** What may stand around an expected number: a currency, a percent sign, LaTeX's dollars. */
const ORNAMENT = /^[\s\p{Sc}%\\]*$/u;
function readAnswer(answer, { find, decimal }) {
    if ((0,value/* isNumber */.Et)(answer))
        return { value: (0,ratio/* ratioOf */.pO)(answer) };
    if (typeof answer !== 'string')
        return { value: undefined };
    const whole = readNumeral(answer.trim(), decimal);
    if (whole !== undefined)
        return { value: (0,ratio/* ratioOf */.pO)(whole) };
    const found = find && lastNumberIn(answer, decimal);
    return { value: found?.value, found };
}
/** Prose is refused: nobody would see it if the wrong number were taken from "3 to 5". */
function readAlone(expected, notation) {
    const { value, found } = readAnswer(expected, notation);
    if (!found)
        return value;
    const isOneLine = !expected.trim().includes('\n');
    const isAlone = found.isOnlyNumber && isOneLine && ORNAMENT.test(found.before + found.after);
    return isAlone ? value : undefined;
}
function readExpected(expected, notation) {
    const value = readAlone(expected, notation);
    if (value || notation.decimal === 'point')
        return value;
    // A table's cell is text, even if a program wrote it.
    return readAlone(expected, { decimal: 'point' });
}


/***/ }),

/***/ 70084:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hn: () => (/* binding */ times),
/* harmony export */   Zj: () => (/* binding */ isClose),
/* harmony export */   pO: () => (/* binding */ ratioOf),
/* harmony export */   qQ: () => (/* binding */ asDecimal),
/* harmony export */   vR: () => (/* binding */ negated)
/* harmony export */ });
/* harmony import */ var _decimal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73248);
/* harmony import */ var _tolerance_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20744);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1766);
// Fractions of exact numbers, so that 1/3 is compared without being rounded first.



/** More than a double holds, so that 1/3 never looks the same as 0.3333333333333333. */
const DIGITS_SHOWN = 20;
/** The most zeros that are spelt out in place of an exponent. */
const MOST_ZEROS = 20n;
function ratioOf(value) {
    return { numerator: value, denominator: 1 };
}
function negated({ numerator, denominator }) {
    const text = (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .numberText */ .$4)(numerator);
    const opposite = text.startsWith('-') ? text.slice(1) : `-${text}`;
    return { numerator: (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .numberFrom */ .UB)(opposite), denominator };
}
function times(left, right) {
    if (right === 1)
        return left;
    const a = (0,_decimal_js__WEBPACK_IMPORTED_MODULE_0__/* .toDecimal */ .nI)(left);
    const b = (0,_decimal_js__WEBPACK_IMPORTED_MODULE_0__/* .toDecimal */ .nI)(right);
    const units = BigInt(a.sign * b.sign) * BigInt(a.digits) * BigInt(b.digits);
    return new _value_js__WEBPACK_IMPORTED_MODULE_2__/* .WrittenNumber */ .vD(`${units}e${a.exponent + b.exponent}`);
}
/** Whether they are equal, or within either tolerance. */
function isClose(expected, actual, { absolute, relative }) {
    const wanted = times(expected.numerator, actual.denominator);
    const given = times(actual.numerator, expected.denominator);
    if ((0,_decimal_js__WEBPACK_IMPORTED_MODULE_0__/* .compareNumbers */ .S$)(wanted, given) === 0)
        return true;
    if (relative !== undefined && (0,_tolerance_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithinShare */ .Db)(wanted, given, relative))
        return true;
    if (absolute === undefined)
        return false;
    const commonDenominator = times(expected.denominator, actual.denominator);
    return (0,_tolerance_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(wanted, given, times(absolute, commonDenominator));
}
function asWritten(value) {
    const decimal = (0,_decimal_js__WEBPACK_IMPORTED_MODULE_0__/* .toDecimal */ .nI)(value);
    const { digits, exponent } = decimal;
    if (digits === '')
        return '0';
    const sign = decimal.sign < 0 ? '-' : '';
    const point = (0,_decimal_js__WEBPACK_IMPORTED_MODULE_0__/* .magnitude */ .VO)(decimal);
    if (exponent > MOST_ZEROS || point < -MOST_ZEROS)
        return `${sign}${digits}e${exponent}`;
    if (exponent >= 0n)
        return sign + digits + '0'.repeat(Number(exponent));
    if (point <= 0n)
        return `${sign}0.${'0'.repeat(Number(-point))}${digits}`;
    return `${sign}${digits.slice(0, Number(point))}.${digits.slice(Number(point))}`;
}
/** For showing only: a fraction whose digits never end is cut short. */
function asDecimal({ numerator, denominator }) {
    if (denominator === 1)
        return numerator;
    const top = (0,_decimal_js__WEBPACK_IMPORTED_MODULE_0__/* .toDecimal */ .nI)(numerator);
    const bottom = (0,_decimal_js__WEBPACK_IMPORTED_MODULE_0__/* .toDecimal */ .nI)(denominator);
    const shift = BigInt(DIGITS_SHOWN + bottom.digits.length - 1);
    const units = (BigInt(top.sign) * BigInt(top.digits) * 10n ** shift) / BigInt(bottom.digits);
    const exponent = top.exponent - bottom.exponent - shift;
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .numberFrom */ .UB)(asWritten(new _value_js__WEBPACK_IMPORTED_MODULE_2__/* .WrittenNumber */ .vD(`${units}e${exponent}`)));
}


/***/ })

};
