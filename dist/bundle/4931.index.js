"use strict";
exports.id = 4931;
exports.ids = [4931];
exports.modules = {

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
/** All that is under a folder, and the links and submodules among it. Many patterns start in the same folder. */
const contentsOf = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .memoizedByKey */ .lH)((tree, folder) => {
    const paths = tree.filesUnder(folder);
    return { paths, detours: new Set(paths.filter((path) => !tree.isFile(path))) };
});
/** A node for the files that a pattern matches, or undefined when its folder is not tracked. */
function matchingFiles(rules, pattern, use, guess, runsTests = isRun(use), except) {
    const { facts, tree } = rules;
    const written = (0,_places_js__WEBPACK_IMPORTED_MODULE_3__/* .fixedFolderOf */ .Wg)(pattern);
    const { path: folder, links } = tree.follow(written);
    if (!tree.isFolder(folder) && !tree.has(folder))
        return undefined;
    const label = use === 'data' ? `the data in ${written}` : (0,_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .showText */ .h$)(pattern);
    const name = (0,_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .showText */ .h$)(pattern.replaceAll(_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY_NAME */ .dA, '?')) + (except ? ` without ${except.name}` : '');
    return facts.group(`${rules.id}-${use}${guess ? '-guess' : ''}${isRun(use) && !runsTests ? '-product' : ''}/${name}`, label, (id) => {
        patternFolders(facts).set(id, written);
        const placed = folder + pattern.slice(written.length);
        const test = patternTest(rules, placed, use);
        const isExcluded = (path) => use === 'data' ? rules.isSource(path) : isRun(use) && guess && path.endsWith('.md') && !pattern.endsWith('.md');
        // What lies behind a link or in a submodule may match, if the pattern's known start leads there.
        const [start = ''] = placed.split(/[\uE000\uE005]/, 1);
        const { paths, detours } = contentsOf(tree, folder);
        const fits = (path) => (test(path) || (detours.size > 0 && detours.has(path) && path.startsWith(start))) &&
            !rules.isInstalled?.(path) &&
            !except?.has(path) &&
            !isExcluded(path);
        for (const to of [...links, ...(tree.has(folder) ? [folder] : paths.filter(fits))]) {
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
function linkMatches(origin, pattern, use, guess, except) {
    const { rules } = origin;
    const folder = (0,_places_js__WEBPACK_IMPORTED_MODULE_3__/* .fixedFolderOf */ .Wg)(pattern);
    // Where no file is left out, a folder needs no list of them.
    if (!rules.isInstalled &&
        !except &&
        use === 'name' &&
        pattern === (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .inFolder */ ._z)(folder, _util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4) &&
        rules.tree.isFolder(folder))
        return (0,_origin_js__WEBPACK_IMPORTED_MODULE_2__/* .addFolderEdge */ .Hn)(origin, folder, use, guess);
    // Product code that loads a folder passes over the tests in it.
    const files = matchingFiles(rules, pattern, use, guess, isRun(use) && origin.isTest && !origin.skipsTests, except);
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
    const foreign = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .once */ .Oo)(() => new Set(isTest || kind === 'keep' || text.startsWith(_util_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .ROOT */ .Dl) ? [] : (0,_places_js__WEBPACK_IMPORTED_MODULE_6__/* .workingFolders */ .fJ)(origin)));
    for (const place of (0,_places_js__WEBPACK_IMPORTED_MODULE_6__/* .placesOf */ .ek)(origin, text, _places_js__WEBPACK_IMPORTED_MODULE_6__/* .likelyStarts */ .GI).concat(beside)) {
        if (origin.isHarmless?.(place))
            continue;
        const isGuess = () => kind === 'hint' && !rules.facts.isTestSide(`${place}/`);
        const pattern = (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .patternAt */ .ov)(origin, place);
        if (pattern === undefined) {
            (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .linkFile */ .TG)(origin, place, 'name', isGuess());
            continue;
        }
        const folder = (0,_places_js__WEBPACK_IMPORTED_MODULE_6__/* .fixedFolderOf */ .Wg)(pattern);
        const isAbove = (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .isWithin */ .UO)(folder, path);
        if (foreign().has(folder) && !(isAbove && /\uE005/.test(pattern) && isTelling(origin, pattern)))
            continue;
        // A folder above the file is kept to build other paths from.
        if (kind === 'keep' && isAbove && (0,_util_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .isExact */ .u0)(place))
            continue;
        if (!(0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .linkPattern */ .Xf)(origin, pattern, 'name', isAbove || isGuess()) && kind === 'name')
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


/***/ })

};
;