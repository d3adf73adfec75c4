export const id = 392;
export const ids = [392];
export const modules = {

/***/ 3392:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gunzip: () => (/* binding */ gunzip)
/* harmony export */ });
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7075);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8522);
/* harmony import */ var _model_user_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(136);



const LARGEST_UNPACKED = 4 * 2 ** 30;
/** Past this size, a file that shrank more than real data does is refused without waiting for the limit above. */
const ALWAYS_ALLOWED = 128 * 2 ** 20;
const GREATEST_RATIO = 250;
async function* gunzip(bytes, file) {
    const unpacker = (0,node_zlib__WEBPACK_IMPORTED_MODULE_1__.createGunzip)({ chunkSize: 2 ** 18 });
    let size = 0;
    try {
        // A failure of either end comes out of the loop, so the callback has nothing to do.
        for await (const chunk of (0,node_stream__WEBPACK_IMPORTED_MODULE_0__.pipeline)(bytes, unpacker, () => { })) {
            size += chunk.length;
            if (size > LARGEST_UNPACKED || size > Math.max(ALWAYS_ALLOWED, GREATEST_RATIO * unpacker.bytesWritten)) {
                const limit = size > LARGEST_UNPACKED ? '4 GiB' : `128 MiB and ${GREATEST_RATIO} times its size`;
                throw new _model_user_error_js__WEBPACK_IMPORTED_MODULE_2__/* .Unreadable */ .IO(`the file unpacks to more than the limit, ${limit}`, 'Split it, or store it unpacked.', { file });
            }
            yield chunk;
        }
    }
    catch (error) {
        if (error instanceof _model_user_error_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo)
            throw error;
        throw new _model_user_error_js__WEBPACK_IMPORTED_MODULE_2__/* .Unreadable */ .IO(`the file is not whole gzip data: ${(0,_model_user_error_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`, 'Pack it again, or take .gz off its name.', { file });
    }
}


/***/ })

};
