"use strict";
exports.id = 4746;
exports.ids = [4746];
exports.modules = {

/***/ 38281:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gh: () => (/* binding */ ecosystemsInUse),
/* harmony export */   Hs: () => (/* binding */ declaredSources),
/* harmony export */   L6: () => (/* binding */ ecosystemsOfCheck),
/* harmony export */   fQ: () => (/* binding */ checkedEcosystems)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16970);
/* harmony import */ var _util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20594);
/* harmony import */ var _ecosystems_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99777);
/* harmony import */ var _files_matching_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48803);
/* harmony import */ var _core_plan_check_types_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71274);
/* harmony import */ var _units_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32541);
/* harmony import */ var _languages_all_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(15263);







/**
 * The ecosystems that a config's suites have to do with, by their commands, packages or files. JavaScript always
 * counts, since its provider also reads the commands of the others.
 */
function ecosystemsInUse(config, tree, packages) {
    if (!config.checks)
        return new Set(_languages_all_js__WEBPACK_IMPORTED_MODULE_5__/* .ECOSYSTEMS */ .SQ);
    return new Set(['javascript', ...ecosystemsOfSuites(Object.values(config.checks), config, tree, packages)]);
}
/**
 * A stray script of another language may be anyone's input, so that being source does not explain it. That goes for
 * JavaScript too, where it has neither a package nor a test and another language has.
 */
function checkedEcosystems(suites, config, tree, packages) {
    const own = suites.filter((suite) => (0,_core_plan_check_types_js__WEBPACK_IMPORTED_MODULE_3__/* .runsTests */ .E)(suite) || suite.each === 'package');
    const checked = new Set(ecosystemsOfSuites(own, config, tree, packages));
    const hasPackage = packages.some(({ ecosystem }) => ecosystem === 'javascript');
    return checked.size === 0 || hasPackage ? checked.add('javascript') : checked;
}
/** The code that a check's suite declares for it. */
function declaredSources({ suite, unit }, tree) {
    return [[...(suite.inputs ?? []), ...(0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .negate */ .ze)(suite.exclude ?? [])], unit?.paths ?? []]
        .flatMap((globs) => (0,_files_matching_js__WEBPACK_IMPORTED_MODULE_2__/* .filesNamedBy */ .Si)(tree, globs))
        .filter(_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__/* .ecosystemOfSource */ .N7);
}
/** The languages of the code that a check runs. */
function ecosystemsOfCheck(entry, tree) {
    const own = entry.file === undefined ? entry.unit?.package?.ecosystem : (0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__/* .ecosystemOfSource */ .N7)(entry.file);
    if (own !== undefined)
        return [own];
    const named = (0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__/* .ecosystemsOfCommand */ .WZ)(entry.suite);
    if (named.length > 0 || entry.file !== undefined)
        return named;
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)(declaredSources(entry, tree).flatMap((path) => (0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__/* .ecosystemOfSource */ .N7)(path) ?? []));
}
function ecosystemsOfSuites(suites, config, tree, packages) {
    const ofSuite = (suite) => {
        const components = suite.each === 'component' ? (0,_units_js__WEBPACK_IMPORTED_MODULE_4__/* .unitsOf */ .$)(suite, config, packages) : [];
        const lists = [suite.files ?? [], suite.inputs ?? [], ...components.map(({ paths }) => paths)];
        const files = lists.flatMap((globs) => (0,_files_matching_js__WEBPACK_IMPORTED_MODULE_2__/* .filesNamedBy */ .Si)(tree, globs));
        return [
            ...(suite.each === 'package' ? [(0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__/* .ecosystemOfSuite */ .qD)(suite, packages)] : (0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__/* .ecosystemsOfCommand */ .WZ)(suite)),
            ...files.map(_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__/* .ecosystemOfSource */ .N7),
        ];
    };
    const used = new Set(suites.flatMap(ofSuite));
    return _languages_all_js__WEBPACK_IMPORTED_MODULE_5__/* .ECOSYSTEMS */ .SQ.filter((ecosystem) => used.has(ecosystem));
}


/***/ }),

/***/ 37109:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ packageFinder),
/* harmony export */   oC: () => (/* binding */ packageGlobs),
/* harmony export */   xS: () => (/* binding */ packageDepths)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16970);
/* harmony import */ var _util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20594);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32879);



function packageGlobs(folder) {
    return [(0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .globIn */ .wh)(folder, '**')];
}
/**
 * Finds the folder of the nearest package above a file; the root when there is none. With no `ecosystem`, only
 * packages that own their whole folder count, if there are any.
 */
function packageFinder(packages, ecosystem) {
    const candidates = packages.filter((found) => (ecosystem ? found.ecosystem === ecosystem : !found.sources));
    const folders = new Set((ecosystem || candidates.length > 0 ? candidates : packages).map(({ folder }) => folder));
    return (path) => (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .foldersUpFrom */ .tD)((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(path)).find((folder) => folders.has(folder)) ?? '';
}
/** Finds the length of the longest chain of packages that one needs. A cycle ends the chain. */
function packageDepths(packages) {
    const byFolder = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(packages, ({ folder }) => folder);
    const depths = new Map();
    const needsOf = (folder) => (byFolder.get(folder) ?? []).flatMap(({ needs }) => needs);
    return (start) => {
        const stack = [{ folder: start, isEntered: false }];
        for (let top = stack.pop(); top; top = stack.pop()) {
            const { folder, isEntered } = top;
            if (isEntered) {
                depths.set(folder, needsOf(folder).reduce((most, need) => Math.max(most, (depths.get(need) ?? 0) + 1), 0));
            }
            else if (!depths.has(folder)) {
                depths.set(folder, 0);
                stack.push({ folder, isEntered: true });
                for (const need of needsOf(folder).reverse())
                    stack.push({ folder: need, isEntered: false });
            }
        }
        return depths.get(start) ?? 0;
    };
}


/***/ }),

/***/ 32541:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ unitsOf)
/* harmony export */ });
/* harmony import */ var _core_dispatch_placeholders_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64733);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32879);
/* harmony import */ var _ecosystems_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99777);
/* harmony import */ var _only_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74530);
/* harmony import */ var _packages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37109);





/** Which packages the suite's command can be given. With `{packages}`, they are of the build that it starts in. */
function reachOf({ run = '', cwd = '.' }, packages) {
    if (!(0,_core_dispatch_placeholders_js__WEBPACK_IMPORTED_MODULE_0__/* .usesPlaceholder */ .U4)(run, 'packages') || cwd === _core_dispatch_placeholders_js__WEBPACK_IMPORTED_MODULE_0__/* .EACH_PACKAGE_FOLDER */ .Yb)
        return () => true;
    const start = cwd === '.' ? '' : cwd;
    const roots = new Set(packages.map(({ root }) => root));
    const own = (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .foldersUpFrom */ .tD)(start).find((folder) => roots.has(folder));
    return ({ root, folder }) => root === undefined || (root === own && (start === own || (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(start, folder)));
}
/** The components or packages that an `each` suite has a check for. */
function unitsOf(suite, config, packages) {
    if (suite.each === 'component') {
        return Object.entries(config.components ?? {})
            .filter(([name]) => suite.only?.includes(name) ?? true)
            .map(([name, { paths }]) => ({ name, paths }));
    }
    const ecosystem = (0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__/* .ecosystemOfSuite */ .qD)(suite, packages);
    const own = packages.filter((found) => found.ecosystem === ecosystem);
    const isReached = reachOf(suite, own);
    return own
        .filter((found) => (0,_only_js__WEBPACK_IMPORTED_MODULE_4__/* .isKeptBy */ .M)(suite.only ?? ['**'], found.folder, found.listed && isReached(found)))
        .map((found) => ({ name: found.name, paths: found.sources ?? (0,_packages_js__WEBPACK_IMPORTED_MODULE_2__/* .packageGlobs */ .oC)(found.folder), package: found }));
}


/***/ }),

/***/ 56844:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ mayBeObeyed)
/* harmony export */ });
// Tells prose from a comment that some tool may obey. No list of tools is complete, so it goes by the comment's form.
/** Only linters, formatters and type checkers read these, and their checks are reached by any edit. */
const FOR_STATIC_TOOLS = /^((es|ts|ox|py|deno-)lint|prettier|oxfmt|biome|dprint|deno-fmt|cspell|spell-?checker|noqa|nosec|nolint|nosonar|noinspection|lint:|type: *ignore|(pyright|mypy|ruff|flake8|isort|fmt|ty|pyrefly):|#(end)?region\b)/i;
const FOR_PEOPLE = /^(TODO|FIXME|NOTE|XXX|HACK|BUG|WARNING|IMPORTANT|SAFETY|NB|SPDX-\S+|https?:|e\.g\.|i\.e\.|#\d)/;
const DOCUMENTATION_TAGS = new Set(`abstract access alias alpha api arg argument async augments author beta callback category class const constant
  constructor copyright default defaultValue deprecated desc description enum event example exception experimental
  extends file fileoverview fires function group hidden ignore implements import inheritDoc inheritdoc interface internal
  license link linkcode member memberof method module name namespace note overload override package packageDocumentation
  param params private privateRemarks prop property protected public readonly remarks return returns satisfies see since static
  summary template this throws todo type typeParam typedef version yields
  ts-check ts-expect-error ts-ignore ts-nocheck`.split(/\s+/));
/** `@scope/name` is a package. */
const TAG = /(?<![\w`'"])@([\w$-]+)(?![\w$/-])/g;
const DIRECTIVE_FORMS = [
    // `#__PURE__`, `#ifdef`, `<reference`, `! licence`, `+build`, `%%`, `-*- coding`
    /^([#<!$%+[{]\S|[#!%]|-\*-)/,
    /^__[A-Z_]+__/,
    // `webpackChunkName: "a"`, `go:embed`, `pragma: no cover`, `sourceMappingURL=`
    /^[a-z][\w.-]*(:|=| = )/,
    /^\S+ (ignore|disable|enable|skip)\b/,
    // `start-dev-block`, `IFDEBUG`, `BEGIN DEBUG`
    /^[a-z]\w*[-:_][\w:.-]+$/i,
    /^[A-Z][A-Z_.:\d-]{2,}( [A-Z_.:\d-]+)*$/,
    /^(if|ifn?def|else|endif|begin|end|start|preval|codegen|hmr|refresh)( \S+)?$/,
];
/** `body` is the comment without its delimiters. */
function mayBeObeyed(body) {
    for (const [, tag = ''] of body.matchAll(TAG))
        if (!DOCUMENTATION_TAGS.has(tag) && !isLinterRule(body))
            return true;
    const [opening = ''] = body.replace(/^[\s*/]+/, '').split('\n', 1);
    const line = opening.slice(0, 200).trimEnd();
    return !FOR_STATIC_TOOLS.test(line) && !FOR_PEOPLE.test(line) && DIRECTIVE_FORMS.some((form) => form.test(line));
}
function isLinterRule(body) {
    return !body.includes('\n') && FOR_STATIC_TOOLS.test(body.trimStart());
}


/***/ }),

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

/***/ 1397:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ dataTest)
/* harmony export */ });
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32879);
/* harmony import */ var _catalog_ecosystems_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99777);


const TEMPLATE = /(^|\/)(templates?|tm?pl|generators?|blueprints?|scaffolds?|stubs|snippets)\//;
/** Another language's source is data, unless a package of its own holds it that does not lie above the folder. */
function dataTest(facts, packages, reader) {
    const roots = new Set(packages.map(({ ecosystem, folder }) => `${ecosystem}/${folder}`));
    return (path, folder) => {
        const language = (0,_catalog_ecosystems_js__WEBPACK_IMPORTED_MODULE_0__/* .ecosystemOfSource */ .N7)(path);
        if (language === undefined || language === reader)
            return !facts.isAnalyzed(path);
        const isHeld = (above) => roots.has(`${language}/${above}`) && (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(folder, above);
        return TEMPLATE.test((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .relativePath */ .iZ)(folder, path)) || !(0,_util_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .foldersUpFrom */ .tD)((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(path)).some(isHeld);
    };
}


/***/ }),

/***/ 30071:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ lockedClosure),
/* harmony export */   f: () => (/* binding */ resolvedIdentity)
/* harmony export */ });
/* harmony import */ var _util_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30513);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16970);
// A lockfile as a resolved tree, whatever its format.


/** The packages that installing `roots` brings, themselves included. */
function lockedClosure(tree, roots) {
    const keys = new Set(roots.filter((key) => tree.has(key)));
    for (const key of keys)
        for (const need of tree.get(key)?.needs ?? [])
            if (tree.has(need))
                keys.add(need);
    return keys;
}
function identitiesOf(tree, keys) {
    return keys.map((key) => tree.get(key)?.identity ?? key).sort();
}
/** Most packages are in many closures, so each one's digest is made once for its tree. */
const digestOf = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoizedByKey */ .lH)((tree, key) => (0,_util_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(JSON.stringify([identitiesOf(tree, [key]), identitiesOf(tree, tree.get(key)?.needs ?? [])])));
/** Equal for two lockfiles exactly when `roots` resolve to the same packages, joined in the same way. */
function resolvedIdentity(tree, roots) {
    const links = [...lockedClosure(tree, roots)].map((key) => digestOf(tree, key));
    return (0,_util_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .identityOf */ .cu)([identitiesOf(tree, roots), [...new Set(links)].sort().join('')]);
}


/***/ }),

/***/ 76999:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jy: () => (/* binding */ looseData),
/* harmony export */   gl: () => (/* binding */ linkChecks),
/* harmony export */   xq: () => (/* binding */ usesToolsOf)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16970);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(32879);
/* harmony import */ var _core_plan_check_types_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71274);
/* harmony import */ var _catalog_languages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38281);
/* harmony import */ var _catalog_packages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37109);
/* harmony import */ var _effects_data_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1397);
/* harmony import */ var _catalog_ecosystems_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99777);
/* harmony import */ var _files_prose_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18893);








function linkChecks(facts, catalog, tree, { ecosystem, plainCommand, testsOf }) {
    const packageOf = (0,_catalog_packages_js__WEBPACK_IMPORTED_MODULE_2__/* .packageFinder */ .T)(catalog.packages, ecosystem);
    for (const entry of catalog.entries) {
        const { check, suite, file, unit } = entry;
        if (unit?.package?.ecosystem === ecosystem) {
            facts.use(check, { to: testsOf(unit.package.folder), kind: 'tests' });
            if (plainCommand.test(suite.run ?? ''))
                facts.markComplete(check, ecosystem);
        }
        else if (file !== undefined && (0,_catalog_ecosystems_js__WEBPACK_IMPORTED_MODULE_4__/* .ecosystemOfSource */ .N7)(file) === ecosystem && facts.isAnalyzed(file)) {
            facts.markComplete(check, ecosystem);
        }
        else if (file === undefined && (0,_core_plan_check_types_js__WEBPACK_IMPORTED_MODULE_0__/* .runsTests */ .E)(check) && (0,_catalog_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .ecosystemsOfCheck */ .L6)(entry, tree).includes(ecosystem)) {
            // One command for many packages needs their test data and test dependencies too, which no source leads to.
            const sources = (0,_catalog_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .declaredSources */ .Hs)(entry, tree).filter((path) => (0,_catalog_ecosystems_js__WEBPACK_IMPORTED_MODULE_4__/* .ecosystemOfSource */ .N7)(path) === ecosystem);
            for (const folder of (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)(sources.map(packageOf)))
                facts.use(check, { to: testsOf(folder), kind: 'tests' }, { passive: true });
        }
    }
}
/** Whether any of the suites runs one of the ecosystem's tools, which a workflow must then set up. */
function usesToolsOf(ecosystem, suites) {
    return Object.values(suites).some((suite) => (0,_catalog_ecosystems_js__WEBPACK_IMPORTED_MODULE_4__/* .ecosystemsOfCommand */ .WZ)(suite).includes(ecosystem));
}
/** Prose in such a folder is what a test expects. */
const EXPECTATIONS = /(golden|snap|fixture|expect|test)[^/]*\//i;
/** Files that a library may read by a convention of its own: neither prose, nor code that a provider traces. */
function looseData(facts, { packages }, reader) {
    const isData = (0,_effects_data_files_js__WEBPACK_IMPORTED_MODULE_3__/* .dataTest */ .h)(facts, packages, reader);
    return (path, folder) => (!(0,_files_prose_js__WEBPACK_IMPORTED_MODULE_5__/* .isProse */ .y)(path) || EXPECTATIONS.test((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .relativePath */ .iZ)(folder, path))) && isData(path, folder);
}


/***/ }),

/***/ 94697:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IX: () => (/* binding */ takeFlag),
/* harmony export */   K_: () => (/* binding */ PACKAGES),
/* harmony export */   UK: () => (/* binding */ readCommand),
/* harmony export */   VS: () => (/* binding */ flagAmong),
/* harmony export */   aV: () => (/* binding */ startsTool),
/* harmony export */   r2: () => (/* binding */ NOT_ONE_COMMAND)
/* harmony export */ });
/* harmony import */ var _util_path_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45802);
/* harmony import */ var _util_shell_chain_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10383);
/* harmony import */ var _util_shell_commands_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52434);
/* harmony import */ var _util_shell_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33859);
// A test command as a workflow has it, in words that can be read, and written again as they were.




const PACKAGES = { written: '{packages}', value: '{packages}' };
/** They start the rest of the line as it stands. */
const PREFIX = /^(\w+=.*|env|time|nice|xvfb-run|-a|--auto-servernum|(ba)?sh)$/s;
const EXPRESSION = /\$\{\{.*?\}\}/gs;
const MARK = /\uE000(\d+)\uE001/g;
/** Whether some command of the line starts one of the tools with arguments that fit. */
function startsTool(line, tools, fits) {
    return (0,_util_shell_words_js__WEBPACK_IMPORTED_MODULE_2__/* .shellWords */ .CH)(line.replace(EXPRESSION, '$X')).some((words) => {
        const at = words.findIndex((word) => !PREFIX.test(word));
        return tools.test((0,_util_shell_commands_js__WEBPACK_IMPORTED_MODULE_1__/* .programName */ .kX)(words[at] ?? '')) && fits(words.slice(at + 1));
    });
}
/** Undefined unless the line is one start of a program, whose output may go on to others. */
function readCommand(line) {
    const expressions = [];
    const masked = line.replace(EXPRESSION, (text) => `\uE000${expressions.push(text) - 1}\uE001`);
    const [[written = [], ...piped] = [], ...others] = (0,_util_shell_chain_js__WEBPACK_IMPORTED_MODULE_3__/* .chainOf */ .d)(masked.replace(/\\\r?\n/g, ' ')) ?? [];
    const words = written.map((text) => ({
        written: text,
        value: ((0,_util_shell_words_js__WEBPACK_IMPORTED_MODULE_2__/* .shellWords */ .CH)(`: ${text}`)[0]?.[1] ?? '').replace(MARK, _util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4),
    }));
    const start = words.findIndex(({ value }) => !PREFIX.test(value));
    const redirected = written.findIndex((text) => (0,_util_shell_chain_js__WEBPACK_IMPORTED_MODULE_3__/* .isRedirected */ .I)([[text]]));
    const end = redirected < 0 ? words.length : redirected;
    if (start < 0 || start >= end || others.length > 0)
        return undefined;
    return {
        tool: (0,_util_shell_commands_js__WEBPACK_IMPORTED_MODULE_1__/* .programName */ .kX)(words[start]?.value ?? ''),
        args: words.slice(start + 1, end),
        withArgs: (args) => [[...words.slice(0, start + 1), ...args, ...words.slice(end)].map((word) => word.written), ...piped]
            .map((command) => command.join(' '))
            .join(' | ')
            .replace(MARK, (_, index) => expressions[Number(index)] ?? ''),
    };
}
const NOT_ONE_COMMAND = {
    why: 'It is more than one plain command, or computes its arguments, so there is no place to name the packages.',
};
/** The first of the flags that is there, alone or with `=` and a value. */
function flagAmong(args, ...flags) {
    return args.map(({ value }) => value.replace(/=.*/s, '')).find((name) => flags.includes(name));
}
/** The values of a flag, and the words without it. */
function takeFlag(args, ...names) {
    const [values, rest] = [[], []];
    for (const [index, word] of args.entries()) {
        if (names.includes(args[index - 1]?.value ?? ''))
            values.push(word.value);
        else if (flagAmong([word], ...names) === undefined)
            rest.push(word);
        else if (word.value.includes('='))
            values.push(word.value.replace(/^[^=]*=/, ''));
    }
    return { values, rest };
}


/***/ }),

/***/ 76378:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cm: () => (/* binding */ dependsOnCallerCwd),
/* harmony export */   _Y: () => (/* binding */ CompiledEffects),
/* harmony export */   g: () => (/* binding */ isComputedRead),
/* harmony export */   uf: () => (/* binding */ isPath)
/* harmony export */ });
/* harmony import */ var _util_path_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45802);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(32879);
/* harmony import */ var _util_shell_commands_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52434);
/* harmony import */ var _effects_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26551);
/* harmony import */ var _effects_origin_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71513);
/* harmony import */ var _effects_spawns_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44306);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16128);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(63698);








function isPath(effect) {
    return effect.kind === 'string' || effect.kind === 'name' || effect.kind === 'read';
}
function isComputedRead(effect) {
    return effect.kind === 'read' && !(0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .hasKnownStart */ .MG)(effect.text);
}
/** In product code, a lone ".." is nearly always part of a guard against such paths. */
function isGuard({ kind, text }) {
    return kind === 'string' && !/\w/.test(text) && (!(0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .hasKnownStart */ .MG)(text) || !/\.\/\.\./.test(text));
}
/** A lone word, joined to an unknown folder, is nearly always in a temporary one. */
function isFromRoot(text) {
    return !(0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .climbs */ .BH)(text) && (/\w\//.test(text) || (!(0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .hasKnownStart */ .MG)(text) && /\w\.\w|\/(testdata|fixtures)$/.test(text)));
}
/** Whether an effect's meaning depends on the folder that the calling test runs in. */
function dependsOnCallerCwd(effect, isTest) {
    if (!isPath(effect) || !(0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .hasKnownStart */ .MG)(effect.text))
        return false;
    return (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .climbs */ .BH)(effect.text)
        ? isTest || !isGuard(effect)
        : effect.kind !== 'string' && /^(\.\/)?\.?\w/.test(effect.text);
}
function linkProgram(toolchain, origin, program, args) {
    // The running program itself, or one that the test has built.
    if (program.startsWith(_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ELSEWHERE */ .pB))
        return true;
    const name = (0,_util_shell_commands_js__WEBPACK_IMPORTED_MODULE_1__/* .programName */ .kX)(program);
    const isBuild = name === toolchain.program && args !== undefined;
    const targets = isBuild ? toolchain.targetsOf(args, origin.cwd ?? '') : (toolchain.programs.get(name) ?? []);
    if (!targets)
        (0,_effects_spawns_js__WEBPACK_IMPORTED_MODULE_4__/* .addSpawnBoundary */ .d2)(origin, name);
    for (const to of targets ?? [])
        (0,_effects_origin_js__WEBPACK_IMPORTED_MODULE_3__/* .addEdge */ .rN)(origin, to, 'run');
    return isBuild || targets?.length !== 0;
}
class CompiledEffects {
    toolchain;
    places;
    rules;
    /** Paths in tests that a helper may join to a folder above. */
    unanchored = [];
    /** Paths that lead nowhere from their own package's folder. */
    strays = [];
    searchesRoot = false;
    /** Reads of a computed name in tests, and the folders whose tests name a place that such a name could be in. */
    computedReads = [];
    anchored = new Set();
    constructor(facts, tree, toolchain) {
        this.toolchain = toolchain;
        this.places = new _places_js__WEBPACK_IMPORTED_MODULE_6__/* .Places */ .N(facts, tree);
        this.rules = { ...this.places.rules, linkProgram: (...args) => linkProgram(toolchain, ...args) };
    }
    link(from, effect) {
        const { path, node, isTest, cwd, isHelper } = from;
        // Written out, since a spread that gains fields is many times slower.
        const origin = {
            path,
            node,
            isTest,
            cwd,
            isHelper,
            rules: this.rules,
            line: effect.line,
            phase: 'runtime',
        };
        if (isPath(effect))
            return this.linkPath(origin, effect);
        // Product code looks for its user's project, and its tests say which files of the repository that means.
        const searchesRoot = effect.kind === 'opaque' && effect.boundary === 'folder' && !isTest;
        this.searchesRoot ||= searchesRoot;
        (0,_effects_index_js__WEBPACK_IMPORTED_MODULE_2__/* .linkEffect */ .C)(origin, searchesRoot ? { ...effect, reach: 'data' } : effect);
    }
    linkPath(origin, effect) {
        const { node, cwd, isTest } = origin;
        const { text, line } = effect;
        const isSure = effect.kind !== 'string';
        const boundary = (detail) => (0,_effects_origin_js__WEBPACK_IMPORTED_MODULE_3__/* .addBoundary */ .GD)(origin, 'file-read', 'data', detail);
        if (isTest && isFromRoot(text))
            this.unanchored.push([origin, effect]);
        // Product code that reads its working folder is in whichever folder it was started.
        if (!isTest && isSure && /^[.*]\W*$/.test(text) && !(0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .climbs */ .BH)(text))
            boundary('reads its working folder');
        else if (isTest || !isGuard(effect)) {
            const isFound = this.places.link(node, cwd, { text, line, isSure, explains: isTest || isSure });
            if (!isFound && isSure && (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .climbs */ .BH)(text) && /\w/.test(text))
                this.strays.push([origin, effect]);
            if (isTest && (isFound || text.startsWith(_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ELSEWHERE */ .pB)))
                this.anchored.add(cwd);
        }
        if (!isComputedRead(effect))
            return;
        if (!isTest)
            boundary('reads a computed path');
        else if (text.startsWith(_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .ENVIRONMENT */ .M0))
            boundary('reads a path from the environment');
        else
            this.computedReads.push(origin);
    }
    /** Call it after the last effect. `callers` are the folders of other packages whose tests may run the code. */
    finish(callers = []) {
        for (const [{ node }, { text, line }] of this.strays)
            for (const folder of callers)
                this.places.link(node, folder, { text, line, isSure: true, explains: false });
        for (const [name, nodes] of this.toolchain.programs)
            this.rules.facts.programs.set(name, nodes);
        for (const origin of this.computedReads) {
            const isPlaced = origin.isHelper || this.anchored.has(origin.cwd);
            const assumes = isPlaced ? "stay in its package's folder, or in the places that the tests name" : undefined;
            (0,_effects_origin_js__WEBPACK_IMPORTED_MODULE_3__/* .addBoundary */ .GD)(origin, 'file-read', 'data', 'reads a computed path', { assumes });
        }
        for (const [{ node, cwd }, { text, line }] of this.searchesRoot ? this.unanchored : []) {
            for (const above of (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .foldersUpFrom */ .tD)(cwd).slice(1))
                this.places.link(node, above, { text, line, isSure: false, explains: false });
        }
    }
}


/***/ }),

/***/ 71691:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ Expressions)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16970);
/* harmony import */ var _util_path_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45802);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16128);
// Works out the strings and paths that expressions stand for, through variables that are given one value.



const DEEPEST = 24;
const MOST_BINDINGS = 64;
class Expressions {
    code;
    bindings = new Map();
    /** By index. Null where there is none, or while it is being read. */
    values;
    /** Where a value starts that is only part of a longer one, or that counts where its variable is used. */
    parts = new Set();
    depth = 0;
    constructor(code) {
        this.code = code;
        this.values = code.tokens.map(() => undefined);
    }
    /** Call it in the order of the code. */
    bind(name, start, scope) {
        (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .append */ .BC)(this.bindings, name, { start, scope });
    }
    variable(index) {
        const all = this.bindings.get(this.code.at(index));
        if (!all || all.length > MOST_BINDINGS)
            return undefined;
        const visible = all.filter(({ scope }) => scope[0] <= index && index < scope[1]);
        const only = visible[0];
        if (!only || visible.length > 1)
            return undefined;
        const value = this.valueAt(only.start);
        // Other files can use what is declared outside of a function.
        if (value && only.scope[0] > 0)
            this.parts.add(only.start);
        return value && { text: value.text, end: index + 1 };
    }
    valueAt(index) {
        const known = this.values[index];
        if (known !== undefined || this.depth > DEEPEST)
            return known ?? undefined;
        this.values[index] = null;
        this.depth++;
        const value = this.read(index);
        this.depth--;
        return value && (this.values[index] = { text: (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .bounded */ .Mm)(value.text), end: value.end });
    }
    textOf(span) {
        const value = span && this.valueAt(span[0]);
        if (!value)
            return _util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4;
        return value.end < span[1] ? value.text + _util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4 : value.text;
    }
    /** The text of an expression that goes into a longer one. */
    part(span) {
        if (span)
            this.absorb(span[0]);
        return this.textOf(span);
    }
    /** Keeps a value from being taken for a path of its own. */
    absorb(index) {
        this.parts.add(index);
    }
    /** Every whole value in the code, with the index at which it starts. */
    mentions() {
        const { tokens } = this.code;
        const values = [];
        for (let index = 0; index < tokens.length; index++) {
            const value = tokens[index]?.kind === 'mark' ? undefined : this.valueAt(index);
            if (value)
                values.push([index, value]);
        }
        return values.flatMap(([index, { text, end }]) => {
            const line = this.code.lineOf(index);
            if ((0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .asksForRoot */ .Sp)(text))
                return [[index, (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .rootSearch */ .Vs)(line)]];
            // A temporary file counts even as a part, since it shows where a computed read may lead.
            if (text !== _util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ELSEWHERE */ .pB && (this.parts.has(index) || this.isPattern(index, end)))
                return [];
            return [[index, { kind: 'string', text, line }]];
        });
    }
}


/***/ }),

/***/ 70572:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NC: () => (/* binding */ linkForeignUsers),
/* harmony export */   dF: () => (/* binding */ builtFrom),
/* harmony export */   mX: () => (/* binding */ SYSTEM_TESTS)
/* harmony export */ });
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81888);
/* harmony import */ var _catalog_languages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38281);
/* harmony import */ var _catalog_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99777);



/** Names the node for what a tool builds when another language's code imports this manifest. */
const builtFrom = (manifest) => `built-from/${manifest}`;
const SPAWNS = /child_process|execa|tinyexec|-spawn|shelljs|['"]zx['"]|(Bun|Deno)\.|subprocess|os\.(system|popen)|pexpect|os\/exec|process::|assert_cmd|ProcessBuilder/;
const SYSTEM_TESTS = ['integration', 'e2e', 'smoke'];
async function linkForeignUsers(facts, catalog, tree, products) {
    const { ecosystem, libraries, programs, launch } = products;
    const isForeign = (other) => other !== undefined && other !== ecosystem;
    const all = (name, nodes) => facts.group(`${ecosystem}-${name}`, `the ${ecosystem} ${name}`, (id) => {
        for (const to of nodes)
            facts.depend(id, { to, kind: 'includes' }, { passive: true });
    });
    const allPrograms = () => all('programs', [...programs.values()].flat());
    for (const entry of catalog.entries) {
        const { check } = entry;
        const languages = (0,_catalog_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .ecosystemsOfCheck */ .L6)(entry, tree).filter(isForeign);
        if (languages.length === 0)
            continue;
        for (const language of check.type === 'lint' ? [] : languages) {
            const nodes = libraries.filter(({ users }) => users?.includes(language) ?? true).map(({ node }) => node);
            if (nodes.length > 0)
                facts.use(check, { to: all(`libraries for ${language}`, nodes), kind: 'may load' });
        }
        if (programs.size > 0 && SYSTEM_TESTS.includes(check.type))
            facts.use(check, { to: allPrograms(), kind: 'may run' });
    }
    if (programs.size === 0)
        return;
    const names = new RegExp(`(?:["'\`/]|\\b(?:run|exec|npx|&&) )(${[...programs.keys()].map(_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeRegExp */ .Nt).join('|')})(?=["'\` ]|\\.exe)`, 'g');
    const sources = tree.paths.filter((path) => isForeign((0,_catalog_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__/* .ecosystemOfSource */ .N7)(path)) && tree.isFile(path));
    await tree.load(sources);
    for (const path of sources) {
        const text = tree.text(path);
        if (!SPAWNS.test(text))
            continue;
        const named = [...text.matchAll(names)].flatMap(([, name = '']) => programs.get(name) ?? []);
        for (const to of launch?.test(text) ? [allPrograms()] : named)
            facts.depend(path, { to, kind: 'may run', phase: 'runtime' }, { passive: true });
    }
}


/***/ }),

/***/ 16128:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BH: () => (/* binding */ climbs),
/* harmony export */   Go: () => (/* binding */ libraryLoad),
/* harmony export */   M0: () => (/* binding */ ENVIRONMENT),
/* harmony export */   MG: () => (/* binding */ hasKnownStart),
/* harmony export */   Mm: () => (/* binding */ bounded),
/* harmony export */   Sp: () => (/* binding */ asksForRoot),
/* harmony export */   Vs: () => (/* binding */ rootSearch),
/* harmony export */   XV: () => (/* binding */ spawnOf),
/* harmony export */   ch: () => (/* binding */ TOO_LONG),
/* harmony export */   qE: () => (/* binding */ isKnown),
/* harmony export */   rl: () => (/* binding */ hasWildcard),
/* harmony export */   xA: () => (/* binding */ asPattern)
/* harmony export */ });
/* harmony import */ var _util_path_patterns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67706);
/* harmony import */ var _util_path_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45802);
// Path texts as the compiled languages' evaluators give them: relative to the package, and perhaps formats or globs.


/** The value of an environment variable. Unlike other unknown parts, it may lead anywhere even in a test. */
const ENVIRONMENT = '\uE0FF';
const TOO_LONG = {
    kind: 'opaque',
    boundary: 'unparsed',
    reach: 'code',
    detail: 'is too long to be read',
    line: 1,
};
const LONGEST_PATH = 300;
const WILD = new RegExp(`[${_util_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY */ .x4}${_util_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .ELSEWHERE */ .pB}${ENVIRONMENT}*?[{%$]|\\.\\.\\.`);
const UNKNOWN_START = new RegExp(`^(([${_util_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY */ .x4}${ENVIRONMENT}]|%[sv])+/*)+`);
function isKnown(text) {
    return ![_util_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY */ .x4, _util_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .ELSEWHERE */ .pB, ENVIRONMENT].some((mark) => text.includes(mark));
}
function hasKnownStart(text) {
    return !text.startsWith(_util_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY */ .x4) && !text.startsWith(ENVIRONMENT);
}
function climbs(text) {
    return /(^|[/:])\.\.(\/|$)/.test(text);
}
function bounded(text) {
    return text.length > LONGEST_PATH ? text.slice(0, LONGEST_PATH) + _util_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY */ .x4 : text;
}
function hasWildcard(text) {
    return WILD.test(text.replace(UNKNOWN_START, ''));
}
/** The text as the narrower takes it. An unknown start is the package's folder, and a wildcard stays in its own. */
function asPattern(written) {
    const text = (0,_util_path_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .withPlaceholders */ .rk)((0,_util_path_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .barePath */ .WV)(written)).replace(UNKNOWN_START, '').replace(/\\+/g, '/');
    const cut = text.search(WILD);
    if (text === '' || (cut === 0 && text[0] !== '*') || text.startsWith('/') || text.includes('\n'))
        return undefined;
    if (cut < 0)
        return text;
    const fixed = text.slice(0, cut).replace(/(^|\/)\.\.?$/, '$&/');
    const ending = /^\*([\w.-]*)$/.exec(text.slice(cut))?.[1];
    return /(^|\/)$/.test(fixed) && ending === undefined ? fixed : fixed + _util_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY_NAME */ .dA + (ending ?? '');
}
function spawnOf(words, line) {
    const [text = _util_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY */ .x4, ...args] = words.map((word) => word.replaceAll(ENVIRONMENT, _util_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY */ .x4));
    return { kind: 'spawn', text, args, line };
}
function libraryLoad(line) {
    return { kind: 'opaque', boundary: 'runtime-load', reach: 'code', detail: 'loads a library while it runs', line };
}
function rootSearch(line) {
    return { kind: 'opaque', boundary: 'folder', reach: 'code', detail: 'looks for a folder above its own', line };
}
/** Strings by which code asks a tool or CI where the repository is. */
function asksForRoot(text) {
    return ['--show-toplevel', 'GOMOD', 'GITHUB_WORKSPACE', 'CARGO_WORKSPACE_DIR', 'locate-project'].includes(text);
}


/***/ }),

/***/ 63698:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ Places)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(16970);
/* harmony import */ var _util_path_patterns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67706);
/* harmony import */ var _util_path_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45802);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(32879);
/* harmony import */ var _catalog_ecosystems_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99777);
/* harmony import */ var _effects_data_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90995);
/* harmony import */ var _effects_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27808);
/* harmony import */ var _effects_places_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(13651);
/* harmony import */ var _files_test_side_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(66270);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(16128);










class Places {
    tree;
    rules;
    holdsCode = new Map();
    /** Tests repeat their strings, and one may be tried from many folders. */
    patternOf = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .remembered */ .HK)(_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .asPattern */ .xA);
    constructor(facts, tree) {
        this.tree = tree;
        const isSource = (path) => (0,_catalog_ecosystems_js__WEBPACK_IMPORTED_MODULE_2__/* .ecosystemOfSource */ .N7)(path) !== undefined && !(0,_files_test_side_js__WEBPACK_IMPORTED_MODULE_6__/* .isFixture */ .AQ)(path);
        this.rules = { id: 'compiled', facts, tree, isSource, readsShell: true };
    }
    /** The tracked files and folders that a path means from `folder`. */
    find(folder, text) {
        const place = this.placeOf(folder, text);
        return place === undefined ? [] : (0,_effects_places_js__WEBPACK_IMPORTED_MODULE_5__/* .entriesAt */ .ws)(this.tree, place);
    }
    /** Makes a node depend on a file, on all that a folder holds, or on what a pattern matches. */
    depend(node, place, { line, explains }) {
        // A build script reads while the code is compiled, so the edge holds in both phases.
        const origin = { rules: this.rules, path: node, node, line, isTest: false };
        const pattern = (0,_effects_files_js__WEBPACK_IMPORTED_MODULE_4__/* .patternAt */ .ov)(origin, place);
        if (pattern === undefined)
            (0,_effects_files_js__WEBPACK_IMPORTED_MODULE_4__/* .linkFile */ .TG)(origin, place, 'name', !explains);
        else
            (0,_effects_files_js__WEBPACK_IMPORTED_MODULE_4__/* .linkMatches */ .QA)(origin, pattern, 'name', !explains);
    }
    /** Links what a mention names from `folder`, and says whether it is a path to anything. */
    link(node, folder, mention) {
        const isFound = this.linkPath(node, folder, mention);
        // A path may stand in a flag, a command line or a URL.
        const pieces = mention.text.includes('..') ? mention.text.split(/[\s=,]+|:\/\//) : [];
        for (const text of pieces.length > 1 ? pieces : [])
            if ((0,_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .climbs */ .BH)(text) && /\w/.test(text))
                this.linkPath(node, folder, { ...mention, text, explains: false });
        return isFound;
    }
    /** Links the paths in data files that leave a package, whose own files it depends on anyway. */
    async linkData(packages) {
        const folders = new Set(packages);
        const homeOf = (path) => (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_9__/* .foldersUpFrom */ .tD)((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_9__/* .folderOf */ .yS)(path)).find((each) => folders.has(each));
        const files = this.tree.paths.filter((path) => (0,_effects_data_names_js__WEBPACK_IMPORTED_MODULE_3__/* .mayNameFiles */ .AP)(path) && homeOf(path) !== undefined);
        for (const path of await (0,_effects_data_names_js__WEBPACK_IMPORTED_MODULE_3__/* .loadData */ .Ze)(this.tree, files)) {
            if (!this.tree.bytes(path).includes('../'))
                continue;
            for (const { text: written, line } of this.tree.derive(path, _effects_data_names_js__WEBPACK_IMPORTED_MODULE_3__/* .wordsOf */ .Z9)) {
                for (const text of (0,_util_path_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .readingsOf */ .RO)(written).filter((each) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .climbs */ .BH)(each) && /\w/.test(each))) {
                    for (const folder of (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .unique */ .Am)([(0,_util_paths_js__WEBPACK_IMPORTED_MODULE_9__/* .folderOf */ .yS)(path), homeOf(path) ?? '']))
                        this.linkPath(path, folder, { text: (0,_util_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .showText */ .h$)(text), line, isSure: false, explains: false });
                }
            }
        }
    }
    placeOf(folder, text) {
        const pattern = this.patternOf(text);
        return pattern === undefined ? undefined : (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_9__/* .joinPath */ .uJ)(folder, pattern);
    }
    linkPath(node, folder, { text, line, isSure, explains }) {
        const place = this.placeOf(folder, text);
        if (place === undefined || (0,_effects_places_js__WEBPACK_IMPORTED_MODULE_5__/* .entriesAt */ .ws)(this.tree, place).length === 0)
            return false;
        if (!isSure && !(0,_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .climbs */ .BH)(text) && !this.isMeant(folder, text, place))
            return false;
        const isNarrow = !(0,_util_paths_js__WEBPACK_IMPORTED_MODULE_9__/* .isWithin */ .UO)((0,_util_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .isExact */ .u0)(place) ? place : (0,_effects_places_js__WEBPACK_IMPORTED_MODULE_5__/* .fixedFolderOf */ .Wg)(place), folder);
        this.depend(node, place, { line, explains: explains && isNarrow });
        return true;
    }
    isMeant(folder, text, place) {
        if ((0,_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .hasWildcard */ .rl)(text) && !/\/|^\*\.\w/.test(text))
            return false;
        if (!this.tree.isFolder(place))
            return true;
        const hasCode = () => this.tree.filesUnder(place).some(_catalog_ecosystems_js__WEBPACK_IMPORTED_MODULE_2__/* .ecosystemOfSource */ .N7);
        // A word such as "api" is seldom meant as the folder of code that has its name.
        return (place !== folder && (text.includes('/') || (0,_files_test_side_js__WEBPACK_IMPORTED_MODULE_6__/* .isFixture */ .AQ)(`${place}/`) || !(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .ensure */ .D8)(this.holdsCode, place, hasCode)));
    }
}


/***/ }),

/***/ 97402:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ scanner)
/* harmony export */ });
/* unused harmony export MAX_SOURCE_BYTES */
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81888);

const MAX_SOURCE_BYTES = 32 * 2 ** 20;
/**
 * Makes a reader of source files, through symbolic links, that scans each blob once however many commits are planned.
 * `scan` gets no text for a file that is too large.
 */
function scanner(scan) {
    const read = (path, bytes) => scan(bytes.length > MAX_SOURCE_BYTES ? undefined : (0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeText */ .g7)(bytes), path);
    return (tree, path) => {
        if (tree.isFile(path))
            return tree.derive(path, read);
        const target = tree.follow(path).path;
        return tree.isFile(target) ? read(path, tree.bytes(target)) : scan('', path);
    };
}


/***/ }),

/***/ 90108:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cy: () => (/* binding */ Code),
/* harmony export */   oL: () => (/* binding */ quotedString),
/* harmony export */   tv: () => (/* binding */ unescaped),
/* harmony export */   uG: () => (/* binding */ rawString)
/* harmony export */ });
/* unused harmony export MAX_TOKENS */
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81888);
// Splits code of the C family into tokens. Loops stand in for regular expressions, which overflow on long strings.


/** Of one file, comments included. They are all kept in memory. */
const MAX_TOKENS = 2_000_000;
const WORD = /[\w\u0080-\ufefe\uff00-\uffff]+/y;
const ESCAPE = /((?:\\(?:x[\da-fA-F]{2}|[0-3][0-7]{2})){1,1000})|\\(?:(u\{[\da-fA-F]{1,6}\}|u[\da-fA-F]{4}|U[\da-fA-F]{8})|(["'\\/])|\r?\n\s*)/g;
function indexOrEnd(text, wanted, from) {
    const index = text.indexOf(wanted, from);
    return index < 0 ? text.length : index;
}
/** Bytes spell UTF-8 in Go. In the JVM's languages each is a character. */
function escapedBytes(escapes) {
    const codes = escapes.split('\\').slice(1);
    const bytes = Buffer.from(codes.map((code) => Number(code.startsWith('x') ? `0${code}` : `0o${code}`)));
    return bytes.toString((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes) ? 'utf8' : 'latin1');
}
/** Only the escapes that can spell a path. A backslash at the end of a line joins it to the next. */
function unescaped(text) {
    return text.replace(ESCAPE, (whole, bytes, point, plain) => {
        if (bytes !== undefined)
            return escapedBytes(bytes);
        if (point === undefined)
            return plain ?? '';
        const code = Number.parseInt(point.replace(/^.\{?/, ''), 16);
        return code > 0x10ffff ? whole : String.fromCodePoint(code);
    });
}
/** A string that runs to `closer`, with no escapes. */
function rawString(text, start, closer) {
    const end = indexOrEnd(text, closer, start);
    return { content: text.slice(start, end), end: end + closer.length, isUnclosed: end === text.length };
}
/** A string with backslash escapes, whose quote is at `at`. */
function quotedString(text, at, spansLines = false) {
    let end = at + 1;
    while (end < text.length && text[end] !== text[at] && (spansLines || text[end] !== '\n'))
        end += text[end] === '\\' ? 2 : 1;
    return { content: unescaped(text.slice(at + 1, end)), end: end + 1, isUnclosed: text[end] !== text[at] };
}
/** Past the end of the text for a comment that is never closed. */
function blockCommentEnd(text, at, nests = false) {
    if (!nests)
        return indexOrEnd(text, '*/', at + 2) + 2;
    let end = at + 2;
    let depth = 1;
    while (depth > 0 && end < text.length) {
        const step = text.startsWith('/*', end) ? 1 : text.startsWith('*/', end) ? -1 : 0;
        depth += step;
        end += step === 0 ? 1 : 2;
    }
    return depth > 0 ? text.length + 1 : end;
}
class Code {
    tokens = [];
    comments = [];
    /** Every string, comment and bracket is closed. Otherwise the text is broken, or was misread. */
    isBalanced = true;
    /** Reading ended at `MAX_TOKENS`. */
    isCutShort = false;
    /** Reading ends before the first word for which `stopsAt` holds. */
    constructor(text, syntax, stopsAt) {
        const { tokens } = this;
        const lineAt = (0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .lineCounter */ .LX)(text);
        const open = [];
        let [line, lineEnd] = [1, -1];
        for (let at = 0; at < text.length;) {
            const char = text.charAt(at);
            if (char <= ' ' || char === '\ufeff') {
                at++;
                continue;
            }
            if (tokens.length + this.comments.length >= MAX_TOKENS) {
                this.isCutShort = true;
                break;
            }
            if (at > lineEnd)
                [line, lineEnd] = [lineAt(at), indexOrEnd(text, '\n', at)];
            if (char === '/' && (text[at + 1] === '/' || text[at + 1] === '*')) {
                const end = text[at + 1] === '/' ? lineEnd : blockCommentEnd(text, at, syntax.nestsComments);
                this.comments.push({ text: text.slice(at, end), line, before: tokens.length });
                this.isBalanced &&= end <= text.length;
                at = end;
                continue;
            }
            const literal = syntax.literalAt(text, at, tokens.at(-1));
            WORD.lastIndex = at;
            if (literal) {
                const { content, fields, isUnclosed } = literal;
                const token = { kind: content === undefined ? 'mark' : 'string', text: content ?? "'", line };
                tokens.push(fields ? { ...token, fields } : token);
                this.isBalanced &&= !isUnclosed;
                at = literal.end;
            }
            else if (WORD.test(text)) {
                const word = text.slice(at, WORD.lastIndex);
                if (stopsAt?.(word))
                    break;
                tokens.push({ kind: 'word', text: word, line });
                at += word.length;
            }
            else {
                const token = { kind: 'mark', text: char, line };
                if ('([{'.includes(char))
                    open.push(token);
                else if (')]}'.includes(char)) {
                    const opener = open.pop();
                    if (opener)
                        opener.close = tokens.length;
                    else
                        this.isBalanced = false;
                }
                tokens.push(token);
                at++;
            }
        }
        for (const opener of open)
            opener.close = tokens.length;
        this.isBalanced &&= open.length === 0;
    }
    /** The word or mark at an index. Empty for a string, so that its content is never taken for code. */
    at(index) {
        const token = this.tokens[index];
        return token && token.kind !== 'string' ? token.text : '';
    }
    stringAt(index) {
        const token = this.tokens[index];
        return token?.kind === 'string' ? token.text : undefined;
    }
    isWord(index) {
        return this.tokens[index]?.kind === 'word';
    }
    lineOf(index) {
        return this.tokens[index]?.line ?? 0;
    }
    reads(index, ...texts) {
        return texts.every((text, offset) => this.at(index + offset) === text);
    }
    /** The index that follows a token, or all that a bracket holds. */
    after(index) {
        return (this.tokens[index]?.close ?? index) + 1;
    }
    /** What the commas in a bracket separate. */
    items(open) {
        const close = this.after(open) - 1;
        const spans = [];
        let start = open + 1;
        for (let index = start; index < close; index = this.after(index)) {
            if (this.at(index) !== ',')
                continue;
            spans.push([start, index]);
            start = index + 1;
        }
        return start < close ? [...spans, [start, close]] : spans;
    }
}


/***/ }),

/***/ 63028:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   edits: () => (/* binding */ edits)
/* harmony export */ });
/* harmony import */ var _edits_comments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56844);
/* harmony import */ var _edits_syntax_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90509);
// Go's tokens, with the semicolons that its line ends stand for, nested by their brackets.


const TOKEN = /[ \t\r]+|\n|\/\/[^\n]*|\/\*[^]*?\*\/|`[^`]*`|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])+'|\.?\d(?:[eEpP][-+]|[\w.])*|[\p{L}\p{Nd}_]+|\.\.\.|&&|\|\||<-|\+\+|--|(?:<<|>>|&\^|\/(?!\*)|[-+*%&|^<>=!:])=?|[~.,;()[\]{}]/uy;
const ENDS_STATEMENT = /^([\p{L}\d_"'`)\]}]|\.\d|\+\+|--)/u;
const NEEDS_MORE = /^(case|chan|const|default|defer|else|for|func|go|goto|if|import|interface|map|package|range|select|struct|switch|type|var)$/;
/** The compiler's own, whose place on their line and among blank lines counts. */
const COMPILER_DIRECTIVE = /^\/[/*](line |extern |export |go:|\s*\+build)/;
/** Ways to the source or the line numbers of compiled code. A test that lists its folder picks the files by `.go`. */
const LOOKS_AT_SOURCE = /"go\/(ast|parser|doc|build|types|format|importer)"|golang\.org\/x\/tools|\.go["`]|\bruntime\.(Callers?|Stack|FuncForPC)\(|\bdebug\.(Print)?Stack\(|\bL(short|long)file\b|\b(AddSource|AddCaller|ReportCaller)\b/;
function read(_path, bytes) {
    const text = bytes.toString();
    const code = { type: 'file', line: 1, children: [] };
    const open = [code];
    let [at, line, previous, lastCode] = [0, 1, '', 0];
    while (at < text.length) {
        TOKEN.lastIndex = at;
        const [token] = TOKEN.exec(text) ?? [];
        const children = open.at(-1)?.children;
        // The comment above `import "C"` is C, and a byte order mark is an error even in a comment.
        if (token === undefined || !children || token === '"C"' || token.includes('\ufeff'))
            return undefined;
        const isComment = /^\/[/*]/.test(token);
        if (isComment && COMPILER_DIRECTIVE.test(token))
            children.push(text.slice(lastCode, at + token.length + 2));
        else if (isComment && (0,_edits_comments_js__WEBPACK_IMPORTED_MODULE_0__/* .mayBeObeyed */ .d)(token.slice(2).replace(/\*\/$/, '')))
            children.push(token.trimEnd());
        at += token.length;
        const breaks = token.split('\n').length - 1;
        line += breaks;
        if (isComment || token.trim() === '') {
            if (breaks === 0 || !ENDS_STATEMENT.test(previous) || NEEDS_MORE.test(previous))
                continue;
            children.push((previous = ';'));
            continue;
        }
        [previous, lastCode] = [token, at];
        if ('([{'.includes(token)) {
            const group = { type: token, line, children: [] };
            children.push(group);
            open.push(group);
        }
        else
            children.push(token);
        if (')]}'.includes(token))
            open.pop();
    }
    return open.length === 1 ? { code } : undefined;
}
const edits = {
    // A test file is its check's own, and the comments of its examples are their expected output.
    compares: (path) => !path.endsWith('_test.go'),
    sketch: (0,_edits_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .sketchBy */ .S)(/\/\/.*|\/\*[^]*?(?:\*\/|$)|"[^"\n]*"|(\w+)/g),
    read,
    inspector: () => (path, text) => path.endsWith('.go') && LOOKS_AT_SOURCE.test(text),
    onlyLoads: (from, { kind }) => /^\/\/go(-tests)?\//.test(from) && (kind === 'includes' || kind === 'tests'),
};


/***/ }),

/***/ 41142:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  provider: () => (/* binding */ provider)
});

// EXTERNAL MODULE: ./.build/util/collections.js
var collections = __webpack_require__(16970);
// EXTERNAL MODULE: ./.build/util/paths.js
var util_paths = __webpack_require__(32879);
// EXTERNAL MODULE: ./.build/evidence/languages/compiled/scanner.js
var scanner = __webpack_require__(97402);
// EXTERNAL MODULE: ./.build/evidence/languages/compiled/tokens.js
var tokens = __webpack_require__(90108);
;// CONCATENATED MODULE: ./.build/evidence/languages/go/header.js
// The top of a Go file: its build constraint, package clause and imports.

const GO_SYNTAX = {
    literalAt(text, at) {
        const char = text[at];
        if (char === '"')
            return (0,tokens/* quotedString */.oL)(text, at);
        if (char === '`') {
            const { content, ...literal } = (0,tokens/* rawString */.uG)(text, at + 1, '`');
            return { ...literal, content: content?.replaceAll('\r', '') };
        }
        return char === "'" ? { end: (0,tokens/* quotedString */.oL)(text, at).end } : undefined;
    },
};
const DECLARATIONS = new Set(['func', 'type', 'var', 'const']);
/**
 * A constraint has a line to itself. The older form counts only above a blank line, and above any block comment:
 * elsewhere it is documentation.
 */
function constraintsOf(code) {
    const comments = code.comments.filter(({ before }) => before === 0);
    const lastLines = comments.map(({ text, line }) => line + text.split('\n').length - 1);
    const firstBlock = comments.findIndex(({ text }) => text.startsWith('/*'));
    const lastGap = (firstBlock < 0 ? comments : comments.slice(0, firstBlock)).findLastIndex(({ line }, at) => (comments[at + 1]?.line ?? code.lineOf(0)) > line + 1);
    return comments.flatMap(({ text, line }, at) => {
        const [, form, constraint = ''] = /^\/\/(go:build|\s*\+build)\s(.*)/s.exec(text) ?? [];
        const counts = form === 'go:build' ? lastLines[at - 1] !== line : form !== undefined && at <= lastGap;
        return counts ? constraint.trim() : [];
    });
}
function headerOf(code) {
    const imports = [];
    let end = code.at(0) === 'package' ? 2 : 0;
    while (code.at(end) === 'import' || code.at(end) === ';') {
        if (code.at(end++) === ';')
            continue;
        const start = end;
        end = code.at(start) === '(' ? code.after(start) : start + (code.stringAt(start) === undefined ? 2 : 1);
        for (let index = start; index < end; index++) {
            const path = code.stringAt(index);
            const isNamed = index > start && (code.isWord(index - 1) || code.at(index - 1) === '.');
            if (path !== undefined)
                imports.push({ path, alias: isNamed ? code.at(index - 1) : undefined, line: code.lineOf(index) });
        }
    }
    const constraints = constraintsOf(code);
    return {
        name: code.at(1),
        imports,
        isConditional: constraints.length > 0,
        isScript: constraints.length > 0 && constraints.every((constraint) => constraint === 'ignore'),
        end,
    };
}
/** Reads no further than the imports. */
function readHeader(text) {
    return headerOf(new tokens/* Code */.Cy(text, GO_SYNTAX, (word) => DECLARATIONS.has(word)));
}

;// CONCATENATED MODULE: ./.build/evidence/languages/go/packages.js
// The folders of a tree that hold Go code.




/** `./...` passes over such folders, though their packages can be imported. */
function isPassedOver({ folder, module }) {
    return (/(^|\/)(testdata|node_modules)(\/|$)/.test(folder) ||
        /(^|\/)([._]|vendor\/)/.test((0,util_paths/* relativePath */.iZ)(module.folder, folder)));
}
const headerAt = (0,scanner/* scanner */.z)((text = '') => readHeader(text));
function goFile(tree, path) {
    const header = headerAt(tree, path);
    const isScript = header.isScript || /^[._]/.test((0,util_paths/* nameOf */.Vb)(path));
    return { path, header, role: isScript ? 'script' : path.endsWith('_test.go') ? 'test' : 'product' };
}
/** A file that becomes a script leaves its package, and a package that is no longer `main` is no command. */
function resolutionInputs(tree, paths) {
    const roles = paths.flatMap((path) => {
        if (!path.endsWith('.go') || !tree.has(path))
            return [];
        const { role, header } = goFile(tree, path);
        return role === 'script' || header.name === 'main' ? [[path, role]] : [];
    });
    return roles.length > 0 ? roles : undefined;
}
async function readPackages(tree, modules) {
    const byFolder = (0,collections/* groupBy */.$z)(tree.paths.filter((path) => path.endsWith('.go')), util_paths/* folderOf */.yS);
    const found = [...byFolder].flatMap(([folder, paths]) => {
        const module = modules.of(folder);
        return module ? [{ folder, module, paths }] : [];
    });
    await tree.load(found.flatMap(({ paths }) => paths));
    return new Map(found.map(({ folder, module, paths }) => [
        folder,
        { folder, module, files: paths.map((path) => goFile(tree, path)) },
    ]));
}

// EXTERNAL MODULE: ./.build/core/dispatch/placeholders.js
var placeholders = __webpack_require__(64733);
// EXTERNAL MODULE: ./.build/util/glob/index.js
var glob = __webpack_require__(20594);
// EXTERNAL MODULE: ./.build/evidence/languages/compiled/checks.js
var checks = __webpack_require__(76999);
// EXTERNAL MODULE: ./.build/evidence/files/test-side.js
var test_side = __webpack_require__(66270);
// EXTERNAL MODULE: ./.build/evidence/files/tool-versions.js
var tool_versions = __webpack_require__(58278);
// EXTERNAL MODULE: ./.build/util/path-text.js
var path_text = __webpack_require__(45802);
// EXTERNAL MODULE: ./.build/evidence/languages/compiled/command.js
var compiled_command = __webpack_require__(94697);
;// CONCATENATED MODULE: ./.build/evidence/languages/go/adopt.js
// A project's own `go test` or gotestsum, as a suite.



const SWITCH = /^--?(a|asan|benchmem|buildvcs|cover|failfast|fullpath|json|linkshared|modcacherw|msan|race|short|trimpath|v|work|x)$/;
const UNFOLLOWED = ['C', 'c', 'o', 'fuzz', 'modfile', 'overlay', 'raw-command'].flatMap((name) => [
    `-${name}`,
    `--${name}`,
]);
const isGotestsum = (word = '') => /(^|\/)gotestsum(@.*|\.exe)?$/.test(word);
const isTest = ([verb, program]) => verb === 'test' || ((verb === 'tool' || verb === 'run') && isGotestsum(program));
/** The words that are no flag, and no flag's value. */
function positionals(args) {
    const end = args.findIndex(({ value }) => /^--?args$/.test(value));
    const takesValue = (flag = '') => /^-[^=]+$/.test(flag) && flag !== '--' && !SWITCH.test(flag);
    return (end < 0 ? args : args.slice(0, end)).filter(({ value }, index) => !value.startsWith('-') && !takesValue(args[index - 1]?.value));
}
/** As an entry of `only`. Undefined for a pattern that is not a folder or a tree of the module. */
function entryFor(pattern, cwd, { folder, file: { module = '' } }) {
    const stem = pattern.replace(/\/\.\.\.$/, '');
    if (stem.includes('...') || stem.includes(path_text/* ANY */.x4))
        return undefined;
    const imported = module !== '' && (0,util_paths/* isWithin */.UO)(module, stem) ? (0,util_paths/* inFolder */._z)(folder, (0,util_paths/* relativePath */.iZ)(module, stem)) : undefined;
    const place = stem.startsWith('.') ? (0,util_paths/* joinPath */.uJ)(cwd, stem) : imported;
    if (place === undefined)
        return undefined;
    return stem === pattern ? place || '.' : (0,util_paths/* inFolder */._z)(place, '**');
}
/** The patterns, and the arguments with `{packages}` in their place. */
function withPlaceholder(args, isWrapped) {
    const listed = isWrapped ? (0,compiled_command/* takeFlag */.IX)(args, '--packages') : undefined;
    const dashes = args.findIndex(({ value }) => value === '--');
    const literal = (text) => ({ written: text, value: text });
    if (listed && listed.values.length > 0) {
        const end = listed.rest.findIndex(({ value }) => value === '--');
        return {
            patterns: listed.values.flatMap((value) => value.trim().split(/\s+/)),
            args: listed.rest.toSpliced(end < 0 ? listed.rest.length : end, 0, literal('--packages'), compiled_command/* PACKAGES */.K_),
        };
    }
    if (isWrapped && (dashes < 0 || dashes === args.length - 1))
        return { patterns: ['./...'], args: [...args, ...(dashes < 0 ? [literal('--')] : []), compiled_command/* PACKAGES */.K_] };
    const words = positionals(args.slice(isWrapped ? dashes + 1 : 1));
    // A whole word from the matrix is taken for flags. Whatever packages it adds, they run.
    const named = words.filter(({ value }) => value !== path_text/* ANY */.x4);
    const [first] = named;
    if (!first)
        return {
            patterns: words.length > 0 ? [path_text/* ANY */.x4] : ['.'],
            args: args.toSpliced(isWrapped ? dashes + 1 : 1, 0, compiled_command/* PACKAGES */.K_),
        };
    return {
        patterns: named.map(({ value }) => value),
        args: args.flatMap((word) => (word === first ? compiled_command/* PACKAGES */.K_ : named.includes(word) ? [] : word)),
    };
}
function adopt(modules, { run, cwd }) {
    if (!(0,compiled_command/* startsTool */.aV)(run, /^go$/, isTest) && !(0,compiled_command/* startsTool */.aV)(run, /^gotestsum$/, () => true))
        return undefined;
    const command = (0,compiled_command/* readCommand */.UK)(run);
    if (!command || !/^(go|gotestsum)$/.test(command.tool))
        return compiled_command/* NOT_ONE_COMMAND */.r2;
    const flag = (0,compiled_command/* flagAmong */.VS)(command.args, ...UNFOLLOWED);
    if (flag !== undefined)
        return { why: `With ${flag}, Alibi cannot tell what it builds or runs.` };
    const module = modules.of(cwd);
    if (!module)
        return { why: 'It does not start inside a Go module.' };
    const { patterns, args } = withPlaceholder(command.args, command.tool !== 'go' || command.args[0]?.value !== 'test');
    const entries = patterns.map((pattern) => entryFor(pattern, cwd, module));
    const isOutside = (entry) => entry === undefined || modules.of(entry.replace(/(^|\/)\*\*$|^\.$/, '')) !== module;
    const odd = patterns.find((_, index) => isOutside(entries[index]));
    if (odd?.includes(path_text/* ANY */.x4))
        return { why: 'Its packages are only known when it runs.' };
    if (odd !== undefined)
        return { why: `The pattern ${odd} is not a folder of the module that it starts in.` };
    const only = entries.flatMap((entry) => entry ?? []);
    const isAll = only.length === 1 && only[0] === (0,util_paths/* inFolder */._z)(cwd, '**');
    if (only.some((entry) => entry.endsWith('**') && !(0,util_paths/* isWithin */.UO)(cwd, entry)))
        return { why: 'It tests a tree of packages outside the folder that it starts in.' };
    return { name: 'go', run: command.withArgs(args), only: isAll ? undefined : only };
}

// EXTERNAL MODULE: ./.build/evidence/languages/compiled/effects.js
var compiled_effects = __webpack_require__(76378);
// EXTERNAL MODULE: ./.build/evidence/languages/compiled/foreign.js
var foreign = __webpack_require__(70572);
// EXTERNAL MODULE: ./.build/evidence/graph/builder.js
var builder = __webpack_require__(36234);
// EXTERNAL MODULE: ./.build/evidence/files/folders.js
var folders = __webpack_require__(42011);
// EXTERNAL MODULE: ./.build/evidence/files/linked-files.js
var linked_files = __webpack_require__(84955);
// EXTERNAL MODULE: ./.build/util/glob/wildcard.js
var wildcard = __webpack_require__(15418);
;// CONCATENATED MODULE: ./.build/evidence/languages/go/embeds.js
// The files that `//go:embed` compiles in.



function embedPatterns({ comments }) {
    return comments.flatMap(({ text, line }) => /^\/\/go:embed\s/.test(text)
        ? [...text.matchAll(/"([^"]*)"|`([^`]*)`|\S+/g)]
            .slice(1)
            .map(([bare, quoted, raw]) => ({ pattern: quoted ?? raw ?? bare, line }))
        : []);
}
/** Matches at least what Go's `path.Match` does: all between the first wildcard and the last is left free. */
function nameTest(pattern) {
    return (0,wildcard/* wildcard */.X)(pattern.replace(/[*?\\[\]](.*[*?\\[\]])?/s, '*'));
}
/** A matching folder brings its hidden files only under `all:`. */
function embeddedFiles(tree, folder, pattern) {
    let matches = [folder];
    for (const test of pattern.replace(/^all:/, '').split('/').map(nameTest)) {
        matches = matches.flatMap((path) => tree.has(path) ? [path] : tree.children(path).filter((child) => test.test((0,util_paths/* nameOf */.Vb)(child))));
    }
    const isHidden = (path) => !pattern.startsWith('all:') && /^[._]/.test((0,util_paths/* nameOf */.Vb)(path));
    return matches.flatMap((path) => tree.has(path) ? [path] : (0,folders/* filesWithin */.dl)(tree, path, isHidden).filter((file) => !isHidden(file)));
}

// EXTERNAL MODULE: ./.build/evidence/languages/compiled/paths.js
var paths = __webpack_require__(16128);
;// CONCATENATED MODULE: ./.build/evidence/languages/go/mod-file.js
// go.mod and go.work, which share one syntax.

const WORDS = /\/\/[^\n]*|"(?:[^"\\]|\\.){0,4096}"|`[^`]*`|[()]|(?:[^\s()"`/]|\/(?!\/)){1,1000}/g;
/** They say what to publish or to install, and change no build. */
const IDLE = new Set(['retract', 'tool']);
function isFolderTarget(target) {
    return /^(\.\.?([/\\]|$)|([a-z]:)?[/\\])/i.test(target);
}
function unquoted(word) {
    if (word.startsWith('"'))
        return (0,tokens/* unescaped */.tv)(word.slice(1, -1));
    return word.startsWith('`') ? word.slice(1, -1) : word;
}
function parseModFile(text) {
    const file = { requires: new Map(), replaces: [], uses: [], settings: [] };
    const lines = text.split(text.includes('\n') ? '\n' : '\r');
    let block;
    for (const [index, line] of lines.entries()) {
        const expect = (holds) => void (file.brokenAt ??= holds ? undefined : index + 1);
        const written = line.match(WORDS) ?? [];
        const comment = written.find((word) => word.startsWith('//')) ?? '';
        const words = written.filter((word) => word !== comment).map(unquoted);
        if (words.length === 0)
            continue;
        if (words[0] === ')' || words[1] === '(') {
            // A block's entries stand on lines of their own.
            expect(block === undefined ? /^\w+ \(( \))?$/.test(words.join(' ')) : words.length === 1);
            block = words.includes(')') ? undefined : words[0];
            continue;
        }
        const [verb = '', path = '', ...rest] = block === undefined ? words : [block, ...words];
        expect(/^[a-z]+$/.test(verb));
        if (verb === 'module')
            file.module = path;
        else if (verb === 'use')
            file.uses.push(path);
        else if (verb === 'require') {
            const version = [file.requires.get(path)?.version ?? [], rest].flat().join(' ');
            file.requires.set(path, { version, isIndirect: /^\/\/\s*indirect\b/.test(comment) });
            expect(rest.length === 1);
        }
        else if (verb === 'replace') {
            file.replaces.push({ path, target: rest[rest.indexOf('=>') + 1] ?? '', text: rest.join(' ') });
            expect(rest.includes('=>'));
        }
        else if (!IDLE.has(verb))
            file.settings.push([verb, path, ...rest].join(' '));
    }
    file.settings.sort();
    if (block !== undefined)
        file.brokenAt ??= lines.length;
    return file;
}

;// CONCATENATED MODULE: ./.build/evidence/languages/go/modules.js
// The modules of a tree, and where an import path leads from each.





function isVendored(path) {
    return /(^|\/)vendor\//.test(path);
}
function read(tree, name) {
    const paths = tree.named(name).filter((path) => !isVendored(path));
    return new Map(paths.map((path) => [(0,util_paths/* folderOf */.yS)(path), { folder: (0,util_paths/* folderOf */.yS)(path), file: parseModFile((0,linked_files/* textBehind */.W5)(tree, path)) }]));
}
class Modules {
    tree;
    all;
    workspaces;
    builders = new Map();
    locals = new Map();
    constructor(tree) {
        this.tree = tree;
        this.all = read(tree, 'go.mod');
        this.workspaces = read(tree, 'go.work');
        for (const builder of [...this.all.values(), ...this.workspaces.values()]) {
            for (const [, folder] of this.offeredBy(builder)) {
                const module = this.all.get(folder);
                if (module)
                    (0,collections/* append */.BC)(this.builders, module, builder);
            }
        }
    }
    static async read(tree) {
        await tree.load([...tree.named('go.mod'), ...tree.named('go.work')]);
        return new Modules(tree);
    }
    of(folder) {
        return (0,folders/* nearestIn */.Or)(this.all, folder);
    }
    workspaceAbove({ folder }) {
        return (0,folders/* nearestIn */.Or)(this.workspaces, folder);
    }
    /** The module, and each module or workspace that builds it from its folder, under requirements of its own. */
    buildersOf(module) {
        return (0,collections/* unique */.Am)([module, ...(this.builders.get(module) ?? [])]);
    }
    /** The modules that a go.mod or go.work takes from the repository. */
    membersOf(builder) {
        return this.offeredBy(builder).flatMap(([, folder]) => this.all.get(folder) ?? []);
    }
    importPathOf(folder) {
        const module = this.of(folder);
        return (0,util_paths/* inFolder */._z)(module?.file.module ?? '', (0,util_paths/* relativePath */.iZ)(module?.folder ?? '', folder));
    }
    /** Module paths, each with the folder that a go.mod or go.work gives it. */
    offeredBy({ folder, file }) {
        // A path that leaves the repository may come back in through the name of the checkout, to any module that fits.
        const placesOf = (written, fits) => [(0,folders/* placeFrom */.aQ)(folder, written) ?? [...this.all.values()].filter(fits).map((module) => module.folder)].flat();
        const used = file.uses
            .flatMap((written) => placesOf(written, (module) => module.folder !== '' && written.includes(module.folder)))
            .map((path) => [this.all.get(path)?.file.module ?? '', path]);
        const replaced = file.replaces
            .filter(({ target }) => isFolderTarget(target))
            .flatMap(({ path, target }) => placesOf(target, (module) => module.file.module === path).map((found) => [path, found]));
        return [[file.module ?? '', folder], ...used, ...replaced].filter((pair) => pair[0] !== '');
    }
    localsOf(module) {
        return (0,collections/* ensure */.D8)(this.locals, module, () => {
            const locals = new Map();
            for (const [path, folder] of this.buildersOf(module).flatMap((builder) => this.offeredBy(builder)))
                (0,collections/* append */.BC)(locals, path, folder);
            // A sibling that is not required can come only from a go.work that is not tracked.
            for (const { folder, file } of this.all.values()) {
                if (file.module && !locals.has(file.module) && !module.file.requires.has(file.module))
                    (0,collections/* append */.BC)(locals, file.module, folder);
            }
            return locals;
        });
    }
    /** Most files of a module import the same few packages. */
    resolve = (0,collections/* memoizedByKey */.lH)((module, path) => this.search(module, path));
    search(module, path) {
        const locals = this.localsOf(module);
        const prefixes = (0,util_paths/* foldersUpFrom */.tD)(path).slice(0, -1);
        const expected = prefixes.flatMap((prefix) => (locals.get(prefix) ?? []).map((folder) => (0,util_paths/* inFolder */._z)(folder, (0,util_paths/* relativePath */.iZ)(prefix, path))));
        const vendored = this.buildersOf(module).map(({ folder }) => (0,util_paths/* inFolder */._z)(folder, `vendor/${path}`));
        const isRequired = (prefix) => module.file.requires.has(prefix);
        const outside = prefixes.filter(isRequired);
        // A required module inside this one's path is the published one, though its source lies here.
        const isPublished = (folder) => {
            const name = this.of(folder)?.file.module ?? '';
            return this.of(folder) !== module && isRequired(name) && !locals.has(name) && outside.includes(name);
        };
        const exists = (folder) => {
            const { path: real } = this.tree.follow(folder);
            return this.tree.has(real) || this.tree.filesIn(real).some((file) => file.endsWith('.go'));
        };
        const folders = (0,collections/* unique */.Am)([...expected.filter((folder) => !isPublished(folder)), ...vendored]).filter(exists);
        const isStandard = !path.split('/', 1)[0]?.includes('.');
        // Before Go 1.17, go.mod leaves out the modules that others require.
        const isUnlisted = expected.length === 0 && outside.length === 0 && !isStandard;
        return {
            folders,
            outside: isUnlisted ? [path] : outside,
            isMissing: folders.length === 0 && expected.length > 0 && outside.every((prefix) => locals.has(prefix)),
        };
    }
}

;// CONCATENATED MODULE: ./.build/evidence/languages/go/graph.js
// The nodes that stand for Go packages, and what an import or a call of `go` leads to.





const TAKES_VALUE = /^--?(o|tags|ldflags|gcflags|run|f|buildmode|mod|p|count|timeout|coverprofile|coverpkg)$/;
const TOUCHES_NO_PACKAGE = ['version', 'env', 'help'];
const BUILDS = ['run', 'build', 'install', 'list'];
class GoGraph {
    facts;
    tree;
    modules;
    packages;
    program = 'go';
    /** By the name that `go build` gives them. */
    programs = new Map();
    constructor(facts, tree, modules, packages) {
        this.facts = facts;
        this.tree = tree;
        this.modules = modules;
        this.packages = packages;
        for (const { folder, files } of packages.values()) {
            if (isVendored(folder) || !files.some(({ role, header }) => role === 'product' && header.name === 'main'))
                continue;
            (0,collections/* append */.BC)(this.programs, (0,util_paths/* nameOf */.Vb)(modules.importPathOf(folder).replace(/\/v\d+$/, '')), this.codeOf(folder));
        }
    }
    /** What an importer gets. */
    codeOf(folder) {
        return this.facts.group(`go/${folder}`, folder ? `the package ${folder}` : 'the root package');
    }
    /** The code, with its tests and their data. */
    testsOf(folder) {
        return this.facts.group(`go-tests/${folder}`, `the tests of ${folder || 'the root package'}`);
    }
    /** The nodes for an imported folder, which may lie behind a link or in a submodule. */
    nodesAt(folder) {
        const { path, links } = this.tree.follow(folder);
        return [...links, this.tree.has(path) ? path : this.codeOf(path)];
    }
    /** The folders of the packages that an argument of `go` names. */
    foldersNamed(pattern, from) {
        const stem = pattern.replace(/\/?\.\.\.$/, '');
        const module = this.modules.of(from);
        const roots = /^\.\.?(\/|$)/.test(stem)
            ? [(0,util_paths/* joinPath */.uJ)(from, stem) ?? []].flat()
            : [...this.modules.all.values()].flatMap(({ folder, file: { module: name } }) => module && name && (0,util_paths/* isWithin */.UO)(name, stem) ? [(0,util_paths/* inFolder */._z)(folder, stem.slice(name.length + 1))] : []);
        if (stem === pattern)
            return roots.filter((folder) => this.packages.has(folder));
        return [...this.packages.keys()].filter((folder) => roots.some((root) => (0,util_paths/* isWithin */.UO)(root, folder)));
    }
    targetsOf([verb = '', ...rest], folder) {
        if (TOUCHES_NO_PACKAGE.includes(verb))
            return [];
        if (![...BUILDS, 'test', 'vet'].includes(verb) || rest.includes('-C'))
            return undefined;
        const named = rest.filter((word, index) => !word.startsWith('-') && !TAKES_VALUE.test(rest[index - 1] ?? ''));
        // What follows the package of `go run` is for the program.
        const patterns = verb === 'run' ? named.slice(0, 1) : named;
        const targets = [];
        for (const pattern of patterns.length > 0 ? patterns : ['.']) {
            if (pattern.includes('@') && (0,paths/* isKnown */.qE)(pattern))
                continue;
            // A program that the test writes out may import anything.
            if (pattern.startsWith(path_text/* ELSEWHERE */.pB) || !(0,paths/* isKnown */.qE)(pattern))
                return undefined;
            const file = (0,util_paths/* joinPath */.uJ)(folder, pattern) ?? '';
            const nodes = this.tree.has(file)
                ? [file]
                : this.foldersNamed(pattern, folder).map((found) => BUILDS.includes(verb) ? this.codeOf(found) : this.testsOf(found));
            if (nodes.length === 0)
                return undefined;
            targets.push(...nodes);
        }
        return targets;
    }
}

;// CONCATENATED MODULE: ./.build/evidence/languages/go/native.js
// C and assembly in a Go package, and the files that they and `#cgo` lines name.


const NATIVE = /\.(c|cc|cpp|cxx|m|h|hh|hpp|hxx|f|F|for|f90|s|S|sx|swig|swigcxx|syso)$/;
const INCLUDE = /^[ \t/*]{0,80}#[ \t]*(?:include|import)[ \t]*["<]([^">\n]{1,300})/gm;
const FLAGS = /#cgo[ \t][^:\n]{0,200}:(.*)/g;
function isNative(path) {
    return NATIVE.test(path);
}
function linkNative(facts, tree, places, { node, folder, preambles }) {
    const searched = [folder];
    for (const { path, text } of preambles) {
        for (const flag of [...text.matchAll(FLAGS)].flatMap(([, flags = '']) => flags.trim().split(/\s+/))) {
            const written = flag
                .replace(/["']/g, '')
                .replace(/^-[IL]/, '')
                .replace('${SRCDIR}', '.');
            const place = /^[-/]|^$/.test(written) ? undefined : (0,util_paths/* joinPath */.uJ)(folder, written);
            if (place === undefined)
                continue;
            const { path: real } = tree.follow(place);
            if (tree.has(real) || tree.isFolder(real)) {
                searched.push(real);
                // Includes are followed one by one, which a library's folder cannot be.
                if (!flag.startsWith('-I') && !(0,util_paths/* isWithin */.UO)(real, folder))
                    places.depend(node, real, { explains: false });
            }
            else if (written.includes('/')) {
                facts.boundaries.push({
                    path,
                    kind: 'cgo',
                    reach: 'code',
                    detail: `links with ${place}, which is not tracked`,
                });
            }
        }
    }
    const reached = new Set(tree.filesIn(folder).filter(isNative));
    const follow = (from, text) => {
        for (const [, name = ''] of text.matchAll(INCLUDE)) {
            for (const start of [(0,util_paths/* folderOf */.yS)(from), ...searched]) {
                const { path } = tree.follow((0,util_paths/* joinPath */.uJ)(start, name) ?? '');
                if (tree.has(path))
                    reached.add(path);
            }
        }
    };
    for (const { path, text } of preambles)
        follow(path, text);
    for (const to of reached) {
        facts.depend(node, { to, kind: 'compiles' });
        follow(to, (0,linked_files/* textBehind */.W5)(tree, to));
    }
}

;// CONCATENATED MODULE: ./.build/evidence/languages/go/manifest-state.js
// What a go.mod or go.work says together with its checksums and vendor list, as plain data.



function readState(tree, [manifest = '', sum = '', vendor = '']) {
    const linesOf = (path) => (0,linked_files/* textBehind */.W5)(tree, path)
        .split('\n')
        .map((line) => line.trim())
        .filter(Boolean);
    const [sums, vendored] = [new Map(), new Map()];
    for (const [path = '', ...rest] of linesOf(sum).map((line) => line.split(/\s+/)))
        (0,collections/* append */.BC)(sums, path, rest.join(' '));
    let section = '';
    for (const line of linesOf(vendor)) {
        section = /^# (\S+)/.exec(line)?.[1] ?? section;
        (0,collections/* append */.BC)(vendored, section, line);
    }
    const { module, settings, uses, brokenAt, requires, replaces } = parseModFile((0,linked_files/* textBehind */.W5)(tree, manifest));
    const lockedOf = (path) => {
        const version = requires.get(path)?.version;
        const replaced = replaces.filter((replacement) => replacement.path === path);
        // With no requirement to name the version, the checksums of content show which one is built.
        const isBuilt = (line) => version === undefined
            ? !line.includes('/go.mod ')
            : line.startsWith(`${version} `) || line.startsWith(`${version}/`);
        const own = sums.get(path) ?? [];
        const lines = [...own.filter(isBuilt), ...replaced.flatMap(({ target }) => sums.get(target) ?? [])];
        const texts = replaced.map(({ text }) => text).sort();
        const identity = [version ?? [], texts, (0,collections/* unique */.Am)(lines).sort(), vendored.get(path) ?? []].flat().join('\n');
        return { ...requires.get(path), identity, sums: own };
    };
    const paths = (0,collections/* unique */.Am)([...requires.keys(), ...replaces.map(({ path }) => path), ...sums.keys(), ...vendored.keys()]);
    return {
        general: { module, settings, uses: uses.toSorted(), brokenAt },
        // A line of go.sum may begin with any word, such as `constructor`.
        modules: Object.setPrototypeOf(Object.fromEntries(paths.map((path) => [path, lockedOf(path)])), null),
    };
}
/** The paths are those of the manifest, its checksums and its vendor list. */
const stateIn = (0,collections/* memoizedByKey */.lH)(readState);
/** Whether a module differs that other outside modules may use, as any may that is fetched. `isOwn`: its source is here. */
function differInShared(old, now, isOwn) {
    const isFetched = (path) => !isOwn(path) || [old, now].some((modules) => modules[path]?.sums.length);
    const changed = (0,collections/* unique */.Am)([...Object.keys(old), ...Object.keys(now)]).filter((path) => (old[path]?.identity ?? '') !== (now[path]?.identity ?? ''));
    if (changed.length > 0)
        return changed.some(isFetched);
    // Tidying drops checksums together with a requirement. One that goes alone may still be needed.
    return Object.entries(old).some(([path, { sums }]) => sums.some((line) => !now[path]?.sums.includes(line)));
}

;// CONCATENATED MODULE: ./.build/evidence/languages/go/requirements.js
// Ties packages to the parts of go.mod and go.work that they are built with.




/** Completes a sentence that begins with the manifest's path. */
function whyUntraceable(old, now) {
    if (now.brokenAt !== undefined)
        return `cannot be read at line ${now.brokenAt}`;
    if (old.brokenAt !== undefined)
        return `could not be read at line ${old.brokenAt} before this change`;
    return old.module === now.module ? undefined : 'adds, removes or renames a module, which may move any package';
}
class Requirements {
    facts;
    tree;
    modules;
    settings = new Map();
    /** For each module, the nodes of those that it imports from, by their paths. */
    imports = new Map();
    /** Those of them whose source is not in the repository. */
    outside = new Set();
    constructor(facts, tree, modules) {
        this.facts = facts;
        this.tree = tree;
        this.modules = modules;
    }
    /** What every package of a module is built with. */
    settingsOf(module) {
        const { folder, file } = module;
        return (0,collections/* ensure */.D8)(this.settings, module, () => this.facts.group(`go-settings/${folder}`, `the settings of ${file.module}`));
    }
    /** A required module, as `module` gets it. `isTraced`: its source is in the repository. */
    requirement(module, path, isTraced) {
        const id = this.facts.group(`go-module/${module.folder}/ ${path}`, `the module ${path}`);
        (0,collections/* ensure */.D8)(this.imports, module, () => new Map()).set(path, id);
        if (!isTraced)
            this.outside.add(id);
        return id;
    }
    /** A folder that stands in for someone else's module does so for the outside modules too. */
    linkForks(packagesOf) {
        const { facts, modules } = this;
        const ownerOf = ({ file }) => (file.module ?? '').split('/', 2).join('/');
        for (const [module, imports] of this.imports) {
            const members = (0,collections/* unique */.Am)(modules.buildersOf(module).flatMap((builder) => modules.membersOf(builder)));
            const forks = members.filter((member) => ownerOf(member) !== ownerOf(module) &&
                /^[^/]+\./.test(ownerOf(member)) &&
                module.file.requires.has(member.file.module ?? ''));
            for (const to of forks.flatMap(packagesOf))
                for (const id of imports.values())
                    if (this.outside.has(id))
                        facts.depend(id, { to, kind: 'may import' });
        }
    }
    /** Call it after the last import. */
    finish() {
        const { facts, tree, modules } = this;
        for (const owner of [...modules.all.values(), ...modules.workspaces.values()]) {
            const names = modules.all.get(owner.folder) === owner ? ['go.mod', 'go.sum'] : ['go.work', 'go.work.sum'];
            const paths = [...names, 'vendor/modules.txt'].map((name) => (0,util_paths/* inFolder */._z)(owner.folder, name));
            // The tests that read a module in `testdata` explain its files, whatever those hold.
            const isData = /(^|\/)testdata(\/|$)/.test(owner.folder);
            if (!isData)
                for (const path of paths)
                    if (tree.has(path))
                        facts.markAnalyzed(path);
            const isDecidedBy = (0,linked_files/* isAmong */.FB)(tree, paths);
            facts.defer('go', (changed) => changed.some(isDecidedBy), (later) => {
                this.linkSettings(later, owner, paths, isData);
                this.linkModules(later, owner, paths);
            });
        }
    }
    linkSettings(facts, owner, paths, isData) {
        const to = facts.part(`go-general/${paths[0]}`, () => ({
            isDecidedBy: (0,linked_files/* isAmong */.FB)(this.tree, paths),
            valueIn: (tree) => stateIn(tree, paths).general,
            isShared: !isData,
            whyUnexplained(old, now) {
                const why = isData ? undefined : whyUntraceable(old, now);
                return why && `${paths[0]} ${why}.`;
            },
        }));
        for (const [module, id] of this.settings)
            if (module === owner || this.modules.workspaceAbove(module) === owner)
                facts.depend(id, { to, kind: 'is configured by' });
    }
    linkModules(facts, owner, paths) {
        const { modules } = this;
        const isDecidedBy = (0,linked_files/* isAmong */.FB)(this.tree, paths);
        const locked = (path) => facts.part(`go-locked/${paths[0]}/ ${path}`, () => ({
            isDecidedBy,
            valueIn: (tree) => stateIn(tree, paths).modules[path]?.identity ?? '',
        }));
        const own = new Set([...modules.all.values()].map(({ file }) => file.module));
        // Nothing shows what outside modules import, so one that they may share reaches the users of them all.
        const shared = facts.part(`go-shared/${paths[0]}`, () => ({
            isDecidedBy,
            valueIn: (tree) => stateIn(tree, paths).modules,
            matters: (old, now) => differInShared(old, now, (path) => own.has(path)),
        }));
        for (const [module, imports] of this.imports) {
            const deciders = (0,collections/* unique */.Am)(modules.buildersOf(module).flatMap((each) => [each, ...modules.membersOf(each)]));
            for (const [path, id] of deciders.includes(owner) ? imports : []) {
                // With no requirement, the module may be at any prefix of the import path.
                const candidates = module.file.requires.has(path) ? [path] : (0,util_paths/* foldersUpFrom */.tD)(path).slice(0, -1);
                for (const to of [...candidates.map(locked), ...(this.outside.has(id) ? [shared] : [])])
                    facts.depend(id, { to, kind: 'is configured by' });
            }
        }
    }
}

// EXTERNAL MODULE: ./.build/evidence/languages/compiled/expressions.js
var expressions = __webpack_require__(71691);
;// CONCATENATED MODULE: ./.build/evidence/languages/go/parameters.js
// What a name holds when it is a parameter of a function that only its own file calls, or is assigned more than once.


const MOST_STEPS = 200;
class Tracer {
    code;
    evaluator;
    functions = new Set();
    seen = new Set();
    constructor(code, evaluator) {
        this.code = code;
        this.evaluator = evaluator;
    }
    usesOf(name, [start, end]) {
        const found = [];
        for (let index = start; index < end; index++)
            if (this.code.at(index) === name && this.code.at(index - 1) !== '.')
                found.push(index);
        return found;
    }
    /** The index of the `func` whose body starts at `body`. */
    headOf(body) {
        let head;
        for (let index = 0; index < body; index = this.code.after(index)) {
            if (this.code.at(index) === '{')
                head = undefined;
            else if (this.code.at(index) === 'func')
                head ??= index;
        }
        return head;
    }
    /** Undefined when the name is not in the function's signature. */
    passed(name, body) {
        const { code } = this;
        const head = this.headOf(body);
        if (head === undefined)
            return [path_text/* ANY */.x4];
        if (this.usesOf(name, [head, body]).length === 0)
            return undefined;
        const callee = code.at(head + 1);
        if (!/^[a-z]/.test(callee) || code.at(head + 2) !== '(')
            return [path_text/* ANY */.x4];
        const parameters = code.items(head + 2);
        const place = parameters.findIndex(([start]) => code.at(start) === name && code.at(start + 1) !== '.');
        const uses = this.usesOf(callee, [0, code.tokens.length]).filter((index) => index !== head + 1);
        if (place < 0 || uses.length === 0)
            return [path_text/* ANY */.x4];
        this.functions.add(callee);
        return uses.flatMap((index) => {
            const args = code.at(index + 1) === '(' ? code.items(index + 1) : [];
            return this.textsOf(args.length === parameters.length ? args[place] : undefined);
        });
    }
    /** What the use of a name at `index` assigns to it: nothing for a mere read. */
    assigned(index) {
        const { code } = this;
        let last = index;
        while (code.at(last + 1) === ',' && code.isWord(last + 2))
            last += 2;
        const isOnLine = code.lineOf(last + 1) === code.lineOf(last);
        // A type follows where a function literal or `var` declares the name anew.
        const isDeclared = isOnLine && (code.isWord(last + 1) || /^[*.]$/.test(code.at(last + 1)));
        if (isDeclared || code.at(index - 1) === '&' || code.reads(last + 1, '+', '='))
            return [path_text/* ANY */.x4];
        const equals = code.at(last + 1) === ':' ? last + 2 : last + 1;
        if (code.at(equals) !== '=' || code.at(equals + 1) === '=') {
            // Other targets, such as fields, may follow it in an assignment.
            let next = last + 1;
            while (code.at(next) && code.lineOf(next) === code.lineOf(index) && !/^[)}{;=]$/.test(code.at(next)))
                next = code.after(next);
            return code.at(last + 1) === ',' && code.at(next) === '=' ? [path_text/* ANY */.x4] : [];
        }
        if (code.at(index - 1) === ',')
            return [path_text/* ANY */.x4];
        let end = equals + 1;
        while (end < code.tokens.length && code.lineOf(end) === code.lineOf(equals) && !/^[;,{}]$/.test(code.at(end)))
            end = code.after(end);
        return this.textsOf([equals + 1, end]);
    }
    textsOf(span) {
        const { code, evaluator } = this;
        if (!span || this.seen.size > MOST_STEPS)
            return [path_text/* ANY */.x4];
        const [start, end] = span;
        const kept = evaluator.keptPathAt(start);
        if (kept && kept[1] + 1 === end)
            return this.textsOf(kept);
        const block = evaluator.blocks.find(([open, close]) => open < start && start < close);
        if (!block || end !== start + 1 || !code.isWord(start))
            return [evaluator.textOf(span)];
        const name = code.at(start);
        const key = `${name} ${block[0]}`;
        if (this.seen.has(key))
            return [];
        this.seen.add(key);
        const uses = this.usesOf(name, block);
        const [first = start] = uses;
        const passed = this.passed(name, block[0]);
        const isLocal = code.reads(first + 1, ':', '=') || code.reads(first + 3, ':', '=');
        // Any file may assign to a variable of the package.
        return [...(passed ?? (isLocal ? [] : [path_text/* ANY */.x4])), ...uses.flatMap((index) => this.assigned(index))];
    }
}
/** Undefined unless all that the expression may be is known. */
function trace(code, evaluator, span) {
    const tracer = new Tracer(code, evaluator);
    const texts = [...new Set(tracer.textsOf(span))];
    const isKnown = texts.length > 0 && texts.every((text) => text !== '' && !text.includes(path_text/* ANY */.x4) && !text.includes(paths/* ENVIRONMENT */.M0));
    return isKnown ? { texts, functions: [...tracer.functions] } : undefined;
}

;// CONCATENATED MODULE: ./.build/evidence/languages/go/body.js
// What a Go file does with paths and programs.





const names = (list) => new Set(list.split(' '));
/** By the last part of the import path, so that drop-in packages count too. */
const READS = names('os.Open os.OpenFile os.ReadFile os.ReadDir os.DirFS os.OpenRoot os.Chdir ioutil.ReadFile ioutil.ReadDir ' +
    'filepath.Walk filepath.WalkDir filepath.Glob template.ParseFiles template.ParseGlob http.Dir');
/** With the place of the program among the arguments. */
const SPAWNS = new Map([
    ['exec.Command', 0],
    ['exec.CommandContext', 1],
    ['execabs.Command', 0],
    ['execabs.CommandContext', 1],
    ['os.StartProcess', 0],
    ['syscall.Exec', 0],
    ['syscall.ForkExec', 0],
]);
const KEEPS_PATH = names('filepath.Clean filepath.Abs filepath.FromSlash filepath.ToSlash filepath.EvalSymlinks path.Clean');
const LEAVES_REPOSITORY = names('TempDir MkdirTemp CreateTemp TempFile UserHomeDir UserCacheDir UserConfigDir Executable');
const CONTINUES_NAME = names('. ( [ :');
const FINDS_OWN_FOLDER = names('os.Getwd runtime.Caller filepath.Abs');
class GoExpressions extends expressions/* Expressions */.u {
    header;
    fileName;
    packages = new Map();
    dotted = [];
    /** The top-level brackets, of which each function's body is one. */
    blocks = [];
    constructor(code, header, fileName) {
        super(code);
        this.header = header;
        this.fileName = fileName;
        for (const { path, alias } of header.imports) {
            if (alias === '.')
                this.dotted.push((0,util_paths/* nameOf */.Vb)(path));
            else
                this.packages.set(alias ?? (0,util_paths/* nameOf */.Vb)(path), (0,util_paths/* nameOf */.Vb)(path));
        }
        const everywhere = [0, code.tokens.length];
        for (let index = header.end; index < code.tokens.length; index = code.after(index)) {
            if (code.at(index) === '{')
                this.blocks.push([index, code.after(index)]);
            for (let inner = index; inner < code.after(index); inner++)
                if (code.at(inner) === '=')
                    this.assignment(inner, code.at(index) === '{' ? [index, code.after(index)] : everywhere);
        }
    }
    assignment(equals, scope) {
        const { code } = this;
        if (code.at(equals + 1) === '=' || /^[=!<>]$/.test(code.at(equals - 1)))
            return;
        const isAppend = code.at(equals - 1) === '+';
        const targets = [];
        for (let index = code.isWord(equals - 1) ? equals - 1 : equals - 2; code.isWord(index); index -= 2) {
            targets.unshift(index);
            if (code.at(index - 1) !== ',')
                break;
        }
        const wanted = this.callAt(equals + 1)?.name === 'runtime.Caller' ? 1 : 0;
        for (const [place, index] of targets.entries()) {
            if (code.at(index - 1) === '.' || code.at(index) === '_')
                continue;
            // A mark has no value, which leaves the variable unknown.
            this.bind(code.at(index), place === wanted && !isAppend ? equals + 1 : equals, scope);
            this.absorb(index);
        }
    }
    /** A call of `package.Name`, whatever the file calls the package. A method has no package. */
    callAt(index) {
        const { code } = this;
        if (!code.isWord(index))
            return undefined;
        if (code.at(index + 1) === '.' && code.at(index + 3) === '(')
            return { name: `${this.packages.get(code.at(index)) ?? ''}.${code.at(index + 2)}`, open: index + 3 };
        if (this.dotted.length === 0 || code.at(index + 1) !== '(' || code.at(index - 1) === '.')
            return undefined;
        const name = this.dotted
            .map((dotted) => `${dotted}.${code.at(index)}`)
            .find((candidate) => READS.has(candidate) || SPAWNS.has(candidate) || /\.(Join|Open)$/.test(candidate));
        return name === undefined ? undefined : { name, open: index + 1 };
    }
    keptPathAt(index) {
        const call = this.callAt(index);
        return call && (KEEPS_PATH.has(call.name) || call.name.endsWith('.LookPath'))
            ? this.code.items(call.open)[0]
            : undefined;
    }
    result(name, open) {
        const args = () => this.code.items(open);
        if (name === 'filepath.Join' || name === 'path.Join')
            return args()
                .map((span) => this.part(span))
                .join('/');
        if (name === 'filepath.Dir' || name === 'path.Dir') {
            const path = this.part(args()[0]);
            return path.endsWith(path_text/* ANY */.x4) ? path : `${path}/..`;
        }
        if (KEEPS_PATH.has(name) || name.endsWith('.LookPath'))
            return this.part(args()[0]);
        if (LEAVES_REPOSITORY.has(name.slice(name.indexOf('.') + 1)))
            return path_text/* ELSEWHERE */.pB;
        if (name === 'os.Getenv' || name === 'os.LookupEnv')
            return paths/* ENVIRONMENT */.M0;
        if (name === 'os.Getwd')
            return '.';
        if (name === 'runtime.Caller')
            return `./${this.fileName}`;
        if (name !== 'fmt.Sprintf')
            return undefined;
        const [format, ...values] = args();
        const text = this.part(format);
        // Only a path absorbs its values. In a message they stand by themselves.
        return text.replace(/%[^a-z%]*[a-z]/gi, () => (/\s/.test(text) ? path_text/* ANY */.x4 : this.part(values.shift())));
    }
    operand(index) {
        const { code } = this;
        const text = code.stringAt(index);
        if (text !== undefined)
            return { text, end: index + 1 };
        if (code.at(index) === 'os' && code.reads(index + 1, '.', 'Args', '[', '0'))
            return { text: path_text/* ELSEWHERE */.pB, end: index + 6 };
        const call = this.callAt(index);
        const result = call && this.result(call.name, call.open);
        if (call && result !== undefined)
            return { text: result, end: code.after(call.open) };
        const isPlain = code.isWord(index) && code.at(index - 1) !== '.' && !CONTINUES_NAME.has(code.at(index + 1));
        return isPlain ? this.variable(index) : undefined;
    }
    read(index) {
        const first = index < this.header.end ? undefined : this.operand(index);
        if (!first)
            return undefined;
        // What stands before a lone "/name" is the folder that it is joined to.
        const start = this.code.at(index - 1) === '+' && first.text.startsWith('/') ? path_text/* ANY */.x4 : '';
        if (this.code.at(first.end) !== '+')
            return { text: start + first.text, end: first.end };
        const rest = this.valueAt(first.end + 1);
        this.absorb(first.end + 1);
        const joined = rest?.text.replace(`${path_text/* ANY */.x4}/`, (match, at) => at === 0 && this.code.stringAt(first.end + 1) ? '/' : match);
        return { text: start + first.text + (joined ?? path_text/* ANY */.x4), end: rest?.end ?? first.end };
    }
    isPattern(start, end) {
        const { code } = this;
        const isCompared = (equals) => code.at(equals) === '=' && /^[=!]$/.test(code.at(equals - 1));
        const isSearched = code.at(start - 1) === ',' && code.reads(start - 6, 'strings', '.');
        return isCompared(start - 1) || isCompared(end + 1) || code.at(start - 1) === 'case' || isSearched;
    }
}
/** Whether a function starts from its own folder and walks up, as `dir = filepath.Dir(dir)` does. */
function climbAt(code, expressions, [start, end]) {
    let knowsOwnFolder = false;
    for (let index = start; index < end; index++) {
        const call = expressions.callAt(index);
        if (!call)
            continue;
        knowsOwnFolder ||= FINDS_OWN_FOLDER.has(call.name);
        if (!knowsOwnFolder || !/^(file)?path\.(Dir|Join|Split)$/.test(call.name))
            continue;
        const [first, second] = code.items(call.open);
        const goesUp = !call.name.endsWith('Join') || (second !== undefined && code.stringAt(second[0])?.startsWith('..'));
        if (goesUp && (call.name.endsWith('Split') || expressions.textOf(first) === path_text/* ANY */.x4))
            return code.lineOf(index);
    }
    return undefined;
}
function effectsOf(code, header, fileName) {
    const expressions = new GoExpressions(code, header, fileName);
    const effects = expressions.mentions().map(([, effect]) => effect);
    let findsOwnFolder = false;
    for (let index = header.end; index < code.tokens.length; index++) {
        if (!code.isWord(index))
            continue;
        const line = code.lineOf(index);
        if (code.at(index) === 'exec' && code.reads(index + 1, '.', 'Cmd', '{'))
            effects.push((0,paths/* spawnOf */.XV)([path_text/* ANY */.x4], line));
        const call = expressions.callAt(index);
        if (!call)
            continue;
        findsOwnFolder ||= FINDS_OWN_FOLDER.has(call.name);
        const args = () => code.items(call.open).map((span) => expressions.textOf(span));
        const program = SPAWNS.get(call.name);
        if (program !== undefined) {
            const [name = path_text/* ANY */.x4, ...rest] = args().slice(program);
            const traced = name === path_text/* ANY */.x4 ? trace(code, expressions, code.items(call.open)[program]) : undefined;
            const instead = traced && {
                effects: traced.texts.map((text) => (0,paths/* spawnOf */.XV)([text, ...rest], line)),
                functions: traced.functions,
            };
            effects.push({ ...(0,paths/* spawnOf */.XV)([name, ...rest], line), ...(instead && { instead }) });
        }
        else if (call.name === 'os.Chdir' && args()[0] === '.')
            continue;
        else if (READS.has(call.name))
            effects.push({ kind: 'read', text: args()[0] ?? path_text/* ANY */.x4, line });
        else if (call.name === 'parser.ParseDir')
            effects.push({ kind: 'read', text: args()[1] ?? path_text/* ANY */.x4, line });
        else if (call.name === 'packages.Load')
            effects.push((0,paths/* spawnOf */.XV)(['go', 'list', ...args().slice(1)], line));
        else if (call.name === 'plugin.Open')
            effects.push((0,paths/* libraryLoad */.Go)(line));
    }
    for (const block of findsOwnFolder ? expressions.blocks : []) {
        const line = climbAt(code, expressions, block);
        if (line !== undefined)
            effects.push((0,paths/* rootSearch */.Vs)(line));
    }
    return effects;
}

;// CONCATENATED MODULE: ./.build/evidence/languages/go/scan.js
// What the body of one Go file says, from its text and name alone.







function readBody(text, path) {
    const code = new tokens/* Code */.Cy(text ?? '', GO_SYNTAX);
    if (text === undefined || code.isCutShort)
        return { embeds: embedPatterns(code), effects: [paths/* TOO_LONG */.ch], exports: false };
    const header = readHeader(text);
    const comments = code.comments.map((comment) => comment.text);
    return {
        embeds: embedPatterns(code),
        effects: effectsOf(code, header, (0,util_paths/* nameOf */.Vb)(path)),
        exports: comments.some((comment) => /^\/\/(export|go:wasmexport) /.test(comment)),
        preamble: header.imports.some((found) => found.path === 'C') ? comments.join('\n') : undefined,
    };
}
const scanAt = (0,scanner/* scanner */.z)(readBody);

;// CONCATENATED MODULE: ./.build/evidence/languages/go/templates.js
// Files that a generator turns into Go, such as those of templ or goyacc. Their imports become their output's.



const TEMPLATE = /\.(templ|qtpl|ego|gox|gsx|y|rl|peg|go\.\w+)$/;
const IMPORT_OR_OTHER = /(\bimport\s*(?:\([^)]*\)|(?:[\w.]+\s+)?"[^"\n]*"))|./g;
/** The package's templates whose output is not tracked. */
function templatesOf(tree, { folder, files }) {
    const isOutputOf = (template, { path }) => (0,util_paths/* nameOf */.Vb)(path).replaceAll('_', '.') === `${(0,util_paths/* nameOf */.Vb)(template).replaceAll('_', '.')}.go`;
    return tree
        .filesIn(folder)
        .filter((path) => TEMPLATE.test(path) && !path.endsWith('.go') && !files.some((file) => isOutputOf(path, file)))
        .map((path) => {
        // Only the imports are kept, each on its own line.
        const text = (0,linked_files/* textBehind */.W5)(tree, path).replace(IMPORT_OR_OTHER, '$1');
        return { path, header: readHeader(`package p;${text}`), role: 'script' };
    });
}

;// CONCATENATED MODULE: ./.build/evidence/languages/go/collect.js

















const PLAIN_COMMAND = /^(go list [^|]*\| grep [^|]*\|\| )?(\w+=\S* )*(go (test|vet|build)|(go tool )?gotestsum)\b[^;&|\n]*$/;
class GoLinker {
    facts;
    tree;
    modules;
    packages;
    graph;
    /** Packages that are built for other languages to load. */
    libraries = [];
    effects;
    requirements;
    /** For each folder, the files that import it. */
    importers = new Map();
    /** Paths in importable code that start from the folder of whichever test runs it. */
    callerPaths = new Map();
    /** Packages whose tests read by a computed name. */
    freeReaders = new Set();
    constructor(facts, tree, modules, packages) {
        this.facts = facts;
        this.tree = tree;
        this.modules = modules;
        this.packages = packages;
        this.graph = new GoGraph(facts, this.tree, modules, packages);
        this.effects = new compiled_effects/* CompiledEffects */._Y(facts, this.tree, this.graph);
        this.requirements = new Requirements(facts, tree, modules);
    }
    linkImports({ module }, file) {
        const { facts } = this;
        for (const { path: name, line } of file.header.imports) {
            const { folders, outside, isMissing } = this.modules.resolve(module, name);
            const nodes = [
                ...folders.flatMap((folder) => this.graph.nodesAt(folder)),
                ...outside.map((path) => this.requirements.requirement(module, path, folders.length > 0)),
            ];
            for (const to of nodes)
                facts.depend(file.path, { to, kind: 'imports', line });
            for (const folder of folders)
                (0,collections/* append */.BC)(this.importers, folder, file);
            if (isMissing && file.role !== 'script')
                facts.boundaries.push({
                    path: file.path,
                    line,
                    kind: 'import',
                    reach: 'code',
                    detail: `imports ${name}, which is not tracked`,
                });
        }
    }
    linkEmbeds({ path }, { embeds }) {
        for (const { pattern, line } of embeds) {
            const files = embeddedFiles(this.tree, (0,util_paths/* folderOf */.yS)(path), pattern);
            for (const to of files) {
                // Embedded Go is text, whose own imports are not built.
                this.facts.depend(path, { to, kind: 'embeds', line, direct: to.endsWith('.go') || undefined }, { passive: true });
            }
            if (files.every((file) => /^\.(git)?(keep|ignore)$/.test((0,util_paths/* nameOf */.Vb)(file))))
                this.facts.boundaries.push({
                    path,
                    line,
                    kind: 'embed',
                    reach: 'code',
                    detail: `embeds ${pattern}, which is not tracked`,
                });
        }
    }
    linkEffects({ folder, files }, { path, header, role }, scan) {
        const { facts } = this;
        const isShared = (name) => files.some((other) => other.path !== path && new RegExp(`\\b${name}\\b`).test((0,linked_files/* textBehind */.W5)(this.tree, other.path)));
        const effects = scan.effects.flatMap((effect) => effect.instead && !effect.instead.functions.some(isShared) ? effect.instead.effects : [effect]);
        if (header.imports.some((found) => found.path === 'testing'))
            facts.markTestSide(path);
        const origin = { path, node: path, cwd: folder, isTest: facts.isTestSide(path), isHelper: role !== 'test' };
        const readsFreely = role === 'test' && effects.some(compiled_effects/* isComputedRead */.g);
        if (readsFreely)
            this.freeReaders.add(folder);
        for (const effect of effects) {
            // Where a test reads what it is handed, a lone word may be a folder of code too.
            const isFolder = readsFreely && effect.kind === 'string' && /^[\w-]+$/.test(effect.text);
            this.effects.link(origin, isFolder ? { ...effect, kind: 'name' } : effect);
            if (role === 'product' && (0,compiled_effects/* dependsOnCallerCwd */.Cm)(effect, origin.isTest))
                (0,collections/* append */.BC)(this.callerPaths, folder, effect);
            // Helpers that build or analyse a package take its import path.
            if (origin.isTest && (0,compiled_effects/* isPath */.uf)(effect) && /^\w.*\/\w/.test(effect.text)) {
                for (const named of this.graph.foldersNamed(effect.text, folder))
                    facts.depend(path, { to: this.graph.codeOf(named), kind: 'names', line: effect.line }, { passive: true });
            }
        }
    }
    /** Gives the file's cgo preamble, if it has one. */
    linkFile(found, file) {
        const { path, header, role } = file;
        const imports = (name) => header.imports.some((each) => each.path === name);
        const isOwnCode = role !== 'script' && !isVendored(path);
        this.linkImports(found, file);
        if (!isOwnCode && !imports('embed') && !imports('C'))
            return [];
        const scan = scanAt(this.tree, path);
        this.linkEmbeds(file, scan);
        if (isOwnCode)
            this.linkEffects(found, file, scan);
        const exports = imports('syscall/js') || scan.exports;
        if (isOwnCode && exports && header.name === 'main')
            this.libraries.push({ node: this.graph.codeOf(found.folder) });
        return scan.preamble === undefined ? [] : [{ path, text: scan.preamble }];
    }
    linkPackage(found) {
        const { facts, graph } = this;
        const { folder, module, files } = found;
        const [code, tests] = [graph.codeOf(folder), graph.testsOf(folder)];
        facts.depend(code, { to: this.requirements.settingsOf(module), kind: 'is built with' });
        facts.depend(tests, { to: code, kind: 'tests' });
        for (const { path, role } of files) {
            const owner = role === 'product' ? code : tests;
            const guess = (0,test_side/* isFixture */.AQ)(path) || role === 'script';
            facts.depend(owner, { to: path, kind: 'includes', direct: role === 'script' || undefined }, { guess });
            // A file is compiled with the rest of its package, which matters to a suite that names files.
            if (role !== 'script')
                facts.depend(path, { to: owner, kind: 'belongs to' });
            if (!(0,test_side/* isFixture */.AQ)(path) || !isPassedOver(found))
                facts.markAnalyzed(path);
        }
        for (const template of isVendored(folder) ? [] : templatesOf(this.tree, found)) {
            facts.depend(code, { to: template.path, kind: 'is generated from' }, { guess: true, passive: true });
            this.linkImports(found, template);
        }
        const preambles = files.flatMap((file) => this.linkFile(found, file));
        linkNative(facts, this.tree, this.effects.places, { node: code, folder, preambles });
        const profile = (0,util_paths/* inFolder */._z)(folder, 'default.pgo');
        if (this.tree.has(profile))
            facts.depend(code, { to: profile, kind: 'is built with' });
    }
    /** Tests run in their package's folder, so its data is theirs. */
    linkData({ folder, files }, isLooseData) {
        const { facts, tree } = this;
        const isApart = (inner) => {
            const found = this.packages.get(inner);
            return ((0,util_paths/* nameOf */.Vb)(inner) === 'vendor' ||
                (found !== undefined && !isPassedOver(found) && !(0,test_side/* isFixture */.AQ)(`${(0,util_paths/* relativePath */.iZ)(folder, inner)}/`)));
        };
        const hasTests = files.some(({ role }) => role === 'test');
        for (const to of (0,folders/* filesWithin */.dl)(tree, folder, isApart)) {
            const isOwn = (0,util_paths/* relativePath */.iZ)(folder, to).startsWith('testdata/');
            const mayBeRead = isLooseData(to, folder) ||
                (0,test_side/* isFixture */.AQ)((0,util_paths/* relativePath */.iZ)(folder, to)) ||
                (this.freeReaders.has(folder) && !/(\.go|go\.(mod|sum|work))$/.test(to));
            if (isOwn || (hasTests && mayBeRead))
                facts.depend(this.graph.testsOf(folder), { to, kind: 'may read' }, { guess: !isOwn, passive: true });
        }
    }
    linkCallerPaths() {
        for (const [callee, effects] of this.callerPaths) {
            const compiled = new Set([callee]);
            const tested = new Set();
            for (const folder of compiled) {
                for (const { path, role } of this.importers.get(folder) ?? []) {
                    if (role === 'product')
                        compiled.add((0,util_paths/* folderOf */.yS)(path));
                    tested.add((0,util_paths/* folderOf */.yS)(path));
                }
            }
            for (const folder of tested) {
                if (!this.packages.get(folder)?.files.some(({ role }) => role === 'test'))
                    continue;
                for (const { kind, text } of effects)
                    this.effects.places.link(this.graph.testsOf(folder), folder, {
                        text,
                        isSure: kind !== 'string',
                        explains: false,
                    });
            }
        }
    }
    finish(isLooseData) {
        const { facts, tree } = this;
        this.effects.finish();
        this.linkCallerPaths();
        this.requirements.linkForks((fork) => [...this.packages.values()]
            .filter(({ module }) => module === fork)
            .map(({ folder }) => this.graph.codeOf(folder)));
        this.requirements.finish();
        for (const found of this.packages.values())
            if (!isPassedOver(found))
                this.linkData(found, isLooseData);
        // `go mod vendor` copies licences and notes beside the code.
        for (const { folder } of [...this.modules.all.values(), ...this.modules.workspaces.values()]) {
            if (tree.has((0,util_paths/* inFolder */._z)(folder, 'vendor/modules.txt')))
                for (const path of tree.filesUnder((0,util_paths/* inFolder */._z)(folder, 'vendor')))
                    if ((0,util_paths/* nameOf */.Vb)(path) !== 'modules.txt')
                        facts.markAnalyzed(path);
        }
    }
}
async function collect(catalog, given, tree, modules, packages) {
    const facts = new builder/* FactsBuilder */.v(given);
    const linker = new GoLinker(facts, tree, modules, packages);
    for (const found of packages.values())
        linker.linkPackage(found);
    linker.finish((0,checks/* looseData */.Jy)(facts, catalog, 'go'));
    await linker.effects.places.linkData([...packages.values()].map(({ folder }) => folder));
    const { graph, libraries } = linker;
    (0,checks/* linkChecks */.gl)(facts, catalog, tree, {
        ecosystem: 'go',
        plainCommand: PLAIN_COMMAND,
        testsOf: (folder) => graph.testsOf(folder),
    });
    for (const { check, suite, unit } of catalog.entries) {
        const { run = '' } = suite;
        if (unit?.package?.ecosystem !== 'go' || !PLAIN_COMMAND.test(run) || !/\b(go test|gotestsum)\b/.test(run))
            continue;
        facts.markOnlyRunning(check);
        // A package with no tests is only compiled.
        const isUntested = packages.get(unit.package.folder)?.files.every(({ role }) => role !== 'test');
        if (isUntested && !run.includes('...'))
            facts.setPhase(check, 'static');
    }
    const launch = /\bgo["', []{1,8}(run|build|install)\b/;
    await (0,foreign/* linkForeignUsers */.NC)(facts, catalog, tree, { ecosystem: 'go', libraries, programs: graph.programs, launch });
    return facts;
}

;// CONCATENATED MODULE: ./.build/evidence/languages/go/survey.js











function suiteFor(packages) {
    const isAtRoot = packages.every(({ module }) => module.folder === '');
    return { type: 'unit', each: 'package', run: 'go test {packages}', cwd: isAtRoot ? undefined : placeholders/* EACH_PACKAGE_FOLDER */.Yb };
}
function goVersionOf({ file }) {
    return file.settings.find((line) => line.startsWith('go '))?.slice(3) ?? '';
}
/** The action forbids Go to fetch another toolchain, so it must be the newest that any module asks for. */
function setupSteps(tree, modules, packages) {
    const [newest] = (0,collections/* unique */.Am)(packages.map(({ module }) => module))
        .flatMap((module) => [module, modules.workspaceAbove(module) ?? []].flat())
        .sort((a, b) => goVersionOf(b).localeCompare(goVersionOf(a), 'en', { numeric: true }));
    if (!newest)
        return [];
    const { folder } = newest;
    const manifest = (0,util_paths/* inFolder */._z)(folder, modules.workspaces.get(folder) === newest ? 'go.work' : 'go.mod');
    const file = (0,tool_versions/* nearestFile */.b)(tree, folder, '.go-version');
    const pinned = (0,tool_versions/* pinnedVersion */.V)(tree, folder, 'golang', 'go') ?? (goVersionOf(newest) === '' ? 'stable' : undefined);
    const version = file === undefined && pinned !== undefined ? { 'go-version': pinned } : { 'go-version-file': file ?? manifest };
    const cache = tree.named('go.sum').length > 0 ? { 'cache-dependency-path': '**/go.sum' } : { cache: 'false' };
    return [{ uses: 'actions/setup-go@v6', with: { ...version, ...cache } }];
}
/** What a module requires or replaces cannot be told from a part of its file, and Go would not build it. */
function assertReadable(modules, packages) {
    for (const module of (0,collections/* unique */.Am)(packages.map((found) => found.module))) {
        for (const [name, owner] of Object.entries({ 'go.mod': module, 'go.work': modules.workspaceAbove(module) })) {
            const line = owner?.file.brokenAt;
            if (owner && line !== undefined)
                throw new Error(`${(0,util_paths/* inFolder */._z)(owner.folder, name)} cannot be read at line ${line}.`);
        }
    }
}
async function survey(tree) {
    const modules = await Modules.read(tree);
    const all = await readPackages(tree, modules);
    const packages = [...all.values()]
        .filter((found) => !isPassedOver(found) && !(0,test_side/* isFixture */.AQ)((0,util_paths/* inFolder */._z)(found.module.folder, 'go.mod')))
        .filter(({ files }) => files.some(({ role }) => role !== 'script'));
    // Go refuses to work in a module that the go.work above it leaves out.
    const isLeftOut = (module) => {
        const workspace = modules.workspaceAbove(module);
        return workspace !== undefined && !modules.membersOf(workspace).includes(module);
    };
    const listed = packages.filter(({ module }) => !isLeftOut(module));
    const leftOut = packages.filter(({ module }) => isLeftOut(module));
    const suites = {};
    if (listed.length > 0)
        suites['go'] = suiteFor(listed);
    if (leftOut.length > 0)
        suites['go-standalone'] = {
            ...suiteFor(leftOut),
            only: leftOut.map(({ folder }) => folder || '.'),
            env: { GOWORK: 'off' },
        };
    return {
        packages: packages.map(({ folder, module }) => ({
            name: modules.importPathOf(folder),
            folder,
            root: module.folder,
            needs: [],
            listed: !isLeftOut(module),
            sources: [(0,glob/* globIn */.wh)(folder, '*.go')],
        })),
        suites,
        suiteGaps: [],
        testFiles: listed.flatMap(({ files }) => files.filter(({ role }) => role === 'test').map(({ path }) => path)),
        setupSteps: (wanted) => ((0,checks/* usesToolsOf */.xq)('go', wanted) ? setupSteps(tree, modules, packages) : []),
        adopt: (command) => adopt(modules, command),
        async collect(catalog, given) {
            assertReadable(modules, packages);
            return collect(catalog, given, tree, modules, all);
        },
    };
}

;// CONCATENATED MODULE: ./.build/evidence/languages/go/index.js


const provider = {
    survey: ({ tree }) => survey(tree),
    resolutionInputs: async (tree, paths) => resolutionInputs(tree, paths),
};


/***/ }),

/***/ 61301:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  provider: () => (/* binding */ provider)
});

// EXTERNAL MODULE: ./.build/util/glob/index.js
var glob = __webpack_require__(20594);
// EXTERNAL MODULE: ./.build/util/paths.js
var paths = __webpack_require__(32879);
// EXTERNAL MODULE: ./.build/evidence/languages/compiled/checks.js
var checks = __webpack_require__(76999);
// EXTERNAL MODULE: ./.build/evidence/catalog/ecosystems.js
var ecosystems = __webpack_require__(99777);
// EXTERNAL MODULE: ./.build/evidence/files/folders.js
var files_folders = __webpack_require__(42011);
// EXTERNAL MODULE: ./.build/evidence/catalog/names.js
var names = __webpack_require__(41966);
// EXTERNAL MODULE: ./.build/core/dispatch/placeholders.js
var placeholders = __webpack_require__(64733);
// EXTERNAL MODULE: ./.build/util/words.js
var words = __webpack_require__(17598);
// EXTERNAL MODULE: ./.build/evidence/files/linked-files.js
var linked_files = __webpack_require__(84955);
// EXTERNAL MODULE: ./.build/evidence/languages/compiled/command.js
var compiled_command = __webpack_require__(94697);
;// CONCATENATED MODULE: ./.build/evidence/languages/jvm/adopt.js
// A project's own Maven or Gradle command, as a suite.




const MAVEN = /^mvn[wd]?$/;
const GRADLE = /^gradlew?(\.bat)?$/;
const SKIPS_TESTS = /^-D(skipTests|maven\.test\.skip)(=true)?$/;
/** What these send elsewhere must be the whole build's. */
const PUBLISHES = /^(?!-)(.*:)?(deploy|sonar(qube)?|coveralls\w*|publish\w*|release|jib)(:.*)?$/;
const UNFOLLOWED = {
    maven: ['-pl', '--projects', '-f', '--file', '-rf', '--resume-from', '-N', '--non-recursive', '-fn', '--fail-never'],
    gradle: ['-p', '--project-dir', '-b', '--build-file', '-c', '--settings-file', '--tests', '--include-build'],
};
const testsWithMaven = (args) => args.some((word) => /^(test|package|integration-test|verify|install|deploy)$/.test(word)) &&
    !args.some((word) => SKIPS_TESTS.test(word));
function testsWithGradle(args) {
    const { values: excluded, rest } = (0,compiled_command/* takeFlag */.IX)(args.map((value) => ({ written: value, value })), '-x', '--exclude-task');
    const isTesting = ({ value }) => /^(?!-)(.*:)?(build|check|\w*[tT]est)$/.test(value);
    return rest.some(isTesting) && !excluded.includes('test') && !excluded.includes('check');
}
function whyNotGradle(tree, { modules }, args) {
    const tasks = (0,compiled_command/* takeFlag */.IX)(args, '-x', '--exclude-task').rest.map(({ value }) => value);
    if (!tasks.some((task) => placeholders/* GRADLE_TEST_TASKS */.oy.includes(task)))
        return `Only ${(0,words/* listOf */.c3)(placeholders/* GRADLE_TEST_TASKS */.oy)} are sure to be tasks of every project, and it runs none of them.`;
    const scripts = modules.flatMap(({ settings }) => settings).filter((path) => /\.gradle(\.kts)?$/.test(path));
    return tasks.includes('test') && scripts.some((path) => /multiplatform/i.test((0,linked_files/* textBehind */.W5)(tree, path)))
        ? 'A multiplatform project has no task named test.'
        : undefined;
}
function adopt(tree, builds, { run, cwd }) {
    const isMaven = (0,compiled_command/* startsTool */.aV)(run, MAVEN, testsWithMaven);
    if (!isMaven && !(0,compiled_command/* startsTool */.aV)(run, GRADLE, testsWithGradle))
        return undefined;
    const tool = isMaven ? 'maven' : 'gradle';
    const command = (0,compiled_command/* readCommand */.UK)(run);
    if (!command || !(isMaven ? MAVEN : GRADLE).test(command.tool))
        return compiled_command/* NOT_ONE_COMMAND */.r2;
    // The starter workflow names the POM that Maven would take anyway.
    const named = (0,compiled_command/* takeFlag */.IX)(command.args, '-f', '--file');
    const args = isMaven && named.values.every((file) => /^(\.\/)?pom\.xml$/.test(file)) ? named.rest : command.args;
    const flag = (0,compiled_command/* flagAmong */.VS)(args, ...UNFOLLOWED[tool]);
    if (flag !== undefined)
        return { why: `With ${flag}, it does not simply test the whole build.` };
    const publisher = args.find(({ value }) => PUBLISHES.test(value));
    if (publisher)
        return { why: `It also runs ${publisher.value}, which needs the whole build.` };
    const build = builds.find((each) => each.tool === tool && each.folder === cwd);
    if (!build)
        return { why: 'It does not start in the root folder of a build.' };
    const rivals = builds.filter((each) => each !== build && each.folder === cwd);
    const isMixed = (rival) => isMaven
        ? rival.modules.some(({ folder }) => !build.modules.some((module) => module.folder === folder))
        : rival.modules.length + build.modules.length > 2;
    if (rivals.some(isMixed))
        return { why: 'Maven and Gradle both build this folder, and name its modules differently.' };
    const optional = build.modules.filter(({ isOptional }) => isOptional).map(({ name }) => name);
    if (optional.length > 0)
        return { why: `Only a profile or a condition brings ${(0,words/* listOf */.c3)(optional)} into the build.` };
    const why = isMaven ? undefined : whyNotGradle(tree, build, args);
    return why === undefined ? { name: tool, run: command.withArgs([...args, compiled_command/* PACKAGES */.K_]) } : { why };
}

// EXTERNAL MODULE: ./.build/util/collections.js
var collections = __webpack_require__(16970);
// EXTERNAL MODULE: ./.build/evidence/languages/compiled/effects.js
var effects = __webpack_require__(76378);
// EXTERNAL MODULE: ./.build/evidence/languages/compiled/paths.js
var compiled_paths = __webpack_require__(16128);
// EXTERNAL MODULE: ./.build/evidence/languages/compiled/foreign.js
var foreign = __webpack_require__(70572);
// EXTERNAL MODULE: ./.build/evidence/graph/builder.js
var builder = __webpack_require__(36234);
// EXTERNAL MODULE: ./node_modules/saxes/saxes.js
var saxes = __webpack_require__(59800);
// EXTERNAL MODULE: ./.build/util/formats/encoding.js
var formats_encoding = __webpack_require__(9651);
// EXTERNAL MODULE: ./.build/util/text.js
var util_text = __webpack_require__(81888);
;// CONCATENATED MODULE: ./.build/evidence/languages/jvm/xml.js
// pom.xml as a tree of elements.



const MAX_POM_CHARACTERS = 8 * 2 ** 20;
const MAX_POM_DEPTH = 200;
/** They describe the project, and change how nothing is built. */
const LABELS = new Set('name description url inceptionYear organization licenses developers contributors mailingLists scm issueManagement ciManagement distributionManagement'.split(' '));
/** An error follows the file's path in a sentence. */
function parsePom(bytes) {
    const encoding = (0,formats_encoding/* xmlEncoding */.FX)(bytes);
    if (encoding.error !== undefined)
        return encoding;
    const text = (0,util_text/* decodeText */.g7)(bytes, encoding.value);
    if (text.length > MAX_POM_CHARACTERS)
        return { error: `is larger than ${MAX_POM_CHARACTERS / 2 ** 20} MiB` };
    const document = { name: '', attributes: {}, text: '', children: [] };
    const open = [document];
    const parser = new saxes/* SaxesParser */.wT();
    const addText = (content) => {
        const current = open.at(-1);
        if (current)
            current.text += content.trim();
    };
    parser.on('opentag', ({ name, attributes }) => {
        const element = { name, attributes, text: '', children: [] };
        open.at(-1)?.children.push(element);
        if (open.push(element) > MAX_POM_DEPTH)
            throw new RangeError(`nests more than ${MAX_POM_DEPTH} deep`);
    });
    parser.on('doctype', (doctype) => {
        if (doctype.includes('<!ENTITY'))
            throw new RangeError('declares XML entities, which are not expanded');
    });
    parser.on('closetag', () => void open.pop());
    parser.on('text', addText);
    parser.on('cdata', addText);
    try {
        // Maven knows HTML's entities, which only ever stand in names and descriptions.
        parser.write(text.trimStart().replace(/&(?!(?:amp|lt|gt|quot|apos);)(\w{1,32};)/g, '&amp;$1')).close();
    }
    catch (error) {
        return { error: error instanceof RangeError ? error.message : `is not well-formed XML, at line ${parser.line}` };
    }
    const project = document.children.find(({ name }) => name === 'project');
    return project ? { value: project } : { error: 'holds no project' };
}
/** The elements at a path of names below `element`. */
function xml_select(element, ...names) {
    return names.reduce((found, name) => found.flatMap(({ children }) => children.filter((child) => child.name === name)), [element]);
}
function textAt(element, ...names) {
    return xml_select(element, ...names)[0]?.text;
}

;// CONCATENATED MODULE: ./.build/evidence/languages/jvm/pom-part.js
// What a build takes from a POM: all but its comments, layout and labels.



/** Filtering can copy any field of a POM into a resource. */
const usesLabels = (0,collections/* memoizedBy */.IJ)((tree) => tree.named('pom.xml').some((path) => /<filtering>\s*true|spring-boot-starter-parent/.test((0,linked_files/* textBehind */.W5)(tree, path))));
function contentIn(tree, path) {
    const project = parsePom((0,linked_files/* bytesBehind */.E3)(tree, path)).value;
    const isKept = ({ name }) => name !== 'modules' && (usesLabels(tree) || !LABELS.has(name));
    const normalized = JSON.stringify(project?.children.filter(isKept) ?? []);
    // Bytes that are not valid in the file's encoding all look alike here.
    if (!project || normalized.includes('\ufffd'))
        return { normalized: tree.entry(tree.follow(path).path)?.id, modules: [] };
    return { normalized, modules: xml_select(project, 'modules', 'module').map(({ text }) => text) };
}
/** A module that is added changes nothing for the others. */
function pomPart(facts, tree, path) {
    return facts.part(`pom/${path}`, () => ({
        isDecidedBy: (0,linked_files/* isAmong */.FB)(tree, [path]),
        valueIn: (other) => contentIn(other, path),
        matters: (old, now) => old.normalized !== now.normalized || old.modules.some((module) => !now.modules.includes(module)),
    }));
}

// EXTERNAL MODULE: ./.build/util/path-text.js
var path_text = __webpack_require__(45802);
;// CONCATENATED MODULE: ./.build/evidence/languages/jvm/programs.js
// The programs that JVM code starts.



const START = /\b(?:ProcessBuilder|getRuntime\(\)\s{0,40}\.exec)\((?:\s{0,40}(?:List\.of|Arrays\.asList|listOf)\()?/g;
const WORD = /\s{0,40}"([^"\\$\n]{0,300})"\s{0,40}([,)])/y;
/** Which classes a child JVM runs cannot be told from its arguments. */
const JAVA = {
    program: 'java',
    programs: new Map(),
    targetsOf: ([flag = '']) => (/^--?version$/.test(flag) ? [] : undefined),
};
function programsStarted(text) {
    const lineAt = (0,util_text/* lineCounter */.LX)(text);
    return [...text.matchAll(START)].map(({ 0: call, index }) => {
        const words = [];
        WORD.lastIndex = index + call.length;
        for (let isLast = false; !isLast;) {
            const [, word = path_text/* ANY */.x4, mark] = WORD.exec(text) ?? [];
            // `exec` takes a whole command line.
            words.push(...(words.length === 0 ? word.split(' ') : [word]));
            isLast = mark !== ',';
        }
        return (0,compiled_paths/* spawnOf */.XV)(words, lineAt(index));
    });
}

// EXTERNAL MODULE: ./.build/evidence/files/prose.js
var prose = __webpack_require__(18893);
;// CONCATENATED MODULE: ./.build/evidence/languages/jvm/collect.js













const TOOL = String.raw `(sh )?[./]*(mvn[wd]?|gradlew?) [^;&|\n]*`;
const PLAIN_COMMAND = new RegExp(`^${TOOL}(&& ${TOOL})?$`);
/** A path that leaves the module, in one string or as the arguments of `Path.of`. */
const CLIMBING_PATH = /"(?:[^"\n]{0,100}?(?:[:=]|\}\/))?((?:\.\/)?\.\.(?:\/[^"\n]{0,300})?)"((?:\s{0,40},\s{0,40}"[^"\n]{0,100}"){0,12})/g;
const STEPS_UP = /\b(getParent(File)?\(|resolveSibling\()|\.parent(File)?\b/;
const OWN_FOLDER = /"(user\.dir|basedir)"|\b(File|get|of|Path)\("\.?"\)/;
const TAKES_PATH = /\b(File|get|of|Path|resolve)\(([^()"]{0,80},\s{0,40})?$/;
/** Test fixtures, which Gradle publishes to other projects, are not among these. */
function isTestFile(folder, path) {
    return /^(src\/(test|it|\w+Tests?)|test)\//.test((0,paths/* relativePath */.iZ)(folder, path));
}
class JvmLinker {
    facts;
    tree;
    builds;
    checked;
    isLooseData;
    places;
    effects;
    folders;
    /** By a build's folder. */
    unreadables;
    constructor(facts, tree, builds, checked, isLooseData) {
        this.facts = facts;
        this.tree = tree;
        this.builds = builds;
        this.checked = checked;
        this.isLooseData = isLooseData;
        this.effects = new effects/* CompiledEffects */._Y(facts, tree, JAVA);
        this.places = this.effects.places;
        this.folders = new Set(builds.flatMap(({ modules }) => modules.map(({ folder }) => folder)));
        this.unreadables = new Map(builds.map(({ folder, unreadable }) => [folder, unreadable]));
    }
    node(folder, isTests) {
        const name = folder || '.';
        if (isTests)
            return this.facts.group(`jvm-tests/${folder}`, `the tests of ${name}`);
        const unreadable = this.unreadables.get(folder);
        return this.facts.group(`jvm/${folder}`, unreadable ? `the whole build in ${name} (${unreadable.path} ${unreadable.detail})` : `the module ${name}`);
    }
    /** The folder of the module that holds a path. */
    ownerOf(path) {
        return (0,paths/* foldersUpFrom */.tD)(path).find((folder) => this.folders.has(folder));
    }
    linkSettings({ folder, settings }) {
        for (const place of (0,collections/* unique */.Am)(settings)) {
            const isPom = (0,paths/* nameOf */.Vb)(place) === 'pom.xml';
            if (isPom)
                this.facts.markAnalyzed(place);
            const to = isPom ? pomPart(this.facts, this.tree, place) : place;
            if (this.tree.has(place))
                this.facts.depend(this.node(folder, false), { to, kind: 'is built with', direct: true });
            else if (this.tree.isFolder(place))
                this.places.depend(this.node(folder, false), place, { explains: true });
        }
    }
    linkMentions({ folder, mentions }) {
        const named = mentions.flatMap(({ text, folders }) => (0,compiled_paths/* hasKnownStart */.MG)(text) || text.includes('/')
            ? folders.flatMap((from) => this.places.find(from, text).map((place) => ({ text, place })))
            : []);
        const isMeant = ({ text, place }) => {
            if (this.tree.has(place))
                return this.ownerOf((0,paths/* folderOf */.yS)(place)) !== folder || !isTestFile(folder, place);
            // Its own files are linked already, and a word such as "core" is a module's name before it is a folder's.
            const isOwn = this.ownerOf(place) === folder;
            return (0,compiled_paths/* climbs */.BH)(text)
                ? !isOwn
                : !isOwn &&
                    !(0,paths/* isWithin */.UO)(place, folder) &&
                    (text.includes('/') || !this.folders.has(place)) &&
                    !/^src(\/|$)/.test(text);
        };
        const node = this.node(folder, false);
        for (const place of (0,collections/* unique */.Am)(named.filter(isMeant).map((each) => each.place))) {
            if ((0,paths/* nameOf */.Vb)(place) === 'pom.xml' && this.tree.has(place)) {
                this.facts.markExplained(place);
                this.facts.depend(node, { to: pomPart(this.facts, this.tree, place), kind: 'names' }, { passive: true });
            }
            else
                this.places.depend(node, place, { explains: !(0,paths/* isWithin */.UO)(place, folder) });
        }
    }
    linkNamedPaths(folder, path) {
        const bytes = this.tree.isFile(path) && this.tree.bytes(path);
        if (!bytes || !(bytes.includes('".') || bytes.includes('../') || bytes.includes(0)))
            return;
        const text = this.tree.text(path);
        for (const { 1: first = '', 2: rest = '', index } of text.matchAll(CLIMBING_PATH)) {
            const isSure = TAKES_PATH.test(text.slice(Math.max(0, index - 140), index));
            const parts = isSure ? [...rest.matchAll(/"([^"]*)"/g)].map(([, part]) => part) : [];
            const written = [first, ...parts].join('/');
            if (isSure || /\w/.test(written))
                this.places.link(this.node(folder, isTestFile(folder, path)), folder, {
                    text: written,
                    isSure,
                    explains: isSure,
                });
        }
    }
    /** Code that steps up from its working folder may join any of its strings to a folder above. */
    linkPathsFromAbove(folder, path) {
        const text = (0,linked_files/* textBehind */.W5)(this.tree, path);
        if (!STEPS_UP.test(text) || !OWN_FOLDER.test(text))
            return;
        for (const [, written = ''] of text.matchAll(/"\/?(\w[\w./-]{0,200})"/g)) {
            for (const above of (0,paths/* foldersUpFrom */.tD)(folder).slice(1))
                this.places.link(this.node(folder, isTestFile(folder, path)), above, {
                    text: written,
                    isSure: true,
                    explains: false,
                });
        }
    }
    linkPrograms(folder, path, node) {
        const text = (0,linked_files/* textBehind */.W5)(this.tree, path);
        if (!text.includes('ProcessBuilder') && !text.includes('getRuntime'))
            return;
        const isTest = isTestFile(folder, path);
        if (isTest)
            this.facts.markTestSide(path);
        this.facts.depend(node, { to: path, kind: 'includes' });
        for (const effect of programsStarted(text))
            this.effects.link({ path, node: path, cwd: folder, isTest }, effect);
    }
    linkFiles(folder) {
        const { facts } = this;
        const isChecked = this.checked.has(folder);
        for (const path of (0,files_folders/* filesWithin */.dl)(this.tree, folder, (inner) => this.folders.has(inner))) {
            const isCode = (0,ecosystems/* ecosystemOfSource */.N7)(path) === 'jvm';
            const isSource = isChecked && ((0,paths/* relativePath */.iZ)(folder, path).startsWith('src/') || isCode);
            // A module may build a web front end, but one that only gathers others does not.
            const mayBeInput = isChecked ? !(0,prose/* isProse */.y)(path) : this.isLooseData(path, folder);
            if (path === (0,paths/* inFolder */._z)(folder, 'pom.xml') || (!isSource && !mayBeInput))
                continue;
            const node = this.node(folder, isTestFile(folder, path));
            facts.depend(node, { to: path, kind: 'includes' }, { guess: !isSource, passive: true });
            if (!isSource || !isCode)
                continue;
            facts.markAnalyzed(path);
            facts.depend(path, { to: node, kind: 'belongs to' });
            this.linkNamedPaths(folder, path);
            this.linkPathsFromAbove(folder, path);
            this.linkPrograms(folder, path, node);
        }
    }
    /** What lies in a build's root folder and in no sources may be a setting that a plugin finds by itself. */
    linkRootFiles({ folder, modules }) {
        const shared = this.facts.group(`jvm-root/${folder}`, `the files around the modules of ${folder || '.'}`, (id) => {
            for (const to of (0,files_folders/* filesWithin */.dl)(this.tree, folder, (inner) => this.folders.has(inner) || inner === (0,paths/* inFolder */._z)(folder, 'src')))
                if (this.isLooseData(to, folder))
                    this.facts.depend(id, { to, kind: 'includes' }, { guess: true, passive: true });
        });
        for (const module of modules)
            this.facts.depend(this.node(module.folder, false), { to: shared, kind: 'may read' });
    }
    async link() {
        const modules = this.builds.flatMap((build) => build.modules);
        for (const module of modules)
            this.linkSettings(module);
        for (const folder of this.folders)
            this.linkFiles(folder);
        for (const build of this.builds)
            this.linkRootFiles(build);
        await this.places.linkData(this.folders);
        for (const module of modules) {
            const { folder, needs } = module;
            this.facts.depend(this.node(folder, true), { to: this.node(folder, false), kind: 'tests' });
            this.linkMentions(module);
            const distinct = new Map(needs.map((need) => [JSON.stringify(need), need]));
            for (const { folder: needed, isForTests, withTests } of distinct.values()) {
                const owner = this.ownerOf(needed);
                if (owner !== undefined && owner !== folder)
                    this.facts.depend(this.node(folder, isForTests), { to: this.node(owner, withTests), kind: 'needs' });
            }
        }
    }
}
async function collect(catalog, given, tree, builds, checked) {
    await tree.load(tree.paths.filter((path) => (0,ecosystems/* ecosystemOfSource */.N7)(path) === 'jvm'));
    const facts = new builder/* FactsBuilder */.v(given);
    const linker = new JvmLinker(facts, tree, builds, checked, (0,checks/* looseData */.Jy)(facts, catalog, 'jvm'));
    await linker.link();
    (0,checks/* linkChecks */.gl)(facts, catalog, tree, {
        ecosystem: 'jvm',
        plainCommand: PLAIN_COMMAND,
        testsOf: (folder) => linker.node(folder, true),
    });
    // Any module may be the program that another language's tests start.
    const programs = new Map(checked.size > 0 ? [['java', [...checked].map((folder) => linker.node(folder, false))]] : []);
    await (0,foreign/* linkForeignUsers */.NC)(facts, catalog, tree, {
        ecosystem: 'jvm',
        libraries: [],
        programs,
        launch: /\b(mvnw?|gradlew?)\b/,
    });
    return facts;
}

// EXTERNAL MODULE: ./.build/evidence/files/test-side.js
var test_side = __webpack_require__(66270);
;// CONCATENATED MODULE: ./.build/evidence/languages/jvm/build.js
// A Maven or Gradle build, as far as its files can be read.


/** A project among another's sources is a template, or input to its tests. */
function isSample(path) {
    return (0,test_side/* isFixture */.AQ)(path) || /(^|\/)(src\/(main|it|\w*[tT]est\w*)|node_modules)\//.test(path);
}
/** The nearest wrapper script, as a command from `folder`. */
function wrapperFrom(tree, folder, name) {
    const path = (0,paths/* foldersUpFrom */.tD)(folder)
        .map((above) => (0,paths/* inFolder */._z)(above, name))
        .find((candidate) => tree.has(candidate));
    if (path === undefined)
        return undefined;
    return `${tree.entry(path)?.kind === 'file' ? 'sh ' : ''}${(0,paths/* relativePath */.iZ)(folder, path).replace(/^(?!\.\.)/, './')}`;
}

// EXTERNAL MODULE: ./.build/evidence/languages/compiled/tokens.js
var tokens = __webpack_require__(90108);
;// CONCATENATED MODULE: ./.build/evidence/languages/jvm/script.js
// Tokens of Groovy, Kotlin and Java.


/** Stands for the folder of the build, at the start of a path. */
const ROOT = '\u0004';
const ROOT_FOLDER = /^(rootDir|settingsDir|rootProject)$/;
const TEMPLATE = /\$\{([^{}]{0,200})\}|\$(\w+(?:\.projectDir|\.rootDir)?)/g;
/** Strings within the fields of strings. */
const DEEPEST = 16;
function filled(content) {
    return content.replace(TEMPLATE, (_, braced, bare) => {
        const name = braced ?? bare ?? '';
        if (/^(project\.)?(rootDir|settingsDir|rootProject\.(projectDir|rootDir))(\.\w*[pP]ath)?$/.test(name))
            return ROOT;
        return /^(project\.)?projectDir(\.\w*[pP]ath)?$/.test(name) ? '.' : path_text/* ANY */.x4;
    });
}
/** The index that follows the brace which closes a field. Past the end of the text if none does. */
function fieldEnd(text, start, language, depth) {
    let at = start;
    for (let braces = 1; braces > 0;) {
        const char = text[at];
        if (char === undefined || depth > DEEPEST)
            return text.length + 1;
        if (char === '{' || char === '}')
            braces += char === '{' ? 1 : -1;
        at = char === '"' || char === "'" ? stringAt(text, at, language, depth + 1).end : at + 1;
    }
    return at;
}
function stringAt(text, at, language, depth = 0) {
    const mark = text.charAt(at);
    const quote = text.startsWith(mark.repeat(3), at) ? mark.repeat(3) : mark;
    const isRaw = quote !== mark && language === 'kotlin';
    const hasFields = mark === '"' && language !== 'java';
    const fields = [];
    let end = at + quote.length;
    while (end < text.length && !text.startsWith(quote, end) && (quote !== mark || text[end] !== '\n')) {
        if (hasFields && text.startsWith('${', end)) {
            const start = end + 2;
            end = fieldEnd(text, start, language, depth);
            fields.push(text.slice(start, end - 1));
        }
        else
            end += text[end] === '\\' && !isRaw ? 2 : 1;
    }
    // A raw string may end in quotes of its own.
    while (isRaw && text[end + quote.length] === mark)
        end++;
    const content = text.slice(at + quote.length, end);
    const isUnclosed = !text.startsWith(quote, end);
    return {
        content: filled(isRaw ? content : (0,tokens/* unescaped */.tv)(content)),
        fields: fields.length > 0 && !isUnclosed ? fields : undefined,
        end: end + quote.length,
        isUnclosed,
    };
}
function syntaxOf(language) {
    return {
        nestsComments: language === 'kotlin',
        literalAt(text, at, previous) {
            const char = text[at];
            if (char === '"' || char === "'")
                return stringAt(text, at, language);
            // Kotlin quotes a name so, and Groovy a pattern where no division can stand.
            const isName = language === 'kotlin' && char === '`';
            const isPattern = language === 'groovy' && char === '/' && previous?.kind === 'mark' && '~(=,:['.includes(previous.text);
            return isName || isPattern ? (0,tokens/* quotedString */.oL)(text, at) : undefined;
        },
    };
}
/** `path` tells the language. */
function readScript(text, path) {
    const language = /\.(kts?|scala)$/.test(path) ? 'kotlin' : path.endsWith('.java') ? 'java' : 'groovy';
    return new tokens/* Code */.Cy(text.replace(/\r\n?/g, '\n').replace(/^#!.*/, ''), syntaxOf(language));
}
/** Whether all of a script was read, and as its compiler would. */
function isReadable({ isBalanced, isCutShort }) {
    return isBalanced && !isCutShort;
}
/** The string that a span consists of, named argument or not. */
function literalIn(code, [start, end]) {
    const at = code.isWord(start) && /^[:=]$/.test(code.at(start + 1)) ? start + 2 : start;
    const text = at + 1 === end ? code.stringAt(at) : undefined;
    return text?.includes(path_text/* ANY */.x4) ? undefined : text;
}
/** The path on the rest of a line, such as `file("a")` or `new File(rootDir, "a")`, if nothing in it is computed. */
function pathOnLine(code, start) {
    const parts = [];
    for (let index = start; index < code.tokens.length; index++) {
        if (code.lineOf(index) !== code.lineOf(start) || /^[;}]$/.test(code.at(index)))
            break;
        const text = code.stringAt(index);
        if (text !== undefined)
            parts.push(text.replace(ROOT, '.'));
        else if (code.isWord(index) &&
            !ROOT_FOLDER.test(code.at(index)) &&
            !/^(new|as|[fF]ile|resolve|projectDir)$/.test(code.at(index)))
            return undefined;
    }
    const path = parts.join('/');
    return path === '' || path.includes(path_text/* ANY */.x4) ? undefined : path;
}

;// CONCATENATED MODULE: ./.build/evidence/languages/jvm/gradle-references.js
// The projects that a Gradle script refers to, and for which projects it does so.




const TEST_CONFIGURATION = /^test(Implementation|RuntimeOnly|CompileOnly|Compile|Runtime|AnnotationProcessor)$/;
const CONFIGURES_OTHERS = /^(subprojects|allprojects|childProjects|beforeProject|afterProject)$/;
/** In tokens. Keeps the search for a block from taking quadratic time. */
const LONGEST_LINE = 1000;
/** Extensions have a `configure` too, which takes no projects. */
function configuresOthers(code, index) {
    if (!code.reads(index, 'configure', '('))
        return CONFIGURES_OTHERS.test(code.at(index));
    return code.at(code.after(index + 1)) === '{' && code.at(index - 1) !== '.';
}
/** How a type-safe accessor spells a name. */
const camelCase = (name) => name.replace(/[-_]+(.)/g, (_, letter) => letter.toUpperCase());
class GradleReferences {
    tree;
    projects;
    shared;
    /** By project. */
    found = new Map();
    /** The shared scripts that some script applies by name. */
    applied = new Set();
    scripts = new Map();
    accessors;
    byPath;
    /** By script and home, the owners that it has been read for. */
    done = new Map();
    /** `shared` are the scripts that others can apply, as a plugin or by their path. */
    constructor(tree, projects, shared) {
        this.tree = tree;
        this.projects = projects;
        this.shared = shared;
        this.byPath = new Map(projects.map((project) => [project.path, project]));
        this.accessors = new Map(projects.map((project) => [project.path.split(':').map(camelCase).join('.'), project]));
    }
    named(path, from) {
        const wanted = path.startsWith(':') ? [path] : [`${from.path.replace(/:$/, '')}:${path}`, `:${path}`];
        return wanted.map((each) => this.byPath.get(each)).find(Boolean);
    }
    /** The projects meant at an index: all of them, where that is computed. */
    referenceAt(code, index, from) {
        const word = code.at(index);
        if (/^(project|findProject)$/.test(word) && code.at(index + 1) === '(' && !/^(fun|def)$/.test(code.at(index - 1))) {
            const [first] = code.items(index + 1);
            const path = first && literalIn(code, first);
            const project = path === undefined ? undefined : this.named(path, from);
            return first && { projects: project ? [project] : this.projects, end: code.after(index + 1) };
        }
        if (word === 'project' && code.stringAt(index + 1) !== undefined)
            return { projects: [this.named(code.stringAt(index + 1) ?? '', from) ?? this.projects].flat(), end: index + 2 };
        if (word === 'projects' && code.at(index + 1) === '.') {
            let [name, end] = ['', index + 1];
            for (; code.at(end) === '.' && this.accessors.has(`${name}.${code.at(end + 1)}`); end += 2)
                name += `.${code.at(end + 1)}`;
            const project = this.accessors.get(name);
            return project && { projects: [project], end };
        }
        const listsAll = /^(subprojects|allprojects|childProjects)$/.test(word) && /^(rootProject|parent)$/.test(code.at(index - 2));
        return listsAll ? { projects: this.projects, end: index + 1 } : undefined;
    }
    /** Reads a script that runs for `owners`, and those that it applies. */
    add(path, home, owners) {
        const pending = [{ path, home, owners }];
        for (const application of pending) {
            const done = (0,collections/* ensure */.D8)(this.done, `${application.path}\0${home.path}`, () => new Set());
            const fresh = application.owners.filter((owner) => !done.has(owner) && done.add(owner));
            if (fresh.length === 0)
                continue;
            const code = (0,collections/* ensure */.D8)(this.scripts, application.path, () => readScript((0,linked_files/* textBehind */.W5)(this.tree, application.path), application.path));
            this.read(code, { ...application, owners: fresh }, pending);
        }
    }
    referencesOf(owners) {
        return owners.map((owner) => (0,collections/* ensure */.D8)(this.found, owner, () => ({ needs: new Map(), strings: new Set() })));
    }
    read(code, application, pending) {
        const { path, home, owners } = application;
        // A script that cannot be read may say anything, of any project that it can configure.
        if (!isReadable(code)) {
            for (const { folder } of this.projects)
                this.note([...owners, ...this.below(home)], { folder, isForTests: false, withTests: true });
        }
        const scopes = [{ owners, end: Infinity }];
        const enter = (others, from) => {
            let open = from;
            const last = Math.min(code.tokens.length, from + LONGEST_LINE);
            while (open < last && code.at(open) !== '{' && code.lineOf(open) <= code.lineOf(from - 1))
                open = code.after(open);
            scopes.push({ owners: others, end: code.after(open) });
        };
        for (let index = 0; index < code.tokens.length; index++) {
            while (index >= (scopes.at(-1)?.end ?? Infinity))
                scopes.pop();
            const current = scopes.at(-1)?.owners ?? owners;
            const text = code.stringAt(index);
            const reference = this.referenceAt(code, index, home);
            if (text !== undefined) {
                for (const { strings } of this.referencesOf(current))
                    strings.add(text);
                for (const script of this.sharedNamed(text)) {
                    this.applied.add(script);
                    pending.push({ path: script, home, owners: current });
                }
                for (const field of code.tokens[index]?.fields ?? [])
                    this.read(readScript(field, path), { ...application, owners: current }, pending);
                const folder = this.ownerOfTask(text)?.folder;
                if (folder !== undefined)
                    this.note(current, { folder, isForTests: false, withTests: /test/i.test(text.slice(text.lastIndexOf(':'))) });
            }
            else if (reference && code.at(reference.end) === '{') {
                scopes.push({ owners: reference.projects, end: code.after(reference.end) });
                // A dependency may have a block too, and then a configuration stands before it on its line.
                if (code.lineOf(index - 1) === code.lineOf(index))
                    this.need(current, code, index, reference);
            }
            else if (reference) {
                this.need(current, code, index, reference);
                if (code.reads(reference.end, '.', 'dependencies'))
                    enter(reference.projects, reference.end);
            }
            else if (configuresOthers(code, index)) {
                if (code.at(index + 1) !== '{' && code.at(index) !== 'configure')
                    this.need(current, code, index, { projects: this.below(home), end: index });
                enter(this.projects, index + 1);
            }
        }
    }
    below({ path }) {
        return this.projects.filter((project) => project.path.startsWith(path.replace(/:?$/, ':')));
    }
    need(owners, code, index, { projects, end }) {
        const before = [1, 2, 4].map((distance) => index - distance).filter((at) => code.lineOf(at) === code.lineOf(index));
        const isForTests = before.some((at) => TEST_CONFIGURATION.test(code.at(at)));
        // Another configuration, or a source set, may hold its test classes.
        const withTests = code.at(end) === '.' || (code.at(index + 1) === '(' && code.items(index + 1).length > 1);
        for (const { folder } of projects)
            this.note(owners, { folder, isForTests, withTests });
    }
    note(owners, need) {
        for (const { needs } of this.referencesOf(owners))
            needs.set(`${need.folder}\0${need.isForTests} ${need.withTests}`, need);
    }
    /** For the path of a task, as in `dependsOn(":core:jar")`. */
    ownerOfTask(text) {
        return text.startsWith(':') && !this.byPath.has(text)
            ? this.byPath.get(text.slice(0, text.lastIndexOf(':')))
            : undefined;
    }
    sharedNamed(text) {
        return this.shared.filter((script) => {
            const id = (0,paths/* nameOf */.Vb)(script).replace(/\.gradle(\.kts)?$/, '');
            return (0,paths/* nameOf */.Vb)(text) === (0,paths/* nameOf */.Vb)(script) || `.${text}`.endsWith(`.${id}`);
        });
    }
}

;// CONCATENATED MODULE: ./.build/evidence/languages/jvm/gradle-settings.js
// The projects and included builds that a Gradle settings file names.




/** The arguments of the call at `index`, which Groovy lets go without brackets. */
function argumentsOf(code, index) {
    if (code.at(index + 1) === '(')
        return code.items(index + 1);
    const spans = [];
    for (let at = index + 1;; at += 2) {
        const goesOn = code.lineOf(at + 1) === code.lineOf(at) && !/^[,;}]$/.test(code.at(at + 1));
        spans.push([at, goesOn ? at + 2 : at + 1]);
        if (code.at(at + 1) !== ',')
            return spans;
    }
}
const LONGEST_NAME = 1000;
const absolute = (path) => path.replace(/^:?/, ':');
function readSettings(code, folder) {
    const projects = new Map();
    const settings = { projects: [], includedBuilds: [], isComputed: !isReadable(code) };
    const include = (path, isOptional) => {
        const names = path.slice(1).split(':');
        for (let count = 1; count <= names.length; count++) {
            const part = names.slice(0, count);
            const above = absolute(part.join(':'));
            (0,collections/* ensure */.D8)(projects, above, () => ({
                path: above,
                folder: (0,paths/* inFolder */._z)(folder, part.join('/')),
                isOptional,
            })).isOptional &&= isOptional;
        }
    };
    /** Applies `project(":a").key = …`, and says whether it could. */
    const assign = (index) => {
        const project = code.reads(index - 5, 'project', '(') || code.reads(index - 5, 'findProject', '(')
            ? projects.get(absolute(code.stringAt(index - 3) ?? ''))
            : undefined;
        const value = pathOnLine(code, index + 2);
        const place = (0,files_folders/* placeFrom */.aQ)(folder, value);
        if (!project || value === undefined || place === undefined)
            return false;
        if (code.at(index) === 'projectDir')
            project.folder = place;
        else {
            const [old, renamed] = [project.path, project.path.replace(/[^:]*$/, () => value)];
            const moved = [...projects.values()].filter(({ path }) => `${path}:`.startsWith(`${old}:`));
            for (const each of moved)
                projects.delete(each.path);
            for (const each of moved)
                projects.set((each.path = renamed + each.path.slice(old.length)), each);
        }
        return true;
    };
    let [blockEnd, conditionEnd, pluginsEnd] = [0, -1, 0];
    for (let index = 0; index < code.tokens.length; index++) {
        const word = code.at(index);
        if (word === '{' && index >= blockEnd) {
            blockEnd = code.after(index);
            if (/^(develocity|gradleEnterprise|buildCache|dependencyResolutionManagement)$/.test(code.at(index - 1)))
                pluginsEnd = blockEnd;
        }
        else if (word === 'if' || word === 'else')
            conditionEnd = word === 'if' ? code.after(index + 1) : index + 1;
        else if (index < pluginsEnd)
            continue;
        else if (word === 'include' || word === 'includeBuild') {
            const names = argumentsOf(code, index).map((span) => literalIn(code, span));
            for (const name of names) {
                const place = (0,files_folders/* placeFrom */.aQ)(folder, name);
                if (name === undefined || name.length > LONGEST_NAME)
                    settings.isComputed = true;
                else if (word === 'include')
                    include(absolute(name), index < blockEnd || index === conditionEnd);
                else if (place !== undefined)
                    settings.includedBuilds.push(place);
            }
        }
        else if (/^(projectDir|name)$/.test(word) && code.at(index + 1) === '=' && code.at(index + 2) !== '=') {
            // In a block of its own, `name` is that of a repository or the like.
            const isProjects = code.at(index - 1) === '.' ? code.at(index - 2) !== 'rootProject' : word === 'projectDir';
            if (isProjects && !assign(index))
                settings.isComputed = true;
        }
        else if (/^(includeFlat|setProjectDir|setName)$/.test(word) ||
            (word === 'from' && (code.at(index - 1) === 'apply' || code.at(index - 2) === 'apply'))) {
            settings.isComputed = true;
        }
    }
    return { ...settings, projects: [...projects.values()] };
}

;// CONCATENATED MODULE: ./.build/evidence/languages/jvm/gradle.js
// Gradle's builds, and what each project needs of the others.








const SCRIPT = /\.gradle(\.kts)?$/;
const SETTINGS = /^settings\.gradle(\.kts)?$/;
const BUILD_SCRIPT = /^build\.gradle(\.kts)?$/;
const BUILD_WIDE = ['gradle', 'buildSrc', 'gradlew', 'gradlew.bat', 'gradle.properties'];
async function buildAt(tree, folder, scripts) {
    const settingsFile = tree.filesIn(folder).find((path) => SETTINGS.test((0,paths/* nameOf */.Vb)(path)));
    const settings = readSettings(readScript(settingsFile ? (0,linked_files/* textBehind */.W5)(tree, settingsFile) : '', settingsFile ?? ''), folder);
    const root = { path: ':', folder, isOptional: false };
    const projects = [root, ...settings.projects];
    const scriptsOf = (project) => tree.filesIn(project.folder).filter((path) => SCRIPT.test(path));
    const buildScriptsOf = (project) => scriptsOf(project).filter((path) => !SETTINGS.test((0,paths/* nameOf */.Vb)(path)));
    const logicFolders = [
        (0,paths/* inFolder */._z)(folder, 'buildSrc'),
        ...settings.includedBuilds.filter((other) => !(0,paths/* isWithin */.UO)(other, folder)),
    ];
    const logic = logicFolders.flatMap((each) => tree.filesUnder(each)).filter((path) => /(^|\/)src\/main\//.test(path));
    const isProjects = (path) => projects.some((project) => project.folder === (0,paths/* folderOf */.yS)(path));
    const others = scripts.filter((path) => (0,paths/* isWithin */.UO)(folder, path) && !isProjects(path) && !SETTINGS.test((0,paths/* nameOf */.Vb)(path)));
    const shared = (0,collections/* unique */.Am)([
        ...logic.filter((path) => SCRIPT.test(path)),
        ...others.filter((path) => !BUILD_SCRIPT.test((0,paths/* nameOf */.Vb)(path))),
        ...buildScriptsOf(root).filter((path) => !BUILD_SCRIPT.test((0,paths/* nameOf */.Vb)(path))),
    ]);
    const plugins = logic.filter((path) => (0,ecosystems/* ecosystemOfSource */.N7)(path) === 'jvm' && !SCRIPT.test(path));
    await tree.load([...shared, ...plugins]);
    const references = new GradleReferences(tree, projects, shared);
    for (const project of projects)
        for (const path of buildScriptsOf(project))
            references.add(path, project, [project]);
    // What may be applied in ways that do not show is taken to apply to every project.
    const aliases = tree
        .filesIn((0,paths/* inFolder */._z)(folder, 'gradle'))
        .filter((path) => path.endsWith('.toml'))
        .map((path) => (0,linked_files/* textBehind */.W5)(tree, path))
        .join();
    const isHidden = (path) => !references.applied.has(path) || aliases.includes(`"${(0,paths/* nameOf */.Vb)(path).replace(SCRIPT, '')}`);
    for (const path of [...plugins, ...shared.filter(isHidden)])
        references.add(path, root, projects);
    const modules = projects.map((project) => {
        const { needs, strings = [] } = references.found.get(project) ?? {};
        const lineage = projects.filter(({ path }) => path === ':' || `${project.path}:`.startsWith(`${path}:`));
        return {
            folder: project.folder,
            name: project.path,
            isOptional: project.isOptional,
            isPackaged: false,
            needs: [...(needs?.values() ?? [])],
            settings: [
                ...lineage.flatMap((each) => [...scriptsOf(each), (0,paths/* inFolder */._z)(each.folder, 'gradle.properties')]),
                (0,paths/* inFolder */._z)(project.folder, 'gradle.lockfile'),
                ...BUILD_WIDE.map((name) => (0,paths/* inFolder */._z)(folder, name)),
                ...logicFolders,
                ...shared,
            ],
            mentions: [...strings].map((text) => text.startsWith(ROOT)
                ? { text: text.replace(ROOT, '.'), folders: [folder] }
                : { text, folders: [project.folder, folder] }),
        };
    });
    // A plugin of the settings may find the projects by itself.
    const isIncomplete = settings.projects.length === 0 &&
        others.some((path) => BUILD_SCRIPT.test((0,paths/* nameOf */.Vb)(path)) && !hasOwnSettings(tree, folder, path));
    const unreadable = {
        path: settingsFile ?? scriptsOf(root)[0] ?? '',
        detail: 'computes its projects, or cannot be read',
    };
    return { tool: 'gradle', folder, modules, unreadable: settings.isComputed || isIncomplete ? unreadable : undefined };
}
/** Whether a script lies in a build of its own, below `folder`. */
function hasOwnSettings(tree, folder, script) {
    return (0,paths/* foldersUpFrom */.tD)((0,paths/* folderOf */.yS)(script))
        .filter((above) => above !== folder && (0,paths/* isWithin */.UO)(folder, above))
        .some((above) => (0,paths/* nameOf */.Vb)(above) === 'buildSrc' || tree.filesIn(above).some((path) => SETTINGS.test((0,paths/* nameOf */.Vb)(path))));
}
async function gradleBuilds(tree) {
    const scripts = tree.paths.filter((path) => SCRIPT.test(path) && !isSample(path));
    await tree.load(scripts);
    const foldersOf = (name) => (0,collections/* unique */.Am)(scripts.filter((path) => name.test((0,paths/* nameOf */.Vb)(path))).map(paths/* folderOf */.yS));
    const withSettings = foldersOf(SETTINGS);
    const alone = foldersOf(BUILD_SCRIPT).filter((folder) => !withSettings.some((above) => (0,paths/* isWithin */.UO)(above, folder)));
    const builds = [];
    for (const folder of [...withSettings, ...alone])
        if (!/(^|\/)buildSrc(\/|$)/.test(folder))
            builds.push(await buildAt(tree, folder, scripts));
    return builds;
}

;// CONCATENATED MODULE: ./.build/evidence/languages/jvm/poms.js
// The POMs of a tree: their parents, modules and properties.







const PROPERTY = /\$\{([^${}]*)\}/g;
/** Of one text. Properties that repeat one another would grow without end. */
const MOST_EXPANSIONS = 200;
const LONGEST_EXPANSION = 100_000;
const withProfiles = (project) => [project, ...xml_select(project, 'profiles', 'profile')];
const groupOf = ({ project }) => textAt(project, 'groupId') ?? textAt(project, 'parent', 'groupId') ?? '';
function parentPlaceOf({ folder, project }) {
    const [parent] = xml_select(project, 'parent');
    const written = parent && (textAt(parent, 'relativePath') ?? '..');
    return written ? (0,files_folders/* placeFrom */.aQ)(folder, written) : undefined;
}
class Poms {
    tree;
    all = new Map();
    /** By its path, what is wrong with a POM that cannot be read. */
    errors = new Map();
    byArtifact = new Map();
    constructor(tree) {
        this.tree = tree;
        for (const path of tree.named('pom.xml'))
            if (!isSample(path))
                this.at(path);
        for (const pom of this.all.values()) {
            this.modulesOf(pom);
            this.parentByPath(pom);
        }
        this.byArtifact = (0,collections/* groupBy */.$z)(this.all.values(), (pom) => this.artifactOf(pom));
    }
    /** `place` is a POM, or its folder. */
    pathOf(place) {
        return place === undefined || this.tree.has(place) ? place : (0,paths/* inFolder */._z)(place, 'pom.xml');
    }
    /** What is wrong with the POM at `place`, if it is there and cannot be read. */
    unreadableAt(place) {
        const path = this.pathOf(place) ?? '';
        const detail = this.errors.get(path);
        return detail === undefined ? undefined : { path, detail };
    }
    at(place) {
        const path = this.pathOf(place);
        if (path === undefined || !this.tree.has(path))
            return undefined;
        if (!this.all.has(path) && !this.errors.has(path)) {
            const { value: project, error } = parsePom((0,linked_files/* bytesBehind */.E3)(this.tree, path));
            if (error !== undefined)
                this.errors.set(path, error);
            else
                this.all.set(path, { path, folder: (0,paths/* folderOf */.yS)(path), project });
        }
        return this.all.get(path);
    }
    /** A module that cannot be found or read has no POM. */
    modulesOf(pom) {
        return withProfiles(pom.project).flatMap((part) => [...xml_select(part, 'modules', 'module'), ...xml_select(part, 'subprojects', 'subproject')].map(({ text }) => {
            const place = (0,files_folders/* placeFrom */.aQ)(pom.folder, this.expand(text, [pom]));
            const found = this.at(place);
            const missing = { path: pom.path, detail: `lists the module ${text}, which is not in the repository` };
            return {
                pom: found,
                unreadable: found ? undefined : (this.unreadableAt(place) ?? missing),
                isOptional: part !== pom.project,
            };
        }));
    }
    parentByPath(pom) {
        const found = this.at(parentPlaceOf(pom));
        const wanted = textAt(pom.project, 'parent', 'artifactId');
        return found && (wanted === undefined || wanted === textAt(found.project, 'artifactId')) ? found : undefined;
    }
    /** A parent that cannot be read may give its heirs any dependency. */
    unreadableAbove(pom) {
        return this.unreadableAt(parentPlaceOf(this.lineageOf(pom).at(-1) ?? pom));
    }
    /** The POM and those that it inherits from, nearest first. */
    lineageOf(pom) {
        const lineage = new Set([pom]);
        for (const current of lineage) {
            const [group, artifact] = ['groupId', 'artifactId'].map((key) => textAt(current.project, 'parent', key));
            const parent = this.parentByPath(current) ?? (artifact === undefined ? undefined : this.named(group, artifact)[0]);
            if (parent)
                lineage.add(parent);
        }
        return [...lineage];
    }
    artifactOf(pom) {
        return this.expand(textAt(pom.project, 'artifactId') ?? '', this.lineageOf(pom));
    }
    /** Versions are not compared: a module may be installed under any. */
    named(group, artifact) {
        const isOpen = (text) => text.includes('$') || text.includes(path_text/* ANY */.x4);
        const fits = (pom) => group === undefined || isOpen(group + groupOf(pom)) || group === groupOf(pom);
        const [start = '', ...rest] = artifact.split(path_text/* ANY */.x4);
        if (rest.length === 0)
            return (this.byArtifact.get(artifact) ?? []).filter(fits);
        return [...this.byArtifact].flatMap(([name, poms]) => name.startsWith(start) || isOpen(name) ? poms.filter(fits) : []);
    }
    /** Fills in properties. A folder becomes a path from the module's, and one that a profile may set is unknown. */
    expand(text, lineage, root = '') {
        const [pom, parent] = lineage;
        if (!pom)
            return text;
        const valueOf = (name) => {
            const key = name.replace(/^(project|pom)\./, '');
            if (key === 'basedir')
                return '.';
            if (key === 'parent.basedir')
                return (0,paths/* relativePath */.iZ)(pom.folder, parent?.folder ?? (0,paths/* folderOf */.yS)(pom.folder));
            if (/^(maven\.multiModuleProjectDirectory|rootDirectory|session\.\w+Directory)$/.test(key))
                return (0,paths/* relativePath */.iZ)(pom.folder, root) || '.';
            if (key === 'groupId')
                return groupOf(pom);
            if (key === 'build.directory')
                return 'target';
            if (key !== name)
                return textAt(pom.project, ...key.split('.'));
            if (lineage.some(({ project }) => xml_select(project, 'profiles', 'profile', 'properties', name).length > 0))
                return undefined;
            return lineage.map(({ project }) => textAt(project, 'properties', name)).find((value) => value !== undefined);
        };
        let [left, room] = [MOST_EXPANSIONS, LONGEST_EXPANSION];
        const fill = (written) => written.replace(PROPERTY, (_, name) => {
            const value = left-- > 0 ? valueOf(name) : undefined;
            room -= value?.length ?? 0;
            return value === undefined || room < 0 ? path_text/* ANY */.x4 : fill(value);
        });
        return fill(text);
    }
}

;// CONCATENATED MODULE: ./.build/evidence/languages/jvm/maven.js
// Maven's reactors, and what each module needs of the others.



const NO_PATHS = new Set([
    'parent',
    'modules',
    'subprojects',
    'exclusions',
    'excludes',
    'groupId',
    'artifactId',
    'version',
]);
function assembles({ project }) {
    const has = (...names) => withProfiles(project).some((part) => xml_select(part, ...names).length > 0);
    return !has('modules') && has('dependencies', 'dependency') && has('build', 'plugins', 'plugin', 'executions');
}
function moduleOf(poms, pom, isOptional, root, aggregators) {
    const lineage = poms.lineageOf(pom);
    const { folder } = pom;
    const module = {
        folder,
        name: poms.artifactOf(pom),
        isOptional,
        // One that only assembles others, or tests them through a plugin, can fail when they change.
        isPackaged: textAt(pom.project, 'packaging') !== 'pom' || assembles(pom),
        needs: lineage.slice(1).map((parent) => ({ folder: parent.folder, isForTests: false, withTests: false })),
        settings: [
            ...lineage.map(({ path }) => path),
            ...aggregators,
            ...(0,paths/* foldersUpFrom */.tD)(root).flatMap((above) => ['.mvn', 'mvnw', 'mvnw.cmd'].map((name) => (0,paths/* inFolder */._z)(above, name))),
        ],
        mentions: [],
    };
    const expand = (text) => poms.expand(text, lineage, root);
    const need = (found, isForTests, withTests) => {
        for (const other of found)
            module.needs.push({ folder: other.folder, isForTests, withTests });
    };
    if (poms.unreadableAbove(pom))
        need([...poms.all.values()], false, true);
    function visit(element, owner, section) {
        const field = (name) => xml_select(element, name).map(({ text }) => expand(text))[0];
        const [artifact, scope] = [field('artifactId'), field('scope')];
        // Managing a version is no use of the module, but importing its list of versions is.
        if (artifact !== undefined && (section !== 'dependencyManagement' || scope === 'import'))
            need(poms.named(field('groupId'), artifact), scope === 'test', /test/.test(`${field('type')} ${field('classifier')}`));
        for (const child of element.children)
            if (!NO_PATHS.has(child.name))
                visit(child, owner, child.name === 'dependencyManagement' ? child.name : section);
        for (const text of [element.text, ...Object.values(element.attributes)].filter(Boolean).map(expand)) {
            const [group, name] = text.split(':');
            if (name !== undefined && /^[\w.-]+$/.test(name))
                need(poms.named(group, name), false, /test/.test(text));
            // A property that holds only a folder above counts where it is used.
            if (section === 'properties' && !/\w/.test(text))
                continue;
            for (const word of text.split(/[\s,=]+/))
                module.mentions.push({ text: word, folders: [folder, owner.folder, root] });
        }
    }
    for (const owner of lineage) {
        for (const part of withProfiles(owner.project).flatMap(({ children }) => children))
            if (!NO_PATHS.has(part.name) && !LABELS.has(part.name) && part.name !== 'profiles')
                visit(part, owner, part.name);
    }
    return module;
}
function reactorOf(poms, root) {
    const members = new Map([[root, { isOptional: false, aggregators: [] }]]);
    let unreadable;
    for (const [pom, { isOptional, aggregators }] of members) {
        for (const child of poms.modulesOf(pom)) {
            const entry = { isOptional: isOptional || child.isOptional, aggregators: [...aggregators, pom.path] };
            if (child.pom && !members.has(child.pom))
                members.set(child.pom, entry);
            if (!entry.isOptional)
                unreadable ??= child.unreadable;
        }
        unreadable ??= poms.unreadableAbove(pom);
    }
    const modules = [...members].map(([pom, { isOptional, aggregators }]) => moduleOf(poms, pom, isOptional, root.folder, aggregators));
    return { tool: 'maven', folder: root.folder, modules, unreadable };
}
async function mavenBuilds(tree) {
    await tree.load(tree.named('pom.xml'));
    const poms = new Poms(tree);
    const members = new Set([...poms.all.values()].flatMap((pom) => poms.modulesOf(pom).map((child) => child.pom)));
    const builds = [...poms.all.values()].filter((pom) => !members.has(pom)).map((root) => reactorOf(poms, root));
    const isInBuild = (path) => builds.some(({ folder }) => (0,paths/* foldersUpFrom */.tD)((0,paths/* folderOf */.yS)(path)).includes(folder));
    const broken = [...poms.errors].filter(([path]) => !isInBuild(path));
    return [
        ...builds,
        ...broken.map(([path, detail]) => ({
            tool: 'maven',
            folder: (0,paths/* folderOf */.yS)(path),
            modules: [],
            unreadable: { path, detail },
        })),
    ];
}

// EXTERNAL MODULE: ./.build/evidence/files/tool-versions.js
var tool_versions = __webpack_require__(58278);
;// CONCATENATED MODULE: ./.build/evidence/languages/jvm/setup.js




const NUMBER = String.raw `(?:1[._])?(\d{1,2})\b`;
const RELEASE = new RegExp(String.raw `(?:<(?:maven\.compiler\.\w+|java\.version|jdk\.version|release|source|target)>\s*` +
    String.raw `|<requireJavaVersion>\s*<version>\s*\[?` +
    String.raw `|(?:(?:source|target)Compatibility|options\.release)[\s=.(set'"]{1,12}(?:JavaVersion\.VERSION_)?)${NUMBER}`, 'g');
const TOOLCHAIN = /(?:JavaLanguageVersion\.of|jvmToolchain)\(\s*["']?(\d{1,2})\b/g;
/** Each with the oldest release that it compiles for, and the first Gradle that runs on it, as 100 × major + minor. */
const JDKS = [
    { jdk: 17, oldest: 7, gradle: 703 },
    { jdk: 21, oldest: 8, gradle: 805 },
    { jdk: 25, oldest: 8, gradle: 901 },
    { jdk: 11, oldest: 6, gradle: 500 },
    { jdk: 8, oldest: 1, gradle: 0 },
];
const numbersIn = (text, pattern) => [...text.matchAll(pattern)].map(([, number]) => Number(number));
function wrapperVersion(tree, { folder, tool }) {
    const settings = tool === 'gradle' && (0,tool_versions/* nearestFile */.b)(tree, folder, 'gradle/wrapper/gradle-wrapper.properties');
    const [, major, minor] = /gradle-(\d+)\.(\d+)/.exec(settings ? (0,linked_files/* textBehind */.W5)(tree, settings) : '') ?? [];
    return major === undefined ? Infinity : Number(major) * 100 + Number(minor);
}
/** The last is the one that the tool runs on. The others are for Gradle's toolchains. */
function jdksOf(tree, build) {
    const files = (0,collections/* unique */.Am)(build.modules.flatMap(({ settings }) => settings)).filter((path) => /\.(xml|gradle|kts)$/.test(path));
    const text = files.map((path) => (0,linked_files/* textBehind */.W5)(tree, path)).join('\n');
    const [toolchains, releases] = [numbersIn(text, TOOLCHAIN), numbersIn(text, RELEASE)];
    const sdkman = /^java=(\d+)/m.exec((0,linked_files/* textBehind */.W5)(tree, (0,paths/* inFolder */._z)(build.folder, '.sdkmanrc')))?.[1];
    const pinned = ((0,tool_versions/* pinnedVersion */.V)(tree, build.folder, 'java') ?? sdkman)?.replace(/^1\./, '').replace(/\..*/, '');
    const usable = JDKS.filter(({ gradle }) => gradle <= wrapperVersion(tree, build));
    const [newest, oldest] = [Math.max(...releases, ...toolchains), Math.min(...releases)];
    const fitting = usable.filter(({ jdk }) => jdk >= newest);
    const chosen = fitting.find((each) => each.oldest <= oldest) ?? fitting[0];
    const main = pinned ?? String(chosen?.jdk ?? (toolchains.includes(newest) ? usable[0]?.jdk : newest));
    return [...(0,collections/* unique */.Am)(toolchains.map(String)).filter((version) => version !== main), main];
}
function setupSteps(tree, builds) {
    const [first] = builds;
    if (!first)
        return [];
    const file = (0,tool_versions/* nearestFile */.b)(tree, first.folder, '.java-version');
    const versions = (0,collections/* unique */.Am)(builds
        .toReversed()
        .flatMap((build) => jdksOf(tree, build))
        .reverse()).reverse();
    const version = file ? { 'java-version-file': file } : { 'java-version': versions.join('\n') };
    return [{ uses: 'actions/setup-java@v5', with: { distribution: 'temurin', ...version, cache: first.tool } }];
}

// EXTERNAL MODULE: ./.build/util/shell/commands.js
var commands = __webpack_require__(52434);
;// CONCATENATED MODULE: ./.build/evidence/languages/jvm/suites.js



function commandsOf(tree, { tool, folder }) {
    if (tool === 'gradle') {
        const whole = `${wrapperFrom(tree, folder, 'gradlew') ?? 'gradle'} check`;
        return {
            whole,
            without: (modules) => [whole, ...modules.map(({ name }) => (0,commands/* shellLine */.Tg)([`${name.replace(/^:$/, '')}:check`]))].join(' -x '),
        };
    }
    const maven = `${wrapperFrom(tree, folder, 'mvnw') ?? 'mvn'} -B`;
    return {
        whole: `${maven} verify`,
        without(modules) {
            const names = modules.filter((module) => module.folder !== folder).map(({ name }) => `!:${name}`);
            return names.length === 0
                ? `${maven} verify`
                : `${maven} -q -DskipTests install && ${maven} -pl ${(0,commands/* shellLine */.Tg)([names.join(',')])} verify`;
        },
    };
}
/** `checked` are the build's modules that have something to check. `others` are the other builds that have any. */
function suitesOf(tree, build, checked, others) {
    const { tool, folder } = build;
    const commands = commandsOf(tree, build);
    const name = others.length === 0 || folder === '' ? tool : `${tool}-${folder.replace(/[^\w-]+/g, '-')}`;
    const cwd = folder || undefined;
    const always = checked.filter(({ isOptional }) => !isOptional);
    const optional = checked.filter(({ isOptional }) => isOptional);
    const suites = [];
    // Maven and Gradle may start in one folder, and neither knows the other's modules.
    const only = others.some((other) => other.folder === folder)
        ? always.map((module) => module.folder || '.')
        : undefined;
    if (always.length > 0)
        suites.push([name, { type: 'unit', each: 'package', only, run: `${commands.whole} {packages}`, cwd }]);
    // Naming a module that its condition leaves out is an error, so these run as all that remains.
    if (optional.length > 0) {
        const inputs = optional.map((module) => (0,glob/* globIn */.wh)(module.folder, '**'));
        suites.push([`${name}-optional`, { type: 'unit', inputs, run: commands.without(always), cwd }]);
    }
    return suites;
}

;// CONCATENATED MODULE: ./.build/evidence/languages/jvm/survey.js












/** A build whose parts cannot be read is one module, which needs all that any of them does. */
function collapsed(build) {
    const { folder, modules, unreadable } = build;
    if (!unreadable)
        return build;
    const whole = {
        folder,
        name: modules[0]?.name ?? (folder || '.'),
        isOptional: false,
        isPackaged: true,
        needs: modules.flatMap(({ needs }) => needs),
        settings: [
            unreadable.path,
            ...modules.flatMap((module) => ((0,paths/* isWithin */.UO)(folder, module.folder) ? module.settings : [module.folder])),
        ],
        mentions: modules.flatMap(({ mentions }) => mentions),
    };
    return { ...build, modules: [whole] };
}
async function survey(tree) {
    const builds = [...(await mavenBuilds(tree)), ...(await gradleBuilds(tree))].map(collapsed);
    const folders = new Set(builds.flatMap(({ modules }) => modules.map(({ folder }) => folder)));
    const sourcesOf = ({ folder }) => (0,files_folders/* filesWithin */.dl)(tree, folder, (inner) => folders.has(inner) || /(^|\/)buildSrc$/.test(inner)).filter((path) => (0,ecosystems/* ecosystemOfSource */.N7)(path) === 'jvm' || /^src\/main\/.*\.gradle(\.kts)?$/.test((0,paths/* relativePath */.iZ)(folder, path)));
    const hasWork = (build, module) => (module.isPackaged && module.settings.slice(0, 1).every((path) => tree.has(path))) ||
        sourcesOf(module).some((path) => build.modules.length === 1 || (0,paths/* relativePath */.iZ)(module.folder, path).startsWith('src/'));
    // A folder that two builds share is checked by the first.
    const taken = new Set();
    const checked = builds
        .map((build) => ({
        build,
        modules: build.modules.filter((module) => hasWork(build, module) && !taken.has(module.folder) && taken.add(module.folder)),
    }))
        .filter(({ modules }) => modules.length > 0);
    const suites = {};
    for (const { build, modules } of checked) {
        const others = checked.flatMap((each) => (each.build === build ? [] : each.build));
        for (const [name, suite] of suitesOf(tree, build, modules, others))
            (0,names/* addSuite */.w)(suites, name, suite);
    }
    const modules = checked.flatMap((each) => each.modules.map((module) => ({ ...module, root: each.build.folder })));
    return {
        packages: modules.map(({ name, folder, root, isOptional }) => ({
            name,
            folder,
            root,
            needs: [],
            listed: !isOptional,
            isWholeBuild: builds.some((build) => build.unreadable !== undefined && build.folder === folder),
            sources: [(0,glob/* globIn */.wh)(folder, '**/*.{java,kt,scala,groovy}')],
        })),
        suites,
        suiteGaps: [],
        testFiles: modules
            .filter(({ isOptional }) => !isOptional)
            .flatMap((module) => sourcesOf(module).filter((path) => isTestFile(module.folder, path) && /(Tests?|IT|Spec)\.\w+$/.test(path))),
        setupSteps: (wanted) => (0,checks/* usesToolsOf */.xq)('jvm', wanted)
            ? setupSteps(tree, checked.map(({ build }) => build))
            : [],
        adopt: (command) => adopt(tree, builds, command),
        collect: (catalog, given) => collect(catalog, given, tree, builds, taken),
    };
}

;// CONCATENATED MODULE: ./.build/evidence/languages/jvm/index.js

const provider = { survey: ({ tree }) => survey(tree) };


/***/ }),

/***/ 55639:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  provider: () => (/* binding */ provider)
});

// EXTERNAL MODULE: ./.build/util/collections.js
var collections = __webpack_require__(16970);
// EXTERNAL MODULE: ./.build/core/dispatch/placeholders.js
var placeholders = __webpack_require__(64733);
// EXTERNAL MODULE: ./.build/util/glob/index.js
var glob = __webpack_require__(20594);
// EXTERNAL MODULE: ./.build/util/paths.js
var util_paths = __webpack_require__(32879);
// EXTERNAL MODULE: ./.build/evidence/languages/compiled/checks.js
var checks = __webpack_require__(76999);
// EXTERNAL MODULE: ./.build/evidence/files/tool-versions.js
var tool_versions = __webpack_require__(58278);
// EXTERNAL MODULE: ./.build/util/formats/tables.js
var formats_tables = __webpack_require__(54959);
// EXTERNAL MODULE: ./.build/util/path-text.js
var path_text = __webpack_require__(45802);
// EXTERNAL MODULE: ./.build/evidence/files/folders.js
var files_folders = __webpack_require__(42011);
// EXTERNAL MODULE: ./.build/evidence/languages/compiled/command.js
var compiled_command = __webpack_require__(94697);
// EXTERNAL MODULE: ./.build/evidence/languages/compiled/paths.js
var compiled_paths = __webpack_require__(16128);
;// CONCATENATED MODULE: ./.build/evidence/languages/rust/graph.js
// The nodes that stand for crates, the files that their targets start from, and what a call of `cargo` leads to.





/** What dependents build; that with the crate's programs; and those with its tests, examples and benchmarks. */
const PARTS = ['library', 'programs', 'tests'];
const TARGET_FOLDERS = { bin: 'src/bin', test: 'tests', example: 'examples', bench: 'benches' };
function targetsOf(tree, { folder, table }, kind) {
    const declared = (0,formats_tables/* tablesAt */.dy)(table, kind).flatMap(({ name, path }) => {
        const place = (0,files_folders/* placeFrom */.aQ)(folder, path);
        return place === undefined ? [] : [{ name: (0,formats_tables/* stringsAt */.kp)(name)[0] ?? '', path: place }];
    });
    const found = tree
        .children((0,util_paths/* inFolder */._z)(folder, TARGET_FOLDERS[kind]))
        .map((child) => ({
        name: (0,util_paths/* nameOf */.Vb)((0,util_paths/* withoutExtension */.wj)(child)),
        path: (0,util_paths/* extensionOf */.je)(child) === '.rs' ? child : `${child}/main.rs`,
    }));
    return [...declared, ...found].filter(({ path }) => tree.has(path));
}
function programsOf(tree, crate) {
    const path = (0,util_paths/* inFolder */._z)(crate.folder, 'src/main.rs');
    const names = [crate.name, ...(0,formats_tables/* tablesAt */.dy)(crate.table, 'bin').flatMap((bin) => (0,formats_tables/* stringsAt */.kp)(bin, 'name'))];
    return [...targetsOf(tree, crate, 'bin'), ...(tree.has(path) ? names.map((name) => ({ name, path })) : [])];
}
function buildScriptOf(tree, { folder, fields }) {
    const named = fields['build'] === false ? [] : (0,formats_tables/* stringsAt */.kp)(fields['build'] === true ? 'build.rs' : (fields['build'] ?? 'build.rs'));
    return named.flatMap((path) => (0,files_folders/* placeFrom */.aQ)(folder, path) ?? []).filter((path) => tree.has(path));
}
function libraryRootOf({ folder, table }) {
    return (0,files_folders/* placeFrom */.aQ)(folder, (0,formats_tables/* valueAt */.fK)(table, 'lib', 'path')) ?? (0,util_paths/* inFolder */._z)(folder, 'src/lib.rs');
}
function rootsOf(tree, crate) {
    return {
        library: [libraryRootOf(crate), ...buildScriptOf(tree, crate)],
        programs: programsOf(tree, crate).map(({ path }) => path),
        tests: ['test', 'example', 'bench']
            .flatMap((kind) => targetsOf(tree, crate, kind))
            .map(({ path }) => path),
    };
}
class CargoGraph {
    facts;
    crates;
    program = 'cargo';
    programs = new Map();
    constructor(facts, tree, crates) {
        this.facts = facts;
        this.crates = crates;
        for (const crate of crates.testable)
            for (const { name } of programsOf(tree, crate))
                (0,collections/* append */.BC)(this.programs, name, this.node(crate.folder, 'programs'));
    }
    node(folder, part) {
        const name = this.crates.all.get(folder)?.name ?? folder;
        return this.facts.group(`cargo-${part}/${folder}`, part === 'library' ? `the crate ${name}` : `the ${part} of ${name}`);
    }
    targetsOf([verb = '', ...rest], folder) {
        if (/^(-V|--version|version)$/.test(verb))
            return [];
        const args = (rest.includes('--') ? rest.slice(0, rest.indexOf('--')) : rest).flatMap((word) => word.split('='));
        const crate = this.crates.all.get(folder);
        const isWide = args.some((word) => !(0,compiled_paths/* isKnown */.qE)(word) || word === '--workspace' || word === '--all');
        if (!/^(run|build|check|test)$/.test(verb) || isWide)
            return undefined;
        const values = (flag) => args.filter((_, index) => flag.test(args[index - 1] ?? ''));
        const part = verb === 'test' || args.includes('--example') ? 'tests' : 'programs';
        const named = [
            ...values(/^(-p|--package)$/).map((name) => this.crates.named(name)[0]),
            ...values(/^--manifest-path$/).map((path) => this.crates.all.get((0,util_paths/* folderOf */.yS)((0,files_folders/* placeFrom */.aQ)(folder, path) ?? '/-'))),
        ];
        if (named.includes(undefined))
            return undefined;
        return [
            ...[...named, crate].flatMap((each) => (each ? this.node(each.folder, part) : [])),
            ...values(/^--bin$/).flatMap((name) => this.programs.get(name) ?? []),
        ];
    }
}

;// CONCATENATED MODULE: ./.build/evidence/languages/rust/adopt.js
// A project's own `cargo test` or `cargo nextest run`, as a suite.






/** Cargo fails unless some crate that it is given has that target. */
const ONE_TARGET = ['--test', '--bin', '--example', '--bench'];
const UNFOLLOWED = ['--manifest-path', '-C', '--no-run', '--archive-file', '--partition'];
function isTest(args) {
    const [verb, next] = args.filter((word) => /^\w/.test(word));
    return verb === 'test' || (verb === 'nextest' && (next === 'run' || next === 'r'));
}
/** What Cargo takes when the command names no crate. */
function defaultsAt(crates, members, cwd) {
    const manifest = (0,files_folders/* nearestIn */.Or)(crates.manifests, cwd);
    const globs = (0,formats_tables/* stringsAt */.kp)(manifest?.table, 'workspace', 'default-members').flatMap((pattern) => (0,files_folders/* placeFrom */.aQ)((0,glob/* escapeGlob */.yk)(manifest?.folder ?? ''), pattern) ?? []);
    const isDefault = (0,glob/* matcher */.jN)(globs.map((glob) => `${glob || '.'}/Cargo.toml`.replace(/^\.\//, '')));
    if (globs.length > 0)
        return members.filter(({ folder }) => isDefault(`${folder}/Cargo.toml`.replace(/^\//, '')));
    const own = members.filter(({ folder }) => folder === manifest?.folder);
    return own.length > 0 ? own : members;
}
function adopt(crates, { run, cwd }) {
    if (!(0,compiled_command/* startsTool */.aV)(run, /^cargo$/, isTest))
        return undefined;
    const command = (0,compiled_command/* readCommand */.UK)(run);
    if (command?.tool !== 'cargo')
        return compiled_command/* NOT_ONE_COMMAND */.r2;
    const dashes = command.args.findIndex(({ value }) => value === '--');
    const flags = dashes < 0 ? command.args : command.args.slice(0, dashes);
    const flag = (0,compiled_command/* flagAmong */.VS)(flags, ...UNFOLLOWED) ?? flags.find(({ value }) => /^-p[^=]/.test(value))?.value;
    if (flag !== undefined)
        return { why: `With ${flag}, Alibi cannot tell which tests it runs.` };
    const manifest = (0,files_folders/* nearestIn */.Or)(crates.manifests, cwd);
    const root = manifest && (crates.all.get(manifest.folder)?.workspace ?? manifest).folder;
    const members = [...crates.testable].filter(({ workspace }) => workspace.folder === root);
    if (members.length === 0)
        return { why: 'It does not start inside a Cargo workspace.' };
    const { values: named, rest } = (0,compiled_command/* takeFlag */.IX)(flags, '-p', '--package');
    const excluded = (0,compiled_command/* takeFlag */.IX)(flags, '--exclude').values;
    const unknown = [...named, ...excluded].find((name) => !members.some((crate) => crate.name === name));
    if (unknown?.includes(path_text/* ANY */.x4))
        return { why: 'Its crates are only known when it runs.' };
    if (unknown !== undefined)
        return { why: `It names ${unknown}, which is not one member of the workspace.` };
    const isWorkspace = (0,compiled_command/* flagAmong */.VS)(flags, '--workspace', '--all') !== undefined;
    const given = named.length > 0 ? members.filter(({ name }) => named.includes(name)) : defaultsAt(crates, members, cwd);
    const tested = isWorkspace ? members.filter(({ name }) => !excluded.includes(name)) : given;
    const lacksLibrary = tested.some((crate) => !crates.tree.has(libraryRootOf(crate)));
    const narrowing = (0,compiled_command/* flagAmong */.VS)(flags, ...ONE_TARGET, ...(lacksLibrary ? ['--lib', '--doc'] : []));
    if (narrowing !== undefined && tested.length > 1)
        return { why: `With ${narrowing}, Cargo fails when it is given only crates that have no such target.` };
    const kept = excluded.length > 0 ? rest : rest.filter((word) => !(0,compiled_command/* flagAmong */.VS)([word], '--workspace', '--all'));
    const foldersOf = (some) => some.map(({ folder }) => folder || '.');
    const takenOut = foldersOf(members.filter((crate) => !tested.includes(crate))).map((folder) => `!${folder}`);
    const isOpen = cwd === root && (isWorkspace || (named.length === 0 && takenOut.length === 0));
    return {
        name: 'cargo',
        run: command.withArgs([...kept, compiled_command/* PACKAGES */.K_, ...command.args.slice(flags.length)]),
        only: isOpen ? (takenOut.length > 0 ? ['**', ...takenOut] : undefined) : foldersOf(tested),
    };
}

// EXTERNAL MODULE: ./.build/evidence/languages/compiled/foreign.js
var foreign = __webpack_require__(70572);
// EXTERNAL MODULE: ./.build/evidence/graph/builder.js
var builder = __webpack_require__(36234);
// EXTERNAL MODULE: ./.build/evidence/files/linked-files.js
var linked_files = __webpack_require__(84955);
// EXTERNAL MODULE: ./.build/evidence/files/test-side.js
var test_side = __webpack_require__(66270);
// EXTERNAL MODULE: ./.build/util/formats/toml.js
var toml = __webpack_require__(8458);
;// CONCATENATED MODULE: ./.build/evidence/languages/rust/manifest.js
// Cargo.toml, with what it inherits from its workspace filled in.



const DEPENDENCY_TABLE = /^(dev[-_]|build[-_])?dependencies$/;
function dependencyOf(folder, alias, written, own = {}) {
    const { path, ...fields } = typeof written === 'string' ? { version: written } : (0,formats_tables/* tableAt */.af)(written);
    const features = [...(0,formats_tables/* stringsAt */.kp)(fields, 'features'), ...(0,formats_tables/* stringsAt */.kp)(own, 'features')].sort();
    const place = (0,files_folders/* placeFrom */.aQ)(folder, path);
    return {
        name: (0,formats_tables/* stringsAt */.kp)(fields, 'package')[0] ?? alias,
        folder: place,
        fields: { ...fields, own: { ...own, features: undefined }, features, path: place ?? path },
    };
}
function dependenciesOf({ folder, table }, workspace) {
    const shared = (0,formats_tables/* tableAt */.af)(workspace.table, 'workspace', 'dependencies');
    const targets = [['', table], ...Object.entries((0,formats_tables/* tableAt */.af)(table, 'target'))];
    return targets.flatMap(([target, tables]) => Object.entries((0,formats_tables/* tableAt */.af)(tables))
        .filter(([kind]) => DEPENDENCY_TABLE.test(kind))
        .flatMap(([kind, listed]) => Object.entries((0,formats_tables/* tableAt */.af)(listed)).map(([alias, written]) => ({
        key: `${target} ${kind} ${alias}`,
        isForTests: kind.startsWith('dev'),
        ...((0,formats_tables/* valueAt */.fK)(written, 'workspace') === true
            ? dependencyOf(workspace.folder, alias, shared[alias], (0,formats_tables/* tableAt */.af)(written))
            : dependencyOf(folder, alias, written)),
    }))));
}
/** What `[patch]`, `[replace]` and a config's `paths` put in place of outside packages. One that leaves the repository has no folder. */
function patchesOf({ folder, table }) {
    const entries = [...Object.values((0,formats_tables/* tableAt */.af)(table, 'patch')), table['replace']].flatMap((each) => Object.entries((0,formats_tables/* tableAt */.af)(each)));
    return [
        ...entries.flatMap(([name, entry]) => (0,formats_tables/* stringsAt */.kp)(entry, 'path').map((path) => ({ name, folder: (0,files_folders/* placeFrom */.aQ)(folder, path) }))),
        ...(0,formats_tables/* stringsAt */.kp)(table, 'paths').map((path) => ({ name: (0,util_paths/* nameOf */.Vb)(path), folder: (0,files_folders/* placeFrom */.aQ)(folder, path) })),
    ];
}
function packageFields({ table }, workspace) {
    const shared = (0,formats_tables/* tableAt */.af)(workspace.table, 'workspace', 'package');
    return Object.fromEntries(Object.entries((0,formats_tables/* tableAt */.af)(table, 'package')).map(([key, value]) => [
        key,
        (0,formats_tables/* valueAt */.fK)(value, 'workspace') === true ? shared[key] : value,
    ]));
}

;// CONCATENATED MODULE: ./.build/evidence/languages/rust/crates.js
// The crates of a tree, and the workspaces that they belong to.









const manifestPath = (folder) => (0,util_paths/* inFolder */._z)(folder, 'Cargo.toml');
/** Its README and licence, which may be the workspace's. */
function describingFiles({ folder, table, fields, workspace }) {
    return ['readme', 'license-file'].flatMap((key) => {
        const home = (0,formats_tables/* valueAt */.fK)(table, 'package', key, 'workspace') === true ? workspace.folder : folder;
        const isImplied = key === 'readme' && typeof fields[key] !== 'string';
        const names = isImplied ? ['README.md', 'README.txt', 'README'] : (0,formats_tables/* stringsAt */.kp)(fields, key);
        return names.flatMap((name) => (0,files_folders/* placeFrom */.aQ)(home, name) ?? []);
    });
}
function listed({ folder, table }, key) {
    return (0,formats_tables/* stringsAt */.kp)(table, 'workspace', key).flatMap((written) => (0,files_folders/* placeFrom */.aQ)(folder, written) ?? []);
}
/** A member's glob names its very folder, and none below it. */
function isNamedMember(workspace, folder) {
    const patterns = (0,formats_tables/* stringsAt */.kp)(workspace.table, 'workspace', 'members');
    const globs = patterns.flatMap((pattern) => (0,files_folders/* placeFrom */.aQ)((0,glob/* escapeGlob */.yk)(workspace.folder), pattern) ?? []);
    return (0,glob/* matcher */.jN)(globs.map((glob) => (0,util_paths/* inFolder */._z)(glob, 'Cargo.toml')))(manifestPath(folder));
}
function isExcluded(workspace, folder) {
    const covers = (paths) => paths.some((path) => (0,util_paths/* isWithin */.UO)(path, folder));
    return (covers(listed(workspace, 'exclude')) &&
        !covers(listed(workspace, 'members').filter((path) => path !== workspace.folder)));
}
class Crates {
    tree;
    manifests = new Map();
    all = new Map();
    /** By its folder, what is wrong with a manifest that cannot be read. */
    errors = new Map();
    /** The crates that Cargo can test where they lie. */
    testable = new Set();
    constructor(tree, paths) {
        this.tree = tree;
        for (const path of paths) {
            const folder = (0,util_paths/* folderOf */.yS)(path);
            const { value: table, error } = (0,toml.parseToml)((0,linked_files/* textBehind */.W5)(tree, path));
            // `[project]` is an old name of `[package]`.
            const { project, ...rest } = table ?? {};
            if (table)
                this.manifests.set(folder, { folder, table: { package: project, ...rest } });
            else
                this.errors.set(folder, `${path} ${error}.`);
        }
        for (const manifest of this.manifests.values()) {
            const workspace = this.workspaceOf(manifest);
            const fields = packageFields(manifest, workspace);
            const [name] = (0,formats_tables/* stringsAt */.kp)(fields, 'name');
            if (name !== undefined)
                this.all.set(manifest.folder, {
                    ...manifest,
                    name,
                    workspace,
                    fields,
                    dependencies: dependenciesOf(manifest, workspace),
                });
        }
        for (const crate of this.all.values()) {
            const { folder, workspace } = crate;
            const isMember = workspace.folder === folder || isNamedMember(workspace, folder);
            if (isMember && !this.isSample(workspace.folder))
                this.testable.add(crate);
        }
        // A path dependency inside the workspace is a member without being named.
        for (const { dependencies, workspace } of this.testable) {
            for (const { folder } of dependencies) {
                const needed = folder === undefined ? undefined : this.all.get(folder);
                if (needed?.workspace === workspace)
                    this.testable.add(needed);
            }
        }
    }
    static read = (0,collections/* memoizedBy */.IJ)(async (tree) => {
        const isVendored = (path) => tree.has((0,util_paths/* inFolder */._z)((0,util_paths/* folderOf */.yS)(path), '.cargo-checksum.json'));
        const paths = tree.named('Cargo.toml').filter((path) => !isVendored(path) && !/(^|\/)node_modules\//.test(path));
        await tree.load(paths);
        return new Crates(tree, paths);
    });
    workspaceOf(manifest) {
        const { folder, table } = manifest;
        if (table['workspace'] !== undefined)
            return manifest;
        const named = (0,files_folders/* placeFrom */.aQ)(folder, (0,formats_tables/* valueAt */.fK)(table, 'package', 'workspace'));
        const candidates = (named === undefined ? (0,util_paths/* foldersUpFrom */.tD)(folder) : [named]).flatMap((above) => this.manifests.get(above) ?? []);
        return candidates.find((above) => above.table['workspace'] !== undefined && !isExcluded(above, folder)) ?? manifest;
    }
    /** A member that is named outright and is not in the tree, which Cargo refuses for the whole workspace. */
    missingMember(tree) {
        const exists = (folder) => tree.has(tree.follow(manifestPath(folder)).path);
        return [...this.manifests.values()]
            .filter(({ folder }) => exists(folder) && !this.isSample(folder))
            .flatMap((workspace) => listed(workspace, 'members'))
            .find((folder) => !/[*?[]/.test(folder) && !exists(folder));
    }
    named(name) {
        return [...this.all.values()].filter((crate) => crate.name === name);
    }
    /** The crate that a folder lies in. */
    nearest(folder) {
        return (0,files_folders/* nearestIn */.Or)(this.all, folder);
    }
    /** The files in a crate's folder, less those of the crates there that have a check and are not among its tests. */
    filesOf(tree, { folder }) {
        return (0,files_folders/* filesWithin */.dl)(tree, folder, (inner) => {
            const crate = this.all.get(inner);
            return crate !== undefined && this.testable.has(crate) && !(0,test_side/* isTestSide */.QO)(`${(0,util_paths/* relativePath */.iZ)(folder, inner)}/`);
        });
    }
    /** A project that is input to another's tests, or a template with blanks. */
    isSample(folder) {
        const outer = (0,util_paths/* foldersUpFrom */.tD)(folder)
            .slice(1)
            .find((above) => this.all.has(above));
        const [name = ''] = (0,formats_tables/* stringsAt */.kp)(this.manifests.get(folder)?.table, 'package', 'name');
        return ((0,test_side/* isFixture */.AQ)(manifestPath(folder)) ||
            /[{$]/.test(name + folder) ||
            (outer !== undefined && (0,test_side/* isTestSide */.QO)((0,util_paths/* relativePath */.iZ)(outer, manifestPath(folder)))));
    }
    /** Whether a workspace counts on the manifest in a folder, or nothing above it could explain it. */
    isNeeded(folder) {
        const above = (0,util_paths/* foldersUpFrom */.tD)(folder)
            .slice(1)
            .flatMap((outer) => this.manifests.get(outer) ?? []);
        return ([...this.testable].some(({ dependencies }) => dependencies.some((dependency) => dependency.folder === folder)) ||
            above.some((workspace) => isNamedMember(workspace, folder) && !isExcluded(workspace, folder)) ||
            (above.length === 0 && !this.isSample(folder) && !/(^|\/)templates?(\/|$)/.test(folder)));
    }
}

;// CONCATENATED MODULE: ./.build/evidence/languages/rust/bindings.js




const BINDINGS = new Map([
    ['pyo3', 'python'],
    ['napi', 'javascript'],
    ['neon', 'javascript'],
    ['wasm-bindgen', 'javascript'],
    ['jni', 'jvm'],
]);
const EXPORTS_TO_C = /\bno_mangle\b|\bexport_name\b/;
const PYTHON_IMPORT = /\bimport(?:_bound|_exception!)?\([^;"]{0,80}"([\w.]+)"/g;
/** `files` are those that are compiled into the crate. */
function asLibrary(tree, { table, dependencies }, files, node) {
    const lib = (0,formats_tables/* tableAt */.af)(table, 'lib');
    const names = dependencies.filter(({ isForTests }) => !isForTests).map(({ name }) => name);
    const users = names.flatMap((name) => BINDINGS.get(name) ?? []);
    const isNative = (0,formats_tables/* stringsAt */.kp)(lib['crate-type'] ?? lib['crate_type']).some((type) => /^(cdylib|staticlib)$/.test(type));
    if (names.includes('uniffi'))
        return [{ node }];
    if (users.length === 0)
        return isNative ? [{ node }] : [];
    return [files.some((path) => EXPORTS_TO_C.test((0,linked_files/* textBehind */.W5)(tree, path))) ? { node } : { node, users }];
}
function linkPythonImports(facts, tree, { dependencies }, files) {
    for (const path of dependencies.some(({ name }) => name === 'pyo3') ? files : []) {
        for (const [, module = ''] of (0,linked_files/* textBehind */.W5)(tree, path).matchAll(PYTHON_IMPORT)) {
            const stem = module.replaceAll('.', '/');
            for (const ending of [`/${stem}.py`, `/${stem}/__init__.py`]) {
                const named = tree.named(ending.slice(ending.lastIndexOf('/') + 1));
                for (const to of named.filter((file) => `/${file}`.endsWith(ending)))
                    facts.depend(path, { to, kind: 'imports', phase: 'runtime' }, { guess: true });
            }
        }
    }
}
/** A bundler's plugin builds the crate whose manifest is imported, whatever type of crate that names. */
function linkManifestBuilds(facts, crates, graph) {
    for (const { folder, workspace } of crates.all.values()) {
        for (const home of crates.all.has(workspace.folder) ? [folder] : [folder, workspace.folder]) {
            const id = facts.group((0,foreign/* builtFrom */.dF)(manifestPath(home)), `what ${manifestPath(home)} builds`);
            facts.depend(id, { to: graph.node(folder, 'programs'), kind: 'builds' }, { passive: true });
        }
    }
}

// EXTERNAL MODULE: ./.build/evidence/catalog/ecosystems.js
var ecosystems = __webpack_require__(99777);
// EXTERNAL MODULE: ./.build/evidence/languages/compiled/effects.js
var effects = __webpack_require__(76378);
// EXTERNAL MODULE: ./.build/evidence/effects/listing.js
var listing = __webpack_require__(56563);
// EXTERNAL MODULE: ./.build/evidence/languages/compiled/scanner.js
var scanner = __webpack_require__(97402);
// EXTERNAL MODULE: ./.build/evidence/languages/compiled/tokens.js
var tokens = __webpack_require__(90108);
;// CONCATENATED MODULE: ./.build/evidence/languages/rust/calls.js
// The calls in Rust code that read files, start programs or load libraries.


const READS = /^(read|read_to_string|read_dir|set_current_dir|copy)$/;
/** The words of `Command::new(…)` and of the `.arg` calls chained to it. */
function commandAt(code, expressions, open) {
    const words = [expressions.argument(open)];
    let index = code.after(open);
    let isStarted = false;
    for (; code.at(index) === '.' && code.at(index + 2) === '('; index = code.after(index + 2)) {
        const [method, list] = [code.at(index + 1), index + (code.at(index + 3) === '&' ? 4 : 3)];
        if (method === 'arg')
            words.push(expressions.argument(index + 2));
        if (method === 'args')
            words.push(...(code.at(list) === '[' ? expressions.texts(list) : [path_text/* ANY */.x4]));
        isStarted ||= /^(output|status|spawn|assert)$/.test(method);
    }
    return { words, isStarted };
}
/** What a file calls the type that starts processes. Empty when it names none. */
function commandTypes(text) {
    if (!/\bprocess::|\bassert_cmd\b/.test(text))
        return [];
    return ['Command', ...[...text.matchAll(/\bCommand as (\w+)/g)].map(([, alias = '']) => alias)];
}
function effectsAt(code, expressions, index, commands) {
    const [name, line, open] = [code.at(index), code.lineOf(index), index + 1];
    if (code.at(open) !== '(' || code.at(index - 1) === 'fn')
        return [];
    const owner = code.reads(index - 2, ':', ':') ? code.at(index - 3) : undefined;
    const call = `${owner}::${name}`;
    if (name === 'new' && (owner === 'Command' || commands.includes(owner ?? ''))) {
        const { words, isStarted } = commandAt(code, expressions, open);
        // Argument parsers have a `Command` too, which is never started.
        if (isStarted || commands.length > 0)
            return [(0,compiled_paths/* spawnOf */.XV)(isStarted ? words : [...words, path_text/* ANY */.x4], line)];
    }
    if (name === 'cargo_bin') {
        const program = expressions.argument(open);
        // A computed name is nearly always the crate's own, by `env!`.
        return /^[\w-]+$/.test(program) ? [(0,compiled_paths/* spawnOf */.XV)([program], line)] : [];
    }
    if (call === 'Library::new')
        return [(0,compiled_paths/* libraryLoad */.Go)(line)];
    if (call === 'MetadataCommand::new' || call === 'CargoBuild::new')
        return [(0,compiled_paths/* spawnOf */.XV)(['cargo'], line)];
    const isRead = (READS.test(name) && /^(fs|fs_err|env)$/.test(owner ?? '')) ||
        (/^(read_to_string|read_dir|glob)$/.test(name) && code.at(index - 1) !== '.') ||
        call === 'File::open' ||
        call === 'WalkDir::new';
    return isRead ? [{ kind: 'read', text: expressions.argument(open), line }] : [];
}
/** Whether code steps up from a path that it keeps in a variable, which leaves the number of steps unknown. */
function stepsUp(code, expressions, index) {
    if (code.at(index - 1) !== '.' || code.at(index + 1) !== '(')
        return false;
    const name = code.at(index);
    if (name === 'push')
        return code.stringAt(index + 2)?.startsWith('..') === true;
    return (name === 'ancestors' ||
        (name === 'pop' && code.at(index + 3) === ';') ||
        (name === 'parent' && code.isWord(index - 2) && expressions.textOf([index - 2, index - 1]) === path_text/* ANY */.x4));
}

// EXTERNAL MODULE: ./.build/evidence/languages/compiled/expressions.js
var expressions = __webpack_require__(71691);
;// CONCATENATED MODULE: ./.build/evidence/languages/rust/expressions.js
// The strings and paths that Rust expressions stand for.



const KEEPS_VALUE = /^(unwrap\w*|expect|context|with_context|ok_or\w*|map_err|to_path_buf|to_owned|to_string\w*|to_str|as_\w+|into\w*|clone|canonicalize|display|path)$/;
const TEMPORARY = /^(temp_dir|tempdir|TempDir|NamedTempFile|home_dir)$/;
const SEARCHES = /^(contains|starts_with|ends_with|strip_prefix|strip_suffix|split\w*|trim\w*|replace|find)$/;
function variableValue(name) {
    if (name === 'CARGO_MANIFEST_DIR')
        return '.';
    return /^(OUT_DIR|CARGO_TARGET_TMPDIR|CARGO_BIN_EXE_.*|HOME|RUSTC\w*)$/.test(name)
        ? path_text/* ELSEWHERE */.pB
        : name === 'CARGO'
            ? 'cargo'
            : compiled_paths/* ENVIRONMENT */.M0;
}
class RustExpressions extends expressions/* Expressions */.u {
    constructor(code) {
        super(code);
        const scopes = [[0, code.tokens.length]];
        for (let index = 0; index < code.tokens.length; index++) {
            while (scopes.length > 1 && index >= (scopes.at(-1)?.[1] ?? 0))
                scopes.pop();
            if (code.at(index) === '{')
                scopes.push([index, code.after(index)]);
            if (!/^(let|const|static)$/.test(code.at(index)))
                continue;
            const isMutable = code.at(index + 1) === 'mut';
            const name = index + (isMutable ? 2 : 1);
            let equals = name + 1;
            while (equals < name + 12 && !/^[=;]$/.test(code.at(equals)))
                equals++;
            if (!code.isWord(name) || code.at(equals) !== '=' || !/^[:=]$/.test(code.at(name + 1)))
                continue;
            // A mark has no value, which leaves the variable unknown.
            const start = isMutable ? equals : equals + (code.at(equals + 1) === '&' ? 2 : 1);
            const scope = scopes.at(-1) ?? [0, 0];
            this.bind(code.at(name), start, code.at(index) === 'let' ? [start + 1, scope[1]] : [0, scope[1]]);
            this.absorb(name);
        }
    }
    /** The text of a call's first argument. */
    argument(open, isUsedUp = false) {
        const [span] = this.code.items(open).map((item) => this.borrowed(item));
        return isUsedUp ? this.part(span) : this.textOf(span);
    }
    texts(open) {
        return this.code.items(open).map((span) => this.textOf(this.borrowed(span)));
    }
    borrowed([start, end]) {
        return [this.code.at(start) === '&' ? start + 1 : start, end];
    }
    format(open) {
        const [format, ...values] = this.code.items(open).map((span) => this.borrowed(span));
        const text = this.part(format);
        return text.replace(/\{[^{}]*\}/g, (blank) => blank === '{}' && !/\s/.test(text) ? this.part(values.shift()) : path_text/* ANY */.x4);
    }
    operand(index) {
        const { code } = this;
        const text = code.stringAt(index);
        // Macros such as `include_dir!` expand the variable themselves.
        if (text !== undefined)
            return { text: text.replace(/^\$\{?CARGO_MANIFEST_DIR\}?/, '.'), end: index + 1 };
        if (!code.isWord(index) || code.at(index - 1) === '.' || code.reads(index - 2, ':', ':'))
            return undefined;
        let last = index;
        while (code.reads(last + 1, ':', ':') && code.isWord(last + 3))
            last += 3;
        const [owner, name] = [last > index ? code.at(last - 3) : '', code.at(last)];
        const isMacro = code.at(last + 1) === '!';
        const open = last + (isMacro ? 2 : 1);
        if (code.at(open) !== '(')
            return last === index ? this.variable(index) : undefined;
        const value = (result) => ({ text: result, end: code.after(open) });
        if (isMacro ? /^(option_)?env$/.test(name) : /^var(_os)?$/.test(name))
            return value(variableValue(this.argument(open)));
        if (isMacro && name === 'concat')
            return value(code
                .items(open)
                .map((span) => this.part(span))
                .join(''));
        if (isMacro && name === 'format')
            return value(this.format(open));
        if (/^((Utf8)?Path(Buf)?|String)$/.test(owner) && /^(new|from)$/.test(name))
            return value(this.argument(open, true));
        if (name === 'current_dir')
            return value('.');
        if (name === 'current_exe' || TEMPORARY.test(name) || TEMPORARY.test(owner))
            return value(path_text/* ELSEWHERE */.pB);
        return undefined;
    }
    read(index) {
        const { code } = this;
        const first = this.operand(index);
        if (!first)
            return undefined;
        for (let value = first;;) {
            const { text, end } = value;
            const method = code.at(end) === '.' && code.at(end + 2) === '(' ? code.at(end + 1) : '';
            const next = code.after(end + 2);
            if (code.at(end) === '?')
                value = { text, end: end + 1 };
            else if (KEEPS_VALUE.test(method))
                value = { text, end: next };
            else if (method === 'join')
                value = { text: `${text}/${this.argument(end + 2, true)}`, end: next };
            // Beside the running test lie the workspace's other programs.
            else if (method === 'parent')
                value = { text: text === path_text/* ELSEWHERE */.pB ? path_text/* ANY */.x4 : `${text}/..`, end: next };
            else
                return value;
        }
    }
    isPattern(start) {
        const { code } = this;
        return ((code.at(start - 1) === '(' && SEARCHES.test(code.at(start - 2))) ||
            (code.at(start - 1) === '=' && /^[=!]$/.test(code.at(start - 2))) ||
            code.reads(start + 1, '=', '>'));
    }
}

;// CONCATENATED MODULE: ./.build/evidence/languages/rust/source.js





const RAW_STRING = /[bc]?r(#{0,255})"/y;
const CHARACTER = /'(?:\\.[^'\n]{0,8}|[^'\\])'/uy;
const RUST_SYNTAX = {
    nestsComments: true,
    literalAt(text, at) {
        if (text[at] === '"')
            return (0,tokens/* quotedString */.oL)(text, at, true);
        CHARACTER.lastIndex = RAW_STRING.lastIndex = at;
        if (text[at] === "'")
            return CHARACTER.test(text) ? { end: CHARACTER.lastIndex } : undefined;
        const raw = 'bcr'.includes(text.charAt(at)) ? RAW_STRING.exec(text) : null;
        return raw ? (0,tokens/* rawString */.uG)(text, at + raw[0].length, `"${raw[1]}`) : undefined;
    },
};
const SEES_LABELS = /CARGO_PKG_(?!NAME)|\b(crate_(version|authors|description)|command|app_from_crate|setup_panic)!|#\[(command|clap|structopt)\b|derive\([^)]{0,200}\b(Parser|StructOpt)\b/;
const MAX_MODULE_DEPTH = 64;
function isTestAttribute(code, open) {
    const last = code.after(open) - 2;
    if (code.at(open + 1) !== 'cfg')
        return code.at(last) === 'test';
    const conditions = code.reads(open + 3, 'all', '(') ? code.items(open + 4) : code.items(open + 2);
    return conditions.some(([start, end]) => end === start + 1 && /^(doc)?test$/.test(code.at(start)));
}
/** The index that follows the item at `index`. Where it may be a field, a comma ends it too. */
function itemEnd(code, index, ends = /^[;,{})\]]$/) {
    let end = index;
    while (end < code.tokens.length && !ends.test(code.at(end)))
        end = code.after(end);
    return code.after(end);
}
function unread(effect) {
    return {
        modules: [],
        includes: [],
        effects: [{ ...effect, isTest: false }],
        seesLabels: true,
        exportsMacros: true,
        namesReadme: false,
    };
}
/** Examples in documentation run as tests. */
function addExamples({ comments }, { effects, includes }) {
    for (const { text, line } of comments.filter((comment) => /^\/(\/[/!]|\*[*!])/.test(comment.text))) {
        for (const [, path = ''] of text.matchAll(/\("(\.\.\/[^"\n]{1,300})"/g)) {
            effects.push({ kind: 'string', text: path, line, isTest: true });
            if (text.includes('include_'))
                includes.push({ text: path, use: 'docs', line, isTest: true });
        }
    }
}
function readSource(text) {
    const code = new tokens/* Code */.Cy(text ?? '', RUST_SYNTAX);
    if (text === undefined || code.isCutShort)
        return unread(compiled_paths/* TOO_LONG */.ch);
    const expressions = new RustExpressions(code);
    const source = {
        modules: [],
        includes: [],
        effects: [],
        seesLabels: SEES_LABELS.test(text),
        exportsMacros: /#\[(macro_export|proc_macro)/.test(text),
        namesReadme: /CARGO_PKG_(README|LICENSE_FILE)/.test(text),
    };
    const commands = commandTypes(text);
    const inTests = new Uint8Array(code.tokens.length);
    const inline = [];
    let paths = [];
    let [testsEnd, attributeEnd, docsEnd, ownFolderEnd, functionEnd] = [0, 0, 0, 0, 0];
    for (let index = 0; index < code.tokens.length; index++) {
        const word = code.at(index);
        const found = { line: code.lineOf(index), isTest: index < testsEnd };
        inTests[index] = Number(found.isTest);
        while (index >= (inline.at(-1)?.end ?? Infinity))
            inline.pop();
        if (word === '#' && index >= attributeEnd) {
            const open = index + (code.at(index + 1) === '!' ? 2 : 1);
            if (code.at(open) !== '[')
                continue;
            attributeEnd = code.after(open);
            if (!found.isTest && isTestAttribute(code, open))
                testsEnd = open === index + 1 ? itemEnd(code, attributeEnd) : (inline.at(-1)?.end ?? code.tokens.length);
        }
        else if (index < attributeEnd && code.reads(index, 'path', '=') && code.stringAt(index + 2) !== undefined) {
            paths.push(code.stringAt(index + 2) ?? '');
            if (/^(\[|,)$/.test(code.at(index - 1)))
                expressions.absorb(index + 2);
        }
        else if (index < attributeEnd && code.reads(index, 'doc', '='))
            docsEnd = attributeEnd;
        else if (word === 'mod' && code.isWord(index + 1)) {
            const last = index + (code.reads(index + 1, 'r', '#') ? 3 : 1);
            const name = code.at(last);
            if (code.at(last + 1) === ';')
                source.modules.push({ ...found, name, paths, within: inline.map((outer) => outer.name) });
            else if (code.at(last + 1) === '{')
                inline.push({ name: paths[0] ?? name, end: code.after(last + 1) });
            if (inline.length > MAX_MODULE_DEPTH)
                return unread({
                    kind: 'opaque',
                    boundary: 'unparsed',
                    reach: 'code',
                    detail: `nests modules more than ${MAX_MODULE_DEPTH} deep`,
                    line: found.line,
                });
            paths = [];
        }
        else if (/^include(_str|_bytes)?$/.test(word) && code.at(index + 1) === '!') {
            const use = word === 'include' ? 'code' : index < docsEnd ? 'docs' : 'data';
            source.includes.push({ ...found, use, text: expressions.argument(index + 2, true) });
        }
        else if (word === ';' || word === '{')
            paths = index < attributeEnd ? paths : [];
        else if (word === 'fn' && index >= functionEnd)
            functionEnd = itemEnd(code, index, /^[;{})\]]$/);
        else if (code.stringAt(index) === 'CARGO_MANIFEST_DIR' || /^current_(dir|exe)$/.test(word))
            ownFolderEnd = functionEnd;
        else if (code.isWord(index)) {
            if (index < ownFolderEnd && stepsUp(code, expressions, index))
                source.effects.push({ ...(0,compiled_paths/* rootSearch */.Vs)(found.line), ...found });
            for (const effect of effectsAt(code, expressions, index, commands))
                source.effects.push({ ...effect, ...found });
        }
    }
    for (const [index, effect] of expressions.mentions())
        source.effects.push({ ...effect, isTest: inTests[index] === 1 });
    addExamples(code, source);
    return source;
}
const sourceAt = (0,scanner/* scanner */.z)(readSource);

;// CONCATENATED MODULE: ./.build/evidence/languages/rust/files.js
// Links a crate's files to the part of it that they are compiled into.











const FOR_TESTS = /^(tests|benches|examples)\//;
/** `cargo test` builds examples and benchmarks, and does not run them. */
function isOnlyBuilt({ folder }, path) {
    return /^(benches|examples)\//.test((0,util_paths/* relativePath */.iZ)(folder, path));
}
/** What looks like a path in a build script is one. */
function asBuildInput(effect) {
    if (effect.kind !== 'string')
        return effect;
    const text = effect.text.replace(/^cargo::?rerun-if-changed=/, '');
    return { ...effect, text, kind: /\w\.\w|\/\w/.test(text) ? 'name' : 'string' };
}
class CrateFiles {
    facts;
    tree;
    crates;
    graph;
    effects;
    sources = new Map();
    constructor(facts, tree, crates, graph) {
        this.facts = facts;
        this.tree = tree;
        this.crates = crates;
        this.graph = graph;
        this.effects = new effects/* CompiledEffects */._Y(facts, tree, graph);
    }
    sourceOf(path) {
        return (0,collections/* ensure */.D8)(this.sources, path, () => sourceAt(this.tree, path));
    }
    /** A file's modules lie beside it if it is the root of a target, and else in a folder of its name. */
    moduleFiles(path, { within, name, paths }) {
        const folders = (0,util_paths/* nameOf */.Vb)(path) === 'mod.rs' ? [(0,util_paths/* folderOf */.yS)(path)] : [(0,util_paths/* folderOf */.yS)(path), (0,util_paths/* withoutExtension */.wj)(path)];
        return folders
            .flatMap((folder) => [...paths, `${name}.rs`, `${name}/mod.rs`].map((file) => (0,files_folders/* placeFrom */.aQ)(folder, [...within, file].join('/'))))
            .flatMap((file) => (file === undefined ? [] : this.tree.follow(file).path))
            .filter((file) => this.tree.has(file));
    }
    /** A literal path starts from the including file, and one built on CARGO_MANIFEST_DIR from the crate. */
    includedPlaces({ folder }, path, { text }) {
        const starts = text.startsWith('./') || !(0,compiled_paths/* hasKnownStart */.MG)(text) ? [(0,util_paths/* folderOf */.yS)(path), folder] : [(0,util_paths/* folderOf */.yS)(path)];
        const exact = starts.map((start) => (0,util_paths/* joinPath */.uJ)(start, text) ?? '').filter((file) => this.tree.has(file));
        return exact.length > 0 ? exact : starts.flatMap((start) => this.effects.places.find(start, text));
    }
    linkInclude(crate, path, node, include) {
        const { text, line, use } = include;
        if (text.startsWith(path_text/* ELSEWHERE */.pB))
            return;
        const places = this.includedPlaces(crate, path, include);
        for (const to of places) {
            if (!this.tree.has(to))
                this.effects.places.depend(node, to, { line, explains: !(0,util_paths/* isWithin */.UO)(to, crate.folder) });
            else
                this.facts.depend(node, {
                    to,
                    kind: 'includes',
                    line,
                    direct: (use !== 'code' && to.endsWith('.rs')) || undefined,
                });
        }
        if (places.length > 0 || use === 'docs')
            return;
        const boundary = { path, line, kind: 'include' };
        if ((0,compiled_paths/* isKnown */.qE)(text))
            this.facts.boundaries.push({ ...boundary, reach: 'code', detail: `includes ${text}, which is not tracked` });
        else if (!this.facts.isTestSide(path))
            this.facts.boundaries.push({ ...boundary, reach: 'data', detail: 'includes a computed path' });
    }
    linkSource(crate, { path, part, source }) {
        const { folder } = crate;
        const tests = () => this.facts.group(`cargo-inline/${folder}/ ${path}`, `the tests in ${path}`, (to) => this.facts.depend(this.graph.node(folder, 'tests'), { to, kind: 'includes' }));
        const isTestFile = part === 'tests' && !isOnlyBuilt(crate, path);
        for (const include of source.includes) {
            // Documentation is run only by the crate's own tests. The library needs no more than that the file is there.
            this.linkInclude(crate, path, include.isTest || include.use === 'docs' ? tests() : path, include);
            if (include.use !== 'docs' || include.isTest)
                continue;
            for (const to of this.includedPlaces(crate, path, include))
                this.facts.depend(path, { to: (0,listing/* listingOf */.K7)(this.facts, to, false), kind: 'includes', line: include.line });
        }
        if (source.namesReadme) {
            const isForDocs = source.includes.some(({ text }) => !(0,compiled_paths/* isKnown */.qE)(text)) &&
                source.includes.every(({ text, use }) => (0,compiled_paths/* isKnown */.qE)(text) || use === 'docs');
            for (const to of describingFiles(crate).filter((file) => this.tree.has(file)))
                this.facts.depend(isForDocs ? tests() : path, { to, kind: 'includes' });
        }
        const takesPaths = source.includes.some(({ text }) => !(0,compiled_paths/* hasKnownStart */.MG)(text));
        const isBuildScript = buildScriptOf(this.tree, crate).includes(path);
        for (const effect of isBuildScript ? source.effects.map(asBuildInput) : source.effects) {
            const origin = {
                path,
                node: effect.isTest && !isTestFile ? tests() : path,
                cwd: folder,
                isTest: effect.isTest || isTestFile,
            };
            this.effects.link(origin, effect);
            if (takesPaths && (0,effects/* isPath */.uf)(effect))
                this.effects.link({ ...origin, cwd: (0,util_paths/* folderOf */.yS)(path) }, effect.kind === 'read' ? { ...effect, kind: 'name' } : effect);
        }
    }
    /** Each file goes to the first part that reaches it. */
    compiledFiles(crate, own) {
        const roots = rootsOf(this.tree, crate);
        const found = new Map();
        const walk = (part, starts) => {
            const pending = new Set(starts);
            for (const path of pending) {
                if (found.has(path) || !this.tree.has(path))
                    continue;
                const source = this.sourceOf(path);
                found.set(path, { path, part, source });
                const reach = (isTest, files) => files.forEach((file) => (isTest && part !== 'tests' ? roots.tests.push(file) : pending.add(file)));
                for (const item of source.modules)
                    reach(item.isTest, this.moduleFiles(path, item));
                for (const item of source.includes)
                    if (item.use === 'code')
                        reach(item.isTest, this.includedPlaces(crate, path, item));
            }
        };
        for (const part of PARTS)
            walk(part, roots[part]);
        // A macro may declare the modules that are left.
        const left = own.filter((path) => (0,util_paths/* extensionOf */.je)(path) === '.rs' && !(0,test_side/* isFixture */.AQ)((0,util_paths/* relativePath */.iZ)(crate.folder, path)));
        const isForTests = (path) => FOR_TESTS.test((0,util_paths/* relativePath */.iZ)(crate.folder, path));
        walk('library', left.filter((path) => (0,util_paths/* isWithin */.UO)((0,util_paths/* folderOf */.yS)(libraryRootOf(crate)), path) && !isForTests(path)));
        walk('tests', [...roots.tests, ...left.filter(isForTests)]);
        return [...found.values()];
    }
    link(crate) {
        const { facts, graph } = this;
        const isInner = (path) => this.crates.nearest((0,util_paths/* folderOf */.yS)(path)) !== crate;
        const files = this.compiledFiles(crate, this.crates.filesOf(this.tree, crate).filter((path) => !isInner(path)));
        for (const { path, part } of files) {
            const node = graph.node(crate.folder, part);
            const explains = this.crates.testable.has(crate) || !this.crates.isSample(crate.folder);
            facts.depend(node, { to: path, kind: 'includes' }, { guess: !explains });
            if (explains)
                facts.markAnalyzed(path);
            if (!isInner(path))
                facts.depend(path, { to: node, kind: 'belongs to' });
            if (part === 'tests' && !isInner(path) && !isOnlyBuilt(crate, path))
                facts.markTestSide(path);
        }
        return files;
    }
}

// EXTERNAL MODULE: ./.build/evidence/files/prose.js
var prose = __webpack_require__(18893);
;// CONCATENATED MODULE: ./.build/evidence/languages/rust/data.js
// The files of a crate that are not compiled, and that its code, macros or build script may read.







/** Where procedural macros look by themselves. */
const READ_BY_MACROS = /^(src|templates|migrations|\.sqlx|locales|i18n|wit)\/|^(sqlx-data\.json|(askama|i18n|diesel|uniffi)\.toml)$/;
/** Call it once all code is linked, which tells data from code. */
function linkData({ facts, tree, crates, graph, isLooseData }, crate, files) {
    const isBuilt = buildScriptOf(tree, crate).length > 0;
    const readsFreely = files.some(({ part, source }) => source.effects.some((effect) => (0,effects/* isComputedRead */.g)(effect) && (effect.isTest || part === 'tests')));
    for (const to of crates.filesOf(tree, crate)) {
        const relative = (0,util_paths/* relativePath */.iZ)(crate.folder, to);
        const isLoose = isLooseData(to, relative.startsWith('src/') ? (0,util_paths/* inFolder */._z)(crate.folder, 'src') : crate.folder);
        const isOthers = !isLoose && ![undefined, 'cargo'].includes((0,ecosystems/* ecosystemOfSource */.N7)(to)) && !(0,test_side/* isFixture */.AQ)(relative);
        const isForTests = FOR_TESTS.test(relative) ||
            ((0,test_side/* isTestSide */.QO)(relative) && !isOthers) ||
            /\.snap$|^proptest-regressions\//.test(relative);
        const isCargos = /\.rs$|(^|\/)Cargo\.(toml|lock)$/.test(relative) && facts.isAnalyzed(to);
        // A build script may compile code that another provider knows.
        const isInput = isBuilt && !isCargos && !(0,prose/* isProse */.y)(to);
        const mayBeRead = isLoose || isInput || (readsFreely && !isCargos) || (isForTests && !isCargos);
        if (!mayBeRead && !(isForTests && crates.nearest((0,util_paths/* folderOf */.yS)(to)) !== crate))
            continue;
        const isCompiledIn = !isForTests && !(0,prose/* isProse */.y)(to) && (isBuilt || READ_BY_MACROS.test(relative));
        const node = graph.node(crate.folder, isCompiledIn ? 'library' : 'tests');
        facts.depend(node, { to, kind: 'may read' }, { guess: !isForTests, passive: true });
    }
    const config = (0,util_paths/* inFolder */._z)(crate.workspace.folder, '.config/nextest.toml');
    if (tree.has(config))
        facts.depend(graph.node(crate.folder, 'tests'), { to: config, kind: 'runs with' });
}

// EXTERNAL MODULE: ./.build/evidence/languages/compiled/places.js
var places = __webpack_require__(63698);
// EXTERNAL MODULE: ./.build/evidence/graph/locked.js
var locked = __webpack_require__(30071);
;// CONCATENATED MODULE: ./.build/evidence/languages/rust/lockfile.js
// Cargo.lock as a resolved tree.




const NEWEST_FORMAT = 4;
function entryOf(fields, lockfile) {
    const [name = '', version = '', source] = ['name', 'version', 'source'].map((key) => (0,formats_tables/* stringsAt */.kp)(fields, key)[0]);
    // The first format keeps checksums apart.
    const [checksum = ''] = (0,formats_tables/* stringsAt */.kp)(fields['checksum'] ?? (0,formats_tables/* valueAt */.fK)(lockfile, 'metadata', `checksum ${name} ${version} (${source})`));
    const references = [...(0,formats_tables/* stringsAt */.kp)(fields, 'dependencies'), ...(0,formats_tables/* stringsAt */.kp)(fields, 'replace')];
    return { key: `${name} ${version} ${source ?? ''}`, name, version, source, checksum, references };
}
class Lockfile {
    format;
    tree = new Map();
    entries = new Map();
    byName;
    /** Members are leaves: their manifests say which of them a crate needs. */
    constructor(
    /** It bears on every crate. */
    format, entries, members) {
        this.format = format;
        this.byName = (0,collections/* groupBy */.$z)(entries, ({ name }) => name);
        for (const entry of entries) {
            const { key, name, source, checksum } = entry;
            // A crate outside of the workspace may have a member's name.
            const isMember = source === undefined && members.has(name) && this.localsNamed(name).length === 1;
            this.entries.set(key, entry);
            this.tree.set(key, {
                identity: source === undefined ? name : `${key} ${checksum}`,
                needs: isMember ? [] : this.needsOf(entry),
            });
        }
    }
    /** An error follows the file's path in a sentence. */
    static parse(text, members) {
        const { value: table, error } = (0,toml.parseToml)(text);
        if (error !== undefined)
            return { error };
        const format = (0,formats_tables/* valueAt */.fK)(table, 'version');
        if (Number(format) > NEWEST_FORMAT)
            return { error: `is of a format later than ${NEWEST_FORMAT}` };
        const entries = [...(0,formats_tables/* tablesAt */.dy)(table, 'root'), ...(0,formats_tables/* tablesAt */.dy)(table, 'package')].map((fields) => entryOf(fields, table));
        if (entries.length === 0)
            return { error: 'lists no package' };
        const twice = [...(0,collections/* groupBy */.$z)(entries, ({ key }) => key).values()].find(({ length }) => length > 1);
        return twice ? { error: `lists ${twice[0]?.name} twice` } : { value: new Lockfile(format, entries, members) };
    }
    localsNamed(name) {
        return (this.byName.get(name) ?? []).filter(({ source }) => source === undefined);
    }
    needsOf({ references }) {
        return references.flatMap((reference) => {
            const [name = '', version, source] = reference.split(' ');
            const named = (this.byName.get(name) ?? []).filter((entry) => version === undefined || entry.version === version);
            // A reference leaves out a git source's commit, and has no source for a package with a path.
            const exact = named.filter((entry) => source === (entry.source && `(${entry.source.replace(/#.*/s, '')})`));
            return named.length === 0 ? [reference] : (exact.length > 0 ? exact : named).map(({ key }) => key);
        });
    }
    /** What a crate's library, or else its tests, depend on directly. */
    rootsOf({ name, dependencies }, isForTests) {
        const locked = this.localsNamed(name).flatMap((entry) => this.needsOf(entry));
        const nameOf = (key) => this.entries.get(key)?.name;
        // Where the file lags behind the manifest, Cargo prefers the versions that it locks for other crates.
        const names = new Set(locked.map(nameOf));
        const lagging = dependencies.flatMap((each) => (names.has(each.name) ? [] : (this.byName.get(each.name) ?? [])));
        return [...locked, ...lagging.map(({ key }) => key)].filter((key) => {
            const listings = dependencies.filter((dependency) => dependency.name === nameOf(key));
            return isForTests === (listings.length > 0 && listings.every((dependency) => dependency.isForTests));
        });
    }
    /** Whether it has all that the crate's manifest asks for, and so shows all that the crate brings in. */
    covers({ name, dependencies }) {
        return this.localsNamed(name).length > 0 && dependencies.every((dependency) => this.byName.has(dependency.name));
    }
    /** Whether it has the crate in the manifest's version. If not, a command with `--locked` fails. */
    hasVersionOf({ name, fields }) {
        return this.localsNamed(name).some(({ version }) => version === (fields['version'] ?? '0.0.0'));
    }
    /** Equal for two lockfiles when a crate's library, or else its tests, are built with the same packages. */
    identityOf(crate, isForTests) {
        // A package that is yet to be resolved may take any of those that are locked.
        const roots = this.covers(crate) ? this.rootsOf(crate, isForTests) : [...this.tree.keys()];
        return `${String(this.format)} ${(0,locked/* resolvedIdentity */.f)(this.tree, roots)}`;
    }
    closureOf = (0,collections/* remembered */.HK)((roots) => ({
        keys: [...(0,locked/* lockedClosure */.Q)(this.tree, roots.split('\n'))],
        identity: (0,locked/* resolvedIdentity */.f)(this.tree, roots.split('\n')),
    }));
    /** What a crate's dependency of that name is locked to, with all that it brings in. Undefined where none is locked. */
    under(crate, name) {
        const named = this.byName.get(name)?.map(({ key }) => key);
        const own = this.localsNamed(crate.name)
            .flatMap((entry) => this.needsOf(entry))
            .filter((key) => named?.includes(key));
        return named && this.closureOf((own.length > 0 ? own : named).join('\n'));
    }
    /** The names of all that a crate's library, or else its tests, bring in. */
    namesUsedBy(crate, isForTests) {
        const keys = [...(0,locked/* lockedClosure */.Q)(this.tree, this.rootsOf(crate, isForTests))];
        return new Set(keys.map((key) => this.entries.get(key)?.name ?? ''));
    }
}

;// CONCATENATED MODULE: ./.build/evidence/languages/rust/locked.js
// Ties crates to what Cargo.lock resolves their dependencies to.





const lockPath = (workspace) => (0,util_paths/* inFolder */._z)(workspace, 'Cargo.lock');
const lockfileOf = (0,collections/* memoizedByKey */.lH)((crates, workspace) => {
    const { tree } = crates;
    if (!tree.has(lockPath(workspace)))
        return { error: 'is missing' };
    const members = [...crates.testable].filter((crate) => crate.workspace.folder === workspace);
    return Lockfile.parse((0,linked_files/* textBehind */.W5)(tree, lockPath(workspace)), new Set(members.map(({ name }) => name)));
});
function linkLockfile(facts, tree, graph, crate) {
    const { folder } = crate;
    const workspace = crate.workspace.folder;
    const path = lockPath(workspace);
    if (tree.has(path))
        facts.markAnalyzed(path);
    const read = async (other) => {
        const crates = await Crates.read(other);
        return [lockfileOf(crates, workspace), crates.all.get(folder)];
    };
    for (const part of ['library', 'tests']) {
        const to = facts.part(`cargo-locked/${part}/${workspace}/ ${folder}`, () => ({
            isDecidedBy: (0,linked_files/* isAmong */.FB)(tree, [path]),
            async valueIn(other) {
                const [{ value: lockfile, error }, found] = await read(other);
                // Two unreadable versions differ by their content.
                if (!lockfile)
                    return { error, identity: other.entry(other.follow(path).path)?.id };
                return { identity: found && lockfile.identityOf(found, part === 'tests') };
            },
            whyUnexplained(before, after) {
                const error = after.error ?? before.error;
                return error && `In the ${after.error ? 'head' : 'base'}, ${path} ${error}.`;
            },
        }));
        facts.depend(graph.node(folder, part), { to, kind: 'is locked by' });
    }
    // While the lockfile lacks the crate's version, a command with `--locked` fails.
    const files = [path, manifestPath(folder), manifestPath(workspace)];
    const to = facts.part(`cargo-stale-lock/${workspace}/ ${folder}`, () => ({
        isDecidedBy: (0,linked_files/* isAmong */.FB)(tree, files),
        async valueIn(other) {
            const [{ value: lockfile }, found] = await read(other);
            const isStale = found && lockfile?.hasVersionOf(found) === false;
            return isStale ? files.map((file) => other.entry(other.follow(file).path)?.id) : undefined;
        },
        matters: (_, after) => after !== undefined,
    }));
    facts.depend(graph.node(folder, 'tests'), { to, kind: 'is locked by' });
}

;// CONCATENATED MODULE: ./.build/evidence/languages/rust/dependencies.js
// Links crates to each other and to Cargo's settings.








const CONFIGS = ['.cargo/config.toml', '.cargo/config'];
const TOOLCHAINS = ['rust-toolchain.toml', 'rust-toolchain'];
class DependencyLinker {
    facts;
    tree;
    crates;
    graph;
    places;
    constructor(facts, tree, crates, graph) {
        this.facts = facts;
        this.tree = tree;
        this.crates = crates;
        this.graph = graph;
        this.places = new places/* Places */.N(facts, this.tree);
    }
    link(crate) {
        const { facts, graph } = this;
        const nodeFor = (isForTests) => graph.node(crate.folder, isForTests ? 'tests' : 'library');
        facts.depend(nodeFor(true), { to: graph.node(crate.folder, 'programs'), kind: 'tests' });
        facts.depend(graph.node(crate.folder, 'programs'), { to: nodeFor(false), kind: 'uses' });
        for (const { name, folder, isForTests, fields } of crate.dependencies) {
            if (fields['path'] === undefined)
                continue;
            for (const place of folder === undefined ? this.beyondRepository(name) : [folder])
                this.need(nodeFor(isForTests), place, fields['artifact'] !== undefined);
        }
        const patches = [crate.workspace, ...this.linkSettings(crate)]
            .flatMap(patchesOf)
            .flatMap(({ name, folder }) => folder ?? this.crates.named(name).map((found) => found.folder));
        for (const isForTests of [false, true]) {
            for (const folder of patches)
                if (folder !== crate.folder && this.mayUse(crate, folder, isForTests))
                    this.need(nodeFor(isForTests), folder);
        }
    }
    /** A path that leaves the repository may come back in through the name of the checkout. A crate out there may need any here. */
    beyondRepository(name) {
        const named = this.crates.named(name);
        return (named.length > 0 ? named : [...this.crates.testable]).map(({ folder }) => folder);
    }
    need(node, folder, withPrograms = false) {
        const { path, links } = this.tree.follow(folder);
        for (const to of links)
            this.facts.depend(node, { to, kind: 'needs', direct: true });
        const isCrate = this.crates.all.has(path);
        if (isCrate)
            this.facts.depend(node, { to: this.graph.node(path, withPrograms ? 'programs' : 'library'), kind: 'needs' });
        // A submodule, or a copy of an outside crate.
        else
            this.places.depend(node, path, { explains: path !== '' });
    }
    /** Without a lockfile, any outside package may bring in the one that is patched. */
    mayUse(crate, patch, isForTests) {
        const name = this.crates.all.get(patch)?.name;
        const listed = crate.dependencies.filter((dependency) => dependency.isForTests === isForTests);
        if (name === undefined || listed.some((dependency) => dependency.name === name))
            return true;
        const lockfile = lockfileOf(this.crates, crate.workspace.folder).value;
        if (lockfile?.covers(crate))
            return lockfile.namesUsedBy(crate, isForTests).has(name);
        // Cargo allows no cycle, so a library is never below a crate that is built on it.
        const isAbove = this.crates.all
            .get(patch)
            ?.dependencies.some((each) => each.name === crate.name && !each.isForTests && !each.fields['optional']);
        return (isForTests || !isAbove) && listed.some(({ folder }) => folder === undefined);
    }
    /** Gives the configs that apply to the crate. */
    linkSettings({ folder }) {
        const { facts, tree } = this;
        const node = this.graph.node(folder, 'library');
        const above = (names) => (0,util_paths/* foldersUpFrom */.tD)(folder)
            .flatMap((outer) => names.map((name) => ({ folder: outer, path: (0,util_paths/* inFolder */._z)(outer, name) })))
            .filter(({ path }) => tree.has(path));
        for (const { path } of above([...CONFIGS, ...TOOLCHAINS]))
            facts.depend(node, { to: path, kind: 'is built with' });
        return above(CONFIGS).map(({ folder: outer, path }) => {
            const text = (0,linked_files/* textBehind */.W5)(tree, path);
            const table = (0,toml.parseToml)(text).value ?? {};
            const vendored = Object.values((0,formats_tables/* tableAt */.af)(table, 'source')).map((source) => (0,formats_tables/* valueAt */.fK)(source, 'directory'));
            // A runner, linker script or target file is named somewhere in a string.
            const named = text
                .split(/[\s"',=]+|-T/)
                .flatMap((word) => (0,files_folders/* placeFrom */.aQ)(outer, word) ?? [])
                .filter((to) => tree.has(to));
            for (const place of [...vendored.flatMap((written) => (0,files_folders/* placeFrom */.aQ)(outer, written) ?? []), ...named])
                if (!(0,util_paths/* isWithin */.UO)(place, folder))
                    this.places.depend(node, place, { explains: false });
            return { folder: outer, table };
        });
    }
}

// EXTERNAL MODULE: ./.build/util/canonical.js
var canonical = __webpack_require__(30513);
;// CONCATENATED MODULE: ./.build/evidence/languages/rust/features.js
// One command for many crates unifies their features, so what any member asks for bears on the others' tests.







function reachOf(crates, crate, dependencies) {
    const lockfile = lockfileOf(crates, crate.workspace.folder).value;
    const reach = { known: new Set(), hasOutside: false, isOpen: false };
    const owners = new Map(dependencies.map((dependency) => [dependency, crate]));
    for (const [{ name, folder }, owner] of owners) {
        const local = folder === undefined ? undefined : crates.all.get(folder);
        const keys = local ? [name] : lockfile?.under(owner, name)?.keys;
        for (const key of keys ?? [])
            reach.known.add(key);
        reach.hasOutside ||= !local;
        reach.isOpen ||= !keys;
        if (local)
            for (const next of local.dependencies)
                if (!next.isForTests)
                    owners.set(next, local);
    }
    return reach;
}
function overlaps(a, b) {
    return (a.hasOutside && b.hasOutside && (a.isOpen || b.isOpen)) || [...a.known].some((key) => b.known.has(key));
}
const requestsOf = (0,collections/* memoizedBy */.IJ)((crates) => (0,collections/* memoizedBy */.IJ)((member) => member.dependencies.map((dependency) => {
    const { name, key, folder, fields } = dependency;
    const lockfile = lockfileOf(crates, member.workspace.folder).value;
    const alias = key.slice(key.lastIndexOf(' ') + 1);
    const isNamed = (0,formats_tables/* stringsAt */.kp)(member.table, 'features').some((entry) => entry.split(/^dep:|\??\//).includes(alias));
    const flags = ['default-features', 'default_features', 'optional'].map((flag) => (0,formats_tables/* valueAt */.fK)(fields, 'own', flag) ?? fields[flag]);
    const version = folder === undefined && (lockfile?.under(member, name)?.identity ?? fields['version']);
    return {
        reach: reachOf(crates, member, [dependency]),
        isDefault: folder !== undefined && !isNamed && (0,formats_tables/* stringsAt */.kp)(fields, 'features').length === 0,
        terms: (0,canonical/* canonicalJson */.dj)([key, version, fields['features'], flags, isNamed && member.table['features']]),
    };
})));
function requestsBearingOn(crate, crates, hasDefaults) {
    const used = reachOf(crates, crate, crate.dependencies);
    used.known.add(crate.name);
    return (0,collections/* sortedUnique */.Z$)([...crates.testable]
        .filter((member) => member !== crate && member.workspace === crate.workspace)
        .flatMap(requestsOf(crates))
        .filter(({ reach, isDefault }) => !(hasDefaults && isDefault) && overlaps(reach, used))
        .map(({ terms }) => terms));
}
function linkUnifiedFeatures(facts, { entries }) {
    for (const { check, suite, unit } of entries) {
        const { run = '' } = suite;
        if (unit?.package?.ecosystem !== 'cargo' || !(0,placeholders/* usesPlaceholder */.U4)(run, 'packages'))
            continue;
        const { folder } = unit.package;
        // The suite of a job stands for all of its legs, whose flags may differ.
        const hasDefaults = suite.job === undefined && !run.includes('--no-default-features');
        const to = facts.part(`cargo-unified/${hasDefaults}/${folder}`, () => ({
            isDecidedBy: (path) => /^Cargo\.(toml|lock)$/.test((0,util_paths/* nameOf */.Vb)(path)),
            async valueIn(other) {
                const crates = await Crates.read(other);
                const crate = crates.all.get(folder);
                return crate && requestsBearingOn(crate, crates, hasDefaults);
            },
        }));
        facts.use(check, { to, kind: 'is configured by' });
    }
}

;// CONCATENATED MODULE: ./.build/evidence/languages/rust/manifest-parts.js
// A manifest by field: what concerns the library, only the crate's own targets, or only its description.






const LABELS = 'version description authors homepage repository documentation readme keywords categories license license-file publish include exclude metadata'.split(' ');
const OWN_TARGETS = ['test', 'bench', 'example', 'bin'];
function omit(table, isLeftOut) {
    return Object.fromEntries(Object.entries(table).filter(([key]) => !isLeftOut(key)));
}
/** Whether a version meets a requirement. A form that is not known here counts as unmet. */
function satisfies(version, requirement) {
    const numbers = version.split(/[.+]/, 3).map(Number);
    return requirement.split(',').every((comparator) => {
        const [, sign = '', written = ''] = /^([\^~=]|>=)? ?(.*)$/s.exec(comparator.trim()) ?? [];
        if (written === version)
            return true;
        const wanted = written
            .split('.')
            .filter((part) => part !== '*')
            .map(Number);
        if ([...wanted, ...numbers].some(Number.isNaN))
            return false;
        const firstNonZero = wanted.findIndex((part) => part > 0);
        const caret = firstNonZero < 0 ? wanted.length : firstNonZero + 1;
        const fixed = sign === '>=' ? 0 : sign === '~' ? 2 : sign === '=' || written.includes('*') ? 3 : caret;
        const differing = wanted.findIndex((part, index) => part !== numbers[index]);
        return differing < 0 || (differing >= fixed && (numbers[differing] ?? 0) > (wanted[differing] ?? 0));
    });
}
/** The version that a path dependency asks for matters only in whether it is met. */
function manifest_parts_listed({ dependencies }, isForTests) {
    return Object.fromEntries(dependencies
        .filter((each) => each.isForTests === isForTests)
        .map(({ key, folder, fields }) => [key, folder === undefined ? fields : { ...fields, version: undefined }]));
}
/** What other manifests decide: whether the crate is a member, and which versions that it asks for are not there. */
function placeOf(crate, crates, isForTests) {
    const unmet = crate.dependencies.flatMap(({ key, folder, fields, ...dependency }) => {
        if (folder === undefined || dependency.isForTests !== isForTests)
            return [];
        const needed = crates.all.get(folder);
        const [version = '0.0.0'] = (0,formats_tables/* stringsAt */.kp)(needed?.fields, 'version');
        const isMet = needed && (0,formats_tables/* stringsAt */.kp)(fields, 'version').every((requirement) => satisfies(version, requirement));
        return isMet ? [] : [[key, [version, fields['version']]]];
    });
    return [crate.workspace.folder, crates.testable.has(crate), Object.fromEntries(unmet)];
}
function libraryFields(crate) {
    const { table, fields, workspace } = crate;
    const shared = (0,formats_tables/* tableAt */.af)(workspace.table, 'workspace');
    const isApart = (key) => DEPENDENCY_TABLE.test(key) || [...OWN_TARGETS, 'package', 'workspace', 'target', 'badges'].includes(key);
    return [
        omit(table, isApart),
        omit(fields, (key) => LABELS.includes(key)),
        manifest_parts_listed(crate, false),
        ['profile', 'patch', 'replace', 'cargo-features'].map((key) => workspace.table[key]),
        // A root package's edition sets the workspace's resolver.
        ['resolver', 'edition'].map((key) => (0,formats_tables/* valueAt */.fK)(workspace.table, 'package', key)),
        omit(shared, (key) => ['members', 'exclude', 'default-members', 'dependencies', 'package', 'metadata', 'lints'].includes(key)),
        (0,formats_tables/* valueAt */.fK)(table, 'lints', 'workspace') === true ? shared['lints'] : undefined,
    ];
}
const targetFields = (crate) => [manifest_parts_listed(crate, true), OWN_TARGETS.map((key) => crate.table[key])];
const labelFields = ({ fields, workspace }) => [
    LABELS.map((key) => fields[key]),
    (0,formats_tables/* valueAt */.fK)(workspace.table, 'workspace', 'metadata'),
];
const isManifest = (path) => (0,util_paths/* nameOf */.Vb)(path) === 'Cargo.toml';
/** Makes each part of a crate depend on the fields that concern it. */
function linkManifests(facts, tree, graph, compiled) {
    const lendsMacros = new Set([...compiled]
        .filter(([, files]) => files.some(({ source }) => source.seesLabels && source.exportsMacros))
        .map(([{ folder }]) => folder));
    for (const [crate, files] of compiled) {
        const { folder, workspace, dependencies } = crate;
        const isOwn = (0,linked_files/* isAmong */.FB)(tree, [folder, workspace.folder].map(manifestPath));
        const link = (name, users, isDecidedBy, read) => {
            const to = facts.part(`cargo-fields/${name}/${folder}`, () => ({
                isDecidedBy,
                async valueIn(other) {
                    const crates = await Crates.read(other);
                    const found = crates.all.get(folder);
                    // Through JSON, since TOML has dates.
                    return found && JSON.parse(JSON.stringify(read(found, crates)));
                },
            }));
            for (const user of users)
                facts.depend(user, { to, kind: 'is configured by' });
        };
        const [library, programs] = [graph.node(folder, 'library'), graph.node(folder, 'programs')];
        const describers = [
            ...buildScriptOf(tree, crate),
            ...files.filter(({ source }) => source.seesLabels).map(({ path }) => path),
            ...(dependencies.some((dependency) => lendsMacros.has(dependency.folder ?? '/')) ? [library] : []),
        ];
        link('library', [library], isOwn, libraryFields);
        link('targets', [programs], isOwn, targetFields);
        link('labels', describers, isOwn, labelFields);
        link('place', [library], isManifest, (...found) => placeOf(...found, false));
        link('test-place', [programs], isManifest, (...found) => placeOf(...found, true));
    }
}

;// CONCATENATED MODULE: ./.build/evidence/languages/rust/collect.js












const PLAIN_COMMAND = /^(\w+=\S* )*cargo (\+\S+ )?(test|nextest|build|check)\b[^;&|\n]*$/;
async function collect(catalog, given, tree, crates) {
    const facts = new builder/* FactsBuilder */.v(given);
    for (const [folder, error] of crates.errors) {
        if (tree.has(manifestPath(folder)) && crates.isNeeded(folder))
            throw new Error(error);
        facts.markUnexplained(manifestPath(folder), error);
    }
    const missing = crates.missingMember(tree);
    // The member may lie in a submodule, so only an edit of a manifest is blamed for its absence.
    if (missing !== undefined)
        facts.defer('cargo', (changed) => changed.some(isManifest), () => Promise.reject(new Error(`${missing} is a member of a workspace, and has no manifest.`)));
    await tree.load(tree.paths.filter((path) => path.endsWith('.rs') && !/(^|\/)vendor\//.test(path)));
    const graph = new CargoGraph(facts, tree, crates);
    const files = new CrateFiles(facts, tree, crates, graph);
    const dependencies = new DependencyLinker(facts, tree, crates, graph);
    const compiled = new Map([...crates.all.values()].map((crate) => [crate, files.link(crate)]));
    // Only now is it known which files are tests: a crate may compile one of another's.
    for (const [crate, all] of compiled)
        for (const file of all)
            files.linkSource(crate, file);
    for (const crate of crates.all.values())
        dependencies.link(crate);
    for (const { folder, workspace } of crates.testable)
        for (const each of [folder, workspace.folder])
            facts.markAnalyzed(manifestPath(each));
    for (const crate of crates.testable)
        linkLockfile(facts, tree, graph, crate);
    linkManifests(facts, tree, graph, compiled);
    linkUnifiedFeatures(facts, catalog);
    files.effects.finish([...crates.testable].map(({ folder }) => folder));
    await files.effects.places.linkData([...crates.all.values()].map(({ folder }) => folder));
    const isLooseData = (0,checks/* looseData */.Jy)(facts, catalog, 'cargo');
    for (const [crate, all] of compiled)
        linkData({ facts, tree, crates, graph, isLooseData }, crate, all);
    const pathsOf = (crate) => (compiled.get(crate) ?? []).map(({ path }) => path);
    for (const crate of crates.testable)
        linkPythonImports(facts, tree, crate, pathsOf(crate));
    linkManifestBuilds(facts, crates, graph);
    (0,checks/* linkChecks */.gl)(facts, catalog, tree, {
        ecosystem: 'cargo',
        plainCommand: PLAIN_COMMAND,
        testsOf: (folder) => graph.node(folder, 'tests'),
    });
    await (0,foreign/* linkForeignUsers */.NC)(facts, catalog, tree, {
        ecosystem: 'cargo',
        libraries: [...crates.testable].flatMap((crate) => asLibrary(tree, crate, pathsOf(crate), graph.node(crate.folder, 'library'))),
        programs: graph.programs,
        launch: /\bcargo["', []{1,8}(run|build)\b|\btarget["', /]{1,8}(debug|release)\b/,
    });
    return facts;
}

;// CONCATENATED MODULE: ./.build/evidence/languages/rust/survey.js









function sourcesOf({ folder }, crates) {
    const inner = [...crates.all.keys()].filter((other) => other !== folder && (0,util_paths/* isWithin */.UO)(folder, other));
    return [(0,glob/* globIn */.wh)(folder, '**/*.rs'), ...inner.map((other) => `!${(0,glob/* globIn */.wh)(other, '**')}`)];
}
/** GitHub's runners have rustup and a stable Rust. */
function setupSteps(tree, roots) {
    const files = roots.flatMap((root) => (0,tool_versions/* nearestFile */.b)(tree, root, 'rust-toolchain.toml', 'rust-toolchain') ?? []);
    const pinned = files.length > 0 ? undefined : (0,tool_versions/* pinnedVersion */.V)(tree, roots[0] ?? '', 'rust');
    if (pinned !== undefined)
        return [{ run: `rustup default ${pinned}` }];
    return (0,collections/* unique */.Am)(files.length > 0 ? files.map(util_paths/* folderOf */.yS) : roots.slice(0, 1).map(() => '')).map((folder) => ({
        run: 'rustup show active-toolchain || rustup toolchain install',
        'working-directory': folder || undefined,
    }));
}
async function survey(tree) {
    const crates = await Crates.read(tree);
    const tested = [...crates.testable].filter(({ folder }) => tree.has(manifestPath(folder)));
    const roots = (0,collections/* unique */.Am)(tested.map(({ workspace }) => workspace.folder));
    const cwd = roots.every((root) => root === '') ? undefined : placeholders/* EACH_PACKAGE_FOLDER */.Yb;
    const suite = { type: 'unit', each: 'package', run: 'cargo test {packages}', cwd };
    return {
        packages: tested.map((crate) => ({
            name: crate.name,
            folder: crate.folder,
            root: crate.workspace.folder,
            needs: [],
            listed: true,
            sources: sourcesOf(crate, crates),
        })),
        suites: tested.length > 0 ? { cargo: suite } : {},
        suiteGaps: [],
        brokenManifests: [...crates.errors]
            .filter(([folder]) => tree.has(manifestPath(folder)) && crates.isNeeded(folder))
            .map(([folder, detail]) => ({ path: manifestPath(folder), detail })),
        testFiles: tested.flatMap(({ folder }) => tree.filesIn((0,util_paths/* inFolder */._z)(folder, 'tests')).filter((path) => path.endsWith('.rs'))),
        setupSteps: (suites) => ((0,checks/* usesToolsOf */.xq)('cargo', suites) ? setupSteps(tree, roots) : []),
        adopt: (command) => adopt(crates, command),
        collect: (catalog, given) => collect(catalog, given, tree, crates),
    };
}

;// CONCATENATED MODULE: ./.build/evidence/languages/rust/index.js

const provider = { survey: ({ tree }) => survey(tree) };


/***/ }),

/***/ 9651:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FX: () => (/* binding */ xmlEncoding),
/* harmony export */   Qc: () => (/* binding */ declaredEncoding),
/* harmony export */   zA: () => (/* binding */ streamDecoder)
/* harmony export */ });
/* harmony import */ var _exodus_bytes_encoding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33376);
// Encodings that a file declares. Importing this gives `decodeText` the tables of the multi-byte ones, which take
// some milliseconds to load and which most plans never need.

const XML_DECLARATION = /^\s*<\?xml[^>]*\sencoding\s*=\s*["']([^"']+)["']/;
/** `decodeText` for bytes that come in chunks, of which `first` is the first. */
function streamDecoder(first, encoding) {
    return new _exodus_bytes_encoding_js__WEBPACK_IMPORTED_MODULE_0__/* .TextDecoder */ .Ay((0,_exodus_bytes_encoding_js__WEBPACK_IMPORTED_MODULE_0__/* .getBOMEncoding */ .si)(first) ?? encoding);
}
/** The encoding that a label in a file names. To be read at all, the label was in ASCII, so the file is not UTF-16. */
function declaredEncoding(label = 'utf-8') {
    const encoding = (0,_exodus_bytes_encoding_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeEncoding */ .l)(label);
    // The standard reads the whole of a text in `replacement` as one character.
    if (!encoding || encoding === 'replacement')
        return { error: 'declares an encoding that is not known' };
    return { value: encoding.startsWith('utf-16') ? 'utf-8' : encoding };
}
/** By the XML declaration. A byte order mark hides that, and wins. */
function xmlEncoding(start) {
    return declaredEncoding(XML_DECLARATION.exec(start.toString('latin1', 0, 200))?.[1]);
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


/***/ }),

/***/ 10383:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ isRedirected),
/* harmony export */   d: () => (/* binding */ chainOf)
/* harmony export */ });
// A shell line as the steps that `&&` joins, each in its own words, for a line that is no more than that.
const TOKEN = /\s*(?:(&&|\|(?!\|))|((?:[<>]&|[^\s;&|()'"`\\]|\\.|'[^']*'|"(?:[^"\\`]|\\.)*")+))/y;
const LONGEST_LINE = 32_768;
/** Undefined where the line has `;`, `||`, `&`, brackets, a comment or a substitution. */
function chainOf(written) {
    const line = written.trim();
    if (line.length > LONGEST_LINE || /\n|\$\(/.test(line))
        return undefined;
    const chain = [[[]]];
    for (TOKEN.lastIndex = 0; TOKEN.lastIndex < line.length;) {
        const [, operator, word] = TOKEN.exec(line) ?? [];
        if (operator === '&&')
            chain.push([[]]);
        else if (operator === '|')
            chain.at(-1)?.push([]);
        else if (word === undefined || word.startsWith('#'))
            return undefined;
        else
            chain.at(-1)?.at(-1)?.push(word);
    }
    return chain.flat().every(({ length }) => length > 0) ? chain : undefined;
}
function isRedirected(pipeline) {
    return pipeline.length > 1 || pipeline.flat().some((word) => /^[^'"\\]*[<>]/.test(word));
}


/***/ }),

/***/ 52434:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kf: () => (/* binding */ commandsOf),
/* harmony export */   N5: () => (/* binding */ commandsFrom),
/* harmony export */   Nl: () => (/* binding */ commandOf),
/* harmony export */   Rf: () => (/* binding */ ENV_SETTERS),
/* harmony export */   Tg: () => (/* binding */ shellLine),
/* harmony export */   kX: () => (/* binding */ programName)
/* harmony export */ });
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33859);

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
    return commandsFrom((0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shellWords */ .CH)(line));
}
function commandsFrom(split) {
    return split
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


/***/ }),

/***/ 33859:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CH: () => (/* binding */ shellWords),
/* harmony export */   dh: () => (/* binding */ shellTokens)
/* harmony export */ });
/* unused harmony export MAX_SHELL_DEPTH */
/* harmony import */ var _path_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45802);
// Splits shell text into the words of its simple commands. It expands nothing: what a shell would compute is `ANY`.

/** Command substitutions, expansions and here-documents inside one another. */
const MAX_SHELL_DEPTH = 50;
const BLANK = /[^\S\n]+|\\\r?\n|#[^\n]*/y;
const SEPARATOR = /&&|\|\||[\n;&|()]/y;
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
        if (isSubstitution)
            this.commands.push('(');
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
                this.commands.push(separator);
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
        return _path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4;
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
        return this.take(VARIABLE) ? _path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4 : sign;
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
function shellTokens(text) {
    const commands = [];
    try {
        split(text, commands, 0);
    }
    catch (error) {
        if (!(error instanceof RangeError))
            throw error;
        return [[_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4]];
    }
    return commands;
}
function shellWords(text) {
    return shellTokens(text).filter((token) => typeof token !== 'string');
}


/***/ })

};
;