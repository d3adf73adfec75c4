export const id = 332;
export const ids = [332];
export const modules = {

/***/ 9951:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderCaseInFull: () => (/* binding */ renderCaseInFull)
/* harmony export */ });
/* harmony import */ var _gate_groups_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(411);
/* harmony import */ var _json_stringify_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(5862);
/* harmony import */ var _model_finished_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(8418);
/* harmony import */ var _model_foreign_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1628);
/* harmony import */ var _model_location_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5471);
/* harmony import */ var _model_user_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(136);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6566);
/* harmony import */ var _suite_brief_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8056);
/* harmony import */ var _explain_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7830);
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5007);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4425);
// `gradegate --case ID`: one case with nothing cut.











const LABEL_WIDTH = 13;
const MOST_IDS_SEARCHED = 10_000;
const whole = (text) => (0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_1__/* .visible */ .RK)(text, Number.POSITIVE_INFINITY);
function valueLines(value) {
    const compact = (0,_json_stringify_js__WEBPACK_IMPORTED_MODULE_9__/* .stringify */ .A)(value);
    return (compact.length <= 100 ? [compact] : (0,_json_stringify_js__WEBPACK_IMPORTED_MODULE_9__/* .stringify */ .A)(value, 2).split('\n')).map(whole);
}
/** Raw text keeps its own lines, between bars that show where they end. */
const textLines = (text) => text.split('\n').map((line) => `│${whole(line)}│`);
function differenceLine(difference) {
    const { path, expected, actual, member } = difference;
    const [wanted, given] = [expected, actual].map((value) => (value === undefined ? 'nothing' : whole((0,_json_stringify_js__WEBPACK_IMPORTED_MODULE_9__/* .stringify */ .A)(value))));
    const { aside } = (0,_suite_brief_js__WEBPACK_IMPORTED_MODULE_5__/* .showDifference */ .T)(difference);
    return `${path && `${whole(path)}   `}${member ? `${member} ${expected === undefined ? given : wanted}` : `expected ${wanted}, got ${given}`}${aside ? ` (${aside})` : ''}`;
}
function field(label, lines, paint) {
    return (lines || []).map((line, index) => `  ${paint('dim', (index === 0 ? label : '').padEnd(LABEL_WIDTH))}${line}`);
}
function storyLines({ expectation, output, finished, extracted, answer, grade }, paint) {
    const { role, value, ended } = output;
    const { message, detail, hint, differences } = grade.explanation ?? {};
    const shown = (given) => (given === undefined ? undefined : valueLines(given));
    const fields = [
        ['input', typeof expectation.input === 'string' ? textLines(expectation.input) : shown(expectation.input)],
        ['expected', shown(expectation.expected)],
        [role ?? 'output', typeof value === 'string' && role !== 'answer' ? textLines(value) : (shown(value) ?? ['none'])],
        ['ended', shown(ended)],
        ['assembled', role !== 'output' && finished && textLines(finished.text)],
        ['tool calls', finished?.calls?.length ? valueLines((0,_model_finished_js__WEBPACK_IMPORTED_MODULE_10__/* .callsAsJson */ .m)(finished.calls)) : undefined],
        ['extracted', extracted !== undefined && extracted !== finished?.text && textLines(extracted)],
        ['parsed', role !== 'answer' && answer !== extracted && shown(answer)],
        ['graded', [`${grade.status}${grade.reason ? ` (${grade.reason}): ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_7__/* .plain */ .pj)(message ?? '')}` : ''}`, ...(detail ? [whole(detail)] : [])]],
        ['differences', differences?.map(differenceLine)],
        ['next', hint ? [hint] : undefined],
    ];
    return fields.flatMap(([label, lines]) => field(label, lines, paint));
}
function sideBlocks(title, stories, paint) {
    return stories.map((story, index) => {
        const trial = stories.length > 1 ? `, trial ${index + 1} of ${stories.length}` : '';
        return [paint('bold', `${title}${trial}: ${(0,_model_location_js__WEBPACK_IMPORTED_MODULE_2__/* .formatLocation */ .j$)(story.location)}`), ...storyLines(story, paint)].join('\n');
    });
}
function caseBlocks(suite, result, paint) {
    const { topic = 'fixed', level = null } = (0,_gate_groups_js__WEBPACK_IMPORTED_MODULE_0__/* .standingOf */ .YP)(result) ?? {};
    const finding = { suite, topic, result };
    const label = level || result.change === 'fixed' ? (0,_phrases_js__WEBPACK_IMPORTED_MODULE_7__/* .labelOf */ .Wy)(topic) : 'Passing';
    const opening = [
        `${paint(level ?? 'pass', `${label}:`)} ${whole(result.id)} ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_7__/* .plain */ .pj)((0,_explain_js__WEBPACK_IMPORTED_MODULE_6__/* .briefOf */ .Gb)(finding).message)}`,
        [`In the suite ${whole(suite.name)}, graded by ${whole(suite.grader)}.`, (0,_phrases_js__WEBPACK_IMPORTED_MODULE_7__/* .plain */ .pj)((0,_explain_js__WEBPACK_IMPORTED_MODULE_6__/* .history */ .b6)(finding) ?? '')].join(' ').trim(),
        result.blockedBy.length > 0 ? `It blocks, by ${result.blockedBy.join(', ')}.` : 'It does not block.',
    ];
    const before = suite.baseline ? sideBlocks(`On ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_7__/* .plain */ .pj)(suite.baseline.label)}`, suite.stories.base, paint) : [];
    return [opening.join('\n'), ...sideBlocks('Now', suite.stories.head, paint), ...before];
}
function renderCaseInFull(report, id, colour) {
    const paint = (0,_terminal_js__WEBPACK_IMPORTED_MODULE_8__/* .painter */ .C)(colour);
    const others = [];
    let blocks = [];
    for (const suite of report.suites) {
        for (const result of suite.cases()) {
            if (result.id === id)
                blocks = blocks.concat(caseBlocks(suite, result, paint));
            else if (others.length < MOST_IDS_SEARCHED)
                others.push(result.id);
        }
    }
    if (blocks.length > 0)
        return (0,_phrases_js__WEBPACK_IMPORTED_MODULE_7__/* .logSafe */ .sN)(`${blocks.join('\n\n')}\n\nThe whole run: ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_7__/* .headline */ .Pl)(report)}\n`);
    const guess = (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .nearest */ .pA)(id, others);
    throw new _model_user_error_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`\`--case\`: there is no case ${(0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(id)}`, `${guess ? `Did you mean ${(0,_model_foreign_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(guess)}? ` : ''}results.jsonl lists every id (see --report-dir).`);
}


/***/ })

};
