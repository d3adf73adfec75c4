export const id = 995;
export const ids = [995];
export const modules = {

/***/ 6995:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readTable: () => (/* binding */ readTable)
});

// EXTERNAL MODULE: ./build/json/value.js
var json_value = __webpack_require__(1766);
// EXTERNAL MODULE: ./build/model/foreign-text.js
var foreign_text = __webpack_require__(1628);
// EXTERNAL MODULE: ./build/model/location.js
var model_location = __webpack_require__(5471);
// EXTERNAL MODULE: ./build/model/user-error.js
var user_error = __webpack_require__(136);
// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(6566);
// EXTERNAL MODULE: ./build/read/format.js
var format = __webpack_require__(3614);
// EXTERNAL MODULE: ./build/read/lines.js
var read_lines = __webpack_require__(9990);
// EXTERNAL MODULE: ./node_modules/papaparse/papaparse.js
var papaparse = __webpack_require__(8728);
;// CONCATENATED MODULE: ./build/read/table-rows.js
// Text as rows of cells, each with the line on which it begins.


const isFilled = (cell) => cell.trim() !== '';
function splitRows(text, delimiter, firstLine, isLast) {
    const { data, errors, meta } = new papaparse.Parser({ delimiter, newline: '\n', fastMode: false }).parse(text, 0, !isLast);
    const faults = new Map(errors
        .toReversed()
        .map(({ row, code }) => [
        row,
        code === 'MissingQuotes' ? 'a quoted cell is never closed' : 'a quoted cell has text after its closing quote',
    ]));
    const rows = [];
    let line = firstLine;
    data.forEach((cells, index) => {
        if (cells.some(isFilled) || faults.has(index))
            rows.push({ line, cells, fault: faults.get(index) });
        line += cells.reduce((lines, cell) => lines + (0,model_location/* countLineBreaks */.Cl)(cell, 0, cell.length), 1);
    });
    return { rows, rest: isLast ? '' : text.slice(meta.cursor), line };
}

;// CONCATENATED MODULE: ./build/read/table-header.js
// Finds a table's separator and its header row, which a title may stand above.




const DELIMITERS = [',', ';', '\t'];
const MOST_TITLE_ROWS = 20;
const width = ({ cells }) => cells.filter(isFilled).length;
function bestRow(text, delimiter, keys) {
    const rows = splitRows(text, delimiter, 1, true).rows.slice(0, MOST_TITLE_ROWS);
    const known = rows.map(({ cells }) => new Set(cells.map(format/* folded */.T).filter((name) => keys.has(name))).size);
    const most = Math.max(...known);
    const index = most > 0
        ? known.indexOf(most)
        : Math.max(0, rows.findIndex((row) => width(row) > 1));
    const row = rows[index];
    return row && { delimiter, row, above: rows.slice(0, index), known: most };
}
/** `text` is the beginning of the file. Undefined if it is blank. */
function findHeader(text, { path: file, keys }) {
    const sought = new Set(keys.map(format/* folded */.T));
    const candidates = DELIMITERS.flatMap((delimiter) => bestRow(text, delimiter, sought) ?? []);
    const isTable = ({ row }) => Number(width(row) > 1);
    const [best] = candidates.sort((a, b) => b.known - a.known || isTable(b) - isTable(a) || a.row.line - b.row.line || width(b.row) - width(a.row));
    if (!best)
        return undefined;
    const { delimiter, row, above } = best;
    const columns = row.cells.map(format/* folded */.T);
    const data = above.find((title) => width(title) >= width(row) && !/^(?:#|sep=)/.test(title.cells[0] ?? ''));
    if (data) {
        const problem = `this row stands above the header (line ${row.line}), and is too full to be told from a record`;
        throw new user_error/* Unreadable */.IO(problem, 'If it is a title, delete it. If it is a record, move the header to the top.', { file, line: data.line });
    }
    const twice = columns.find((name, index) => sought.has(name) && columns.indexOf(name) < index);
    if (twice)
        throw new user_error/* Unreadable */.IO(`there are two columns named ${(0,foreign_text/* code */.aY)(twice)}`, 'Rename or delete one.', { file, line: row.line });
    const [only = ''] = columns;
    if (best.known === 0 && columns.length === 1 && only.includes('|')) {
        throw new user_error/* Unreadable */.IO('the columns are separated by `|`', 'Separate them by commas, semicolons or tabs.', { file, line: row.line });
    }
    return { delimiter, line: row.line, columns };
}

// EXTERNAL MODULE: ./build/read/text.js
var read_text = __webpack_require__(5942);
;// CONCATENATED MODULE: ./build/read/table.js
// CSV and TSV. Cells stay text here: the suite knows which of them hold JSON.










const ENOUGH_FOR_HEADER = 2 ** 16;
const QUOTING = 'Put a cell that holds a separator, a quote or a line break in double quotes, and double the quotes inside it.';
function faultOf({ cells, fault }, { columns, line }, graded) {
    if (fault)
        return fault;
    const counts = `the row has ${(0,wording/* counted */.hS)(cells.length, 'cell')}, and the header on line ${line} has ${columns.length}`;
    if (cells.length > columns.length)
        return cells.slice(columns.length).some(isFilled) ? counts : undefined;
    const lacking = columns.slice(cells.length).find((name) => graded.has(name));
    return lacking && `${counts}: ${(0,foreign_text/* code */.aY)(cells.join(' '), 40)} has none for ${(0,foreign_text/* code */.aY)(lacking)}`;
}
function* recordsOf(rows, header, { path: file, gradedKeys, unreadable }) {
    const { columns } = header;
    const graded = new Set(gradedKeys.map(format/* folded */.T));
    for (const row of rows) {
        const { line, cells } = row;
        // The header comes again where two files were joined.
        if (line <= header.line || (cells.length > 1 && columns.every((name, index) => (0,format/* folded */.T)(cells[index] ?? '') === name)))
            continue;
        const fault = faultOf(row, header, graded);
        if (fault)
            unreadable(new user_error/* Unreadable */.IO(fault, QUOTING, { file, line }));
        else if (cells.reduce((size, cell) => size + cell.length, 0) > format/* LARGEST_RECORD */.t)
            unreadable((0,read_text/* recordTooLarge */.D1)({ file, line }));
        else {
            const value = {};
            for (const [index, name] of columns.entries())
                if (name)
                    (0,json_value/* setMember */.Nk)(value, name, cells[index] ?? '');
            yield { line, value, repeatedKey: undefined, tooDeep: false, shape: 'row' };
        }
    }
}
async function* readTable(request) {
    const { path: file, bytes } = request;
    let header;
    let [text, line, nextLine] = ['', 1, 1];
    function take(isLast) {
        header ??= findHeader(text, request);
        if (!header)
            return [];
        const split = splitRows(text, header.delimiter, line, isLast);
        [text, line] = [split.rest, split.line];
        return recordsOf(split.rows, header, request);
    }
    // A long row is parsed again only once its text has doubled, which keeps the work linear.
    let due = ENOUGH_FOR_HEADER;
    for await (const lines of (0,read_lines/* wholeLines */.z)(bytes)) {
        if (lines.length > format/* LARGEST_RECORD */.t)
            throw (0,read_text/* recordTooLarge */.D1)({ file, line: nextLine });
        const piece = (0,read_text/* decode */.D4)(lines, { file, line: nextLine });
        nextLine += (0,model_location/* countLineBreaks */.Cl)(piece, 0, piece.length);
        if (header && text === '' && piece.trim() === '')
            line = nextLine;
        else
            text += piece;
        if (text.length < due)
            continue;
        yield take(false);
        if (text.length > format/* LARGEST_RECORD */.t)
            throw (0,read_text/* recordTooLarge */.D1)({ file, line });
        due = Math.max(1, Math.min(2 * text.length, format/* LARGEST_RECORD */.t + 1));
    }
    yield take(true);
}


/***/ })

};
