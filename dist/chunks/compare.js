export const id = 44;
export const ids = [44];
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

/***/ 31044:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: () => (/* binding */ run)
});

// NAMESPACE OBJECT: ./build/render/html/compare.generated.js
var compare_generated_namespaceObject = {};
__webpack_require__.r(compare_generated_namespaceObject);
__webpack_require__.d(compare_generated_namespaceObject, {
  SCRIPT: () => (SCRIPT),
  STYLE: () => (STYLE)
});

// EXTERNAL MODULE: ./build/baseline/plan.js + 3 modules
var plan = __webpack_require__(32133);
// EXTERNAL MODULE: ./build/compare/comparison.js + 7 modules
var comparison = __webpack_require__(16307);
// EXTERNAL MODULE: ./build/config/suite-checks.js
var suite_checks = __webpack_require__(43213);
// EXTERNAL MODULE: ./build/gate/figures/score-drops.js
var score_drops = __webpack_require__(62481);
// EXTERNAL MODULE: ./build/gate/rule.js
var rule = __webpack_require__(33954);
// EXTERNAL MODULE: ./build/model/case.js
var model_case = __webpack_require__(65344);
// EXTERNAL MODULE: ./build/model/foreign-text.js
var foreign_text = __webpack_require__(21628);
// EXTERNAL MODULE: ./build/model/user-error.js
var user_error = __webpack_require__(40136);
// EXTERNAL MODULE: ./build/compare/rounding.js
var rounding = __webpack_require__(95538);
;// CONCATENATED MODULE: ./build/report/compare/splits.js
// The cases on which the runs disagree.

const MOST_KEPT = 1000;
function resultIn({ comparison, isMissing }, index) {
    const { now, score } = comparison.at(index);
    const graded = now;
    return isMissing(graded) ? { status: 'missing', score: null } : { status: graded.status, score };
}
function rankedAt(runs, index) {
    const { id } = runs[0].comparison.at(index);
    const results = runs.map((run) => resultIn(run, index));
    const passes = results.filter(({ status }) => status === 'pass').length;
    const scores = results.flatMap(({ score }) => score ?? []);
    const spread = scores.length > 0 ? (0,rounding/* differenceOf */.P)(Math.max(...scores), Math.min(...scores)) : 0;
    return { id, results, spread, splitsVerdict: passes > 0 && passes < results.length };
}
function sharperFirst(one, other) {
    return Number(other.splitsVerdict) - Number(one.splitsVerdict) || other.spread - one.spread;
}
function sharpest(cases) {
    return cases.sort(sharperFirst).slice(0, MOST_KEPT);
}
/** The runs have the same cases, in the same order. */
function findSplits(runs) {
    const { comparison } = runs[0];
    let kept = [];
    let splitCount = 0;
    for (let index = 0; index < comparison.size; index++) {
        const each = rankedAt(runs, index);
        if (!each.splitsVerdict && each.spread === 0)
            continue;
        splitCount++;
        kept.push(each);
        if (kept.length > 2 * MOST_KEPT)
            kept = sharpest(kept);
    }
    return { splitCount, splits: sharpest(kept).map(({ id, results }) => ({ id, results })) };
}

// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(56566);
// EXTERNAL MODULE: ./build/report/metric-values.js
var metric_values = __webpack_require__(73734);
;// CONCATENATED MODULE: ./build/app/compare/compared-run.js


function tallyOf({ run, isMissing }, all) {
    const tally = { missing: 0, ungraded: 0, fewerTrials: 0, won: 0, lost: 0 };
    for (const graded of run.cases()) {
        const inEach = all.map((each) => each.run.at(graded.position));
        const passes = graded.status === 'pass';
        if (passes !== (inEach[0]?.status === 'pass'))
            tally[passes ? 'won' : 'lost']++;
        if (isMissing(graded))
            tally.missing++;
        else if (!passes && graded.status !== 'fail')
            tally.ungraded++;
        else if (inEach.some(({ trialCount }) => trialCount > graded.trialCount))
            tally.fewerTrials++;
    }
    return tally;
}
function warningsOf({ missing, ungraded, fewerTrials }) {
    const counts = 'which counts against it';
    const warnings = [
        missing > 0 && `It lacks ${(0,wording/* counted */.hS)(missing, 'case')}, ${counts}.`,
        ungraded > 0 &&
            `${(0,wording/* counted */.hS)(ungraded, 'case is', 'cases are')} unfinished or cannot be graded, ${counts}.`,
        fewerTrials > 0 &&
            `${(0,wording/* counted */.hS)(fewerTrials, 'case has', 'cases have')} fewer trials than in another run, so compare scores, and not passes.`,
    ];
    return warnings.filter((warning) => warning !== false);
}
async function comparedRun(fileSet, all, comparison, metrics) {
    const { total, pass, fail, pending, error } = comparison.counts;
    const tally = tallyOf(fileSet, all);
    const { missing, won, lost } = tally;
    const checks = (comparison.checks ?? []).filter((check) => check.total > 0);
    return {
        name: fileSet.name,
        ...{ total, pass, fail, pending, error, missing, won, lost },
        score: (0,metric_values/* meanScoreOf */.Vf)(comparison),
        checks: checks.map(({ name, total, pass, score }) => ({ name, total, pass, score })),
        metrics: (0,metric_values/* metricValues */.tZ)(comparison, metrics, fileSet.checks),
        changes: await comparison.scores.changes(),
        warnings: [...warningsOf(tally), ...fileSet.warnings],
    };
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/config/suite-files.js + 1 modules
var suite_files = __webpack_require__(47950);
;// CONCATENATED MODULE: ./build/app/compare/file-sets.js
// Turns the words after `compare` into the files of each run.




function tooFewRuns() {
    return new user_error/* UserError */.yo('`compare` needs at least two files', 'Name the one to beat first: `gradegate compare old.jsonl new.jsonl`. To grade one, give `--outputs`.');
}
/** `compare main.jsonl *.jsonl` names a file twice, which is worth a word and no more. */
function withRepeatWarnings(fileSets, { identityOf }) {
    const identities = fileSets.map(({ files }) => files.map(({ path }) => identityOf(path)).join());
    return fileSets.map((fileSet, index) => {
        const first = fileSets[identities.indexOf(identities[index])];
        if (first === fileSet)
            return fileSet;
        const name = fileSet.name === first.name ? `${fileSet.name} (${index + 1})` : fileSet.name;
        return { ...fileSet, name, warnings: [`It is the same file as ${(0,foreign_text/* code */.aY)(first.name)}.`] };
    });
}
/**
 * Each word is one run, even if it is a glob. A lone glob can only mean a run for each file.
 * `folder` is where the words were typed.
 */
async function findFileSets(words, folder, workspace) {
    const asTyped = { directory: folder, placeOf: () => undefined };
    const pathAsTyped = (path) => external_node_path_.posix.relative(external_node_path_.posix.resolve('/', workspace.resolve(folder)), external_node_path_.posix.resolve('/', path));
    const fileSets = [];
    for (const word of words) {
        const paths = await (0,suite_files/* requireFiles */.PO)('compare', [word], asTyped, workspace);
        const files = (0,suite_files/* filesIn */.nG)(workspace.files, paths);
        if (words.length > 1) {
            fileSets.push({ name: word, files, warnings: [] });
            continue;
        }
        for (const file of files)
            fileSets.push({ name: pathAsTyped(file.path), files: [file], warnings: [] });
    }
    if (fileSets.length < 2)
        throw tooFewRuns();
    return withRepeatWarnings(fileSets, workspace);
}

// EXTERNAL MODULE: ./build/model/location.js
var model_location = __webpack_require__(15471);
// EXTERNAL MODULE: ./build/app/gate/head-run.js
var head_run = __webpack_require__(44506);
// EXTERNAL MODULE: ./build/app/gate/plain-context.js
var plain_context = __webpack_require__(27416);
// EXTERNAL MODULE: ./build/app/gate/run-job.js
var run_job = __webpack_require__(92429);
// EXTERNAL MODULE: ./build/app/redact.js
var redact = __webpack_require__(77915);
// EXTERNAL MODULE: ./build/runs/copy-case.js
var copy_case = __webpack_require__(84679);
;// CONCATENATED MODULE: ./build/app/compare/level-runs.js
// A run must gain nothing by leaving out its hard cases.

const NO_OUTPUT = { role: undefined, output: undefined };
function withoutResult({ check, isLowerBetter, at, criteria }) {
    const unfinished = { status: 'pending', reason: 'incomplete', score: null };
    const unknown = { ...NO_OUTPUT, details: undefined, observation: undefined };
    return { check, isLowerBetter, at, criteria, ...unfinished, ...unknown };
}
/** The same case with the same checks, as one that was never run. */
function neverRun(graded) {
    const { at, tags, shownTrial } = graded;
    const { input, expected, hasCriteria } = shownTrial;
    const checks = () => shownTrial.checks().map(withoutResult);
    const asked = { input, expected, hasCriteria, checks };
    const trial = { ...asked, ...NO_OUTPUT, status: 'pending', usage: {}, ended: undefined };
    return { at, tags, passesNeeded: 1, trials: () => [trial] };
}
/** Each run with the cases of all, in one order. Another tool's results list only those that ran. */
function withEveryCase(runs, storage) {
    const inAny = (id) => runs.find((run) => run.get(id))?.get(id);
    return runs.map((run) => (0,copy_case/* composeRun */.wr)(storage, (0,copy_case/* idsOf */.UX)(...runs), (id) => run.get(id) ?? neverRun(inAny(id))));
}
/** Where lower is better, a missing score counts as the highest of any run, and not of its own. */
function withSharedWorstScores(runs) {
    const highestScore = (check) => {
        const known = runs.flatMap((run) => run.highestScore(check) ?? []);
        return known.length > 0 ? Math.max(...known) : undefined;
    };
    return runs.map((run) => ({
        total: run.total,
        passed: run.passed,
        hasPlainIds: run.hasPlainIds,
        idCount: run.idCount,
        checkNames: run.checkNames,
        usageRoles: run.usageRoles,
        idAt: (position) => run.idAt(position),
        positionOf: (id) => run.positionOf(id),
        at: (position) => run.at(position),
        get: (id) => run.get(id),
        cases: () => run.cases(),
        highestScore,
    }));
}

;// CONCATENATED MODULE: ./build/app/compare/grade-file-sets.js








const CUT_SHORT = 'The tool says that some of its tests never ran.';
/** By the first run's aliases a case is found again, even if a provider or prompt is in its id. */
function importResults(suite, head, first, workspace) {
    const job = (0,head_run/* jobFor */.vw)(suite, head, (0,plain_context/* plainContext */.O)(workspace));
    // As for a baseline, a fault of the run is no case: the other runs would seem to lack it.
    const asBaseline = { isBaseline: true, headAliases: first?.aliases };
    return (0,run_job/* runJob */.b)({ ...job, importing: job.importing && { ...job.importing, ...asBaseline } });
}
function placed({ message, location }) {
    return location ? `${(0,foreign_text/* code */.aY)((0,model_location/* formatLocation */.j$)(location))}: ${message}` : message;
}
/** A glob that was meant as several runs shows as a repeated id. */
function rethrowFor({ name, files }, error) {
    const { problem, remedy, location } = (0,user_error/* keepUserError */.NR)(error);
    const ofGlob = ` The files of ${(0,foreign_text/* code */.aY)(name)} are one run. For a run of each, name them one by one.`;
    throw new user_error/* UserError */.yo(problem, remedy + (files.length > 1 ? ofGlob : ''), location);
}
function hasNoOutput(graded) {
    return graded.status === 'error' && graded.trials().every(({ role }) => role === undefined);
}
/** Expectations always come from the suite's own cases, so that no run can bring easier ones. */
async function gradeFileSets(fileSets, suite, workspace) {
    const cases = suite.from ? [] : suite.cases;
    const head = await (0,head_run/* prepareHead */.QG)({ ...suite, cases, outputs: [] }, workspace);
    const all = [];
    for (const fileSet of fileSets) {
        const { files } = fileSet;
        const grading = suite.from
            ? importResults(suite, { ...head, cases: files }, all[0], workspace)
            : (0,head_run/* gradeHead */.q7)(suite, { ...head, outputs: files }, (0,plain_context/* plainContext */.O)(workspace));
        all.push(await grading.catch((error) => rethrowFor(fileSet, error)));
    }
    const own = await Promise.all(all.map(({ run }) => (0,redact/* redactRun */.V)(run, suite, workspace)));
    const runs = withSharedWorstScores(suite.from ? withEveryCase(own, workspace) : own);
    return fileSets.map(({ name, warnings }, index) => {
        const { run, notes, isCutShort } = all[index];
        return {
            name,
            run: runs[index],
            checks: head.checks,
            isMissing: suite.from ? ({ id }) => !run.get(id) : hasNoOutput,
            warnings: [...warnings, ...notes.map(placed), ...(isCutShort ? [CUT_SHORT] : [])],
        };
    });
}

// EXTERNAL MODULE: ./build/app/gate/check-terms.js
var check_terms = __webpack_require__(75632);
;// CONCATENATED MODULE: ./build/app/compare.js
// `gradegate compare`: grades several sets of outputs on one suite, and tests each against the first.














/** With a grader and no `cases`, the first run's files hold them. */
function withCases(given, [first]) {
    const { options } = given;
    if (options.cases || options.config || !(0,suite_checks/* definesChecks */.uR)(options))
        return given;
    return { ...given, options: { ...options, cases: [first.name] } };
}
async function chooseSuite(given, workspace) {
    const chosen = await (0,plan/* chosenSuites */.sM)(given, workspace);
    const known = chosen.map(({ name }) => name);
    const [suite, other] = chosen;
    if (suite && !other)
        return suite;
    throw new user_error/* UserError */.yo('`compare` grades the files on one suite, and there are several', `Add \`--suite\` with one of ${(0,foreign_text/* codeList */.E5)(known)}.`);
}
/** What a run took is shown even if no metric asks for it. */
function withUsageMetrics(suite) {
    const metrics = [...(suite.rules.metrics ?? []), ...model_case/* USAGE_ROLES */.m.map((metric) => ({ metric }))];
    return { ...suite, rules: { ...suite.rules, metrics } };
}
function withoutEmptyMetrics(runs) {
    const measured = runs.flatMap(({ metrics }) => metrics).filter(({ value }) => value !== null);
    const names = new Set(measured.map(({ name }) => name));
    return runs.map((run) => ({
        ...run,
        metrics: run.metrics.filter(({ name }) => names.has(name)),
    }));
}
async function runCompare(request) {
    const { given, workspace, words, folder } = request;
    (0,plain_context/* refuseOptions */.B)('compare', given.options, ['case', 'outputs', 'shard', 'merge-reports']);
    const fileSets = await findFileSets(words, folder, workspace);
    const suite = withUsageMetrics(await chooseSuite(withCases(given, fileSets), workspace));
    const { listsChecks, rules } = suite;
    const { metrics = [], alpha = rule/* DEFAULT_ALPHA */.p } = rules;
    const graded = await gradeFileSets(fileSets, suite, workspace);
    const paired = graded.map((fileSet, index) => {
        const first = index > 0 ? graded[0]?.run : undefined;
        return { ...fileSet, comparison: new comparison/* Comparison */.U(fileSet.run, first, { listsChecks }) };
    });
    const runs = await Promise.all(paired.map((each) => comparedRun(each, graded, each.comparison, metrics)));
    const changes = runs.flatMap((run) => run.changes);
    const terms = new Map((0,check_terms/* termsOfChecks */.w)(suite));
    return {
        suite: suite.name,
        runs: withoutEmptyMetrics(runs),
        isLowerBetter: changes.length > 0 && changes.every(({ isLowerBetter }) => isLowerBetter),
        level: (0,score_drops/* levelOfEach */.PZ)(changes, alpha),
        ...findSplits(paired),
        graded: paired,
        termsOf: (check) => terms.get(check),
    };
}

// EXTERNAL MODULE: ./build/render/files/history-json.js
var history_json = __webpack_require__(89496);
// EXTERNAL MODULE: ./build/render/files/report-json.js
var report_json = __webpack_require__(96182);
;// CONCATENATED MODULE: ./build/render/files/compare-json.js


function runJson({ metrics, changes, warnings, ...results }) {
    return { ...results, metrics: metrics.map(history_json/* metricValueJson */.Ck), ...(0,report_json/* pairedJsons */.h)(changes), warnings };
}
function renderCompareJson({ suite, runs, level, splitCount, splits }) {
    return (0,history_json/* jsonText */.s$)({ suite, runs: runs.map(runJson), level, splitCount, splits });
}

// EXTERNAL MODULE: ./build/config/to-arguments.js
var to_arguments = __webpack_require__(87239);
// EXTERNAL MODULE: ./build/render/prose/command.js
var command = __webpack_require__(70396);
// EXTERNAL MODULE: ./build/metrics/registry.js + 5 modules
var registry = __webpack_require__(51204);
// EXTERNAL MODULE: ./build/report/failing-checks.js
var failing_checks = __webpack_require__(3817);
// EXTERNAL MODULE: ./build/report/figures/amounts.js
var amounts = __webpack_require__(43056);
;// CONCATENATED MODULE: ./build/render/prose/compare-figures.js
// The figures of runs side by side, as the cells of a table.






function scoreCell(run, { runs }) {
    const scores = runs.flatMap(({ score }) => score ?? []);
    return run.score === null ? 'unknown' : (0,amounts/* valueText */.Ru)(run.score, false, scores);
}
function checkRows({ runs }) {
    const names = new Set(runs.flatMap(({ checks }) => checks.map(({ name }) => name)));
    if (names.size < 2)
        return [];
    return Array.from(names, (name) => ({
        name: `check ${(0,foreign_text/* code */.aY)(name, failing_checks/* CHECK_NAME_WIDTH */.EV)}`,
        cells: runs.map(({ checks }) => {
            const check = checks.find((each) => each.name === name);
            return check ? `${(0,wording/* figure */.vP)(check.pass)}/${(0,wording/* figure */.vP)(check.total)}` : 'absent';
        }),
    }));
}
function metricCell(metric) {
    if (!metric || metric.value === null)
        return 'unknown';
    const text = (0,amounts/* valueText */.Ru)(metric.value, registry/* METRICS */.C[metric.metric].isShare);
    return metric.trialsLacking > 0 ? `${text} (partial)` : text;
}
function metricRows({ runs }) {
    const series = (0,metric_values/* metricSeries */.Q3)(runs.map(({ metrics }) => metrics));
    return series.map(({ name, values }) => ({ name, cells: values.map(metricCell) }));
}

// EXTERNAL MODULE: ./build/compare/score-changes.js + 1 modules
var score_changes = __webpack_require__(49186);
// EXTERNAL MODULE: ./build/report/figures/score-sentences.js
var score_sentences = __webpack_require__(71512);
// EXTERNAL MODULE: ./build/render/prose/figures.js
var figures = __webpack_require__(42248);
// EXTERNAL MODULE: ./build/render/prose/statistics.js
var statistics = __webpack_require__(26522);
;// CONCATENATED MODULE: ./build/render/prose/compare-phrases.js
// Which differences between runs are more than chance, in plain words. The text is prose.







const MOST_CHANGES = 5;
function runVerdict(run, { runs, level }) {
    const name = (0,foreign_text/* code */.aY)(run.name);
    const first = (0,foreign_text/* code */.aY)(runs[0].name);
    const sure = run.changes.filter((change) => (0,score_drops/* isBeyondChance */._H)(change, level));
    const isWorse = sure.some(score_drops/* hasGotWorse */.rP);
    const isBetter = sure.some((change) => !(0,score_drops/* hasGotWorse */.rP)(change));
    if (isWorse && isBetter)
        return `${name} is better than ${first} in some checks and worse in others, by more than chance.`;
    if (sure.length > 0)
        return `${name} is ${isWorse ? 'worse' : 'better'} than ${first}, by more than chance.`;
    if (run.changes.every(({ cases }) => cases === 0))
        return `${name} has no score that can be compared with ${first}.`;
    if (run.changes.some(({ hasMoved }) => hasMoved))
        return `${name} differs from ${first} by no more than chance could give.`;
    return `${name} has the same scores as ${first} in every case that was compared.`;
}
function reading(change, level) {
    const { p, cases } = change;
    if ((0,score_drops/* isBeyondChance */._H)(change, level))
        return `That is more than chance (${(0,statistics/* pValue */.sp)(p)}).`;
    if ((0,figures/* excludesZero */.Q$)(change))
        return `That is suggestive (${(0,statistics/* pValue */.sp)(p ?? 1)}), but short of the bar of ${Number(level.toPrecision(2))} for each test.`;
    return `Chance could give that (${(0,statistics/* pValue */.sp)(p ?? 1)}), and ${(0,wording/* counted */.hS)(cases, 'case')} could hide a real difference of ${(0,score_sentences/* missableSize */.mc)(change)}.`;
}
/** The surest first. Where the cases have different checks, one that is in doubt says little. */
function changesToTell({ changes }, level) {
    const moved = changes.filter(({ hasMoved }) => hasMoved);
    const ofCases = moved.filter(({ check }) => check === score_changes/* ALL_CHECKS */.c9);
    const ofChecks = moved
        .filter((change) => change.check !== score_changes/* ALL_CHECKS */.c9)
        .filter((change) => ofCases.length === 0 || (0,score_drops/* isBeyondChance */._H)(change, level))
        .sort((one, other) => (one.p ?? 1) - (other.p ?? 1));
    return [...ofCases, ...ofChecks];
}
function hasGaps({ pending, error }) {
    return pending + error > 0;
}
function runEvidence(run, { runs, level }) {
    const { won, lost, checks } = run;
    const changes = changesToTell(run, level);
    const omitted = changes.length - MOST_CHANGES;
    const mayBeDueToGaps = changes.length > 0 && [run, ...runs.slice(0, 1)].some(hasGaps);
    const lines = [
        ...changes
            .slice(0, MOST_CHANGES)
            .flatMap((change) => [(0,score_sentences/* describeChange */.uQ)(change, checks.length > 0), reading(change, level)]),
        omitted > 0 && `The score of ${(0,wording/* counted */.hS)(omitted, 'more check')} moved too.`,
        won + lost > 0 &&
            `It gains ${(0,wording/* counted */.hS)(won, 'pass', 'passes')} on the first, and loses ${(0,wording/* figure */.vP)(lost)}.`,
        mayBeDueToGaps && 'The difference may come from the cases that are missing or were not graded.',
    ];
    return lines.filter((line) => line !== false);
}
function runWarnings({ runs }) {
    return runs.flatMap(({ name, warnings }) => warnings.map((warning) => `${(0,foreign_text/* code */.aY)(name)}: ${warning}`));
}

;// CONCATENATED MODULE: ./build/render/html/compare.generated.js
// Written by scripts/build-web.mjs from web/. Do not edit it.
const SCRIPT = "\"use strict\";(()=>{var Q=class{constructor(t,n){this.values=new Float64Array(n);let r=0;for(let o=0;o<t.length;o+=2){let i=r+t[o+1];this.values.fill(t[o],r,i),r=i}}at(t){return this.values[t]}},oe=class{constructor({lists:t,rows:n},r){this.lists=t,this.numbers=new Q(n,r)}at(t){return this.lists[this.numbers.at(t)]}};var We=class{constructor(t,n){this.data=t;this.stories=n;let{rows:r,facets:o}=t,i=r.ids.length;this.ids=r.ids,this.facets=o.map(c=>({...c,values:new oe(c.values,i)})),this.suites=new Q(r.suites,i),this.falls=new Q(r.falls,i),this.outlines=new oe(r.outlines,i),this.files=new oe(r.files,i),this.lines=new Q(r.lines,i),this.urls=new oe(r.urls,i),this.linkedLines=new Q(r.linkedLines,i),this.order=this.inListOrder(new Q(r.ranks,i),new Q(r.indexes,i))}inListOrder(t,n){return[...this.ids.keys()].sort((r,o)=>t.at(r)-t.at(o)||this.suites.at(r)-this.suites.at(o)||n.at(r)+r-(n.at(o)+o))}storyAt(t){let n=this.stories[t];return n===void 0?void 0:JSON.parse(n)}valuesAt(t,n){return this.facets.find(r=>r.key===n)?.values.at(t)??[]}plainSummary(t){let[,,n]=this.outlines.at(t),[r]=this.valuesAt(t,\"pattern\"),o=this.data.suites[this.suites.at(t)]?.patterns[Number(r)-1],i=n===\"pass\"?\"passes\":\"does not pass\";return n===null&&(i=\"is gone\"),o&&(i+=`: ${o.text}`),{message:i,differences:[],differenceCount:0}}placeAt(t){let[n]=this.files.at(t),r=this.lines.at(t)+t,[o]=this.urls.at(t),i=r+this.linkedLines.at(t);return{place:r?`${n}:${r}`:n,url:o&&i?`${o}#L${i}`:o}}at(t){let n=this.ids[t],r=this.suites.at(t),[o,i,c,a,u]=this.outlines.at(t),d=this.storyAt(t),l=this.data.rows.quotedFlags[t]??`--case ${n}`;return{row:t,suite:r,id:n,label:o,level:i,status:c,statusBefore:a,change:this.valuesAt(t,\"change\")[0]??null,blocking:this.valuesAt(t,\"blocking\").includes(\"yes\"),expectedChanged:d?.expectedChanged??!1,fall:this.falls.at(t),tags:d?.formerTags??this.valuesAt(t,\"tag\"),...this.placeAt(t),brief:d?.brief??this.plainSummary(t),remarks:[u,...d?.remarks??[]].filter(Boolean),reproduce:`${this.data.suiteCommands[r]} ${l}`.trimEnd(),values:d?.values}}};var N,ln,lo,ce,Vt,ze,dn,He,fn,Et,Mt,pn,Ve=Symbol.for(\"pv\"),Ke={},Ye=[],fo=/^m(i|n|o|s|text|space)$/,mn=Array.isArray,hn=Ye.slice,pe=Object.assign;function fe(e){e&&e.parentNode&&e.remove()}function Ue(e,t,n,r,o){var i={type:e,props:t,key:n,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Ve,__v:o||++ln,__i:-1,__u:0};return!o&&N.vnode&&N.vnode(i),i}function k(e){return e.children}function qe(e,t){this.props=e,this.context=t,this.__g=0}function me(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!=\"function\"||e.props.__P)return null}return e.__&&me(e.__,e.__i+1)}function Ot(e){(8&e.__g||(e.__g|=8,ce.push(e),ze++))&&Vt==N.debounceRendering||((Vt=N.debounceRendering)||queueMicrotask)(gn)}function gn(){try{for(var e,t,n,r,o,i,c,a=1;ce.length;)if(N.__k&&N.__k(),ce.length>a&&ce.sort(dn),e=ce.shift(),a=ce.length,e&&8&e.__g&&(o=e.__P)&&(r=(t=e.__v).__e,i=[],c=[],(n=pe({constructor:Ve},t)).__v=t.__v+1,N.vnode&&N.vnode(n),Lt(o,n,t,e.__n,o.namespaceURI,32&t.__u?[r]:null,i,r||me(t),32&t.__u,c),n.__v=t.__v,n.__.__k[n.__i]=n,yn(i,n,c),t.__=t.__e=null,n.__e!=r))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(u){return u&&(n.__e=u.__e)})}finally{(ze=ce.length)&&(Vt||queueMicrotask)(gn)}}function _n(e,t,n,r,o,i,c,a,u,d,l){var p,m,f,g,_,h,b,y=r.__k||Ye;for(mn(t)||(t=[t]),u=po(n,t,y,u,h=t.length),p=0;p<h;p++)(f=n.__k[p])!=null&&(m=~f.__i&&y[f.__i]||Ke,f.__i=p,b=Lt(e,f,m,o,i,c,a,u,d,l),g=f.__e,(m.ref!=f.ref||8&m.__u)&&(m.ref&&Ft(m.ref,null,f,m),f.ref&&l.push(f.ref,f.__c||g,f)),_=_||g,!(4&f.__u)||f.__v&&u&&u==m.__e&&typeof f.type==\"function\"?typeof f.type==\"function\"&&b!==void 0?u=b:g&&(u=g.nextSibling):u=kn(f,u,e,!m.__v),m.__&&(m.__=m.__e=null),f.__u&=-21);return n.__e=_,u}function po(e,t,n,r,o){var i,c,a,u,d,l,p,m,f,g=n.length,_=g,h=0,b=0,y=e.__k=Array(o);for(i=0;i<o;i++)(c=t[i])!=null&&typeof c!=\"boolean\"&&typeof c!=\"function\"?(typeof c!=\"object\"||c.constructor===String?c=y[i]=Ue(null,c):mn(c)?c=y[i]=Ue(k,{children:c}):c.constructor===Ve&&c.__b?c=y[i]=Ue(c.type,c.props,c.key,c.ref,c.__v):y[i]=c,u=i+h,c.__=e,c.__b=e.__b+1,a=null,~(d=c.__i=mo(c,n,u,_))&&(_--,(a=n[d])&&(a.__u|=2)),a&&a.__v?(c.__u|=16,d==u-1?h--:d==u+1?h++:d!=u&&(d>u?h--:h++,b=1)):(~d||(o>g?h--:o<g&&h++),typeof c.type!=\"function\"&&(c.__u|=4))):y[i]=null;if(b){for(l=[],p=[],i=0;i<o;i++)if((c=y[i])&&16&c.__u){for(h=0,m=l.length;h<m;)l[f=h+m>>1]<c.__i?h=f+1:m=f;l[h]=c.__i,p[i]=h+1}for(h=l.length;i--;)p[i]&&(p[i]==h?h--:y[i].__u|=4)}if(_)for(i=0;i<g;i++)!(a=n[i])||2&a.__u||(a.__e==r&&(r=me(a)),Jt(a,a));return r}function kn(e,t,n,r){var o,i,c,a,u;if(typeof e.type==\"function\"){if(e.props.__P)return t;if(o=e.__k)for(i=0;i<o.length;i++)(c=o[i])&&(c.__=e,t=kn(c,t,n,!1));return t}for(t&&!t.parentNode&&(t=me(e))&&!t.parentNode&&(t=null),a=e.__e,u=t;u&&u.nodeType==8;)u=u.nextSibling;for(a!=u&&(!r&&n.moveBefore&&a.parentNode?n.moveBefore(a,t):n.insertBefore(a,t||null)),t=a;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith(\"$s\"););return t}function mo(e,t,n,r){var o,i=e.key,c=e.type,a=t[n],u=a&&!(2&a.__u);if(a===null&&i==null||u&&i==a.key&&c==a.type)return n;if(r>(u?1:0)){for(o=n-1;o>=0;o--)if((a=t[o])&&!(2&a.__u)&&i==a.key&&c==a.type)return o;for(o=n+1;o<t.length;o++)if((a=t[o])&&!(2&a.__u)&&i==a.key&&c==a.type)return o}return-1}function un(e,t,n){n==null&&(n=\"\"),t[0]==\"-\"?e.setProperty(t,n):e[t]=n}function Be(e,t,n,r,o){var i,c;if(t==\"style\")if(typeof n==\"string\")e.style.cssText=n;else{if(typeof r==\"string\"&&(e.style.cssText=r=\"\"),r)for(t in r)n&&t in n||un(e.style,t);if(n)for(t in n)r&&n[t]===r[t]||un(e.style,t,n[t])}else if(t[0]==\"o\"&&t[1]==\"n\")typeof n!=\"function\"&&(n=null),(e.__e||(e.__e={}))[t]=n,n&&typeof r==\"function\"||(c=Mt[t]||(Mt[t]=ho(t)),(e.__a||(e.__a={}))[t]=Et,i=t!=(t=t.replace(fn,\"$1\")),(t=t.slice(2))[0]<\"a\"&&(t=t.toLowerCase()),n?e.addEventListener(t,c,i):e.removeEventListener(t,c,i));else{if(o==\"http://www.w3.org/2000/svg\")t=t.replace(/xlink(H|:h)/,\"h\").replace(/sName$/,\"s\");else if(t!=\"width\"&&t!=\"height\"&&t!=\"href\"&&t!=\"list\"&&t!=\"form\"&&t!=\"tabIndex\"&&t!=\"download\"&&t!=\"rowSpan\"&&t!=\"colSpan\"&&t!=\"role\"&&t!=\"popover\"&&t in e)try{return void(e[t]=n??\"\")}catch{}if(typeof n==\"function\")return;n==null||n===!1&&t[4]!=\"-\"?e.removeAttribute(t):e.setAttribute(t,t==\"popover\"&&n==1?\"\":n)}}function ho(e){return function(t){var n=this.__e;if(n){if(n=n[e],t[He]==null)t[He]=Et++;else if(t[He]<this.__a[e])return;return n(N.event?N.event(t):t)}}}function Lt(e,t,n,r,o,i,c,a,u,d){var l,p,m,f,g,_,h,b,y,x,v,B,ne,re,G,S,M,J,L=t.type;if(t.constructor!==Ve)return null;128&n.__u&&(u=32&n.__u,l=n.__c.__z)&&(t.__u|=u,p=i=[],l.nodeType==8?a=Ge(l,i):i.push(l),a=i[0]||a),(l=N.__b)&&l(t);e:if(typeof L==\"function\"){m=c.length;try{if(b=t.props,y=(l=L.prototype)&&l.render,x=(l=L.contextType)&&r[l.__c],v=l?x?x.props.value:l.__:r,(f=n.__c)?(t.__c=f,2&f.__g&&(f.__g|=1)):(y?t.__c=f=new L(b,v):(t.__c=f=new qe(b,v),f.constructor=L,f.render=_o),x&&x.sub(f),f.state||(f.state={}),f.__n=r,f.__g|=8,f.__h=[],f.__k=[]),y&&(f.__s||(f.__s=f.state),L.getDerivedStateFromProps&&(f.__s==f.state&&(f.__s=pe({},f.__s)),pe(f.__s,L.getDerivedStateFromProps(b,f.__s)))),g=f.props,_=f.state,f.__v=t,n.__c){if(b!==g&&y&&!L.getDerivedStateFromProps&&f.componentWillReceiveProps&&f.componentWillReceiveProps(b,v),t.__v==n.__v&&!(8&f.__g)||!(4&f.__g)&&f.shouldComponentUpdate&&f.shouldComponentUpdate(b,f.__s,v)===!1){t.__v!=n.__v&&(f.props=b,f.state=f.__s,f.__g&=-9),t.__e=n.__e,t.__k=n.__k,t.__k.some(function(D){D&&(D.__=t)}),Ye.push.apply(f.__h,f.__k),f.__k=[],f.__h.length&&c.push(f),a=me(n);break e}f.componentWillUpdate&&f.componentWillUpdate(b,f.__s,v),y&&f.componentDidUpdate&&f.__h.push(function(){f.componentDidUpdate(g,_,h)})}else y&&!L.getDerivedStateFromProps&&f.componentWillMount&&f.componentWillMount(),y&&f.componentDidMount&&f.__h.push(f.componentDidMount);f.context=v,f.props=b,f.__P=e,f.__g&=-5,B=N.__r,ne=y?1:25;do f.__g&=-9,B&&B(t),l=f.render(f.props,f.state=f.__s,f.context);while(8&f.__g&&--ne);y&&(Ye.push.apply(f.__h,f.__k),f.__k=[]),f.state=f.__s,f.getChildContext&&(r=pe({},r,f.getChildContext())),y&&n.__c&&f.getSnapshotBeforeUpdate&&(h=f.getSnapshotBeforeUpdate(g,_)),re=l&&l.type===k&&l.key==null?l.props.children:l,b.__P&&(l=a,o=(e=b.__P).namespaceURI,u=i=null,n.props&&n.props.__P!=e&&(n.__k.some(function(D){D&&Jt(D,D)}),n.__k=null),a=n.__k&&me(n,0)),a=_n(e,re,t,n,r,o,i,c,a,u,d),b.__P&&(t.__e=null,a=l),t.__u&=-161,p&&p.some(fe),f.__h.length&&c.push(f),1&f.__g&&(f.__g&=-4)}catch(D){if(c.length=m,t.__v=null,u||i)if(D&&D.then){if(t.__u|=128|u,i){for(~(M=i.indexOf(a||void 0))||(M=i.length);(J=i[M-1])&&J.nodeType==8;)M--;for(;M<i.length;M++)if(J=i[M])if(i[M]=null,G){if(J==S)break}else{if(J.nodeType!=8)break;J.data.startsWith(\"$s\")&&(S=Ge(G=J))}}if(!G){for(;a&&a.nodeType==8&&a.nextSibling;)a=a.nextSibling;G=a}(l=Ge(G=t.__c.__z||(t.__c.__z=G)))?(t.__e=G,a=l):t.__e=a,a=a&&a.nextSibling}else i&&i.some(fe);else t.__e=n.__e;t.__k||(t.__k=n.__k||[]),t.__k.some(function(we){we&&(we.__=t)}),D&&D.then||bn(t),(l=n.__c)&&l.__v!=t&&((t.__c=l).__v=t),N.__e(D,t,n)}}else a=t.__e=go(n.__e,t,n,r,o,i,c,u,d,e);return(l=N.diffed)&&l(t),a}function Ge(e,t){if(e&&e.nodeType==8&&e.data.startsWith(\"$s\"))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith(\"$s\"))n++;else if(e.data.startsWith(\"/$s\")&&!--n)return e}t&&t.push(e)}}function bn(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(bn))}function yn(e,t,n){for(var r=0;r<n.length;)Ft(n[r++],n[r++],n[r++]);N.__c&&N.__c(t,e),e.some(function(o){try{e=o.__h,o.__h=[],e.some(function(i){i.call(o)})}catch(i){N.__e(i,o.__v)}})}function go(e,t,n,r,o,i,c,a,u,d){var l,p,m,f,g,_,h,b,y=n.props||Ke,x=t.props,v=t.type;if(v==\"svg\"?o=\"http://www.w3.org/2000/svg\":v==\"math\"?o=\"http://www.w3.org/1998/Math/MathML\":o||(o=\"http://www.w3.org/1999/xhtml\"),i){for(l=0;l<i.length;l++)if((g=i[l])&&(v?g.localName==v:g.nodeType==3)){e=g,i[l]=null;break}}if(!e){if(b=d.ownerDocument||document,!v)return b.createTextNode(x);e=b.createElementNS(o,v,x.is?x:d),a&&(N.__m&&N.__m(t,i),a=!1),i=null}if(v){if(d=v==\"template\"&&e.content||e,i=v==\"textarea\"&&x.defaultValue!=null?null:i&&hn.call(d.childNodes),!a&&i)for(y={},l=0;l<e.attributes.length;l++)y[(g=e.attributes[l]).name]=g.value;for(l in y)g=y[l],l==\"dangerouslySetInnerHTML\"?m=g:l==\"children\"||l in x||l==\"value\"&&\"defaultValue\"in x||l==\"checked\"&&\"defaultChecked\"in x||Be(e,l,null,g,o);for(l in x)g=x[l],l==\"children\"?f=g:l==\"dangerouslySetInnerHTML\"?p=g:l==\"value\"?_=g:l==\"checked\"?h=g:a&&typeof g!=\"function\"||y[l]===g||Be(e,l,g,y[l],o);p?(a||m&&(p.__html==m.__html||p.__html==e.innerHTML)||(e.innerHTML=p.__html),t.__k=[]):(m&&(e.textContent=\"\"),(v==\"foreignObject\"||o==\"http://www.w3.org/1998/Math/MathML\"&&fo.test(v))&&(o=\"http://www.w3.org/1999/xhtml\"),_n(d,f,t,n,r,o,i,c,i?i[0]:n.__k&&me(n,0),a,u),i&&i.some(fe)),a&&v!=\"textarea\"||(l=\"value\",v==\"progress\"&&_==null?e.removeAttribute(l):_==null||_===e[l]&&(v!=\"progress\"||_)||Be(e,l,_,y[l],o),l=\"checked\",h!=null&&h!=e[l]&&Be(e,l,h,y[l],o))}else y===x||a&&e.data==x||(e.data=x);return e}function Ft(e,t,n,r){try{typeof e==\"function\"?t?t.__x=e(t)||1:r&&(r=r.__c||r.__e)&&(t=r.__x)&&(r.__x=null,typeof t==\"function\"?t():e(null)):e.current=t}catch(o){N.__e(o,n)}}function Jt(e,t,n){var r,o,i,c;if(N.unmount&&N.unmount(e),!(r=e.ref)||r.current&&r.current!=e.__e||Ft(r,null,t,e),r=e.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(a){N.__e(a,t)}r.__P=r.__n=null}if(r=e.__k)for(c=0;c<r.length;c++)r[c]&&Jt(r[c],t,typeof e.type!=\"function\"||n&&!e.props.__P);n||((r=e.__c)&&(r=r.__z)&&(o=Ge(r,i=[]))&&(r==e.__e&&i.some(fe),fe(o),fe(r)),fe(e.__e)),e.__e=e.__c=e.__=null}function _o(e,t,n){return this.constructor(e,n)}function xn(e,t){var n,r,o,i;N.__&&N.__(e,t),t.nodeType==9&&(t=t.documentElement),r=(n=e&&32&e.__u)?null:t.__k,t.__k=Ue(k,{children:[e]}),o=[],i=[],Lt(t,t.__k,r||Ke,Ke,t.namespaceURI,r?null:t.firstChild?hn.call(t.childNodes):null,o,r?r.__e:t.firstChild,n,i),yn(o,t.__k,i),t.__k.props.children=null}function Ze(e){function t(n){var r,o;return this.getChildContext||(r=new Set,(o={})[t.__c]=this,this.getChildContext=function(){return o},this.shouldComponentUpdate=function(i){this.props.value!=i.value&&r.forEach(function(c){c.__g|=4,Ot(c)})},this.sub=function(i){r.add(i);var c=i.componentWillUnmount;i.componentWillUnmount=function(){r.delete(i),c&&c.call(i)}}),n.children}return t.__c=\"__cC\"+pn++,t.__=e,t.Provider=(t.Consumer=function(n,r){return n.children(r)}).contextType=t,t}N={__e:function(e,t,n,r){for(var o,i,c;t=t.__;)if((o=t.__c)&&(t=o.__v)&&!(1&o.__g)){o.__g|=4;try{if((c=(i=o.constructor)&&i.getDerivedStateFromError)&&o.setState(i.getDerivedStateFromError(e)),o.componentDidCatch&&(o.componentDidCatch(e,r||{}),c=1),c&&8&o.__g)return void(o.__g|=2)}catch(a){e=a}}throw ze=0,e}},ln=0,lo=function(e){return e!=null&&e.constructor===Ve},qe.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=pe({},this.state)),typeof e==\"function\"&&(e=e(pe({},n),this.props)),e&&(pe(n,e),this.__v&&(t&&this.__k.push(t),Ot(this)))},qe.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),Ot(this))},qe.prototype.render=k,ce=[],ze=0,dn=function(e,t){return e.__v.__b-t.__v.__b},He=Symbol(),fn=/(PointerCapture)$|Capture$/i,Et=0,Mt={},pn=0;function Cn(e){return document.getElementById(e)?.textContent??\"\"}function vn(){return JSON.parse(Cn(\"data\"))}function Pn(){return Cn(\"stories\").split(`\n`).filter(Boolean)}function Nn(e){xn(e,document.body),document.getElementById(\"fallback\")?.remove()}var Ln,W,Tn,Rt=Object.is,Qe=0,Fn=[],Xe=[],A=N,Sn=A.__r,wn=A.diffed,Vn=A.__c,Mn=A.unmount;function et(e){var t=Ln++;A.__h&&A.__h(W,t,Qe||e),Qe=0;var n=W.__H||(W.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function X(e){return Qe=1,ko(Dn,e)}function ko(e,t,n){var r,o=et(2);return o.t=e,o.__c||(o.__=[n?n(t):Dn(void 0,t),function(i){var c=(o.__N||o.__)[0],a=o.t(c,i);Rt(c,a)||(o.__N=[a,o.__[1]],o.__c.setState({}))}],o.__c=W,W.__f||(W.__f=!0,W.shouldComponentUpdate=(r=W.shouldComponentUpdate,function(i,c,a){var u=this.__H;if(!u)return!0;var d=!1,l=this.props!=i;if(u.__.some(function(m){m.__N&&(d=!0,Rt(m.__[0],m.__N[0])||(l=!0))}),r){var p=r.call(this,i,c,a);return d?p||l:p}return!d||l}))),o.__}function I(e,t){var n=et(4);!A.__s&&Rn(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,W.__h.push(n))}function R(e){return Qe=5,O(function(){return{current:e}},[])}function O(e,t){var n=et(7);return Rn(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function tt(e){var t=W.context[e.__c],n=et(9);return n.c=e,t?(n.__==null&&(n.__=!0,t.sub(W)),t.props.value):e.__}function Jn(e){for(var t,n=[],r=function(){try{Me(t)}catch(o){e?A.__e(o,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw o},n.push(t))}};t=Xe.shift();)r();Xe=n}function bo(){var e;do for(Jn(1);e=Fn.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(Me),t.__h.some(Dt),t.__h=[]}catch(n){t.__h=[],A.__e(n,e.__v)}}while(Xe.length)}A.__k=Jn,A.__r=function(e){Sn&&Sn(e);var t=e.__c,n=t.__H;n&&(W==t?t.__h=[]:(n.__h.some(Me),n.__h.some(Dt)),n.__h=[],n.__.some(function(r){r.__N&&(r.__=r.__N),r.u=r.__N=void 0})),W=t,Ln=0},A.diffed=function(e){wn&&wn(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&En(Fn.push(t)),t.__H.__.some(function(n){n.u&&(n.__H=n.u)})),W=null},A.__c=function(e,t){t.some(function(n){try{n.__h.some(Me),n.__h=n.__h.filter(function(r){return!r.__||Dt(r)})}catch(r){n.__h=[function(){throw r}]}}),Vn&&Vn(e,t)},A.unmount=function(e){Mn&&Mn(e);var t,n,r=e.__c;r&&r.__H&&(r.__H.__.some(function(o){try{if(o.__P&&o.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}o.__P=n,En(Xe.push(o))}else Me(o)}catch(i){t=i}}),r.__H=void 0,t&&A.__e(t,r.__v))};var On=typeof requestAnimationFrame==\"function\";function yo(e){var t=function(){clearTimeout(n),On&&cancelAnimationFrame(r),setTimeout(e)},n=setTimeout(t,35),r=On&&requestAnimationFrame(t)}function En(e){e!=1&&Tn==A.requestAnimationFrame||((Tn=A.requestAnimationFrame)||yo)(bo)}function Me(e){var t=e.__c;typeof t==\"function\"&&(e.__c=void 0,t())}function Dt(e){e.__c=e.__()}function Rn(e,t){return!e||e.length!=t.length||t.some(function(n,r){return!Rt(n,e[r])})}function Dn(e,t){return typeof t==\"function\"?t(e):t}var At=Ze(void 0);function F(){let e=tt(At);if(!e)throw new Error(\"usePage needs a PageContext above it.\");return e}var xo=String.raw`\\u{1f3f4}\\u{e0067}\\u{e0062}(?:\\u{e0065}\\u{e006e}\\u{e0067}|\\u{e0073}\\u{e0063}\\u{e0074}|\\u{e0077}\\u{e006c}\\u{e0073})\\u{e007f}`,Co=String.raw`(?![\\n\\t])[\\p{Cc}\\p{Cs}\\u2028-\\u202e\\u2066-\\u2069\\ufff9-\\ufffb\\u{e0000}-\\u{e007f}]`,vo=String.raw`(?<=\\p{Variation_Selector})\\p{Variation_Selector}`,An=String.raw`(?![\\n ])[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Co}\\p{Z}\\p{Default_Ignorable_Code_Point}\\u2800]`,In=new RegExp(`${xo}|(${Co}|${vo})`,\"gu\"),$n=new RegExp(`(${An}|\\\\n)`,\"gu\"),Po=new RegExp(`${An}|\\\\s`,\"gu\"),No=/[\\u0590-\\u08ff\\u200f\\ufb1d-\\ufdff\\ufe70-\\ufefc\\u{10800}-\\u{10fff}\\u{1e800}-\\u{1efff}]/u;function nt(e){return No.test(e)}function he(e){return e.replace(Po,\"\")}var To=Symbol.for(\"pv\"),So=0;function s(e,t,n,r,o,i){t||(t={});var c,a,u=t;if(\"ref\"in u&&typeof e!=\"function\")for(a in u={},t)a==\"ref\"?c=t[a]:u[a]=t[a];var d={type:e,props:u,key:n,ref:c,__k:null,__:null,__b:0,__e:null,__c:null,constructor:To,__v:--So,__i:-1,__u:0};return(o||i)&&(d.__source=o,d.__self=i),N.vnode&&N.vnode(d),d}var wo={\"\\n\":\"\\\\n\",\"\\r\":\"\\\\r\",\"\t\":\"\\\\t\"};function jn(e){let n=(e.codePointAt(0)??0).toString(16).toUpperCase().padStart(4,\"0\");return s(k,{children:[s(\"span\",{class:\"unseen\",children:wo[e]??`U+${n}`}),e===`\n`&&`\n`]})}function Vo(e,t){let n=[],r=0;for(let{1:o,index:i}of e.matchAll(t))o!==void 0&&(n.push(e.slice(r,i),jn(o)),r=i+o.length);return n.push(e.slice(r)),s(k,{children:n.filter(o=>o!==\"\")})}function j({text:e,reveals:t}){return Vo(e,t?$n:In)}function Oe({text:e,children:t}){return nt(e)?s(\"bdi\",{children:t}):t}function V({text:e,reveals:t}){let n=e.split(`\n`).map((r,o)=>s(k,{children:[o>0&&jn(`\n`),s(j,{text:r,reveals:t})]}));return s(Oe,{text:e,children:n})}var Mo=new Intl.NumberFormat(\"en-US\");function C(e){return Mo.format(e)}function Wn(e,{facets:t}){let n=new URLSearchParams(e.slice(1)),r=a=>n.get(a)??void 0,o=[\"q\",...t.map(({key:a})=>a)],i=Object.fromEntries(o.map(a=>[a,r(a)])),c=r(\"case\");return c!==void 0&&(i.suite=r(\"in\")),{choices:i,sort:r(\"sort\")===\"fall\"?\"fall\":void 0,page:Number.parseInt(r(\"page\")??\"\",10)||void 0,linked:c===void 0?void 0:{id:c,suite:r(\"suite\")}}}function rt({choices:e,sort:t,page:n=1,linked:r}){let{q:o,suite:i,...c}=e;return`#${Object.entries({...r?{case:r.id,suite:r.suite,in:i}:{suite:i},...c,q:o||void 0,sort:t,page:n>1?String(n):void 0}).flatMap(([d,l])=>l===void 0?[]:`${d}=${encodeURIComponent(l.toWellFormed())}`).join(\"&\")}`}function ot(e,{cases:t,suites:n}){let r=n.length>1?n[t.suites.at(e)]?.name:void 0;return{id:t.ids[e],suite:r}}function Bn({id:e,suite:t},{cases:n,suites:r}){let o=c=>t===void 0||r.length===0||r[n.suites.at(c)]?.name===t,i=c=>n.order.find(a=>n.ids[a]?.toWellFormed()===c&&o(a));return i(e.toWellFormed())??i(e.replaceAll(\" \",\"+\"))}var Hn=Ze(void 0);function Un({children:e}){let t=F(),n=()=>({view:Wn(location.hash,t),cause:\"address\"}),[r,o]=X(n);I(()=>{let d=()=>o(n());return addEventListener(\"popstate\",d),()=>removeEventListener(\"popstate\",d)},[t]);function i(d,l,p){o({view:d,cause:l,openRows:p});let m=rt(d);m!==(location.hash||\"#\")&&(l===\"typing\"&&r.cause===\"typing\"?history.replaceState(null,\"\",m):history.pushState(null,\"\",m))}let{choices:c,sort:a}=r.view,u={...r,go:i,refine:(d,l=\"menu\")=>i({choices:{...c,...d},sort:a},l),show:d=>i({choices:d,sort:a},\"chart\")};return s(Hn.Provider,{value:u,children:e})}function H(){let e=tt(Hn);if(!e)throw new Error(\"useFilters needs a FilterProvider above it.\");return e}var Oo=/\\\\u([\\da-f]{4})/gi,qn=new WeakMap;function Gn(e,t){if(typeof e!=\"object\"||e===null)return t;for(let[n,r]of Object.entries(e))n===\"text\"&&typeof r==\"string\"?t.push(r):Gn(r,t);return t}function Eo(e){let t=e.replace(Oo,(n,r)=>String.fromCharCode(Number.parseInt(r,16)));return t===e?e:`${e}\n${t}`}function It(e){let t=qn.get(e)??e.ids.map((n,r)=>{let o=Gn(e.storyAt(r)?.values,[n]);return Eo(o.join(`\n`)).toLowerCase()});return qn.set(e,t),t}function zn(e,t){let n=t.toLowerCase().match(/\\S+/g);if(!n)return e.order;let r=It(e);return e.order.filter(o=>n.every(i=>r[o]?.includes(i)))}function Kn(e,{ids:t},n){if(n===\"\")return e;let r=n.trim(),o=r.toLowerCase(),i=u=>t[u]===n||t[u]===r,c=u=>i(u)||t[u]?.toLowerCase()===o,a=e.filter(c).sort((u,d)=>Number(i(d))-Number(i(u)));return a.concat(e.filter(u=>!a.includes(u)))}function Yn(e,t,n){let r=e;for(let{key:o,values:i}of t){let c=n[o];if(c===void 0)continue;let a=i.lists.map(u=>u.includes(c));r=r.filter(u=>a[i.numbers.at(u)])}return r}function Zn(e,{choices:t,sort:n}){let{facets:r,falls:o}=e,i=t.q??\"\",c=zn(e,i),a=Yn(c,r,t),u=n?a.toSorted((d,l)=>o.at(l)-o.at(d)):a;return{rows:Kn(u,e,i),apartFrom(d){return t[d.key]===void 0?a:Yn(c,r,{...t,[d.key]:void 0})}}}function Qn({values:e},t){let n=new Uint32Array(e.lists.length);for(let o of t){let i=e.numbers.at(o);n[i]=n[i]+1}let r=new Map;for(let[o,i]of n.entries())if(i!==0)for(let c of new Set(e.lists[o]))r.set(c,(r.get(c)??0)+i);return r}var Xn=500,Lo=200,er=-1,Fo=[\"tag\",\"check\"];function Jo(e,t){let n=[...e];n.length>Xn&&n.sort(([,o],[,i])=>i-o);let r=n.slice(0,Xn).map(([o])=>o);return t===void 0||r.includes(t)?r:[...r,t]}function tr({facet:e,matches:t}){let{view:n,refine:r}=H(),o=O(()=>Qn(e,t.apartFrom(e)),[e,t]),i=n.choices[e.key],c=Jo(o,i);return Fo.includes(e.key)&&c.sort(),s(\"label\",{class:i===void 0?void 0:\"chosen\",children:[s(\"span\",{children:e.label}),s(\"select\",{value:i===void 0?er:c.indexOf(i),onChange:a=>r({[e.key]:c[Number(a.currentTarget.value)]}),children:[s(\"option\",{value:er,children:\"any\"}),c.map((a,u)=>s(\"option\",{value:u,children:[s(V,{text:a.slice(0,Lo)}),\" (\",C(o.get(a)??0),\")\"]})),o.size>c.length&&s(\"option\",{disabled:!0,children:[\"and \",C(o.size-c.length),\" rarer ones\"]})]})]})}function Ro(){let{view:e,go:t}=H(),n=r=>t({choices:e.choices,sort:r===\"fall\"?r:void 0},\"menu\");return s(\"label\",{class:\"sort\",children:[s(\"span\",{children:\"Sort by\"}),s(\"select\",{value:e.sort??\"\",onChange:r=>n(r.currentTarget.value),children:[s(\"option\",{value:\"\",children:\"importance\"}),s(\"option\",{value:\"fall\",children:\"largest fall\"})]})]})}function nr({searchBox:e,matches:t}){let{suites:n,cases:r}=F(),{view:o,refine:i}=H();function c({key:a,hasMenu:u,values:d}){return u?o.choices[a]!==void 0?!0:a===\"suite\"?n.length>1:d.lists.some(l=>l.length>0):!1}return s(\"search\",{class:\"filters\",children:[s(\"label\",{class:\"search\",children:[s(\"span\",{children:\"Search\"}),s(\"input\",{ref:e,type:\"search\",placeholder:\"Id, input or value\",value:o.choices.q??\"\",onFocus:()=>setTimeout(()=>It(r)),onInput:a=>i({q:a.currentTarget.value||void 0},\"typing\")})]}),r.facets.filter(c).map(a=>s(tr,{facet:a,matches:t},a.key)),n.some(({hasBaseline:a})=>a)&&s(Ro,{})]})}var Do=/(\"(?:[^\"\\\\]|\\\\.)*(?:\"|$))/;function Ao(e){return nt(e)?e.startsWith(\"/\")?e.split(/(\\/)/):/^[[{\"]|: [\"[{]|^[\\w ]+ [\"[]/.test(e)?e.split(Do):[e]:[e]}function ge({text:e,reveals:t}){return s(k,{children:Ao(e).map(n=>s(V,{text:n,reveals:t}))})}function E(e){return s(\"code\",{children:s(ge,{...e})})}function st({line:e}){let t=e.split(/(?<= )/);return s(\"code\",{class:\"command\",children:t.map(n=>s(\"span\",{children:[s(V,{text:n.trimEnd()}),n.slice(n.trimEnd().length)]}))})}var Io=/(?<!`)(`+)(?!`)(.*?[^`])\\1(?!`)/;function $o(e,t){if(t%3===0)return s(j,{text:e});if(t%3===1)return;let n=e.replace(/^ (.*) $/,\"$1\");return s(E,{text:n})}function w({text:e}){return s(k,{children:e.split(Io).map($o)})}function $t(e){return Object.values(e).some(t=>t!==void 0)}function rr({count:e}){let{cases:t,suites:n}=F(),{choices:r}=H().view,o=t.ids.length,c=(n.length===1?n[0]:n.find(({name:u})=>u===r.suite))?.patterns[Number(r.pattern)-1],a=t.facets.flatMap(({key:u,label:d,hasMenu:l})=>{let p=r[u];return l||p===void 0?[]:u===\"pattern\"&&c?[s(w,{text:c.text})]:[s(k,{children:[d,\" \",s(E,{text:p})]})]});return s(\"span\",{role:\"status\",children:[$t(r)&&`${C(e)} of `,C(o),\" \",o===1?\"case\":\"cases\",a.map((u,d)=>[d===0?\": \":\", \",u])]})}function or({page:e,pageCount:t,onTurn:n}){if(t<=1)return null;function r(o){let i=Number.parseInt(o.value.replaceAll(\",\",\"\"),10)||e,c=Math.min(Math.max(i,1),t);o.value=String(c),c!==e&&n(c)}return s(\"nav\",{class:\"pager\",\"aria-label\":\"Pages of cases\",children:[s(\"button\",{type:\"button\",class:\"plain\",disabled:e===1,onClick:()=>n(e-1),children:\"Previous\"}),s(\"label\",{children:[\"Page\",\" \",s(\"input\",{inputMode:\"numeric\",defaultValue:String(e),onChange:({currentTarget:o})=>r(o)},e),\" \",\"of \",C(t)]}),s(\"button\",{type:\"button\",class:\"plain\",disabled:e===t,onClick:()=>n(e+1),children:\"Next\"})]})}function jt(e,t){let n=e?.querySelector(\"summary\")??e;n instanceof HTMLElement&&(n.focus({preventScroll:!0}),e?.scrollIntoView({block:t}))}function sr(e){let t=[...e.currentTarget.querySelectorAll(\".case > summary\")],n=t.indexOf(e.target);if(n<0||e.altKey||e.ctrlKey||e.metaKey)return;let r={ArrowDown:n+1,ArrowUp:n-1,Home:0,End:t.length-1},o=t[r[e.key]??-1];o&&(e.preventDefault(),o.focus())}var jo=/\"(?:[^\"\\\\]|\\\\.)*\"|[[\\]{}]|[^\\s\"[\\]{},:]+/g,Wo=/^(-?)(\\d+)(?:\\.(\\d+))?(?:e(.+))?$/i;function Bo(e){try{return JSON.parse(e),!0}catch{return!1}}function _e(e){if(!Bo(e))return;let t={token:\"[\",children:[]},n=[],r;for(let[o]of e.matchAll(jo)){let i=n.at(-1)??t;if(o===\"]\"||o===\"}\")n.pop();else if(i.token===\"{\"&&r===void 0)r=o;else{let c=r?JSON.parse(r):String(i.children.length),a=o===\"[\"||o===\"{\"?[]:void 0;if(i.children.push({token:o,name:c,key:r,children:a}),r=void 0,a&&n.push({token:o,children:a}),n.length>=64)return}}return t.children[0]}function P(e,t){let n=e?.children??[],r=o=>o.name.normalize(\"NFC\")===t;return e?.token===\"[\"?n[Number(t)]:n.find(o=>o.name===t)??n.find(r)}function T(e){return e?.token.startsWith('\"')?JSON.parse(e.token):void 0}function Ho(e){let t=T(e);if(t!==void 0)return JSON.stringify(t);let n=Wo.exec(e.token);if(!n)return e.token;let[,r,o,i=\"\",c=\"0\"]=n,a=`${o}${i}`.replace(/^0+/,\"\");if(a===\"\")return\"0\";let u=BigInt(c)+BigInt(a.length-i.length);return`${r}.${a.replace(/0+$/,\"\")}e${u}`}function U(e){let t=T(e);return e.children?e.token===\"[\"?`[${e.children.map(U).join(\", \")}]`:`{${e.children.map(r=>`${JSON.stringify(r.name)}: ${U(r)}`).join(\", \")}}`:t===void 0?e.token:JSON.stringify(t)}function ee(e){return e.children?e.token===\"[\"?`[${e.children.map(ee).join()}]`:`{${e.children.map(n=>`${JSON.stringify(n.name)}:${ee(n)}`).sort().join()}}`:Ho(e)}function xe(e){return e.split(\"/\").slice(1).map(n=>n.replaceAll(\"~1\",\"/\").replaceAll(\"~0\",\"~\"))}function ir(e){return(_e(e??\"\")?.children??[]).map(n=>({path:xe(T(P(n,\"path\"))??\"\"),expected:P(n,\"expected\"),actual:P(n,\"actual\"),member:T(P(n,\"member\"))}))}function Ce(e,t,n=[]){return e&&t&&ee(e)===ee(t)?[]:!e?.children||!t?.children||e.token!==t.token?[{path:n,expected:e,actual:t,member:void 0}]:[...new Set([...e.children,...t.children].map(({name:o})=>o))].flatMap(o=>Ce(P(e,o),P(t,o),[...n,o]))}var Uo=String.raw`(?<![\\p{L}\\p{N}_])`,qo=String.raw`(?![\\p{L}\\p{N}_])`,Go=/(?:(?<![\\p{L}\\p{N}])[-−][$€£]?|(?<![A-Za-z^\\d]))(?:\\d+(?:[.,]\\d+)*|\\.\\d+)(?:e[-+]?\\d+|\\/\\d+)?/gu;function it(e,t,n){if(t===\"\")return[];let r=t.replace(/[\\\\^$.*+?()[\\]{}|/]/g,\"\\\\$&\"),o=n.isWholeWords?`${Uo}${r}${qo}`:r;return[...e.matchAll(new RegExp(o,n.ignoresCase?\"giu\":\"gu\"))].map(({0:c,index:a})=>({start:a,end:a+c.length}))}function ar(e,t,n){let{match:r=\"exact\"}=n;if(r===\"regex\"||r===\"f1\")return[];let o={isWholeWords:r===\"word\",ignoresCase:n.ignoresCase??n.isSquad},i=it(e,t,o);return r===\"starts-with\"?i.slice(0,1):r===\"ends-with\"||r===\"exact\"?i.slice(-1):i}function cr(e,t){let n=e.lastIndexOf(t);return n<=0||t.length>200?n:it(e,t,{isWholeWords:!0}).at(-1)?.start??n}function zo(e){let t=e.replace(\"\\u2212\",\"-\").replace(/[$€£]/,\"\");return[t.replaceAll(\",\",\"\"),t.replaceAll(\".\",\"\").replace(\",\",\".\")].map(n=>{let[r,o=\"1\"]=n.split(\"/\");return Number(r)/Number(o)})}function ur(e,t,n){let r=[...e.matchAll(Go)],o=([c])=>zo(c).includes(Number(t)),i=(n?r:r.slice(-1)).findLast(o);return i&&{start:i.index,end:i.index+i[0].length}}var Ko=0,lr=0;function at(e){if(++Ko%10==0&&Date.now()-lr>=50){lr=Date.now(),setTimeout(e,0);return}let{port1:t,port2:n}=new MessageChannel;t.onmessage=()=>{t.close(),e()},n.postMessage(void 0)}var Ee=class e{diff(t,n,r={}){let o;typeof r==\"function\"?(o=r,r={}):\"callback\"in r&&(o=r.callback);let i=this.castInput(t,r),c=this.castInput(n,r),a=this.removeEmpty(this.tokenize(i,r)),u=this.removeEmpty(this.tokenize(c,r));return this.diffWithOptionsObj(a,u,r,o)}diffWithOptionsObj(t,n,r,o){var i;let c=S=>{let M=[];for(let L=S;L;){let D=L.previousComponent;delete L.previousComponent,M.push(L),L=D}M.reverse(),f&&(M=this.expandDiscarded(M,f,r));let J=this.buildValues(M,n,t);if(J=this.postProcess(J,r),o){at(function(){o(J)});return}else return J},a=1,u=t.length+n.length;r.maxEditLength!=null&&(u=Math.min(u,r.maxEditLength));let d=(i=r.timeout)!==null&&i!==void 0?i:1/0,l=Date.now()+d,p=t.map(S=>this.normalizeToken(S,r)),m=n.map(S=>this.normalizeToken(S,r)),f=this.buildDiscardPlan(t,n,p,m,r),g=f?f.discard.oldSkNorm:p,_=f?f.discard.newSkNorm:m,h=_.length,b=g.length;if(f&&(u-=f.discard.discardedOld+f.discard.discardedNew),u<0){o&&at(function(){o(void 0)});return}let y={oldPos:-1,lastComponent:void 0},x=this.extractCommon(y,_,g,0,r);if(y.oldPos+1>=b&&x+1>=h)return c(y.lastComponent);let v=h+1,B=new Array(b+h+3);B[v]=y;let ne=-1/0,re=1/0;y.oldPos+1>=b&&(re=-1),x+1>=h&&(ne=1);let G=()=>{for(let S=Math.max(ne,-a);S<=Math.min(re,a);S+=2){let M,J=B[v+S-1],L=B[v+S+1];J&&(B[v+S-1]=void 0);let D=L&&L.oldPos-S<h,we=J&&J.oldPos+1<b;if(!D&&!we){B[v+S]=void 0;continue}if(!we||D&&J.oldPos<L.oldPos?M=this.addToPath(L,!0,!1,0,r):M=this.addToPath(J,!1,!0,1,r),x=this.extractCommon(M,_,g,S,r),M.oldPos+1>=b&&x+1>=h)return c(M.lastComponent)||!0;B[v+S]=M,M.oldPos+1>=b&&(re=Math.min(re,S-1)),x+1>=h&&(ne=Math.max(ne,S+1))}a++};if(o)(function S(){at(function(){if(a>u||Date.now()>l)return o(void 0);G()||S()})})();else for(;a<=u&&Date.now()<=l;){let S=G();if(S)return S}}addToPath(t,n,r,o,i){let c=t.lastComponent;return c&&!i.oneChangePerToken&&c.added===n&&c.removed===r?{oldPos:t.oldPos+o,lastComponent:{count:c.count+1,added:n,removed:r,previousComponent:c.previousComponent}}:{oldPos:t.oldPos+o,lastComponent:{count:1,added:n,removed:r,previousComponent:c}}}extractCommon(t,n,r,o,i){let c=n.length,a=r.length,u=t.oldPos,d=u-o,l=0;for(;d+1<c&&u+1<a&&this.equals(r[u+1],n[d+1],i);)d++,u++,l++,i.oneChangePerToken&&(t.lastComponent={count:1,previousComponent:t.lastComponent,added:!1,removed:!1});return l&&!i.oneChangePerToken&&(t.lastComponent={count:l,previousComponent:t.lastComponent,added:!1,removed:!1}),t.oldPos=u,d}equals(t,n,r){return r.comparator?r.comparator(t,n):t===n}normalizeToken(t,n){return n.ignoreCase&&typeof t==\"string\"?t.toLowerCase():t}buildDiscardPlan(t,n,r,o,i){if(i.comparator||this.equals!==e.prototype.equals)return;let c=Math.min(r.length,o.length),a=0;for(;a<c&&r[a]===o[a];)a++;let u=new Set;for(let f=a;f<r.length;f++)u.add(r[f]);let d=new Set;for(let f=a;f<o.length;f++)d.add(o[f]);function l(f,g){let _=[],h=[];for(let b=a;b<f.length;b++)!Number.isNaN(f[b])&&g.has(f[b])&&(_.push(f[b]),h.push(b));return{skNorm:_,skToOrig:h}}let p=l(r,d),m=l(o,u);return{prefixLen:a,discard:{oldSkNorm:p.skNorm,newSkNorm:m.skNorm,oldSkToOrig:p.skToOrig,newSkToOrig:m.skToOrig,discardedOld:r.length-a-p.skNorm.length,discardedNew:o.length-a-m.skNorm.length}}}expandDiscarded(t,n,r){let{prefixLen:o,discard:i}=n,c=o+i.discardedOld+i.oldSkNorm.length,a=o+i.discardedNew+i.newSkNorm.length,u=[];function d(g,_,h){if(r.oneChangePerToken)for(let b=0;b<g;b++)u.push({added:_,removed:h,count:1});else g&&u.push({added:_,removed:h,count:g})}d(o,!1,!1);let l=0,p=0,m=o,f=o;for(let g of t)if(g.added)p+=g.count;else if(g.removed)l+=g.count;else{let _=0;for(let h=0;h<g.count;h++){let b=i.oldSkToOrig[l++],y=i.newSkToOrig[p++];(b!==m||y!==f)&&(d(_,!1,!1),_=0,d(b-m,!1,!0),d(y-f,!0,!1)),_++,m=b+1,f=y+1}d(_,!1,!1)}return d(c-m,!1,!0),d(a-f,!0,!1),u}removeEmpty(t){let n=[];for(let r=0;r<t.length;r++)t[r]&&n.push(t[r]);return n}castInput(t,n){return t}tokenize(t,n){return Array.from(t)}join(t){return t.join(\"\")}postProcess(t,n){return t}get useLongestToken(){return!1}buildValues(t,n,r){let o=t.length,i=0,c=0,a=0;for(;i<o;i++){let u=t[i];if(u.removed)u.value=this.join(r.slice(a,a+u.count)),a+=u.count;else{if(!u.added&&this.useLongestToken){let d=n.slice(c,c+u.count);d=d.map(function(l,p){let m=r[a+p];return m.length>l.length?m:l}),u.value=this.join(d)}else u.value=this.join(n.slice(c,c+u.count));c+=u.count,u.added||(a+=u.count)}}return t}};var Wt=class extends Ee{tokenize(t){return t.slice()}join(t){return t}removeEmpty(t){return t}},dr=new Wt;function Bt(e,t,n){return dr.diff(e,t,n)}var Yo=new Intl.Segmenter(\"en\",{granularity:\"word\"});function Zo(e,t){let n=t?.composes?e.normalize(\"NFC\"):e;if(t?.hasPlainPunctuation&&(n=n.replace(/[‘-‛′‹›ʼ]/g,\"'\").replace(/[“-‟″«»]/g,'\"').replace(/[‐-―−]/g,\"-\")),t?.ignoresCase&&(n=n.toLowerCase().replaceAll(\"\\xDF\",\"ss\").replaceAll(\"\\u03C2\",\"\\u03C3\")),!t?.isSquad)return n;let r=n.toLowerCase().replace(/[!-/:-@[-`{-~]/g,\"\");return/^(?:a|an|the)$/.test(r)?\"\":r}function Le(e,t){let r=t?.isSquad||t?.match===\"f1\"?[...e.matchAll(/\\S+/g)].map(({0:c,index:a})=>({segment:c,index:a})):[...Yo.segment(e)],o=t?.trims?e.length-e.trimStart().length:0,i=t?.trims?e.trimEnd().length:e.length;return r.map(({segment:c,index:a})=>({start:a,end:a+c.length,key:Zo(c,t)})).filter(({key:c,start:a})=>c!==\"\"&&a>=o&&a<i)}var Qo=1500;function fr(e,t){return/^[\\udc00-\\udfff]/.test(e.charAt(t))}function mr(e,t){let n=Math.min(e.length,t.length),r=0;for(;r<n&&e[r]===t[r];)r++;let o=0;for(;o<n-r&&e.at(-1-o)===t.at(-1-o);)o++;return r>0&&fr(e,r)&&r--,o>0&&fr(e,e.length-o)&&o--,{start:r,end:e.length-o}}function ke(e,t){return e.map(n=>({...n,start:n.start+t,end:n.end+t}))}function pr(e,t,n){let r=e[t]?.start??e.at(-1)?.end??0;return{start:r,end:n>t?e[n-1].end:r}}function Xo(e,t,n){let r=e.slice(t.start,t.end);if(he(r)!==he(n))return r.endsWith(\" \")&&n.endsWith(\" \")?{start:t.start,end:t.end-1}:t;let{start:o,end:i}=mr(r,n);return{start:t.start+o,end:t.start+i,reveals:!0}}function Fe(e,t,n){let r=Le(e,n),o=Le(t,n),i=p=>p.map(({key:m})=>m),c=Bt(i(r),i(o),{maxEditLength:Qo});if(!c)return[mr(e,t)];let a=[],u={own:0,other:0},d=u;function l(){if(u===d)return;let{start:p,end:m}=pr(o,d.other,u.other);a.push(Xo(e,pr(r,d.own,u.own),t.slice(p,m)))}for(let{added:p,removed:m,count:f,value:g}of c){let _=u!==d&&f===1&&g[0]===\" \",h=!p&&!m&&!_;h&&l(),u={own:u.own+(p?0:f),other:u.other+(m?0:f)},h&&(d=u)}return l(),a}function hr(e,t,n){let r=new Map;for(let{key:i}of Le(t,n))r.set(i,(r.get(i)??0)+1);let o=[];for(let{key:i,start:c,end:a}of Le(e,n)){let u=r.get(i)??0,d=o.at(-1);u>0?r.set(i,u-1):d&&e.slice(d.end,c)===\" \"?d.end=a:o.push({start:c,end:a})}return o}function be(e){return[\"contains\",\"word\",\"regex\"].includes(e?.match??\"\")}function gr(e,t,n){if(n===\"starts-with\"){let o=/^\\S*/.exec(e.slice(t.length))?.[0]??\"\";return[e.slice(0,t.length+o.length),0]}if(n!==\"ends-with\")return[e,0];let r=Math.max(0,e.length-t.length);for(;r>0&&/\\S/.test(e.charAt(r-1));)r--;return[e.slice(r),r]}function ct(e,t,n,r){let o=[{start:0,end:e.length}];if(be(r))return n===\"expected\"?o:t!==void 0&&r.match!==\"regex\"?it(e,t,{ignoresCase:!0}).slice(0,1):[];if(t===void 0||t===e)return o;if(r?.match===\"f1\")return hr(e,t,r);if(n===\"expected\")return Fe(e,gr(t,e,r?.match)[0],r);let[i,c]=gr(e,t,r?.match);return ke(Fe(i,t,r),c)}function Ht(e,t,n){return t.flatMap(o=>ar(e,o,n)).map(o=>({...o,isFound:!n.isNegated}))}var es=40;function ue(e=[]){let n=e.filter(({expected:o,actual:i})=>!o||!i).map(({path:o,member:i,expected:c,actual:a})=>i?U(c??a):o.join(\"/\")),r=new Set(n.map(he)).size<new Set(n).size;return{differing:new Map,lacking:new Map,reveals:r}}function ve(e){let t=T(e);return t===void 0?void 0:JSON.stringify(t).slice(1,-1)}function ut(e,t,n,r){let o=ve(e),i=ve(t);if(o===void 0||i===void 0)return{};let c=ct(o,i,n,r);return o.length>es||r?.match!==void 0||c.some(({reveals:u})=>u)?{spans:c}:{}}function ye(e){return xe(e?.at??\"\").length}function lt({path:e},t){return t?.grader===\"number\"&&e.length===ye(t)}function $(e,t){return t.reduce(P,e)}function Pe(e){return T(P(e,\"name\"))??T(e)}function K(e,t,n){return e?ee(e)===ee(t)?!0:n?.grader===\"tool-calls\"&&t.children?.length===1&&Pe(t)!==void 0&&Pe(e)===Pe(t):!1}function Je(e){let t=P(e,\"$optional\"),n=t?[t]:P(e,\"$any\")?.children;return n?n.flatMap(Je):[e]}function _r(e,t){let[n,...r]=t;return n===void 0?[e,...Je(e)]:Je(e).flatMap(o=>{let i=P(o,n);return(o.token===\"[\"?o.children??[]:i?[i]:[]).flatMap(a=>_r(a,r))})}var dt=class{constructor(t,n,r){this.differences=t;this.actual=n;this.terms=r}find(t,n,r){let{path:o,expected:i}=n;if(!i)return;if(this.terms?.pairsMembers)return this.descend(t,n,r);let c=$(t,o.slice(r));return K(c,i,this.terms)?c:void 0}fits(t,{path:n,expected:r},o){return!r||_r(t,n.slice(o)).some(i=>K(i,r,this.terms))}counterpart(t,n,r){let o=n.path.slice(0,r+1),i=P(t,o.at(-1));if(n.member===\"missing\"&&o.length===n.path.length&&i&&this.fits(i,n,r+1))return i;let a=({path:h})=>h.length>o.length&&o.every((b,y)=>h[y]===b),u=[n,...this.differences.filter(a)],d=$(this.actual,o),l=this.terms?.grader===\"tool-calls\"&&o.length<n.path.length?T(P(d,\"name\")):void 0,p=h=>l!==void 0&&(T(P(h,\"name\"))??l)!==l,m=(t.children??[]).filter(h=>!p(h)&&u.every(b=>this.fits(h,b,r+1)));if(m.length<2)return m[0];let f=$(this.actual,o.slice(0,-1))?.children?.map(ee)??[],g=h=>[Number(f.includes(ee(h))),Ce(h,d).length,+(h!==i)],_=m.map(h=>({item:h,distance:g(h)}));return _.sort((h,b)=>h.distance.map((y,x)=>y-(b.distance[x]??0)).find(Boolean)??0),_[0]?.item}descend(t,n,r){let o=n.path[r];if(o===void 0)return[t,...Je(t)].find(u=>K(u,n.expected,this.terms));let i=Je(t).find(a=>this.fits(a,n,r)),c=i?.token===\"[\"?this.counterpart(i,n,r):P(i,o);return c&&this.descend(c,n,r+1)}};var ts=60;function ft(e,t,n){e.lacking.set(t,[...e.lacking.get(t)??[],n])}function ns(e,t,n,r){let o=t.children??[],i=r?.grader===\"tool-calls\"?Pe(n):void 0;if(i!==void 0){let l=o.some(p=>Pe(p)===i);ft(e,t,[l?\"lacks a further call to\":\"lacks a call to\",i]);return}let c=l=>r?.k!==void 0&&l.token===T(n),a=o.findIndex(l=>K(l,n)||c(l)),u=r?.k;if(u!==void 0&&a>=u){e.differing.set(o[a],{word:`rank ${a+1}, below the top ${u}`});return}let d=o.some(l=>K(l,n));ft(e,t,[d?\"lacks another\":\"lacks\",U(n)])}function rs(e,t,n,r){let{path:o,expected:i,member:c}=n,a=$(t,o.slice(0,-1));if(c){a&&i&&ns(e,a,i,r);return}let u=o.findIndex((m,f)=>!$(t,o.slice(0,f+1))),d=u<0?void 0:$(t,o.slice(0,u));if(!d?.children)return;let l=o[u],p=d.token===\"[\";ft(e,d,p?[\"lacks an item at\",`/${l}`]:[\"lacks\",JSON.stringify(l)])}function os({path:e,expected:t,member:n},r){if(r?.grader===\"ranking\"&&t&&e.length>ye(r))return\"a better id is ranked lower\";if(r?.grader!==\"json-schema\")return n;let[o]=t?.children??[];if(!o)return\"not allowed\";let i=`${o.name}: ${U(o)}`;return i.length>ts?o.name:i}function pt(e,t,n){let r=ue(t);for(let o of t){let{path:i,expected:c,actual:a}=o,u=$(e,i);if(!a)rs(r,e,o,n);else if(u&&(lt(o,n)||K(u,a,n))){be(n)&&c!==void 0&&!u.children&&ft(r,u,Ut(c,n));let l=[r.differing.get(u)?.word,os(o,n)].filter(Boolean),p=n?.grader===\"ranking\"?{}:ut(u,c,\"actual\",n);r.differing.set(u,{...p,word:l.join(\", \")})}}return r}function Ut(e,t){let n=!e.children;if(t.match===\"regex\")return[n?\"has no match for\":\"matches none of\",U(e)];let r=t.match===\"word\"?\"lacks the whole words\":\"lacks\";return[n?r:\"has none of\",U(e)]}function ss({member:e,path:t},n){return n?.grader!==\"ranking\"||t.length===ye(n)?e:e?n.k===void 0?e:`not in the top ${n.k}`:\"should rank higher\"}function mt(e,t,n,r){let o=ue(t),i=new dt(t,n,r),c=r?.expectsPart?ye(r):0;for(let a of t){let{path:u,expected:d}=a;if(!d)continue;let l=$(e,u.slice(c,ye(r))),p=i.find(e,a,c);if(lt(a,r)&&(p=l),(r?.grader===\"ranking\"||r?.grader===\"text\"&&!p)&&(p=(l?.token===\"{\"?P(l,T(d)??d.token):void 0)??l?.children?.find(g=>K(g,d))),!p)continue;let m=r?.grader===\"ranking\"?void 0:a.actual;o.differing.set(p,{...ut(p,m,\"expected\",r),word:ss(a,r)})}return o}var is=200;function q({text:e,isJson:t,excerpts:n}){let r=n?void 0:_e(e);if(!(!r||!(t||r.children)))return{tree:r,before:\"\",after:\"\"}}function as(e,t){let n=0;for(let{0:r,index:o}of e.slice(t).matchAll(/\"(?:[^\"\\\\]|\\\\.)*\"|[[\\]{}]/g))if((r===\"[\"||r===\"{\")&&n++,(r===\"]\"||r===\"}\")&&n--,n===0)return t+o+1}function qt({text:e,excerpts:t}){let n=[],r=0,o=t?0:is;for(let{index:i}of e.matchAll(/[[{]/g)){if(i<r)continue;if(o--<=0)break;let c=as(e,i)??i,a=_e(e.slice(i,c));a&&(n.push({tree:a,before:e.slice(0,i),after:e.slice(c)}),r=c)}return n}function Ne(e,t=[],n=[]){return{kind:\"text\",value:e,spans:t,lacks:n}}function se(e){let t=q(e);return t?{kind:\"json\",value:e,...t,marks:ue()}:Ne(e)}function cs(e,t,n,r){let{text:o,excerpts:i,cutFrom:c=o.length}=e,a=t[n],u=T(a);if(!a)return[];if(u===void 0&&r?.grader===\"number\"){let f=i?.at(-1),g=f?o.slice(f.start-f.end):o,_=ur(g,a.token,n===\"expected\"||r.extracts===!0);return _?ke([_],c-g.length):[]}let d=u??a.token,l=i||a.children?-1:cr(o,d);if(l<0)return[];let p=n===\"actual\"?t.expected:t.actual,m=u===void 0?void 0:T(p);return ke(ct(d,m,n,r),l)}function Re(e,{differences:t,terms:n},r){let o=t.find(({path:u})=>u.length===0),i=o?cs(e,o,r,n):[],a=r===\"actual\"&&!n?.at&&be(n)?t.flatMap(({expected:u})=>u?[Ut(u,n)]:[]):[];return Ne(e,e.spans?.length?e.spans:i,a)}function us(e,t,n){let{path:r,actual:o,member:i}=t,c=$(e,r),a=$(e,r.slice(0,-1));if(o)return n?.grader===\"number\"?c!==void 0:K(c,o,n);if(i)return a!==void 0;let u=/^\\d+$/.test(r.at(-1)??\"\")?\"[\":\"{\";return!c&&(n?.at?e.token:a?.token)===u}function ls(e,{differences:t,terms:n}){if(t.length!==0)return qt(e).findLast(({tree:r})=>t.every(o=>us(r,o,n)))}function kr(e,{differences:t,terms:n},r){if(e.spans)return!0;if(e.isJson||n?.at)return!1;let o=t.find(({path:i})=>i.length===0)?.[r];return n?.grader===\"text\"||n?.grader===\"number\"||o!==void 0&&!o.children}function br(e,t){let{differences:n,terms:r}=t;if(kr(e,t,\"actual\"))return Re(e,t,\"actual\");let o=q(e)??ls(e,t);return o?{kind:\"json\",value:e,...o,marks:pt(o.tree,n,r)}:Re(e,t,\"actual\")}function Gt(e,t,n){let{differences:r,terms:o}=t;if(o?.expectsPart&&!e.isJson){let u=r.map(d=>({...d,path:[]}));return Re(e,{differences:u,terms:o},\"expected\")}if(kr(e,t,\"expected\"))return Re(e,t,\"expected\");let i=r.length>0?qt(e).at(-1):void 0,c=q(e)??i;if(!c)return Re(e,t,\"expected\");let a=n?.kind===\"json\"?n.tree:void 0;return{kind:\"json\",value:e,...c,marks:mt(c.tree,r,a,o)}}function zt(e){return e.kind===\"text\"?e.spans.length>0||e.lacks.length>0:e.marks.differing.size>0||e.marks.lacking.size>0}var ds=.3;function De(e,t,n){if(e.cutFrom||t.cutFrom)return se(e);let r=q(e),o=q(t)?.tree;if(r&&o){let d=n===\"expected\"?mt(r.tree,Ce(r.tree,o),o):pt(r.tree,Ce(o,r.tree));return{kind:\"json\",value:e,...r,marks:d}}let i=Fe(e.text,t.text),c=i.reduce((d,{start:l,end:p})=>d-(p-l),e.text.length),a=Math.min(e.text.length,t.text.length);return e.isJson===t.isJson&&c>=ds*a?Ne(e,i):se(e)}function fs(e,t){if(!e||e.excerpts||t.grader!==\"text\")return[];if(!e.isJson)return[e.text];let n=t.expectsPart?[]:xe(t.at??\"\"),r=$(q(e)?.tree,n);return(r?.children??(r?[r]:[])).map(i=>T(i)??i.token)}function yr(e,t,n){let r=fs(t,n);if(e.kind===\"text\")return e.value.excerpts||n.at?e:{...e,spans:[...e.spans,...Ht(e.value.text,r,n)]};let o=n.at?$(e.tree,xe(n.at)):void 0;if(!o)return e;let i=Ht(ve(o)??\"\",r,n),c=new Map(e.marks.differing);return i.length>0?c.set(o,{spans:i}):n.isNegated&&c.set(o,{word:\"must not match\"}),{...e,marks:{...e.marks,differing:c}}}function ie({texts:e},t){return t===void 0?void 0:e[t]}function xr(e,t,n){let r=t?.fault===void 0?void 0:e.faults?.[t.fault],o={differences:ir(r?.differences),terms:n},i=ie(e,t?.expected),c=ie(e,t?.output),a=c&&br(c,o),u=n?.isNegated&&t?.status===\"fail\",d=t?.status===\"pass\"||o.differences.some(({member:p})=>p),l=be(n)&&!n.isNegated&&!n.extracts&&d;return!a||!n||!(u||l)?{expected:i,output:a,verdict:o}:{expected:i,output:yr(a,i,n),verdict:o}}function ht(e,t,n,r){let o=xr(e,t.head,n),i=xr(e,t.base,n),c=o.expected??i.expected,u=r&&t.head?.expected!==t.base?.expected&&o.expected?i.expected:void 0;function d(_){return o.verdict.differences.length>0||_.spans?Gt(_,o.verdict,o.output):u?De(_,u,\"actual\"):t.head!==void 0&&t.head.status!==\"pass\"?se(_):Gt(_,i.verdict,i.output)}let l={expected:c&&d(c),expectedBefore:u&&c&&De(u,c,\"expected\"),baseOutput:i.output,headOutput:o.output,isChangeMarked:!1},p=({verdict:_,output:h})=>_.differences.length>0||h!==void 0&&zt(h),m=t.head?.status===\"pass\"&&t.base?.status===\"pass\";if(!o.output||!i.output||m||[o,i].some(p))return l;let f=De(i.output.value,o.output.value,\"expected\"),g=De(o.output.value,i.output.value,\"actual\");return{...l,baseOutput:f,headOutput:g,isChangeMarked:[f,g].some(zt)}}var Te={pass:\"\\u2713\",fail:\"\\u2715\",pending:\"\\u2026\",error:\"!\"},ps=new Intl.NumberFormat(\"en-US\",{maximumFractionDigits:3,maximumSignificantDigits:3,roundingPriority:\"morePrecision\"});function le(e){return ps.format(e).replace(\"-\",\"\\u2212\")}function gt({status:e}){return s(\"span\",{class:`outcome ${e}`,children:[Te[e],\" \",e]})}function _t({tokens:e,cost:t,latency:n}){return Object.entries({tokens:e,cost:t,latency:n}).flatMap(([o,i])=>i===void 0?[]:`${o} ${le(i)}`)}function kt({outcome:e}){return e?s(\"td\",{children:[s(gt,{status:e.status}),\" \",s(\"span\",{class:\"score\",children:le(e.score)})]}):s(\"td\",{class:\"aside\",children:\"none\"})}function Kt({name:e=\"\",isChosen:t,choose:n}){return s(\"th\",{scope:\"row\",children:s(\"button\",{type:\"button\",\"aria-pressed\":t,onClick:n,children:s(V,{text:e})})})}function Yt({count:e}){return e?s(\"p\",{class:\"aside\",children:[C(e),\" more are not on this page.\"]}):null}function ms({check:e}){let{now:t,before:n,change:r,isLowerBetter:o,isWorse:i}=e,c=t&&n?t.score-n.score:0,a=Math.abs(c)>1e-9,l=r===\"fixed\"||r!==\"regressed\"&&a&&c<0==!!o?\"better\":a||i||r===\"regressed\"||r===\"removed\"?\"worse\":\"neutral\",p=r===\"unchanged\"&&(a||i);return s(\"td\",{class:`outcome ${l}`,children:[p?l:r,\" \",a&&`${c>0?\"+\":\"\"}${le(c)}`]})}function Cr({values:e,chosen:t,choose:n}){let{checks:r,checksLeftOut:o}=e;if(r[0]?.name===void 0)return null;let i=r.some(({change:c})=>c);return s(k,{children:[s(\"table\",{class:\"checks\",children:[s(\"thead\",{children:s(\"tr\",{children:[s(\"th\",{scope:\"col\",children:\"Check\"}),i&&s(\"th\",{scope:\"col\",children:\"Baseline\"}),s(\"th\",{scope:\"col\",children:i?\"New\":\"Result\"}),i&&s(\"th\",{scope:\"col\",children:\"Change\"})]})}),s(\"tbody\",{children:r.map((c,a)=>s(\"tr\",{children:[s(Kt,{name:c.name,isChosen:a===t,choose:()=>n(a)}),i&&s(kt,{outcome:c.before}),s(kt,{outcome:c.now}),i&&s(ms,{check:c})]}))})]}),s(Yt,{count:o})]})}function vr(e,t,n){let r=e?.trials.findIndex(({results:o})=>o[t]?.status===n?.status);return Math.max(0,r??0)}function Ae({checks:e,head:t,base:n},r){let{now:o,before:i}=e[r]??{};return{check:r,head:vr(t,r,o),base:vr(n,r,i)}}function te(e,t,n){return e[n]?.trials[t[n]]?.results[t.check]??void 0}var Pr=12,Nr=200;function hs({start:e,end:t,isFound:n}){return n?\"found\":e===t?\"gap\":void 0}function Zt({text:e,spans:t}){let n=[],r=0;for(let o of t.toSorted((i,c)=>i.start-c.start)){if(o.start<r)continue;let i=e.slice(o.start,o.end);n.push(s(j,{text:e.slice(r,o.start)}),s(\"mark\",{class:hs(o),children:s(j,{text:i,reveals:o.reveals??he(i)===\"\"})})),r=o.end}return s(k,{children:[...n,s(j,{text:e.slice(r)})]})}function bt({value:e,spans:t}){let{text:n,excerpts:r=[{start:0,end:n.length}]}=e,o=[],i=0,c=0;for(let{start:a,end:u}of r){let d=t.filter(p=>p.start<=u&&p.end>=a).map(p=>({...p,start:Math.max(p.start,a),end:Math.min(p.end,u)})),l=n.slice(i,i+u-a);a>c&&o.push(s(\"span\",{class:\"omission\",children:[C(a-c),\" characters left out\"]})),o.push(s(Zt,{text:l,spans:ke(d,-a)})),i+=l.length,c=u}return s(k,{children:o})}function gs(e){return e.length>Nr?`${e.slice(0,Nr).toWellFormed()}\\u2026`:e}function Ie({lacks:e,separator:t,reveals:n}){let r=e.length-Pr;return s(k,{children:[e.slice(0,Pr).map(([o,i])=>s(k,{children:[t,s(\"mark\",{class:\"lacking\",children:[o,\" \",s(ge,{text:gs(i),reveals:n})]})]})),r>0&&[t,s(\"span\",{class:\"word\",children:[\"and \",C(r),\" more\"]})]]})}var _s=36;function Tr(e){return`${e.key?`\"${e.name}\": `:\"\"}${e.children?\"\":U(e)}, `.length}function ks(e){let t=e.children??[];return t.reduce((r,o)=>r+Tr(o),Tr(e))<=_s&&t.every(r=>!r.children)}function Sr({node:e,marks:t}){let n=t.differing.get(e)?.word,r=e.children?[]:t.lacking.get(e)??[];return s(k,{children:[n&&s(\"span\",{class:\"word\",children:s(ge,{text:n})}),s(Ie,{lacks:r,separator:\" \"})]})}function bs({node:e,marks:t,newLine:n=`\n`}){let r=e.children??[],o=t.lacking.get(e)??[],i=r.some(u=>t.differing.get(u)?.word||t.lacking.has(u)),c=ks(e)&&o.length===0&&!i,a=`${n}  `;return s(k,{children:[e.token,r.map((u,d)=>s(k,{children:[c?d>0&&\" \":a,u.key&&[s(V,{text:JSON.stringify(u.name),reveals:t.reveals&&t.differing.has(u)}),\": \"],s(wr,{node:u,marks:t,newLine:a}),d<r.length-1&&\",\",s(Sr,{node:u,marks:t})]})),s(Ie,{lacks:o,separator:a,reveals:t.reveals}),!c&&n,e.token===\"[\"?\"]\":\"}\"]})}function ys({node:e,mark:t,reveals:n}){let r=ve(e);if(r===void 0)return s(k,{children:e.token});let o=t?.spans?s(Zt,{text:r,spans:t.spans}):s(j,{text:r,reveals:t&&n});return s(Oe,{text:r,children:['\"',o,'\"']})}function wr(e){let{node:t,marks:n}=e,r=n.differing.get(t),o=t.children?s(bs,{...e}):s(ys,{node:t,mark:r,reveals:n.reveals});return r&&!r.spans?s(\"mark\",{class:t.children&&\"container\",children:o}):o}function yt(e){return s(k,{children:[s(wr,{...e}),s(Sr,{...e})]})}function de(e){I(()=>{let t=e.current;if(!t)return;let n=new ResizeObserver(()=>Vr(t));return Vr(t),n.observe(t),()=>n.disconnect()})}function Vr(e){e.scrollHeight>e.clientHeight?e.tabIndex=0:e.removeAttribute(\"tabindex\")}var xs=100;function Qt({node:e}){let t=T(e);if(t!==void 0)return s(\"div\",{class:\"prose\",children:s(j,{text:t})});let n=U(e);return s(\"div\",{class:\"data\",children:n.length<=xs?s(ge,{text:n}):s(yt,{node:e,marks:ue()})})}function Cs({part:{label:e,name:t,body:n}}){return s(\"div\",{class:e?\"part labelled\":\"part\",children:[e&&s(\"span\",{class:\"aside\",children:[e,\" \",t!==void 0&&s(E,{text:t})]}),n&&s(Qt,{node:n})]})}function xt({turns:e}){let t=R(null);return de(t),I(()=>{let n=t.current?.lastElementChild;t.current&&n&&(t.current.scrollTop=n.offsetTop)},[e]),s(\"ol\",{ref:t,class:\"chat\",children:e.map(({role:n,parts:r})=>s(\"li\",{class:n===\"user\"?\"asks\":void 0,children:[s(\"b\",{class:\"role\",children:s(V,{text:n})}),s(\"div\",{children:r.map(o=>s(Cs,{part:o}))})]}))})}var Mr=[\"messages\",\"contents\",\"input\",\"conversation\",\"history\",\"prompt\"],Or=[\"system\",\"systemInstruction\",\"system_instruction\",\"instructions\"],vs=new Map([[\"human\",\"user\"],[\"ai\",\"assistant\"],[\"system\",\"system\"],[\"tool\",\"tool\"],[\"reasoning\",\"assistant\"],[\"function_call\",\"assistant\"],[\"function_call_output\",\"tool\"]]),Ps=/^(?:(?:server_|mcp_)?tool_use|function_call|tool[-_]call|function)$/,Ns=/(?:tool[-_]result|function_call_output)$/,Ts=/image|audio|video|file|document|inline_?data/i;function z(e,...t){return t.map(n=>P(e,n)).find(n=>n&&n.token!==\"null\")}function Ct(e){let t=_e(T(e)??\"\");return t?.children?t:e}function Er(e){let t=P(e,\"function\"),n=t?.children?t:e;return{label:\"calls\",name:T(z(n,\"name\",\"toolName\",\"function\")),body:Ct(z(n,\"arguments\",\"args\",\"input\"))}}function Lr(e){let t=z(e,\"content\",\"output\",\"response\",\"result\"),[n,r]=t?.token===\"[\"?t.children??[]:[],o=(r?void 0:P(n,\"text\"))??t;return{label:P(e,\"is_error\")?.token===\"true\"?\"error\":\"result\",name:T(z(e,\"name\",\"toolName\")),body:Ct(o)}}function Xt(e){let t=T(P(e,\"type\"))??\"\",n=Ps.test(t)?e:z(e,\"functionCall\",\"function_call\",\"toolUse\");if(n)return Er(n);let r=Ns.test(t)?e:z(e,\"functionResponse\",\"function_response\",\"toolResult\");if(r)return Lr(r);let o=z(e,\"text\",\"thinking\",\"refusal\"),i=/thinking|reasoning/.test(t)||P(e,\"thought\")?.token===\"true\";if(o)return i?{label:\"thinks\",body:o}:{body:o};let c=Ts.exec(t||(e.children?.[0]?.name??\"\"))?.[0];return c?{label:`attaches ${/inline/i.test(c)?\"data\":c}`}:{body:e}}function Fr(e){if(!e)return[];let t=P(e,\"parts\")??e;return t.token===\"[\"?(t.children??[]).map(Xt):[Xt(t)]}function Ss(e){let t=T(P(e,\"type\"))??\"\",n=P(e,\"parts\")?.token===\"[\"?\"user\":void 0,r=T(P(e,\"role\"))??vs.get(t)??n;if(r===void 0)return;if(t.startsWith(\"function_call\"))return{role:r,parts:[Xt(e)]};let o=z(e,\"content\",\"parts\",\"summary\"),i=(r===\"tool\"||r===\"function\")&&o?.token!==\"[\",c=[...z(e,\"tool_calls\")?.children??[],z(e,\"function_call\")??[]].flat(),a=[...i?[Lr(e)]:Fr(o),...c.map(Er)];return a.length>0||P(e,\"content\")||t===\"reasoning\"?{role:r,parts:a}:void 0}function vt(e){let r=[e,...Mr.map(i=>Ct(P(e,i)))].find(i=>i?.token===\"[\")?.children?.map(Ss)??[];if(r.length===0||!r.every(i=>i!==void 0))return;let o=z(e,...Or);return o?[{role:\"system\",parts:Fr(o)},...r]:r}function Jr(e){if(e.token!==\"{\")return;let t=Mr.find(o=>Ct(P(e,o))?.token===\"[\"),n=z(e,...Or),r=e.children?.filter(o=>o.name!==t&&o!==n);return r?.length?{...e,children:r}:void 0}function Y(e){let{summary:t,children:n,startsOpen:r=!1,onOpen:o}=e,i=R(null),[c,a]=X(0);function u(d){d.currentTarget.open&&a(l=>l+1)}return I(()=>{c>0&&i.current&&o?.(i.current)},[c,o]),s(\"details\",{ref:i,class:e.class,open:r,onToggle:u,children:[s(\"summary\",{children:t}),(r||c>0)&&n]})}function en(e,t){return e.length<=t+1?{shown:e,folded:[]}:{shown:e.slice(0,t),folded:e.slice(t)}}function Rr({items:e,mostShown:t,noun:n}){let{shown:r,folded:o}=en(e,t);return s(k,{children:[r,o.length>0&&s(Y,{summary:`${C(o.length)} more ${n}`,children:o})]})}function Dr(e,t){return`${C(e)} ${t}${e===1?\"\":\"s\"}`}function Ar({text:e}){return s(Oe,{text:e,children:s(j,{text:e})})}function ws({marked:e}){return e.kind===\"text\"?s(bt,{value:e.value,spans:e.spans}):s(k,{children:[s(Ar,{text:e.before}),s(yt,{node:e.tree,marks:e.marks}),s(Ar,{text:e.after})]})}function $e({value:e}){return e.cutFrom===void 0?null:s(\"p\",{class:\"aside\",children:[\"Cut short: \",C(e.text.length),\" of \",C(e.cutFrom),\" characters are shown.\"]})}function Vs(e){let n=(e.querySelector(\"mark:not(.found)\")??e.querySelector(\"mark\"))?.offsetTop??0;e.scrollTop=n>e.clientHeight*.8?n-e.clientHeight/2:0}function Se({marked:e}){let{value:t}=e,n=R(null);I(()=>{n.current&&Vs(n.current)},[e]),de(n);let r=e.kind===\"text\"&&!t.isJson;return s(k,{children:[s(\"pre\",{ref:n,class:r?\"prose\":void 0,children:s(ws,{marked:e})}),e.kind===\"text\"&&e.lacks.length>0&&s(\"p\",{class:\"lacks\",children:s(Ie,{lacks:e.lacks,separator:\" \"})}),t.text===\"\"&&s(\"p\",{class:\"aside\",children:\"The text is empty.\"}),s($e,{value:t})]})}function Ms({stream:e}){let{chunks:t,count:n,isCut:r}=e,o=R(null);return de(o),s(Y,{summary:`Raw chunks (${C(n)})`,startsOpen:!0,children:[s(\"ol\",{ref:o,class:\"chunks\",children:t.map(i=>s(\"li\",{children:s(V,{text:i})}))}),r&&s(\"p\",{class:\"aside\",children:[\"Cut short: the chunks end in number \",C(t.length),\".\"]})]})}function Os({ended:e,isStream:t}){return e!==void 0?s(\"p\",{class:\"aside\",children:s(E,{text:`ended: ${e}`})}):t?s(\"p\",{class:\"aside\",children:[s(\"code\",{children:\"ended\"}),\" is not recorded.\"]}):null}function Pt({title:e,value:t}){let n=O(()=>t.isJson?se(t):Ne(t),[t]);return s(Y,{summary:e,children:s(Se,{marked:n})})}function Es({value:e}){let t=O(()=>vt(q(e)?.tree),[e]);return t?s(Y,{summary:`Conversation (${Dr(t.length,\"turn\")})`,startsOpen:!0,children:[s(xt,{turns:t}),s($e,{value:e})]}):null}function Ir({marked:e,source:t,ended:n}){if(!e)return s(\"p\",{class:\"aside\",children:\"The run holds no output for this case.\"});let{value:r}=e,o=e.kind===\"json\"&&!r.isJson;return s(k,{children:[s(Se,{marked:e}),r.stream&&s(Ms,{stream:r.stream}),s(Os,{ended:n,isStream:r.stream!==void 0}),s(Es,{value:t??r}),o&&s(Pt,{title:\"Raw text\",value:r}),t&&s(Pt,{title:\"Raw response\",value:t})]})}function tn({value:e}){let t=O(()=>q(e)?.tree,[e]),n=O(()=>vt(t),[t]),r=R(null);de(r);let o=t&&n?Jr(t):t;return s(k,{children:[n&&s(xt,{turns:n}),(o||!t)&&s(\"div\",{ref:r,class:o?\"input\":\"input prose\",children:o?s(Qt,{node:o}):s(bt,{value:e,spans:[]})}),s($e,{value:e}),n&&s(Pt,{title:\"Raw input\",value:e})]})}function $r({title:e,side:t,check:n,chosen:r,choose:o}){let{trials:i,leftOut:c}=t,a=i.filter(({results:u})=>u[n]?.status===\"pass\").length;return s(\"fieldset\",{class:\"trials\",\"aria-label\":`${e}: trials`,children:[i.map((u,d)=>{let{number:l=1,results:p}=u,m=p[n]?.status,f=[`Trial ${l}: ${m??\"not checked\"}`,..._t(u)].join(\", \");return s(\"button\",{type:\"button\",class:m??\"neutral\",\"aria-label\":f,title:f,\"aria-pressed\":d===r,onClick:()=>o(d),children:[m&&Te[m],l]})}),s(\"span\",{class:\"aside\",children:c?`${C(c)} more are not on this page`:`${a} of ${i.length} pass`})]})}var Ls=new Map([[\"contains\",\"as a part of the text\"],[\"word\",\"as whole words\"],[\"starts-with\",\"at the start\"],[\"ends-with\",\"at the end\"],[\"regex\",\"a pattern\"],[\"f1\",\"by shared words\"]]);function nn({marked:e,terms:t}){return e.expected?s(\"section\",{class:\"pane expected\",children:[s(\"div\",{children:s(\"h4\",{children:[t?.isNegated?\"Must not match\":\"Expected\",\" \",s(\"span\",{class:\"aside\",children:[Ls.get(t?.match??\"\"),\" \",t?.at&&[\"at \",s(E,{text:t.at})]]})]})}),s(\"div\",{children:[s(Se,{marked:e.expected}),e.expectedBefore&&s(k,{children:[s(\"h4\",{children:\"Expected before\"}),s(Se,{marked:e.expectedBefore})]})]})]}):null}function Nt(e){let{name:t,title:n,marked:r,values:o,choice:i,choose:c,children:a}=e,u=o[t],d=u?.trials[i[t]];if(!u||!d)return null;let l=te(o,i,t),p=[o.head,o.base].some(_=>_?.trials[0]?.number),f=[...l?.score===void 0?[]:[`score ${le(l.score)}`],..._t(d)],g=l?.fault===void 0?void 0:o.faults?.[l.fault];return s(\"section\",{class:`pane ${t}`,children:[s(\"div\",{children:[s(\"h4\",{children:[s(V,{text:n}),d.number&&`, trial ${d.number}`,\" \",l&&s(gt,{status:l.status})]}),p&&s($r,{title:n,side:u,check:i.check,chosen:i[t],choose:_=>c({...i,[t]:_})}),f.length>0&&s(\"p\",{class:\"aside usage\",children:f.join(\" \\xB7 \")})]}),s(\"div\",{children:[l?s(Ir,{marked:r,source:ie(o,l.source),ended:d.ended}):s(\"p\",{class:\"aside\",children:\"It does not have this check.\"}),g?.isCut&&s(\"p\",{class:\"aside\",children:\"Only the first differences are marked.\"}),a]})]})}function jr({pageCase:e,...t}){let{values:n,choice:r}=t,{statusBefore:o,change:i,expectedChanged:c}=e,a=n.checks[r.check],u=o!==null||a?.before!==void 0,d=O(()=>{let l=te(n,r,\"head\"),p=u?te(n,r,\"base\"):void 0;return ht(n,{head:l,base:p},a?.terms,c)},[n,r,a,u,c]);return s(\"div\",{children:[s(\"div\",{class:\"panes\",children:[s(nn,{marked:d,terms:a?.terms}),u&&s(Nt,{...t,name:\"base\",title:\"Baseline\",marked:d.baseOutput}),s(Nt,{...t,name:\"head\",title:i===null?\"Output\":\"New\",marked:d.headOutput})]}),d.isChangeMarked&&s(\"p\",{class:\"aside\",children:\"The marks show what changed since the baseline.\"})]})}var Fs=3;function rn(e){return e===void 0?\"nothing\":s(E,{text:e})}function Wr({difference:e,k:t}){let{expected:n,actual:r,member:o,aside:i}=e;return o?s(k,{children:[o===\"missing\"&&t?`not in the top ${t}:`:o,\" \",rn(n??r)]}):s(k,{children:[\"expected \",rn(n),\", got \",rn(r),i&&s(w,{text:` (${i})`})]})}function Js({summary:e,k:t}){let{differences:n,differenceCount:r}=e;if(n.length===0)return null;let o=r-n.length;return s(\"ul\",{class:\"differences\",children:[n.map(i=>s(\"li\",{children:[i.path&&!i.member&&s(E,{text:i.path}),\" \",s(Wr,{difference:i,k:t})]})),o>0&&s(\"li\",{children:[\"and \",C(o),\" more\"]})]})}function Br({failure:e}){let{differences:t,differenceCount:n}=e,[r]=t;if(!r)return null;let o=r.member?t.slice(0,Fs):[r];return s(\"span\",{class:\"gist\",children:[o.map((i,c)=>s(k,{children:[c>0&&\", \",s(Wr,{difference:i})]})),n>o.length&&\", \\u2026\"]})}function je({summary:e,k:t}){return s(k,{children:[s(Js,{summary:e,k:t}),e.detail&&s(\"p\",{children:s(E,{text:e.detail})})]})}function ae({name:e,children:t}){return s(k,{children:[s(\"dt\",{children:e}),s(\"dd\",{children:t})]})}function on({values:e}){let t=ie(e,e.input),n=ie(e,e.inputBefore);return t?s(\"dl\",{children:[s(ae,{name:\"Input\",children:s(tn,{value:t})}),n&&s(ae,{name:\"Input before\",children:s(tn,{value:n})})]}):null}function sn({pageCase:{place:e,tags:t}}){return s(k,{children:[s(ae,{name:\"Where\",children:s(E,{text:e})}),t.length>0&&s(ae,{name:\"Tags\",children:t.map(n=>[s(E,{text:n}),\" \"])})]})}function Hr({pageCase:e,hint:t}){let{remarks:n,reproduce:r}=e,o=e.values?.reruns;return s(\"dl\",{children:[t&&s(ae,{name:\"Next\",children:s(w,{text:t})}),n.length>0&&s(ae,{name:\"Status\",children:n.map(i=>[s(w,{text:i}),\" \"])}),o&&s(ae,{name:\"Reruns\",children:[s(\"code\",{children:\"confirm\"}),\" ran it \",C(o.total),\" more\",\" \",o.total===1?\"time\":\"times\",\", and \",C(o.pass),\" passed.\"]}),s(sn,{pageCase:e}),s(ae,{name:\"Reproduce\",children:s(st,{line:r})})]})}function Rs({pageCase:e,values:t}){let n=O(()=>Ae(t,t.lead??0),[t]),[r,o]=X(n),i=te(t,r,\"head\"),c=i?.fault===void 0?void 0:t.faults?.[i.fault]?.summary,a=r.check===n.check&&r.head===n.head,u=a?e.brief:c,d=s(\"div\",{class:\"fault\",\"aria-live\":\"polite\",children:[!a&&c&&s(\"p\",{children:[\"It \",s(w,{text:c.message}),\".\"]}),u&&s(je,{summary:u,k:t.checks[r.check]?.terms?.k})]}),l=t.head?.trials[0]?.number!==void 0;return s(k,{children:[s(Cr,{values:t,chosen:r.check,choose:p=>o(Ae(t,p))}),!l&&d,s(on,{values:t}),s(jr,{pageCase:e,values:t,choice:r,choose:o}),l&&d,s(Hr,{pageCase:e,hint:u?.hint})]})}function Ur({pageCase:e}){let{brief:t,values:n}=e;return n?s(\"div\",{class:\"evidence\",children:s(Rs,{pageCase:e,values:n})}):s(\"div\",{class:\"evidence\",children:[s(je,{summary:t}),t.input!==void 0&&s(\"dl\",{children:s(ae,{name:\"Input\",children:s(E,{text:t.input})})}),s(\"p\",{class:\"aside\",children:\"The page has no room for its values. The command below shows them.\"}),s(Hr,{pageCase:e,hint:t.hint})]})}var qr=300;function Ds({pageCase:e}){let{suites:t}=F(),{id:n}=e,r=n.length>qr?`${n.slice(0,qr)}\\u2026`:n,o=/^[\\d.-]+$/.test(n);return s(\"span\",{children:[t.length>1&&s(\"span\",{class:\"suite-name\",children:[s(V,{text:t[e.suite]?.name??\"\"}),\" \\u203A \"]}),o&&\"Case \",s(\"b\",{class:\"id\",children:s(V,{text:r})}),\" \",s(w,{text:e.brief.message})]})}function As({fall:e}){if(e===0)return null;let t=Number(Math.abs(e).toPrecision(4));return s(\"span\",{class:e>0?\"fall worse\":\"fall better\",children:[\"scores \",t,\" \",e>0?\"worse\":\"better\"]})}function Is({row:e,url:t}){let n=F();return s(\"p\",{class:\"case-links\",children:[s(\"a\",{href:rt({choices:{},linked:ot(e,n)}),children:\"Link to this case\"}),t&&s(\"a\",{href:t,target:\"_blank\",rel:\"noreferrer\",children:\"View on GitHub\"})]})}function Gr({row:e,isOpen:t,showsFall:n,onToggle:r}){let{cases:o,caseView:i}=F(),{Line:c,Details:a}=i??{Line:Ds,Details:Ur},u=O(()=>o.at(e),[o,e]),d=O(()=>s(a,{pageCase:u}),[u]),l=u.level??\"good\";function p(m){m.preventDefault(),r(e)}return s(\"details\",{class:`case ${l}`,open:t,children:[s(\"summary\",{onClick:p,children:[s(\"span\",{class:`badge ${l}`,children:[u.label,u.blocking&&\" \\xB7 blocks\"]}),\" \",s(c,{pageCase:u}),\" \",n&&s(As,{...u}),\" \",s(Br,{failure:u.brief})]}),t&&d,t&&s(Is,{...u})]})}function zr({name:{id:e,suite:t}}){let{suites:n,cases:r}=F(),o=n.reduce((i,{counts:c})=>i+c.total+c.removed,0);return s(\"p\",{class:\"unknown warning\",role:\"alert\",tabIndex:-1,children:[\"This page has no case \",s(E,{text:e}),t!==void 0&&[\" in the suite \",s(E,{text:t})],\".\",\" \",r.ids.length<o?\"It may be among those that were left out.\":\"The link may be to the report of another run.\"]})}var Tt=25;function Kr({rows:e}){let t=F(),{view:n,cause:r,openRows:o,go:i}=H(),c=R(null),a=O(()=>n.linked&&Bn(n.linked,t),[n.linked,t]),u=a===void 0?-1:e.indexOf(a),d=Math.ceil(e.length/Tt),l=u>=0?Math.floor(u/Tt)+1:n.page??1,p=Math.max(1,Math.min(l,d)),m=(p-1)*Tt,f=e.slice(m,m+Tt),g=n.linked?[a]:[e[0]],_=o??g.filter(x=>x!==void 0),h=R(void 0);r!==\"card\"&&(h.current=u<0?a:void 0),I(()=>{r===\"pager\"&&jt(c.current?.querySelector(\".case\"),\"start\"),r===\"address\"&&n.linked&&jt(c.current?.querySelector(\".case[open], .unknown\"),\"nearest\")},[n,r]);function b(x){let v=!_.includes(x),B=_.filter(G=>G!==x),ne=x===a?void 0:n.linked,re=v?ot(x,t):ne;i({...n,page:p,linked:re},\"card\",v?[...B,x]:B)}let y=x=>s(Gr,{row:x,isOpen:_.includes(x),showsFall:n.sort===\"fall\",onToggle:b});return s(\"div\",{ref:c,children:[n.linked&&a===void 0&&s(zr,{name:n.linked}),h.current!==void 0&&s(\"div\",{class:\"extra\",children:[s(\"p\",{class:\"aside\",children:\"The address names this case, which the filters would hide.\"}),y(h.current)]}),e.length===0&&s(\"p\",{class:\"empty\",children:\"No case matches.\"}),s(\"ol\",{class:\"cards\",\"aria-label\":\"Cases\",onKeyDown:sr,children:f.map((x,v)=>s(\"li\",{\"aria-posinset\":m+v+1,\"aria-setsize\":e.length,children:y(x)},x))}),s(or,{page:p,pageCount:d,onTurn:x=>i({...n,page:x,linked:void 0},\"pager\")})]})}function Yr(){let{cases:e,leftOut:t}=F(),{view:n,cause:r,go:o}=H(),i=O(()=>Zn(e,n),[e,n.choices,n.sort]),c=R(null),a=R(null);I(()=>{if(r!==\"chart\"||!a.current)return;let{top:d,bottom:l}=a.current.getBoundingClientRect();a.current.scrollIntoView({block:\"nearest\"}),(d<0||l>innerHeight)&&a.current.focus({preventScroll:!0})},[n,r]);function u(){o({choices:{},sort:n.sort},\"menu\"),c.current?.focus()}return s(\"section\",{\"aria-labelledby\":\"cases-title\",children:[s(\"h2\",{id:\"cases-title\",children:\"Cases\"}),s(nr,{searchBox:c,matches:i}),s(\"p\",{ref:a,class:\"count\",tabIndex:-1,children:[s(rr,{count:i.rows.length}),\" \",s(\"button\",{type:\"button\",class:\"link\",hidden:!$t(n.choices),onClick:u,children:\"Clear filters\"})]}),t&&s(\"p\",{class:\"aside left-out\",children:s(w,{text:t})}),s(Kr,{rows:i.rows})]})}var $s=3;function Zr({notes:e}){let t=e.map(n=>s(\"p\",{class:\"note\",children:[s(\"span\",{class:\"badge warning\",children:\"Note\"}),\" \",s(w,{text:n})]}));return s(Rr,{items:t,mostShown:$s,noun:\"notes\"})}function Z(){return F()}function St({run:e}){let{runs:t}=Z();return s(\"span\",{children:[s(\"b\",{children:[\"#\",e+1]}),\" \",s(\"span\",{class:\"run-name\",children:s(V,{text:t[e]?.name??\"\"})})]})}var js=2,Ws=46,Qr={better:{tone:\"better\",words:\"better\"},worse:{tone:\"worse\",words:\"worse\"},chance:{tone:\"neutral\",words:\"could be chance\"},same:{tone:\"neutral\",words:\"the same\"}};function Bs({title:e,tests:t}){let n=t.flatMap(({mean:i,interval:c})=>c??[i]),r=Math.max(...n.map(Math.abs))||1,o=i=>50+i/r*Ws;return s(k,{children:[s(\"h3\",{children:s(w,{text:e})}),t.map(({run:i,mean:c,interval:a,figures:u,reading:d})=>s(\"div\",{class:`paired ${Qr[d].tone}`,children:[s(\"div\",{class:\"ends\",children:[s(St,{run:i}),s(\"span\",{children:[u,\" \",s(\"span\",{class:\"badge\",children:Qr[d].words})]})]}),s(\"div\",{class:\"track\",children:[a&&s(\"span\",{class:\"range\",style:{inset:`0 ${100-o(a[1])}% 0 ${o(a[0])}%`}}),s(\"span\",{class:\"dot\",style:{left:`${o(c)}%`}})]})]}))]})}function Xr(){let{tests:e,footnote:t}=Z(),n=e.map(i=>s(Bs,{...i})),{shown:r,folded:o}=en(n,js);return s(\"section\",{class:\"tests\",children:[s(\"h2\",{children:\"Difference from #1, with its 95% interval\"}),r,o.length>0&&s(Y,{summary:`${o.length} more checks`,children:o}),s(\"p\",{class:\"aside\",children:[e.length>0?\"The middle line is no difference. \":\"No score can be compared. \",s(w,{text:t})]})]})}function eo({share:e,tone:t}){let n=e>0?`max(2px, ${e*100}%)`:\"0\";return s(\"span\",{class:\"bar\",children:s(\"span\",{class:t,style:{width:n}})})}function an({label:e,class:t,startsAtEnd:n,children:r}){let o=R(null);return I(()=>{n&&o.current?.scrollTo(o.current.scrollWidth,0)},[n]),s(\"section\",{ref:o,class:`wide ${t}`,\"aria-label\":e,tabIndex:0,children:s(\"table\",{children:r})})}function Hs(e,t){return Object.keys({...e,...t}).every(r=>e[r]===t[r])}function to(e){let{suites:t}=F(),{view:n,show:r}=H(),i={suite:t.length>1?t[e.suiteIndex??-1]?.name:void 0,...e.choices},c=Hs(i,n.choices);return s(\"button\",{type:\"button\",class:e.class,disabled:e.disabled,\"aria-label\":e.label,\"aria-pressed\":c,onClick:()=>r(c?{}:i),children:e.children})}var Us=8;function no({count:e,passes:t,fails:n}){if(e===0)return s(\"td\",{class:\"number\",children:\"0\"});let r=`${C(e)} that pass in ${t.name} and not in ${n.name}`;return s(\"td\",{class:\"number\",children:s(to,{class:\"link\",label:r,choices:{passes:t.name,fails:n.name},children:C(e)})})}function ro(){let{runs:e}=Z(),t=e[0];return s(an,{class:\"runs\",label:\"Results of each run\",children:[s(\"thead\",{children:s(\"tr\",{children:[s(\"th\",{scope:\"col\",children:\"Run\"}),s(\"th\",{scope:\"col\",class:\"number\",children:\"Pass\"}),s(\"td\",{class:\"share\"}),[\"Score\",\"Gains\",\"Loses\"].map(n=>s(\"th\",{scope:\"col\",class:\"number\",children:n}))]})}),s(\"tbody\",{children:e.map((n,r)=>s(\"tr\",{children:[s(\"th\",{scope:\"row\",children:[s(St,{run:r}),\" \",n.ungraded>0&&s(\"span\",{class:\"badge warning\",children:[C(n.ungraded),\" not graded\"]})]}),s(\"td\",{class:\"number\",children:[s(\"span\",{class:\"aside\",children:`${C(n.pass)}/${C(n.total)}`}),\" \",s(\"b\",{children:n.percent})]}),s(\"td\",{class:\"share\",children:s(eo,{share:n.pass/n.total,tone:\"pass\"})}),s(\"td\",{class:\"number\",children:n.score}),r===0?s(\"td\",{class:\"number aside\",colSpan:2,children:\"the one to beat\"}):s(k,{children:[s(no,{count:n.won,passes:n,fails:t}),s(no,{count:n.lost,passes:t,fails:n})]})]}))})]})}function oo(){let{runs:e,figures:t}=Z();return t.length===0?null:s(Y,{summary:\"Metrics and checks\",startsOpen:t.length<=Us,children:s(an,{class:\"run-figures\",label:\"Metrics and checks of each run\",children:[s(\"thead\",{children:s(\"tr\",{children:[s(\"td\",{}),e.map(({name:n},r)=>s(\"th\",{scope:\"col\",class:\"number\",title:n,children:[\"#\",r+1]}))]})}),s(\"tbody\",{children:t.map(({name:n,cells:r})=>s(\"tr\",{children:[s(\"th\",{scope:\"row\",children:s(w,{text:n})}),r.map(o=>s(\"td\",{class:\"number\",children:o}))]}))})]})})}function qs({run:{verdict:e,evidence:t}}){let n=s(\"b\",{children:s(w,{text:e})});return t.length===0?s(\"p\",{children:n}):s(Y,{class:\"run-verdict\",summary:n,children:t.map(r=>s(\"p\",{children:s(w,{text:r})}))})}function so({page:e}){return s(At.Provider,{value:e,children:s(Un,{children:[s(\"header\",{class:\"neutral\",children:[s(\"h1\",{children:s(w,{text:e.headline})}),e.runs.slice(1).map(t=>s(qs,{run:t})),s(Zr,{notes:e.warnings})]}),s(\"main\",{children:[s(\"div\",{class:\"overview\",children:[s(\"section\",{children:[s(\"h2\",{children:\"Runs\"}),s(ro,{}),s(oo,{})]}),s(Xr,{})]}),s(Yr,{})]}),s(\"footer\",{children:[\"Repeat this: \",s(st,{line:e.command})]})]})})}function io({values:e,chosen:t,choose:n}){let{checks:r,checksLeftOut:o,runs:i}=e;return r[0]?.name===void 0?null:s(\"div\",{class:\"run-checks\",children:[s(\"table\",{class:\"checks\",children:[s(\"thead\",{children:s(\"tr\",{children:[s(\"th\",{scope:\"col\",children:\"Check\"}),i.map((c,a)=>s(\"th\",{scope:\"col\",children:[\"#\",a+1]}))]})}),s(\"tbody\",{children:r.map(({name:c},a)=>s(\"tr\",{children:[s(Kt,{name:c,isChosen:a===t,choose:()=>n(a)}),i.map(u=>s(kt,{outcome:u?.outcomes[a]??void 0}))]}))})]}),s(Yt,{count:o})]})}function Gs(e,t,n,r){let o=e.checks.map((d,l)=>({...d,now:t.outcomes[l]??void 0})),i={...e,checks:o,head:t},c=Ae(i,n),a={...c,head:r??c.head},u={head:te(i,a,\"head\"),base:void 0};return{values:i,choice:a,marked:ht(i,u,o[n]?.terms,!1)}}function zs(e){let t=e.filter(i=>i!==null),[n,r]=t.filter(({values:i,choice:c})=>te(i,c,\"head\")?.status===\"fail\");if(n&&!r)return n.marked;let o=t.find(i=>i.marked.expected)?.marked;return o?.expected&&{...o,expected:se(o.expected.value)}}function Ks({values:e,choice:t}){let n=e.faults?.[te(e,t,\"head\")?.fault??-1]?.summary;return n?s(\"div\",{class:\"fault\",children:[s(\"p\",{children:[\"It \",s(w,{text:n.message}),\".\"]}),s(je,{summary:n,k:e.checks[t.check]?.terms?.k})]}):null}function ao({values:e,check:t}){let{runs:n}=Z(),[r,o]=X({}),i=O(()=>e.runs.map((a,u)=>a&&Gs(e,a,t,r[u])),[e,t,r]),c=zs(i);return s(\"div\",{class:\"panes run-panes\",children:[c&&s(nn,{marked:c,terms:e.checks[t]?.terms}),i.map((a,u)=>{let d=`#${u+1} ${n[u]?.name}`;return a?s(Nt,{name:\"head\",title:d,values:a.values,choice:a.choice,marked:a.marked.headOutput,choose:({head:l})=>o({...r,[u]:l}),children:s(Ks,{...a})}):s(\"section\",{class:\"pane\",children:[s(\"h4\",{children:s(V,{text:d})}),s(\"p\",{class:\"aside\",children:\"This run lacks the case, so it does not pass.\"})]})})]})}function Ys({values:e}){let[t,n]=X(e.lead??0);return s(k,{children:[s(io,{values:e,chosen:t,choose:n}),s(on,{values:e}),s(ao,{values:e,check:t},t)]})}function co({pageCase:e}){let{values:t}=e;return s(\"div\",{class:\"evidence\",children:[t?s(Ys,{values:t}):s(\"p\",{class:\"aside\",children:\"The page has no room for its values.\"}),s(\"dl\",{children:s(sn,{pageCase:e})})]})}var cn=300;function Zs(e,t=null){return e!==\"pass\"&&e!==\"fail\"?e:t===null||t===+(e===\"pass\")?Te[e]:`${Te[e]} ${le(t)}`}function uo({pageCase:e}){let{runStatuses:t}=Z(),{id:n,row:r}=e,o=e.values,i=o&&ie(o,o.input);return s(k,{children:[s(\"b\",{class:\"id\",children:s(V,{text:n.length>cn?`${n.slice(0,cn)}\\u2026`:n})}),\" \",s(\"span\",{class:\"run-results\",children:t.at(r).map((c,a)=>s(\"span\",{class:`badge ${c===\"missing\"?\"warning\":c}`,children:[\"#\",a+1,\" \",Zs(c,o?.scores[a])]}))}),i&&i.text!==n&&s(\"span\",{class:\"gist one-line\",dir:\"auto\",children:s(j,{text:i.text.slice(0,cn)})})]})}var wt=vn(),Qs={...wt,cases:new We(wt,Pn()),runStatuses:new oe(wt.statuses,wt.rows.ids.length),caseView:{Line:uo,Details:co}};Nn(s(so,{page:Qs}));})();";
const STYLE = ":root{color-scheme:light dark;--page: #fff;--panel: #f5f6f8;--ink: #1b2028;--dim: #555e6b;--line: #d3d8df;--edge: #7d8693;--accent: #0b5cc4;--bad: #b3202c;--bad-wash: #ffe3e2;--good: #136c34;--good-wash: #d9f5e0;--warn: #7a5000;--warn-wash: #fff0c2;--mono: ui-monospace, SFMono-Regular, Menlo, Consolas, \"Liberation Mono\", monospace}@media(prefers-color-scheme:dark){:root{--page: #11151b;--panel: #1b212a;--ink: #e6eaf0;--dim: #a3adba;--line: #363f4b;--edge: #778291;--accent: #7db7ff;--bad: #ff9a96;--bad-wash: #4a1d21;--good: #77dd96;--good-wash: #143a22;--warn: #f0c562;--warn-wash: #40320e}}.error,.fail,.blocked,.worse,.pane{--tone: var(--bad);--wash: var(--bad-wash)}.warning,.pending{--tone: var(--warn);--wash: var(--warn-wash)}.good,.pass,.passed,.better,.pane.expected{--tone: var(--good);--wash: var(--good-wash)}.notice,.neutral{--tone: var(--dim);--wash: var(--panel)}.pane.base{--tone: var(--warn);--wash: var(--warn-wash)}*{box-sizing:border-box}body{display:grid;grid-template-columns:minmax(0,1fr);gap:16px 28px;align-items:start;max-width:1640px;margin:0 auto;padding:16px;background:var(--page);color:var(--ink);font:14px/1.45 system-ui,sans-serif;overflow-wrap:anywhere}h1{margin:0 0 4px;font-size:22px;line-height:1.25}h2{margin:0 0 6px;font-size:15px}h3{margin:14px 0 6px;font-size:13px}p{margin:4px 0}code,pre,.id,.chunks{font:12.5px / 1.5 var(--mono);unicode-bidi:isolate}code{padding:1px 4px;border-radius:4px;background:color-mix(in srgb,var(--ink) 8%,transparent);white-space:pre-wrap}h1 code,h2 code{font-size:.9em}header{padding:12px 16px;border-left:6px solid var(--tone);border-radius:6px;background:var(--panel)}footer,.aside,.gist,.suite-name,dt{color:var(--dim)}.aside{font-size:12.5px;font-weight:400}.sign,.outcome{color:var(--tone)}.command{display:inline-block;max-width:100%;user-select:all}.command>span{display:inline-block}.patterns,.figures{margin-bottom:16px}.figures{padding:12px 14px;border:1px solid var(--line);border-radius:6px}.figures .patterns{margin:14px 0 0}.jump{display:block;width:fit-content;margin-bottom:10px;color:var(--accent)}@media(min-width:1180px){body{grid-template-columns:minmax(0,1fr) 320px;padding:20px 24px}header,footer{grid-column:1 / -1}.jump:not(:focus){position:absolute;opacity:0;pointer-events:none}}:focus-visible{outline:2px solid var(--accent);outline-offset:1px}button,input,select{color:inherit;font:inherit}button{padding:0;border:0;background:none;text-align:left}summary,button:enabled{cursor:pointer}details:not(.case)>summary{width:fit-content;padding:3px 0;color:var(--dim);font-size:12.5px}input,select,.plain{height:32px;padding:0 8px;border:1px solid var(--edge);border-radius:6px;background:var(--page)}input::placeholder{color:var(--dim)}a,.link{color:var(--accent);text-decoration:underline}.row{display:grid;gap:10px;align-items:center;width:100%;padding:3px 6px;border-radius:4px}.row:enabled:hover,.case>summary:hover{background:var(--panel)}.row b{text-align:right;white-space:nowrap}[aria-pressed=true]{background:var(--panel);box-shadow:0 0 0 2px var(--accent)}.filters{display:flex;flex-wrap:wrap;gap:6px 8px}.filters label{display:grid;flex:1 1 96px;grid-template-columns:minmax(0,1fr)}.filters .search{flex:3 1 220px}.filters .sort{flex-basis:116px}.filters .chosen select{border-color:var(--accent);box-shadow:0 0 0 1px var(--accent)}.filters span{color:var(--dim);font-size:12px}.count{margin:8px 0 4px;scroll-margin-bottom:40vh}.count:focus,#figures:focus{outline:none}.pager{display:flex;gap:12px;align-items:center;justify-content:center}.pager input{width:8ch;text-align:center}.plain:disabled{border-color:var(--line);color:var(--dim)}ol.cards{padding:0;list-style:none}.case,.case>summary,.unknown{scroll-margin-block:48px}.case>summary:focus-visible{outline-offset:-2px}.fall{float:right;margin:2px 0 0 8px;color:var(--tone);font-size:12.5px;font-weight:600;white-space:nowrap}.case-links{display:flex;flex-wrap:wrap;gap:0 16px;margin:0;padding:2px 12px;border-top:1px solid var(--line);font-size:12.5px}.case-links a{padding:4px 0}.unknown{margin:8px 0;padding:8px 12px;border-left:4px solid var(--tone);border-radius:6px;background:var(--wash)}.extra{padding-bottom:6px;border-bottom:1px solid var(--line)}.empty{padding:24px;color:var(--dim);text-align:center}@media(max-width:720px){.filters .search{flex-basis:100%}}.pattern{grid-template-columns:minmax(4ch,auto) min(120px,14%) minmax(0,1fr)}.move{grid-template-columns:15ch minmax(0,1fr) minmax(5ch,auto);padding-inline:0;white-space:nowrap}.bar{display:flex;height:10px}.bar>span{border-radius:2px;background:var(--tone);forced-color-adjust:none}.ends{display:flex;flex-wrap:wrap;justify-content:space-between;column-gap:8px;font-size:12.5px}.rate{--tone: var(--dim)}.rate+.rate{--tone: var(--accent)}.track{position:relative;height:14px;margin:2px 0 6px;border-inline:1px solid var(--edge);background:var(--panel);forced-color-adjust:none}.range,.dot{position:absolute}.range{border-inline:2px solid var(--tone);background:linear-gradient(var(--tone),var(--tone)) center / 100% 2px no-repeat}.dot{top:2px;width:10px;height:10px;margin-left:-5px;border-radius:50%;background:var(--tone)}:is(.tags,.usage-figures table){width:100%;border-collapse:collapse;font-size:12.5px}:is(.tags,.usage-figures table) :is(th,td){padding:3px 0 3px 8px;border-bottom:1px solid var(--line);font-weight:400;text-align:right;vertical-align:top}:is(.tags,.usage-figures table) :is(td,thead th){white-space:nowrap}:is(.tags,.usage-figures table) thead{color:var(--dim)}:is(.tags,.usage-figures table) th:first-child{padding-left:0;text-align:left}.figure{padding:6px 0;border-bottom:1px solid var(--line)}.figure p{margin:2px 0}.figure .link{min-height:24px;margin-right:14px;font-size:12.5px}.figure .ends{align-items:baseline}.values{font-size:14px}.moved{color:var(--tone)}.blocking-figures{margin-bottom:16px}.blocking-figures>.ends{margin-bottom:2px;align-items:baseline}.figure.blocking{display:flex;flex-wrap:wrap;gap:0 28px;align-items:center;margin-bottom:6px;padding:6px 12px;border:1px solid var(--line);border-left:4px solid var(--bad);border-radius:6px}.figure.blocking>*{flex:1 1 240px;min-width:0}.gauge,.gauge-key{--tone: var(--accent);color:var(--dim);font-size:11px}.gauge{display:grid;grid-template-columns:minmax(4ch,auto) minmax(0,1fr) minmax(5ch,auto);gap:8px;align-items:center;white-space:nowrap}.gauge>:last-child{text-align:right}.gauge .track{margin:2px 0}.gauge .range{inset-block:2px}.dot.was{top:0;width:14px;height:14px;margin-left:-7px;border:2px solid var(--dim);background:none}.barred{position:absolute;inset-block:0;background:repeating-linear-gradient(135deg,color-mix(in srgb,var(--bad) 45%,transparent) 0 1px,var(--bad-wash) 1px 5px)}.barred.below{border-right:2px solid var(--bad)}.barred.above{border-left:2px solid var(--bad)}.gauge-key{display:flex;flex-wrap:wrap;gap:0 8px}.gauge-key>span{display:flex;gap:3px;align-items:center}.gauge-key>span>[class]{position:static;width:10px;height:10px;margin:0;forced-color-adjust:none}.gauge-key>span>.range{width:14px}.histogram{max-width:420px;margin:4px 0 0}.columns{display:grid;grid-auto-columns:minmax(0,1fr);grid-auto-flow:column;margin:0 12px;border-bottom:1px solid var(--edge);background:linear-gradient(var(--edge),var(--edge)) center / 1px 100% no-repeat}.column{display:flex;min-height:24px;flex-direction:column;justify-content:end;align-items:center;padding:0 2px;font-size:11px;white-space:nowrap}.column:hover{background:var(--panel)}.column .fill{width:100%;border-radius:2px 2px 0 0;background:var(--tone);forced-color-adjust:none}.ticks{display:flex;justify-content:space-between;margin:0 12px;color:var(--dim);font-size:11px}.tick{display:flex;justify-content:center;width:0;white-space:nowrap}.histogram figcaption{flex-wrap:nowrap;font-size:11px;text-align:center;white-space:nowrap}.unmoved{display:block}.scrolls{overflow:auto}.matrix{border-spacing:0;font-size:12px}.confusion>.scrolls .matrix{width:100%;max-width:480px}.matrix :where(th,.corner){position:sticky;padding:2px 6px 2px 0;background:var(--page);font-weight:400;text-align:right}.matrix thead :is(th,.corner){top:0;z-index:2;vertical-align:bottom}.matrix thead th{padding:4px 2px;text-align:center}.matrix :is(tbody th,.corner){left:0;z-index:1}.matrix thead .corner{z-index:3;color:var(--dim);font-size:11px;white-space:nowrap}.matrix bdi{display:inline-block;max-inline-size:68px;overflow:hidden;text-overflow:ellipsis;vertical-align:bottom;white-space:nowrap}.many-labels thead bdi{max-inline-size:110px;rotate:180deg;writing-mode:vertical-rl}.matrix tbody td{height:28px;min-width:28px;padding:0;border:solid var(--line);border-width:0 1px 1px 0}.matrix tbody :where(tr:first-child) td{border-top-width:1px}.matrix tbody td:first-of-type{border-left-width:1px}.matrix tr:is(:hover,:focus-within) th[scope=row]{color:var(--accent);text-decoration:underline}.cell{position:relative;display:block;width:100%;height:100%;padding:2px 3px;background:color-mix(in srgb,var(--tone) var(--shade, 0%),var(--page));line-height:1.2;text-align:center;white-space:nowrap;scroll-margin:160px 0 0 200px}.diagonal .cell,.diagonal:empty{box-shadow:inset 0 0 0 1px var(--ink)}.cell:disabled b{font-weight:400}.cell .since{display:block;font-size:10.5px}.cell:is(:focus-visible,:enabled:hover,[aria-pressed=true]){outline:2px solid var(--accent);outline-offset:-2px;box-shadow:none}.shade-1{--shade: 8%}.shade-2{--shade: 17%}.shade-3{--shade: 27%}.shade-4{--shade: 38%}.mix-up{grid-template-columns:minmax(0,1fr) auto;padding-inline:0}.mix-up>:last-child{text-align:right;white-space:nowrap}.whole{max-width:calc(100vw - 20px);max-height:calc(100dvh - 20px);padding:12px 14px;border:1px solid var(--edge);border-radius:6px;background:var(--page);color:inherit}.whole[open]{display:flex;flex-direction:column;gap:6px}.whole::backdrop{background:#0000007f}.whole .top{display:flex;gap:16px;justify-content:space-between}.whole .top button{flex:none}.whole .matrix bdi{max-inline-size:min(180px,26vmin)}.cell .spoken{position:absolute;top:0;left:0;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)}.cards{margin:8px 0}.case{margin-bottom:6px;border:1px solid var(--line);border-left:4px solid var(--tone);border-radius:6px}.case>summary{padding:6px 10px}.gist{display:block;margin:3px 0 0 16px;font-size:12.5px}.case[open] .gist{display:none}.id{font-weight:700}.badge{padding:1px 7px;border-radius:9px;background:var(--wash);color:var(--tone);font-size:12px;font-weight:600;white-space:nowrap}.evidence{padding:0 12px 4px}.differences{margin:0;padding:0;list-style:none;line-height:1.7}dl{display:grid;grid-template-columns:76px minmax(0,1fr);gap:3px 8px;margin:8px 0}dd{margin:0}.input{max-height:10em;overflow:auto;white-space:pre-wrap;unicode-bidi:isolate}.panes{display:grid;grid-auto-columns:minmax(0,1fr);grid-auto-flow:column;gap:10px;margin-top:8px}h4{margin:4px 0;font-size:12.5px}pre,.chunks{position:relative;max-height:28em;margin:0;padding:8px;overflow:auto;border-radius:6px;background:var(--panel);white-space:pre-wrap}mark{padding:0 2px;border-radius:2px;background:var(--wash);color:var(--tone);font-weight:700;box-shadow:0 2px var(--tone)}.gap{border-left:3px solid var(--tone)}.lacking,.word{color:var(--tone);font:italic 600 12px system-ui,sans-serif}.word{margin-left:8px;white-space:nowrap}.unseen{margin:0 1px;padding:0 2px;border:1px dashed var(--edge);border-radius:3px;font-size:10px;white-space:nowrap}.chunks{display:flex;flex-wrap:wrap;gap:3px;list-style:none}.chunks li{padding:0 2px;border:1px solid var(--edge);border-radius:3px;background:var(--page);white-space:break-spaces}.chunks li:empty:before{content:\"empty\";color:var(--dim);font-style:italic}@media(max-width:720px){body{padding:10px}h1{font-size:19px}input,select{font-size:16px}.panes{grid-auto-flow:row}dl{display:block}dd{margin-bottom:4px}}.prose{unicode-bidi:plaintext;text-align:start;white-space:pre-wrap}.data{font:12.5px / 1.5 var(--mono);white-space:pre-wrap}.unseen,.word,.lacking{direction:ltr;unicode-bidi:isolate}.pane .word{white-space:normal}mark.found{--tone: var(--good);background:none;box-shadow:none;text-decoration:underline dotted 2px;text-underline-offset:3px}mark.container{box-shadow:none}.omission{display:block;margin:6px 0;border-block:1px dashed var(--edge);color:var(--dim);font:italic 12px/2 system-ui,sans-serif;text-align:center}.checks{width:min(100%,640px);margin:4px 0 8px;border-collapse:collapse;font-size:12.5px;font-variant-numeric:tabular-nums}.checks :is(th,td){padding:2px 8px;border-bottom:1px solid var(--line);font-weight:400;text-align:left;overflow-wrap:normal}.checks .score{margin-left:6px}.checks thead{color:var(--dim)}.checks tbody tr{position:relative}.checks tbody tr:is(:hover,:has([aria-pressed=true])){background:var(--panel)}.checks th:has([aria-pressed=true]){box-shadow:inset 3px 0 var(--accent)}.checks button{min-height:24px;background:none;box-shadow:none;color:var(--accent);font-family:var(--mono);overflow-wrap:anywhere}.checks button[aria-pressed=true]{color:var(--ink);font-weight:700}.checks button:after{position:absolute;inset:0;content:\"\"}.checks td>.outcome{white-space:nowrap}.trials{display:flex;flex-wrap:wrap;gap:5px;align-items:center;min-width:0;margin:0 0 6px;padding:0;border:0}.trials button{min-width:32px;height:24px;padding:0 4px;border-radius:4px;background:var(--wash);color:var(--tone);font-size:12px;font-weight:600;text-align:center}.trials button:focus-visible{outline-offset:3px}.chat{position:relative;max-height:17em;margin:0;padding:0;overflow:auto;border:1px solid var(--line);border-radius:6px;font-size:13px;list-style:none}.chat>li{display:grid;grid-template-columns:68px minmax(0,1fr);gap:0 8px;padding:5px 8px}.chat>li+li{border-top:1px solid var(--line)}.chat .asks{background:var(--panel)}.pane .chat>li{display:block}.chat .prose,.input.prose{width:fit-content;max-width:100%}.role{color:var(--dim);font-size:12px}.part+.part{margin-top:4px}.part.labelled{padding-left:8px;border-left:2px solid var(--line)}.chat+.input{margin-top:4px}@media(min-width:721px){.pane{display:grid;grid-row:span 2;grid-template-rows:subgrid;grid-template-columns:minmax(0,1fr)}.evidence .panes{grid-template-rows:auto 1fr;row-gap:0}}@media(max-width:720px){.chat>li{display:block}.checks :is(th,td){padding-inline:6px 2px}}body{grid-template-columns:minmax(0,1fr);max-width:1280px}.wide{position:relative;overflow-x:auto}.wide table{width:100%;border-collapse:collapse;font-variant-numeric:tabular-nums}.wide tr>*{padding:5px 8px;border-bottom:1px solid var(--line);font-weight:400;text-align:left}.wide thead tr>*{color:var(--dim);font-size:12.5px;vertical-align:bottom;overflow-wrap:normal}.wide .number{text-align:right;white-space:nowrap}.wide .share{width:120px;min-width:70px}.share .bar{border-radius:2px;background:var(--line)}@media(max-width:720px){.wide .share{display:none}.wide tr>*{padding-inline:4px}}header details.run-verdict>summary{color:var(--ink);font-size:inherit}.run-verdict>p{margin-left:16px}.overview{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(480px,100%),1fr));gap:14px 32px;margin-bottom:16px}.run-name{font:12.5px var(--mono);unicode-bidi:isolate}.runs tbody th{min-width:14ch}.runs .link{min-width:24px;min-height:24px;text-align:right}.tests h3{margin:8px 0 4px}.paired .track:before{position:absolute;inset:-2px auto -2px 50%;border-left:1px solid var(--ink);content:\"\"}.run-results{display:inline-flex;flex-wrap:wrap;float:right;gap:4px;margin:2px 0 2px 8px}.case>summary:after{display:block;clear:both;content:\"\"}.one-line{overflow:hidden;text-overflow:ellipsis;white-space:nowrap}.run-checks{overflow-x:auto}.evidence .panes.run-panes{grid-template-rows:none;grid-template-columns:repeat(auto-fit,minmax(min(250px,100%),1fr));grid-auto-flow:row}.run-panes .fault{margin-bottom:8px;font-size:12.5px}";

// EXTERNAL MODULE: ./build/render/html/columns.js
var columns = __webpack_require__(56908);
;// CONCATENATED MODULE: ./build/render/html/compare-rows.js


/** In the order of the list. `value` is its name in the address. */
const KINDS = {
    split: { value: 'split', label: 'Split', level: 'warning' },
    scores: { value: 'scores differ', label: 'Scores differ', level: 'notice' },
    failing: { value: 'none passes', label: 'None passes', level: 'error' },
    passing: { value: 'all pass', label: 'All pass', level: null },
};
function kindOf({ splitsVerdict, spread, results }) {
    if (splitsVerdict)
        return 'split';
    if (spread > 0)
        return 'scores';
    return results[0]?.status === 'pass' ? 'passing' : 'failing';
}
/** The first `most` in the order of the list. No more than twice that many are ever held. */
function listCases({ graded }, most) {
    const passes = ({ kind }) => Number(kind === 'passing');
    const first = (cases) => cases
        .sort((one, other) => sharperFirst(one, other) || passes(one) - passes(other))
        .slice(0, most);
    let kept = [];
    for (let index = 0; index < graded[0].comparison.size; index++) {
        const ranked = rankedAt(graded, index);
        kept.push({ ...ranked, index, kind: kindOf(ranked) });
        if (kept.length > 2 * most)
            kept = first(kept);
    }
    return first(kept);
}
function packLists(rows, listOf) {
    const column = new columns/* ListColumn */.L();
    for (const row of rows)
        column.add(listOf(row));
    return column.packed;
}
function packCases({ runs, graded }, listed) {
    const { comparison } = graded[0];
    const names = runs.map(({ name }) => name);
    const namesWhere = (passes) => ({ results }) => names.filter((_, run) => (results[run]?.status === 'pass') === passes);
    const facet = (key, label, read) => ({ key, label, hasMenu: true, values: packLists(listed, read) });
    const outlineOf = ({ kind }) => [
        KINDS[kind].label,
        KINDS[kind].level,
        null,
        null,
        '',
    ];
    const places = listed.map(({ index }) => comparison.at(index).caseAt);
    const lines = new columns/* NumberColumn */.o();
    for (const [row, { line = 0 }] of places.entries())
        lines.add(line - row);
    // The rows are in order already, and have no suite, fall or link.
    const zeros = [0, listed.length];
    return {
        statuses: packLists(listed, ({ results }) => results.map(({ status }) => status)),
        facets: [
            facet('runs', 'The runs', ({ kind }) => [KINDS[kind].value]),
            facet('passes', 'Passes in', namesWhere(true)),
            facet('fails', 'Does not pass in', namesWhere(false)),
            facet('tag', 'Tag', ({ index }) => comparison.at(index).tags),
        ],
        rows: {
            ids: listed.map(({ id }) => id),
            outlines: packLists(listed, outlineOf),
            files: packLists(places, ({ file }) => [file]),
            lines: lines.packed,
            quotedFlags: {},
            suites: zeros,
            ranks: zeros,
            indexes: zeros,
            falls: zeros,
            urls: { lists: [[]], rows: zeros },
            linkedLines: zeros,
        },
    };
}

// EXTERNAL MODULE: ./build/model/group-by.js
var group_by = __webpack_require__(79167);
;// CONCATENATED MODULE: ./build/render/html/compare-tests.js
// Each run's paired tests against the first, grouped by check so that they share an axis.







function signed(value, isShare) {
    return value === 0 ? '0' : `${value < 0 ? '−' : '+'}${(0,amounts/* sizeText */.lP)(value, isShare)}`;
}
function readingOf(change, level) {
    if ((0,score_drops/* isBeyondChance */._H)(change, level))
        return (0,score_drops/* hasGotWorse */.rP)(change) ? 'worse' : 'better';
    return change.hasMoved ? 'chance' : 'same';
}
function pageTest({ run, change }, isShare, level) {
    const { p } = change;
    const mean = change.mean ?? 0;
    const possible = (end) => (isShare ? Math.max(-1, Math.min(1, end)) : end);
    const interval = change.interval && change.interval.map(possible);
    const ends = interval?.map((end) => signed(end, isShare)).join(' to ') ?? 'no interval';
    const figures = `${signed(mean, isShare)} (${ends})${p === null ? '' : `, ${(0,statistics/* pValue */.sp)(p)}`}`;
    return { run, mean, interval, figures, reading: readingOf(change, level) };
}
function titleOf({ check, isLowerBetter }, isShare, isNamed) {
    const name = check === score_changes/* ALL_CHECKS */.c9 ? 'all checks' : (0,foreign_text/* code */.aY)(check, failing_checks/* CHECK_NAME_WIDTH */.EV);
    const subject = isNamed ? `Score of ${name}` : 'Score';
    return `${subject}${isShare ? ', in points' : ''}${isLowerBetter ? ', where lower is better' : ''}`;
}
function checkTests({ runs, level }) {
    const isNamed = runs.some(({ checks }) => checks.length > 0);
    const tested = runs
        .flatMap(({ changes }, run) => changes.map((change) => ({ run, change })))
        .filter(({ change }) => change.cases > 0);
    return Array.from((0,group_by/* groupBy */.$z)(tested, ({ change }) => change.check).values(), (ofCheck) => {
        const isShare = ofCheck.every(({ change }) => change.isShare);
        return {
            title: titleOf(ofCheck[0].change, isShare, isNamed),
            tests: ofCheck.map((each) => pageTest(each, isShare, level)),
        };
    });
}

// EXTERNAL MODULE: ./build/render/html/case-values.js
var case_values = __webpack_require__(52910);
// EXTERNAL MODULE: ./build/render/html/values/faults.js
var faults = __webpack_require__(60713);
// EXTERNAL MODULE: ./build/render/html/values/page-checks.js
var page_checks = __webpack_require__(98149);
// EXTERNAL MODULE: ./build/render/html/values/shown-values.js
var shown_values = __webpack_require__(5274);
// EXTERNAL MODULE: ./build/render/html/values/value-pool.js + 1 modules
var value_pool = __webpack_require__(86238);
;// CONCATENATED MODULE: ./build/render/html/compare-values.js






function checksOf(result) {
    return new Map(result.checks().flatMap(({ name, now }) => (now ? [[name, now]] : [])));
}
/** A check on which the runs disagree, or else one that fails. */
function leadName(names, runs) {
    const differsIn = (field) => (name) => new Set(runs.map((checks) => checks.get(name)?.[field])).size > 1;
    const fails = (name) => runs.some((checks) => checks.get(name)?.status !== 'pass');
    return names.find(differsIn('status')) ?? names.find(differsIn('score')) ?? names.find(fails);
}
function comparedValues(found, index) {
    const all = found.graded.map(({ comparison, isMissing }) => {
        const result = comparison.at(index);
        const graded = result.now;
        return { result, graded, isThere: !isMissing(graded), checks: checksOf(result) };
    });
    const byName = new Map(all.flatMap(({ checks }) => [...checks]));
    const present = all.filter(({ isThere }) => isThere).map(({ checks }) => checks);
    const first = leadName([...byName.keys()], present);
    const listed = [...byName.values()].filter(({ name }, at) => at < page_checks/* MOST_CHECKS */.kW || name === first);
    const lead = Math.max(0, listed.findIndex(({ name }) => name === first));
    const named = listed.map(({ name, result }) => ({ name, terms: (0,page_checks/* termsFor */.$_)(result, found) }));
    // A case that no check applies to still has a result, which says so.
    const columns = named.length > 0 ? named : [{ name: undefined, terms: undefined }];
    const namesChecks = all.some(({ result }) => result.namesChecks);
    const pool = new value_pool/* ValuePool */.y(new faults/* FaultReader */._(true));
    const input = all.find(({ graded }) => graded.shownTrial.input)?.graded.shownTrial.input;
    return {
        input: pool.addUnmarked(input && (0,shown_values/* fromStored */.Ie)(input)),
        runs: all.map(({ graded, isThere, checks }) => {
            if (!isThere)
                return null;
            const outcomes = listed.map(({ name }) => (0,page_checks/* outcomeOf */.sG)(checks.get(name)) ?? null);
            return { ...(0,case_values/* pageSide */.Z)(graded, columns, lead, pool), outcomes };
        }),
        scores: all.map(({ result, isThere }) => (isThere ? result.score : null)),
        texts: pool.texts,
        faults: pool.faults,
        checks: columns.map(({ name, terms }) => ({
            name: namesChecks && name ? (0,foreign_text/* cut */.Jj)(name, page_checks/* LONGEST_CHECK_NAME */.qu) : undefined,
            terms,
        })),
        checksLeftOut: byName.size - listed.length || undefined,
        lead: lead || undefined,
    };
}

// EXTERNAL MODULE: ./build/render/html/shell.js
var shell = __webpack_require__(67889);
// EXTERNAL MODULE: ./build/render/html/story-room.js
var story_room = __webpack_require__(33052);
;// CONCATENATED MODULE: ./build/render/html/compare-page.js
// report.html for `gradegate compare`.












const MOST_CASES = 100_000;
const MOST_FIGURES = 100;
const MOST_TESTED_CHECKS = 50;
function pageRun(run, found) {
    const { name, total, pass, pending, error, won, lost } = run;
    const isFirst = run === found.runs[0];
    return {
        ...{ name, total, pass, won, lost },
        percent: (0,wording/* percent */.KN)(pass / total),
        score: scoreCell(run, found),
        ungraded: pending + error,
        verdict: isFirst ? '' : runVerdict(run, found),
        evidence: isFirst ? [] : runEvidence(run, found),
    };
}
function sentences(all) {
    return all.filter(Boolean).join(' ');
}
function casesLeftOut(total, listed, storyCount) {
    const bare = listed.slice(storyCount);
    const noun = bare.every(({ kind }) => kind === 'passing') ? 'passing case' : 'case';
    return sentences([
        listed.length < total &&
            `This page lists the first ${(0,wording/* figure */.vP)(listed.length)} of ${(0,wording/* figure */.vP)(total)} cases, and the figures count them all.`,
        bare.length > 0 &&
            `To keep the page small, it lacks the values of the last ${(0,wording/* counted */.hS)(bare.length, noun)}, which search finds by id alone.`,
    ]);
}
function figuresOf(found) {
    const figures = [...metricRows(found), ...checkRows(found)];
    const tests = checkTests(found);
    const isCut = figures.length > MOST_FIGURES || tests.length > MOST_TESTED_CHECKS;
    return {
        figures: figures.slice(0, MOST_FIGURES),
        tests: tests.slice(0, MOST_TESTED_CHECKS),
        footnote: sentences([
            `A difference is more than chance if p is below ${Number(found.level.toPrecision(2))}.`,
            isCut && 'Some checks or metrics are left out for size. `--json` has them all.',
        ]),
    };
}
/** A line for each of the first rows, until there is no room. Returns how many there are. */
function* stories(found, listed) {
    const room = new story_room/* StoryRoom */.x();
    for (const { index, kind } of listed) {
        if (!room.isLeft(kind === 'passing'))
            break;
        yield room.take((0,shell/* embed */.E6)({ values: comparedValues(found, index) }));
    }
    return room.count;
}
/** `flags` are as they were typed. */
function renderCompareHtml(found, words, flags) {
    const { suite, runs } = found;
    const { total } = runs[0];
    const headline = `${runs.length} runs of ${(0,foreign_text/* code */.aY)(suite)}, on ${(0,wording/* counted */.hS)(total, 'case')}`;
    function* elements() {
        const listed = listCases(found, MOST_CASES);
        yield '<script type="application/jsonl" id="stories">';
        const storyCount = yield* stories(found, listed);
        const data = {
            ...{ headline, isBlocked: false, suites: [], suiteCommands: [] },
            command: (0,command/* command */.G5)(['compare', ...words, ...(0,to_arguments/* toArguments */.Y)(flags)]),
            runs: runs.map((run) => pageRun(run, found)),
            warnings: runWarnings(found),
            leftOut: casesLeftOut(total, listed, storyCount),
            ...figuresOf(found),
            ...packCases(found, listed),
        };
        yield `</script>\n${(0,shell/* dataElement */.DC)(data)}`;
    }
    return (0,shell/* renderShell */.Dn)({
        headline,
        otherwise: 'run `gradegate compare`',
        bundle: compare_generated_namespaceObject,
        elements: elements(),
    });
}

// EXTERNAL MODULE: ./build/render/prose/plain-text.js
var plain_text = __webpack_require__(54105);
// EXTERNAL MODULE: ./build/render/terminal/charts.js
var charts = __webpack_require__(25461);
// EXTERNAL MODULE: ./build/render/terminal/paint.js
var terminal_paint = __webpack_require__(78986);
;// CONCATENATED MODULE: ./build/render/terminal/compare.js
// `gradegate compare`: the runs in a table, the cases that split them, and what is more than chance.








const MOST_SPLITS = 10;
const MOST_ROWS = 20;
const NAME_WIDTH = 50;
/** Names can be long, so the later tables have these over their columns. */
function numbers({ runs }, paint) {
    return runs.map((_, index) => paint('dim', `#${index + 1}`));
}
function runLines(found, paint) {
    const { suite, runs, isLowerBetter } = found;
    const labels = numbers(found, paint);
    const rows = runs.map((run, index) => [
        labels[index],
        (0,foreign_text/* visible */.RK)((0,foreign_text/* tail */.RT)(run.name, NAME_WIDTH)),
        (0,charts/* bar */.M0)(run, paint),
        `${(0,wording/* figure */.vP)(run.pass)}/${(0,wording/* figure */.vP)(run.total)}`,
        (0,wording/* percent */.KN)(run.pass / run.total),
        `score ${scoreCell(run, found)}`,
        paint('warning', run.missing > 0 ? `${(0,wording/* figure */.vP)(run.missing)} missing` : ''),
    ]);
    const size = (0,wording/* counted */.hS)(runs[0].total, 'case');
    const sense = isLowerBetter ? ', where a lower score is better' : '';
    return [
        `${paint('bold', (0,foreign_text/* visible */.RK)(suite))}: ${runs.length} runs of ${size}${sense}`,
        ...(0,charts/* table */.tp)(rows, [3, 4]),
    ];
}
/** At most `most` rows, under the runs' numbers. `total` is how many there are to tell. */
function compare_columns(found, rows, total, paint) {
    if (rows.length === 0)
        return [];
    const lines = (0,charts/* table */.tp)([['', ...numbers(found, paint)], ...rows]);
    const omitted = total - rows.length;
    return omitted > 0 ? [...lines, `  … and ${(0,wording/* figure */.vP)(omitted)} more (see --json)`] : lines;
}
function figureLines(found, paint) {
    const cellsOf = ({ name, cells }) => [(0,plain_text/* plain */.p)(name), ...cells];
    const checks = checkRows(found).map(cellsOf);
    const metrics = metricRows(found).map(cellsOf);
    const rows = [...checks.slice(0, MOST_ROWS), ...metrics.slice(0, MOST_ROWS)];
    return compare_columns(found, rows, checks.length + metrics.length, paint);
}
function resultCell({ status, score }, showsScore, paint) {
    if (status !== 'pass' && status !== 'fail')
        return paint('warning', status);
    const sign = (0,charts/* markSign */.pM)(status, paint);
    return showsScore && score !== null ? `${sign} ${(0,amounts/* valueText */.Ru)(score, false)}` : sign;
}
function splitLines(found, paint) {
    const { splits, splitCount } = found;
    if (splitCount === 0)
        return [];
    const shown = splits.slice(0, MOST_SPLITS);
    const saysMore = ({ status, score }) => score !== null && score !== Number(status === 'pass');
    const showsScores = shown.some(({ results }) => results.some(saysMore));
    const rows = shown.map(({ id, results }) => [
        (0,foreign_text/* visible */.RK)(id, NAME_WIDTH),
        ...results.map((result) => resultCell(result, showsScores, paint)),
    ]);
    const title = `${(0,wording/* counted */.hS)(splitCount, 'case splits', 'cases split')} them:`;
    return [title, ...compare_columns(found, rows, splitCount, paint)];
}
function renderCompare(found, colour) {
    const paint = (0,terminal_paint/* painter */.C)(colour);
    const verdicts = found.runs
        .slice(1)
        .map((run) => [
        paint('bold', (0,plain_text/* plain */.p)(runVerdict(run, found))),
        ...runEvidence(run, found).map((line) => `  ${(0,plain_text/* plain */.p)(line)}`),
    ]);
    const tables = [runLines, figureLines, splitLines].map((lines) => lines(found, paint));
    return (0,charts/* page */.MY)([...tables, ...verdicts], runWarnings(found), paint);
}

// EXTERNAL MODULE: ./build/entry/cli/session.js + 1 modules
var session = __webpack_require__(49818);
;// CONCATENATED MODULE: ./build/entry/cli/commands/compare.js





const run = async (flags, words) => {
    const reports = await (0,session/* reportFolder */.t3)(flags);
    reports?.clearPage();
    return (0,session/* withSession */.fQ)(flags, async ({ given, workspace }) => {
        const { json, 'working-directory': named } = given.options;
        // Files are typed from where the user stands, even if the config was found higher up.
        const folder = named === undefined ? process.cwd() : '.';
        const found = await runCompare({ given, workspace, words, folder });
        reports?.writePage(renderCompareHtml(found, words, flags));
        const text = json ? renderCompareJson(found) : renderCompare(found, (0,session/* usesColour */.hy)(process.stdout));
        return { text, exitCode: 0 };
    });
};


/***/ }),

/***/ 89496:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ck: () => (/* binding */ metricValueJson),
/* harmony export */   No: () => (/* binding */ renderCaseHistoryJson),
/* harmony export */   VG: () => (/* binding */ renderHistoryJson),
/* harmony export */   s$: () => (/* binding */ jsonText)
/* harmony export */ });
/* harmony import */ var _report_history_breakage_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93524);
/* harmony import */ var _report_history_history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63736);
/* harmony import */ var _prose_explain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56408);
// `gradegate history --json`. Scripts read it, so a field is never renamed or dropped.



const NO_TOTALS = { total: null, pass: null, unknown: null, score: null, metrics: [] };
function jsonText(value) {
    return `${JSON.stringify(value, null, 2)}\n`;
}
function metricValueJson({ name: _name, ...rest }) {
    return rest;
}
function pointJson({ name, totals, whyUnknown, isStored, warnings }) {
    const { total, pass, unknown, score, metrics } = totals ?? NO_TOTALS;
    const figures = { total, pass, unknown, score, metrics: metrics.map(metricValueJson) };
    return { name, ...figures, whyUnknown, stored: isStored, warnings };
}
function renderHistoryJson({ commits, flipping, endsAt, uncommitted }) {
    const points = commits.map((each) => ({ ...each, suites: each.suites.map(pointJson) }));
    const mostFlipping = flipping.flatMap(({ suite, cases }) => cases.slice(0, _report_history_history_js__WEBPACK_IMPORTED_MODULE_1__/* .MOST_FLIPPING_PRINTED */ .D).map((each) => ({ suite, ...each })));
    return jsonText({ commits: points, flipping: mostFlipping, endsAt, uncommitted });
}
function breakageJson(breakage) {
    const { firstFailure, lastPass, suspects = [] } = breakage ?? {};
    const failure = firstFailure?.failure;
    return {
        brokeAt: firstFailure?.commit ?? null,
        subject: firstFailure?.subject ?? null,
        failure: failure ? { message: failure.message, evidence: (0,_prose_explain_js__WEBPACK_IMPORTED_MODULE_0__/* .evidenceLines */ .p1)(failure) } : null,
        lastPassedAt: lastPass?.commit ?? null,
        mayHaveBrokenAt: suspects.map(({ commit }) => commit),
    };
}
function trailJson(trail) {
    const commits = trail.commits.map(({ failure: _failure, ...rest }) => rest);
    return {
        name: trail.suite,
        now: commits.at(-1)?.mark,
        ...breakageJson((0,_report_history_breakage_js__WEBPACK_IMPORTED_MODULE_2__/* .breakageOf */ .Am)(trail)),
        commits,
    };
}
function renderCaseHistoryJson(history) {
    const { id, trails, endsAt, uncommitted } = history;
    const suites = trails.map(trailJson);
    return jsonText({ id, ...breakageJson((0,_report_history_breakage_js__WEBPACK_IMPORTED_MODULE_2__/* .latestBreakage */ .wj)(history)), suites, endsAt, uncommitted });
}


/***/ }),

/***/ 93524:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Am: () => (/* binding */ breakageOf),
/* harmony export */   NR: () => (/* binding */ longestTrail),
/* harmony export */   b5: () => (/* binding */ latestKnown),
/* harmony export */   wj: () => (/* binding */ latestBreakage)
/* harmony export */ });
function latestKnown({ commits }) {
    return commits.findLast(({ mark }) => mark !== 'unknown');
}
/** Undefined unless it passed, and did not when it was last seen. */
function breakageOf(trail) {
    const [lastPass, ...later] = trail.commits;
    if (lastPass?.mark !== 'pass' || latestKnown(trail)?.mark !== 'fail')
        return undefined;
    const index = later.findIndex(({ mark }) => mark === 'fail');
    const suspects = later.slice(0, index).filter(({ mark }) => mark === 'unknown');
    return { lastPass, firstFailure: later[index], suspects };
}
/** The one that is nearest to `HEAD`, among the suites that have the id. */
function latestBreakage({ trails }) {
    const found = trails.flatMap((trail) => {
        const breakage = breakageOf(trail);
        if (!breakage)
            return [];
        return [{ breakage, age: trail.commits.length - trail.commits.indexOf(breakage.firstFailure) }];
    });
    return found.sort((one, other) => one.age - other.age)[0]?.breakage;
}
/** The commits that were looked at. */
function longestTrail({ trails }) {
    const all = trails.map(({ commits }) => commits);
    return all.reduce((one, other) => (other.length > one.length ? other : one));
}


/***/ }),

/***/ 63736:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ MOST_FLIPPING_PRINTED)
/* harmony export */ });
/** How many of a suite's flipping cases are printed. The page has more. */
const MOST_FLIPPING_PRINTED = 10;


/***/ }),

/***/ 73734:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q3: () => (/* binding */ metricSeries),
/* harmony export */   Vf: () => (/* binding */ meanScoreOf),
/* harmony export */   tZ: () => (/* binding */ metricValues)
/* harmony export */ });
/* harmony import */ var _checks_check_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5096);
/* harmony import */ var _metrics_readings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5673);
/* harmony import */ var _figures_metric_sentences_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15758);
// The metrics of one run, as plain values that outlive it.



/** Of the comparison's head. Two entries that differ only in their limits give one value. */
function metricValues(comparison, entries, checks) {
    const classifiers = checks.filter(_checks_check_js__WEBPACK_IMPORTED_MODULE_0__/* .hasLabels */ .cP).map(({ name }) => name);
    const { readings } = (0,_metrics_readings_js__WEBPACK_IMPORTED_MODULE_1__/* .measure */ .xP)(comparison, (0,_metrics_readings_js__WEBPACK_IMPORTED_MODULE_1__/* .withChecks */ .cX)(entries, classifiers));
    const values = readings.map(({ entry, value, gap }) => {
        const { metric, check = null, tag = null, label = null, path = null } = entry;
        const name = (0,_figures_metric_sentences_js__WEBPACK_IMPORTED_MODULE_2__/* .metricName */ .Kh)(entry, comparison.checks !== undefined);
        const target = { metric, check, tag, label, path, percentile: entry.percentile ?? null };
        return [JSON.stringify(target), { name, ...target, value, trialsLacking: gap?.trials ?? 0 }];
    });
    return [...new Map(values).values()];
}
function meanScoreOf(comparison) {
    return (0,_metrics_readings_js__WEBPACK_IMPORTED_MODULE_1__/* .measure */ .xP)(comparison, [{ metric: 'score' }]).readings[0]?.value ?? null;
}
function metricSeries(runs) {
    const metrics = new Map(runs.flat().map(({ name, metric }) => [name, metric]));
    return Array.from(metrics, ([name, metric]) => {
        const values = runs.map((ofRun) => ofRun.find((each) => each.name === name));
        return { name, metric, values };
    });
}


/***/ })

};
