"use strict";
exports.id = 6332;
exports.ids = [6332];
exports.modules = {

/***/ 64733:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U4: () => (/* binding */ usesPlaceholder),
/* harmony export */   UL: () => (/* binding */ needsFileList),
/* harmony export */   Yb: () => (/* binding */ EACH_PACKAGE_FOLDER),
/* harmony export */   aW: () => (/* binding */ isDivisible),
/* harmony export */   hB: () => (/* binding */ writesReport),
/* harmony export */   j_: () => (/* binding */ PLACEHOLDER_PATTERN),
/* harmony export */   je: () => (/* binding */ PLACEHOLDERS),
/* harmony export */   ns: () => (/* binding */ openQuote)
/* harmony export */ });
const PLACEHOLDERS = ['files', 'junit', 'reporters', 'package', 'path'];
/** `{files}` and its kin, but not the shell's `${files}`. */
const PLACEHOLDER_PATTERN = new RegExp(`(?<!\\$)\\{(${PLACEHOLDERS.join('|')})\\}`, 'g');
/** As a suite's `cwd`: the command runs once in each package that has checks to run. */
const EACH_PACKAGE_FOLDER = '{package}';
/** Whether the command can be told which of the suite's checks to run. */
function isDivisible({ run = '', cwd }) {
    return (cwd === EACH_PACKAGE_FOLDER || ['files', 'package', 'path'].some((word) => usesPlaceholder(run, word)));
}
function usesPlaceholder(command, placeholder) {
    return [...command.matchAll(PLACEHOLDER_PATTERN)].some(([, word]) => word === placeholder);
}
const LOOP = /\bfor\s+\w+\s+in\s[^;\n]*\{files\}|\{files\}['"]?\s*\|\s*xargs\b/;
const INTERPRETER = /(^|[\s;&|(])(node|tsx|ts-node|(ba)?sh|python[\d.]*|ruby|perl)(\s+-(?!-test)\S+)*\s+['"]?\{files\}/;
/** Whether the files go to a loop or an interpreter, which find none by themselves. Any other program may. */
function needsFileList({ run = '' }) {
    return LOOP.test(run) || INTERPRETER.test(run);
}
/** Whether the command is expected to leave a JUnit report. */
function writesReport({ run = '', env, junit }) {
    const asks = (text) => usesPlaceholder(text, 'junit') || usesPlaceholder(text, 'reporters');
    return junit !== undefined || [run, ...Object.values(env ?? {})].some(asks);
}
/** The quote that is open at the end of `text`, and where it opened. cmd.exe knows only double quotes. */
function openQuote(text, shell = 'sh') {
    const tokens = shell === 'cmd' ? /"[^"]*("|$)/g : /\\.|(?<!\S)#[^\n]*|'[^']*('|$)|"(?:\\.?|[^"\\])*("|$)/gs;
    const last = [...text.matchAll(tokens)].at(-1);
    return last && (last[1] ?? last[2]) === '' ? { quote: last[0].charAt(0), at: last.index } : undefined;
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

/***/ 91429:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ak: () => (/* binding */ surveyAll),
/* harmony export */   Qx: () => (/* binding */ suiteName),
/* harmony export */   YG: () => (/* binding */ providerFailure),
/* harmony export */   e0: () => (/* binding */ discoveryGaps),
/* harmony export */   g6: () => (/* binding */ discoveredSuites),
/* harmony export */   wR: () => (/* binding */ addSuite)
/* harmony export */ });
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51096);
/* harmony import */ var _util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20594);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32879);
/* harmony import */ var _ecosystems_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99777);




function providerFailure({ id }, error) {
    return { code: 'provider-failed', detail: `The ${id} evidence could not be gathered: ${(0,_util_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}` };
}
function withEcosystem({ id }, survey) {
    return (0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__/* .isEcosystem */ .fI)(id)
        ? { ...survey, packages: survey.packages.map((found) => ({ ...found, ecosystem: id })) }
        : survey;
}
async function surveyAll(providers, snapshot) {
    for (const provider of providers)
        provider.readAhead?.(snapshot)?.catch(() => { });
    const surveys = { tree: snapshot.tree, done: [], failures: [] };
    for (const provider of providers) {
        try {
            const survey = await provider.survey(snapshot);
            for (const { files = [], inputs = [], exclude = [] } of Object.values(survey.suites))
                (0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .assertGlobs */ .mV)([...files, ...inputs, ...exclude]);
            surveys.done.push({ provider, survey: withEcosystem(provider, survey) });
        }
        catch (error) {
            surveys.failures.push(providerFailure(provider, error));
        }
    }
    return surveys;
}
function suiteName(folder, name) {
    return folder === ''
        ? name
        : `${(0,_util_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(folder)
            .replace(/[^\w-]+/g, '-')
            .replace(/^(?![A-Za-z_])/, '_')}-${name}`;
}
/** Puts `suite` under `name`, or under a numbered form of it when that is taken. */
function addSuite(suites, name, suite) {
    let free = name;
    for (let number = 2; Object.hasOwn(suites, free); number++)
        free = `${name}-${number}`;
    suites[free] = suite;
}
function discoveredSuites({ done }) {
    const suites = {};
    const packages = done.flatMap(({ survey }) => survey.packages);
    for (const { provider: { id }, survey, } of done) {
        for (const [name, suite] of Object.entries(survey.suites)) {
            const isMistakable = suite.each === 'package' && (0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__/* .isEcosystem */ .fI)(id) && (0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__/* .ecosystemOfSuite */ .qD)(suite, packages) !== id;
            addSuite(suites, name, isMistakable ? { ...suite, ecosystem: id } : suite);
        }
    }
    return suites;
}
/** What the discovered suites may lack. */
function discoveryGaps({ done, failures }) {
    return [...failures, ...done.flatMap(({ survey }) => survey.suiteGaps)];
}


/***/ }),

/***/ 88379:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A7: () => (/* binding */ linkInputs),
/* harmony export */   Ad: () => (/* binding */ schemasIn),
/* harmony export */   Vc: () => (/* binding */ inputsOf),
/* harmony export */   nL: () => (/* binding */ configsAt)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16970);
/* harmony import */ var _util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20594);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32879);
/* harmony import */ var _catalog_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99777);
/* harmony import */ var _files_prose_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18893);
/* harmony import */ var _files_test_side_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66270);
/* harmony import */ var _languages_all_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(15263);







const SCHEMA_LANGUAGE = /\.(proto|graphqls?|gql|prisma|sql|avsc|avdl|thrift|xsd|wsdl|fbs|capnp|g4|tsp|smithy|wit|cue)$/;
const DESCRIPTION = /(api|oas|swagger|schema|spec|contract).*\.(json|ya?ml)$/i;
const CONFIG = /\.(ya?ml|toml|json|xml)$|(^|[./-])(config|codegen)\.[cm]?[jt]s$|\.\w+rc$/;
/** They list much of the repository, and generate nothing. */
const NO_GENERATOR = /^\.?([jt]sconfig|turbo|nx|project|deno|jsr|knip|biome|(es|ox)lint|prettier|vitest|jest|playwright|golangci|goreleaser|renovate|codecov|mkdocs|(docker-)?compose|pre-commit|release)\b/;
const FOLLOWED = /\.(ya?ml|toml|json|xml|(ba)?sh|mk|h|hpp)$|(^|\/)Makefile$/;
/** Tools that find all files of their language by themselves. */
const FINDERS = new Map([
    ['buf', '.proto'],
    ['prisma', '.prisma'],
]);
const LONGEST_CONFIG = 2 ** 16;
const DEEPEST = 3;
const isManifest = (0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .matcher */ .jN)([...(0,_languages_all_js__WEBPACK_IMPORTED_MODULE_4__/* .fileNames */ .jx)('manifests'), ...(0,_languages_all_js__WEBPACK_IMPORTED_MODULE_4__/* .fileNames */ .jx)('comparedFiles')].map((name) => `**/${name}`));
const isData = (path) => !(0,_catalog_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__/* .ecosystemOfSource */ .N7)(path) && !(0,_files_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .isProse */ .y)(path) && !isManifest(path);
const isSchema = (path) => (SCHEMA_LANGUAGE.test(path) || DESCRIPTION.test(path)) && isData(path);
const schemasIn = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .memoizedBy */ .IJ)((tree) => tree.paths.filter((path) => isSchema(path) && !(0,_files_test_side_js__WEBPACK_IMPORTED_MODULE_3__/* .isTestSide */ .QO)(path)));
/** A variable at the start of a path is taken for one of the folders that are tried. */
function wordsIn(text) {
    const plain = text.replace(/\$\{?\(?[\w.]+\)?\}?\//g, ' ').replace(/(^|\s)-I/g, ' ');
    return new Set(plain.split(/[\s"'`,;:=()<>|[\]]+/).filter((word) => /^[\w.*@][^\\]{0,300}$/.test(word)));
}
class Search {
    tree;
    home;
    found = new Set();
    followed = new Set();
    constructor(tree, home) {
        this.tree = tree;
        this.home = home;
    }
    /** `isSure`: all that the text names is for the generator. */
    read(text, folder, isSure, depth = 0) {
        for (const word of wordsIn(text)) {
            const bases = new Set([folder, this.home, ...(/^\w.*\//.test(word) ? [''] : [])]);
            const places = [...bases].flatMap((base) => (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .joinPath */ .uJ)(base, word.replace(/[^/]*[*{].*/, '')) ?? []);
            const files = places.map((place) => this.tree.follow(place).path).filter((place) => this.tree.has(place));
            // Code may join the name to its folder.
            const named = files.length > 0 ? files : this.tree.named((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .nameOf */ .Vb)(word)).filter(isSchema);
            for (const file of named)
                this.addFile(file, isSure, depth);
            for (const place of places)
                if (this.tree.isFolder(place))
                    this.addFolder(place, word, isSure, depth);
        }
    }
    follow(path, isSure, depth) {
        if (depth > DEEPEST || this.followed.has(path) || !this.tree.isFile(path))
            return;
        this.followed.add(path);
        const text = this.tree.text(path);
        if (text.length > LONGEST_CONFIG)
            return;
        const before = this.found.size;
        this.read(text, (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .folderOf */ .yS)(path), isSure, depth + 1);
        if (this.found.size > before && !isManifest(path))
            this.found.add(path);
    }
    addFile(path, isSure, depth) {
        if ((0,_files_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .isProse */ .y)(path) || isManifest(path))
            return;
        if (isSure || isSchema(path) || !(0,_util_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .isWithin */ .UO)(this.home, path))
            this.found.add(path);
        const isScript = /\.(ba)?sh$/.test(path);
        if (FOLLOWED.test(path) || (isSure && (0,_catalog_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__/* .ecosystemOfSource */ .N7)(path)))
            this.follow(path, isSure && isScript, depth);
    }
    addFolder(folder, word, isSure, depth) {
        const isApart = !(0,_util_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .isWithin */ .UO)(folder, this.home) && !(0,_util_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .isWithin */ .UO)(this.home, folder);
        const isBelow = !(0,_util_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .isWithin */ .UO)(folder, this.home);
        // Many words come to a folder above, such as every `*` of a comment, and only its schemas count.
        if (!isApart && !(isSure && isBelow)) {
            for (const path of schemasIn(this.tree))
                if ((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .isWithin */ .UO)(folder, path))
                    this.found.add(path);
            return;
        }
        for (const path of this.tree.filesUnder(folder)) {
            if ((0,_files_test_side_js__WEBPACK_IMPORTED_MODULE_3__/* .isTestSide */ .QO)(path))
                continue;
            if (!(0,_catalog_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__/* .ecosystemOfSource */ .N7)(path)) {
                if (isSchema(path) || ((isSure || word.includes('/')) && isData(path)))
                    this.found.add(path);
            }
            else if (isApart && /\*.*\.[\w{]/.test(word) && (word.includes('{') || path.endsWith(word.replace(/.*\*/, ''))))
                this.found.add(path);
            // A package that is run, or described.
            else if (isSure && word.startsWith('.') && (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .folderOf */ .yS)(path) === folder)
                this.addFile(path, true, depth);
        }
    }
}
/** The configs in a folder, and those above it that have the name of a word in the command. */
function configsAt(tree, folder, command = '') {
    const words = new Set(command.split(/\W+/));
    const isConfig = (path) => CONFIG.test(path) && !NO_GENERATOR.test((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .nameOf */ .Vb)(path)) && !isManifest(path);
    return (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .foldersUpFrom */ .tD)(folder).flatMap((above) => tree
        .filesIn(above)
        .filter((path) => isConfig(path) && (above === folder || words.has(/\w+/.exec((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .nameOf */ .Vb)(path))?.[0] ?? '.'))));
}
function inputsOf(tree, { folder, command, configs = [] }) {
    const search = new Search(tree, folder);
    if (command !== undefined)
        search.read(command, folder, true);
    for (const path of [...configs, ...(command === undefined ? [] : configsAt(tree, folder, command))])
        search.follow(path, false, 0);
    const endings = (command ?? '').split(/\W+/).flatMap((word) => FINDERS.get(word) ?? []);
    for (const ending of new Set(endings))
        for (const path of schemasIn(tree))
            if (path.endsWith(ending))
                search.found.add(path);
    return [...search.found];
}
/** A guess: it adds checks, and accounts for nothing. */
function linkInputs(facts, node, inputs) {
    for (const to of new Set(inputs)) {
        // A page or a style sheet is read as text, without what it imports.
        const direct = (!(0,_catalog_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__/* .ecosystemOfSource */ .N7)(to) && !isSchema(to)) || undefined;
        facts.depend(node, { to, kind: 'is generated from', direct }, { guess: true, passive: true });
    }
}


/***/ }),

/***/ 4883:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N8: () => (/* binding */ isPackageFile),
/* harmony export */   Qn: () => (/* binding */ isProjectFile),
/* harmony export */   bH: () => (/* binding */ RESOLUTION_FIELDS),
/* harmony export */   em: () => (/* binding */ isLockfile),
/* harmony export */   kH: () => (/* binding */ INSTALL_SETTINGS),
/* harmony export */   x6: () => (/* binding */ projectFiles)
/* harmony export */ });
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32879);
/* harmony import */ var _files_test_side_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66270);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98411);
/* harmony import */ var _resolve_manifest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32870);
/* harmony import */ var _resolve_workspace_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73558);
// The files that decide what is installed.





/** Settings that steer resolution, so that their whole effect shows in the lockfile. */
const RESOLUTION_FIELDS = ['overrides', 'resolutions', 'catalog', 'catalogs', 'patchedDependencies'];
/** Package managers read these beside a project's manifest. */
const INSTALL_SETTINGS = [_resolve_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .PNPM_SETTINGS */ .m4, '.npmrc', '.yarnrc', '.yarnrc.yml'];
function isLockfile(path) {
    return Object.hasOwn(_resolve_workspace_js__WEBPACK_IMPORTED_MODULE_3__/* .LOCKFILES */ .JA, (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(path));
}
function isPackageFile(path) {
    return isLockfile(path) || ['package.json', _resolve_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .PNPM_SETTINGS */ .m4].includes((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(path));
}
/** A fixture's manifest is some test's data, and so is a lockfile with no manifest beside it. */
function isProjectFile(workspace, path) {
    const manifest = workspace.at((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .folderOf */ .yS)(path));
    if (!manifest && isLockfile(path))
        return false;
    return !(0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isInstalled */ .j$)(path) && (!(0,_files_test_side_js__WEBPACK_IMPORTED_MODULE_0__/* .isFixture */ .AQ)(path) || (manifest !== undefined && workspace.roots.has(manifest)));
}
function projectFiles(tree, workspace) {
    return tree.paths.filter((path) => /\.(json|yaml|lockb?)$/.test(path) && isPackageFile(path) && isProjectFile(workspace, path));
}


/***/ }),

/***/ 67228:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  jP: () => (/* binding */ importedParts),
  hy: () => (/* binding */ settingsPart),
  m3: () => (/* binding */ tablePart)
});

// EXTERNAL MODULE: ./.build/util/canonical.js
var canonical = __webpack_require__(30513);
// EXTERNAL MODULE: ./.build/util/collections.js
var collections = __webpack_require__(16970);
// EXTERNAL MODULE: ./.build/util/paths.js
var paths = __webpack_require__(32879);
// EXTERNAL MODULE: ./.build/util/formats/tables.js
var tables = __webpack_require__(54959);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/resolve/manifest.js
var resolve_manifest = __webpack_require__(32870);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/resolve/workspace.js
var resolve_workspace = __webpack_require__(73558);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/dependencies/files.js
var files = __webpack_require__(4883);
// EXTERNAL MODULE: ./.build/util/text.js
var util_text = __webpack_require__(81888);
;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/dependencies/imported-fields.js
// Which fields of package.json a file takes from it, where its text leaves no doubt.

const IMPORT = /^import\s+(?:([\w$]+)|\{([\w\s,]*)\})\s+from\s+["'][^"'\n]*package\.json["']/m;
/** For `import { version } from …`, and for `import pkg from …` with every use like `pkg.version`. Else undefined. */
function importedFields(text) {
    const match = IMPORT.exec(text);
    const rest = match ? text.replace(match[0], '') : text;
    if (!match || /package(\.json)?["'`]/.test(rest))
        return undefined;
    const [, binding, names = ''] = match;
    const uses = new RegExp(`(?<![\\w$])${(0,util_text/* escapeRegExp */.Nt)(binding ?? '')}(?![\\w$])(?:\\??\\.(\\w+)\\b(?!\\s*\\())?`, 'g');
    const fields = binding === undefined
        ? [...names.matchAll(/(?:^|,)\s*(\w+)/g)].map(([, name]) => name)
        : [...rest.matchAll(uses)].map(([, name]) => name);
    const known = fields.flatMap((name) => (name === undefined || name === 'default' ? [] : name));
    return known.length > 0 && known.length === fields.length ? known : undefined;
}

// EXTERNAL MODULE: ./.build/evidence/languages/javascript/json.js
var json = __webpack_require__(5636);
;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/dependencies/ranges.js
// Whether a workspace's package is within the ranges by which the others ask for it.

const PLAIN_RANGE = /^(\^|~|>=|)(\d+\.\d+\.\d+)$/;
/** False where the range or the version is of any other form. */
function surelyAdmits(range, version) {
    const [, sign, least] = PLAIN_RANGE.exec(range) ?? [];
    if (least === undefined || !/^\d+\.\d+\.\d+$/.test(version))
        return false;
    const [wanted, given] = [least.split('.').map(Number), version.split('.').map(Number)];
    const at = wanted.findIndex((number, index) => number !== given[index]);
    if (at < 0)
        return true;
    const fixed = sign === '^' ? wanted.findIndex(Boolean) + 1 || 3 : sign === '~' ? 2 : sign === '>=' ? 0 : 3;
    return at >= fixed && (given[at] ?? 0) > (wanted[at] ?? 0);
}
/** A package that is out of range comes from the registry. So does one that a project outside its workspace asks for. */
function mayBeUnlinked({ manifests, roots }, manifest) {
    const rootOf = (each) => roots.get(each) ?? each;
    return manifests.some((other) => {
        const range = other.dependencies.get(manifest.name ?? '') ?? '';
        const isLinked = other !== manifest && rootOf(other) === rootOf(manifest) && /^[\d^~<>=]/.test(range);
        return isLinked && !surelyAdmits(range, (0,json/* textOf */.b6)(manifest.fields?.['version']));
    });
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/dependencies/manifest-parts.js
// The nodes for groups of a package.json's fields.









const DESCRIPTIVE = /^(version|description|keywords|author|contributors|maintainers|license|homepage|bugs|repository|funding)$/;
const VERSION_RANGE = /^(workspace:)?[\d\s*^~<>=][^:/@]*$/;
function textsOf(table, isWanted, prefix = '') {
    const entries = Object.entries((0,tables/* tableAt */.af)(table)).filter(([key]) => isWanted(key));
    return Object.fromEntries(entries.map(([key, value]) => [prefix + key, JSON.stringify(value)]));
}
async function lockfilesOf(tree, folder) {
    // An ordinary plan loads no reader of lockfiles.
    const { readInstalls } = await Promise.all(/* import() | dependencies */[__webpack_require__.e(3243), __webpack_require__.e(7520)]).then(__webpack_require__.bind(__webpack_require__, 38840));
    const lockfiles = {};
    for (const path of (0,paths/* foldersUpFrom */.tD)(folder).flatMap((above) => tree.filesIn(above).filter(files/* isLockfile */.em))) {
        const installs = (await readInstalls(tree, path)).value;
        const direct = installs?.lockfile.importers.get(folder);
        if (!installs || !direct)
            continue;
        const names = [...direct.keys(), ...[...installs.lockfile.packages.values()].map(({ name }) => name)];
        const found = (name) => installs
            .packagesAt(installs.keysOf({ folder, name }))
            .map(({ identity }) => identity)
            .join();
        lockfiles[path] = {
            blob: tree.entry(path)?.id,
            resolved: installs.digest(),
            found: Object.fromEntries(names.map((name) => [name, found(name)])),
            ranges: Object.fromEntries([...direct].map(([name, { range }]) => [name, range])),
        };
    }
    return lockfiles;
}
async function settingsIn(tree, path) {
    const workspace = await resolve_workspace/* Workspace */.aR.of(tree);
    const manifest = workspace.at((0,paths/* folderOf */.yS)(path));
    if (!manifest?.fields)
        return { fixed: tree.entry(path)?.id, steering: {}, dependencies: {}, lockfiles: {} };
    const { fields, folder } = manifest;
    const steers = (key) => files/* RESOLUTION_FIELDS */.bH.includes(key);
    const isFixed = (key) => !steers(key) && !DESCRIPTIVE.test(key) && ![...resolve_manifest/* DEPENDENCY_SORTS */.gm, 'scripts', 'pnpm'].includes(key);
    const dependencyOf = (name, range = '') => ({
        listed: JSON.stringify(resolve_manifest/* DEPENDENCY_SORTS */.gm.map((sort) => (0,tables/* tableAt */.af)(fields[sort])[name])),
        range,
        isOwn: workspace.packagesNamed(name, folder).length > 0,
    });
    return {
        fixed: { ...textsOf(fields, isFixed), ...textsOf(fields['pnpm'], (key) => !steers(key), 'pnpm.') },
        version: mayBeUnlinked(workspace, manifest) ? fields['version'] : undefined,
        steering: { ...textsOf(fields, steers), ...textsOf(fields['pnpm'], steers, 'pnpm.') },
        dependencies: Object.fromEntries([...manifest.dependencies].map(([name, range]) => [name, dependencyOf(name, range)])),
        lockfiles: await lockfilesOf(tree, folder),
    };
}
/** Whether the edit may alter how the package's code is resolved, compiled or tested, beyond what a lockfile shows. */
function reachesPackage(before, after) {
    const differs = (key) => (0,canonical/* canonicalJson */.dj)(before[key]) !== (0,canonical/* canonicalJson */.dj)(after[key]);
    const edited = (0,collections/* unique */.Am)([before, after].flatMap(({ dependencies }) => Object.keys(dependencies))).filter((name) => before.dependencies[name]?.listed !== after.dependencies[name]?.listed);
    const [[old, now] = []] = Object.entries(after.lockfiles)
        .map(([path, locked]) => [before.lockfiles[path], locked])
        .filter(([earlier, later]) => earlier && earlier.blob !== later?.blob);
    if (differs('fixed'))
        return true;
    if (!old || !now)
        return differs('version') || differs('steering') || edited.length > 0;
    const isShown = (name) => {
        const [earlier, later] = [before.dependencies[name], after.dependencies[name]];
        // Of the repository's own packages a lockfile says little, so only a new version range is understood.
        const isOwn = earlier?.isOwn || later?.isOwn || /^(file|link|portal|workspace):/.test(earlier?.range ?? '');
        if (isOwn && ![earlier, later].every((side) => VERSION_RANGE.test(side?.range ?? '')))
            return false;
        if ((old.found[name] ?? '') !== (now.found[name] ?? ''))
            return true;
        return earlier !== undefined && later !== undefined && now.ranges[name] === later.range;
    };
    return (differs('steering') && old.resolved === now.resolved) || !edited.every(isShown);
}
/** For a project's manifest, the node for all but its scripts and what describes it. For any other file, the file. */
function settingsPart(facts, { workspace }, path) {
    if ((0,paths/* nameOf */.Vb)(path) !== 'package.json' || !(0,files/* isProjectFile */.Qn)(workspace, path))
        return path;
    return facts.part(`js-manifest/${path}`, () => ({
        file: path,
        isDecidedBy: (changed) => changed === path,
        valueIn: (tree) => settingsIn(tree, path),
        hashed: (settings) => ({ ...settings, lockfiles: undefined }),
        matters: reachesPackage,
    }));
}
/** Some of a table of a manifest. */
function tablePart(path, tableOf, keys) {
    return {
        isDecidedBy: (changed) => changed === path,
        async valueIn(tree) {
            const manifest = (await resolve_workspace/* Workspace */.aR.of(tree)).at((0,paths/* folderOf */.yS)(path));
            return textsOf(manifest && tableOf(manifest), (key) => keys?.includes(key) ?? true);
        },
    };
}
/** What stands for a file that `importer` imports. Of a manifest, it may take only some fields. */
function importedParts(facts, layout, importer, path) {
    const settings = settingsPart(facts, layout, path);
    const taken = settings === path ? undefined : importedFields(layout.tree.text(importer));
    if (!taken)
        return [path];
    return [
        settings,
        facts.part(`js-fields/${path}/${taken.join()}`, () => tablePart(path, ({ fields }) => fields, taken)),
    ];
}


/***/ }),

/***/ 26865:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $i: () => (/* binding */ isPlain),
/* harmony export */   FH: () => (/* binding */ onlyPrints),
/* harmony export */   GD: () => (/* binding */ editsOrWatches),
/* harmony export */   Mo: () => (/* binding */ startsRunner),
/* harmony export */   Ps: () => (/* binding */ ignoresProse),
/* harmony export */   b7: () => (/* binding */ readsCoverage),
/* harmony export */   kS: () => (/* binding */ checksAnything),
/* harmony export */   kp: () => (/* binding */ isChecker),
/* harmony export */   oQ: () => (/* binding */ programOf),
/* harmony export */   sV: () => (/* binding */ isTypeChecker),
/* harmony export */   us: () => (/* binding */ isSelfContained)
/* harmony export */ });
/* harmony import */ var _util_shell_commands_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83299);
/* harmony import */ var _runners_invocations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61910);
// What the common programs in package scripts do.


const LINTERS = ['eslint', 'oxlint', 'xo', 'standard', 'stylelint', 'tslint'];
const FORMATTERS = ['prettier', 'biome', 'oxfmt', 'dprint', 'cspell', 'markdownlint', 'knip', 'publint', 'attw'];
const TYPE_CHECKERS = ['tsc', 'tsgo', 'vue-tsc', 'svelte-check', 'flow'];
const COMPILERS = [
    'tsup',
    'tsdown',
    'rollup',
    'rolldown',
    'esbuild',
    'swc',
    'babel',
    'ncc',
    'unbuild',
    'microbundle',
    'rimraf',
    'rm',
];
const PLAIN_PROGRAMS = ['node', 'echo', 'exit', 'true', 'rm', 'cp', 'mv', 'mkdir', 'touch', 'cat', 'chmod', 'git'];
const COVERAGE_REPORT = /(^|[/=])coverage\/|lcov|codecov|coveralls|check-?coverage|coverage-?(check|threshold)/i;
const HOUSEKEEPING = ['rm', 'rimraf', 'del', 'mkdir', 'mkdirp', 'cp', 'mv', 'touch', 'chmod', 'cd'];
function programOf({ words }) {
    return (0,_util_shell_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .programName */ .kX)(words.find((word) => !/^(-|\w+=|(npx|pnpm|yarn|bunx|exec|cross-env)$)/.test(word)) ?? '');
}
/** It only finds errors by reading code, so tests do not need it to have run. */
function isChecker(command) {
    const program = programOf(command);
    if (TYPE_CHECKERS.includes(program))
        return !/^ts(c|go)$/.test(program) || command.words.includes('--noEmit');
    return [...LINTERS, ...FORMATTERS, 'echo', 'exit'].includes(program);
}
function startsRunner({ words }) {
    return _runners_invocations_js__WEBPACK_IMPORTED_MODULE_1__/* .TOOLS */ .It.some((tool) => words.some((_, at) => tool.argumentsStart(words.slice(at)) !== undefined));
}
function onlyPrints({ words: [program = ''] }) {
    return ['echo', 'printf', 'date', 'pwd', 'true', 'clear'].includes(program);
}
/** It moves files about, and judges none. */
function isHousekeeping(command) {
    return HOUSEKEEPING.includes(programOf(command));
}
/** Whether its failure says something of the code. A placeholder such as `echo none && exit 1` does not. */
function checksAnything(command) {
    return !onlyPrints(command) && !isHousekeeping(command) && programOf(command) !== 'exit';
}
/** It reports on, uploads or judges what an earlier step measured. */
function readsCoverage(command) {
    if (isChecker(command) || isHousekeeping(command))
        return false;
    const isMeter = _runners_invocations_js__WEBPACK_IMPORTED_MODULE_1__/* .METERS */ .Tk.includes(programOf(command)) && command.words.some((word) => /^(report|merge)$/.test(word));
    return isMeter || command.words.some((word) => COVERAGE_REPORT.test(word));
}
/** It is known to start no package script. */
function isSelfContained(command) {
    const known = [...LINTERS, ...FORMATTERS, ...TYPE_CHECKERS, ...COMPILERS, ..._runners_invocations_js__WEBPACK_IMPORTED_MODULE_1__/* .TOOLS */ .It.map(({ name }) => name)];
    return [...known, ...PLAIN_PROGRAMS, 'tsx', 'vite', 'webpack', 'next', ..._runners_invocations_js__WEBPACK_IMPORTED_MODULE_1__/* .METERS */ .Tk].includes(programOf(command));
}
/** It is no package's command, and starts none unless a script that it is given does. */
function isPlain(command) {
    return PLAIN_PROGRAMS.includes(programOf(command));
}
function isTypeChecker(command) {
    return TYPE_CHECKERS.includes(programOf(command));
}
/** It reads code, and prose only where code imports it. */
function ignoresProse(command, hasProsePlugin) {
    return [...TYPE_CHECKERS, ...COMPILERS, ...(hasProsePlugin ? [] : LINTERS)].includes(programOf(command));
}
function editsOrWatches({ words }) {
    return words.some((word) => /^--(fix|write|watch)$/.test(word));
}


/***/ }),

/***/ 86332:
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
var paths = __webpack_require__(32879);
// EXTERNAL MODULE: ./.build/git/entries.js
var entries = __webpack_require__(51561);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/files.js
var javascript_files = __webpack_require__(98411);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/limits.js
var limits = __webpack_require__(67794);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/scan/scan-result.js
var scan_result = __webpack_require__(91837);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/scan/scan.js + 9 modules
var scan_scan = __webpack_require__(6253);
;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/link/scans.js
// The quick scan of every source file.







const NODE_SHEBANG = /^#!.*\b(node|tsx|ts-node|bun|deno|zx)\b/;
/** Linking reads most of these in the root folder, and each would cost a process of its own. */
const SETTINGS = /^(?!.*(lock|shrinkwrap)).*(\.(json|ya?ml|toml)|^\.\w+rc)$/;
const UNREAD = { ...(0,scan_result/* emptyScan */.$6)(), unreadable: 'is too large to read', isBundle: true };
function mayBeCommand(path, { kind }) {
    return (0,paths/* extensionOf */.je)(path) === '' && (kind === 'executable' || /(^|\/)bin\//.test(path));
}
/** Of the path, only the extension counts. */
function scanOf(path, bytes) {
    if (!(0,javascript_files/* isScanned */.zq)(path) && !NODE_SHEBANG.test(bytes.toString('latin1', 0, 120)))
        return false;
    const scan = (0,scan_scan/* scanFile */.W)(path, bytes);
    return bytes.length > limits/* MAX_PARSED_BYTES */.x1 ? { ...scan, isBundle: true } : scan;
}
/** By path, in the tree's order. False for a command in another language. */
const scanWholeTree = (0,collections/* memoizedBy */.IJ)(async ({ tree }) => {
    const scans = new Map();
    tree.paths.forEach((path) => {
        const entry = tree.entry(path);
        if ((0,entries/* isFile */.fo)(entry) && ((0,javascript_files/* isScanned */.zq)(path) || mayBeCommand(path, entry)) && !(0,javascript_files/* isInstalled */.j$)(path))
            scans.set(path, false);
    });
    await tree.load([...scans.keys(), ...tree.filesIn('').filter((path) => SETTINGS.test(path) && !scans.has(path))], (path, bytes) => scans.has(path) && scans.set(path, tree.deriveFrom(bytes, path, scanOf)), (path) => scans.has(path) && scans.set(path, (0,javascript_files/* isScanned */.zq)(path) && UNREAD));
    return scans;
});

// EXTERNAL MODULE: ./.build/evidence/catalog/surveys.js
var surveys = __webpack_require__(91429);
// EXTERNAL MODULE: ./.build/evidence/files/test-side.js
var test_side = __webpack_require__(66270);
// EXTERNAL MODULE: ./.build/util/canonical.js
var canonical = __webpack_require__(30513);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/runners/arguments.js
var runners_arguments = __webpack_require__(89144);
// EXTERNAL MODULE: ./.build/util/glob/index.js
var util_glob = __webpack_require__(20594);
// EXTERNAL MODULE: ./.build/util/path-text.js
var path_text = __webpack_require__(45802);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/syntax/values.js
var values = __webpack_require__(33386);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/runners/patterns.js
var runners_patterns = __webpack_require__(81557);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/runners/settings.js
var runners_settings = __webpack_require__(27571);
;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/runners/filters.js
// Words by which a command line chooses among the tests that a runner's config finds.







const FILTER_FLAGS = ['--testPathPattern', '--testPathPatterns'];
function filtersOf({ tool, args }) {
    if (tool.filesFromArguments)
        return [];
    const words = args.positionals.filter((word) => !tool.subcommands?.includes(word));
    return [...words, ...(0,runners_arguments/* flagValues */.NW)(args, ...FILTER_FLAGS)];
}
function withoutFilters(invocation) {
    const flags = invocation.args.flags.filter(({ name }) => !FILTER_FLAGS.includes(name));
    return { ...invocation, args: { flags, positionals: [] } };
}
/** A filter may also be a glob, which the shell expands. */
function filteredTests(invocation, tests) {
    const filters = filtersOf(invocation);
    if (filters.length === 0 || !filters.every(path_text/* isExact */.u0))
        return tests;
    const parts = filters.map((word) => word.replace(/^\.\/|:\d+$/g, ''));
    const patterns = parts
        .flatMap((part) => (0,values/* regExpOf */.nv)(part, 'i'))
        .flatMap((value) => (value.kind === 'regexp' ? value.pattern : []));
    const isNamed = (0,util_glob/* matcher */.jN)((0,runners_settings/* placeGlobs */.b2)(filters, invocation.folder));
    const isChosen = (path) => invocation.tool.filtersByText
        ? parts.some((part) => (0,paths/* relativePath */.iZ)(invocation.folder, path).toLowerCase().includes(part.toLowerCase()))
        : (0,runners_patterns/* matchesAny */._I)(patterns, path);
    return tests.filter((path) => isNamed(path) || isChosen(path));
}

// EXTERNAL MODULE: ./.build/evidence/languages/javascript/runners/invocations.js + 9 modules
var runners_invocations = __webpack_require__(61910);
// EXTERNAL MODULE: ./.build/evidence/files/matching.js
var matching = __webpack_require__(48803);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/json.js
var json = __webpack_require__(5636);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/resolve/subpaths.js
var subpaths = __webpack_require__(93929);
;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/resolve/targets.js

/** `follows` says which imported modules are worth a parse to learn the values that they export. */
function targetFinder(resolver, follows) {
    const { tree } = resolver.layout;
    return (importer, specifier) => {
        const { files, status } = resolver.resolve(importer, specifier);
        if (status === 'outside')
            return undefined;
        return files
            .filter((path) => tree.isFile(path) && !(0,javascript_files/* isDeclarationFile */.BA)(path))
            .map((path) => (follows(path) ? [path, tree.entry(path)?.id] : [path]));
    };
}

// EXTERNAL MODULE: ./.build/evidence/languages/javascript/resolve/tsconfig.js
var tsconfig = __webpack_require__(92780);
;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/runners/named.js
// The files and folders that a runner's settings hand to its plugins and pools, and those that such files name in turn.











/** Keys under which a folder or a glob says where to write, or which files a setting is for. */
const NOT_READ = /exclude|ignore|cache|coverage|^out|(globs|patterns|external)$|^(root|cwd|base|deps|dts|projects|watch.*)$/i;
const FOLDER_KEY = /dirs?$|director|folder|paths?$/i;
const SETTINGS_FILE = /\.(jsonc?|toml|ya?ml)$|(^|\/)\.\w+rc$/;
async function settingsIn(tree, path) {
    await tree.load([path]);
    if (/\.ya?ml$/.test(path))
        return (0,values/* fromData */.Bw)(await (0,json/* readYaml */.gM)(tree, path));
    if (!path.endsWith('.toml'))
        return (0,values/* fromData */.Bw)((0,json/* readJson */.Vh)(tree, path));
    const { parseToml } = await Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(8458)]).then(__webpack_require__.bind(__webpack_require__, 8458));
    return (0,values/* fromData */.Bw)(parseToml(tree.text(path)).value);
}
/** What a folder or a glob holds. A folder at or above the project says where it is, and names nothing. */
function filesAt(tree, place, { text, keys }, root) {
    const isPath = /^[^/].*\/|^[.\uE001\uE002]|\*/.test(text) || FOLDER_KEY.test(keys.at(-1) ?? '');
    if (!isPath || (0,paths/* isWithin */.UO)(place, root) || keys.some((key) => NOT_READ.test(key)))
        return [];
    const glob = tree.isFolder(place) ? (0,util_glob/* globIn */.wh)(place, '**') : place.replaceAll(path_text/* ANY */.x4, '*');
    if (!/[*{]/.test(glob) || glob.startsWith('**') || (0,util_glob/* globError */.Tg)(glob) !== undefined)
        return [];
    // A plugin's `include` chooses among the modules that are imported anyway, or else brings in data.
    const isFilter = keys.some((key) => /include$/i.test(key));
    return (0,matching/* filesMatching */.NP)(tree, [glob]).filter((path) => !(0,test_side/* isTestFile */.hl)(path) && !(0,javascript_files/* isInstalled */.j$)(path) && !(isFilter && (0,javascript_files/* isScanned */.zq)(path)));
}
async function namedBy(tree, { tool, folder }, { settings, root }) {
    const [places, files] = [new Set(), new Set()];
    // The runner's own keys mean something else to a plugin.
    const isHarmless = ({ keys }) => keys
        .slice(0, keys.includes('plugins') ? keys.indexOf('plugins') : undefined)
        .some((key) => tool.harmlessKeys.includes(key));
    const add = (found, base) => {
        const place = found.text.startsWith(path_text/* MODULE */.L7) ? undefined : (0,runners_settings/* placeText */.Z9)(found.text, base, folder);
        if (place === undefined || found.text.includes('\n') || found.text.startsWith('!'))
            return;
        const mayBeModule = /^[^/].*\/|\.\w+$/.test(found.text) && !found.keys.some((key) => NOT_READ.test(key));
        if (tree.has(place) || (mayBeModule && !/[*{\uE000]/.test(place) && !tree.isFolder(place)))
            places.add(place);
        else
            for (const path of filesAt(tree, place, found, root))
                files.add(path);
    };
    for (const found of (0,runners_settings/* keyedTexts */.hP)(settings))
        if (!isHarmless(found))
            add(found, root);
    for (const path of places) {
        if (!SETTINGS_FILE.test(path) || !tree.isFile(path) || (0,tsconfig/* isTsConfig */.Q)(path) || (0,paths/* nameOf */.Vb)(path) === 'package.json')
            continue;
        for (const found of (0,runners_settings/* keyedTexts */.hP)(await settingsIn(tree, path)))
            for (const base of (0,collections/* unique */.Am)([(0,paths/* folderOf */.yS)(path), root]))
                add(found, base);
    }
    return { places: [...places], files: [...files] };
}

// EXTERNAL MODULE: ./.build/util/text.js
var util_text = __webpack_require__(81888);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/resolve/workspace.js
var resolve_workspace = __webpack_require__(73558);
;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/runners/versions.js




/** By its range, or else, as for `catalog:`, all that the nearest lockfile holds. That is searched, and not parsed. */
async function majorsOf(tree, folder, name, range) {
    const declared = /^[\^~=]?(\d+)(\.[\w.+*-]*)?$/.exec(range)?.[1];
    if (declared !== undefined)
        return [Number(declared)];
    const lockfile = (0,paths/* foldersUpFrom */.tD)(folder)
        .flatMap((above) => Object.keys(resolve_workspace/* LOCKFILES */.JA).map((file) => (0,paths/* inFolder */._z)(above, file)))
        .find((path) => tree.isFile(path));
    if (lockfile === undefined)
        return [];
    await tree.load([lockfile]);
    const own = (0,util_text/* escapeRegExp */.Nt)(name);
    const entry = String.raw `(?:[\s"']/?${own}@(?:npm:)?|/${own}/-/${own}-|node_modules/${own}": \{\s*"version": ")(\d+)\.\d+\.\d`;
    return (0,collections/* unique */.Am)([...tree.text(lockfile).matchAll(new RegExp(entry, 'g'))].map(([, major]) => Number(major)));
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/runners/reader.js












/** Flags that change which config a runner reads or which files it finds. */
const DECIDING_FLAGS = /^(-[cr]|--(config|root|rootDir|roots|dir|workspace|projects|testMatch|testRegex|spec|recursive|require|import|file|setupFiles.*|typecheck.*))$/;
/** Equal for two starts of a runner that find the same tests with the same setup. */
function invocationKey({ tool, folder, args, env }) {
    const flags = args.flags
        .filter(({ name }) => DECIDING_FLAGS.test(name) || tool.decidingFlags?.test(name))
        .map(({ name, value = '' }) => `${name.replace(/^-c$/, '--config')}=${value.replace(/^\.\//, '')}`);
    return (0,canonical/* canonicalJson */.dj)([tool.name, folder, flags.sort(), env, tool.filesFromArguments ? args.positionals : []]);
}
/** A config file's value; unknown when it cannot be read. `consulted` gets the modules that it takes values from. */
async function configValues(resolver, path, consulted = []) {
    const { tree } = resolver.layout;
    if (!tree.isFile(path))
        return values/* UNKNOWN */.HV;
    if (!(0,javascript_files/* isScript */.Kh)(path)) {
        const data = /^\.ya?ml$/.test((0,paths/* extensionOf */.je)(path)) ? await (0,json/* readYaml */.gM)(tree, path) : (0,json/* readJson */.Vh)(tree, path);
        return data === undefined ? values/* UNKNOWN */.HV : (0,values/* fromData */.Bw)(data);
    }
    const { Analyzer, Surroundings } = await Promise.all(/* import() */[__webpack_require__.e(5429), __webpack_require__.e(7317)]).then(__webpack_require__.bind(__webpack_require__, 27317));
    const analyzer = new Analyzer(new Surroundings(tree), targetFinder(resolver, () => true));
    consulted.push(analyzer.consulted);
    return analyzer.defaultExport(path);
}
async function readWith(valuesOf, resolver, invocation) {
    const configs = [];
    const candidates = [];
    const listings = [];
    const consulted = [];
    const { tree, workspace } = resolver.layout;
    const { tool, folder } = invocation;
    const range = workspace.above(folder).flatMap(({ dependencies }) => dependencies.get(tool.package ?? '') ?? [])[0] ?? '';
    const load = async (written) => {
        const { path, links } = tree.follow(written);
        configs.push(...links, path);
        return valuesOf(resolver, path, consulted);
    };
    const context = {
        tree,
        invocation,
        load,
        manifest: workspace.nearest(folder),
        range,
        majors: (0,collections/* once */.Oo)(() => majorsOf(tree, folder, tool.package ?? '', range)),
        choose(paths) {
            const at = paths.findIndex((path) => tree.has(path));
            candidates.push(...(at < 0 ? paths : paths.slice(0, at)));
            return paths[at];
        },
        locate: (start, specifier) => resolver.resolve((0,paths/* inFolder */._z)(start, 'package.json'), specifier).files.filter((path) => tree.isFile(path)),
        isOwnPackage: (specifier) => workspace.packagesNamed((0,subpaths/* splitSpecifier */.Xh)(specifier).name, folder).length > 0,
        markListing(texts, start) {
            for (const text of texts)
                listings.push((0,runners_settings/* placeText */.Z9)(text, start) ?? start);
        },
    };
    const projects = [];
    for (const project of await tool.read(context)) {
        const tests = (0,matching/* filesOfSuite */.j8)(tree, project).filter((path) => !(0,javascript_files/* isInstalled */.j$)(path));
        projects.push({ ...project, tests, named: await namedBy(tree, invocation, project) });
    }
    // Settings are worked out when they are first asked for, which must not be later than this.
    for (const { settings } of projects)
        (0,runners_settings/* textsByKeys */.s8)(settings, []);
    return {
        invocation,
        projects,
        configs: (0,collections/* unique */.Am)(configs),
        candidates,
        listings,
        helpers: (0,collections/* unique */.Am)(consulted.flatMap((paths) => [...paths])),
    };
}
/** Reads a runner's config statically. Nothing of the repository is run. One that is past a limit is not known. */
async function readRunner(resolver, invocation) {
    try {
        return await readWith(configValues, resolver, invocation);
    }
    catch (error) {
        if (!(error instanceof RangeError))
            throw error;
        return readWith(() => Promise.resolve(values/* UNKNOWN */.HV), resolver, invocation);
    }
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/runners/runners.js





const testsOf = (0,collections/* memoizedBy */.IJ)(({ projects }) => (0,collections/* unique */.Am)(projects.flatMap(({ tests }) => tests)));
/** A tool may decline to read a runner. One that reads a config may also find that it lists no project. */
const isDeclined = ({ projects, invocation }) => projects.length === 0 && invocation.tool.filesFromArguments === true;
/** Reads each distinct start of a runner once. */
class Runners {
    resolver;
    byKey = new Map();
    constructor(resolver) {
        this.resolver = resolver;
    }
    get all() {
        return [...this.byKey.values()].filter((runner) => !isDeclined(runner));
    }
    async of(invocation) {
        const key = invocationKey(invocation);
        const runner = this.byKey.get(key) ?? (await readRunner(this.resolver, invocation));
        this.byKey.set(key, runner);
        return runner;
    }
    /** Those that scripts start, outermost first; then those that only a config or a dependency gives away. */
    async discover() {
        const { tree, workspace } = this.resolver.layout;
        const manifests = workspace.projects().sort((a, b) => a.folder.length - b.folder.length);
        const folders = (0,collections/* unique */.Am)(['', ...manifests.map(({ folder }) => folder)]);
        await tree.load(folders.flatMap((folder) => tree.filesIn(folder)).filter(javascript_files/* isToolConfig */.vp));
        for (const manifest of manifests)
            for (const invocation of (0,runners_invocations/* scriptInvocations */.Tb)(tree, manifest))
                await this.of(invocation);
        const owned = new Set(this.all.flatMap(testsOf));
        for (const invocation of folders.flatMap((folder) => (0,runners_invocations/* impliedInvocations */.km)(tree, folder, workspace.at(folder)))) {
            if (this.all.some(({ invocation: { tool, folder } }) => tool === invocation.tool && folder === invocation.folder))
                continue;
            const runner = await readRunner(this.resolver, invocation);
            const tests = testsOf(runner);
            const hasConfig = invocation.tool.configNames.some((name) => tree.has((0,paths/* inFolder */._z)(invocation.folder, name)));
            if (!hasConfig && tests.every((path) => owned.has(path)))
                continue;
            this.byKey.set(invocationKey(invocation), runner);
            for (const path of tests)
                owned.add(path);
        }
    }
}

// EXTERNAL MODULE: ./.build/evidence/languages/javascript/runners/scripts.js
var runners_scripts = __webpack_require__(5452);
// EXTERNAL MODULE: ./.build/util/shell/commands.js + 1 modules
var shell_commands = __webpack_require__(83299);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/discover/programs.js
var discover_programs = __webpack_require__(26865);
;// CONCATENATED MODULE: ./.build/util/shell/chain.js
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

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/discover/command-line.js
// Steps of a package script, as a line that works outside of one. No line written here can fetch a package.



const EXEC = {
    npm: 'npx --no-install',
    pnpm: 'pnpm exec',
    yarn: 'yarn',
    bun: 'bunx --no-install',
};
/** They are never a package's command, and do not look for one. */
const ON_PATH = [...runners_scripts/* MANAGERS */.TN, 'node', 'deno', 'docker', 'git', 'rm', 'cp', 'mv', 'mkdir', 'touch', 'cat', 'echo'];
const FETCHERS = ['npx', 'pnpx', 'bunx'];
/** Commands whose package has another name. */
const PACKAGES = { tsc: 'typescript', _mocha: 'mocha', dotenvx: '@dotenvx/dotenvx' };
function isDeclared(workspace, program) {
    return (workspace.mayProvide(program) || (Object.hasOwn(PACKAGES, program) && workspace.declares(PACKAGES[program] ?? '')));
}
/** Whether a command would download its program if that were not installed, and nothing declares it. */
function mayFetch(workspace, { words }) {
    return words.some((word, at) => {
        const next = words[at + 1] ?? '';
        if (runners_scripts/* MANAGERS */.TN.includes(word))
            return ['dlx', 'x'].includes(next) || (word === 'npm' && next === 'exec');
        return FETCHERS.includes(word) && !isDeclared(workspace, next);
    });
}
/** For a test runner and what launches it, which are packages' commands unless they are Node or the system's. */
function installedCommand(workspace, folder, written) {
    const words = written.filter((word) => !FETCHERS.includes(word));
    const [program = ''] = words;
    if (program === 'xvfb-run' && !words.some((word) => ON_PATH.includes(word)))
        return `${(0,shell_commands/* shellLine */.Tg)(words.slice(0, -1))} ${installedCommand(workspace, folder, words.slice(-1))}`;
    const isFound = ON_PATH.includes(program) || program === 'xvfb-run' || program.includes('/');
    return isFound ? (0,shell_commands/* shellLine */.Tg)(words) : `${EXEC[workspace.managerAt(folder)]} ${(0,shell_commands/* shellLine */.Tg)(words)}`;
}
/** Any other program may be a package's or the system's, and is looked for as a script would, on its PATH. */
function anyCommand(workspace, folder, written) {
    const words = FETCHERS.includes(written[0] ?? '') ? written.slice(1) : written;
    const [program = ''] = words;
    const [text, manager] = [words.join(' '), workspace.managerAt(folder)];
    if (ON_PATH.includes(program))
        return text;
    if (manager === 'yarn')
        return `yarn exec -- ${text}`;
    if (manager === 'pnpm' || isDeclared(workspace, program))
        return `${EXEC[manager]} ${text}`;
    // Given a name that is not installed, npx asks the registry even when it may not install.
    return manager === 'npm' ? `${EXEC.npm} -c ${(0,shell_commands/* shellLine */.Tg)([text])}` : `bun run ${text}`;
}
/** A project that has cross-env means its scripts to work under cmd.exe too. */
function withVariables(workspace, folder, env, command) {
    const settings = Object.entries(env).map(([name, value]) => `${name}=${(0,shell_commands/* shellLine */.Tg)([value])}`);
    const setter = settings.length > 0 && workspace.declares('cross-env') ? [installedCommand(workspace, folder, ['cross-env'])] : [];
    return [...setter, ...settings, command].join(' ');
}
function stepText(workspace, { written, env, folder }, given) {
    const own = Object.fromEntries(Object.entries(env).filter(([name, value]) => given[name] !== value));
    const commands = written.map((words) => {
        const start = words.findIndex((word) => !/^[A-Za-z_]\w*=/.test(word));
        const command = withVariables(workspace, folder, own, anyCommand(workspace, folder, words.slice(start)));
        return [...words.slice(0, start), command].join(' ');
    });
    return commands.join(' | ');
}
/** For a shell that starts in `folder` and has the variables `given`. */
function commandLine(workspace, folder, parts, given = {}) {
    let here = folder;
    const texts = parts.flatMap((part) => {
        const [from, to] = [here, typeof part === 'string' ? folder : part.folder];
        here = to;
        const text = typeof part === 'string' ? part : stepText(workspace, part, given);
        return from === to ? text : [`cd ${(0,shell_commands/* shellLine */.Tg)([(0,paths/* relativePath */.iZ)(from, to)])}`, text];
    });
    return texts.join(' && ');
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/discover/steps.js
// A package script as a list of steps, of which each is a test runner or something else that must succeed.









/** They alter or end the shell, so the steps after them cannot run without them. */
const BUILT_IN = /^(\.|source|eval|exec|exit|unset|ulimit|umask|trap|pushd|popd|!|\{)$/;
const ASSIGNMENT = /^([A-Za-z_]\w*)=(.*)$/s;
const DEEPEST_CALL = 8;
class Indivisible extends Error {
}
class StepReader {
    tree;
    workspace;
    manifest;
    steps = [];
    callsLeft = limits/* MAX_SCRIPT_CALLS */.fe;
    constructor(tree, workspace, manifest) {
        this.tree = tree;
        this.workspace = workspace;
        this.manifest = manifest;
    }
    /** `args` are words as they were written, which the caller adds to the script's line. */
    script(name, env, args, depth) {
        const { scripts, folder } = this.manifest;
        if (depth > DEEPEST_CALL || --this.callsLeft < 0)
            throw new Indivisible();
        for (const each of [`pre${name}`, name, `post${name}`].filter((script) => Object.hasOwn(scripts, script))) {
            if (each === name)
                this.line([scripts[name], ...args].join(' '), { env, folder }, depth);
            else
                this.call(each, env, depth);
        }
    }
    /** A script that starts no runner stays a call, so that it runs exactly as the package has it. */
    call(name, env, depth) {
        const { folder } = this.manifest;
        if (this.startsRunner((0,runners_scripts/* expandScript */._5)(name, this.manifest)))
            return this.script(name, env, [], depth + 1);
        this.add([[this.workspace.managerAt(folder), 'run', (0,shell_commands/* shellLine */.Tg)([name])]], { env, folder });
    }
    /** Whether the scripts that a step calls are this package's. */
    isOwn(written, { folder }) {
        const goesElsewhere = written.flat().some((word) => /^(--prefix|--cwd|-C)(=|$)/.test(word));
        return !goesElsewhere && this.workspace.nearest(folder) === this.manifest;
    }
    startsRunner(commands) {
        return (0,runners_invocations/* invocationsIn */.J3)(this.tree, commands, this.manifest.folder).length > 0;
    }
    line(line, start, depth) {
        const chain = line.trim() === '' ? [] : chainOf(line);
        if (!chain)
            throw new Indivisible();
        let scope = start;
        for (const pipeline of chain) {
            const [command] = (0,shell_commands/* commandsOf */.Kf)(textOf(pipeline));
            const [program = '', ...words] = command?.words ?? [];
            if (!command || BUILT_IN.test(program))
                throw new Indivisible();
            if (['cd', 'export', 'set'].includes(program))
                scope = scopeAfter(program, words, scope);
            else
                this.step(pipeline, command, scope, depth);
        }
    }
    step(written, command, scope, depth) {
        const text = textOf(written);
        const [program = '', ...words] = command.words;
        const isOwn = this.isOwn(written, scope);
        const called = isOwn ? (0,runners_scripts/* scriptsCalled */.kw)(command, this.manifest).names : [];
        if (!this.startsRunner(isOwn ? (0,runners_scripts/* expandLine */.Lc)(text, this.manifest) : (0,shell_commands/* commandsOf */.Kf)(text))) {
            // Only a script has these variables, and only the project may choose to fetch a package.
            if (/\$\{?npm_/.test(text) || (0,shell_commands/* commandsOf */.Kf)(text).some((each) => mayFetch(this.workspace, each)))
                throw new Indivisible();
            return this.add(written, scope);
        }
        if (isRedirected(written))
            throw new Indivisible();
        const env = { ...scope.env, ...command.env };
        if (called.length === 0) {
            const [invocation] = (0,runners_invocations/* invocationsIn */.J3)(this.tree, [{ env, words: command.words }], scope.folder);
            return void this.steps.push({ written, commands: [{ ...command, env }], ...scope, invocation });
        }
        if (runners_scripts/* MANAGERS */.TN.includes(program) || program === 'node') {
            const tokens = written.flat();
            const at = tokens.findIndex((token, index) => index > 0 && token === called[0]);
            const end = tokens.includes('--') ? tokens.indexOf('--') : tokens.length;
            // npm keeps the flags before `--` for itself.
            const isPassed = (token, index) => at >= 0 && index > at && index !== end && !(program === 'npm' && index < end && token.startsWith('-'));
            const args = tokens.filter(isPassed);
            if (args.length > 0)
                return this.script(called[0] ?? '', env, args, depth + 1);
        }
        else if (!words.every((word) => this.isPlainTask(program, word)))
            throw new Indivisible();
        for (const name of called)
            this.call(name, env, depth);
    }
    /** For `run-s` and its kin: a script's name, or a flag that does not end one task with another. */
    isPlainTask(program, word) {
        if (word.startsWith('-'))
            return !/^(--|-[rk]|--(race|kill-others|success.*))$/.test(word);
        return (0,runners_scripts/* scriptsCalled */.kw)({ env: {}, words: [program, word] }, this.manifest).names.length > 0;
    }
    add(written, scope) {
        const commands = (0,runners_scripts/* expandLine */.Lc)(textOf(written), this.isOwn(written, scope) ? this.manifest : undefined);
        const hasLeft = !(0,paths/* isWithin */.UO)(this.manifest.folder, scope.folder);
        const delegates = commands.every(({ words }) => (0,runners_scripts/* isDelegation */.BR)(words) || (hasLeft && runners_scripts/* MANAGERS */.TN.includes(words[0] ?? '')));
        if (isRedirected(written) || !((0,shell_commands/* commandsOf */.Kf)(textOf(written)).every(discover_programs/* onlyPrints */.FH) || commands.length === 0))
            this.steps.push({ written, commands, ...scope, delegates });
    }
}
const textOf = (pipeline) => pipeline.map((words) => words.join(' ')).join(' | ');
function scopeAfter(program, words, { env, folder }) {
    const [place = '/'] = words;
    if (!words.every(path_text/* isExact */.u0))
        throw new Indivisible();
    if (program === 'cd') {
        const next = /^[/~-]/.test(place) ? undefined : (0,paths/* joinPath */.uJ)(folder, place);
        if (next === undefined)
            throw new Indivisible();
        return { env, folder: next };
    }
    const pairs = words.map((word) => {
        const [, name, value = ''] = ASSIGNMENT.exec(word) ?? [];
        if (name === undefined)
            throw new Indivisible();
        return [name, value];
    });
    return { env: { ...env, ...Object.fromEntries(pairs) }, folder };
}
/** Undefined when the steps would not, one by one, do what the script does. */
function stepsOf(tree, workspace, manifest, name) {
    const reader = new StepReader(tree, workspace, manifest);
    try {
        reader.script(name, {}, [], 0);
    }
    catch (error) {
        if (!(error instanceof Indivisible))
            throw error;
        return undefined;
    }
    const isKnown = ({ env }) => Object.values(env).every(path_text/* isExact */.u0);
    return reader.steps.every(isKnown) ? reader.steps : undefined;
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/discover/targets.js
// Tasks that Nx or moon declare outside of package scripts.




const PROJECT_FILES = new Map([
    ['nx', 'project.json'],
    ['moon', 'moon.yml'],
]);
/** Whether a project has one of the tasks, declared or implied by a runner's config, and no suite stands in for it. */
function hasUnseenTargets(tree, runners, words) {
    const read = new Set(runners.flatMap(({ configs }) => configs));
    const files = words.flatMap((word) => PROJECT_FILES.get(word) ?? []).flatMap((name) => tree.named(name));
    return files
        .filter((path) => tree.isFile(path) && !(0,test_side/* isFixture */.AQ)(path))
        .some((path) => {
        const configs = tree.filesIn((0,paths/* folderOf */.yS)(path)).filter((file) => /^(vite|vitest|jest)\.config\./.test((0,paths/* nameOf */.Vb)(file)));
        const isRead = configs.some((file) => read.has(file));
        const declares = (word) => new RegExp(`["\\s]${(0,util_text/* escapeRegExp */.Nt)(word)}"?:\\s*[{\\n]`).test(tree.text(path));
        if (words.some((word) => declares(word) && !(isRead && word === 'test')))
            return true;
        return !isRead && configs.length > 0 && tree.filesUnder((0,paths/* folderOf */.yS)(path)).some(javascript_files/* isTestLike */.en);
    });
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/discover/test-scripts.js
// The scripts that run tests, each as its steps, with the tests that each start of a runner finds.















const TEST_SCRIPTS = new Map([
    ['test', 'unit'],
    ['test:unit', 'unit'],
    ['test:integration', 'integration'],
    ['test:e2e', 'e2e'],
    ['e2e', 'e2e'],
]);
const isPreparation = ({ commands }) => !commands.every(discover_programs/* isChecker */.kp);
/** Any other script may go on to publish or deploy, so only its runners are taken from it. */
function isForTests({ name, type }) {
    return type !== undefined || (/^(test|e2e)/.test(name) && !(0,runners_scripts/* isForPeople */.Jz)(name));
}
function hasVariables({ launcher, meter = [], args, env }) {
    const words = [...launcher, ...meter, ...args.positionals, ...args.flags.flatMap((flag) => flag.words)];
    return ![...words, ...Object.values(env)].every(path_text/* isExact */.u0);
}
function withoutVariables(invocation) {
    const { args, env, launcher } = invocation;
    return {
        ...invocation,
        meter: undefined,
        launcher: launcher.every(path_text/* isExact */.u0) ? launcher : launcher.slice(-1),
        env: Object.fromEntries(Object.entries(env).filter(([, value]) => (0,path_text/* isExact */.u0)(value))),
        args: {
            flags: args.flags.filter(({ words }) => words.every(path_text/* isExact */.u0)),
            positionals: args.positionals.filter(path_text/* isExact */.u0),
        },
    };
}
class TestScripts {
    tree;
    workspace;
    runners;
    /** The scripts of each package that its workspace's `test` hands on to it. */
    handedOn = new Map();
    owned = (0,collections/* once */.Oo)(() => new Set(this.runners.all.flatMap(testsOf)));
    /** For each package, the folders of the runners that run its tests. */
    testers = (0,collections/* once */.Oo)(() => new Set(this.runners.all.flatMap((runner) => (0,collections/* unique */.Am)(testsOf(runner).map(paths/* folderOf */.yS))
        .map((folder) => this.workspace.nearest(folder)?.folder)
        .filter((folder) => folder !== runner.invocation.folder))));
    constructor(tree, workspace, runners) {
        this.tree = tree;
        this.workspace = workspace;
        this.runners = runners;
    }
    /** Those of outer packages first, and then those that are meant for CI. */
    async read() {
        const scripts = [];
        for (const manifest of this.workspace.projects().sort((a, b) => a.folder.length - b.folder.length)) {
            for (const name of (0,runners_invocations/* scriptsByRank */.Co)(manifest)) {
                const type = this.typeOf(name, manifest);
                const invocations = (0,runners_invocations/* invocationsIn */.J3)(this.tree, (0,runners_scripts/* expandScript */._5)(name, manifest), manifest.folder);
                if (type !== undefined || invocations.length > 0)
                    scripts.push(await this.divide({ manifest, name, type, runs: [] }, invocations));
            }
        }
        return scripts;
    }
    /** A task that is handed on may check anything, so it is not taken to run the tests around it. */
    typeOf(name, manifest) {
        const known = TEST_SCRIPTS.get(name) ?? (this.namesOwnTests(name, manifest) ? 'unit' : undefined);
        return known ?? (this.handedOn.get(manifest)?.has(name) ? 'build' : undefined);
    }
    /** Of the other `test:*` scripts, CI surely needs those that name tests which nothing else runs. */
    namesOwnTests(name, manifest) {
        if (!name.startsWith('test:') || (0,runners_scripts/* isForPeople */.Jz)(name))
            return false;
        const words = (0,shell_commands/* commandsOf */.Kf)(manifest.scripts[name] ?? '')
            .flatMap((command) => command.words.slice(1))
            .filter((word) => word.includes('/'));
        return (0,matching/* filesMatching */.NP)(this.tree, (0,runners_settings/* placeGlobs */.b2)(words, manifest.folder)).some((path) => (0,javascript_files/* isTestLike */.en)(path) && !this.owned().has(path));
    }
    async runOf(script, found, preparations) {
        const invocation = { ...found, script: script.name };
        const runner = await this.runners.of(invocation);
        return {
            runner,
            invocation,
            tests: filteredTests(invocation, testsOf(runner)),
            script,
            preparations,
            followers: [],
        };
    }
    /** Any other runner that finds no tracked test may be given compiled ones, or may fail, so it stays a step. */
    runsNothing({ runner, invocation, preparations }) {
        if (isDeclined(runner))
            return false;
        if ((0,runners_arguments/* hasFlag */.Lt)(invocation.args, '--watch', '--watchAll'))
            return true;
        if (preparations.length > 0 || runner.projects.some(({ unlisted }) => unlisted))
            return false;
        const isBare = invocation.args.positionals.length === 0;
        return isBare && ((0,runners_invocations/* passesWithNoTests */.IJ)(invocation) || this.testers().has(invocation.folder));
    }
    /** Leaves a step's tasks to the packages that have them, unless they are no tests and may need what ran before. */
    handOn(root, step, preparations) {
        const words = (0,collections/* unique */.Am)(step.commands.flatMap((command) => command.words.slice(1).flatMap((word) => word.split(/[=,]/))));
        const members = [...this.workspace.roots].flatMap(([member, owner]) => (owner === root ? member : []));
        const tasks = [root, ...members].flatMap((manifest) => words
            .filter((name) => Object.hasOwn(manifest.scripts, name) && !(0,runners_scripts/* isForPeople */.Jz)(name))
            .map((name) => ({ manifest, name })));
        const runsTests = tasks.some(({ manifest, name }) => TEST_SCRIPTS.has(name) || (0,runners_scripts/* expandScript */._5)(name, manifest).some(discover_programs/* startsRunner */.Mo));
        const programs = step.commands.flatMap((command) => command.words.slice(0, 1));
        if (hasUnseenTargets(this.tree, this.runners.all, [...programs, ...words]))
            return { ...step, delegates: false };
        const isPrepared = tasks.length > 0 && preparations.some(({ delegates }) => !delegates);
        if (!runsTests && (isPrepared || words.includes('exec')))
            return { ...step, delegates: false };
        for (const { manifest, name } of tasks)
            (0,collections/* ensure */.D8)(this.handedOn, manifest, () => new Set()).add(name);
        return step;
    }
    /** Whether arguments that are given to the script reach its only runner. */
    endsInRunner({ manifest, name }, invocations) {
        const line = manifest.scripts[name] ?? '';
        const last = (0,runners_invocations/* invocationsIn */.J3)(this.tree, (0,shell_commands/* commandsOf */.Kf)(line).slice(-1), manifest.folder);
        return (invocations.length === 1 &&
            last.length === 1 &&
            !/[|<>)#]/.test(line) &&
            invocations[0]?.folder === manifest.folder);
    }
    async divide(script, invocations) {
        const { manifest, name, runs } = script;
        const steps = stepsOf(this.tree, this.workspace, manifest, name);
        const others = [];
        let isDivisible = steps !== undefined;
        for (const step of steps ?? []) {
            const preparations = others.filter((other) => !other.invocation && isPreparation(other));
            const run = step.invocation && (await this.runOf(script, step.invocation, preparations));
            if (run && (run.tests.length > 0 || hasTypeTests(this.tree, run.runner))) {
                run.needsScript = hasVariables(run.invocation);
                if (run.needsScript && !this.endsInRunner(script, invocations))
                    isDivisible = false;
                runs.push(run);
            }
            else if (!run && runs.length > 0 && step.commands.some(discover_programs/* readsCoverage */.b7)) {
                // Coverage that several runs add up to cannot be judged after one, and a linter must run on more than whole runs.
                const hasChecker = step.commands.some((command) => (0,discover_programs/* isChecker */.kp)(command) && (0,discover_programs/* checksAnything */.kS)(command));
                if (hasChecker || runs.filter(measuresCoverage).length > 1)
                    isDivisible = false;
                (runs.find(measuresCoverage) ?? runs.at(-1))?.followers.push(step);
            }
            else if (step.delegates && name === 'test')
                others.push(this.handOn(manifest, step, preparations));
            else if (!run || !this.runsNothing(run))
                others.push(step);
        }
        return isDivisible ? Object.assign(script, { others }) : this.undivided(script, invocations);
    }
    async undivided(script, invocations) {
        const runs = [];
        for (const invocation of invocations)
            runs.push(await this.runOf(script, withoutVariables(invocation), []));
        const checks = (0,runners_scripts/* expandScript */._5)(script.name, script.manifest).filter(discover_programs/* checksAnything */.kS);
        const [only] = runs;
        if (only?.tests.length && this.endsInRunner(script, invocations) && (checks.length === 1 || !isForTests(script)))
            return Object.assign(script, { runs: [{ ...only, needsScript: true }], others: [] });
        return Object.assign(script, { runs, others: isForTests(script) ? undefined : [] });
    }
}
function hasTypeTests(tree, { projects }) {
    return projects.some(({ typeFiles = [] }) => (0,matching/* filesMatching */.NP)(tree, typeFiles).length > 0);
}
function measuresCoverage({ invocation: { meter, args } }) {
    return (meter !== undefined || args.flags.some(({ name, value }) => /^--(?!no-).*coverage/i.test(name) && value !== 'false'));
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/discover/distinct-runs.js
// Which of the runs that scripts start need a suite.








/** The package manager runs these at a release, and not on each change. */
const RELEASE_HOOK = /^(prepublishOnly|(pre|post)?version)$/;
const configsOf = ({ runner }) => runner.configs.filter((path) => (0,paths/* nameOf */.Vb)(path) !== 'package.json');
/** What makes the same tests worth a run from another script: the environment, and modules that are loaded first. */
const modeOf = (0,collections/* memoizedBy */.IJ)(({ invocation: { env, args } }) => {
    const settings = Object.entries(env).filter(([name]) => !/^(CI|DEBUG|FORCE_COLOR|NODE_OPTIONS)$/.test(name));
    return (0,canonical/* canonicalJson */.dj)([settings.sort(), (0,runners_arguments/* flagValues */.NW)(args, '-r', '--require', '--import', '--mode')]);
});
/** All by which a run could fail where another of the same tests passes. */
const mannerOf = (0,collections/* memoizedBy */.IJ)((run) => {
    const { tool, folder, env, launcher, meter, args } = run.invocation;
    const flags = args.flags.filter(({ name }) => /coverage/i.test(name) || !tool.droppedFlags.test(name));
    const steps = [...run.preparations, ...run.followers].map(({ written, folder: where }) => [written, where]);
    const measured = measuresCoverage(run) ? args.positionals : [];
    return (0,canonical/* canonicalJson */.dj)([folder, env, launcher, meter ?? [], flags.map(({ words }) => words), steps, measured]);
});
/** `test` must fail whenever it would, and so must a script whose steps differ on purpose. */
function covers(earlier, run) {
    const { script, invocation } = run;
    if (earlier.invocation.tool !== invocation.tool)
        return false;
    if (!configsOf(run).every((path) => configsOf(earlier).includes(path)))
        return false;
    if (script === undefined || (0,runners_scripts/* isForPeople */.Jz)(script.name) || RELEASE_HOOK.test(script.name))
        return true;
    const isSameFolder = earlier.invocation.folder === invocation.folder;
    // A root's runner may run a member's tests, and then only a threshold of the member's own adds anything.
    const isExact = earlier.script === script || (script.name === 'test' && (isSameFolder || measuresCoverage(run)));
    return isExact ? mannerOf(earlier) === mannerOf(run) : modeOf(earlier) === modeOf(run);
}
/** Tests that a config finds and its first script filters out would be in no suite, so one run takes them too. */
function withAllTests(runs) {
    const widened = new Map();
    const sameConfig = ({ invocation: { tool, folder }, runner }) => (0,canonical/* canonicalJson */.dj)([tool.name, folder, runner.configs, testsOf(runner)]);
    for (const alike of (0,collections/* groupBy */.$z)(runs, sameConfig).values()) {
        const own = alike.filter(({ script }) => script === alike[0]?.script);
        const run = own.find((each) => !measuresCoverage(each)) ?? own[0];
        if (!run || new Set(own.flatMap(({ tests }) => tests)).size === testsOf(run.runner).length)
            continue;
        const wide = { ...run, invocation: withoutFilters(run.invocation), tests: testsOf(run.runner) };
        // More tests could meet a threshold that the script's own do not.
        widened.set(run, measuresCoverage(run) ? [run, unmeasured(wide)] : [wide]);
    }
    return runs.flatMap((run) => widened.get(run) ?? run);
}
function unmeasured(run) {
    const { args } = run.invocation;
    const flags = args.flags.filter(({ name }) => !/coverage/i.test(name));
    return { ...run, followers: [], invocation: { ...run.invocation, meter: undefined, args: { ...args, flags } } };
}
/** A runner that no script starts, in a package whose `test` script probably wraps it, and adds setup of its own. */
function isWrapped({ invocation: { folder, tool } }, wrappers) {
    return tool.type === 'unit' && wrappers.has(folder);
}
/** `wrappers` are the folders whose `test` script runs whole. A run in a script that runs whole needs no suite. */
function distinctRuns(scripts, implied, wrappers) {
    const unscripted = implied
        .filter((runner) => !isWrapped(runner, wrappers))
        .map((runner) => ({
        runner,
        invocation: runner.invocation,
        tests: testsOf(runner),
        preparations: [],
        followers: [],
    }));
    const kept = [];
    const owners = new Map();
    const checksTypes = ({ runner }) => runner.projects.some(({ typeFiles }) => typeFiles);
    for (const run of [...withAllTests(scripts.flatMap(({ runs }) => runs)), ...unscripted]) {
        const isCovered = (0,collections/* memoizedBy */.IJ)((earlier) => covers(earlier, run));
        const addsTypeTests = checksTypes(run) && !kept.some((earlier) => checksTypes(earlier) && isCovered(earlier));
        const isNew = !run.tests.every((path) => owners.get(path)?.some(isCovered));
        if (isNew || addsTypeTests)
            kept.push(isNew ? run : { ...run, tests: [] });
        if (isNew)
            for (const path of run.tests)
                (0,collections/* append */.BC)(owners, path, run);
    }
    return kept;
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/discover/other-steps.js
// What test scripts do beside starting a known runner. Each part is one check of its whole package.







/** For each command that checks anything, what makes it the same as another. */
function keysOf(commands, start) {
    let { folder } = start;
    return commands.flatMap((command) => {
        const { env, words } = command;
        if (words[0] === 'cd')
            folder = (0,paths/* joinPath */.uJ)(folder, words[1] ?? '') ?? folder;
        return (0,discover_programs/* checksAnything */.kS)(command) ? (0,canonical/* canonicalJson */.dj)([folder, { ...start.env, ...env }, words]) : [];
    });
}
/** A check that only reads code follows type-only imports. */
function staticType(commands) {
    const checks = commands.filter(discover_programs/* checksAnything */.kS);
    if (!checks.every(discover_programs/* isChecker */.kp))
        return undefined;
    return checks.every(discover_programs/* isTypeChecker */.sV) ? 'typecheck' : 'lint';
}
/** It has no runs that suites could stand in for. */
function runsWhole({ runs, others }) {
    return others === undefined || (runs.length === 0 && others.length > 0 && !others.some(({ delegates }) => delegates));
}
/** Whether it may start a runner out of sight. */
function wrapsRunner(script) {
    return runsWhole(script) && staticType((0,runners_scripts/* expandScript */._5)(script.name, script.manifest)) === undefined;
}
function partsOf(workspace, script, type, seen) {
    const { manifest, name, runs, others = [] } = script;
    const prepared = new Set(runs.flatMap(({ preparations }) => preparations));
    const fresh = others.filter((step) => !step.delegates && keysOf(step.commands, step).some((key) => !seen.has(key)));
    const part = (partName, partType, own) => {
        const last = own.at(-1);
        if (!last)
            return [];
        const steps = others.filter((step, index) => own.includes(step) ||
            (index < others.indexOf(last) &&
                isPreparation(step) &&
                (prepared.has(step) || !(step.delegates || step.invocation))));
        const run = commandLine(workspace, manifest.folder, steps);
        return [{ manifest, name: partName, type: partType, commands: steps.flatMap(({ commands }) => commands), run }];
    };
    const ofType = (wanted) => fresh.filter(({ commands }) => staticType(commands) === wanted);
    // The runs repeat a preparation, but only when one of their tests is selected.
    const isBuild = ofType().every((step) => prepared.has(step));
    return [
        ...part(`${name}-lint`, 'lint', ofType('lint')),
        ...part(`${name}-typecheck`, 'typecheck', ofType('typecheck')),
        ...(isBuild ? part(`${name}-build`, 'build', ofType()) : part(name, type, ofType())),
    ];
}
/** The checks for one package's test scripts, less what `checked`, its other scripts with a suite, already run. */
function otherSteps(workspace, scripts, kept, checked) {
    // After `||` or `;`, a command's failure may not be its script's.
    const strict = checked.filter(({ manifest, name }) => chainOf(manifest.scripts[name] ?? ''));
    const seen = new Set(strict.flatMap(({ commands, manifest }) => keysOf(commands, manifest)));
    return scripts.flatMap((script) => {
        const { manifest, name, type = 'unit' } = script;
        if (script.type === undefined && !(kept.has(script) && isForTests(script)))
            return [];
        const commands = (0,runners_scripts/* expandScript */._5)(name, manifest);
        const keys = keysOf(commands, manifest);
        const whole = keys.every((key) => seen.has(key))
            ? []
            : [{ manifest, name, type: staticType(commands) ?? type, commands }];
        const found = runsWhole(script) ? whole : partsOf(workspace, script, type, seen);
        for (const key of keys)
            seen.add(key);
        return found;
    });
}

// EXTERNAL MODULE: ./.build/core/dispatch/placeholders.js
var placeholders = __webpack_require__(64733);
// EXTERNAL MODULE: ./.build/core/plan/check-types.js
var check_types = __webpack_require__(71274);
// EXTERNAL MODULE: ./.build/evidence/catalog/packages.js
var catalog_packages = __webpack_require__(37109);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/runners/vitest.js + 4 modules
var vitest = __webpack_require__(3233);
;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/discover/run-commands.js










/** A pattern that the script leaves to the shell stays bare. One with `**` is for the runner. */
const placeText = (word) => /^[\w./*-]+$/.test(word) && !word.includes('**') ? word : (0,shell_commands/* shellLine */.Tg)([word]);
/** The runner's variables, if they may be the whole suite's, since its preparations have them too. */
function sharedVariables({ invocation, preparations, needsScript }) {
    const isShared = ([name, value]) => (0,path_text/* isExact */.u0)(value) && (needsScript === true || preparations.every(({ env }) => env[name] === value));
    return Object.fromEntries(Object.entries(invocation.env).filter(isShared));
}
function commandOf(workspace, run, { words, kept, isWhole }) {
    const { invocation, script, preparations, followers } = run;
    const { tool, folder, launcher, meter, args, env } = invocation;
    const [subcommand, ownFlags] = [
        words.filter((word) => !word.startsWith('-')),
        words.filter((word) => word.startsWith('-')),
    ];
    if (script && run.needsScript) {
        const manager = workspace.managerAt(folder);
        return (0,shell_commands/* shellLine */.Tg)([manager, 'run', script.name, ...(manager === 'npm' ? ['--'] : []), ...ownFlags]);
    }
    const flags = args.flags
        .filter(({ name, value }) => kept?.test(name) || (name === '--coverage' && value === 'false') || !tool.droppedFlags.test(name))
        .flatMap((flag) => flag.words);
    const filters = isWhole ? filtersOf(invocation) : [];
    const specs = isWhole && tool.filesFromArguments ? [...args.positionals, ...(0,runners_arguments/* flagValues */.NW)(args, '--spec')] : [];
    const main = [
        installedCommand(workspace, folder, [...((isWhole && meter) || []), ...launcher]),
        ...subcommand,
        ...filters.map(placeText),
        (0,shell_commands/* shellLine */.Tg)([...flags, ...ownFlags.filter((flag) => filters.length === 0 || flag !== tool.exactFilesFlag)]),
        ...specs.map(placeText),
    ]
        .filter(Boolean)
        .join(' ');
    const shared = sharedVariables(run);
    const own = Object.fromEntries(Object.entries(env).filter(([name]) => !Object.hasOwn(shared, name)));
    const parts = [...preparations, withVariables(workspace, folder, own, main), ...(isWhole ? followers : [])];
    return commandLine(workspace, folder, parts, shared);
}
function placeOf(run) {
    const env = { ...sharedVariables(run), ...run.invocation.tool.reportEnv };
    return { cwd: run.invocation.folder || undefined, env: Object.keys(env).length > 0 ? env : undefined };
}
/** A threshold on coverage is part of what the script checks, and only a whole run can meet it. */
function testCommands(workspace, run) {
    const { runner, invocation, script } = run;
    const { coverage, targetedFlags = [], reportEnv } = invocation.tool;
    const words = invocation.tool.commandWords(runner.projects);
    const isIncidental = (0,runners_scripts/* isForPeople */.Jz)(script?.name ?? '');
    const measured = isIncidental ? { ...run, followers: [], invocation: { ...invocation, meter: undefined } } : run;
    const whole = commandOf(workspace, measured, { words, kept: isIncidental ? undefined : /coverage/i, isWhole: true });
    const hasThreshold = coverage !== undefined &&
        runner.projects.some(({ settings }) => (0,values/* present */.Eb)((0,runners_settings/* setting */.Pe)(settings, coverage.thresholds)).some(({ kind }) => kind === 'record'));
    const some = commandOf(workspace, run, {
        words: [...targetedFlags, ...(hasThreshold ? words.toSpliced(-1, 0, coverage.off) : words)],
    });
    // With neither a report nor a `full` command, nothing would show that a whole run ran every file.
    const isSame = whole === some && (0,placeholders/* writesReport */.hB)({ run: some, env: reportEnv });
    return { run: `${some} {files}`, full: isSame ? undefined : whole, ...placeOf(run) };
}
function typeTestCommands(workspace, run) {
    const words = ['run', '--typecheck.only', ...vitest/* REPORT_FLAGS */.d];
    return {
        run: `${commandOf(workspace, run, { words, kept: /^--typecheck\.(?!only|enabled)/ })} {files}`,
        ...placeOf(run),
    };
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/discover/test-suites.js













function typeOf({ invocation: { tool, args }, runner: { configs } }) {
    const named = [
        ...configs.slice(0, 1).map(paths/* nameOf */.Vb),
        ...(0,runners_arguments/* flagValues */.NW)(args, '--dir'),
        ...(tool.filesFromArguments && args.positionals.length === 1 ? args.positionals : []),
    ].join(' ');
    return /\be2e\b/.test(named) ? 'e2e' : /\bintegration\b/.test(named) ? 'integration' : tool.type;
}
/** Projects may exclude each other's files, which one list of exclusions cannot say. */
function globsOf(tree, folder, parts, tests) {
    const files = (0,collections/* unique */.Am)(parts.flatMap((part) => part.files ?? []));
    const wanted = new Set(tests);
    const unwanted = (0,matching/* filesMatching */.NP)(tree, files).filter((path) => !wanted.has(path));
    const useful = (0,collections/* unique */.Am)(parts.flatMap((part) => part.exclude ?? [])).filter((glob) => unwanted.some((0,util_glob/* matcher */.jN)([glob])) && !tests.some((0,util_glob/* matcher */.jN)([glob])));
    const isExcluded = (0,util_glob/* matcher */.jN)(useful);
    const exclude = [...useful, ...unwanted.filter((path) => !isExcluded(path)).map(util_glob/* escapeGlob */.yk)];
    const fits = (0,matching/* filesOfSuite */.j8)(tree, { files, exclude }).length === tests.length;
    return fits ? { files, exclude: exclude.length > 0 ? exclude : undefined } : { files: (0,runners_patterns/* globsFor */.tN)(tree, folder, tests) };
}
function suitesOf(tree, workspace, run) {
    const { runner, invocation, tests } = run;
    const suites = [];
    if (tests.length > 0) {
        const type = typeOf(run);
        const isFiltered = tests.length < testsOf(runner).length;
        const globs = isFiltered
            ? { files: (0,runners_patterns/* globsFor */.tN)(tree, invocation.folder, tests) }
            : globsOf(tree, invocation.folder, runner.projects, tests);
        suites.push({ name: type, suite: { type, ...globs, ...testCommands(workspace, run) } });
    }
    if (hasTypeTests(tree, runner)) {
        const files = (0,collections/* unique */.Am)(runner.projects.flatMap((project) => project.typeFiles ?? []));
        suites.push({ name: 'type-tests', suite: { type: 'typecheck', files, ...typeTestCommands(workspace, run) } });
    }
    return suites;
}
/** Packages that run their tests alike share one suite, so that a large workspace does not start a job for each. */
function mergeAlike(tree, workspace, suites) {
    const packageOf = (0,catalog_packages/* packageFinder */.T)(workspace.projects());
    const likeness = ({ name, suite }) => {
        const staysInside = suite.cwd !== undefined && (0,matching/* filesOfSuite */.j8)(tree, suite).every((path) => packageOf(path) === suite.cwd);
        return (0,canonical/* canonicalJson */.dj)([name, suite.run, suite.full, suite.env, staysInside || suite]);
    };
    return [...(0,collections/* groupBy */.$z)(suites, likeness).values()].flatMap(([first, ...others]) => {
        if (!first)
            return [];
        if (others.length === 0)
            return [{ ...first, name: (0,surveys/* suiteName */.Qx)(first.suite.cwd ?? '', first.name) }];
        const parts = [first, ...others].map(({ suite }) => suite);
        const globs = globsOf(tree, '', parts, (0,collections/* unique */.Am)(parts.flatMap((suite) => (0,matching/* filesOfSuite */.j8)(tree, suite))));
        return [{ name: first.name, suite: { ...first.suite, exclude: undefined, ...globs, cwd: placeholders/* EACH_PACKAGE_FOLDER */.Yb } }];
    });
}
function testSuites(tree, workspace, runs) {
    const divided = runs.filter(({ script }) => !script || script.others);
    return mergeAlike(tree, workspace, divided.flatMap((run) => suitesOf(tree, workspace, run)));
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/discover/script-suites.js
// Lint, typecheck and build scripts as suites, and the parts of test scripts that are no known runner.










/** For each type, the first pattern that some script matches decides: `lint` usually runs every `lint:*`. */
const SCRIPT_NAMES = [
    ['lint', [/^lint$/, /^(lint[:-].+|(test|check|ci):(es)?lint|eslint)$/]],
    ['lint', [/^((format|fmt|prettier)[:-]check|(test|check)[:-](format|fmt|prettier))$/]],
    [
        'typecheck',
        [
            /^(type-?check|check-?types|tsc)$/,
            /^((test|check|lint|ci):(types?|type-?check|tsc)(:.+)?|(types?|type-?check):.+|types|check)$/,
        ],
    ],
    ['build', [/^build$/, /^compile$/]],
];
const SHOWCASE = /(^|\/)(examples?|templates?|demos?|samples?|playgrounds?|starters?)(\/|$)/;
/** Packages that CI is expected to check: workspace members, and projects that are not mere examples. */
function isMaintained(workspace, manifest) {
    return workspace.roots.has(manifest) || !SHOWCASE.test(manifest.folder);
}
/** It reads prose, unless all of its commands are known not to. */
function readsProse(workspace, { manifest, commands }) {
    const hasProsePlugin = workspace
        .above(manifest.folder)
        .some(({ dependencies }) => [...dependencies.keys()].some((name) => /markdown|mdx|eslint-config/.test(name) && /lint/.test(name) && !/prettier/.test(name)));
    return !commands.every((command) => (0,discover_programs/* ignoresProse */.Ps)(command, hasProsePlugin));
}
function scriptsOf(manifest) {
    const taken = new Set();
    return SCRIPT_NAMES.flatMap(([type, patterns]) => {
        const usable = (name) => {
            const commands = (0,runners_scripts/* expandScript */._5)(name, manifest);
            const fits = type !== 'typecheck' ||
                name !== 'check' ||
                (commands.some(discover_programs/* isTypeChecker */.sV) &&
                    commands.every((command) => (0,discover_programs/* isTypeChecker */.sV)(command) || !((0,discover_programs/* isChecker */.kp)(command) || (0,discover_programs/* startsRunner */.Mo)(command))));
            return (fits &&
                !taken.has(name) &&
                !/fix|staged|watch/.test(name) &&
                !commands.some(discover_programs/* editsOrWatches */.GD) &&
                !commands.every(({ words }) => (0,runners_scripts/* isDelegation */.BR)(words)));
        };
        const names = patterns
            .map((pattern) => Object.keys(manifest.scripts).filter((name) => pattern.test(name) && usable(name)))
            .find(({ length }) => length > 0) ?? [];
        for (const name of names)
            taken.add(name);
        return names.map((name) => ({ manifest, name, type, commands: (0,runners_scripts/* expandScript */._5)(name, manifest) }));
    });
}
/** `kept` are the runs that add to those before them. */
function scriptSuites(workspace, testScripts, kept, listed) {
    const byManifest = (0,collections/* groupBy */.$z)(testScripts, ({ manifest }) => manifest);
    const adding = new Set(kept.map(({ script }) => script));
    const scripts = workspace.projects().flatMap((manifest) => {
        const own = isMaintained(workspace, manifest) ? scriptsOf(manifest) : [];
        return [...otherSteps(workspace, byManifest.get(manifest) ?? [], adding, own), ...own];
    });
    const runOf = ({ manifest, name, run }) => {
        if (run !== undefined)
            return run;
        const manager = workspace.managerAt(manifest.folder);
        // A member's build needs those of the members that it depends on, which pnpm can see to.
        const buildsNeeds = manager === 'pnpm' && name === 'build' && workspace.roots.has(manifest);
        return buildsNeeds ? 'pnpm --filter {package}... run build' : (0,shell_commands/* shellLine */.Tg)([manager, 'run', name]);
    };
    const isRoot = ({ manifest, type }) => manifest.folder === '' && (!(0,check_types/* runsTests */.E)({ type }) || workspace.roots.size > 0);
    const groups = (0,collections/* groupBy */.$z)(scripts, (script) => (0,canonical/* canonicalJson */.dj)([isRoot(script), script.type, runOf(script), readsProse(workspace, script)]));
    const rootNames = scripts.filter(isRoot).map(({ name }) => name);
    return [...groups.values()].flatMap(([first, ...others]) => {
        if (!first)
            return [];
        const { type } = first;
        const name = first.name.replace(/[^\w-]+/g, '-');
        const common = { exclude: readsProse(workspace, first) ? undefined : ['**/*.md'], run: runOf(first) };
        // What an unknown end-to-end runner serves and loads is anyone's guess, so with no inputs it always runs.
        if (type === 'e2e')
            return [first, ...others].map(({ manifest: { folder } }) => ({
                name: (0,surveys/* suiteName */.Qx)(folder, name),
                suite: { type, ...common, cwd: folder || undefined },
            }));
        if (isRoot(first))
            return [{ name, suite: { type, inputs: ['**'], ...common } }];
        const folders = [first, ...others].map(({ manifest }) => manifest.folder);
        const isEvery = folders.length === listed.length && folders.every((folder) => listed.includes(folder));
        const only = isEvery ? undefined : folders.map((folder) => folder || '.');
        return [
            {
                name: rootNames.includes(first.name) ? `${name}-packages` : name,
                suite: { type, each: 'package', only, ...common, cwd: placeholders/* EACH_PACKAGE_FOLDER */.Yb },
            },
        ];
    });
}

// EXTERNAL MODULE: ./.build/util/formats/tables.js
var tables = __webpack_require__(54959);
;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/discover/setup-steps.js





/** From a package that declares Playwright, since only there is it sure to be installed. */
function browserSteps(workspace, suites) {
    const suite = Object.values(suites).find(({ run }) => run?.includes('playwright test'));
    if (!suite)
        return [];
    const folder = [...workspace.above(suite.cwd ?? ''), ...workspace.projects()].find(({ dependencies }) => ['@playwright/test', 'playwright'].some((name) => dependencies.has(name)))?.folder ?? '';
    const run = `${installedCommand(workspace, folder, ['playwright'])} install --with-deps`;
    return [{ if: "contains(matrix.suite, 'e2e')", run, 'working-directory': folder || undefined }];
}
/** The workflow steps that install what the suites need. */
function setupSteps(tree, workspace, suites) {
    const roots = workspace.projects().filter((manifest) => {
        const isOutermost = workspace.above(manifest.folder).length === 1;
        return (!workspace.roots.has(manifest) &&
            isMaintained(workspace, manifest) &&
            (isOutermost || (0,resolve_workspace/* isLocked */.ln)(tree, manifest.folder)));
    });
    if (roots.length === 0)
        return [];
    const managers = roots.map(({ folder }) => workspace.managerAt(folder));
    const versionFile = ['.nvmrc', '.node-version'].find((name) => tree.has(name));
    const installs = roots.map(({ folder }) => {
        const manager = workspace.managerAt(folder);
        return {
            run: manager === 'npm' && (0,resolve_workspace/* isLocked */.ln)(tree, folder) ? 'npm ci' : `${manager} install`,
            'working-directory': folder || undefined,
        };
    });
    // Tests that import a sibling package by its build output need that to be there.
    const isUnbuilt = ({ folder, fields }) => (0,tables/* stringsAt */.kp)([fields?.['main'], fields?.['exports']]).some((entry) => !entry.includes('*') && /\.[cm]?js$/.test(entry) && !tree.has((0,paths/* joinPath */.uJ)(folder, entry) ?? ''));
    const builds = roots
        .filter((root) => root.scripts['build'] !== undefined &&
        [...workspace.roots].some(([member, owner]) => owner === root && workspace.needsOf(member).some(isUnbuilt)))
        .map(({ folder }) => ({
        run: `${workspace.managerAt(folder)} run build`,
        'working-directory': folder || undefined,
    }));
    return [
        {
            uses: 'actions/setup-node@v6',
            with: versionFile ? { 'node-version-file': versionFile } : { 'node-version': '24' },
        },
        ...(managers.includes('bun') ? [{ uses: 'oven-sh/setup-bun@v2' }] : []),
        ...(managers.includes('pnpm') || managers.includes('yarn') ? [{ run: 'corepack enable' }] : []),
        ...installs,
        ...builds,
        ...browserSteps(workspace, suites),
    ];
}

// EXTERNAL MODULE: ./.build/util/progress.js
var progress = __webpack_require__(1380);
// EXTERNAL MODULE: ./.build/evidence/graph/builder.js
var builder = __webpack_require__(36234);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/descriptor.js
var descriptor = __webpack_require__(94171);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/dependencies/files.js
var dependencies_files = __webpack_require__(4883);
;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/dependencies/defer.js
// The search for the users of packages and scripts is slow, and matters only when the files that hold them change.




/** Only a release reads these. */
const RELEASE_FILES = ['jsr.json', 'jsr.jsonc', '.release-please-manifest.json'];
/** These hold a version beside settings of a tool. */
const VERSIONED_SETTINGS = ['deno.json', 'deno.jsonc', 'lerna.json'];
function deferReleases(linked) {
    const { facts, resolver } = linked;
    const { tree } = resolver.layout;
    const named = (names) => names.flatMap((name) => tree.named(name)).filter((path) => !(0,test_side/* isFixture */.AQ)(path));
    for (const path of named([...RELEASE_FILES, ...VERSIONED_SETTINGS]))
        facts.markExplained(path);
    for (const path of named(VERSIONED_SETTINGS)) {
        facts.defer(descriptor/* javascript */.Q.id, (changed) => changed.includes(path), async (later) => (await Promise.all(/* import() | dependencies */[__webpack_require__.e(3243), __webpack_require__.e(7520)]).then(__webpack_require__.bind(__webpack_require__, 91944))).linkVersionedSettings({ ...linked, facts: later }, path));
    }
}
function deferDependencies(linked) {
    const { tree, workspace } = linked.resolver.layout;
    deferReleases(linked);
    const files = (0,dependencies_files/* projectFiles */.x6)(tree, workspace);
    for (const path of files)
        if ((0,paths/* nameOf */.Vb)(path) !== 'package.json')
            linked.facts.markAnalyzed(path);
    for (const path of files.filter(dependencies_files/* isLockfile */.em)) {
        linked.facts.defer(descriptor/* javascript */.Q.id, (changed) => changed.includes(path), async (facts) => (await Promise.all(/* import() | dependencies */[__webpack_require__.e(3243), __webpack_require__.e(7520)]).then(__webpack_require__.bind(__webpack_require__, 57518))).linkLockfile({ ...linked, facts }, path));
    }
    linked.facts.defer(descriptor/* javascript */.Q.id, (changed) => changed.some((path) => (0,dependencies_files/* isPackageFile */.N8)(path) || dependencies_files/* INSTALL_SETTINGS */.kH.includes((0,paths/* nameOf */.Vb)(path)) || /\.(patch|diff)$/.test(path)), async (facts) => (await Promise.all(/* import() | dependencies */[__webpack_require__.e(3243), __webpack_require__.e(7520)]).then(__webpack_require__.bind(__webpack_require__, 57518))).linkPackageFiles({ ...linked, facts }, files));
}

// EXTERNAL MODULE: ./.build/evidence/languages/javascript/resolve/manifest.js
var manifest = __webpack_require__(32870);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/resolve/aliases.js
var aliases = __webpack_require__(6967);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/resolve/file-finder.js
var file_finder = __webpack_require__(41826);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/resolve/outside.js
var outside = __webpack_require__(25892);
;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/resolve/resolver.js









const DEEPEST_REWRITE = 4;
/** Most lists of most resolutions stay empty, and a large repository keeps many thousands of them. */
const NONE = [];
function emptyResolution() {
    return { status: 'unresolved', files: NONE, manifests: NONE, builds: NONE, installed: NONE };
}
function joined(list, more) {
    return more.length === 0 ? list : list.length === 0 ? more : list.concat(more);
}
function settle(found) {
    if (found.files.length > 1)
        found.files = (0,collections/* unique */.Am)(found.files);
    if (found.files.length + found.builds.length > 0)
        found.status = 'found';
    return found;
}
/** Finds every file that a specifier may mean to Node, TypeScript, a bundler or a test runner. */
class Resolver {
    layout;
    aliases;
    extraEntries;
    /** The aliases that some import has gone through. */
    usedAliases = new Set();
    known = new Map();
    byPath = new Map();
    /** A file's imports come one after another. */
    last = { importer: '/', folder: '', known: new Map() };
    /** `extraEntries` are files that aliases which could not be read may put in a package's place. */
    constructor(layout, aliases = [], extraEntries = new Map()) {
        this.layout = layout;
        this.aliases = aliases;
        this.extraEntries = extraEntries;
    }
    resolve(importer, specifier, style = false) {
        if (importer !== this.last.importer) {
            const folder = (0,paths/* folderOf */.yS)(importer);
            this.last = { importer, folder, known: (0,collections/* ensure */.D8)(this.known, folder, () => new Map()) };
        }
        const { folder, known } = this.last;
        const key = style ? `\0${specifier}` : specifier;
        let found = known.get(key);
        if (!found)
            known.set(key, (found = this.resolveIn(folder, specifier, style)));
        return found;
    }
    resolveIn(folder, specifier, style) {
        const found = emptyResolution();
        // Bundlers allow `loader!./file?query`.
        const plain = /[?!#]/.test(specifier) ? specifier.replace(/^.*!/, '').replace(/(?<=.)[?#].*$/, '') : specifier;
        this.addForm(found, folder, plain, style);
        if (plain !== specifier)
            this.addForm(found, folder, specifier, style);
        return settle(found);
    }
    addForm(found, folder, form, style) {
        if (style && !(0,path_text/* isRelative */.n3)(form))
            this.addPath(found, (0,paths/* joinPath */.uJ)(folder, form), true);
        this.addSpecifier(found, folder, style ? form.replace(/^~(?=[\w@])/, '') : form, style, 0);
    }
    /** A module by its path from the root. */
    resolvePath(path) {
        return (0,collections/* ensure */.D8)(this.byPath, path, () => {
            const found = emptyResolution();
            this.addPath(found, path, false);
            return settle(found);
        });
    }
    /** The places that aliases and tsconfig map a bare specifier to, whether or not files are there. */
    mappedPaths(importer, specifier) {
        const folder = (0,paths/* folderOf */.yS)(importer);
        const mapped = this.layout.tsconfigs.above(folder).flatMap((config) => config.candidates(specifier));
        const manifest = this.layout.workspace.nearest(folder);
        const imports = (0,subpaths/* mapTargets */.hu)((0,tables/* tableAt */.af)(manifest?.fields, 'imports'), specifier).flatMap((target) => (0,paths/* joinPath */.uJ)(manifest?.folder ?? '', target) ?? []);
        const aliased = (0,aliases/* rewrites */.a)(this.aliases, folder, specifier, mapped.length > 0).flatMap(({ alias, text }) => this.aliasPaths(alias, text, folder));
        return [...mapped, ...imports, ...aliased];
    }
    aliasPaths({ root }, text, folder) {
        const starts = text.startsWith(path_text/* ROOT */.Dl) ? [''] : (0,path_text/* isRelative */.n3)(text) ? [folder, root] : [root];
        return starts.flatMap((start) => (0,paths/* joinPath */.uJ)(start, text.replace(path_text/* ROOT */.Dl, '').replace(path_text/* CWD */.lu, '')) ?? []);
    }
    addSpecifier(found, folder, specifier, style, depth) {
        const { tsconfigs, workspace } = this.layout;
        const relative = (0,path_text/* isRelative */.n3)(specifier);
        const before = found.files.length;
        if (relative)
            this.addRelative(found, folder, specifier, style);
        else if (specifier.startsWith(path_text/* ROOT */.Dl))
            this.addPath(found, (0,paths/* joinPath */.uJ)('', specifier.slice(1)), style);
        else if (specifier.startsWith('/')) {
            for (const root of [...workspace.above(folder).map((manifest) => manifest.folder), '']) {
                for (const start of [root, (0,paths/* inFolder */._z)(root, 'public')])
                    this.addPath(found, (0,paths/* joinPath */.uJ)(start, specifier), style);
            }
        }
        else {
            for (const config of tsconfigs.above(folder))
                for (const path of config.candidates(specifier))
                    this.addPath(found, path, style);
        }
        if (depth === 0 && this.aliases.length > 0) {
            for (const { alias, text } of (0,aliases/* rewrites */.a)(this.aliases, folder, specifier, found.files.length > before)) {
                this.usedAliases.add(alias);
                for (const path of this.aliasPaths(alias, text, folder))
                    this.addPath(found, path, style);
                if (/^[\w@\uE004]/.test(text))
                    this.addSpecifier(found, folder, text.replace(path_text/* MODULE */.L7, ''), style, depth + 1);
            }
        }
        if (specifier.startsWith('#'))
            this.addPrivate(found, folder, specifier, style, depth);
        else if (!relative)
            this.addPackage(found, folder, specifier, style);
    }
    addRelative(found, folder, specifier, style) {
        const path = (0,paths/* joinPath */.uJ)(folder, specifier);
        if (path === undefined)
            return;
        if (/(^|\/)node_modules\//.test(path) && !this.layout.tree.has(path)) {
            return this.addPackage(found, folder, path.replace(/^.*node_modules\//, ''), style);
        }
        // A trailing slash or dot means the folder, even beside a file of the same name.
        if (/(^|\/)\.{0,2}$/.test(specifier))
            this.addPath(found, (0,paths/* inFolder */._z)(path, 'index'), style);
        this.addPath(found, path, style);
        for (const { rootDirs } of this.layout.tsconfigs.above(folder)) {
            if (rootDirs.length === 0)
                continue;
            const home = rootDirs.find((root) => (0,paths/* isWithin */.UO)(root, path));
            if (home !== undefined)
                for (const root of rootDirs)
                    this.addPath(found, (0,paths/* inFolder */._z)(root, (0,paths/* relativePath */.iZ)(home, path)), style);
        }
    }
    /** False when neither a file nor a source for it was found. */
    addPath(found, path, style, isEntry = false) {
        if (path === undefined)
            return false;
        const { finder, workspace } = this.layout;
        const files = finder.find(path, style);
        found.files = joined(found.files, files);
        const manifest = workspace.at(path);
        if (manifest && !isEntry)
            this.addEntries(found, manifest, '', style);
        // Output that is committed may be built afresh before the tests, so its source counts as well.
        const mayBeOutput = files.length === 0 || /(^|\/)(dist|lib|build|out)\//.test(path);
        const output = mayBeOutput && !manifest ? finder.outputAt(path, isEntry) : undefined;
        if (!output || (!output.certain && !isEntry))
            return files.length > 0;
        const sources = output.sources
            .flatMap((source) => finder.find(source, style))
            .filter((source) => !files.includes(source));
        const isBundle = files.length === 0 ? !isEntry : /(^|\/)dist\//.test(path);
        found.files = joined(found.files, sources);
        if (sources.length > 0 || isBundle)
            found.builds = [...found.builds, { manifest: output.manifest, sources, path }];
        return files.length + sources.length > 0;
    }
    addPrivate(found, folder, specifier, style, depth) {
        const manifest = this.layout.workspace.nearest(folder);
        if (!manifest || depth > DEEPEST_REWRITE)
            return;
        for (const target of (0,subpaths/* mapTargets */.hu)((0,tables/* tableAt */.af)(manifest.fields, 'imports'), specifier)) {
            if ((0,path_text/* isRelative */.n3)(target))
                this.addPath(found, (0,paths/* joinPath */.uJ)(manifest.folder, target), style);
            else
                this.addSpecifier(found, manifest.folder, target, style, depth + 1);
        }
    }
    addPackage(found, folder, specifier, style) {
        const { name, subpath } = (0,subpaths/* splitSpecifier */.Xh)(specifier);
        const manifests = this.layout.workspace.packagesNamed(name, folder);
        for (const manifest of manifests)
            this.addEntries(found, manifest, subpath, style);
        if (!specifier.startsWith('node:'))
            found.installed = joined(found.installed, [
                { folder, name: name || (0,subpaths/* splitSpecifier */.Xh)(specifier.replace(/^.*node_modules\//, '')).name },
            ]);
        if ((0,outside/* isPlatformModule */.Y)(specifier) ||
            (manifests.length === 0 && found.files.length === 0 && this.layout.isOutsidePackage(specifier)))
            found.status = 'outside';
    }
    addEntries(found, manifest, subpath, style) {
        found.manifests = joined(found.manifests, [manifest.path]);
        found.files = joined(found.files, this.extraEntries.get(manifest) ?? NONE);
        const isMapped = found.files.some((file) => (0,paths/* isWithin */.UO)(manifest.folder, file) && !(0,javascript_files/* isDeclarationFile */.BA)(file));
        const { builds, files } = found;
        const exports = manifest.fields?.['exports'];
        const hasSubpaths = Object.keys((0,tables/* tableAt */.af)(exports)).some((key) => key.startsWith('.'));
        const exported = (0,subpaths/* mapTargets */.hu)(hasSubpaths ? (0,tables/* tableAt */.af)(exports) : { '.': exports }, subpath ? `./${subpath}` : '.');
        const declared = [...exported, ...(subpath ? [] : (0,file_finder/* entryFields */.oy)(manifest))];
        const hasCode = declared.some((target) => !(0,javascript_files/* isDeclarationFile */.BA)(target));
        const targets = [...declared, ...(hasCode ? [] : [subpath || 'index'])];
        const missing = targets.filter((target) => !this.addPath(found, (0,paths/* joinPath */.uJ)(manifest.folder, target), style, true) && !(0,javascript_files/* isDeclarationFile */.BA)(target));
        // The `browser` map swaps files inside the package.
        const swaps = (0,tables/* tableAt */.af)(manifest.fields, 'browser');
        for (const swap of (0,tables/* stringsAt */.kp)(swaps).filter(path_text/* isRelative */.n3))
            this.addPath(found, (0,paths/* joinPath */.uJ)(manifest.folder, swap), style, true);
        // An alias or a tsconfig path into the package says which source the missing output stands for.
        if (isMapped)
            Object.assign(found, { builds, bypassed: found.files.filter((file) => !files.includes(file)) });
        else if (missing.length > 0)
            found.builds = [...found.builds, { manifest, sources: NONE }];
    }
}

// EXTERNAL MODULE: ./.build/evidence/effects/places.js
var places = __webpack_require__(13651);
;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/link/aliases.js








/** The files that an alias's target may be. */
function targetFiles({ tree, finder }, text, root) {
    const place = text.startsWith(path_text/* MODULE */.L7) ? undefined : (0,runners_settings/* placeText */.Z9)(text.replace(/\$\d/g, path_text/* ANY */.x4), root);
    if (place === undefined)
        return [];
    if ((0,path_text/* isExact */.u0)(place))
        return finder.find(place);
    const pattern = new RegExp(`^${(0,places/* patternSource */.MP)(place)}(\\.\\w+|/index\\.\\w+)?$`);
    return tree.filesUnder((0,places/* fixedFolderOf */.Wg)(place)).filter((path) => pattern.test(path));
}
function nodePathAliases({ invocation: { env, folder } }) {
    return (env['NODE_PATH']?.split(':') ?? [])
        .flatMap((entry) => (0,runners_settings/* placeText */.Z9)(entry, folder) ?? [])
        .map((place) => (0,aliases/* searchPath */.o)(folder, place));
}
/** SvelteKit keeps its aliases in a generated tsconfig, which is never committed. */
function svelteKitAliases({ folder, dependencies }) {
    const apply = (specifier) => /^\$lib(\/|$)/.test(specifier)
        ? (0,path_text/* rooted */.CK)((0,paths/* inFolder */._z)(folder, `src/${specifier.slice(1)}`))
        : /^\$(app|env)\//.test(specifier)
            ? '@sveltejs/kit'
            : undefined;
    return dependencies.has('@sveltejs/kit') ? [{ root: folder, apply }] : [];
}
/**
 * A resolver that knows the runners' aliases and extensions. Where only an alias's target could be read, a target in a workspace
 * package is taken to stand for that package. Any other could stand for anything, and is returned as a stub.
 */
function aliasedResolver(layout, runners, compilerAliases) {
    const projects = runners.flatMap((runner) => runner.projects);
    const entries = new Map();
    const stubs = new Map();
    for (const project of projects) {
        for (const file of project.strayTargets.flatMap((text) => targetFiles(layout, text, project.root))) {
            const manifest = layout.workspace.nearest((0,paths/* folderOf */.yS)(file));
            if (manifest && layout.workspace.roots.has(manifest) && manifest.folder !== project.root)
                (0,collections/* append */.BC)(entries, manifest, file);
            else
                (0,collections/* append */.BC)(stubs, project, file);
        }
    }
    const endings = projects.flatMap((project) => project.endings ?? []);
    const { tree, workspace, tsconfigs } = layout;
    return {
        resolver: new Resolver(endings.length === 0 ? layout : { ...layout, finder: new file_finder/* FileFinder */.Hw(tree, workspace, tsconfigs, endings) }, [
            ...projects.flatMap(({ aliases }) => aliases),
            ...runners.flatMap(nodePathAliases),
            ...compilerAliases,
            ...layout.workspace.manifests.flatMap(svelteKitAliases),
        ], entries),
        stubs,
    };
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/link/babel-aliases.js
// The `alias` and `root` options of babel-plugin-module-resolver.








/** Stands before a group's number. */
const GROUP = '\uE0FF';
const CONFIG = /^(\.babelrc|babel\.config)(\.|$)/;
const PLUGIN = /(^\W?|babel-plugin-)module-resolver$/;
/** The plugin's options, wherever a config lists it: at the top, for an environment, or in an override. */
function optionsIn(config) {
    const environments = (0,runners_settings/* setting */.Pe)(config, 'env').flatMap((env) => env.kind === 'record' ? [...env.fields.values()].flatMap((field) => field()) : []);
    const plugins = (0,runners_settings/* setting */.Pe)([...config, ...environments, ...(0,runners_settings/* itemsOf */.S3)((0,runners_settings/* setting */.Pe)(config, 'overrides'))], 'plugins');
    return plugins
        .flatMap((list) => (list.kind === 'list' ? list.items.flat() : []))
        .flatMap((entry) => {
        const [name = [], options = []] = entry.kind === 'list' ? entry.items : [];
        return (0,runners_settings/* listed */.KE)(name).texts.some((text) => PLUGIN.test(text)) ? options : [];
    });
}
/** A key that begins with `^` or ends with `$` is a regular expression, whose groups the target takes as `\1`. */
function aliasOf(root, key, written) {
    const isPattern = key.startsWith('^') || key.endsWith('$');
    // In a path, a backslash would be taken for a slash.
    const text = isPattern ? written.replace(/\\(?=\d)/g, GROUP) : written;
    const place = (0,path_text/* isRelative */.n3)(text) || (0,path_text/* isAnchored */.rf)(text) ? (0,runners_settings/* placeText */.Z9)(text, root) : undefined;
    const target = (place === undefined ? text : (0,path_text/* rooted */.CK)(place)) + (isPattern ? '' : `${GROUP}1`);
    const [compiled] = (0,values/* regExpOf */.nv)(isPattern ? key : `^${(0,util_text/* escapeRegExp */.Nt)(key)}(/.*|)$`, '');
    if (compiled?.kind !== 'regexp')
        return [];
    const apply = (specifier) => {
        const match = (0,path_text/* isRelative */.n3)(specifier) ? null : compiled.pattern.exec(specifier);
        return match ? target.replace(/\uE0FF(\d+)/g, (_, group) => match[Number(group)] ?? '') : undefined;
    };
    return [{ root, apply }];
}
function aliasesIn(options, root) {
    const searched = (0,runners_settings/* listed */.KE)((0,runners_settings/* setting */.Pe)(options, 'root')).texts.flatMap((text) => (0,runners_settings/* placeText */.Z9)(text, root) ?? []);
    const pairs = (0,runners_settings/* itemsOf */.S3)((0,runners_settings/* setting */.Pe)(options, 'alias')).flatMap((map) => (map.kind === 'record' ? [...map.fields] : []));
    return [
        ...searched.map((folder) => (0,aliases/* searchPath */.o)(root, folder)),
        ...pairs.flatMap(([key, field]) => (0,runners_settings/* listed */.KE)(field()).texts.flatMap((target) => aliasOf(root, key, target))),
    ];
}
/** Paths are taken to start in the config's folder. What cannot be read leaves its imports unresolved. */
async function babelAliases(layout) {
    const { tree, workspace } = layout;
    const folders = workspace.declares('babel-plugin-module-resolver') ? workspace.projects() : [];
    const configs = folders
        .flatMap(({ folder }) => tree.filesIn(folder))
        .filter((path) => CONFIG.test((0,paths/* nameOf */.Vb)(path)) || (0,paths/* nameOf */.Vb)(path) === 'package.json');
    const found = { aliases: [], places: new Map() };
    for (const path of configs) {
        const values = (0,runners_settings/* called */.Ab)(await configValues(new Resolver(layout), path));
        const config = (0,paths/* nameOf */.Vb)(path) === 'package.json' ? (0,runners_settings/* setting */.Pe)(values, 'babel') : values;
        const [options, root] = [optionsIn(config), (0,paths/* folderOf */.yS)(path)];
        found.aliases.push(...aliasesIn(options, root));
        const places = (0,runners_settings/* textsByKeys */.s8)(options, ['alias', 'root']).under.flatMap((text) => (0,runners_settings/* placeText */.Z9)(text, root) ?? []);
        found.places.set(path, new Set(places.filter((place) => tree.isFolder(place))));
    }
    return found;
}

// EXTERNAL MODULE: ./.build/core/plan/input.js
var input = __webpack_require__(83930);
// EXTERNAL MODULE: ./.build/evidence/files/linked-files.js
var linked_files = __webpack_require__(84955);
// EXTERNAL MODULE: ./.build/evidence/generated/inputs.js
var inputs = __webpack_require__(88379);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/link/mentions.js
var mentions = __webpack_require__(94794);
;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/link/builds.js
// A build script hands all sources to a compiler, yet each output is made from its own source and what that imports.







const COMPILERS = /^((vue-)?tsc|tsgo|babel|swc|esbuild|rollup|rolldown|tsup|tsdown|vite|webpack|rspack)$/;
/** A build that joins its entries makes one output of them all. */
const JOINS = /multi-?entry|[-'"]concat\b|\b(outfile|outFile|file)\s*:\s*['"]|\bentry\s*:\s*(\[\s*\.\.\.)?(\w+\.)?(glob\w*|sync)\(/;
const WEAK = { guess: true, passive: true };
const isRun = ({ to, kind }) => (0,input/* isFileNode */.hJ)(to) && ['runs', 'is set up by', 'imports', 'loads'].includes(kind);
/** Finds the files that run when a node does. */
function runFinder({ nodes }) {
    const known = new Map();
    const runAt = (id) => (0,collections/* ensure */.D8)(known, id, () => (0,collections/* unique */.Am)((nodes.get(id)?.uses ?? []).filter(isRun).map(({ to }) => to)));
    return (start) => {
        const reached = new Set([start]);
        for (const id of reached)
            for (const to of runAt(id))
                reached.add(to);
        return reached;
    };
}
/** Takes from a script its patterns that match an output's source, and the reach of the compilers that it starts. */
function takeBatches({ facts, resolver }, script, mapped) {
    const batches = [];
    const batch = (name, covers) => {
        const node = facts.group(`js-compiled/${script}/${name}`, `what ${script} compiles`);
        batches.push({ node, script, covers });
        return node;
    };
    const uses = facts.nodes.get(script)?.uses ?? [];
    const joins = (0,collections/* once */.Oo)(() => JOINS.test((0,linked_files/* textBehind */.W5)(resolver.layout.tree, script)));
    const patterns = (0,collections/* unique */.Am)(uses.flatMap(({ kind, to }) => (kind === 'names' && !(0,input/* isFileNode */.hJ)(to) ? to : []))).flatMap((id) => {
        const paths = (facts.nodes.get(id)?.uses ?? []).map(({ to }) => to);
        // A pattern for tests says what the build leaves out.
        const leavesOut = paths.length > 0 && paths.every(test_side/* isTestFile */.hl);
        if (!leavesOut && (!paths.some((path) => mapped.has(path)) || joins()))
            return [];
        const matched = new Set(paths);
        const node = batch(id, (source) => matched.has(source) || leavesOut);
        return { id, matched, node, copied: [...matched].filter((path) => !(0,javascript_files/* isScript */.Kh)(path)) };
    });
    for (const edge of uses.splice(0)) {
        // A string that names a folder is also linked to the folder's index.
        const isIndex = /(^|\/)index\.\w+$/.test(edge.to);
        const pattern = edge.kind === 'names' && patterns.find(({ id, matched }) => id === edge.to || (isIndex && matched.has(edge.to)));
        if (!pattern) {
            uses.push(edge);
            continue;
        }
        facts.depend(pattern.node, edge, WEAK);
        // What is no code may be copied beside the output, where any module can read it.
        for (const to of pattern.copied)
            facts.depend(script, { ...edge, to }, WEAK);
    }
    for (const boundary of facts.boundaries)
        if (boundary.path === script && COMPILERS.test(boundary.program ?? ''))
            boundary.node = batch('', () => true);
    return batches;
}
/** Adds each edge once. Thousands of a node's edges may lead to the same few batches. */
function batchLinker(facts) {
    const linked = new Map();
    return (from, link, batches) => {
        const known = (0,collections/* ensure */.D8)(linked, [from, link.kind, link.line, link.phase, link.direct].join('\0'), () => new Set());
        for (const to of batches)
            if (!known.has(to) && known.add(to))
                facts.depend(from, { ...link, to }, WEAK);
    };
}
/** Whatever runs a build's script for itself, as a test or a `pretest` may, keeps all that the script reaches. */
function linkOtherUsers(facts, own, batches) {
    const runBy = runFinder(facts);
    const batchNodes = new Set(batches.map(({ node }) => node));
    const held = new Map();
    for (const file of [...own].filter(input/* isFileNode */.hJ)) {
        const run = runBy(file);
        for (const { node, script } of batches)
            if (run.has(script))
                (0,collections/* append */.BC)(held, file, node);
    }
    const link = batchLinker(facts);
    for (const { id, uses } of facts.nodes.values()) {
        const isBuild = own.has(id) || batchNodes.has(id);
        for (const edge of isBuild ? [] : uses.filter(({ to, direct }) => !direct && held.has(to)))
            link(id, edge, held.get(edge.to) ?? []);
    }
}
/** A config's globs are otherwise taken for the files that its tool works on one by one. */
function linkJoinedEntries(linker, config) {
    const globs = linker.sources.get(config)?.literals.filter(({ text }) => text.includes('*')) ?? [];
    if (globs.length === 0 || !JOINS.test((0,linked_files/* textBehind */.W5)(linker.resolver.layout.tree, config)))
        return;
    const untraced = globs.map((glob) => ({ ...glob, traced: undefined }));
    (0,mentions/* linkMentions */.m)(linker, config, untraced, () => false, false);
}
/** The values of a global `const enum` are compiled into files that do not import it. */
function globalEnums({ facts, sources, resolver }) {
    const isGlobal = (text) => /\bconst\s+enum\b/.test(text) && (/\bdeclare\s+(global|module)\b/.test(text) || !/^(import|export)\b/m.test(text));
    return [...sources.values()]
        .flatMap(({ path, unreadable }) => (/\.[cm]?tsx?$/.test(path) && unreadable === undefined ? path : []))
        .filter((path) => !facts.isTestSide(path) && isGlobal((0,linked_files/* textBehind */.W5)(resolver.layout.tree, path)));
}
/** Call it once all else is linked. */
function narrowBuilds(linker) {
    const { facts, outputs, resolver } = linker;
    const { tree } = resolver.layout;
    // Scripts that are no modules are joined end to end, so their output is made from all of them.
    const isModule = (path) => (0,javascript_files/* isScript */.Kh)(path) && tree.isFile(path) && /\b(exports?|import|require)\b/.test(tree.text(path));
    const mapped = new Set((0,collections/* unique */.Am)(outputs.flatMap(({ sources }) => sources)).filter(isModule));
    const runBy = runFinder(facts);
    const builds = new Map((0,collections/* unique */.Am)(outputs.map(({ build }) => build)).map((build) => [build, runBy(build)]));
    const own = new Set([...builds.values()].flatMap((files) => [...files]));
    const scripts = mapped.size > 0 ? [...own].filter(input/* isFileNode */.hJ) : [];
    for (const config of scripts.filter(javascript_files/* isToolConfig */.vp))
        linkJoinedEntries(linker, config);
    const batches = scripts.flatMap((script) => takeBatches(linker, script, mapped));
    if (batches.length === 0)
        return;
    linkOtherUsers(facts, own, batches);
    const enums = globalEnums(linker);
    for (const script of (0,collections/* unique */.Am)(batches.map((batch) => batch.script)))
        for (const to of enums)
            facts.depend(script, { to, kind: 'is built with' }, WEAK);
    const written = new Map();
    const linkBatches = batchLinker(facts);
    const batchesOf = new Map([...builds].map(([build, run]) => [build, batches.filter(({ script }) => run.has(script))]));
    for (const { from, build, sources, link, isWhole } of outputs) {
        // A build names its own output in order to write it.
        if (link.kind === 'names' && builds.get(build)?.has(from)) {
            if (isWhole)
                (0,collections/* ensure */.D8)(written, from, () => new Set()).add(`${link.line} ${build}`);
            continue;
        }
        const known = sources.filter((source) => mapped.has(source));
        const others = (batchesOf.get(build) ?? []).filter((batch) => !known.some(batch.covers));
        linkBatches(from, link, others.map(({ node }) => node));
    }
    for (const [from, places] of written) {
        const uses = facts.nodes.get(from)?.uses ?? [];
        for (const edge of uses.splice(0))
            if (edge.kind !== 'names' || !places.has(`${edge.line} ${edge.to}`))
                uses.push(edge);
    }
}
/** Prisma writes its client into node_modules, from a schema that may lie in any package. */
function linkGeneratedPackages({ facts, resolver, packageImports }) {
    const { tree } = resolver.layout;
    for (const { from, installed, link } of packageImports) {
        if (!installed.some(({ name }) => name === '@prisma/client' || name === '.prisma'))
            continue;
        const to = facts.group('js-prisma', "Prisma's client", (id) => (0,inputs/* linkInputs */.A7)(facts, id, tree.paths.filter((path) => path.endsWith('.prisma'))));
        facts.depend(from, { ...link, to }, { passive: true });
    }
}

// EXTERNAL MODULE: ./.build/util/words.js
var words = __webpack_require__(17598);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/link/linker.js + 1 modules
var link_linker = __webpack_require__(96313);
// EXTERNAL MODULE: ./.build/util/path-patterns.js
var path_patterns = __webpack_require__(67706);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/link/generators.js
var generators = __webpack_require__(43143);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/link/jsx.js
var jsx = __webpack_require__(73116);
;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/link/runner-settings.js
// What a runner's settings bring into tests: the files that they name, and the imports that they write into code.







const IMPORT = /(@(?:use|forward|import|require)\b(?:\s*\([\w, ]*\))?|\b(?:from|import|require))\s*(?:url)?\(?\s*\\?["']([^"'\\\n]+)\\?["']/g;
function linkNamed(linker, id, { named }) {
    const { facts, resolver } = linker;
    const { tree, tsconfigs } = resolver.layout;
    const isThere = (path) => tree.has(path);
    const withExtended = (path) => (path.endsWith('.json') ? tsconfigs.configAt(path).files : [path]);
    for (const to of [...named.places.filter(isThere).flatMap(withExtended), ...named.files])
        facts.depend(id, { to, kind: 'names' }, { guess: true });
    for (const place of named.places.filter((path) => !isThere(path)))
        (0,link_linker/* linkResolution */.vk)(linker, id, resolver.resolvePath(place), { kind: 'names' }, { guess: true });
}
function importsIn(text) {
    return [...text.matchAll(IMPORT)].map(([, keyword = '', specifier = '']) => ({
        specifier,
        isStyle: keyword.startsWith('@'),
    }));
}
const importsOf = ({ tool }, { settings }) => (0,runners_settings/* textsByKeys */.s8)(settings, tool.harmlessKeys).others.flatMap(importsIn);
/** Those that only functions write, such as a plugin's hooks, and that are taken to be for every project. */
const writtenByFunctions = (0,collections/* memoizedBy */.IJ)(({ sources, resolver }) => (0,collections/* memoizedBy */.IJ)(({ invocation, projects, configs, helpers }) => {
    const placed = new Set(projects.flatMap((each) => importsOf(invocation, each)).map(({ specifier }) => specifier));
    return (0,collections/* unique */.Am)([...configs, ...helpers]).flatMap((path) => {
        const real = sources.get(path)?.imports.map(({ specifier }) => specifier);
        if (!real || !(0,javascript_files/* isScript */.Kh)(path))
            return [];
        const code = resolver.layout.tree.text(path).replace(/^[ \t]*(\/\/|\/?\*).*/gm, '');
        return importsIn(code).filter(({ specifier }) => !real.includes(specifier) && !placed.has(specifier));
    });
}));
/** A style sheet may be looked for from each file that is compiled, or on a load path, so its name must do. */
function stylesNamed({ sources }, specifier) {
    const stemOf = (path) => (0,paths/* withoutExtension */.wj)((0,paths/* nameOf */.Vb)(path)).replace(/^_/, '');
    const stem = stemOf(specifier);
    return [...sources.keys()].filter((path) => javascript_files/* STYLE_EXTENSIONS */.XX.includes((0,paths/* extensionOf */.je)(path)) &&
        (stemOf(path) === stem || (stemOf(path) === 'index' && (0,paths/* nameOf */.Vb)((0,paths/* folderOf */.yS)(path)) === stem)));
}
/** It compiles the files of other packages too, and a relative runtime is looked for from each file. */
function linkJsxRuntimes(linker, id, { root, jsxRuntimes = [] }) {
    for (const runtime of jsxRuntimes) {
        (0,jsx/* linkJsxRuntime */.y)(linker, id, '', linker.resolver.resolve((0,paths/* inFolder */._z)(root, 'package.json'), runtime));
        for (const path of (0,path_text/* isRelative */.n3)(runtime) ? (0,jsx/* filesWithJsx */.T)(linker) : [])
            (0,link_linker/* linkResolution */.vk)(linker, path, linker.resolver.resolve(path, runtime), { kind: 'is built with' });
    }
}
/** The imports in strings such as Sass's `additionalData` and esbuild's `jsxInject`. */
function linkInjected(linker, id, runner, project) {
    const written = [...importsOf(runner.invocation, project), ...writtenByFunctions(linker)(runner)];
    for (const { specifier, isStyle } of written) {
        const found = linker.resolver.resolve((0,paths/* inFolder */._z)(project.root, 'package.json'), specifier, isStyle);
        const files = isStyle && found.status !== 'found' && !specifier.startsWith('sass:')
            ? stylesNamed(linker, specifier)
            : found.files;
        (0,link_linker/* linkResolution */.vk)(linker, id, { ...found, files }, { kind: 'loads' });
    }
    linkJsxRuntimes(linker, id, project);
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/link/runners.js
// What a runner's tests depend on besides their imports: its config, setup files and automatic mocks.
















/** A setup entry is a path from the project's root, or else a package. */
function setupModules(resolver, { root, setup }) {
    return setup.map((text) => {
        const place = text.startsWith(path_text/* MODULE */.L7) ? undefined : (0,runners_settings/* placeText */.Z9)(text, root);
        const asPath = place === undefined ? undefined : resolver.resolve('', (0,path_text/* rooted */.CK)(place));
        return asPath?.status === 'found'
            ? asPath
            : resolver.resolve((0,paths/* inFolder */._z)(root, 'package.json'), text.replace(path_text/* MODULE */.L7, ''));
    });
}
/** For each config file and its helpers, the places that it names without its tests depending on them. */
function harmlessPlaces(runners) {
    const places = new Map();
    for (const { invocation, projects, configs, helpers, listings } of runners) {
        const named = projects.flatMap(({ settings, root, setup }) => [
            root,
            // These are tied to their own project, not to the config that all projects share.
            ...setup.flatMap((text) => (0,runners_settings/* placeText */.Z9)(text, root) ?? []),
            ...(0,runners_settings/* textsByKeys */.s8)(settings, invocation.tool.harmlessKeys).under.flatMap((text) => [root, invocation.folder].flatMap((folder) => (0,runners_settings/* placeText */.Z9)(text, folder) ?? [])),
        ]);
        for (const path of [...configs, ...helpers]) {
            const harmless = (0,collections/* ensure */.D8)(places, path, () => new Set());
            for (const place of [...named, ...listings, ...listings.flatMap((glob) => (0,path_patterns/* readingsOf */.RO)(glob).map(path_text/* loosened */.En))])
                harmless.add(place);
        }
    }
    return places;
}
/** The `__mocks__` files under `root`: all, or those that stand for a package and so apply unasked. */
function automaticMocks({ resolver }, root, which) {
    const { tree, finder, workspace } = resolver.layout;
    if (!which)
        return [];
    const isForPackage = (stem) => workspace.declares((0,subpaths/* splitSpecifier */.Xh)(stem.replace(/^.*__mocks__\//, '')).name) ||
        finder.find(stem.replace(/(^|\/)__mocks__\//, '$1')).length === 0;
    return tree.paths.filter((path) => path.includes('__mocks__/') &&
        (0,paths/* isWithin */.UO)(root, path) &&
        (0,javascript_files/* isScript */.Kh)(path) &&
        (which === 'all' || isForPackage((0,paths/* withoutExtension */.wj)(path))));
}
function linkProject(linker, id, runner, project, stubs) {
    const { facts, resolver } = linker;
    const { layout } = resolver;
    const { folder } = runner.invocation;
    const use = (paths, kind, guess = false) => paths.forEach((to) => facts.depend(id, { to, kind }, { guess }));
    // A module that is listed once more than among the preloads runs elsewhere too, as a global setup does.
    const preloads = [...(project.preloads ?? [])];
    setupModules(resolver, project).forEach((found, index) => {
        const at = preloads.indexOf(project.setup[index] ?? '');
        if (at >= 0)
            preloads.splice(at, 1);
        (0,link_linker/* linkResolution */.vk)(linker, id, found, { kind: 'loads' }, { preload: at >= 0 });
    });
    use((0,matching/* filesMatching */.NP)(layout.tree, project.triggers ?? []), 'reruns for');
    use([...automaticMocks(linker, project.root, project.automocks), ...stubs], 'may substitute');
    // An alias that no import of the repository goes through is there for an installed package's imports.
    const unused = project.aliases
        .filter((alias) => !resolver.usedAliases.has(alias))
        .flatMap(({ target }) => (target === undefined ? [] : targetFiles(layout, target, project.root)));
    use(unused.filter((path) => facts.isTestSide(path) || /mock|stub|shim|fake|empty|noop/i.test(path)), 'may substitute');
    linkNamed(linker, id, project);
    linkInjected(linker, id, runner, project);
    if (project.unreadable.length === 0)
        return;
    const [path = (0,paths/* inFolder */._z)(folder, 'package.json')] = runner.configs;
    facts.markTestSide(path);
    facts.depend(id, { to: path, kind: 'is set up by' }, { guess: true });
    facts.boundaries.push({
        path,
        kind: 'runner-config',
        reach: 'code',
        detail: `sets ${(0,words/* listOf */.c3)(project.unreadable)} in a way that cannot be read without running it`,
    });
}
/** Links every runner. Call it after all imports are linked. */
function linkRunners(linker, runners, stubs) {
    const { facts, resolver } = linker;
    const { tree, workspace } = resolver.layout;
    const byTest = new Map();
    const all = runners.flatMap((runner) => {
        // The base's graph may join this one, so a node's name must mean the same runner in both.
        const name = `js-runner/${runner.invocation.tool.name}/${(0,canonical/* sha256 */.sc)(invocationKey(runner.invocation)).slice(0, 16)}`;
        const { tool, folder, before, args, env } = runner.invocation;
        const label = `the ${tool.name} setup${folder && ` in ${folder}`}`;
        const shared = facts.group(name, `the start of ${tool.name}`, (id) => {
            for (const to of runner.candidates.filter((path) => tree.has(path)))
                facts.depend(id, { to, kind: 'is set up by' });
            // A preset or an environment reads a config that is named after the runner, such as `jest-puppeteer.config.js`.
            const isForPlugin = (path) => (0,paths/* nameOf */.Vb)(path).startsWith(`${tool.name}-`) &&
                (0,javascript_files/* isToolConfig */.vp)(path) &&
                !runners.some(({ configs }) => configs.includes(path));
            for (const home of new Set([folder, ...runner.projects.map(({ root }) => root)]))
                for (const to of tree.filesIn(home).filter(isForPlugin))
                    facts.depend(id, { to, kind: 'is set up by' });
            const options = args.flags
                .filter(({ name }) => !/^--(spec|exclude|ignore)$/.test(name))
                .flatMap(({ words }) => words);
            (0,link_linker/* linkCommands */.tN)(linker, id, [...before, { env, words: options }], folder);
            (0,generators/* linkGenerators */.L)(linker, id, before, folder);
            for (const manifest of workspace.above(folder)) {
                (0,link_linker/* linkSettings */.y_)(linker, id, manifest.path, { kind: 'is started by' });
                const commands = runners_scripts/* INSTALL_SCRIPTS */.v_.flatMap((name) => (0,runners_scripts/* expandScript */._5)(name, manifest));
                (0,link_linker/* linkCommands */.tN)(linker, id, commands, manifest.folder);
                (0,generators/* linkGenerators */.L)(linker, id, commands, manifest.folder);
            }
        });
        const roots = runner.projects.map(({ root }) => root);
        return runner.projects.map((project, position) => {
            const node = facts.group(`${name}/${project.root}/${position}`, label, (id) => {
                facts.depend(id, { to: shared, kind: 'shares' });
                // The config of another project's own folder does not reach this one.
                const isForeign = (path) => path !== runner.configs[0] && roots.includes((0,paths/* folderOf */.yS)(path)) && !(0,paths/* isWithin */.UO)((0,paths/* folderOf */.yS)(path), project.root);
                for (const to of runner.configs.filter((path) => !isForeign(path)))
                    (0,link_linker/* linkSettings */.y_)(linker, id, to, { kind: 'is set up by' }, to.endsWith('package.json'));
                linkProject(linker, id, runner, project, stubs.get(project) ?? []);
            });
            const linked = { node, runner, project };
            for (const test of project.tests)
                (0,collections/* append */.BC)(byTest, test, linked);
            return linked;
        });
    });
    return { all, byTest };
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/link/checks.js
// Ties the catalog's checks to the runners that run them and to their snapshots.











const SETUP_NAME = /setup|teardown|bootstrap/i;
/** Those that hold a snapshot or a folder of them, which most folders of tests do not. */
const snapshotFolders = (0,collections/* memoizedBy */.IJ)((tree) => {
    const marks = tree.paths.filter((path) => path.includes('snap') || path.includes('__screenshots__'));
    return new Set(marks.flatMap((path) => (0,paths/* foldersUpFrom */.tD)((0,paths/* folderOf */.yS)(path))));
});
function snapshotsOf(tree, test) {
    const folder = (0,paths/* folderOf */.yS)(test);
    if (!snapshotFolders(tree).has(folder))
        return [];
    const name = (0,paths/* nameOf */.Vb)(test);
    const files = [
        ...['__snapshots__', 'snapshots'].map((own) => (0,paths/* inFolder */._z)(folder, `${own}/${name}.snap`)),
        `${test}.snap`,
        `${test}.snapshot`,
    ].filter((path) => tree.has(path));
    const folders = [
        `${test}-snapshots`,
        (0,paths/* inFolder */._z)(folder, `__screenshots__/${name}`),
        (0,paths/* inFolder */._z)(folder, '__image_snapshots__'),
    ];
    return [...files, ...folders.filter((path) => tree.isFolder(path)).flatMap((path) => tree.filesUnder(path))];
}
function projectsOf(file, { runners }, projects) {
    const owners = projects.byTest.get(file) ?? [];
    const started = owners.filter(({ runner }) => runners.includes(runner));
    if (started.length > 0)
        return started;
    // The command starts a runner that would not pick the file by itself, or does not show which runner it starts.
    const around = projects.all.filter(({ runner, project }) => runners.length > 0 ? runners.includes(runner) : owners.length === 0 && (0,paths/* isWithin */.UO)(project.root, file));
    return (0,collections/* unique */.Am)([...owners, ...around]);
}
/** For a command that hides its runner, or an installed preset: the files that it may load as setup, going by their names. */
function possibleSetup({ facts, sources }, folder) {
    return facts.group(`js-possible-setup/${folder}`, 'possible setup files', (id) => {
        for (const to of sources.keys()) {
            if ((0,paths/* isWithin */.UO)(folder, to) && SETUP_NAME.test((0,paths/* nameOf */.Vb)(to)) && !(0,javascript_files/* isTestLike */.en)(to))
                facts.depend(id, { to, kind: 'includes' });
        }
    });
}
/** The files that a command names. For a package's own check, also the folders outside it that it or tsconfig names. */
function commandNode(linker, { check, unit }, { commands, folder }) {
    const { facts, resolver } = linker;
    const home = unit?.package?.folder;
    return facts.group(`js-command/${check.suite}/${home ?? folder}`, `the command of ${check.suite}`, (id) => {
        const folders = (0,link_linker/* linkCommands */.tN)(linker, id, commands, folder);
        if (home === undefined)
            return;
        const included = resolver.layout.tsconfigs.at(home).flatMap(({ roots, references }) => [...roots, ...references]);
        const globs = [...folders.map(util_glob/* escapeGlob */.yk), ...included].filter((glob) => glob !== '' && !(0,paths/* isWithin */.UO)(home, glob));
        if (globs.length === 0)
            return;
        facts.depend(id, { to: facts.globNode(`js-outside/${check.id}`, (0,words/* listOf */.c3)(globs), globs, { guess: true }), kind: 'names' }, { passive: true });
    });
}
/** What a test file's check depends on beside its imports. */
function fileNodes(linker, { check }, file, runUnder, command) {
    const { facts, resolver } = linker;
    const { tree } = resolver.layout;
    const roots = () => (0,collections/* unique */.Am)(runUnder.map(({ project }) => project.root));
    const nodes = runUnder.map(({ node }) => node);
    if (check.type === 'typecheck') {
        // An error in any file of the TypeScript project fails a run of type tests.
        const globsOf = (root) => javascript_files/* SCRIPT_EXTENSIONS */.VM.map((extension) => (0,util_glob/* globIn */.wh)(root, `**/*${extension}`));
        return [
            ...nodes,
            ...roots().map((root) => facts.globNode(`js-types/${root}`, 'the TypeScript project', globsOf(root), { guess: true })),
        ];
    }
    if (check.phase === 'static')
        return nodes;
    const mocksAll = runUnder.some(({ project }) => project.automocks) && tree.bytes(file).includes('enableAutomock');
    return nodes.concat(snapshotsOf(tree, file), mocksAll ? roots().flatMap((root) => automaticMocks(linker, root, 'all')) : [], command.runners.length === 0 || runUnder.some(({ project }) => project.hasPreset)
        ? [possibleSetup(linker, command.folder)]
        : []);
}
const programsOf = ({ commands, folder }) => commands.flatMap(({ words }) => (words.length === 0 || words[0] === 'cd' ? [] : [folder, ...words].join('\0')));
/** Any other program, such as `tsc` ahead of the tests, may fail on comments or types, unless a check of its own would. */
function onlyRunnersTest(entries) {
    const checkedApart = new Set();
    entries.forEach((command, { file }) => {
        if (file === undefined && command.runners.length === 0)
            for (const program of programsOf(command))
                checkedApart.add(program);
    });
    return (0,collections/* memoizedBy */.IJ)((command) => {
        const own = programsOf(command).filter((program) => !checkedApart.has(program));
        const loadsChecker = command.commands.some(({ env }) => Object.values(env).join().includes('ts-node'));
        return command.runners.length > 0 && own.length === command.runners.length && !loadsChecker;
    });
}
/** An installed preset or runner may bring a type checker with it. */
const mayCheckTypes = (0,collections/* memoizedBy */.IJ)(({ project }) => ['preset', 'runner'].some((key) => (0,values/* present */.Eb)((0,runners_settings/* setting */.Pe)(project.settings, key)).length > 0));
function linkChecks(linker, entries, projects) {
    const { facts, sources, resolver } = linker;
    const { tree } = resolver.layout;
    const startsOnlyRunners = onlyRunnersTest(entries);
    // The files of a suite share their command.
    const commandNodes = new Map();
    entries.forEach((command, entry) => {
        const { check, file } = entry;
        const use = (to) => facts.use(check, { to, kind: 'uses' });
        use((0,collections/* ensure */.D8)(commandNodes, entry.unit ? entry : command, () => commandNode(linker, entry, command)));
        if (file === undefined) {
            for (const { node, runner } of projects.all)
                if (command.runners.includes(runner))
                    use(node);
        }
        else if (sources.has(tree.follow(file).path)) {
            facts.markComplete(check, descriptor/* javascript */.Q.id);
            const runUnder = check.type === 'lint' && command.runners.length === 0 ? [] : projectsOf(file, command, projects);
            fileNodes(linker, entry, file, runUnder, command).forEach(use);
            if (runUnder.length === 0 || runUnder.some(({ project }) => project.checksTypes))
                return;
            facts.setPhase(check, 'runtime');
            if ((0,check_types/* runsTests */.E)(check) && startsOnlyRunners(command) && !runUnder.some(mayCheckTypes))
                facts.markOnlyRunning(check);
        }
    });
}

// EXTERNAL MODULE: ./.build/evidence/languages/javascript/link/effects.js
var effects = __webpack_require__(47415);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/dependencies/manifest-parts.js + 2 modules
var manifest_parts = __webpack_require__(67228);
;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/link/imports.js





const BROWSER_DRIVERS = /^(@playwright\/(test|experimental-ct-.*)|playwright(-core|\/test)?|puppeteer(-core)?|selenium-webdriver|webdriverio|@wdio\/globals|cypress)$/;
/** Tools that put imports into files that do not write them. */
const AUTO_IMPORTERS = /^(unplugin-(auto-import|vue-components|vue-router)|@nuxt\/test-utils|vite-plugin-pages)(\/|$)/;
/** A query or a loader may give a module's text in place of its exports. */
const LOADER = /[?!]/;
const FOREIGN_CODE = /\.(coffee|civet|ls|elm|res|purs|marko|riot|g[jt]s)$/;
/** Vue compiles the types in `defineProps<T>()` into code, so all that they are made of counts at run time. */
function linkCompiledTypes({ facts, resolver, sources }, path, files, line) {
    for (const file of files) {
        const to = facts.group(`js-types-of/${file}`, `the types of ${file}`, (id) => {
            const reached = new Set([file]);
            for (const current of reached) {
                facts.depend(id, { to: current, kind: 'includes', direct: true });
                for (const { specifier } of sources.get(current)?.imports ?? [])
                    for (const next of resolver.resolve(current, specifier).files)
                        reached.add(next);
            }
        });
        facts.depend(path, { to, kind: 'compiles', line });
    }
}
function linkManualMocks({ facts, resolver }, path, { specifier, line }, found) {
    const beside = found.files.map((file) => (0,paths/* inFolder */._z)((0,paths/* folderOf */.yS)(file), `__mocks__/${(0,paths/* nameOf */.Vb)(file).replace(/\.[^.]+$/, '')}`));
    const forPackage = (0,path_text/* isRelative */.n3)(specifier)
        ? []
        : (0,paths/* foldersUpFrom */.tD)((0,paths/* folderOf */.yS)(path)).map((folder) => (0,paths/* inFolder */._z)(folder, `__mocks__/${specifier.replace(/^node:/, '')}`));
    for (const to of [...beside, ...forPackage].flatMap((mock) => resolver.layout.finder.find(mock)))
        facts.depend(path, { to, kind: 'mocks with', line });
}
function isForeignCode(tree, file) {
    if (FOREIGN_CODE.test((0,paths/* extensionOf */.je)(file)))
        return true;
    return file.endsWith('.md') && tree.isFile(file) && /^import\s|<script/m.test(tree.text(file));
}
/** What an import may bring in that the graph does not show. */
function hiddenReach(tree, specifier, { status, files }) {
    const isBare = !specifier.startsWith('.');
    if (isBare && BROWSER_DRIVERS.test(specifier))
        return { kind: 'browser', detail: 'drives a browser, which may load anything that is served' };
    if (isBare && AUTO_IMPORTERS.test(specifier))
        return { kind: 'auto-import', detail: `uses ${specifier}, which adds imports that the code does not show` };
    if (files.some((file) => isForeignCode(tree, file)) && !specifier.includes('?'))
        return { kind: 'unparsed', detail: `imports ${specifier}, whose own imports cannot be read` };
    return status === 'unresolved'
        ? { kind: 'unresolved-import', detail: `imports "${specifier}", which resolves to nothing` }
        : undefined;
}
function withManifestParts({ facts, resolver }, importer, found) {
    if (!found.files.some((file) => file.endsWith('package.json')))
        return found;
    return { ...found, files: found.files.flatMap((file) => (0,manifest_parts/* importedParts */.jP)(facts, resolver.layout, importer, file)) };
}
/** `keepsInlineTypes` says whether some runner keeps `import { type A }` whatever tsconfig says. */
function linkImports(linker, { path, imports, unreadable }, keepsInlineTypes) {
    const { facts, resolver } = linker;
    if (unreadable !== undefined)
        facts.boundaries.push({ path, kind: 'unparsed', reach: 'code', detail: unreadable });
    const compilesTypes = path.endsWith('.vue') && /\bdefine(Props|Emits|Model)\s*</.test(resolver.layout.tree.text(path));
    for (const imported of imports) {
        const { specifier, kind, line } = imported;
        const found = resolver.resolve(path, specifier, kind === 'style' || kind === 'asset');
        // In markup, a link to a folder or a page of the site is no dependency on a package.
        if (kind === 'asset' && !/\.\w+([?#].*)?$/.test(specifier))
            continue;
        const isErased = kind === 'types' ||
            (kind === 'inline-types' &&
                !keepsInlineTypes &&
                !resolver.layout.tsconfigs.above((0,paths/* folderOf */.yS)(path)).some(({ keepsImports }) => keepsImports));
        const link = {
            kind: kind === 'mock' ? 'mocks' : isErased ? 'imports types from' : LOADER.test(specifier) ? 'loads' : 'imports',
            line,
            phase: isErased ? 'static' : undefined,
        };
        (0,link_linker/* linkResolution */.vk)(linker, path, withManifestParts(linker, path, found), link, kind === 'asset' || specifier.includes('?raw') ? { passive: true } : undefined);
        if (isErased && compilesTypes) {
            linkCompiledTypes(linker, path, found.files, line);
            linker.packageImports.push({ from: path, installed: found.installed, link: { kind: 'compiles', line } });
        }
        if (kind === 'code' && found.status === 'outside' && !(0,outside/* isPlatformModule */.Y)(specifier))
            facts.outsideImports.push({ path, line, module: specifier });
        if (kind === 'mock')
            linkManualMocks(linker, path, imported, found);
        const hidden = (kind === 'code' || kind === 'style') && hiddenReach(resolver.layout.tree, specifier, found);
        if (hidden)
            facts.boundaries.push({ path, line, ...hidden, reach: 'code', phase: 'runtime' });
    }
}

// EXTERNAL MODULE: ./.build/evidence/languages/javascript/link/settings.js
var settings = __webpack_require__(44000);
;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/syntax/sink-modules.js
// Apart from the sinks themselves, so that a repository with no use of them loads no parser.
/** Importing one of these, or of the next, has a file analyzed in full. */
const SINK_MODULES = /^(node:)?(fs|fs\/promises|child_process|worker_threads|vm|module)$|^(fs-extra(\/esm)?|graceful-fs|mz\/fs|glob|fast-glob|globby|tinyglobby|execa|cross-spawn|nano-spawn|tinyexec|node-pty|zx|bun|shelljs|@actions\/exec|jiti|tsx\/.*|cosmiconfig|lilconfig|c12|unconfig|import-(from|cwd|fresh)|require-(from-string|dir|all|directory)|bundle-require|proxyquire|rewire|esmock|vite|vitest\/node|eslint|ts-morph|madge)$/;
const PATH_MODULES = /^(node:)?(path(\/posix)?|os)$|^(pathe|upath|tmp|tempy)$/;

// EXTERNAL MODULE: ./.build/util/cache.js
var util_cache = __webpack_require__(25001);
// EXTERNAL MODULE: ./.build/util/errors.js
var errors = __webpack_require__(51096);
;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/link/analyses.js
// The full analysis of a file, from the cache where its blob, and all that it asked of other files, are as they were.




function analyzerOf({ tree, cache }, targetsOf, importersOf) {
    const table = cache?.table('javascript-analyses');
    // With every analysis in the cache, the full parser is never loaded.
    const parser = (0,collections/* once */.Oo)(async () => {
        const { Analyzer, Surroundings } = await Promise.all(/* import() */[__webpack_require__.e(5429), __webpack_require__.e(7317)]).then(__webpack_require__.bind(__webpack_require__, 27317));
        return { Analyzer, surroundings: new Surroundings(tree) };
    });
    return async (path) => {
        const key = `${tree.entry(path)?.id} ${path}`;
        const kept = (0,util_cache/* validResult */.kz)(table?.get(key), { targetsOf, importersOf });
        if (kept)
            return { value: kept };
        const { Analyzer, surroundings } = await parser();
        try {
            const entry = (0,util_cache/* recorded */.t2)({ targetsOf, importersOf }, (queries) => new Analyzer(surroundings, queries.targetsOf, queries.importersOf, limits/* MAX_CALL_STEPS */._5).analyze(path));
            table?.set(key, entry);
            return { value: entry.result };
        }
        catch (error) {
            // It is not cached, since it may be the machine's, such as a blob that is missing.
            return { error: (0,errors/* messageOf */.bD)(error) };
        }
    };
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/link/sources.js
// Reads every source file: the quick scanner first, the full parser where that is not enough.









/** Stands for the target and the specifier of imports that the quick scanner may have missed. */
const UNSURE = '';
function needsAnalysis({ path, imports, needsParse, unreadable }) {
    const importsAny = (modules) => imports.some(({ specifier, kind }) => kind === 'code' && modules.test(specifier));
    if (unreadable !== undefined || importsAny(PATH_MODULES))
        return true;
    return (needsParse || importsAny(SINK_MODULES)) && !(0,javascript_files/* isDeclarationFile */.BA)(path);
}
/** Only the full parser can tell where a word goes that is the name of a folder in its package's root. */
function folderWordTest({ layout: { tree, workspace } }) {
    const roots = (0,collections/* unique */.Am)(['', ...workspace.manifests.map(({ folder }) => folder)]);
    const folders = roots.flatMap((root) => tree.children(root).filter((path) => tree.isFolder(path)));
    const byName = (0,collections/* groupBy */.$z)(folders, paths/* nameOf */.Vb);
    return ({ path, literals, isBundle }) => literals.some(({ text }) => byName.get(text)?.some((folder) => (0,paths/* isWithin */.UO)((0,paths/* folderOf */.yS)(folder), path) && !(0,paths/* isWithin */.UO)(folder, path))) &&
        !isBundle &&
        !(0,javascript_files/* isDeclarationFile */.BA)(path) &&
        (0,javascript_files/* isScript */.Kh)(path);
}
/** Written out, since a spread that gains fields is many times slower. */
function sourceOf(path, { imports, literals, needsParse, unreadable, declares, isBundle }) {
    return {
        path,
        imports,
        literals,
        needsParse,
        unreadable,
        declares: declares ?? unreadable !== undefined,
        isBundle,
        effects: [],
    };
}
function complete(source, { value: analysis, error }) {
    if (!analysis) {
        source.unreadable = `could not be analyzed (${error.slice(0, 80)})`;
        return;
    }
    const { imports, literals, effects } = analysis;
    const fromMarkup = source.imports.filter(({ kind }) => kind === 'style' || kind === 'asset');
    Object.assign(source, { imports: [...imports, ...fromMarkup], literals, effects, unreadable: undefined });
}
async function readSources(snapshot, resolver) {
    const scans = await scanWholeTree(snapshot);
    const sources = new Map();
    scans.forEach((scan, path) => scan && sources.set(path, sourceOf(path, scan)));
    const namesFolder = folderWordTest(resolver);
    const queue = new Set([...sources.values()].filter((source) => needsAnalysis(source) || namesFolder(source)));
    if (queue.size === 0)
        return sources;
    const follows = (path) => {
        const source = sources.get(path);
        return source !== undefined && !source.isBundle && queue.has(source);
    };
    const importers = (0,collections/* once */.Oo)(() => importersOf(scans, resolver));
    const analyze = analyzerOf(snapshot, targetFinder(resolver, follows), (path) => [
        ...(importers().get(path) ?? []),
        ...(importers().get(UNSURE) ?? []),
    ]);
    let done = 0;
    for (const source of queue) {
        (0,progress/* progress */.qB)('Analyzing JavaScript', done++, queue.size);
        if (source.isBundle)
            source.unreadable = 'is too large to analyze';
        else
            complete(source, await analyze(source.path));
        if (!source.effects.some((effect) => effect.kind === 'export' && effect.text.startsWith(path_text/* ROOT */.Dl)))
            continue;
        // What becomes of an exported path shows only in the files that import it.
        for (const importer of (importers().get(source.path) ?? []).flatMap(([path]) => sources.get(path) ?? []))
            queue.add(importer);
    }
    return sources;
}
function importersOf(scans, resolver) {
    const importers = new Map();
    for (const [path, scan] of scans) {
        // A component's template may call what its script imports.
        const blob = scan && (0,javascript_files/* isScript */.Kh)(path) && !scan.isBundle ? resolver.layout.tree.entry(path)?.id : undefined;
        if (scan && scan.unreadable !== undefined)
            (0,collections/* append */.BC)(importers, UNSURE, [path, blob, UNSURE]);
        for (const { specifier, kind } of scan ? scan.imports : []) {
            if (kind === 'code' || kind === 'mock')
                for (const file of resolver.resolve(path, specifier).files)
                    (0,collections/* append */.BC)(importers, file, [path, blob, specifier]);
        }
    }
    return importers;
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/link/templates.js
// The template and style sheets that an Angular component names, which its compiler puts into it.


const RESOURCES = /\b(templateUrl|styleUrls?)\s*:\s*(\[[^\]]*\]|["'`][^"'`\n]*["'`])/g;
function linkTemplates(linker, { path, imports }) {
    if (!imports.some(({ specifier }) => specifier === '@angular/core'))
        return;
    const text = linker.resolver.layout.tree.text(path);
    const lineAt = (0,util_text/* lineCounter */.LX)(text);
    for (const { 1: key, 2: value = '', index } of text.matchAll(RESOURCES)) {
        for (const [, name = ''] of value.matchAll(/["'`]([^"'`\n]+)["'`]/g)) {
            const found = linker.resolver.resolve(path, `./${name}`, key !== 'templateUrl');
            (0,link_linker/* linkResolution */.vk)(linker, path, found, { kind: 'embeds', line: lineAt(index) });
        }
    }
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/collect.js
























const LOADED_BY_NAME = /(^|\/)(migrations?|seed(er)?s|public|static|templates)\/|^(((apps|packages|services)\/[^/]+|server|backend)\/)?config\//;
const FOUND_BY_TOOLS = [...javascript_files/* STYLE_EXTENSIONS */.XX, ...javascript_files/* PAGE_EXTENSIONS */.PD, ...javascript_files/* GRAPHQL_EXTENSIONS */.lS];
/** Whether having no importer shows that nothing uses the file. Tools reach styles, pages, fixtures and some folders by other ways. */
function isOnlyReachedByImport(path) {
    return !FOUND_BY_TOOLS.includes((0,paths/* extensionOf */.je)(path)) && !(0,test_side/* isFixture */.AQ)(path) && !LOADED_BY_NAME.test(path);
}
async function commandsOf({ layout, runners }, catalog) {
    const known = new Map();
    const commands = new Map();
    for (const entry of catalog.entries) {
        const { run = '', env = {}, cwd = '' } = entry.suite;
        const folder = (entry.cwd ?? cwd).replace(/^\.$/, '');
        const key = `${entry.check.suite}/${folder}`;
        let command = known.get(key);
        if (!command) {
            const expanded = (0,runners_scripts/* expandLine */.Lc)(run.replaceAll('{files}', ''), layout.workspace.nearest(folder));
            command = { folder, commands: [...expanded, { env, words: [] }], runners: [] };
            for (const invocation of (0,runners_invocations/* invocationsIn */.J3)(layout.tree, expanded, folder)) {
                const runner = await runners.of(invocation);
                if (!isDeclined(runner))
                    command.runners.push(runner);
            }
            known.set(key, command);
        }
        commands.set(entry, command);
    }
    return commands;
}
async function collect(surveyed, catalog, given) {
    const { snapshot, layout } = surveyed;
    const facts = new builder/* FactsBuilder */.v(given);
    const commands = await commandsOf(surveyed, catalog);
    const runners = surveyed.runners.all;
    const babel = await babelAliases(layout);
    const { resolver, stubs } = aliasedResolver(layout, runners, babel.aliases);
    for (const { projects } of runners) {
        for (const file of projects.flatMap((each) => setupModules(resolver, each)).flatMap(({ files }) => files))
            facts.markTestSide(file);
    }
    const sources = await readSources(snapshot, resolver);
    const linker = { facts, resolver, sources, packageImports: [], builds: [], outputs: [] };
    const harmless = new Map([...babel.places, ...harmlessPlaces(runners)]);
    const keepsInlineTypes = runners.some(({ invocation }) => invocation.tool.name !== 'vitest');
    const link = (source, isForTool) => {
        const isHarmless = (place) => harmless.get(source.path)?.has((0,path_text/* loosened */.En)(place)) === true ||
            (source.path.startsWith(place) && place === (0,paths/* folderOf */.yS)(source.path) && (0,javascript_files/* isToolConfig */.vp)(source.path));
        linkTemplates(linker, source);
        (0,mentions/* linkMentions */.m)(linker, source.path, source.literals, isHarmless, isForTool);
        (0,effects/* linkEffects */.x2)(linker, source, isHarmless);
    };
    for (const source of sources.values())
        linkImports(linker, source, keepsInlineTypes);
    const ownConfigs = (0,settings/* importedConfigs */.sR)(linker);
    const byFolder = new Map();
    const settingsAt = (0,settings/* folderSettings */.i8)(linker, byFolder);
    const count = (0,progress/* counter */.hJ)('Linking JavaScript', sources.size);
    for (const source of sources.values()) {
        count();
        if (isOnlyReachedByImport(source.path))
            facts.markAnalyzed(source.path);
        link(source, !(0,javascript_files/* isScript */.Kh)(source.path) || ((0,javascript_files/* isToolConfig */.vp)(source.path) && !ownConfigs.has(source.path)));
        const settings = settingsAt((0,paths/* folderOf */.yS)(source.path));
        if (settings !== undefined)
            facts.depend(source.path, { to: settings, kind: 'is configured by' });
    }
    for (const { folder } of layout.workspace.manifests)
        settingsAt(folder);
    await (0,mentions/* linkDataMentions */.I)(linker);
    const projects = linkRunners(linker, runners, stubs);
    linkChecks(linker, commands, projects);
    linkGeneratedPackages(linker);
    narrowBuilds(linker);
    deferDependencies({ ...linker, commands, projects, settings: byFolder });
    // With a package's name or place unknown, an import of it may have been taken for an outside one.
    if (layout.workspace.unreadable.length > 0)
        facts.gaps.push((0,surveys/* providerFailure */.YG)(descriptor/* javascript */.Q, layout.workspace.unreadable.map(manifest/* describeUnreadable */.D2).join(' ')));
    return facts;
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/survey.js


















function packagesOf(workspace) {
    const roots = new Set(workspace.roots.values());
    return workspace
        .projects()
        .map((manifest) => ({
        name: manifest.name ?? (manifest.folder || '.'),
        folder: manifest.folder,
        needs: workspace.needsOf(manifest).map(({ folder }) => folder),
        listed: !roots.has(manifest) && isMaintained(workspace, manifest),
    }));
}
function unreadableGap(file) {
    return { code: 'unreadable-manifest', path: file.path, detail: (0,manifest/* describeUnreadable */.D2)(file), fix: 'Correct the file.' };
}
function unlistedGaps(runners) {
    return runners
        .filter(({ projects }) => projects.some(({ unlisted }) => unlisted))
        .map(({ configs: [path], invocation: { tool, folder } }) => ({
        code: 'unreadable-runner-config',
        path,
        detail: `Which files ${tool.name} runs cannot be read from ${path ?? `its config in ${folder || 'the root folder'}`} without running it.`,
        fix: 'Declare the suite under `checks`; `alibi init` writes a start.',
    }));
}
async function survey(snapshot) {
    const { tree } = snapshot;
    const workspace = await resolve_workspace/* Workspace */.aR.of(tree);
    const tsconfigs = await tsconfig/* TsConfigs */.p.read(tree, workspace);
    const finder = new file_finder/* FileFinder */.Hw(tree, workspace, tsconfigs);
    const layout = { tree, workspace, tsconfigs, finder, isOutsidePackage: (0,outside/* outsidePackageTest */.m)(tree, workspace) };
    const runners = new Runners(new Resolver(layout));
    await runners.discover();
    const packages = packagesOf(workspace);
    const listed = packages.filter((found) => found.listed).map(({ folder }) => folder);
    const implied = runners.all.filter(({ invocation }) => invocation.script === undefined);
    const scripts = await new TestScripts(tree, workspace, runners).read();
    const wrappers = scripts.filter((script) => script.name === 'test' && wrapsRunner(script));
    const runs = distinctRuns(scripts, implied, new Set(wrappers.map(({ manifest }) => manifest.folder)));
    const suites = {};
    for (const { name, suite } of [
        ...testSuites(tree, workspace, runs),
        ...scriptSuites(workspace, scripts, runs, listed),
    ])
        (0,surveys/* addSuite */.wR)(suites, name, suite);
    return {
        packages,
        suites,
        suiteGaps: [...workspace.unreadable.map(unreadableGap), ...unlistedGaps(runners.all)],
        brokenManifests: workspace.unreadable.map((file) => ({ path: file.path, detail: (0,manifest/* describeUnreadable */.D2)(file) })),
        hasRunner: (folder) => runners.all.some(({ invocation }) => invocation.folder === folder && !(0,runners_invocations/* passesWithNoTests */.IJ)(invocation)),
        testFiles: tree.paths.filter((path) => (0,javascript_files/* isTestLike */.en)(path) && !(0,test_side/* isFixture */.AQ)(path) && !(0,javascript_files/* isInstalled */.j$)(path)),
        setupSteps: (wanted) => setupSteps(tree, workspace, wanted),
        collect: (catalog, given) => collect({ snapshot, layout, runners }, catalog, given),
    };
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/index.js


const provider = {
    readAhead: (snapshot) => (snapshot.tree.has('package.json') ? scanWholeTree(snapshot) : undefined),
    survey: survey,
};


/***/ }),

/***/ 47415:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fD: () => (/* binding */ rulesOf),
/* harmony export */   x2: () => (/* binding */ linkEffects),
/* harmony export */   yv: () => (/* binding */ originOf)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(16970);
/* harmony import */ var _util_path_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45802);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(32879);
/* harmony import */ var _util_shell_commands_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83299);
/* harmony import */ var _effects_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27808);
/* harmony import */ var _effects_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26551);
/* harmony import */ var _effects_origin_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71513);
/* harmony import */ var _effects_places_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(13651);
/* harmony import */ var _effects_spawns_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(44306);
/* harmony import */ var _files_test_side_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(66270);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(98411);
/* harmony import */ var _resolve_subpaths_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(93929);
/* harmony import */ var _linker_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(96313);
// What is JavaScript's own about effects: specifiers, implied extensions, build output and installed commands.













/** `kit-${name}` or `@kit/${name}`. */
const COMPUTED_PACKAGE = /^(?!\.)(@\w[\w.-]*\/)?[\w.-]*\uE000/;
const withoutQuery = (text) => text.replace(/\?.*$/s, '');
const installedAt = (place) => /node_modules\/(?:\.bin\/)?(.+)$/.exec(place)?.[1];
const foldersOf = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .memoizedBy */ .IJ)((manifests) => (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .unique */ .Am)([...manifests.map(({ folder }) => folder), '']));
class JavaScriptRules {
    linker;
    id = 'js';
    facts;
    tree;
    isInstalled = _files_js__WEBPACK_IMPORTED_MODULE_8__/* .isInstalled */ .j$;
    layout;
    constructor(linker) {
        this.linker = linker;
        this.facts = linker.facts;
        this.layout = linker.resolver.layout;
        this.tree = this.layout.tree;
    }
    /** A path that `require.resolve` gave is its module. */
    link(origin, effect) {
        if (effect.kind === 'opaque')
            return (0,_effects_index_js__WEBPACK_IMPORTED_MODULE_3__/* .linkEffect */ .C)(origin, effect);
        const { kind } = effect;
        // Only a path has folders to keep a name within.
        const isPath = kind !== 'spawn' && (kind === 'import' ? /^[./\uE001\uE002]/ : /^[^\uE004\uE005]/).test(effect.text);
        const text = isPath ? effect.text : (0,_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .loosened */ .En)(effect.text);
        if (!text.startsWith(_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .MODULE */ .L7))
            (0,_effects_index_js__WEBPACK_IMPORTED_MODULE_3__/* .linkEffect */ .C)(origin, { ...effect, text: kind === 'run' ? withoutQuery(text) : text });
        else if (kind === 'import' || kind === 'run' || kind === 'spawn')
            this.linkImport(origin, text.slice(1));
        else if (kind === 'read')
            this.linkModule(origin, text.slice(1), 'read');
        else if (kind !== 'list' && kind !== 'probe' && (0,_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .isExact */ .u0)(text))
            this.linkModule(origin, text.slice(1), 'name');
    }
    isSource(path) {
        return (0,_files_js__WEBPACK_IMPORTED_MODULE_8__/* .isScanned */ .zq)(path) || this.linker.sources.has(path);
    }
    workingFolders(path) {
        const { workspace } = this.layout;
        // Product code runs under the tests of any package.
        return foldersOf(this.facts.isTestSide(path) ? workspace.above((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_12__/* .folderOf */ .yS)(path)) : workspace.manifests);
    }
    projectOf(path) {
        const manifests = this.layout.workspace.above((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_12__/* .folderOf */ .yS)(path));
        return manifests.find(({ name, scripts }) => name !== undefined || Object.keys(scripts).length > 0)?.folder ?? '';
    }
    sourcePatterns(pattern) {
        const stem = pattern.replace(/\.[cm]?jsx?$/, '');
        return stem === pattern ? undefined : _files_js__WEBPACK_IMPORTED_MODULE_8__/* .SCRIPT_EXTENSIONS */ .VM.map((extension) => stem + extension);
    }
    /** False when nothing was found. */
    linkModule(origin, specifier, use) {
        const found = this.linker.resolver.resolve(origin.path, specifier);
        (0,_linker_js__WEBPACK_IMPORTED_MODULE_10__/* .linkResolution */ .vk)(this.linker, origin.node, found, (0,_effects_origin_js__WEBPACK_IMPORTED_MODULE_4__/* .linkOf */ .IJ)(origin, use), { passive: use === 'read' });
        return found.status !== 'unresolved';
    }
    /** False when what is known of the specifier does not narrow it. */
    linkComputedImport(origin, text) {
        if ((0,_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .isExact */ .u0)(text))
            return this.linkModule(origin, text, 'load');
        if (text.startsWith('data:'))
            return false;
        if (text.startsWith(_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4)) {
            // With no known start, only a whole file name narrows it.
            const endsInName = /\/[^\uE000/][^\uE000]*$/.test(text);
            if (endsInName)
                (0,_effects_files_js__WEBPACK_IMPORTED_MODULE_2__/* .linkMatches */ .QA)(origin, text, 'load', true);
            return endsInName;
        }
        const { name } = (0,_resolve_subpaths_js__WEBPACK_IMPORTED_MODULE_9__/* .splitSpecifier */ .Xh)(text);
        const packages = /^[./]/.test(text) ? [] : this.layout.workspace.packagesMatching((0,_resolve_subpaths_js__WEBPACK_IMPORTED_MODULE_9__/* .namePattern */ ._u)(name));
        for (const manifest of packages)
            (0,_effects_origin_js__WEBPACK_IMPORTED_MODULE_4__/* .addEdge */ .rN)(origin, (0,_linker_js__WEBPACK_IMPORTED_MODULE_10__/* .wholePackage */ .oz)(this.linker, manifest), 'load');
        const places = text.startsWith('/') || (0,_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .isRelative */ .n3)(text)
            ? (0,_effects_places_js__WEBPACK_IMPORTED_MODULE_5__/* .placesOf */ .ek)(origin, (0,_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .isRelative */ .n3)(text) ? `${(0,_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .rooted */ .CK)((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_12__/* .folderOf */ .yS)(origin.path))}/${text}` : _util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .CWD */ .lu + text)
            : this.linker.resolver.mappedPaths(origin.path, text);
        if (places.length > 0)
            return places.map((place) => (0,_effects_files_js__WEBPACK_IMPORTED_MODULE_2__/* .linkPattern */ .Xf)(origin, place, 'load')).every(Boolean);
        if (packages.length > 0 || /^(node|https?):/.test(text))
            return true;
        return (0,_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .isExact */ .u0)(name) ? this.layout.isOutsidePackage(name) : COMPUTED_PACKAGE.test(name);
    }
    linkImport(origin, text) {
        if ((0,_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .isAnchored */ .rf)(text) || text.startsWith('file:'))
            return (0,_effects_spawns_js__WEBPACK_IMPORTED_MODULE_6__/* .linkRun */ .G7)(origin, withoutQuery(text));
        if ((0,_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .isExact */ .u0)(text)) {
            if (!this.linkModule(origin, text, 'load'))
                (0,_effects_origin_js__WEBPACK_IMPORTED_MODULE_4__/* .addBoundary */ .GD)(origin, 'unresolved-import', 'code', `imports "${text}", which resolves to nothing`);
        }
        else if (!this.linkComputedImport(origin, withoutQuery(text)))
            (0,_effects_origin_js__WEBPACK_IMPORTED_MODULE_4__/* .addBoundary */ .GD)(origin, 'dynamic-import', 'code', 'imports a computed name');
    }
    /** A path may be tracked, or be made by a build. */
    linkFile(origin, place, use, guess) {
        const { tree, linker } = this;
        if ((0,_effects_places_js__WEBPACK_IMPORTED_MODULE_5__/* .isFolderAt */ .w$)(tree, place))
            return false;
        const [real, found] = [tree.follow(place).path, linker.resolver.resolvePath(place)];
        // A plain read adds no extension, so `a.json` must not stand for `a`.
        const isPlainRead = use === 'read' && found.builds.length === 0;
        const files = isPlainRead ? found.files.filter((file) => file === real || !tree.isFile(file)) : found.files;
        const passive = use === 'read' || files.some(_files_test_side_js__WEBPACK_IMPORTED_MODULE_7__/* .isFixture */ .AQ);
        (0,_linker_js__WEBPACK_IMPORTED_MODULE_10__/* .linkResolution */ .vk)(linker, origin.node, { ...found, files }, (0,_effects_origin_js__WEBPACK_IMPORTED_MODULE_4__/* .linkOf */ .IJ)(origin, use), { guess, passive });
        return files.length > 0;
    }
    linkScript(origin, place) {
        return this.linkInstalled(origin, place) || this.linkModule(origin, (0,_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .rooted */ .CK)(place), 'load');
    }
    linkGenerated(origin, pattern, use) {
        const folder = (0,_effects_places_js__WEBPACK_IMPORTED_MODULE_5__/* .fixedFolderOf */ .Wg)(pattern);
        if ((use === 'load' && this.linkInstalled(origin, pattern)) || (0,_effects_places_js__WEBPACK_IMPORTED_MODULE_5__/* .isFolderAt */ .w$)(this.tree, folder))
            return;
        const output = this.layout.finder.outputAt((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_12__/* .inFolder */ ._z)(folder, 'any'));
        if (!output?.certain)
            return;
        const sources = this.sourcesOf(pattern, use);
        for (const to of sources)
            (0,_effects_origin_js__WEBPACK_IMPORTED_MODULE_4__/* .addEdge */ .rN)(origin, to, use);
        if (sources.length === 0)
            (0,_effects_origin_js__WEBPACK_IMPORTED_MODULE_4__/* .addEdge */ .rN)(origin, (0,_linker_js__WEBPACK_IMPORTED_MODULE_10__/* .wholePackage */ .oz)(this.linker, output.manifest), use, { passive: use !== 'load' });
    }
    /** A build that keeps the layout of its sources shows in a pattern whose fixed words fit some of them. */
    sourcesOf(pattern, use) {
        const stem = pattern.replace(/\.([cm]?[jt\uE005]sx?|\uE005)$/, '');
        const output = this.layout.finder.outputAt(stem);
        if (!output || stem === pattern || !/\/.*\w\w/.test((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_12__/* .relativePath */ .iZ)(output.manifest.folder, stem)))
            return [];
        return output.sources
            .flatMap((source) => (0,_effects_files_js__WEBPACK_IMPORTED_MODULE_2__/* .matchingFiles */ .VS)(this, `${source}.${_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY_NAME */ .dA}`, use, true) ?? [])
            .filter((id) => this.facts.nodes.get(id)?.uses.some(({ to }) => (0,_files_js__WEBPACK_IMPORTED_MODULE_8__/* .isScript */ .Kh)(to)));
    }
    /** False when the place is not in node_modules. */
    linkInstalled(origin, place) {
        const { name } = (0,_resolve_subpaths_js__WEBPACK_IMPORTED_MODULE_9__/* .splitSpecifier */ .Xh)(installedAt(place) ?? '');
        if (name !== '' && !this.linkBins(origin, name))
            (0,_effects_spawns_js__WEBPACK_IMPORTED_MODULE_6__/* .addSpawnBoundary */ .d2)(origin, name);
        return name !== '';
    }
    linkBins(origin, name) {
        // A command that lies in node_modules itself is not the repository's.
        const bins = this.layout.workspace.binsNamed(name).filter((bin) => installedAt(bin) === undefined);
        for (const bin of bins)
            (0,_effects_spawns_js__WEBPACK_IMPORTED_MODULE_6__/* .linkRun */ .G7)(origin, (0,_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .rooted */ .CK)(bin));
        return bins.length > 0;
    }
    linkProgram(origin, program) {
        const isName = (0,_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .isExact */ .u0)(program) && !(0,_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .isAnchored */ .rf)(program) && !/^[^/].*\//s.test(program);
        return isName && this.linkBins(origin, (0,_util_shell_commands_js__WEBPACK_IMPORTED_MODULE_1__/* .programName */ .kX)(program));
    }
    installsProgram(name) {
        return this.layout.workspace.mayProvide(name);
    }
}
const rulesOf = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .memoizedBy */ .IJ)((linker) => new JavaScriptRules(linker));
function originOf(linker, path, line) {
    return { rules: rulesOf(linker), path, node: path, line, phase: 'runtime', isTest: linker.facts.isTestSide(path) };
}
function linkEffects(linker, { path, effects }, isHarmless) {
    // The branches of one expression often come to the same effect.
    const distinct = new Map(effects.map((effect) => [JSON.stringify(effect), effect]));
    for (const effect of distinct.values())
        rulesOf(linker).link({ ...originOf(linker, path, effect.line), isHarmless }, effect);
}


/***/ }),

/***/ 43143:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ linkGenerators)
/* harmony export */ });
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32879);
/* harmony import */ var _util_shell_commands_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83299);
/* harmony import */ var _generated_inputs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88379);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98411);
/* harmony import */ var _runners_scripts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5452);
// Code that a package's scripts generate.





const GENERATES_NOTHING = /^((vue-)?tsc|eslint|oxlint|prettier|publint|babel|swc|esbuild|rollup|tsup|tsdown|vite|webpack|husky|simple-git-hooks|lefthook|rimraf|rm|mkdir|echo|)$/;
/** Gives a node what the generators among some commands may read. Their scripts are linked with their imports. */
function linkGenerators({ facts, resolver }, id, commands, folder) {
    const generators = commands.filter(({ words }) => !GENERATES_NOTHING.test((0,_util_shell_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .programName */ .kX)(words[0] ?? '')) && !(0,_runners_scripts_js__WEBPACK_IMPORTED_MODULE_3__/* .isDelegation */ .BR)(words));
    if (generators.length === 0)
        return;
    const { tree } = resolver.layout;
    const command = generators.map(({ words }) => words.join(' ')).join('\n');
    const to = facts.group(`js-generated/${folder}/${command}`, `the generated code of ${folder || 'the root package'}`, (node) => (0,_generated_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .linkInputs */ .A7)(facts, node, (0,_generated_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .inputsOf */ .Vc)(tree, { folder, command }).filter((path) => !(0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isScript */ .Kh)(path) || !(0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isWithin */ .UO)(folder, path))));
    facts.depend(id, { to, kind: 'may use' }, { passive: true });
}


/***/ }),

/***/ 73116:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ filesWithJsx),
/* harmony export */   y: () => (/* binding */ linkJsxRuntime)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16970);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32879);
/* harmony import */ var _linker_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96313);



/** An element is closed in one of two ways. MDX compiles to JSX without either. */
const filesWithJsx = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoizedBy */ .IJ)(({ sources, resolver }) => [...sources.keys()].filter((path) => {
    if (!/\.([cm]?jsx?|tsx|vue|astro)$/.test(path))
        return path.endsWith('.mdx');
    const bytes = resolver.layout.tree.bytes(path);
    return bytes.includes('</') || bytes.includes('/>');
}));
/** A runtime of the repository's is loaded only by the files under `folder` that may hold JSX. Any other hangs from `id`. */
function linkJsxRuntime(linker, id, folder, found) {
    const users = found.status === 'found' ? filesWithJsx(linker).filter((path) => (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isWithin */ .UO)(folder, path)) : [id];
    for (const from of users)
        (0,_linker_js__WEBPACK_IMPORTED_MODULE_0__/* .linkResolution */ .vk)(linker, from, found, { kind: 'is built with' });
}


/***/ }),

/***/ 96313:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Uh: () => (/* binding */ COMPILER_FIELDS),
  tN: () => (/* binding */ linkCommands),
  vk: () => (/* binding */ linkResolution),
  y_: () => (/* binding */ linkSettings),
  oz: () => (/* binding */ wholePackage)
});

// EXTERNAL MODULE: ./.build/util/paths.js
var paths = __webpack_require__(32879);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/dependencies/manifest-parts.js + 2 modules
var manifest_parts = __webpack_require__(67228);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/files.js
var files = __webpack_require__(98411);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/runners/commands-behind.js
var commands_behind = __webpack_require__(99757);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/runners/scripts.js
var runners_scripts = __webpack_require__(5452);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/runners/settings.js
var settings = __webpack_require__(27571);
// EXTERNAL MODULE: ./.build/util/shell/commands.js + 1 modules
var shell_commands = __webpack_require__(83299);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/link/generators.js
var generators = __webpack_require__(43143);
;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/link/bundlers.js


const BUNDLER_CONFIG = /^(rollup|rolldown|tsup|tsdown|vite|webpack|rspack|rslib|esbuild|build)\./;
const OUTPUT_FOLDER = /\boutDir\b(?::\s*["']([\w./-]+)["']\s*[,}\n])?/g;
const OTHER_ROOT = /\broot\b(?!:\s*["']\.\/?["'])\s*[:,]/;
function bundlerConfigs(tree, folder) {
    return tree.filesIn(folder).filter((path) => (0,files/* isToolConfig */.vp)(path) && BUNDLER_CONFIG.test((0,paths/* nameOf */.Vb)(path)));
}
/** Those of a package that plainly write to another folder than `output`'s, as a front end's does beside a server. */
function bundlersElsewhere(tree, { folder, scripts }, output) {
    if (Object.values(scripts).some((line) => /--outDir/.test(line)))
        return [];
    return bundlerConfigs(tree, folder).filter((path) => {
        const text = tree.isFile(path) ? tree.text(path) : '';
        const places = Array.from(text.matchAll(OUTPUT_FOLDER), ([, written]) => written && (0,paths/* joinPath */.uJ)(folder, written));
        // Only a folder beside the output's own, within the same build folder.
        const isSibling = (place) => place !== undefined &&
            !(0,paths/* isWithin */.UO)(place, output) &&
            !(0,paths/* isWithin */.UO)(output, place) &&
            (0,paths/* folderOf */.yS)(place) !== folder &&
            (0,paths/* isWithin */.UO)((0,paths/* folderOf */.yS)(place), output);
        return places.length > 0 && places.every(isSibling) && !OTHER_ROOT.test(text);
    });
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/link/linker.js









/** The files that these fields of a manifest name hang from the node `package.json#compilers`. */
const COMPILER_FIELDS = ['babel', 'postcss', 'nyc'];
const BUILD_SCRIPTS = /^((post)?build(:.*)?|compile|bundle|prepare|prepack|generate|codegen)$/;
/**
 * Gives a node the files that commands name, such as the script in `node scripts/build.js`, and those that a
 * shell script among them names in turn. Returns the folders that they name.
 */
function linkCommands(linker, id, commands, folder) {
    const { tree, workspace } = linker.resolver.layout;
    const wordsOf = (list) => list.flatMap(({ words, env }) => [...words, ...Object.values(env).flatMap((value) => value.split(' '))]);
    const words = new Set(wordsOf(commands));
    const folders = [];
    for (const word of words) {
        const path = (0,settings/* placeText */.Z9)(word.replace(/^-[\w.-]*=/, ''), folder);
        if (path !== undefined && tree.isFolder(path))
            folders.push(path);
        const isFile = path !== undefined && !tree.isFolder(path) && /[./]/.test(word) && !word.endsWith('.md');
        const named = isFile ? [path] : workspace.binsNamed(word);
        for (const to of named.flatMap((place) => linker.resolver.resolvePath(place).files)) {
            linker.facts.depend(id, { to, kind: 'runs' }, { guess: !(0,files/* isScanned */.zq)(to), passive: true });
            if (!/\.(ba)?sh$/.test(to) || !tree.isFile(to))
                continue;
            for (const inner of wordsOf(tree.text(to).split('\n').flatMap(shell_commands/* commandsOf */.Kf)))
                words.add(inner);
        }
    }
    return folders;
}
/** Makes a node depend on a file, or on that part of a manifest which matters to all of its package. */
function linkSettings({ facts, resolver }, from, path, link, guess = true) {
    const to = (0,manifest_parts/* settingsPart */.hy)(facts, resolver.layout, path);
    facts.depend(from, { to, ...link }, { guess });
    const fields = to === path ? undefined : resolver.layout.workspace.at((0,paths/* folderOf */.yS)(path))?.fields;
    if (COMPILER_FIELDS.some((field) => fields?.[field]))
        facts.depend(from, { to: `${path}#compilers`, ...link }, { guess });
}
/** What a package's build output depends on besides its sources. */
function buildSetup(linker, manifest, output) {
    const { facts, resolver } = linker;
    const { tree, workspace } = resolver.layout;
    const others = output === undefined ? [] : bundlersElsewhere(tree, manifest, output);
    const key = [`js-build/${manifest.folder}`, ...others].join(' without ');
    return facts.group(key, `the build of ${manifest.name ?? manifest.path}`, (id) => {
        for (const builder of workspace.above(manifest.folder)) {
            const scripts = Object.keys(builder.scripts).filter((name) => BUILD_SCRIPTS.test(name));
            const written = scripts.flatMap((name) => (0,runners_scripts/* expandScript */._5)(name, builder));
            const commands = (0,commands_behind/* commandsBehind */.R)(tree, workspace, written, builder.folder);
            linkCommands(linker, id, commands, builder.folder);
            (0,generators/* linkGenerators */.L)(linker, id, commands, builder.folder);
            linker.builds.push({ from: id, manifest: builder, names: scripts });
            const configs = bundlerConfigs(tree, builder.folder).filter((path) => !others.includes(path));
            for (const to of configs)
                facts.depend(id, { to, kind: 'is set up by' }, { passive: true });
        }
    });
}
/** Every product file of a package, for when it is not known which of them are meant. */
function wholePackage({ facts, resolver }, manifest) {
    const { tree, workspace } = resolver.layout;
    return facts.group(`js-package/${manifest.folder}`, `the package ${manifest.name ?? manifest.path}`, (id) => {
        facts.depend(id, { to: manifest.path, kind: 'includes' }, { guess: true });
        for (const to of tree.filesUnder(manifest.folder)) {
            const inner = workspace.nearest((0,paths/* folderOf */.yS)(to));
            const isOwn = inner === undefined || !workspace.roots.has(inner) || (0,paths/* isWithin */.UO)(inner.folder, manifest.folder);
            if (!isOwn || (0,files/* isInstalled */.j$)(to) || to.endsWith('.md') || facts.isTestSide(to.slice(manifest.folder.length)))
                continue;
            facts.depend(id, { to, kind: 'includes' }, { guess: true, passive: facts.isTestSide(to) || (0,files/* isToolConfig */.vp)(to) });
        }
    });
}
/** Such as an `index.js` that picks one of two bundles. */
function forwardsToOutput({ sources, resolver }, path) {
    const found = sources.get(path)?.imports.map(({ specifier }) => resolver.resolve(path, specifier)) ?? [];
    return found.length > 0 && found.every(({ builds, files }) => builds.length > 0 && files.length === 0);
}
function linkResolution(linker, from, found, link, traits) {
    const { facts } = linker;
    const { kind, line, phase, direct } = link;
    const { tree } = linker.resolver.layout;
    for (const to of found.files) {
        // With no code beside it, a declaration file may still give constants that are compiled in.
        const isTypesOnly = found.files.length > 1 && (0,files/* isDeclarationFile */.BA)(to) && phase === undefined && !found.files.every(files/* isDeclarationFile */.BA);
        // Of a link on the way only its own target matters, not all that lies behind it.
        const isLink = tree.symlinks.length > 0 && tree.entry(to)?.kind === 'symlink';
        const isStub = found.bypassed?.includes(to) && forwardsToOutput(linker, to);
        facts.depend(from, { to, kind, line, phase: isTypesOnly ? 'static' : phase, direct: isLink || isStub || direct }, traits);
    }
    for (const to of found.manifests)
        linkSettings(linker, from, to, link);
    if (found.installed.length > 0)
        linker.packageImports.push({ from, installed: found.installed, link });
    for (const { manifest, sources, path } of found.builds) {
        const build = buildSetup(linker, manifest, path);
        facts.depend(from, { to: build, ...link }, traits);
        linker.outputs.push({
            from,
            build,
            sources,
            link,
            isWhole: path !== undefined && (0,paths/* folderOf */.yS)(path) === manifest.folder,
        });
        if (sources.length === 0)
            facts.depend(from, { to: wholePackage(linker, manifest), ...link }, traits);
    }
}


/***/ }),

/***/ 94794:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ linkDataMentions),
/* harmony export */   m: () => (/* binding */ linkMentions)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(16970);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(32879);
/* harmony import */ var _util_path_patterns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67706);
/* harmony import */ var _util_path_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45802);
/* harmony import */ var _effects_climbs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3441);
/* harmony import */ var _effects_data_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90995);
/* harmony import */ var _effects_names_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4931);
/* harmony import */ var _effects_places_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(13651);
/* harmony import */ var _files_test_side_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(66270);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(98411);
/* harmony import */ var _effects_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(47415);
/* harmony import */ var _linker_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(96313);
// Strings that name tracked files. Code that is handed such a string may read or load the file out of sight.












function linkPackage(linker, path, home, { text, line }) {
    const { resolver } = linker;
    if (resolver.layout.workspace.packagesNamed(text, home).length === 0)
        return;
    const link = { kind: 'names', line, phase: 'runtime' };
    (0,_linker_js__WEBPACK_IMPORTED_MODULE_9__/* .linkResolution */ .vk)(linker, path, resolver.resolve(path, text), link, { guess: true });
}
/** In test-side code any string counts. Elsewhere it must look like a path, or name a data file beside the code. */
function counts(tree, path, text, isTest) {
    if (!isTest && !text.includes('/') && !isDataBeside(tree, path, text))
        return false;
    return !/^\/|^[./]*$/.test(text);
}
function isDataBeside(tree, path, name) {
    return name.includes('.') && !(0,_files_js__WEBPACK_IMPORTED_MODULE_7__/* .isScript */ .Kh)(name) && tree.has((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_10__/* .inFolder */ ._z)((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_10__/* .folderOf */ .yS)(path), name));
}
/** Most strings are no path, and their first word shows it. */
function mayStartIn(tree, base, text) {
    if (text.startsWith('.'))
        return true;
    const slash = text.indexOf('/');
    const first = slash < 0 ? text : text.slice(0, slash);
    return tree.namesIn(base).has(first) || !(0,_util_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .isExact */ .u0)(text);
}
/** False when no file is there. */
function linkFiles({ facts, resolver }, { node, line, isData }, text, place) {
    const { tree, finder } = resolver.layout;
    if (!text.includes('/') && !tree.has(place))
        return false;
    const mayBeModule = (0,_util_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .isRelative */ .n3)(text) || (0,_files_js__WEBPACK_IMPORTED_MODULE_7__/* .isScript */ .Kh)(text) || isData;
    const found = mayBeModule || tree.has(place) ? finder.find(place) : [];
    // A handler is written as `src/users.create`.
    const files = found.length > 0 || !/\w\.\w+$/.test(place) ? found : finder.find((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_10__/* .withoutExtension */ .wj)(place)).filter(_files_js__WEBPACK_IMPORTED_MODULE_7__/* .isScript */ .Kh);
    for (const to of files) {
        const traits = { guess: isData === true || !facts.isTestSide(to), passive: (0,_files_test_side_js__WEBPACK_IMPORTED_MODULE_6__/* .isFixture */ .AQ)(to) };
        facts.depend(node, { to, kind: 'names', line, phase: 'runtime' }, traits);
    }
    return files.length > 0;
}
/** The folders that a library would try. */
const basesOf = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .memoizedByKey */ .lH)((workspace, folder) => (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .unique */ .Am)([folder, ...workspace.above(folder).map((manifest) => manifest.folder), '']));
/** Links what a string may mean from each of them. */
function linkMention(linker, origin, { text: written, traced }, mayNameFolder) {
    const { tree, workspace } = linker.resolver.layout;
    const { path, isTest } = origin;
    const link = (from, base, text) => {
        const place = (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_10__/* .joinPath */ .uJ)(base, text);
        if (place === undefined)
            return false;
        if (origin.isHarmless?.(place))
            return true;
        const isFile = (0,_util_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .isExact */ .u0)(place) && linkFiles(linker, from, text, place);
        if (mayNameFolder)
            (0,_effects_names_js__WEBPACK_IMPORTED_MODULE_4__/* .linkMentionedFolder */ .kV)(from, text, base, place);
        return isFile || tree.isFolder((0,_util_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .isExact */ .u0)(place) ? place : (0,_effects_places_js__WEBPACK_IMPORTED_MODULE_5__/* .fixedFolderOf */ .Wg)(place));
    };
    for (const text of (0,_util_path_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .readingsOf */ .RO)(written)) {
        if (!counts(tree, path, text, isTest))
            continue;
        const bases = basesOf(workspace, (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_10__/* .folderOf */ .yS)(path));
        if (bases.filter((base) => mayStartIn(tree, base, text) && link(origin, base, text)).length > 0 || traced)
            continue;
        for (const [base, rest] of (0,_effects_climbs_js__WEBPACK_IMPORTED_MODULE_2__/* .climbedTo */ .A)(origin, text))
            link({ ...origin, isData: true }, base, `./${rest}`);
    }
}
/** `isForTool` holds for a tool's config, which lists the folders that it works on, and not what tests load. */
function linkMentions(linker, path, literals, isHarmless, isForTool = true) {
    if (literals.length === 0)
        return;
    const origin = { ...(0,_effects_js__WEBPACK_IMPORTED_MODULE_8__/* .originOf */ .yv)(linker, path, 1), isHarmless };
    const { isTest } = origin;
    const { tree, workspace } = linker.resolver.layout;
    const [own, bases] = [workspace.nearest((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_10__/* .folderOf */ .yS)(path)), basesOf(workspace, (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_10__/* .folderOf */ .yS)(path))];
    const mayLead = (text) => (0,_util_path_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .readingsOf */ .RO)(text).some((reading) => bases.some((base) => mayStartIn(tree, base, reading)));
    for (const literal of literals) {
        if (!isTest && !/[./:]/.test(literal.text))
            continue;
        // Effects say more exactly what becomes of a traced folder.
        if (mayLead(literal.text))
            linkMention(linker, { ...origin, line: literal.line }, literal, isTest || (!isForTool && !literal.traced));
        if (own?.dependencies.has(literal.text) && (isTest || (!(0,_files_js__WEBPACK_IMPORTED_MODULE_7__/* .isScript */ .Kh)(path) && literal.text.includes('/'))))
            linkPackage(linker, path, own.folder, literal);
    }
}
function linkDataMentions(linker) {
    return (0,_effects_data_names_js__WEBPACK_IMPORTED_MODULE_3__/* .linkDataNames */ .v2)((0,_effects_js__WEBPACK_IMPORTED_MODULE_8__/* .rulesOf */ .fD)(linker), linker.sources.keys(), (origin, word) => linkMention(linker, origin, word, true));
}


/***/ }),

/***/ 44000:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i8: () => (/* binding */ folderSettings),
/* harmony export */   m2: () => (/* binding */ UNRELATED_CONFIG),
/* harmony export */   sR: () => (/* binding */ importedConfigs),
/* harmony export */   tH: () => (/* binding */ COMPILER_CONFIG)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(16970);
/* harmony import */ var _util_formats_tables_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(54959);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(32879);
/* harmony import */ var _files_test_side_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66270);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98411);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5636);
/* harmony import */ var _resolve_manifest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32870);
/* harmony import */ var _resolve_tsconfig_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92780);
/* harmony import */ var _scan_comments_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(24000);
/* harmony import */ var _jsx_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73116);
/* harmony import */ var _linker_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(96313);
/* harmony import */ var _mentions_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(94794);
// Files that decide how the code around them is resolved and compiled, though nothing imports them.












/** Tools that take part in compiling code for tests, so that all that their configs load matters too. */
const COMPILER_CONFIG = /^\.?(babel|swc|postcss|tailwind|svelte|vue|next|nuxt|astro|metro|nyc)(rc|\.config)(\.|$)/;
/** Tools that tests do not pass through, and runners, whose configs reach only their own tests. */
const UNRELATED_CONFIG = /^\.?(eslint|oxlint|oxfmt|prettier|stylelint|commitlint|lint-?staged|release|semantic-release|renovate|knip|typedoc|cspell|size-limit|bump|rollup|rolldown|tsup|tsdown|webpack|rspack|build|docusaurus|vite|vitest|jest|mocha|ava|playwright|cypress|karma|drizzle|sentry)(rc)?[.-]/;
const ENV_FILE = /^\.env(\.(?!example|sample|template).*)?$/;
function holdsSettings(path, isProject) {
    const name = (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .nameOf */ .Vb)(path);
    if (name === 'package.json' || (0,_resolve_tsconfig_js__WEBPACK_IMPORTED_MODULE_4__/* .isTsConfig */ .Q)(name) || COMPILER_CONFIG.test(name))
        return true;
    return isProject && (ENV_FILE.test(name) || ((0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isToolConfig */ .vp)(path) && !UNRELATED_CONFIG.test(name)));
}
/** The scripts that are named like a tool's config, and that the product's own code imports. */
function importedConfigs({ facts, sources }) {
    const configs = new Set([...sources.keys()].filter(_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isToolConfig */ .vp));
    const imported = new Set();
    for (const path of configs.size > 0 ? sources.keys() : []) {
        if (configs.has(path))
            continue;
        for (const { to, kind } of facts.nodes.get(path)?.uses ?? [])
            if (kind === 'imports' && configs.has(to))
                imported.add(to);
    }
    return new Set([...imported].filter((path) => ![COMPILER_CONFIG, UNRELATED_CONFIG].some((tools) => tools.test((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .nameOf */ .Vb)(path)))));
}
function linkNamed(linker, from, data) {
    const literals = (0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_9__/* .stringsAt */ .kp)(data).map((text) => ({ text, line: 1 }));
    (0,_mentions_js__WEBPACK_IMPORTED_MODULE_7__/* .linkMentions */ .m)(linker, from, literals, () => false);
}
function linkFile(linker, id, path) {
    const { facts, resolver } = linker;
    const { tree, workspace } = resolver.layout;
    const isCompiler = COMPILER_CONFIG.test((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .nameOf */ .Vb)(path));
    const direct = ((0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isToolConfig */ .vp)(path) && !isCompiler) || undefined;
    (0,_linker_js__WEBPACK_IMPORTED_MODULE_6__/* .linkSettings */ .y_)(linker, id, path, { kind: 'includes', direct });
    if ((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .nameOf */ .Vb)(path) === 'package.json') {
        const { fields, error } = workspace.at((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .folderOf */ .yS)(path)) ?? {};
        if (fields)
            facts.markAnalyzed(path);
        else if (error !== undefined)
            facts.markUnexplained(path, (0,_resolve_manifest_js__WEBPACK_IMPORTED_MODULE_3__/* .describeUnreadable */ .D2)({ path, error }));
        const named = _linker_js__WEBPACK_IMPORTED_MODULE_6__/* .COMPILER_FIELDS */ .Uh.map((field) => fields?.[field]);
        for (const from of [path, `${path}#compilers`])
            linkNamed(linker, from, named);
    }
    else if (isCompiler && !(0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isToolConfig */ .vp)(path) && tree.isFile(path))
        linkNamed(linker, path, (0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .readJson */ .Vh)(tree, path));
}
function linkTsConfig(linker, id, folder, config) {
    const { files, unreadable, jsxImportSource, roots } = config;
    const reachesOut = roots.some((root) => !(0,_util_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .isWithin */ .UO)(folder, root));
    const { facts, resolver } = linker;
    const [own = ''] = files;
    for (const to of files)
        facts.depend(id, { to, kind: 'includes' }, { guess: unreadable !== undefined });
    const runtimes = (0,_scan_comments_js__WEBPACK_IMPORTED_MODULE_10__/* .jsxRuntimes */ .H)(jsxImportSource).map((runtime) => resolver.resolve(own, runtime));
    const isTracked = ({ files }) => files.length > 0;
    // A package need not have a runtime for development.
    for (const found of runtimes.some(isTracked) ? runtimes.filter(isTracked) : runtimes)
        (0,_jsx_js__WEBPACK_IMPORTED_MODULE_5__/* .linkJsxRuntime */ .y)(linker, id, reachesOut ? '' : folder, found);
    if (!unreadable || (0,_files_test_side_js__WEBPACK_IMPORTED_MODULE_0__/* .isFixture */ .AQ)(own))
        return;
    // Its `paths` may lead any import anywhere, so all that it governs is open.
    const { path, error } = unreadable;
    facts.markUnexplained(path, (0,_resolve_manifest_js__WEBPACK_IMPORTED_MODULE_3__/* .describeUnreadable */ .D2)(unreadable));
    facts.markTestSide(path);
    facts.boundaries.push({ path, kind: 'unparsed', reach: 'code', detail: `cannot be read (${error})` });
}
/** By package, the files that may add global types, which need no import. */
function declarationsByFolder({ sources, resolver }) {
    const addsGlobalTypes = ({ path, declares }) => (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isDeclarationFile */ .BA)(path) || (declares === true && /\.[cm]?tsx?$/.test(path));
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .groupBy */ .$z)([...sources.values()].filter(addsGlobalTypes).map(({ path }) => path), (path) => resolver.layout.workspace.nearest((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .folderOf */ .yS)(path))?.folder ?? '');
}
/** Finds the node for the settings that apply in a folder, if any do. `known` gets its answers. */
function folderSettings(linker, known) {
    const { facts, resolver } = linker;
    const { tree, tsconfigs } = resolver.layout;
    const declarations = declarationsByFolder(linker);
    const nodeOf = (folder) => {
        const parent = folder === '' ? undefined : settingsAt((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .folderOf */ .yS)(folder));
        const isProject = folder === '' || tree.has((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .inFolder */ ._z)(folder, 'package.json'));
        const files = tree.filesIn(folder).filter((path) => holdsSettings(path, isProject));
        if (files.length === 0 && !declarations.has(folder))
            return parent;
        return facts.group(`js-settings/${folder}`, `the settings of ${folder || 'the root folder'}`, (id) => {
            if (parent !== undefined)
                facts.depend(id, { to: parent, kind: 'inherits' });
            // Its generated client is imported from node_modules.
            const schemas = tree.filesUnder((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .inFolder */ ._z)(folder, 'prisma')).filter((path) => path.endsWith('.prisma'));
            for (const to of schemas)
                facts.depend(id, { to, kind: 'includes' }, { guess: true });
            for (const path of files)
                linkFile(linker, id, path);
            for (const to of declarations.get(folder) ?? [])
                facts.depend(id, { to, kind: 'includes', phase: 'static', direct: true }, { guess: true });
            for (const config of tsconfigs.at(folder))
                linkTsConfig(linker, id, folder, config);
        });
    };
    const settingsAt = (folder) => (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .ensure */ .D8)(known, folder, () => nodeOf(folder));
    return settingsAt;
}


/***/ }),

/***/ 6967:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ rewrites),
/* harmony export */   o: () => (/* binding */ searchPath)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16970);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32879);
/* harmony import */ var _util_path_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45802);



/** A folder in which bare specifiers are looked for, as with NODE_PATH. */
function searchPath(root, folder) {
    return {
        root,
        optional: true,
        apply: (specifier) => ((0,_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .isRelative */ .n3)(specifier) ? undefined : (0,_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .rooted */ .CK)((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .inFolder */ ._z)(folder, specifier))),
    };
}
const allRewrites = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoizedByKey */ .lH)((aliases, specifier) => aliases.flatMap((alias) => {
    const text = alias.apply(specifier);
    return text === undefined ? [] : [{ alias, text }];
}));
/**
 * A runner applies its aliases to every file that it loads, those of other packages too. Those files are taken
 * to mean their own package's alias where they have one, so that each app's `@/` stays its own.
 */
function rewrites(aliases, folder, specifier, hasOwnMapping) {
    const all = allRewrites(aliases, specifier);
    const own = all.filter(({ alias }) => (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(alias.root, folder));
    const isPrivateName = /^(@\/|~|#|\$|src\/|@$)/.test(specifier);
    return isPrivateName && (hasOwnMapping || own.length > 0)
        ? own
        : all.filter((found) => own.includes(found) || !found.alias.optional);
}


/***/ }),

/***/ 41826:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ withExtensions),
/* harmony export */   Hw: () => (/* binding */ FileFinder),
/* harmony export */   oy: () => (/* binding */ entryFields)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16970);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32879);
/* harmony import */ var _util_path_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45802);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(81888);
/* harmony import */ var _util_formats_tables_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54959);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98411);
// From a path as an import writes it to the files that it may mean.






const IMPLIED = new Set([..._files_js__WEBPACK_IMPORTED_MODULE_1__/* .SCRIPT_EXTENSIONS */ .VM, ..._files_js__WEBPACK_IMPORTED_MODULE_1__/* .COMPONENT_EXTENSIONS */ .Zb, '.json', '.node']);
const STYLES = new Set(_files_js__WEBPACK_IMPORTED_MODULE_1__/* .STYLE_EXTENSIONS */ .XX);
/** Endings that a resolver may add before the extension. */
const VARIANT = /\.(d|ios|android|native|web)$/;
const OUTPUT_FOLDERS = /^(?:(?:dist|lib|build|out|output|esm?|cjs|umd|types|typings|\.output)(?:-\w+)?(?:\/|$))+/;
const ENTRY_FIELDS = ['main', 'module', 'browser', 'source', 'react-native', 'svelte', 'types', 'typings'];
/** The endings of a platform's files, such as `.ios.ts`. */
function withExtensions(suffix) {
    return [...IMPLIED].map((extension) => suffix + extension);
}
function entryFields({ fields }) {
    return ENTRY_FIELDS.flatMap((key) => (typeof fields?.[key] === 'string' ? (0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_2__/* .stringsAt */ .kp)(fields[key]) : []));
}
class FileFinder {
    tree;
    workspace;
    tsconfigs;
    endings;
    byStem = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .once */ .Oo)(() => {
        const files = new Map();
        this.tree.paths.forEach((path) => {
            const stem = (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutExtension */ .wj)(path);
            if (stem !== path)
                (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .append */ .BC)(files, stem, path);
            if (VARIANT.test(stem))
                (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .append */ .BC)(files, (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutExtension */ .wj)(stem), path);
        });
        return files;
    });
    /** The files that a configured ending completes, by what is left without it. */
    byEnding = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .once */ .Oo)(() => {
        const files = new Map();
        const endings = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)([...this.endings, ...this.tsconfigs.moduleSuffixes().flatMap(withExtensions)]);
        for (const ending of endings.filter((each) => !IMPLIED.has(each))) {
            const pattern = new RegExp(`${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .escapeRegExp */ .Nt)(ending).replaceAll(_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4, '[^./]+')}$`);
            for (const path of this.tree.paths.filter((each) => pattern.test(each) && !(0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isTestLike */ .en)(each)))
                (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .append */ .BC)(files, path.replace(pattern, ''), path);
        }
        return files;
    });
    /** `endings` are what runners add to a path beside the usual extensions, such as `.browser.ts`. */
    constructor(tree, workspace, tsconfigs, endings = []) {
        this.tree = tree;
        this.workspace = workspace;
        this.tsconfigs = tsconfigs;
        this.endings = endings;
    }
    /** Tools rank `a.js`, `a.ts` and `a.json` differently, so all of them count. The links on the path come with them. */
    find(path, style = false) {
        return style ? this.search(path, true) : this.modulesAt(path);
    }
    modulesAt = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .remembered */ .HK)((path) => this.search(path, false));
    search(path, style) {
        const { tree } = this;
        const { path: real, links } = tree.follow(path);
        const files = this.filesAt(real, style);
        const isSettled = files.some((file) => !(0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isDeclarationFile */ .BA)(file));
        const found = isSettled || !tree.isFolder(real) ? files : [...files, ...this.entriesOf(real, style)];
        const others = found.length > 0 ? found : (this.byStem().get(real) ?? []);
        return links.length > 0 ? [...links, ...others] : others;
    }
    /** The file itself, and those that add one of `extensions` to it. */
    completions(stem, extensions) {
        const files = this.byStem()
            .get(stem)
            ?.filter((file) => extensions.has((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .extensionOf */ .je)(file))) ?? [];
        return this.tree.has(stem) ? [stem, ...files] : files;
    }
    filesAt(path, style) {
        const files = style
            ? [path, (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .inFolder */ ._z)((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .folderOf */ .yS)(path), `_${(0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(path)}`)].flatMap((stem) => this.completions(stem, STYLES))
            : this.completions(path, IMPLIED).concat(this.byEnding().get(path) ?? []);
        if (!/\.[cm]?jsx?$/.test(path))
            return files;
        // TypeScript writes the name of the output: `a.js` for `a.ts`.
        const typed = (this.byStem().get((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutExtension */ .wj)(path)) ?? []).filter((file) => /\.([cm]?ts|[jt]sx)$/.test(file));
        return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)([...files, ...typed, ...(this.byEnding().get((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutExtension */ .wj)(path)) ?? [])]);
    }
    entriesOf(folder, style) {
        const manifest = this.workspace.at(folder);
        const entries = (manifest ? entryFields(manifest) : []).flatMap((entry) => (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .joinPath */ .uJ)(folder, entry) ?? []);
        const files = [...entries.flatMap((entry) => [entry, (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .inFolder */ ._z)(entry, 'index')]), (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .inFolder */ ._z)(folder, 'index')].flatMap((entry) => this.filesAt(entry, style));
        return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(files);
    }
    /** Only a package's entry may be output outside of the folders that builds write to. */
    outputAt(path, isEntry = false) {
        const manifest = this.workspace.nearest((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .folderOf */ .yS)(path));
        if (!manifest)
            return undefined;
        const { folder } = manifest;
        const inPackage = (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .relativePath */ .iZ)(folder, path).replace(/\.d(\.[cm]?ts)$/, '$1');
        const rest = inPackage.replace(OUTPUT_FOLDERS, '');
        const configs = this.tsconfigs.above(folder);
        if (!isEntry &&
            rest === inPackage &&
            !configs.some(({ outDirs }) => outDirs.some((outDir) => (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isWithin */ .UO)(outDir, path))))
            return undefined;
        const compiled = configs.flatMap(({ outDirs, rootDir }) => outDirs
            .filter((outDir) => outDir !== folder && (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isWithin */ .UO)(outDir, path))
            .flatMap((outDir) => [rootDir ?? folder, (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .inFolder */ ._z)(folder, 'src')].map((root) => (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .inFolder */ ._z)(root, (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .relativePath */ .iZ)(outDir, (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .inFolder */ ._z)(folder, inPackage))))));
        const usual = (rest === inPackage ? ['src'] : ['src', 'source', 'lib', '']).map((root) => (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .inFolder */ ._z)((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .inFolder */ ._z)(folder, root), rest));
        const stems = [...compiled, ...usual].map((source) => source.replace(/\.[cm]?[jt]s$/, ''));
        return {
            manifest,
            sources: (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(stems).filter((stem) => stem !== (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutExtension */ .wj)(path)),
            certain: compiled.length > 0 || rest !== inPackage,
        };
    }
}


/***/ }),

/***/ 92780:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ isTsConfig),
/* harmony export */   p: () => (/* binding */ TsConfigs)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16970);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32879);
/* harmony import */ var _util_formats_tables_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(54959);
/* harmony import */ var _util_path_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45802);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98411);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5636);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67794);
/* harmony import */ var _subpaths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93929);








const TOO_MANY = `its \`extends\` chain has more than ${_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_EXTENDED_FILES */ .HA} files`;
function isTsConfig(path) {
    return /^[jt]sconfig([.-].*)?\.json$/.test((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .nameOf */ .Vb)(path));
}
class TsConfigs {
    tree;
    workspace;
    byFolder = new Map();
    chains = new Map();
    applying = new Map();
    constructor(tree, workspace, paths) {
        this.tree = tree;
        this.workspace = workspace;
        for (const path of paths) {
            const config = this.configAt(path);
            // A referenced config in a folder with no `tsconfig.json` of that name governs the referrer's files.
            const referenced = config.references.filter((other) => (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .nameOf */ .Vb)(other) !== 'tsconfig.json' && tree.has(other));
            for (const each of [config, ...referenced.map((other) => this.configAt(other))])
                (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .append */ .BC)(this.byFolder, (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)(path), each);
        }
    }
    static async read(tree, workspace) {
        const paths = tree.paths.filter((path) => path.endsWith('.json') && isTsConfig(path) && !(0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isInstalled */ .j$)(path));
        await tree.load(paths);
        return new TsConfigs(tree, workspace, paths);
    }
    at(folder) {
        return this.byFolder.get(folder) ?? [];
    }
    /** Every config at or above a folder: which one a tool picks depends on the tool and on where it is started. */
    above(folder) {
        return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .ensure */ .D8)(this.applying, folder, () => [
            ...this.at(folder),
            ...(folder === '' ? [] : this.above((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)(folder))),
        ]);
    }
    moduleSuffixes() {
        return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)([...this.byFolder.values()].flat().flatMap(({ moduleSuffixes }) => moduleSuffixes));
    }
    extended(folder, specifier) {
        const { name, subpath } = (0,_subpaths_js__WEBPACK_IMPORTED_MODULE_3__/* .splitSpecifier */ .Xh)(specifier);
        const places = (0,_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .isRelative */ .n3)(specifier)
            ? [(0,_util_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .joinPath */ .uJ)(folder, specifier)]
            : this.workspace.packagesNamed(name, folder).flatMap((manifest) => {
                const exported = (0,_subpaths_js__WEBPACK_IMPORTED_MODULE_3__/* .mapTargets */ .hu)((0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_7__/* .tableAt */ .af)(manifest.fields, 'exports'), subpath ? `./${subpath}` : '.');
                return [...exported, subpath, ...(subpath ? [] : (0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .pathsIn */ .Mr)(manifest.fields?.['tsconfig']))].map((target) => (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .joinPath */ .uJ)(manifest.folder, target));
            });
        const candidates = places.flatMap((place) => place === undefined ? [] : [place, `${place}.json`, (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .inFolder */ ._z)(place, 'tsconfig.json')]);
        return candidates.filter((path) => this.tree.has(path)).slice(0, 1);
    }
    chainAt(written, depth) {
        const { path, links } = this.tree.follow(written);
        const alone = { files: [...links, path], fields: {}, options: new Map() };
        const failed = (error) => ({ ...alone, unreadable: { path, error } });
        if (!this.tree.isFile(path))
            return failed('it is not a file');
        if (depth > _limits_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_EXTENDED_FILES */ .HA)
            return failed(TOO_MANY);
        return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .ensure */ .D8)(this.chains, written, () => {
            // A cycle meets this.
            this.chains.set(written, alone);
            const { value: fields, error } = (0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .asTable */ .fO)((0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .jsonReading */ .bZ)(this.tree, path));
            if (!fields)
                return failed(error);
            const folder = (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)(path);
            const parents = (0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .pathsIn */ .Mr)(fields['extends'])
                .flatMap((specifier) => this.extended(folder, specifier))
                .map((parent) => this.chainAt(parent, depth + 1));
            const files = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)([alone, ...parents].flatMap((chain) => chain.files));
            if (files.length > _limits_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_EXTENDED_FILES */ .HA)
                return failed(TOO_MANY);
            const options = new Map(parents.flatMap((parent) => [...parent.options]));
            for (const [key, value] of Object.entries((0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_7__/* .tableAt */ .af)(fields, 'compilerOptions')))
                options.set(key, { value, folder });
            return { files, unreadable: parents.find(({ unreadable }) => unreadable)?.unreadable, fields, options };
        });
    }
    configAt(path) {
        const { files, unreadable, fields, options } = this.chainAt(path, 0);
        const own = (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)(path);
        const place = (folder, target) => {
            const inOwn = /^\$\{configDir\}\/?(.*)$/.exec(target)?.[1];
            const placed = (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .joinPath */ .uJ)(inOwn === undefined ? folder : own, (inOwn ?? target).replaceAll('\\', '/'));
            return placed === undefined ? [] : [placed];
        };
        const folders = (key) => (0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_7__/* .stringsAt */ .kp)(options.get(key)?.value).flatMap((target) => place(options.get(key)?.folder ?? own, target));
        const listedAt = (key) => (0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_7__/* .stringsAt */ .kp)(fields[key]).flatMap((target) => place(own, target));
        const [baseUrl] = folders('baseUrl');
        const paths = options.get('paths');
        const map = (0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_7__/* .tableAt */ .af)(paths?.value);
        return {
            files,
            unreadable,
            candidates: (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .remembered */ .HK)((specifier) => [
                ...(0,_subpaths_js__WEBPACK_IMPORTED_MODULE_3__/* .mapTargets */ .hu)(map, specifier).flatMap((target) => place(baseUrl ?? paths?.folder ?? own, target)),
                ...(baseUrl === undefined ? [] : place(baseUrl, specifier)),
            ]),
            references: listedAt('references'),
            roots: [...listedAt('include'), ...listedAt('files')],
            outDirs: [...folders('outDir'), ...folders('declarationDir')],
            rootDirs: folders('rootDirs'),
            rootDir: folders('rootDir')[0],
            moduleSuffixes: (0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_7__/* .stringsAt */ .kp)(options.get('moduleSuffixes')?.value),
            jsxImportSource: (0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_7__/* .stringsAt */ .kp)(options.get('jsxImportSource')?.value)[0],
            keepsImports: ['verbatimModuleSyntax', 'preserveValueImports', 'importsNotUsedAsValues'].some((key) => Boolean(options.get(key)?.value)),
        };
    }
}


/***/ }),

/***/ 89144:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lt: () => (/* binding */ hasFlag),
/* harmony export */   NW: () => (/* binding */ flagValues),
/* harmony export */   We: () => (/* binding */ parseArguments)
/* harmony export */ });
/** A word after an unknown flag is its value, unless it is a subcommand or `isPath` says that it names tests. */
function parseArguments(words, { valueFlags, switches, subcommands = [] }, isPath) {
    const isValueOf = (name, word) => {
        if (valueFlags.includes(name))
            return true;
        if (switches.test(name) || name.startsWith('--no-'))
            return word === 'true' || word === 'false';
        return !(word.startsWith('-') || subcommands.includes(word) || isPath(word));
    };
    const parsed = { flags: [], positionals: [] };
    for (let index = 0; index < words.length; index++) {
        const word = words[index] ?? '';
        if (word === '--')
            continue;
        if (!word.startsWith('-')) {
            parsed.positionals.push(word);
            continue;
        }
        const [name = '', attached] = word.split(/=(.*)/s);
        const next = words[index + 1];
        const takesNext = attached === undefined && next !== undefined && isValueOf(name, next);
        parsed.flags.push(takesNext
            ? { name, value: next, words: word.startsWith('--') ? [`${word}=${next}`] : [word, next] }
            : { name, value: attached, words: [word] });
        if (takesNext)
            index++;
    }
    return parsed;
}
function flagValues({ flags }, ...names) {
    return flags.flatMap(({ name, value }) => (names.includes(name) && value !== undefined ? [value] : []));
}
function hasFlag({ flags }, ...names) {
    return flags.some(({ name }) => names.includes(name));
}


/***/ }),

/***/ 99757:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ commandsBehind)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16970);
/* harmony import */ var _util_shell_commands_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83299);
/* harmony import */ var _workflows_commands_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43144);



/** Each package of a workspace asks about the same scripts of its root. */
const findersIn = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoizedBy */ .IJ)(() => new Map());
/** `commands`, and those of the shell scripts and task files that they run: as written, and with package scripts written out. */
function commandsBehind(tree, workspace, commands, folder) {
    const line = commands.map(({ words }) => (0,_util_shell_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .shellLine */ .Tg)(words)).join('\n');
    const finder = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .ensure */ .D8)(findersIn(workspace), `${folder}\0${line}`, () => new _workflows_commands_js__WEBPACK_IMPORTED_MODULE_1__/* .CommandFinder */ .y$(tree, workspace).line(line, [folder]));
    const hidden = finder.found.filter(({ file, words }) => file !== undefined && words[0] !== ':');
    return [
        ...commands,
        ...finder.written.flatMap(_util_shell_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .commandsOf */ .Kf).filter(({ words }) => words[0] !== ':'),
        ...hidden.map(({ words }) => ({ env: {}, words })),
    ];
}


/***/ }),

/***/ 61910:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Tk: () => (/* binding */ METERS),
  It: () => (/* binding */ TOOLS),
  km: () => (/* binding */ impliedInvocations),
  J3: () => (/* binding */ invocationsIn),
  IJ: () => (/* binding */ passesWithNoTests),
  Tb: () => (/* binding */ scriptInvocations),
  Co: () => (/* binding */ scriptsByRank)
});

// EXTERNAL MODULE: ./.build/util/paths.js
var util_paths = __webpack_require__(32879);
// EXTERNAL MODULE: ./.build/util/shell/commands.js + 1 modules
var commands = __webpack_require__(83299);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/runners/arguments.js
var runners_arguments = __webpack_require__(89144);
// EXTERNAL MODULE: ./.build/util/glob/index.js
var util_glob = __webpack_require__(20594);
// EXTERNAL MODULE: ./.build/evidence/files/matching.js
var matching = __webpack_require__(48803);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/syntax/members.js
var members = __webpack_require__(37009);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/syntax/values.js
var syntax_values = __webpack_require__(33386);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/runners/patterns.js
var runners_patterns = __webpack_require__(81557);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/runners/settings.js
var runners_settings = __webpack_require__(27571);
;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/runners/plain-project.js
// For runners that are given a check for each file only where all of their settings are certain.


/** The texts of a setting, unless it has alternatives, or a part that is not known or comes from a package. */
function exactly(values) {
    const { texts, unknown } = (0,runners_settings/* listed */.KE)(values);
    const isOwn = (0,runners_settings/* itemsOf */.S3)(values).every((item) => (0,syntax_values/* isAbsent */.W0)(item) || item.kind === 'text');
    const sure = (0,runners_settings/* certain */.pY)(values, []);
    return isOwn && !unknown && texts.every((text) => sure.includes(text)) ? texts : undefined;
}
/** Wildcards pass over names that start with a dot, unless a glob spells one out. */
function hiddenFrom(globs) {
    return globs.some((glob) => /(^|[/{,(|])\.[^./]/.test(glob)) ? [] : ['**/.*', '**/.*/**'];
}
function plainProject(own) {
    const checksTypes = (0,runners_settings/* preloadsTypeChecker */.ul)(own.setup);
    return { ...own, unreadable: [], unlisted: false, aliases: [], strayTargets: [], checksTypes };
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/runners/ava.js










const CONFIGS = (0,runners_settings/* configNames */.FG)('ava.config', ['js', 'cjs', 'mjs']);
const DEFAULT_STEMS = ['test', '{src,source}/test', '**/{__tests__,test,tests}/**/*', '**/*.{spec,test}', '**/test-*'];
const DEFAULT_IGNORED = [
    '**/__tests__/**/__{helper,helpers,fixture,fixtures}__',
    '**/{test,tests}/**/{helper,helpers,fixture,fixtures}',
];
const NEVER_TESTS = ['**/_*.*', '**/node_modules/**', '{bower_components,coverage}/**'];
/** With the first two it runs compiled files. With the last, a file that has no such title fails on its own. */
const WHOLE_RUN_KEYS = ['typescript', 'babel', 'match'];
const PRELOAD = /(?:^|\s)(?:-r|--require|--import|--(?:experimental-)?loader)[=\s]+["']?([^\s"']+)/g;
async function configOf(context, knowsCjs) {
    const { args, folder } = context.invocation;
    const [named] = (0,runners_arguments/* flagValues */.NW)(args, '--config');
    const names = CONFIGS.filter((name) => knowsCjs || !name.endsWith('.cjs'));
    const path = context.choose(named === undefined
        ? (0,util_paths/* foldersUpFrom */.tD)(folder).flatMap((above) => names.map((name) => (0,util_paths/* inFolder */._z)(above, name)))
        : [(0,runners_settings/* placeText */.Z9)(named, folder) ?? named]);
    if (path !== undefined)
        return (0,runners_settings/* called */.Ab)(await context.load(path));
    return named === undefined ? (0,members/* member */.Dc)((0,syntax_values/* fromData */.Bw)(context.manifest?.fields), 'ava') : syntax_values/* UNKNOWN */.HV;
}
/** They are a list, or the keys of an object. */
function extensionsOf(values, knowsCjs) {
    const [only, ...others] = values;
    if (only?.kind === 'record' && others.length + only.spreads.length + only.strays().length === 0)
        return [...only.fields.keys()];
    if ((0,syntax_values/* present */.Eb)(values).length > 0)
        return exactly(values);
    return knowsCjs ? ['js', 'cjs', 'mjs'] : ['js', 'mjs'];
}
/** A file that is named runs whatever the config says, and a folder or a glob chooses among the config's files. */
function chosenTests({ tree, invocation: { args, folder } }, found) {
    const known = new Set(found);
    const chosen = args.positionals.map((word) => {
        const place = (0,runners_settings/* placeText */.Z9)(word, folder) ?? word;
        if (tree.isFolder(place))
            return found.filter((path) => (0,util_paths/* isWithin */.UO)(place, path));
        const paths = (0,matching/* filesMatching */.NP)(tree, (0,runners_settings/* placeGlobs */.b2)([word], folder)).filter((path) => !(0,util_paths/* nameOf */.Vb)(path).startsWith('_'));
        // Whether a glob's other files run depends on whether the shell expands it.
        return tree.isFile(place) || paths.every((path) => known.has(path)) ? paths : [];
    });
    if (chosen.some((paths) => paths.length === 0))
        return undefined;
    return chosen.length === 0 ? found : [...new Set(chosen.flat())];
}
const ava = {
    name: 'ava',
    package: 'ava',
    type: 'unit',
    configNames: CONFIGS,
    valueFlags: ['--config', '--node-arguments', '-m', '--match'],
    switches: /^(-[stuvw]|--(fail-fast|serial|tap|update-snapshots|verbose|watch|color|worker-threads))$/,
    droppedFlags: /^(-[tuw]|--(tap|update-snapshots|watch))$/,
    decidingFlags: /^(-m|--(match|node-arguments))$/,
    harmlessKeys: ['files', 'watchMode', 'ignoredByWatcher'],
    filesFromArguments: true,
    // What follows `--` is for the tests, so no file can be added there.
    argumentsStart: ([program = '', ...words]) => (0,commands/* programName */.kX)(program) === 'ava' && !words.includes('--') ? 1 : undefined,
    async read(context) {
        const { tree, invocation } = context;
        const { args, folder } = invocation;
        const majors = await context.majors();
        const knowsCjs = majors.length === 0 || majors.some((major) => major < 8);
        const settings = await configOf(context, knowsCjs);
        const extensions = extensionsOf((0,runners_settings/* setting */.Pe)(settings, 'extensions'), knowsCjs);
        const [patterns, required, nodeArguments, nodeOptions, snapshotDir] = [
            'files',
            'require',
            'nodeArguments',
            'environmentVariables.NODE_OPTIONS',
            'snapshotDir',
        ].map((key) => exactly((0,runners_settings/* setting */.Pe)(settings, key)));
        if (!extensions || !patterns || !required || !nodeArguments || !nodeOptions || !snapshotDir)
            return [];
        if (WHOLE_RUN_KEYS.some((key) => (0,syntax_values/* present */.Eb)((0,runners_settings/* setting */.Pe)(settings, key)).length > 0) || (0,runners_arguments/* hasFlag */.Lt)(args, '-m', '--match'))
            return [];
        if (context.manifest?.folder !== folder || majors.some((major) => major < 4))
            return [];
        const own = patterns.filter((glob) => !glob.startsWith('!'));
        // An exclusion does not apply to the globs after it.
        if (own.some((glob, at) => patterns[at] !== glob))
            return [];
        const ending = extensions.length === 1 ? extensions.join() : `{${extensions.join()}}`;
        const globs = own.length > 0 ? own : DEFAULT_STEMS.map((stem) => `${stem}.${ending}`);
        const ignored = [
            ...patterns.slice(own.length).map((glob) => glob.slice(1)),
            ...(own.length > 0 ? [] : DEFAULT_IGNORED),
        ];
        const files = (0,runners_settings/* placeGlobs */.b2)(globs, folder);
        const exclude = (0,runners_settings/* placeGlobs */.b2)([...ignored.flatMap((glob) => [glob, `${glob.replace(/\/$/, '')}/**`]), ...NEVER_TESTS, ...hiddenFrom(globs)], folder);
        const matches = (0,util_glob/* matcher */.jN)([...files, ...(0,util_glob/* negate */.ze)(exclude)].map((glob) => glob.toLowerCase()));
        const found = tree.paths.filter((path) => extensions.includes((0,util_paths/* extensionOf */.je)(path).slice(1)) && matches(path.toLowerCase()));
        const tests = chosenTests(context, found);
        if (!tests)
            return [];
        const fits = (0,matching/* filesOfSuite */.j8)(tree, { files, exclude }).sort().join() === tests.toSorted().join();
        const isGeneral = fits && args.positionals.length === 0 && !globs.some((glob) => glob.endsWith('*'));
        const options = [...nodeArguments, ...nodeOptions, ...(0,runners_arguments/* flagValues */.NW)(args, '--node-arguments')].join(' ');
        const setup = [...required, ...[...options.matchAll(PRELOAD)].flatMap(([, name]) => name ?? [])];
        const suite = isGeneral ? { files, exclude } : { files: (0,runners_patterns/* globsFor */.tN)(tree, folder, tests), exclude: [] };
        const triggers = snapshotDir.map((place) => (0,util_glob/* globIn */.wh)((0,runners_settings/* placeText */.Z9)(place, folder) ?? folder, '**/*.snap'));
        return [{ ...plainProject({ root: folder, ...suite, setup, settings }), triggers }];
    },
    commandWords: () => [],
};

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/runners/borp.js






const borp_CONFIGS = ['.borp.yaml', '.borp.yml'];
/** Versions before 0.20, which may lack the flags that a discovered command has. */
const OLD_RANGE = /^\D*0\.1?\d\b/;
const borp = {
    name: 'borp',
    package: 'borp',
    type: 'unit',
    configNames: borp_CONFIGS,
    valueFlags: ['-p', '--pattern', '-i', '--ignore', '-X', '--coverage-exclude', '-r', '--reporter', '-P'],
    switches: /^(-[owCT]|--(only|watch|coverage(-html)?|check-coverage|expose-gc))$/,
    droppedFlags: /^(-[wr]|--(watch|reporter|coverage.*|check-coverage))$/,
    decidingFlags: /^(-[piT]|--(pattern|ignore|no-typescript))$/,
    harmlessKeys: ['files'],
    filesFromArguments: true,
    // The config's globs are added to the arguments. This empties them, and does not apply to a plain path.
    targetedFlags: ['--ignore=**'],
    argumentsStart: ([program = '']) => ((0,commands/* programName */.kX)(program) === 'borp' ? 1 : undefined),
    async read(context) {
        const { args, folder, env } = context.invocation;
        const majors = await context.majors();
        const mayCompile = (majors.length === 0 || majors.includes(0)) &&
            !(0,runners_arguments/* hasFlag */.Lt)(args, '-T', '--no-typescript') &&
            (0,util_paths/* foldersUpFrom */.tD)(folder).some((above) => context.tree.has((0,util_paths/* inFolder */._z)(above, 'tsconfig.json')));
        if (mayCompile || OLD_RANGE.test(context.range) || 'BORP_CONF_FILE' in env)
            return [];
        const path = context.choose(borp_CONFIGS.map((name) => (0,util_paths/* inFolder */._z)(folder, name)));
        const settings = path === undefined ? syntax_values/* ABSENT */.sj : await context.load(path);
        const configured = exactly((0,runners_settings/* setting */.Pe)(settings, 'files'));
        // No flag takes back the config's plain paths, or its threshold, which only a whole run can meet.
        if (!configured?.every((glob) => glob.includes('*')) || (0,runners_settings/* mayBeTrue */.v4)((0,runners_settings/* setting */.Pe)(settings, 'coverage.check-coverage')))
            return [];
        const given = [...args.positionals, ...configured].map((glob) => glob.replace(/^['"]|['"]$/g, ''));
        const ignored = [
            ...(0,runners_arguments/* flagValues */.NW)(args, '-i', '--ignore'),
            ...given.flatMap((glob) => (glob.startsWith('!') ? glob.slice(1) : [])),
        ];
        // What the shell expands is not ignored, and what it leaves to the runner is.
        if (ignored.length > 0 && args.positionals.some((word) => !/^!|\*\*/.test(word)))
            return [];
        const isOld = majors.length > 0 && majors.every((major) => major === 0);
        const pattern = (0,runners_arguments/* flagValues */.NW)(args, '-p', '--pattern').at(-1) ?? `**/*.test.{js,mjs,cjs${isOld ? '' : ',ts,mts,cts'}}`;
        const globs = given.length > 0 ? given.filter((glob) => !glob.startsWith('!')) : [pattern];
        const reporters = (0,runners_settings/* listed */.KE)((0,runners_settings/* setting */.Pe)(settings, 'reporters')).texts.map((text) => text.replace(/:.*/, ''));
        return [
            plainProject({
                root: folder,
                files: (0,runners_settings/* placeGlobs */.b2)(globs, folder),
                exclude: (0,runners_settings/* placeGlobs */.b2)([...ignored, ...hiddenFrom(globs), '**/node_modules/**'], folder),
                setup: (0,runners_settings/* modulesNamed */.JV)(reporters, context.isOwnPackage),
                settings,
            }),
        ];
    },
    commandWords: () => ['--reporter=spec', '--reporter={reporters}/node-test.cjs'],
};

// EXTERNAL MODULE: ./.build/util/path-text.js
var path_text = __webpack_require__(45802);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/files.js
var javascript_files = __webpack_require__(98411);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/resolve/file-finder.js
var file_finder = __webpack_require__(41826);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/resolve/aliases.js
var aliases = __webpack_require__(6967);
;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/runners/jest-aliases.js





/** Reads `moduleNameMapper`, `modulePaths` and `moduleDirectories`. */
function jestAliases(config, root) {
    const expand = (text) => text.replace('<rootDir>', (0,path_text/* rooted */.CK)(root));
    const mappers = (0,runners_settings/* setting */.Pe)(config, 'moduleNameMapper');
    const rules = mappers.flatMap((value) => (value.kind === 'record' ? [...value.fields] : []));
    const targets = rules.flatMap(([source, field]) => (0,runners_patterns/* compilePatterns */.xi)([source], root).flatMap((pattern) => (0,syntax_values/* textsOf */.CB)((0,runners_settings/* itemsOf */.S3)(field())).map((target) => ({ pattern, target: expand(target) }))));
    const mapped = targets
        .filter(({ target }) => (0,path_text/* isExact */.u0)(target))
        .map(({ pattern, target }) => ({
        root,
        target: /\$\d/.test(target) ? undefined : target,
        apply(specifier) {
            const match = pattern.exec(specifier);
            return match ? target.replace(/\$(\d+)/g, (_, group) => match[Number(group)] ?? '') : undefined;
        },
    }));
    const searched = ['modulePaths', 'moduleDirectories']
        .flatMap((key) => (0,runners_settings/* listed */.KE)((0,runners_settings/* setting */.Pe)(config, key)).texts)
        .flatMap((text) => (text.endsWith('node_modules') ? [] : ((0,runners_settings/* placeText */.Z9)(text, root) ?? [])))
        .map((folder) => (0,aliases/* searchPath */.o)(root, folder));
    const strays = [
        ...targets.map(({ target }) => target).filter((target) => !(0,path_text/* isExact */.u0)(target)),
        ...mappers.flatMap((value) => (value.kind === 'record' ? (0,syntax_values/* textsOf */.CB)(value.strays()) : [])),
    ];
    return { aliases: [...mapped, ...searched], strayTargets: strays.filter((text) => text !== path_text/* ANY */.x4).map(expand) };
}

// EXTERNAL MODULE: ./.build/util/collections.js
var collections = __webpack_require__(16970);
// EXTERNAL MODULE: ./.build/util/formats/tables.js
var tables = __webpack_require__(54959);
// EXTERNAL MODULE: ./.build/evidence/files/test-side.js
var test_side = __webpack_require__(66270);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/json.js
var json = __webpack_require__(5636);
;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/runners/jest-packages.js
// What installed packages add to jest's lists of projects and tests.










const isNxList = (value) => value.kind === 'outside' && /^@(nx|nrwl)\/jest:getJestProjects(Async)?$/.test(value.name);
/** Nx lists the config beside each of its projects, and those that their targets name. */
async function withNxProjects({ tree }, list, root) {
    const items = (0,runners_settings/* itemsOf */.S3)(list);
    if (!items.some(isNxList))
        return list;
    const described = ['project.json', 'package.json']
        .flatMap((name) => tree.named(name))
        .filter((path) => (0,util_paths/* isWithin */.UO)(root, path) && tree.isFile(path) && !(0,test_side/* isFixture */.AQ)(path) && !(0,javascript_files/* isInstalled */.j$)(path));
    await tree.load(described);
    const configs = described.flatMap((path) => {
        const data = (0,tables/* tableAt */.af)((0,json/* readJson */.Vh)(tree, path));
        const targets = Object.values({ ...(0,tables/* tableAt */.af)(data, 'targets'), ...(0,tables/* tableAt */.af)(data, 'nx', 'targets') });
        const named = targets
            .flatMap((target) => (0,tables/* stringsAt */.kp)(target, 'options', 'jestConfig'))
            .flatMap((text) => (0,util_paths/* joinPath */.uJ)(text.includes('{projectRoot}') ? (0,util_paths/* folderOf */.yS)(path) : root, text.replace(/^\{\w+\}\//, '')) ?? []);
        const beside = (0,util_paths/* folderOf */.yS)(path) === root ? [] : tree.filesIn((0,util_paths/* folderOf */.yS)(path));
        return [...named, ...beside.filter((file) => /\/jest\.config\.[cm]?[jt]s$/.test(file))];
    });
    const globs = (0,collections/* unique */.Am)(configs).map((path) => (0,path_text/* rooted */.CK)((0,util_glob/* escapeGlob */.yk)(path)));
    return [...items.filter((item) => !isNxList(item)), ...(0,syntax_values/* fromData */.Bw)(globs)];
}
/** Presets and wrappers that are known to keep within jest's own `testMatch`. */
const KNOWN = /^(ts-jest|jest-preset-angular|jest-expo|@?react-native|next\/jest|@(nx|nrwl)\/|jest(-config)?:)/;
function hasUnknownPreset(context, config) {
    const presets = [
        ...(0,runners_settings/* listed */.KE)((0,runners_settings/* setting */.Pe)(config, 'preset')).texts.filter((name) => !/^[.<\uE001]/.test(name) && !context.isOwnPackage(name)),
        ...config
            .flatMap((value) => (value.kind === 'record' ? value.spreads : [value]))
            .flatMap((value) => (value.kind === 'outside' ? value.name : [])),
    ];
    return !presets.every((name) => KNOWN.test(name));
}
/** An installed preset may set `testMatch`. That shows in a file of a test folder which has tests and is not listed. */
async function presetMayListTests(context, config, root, files) {
    const { tree } = context;
    const own = ['testMatch', 'testRegex'].map((key) => (0,runners_settings/* listed */.KE)((0,runners_settings/* setting */.Pe)(config, key)));
    if (!hasUnknownPreset(context, config) || own.some(({ texts, patterns }) => texts.length + patterns.length > 0))
        return false;
    const isListed = (0,util_glob/* matcher */.jN)(files);
    const others = tree
        .filesUnder(root)
        .filter((path) => /(^|\/)(tests?|specs?)\/|[._-](test|spec)s?\.\w+$/.test(path) && (0,javascript_files/* isScript */.Kh)(path) && tree.isFile(path))
        .filter((path) => !isListed(path) && !(0,test_side/* isFixture */.AQ)(path) && !(0,javascript_files/* isInstalled */.j$)(path));
    await tree.load(others);
    return others.some((path) => /^(describe|test|it)[.(]/m.test(tree.text(path)));
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/runners/jest.js














const jest_CONFIGS = [...(0,runners_settings/* configNames */.FG)('jest.config', ['js', 'ts', 'mjs', 'mts', 'cjs', 'cts']), 'jest.config.json'];
const TEST_MATCH = ['**/__tests__/**/*.?([mc])[jt]s?(x)', '**/?(*.)+(spec|test).?([mc])[jt]s?(x)'];
const SETUP_KEYS = [
    'setupFiles',
    'setupFilesAfterEnv',
    'globalSetup',
    'globalTeardown',
    'snapshotSerializers',
    'resolver',
    'snapshotResolver',
];
/** Each with the prefix that jest tries before a name. */
const OPTIONAL_SETUP_KEYS = {
    testEnvironment: 'jest-environment-',
    runner: 'jest-runner-',
    testSequencer: 'jest-sequencer-',
    testRunner: '',
    reporters: '',
    filter: '',
    testResultsProcessor: '',
};
const FLAG_KEYS = [
    'rootDir',
    'roots',
    'testMatch',
    'testRegex',
    'testPathIgnorePatterns',
    'setupFiles',
    'setupFilesAfterEnv',
    'globalSetup',
    'preset',
    'projects',
];
async function configIn(context, folder) {
    const path = context.choose(jest_CONFIGS.map((name) => (0,util_paths/* inFolder */._z)(folder, name)));
    return configAt(context, path ?? (0,util_paths/* inFolder */._z)(folder, 'package.json'));
}
async function configAt(context, path) {
    if (path === undefined)
        return syntax_values/* UNKNOWN */.HV;
    if ((0,util_paths/* nameOf */.Vb)(path) !== 'package.json')
        return (0,runners_settings/* called */.Ab)(await context.load(path));
    return context.tree.has(path) ? (0,members/* member */.Dc)(await context.load(path), 'jest') : syntax_values/* ABSENT */.sj;
}
async function withPreset(context, config, root) {
    const [preset] = (0,runners_settings/* listed */.KE)((0,runners_settings/* setting */.Pe)(config, 'preset')).texts.map((text) => text.replace('<rootDir>', '.'));
    if (preset === undefined)
        return config;
    const names = [`${preset}/jest-preset`, ...((0,path_text/* isRelative */.n3)(preset) ? [preset] : [])];
    const [path] = names.flatMap((name) => context.locate(root, name));
    if (path === undefined)
        return config;
    const base = (0,runners_settings/* called */.Ab)(await context.load(path));
    // The config's keys replace the preset's, except these, which add to them.
    const merged = (0,syntax_values/* record */.g1)([]);
    for (const source of [base, config])
        (0,members/* spreadInto */.ie)(merged, source);
    for (const key of ['setupFiles', 'setupFilesAfterEnv', 'moduleNameMapper', 'transform']) {
        merged.fields.set(key, () => (0,members/* mergeDeeply */.wy)((0,members/* member */.Dc)(base, key), (0,members/* member */.Dc)(config, key)));
    }
    return [merged];
}
function testGlobs({ tree }, config, root) {
    const [rootList, regex, match] = [
        (0,runners_settings/* listed */.KE)((0,runners_settings/* setting */.Pe)(config, 'roots')),
        (0,runners_settings/* listed */.KE)((0,runners_settings/* setting */.Pe)(config, 'testRegex')),
        (0,runners_settings/* listed */.KE)((0,runners_settings/* setting */.Pe)(config, 'testMatch')),
    ];
    const roots = (0,runners_settings/* withDefault */.IQ)(rootList, ['.']).flatMap((text) => (0,runners_settings/* placeText */.Z9)(text, root) ?? []);
    const patterns = [...regex.patterns, ...(0,runners_patterns/* compilePatterns */.xi)(regex.texts, root)];
    const inRoots = (path) => roots.some((folder) => (0,util_paths/* isWithin */.UO)(folder, path));
    // A glob is tested against the absolute path, so `**/test/*.js` may match through the roots' own names.
    const globs = (0,runners_settings/* withDefault */.IQ)(match, TEST_MATCH).flatMap((glob) => /^!?\*\*/.test(glob) ? [glob] : (0,runners_settings/* placeGlobs */.b2)([glob], root));
    const matched = patterns.length > 0
        ? tree.paths.filter((path) => (0,javascript_files/* isScript */.Kh)(path) && (0,runners_patterns/* matchesAny */._I)(patterns, path))
        : (0,matching/* filesMatching */.NP)(tree, globs);
    const candidates = matched.filter((path) => inRoots(path) && (0,javascript_files/* isScript */.Kh)(path));
    const anchored = globs.flatMap((glob) => glob.startsWith('**') ? roots.map((folder) => (0,util_glob/* globIn */.wh)(folder, glob)) : [glob]);
    const fits = patterns.length === 0 && (0,matching/* filesMatching */.NP)(tree, anchored).sort().join() === candidates.toSorted().join();
    const ignores = [
        ...(0,runners_settings/* certain */.pY)((0,runners_settings/* setting */.Pe)(config, 'testPathIgnorePatterns'), ['/node_modules/']),
        ...(0,runners_settings/* certain */.pY)((0,runners_settings/* setting */.Pe)(config, 'modulePathIgnorePatterns'), []),
    ];
    return {
        files: fits ? anchored : (0,runners_patterns/* globsFor */.tN)(tree, root, candidates),
        exclude: (0,runners_patterns/* ignoredGlobs */.kj)(candidates, (0,runners_patterns/* compilePatterns */.xi)(ignores, root)),
        unlisted: rootList.unknown || regex.unknown || match.unknown,
    };
}
async function projectOf(context, given, home) {
    const root = (0,runners_settings/* folderSetting */.hR)((0,runners_settings/* setting */.Pe)(given, 'rootDir'), home);
    const config = await withPreset(context, given, root ?? home);
    const { setup, unreadable } = (0,runners_settings/* setupOf */.Nf)(config, SETUP_KEYS);
    const transforms = (0,runners_settings/* textsByKeys */.s8)((0,runners_settings/* setting */.Pe)(config, 'transform'), []).others;
    const imported = [
        ...config.flatMap((value) => (value.kind === 'record' ? value.spreads : [value])),
        ...(0,runners_settings/* setting */.Pe)(config, 'transform'),
    ];
    const spreadIn = imported
        .flatMap((value) => (value.kind === 'record' ? value.spreads : [value]))
        .flatMap((value) => (value.kind === 'outside' ? [value.name] : []));
    const compilers = [...transforms, ...(0,runners_settings/* listed */.KE)((0,runners_settings/* setting */.Pe)(config, 'preset')).texts, ...spreadIn];
    const tests = testGlobs(context, config, root ?? home);
    return {
        ...tests,
        root: root ?? home,
        setup: [
            ...setup,
            ...Object.entries(OPTIONAL_SETUP_KEYS).flatMap(([key, prefix]) => (0,runners_settings/* modulesNamed */.JV)((0,runners_settings/* setupOf */.Nf)(config, [key]).setup, context.isOwnPackage, prefix)),
            ...(0,runners_settings/* modulesNamed */.JV)((0,runners_arguments/* flagValues */.NW)(context.invocation.args, '--env', '--testEnvironment'), context.isOwnPackage, 'jest-environment-'),
            ...(0,runners_settings/* modulesNamed */.JV)(transforms, context.isOwnPackage),
        ],
        preloads: (0,runners_settings/* setupOf */.Nf)(config, ['setupFiles', 'setupFilesAfterEnv', 'snapshotSerializers']).setup,
        endings: [
            ...(0,runners_settings/* endingsOf */.iv)((0,runners_settings/* setting */.Pe)(config, 'moduleFileExtensions')),
            ...(0,runners_settings/* setupOf */.Nf)(config, ['haste.defaultPlatform', 'haste.platforms']).setup.flatMap((name) => (0,file_finder/* withExtensions */.D)(`.${name}`)),
        ],
        hasPreset: hasUnknownPreset(context, config),
        settings: config,
        unreadable,
        unlisted: tests.unlisted || root === undefined || (await presetMayListTests(context, config, root, tests.files)),
        ...jestAliases(config, root ?? home),
        checksTypes: (0,runners_settings/* listed */.KE)((0,runners_settings/* setting */.Pe)(config, 'transform')).unknown ||
            compilers.some((name) => /ts-jest|jest-preset-angular/.test(name)),
        automocks: (0,runners_settings/* mayBeTrue */.v4)((0,runners_settings/* setting */.Pe)(config, 'automock')) ? 'all' : 'packages',
    };
}
async function listedProjects(context, given, root) {
    const list = await withNxProjects(context, given, root);
    const projects = [];
    context.markListing((0,runners_settings/* listed */.KE)(list).texts, root);
    for (const place of (0,runners_patterns/* placesMatching */.sE)(context.tree, (0,runners_settings/* placeGlobs */.b2)((0,runners_settings/* listed */.KE)(list).texts, root, ''))) {
        if (context.tree.isFolder(place))
            projects.push(await projectOf(context, await configIn(context, place), place));
        else if ((0,javascript_files/* isScript */.Kh)(place) || place.endsWith('.json'))
            projects.push(await projectOf(context, await configAt(context, place), (0,util_paths/* folderOf */.yS)(place)));
    }
    const inline = (0,runners_settings/* itemsOf */.S3)(list).filter((value) => value.kind === 'record');
    for (const item of (0,runners_settings/* listed */.KE)(list).unknown ? [...inline, ...syntax_values/* UNKNOWN */.HV] : inline)
        projects.push(await projectOf(context, [item], root));
    return projects;
}
const jest = {
    name: 'jest',
    package: 'jest',
    type: 'unit',
    configNames: jest_CONFIGS,
    valueFlags: [
        '-c',
        '--config',
        '-t',
        '--testPathPattern',
        '--testPathPatterns',
        '--env',
        '--testEnvironment',
        '--outputFile',
        ...FLAG_KEYS.map((key) => `--${key}`),
    ],
    switches: /^(-[iuo]|--(ci|coverage|collectCoverage|runInBand|verbose|silent|forceExit|detectOpenHandles|passWithNoTests|logHeapUsage|colors?|cache|watch|watchAll|watchman|updateSnapshot|json))$/,
    droppedFlags: /^(-[uto]|--(watch.*|updateSnapshot|(collect)?[cC]overage.*|reporters|json|outputFile|onlyChanged|changedSince|shard|selectProjects|testNamePattern|testPathPatterns?|bail))$/,
    harmlessKeys: [
        'moduleNameMapper',
        'rootDir',
        'roots',
        'testMatch',
        'testRegex',
        'modulePaths',
        'moduleDirectories',
        'projects',
        'displayName',
        'collectCoverageFrom',
        'coverageDirectory',
        'coverageThreshold',
        'cacheDirectory',
        'coveragePathIgnorePatterns',
        'testPathIgnorePatterns',
        'modulePathIgnorePatterns',
        'transformIgnorePatterns',
        'watchPathIgnorePatterns',
    ],
    argumentsStart: ([program = '']) => ((0,commands/* programName */.kX)(program) === 'jest' ? 1 : undefined),
    async read(context) {
        const { args, folder } = context.invocation;
        const [named] = (0,runners_arguments/* flagValues */.NW)(args, '-c', '--config');
        const path = named === undefined ? undefined : context.choose([(0,runners_settings/* placeText */.Z9)(named, folder) ?? named]);
        const home = path === undefined ? folder : (0,util_paths/* folderOf */.yS)(path);
        const written = named === undefined ? await configIn(context, folder) : await configAt(context, path);
        const config = (0,syntax_values/* record */.g1)([]);
        (0,members/* spreadInto */.ie)(config, written);
        for (const key of FLAG_KEYS) {
            const values = (0,runners_arguments/* flagValues */.NW)(args, `--${key}`);
            if (values.length > 0)
                config.fields.set(key, () => (0,syntax_values/* fromData */.Bw)(values));
        }
        const main = await projectOf(context, [config], home);
        const list = (0,syntax_values/* present */.Eb)((0,runners_settings/* setting */.Pe)([config], 'projects')).filter((value) => value.kind !== 'outside' || value.args);
        if (list.length === 0)
            return [main];
        const shared = (0,runners_settings/* setupOf */.Nf)([config], ['globalSetup', 'globalTeardown']).setup.map((text) => text.replace(/^(<rootDir>|\.(?=\/))/, (0,path_text/* rooted */.CK)(main.root)));
        return (await listedProjects(context, list, main.root)).map((project) => ({
            ...project,
            setup: [...project.setup, ...shared],
        }));
    },
    coverage: { thresholds: 'coverageThreshold', off: '--coverage=false' },
    exactFilesFlag: '--runTestsByPath',
    // The last flag ends the list of reporters, and keeps jest from reading file names as regular expressions.
    commandWords: () => ['--reporters=default', '--reporters={reporters}/jest.cjs', '--runTestsByPath'],
};

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/runners/mocha.js









const mocha_CONFIGS = (0,runners_settings/* configNames */.FG)('.mocharc', ['cjs', 'js', 'mjs', 'yaml', 'yml', 'jsonc', 'json']);
const mocha_SETUP_KEYS = ['require', 'file', 'import', 'loader', 'experimental-loader'];
const ROOT_HOOK = /^(before|after)(Each)?\s*\(|^global(This)?\.\w+\s*=[^=]/m;
const DECLARES_TESTS = /\b(describe|context|suite|it|test|specify)\b/;
async function mocha_configOf(context) {
    const { args, folder } = context.invocation;
    const [named] = (0,runners_arguments/* flagValues */.NW)(args, '--config');
    const path = (0,runners_arguments/* hasFlag */.Lt)(args, '--no-config')
        ? undefined
        : context.choose(named === undefined ? mocha_CONFIGS.map((name) => (0,util_paths/* inFolder */._z)(folder, name)) : [(0,runners_settings/* placeText */.Z9)(named, folder) ?? named]);
    const file = path === undefined ? (named === undefined ? syntax_values/* ABSENT */.sj : syntax_values/* UNKNOWN */.HV) : await context.load(path);
    return (0,members/* mergeDeeply */.wy)((0,members/* member */.Dc)((0,syntax_values/* fromData */.Bw)(context.manifest?.fields), 'mocha'), file);
}
const mocha = {
    name: 'mocha',
    package: 'mocha',
    type: 'unit',
    configNames: mocha_CONFIGS,
    valueFlags: [
        '-r',
        '--config',
        '--spec',
        '--ignore',
        '--exclude',
        '--extension',
        '-g',
        '--grep',
        '-R',
        '--reporter',
        ...mocha_SETUP_KEYS.map((key) => `--${key}`),
    ],
    switches: /^(-[bcpw]|--(recursive|exit|bail|parallel|check-leaks|forbid-(only|pending)|full-trace|colors?|sort|watch))$/,
    droppedFlags: /^(-[wROb]|--(watch.*|reporter.*|inspect.*|spec|bail))$/,
    harmlessKeys: ['spec', 'ignore', 'exclude', 'watch-files', 'watchFiles', 'watch-ignore'],
    filesFromArguments: true,
    argumentsStart: ([program = '']) => (['mocha', '_mocha', 'ts-mocha'].includes((0,commands/* programName */.kX)(program)) ? 1 : undefined),
    async read(context) {
        const { tree, invocation } = context;
        const { args, folder } = invocation;
        const config = await mocha_configOf(context);
        const option = (key) => [...(0,runners_settings/* listed */.KE)((0,runners_settings/* setting */.Pe)(config, key)).texts, ...(0,runners_arguments/* flagValues */.NW)(args, `--${key}`)];
        const given = option('extension')
            .flatMap((list) => list.split(','))
            .map((extension) => extension.replace(/^\./, ''));
        const extensions = given.length > 0 ? given : ['js', 'cjs', 'mjs'];
        const depth = (0,runners_arguments/* hasFlag */.Lt)(args, '--recursive') || (0,runners_settings/* mayBeTrue */.v4)((0,runners_settings/* setting */.Pe)(config, 'recursive')) ? '**/' : '';
        const specs = [...args.positionals, ...option('spec')];
        const files = (specs.length > 0 ? specs : ['test']).flatMap((spec) => {
            const place = (0,runners_settings/* placeText */.Z9)(spec, folder);
            return place !== undefined && tree.isFolder(place)
                ? extensions.map((extension) => (0,util_glob/* globIn */.wh)(place, `${depth}*.${extension}`))
                : (0,runners_settings/* placeGlobs */.b2)([spec], folder);
        });
        const ignored = [
            ...(0,runners_settings/* certain */.pY)((0,runners_settings/* setting */.Pe)(config, 'ignore'), []),
            ...(0,runners_settings/* certain */.pY)((0,runners_settings/* setting */.Pe)(config, 'exclude'), []),
            ...(0,runners_arguments/* flagValues */.NW)(args, '--ignore', '--exclude'),
        ];
        const exclude = (0,runners_settings/* placeGlobs */.b2)(ignored, folder);
        // Mocha loads all spec files into one process, so a global, or a hook outside any `describe`, affects every test.
        const tests = (0,matching/* filesOfSuite */.j8)(tree, { files, exclude });
        await tree.load(tests);
        const shared = tests.filter((path) => ROOT_HOOK.test(tree.text(path)) || !DECLARES_TESTS.test(tree.text(path)));
        const { setup, unreadable } = (0,runners_settings/* setupOf */.Nf)(config, mocha_SETUP_KEYS);
        const preloads = [
            ...setup,
            ...(0,runners_arguments/* flagValues */.NW)(args, '-r', ...mocha_SETUP_KEYS.map((key) => `--${key}`)),
            ...option('node-option').map((text) => text.replace(/^[\w-]+=/, '')),
        ];
        return [
            {
                root: folder,
                files,
                exclude,
                // Mocha 7 and older read flags from this file.
                unreadable: tree.has((0,util_paths/* inFolder */._z)(folder, 'test/mocha.opts')) ? [...unreadable, 'test/mocha.opts'] : unreadable,
                setup: [
                    ...preloads,
                    ...(0,runners_settings/* modulesNamed */.JV)([...option('ui'), ...option('reporter')], context.isOwnPackage),
                    ...shared.map(path_text/* rooted */.CK),
                ],
                preloads: [...preloads, ...shared.map(path_text/* rooted */.CK)],
                settings: config,
                unlisted: (0,runners_settings/* listed */.KE)((0,runners_settings/* setting */.Pe)(config, 'spec')).unknown,
                aliases: [],
                strayTargets: [],
                checksTypes: (0,runners_settings/* preloadsTypeChecker */.ul)(preloads),
            },
        ];
    },
    commandWords: () => ['--reporter={reporters}/mocha.cjs'],
};

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/runners/node-test.js



const EXTENSIONS = '{js,cjs,mjs,ts,cts,mts}';
const DEFAULT_FILES = [`**/{*.test,*-test,*_test,test-*,test}.${EXTENSIONS}`, `**/test/**/*.${EXTENSIONS}`];
const PRELOAD_FLAGS = ['-r', '--require', '--import', '--loader', '--experimental-loader', '--test-global-setup'];
const nodeTest = {
    name: 'node:test',
    type: 'unit',
    configNames: [],
    valueFlags: [...PRELOAD_FLAGS, '--env-file', '--test-reporter', '--test-reporter-destination', '--test-name-pattern'],
    switches: /^--(test|test-only|test-force-exit|enable-source-maps|experimental-(test-coverage|strip-types|vm-modules))$/,
    droppedFlags: /^--(test|watch.*|test-(reporter.*|only|name-pattern|shard|update-snapshots|coverage.*)|experimental-test-coverage|inspect.*)$/,
    harmlessKeys: [],
    filesFromArguments: true,
    argumentsStart: ([program = '', ...words]) => ['node', 'tsx'].includes((0,commands/* programName */.kX)(program)) && words.includes('--test') ? 1 : undefined,
    read({ tree, invocation: { args, folder } }) {
        const files = (args.positionals.length > 0 ? args.positionals : ['.']).flatMap((word) => {
            const place = (0,runners_settings/* placeText */.Z9)(word, folder);
            if (place === undefined || !tree.isFolder(place))
                return (0,runners_settings/* placeGlobs */.b2)([word], folder);
            return (0,runners_settings/* placeGlobs */.b2)(/(^|\/)test$/.test(place) ? [`**/*.${EXTENSIONS}`] : DEFAULT_FILES, place);
        });
        const setup = (0,runners_arguments/* flagValues */.NW)(args, ...PRELOAD_FLAGS);
        return Promise.resolve([
            {
                root: folder,
                files,
                setup,
                preloads: (0,runners_arguments/* flagValues */.NW)(args, '-r', '--require', '--import'),
                exclude: (0,runners_settings/* placeGlobs */.b2)(['**/node_modules/**'], folder),
                settings: [],
                unreadable: [],
                unlisted: false,
                aliases: [],
                strayTargets: [],
                checksTypes: (0,runners_settings/* preloadsTypeChecker */.ul)(setup),
            },
        ]);
    },
    commandWords: () => [
        '--test',
        ...['spec', '{reporters}/node-test.cjs'].flatMap((reporter) => [
            `--test-reporter=${reporter}`,
            '--test-reporter-destination=stdout',
        ]),
    ],
};

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/runners/playwright.js









const playwright_CONFIGS = (0,runners_settings/* configNames */.FG)('playwright.config');
const playwright_TEST_MATCH = ['**/*.@(spec|test).?(c|m)[jt]s?(x)'];
function playwright_projectOf({ tree }, config, own, home) {
    const inherited = (key) => {
        const values = (0,syntax_values/* present */.Eb)((0,runners_settings/* setting */.Pe)(own, key)).filter(({ kind }) => kind !== 'outside');
        return values.length > 0 ? values : (0,runners_settings/* setting */.Pe)(config, key);
    };
    const dir = (0,runners_settings/* folderSetting */.hR)(inherited('testDir'), home);
    const root = dir ?? home;
    const anywhere = (glob) => (0,util_glob/* globIn */.wh)(root, glob.startsWith('**/') ? glob : `**/${glob.replace(/^\.\//, '')}`);
    const match = (0,runners_settings/* listed */.KE)(inherited('testMatch'));
    const byPattern = tree.filesUnder(root).filter((path) => (0,javascript_files/* isScript */.Kh)(path) && (0,runners_patterns/* matchesAny */._I)(match.patterns, path));
    const files = [...(0,runners_settings/* withDefault */.IQ)(match, playwright_TEST_MATCH).map(anywhere), ...(0,runners_patterns/* globsFor */.tN)(tree, root, byPattern)];
    const ignore = inherited('testIgnore');
    const ignoredPatterns = ignore.length === 1 ? (0,runners_settings/* listed */.KE)(ignore).patterns : [];
    return {
        root: home,
        files,
        exclude: [...(0,runners_settings/* certain */.pY)(ignore, []).map(anywhere), ...(0,runners_patterns/* ignoredGlobs */.kj)((0,matching/* filesMatching */.NP)(tree, files), ignoredPatterns)],
        ...(0,runners_settings/* setupOf */.Nf)(config, ['globalSetup', 'globalTeardown']),
        settings: config,
        unlisted: match.unknown || dir === undefined,
        aliases: [],
        strayTargets: [],
    };
}
const playwright = {
    name: 'playwright',
    package: '@playwright/test',
    type: 'e2e',
    configNames: playwright_CONFIGS,
    valueFlags: ['-c', '--config', '--project', '-g', '--grep', '--reporter', '--output'],
    switches: /^(-x|--(headed|ui|quiet|forbid-only|fully-parallel|pass-with-no-tests|fail-on-flaky-tests|ignore-snapshots))$/,
    droppedFlags: /^(-[ux]|--(ui.*|debug|headed|reporter|project|shard|update-snapshots|only-changed|last-failed))$/,
    harmlessKeys: ['testDir', 'testMatch', 'testIgnore', 'outputDir', 'name'],
    argumentsStart: ([program = '', subcommand]) => (0,commands/* programName */.kX)(program) === 'playwright' && subcommand === 'test' ? 2 : undefined,
    async read(context) {
        const { args, folder } = context.invocation;
        const [named] = (0,runners_arguments/* flagValues */.NW)(args, '-c', '--config');
        const place = (0,runners_settings/* placeText */.Z9)(named ?? '.', folder) ?? folder;
        const path = context.choose(context.tree.isFolder(place) ? playwright_CONFIGS.map((name) => (0,util_paths/* inFolder */._z)(place, name)) : [place]);
        const config = path === undefined ? (context.tree.isFolder(place) ? syntax_values/* ABSENT */.sj : syntax_values/* UNKNOWN */.HV) : await context.load(path);
        const home = path === undefined ? folder : (0,util_paths/* folderOf */.yS)(path);
        const own = (0,syntax_values/* present */.Eb)((0,runners_settings/* itemsOf */.S3)((0,runners_settings/* setting */.Pe)(config, 'projects'))).filter(({ kind }) => kind === 'record');
        const projects = (own.length > 0 ? own : syntax_values/* ABSENT */.sj).map((project) => playwright_projectOf(context, config, [project], home));
        // The tests of a project that others depend on, such as a sign-in, run ahead of them.
        const needed = own.flatMap((project) => ['dependencies', 'teardown'].flatMap((key) => (0,runners_settings/* listed */.KE)((0,runners_settings/* setting */.Pe)([project], key)).texts));
        const triggers = projects.flatMap(({ files }, index) => (0,runners_settings/* listed */.KE)((0,runners_settings/* setting */.Pe)(own.slice(index, index + 1), 'name')).texts.some((name) => needed.includes(name)) ? files : []);
        return projects.map((project) => ({ ...project, triggers }));
    },
    reportEnv: { PLAYWRIGHT_JUNIT_OUTPUT_FILE: '{junit}', PLAYWRIGHT_JUNIT_INCLUDE_RETRIES: '1' },
    commandWords: () => ['test', '--reporter=list,junit'],
};

// EXTERNAL MODULE: ./.build/evidence/languages/javascript/runners/scripts.js
var scripts = __webpack_require__(5452);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/runners/vitest.js + 4 modules
var vitest = __webpack_require__(3233);
;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/runners/invocations.js
// Finds where package scripts, and suites' commands, start a test runner.











const TOOLS = [vitest/* vitest */.g, jest, mocha, nodeTest, playwright, borp, ava];
const METERS = ['c8', 'nyc'];
/** Programs that start the command in their arguments, and that a discovered command does without. */
const WRAPPERS = [...scripts/* MANAGERS */.TN, 'npx', 'pnpx', 'bunx', ...METERS];
/** The same, but the command needs them. */
const LAUNCHERS = ['node', 'dotenv', 'dotenvx', 'env-cmd', 'xvfb-run', 'xvfb-maybe'];
/** Sorts the words up to the runner's own program into variables, a meter and the launcher. */
function startOf({ env, words: all }) {
    const setter = all.findIndex((word) => commands/* ENV_SETTERS */.Rf.includes(word));
    const set = (0,commands/* commandOf */.Nl)(setter < 0 ? [] : all.slice(setter));
    const words = setter < 0 ? all : [...all.slice(0, setter), ...set.words];
    const indexOf = (names) => words.findIndex((word, at) => names.includes((0,commands/* programName */.kX)(word)) || at === words.length - 1);
    const [meter, launcher] = [indexOf(METERS), indexOf(LAUNCHERS)];
    const inner = words.findIndex((word, at) => at > meter && ['npx', 'bunx', ...scripts/* MANAGERS */.TN].includes(word));
    return {
        env: { ...env, ...set.env },
        meter: meter < launcher ? words.slice(meter, inner < 0 ? launcher : Math.min(inner, launcher)) : undefined,
        launcher: words.slice(launcher),
    };
}
function invocationOf(tree, { words, env }, folder) {
    const first = (0,commands/* programName */.kX)(words[0] ?? '');
    const isWrapped = WRAPPERS.includes(first) || LAUNCHERS.includes(first);
    if ((0,scripts/* isDelegation */.BR)(words) || (scripts/* MANAGERS */.TN.includes(first) && ['add', 'install', 'i'].includes(words[1] ?? '')))
        return undefined;
    const isPath = (word) => /[*/]|\.[cm]?[jt]sx?$/.test(word) || tree.isFolder((0,util_paths/* joinPath */.uJ)(folder, word) ?? '\0');
    for (let at = 0; at < (isWrapped ? words.length : 1); at++) {
        for (const tool of TOOLS) {
            const start = tool.argumentsStart(words.slice(at));
            if (start === undefined)
                continue;
            const args = (0,runners_arguments/* parseArguments */.We)(words.slice(at + start), tool, isPath);
            return { tool, folder, args, ...startOf({ env, words: words.slice(0, at + 1) }) };
        }
    }
    return undefined;
}
function invocationsIn(tree, commands, start) {
    let folder = start;
    return commands.flatMap((command, index) => {
        if (command.words[0] === 'cd')
            folder = (0,util_paths/* joinPath */.uJ)(folder, command.words[1] ?? '') ?? folder;
        const found = invocationOf(tree, command, folder);
        return found ? [{ ...found, before: commands.slice(0, index) }] : [];
    });
}
function passesWithNoTests({ args }) {
    return (0,runners_arguments/* hasFlag */.Lt)(args, '--passWithNoTests', '--pass-with-no-tests');
}
/** Scripts that are meant for CI come first, so that theirs is the command that is kept. */
function rank(name) {
    return (0,scripts/* isForPeople */.Jz)(name) ? 3 : name === 'test' ? 0 : name.startsWith('test') ? 1 : 2;
}
/** One that chains others comes after them. */
function scriptsByRank(manifest) {
    const length = (name) => (0,scripts/* expandScript */._5)(name, manifest).length;
    return Object.keys(manifest.scripts).sort((a, b) => rank(a) - rank(b) || length(a) - length(b));
}
function scriptInvocations(tree, manifest) {
    return scriptsByRank(manifest).flatMap((script) => invocationsIn(tree, (0,scripts/* expandScript */._5)(script, manifest), manifest.folder).map((found) => ({ ...found, script })));
}
/** A runner that no script starts, but that has a config or is a dependency here. */
function impliedInvocations(tree, folder, manifest) {
    return TOOLS.filter((tool) => tool.configNames.some((name) => tree.has((0,util_paths/* joinPath */.uJ)(folder, name) ?? name)) ||
        manifest?.fields?.[tool.name] !== undefined ||
        manifest?.dependencies.has(tool.package ?? '')).map((tool) => ({ tool, folder, launcher: [tool.name], args: { flags: [], positionals: [] }, env: {}, before: [] }));
}


/***/ }),

/***/ 81557:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _I: () => (/* binding */ matchesAny),
/* harmony export */   kj: () => (/* binding */ ignoredGlobs),
/* harmony export */   sE: () => (/* binding */ placesMatching),
/* harmony export */   tN: () => (/* binding */ globsFor),
/* harmony export */   xi: () => (/* binding */ compilePatterns)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16970);
/* harmony import */ var _util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20594);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32879);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81888);
/* harmony import */ var _files_matching_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48803);
/* harmony import */ var _util_path_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45802);
/* harmony import */ var _syntax_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33386);
// Some runners choose files by regular expression, and a suite takes globs.







function compilePatterns(sources, root) {
    return sources
        .flatMap((source) => (0,_syntax_values_js__WEBPACK_IMPORTED_MODULE_3__/* .regExpOf */ .nv)(source.replaceAll('<rootDir>', root ? `/${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_4__/* .escapeRegExp */ .Nt)(root)}` : '').replaceAll(_util_path_text_js__WEBPACK_IMPORTED_MODULE_2__/* .ROOT */ .Dl, ''), ''))
        .flatMap((value) => (value.kind === 'regexp' ? [value.pattern] : []));
}
/** Runners test a pattern against the absolute path, which ends in "/" and the repository's path. */
function matchesAny(patterns, path) {
    return patterns.some((pattern) => `/${path}`.search(pattern) >= 0);
}
/** Globs that match exactly `files`, as general as the tree allows, so that they cover tomorrow's tests too. */
function globsFor(tree, root, files) {
    const wanted = new Set(files);
    const fits = new Map();
    const fitting = (glob) => (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .ensure */ .D8)(fits, glob, () => (0,_files_matching_js__WEBPACK_IMPORTED_MODULE_1__/* .filesMatching */ .NP)(tree, [glob]).every((path) => wanted.has(path)));
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(files.map((file) => {
        const ending = (0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeGlob */ .yk)(/[.-](test|spec|e2e)\b.*$|\.[^.]*$/.exec((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .nameOf */ .Vb)(file))?.[0] ?? '');
        const folders = (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .foldersUpFrom */ .tD)((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .folderOf */ .yS)(file))
            .filter((folder) => folder.length >= root.length)
            .reverse();
        return folders.map((folder) => (0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .globIn */ .wh)(folder, `**/*${ending}`)).find(fitting) ?? (0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeGlob */ .yk)(file);
    }));
}
/** Globs for those of `files` that the patterns leave out: a whole folder where the pattern matches the folder. */
function ignoredGlobs(files, patterns) {
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(files
        .filter((file) => matchesAny(patterns, file))
        .map((file) => {
        const covering = patterns.filter(({ source }) => !/\$|\(\?!/.test(source));
        const folder = (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .foldersUpFrom */ .tD)((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .folderOf */ .yS)(file)).findLast((above) => above !== '' && matchesAny(covering, `${above}/`));
        return folder === undefined ? (0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeGlob */ .yk)(file) : (0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .globIn */ .wh)(folder, '**');
    }));
}
/** The files and folders that the globs name themselves, without all that lies under such a folder. */
function placesMatching(tree, globs) {
    const hasChild = (0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .matcher */ .jN)(globs.map((glob) => (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .inFolder */ ._z)(glob, '?')));
    const places = new Set((0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .positiveGlobs */ .JW)(globs).map(_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .fixedPartOf */ .Xd));
    for (const place of places)
        for (const child of tree.children(place))
            places.add(child);
    return [...places].filter((place) => (tree.has(place) || tree.isFolder(place)) && hasChild((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .inFolder */ ._z)(place, '_')));
}


/***/ }),

/***/ 5452:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BR: () => (/* binding */ isDelegation),
/* harmony export */   Jz: () => (/* binding */ isForPeople),
/* harmony export */   Lc: () => (/* binding */ expandLine),
/* harmony export */   TN: () => (/* binding */ MANAGERS),
/* harmony export */   _5: () => (/* binding */ expandScript),
/* harmony export */   kw: () => (/* binding */ scriptsCalled),
/* harmony export */   v_: () => (/* binding */ INSTALL_SCRIPTS)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16970);
/* harmony import */ var _util_shell_commands_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83299);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67794);
// What a package's scripts come down to, through the other scripts that they call.



/** The scripts that installing runs, with their hooks. */
const INSTALL_SCRIPTS = ['install', 'postinstall', 'prepare'];
const MANAGERS = ['npm', 'pnpm', 'yarn', 'bun'];
const DEEPEST_CALL = 4;
/** The scripts of the same package that a command runs. */
function scriptsCalled({ words: [program = '', ...words] }, { scripts }) {
    const all = Object.keys(scripts);
    const named = (word) => {
        const prefix = /^\/\^([\w:-]+)(?:\.\*)?\/$|^(?:npm:)?([\w:-]*)\*+$/
            .exec(word)
            ?.slice(1)
            .find((group) => group !== undefined);
        return all.filter((name) => (prefix === undefined ? name === word.replace(/^npm:/, '') : name.startsWith(prefix)));
    };
    if (['run-s', 'run-p', 'npm-run-all', 'concurrently'].includes(program))
        return { names: words.flatMap(named), args: [] };
    if (![...MANAGERS, 'node'].includes(program) || isDelegation([program, ...words]))
        return { names: [], args: [] };
    const at = words.findIndex((word) => !word.startsWith('-') && word !== 'run' && word !== 'run-script');
    const runsScript = program === 'node' ? words.includes('--run') : program !== 'bun' || words.includes('run');
    return { names: runsScript ? named(words[at] ?? '') : [], args: words.slice(at + 1).filter((word) => word !== '--') };
}
/** Whether a command hands a task on to the workspace's packages. */
function isDelegation([program = '', ...words]) {
    if (['turbo', 'nx', 'lerna', 'lage', 'wsrun', 'rush', 'moon'].includes(program))
        return true;
    const own = words.includes('--') ? words.slice(0, words.indexOf('--')) : words;
    return (MANAGERS.includes(program) &&
        own.some((word) => /^(-r|-w|-ws|-F|--(filter|workspaces?|recursive)(=.*)?|workspaces?)$/.test(word)));
}
/** Writes out one package's scripts. Where they go too deep or multiply, the call stays, as an unknown program. */
class Expansion {
    manifest;
    callsLeft = _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_SCRIPT_CALLS */ .fe;
    constructor(manifest) {
        this.manifest = manifest;
    }
    line(line, callers) {
        return (0,_util_shell_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .commandsOf */ .Kf)(line).flatMap((command) => {
            if (callers.length > 2 * DEEPEST_CALL || this.callsLeft <= 0)
                return [command];
            const { names, args } = scriptsCalled(command, this.manifest);
            const fresh = names.filter((name) => !callers.includes(name));
            this.callsLeft -= fresh.length;
            if (fresh.length === 0)
                return [command];
            return fresh.flatMap((name) => this.script(name, callers, args).map(({ env, words }) => ({ env: { ...command.env, ...env }, words })));
        });
    }
    script(name, callers, args = []) {
        const { scripts } = this.manifest;
        return [`pre${name}`, name, `post${name}`]
            .filter((script) => Object.hasOwn(scripts, script) && !callers.includes(script))
            .flatMap((script) => this.line(scripts[script] ?? '', [...callers, name, script]).map((command, index, { length }) => script === name && index === length - 1 ? { ...command, words: [...command.words, ...args] } : command));
    }
}
/** The commands that a line comes down to, with the package's own scripts and their hooks written out. */
function expandLine(line, manifest) {
    return manifest ? new Expansion(manifest).line(line, []) : (0,_util_shell_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .commandsOf */ .Kf)(line);
}
const expanded = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoizedByKey */ .lH)((manifest, name) => new Expansion(manifest).script(name, []));
function expandScript(name, manifest) {
    return expanded(manifest, name);
}
/** A script that repeats another for use at a keyboard. */
function isForPeople(name) {
    return /watch|dev|debug|\bui\b|update|cov/.test(name);
}


/***/ }),

/***/ 27571:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ab: () => (/* binding */ called),
/* harmony export */   FG: () => (/* binding */ configNames),
/* harmony export */   IQ: () => (/* binding */ withDefault),
/* harmony export */   JV: () => (/* binding */ modulesNamed),
/* harmony export */   KE: () => (/* binding */ listed),
/* harmony export */   Nf: () => (/* binding */ setupOf),
/* harmony export */   Pe: () => (/* binding */ setting),
/* harmony export */   S3: () => (/* binding */ itemsOf),
/* harmony export */   Z9: () => (/* binding */ placeText),
/* harmony export */   b2: () => (/* binding */ placeGlobs),
/* harmony export */   hP: () => (/* binding */ keyedTexts),
/* harmony export */   hR: () => (/* binding */ folderSetting),
/* harmony export */   iv: () => (/* binding */ endingsOf),
/* harmony export */   pY: () => (/* binding */ certain),
/* harmony export */   s8: () => (/* binding */ textsByKeys),
/* harmony export */   ul: () => (/* binding */ preloadsTypeChecker),
/* harmony export */   v4: () => (/* binding */ mayBeTrue)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16970);
/* harmony import */ var _util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20594);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32879);
/* harmony import */ var _util_path_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45802);
/* harmony import */ var _resolve_file_finder_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41826);
/* harmony import */ var _syntax_members_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37009);
/* harmony import */ var _syntax_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33386);
// Reading an evaluated config. Where it has alternatives, a runner may include what any includes, and is only
// known to exclude what all exclude.







/** A config may be a function that returns one. */
function called(values) {
    return values.flatMap((value) => (value.kind === 'function' ? value.call([_syntax_values_js__WEBPACK_IMPORTED_MODULE_4__/* .UNKNOWN */ .HV]) : [value]));
}
function setting(values, keyPath) {
    return keyPath.split('.').reduce(_syntax_members_js__WEBPACK_IMPORTED_MODULE_3__/* .member */ .Dc, values);
}
/** The values, with each list replaced by its items, at any depth. A list that is met again adds nothing. */
function itemsOf(values, seen = new Set()) {
    return values.flatMap((value) => {
        if (value.kind !== 'list')
            return [value];
        return seen.has(value) ? [] : (0,_syntax_values_js__WEBPACK_IMPORTED_MODULE_4__/* .present */ .Eb)(itemsOf(value.items.flat(), seen.add(value)));
    });
}
/** A value that an outside package exports, such as `configDefaults.include`. It names nothing of the repository. */
function isOutsideDefault(value) {
    return value.kind === 'outside' && !value.args;
}
function listed(values) {
    const items = itemsOf(values);
    // Beside a wrapped config's own value, the wrapper's is taken to add nothing.
    const own = values.some(({ kind }) => kind !== 'outside')
        ? itemsOf(values.filter((value) => !isOutsideDefault(value)))
        : items;
    return {
        texts: (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(items.flatMap((item) => (item.kind === 'text' && (0,_util_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .isExact */ .u0)(item.text) ? [item.text] : []))),
        patterns: items.flatMap((item) => (item.kind === 'regexp' ? [item.pattern] : [])),
        mayBeDefault: own.some((item) => (0,_syntax_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isAbsent */ .W0)(item) || isOutsideDefault(item)),
        unknown: items.some((item) => item.kind === 'unknown' ||
            (item.kind === 'outside' && item.args !== undefined) ||
            (item.kind === 'text' && !(0,_util_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .isExact */ .u0)(item.text))),
    };
}
function withDefault({ texts, patterns, mayBeDefault, unknown }, defaults) {
    return mayBeDefault || (unknown && patterns.length === 0) ? (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)([...texts, ...defaults]) : texts;
}
function onlyText([only, ...others]) {
    return others.length === 0 && only?.kind === 'text' && (0,_util_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .isExact */ .u0)(only.text) ? [only.text] : [];
}
/** The items that a list has in every one of its alternatives. */
function certain(values, defaults) {
    const own = values.some(({ kind }) => kind !== 'outside')
        ? values.filter((value) => !isOutsideDefault(value))
        : values;
    const [first = [], ...others] = own.map((value) => {
        if ((0,_syntax_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isAbsent */ .W0)(value) || isOutsideDefault(value))
            return [...defaults];
        const items = value.kind === 'list' ? value.items : [[value]];
        return items.flatMap((item) => (item.some(isOutsideDefault) ? defaults : onlyText(item)));
    });
    return first.filter((item) => others.every((other) => other.includes(item)));
}
function mayBeTrue(values) {
    return values.some((value) => value.kind === 'unknown' || (value.kind === 'constant' && Boolean(value.value)));
}
/** A path as a config writes it, from the repository's root. `cwd` is where the runner starts. */
function placeText(text, folder, cwd = folder) {
    return placeGlob(text.replaceAll('\\', '/'), folder, cwd);
}
/** In a glob, a backslash is an escape. */
function placeGlob(text, folder, cwd = folder) {
    const start = text.startsWith(_util_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .ROOT */ .Dl) ? '' : text.startsWith(_util_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .CWD */ .lu) ? cwd : folder;
    return (0,_util_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .loosened */ .En)(text).startsWith(_util_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY */ .x4)
        ? undefined
        : (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .joinPath */ .uJ)(start, (0,_util_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .loosened */ .En)(text).replace(/^([\uE001\uE002]|<rootDir>)/, ''));
}
function placeGlobs(globs, folder, forRoot = '**') {
    return globs.flatMap((glob) => {
        const [, negation = '', body = ''] = /^(!(?!\())?(.*)$/s.exec(glob) ?? [];
        const placed = placeGlob(body, (0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .globIn */ .wh)(folder, ''));
        return placed === undefined ? [] : [negation + (placed || forRoot)];
    });
}
/** The folder that a setting names, or `base`. Undefined when it is not known. */
function folderSetting(values, base) {
    const { texts, unknown } = listed(values);
    const [only] = texts;
    return unknown || texts.length > 1 ? undefined : only === undefined ? base : placeText(only, base);
}
/** Plugins that do nothing in a test run, whatever folders they are given. */
const BUILD_PLUGINS = /^(vite|rollup|unplugin)-(plugin-)?(dts|checker|eslint|visualizer|static-copy|istanbul)\b/;
const DEEPEST_SETTING = 8;
/** Every text in a config, split by whether it lies under one of `keys`. */
function textsByKeys(values, keys) {
    const found = { under: [], others: [] };
    // One list or object may be in many places, and is walked again only from a higher one.
    const depths = { under: new Map(), others: new Map() };
    const walk = (inner, into, depth) => {
        for (const value of inner) {
            if (depth >= (depths[into].get(value) ?? DEEPEST_SETTING))
                continue;
            depths[into].set(value, depth);
            if (value.kind === 'text')
                found[into].push(value.text);
            else if (value.kind === 'list')
                walk(value.items.flat(), into, depth + 1);
            else if (value.kind === 'outside')
                walk(value.args ?? [], BUILD_PLUGINS.test(value.name) ? 'under' : into, depth + 1);
            else if (value.kind === 'record') {
                walk([...value.strays(), ...value.spreads], into, depth + 1);
                for (const [key, field] of value.fields)
                    walk(field(), keys.includes(key) ? 'under' : into, depth + 1);
            }
        }
    };
    walk(values, 'others', 0);
    return found;
}
/** Every text in a config, less those that are given to plugins which do nothing in a test run. */
function keyedTexts(values) {
    const found = [];
    // One list or object may be in many places, and is walked once for each key that holds it.
    const seen = new Map();
    const walk = (inner, keys, depth) => {
        for (const value of depth < 2 * DEEPEST_SETTING ? inner : []) {
            const [holders, holder] = [(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .ensure */ .D8)(seen, value, () => new Set()), `${keys[0]}.${keys.at(-1)}`];
            if (holders.has(holder))
                continue;
            holders.add(holder);
            if (value.kind === 'text')
                found.push({ text: value.text, keys });
            else if (value.kind === 'list')
                walk(value.items.flat(), keys, depth + 1);
            else if (value.kind === 'outside' && !BUILD_PLUGINS.test(value.name))
                walk(value.args ?? [], keys, depth + 1);
            else if (value.kind === 'record') {
                walk([...value.strays(), ...value.spreads], keys, depth + 1);
                for (const [key, field] of value.fields)
                    walk(field(), [...keys, key], depth + 1);
            }
        }
    };
    walk(values, [], 0);
    return found;
}
/** The endings in a list of extensions. An item that is not known may be any platform's. */
function endingsOf(values) {
    return (0,_syntax_values_js__WEBPACK_IMPORTED_MODULE_4__/* .present */ .Eb)(itemsOf(values)).flatMap((item) => {
        if (item.kind === 'text')
            return [item.text.replace(/^\.?/, '.')];
        return isOutsideDefault(item) ? [] : (0,_resolve_file_finder_js__WEBPACK_IMPORTED_MODULE_2__/* .withExtensions */ .D)(`.${_util_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY */ .x4}`);
    });
}
/** The modules that names may mean, where a runner takes `clock` for `${prefix}clock`. A plain word is mostly its own. */
function modulesNamed(names, isOwnPackage, prefix = '') {
    return names.flatMap((name) => [
        ...(/[./]/.test(name) || isOwnPackage(name) ? [name] : []),
        ...(prefix !== '' && isOwnPackage(prefix + name) ? [prefix + name] : []),
    ]);
}
/** The modules that `keys` load for every test, and those of the keys that cannot be read. */
function setupOf(values, keys) {
    const lists = keys.map((key) => ({ key, ...listed(setting(values, key)) }));
    return {
        setup: lists.flatMap(({ texts }) => texts),
        unreadable: lists.filter(({ unknown }) => unknown).map(({ key }) => key),
    };
}
function configNames(stem, extensions = ['ts', 'mts', 'cts', 'js', 'mjs', 'cjs']) {
    return extensions.map((extension) => `${stem}.${extension}`);
}
/** tsimp checks types as it loads. So does ts-node, unless it is preloaded in its transpile-only form. */
function preloadsTypeChecker(preloads) {
    return preloads.some((name) => /^(ts-node\/(register|esm)|tsimp(\/\w+)?)$/.test(name));
}


/***/ }),

/***/ 3233:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d: () => (/* binding */ REPORT_FLAGS),
  g: () => (/* binding */ vitest)
});

// EXTERNAL MODULE: ./.build/util/glob/index.js
var glob = __webpack_require__(20594);
// EXTERNAL MODULE: ./.build/util/paths.js
var paths = __webpack_require__(32879);
// EXTERNAL MODULE: ./.build/evidence/files/matching.js
var matching = __webpack_require__(48803);
// EXTERNAL MODULE: ./.build/util/path-text.js
var path_text = __webpack_require__(45802);
// EXTERNAL MODULE: ./.build/util/shell/commands.js + 1 modules
var commands = __webpack_require__(83299);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/files.js
var javascript_files = __webpack_require__(98411);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/syntax/members.js
var members = __webpack_require__(37009);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/syntax/values.js
var syntax_values = __webpack_require__(33386);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/runners/arguments.js
var runners_arguments = __webpack_require__(89144);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/runners/patterns.js
var patterns = __webpack_require__(81557);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/runners/settings.js
var settings = __webpack_require__(27571);
;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/runners/vite-plugins.js
// What a Vite config's plugins may do to its list of tests and to its other settings.



/** Plugins and wrappers that are known to leave the list of tests alone, or whose list is read. */
const KNOWN = /^@(vitejs|sveltejs|testing-library|cloudflare|nuxt|analogjs|codspeed|tailwindcss|preact|rollup|nx|storybook)\/|^(vite|vitest|astro|wxt)[:/]|^(unplugin|vite-plugin-(solid|svgr|dts))|tsconfig-paths/;
const FOR_TESTS = /(?<!la)test|stor(y|ies)|spec\b|gherkin|cucumber/i;
function installedPlugins(config) {
    return (0,settings/* itemsOf */.S3)((0,settings/* setting */.Pe)(config, 'plugins')).filter((plugin) => plugin.kind === 'outside');
}
function ownPlugins(config) {
    return (0,settings/* itemsOf */.S3)((0,settings/* setting */.Pe)(config, 'plugins')).filter((plugin) => plugin.kind === 'record');
}
/** The installed functions and objects that the whole config comes from. */
function unknownWrappers(config) {
    return config
        .flatMap((value) => (value.kind === 'record' ? value.spreads : [value]))
        .filter((value) => value.kind === 'outside')
        .filter(({ name }) => !KNOWN.test(name));
}
function unknownPlugins(config) {
    return [...installedPlugins(config).filter(({ name }) => !KNOWN.test(name)), ...unknownWrappers(config)];
}
/** A plugin that is made for tests, going by its name or its hooks, may add some. */
function addsTests(config) {
    return (unknownPlugins(config).some(({ name }) => FOR_TESTS.test(name)) ||
        ownPlugins(config).some(({ fields }) => fields.has('configureVitest')));
}
/** The config leaves `include` to its plugins, and one of them is not known. */
function mayListTests(config) {
    const isUnknown = unknownPlugins(config).length > 0 || (0,settings/* itemsOf */.S3)((0,settings/* setting */.Pe)(config, 'plugins')).some(({ kind }) => kind === 'unknown');
    return isUnknown && (0,settings/* listed */.KE)((0,settings/* setting */.Pe)(config, 'test.include')).texts.length === 0;
}
/** The config as it is, or with what the `config` hooks of the repository's own plugins return. */
function withOwnPlugins(config) {
    const hooks = (0,members/* member */.Dc)(ownPlugins(config), 'config').flatMap((hook) => hook.kind === 'record' ? (0,members/* member */.Dc)([hook], 'handler') : [hook]);
    const added = hooks
        .flatMap((hook) => (hook.kind === 'function' ? hook.call([config, syntax_values/* UNKNOWN */.HV]) : syntax_values/* ABSENT */.sj))
        .flatMap((value) => (value.kind === 'record' && !config.includes(value) ? [(0,syntax_values/* record */.g1)(value.fields)] : []));
    return added.length === 0
        ? config
        : [...config, ...added.reduce((merged, each) => (0,members/* mergeDeeply */.wy)(merged, [each]), config)];
}

// EXTERNAL MODULE: ./.build/evidence/languages/javascript/scan/comments.js
var comments = __webpack_require__(24000);
;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/runners/storybook.js
// Storybook's plugin for vitest runs the stories that its own config lists, in place of the project's `include`.




const STORIES = '**/*.stories.@(js|jsx|mjs|ts|tsx)';
async function storiesOf(context, config, root) {
    const plugin = installedPlugins(config).find(({ name }) => /^@storybook\/.*:storybookTest$/.test(name));
    if (!plugin)
        return undefined;
    const { tree, invocation } = context;
    const given = (0,settings/* listed */.KE)((0,settings/* setting */.Pe)(plugin.args ?? [], 'configDir'));
    const folder = [invocation.folder, root]
        .flatMap((start) => (0,settings/* placeText */.Z9)(given.texts[0] ?? '.storybook', start) ?? [])
        .find((place) => tree.isFolder(place));
    const main = folder === undefined ? undefined : context.choose((0,settings/* configNames */.FG)('main').map((name) => (0,paths/* inFolder */._z)(folder, name)));
    if (folder === undefined || main === undefined || given.unknown)
        return { files: [], unlisted: true };
    const stories = (0,settings/* called */.Ab)((0,settings/* setting */.Pe)(await context.load(main), 'stories'));
    const { texts, unknown, mayBeDefault } = (0,settings/* listed */.KE)(stories);
    const isFolder = (text) => tree.isFolder((0,settings/* placeText */.Z9)(text, folder) ?? '\0');
    const tables = (0,settings/* itemsOf */.S3)(stories)
        .filter(({ kind }) => kind === 'record')
        .map((table) => ({ folders: (0,settings/* listed */.KE)((0,settings/* setting */.Pe)([table], 'directory')), names: (0,settings/* listed */.KE)((0,settings/* setting */.Pe)([table], 'files')) }));
    const globs = [
        ...texts.map((text) => (isFolder(text) ? `${text}/${STORIES}` : text)),
        ...tables.flatMap(({ folders, names }) => folders.texts.map((text) => `${text}/${names.texts[0] ?? STORIES}`)),
    ];
    context.markListing(['.', ...texts, ...tables.flatMap(({ folders }) => folders.texts)], folder);
    return {
        files: (0,settings/* placeGlobs */.b2)(globs, folder),
        triggers: [(0,glob/* globIn */.wh)(folder, '**')],
        unlisted: unknown || mayBeDefault || tables.some(({ folders, names }) => folders.unknown || names.unknown),
    };
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/runners/vite-aliases.js




function aliasOf(root, find, replacement) {
    const apply = typeof find === 'string'
        ? (specifier) => specifier === find || specifier.startsWith(find.endsWith('/') ? find : `${find}/`)
            ? replacement + specifier.slice(find.length)
            : undefined
        : (specifier) => (specifier.search(find) < 0 ? undefined : specifier.replace(find, replacement));
    return { root, apply, target: /\$\d/.test(replacement) ? undefined : replacement };
}
/** Reads `alias`, as an object or as a list of `{ find, replacement }`. */
function viteAliases(values, root) {
    const aliases = [];
    const strayTargets = [];
    const add = (find, replacements) => {
        for (const replacement of (0,syntax_values/* textsOf */.CB)(replacements)) {
            if (find !== undefined && (0,path_text/* isExact */.u0)(replacement))
                aliases.push(aliasOf(root, find, replacement));
            else if (replacement !== path_text/* ANY */.x4)
                strayTargets.push(replacement);
        }
    };
    for (const item of (0,settings/* itemsOf */.S3)(values)) {
        if (item.kind === 'outside')
            strayTargets.push(...(0,settings/* textsByKeys */.s8)([item], []).others);
        if (item.kind !== 'record')
            continue;
        if (item.fields.has('find'))
            for (const find of (0,members/* member */.Dc)([item], 'find'))
                add((0,syntax_values/* searchOf */.EP)(find), (0,members/* member */.Dc)([item], 'replacement'));
        else
            for (const [key, field] of item.fields)
                add(key, field());
        add(undefined, item.strays());
    }
    return { aliases, strayTargets };
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/runners/vitest-project.js
// One vitest project, from its evaluated config.









const INCLUDE = ['**/*.{test,spec}.?(c|m)[jt]s?(x)'];
const TYPE_INCLUDE = ['**/*.{test,spec}-d.?(c|m)[jt]s?(x)'];
const EXCLUDE = ['**/node_modules/**'];
const EXCLUDE_BEFORE_4 = [...EXCLUDE, '**/{dist,cypress}/**'];
const SETUP_KEYS = ['setupFiles', 'globalSetup', 'snapshotSerializers'];
const OPTIONAL_SETUP_KEYS = ['runner', 'snapshotEnvironment', 'reporters', 'pool', 'diff'];
const JSX_KEYS = ['esbuild.jsxImportSource', 'oxc.jsx.importSource'];
async function inSourceTests({ tree }, globs) {
    const files = (0,matching/* filesMatching */.NP)(tree, globs).filter(javascript_files/* isScript */.Kh);
    await tree.load(files);
    return files.filter((path) => tree.bytes(path).includes('import.meta.vitest')).map(glob/* escapeGlob */.yk);
}
function environmentsOf({ invocation, isOwnPackage }, test) {
    const names = [
        ...(0,settings/* setupOf */.Nf)(test, ['environment']).setup,
        ...(0,settings/* listed */.KE)((0,settings/* setting */.Pe)(test, 'environmentMatchGlobs')).texts.filter((text) => !text.includes('*')),
        ...(0,runners_arguments/* flagValues */.NW)(invocation.args, '--environment'),
    ];
    return (0,settings/* modulesNamed */.JV)(names, isOwnPackage, 'vitest-environment-');
}
async function projectOf(context, written, home) {
    const config = withOwnPlugins(written);
    const { args, folder } = context.invocation;
    const test = (0,settings/* setting */.Pe)(config, 'test');
    const root = (0,settings/* folderSetting */.hR)([...(0,settings/* setting */.Pe)(test, 'root'), ...(0,settings/* setting */.Pe)(config, 'root')], home);
    const [dirFlag] = (0,runners_arguments/* flagValues */.NW)(args, '--dir');
    const dir = dirFlag === undefined ? (0,settings/* folderSetting */.hR)((0,settings/* setting */.Pe)(test, 'dir'), root ?? home) : (0,settings/* placeText */.Z9)(dirFlag, folder);
    const globs = (list) => (0,settings/* placeGlobs */.b2)(list, dir ?? root ?? home);
    const include = (0,settings/* listed */.KE)((0,settings/* setting */.Pe)(test, 'include'));
    const excluded = (0,settings/* certain */.pY)((0,settings/* setting */.Pe)(test, 'exclude'), /^\D*[0-3]\./.test(context.range) ? EXCLUDE_BEFORE_4 : EXCLUDE);
    const checksTypes = (0,settings/* mayBeTrue */.v4)((0,settings/* setting */.Pe)(test, 'typecheck.enabled')) || args.flags.some(({ name }) => name.startsWith('--typecheck'));
    const { setup, unreadable } = (0,settings/* setupOf */.Nf)(test, SETUP_KEYS);
    const instances = (0,settings/* itemsOf */.S3)((0,settings/* setting */.Pe)(test, 'browser.instances')).filter(({ kind }) => kind === 'record');
    const stories = await storiesOf(context, config, root ?? home);
    return {
        root: root ?? home,
        files: [
            ...(stories?.files ?? globs((0,settings/* withDefault */.IQ)(include, INCLUDE))),
            ...globs((0,settings/* setupOf */.Nf)(instances, ['include']).setup),
            ...(await inSourceTests(context, globs((0,settings/* listed */.KE)((0,settings/* setting */.Pe)(test, 'includeSource')).texts))),
        ],
        exclude: [...globs([...excluded, ...(0,runners_arguments/* flagValues */.NW)(args, '--exclude')]), ...(stories ? ['**/*.mdx'] : [])],
        typeFiles: checksTypes ? globs((0,settings/* withDefault */.IQ)((0,settings/* listed */.KE)((0,settings/* setting */.Pe)(test, 'typecheck.include')), TYPE_INCLUDE)) : undefined,
        setup: [
            ...setup,
            ...environmentsOf(context, test),
            ...(0,settings/* modulesNamed */.JV)((0,settings/* setupOf */.Nf)(test, OPTIONAL_SETUP_KEYS).setup, context.isOwnPackage),
        ],
        preloads: (0,settings/* setupOf */.Nf)(test, ['setupFiles', 'snapshotSerializers']).setup,
        triggers: [
            ...(0,settings/* placeGlobs */.b2)((0,settings/* listed */.KE)((0,settings/* setting */.Pe)(test, 'forceRerunTriggers')).texts, root ?? home),
            ...(stories?.triggers ?? []),
        ],
        endings: (0,settings/* endingsOf */.iv)((0,settings/* setting */.Pe)(config, 'resolve.extensions')),
        jsxRuntimes: (0,settings/* setupOf */.Nf)(config, JSX_KEYS).setup.flatMap(comments/* jsxRuntimes */.H),
        hasPreset: unknownWrappers(config).length > 0,
        settings: config,
        unreadable,
        unlisted: include.unknown || root === undefined || dir === undefined || stories?.unlisted === true || addsTests(config),
        ...viteAliases([...(0,settings/* setting */.Pe)(config, 'resolve.alias'), ...(0,settings/* setting */.Pe)(test, 'alias')], root ?? home),
    };
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/runners/vitest.js













const OWN_CONFIGS = (0,settings/* configNames */.FG)('vitest.config');
const CONFIGS = [...OWN_CONFIGS, ...(0,settings/* configNames */.FG)('vite.config')];
const WORKSPACE_FILES = ['vitest.workspace', 'vitest.projects'].flatMap((stem) => [
    ...(0,settings/* configNames */.FG)(stem),
    `${stem}.json`,
]);
const REPORT_FLAGS = ['--reporter=default', '--reporter={reporters}/node_modules/vitest.cjs'];
async function configAt(context, path) {
    return path === undefined ? syntax_values/* ABSENT */.sj : (0,settings/* called */.Ab)(await context.load(path));
}
const projectList = (values) => (0,syntax_values/* present */.Eb)(values).filter((value) => value.kind !== 'outside' || value.args);
/** Vitest 5 lets projects nest and inherit. Where the version is not known, both readings count. */
async function byVersion(context, before5, since5) {
    const majors = await context.majors();
    return [
        ...(majors.length > 0 && majors.every((major) => major >= 5) ? [] : [before5]),
        ...(majors.length > 0 && majors.every((major) => major < 5) ? [] : [since5]),
    ];
}
/** The projects that a glob names: config files, or folders with or without one. */
async function projectsAt(context, globs, { chain }) {
    const { tree } = context;
    const projects = [];
    for (const place of (0,patterns/* placesMatching */.sE)(tree, globs).filter((each) => tree.isFolder(each) || (0,javascript_files/* isScript */.Kh)(each))) {
        const isFolder = tree.isFolder(place);
        const path = isFolder ? context.choose(CONFIGS.map((name) => (0,paths/* inFolder */._z)(place, name))) : place;
        const config = await configAt(context, path);
        const own = await projectOf(context, config, isFolder ? place : (0,paths/* folderOf */.yS)(place));
        const list = path === undefined || chain.includes(path) ? [] : projectList((0,settings/* setting */.Pe)(config, 'test.projects'));
        const parent = { config, root: own.root, chain: [...chain, path ?? place] };
        for (const nests of list.length === 0 ? [false] : await byVersion(context, false, true))
            projects.push(...(nests ? await listedProjects(context, list, parent) : [own]));
    }
    return projects;
}
async function inlineProjects(context, inline, { config, root }) {
    const extended = (0,settings/* setting */.Pe)(inline, 'extends');
    const [named] = (0,settings/* listed */.KE)(extended).texts;
    if (named !== undefined) {
        const path = (0,settings/* placeText */.Z9)(named, root);
        const project = await projectOf(context, (0,members/* mergeDeeply */.wy)(await configAt(context, path), inline), root);
        return [{ ...project, triggers: [...(project.triggers ?? []), (0,glob/* escapeGlob */.yk)(path ?? named)] }];
    }
    const choices = (0,settings/* listed */.KE)(extended).mayBeDefault
        ? await byVersion(context, (0,settings/* mayBeTrue */.v4)(extended), true)
        : [(0,settings/* mayBeTrue */.v4)(extended)];
    const projects = [];
    for (const inherits of new Set(choices))
        projects.push(await projectOf(context, (0,members/* mergeDeeply */.wy)(inherits ? config : syntax_values/* ABSENT */.sj, inline), root));
    return projects;
}
async function listedProjects(context, list, parent) {
    const { texts, unknown } = (0,settings/* listed */.KE)(list);
    context.markListing(texts, parent.root);
    const projects = await projectsAt(context, (0,settings/* placeGlobs */.b2)(texts, parent.root, ''), parent);
    const written = projects.filter(({ root }) => texts.some((text) => (0,javascript_files/* isScript */.Kh)(text) && !text.includes('*') && (0,paths/* folderOf */.yS)((0,settings/* placeText */.Z9)(text, parent.root) ?? '') === root));
    for (const item of (0,settings/* itemsOf */.S3)(list).filter((value) => value.kind !== 'text' && !(0,syntax_values/* isAbsent */.W0)(value))) {
        const inline = await inlineProjects(context, (0,settings/* called */.Ab)([item]), parent);
        projects.push(...inline);
        written.push(...inline);
    }
    // Nobody writes down a project for no tests of its own, so a plugin that is not known must be listing them.
    const testsOf = (project) => (0,matching/* filesOfSuite */.j8)(context.tree, project);
    for (const project of written.filter(({ settings }) => mayListTests(settings))) {
        const others = new Set(projects.filter((other) => other !== project).flatMap(testsOf));
        project.unlisted ||= testsOf(project).every((path) => others.has(path));
    }
    return unknown ? [...projects, await projectOf(context, syntax_values/* UNKNOWN */.HV, parent.root)] : projects;
}
const vitest = {
    name: 'vitest',
    package: 'vitest',
    type: 'unit',
    configNames: [...OWN_CONFIGS, ...WORKSPACE_FILES],
    valueFlags: [
        '-c',
        '--config',
        '-r',
        '--root',
        '--dir',
        '--exclude',
        '--project',
        '--workspace',
        '--outputFile',
        '-t',
        '--mode',
        '--environment',
        '--pool',
        '--reporter',
    ],
    switches: /^(-w|--(run|watch|ui|open|coverage(\.enabled)?|typecheck(\.(enabled|only))?|globals|dom|isolate|passWithNoTests|allowOnly|logHeapUsage|hideSkippedTests|disableConsoleIntercept|fileParallelism))$/,
    subcommands: ['run', 'watch', 'dev'],
    droppedFlags: /^(-[wut]|--(run|watch|no-watch|ui|open|update|coverage.*|reporter|outputFile.*|typecheck.*|changed|shard|project|testNamePattern|inspect.*|bail))$/,
    harmlessKeys: [
        'alias',
        'include',
        'exclude',
        'includeSource',
        'coverage',
        'root',
        'dir',
        'name',
        'build',
        'server',
        'optimizeDeps',
        'projects',
        'workspace',
        'outputFile',
        'cacheDir',
        'benchmark',
        'environmentMatchGlobs',
        'publicDir',
        'jsxImportSource',
        'importSource',
    ],
    argumentsStart([program = '', subcommand = '']) {
        if ((0,commands/* programName */.kX)(program) !== 'vitest' || ['bench', 'init', 'list', 'related'].includes(subcommand))
            return undefined;
        return ['run', 'watch', 'dev'].includes(subcommand) ? 2 : 1;
    },
    async read(context) {
        const { args, folder } = context.invocation;
        const home = (0,settings/* placeText */.Z9)((0,runners_arguments/* flagValues */.NW)(args, '-r', '--root')[0] ?? '.', folder) ?? folder;
        const [named] = (0,runners_arguments/* flagValues */.NW)(args, '-c', '--config');
        const candidates = named === undefined
            ? (0,paths/* foldersUpFrom */.tD)(home).flatMap((above) => CONFIGS.map((name) => (0,paths/* inFolder */._z)(above, name)))
            : [(0,settings/* placeText */.Z9)(named, home) ?? named];
        const path = context.choose(candidates);
        const config = path === undefined && named !== undefined ? syntax_values/* UNKNOWN */.HV : await configAt(context, path);
        const main = await projectOf(context, config, home);
        const workspaceNames = (0,runners_arguments/* hasFlag */.Lt)(args, '--workspace') ? (0,runners_arguments/* flagValues */.NW)(args, '--workspace') : WORKSPACE_FILES;
        const workspace = await configAt(context, context.choose(workspaceNames.flatMap((name) => (0,settings/* placeText */.Z9)(name, home) ?? [])));
        const list = projectList([...workspace, ...(0,settings/* setting */.Pe)(config, 'test.projects'), ...(0,settings/* setting */.Pe)(config, 'test.workspace')]);
        if (list.length === 0)
            return [main];
        const projects = await listedProjects(context, list, { config, root: main.root, chain: [path ?? ''] });
        // The root's global setup runs before every project.
        const globalSetup = (0,settings/* setupOf */.Nf)(config, ['test.globalSetup']);
        const shared = globalSetup.setup.map((text) => (/^[\w.]/.test(text) ? (0,path_text/* rooted */.CK)((0,paths/* inFolder */._z)(main.root, text)) : text));
        return projects.map((project) => ({
            ...project,
            setup: [...project.setup, ...shared],
            unreadable: [...project.unreadable, ...globalSetup.unreadable],
        }));
    },
    filtersByText: true,
    coverage: { thresholds: 'test.coverage.thresholds', off: '--coverage.enabled=false' },
    commandWords: (projects) => [
        'run',
        ...(projects.some(({ typeFiles }) => typeFiles) ? ['--typecheck.enabled=false'] : []),
        ...REPORT_FLAGS,
    ],
};


/***/ }),

/***/ 37009:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dc: () => (/* binding */ member),
/* harmony export */   K6: () => (/* binding */ withWrite),
/* harmony export */   Tt: () => (/* binding */ imported),
/* harmony export */   ie: () => (/* binding */ spreadInto),
/* harmony export */   o5: () => (/* binding */ outsideModule),
/* harmony export */   wy: () => (/* binding */ mergeDeeply)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16970);
/* harmony import */ var _util_path_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45802);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33386);



/** Modules with one API under several names. */
const SAME_MODULE = {
    'fs/promises': 'fs',
    'fs-extra': 'fs',
    'fs-extra/esm': 'fs',
    'graceful-fs': 'fs',
    'mz/fs': 'fs',
    'path/posix': 'path',
    pathe: 'path',
    upath: 'path',
};
/** Members that only lead to the same API. */
const TRANSPARENT = ['default', 'promises', 'posix', 'native', 'globalThis', 'global', 'window', 'self'];
function outsideModule(specifier) {
    const name = specifier.replace(/^node:/, '');
    const same = Object.hasOwn(SAME_MODULE, name) ? SAME_MODULE[name] : name;
    return [{ kind: 'outside', name: name === 'process' ? 'global:process' : `${same}:` }];
}
function outsideMember({ name, args }, key) {
    if (args) {
        // A wrapper from an outside package, such as `withPlugin(config)`, is taken to keep what it was given.
        const given = args.filter(({ kind }) => kind === 'record' || kind === 'unknown');
        return [...(0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(member(given, key)), { kind: 'outside', name: `${name}().${key}` }];
    }
    if (TRANSPARENT.includes(key))
        return [{ kind: 'outside', name }];
    const full = `${name}${name.endsWith(':') ? '' : '.'}${key}`;
    if (full === 'global:process.execPath')
        return [(0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('node')];
    if (full === 'global:process.argv' || full === 'global:undefined')
        return key === 'argv' ? _values_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV : _values_js__WEBPACK_IMPORTED_MODULE_1__/* .ABSENT */ .sj;
    if (full === 'path:sep')
        return [(0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('/')];
    if (name === 'global:process.env')
        return /^(TMPDIR|TMP|TEMP|RUNNER_TEMP|HOME|USERPROFILE)$/.test(key) ? [(0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)(_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ELSEWHERE */ .pB)] : _values_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV;
    return [{ kind: 'outside', name: full }];
}
function memberOf(value, key) {
    switch (value.kind) {
        case 'record':
            if (key === undefined)
                return (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldValues */ .Xz)(value);
            return [
                ...(value.fields.get(key)?.() ?? (value.spreads.length > 0 ? member(value.spreads, key) : _values_js__WEBPACK_IMPORTED_MODULE_1__/* .ABSENT */ .sj)),
                ...value.strays(),
            ];
        case 'list':
            if (key !== undefined && !/^\d+$/.test(key))
                return _values_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV;
            return key === undefined || value.loose ? (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .elementsOf */ .ZE)([value]) : (value.items[Number(key)] ?? _values_js__WEBPACK_IMPORTED_MODULE_1__/* .ABSENT */ .sj);
        case 'text':
            return key === 'href' || key === 'pathname' ? [value] : _values_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV;
        case 'module':
            return key === undefined ? _values_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV : value.exported(key);
        case 'outside':
            return key === undefined ? _values_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV : outsideMember(value, key);
        case 'constant':
            return _values_js__WEBPACK_IMPORTED_MODULE_1__/* .ABSENT */ .sj;
        default:
            return _values_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV;
    }
}
/** `values[key]`; an undefined key may be any. */
function member(values, key) {
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .bounded */ .Mm)((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .distinct */ .dM)((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .gather */ .TU)(values, (value) => memberOf(value, key))));
}
/** As `{ ...a, ...b }`. A field that only some alternatives of `b` have may keep its earlier value. */
function spreadInto(target, source) {
    const records = source.filter((value) => value.kind === 'record');
    const opaque = source.filter(({ kind }) => kind === 'unknown' || kind === 'outside' || kind === 'module');
    const spreads = [...opaque, ...records.flatMap((value) => value.spreads)];
    const keys = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)([
        ...records.flatMap(({ fields }) => [...fields.keys()]),
        ...(spreads.length > 0 ? target.fields.keys() : []),
    ]);
    for (const key of keys) {
        const earlier = target.fields.get(key) ?? (() => _values_js__WEBPACK_IMPORTED_MODULE_1__/* .ABSENT */ .sj);
        const always = source.every((value) => value.kind === 'record' && value.fields.has(key));
        target.fields.set(key, (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .guarded */ .Nj)(() => (always ? member(source, key) : [...earlier(), ...(0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(member([...records, ...opaque], key))])));
    }
    const earlierStrays = target.strays;
    target.spreads = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)([...target.spreads, ...spreads]);
    target.strays = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .guarded */ .Nj)(() => [...earlierStrays(), ...records.flatMap(({ strays }) => strays())]);
}
/** As Vite's `mergeConfig`: objects merge, lists join, and otherwise the later value wins. */
function mergeDeeply(earlier, later) {
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .bounded */ .Mm)(earlier.flatMap((a) => later.flatMap((b) => {
        if ((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)([a]).length === 0)
            return [b];
        if ((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)([b]).length === 0)
            return [a];
        if (a.kind === 'list' && b.kind === 'list')
            return [{ kind: 'list', items: [...a.items, ...b.items], loose: true }];
        if (a.kind !== 'record' || b.kind !== 'record')
            return a.kind === 'constant' ? [b] : [a, b];
        const keys = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)([...a.fields.keys(), ...b.fields.keys()]);
        const field = (key) => (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .guarded */ .Nj)(() => mergeDeeply(member([a], key), member([b], key)));
        return [
            (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1)(keys.map((key) => [key, field(key)]), [...a.spreads, ...b.spreads], () => [...a.strays(), ...b.strays()]),
        ];
    })));
}
/** The values after `target.a.b = added`, or after `target.a.b.push(added)`, which may or may not have run. */
function withWrite(values, path, added, pushed) {
    const [key, ...rest] = path;
    if (path.length === 0 && !pushed)
        return [...values, ...added()];
    return values.map((value) => {
        if (value.kind === 'list')
            return { kind: 'list', items: [...value.items, path.length > 1 ? _values_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV : added()], loose: true };
        if (value.kind !== 'record' || path.length === 0)
            return value;
        if (key === undefined)
            return (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1)(value.fields, value.spreads, () => [...value.strays(), ...(rest.length > 0 ? _values_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV : added())]);
        const field = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .guarded */ .Nj)(() => withWrite(member([value], key), rest, added, pushed));
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1)([...value.fields, [key, field]], value.spreads, value.strays);
    });
}
/** One name from a loaded module. The default import of CommonJS or JSON is the whole of it. */
function imported(module, name) {
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .gather */ .TU)(module, (value) => {
        const isWhole = name === 'default' && value.kind !== 'module' && !(value.kind === 'record' && value.fields.has(name));
        return isWhole ? [value] : member([value], name);
    });
}


/***/ }),

/***/ 33386:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $d: () => (/* binding */ sizeOf),
/* harmony export */   Bw: () => (/* binding */ fromData),
/* harmony export */   CB: () => (/* binding */ textsOf),
/* harmony export */   EP: () => (/* binding */ searchOf),
/* harmony export */   Eb: () => (/* binding */ present),
/* harmony export */   HV: () => (/* binding */ UNKNOWN),
/* harmony export */   Mm: () => (/* binding */ bounded),
/* harmony export */   Nj: () => (/* binding */ guarded),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   TU: () => (/* binding */ gather),
/* harmony export */   W0: () => (/* binding */ isAbsent),
/* harmony export */   Xz: () => (/* binding */ fieldValues),
/* harmony export */   ZE: () => (/* binding */ elementsOf),
/* harmony export */   am: () => (/* binding */ tooIntricate),
/* harmony export */   dM: () => (/* binding */ distinct),
/* harmony export */   g1: () => (/* binding */ record),
/* harmony export */   kg: () => (/* binding */ combine),
/* harmony export */   nv: () => (/* binding */ regExpOf),
/* harmony export */   oR: () => (/* binding */ joined),
/* harmony export */   sj: () => (/* binding */ ABSENT),
/* harmony export */   u1: () => (/* binding */ concatenate),
/* harmony export */   vy: () => (/* binding */ MOST_CHARACTERS)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16970);
/* harmony import */ var _util_path_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45802);
// What an expression may be, without running it. An expression has a list of alternatives.


const UNKNOWN = [{ kind: 'unknown' }];
const ABSENT = [{ kind: 'constant', value: undefined }];
/** So few are quicker to compare with each other than to put in a set. */
const FEW = 8;
const MOST_ALTERNATIVES = 200;
/** For all alternatives of one text together. */
const MOST_CHARACTERS = 2 ** 22;
/** Gives up on the whole file, which is then not known. */
function tooIntricate() {
    throw new RangeError('it is too intricate to follow');
}
/** Roughly the bytes that the values hold themselves. */
function sizeOf(values) {
    let size = 0;
    for (const value of values) {
        if (value.kind === 'text')
            size += value.text.length;
        else if (value.kind === 'list')
            size += 8 * value.items.length;
        else if (value.kind === 'outside')
            size += 8 * (value.args?.length ?? 0);
    }
    return size;
}
function text(value) {
    return { kind: 'text', text: value };
}
function record(fields, spreads = [], strays = () => []) {
    return { kind: 'record', fields: new Map(fields), spreads, strays: guarded(strays) };
}
/** `flatMap`, which V8 does not optimize. Most lists here have one item. */
function gather(items, valuesOf) {
    if (items.length === 1)
        return valuesOf(items[0]);
    const all = [];
    for (const item of items)
        for (const value of valuesOf(item))
            all.push(value);
    return all;
}
function joined(lists) {
    return gather(lists, (values) => values);
}
function isAbsent(value) {
    return value.kind === 'constant' && (value.value ?? undefined) === undefined;
}
function present(values) {
    return values.filter((value) => !isAbsent(value));
}
function distinct(values) {
    if (values.length > FEW)
        return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(values);
    return values.length > 1 ? values.filter((value, index) => values.indexOf(value) === index) : values;
}
function bounded(values) {
    return values.length > MOST_ALTERNATIVES ? UNKNOWN : values;
}
/** Works a value out once. One that turns out to depend on itself is unknown there. */
function guarded(work) {
    let values;
    return () => {
        if (values)
            return values;
        values = UNKNOWN;
        return (values = bounded(distinct(work())));
    };
}
function fromData(data) {
    if (typeof data === 'string')
        return [text(data)];
    if (Array.isArray(data))
        return [{ kind: 'list', items: data.map(fromData) }];
    if ((0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(data))
        return [record(Object.entries(data).map(([key, value]) => [key, () => fromData(value)]))];
    return [{ kind: 'constant', value: typeof data === 'boolean' || typeof data === 'number' ? data : undefined }];
}
/** The strings that the values may turn into. */
function textsOf(values) {
    const texts = present(values).map((value) => value.kind === 'text' ? value.text : value.kind === 'constant' ? String(value.value) : _util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4);
    return texts.length > 1 ? (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(texts) : texts.length > 0 ? texts : [_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4];
}
/** Applies `build` to every choice of one text for each part. */
function combine(parts, build) {
    let choices = [[]];
    let longest = 0;
    for (const part of parts) {
        const texts = textsOf(part);
        const options = choices.length * texts.length > MOST_ALTERNATIVES ? [_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4] : texts;
        const [only] = options;
        if (only !== undefined && options.length === 1)
            for (const chosen of choices)
                chosen.push(only);
        else
            choices = choices.flatMap((chosen) => options.map((option) => [...chosen, option]));
        longest += Math.max(...options.map(({ length }) => length));
        if (longest * choices.length > MOST_CHARACTERS)
            tooIntricate();
    }
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(choices.map((chosen) => build(chosen).replace(/\uE000+/g, _util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4))).map(text);
}
function concatenate(parts) {
    return combine(parts, (texts) => texts.join(''));
}
function elementsOf(values) {
    return bounded(gather(present(values), (value) => (value.kind === 'list' ? joined(value.items) : UNKNOWN)));
}
/** Every value of an object, whatever its key. */
function fieldValues({ fields, spreads, strays }) {
    return [...[...fields.values()].flatMap((field) => field()), ...strays(), ...(spreads.length > 0 ? UNKNOWN : [])];
}
/** A value that text can be searched for, if it is one. */
function searchOf(value) {
    if (value.kind === 'regexp')
        return value.pattern;
    return value.kind === 'text' && (0,_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .isExact */ .u0)(value.text) ? value.text : undefined;
}
function regExpOf(source, flags) {
    try {
        return [{ kind: 'regexp', pattern: new RegExp(source, flags) }];
    }
    catch {
        return UNKNOWN;
    }
}


/***/ }),

/***/ 43144:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y$: () => (/* binding */ CommandFinder),
  WF: () => (/* binding */ placesNamed),
  R$: () => (/* binding */ scriptWords)
});

// EXTERNAL MODULE: ./.build/util/collections.js
var collections = __webpack_require__(16970);
// EXTERNAL MODULE: ./.build/util/path-text.js
var path_text = __webpack_require__(45802);
// EXTERNAL MODULE: ./.build/util/paths.js
var paths = __webpack_require__(32879);
// EXTERNAL MODULE: ./.build/util/shell/commands.js + 1 modules
var commands = __webpack_require__(83299);
// EXTERNAL MODULE: ./.build/evidence/files/folders.js
var files_folders = __webpack_require__(42011);
// EXTERNAL MODULE: ./.build/evidence/files/linked-files.js
var linked_files = __webpack_require__(84955);
// EXTERNAL MODULE: ./.build/evidence/files/matching.js
var matching = __webpack_require__(48803);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/runners/scripts.js
var runners_scripts = __webpack_require__(5452);
// EXTERNAL MODULE: ./.build/evidence/languages/programs.js
var programs = __webpack_require__(2989);
;// CONCATENATED MODULE: ./.build/evidence/workflows/justfile.js

/** A recipe's first line, which starts with its name, and its indented body. */
const RECIPE = /^@?([A-Za-z_][\w-]*)(?![^\n]*:=)[^\n]*:[^\n]*(?:\n(?:[ \t][^\n]*|\r?$))*/gm;
/** A justfile without the recipes that these goals cannot come to. All of it where that cannot be told. */
function justfileFor(text, goals) {
    const plain = text.replace(/^#.*/gm, '');
    const recipes = [...plain.matchAll(RECIPE)].map(([whole, name = '']) => ({ name, whole }));
    if (!goals.every(path_text/* isExact */.u0) || !recipes.some(({ name }) => name === goals[0]))
        return text;
    const kept = new Set([goals.join(' '), plain.replace(RECIPE, '')]);
    for (const part of kept) {
        // Another file or a nested call may ask for any recipe.
        if (/^(import|mod)\b|\bjust(_executable)?\b/m.test(part))
            return text;
        const words = new Set(part.match(/[\w-]+/g));
        for (const { name, whole } of recipes)
            if (words.has(name))
                kept.add(whole);
    }
    return [...kept].slice(1).join('\n');
}

;// CONCATENATED MODULE: ./.build/evidence/workflows/makefile.js
const RULE = /^([^\s#=:][^#=:\n]*)::?(?!=)([^\n]*)((?:\n(?:\t[^\n]*|[ \t]*#[^\n]*|(?:if|else|endif)[^\n]*|[ \t]*$))*)/gm;
const VARIABLE = /^(?:export +)?([\w.-]+) *[:?+]*= *(.*)$/gm;
const DEEPEST_VARIABLE = 4;
/** The shell lines that `make` may run for these goals, and the prerequisites that it names. */
function recipesFor(makefile, goals) {
    let text = makefile.replaceAll('\r', '').replaceAll('\\\n', ' ');
    const variables = new Map([...text.matchAll(VARIABLE)].map(([, name, value]) => [name, value]));
    variables.set('MAKE', 'make');
    // A variable that names itself twice would double the text in each round.
    for (let depth = 0; depth < DEEPEST_VARIABLE && text.length < 16 * makefile.length; depth++)
        text = text.replace(/\$[({]([\w.-]+)[)}]/g, (written, name) => variables.get(name) ?? written);
    const rules = [...text.matchAll(RULE)].map(([, targets = '', needs = '', recipe = '']) => ({
        targets: targets.trim().split(/\s+/),
        needs: needs.trim().split(/[\s;|]+/),
        lines: recipe.replace(/^\t[@+-]*/gm, ''),
    }));
    const ordinary = rules.filter(({ targets }) => !targets[0]?.startsWith('.'));
    const wanted = new Set(goals.length > 0 ? goals : [variables.get('.DEFAULT_GOAL') ?? ordinary[0]?.targets[0] ?? '']);
    const found = new Set();
    for (const goal of wanted) {
        const named = ordinary.filter(({ targets }) => targets.includes(goal));
        // A pattern's rule may make any file.
        for (const rule of named.length > 0 ? named : ordinary.filter(({ targets }) => /[%$]/.test(targets.join()))) {
            found.add(rule);
            for (const need of rule.needs.filter(Boolean))
                wanted.add(need);
        }
    }
    return [...found].flatMap(({ needs, lines }) => [`: ${needs.join(' ')}`, lines]);
}

;// CONCATENATED MODULE: ./.build/evidence/workflows/commands.js











const TASK_FILES = new Map([
    ['make', ['GNUmakefile', 'makefile', 'Makefile']],
    ['just', ['justfile', 'Justfile', '.justfile']],
    ['task', ['Taskfile.yml', 'Taskfile.yaml']],
]);
/** They may stand before a command. */
const KEYWORDS = /(^|[;&|(])(?:[ \t]*(?:if|then|else|elif|while|until|do|exec|time|cmd:|[!{-])[ \t])+/gm;
/** With more, a script is no longer followed from each of them. */
const MOST_FOLDERS = 8;
const UNKNOWN_START = new RegExp(`^${path_text/* ANY */.x4}+/`);
/** The tracked files and folders that a word may mean. An unknown start is likely one of the folders. */
function placesNamed(tree, word, folders) {
    const written = word.replace(/^--?[\w-]+=/, '').replace(UNKNOWN_START, '');
    const places = folders.flatMap((folder) => (written === '' ? [] : ((0,files_folders/* placeFrom */.aQ)(folder, written) ?? [])));
    // Node adds an extension.
    const endings = written.includes('/') ? ['', '.js', '.ts'] : [''];
    return (0,collections/* unique */.Am)(places)
        .flatMap((place) => endings.map((ending) => place + ending))
        .filter((place) => tree.has(place) || tree.isFolder(place));
}
/** The words that name what a command runs: its program, and the first operand of an interpreter, a shell or `run`. */
function scriptWords(words) {
    const startsNext = (word) => ['run', 'source', '.'].includes(word) || ['shell', 'interpreter'].includes((0,programs/* kindOfProgram */.Y)((0,commands/* programName */.kX)(word)) ?? '');
    const start = words.findIndex(startsNext);
    const operands = start < 0 ? [] : words.slice(start + 1).filter((word) => /[./]/.test(word));
    // Flags may take values, so any later word that looks like a path may be the script.
    return [...words.slice(0, 1), ...operands];
}
/** The files that a loop, `cat`, `ls` or `find` hands on, where a pattern picks them. */
function filesPicked(tree, [program, ...words], folders) {
    const name = words.includes('-name') ? words[words.indexOf('-name') + 1] : '*';
    const listed = ['for', 'cat', 'ls'].includes(program ?? '')
        ? words.filter((word) => program === 'for' || word.includes('*'))
        : [];
    const patterns = (program === 'find' ? [`${words[0]}/**/${name}`] : listed).filter((word) => /\.[\w*]+$|\/\*$/.test(word));
    const globs = patterns.flatMap((word) => folders.flatMap((folder) => (0,files_folders/* placeFrom */.aQ)(folder, word.replace(UNKNOWN_START, '')) ?? []));
    return globs.length > 0 ? (0,matching/* filesMatching */.NP)(tree, globs) : [];
}
/** Whether it runs a file that a variable, `xargs` or `find` supplies. */
function runsGivenFile(words) {
    const isRunner = (word) => ['source', '.'].includes(word) ||
        (word !== 'xargs' && ['shell', 'interpreter'].includes((0,programs/* kindOfProgram */.Y)(word) ?? ''));
    if (words.includes('xargs'))
        return words.some(isRunner);
    if (words.includes('-exec'))
        return words.slice(words.indexOf('-exec')).some(isRunner);
    const at = words.findIndex((word) => word.replace(/^\.\//, '') === path_text/* ANY */.x4);
    return at === 0 || (at > 0 && words.slice(0, at).some((word) => word === 'run' || isRunner(word)));
}
/** The lines that a wrapper runs, as in `dotenv -- npm run seed` or `sh -c "node seed.js"`. */
function wrappedLines(words) {
    if (['echo', 'printf'].includes(words[0] ?? ''))
        return [];
    const at = words.findIndex((word, index) => index > 0 && runners_scripts/* MANAGERS */.TN.includes(word));
    const quoted = words.slice(1).filter((word) => word.includes(' ') && (0,programs/* kindOfProgram */.Y)(word.split(' ', 1)[0] ?? ''));
    const isShell = (0,programs/* kindOfProgram */.Y)((0,commands/* programName */.kX)(words[0] ?? '')) === 'shell';
    const given = isShell ? words.filter((_, index) => /^-\w*c$/.test(words[index - 1] ?? '')) : [];
    return [...(at > 0 && at < words.length - 1 ? [(0,commands/* shellLine */.Tg)(words.slice(at))] : []), ...quoted, ...given];
}
const callOf = (key, line, folders) => ({ key, lines: () => [line], folders });
/** Reads each line once for a tree, since every package's command may come to the scripts of all the others. */
class LineReader {
    tree;
    workspace;
    known = new Map();
    constructor(tree, workspace) {
        this.tree = tree;
        this.workspace = workspace;
    }
    stepsOf(text, start) {
        return (0,collections/* ensure */.D8)(this.known, [text, ...start].join('\0'), () => [...this.read(text, start)]);
    }
    *read(text, start) {
        let folders = [...start];
        const commands = (0,runners_scripts/* expandLine */.Lc)(text.replace(KEYWORDS, '$1'), this.workspace.nearest(start[0] ?? ''));
        const runsGiven = commands.some(({ words }) => runsGivenFile(words));
        for (const { words } of commands) {
            // `cd`, and flags such as `-C` or `--prefix`.
            const moves = words.filter((_, index) => /^(cd|pushd|-C|--(prefix|dir|directory|cwd))$/.test(words[index - 1] ?? ''));
            const entered = moves
                .flatMap((word) => placesNamed(this.tree, word, folders))
                .filter((place) => this.tree.isFolder(place));
            folders = (0,collections/* unique */.Am)([...entered, ...folders]).slice(0, MOST_FOLDERS);
            for (const path of filesPicked(this.tree, words, folders)) {
                if (!runsGiven && words[0] !== 'for' && words[0] !== 'cat')
                    break;
                // Source counts only as a program, and data as any word.
                const picked = [runsGiven ? path : ':', path];
                yield { words: picked, folders: [''] };
                yield* this.filesRun(picked, ['']);
            }
            yield { words, folders };
            for (const inner of wrappedLines(words))
                yield callOf(`${folders[0]} ${inner}`, inner, folders);
            yield* this.filesRun(words, folders);
            yield* this.packageScripts(words, entered);
            // The rest may call that package's scripts.
            for (const folder of entered)
                yield callOf(`${folder} ${text}`, text, [folder, ...folders]);
        }
    }
    /** The scripts that a package manager runs in another folder, or in the workspace's packages. Tests are checks themselves. */
    *packageScripts(words, entered) {
        const { workspace } = this;
        const moved = runners_scripts/* MANAGERS */.TN.includes(words[0] ?? '') ? entered.flatMap((folder) => workspace.at(folder) ?? []) : [];
        for (const { folder, scripts } of (0,runners_scripts/* isDelegation */.BR)(words) ? workspace.projects() : moved) {
            for (const name of words.filter((word) => Object.hasOwn(scripts, word) && !word.startsWith('test')))
                yield callOf(`${folder} npm run ${name}`, `npm run ${name}`, [folder, '']);
        }
    }
    /** With the files that it includes. */
    makefileAt(path) {
        return this.tree.text(path).replace(/^-?include[ \t]+(.+)/gm, (_, names) => names
            .split(/\s+/)
            .flatMap((name) => placesNamed(this.tree, name, [(0,paths/* folderOf */.yS)(path)]))
            .map((place) => (this.tree.isFile(place) ? this.tree.text(place) : ''))
            .join('\n'));
    }
    *filesRun(words, folders) {
        const { tree } = this;
        for (const file of scriptWords(words).flatMap((word) => placesNamed(tree, word, folders))) {
            if (!tree.isFile(tree.follow(file).path) || !['', '.sh', '.bash'].includes((0,paths/* extensionOf */.je)(file)))
                continue;
            const lines = (0,collections/* once */.Oo)(() => [(0,linked_files/* textBehind */.W5)(tree, file)]);
            yield { key: file, lines, folders: (0,collections/* unique */.Am)([...folders, (0,paths/* folderOf */.yS)(file), '']), file };
        }
        const at = words.findIndex((word) => TASK_FILES.has(word));
        const goals = words
            .slice(at + 1)
            .filter((word, index) => !/^-|=/.test(word) && !/^-[Cf]$/.test(words[at + index] ?? ''));
        const names = [
            ...(TASK_FILES.get(words[at] ?? '') ?? []),
            ...words.filter((_, index) => at >= 0 && words[index - 1] === '-f'),
        ];
        for (const file of folders.flatMap((folder) => names.map((name) => (0,paths/* inFolder */._z)(folder, name)))) {
            if (!tree.isFile(file))
                continue;
            const lines = (0,collections/* once */.Oo)(() => words[at] === 'make'
                ? [':', ...recipesFor(this.makefileAt(file), goals)]
                : [':', words[at] === 'just' ? justfileFor(tree.text(file), goals) : tree.text(file)]);
            yield { key: `${file} ${goals.join(' ')}`, lines, folders: (0,collections/* unique */.Am)([(0,paths/* folderOf */.yS)(file), ...folders]), file };
        }
    }
}
const readers = new WeakMap();
class CommandFinder {
    reader;
    read = new Set();
    found = [];
    /** The lines of shell scripts and task files, with their calls of package scripts still in them. */
    written = [];
    constructor(tree, workspace) {
        this.reader = readers.get(workspace) ?? new LineReader(tree, workspace);
        readers.set(workspace, this.reader);
    }
    line(text, start, file) {
        if (file !== undefined)
            this.written.push(text.replace(KEYWORDS, '$1'));
        for (const step of this.reader.stepsOf(text, start)) {
            if ('words' in step)
                this.found.push(file === undefined ? step : { ...step, file });
            else if (!this.read.has(step.key)) {
                this.read.add(step.key);
                for (const line of step.lines())
                    this.line(line, step.folders, step.file ?? file);
            }
        }
        return this;
    }
}


/***/ })

};
;