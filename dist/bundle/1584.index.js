"use strict";
exports.id = 1584;
exports.ids = [1584];
exports.modules = {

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

/***/ 56951:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ areLasting),
/* harmony export */   u: () => (/* binding */ hasLastingPasses)
/* harmony export */ });
/* harmony import */ var _languages_javascript_resolve_workspace_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73558);
/* harmony import */ var _languages_javascript_runners_scripts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5452);


const BEYOND_THE_TREE = new RegExp([
    /\b((?<!--no-)audit(?!=false)|govulncheck|snyk|trivy|grype|osv-scanner|safety|outdated|lychee|linkcheck|link-check|deny)\b/,
    /\b(commitlint|gitlint|commitizen|cz|changeset|towncrier|semantic-release|danger|gitleaks|breaking|semver-checks)\b/,
    /\bgit (log|describe|rev-list|merge-base|fetch|tag|show)\b|\bgit diff\b.*(\.\.|HEAD[~^]|\b(main|master)\b)/,
    /\baffected\b|--(since|changed\w*|onlyChanged|from-ref|new-from-rev|against)\b|\borigin\/|\bGITHUB_(BASE_REF|SHA|EVENT)/,
]
    .map(({ source }) => source)
    .join('|'));
/** Whether commands that passed in `cwd` would pass again on an equal tree. */
async function areLasting(commands, cwd, tree) {
    const scripted = commands.filter((command) => /\b(npm|pnpm|yarn|bun)\b/.test(command));
    const manifest = scripted.length > 0 ? (await _languages_javascript_resolve_workspace_js__WEBPACK_IMPORTED_MODULE_0__/* .Workspace */ .aR.of(tree)).nearest(cwd) : undefined;
    const scripts = manifest ? scripted.flatMap((line) => (0,_languages_javascript_runners_scripts_js__WEBPACK_IMPORTED_MODULE_1__/* .expandLine */ .Lc)(line, manifest)) : [];
    return ![...commands, ...scripts.map(({ words }) => words.join(' '))].some((text) => BEYOND_THE_TREE.test(text));
}
/** Whether a check of the suite, having passed, would pass again on an equal tree. */
async function hasLastingPasses(name, suite, tree) {
    const { type, run = '', full = '', job = '', cwd = '' } = suite;
    if (type === 'security' || type === 'release')
        return false;
    // The name of a suite of test files says what they test, and not what its command does.
    return areLasting([suite.files ? '' : name, job, run, full], cwd, tree);
}


/***/ }),

/***/ 15263:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  SQ: () => (/* binding */ ECOSYSTEMS),
  Yj: () => (/* binding */ LANGUAGES),
  jx: () => (/* binding */ fileNames)
});

// NAMESPACE OBJECT: ./.build/evidence/languages/index.js
var languages_namespaceObject = {};
__webpack_require__.r(languages_namespaceObject);
__webpack_require__.d(languages_namespaceObject, {
  go: () => (go),
  javascript: () => (descriptor/* javascript */.Q),
  jvm: () => (jvm),
  python: () => (python_descriptor/* python */.H),
  rust: () => (rust)
});

;// CONCATENATED MODULE: ./.build/evidence/languages/go/descriptor.js
/** Go, by package. */
const go = {
    id: 'go',
    version: '4',
    rank: 3,
    extensions: ['.go'],
    programs: {
        interpreters: [],
        packageTools: ['go (test|vet|build|install)', 'gotestsum', 'ginkgo', 'golangci-lint', 'staticcheck'],
        otherTools: ['tinygo', 'mage', 'goreleaser'],
    },
    manifests: ['go.mod', 'go.work'],
    testNames: ['*_test.go'],
    packageMarkers: ['go.mod'],
    comparedFiles: ['go.mod', 'go.sum', 'go.work'],
    isUsedIn: (tree) => tree.named('go.mod').length > 0,
    load: () => Promise.all(/* import() | go */[__webpack_require__.e(5351), __webpack_require__.e(2804), __webpack_require__.e(5121)]).then(__webpack_require__.bind(__webpack_require__, 75001)),
    loadFaults: () => Promise.all(/* import() | faults */[__webpack_require__.e(5429), __webpack_require__.e(8348)]).then(__webpack_require__.bind(__webpack_require__, 39380)),
    loadEdits: () => Promise.all(/* import() | go */[__webpack_require__.e(5351), __webpack_require__.e(2804), __webpack_require__.e(5121)]).then(__webpack_require__.bind(__webpack_require__, 63028)),
};

// EXTERNAL MODULE: ./.build/evidence/languages/javascript/descriptor.js
var descriptor = __webpack_require__(94171);
;// CONCATENATED MODULE: ./.build/evidence/languages/jvm/descriptor.js
const isBuildFile = (path) => path.endsWith('pom.xml') || path.endsWith('.gradle') || path.endsWith('.gradle.kts');
/** Maven and Gradle, by module. */
const jvm = {
    id: 'jvm',
    version: '4',
    rank: 5,
    extensions: ['.java', '.kt', '.scala', '.groovy'],
    programs: { interpreters: ['java'], packageTools: ['mvn[wd]?', 'gradlew?'], otherTools: [] },
    manifests: ['pom.xml', '*.gradle', '*.gradle.kts'],
    packageMarkers: ['pom.xml'],
    isUsedIn: ({ paths }) => paths.some(isBuildFile),
    load: () => Promise.all(/* import() */[__webpack_require__.e(3376), __webpack_require__.e(9800), __webpack_require__.e(5351), __webpack_require__.e(2804), __webpack_require__.e(2617)]).then(__webpack_require__.bind(__webpack_require__, 92617)),
};

// EXTERNAL MODULE: ./.build/evidence/languages/python/descriptor.js
var python_descriptor = __webpack_require__(57456);
;// CONCATENATED MODULE: ./.build/evidence/languages/rust/descriptor.js
/** Rust with Cargo, by crate. */
const rust = {
    id: 'cargo',
    version: '4',
    rank: 4,
    extensions: ['.rs'],
    programs: {
        interpreters: [],
        packageTools: ['cargo(\\.exe)? (?!run)\\S*'],
        otherTools: ['maturin', 'wasm-pack', 'napi'],
    },
    manifests: ['Cargo.toml'],
    packageMarkers: ['Cargo.toml'],
    comparedFiles: ['Cargo.toml', 'Cargo.lock'],
    isUsedIn: (tree) => tree.named('Cargo.toml').length > 0,
    load: () => Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(5351), __webpack_require__.e(2804), __webpack_require__.e(3178)]).then(__webpack_require__.bind(__webpack_require__, 73178)),
};

;// CONCATENATED MODULE: ./.build/evidence/languages/index.js
// One line for each language's folder.






;// CONCATENATED MODULE: ./.build/evidence/languages/all.js

const rankOf = ({ rank = Number.MAX_SAFE_INTEGER }) => rank;
const LANGUAGES = Object.values(languages_namespaceObject).sort((a, b) => rankOf(a) - rankOf(b));
/** The names by which a config means them. */
const ECOSYSTEMS = LANGUAGES.map(({ id }) => id);
/** One list of file names, over all languages. */
function fileNames(list) {
    return LANGUAGES.flatMap((language) => language[list] ?? []);
}


/***/ }),

/***/ 94171:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ javascript),
/* harmony export */   l: () => (/* binding */ NODE_RUNTIMES)
/* harmony export */ });
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98411);

const LOCKFILES = [
    'package-lock.json',
    'npm-shrinkwrap.json',
    'pnpm-lock.yaml',
    'pnpm-workspace.yaml',
    'yarn.lock',
    'bun.lock',
];
/** Interpreters that take Node's flags. */
const NODE_RUNTIMES = ['node', 'nodejs', 'tsx', 'ts-node', 'babel-node', 'vite-node', 'jiti'];
/** JavaScript and TypeScript, with Vue, Svelte, Astro and style sheets. */
const javascript = {
    id: 'javascript',
    version: '6',
    rank: 1,
    extensions: [..._files_js__WEBPACK_IMPORTED_MODULE_0__/* .SCRIPT_EXTENSIONS */ .VM, ..._files_js__WEBPACK_IMPORTED_MODULE_0__/* .COMPONENT_EXTENSIONS */ .Zb],
    programs: {
        interpreters: [...NODE_RUNTIMES, 'deno', 'bun', 'zx'],
        packageTools: [
            'np[mx]',
            'pnpm',
            'yarn',
            'bunx?',
            'turbo',
            'nx',
            'lerna',
            'vitest',
            'jest',
            'mocha',
            'tsc',
            'eslint',
        ],
        otherTools: ['pnpx', 'corepack', 'vite', 'prettier', 'webpack', 'rollup', 'next', 'ng', 'playwright'],
    },
    manifests: ['package.json', 'lerna.json', ...LOCKFILES],
    comparedFiles: ['package.json', ...LOCKFILES],
    tracedToCommands: LOCKFILES,
    // Its provider also reads the commands of other languages' suites.
    isUsedIn: () => true,
    load: () => Promise.all(/* import() */[__webpack_require__.e(5351), __webpack_require__.e(4934), __webpack_require__.e(6332)]).then(__webpack_require__.bind(__webpack_require__, 86332)),
    loadFaults: () => Promise.all(/* import() | faults */[__webpack_require__.e(5429), __webpack_require__.e(8348)]).then(__webpack_require__.bind(__webpack_require__, 59735)),
    loadEdits: () => Promise.all(/* import() */[__webpack_require__.e(4934), __webpack_require__.e(1853)]).then(__webpack_require__.bind(__webpack_require__, 8642)),
};


/***/ }),

/***/ 98411:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BA: () => (/* binding */ isDeclarationFile),
/* harmony export */   E3: () => (/* binding */ dialectOf),
/* harmony export */   Kh: () => (/* binding */ isScript),
/* harmony export */   PD: () => (/* binding */ PAGE_EXTENSIONS),
/* harmony export */   VM: () => (/* binding */ SCRIPT_EXTENSIONS),
/* harmony export */   XX: () => (/* binding */ STYLE_EXTENSIONS),
/* harmony export */   Zb: () => (/* binding */ COMPONENT_EXTENSIONS),
/* harmony export */   en: () => (/* binding */ isTestLike),
/* harmony export */   j$: () => (/* binding */ isInstalled),
/* harmony export */   lS: () => (/* binding */ GRAPHQL_EXTENSIONS),
/* harmony export */   vp: () => (/* binding */ isToolConfig),
/* harmony export */   zq: () => (/* binding */ isScanned)
/* harmony export */ });
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32879);

const SCRIPT_EXTENSIONS = ['.ts', '.tsx', '.mts', '.cts', '.js', '.jsx', '.mjs', '.cjs'];
const STYLE_EXTENSIONS = ['.css', '.scss', '.sass', '.less', '.styl', '.pcss'];
const COMPONENT_EXTENSIONS = ['.vue', '.svelte', '.astro'];
/** Markup that may import code. Tools find such pages by themselves, so having no importer proves nothing. */
const PAGE_EXTENSIONS = ['.html', '.mdx'];
const GRAPHQL_EXTENSIONS = ['.graphql', '.gql'];
const SCRIPTS = new Set(SCRIPT_EXTENSIONS);
const SCANNED = new Set([
    ...SCRIPT_EXTENSIONS,
    ...STYLE_EXTENSIONS,
    ...COMPONENT_EXTENSIONS,
    ...PAGE_EXTENSIONS,
    ...GRAPHQL_EXTENSIONS,
]);
function dialectOf(extension) {
    return extension === '.tsx' ? 'tsx' : extension.endsWith('ts') ? 'ts' : 'js';
}
function isScript(path) {
    return SCRIPTS.has((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .extensionOf */ .je)(path));
}
function isScanned(path) {
    return SCANNED.has((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .extensionOf */ .je)(path));
}
function isDeclarationFile(path) {
    return /\.d\.[cm]?ts$/.test(path);
}
function isTestLike(path) {
    return /\.(test|spec)\.[cm]?[jt]sx?$/.test(path);
}
/** Installed packages that were committed: outside code, which is not read. */
function isInstalled(path) {
    return /(^|\/)(node_modules|\.yarn)\//.test(path);
}
/** A script that tools load by its name, such as `babel.config.js` or `.mocharc.cjs`. */
function isToolConfig(path) {
    return isScript(path) && /^\.|[.-]conf(ig)?\.|^vitest\.(workspace|projects)\./.test((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path));
}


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

/***/ 57456:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ python)
/* harmony export */ });
/** Python, with pytest, unittest and Django's runner. */
const python = {
    id: 'python',
    version: '4',
    rank: 2,
    extensions: ['.py', '.pyi'],
    programs: {
        interpreters: ['python[\\d.]*w?', 'pypy[\\d.]*', 'py'],
        packageTools: [
            '(alibi_)?(pytest|unittest)(\\.py)?',
            '(python[\\d.]*|py)(\\.exe)? -m build',
            ...'tox nox uv poetry pdm hatch mypy pyright ruff pylint flake8'.split(' '),
        ],
        otherTools: [
            'pip[\\dx.]*',
            'py\\.test',
            'mpi(run|exec)',
            ...'uvx pipenv conda coverage black sphinx-build mkdocs jupyter ipython torchrun'.split(' '),
            ...'django-admin flask uvicorn gunicorn celery alembic'.split(' '),
        ],
    },
    manifests: ['pyproject.toml', 'setup.cfg', 'setup.py'],
    testNames: ['test_*.py', '*_test.py'],
    testHelperNames: ['conftest.py'],
    comparedFiles: ['pyproject.toml', 'uv.lock', 'poetry.lock'],
    isUsedIn: ({ paths }) => paths.some((path) => path.endsWith('.py')),
    load: () => Promise.all(/* import() | python */[__webpack_require__.e(3376), __webpack_require__.e(3292), __webpack_require__.e(5351), __webpack_require__.e(2533)]).then(__webpack_require__.bind(__webpack_require__, 96513)),
    loadFaults: () => Promise.all(/* import() | faults */[__webpack_require__.e(5429), __webpack_require__.e(8348)]).then(__webpack_require__.bind(__webpack_require__, 2912)),
    loadEdits: () => Promise.all(/* import() | python */[__webpack_require__.e(3376), __webpack_require__.e(3292), __webpack_require__.e(5351), __webpack_require__.e(2533)]).then(__webpack_require__.bind(__webpack_require__, 58517)),
};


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


/***/ }),

/***/ 38794:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ unreadLanguageOf),
/* harmony export */   v: () => (/* binding */ unreadLanguages)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16970);
// Programming languages that no provider reads, so that messages can name them.

const EXTENSIONS = {
    C: 'c',
    'C#': 'cs cshtml razor',
    'C++': 'cc cpp cxx hh hpp hxx',
    Clojure: 'clj cljc cljs',
    CoffeeScript: 'coffee',
    Crystal: 'cr',
    Dart: 'dart',
    Elixir: 'ex exs eex heex',
    Elm: 'elm',
    Erlang: 'erl hrl',
    'F#': 'fs fsi fsx',
    Fortran: 'f90 f95',
    Gleam: 'gleam',
    Haskell: 'hs lhs',
    Julia: 'jl',
    Lua: 'lua',
    Nim: 'nim',
    'Objective-C': 'mm',
    OCaml: 'ml mli',
    Perl: 'pl pm',
    PHP: 'php phtml',
    R: 'r R',
    Ruby: 'rb rake erb haml slim jbuilder gemspec',
    Solidity: 'sol',
    Swift: 'swift',
    Terraform: 'tf',
    'Visual Basic': 'vb',
    Zig: 'zig',
};
const BY_EXTENSION = new Map(Object.entries(EXTENSIONS).flatMap(([name, list]) => list.split(' ').map((extension) => [`.${extension}`, name])));
function unreadLanguageOf(path) {
    return BY_EXTENSION.get(path.slice(path.lastIndexOf('.')));
}
/** Each with its files among `paths`, the commonest first. */
function unreadLanguages(paths) {
    return [...(0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(paths, unreadLanguageOf)]
        .flatMap(([language, own]) => (language === undefined ? [] : { language, paths: own }))
        .sort((a, b) => b.paths.length - a.paths.length || (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)(a.language, b.language));
}


/***/ })

};
;