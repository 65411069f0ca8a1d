"use strict";
exports.id = 7000;
exports.ids = [7000];
exports.modules = {

/***/ 38565:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AQ: () => (/* binding */ inputGlobs),
/* harmony export */   FW: () => (/* binding */ linkComponents),
/* harmony export */   QY: () => (/* binding */ declaredGlobNodes),
/* harmony export */   ct: () => (/* binding */ componentsOf),
/* harmony export */   gl: () => (/* binding */ linkChecks)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(16970);
/* harmony import */ var _util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20594);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(32879);
/* harmony import */ var _core_graph_completeness_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24147);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17598);
/* harmony import */ var _catalog_languages_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38281);
/* harmony import */ var _files_matching_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(48803);
/* harmony import */ var _catalog_packages_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37109);
/* harmony import */ var _catalog_ecosystems_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(99777);









/** Nodes for globs that the user wrote. A catch-all goes in one of its own, since it explains no change. */
function declaredGlobNodes(facts, name, globs, folder = '') {
    const exclusions = (0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .negate */ .ze)((0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .negatedGlobs */ .QL)(globs));
    return [false, true].flatMap((catchAll) => {
        const part = (0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .positiveGlobs */ .JW)(globs).filter((glob) => (0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .isCatchAll */ .HE)(glob, folder) === catchAll);
        return part.length === 0
            ? []
            : [
                facts.globNode(`${name}${catchAll ? '/any' : ''}`, (0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(part), [...part, ...exclusions], {
                    guess: catchAll,
                }),
            ];
    });
}
/** The files that lie directly in the folders above a package, where shared tool settings live. */
function surroundings({ facts, tree, isInert }, folder, { sources, ecosystem }) {
    return facts.group(`surroundings/${ecosystem}/${folder}`, `the files in ${folder || 'the root folder'}`, (id) => {
        // A provider that traces the package has already linked the code and manifests that matter to it.
        const isLinked = (path) => facts.isAnalyzed(path) && (sources !== undefined || (0,_catalog_ecosystems_js__WEBPACK_IMPORTED_MODULE_6__/* .isTracedToCommands */ .vz)(path));
        for (const to of tree.filesIn(folder))
            if (!isInert(to) && !isLinked(to))
                facts.depend(id, { to, kind: 'includes' }, { guess: true, passive: true });
    });
}
const packagesByPlace = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .memoizedBy */ .IJ)((packages) => (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(packages, ({ ecosystem, folder }) => `${ecosystem}/${folder}`));
/** The node for a package's product files and all that it needs. A chain of packages may be too long for recursion. */
function packageDependency({ facts, packages, tree, isInert }, start, ecosystem) {
    const unlinked = [];
    const nodeOf = (folder) => {
        const [found] = packagesByPlace(packages).get(`${ecosystem}/${folder}`) ?? [];
        return facts.group(`package/${ecosystem}/${folder}`, `the package ${found?.name ?? folder}`, (id) => {
            for (const to of tree.filesUnder(folder)) {
                if (!(isInert(to) && (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .folderOf */ .yS)(to) === folder) && !facts.isTestSide(to.slice(folder.length)))
                    facts.depend(id, { to, kind: 'includes' }, { guess: true, passive: true });
            }
            unlinked.push({ id, needs: found?.needs ?? [] });
        });
    };
    const node = nodeOf(start);
    for (const { id, needs } of unlinked)
        for (const need of needs)
            facts.depend(id, { to: nodeOf(need), kind: 'needs' });
    return node;
}
function unitNodes(declarations, { check, suite }, unit) {
    const found = unit.package;
    const providers = declarations.facts.known.checks.get(check.id)?.providers;
    if (found?.sources && found.ecosystem && providers?.has(found.ecosystem))
        return [];
    const globs = [...unit.paths, ...(0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .negate */ .ze)(suite.exclude ?? [])];
    const own = declarations.facts.globNode(`unit/${check.id}`, `the files of ${unit.name}`, globs, { guess: true });
    if (!found)
        return [own];
    return [
        own,
        ...(0,_util_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .foldersUpFrom */ .tD)(found.folder)
            .slice(found.sources ? 0 : 1)
            .map((folder) => surroundings(declarations, folder, found)),
        ...found.needs.map((folder) => packageDependency(declarations, folder, found.ecosystem)),
    ];
}
function inputGlobs({ inputs = [], exclude = [], files }) {
    return files ? inputs : [...inputs, ...(0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .negate */ .ze)(exclude)];
}
/** Gives each check its own file, its suite's inputs, and the package or component that it stands for. */
function linkChecks(declarations, catalog) {
    const { facts } = declarations;
    const inputsBySuite = new Map();
    for (const entry of catalog.entries) {
        const { check, suite, file, unit } = entry;
        const inputs = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .ensure */ .D8)(inputsBySuite, suite, () => declaredGlobNodes(facts, `inputs/${check.suite}`, inputGlobs(suite), suite.cwd));
        const declared = [...inputs, ...(unit ? unitNodes(declarations, entry, unit) : [])];
        if (file !== undefined)
            facts.use(check, { to: file, kind: 'is' });
        for (const to of declared)
            facts.use(check, { to, kind: 'declares' }, { passive: true });
        if (declared.length > 0)
            facts.markComplete(check, _core_graph_completeness_js__WEBPACK_IMPORTED_MODULE_1__/* .CONFIG_PROVIDER */ .JY.id);
    }
}
/** No import shows how a component's code in one language uses its code in another. */
function linkLanguages(facts, name, files) {
    const languages = [...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(files, _catalog_ecosystems_js__WEBPACK_IMPORTED_MODULE_6__/* .ecosystemOfSource */ .N7)].filter(([ecosystem]) => ecosystem !== undefined);
    if (languages.length < 2)
        return;
    for (const [ecosystem, sources] of languages) {
        const code = facts.group(`component-code/${name}/${ecosystem}`, `the ${ecosystem} code of ${name}`);
        for (const to of sources)
            if (!facts.isTestSide(to))
                facts.depend(code, { to, kind: 'includes' }, { guess: true, passive: true });
        for (const path of languages.flatMap(([other, paths]) => (other === ecosystem ? [] : paths)))
            facts.depend(path, { to: code, kind: 'may use' }, { passive: true });
    }
}
/**
 * Every file of a declared component depends on the components that it needs, and on those of its own
 * files whose users nothing shows: being a component path explains a change, so the change must reach them.
 */
function linkComponents({ facts, config, tree, isInert }) {
    const components = Object.entries(config.components ?? {}).map(([name, { paths, needs = [] }]) => {
        const files = (0,_files_matching_js__WEBPACK_IMPORTED_MODULE_4__/* .filesMatching */ .NP)(tree, paths).filter((path) => !isInert(path));
        return {
            name,
            needs,
            paths,
            files,
            opaque: files.filter((path) => facts.known.nodes.get(path)?.accounts !== true),
        };
    });
    const whole = (name) => facts.group(`component/${name}`, `the component ${name}`);
    for (const { name, needs, paths, files, opaque } of components) {
        const named = new Set((0,_files_matching_js__WEBPACK_IMPORTED_MODULE_4__/* .filesNamedBy */ .Si)(tree, paths));
        const shared = facts.group(`component-needs/${name}`, `what ${name} needs`);
        for (const need of needs)
            facts.depend(shared, { to: whole(need), kind: 'needs' }, { passive: true });
        for (const to of opaque)
            facts.depend(shared, { to, kind: 'includes', direct: true }, { guess: !named.has(to) });
        linkLanguages(facts, name, files);
        for (const path of files) {
            facts.depend(path, { to: shared, kind: 'belongs to' });
            if (!facts.isTestSide(path))
                facts.depend(whole(name), { to: path, kind: 'includes' }, { guess: true });
        }
    }
}
/** The declared components, and the packages. A package's files do not include those of packages inside it. */
function componentsOf({ config, tree, packages }) {
    const declared = Object.entries(config.components ?? {}).map(([id, { paths, risk }]) => ({
        id,
        paths,
        risk,
        declared: true,
    }));
    const used = (0,_catalog_languages_js__WEBPACK_IMPORTED_MODULE_3__/* .ecosystemsInUse */ .Gh)(config, tree, packages);
    const folders = new Set(packages.filter(({ ecosystem }) => !ecosystem || used.has(ecosystem)).map(({ folder }) => folder));
    const globs = new Map([...folders].map((folder) => [folder, (0,_catalog_packages_js__WEBPACK_IMPORTED_MODULE_5__/* .packageGlobs */ .oC)(folder)]));
    for (const folder of folders) {
        const parent = (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .foldersUpFrom */ .tD)(folder)
            .slice(1)
            .find((above) => folders.has(above));
        if (parent !== undefined)
            globs.get(parent)?.push(`!${(0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .globIn */ .wh)(folder, '**')}`);
    }
    // A declared name cannot begin with a dot, so the two sorts of id never meet.
    return [...declared, ...[...globs].map(([folder, paths]) => ({ id: folder ? `./${folder}` : '.', paths }))];
}


/***/ }),

/***/ 57469:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bv: () => (/* binding */ ASSUMED_EDGE),
/* harmony export */   Lk: () => (/* binding */ productFiles),
/* harmony export */   NE: () => (/* binding */ resolveBoundaries)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(16970);
/* harmony import */ var _util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20594);
/* harmony import */ var _util_path_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45802);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(32879);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17598);
/* harmony import */ var _files_matching_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48803);
/* harmony import */ var _catalog_packages_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37109);
/* harmony import */ var _data_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1397);
/* harmony import */ var _declared_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38565);
/* harmony import */ var _catalog_ecosystems_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(99777);
/* harmony import */ var _files_test_side_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(66270);
// Settles the boundaries that providers could not narrow: declared, open, or given an assumed reach.











/** The kind of the edge from a boundary to its assumed reach. */
const ASSUMED_EDGE = 'may reach';
function productFiles({ facts, tree, isInert }, inert) {
    return facts.group('product', 'any product file', (id) => {
        const traced = [...facts.known.traced].sort().map(_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeGlob */ .yk);
        const globs = ['**', ...(0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .negate */ .ze)([..._files_test_side_js__WEBPACK_IMPORTED_MODULE_8__/* .TEST_SIDE_GLOBS */ .TN, ...(0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .positiveGlobs */ .JW)(inert), ...traced])];
        facts.depend(id, { to: facts.globNode('product/all', 'the product files', globs, { guess: true }), kind: 'includes' }, { passive: true });
        // Globs cannot put back what a `!` entry takes out of the inert paths.
        const restored = (0,_files_matching_js__WEBPACK_IMPORTED_MODULE_3__/* .filesMatching */ .NP)(tree, (0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .positiveGlobs */ .JW)(inert)).filter((path) => !isInert(path) && !(0,_files_test_side_js__WEBPACK_IMPORTED_MODULE_8__/* .isTestSide */ .QO)(path));
        for (const to of restored)
            facts.depend(id, { to, kind: 'includes' }, { guess: true, passive: true });
    });
}
function dataFiles({ facts, tree, packages, isInert }, reader) {
    const ecosystem = (0,_catalog_ecosystems_js__WEBPACK_IMPORTED_MODULE_7__/* .ecosystemOfSource */ .N7)(reader);
    const rootOf = (0,_catalog_packages_js__WEBPACK_IMPORTED_MODULE_4__/* .packageFinder */ .T)(packages, ecosystem);
    const root = rootOf(reader);
    const [top = ''] = (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_9__/* .relativePath */ .iZ)(root, (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_9__/* .folderOf */ .yS)(reader)).split('/');
    const sourceFolder = (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_9__/* .inFolder */ ._z)(root, top);
    const isBesideSource = (path) => top === '' ? (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_9__/* .folderOf */ .yS)(path) === root : (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_9__/* .isWithin */ .UO)(sourceFolder, path);
    return facts.group(`data/${ecosystem}/${sourceFolder}`, `the data files of ${root || 'the root package'}`, (id) => {
        const mayBeData = (0,_data_files_js__WEBPACK_IMPORTED_MODULE_5__/* .dataTest */ .h)(facts, packages, ecosystem);
        for (const to of tree.filesUnder(root)) {
            const isCode = facts.isAnalyzed(to) && !mayBeData(to, isBesideSource(to) ? sourceFolder : root);
            const isData = !isCode && !facts.isTestSide(to) && (!isInert(to) || isBesideSource(to));
            if (isData && rootOf(to) === root)
                facts.depend(id, { to, kind: 'includes' }, { guess: true, passive: true });
        }
    });
}
function assume(declarations, found, inert) {
    const { path, line, phase, reach, node = path } = found;
    const to = reach === 'code' ? productFiles(declarations, inert) : dataFiles(declarations, path);
    declarations.facts.depend(node, { to, kind: ASSUMED_EDGE, line, phase }, { passive: true });
    const extent = reach === 'code' ? 'product files' : "its package's data files";
    return `${found.detail}; assumed to reach only ${extent} and paths that the test names`;
}
function applyEntries({ facts, config, tree }) {
    return (config.boundaries ?? []).flatMap(({ in: glob, reaches, why }, index) => {
        const globNodes = (0,_declared_index_js__WEBPACK_IMPORTED_MODULE_6__/* .declaredGlobNodes */ .QY)(facts, `boundary/${index}`, reaches);
        return (0,_files_matching_js__WEBPACK_IMPORTED_MODULE_3__/* .filesMatching */ .NP)(tree, [glob]).map((path) => {
            for (const to of globNodes)
                facts.depend(path, { to, kind: 'is declared to reach', phase: 'runtime' }, { passive: true });
            const detail = `is declared to reach ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(reaches) || 'nothing more'}: ${why}`;
            return {
                sort: 'declared',
                boundary: { id: `${path} declared ${index + 1}`, path, kind: 'declared', state: 'declared', detail },
            };
        });
    });
}
function resolveBoundaries(declarations, inert) {
    const { facts } = declarations;
    const declared = applyEntries(declarations);
    const closed = new Set(declared.map(({ boundary }) => boundary.path));
    const byId = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .groupBy */ .$z)(facts.known.boundaries.filter(({ path }) => !closed.has(path)), ({ path, line, kind }) => `${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOf */ .$t)(path, line)} ${kind}`);
    const found = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .sortedBy */ .VW)(byId, ([id]) => id).flatMap(([id, alike]) => {
        const ofCode = alike.filter(({ reach }) => reach === 'code');
        const widest = ofCode.find(({ program, node }) => program !== _util_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY */ .x4 && !node) ??
            ofCode.find(({ program }) => program !== _util_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY */ .x4) ??
            ofCode[0] ??
            alike.find(({ assumes }) => !assumes) ??
            alike[0];
        if (!widest)
            return [];
        const { path, line, kind, phase } = widest;
        if (widest.assumes) {
            const detail = `${widest.detail}; assumed to ${widest.assumes}`;
            return [{ sort: widest.reach, phase, boundary: { id, path, line, kind, state: 'assumed', detail } }];
        }
        if (facts.isTestSide(path))
            return [{ sort: 'open', phase, boundary: { id, path, line, kind, state: 'open', detail: widest.detail } }];
        if (widest.program === _util_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY */ .x4) {
            const detail = `${widest.detail}; assumed to be an outside program, unless the test or what it uses names one of the repository's`;
            return [{ sort: 'program', phase, boundary: { id, path, line, kind, state: 'assumed', detail } }];
        }
        const detail = assume(declarations, widest, inert);
        return [{ sort: widest.reach, phase, boundary: { id, path, line, kind, state: 'assumed', detail } }];
    });
    return [...declared, ...found];
}


/***/ }),

/***/ 88527:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  linkComputedSpawns: () => (/* binding */ linkComputedSpawns)
});

// EXTERNAL MODULE: ./.build/util/collections.js
var collections = __webpack_require__(16970);
// EXTERNAL MODULE: ./.build/util/words.js
var words = __webpack_require__(17598);
// EXTERNAL MODULE: ./.build/core/graph/forward.js
var graph_forward = __webpack_require__(72874);
// EXTERNAL MODULE: ./.build/core/graph/reverse.js
var reverse = __webpack_require__(4957);
// EXTERNAL MODULE: ./.build/evidence/graph/checks.js
var checks = __webpack_require__(78132);
// EXTERNAL MODULE: ./.build/evidence/effects/boundaries.js
var boundaries = __webpack_require__(57469);
// EXTERNAL MODULE: ./.build/util/paths.js
var paths = __webpack_require__(32879);
// EXTERNAL MODULE: ./.build/util/shell/commands.js
var shell_commands = __webpack_require__(52434);
// EXTERNAL MODULE: ./.build/evidence/catalog/ecosystems.js
var ecosystems = __webpack_require__(99777);
// EXTERNAL MODULE: ./.build/evidence/files/prose.js
var prose = __webpack_require__(18893);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/files.js
var javascript_files = __webpack_require__(98411);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/resolve/workspace.js
var resolve_workspace = __webpack_require__(73558);
// EXTERNAL MODULE: ./.build/evidence/languages/mixed/programs.js
var mixed_programs = __webpack_require__(85665);
// EXTERNAL MODULE: ./.build/evidence/languages/programs.js
var languages_programs = __webpack_require__(2989);
// EXTERNAL MODULE: ./.build/util/text.js
var util_text = __webpack_require__(81888);
;// CONCATENATED MODULE: ./.build/evidence/effects/program-clues.js
// What one file's text says of the programs that its code may start.



const IMPORTED = /\b(from|import|require|mock)\s*\(?\s*["'][^"'\n]*["']|^\s*(\/\/|\/?\*|# ).*/gm;
const STRING = /"(?:[^"\\\n]|\\.){1,400}"|'(?:[^'\\\n]|\\.){1,400}'|`[^`]{1,2000}`/g;
const VALUE = /(?:[:=]|^\s*-|^exec)[ \t]+([^\s"'].{0,200})/gm;
/** How code comes to its own interpreter or package manager with no name. */
const OWN_TOOL = /\b(process\.(execPath|argv0|argv\[0\])|npm_(node_)?execpath|sys\.executable|java\.home|CARGO_BIN_EXE)/;
const OWN_OUTPUT = /(\.\/|["'])(\.?bin|build|dist|target)["':/]/;
/** Such as `pkg.bin.tool`, or `bin` taken from a manifest. */
const OWN_COMMANDS = /[\w)\]]\??\.bin\s*[.[),;?\n]|\[["']bin["']\]|[{,]\s*bin\s*[,:}][^\n]*(=|from)|console_scripts/;
/** The start of a path that is given in parts. It looks behind after a word, and not at every character. */
const PARTS = /(["'](?:bin(?<!(?:usr|local)["']\s*[,/]\s*.bin)|(?:build|dist|out|target)(?<=\.\.["']\s*[,/]\s*["']\w+)))["']\s*[,/]\s*["']/g;
/** `git foo` may start `git-foo`. */
const SUBCOMMAND = /["'`](\w+)(?: |["'],\s*\[?["'])([\w-]+)/g;
const wordsIn = (text) => text.split(/[^\w./-]+/).filter(Boolean);
/** The first word of each command that a string may be. A sentence such as "make sure that it is" is none. */
function commandsIn(text) {
    if (!/[\s&;|#]/.test(text))
        return [text];
    if (text.startsWith('#!'))
        return wordsIn(text.replaceAll('\\n', ' '));
    return text.split(/&&|[;|]/).flatMap((part) => {
        const words = part
            .trim()
            .replace(/^((\w+=\S*|exec|env|(ba)?sh -c) +["']?)+/, '')
            .split(' ');
        return words.length <= 3 || words.some((word) => /^-|[./]\w/.test(word)) ? words.slice(0, 1) : [];
    });
}
function cluesIn(path, bytes) {
    const text = (0,util_text/* decodeText */.g7)(bytes).replace(IMPORTED, '').replace(PARTS, '$1/');
    const quoted = (text.match(STRING) ?? []).map((string) => string.slice(1, -1));
    const values = (0,ecosystems/* ecosystemOfSource */.N7)(path) ? [] : [...text.matchAll(VALUE)].map(([, value = '']) => value);
    const strings = (0,collections/* unique */.Am)(quoted.concat(values));
    const read = [...text.matchAll(/\benv\.([A-Z][A-Z\d_]+)/g)].map(([, name = '']) => name);
    return {
        words: (0,collections/* unique */.Am)([...strings.flatMap(commandsIn), ...read]),
        subcommands: (0,collections/* unique */.Am)([...text.matchAll(SUBCOMMAND)].map((match) => `${match[1]}-${match[2]}`)),
        setsPath: /["'.]PATH\b/.test(text) && OWN_OUTPUT.test(text),
        usesOwnTool: OWN_TOOL.test(text),
        usesOwnCommands: /bin\b|console_scripts/.test(text) && OWN_COMMANDS.test(text),
    };
}

;// CONCATENATED MODULE: ./.build/evidence/effects/program-names.js











/** Files that set the variables under which tests run. */
const SETS_VARIABLES = /^\.github\/(workflows|actions)\/|(^|\/)((GNU)?[Mm]akefile|\.?[Jj]ustfile|Taskfile\.ya?ml|\.env[\w.]*|\.?mise\.toml|package\.json|(tox|pytest)\.ini|pyproject\.toml|\.cargo\/config[\w.]*|[^/]+\.(mk|sh))$/;
const ASSIGNMENT = /\b([A-Z][A-Z\d_]+)["']?[ \t]*[:?]?[=:][ \t]*(.{1,200})/g;
const INSTALLS = /\bPATH["']?[ \t]*:?[=:]|GITHUB_PATH|\b(go|cargo|make) install\b(?!.*@)/;
/** A command or another goal that asks for the `install` goal of a Makefile or justfile. */
const ASKS_INSTALL = /(\b(make|MAKE|just)\b(?! -C "?(\$HOME|~)).{0,200}|^(?!name:)[\w-][^\n:=]{0,200}:.{0,200})[ :]install\b/m;
const DATA = /\.(json[c5]?|ya?ml|toml|ini|cfg|conf|properties|txtar)$|(^|\/)\.env[\w.]*$/;
const OUTPUT_FLAG = /\bgo build\b.*?\s-o[ =]["']?(\S+)/g;
const FLAG = /\s--?([a-z][\w.-]+)[ =](?!-)(\S+)/g;
const LARGEST = 2 ** 20;
/** A build may give its program any name. A path from the system's root, or an import path, is not its output. */
function isBuilt(word) {
    return (/^(\.\.?\/([\w.-]+\/)*|[$%{][^/]*\/|[A-Z_]+\/|\/(?!bin))?[._]?(bin|build|dist|out|target)\//.test(word) &&
        /\/[\w-]+(\.(exe|[cm]?js|jar))?$/.test(word));
}
/** The first goal runs unasked. */
function withoutInstallGoal(text) {
    const isDefault = /^([\w-]+):(?!=)/m.exec(text)?.[1] === 'install' || text.includes('.DEFAULT_GOAL');
    return isDefault ? text : text.replace(/^install:.*\n([ \t].*\n)+/m, '');
}
/** Only the files in `used` are searched. */
async function programNamers({ facts, tree, catalog }, used) {
    const { nodes } = facts.known;
    const programs = new Map(facts.known.programs);
    const languages = new Set([undefined, ...tree.paths.map(ecosystems/* ecosystemOfSource */.N7)]);
    const isTool = (name) => ((0,languages_programs/* kindOfProgram */.Y)(name) ?? 'shell') !== 'shell' && languages.has((0,languages_programs/* ecosystemOfProgram */.m9)(name));
    const mayBeScript = (path) => tree.entry(path)?.kind === 'executable' || /\.((ba)?sh|bat|cmd|ps1)$|(^|\/)(bin|scripts?)\/[^./]+$/.test(path);
    const mayName = (path) => used.has(path) &&
        nodes.has(path) &&
        ((0,ecosystems/* ecosystemOfSource */.N7)(path) ? !(0,javascript_files/* isToolConfig */.vp)(path) : DATA.test(path) && !isSetting(path));
    const isSetting = (path) => facts.isAnalyzed(path) || SETS_VARIABLES.test(path) || /^[jt]sconfig|lock/.test((0,paths/* nameOf */.Vb)(path));
    // Vendored Go modules are outside code, which knows no program of the repository.
    const vendors = tree
        .named('modules.txt')
        .map(paths/* folderOf */.yS)
        .filter((folder) => (0,paths/* nameOf */.Vb)(folder) === 'vendor');
    const isOwn = (path) => tree.isFile(path) && !vendors.some((folder) => (0,paths/* isWithin */.UO)(folder, path));
    const wanted = tree.paths.filter((path) => isOwn(path) && !(0,prose/* isProse */.y)(path) && (mayName(path) || mayBeScript(path) || SETS_VARIABLES.test(path)));
    const large = new Set(await tree.largerThan(LARGEST, wanted));
    const files = wanted.filter((path) => !large.has(path));
    await tree.load(files);
    // The imports of a script that is source show what it runs.
    const scripts = new Set(files.filter((path) => mayBeScript(path) && !(0,ecosystems/* ecosystemOfSource */.N7)(path)));
    const workspace = await resolve_workspace/* Workspace */.aR.of(tree);
    const commands = new Set();
    for (const found of catalog.packages)
        if (found.ecosystem === 'javascript' || found.ecosystem === 'python')
            for (const name of await (0,mixed_programs/* commandsOf */.K)(tree, workspace, found))
                commands.add(name);
    const isRunnable = (0,collections/* remembered */.HK)((word) => {
        const name = (0,shell_commands/* programName */.kX)(word);
        return (isBuilt(word) || isTool(name) || commands.has(name) || programs.has(name) || tree.named(name).some(mayBeScript));
    });
    const suites = [...new Set(catalog.entries.map(({ suite }) => suite))];
    const settings = [
        ...files
            .filter((path) => SETS_VARIABLES.test(path))
            .map((path) => tree.text(path))
            .filter((text) => /test|alibi|^\w+=/m.test(text)),
        ...suites.map(({ run = '', env = {} }) => `${run}\n${Object.entries(env)
            .map((pair) => pair.join('='))
            .join('\n')}`),
    ];
    const lines = settings.flatMap((text) => text.replaceAll('\\\n', ' ').split('\n'));
    for (const [, output = ''] of lines.flatMap((line) => [...line.matchAll(OUTPUT_FLAG)])) {
        const name = (0,shell_commands/* programName */.kX)(output.replace(/["']/g, ''));
        if (/^[\w-]+$/.test(name) && name !== 'null')
            (0,collections/* ensure */.D8)(programs, name, () => [...facts.known.programs.values()].flat());
    }
    const variables = new Set(settings.flatMap((text) => [...text.matchAll(ASSIGNMENT)].flatMap(([, name = '', value = '']) => name !== 'PATH' && wordsIn(value).some(isRunnable) ? name : [])));
    // A test command may hand the program to the tests.
    const flags = new Set(lines
        .flatMap((line) => (line.includes('test') ? [...line.matchAll(FLAG)] : []))
        .flatMap(([, name = '', value = '']) => wordsIn(value).some((word) => variables.has(word) || isRunnable(word)) ? [name, `--${name}`] : []));
    const isGoalUsed = settings.some((text) => ASKS_INSTALL.test(text));
    const isInstalled = settings.some((text) => INSTALLS.test(isGoalUsed ? text : withoutInstallGoal(text)));
    const forward = new graph_forward/* ForwardGraph */.y(nodes.values(), tree.paths);
    const parts = new Map();
    /** A program's own code says its name for many reasons, and finds it by that name only once it is installed. */
    const isOwnName = (path, name) => !isInstalled &&
        !facts.isTestSide(path) &&
        (0,collections/* ensure */.D8)(parts, name, () => new Set(forward.dependenciesOf({ uses: (programs.get(name) ?? []).map((to) => ({ to, kind: 'runs' })) }).keys())).has(path);
    const distributions = new Set();
    for (const { folder } of catalog.packages.filter(({ ecosystem }) => ecosystem === 'python')) {
        const { readProject } = await Promise.all(/* import() | python */[__webpack_require__.e(3292), __webpack_require__.e(3376), __webpack_require__.e(4931), __webpack_require__.e(6265), __webpack_require__.e(942), __webpack_require__.e(2533)]).then(__webpack_require__.bind(__webpack_require__, 48902));
        for (const name of readProject(tree, folder)?.requires ?? [])
            distributions.add(name);
    }
    /** A dependency's command may load the repository's files by itself. */
    const isOfDependency = (path, name) => (0,ecosystems/* ecosystemOfSource */.N7)(path) === 'python'
        ? distributions.has(name)
        : (0,ecosystems/* ecosystemOfSource */.N7)(path) === 'javascript' && name !== '' && workspace.mayProvide(name);
    const namesAnywhere = (0,collections/* remembered */.HK)((word) => {
        const name = (0,shell_commands/* programName */.kX)(word);
        if (isBuilt(word))
            return true;
        if (word.includes('/'))
            return /(^|\/)(\.?bin|build|dist|out|target|debug|release|\.\.?)\//.test(word) && isRunnable(word);
        if ((isInstalled || word.includes('.')) && tree.named(word).some((script) => scripts.has(script)))
            return true;
        return variables.has(word) || commands.has(name) || isTool(/^[A-Z]+$/.test(word) ? name.toLowerCase() : name);
    });
    const namesProgram = (path, word) => {
        if (namesAnywhere(word) || (flags.has(word) && facts.isTestSide(path)))
            return true;
        if (word.includes('/'))
            return false;
        const name = (0,shell_commands/* programName */.kX)(word);
        return (programs.has(name) && !isOwnName(path, name)) || isOfDependency(path, word);
    };
    const names = (path) => {
        const clues = tree.derive(path, cluesIn);
        return ((clues.setsPath && facts.isTestSide(path)) ||
            clues.usesOwnTool ||
            clues.subcommands.some(isRunnable) ||
            (commands.size > 0 && clues.usesOwnCommands) ||
            clues.words.some((word) => namesProgram(path, word)));
    };
    return {
        files: [...scripts, ...files.filter((path) => mayName(path) && names(path))],
        isSuite: ({ run = '', env = {} }) => [env, ...(0,shell_commands/* commandsOf */.Kf)(run).map((command) => command.env)].some((each) => Object.values(each).some((value) => wordsIn(value).some(isRunnable))),
    };
}

;// CONCATENATED MODULE: ./.build/evidence/effects/computed-spawns.js
// Product code that starts a program which it is given, such as a pager, runs the repository's code only under a
// test that also uses something which names a way to that code.







async function linkComputedSpawns(context, spawns, inert) {
    const { facts, catalog } = context;
    // What is only assumed to be reached names nothing.
    const isAssumed = ({ kind }) => kind === boundaries/* ASSUMED_EDGE */.Bv;
    const nodes = [...facts.known.nodes.values()].map((node) => node.uses.some(isAssumed) ? { ...node, uses: node.uses.filter((edge) => !isAssumed(edge)) } : node);
    const graph = new reverse/* ReverseGraph */.$q(nodes);
    const finder = (paths) => {
        const reaches = new Map();
        return (check) => graph.chainTo(check, (0,collections/* ensure */.D8)(reaches, check.phase, () => graph.reach(paths, check.phase)))?.[0]?.node;
    };
    const spawnOf = finder(spawns.map(({ path }) => path));
    const exposed = catalog.entries.flatMap((entry) => {
        const check = (0,checks/* checkOf */.E)(entry, facts.known);
        const path = check.phase === 'static' ? undefined : spawnOf(check);
        return path === undefined ? [] : [{ check, suite: entry.suite, path }];
    });
    if (exposed.length === 0)
        return facts;
    const used = new graph_forward/* ForwardGraph */.y(nodes, context.tree.paths).dependenciesOf({
        uses: exposed.flatMap(({ check }) => check.uses),
    });
    const namers = await programNamers(context, used);
    const namerOf = finder(namers.files);
    for (const { check, suite, path } of exposed) {
        // The scripts that prepare a job are other processes, so they name programs only for their own spawns.
        const part = (isSetUp) => ({
            ...check,
            uses: check.uses.filter(({ kind }) => (kind === 'is set up by') === isSetUp),
        });
        const namer = namers.isSuite(suite)
            ? `the suite ${check.suite}`
            : namerOf(spawnOf(part(true)) === undefined ? part(false) : check);
        if (namer === undefined)
            continue;
        const label = `a program that ${namer} names and ${(0,words/* placeOf */.$t)(path, spawns.find((each) => each.path === path)?.line)} may start`;
        const to = facts.group(`started/${path}/${namer}`, label, (id) => facts.depend(id, { to: (0,boundaries/* productFiles */.Lk)(context, inert), kind: boundaries/* ASSUMED_EDGE */.Bv }, { passive: true }));
        facts.use(check, { to, kind: 'may run', phase: 'runtime' }, { passive: true });
    }
    return facts;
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

/***/ 14093:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  linkLanguages: () => (/* binding */ linkLanguages)
});

// EXTERNAL MODULE: ./.build/evidence/languages/javascript/resolve/workspace.js
var resolve_workspace = __webpack_require__(73558);
// EXTERNAL MODULE: ./.build/evidence/schemas/files.js
var files = __webpack_require__(8174);
// EXTERNAL MODULE: ./.build/evidence/languages/mixed/programs.js
var programs = __webpack_require__(85665);
// EXTERNAL MODULE: ./.build/util/paths.js
var paths = __webpack_require__(32879);
// EXTERNAL MODULE: ./.build/evidence/catalog/ecosystems.js
var ecosystems = __webpack_require__(99777);
;// CONCATENATED MODULE: ./.build/evidence/languages/mixed/shared-files.js
// Files that a library finds out of sight, and whose change another language's provider explains.


const WEAK = { guess: true, passive: true };
const PROTO_NAME = /["'`/]([\w.-]{1,100}\.proto)["'`]/g;
/** A script inside a Python package is that package's data. */
function linkPackageData({ facts, tree }) {
    const packages = new Set(tree.named('__init__.py').map(paths/* folderOf */.yS));
    for (const to of packages.size > 0 ? tree.paths : []) {
        if ((0,ecosystems/* ecosystemOfSource */.N7)(to) !== 'javascript' || facts.isTestSide(to))
            continue;
        const folder = (0,paths/* foldersUpFrom */.tD)((0,paths/* folderOf */.yS)(to)).find((above) => packages.has(above));
        if (folder !== undefined)
            facts.depend((0,paths/* inFolder */._z)(folder, '__init__.py'), { to, kind: 'may read' }, WEAK);
    }
}
/** Interpreted code loads a proto file by its name, from include roots that are set elsewhere. */
async function loadedProtos(facts, tree) {
    const isInterpreted = (path) => ['javascript', 'python'].includes((0,ecosystems/* ecosystemOfSource */.N7)(path) ?? '');
    const sources = tree.paths.filter((path) => isInterpreted(path) && tree.isFile(path));
    await tree.load(sources);
    for (const path of sources) {
        for (const [, name = ''] of tree.text(path).matchAll(PROTO_NAME))
            for (const to of tree.named(name))
                facts.depend(path, { to, kind: 'names' }, WEAK);
    }
}

// EXTERNAL MODULE: ./.build/util/collections.js
var collections = __webpack_require__(16970);
// EXTERNAL MODULE: ./.build/core/plan/check-types.js
var check_types = __webpack_require__(71274);
// EXTERNAL MODULE: ./.build/evidence/catalog/languages.js
var languages = __webpack_require__(38281);
// EXTERNAL MODULE: ./.build/evidence/languages/compiled/foreign.js
var foreign = __webpack_require__(70572);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/runners/scripts.js
var scripts = __webpack_require__(5452);
// EXTERNAL MODULE: ./.build/util/shell/commands.js
var shell_commands = __webpack_require__(52434);
// EXTERNAL MODULE: ./.build/evidence/languages/mixed/code.js
var code = __webpack_require__(56745);
// EXTERNAL MODULE: ./.build/evidence/languages/programs.js
var languages_programs = __webpack_require__(2989);
;// CONCATENATED MODULE: ./.build/evidence/languages/mixed/tools.js










const runsAnything = (program) => (0,languages_programs/* kindOfProgram */.Y)(program) === 'task-runner' || /\.(ba)?sh$/.test(program);
const languageOf = (program) => (0,languages_programs/* ecosystemOfProgram */.m9)(program) ?? (0,ecosystems/* ecosystemOfSource */.N7)(program);
/** The programs that a check's command starts, and those that installing its JavaScript package does. */
function programsOf({ suite }, manifests) {
    const line = suite.run ?? '';
    const commands = [
        ...(0,shell_commands/* commandsOf */.Kf)(line),
        ...manifests.flatMap((manifest) => [
            ...(0,scripts/* expandLine */.Lc)(line, manifest),
            ...[...scripts/* INSTALL_SCRIPTS */.v_, 'pretest'].flatMap((name) => (0,scripts/* expandScript */._5)(name, manifest)),
        ]),
    ];
    return (0,collections/* unique */.Am)(commands.map(({ words: [program = ''] }) => (0,shell_commands/* programName */.kX)(program)));
}
function linkTools(context, workspace) {
    const { facts, catalog, tree } = context;
    const known = new Map();
    for (const entry of catalog.entries.filter(({ check }) => (0,check_types/* runsTests */.E)(check))) {
        const { check, suite, file, unit } = entry;
        const own = (0,languages/* ecosystemsOfCheck */.L6)(entry, tree);
        const folder = file === undefined ? (unit?.package?.folder ?? suite.cwd ?? '') : (0,paths/* folderOf */.yS)(file);
        const programs = (0,collections/* ensure */.D8)(known, `${check.suite} ${own.join()} ${folder}`, () => programsOf(entry, own.includes('javascript') ? workspace.above(folder) : []));
        const isUsed = (other) => programs.some((name) => languageOf(name) === other || (own.includes('javascript') && runsAnything(name))) ||
            // A server has no mark by which to know it. Compiled programs are linked by their providers.
            (foreign/* SYSTEM_TESTS */.mX.includes(check.type) &&
                (other === 'python' || (other === 'javascript' && check.type !== 'integration')));
        for (const other of own.length > 0 ? catalog.checked : [])
            if (!own.includes(other) && isUsed(other))
                facts.use(check, { to: (0,code/* codeIn */.r)(context, other), kind: 'may run' });
    }
}

;// CONCATENATED MODULE: ./.build/evidence/languages/mixed/link.js





async function linkLanguages(context) {
    const workspace = await resolve_workspace/* Workspace */.aR.of(context.tree);
    linkTools(context, workspace);
    await (0,programs/* linkPrograms */.G)(context, workspace);
    linkPackageData(context);
    const { facts, tree } = context;
    const mattersTo = (changed) => (0,files/* mayReachProtos */.Wp)(tree, changed);
    facts.defer('mixed', mattersTo, (later) => loadedProtos(later, tree));
}


/***/ }),

/***/ 85665:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ linkPrograms),
/* harmony export */   K: () => (/* binding */ commandsOf)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16970);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32879);
/* harmony import */ var _compiled_foreign_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70572);
/* harmony import */ var _code_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56745);
// Installing a JavaScript or Python package puts its commands on the path, where any language can start them.




async function commandsOf(tree, workspace, { ecosystem, folder, name }) {
    if (ecosystem === 'python') {
        const { readProject } = await Promise.all(/* import() | python */[__webpack_require__.e(3292), __webpack_require__.e(3376), __webpack_require__.e(4931), __webpack_require__.e(6265), __webpack_require__.e(942), __webpack_require__.e(2533)]).then(__webpack_require__.bind(__webpack_require__, 48902));
        const entryPoints = readProject(tree, folder)?.entryPoints ?? [];
        return entryPoints.filter(({ group }) => group.endsWith('_scripts')).map((entryPoint) => entryPoint.name);
    }
    const bin = workspace.at(folder)?.fields?.['bin'];
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .isRecord */ .u4)(bin) ? Object.keys(bin) : typeof bin === 'string' ? [(0,_util_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(name)] : [];
}
async function linkPrograms(context, workspace) {
    const { facts, catalog, tree } = context;
    for (const ecosystem of ['javascript', 'python']) {
        const programs = new Map();
        for (const found of catalog.packages.filter((each) => each.ecosystem === ecosystem))
            for (const name of await commandsOf(tree, workspace, found))
                (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .append */ .BC)(programs, name, (0,_code_js__WEBPACK_IMPORTED_MODULE_1__/* .codeIn */ .r)(context, ecosystem, found.folder));
        await (0,_compiled_foreign_js__WEBPACK_IMPORTED_MODULE_0__/* .linkForeignUsers */ .NC)(facts, catalog, tree, { ecosystem, libraries: [], programs });
    }
}


/***/ })

};
;