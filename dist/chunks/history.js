export const id = 141;
export const ids = [141];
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

/***/ 62073:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: () => (/* binding */ history_run)
});

// NAMESPACE OBJECT: ./build/render/html/history.generated.js
var history_generated_namespaceObject = {};
__webpack_require__.r(history_generated_namespaceObject);
__webpack_require__.d(history_generated_namespaceObject, {
  SCRIPT: () => (SCRIPT),
  STYLE: () => (STYLE)
});

// EXTERNAL MODULE: ./build/app/gate/plain-context.js
var plain_context = __webpack_require__(27416);
// EXTERNAL MODULE: ./build/compare/check-news.js
var check_news = __webpack_require__(59438);
// EXTERNAL MODULE: ./build/compare/comparison.js + 7 modules
var compare_comparison = __webpack_require__(16307);
// EXTERNAL MODULE: ./build/model/foreign-text.js
var foreign_text = __webpack_require__(21628);
// EXTERNAL MODULE: ./build/model/user-error.js
var user_error = __webpack_require__(40136);
// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(56566);
// EXTERNAL MODULE: ./build/report/failing-checks.js
var failing_checks = __webpack_require__(3817);
// EXTERNAL MODULE: ./build/report/failure-summary.js
var failure_summary = __webpack_require__(6908);
// EXTERNAL MODULE: ./build/report/no-such-case.js
var no_such_case = __webpack_require__(48463);
// EXTERNAL MODULE: ./build/runs/copy-case.js
var copy_case = __webpack_require__(84679);
// EXTERNAL MODULE: ./build/store/shelf.js + 2 modules
var store_shelf = __webpack_require__(54281);
// EXTERNAL MODULE: ./build/compare/known-results.js
var known_results = __webpack_require__(45764);
;// CONCATENATED MODULE: ./build/app/history/graded-commit.js
// What a suite's run at a commit shows, and what it only seems to show.


/** Prose. Set if cases may be missing from the run, so that its totals would mislead. */
function whyPartial(commit) {
    const { skippedCount, isCutShort, pairing } = commit;
    if (pairing === 'miscounted')
        return 'its outputs cannot be matched with its cases';
    if (skippedCount > 0)
        return `${(0,wording/* counted */.hS)(skippedCount, 'record')} cannot be read`;
    return isCutShort ? 'some of its tests never ran' : undefined;
}
/** Whatever became of its other trials and checks, too many are plainly wrong. */
function failsAnyway(graded) {
    const isWrong = (trial) => trial.checks().some(({ status }) => status === 'fail');
    const wrong = graded.trials().filter(isWrong).length;
    return wrong > Math.max(0, graded.trialCount - graded.passesNeeded);
}
/** Prose. Undefined if the case's result is known. */
function whyInDoubt(graded, commit) {
    if (commit.pairing === 'miscounted')
        return whyPartial(commit);
    if (graded.status === 'pass' || failsAnyway(graded))
        return undefined;
    if ((0,known_results/* hasGraderError */.eB)(graded))
        return 'its grader failed';
    const hasNoOutput = graded.status === 'error' && !graded.shownTrial.role;
    if (hasNoOutput && commit.skippedCount > 0)
        return whyPartial(commit);
    const isUnfinished = graded.status === 'pending' && graded.reason !== 'skipped';
    const isOutage = commit.mayBeUnfinished && (hasNoOutput || isUnfinished);
    return isOutage ? 'it has no finished output' : undefined;
}
function markOf(graded, commit) {
    if (whyInDoubt(graded, commit))
        return 'unknown';
    return graded.status === 'pass' ? 'pass' : 'fail';
}

// EXTERNAL MODULE: ./build/baseline/changed-files.js
var changed_files = __webpack_require__(19756);
// EXTERNAL MODULE: ./build/baseline/plan.js + 3 modules
var plan = __webpack_require__(32133);
// EXTERNAL MODULE: ./build/json/stringify.js
var stringify = __webpack_require__(5862);
// EXTERNAL MODULE: ./build/model/sha256.js
var sha256 = __webpack_require__(25327);
// EXTERNAL MODULE: ./build/app/redact.js
var redact = __webpack_require__(77915);
// EXTERNAL MODULE: ./build/baseline/committed-files.js + 1 modules
var committed_files = __webpack_require__(44045);
// EXTERNAL MODULE: ./build/config/suite-files.js + 1 modules
var suite_files = __webpack_require__(47950);
// EXTERNAL MODULE: ./build/records/find-files.js
var find_files = __webpack_require__(18144);
// EXTERNAL MODULE: ./build/app/gate/baseline-run.js + 1 modules
var baseline_run = __webpack_require__(92465);
// EXTERNAL MODULE: ./build/app/gate/stored-run.js + 2 modules
var stored_run = __webpack_require__(96083);
;// CONCATENATED MODULE: ./build/app/history/commit-source.js
// Where a suite's files are for one commit: in git, or in the store.






async function todaysFiles(suite, workspace) {
    const { files, repository } = workspace;
    const resolve = (0,suite_files/* resolverFor */.wI)(suite, workspace);
    const { paths: cases } = await (0,find_files/* findFiles */.lY)(suite.cases, files, resolve);
    const { paths: outputs } = await (0,find_files/* findFiles */.lY)(suite.outputs, files, resolve);
    const untracked = new Set(await repository?.untracked([...cases, ...outputs]));
    return { cases: (0,suite_files/* filesIn */.nG)(files, cases), outputs: (0,suite_files/* filesIn */.nG)(files, outputs), untracked };
}
async function* noRuns() { }
/** No earlier run fills its gaps, as for a baseline: that would date a change wrongly. */
function inStore(planned, shelf, run) {
    const alone = { nearest: { ...run, distance: 0 }, earlier: noRuns(), committed: undefined };
    const stored = { ...planned.at, ...alone, shelf, areCasesTracked: false };
    return {
        isStored: true,
        mayBeUnfinished: true,
        async contents() {
            const digests = [];
            for (const part of run.parts)
                digests.push((await shelf.open(part)).digests);
            return digests;
        },
        grade: (context, isWanted) => new stored_run/* StoredRunGrader */.W(planned, stored, context).gradeRun(run, undefined, isWanted),
    };
}
/** Prose on why there is nothing to grade. Undefined if the suite did not exist yet. */
function whyNoFiles({ today, before }, hasCases, hasStore) {
    const mayKeepCasesInStore = hasStore && before.outputs.length === 0;
    const wasInConfig = before !== today;
    if (!hasCases && !wasInConfig && !mayKeepCasesInStore)
        return undefined;
    if (hasStore)
        return 'no run is stored';
    return `its ${hasCases ? 'outputs' : 'cases'} are not committed`;
}
/** Undefined if the suite did not exist yet. Throws UserError if its store cannot be listed. */
async function sourceAt(planned, now, workspace) {
    const { today, before } = planned;
    const at = planned.at;
    const found = await (0,committed_files/* committedFiles */.q)(planned, now, now.untracked, at.commit, workspace);
    const { cases, outputs } = found;
    const isInGit = cases.length > 0 && (before.outputs.length === 0 || outputs.length > 0);
    const shelf = await store_shelf/* Shelf */.$.of(before.store === undefined ? today : before, workspace);
    const run = await shelf?.runOf(at.commit);
    if (shelf && run)
        return inStore(planned, shelf, run);
    if (!isInGit) {
        const whyUnknown = whyNoFiles(planned, cases.length > 0, shelf !== undefined);
        return whyUnknown === undefined ? undefined : { whyUnknown };
    }
    const idsOf = async (files) => {
        const paths = files.map(({ path }) => path);
        return [...(await workspace.repository.contentIds(paths, at.commit))];
    };
    const files = { ...at, cases, outputs, standsIn: false };
    return {
        isStored: false,
        mayBeUnfinished: (0,suite_files/* outputHolders */.$w)(now).some((path) => now.untracked.has(path)),
        contents: async () => [await idsOf(cases), await idsOf(outputs)],
        grade: (context, isWanted) => (0,baseline_run/* gradeBaseline */.Z)(planned, files, undefined, context, isWanted),
    };
}

;// CONCATENATED MODULE: ./build/app/history/commit-grader.js







/** Of one suite. */
class CommitGrader {
    constructor(project, now, summarizer) {
        this.project = project;
        this.now = now;
        this.summarizer = summarizer;
        this.known = new Map();
    }
    async idsOf(files, commit) {
        return [...(await this.project.repository.contentIds(files, commit)).values()].join();
    }
    async gradeOnce(planned, source) {
        const { commit } = planned.at;
        const { written, directory } = planned.before;
        const key = (0,sha256/* sha256 */.sc)(JSON.stringify([(0,stringify/* stringify */.As)(written), directory, await source.contents()]));
        const alike = this.known.get(key) ?? [];
        for (const known of alike) {
            if ((await this.idsOf(known.usedFiles, commit)) === known.usedIds)
                return known;
        }
        const context = { ...(0,plain_context/* plainContext */.O)(this.project.workspace), headAliases: this.headAliases };
        const graded = await source.grade(context, this.summarizer.isWanted);
        this.headAliases ??= graded.aliases;
        const usedFiles = [...new Set(graded.usedFiles)];
        const run = await (0,redact/* redactRun */.V)(graded.run, planned.today, this.project.workspace);
        const atCommit = { ...graded, run, mayBeUnfinished: source.mayBeUnfinished };
        const known = {
            summary: this.summarizer.summarize(atCommit, planned),
            warnings: graded.notes.map(({ message }) => message),
            usedFiles,
            usedIds: await this.idsOf(usedFiles, commit),
        };
        this.known.set(key, [...alike, known]);
        return known;
    }
    /** Undefined if the suite did not exist yet. */
    async gradeAt(planned) {
        const source = await sourceAt(planned, this.now, this.project.workspace);
        if (!source)
            return undefined;
        const warnings = planned.notes.map(({ message }) => message);
        if ('whyUnknown' in source)
            return { ...source, isStored: false, warnings };
        const { isStored } = source;
        const known = await this.gradeOnce(planned, source).catch(user_error/* keepUserError */.NR);
        if (known instanceof user_error/* UserError */.yo) {
            return { isStored, warnings, whyUnknown: `it cannot be graded: ${(0,foreign_text/* code */.aY)(known.problem, 300)}` };
        }
        return { isStored, warnings: [...warnings, ...known.warnings], summary: known.summary };
    }
}

// EXTERNAL MODULE: ./build/baseline/commits.js
var commits = __webpack_require__(51004);
// EXTERNAL MODULE: ./build/baseline/old-configs.js
var old_configs = __webpack_require__(69397);
// EXTERNAL MODULE: ./build/config/suite.js + 1 modules
var suite = __webpack_require__(19057);
;// CONCATENATED MODULE: ./build/app/history/suites-at.js
// Which suites a commit had, and by which rules each is graded there.





function filesNamedBy({ directory, cases, outputs }) {
    return JSON.stringify([directory, cases, outputs]);
}
/** A suite that was renamed is known by its files. */
function todaysCounterpart(old, olds, todays) {
    const isNew = ({ name }) => !olds.some((each) => each.name === name);
    return (todays.find(({ name }) => name === old.name) ??
        todays.find((today) => isNew(today) && filesNamedBy(today) === filesNamedBy(old)));
}
function unreadableConfig({ problem }) {
    return `The config cannot be read, so today's rules grade this commit: ${(0,foreign_text/* code */.aY)(problem)}`;
}
/** Today's suites come first, and then those that have been dropped since. */
async function suitesAt(commit, project) {
    const { given, workspace, repository, suites } = project;
    const file = (0,plan/* configOf */.W1)(given, workspace);
    const { suites: olds, fault } = file
        ? await new old_configs/* OldConfigs */.B(file, suites, given, workspace, repository).at(commit)
        : old_configs/* NO_CONFIG */.H;
    const place = { at: (0,commits/* labelled */.wW)(commit), isInHistory: true };
    if (olds.length === 0) {
        const notes = fault ? [{ message: unreadableConfig(fault) }] : [];
        return suites.map((today) => ({ today, before: today, isDropped: false, ...place, notes }));
    }
    const planned = olds.map((before) => {
        const today = todaysCounterpart(before, olds, suites);
        if (today)
            return { today, before, isDropped: false, ...place, notes: [] };
        const dropped = (0,suite/* withRedactionOf */.BL)(before, suites);
        return { today: dropped, before: dropped, isDropped: true, ...place, notes: [] };
    });
    const kept = suites.flatMap((suite) => planned.find(({ today }) => today === suite) ?? []);
    return [...new Set([...kept, ...planned.filter(({ isDropped }) => isDropped)])];
}

;// CONCATENATED MODULE: ./build/app/history/walk.js
// Goes back from `HEAD` along the first parents, and grades each commit's suites.






/** `why` is prose, of the newest commit that has a suite. */
function nothingGraded(why) {
    return new user_error/* UserError */.yo(`no commit could be graded${why ? `. At the latest, ${why}` : ', since none has the suite'}`, "Commit the suite's files, or keep its outputs in a `store`. Run `gradegate` to check its options.");
}
async function openProject(given, workspace) {
    const { repository } = workspace;
    if (!repository) {
        throw new user_error/* UserError */.yo('`history` reads commits, and this folder is in no git repository', 'Run it in a checkout. To set files side by side, use `gradegate compare`.');
    }
    const head = await repository.head();
    if (!head)
        throw new user_error/* UserError */.yo('there is no commit yet', 'Commit the suite, and run this again.');
    return [{ given, workspace, repository, suites: await (0,plan/* todaysSuites */.kG)(given, workspace) }, head];
}
class SuiteGraders {
    constructor(project, summarizer) {
        this.project = project;
        this.summarizer = summarizer;
        this.byName = new Map();
        /** The working tree's files of the suites so far, as far as git tracks them. */
        this.trackedFiles = [];
    }
    async of({ today }) {
        const known = this.byName.get(today.name);
        if (known)
            return known;
        const now = await todaysFiles(today, this.project.workspace);
        for (const { path } of [...now.cases, ...now.outputs]) {
            if (!now.untracked.has(path))
                this.trackedFiles.push(path);
        }
        const grader = new CommitGrader(this.project, now, this.summarizer);
        this.byName.set(today.name, grader);
        return grader;
    }
}
/** History is never fetched: one command should not make a shallow clone grow unasked. */
async function whyItEnds({ repository }, log, most) {
    const parents = await repository.parentsOf(log.at(-1).commit);
    if (parents.length === 0)
        return 'first-commit';
    return log.length < most ? 'shallow-clone' : 'last';
}
async function walkBack(given, workspace, walker) {
    const [project, head] = await openProject(given, workspace);
    const { suite: chosen } = given.options;
    const log = await project.repository.log(head, walker.mostCommits);
    const graders = new SuiteGraders(project, walker);
    const names = new Set(project.suites.map(({ name }) => name));
    const walked = [];
    let isDone = false;
    for (const logged of log) {
        const suites = new Map();
        for (const planned of await suitesAt(logged.commit, project)) {
            const { name } = planned.today;
            names.add(name);
            if (chosen && !chosen.includes(name))
                continue;
            const graded = await (await graders.of(planned)).gradeAt(planned);
            if (graded)
                suites.set(name, graded);
        }
        project.repository.forget(logged.commit);
        walked.push({ logged, suites });
        isDone = walker.isDone?.(walked) ?? false;
        if (isDone)
            break;
    }
    (0,plan/* requireSuites */.xA)(chosen ?? [], [...names]);
    const files = [(0,plan/* configOf */.W1)(given, workspace) ?? [], graders.trackedFiles].flat();
    return {
        endsAt: isDone ? 'pass' : await whyItEnds(project, log, walker.mostCommits),
        uncommitted: await (0,changed_files/* changedFiles */.Y)(workspace, head, files),
        commits: walked.reverse(),
    };
}

;// CONCATENATED MODULE: ./build/app/history/case-trails.js
// Follows one id back from `HEAD` to its last pass, in each suite that has it.












function unseen(whyUnknown) {
    return { mark: whyUnknown ? 'unknown' : 'absent', whyUnknown: whyUnknown ?? null, failure: null };
}
/** It is the run's only graded case. */
function failureOf(graded, run, listsChecks) {
    const compared = new compare_comparison/* Comparison */.U(run, undefined, { listsChecks }).at(0);
    const failing = compared.namesChecks ? compared.checks().filter(check_news/* isFailing */.DI) : [];
    const input = graded.shownTrial.input?.value();
    const explanation = graded.shownResult.details?.explanation();
    const ofChecks = (0,failing_checks/* summarizeChecks */.H4)((0,failing_checks/* newestFirst */.ll)(failing, []), input);
    return ofChecks ?? (explanation ? (0,failure_summary/* summarize */.eh)(explanation, input) : null);
}
function outcomeOf(id, commit, listsChecks) {
    const graded = commit.run.get(id);
    if (!graded)
        return unseen(whyPartial(commit));
    const mark = markOf(graded, commit);
    const failure = mark === 'fail' ? failureOf(graded, commit.run, listsChecks) : null;
    return { mark, whyUnknown: whyInDoubt(graded, commit) ?? null, failure };
}
function outcomeAt({ suites }, name) {
    const suite = suites.get(name);
    return suite && 'summary' in suite ? suite.summary : unseen(suite?.whyUnknown);
}
function suitesWith(marks, walked) {
    const names = walked.flatMap((commit) => [...commit.suites.keys()].filter((name) => marks.includes(outcomeAt(commit, name).mark)));
    return [...new Set(names)];
}
/** A suite of which nothing is known so far may yet turn out to have the id. */
function hasReachedLastPasses(walked) {
    const passed = suitesWith(['pass'], walked);
    const lacking = suitesWith(['absent'], walked);
    const inDoubt = suitesWith(['unknown'], walked).filter((name) => !lacking.includes(name));
    const open = [...suitesWith(['fail'], walked), ...inDoubt];
    return passed.length > 0 && open.every((name) => passed.includes(name));
}
function trailOf(suite, walked) {
    const commits = walked.map((commit) => ({ ...commit.logged, ...outcomeAt(commit, suite) }));
    const lastPass = commits.findLastIndex(({ mark }) => mark === 'pass');
    return { suite, commits: commits.slice(Math.max(0, lastPass)) };
}
function neverFound(id, others, commits) {
    return new user_error/* UserError */.yo(`\`--case\`: no case ${(0,foreign_text/* code */.aY)(id)} was found in ${(0,wording/* counted */.hS)(commits, 'commit')}`, (0,wording/* didYouMean */.au)(id, [...others], 'Only what is committed or stored is read.'));
}
async function traceCase(id, given, workspace) {
    const otherIds = new Set();
    const suitesWithId = new Set();
    const { commits, ...reach } = await walkBack(given, workspace, {
        mostCommits: given.options.last ?? store_shelf/* MOST_COMMITS_BACK */.B,
        isWanted: (each) => each === id,
        isDone: hasReachedLastPasses,
        summarize(graded, { today, before }) {
            if (graded.run.get(id))
                suitesWithId.add(today.name);
            for (const other of (0,copy_case/* idsOf */.UX)(graded.run)) {
                if (otherIds.size >= no_such_case/* MOST_IDS_SEARCHED */.T)
                    break;
                otherIds.add(other);
            }
            return outcomeOf(id, graded, before.listsChecks);
        },
    });
    const trails = Array.from(suitesWithId, (suite) => trailOf(suite, commits));
    if (trails.length > 0)
        return { ...reach, id, trails };
    if (otherIds.size > 0)
        throw neverFound(id, otherIds, commits.length);
    const outcomes = commits.flatMap((commit) => Array.from(commit.suites.keys(), (name) => outcomeAt(commit, name)));
    throw nothingGraded(outcomes.at(-1)?.whyUnknown);
}

// EXTERNAL MODULE: ./build/config/run-options.js
var run_options = __webpack_require__(82505);
// EXTERNAL MODULE: ./build/report/metric-values.js
var metric_values = __webpack_require__(73734);
// EXTERNAL MODULE: ./build/runs/run.js
var run = __webpack_require__(23194);
;// CONCATENATED MODULE: ./build/app/history/mark-table.js
const MARKS = ['absent', 'unknown', 'pass', 'fail'];
const ABSENT = 0;
const UNKNOWN = 1;
class MarkTable {
    constructor(blobs) {
        this.blobs = blobs;
        this.columns = new Map();
    }
    /** Also tells how many of the run's cases are unknown. */
    add(run, markOf) {
        const row = Buffer.alloc(this.columns.size + run.total, ABSENT);
        let unknown = 0;
        for (const graded of run.cases()) {
            const column = this.columns.get(graded.id) ?? this.columns.size;
            this.columns.set(graded.id, column);
            row[column] = MARKS.indexOf(markOf(graded));
            if (row[column] === UNKNOWN)
                unknown++;
        }
        return { blob: this.blobs.putBytes(row, 0, this.columns.size), unknown };
    }
    /** The result is valid until the next call. */
    read({ blob }) {
        if (!blob)
            return Buffer.alloc(0);
        const { bytes, start, end } = this.blobs.getSpan(blob);
        return bytes.subarray(start, end);
    }
    /** A commit at which a case is unknown or absent is passed over. */
    countFlips(rows) {
        const flips = new Uint32Array(this.columns.size);
        const latest = new Uint8Array(this.columns.size);
        for (const row of rows) {
            this.read(row).forEach((mark, column) => {
                if (mark === ABSENT || mark === UNKNOWN)
                    return;
                const hasFlipped = latest[column] !== ABSENT && latest[column] !== mark;
                if (hasFlipped)
                    flips[column] = flips[column] + 1;
                latest[column] = mark;
            });
        }
        return flips;
    }
    /** `rows` has one for each commit. */
    mostFlipping(rows, most) {
        const counts = this.countFlips(rows);
        const flipping = [];
        for (const [id, column] of this.columns) {
            const flips = counts[column];
            if (flips > 0)
                flipping.push({ id, column, flips });
        }
        const top = flipping.sort((one, other) => other.flips - one.flips).slice(0, most);
        const marksByRow = rows.map((row) => {
            const marks = this.read(row);
            return top.map(({ column }) => (marks[column] ? MARKS[marks[column]] : row.rest));
        });
        const cases = top.map(({ id, flips }, index) => {
            return { id, flips, marks: marksByRow.map((marks) => marks[index]) };
        });
        return { count: flipping.length, cases };
    }
}

;// CONCATENATED MODULE: ./build/app/history/trend.js







const MOST_FLIPPING = 100;
const MARK_BYTES_IN_MEMORY = 2 ** 20;
/** Today's metrics are measured at every commit, so that they form a trend. */
function totalsOf({ run, job }, { today }, unknown) {
    const comparison = new compare_comparison/* Comparison */.U(run, undefined, { listsChecks: today.listsChecks });
    const metrics = (0,metric_values/* metricValues */.tZ)(comparison, today.rules.metrics ?? [], job.checks);
    return { total: run.total, pass: run.passed, unknown, score: (0,metric_values/* meanScoreOf */.Vf)(comparison), metrics };
}
/** Prose. An outage or another layout of the files would otherwise look like a pass rate of 0. */
function whyNoVerdicts(graded) {
    for (const each of graded.run.cases()) {
        if ((0,run/* resultsOf */.qS)(each).some(run/* wasGraded */.$M))
            return undefined;
    }
    const [first] = graded.run.cases();
    return first ? `no case could be graded (\`${first.reason}\`)` : 'it has no cases';
}
function summaryOf(graded, planned, table) {
    const { run } = graded;
    const partial = whyPartial(graded);
    const empty = whyNoVerdicts(graded);
    if (empty)
        return { totals: null, whyUnknown: partial ?? empty, row: { rest: 'unknown' } };
    const { blob, unknown } = table.add(run, (each) => markOf(each, graded));
    const whyUnknown = partial ?? (unknown === run.total ? 'no case has a sure result' : undefined);
    if (whyUnknown)
        return { totals: null, whyUnknown, row: { blob, rest: 'unknown' } };
    const totals = totalsOf(graded, planned, unknown);
    return { totals, whyUnknown: null, row: { blob, rest: 'absent' } };
}
function pointOf(name, suite) {
    const about = { name, isStored: suite.isStored, warnings: suite.warnings };
    if ('whyUnknown' in suite)
        return { ...about, totals: null, whyUnknown: suite.whyUnknown };
    return { ...about, totals: suite.summary.totals, whyUnknown: suite.summary.whyUnknown };
}
function marksAt(suite) {
    if (!suite)
        return { rest: 'absent' };
    return 'summary' in suite ? suite.summary.row : { rest: 'unknown' };
}
async function findTrend(given, workspace) {
    const blobs = workspace.createBlobStore(MARK_BYTES_IN_MEMORY);
    const tables = new Map();
    const { commits: walked, ...reach } = await walkBack(given, workspace, {
        mostCommits: given.options.last ?? run_options/* DEFAULT_HISTORY_LENGTH */.q,
        summarize(graded, planned) {
            const table = tables.get(planned.today.name) ?? new MarkTable(blobs);
            tables.set(planned.today.name, table);
            return summaryOf(graded, planned, table);
        },
    });
    const commits = walked.map(({ logged, suites }) => ({
        ...logged,
        suites: Array.from(suites, ([name, suite]) => pointOf(name, suite)),
    }));
    const points = commits.flatMap(({ suites }) => suites);
    if (!points.some(({ totals }) => totals))
        throw nothingGraded(points.at(-1)?.whyUnknown);
    const flipping = Array.from(tables, ([suite, table]) => {
        const rows = walked.map(({ suites }) => marksAt(suites.get(suite)));
        return { suite, ...table.mostFlipping(rows, MOST_FLIPPING) };
    });
    return { ...reach, commits, flipping };
}

;// CONCATENATED MODULE: ./build/app/history.js



function runHistory(given, workspace) {
    const { options } = given;
    (0,plain_context/* refuseOptions */.B)('history', options, ['shard', 'merge-reports']);
    if (options.case === undefined)
        return findTrend(given, workspace);
    return traceCase(options.case, given, workspace);
}

// EXTERNAL MODULE: ./build/render/files/history-json.js
var history_json = __webpack_require__(89496);
// EXTERNAL MODULE: ./build/config/to-arguments.js
var to_arguments = __webpack_require__(87239);
// EXTERNAL MODULE: ./build/report/history/breakage.js
var history_breakage = __webpack_require__(93524);
// EXTERNAL MODULE: ./build/metrics/registry.js + 5 modules
var registry = __webpack_require__(51204);
;// CONCATENATED MODULE: ./build/report/history/suites-over-time.js
// One suite's part of a history: the commits that had it, and its figures over them.


/** Null where some cases are unknown, since they would show as a fall. */
function wholeTotals({ point: { totals } }) {
    return totals?.unknown === 0 ? totals : null;
}
function trendsOf(rows) {
    const all = rows.map(wholeTotals);
    const rates = all.map((totals) => totals && totals.pass / totals.total);
    const scores = all.map((totals) => totals?.score ?? null);
    const trends = [{ name: '`pass-rate`', isShare: true, values: rates }];
    if (scores.some((score, index) => score !== rates[index])) {
        trends.push({ name: '`score`', isShare: false, values: scores });
    }
    for (const { name, metric, values } of (0,metric_values/* metricSeries */.Q3)(all.map((each) => each?.metrics ?? []))) {
        if (trends.some((trend) => trend.name === name))
            continue;
        const whole = values.map((each) => (each?.trialsLacking === 0 ? each.value : null));
        trends.push({ name, isShare: registry/* METRICS */.C[metric].isShare, values: whole });
    }
    return trends;
}
/** Those of the latest commit come first. */
function suitesOverTime({ commits, flipping }) {
    const names = commits.toReversed().flatMap(({ suites }) => suites.map(({ name }) => name));
    return Array.from(new Set(names), (name) => {
        const rows = commits.flatMap((commit) => commit.suites.filter((point) => point.name === name).map((point) => ({ commit, point })));
        return {
            name,
            rows,
            isGone: rows.at(-1)?.commit !== commits.at(-1),
            trends: trendsOf(rows),
            flipping: flipping.find(({ suite }) => suite === name) ?? { count: 0, cases: [] },
        };
    });
}

// EXTERNAL MODULE: ./build/render/prose/command.js
var command = __webpack_require__(70396);
// EXTERNAL MODULE: ./build/model/group-by.js
var group_by = __webpack_require__(79167);
;// CONCATENATED MODULE: ./build/render/prose/history-phrases.js
// Sentences on commits, and on how far a search of them went. The text is prose.





const SUBJECT_WIDTH = 60;
const ID_WIDTH = 80;
const MOST_FILES_NAMED = 3;
function shortId({ commit }) {
    return (0,commits/* labelled */.wW)(commit).label;
}
function dayOf({ date }) {
    return date.split('T')[0];
}
function named(commit) {
    return `${shortId(commit)} (${(0,foreign_text/* code */.aY)(commit.subject, SUBJECT_WIDTH)})`;
}
const ENDINGS = {
    'first-commit': 'That is the whole history, along first parents.',
    last: 'To look further back, raise `--last`.',
    'shallow-clone': 'The clone has no older commit.',
    pass: 'It goes no further back than the last pass.',
};
function reachSentence({ endsAt }, commits) {
    const ends = commits.filter((_, index) => index === 0 || index === commits.length - 1);
    const span = ends.map((commit) => `${shortId(commit)} (${dayOf(commit)})`).join(' to ');
    return `This covers ${(0,wording/* counted */.hS)(commits.length, 'commit')}: ${span}. ${ENDINGS[endsAt]}`;
}
function reachWarnings({ endsAt, uncommitted }, commits) {
    const seen = `${(0,wording/* counted */.hS)(commits.length, 'commit')}, back to ${shortId(commits[0])}`;
    const warnings = [
        endsAt === 'shallow-clone' &&
            `This shallow clone has only ${seen}. For more, run \`git fetch --unshallow\`, or check out with \`fetch-depth: 0\`.`,
        uncommitted.length > 0 &&
            `Uncommitted changes are not graded: ${(0,foreign_text/* codeList */.E5)(uncommitted, MOST_FILES_NAMED)}. Run \`gradegate\` for those.`,
    ];
    return warnings.filter((warning) => warning !== false);
}
/** What is said of several commits is said once. */
function commitNotes(rows) {
    const notes = rows.flatMap(({ commit, point: { whyUnknown, warnings } }) => [
        ...(whyUnknown ? [{ commit, kind: 'Unknown', text: `${whyUnknown}.` }] : []),
        ...warnings.map((text) => ({ commit, kind: 'Warning', text })),
    ]);
    return Array.from((0,group_by/* groupBy */.$z)(notes, ({ text }) => text), ([text, alike]) => {
        const { commit, kind } = alike.at(-1);
        const others = alike.length > 1 ? ` and ${(0,wording/* counted */.hS)(alike.length - 1, 'earlier commit')}` : '';
        return { label: `${kind} at ${shortId(commit)}${others}`, text };
    });
}
function whereItBroke({ lastPass, firstFailure, suspects }) {
    if (suspects.length === 0)
        return `broke at ${named(firstFailure)}.`;
    const between = (0,wording/* counted */.hS)(suspects.length, 'commit');
    return (`broke somewhere after ${shortId(lastPass)}, and no later than ${named(firstFailure)}. ` +
        `Its result at ${between} in between is not known.`);
}
function withoutPass({ commits }, { endsAt }) {
    const known = commits.filter(({ mark }) => mark !== 'unknown').length;
    if (known === commits.length && endsAt === 'first-commit')
        return 'has never passed.';
    const searched = `is not known to have passed in the last ${(0,wording/* counted */.hS)(commits.length, 'commit')}.`;
    return endsAt === 'last' ? `${searched} To look further back, raise \`--last\`.` : searched;
}
/** Completes a sentence that begins with the case's id. */
function trailVerdict(trail, reach) {
    const breakage = (0,history_breakage/* breakageOf */.Am)(trail);
    if (breakage)
        return whereItBroke(breakage);
    const { commits } = trail;
    const head = commits.at(-1);
    const latest = (0,history_breakage/* latestKnown */.b5)(trail);
    if (head.mark === 'pass')
        return `passes at ${shortId(head)}, the latest commit.`;
    if (latest?.mark === 'pass')
        return `passed at ${named(latest)}, and its result since is not known.`;
    const lastSeen = commits.findLast(({ mark }) => mark === 'pass' || mark === 'fail');
    if (latest?.mark !== 'absent' || !lastSeen)
        return withoutPass(trail, reach);
    const outcome = lastSeen.mark === 'pass' ? 'passed' : 'did not pass';
    return `has been removed. It was last seen at ${named(lastSeen)}, where it ${outcome}.`;
}
function trailSentence(trail, history) {
    const suite = history.trails.length > 1 ? `In the suite ${(0,foreign_text/* code */.aY)(trail.suite)}, ` : '';
    return `${suite}${(0,foreign_text/* code */.aY)(history.id, ID_WIDTH)} ${trailVerdict(trail, history)}`;
}
/** The verdict holds only as far as the results are known. */
function laterDoubts(trail) {
    const { firstFailure } = (0,history_breakage/* breakageOf */.Am)(trail) ?? {};
    const later = firstFailure ? trail.commits.slice(trail.commits.indexOf(firstFailure)) : [];
    const unknown = later.filter(({ mark }) => mark === 'unknown').length;
    if (unknown === 0)
        return [];
    return [
        `Its result at ${(0,wording/* counted */.hS)(unknown, 'later commit')} is not known, so it may have passed since.`,
    ];
}

;// CONCATENATED MODULE: ./build/render/html/history.generated.js
// Written by scripts/build-web.mjs from web/. Do not edit it.
const SCRIPT = "\"use strict\";(()=>{var y,Ve,gt,F,pe,ee,$e,Q,Ee,de,fe,vt,U=Symbol.for(\"pv\"),te={},ne=[],yt=/^m(i|n|o|s|text|space)$/,Fe=Array.isArray,He=ne.slice,A=Object.assign;function D(t){t&&t.parentNode&&t.remove()}function Z(t,e,n,r,i){var s={type:t,props:e,key:n,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:U,__v:i||++Ve,__i:-1,__u:0};return!i&&y.vnode&&y.vnode(s),s}function p(t){return t.children}function X(t,e){this.props=t,this.context=e,this.__g=0}function R(t,e){if(e!=null){for(var n;e<t.__k.length;e++)if((n=t.__k[e])&&n.__e)return n.__e;if(typeof t.type!=\"function\"||t.props.__P)return null}return t.__&&R(t.__,t.__i+1)}function Te(t){(8&t.__g||(t.__g|=8,F.push(t),ee++))&&pe==y.debounceRendering||((pe=y.debounceRendering)||queueMicrotask)(Me)}function Me(){try{for(var t,e,n,r,i,s,u,a=1;F.length;)if(y.__k&&y.__k(),F.length>a&&F.sort($e),t=F.shift(),a=F.length,t&&8&t.__g&&(i=t.__P)&&(r=(e=t.__v).__e,s=[],u=[],(n=A({constructor:U},e)).__v=e.__v+1,y.vnode&&y.vnode(n),me(i,n,e,t.__n,i.namespaceURI,32&e.__u?[r]:null,s,r||R(e),32&e.__u,u),n.__v=e.__v,n.__.__k[n.__i]=n,Oe(s,n,u),e.__=e.__e=null,n.__e!=r))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(l){return l&&(n.__e=l.__e)})}finally{(ee=F.length)&&(pe||queueMicrotask)(Me)}}function De(t,e,n,r,i,s,u,a,l,f,c){var v,m,_,d,b,h,x,g=r.__k||ne;for(Fe(e)||(e=[e]),l=bt(n,e,g,l,h=e.length),v=0;v<h;v++)(_=n.__k[v])!=null&&(m=~_.__i&&g[_.__i]||te,_.__i=v,x=me(t,_,m,i,s,u,a,l,f,c),d=_.__e,(m.ref!=_.ref||8&m.__u)&&(m.ref&&he(m.ref,null,_,m),_.ref&&c.push(_.ref,_.__c||d,_)),b=b||d,!(4&_.__u)||_.__v&&l&&l==m.__e&&typeof _.type==\"function\"?typeof _.type==\"function\"&&x!==void 0?l=x:d&&(l=d.nextSibling):l=Ae(_,l,t,!m.__v),m.__&&(m.__=m.__e=null),_.__u&=-21);return n.__e=b,l}function bt(t,e,n,r,i){var s,u,a,l,f,c,v,m,_,d=n.length,b=d,h=0,x=0,g=t.__k=Array(i);for(s=0;s<i;s++)(u=e[s])!=null&&typeof u!=\"boolean\"&&typeof u!=\"function\"?(typeof u!=\"object\"||u.constructor===String?u=g[s]=Z(null,u):Fe(u)?u=g[s]=Z(p,{children:u}):u.constructor===U&&u.__b?u=g[s]=Z(u.type,u.props,u.key,u.ref,u.__v):g[s]=u,l=s+h,u.__=t,u.__b=t.__b+1,a=null,~(f=u.__i=xt(u,n,l,b))&&(b--,(a=n[f])&&(a.__u|=2)),a&&a.__v?(u.__u|=16,f==l-1?h--:f==l+1?h++:f!=l&&(f>l?h--:h++,x=1)):(~f||(i>d?h--:i<d&&h++),typeof u.type!=\"function\"&&(u.__u|=4))):g[s]=null;if(x){for(c=[],v=[],s=0;s<i;s++)if((u=g[s])&&16&u.__u){for(h=0,m=c.length;h<m;)c[_=h+m>>1]<u.__i?h=_+1:m=_;c[h]=u.__i,v[s]=h+1}for(h=c.length;s--;)v[s]&&(v[s]==h?h--:g[s].__u|=4)}if(b)for(s=0;s<d;s++)!(a=n[s])||2&a.__u||(a.__e==r&&(r=R(a)),ge(a,a));return r}function Ae(t,e,n,r){var i,s,u,a,l;if(typeof t.type==\"function\"){if(t.props.__P)return e;if(i=t.__k)for(s=0;s<i.length;s++)(u=i[s])&&(u.__=t,e=Ae(u,e,n,!1));return e}for(e&&!e.parentNode&&(e=R(t))&&!e.parentNode&&(e=null),a=t.__e,l=e;l&&l.nodeType==8;)l=l.nextSibling;for(a!=l&&(!r&&n.moveBefore&&a.parentNode?n.moveBefore(a,e):n.insertBefore(a,e||null)),e=a;(e=e&&e.nextSibling)&&e.nodeType==8&&!e.data.startsWith(\"$s\"););return e}function xt(t,e,n,r){var i,s=t.key,u=t.type,a=e[n],l=a&&!(2&a.__u);if(a===null&&s==null||l&&s==a.key&&u==a.type)return n;if(r>(l?1:0)){for(i=n-1;i>=0;i--)if((a=e[i])&&!(2&a.__u)&&s==a.key&&u==a.type)return i;for(i=n+1;i<e.length;i++)if((a=e[i])&&!(2&a.__u)&&s==a.key&&u==a.type)return i}return-1}function Pe(t,e,n){n==null&&(n=\"\"),e[0]==\"-\"?t.setProperty(e,n):t[e]=n}function J(t,e,n,r,i){var s,u;if(e==\"style\")if(typeof n==\"string\")t.style.cssText=n;else{if(typeof r==\"string\"&&(t.style.cssText=r=\"\"),r)for(e in r)n&&e in n||Pe(t.style,e);if(n)for(e in n)r&&n[e]===r[e]||Pe(t.style,e,n[e])}else if(e[0]==\"o\"&&e[1]==\"n\")typeof n!=\"function\"&&(n=null),(t.__e||(t.__e={}))[e]=n,n&&typeof r==\"function\"||(u=fe[e]||(fe[e]=Ct(e)),(t.__a||(t.__a={}))[e]=de,s=e!=(e=e.replace(Ee,\"$1\")),(e=e.slice(2))[0]<\"a\"&&(e=e.toLowerCase()),n?t.addEventListener(e,u,s):t.removeEventListener(e,u,s));else{if(i==\"http://www.w3.org/2000/svg\")e=e.replace(/xlink(H|:h)/,\"h\").replace(/sName$/,\"s\");else if(e!=\"width\"&&e!=\"height\"&&e!=\"href\"&&e!=\"list\"&&e!=\"form\"&&e!=\"tabIndex\"&&e!=\"download\"&&e!=\"rowSpan\"&&e!=\"colSpan\"&&e!=\"role\"&&e!=\"popover\"&&e in t)try{return void(t[e]=n??\"\")}catch{}if(typeof n==\"function\")return;n==null||n===!1&&e[4]!=\"-\"?t.removeAttribute(e):t.setAttribute(e,e==\"popover\"&&n==1?\"\":n)}}function Ct(t){return function(e){var n=this.__e;if(n){if(n=n[t],e[Q]==null)e[Q]=de++;else if(e[Q]<this.__a[t])return;return n(y.event?y.event(e):e)}}}function me(t,e,n,r,i,s,u,a,l,f){var c,v,m,_,d,b,h,x,g,w,C,le,we,ke,H,Ne,E,M,$=e.type;if(e.constructor!==U)return null;128&n.__u&&(l=32&n.__u,c=n.__c.__z)&&(e.__u|=l,v=s=[],c.nodeType==8?a=Y(c,s):s.push(c),a=s[0]||a),(c=y.__b)&&c(e);e:if(typeof $==\"function\"){m=u.length;try{if(x=e.props,g=(c=$.prototype)&&c.render,w=(c=$.contextType)&&r[c.__c],C=c?w?w.props.value:c.__:r,(_=n.__c)?(e.__c=_,2&_.__g&&(_.__g|=1)):(g?e.__c=_=new $(x,C):(e.__c=_=new X(x,C),_.constructor=$,_.render=kt),w&&w.sub(_),_.state||(_.state={}),_.__n=r,_.__g|=8,_.__h=[],_.__k=[]),g&&(_.__s||(_.__s=_.state),$.getDerivedStateFromProps&&(_.__s==_.state&&(_.__s=A({},_.__s)),A(_.__s,$.getDerivedStateFromProps(x,_.__s)))),d=_.props,b=_.state,_.__v=e,n.__c){if(x!==d&&g&&!$.getDerivedStateFromProps&&_.componentWillReceiveProps&&_.componentWillReceiveProps(x,C),e.__v==n.__v&&!(8&_.__g)||!(4&_.__g)&&_.shouldComponentUpdate&&_.shouldComponentUpdate(x,_.__s,C)===!1){e.__v!=n.__v&&(_.props=x,_.state=_.__s,_.__g&=-9),e.__e=n.__e,e.__k=n.__k,e.__k.some(function(P){P&&(P.__=e)}),ne.push.apply(_.__h,_.__k),_.__k=[],_.__h.length&&u.push(_),a=R(n);break e}_.componentWillUpdate&&_.componentWillUpdate(x,_.__s,C),g&&_.componentDidUpdate&&_.__h.push(function(){_.componentDidUpdate(d,b,h)})}else g&&!$.getDerivedStateFromProps&&_.componentWillMount&&_.componentWillMount(),g&&_.componentDidMount&&_.__h.push(_.componentDidMount);_.context=C,_.props=x,_.__P=t,_.__g&=-5,le=y.__r,we=g?1:25;do _.__g&=-9,le&&le(e),c=_.render(_.props,_.state=_.__s,_.context);while(8&_.__g&&--we);g&&(ne.push.apply(_.__h,_.__k),_.__k=[]),_.state=_.__s,_.getChildContext&&(r=A({},r,_.getChildContext())),g&&n.__c&&_.getSnapshotBeforeUpdate&&(h=_.getSnapshotBeforeUpdate(d,b)),ke=c&&c.type===p&&c.key==null?c.props.children:c,x.__P&&(c=a,i=(t=x.__P).namespaceURI,l=s=null,n.props&&n.props.__P!=t&&(n.__k.some(function(P){P&&ge(P,P)}),n.__k=null),a=n.__k&&R(n,0)),a=De(t,ke,e,n,r,i,s,u,a,l,f),x.__P&&(e.__e=null,a=c),e.__u&=-161,v&&v.some(D),_.__h.length&&u.push(_),1&_.__g&&(_.__g&=-4)}catch(P){if(u.length=m,e.__v=null,l||s)if(P&&P.then){if(e.__u|=128|l,s){for(~(E=s.indexOf(a||void 0))||(E=s.length);(M=s[E-1])&&M.nodeType==8;)E--;for(;E<s.length;E++)if(M=s[E])if(s[E]=null,H){if(M==Ne)break}else{if(M.nodeType!=8)break;M.data.startsWith(\"$s\")&&(Ne=Y(H=M))}}if(!H){for(;a&&a.nodeType==8&&a.nextSibling;)a=a.nextSibling;H=a}(c=Y(H=e.__c.__z||(e.__c.__z=H)))?(e.__e=H,a=c):e.__e=a,a=a&&a.nextSibling}else s&&s.some(D);else e.__e=n.__e;e.__k||(e.__k=n.__k||[]),e.__k.some(function(Se){Se&&(Se.__=e)}),P&&P.then||Re(e),(c=n.__c)&&c.__v!=e&&((e.__c=c).__v=e),y.__e(P,e,n)}}else a=e.__e=wt(n.__e,e,n,r,i,s,u,l,f,t);return(c=y.diffed)&&c(e),a}function Y(t,e){if(t&&t.nodeType==8&&t.data.startsWith(\"$s\"))for(var n=1;t=t.nextSibling;){if(t.nodeType==8){if(t.data.startsWith(\"$s\"))n++;else if(t.data.startsWith(\"/$s\")&&!--n)return t}e&&e.push(t)}}function Re(t){t&&(t.__c&&(t.__c.__g|=4),t.__k&&t.__k.some(Re))}function Oe(t,e,n){for(var r=0;r<n.length;)he(n[r++],n[r++],n[r++]);y.__c&&y.__c(e,t),t.some(function(i){try{t=i.__h,i.__h=[],t.some(function(s){s.call(i)})}catch(s){y.__e(s,i.__v)}})}function wt(t,e,n,r,i,s,u,a,l,f){var c,v,m,_,d,b,h,x,g=n.props||te,w=e.props,C=e.type;if(C==\"svg\"?i=\"http://www.w3.org/2000/svg\":C==\"math\"?i=\"http://www.w3.org/1998/Math/MathML\":i||(i=\"http://www.w3.org/1999/xhtml\"),s){for(c=0;c<s.length;c++)if((d=s[c])&&(C?d.localName==C:d.nodeType==3)){t=d,s[c]=null;break}}if(!t){if(x=f.ownerDocument||document,!C)return x.createTextNode(w);t=x.createElementNS(i,C,w.is?w:f),a&&(y.__m&&y.__m(e,s),a=!1),s=null}if(C){if(f=C==\"template\"&&t.content||t,s=C==\"textarea\"&&w.defaultValue!=null?null:s&&He.call(f.childNodes),!a&&s)for(g={},c=0;c<t.attributes.length;c++)g[(d=t.attributes[c]).name]=d.value;for(c in g)d=g[c],c==\"dangerouslySetInnerHTML\"?m=d:c==\"children\"||c in w||c==\"value\"&&\"defaultValue\"in w||c==\"checked\"&&\"defaultChecked\"in w||J(t,c,null,d,i);for(c in w)d=w[c],c==\"children\"?_=d:c==\"dangerouslySetInnerHTML\"?v=d:c==\"value\"?b=d:c==\"checked\"?h=d:a&&typeof d!=\"function\"||g[c]===d||J(t,c,d,g[c],i);v?(a||m&&(v.__html==m.__html||v.__html==t.innerHTML)||(t.innerHTML=v.__html),e.__k=[]):(m&&(t.textContent=\"\"),(C==\"foreignObject\"||i==\"http://www.w3.org/1998/Math/MathML\"&&yt.test(C))&&(i=\"http://www.w3.org/1999/xhtml\"),De(f,_,e,n,r,i,s,u,s?s[0]:n.__k&&R(n,0),a,l),s&&s.some(D)),a&&C!=\"textarea\"||(c=\"value\",C==\"progress\"&&b==null?t.removeAttribute(c):b==null||b===t[c]&&(C!=\"progress\"||b)||J(t,c,b,g[c],i),c=\"checked\",h!=null&&h!=t[c]&&J(t,c,h,g[c],i))}else g===w||a&&t.data==w||(t.data=w);return t}function he(t,e,n,r){try{typeof t==\"function\"?e?e.__x=t(e)||1:r&&(r=r.__c||r.__e)&&(e=r.__x)&&(r.__x=null,typeof e==\"function\"?e():t(null)):t.current=e}catch(i){y.__e(i,n)}}function ge(t,e,n){var r,i,s,u;if(y.unmount&&y.unmount(t),!(r=t.ref)||r.current&&r.current!=t.__e||he(r,null,e,t),r=t.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(a){y.__e(a,e)}r.__P=r.__n=null}if(r=t.__k)for(u=0;u<r.length;u++)r[u]&&ge(r[u],e,typeof t.type!=\"function\"||n&&!t.props.__P);n||((r=t.__c)&&(r=r.__z)&&(i=Y(r,s=[]))&&(r==t.__e&&s.some(D),D(i),D(r)),D(t.__e)),t.__e=t.__c=t.__=null}function kt(t,e,n){return this.constructor(t,n)}function Ie(t,e){var n,r,i,s;y.__&&y.__(t,e),e.nodeType==9&&(e=e.documentElement),r=(n=t&&32&t.__u)?null:e.__k,e.__k=Z(p,{children:[t]}),i=[],s=[],me(e,e.__k,r||te,te,e.namespaceURI,r?null:e.firstChild?He.call(e.childNodes):null,i,r?r.__e:e.firstChild,n,s),Oe(i,e.__k,s),e.__k.props.children=null}y={__e:function(t,e,n,r){for(var i,s,u;e=e.__;)if((i=e.__c)&&(e=i.__v)&&!(1&i.__g)){i.__g|=4;try{if((u=(s=i.constructor)&&s.getDerivedStateFromError)&&i.setState(s.getDerivedStateFromError(t)),i.componentDidCatch&&(i.componentDidCatch(t,r||{}),u=1),u&&8&i.__g)return void(i.__g|=2)}catch(a){t=a}}throw ee=0,t}},Ve=0,gt=function(t){return t!=null&&t.constructor===U},X.prototype.setState=function(t,e){var n=this.__s;n&&n!=this.state||(n=this.__s=A({},this.state)),typeof t==\"function\"&&(t=t(A({},n),this.props)),t&&(A(n,t),this.__v&&(e&&this.__k.push(e),Te(this)))},X.prototype.forceUpdate=function(t){this.__v&&(this.__g|=4,t&&this.__h.push(t),Te(this))},X.prototype.render=p,F=[],ee=0,$e=function(t,e){return t.__v.__b-e.__v.__b},Q=Symbol(),Ee=/(PointerCapture)$|Capture$/i,de=0,fe={},vt=0;function Nt(t){return document.getElementById(t)?.textContent??\"\"}function Le(){return JSON.parse(Nt(\"data\"))}function Ue(t){Ie(t,document.body),document.getElementById(\"fallback\")?.remove()}var Je,V,We,ve=Object.is,oe=0,Qe=[],re=[],k=y,Be=k.__r,je=k.diffed,Ge=k.__c,qe=k.unmount;function be(t){var e=Je++;k.__h&&k.__h(V,e,oe||t),oe=0;var n=V.__H||(V.__H={__:[],__h:[]});return n.__[e]||(n.__[e]={})}function I(t){return oe=1,St(Ye,t)}function St(t,e,n){var r,i=be(2);return i.t=t,i.__c||(i.__=[n?n(e):Ye(void 0,e),function(s){var u=(i.__N||i.__)[0],a=i.t(u,s);ve(u,a)||(i.__N=[a,i.__[1]],i.__c.setState({}))}],i.__c=V,V.__f||(V.__f=!0,V.shouldComponentUpdate=(r=V.shouldComponentUpdate,function(s,u,a){var l=this.__H;if(!l)return!0;var f=!1,c=this.props!=s;if(l.__.some(function(m){m.__N&&(f=!0,ve(m.__[0],m.__N[0])||(c=!0))}),r){var v=r.call(this,s,u,a);return f?v||c:v}return!f||c}))),i.__}function se(t,e){var n=be(4);!k.__s&&Xe(n.__H,e)&&(n.__P=!1,n.__=t,n.u=e,V.__h.push(n))}function ie(t){return oe=5,B(function(){return{current:t}},[])}function B(t,e){var n=be(7);return Xe(n.__H,e)&&(n.__=t(),n.__H=e),n.__}function Ze(t){for(var e,n=[],r=function(){try{W(e)}catch(i){t?k.__e(i,{__:(e=e.__P)&&e.__v}):(e.__c=function(){throw i},n.push(e))}};e=re.shift();)r();re=n}function Tt(){var t;do for(Ze(1);t=Qe.shift();){var e=t.__H;if(t.__P&&e)try{e.__h.some(W),e.__h.some(ye),e.__h=[]}catch(n){e.__h=[],k.__e(n,t.__v)}}while(re.length)}k.__k=Ze,k.__r=function(t){Be&&Be(t);var e=t.__c,n=e.__H;n&&(V==e?e.__h=[]:(n.__h.some(W),n.__h.some(ye)),n.__h=[],n.__.some(function(r){r.__N&&(r.__=r.__N),r.u=r.__N=void 0})),V=e,Je=0},k.diffed=function(t){je&&je(t);var e=t.__c;e&&e.__H&&(e.__H.__h.length&&Ke(Qe.push(e)),e.__H.__.some(function(n){n.u&&(n.__H=n.u)})),V=null},k.__c=function(t,e){e.some(function(n){try{n.__h.some(W),n.__h=n.__h.filter(function(r){return!r.__||ye(r)})}catch(r){n.__h=[function(){throw r}]}}),Ge&&Ge(t,e)},k.unmount=function(t){qe&&qe(t);var e,n,r=t.__c;r&&r.__H&&(r.__H.__.some(function(i){try{if(i.__P&&i.__c){if(n===void 0){for(n=t.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}i.__P=n,Ke(re.push(i))}else W(i)}catch(s){e=s}}),r.__H=void 0,e&&k.__e(e,r.__v))};var ze=typeof requestAnimationFrame==\"function\";function Pt(t){var e=function(){clearTimeout(n),ze&&cancelAnimationFrame(r),setTimeout(t)},n=setTimeout(e,35),r=ze&&requestAnimationFrame(e)}function Ke(t){t!=1&&We==k.requestAnimationFrame||((We=k.requestAnimationFrame)||Pt)(Tt)}function W(t){var e=t.__c;typeof e==\"function\"&&(t.__c=void 0,e())}function ye(t){t.__c=t.__()}function Xe(t,e){return!t||t.length!=e.length||e.some(function(n,r){return!ve(n,t[r])})}function Ye(t,e){return typeof e==\"function\"?e(t):e}var Vt=new Intl.NumberFormat(\"en-US\");function S(t){return Vt.format(t)}var $t=Symbol.for(\"pv\"),Et=0;function o(t,e,n,r,i,s){e||(e={});var u,a,l=e;if(\"ref\"in l&&typeof t!=\"function\")for(a in l={},e)a==\"ref\"?u=e[a]:l[a]=e[a];var f={type:t,props:l,key:n,ref:u,__k:null,__:null,__b:0,__e:null,__c:null,constructor:$t,__v:--Et,__i:-1,__u:0};return(i||s)&&(f.__source=i,f.__self=s),y.vnode&&y.vnode(f),f}function j(t){let{summary:e,children:n,startsOpen:r=!1,onOpen:i}=t,s=ie(null),[u,a]=I(0);function l(f){f.currentTarget.open&&a(c=>c+1)}return se(()=>{u>0&&s.current&&i?.(s.current)},[u,i]),o(\"details\",{ref:s,class:t.class,open:r,onToggle:l,children:[o(\"summary\",{children:e}),(r||u>0)&&n]})}function Ft(t,e){return t.length<=e+1?{shown:t,folded:[]}:{shown:t.slice(0,e),folded:t.slice(e)}}function et({items:t,mostShown:e,noun:n}){let{shown:r,folded:i}=Ft(t,e);return o(p,{children:[r,i.length>0&&o(j,{summary:`${S(i.length)} more ${n}`,children:i})]})}var Ht=String.raw`\\u{1f3f4}\\u{e0067}\\u{e0062}(?:\\u{e0065}\\u{e006e}\\u{e0067}|\\u{e0073}\\u{e0063}\\u{e0074}|\\u{e0077}\\u{e006c}\\u{e0073})\\u{e007f}`,Mt=String.raw`(?![\\n\\t])[\\p{Cc}\\p{Cs}\\u2028-\\u202e\\u2066-\\u2069\\ufff9-\\ufffb\\u{e0000}-\\u{e007f}]`,Dt=String.raw`(?<=\\p{Variation_Selector})\\p{Variation_Selector}`,tt=String.raw`(?![\\n ])[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Co}\\p{Z}\\p{Default_Ignorable_Code_Point}\\u2800]`,nt=new RegExp(`${Ht}|(${Mt}|${Dt})`,\"gu\"),ot=new RegExp(`(${tt}|\\\\n)`,\"gu\"),hn=new RegExp(`${tt}|\\\\s`,\"gu\"),At=/[\\u0590-\\u08ff\\u200f\\ufb1d-\\ufdff\\ufe70-\\ufefc\\u{10800}-\\u{10fff}\\u{1e800}-\\u{1efff}]/u;function ae(t){return At.test(t)}var Rt={\"\\n\":\"\\\\n\",\"\\r\":\"\\\\r\",\"\t\":\"\\\\t\"};function rt(t){let n=(t.codePointAt(0)??0).toString(16).toUpperCase().padStart(4,\"0\");return o(p,{children:[o(\"span\",{class:\"unseen\",children:Rt[t]??`U+${n}`}),t===`\n`&&`\n`]})}function Ot(t,e){let n=[],r=0;for(let{1:i,index:s}of t.matchAll(e))i!==void 0&&(n.push(t.slice(r,s),rt(i)),r=s+i.length);return n.push(t.slice(r)),o(p,{children:n.filter(i=>i!==\"\")})}function G({text:t,reveals:e}){return Ot(t,e?ot:nt)}function It({text:t,children:e}){return ae(t)?o(\"bdi\",{children:e}):e}function q({text:t,reveals:e}){let n=t.split(`\n`).map((r,i)=>o(p,{children:[i>0&&rt(`\n`),o(G,{text:r,reveals:e})]}));return o(It,{text:t,children:n})}var Lt=/(\"(?:[^\"\\\\]|\\\\.)*(?:\"|$))/;function Ut(t){return ae(t)?t.startsWith(\"/\")?t.split(/(\\/)/):/^[[{\"]|: [\"[{]|^[\\w ]+ [\"[]/.test(t)?t.split(Lt):[t]:[t]}function Wt({text:t,reveals:e}){return o(p,{children:Ut(t).map(n=>o(q,{text:n,reveals:e}))})}function T(t){return o(\"code\",{children:o(Wt,{...t})})}function _e({line:t}){let e=t.split(/(?<= )/);return o(\"code\",{class:\"command\",children:e.map(n=>o(\"span\",{children:[o(q,{text:n.trimEnd()}),n.slice(n.trimEnd().length)]}))})}var Bt=/(?<!`)(`+)(?!`)(.*?[^`])\\1(?!`)/;function jt(t,e){if(e%3===0)return o(G,{text:t});if(e%3===1)return;let n=t.replace(/^ (.*) $/,\"$1\");return o(T,{text:n})}function N({text:t}){return o(p,{children:t.split(Bt).map(jt)})}var Gt=3;function z({notes:t}){let e=t.map(n=>o(\"p\",{class:\"note\",children:[o(\"span\",{class:\"badge warning\",children:\"Note\"}),\" \",o(N,{text:n})]}));return o(et,{items:e,mostShown:Gt,noun:\"notes\"})}function st({share:t,tone:e}){let n=t>0?`max(2px, ${t*100}%)`:\"0\";return o(\"span\",{class:\"bar\",children:o(\"span\",{class:e,style:{width:n}})})}function ue({label:t,class:e,startsAtEnd:n,children:r}){let i=ie(null);return se(()=>{n&&i.current?.scrollTo(i.current.scrollWidth,0)},[n]),o(\"section\",{ref:i,class:`wide ${e}`,\"aria-label\":t,tabIndex:0,children:o(\"table\",{children:r})})}var O={pass:{sign:\"\\u2713\",word:\"pass\",tone:\"pass\"},fail:{sign:\"\\u2715\",word:\"fail\",tone:\"fail\"},unknown:{sign:\"?\",word:\"unknown\",tone:\"warning\"},absent:{sign:\"\\xB7\",word:\"not there\",tone:\"neutral\"}};function L({commit:t}){return o(p,{children:[o(\"code\",{class:\"hash\",children:t.id}),\" \",o(\"span\",{class:\"aside day\",children:t.day}),\" \",o(\"bdi\",{children:o(G,{text:t.subject})})]})}function qt({change:t}){if(!t)return null;let{isFall:e,text:n}=t;return o(\"span\",{class:`outcome ${e?\"worse\":\"better\"}`,children:`${e?\"\\u25BC\":\"\\u25B2\"} ${n} pt`})}function zt(t,e,n){let{counts:r,whyUnknown:i,change:s}=t;if(!r)return o(\"td\",{colSpan:n.length+3,children:[o(\"span\",{class:\"badge warning\",children:\"Unknown\"}),\" \",o(N,{text:i??\"\"})]});let[u,...a]=n.map(({points:l})=>l[e]?.text??\"unknown\");return o(p,{children:[o(\"td\",{class:\"number\",children:`${S(r.pass)} of ${S(r.total)}`}),o(\"td\",{class:\"number\",children:r.unknown>0?o(\"span\",{class:\"badge warning\",children:[S(r.unknown),\" unknown\"]}):u}),o(\"td\",{class:\"share\",children:r.unknown===0&&o(st,{share:r.pass/r.total,tone:\"pass\"})}),o(\"td\",{class:\"number\",children:o(qt,{change:s})}),a.map(l=>o(\"td\",{class:\"number\",children:l}))]})}function it({suite:t,chosen:e}){let{name:n,commits:r,trends:i}=t,u=B(()=>r.map((a,l)=>o(p,{children:[o(\"th\",{scope:\"row\",children:[o(L,{commit:a}),\" \",a.isStored&&o(\"span\",{class:\"badge neutral\",children:\"stored\"})]}),zt(a,l,i)]})),[r,i]).map((a,l)=>o(\"tr\",{class:l===e?\"chosen\":\"\",children:a}));return o(p,{children:[o(\"h3\",{children:\"Commits, newest first\"}),o(ue,{class:\"commits\",label:`Commits of ${n}`,children:[o(\"thead\",{children:o(\"tr\",{children:[o(\"th\",{scope:\"col\",children:\"Commit\"}),o(\"th\",{scope:\"col\",class:\"number\",children:\"Pass\"}),o(\"th\",{scope:\"col\",class:\"number\",children:\"Rate\"}),o(\"td\",{class:\"share\"}),o(\"th\",{scope:\"col\",class:\"number\",children:\"Change\"}),i.slice(1).map(a=>o(\"th\",{scope:\"col\",class:\"number\",children:o(N,{text:a.name})}))]})}),o(\"tbody\",{children:u.toReversed()})]})]})}var xe=10;function Kt({flipping:t}){let{id:e,flips:n,marks:r,command:i}=t;return o(\"tr\",{children:[o(\"th\",{scope:\"row\",children:o(j,{summary:o(\"b\",{class:\"id\",children:o(q,{text:e})}),children:[o(\"p\",{class:\"aside\",children:\"To see where it broke:\"}),o(_e,{line:i})]})}),o(\"td\",{class:\"number\",children:S(n)}),r.map(s=>o(\"td\",{class:`mark ${O[s].tone}`,\"aria-label\":O[s].word,children:O[s].sign}))]})}function at({suite:t,chosen:e}){let{name:n,commits:r,flipping:i,flippingCount:s}=t,[u,a]=I(!1),l=B(()=>i.map(v=>o(Kt,{flipping:v})),[i]),f=s-i.length,c=o(\"h3\",{children:[\"Cases that flip (\",S(s),\")\"]});return s===0?o(p,{children:[c,o(\"p\",{class:\"aside\",children:\"No case is known to have gone from passing to failing, or back.\"})]}):o(p,{children:[c,o(ue,{startsAtEnd:!0,class:\"flips\",label:`Cases of ${n} that flip`,children:[o(\"thead\",{children:o(\"tr\",{children:[o(\"th\",{scope:\"col\",children:\"Case\"}),o(\"th\",{scope:\"col\",class:\"number\",children:\"Flips\"}),r.map(({id:v,subject:m},_)=>o(\"th\",{scope:\"col\",class:_===e?\"upright chosen\":\"upright\",title:m,children:o(\"span\",{children:v})}))]})}),o(\"tbody\",{children:u?l:l.slice(0,xe)})]}),o(\"p\",{class:\"aside legend\",children:[Object.values(O).map(({sign:v,word:m})=>o(\"span\",{children:`${v} ${m}`})),f>0&&o(\"span\",{children:[\"Left out: \",S(f),\" that flip no more than these.\"]})]}),l.length>xe&&o(\"button\",{type:\"button\",class:\"plain\",onClick:()=>a(!u),children:[\"Show the \",u?xe:l.length,\" that flip most\"]})]})}var Jt=3;function Ce(t){return t===void 0?\"nothing\":o(T,{text:t})}function _t({difference:t,k:e}){let{expected:n,actual:r,member:i,aside:s}=t;return i?o(p,{children:[i===\"missing\"&&e?`not in the top ${e}:`:i,\" \",Ce(n??r)]}):o(p,{children:[\"expected \",Ce(n),\", got \",Ce(r),s&&o(N,{text:` (${s})`})]})}function Qt({summary:t,k:e}){let{differences:n,differenceCount:r}=t;if(n.length===0)return null;let i=r-n.length;return o(\"ul\",{class:\"differences\",children:[n.map(s=>o(\"li\",{children:[s.path&&!s.member&&o(T,{text:s.path}),\" \",o(_t,{difference:s,k:e})]})),i>0&&o(\"li\",{children:[\"and \",S(i),\" more\"]})]})}function ut({failure:t}){let{differences:e,differenceCount:n}=t,[r]=e;if(!r)return null;let i=r.member?e.slice(0,Jt):[r];return o(\"span\",{class:\"gist\",children:[i.map((s,u)=>o(p,{children:[u>0&&\", \",o(_t,{difference:s})]})),n>i.length&&\", \\u2026\"]})}function ct({summary:t,k:e}){return o(p,{children:[o(Qt,{summary:t,k:e}),t.detail&&o(\"p\",{children:o(T,{text:t.detail})})]})}var Zt={\"last-pass\":\"Last pass\",suspect:\"May have broken here\",\"first-failure\":\"First known failure\"};function lt({failure:t}){let{message:e,output:n,alsoFailing:r=[],others:i=[]}=t;return o(p,{children:[o(\"p\",{children:[\"It \",o(N,{text:e})]}),o(ct,{summary:t}),n&&o(\"p\",{children:[\"Output: \",o(T,{text:n})]}),i.map(s=>o(lt,{failure:s})),r.length>0&&o(\"p\",{children:[\"Also failing: \",r.map(s=>[o(T,{text:s}),\" \"])]})]})}function pt({failure:t}){return o(\"div\",{class:\"evidence\",children:[o(lt,{failure:t}),t.input&&o(\"p\",{children:[\"Input: \",o(T,{text:t.input})]}),t.hint&&o(\"p\",{class:\"aside\",children:o(N,{text:t.hint})})]})}function Xt({commit:t}){let{mark:e,role:n,failure:r,whyUnknown:i}=t,{sign:s,word:u,tone:a}=O[e],l=o(p,{children:[o(\"span\",{class:`badge ${a}`,children:`${s} ${n?Zt[n]:u}`}),\" \",o(L,{commit:t}),r&&o(ut,{failure:r}),i&&o(\"span\",{class:\"gist\",children:[\"Its result is unknown: \",o(N,{text:i}),\".\"]})]});return r?o(j,{class:`step case ${a}`,summary:l,children:o(pt,{failure:r})}):o(\"div\",{class:`step closed ${a}`,children:l})}function ft({trail:t,isAlone:e}){let{verdict:n,doubts:r,explained:i,commits:s}=t,u=e?\"h2\":\"h3\";return o(\"section\",{class:\"trail\",children:[!e&&o(\"h2\",{children:o(N,{text:n})}),o(z,{notes:r}),i?.failure&&o(p,{children:[o(u,{children:[\"Why it fails at \",i.id]}),o(\"div\",{class:\"step why fail\",children:o(pt,{failure:i.failure})})]}),o(u,{children:\"Its commits, oldest first\"}),s.map(a=>o(Xt,{commit:a}))]})}var K=100,ce=8,Yt=60;function en(t){let e={line:\"\",dots:\"\",gaps:\"\"};for(let[n,r]of t.entries()){if(r===void 0){e.gaps+=`M${n} 0h1v${K}h-1z`;continue}let i=`${n+.5} ${r}`,s=t[n-1]===void 0,u=s&&t[n+1]===void 0;e.line+=`${s?\"M\":\"L\"}${i}`,(u||t.length<=Yt)&&(e.dots+=`M${i}h0`)}return e}function dt({trend:t,commits:e,chosen:n,choose:r}){let{name:i,points:s}=t,u=s.filter(b=>b!==null).sort((b,h)=>b.value-h.value),a=u[0],l=u.at(-1),f=(l?.value??0)-(a?.value??0),c=s.map(b=>{if(!b||!l)return;let h=f>0?(l.value-b.value)/f:.5;return ce+h*(K-2*ce)}),{line:v,dots:m,gaps:_}=en(c);function d(b){let{left:h,width:x}=b.currentTarget.getBoundingClientRect(),g=Math.floor((b.clientX-h)/x*s.length);r(Math.max(0,Math.min(s.length-1,g)))}return o(\"figure\",{class:\"trend\",children:[o(\"figcaption\",{children:[o(\"span\",{children:o(N,{text:i})}),o(\"b\",{children:s[n]?.text??\"unknown\"})]}),o(\"div\",{class:\"scale aside\",children:[o(\"span\",{children:l?.text}),f>0&&o(\"span\",{children:a?.text})]}),o(\"svg\",{role:\"img\",\"aria-label\":`Known at ${u.length} of ${s.length} commits`,viewBox:`0 0 ${s.length} ${K}`,preserveAspectRatio:\"none\",onPointerMove:d,onPointerDown:d,children:[o(\"path\",{class:\"gaps\",d:_}),o(\"path\",{class:\"rules\",d:`M0 ${ce}H${s.length}M0 ${K-ce}H${s.length}`}),o(\"path\",{class:\"cursor\",d:`M${n+.5} 0v${K}`}),o(\"path\",{class:\"line\",d:v}),o(\"path\",{class:\"dots\",d:m}),s[n]&&o(\"path\",{class:\"chosen-dot\",d:`M${n+.5} ${c[n]}h0`})]}),o(\"div\",{class:\"span aside\",children:[o(\"span\",{children:e[0]?.id}),o(\"span\",{children:e.at(-1)?.id})]})]})}function mt({suite:t,chosen:e,choose:n}){let{commits:r,trends:i,trendsLeftOut:s}=t,u=r[e],a=i[0]?.points[e]?.text??\"unknown\";return o(p,{children:[o(\"h3\",{children:\"Trend\"}),o(\"div\",{class:\"chooser\",children:[o(\"input\",{type:\"range\",\"aria-label\":\"Commit\",\"aria-valuetext\":`${u.id}, ${u.subject}: pass rate ${a}`,max:r.length-1,value:e,onInput:l=>n(l.currentTarget.valueAsNumber)}),o(\"p\",{children:o(L,{commit:u})})]}),o(\"div\",{class:\"trends\",children:i.map(l=>o(dt,{trend:l,commits:r,chosen:e,choose:n}))}),o(\"p\",{class:\"aside\",children:[\"Each chart spans from its lowest value to its highest.\",i.some(({points:l})=>l.includes(null))&&\" A shaded gap is a commit at which the figure is unknown.\",s>0&&` Metrics left out: ${S(s)}. --json has them.`]})]})}function tn({suite:t}){let[e,n]=I(t.commits.length-1);return o(\"section\",{class:\"over-time\",children:[o(\"h2\",{children:o(T,{text:t.name})}),o(z,{notes:t.notes}),t.commits.length>1&&o(p,{children:[o(mt,{suite:t,chosen:e,choose:n}),o(at,{suite:t,chosen:e})]}),o(it,{suite:t,chosen:e})]})}function ht({page:t}){let{headline:e,tone:n,reach:r,warnings:i,suites:s,trails:u,command:a}=t;return o(p,{children:[o(\"header\",{class:n,children:[o(\"h1\",{children:o(N,{text:e})}),s.map(({name:l,summary:f})=>o(\"p\",{children:[s.length>1&&[o(T,{text:l}),\" \"],o(\"b\",{children:f})]})),o(\"p\",{children:o(N,{text:r})}),o(z,{notes:i})]}),o(\"main\",{children:[s.map(l=>o(tn,{suite:l})),u.map(l=>o(ft,{trail:l,isAlone:u.length===1}))]}),o(\"footer\",{children:[\"Repeat this: \",o(_e,{line:a})]})]})}Ue(o(ht,{page:Le()}));})();";
const STYLE = ":root{color-scheme:light dark;--page: #fff;--panel: #f5f6f8;--ink: #1b2028;--dim: #555e6b;--line: #d3d8df;--edge: #7d8693;--accent: #0b5cc4;--bad: #b3202c;--bad-wash: #ffe3e2;--good: #136c34;--good-wash: #d9f5e0;--warn: #7a5000;--warn-wash: #fff0c2;--mono: ui-monospace, SFMono-Regular, Menlo, Consolas, \"Liberation Mono\", monospace}@media(prefers-color-scheme:dark){:root{--page: #11151b;--panel: #1b212a;--ink: #e6eaf0;--dim: #a3adba;--line: #363f4b;--edge: #778291;--accent: #7db7ff;--bad: #ff9a96;--bad-wash: #4a1d21;--good: #77dd96;--good-wash: #143a22;--warn: #f0c562;--warn-wash: #40320e}}.error,.fail,.blocked,.worse,.pane{--tone: var(--bad);--wash: var(--bad-wash)}.warning,.pending{--tone: var(--warn);--wash: var(--warn-wash)}.good,.pass,.passed,.better,.pane.expected{--tone: var(--good);--wash: var(--good-wash)}.notice,.neutral{--tone: var(--dim);--wash: var(--panel)}.pane.base{--tone: var(--warn);--wash: var(--warn-wash)}*{box-sizing:border-box}body{display:grid;grid-template-columns:minmax(0,1fr);gap:16px 28px;align-items:start;max-width:1640px;margin:0 auto;padding:16px;background:var(--page);color:var(--ink);font:14px/1.45 system-ui,sans-serif;overflow-wrap:anywhere}h1{margin:0 0 4px;font-size:22px;line-height:1.25}h2{margin:0 0 6px;font-size:15px}h3{margin:14px 0 6px;font-size:13px}p{margin:4px 0}code,pre,.id,.chunks{font:12.5px / 1.5 var(--mono);unicode-bidi:isolate}code{padding:1px 4px;border-radius:4px;background:color-mix(in srgb,var(--ink) 8%,transparent);white-space:pre-wrap}h1 code,h2 code{font-size:.9em}header{padding:12px 16px;border-left:6px solid var(--tone);border-radius:6px;background:var(--panel)}footer,.aside,.gist,.suite-name,dt{color:var(--dim)}.aside{font-size:12.5px;font-weight:400}.sign,.outcome{color:var(--tone)}.command{display:inline-block;max-width:100%;user-select:all}.command>span{display:inline-block}.patterns,.figures{margin-bottom:16px}.figures{padding:12px 14px;border:1px solid var(--line);border-radius:6px}.figures .patterns{margin:14px 0 0}.jump{display:block;width:fit-content;margin-bottom:10px;color:var(--accent)}@media(min-width:1180px){body{grid-template-columns:minmax(0,1fr) 320px;padding:20px 24px}header,footer{grid-column:1 / -1}.jump:not(:focus){position:absolute;opacity:0;pointer-events:none}}:focus-visible{outline:2px solid var(--accent);outline-offset:1px}button,input,select{color:inherit;font:inherit}button{padding:0;border:0;background:none;text-align:left}summary,button:enabled{cursor:pointer}details:not(.case)>summary{width:fit-content;padding:3px 0;color:var(--dim);font-size:12.5px}input,select,.plain{height:32px;padding:0 8px;border:1px solid var(--edge);border-radius:6px;background:var(--page)}input::placeholder{color:var(--dim)}a,.link{color:var(--accent);text-decoration:underline}.row{display:grid;gap:10px;align-items:center;width:100%;padding:3px 6px;border-radius:4px}.row:enabled:hover,.case>summary:hover{background:var(--panel)}.row b{text-align:right;white-space:nowrap}[aria-pressed=true]{background:var(--panel);box-shadow:0 0 0 2px var(--accent)}.filters{display:flex;flex-wrap:wrap;gap:6px 8px}.filters label{display:grid;flex:1 1 96px;grid-template-columns:minmax(0,1fr)}.filters .search{flex:3 1 220px}.filters .sort{flex-basis:116px}.filters .chosen select{border-color:var(--accent);box-shadow:0 0 0 1px var(--accent)}.filters span{color:var(--dim);font-size:12px}.count{margin:8px 0 4px;scroll-margin-bottom:40vh}.count:focus,#figures:focus{outline:none}.pager{display:flex;gap:12px;align-items:center;justify-content:center}.pager input{width:8ch;text-align:center}.plain:disabled{border-color:var(--line);color:var(--dim)}ol.cards{padding:0;list-style:none}.case,.case>summary,.unknown{scroll-margin-block:48px}.case>summary:focus-visible{outline-offset:-2px}.fall{float:right;margin:2px 0 0 8px;color:var(--tone);font-size:12.5px;font-weight:600;white-space:nowrap}.case-links{display:flex;flex-wrap:wrap;gap:0 16px;margin:0;padding:2px 12px;border-top:1px solid var(--line);font-size:12.5px}.case-links a{padding:4px 0}.unknown{margin:8px 0;padding:8px 12px;border-left:4px solid var(--tone);border-radius:6px;background:var(--wash)}.extra{padding-bottom:6px;border-bottom:1px solid var(--line)}.empty{padding:24px;color:var(--dim);text-align:center}@media(max-width:720px){.filters .search{flex-basis:100%}}.pattern{grid-template-columns:minmax(4ch,auto) min(120px,14%) minmax(0,1fr)}.move{grid-template-columns:15ch minmax(0,1fr) minmax(5ch,auto);padding-inline:0;white-space:nowrap}.bar{display:flex;height:10px}.bar>span{border-radius:2px;background:var(--tone);forced-color-adjust:none}.ends{display:flex;flex-wrap:wrap;justify-content:space-between;column-gap:8px;font-size:12.5px}.rate{--tone: var(--dim)}.rate+.rate{--tone: var(--accent)}.track{position:relative;height:14px;margin:2px 0 6px;border-inline:1px solid var(--edge);background:var(--panel);forced-color-adjust:none}.range,.dot{position:absolute}.range{border-inline:2px solid var(--tone);background:linear-gradient(var(--tone),var(--tone)) center / 100% 2px no-repeat}.dot{top:2px;width:10px;height:10px;margin-left:-5px;border-radius:50%;background:var(--tone)}:is(.tags,.usage-figures table){width:100%;border-collapse:collapse;font-size:12.5px}:is(.tags,.usage-figures table) :is(th,td){padding:3px 0 3px 8px;border-bottom:1px solid var(--line);font-weight:400;text-align:right;vertical-align:top}:is(.tags,.usage-figures table) :is(td,thead th){white-space:nowrap}:is(.tags,.usage-figures table) thead{color:var(--dim)}:is(.tags,.usage-figures table) th:first-child{padding-left:0;text-align:left}.figure{padding:6px 0;border-bottom:1px solid var(--line)}.figure p{margin:2px 0}.figure .link{min-height:24px;margin-right:14px;font-size:12.5px}.figure .ends{align-items:baseline}.values{font-size:14px}.moved{color:var(--tone)}.blocking-figures{margin-bottom:16px}.blocking-figures>.ends{margin-bottom:2px;align-items:baseline}.figure.blocking{display:flex;flex-wrap:wrap;gap:0 28px;align-items:center;margin-bottom:6px;padding:6px 12px;border:1px solid var(--line);border-left:4px solid var(--bad);border-radius:6px}.figure.blocking>*{flex:1 1 240px;min-width:0}.gauge,.gauge-key{--tone: var(--accent);color:var(--dim);font-size:11px}.gauge{display:grid;grid-template-columns:minmax(4ch,auto) minmax(0,1fr) minmax(5ch,auto);gap:8px;align-items:center;white-space:nowrap}.gauge>:last-child{text-align:right}.gauge .track{margin:2px 0}.gauge .range{inset-block:2px}.dot.was{top:0;width:14px;height:14px;margin-left:-7px;border:2px solid var(--dim);background:none}.barred{position:absolute;inset-block:0;background:repeating-linear-gradient(135deg,color-mix(in srgb,var(--bad) 45%,transparent) 0 1px,var(--bad-wash) 1px 5px)}.barred.below{border-right:2px solid var(--bad)}.barred.above{border-left:2px solid var(--bad)}.gauge-key{display:flex;flex-wrap:wrap;gap:0 8px}.gauge-key>span{display:flex;gap:3px;align-items:center}.gauge-key>span>[class]{position:static;width:10px;height:10px;margin:0;forced-color-adjust:none}.gauge-key>span>.range{width:14px}.histogram{max-width:420px;margin:4px 0 0}.columns{display:grid;grid-auto-columns:minmax(0,1fr);grid-auto-flow:column;margin:0 12px;border-bottom:1px solid var(--edge);background:linear-gradient(var(--edge),var(--edge)) center / 1px 100% no-repeat}.column{display:flex;min-height:24px;flex-direction:column;justify-content:end;align-items:center;padding:0 2px;font-size:11px;white-space:nowrap}.column:hover{background:var(--panel)}.column .fill{width:100%;border-radius:2px 2px 0 0;background:var(--tone);forced-color-adjust:none}.ticks{display:flex;justify-content:space-between;margin:0 12px;color:var(--dim);font-size:11px}.tick{display:flex;justify-content:center;width:0;white-space:nowrap}.histogram figcaption{flex-wrap:nowrap;font-size:11px;text-align:center;white-space:nowrap}.unmoved{display:block}.scrolls{overflow:auto}.matrix{border-spacing:0;font-size:12px}.confusion>.scrolls .matrix{width:100%;max-width:480px}.matrix :where(th,.corner){position:sticky;padding:2px 6px 2px 0;background:var(--page);font-weight:400;text-align:right}.matrix thead :is(th,.corner){top:0;z-index:2;vertical-align:bottom}.matrix thead th{padding:4px 2px;text-align:center}.matrix :is(tbody th,.corner){left:0;z-index:1}.matrix thead .corner{z-index:3;color:var(--dim);font-size:11px;white-space:nowrap}.matrix bdi{display:inline-block;max-inline-size:68px;overflow:hidden;text-overflow:ellipsis;vertical-align:bottom;white-space:nowrap}.many-labels thead bdi{max-inline-size:110px;rotate:180deg;writing-mode:vertical-rl}.matrix tbody td{height:28px;min-width:28px;padding:0;border:solid var(--line);border-width:0 1px 1px 0}.matrix tbody :where(tr:first-child) td{border-top-width:1px}.matrix tbody td:first-of-type{border-left-width:1px}.matrix tr:is(:hover,:focus-within) th[scope=row]{color:var(--accent);text-decoration:underline}.cell{position:relative;display:block;width:100%;height:100%;padding:2px 3px;background:color-mix(in srgb,var(--tone) var(--shade, 0%),var(--page));line-height:1.2;text-align:center;white-space:nowrap;scroll-margin:160px 0 0 200px}.diagonal .cell,.diagonal:empty{box-shadow:inset 0 0 0 1px var(--ink)}.cell:disabled b{font-weight:400}.cell .since{display:block;font-size:10.5px}.cell:is(:focus-visible,:enabled:hover,[aria-pressed=true]){outline:2px solid var(--accent);outline-offset:-2px;box-shadow:none}.shade-1{--shade: 8%}.shade-2{--shade: 17%}.shade-3{--shade: 27%}.shade-4{--shade: 38%}.mix-up{grid-template-columns:minmax(0,1fr) auto;padding-inline:0}.mix-up>:last-child{text-align:right;white-space:nowrap}.whole{max-width:calc(100vw - 20px);max-height:calc(100dvh - 20px);padding:12px 14px;border:1px solid var(--edge);border-radius:6px;background:var(--page);color:inherit}.whole[open]{display:flex;flex-direction:column;gap:6px}.whole::backdrop{background:#0000007f}.whole .top{display:flex;gap:16px;justify-content:space-between}.whole .top button{flex:none}.whole .matrix bdi{max-inline-size:min(180px,26vmin)}.cell .spoken{position:absolute;top:0;left:0;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)}.cards{margin:8px 0}.case{margin-bottom:6px;border:1px solid var(--line);border-left:4px solid var(--tone);border-radius:6px}.case>summary{padding:6px 10px}.gist{display:block;margin:3px 0 0 16px;font-size:12.5px}.case[open] .gist{display:none}.id{font-weight:700}.badge{padding:1px 7px;border-radius:9px;background:var(--wash);color:var(--tone);font-size:12px;font-weight:600;white-space:nowrap}.evidence{padding:0 12px 4px}.differences{margin:0;padding:0;list-style:none;line-height:1.7}dl{display:grid;grid-template-columns:76px minmax(0,1fr);gap:3px 8px;margin:8px 0}dd{margin:0}.input{max-height:10em;overflow:auto;white-space:pre-wrap;unicode-bidi:isolate}.panes{display:grid;grid-auto-columns:minmax(0,1fr);grid-auto-flow:column;gap:10px;margin-top:8px}h4{margin:4px 0;font-size:12.5px}pre,.chunks{position:relative;max-height:28em;margin:0;padding:8px;overflow:auto;border-radius:6px;background:var(--panel);white-space:pre-wrap}mark{padding:0 2px;border-radius:2px;background:var(--wash);color:var(--tone);font-weight:700;box-shadow:0 2px var(--tone)}.gap{border-left:3px solid var(--tone)}.lacking,.word{color:var(--tone);font:italic 600 12px system-ui,sans-serif}.word{margin-left:8px;white-space:nowrap}.unseen{margin:0 1px;padding:0 2px;border:1px dashed var(--edge);border-radius:3px;font-size:10px;white-space:nowrap}.chunks{display:flex;flex-wrap:wrap;gap:3px;list-style:none}.chunks li{padding:0 2px;border:1px solid var(--edge);border-radius:3px;background:var(--page);white-space:break-spaces}.chunks li:empty:before{content:\"empty\";color:var(--dim);font-style:italic}@media(max-width:720px){body{padding:10px}h1{font-size:19px}input,select{font-size:16px}.panes{grid-auto-flow:row}dl{display:block}dd{margin-bottom:4px}}.prose{unicode-bidi:plaintext;text-align:start;white-space:pre-wrap}.data{font:12.5px / 1.5 var(--mono);white-space:pre-wrap}.unseen,.word,.lacking{direction:ltr;unicode-bidi:isolate}.pane .word{white-space:normal}mark.found{--tone: var(--good);background:none;box-shadow:none;text-decoration:underline dotted 2px;text-underline-offset:3px}mark.container{box-shadow:none}.omission{display:block;margin:6px 0;border-block:1px dashed var(--edge);color:var(--dim);font:italic 12px/2 system-ui,sans-serif;text-align:center}.checks{width:min(100%,640px);margin:4px 0 8px;border-collapse:collapse;font-size:12.5px;font-variant-numeric:tabular-nums}.checks :is(th,td){padding:2px 8px;border-bottom:1px solid var(--line);font-weight:400;text-align:left;overflow-wrap:normal}.checks .score{margin-left:6px}.checks thead{color:var(--dim)}.checks tbody tr{position:relative}.checks tbody tr:is(:hover,:has([aria-pressed=true])){background:var(--panel)}.checks th:has([aria-pressed=true]){box-shadow:inset 3px 0 var(--accent)}.checks button{min-height:24px;background:none;box-shadow:none;color:var(--accent);font-family:var(--mono);overflow-wrap:anywhere}.checks button[aria-pressed=true]{color:var(--ink);font-weight:700}.checks button:after{position:absolute;inset:0;content:\"\"}.checks td>.outcome{white-space:nowrap}.trials{display:flex;flex-wrap:wrap;gap:5px;align-items:center;min-width:0;margin:0 0 6px;padding:0;border:0}.trials button{min-width:32px;height:24px;padding:0 4px;border-radius:4px;background:var(--wash);color:var(--tone);font-size:12px;font-weight:600;text-align:center}.trials button:focus-visible{outline-offset:3px}.chat{position:relative;max-height:17em;margin:0;padding:0;overflow:auto;border:1px solid var(--line);border-radius:6px;font-size:13px;list-style:none}.chat>li{display:grid;grid-template-columns:68px minmax(0,1fr);gap:0 8px;padding:5px 8px}.chat>li+li{border-top:1px solid var(--line)}.chat .asks{background:var(--panel)}.pane .chat>li{display:block}.chat .prose,.input.prose{width:fit-content;max-width:100%}.role{color:var(--dim);font-size:12px}.part+.part{margin-top:4px}.part.labelled{padding-left:8px;border-left:2px solid var(--line)}.chat+.input{margin-top:4px}@media(min-width:721px){.pane{display:grid;grid-row:span 2;grid-template-rows:subgrid;grid-template-columns:minmax(0,1fr)}.evidence .panes{grid-template-rows:auto 1fr;row-gap:0}}@media(max-width:720px){.chat>li{display:block}.checks :is(th,td){padding-inline:6px 2px}}body{grid-template-columns:minmax(0,1fr);max-width:1280px}.wide{position:relative;overflow-x:auto}.wide table{width:100%;border-collapse:collapse;font-variant-numeric:tabular-nums}.wide tr>*{padding:5px 8px;border-bottom:1px solid var(--line);font-weight:400;text-align:left}.wide thead tr>*{color:var(--dim);font-size:12.5px;vertical-align:bottom;overflow-wrap:normal}.wide .number{text-align:right;white-space:nowrap}.wide .share{width:120px;min-width:70px}.share .bar{border-radius:2px;background:var(--line)}@media(max-width:720px){.wide .share{display:none}.wide tr>*{padding-inline:4px}}.over-time+.over-time,.trail+.trail{margin-top:28px;padding-top:16px;border-top:1px solid var(--edge)}.over-time>h2 code{font-size:17px;font-weight:700}.over-time:only-child>h2{position:absolute;clip-path:inset(50%)}.over-time h3{margin-top:20px;font-size:15px}.over-time:only-child>h2+h3{margin-top:0}.hash,.day{white-space:nowrap}.chooser{position:sticky;top:0;display:flex;flex-wrap:wrap;gap:0 14px;align-items:center;background:var(--page)}.chooser input{flex:0 1 240px;margin:0;padding:0;border:0;accent-color:var(--accent)}.chooser p{flex:1 1 300px;overflow:hidden;text-overflow:ellipsis;white-space:nowrap}.trends{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(290px,100%),1fr));gap:10px;margin-top:6px}.trend{display:grid;grid-template:1fr 80px auto / auto minmax(0,1fr);gap:4px 8px;margin:0;padding:10px 12px 6px;border:1px solid var(--line);border-radius:6px}.trend:first-child{grid-template-rows:auto 160px auto;grid-column:1 / -1}.trend figcaption,.trend .span{display:flex;gap:8px;justify-content:space-between}.trend figcaption{grid-column:1 / -1}.trend b{white-space:nowrap}.trend .span{grid-column:2}.trend .scale{display:grid;align-content:space-between;text-align:right;white-space:nowrap}.trend .scale:has(>:only-child){align-content:center}.trend svg{width:100%;height:100%;overflow:visible;touch-action:pan-y}.trend path{fill:none;stroke:var(--accent);stroke-width:2;stroke-linecap:round;stroke-linejoin:round;vector-effect:non-scaling-stroke}.trend .gaps{fill:var(--warn-wash);stroke:none}.trend .rules{stroke:var(--line);stroke-width:1}.trend .cursor{stroke:var(--edge);stroke-width:1;stroke-dasharray:3}.trend .dots{stroke-width:6}.trend .chosen-dot{stroke-width:11}.flips table{width:auto}.flips tr>:first-child{position:sticky;left:0;width:max-content;min-width:14ch;max-width:min(40ch,45vw);padding-block:0;background:var(--page)}.flips .id{color:var(--ink)}.flips .upright{padding:4px 0;font-family:var(--mono);text-align:center}.upright span{writing-mode:vertical-rl;rotate:180deg}.flips .mark{width:32px;min-width:24px;padding:2px 0;border:2px solid var(--page);background:var(--wash);color:var(--tone);font-weight:700;text-align:center}.legend{display:flex;flex-wrap:wrap;gap:0 14px}.wide .chosen{background:var(--panel)}.commits tbody th{min-width:20ch}.trail :is(h2,h3){margin-top:16px}.trail>:first-child{margin-top:0}.step{margin-bottom:6px;border:1px solid var(--line);border-left:4px solid var(--tone);border-radius:6px}.step.closed{padding:6px 10px 6px 25px}.step.closed .gist{margin-left:0}.step.why{padding-block:6px 2px}";

// EXTERNAL MODULE: ./build/compare/rounding.js
var rounding = __webpack_require__(95538);
// EXTERNAL MODULE: ./build/report/figures/amounts.js
var amounts = __webpack_require__(43056);
;// CONCATENATED MODULE: ./build/render/html/history-suite.js
// What the page of `gradegate history` says of one suite.






const LONGEST_TEXT = 300;
const MOST_TRENDS = 60;
function pageCommit(commit) {
    return { id: shortId(commit), day: dayOf(commit), subject: (0,foreign_text/* cut */.Jj)(commit.subject, LONGEST_TEXT) };
}
function pageTrend({ name, isShare, values }) {
    const known = values.filter((value) => value !== null);
    const extremes = [Math.min(...known), Math.max(...known)];
    const points = values.map((value) => value === null ? null : { value, text: (0,amounts/* valueText */.Ru)(value, isShare, extremes) });
    return { name, points };
}
function changeAt(index, rates) {
    const rate = rates[index] ?? null;
    const earlier = rates.slice(0, index).findLast((each) => each !== null) ?? null;
    const change = rate === null || earlier === null ? 0 : (0,rounding/* differenceOf */.P)(rate, earlier);
    return change === 0 ? null : { text: (0,amounts/* sizeText */.lP)(change, true), isFall: change < 0 };
}
function suiteCommit({ commit, point }, change) {
    const { totals, whyUnknown, isStored } = point;
    const counts = totals && { total: totals.total, pass: totals.pass, unknown: totals.unknown };
    return { ...pageCommit(commit), counts, whyUnknown, change, isStored };
}
/** It speaks only of commits whose results are all known, and says if the latest is not one. */
function history_suite_summaryOf({ rows, isGone }, rates) {
    const known = rows.flatMap(({ commit, point: { totals } }, index) => {
        const rate = rates[index] ?? null;
        return totals && rate !== null ? [{ ...totals, rate, at: shortId(commit) }] : [];
    });
    const [first] = known;
    const last = known.at(-1);
    if (!first || !last)
        return 'No commit has a known result for every case.';
    const tally = `${(0,wording/* figure */.vP)(last.pass)} of ${(0,wording/* figure */.vP)(last.total)} pass (${(0,wording/* percent */.KN)(last.rate)}) at ${last.at}`;
    const change = (0,rounding/* differenceOf */.P)(last.rate, first.rate);
    const moved = `${change < 0 ? 'down' : 'up'} ${(0,amounts/* changeText */.k0)(change, true)} since`;
    const since = first === last ? '' : `, ${change === 0 ? 'the same rate as at' : moved} ${first.at}`;
    const doubt = rates.at(-1) === null ? ' Its pass rate after that is unknown.' : '';
    return `${tally}${since}.${doubt}${isGone ? ' The suite has since been removed.' : ''}`;
}
/** `all` are the history's commits, and `args` the arguments that narrow it to this suite. */
function historySuite(suite, all, args) {
    const { rows, trends, flipping } = suite;
    const rates = trends[0].values;
    const ownCommits = new Set(rows.map(({ commit }) => commit));
    return {
        name: (0,foreign_text/* cut */.Jj)(suite.name, LONGEST_TEXT),
        summary: history_suite_summaryOf(suite, rates),
        commits: rows.map((row, index) => suiteCommit(row, changeAt(index, rates))),
        trends: trends.slice(0, MOST_TRENDS).map(pageTrend),
        trendsLeftOut: Math.max(0, trends.length - MOST_TRENDS),
        flipping: flipping.cases.map(({ id, flips, marks }) => ({
            id: (0,foreign_text/* cut */.Jj)(id, LONGEST_TEXT),
            flips,
            marks: marks.filter((_, index) => ownCommits.has(all[index])),
            command: (0,command/* command */.G5)([...args, ...(0,command/* caseFlag */.Lk)(id)]),
        })),
        flippingCount: flipping.count,
        notes: commitNotes(rows).map(({ label, text }) => `${label}: ${text}`),
    };
}

// EXTERNAL MODULE: ./build/render/html/shell.js
var shell = __webpack_require__(67889);
;// CONCATENATED MODULE: ./build/render/html/history-page.js
// report.html for `gradegate history`.










function argumentsOf(flags) {
    return ['history', ...(0,to_arguments/* toArguments */.Y)(flags), ...(flags.last ? (0,to_arguments/* flag */.J)('last', flags.last) : [])];
}
function trendContent(history, flags) {
    const all = suitesOverTime(history);
    const suites = all.map((suite) => {
        const narrowed = all.length > 1 ? { ...flags, suite: suite.name } : flags;
        return historySuite(suite, history.commits, argumentsOf(narrowed));
    });
    const [first, second] = all;
    const subject = first && !second ? (0,foreign_text/* code */.aY)(first.name) : (0,wording/* counted */.hS)(all.length, 'suite');
    const headline = `History of ${subject} over ${(0,wording/* counted */.hS)(history.commits.length, 'commit')}`;
    return { headline, tone: 'neutral', suites, trails: [] };
}
function pageTrail(trail, history) {
    const breakage = (0,history_breakage/* breakageOf */.Am)(trail);
    const roleOf = (commit) => {
        if (commit === breakage?.lastPass)
            return 'last-pass';
        if (commit === breakage?.firstFailure)
            return 'first-failure';
        return breakage?.suspects.includes(commit) ? 'suspect' : null;
    };
    const shown = (commit) => {
        const { mark, whyUnknown, failure } = commit;
        return { ...pageCommit(commit), mark, role: roleOf(commit), whyUnknown, failure };
    };
    const explained = breakage?.firstFailure ?? (0,history_breakage/* latestKnown */.b5)(trail);
    return {
        verdict: trailSentence(trail, history),
        doubts: laterDoubts(trail),
        explained: explained && shown(explained),
        commits: trail.commits.map(shown),
    };
}
function toneOf({ trails }) {
    if (trails.some((trail) => (0,history_breakage/* latestKnown */.b5)(trail)?.mark === 'fail'))
        return 'fail';
    return trails.every(({ commits }) => commits.at(-1)?.mark === 'pass') ? 'pass' : 'warning';
}
function caseContent(history) {
    const trails = history.trails.map((trail) => pageTrail(trail, history));
    const [first, second] = trails;
    const ofSeveral = `History of ${(0,foreign_text/* code */.aY)(history.id)} in ${(0,wording/* counted */.hS)(trails.length, 'suite')}`;
    const headline = first && !second ? first.verdict : ofSeveral;
    return { headline, tone: toneOf(history), suites: [], trails };
}
function renderHistoryHtml(found, flags) {
    const isOfCase = 'trails' in found;
    const commits = isOfCase ? (0,history_breakage/* longestTrail */.NR)(found) : found.commits;
    const data = {
        ...(isOfCase ? caseContent(found) : trendContent(found, flags)),
        reach: reachSentence(found, commits),
        warnings: reachWarnings(found, commits),
        command: (0,command/* command */.G5)([...argumentsOf(flags), ...(isOfCase ? (0,command/* caseFlag */.Lk)(found.id) : [])]),
    };
    const otherwise = 'run `gradegate history`';
    return (0,shell/* renderShell */.Dn)({ headline: data.headline, otherwise, bundle: history_generated_namespaceObject, elements: [(0,shell/* dataElement */.DC)(data)] });
}

// EXTERNAL MODULE: ./build/render/prose/explain.js + 3 modules
var explain = __webpack_require__(56408);
// EXTERNAL MODULE: ./build/render/prose/plain-text.js
var plain_text = __webpack_require__(54105);
// EXTERNAL MODULE: ./build/render/terminal/charts.js
var charts = __webpack_require__(25461);
// EXTERNAL MODULE: ./build/render/terminal/paint.js
var terminal_paint = __webpack_require__(78986);
;// CONCATENATED MODULE: ./build/render/terminal/case-history.js
// `gradegate history --case ID`: where the case broke, why, and the commits around that.








const MOST_ROWS = 12;
function failureLines(commit, paint) {
    if (!commit?.failure)
        return [];
    const { failure } = commit;
    const input = failure.input ? [paint('dim', `Input: ${failure.input}`)] : [];
    const evidence = [...(0,explain/* evidenceLines */.p1)(failure), ...input].map((line) => `  ${line}`);
    return [`At ${shortId(commit)} it ${(0,plain_text/* plain */.p)(failure.message)}`, ...evidence];
}
function commitLines({ commits }, paint) {
    const isLong = commits.length > MOST_ROWS;
    const shown = isLong ? [...commits.slice(0, MOST_ROWS - 2), ...commits.slice(-1)] : commits;
    const lines = (0,charts/* table */.tp)(shown.map((commit) => [
        (0,charts/* markSign */.pM)(commit.mark, paint),
        paint('dim', shortId(commit)),
        paint('dim', dayOf(commit)),
        (0,foreign_text/* visible */.RK)(commit.subject, SUBJECT_WIDTH),
        paint('warning', commit.mark === 'absent' ? 'not there' : (0,plain_text/* plain */.p)(commit.whyUnknown ?? '')),
    ]));
    if (!isLong)
        return lines;
    return lines.toSpliced(-1, 0, `  … ${(0,wording/* counted */.hS)(commits.length - shown.length, 'more commit')}`);
}
function trailBlocks(trail, history, paint) {
    const { firstFailure } = (0,history_breakage/* breakageOf */.Am)(trail) ?? {};
    return [
        [
            paint('bold', (0,plain_text/* plain */.p)(trailSentence(trail, history))),
            ...laterDoubts(trail),
            ...failureLines(firstFailure ?? (0,history_breakage/* latestKnown */.b5)(trail), paint),
        ],
        trail.commits.length > 1 ? commitLines(trail, paint) : [],
    ];
}
function renderCaseHistory(history, colour) {
    const paint = (0,terminal_paint/* painter */.C)(colour);
    const blocks = history.trails.flatMap((trail) => trailBlocks(trail, history, paint));
    return (0,charts/* page */.MY)(blocks, reachWarnings(history, (0,history_breakage/* longestTrail */.NR)(history)), paint);
}

// EXTERNAL MODULE: ./build/report/history/history.js
var history_history = __webpack_require__(63736);
;// CONCATENATED MODULE: ./build/render/terminal/history.js
// `gradegate history`: for each suite a row for each commit, the trends, and the cases that flip.









const history_MOST_TRENDS = 22;
const history_ID_WIDTH = 40;
function commitCells({ commit, point: { totals } }, paint) {
    const start = [paint('dim', shortId(commit)), paint('dim', dayOf(commit))];
    const subject = (0,foreign_text/* visible */.RK)(commit.subject, SUBJECT_WIDTH);
    if (!totals)
        return [...start, paint('warning', 'unknown'), '', '', subject];
    const { total, pass, unknown } = totals;
    const rate = unknown > 0 ? paint('warning', `${(0,wording/* figure */.vP)(unknown)} unknown`) : (0,wording/* percent */.KN)(pass / total);
    return [...start, (0,charts/* bar */.M0)(totals, paint), `${(0,wording/* figure */.vP)(pass)}/${(0,wording/* figure */.vP)(total)}`, rate, subject];
}
/** A sparkline fills its height however little moved, so its range is said too. */
function trendCells({ name, values, isShare }) {
    const known = values.filter((value) => value !== null);
    if (known.length === 0)
        return [(0,plain_text/* plain */.p)(name), (0,charts/* sparkline */.KM)(values), 'unknown'];
    const ends = [known[0], values.at(-1)];
    const extremes = [Math.min(...known), Math.max(...known)];
    const text = (value = null) => value === null ? 'unknown' : (0,amounts/* valueText */.Ru)(value, isShare, extremes);
    const areEnds = extremes.every((value) => ends.includes(value));
    const range = areEnds ? '' : ` (range ${extremes.map(text).join(' to ')})`;
    return [(0,plain_text/* plain */.p)(name), (0,charts/* sparkline */.KM)(values), ends.map(text).join(' → ') + range];
}
function trendLines(trends) {
    const omitted = trends.length - history_MOST_TRENDS;
    const more = omitted > 0 ? [`  ${(0,wording/* counted */.hS)(omitted, 'more metric')} with --json`] : [];
    return [...(0,charts/* table */.tp)(trends.slice(0, history_MOST_TRENDS).map(trendCells)), ...more];
}
function flipLines(cases, paint) {
    const rows = cases
        .slice(0, history_history/* MOST_FLIPPING_PRINTED */.D)
        .map(({ id, marks, flips }) => [
        (0,foreign_text/* visible */.RK)(id, history_ID_WIDTH),
        marks.map((mark) => (0,charts/* markSign */.pM)(mark, paint)).join(''),
        (0,wording/* counted */.hS)(flips, 'flip'),
    ]);
    return rows.length > 0 ? ['Cases that flip most:', ...(0,charts/* table */.tp)(rows)] : [];
}
function suiteBlocks(suite, paint) {
    const { name, rows, isGone, trends, flipping } = suite;
    const span = `${(0,wording/* counted */.hS)(rows.length, 'commit')}, oldest first${isGone ? ', and since removed' : ''}`;
    const cells = rows.map((row) => commitCells(row, paint));
    return [
        [`${paint('bold', (0,foreign_text/* visible */.RK)(name))}: ${span}`, ...(0,charts/* table */.tp)(cells, [3, 4])],
        rows.length > 1 ? trendLines(trends) : [],
        flipLines(flipping.cases, paint),
        commitNotes(rows).map(({ label, text }) => `${paint('warning', `${label}:`)} ${text}`),
    ];
}
function renderHistory(history, colour) {
    const paint = (0,terminal_paint/* painter */.C)(colour);
    const { commits, flipping } = history;
    const blocks = suitesOverTime(history).flatMap((suite) => suiteBlocks(suite, paint));
    const hasFlips = flipping.some(({ count }) => count > 0);
    const hint = paint('notice', 'To see where a case broke: gradegate history --case ID');
    const closing = hasFlips ? [hint] : [];
    return (0,charts/* page */.MY)([...blocks, closing], reachWarnings(history, commits), paint);
}

// EXTERNAL MODULE: ./build/entry/cli/session.js + 1 modules
var session = __webpack_require__(49818);
;// CONCATENATED MODULE: ./build/entry/cli/commands/history.js






function asJson(found) {
    return 'trails' in found ? (0,history_json/* renderCaseHistoryJson */.No)(found) : (0,history_json/* renderHistoryJson */.VG)(found);
}
function asText(found) {
    const colour = (0,session/* usesColour */.hy)(process.stdout);
    return 'trails' in found ? renderCaseHistory(found, colour) : renderHistory(found, colour);
}
const history_run = async (flags) => {
    const folder = await (0,session/* reportFolder */.t3)(flags);
    folder?.clearPage();
    return (0,session/* withSession */.fQ)(flags, async ({ given, workspace }) => {
        const found = await runHistory(given, workspace);
        folder?.writePage(renderHistoryHtml(found, flags));
        return { text: given.options.json ? asJson(found) : asText(found), exitCode: 0 };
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

/***/ 67889:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DC: () => (/* binding */ dataElement),
/* harmony export */   Dn: () => (/* binding */ renderShell),
/* harmony export */   E6: () => (/* binding */ embed),
/* harmony export */   jr: () => (/* binding */ HTML_SIGNATURE)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _model_foreign_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21628);
/* harmony import */ var _prose_plain_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54105);
// What every report.html is made of: one file, whose policy lets it run its own script and style
// and load nothing.



const HTML_SIGNATURE = /^<!doctype html>\n<html lang="en" data-report="gradegate">/;
/**
 * `<` could end the element or open a comment. The rest would mislead someone who reads the file in
 * a terminal or an editor.
 */
const UNSAFE = /[<\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g;
/** JSON that can stand in a script element. */
function embed(value) {
    return JSON.stringify(value).replace(UNSAFE, _model_foreign_text_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeUnits */ .FI);
}
function dataElement(data) {
    return `<script type="application/json" id="data">${embed(data)}</script>`;
}
function allow(source) {
    return `'sha256-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(source).digest('base64')}'`;
}
function asHtml(prose) {
    return (0,_prose_plain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .p)(prose).replaceAll('&', '&amp;').replaceAll('<', '&lt;');
}
function* renderShell({ headline, otherwise, bundle, elements, }) {
    const { SCRIPT, STYLE } = bundle;
    const policy = [
        "default-src 'none'",
        `script-src ${allow(SCRIPT)}`,
        `style-src ${allow(STYLE)}`,
        // For the empty icon, without which a browser asks for favicon.ico.
        'img-src data:',
        "base-uri 'none'",
        "form-action 'none'",
        "require-trusted-types-for 'script'",
    ];
    const title = asHtml(headline);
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
<div id="fallback"><h1>${title}</h1><p>The rest of this report needs JavaScript. Save the file and open it in a browser, or ${asHtml(otherwise)}.</p></div>
`;
    yield* elements;
    yield `\n<script>${SCRIPT}</script>\n</body>\n</html>\n`;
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
