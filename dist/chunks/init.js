export const id = 385;
export const ids = [385];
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

/***/ 71411:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: ./build/config/config-file.js
var config_file = __webpack_require__(79772);
// EXTERNAL MODULE: ./build/model/foreign-text.js
var foreign_text = __webpack_require__(21628);
// EXTERNAL MODULE: ./build/model/path-from.js
var path_from = __webpack_require__(75064);
// EXTERNAL MODULE: ./build/model/user-error.js
var user_error = __webpack_require__(40136);
// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(56566);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/config/suite.js + 1 modules
var config_suite = __webpack_require__(19057);
// EXTERNAL MODULE: ./build/config/suite-files.js + 1 modules
var suite_files = __webpack_require__(47950);
// EXTERNAL MODULE: ./build/config/task-options.js
var task_options = __webpack_require__(83113);
// EXTERNAL MODULE: ./build/model/case.js
var model_case = __webpack_require__(65344);
// EXTERNAL MODULE: ./build/model/file-names.js
var file_names = __webpack_require__(62531);
// EXTERNAL MODULE: ./build/records/find-files.js
var find_files = __webpack_require__(18144);
;// CONCATENATED MODULE: ./build/app/init/names.js
// From the names of files to the names of suites.



const SAYS_NOTHING = /^(?:\*.*|cases|data|dataset|tests?|results?|outputs?|index)$/i;
function isCalledOutputs(name) {
    return /output|prediction|result|response/i.test((0,file_names/* stemOf */.V)(name));
}
/** `evals/orders.jsonl` and `orders/cases.jsonl` both give `orders`. */
function suiteNameOf(name) {
    const stem = (0,file_names/* stemOf */.V)(name);
    const folder = external_node_path_.posix.basename(external_node_path_.posix.dirname(name));
    if (!SAYS_NOTHING.test(stem))
        return stem;
    return /^[.*]*$/.test(folder) ? 'evals' : folder;
}
/** Zero in the same folder, and one less for each step from one folder to the other. */
function closeness(one, other) {
    const way = (0,path_from/* pathFrom */.I)(external_node_path_.posix.dirname(one), external_node_path_.posix.dirname(other));
    return -way.split('/').filter(Boolean).length;
}
/** The name itself if it is free, or else with a number. It is taken from then on. */
function claim(taken, name, ending = '') {
    let free = `${name}${ending}`;
    for (let number = 2; taken.has(free); number++)
        free = `${name}-${number}${ending}`;
    taken.add(free);
    return free;
}

// EXTERNAL MODULE: ./build/records/importers/recognise.js
var recognise = __webpack_require__(67648);
// EXTERNAL MODULE: ./build/render/prose/command.js
var command = __webpack_require__(70396);
// EXTERNAL MODULE: ./build/config/settings-file.js
var settings_file = __webpack_require__(89161);
// EXTERNAL MODULE: ./build/json/parse.js
var parse = __webpack_require__(4424);
// EXTERNAL MODULE: ./build/records/importers/values.js
var values = __webpack_require__(86055);
;// CONCATENATED MODULE: ./build/app/init/project.js
// What `init` is given, and what its parts hand to one another.


function sourceFile({ workspace }, name) {
    return { source: workspace.files, path: workspace.resolve(name) };
}
function exists({ workspace }, ...path) {
    return workspace.files.has(workspace.resolve(...path));
}
/** `folder` is what the patterns are relative to. The paths are relative to the root. */
function filesOf({ workspace }, patterns, folder = '.') {
    return (0,find_files/* findFiles */.lY)(patterns, workspace.files, (path) => workspace.resolve(folder, path));
}
/** A folder's path from where the workflow runs. With no repository, that is the working directory. */
function topToHere({ workspace }, folder = '.') {
    const top = workspace.repository ? '' : workspace.resolve();
    return (0,path_from/* pathFrom */.I)(top, workspace.resolve(folder));
}

;// CONCATENATED MODULE: ./build/app/init/dependencies.js
// What a folder's package.json and Python files say.





const INSTALLS = {
    node: {
        'package-lock.json': 'npm ci',
        'pnpm-lock.yaml': 'corepack pnpm install --frozen-lockfile',
        'yarn.lock': 'corepack yarn install',
        'package.json': 'npm install',
    },
    python: {
        'requirements.txt': 'pip install -r requirements.txt',
        'pyproject.toml': 'pip install .',
    },
};
/** One command, or none if the folder declares no dependencies. */
async function installOf(project, folder, language) {
    for (const [file, command] of Object.entries(INSTALLS[language])) {
        if (await exists(project, folder, file))
            return [command];
    }
    return [];
}
/** Empty if package.json is missing or cannot be read. */
async function manifestOf(project, folder) {
    const file = sourceFile(project, `${folder}/package.json`);
    const text = await (0,settings_file/* readSettingsText */.Bl)(file).catch(user_error/* keepUserError */.NR);
    const parsed = typeof text === 'string' ? (0,parse/* parseJson */.q)(text) : undefined;
    const manifest = (0,values/* objectIn */.D7)(parsed && 'value' in parsed ? parsed.value : undefined);
    const packages = { ...(0,values/* objectIn */.D7)(manifest.dependencies), ...(0,values/* objectIn */.D7)(manifest.devDependencies) };
    return { scripts: (0,values/* objectIn */.D7)(manifest.scripts), packages: Object.keys(packages) };
}

// EXTERNAL MODULE: ./build/model/group-by.js
var group_by = __webpack_require__(79167);
// EXTERNAL MODULE: ./build/records/patterns.js
var patterns = __webpack_require__(11670);
;// CONCATENATED MODULE: ./build/app/init/tool-suites.js
// Makes suites of other tools' results, and of promptfoo configs that have none yet.







const PROMPTFOO_CONFIG = /(?:^|\/)promptfooconfig\.(?:ya?ml|json|[cm]?[jt]s)$/;
const DATE = /\d{4}-\d\d-\d\dT[^_]*/;
const OLD_RUNS = 'Each `!` line takes out a file that is not of the last run. Give each run an empty folder.';
function promptfooConfigs({ listing }) {
    return listing.files.map(({ name }) => name).filter((name) => PROMPTFOO_CONFIG.test(name));
}
/** The config that is nearest to a results file. */
function promptfooConfigOf(project, results) {
    const configs = promptfooConfigs(project);
    return configs.sort((one, other) => closeness(other, results) - closeness(one, results))[0];
}
function unrunPromptfoo(project, results) {
    const used = results
        .filter(({ tool }) => tool === 'promptfoo')
        .map(({ name }) => promptfooConfigOf(project, name));
    const unrun = promptfooConfigs(project).filter((config) => !used.includes(config));
    return unrun.map((config) => {
        const cases = (0,patterns/* patternOf */.I)(external_node_path_.posix.join(external_node_path_.posix.dirname(config), 'promptfoo-results.json'));
        return {
            name: 'promptfoo',
            options: { from: 'promptfoo', cases: [cases] },
            why: `promptfoo runs the tests of ${(0,foreign_text/* code */.aY)(config)}, and its verdicts are compared.`,
            hasOutputs: false,
            remarks: [],
            report: undefined,
        };
    });
}
/** What stays of a file's name from run to run. After its task, Inspect adds a random word. */
function lastingName({ name, tool }) {
    const undated = (0,file_names/* stemOf */.V)(name).replace(DATE, '');
    return tool === 'inspect' ? undated.replace(/_[^_]+$/, '') : undated;
}
/** Where a run writes several files, or names them by its time, only a glob finds the next run's. */
async function globChoices(project, files) {
    const { name, tool } = files[0];
    const prefix = tool === 'lm-eval' && (0,file_names/* stemOf */.V)(name).startsWith('samples_') ? 'samples_' : '';
    const folder = external_node_path_.posix.dirname(name);
    const glob = (0,patterns/* globIn */.w)(folder, `${prefix}*${(0,file_names/* suffixOf */.j)(name)}`);
    const { paths } = await filesOf(project, [glob]);
    const matched = paths.map((path) => external_node_path_.posix.join(folder, external_node_path_.posix.basename(path)));
    const lastOfEachTask = Array.from((0,group_by/* groupBy */.$z)(files, lastingName).values(), ([last]) => last?.name);
    return [lastOfEachTask, [name]].map((kept) => {
        const excluded = matched.filter((each) => !kept.includes(each)).map((each) => `!${each}`);
        return { options: { cases: [glob, ...excluded] }, why: excluded[0] && OLD_RUNS };
    });
}
/** `files` are those of one tool in one folder, the newest first. */
async function toolSuite(project, files) {
    const { name, tool } = files[0];
    const writesOneFile = tool === 'promptfoo' || tool === 'vitest';
    const needsGlob = !writesOneFile && (files.length > 1 || DATE.test(name));
    const why = files.length > 1 ? `This is the newest of ${files.length} such files.` : undefined;
    const newest = { options: { cases: [(0,patterns/* patternOf */.I)(name)] }, why };
    const choices = needsGlob ? await globChoices(project, files) : [newest];
    return { name: tool, options: { from: tool }, choices, hasOutputs: true, remarks: [] };
}
function toolSuites(project, results) {
    const newestFirst = results.toSorted((one, other) => other.time - one.time || (one.name < other.name ? 1 : -1));
    const groups = (0,group_by/* groupBy */.$z)(newestFirst, ({ tool, name }) => `${tool} ${external_node_path_.posix.dirname(name)}`);
    return Promise.all(Array.from(groups.values(), (files) => toolSuite(project, files)));
}

;// CONCATENATED MODULE: ./build/app/init/makers.js
// The commands that make a suite's outputs, where the project shows what they are.







const WRITTEN_FILE = /(?:>|\s(?:-o|--out|--output)[= ])\s*(?:\.\/)?(\S+)/g;
const TEST_RUNNERS = {
    vitest: 'npx vitest run --reporter=json --includeTaskLocation',
    jest: 'npx jest --json --testLocationInResults',
};
function testRunner({ packages }, file) {
    const [, run] = Object.entries(TEST_RUNNERS).find(([name]) => packages.includes(name)) ?? [];
    const word = (0,command/* shellWord */.r7)(file);
    return run && `${run} --outputFile=${word} || jq -e '.success == false' ${word}`;
}
function promptfoo(project, folder, file) {
    const config = folder === '.' ? promptfooConfigOf(project, file) : undefined;
    if (!config)
        return undefined;
    const flags = `--config ${(0,command/* shellWord */.r7)(config)} --no-cache --output ${(0,command/* shellWord */.r7)(file)}`;
    return `PROMPTFOO_FAILED_TEST_EXIT_CODE=0 npx promptfoo eval ${flags}`;
}
function scriptThatWrites({ scripts }, file) {
    const writesIt = (name) => [...String(scripts[name]).matchAll(WRITTEN_FILE)].some(([, target]) => target === file);
    const name = Object.keys(scripts).find(writesIt);
    if (!name)
        return undefined;
    // A fresh checkout lacks a folder that git ignores.
    const prepare = file.includes('/') ? `mkdir -p ${(0,command/* shellWord */.r7)(external_node_path_.posix.dirname(file))} && ` : '';
    return `${prepare}npm run ${(0,command/* shellWord */.r7)(name)}`;
}
async function pytest(project, folder, file) {
    const start = await (0,recognise/* startOf */.GH)(sourceFile(project, `${folder}/${file}`)).catch(user_error/* keepUserError */.NR);
    if (!Buffer.isBuffer(start) || !start.includes('name="pytest'))
        return undefined;
    const install = [...(await installOf(project, folder, 'python')), 'pip install pytest'];
    return { install, run: `pytest --junitxml=${(0,command/* shellWord */.r7)(file)} || [ $? -eq 1 ]` };
}
/** A tool's failed tests never fail its step, since the gate judges them. */
async function makerOf(project, { from, directory, written: { task } }, pattern) {
    if (task !== undefined) {
        const language = /\bpython|\.py\b/.test(String(task)) ? 'python' : 'node';
        return { install: await installOf(project, directory, language), run: undefined };
    }
    if (pattern.includes('*'))
        return undefined;
    if (from === 'junit')
        return pytest(project, directory, pattern);
    const manifest = await manifestOf(project, directory);
    let run;
    if (from === 'promptfoo')
        run = promptfoo(project, directory, pattern);
    else if (from === 'vitest')
        run = testRunner(manifest, pattern);
    else if (!from)
        run = scriptThatWrites(manifest, pattern);
    return run ? { install: await installOf(project, directory, 'node'), run } : undefined;
}

;// CONCATENATED MODULE: ./build/app/init/origin.js




async function originOf(project, suite) {
    const { workspace } = project;
    const { repository } = workspace;
    const holders = (0,suite_files/* outputPatterns */.HA)(suite);
    const patterns = holders.filter((pattern) => !(0,find_files/* isExclusion */.VB)(pattern));
    const { paths, unmatched } = await filesOf(project, holders, suite.directory);
    // Git can tell whether it would ignore a file that is not there yet.
    const awaited = unmatched.map((pattern) => workspace.resolve(suite.directory, pattern));
    const ignored = (await repository?.untracked([...paths, ...awaited])) ?? [];
    const head = await repository?.head();
    const committed = head ? repository?.filesAt(head) : undefined;
    const exist = awaited.length === 0;
    let areCommitted = exist;
    for (const path of paths)
        areCommitted &&= (await committed?.has(path)) ?? false;
    const maker = await makerOf(project, suite, patterns[0] ?? '');
    const areIgnored = ignored.length > 0;
    const isToolsToMake = suite.from !== undefined && (!exist || (!!repository && !!maker));
    const isMadeInJob = areIgnored || (!areCommitted && (isToolsToMake || !!suite.store));
    const hasTask = 'task' in suite.written;
    return { suite, patterns, exist, areIgnored, areCommitted, isMadeInJob, hasTask, maker };
}
/** Its outputs are made in the job, and the config gives them no baseline. */
function lacksStore({ isMadeInJob, suite }) {
    return isMadeInJob && !suite.store && suite.baselineOutputs.length === 0;
}

// EXTERNAL MODULE: ./build/config/option-table.js + 2 modules
var option_table = __webpack_require__(10806);
// EXTERNAL MODULE: ./build/config/read-options.js
var read_options = __webpack_require__(95468);
// EXTERNAL MODULE: ./build/app/gate.js + 10 modules
var gate = __webpack_require__(87334);
;// CONCATENATED MODULE: ./build/app/init/prove.js
// Grades a candidate as a run would, so that only a suite that works is written.





/** `init` runs no task, and needs no baseline. */
const NOT_PROVED = [...Object.keys(task_options/* TASK_OPTIONS */.V), 'store', 'baseline-outputs'];
function without(options, keys) {
    return Object.fromEntries(Object.entries(options).filter(([key]) => !keys.includes(key)));
}
function asGiven(options) {
    return (0,read_options/* readOptions */.T)(options, option_table/* SUITE_OPTIONS */.s0);
}
async function grade({ workspace, now }, options) {
    const given = await asGiven({ ...without(options, NOT_PROVED), baseline: 'none' });
    const { suites } = await (0,gate/* runGate */.R)({ given, workspace, now });
    return suites[0];
}
/** A looser choice hides faults, so it is taken only if the stricter one plainly does not fit. */
function isFarBetter({ counts }, best) {
    return !best || counts.pass > 2 * best.counts.pass;
}
/** Throws the first choice's UserError if none can be graded. */
async function prove(project, candidate) {
    const { choices, ...rest } = candidate;
    let best;
    let fault;
    for (const choice of choices) {
        const options = { ...choice.options, ...candidate.options };
        const report = await grade(project, options).catch(user_error/* keepUserError */.NR);
        if (report instanceof user_error/* UserError */.yo)
            fault ??= report;
        else if (isFarBetter(report, best?.report))
            best = { ...rest, ...choice, options, report };
        if (!best?.report)
            continue;
        const { pass, total } = best.report.counts;
        if (!candidate.hasOutputs || best.report.isImported || pass * 2 >= total)
            break;
    }
    if (!best)
        throw fault;
    return best;
}

;// CONCATENATED MODULE: ./build/app/init/complete.js
// Adds to each proposal what grading could not tell: its name, its task's file, and its store.










/** Beside the cases, where their pattern cannot match it and no file stands. */
function outputsBeside(cases, taken) {
    const segments = cases.split('/');
    const firstGlob = taken.has(cases) ? -1 : segments.findIndex((each) => find_files/* GLOB_SYNTAX */.Jp.test(each));
    const beside = firstGlob < 0 ? cases : segments.slice(0, firstGlob).join('/') || 'recorded/cases';
    const stem = (0,file_names/* stemOf */.V)(beside);
    const name = stem === 'cases' ? 'outputs' : `${stem}.outputs`;
    return claim(taken, external_node_path_.posix.join(external_node_path_.posix.dirname(beside), name), '.jsonl');
}
/** `record` writes one JSON Lines file, with each role under its own name. */
async function withRecordedOutputs(proposal, taken) {
    const { cases = [], outputs = [] } = (await asGiven(proposal.options)).options;
    const isOneFile = outputs.length === 1 && /^[^*]*\.jsonl$/i.test(outputs[0]);
    if (isOneFile && !('output-fields' in proposal.options))
        return proposal;
    const fields = without((proposal.options.fields ?? {}), [...model_case/* OUTPUT_ROLES */.k]);
    const keepsFile = isOneFile && !proposal.hasOutputs;
    const options = {
        ...without(proposal.options, ['fields', 'output-fields']),
        ...(Object.keys(fields).length > 0 ? { fields } : {}),
        outputs: keepsFile ? outputs : [outputsBeside(cases[0], taken)],
    };
    return { ...proposal, options, hasOutputs: false };
}
async function withStore(project, proposal) {
    const suite = (0,config_suite/* toSuite */.WC)(await asGiven(proposal.options), '.', () => undefined);
    await (0,suite_files/* requireFiles */.PO)('sources', suite.sources, suite, project.workspace, find_files/* MATCH_DOT_FILES */.IM);
    const needsStore = lacksStore(await originOf(project, suite));
    return needsStore ? { ...proposal, options: { ...proposal.options, store: 'git' } } : proposal;
}
async function complete(project, proposals) {
    const { name, task } = project.given.options;
    const names = new Set();
    const files = new Set(project.listing.files.map((file) => file.name));
    const isOwn = ({ options }) => !('from' in options);
    const lacking = proposals.filter((each) => isOwn(each) && !each.hasOutputs);
    // A task is for the cases that have no outputs, if there are any.
    const recorded = lacking.length > 0 || !task ? lacking : proposals.filter(isOwn);
    const completed = [];
    for (const found of proposals) {
        const proposal = recorded.includes(found)
            ? await withRecordedOutputs(found, files)
            : { ...found, options: without(found.options, Object.keys(task_options/* TASK_OPTIONS */.V)) };
        completed.push({
            ...(await withStore(project, proposal)),
            name: claim(names, name ?? found.name),
        });
    }
    return completed;
}

// EXTERNAL MODULE: ./build/cases/role-hints.js
var role_hints = __webpack_require__(80207);
// EXTERNAL MODULE: ./build/gate/rules.js
var rules = __webpack_require__(99969);
// EXTERNAL MODULE: ./build/json/stringify.js
var stringify = __webpack_require__(5862);
// EXTERNAL MODULE: ./build/json/value.js
var json_value = __webpack_require__(1766);
;// CONCATENATED MODULE: ./build/app/init/config-text.js
// The text of gradegate.yml.





const SCHEMA_LINE = '# yaml-language-server: $schema=https://raw.githubusercontent.com/OWNER/gradegate/v1/gradegate.schema.json';
const SOURCES_HINT = [
    '# Blocks a pull request that edits these files and leaves the old outputs:',
    '# sources: prompts/**',
];
const TASK_HINT = [
    '# Your program, which `gradegate record` runs for each case. It reads {id, input, trial}',
    '# as a line of JSON on its standard input, and prints the output:',
    '# task: node bot.mjs',
];
const SAMPLED_RULES = [
    '# These outputs have trials, so only a drop that is more than chance blocks:',
    rules/* SAMPLED_RULES_LINE */.yM,
    '# Until there is a baseline every case must pass, unless there is a floor:',
    '# metrics: [{metric: score, min: 0.5}]',
];
/** On one line, and with every digit of a number. */
function yamlValue(value) {
    if (typeof value === 'string')
        return (0,role_hints/* yamlText */.pS)(value);
    if (Array.isArray(value))
        return `[${value.map(yamlValue).join(', ')}]`;
    if (!(0,json_value/* isObject */.Gv)(value))
        return (0,stringify/* stringify */.As)(value);
    const entries = Object.entries(value).map(([key, each]) => `${(0,role_hints/* yamlText */.pS)(key)}: ${yamlValue(each)}`);
    return `{${entries.join(', ')}}`;
}
function optionLines(key, value) {
    const isPaths = Array.isArray(value) && (key === 'cases' || key === 'outputs');
    if (!isPaths)
        return [`${key}: ${yamlValue(value)}`];
    if (value.length === 1)
        return optionLines(key, value[0]);
    return [`${key}:`, ...value.map((each) => `  - ${yamlValue(each)}`)];
}
/** It has no outputs, and nothing is known that makes them. */
function awaitsTask({ hasOutputs, options }) {
    return !hasOutputs && !('task' in options) && !('from' in options);
}
function suiteLines(proposal) {
    const { name, options, why, report } = proposal;
    const keys = Object.keys(option_table/* SUITE_OPTIONS */.s0).filter((key) => key in options && key !== 'name');
    const hasTrials = report?.hasTrials || Number(options.trials) > 1;
    const lines = [
        ...(why ? [`# ${why}`] : []),
        ...keys.flatMap((key) => optionLines(key, options[key])),
        ...(awaitsTask(proposal) ? TASK_HINT : []),
        ...('sources' in options || 'from' in options || 'store' in options ? [] : SOURCES_HINT),
        ...(hasTrials && !('fail-on' in options) ? SAMPLED_RULES : []),
    ];
    return [`- name: ${(0,role_hints/* yamlText */.pS)(name)}`, ...lines.map((line) => `  ${line}`)];
}
/** A suite that awaits its task would keep the others from running, so beside them it is a comment. */
function isSwitchedOff(proposal, all) {
    return awaitsTask(proposal) && !all.every(awaitsTask);
}
function configText(proposals) {
    const lines = proposals.flatMap((proposal) => {
        const margin = isSwitchedOff(proposal, proposals) ? '  # ' : '  ';
        return suiteLines(proposal).map((line) => `${margin}${line}\n`);
    });
    return `${SCHEMA_LINE}\nsuites:\n${lines.join('')}`;
}

;// CONCATENATED MODULE: ./build/app/init/examples.js
const CASES = 'evals/example/cases.jsonl';
const OUTPUTS = 'evals/example/outputs.jsonl';
const lines = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join('');
/** With a task, `record` makes the outputs. */
function exampleFiles(hasTask) {
    const cases = lines([
        { id: 'teapot', input: 'One teapot, please', expected: { item: 'teapot', qty: 1 } },
        { id: 'mugs', input: 'A pair of mugs', expected: { item: 'mug', qty: 2 } },
    ]);
    const outputs = lines([
        { id: 'teapot', output: '{"qty": 1, "item": "teapot"}' },
        { id: 'mugs', output: '{"item": "mug", "qty": 2}' },
    ]);
    return hasTask ? { [CASES]: cases } : { [CASES]: cases, [OUTPUTS]: outputs };
}
function exampleSuite(flags) {
    return {
        name: 'example',
        options: { ...flags, grader: 'json-equal', cases: [CASES], outputs: [OUTPUTS] },
        hasOutputs: !('task' in flags),
        remarks: [],
        report: undefined,
    };
}

;// CONCATENATED MODULE: ./build/app/init/findings.js
// What `init` says that it found.




const MOST_NAMED = 3;
/** `patterns` is a list, or text with one on each line. */
function listed(patterns) {
    const all = [patterns].flat().flatMap((each) => String(each).split('\n'));
    const included = all.filter((pattern) => !(0,find_files/* isExclusion */.VB)(pattern));
    return (0,foreign_text/* codeList */.E5)(included, MOST_NAMED);
}
function whatIsThere({ options, hasOutputs, report }) {
    if (!report)
        return `no results in ${listed(options.cases)} yet`;
    const cases = `${(0,wording/* counted */.hS)(report.counts.total, 'case')} in ${listed(options.cases)}`;
    if (options.from)
        return `${cases}, as \`${options.from}\` results`;
    if (!hasOutputs)
        return `${cases}, with no outputs yet`;
    if (!options.outputs)
        return `${cases}, with their outputs`;
    return `${cases}, with outputs in ${listed(options.outputs)}`;
}
function howItGraded({ report, hasOutputs, options }) {
    if (!report || !hasOutputs)
        return [];
    const { pass, total, error } = report.counts;
    const lines = [`Graded now: ${(0,wording/* figure */.vP)(pass)} of ${(0,wording/* figure */.vP)(total)} pass.`];
    if (error > 0)
        lines.push(`${(0,wording/* counted */.hS)(error, 'case')} cannot be graded. \`gradegate\` says why.`);
    if (pass === 0)
        lines.push('No case passes, so check that this is the right way to grade them.');
    if (report.hasTrials && !options['fail-on']) {
        lines.push('They have trials, so only a drop that is more than chance blocks.');
    }
    return lines;
}
function describeSuite(proposal, all) {
    const { name, why, remarks } = proposal;
    const lines = [`Suite ${(0,foreign_text/* code */.aY)(name)}: ${whatIsThere(proposal)}.`, why, ...howItGraded(proposal)];
    if (isSwitchedOff(proposal, all))
        lines.push('It is a comment in the config, until it has outputs.');
    return [...lines, ...remarks].filter(Boolean).join('\n  ');
}
function describeOrigin({ isMadeInJob, areIgnored, patterns, suite }) {
    if (!isMadeInJob)
        return [];
    const cause = areIgnored ? 'Git ignores' : 'Git does not have';
    const store = suite.store === 'git' ? ", and `store: git` keeps the default branch's" : '';
    return [`${cause} ${listed(patterns)}, so the job makes these outputs${store}.`];
}

// EXTERNAL MODULE: ./build/config/suite-checks.js
var suite_checks = __webpack_require__(43213);
// EXTERNAL MODULE: ./build/records/registry.js + 3 modules
var registry = __webpack_require__(6875);
;// CONCATENATED MODULE: ./build/app/init/usual-keys.js
// Which keys of some records hold which roles. Only well-known names are taken.


const words = (text) => text.split(' ');
const ID = words('id custom_id case_id test_id task_id question_id example_id sample_id uid');
const INPUT = words('input question prompt query problem instruction user_input');
const EXPECTED = words('expected expected_output expected_answer expected_response expected_result expected_label ' +
    'ideal gold gold_answer gold_label ground_truth reference_answer correct_answer');
/** Data that has nothing to do with a model uses these too. */
const MAYBE_EXPECTED = words('reference target label');
const OUTPUT = words('output response chunks actual_output actual prediction predicted completion model_output ' +
    'model_answer model_response generation outputs answer');
const USUAL_KEYS = [...ID, ...INPUT, ...EXPECTED, ...MAYBE_EXPECTED, ...OUTPUT];
/** A provider's response is an object, or the recorded text of a stream. */
function isResponse(value) {
    return typeof value !== 'string' || /^\s*(?:data:|event:|\{\s*"(?:id|type|model)")/.test(value);
}
function outputField(key, value) {
    if (key === 'outputs' && Array.isArray(value))
        return [(0,role_hints/* outputRoleOf */.ZU)(value[0]), '/outputs/*'];
    const keepsRole = key === 'answer' || key === 'chunks' || (key === 'response' && isResponse(value));
    return [keepsRole ? key : (0,role_hints/* outputRoleOf */.ZU)(value), key];
}
function keysOf(records, isCalledOutputs) {
    const keys = [...new Set(records.flatMap((record) => Object.keys(record)))];
    const find = (names, except) => names.flatMap((name) => keys.filter((key) => key !== except && (0,role_hints/* snakeCase */.LW)(key) === name))[0];
    const id = find(keys.includes('custom_id') ? ['custom_id'] : ID);
    const input = find(INPUT);
    const sure = find(EXPECTED);
    // In a data set, `answer` is the right answer. In a file of outputs, it is the model's.
    const asksQuestions = (input ?? 'input') !== 'input' && !isCalledOutputs;
    const isDataSet = asksQuestions || find(OUTPUT, 'answer') !== undefined;
    const expected = sure ?? find(isDataSet ? [...MAYBE_EXPECTED, 'answer'] : MAYBE_EXPECTED);
    const output = find(OUTPUT, expected);
    const isBatch = id === 'custom_id' && (keys.includes('response') || keys.includes('result'));
    const fields = {};
    if (id && id !== 'id' && id !== 'custom_id')
        fields.id = id;
    const shownInput = input ?? find(['text']);
    if (shownInput && shownInput !== 'input' && expected)
        fields.input = shownInput;
    if (expected && expected !== 'expected')
        fields.expected = expected;
    if (output && !isBatch) {
        const value = records.find((record) => record[output] != null)?.[output];
        const [role, place] = outputField(output, value);
        const rivals = model_case/* OUTPUT_ROLES */.k.filter((each) => each !== expected && keys.includes(each));
        if (role !== place || rivals.length > 1)
            fields[role] = place;
    }
    const hasOutput = isBatch || output !== undefined;
    const areCases = Boolean(sure ? hasOutput || shownInput || id : expected && hasOutput && input);
    return { id, expected, hasInput: shownInput !== undefined, hasOutput, areCases, fields };
}

;// CONCATENATED MODULE: ./build/app/init/data-set.js
// Reads the start of a file, by the ordinary readers, to see what its records hold.







const DOCUMENT = /\.(?:json|ya?ml)(?:\.gz)?$/i;
const MOST_RECORDS = 2000;
/** Keys under which a document may keep its records. */
const WRAPPERS = /\b(cases|test_?cases|tests|examples|samples|records|items|rows|data)["']?\s*:/gi;
async function firstRecords(project, name, place) {
    const request = {
        records: place,
        option: 'fields',
        keys: USUAL_KEYS,
        gradedKeys: USUAL_KEYS,
        idKey: 'id',
        outputKey: undefined,
        takesWholeFiles: false,
        unreadable(error) {
            throw error;
        },
    };
    const records = [];
    const { encoding } = project.given.options;
    for await (const batch of (0,registry/* readRecords */.T3)(sourceFile(project, name), request, encoding)) {
        for (const record of batch) {
            if ((0,json_value/* isObject */.Gv)(record.value))
                records.push(record);
            if (records.length === MOST_RECORDS || !(0,json_value/* isObject */.Gv)(record.value))
                return records;
        }
    }
    return records;
}
function dataSetOf(name, records, place) {
    const values = records.map(({ value }) => value);
    const { id, expected, ...keys } = keysOf(values, isCalledOutputs(name));
    const valuesAt = (key) => values.map((value) => (key ? value[key] : undefined)).filter((value) => value !== undefined);
    const ids = id ? valuesAt(id).map(String) : records.flatMap(({ key }) => key ?? []);
    return {
        ...keys,
        fields: place ? { records: `/${place.join('/')}`, ...keys.fields } : keys.fields,
        patterns: [(0,patterns/* patternOf */.I)(name)],
        names: [name],
        count: records.length,
        ids: new Set(ids),
        expectations: valuesAt(expected),
        isTable: records[0]?.shape === 'row',
    };
}
/** `start` is the file's first text. Gives the fault if no records can be read. */
async function readDataSet(project, name, start) {
    const plain = await firstRecords(project, name, undefined).catch(user_error/* keepUserError */.NR);
    if (!(plain instanceof user_error/* UserError */.yo))
        return dataSetOf(name, plain, undefined);
    if (!DOCUMENT.test(name))
        return plain;
    const wrappers = new Set(Array.from(start.matchAll(WRAPPERS), ([, key]) => key));
    for (const key of [...wrappers, '*']) {
        const wrapped = await firstRecords(project, name, [key]).catch(user_error/* keepUserError */.NR);
        if (!(wrapped instanceof user_error/* UserError */.yo))
            return dataSetOf(name, wrapped, [key]);
    }
    return plain;
}
function mergeDataSets(sets, patterns) {
    return {
        ...sets[0],
        patterns,
        names: sets.flatMap(({ names }) => names),
        count: sets.reduce((sum, { count }) => sum + count, 0),
        ids: new Set(sets.flatMap(({ ids }) => [...ids])),
        expectations: sets.flatMap(({ expectations }) => expectations),
    };
}

// EXTERNAL MODULE: ./build/answers/call-arguments.js
var call_arguments = __webpack_require__(17387);
;// CONCATENATED MODULE: ./build/app/init/graders.js
// The graders that could fit some expectations, the strictest first.



/** `007` is a code, and no number. */
const NUMERAL = /^-?(?:0|[1-9]\d*)(?:\.\d+)?$/;
function choice(grader, reason, more = {}) {
    return { options: { grader, ...more }, why: `The grader is \`${grader}\`, because ${reason}.` };
}
function textChoice(reason, options) {
    return choice('text', reason, { 'grader-options': options });
}
const CALLS = [choice('tool-calls', 'the expectations are lists of calls')];
const NUMBERS = [
    choice('number', 'the expectations are numbers'),
    choice('number', 'the expectations are numbers, which the outputs give last in prose', {
        'grader-options': { find: 'last' },
    }),
];
const LOOSER_TEXTS = [
    textChoice('the outputs are the expected text, with space around it', { trim: true }),
    textChoice('the outputs are the expected text, in other letter case', {
        trim: true,
        'ignore-case': true,
    }),
    textChoice('the outputs have the expected words in a longer text', { match: 'word' }),
];
const TEXTS = [choice('text', 'the expectations are text'), ...LOOSER_TEXTS];
const VALUES = [
    choice('json-equal', 'the expectations are JSON values'),
    choice('json-equal', 'the expectations are JSON values, which the outputs put in a code fence', {
        extract: 'fence',
    }),
];
const LISTS = [
    ...VALUES,
    choice('unordered-set', 'the outputs have the expected members in another order'),
    choice('text', 'each expectation lists the texts that are right'),
    ...LOOSER_TEXTS,
];
function isCall(value) {
    if (!(0,json_value/* isObject */.Gv)(value))
        return false;
    if ((0,json_value/* isObject */.Gv)(value.function))
        return true;
    return typeof value.name === 'string' && (0,call_arguments/* argumentKeysOf */.j)(value).length > 0;
}
function isNumeric(value) {
    return (0,json_value/* isNumber */.Et)(value) || (typeof value === 'string' && NUMERAL.test(value));
}
/** A cell is text, which a JSON grader would parse. */
function inCell(cell) {
    const parsed = typeof cell === 'string' && /^\s*[[{]/.test(cell) ? (0,parse/* parseJson */.q)(cell) : undefined;
    return parsed && 'value' in parsed ? parsed.value : cell;
}
function gradersFor({ expectations, isTable }) {
    const values = isTable ? expectations.filter((cell) => cell !== '').map(inCell) : expectations;
    const isText = (value) => typeof value === 'string';
    if (values.every(isNumeric))
        return NUMBERS;
    if (values.every(isText))
        return TEXTS;
    const members = values.flat();
    if (!values.every(Array.isArray))
        return members.every(isText) ? TEXTS : VALUES;
    return members.length > 0 && members.every(isCall) ? CALLS : LISTS;
}

;// CONCATENATED MODULE: ./build/app/init/own-suites.js
// Makes a suite of each set of cases, with the outputs that belong to it.




const EARLIER_RUN = /(?:^|[/_.-])(?:base|baseline|old|main|prev|previous|backup|bak)[/_.-]/i;
const firstName = ({ names }) => names[0];
function sharedIds(one, other) {
    return [...one.ids].filter((id) => other.ids.has(id)).length;
}
/** Records with no ids are joined by position, which only their folder and number can suggest. */
function canJoin(cases, outputs) {
    if (cases.ids.size + outputs.ids.size === 0) {
        return cases.count === outputs.count && closeness(firstName(cases), firstName(outputs)) === 0;
    }
    return sharedIds(cases, outputs) * 2 > outputs.ids.size;
}
/** Ids such as 1, 2 and 3 fit every suite, so the names of the files count too. */
function fitOf(cases, outputs) {
    const name = firstName(outputs);
    const isNamedAlike = name.includes(suiteNameOf(firstName(cases)));
    const covered = sharedIds(cases, outputs) / Math.max(1, cases.ids.size);
    const hints = 4 * Number(isNamedAlike) + Number(isCalledOutputs(name)) / 2;
    return (4 * covered + hints + closeness(firstName(cases), name) - 3 * Number(EARLIER_RUN.test(name)));
}
/** For each set of cases, the outputs that fit it better than any other, the best first. */
function pairOutputs(cases, all) {
    const lacking = cases.filter(({ hasOutput }) => !hasOutput);
    const pairs = all
        .filter((set) => set.hasOutput && (!set.areCases || isCalledOutputs(firstName(set))))
        .flatMap((outputs) => lacking.map((set) => ({ set, outputs })))
        .filter(({ set, outputs }) => canJoin(set, outputs))
        .map((pair) => ({ ...pair, fit: fitOf(pair.set, pair.outputs) }))
        .sort((one, other) => other.fit - one.fit);
    const paired = new Map();
    const used = new Set();
    for (const { set, outputs } of pairs) {
        if (!used.has(outputs))
            paired.set(set, [...(paired.get(set) ?? []), outputs]);
        used.add(outputs);
    }
    return paired;
}
/** The best, and those that are further parts of the same run. */
function oneRunOf(outputs) {
    const run = [];
    for (const set of outputs) {
        const goesWith = (part) => set.ids.size > 0 &&
            sharedIds(set, part) === 0 &&
            JSON.stringify(set.fields) === JSON.stringify(part.fields);
        if (run.every(goesWith))
            run.push(set);
    }
    return run;
}
/** `output-fields` replaces `fields`, so it is needed if those of the cases would mislead. */
function outputFieldsFor(ofCases, ofOutputs) {
    if (Object.keys(ofOutputs).length > 0)
        return { 'output-fields': ofOutputs };
    return 'id' in ofCases || 'records' in ofCases ? { 'output-fields': { id: 'id' } } : {};
}
function ownSuite(cases, outputs) {
    const run = oneRunOf(outputs);
    const others = outputs.filter((set) => !run.includes(set)).flatMap(({ patterns }) => patterns);
    const options = { cases: cases.patterns };
    if (Object.keys(cases.fields).length > 0)
        options.fields = cases.fields;
    if (run[0]) {
        options.outputs = run.flatMap(({ patterns }) => patterns);
        Object.assign(options, outputFieldsFor(cases.fields, run[0].fields));
    }
    return {
        name: suiteNameOf(cases.names.length > 1 ? external_node_path_.posix.join(firstName(cases), '../*') : firstName(cases)),
        options,
        choices: gradersFor(cases),
        hasOutputs: cases.hasOutput || run.length > 0,
        remarks: others.length > 0 ? [`Other outputs fit these cases too: ${(0,foreign_text/* codeList */.E5)(others, 3)}.`] : [],
    };
}

// EXTERNAL MODULE: ./build/records/importers/registry.js
var importers_registry = __webpack_require__(57146);
;// CONCATENATED MODULE: ./build/app/init/survey.js
// Sorts a project's files into data sets and other tools' results. It reads only so much.











const MOST_FILES_OPENED = 1500;
const MOST_BYTES_PARSED = 64 * 2 ** 20;
/** How much more a byte of YAML costs to parse than one of JSON. */
const YAML_COST = 20;
const START_OF_LINES = 2 ** 20;
const WHOLE_OUTPUT = /\.(?:txt|sse)(?:\.gz)?$/i;
const SETTINGS = /^(?:package|composer|[jt]sconfig.*|.*[-.]lock|.*schema|promptfooconfig.*)$/i;
const ROLE_WORD = /expected|ideal|gold|truth|reference|target|label|answer|output|response|chunks|actual|predict|completion|generation|custom_id/i;
const EXPECTED_KEY = /(?:^|[{,;\t-])\s*"?expected"?\s*(?:[:,;\t]|$)/im;
const EVAL_PATH = /eval|case|golden|bench|(?:^|[/_.-])tests?[/_.-]/i;
function leftOut(name, { message }) {
    return `Left out ${(0,foreign_text/* code */.aY)(name)}. ${message.replaceAll('\n', '\n    ')}`;
}
/** A document is parsed whole. Of a file of lines, only the start is. */
function costOf({ name, size }) {
    if (/\.ya?ml(?:\.gz)?$/i.test(name))
        return size * YAML_COST;
    return /\.(?:json|xlsx)(?:\.gz)?$/i.test(name) ? size : Math.min(size, START_OF_LINES);
}
function folderAndSuffix(name) {
    return external_node_path_.posix.join(external_node_path_.posix.dirname(name), `*${(0,file_names/* suffixOf */.j)(name)}`);
}
function globFor(name) {
    return (0,patterns/* globIn */.w)(external_node_path_.posix.dirname(name), `*${(0,file_names/* suffixOf */.j)(name)}`);
}
/** A folder with one record in each document is one data set. A glob names it if it can. */
function withFoldersMerged(sets, files) {
    const kinds = (0,group_by/* groupBy */.$z)(files, ({ name }) => folderAndSuffix(name));
    const groups = (0,group_by/* groupBy */.$z)(sets, ({ names: [name = ''], count, fields, hasOutput, areCases }) => count === 1 && DOCUMENT.test(name)
        ? JSON.stringify([folderAndSuffix(name), fields, hasOutput, areCases])
        : name);
    return Array.from(groups.values(), (group) => {
        const name = group[0]?.names[0];
        const isWholeFolder = name.includes('/') && kinds.get(folderAndSuffix(name))?.length === group.length;
        const ownPatterns = group.flatMap(({ patterns }) => patterns);
        return mergeDataSets(group, isWholeFolder && group.length > 1 ? [globFor(name)] : ownPatterns);
    });
}
/** Text files that may each be the output of the case that they are named after. */
function wholeOutputs(files) {
    const all = files.map(({ name }) => name).filter((name) => WHOLE_OUTPUT.test(name));
    return Array.from((0,group_by/* groupBy */.$z)(all, folderAndSuffix).values(), (names) => ({
        patterns: [globFor(names[0])],
        names,
        count: names.length,
        ids: new Set(names.map(file_names/* stemOf */.V)),
        expectations: [],
        fields: {},
        hasInput: false,
        hasOutput: true,
        areCases: false,
        isTable: false,
    })).filter(({ names }) => !/prompt|input|question/i.test(folderAndSuffix(names[0])));
}
function mayHoldRecords({ name }) {
    if (WHOLE_OUTPUT.test(name) || SETTINGS.test((0,file_names/* stemOf */.V)(name)))
        return false;
    return (0,registry/* hasKnownFormat */.bx)(name) || importers_registry/* RESULTS_ONLY */.wl.test(name);
}
async function survey(project, files) {
    const sets = [];
    const results = [];
    const remarks = [];
    const isLikely = ({ name }) => Number(EVAL_PATH.test(name));
    const wanted = files.filter(mayHoldRecords).sort((one, other) => isLikely(other) - isLikely(one));
    let isComplete = project.listing.isComplete && wanted.length <= MOST_FILES_OPENED;
    let bytesLeft = MOST_BYTES_PARSED;
    for (const file of wanted.slice(0, MOST_FILES_OPENED)) {
        const { name } = file;
        const start = await (0,recognise/* startOf */.GH)(sourceFile(project, name)).catch(user_error/* keepUserError */.NR);
        if (start instanceof user_error/* UserError */.yo) {
            if (isLikely(file))
                remarks.push(leftOut(name, start));
            continue;
        }
        const tool = await (0,recognise/* toolOf */.wS)(start);
        if (tool)
            results.push({ ...file, tool });
        const text = start.toString().replaceAll('\0', '');
        const mayNameRoles = ROLE_WORD.test(text) || /\.xlsx$/i.test(name);
        if (tool || importers_registry/* RESULTS_ONLY */.wl.test(name) || !mayNameRoles)
            continue;
        if (costOf(file) > bytesLeft) {
            isComplete = false;
            continue;
        }
        bytesLeft -= costOf(file);
        const set = await readDataSet(project, name, text);
        if (!(set instanceof user_error/* UserError */.yo))
            sets.push(set);
        else if (EXPECTED_KEY.test(text))
            remarks.push(leftOut(name, set));
    }
    if (!isComplete) {
        remarks.push('Not every file was looked at, as there is too much. `--cases` names any other.');
    }
    return { sets: [...withFoldersMerged(sets, files), ...wholeOutputs(files)], results, remarks };
}

;// CONCATENATED MODULE: ./build/app/init/flagged-suite.js
// The suite that flags describe. What they leave open is taken from the files that they name.











/** The flags that describe a suite. A number is written as a number. */
function suiteFlags({ given: { written, options } }) {
    const flags = Object.entries(written).filter(([key]) => key in option_table/* SUITE_OPTIONS */.s0);
    const typed = flags.map(([key, text]) => {
        const value = options[key];
        return [key, typeof value === 'number' || typeof value === 'boolean' ? value : text];
    });
    return Object.fromEntries(typed);
}
/** A flag overrides what was found. */
function withFlags(project, candidate) {
    const { options } = project.given;
    const keepsChoices = !(0,suite_checks/* definesChecks */.uR)(options) || 'from' in candidate.options;
    return {
        ...candidate,
        options: { ...candidate.options, ...suiteFlags(project) },
        choices: keepsChoices ? candidate.choices : [{ options: {} }],
    };
}
/** The files show no expectations, so a flag or a tool must say how they are graded. */
async function withoutExpectations(project, patterns, from) {
    const name = suiteNameOf(patterns[0]);
    const bare = { name, options: {}, choices: [{ options: {} }], hasOutputs: true, remarks: [] };
    if ((0,suite_checks/* definesChecks */.uR)(project.given.options))
        return bare;
    if (from)
        return { ...bare, options: { from } };
    // Under any grader, this throws for files that are missing or cannot be read.
    await prove(project, withFlags(project, { ...bare, options: { grader: 'text' } }));
    throw new user_error/* UserError */.yo(`no expectations were found in ${(0,foreign_text/* codeList */.E5)(patterns)}, so no grader can be chosen`, "Give `--grader`. If they stand under another key, add `--fields '{expected: KEY}'`.");
}
async function candidateAt(project, patterns) {
    const { workspace, given, listing } = project;
    const { outputs, fields, task } = given.options;
    const { paths } = await filesOf(project, patterns);
    const names = paths.map((path) => (0,path_from/* pathFrom */.I)(workspace.resolve(), path));
    const named = await survey(project, names.map((name) => ({ name, size: 0, time: 0 })));
    const sets = named.sets.filter(({ expectations }) => expectations.length > 0);
    if (sets.length === 0)
        return withoutExpectations(project, patterns, named.results[0]?.tool);
    const cases = mergeDataSets(sets, patterns);
    const placesOutputs = outputs !== undefined || (fields !== undefined && !task);
    if (placesOutputs || cases.hasOutput)
        return { ...ownSuite(cases, []), hasOutputs: true };
    const { sets: others } = await survey(project, listing.files);
    return ownSuite(cases, pairOutputs([cases], others).get(cases) ?? []);
}
/** Throws UserError if it cannot be graded. */
async function flaggedSuite(project, cases) {
    const { outputs = [], task } = project.given.options;
    const candidate = withFlags(project, await candidateAt(project, cases));
    const { unmatched } = await filesOf(project, outputs);
    if (!task || unmatched.length === 0)
        return prove(project, candidate);
    // The task has yet to write them.
    const { outputs: _, ...options } = candidate.options;
    const proposal = await prove(project, { ...candidate, options, hasOutputs: false });
    return { ...proposal, options: { ...proposal.options, outputs } };
}

;// CONCATENATED MODULE: ./build/app/init/next-steps.js
// What is left for the user to do after `init`.




/** A step is prose, and then each of its commands on a line of its own. */
function withCommands(prose, ...commands) {
    return [prose, ...commands.map((command) => `$ ${command}`)].join('\n');
}
const NO_REPOSITORY = withCommands('Start a repository. Outside one there is no baseline, so every case must pass.', 'git init');
const EXAMPLE_STEPS = [
    'Change a quantity in an output, and run `gradegate` again to see it block.',
    'Point the config at your own cases and outputs.',
];
const LAST_STEPS = [
    'In the workflow, replace OWNER with the account that hosts gradegate.',
    'Make the job `gradegate` a required check, or a red run will not stop a merge.',
];
function toNameTask(proposals) {
    const names = proposals.filter(awaitsTask).map(({ name }) => name);
    if (names.length === 0)
        return [];
    return [
        withCommands(`Name the program that makes the outputs of ${listed(names)}, and the files that it reads. ` +
            'Set `task` and `sources` in the config, or delete the files just written and start again:', "gradegate init --task 'python bot.py' --sources 'prompts/**'"),
        withCommands('Make the outputs, or else write the `outputs` file yourself:', 'gradegate record'),
    ];
}
function toNameSources({ hasTask, suite }) {
    if (!hasTask || suite.sources.length > 0)
        return [];
    return [
        `In the config, set the \`sources\` of ${(0,foreign_text/* code */.aY)(suite.name)} to the files that the task reads. ` +
            'Until then, each recording pays for every case.',
    ];
}
function toMakeOutputs({ hasTask, exist, maker, patterns }) {
    if (hasTask)
        return [withCommands('Make the outputs:', 'gradegate record')];
    if (exist || !maker?.run)
        return [];
    return [withCommands(`Make ${listed(patterns)}:`, maker.run)];
}
function toCommit(origins) {
    const uncommitted = origins.filter((each) => !each.isMadeInJob && !each.areCommitted);
    const outputs = listed(uncommitted.flatMap(({ patterns }) => patterns));
    const prose = `Grade the outputs, and then commit these files${outputs && `, with ${outputs}`}:`;
    return withCommands(prose, 'gradegate');
}
/** Old failures block only while there is no baseline. */
function toGetPastFailures(proposals, origins) {
    const committed = origins.filter((each) => each.areCommitted).map(({ suite }) => suite.name);
    const names = proposals
        .filter(({ hasOutputs, report }) => hasOutputs && report?.blocks.length)
        .map(({ name }) => name)
        .filter((name) => !committed.includes(name));
    if (names.length === 0)
        return [];
    return [
        `The failures of ${listed(names)} block until the default branch gives a baseline. ` +
            "To merge with them, set `min-pass-rate` to today's rate for now.",
    ];
}
function toFinishJob(origin) {
    const { suite, patterns, areIgnored, maker, hasTask } = origin;
    const files = listed(patterns);
    const caller = hasTask ? 'last step' : 'step that calls it';
    const steps = areIgnored ? [] : [`Add ${files} to .gitignore.`];
    if (maker)
        steps.push(`If the model needs a key, give it as \`env\` to the workflow's ${caller}.`);
    else
        steps.push(`In the workflow, add a step that writes ${files}, where the comment is.`);
    if (lacksStore(origin)) {
        steps.push(`In the config, give ${(0,foreign_text/* code */.aY)(suite.name)} \`store: git\`, which the CLI needs too.`);
    }
    if (suite.store && suite.store !== 'git') {
        steps.push(`In the workflow, restore and save ${(0,foreign_text/* code */.aY)(suite.store)}, as with actions/cache.`);
    }
    return steps;
}
function nextSteps(project, proposals, origins) {
    const steps = [
        ...(project.workspace.repository ? [] : [NO_REPOSITORY]),
        ...toNameTask(proposals),
        ...origins.flatMap(toNameSources),
        ...origins.flatMap(toMakeOutputs),
        toCommit(origins),
        ...toGetPastFailures(proposals, origins),
        ...origins.filter(({ isMadeInJob }) => isMadeInJob).flatMap(toFinishJob),
    ];
    return [...new Set(steps)];
}

;// CONCATENATED MODULE: ./build/app/init/propose.js
// Finds the suites of a project, or completes the one that the flags describe.









const MOST_SUITES = 20;
const propose_TEST_RUNNERS = ['junit', 'vitest'];
async function ignoredAmong({ workspace }, sets) {
    const pathOf = ({ names }) => workspace.resolve(names[0]);
    const ignored = (await workspace.repository?.untracked(sets.map(pathOf))) ?? [];
    return sets.filter((set) => ignored.includes(pathOf(set)));
}
async function ownSuites(project, sets) {
    const possible = sets.filter(({ expectations }) => expectations.length > 0);
    const ignored = await ignoredAmong(project, possible);
    const kept = possible.filter((set) => !ignored.includes(set));
    const baseName = ({ names }) => external_node_path_.posix.basename(names[0]);
    // What git ignores is a download or a build's copy, unless it has outputs of its own.
    const made = ignored.filter((set) => set.hasOutput && !kept.map(baseName).includes(baseName(set)));
    const paired = pairOutputs(kept, sets);
    const isMeant = (set) => {
        // Under a doubtful key such as `label`, it takes more to count as cases.
        const hasUse = set.hasInput || set.hasOutput;
        const isWanted = project.given.options.task !== undefined || EVAL_PATH.test(set.names.join());
        return set.areCases || paired.has(set) || (hasUse && isWanted && set.count > 1);
    };
    // Outputs may repeat the expectations of their cases, and are then no suite of their own.
    const joined = [...paired.values()].flat();
    const suites = [...kept, ...made].filter((set) => isMeant(set) && !joined.includes(set));
    return suites.map((set) => ownSuite(set, paired.get(set) ?? []));
}
async function fromFiles(project, { sets, results, remarks }) {
    const { options } = project.given;
    const takesTools = !(0,suite_checks/* definesChecks */.uR)(options) || options.from !== undefined;
    const wanted = results.filter(({ tool }) => takesTools && tool === (options.from ?? tool));
    const own = options.from ? [] : await ownSuites(project, sets);
    const unrun = (0,suite_checks/* definesChecks */.uR)(options) ? [] : unrunPromptfoo(project, results);
    // Beside real evals, a test runner's report is most likely that of unit tests.
    const ofEvals = wanted.filter(({ tool, name }) => !propose_TEST_RUNNERS.includes(tool) || /eval/i.test(name));
    const hasEvals = own.some(({ hasOutputs }) => hasOutputs) || ofEvals.length + unrun.length > 0;
    const taken = hasEvals ? ofEvals : wanted;
    const passedOver = wanted.filter((file) => !taken.includes(file)).map(({ name }) => name);
    if (passedOver.length > 0) {
        remarks.push(`Left out ${(0,foreign_text/* codeList */.E5)(passedOver, 3)}, which may be the results of unit tests.`);
    }
    const candidates = [...own, ...(await toolSuites(project, taken))];
    if (candidates.length > MOST_SUITES) {
        remarks.push(`Only ${MOST_SUITES} of ${candidates.length} suites are written. Add the others.`);
    }
    const proposals = [];
    for (const candidate of candidates.slice(0, MOST_SUITES)) {
        const proved = await prove(project, withFlags(project, candidate)).catch(user_error/* keepUserError */.NR);
        if (proved instanceof user_error/* UserError */.yo)
            remarks.push(leftOut(candidate.name, proved));
        else
            proposals.push(proved);
    }
    return { proposals: [...proposals, ...unrun], remarks };
}
async function propose(project) {
    const { cases } = project.given.options;
    if (cases)
        return { proposals: [await flaggedSuite(project, cases)], remarks: [] };
    return fromFiles(project, await survey(project, project.listing.files));
}

;// CONCATENATED MODULE: ./build/app/init/workflow.js
// What the workflow needs for the suites of a config.




function stepsFor(project, { suite, patterns, maker }) {
    if (!maker)
        return [{ comment: `Add a step here that writes ${(0,foreign_text/* codeList */.E5)(patterns, 3)}.` }];
    const folder = topToHere(project, suite.directory);
    return [...maker.install, maker.run ?? []].flat().map((run) => ({ run, folder }));
}
/** An input overrides every suite, so it must not replace the store of another. */
function addsStore(origins) {
    return origins.some(lacksStore) && origins.every(({ suite }) => (suite.store ?? 'git') === 'git');
}
async function planWorkflow(project, origins) {
    const made = origins.filter(({ isMadeInJob }) => isMadeInJob);
    const steps = made.flatMap((origin) => stepsFor(project, origin));
    const inputs = {};
    const directory = topToHere(project);
    const { config } = project.given.options;
    if (directory)
        inputs['working-directory'] = directory;
    if (config)
        inputs.config = config;
    if (made.some(({ hasTask }) => hasTask))
        inputs.record = true;
    if (addsStore(origins))
        inputs.store = 'git';
    const stores = [inputs.store, ...origins.map(({ suite }) => suite.store)].filter(Boolean);
    const branch = stores.length > 0 ? await project.defaultBranch() : undefined;
    return {
        steps: (0,group_by/* distinctBy */.ey)(steps, (step) => JSON.stringify(step)),
        inputs,
        saving: branch ? { branch, writesToGit: stores.includes('git') } : undefined,
    };
}

;// CONCATENATED MODULE: ./build/app/init/workflow-text.js
// The text of the workflow.

const WORKFLOW_FILE = '.github/workflows/gradegate.yml';
/** GitHub would evaluate `${{` wherever it stands. */
function inert(text) {
    return text.replace(/\$\{\{/g, (start) => `${start} '${start}' }}`);
}
function stepLines(step) {
    if ('comment' in step)
        return [`# ${step.comment}`];
    const folder = step.folder ? [`  working-directory: ${(0,role_hints/* yamlText */.pS)(inert(step.folder))}`] : [];
    return ['- run: |', `    ${inert(step.run)}`, ...folder];
}
function stepsText({ steps, inputs }) {
    const given = Object.entries(inputs).map(([name, value]) => `    ${name}: ${typeof value === 'string' ? (0,role_hints/* yamlText */.pS)(inert(value)) : value}`);
    const lines = [
        '- uses: actions/checkout@v7',
        '  with:',
        '    persist-credentials: false',
        ...steps.flatMap(stepLines),
        '- uses: OWNER/gradegate@v1',
        ...(given.length > 0 ? ['  with:', ...given] : []),
    ];
    return lines.map((line) => `      ${line}`).join('\n');
}
function triggers({ saving }) {
    if (!saving)
        return 'on: [pull_request, merge_group]';
    const filter = (0,role_hints/* yamlText */.pS)(saving.branch.replace(/[+!]/g, '\\$&'));
    return `on:\n  pull_request:\n  merge_group:\n  push:\n    branches: [${filter}]`;
}
function oneJob(plan) {
    return `permissions:
  contents: read
jobs:
  gradegate:
    runs-on: ubuntu-latest
    steps:
${stepsText(plan)}`;
}
/** Only a push writes, so only its job gets the permission. */
function twoJobs(plan) {
    return `permissions: {}
jobs:
  gradegate:
    if: github.event_name != 'push'
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps: &steps
${stepsText(plan)}
  save-baseline:
    if: github.event_name == 'push'
    runs-on: ubuntu-latest
    permissions:
      contents: write # to push to refs/gradegate/
    steps: *steps`;
}
function workflowText(plan) {
    const jobs = plan.saving?.writesToGit ? twoJobs(plan) : oneJob(plan);
    return `name: gradegate\n${triggers(plan)}\n${jobs}\n`;
}

;// CONCATENATED MODULE: ./build/app/init.js
// `gradegate init`: looks at what a project has, and plans a config and a workflow that fit.

















const NO_FLAGS = { options: {}, written: {} };
/** The flags that could not apply to the example's files. */
const OF_OTHER_FILES = ['checks', 'from', 'grader-options', 'fields', 'output-fields'];
async function keptConfig(project, file) {
    const suites = await (0,config_file/* readConfig */.Xg)(sourceFile(project, file), NO_FLAGS).catch(user_error/* keepUserError */.NR);
    const kept = { files: { [file]: '' }, steps: [], proposals: [] };
    const unused = Object.keys(suiteFlags(project)).map((flag) => `\`--${flag}\` is not used, since the config is kept. Write it there.`);
    if (suites instanceof user_error/* UserError */.yo) {
        const finding = `The config cannot be read, so a new workflow may not fit it. ${suites.message}`;
        return { ...kept, suites: [], findings: [finding, ...unused] };
    }
    const finding = `Found ${(0,foreign_text/* code */.aY)(file)}, with ${(0,wording/* counted */.hS)(suites.length, 'suite')}.`;
    return { ...kept, suites, findings: [finding, ...unused] };
}
async function newConfig(project, file) {
    const { proposals: found, remarks } = await propose(project);
    const isEmpty = found.length === 0;
    const example = exampleSuite(without(suiteFlags(project), OF_OTHER_FILES));
    const proposals = await complete(project, isEmpty ? [example] : found);
    const text = configText(proposals);
    const findings = isEmpty
        ? ['Found no cases to use, so the config is for an example. `--cases` names your own.']
        : proposals.map((proposal) => describeSuite(proposal, proposals));
    return {
        suites: await (0,config_file/* parseConfig */.o4)(text, file, NO_FLAGS),
        proposals,
        findings: [...findings, ...remarks],
        files: { [file]: text, ...(isEmpty ? exampleFiles(!example.hasOutputs) : {}) },
        steps: isEmpty ? EXAMPLE_STEPS : [],
    };
}
/** It writes nothing. Throws UserError if flags describe a suite that cannot be graded. */
async function planInit(project) {
    const file = project.given.options.config ?? config_file/* DEFAULT_CONFIG */.PV;
    const hasConfig = await exists(project, file);
    const config = await (hasConfig ? keptConfig : newConfig)(project, file);
    const origins = [];
    for (const suite of config.suites)
        origins.push(await originOf(project, suite));
    const workflow = (0,path_from/* pathFrom */.I)(topToHere(project), WORKFLOW_FILE);
    return {
        findings: [...config.findings, ...origins.flatMap(describeOrigin)],
        files: { ...config.files, [workflow]: workflowText(await planWorkflow(project, origins)) },
        steps: [...nextSteps(project, config.proposals, origins), ...config.steps, ...LAST_STEPS],
    };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./build/io/files/working-tree.js
var working_tree = __webpack_require__(66639);
;// CONCATENATED MODULE: ./build/io/files/project-files.js
// Lists a project for `init`: the nearest files first, and only so many.




const MOST_ENTRIES = 30_000;
/** So that one folder of images cannot use up the whole search. */
const MOST_IN_A_FOLDER = 5000;
const NOT_THE_USERS = /^(?:node_modules|site-packages|__pycache__|vendor|third_party|coverage)$/;
/** What marks a virtual environment, a cache, another project or gradegate's own reports. */
const MARKERS = ['pyvenv.cfg', 'conda-meta', 'CACHEDIR.TAG', '.git', config_file/* DEFAULT_CONFIG */.PV];
const REPORT_FILES = ['report.json', 'results.jsonl', 'junit.xml'];
function isSearched(folder) {
    const has = (name) => (0,working_tree/* statOf */._N)(external_node_path_.join(folder, name)) !== undefined;
    if (NOT_THE_USERS.test(external_node_path_.basename(folder)))
        return false;
    return !MARKERS.some(has) && !REPORT_FILES.every(has);
}
/** Gives one more than is wanted, if there are more. A folder that cannot be read has none. */
function entriesOf(folder) {
    const entries = [];
    try {
        const opened = external_node_fs_.opendirSync(folder);
        while (entries.length <= MOST_IN_A_FOLDER) {
            const entry = opened.readSync();
            if (!entry)
                break;
            entries.push(entry);
        }
        opened.closeSync();
    }
    catch {
        return [];
    }
    return entries.sort((one, other) => (one.name < other.name ? -1 : 1));
}
/** It enters no hidden folder, and follows no link to a folder. */
function listProject(directory) {
    const listing = { files: [], isComplete: true };
    const folders = [''];
    let seen = 0;
    for (const folder of folders) {
        if (seen > MOST_ENTRIES)
            return { ...listing, isComplete: false };
        const entries = entriesOf(external_node_path_.join(directory, folder));
        seen += entries.length;
        if (entries.length > MOST_IN_A_FOLDER)
            listing.isComplete = false;
        for (const entry of entries.filter(({ name }) => !name.startsWith('.'))) {
            const name = external_node_path_.posix.join(folder, entry.name);
            const absolute = external_node_path_.join(directory, name);
            if (entry.isDirectory() && isSearched(absolute))
                folders.push(name);
            const stats = (0,working_tree/* statOf */._N)(absolute);
            if (stats?.isFile())
                listing.files.push({ name, size: stats.size, time: stats.mtimeMs });
        }
    }
    return listing;
}

// EXTERNAL MODULE: ./build/io/files/user-files.js
var user_files = __webpack_require__(39624);
// EXTERNAL MODULE: ./build/io/git/git.js
var git = __webpack_require__(68270);
// EXTERNAL MODULE: ./build/render/prose/plain-text.js
var plain_text = __webpack_require__(54105);
// EXTERNAL MODULE: ./build/entry/cli/session.js + 1 modules
var session = __webpack_require__(49818);
;// CONCATENATED MODULE: ./build/entry/cli/commands/init.js








/** Before the first commit, or with no remote to ask, the branch that is checked out has to do. */
async function defaultBranchOf({ repository, root }) {
    if (!repository)
        return 'main';
    const known = await repository.defaultBranch().catch(user_error/* keepUserError */.NR);
    if (typeof known === 'string')
        return known;
    const current = await new git/* Git */.TU(root, false).ask(['symbolic-ref', '--quiet', '--short', 'HEAD']);
    return current?.trim() || 'main';
}
function write(directory, [file, text]) {
    if ((0,user_files/* createFile */.x)(directory, file, text))
        return `Wrote ${(0,foreign_text/* visible */.RK)(file)}`;
    const advice = file.includes('.github/')
        ? '. For one that fits, delete it and run this again'
        : '';
    return `Kept ${(0,foreign_text/* visible */.RK)(file)}, which is already there${advice}`;
}
/** Its backticks stay, so that a name stands apart from the words around it. */
function numberedStep(step, index) {
    return `  ${index + 1}. ${step.replaceAll('\n', '\n       ')}`;
}
const run = (flags) => (0,session/* withSession */.fQ)(flags, async ({ given, workspace }) => {
    const { directory } = workspace;
    const { findings, files, steps } = await planInit({
        given,
        workspace,
        listing: listProject(directory),
        now: new Date(),
        defaultBranch: () => defaultBranchOf(workspace),
    });
    const written = Object.entries(files).map((entry) => write(directory, entry));
    const numbered = steps.map(numberedStep);
    const lines = [...findings.map(plain_text/* plain */.p), '', ...written, '', 'Next:', ...numbered];
    return { text: (0,plain_text/* logSafe */.s)(`${lines.join('\n')}\n`), exitCode: 0 };
}, { staysHere: true });


/***/ }),

/***/ 39624:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ replaceFile),
/* harmony export */   x: () => (/* binding */ createFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _working_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66639);
/* harmony import */ var _write_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36464);
/* harmony import */ var _write_parts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12793);
// Writes into the user's repository. `file` is relative to `folder`, and errors name it so.





/** By a rename, so that a full disk cannot leave half the file. */
function replaceFile(folder, file, content) {
    const named = node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(folder, file);
    const mode = (0,_working_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .statOf */ ._N)(named)?.mode;
    const target = mode === undefined ? named : node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync(named);
    const unfinished = `${target}.${process.pid}.partial`;
    try {
        node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(target), { recursive: true });
        const isWhole = typeof content === 'string' || Buffer.isBuffer(content);
        if (isWhole)
            node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync(unfinished, content, { mode });
        else
            (0,_write_parts_js__WEBPACK_IMPORTED_MODULE_4__/* .writeParts */ .Y)(unfinished, content, mode);
        node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync(unfinished, target);
    }
    catch (error) {
        if ((0,_working_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .statOf */ ._N)(unfinished))
            node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync(unfinished);
        throw (0,_write_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .cannotWrite */ .z)(error, { what: 'it', place: file });
    }
}
/** False if the file is already there. It is then left as it is. */
function createFile(folder, file, text) {
    const target = node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(folder, file);
    try {
        node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(target), { recursive: true });
        node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync(target, text, { flag: 'wx' });
        return true;
    }
    catch (error) {
        const { code, syscall } = error;
        if (code === 'EEXIST' && syscall === 'open')
            return false;
        throw (0,_write_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .cannotWrite */ .z)(error, { what: 'it', place: file });
    }
}


/***/ }),

/***/ 12793:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ writeParts)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);

const BATCH_LENGTH = 2 ** 16;
/** Writes text that may be too long for one string. */
function writeParts(file, parts, mode) {
    const descriptor = node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync(file, 'w', mode);
    try {
        let batch = '';
        for (const part of parts) {
            batch += part;
            if (batch.length < BATCH_LENGTH)
                continue;
            node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync(descriptor, batch);
            batch = '';
        }
        node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync(descriptor, batch);
    }
    finally {
        node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync(descriptor);
    }
}


/***/ }),

/***/ 75064:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ pathFrom)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);

/** The way from a folder to a path, where both are relative to the repository's root. */
function pathFrom(folder, path) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${folder}`, `/${path}`);
}


/***/ }),

/***/ 86055:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D7: () => (/* binding */ objectIn),
/* harmony export */   KF: () => (/* binding */ figureIn),
/* harmony export */   Of: () => (/* binding */ listIn),
/* harmony export */   Po: () => (/* binding */ numberIn),
/* harmony export */   r7: () => (/* binding */ textIn)
/* harmony export */ });
/* harmony import */ var _json_non_finite_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47726);
/* harmony import */ var _json_tolerance_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20744);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1766);
// Reads the parts of a tool's records that no verdict rests on. One of another type is absent.



function objectIn(value) {
    return (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value) ? value : {};
}
function listIn(value) {
    return Array.isArray(value) ? value : [];
}
/** Tools write an empty string for a label that was not given. */
function textIn(value) {
    return typeof value === 'string' && value !== '' ? value : undefined;
}
function numberIn(value) {
    if (!(0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isNumber */ .Et)(value) || value instanceof _json_non_finite_js__WEBPACK_IMPORTED_MODULE_0__/* .NonFinite */ .Lw)
        return undefined;
    const number = (0,_json_tolerance_js__WEBPACK_IMPORTED_MODULE_1__/* .nearestDouble */ .IF)(value);
    return Number.isFinite(number) ? number : undefined;
}
function figureIn(value) {
    const number = numberIn(value);
    return number !== undefined && number >= 0 ? number : undefined;
}


/***/ })

};
