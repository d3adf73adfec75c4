export const id = 125;
export const ids = [125];
export const modules = {

/***/ 87549:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readJunit: () => (/* binding */ readJunit)
});

// EXTERNAL MODULE: ./build/records/importers/importer.js
var importer = __webpack_require__(87131);
// EXTERNAL MODULE: ./build/records/importers/test-runners/outcomes.js
var outcomes = __webpack_require__(37783);
// EXTERNAL MODULE: ./node_modules/saxes/saxes.js
var saxes = __webpack_require__(59800);
// EXTERNAL MODULE: ./build/json/value.js
var value = __webpack_require__(1766);
// EXTERNAL MODULE: ./build/model/foreign-text.js
var foreign_text = __webpack_require__(21628);
// EXTERNAL MODULE: ./build/model/user-error.js
var user_error = __webpack_require__(40136);
// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(56566);
// EXTERNAL MODULE: ./build/records/text.js
var records_text = __webpack_require__(88318);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./build/model/location.js
var model_location = __webpack_require__(15471);
;// CONCATENATED MODULE: ./build/records/importers/junit/xml-encoding.js
// An XML file names its own encoding: by its first bytes, or else in its declaration.




/** A byte-order mark, or `<` in two bytes. */
const BY_FIRST_BYTES = {
    efbb: 'utf-8',
    fffe: 'utf-16le',
    feff: 'utf-16be',
    '3c00': 'utf-16le',
    '003c': 'utf-16be',
};
const DECLARED = /^\s*<\?xml\s[^>]*?encoding\s*=\s*["']([^"']*)["']/;
const LONGEST_DECLARATION = 200;
const USE_UTF8 = 'Have it written as UTF-8, or name its true encoding in `<?xml … ?>`.';
function encodingOf(bytes) {
    const marked = BY_FIRST_BYTES[bytes.toString('hex', 0, 2)];
    if (marked)
        return marked;
    const declared = DECLARED.exec(bytes.toString('latin1', 0, LONGEST_DECLARATION))?.[1];
    // A declaration that could be read byte by byte is not in UTF-16, whatever it says.
    return declared === undefined || /^utf-?16/i.test(declared) ? 'utf-8' : declared;
}
function decoderFor(label, file) {
    try {
        return new external_node_util_.TextDecoder(label, { fatal: true });
    }
    catch {
        throw new user_error/* Unreadable */.IO(`the encoding ${(0,foreign_text/* code */.aY)(label)} is not known`, USE_UTF8, { file, line: 1 });
    }
}
function decodeXml(bytes, file) {
    const label = encodingOf(bytes);
    const decoder = decoderFor(label, file);
    try {
        return decoder.decode(bytes);
    }
    catch {
        const lossy = new external_node_util_.TextDecoder(label).decode(bytes);
        const line = 1 + (0,model_location/* countLineBreaks */.Cl)(lossy, 0, lossy.indexOf('\ufffd'));
        throw new user_error/* Unreadable */.IO(`the text is not ${(0,foreign_text/* code */.aY)(label)}`, USE_UTF8, { file, line });
    }
}

;// CONCATENATED MODULE: ./build/records/importers/junit/xml.js
// An XML file as a tree. The parser reads no DTD, so it neither expands nor fetches an entity.









const MOST_ELEMENTS = 2_000_000;
const WRITE_AGAIN = 'Run the tests again, and see that the runner finishes writing the file.';
const BAD_CHARACTER = /^(?:disallowed character|malformed character entity)$/;
const NO_CONTROLS = 'XML cannot hold control characters. Keep them out of what the tests print.';
// XML forbids both of these, and runners write them all the same.
// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colours start with one.
const COLOURS = /(?:\x1b|&#0*27;|&#x0*1b;)(?:\[[\d;]*[a-z])?/gi;
const LATE_DECLARATION = /^(\s+)<\?xml\s[^<>]*\?>/;
function childrenNamed({ children }, ...names) {
    return children.filter(({ name }) => names.includes(name));
}
function parse(text, file) {
    const parser = new saxes/* SaxesParser */.wT();
    const document = { name: '', attributes: {}, children: [], text: '', line: 1 };
    const open = [document];
    let count = 0;
    let tagLine = 1;
    const innermost = () => open.at(-1);
    const addText = (more) => {
        innermost().text += more;
    };
    const refuse = (problem, remedy) => {
        throw new user_error/* Unreadable */.IO(problem, remedy, { file, line: parser.line });
    };
    parser.on('error', ({ message }) => {
        const problem = message.replace(/^\d+:\d+: /, '').replace(/\.$/, '');
        const remedy = BAD_CHARACTER.test(problem) ? NO_CONTROLS : WRITE_AGAIN;
        refuse(`not valid XML: ${(0,foreign_text/* visible */.RK)(problem)}`, remedy);
    });
    parser.on('doctype', (doctype) => {
        if (!doctype.includes('<!ENTITY'))
            return;
        refuse('the file declares entities, which are not read', 'Write their text in their place.');
    });
    parser.on('opentagstart', () => {
        // The character after the name has been read, and may have been a line break.
        tagLine = parser.column === 0 ? parser.line - 1 : parser.line;
    });
    parser.on('opentag', ({ name, attributes }) => {
        if (open.length === 1 && name !== 'testsuites' && name !== 'testsuite') {
            throw new importer/* ForeignFile */.nx(`its root is ${(0,foreign_text/* code */.aY)(`<${name}>`)}, and not \`<testsuites>\``);
        }
        if (open.length > value/* MAX_DEPTH */.lr)
            refuse(`elements nest over ${value/* MAX_DEPTH */.lr} deep`, WRITE_AGAIN);
        if (++count > MOST_ELEMENTS) {
            refuse(`the file has more than ${(0,wording/* figure */.vP)(MOST_ELEMENTS)} elements`, outcomes/* SPLIT_RESULTS */.c6);
        }
        const element = { name, attributes, children: [], text: '', line: tagLine };
        innermost().children.push(element);
        open.push(element);
    });
    parser.on('closetag', () => open.pop());
    parser.on('text', addText);
    parser.on('cdata', addText);
    parser.write(text).close();
    return document.children[0];
}
/** The root, which is `<testsuites>` or `<testsuite>`. */
async function readSuites({ bytes, path }) {
    const text = decodeXml(await (0,records_text/* readBytes */.io)(bytes, path, outcomes/* LARGEST_RESULTS */.q1, outcomes/* SPLIT_RESULTS */.c6), path);
    const start = text.trimStart();
    if (!start.startsWith('<'))
        throw new importer/* ForeignFile */.nx(start ? 'it is not XML' : 'it is empty');
    return parse(text.replace(COLOURS, '').replace(LATE_DECLARATION, '$1'), path);
}

;// CONCATENATED MODULE: ./build/records/importers/junit/suites.js
// Walks the suites of a report, and tells which tool wrote each.

const WRITERS_BY_ROOT = new Map([
    ['pytest tests', 'pytest'],
    ['vitest tests', 'vitest'],
    ['jest tests', 'jest'],
    ['gradegate', 'gradegate'],
]);
/** Of several with one name, the last counts. */
function propertiesOf(element) {
    const all = childrenNamed(element, 'properties').flatMap(({ children }) => children);
    return new Map(all.map(({ attributes, text }) => [attributes.name ?? '', attributes.value ?? text]));
}
function classAndName({ attributes }) {
    return `${attributes.classname}\0${attributes.name}`;
}
function writerOf(suite, root) {
    if (suite.attributes.name === 'pytest')
        return 'pytest';
    if (propertiesOf(suite).has('go.version'))
        return 'go';
    return WRITERS_BY_ROOT.get(root.attributes.name) ?? 'other';
}
/** The keys of the tests that stand in suites of different names, such as one for each browser. */
function namesakesIn(suites) {
    const lastSuite = new Map();
    const namesakes = new Set();
    for (const { name, tests } of suites) {
        for (const key of tests.map(classAndName)) {
            if (lastSuite.has(key) && lastSuite.get(key) !== name)
                namesakes.add(key);
            lastSuite.set(key, name);
        }
    }
    return namesakes;
}
/** Any element may hold tests, so that none is missed for standing in an unusual place. */
function suitesIn(root) {
    const suites = [];
    const visit = (element, outer) => {
        const name = element.attributes.name ?? '';
        const path = element.name === 'testsuite' ? [...outer, name] : outer;
        const tests = childrenNamed(element, 'testcase');
        suites.push({ element, name, path, writer: writerOf(element, root), tests });
        for (const child of element.children) {
            if (child.name === 'testcase')
                continue;
            if (child.children.length > 0)
                visit(child, path);
        }
    };
    visit(root, []);
    return suites;
}

;// CONCATENATED MODULE: ./build/records/importers/junit/verdicts.js


const FAILURES = ['failure', 'error', 'rerunFailure', 'rerunError'];
/** Maven Surefire's record of the attempts before one that passed. */
const EARLIER_FAILURES = ['flakyFailure', 'flakyError'];
const CAUSE_MARK = '\nE ';
const HARMLESS = ['properties', 'system-out', 'system-err', ...EARLIER_FAILURES];
/** Some writers give the outcome in `status` or `result`, and no element for it. */
const STATUSES = [
    [/^(?:|run|completed|pass|passed|success|ok)$/i, 'pass'],
    [/^(?:fail|failed|failure)$/i, 'fail'],
    [/^error$/i, 'error'],
    [/^(?:notrun|skipped|disabled|suppressed|ignored|untested)$/i, 'skipped'],
];
/** gradegate writes an unfinished case as an error of one of these types. */
const UNFINISHED = new Map([
    ['incomplete', 'unscored'],
    ['skipped', 'skipped'],
    ['provider-error', 'provider-error'],
]);
function wordsOf({ attributes: { message = '', type }, text }) {
    if (type === 'pytest.xfail')
        return `expected to fail (xfail) ${message}`;
    // The message of gotestsum is always the same word.
    const isBare = message === '' || message === 'Failed';
    if (isBare)
        return text.replace(/^(?:===|---) [A-Z]+:? .*$/gm, '').trim() || message;
    // pytest keeps the cause for the last line of the text.
    const cause = message === 'collection failure' ? text.lastIndexOf(CAUSE_MARK) : -1;
    return cause < 0 ? message : text.slice(cause + CAUSE_MARK.length);
}
function reasonIn(elements) {
    return (0,outcomes/* reasonFrom */.rJ)(elements.map(wordsOf).join('\n'));
}
function outcomeInAttributes({ attributes }) {
    for (const status of [attributes.status ?? '', attributes.result ?? '']) {
        const verdict = STATUSES.find(([pattern]) => pattern.test(status))?.[1] ?? 'unscored';
        if (verdict !== 'pass')
            return { verdict, reason: (0,outcomes/* reasonFrom */.rJ)(`Its status is ${status}.`) };
    }
    return undefined;
}
function outcomeOf(test, { writer }) {
    const first = childrenNamed(test, 'failure', 'error');
    // Reruns only say the same again.
    const failures = first.length > 0 ? first : childrenNamed(test, ...FAILURES);
    const [error] = childrenNamed(test, 'error');
    if (error) {
        const unfinished = writer === 'gradegate' ? UNFINISHED.get(error.attributes.type) : undefined;
        return { verdict: unfinished ?? 'error', reason: reasonIn(failures) };
    }
    if (failures.length > 0)
        return { verdict: 'fail', reason: reasonIn(failures) };
    const skips = childrenNamed(test, 'skipped');
    if (skips.length > 0)
        return { verdict: 'skipped', reason: reasonIn(skips) };
    const unknown = test.children.find(({ name }) => !HARMLESS.includes(name));
    if (unknown)
        return { verdict: 'unscored', reason: `It holds an unknown <${unknown.name}>.` };
    if (test.text.trim())
        return { verdict: 'unscored', reason: 'It holds text in no element.' };
    return outcomeInAttributes(test) ?? { verdict: 'pass' };
}
/**
 * Why the suite's passes that took no time are in doubt, if they are. vitest writes a test that it
 * never reached as such a pass. jest-junit does so for a todo, which it leaves out of its total.
 */
function doubtOfInstantPasses({ writer, element, tests }) {
    if (writer === 'vitest')
        return 'It took no time, so the run stopped before it.';
    const named = tests.filter(({ attributes }) => !isJestFault(attributes));
    if (writer !== 'jest' || !(named.length > Number(element.attributes.tests)))
        return undefined;
    return 'It took no time, and cannot be told from a todo. Use `from: vitest` with `jest --json`.';
}
function isJestFault({ name = '', classname = '' }) {
    return name.includes('Test execution failure: ') || classname === 'Test suite failed to run';
}

;// CONCATENATED MODULE: ./build/records/importers/junit/attempts.js
// pytest lists one test several times: once for each rerun, and again if it failed and so did its
// teardown. A rerun's failure is not written, so that attempt looks like a pass.



const TEARDOWN = /^(?:failed on teardown|test teardown failure)/;
function isTeardown(test) {
    const errors = childrenNamed(test, 'error');
    return errors.some(({ attributes }) => TEARDOWN.test(attributes.message ?? ''));
}
function joined(attempts) {
    const last = attempts.at(-1);
    const test = { ...last, children: attempts.flatMap(({ children }) => children) };
    const wasRetried = attempts.length > 1 || childrenNamed(test, ...EARLIER_FAILURES).length > 0;
    return { test, wasRetried };
}
/** Each test as one element, which holds all that its attempts held. */
function joinAttempts(tests, { writer }) {
    const all = [];
    const byName = new Map();
    for (const test of tests) {
        const name = classAndName(test);
        const earlier = byName.get(name);
        if (earlier && (writer === 'pytest' || isTeardown(test))) {
            earlier.push(test);
            continue;
        }
        const attempts = [test];
        byName.set(name, attempts);
        all.push(attempts);
    }
    return all.map(joined);
}

;// CONCATENATED MODULE: ./build/records/importers/junit/faults.js
// The failures in a report that are not those of a test.



const PYTEST_FAULTS = ['collection failure', 'internal error'];
/** What the runners of Java call the setup and teardown of a class. */
const CLASS_FAULTS = ['', 'initializationError', 'executionError', 'classMethod'];
const hasFailed = (test) => childrenNamed(test, ...FAILURES).length > 0;
function standsForFault(test, suite) {
    const { name = '', classname } = test.attributes;
    if (!hasFailed(test))
        return false;
    if (CLASS_FAULTS.includes(name) || isJestFault(test.attributes))
        return true;
    if (name === classname && name === suite.name)
        return true;
    if (suite.writer === 'go')
        return name === 'TestMain';
    const errors = childrenNamed(test, 'error');
    return errors.some(({ attributes }) => PYTEST_FAULTS.includes(attributes.message ?? ''));
}
/** After a file's tests, vitest lists each `describe` whose hook threw as if it were one more. */
function failedGroupsIn({ tests }) {
    const titlesOf = (test) => (test.attributes.name ?? '').split(' > ');
    const groups = new Set(tests.flatMap((test) => titlesOf(test).slice(0, -1)));
    const isGroup = (test) => hasFailed(test) && groups.has(test.attributes.name ?? '');
    let start = tests.length;
    while (start > 0 && isGroup(tests[start - 1]))
        start--;
    return tests.slice(start);
}
/** The `<testcase>` elements that stand for a file that did not load, or a hook that threw. */
function faultsAmongTests(suite) {
    const groups = suite.writer === 'vitest' ? failedGroupsIn(suite) : [];
    return new Set([...suite.tests.filter((test) => standsForFault(test, suite)), ...groups]);
}
function shortfallOf({ attributes }, listed, trustsCount) {
    const total = (name) => Number(attributes[name]) || 0;
    const failures = total('failures') + total('errors');
    if (failures > listed.failures) {
        return `${(0,wording/* counted */.hS)(failures, 'failure')}, and lists ${(0,wording/* figure */.vP)(listed.failures)}`;
    }
    // Some writers count skipped tests that they do not list.
    const unlisted = Math.max(0, total('skipped') + total('disabled') - listed.skipped);
    if (!trustsCount || total('tests') <= listed.tests + unlisted)
        return '';
    return `${(0,wording/* counted */.hS)(total('tests'), 'test')}, and lists ${(0,wording/* figure */.vP)(listed.tests)}`;
}
/** The first suite that counts more than it lists. pytest's count of tests takes in subtests. */
function wrongTotalIn(root, suites) {
    const trustsCount = !suites.some(({ writer }) => writer === 'pytest');
    let found;
    const tally = (element) => {
        const { name, children, line } = element;
        const listed = {
            tests: Number(name === 'testcase'),
            failures: Number(FAILURES.includes(name)),
            skipped: Number(name === 'skipped'),
        };
        for (const child of children) {
            const inner = tally(child);
            listed.tests += inner.tests;
            listed.failures += inner.failures;
            listed.skipped += inner.skipped;
        }
        const shortfall = name.startsWith('testsuite') && shortfallOf(element, listed, trustsCount);
        if (shortfall)
            found ??= { reason: `The report counts ${shortfall}.`, line };
        return listed;
    };
    tally(root);
    return found;
}

// EXTERNAL MODULE: ./build/records/importers/test-runners/test-files.js
var test_files = __webpack_require__(91492);
;// CONCATENATED MODULE: ./build/records/importers/junit/places.js




const ABSOLUTE = /^(?:[a-z]:[\\/]|[\\/]|file:)/i;
const FILE_NAME = /\.(?:[cm]?[jt]sx?|py|php|rb|xml|feature)$/;
const DOTTED_NAME = /^[\p{L}\p{N}_$.-]{1,500}$/u;
const GO_TEST_FILE = /[\w.-]{1,100}_test\.go(?=:\d)/;
/** The test runner of Node.js gives every test this class. */
const NO_CLASS = ['', 'test'];
async function portableName(name, results) {
    if (!FILE_NAME.test(name))
        return name;
    return ABSOLUTE.test(name) ? await (0,test_files/* portablePath */.T9)(results, name) : name.replaceAll('\\', '/');
}
/**
 * A lone suite's name is left out where the class will do. It is often a setting, and jest-junit
 * takes it from whichever test comes first. A suite that is named by a folder is left out too.
 */
function ownersOf({ attributes }, { path, writer }, hasNamesake) {
    const { classname = '', name, file = '' } = attributes;
    if (writer === 'jest')
        return [file, classname === name ? '' : classname];
    if (writer === 'pytest' && !hasNamesake)
        return [classname];
    const suites = path.filter((suite) => !ABSOLUTE.test(suite) || FILE_NAME.test(suite));
    if (NO_CLASS.includes(classname) && writer !== 'gradegate')
        return suites;
    if (path.length < 2 && !hasNamesake)
        return [classname];
    return [...suites.filter((suite) => suite !== classname), classname];
}
async function idOfTest(test, suite, results, hasNamesake = false) {
    const { name = '', classname } = test.attributes;
    const owners = ownersOf(test, suite, hasNamesake);
    const parts = [];
    for (const owner of owners)
        parts.push(await portableName(owner, results));
    const repeatsClass = name === classname && owners.includes(name);
    return (0,outcomes/* idOf */.TH)(repeatsClass ? parts : [...parts, name.trim()]);
}
/** A dotted name is a module of Python, perhaps with classes after it, or a class of the JVM. */
function filesOfClass(name, { writer }) {
    if (!DOTTED_NAME.test(name))
        return [];
    const path = name.replaceAll('.', '/');
    const modules = [`${path}.py`, `${path.replace(/\/[A-Z][^/]*(?:\/[A-Z][^/]*)*$/, '')}.py`];
    if (writer === 'pytest')
        return modules;
    const [outer] = path.split('$');
    return [`src/test/java/${outer}.java`, `src/test/kotlin/${outer}.kt`, ...modules];
}
function likelyFiles({ attributes }, suite, trace) {
    const { classname = '', name = '' } = attributes;
    const recorded = attributes.file ?? suite.element.attributes.file;
    if (recorded)
        return [recorded];
    if (suite.writer === 'go') {
        const file = GO_TEST_FILE.exec(trace);
        return file ? [`${classname}/${file[0]}`] : [];
    }
    const files = [classname, suite.name].filter((owner) => FILE_NAME.test(owner));
    // pytest gives a module that it could not collect as a name with no class.
    return [...files, ...(suite.writer === 'jest' ? [] : filesOfClass(classname || name, suite))];
}
/** pytest counts from 0. The other writers for Python name a suite after its class. */
function lineOf({ attributes }, suite) {
    const { line = '', file = '', classname = '' } = attributes;
    if (!/^\d+$/.test(line))
        return undefined;
    const isOfPytest = file.endsWith('.py') && !suite.name.startsWith(classname);
    return Number(line) + Number(suite.writer === 'pytest' || isOfPytest);
}
async function sourceOf(test, suite, results) {
    const told = childrenNamed(test, ...FAILURES, 'skipped');
    const trace = told.map(({ text, attributes }) => text || attributes.message).join('\n');
    for (const likely of likelyFiles(test, suite, trace)) {
        const file = await (0,test_files/* findTestFile */.MT)(results, likely);
        if (file)
            return (0,test_files/* placeIn */.VV)(file, lineOf(test, suite), trace);
    }
    return undefined;
}

;// CONCATENATED MODULE: ./build/records/importers/junit/recorded.js
// What a test recorded beside its verdict, as with pytest's `record_property`.





const SCORE = 'score';
/** Older versions of Maven Surefire write 1,234.5 seconds. */
const WITH_THOUSANDS = /^\d{1,3}(?:,\d{3})+\.\d+$/;
function numberInText(text = '') {
    const written = (0,value/* numberFromDecimal */.Bp)(text.trim());
    const number = written === undefined ? Number.NaN : Number((0,value/* numberText */.$4)(written));
    return Number.isFinite(number) ? number : undefined;
}
function millisecondsIn(time = '') {
    const seconds = numberInText(WITH_THOUSANDS.test(time) ? time.replaceAll(',', '') : time);
    // Without the rounding, 1.001 seconds would be 1000.9999999999999 milliseconds.
    return seconds === undefined ? undefined : Number((seconds * 1000).toPrecision(15));
}
/** The classes that record a score, and in which no test passes without one. */
function scoredClassesIn(suite) {
    const hasScore = (test) => propertiesOf(test).has(SCORE);
    const classes = new Set(suite.tests.filter(hasScore).map((test) => test.attributes.classname));
    for (const test of suite.tests) {
        if (hasScore(test) || outcomeOf(test, suite).verdict !== 'pass')
            continue;
        classes.delete(test.attributes.classname);
    }
    return classes;
}
/** A pass with no number counts as 1, which a score that cannot be read must not. */
function scoreCheckOf({ verdict, reason }, written) {
    const score = numberInText(written);
    if (score !== undefined || verdict !== 'pass')
        return { name: SCORE, verdict, reason, score };
    return { name: SCORE, verdict: 'unscored', reason: (0,outcomes/* reasonFrom */.rJ)(`Its score is "${written}".`) };
}
/**
 * The score is a check of its own, so that a test cannot drop it unseen. One that stopped before
 * it could record its score has that check too, or the mean would be of the others alone.
 */
function checksOf(test, outcome, isScored) {
    const own = { name: outcomes/* TEST_CHECK */.yR, ...outcome };
    const written = propertiesOf(test).get(SCORE);
    if (written !== undefined)
        return [own, scoreCheckOf(outcome, written)];
    if (!isScored)
        return [own];
    return [own, { name: SCORE, verdict: outcome.verdict, reason: importer/* NEVER_SCORED */.I3 }];
}
function recordedBy(test, outcome, isTimed) {
    const properties = propertiesOf(test);
    const hasRun = outcome.verdict !== 'skipped' && outcome.verdict !== 'unscored';
    return {
        input: properties.get('input'),
        expected: properties.get('expected'),
        output: properties.get('output'),
        usage: {
            tokens: (0,outcomes/* figureOf */.Mn)(numberInText(properties.get('tokens'))),
            cost: (0,outcomes/* figureOf */.Mn)(numberInText(properties.get('cost'))),
            latency: isTimed && hasRun ? (0,outcomes/* figureOf */.Mn)(millisecondsIn(test.attributes.time)) : undefined,
        },
    };
}

;// CONCATENATED MODULE: ./build/records/importers/junit/trials.js









const INTERRUPTED = 'A test has no name and no result, so the run was interrupted.';
class JunitReader {
    constructor(results, namesakes) {
        this.results = results;
        this.namesakes = namesakes;
        this.retried = [];
        this.listings = new Map();
        this.faults = new outcomes/* Faults */.CG(results);
    }
    /**
     * A test that is listed again is another trial only where it is surely the same test: in Go,
     * whose names are unique, or in a second suite of its own file or class, as for each of vitest's
     * projects. Elsewhere it is refused, since one test could hide the other's failure.
     */
    trialOf(id, test, suite) {
        const earlier = this.listings.get(id);
        const count = (earlier?.count ?? 0) + 1;
        this.listings.set(id, { count, suite });
        if (!earlier)
            return undefined;
        const isRunAgain = earlier.suite !== suite && suite.name === test.attributes.classname;
        return suite.writer === 'go' || isRunAgain ? String(count) : undefined;
    }
    async trialOfFault(test, suite) {
        return this.faults.trialOf({
            of: (await idOfTest(test, suite, this.results)) || outcomes/* WHOLE_RUN */.Wx,
            reason: outcomeOf(test, suite).reason,
            line: test.line,
            source: await sourceOf(test, suite, this.results),
        });
    }
    async *testsIn(suite, tests) {
        const doubt = doubtOfInstantPasses(suite);
        const scoredClasses = scoredClassesIn(suite);
        for (const { test, wasRetried } of joinAttempts(tests, suite)) {
            const { attributes, line } = test;
            if (attributes.name === undefined) {
                yield this.faults.trialOf({ of: outcomes/* WHOLE_RUN */.Wx, reason: INTERRUPTED, line });
                continue;
            }
            const id = await idOfTest(test, suite, this.results, this.namesakes.has(classAndName(test)));
            if (id === '')
                throw new importer/* ForeignFile */.nx(`the test on line ${line} has an empty name`);
            let outcome = outcomeOf(test, suite);
            if (doubt && outcome.verdict === 'pass' && attributes.time === '0') {
                outcome = { verdict: 'unscored', reason: doubt };
            }
            if (wasRetried && outcome.verdict === 'pass')
                this.retried.push(id);
            yield {
                id,
                trial: this.trialOf(id, test, suite),
                line,
                source: await sourceOf(test, suite, this.results),
                ...recordedBy(test, outcome, suite.writer !== 'gradegate'),
                checks: checksOf(test, outcome, scoredClasses.has(attributes.classname)),
            };
        }
    }
    async *trialsIn(suite) {
        const faulty = faultsAmongTests(suite);
        const tests = suite.tests.filter((test) => !faulty.has(test));
        yield* this.testsIn(suite, tests);
        for (const test of faulty)
            yield await this.trialOfFault(test, suite);
        for (const failure of childrenNamed(suite.element, ...FAILURES)) {
            const reason = reasonIn([failure]);
            yield this.faults.trialOf({ of: outcomes/* WHOLE_RUN */.Wx, reason, line: failure.line });
        }
    }
}
async function* readJunit(results) {
    const root = await readSuites(results);
    const suites = suitesIn(root);
    const reader = new JunitReader(results, namesakesIn(suites));
    for (const suite of suites)
        yield* reader.trialsIn(suite);
    const wrongTotal = reader.faults.count === 0 && wrongTotalIn(root, suites);
    if (wrongTotal)
        yield reader.faults.trialOf({ of: outcomes/* WHOLE_RUN */.Wx, ...wrongTotal });
    (0,outcomes/* warnOfRetries */._v)(results, reader.retried);
}


/***/ })

};
