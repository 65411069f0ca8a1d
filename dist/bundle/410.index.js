"use strict";
exports.id = 410;
exports.ids = [410];
exports.modules = {

/***/ 90509:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ sketchBy),
/* harmony export */   a: () => (/* binding */ isSameSyntax)
/* harmony export */ });
function isSameSyntax(first, second) {
    const pairs = [[first, second]];
    for (const [a, b] of pairs) {
        if (a.type !== b.type || a.children.length !== b.children.length)
            return false;
        for (const [index, child] of a.children.entries()) {
            const other = b.children[index];
            if (typeof child === 'object' && typeof other === 'object')
                pairs.push([child, other]);
            else if (child !== other)
                return false;
        }
    }
    return true;
}
/** A sketch from a pattern that skips comments and strings, and captures what counts in its one group. */
function sketchBy(pattern) {
    return (text) => {
        let sketch = '';
        for (const [, mark = ''] of text.matchAll(pattern))
            sketch += mark;
        return sketch;
    };
}


/***/ }),

/***/ 90410:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  edits: () => (/* binding */ edits)
});

// EXTERNAL MODULE: ./.build/util/paths.js
var util_paths = __webpack_require__(32879);
// EXTERNAL MODULE: ./.build/evidence/edits/syntax.js
var syntax = __webpack_require__(90509);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/files.js
var files = __webpack_require__(98411);
// EXTERNAL MODULE: ./.build/util/text.js
var util_text = __webpack_require__(81888);
;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/edits/inspectors.js



/** The quoted name of a package that makes code out of types or documentation, or that checks them inside a runner. */
const COMPILES_TYPES = /["'](@[\w.-]+\/)?(typia|ts-patch|ttypescript|type-compiler|ts-auto-mock|[\w-]*(ts|typescript)-(transform|runtime|reflect|to-proptypes)[\w-]*|tst-reflect[\w-]*|typescript-(rtti|is)|[\w-]*(plugin-(checker|typia|resolve-type|macros|preval|codegen)|doctest)[\w-]*|jest-runner-[\w-]+)["'/]/;
const LOOKS_AT_SOURCE = [
    // Imports of compilers, linters and documentation tools, which follow imports by themselves.
    /(from|import|require)\s*\(?\s*["'](typescript|ts-node|ts-jest|ts-morph|tsd|eslint|prettier|typedoc|@storybook|[^"'\s]*(jsdoc|docgen|json-schema-generator|typescript-json-schema|callsite|stack-?trace|stack-parser|code-frame)[^"'\s]*)["'/]/,
    /\b(with|assert)\s*:?\s*\{\s*type\s*:\s*["'](?!json|css)/,
    // A plugin of the repository's own, for Vite, Jest, Node or Babel.
    /\b(transform|process|handler|_compile)\s*(?:[:=]\s*(?:async\s*)?(?:function\s*)?)?\(\s*(code|src|source)\w*\s*(:\s*string\s*)?,\s*_?(id|file|path|source)/,
    /\b(leading|trailing)Comments\b/,
    // A function's text, and the lines of a stack.
    /\bFunction\.prototype\.toString\b|\b(fn|func|callback|\w+(Fn|Func|Function))\.toString\(\)/,
    /\b(prepareStackTrace|getCallSites?|_debugSource)\b|\.stack[!?]?\.(split|match)\(/,
];
const IN_SETTINGS = /\btransform\s*(\(|:\s*(async\b|function\b|\())|\bresolveType\b|\bastTransformers\b|\bts-node\/(esm|register)(?!\/)|["']transform["']\s*:\s*["']/;
const FUNCTION_NAME = /\b(?:function[\s*]+|class\s+)([\w$]+)|(?<![\w$])([\w$]+)(?:\s*=\s*(?:async\s*)?(?:function\b|[(<]|[\w$]+\s*=>)|\([^()]*\)\s*[:{])/g;
/** Matches where one of the files' functions or classes is made into a string. */
function functionText(tree, paths) {
    const names = paths.flatMap((path) => [...tree.text(path).matchAll(FUNCTION_NAME)].map(([, a, b]) => a ?? b ?? ''));
    const any = `(${[...new Set(names)].map(util_text/* escapeRegExp */.Nt).join('|')})`;
    return names.length === 0
        ? undefined
        : new RegExp(`(?<![\\w$])${any}\\.toString\\(\\)|(\\bString\\(|\\$\\{)([\\w$]+\\.)?${any}[)}]`);
}
function compilesTypes(path, text) {
    if (path.endsWith('.vue'))
        return /\bdefine(Props|Emits|Model)\s*</.test(text);
    // A build by tsc writes what an imported type stands for beside each decorator.
    return path.endsWith('.json') && /"emitDecoratorMetadata"\s*:\s*true/.test(text);
}
function inspector({ paths, hasTypes }, tree) {
    const stringified = functionText(tree, paths);
    return (path, text) => {
        if (hasTypes && compilesTypes(path, text))
            return true;
        const isCode = (0,files/* isScript */.Kh)(path) || files/* COMPONENT_EXTENSIONS */.Zb.includes((0,util_paths/* extensionOf */.je)(path));
        const isSettings = (0,files/* isToolConfig */.vp)(path) || /(^|\/)(\.\w+rc(\.\w+)?|[\w.-]*config[\w.-]*\.json)$/.test(path);
        if (isSettings && IN_SETTINGS.test(text))
            return true;
        if ((isCode || isSettings) && COMPILES_TYPES.test(text))
            return true;
        if (!isCode)
            return path.endsWith('.snap') && text.includes('lineNumber');
        return LOOKS_AT_SOURCE.some((pattern) => pattern.test(text)) || stringified?.test(text) === true;
    };
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/edits/index.js




/** Statements, operators and calls of methods, which no type holds. */
const SKETCH = /\/\/.*|\/\*[^]*?(?:\*\/|$)|'[^'\n]*'|"[^"\n]*"|(\b(?:return|if|else|await|throw|for|while|let|case|try)\b(?!\??:)|\bconst(?<!(?:as |<|, )const)(?=\s)|[=!]==|&&|\|\||\?\?|\?\.|\+[+=]?|\.\w+(?=\())/g;
/** A manifest is in the graph only by its fields that changed, so no search of a check's files comes to it. */
function isCompiledWithTypes(tree, path) {
    return (0,util_paths/* foldersUpFrom */.tD)((0,util_paths/* folderOf */.yS)(path))
        .map((folder) => (0,util_paths/* inFolder */._z)(folder, 'package.json'))
        .some((manifest) => tree.isFile(manifest) && COMPILES_TYPES.test(tree.text(manifest)));
}
const edits = {
    compares: (path) => (0,files/* isScript */.Kh)(path) && !(0,files/* isDeclarationFile */.BA)(path),
    sketch: (0,syntax/* sketchBy */.S)(SKETCH),
    async read(path, bytes, tree) {
        if (isCompiledWithTypes(tree, path))
            return undefined;
        const { versionOf } = await Promise.all(/* import() */[__webpack_require__.e(5429), __webpack_require__.e(2853)]).then(__webpack_require__.bind(__webpack_require__, 12853));
        return versionOf(bytes.toString(), (0,files/* dialectOf */.E3)((0,util_paths/* extensionOf */.je)(path)));
    },
    inspector: inspector,
};


/***/ })

};
;