export const id = 2;
export const ids = [2];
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

/***/ 3607:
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
// EXTERNAL MODULE: ./build/io/open-workspace.js + 7 modules
var open_workspace = __webpack_require__(9502);
// EXTERNAL MODULE: ./build/io/report-folder.js + 2 modules
var report_folder = __webpack_require__(1188);
// EXTERNAL MODULE: ./build/model/user-error.js
var user_error = __webpack_require__(136);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./build/model/foreign-text.js
var foreign_text = __webpack_require__(1628);
// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(6566);
// EXTERNAL MODULE: ./build/options/table.js + 1 modules
var options_table = __webpack_require__(7740);
;// CONCATENATED MODULE: ./build/options/command-line.js





function parseCommandLine(args) {
    const table = new Map((0,options_table/* optionsOf */.cz)('cli'));
    const options = Object.fromEntries([...table.keys()].map((name) => [name, { type: 'string' }]));
    const { tokens } = (0,external_node_util_.parseArgs)({ args, options, strict: false, tokens: true });
    const values = {};
    for (const token of tokens) {
        if (token.kind === 'positional') {
            throw new user_error/* UserError */.yo(`${(0,foreign_text/* code */.aY)(token.value)} belongs to no flag`, "Each flag takes one value. Put a glob in quotes, as in --cases 'evals/*.jsonl'. See --help.");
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
        const repeats = ['LIST', 'MAPPING', 'RULES'].includes(option.value);
        values[name] = name in values && repeats ? `${values[name]}\n${value}` : value;
    }
    return { command: 'grade', values };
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
// EXTERNAL MODULE: ./build/run.js + 41 modules
var run = __webpack_require__(1404);
;// CONCATENATED MODULE: ./build/cli.js
// The command-line door.












function usesColour(stream) {
    const { FORCE_COLOR, NO_COLOR, TERM } = process.env;
    return FORCE_COLOR ? FORCE_COLOR !== '0' : Boolean(stream.isTTY) && !NO_COLOR && TERM !== 'dumb';
}
function version() {
    const manifest = external_node_path_.join(external_node_path_.dirname(external_node_fs_.realpathSync(process.argv[1])), '..', 'package.json');
    return JSON.parse(external_node_fs_.readFileSync(manifest, 'utf8')).version;
}
async function execute(args) {
    const { command, values } = parseCommandLine(args);
    if (command !== 'grade') {
        process.stdout.write(command === 'help' ? renderHelp() : `${version()}\n`);
        return 0;
    }
    const folder = values['report-dir'] ? new report_folder/* ReportFolder */.L(external_node_path_.resolve(values['working-directory'] ?? '', values['report-dir'])) : undefined;
    folder?.clear();
    const given = await (0,read_options/* readOptions */.T)(values, Object.fromEntries((0,options_table/* optionsOf */.cz)('cli')));
    const workspace = await (0,open_workspace/* openWorkspace */.O)(given.options, { start: process.cwd(), inJob: false });
    try {
        const report = await (0,run/* run */.e)({ given, workspace });
        folder?.write(report);
        process.stdout.write((0,terminal/* renderTerminal */.b)(report, usesColour(process.stdout)));
        return report.verdict === 'pass' ? 0 : 1;
    }
    finally {
        workspace.repository?.close();
    }
}
async function main() {
    // A reader such as `head` may close the pipe early. The exit code must still be the verdict.
    process.stdout.on('error', () => { });
    try {
        process.exitCode = await execute(process.argv.slice(2));
    }
    catch (error) {
        process.stderr.write((0,phrases/* logSafe */.sN)(`${(0,terminal/* painter */.C)(usesColour(process.stderr))('error', 'Could not evaluate:')} ${(0,user_error/* asUserError */.Yl)(error).message}\n`));
        process.exitCode = 2;
    }
}


/***/ })

};
