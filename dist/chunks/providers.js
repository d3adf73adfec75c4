export const id = 151;
export const ids = [151];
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

/***/ 21911:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  assembleResponse: () => (/* binding */ assembleResponse),
  tokensIn: () => (/* binding */ tokensIn)
});

// EXTERNAL MODULE: ./build/json/value.js
var json_value = __webpack_require__(1766);
// EXTERNAL MODULE: ./build/answers/parse-answer.js
var parse_answer = __webpack_require__(76570);
;// CONCATENATED MODULE: ./build/answers/providers/shape.js
// Reads an event's fields. Null is absent, as in an SDK's dump; a value of another type is never
// taken for absent.

/** Thrown while one event is read. `problem` completes "its response …". */
class ShapeError {
    constructor(problem) {
        this.problem = problem;
    }
}
function fieldOfType(object, key, fits, wanted) {
    const value = object[key];
    if (!(0,json_value/* isPresent */.Wo)(value))
        return undefined;
    if (fits(value))
        return value;
    throw new ShapeError(`has ${(0,json_value/* typeName */.go)(value)} for \`${key}\`, not ${wanted}`);
}
const isText = (value) => typeof value === 'string';
const isObjectList = (value) => Array.isArray(value) && value.every(json_value/* isObject */.Gv);
function textAt(object, key) {
    return fieldOfType(object, key, isText, 'text') ?? '';
}
function objectAt(object, key) {
    return fieldOfType(object, key, json_value/* isObject */.Gv, 'an object') ?? {};
}
function objectsAt(object, key) {
    return fieldOfType(object, key, isObjectList, 'a list of objects') ?? [];
}
/** The text of those parts that have the type `text`. */
function joinedText(parts) {
    return parts.map((part) => (part.type === 'text' ? textAt(part, 'text') : '')).join('');
}
function numberAt(object, key) {
    const value = fieldOfType(object, key, json_value/* isNumber */.Et, 'a number');
    return value === undefined ? undefined : Number((0,json_value/* numberText */.$4)(value));
}
/**
 * The choices or candidates that belong to the first answer. One with no index is known by its
 * place.
 */
function firstAlternative(alternatives) {
    return alternatives.filter((alternative, place) => (numberAt(alternative, 'index') ?? place) === 0);
}

;// CONCATENATED MODULE: ./build/answers/providers/batch-row.js
// OpenAI's and Anthropic's batch results wrap each response, or say why there is none.


const HTTP_OK = 200;
const ANTHROPIC_FAILURES = ['errored', 'canceled', 'expired'];
function unwrapHttpResponse(response, transcript) {
    const status = numberAt(response, 'status_code');
    if (status === HTTP_OK)
        return response.body ?? null;
    transcript.error(response.body ?? response.error ?? '', `status_code: ${status ?? null}`);
    return undefined;
}
function unwrapResult(value, transcript) {
    if (!(0,json_value/* isObject */.Gv)(value))
        return value;
    if (value.status_code !== undefined && value.body !== undefined)
        return unwrapHttpResponse(value, transcript);
    if (value.type === 'succeeded')
        return value.message ?? null;
    if (!ANTHROPIC_FAILURES.includes(value.type ?? null))
        return value;
    transcript.error(value.error ?? '', `type: ${value.type}`);
    return undefined;
}
/**
 * The response in a row, or in a row's `response` or `result`; undefined if the request failed. Any
 * other value is returned as it is.
 */
function unwrapBatchRow(value, transcript) {
    if (!(0,json_value/* isObject */.Gv)(value) || value.custom_id === undefined)
        return unwrapResult(value, transcript);
    if (value.error) {
        transcript.error(value.error);
        return undefined;
    }
    const result = value.response ?? value.result;
    if (!result)
        throw new ShapeError('is a batch row with no `response` or `result`, such as a request');
    return unwrapResult(result, transcript);
}

// EXTERNAL MODULE: ./build/json/parse.js
var parse = __webpack_require__(4424);
// EXTERNAL MODULE: ./build/json/stringify.js
var stringify = __webpack_require__(5862);
// EXTERNAL MODULE: ./build/model/foreign-text.js
var foreign_text = __webpack_require__(21628);
// EXTERNAL MODULE: ./build/model/grade.js
var grade = __webpack_require__(34765);
;// CONCATENATED MODULE: ./build/answers/providers/outcomes.js
// The words for every way in which a response gives no finished output.






const LONGEST_DETAIL = 500;
/** How much of an invalid event is shown on each side of the error. */
const CONTEXT_WIDTH = 80;
function excerpt(value) {
    const text = typeof value === 'string' ? value : (0,stringify/* stringify */.As)(value);
    return (0,foreign_text/* cut */.Jj)(text, LONGEST_DETAIL) || undefined;
}
function inBrackets(signal) {
    return signal ? ` (${(0,foreign_text/* code */.aY)(signal, 80)})` : '';
}
/** The provider's own sentence, however many times it is wrapped. */
function errorText(error) {
    if (typeof error === 'string') {
        const parsed = (0,parse/* parseJson */.q)(error);
        return parsed.ok && (0,json_value/* isObject */.Gv)(parsed.value) ? errorText(parsed.value) : error;
    }
    if (!(0,json_value/* isObject */.Gv)(error))
        return error;
    if (error.error)
        return errorText(error.error);
    const kind = [error.status, error.code, error.type].find((name) => typeof name === 'string' && name !== 'error');
    if (typeof error.message !== 'string')
        return error;
    return kind ? `${kind}: ${error.message}` : error.message;
}
function providerError(error, signal) {
    return grade/* Grade */.Mz.stop('pending', 'provider-error', {
        message: `ended in an error from the provider${inBrackets(signal)}`,
        detail: excerpt(errorText(error)),
        hint: 'Send the request again and record the new response.',
    });
}
function truncated(signal, text) {
    return grade/* Grade */.Mz.stop('fail', 'truncated', {
        message: `was cut off at the token limit${inBrackets(signal)}`,
        detail: (0,foreign_text/* tail */.RT)(text) || undefined,
        hint: 'Raise the token limit or ask for less, and record it again. A cut-off output never passes, even if its text would.',
    });
}
function refused(signal, explanation) {
    return grade/* Grade */.Mz.stop('fail', 'refused', {
        message: `was refused or filtered${inBrackets(signal)}`,
        detail: excerpt(explanation),
        hint: 'Change the prompt or the safety settings, and record it again.',
    });
}
function unfinished(signal, text) {
    return incomplete(text, `is not finished${inBrackets(signal)}`);
}
/** `how` completes "its response …". */
function neverEnded(how, text) {
    return incomplete(text, `never ended: its response ${how}`);
}
function incomplete(text, message) {
    const detail = (0,foreign_text/* tail */.RT)(text) || undefined;
    return grade/* Grade */.Mz.stop('pending', 'incomplete', { message, detail, hint: parse_answer/* RECORD_AGAIN */.DU });
}
function unknownEnding(signal, text) {
    return grade/* Grade */.Mz.stop('pending', 'provider-error', {
        message: `ended for a reason that is not known to be a normal stop${inBrackets(signal)}`,
        detail: (0,foreign_text/* tail */.RT)(text) || undefined,
        hint: "Look the reason up in the provider's reference. If it is a normal stop, record the text as `output`.",
    });
}
function unknownShape(value) {
    return grade/* Grade */.Mz.stop('pending', 'provider-error', {
        message: 'has a response, or an event in it, of no known shape',
        detail: excerpt(value),
        hint: 'Record what OpenAI, Anthropic, Gemini, Mistral, Ollama, Bedrock Converse, LangChain or the AI SDK returned, as JSON, or a list of messages with roles. Plain text belongs in `output`.',
    });
}
/** `problem` completes "its response …". */
function damaged(problem, evidence = '') {
    return grade/* Grade */.Mz.stop('pending', 'provider-error', {
        message: `cannot be read: its response ${problem}`,
        detail: excerpt(evidence),
        hint: 'Record it again, as the provider sent it. Nothing in a response is skipped or repaired.',
    });
}
function corruptEvent(text, offset) {
    const start = Math.max(0, offset - CONTEXT_WIDTH);
    const context = text.slice(start, offset + CONTEXT_WIDTH);
    return damaged('has an event that is not valid JSON', start > 0 ? `…${context}` : context);
}
const SECOND_RESPONSE = grade/* Grade */.Mz.stop('pending', 'provider-error', {
    message: 'holds more than one response',
    hint: 'Keep one response in each record: a retry replaces the recording, and a repeat is a `trial` of its own.',
});

;// CONCATENATED MODULE: ./node_modules/eventsource-parser/dist/index.js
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

// EXTERNAL MODULE: ./build/json/spans.js
var spans = __webpack_require__(62590);
;// CONCATENATED MODULE: ./build/answers/providers/recording/sink.js
const END_MARKER = '[DONE]';

;// CONCATENATED MODULE: ./build/answers/providers/recording/json-sequence.js





/**
 * What can be left when the parser stops in a text that is only cut short: nothing, or the start of
 * a literal, number or escape.
 */
const HALF_TOKEN = /^(?:t|tr|tru|f|fa|fal|fals|n|nu|nul|-|\.|[eE][+-]?|\\(?:u[\da-fA-F]{0,3})?)?$/;
function isCutShort(text, { offset }) {
    return HALF_TOKEN.test(text.slice(offset)) || END_MARKER.startsWith(text);
}
/**
 * Gemini streams one array unless SSE is asked for, so an array that never closes still holds whole
 * events.
 */
function readOpenArray(text, sink) {
    let at = (0,spans/* skipSpace */.AN)(text, 1);
    while (text[at] === '{') {
        const end = (0,spans/* endOfValue */.eU)(text, at);
        if (end < 0)
            break;
        readValue(text.slice(at, end), sink);
        // The parser has seen that what follows an element is a comma.
        const comma = (0,spans/* skipSpace */.AN)(text, end);
        at = (0,spans/* skipSpace */.AN)(text, comma + 1);
    }
    sink.cutOff(text.slice(at));
}
function readInvalid(text, error, sink) {
    if (!isCutShort(text, error))
        sink.fault(corruptEvent(text, error.offset));
    else if (text.startsWith('['))
        readOpenArray(text, sink);
    else
        sink.cutOff(text);
}
/** Returns whether the text was a whole value. */
function readValue(text, sink, name) {
    if (text === END_MARKER) {
        sink.event(END_MARKER);
        return true;
    }
    const parsed = (0,parse/* parseJson */.q)(text);
    if (parsed.tooDeep) {
        sink.fault(parse_answer/* TOO_DEEP */.gZ);
    }
    else if (parsed.ok) {
        if (parsed.repeatedKey !== undefined)
            sink.fault((0,parse_answer/* repeatedKey */.m$)(parsed.repeatedKey, ' in its response'));
        sink.event(parsed.value, name);
    }
    else {
        readInvalid(text, parsed, sink);
    }
    return parsed.ok;
}
/** Anything but a closed object, list or string is taken to run to the end of the text. */
function endOfItem(text, start) {
    const hasDelimiter = '{["'.includes(text.charAt(start));
    const end = hasDelimiter ? (0,spans/* endOfValue */.eU)(text, start) : -1;
    return end < 0 ? text.length : end;
}
function readJsonSequence(text, sink, name) {
    let at = (0,spans/* skipSpace */.AN)(text, 0);
    while (at < text.length) {
        const end = endOfItem(text, at);
        const wasWhole = readValue(text.slice(at, end).trimEnd(), sink, name);
        if (!wasWhole)
            return;
        at = (0,spans/* skipSpace */.AN)(text, end);
    }
}

;// CONCATENATED MODULE: ./build/answers/providers/recording/server-sent-events.js
// Reads SSE text. A browser drops a last event that no blank line follows, and lines that are no
// field; here both count.


const FIELDS = ['data:', 'event:', 'id:', 'retry:', ':'];
const BEFORE_STRAY_LINE = new RegExp(`\\n(?!${FIELDS.join('|')}|\\n|$)`, 'g');
const ERROR_LINE = /(?:^|\n)event: ?error(?:\n|$)/;
function isHalfField(line) {
    return line !== '' && FIELDS.some((field) => field.startsWith(line));
}
function startsWithField(text) {
    return isHalfField(text) || FIELDS.some((field) => text.startsWith(field));
}
function isKeepAliveName(name) {
    return name === 'ping' || name === 'keepalive' || name === 'heartbeat';
}
/**
 * Where blank lines were stripped, events run together under the last name, so a name is trusted
 * only for data of one line.
 */
function readEventData(name, data, sink) {
    const isOneLine = !data.includes('\n');
    if (isOneLine && name === 'error') {
        sink.error(data);
        return;
    }
    const isKeepAlive = isOneLine && isKeepAliveName(name) && !data.startsWith('{');
    if (!isKeepAlive)
        readJsonSequence(data, sink, name);
}
function readServerSentEvents(recorded, sink) {
    const text = recorded.replace(/\r\n?/g, '\n');
    const lastLine = text.slice(text.lastIndexOf('\n') + 1);
    const halfField = lastLine !== ':' && isHalfField(lastLine) ? lastLine : '';
    const parser = createParser({ onEvent: ({ event, data }) => readEventData(event, data, sink) });
    const wholeLines = text.slice(0, text.length - halfField.length);
    // A stray line is read as data: Gemini reports an error as bare JSON, and anything else is then
    // seen to be corrupt.
    const fieldLines = wholeLines.replace(BEFORE_STRAY_LINE, '\ndata:');
    parser.feed(`${fieldLines}\n\n`);
    if (halfField)
        sink.cutOff(halfField);
    // The parser says nothing of an error event that was cut off before its data.
    if (ERROR_LINE.test(text))
        sink.error('');
}

;// CONCATENATED MODULE: ./build/answers/providers/anthropic-message.js

const ENDINGS = {
    finished: ['end_turn', 'stop_sequence', 'tool_use'],
    truncated: ['max_tokens', 'model_context_window_exceeded'],
    refused: ['refusal'],
    unfinished: ['pause_turn', 'compaction', 'server_timeout'],
    failed: ['schema_enforcement_failed'],
};
/** Thinking is not the answer, and `server_tool_use` and `mcp_tool_use` are run by Anthropic. */
function readBlock(block, transcript) {
    if (block.type === 'text')
        transcript.addText(textAt(block, 'text'));
    return block.type === 'tool_use' ? transcript.addCall(textAt(block, 'name'), block.input) : null;
}
function noteIncompleteBlock(transcript) {
    transcript.noteReason('incomplete', 'true', { unfinished: ['true'] });
}
function noteStop(holder, transcript) {
    const explanation = textAt(objectAt(holder, 'stop_details'), 'explanation');
    transcript.noteReason('stop_reason', textAt(holder, 'stop_reason'), ENDINGS, explanation);
    if (objectsAt(holder, 'incomplete_content').length > 0)
        noteIncompleteBlock(transcript);
}
function readStop(holder, transcript) {
    noteStop(holder, transcript);
    if (textAt(holder, 'stop_reason'))
        transcript.end();
}

;// CONCATENATED MODULE: ./build/answers/providers/block-calls.js

/** The tool calls of a stream of numbered content blocks, as Anthropic and Bedrock send them. */
class BlockCalls {
    constructor(transcript) {
        this.transcript = transcript;
        /**
         * Null for a block that is no call to one of the user's tools, such as a search that the provider
         * runs.
         */
        this.blocks = new Map();
    }
    start(index, call) {
        this.blocks.set(index, call);
    }
    addInput(index, input) {
        const call = this.blocks.get(index);
        if (call === undefined)
            throw new ShapeError('has arguments for a tool call that never started');
        if (call)
            this.transcript.addArguments(call, input);
    }
}

;// CONCATENATED MODULE: ./build/answers/providers/bedrock.js
// Amazon Bedrock's Converse and ConverseStream, with the events as the AWS SDKs decode them.



const bedrock_ENDINGS = {
    finished: ['end_turn', 'stop_sequence', 'tool_use'],
    truncated: ['max_tokens', 'model_context_window_exceeded'],
    refused: ['guardrail_intervened', 'content_filtered', 'refusal'],
    failed: ['malformed_model_output', 'malformed_tool_use'],
};
const EVENT_KEYS = [
    'messageStart',
    'contentBlockStart',
    'contentBlockDelta',
    'contentBlockStop',
    'messageStop',
    'stopReason',
];
function exceptionIn(event) {
    return Object.keys(event).find((key) => key.endsWith('Exception') && (0,json_value/* isPresent */.Wo)(event[key]));
}
function readToolUse(block, transcript) {
    const use = objectAt(block, 'toolUse');
    if (!(0,json_value/* isPresent */.Wo)(block.toolUse) || use.type === 'server_tool_use')
        return null;
    return transcript.addCall(textAt(use, 'name'), use.input);
}
function readWhole(response, transcript) {
    const output = objectAt(response, 'output');
    if ((0,json_value/* isPresent */.Wo)(output.message))
        transcript.begin();
    for (const block of objectsAt(objectAt(output, 'message'), 'content')) {
        transcript.addText(textAt(block, 'text'));
        for (const cited of objectsAt(objectAt(block, 'citationsContent'), 'content'))
            transcript.addText(textAt(cited, 'text'));
        readToolUse(block, transcript);
    }
    transcript.endWithReason('stopReason', textAt(response, 'stopReason'), bedrock_ENDINGS);
}
function readBlockStart(block, transcript, calls) {
    const index = numberAt(block, 'contentBlockIndex');
    calls.start(index, readToolUse(objectAt(block, 'start'), transcript));
}
function readBlockDelta(block, transcript, calls) {
    const delta = objectAt(block, 'delta');
    transcript.addText(textAt(delta, 'text'));
    if (!(0,json_value/* isPresent */.Wo)(delta.toolUse))
        return;
    calls.addInput(numberAt(block, 'contentBlockIndex'), objectAt(delta, 'toolUse').input);
}
function readEvent(event, transcript, calls) {
    const exception = exceptionIn(event);
    if (exception) {
        transcript.error(event[exception] ?? '', exception);
    }
    else if ((0,json_value/* isPresent */.Wo)(event.messageStart)) {
        transcript.begin();
    }
    else if ((0,json_value/* isPresent */.Wo)(event.contentBlockStart)) {
        readBlockStart(objectAt(event, 'contentBlockStart'), transcript, calls);
    }
    else if ((0,json_value/* isPresent */.Wo)(event.contentBlockDelta)) {
        readBlockDelta(objectAt(event, 'contentBlockDelta'), transcript, calls);
    }
    else if ((0,json_value/* isPresent */.Wo)(event.messageStop)) {
        const reason = textAt(objectAt(event, 'messageStop'), 'stopReason');
        transcript.endWithReason('stopReason', reason, bedrock_ENDINGS);
        transcript.end();
    }
    else {
        readWhole(event, transcript);
    }
}
const bedrock = {
    recognises(event) {
        if (EVENT_KEYS.some((key) => (0,json_value/* isPresent */.Wo)(event[key])))
            return true;
        const isWhole = (0,json_value/* isObject */.Gv)(event.output) && (0,json_value/* isPresent */.Wo)(event.output.message);
        const isOnlyMetadata = (0,json_value/* isObject */.Gv)(event.metadata) && Object.keys(event).length === 1;
        return isWhole || isOnlyMetadata || exceptionIn(event) !== undefined;
    },
    open(transcript) {
        const calls = new BlockCalls(transcript);
        return { read: (event) => readEvent(event, transcript, calls) };
    },
};

;// CONCATENATED MODULE: ./build/answers/providers/key-spelling.js
const SNAKE_KEYS = new Map();
/**
 * The key as this object spells it. An API and its SDKs often differ: one writes `finishReason`,
 * and another `finish_reason`.
 */
function keyIn(object, camelKey) {
    if (object[camelKey] !== undefined)
        return camelKey;
    const snakeKey = SNAKE_KEYS.get(camelKey) ??
        camelKey.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
    SNAKE_KEYS.set(camelKey, snakeKey);
    return snakeKey;
}

;// CONCATENATED MODULE: ./build/answers/providers/gemini-calls.js
// Gemini sends a function call whole. Vertex AI can also stream its arguments, as values at JSON
// paths.



const ROOT = '$';
const SEGMENT = /\.([^.[]+)|\[(\d+)\]|\['([^'\\]*)'\]|\["([^"\\]*)"\]/gy;
const BAD_PATH = new ShapeError('has a `jsonPath` that does not fit the arguments so far');
function parsePath(path) {
    const segments = [];
    let length = ROOT.length;
    for (const match of path.slice(ROOT.length).matchAll(SEGMENT)) {
        const [whole, name, index, singleQuoted, doubleQuoted] = match;
        segments.push(name ?? singleQuoted ?? doubleQuoted ?? Number(index));
        if (segments.length > json_value/* MAX_DEPTH */.lr)
            throw BAD_PATH;
        length += whole.length;
    }
    if (!path.startsWith(ROOT) || length !== path.length || segments.length === 0)
        throw BAD_PATH;
    return segments;
}
/** Returns the holder, which is made if it is absent, with `value` added at the path. */
function addAt(holder, path, depth, value) {
    const segment = path[depth];
    if (segment === undefined)
        return append(holder, value);
    if (typeof segment === 'string') {
        const object = holder ?? {};
        if (!(0,json_value/* isObject */.Gv)(object))
            throw BAD_PATH;
        (0,json_value/* setMember */.Nk)(object, segment, addAt((0,json_value/* member */.Dc)(object, segment), path, depth + 1, value));
        return object;
    }
    const list = holder ?? [];
    if (!Array.isArray(list) || segment > list.length)
        throw BAD_PATH;
    list[segment] = addAt(list[segment], path, depth + 1, value);
    return list;
}
/** Only a string can come in more than one piece. */
function append(soFar, value) {
    if (soFar === undefined)
        return value;
    const more = value ?? '';
    if (typeof soFar !== 'string' || typeof more !== 'string')
        throw BAD_PATH;
    return soFar + more;
}
function addPiece(call, piece) {
    const field = (key) => piece[keyIn(piece, key)];
    const value = field('stringValue') ?? field('numberValue') ?? field('boolValue') ?? null;
    // Protobuf writes a null as `nullValue: null`, but an SDK's dump has that beside every other
    // value too.
    if (value === null && field('nullValue') === undefined)
        return;
    const path = parsePath(textAt(piece, keyIn(piece, 'jsonPath')));
    call.arguments = addAt(call.arguments, path, 0, value);
}
class GeminiCalls {
    constructor(transcript) {
        this.transcript = transcript;
        this.wasAbandoned = false;
    }
    /** A call said that more of it would come, and none did. */
    get isUnfinished() {
        return this.wasAbandoned || this.streaming !== undefined;
    }
    read(part) {
        const name = textAt(part, 'name');
        const pieces = objectsAt(part, keyIn(part, 'partialArgs'));
        const willContinue = Boolean(part[keyIn(part, 'willContinue')]);
        const isEmpty = !name && pieces.length === 0 && !(0,json_value/* isPresent */.Wo)(part.args);
        if (isEmpty && !this.streaming)
            return;
        if (name && this.streaming)
            this.wasAbandoned = true;
        const continued = name ? undefined : this.streaming;
        const call = continued ?? this.transcript.addCall(name, undefined);
        if ((0,json_value/* isPresent */.Wo)(part.args)) {
            // Pieces are added in place, and the record's own value must stay as it is.
            const willChange = willContinue || pieces.length > 0;
            call.arguments = willChange ? copy(objectAt(part, 'args')) : part.args;
        }
        for (const piece of pieces)
            addPiece(call, piece);
        this.streaming = willContinue ? call : undefined;
    }
}
function copy(value) {
    if (Array.isArray(value))
        return value.map(copy);
    if (!(0,json_value/* isObject */.Gv)(value))
        return value;
    return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, copy(child)]));
}

;// CONCATENATED MODULE: ./build/answers/providers/gemini-history.js
// Gemini's SDKs can run the user's functions themselves. They then return the last response alone,
// and keep the conversation that led to it in `automaticFunctionCallingHistory`.




function partsOfKind(content, camelKey) {
    return objectsAt(content, 'parts')
        .filter((part) => (0,json_value/* isPresent */.Wo)(part[keyIn(part, camelKey)]))
        .map((part) => objectAt(part, keyIn(part, camelKey)));
}
function isPrompt(content) {
    if (content.role === 'model' || objectsAt(content, 'parts').length === 0)
        return false;
    return ['functionCall', 'functionResponse'].every((kind) => partsOfKind(content, kind).length === 0);
}
/** The calls made since the user's last message, apart from those of `candidate` itself. */
function callsRunBySdk(response, candidate = {}) {
    const history = objectsAt(response, keyIn(response, 'automaticFunctionCallingHistory'));
    const sincePrompt = history.slice(history.findLastIndex(isPrompt) + 1);
    const rounds = sincePrompt.filter((content) => partsOfKind(content, 'functionCall').length > 0);
    // An SDK that reaches its limit of rounds returns the last of them as the response.
    const last = rounds.at(-1);
    if (last && (0,stringify/* stringify */.As)(last) === (0,stringify/* stringify */.As)(objectAt(candidate, 'content')))
        rounds.pop();
    return rounds.flatMap((content) => partsOfKind(content, 'functionCall'));
}

;// CONCATENATED MODULE: ./build/answers/providers/gemini.js
// Gemini's generateContent, from the Gemini API or Vertex AI.






const gemini_ENDINGS = {
    finished: ['STOP'],
    truncated: ['MAX_TOKENS', 'CONTINUATION'],
    refused: [
        'SAFETY',
        'RECITATION',
        'LANGUAGE',
        'BLOCKLIST',
        'PROHIBITED_CONTENT',
        'SPII',
        'MODEL_ARMOR',
        'IMAGE_SAFETY',
        'IMAGE_PROHIBITED_CONTENT',
        'IMAGE_RECITATION',
    ],
    failed: [
        'MALFORMED_FUNCTION_CALL',
        'MALFORMED_RESPONSE',
        'MISSING_THOUGHT_SIGNATURE',
        'UNEXPECTED_TOOL_CALL',
        'TOO_MANY_TOOL_CALLS',
        'NO_IMAGE',
        'IMAGE_OTHER',
        'OTHER',
    ],
};
/**
 * The protobuf-based SDKs dump an enum as its number. These are the same in the Gemini API and in
 * Vertex AI.
 */
const FINISH_REASONS_BY_NUMBER = ['', 'STOP', 'MAX_TOKENS', 'SAFETY', 'RECITATION'];
const BLOCK_REASONS_BY_NUMBER = [''];
const RESPONSE_KEYS = ['candidates', 'promptFeedback', 'usageMetadata'];
/** Empty where the reason is absent or unspecified. */
function reasonAt(object, camelKey, byNumber) {
    const key = keyIn(object, camelKey);
    const value = object[key];
    const reason = (0,json_value/* isNumber */.Et)(value)
        ? (byNumber[Number((0,json_value/* numberText */.$4)(value))] ?? (0,json_value/* numberText */.$4)(value))
        : textAt(object, key);
    return reason.endsWith('_UNSPECIFIED') ? '' : reason;
}
class GeminiReader {
    constructor(transcript) {
        this.transcript = transcript;
        this.id = '';
        this.hasStoppedNormally = false;
        this.alwaysGivesReason = true;
        this.calls = new GeminiCalls(transcript);
    }
    read(event) {
        const id = textAt(event, keyIn(event, 'responseId'));
        if (id && this.id && id !== this.id)
            this.transcript.fault(SECOND_RESPONSE);
        this.id ||= id;
        const usage = objectAt(event, keyIn(event, 'usageMetadata'));
        const tokens = numberAt(usage, keyIn(usage, 'totalTokenCount'));
        // A chunk that adds no tokens to the same response was sent twice.
        const isRepeat = id !== '' && tokens !== undefined && tokens === this.tokensSoFar;
        this.tokensSoFar = tokens;
        const candidates = firstAlternative(objectsAt(event, 'candidates'));
        // Each chunk of a stream repeats the history, which includes the calls of earlier chunks.
        const newCalls = callsRunBySdk(event, candidates[0]).slice(this.transcript.extent.callCount);
        for (const call of newCalls)
            this.calls.read(call);
        for (const candidate of candidates)
            this.readCandidate(candidate, isRepeat);
        const feedback = objectAt(event, keyIn(event, 'promptFeedback'));
        const blockReason = reasonAt(feedback, 'blockReason', BLOCK_REASONS_BY_NUMBER);
        const explanation = textAt(feedback, keyIn(feedback, 'blockReasonMessage'));
        // Every reason for blocking a prompt is a refusal.
        this.transcript.endWithReason('blockReason', blockReason, { refused: [blockReason] }, explanation);
    }
    close(wasCutOff) {
        // STOP does not say that a chunk is the last, so the half event may have held more of the
        // answer.
        if (this.hasStoppedNormally && (wasCutOff || this.calls.isUnfinished))
            this.transcript.hasEnded = false;
    }
    readCandidate(candidate, isRepeat) {
        const { transcript } = this;
        const reason = reasonAt(candidate, 'finishReason', FINISH_REASONS_BY_NUMBER);
        this.alwaysGivesReason &&= reason !== '';
        // Some models say STOP on every chunk, or with each call. Otherwise, more after STOP is another
        // response.
        const isSameResponse = !isRepeat && (this.alwaysGivesReason || this.id !== '');
        if (reason && isSameResponse)
            transcript.hasEnded = false;
        // A candidate with no parts still counts as a message, whose text is empty.
        transcript.addText('');
        for (const part of objectsAt(objectAt(candidate, 'content'), 'parts')) {
            if (!part.thought)
                transcript.addText(textAt(part, 'text'));
            const callKey = keyIn(part, 'functionCall');
            if ((0,json_value/* isPresent */.Wo)(part[callKey]))
                this.calls.read(objectAt(part, callKey));
        }
        const explanation = textAt(candidate, keyIn(candidate, 'finishMessage'));
        transcript.endWithReason('finishReason', reason, gemini_ENDINGS, explanation);
        if (reason)
            this.hasStoppedNormally = reason === 'STOP';
    }
}
const gemini = {
    recognises: (event) => RESPONSE_KEYS.some((key) => (0,json_value/* isPresent */.Wo)(event[keyIn(event, key)])),
    open: (transcript) => new GeminiReader(transcript),
};

;// CONCATENATED MODULE: ./build/answers/providers/openai-chat-endings.js
/**
 * OpenAI's own come first. Compatible servers add theirs, or pass on those of the model behind them
 * in either letter case.
 */
const CHAT_ENDINGS = {
    finished: [
        'stop',
        'tool_calls',
        'function_call',
        'eos',
        'eos_token',
        'stop_sequence',
        'end_turn',
        'tool_use',
        'tool_call',
        'complete',
    ],
    truncated: ['length', 'model_length', 'max_tokens', 'model_context_window_exceeded'],
    refused: [
        'content_filter',
        'content_filtered',
        'guardrail_intervened',
        'refusal',
        'safety',
        'recitation',
        'prohibited_content',
        'sensitive',
    ],
    unfinished: ['abort', 'pause_turn'],
    failed: ['error', 'network_error', 'insufficient_system_resource'],
};

;// CONCATENATED MODULE: ./build/answers/providers/openai-responses-items.js
// Reads the output items of the OpenAI Responses API: messages and tool calls.


/**
 * Built-in tools that the caller runs, unlike web search, MCP and the others that OpenAI runs
 * itself.
 */
const LOCAL_TOOL = /^(computer|local_shell|shell|apply_patch)_call$/;
function readMessage({ item, streamed }, transcript) {
    const isAnswer = item.phase !== 'commentary';
    for (const part of objectsAt(item, 'content')) {
        const isText = part.type === 'output_text' || part.type === 'text';
        if (isAnswer && isText)
            transcript.addText(textAt(part, 'text'));
        if (part.type === 'refusal')
            transcript.addRefusal(textAt(part, 'refusal') || 'No reason was given.');
    }
    if (isAnswer)
        transcript.addText(streamed);
}
/** Tools of the same name in two namespaces are different tools. */
function qualifiedName(name, item) {
    const namespace = textAt(item, 'namespace');
    return namespace && name ? `${namespace}.${name}` : name;
}
function readItem(draft, transcript) {
    const { item, streamed } = draft;
    const type = textAt(item, 'type');
    const name = qualifiedName(textAt(item, 'name'), item);
    const localTool = LOCAL_TOOL.exec(type)?.[1];
    if (type === 'message') {
        readMessage(draft, transcript);
    }
    else if (type === 'function_call') {
        transcript.addCall(name, streamed || item.arguments);
    }
    else if (type === 'custom_tool_call') {
        // A custom tool takes free text, which must not be parsed as JSON.
        const call = transcript.addCall(name, undefined);
        call.arguments = streamed || textAt(item, 'input');
    }
    else if (localTool && objectAt(item, 'environment').type !== 'container_reference') {
        transcript.addCall(localTool, item.action ?? item.actions ?? item.operation);
    }
    else if (type.endsWith('_call') && item.execution === 'client') {
        // Tool search can run on either side, and says which.
        transcript.addCall(type.replace(/_call$/, ''), item.arguments);
    }
}
function isIncomplete({ item }) {
    const isMessageOrCall = item.type === 'message' || (0,json_value/* isPresent */.Wo)(item.call_id);
    return isMessageOrCall && item.status === 'incomplete';
}

;// CONCATENATED MODULE: ./build/answers/providers/openai-responses.js
// The OpenAI Responses API. Its last event repeats the whole response, so the earlier ones count
// only where that is missing.




const STATUSES = {
    finished: ['completed'],
    unfinished: ['incomplete', 'cancelled', 'queued', 'in_progress'],
    failed: ['failed'],
};
const INCOMPLETE_REASONS = {
    truncated: ['max_output_tokens', 'max_tokens'],
    refused: ['content_filter'],
};
const LAST_EVENT = /^response\.(completed|incomplete|failed|cancelled|done)$/;
const CONTENT_DELTA = /^response\.(?:output_text|function_call_arguments|custom_tool_call_input)\.delta$/;
class ResponsesReader {
    constructor(transcript) {
        this.transcript = transcript;
        /** By `output_index`, since some servers change `item_id` from one event to the next. */
        this.drafts = new Map();
        this.streamedRefusal = '';
    }
    read(event) {
        const type = textAt(event, 'type');
        const isWhole = !type.startsWith('response.');
        const response = isWhole ? event : objectAt(event, 'response');
        if (response.error || type === 'response.error')
            this.transcript.error(response.error ?? event);
        const status = LAST_EVENT.exec(type)?.[1];
        const isLast = isWhole || status !== undefined;
        const isFirst = isWhole || type === 'response.created';
        if (isFirst)
            this.transcript.begin();
        if (this.last && (isFirst || isLast || type.endsWith('.delta')))
            this.transcript.fault(SECOND_RESPONSE);
        // `response.done` does not say how the response ended.
        const statusByType = status === undefined || status === 'done' ? '' : status;
        if (isLast)
            this.last ??= { response, statusByType };
        else
            this.readProgress(type, event);
    }
    close() {
        const { transcript } = this;
        const { response = {}, statusByType = '' } = this.last ?? {};
        const output = objectsAt(response, 'output').map((item) => ({ item, streamed: '' }));
        const drafts = output.length > 0 ? output : this.draftsInOrder();
        for (const draft of drafts)
            readItem(draft, transcript);
        if (!transcript.hasRefusal)
            transcript.addRefusal(this.streamedRefusal);
        transcript.endWithReason('status', textAt(response, 'status'), STATUSES);
        transcript.endWithReason('status', statusByType, STATUSES);
        const reason = textAt(objectAt(response, 'incomplete_details'), 'reason');
        transcript.endWithReason('incomplete_details.reason', reason, INCOMPLETE_REASONS);
        if (this.last && drafts.some(isIncomplete))
            transcript.endWithReason('status', 'incomplete', STATUSES);
    }
    draftsInOrder() {
        const entries = [...this.drafts].sort(([a], [b]) => a - b);
        return entries.map(([, draft]) => draft);
    }
    readProgress(type, event) {
        const index = numberAt(event, 'output_index') ?? 0;
        if (type === 'response.output_item.added') {
            this.drafts.set(index, { item: { ...objectAt(event, 'item'), content: [] }, streamed: '' });
        }
        else if (type === 'response.output_item.done') {
            this.drafts.set(index, { item: objectAt(event, 'item'), streamed: '' });
        }
        else if (type === 'response.refusal.delta') {
            this.streamedRefusal += textAt(event, 'delta');
        }
        else if (CONTENT_DELTA.test(type)) {
            const itemType = type.includes('output_text') ? 'message' : 'function_call';
            const draft = this.drafts.get(index) ?? { item: { type: itemType }, streamed: '' };
            draft.streamed += textAt(event, 'delta');
            this.drafts.set(index, draft);
        }
    }
}
const openaiResponses = {
    recognises({ type, object, output, status }) {
        if (object === 'response')
            return true;
        if (typeof type === 'string')
            return type.startsWith('response.');
        return Array.isArray(output) && (0,json_value/* isPresent */.Wo)(status);
    },
    open: (transcript) => new ResponsesReader(transcript),
};

;// CONCATENATED MODULE: ./build/answers/providers/relayed-endings.js






const TABLES = [
    CHAT_ENDINGS,
    STATUSES,
    INCOMPLETE_REASONS,
    ENDINGS,
    gemini_ENDINGS,
    bedrock_ENDINGS,
    // Cohere's filter, and Gemini's word for no reason.
    { refused: ['error_toxic'], unfinished: ['finish_reason_unspecified'] },
];
function reasonsFor(ending) {
    return TABLES.flatMap((table) => table[ending] ?? []).map((reason) => reason.toLowerCase());
}
const RELAYED_ENDINGS = {
    finished: reasonsFor('finished'),
    truncated: reasonsFor('truncated'),
    refused: reasonsFor('refused'),
    unfinished: reasonsFor('unfinished'),
    failed: reasonsFor('failed'),
};
function noteRelayedReason(holder, key, transcript) {
    transcript.noteReason(key, textAt(holder, key).toLowerCase(), RELAYED_ENDINGS);
}

;// CONCATENATED MODULE: ./build/answers/providers/ai-sdk.js
// The result of `generateText` in Vercel's AI SDK. From version 5 its `text` and `finishReason` are
// getters, so that its JSON has them only within `steps`.



const ai_sdk_ENDINGS = {
    finished: ['stop', 'tool-calls'],
    truncated: ['length'],
    refused: ['content-filter'],
    failed: ['error'],
};
function textOf(step) {
    return (0,json_value/* isPresent */.Wo)(step.text) ? textAt(step, 'text') : joinedText(objectsAt(step, 'content'));
}
function readCalls(step, transcript) {
    const calls = (0,json_value/* isPresent */.Wo)(step.content)
        ? objectsAt(step, 'content').filter((part) => part.type === 'tool-call')
        : objectsAt(step, 'toolCalls');
    if (step.finishReason === 'tool-calls' && calls.length === 0)
        throw new ShapeError('ends with `tool-calls`, but holds no call');
    for (const call of calls) {
        if (call.providerExecuted)
            continue;
        const name = textAt(call, 'toolName');
        const input = call.input ?? call.args;
        // Only an invalid call still has its input as JSON text.
        if (call.invalid)
            transcript.addCall(name, input);
        else
            transcript.addCall(name, undefined).arguments = input;
    }
}
function noteEnding(step, transcript) {
    // Version 4 can go on in another step after the token limit.
    if (step.isContinued)
        return;
    transcript.noteReason('finishReason', textAt(step, 'finishReason'), ai_sdk_ENDINGS);
    noteRelayedReason(step, 'rawFinishReason', transcript);
}
/** The calls are those of every step, and the text is that of the last. */
function read(result, transcript) {
    const listed = objectsAt(result, 'steps');
    const steps = listed.length > 0 ? listed : [result];
    const last = steps.at(-1) ?? result;
    transcript.begin();
    transcript.addText(textOf((0,json_value/* isPresent */.Wo)(result.text) ? result : last));
    for (const step of steps)
        readCalls(step, transcript);
    for (const step of [...listed, result])
        noteEnding(step, transcript);
    if (textAt(last, 'finishReason') && !last.isContinued)
        transcript.end();
}
function isStep(value) {
    if (!(0,json_value/* isObject */.Gv)(value) || typeof value.finishReason !== 'string')
        return false;
    return [value.text, value.content, value.toolCalls].some(json_value/* isPresent */.Wo);
}
const aiSdk = {
    recognises: (event) => isStep(event) || (Array.isArray(event.steps) && isStep(event.steps[0])),
    open: (transcript) => ({ read: (event) => read(event, transcript) }),
};

;// CONCATENATED MODULE: ./build/answers/providers/anthropic.js



const EVENT_TYPES = [
    'message',
    'message_start',
    'content_block_start',
    'content_block_delta',
    'content_block_stop',
    'message_delta',
    'message_stop',
];
class AnthropicReader {
    constructor(transcript) {
        this.transcript = transcript;
        this.streamedId = '';
        this.calls = new BlockCalls(transcript);
    }
    read(event) {
        const { transcript } = this;
        const index = numberAt(event, 'index');
        const delta = objectAt(event, 'delta');
        if (event.type !== 'content_block_start')
            this.readOpening();
        switch (event.type) {
            case 'message_start':
                transcript.begin();
                this.opening = objectAt(event, 'message');
                this.streamedId = textAt(this.opening, 'id');
                break;
            case 'content_block_start':
                this.startBlock(index, objectAt(event, 'content_block'));
                break;
            case 'content_block_delta':
                if (delta.type === 'text_delta')
                    transcript.addText(textAt(delta, 'text'));
                if (delta.type === 'input_json_delta')
                    this.calls.addInput(index, textAt(delta, 'partial_json'));
                break;
            case 'content_block_stop':
                if (event.incomplete)
                    this.stopIncompleteBlock(index);
                break;
            case 'message_delta':
                readStop(delta, transcript);
                break;
            case 'message_stop':
                // The Python SDK adds the final message to this event.
                noteStop(objectAt(event, 'message'), transcript);
                transcript.end();
                break;
            default:
                this.readWhole(event);
        }
    }
    close() {
        this.readOpening();
        if (this.beforeIncomplete)
            noteIncompleteBlock(this.transcript);
    }
    /** Reads the blocks before the first that is streamed, or all if none is. */
    readOpening(firstStreamed) {
        const { opening, transcript } = this;
        if (!opening)
            return;
        this.opening = undefined;
        for (const block of objectsAt(opening, 'content').slice(0, firstStreamed))
            readBlock(block, transcript);
        if (firstStreamed === undefined)
            readStop(opening, transcript);
        else
            noteStop(opening, transcript);
    }
    startBlock(index, block) {
        const { transcript } = this;
        this.readOpening(index);
        // Another model takes over, and the block that it interrupted is no part of the response.
        if (block.type === 'fallback' && this.beforeIncomplete)
            transcript.rollBack(this.beforeIncomplete);
        else if (this.beforeIncomplete)
            noteIncompleteBlock(transcript);
        this.beforeIncomplete = undefined;
        this.latestBlock = { index, before: transcript.extent };
        this.calls.start(index, readBlock(block, transcript));
    }
    stopIncompleteBlock(index) {
        if (this.latestBlock && this.latestBlock.index === index)
            this.beforeIncomplete = this.latestBlock.before;
        else
            noteIncompleteBlock(this.transcript);
    }
    readWhole(message) {
        const { transcript } = this;
        const hasStreamedId = this.streamedId !== '' && message.id === this.streamedId;
        const repeatsStream = hasStreamedId &&
            transcript.hasEnded &&
            joinedText(objectsAt(message, 'content')) === transcript.textSoFar;
        if (!repeatsStream) {
            transcript.begin();
            for (const block of objectsAt(message, 'content'))
                readBlock(block, transcript);
        }
        readStop(message, transcript);
    }
}
const anthropic = {
    recognises(event) {
        if (EVENT_TYPES.includes(event.type))
            return true;
        return Array.isArray(event.content) && event.stop_reason !== undefined;
    },
    open: (transcript) => new AnthropicReader(transcript),
};

;// CONCATENATED MODULE: ./build/answers/providers/langchain-content.js
// The text and tool calls of a LangChain message.



function blocksOf(message) {
    const items = Array.isArray(message.content)
        ? message.content
        : [textAt(message, 'content')];
    const blocks = items.map((item) => typeof item === 'string' ? { type: 'text', text: item } : item);
    // A block that LangChain has no standard form for is wrapped as the provider sent it.
    return objectsAt({ content: blocks }, 'content').map((block) => block.type === 'non_standard' && (0,json_value/* isObject */.Gv)(block.value) ? block.value : block);
}
function readText(message, transcript) {
    for (const block of blocksOf(message)) {
        const isAnswer = block.type === 'text' && !block.thought && block.phase !== 'commentary';
        if (isAnswer)
            transcript.addText(textAt(block, 'text'));
        if (block.type === 'refusal')
            transcript.addRefusal(textAt(block, 'refusal') || 'No reason was given.');
    }
    transcript.addRefusal(textAt(objectAt(message, 'additional_kwargs'), 'refusal'));
}
/** A namespace is kept only in the content block that the call was parsed from. */
function toolName(call, message) {
    const block = blocksOf(message).find(({ call_id: id }) => id && id === call.id);
    return qualifiedName(textAt(call, 'name'), block ?? {});
}
function langchain_content_readCalls(message, chatCalls, transcript) {
    const pieces = objectsAt(message, 'tool_call_chunks');
    // LangChain completes half-sent arguments in `tool_calls`, so the pieces are read where they exist.
    if (pieces.length > 0) {
        const asChat = pieces.map((piece) => ({
            ...piece,
            function: { name: toolName(piece, message), arguments: piece.args ?? null },
        }));
        chatCalls.read({ tool_calls: asChat }, false);
        return;
    }
    const invalid = objectsAt(message, 'invalid_tool_calls');
    if (invalid.some((call) => !call.args))
        throw new ShapeError('has an invalid tool call');
    const calls = [...objectsAt(message, 'tool_calls'), ...invalid];
    for (const call of calls)
        transcript.addCall(toolName(call, message), call.args);
    // Early versions keep calls only as OpenAI sent them.
    if (calls.length === 0)
        chatCalls.read(objectAt(message, 'additional_kwargs'), false);
}

;// CONCATENATED MODULE: ./build/answers/providers/openai-chat-calls.js
// Joins the pieces of Chat Completions tool calls. Compatible servers leave indexes out, start them
// at 1, or give every call index 0.



function startsAnother(open, id, name, hasIndex) {
    const { call } = open;
    if (name === '' || call.name === '')
        return false;
    if (id && open.id)
        return id !== open.id;
    if (!hasIndex || call.arguments !== undefined)
        return true;
    // Until the arguments begin, a different name is the next piece of the same name.
    return name !== call.name && call.argumentText !== '';
}
class ChatCalls {
    constructor(transcript) {
        this.transcript = transcript;
        /** Each call is kept under its index and under its id, since a piece may have either. */
        this.calls = new Map();
    }
    read(message, isWhole) {
        const pieces = objectsAt(message, keyIn(message, 'toolCalls'));
        for (const piece of pieces)
            this.readPiece(piece, isWhole);
        const legacy = objectAt(message, keyIn(message, 'functionCall'));
        if (pieces.length === 0 && (legacy.name || legacy.arguments))
            this.readPiece({ index: 0, function: legacy }, isWhole);
    }
    readPiece(piece, isWhole) {
        const isCustom = (0,json_value/* isPresent */.Wo)(piece.custom);
        const body = objectAt(piece, isCustom ? 'custom' : 'function');
        const index = numberAt(piece, 'index');
        // Mistral's SDK writes a missing id as the text `null`.
        const id = piece.id === 'null' ? '' : textAt(piece, 'id');
        const name = textAt(body, 'name');
        let tracked = this.find(index, id);
        if (!tracked || isWhole || startsAnother(tracked, id, name, index !== undefined)) {
            const position = index ?? this.latest?.call.position;
            tracked = { id, isCustom, call: this.transcript.addCall(name, undefined, position) };
            if (index !== undefined)
                this.calls.set(index, tracked);
            if (id)
                this.calls.set(id, tracked);
        }
        else if (name !== tracked.call.name) {
            tracked.call.name += name;
        }
        const { call } = tracked;
        if (tracked.isCustom)
            call.arguments = `${call.arguments ?? ''}${textAt(body, 'input')}`;
        else
            this.transcript.addArguments(call, body.arguments);
        this.latest = tracked;
    }
    find(index, id) {
        if (index !== undefined)
            return this.calls.get(index);
        return this.calls.get(id) ?? this.latest;
    }
}

;// CONCATENATED MODULE: ./build/answers/providers/langchain.js
// LangChain's `AIMessage`, or the `AIMessageChunk`s of a stream, from Python or JavaScript.






const AI_KINDS = ['ai', 'AIMessage', 'AIMessageChunk'];
/** Each integration keeps the finish reason under its provider's name for it. */
const REASON_KEYS = [
    'finish_reason',
    'finishReason',
    'stop_reason',
    'stopReason',
    'done_reason',
    'status',
];
function messageIn(event) {
    const { lc, id, kwargs, type, data } = event;
    // As `dumpd` and `JSON.stringify` write it.
    if ((0,json_value/* isPresent */.Wo)(lc) && Array.isArray(id) && (0,json_value/* isObject */.Gv)(kwargs)) {
        const name = id.at(-1);
        return { kind: typeof name === 'string' ? name : '', fields: kwargs };
    }
    if (typeof type !== 'string')
        return undefined;
    // `message_to_dict` and `toDict` put the fields under `data`, and `model_dump` does not.
    const fields = (0,json_value/* isObject */.Gv)(data) ? data : event;
    const isMessage = AI_KINDS.includes(type) || (0,json_value/* isObject */.Gv)(fields.additional_kwargs);
    return isMessage && fields.content !== undefined ? { kind: type, fields } : undefined;
}
function readEnding(metadata, transcript) {
    if (metadata.error)
        transcript.error(metadata.error);
    for (const key of REASON_KEYS) {
        noteRelayedReason(metadata, key, transcript);
        if (textAt(metadata, key))
            transcript.end();
    }
    noteRelayedReason(metadata, 'native_finish_reason', transcript);
    noteRelayedReason(objectAt(metadata, 'incomplete_details'), 'reason', transcript);
}
/** The Responses API's own items, where they are kept, tell commentary from the answer. */
function preferOwnItems(metadata, transcript) {
    const items = metadata.object === 'response' ? objectsAt(metadata, 'output') : [];
    if (items.length === 0)
        return;
    transcript.rollBack({ textLength: 0, callCount: 0 });
    for (const item of items)
        readItem({ item, streamed: '' }, transcript);
}
function langchain_read({ kind, fields }, calls, transcript) {
    if (!AI_KINDS.includes(kind))
        throw new ShapeError("holds a message that is not the model's");
    const isChunk = kind === 'AIMessageChunk' || (0,json_value/* isPresent */.Wo)(fields.tool_call_chunks);
    if (isChunk)
        transcript.addText('');
    else
        transcript.begin();
    readText(fields, transcript);
    langchain_content_readCalls(fields, calls, transcript);
    const metadata = objectAt(fields, 'response_metadata');
    preferOwnItems(metadata, transcript);
    // Bedrock's last event is kept whole.
    const holders = [
        metadata,
        objectAt(metadata, 'messageStop'),
        objectAt(fields, 'additional_kwargs'),
    ];
    for (const holder of holders)
        readEnding(holder, transcript);
}
const langchain = {
    recognises: (event) => messageIn(event) !== undefined,
    open(transcript) {
        const calls = new ChatCalls(transcript);
        return { read: (event) => langchain_read(messageIn(event), calls, transcript) };
    },
};

;// CONCATENATED MODULE: ./build/answers/providers/conversation-items.js
// Tells a conversation from a stream of events, and who speaks in each of its items.




const SPEAKERS = new Map([
    ['assistant', 'assistant'],
    ['user', 'user'],
    ['tool', 'tool'],
    ['function', 'tool'],
    ['system', 'system'],
    ['developer', 'system'],
]);
/** In the Responses API, calls, their results and reasoning are items with no role. */
const ASSISTANT_ITEM = /^(?:\w+_call|reasoning|mcp_list_tools|mcp_approval_request)$/;
const TOOL_ITEM = /^(?:\w+_call_(?:output|result)|tool_search_output|mcp_approval_response)$/;
function hasRole(item) {
    return (0,json_value/* isObject */.Gv)(item) && typeof item.role === 'string';
}
function isItem(item) {
    if (!(0,json_value/* isObject */.Gv)(item))
        return false;
    // These have a role too, and say in their own way how they ended.
    const isOtherForm = langchain.recognises(item) || (0,json_value/* isPresent */.Wo)(item.outputs) || (0,json_value/* isPresent */.Wo)(item.steps);
    if (isOtherForm)
        return false;
    if (hasRole(item))
        return true;
    const { type } = item;
    return typeof type === 'string' && (ASSISTANT_ITEM.test(type) || TOOL_ITEM.test(type));
}
function isConversation(list) {
    return list.every(isItem) && list.some(hasRole);
}
/** Anthropic's form has no role for tools: their results stand in a message of the user. */
function holdsOnlyResults({ content }) {
    if (!Array.isArray(content) || content.length === 0)
        return false;
    return content.every((block) => (0,json_value/* isObject */.Gv)(block) && block.type === 'tool_result');
}
function speakerOf(item) {
    if (!hasRole(item))
        return TOOL_ITEM.test(textAt(item, 'type')) ? 'tool' : 'assistant';
    const role = textAt(item, 'role');
    const speaker = SPEAKERS.get(role);
    if (!speaker)
        throw new ShapeError(`has a message with the unknown role ${(0,foreign_text/* code */.aY)(role, 40)}`);
    return speaker === 'user' && holdsOnlyResults(item) ? 'tool' : speaker;
}

// EXTERNAL MODULE: ./build/answers/call-arguments.js
var call_arguments = __webpack_require__(17387);
;// CONCATENATED MODULE: ./build/answers/providers/conversation-message.js
// Reads one message of the assistant in a conversation. What is not known may be a call in another
// form, so it is never skipped.






/** Thoughts, media, and the work of tools that the provider runs itself. */
const SKIPPED_BLOCK = /^(?:(?:redacted_)?thinking|reasoning|image|image_url|audio|container_upload|compaction|fallback|(?:server|mcp)_tool_use|\w+_tool_result)$/;
/** Where other forms of message keep their calls. */
const FOREIGN_KEYS = ['parts', 'toolInvocations', 'invalid_tool_calls', 'additional_kwargs'];
function holdsAnything(value) {
    return ((0,json_value/* isObject */.Gv)(value) || Array.isArray(value)) && Object.keys(value).length > 0;
}
function readCall(call, transcript) {
    if ((0,json_value/* isPresent */.Wo)(call.custom)) {
        // A custom tool takes free text, which must not be parsed as JSON.
        const custom = objectAt(call, 'custom');
        transcript.addCall(textAt(custom, 'name'), undefined).arguments = textAt(custom, 'input');
        return;
    }
    const body = (0,json_value/* isObject */.Gv)(call.function) ? call.function : call;
    const holder = (0,call_arguments/* argumentKeysOf */.j)(body).length > 0 ? body : call;
    const keys = (0,call_arguments/* argumentKeysOf */.j)(holder);
    if (keys.length > 1)
        throw new ShapeError(`has a call with different arguments under ${(0,foreign_text/* codeList */.E5)(keys)}`);
    const name = textAt(body, 'name') || textAt(body, 'function');
    transcript.addCall(name, holder[keys[0] ?? 'arguments']);
}
function conversation_message_blocksOf(message) {
    if (Array.isArray(message.content))
        return objectsAt(message, 'content');
    return [{ type: 'text', text: textAt(message, 'content') }];
}
function conversation_message_readBlock(block, isAnswer, transcript) {
    const type = textAt(block, 'type');
    if (block.incomplete)
        noteIncompleteBlock(transcript);
    if (type === 'text' || type === 'output_text') {
        if (isAnswer)
            transcript.addText(textAt(block, 'text'));
    }
    else if (type === 'refusal') {
        transcript.addRefusal(textAt(block, 'refusal') || 'No reason was given.');
    }
    else if (type === 'tool_use') {
        readCall(block, transcript);
    }
    else if (!SKIPPED_BLOCK.test(type)) {
        const kind = type ? `the unknown type ${(0,foreign_text/* code */.aY)(type, 40)}` : 'no `type`';
        throw new ShapeError(`has a message with a part of ${kind}`);
    }
}
function readAssistantMessage(message, transcript) {
    const foreignKey = FOREIGN_KEYS.find((key) => holdsAnything(message[key]));
    if (foreignKey)
        throw new ShapeError(`has a message with \`${foreignKey}\`, which is neither OpenAI's form nor Anthropic's`);
    const blocks = conversation_message_blocksOf(message);
    for (const block of blocks)
        conversation_message_readBlock(block, message.phase !== 'commentary', transcript);
    transcript.addRefusal(textAt(message, 'refusal'));
    const calls = objectsAt(message, keyIn(message, 'toolCalls'));
    for (const call of calls) {
        // A gateway may write one call in both forms.
        const isRepeat = blocks.some(({ type, id }) => type === 'tool_use' && id && id === call.id);
        if (!isRepeat)
            readCall(call, transcript);
    }
    const legacy = objectAt(message, keyIn(message, 'functionCall'));
    if (calls.length === 0 && (legacy.name || legacy.arguments))
        readCall(legacy, transcript);
}

;// CONCATENATED MODULE: ./build/answers/providers/conversation.js
// A list of messages, in the form of OpenAI (Chat Completions or Responses) or of Anthropic. The
// calls are those of every turn of the assistant, and the text is that of its last.








/** A message need not say how it ended, but one that was kept as the API sent it does. */
const conversation_REASON_KEYS = ['finish_reason', 'finishReason', 'stop_reason', 'stopReason'];
/** After these, the assistant is meant to go on in another message. */
const PAUSES = ['pause_turn', 'compaction'];
function reasonOf(message) {
    return conversation_REASON_KEYS.map((key) => textAt(message, key)).find(Boolean) ?? '';
}
/** An SDK's copy of a stream that was cut short has a place for the reason, and none in it. */
function lacksItsReason(message) {
    if (reasonOf(message))
        return false;
    const isWholeResponse = message.type === 'message' && (0,json_value/* isPresent */.Wo)(message.model);
    return isWholeResponse || conversation_REASON_KEYS.some((key) => message[key] === null);
}
/** Whole responses with nothing between them are retries, unless each one called for the next. */
function areRetries(items) {
    if (!items.every((item) => item.stop_reason !== undefined))
        return false;
    return items.slice(0, -1).some((item) => !['tool_use', ...PAUSES].includes(reasonOf(item)));
}
function conversation_noteEnding(item, isLast, transcript) {
    // A tool that the provider runs may fail, and the model go on.
    if (!hasRole(item) && !(0,json_value/* isPresent */.Wo)(item.call_id) && !(0,json_value/* isPresent */.Wo)(item.callId))
        return;
    if (objectsAt(item, 'incomplete_content').length > 0)
        noteIncompleteBlock(transcript);
    if (!isLast && PAUSES.includes(reasonOf(item)))
        return;
    for (const key of [...conversation_REASON_KEYS, 'native_finish_reason', 'status'])
        noteRelayedReason(item, key, transcript);
}
/** Completes "its response …" for a conversation that was not brought to an end. */
function howItStops(last, isTurnEmpty) {
    if (!last)
        return 'is a conversation in which the assistant never speaks';
    if (lacksItsReason(last))
        return 'ends with a message that has no finish reason';
    const isUnexplained = isTurnEmpty && !reasonOf(last) && !(hasRole(last) && last.status);
    return isUnexplained ? 'ends with a turn that has no text and no call' : undefined;
}
function conversation_read(items, transcript) {
    transcript.begin();
    if (areRetries(items))
        transcript.fault(SECOND_RESPONSE);
    const last = items.findLast((item) => speakerOf(item) === 'assistant');
    let latestSpeaker;
    let callsBeforeTurn = 0;
    for (const item of items) {
        const speaker = speakerOf(item);
        if (hasRole(item) && speaker === 'assistant' && item.error)
            transcript.error(item.error);
        if (speaker === 'assistant') {
            // An item with no role belongs to the turn of the message before it.
            if (hasRole(item) || latestSpeaker !== 'assistant') {
                callsBeforeTurn = transcript.extent.callCount;
                transcript.rollBack({ textLength: 0, callCount: callsBeforeTurn });
            }
            if (hasRole(item))
                readAssistantMessage(item, transcript);
            else
                readItem({ item, streamed: '' }, transcript);
            conversation_noteEnding(item, item === last, transcript);
        }
        if (speaker !== 'system')
            latestSpeaker = speaker;
    }
    const { textLength, callCount } = transcript.extent;
    const isTurnEmpty = textLength === 0 && callCount === callsBeforeTurn && !transcript.hasRefusal;
    transcript.howItStops = howItStops(last, isTurnEmpty);
    if (transcript.howItStops === undefined)
        transcript.end();
    if (latestSpeaker === 'user' || latestSpeaker === 'tool')
        transcript.unanswered = latestSpeaker;
}
/** A bare list arrives here as `{messages}`. Any key beside that might say that the run failed. */
const conversation = {
    recognises: (event) => Array.isArray(event.messages) &&
        Object.keys(event).length === 1 &&
        isConversation(event.messages),
    open: (transcript) => ({ read: (event) => conversation_read(objectsAt(event, 'messages'), transcript) }),
};

;// CONCATENATED MODULE: ./build/answers/providers/gemini-interactions-steps.js

function isOutput({ step }) {
    return step.type === 'model_output' || step.type === 'text';
}
function gemini_interactions_steps_textOf({ step, streamed }) {
    return joinedText(step.type === 'text' ? [step] : objectsAt(step, 'content')) + streamed;
}
/** As in the SDK's `output_text`, what the model said before it used a tool gives way to what follows. */
function answerIn(drafts) {
    const spoken = drafts.filter(({ step }) => step.type !== 'thought');
    const lastText = spoken.findLastIndex((draft) => isOutput(draft) && gemini_interactions_steps_textOf(draft) !== '');
    const upToAnswer = spoken.slice(0, lastText + 1);
    const lastTool = upToAnswer.findLastIndex((draft) => !isOutput(draft));
    return upToAnswer
        .slice(lastTool + 1)
        .map(gemini_interactions_steps_textOf)
        .join('');
}
/** A stored interaction also lists the conversation so far, which is no part of the answer. */
function readSteps(drafts, transcript) {
    const reply = drafts.slice(drafts.findLastIndex(({ step }) => step.type === 'user_input') + 1);
    if (reply.length > 0)
        transcript.addText(answerIn(reply));
    for (const { step, streamed } of reply) {
        if (step.error)
            transcript.error(step.error);
        if (step.type === 'function_call')
            transcript.addCall(textAt(step, 'name'), streamed || step.arguments);
    }
}

;// CONCATENATED MODULE: ./build/answers/providers/gemini-interactions.js



const UNDER_WAY = ['queued', 'in_progress'];
const gemini_interactions_STATUSES = {
    finished: ['completed', 'requires_action'],
    truncated: ['incomplete', 'budget_exceeded', 'requires_continuation'],
    unfinished: [...UNDER_WAY, 'cancelled'],
    failed: ['failed'],
};
const EVENT_TYPE = /^(?:interaction|step|content)\.|^error$/;
const FIRST_EVENT = /^interaction\.(?:created|start)$/;
const gemini_interactions_LAST_EVENT = /^interaction\.completed?$/;
class InteractionReader {
    constructor(transcript) {
        this.transcript = transcript;
        this.drafts = [];
        this.draftAt = new Map();
        this.hasBegun = false;
    }
    read(event) {
        const { transcript } = this;
        const type = textAt(event, 'event_type');
        const isWhole = type === '';
        const interaction = isWhole ? event : objectAt(event, 'interaction');
        const error = interaction.error ?? objectsAt(interaction, 'errors')[0];
        if (error || type === 'error')
            transcript.error(error ?? event);
        const isFirst = isWhole || FIRST_EVENT.test(type);
        if (this.last || (isFirst && this.hasBegun))
            transcript.fault(SECOND_RESPONSE);
        this.hasBegun = true;
        const status = textAt(interaction, 'status') || textAt(event, 'status');
        if (!UNDER_WAY.includes(status))
            transcript.noteReason('status', status, gemini_interactions_STATUSES);
        const index = numberAt(event, 'index');
        if (isWhole || gemini_interactions_LAST_EVENT.test(type))
            this.last ??= interaction;
        else if (type === 'step.start')
            this.start(index, objectAt(event, 'step'));
        else if (type === 'content.start')
            this.start(index, objectAt(event, 'content'));
        else if (type.endsWith('.delta'))
            this.readDelta(index, objectAt(event, 'delta'));
    }
    close() {
        const { transcript, last = {} } = this;
        const steps = [...objectsAt(last, 'steps'), ...objectsAt(last, 'outputs')];
        const whole = steps.map((step) => ({ step, streamed: '' }));
        readSteps(whole.length > 0 ? whole : this.drafts, transcript);
        const status = textAt(last, 'status');
        transcript.endWithReason('status', status, gemini_interactions_STATUSES);
        // With no call to answer, the interaction is waiting for something else.
        if (status === 'requires_action' && transcript.extent.callCount === 0)
            transcript.noteReason('status', status, { unfinished: [status] });
    }
    start(index, step) {
        const draft = { step, streamed: '' };
        this.drafts.push(draft);
        this.draftAt.set(index, draft);
        return draft;
    }
    readDelta(index, delta) {
        const draft = this.draftAt.get(index);
        if (delta.type === 'text') {
            const output = draft ?? this.start(index, { type: 'model_output' });
            output.streamed += textAt(delta, 'text');
        }
        else if (delta.type === 'arguments_delta') {
            if (!draft)
                throw new ShapeError('has arguments for a tool call that never started');
            draft.streamed += textAt(delta, 'arguments');
        }
        else if (delta.type === 'function_call') {
            // The earlier form announces a call, and then sends all of it in one delta.
            const isAnnounced = draft?.step.type === 'function_call' && !draft.step.arguments;
            if (isAnnounced)
                draft.step = { ...draft.step, ...delta };
            else
                this.start(index, delta);
        }
    }
}
const geminiInteractions = {
    recognises({ event_type: type, object, status, steps, outputs }) {
        if (typeof type === 'string')
            return EVENT_TYPE.test(type);
        const hasSteps = Array.isArray(steps) || Array.isArray(outputs);
        return object === 'interaction' || (hasSteps && typeof status === 'string');
    },
    open: (transcript) => new InteractionReader(transcript),
};

;// CONCATENATED MODULE: ./build/answers/providers/ollama.js
// Ollama's own chat and generate endpoints.



/** `load` and `unload` answer a request that had no prompt. */
const ollama_ENDINGS = {
    finished: ['stop'],
    truncated: ['length'],
    unfinished: ['load', 'unload'],
};
function ollama_read(event, transcript) {
    if (transcript.hasEnded)
        transcript.fault(SECOND_RESPONSE);
    const message = objectAt(event, 'message');
    if ((0,json_value/* isPresent */.Wo)(event.message))
        transcript.addText(textAt(message, 'content'));
    else if ((0,json_value/* isPresent */.Wo)(event.response))
        transcript.addText(textAt(event, 'response'));
    for (const call of objectsAt(message, 'tool_calls')) {
        const body = objectAt(call, 'function');
        transcript.addCall(textAt(body, 'name'), body.arguments);
    }
    if (!event.done)
        return;
    transcript.endWithReason('done_reason', textAt(event, 'done_reason'), ollama_ENDINGS);
    // Older versions give no reason.
    transcript.end();
}
const ollama = {
    recognises: (event) => typeof event.done === 'boolean',
    open: (transcript) => ({ read: (event) => ollama_read(event, transcript) }),
};

;// CONCATENATED MODULE: ./build/answers/providers/openai-chat.js
// OpenAI Chat Completions, the older text completions, and the many servers that imitate them.







/** A gateway says `stop` for endings it has no word for, and keeps the provider's own beside it. */
function readNativeReason(choice, transcript) {
    // OpenRouter has it on the choice, and LiteLLM one level down.
    for (const holder of [choice, objectAt(choice, 'provider_specific_fields')])
        noteRelayedReason(holder, keyIn(holder, 'nativeFinishReason'), transcript);
}
function finishReasonOf(choice) {
    return textAt(choice, keyIn(choice, 'finishReason')).toLowerCase();
}
class ChatReader {
    constructor(transcript) {
        this.transcript = transcript;
        this.id = '';
        this.hasStableId = false;
        this.isPastEndMarker = false;
        this.hasAnyFinishReason = false;
        this.calls = new ChatCalls(transcript);
    }
    read(event) {
        if ((0,json_value/* isObject */.Gv)(event.x_groq) && event.x_groq.error)
            this.transcript.error(event.x_groq.error);
        const choices = objectsAt(event, 'choices');
        const id = typeof event.id === 'string' ? event.id : '';
        for (const choice of firstAlternative(choices))
            this.readChoice(choice, id);
        this.hasAnyFinishReason ||= choices.some((choice) => finishReasonOf(choice) !== '');
    }
    readEndMarker() {
        this.isPastEndMarker = true;
        // A server that gave another choice a finish reason would have given this one its own.
        if (!this.hasAnyFinishReason)
            this.transcript.end();
    }
    readChoice(choice, id) {
        const { transcript } = this;
        if (choice.error)
            transcript.error(choice.error);
        const reason = finishReasonOf(choice);
        // Some servers put both `delta` and the `message` so far in every chunk, and in a whole
        // response too.
        const endsAtOnce = this.previousReason === undefined && reason !== '';
        const isWhole = (0,json_value/* isPresent */.Wo)(choice.message) && (!(0,json_value/* isPresent */.Wo)(choice.delta) || endsAtOnce);
        if (isWhole) {
            transcript.begin();
            this.readMessage(objectAt(choice, 'message'), true);
        }
        else if ((0,json_value/* isPresent */.Wo)(choice.delta)) {
            this.readDelta(objectAt(choice, 'delta'), id, reason);
        }
        else if ((0,json_value/* isPresent */.Wo)(choice.text)) {
            transcript.addText(textAt(choice, 'text'));
        }
        transcript.endWithReason(keyIn(choice, 'finishReason'), reason, CHAT_ENDINGS);
        readNativeReason(choice, transcript);
        this.previousReason = reason;
        if (!id)
            return;
        this.hasStableId = id === this.id;
        this.id = id;
    }
    readDelta(delta, id, reason) {
        const { transcript } = this;
        // Some servers give every chunk a new id, and some repeat the role. Both at once, after chunks
        // that shared an id, mean a retry.
        const hasNewId = this.hasStableId && id !== '' && id !== this.id;
        if (hasNewId && delta.role && !transcript.hasEnded)
            transcript.fault(SECOND_RESPONSE);
        // Some servers give a finish reason with each tool call, or with every chunk.
        const isSameResponse = id === this.id && !this.isPastEndMarker;
        if (reason && this.previousReason && isSameResponse)
            transcript.hasEnded = false;
        this.readMessage(delta, false);
    }
    readMessage(message, isWhole) {
        const { transcript } = this;
        if (Array.isArray(message.content)) {
            for (const part of objectsAt(message, 'content')) {
                const isText = part.type === 'text' || part.type === 'output_text';
                transcript.addText(isText ? textAt(part, 'text') : '');
                transcript.addRefusal(textAt(part, 'refusal'));
            }
        }
        else {
            transcript.addText(textAt(message, 'content'));
        }
        transcript.addRefusal(textAt(message, 'refusal'));
        this.calls.read(message, isWhole);
    }
}
const openaiChat = {
    recognises: (event) => (0,json_value/* isPresent */.Wo)(event.choices),
    open: (transcript) => new ChatReader(transcript),
};

;// CONCATENATED MODULE: ./build/answers/providers/registry.js










const PROVIDERS = [
    // Before Gemini, since both have `usage_metadata`.
    langchain,
    openaiChat,
    openaiResponses,
    anthropic,
    gemini,
    geminiInteractions,
    aiSdk,
    ollama,
    bedrock,
    conversation,
];

;// CONCATENATED MODULE: ./build/answers/providers/endings.js
function endingOf(reason, endings) {
    return Object.keys(endings).find((ending) => endings[ending]?.includes(reason));
}

;// CONCATENATED MODULE: ./build/answers/providers/transcript.js
// What a response has said so far and how it ended, in terms that no longer depend on the provider.




function closeCall({ name, arguments: parsed, argumentText }) {
    return argumentText.trim() === '' ? { name, arguments: parsed ?? {} } : { name, argumentText };
}
class Transcript {
    constructor() {
        /** A finish reason or an end marker has come. */
        this.hasEnded = false;
        this.hasMessage = false;
        this.text = '';
        this.refusal = '';
        this.calls = [];
        /** The first field that gave each ending, such as `finish_reason: length`. */
        this.signals = new Map();
        this.note = '';
    }
    get hasRefusal() {
        return this.refusal !== '';
    }
    get hasError() {
        return this.reportedError !== undefined;
    }
    get hasFault() {
        return this.firstFault !== undefined;
    }
    get textSoFar() {
        return this.text;
    }
    get extent() {
        return { textLength: this.text.length, callCount: this.calls.length };
    }
    /** Takes back the text and calls that came after `extent` was read. */
    rollBack({ textLength, callCount }) {
        this.text = this.text.slice(0, textLength);
        this.calls.length = callCount;
    }
    /** Call this for the event that opens a response. If anything came before, it is a second one. */
    begin() {
        if (this.hasMessage || this.hasEnded)
            this.fault(SECOND_RESPONSE);
        this.hasMessage = true;
    }
    addText(text) {
        this.noteContent({ isEmpty: text === '' });
        this.text += text;
    }
    /** Text that the model gave in place of an answer. */
    addRefusal(text) {
        this.refusal += text;
    }
    /** `given` is the arguments as a value, or as JSON text. */
    addCall(name, given, position = 0) {
        this.noteContent({ isEmpty: false });
        const call = { name, arguments: undefined, argumentText: '', position };
        this.addArguments(call, given);
        this.calls.push(call);
        return call;
    }
    addArguments(call, given) {
        if (given === undefined || given === null || given === '')
            return;
        this.noteContent({ isEmpty: false });
        if (typeof given === 'string')
            call.argumentText += given;
        else
            call.arguments = given;
    }
    end() {
        this.hasEnded = true;
    }
    /** Does nothing if `reason` is empty. `note` is the provider's explanation of the reason. */
    endWithReason(field, reason, endings, note = '') {
        if (reason === '')
            return;
        this.noteReason(field, reason, endings, note);
        this.end();
    }
    /** For a reason that can fail a response, but does not show that all of it was recorded. */
    noteReason(field, reason, endings, note = '') {
        if (reason === '')
            return;
        const ending = endingOf(reason, endings) ?? 'unknown';
        if (!this.signals.has(ending))
            this.signals.set(ending, `${field}: ${reason}`);
        if (ending !== 'finished')
            this.note ||= note;
    }
    error(error, signal) {
        this.reportedError ??= providerError(error, signal);
    }
    fault(grade) {
        this.firstFault ??= grade;
    }
    /** `howItStops` completes "its response …", should it never have ended. */
    outcome(howItStops) {
        const failure = this.failure();
        if (failure)
            return failure;
        if (!this.hasEnded)
            return neverEnded(this.howItStops ?? howItStops, this.text);
        return this.abnormalEnd() ?? this.finished();
    }
    noteContent({ isEmpty }) {
        if (!isEmpty && this.hasEnded)
            this.fault(SECOND_RESPONSE);
        this.hasMessage = true;
    }
    failure() {
        if (this.reportedError)
            return this.reportedError;
        const failed = this.signals.get('failed');
        return failed ? providerError(this.note, failed) : this.firstFault;
    }
    abnormalEnd() {
        const signal = Object.fromEntries(this.signals);
        if (signal.refused || this.refusal)
            return refused(signal.refused ?? 'refusal', this.refusal || this.note || this.text);
        if (signal.truncated)
            return truncated(signal.truncated, this.text);
        if (signal.unfinished)
            return unfinished(signal.unfinished, this.text);
        return signal.unknown ? unknownEnding(signal.unknown, this.note || this.text) : undefined;
    }
    finished() {
        if (!this.hasMessage)
            return damaged('ends without a message');
        if (this.calls.some((call) => call.name === ''))
            return damaged('has a tool call with no name');
        if (this.calls.some((call) => (0,json_value/* isTooDeep */.f_)(call.arguments)))
            return parse_answer/* TOO_DEEP */.gZ;
        return {
            text: this.text,
            calls: this.calls.toSorted((a, b) => a.position - b.position).map(closeCall),
            ...(this.unanswered && { unanswered: this.unanswered }),
        };
    }
}

;// CONCATENATED MODULE: ./build/answers/providers/assembler.js
// Hands a recording's events to the reader of their provider, and deals with those that every
// provider has in common.








// Half an event after the end is taken for usage figures, unless it shows one of these signs.
const ERROR_SIGNS = [
    // An error key whose value is not null, as far as can be seen.
    /"(?:error|\w{1,40}Exception)"\s*(?:$|:\s*(?:$|[^\sn]))/,
    /"(?:type|event_type|object|finish_reason|finishReason)"\s*:\s*"(?:error|response\.failed)/,
];
const UNFINISHED_SIGNS = [
    /"(?:content|text|response|refusal|arguments|partial_json)"\s*:\s*"[^"]/,
    // The start of `length` or `content_filter`.
    /"(?:finish_reason|finishReason)"\s*:\s*"(?:le|co)/,
    /"(?:message_start|messageStart|response\.created|interaction\.(?:created|start))/,
];
function isError(event) {
    return Boolean(event.error) || event.type === 'error' || event.object === 'error';
}
/** Providers add new types of event, and compatible servers send their usage figures apart. */
function isSkippable(event) {
    return (typeof event.type === 'string' ||
        (0,json_value/* isPresent */.Wo)(event.usage) ||
        event.object === 'chat.completion.chunk');
}
function isKeepAlive(event, name) {
    return isKeepAliveName(name) || (typeof event.type === 'string' && isKeepAliveName(event.type));
}
class Assembler {
    constructor() {
        this.transcript = new Transcript();
        this.isEmpty = true;
    }
    event(value, name) {
        this.beforeEvent();
        this.catchShapeError(value, () => {
            const event = unwrapBatchRow(value, this.transcript);
            if (event === END_MARKER)
                this.source?.reader.readEndMarker?.();
            else if ((0,json_value/* isObject */.Gv)(event))
                this.route(event, name);
            else if (event !== undefined)
                this.fault(unknownShape(event));
        });
    }
    cutOff(fragment) {
        this.beforeEvent();
        this.fragment = fragment;
    }
    error(error) {
        this.transcript.error(error);
    }
    fault(grade) {
        this.transcript.fault(grade);
    }
    outcome() {
        const { transcript, fragment } = this;
        if (!this.source && this.firstSkipped)
            this.fault(unknownShape(this.firstSkipped));
        const wasCutOff = fragment !== undefined;
        this.catchShapeError('', () => this.source?.reader.close?.(wasCutOff));
        if (this.isEmpty)
            return transcript.outcome('is empty');
        if (!wasCutOff)
            return transcript.outcome('stops with no finish reason or end marker');
        const shows = (sign) => sign.test(fragment);
        if (transcript.hasEnded && ERROR_SIGNS.some(shows))
            this.error(fragment);
        if (UNFINISHED_SIGNS.some(shows))
            transcript.hasEnded = false;
        return transcript.outcome('stops in the middle of an event');
    }
    /** Only the last event can have been cut off. */
    beforeEvent() {
        if (this.fragment !== undefined)
            this.fault(damaged('has half an event in the middle', this.fragment));
        this.fragment = undefined;
        this.isEmpty = false;
    }
    catchShapeError(evidence, read) {
        try {
            read();
        }
        catch (thrown) {
            if (!(thrown instanceof ShapeError))
                throw thrown;
            this.fault(damaged(thrown.problem, evidence));
        }
    }
    route(event, name) {
        if (isError(event)) {
            this.error(event);
            return;
        }
        // Bedrock's events, relayed as SSE, have their key as the event's name.
        const forms = name === undefined ? [event] : [event, { [name]: event }];
        for (const form of forms) {
            const provider = this.providerOf(form);
            if (!provider)
                continue;
            this.deliver(form, provider);
            return;
        }
        if (isKeepAlive(event, name))
            return;
        if (isSkippable(event))
            this.firstSkipped ??= event;
        else
            this.fault(unknownShape(event));
    }
    providerOf(event) {
        if (this.source?.provider.recognises(event))
            return this.source.provider;
        return PROVIDERS.find((provider) => provider.recognises(event));
    }
    deliver(event, provider) {
        this.source ??= { provider, reader: provider.open(this.transcript) };
        if (provider === this.source.provider)
            this.source.reader.read(event);
        else
            this.fault(SECOND_RESPONSE);
    }
}

;// CONCATENATED MODULE: ./build/answers/providers/recording/forms.js
// Tells the forms of a recording apart: one value, a list of events, lines or messages, and text.





const CLIENT_EVENT_KEYS = ['event', 'data', 'id', 'retry'];
function forms_readText(recorded, sink) {
    // Trimming also drops a byte-order mark.
    const text = recorded.trim();
    if (startsWithField(text))
        readServerSentEvents(text, sink);
    else if (text.startsWith('{') || text.startsWith('['))
        readJsonSequence(text, sink);
    else if (text !== '')
        sink.fault(unknownShape(text));
}
function isClientEvent(item) {
    if (!(0,json_value/* isObject */.Gv)(item) || item.data === undefined)
        return false;
    return Object.keys(item).every((key) => CLIENT_EVENT_KEYS.includes(key));
}
function forms_readItem(item, sink) {
    if (typeof item === 'string')
        forms_readText(item, sink);
    else if (isClientEvent(item))
        readClientEvent(item, sink);
    else
        sink.event(item);
}
function readClientEvent({ event, data }, sink) {
    const name = typeof event === 'string' ? event : undefined;
    if (name === 'error')
        sink.error(data);
    else if (typeof data === 'string')
        readEventData(name, data, sink);
    else
        sink.event(data, name);
}
/** Anthropic's whole response has a role, and may be a recording's only event. */
function isOneResponse([first, ...others]) {
    if (others.length > 0 || !(0,json_value/* isObject */.Gv)(first))
        return false;
    return Array.isArray(first.content) && first.stop_reason !== undefined && !first.tool_calls;
}
function forms_readValue(value, sink) {
    if (!Array.isArray(value))
        forms_readItem(value, sink);
    else if (value.every((item) => typeof item === 'string'))
        forms_readText(value.join('\n'), sink);
    else if (!isOneResponse(value) && isConversation(value))
        sink.event({ messages: value });
    else
        for (const item of value)
            forms_readItem(item, sink);
}
function readRecording(response, sink) {
    // A value that was parsed out of text can itself be a list of events or a client's event.
    const parsedValueSink = {
        event(value, name) {
            if (name === undefined && typeof value !== 'string')
                forms_readValue(value, sink);
            else
                sink.event(value, name);
        },
        cutOff: (fragment) => sink.cutOff(fragment),
        error: (error) => sink.error(error),
        fault: (grade) => sink.fault(grade),
    };
    if (typeof response === 'string')
        forms_readText(response, parsedValueSink);
    else
        forms_readValue(response, sink);
}

;// CONCATENATED MODULE: ./build/answers/providers/tokens/figures.js
// Adds up one request's usage figures, in any provider's words for them.



const USAGE_KEYS = [
    // OpenAI Chat. A gateway may add Anthropic's cache counts, but has them in the input already.
    { input: 'promptTokens', output: 'completionTokens', total: 'totalTokens' },
    // Anthropic and Bedrock. OpenAI Responses and the frameworks have none of these cache counts.
    {
        input: 'inputTokens',
        output: 'outputTokens',
        total: 'totalTokens',
        cached: ['cacheCreationInputTokens', 'cacheWriteInputTokens', 'cacheReadInputTokens'],
    },
    // Gemini, and its Interactions API.
    {
        input: 'promptTokenCount',
        output: 'candidatesTokenCount',
        total: 'totalTokenCount',
        others: ['thoughtsTokenCount', 'toolUsePromptTokenCount'],
    },
    {
        input: 'totalInputTokens',
        output: 'totalOutputTokens',
        total: 'totalTokens',
        others: ['totalThoughtTokens', 'totalToolUseTokens'],
    },
    // Ollama.
    { input: 'promptEvalCount', output: 'evalCount' },
];
function has(usage, camelKey) {
    return camelKey !== undefined && (0,json_value/* isPresent */.Wo)(usage[keyIn(usage, camelKey)]);
}
/** Zero where the count is absent. */
function countAt(usage, camelKey) {
    const count = numberAt(usage, keyIn(usage, camelKey)) ?? 0;
    if (Number.isSafeInteger(count) && count >= 0)
        return count;
    throw new ShapeError('has a number of tokens that is not a count');
}
function sum(counts) {
    return counts.reduce((total, count) => total + count, 0);
}
function ownTokens(usage, mayLackOutput) {
    const keys = USAGE_KEYS.find(({ input, output }) => has(usage, input) || has(usage, output)) ??
        USAGE_KEYS.find(({ total }) => has(usage, total));
    if (!keys)
        throw new ShapeError('has no number of tokens');
    const sumAt = (names = []) => sum(names.map((name) => countAt(usage, name)));
    const input = countAt(usage, keys.input) + sumAt(keys.cached);
    const output = countAt(usage, keys.output);
    const stated = keys.total ? countAt(usage, keys.total) : 0;
    // Some servers count reasoning in the total only, and some leave the cache out of it.
    const total = Math.max(stated || input + output + sumAt(keys.others), input + output);
    const isStated = stated > 0 || (has(usage, keys.input) && has(usage, keys.output));
    const includesInput = total > output;
    const statesAll = stated > 0 && has(usage, keys.output);
    const includesOutput = total > input || statesAll || mayLackOutput;
    if (isStated && includesInput && includesOutput)
        return total;
    throw new ShapeError('counts only a part of its tokens');
}
/** Throws a ShapeError unless `usage` counts both the input and the output. */
function tokensOfRequest(usage, mayLackOutput) {
    // Anthropic leaves work such as compaction out of its main figures, and lists all of it here.
    const iterations = objectsAt(usage, 'iterations').map((one) => ownTokens(one, true));
    return Math.max(ownTokens(usage, mayLackOutput), sum(iterations));
}

;// CONCATENATED MODULE: ./build/answers/providers/tokens/sources.js
// Where each provider reports its usage, and how the reports of one recording combine.
















function usageIfDone(response) {
    return UNDER_WAY.includes(textAt(response, 'status')) ? undefined : response.usage;
}
function responsesUsage(event) {
    const type = textAt(event, 'type');
    if (!type.startsWith('response.'))
        return usageIfDone(event);
    return LAST_EVENT.test(type) ? usageIfDone(objectAt(event, 'response')) : undefined;
}
function interactionUsage(event) {
    const type = textAt(event, 'event_type');
    if (type === '')
        return usageIfDone(event);
    return gemini_interactions_LAST_EVENT.test(type)
        ? usageIfDone(objectAt(event, 'interaction'))
        : undefined;
}
/** An SDK that ran functions itself made several requests, and kept only the last one's usage. */
function geminiUsage(event) {
    const [candidate] = objectsAt(event, 'candidates');
    return callsRunBySdk(event, candidate).length > 0 ? {} : event[keyIn(event, 'usageMetadata')];
}
/** A later event need not restate the input, but the output of an earlier one is out of date. */
function mergeAnthropic(reports) {
    const entries = reports.flatMap((report) => Object.entries(report));
    const zeros = entries.filter(([, value]) => value === 0);
    const others = entries.filter(([, value]) => value !== 0 && value !== null);
    const merged = Object.fromEntries([...zeros, ...others]);
    return [{ ...merged, output_tokens: reports.at(-1)?.output_tokens ?? null }];
}
/** Each of LangChain's chunks counts only what it adds. */
function addChunks(reports) {
    const keys = ['inputTokens', 'outputTokens', 'totalTokens'];
    const added = (key) => sum(reports.map((report) => countAt(report, key)));
    // A zero is only what no chunk has counted yet.
    return [Object.fromEntries(keys.map((key) => [key, added(key) || null]))];
}
/** Before version 6, the AI SDK keeps Anthropic's and Bedrock's cached input out of its counts. */
function stepUsage(step) {
    const usage = objectAt(step, (0,json_value/* isPresent */.Wo)(step.totalUsage) ? 'totalUsage' : 'usage');
    const metadata = objectAt(step, 'providerMetadata');
    const cache = { ...objectAt(metadata, 'anthropic'), ...objectAt(metadata, 'bedrock') };
    if ((0,json_value/* isPresent */.Wo)(usage.inputTokenDetails))
        return usage;
    // Bedrock may leave no metadata, and then nothing says whether the cache has been counted.
    if (Object.keys(metadata).length === 0 && usage.cachedInputTokens)
        return {};
    if (Object.keys(cache).length === 0)
        return usage;
    const counts = { ...cache, ...objectAt(cache, 'usage') };
    return {
        inputTokens: usage.inputTokens ?? usage.promptTokens ?? null,
        outputTokens: usage.outputTokens ?? usage.completionTokens ?? null,
        cacheReadInputTokens: usage.cachedInputTokens ?? counts.cacheReadInputTokens ?? null,
        cacheWriteInputTokens: counts.cacheCreationInputTokens ?? counts.cacheWriteInputTokens ?? null,
    };
}
function usageOfSteps([result = {}]) {
    const steps = objectsAt(result, 'steps');
    return (steps.length > 0 ? steps : [result]).map(stepUsage);
}
function usageOfTurns([run = {}]) {
    const turns = objectsAt(run, 'messages').filter((item) => speakerOf(item) === 'assistant');
    return turns.map((turn) => objectAt(turn, 'usage'));
}
const SOURCES = new Map([
    [openaiChat, { report: (event) => event.usage ?? objectAt(event, 'x_groq').usage }],
    [openaiResponses, { report: responsesUsage }],
    [
        anthropic,
        {
            report: (event) => (event.type === 'message_start' ? objectAt(event, 'message') : event).usage,
            requests: mergeAnthropic,
        },
    ],
    [gemini, { report: geminiUsage }],
    [geminiInteractions, { report: interactionUsage }],
    // Ollama omits a count of zero. For the prompt, that means it was cached and is not known.
    [
        ollama,
        { report: (event) => (event.done ? { ...event, evalCount: event.eval_count ?? 0 } : null) },
    ],
    [bedrock, { report: (event) => event.usage ?? objectAt(event, 'metadata').usage }],
    [langchain, { report: (event) => messageIn(event)?.fields.usage_metadata, requests: addChunks }],
    [aiSdk, { report: (event) => event, requests: usageOfSteps }],
    [conversation, { report: (event) => event, requests: usageOfTurns }],
]);
/** A whole response that holds an error reaches no provider's reader. */
function usageSourceOf(provider) {
    return SOURCES.get(provider) ?? { report: (event) => event.usage };
}

;// CONCATENATED MODULE: ./build/answers/providers/tokens/counter.js
// Assembles a response once more, to see whether its last usage figures cover all of it.





class TokenCounter extends Assembler {
    constructor() {
        super(...arguments);
        this.reports = [];
        /** Nothing has happened since the last report that it would not have counted. */
        this.isUpToDate = false;
    }
    cutOff(fragment) {
        super.cutOff(fragment);
        // The half event may have held later figures.
        this.isUpToDate = false;
    }
    error(error) {
        if (!this.transcript.hasError)
            this.isUpToDate = false;
        super.error(error);
    }
    /** Call this once, after the last event. */
    total() {
        const { transcript, reports } = this;
        // Some readers fill the transcript only now.
        this.outcome();
        const isOver = transcript.hasEnded || transcript.hasError;
        if (!isOver || !this.isUpToDate || transcript.hasFault)
            return undefined;
        const { textLength, callCount } = transcript.extent;
        const saidNothing = textLength === 0 && callCount === 0 && !transcript.hasRefusal;
        try {
            const requests = usageSourceOf(this.source?.provider).requests?.(reports) ?? reports.slice(-1);
            const last = requests.at(-1);
            if (!last)
                return undefined;
            return sum(requests.map((usage) => tokensOfRequest(usage, saidNothing && usage === last)));
        }
        catch (thrown) {
            if (thrown instanceof ShapeError)
                return undefined;
            throw thrown;
        }
    }
    route(event, name) {
        const before = this.progress();
        super.route(event, name);
        if (this.progress() !== before)
            this.isUpToDate = false;
        const report = usageSourceOf(this.source?.provider).report(event);
        if (!(0,json_value/* isPresent */.Wo)(report))
            return;
        if (!(0,json_value/* isObject */.Gv)(report))
            throw new ShapeError('has usage figures that are not an object');
        this.reports.push(report);
        this.isUpToDate = true;
    }
    progress() {
        const { extent, hasEnded, hasError } = this.transcript;
        return [extent.textLength, extent.callCount, hasEnded, hasError].join();
    }
}

;// CONCATENATED MODULE: ./build/answers/response.js
// A provider's response, in any form it was recorded in, becomes finished text and tool calls, or
// the reason why there are none.





function assembleResponse(response) {
    if ((0,json_value/* isTooDeep */.f_)(response))
        return parse_answer/* TOO_DEEP */.gZ;
    const assembler = new Assembler();
    readRecording(response, assembler);
    return assembler.outcome();
}
function tokensIn(response) {
    if ((0,json_value/* isTooDeep */.f_)(response))
        return undefined;
    const counter = new TokenCounter();
    readRecording(response, counter);
    return counter.total();
}


/***/ })

};
