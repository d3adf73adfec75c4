export const id = 366;
export const ids = [366];
export const modules = {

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
