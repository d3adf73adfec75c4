export const id = 0;
export const ids = [0];
export const modules = {

/***/ 65315:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mergeReports: () => (/* binding */ mergeReports)
});

// EXTERNAL MODULE: ./build/config/option-table.js + 2 modules
var option_table = __webpack_require__(10806);
// EXTERNAL MODULE: ./build/json/stringify.js
var stringify = __webpack_require__(5862);
// EXTERNAL MODULE: ./build/model/foreign-text.js
var foreign_text = __webpack_require__(21628);
// EXTERNAL MODULE: ./build/model/user-error.js
var user_error = __webpack_require__(40136);
// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(56566);
// EXTERNAL MODULE: ./build/answers/load-providers.js
var load_providers = __webpack_require__(38877);
// EXTERNAL MODULE: ./build/records/find-files.js
var find_files = __webpack_require__(18144);
// EXTERNAL MODULE: ./build/model/group-by.js
var group_by = __webpack_require__(79167);
;// CONCATENATED MODULE: ./build/shards/agreement.js



const MOST_NAMED = 20;
const MUST_AGREE = {
    'version of gradegate': ({ gradegateShard }) => gradegateShard,
    'number of shards': ({ shard }) => shard.count,
    commit: ({ commit }) => commit,
    'list of suites': ({ suites }) => suites.map(({ facts }) => facts.name),
    'set of rules': ({ suites }) => suites.map(({ facts }) => [facts.options, facts.waivers, facts.staleSources]),
    baseline: ({ suites }) => suites.map(({ facts }) => facts.baseline),
};
function disagreement(what, file, firstFile) {
    return new user_error/* UserError */.yo(`this shard has another ${what} than ${(0,foreign_text/* code */.aY)(firstFile)}`, 'Run all the shards again, on one commit and with the same options.', { file });
}
function requireAgreement([first, ...others], what, read) {
    const wanted = JSON.stringify(read(first.header));
    const odd = others.find(({ header }) => JSON.stringify(read(header)) !== wanted);
    if (odd)
        throw disagreement(what, odd.file, first.file);
}
function requireEachOnce(shards) {
    const { count } = shards[0].header.shard;
    const fileOf = new Map();
    for (const { file, header } of shards) {
        const { index } = header.shard;
        const twin = fileOf.get(index);
        if (twin) {
            const problem = `shard ${index}/${count} is also in ${(0,foreign_text/* code */.aY)(twin)}`;
            throw new user_error/* UserError */.yo(problem, 'Name each shard once.', { file });
        }
        fileOf.set(index, file);
    }
    const all = Array.from({ length: count }, (_, offset) => offset + 1);
    const missing = all.filter((index) => !fileOf.has(index));
    if (missing.length === 0)
        return;
    const named = missing.slice(0, MOST_NAMED).map((index) => `${index}/${count}`);
    const more = missing.length > MOST_NAMED ? ' and more' : '';
    throw new user_error/* UserError */.yo(`\`merge-reports\`: missing shard ${named.join(', ')}${more}`, 'See whether its job failed, and whether its report folder was downloaded.');
}
function requireOneRun(shards) {
    for (const [what, read] of Object.entries(MUST_AGREE))
        requireAgreement(shards, what, read);
    requireEachOnce(shards);
}
function totalRecording(recordings) {
    if (recordings.length === 0)
        return undefined;
    return recordings.reduce((sum, { made, reused }) => ({
        made: sum.made + made,
        reused: sum.reused + reused,
    }));
}
/** What is true of a whole suite, from what each shard found. */
function mergeFacts(shards, suite) {
    const each = shards.map(({ header }) => header.suites[suite]?.facts);
    const noteKey = (note) => JSON.stringify(note);
    const notes = each.flatMap((facts) => facts.notes);
    const isInAll = (note) => each.every((facts) => facts.notes.map(noteKey).includes(noteKey(note)));
    return {
        ...each[0],
        notes: (0,group_by/* distinctBy */.ey)(notes, noteKey).filter((note) => !note.isOfEveryCase || isInAll(note)),
        // A gap that one shard found is a gap of the whole baseline.
        gaps: Object.fromEntries(each.flatMap(({ gaps = {} }) => Object.entries(gaps).filter(([, isSo]) => isSo))),
        untracked: [...new Set(each.flatMap(({ untracked }) => untracked))],
        withoutHistory: [...new Set(each.flatMap(({ withoutHistory }) => withoutHistory))],
        redactedEdits: each[0]?.redactedEdits && each.flatMap(({ redactedEdits = [] }) => redactedEdits),
        staleCases: each.flatMap(({ staleCases = [] }) => staleCases),
        reruns: each.flatMap(({ reruns = [] }) => reruns),
        recording: totalRecording(each.flatMap(({ recording }) => recording ?? [])),
    };
}

// EXTERNAL MODULE: ./build/compare/edits.js
var compare_edits = __webpack_require__(22085);
// EXTERNAL MODULE: ./build/json/spans.js
var spans = __webpack_require__(62590);
// EXTERNAL MODULE: ./build/model/case.js
var model_case = __webpack_require__(65344);
// EXTERNAL MODULE: ./build/model/grade.js
var grade = __webpack_require__(34765);
// EXTERNAL MODULE: ./build/runs/run-builder.js + 9 modules
var run_builder = __webpack_require__(24464);
;// CONCATENATED MODULE: ./build/shards/merged-run.js

/** A run that is being put together from the lines of shards. */
class MergedRun {
    constructor(storage) {
        this.passesNeeded = [];
        this.builder = new run_builder/* RunBuilder */.r(storage);
    }
    get idCount() {
        return this.builder.idCount;
    }
    /** The id's position, which is a new one if the id is. */
    addId(id) {
        const position = this.builder.addId(id);
        this.passesNeeded[position] ??= 1;
        return position;
    }
    addTrial(position, trial) {
        const { caseValues, outputValues, details } = this.builder;
        this.builder.addTrial(position, {
            expected: caseValues.putJson(trial.expected),
            input: caseValues.putJson(trial.input),
            role: trial.role,
            output: outputValues.putJson(trial.output),
            ended: outputValues.putJson(trial.ended),
            usage: trial.usage,
            results: trial.results.map((result) => ({
                ...result,
                details: details.putText(result.details, result.status === 'pass'),
                criteria: caseValues.putJson(result.criteria),
                observation: caseValues.putCommon(result.observation),
                output: outputValues.putJson(result.output),
            })),
        });
    }
    addCase({ id, at, tags, passesNeeded, trials }) {
        const position = this.addId(id);
        if (this.builder.hasTrials(position))
            throw new Error('two shards hold one case');
        this.builder.addCase(position, at, tags);
        this.passesNeeded[position] = passesNeeded;
        for (const trial of trials)
            this.addTrial(position, trial);
    }
    finish() {
        return this.builder.finish((_, position) => this.passesNeeded[position]);
    }
}

// EXTERNAL MODULE: ./build/model/sha256.js
var model_sha256 = __webpack_require__(25327);
// EXTERNAL MODULE: ./build/records/lines.js
var lines = __webpack_require__(51681);
// EXTERNAL MODULE: ./build/shards/shard-file.js
var shard_file = __webpack_require__(94875);
;// CONCATENATED MODULE: ./build/shards/shard-reader.js




/** Shards that earlier versions wrote have no checksum. */
const LAST_LINE = /^\{"\w+":(\d+)(?:,"sha256":"(\w+)")?\}$/;
function damaged(file) {
    return new user_error/* UserError */.yo('the shard is damaged or cut short', 'Run that shard again.', { file });
}
async function* batchesOfLines(file, files) {
    for await (const bytes of (0,lines/* wholeLines */.z)(files.read(file), Number.POSITIVE_INFINITY)) {
        yield bytes
            .toString()
            .split('\n')
            .filter((line) => line.trim() !== '');
    }
}
async function readHeader(file, files) {
    for await (const [line = ''] of batchesOfLines(file, files)) {
        const version = Number(/^\{"gradegateShard":(\d+),/.exec(line)?.[1]);
        if (version > shard_file/* SHARD_VERSION */.C) {
            const remedy = 'Use the same version in every job.';
            throw new user_error/* UserError */.yo('a newer gradegate wrote this shard', remedy, { file });
        }
        try {
            if (version > 0)
                return { file, header: JSON.parse(line) };
        }
        catch {
            break;
        }
    }
    throw damaged(file);
}
/** The last line counts the lines between it and the header, and has the checksum of all before it. */
async function requireWhole(file, files) {
    const hash = (0,model_sha256/* startSha256 */.yS)();
    let last = '';
    let lineCount = 0;
    for await (const lines of batchesOfLines(file, files)) {
        for (const line of lines) {
            hash.update(last);
            last = line.trim();
            lineCount++;
        }
    }
    const [, count, sha256] = LAST_LINE.exec(last) ?? [];
    const isChanged = sha256 !== undefined && sha256 !== hash.digest('hex');
    if (Number(count) !== lineCount - 2 || isChanged)
        throw damaged(file);
}
/** Passes on each line between the header and the last. */
async function readBody(file, files, use) {
    let previous = '';
    let lineCount = 0;
    for await (const lines of batchesOfLines(file, files)) {
        for (const line of lines) {
            try {
                if (lineCount > 1)
                    use(JSON.parse(previous));
            }
            catch (error) {
                throw error instanceof user_error/* UserError */.yo ? error : damaged(file);
            }
            previous = line;
            lineCount++;
        }
    }
}

;// CONCATENATED MODULE: ./build/shards/format-1.js
// Merges shards of format 1. Such a shard has one line for a case's two sides. It holds one trial
// of each and counts the rest, and it has digests in place of most values.







/** Each member's JSON text, by its key. */
function splitMembers(...lists) {
    const object = `{${lists.filter(Boolean).join(',')}}`;
    const members = [...(0,spans/* childrenAt */.jI)(object, 0)];
    return new Map(members.map(({ name, start, end }) => [name, object.slice(start, end)]));
}
function shownTrial([status, reason, file, line, , , , evidence], check) {
    const [result, summary, ofOutput = '', ofCase = ''] = evidence?.split('\n') ?? [];
    const values = splitMembers(ofOutput, ofCase);
    const role = model_case/* OUTPUT_ROLES */.k.find((name) => values.has(name));
    const patterns = summary ? JSON.parse(summary).patterns : undefined;
    const details = result && `{${result}}${patterns ? `\n${JSON.stringify(patterns)}` : ''}`;
    const score = (0,grade/* plainScore */.fc)({ reason });
    return {
        input: values.get('input'),
        expected: values.get('expected'),
        role,
        output: role && values.get(role),
        ended: values.get('ended'),
        usage: {},
        results: [{ check, status, reason, score, at: { file, line }, details }],
    };
}
function toCaseLine(id, side, facts) {
    const [status, , file, line, caseFile, tags, [caseLine, laterTrials, failedTrials]] = side;
    const trialCount = laterTrials + 1;
    const counted = (count, passes) => {
        const outcome = passes
            ? { status: 'pass', reason: null, score: 1 }
            : { status: 'fail', reason: 'mismatch', score: 0 };
        const results = [{ check: facts.grader, ...outcome, at: { file, line } }];
        return Array.from({ length: count }, () => ({ usage: {}, results }));
    };
    const about = { id, at: { file: caseFile, line: caseLine }, tags };
    if (status !== 'pass' && failedTrials === 0) {
        const required = Number(facts.options['trials-required']?.replaceAll('"', '')) || 0;
        const passesNeeded = Math.max(required, trialCount + 1);
        return { ...about, passesNeeded, trials: counted(trialCount, true) };
    }
    const otherFailures = status === 'pass' ? failedTrials : failedTrials - 1;
    const others = [...counted(otherFailures, false), ...counted(laterTrials - otherFailures, true)];
    const passesNeeded = status === 'pass' ? 1 : trialCount;
    return { ...about, passesNeeded, trials: [shownTrial(side, facts.grader), ...others] };
}
function editsBetween(head, base) {
    const [, , , expected, input, output] = head[6];
    const [, , , expectedBefore, inputBefore, outputBefore] = base[6];
    const hasNewInput = inputBefore !== 0 && inputBefore !== input;
    return {
        expectedChanged: expected !== expectedBefore,
        inputChanged: hasNewInput && output !== 0 && output === outputBefore,
    };
}
async function mergeSuite(shards, index, workspace) {
    const forEachCase = async (use) => {
        for (const { file } of shards) {
            await readBody(file, workspace.files, (stored) => {
                if (stored[0] === index)
                    use(stored);
            });
        }
    };
    const facts = mergeFacts(shards, index);
    const head = new MergedRun(workspace);
    const baseline = new MergedRun(workspace);
    const edited = new Map();
    // The ids are read first, since a run keeps its cases in the order in which their ids came.
    const ids = [];
    await forEachCase(([, row, id]) => {
        ids[row] = id;
    });
    for (const id of Object.values(ids))
        for (const run of [head, baseline])
            run.addId(id);
    await forEachCase(([, , id, now, before]) => {
        if (now)
            head.addCase(toCaseLine(id, now, facts));
        if (before)
            baseline.addCase(toCaseLine(id, before, facts));
        const edits = now && before ? editsBetween(now, before) : compare_edits/* NO_EDITS */.qG;
        if (edits.expectedChanged || edits.inputChanged)
            edited.set(id, edits);
    });
    return {
        facts,
        head: head.finish(),
        baseline: shards[0].header.suites[index]?.hasBase ? baseline.finish() : undefined,
        editsOf: ({ id }) => edited.get(id) ?? compare_edits/* NO_EDITS */.qG,
    };
}
async function mergeFormat1(shards, workspace) {
    requireAgreement(shards, 'list of cases', ({ suites }) => suites.map(({ rows, idsDigest }) => [rows, idsDigest]));
    const suites = [];
    for (const index of shards[0].header.suites.keys()) {
        suites.push(await mergeSuite(shards, index, workspace));
    }
    return suites;
}

;// CONCATENATED MODULE: ./build/shards/format-2.js



/** Every shard lists every id, so the first gives the order, and the others must follow it. */
async function addShard(file, firstFile, suites, workspace) {
    let run;
    let position = 0;
    const requireIds = (areSame) => {
        if (!areSame)
            throw disagreement('list of cases', file, firstFile);
    };
    const addId = (id) => {
        const mayBeNew = file === firstFile;
        const current = run;
        requireIds((mayBeNew || position < current.idCount) && current.addId(id) === position);
        position++;
    };
    const endRun = () => requireIds(!run || position === run.idCount);
    await readBody(file, workspace.files, (line) => {
        if (typeof line === 'string')
            addId(line);
        else if ('id' in line) {
            addId(line.id);
            run?.addCase(line);
        }
        else {
            endRun();
            const { suite, run: name } = line;
            run = suites[suite][name];
            position = 0;
        }
    });
    endRun();
}
async function mergeFormat2(shards, workspace) {
    requireAgreement(shards, 'baseline', ({ suites }) => suites.map(({ baseline }) => baseline));
    const [first] = shards;
    const merged = first.header.suites.map(() => ({
        head: new MergedRun(workspace),
        baseline: new MergedRun(workspace),
    }));
    for (const { file } of shards)
        await addShard(file, first.file, merged, workspace);
    return first.header.suites.map((header, index) => {
        const runs = merged[index];
        const head = runs.head.finish();
        const baselines = { none: undefined, head, stored: runs.baseline.finish() };
        return { facts: mergeFacts(shards, index), head, baseline: baselines[header.baseline] };
    });
}

;// CONCATENATED MODULE: ./build/shards/merge.js
// `merge-reports`: puts the graded suites of a job matrix back together.









async function findShards(folders, workspace) {
    const found = [];
    // One folder at a time, so that one that is named twice is seen twice.
    for (const folder of folders) {
        const pattern = `${folder.replace(/\/+$/, '')}/${shard_file/* SHARD_FILE */.a}`;
        const { paths } = await (0,find_files/* findFiles */.lY)([pattern], workspace.files, workspace.resolve);
        if (paths.length === 0) {
            throw new user_error/* UserError */.yo(`\`merge-reports\`: there is no ${shard_file/* SHARD_FILE */.a} in ${(0,foreign_text/* code */.aY)(folder)}`, 'Name the `report-dir` of a run with `shard`. See whether that job failed.');
        }
        for (const file of paths) {
            found.push(await readHeader(file, workspace.files));
            await requireWhole(file, workspace.files);
        }
    }
    return found.sort((one, other) => one.header.shard.index - other.header.shard.index);
}
async function mergeShards(folders, workspace) {
    const shards = await findShards(folders, workspace);
    requireOneRun(shards);
    const { header } = shards[0];
    const suites = header.gradegateShard === 1
        ? await mergeFormat1(shards, workspace)
        : await mergeFormat2(shards, workspace);
    // The HTML report shows the text of recorded responses.
    await (0,load_providers/* loadProviders */.TD)();
    return { suites, commit: header.commit, arguments: header.arguments };
}

;// CONCATENATED MODULE: ./build/app/gate/merge-reports.js






const NOT_FOR_A_MERGE = ['shard', 'case', 'suite'];
/** A merging job has these for its own sake: to name its comment, and to read nothing from git. */
const HARMLESS = ['name', 'baseline'];
function ignoredOptions({ written }, facts) {
    return Object.entries(written)
        .filter(([option]) => option in option_table/* SUITE_OPTIONS */.s0 && !HARMLESS.includes(option))
        .filter(([option, value]) => facts.options[option] !== (0,stringify/* canonical */.$N)(value))
        .map(([option]) => option);
}
/** The commits that a job for this event may have checked out. Empty if it could be any. */
function commitsOfEvent(trigger) {
    if (!trigger || !['pull_request', 'merge_group', 'push'].includes(trigger.event))
        return [];
    return [trigger.sha, trigger.pullRequest?.head ?? ''].filter(Boolean);
}
/** Shards that are left over from another run would give that run's verdict. */
async function requireSameCommit(graded, { repository }, trigger) {
    if (!graded)
        return;
    const checkedOut = await repository?.head();
    const ofEvent = commitsOfEvent(trigger);
    const ours = checkedOut ?? ofEvent[0];
    if (!ours || ours === graded || (ofEvent.includes(ours) && ofEvent.includes(graded)))
        return;
    // On these events the merging job's default checkout is not what the shards were to grade.
    if (trigger && ours === trigger.sha && ofEvent.length === 0 && isAboutOtherCode(trigger))
        return;
    throw new user_error/* UserError */.yo(`the shards graded ${(0,foreign_text/* code */.aY)((0,wording/* shortId */.m_)(graded))}, and this run is of ${(0,foreign_text/* code */.aY)((0,wording/* shortId */.m_)(ours))}`, 'They may be left over from another run: run the shards again. ' +
        'If they are right, check out their commit where you merge them.');
}
function isAboutOtherCode({ event, isAboutPullRequest }) {
    return event === 'pull_request_target' || event === 'workflow_run' || isAboutPullRequest;
}
async function mergeReports(folders, given, workspace, trigger) {
    const clash = NOT_FOR_A_MERGE.find((option) => option in given.written);
    if (clash) {
        const problem = `\`${clash}\` cannot be given with \`merge-reports\``;
        throw new user_error/* UserError */.yo(problem, 'Remove one of the two.');
    }
    const merged = await mergeShards(folders, workspace);
    await requireSameCommit(merged.commit, workspace, trigger);
    for (const { facts } of merged.suites) {
        if (given.options.redact?.length && !facts.redactedEdits) {
            const remedy = 'Give `redact` to the shards, whose own files hold the values too.';
            throw new user_error/* UserError */.yo('a merge cannot redact what its shards did not', remedy);
        }
        const ignored = (0,foreign_text/* codeList */.E5)(ignoredOptions(given, facts));
        if (!ignored)
            continue;
        const message = `A merge applies the rules that the shards recorded, so it ignores ${ignored}.`;
        facts.notes.push({ message });
    }
    return merged;
}


/***/ }),

/***/ 94875:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ SHARD_VERSION),
/* harmony export */   a: () => (/* binding */ SHARD_FILE),
/* harmony export */   shardLines: () => (/* binding */ shardLines)
/* harmony export */ });
/* harmony import */ var _model_sha256_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25327);

const SHARD_FILE = 'shard.jsonl';
const SHARD_VERSION = 2;
function resultLine(result) {
    const { check, status, reason, score, at, role } = result;
    return {
        check,
        status,
        reason,
        score,
        at,
        details: result.details?.text,
        isLowerBetter: result.isLowerBetter || undefined,
        criteria: result.criteria?.json(),
        observation: result.observation?.json(),
        role,
        output: result.output?.json(),
    };
}
function trialLine(trial) {
    return {
        input: trial.input?.json(),
        expected: trial.expected?.json(),
        role: trial.role,
        output: trial.output?.json(),
        ended: trial.ended?.json(),
        usage: trial.usage,
        results: trial.checks().map(resultLine),
    };
}
function caseLine(graded) {
    const { id, at, tags, passesNeeded } = graded;
    return { id, at, tags, passesNeeded, trials: graded.trials().map(trialLine) };
}
function* runLines(name, run) {
    yield name;
    for (let position = 0; position < run.idCount; position++) {
        const graded = run.at(position);
        yield graded ? caseLine(graded) : run.idAt(position);
    }
}
function* bodyLines(suites) {
    for (const [suite, { head, baseline }] of suites.entries()) {
        yield* runLines({ suite, run: 'head' }, head);
        if (baseline && baseline !== head)
            yield* runLines({ suite, run: 'baseline' }, baseline);
    }
}
function suiteHeader({ facts, head, baseline }) {
    if (!baseline)
        return { facts, baseline: 'none' };
    return { facts, baseline: baseline === head ? 'head' : 'stored' };
}
function* shardLines(about, suites) {
    const header = { gradegateShard: SHARD_VERSION, ...about, suites: suites.map(suiteHeader) };
    const hash = (0,_model_sha256_js__WEBPACK_IMPORTED_MODULE_0__/* .startSha256 */ .yS)();
    const written = (line) => {
        const text = JSON.stringify(line);
        hash.update(text);
        return `${text}\n`;
    };
    yield written(header);
    let lines = 0;
    for (const line of bodyLines(suites)) {
        lines++;
        yield written(line);
    }
    yield `${JSON.stringify({ lines, sha256: hash.digest('hex') })}\n`;
}


/***/ })

};
