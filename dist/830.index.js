export const id = 830;
export const ids = [830,360];
export const modules = {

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

/***/ 8830:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readYaml: () => (/* binding */ readYaml)
/* harmony export */ });
/* harmony import */ var _json_pointer_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1094);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1766);
/* harmony import */ var _json_yaml_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2360);
/* harmony import */ var _model_foreign_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1628);
/* harmony import */ var _model_user_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(136);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2767);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5942);







/** The parser builds a tree of the whole file, at some fifty times its size. */
const LARGEST_FILE = 16 * 2 ** 20;
function recordAt(document, at, value, repeated) {
    return {
        line: document.lineOf(at),
        value,
        repeatedKey: repeated && (0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_5__/* .formatPointer */ .$2)(repeated.slice(at.length)),
        tooDeep: (0,_json_value_js__WEBPACK_IMPORTED_MODULE_6__/* .isTooDeep */ .f_)(value),
        lineOf: (path) => document.lineOf([...at, ...path]),
        textLineOf: (path) => document.blockLineOf([...at, ...path]),
    };
}
function* recordsOf(document, isAlone, request) {
    const { value, repeatedKeys } = document;
    const at = request.records ?? [];
    const list = (0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_5__/* .valueAt */ .fK)(value, at);
    if (!Array.isArray(list)) {
        if (request.records)
            throw (0,_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .noListAt */ .h)(at, value, request);
        if (isAlone)
            (0,_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .refuseWrapper */ .e)(value, request);
        yield recordAt(document, [], value, repeatedKeys[0]);
        return;
    }
    const repeatedIn = new Map();
    for (const path of repeatedKeys) {
        // Outside a record, a repeated key could hide a whole list, or reach a record through an alias.
        if (path.length <= at.length || at.some((segment, index) => path[index] !== segment)) {
            throw new _model_user_error_js__WEBPACK_IMPORTED_MODULE_2__/* .Unreadable */ .IO(`the key ${(0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)((0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_5__/* .formatPointer */ .$2)(path))} is there twice`, 'Keep one of the two.', {
                file: request.path,
                line: document.lineOf(path),
            });
        }
        repeatedIn.set(path[at.length], path);
    }
    for (const [index, item] of list.entries())
        yield recordAt(document, [...at, String(index)], item, repeatedIn.get(String(index)));
}
async function* readYaml(request) {
    const text = await (0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .readText */ .yR)(request.bytes, request.path, LARGEST_FILE);
    let documents;
    try {
        documents = (0,_json_yaml_js__WEBPACK_IMPORTED_MODULE_0__/* .parseYaml */ .h)(text).filter(({ value }) => value !== null);
    }
    catch (error) {
        if (!(error instanceof _json_yaml_js__WEBPACK_IMPORTED_MODULE_0__.YamlError))
            throw error;
        const remedy = 'Mend it there. Indent with spaces, and put text that holds a colon, a # or a bracket in quotes.';
        throw new _model_user_error_js__WEBPACK_IMPORTED_MODULE_2__/* .Unreadable */ .IO(`not valid YAML: ${(0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_1__/* .visible */ .RK)(error.message)}`, remedy, { file: request.path, line: error.line });
    }
    for (const document of documents)
        yield recordsOf(document, documents.length === 1, request);
}


/***/ })

};
