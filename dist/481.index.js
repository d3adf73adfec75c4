export const id = 481;
export const ids = [481];
export const modules = {

/***/ 1916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = __webpack_unused_export__ = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
__webpack_unused_export__ = closest;


/***/ }),

/***/ 488:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/io/exit-guard.js
var exit_guard = __webpack_require__(9353);
// EXTERNAL MODULE: ./build/io/open-workspace.js + 8 modules
var open_workspace = __webpack_require__(9202);
// EXTERNAL MODULE: ./build/model/foreign-text.js
var foreign_text = __webpack_require__(1628);
// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(6566);
;// CONCATENATED MODULE: ./build/io/progress.js


const QUIET_MS = 700;
const REDRAW_MS = 100;
const CLEAR_LINE = '\r\x1b[K';
/** One line on a terminal, once a run has taken long enough for anyone to wonder. */
class Progress {
    terminal;
    due = Date.now() + QUIET_MS;
    records = 0;
    isShown = false;
    constructor(terminal) {
        this.terminal = terminal;
    }
    advance(file, records) {
        this.records += records;
        if (Date.now() < this.due)
            return;
        this.due = Date.now() + REDRAW_MS;
        this.isShown = true;
        this.terminal.write(CLEAR_LINE + (0,foreign_text/* visible */.RK)(`Graded ${(0,wording/* figure */.vP)(this.records)} records: ${file}`, (this.terminal.columns || 80) - 1));
    }
    clear() {
        if (this.isShown)
            this.terminal.write(CLEAR_LINE);
        this.isShown = false;
    }
}

// EXTERNAL MODULE: ./build/io/report-folder.js + 29 modules
var report_folder = __webpack_require__(5582);
// EXTERNAL MODULE: ./build/model/user-error.js
var user_error = __webpack_require__(136);
// EXTERNAL MODULE: ./build/options/config.js
var options_config = __webpack_require__(7135);
;// CONCATENATED MODULE: ./build/render/starter.js
// What `gradegate init` writes.
const STARTER_CONFIG = `# yaml-language-server: $schema=https://raw.githubusercontent.com/OWNER/gradegate/v1/gradegate.schema.json
suites:
  - name: example
    grader: json-equal
    cases: evals/example/cases.jsonl
    outputs: evals/example/outputs.jsonl
    # Blocks a pull request that edits these files and leaves the old outputs:
    # sources: prompts/**
`;
const lines = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join('');
const STARTER_EXAMPLES = {
    'evals/example/cases.jsonl': lines([
        { id: 'teapot', input: 'One teapot, please', expected: { item: 'teapot', qty: 1 } },
        { id: 'mugs', input: 'A pair of mugs', expected: { item: 'mug', qty: 2 } },
    ]),
    'evals/example/outputs.jsonl': lines([
        { id: 'teapot', output: '{"qty": 1, "item": "teapot"}' },
        { id: 'mugs', output: '{"item": "mug", "qty": 2}' },
    ]),
};
const WORKFLOW_FILE = '.github/workflows/gradegate.yml';
/** `directory` is where the config is, relative to the repository's root. */
function starterWorkflow(directory) {
    return `name: gradegate
on: [pull_request, merge_group]
permissions:
  contents: read
jobs:
  gradegate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7 # zizmor: ignore[unpinned-uses]
        with:
          persist-credentials: false
      - uses: OWNER/gradegate@v1 # zizmor: ignore[unpinned-uses]
${directory && `        with:\n          working-directory: ${JSON.stringify(directory)}\n`}`;
}
const NEXT_STEPS = `
Next:
  1. Run \`gradegate\`. Commit, change a quantity in an output, and run it again to see it block.
  2. Point gradegate.yml at your own cases and outputs.
  3. In the workflow, replace OWNER with the account that hosts gradegate.
  4. Make the job \`gradegate\` a required check, or a red run will not stop a merge.
`;

// EXTERNAL MODULE: ./build/io/working-tree.js
var working_tree = __webpack_require__(5787);
;// CONCATENATED MODULE: ./build/io/user-files.js
// The two commands that write into the user's repository.






function cannotWrite(file, error) {
    return new user_error/* UserError */.yo(`it cannot be written: ${(0,working_tree/* systemCause */.zE)(error)}`, 'Check its folder, its permissions and the free disk space.', {
        file,
    });
}
/** By a rename, so that a full disk cannot leave half the file. */
function replaceFile({ root }, file, text) {
    const named = external_node_path_.resolve(root, file);
    const mode = (0,working_tree/* statOf */._N)(named)?.mode;
    const target = mode === undefined ? named : external_node_fs_.realpathSync(named);
    const unfinished = `${target}.${process.pid}.partial`;
    try {
        external_node_fs_.mkdirSync(external_node_path_.dirname(target), { recursive: true });
        external_node_fs_.writeFileSync(unfinished, text, { mode });
        external_node_fs_.renameSync(unfinished, target);
    }
    catch (error) {
        if ((0,working_tree/* statOf */._N)(unfinished))
            external_node_fs_.rmSync(unfinished);
        throw cannotWrite(file, error);
    }
}
/** Returns a line that says what came of it. */
function createFile(directory, target, text) {
    const file = (0,working_tree/* relativeTo */.Mf)(directory, target);
    try {
        external_node_fs_.mkdirSync(external_node_path_.dirname(target), { recursive: true });
        external_node_fs_.writeFileSync(target, text, { flag: 'wx' });
        return `Wrote ${file}`;
    }
    catch (error) {
        const { code, syscall } = error;
        if (code === 'EEXIST' && syscall === 'open')
            return `Kept ${file}, which is already there`;
        throw cannotWrite(file, error);
    }
}
function writeStarter({ root, directory, repository }) {
    const config = external_node_path_.join(directory, options_config/* DEFAULT_CONFIG */.P);
    // Examples that the user's own config does not name would only be clutter.
    const examples = (0,working_tree/* statOf */._N)(config) ? [] : Object.entries(STARTER_EXAMPLES);
    const top = repository ? root : directory;
    return [
        createFile(directory, config, STARTER_CONFIG),
        ...examples.map(([file, text]) => createFile(directory, external_node_path_.join(directory, file), text)),
        createFile(directory, external_node_path_.join(top, WORKFLOW_FILE), starterWorkflow((0,working_tree/* relativeTo */.Mf)(top, directory))),
    ];
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./build/options/table.js + 1 modules
var options_table = __webpack_require__(7740);
;// CONCATENATED MODULE: ./build/options/command-line.js





const COMMANDS = ['waive', 'init', 'help'];
function strayWord(word, index) {
    if (index === 0)
        return new user_error/* UserError */.yo(`${(0,foreign_text/* code */.aY)(word)} is not a command`, `${(0,wording/* chooseFrom */.Cw)(word, COMMANDS)} To grade, give flags alone.`);
    return new user_error/* UserError */.yo(`${(0,foreign_text/* code */.aY)(word)} belongs to no flag`, "Each flag takes one value. Put a glob in quotes, as in --cases 'evals/*.jsonl'. See --help.");
}
function parseCommandLine(args) {
    const table = new Map((0,options_table/* optionsOf */.cz)('cli'));
    const options = Object.fromEntries([...table.keys()].map((name) => [name, { type: 'string' }]));
    const { tokens } = (0,external_node_util_.parseArgs)({ args, options, strict: false, tokens: true });
    const values = {};
    let command = 'grade';
    for (const token of tokens) {
        if (token.kind === 'positional') {
            const word = COMMANDS.find((known) => known === token.value);
            if (!word || command !== 'grade')
                throw strayWord(token.value, token.index);
            command = word;
        }
        if (token.kind !== 'option')
            continue;
        const { name, rawName, value, inlineValue } = token;
        if (name === 'help' || name === 'h')
            return { command: 'help', values };
        if (name === 'version' || name === 'v')
            return { command: 'version', values };
        const option = table.get(name);
        if (!option)
            throw new user_error/* UserError */.yo(`${(0,foreign_text/* code */.aY)(rawName)} is not an option`, (0,wording/* chooseFrom */.Cw)(`--${name}`, [...table.keys()].map((known) => `--${known}`)));
        if (value === undefined || (!inlineValue && value.startsWith('--')))
            throw new user_error/* UserError */.yo(`\`--${name}\` has no value`, `Write --${name} ${option.value}.`);
        const repeats = ['LIST', 'MAPPING', 'RULES', 'TAGS'].includes(option.value);
        values[name] = name in values && repeats ? `${values[name]}\n${value}` : value;
    }
    if (command === 'waive' && !values.reason?.trim())
        throw new user_error/* UserError */.yo('`waive` needs a reason', "Add --reason 'why the change is intended'.");
    if (command === 'grade' && (values.reason || values.until))
        throw new user_error/* UserError */.yo('`--reason` and `--until` belong to `waive`', 'Run `gradegate waive --reason TEXT`.');
    return { command, values };
}

// EXTERNAL MODULE: ./build/options/read-options.js
var read_options = __webpack_require__(7906);
// EXTERNAL MODULE: ./build/render/phrases.js
var phrases = __webpack_require__(5007);
;// CONCATENATED MODULE: ./build/render/help.js


const WIDTH = 100;
const MARGIN = 32;
function entry(name, help) {
    const wrapped = (0,phrases/* plain */.pj)(help).replace(new RegExp(`(.{1,${WIDTH - MARGIN}})(?: |$)`, 'g'), '$1\n');
    return `  ${name.padEnd(MARGIN - 2)}${wrapped.trimEnd().replaceAll('\n', `\n${' '.repeat(MARGIN)}`)}`;
}
function renderHelp() {
    const options = (0,options_table/* optionsOf */.cz)('cli').map(([name, { value, help, otherwise }]) => entry(`--${name} ${value}`, `${help}${otherwise ? ` (default: ${otherwise})` : ''}`));
    return `Grades model outputs, compares each case with the default branch, and says what broke.

Usage:
${entry('gradegate [options]', 'Grade, compare and give the verdict')}
${entry('gradegate --case ID', 'Show one case in full')}
${entry('gradegate waive --reason TEXT', 'Append a waiver for each thing that blocks')}
${entry('gradegate init', 'Write a starter config, examples and a workflow')}

Example:
  gradegate --grader json-equal --cases evals/cases.jsonl --outputs evals/outputs.jsonl

Options (repeat the flag for a LIST; a MAPPING is YAML or JSON):
${options.join('\n')}
${entry('--help, --version', 'Print this text, or the version')}

Exit codes: 0 passed, 1 blocked, 2 could not evaluate.
`;
}

// EXTERNAL MODULE: ./build/render/terminal.js
var terminal = __webpack_require__(4425);
// EXTERNAL MODULE: ./build/run.js + 44 modules
var run = __webpack_require__(2330);
;// CONCATENATED MODULE: ./build/cli.js
// The command-line door.

















const MOST_WAIVERS_SHOWN = 20;
function usesColour(stream) {
    const { FORCE_COLOR, NO_COLOR, TERM } = process.env;
    return FORCE_COLOR ? FORCE_COLOR !== '0' : Boolean(stream.isTTY) && !NO_COLOR && TERM !== 'dumb';
}
function version() {
    const manifest = external_node_path_.join(external_node_path_.dirname(external_node_fs_.realpathSync(process.argv[1])), '..', 'package.json');
    return JSON.parse(external_node_fs_.readFileSync(manifest, 'utf8')).version;
}
async function waive(report, { reason = '', until }, workspace) {
    const edits = await (await __webpack_require__.e(/* import() */ 928).then(__webpack_require__.bind(__webpack_require__, 928))).waiverEdits(report, reason, until, workspace);
    for (const { file, text } of edits)
        replaceFile(workspace, file, text);
    const told = edits.flatMap(({ file, added }) => [
        `Added ${(0,wording/* counted */.hS)(added.length, 'waiver')} to ${file}. Commit it with the change.`,
        ...added.slice(0, MOST_WAIVERS_SHOWN),
        ...(added.length > MOST_WAIVERS_SHOWN ? ['…'] : []),
    ]);
    return (0,phrases/* logSafe */.sN)(`${told.join('\n') || 'Nothing blocks, so nothing was waived.'}\n`);
}
function finish(text, exitCode = 0) {
    process.stdout.write(text);
    return exitCode;
}
async function execute(args) {
    const { command, values } = parseCommandLine(args);
    if (command === 'help' || command === 'version')
        return finish(command === 'help' ? renderHelp() : `${version()}\n`);
    const folder = values['report-dir'] ? new report_folder/* ReportFolder */.L(external_node_path_.resolve(values['working-directory'] ?? '', values['report-dir'])) : undefined;
    if (command !== 'init')
        folder?.clear();
    const given = await (0,read_options/* readOptions */.T)(values, Object.fromEntries((0,options_table/* optionsOf */.cz)('cli')));
    const progress = process.stderr.isTTY && process.env.TERM !== 'dumb' ? new Progress(process.stderr) : undefined;
    const workspace = await (0,open_workspace/* openWorkspace */.O)(given.options, { start: process.cwd(), inJob: false, progress: progress?.advance.bind(progress) });
    if (command === 'init')
        return finish(`${writeStarter(workspace).join('\n')}\n${NEXT_STEPS}`);
    const report = await (0,run/* run */.e)({ given, workspace, now: new Date() }).finally(() => {
        progress?.clear();
        workspace.repository?.close();
    });
    const [id, colour] = [given.options.case, usesColour(process.stdout)];
    const text = id === undefined ? (0,terminal/* renderTerminal */.b)(report, colour) : (await __webpack_require__.e(/* import() */ 332).then(__webpack_require__.bind(__webpack_require__, 9951))).renderCaseInFull(report, id, colour);
    folder?.write(report);
    return command === 'waive' ? finish(await waive(report, given.options, workspace)) : finish(text, report.verdict === 'pass' ? 0 : 1);
}
function fail(error) {
    process.stderr.write((0,phrases/* logSafe */.sN)(`${(0,terminal/* painter */.C)(usesColour(process.stderr))('error', 'Could not evaluate:')} ${(0,user_error/* asUserError */.Yl)(error).message}\n`));
}
function main() {
    return (0,exit_guard/* runToExit */.f)(() => execute(process.argv.slice(2)), fail);
}


/***/ }),

/***/ 2309:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ createParser)
/* harmony export */ });
/* unused harmony export ParseError */
class ParseError extends Error {
  constructor(message, options) {
    super(message), this.name = "ParseError", this.type = options.type, this.field = options.field, this.value = options.value, this.line = options.line;
  }
}
const LF = 10, CR = 13, SPACE = 32;
function noop(_arg) {
}
function createParser(config) {
  if (typeof config == "function")
    throw new TypeError(
      "`config` must be an object, got a function instead. Did you mean `createParser({onEvent: fn})`?"
    );
  const { onEvent = noop, onError = noop, onRetry = noop, onComment, maxBufferSize } = config, pendingFragments = [];
  let pendingFragmentsLength = 0, isFirstChunk = !0, id, data = "", dataLines = 0, eventType, terminated = !1;
  function feed(chunk) {
    if (terminated)
      throw new Error(
        "Cannot feed parser: it was terminated after exceeding the configured max buffer size. Call `reset()` to resume parsing."
      );
    if (isFirstChunk && (isFirstChunk = !1, chunk.charCodeAt(0) === 239 && chunk.charCodeAt(1) === 187 && chunk.charCodeAt(2) === 191 && (chunk = chunk.slice(3))), pendingFragments.length === 0) {
      const trailing2 = processLines(chunk);
      trailing2 !== "" && (pendingFragments.push(trailing2), pendingFragmentsLength = trailing2.length), checkBufferSize();
      return;
    }
    if (chunk.indexOf(`
`) === -1 && chunk.indexOf("\r") === -1) {
      pendingFragments.push(chunk), pendingFragmentsLength += chunk.length, checkBufferSize();
      return;
    }
    pendingFragments.push(chunk);
    const input = pendingFragments.join("");
    pendingFragments.length = 0, pendingFragmentsLength = 0;
    const trailing = processLines(input);
    trailing !== "" && (pendingFragments.push(trailing), pendingFragmentsLength = trailing.length), checkBufferSize();
  }
  function checkBufferSize() {
    maxBufferSize !== void 0 && (pendingFragmentsLength + data.length <= maxBufferSize || (terminated = !0, pendingFragments.length = 0, pendingFragmentsLength = 0, id = void 0, data = "", dataLines = 0, eventType = void 0, onError(
      new ParseError(`Buffered data exceeded max buffer size of ${maxBufferSize} characters`, {
        type: "max-buffer-size-exceeded"
      })
    )));
  }
  function processLines(chunk) {
    let searchIndex = 0;
    if (chunk.indexOf("\r") === -1) {
      let lfIndex = chunk.indexOf(`
`, searchIndex);
      for (; lfIndex !== -1; ) {
        if (searchIndex === lfIndex) {
          dataLines > 0 && onEvent({ id, event: eventType, data }), id = void 0, data = "", dataLines = 0, eventType = void 0, searchIndex = lfIndex + 1, lfIndex = chunk.indexOf(`
`, searchIndex);
          continue;
        }
        const firstCharCode = chunk.charCodeAt(searchIndex);
        if (isDataPrefix(chunk, searchIndex, firstCharCode)) {
          const valueStart = chunk.charCodeAt(searchIndex + 5) === SPACE ? searchIndex + 6 : searchIndex + 5, value = chunk.slice(valueStart, lfIndex);
          if (dataLines === 0 && chunk.charCodeAt(lfIndex + 1) === LF) {
            onEvent({ id, event: eventType, data: value }), id = void 0, data = "", eventType = void 0, searchIndex = lfIndex + 2, lfIndex = chunk.indexOf(`
`, searchIndex);
            continue;
          }
          data = dataLines === 0 ? value : `${data}
${value}`, dataLines++;
        } else isEventPrefix(chunk, searchIndex, firstCharCode) ? eventType = chunk.slice(
          chunk.charCodeAt(searchIndex + 6) === SPACE ? searchIndex + 7 : searchIndex + 6,
          lfIndex
        ) || void 0 : parseLine(chunk, searchIndex, lfIndex);
        searchIndex = lfIndex + 1, lfIndex = chunk.indexOf(`
`, searchIndex);
      }
      return chunk.slice(searchIndex);
    }
    for (; searchIndex < chunk.length; ) {
      const crIndex = chunk.indexOf("\r", searchIndex), lfIndex = chunk.indexOf(`
`, searchIndex);
      let lineEnd = -1;
      if (crIndex !== -1 && lfIndex !== -1 ? lineEnd = crIndex < lfIndex ? crIndex : lfIndex : crIndex !== -1 ? crIndex === chunk.length - 1 ? lineEnd = -1 : lineEnd = crIndex : lfIndex !== -1 && (lineEnd = lfIndex), lineEnd === -1)
        break;
      parseLine(chunk, searchIndex, lineEnd), searchIndex = lineEnd + 1, chunk.charCodeAt(searchIndex - 1) === CR && chunk.charCodeAt(searchIndex) === LF && searchIndex++;
    }
    return chunk.slice(searchIndex);
  }
  function parseLine(chunk, start, end) {
    if (start === end) {
      dispatchEvent();
      return;
    }
    const firstCharCode = chunk.charCodeAt(start);
    if (isDataPrefix(chunk, start, firstCharCode)) {
      const valueStart = chunk.charCodeAt(start + 5) === SPACE ? start + 6 : start + 5, value2 = chunk.slice(valueStart, end);
      data = dataLines === 0 ? value2 : `${data}
${value2}`, dataLines++;
      return;
    }
    if (isEventPrefix(chunk, start, firstCharCode)) {
      eventType = chunk.slice(chunk.charCodeAt(start + 6) === SPACE ? start + 7 : start + 6, end) || void 0;
      return;
    }
    if (firstCharCode === 105 && chunk.charCodeAt(start + 1) === 100 && chunk.charCodeAt(start + 2) === 58) {
      const value2 = chunk.slice(chunk.charCodeAt(start + 3) === SPACE ? start + 4 : start + 3, end);
      value2.includes("\0") || (id = value2);
      return;
    }
    if (firstCharCode === 58) {
      if (onComment) {
        const line2 = chunk.slice(start, end);
        onComment(line2.slice(chunk.charCodeAt(start + 1) === SPACE ? 2 : 1));
      }
      return;
    }
    const line = chunk.slice(start, end), fieldSeparatorIndex = line.indexOf(":");
    if (fieldSeparatorIndex === -1) {
      processField(line, "", line);
      return;
    }
    const field = line.slice(0, fieldSeparatorIndex), offset = line.charCodeAt(fieldSeparatorIndex + 1) === SPACE ? 2 : 1, value = line.slice(fieldSeparatorIndex + offset);
    processField(field, value, line);
  }
  function processField(field, value, line) {
    switch (field) {
      case "event":
        eventType = value || void 0;
        break;
      case "data":
        data = dataLines === 0 ? value : `${data}
${value}`, dataLines++;
        break;
      case "id":
        value.includes("\0") || (id = value);
        break;
      case "retry":
        /^\d+$/.test(value) ? onRetry(parseInt(value, 10)) : onError(
          new ParseError(`Invalid \`retry\` value: "${value}"`, {
            type: "invalid-retry",
            value,
            line
          })
        );
        break;
      default:
        onError(
          new ParseError(
            `Unknown field "${field.length > 20 ? `${field.slice(0, 20)}\u2026` : field}"`,
            { type: "unknown-field", field, value, line }
          )
        );
        break;
    }
  }
  function dispatchEvent() {
    dataLines > 0 && onEvent({
      id,
      event: eventType,
      data
    }), id = void 0, data = "", dataLines = 0, eventType = void 0;
  }
  function reset(options = {}) {
    if (options.consume && pendingFragments.length > 0) {
      const incompleteLine = pendingFragments.join("");
      parseLine(incompleteLine, 0, incompleteLine.length);
    }
    isFirstChunk = !0, id = void 0, data = "", dataLines = 0, eventType = void 0, pendingFragments.length = 0, pendingFragmentsLength = 0, terminated = !1;
  }
  return { feed, reset };
}
function isDataPrefix(chunk, i, firstCharCode) {
  return firstCharCode === 100 && chunk.charCodeAt(i + 1) === 97 && chunk.charCodeAt(i + 2) === 116 && chunk.charCodeAt(i + 3) === 97 && chunk.charCodeAt(i + 4) === 58;
}
function isEventPrefix(chunk, i, firstCharCode) {
  return firstCharCode === 101 && chunk.charCodeAt(i + 1) === 118 && chunk.charCodeAt(i + 2) === 101 && chunk.charCodeAt(i + 3) === 110 && chunk.charCodeAt(i + 4) === 116 && chunk.charCodeAt(i + 5) === 58;
}

//# sourceMappingURL=index.js.map


/***/ })

};
