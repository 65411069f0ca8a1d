"use strict";
exports.id = 5351;
exports.ids = [5351];
exports.modules = {

/***/ 71274:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ STATIC_TYPES),
/* harmony export */   E: () => (/* binding */ runsTests)
/* harmony export */ });
/** Checks of these types read code and do not run it. */
const STATIC_TYPES = ['lint', 'typecheck'];
const NOT_TESTS = [...STATIC_TYPES, 'build', 'compiler', 'docs', 'release'];
function runsTests({ type }) {
    return !NOT_TESTS.includes(type);
}


/***/ }),

/***/ 99777:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N7: () => (/* binding */ ecosystemOfSource),
/* harmony export */   WZ: () => (/* binding */ ecosystemsOfCommand),
/* harmony export */   fI: () => (/* binding */ isEcosystem),
/* harmony export */   qD: () => (/* binding */ ecosystemOfSuite),
/* harmony export */   vz: () => (/* binding */ isTracedToCommands)
/* harmony export */ });
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32879);
/* harmony import */ var _languages_all_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15263);
/* harmony import */ var _languages_programs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2989);



const BY_EXTENSION = new Map(_languages_all_js__WEBPACK_IMPORTED_MODULE_0__/* .LANGUAGES */ .Yj.toReversed().flatMap(({ id, extensions }) => extensions.map((extension) => [extension, id])));
const TRACED_TO_COMMANDS = (0,_languages_all_js__WEBPACK_IMPORTED_MODULE_0__/* .fileNames */ .jx)('tracedToCommands');
function isTracedToCommands(path) {
    return TRACED_TO_COMMANDS.includes((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(path));
}
function isEcosystem(id) {
    return _languages_all_js__WEBPACK_IMPORTED_MODULE_0__/* .ECOSYSTEMS */ .SQ.includes(id);
}
function ecosystemOfSource(path) {
    return BY_EXTENSION.get(path.slice(path.lastIndexOf('.')));
}
function ecosystemsOfCommand({ run = '' }) {
    return (0,_languages_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .ecosystemsOfLine */ .TA)(run);
}
/** Whose packages `each: package` means. */
function ecosystemOfSuite(suite, packages) {
    if (suite.ecosystem)
        return suite.ecosystem;
    const fits = (ecosystem) => {
        const own = packages.filter((found) => found.ecosystem === ecosystem);
        return suite.only?.every((name) => own.some(({ folder }) => (folder || '.') === name)) ?? own.length > 0;
    };
    const named = ecosystemsOfCommand(suite);
    // An npm command never gets another ecosystem's packages, even where it has none of its own.
    const candidates = named.includes('javascript') ? named : [...named, ..._languages_all_js__WEBPACK_IMPORTED_MODULE_0__/* .ECOSYSTEMS */ .SQ];
    return candidates.find(fits) ?? named[0] ?? packages[0]?.ecosystem;
}


/***/ }),

/***/ 3441:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ climbedTo)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16970);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32879);


/** A module may be named without its extension. */
const stemOf = (name) => name.replace(/(?<=.)\..*/s, '');
const foldersHolding = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .memoizedBy */ .IJ)((tree) => {
    const byStem = new Map();
    const entries = new Set(tree.children(''));
    for (const entry of entries) {
        (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .append */ .BC)(byStem, stemOf((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(entry)), (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(entry));
        for (const child of tree.children(entry))
            entries.add(child);
    }
    return byStem;
});
/** The folders of its project that such a string may climb to, each with the rest of the string. */
function climbedTo({ rules, path, isTest }, text) {
    const [, rest, first = ''] = /^(?:\.\.\/)+(([^/]*\w[^/]*).*)$/.exec(text) ?? [];
    // Product code may hold such a string as a specifier, for code that it writes.
    if (rest === undefined || !(isTest || /\.\w+$/.test(rest)))
        return [];
    const project = rules.projectOf?.(path) ?? '';
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)(foldersHolding(rules.tree).get(stemOf(first)) ?? [])
        .filter((folder) => (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(project, folder) || (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(folder, project))
        .map((folder) => [folder, rest]);
}


/***/ }),

/***/ 90995:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  v2: () => (/* binding */ linkDataNames),
  Ze: () => (/* binding */ loadData),
  AP: () => (/* binding */ mayNameFiles),
  Z9: () => (/* binding */ wordsOf)
});

// EXTERNAL MODULE: ./.build/util/text.js
var util_text = __webpack_require__(81888);
;// CONCATENATED MODULE: ./.build/util/formats/data-words.js
// The words of a data file that may name something. One loose reading serves JSON, YAML, TOML, INI, properties,
// .env and XML, and templates of them, which no parser would take.

const BRACKETED = /\{\{[ \w.-]{1,80}\}\}|\{[^{}\s"']{0,200}\}|\([\w|.]{1,80}\)|\[[\w:]{1,20}\](?=[\w./])/;
const WORD = new RegExp(String.raw `(?:${BRACKETED.source}|[^\s"'\`,;=<>[\]{}()\\]){1,300}`);
const TOKEN = new RegExp(String.raw `(?<=^|\s)#.*|(${WORD.source})(["']?[ \t]{0,80}[:=>])?|\n`, 'g');
/** Each word that holds a dot or a slash, once, and the bare ones whose key `takesWord` accepts. */
function dataWords(bytes, takesWord) {
    const words = new Map();
    let [line, key, isWanted] = [1, '', false];
    const content = (0,util_text/* decodeText */.g7)(bytes);
    for (const { 0: token, 1: word, 2: sign, index } of content.matchAll(TOKEN)) {
        if (token === '\n')
            line++;
        if (word === undefined)
            continue;
        const isKey = sign !== undefined || word.endsWith(':');
        const text = word.endsWith(':') ? word.slice(0, -1) : word;
        const end = index + word.length;
        const isInSentence = () => /\p{L} $/u.test(content.slice(Math.max(0, index - 3), index)) || /^ \p{L}/u.test(content.slice(end, end + 2));
        const counts = /[./]|\w:\w/.test(text) || (isWanted && !isKey && !isInSentence());
        if (counts && /[a-z]/i.test(text) && !/^https?:/.test(text) && !words.has(`${key} ${text}`))
            words.set(`${key} ${text}`, { text, line, key });
        if (isKey)
            [key, isWanted] = [text, takesWord(text) && (word !== text || token.endsWith('=') || !isInSentence())];
    }
    return [...words.values()];
}

// EXTERNAL MODULE: ./.build/util/paths.js
var paths = __webpack_require__(32879);
// EXTERNAL MODULE: ./.build/evidence/files/test-side.js
var test_side = __webpack_require__(66270);
// EXTERNAL MODULE: ./.build/evidence/effects/files.js
var files = __webpack_require__(27808);
// EXTERNAL MODULE: ./.build/evidence/effects/names.js
var names = __webpack_require__(4931);
// EXTERNAL MODULE: ./.build/evidence/effects/places.js
var places = __webpack_require__(13651);
;// CONCATENATED MODULE: ./.build/evidence/effects/data-names.js






const DATA = /\.(json[c5]?|ya?ml|toml|ini|cfg|conf|properties|xml|env|xsd|xslt?|wsdl|raml|thrift|avdl)$|(^|\/)\.env\.[^/]+$/;
const ENV_FILE = /(^|\/)\.env(\.[^/]+)?$/;
/** Manifests, lockfiles and the settings of tools list what those tools work on, and not what code loads. */
const FOR_TOOLS = /^((package|composer|deno|jsr|bower|lerna|nx|turbo|project|angular|biome|knip|renovate|typedoc|cspell)\.jsonc?|[tj]sconfig.*\.json|.*[.-](lock|shrinkwrap)\.\w+|pnpm-workspace\.yaml|(pyproject|Cargo|ruff)\.toml|setup\.cfg|(tox|pytest|mypy)\.ini|pom\.xml|\.\w*(lint|prettier|pre-commit|codecov|releaser).*)$/;
const LEAVES_OUT = /ignore|exclu[ds]|omit|skip/i;
/** Larger files are records, not settings. */
const LARGEST = { named: 1_000_000, matched: 100_000 };
function mayNameFiles(path) {
    return DATA.test(path) && !FOR_TOOLS.test((0,paths/* nameOf */.Vb)(path)) && !path.startsWith('.github/');
}
function wordsOf(_path, bytes) {
    return dataWords(bytes, names/* takesPath */.qC).filter(({ key, text }) => !LEAVES_OUT.test(key) || /^[^*]*\.\w+$/.test(text));
}
/** Loads those of the files that are small enough, and returns them. */
async function loadData(tree, paths, largest = LARGEST.matched) {
    if (paths.length === 0)
        return [];
    const large = new Set(await tree.largerThan(largest, paths));
    const small = paths.filter((path) => tree.isFile(path) && !large.has(path));
    await tree.load(small);
    return small;
}
/** The data that nodes name by its path, and that which their patterns match, unless those span a whole project. */
function dataUsedBy(rules, users, seen) {
    const { nodes } = rules.facts;
    const folders = (0,files/* patternFolders */.C9)(rules.facts);
    const named = [];
    const groups = [];
    const isNew = (path) => mayNameFiles(path) && !seen.has(path) && Boolean(seen.add(path));
    for (const user of users) {
        for (const { to, phase } of nodes.get(user)?.uses ?? []) {
            const folder = folders.get(to);
            if (phase === 'static')
                continue;
            if (folder === undefined) {
                if (!to.startsWith('//') && isNew(to))
                    named.push(to);
            }
            else if (!seen.has(to) && !(0,places/* isWholeProject */.jR)({ rules, path: user }, folder)) {
                groups.push(to);
                seen.add(to);
            }
        }
    }
    return [named, groups.flatMap((id) => nodes.get(id)?.uses.map(({ to }) => to) ?? []).filter(isNew)];
}
/** Hands `link` the words of the data that `sources` use, of the data that those name in turn, and of `.env` files. */
async function linkDataNames(rules, sources, link) {
    const { tree, facts } = rules;
    const seen = new Set();
    let [named, matched] = dataUsedBy(rules, sources, seen);
    for (const id of facts.nodes.keys())
        if (ENV_FILE.test(id) && tree.has(id) && !seen.has(id))
            named.push(id);
    while (named.length + matched.length > 0) {
        const [configs, others] = await Promise.all([loadData(tree, named, LARGEST.named), loadData(tree, matched)]);
        const samples = new Set(others.filter(test_side/* isFixture */.AQ));
        for (const path of [...configs, ...others]) {
            for (const word of tree.derive(path, wordsOf)) {
                const origin = {
                    rules,
                    path,
                    node: path,
                    line: word.line,
                    phase: 'runtime',
                    isTest: false,
                    isData: true,
                };
                // Among many fixtures, a folder or a glob is that of a made-up project.
                if (samples.has(path) && !/^\.\.\/|^[^*]*[.:]\w+$/.test(word.text))
                    continue;
                if ((0,names/* takesPath */.qC)(word.key) && (0,names/* isWord */.Jg)(word.text))
                    (0,names/* linkWord */.FY)(origin, word.text);
                link(origin, word);
            }
        }
        [named, matched] = dataUsedBy(rules, [...configs, ...others], seen);
    }
}


/***/ }),

/***/ 27808:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C9: () => (/* binding */ patternFolders),
/* harmony export */   QA: () => (/* binding */ linkMatches),
/* harmony export */   TC: () => (/* binding */ linkTrackedFile),
/* harmony export */   TG: () => (/* binding */ linkFile),
/* harmony export */   VS: () => (/* binding */ matchingFiles),
/* harmony export */   Xf: () => (/* binding */ linkPattern),
/* harmony export */   ov: () => (/* binding */ patternAt)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16970);
/* harmony import */ var _util_path_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45802);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32879);
/* harmony import */ var _files_test_side_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66270);
/* harmony import */ var _origin_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71513);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13651);
// Links the files that are at a place.






/** The fixed folder of each node that `matchingFiles` made. */
const patternFolders = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .memoizedBy */ .IJ)(() => new Map());
const isRun = (use) => use === 'load' || use === 'run';
/** Whether only the file's own bytes matter, and not what it imports. */
function isOnlyRead(rules, path, use) {
    return use === 'read' && rules.tracksContents === true && rules.isSource(path);
}
/** False when `place` is no tracked file. */
function linkTrackedFile(origin, place, use, guess = false, link = (0,_origin_js__WEBPACK_IMPORTED_MODULE_2__/* .linkOf */ .IJ)(origin, use)) {
    const { rules, node } = origin;
    const { path, links } = rules.tree.follow(place);
    if (!rules.tree.has(path))
        return false;
    for (const to of links)
        rules.facts.depend(node, { to, ...link, direct: true }, { guess: true });
    const direct = link.direct ?? (isOnlyRead(rules, path, use) || undefined);
    rules.facts.depend(node, { to: path, ...link, direct }, { guess, passive: !isRun(use) });
    return true;
}
/** The same, by the language's rules where it has any. */
function linkFile(origin, place, use, guess = false) {
    return origin.rules.linkFile?.(origin, place, use, guess) ?? linkTrackedFile(origin, place, use, guess);
}
function expressionOf(rules, pattern, use) {
    if (use === 'read')
        return new RegExp(`^${(0,_places_js__WEBPACK_IMPORTED_MODULE_3__/* .patternSource */ .MP)(pattern)}$`, 's');
    // A module may be named without its extension, and a folder holds its files.
    const sources = rules.sourcePatterns?.(pattern)?.map(_places_js__WEBPACK_IMPORTED_MODULE_3__/* .patternSource */ .MP) ?? [`${(0,_places_js__WEBPACK_IMPORTED_MODULE_3__/* .patternSource */ .MP)(pattern)}(\\.\\w+|/.*)?`];
    return new RegExp(`^(${sources.join('|')})$`, 's');
}
/** One serves all the folders that a relative pattern is tried from. */
const expressions = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .memoizedBy */ .IJ)(() => new Map());
/** Most paths lack the pattern's longest word, which is much quicker to see. */
function patternTest(rules, pattern, use) {
    const folder = (0,_places_js__WEBPACK_IMPORTED_MODULE_3__/* .fixedFolderOf */ .Wg)(pattern);
    const words = (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .withoutExtension */ .wj)((0,_places_js__WEBPACK_IMPORTED_MODULE_3__/* .simplified */ .Nx)(pattern).slice(folder.length)).match(/[\w-]+/g);
    const longest = words?.reduce((a, b) => (b.length > a.length ? b : a)) ?? '';
    const start = folder && `${folder}/`;
    const rest = pattern.slice(start.length);
    const expression = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .once */ .Oo)(() => (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .ensure */ .D8)(expressions(rules), `${use} ${rest}`, () => expressionOf(rules, rest, use)));
    return (path) => path.includes(longest) && path.startsWith(start) && expression().test(path.slice(start.length));
}
/** A node for the files that a pattern matches, or undefined when its folder is not tracked. */
function matchingFiles(rules, pattern, use, guess, runsTests = isRun(use)) {
    const { facts, tree } = rules;
    const written = (0,_places_js__WEBPACK_IMPORTED_MODULE_3__/* .fixedFolderOf */ .Wg)(pattern);
    const { path: folder, links } = tree.follow(written);
    if (!tree.isFolder(folder) && !tree.has(folder))
        return undefined;
    const label = use === 'data' ? `the data in ${written}` : (0,_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .showText */ .h$)(pattern);
    const name = (0,_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .showText */ .h$)(pattern.replaceAll(_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY_NAME */ .dA, '?'));
    return facts.group(`${rules.id}-${use}${guess ? '-guess' : ''}${isRun(use) && !runsTests ? '-product' : ''}/${name}`, label, (id) => {
        patternFolders(facts).set(id, written);
        const placed = folder + pattern.slice(written.length);
        const test = patternTest(rules, placed, use);
        const isExcluded = (path) => use === 'data' ? rules.isSource(path) : isRun(use) && guess && path.endsWith('.md') && !pattern.endsWith('.md');
        // What lies behind a link or in a submodule may match, if the pattern's known start leads there.
        const [start = ''] = placed.split(/[\uE000\uE005]/, 1);
        const fits = (path) => (test(path) || (!tree.isFile(path) && path.startsWith(start))) &&
            !rules.isInstalled?.(path) &&
            !isExcluded(path);
        for (const to of [...links, ...(tree.has(folder) ? [folder] : tree.filesUnder(folder).filter(fits))]) {
            // A test that lists its own folder sees the other tests' bytes, but does not run them.
            const isTest = (0,_files_test_side_js__WEBPACK_IMPORTED_MODULE_1__/* .isTestFile */ .hl)(to) && rules.isSource(to) && !(0,_files_test_side_js__WEBPACK_IMPORTED_MODULE_1__/* .isFixture */ .AQ)(to);
            // A link to a file is matched by its own name, though an edit may turn it from a folder's.
            const isOtherFile = to !== folder && !tree.isFile(to) && !links.includes(to) && !test(to) && tree.isFile(tree.follow(to).path);
            const direct = isOtherFile || isOnlyRead(rules, to, use) || (isTest && !runsTests && !(0,_files_test_side_js__WEBPACK_IMPORTED_MODULE_1__/* .isTestFile */ .hl)(pattern)) || undefined;
            const traits = { guess: guess || !tree.isFile(to), passive: !isRun(use) || isTest };
            facts.depend(id, { to, kind: 'includes', direct }, traits);
        }
    });
}
/** Links whatever a pattern matches, however wide it is. */
function linkMatches(origin, pattern, use, guess) {
    const { rules } = origin;
    const folder = (0,_places_js__WEBPACK_IMPORTED_MODULE_3__/* .fixedFolderOf */ .Wg)(pattern);
    // Where no file is left out, a folder needs no list of them.
    if (!rules.isInstalled && use === 'name' && pattern === (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .inFolder */ ._z)(folder, _util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4) && rules.tree.isFolder(folder))
        return (0,_origin_js__WEBPACK_IMPORTED_MODULE_2__/* .addFolderEdge */ .Hn)(origin, folder, use, guess);
    // Product code that loads a folder passes over the tests in it.
    const files = matchingFiles(rules, pattern, use, guess, isRun(use) && origin.isTest && !origin.skipsTests);
    if (files !== undefined)
        (0,_origin_js__WEBPACK_IMPORTED_MODULE_2__/* .addEdge */ .rN)(origin, files, use);
    rules.linkGenerated?.(origin, pattern, use);
}
/** False when the pattern says too little to narrow anything. */
function linkPattern(origin, pattern, use, guess = false) {
    const folder = (0,_places_js__WEBPACK_IMPORTED_MODULE_3__/* .fixedFolderOf */ .Wg)(pattern);
    const isWide = (0,_places_js__WEBPACK_IMPORTED_MODULE_3__/* .isWholeProject */ .jR)(origin, folder);
    const saysNothing = !/[^\uE000\uE005/]/.test(pattern.slice(folder.length));
    // Code at a path with no known start may have been generated, and load anything.
    if (isWide && (saysNothing || (isRun(use) && pattern.startsWith(_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4))))
        return false;
    linkMatches(origin, pattern, use, guess || isWide);
    return true;
}
/** The pattern for what a place stands for, unless that is one file: a folder stands for all that it holds. */
function patternAt({ rules }, place) {
    if (!(0,_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .isExact */ .u0)(place))
        return place;
    return (0,_places_js__WEBPACK_IMPORTED_MODULE_3__/* .isFolderAt */ .w$)(rules.tree, place) ? (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .inFolder */ ._z)(place, _util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4) : undefined;
}


/***/ }),

/***/ 26551:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ linkEffect)
/* harmony export */ });
/* harmony import */ var _util_path_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45802);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(32879);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27808);
/* harmony import */ var _listing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56563);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4931);
/* harmony import */ var _origin_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71513);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(13651);
/* harmony import */ var _spawns_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(44306);
// Narrows each effect, of any language, to edges to the files that it can reach, or else to a boundary.








function linkRead(origin, text, use) {
    for (const place of (0,_places_js__WEBPACK_IMPORTED_MODULE_5__/* .placesOf */ .ek)(origin, text)) {
        if ((0,_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .isExact */ .u0)(place))
            (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .linkFile */ .TG)(origin, place, use);
        else if (!(0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .linkPattern */ .Xf)(origin, place, 'read'))
            (0,_origin_js__WEBPACK_IMPORTED_MODULE_4__/* .addBoundary */ .GD)(origin, 'file-read', 'data', 'reads a file at a computed path');
    }
}
function linkCopy(origin, text) {
    // The copy may be run.
    linkRead(origin, text, 'name');
    for (const place of text.startsWith(_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4) ? [] : (0,_places_js__WEBPACK_IMPORTED_MODULE_5__/* .placesOf */ .ek)(origin, text)) {
        if ((0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .patternAt */ .ov)(origin, place) !== undefined && !(0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .linkPattern */ .Xf)(origin, (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .inFolder */ ._z)(place, _util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4), 'name'))
            (0,_origin_js__WEBPACK_IMPORTED_MODULE_4__/* .addBoundary */ .GD)(origin, 'file-read', 'code', "copies the project's folder");
    }
}
function linkListing(origin, text) {
    const { facts, tree } = origin.rules;
    for (const place of (0,_places_js__WEBPACK_IMPORTED_MODULE_5__/* .placesOf */ .ek)(origin, text)) {
        if ((0,_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .isExact */ .u0)(place))
            (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .linkFile */ .TG)(origin, place, 'read', true);
        const listings = (0,_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .isExact */ .u0)(place)
            ? [(0,_listing_js__WEBPACK_IMPORTED_MODULE_2__/* .listingOf */ .K7)(facts, tree.follow(place).path, false)]
            : place.includes(_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4) || tree.symlinks.some((link) => (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .isWithin */ .UO)((0,_places_js__WEBPACK_IMPORTED_MODULE_5__/* .fixedFolderOf */ .Wg)(place), link))
                ? [(0,_listing_js__WEBPACK_IMPORTED_MODULE_2__/* .listingOf */ .K7)(facts, (0,_places_js__WEBPACK_IMPORTED_MODULE_5__/* .fixedFolderOf */ .Wg)(place), true)]
                : [place, (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .inFolder */ ._z)(place, _util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY_NAME */ .dA)].map((pattern) => (0,_listing_js__WEBPACK_IMPORTED_MODULE_2__/* .matchListing */ .id)(facts, pattern));
        for (const to of listings)
            facts.depend(origin.node, { to, ...(0,_origin_js__WEBPACK_IMPORTED_MODULE_4__/* .linkOf */ .IJ)(origin, 'read'), kind: 'lists', direct: true });
    }
}
/** As with a read, a path of which product code shows nothing is taken to be data, or one that the test names. */
function linkProbe(origin, text) {
    if (origin.isTest || text !== _util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4)
        return linkListing(origin, text);
    const { rules, node } = origin;
    rules.facts.depend(node, { to: (0,_listing_js__WEBPACK_IMPORTED_MODULE_2__/* .dataListing */ .Le)(rules.facts), ...(0,_origin_js__WEBPACK_IMPORTED_MODULE_4__/* .linkOf */ .IJ)(origin, 'read'), kind: 'lists', direct: true });
}
/** `origin` has the effect's line. */
function linkEffect(origin, effect) {
    switch (effect.kind) {
        case 'opaque':
            return (0,_origin_js__WEBPACK_IMPORTED_MODULE_4__/* .addBoundary */ .GD)(origin, effect.boundary, effect.reach, effect.detail);
        case 'import':
            if (origin.rules.linkImport)
                return origin.rules.linkImport({ ...origin, skipsTests: effect.skipsTests }, effect.text);
            return (0,_spawns_js__WEBPACK_IMPORTED_MODULE_6__/* .linkRun */ .G7)(origin, effect.text);
        case 'run':
            return (0,_spawns_js__WEBPACK_IMPORTED_MODULE_6__/* .linkRun */ .G7)(origin, effect.text, !origin.isTest);
        case 'spawn':
            return (0,_spawns_js__WEBPACK_IMPORTED_MODULE_6__/* .linkSpawn */ .mi)(origin, effect);
        case 'read':
            return linkRead(origin, effect.text, 'read');
        case 'copy':
            return linkCopy(origin, effect.text);
        case 'probe':
            return linkProbe(origin, effect.text);
        case 'list':
            return linkListing(origin, effect.text);
        case 'string':
            return (0,_names_js__WEBPACK_IMPORTED_MODULE_3__/* .linkString */ .YF)(origin, effect.text);
        case 'word':
            return (0,_names_js__WEBPACK_IMPORTED_MODULE_3__/* .linkWord */ .FY)(origin, effect.text);
        default:
            return (0,_names_js__WEBPACK_IMPORTED_MODULE_3__/* .linkName */ .KB)(origin, effect.text, effect.kind);
    }
}


/***/ }),

/***/ 56563:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K7: () => (/* binding */ listingOf),
/* harmony export */   Le: () => (/* binding */ dataListing),
/* harmony export */   id: () => (/* binding */ matchListing)
/* harmony export */ });
/* harmony import */ var _util_path_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45802);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32879);
/* harmony import */ var _catalog_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99777);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13651);
// Code that lists a folder, or looks for a path, can only see files come and go.




/** The node for the names under `folder`: at any depth, or else those directly in it. `folder` may be a file's path. */
function listingOf(facts, folder, deep) {
    const entryOf = (path) => {
        const end = deep ? -1 : path.indexOf('/', folder.length + 1);
        return end < 0 ? path : path.slice(0, end);
    };
    return facts.part(`listing/${deep}/${folder}`, () => ({
        isDecidedBy: (path) => (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(folder, path),
        valueIn(tree) {
            const paths = tree.has(folder) ? [folder] : deep ? tree.filesUnder(folder) : tree.children(folder);
            return Object.fromEntries(paths.map((path) => [path, true]));
        },
        differsAt: (path, before, after) => Object.hasOwn(before, entryOf(path)) !== Object.hasOwn(after, entryOf(path)),
    }));
}
/** The node for the files and folders that a pattern matches, each of whose unknown parts lies within one name. */
function matchListing(facts, pattern) {
    return facts.part(`listing/matches/${(0,_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .showText */ .h$)(pattern)}`, () => {
        const test = new RegExp(`^${(0,_places_js__WEBPACK_IMPORTED_MODULE_2__/* .patternSource */ .MP)(pattern)}(?=/|$)`);
        const entryOf = (path) => test.exec(path)?.[0] ?? '';
        return {
            isDecidedBy: (path) => test.test(path),
            valueIn: (tree) => Object.fromEntries(tree
                .filesUnder((0,_places_js__WEBPACK_IMPORTED_MODULE_2__/* .fixedFolderOf */ .Wg)(pattern))
                .map(entryOf)
                .filter(Boolean)
                .map((entry) => [entry, true])),
            differsAt: (path, before, after) => Object.hasOwn(before, entryOf(path)) !== Object.hasOwn(after, entryOf(path)),
        };
    });
}
/** The node for the names of all files that are no source of any language. */
function dataListing(facts) {
    const isData = (path) => (0,_catalog_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__/* .ecosystemOfSource */ .N7)(path) === undefined;
    return facts.part('listing/data', () => ({
        isDecidedBy: isData,
        valueIn: (tree) => Object.fromEntries(tree.paths.filter(isData).map((path) => [path, true])),
        differsAt: (path, before, after) => Object.hasOwn(before, path) !== Object.hasOwn(after, path),
    }));
}


/***/ }),

/***/ 4931:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FY: () => (/* binding */ linkWord),
/* harmony export */   Jg: () => (/* binding */ isWord),
/* harmony export */   KB: () => (/* binding */ linkName),
/* harmony export */   YF: () => (/* binding */ linkString),
/* harmony export */   kV: () => (/* binding */ linkMentionedFolder),
/* harmony export */   qC: () => (/* binding */ takesPath)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(16970);
/* harmony import */ var _util_path_patterns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67706);
/* harmony import */ var _util_path_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45802);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(32879);
/* harmony import */ var _files_test_side_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66270);
/* harmony import */ var _climbs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3441);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27808);
/* harmony import */ var _origin_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71513);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13651);
// Paths that code holds or hands on. Other code may read or load them out of sight.









const LONGEST_PATH = 500;
const PATH_NAME = /(dir|director(y|ie)|folder|path|root|location|uri|cwd|asset|static|source|src|entry|code|context|view|template|migration|seed|include|load|scan|package|module)s?$/i;
function isWord(text) {
    return /^[\w-]{2,80}$/.test(text);
}
/** Whether the name of a key, a variable or a function says that it takes a path. */
function takesPath(name) {
    return PATH_NAME.test(name);
}
/**
 * Whether a pattern over a whole project picks out certain files: by a word of their path, or as data of one kind.
 * One for all code, or for tests, is a tool's default for its user's project.
 */
function isTelling({ rules, isTest }, pattern) {
    const rest = pattern.slice((0,_places_js__WEBPACK_IMPORTED_MODULE_6__/* .fixedFolderOf */ .Wg)(pattern).length);
    if (!isTest && ((0,_files_test_side_js__WEBPACK_IMPORTED_MODULE_2__/* .isTestSide */ .QO)(`${rest}/`) || (0,_files_test_side_js__WEBPACK_IMPORTED_MODULE_2__/* .isTestFile */ .hl)(rest)))
        return false;
    const [stem, isDeep] = [rest.replace(/\.[\w\uE005]+$/, ''), rest.startsWith(`${_util_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY */ .x4}/\uE005`)];
    if (/[a-z]{2}/i.test(stem))
        return /^\uE005|^\uE000\/|^\w/.test(rest);
    return isDeep && /\.\w+$/.test(rest) && !rules.isSource(rest);
}
function linkPlaced(origin, text, kind) {
    const { rules, path, isTest } = origin;
    // A string that may be no path at all may also start in its file's folder.
    const beside = kind === 'hint' && !(0,_util_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .isAnchored */ .rf)(text) ? ((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .joinPath */ .uJ)((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .folderOf */ .yS)(path), text) ?? []) : [];
    // Product code takes the working folder to be its user's, not the repository.
    const foreign = new Set(isTest || kind === 'keep' || text.startsWith(_util_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .ROOT */ .Dl) ? [] : (0,_places_js__WEBPACK_IMPORTED_MODULE_6__/* .workingFolders */ .fJ)(origin));
    for (const place of (0,_places_js__WEBPACK_IMPORTED_MODULE_6__/* .placesOf */ .ek)(origin, text).concat(beside)) {
        if (origin.isHarmless?.(place))
            continue;
        const guess = kind === 'hint' && !rules.facts.isTestSide(`${place}/`);
        const pattern = (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .patternAt */ .ov)(origin, place);
        if (pattern === undefined) {
            (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .linkFile */ .TG)(origin, place, 'name', guess);
            continue;
        }
        const folder = (0,_places_js__WEBPACK_IMPORTED_MODULE_6__/* .fixedFolderOf */ .Wg)(pattern);
        const isAbove = (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .isWithin */ .UO)(folder, path);
        if (foreign.has(folder) && !(isAbove && /\uE005/.test(pattern) && isTelling(origin, pattern)))
            continue;
        // A folder above the file is kept to build other paths from.
        if (kind === 'keep' && isAbove && (0,_util_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .isExact */ .u0)(place))
            continue;
        if (!(0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .linkPattern */ .Xf)(origin, pattern, 'name', guess || isAbove) && kind === 'name')
            (0,_origin_js__WEBPACK_IMPORTED_MODULE_5__/* .addBoundary */ .GD)(origin, 'folder', 'code', "hands the project's folder to other code");
    }
}
function linkName(origin, written, kind) {
    // A folder such as `[id]` may really be there.
    const isReal = (place) => origin.rules.tree.has(place) || (0,_places_js__WEBPACK_IMPORTED_MODULE_6__/* .isFolderAt */ .w$)(origin.rules.tree, place) || origin.isHarmless?.(place) === true;
    const readings = (0,_util_path_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .readingsOf */ .RO)(written);
    const texts = readings.length > 1 && (0,_places_js__WEBPACK_IMPORTED_MODULE_6__/* .placesOf */ .ek)(origin, written).some(isReal) ? [written] : readings;
    for (const text of texts)
        linkPlaced(origin, text, kind);
}
/** Links the folder or the pattern that one reading of a string means from `base`, which is at `place`. */
function linkMentionedFolder(origin, text, base, place) {
    const { rules, path } = origin;
    const pattern = (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .patternAt */ .ov)(origin, place);
    if (pattern === undefined)
        return;
    const [folder, isBare] = [(0,_places_js__WEBPACK_IMPORTED_MODULE_6__/* .fixedFolderOf */ .Wg)(pattern), !text.includes('/')];
    if (folder === base || (0,_places_js__WEBPACK_IMPORTED_MODULE_6__/* .isWholeProject */ .jR)(origin, folder)) {
        if (!(0,_util_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .isExact */ .u0)(place) && (0,_places_js__WEBPACK_IMPORTED_MODULE_6__/* .isWholeProject */ .jR)(origin, base) && isTelling(origin, pattern))
            (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .linkMatches */ .QA)(origin, pattern, 'name', true);
        return;
    }
    if (isBare && (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .isWithin */ .UO)(folder, path))
        return;
    const isTestData = rules.facts.isTestSide(`${folder}/`);
    // A bare word such as "src" is seldom a path, so it reaches only the folder's data, which no import would.
    const use = isBare && !isTestData ? 'data' : 'name';
    const files = (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .matchingFiles */ .VS)(rules, pattern, use, !isTestData || origin.isData === true);
    if (files !== undefined)
        (0,_origin_js__WEBPACK_IMPORTED_MODULE_5__/* .addEdge */ .rN)(origin, files, 'name');
    // A glob such as `dist/models/*.js` means what is built from certain sources.
    else if (/\uE005/.test(text) && /\/.*\w\w.*\.[\w\uE005]+$/.test(text))
        rules.linkGenerated?.(origin, pattern, 'name');
}
/** Outside code looks for the folder where the process started. The folders that hold the code itself say nothing. */
function linkWord(origin, word) {
    const { rules, path } = origin;
    const isAbove = (folder) => (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .isWithin */ .UO)(folder, path);
    for (const base of (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .unique */ .Am)([(0,_util_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .folderOf */ .yS)(path), ...(0,_places_js__WEBPACK_IMPORTED_MODULE_6__/* .workingFolders */ .fJ)(origin).filter(isAbove)])) {
        const folder = (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .inFolder */ ._z)(base, word);
        if (isAbove(folder) || !(0,_places_js__WEBPACK_IMPORTED_MODULE_6__/* .isFolderAt */ .w$)(rules.tree, folder) || origin.isHarmless?.(folder))
            continue;
        const use = (0,_places_js__WEBPACK_IMPORTED_MODULE_6__/* .workingFolders */ .fJ)(origin).includes(base) || origin.isData ? 'name' : 'data';
        (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .linkMatches */ .QA)(origin, (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .inFolder */ ._z)(folder, _util_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY */ .x4), use, true);
    }
}
/** In test-side code any string counts. Elsewhere it must look like a path, or like a file's name. */
function linkString(origin, written, use = 'name') {
    const { rules, path, isTest, isData } = origin;
    if (written.length > LONGEST_PATH || written.includes('\n'))
        return;
    const own = (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .folderOf */ .yS)(path);
    const link = (base, text, isGuess = isData) => {
        const place = (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .joinPath */ .uJ)(base, text);
        if (place === undefined)
            return false;
        if ((0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .linkFile */ .TG)(origin, place, use, isGuess === true || !rules.facts.isTestSide(place)))
            return true;
        linkMentionedFolder({ ...origin, isData: isGuess }, text, base, place);
        return (0,_places_js__WEBPACK_IMPORTED_MODULE_6__/* .isFolderAt */ .w$)(rules.tree, (0,_util_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .isExact */ .u0)(place) ? place : (0,_places_js__WEBPACK_IMPORTED_MODULE_6__/* .fixedFolderOf */ .Wg)(place));
    };
    // An unknown start is likely one of the folders that are tried below.
    for (const text of (0,_util_path_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .readingsOf */ .RO)(written.replace(/^\uE000\//, ''))) {
        if ((0,_util_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .isAnchored */ .rf)(text) || /^\/|^[./]*$|^\uE000(?!\/)/.test(text) || (!isTest && !/[./]/.test(text)))
            continue;
        const bases = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .unique */ .Am)([...(isTest ? (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .foldersUpFrom */ .tD)(own) : [own]), ...(0,_places_js__WEBPACK_IMPORTED_MODULE_6__/* .workingFolders */ .fJ)(origin)]);
        if (bases.filter((base) => link(base, text)).length > 0)
            continue;
        for (const [base, rest] of (0,_climbs_js__WEBPACK_IMPORTED_MODULE_3__/* .climbedTo */ .A)(origin, text))
            link(base, rest, true);
    }
}


/***/ }),

/***/ 71513:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GD: () => (/* binding */ addBoundary),
/* harmony export */   Hn: () => (/* binding */ addFolderEdge),
/* harmony export */   IJ: () => (/* binding */ linkOf),
/* harmony export */   rN: () => (/* binding */ addEdge)
/* harmony export */ });
/* harmony import */ var _util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20594);

const VERBS = { load: 'loads', run: 'runs', name: 'names', read: 'reads', data: 'names' };
function linkOf({ line, phase }, use) {
    return { kind: VERBS[use], line, phase };
}
function addEdge(origin, to, use, traits) {
    origin.rules.facts.depend(origin.node, { to, ...linkOf(origin, use) }, traits);
}
/** Links all that a folder holds, without listing it. */
function addFolderEdge(origin, folder, use, guess) {
    const name = `named${guess ? '-guess' : ''}/${folder}`;
    const globNode = origin.rules.facts.globNode(name, folder || 'any file', [(0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .globIn */ .wh)(folder, '**')], { guess });
    addEdge(origin, globNode, use, { passive: true });
}
function addBoundary(origin, kind, reach, detail, { assumes, program } = {}) {
    const { rules, path, line, isTest } = origin;
    const phase = kind === 'unparsed' ? undefined : 'runtime';
    // Tests inside a product file cannot be an open boundary without opening all that uses the file.
    if (!isTest || rules.facts.isTestSide(path))
        rules.facts.boundaries.push({ path, line, kind, reach, detail, phase, assumes, program });
    else if (!assumes)
        addFolderEdge({ ...origin, phase: undefined }, '', 'name', true);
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

/***/ 44306:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d2: () => (/* binding */ addSpawnBoundary),
  G7: () => (/* binding */ linkRun),
  mi: () => (/* binding */ linkSpawn)
});

// EXTERNAL MODULE: ./.build/util/collections.js
var collections = __webpack_require__(16970);
// EXTERNAL MODULE: ./.build/util/paths.js
var paths = __webpack_require__(32879);
// EXTERNAL MODULE: ./.build/util/path-text.js
var path_text = __webpack_require__(45802);
// EXTERNAL MODULE: ./.build/util/shell/commands.js + 1 modules
var commands = __webpack_require__(83299);
// EXTERNAL MODULE: ./.build/evidence/catalog/ecosystems.js
var ecosystems = __webpack_require__(99777);
// EXTERNAL MODULE: ./.build/evidence/files/linked-files.js
var linked_files = __webpack_require__(84955);
// EXTERNAL MODULE: ./.build/evidence/files/test-side.js
var test_side = __webpack_require__(66270);
// EXTERNAL MODULE: ./.build/evidence/languages/programs.js
var programs = __webpack_require__(2989);
// EXTERNAL MODULE: ./.build/evidence/effects/files.js
var files = __webpack_require__(27808);
// EXTERNAL MODULE: ./.build/evidence/effects/origin.js
var effects_origin = __webpack_require__(71513);
// EXTERNAL MODULE: ./.build/evidence/effects/places.js
var places = __webpack_require__(13651);
;// CONCATENATED MODULE: ./.build/evidence/effects/shell.js
// Whether a piece of shell text, or an interpreter's arguments, can lead to the repository's files.


/** Changes its folder, reads in another script, or holds a path. */
const REACHES_OUT = /(^|[\s;&|(`"'])(source|cd|\.)\s|\.\.?\/|\$\{?(0|BASH_SOURCE)|\w\/\w/;
const isLiteral = (text) => (0,path_text/* isExact */.u0)(text) && !text.includes(path_text/* ELSEWHERE */.pB);
function isSelfContained(script) {
    // The first line stays, since it may name another language's interpreter.
    const code = script.replace(/^[ \t]*#(?!!).*|\/dev\/\w+/gm, '');
    const startsCode = code.split(/[\s;&|(`"'/]+/).some((word) => ((0,programs/* kindOfProgram */.Y)(word) ?? 'shell') !== 'shell');
    return isLiteral(code) && !startsCode && !REACHES_OUT.test(code.replace(/^#!.*/, ''));
}
/** They ask for its version, or are code that loads nothing. */
function loadsNothing([flag = '', code = '']) {
    if (/^--?(v|version)$/i.test(flag))
        return true;
    return /^(-[cep]|--eval|--print)$/.test(flag) && isLiteral(code) && !/import|require|eval|exec|open|load/.test(code);
}

;// CONCATENATED MODULE: ./.build/evidence/effects/spawns.js












/** Windows adds these to a command's name. */
const ENDINGS = ['', '.bat', '.cmd', '.exe'];
/**
 * The tracked files that a command may start, since a build may install one and a test may put its folder on the PATH.
 * Neither a shebang nor a mode is asked for: a shell runs a script that has none, and installers set the mode.
 */
function scriptsNamed(tree, command) {
    return ENDINGS.flatMap((ending) => tree.named(command + ending)).filter((path) => isFileAt(tree, path));
}
function isFileAt(tree, place) {
    return tree.isFile(tree.follow(place).path);
}
function linkScript(origin, place) {
    const { rules } = origin;
    if (rules.linkScript)
        return rules.linkScript(origin, place);
    return (0,files/* linkFile */.TG)(origin, place, 'run') && rules.isSource(rules.tree.follow(place).path);
}
/** `guess` is for a pattern's matches. */
function linkRun(origin, text, guess = false) {
    const boundary = (detail) => (0,effects_origin/* addBoundary */.GD)(origin, 'runtime-load', 'code', detail);
    if (text.startsWith(path_text/* ELSEWHERE */.pB))
        return boundary('runs code from a temporary folder');
    const outcomes = (0,places/* placesOf */.ek)(origin, text).map((place) => (0,path_text/* isExact */.u0)(place) ? linkScript(origin, place) : (0,files/* linkPattern */.Xf)(origin, place, 'load', guess));
    if ((0,path_text/* isExact */.u0)(text)) {
        if (!outcomes.includes(true))
            boundary(`runs ${(0,path_text/* showText */.h$)(text)}, which is no source file of the repository`);
    }
    else if (outcomes.length === 0 || outcomes.includes(false))
        boundary('loads code from a computed path');
}
// Each `follow` links what it finds, and says whether that is all that runs of the repository.
function followShell(origin, text) {
    for (const word of new Set(text.split(/[^\w.-]+/)))
        origin.rules.linkProgram?.(origin, word);
    return isSelfContained(text);
}
function followFiles(origin, places) {
    const { tree, readsShell = false } = origin.rules;
    const follow = (place) => {
        if (origin.rules.isSource(tree.follow(place).path))
            return linkScript(origin, place);
        (0,files/* linkFile */.TG)(origin, place, 'run');
        // A wrapper that has a tool's name, such as `gradlew`, stands for the tool.
        const mayBeShell = readsShell && !(0,programs/* kindOfProgram */.Y)((0,commands/* programName */.kX)(place)) && !(0,ecosystems/* ecosystemOfSource */.N7)(place);
        return mayBeShell && followShell(origin, (0,linked_files/* textBehind */.W5)(tree, place));
    };
    return !places.map(follow).includes(false);
}
function filesAt(origin, text, cwd) {
    return (0,places/* placesOf */.ek)(origin, (0,path_text/* resolveText */.WY)([cwd, text])).filter((place) => isFileAt(origin.rules.tree, place));
}
function followArguments(origin, isShell, args, cwd) {
    const words = args.filter((word) => !/^(-|\/c$)/i.test(word));
    const [script = ''] = words;
    if (script.startsWith(path_text/* ELSEWHERE */.pB))
        return true;
    const files = filesAt(origin, script, cwd);
    if (files.length > 0)
        return followFiles(origin, files);
    if (!isShell)
        return loadsNothing(args);
    const [command = ''] = script.split(' ');
    const isLineKnown = followShell(origin, `${words.join(' ')} `);
    return followFiles(origin, scriptsNamed(origin.rules.tree, command)) && isLineKnown;
}
function addSpawnBoundary(origin, program, tool = program) {
    (0,effects_origin/* addBoundary */.GD)(origin, 'subprocess', 'code', `runs ${(0,path_text/* showText */.h$)(program)}, which may load any file`, { program: tool });
}
/** The scripts that have a name such as `git-foo`, by the word before its first dash. */
const dashedScripts = (0,collections/* memoizedBy */.IJ)((tree) => (0,collections/* groupBy */.$z)(tree.paths
    .filter((path) => tree.entry(path)?.kind === 'executable' || /(^|\/)(bin|libexec|scripts?)\//.test(path))
    .map(paths/* nameOf */.Vb)
    .filter((name) => /^\w+-[\w-]+$/.test(name)), (name) => name.replace(/-.*/, '')));
/** Where the arguments are not known: the words of the line, and each script that a test names or a helper may be given. */
function subcommandsAt({ rules: { tree }, path, line = 0 }, program) {
    const text = (0,linked_files/* textBehind */.W5)(tree, path);
    const scripts = (dashedScripts(tree).get(program) ?? []).map((name) => name.slice(program.length + 1));
    const words = text
        .split('\n', line)
        .at(-1)
        ?.slice(0, 200)
        .match(/[\w-]+/g) ?? [];
    return [...words, ...scripts.filter((word) => !(0,test_side/* isTestFile */.hl)(path) || text.includes(word))];
}
/** `git foo` starts `git-foo`, as many programs do for a command that they do not know. */
function linkSubcommands(origin, program, args) {
    if (!/^\w+$/.test(program))
        return;
    for (const word of new Set(args?.every(path_text/* isExact */.u0) ? args : [...(args ?? []), ...subcommandsAt(origin, program)])) {
        if (!/^\w[\w-]*$/.test(word))
            continue;
        const name = `${program}-${word}`;
        if (origin.rules.linkProgram?.(origin, name))
            continue;
        if (!followFiles(origin, scriptsNamed(origin.rules.tree, name)))
            addSpawnBoundary(origin, name);
    }
}
function linkSpawn(origin, { text, args, cwd = path_text/* CWD */.lu, tool }) {
    const { rules } = origin;
    linkSubcommands(origin, (0,commands/* programName */.kX)(text), args);
    if (rules.linkProgram?.(origin, text, args))
        return;
    const isComputedLine = (0,programs/* kindOfProgram */.Y)((0,commands/* programName */.kX)(text)) === 'shell' && args?.length === 2 && /^[-/]c\uE000$/i.test(args.join(''));
    if (!(0,path_text/* isExact */.u0)(text) || text.startsWith(path_text/* ELSEWHERE */.pB) || isComputedLine) {
        const program = isComputedLine ? path_text/* ANY */.x4 : text;
        return (0,effects_origin/* addBoundary */.GD)(origin, 'subprocess', 'code', 'starts a program whose name is computed', { program });
    }
    if ((0,path_text/* isAnchored */.rf)(text) || /^[^/].*\//s.test(text)) {
        const files = filesAt(origin, text, cwd);
        if (files.length === 0)
            linkRun(origin, (0,path_text/* resolveText */.WY)([cwd, text]));
        else if (!followFiles(origin, files))
            addSpawnBoundary(origin, text);
        return;
    }
    const name = (0,commands/* programName */.kX)(text);
    const kind = (0,programs/* kindOfProgram */.Y)(name);
    const isFollowed = rules.readsShell && args && (kind === 'shell' || kind === 'interpreter')
        ? followArguments(origin, kind === 'shell', args, cwd)
        : followFiles(origin, scriptsNamed(rules.tree, text)) && !kind && !rules.installsProgram?.(name);
    if (!isFollowed)
        addSpawnBoundary(origin, name, tool);
}


/***/ }),

/***/ 42011:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Or: () => (/* binding */ nearestIn),
/* harmony export */   aQ: () => (/* binding */ placeFrom),
/* harmony export */   dl: () => (/* binding */ filesWithin)
/* harmony export */ });
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32879);

/** Where a path in a manifest leads from `folder`, with either kind of slash. Undefined outside of the repository. */
function placeFrom(folder, written) {
    if (typeof written !== 'string' || /^([a-z]:)?[/\\]/i.test(written))
        return undefined;
    return (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(folder, written.replaceAll('\\', '/'));
}
/** What is kept for `folder`, or else for the nearest folder above it. */
function nearestIn(byFolder, folder) {
    return (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .foldersUpFrom */ .tD)(folder)
        .map((above) => byFolder.get(above))
        .find(Boolean);
}
/** The files under a folder, without those in the folders for which `isApart` holds. */
function filesWithin(tree, folder, isApart) {
    const files = [];
    const folders = new Set([folder]);
    for (const current of folders) {
        for (const child of tree.children(current)) {
            if (tree.has(child))
                files.push(child);
            if (tree.isFolder(child) && !isApart(child))
                folders.add(child);
        }
    }
    return files;
}


/***/ }),

/***/ 84955:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E3: () => (/* binding */ bytesBehind),
/* harmony export */   FB: () => (/* binding */ isAmong),
/* harmony export */   Fd: () => (/* binding */ aliasFinder),
/* harmony export */   W5: () => (/* binding */ textBehind)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16970);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81888);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32879);
// Files as code sees them through symbolic links.



/** The content of a file, through any symbolic link. Empty where there is no file. */
function bytesBehind(tree, path) {
    const target = tree.follow(path).path;
    return tree.isFile(target) ? tree.bytes(target) : Buffer.alloc(0);
}
function textBehind(tree, path) {
    return (0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeText */ .g7)(bytesBehind(tree, path));
}
/** Finds the paths under which a file can be opened: its own first, then those through a symbolic link. */
function aliasFinder(tree) {
    const linksTo = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(tree.symlinks, (link) => tree.follow(link).path);
    if (linksTo.size === 0)
        return (path) => [path];
    return (path) => [
        path,
        ...[path, ...(0,_util_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .foldersUpFrom */ .tD)((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(path)).slice(0, -1)].flatMap((target) => (linksTo.get(target) ?? []).map((link) => link + path.slice(target.length))),
    ];
}
/** Tells whether a file is one of `paths`, or is what one of them links to. */
function isAmong(tree, paths) {
    const files = new Set(paths.flatMap((path) => [path, tree.follow(path).path]));
    return (path) => files.has(path);
}


/***/ }),

/***/ 48803:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NP: () => (/* binding */ filesMatching),
/* harmony export */   Si: () => (/* binding */ filesNamedBy),
/* harmony export */   j8: () => (/* binding */ filesOfSuite)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16970);
/* harmony import */ var _util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20594);


/** Discovery, the catalog and the config's checks each ask for a suite's files. */
const matchesIn = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoizedByKey */ .lH)(findMatches);
function filesMatching(tree, globs) {
    return [...matchesIn(tree, globs)];
}
function findMatches(tree, globs) {
    const roots = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)((0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .positiveGlobs */ .JW)(globs).map(_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .fixedPartOf */ .Xd));
    const matches = (0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .matcher */ .jN)(globs);
    if (roots.includes(''))
        return tree.paths.filter(matches);
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(roots.flatMap((root) => (tree.has(root) ? [root] : tree.filesUnder(root)).filter(matches)));
}
function filesOfSuite(tree, { files = [], exclude = [] }) {
    return filesMatching(tree, [...files, ...(0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .negate */ .ze)(exclude)]).filter((path) => tree.entry(path)?.kind !== 'submodule');
}
/** Leaves out what only a catch-all matches, which says nothing of a file. */
function filesNamedBy(tree, globs) {
    const specific = globs.filter((glob) => !(0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .isCatchAll */ .HE)(glob));
    return filesMatching(tree, specific);
}


/***/ }),

/***/ 18893:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ isProse)
/* harmony export */ });
/* harmony import */ var _config_config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83071);
/* harmony import */ var _util_glob_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20594);


/** Documentation and licences, whatever a config calls inert. */
const isProse = (0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_1__/* .matcher */ .jN)(_config_config_js__WEBPACK_IMPORTED_MODULE_0__/* .PROSE_GLOBS */ .gj);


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

/***/ 36234:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ FactsBuilder)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16970);
/* harmony import */ var _util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20594);
/* harmony import */ var _core_plan_input_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83930);
/* harmony import */ var _files_test_side_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66270);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84102);





/** Writes down one provider's facts. Nobody else holds it, and it only reads the facts that it was made over. */
class FactsBuilder extends _facts_js__WEBPACK_IMPORTED_MODULE_2__/* .WritableFacts */ .G {
    known;
    constructor(known) {
        super();
        this.known = known;
    }
    node(id) {
        let node = this.nodes.get(id);
        if (!node)
            this.nodes.set(id, (node = (0,_core_plan_input_js__WEBPACK_IMPORTED_MODULE_3__/* .isFileNode */ .hJ)(id) ? { id, accounts: false, uses: [] } : { id, uses: [] }));
        return node;
    }
    factsOf({ id }) {
        return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .ensure */ .D8)(this.checks, id, () => ({ uses: [], providers: new Set() }));
    }
    /** Creates the target node, and marks a file as explained unless the edge is a guess. */
    register(edge, traits) {
        const target = this.node(edge.to);
        if (target.accounts === false && !traits?.guess && (0,_core_plan_input_js__WEBPACK_IMPORTED_MODULE_3__/* .isFileNode */ .hJ)(edge.to))
            target.accounts = true;
        if (traits?.passive)
            this.passive.add(edge);
        if (traits?.guess)
            this.guesses.add(edge);
        if (traits?.preload)
            this.preloads.add(edge);
        return edge;
    }
    /** The file is source, whose users would show, or a manifest that its provider reads. */
    markAnalyzed(path) {
        this.analyzed.add(path);
        this.node(path).accounts = true;
    }
    /** All that a change to the file reaches is in the graph. */
    markExplained(path) {
        this.explained.add(path);
        this.node(path).accounts = true;
    }
    /** Says in a sentence why a change to the file cannot be traced. */
    markUnexplained(path, sentence) {
        this.node(path).doubt = sentence;
    }
    /** For a runner's setup file and the like; or with `false`, for product code that is a check as well. */
    markTestSide(path, is = true) {
        this.testSide.set(path, is);
    }
    isAnalyzed(path) {
        return this.analyzed.has(path) || this.known.analyzed.has(path);
    }
    isTestSide(path) {
        return (this.testSide.get(path) ?? this.known.testSide.get(path)) === true || (0,_files_test_side_js__WEBPACK_IMPORTED_MODULE_1__/* .isTestSide */ .QO)(path);
    }
    depend(from, edge, traits) {
        // A file that reads itself depends on more than its own code.
        if (from === edge.to && edge.kind !== 'reads' && edge.kind !== 'names')
            return;
        const { uses } = this.node(from);
        this.register(edge, traits);
        const last = uses.at(-1);
        const repeats = last?.to === edge.to &&
            last.kind === edge.kind &&
            last.phase === edge.phase &&
            last.direct === edge.direct &&
            this.passive.has(last) === this.passive.has(edge) &&
            this.preloads.has(last) === this.preloads.has(edge) &&
            this.guesses.has(last) === this.guesses.has(edge);
        if (!repeats)
            uses.push(edge);
    }
    /** The same for a check. */
    use(check, edge, traits) {
        this.factsOf(check).uses.push(this.register(edge, traits));
    }
    /** The provider knows all that the check depends on. */
    markComplete(check, provider) {
        this.factsOf(check).providers.add(provider);
    }
    setPhase(check, phase) {
        this.factsOf(check).phase = phase;
    }
    /** The check's command runs code, and neither lints it nor checks its types. */
    markOnlyRunning(check) {
        this.factsOf(check).onlyRuns = true;
    }
    /** A node that is not a file. `fill` adds its edges, the first time that it is asked for. */
    group(name, label, fill) {
        const id = `//${name}`;
        if (this.nodes.get(id)?.label === undefined && !this.known.nodes.has(id)) {
            this.node(id).label = label;
            fill?.(id);
        }
        return id;
    }
    /** A node that depends on every path that the globs match. */
    globNode(name, label, paths, { guess } = {}) {
        (0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .assertGlobs */ .mV)(paths);
        return this.group(name, label, (id) => Object.assign(this.node(id), { paths, accounts: !guess }));
    }
    /** Facts that `link` writes down only for a complete graph, or for a change that they matter to. */
    defer(provider, mattersTo, link, { isLast = false } = {}) {
        const collect = async () => {
            const facts = new FactsBuilder(this);
            await link(facts);
            return facts;
        };
        this.deferred.push({ provider, mattersTo, collect, isLast });
    }
    /** `make` is called the first time that the name is asked for. */
    part(name, make) {
        return this.group(name, name, (id) => this.parts.set(id, make()));
    }
}


/***/ }),

/***/ 84102:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ WritableFacts),
/* harmony export */   c: () => (/* binding */ asGuesses)
/* harmony export */ });
class WritableFacts {
    nodes = new Map();
    parts = new Map();
    passive = new Set();
    guesses = new Set();
    preloads = new Set();
    checks = new Map();
    boundaries = [];
    outsideImports = [];
    analyzed = new Set();
    explained = new Set();
    testSide = new Map();
    traced = new Set();
    programs = new Map();
    gaps = [];
    deferred = [];
}
/** The same facts, able to select checks and to explain no change. */
function asGuesses(facts) {
    const nodes = [...facts.nodes].map(([id, node]) => [
        id,
        node.accounts === undefined ? node : { ...node, accounts: false },
    ]);
    const deferred = facts.deferred.map((later) => ({ ...later, collect: () => later.collect().then(asGuesses) }));
    return { ...facts, nodes: new Map(nodes), deferred };
}


/***/ }),

/***/ 2989:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TA: () => (/* binding */ ecosystemsOfLine),
/* harmony export */   Y: () => (/* binding */ kindOfProgram),
/* harmony export */   m9: () => (/* binding */ ecosystemOfProgram)
/* harmony export */ });
/* harmony import */ var _all_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15263);

/** They run the commands that their arguments give. */
const SHELLS = ['(ba|da|fi|z)?sh', 'cmd', 'pwsh', 'powershell', 'env', 'sudo', 'xargs', 'timeout', 'nohup', 'nice'];
/** Of languages that Alibi does not read. */
const OTHER_INTERPRETERS = ['ruby', 'perl'];
/** They build or run code of any language. */
const TASK_RUNNERS = ['c?make', 'ninja', 'just', 'task', 'bazel', 'buf', 'docker(-compose)?', 'podman', 'pre-commit'];
const toolsOf = ({ packageTools, otherTools }) => [
    ...packageTools.map((tool) => tool.replace(/ .*/, '')),
    ...otherTools,
];
const anyOf = (names) => new RegExp(`^(${names.join('|')})$`);
const KINDS = [
    ['shell', anyOf(SHELLS)],
    ['interpreter', anyOf([...OTHER_INTERPRETERS, ..._all_js__WEBPACK_IMPORTED_MODULE_0__/* .LANGUAGES */ .Yj.flatMap(({ programs }) => programs.interpreters)])],
    ['task-runner', anyOf(TASK_RUNNERS)],
    ['tool', anyOf(_all_js__WEBPACK_IMPORTED_MODULE_0__/* .LANGUAGES */ .Yj.flatMap(({ programs }) => toolsOf(programs)))],
];
const BY_LANGUAGE = _all_js__WEBPACK_IMPORTED_MODULE_0__/* .LANGUAGES */ .Yj.map(({ id, programs }) => ({
    id,
    names: anyOf([...programs.interpreters, ...toolsOf(programs)]),
    commands: new RegExp(`(^|[\\s;&|(/\\\\])(${programs.packageTools.join('|')})(\\.cmd|\\.bat|\\.exe)?($|[\\s;&|)])`),
}));
/** Undefined for a program that is not known to run any of the repository's code. */
function kindOfProgram(name) {
    return KINDS.find(([, names]) => names.test(name))?.[0];
}
function ecosystemOfProgram(name) {
    return BY_LANGUAGE.find(({ names }) => names.test(name))?.id;
}
/** The languages on whose packages a command line works. */
function ecosystemsOfLine(line) {
    return BY_LANGUAGE.filter(({ commands }) => commands.test(line)).map(({ id }) => id);
}


/***/ }),

/***/ 67706:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RO: () => (/* binding */ readingsOf),
/* harmony export */   WV: () => (/* binding */ barePath),
/* harmony export */   ZA: () => (/* binding */ globTexts),
/* harmony export */   rk: () => (/* binding */ withPlaceholders)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16970);
/* harmony import */ var _path_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45802);
// The path texts that a glob stands for, and those that a string written for some library may stand for.


const MOST_ALTERNATIVES = 32;
const CHOICE = /(?<!\$)\{([^{}]*,[^{}]*)\}|@?\(([^()]*\|[^()]*)\)(?<![*+?!]\([^()]*\))/;
const WILDCARD = /[*+?!@]\([^()]*\)|\[[^\]/]+\]|\{[^{}]*\}|[*?]/g;
/** Expands `{a,b}` and `@(a|b)`. Past the limit, a choice is any text. */
function alternativesOf(glob, room = MOST_ALTERNATIVES) {
    const found = CHOICE.exec(glob);
    if (!found)
        return [glob];
    const [whole, braced, bracketed = ''] = found;
    const listed = braced?.split(',') ?? bracketed.split('|');
    const options = listed.length > room ? [_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4] : listed;
    const [before, after] = [glob.slice(0, found.index), glob.slice(found.index + whole.length)];
    return options.flatMap((option) => alternativesOf(before + option + after, room / options.length));
}
/** They match all that the glob does, and a little more. */
function globTexts(glob) {
    if (!/[*?[{(]/.test(glob))
        return [glob];
    // Escapes and classes of characters differ from one library to the next.
    const odd = glob.length > 500 ? 0 : glob.search(/\\[^\w/]|\[\[:|\([^)]*\(/);
    if (odd >= 0)
        return [glob.slice(0, glob.lastIndexOf('/', Math.min(odd, glob.search(/[*?[{(]/))) + 1) + _path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4];
    const texts = alternativesOf(glob).map((each) => each
        .replace(/\*{2,}(?!\()/g, _path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4)
        .replace(WILDCARD, (wildcard) => (wildcard.includes('/') ? _path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4 : _path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY_NAME */ .dA))
        .replace(/[\uE000\uE005]{2,}/g, (run) => (run.includes(_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4) ? _path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4 : _path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY_NAME */ .dA)));
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(texts);
}
const PLACEHOLDER = new RegExp([
    /\{\{[^{}/]*\}\}|[$#%]\{[^{}]*\}|\$\(\w+\)|\{[^{},/]*\}|<[\w:]+>|\[\w+(:\w+)?\]|\$\w+|@[\w.]+@/,
    /%(\(\w+\)|\d\$)?\d*[sdvif]|%[A-Z_]+%|(?<=^|\/):[a-z]\w*/,
    // The folders and files that tools name in this way are real.
    /__(?!tests?_|mocks_|\w*fixtures_|snapshots_|generated_|init_|main_)[a-z]+__(?=.*\.\w+$)/,
]
    .map(({ source }) => source)
    .join('|'), 'g');
const WITH_DEFAULT = /\$\{[\w.]+:-?([^{}]+)\}/g;
const FILE_SCHEME = /^(\w+:)*(file|filesystem|classpath\*?|glob|dir|path|sqlite[\w+]*):(\/{2,3})?/;
const OTHER_SCHEME = /^[a-z][\w+-]+:(\/\/(?=\.\.?\/))?(?=[\w.].*\/)/;
function withPlaceholders(written) {
    return written.replace(PLACEHOLDER, _path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4);
}
/** The path behind a flag or a scheme, without the query, member or test that is wanted of it. */
function barePath(written) {
    const value = written.replace(/^--?[\w.-]+=/, '');
    const path = value.replace(FILE_SCHEME.test(value) ? FILE_SCHEME : OTHER_SCHEME, '');
    return path.includes('/') ? path.replace(/(?<=\w)(\?\w+=.*|#[\w/]*|::?[\w.]+)$/, '') : path;
}
/** A string itself, then what it means if it has a scheme, placeholders or wildcards. */
function readingsOf(written) {
    if (!/[*?[{(<$%@:=#]|__/.test(written) || written.length > 500 || written.startsWith('!'))
        return [written];
    const paths = (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)([written, written.replace(WITH_DEFAULT, '$1')].map(barePath));
    // An unknown start is likely one of the folders that the path is tried from.
    const filled = paths.map((path) => withPlaceholders(path).replace(/^\uE000+\//, ''));
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)([written, ...paths, ...filled.flatMap(globTexts)]).filter((text) => text !== '');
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

/***/ 83299:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Rf: () => (/* binding */ ENV_SETTERS),
  Nl: () => (/* binding */ commandOf),
  Kf: () => (/* binding */ commandsOf),
  kX: () => (/* binding */ programName),
  Tg: () => (/* binding */ shellLine)
});

// EXTERNAL MODULE: ./.build/util/path-text.js
var path_text = __webpack_require__(45802);
;// CONCATENATED MODULE: ./.build/util/shell/words.js
// Splits shell text into the words of its simple commands. It expands nothing: what a shell would compute is `ANY`.

/** Command substitutions, expansions and here-documents inside one another. */
const MAX_SHELL_DEPTH = 50;
const BLANK = /[^\S\n]+|\\\r?\n|#[^\n]*/y;
const SEPARATOR = /[\n;&|()]/y;
const HERE_DOCUMENT = /\d?<<(?!<)-?[ \t]*/y;
const OUTPUT = /(?:\d?>[>&|]?|&>>?|\d?<&)[ \t]*/y;
/** The file that is read stays among the words, since the command depends on it. */
const INPUT = /\d?<+/y;
const WORD_END = /[\s;&|()<>]/;
const BARE = /[^\s;&|()<>'"`$\\]+/y;
/** To sh, a backslash before a letter does nothing, so whoever wrote one meant a path on Windows. */
const WINDOWS_PATH = /[\w.@=*/-]+\\\w[\w.@*/\\-]*(?<!\\)(?![^\s;&|)])/y;
const VARIABLE = /[A-Za-z_]\w*|[\d*@#?$!-]/y;
class Unclosed extends Error {
}
class Splitter {
    text;
    commands;
    depth;
    at = 0;
    constructor(text, commands, depth) {
        this.text = text;
        this.commands = commands;
        this.depth = depth;
    }
    /** Reads to the end, or past the bracket that closes a `$(`. A substitution comes before the command that holds it. */
    list(isSubstitution = false) {
        const delimiters = [];
        let words = [];
        let brackets = 0;
        while (this.at < this.text.length) {
            if (this.take(BLANK))
                continue;
            if (this.take(HERE_DOCUMENT))
                delimiters.push(this.word());
            else if (this.take(OUTPUT))
                this.word();
            else if (!this.take(INPUT)) {
                const separator = this.take(SEPARATOR);
                if (!separator) {
                    words.push(this.word());
                    continue;
                }
                if (words.length > 0)
                    this.commands.push(words);
                words = [];
                if (separator === '\n')
                    for (const delimiter of delimiters.splice(0))
                        this.hereDocument(delimiter);
                if (separator === '(')
                    brackets++;
                if (separator === ')' && --brackets < 0 && isSubstitution)
                    return;
            }
        }
        if (words.length > 0)
            this.commands.push(words);
    }
    take(pattern) {
        pattern.lastIndex = this.at;
        const taken = pattern.exec(this.text)?.[0] ?? '';
        this.at += taken.length;
        return taken;
    }
    /** The text up to `closer`, which is passed over. */
    until(closer) {
        const end = this.text.indexOf(closer, this.at);
        if (end < 0)
            throw new Unclosed();
        const taken = this.text.slice(this.at, end);
        this.at = end + 1;
        return taken;
    }
    nested(read) {
        if (++this.depth > MAX_SHELL_DEPTH)
            throw new RangeError('it nests too deeply');
        read();
        this.depth--;
        return path_text/* ANY */.x4;
    }
    /** A shell may be what reads it, so its lines count as commands. */
    hereDocument(delimiter) {
        while (this.at < this.text.length) {
            const line = this.take(/[^\n]*\n?/y);
            if (line.trim() === delimiter)
                return;
            this.nested(() => split(line, this.commands, this.depth));
        }
    }
    word() {
        let word = this.take(WINDOWS_PATH).replaceAll('\\', '/');
        while (this.at < this.text.length && !WORD_END.test(this.text.charAt(this.at))) {
            if (this.take(/\$?'/y))
                word += this.until("'");
            else if (this.take(/"/y))
                word += this.quoted('"');
            else if (this.take(/\\\r?\n/y))
                continue;
            else
                word += this.take(BARE) || this.take(/\\[^]/y).slice(1) || this.special();
        }
        return word;
    }
    /** Inside double quotes, or the braces of `${…}`. */
    quoted(closer) {
        let text = '';
        while (this.text[this.at] !== closer) {
            if (this.at >= this.text.length)
                throw new Unclosed();
            if (!this.take(/\\\r?\n/y))
                text += this.take(/[^"}`$\\]+/y) || this.take(/\\["`$\\]/y).slice(1) || this.special();
        }
        this.at++;
        return text;
    }
    /** An expansion, or else one character that stands for itself. */
    special() {
        const sign = this.text.charAt(this.at++);
        if (sign === '`')
            return this.nested(() => split(this.until('`'), this.commands, this.depth));
        if (sign !== '$')
            return sign;
        if (this.take(/\(/y))
            return this.nested(() => this.list(true));
        if (this.take(/\{/y))
            return this.nested(() => this.quoted('}'));
        return this.take(VARIABLE) ? path_text/* ANY */.x4 : sign;
    }
}
function split(text, commands, depth) {
    const known = commands.length;
    try {
        new Splitter(text, commands, depth).list();
    }
    catch (error) {
        if (!(error instanceof Unclosed))
            throw error;
        // It is one line of many, or is meant for cmd.exe. Its words still count.
        commands.length = known;
        new Splitter(text.replace(/['"`]|(?<=\$)\{/g, ' '), commands, depth).list();
    }
}
/** Text that nests too deeply is one command whose name is not known. */
function shellWords(text) {
    const commands = [];
    try {
        split(text, commands, 0);
    }
    catch (error) {
        if (!(error instanceof RangeError))
            throw error;
        return [[path_text/* ANY */.x4]];
    }
    return commands;
}

;// CONCATENATED MODULE: ./.build/util/shell/commands.js

const ENV_SETTERS = ['env', 'cross-env'];
function commandOf(tokens) {
    const env = {};
    let first = 0;
    for (const token of tokens) {
        const [, name, value = ''] = /^([A-Za-z_]\w*)=(.*)$/s.exec(token) ?? [];
        if (name !== undefined)
            env[name] = value;
        else if (!ENV_SETTERS.includes(token))
            break;
        first++;
    }
    return { env, words: tokens.slice(first) };
}
/** `npx -c` runs a line with the package's commands on the PATH. */
function withoutNpxCall(command) {
    const [program, ...words] = command.words.filter((word) => word !== '--no-install');
    const [flag, line = ''] = words;
    if (program !== 'npx' || flag !== '-c' || words.length !== 2)
        return [command];
    return commandsOf(line).map(({ env, words: inner }) => ({ env: { ...command.env, ...env }, words: inner }));
}
/** The simple commands of a shell line, in order. A variable's value is `ANY`. */
function commandsOf(line) {
    return shellWords(line)
        .map(commandOf)
        .flatMap(withoutNpxCall)
        .filter(({ words }) => words.length > 0);
}
/** The name by which a program is known, whatever path or extension it is called with. */
function programName(word) {
    return word.slice(Math.max(word.lastIndexOf('/'), word.lastIndexOf('\\')) + 1).replace(/\.(c?js|mjs|cmd|exe)$/, '');
}
/** Double quotes mean the same to sh and to cmd.exe. */
function shellLine(words) {
    return words
        .map((word) => /^([\w@%+=:,./-]|\{\w+\})+$/.test(word) ? word : `"${word.replace(/["$`]|\\(?![^"\\$`\n])/g, '\\$&')}"`)
        .join(' ');
}


/***/ })

};
;