"use strict";
exports.id = 2269;
exports.ids = [2269];
exports.modules = {

/***/ 32269:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseYaml: () => (/* binding */ parseYaml),
/* harmony export */   v: () => (/* binding */ parseYamlDocuments)
/* harmony export */ });
/* unused harmony exports MAX_YAML_CHARACTERS, MAX_YAML_DEPTH, MAX_YAML_EXPANSION */
/* harmony import */ var js_yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33243);
// The one reader of other tools' YAML. It brings js-yaml with it, so reach it through `import()`.

const MAX_YAML_CHARACTERS = 32 * 2 ** 20;
const MAX_YAML_DEPTH = 100;
/** What aliases and merge keys may add to a file once they are written out, counting each value and character. */
const MAX_YAML_EXPANSION = 5_000_000;
/** Aliases share their target, so the parser never sees how deep or large a walk of its result would be. */
function assertWalkable(documents, allowance) {
    let left = allowance;
    const walk = (value, depth) => {
        left -= typeof value === 'string' ? value.length + 1 : 1;
        if (left < 0)
            throw new Error('its aliases expand too far');
        if (typeof value !== 'object' || value === null || value instanceof Uint8Array)
            return;
        if (depth > MAX_YAML_DEPTH)
            throw new Error(`its aliases nest more than ${MAX_YAML_DEPTH} deep, or without end`);
        for (const item of Object.values(value))
            walk(item, depth + 1);
    };
    walk(documents, 0);
}
/** Every document of a file, safe to walk by recursion. Throws when the file is not valid or is past a limit. */
function parseYamlDocuments(text, { textOnly, lastKeyWins } = {}) {
    if (text.length > MAX_YAML_CHARACTERS)
        throw new Error(`it is larger than ${MAX_YAML_CHARACTERS / 2 ** 20} MiB`);
    const options = {
        ...(textOnly && { schema: js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .FAILSAFE_SCHEMA */ .uH }),
        json: lastKeyWins,
        maxDepth: MAX_YAML_DEPTH,
        // Merging copies keys while it parses, and a key costs far more than a character.
        maxTotalMergeKeys: MAX_YAML_EXPANSION / 10,
    };
    const documents = (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .loadAll */ .gh)(text, null, options);
    if (text.includes('&'))
        assertWalkable(documents, text.length + MAX_YAML_EXPANSION);
    return documents;
}
/** The file's one document; undefined when it is empty. Throws as `parseYamlDocuments` does. */
function parseYaml(text, options) {
    // A `---` at the end of a file opens a document that holds nothing.
    const [document, ...others] = parseYamlDocuments(text, options).filter((each) => each !== null);
    if (others.length > 0)
        throw new Error('it holds more than one document');
    return document;
}


/***/ })

};
;