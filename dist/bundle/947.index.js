"use strict";
exports.id = 947;
exports.ids = [947];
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

/***/ 13651:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GI: () => (/* binding */ likelyStarts),
/* harmony export */   MP: () => (/* binding */ patternSource),
/* harmony export */   Nx: () => (/* binding */ simplified),
/* harmony export */   Wg: () => (/* binding */ fixedFolderOf),
/* harmony export */   ek: () => (/* binding */ placesOf),
/* harmony export */   fJ: () => (/* binding */ workingFolders),
/* harmony export */   jR: () => (/* binding */ isWholeProject),
/* harmony export */   w$: () => (/* binding */ isFolderAt),
/* harmony export */   ws: () => (/* binding */ entriesAt)
/* harmony export */ });
/* harmony import */ var _util_path_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45802);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32879);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81888);



const UNKNOWN_PART = new RegExp(`[${_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4}${_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY_NAME */ .dA}]`);
/** With more unknown parts than this, a regular expression backtracks for too long. */
const MOST_UNKNOWNS = 4;
function workingFolders({ rules, path, cwd }) {
    return cwd === undefined ? (rules.workingFolders?.(path) ?? ['']) : [cwd];
}
/** None for a place outside of the repository. */
function placesOf(origin, written, startsOf = workingFolders) {
    const text = (0,_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeText */ .fQ)(written);
    if (text.startsWith(_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4))
        return [text];
    if (text.startsWith(_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ELSEWHERE */ .pB) || /^(\/|[a-z]+:)/i.test(text))
        return [];
    const relative = text.replace(_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ROOT */ .Dl, '').replace(_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .CWD */ .lu, '');
    return (text.startsWith(_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ROOT */ .Dl) ? [''] : startsOf(origin, relative)).flatMap((folder) => (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .joinPath */ .uJ)(folder, relative) ?? []);
}
/** A relative path may start in any of hundreds of packages, and its first name rules out nearly all of them. */
const likelyStarts = (origin, relative) => {
    const folders = workingFolders(origin);
    const [, first] = /^\/?(\.?[^./][^/]*)/.exec(relative) ?? [];
    if (first === undefined || !(0,_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .isExact */ .u0)(first) || relative.includes('..'))
        return folders;
    return origin.rules.foldersWith?.(folders, first) ?? folders;
};
function isFolderAt(tree, place) {
    return tree.isFolder(tree.follow(place).path);
}
/** Whether a folder is all of the project that holds the code, or more. */
function isWholeProject({ rules, path }, folder) {
    return rules.projectOf !== undefined && (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(folder, rules.projectOf(path));
}
function fixedFolderOf(pattern) {
    return (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(pattern.slice(0, pattern.search(UNKNOWN_PART) + 1));
}
/** A pattern with few unknown parts that matches at least what this one does. */
function simplified(pattern) {
    const parts = pattern.split(UNKNOWN_PART);
    return parts.length <= MOST_UNKNOWNS + 1 ? pattern : [...parts.slice(0, MOST_UNKNOWNS), parts.at(-1)].join(_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4);
}
/** The source of a regular expression that matches at least what the pattern does. */
function patternSource(pattern) {
    return (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeRegExp */ .Nt)(simplified(pattern))
        .replaceAll(`${_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4}/`, '(?:.*/)?')
        .replaceAll(_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4, '.*')
        .replaceAll(_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY_NAME */ .dA, '[^/]*');
}
/** The tracked file or folder at a place, or those that a pattern matches in its fixed folder, after the links on the way. */
function entriesAt(tree, place) {
    const fixed = (0,_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .isExact */ .u0)(place) ? place : fixedFolderOf(place);
    const { path, links } = tree.follow(fixed);
    if (!tree.has(path) && !tree.isFolder(path))
        return [];
    if (fixed === place || tree.has(path))
        return [...links, path];
    const pattern = (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .relativePath */ .iZ)(fixed, place);
    // Most such texts are messages, whose start fits no name. They need no regular expression.
    const start = (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .inFolder */ ._z)(path, pattern.slice(0, pattern.search(UNKNOWN_PART)));
    const candidates = tree.children(path).filter((child) => child.startsWith(start));
    if (candidates.length === 0)
        return links;
    const test = new RegExp(`^${patternSource(pattern)}$`, 's');
    return [...links, ...candidates.filter((child) => test.test((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(child)))];
}


/***/ }),

/***/ 66270:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AQ: () => (/* binding */ isFixture),
/* harmony export */   QO: () => (/* binding */ isTestSide),
/* harmony export */   TN: () => (/* binding */ TEST_SIDE_GLOBS),
/* harmony export */   hl: () => (/* binding */ isTestFile)
/* harmony export */ });
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32879);
/* harmony import */ var _languages_all_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15263);
// Which files belong to tests and not to the product, going by the names that every ecosystem gives them.


const FIXTURE_FOLDERS = ['fixtures', 'fixture', '__fixtures__', '__testfixtures__', 'test-fixtures', 'testdata'];
const TEST_FOLDERS = [...FIXTURE_FOLDERS, 'test', 'tests', '__tests__', 'spec', 'e2e', '__mocks__', '__snapshots__'];
const TEST_MARKS = ['test', 'spec', 'test-d', 'spec-d'];
const HELPER_NAMES = (0,_languages_all_js__WEBPACK_IMPORTED_MODULE_0__/* .fileNames */ .jx)('testHelperNames');
const TEST_NAMES = [...(0,_languages_all_js__WEBPACK_IMPORTED_MODULE_0__/* .fileNames */ .jx)('testNames'), ...HELPER_NAMES];
const NAMES = TEST_NAMES.map((name) => name.replaceAll('.', '\\.').replaceAll('*', '[^/]*')).join('|');
const FIXTURE = new RegExp(`(^|/)(${FIXTURE_FOLDERS.join('|')})/`);
const TEST_FOLDER = new RegExp(`(^|/)(${TEST_FOLDERS.join('|')})/`);
const TEST_NAME = new RegExp(`^(${NAMES})$|\\.(${TEST_MARKS.join('|')})\\.`);
const TEST_SIDE_GLOBS = [
    `**/{${TEST_FOLDERS.join(',')}}/**/*`,
    `**/*.{${TEST_MARKS.join(',')}}.*`,
    `**/{${TEST_NAMES.join(',')}}`,
];
function isTestSide(path) {
    return TEST_FOLDER.test(path) || TEST_NAME.test((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(path));
}
/** A test by its own name, and not a helper or fixture beside it. */
function isTestFile(path) {
    return isTestSide((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(path)) && !HELPER_NAMES.includes((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(path));
}
/** Input to tests, even where it looks like a project or a test of its own. */
function isFixture(path) {
    return FIXTURE.test(path);
}


/***/ }),

/***/ 8642:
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
var javascript_files = __webpack_require__(98411);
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
    // Which modules are loaded, and the names that one does not export.
    /require\.cache(?<=(keys\(|\bin |(expect|assert[\w.]*)\(!?)require\.cache)|moduleLoadList|__(get|Rewire|GetDependency)__\(/,
    // A function's text, and the lines of a stack.
    /\.toString(?<=\bFunction\.prototype\.toString)\b|\.toString\(\)(?<=\b(fn|func|callback|\w+(Fn|Func|Function))\.toString\(\))/,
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
        const isCode = (0,javascript_files/* isScript */.Kh)(path) || javascript_files/* COMPONENT_EXTENSIONS */.Zb.includes((0,util_paths/* extensionOf */.je)(path));
        const isSettings = (0,javascript_files/* isToolConfig */.vp)(path) || /(^|\/)(\.\w+rc(\.\w+)?|[\w.-]*config[\w.-]*\.json)$/.test(path);
        if (isSettings && IN_SETTINGS.test(text))
            return true;
        if ((isCode || isSettings) && COMPILES_TYPES.test(text))
            return true;
        if (!isCode)
            return path.endsWith('.snap') && text.includes('lineNumber');
        return LOOKS_AT_SOURCE.some((pattern) => pattern.test(text)) || stringified?.test(text) === true;
    };
}

// EXTERNAL MODULE: ./.build/util/collections.js
var collections = __webpack_require__(16970);
// EXTERNAL MODULE: ./.build/util/path-text.js
var path_text = __webpack_require__(45802);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/resolve/outside.js
var outside = __webpack_require__(25892);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/scan/scan.js + 9 modules
var scan = __webpack_require__(6253);
;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/edits/modules.js






const outsideIn = (0,collections/* memoizedBy */.IJ)((graph) => (0,collections/* groupBy */.$z)(graph.outsideImports, ({ path }) => path));
const linkedIn = (0,collections/* memoizedBy */.IJ)(() => new Map());
/** The files that the graph links on the specifier's lines. A repeated edge is dropped, so none is no answer. */
function linkedFiles({ path, source }, graph, tree) {
    const bySpecifier = (0,collections/* ensure */.D8)(linkedIn(graph), path, () => {
        const imports = tree.isFile(path) && (0,javascript_files/* isScanned */.zq)(path) ? tree.derive(path, scan/* scanFile */.W).imports : [];
        const edges = (graph.nodes.get(path)?.uses ?? []).filter(({ to }) => tree.isFile(to) && !to.endsWith('package.json'));
        const byLine = (0,collections/* groupBy */.$z)(edges, ({ line }) => line);
        const filesOn = ({ line }) => (byLine.get(line) ?? []).map(({ to }) => to);
        const named = (0,collections/* groupBy */.$z)(imports, ({ specifier }) => specifier);
        return new Map([...named].map(([specifier, each]) => [specifier, (0,collections/* unique */.Am)(each.flatMap(filesOn))]));
    });
    return bySpecifier.get(source) ?? [];
}
/** What a relative specifier names by the plain rules. */
function filesAt({ path, source }, tree) {
    const place = (0,util_paths/* joinPath */.uJ)((0,util_paths/* folderOf */.yS)(path), source.replace(/[?#].*/, ''));
    if (place === undefined)
        return [];
    const stems = [place, /\.[cm]?jsx?$/.test(place) ? (0,util_paths/* withoutExtension */.wj)(place) : (0,util_paths/* inFolder */._z)(place, 'index')];
    const names = stems.flatMap((stem) => javascript_files/* SCRIPT_EXTENSIONS */.VM.map((extension) => stem + extension));
    return (0,collections/* unique */.Am)([place, ...names]).filter((name) => tree.isFile(name));
}
function locate(importer, file, graph, tree) {
    const { path, source } = importer;
    const known = [...linkedFiles(importer, graph, tree), ...((0,path_text/* isRelative */.n3)(source) ? filesAt(importer, tree) : [])];
    if (known.includes(file))
        return [];
    const isOutside = (0,outside/* isPlatformModule */.Y)(source) ||
        outsideIn(graph)
            .get(path)
            ?.some(({ module }) => module === source);
    return known.length > 0 || isOutside ? undefined : [];
}
const MODULE_SYNTAX = /^(import|export)[\s{*]/m;
const COMMON_JS = /\b(module\.exports\b|exports\.\w+\s*=|require\()/;
/** Whether Node by itself takes the file for an ES module. */
function isNativeModule(path, tree) {
    if (!path.endsWith('.js'))
        return path.endsWith('.mjs');
    const manifest = (0,util_paths/* foldersUpFrom */.tD)((0,util_paths/* folderOf */.yS)(path))
        .map((folder) => (0,util_paths/* inFolder */._z)(folder, 'package.json'))
        .find((each) => tree.isFile(each));
    return manifest !== undefined && /"type"\s*:\s*"module"/.test(tree.text(manifest));
}
/** Whether Node may refuse an import that a bundler would follow: by its spelling, or by the file's kind of module. */
function mayBeRefused({ path, source }, file, tree) {
    const text = tree.text(path);
    const isNative = isNativeModule(path, tree) || /from ['"]\.[^'"]*\.m?ts['"]/.test(text);
    if (isNative && (0,path_text/* isRelative */.n3)(source) && (0,util_paths/* joinPath */.uJ)((0,util_paths/* folderOf */.yS)(path), source) !== file)
        return true;
    if (isNativeModule(file, tree) && COMMON_JS.test(tree.text(file)))
        return true;
    return !MODULE_SYNTAX.test(text) && MODULE_SYNTAX.test(tree.text(file));
}
function resolve(importer, graph, tree) {
    const linked = linkedFiles(importer, graph, tree).filter((file) => !(0,javascript_files/* isDeclarationFile */.BA)(file));
    const files = linked.length === 0 && (0,path_text/* isRelative */.n3)(importer.source) ? filesAt(importer, tree) : linked;
    const file = files.length === 1 && !/[?!]/.test(importer.source) ? files[0] : undefined;
    return file === undefined || mayBeRefused(importer, file, tree) ? undefined : file;
}
/** Vitest's mocks fail when a name that they lack is read, and the others when it is imported. */
function mayMockStrictly(text, isRead) {
    return (/unstable_mockModule|\bmock\.module\(|esmock/.test(text) || (isRead && /\bvi(test)?\s*\.(doM|m)ock\b/.test(text)));
}
/** All but named imports, which hold the name. A default import of CommonJS is the whole. */
const WHOLE_IMPORT = /\b(import|export)\s*(defer\s*)?\*|\bimport\s+(?!type\s)[\w$]|\bdefault\s+as\b|(?<!\{(typeof )?)\bimport\s*\(|[Rr]equire|\b(vi|jest)\s*\./;
function mayTakeWhole(text) {
    const takesWhole = WHOLE_IMPORT.test(text);
    return () => takesWhole;
}
function mayLoadAny(text) {
    return /\b(require|import|(require|import)(Actual|Mock))\s*\((?!\s*(["'])[^"'\n]*\4\s*[,)])|import\.meta\.glob|require\.(context|cache)|\(require\)|createRequire|proxyquire|esmock|rewire|jiti|[-t][Ff]resh\b/.test(text);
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
    compares: (path) => (0,javascript_files/* isScript */.Kh)(path) && !(0,javascript_files/* isDeclarationFile */.BA)(path),
    sketch: (0,syntax/* sketchBy */.S)(SKETCH),
    async read(path, bytes, tree) {
        if (isCompiledWithTypes(tree, path))
            return undefined;
        const { versionOf } = await Promise.all(/* import() */[__webpack_require__.e(5429), __webpack_require__.e(4698)]).then(__webpack_require__.bind(__webpack_require__, 74698));
        return versionOf(bytes.toString(), (0,javascript_files/* dialectOf */.E3)((0,util_paths/* extensionOf */.je)(path)));
    },
    inspector: inspector,
    outlines: {
        async read(path, bytes, tree) {
            if (isCompiledWithTypes(tree, path))
                return undefined;
            const { outlineOf } = await Promise.all(/* import() */[__webpack_require__.e(5429), __webpack_require__.e(4698)]).then(__webpack_require__.bind(__webpack_require__, 74698));
            return outlineOf(bytes.toString(), (0,javascript_files/* dialectOf */.E3)((0,util_paths/* extensionOf */.je)(path)));
        },
        locate: locate,
        resolve: resolve,
        mayTakeWhole: mayTakeWhole,
        mayLoadAny: mayLoadAny,
        mayMockStrictly: mayMockStrictly,
    },
};


/***/ }),

/***/ 5636:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CD: () => (/* binding */ attempt),
/* harmony export */   Mr: () => (/* binding */ pathsIn),
/* harmony export */   Vh: () => (/* binding */ readJson),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   bZ: () => (/* binding */ jsonReading),
/* harmony export */   fO: () => (/* binding */ asTable),
/* harmony export */   gM: () => (/* binding */ readYaml),
/* harmony export */   qF: () => (/* binding */ parseJson),
/* harmony export */   sc: () => (/* binding */ yamlReading)
/* harmony export */ });
/* harmony import */ var strip_json_comments__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36765);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16970);
/* harmony import */ var _util_formats_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91132);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51096);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81888);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17598);
/* harmony import */ var _util_formats_tables_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(54959);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67794);
// JSON and YAML as JavaScript's tools accept them, within limits, and with the cause when a file cannot be read.








/** What `parse` makes of a file's text. It says what is wrong by throwing. An error is a clause: "it is…". */
function attempt(bytes, most, parse) {
    if (bytes.length > most)
        return { error: `it is larger than ${most / 2 ** 20} MiB` };
    const text = (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g7)(bytes);
    // YAML may take the markers for text, so a failure to parse cannot be waited for.
    const conflict = text.includes('<<<<<<<') ? text.search(/^<{7}/m) : -1;
    if (conflict >= 0)
        return { error: `it has a merge conflict at line ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .lineCounter */ .LX)(text)(conflict)}` };
    try {
        return { value: parse(text) };
    }
    catch (error) {
        return { error: (0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)((0,_util_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error).split('\n', 1).join(), 160) };
    }
}
function parseStrictly(json) {
    const excess = (0,_util_formats_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonExcess */ .E)(json, _limits_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_JSON_DEPTH */ .KX);
    if (excess !== undefined)
        throw new Error(`it ${excess}`);
    return JSON.parse(json);
}
/** With comments and trailing commas. Of a repeated key the last holds, as it does for npm and TypeScript. */
function parseJson(text) {
    try {
        return parseStrictly(text);
    }
    catch {
        const json = (0,strip_json_comments__WEBPACK_IMPORTED_MODULE_5__/* ["default"] */ .A)(text, { trailingCommas: true });
        try {
            return json.trim() === '' ? {} : parseStrictly(json);
        }
        catch (error) {
            // The parser's own words differ between versions of Node, and a plan must not.
            throw error instanceof SyntaxError ? new Error('it is not valid JSON') : error;
        }
    }
}
function jsonIn(_path, bytes) {
    return attempt(bytes, _limits_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_CONFIG_BYTES */ .GW, parseJson);
}
function jsonReading(tree, path) {
    return tree.derive(path, jsonIn);
}
/** Only a repository with YAML loads its parser. */
const yamlReader = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .once */ .Oo)(async () => {
    const { parseYaml } = await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(2269)]).then(__webpack_require__.bind(__webpack_require__, 32269));
    return (_path, bytes) => attempt(bytes, _limits_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_CONFIG_BYTES */ .GW, (text) => parseYaml(text) ?? {});
});
async function yamlReading(tree, path) {
    return tree.derive(path, await yamlReader());
}
/** Undefined when it cannot be read. */
function readJson(tree, path) {
    return jsonReading(tree, path).value;
}
/** Undefined when it cannot be read. */
async function readYaml(tree, path) {
    return (await yamlReading(tree, path)).value;
}
/** For a file that is of no use unless it holds keys and their values. */
function asTable({ value, error }) {
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .isRecord */ .u4)(value) ? { value } : { error: error ?? 'it holds no keys' };
}
function textOf(value) {
    return typeof value === 'string' ? value : '';
}
/** The same for paths, which may be written as on Windows. */
function pathsIn(value) {
    return (0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_7__/* .stringsAt */ .kp)(value).map((path) => path.replaceAll('\\', '/'));
}


/***/ }),

/***/ 67794:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FT: () => (/* binding */ MAX_SYNTAX_DEPTH),
/* harmony export */   Fe: () => (/* binding */ MAX_PARSER_STEPS),
/* harmony export */   GW: () => (/* binding */ MAX_CONFIG_BYTES),
/* harmony export */   HA: () => (/* binding */ MAX_EXTENDED_FILES),
/* harmony export */   KX: () => (/* binding */ MAX_JSON_DEPTH),
/* harmony export */   SS: () => (/* binding */ MAX_EXPRESSION_STEPS),
/* harmony export */   _5: () => (/* binding */ MAX_CALL_STEPS),
/* harmony export */   fe: () => (/* binding */ MAX_SCRIPT_CALLS),
/* harmony export */   hP: () => (/* binding */ MAX_LOCKFILE_BYTES),
/* harmony export */   qh: () => (/* binding */ MAX_REGEXP_BACKTRACKING),
/* harmony export */   x1: () => (/* binding */ MAX_PARSED_BYTES)
/* harmony export */ });
// Past one of these a file is not read: what it would have told is unknown, and the checks that it bears on run.
/** package.json, tsconfig, pnpm-workspace.yaml, and the data files that a runner's config is or imports. */
const MAX_CONFIG_BYTES = 4 * 2 ** 20;
const MAX_LOCKFILE_BYTES = 32 * 2 ** 20;
/** Arrays and objects inside one another. */
const MAX_JSON_DEPTH = 200;
/** The files that one tsconfig extends, directly or not. */
const MAX_EXTENDED_FILES = 100;
/** The full parser reads about a megabyte a second, and a file this large is a bundle. */
const MAX_PARSED_BYTES = 1_000_000;
/** Levels of a syntax tree. Each term of a sum and each link of a chain of calls is one. */
const MAX_SYNTAX_DEPTH = 1000;
/** For each character of a file. The full parser tries one reading after another, and may never end otherwise. */
const MAX_PARSER_STEPS = 20;
/** The parts that are evaluated to learn one expression's value. */
const MAX_EXPRESSION_STEPS = 20_000;
/** The same for one call of a function that other files may call too. Past this, its result is not known. */
const MAX_CALL_STEPS = 300;
/** The ways in which a file's regular expression may try to match one text. Past this, its result is not known. */
const MAX_REGEXP_BACKTRACKING = 20_000_000;
/** Calls of a package's scripts that are written out for one command line. */
const MAX_SCRIPT_CALLS = 1000;


/***/ }),

/***/ 32870:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D2: () => (/* binding */ describeUnreadable),
/* harmony export */   K3: () => (/* binding */ memberGlobs),
/* harmony export */   PX: () => (/* binding */ readManifests),
/* harmony export */   gm: () => (/* binding */ DEPENDENCY_SORTS),
/* harmony export */   m4: () => (/* binding */ PNPM_SETTINGS)
/* harmony export */ });
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32879);
/* harmony import */ var _util_formats_tables_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54959);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98411);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5636);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67794);
// What a package.json, and the workspace files beside it, say.





function describeUnreadable({ path, error }) {
    return `${path} cannot be read: ${error}.`;
}
/** Where a name is under several, the last one's range holds. */
const DEPENDENCY_SORTS = ['peerDependencies', 'optionalDependencies', 'devDependencies', 'dependencies'];
const PNPM_SETTINGS = 'pnpm-workspace.yaml';
function textFields(value) {
    return Object.entries((0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_2__/* .tableAt */ .af)(value)).filter((entry) => typeof entry[1] === 'string');
}
function manifestIn(path, bytes) {
    const { value: fields, error } = (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asTable */ .fO)((0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .attempt */ .CD)(bytes, _limits_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_CONFIG_BYTES */ .GW, _json_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF));
    return {
        path,
        folder: (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .folderOf */ .yS)(path),
        name: typeof fields?.['name'] === 'string' ? fields['name'] : undefined,
        fields,
        error,
        scripts: Object.fromEntries(textFields(fields?.['scripts'])),
        dependencies: new Map(DEPENDENCY_SORTS.flatMap((sort) => textFields(fields?.[sort]))),
    };
}
async function readManifests(tree) {
    const paths = tree.named('package.json').filter((path) => tree.isFile(path) && !(0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .isInstalled */ .j$)(path));
    await tree.load(paths);
    return paths.map((path) => tree.derive(path, manifestIn));
}
/** A member's folder may be written as `./packages/*`, `/packages/*` or `packages/*` with a last slash. */
function manifestGlob(written) {
    return `${written.replace(/^(!?)\.?\/+/, '$1').replace(/\/$/, '')}/package.json`;
}
/** Globs, from the manifest's folder, for the manifests of its workspace's members. */
async function memberGlobs(tree, { folder, fields }) {
    const declared = fields?.['workspaces'];
    const lists = [typeof declared === 'string' || Array.isArray(declared) ? declared : (0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_2__/* .tableAt */ .af)(declared)['packages']];
    const unreadable = [];
    const files = [PNPM_SETTINGS, 'lerna.json'].map((name) => (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .inFolder */ ._z)(folder, name));
    for (const path of files.filter((file) => tree.isFile(file))) {
        const { value, error } = (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asTable */ .fO)((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(path) === PNPM_SETTINGS ? await (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .yamlReading */ .sc)(tree, path) : (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonReading */ .bZ)(tree, path));
        if (value)
            lists.push(value['packages']);
        else
            unreadable.push({ path, error });
    }
    return { globs: (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .pathsIn */ .Mr)(lists).map(manifestGlob), unreadable };
}


/***/ }),

/***/ 25892:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ isPlatformModule),
/* harmony export */   m: () => (/* binding */ outsidePackageTest)
/* harmony export */ });
/* harmony import */ var node_module__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98995);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16970);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32879);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(81888);
/* harmony import */ var _subpaths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93929);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73558);






const PACKAGE_NAME = /^(@[a-z\d][\w.-]*\/)?[a-z\d][\w.-]*$/i;
const RUNNER_PACKAGES = ['vitest', 'jest', '@jest/globals', 'mocha', '@playwright/test'];
function isPlatformModule(specifier) {
    return (/^(node|bun|npm|jsr|https?|data|cloudflare|sass):/.test(specifier) || specifier === 'bun' || (0,node_module__WEBPACK_IMPORTED_MODULE_0__.isBuiltin)(specifier));
}
/** Tells an installed package from an alias that no config revealed. */
function outsidePackageTest(tree, workspace) {
    const lockText = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .once */ .Oo)(() => Object.keys(_workspace_js__WEBPACK_IMPORTED_MODULE_2__/* .LOCKFILES */ .JA)
        .flatMap((name) => tree.named(name))
        .filter((path) => tree.isFile(path))
        .map((path) => tree.text(path))
        .join('\n'));
    const ownNames = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .once */ .Oo)(() => new Set(tree.paths.flatMap((path) => [...path.split('/'), (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutExtension */ .wj)((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(path))])));
    // With the name first, the search does not stop at every line.
    const isLocked = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .remembered */ .HK)((name) => new RegExp(`${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .escapeRegExp */ .Nt)(name)}(?<=(node_modules/|^\\s*["'/]?).{${name.length}})["@]`, 'm').test(lockText()));
    return (specifier) => {
        const { name } = (0,_subpaths_js__WEBPACK_IMPORTED_MODULE_1__/* .splitSpecifier */ .Xh)(specifier);
        if (!PACKAGE_NAME.test(name))
            return false;
        if (RUNNER_PACKAGES.includes(name) || workspace.declares(name) || workspace.declares(`@types/${name}`))
            return true;
        if (isLocked(name))
            return true;
        // With no lockfile to ask, a name that nothing in the repository bears is not the repository's.
        return (lockText() === '' &&
            !specifier
                .replace(/^@/, '')
                .split('/')
                .some((segment) => ownNames().has(segment)));
    };
}


/***/ }),

/***/ 93929:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Xh: () => (/* binding */ splitSpecifier),
/* harmony export */   _u: () => (/* binding */ namePattern),
/* harmony export */   hu: () => (/* binding */ mapTargets)
/* harmony export */ });
/* harmony import */ var _util_formats_tables_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54959);
/* harmony import */ var _effects_places_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13651);


/**
 * The targets of a map with `*` patterns, as `exports`, `imports` and tsconfig's `paths` have. Which conditions
 * hold depends on the tool, and a tool may fall back from one pattern to the next, so all targets count.
 */
function mapTargets(map, request) {
    if (Object.hasOwn(map, request))
        return (0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_1__/* .stringsAt */ .kp)(map[request]);
    return Object.entries(map).flatMap(([key, targets]) => {
        const [prefix = '', suffix] = key.split('*');
        if (!request.startsWith(prefix))
            return [];
        if (suffix === undefined)
            return key.endsWith('/') ? (0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_1__/* .stringsAt */ .kp)(targets).map((target) => target + request.slice(key.length)) : [];
        if (request.length < prefix.length + suffix.length || !request.endsWith(suffix))
            return [];
        const matched = request.slice(prefix.length, request.length - suffix.length);
        return (0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_1__/* .stringsAt */ .kp)(targets).map((target) => target.replaceAll('*', () => matched));
    });
}
/** `@scope/name/sub` as its package's name and the rest. */
function splitSpecifier(specifier) {
    const first = specifier.indexOf('/');
    const end = specifier.startsWith('@') && first >= 0 ? specifier.indexOf('/', first + 1) : first;
    return end < 0
        ? { name: specifier, subpath: '' }
        : { name: specifier.slice(0, end), subpath: specifier.slice(end + 1) };
}
/** For a package's name that has unknown parts. */
function namePattern(name) {
    return new RegExp(`^${(0,_effects_places_js__WEBPACK_IMPORTED_MODULE_0__/* .patternSource */ .MP)(name)}$`);
}


/***/ }),

/***/ 73558:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JA: () => (/* binding */ LOCKFILES),
/* harmony export */   aR: () => (/* binding */ Workspace),
/* harmony export */   bm: () => (/* binding */ likelyCommands),
/* harmony export */   ln: () => (/* binding */ isLocked)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16970);
/* harmony import */ var _util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20594);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32879);
/* harmony import */ var _util_formats_tables_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(54959);
/* harmony import */ var _files_test_side_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66270);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5636);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32870);
// The repository's package.json files, and how they relate.







const LOCKFILES = {
    'pnpm-lock.yaml': 'pnpm',
    'yarn.lock': 'yarn',
    'bun.lock': 'bun',
    'bun.lockb': 'bun',
    'package-lock.json': 'npm',
    'npm-shrinkwrap.json': 'npm',
};
function isLocked(tree, folder) {
    return Object.keys(LOCKFILES).some((name) => tree.has((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .inFolder */ ._z)(folder, name)));
}
const TOOLING = /config|preset|lint|prettier|tool|script|build/;
const PATH_RANGE = /^(?:file|link|portal):(.*)$|^(?:workspace:)?(\.\.?[/\\].*)$/;
const ALIAS_RANGE = /^(?:workspace|npm):(@?[^@]+)@/;
/** The commands that a package may bring, going by its name: `@babel/cli` brings `babel`. */
function likelyCommands(name) {
    return name.replace(/-cli$/, '').split(/[@/]/);
}
class Workspace {
    tree;
    manifests;
    roots;
    unreadable;
    byFolder = new Map();
    byName = new Map();
    projectManifests;
    chains = new Map();
    needs = new Map();
    outsideNames = new Set();
    /** The names that some manifest gives to a path, or to another package. */
    redirected = new Set();
    commands = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .once */ .Oo)(() => {
        const names = [...this.outsideNames].filter((name) => !name.startsWith('@types/'));
        return new Set(names.flatMap(likelyCommands));
    });
    withBins = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .once */ .Oo)(() => this.manifests.filter(({ fields }) => fields?.['bin'] !== undefined));
    constructor(tree, manifests, 
    /** Each workspace member's root. */
    roots, 
    /** Files that say which packages there are and what they are called, and that cannot be read. */
    unreadable) {
        this.tree = tree;
        this.manifests = manifests;
        this.roots = roots;
        this.unreadable = unreadable;
        for (const manifest of manifests) {
            this.byFolder.set(manifest.folder, manifest);
            if (manifest.name !== undefined)
                (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .append */ .BC)(this.byName, manifest.name, manifest);
            for (const [name, range] of manifest.dependencies) {
                this.outsideNames.add(name);
                if (PATH_RANGE.test(range) || ALIAS_RANGE.test(range))
                    this.redirected.add(name);
            }
        }
    }
    static of = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .memoizedBy */ .IJ)((tree) => Workspace.read(tree));
    static async read(tree) {
        const manifests = await (0,_manifest_js__WEBPACK_IMPORTED_MODULE_3__/* .readManifests */ .PX)(tree);
        const roots = new Map();
        const unreadable = [];
        for (const root of manifests) {
            const members = await (0,_manifest_js__WEBPACK_IMPORTED_MODULE_3__/* .memberGlobs */ .K3)(tree, root);
            if (!(0,_files_test_side_js__WEBPACK_IMPORTED_MODULE_1__/* .isFixture */ .AQ)(root.path))
                unreadable.push(...members.unreadable);
            if (members.globs.length === 0)
                continue;
            const isMember = (0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .matcher */ .jN)(members.globs);
            for (const manifest of manifests) {
                if (manifest !== root && isMember((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .relativePath */ .iZ)(root.folder, manifest.path)))
                    roots.set(manifest, root);
            }
        }
        for (const manifest of manifests) {
            const { path, folder, error } = manifest;
            // Any other may be a template, which is not JSON until it is filled in.
            const isInstalledFrom = folder === '' || roots.has(manifest) || (isLocked(tree, folder) && !(0,_files_test_side_js__WEBPACK_IMPORTED_MODULE_1__/* .isFixture */ .AQ)(path));
            if (error !== undefined && isInstalledFrom)
                unreadable.push({ path, error });
        }
        return new Workspace(tree, manifests, roots, unreadable);
    }
    at(folder) {
        return this.byFolder.get(folder);
    }
    nearest(folder) {
        return this.above(folder)[0];
    }
    /** The manifests at and above a folder, nearest first. */
    above(folder) {
        return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .ensure */ .D8)(this.chains, folder, () => (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .foldersUpFrom */ .tD)(folder)
            .map((ancestor) => this.at(ancestor))
            .filter((manifest) => manifest !== undefined));
    }
    /** Manifests that stand for a package, and not for a test's input or a mere `{ "type": "module" }`. */
    projects() {
        this.projectManifests ??= this.manifests.filter((manifest) => {
            const isMarker = manifest.name === undefined && manifest.dependencies.size === 0 && Object.keys(manifest.scripts).length === 0;
            return this.roots.has(manifest) || (!(0,_files_test_side_js__WEBPACK_IMPORTED_MODULE_1__/* .isFixture */ .AQ)(manifest.path) && !isMarker);
        });
        return [...this.projectManifests];
    }
    /** The repository's own packages that `name` may mean, seen from `folder`. */
    packagesNamed(name, folder) {
        // A fixture that borrows a real package's name stands for it only among its fellow fixtures.
        const named = (this.byName.get(name) ?? []).filter((manifest) => this.roots.has(manifest) || !(0,_files_test_side_js__WEBPACK_IMPORTED_MODULE_1__/* .isFixture */ .AQ)(manifest.path) || (0,_files_test_side_js__WEBPACK_IMPORTED_MODULE_1__/* .isFixture */ .AQ)(`${folder}/`));
        if (!this.redirected.has(name))
            return named;
        return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)([...this.above(folder).flatMap((manifest) => this.linkedAs(name, manifest)), ...named]);
    }
    /** The packages that a manifest's range for `name` points at, by a path or by another name. */
    linkedAs(name, { folder, dependencies }) {
        const range = dependencies.get(name) ?? '';
        const [path] = (0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .pathsIn */ .Mr)(PATH_RANGE.exec(range)?.slice(1));
        const place = path === undefined ? undefined : (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .joinPath */ .uJ)(folder, path);
        const linked = place === undefined ? undefined : this.at(place);
        return linked ? [linked] : (this.byName.get(ALIAS_RANGE.exec(range)?.[1] ?? '') ?? []);
    }
    packagesMatching(pattern) {
        return [...this.byName].flatMap(([name, manifests]) => (pattern.test(name) ? manifests : []));
    }
    /** Whether some manifest lists `name` as a dependency. Hoisting lets any package use it. */
    declares(name) {
        return this.outsideNames.has(name);
    }
    /** Whether a dependency may bring a command of this name. */
    mayProvide(command) {
        return this.commands().has(command);
    }
    /** The packages that it depends on, and the shared tooling that the manifests above it bring in for all. */
    needsOf(manifest) {
        return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .ensure */ .D8)(this.needs, manifest, () => {
            const inherited = this.above(manifest.folder).flatMap(({ dependencies }) => [...dependencies.keys()]);
            const names = [...manifest.dependencies.keys(), ...inherited.filter((name) => TOOLING.test(name))];
            const needed = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(names.flatMap((name) => this.packagesNamed(name, manifest.folder)));
            return needed.filter((other) => other !== manifest);
        });
    }
    /** The scripts behind a command that one of the repository's packages provides. */
    binsNamed(name) {
        return this.withBins().flatMap(({ folder, fields, name: packageName }) => {
            const bin = fields?.['bin'];
            const target = typeof bin === 'string' && (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(packageName ?? '') === name ? bin : (0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_6__/* .tableAt */ .af)(bin)[name];
            return (0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .pathsIn */ .Mr)(target).flatMap((path) => (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .joinPath */ .uJ)(folder, path) ?? []);
        });
    }
    managerAt(folder) {
        for (const ancestor of (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .foldersUpFrom */ .tD)(folder)) {
            const [declared] = (0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_6__/* .stringsAt */ .kp)(this.at(ancestor)?.fields?.['packageManager']);
            const named = Object.values(LOCKFILES).find((manager) => declared?.startsWith(`${manager}@`));
            const locked = Object.entries(LOCKFILES).find(([name]) => this.tree.has((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .inFolder */ ._z)(ancestor, name)))?.[1];
            const manager = named ?? locked ?? (this.tree.has((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .inFolder */ ._z)(ancestor, _manifest_js__WEBPACK_IMPORTED_MODULE_3__/* .PNPM_SETTINGS */ .m4)) ? 'pnpm' : undefined);
            if (manager)
                return manager;
        }
        return 'npm';
    }
}


/***/ }),

/***/ 24000:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ jsxRuntimes),
/* harmony export */   V: () => (/* binding */ importsInComment)
/* harmony export */ });
const TYPE_REFERENCES = [/\bimport\(\s*["']([^"'\n]+)["']\s*\)/g, /@import\s[^"'@]*?from\s*["']([^"'\n]+)["']/g];
const ENVIRONMENT = /@(?:jest|vitest)-environment[ \t]+([./@#~][^\s*]*)/g;
/** Any name but those that the runners bring. */
const SHORT_ENVIRONMENT = /@(?:jest|vitest)-environment[ \t]+(?!(?:node|jsdom|happy-dom|edge-runtime)(?![\w-]))(\w[^\s*]*)/;
const JSX_SOURCE = /@jsxImportSource[ \t]+([^\s*]+)/;
const TRIPLE_SLASH = /^\/\/\/\s*<reference\s+path\s*=\s*["']([^"']+)["']/;
function jsxRuntimes(source) {
    return source === undefined ? [] : [`${source}/jsx-runtime`, `${source}/jsx-dev-runtime`];
}
/** The modules that a comment names to tools: JSDoc types, triple-slash references and pragmas. */
function importsInComment(comment, line, readsJsDoc) {
    const found = (pattern, kind) => [...comment.matchAll(pattern)].map(([, specifier = '']) => ({ specifier, line, kind }));
    const reference = TRIPLE_SLASH.exec(comment)?.[1];
    if (reference !== undefined)
        return [{ specifier: reference.startsWith('.') ? reference : `./${reference}`, line, kind: 'types' }];
    const types = readsJsDoc && comment.startsWith('/**') ? TYPE_REFERENCES.flatMap((pattern) => found(pattern, 'types')) : [];
    const name = SHORT_ENVIRONMENT.exec(comment)?.[1];
    const environments = name === undefined ? [] : [name, `jest-environment-${name}`, `vitest-environment-${name}`];
    const implied = [...jsxRuntimes(JSX_SOURCE.exec(comment)?.[1]), ...environments].map((specifier) => ({
        specifier,
        line,
        kind: 'implied',
    }));
    return [...types, ...found(ENVIRONMENT, 'code'), ...implied];
}


/***/ }),

/***/ 91132:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ jsonExcess)
/* harmony export */ });
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17598);

const [QUOTE, BACKSLASH, COMMA] = [0x22, 0x5c, 0x2c];
const isOpening = (code) => code === 0x5b || code === 0x7b;
const isClosing = (code) => code === 0x5d || code === 0x7d;
/** The limit that the text exceeds, found before parsing, which spends some hundred bytes on each bracket. */
function jsonExcess(text, maxDepth, maxValues = Infinity) {
    let [depth, values, isInString] = [0, 0, false];
    for (let at = 0; at < text.length; at++) {
        const code = text.charCodeAt(at);
        if (code === QUOTE)
            isInString = !isInString;
        else if (isInString)
            at += code === BACKSLASH ? 1 : 0;
        else if (isClosing(code))
            depth--;
        else if (isOpening(code) && ++depth > maxDepth)
            return `nests more than ${maxDepth} deep`;
        else if (code === COMMA || isOpening(code))
            values++;
    }
    return values > maxValues ? `holds more than ${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(maxValues, 'value')}` : undefined;
}


/***/ }),

/***/ 54959:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   af: () => (/* binding */ tableAt),
/* harmony export */   dy: () => (/* binding */ tablesAt),
/* harmony export */   fK: () => (/* binding */ valueAt),
/* harmony export */   kp: () => (/* binding */ stringsAt)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16970);
// Looks into another tool's settings, whose shape nothing promises. What is missing, or of another type, is empty.

function valueAt(data, ...keys) {
    return keys.reduce((value, key) => ((0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(value) && Object.hasOwn(value, key) ? value[key] : undefined), data);
}
function tableAt(data, ...keys) {
    const value = valueAt(data, ...keys);
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(value) ? value : {};
}
/** One table counts as a list of one. */
function tablesAt(data, ...keys) {
    return [valueAt(data, ...keys)].flat().filter(_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4);
}
/** Every string in the value, however deep. */
function stringsAt(data, ...keys) {
    const value = valueAt(data, ...keys);
    if (typeof value === 'string')
        return [value];
    return typeof value === 'object' && value !== null ? Object.values(value).flatMap((item) => stringsAt(item)) : [];
}


/***/ }),

/***/ 45802:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CK: () => (/* binding */ rooted),
/* harmony export */   Dl: () => (/* binding */ ROOT),
/* harmony export */   En: () => (/* binding */ loosened),
/* harmony export */   Ew: () => (/* binding */ parentText),
/* harmony export */   L7: () => (/* binding */ MODULE),
/* harmony export */   WY: () => (/* binding */ resolveText),
/* harmony export */   _V: () => (/* binding */ joinText),
/* harmony export */   dA: () => (/* binding */ ANY_NAME),
/* harmony export */   fQ: () => (/* binding */ normalizeText),
/* harmony export */   h$: () => (/* binding */ showText),
/* harmony export */   lu: () => (/* binding */ CWD),
/* harmony export */   n3: () => (/* binding */ isRelative),
/* harmony export */   pB: () => (/* binding */ ELSEWHERE),
/* harmony export */   rf: () => (/* binding */ isAnchored),
/* harmony export */   u0: () => (/* binding */ isExact),
/* harmony export */   x4: () => (/* binding */ ANY)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
// A string that code builds, as far as it can be known without running it. Private-use characters stand for
// the parts that are not literal, so that ordinary string operations carry them along.

/** Any text at all. */
const ANY = '\uE000';
/** The repository's root folder. */
const ROOT = '\uE001';
/** The process's working folder. */
const CWD = '\uE002';
/** A folder outside of the repository, such as a temporary one. */
const ELSEWHERE = '\uE003';
/** Followed by a bare specifier: the file that it resolves to. */
const MODULE = '\uE004';
/** Any part of one name: text without a slash. */
const ANY_NAME = '\uE005';
const ANCHORS = [ROOT, CWD, ELSEWHERE, MODULE];
function rooted(path) {
    return path === '' ? ROOT : `${ROOT}/${path}`;
}
function isAnchored(text) {
    return ANCHORS.includes(text.charAt(0));
}
function isExact(text) {
    return !text.includes(ANY) && !text.includes(ANY_NAME);
}
function isRelative(specifier) {
    return /^\.\.?(\/|$)/.test(specifier);
}
function normalizeText(text) {
    const path = text.replace(/^file:\/*(?=[\uE000-\uE004])/, '').replaceAll('\\', '/');
    if (path.startsWith(ELSEWHERE))
        return ELSEWHERE;
    // Going up from an unknown part may end anywhere below what precedes it.
    const unknownParent = /\uE000.*\/\.\.(\/|$)/s.exec(path);
    if (unknownParent)
        return normalizeText(path.slice(0, unknownParent.index + 1));
    if (!/^[\uE001\uE002]\//.test(path))
        return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(path);
    const tail = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(`.${path.slice(1)}`).replace(/^\.(?=\/|$)\/?/, '');
    // Above the root lie folders whose names are not known, and which may lead back in.
    if (path.startsWith(ROOT) && isRelative(tail))
        return ANY;
    return `${path.charAt(0)}${tail || path.endsWith('/') ? '/' : ''}${tail}`;
}
function joinText(parts) {
    return normalizeText(parts.filter(Boolean).join('/'));
}
/** Like `path.resolve`. An unknown part after a known folder is taken to stay inside it. */
function resolveText(parts) {
    const start = parts.findLastIndex((part) => isAnchored(part) || part.startsWith('/') || part.startsWith('file:'));
    const from = start >= 0 ? parts.slice(start) : parts[0]?.startsWith(ANY) ? parts : [CWD, ...parts];
    return joinText(from).replace(/(.)\/$/, '$1');
}
function parentText(text) {
    return joinText([text, '..']).replace(/(.)\/$/, '$1');
}
/** For text that is no longer taken as a path, where a name is any text. */
function loosened(text) {
    return text.replaceAll(ANY_NAME, ANY);
}
function showText(text) {
    return text.replace(/[\uE000\uE005]/g, '*').replace(/[\uE001-\uE004]\/?/g, '');
}


/***/ }),

/***/ 36765:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ stripJsonComments)
/* harmony export */ });
const singleComment = Symbol('singleComment');
const multiComment = Symbol('multiComment');

const stripWithoutWhitespace = () => '';

// Replace all characters except ASCII spaces, tabs and line endings with regular spaces to ensure valid JSON output.
const stripWithWhitespace = (string, start, end) => string.slice(start, end).replace(/[^ \t\r\n]/g, ' ');

const isEscaped = (jsonString, quotePosition) => {
	let index = quotePosition - 1;
	let backslashCount = 0;

	while (jsonString[index] === '\\') {
		index -= 1;
		backslashCount += 1;
	}

	return Boolean(backslashCount % 2);
};

function stripJsonComments(jsonString, {whitespace = true, trailingCommas = false} = {}) {
	if (typeof jsonString !== 'string') {
		throw new TypeError(`Expected argument \`jsonString\` to be a \`string\`, got \`${typeof jsonString}\``);
	}

	const strip = whitespace ? stripWithWhitespace : stripWithoutWhitespace;

	let isInsideString = false;
	let isInsideComment = false;
	let offset = 0;
	let buffer = '';
	let result = '';
	let commaIndex = -1;

	for (let index = 0; index < jsonString.length; index++) {
		const currentCharacter = jsonString[index];
		const nextCharacter = jsonString[index + 1];

		if (!isInsideComment && currentCharacter === '"') {
			// Enter or exit string
			const escaped = isEscaped(jsonString, index);
			if (!escaped) {
				isInsideString = !isInsideString;
			}
		}

		if (isInsideString) {
			continue;
		}

		if (!isInsideComment && currentCharacter + nextCharacter === '//') {
			// Enter single-line comment
			buffer += jsonString.slice(offset, index);
			offset = index;
			isInsideComment = singleComment;
			index++;
		} else if (isInsideComment === singleComment && currentCharacter + nextCharacter === '\r\n') {
			// Exit single-line comment via \r\n
			index++;
			isInsideComment = false;
			buffer += strip(jsonString, offset, index);
			offset = index;
			continue;
		} else if (isInsideComment === singleComment && currentCharacter === '\n') {
			// Exit single-line comment via \n
			isInsideComment = false;
			buffer += strip(jsonString, offset, index);
			offset = index;
		} else if (!isInsideComment && currentCharacter + nextCharacter === '/*') {
			// Enter multiline comment
			buffer += jsonString.slice(offset, index);
			offset = index;
			isInsideComment = multiComment;
			index++;
			continue;
		} else if (isInsideComment === multiComment && currentCharacter + nextCharacter === '*/') {
			// Exit multiline comment
			index++;
			isInsideComment = false;
			buffer += strip(jsonString, offset, index + 1);
			offset = index + 1;
			continue;
		} else if (trailingCommas && !isInsideComment) {
			if (commaIndex !== -1) {
				if (currentCharacter === '}' || currentCharacter === ']') {
					// Strip trailing comma
					buffer += jsonString.slice(offset, index);
					result += strip(buffer, 0, 1) + buffer.slice(1);
					buffer = '';
					offset = index;
					commaIndex = -1;
				} else if (currentCharacter !== ' ' && currentCharacter !== '\t' && currentCharacter !== '\r' && currentCharacter !== '\n') {
					// Hit non-whitespace following a comma; comma is not trailing
					buffer += jsonString.slice(offset, index);
					offset = index;
					commaIndex = -1;
				}
			} else if (currentCharacter === ',') {
				// Flush buffer prior to this point, and save new comma index
				result += buffer + jsonString.slice(offset, index);
				buffer = '';
				offset = index;
				commaIndex = index;
			}
		}
	}

	const remaining = (isInsideComment === singleComment)
		? strip(jsonString, offset)
		: jsonString.slice(offset);

	return result + buffer + remaining;
}


/***/ })

};
;