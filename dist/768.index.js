export const id = 768;
export const ids = [768,366,360];
export const modules = {

/***/ 7768:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  compileSchema: () => (/* binding */ compileSchema)
});

// EXTERNAL MODULE: ./node_modules/ajv/dist/ajv.js
var dist_ajv = __webpack_require__(2463);
// EXTERNAL MODULE: ./node_modules/ajv/dist/2020.js
var _2020 = __webpack_require__(2210);
// EXTERNAL MODULE: ./node_modules/ajv-formats/dist/index.js
var dist = __webpack_require__(2815);
// EXTERNAL MODULE: ./build/json/pointer.js
var pointer = __webpack_require__(1094);
// EXTERNAL MODULE: ./build/json/value.js
var json_value = __webpack_require__(1766);
// EXTERNAL MODULE: ./build/model/foreign-text.js
var foreign_text = __webpack_require__(1628);
// EXTERNAL MODULE: ./build/model/user-error.js
var user_error = __webpack_require__(136);
// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(6566);
// EXTERNAL MODULE: ./build/options/kinds.js
var kinds = __webpack_require__(1682);
// EXTERNAL MODULE: ./build/output/pattern.js
var pattern = __webpack_require__(366);
// EXTERNAL MODULE: ./build/json/decimal.js
var decimal = __webpack_require__(3248);
// EXTERNAL MODULE: ./build/json/stringify.js
var stringify = __webpack_require__(5862);
// EXTERNAL MODULE: ./build/json/tolerance.js
var tolerance = __webpack_require__(744);
;// CONCATENATED MODULE: ./build/graders/json-schema/exact-keywords.js




/** Plain copies of exact values, and the way back. */
class PlainCopies {
    originals = new WeakMap();
    /** The answer that is being checked. A number at the top has no parent to look it up in. */
    top = null;
    of(value) {
        if ((0,json_value/* isNumber */.Et)(value)) {
            // Only its type is read from the copy, so a fraction must not round to a whole number.
            const double = (0,tolerance/* roughly */.vB)(value);
            return typeof value !== 'number' && Number.isInteger(double) && (0,decimal/* toDecimal */.nI)(value).exponent < 0n ? 0.5 : double;
        }
        if (typeof value !== 'object' || value === null)
            return value;
        const copy = Array.isArray(value)
            ? value.map((item) => this.of(item))
            : Object.fromEntries(Object.entries(value).map(([key, child]) => [key, this.of(child)]));
        this.originals.set(copy, value);
        return copy;
    }
    original(data, place) {
        if (typeof data === 'object' && data !== null)
            return this.originals.get(data) ?? data;
        if (typeof data !== 'number' || !place)
            return data;
        return place.parentData ? this.original(place.parentData)[place.parentDataProperty] : this.top;
    }
}
function bound(must, holds) {
    return { type: 'number', must, bind: (limit) => (value) => holds((0,decimal/* compareNumbers */.S$)(value, limit)) };
}
function among(choices) {
    const known = new Set(choices.map(stringify/* canonical */.$));
    return (value) => known.has((0,stringify/* canonical */.$)(value));
}
const KEYWORDS = {
    minimum: bound('be >=', (order) => order >= 0),
    maximum: bound('be <=', (order) => order <= 0),
    exclusiveMinimum: bound('be >', (order) => order > 0),
    exclusiveMaximum: bound('be <', (order) => order < 0),
    multipleOf: {
        type: 'number',
        must: 'be a multiple of',
        bind: (step) => (value) => (0,tolerance/* isMultipleOf */.iw)(value, step),
    },
    const: { must: 'equal', bind: (only) => among([only]) },
    enum: { must: 'be one of', bind: (choices) => among(choices) },
    uniqueItems: {
        type: 'array',
        must: 'have unique items:',
        bind: (isOn) => (list) => !isOn || new Set(list.map(stringify/* canonical */.$)).size === list.length,
    },
};
function useExactKeywords(ajv, copies) {
    for (const [keyword, { type, must, bind }] of Object.entries(KEYWORDS)) {
        const given = (schema) => copies.original(schema)[keyword];
        ajv.removeKeyword(keyword);
        ajv.addKeyword({
            keyword,
            ...(type && { type }),
            errors: false,
            error: { message: ({ parentSchema }) => `must ${must} ${(0,stringify/* stringify */.A)(given(parentSchema))}` },
            compile(_, schema) {
                const holds = bind(given(schema));
                return (data, place) => holds(copies.original(data, place));
            },
        });
    }
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/json/parse.js
var parse = __webpack_require__(4424);
// EXTERNAL MODULE: ./build/json/yaml.js
var yaml = __webpack_require__(2360);
// EXTERNAL MODULE: ./build/model/location.js
var model_location = __webpack_require__(5471);
;// CONCATENATED MODULE: ./build/graders/json-schema/sources.js
// Reads a schema, and the local files that it refers to. Nothing is ever fetched.







/** The address of a schema that gives none. Its depth leaves room for `../` in a reference. */
const LOCAL_BASE = `file:///${'_/'.repeat(16)}`;
function badSchema(problem, remedy) {
    return new kinds/* BadValue */.FQ(problem, remedy, ['schema']);
}
function parseSchema(text, name) {
    const unreadable = (line, problem) => badSchema(`cannot be read: ${(0,foreign_text/* code */.aY)(`${name}:${line}: ${problem}`)}`, 'Mend it there.');
    if (/\.json$/i.test(name)) {
        const parsed = (0,parse/* parseJson */.q)(text);
        if (!parsed.ok)
            throw unreadable((0,model_location/* positionIn */.Nu)(text, parsed.offset).line, parsed.problem);
        if (parsed.repeatedKey !== undefined)
            throw unreadable(1, `the key ${parsed.repeatedKey} is there twice`);
        return parsed.value;
    }
    try {
        return (0,yaml.parseYamlSettings)(text).value;
    }
    catch (error) {
        throw error instanceof yaml.YamlError ? unreadable(error.line, error.message) : error;
    }
}
async function openSchema(given, { readText }) {
    const path = typeof given === 'string' && !given.trimStart().startsWith('{') ? given : undefined;
    const root = typeof given === 'string' ? parseSchema(path ? await readText(path) : given, path ?? 'schema') : given;
    if (!(0,json_value/* isObject */.Gv)(root) && typeof root !== 'boolean')
        throw badSchema('is not a schema', 'A schema is an object, such as `{type: object}`.');
    const own = (0,json_value/* isObject */.Gv)(root) && typeof root.$id === 'string' && !root.$id.startsWith('#')
        ? root.$id
        : encodeURIComponent(external_node_path_.posix.basename(path ?? 'schema'));
    const base = new URL(own, LOCAL_BASE);
    return {
        root,
        address: base.href,
        async read(address) {
            const target = URL.canParse(address) ? new URL(address) : undefined;
            const remote = badSchema(`refers to ${(0,foreign_text/* code */.aY)(address)}, and schemas are never fetched`, 'Copy it into the repository, and refer to it by a relative path.');
            if (target?.protocol !== base.protocol || target.host !== base.host)
                throw remote;
            const file = external_node_path_.posix.join(external_node_path_.posix.dirname(path ?? '.'), decodeURIComponent(external_node_path_.posix.relative(external_node_path_.posix.dirname(base.pathname), target.pathname)));
            return parseSchema(await readText(file), file);
        },
    };
}

;// CONCATENATED MODULE: ./build/graders/json-schema/compile.js












const DRAFTS = { 7: /^https?:\/\/json-schema\.org\/draft-07\/schema#?$/, 2020: /^https?:\/\/json-schema\.org\/draft\/2020-12\/schema#?$/ };
/** Notes that OpenAPI tools and providers add. Any other unknown keyword may be a typo that switches a check off. */
const HARMLESS = /^(?:x-.*|\$anchor|example|discriminator|externalDocs|xml|propertyOrdering|markdownDescription|enumNames)$/;
function isDraft7(root) {
    const named = (0,json_value/* isObject */.Gv)(root) ? root.$schema : undefined;
    if (named === undefined)
        return !new _2020.Ajv2020({ logger: false }).validateSchema(new PlainCopies().of(root));
    if (typeof named === 'string' && (DRAFTS[7].test(named) || DRAFTS[2020].test(named)))
        return DRAFTS[7].test(named);
    throw badSchema(`names the draft ${(0,foreign_text/* code */.aY)(String(named))}`, 'Valid choices: draft-07 and 2020-12.');
}
/** Ajv knows these formats only in ASCII, so their other letters are stood in for. */
function addInternationalFormats(ajv) {
    for (const [name, plain] of Object.entries({
        iri: 'uri',
        'iri-reference': 'uri-reference',
        'idn-email': 'email',
        'idn-hostname': 'hostname',
    })) {
        const isValid = ajv.compile({ type: 'string', format: plain });
        ajv.addFormat(name, (text) => isValid(text.replace(/[\u00a1-\u{10ffff}]/gu, 'a')));
    }
}
/** Ajv skips a property of this name, but honours a pattern for it. */
function guardProtoKey(schema) {
    if (typeof schema !== 'object' || schema === null)
        return;
    const { properties, patternProperties } = schema;
    for (const child of Object.values(schema))
        guardProtoKey(child);
    const rule = properties && Object.getOwnPropertyDescriptor(properties, '__proto__')?.value;
    if (rule !== undefined)
        Object.assign(schema, { patternProperties: { ...patternProperties, '^__proto__$': rule } });
}
function violationOf({ instancePath, keyword, params, parentSchema, message }, answer, copies) {
    const key = params.missingProperty ?? params.additionalProperty ?? params.unevaluatedProperty;
    const path = instancePath + (typeof key === 'string' ? (0,pointer/* formatPointer */.$2)([key]) : '');
    const given = copies.original(parentSchema)?.[keyword] ?? false;
    const expected = key === undefined ? { [keyword]: given } : params.missingProperty === undefined ? undefined : { [keyword]: true };
    return { rule: message ?? keyword, difference: { path, expected, actual: (0,pointer/* valueAt */.fK)(answer, (0,pointer/* parsePointer */.vp)(path)) } };
}
async function compileSchema(given, resources) {
    const { root, address, read } = await openSchema(given, resources);
    const copies = new PlainCopies();
    const forAjv = (schema) => {
        const plain = ((0,json_value/* isObject */.Gv)(schema) ? copies.of(schema) : { allOf: [schema] });
        guardProtoKey(plain);
        // The draft is chosen once, for all files. `$async` would make every answer look valid.
        return Object.assign(plain, { $schema: undefined, $async: undefined });
    };
    const refuseUnknown = (warning) => {
        const keyword = /unknown keyword: "(.*)"/.exec(String(warning))?.[1];
        if (keyword === undefined || HARMLESS.test(keyword))
            return;
        const guess = (0,wording/* nearest */.pA)(keyword, Object.keys(ajv.RULES.keywords));
        throw badSchema(`has the unknown keyword ${(0,foreign_text/* code */.aY)(keyword)}`, `${guess ? `Did you mean \`${guess}\`? ` : ''}A keyword of your own must begin with x-.`);
    };
    const options = {
        allErrors: true,
        verbose: true,
        ownProperties: true,
        strict: false,
        strictSchema: 'log',
        logger: { log: () => { }, warn: refuseUnknown, error: () => { } },
        code: { regExp: Object.assign((source) => (0,pattern.compileSchemaPattern)(source), { code: 'RE2' }) },
        loadSchema: async (target) => forAjv(await read(target)),
    };
    const ajv = isDraft7(root) ? new dist_ajv.Ajv(options) : new _2020.Ajv2020(options);
    try {
        dist["default"](ajv);
        addInternationalFormats(ajv);
        useExactKeywords(ajv, copies);
        const validate = await ajv.compileAsync(Object.assign(forAjv(root), { $id: address }));
        return (answer) => {
            copies.top = answer;
            return validate(copies.of(answer)) ? [] : (validate.errors ?? []).map((error) => violationOf(error, answer, copies));
        };
    }
    catch (error) {
        if (error instanceof kinds/* BadValue */.FQ || error instanceof user_error/* UserError */.yo)
            throw error;
        const remedy = 'Mend the schema. Formats must be standard ones, and patterns have RE2 syntax, with no lookaround.';
        throw badSchema(`is not valid: ${(0,foreign_text/* code */.aY)((0,user_error/* messageOf */.bD)(error)
            .replace(/file:\/\/\/(?:_\/)+/g, '')
            .replace(' ignored in schema', ''), 300)}`, remedy);
    }
}


/***/ }),

/***/ 2360:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YamlError: () => (/* binding */ YamlError),
/* harmony export */   h: () => (/* binding */ parseYaml),
/* harmony export */   parseYamlSettings: () => (/* binding */ parseYamlSettings)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);
/* harmony import */ var _exact_parser_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5042);
/* harmony import */ var _pointer_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1094);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1766);
// YAML as exact JSON values. It pulls in the `yaml` library, so import it with import().




class YamlError extends Error {
    line;
    constructor(problem, line) {
        super(problem);
        this.line = line;
    }
}
/** What aliases may add to one document, counted in values and characters. */
const MOST_ALIASED = 2 ** 26;
/** One value costs as much to grade as several characters. */
const VALUE_SIZE = 8;
function keyText(key) {
    if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(key))
        return undefined;
    return typeof key.value === 'string' ? key.value : (key.source ?? String(key.value));
}
class Converter {
    lineAt;
    repeatedKeys = [];
    anchors = new Map();
    path = [];
    aliased = 0;
    constructor(lineAt) {
        this.lineAt = lineAt;
    }
    convert(node) {
        if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isNode */ .Ll)(node))
            return { value: null, size: VALUE_SIZE, depth: 0 };
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isAlias */ .Vj)(node))
            return this.alias(node, node.source);
        if (node.anchor)
            this.anchors.set(node.anchor, undefined);
        const converted = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node) ? this.scalar(node) : (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(node) ? this.mapping(node) : this.sequence(node.items);
        if (converted.depth > 2 * _exact_parser_js__WEBPACK_IMPORTED_MODULE_1__/* .DEEPEST_BUILT */ .m)
            throw new YamlError('it is nested too deeply to read', this.lineAt(node));
        if (node.anchor)
            this.anchors.set(node.anchor, converted);
        return converted;
    }
    alias(node, name) {
        const target = this.anchors.get(name);
        if (!target)
            throw new YamlError(`the alias *${name} names no finished anchor above it; put text that starts with * in quotes`, this.lineAt(node));
        this.aliased += target.size;
        if (this.aliased > MOST_ALIASED)
            throw new YamlError('its aliases expand to more than 64 MiB', this.lineAt(node));
        return target;
    }
    scalar(node) {
        const source = node.source ?? '';
        const size = VALUE_SIZE + source.length;
        if (typeof node.value !== 'number')
            return { value: node.value, size, depth: 0 };
        const value = (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .numberFromDecimal */ .Bp)(/^0[xo]/.test(source) ? BigInt(source).toString() : source);
        if (value === undefined)
            throw new YamlError(`JSON has no number ${source}; put it in quotes`, this.lineAt(node));
        return { value, size, depth: 0 };
    }
    child(parent, segment, node) {
        this.path.push(segment);
        const child = this.convert(node);
        this.path.pop();
        parent.size += child.size + segment.length;
        parent.depth = Math.max(parent.depth, child.depth + 1);
        return child.value;
    }
    sequence(items) {
        const converted = { value: null, size: VALUE_SIZE, depth: 1 };
        converted.value = items.map((item, index) => this.child(converted, String(index), item));
        return converted;
    }
    mapping(node) {
        const object = {};
        const converted = { value: object, size: VALUE_SIZE, depth: 1 };
        const merged = [];
        for (const pair of node.items) {
            const key = keyText(pair.key);
            if (key === undefined)
                throw new YamlError('a key must be plain text; put text that starts with { or [ in quotes', this.lineAt(pair.key ?? node));
            const value = this.child(converted, key, pair.value);
            const sources = key === '<<' && pair.key.type === 'PLAIN' ? [value].flat() : [];
            if (sources.length > 0 && sources.every(_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv))
                merged.push(...sources);
            else {
                if (Object.hasOwn(object, key))
                    this.repeatedKeys.push([...this.path, key]);
                (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .setMember */ .Nk)(object, key, value);
            }
        }
        for (const [key, value] of merged.flatMap(Object.entries))
            if (!Object.hasOwn(object, key))
                (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .setMember */ .Nk)(object, key, value);
        return converted;
    }
}
/** The node at a path, and the last node on the way that marks a place: a key, or a list's item. */
function descend(root, path) {
    let [node, mark] = [root, root];
    for (const segment of path) {
        const pair = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(node) ? node.items.findLast((item) => keyText(item.key) === segment) : undefined;
        node = (0,yaml__WEBPACK_IMPORTED_MODULE_0__.isSeq)(node) ? node.items[Number(segment)] : pair?.value;
        mark = pair?.key ?? node ?? mark;
    }
    return { node, mark };
}
/** Every document of a YAML text, by the 1.2 core schema, so `no` is a string. Throws YamlError. */
function parseYaml(text) {
    const lineCounter = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .LineCounter */ .HN();
    const lineAt = (node) => lineCounter.linePos(((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isNode */ .Ll)(node) && node.range?.[0]) || 0).line || 1;
    const options = { lineCounter, schema: 'core', merge: false, resolveKnownTags: false, uniqueKeys: false, prettyErrors: false };
    return (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseAllDocuments */ .hR)(text, options).map(({ contents, errors, warnings }) => {
        const fault = errors[0] ?? warnings.find((warning) => warning.code === 'TAG_RESOLVE_FAILED');
        if (fault)
            throw new YamlError(fault.message, lineCounter.linePos(fault.pos[0]).line);
        const converter = new Converter(lineAt);
        return {
            value: converter.convert(contents).value,
            repeatedKeys: converter.repeatedKeys,
            lineOf: (path) => lineAt(descend(contents, path).mark),
            blockLineOf(path) {
                const { node } = descend(contents, path);
                return (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node) && node.type === 'BLOCK_LITERAL' ? lineAt(node) + 1 : undefined;
            },
        };
    });
}
/** A text that holds settings: one document, in which a repeated key is a mistake. */
function parseYamlSettings(text) {
    const [document, second] = parseYaml(text);
    if (second)
        throw new YamlError('it holds a second document; remove the --- line', second.lineOf([]));
    const repeated = document?.repeatedKeys[0];
    if (repeated)
        throw new YamlError(`the key ${(0,_pointer_js__WEBPACK_IMPORTED_MODULE_3__/* .formatPointer */ .$2)(repeated)} is there twice`, document.lineOf(repeated));
    return document ?? { value: null, lineOf: () => 1 };
}


/***/ }),

/***/ 366:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   compilePattern: () => (/* binding */ compilePattern),
/* harmony export */   compileSchemaPattern: () => (/* binding */ compileSchemaPattern)
/* harmony export */ });
/* harmony import */ var re2js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2856);
// Users' patterns run on RE2, so that no pattern and no output can make matching take more than linear time.

const FLAGS = { i: re2js__WEBPACK_IMPORTED_MODULE_0__/* .RE2JS */ .L3.CASE_INSENSITIVE, m: re2js__WEBPACK_IMPORTED_MODULE_0__/* .RE2JS */ .L3.MULTILINE, s: re2js__WEBPACK_IMPORTED_MODULE_0__/* .RE2JS */ .L3.DOTALL };
/** Throws if the source is not RE2 syntax. */
function compilePattern(source, flags) {
    const compiled = re2js__WEBPACK_IMPORTED_MODULE_0__/* .RE2JS */ .L3.compile(source, [...flags].reduce((bits, flag) => bits | (FLAGS[flag] ?? 0), 0));
    return {
        test: (text) => compiled.matcher(text).find(),
        lastMatch(text) {
            const matcher = compiled.matcher(text);
            let found;
            while (matcher.find())
                found = matcher.group(compiled.groupCount() > 0 ? 1 : 0) ?? '';
            return found;
        },
    };
}
/** JSON Schema spells a few escapes as JavaScript does. Ajv tells patterns apart by `toString`. */
function compileSchemaPattern(source) {
    return { test: compilePattern(re2js__WEBPACK_IMPORTED_MODULE_0__/* .RE2JS */ .L3.translateRegExp(source), '').test, toString: () => source };
}


/***/ })

};
