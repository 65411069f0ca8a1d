"use strict";
exports.id = 942;
exports.ids = [942];
exports.modules = {

/***/ 90942:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s: () => (/* binding */ collectWithPytest)
});

// EXTERNAL MODULE: ./.build/util/collections.js
var collections = __webpack_require__(16970);
// EXTERNAL MODULE: ./.build/util/glob/wildcard.js
var wildcard = __webpack_require__(15418);
// EXTERNAL MODULE: ./.build/util/glob/index.js
var glob = __webpack_require__(20594);
// EXTERNAL MODULE: ./.build/util/paths.js
var util_paths = __webpack_require__(32879);
// EXTERNAL MODULE: ./.build/evidence/files/folders.js
var folders = __webpack_require__(42011);
// EXTERNAL MODULE: ./.build/evidence/files/linked-files.js
var linked_files = __webpack_require__(84955);
// EXTERNAL MODULE: ./.build/evidence/languages/python/files.js
var files = __webpack_require__(9858);
// EXTERNAL MODULE: ./.build/evidence/languages/python/syntax/decode.js
var decode = __webpack_require__(16939);
// EXTERNAL MODULE: ./.build/evidence/languages/python/syntax/tokens.js
var syntax_tokens = __webpack_require__(53915);
// EXTERNAL MODULE: ./.build/evidence/files/test-side.js
var test_side = __webpack_require__(66270);
// EXTERNAL MODULE: ./.build/evidence/languages/python/discover/pytest-config.js
var pytest_config = __webpack_require__(2465);
;// CONCATENATED MODULE: ./.build/evidence/languages/python/discover/pytest-collectors.js
// Signs that a plugin makes tests of files which pytest alone would pass over, such as notebooks, pages or YAML.




const HOOK = /^[^#\n"']*\bpytest_collect_(file|directory)\b/m;
const LOADS_PLUGINS = /^\s*pytest_plugins\b[^=\n]*=\s*([[(][^\])]*|.*)|^from (\S+) import \*/gm;
const OTHER_TESTS = /^(nb(make|val(-lax)?|smoke-run|-test-files)|(\w+-)?(notebooks?|ipynb|code-?blocks?)|markdown-(docs|pytest|python)|xdoc(test)?(-modules|-glob)?|phm\w+(-generate|-docmod)?|doctest-(plus|rst|only|cython|docutils-modules|mdcodeblocks))$/;
const TEST_NAMED = /(^|\/)test[_-][^/]*\.(ya?ml|ipynb|md|t)$/;
/** Recordings and expected output are named after their test. */
const DATA_FOLDER = /(^|\/)(\.|\w*(cassettes|snapshots|data|resources|files)\w*\/)/;
const mayShowCollector = (path) => (0,util_paths/* nameOf */.Vb)(path) === 'conftest.py' || TEST_NAMED.test(path);
function hookOf(tree, { folder, flags, tests, visited }) {
    const homes = new Set([folder, ...[...tests, ...visited].map(util_paths/* folderOf */.yS)].flatMap(util_paths/* foldersUpFrom */.tD));
    const files = new Set([...homes].map((home) => (0,util_paths/* inFolder */._z)(home, 'conftest.py')).filter((path) => tree.has(path)));
    const addModules = (text) => {
        for (const name of text.match(/\w[\w.]*/g) ?? []) {
            const stem = `/${name.replaceAll('.', '/')}`;
            for (const ending of [`${stem}.py`, `${stem}/__init__.py`])
                for (const path of tree.named((0,util_paths/* nameOf */.Vb)(ending)))
                    if (`/${path}`.endsWith(ending))
                        files.add(path);
        }
    };
    addModules((0,pytest_config/* flagValues */.NW)(flags, '-p').join(' '));
    addModules(/pytest11.*\n((?!\[).*\n)*/.exec((0,linked_files/* textBehind */.W5)(tree, (0,util_paths/* inFolder */._z)(folder, 'pyproject.toml')))?.[0] ?? '');
    for (const path of files) {
        const text = (0,linked_files/* textBehind */.W5)(tree, path);
        if (HOOK.test(text))
            return path;
        for (const [, listed, starred] of text.matchAll(LOADS_PLUGINS))
            addModules(listed ?? starred ?? '');
    }
    return undefined;
}
function testNamedFile(tree, { tests, visited }) {
    const stems = new Set(tests.map((path) => (0,util_paths/* withoutExtension */.wj)((0,util_paths/* nameOf */.Vb)(path))));
    const isData = (path) => (0,test_side/* isFixture */.AQ)(path) ||
        DATA_FOLDER.test(path) ||
        stems.has((0,util_paths/* nameOf */.Vb)((0,util_paths/* folderOf */.yS)(path))) ||
        tests.some((test) => (0,linked_files/* textBehind */.W5)(tree, test).includes((0,util_paths/* nameOf */.Vb)(path)));
    return visited.find((path) => TEST_NAMED.test(path) && ((0,test_side/* isTestSide */.QO)(path) || /\.\w+\.\w+$/.test(path)) && !isData(path));
}
/** Why the run may have tests that are not listed. */
function unlistedTests(tree, run) {
    const options = [...run.flags.filter((word) => word.startsWith('--')), ...Object.keys(run.settings)];
    const option = options.find((word) => OTHER_TESTS.test(word.replace(/^--|=.*/g, '').replaceAll('_', '-')));
    if (option !== undefined)
        return `${option} turns on a plugin that collects tests`;
    const hook = hookOf(tree, run);
    if (hook !== undefined)
        return `${hook} has a hook that collects tests`;
    const file = testNamedFile(tree, run);
    return file && `a plugin may collect ${file}`;
}

;// CONCATENATED MODULE: ./.build/evidence/languages/python/discover/pytest-collection.js
// The files that pytest collects when it is started in a folder with no arguments.











const DEFAULT_FILES = ['test_*.py', '*_test.py'];
const DEFAULT_SKIPPED = ['*.egg', '.*', '_darcs', 'build', 'CVS', 'dist', 'node_modules', 'venv', '{arch}'];
const literalOf = ([token, ...rest]) => token?.type === 'string' && rest.length === 0 ? token.parts : [];
/** A pattern with a slash matches the end of a path, and any other its last name. */
function nameTest(patterns) {
    const tests = patterns.map((pattern) => ({
        whole: pattern.includes('/'),
        test: (0,wildcard/* wildcard */.X)(pattern.includes('/') ? `*/${pattern}` : pattern),
    }));
    return (path) => tests.some(({ whole, test }) => test.test(whole ? `/${path}` : (0,util_paths/* nameOf */.Vb)(path)));
}
/** The lists that a conftest is sure to ignore. What it ignores under a condition may run, and stays a check. */
function ignoreLists(tree, conftest) {
    const lists = new Map();
    const source = tree.isFile(conftest) ? ((0,decode/* decodeSource */.E)(tree.bytes(conftest)).value ?? '') : '';
    if (!source.includes('collect_ignore'))
        return lists;
    try {
        for (const { indent, tokens } of (0,syntax_tokens/* linesOf */.Dx)(source)) {
            const [name, operator, value] = tokens;
            if (!name?.text.startsWith('collect_ignore'))
                continue;
            const isList = indent === 0 && operator?.text === '=' && tokens.length === 3 && value?.type === 'group';
            const items = isList ? (0,syntax_tokens/* split */.lD)(value.tokens, ',').map(literalOf) : [];
            const isAddition = operator?.text === '+=' || /^(append|extend)$/.test(value?.text ?? '');
            if (!isAddition)
                lists.set(name.text, items.flatMap(([text, ...fields]) => (typeof text === 'string' && fields.length === 0 ? text : [])));
        }
    }
    catch (error) {
        if (!(error instanceof syntax_tokens/* SourceError */.c8))
            throw error;
    }
    return lists;
}
function ignoreTest(tree, folder, flags, skipped) {
    const listed = (home, paths, globs) => {
        const places = paths.map((path) => (0,folders/* placeFrom */.aQ)(home, path));
        const patterns = globs.map((glob) => (0,wildcard/* wildcard */.X)((0,util_paths/* joinPath */.uJ)(home, glob) ?? ''));
        return (path) => places.includes(path) || patterns.some((pattern) => pattern.test(path));
    };
    const byFlags = listed(folder, (0,pytest_config/* flagValues */.NW)(flags, '--ignore'), (0,pytest_config/* flagValues */.NW)(flags, '--ignore-glob'));
    const isSkipped = nameTest(skipped);
    const conftests = new Map();
    const listsIn = (home) => (0,collections/* ensure */.D8)(conftests, home, () => ignoreLists(tree, (0,util_paths/* inFolder */._z)(home, 'conftest.py')));
    // Only the nearest conftest that has a list counts.
    const byConftest = (path, name) => {
        const home = (0,util_paths/* foldersUpFrom */.tD)((0,util_paths/* folderOf */.yS)(path)).find((each) => listsIn(each).has(name));
        const entries = home === undefined ? [] : (listsIn(home).get(name) ?? []);
        return (entries.length > 0 &&
            (name.endsWith('glob') ? listed(home ?? '', [], entries) : listed(home ?? '', entries, []))(path));
    };
    const known = new Map();
    return (path) => (0,collections/* ensure */.D8)(known, path, () => {
        if (tree.isFolder(path) && (isSkipped(path) || tree.has(`${path}/pyvenv.cfg`)))
            return true;
        return byFlags(path) || byConftest(path, 'collect_ignore') || byConftest(path, 'collect_ignore_glob');
    });
}
/** The files and folders that `testpaths`, or paths among `addopts`, name. */
function startsOf(tree, folder, patterns) {
    return patterns.flatMap((pattern) => {
        const place = (0,folders/* placeFrom */.aQ)(folder, pattern.replace(/::.*/s, ''));
        if (place === undefined)
            return [];
        if (tree.has(place) || tree.isFolder(place))
            return [place];
        if (!/[*?[]/.test(place))
            return [];
        const matches = (0,glob/* matcher */.jN)([place]);
        const places = tree.paths.flatMap((path) => (0,util_paths/* foldersUpFrom */.tD)(path).findLast((each) => each !== '' && matches(each)) ?? []);
        return (0,collections/* unique */.Am)(places);
    });
}
function isBuildScript(tree, path) {
    return (0,util_paths/* nameOf */.Vb)(path) === 'setup.py' && /setuptools|distutils/.test((0,linked_files/* textBehind */.W5)(tree, path));
}
/** `config` may lie above `folder`, and then its `testpaths` do not apply. */
function collectWithPytest(tree, folder, config) {
    const flags = (0,pytest_config/* listSetting */.zs)(config?.settings ?? {}, 'addopts') ?? [];
    const settings = (0,pytest_config/* overridden */.Je)(config?.settings ?? {}, flags);
    const setting = (key) => (0,pytest_config/* listSetting */.zs)(settings, key);
    // After a flag, a word may be that flag's value.
    const positionals = flags.filter((word, at) => !word.startsWith('-') && !/^-(?![vqxsl]+$|r\w|-doctest-modules$|-strict)[^=]*$/.test(flags[at - 1] ?? ''));
    const given = [positionals, config?.folder === folder ? (setting('testpaths') ?? []) : []];
    const directed = given.map((patterns) => startsOf(tree, folder, patterns)).find(({ length }) => length > 0);
    const starts = directed ?? [folder];
    const patterns = setting('python_files') ?? DEFAULT_FILES;
    const textGlobs = (0,pytest_config/* flagValues */.NW)(flags, '--doctest-glob');
    const hasDocstrings = flags.includes('--doctest-modules');
    const [isTest, isText, isDefaultText] = [nameTest(patterns), nameTest(textGlobs), nameTest(['test*.txt'])];
    const isIgnored = ignoreTest(tree, folder, flags, setting('norecursedirs') ?? DEFAULT_SKIPPED);
    const isDoctest = (path, isStart) => {
        if (path.endsWith('.py'))
            return hasDocstrings && (0,util_paths/* nameOf */.Vb)(path) !== '__main__.py' && !isBuildScript(tree, path);
        const isImplied = (isStart && /\.(txt|rst)$/.test(path)) || (textGlobs.length === 0 && isDefaultText(path));
        return isText(path) || (isImplied && (0,linked_files/* textBehind */.W5)(tree, path).includes('>>>'));
    };
    const tests = new Set();
    const doctests = new Set();
    const visited = [];
    for (const place of starts) {
        for (const path of tree.has(place) ? [place] : tree.filesUnder(place)) {
            if ((0,files/* isTemplate */.Fl)(path) || (0,files/* isInstalled */.j$)(path) || !tree.isFile(tree.follow(path).path))
                continue;
            const hasExamples = isDoctest(path, path === place);
            const isCollected = hasExamples || (path.endsWith('.py') && (path === place || isTest(path)));
            if (!isCollected && !mayShowCollector(path))
                continue;
            if ((0,util_paths/* foldersUpFrom */.tD)(path).some((each) => !(0,util_paths/* isWithin */.UO)(each, place) && isIgnored(each)))
                continue;
            if (isCollected)
                tests.add(path);
            else
                visited.push(path);
            if (hasExamples)
                doctests.add(path);
        }
    }
    const names = [...(hasDocstrings ? ['*.py'] : patterns), ...textGlobs];
    const globs = starts.flatMap((place) => tree.has(place) ? [(0,glob/* escapeGlob */.yk)(place)] : names.map((name) => (0,glob/* globIn */.wh)(place, `**/${name}`)));
    const unlisted = unlistedTests(tree, { folder, flags, settings, tests: [...tests], visited });
    return { tests: [...tests], doctests: [...doctests], globs, isDirected: directed !== undefined, unlisted };
}


/***/ }),

/***/ 2465:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Je: () => (/* binding */ overridden),
/* harmony export */   NW: () => (/* binding */ flagValues),
/* harmony export */   Uk: () => (/* binding */ PYTEST_FILES),
/* harmony export */   l9: () => (/* binding */ pytestConfigIn),
/* harmony export */   zB: () => (/* binding */ shlexSplit),
/* harmony export */   zs: () => (/* binding */ listSetting)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16970);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32879);
/* harmony import */ var _files_linked_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(84955);
/* harmony import */ var _util_formats_tables_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54959);
/* harmony import */ var _project_documents_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36241);
// pytest's settings, from whichever file it would take them.





/** In the order that pytest looks, each with the table that holds its settings. */
const SECTIONS = {
    'pytest.toml': [['pytest']],
    '.pytest.toml': [['pytest']],
    'pytest.ini': [['pytest']],
    '.pytest.ini': [['pytest']],
    'pyproject.toml': [
        ['tool', 'pytest', 'ini_options'],
        ['tool', 'pytest'],
    ],
    'tox.ini': [['pytest']],
    'setup.cfg': [['tool:pytest']],
};
const PYTEST_FILES = Object.keys(SECTIONS);
function pytestConfigIn(tree, folder) {
    for (const [name, sections] of Object.entries(SECTIONS)) {
        const path = (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .inFolder */ ._z)(folder, name);
        if (!tree.has(path))
            continue;
        const { value: document, error } = (0,_project_documents_js__WEBPACK_IMPORTED_MODULE_0__/* .readDocument */ .u0)(tree, path);
        const section = sections.find((keys) => (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .isRecord */ .u4)((0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(document, ...keys)));
        // pytest's own files count even when they are empty.
        if (section || name.includes('pytest') || (!document && (0,_files_linked_files_js__WEBPACK_IMPORTED_MODULE_4__/* .textBehind */ .W5)(tree, path).includes('pytest')))
            return { path, folder, settings: section ? (0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_3__/* .tableAt */ .af)(document, ...section) : {}, error };
    }
    return undefined;
}
function shlexSplit(text) {
    return (text.match(/(?:[^\s'"\\]|\\.|'[^']*'|"(?:\\.|[^"\\])*")+/gs) ?? []).map((word) => word.replace(/\\(.)|'([^']*)'|"((?:\\.|[^"\\])*)"/gs, '$1$2$3'));
}
/** A list setting. One string is split as a shell would; the items of a TOML list stay whole. */
function listSetting(settings, key) {
    const value = settings[key];
    return value === undefined ? undefined : typeof value === 'string' ? shlexSplit(value) : (0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_3__/* .stringsAt */ .kp)(value);
}
/** The values of `--flag value`, `--flag=value` and `-fvalue`. */
function flagValues(words, ...flags) {
    return flags.flatMap((flag) => words.flatMap((word, at) => {
        if (word === flag)
            return words[at + 1] ?? [];
        const prefix = flag.startsWith('--') ? `${flag}=` : flag;
        return word.startsWith(prefix) ? word.slice(prefix.length) : [];
    }));
}
/** The settings, with those that `-o` overrides among `flags`. */
function overridden(settings, flags) {
    const pairs = flagValues(flags, '-o', '--override-ini').map((pair) => [
        pair.split('=', 1)[0],
        pair.replace(/^[^=]*=/, ''),
    ]);
    return { ...settings, ...Object.fromEntries(pairs) };
}


/***/ }),

/***/ 9858:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fl: () => (/* binding */ isTemplate),
/* harmony export */   RN: () => (/* binding */ isSample),
/* harmony export */   W: () => (/* binding */ isShowcase),
/* harmony export */   __: () => (/* binding */ isSource),
/* harmony export */   en: () => (/* binding */ isTestLike),
/* harmony export */   ib: () => (/* binding */ isNative),
/* harmony export */   j$: () => (/* binding */ isInstalled),
/* harmony export */   ym: () => (/* binding */ isCython)
/* harmony export */ });
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32879);
/* harmony import */ var _files_test_side_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66270);


/** Sources of extension modules, and what builds them. */
const NATIVE = /\.(pyx|pxd|pxi|pyx\.in|c|cc|cpp|cxx|cu|h|hh|hpp|i|m|rs|zig|f|f90|f95|pyf|cmake)$|(^|\/)(Cargo\.(toml|lock)|CMakeLists\.txt|meson\.(build|options))$/;
/** Installed packages that were committed: outside code, which is not read. */
function isInstalled(path) {
    return /(^|\/)(site-packages|node_modules|\.venv|\.tox|\.nox)\//.test(path);
}
function isSource(path) {
    return (path.endsWith('.py') || path.endsWith('.pyi')) && !isInstalled(path);
}
function isCython(path) {
    return (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .extensionOf */ .je)(path) === '.pyx';
}
function isNative(path) {
    return NATIVE.test(path);
}
function isTestLike(path) {
    return /^(test_.*|.*_test|tests)\.py$/s.test((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(path));
}
/** A part of a project that is yet to be rendered, as with Cookiecutter or Copier. */
function isTemplate(path) {
    return /\{[{%]/.test(path);
}
/** Looks like a part of the repository's own projects, and is not. */
function isSample(path) {
    return (0,_files_test_side_js__WEBPACK_IMPORTED_MODULE_0__/* .isFixture */ .AQ)(path) || isTemplate(path) || isInstalled(path);
}
/** Code that shows how a project is used. */
function isShowcase(path) {
    return /(^|\/)(examples?|samples?|demos?|docs?|benchmarks?)\//.test(path);
}


/***/ }),

/***/ 36241:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ay: () => (/* binding */ parseIni),
/* harmony export */   R4: () => (/* binding */ linesAt),
/* harmony export */   u0: () => (/* binding */ readDocument)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16970);
/* harmony import */ var _util_formats_tables_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54959);
/* harmony import */ var _util_formats_toml_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8458);
// TOML and INI files, as plain data.



/** A value goes on over the lines that are indented further than its key. */
function parseIni(text) {
    const sections = new Map();
    let section;
    let last;
    for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
        const content = line.trim();
        if (/^([#;]|$)/.test(content))
            continue;
        const indent = line.length - line.trimStart().length;
        // A name may hold brackets, and a comment may follow it.
        const name = /^\[([^#;]+)\]/.exec(content)?.[1];
        const separator = content.search(/[=:]/);
        if (last && indent > last.indent)
            section?.set(last.key, `${section.get(last.key)}\n${content}`);
        else if (name !== undefined) {
            section = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .ensure */ .D8)(sections, name, () => new Map());
            last = undefined;
        }
        else if (section && separator > 0) {
            last = { key: content.slice(0, separator).trim(), indent };
            section.set(last.key, content.slice(separator + 1).trim());
        }
        else
            return { error: `is not a valid INI file, at line ${index + 1}` };
    }
    return { value: Object.fromEntries([...sections].map(([name, values]) => [name, Object.fromEntries(values)])) };
}
/** With neither a table nor an error when the file is not there. */
function readDocument(tree, path) {
    const real = tree.follow(path).path;
    if (!tree.isFile(real))
        return { value: undefined };
    return (/\.(ini|cfg)$/.test(path) ? parseIni : _util_formats_toml_js__WEBPACK_IMPORTED_MODULE_0__.parseToml)(tree.text(real));
}
function linesAt(data, ...keys) {
    return (0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_2__/* .stringsAt */ .kp)(data, ...keys)
        .flatMap((text) => text.split('\n'))
        .map((line) => line.trim())
        .filter(Boolean);
}


/***/ }),

/***/ 16939:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ decodeSource)
/* harmony export */ });
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81888);
/* harmony import */ var _util_formats_encoding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9651);


/** PEP 263: a comment on the first line, or on the second after a blank line or another comment. */
const DECLARATION = /^(?:[ \t\f]*(?:#[^\r\n]*)?(?:\r\n?|\n))??[ \t\f]*#[^\r\n]*?coding[:=][ \t]*([-\w.]+)/;
/** Python's names for encodings that the WHATWG standard knows by another. */
const LABELS = new Map(Object.entries({
    'latin-1': 'latin1',
    cp932: 'shift_jis',
    cp936: 'gbk',
    cp949: 'euc-kr',
    cp950: 'big5',
    'mac-roman': 'macintosh',
}));
/** The source, with `\n` line ends. */
function decodeSource(bytes) {
    const [, declared = 'utf-8'] = DECLARATION.exec(bytes.toString('latin1', 0, 1024)) ?? [];
    // Python takes `_` for `-`, and passes over a suffix such as `-sig`, or Emacs's `-unix`.
    const name = declared
        .toLowerCase()
        .replaceAll('_', '-')
        .replace(/^(utf-8|latin-1|iso-8859-1)-.*/, '$1');
    const { value: encoding, error } = (0,_util_formats_encoding_js__WEBPACK_IMPORTED_MODULE_0__/* .declaredEncoding */ .Qc)(LABELS.get(name) ?? name);
    return error === undefined ? { value: (0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeText */ .g7)(bytes, encoding).replace(/\r\n?/g, '\n') } : { error };
}


/***/ }),

/***/ 53915:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   c8: () => (/* binding */ SourceError),
/* harmony export */   lD: () => (/* binding */ split),
/* harmony export */   qh: () => (/* binding */ indexOf)
/* harmony export */ });
/* unused harmony export MAX_BRACKET_DEPTH */
// Splits source into logical lines of tokens. Brackets nest, so that a parser can split a line at its top level.
class SourceError extends Error {
    line;
    /** `error` completes a sentence that begins with the place. */
    constructor(line, error = 'cannot be read as Python') {
        super(error);
        this.line = line;
    }
}
/** CPython's own limit on nested brackets. */
const MAX_BRACKET_DEPTH = 200;
const CLOSERS = { '(': ')', '[': ']', '{': '}' };
const WORD = /[\w\u0080-\uffff]+/y;
/** A keyword may follow with no space, as in `1if x else 2`. */
const NUMBER = /0[xob][\da-f_]+|(?:\d[\d_]*\.?|\.(?=\d))[\d_]*(?:e[-+]?\d[\d_]*)?[jl]?/iy;
const MARK = /\.\.\.|->|(?:\*\*|\/\/|<<|>>|[-+*/%&|^@<>=!:])=?|[~.,;`]/y;
const STRING_PREFIX = /^(?:[rubft]|r[bft]|[buft]r)$/i;
const PLAIN_TEXT = /[^\\'"{}\n]+/y;
const ESCAPE = /\\(?:x[\da-f]{2}|u[\da-f]{4}|[0-7]{1,3}|N\{[\w -]*\}|[^{}])?/iy;
const ESCAPED = { n: '\n', t: '\t', r: '\r', '\n': '', '\\': '\\', "'": "'", '"': '"' };
function unescape(escape) {
    if (/^\\[xu]./.test(escape))
        return String.fromCharCode(Number.parseInt(escape.slice(2), 16));
    if (/^\\[0-7]/.test(escape))
        return String.fromCharCode(Number.parseInt(escape.slice(1), 8));
    return ESCAPED[escape.slice(1)] ?? escape;
}
/** A backslash that begins a line, or joins nothing to one. */
const LOOSE_BACKSLASH = /\\\n[ \t]*(#|\n|(?![^]))|(?<=^[ \t]*)\\/my;
class Lexer {
    source;
    onComment;
    onDoubt;
    at = 0;
    line = 1;
    constructor(source, onComment, onDoubt) {
        this.source = source;
        this.onComment = onComment;
        this.onDoubt = onDoubt;
    }
    *lines() {
        while (this.at < this.source.length) {
            const margin = this.match(/[ \t\f]*/y);
            const indent = margin.slice(margin.lastIndexOf('\f') + 1).replaceAll('\t', '        ').length;
            const tokens = this.tokens('\n', 0);
            if (tokens.length > 0 && /\t| \f/.test(margin))
                this.onDoubt?.();
            if (tokens.length > 0)
                yield { indent, tokens };
            this.at++;
            this.line++;
        }
    }
    match(pattern) {
        pattern.lastIndex = this.at;
        if (!pattern.test(this.source))
            return '';
        const text = this.source.slice(this.at, pattern.lastIndex);
        this.at = pattern.lastIndex;
        return text;
    }
    /** Reads up to one of the characters of `ends`, and stops on it. */
    tokens(ends, depth) {
        const { source, line: firstLine } = this;
        if (depth > MAX_BRACKET_DEPTH)
            throw new SourceError(firstLine, `nests brackets more than ${MAX_BRACKET_DEPTH} deep`);
        const tokens = [];
        while (this.at < source.length) {
            const character = source.charAt(this.at);
            if (character === ' ' || character === '\t' || character === '\f')
                this.at++;
            else if (ends.includes(character))
                return tokens;
            else if (character === '#') {
                const comment = this.match(/[^\n]*/y);
                this.onComment?.(comment.slice(1), this.line);
            }
            else if (character === '\n' || (character === '\\' && source[this.at + 1] === '\n')) {
                LOOSE_BACKSLASH.lastIndex = this.at;
                if (character !== '\n' && LOOSE_BACKSLASH.test(source))
                    this.onDoubt?.();
                this.at += character === '\n' ? 1 : 2;
                this.line++;
            }
            else
                tokens.push(this.token(character, depth));
        }
        if (depth > 0)
            throw new SourceError(firstLine);
        return tokens;
    }
    token(character, depth) {
        const { line, at: start } = this;
        const closer = CLOSERS[character];
        if (closer !== undefined) {
            this.at++;
            const tokens = this.tokens(closer, depth + 1);
            this.at++;
            return { type: 'group', text: character, tokens, line };
        }
        const number = character === '.' || (character >= '0' && character <= '9') ? this.match(NUMBER) : '';
        if (number !== '')
            return { type: 'number', text: number, line };
        const word = this.match(WORD);
        const next = this.source[this.at];
        if ((next === '"' || next === "'") && (word === '' || STRING_PREFIX.test(word))) {
            const parts = this.string(word.toLowerCase(), next, depth);
            return { type: 'string', text: '', parts, written: this.source.slice(start, this.at), line };
        }
        // Python compares identifiers in their compatibility form.
        if (word !== '')
            return { type: 'word', text: /\W/.test(word) ? word.normalize('NFKC') : word, line };
        const text = this.match(MARK);
        if (text === '')
            throw new SourceError(line);
        return { type: 'mark', text, line };
    }
    string(prefix, mark, depth) {
        const { source, line } = this;
        const quote = source.startsWith(mark.repeat(3), this.at) ? mark.repeat(3) : mark;
        const [isRaw, hasFields] = [prefix.includes('r'), /[ft]/.test(prefix)];
        const parts = [];
        let text = '';
        this.at += quote.length;
        for (text += this.match(PLAIN_TEXT); !source.startsWith(quote, this.at); text += this.match(PLAIN_TEXT)) {
            const character = source[this.at];
            if (character === undefined || (character === '\n' && quote === mark))
                throw new SourceError(line);
            if (character === '\\') {
                const escape = this.match(isRaw ? /\\[^{}]?/y : ESCAPE);
                if (escape === '\\\n')
                    this.line++;
                text += isRaw ? escape : unescape(escape);
            }
            else if (hasFields && character === '{' && source[this.at + 1] !== '{') {
                parts.push(text, this.field(depth + 1));
                text = '';
            }
            else {
                const isDoubled = hasFields && '{}'.includes(character) && source[this.at + 1] === character;
                this.at += isDoubled ? 2 : 1;
                if (character === '\n')
                    this.line++;
                text += character;
            }
        }
        this.at += quote.length;
        parts.push(text);
        return parts;
    }
    /** A field of an f-string. A format after its colon changes the value, so the colon stays among the tokens. */
    field(depth) {
        this.at++;
        const tokens = this.tokens(':}', depth);
        if (this.source[this.at] === ':')
            tokens.push({ type: 'mark', text: ':', line: this.line });
        while (this.source[this.at] !== '}') {
            const { line } = this;
            if (this.at >= this.source.length)
                throw new SourceError(line);
            if (this.source[this.at] === '{')
                tokens.push({ type: 'group', text: '(', tokens: this.field(depth + 1), line });
            else if (this.source[this.at++] === '\n')
                this.line++;
        }
        this.at++;
        return tokens;
    }
}
/**
 * Throws a `SourceError` on reaching text that cannot be Python. `onDoubt` hears of layout that Python may refuse or read
 * otherwise: a loose backslash, or indentation whose meaning depends on the width of a tab.
 */
function linesOf(source, onComment, onDoubt) {
    return new Lexer(source, onComment, onDoubt).lines();
}
function indexOf(tokens, text) {
    return tokens.findIndex((token) => token.text === text);
}
/** Splits at each of `separators`, but not among the parameters of a lambda. */
function split(tokens, ...separators) {
    let current = [];
    const pieces = [current];
    let lambdas = 0;
    for (const token of tokens) {
        if (lambdas === 0 && separators.includes(token.text))
            pieces.push((current = []));
        else {
            if (token.text === 'lambda')
                lambdas++;
            else if (token.text === ':' && lambdas > 0)
                lambdas--;
            current.push(token);
        }
    }
    return pieces;
}


/***/ }),

/***/ 15418:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ wildcard)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81888);
// Patterns in which `*` also matches a slash, as in Python's `fnmatch`. A glob cannot say that.

/** A range that runs backwards matches nothing. */
function classOf(written) {
    const members = written
        .replace(/^\[!?|\]$/g, '')
        .replace(/(\w)-(\w)/g, (range, low, high) => (low > high ? '' : range));
    return `[${written.startsWith('[!') ? '^' : ''}${members}]`;
}
function sourceOf(fixed) {
    return fixed.replace(/\[!?(?:\w-\w|[\w.]){1,200}\]|./gs, (part) => {
        return part === '?' ? '.' : part.length > 1 ? classOf(part) : (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeRegExp */ .Nt)(part);
    });
}
function wildcard(pattern) {
    const [first = '', ...rest] = pattern.split(/\*+/).map(sourceOf);
    const last = rest.pop();
    // A lookahead is not tried again, so each middle part keeps its first place, and many stars cost no more than one.
    const middle = rest.map((part, at) => `(?=(.*?${part}))(?:\\${at + 1})`).join('');
    return new RegExp(`^${first}${middle}${last === undefined ? '' : `.*${last}`}$`, 's');
}


/***/ })

};
;