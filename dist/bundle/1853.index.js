"use strict";
exports.id = 1853;
exports.ids = [1853];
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
function placesOf(origin, written) {
    const text = (0,_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeText */ .fQ)(written);
    if (text.startsWith(_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4))
        return [text];
    if (text.startsWith(_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ELSEWHERE */ .pB) || /^(\/|[a-z]+:)/i.test(text))
        return [];
    const relative = text.replace(_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ROOT */ .Dl, '').replace(_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .CWD */ .lu, '');
    return (text.startsWith(_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ROOT */ .Dl) ? [''] : workingFolders(origin)).flatMap((folder) => (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .joinPath */ .uJ)(folder, relative) ?? []);
}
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
    const test = new RegExp(`^${patternSource((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .relativePath */ .iZ)(fixed, place))}$`, 's');
    return [...links, ...tree.children(path).filter((child) => test.test((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(child)))];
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
function mayTakeWhole(text) {
    return /\b(import|export)\s*(defer\s*)?\*|\bimport\s+(?!type\s)[\w$]|\bdefault\s+as\b|(?<!\{(typeof )?)\bimport\s*\(|[Rr]equire|\b(vi|jest)\s*\./.test(text);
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


/***/ })

};
;