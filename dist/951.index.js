export const id = 951;
export const ids = [951];
export const modules = {

/***/ 6951:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mergeShards: () => (/* binding */ mergeShards)
});

// EXTERNAL MODULE: ./build/model/foreign-text.js
var foreign_text = __webpack_require__(1628);
// EXTERNAL MODULE: ./build/model/user-error.js
var user_error = __webpack_require__(136);
// EXTERNAL MODULE: ./build/read/find-files.js
var find_files = __webpack_require__(8456);
// EXTERNAL MODULE: ./build/read/lines.js
var read_lines = __webpack_require__(9990);
// EXTERNAL MODULE: ./build/store/evidence-store.js
var evidence_store = __webpack_require__(7205);
// EXTERNAL MODULE: ./build/store/ledger.js
var ledger = __webpack_require__(4397);
;// CONCATENATED MODULE: ./build/shards/agreement.js


const MOST_NAMED = 20;
const MUST_AGREE = {
    'number of shards': ({ shard }) => shard.count,
    commit: ({ commit }) => commit,
    'list of suites': ({ suites }) => suites.map(({ facts }) => facts.name),
    'set of rules': ({ suites }) => suites.map(({ facts }) => [facts.options, facts.waivers, facts.staleSources]),
    baseline: ({ suites }) => suites.map(({ facts }) => facts.baseline),
    'list of cases': ({ suites }) => suites.map(({ rows, idsDigest }) => [rows, idsDigest]),
};
function requireOneRun([first, ...others]) {
    const fileOf = new Map([[first.header.shard.index, first.file]]);
    const { count } = first.header.shard;
    for (const { file, header } of others) {
        for (const [what, read] of Object.entries(MUST_AGREE)) {
            if (JSON.stringify(read(header)) === JSON.stringify(read(first.header)))
                continue;
            throw new user_error/* UserError */.yo(`this shard has another ${what} than ${(0,foreign_text/* code */.aY)(first.file)}`, 'Run all the shards again, on one commit and with the same options.', { file });
        }
        const twin = fileOf.get(header.shard.index);
        if (twin)
            throw new user_error/* UserError */.yo(`shard ${header.shard.index}/${count} is also in ${(0,foreign_text/* code */.aY)(twin)}`, 'Name each shard once.', { file });
        fileOf.set(header.shard.index, file);
    }
    const missing = Array.from({ length: count }, (_, index) => index + 1).filter((index) => !fileOf.has(index));
    if (missing.length === 0)
        return;
    const named = missing.slice(0, MOST_NAMED).map((index) => `${index}/${count}`);
    throw new user_error/* UserError */.yo(`\`merge-reports\`: missing shard ${named.join(', ')}${missing.length > MOST_NAMED ? ' and more' : ''}`, 'See whether its job failed, and whether its report folder was downloaded.');
}
/** What is true of the whole suite, from what each shard found. */
function mergeFacts(each) {
    const keyOf = (note) => JSON.stringify(note);
    const notes = new Map(each.flatMap((facts) => facts.notes.map((note) => [keyOf(note), note])));
    const isInAll = (key) => each.every((facts) => facts.notes.some((note) => keyOf(note) === key));
    return {
        ...each[0],
        notes: [...notes].filter(([key, note]) => !note.isOfEveryCase || isInAll(key)).map(([, note]) => note),
        untracked: [...new Set(each.flatMap((facts) => facts.untracked))],
        withoutHistory: [...new Set(each.flatMap((facts) => facts.withoutHistory))],
    };
}

// EXTERNAL MODULE: ./build/shards/shard-file.js
var shard_file = __webpack_require__(4875);
;// CONCATENATED MODULE: ./build/shards/merge.js








async function* linesOf(file, { files }) {
    for await (const lines of (0,read_lines/* wholeLines */.z)(files.read(file), Number.POSITIVE_INFINITY))
        yield lines.toString().split('\n').filter(Boolean);
}
function damaged(file) {
    return new user_error/* UserError */.yo('the shard is damaged or cut short', 'Run that shard again.', { file });
}
async function readHeader(file, workspace) {
    for await (const [line] of linesOf(file, workspace)) {
        const version = /^\{"gradegateShard":(\d+),/.exec(line ?? '')?.[1];
        if (Number(version) > shard_file/* SHARD_VERSION */.Cw)
            throw new user_error/* UserError */.yo('a newer gradegate wrote this shard', 'Use the same version in every job.', { file });
        try {
            if (line && version)
                return { file, header: JSON.parse(line) };
        }
        catch {
            break;
        }
    }
    throw damaged(file);
}
function restore(ledger, row, side, evidence) {
    if (!ledger || !side)
        return;
    const [status, reason, file, line, caseFile, tags, plain, entry] = side;
    ledger.shown.set(row, {
        outcome: { status, reason },
        file: ledger.files.add(file),
        line,
        ticket: entry === null ? 0 : evidence.putEntry(entry),
    });
    ledger.caseFile.set(row, ledger.files.add(caseFile));
    ledger.addTags(row, tags);
    for (const [index, column] of shard_file/* PLAIN_COLUMNS */.vM.entries())
        ledger[column].set(row, plain[index] ?? 0);
    ledger.count(row);
}
async function readCases(file, suites, workspace) {
    let [count, last] = [0, ''];
    for await (const lines of linesOf(file, workspace)) {
        for (const line of lines) {
            last = line;
            if (line.startsWith('{'))
                continue;
            try {
                const [index, row, id, head, base] = JSON.parse(line);
                const suite = suites[index];
                suite.idOfRow[row] = id;
                restore(suite.head, row, head, suite.evidence);
                restore(suite.base, row, base, suite.evidence);
                count++;
            }
            catch (error) {
                throw error instanceof user_error/* UserError */.yo ? error : damaged(file);
            }
        }
    }
    if (last.trim() !== JSON.stringify({ cases: count }))
        throw damaged(file);
}
async function mergeShards(folders, workspace) {
    const found = [];
    // One folder at a time, so that one that is named twice is seen twice.
    for (const folder of folders) {
        const { paths } = await (0,find_files/* findFiles */.l)([`${folder.replace(/\/+$/, '')}/${shard_file/* SHARD_FILE */.aL}`], workspace.files, workspace.resolve);
        if (paths.length === 0)
            throw new user_error/* UserError */.yo(`\`merge-reports\`: there is no ${shard_file/* SHARD_FILE */.aL} in ${(0,foreign_text/* code */.aY)(folder)}`, 'Name the `report-dir` of a run with `shard`. See whether that job failed.');
        for (const file of paths)
            found.push(await readHeader(file, workspace));
    }
    const [first, ...others] = found.sort((a, b) => a.header.shard.index - b.header.shard.index);
    requireOneRun([first, ...others]);
    const suites = first.header.suites.map(({ facts, hasBase, rows }, index) => {
        const idOfRow = new Array(rows).fill('');
        return {
            facts: mergeFacts([facts, ...others.map(({ header }) => header.suites[index]?.facts)]),
            idOfRow,
            ids: { size: rows, at: (row) => idOfRow[row] },
            head: new ledger/* Ledger */.O(),
            base: hasBase ? new ledger/* Ledger */.O() : undefined,
            evidence: new evidence_store/* EvidenceStore */.x(workspace.spool),
            stories: { head: [], base: [] },
        };
    });
    for (const { file } of found)
        await readCases(file, suites, workspace);
    return { suites, arguments: first.header.arguments };
}


/***/ })

};
