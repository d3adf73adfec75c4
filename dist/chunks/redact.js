export const id = 72;
export const ids = [72];
export const modules = {

/***/ 77525:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  copyWithoutValues: () => (/* binding */ copyWithoutValues)
});

// EXTERNAL MODULE: ./build/checks/graders/registry.js + 3 modules
var registry = __webpack_require__(49411);
// EXTERNAL MODULE: ./build/json/value.js
var json_value = __webpack_require__(1766);
// EXTERNAL MODULE: ./build/model/redaction.js
var redaction = __webpack_require__(11651);
// EXTERNAL MODULE: ./build/runs/copy-case.js
var copy_case = __webpack_require__(84679);
// EXTERNAL MODULE: ./build/runs/run.js
var run = __webpack_require__(23194);
// EXTERNAL MODULE: ./build/runs/run-builder.js + 9 modules
var run_builder = __webpack_require__(24464);
// EXTERNAL MODULE: ./build/json/parse.js
var parse = __webpack_require__(4424);
// EXTERNAL MODULE: ./build/json/stringify.js
var stringify = __webpack_require__(5862);
// EXTERNAL MODULE: ./build/model/grade.js
var grade = __webpack_require__(34765);
// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(56566);
;// CONCATENATED MODULE: ./build/app/redact/redacted-details.js






const MESSAGES = {
    'parse-error': 'cannot be parsed',
    'duplicate-key': 'has a key twice',
    'too-deep': 'is nested too deep',
    'not-a-list': 'is not a list',
    'no-match': 'has nothing that `extract` finds',
    truncated: 'was cut off at the token limit',
    refused: 'was refused, or stopped by a filter',
    incomplete: 'has no finished output',
    'provider-error': 'got an error from the provider',
    skipped: 'was skipped',
    'comparison-operands': 'lacks an output or an expectation that can be compared',
    'expected-set-definition': 'does not expect a set',
    'invalid-text-chunks': 'has `chunks` that are not a list of text',
    'invalid-end-state': 'does not say whether its stream ended',
    'ambiguous-output': 'holds more than one output',
    'grader-error': 'made its grader fail',
};
function messageWithoutValues(result, differences) {
    const { reason, score } = result;
    if (reason !== 'mismatch')
        return reason ? MESSAGES[reason] : undefined;
    if (score !== null && score !== (0,grade/* plainScore */.fc)(result))
        return `scores ${(0,wording/* scoreText */.QO)(score)}`;
    return `is wrong${(0,grade/* placesOf */.ek)(differences)}`;
}
/** Of the grader's own result, only what repeats the verdict stays. */
function verdictIn(own, { reason }) {
    if (!(0,json_value/* isObject */.Gv)(own))
        return null;
    const isVerdict = ([key, value]) => key === 'pass' || key === 'equal'
        ? typeof value === 'boolean'
        : (key === 'status' || key === 'error') && (value === 'parsed' || value === (reason ?? ''));
    return Object.fromEntries(Object.entries(own).filter(isVerdict));
}
function redactDifference({ path, expected, actual, member, matcher }, roles, standIns) {
    const hide = (value, isHidden) => {
        if (value === undefined || !isHidden)
            return value;
        return member ? standIns.for(value) : redaction/* REDACTED */.XF;
    };
    const hidesExpected = roles.includes('expected');
    return {
        path,
        expected: hide(expected, hidesExpected),
        actual: hide(actual, roles.includes('output')),
        ...(member && { member }),
        ...(matcher && !hidesExpected && { matcher }),
    };
}
/** In the form in which a run stores it. */
function redactedDetails(result, roles, standIns) {
    const stored = (0,parse/* parseStored */.T)(result.details?.json ?? '{}');
    const whole = (stored.differences ?? []);
    const differences = whole.map((each) => redactDifference(each, roles, standIns));
    const message = messageWithoutValues(result, differences);
    return (0,stringify/* stringify */.As)({
        result: verdictIn(stored.result, result),
        differences,
        differenceCount: stored.differenceCount,
        message,
        hint: message && redaction/* HOW_TO_SEE */.Jd,
    });
}

// EXTERNAL MODULE: ./build/model/sha256.js
var sha256 = __webpack_require__(25327);
;// CONCATENATED MODULE: ./build/app/redact/stand-ins.js
// Labels and a set's members are counted and matched across cases, runs and shards. So each gets a
// stand-in of its own, which is the same wherever the value is.



const TAG_LENGTH = 12;
class StandIns {
    constructor(key, 
    /** The labels that `metrics` names. They are part of a metric's name, and so are shown. */
    named) {
        this.key = key;
        this.named = named;
    }
    /** Only those who can read the repository know its tree's id, so only they can test a guess. */
    static async of(named, { repository }) {
        const head = await repository?.head();
        return new StandIns((head && (await repository?.treeOf(head))) ?? '', new Set(named));
    }
    for(value) {
        return `[redacted ${(0,sha256/* sha256 */.sc)(this.key + (0,stringify/* canonical */.$N)(value)).slice(0, TAG_LENGTH)}]`;
    }
    label(json) {
        const value = (0,parse/* parseStored */.T)(json);
        const isNamed = this.named.has(typeof value === 'string' ? value : json);
        return isNamed ? json : JSON.stringify(this.for(value));
    }
    labels({ expected, answered, spelling, ...rest }) {
        return {
            ...rest,
            expected: expected.map((label) => this.label(label)),
            answered: answered.map((label) => this.label(label)),
            spelling: this.named.has(spelling) ? spelling : undefined,
        };
    }
}

;// CONCATENATED MODULE: ./build/app/redact/redacted-run.js








class RedactingCopier {
    constructor(suite, standIns, workspace) {
        this.standIns = standIns;
        this.builder = new run_builder/* RunBuilder */.r(workspace);
        this.roles = suite.redact;
        const seesInput = (name) => name === 'command' || !(name in registry/* GRADERS */.jO);
        this.isBuiltIn = !suite.from && !suite.checks.some(({ graderName }) => seesInput(graderName));
    }
    get hidesAnswers() {
        return this.roles.includes('output') || this.roles.includes('expected');
    }
    caseValue(value, role) {
        const { caseValues } = this.builder;
        return value && this.roles.includes(role) ? caseValues.put(redaction/* REDACTED */.XF) : caseValues.copy(value);
    }
    /** A provider's response may be a conversation, or may repeat its request. */
    output(value, role) {
        const { outputValues } = this.builder;
        const isHidden = this.roles.includes('output') || (role === 'response' && this.roles.includes('input'));
        return value && isHidden ? outputValues.put(redaction/* REDACTED */.XF) : outputValues.copy(value);
    }
    criteria({ criteria }) {
        const { caseValues } = this.builder;
        const value = this.roles.includes('expected') ? criteria?.value() : undefined;
        if (!(0,json_value/* isObject */.Gv)(value))
            return caseValues.copy(criteria);
        return caseValues.put(Object.fromEntries(Object.keys(value).map((key) => [key, redaction/* REDACTED */.XF])));
    }
    observation(result) {
        const { caseValues } = this.builder;
        const { labels, fields } = (this.hidesAnswers && (0,run/* observationOf */.KY)(result)) || {};
        if (!labels)
            return caseValues.copy(result.observation);
        return this.builder.putObservation({ labels: this.standIns.labels(labels), fields });
    }
    details(result) {
        const { details, status } = result;
        const isOfAnswer = status === 'pass' || status === 'fail';
        const isKept = !details || (!this.hidesAnswers && this.isBuiltIn && isOfAnswer);
        const text = isKept ? details?.text : redactedDetails(result, this.roles, this.standIns);
        return this.builder.details.putText(text, status === 'pass');
    }
    result(result) {
        const { check, status, reason, score, isLowerBetter, at, role } = result;
        return {
            check,
            status,
            reason,
            score,
            isLowerBetter,
            at,
            role,
            details: this.details(result),
            criteria: this.criteria(result),
            observation: this.observation(result),
            output: this.output(result.output, role),
        };
    }
    addTrial(position, trial) {
        const isFlag = typeof trial.ended?.value() === 'boolean';
        this.builder.addTrial(position, {
            input: this.caseValue(trial.input, 'input'),
            expected: this.caseValue(trial.expected, 'expected'),
            role: trial.role,
            output: this.output(trial.output, trial.role),
            ended: isFlag
                ? this.builder.outputValues.copy(trial.ended)
                : this.output(trial.ended, 'output'),
            usage: trial.usage,
            results: trial.checks().map((result) => this.result(result)),
        });
    }
}
async function copyWithoutValues(run, suite, workspace) {
    const named = (suite.rules.metrics ?? []).flatMap(({ label }) => label ?? []);
    const copier = new RedactingCopier(suite, await StandIns.of(named, workspace), workspace);
    const { builder } = copier;
    for (const id of (0,copy_case/* idsOf */.UX)(run))
        builder.addId(id);
    for (const graded of run.cases()) {
        builder.addCase(graded.position, graded.at, graded.tags);
        for (const trial of graded.trials())
            copier.addTrial(graded.position, trial);
    }
    return builder.finish((_, position) => run.at(position)?.passesNeeded);
}


/***/ })

};
