export const id = 928;
export const ids = [928];
export const modules = {

/***/ 928:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   waiverEdits: () => (/* binding */ waiverEdits)
/* harmony export */ });
/* harmony import */ var _model_user_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(136);
/* harmony import */ var _read_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5942);
/* harmony import */ var _waiver_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5803);
/* harmony import */ var _waiver_lines_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9501);




/** Plain appending keeps every byte. Only a list that it would break, such as one in brackets, is written anew, with its comments. */
async function withLines(text, lines, count, file) {
    const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
    const indent = /^( *)-/m.exec(text)?.[1] ?? '';
    const appended = `${text}${text === '' || text.endsWith('\n') ? '' : lineEnd}${lines.map((line) => indent + line + lineEnd).join('')}`;
    if ((await (0,_waiver_file_js__WEBPACK_IMPORTED_MODULE_2__/* .parseWaivers */ .dU)(appended, file).catch(() => [])).length === count + lines.length)
        return appended;
    const { isSeq, parseDocument } = await __webpack_require__.e(/* import() */ 815).then(__webpack_require__.t.bind(__webpack_require__, 8815, 19));
    const [document, more] = [parseDocument(text), parseDocument(lines.join('\n')).contents];
    if (isSeq(document.contents) && isSeq(more))
        Object.assign(document.contents, { flow: false, items: [...document.contents.items, ...more.items] });
    else
        document.contents = more;
    return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
async function editOf(file, wanted, workspace) {
    const text = (await workspace.files.has(file)) ? await (0,_read_text_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .yR)(workspace.files.read(file), file, Number.POSITIVE_INFINITY) : '';
    const existing = await (0,_waiver_file_js__WEBPACK_IMPORTED_MODULE_2__/* .parseWaivers */ .dU)(text, file);
    const known = new Set(existing.map(_waiver_file_js__WEBPACK_IMPORTED_MODULE_2__/* .identityOf */ .cu));
    // A copy of an entry that no longer counts would not count either.
    const fresh = (waiver, turn = 1) => {
        const tried = turn === 1 ? waiver : { ...waiver, reason: `${waiver.reason} (${turn})` };
        return known.has((0,_waiver_file_js__WEBPACK_IMPORTED_MODULE_2__/* .identityOf */ .cu)(tried)) ? fresh(waiver, turn + 1) : tried;
    };
    const added = wanted.map((waiver) => (0,_waiver_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .waiverLine */ .f)(fresh(waiver)));
    return { file, added, text: await withLines(text, added, existing.length, file) };
}
async function waiverEdits(report, reason, until, workspace) {
    if (until !== undefined && until < report.date)
        throw new _model_user_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('`--until` is in the past', 'Give today, or a later day.');
    const wanted = new Map();
    for (const suite of report.suites.filter(({ blocks }) => blocks.length > 0)) {
        if (until === undefined && !suite.waiving.since) {
            throw new _model_user_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('there is no baseline commit, so only a dated waiver would count', 'Add `--until YYYY-MM-DD`, the last day on which it holds.');
        }
        wanted.set(suite.waiving.file, [...(wanted.get(suite.waiving.file) ?? []), ...(0,_waiver_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .waiversNeeded */ .F)(suite, reason, until)]);
    }
    return Promise.all(Array.from(wanted, ([file, waivers]) => editOf(file, waivers, workspace)));
}


/***/ }),

/***/ 9501:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ waiversNeeded),
/* harmony export */   f: () => (/* binding */ waiverLine)
/* harmony export */ });
/* harmony import */ var _model_foreign_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1628);
// The waivers that would unblock a run, and how they are written.

/** These judge the suite as a whole, so one waiver answers them. */
const OF_WHOLE_SUITE = ['stale', 'significant-drop', 'min-pass-rate'];
function* waiversNeeded(suite, reason, until) {
    if (suite.blocks.length === 0)
        return;
    const shared = { suite: suite.waiving.suite, reason, until };
    for (const { rule } of suite.blocks)
        if (OF_WHOLE_SUITE.includes(rule))
            yield { rule, ...shared };
    for (const { id, blockedBy } of suite.cases()) {
        for (const rule of blockedBy)
            if (!OF_WHOLE_SUITE.includes(rule))
                yield { rule, id: id.replaceAll('*', '\\*'), ...shared };
    }
}
function scalar(text) {
    const isPlain = /^[a-z][\w./-]*(?: [\w./-]+)*$/i.test(text) && !/^(?:null|true|false)$/i.test(text);
    return isPlain ? text : (0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(JSON.stringify(text), Number.POSITIVE_INFINITY);
}
function waiverLine({ rule, id, suite, reason, until }) {
    const pairs = Object.entries({ rule, id, suite, reason }).flatMap(([key, value]) => value === undefined ? [] : [`${key}: ${scalar(value)}`]);
    return `- {${pairs.join(', ')}${until ? `, until: ${until}` : ''}}`;
}


/***/ })

};
