"use strict";
exports.id = 8458;
exports.ids = [8458];
exports.modules = {

/***/ 8458:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseToml: () => (/* binding */ parseToml)
/* harmony export */ });
/* unused harmony exports MAX_TOML_CHARACTERS, MAX_TOML_DEPTH */
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3292);
// The one reader of TOML.

const MAX_TOML_CHARACTERS = 32 * 2 ** 20;
const MAX_TOML_DEPTH = 100;
const TOO_DEEP = { error: `nests more than ${MAX_TOML_DEPTH} deep`, isPastLimit: true };
/** Turns integers past 53 bits into text. False when the value nests too deep, as dotted keys can. */
function stringifyBigInts(value, depth) {
    if (depth > MAX_TOML_DEPTH)
        return false;
    for (const [key, item] of Object.entries(value)) {
        if (typeof item === 'bigint')
            Reflect.set(value, key, String(item));
        else if (typeof item === 'object' && item !== null && !stringifyBigInts(item, depth + 1))
            return false;
    }
    return true;
}
/** The table is safe to walk by recursion, and to write as JSON. An error follows the file's path in a sentence. */
function parseToml(text) {
    if (text.length > MAX_TOML_CHARACTERS)
        return { error: `is larger than ${MAX_TOML_CHARACTERS / 2 ** 20} MiB`, isPastLimit: true };
    // TOML's own tools refuse such bytes even in a comment, but U+FFFD may also be written out in a valid file.
    if (text.includes('\ufffd'))
        return { error: 'holds a character that is not UTF-8', isPastLimit: true };
    try {
        const table = (0,smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text, { integersAsBigInt: 'asNeeded', maxDepth: MAX_TOML_DEPTH });
        return stringifyBigInts(table, 0) ? { value: table } : TOO_DEEP;
    }
    catch (error) {
        if (!(error instanceof smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .TomlError */ .zx))
            throw error;
        // The parser tells its own limit from a syntax error by nothing else.
        return error.message.includes('excessively nested')
            ? TOO_DEEP
            : { error: `is not valid TOML, at line ${error.line}` };
    }
}


/***/ })

};
;