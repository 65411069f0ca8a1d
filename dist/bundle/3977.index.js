"use strict";
exports.id = 3977;
exports.ids = [3977];
exports.modules = {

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