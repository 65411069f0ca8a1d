"use strict";
exports.id = 7520;
exports.ids = [7520,2269];
exports.modules = {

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

/***/ 31285:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pr: () => (/* binding */ linkUntraced),
/* harmony export */   _2: () => (/* binding */ isUncheckedProject),
/* harmony export */   qx: () => (/* binding */ linkCommandUsers),
/* harmony export */   sq: () => (/* binding */ forEachCommand),
/* harmony export */   xj: () => (/* binding */ coverFiles)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16970);
/* harmony import */ var _util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20594);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32879);
/* harmony import */ var _catalog_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99777);
/* harmony import */ var _discover_programs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26865);
/* harmony import */ var _runners_scripts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5452);
// A command is not read as code is, so it may use any installed package or script that is within its reach.






/** They start nothing, in any language. */
const PLAIN_PROGRAMS = new Set(['cd', 'echo', 'grep', 'test', 'true']);
/** It belongs to another language, and its command starts only that language's tools. */
function isForeign({ suite, file, unit }, { commands }) {
    const programs = commands.filter(({ words: [program = 'cd'] }) => !PLAIN_PROGRAMS.has(program));
    const ecosystems = programs.map(({ words }) => (0,_catalog_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__/* .ecosystemsOfCommand */ .WZ)({ type: suite.type, run: words.join(' ') }));
    if (programs.length > 0)
        return ecosystems.every((found) => found.length > 0 && !found.includes('javascript'));
    const own = file === undefined ? unit?.package?.ecosystem : (0,_catalog_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__/* .ecosystemOfSource */ .N7)(file);
    return own !== undefined && own !== 'javascript';
}
/** The folders that a check works in. */
function homesOf({ suite, file, unit }, { folder }) {
    const globs = [...(unit?.paths ?? []), ...(suite.inputs ?? []), ...(file === undefined ? [] : (suite.files ?? []))];
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)([...(0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .positiveGlobs */ .JW)(globs).map(_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .fixedPartOf */ .Xd), ...(suite.job === undefined && !unit ? [folder] : [])]);
}
/** Tells the packages above and inside `homes`, and those that they need. */
function nearTest(workspace, homes) {
    const near = new Set(workspace.manifests.filter(({ folder }) => homes.some((home) => (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .isWithin */ .UO)(folder, home) || (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .isWithin */ .UO)(home, folder))));
    for (const manifest of near)
        for (const need of workspace.needsOf(manifest))
            near.add(need);
    const folders = new Set(['', ...[...near].map(({ folder }) => folder)]);
    return (folder) => folders.has(folder);
}
const ownCommands = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .memoizedBy */ .IJ)((commands) => [...commands].filter((pair) => !isForeign(...pair)));
/** Gives each check a node for its command, which the files of a suite share. `link` sees each node once. */
function forEachCommand({ facts, commands, sources, resolver }, link) {
    const seen = new Set();
    for (const [entry, command] of ownCommands(commands)) {
        const { check, file, unit } = entry;
        const name = `js-tools/${unit ? check.id : `${check.suite}/${command.folder}/${sources.has(file ?? '')}`}`;
        const id = facts.group(name, `the command of ${check.suite}`);
        if (facts.checks.get(check.id)?.uses.some(({ to }) => to === id) !== true)
            facts.use(check, { to: id, kind: 'uses' }, { passive: true });
        if (seen.has(id))
            continue;
        seen.add(id);
        const homes = homesOf(entry, command);
        link({ id, entry, command, homes, isNear: nearTest(resolver.layout.workspace, homes) });
    }
}
function linkCommandUsers(context) {
    const { packages, sources, resolver } = context;
    forEachCommand(context, ({ id, entry: { suite, file, unit }, command, homes, isNear }) => {
        const manifest = resolver.layout.workspace.nearest(command.folder);
        const commands = [...command.commands, ...(0,_runners_scripts_js__WEBPACK_IMPORTED_MODULE_3__/* .expandLine */ .Lc)(suite.full ?? '', manifest)];
        packages.linkCommands(id, command.folder, commands);
        packages.markUsed(packages.started(command.folder, commands.map(_discover_programs_js__WEBPACK_IMPORTED_MODULE_2__/* .programOf */ .oQ)));
        // A known runner's needs are known, and a file's own are its imports.
        if (file !== undefined && command.runners.length > 0)
            return;
        const visible = unit && suite.job === undefined ? homes.flatMap((home) => packages.declared(home)) : packages.direct;
        const tools = visible.filter((each) => packages.hasCommands(each) || !packages.isLibrary(each));
        const isWhole = file === undefined || !sources.has(file);
        const declared = isWhole ? packages.direct.filter(({ folder }) => isNear(folder)) : [];
        packages.guess(id, [...tools, ...declared], { kind: 'may use' });
    });
}
/** Whether a folder is a project with an installation of its own, such as an example, in which no check runs. */
function isUncheckedProject({ commands, resolver }, home) {
    const { workspace } = resolver.layout;
    const own = workspace.at(home);
    if (home === '' || !own)
        return false;
    const isInside = ({ folder }) => (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .isWithin */ .UO)(home, folder);
    const isShared = workspace.manifests.some((manifest) => isInside(manifest) ? !isInside(workspace.roots.get(manifest) ?? own) : workspace.needsOf(manifest).some(isInside));
    const runsInside = ([{ file = '', unit }, command]) => [file, unit?.package?.folder ?? '', command.folder].some((place) => (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .isWithin */ .UO)(home, place)) ||
        (file !== '' && command.commands.some(({ words }) => words.some((word) => word.includes(home))));
    return !isShared && ![...commands].some(runsInside);
}
/** `to` may alter all that is installed beside `path`. Should a glob of the config account for it, it still reaches that. */
function linkUntraced(linked, path, to) {
    const { facts, settings } = linked;
    const from = settings.get((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)(path));
    if (from !== undefined)
        facts.depend(from, { to, kind: 'may use' });
    forEachCommand(linked, ({ id, entry: { file }, command }) => {
        if (file === undefined || command.runners.length === 0 || (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .isWithin */ .UO)((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)(path), file))
            facts.depend(id, { to, kind: 'may use' });
    });
}
/** A check covers the files above it even when no part that it uses has changed. */
function coverFiles({ facts, commands }, files) {
    const nodeOf = (path) => facts.group(`js-compared/${path}`, `the other parts of ${path}`, (id) => facts.depend(id, { to: path, kind: 'belongs to', direct: true }, { guess: true }));
    const byFolder = new Map();
    for (const [{ check, file, unit }, command] of ownCommands(commands)) {
        const home = file === undefined ? (unit?.package?.folder ?? command.folder) : (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)(file);
        const nodes = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .ensure */ .D8)(byFolder, home, () => files.filter((path) => (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .isWithin */ .UO)((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)(path), home)).map(nodeOf));
        // Being direct, the edge selects nothing.
        for (const to of nodes)
            facts.use(check, { to, kind: 'uses', direct: true });
    }
}


/***/ }),

/***/ 57518:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  linkLockfile: () => (/* binding */ linkLockfile),
  linkPackageFiles: () => (/* binding */ linkPackageFiles)
});

// EXTERNAL MODULE: ./.build/util/collections.js
var collections = __webpack_require__(16970);
// EXTERNAL MODULE: ./.build/util/paths.js
var paths = __webpack_require__(32879);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/files.js
var files = __webpack_require__(98411);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/resolve/manifest.js
var manifest = __webpack_require__(32870);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/resolve/workspace.js
var resolve_workspace = __webpack_require__(73558);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/dependencies/check-users.js
var check_users = __webpack_require__(31285);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/dependencies/files.js
var dependencies_files = __webpack_require__(4883);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/dependencies/installs.js + 7 modules
var dependencies_installs = __webpack_require__(38840);
// EXTERNAL MODULE: ./.build/util/shell/commands.js
var shell_commands = __webpack_require__(52434);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/resolve/subpaths.js
var subpaths = __webpack_require__(93929);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/runners/commands-behind.js
var commands_behind = __webpack_require__(99757);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/runners/invocations.js + 9 modules
var invocations = __webpack_require__(61910);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/runners/scripts.js
var runners_scripts = __webpack_require__(5452);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/dependencies/manifest-parts.js + 2 modules
var manifest_parts = __webpack_require__(67228);
// EXTERNAL MODULE: ./.build/util/canonical.js
var canonical = __webpack_require__(30513);
// EXTERNAL MODULE: ./.build/util/words.js
var words = __webpack_require__(17598);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/discover/programs.js
var programs = __webpack_require__(26865);
;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/dependencies/scripts.js
// Which scripts a command may come to run.







/** `callsOwn` says that it was seen to call scripts of its own package. */
function isOpaque(command, callsOwn) {
    const [program, ...words] = command.words;
    // It goes to another package, or hands a whole command on, as in `nyc npm test`.
    const isHandedOn = (callsOwn && words.some((word) => /^(--prefix|--dir|--cwd|-C)(=|$)/.test(word))) ||
        words.some((word) => /^(npm|pnpm|yarn|bun)( |$)/.test(word));
    return ((0,runners_scripts/* isDelegation */.BR)(command.words) || isHandedOn || program === 'concurrently' || !(callsOwn || (0,programs/* isSelfContained */.us)(command)));
}
/** What running `commands` and the scripts `names` comes to. */
function useOf(manifest, names, commands = []) {
    const use = { manifest, called: new Set(), opaque: [] };
    const queue = [...commands];
    const call = (name) => {
        for (const script of [`pre${name}`, name, `post${name}`].filter((each) => !use.called.has(each))) {
            use.called.add(script);
            if (manifest && Object.hasOwn(manifest.scripts, script))
                queue.push(...(0,shell_commands/* commandsOf */.Kf)(manifest.scripts[script] ?? ''));
        }
    };
    names.forEach(call);
    for (const command of queue) {
        const called = manifest ? (0,runners_scripts/* scriptsCalled */.kw)(command, manifest).names : [];
        called.forEach(call);
        if (isOpaque(command, called.length > 0))
            use.opaque.push(command);
    }
    return use;
}
function labelOf(before, after) {
    const edited = Object.keys({ ...before, ...after }).filter((name) => before[name] !== after[name]);
    return `the ${edited.length === 1 ? 'script' : 'scripts'} ${(0,words/* listOf */.c3)(edited)}`.trim();
}
class Scripts {
    facts;
    manifests;
    constructor(facts, manifests) {
        this.facts = facts;
        this.manifests = manifests;
    }
    /** With no `names`, all that it has or may get. */
    linkListed(from, { path }, names) {
        if (names?.length === 0)
            return;
        const to = this.facts.part(`js-scripts/${path}${names ? `/${(0,canonical/* identityOf */.cu)(names)}` : ''}`, () => ({
            ...(0,manifest_parts/* tablePart */.m3)(path, ({ scripts }) => scripts, names),
            shown: { label: labelOf, edge: { kind: 'is written in', direct: true } },
        }));
        this.facts.depend(from, { to, kind: 'may run' });
    }
    linkAll(from, isNear = () => true) {
        for (const manifest of this.manifests)
            if (isNear(manifest.folder))
                this.linkListed(from, manifest);
    }
    /** An opaque command is taken to run any script of the manifests that pass `isNear`. */
    link(from, { manifest, called, opaque }, isNear) {
        if (opaque.length > 0)
            this.linkAll(from, isNear);
        if (manifest)
            this.linkListed(from, manifest, [...called]);
    }
    /** For installing and the like, where an opaque command is taken to run only the scripts that it names. */
    linkNamed(from, { manifest, called, opaque }) {
        const words = (0,collections/* unique */.Am)(opaque.flatMap((command) => command.words));
        if (manifest)
            this.linkListed(from, manifest, [...called]);
        for (const other of words.length > 0 ? this.manifests : [])
            this.linkListed(from, other, [...useOf(other, words).called]);
    }
}

// EXTERNAL MODULE: ./.build/util/formats/tables.js
var tables = __webpack_require__(54959);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/json.js
var json = __webpack_require__(5636);
;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/dependencies/workflow.js
// The commands that run ahead of every check, in the workflow job that runs the checks.




/** The `run` lines of the jobs that call the action with `command: run`, and those of the local actions among them. */
const setupLines = (0,collections/* memoizedBy */.IJ)(async (tree) => {
    const steps = [];
    for (const path of tree.filesIn('.github/workflows').filter((file) => /\.ya?ml$/.test(file) && tree.isFile(file))) {
        const jobs = Object.values((0,tables/* tableAt */.af)(await (0,json/* readYaml */.gM)(tree, path), 'jobs')).map((job) => (0,tables/* tablesAt */.dy)(job, 'steps'));
        steps.push(...jobs.filter((job) => job.some((step) => (0,tables/* valueAt */.fK)(step, 'with', 'command') === 'run')).flat());
    }
    const read = new Set();
    for (const { uses } of steps) {
        const folder = (0,json/* textOf */.b6)(uses).startsWith('./') ? (0,paths/* joinPath */.uJ)('', (0,json/* textOf */.b6)(uses)) : undefined;
        const files = folder === undefined ? [] : ['action.yml', 'action.yaml'].map((name) => (0,paths/* inFolder */._z)(folder, name));
        for (const path of files.filter((file) => tree.isFile(file) && !read.has(file))) {
            read.add(path);
            steps.push(...(0,tables/* tablesAt */.dy)(await (0,json/* readYaml */.gM)(tree, path), 'runs', 'steps'));
        }
    }
    return steps.map(({ run }) => (0,json/* textOf */.b6)(run));
});

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/dependencies/manifest-users.js
// What runs a manifest's scripts, and what may read a manifest or a lockfile in a way that no path shows.











/** Checks of other types may pack, publish, audit or document the package, and so read all of its manifest. */
const CODE_CHECKS = ['lint', 'typecheck', 'unit', 'integration'];
/** Packages that find the nearest package.json by themselves. */
const MANIFEST_READERS = /^(read-(pkg|package)(-up|-json)?|(pkg|package)-(up|conf|config)|pkg-types|pkginfo|local-pkg|meow|yargs|@oclif\/.*)$/;
function linkSources({ facts, sources, resolver, scripts, manifests, read }, files) {
    for (const { path, line, kind, reach } of facts.known.boundaries.filter((each) => sources.has(each.path))) {
        const above = manifests.filter((each) => (0,paths/* isWithin */.UO)((0,paths/* folderOf */.yS)(each), path));
        if (reach === 'data')
            read(path, above, line);
        if (kind === 'subprocess' || kind === 'browser')
            scripts.linkAll(path);
    }
    const byName = (0,collections/* groupBy */.$z)(files, paths/* nameOf */.Vb);
    for (const { path, literals, imports } of sources.values()) {
        for (const { text, line } of literals)
            read(path, byName.get(text.replace(/^\//, '')) ?? [], line);
        const usesReader = imports.some(({ specifier }) => MANIFEST_READERS.test((0,subpaths/* splitSpecifier */.Xh)(specifier).name));
        if (usesReader || resolver.layout.tree.bytes(path).includes('npm_package_'))
            read(path, manifests);
    }
}
function linkRunners({ projects, resolver, scripts }) {
    const { tree, workspace } = resolver.layout;
    for (const { node, runner } of projects.all) {
        const { tool, folder } = runner.invocation;
        // A discovered command is made from a script, but is read as a start of its own.
        const own = projects.all.flatMap(({ runner: { invocation } }) => invocation.folder === folder ? (invocation.script ?? []) : []);
        for (const manifest of workspace.above(folder)) {
            const starts = (commands) => (0,invocations/* invocationsIn */.J3)(tree, commands, manifest.folder).some((each) => each.tool === tool && each.folder === folder);
            const leadsHere = (name) => starts((0,runners_scripts/* expandScript */._5)(name, manifest));
            const names = Object.keys(manifest.scripts).filter((name) => !(0,runners_scripts/* isForPeople */.Jz)(name));
            const direct = names.filter((name) => starts((0,shell_commands/* commandsOf */.Kf)(manifest.scripts[name] ?? '')));
            scripts.link(node, useOf(manifest, [...own.filter(leadsHere), ...direct]));
            // What else such a script calls, as `lint` in `ci`, is no part of the tests.
            scripts.linkListed(node, manifest, names.filter(leadsHere));
        }
    }
}
async function linkSetup({ resolver, settings, builds, scripts }) {
    const { tree, workspace } = resolver.layout;
    const link = (from, manifest, names, steps = []) => {
        const commands = [...steps, ...names.flatMap((name) => (0,runners_scripts/* expandScript */._5)(name, manifest))];
        scripts.linkNamed(from, useOf(manifest, names, (0,commands_behind/* commandsBehind */.R)(tree, workspace, commands, manifest.folder)));
    };
    for (const { from, manifest, names } of builds)
        link(from, manifest, names);
    const steps = (await setupLines(tree)).flatMap(shell_commands/* commandsOf */.Kf);
    for (const manifest of workspace.projects()) {
        // A step's folder may be computed, so each project is tried.
        const commands = workspace.roots.has(manifest) ? [] : steps;
        const from = settings.get(manifest.folder);
        if (from)
            link(from, manifest, runners_scripts/* INSTALL_SCRIPTS */.v_, commands);
    }
}
function linkCommands(context) {
    const { facts, resolver, scripts, manifests, read } = context;
    const { workspace } = resolver.layout;
    (0,check_users/* forEachCommand */.sq)(context, ({ id, entry: { suite, file, unit }, command, isNear }) => {
        const manifest = workspace.nearest(command.folder);
        const use = useOf(manifest, [], [suite.run ?? '', suite.full ?? ''].flatMap(shell_commands/* commandsOf */.Kf));
        if (suite.job === undefined)
            scripts.link(id, use, unit ? isNear : undefined);
        else
            scripts.linkAll(id, isNear);
        const near = manifests.filter((path) => isNear((0,paths/* folderOf */.yS)(path)));
        const usesFields = [...use.called].some((name) => String(manifest?.scripts[name]).includes('npm_package_'));
        if (usesFields || (file === undefined && !CODE_CHECKS.includes(suite.type)))
            read(id, near);
        if (file !== undefined && command.runners.length > 0)
            return;
        // A job may install a project apart for its tools.
        const members = new Set([...workspace.roots.keys()].map(({ path }) => path));
        const apart = suite.job === undefined ? [] : manifests.filter((path) => !members.has(path) && !near.includes(path));
        const parts = [...near, ...apart].map((path) => (0,manifest_parts/* settingsPart */.hy)(facts, resolver.layout, path));
        read(id, parts);
    });
}
async function linkManifestUsers(linked, files) {
    const { facts, resolver } = linked;
    const manifests = files.filter((path) => (0,paths/* nameOf */.Vb)(path) === 'package.json');
    const projects = manifests.flatMap((path) => resolver.layout.workspace.at((0,paths/* folderOf */.yS)(path)) ?? []);
    const read = (from, targets, line) => {
        for (const to of targets)
            facts.depend(from, { to, kind: 'may read', line, direct: true }, { guess: true });
    };
    const context = { ...linked, scripts: new Scripts(facts, projects), manifests, read };
    linkSources(context, files);
    linkRunners(context);
    await linkSetup(context);
    linkCommands(context);
}

// EXTERNAL MODULE: ./.build/evidence/languages/javascript/dependencies/names.js
var dependencies_names = __webpack_require__(98912);
;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/dependencies/locked-part.js
// The node for some installed packages, with all that they bring.




const NAMED_CAUSES = 2;
/** "vite 7.0.0 to 7.0.1", or "vitest (through vite 7.0.0 to 7.0.1)". */
function describe(name, before = [], after = []) {
    const sides = [(0,dependencies_installs/* onlyIn */.w)(before, after), (0,dependencies_installs/* onlyIn */.w)(after, before)];
    const names = (0,collections/* unique */.Am)(sides.flat().map((found) => found.name));
    const step = (changed) => {
        const [from, to] = sides.map((side) => side.find((found) => found.name === changed)?.version);
        return `${changed} ${(0,collections/* unique */.Am)([from, to].filter(Boolean)).join(' to ')}`.trim();
    };
    if (names.includes(name))
        return step(name);
    const shown = names.sort().map((changed, index) => (index < NAMED_CAUSES ? step(changed) : changed));
    return names.length === 0 ? name : `${name} (through ${(0,words/* listOf */.c3)(shown, NAMED_CAUSES)})`;
}
/** A reason names the first of `dependencies` that differs. */
function lockedPart(facts, lockfile, dependencies, withTypes) {
    const names = dependencies.map(({ folder, name }) => `${folder}:${name}`);
    const key = names.length > 2 ? `${names[0]},${(0,canonical/* identityOf */.cu)(names)}` : names.join();
    return facts.part(`js-installed${withTypes ? '-types' : ''}/${lockfile}/${key}`, () => ({
        isDecidedBy: (path) => path === lockfile,
        async valueIn(tree) {
            const { value } = await (0,dependencies_installs.readInstalls)(tree, lockfile);
            return value ? dependencies.map((dependency) => value.closureOf(dependency, withTypes)) : [];
        },
        hashed: (closures) => closures.map(({ digest }) => digest),
        // A lockfile that cannot be read is left to `untracedLockfile`.
        matters: (before, after) => before.length === after.length,
        shown: {
            label(before, after) {
                const first = after.findIndex(({ digest }, index) => digest !== before[index]?.digest);
                const at = Math.max(first, 0);
                return describe(dependencies[at]?.name ?? '', before[at]?.packages, after[at]?.packages);
            },
            edge: { kind: 'is locked by' },
        },
    }));
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/dependencies/packages.js
// Ties whatever uses an installed package to it, and keeps track of which packages have a user.








/** They run at install time, and touch nothing that a check sees. */
const HOUSEKEEPING = /^(husky|simple-git-hooks|lefthook|yorkie|ghooks|only-allow|is-ci)$/;
/** The packages of one lockfile. */
class Packages {
    facts;
    layout;
    path;
    installs;
    /** The dependencies that some manifest declares. */
    direct;
    /** Those whose job is known: something imports, runs or names them. */
    used = new Set();
    /** Those that code imports, and that no tool's config names. */
    libraries = new Set();
    names;
    plugins;
    workspace;
    byFolder = new Map();
    byPattern = new Map();
    byHandedWords = new Map();
    constructor(facts, layout, path, installs) {
        this.facts = facts;
        this.layout = layout;
        this.path = path;
        this.installs = installs;
        this.workspace = layout.workspace;
        this.direct = installs.declared.flatMap(({ folder, name }) => this.named(folder, name));
        this.names = [...installs.commands.keys()];
        this.plugins = this.names.flatMap((name) => (0,dependencies_names/* asPlugin */.qX)(name) ?? []);
    }
    /** The folder from which the lockfile's tree is searched for `name`, if it is searched at all. */
    startOf(folder, name) {
        const { importers } = this.installs.lockfile;
        const declarer = this.workspace.above(folder).find(({ dependencies }) => dependencies.has(name))?.folder;
        const home = (0,paths/* folderOf */.yS)(this.path);
        const start = (0,paths/* foldersUpFrom */.tD)(folder).find((above) => importers.has(above) || above === home);
        // Code with no such dependency of its own may be bundled by any project.
        if (start === undefined)
            return declarer === undefined ? home : undefined;
        const installsItself = (own) => !(0,paths/* isWithin */.UO)(own, home) && !importers.has(own) && (0,resolve_workspace/* isLocked */.ln)(this.layout.tree, own);
        if (declarer !== undefined && installsItself(declarer))
            return undefined;
        // The lockfile may come to install for a package that lies in between.
        const nearest = this.workspace.nearest(folder)?.folder ?? start;
        return (0,paths/* isWithin */.UO)(start, nearest) ? nearest : start;
    }
    /** What `name` loads from `folder`, whether or not it is installed now. */
    named(folder, name) {
        const known = (0,collections/* ensure */.D8)(this.byFolder, folder, () => new Map());
        return (0,collections/* ensure */.D8)(known, name, () => {
            const start = this.startOf(folder, name);
            if (start === folder)
                return [{ folder, name }];
            return start === undefined ? [] : this.named(start, name);
        });
    }
    /** The declared dependencies that pass `test`, as seen from `folder`. */
    declared(folder, test = () => true) {
        return this.names.filter(test).flatMap((name) => this.named(folder, name));
    }
    matching(folder, pattern) {
        const names = (0,collections/* ensure */.D8)(this.byPattern, String(pattern), () => this.names.filter((name) => pattern.test(name)));
        return names.flatMap((name) => this.named(folder, name));
    }
    hasCommands = ({ name }) => (this.installs.commands.get(name)?.length ?? 0) > 0;
    /** Importers that resolve a name alike share what is known of it. */
    keyOf(dependency) {
        return `${dependency.name} ${this.installs.keysOf(dependency).join()}`;
    }
    isLibrary(dependency) {
        return this.libraries.has(this.keyOf(dependency));
    }
    setLibraries(dependencies, are) {
        for (const dependency of dependencies)
            this.libraries[are ? 'add' : 'delete'](this.keyOf(dependency));
    }
    /** Those that the words name in full. */
    mentioned(folder, words) {
        return (0,collections/* unique */.Am)(words.map(dependencies_names/* packageNamed */.Oc))
            .filter((name) => (0,dependencies_names/* isDistinctive */.jh)(name) || this.installs.commands.has(name))
            .flatMap((name) => this.named(folder, name));
    }
    /** The same for a tool's config, which may shorten the names of plugins. Some word must show the tool. */
    configured(folder, words) {
        const isNamed = (short) => words.some((word) => word.includes(short) && [(0,dependencies_names/* packageNamed */.Oc)(word), word.replace(/\/.*/s, '')].includes(short));
        const plugins = this.plugins
            .filter(({ host, short }) => words.some((word) => word.includes(host)) && isNamed(short))
            .flatMap(({ name }) => this.named(folder, name));
        return [...this.mentioned(folder, words), ...plugins];
    }
    /** Those whose commands are among the words, and those that the words name. */
    started(folder, words) {
        const programs = new Set(words.map(shell_commands/* programName */.kX));
        const providers = this.declared(folder, (name) => this.installs.commands.get(name)?.some((each) => programs.has(each)) === true);
        return [...providers, ...this.configured(folder, [...words, ...[...programs].flatMap(dependencies_names/* packagesBehind */.sV)])];
    }
    /** For a program that is not known to be any package's, or that may start others: each one that has commands. */
    behindUnknown(folder, commands) {
        const isKnown = (command) => (0,programs/* isPlain */.$i)(command) ||
            (0,dependencies_names/* packagesBehind */.sV)((0,programs/* programOf */.oQ)(command)).some((name) => this.workspace.declares(name) || this.workspace.mayProvide(name));
        const isAnyUnknown = commands.some((command) => command.words.length > 0 && !isKnown(command));
        return isAnyUnknown ? this.declared(folder, (name) => this.hasCommands({ name })) : [];
    }
    markUsed(dependencies) {
        for (const dependency of dependencies)
            this.used.add(dependency);
    }
    /** Adds edges without taking them for all that the dependencies are used for. */
    guess(from, dependencies, { kind, line, phase }) {
        if (from === undefined)
            return;
        const all = (0,collections/* unique */.Am)(dependencies);
        const code = all.filter(({ name }) => !(0,dependencies_names/* isTypesPackage */.IU)(name));
        // What a package brings is part of it, so the edge is never a direct one.
        if (phase !== 'runtime' && all.length > 0)
            this.facts.depend(from, { to: lockedPart(this.facts, this.path, all, true), kind, line, phase: 'static' });
        if (phase !== 'static' && code.length > 0)
            this.facts.depend(from, { to: lockedPart(this.facts, this.path, code, false), kind, line, phase });
    }
    link(from, dependencies, link) {
        this.markUsed(dependencies);
        this.guess(from, dependencies, link);
    }
    /** Those that the commands may start. `pnpm -r build` comes to the scripts of that name, wherever they are. */
    behind(folder, all, followsDelegation) {
        const relevant = all.filter((command) => !HOUSEKEEPING.test((0,programs/* programOf */.oQ)(command)));
        const isHandedOn = ({ words }) => followsDelegation && runners_scripts/* MANAGERS */.TN.includes(words[0] ?? '') && (0,runners_scripts/* isDelegation */.BR)(words);
        const commands = relevant.filter((command) => !isHandedOn(command));
        const words = commands.flatMap(({ words: own, env }) => [...own, ...Object.values(env)].flatMap(dependencies_names/* wordsIn */.Hn));
        const handedOn = (0,collections/* unique */.Am)(relevant.filter(isHandedOn).flatMap((command) => command.words));
        return [...this.inMembers(handedOn), ...this.started(folder, words), ...this.behindUnknown(folder, commands)];
    }
    /** What handing on these words comes to in the workspace's members, as scripts or as programs. */
    inMembers(words) {
        if (words.length === 0)
            return [];
        return (0,collections/* ensure */.D8)(this.byHandedWords, words.join(' '), () => (0,collections/* unique */.Am)([...this.workspace.roots.keys()].flatMap((manifest) => {
            const scripts = words.filter((name) => Object.hasOwn(manifest.scripts, name));
            const commands = scripts.flatMap((name) => (0,runners_scripts/* expandScript */._5)(name, manifest));
            return [...this.behind(manifest.folder, commands, false), ...this.started(manifest.folder, words)];
        })));
    }
    linkCommands(from, folder, commands) {
        this.guess(from, this.behind(folder, commands, true), { kind: 'runs' });
    }
    unused() {
        return this.direct.filter((dependency) => !this.used.has(dependency) && !HOUSEKEEPING.test(dependency.name));
    }
}

// EXTERNAL MODULE: ./.build/evidence/languages/javascript/runners/settings.js
var settings = __webpack_require__(27571);
;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/dependencies/runner-users.js
// What every test of a runner takes from installed packages.





/** The runner itself, and the compilers, environments and plugins that it may load unasked. */
const FAMILIES = {
    vitest: /vitest|^(vite|vite-node|rolldown-vite|esbuild|jsdom|happy-dom|@edge-runtime\/vm)$/,
    jest: /jest|^(@babel\/core|@swc\/core|esbuild(-register)?|ts-node|jsdom)$/,
    mocha: /mocha/,
    playwright: /playwright/,
};
/** Compilers that a loader asks for without always declaring them. */
const LOADER_COMPILERS = /^(typescript|@babel\/core|@swc\/core)$/;
const LOADERS = /\b(ts-node|ts-jest|ts-mocha|register|jest-preset-angular)\b/;
function linkProject({ packages, resolver }, { node, runner, project }) {
    const { tool, folder, launcher, args, env } = runner.invocation;
    const { tree, workspace } = resolver.layout;
    const texts = [
        tool.name,
        ...(0,settings/* textsByKeys */.s8)(project.settings, tool.harmlessKeys).others,
        ...project.aliases.flatMap(({ target }) => target ?? []),
        ...project.setup,
        ...launcher,
        ...args.flags.flatMap(({ words }) => words),
        ...Object.values(env),
    ];
    const hasLoader = project.checksTypes === true || texts.some((text) => LOADERS.test(text));
    const isFamily = (name) => (FAMILIES[tool.name]?.test(name) === true && !name.includes('eslint')) ||
        (hasLoader && LOADER_COMPILERS.test(name));
    const words = texts.flatMap(dependencies_names/* wordsIn */.Hn);
    for (const start of (0,collections/* unique */.Am)([folder, project.root])) {
        const found = [...packages.declared(start, isFamily), ...packages.named(start, tool.package ?? '')];
        packages.link(node, [...found, ...packages.started(start, words)], { kind: 'runs with' });
        const checkers = project.typeFiles ? ['typescript', 'vue-tsc'].flatMap((name) => packages.named(start, name)) : [];
        packages.link(node, checkers, { kind: 'is built with', phase: 'static' });
    }
    packages.linkCommands(node, folder, (0,commands_behind/* commandsBehind */.R)(tree, workspace, runner.invocation.before, folder).filter((command) => !(0,programs/* isChecker */.kp)(command) && !(0,programs/* startsRunner */.Mo)(command)));
    // A comment in a test file may choose an environment by its short name.
    if (tool.name === 'node:test')
        return;
    for (const path of project.tests) {
        const name = /@(?:jest|vitest)-environment[ \t]+([\w@][^\s*]*)/.exec(tree.text(path))?.[1];
        if (name !== undefined)
            packages.link(path, packages.configured(folder, [name, tool.name]), { kind: 'runs with' });
    }
}
function linkRunnerUsers(context) {
    for (const project of context.projects.all)
        linkProject(context, project);
}

// EXTERNAL MODULE: ./.build/util/path-text.js
var path_text = __webpack_require__(45802);
;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/dependencies/source-users.js
// How source files use installed packages without importing them.





/** What compiles a kind of file, or is imported by the code that comes out. */
const COMPILED_WITH = [
    [/\.vue$/, /^(vue|@vue\/compiler-.*|vue-template-compiler|sass(-embedded)?|less|stylus|pug)$/],
    [/\.svelte(\.[jt]s)?$/, /^(svelte|svelte-preprocess|sass(-embedded)?|less|stylus)$/],
    [/\.astro$/, /^(astro|sass(-embedded)?|less|stylus)$/],
    [/\.mdx$/, /^@mdx-js\//],
    [/\.(css|pcss|scss|sass|less|styl)$/, /^(postcss|lightningcss|tailwindcss|sass(-embedded)?|node-sass|less|stylus)$/],
];
const JSX_RUNTIMES = ['preact', 'solid-js', 'vue', '@emotion/react', '@builder.io/qwik'];
function linkCompilers({ packages, resolver }, path) {
    const { tree, workspace } = resolver.layout;
    const folder = (0,paths/* folderOf */.yS)(path);
    const link = { kind: 'is built with' };
    for (const [files, compilers] of COMPILED_WITH)
        if (files.test(path))
            packages.link(path, packages.matching(folder, compilers), link);
    if ((0,files/* isScript */.Kh)(path) ? (0,files/* dialectOf */.E3)((0,paths/* extensionOf */.je)(path)) === 'ts' : !path.endsWith('.mdx'))
        return;
    const runtimes = ['react', ...JSX_RUNTIMES.filter((name) => workspace.declares(name))];
    const found = runtimes
        .flatMap((name) => [name, (0,dependencies_names/* typesPackageOf */.tz)(name)])
        .flatMap((name) => packages.named(folder, name));
    if (/<\/|\/>/.test(tree.text(path)))
        packages.link(path, found, link);
}
/** `import(`kit/${name}`)`, and the programs that the file starts. */
function linkEffects({ packages, resolver }, { path, effects }) {
    const folder = (0,paths/* folderOf */.yS)(path);
    for (const effect of effects) {
        if (effect.kind === 'opaque' || (0,path_text/* isExact */.u0)(effect.text))
            continue;
        if (effect.kind !== 'import' && !effect.text.startsWith(path_text/* MODULE */.L7))
            continue;
        const { name } = (0,subpaths/* splitSpecifier */.Xh)(effect.text.replace(path_text/* MODULE */.L7, ''));
        const link = { kind: 'loads', line: effect.line };
        if ((0,path_text/* isExact */.u0)(name))
            packages.link(path, packages.named(folder, name), link);
        else
            packages.guess(path, packages.matching(folder, (0,subpaths/* namePattern */._u)(name)), link);
    }
    if (effects.some(({ kind }) => kind === 'run' || kind === 'spawn'))
        packages.guess(path, packages.started(folder, (0,dependencies_names/* wordsIn */.Hn)(resolver.layout.tree.text(path))), { kind: 'may run' });
}
/** A string may hand a package to another one, as in `target: 'pino-pretty'`. */
function linkStrings({ packages }, { path, literals }) {
    for (const { text, line } of literals) {
        if (text.includes(' ') || (text.startsWith('.') && !text.includes('node_modules/')))
            continue;
        const found = packages.mentioned((0,paths/* folderOf */.yS)(path), [text]);
        packages.guess(path, found, { kind: 'names', line });
        packages.markUsed(found.filter(({ name }) => (0,dependencies_names/* isDistinctive */.jh)(name)));
    }
}
/** Declarations that need no import bring the types of the packages that they refer to, to every file around. */
function linkGlobalTypes({ packages, resolver, settings }, { path, declares }) {
    const { tree, workspace } = resolver.layout;
    if (!(0,files/* isDeclarationFile */.BA)(path) && declares !== true)
        return;
    const names = [...tree.text(path).matchAll(/["']([\w@][\w@./-]*)["']/g)].map(([, name = '']) => (0,dependencies_names/* packageNamed */.Oc)(name));
    const found = packages.mentioned((0,paths/* folderOf */.yS)(path), [...names, ...names.map(dependencies_names/* typesPackageOf */.tz)]);
    const from = settings.get(workspace.nearest((0,paths/* folderOf */.yS)(path))?.folder ?? '');
    packages.guess(from ?? path, found, { kind: 'takes types from', phase: 'static' });
}
function linkSourceUsers(context) {
    for (const source of context.sources.values()) {
        linkCompilers(context, source.path);
        linkEffects(context, source);
        linkStrings(context, source);
        linkGlobalTypes(context, source);
    }
    const { facts, sources, packages } = context;
    const programs = packages.direct.filter(packages.hasCommands);
    // A config that closes the boundary speaks of the repository's files, and not of what is installed.
    for (const { path, line, kind, reach, phase } of facts.known.boundaries)
        if (reach === 'code' && sources.has(path))
            packages.guess(path, kind === 'subprocess' ? programs : packages.direct, { kind: 'may use', line, phase });
}

// EXTERNAL MODULE: ./.build/evidence/languages/javascript/link/settings.js
var link_settings = __webpack_require__(44000);
;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/dependencies/tool-users.js
// How configs, scripts and compilers use installed packages.










/** Compilers add imports of these to any file. */
const HELPERS = /^(tslib|@babel\/runtime.*|@swc\/helpers|@oxc-project\/runtime|core-js(-pure)?|regenerator-runtime)$/;
/** Types that are in force with no import, although the package may have importers too. */
const GLOBAL_TYPES = /^@types\/(node|bun|jest|mocha|chai|jasmine|jquery|.*(jest|chai|env).*)$/;
const DATA_CONFIG = /^\.[\w-]+rc(\.\w+)?$|\.config\.(json5?|jsonc|ya?ml|toml)$/;
/** These list packages in order to manage them, which is no use of them. */
const LISTING_CONFIG = /^\.?(npm|yarn|ncu|renovate|knip|taze|depcheck|syncpack|cspell)(rc|\.config)/;
const COMPILER_FIELDS = ['babel', 'postcss', 'browserslist', 'nyc', 'c8'];
const LISTING_FIELDS = /ependencies|^(name|description|keywords|repository|homepage|bugs|pnpm|workspaces|knip|renovate|allowScripts|scripts)$/;
/** A word in a linter's config or a script says what a development tool is for, but not a library of the product. */
function markTools({ packages, resolver }, folder, found) {
    const manifests = resolver.layout.workspace.above(folder);
    const isShipped = ({ name }) => manifests.some(({ fields }) => Object.hasOwn((0,tables/* tableAt */.af)(fields, 'dependencies'), name));
    packages.markUsed(found.filter((dependency) => !isShipped(dependency)));
    packages.setLibraries(found, false);
}
function linkConfigs(context) {
    const { packages, resolver, settings } = context;
    const { tree, workspace } = resolver.layout;
    const projects = new Set(['', ...workspace.projects().map(({ folder }) => folder)]);
    const runnerConfigs = new Set(context.projects.all.flatMap(({ runner }) => runner.configs));
    for (const path of tree.paths) {
        const [name, folder] = [(0,paths/* nameOf */.Vb)(path), (0,paths/* folderOf */.yS)(path)];
        const isConfig = link_settings/* COMPILER_CONFIG */.tH.test(name) || (projects.has(folder) && ((0,files/* isToolConfig */.vp)(path) || DATA_CONFIG.test(name)));
        if (!isConfig || (0,files/* isInstalled */.j$)(path) || LISTING_CONFIG.test(name) || !tree.isFile(path))
            continue;
        const tool = name.replace(/^\.|(rc|[.-]conf(ig)?)(\..*)?$/g, '');
        const found = packages.configured(folder, [tool, ...(0,dependencies_names/* wordsIn */.Hn)(tree.text(path))]);
        markTools(context, folder, found);
        if ((0,files/* isScript */.Kh)(path))
            packages.guess(path, found, { kind: 'names' });
        // A tool that is not known may take part in any test.
        if (!link_settings/* UNRELATED_CONFIG */.m2.test(`${name}.`) && !runnerConfigs.has(path))
            packages.link(settings.get(folder), found, { kind: 'names' });
    }
}
function linkTsConfigs({ packages, resolver }, folder, settings) {
    const { tree, tsconfigs } = resolver.layout;
    for (const path of tsconfigs.at(folder).flatMap(({ files }) => files)) {
        const data = (0,tables/* tableAt */.af)(tree.isFile(path) ? (0,json/* readJson */.Vh)(tree, path) : undefined);
        const options = (0,tables/* tableAt */.af)(data, 'compilerOptions');
        const types = (0,tables/* stringsAt */.kp)(options, 'types').flatMap((name) => [name, (0,dependencies_names/* typesPackageOf */.tz)(name)]);
        const loaded = (0,tables/* stringsAt */.kp)([data['extends'], data['ts-node'], options['plugins']]);
        packages.link(settings, packages.mentioned((0,paths/* folderOf */.yS)(path), loaded), { kind: 'extends' });
        packages.guess(settings, packages.mentioned(folder, types), { kind: 'takes types from', phase: 'static' });
    }
}
function linkManifest(context, { folder, fields = {}, scripts }, settings) {
    const { packages } = context;
    const wordsOf = (keys) => (0,dependencies_names/* wordsIn */.Hn)(JSON.stringify(keys.map((key) => (fields[key] === undefined ? [] : [key, fields[key]]))));
    packages.link(settings, packages.configured(folder, wordsOf(COMPILER_FIELDS)), { kind: 'names' });
    const others = Object.keys(fields).filter((key) => !LISTING_FIELDS.test(key) && !dependencies_files/* RESOLUTION_FIELDS */.bH.includes(key));
    markTools(context, folder, packages.started(folder, [...wordsOf(others), ...(0,dependencies_names/* wordsIn */.Hn)(Object.values(scripts).join(' '))]));
    packages.link(settings, packages.matching(folder, HELPERS), { kind: 'is built with' });
    const types = packages.declared(folder, dependencies_names/* isTypesPackage */.IU);
    const globals = types.filter((dependency) => GLOBAL_TYPES.test(dependency.name) || !packages.isLibrary(dependency));
    packages.link(settings, globals, { kind: 'takes types from' });
}
/** Git hooks and workflows start tools that no check may need. */
function markAutomation(context) {
    const { tree } = context.resolver.layout;
    const files = ['.husky', '.github/workflows'].flatMap((folder) => tree.filesIn(folder));
    const words = files.filter((path) => tree.isFile(path)).flatMap((path) => (0,dependencies_names/* wordsIn */.Hn)(tree.text(path)));
    markTools(context, '', context.packages.started('', words).filter(context.packages.hasCommands));
}
function linkToolUsers(context) {
    const { tree, workspace } = context.resolver.layout;
    for (const manifest of workspace.projects())
        linkManifest(context, manifest, context.settings.get(manifest.folder));
    for (const folder of new Set(tree.paths.filter((path) => path.endsWith('.json')).map(paths/* folderOf */.yS)))
        linkTsConfigs(context, folder, context.settings.get(folder));
    linkConfigs(context);
    markAutomation(context);
}
/** Tools that run ahead of the checks: in a build, at install time, or in the workflow's job. */
async function linkSetupUsers({ packages, resolver, settings, builds }) {
    const { tree, workspace } = resolver.layout;
    const link = (from, manifest, names) => {
        const commands = names.flatMap((name) => (0,runners_scripts/* expandScript */._5)(name, manifest));
        packages.linkCommands(from, manifest.folder, (0,commands_behind/* commandsBehind */.R)(tree, workspace, commands, manifest.folder));
    };
    for (const { from, manifest, names } of builds)
        link(from, manifest, names);
    const lines = await setupLines(tree);
    for (const manifest of workspace.projects()) {
        const from = settings.get(manifest.folder);
        link(from, manifest, runners_scripts/* INSTALL_SCRIPTS */.v_);
        // A step's folder may be computed, so each project is tried.
        const steps = workspace.roots.has(manifest) ? [] : lines.flatMap((line) => (0,runners_scripts/* expandLine */.Lc)(line, manifest));
        const words = (0,commands_behind/* commandsBehind */.R)(tree, workspace, steps, manifest.folder).flatMap((command) => command.words.flatMap(dependencies_names/* wordsIn */.Hn));
        packages.guess(from, packages.started(manifest.folder, words), { kind: 'is set up by' });
    }
}

// EXTERNAL MODULE: ./.build/evidence/languages/javascript/dependencies/untraced.js
var untraced = __webpack_require__(14182);
;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/dependencies/index.js
// Links what uses installed packages, scripts and manifests to those parts, and not to the whole files that hold them.















function linkImporters({ packages, packageImports, sources }) {
    for (const { from, installed, link } of packageImports) {
        for (const { folder, name } of installed) {
            const found = [name, (0,dependencies_names/* typesPackageOf */.tz)(name)].flatMap((each) => packages.named(folder, each));
            packages.link(from, found, link);
            if (sources.has(from) && !(0,files/* isToolConfig */.vp)(from))
                packages.setLibraries(found, true);
        }
    }
}
/** Who uses each package of one lockfile. */
async function linkLockfile(linked, path) {
    const { facts, resolver, settings } = linked;
    const installs = (await (0,dependencies_installs.readInstalls)(resolver.layout.tree, path)).value;
    if (!installs)
        return (0,check_users/* linkUntraced */.Pr)(linked, path, (0,untraced/* untracedLockfile */.c9)(facts, path, [], []));
    const packages = new Packages(facts, resolver.layout, path, installs);
    const context = { ...linked, packages };
    linkImporters(context);
    linkSourceUsers(context);
    linkToolUsers(context);
    linkRunnerUsers(context);
    await linkSetupUsers(context);
    (0,check_users/* linkCommandUsers */.qx)(context);
    // Whatever uses a dependency out of sight is taken to lie in the package that declares it.
    const used = [...packages.used];
    const brought = installs.broughtBy(used);
    const unused = packages
        .unused()
        .map((dependency) => ({
        ...dependency,
        isLinked: settings.has(dependency.folder) && !installs.keysOf(dependency).some((key) => brought.has(key)),
    }));
    (0,check_users/* linkUntraced */.Pr)(linked, path, (0,untraced/* untracedLockfile */.c9)(facts, path, used, unused));
    for (const [folder, dependencies] of (0,collections/* groupBy */.$z)(unused, (each) => each.folder)) {
        const linkedOnes = dependencies.filter(({ isLinked }) => isLinked);
        packages.guess(settings.get(folder), linkedOnes, { kind: 'may use' });
    }
}
/** Who uses the scripts, and who reads `files`: the projects' manifests, lockfiles and pnpm settings. */
async function linkPackageFiles(linked, files) {
    const { facts, resolver } = linked;
    const { tree, workspace } = resolver.layout;
    await linkManifestUsers(linked, files);
    (0,check_users/* coverFiles */.xj)(linked, files);
    for (const path of dependencies_files/* INSTALL_SETTINGS */.kH.flatMap((name) => tree.named(name))) {
        if (!(0,dependencies_files/* isProjectFile */.Qn)(workspace, path))
            continue;
        if ((0,check_users/* isUncheckedProject */._2)(linked, (0,paths/* folderOf */.yS)(path))) {
            facts.markAnalyzed(path);
            (0,check_users/* linkUntraced */.Pr)(linked, path, path);
        }
        else if ((0,paths/* nameOf */.Vb)(path) === manifest/* PNPM_SETTINGS */.m4)
            (0,check_users/* linkUntraced */.Pr)(linked, path, (0,untraced/* untracedPnpmSettings */.zn)(facts, path));
    }
    for (const manifest of workspace.projects().filter(({ folder }) => (0,resolve_workspace/* isLocked */.ln)(tree, folder))) {
        for (const [path, node] of await (0,untraced/* untracedPatches */.jN)(facts, tree, manifest)) {
            facts.markAnalyzed(path);
            (0,check_users/* linkUntraced */.Pr)(linked, manifest.path, node);
        }
    }
}


/***/ }),

/***/ 38840:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  w: () => (/* binding */ onlyIn),
  readInstalls: () => (/* binding */ readInstalls)
});

// UNUSED EXPORTS: Installs

// EXTERNAL MODULE: ./.build/util/collections.js
var collections = __webpack_require__(16970);
// EXTERNAL MODULE: ./.build/evidence/graph/locked.js
var locked = __webpack_require__(30071);
// EXTERNAL MODULE: ./.build/util/cache.js
var cache = __webpack_require__(25001);
// EXTERNAL MODULE: ./.build/util/paths.js
var paths = __webpack_require__(32879);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/json.js
var json = __webpack_require__(5636);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/limits.js
var limits = __webpack_require__(67794);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/resolve/workspace.js
var resolve_workspace = __webpack_require__(73558);
// EXTERNAL MODULE: ./.build/util/formats/tables.js
var tables = __webpack_require__(54959);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/resolve/manifest.js
var manifest = __webpack_require__(32870);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/lockfiles/lockfile.js
var lockfiles_lockfile = __webpack_require__(66712);
;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/lockfiles/bun.js
// bun.lock. A package's key is the names of those that it is nested in, then its own.





function readBun({ text, folder }) {
    const data = (0,tables/* tableAt */.af)((0,json/* parseJson */.qF)(text));
    const { workspaces, packages: listed, overrides: _overrides, catalog: _one, catalogs: _more, ...settings } = data;
    if (![0, 1, 2, 3].some((known) => known === data['lockfileVersion']))
        throw (0,lockfiles_lockfile/* unknownFormat */.CX)(data['lockfileVersion']);
    const entries = new Map(Object.entries((0,tables/* tableAt */.af)(listed)));
    const keysOf = (from, name) => (0,paths/* foldersUpFrom */.tD)(from)
        // A scope alone is no package.
        .filter((parent) => !/(^|\/)@[^/]*$/.test(parent))
        .map((parent) => (0,paths/* inFolder */._z)(parent, name))
        .filter((key) => entries.has(key))
        .slice(0, 1);
    const packages = new Map();
    for (const [key, entry] of entries) {
        if (!Array.isArray(entry))
            throw new Error(`the entry ${key} is no list`);
        const [, version] = (0,lockfiles_lockfile/* splitName */.W0)((0,json/* textOf */.b6)(entry[0]));
        const name = /(?:@[^/]+\/)?[^/]+$/.exec(key)?.[0] ?? key;
        const isLink = version.startsWith('workspace:');
        const fields = isLink ? {} : (0,tables/* tableAt */.af)(entry.find((item) => typeof item === 'object'));
        packages.set(key, {
            name,
            version,
            identity: (0,lockfiles_lockfile/* packageIdentity */.lM)(name, version, { ...fields, source: entry.filter(json/* textOf */.b6) }),
            needs: (0,lockfiles_lockfile/* listedUnder */.MM)(fields, manifest/* DEPENDENCY_SORTS */.gm).flatMap(([need]) => keysOf(key, need)),
            isLink,
            commands: (0,lockfiles_lockfile/* commandsIn */.GO)(fields['bin']),
        });
    }
    const importers = new Map();
    for (const [path, fields] of (0,lockfiles_lockfile/* tablesOf */.tI)(workspaces)) {
        const direct = (0,lockfiles_lockfile/* listedUnder */.MM)(fields, manifest/* DEPENDENCY_SORTS */.gm).map(([name, range]) => [
            name,
            { range: (0,json/* textOf */.b6)(range), keys: keysOf(path === '' ? '' : (0,json/* textOf */.b6)(fields['name']), name) },
        ]);
        const home = (0,paths/* joinPath */.uJ)(folder, path);
        if (home !== undefined)
            importers.set(home, new Map(direct));
    }
    return { packages, importers, locate: (0,lockfiles_lockfile/* hoistingLocator */.Qe)(packages, importers, true), settings };
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/lockfiles/likely-peers.js
/** Packages that others take as a peer whatever their own names. */
const COMMON_HOSTS = /^(react(-dom|-native|-hook-form)?|preact|vue|svelte|solid-js|@angular\/(core|common)|rxjs|graphql|typescript|tslib|three|zod|immer|prop-types|reflect-metadata|@emotion\/(react|styled))$/;
const VAGUE_WORDS = new Set(['', 'js', 'core', 'common', 'base', 'node', 'api', 'dom']);
function wordsOf(name) {
    const words = name.replace(/-loader$/, '-webpack-loader').split(/[@/._-]/);
    return words.filter((word) => !VAGUE_WORDS.has(word)).map((word) => word.replace(/js$/, ''));
}
/** A plugin's name holds that of its host, as `chai-as-promised` and `@babel/preset-env` do. */
function addLikelyPeers(lockfile) {
    // A peer is the importer's to provide, and its direct dependencies lead to all the others.
    const keys = new Set([...lockfile.importers.values()].flatMap((each) => [...each.values()].flatMap((one) => one.keys)));
    const direct = [...keys].flatMap((key) => {
        const found = lockfile.packages.get(key);
        if (!found || found.name.startsWith('@types/'))
            return [];
        return [{ key, found, words: wordsOf(found.name), isCommon: COMMON_HOSTS.test(found.name) }];
    });
    for (const { found, words, isCommon } of direct) {
        const peers = direct.filter((host) => {
            const isNamed = host.words.length > 0 && host.words.every((word) => words.includes(word));
            return host.found.name !== found.name && (isNamed || (host.isCommon && !isCommon));
        });
        found.needs = [...new Set([...found.needs, ...peers.map(({ key }) => key)])];
    }
    return lockfile;
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/lockfiles/npm.js
// package-lock.json and npm-shrinkwrap.json, which record where in node_modules each package lies.






/** An optional peer may be listed in its `Meta` table alone. */
const NEEDS = ['requires', 'dependencies', 'optionalDependencies', 'peerDependencies', 'peerDependenciesMeta'];
const INSTALLED = /(?:^|\/)node_modules\/((?:@[^/]+\/)?[^/]+)$/;
/** Version 1 nests its entries, and has none for the repository's own packages. */
function nestedPlaces(data, { folder, manifests }) {
    const places = new Map(manifests().map((manifest) => [manifest.folder, manifest.fields ?? {}]));
    const queue = [{ home: folder, nested: data['dependencies'] }];
    for (const { home, nested } of queue) {
        for (const [name, { dependencies, ...fields }] of (0,lockfiles_lockfile/* tablesOf */.tI)(nested)) {
            const place = (0,paths/* inFolder */._z)(home, `node_modules/${name}`);
            const path = fields['integrity'] ? undefined : /^file:(.*)/.exec((0,json/* textOf */.b6)(fields['version']))?.[1];
            const linked = path === undefined ? undefined : (0,paths/* joinPath */.uJ)(folder, path);
            places.set(place, linked === undefined ? fields : { link: true, resolved: path });
            if (linked !== undefined && !places.has(linked))
                places.set(linked, { dependencies: fields['requires'] });
            queue.push({ home: linked ?? place, nested: dependencies });
        }
    }
    return places;
}
function flatPlaces(data, folder) {
    if (data['packages'] === undefined)
        throw new Error('it lists no packages');
    return new Map((0,lockfiles_lockfile/* tablesOf */.tI)(data['packages']).flatMap(([path, fields]) => {
        const place = (0,paths/* joinPath */.uJ)(folder, path.replaceAll('\\', '/'));
        return place === undefined ? [] : [[place, fields]];
    }));
}
function readNpm(source) {
    const { packages: flat, dependencies, name: _name, version: _version, ...settings } = (0,tables/* tableAt */.af)((0,json/* parseJson */.qF)(source.text));
    const format = settings['lockfileVersion'];
    if (![1, 2, 3, 4].some((known) => known === format))
        throw (0,lockfiles_lockfile/* unknownFormat */.CX)(format);
    // Format 4 adds patches, which are part of their package's entry, and repairs to manifests, which may bear on any.
    for (const [key, hash] of Object.entries((0,tables/* tableAt */.af)(flat, '')))
        if (/Extensions?Hash$/.test(key))
            settings[key] = hash;
    const places = format === 1 ? nestedPlaces({ dependencies }, source) : flatPlaces({ packages: flat }, source.folder);
    const locate = (folder, name) => {
        const candidates = (0,paths/* foldersUpFrom */.tD)(folder).map((ancestor) => (0,paths/* inFolder */._z)(ancestor, `node_modules/${name}`));
        return candidates.filter((place) => places.has(place)).slice(0, 1);
    };
    const lockfile = { packages: new Map(), importers: new Map(), locate, settings };
    for (const [place, fields] of places) {
        const name = INSTALLED.exec(place)?.[1];
        if (name === undefined) {
            const direct = (0,lockfiles_lockfile/* listedUnder */.MM)(fields, manifest/* DEPENDENCY_SORTS */.gm).map(([need, range]) => [
                need,
                { range: format === 1 ? undefined : (0,json/* textOf */.b6)(range), keys: locate(place, need) },
            ]);
            lockfile.importers.set(place, new Map(direct));
            continue;
        }
        const version = (0,json/* textOf */.b6)(fields['version']);
        lockfile.packages.set(place, {
            name,
            version,
            identity: (0,lockfiles_lockfile/* packageIdentity */.lM)(name, version, fields),
            needs: (0,lockfiles_lockfile/* listedUnder */.MM)(fields, NEEDS).flatMap(([need]) => locate(place, need)),
            isLink: fields['link'] === true,
            commands: format === 1 ? 'unnamed' : (0,lockfiles_lockfile/* commandsIn */.GO)(fields['bin']),
        });
    }
    return format === 1 ? addLikelyPeers(lockfile) : lockfile;
}

// EXTERNAL MODULE: ./.build/util/canonical.js
var canonical = __webpack_require__(30513);
// EXTERNAL MODULE: ./.build/util/formats/yaml.js
var yaml = __webpack_require__(32269);
;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/lockfiles/pnpm.js
// pnpm-lock.yaml, formats 5, 6 and 9. Peers are resolved in it like any other dependency.







const pnpm_NEEDS = ['optionalDependencies', 'dependencies'];
const DIRECT = ['devDependencies', ...pnpm_NEEDS];
/** Sections whose whole effect shows in the resolved tree. */
const TREE_SECTIONS = new Set([
    ...DIRECT,
    'specifiers',
    'importers',
    'packages',
    'snapshots',
    'catalogs',
    'overrides',
    'patchedDependencies',
    'time',
]);
/** A key is `/name/1.0.0_peers` in format 5, `/name@1.0.0(peers)` in 6, and `name@1.0.0(peers)` in 9. */
function splitKey(key, format) {
    const plain = key.replace(/\(.*/s, '').replace(/^\//, '');
    const slash = plain.lastIndexOf('/');
    const [name, version] = format === '5' ? [plain.slice(0, slash), plain.slice(slash + 1).replace(/_.*/s, '')] : (0,lockfiles_lockfile/* splitName */.W0)(plain);
    return { name, version };
}
function readPnpm({ text, folder }) {
    // Documents ahead of the last lock pnpm itself and its plugins.
    const documents = (0,yaml/* parseYamlDocuments */.v)(text, { textOnly: true }).filter(collections/* isRecord */.u4);
    const data = documents.pop() ?? {};
    const format = /^([569])(\.\d+)?$/.exec((0,json/* textOf */.b6)(data['lockfileVersion']))?.[1];
    if (format === undefined)
        throw (0,lockfiles_lockfile/* unknownFormat */.CX)(data['lockfileVersion']);
    const described = new Map((0,lockfiles_lockfile/* tablesOf */.tI)(data['packages']));
    const resolved = format === '9' ? new Map((0,lockfiles_lockfile/* tablesOf */.tI)(data['snapshots'])) : described;
    const patches = (0,tables/* tableAt */.af)(data, 'patchedDependencies');
    const keysOf = (name, reference) => {
        const version = (0,json/* textOf */.b6)(reference);
        if (version.startsWith('link:'))
            return [];
        const own = format === '9' ? `${name}@${version}` : `/${name}${format === '5' ? '/' : '@'}${version}`;
        // An alias, a tarball and a git commit are referred to by their whole key.
        const key = [own, version].find((candidate) => resolved.has(candidate));
        if (key === undefined)
            throw new Error(`it has no entry for ${name} ${version}`);
        return [key];
    };
    const packages = new Map();
    for (const [key, links] of resolved) {
        const { id: _withoutPeers, ...fields } = described.get(key) ?? described.get(key.replace(/\(.*/s, '')) ?? {};
        const parts = splitKey(key, format);
        const [name, version] = [(0,json/* textOf */.b6)(fields['name']) || parts.name, (0,json/* textOf */.b6)(fields['version']) || parts.version];
        const identity = (0,lockfiles_lockfile/* packageIdentity */.lM)(name, version, fields);
        const patch = /^[^(]*\(patch_hash=(\w+)/.exec(key)?.[1] ?? patches[`${name}@${version}`] ?? patches[name];
        packages.set(key, {
            name,
            version,
            identity: patch === undefined ? identity : identity + (0,canonical/* canonicalJson */.dj)(patch),
            needs: (0,lockfiles_lockfile/* listedUnder */.MM)(links, pnpm_NEEDS).flatMap(([need, reference]) => keysOf(need, reference)),
            commands: fields['hasBin'] ? 'unnamed' : [],
        });
    }
    const importers = new Map();
    for (const [path, fields] of (0,lockfiles_lockfile/* tablesOf */.tI)(data['importers'] ?? { '.': data })) {
        const direct = (0,lockfiles_lockfile/* listedUnder */.MM)(fields, DIRECT).map(([name, value]) => {
            const entry = (0,collections/* isRecord */.u4)(value) ? value : { specifier: (0,tables/* tableAt */.af)(fields, 'specifiers')[name], version: value };
            return [name, { range: (0,json/* textOf */.b6)(entry['specifier']), keys: keysOf(name, entry['version']) }];
        });
        const home = (0,paths/* joinPath */.uJ)(folder, path.replaceAll('\\', '/'));
        if (home !== undefined)
            importers.set(home, new Map(direct));
    }
    const settings = [documents, Object.entries(data).filter(([section]) => !TREE_SECTIONS.has(section))];
    return { packages, importers, locate: (0,lockfiles_lockfile/* hoistingLocator */.Qe)(packages, importers, false), settings };
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/lockfiles/yarn-classic.js
/** A quote that is never closed takes the rest of its line, and fails there. */
const WORD = /"[^"\\]*(?:\\.?[^"\\]*)*"?|#.*|[^\s",:][^\s,]*|:/gs;
/** An entry, its dependencies, and room for what a later version may add. */
const DEEPEST = 10;
function newTable() {
    return Object.create(null);
}
/** A line is a key and its value, or keys and a colon, which open a table. */
function readLine(line) {
    const tokens = (line.match(WORD) ?? []).filter((token) => !token.startsWith('#'));
    const last = tokens.pop() ?? '';
    const opens = last.endsWith(':') && !last.startsWith('"');
    const written = [...tokens, opens ? last.slice(0, -1) : last].filter((token) => token !== '' && token !== ':');
    try {
        const words = written.map((word) => (word.startsWith('"') ? String(JSON.parse(word)) : word));
        if (opens)
            return { key: words.join(', ') };
        return words.length === 2 ? { key: words[0]?.replace(/:$/, '') ?? '', value: words[1] } : undefined;
    }
    catch {
        return undefined;
    }
}
/** The same shape as the YAML of later versions: entries under their descriptors, joined by commas. */
function parseClassic(text) {
    const root = newTable();
    const open = [root];
    for (const [index, written] of text.split('\n').entries()) {
        const line = written.trim();
        if (line === '' || line.startsWith('#'))
            continue;
        const depth = (written.length - written.trimStart().length) / 2;
        const table = depth <= DEEPEST ? open[depth] : undefined;
        const read = readLine(line);
        if (!table || !read || (depth === 0 && read.value !== undefined))
            throw new Error(`line ${index + 1} is not valid`);
        open.length = depth + 1;
        // Of a repeated key the last holds, as it does for Yarn, and it takes the later place.
        delete table[read.key];
        table[read.key] = read.value ?? (open[depth + 1] = newTable());
    }
    return root;
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/lockfiles/yarn.js
// yarn.lock, classic and berry. Each entry lists the ranges that resolve to it.








const yarn_NEEDS = ['optionalDependencies', 'dependencies'];
const PEERS = ['peerDependencies', 'peerDependenciesMeta'];
/** Berry writes a plain range with or without its protocol, depending on its version and the place. */
function plainRange(range) {
    return range.replace(/^npm:(?![^@]*.@|@)/, '');
}
function descriptorsOf(key) {
    return key.split(/, */).map((descriptor) => (0,lockfiles_lockfile/* splitName */.W0)(descriptor));
}
function workspacePath(fields) {
    return /^workspace:(.*)/.exec((0,lockfiles_lockfile/* splitName */.W0)((0,json/* textOf */.b6)(fields['resolution']))[1])?.[1];
}
function outsidePackage(key, fields, isBerry) {
    const [name] = (0,lockfiles_lockfile/* splitName */.W0)(key);
    const version = (0,json/* textOf */.b6)(fields['version']);
    const commands = isBerry ? (0,lockfiles_lockfile/* commandsIn */.GO)(fields['bin']) : 'unnamed';
    return { name, version, identity: (0,lockfiles_lockfile/* packageIdentity */.lM)(name, version, fields), needs: [], commands };
}
/** The names that the manifest's `resolutions` may send to another entry than that of their range. */
function redirectedNames({ manifests, folder }) {
    const resolutions = (0,tables/* tableAt */.af)(manifests().find((manifest) => manifest.folder === folder)?.fields?.['resolutions']);
    return new Set(Object.keys(resolutions).flatMap((pattern) => {
        const segments = pattern.split('/');
        return (0,lockfiles_lockfile/* splitName */.W0)(segments.slice(segments.at(-2)?.startsWith('@') ? -2 : -1).join('/'))[0];
    }));
}
function readYarn(source) {
    const isBerry = /^"?__metadata"?:/m.test(source.text);
    const data = isBerry ? (0,tables/* tableAt */.af)((0,yaml.parseYaml)(source.text, { textOnly: true })) : parseClassic(source.text);
    const entries = (0,lockfiles_lockfile/* tablesOf */.tI)(data).filter(([key]) => key !== '__metadata');
    const [versionless] = entries.find(([, fields]) => !fields['version']) ?? [];
    if (versionless !== undefined)
        throw new Error(`the entry ${versionless} has no version`);
    const outside = entries.filter(([, fields]) => workspacePath(fields) === undefined);
    const packages = new Map(outside.map(([key, fields]) => [key, outsidePackage(key, fields, isBerry)]));
    const byDescriptor = new Map(entries.flatMap(([key]) => descriptorsOf(key).map(([name, range]) => [`${name}@${plainRange(range)}`, key])));
    const named = (0,lockfiles_lockfile/* keysByName */.nm)(packages);
    const redirected = redirectedNames(source);
    const keysOf = (name, range) => {
        const key = byDescriptor.get(`${name}@${plainRange(range)}`);
        // A catalog, a path and a resolution are filed under another range than the one that is written.
        if (key === undefined || (isBerry && redirected.has(name)))
            return (0,collections/* unique */.Am)([...named(name), ...(key ? [key] : [])]);
        // Berry lays patches of its own over some packages.
        return packages.has(key) ? [key, ...named(name).filter((other) => other.includes('builtin<'))] : [];
    };
    const directOf = (ranges) => new Map([...ranges].map(([name, written]) => {
        const range = plainRange((0,json/* textOf */.b6)(written));
        const isRecorded = isBerry || byDescriptor.has(`${name}@${range}`);
        return [name, { range: isRecorded ? range : undefined, keys: keysOf(name, range) }];
    }));
    const importers = new Map(isBerry ? [] : source.manifests().map(({ folder, dependencies }) => [folder, directOf(dependencies)]));
    for (const [, fields] of entries) {
        const path = workspacePath(fields);
        const home = path === undefined ? undefined : (0,paths/* joinPath */.uJ)(source.folder, path);
        if (home !== undefined)
            importers.set(home, directOf((0,lockfiles_lockfile/* listedUnder */.MM)(fields, yarn_NEEDS)));
    }
    // Which importer provides a peer is settled at install time, so each that could counts.
    const providersOf = (name) => {
        const declared = [...importers.values()].flatMap((direct) => direct.get(name)?.keys ?? []);
        return declared.length > 0 ? declared : named(name);
    };
    for (const [key, fields] of outside) {
        const needs = (0,lockfiles_lockfile/* listedUnder */.MM)(fields, yarn_NEEDS).flatMap(([name, range]) => keysOf(name, (0,json/* textOf */.b6)(range)));
        const peers = (0,lockfiles_lockfile/* listedUnder */.MM)(fields, PEERS).flatMap(([name]) => providersOf(name));
        packages.get(key)?.needs.push(...(0,collections/* unique */.Am)([...needs, ...peers]));
    }
    const lockfile = {
        packages,
        importers,
        locate: (0,lockfiles_lockfile/* hoistingLocator */.Qe)(packages, importers, true),
        settings: data['__metadata'],
    };
    return isBerry ? lockfile : addLikelyPeers(lockfile);
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/lockfiles/read.js









const READERS = {
    npm: readNpm,
    pnpm: readPnpm,
    yarn: readYarn,
    bun: readBun,
};
function manifestsOf(workspace, folder) {
    const root = workspace.at(folder);
    return workspace.manifests.filter((each) => each === root || workspace.roots.get(each) === root);
}
/** In a walk through history, one commit's base is the next one's head. */
const readings = new WeakMap();
function readLockfile(tree, workspace, path) {
    const [manager, folder, entry] = [resolve_workspace/* LOCKFILES */.JA[(0,paths/* nameOf */.Vb)(path)], (0,paths/* folderOf */.yS)(path), tree.entry(path)];
    if (!manager || !entry || !tree.isFile(path))
        return { error: 'it is not a file' };
    if (!workspace.at(folder))
        return { error: 'no package.json lies beside it' };
    if (path.endsWith('.lockb'))
        return { error: 'it is binary' };
    return (0,cache/* cached */.PO)(readings, entry, { manifests: () => manifestsOf(workspace, folder) }, ({ manifests }) => (0,json/* attempt */.CD)(tree.bytes(path), limits/* MAX_LOCKFILE_BYTES */.hP, (text) => READERS[manager]({ text, folder, manifests })));
}

// EXTERNAL MODULE: ./.build/evidence/languages/javascript/dependencies/names.js
var names = __webpack_require__(98912);
;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/dependencies/installs.js
// What one lockfile of one tree installs.





class Installs {
    lockfile;
    declared;
    /** By declared name. Where the lockfile does not list a package's commands, its name has to tell. */
    commands = new Map();
    closures = new Map();
    /** Tools take `@types/node` as a peer, and would otherwise all change with it. */
    code = (0,collections/* once */.Oo)(() => {
        const { packages } = this.lockfile;
        const isCode = (key) => !(0,names/* isTypesPackage */.IU)(packages.get(key)?.name ?? '');
        return new Map([...packages].map(([key, { identity, needs }]) => [key, { identity, needs: needs.filter(isCode) }]));
    });
    /** Of the declared dependencies together. */
    digest = (0,collections/* once */.Oo)(() => (0,locked/* resolvedIdentity */.f)(this.lockfile.packages, this.rootsOf(this.declared)));
    constructor(lockfile) {
        this.lockfile = lockfile;
        this.declared = [...lockfile.importers].flatMap(([folder, direct]) => [...direct.keys()].map((name) => ({ folder, name })));
        for (const dependency of this.declared) {
            const { name } = dependency;
            const own = this.packagesAt(this.keysOf(dependency));
            const found = own.flatMap(({ commands }) => (commands === 'unnamed' ? (0,resolve_workspace/* likelyCommands */.bm)(name) : commands));
            this.commands.set(name, (0,collections/* unique */.Am)([...(this.commands.get(name) ?? []), ...found]));
        }
    }
    keysOf({ folder, name }) {
        return this.lockfile.locate(folder, name);
    }
    rootsOf(dependencies) {
        return (0,collections/* unique */.Am)(dependencies.flatMap((dependency) => this.keysOf(dependency)));
    }
    packagesAt(keys) {
        return [...keys].flatMap((key) => this.lockfile.packages.get(key) ?? []);
    }
    /** The keys of all that the dependencies bring, themselves included. */
    broughtBy(dependencies) {
        return (0,locked/* lockedClosure */.Q)(this.lockfile.packages, this.rootsOf(dependencies));
    }
    closureOf(dependency, withTypes) {
        const keys = this.keysOf(dependency);
        return (0,collections/* ensure */.D8)(this.closures, `${withTypes} ${keys.join()}`, () => {
            const tree = withTypes ? this.lockfile.packages : this.code();
            const packages = this.packagesAt((0,locked/* lockedClosure */.Q)(tree, keys));
            const code = withTypes ? this.closureOf(dependency, false) : undefined;
            if (code?.packages.length === packages.length)
                return code;
            const own = this.packagesAt(keys).map(({ identity }) => identity);
            return { digest: (0,locked/* resolvedIdentity */.f)(tree, keys), own, packages };
        });
    }
    /** The packages that no dependency leads to. */
    orphans() {
        const brought = new Set(this.packagesAt(this.broughtBy(this.declared)).map(({ identity }) => identity));
        return [...this.lockfile.packages.values()].filter(({ identity, isLink }) => !isLink && !brought.has(identity));
    }
}
const installsOf = (0,collections/* memoizedBy */.IJ)((lockfile) => new Installs(lockfile));
const readInstalls = (0,collections/* memoizedByKey */.lH)(async (tree, path) => {
    const { value, error } = readLockfile(tree, await resolve_workspace/* Workspace */.aR.of(tree), path);
    return value ? { value: installsOf(value) } : { error };
});
/** Those of `these` that `others` lack. */
function onlyIn(these, others) {
    const known = new Set(others.map(({ identity }) => identity));
    return these.filter(({ identity }) => !known.has(identity));
}


/***/ }),

/***/ 98912:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hn: () => (/* binding */ wordsIn),
/* harmony export */   IU: () => (/* binding */ isTypesPackage),
/* harmony export */   Oc: () => (/* binding */ packageNamed),
/* harmony export */   jh: () => (/* binding */ isDistinctive),
/* harmony export */   qX: () => (/* binding */ asPlugin),
/* harmony export */   sV: () => (/* binding */ packagesBehind),
/* harmony export */   tz: () => (/* binding */ typesPackageOf)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16970);
/* harmony import */ var _lockfiles_lockfile_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66712);
/* harmony import */ var _resolve_subpaths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93929);
// The ways in which a config, a script or a string refers to an installed package.



/** Commands that are not named after their package. */
const PACKAGES_BY_COMMAND = new Map([
    ['tsc', ['typescript']],
    ['tsgo', ['@typescript/native-preview']],
    ['changeset', ['@changesets/cli']],
    ['attw', ['@arethetypeswrong/cli']],
    ['ng', ['@angular/cli']],
    ['run-s', ['npm-run-all', 'npm-run-all2']],
    ['run-p', ['npm-run-all', 'npm-run-all2']],
    ['npm-run-all', ['npm-run-all2']],
]);
const ROLE = '(?:plugin|preset|config|environment|runner|reporter|formatter|resolver|transform)';
const WITH_ROLE = new RegExp(`^(@[^/]+/)?(?:([\\w-]+?)-)?${ROLE}(?:-(.+))?$`);
/** The package that a word may name: `kit/sub`, `kit@2`, `./node_modules/kit/cli.js`. */
function packageNamed(word) {
    const specifier = word.includes('node_modules/') ? word.replace(/^.*node_modules\/(\.bin\/)?/, '') : word;
    return (0,_lockfiles_lockfile_js__WEBPACK_IMPORTED_MODULE_0__/* .splitName */ .W0)((0,_resolve_subpaths_js__WEBPACK_IMPORTED_MODULE_1__/* .splitSpecifier */ .Xh)(specifier).name)[0];
}
function wordsIn(text) {
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(text.match(/[\w@][\w@./-]*/g) ?? []);
}
function asPlugin(name) {
    const [isPlugin, scope = '', host = scope.slice(1, -1), rest = ''] = WITH_ROLE.exec(name) ?? [];
    return isPlugin === undefined ? undefined : { name, host, short: `${scope}${rest}`.replace(/\/$/, '') };
}
/** A plain word such as "debug" is in a text by chance more often than not. */
function isDistinctive(name) {
    return /[/-]/.test(name);
}
function packagesBehind(command) {
    return [command, ...(PACKAGES_BY_COMMAND.get(command) ?? [])];
}
function isTypesPackage(name) {
    return name.startsWith('@types/');
}
function typesPackageOf(name) {
    return `@types/${name.replace(/^@(.*?)\//, '$1__')}`;
}


/***/ }),

/***/ 91944:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   linkVersionedSettings: () => (/* binding */ linkVersionedSettings)
/* harmony export */ });
/* harmony import */ var _util_formats_tables_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54959);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5636);
/* harmony import */ var _check_users_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31285);
/* harmony import */ var _untraced_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14182);
// Files beside package.json in which a release writes its version.




/** All of a file but its version. */
function settingsIn(tree, path) {
    const data = tree.isFile(path) ? (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .readJson */ .Vh)(tree, path) : undefined;
    if (data === undefined)
        return tree.entry(path)?.id ?? null;
    return JSON.stringify({ ...(0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_3__/* .tableAt */ .af)(data), version: undefined });
}
/** Their other fields are not understood, so an edit of those makes the plan full. */
function linkVersionedSettings(linked, path) {
    const part = (0,_untraced_js__WEBPACK_IMPORTED_MODULE_2__/* .untracedPart */ .KA)(path, { valueIn: (tree) => settingsIn(tree, path) }, (before, after) => before === after ? undefined : 'more than its version changed');
    (0,_check_users_js__WEBPACK_IMPORTED_MODULE_1__/* .linkUntraced */ .Pr)(linked, path, linked.facts.part(`js-untraced/${path}`, () => part));
}


/***/ }),

/***/ 14182:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KA: () => (/* binding */ untracedPart),
/* harmony export */   c9: () => (/* binding */ untracedLockfile),
/* harmony export */   jN: () => (/* binding */ untracedPatches),
/* harmony export */   zn: () => (/* binding */ untracedPnpmSettings)
/* harmony export */ });
/* harmony import */ var _util_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30513);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(16970);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(32879);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17598);
/* harmony import */ var _util_formats_tables_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(54959);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5636);
/* harmony import */ var _lockfiles_lockfile_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66712);
/* harmony import */ var _resolve_manifest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32870);
/* harmony import */ var _resolve_workspace_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73558);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4883);
/* harmony import */ var _installs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(38840);
// Nodes for the changes that cannot be put down to particular dependencies. Each makes the plan full.











const NOT_SHOWN = 'no lockfile shows all that the edit does';
function untracedPart(path, question, causeOf) {
    const cause = (before, after) => causeOf(before, after) ?? 'there are no two versions to compare';
    return {
        ...question,
        isDecidedBy: (changed) => changed === path,
        matters: (before, after) => causeOf(before, after) !== undefined,
        shown: {
            label: (before, after) => `any installed package (${cause(before, after)})`,
            edge: { kind: 'belongs to', direct: true },
        },
        whyUnexplained: (before, after) => `The change to ${path} cannot be traced: ${cause(before, after)}.`,
    };
}
const differing = (a, b) => [...(0,_installs_js__WEBPACK_IMPORTED_MODULE_7__/* .onlyIn */ .w)(a, b), ...(0,_installs_js__WEBPACK_IMPORTED_MODULE_7__/* .onlyIn */ .w)(b, a)];
/** One is spared when a changed dependency with a user brings it, as it does a peer, or brings all that differs in it. */
function changedUnused(unused, before, after) {
    const changed = (side, index) => {
        const pair = [before, after].flatMap((locked) => locked[side][index] ?? []);
        return pair[0]?.digest === pair[1]?.digest ? [] : pair;
    };
    const brought = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .unique */ .Am)(after.used.flatMap((_, index) => changed('used', index))).flatMap(({ packages }) => packages);
    const hasUser = new Set(brought.map(({ identity }) => identity));
    return unused.filter(({ isLinked }, index) => {
        const [earlier, later] = changed('unused', index);
        if (!earlier || !later || [...earlier.own, ...later.own].some((own) => hasUser.has(own)))
            return false;
        return !isLinked || differing(earlier.packages, later.packages).some(({ identity }) => !hasUser.has(identity));
    });
}
/** For a lockfile's settings, and the packages in it that have no user. */
function untracedLockfile(facts, path, used, unused) {
    const valueIn = async (tree) => {
        if (!tree.has(path))
            return null;
        const { value, error } = await (0,_installs_js__WEBPACK_IMPORTED_MODULE_7__.readInstalls)(tree, path);
        if (!value)
            return { error, settings: tree.entry(path)?.id, orphans: [], unused: [], used: [] };
        const closuresOf = (list) => list.map((each) => value.closureOf(each, true));
        const { settings } = value.lockfile;
        return { settings, orphans: value.orphans(), unused: closuresOf(unused), used: closuresOf(used) };
    };
    const hashed = (locked) => locked && { ...locked, used: undefined, unused: locked.unused.map(({ digest }) => digest) };
    return facts.part(`js-untraced/${path}/${(0,_util_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .identityOf */ .cu)(unused)}`, () => untracedPart(path, { valueIn, hashed }, (before, after) => {
        if (!before || !after)
            return before ? 'it was deleted' : 'it is new';
        if (after.error ?? before.error)
            return after.error ?? `in the base, ${before.error}`;
        if ((0,_util_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)(before.settings) !== (0,_util_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)(after.settings))
            return 'its format or settings changed';
        const orphans = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .unique */ .Am)(differing(before.orphans, after.orphans).map(({ name }) => name));
        if (orphans.length > 0)
            return `no dependency leads to ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(orphans)}`;
        const names = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .unique */ .Am)(changedUnused(unused, before, after).map(({ name }) => name));
        return names.length > 0 ? `nothing imports, runs or names ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(names)}` : undefined;
    }));
}
/** A file whose edit a lockfile shows in full when `locked` differs and `rest` does not. */
function untracedInput(facts, path, read) {
    const valueIn = async (tree) => ({ blob: tree.entry(path)?.id, ...(await read(tree)) });
    return facts.part(`js-untraced/${path}`, () => untracedPart(path, { valueIn, hashed: ({ blob }) => blob }, (before, after) => {
        const isSame = (key) => JSON.stringify(before[key]) === JSON.stringify(after[key]);
        return isSame('rest') && !isSame('locked') ? undefined : NOT_SHOWN;
    }));
}
const pnpmSettings = async (tree, path) => tree.isFile(path) ? (0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .readYaml */ .gM)(tree, path) : undefined;
function untracedPnpmSettings(facts, path) {
    return untracedInput(facts, path, async (tree) => {
        const settings = await pnpmSettings(tree, path);
        const rest = Object.entries((0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_9__/* .tableAt */ .af)(settings))
            .filter(([key]) => !_files_js__WEBPACK_IMPORTED_MODULE_6__/* .RESOLUTION_FIELDS */ .bH.includes(key) && key !== 'minimumReleaseAgeExclude')
            .sort(([a], [b]) => (a < b ? -1 : 1));
        const locked = tree.entry((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_10__/* .inFolder */ ._z)((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_10__/* .folderOf */ .yS)(path), 'pnpm-lock.yaml'))?.id;
        return { locked, rest: settings === undefined ? undefined : rest };
    });
}
/** A node for each patch file of a project, by its path. A patch's checksum is part of its package's identity. */
async function untracedPatches(facts, tree, { folder, fields = {} }) {
    const holders = [await pnpmSettings(tree, (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_10__/* .inFolder */ ._z)(folder, _resolve_manifest_js__WEBPACK_IMPORTED_MODULE_4__/* .PNPM_SETTINGS */ .m4)), fields['pnpm'], fields];
    const tables = [
        ...holders.map((holder) => (0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_9__/* .tableAt */ .af)(holder)['patchedDependencies']),
        ...['resolutions', 'dependencies', 'devDependencies'].map((field) => fields[field]),
    ];
    return tables
        .flatMap((table) => Object.entries((0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_9__/* .tableAt */ .af)(table)))
        .flatMap(([key, value]) => {
        const written = /^(?:patch:.*#(?:~\/)?)?(.+\.(?:patch|diff))$/.exec((0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(value))?.[1];
        const path = written === undefined ? undefined : (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_10__/* .joinPath */ .uJ)(folder, written);
        if (path === undefined)
            return [];
        const read = async (other) => {
            const all = await Promise.all(Object.keys(_resolve_workspace_js__WEBPACK_IMPORTED_MODULE_5__/* .LOCKFILES */ .JA).map((name) => (0,_installs_js__WEBPACK_IMPORTED_MODULE_7__.readInstalls)(other, (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_10__/* .inFolder */ ._z)(folder, name))));
            const packages = all.flatMap((installs) => [...(installs.value?.lockfile.packages.values() ?? [])]);
            const patched = packages.filter(({ name }) => name === (0,_lockfiles_lockfile_js__WEBPACK_IMPORTED_MODULE_3__/* .splitName */ .W0)(key)[0]);
            return { locked: (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .unique */ .Am)(patched.map(({ identity }) => identity)).sort() };
        };
        return [[path, untracedInput(facts, path, read)]];
    });
}


/***/ }),

/***/ 66712:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CX: () => (/* binding */ unknownFormat),
/* harmony export */   GO: () => (/* binding */ commandsIn),
/* harmony export */   MM: () => (/* binding */ listedUnder),
/* harmony export */   Qe: () => (/* binding */ hoistingLocator),
/* harmony export */   W0: () => (/* binding */ splitName),
/* harmony export */   lM: () => (/* binding */ packageIdentity),
/* harmony export */   nm: () => (/* binding */ keysByName),
/* harmony export */   tI: () => (/* binding */ tablesOf)
/* harmony export */ });
/* harmony import */ var _util_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30513);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16970);
/* harmony import */ var _util_formats_tables_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(54959);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32879);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5636);
/* harmony import */ var _resolve_manifest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32870);
// What every package manager's lockfile is read into.






/** Fields that follow from a package's content or from its place in the tree, and so decide nothing. */
const DERIVED_FIELDS = new Set([
    ..._resolve_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .DEPENDENCY_SORTS */ .gm,
    'requires',
    'peerDependenciesMeta',
    'transitivePeerDependencies',
    'dev',
    'devOptional',
    'peer',
    'license',
    'funding',
    'engines',
    'deprecated',
]);
function packageIdentity(name, version, fields) {
    // With a checksum, the address says nothing more, unless it is a git commit's, whose checksum is not verified.
    const isVerified = Boolean(fields['integrity']) && !(0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(fields['resolved']).startsWith('git');
    const decides = (key) => !DERIVED_FIELDS.has(key) && (key !== 'resolved' || !isVerified);
    return (0,_util_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)([name, version, Object.fromEntries(Object.entries(fields).filter(([key]) => decides(key)))]);
}
function unknownFormat(version) {
    return new Error(version === undefined ? 'it has no lockfileVersion' : `its format, ${JSON.stringify(version)}, is not known`);
}
/** The entries of a table of tables. Anything else there means that the file is not what it seems. */
function tablesOf(value) {
    const table = value ?? {};
    if (!(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .isRecord */ .u4)(table))
        throw new Error('a table is expected');
    return Object.entries(table).map(([key, fields]) => {
        if (!(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .isRecord */ .u4)(fields))
            throw new Error(`the entry ${key} is no table`);
        return [key, fields];
    });
}
/** The names under `sorts`, each with its value. A later sort wins. */
function listedUnder(fields, sorts) {
    const listed = new Map();
    for (const sort of sorts) {
        const table = (0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_4__/* .tableAt */ .af)(fields[sort]);
        for (const name in table)
            listed.set(name, table[name]);
    }
    return [...listed];
}
/** `bin` is a table of commands, or the path of one that is named after the package. */
function commandsIn(bin) {
    return typeof bin === 'string' ? 'unnamed' : Object.keys((0,_util_formats_tables_js__WEBPACK_IMPORTED_MODULE_4__/* .tableAt */ .af)(bin));
}
/** `@scope/name@rest`, split at the sign that ends the name. */
function splitName(text) {
    const at = text.indexOf('@', 1);
    return at < 0 ? [text, ''] : [text.slice(0, at), text.slice(at + 1)];
}
function keysByName(packages) {
    const keys = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(packages.keys(), (key) => packages.get(key)?.name);
    return (name) => keys.get(name) ?? [];
}
/**
 * For formats that leave hoisting to the installer: a name that a package does not declare may be any version.
 * `nests` says that such a version may even hide the one that a package further up declares.
 */
function hoistingLocator(packages, importers, nests) {
    const named = keysByName(packages);
    const chains = new Map();
    return (folder, name) => {
        const above = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .ensure */ .D8)(chains, folder, () => (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .foldersUpFrom */ .tD)(folder).flatMap((each) => importers.get(each) ?? []));
        const declarer = above.find((direct) => direct.has(name));
        const declared = declarer?.get(name)?.keys ?? [];
        // A declared key is then listed twice, so that a switch between two versions that both stay is a difference.
        return declarer && (declarer === above[0] || !nests) ? declared : [...declared, ...named(name)];
    };
}


/***/ }),

/***/ 32269:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseYaml: () => (/* binding */ parseYaml),
/* harmony export */   v: () => (/* binding */ parseYamlDocuments)
/* harmony export */ });
/* unused harmony exports MAX_YAML_CHARACTERS, MAX_YAML_DEPTH, MAX_YAML_EXPANSION */
/* harmony import */ var js_yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33243);
// The one reader of other tools' YAML. It brings js-yaml with it, so reach it through `import()`.

const MAX_YAML_CHARACTERS = 32 * 2 ** 20;
const MAX_YAML_DEPTH = 100;
/** What aliases and merge keys may add to a file once they are written out, counting each value and character. */
const MAX_YAML_EXPANSION = 5_000_000;
/** Aliases share their target, so the parser never sees how deep or large a walk of its result would be. */
function assertWalkable(documents, allowance) {
    let left = allowance;
    const walk = (value, depth) => {
        left -= typeof value === 'string' ? value.length + 1 : 1;
        if (left < 0)
            throw new Error('its aliases expand too far');
        if (typeof value !== 'object' || value === null || value instanceof Uint8Array)
            return;
        if (depth > MAX_YAML_DEPTH)
            throw new Error(`its aliases nest more than ${MAX_YAML_DEPTH} deep, or without end`);
        for (const item of Object.values(value))
            walk(item, depth + 1);
    };
    walk(documents, 0);
}
/** Every document of a file, safe to walk by recursion. Throws when the file is not valid or is past a limit. */
function parseYamlDocuments(text, { textOnly, lastKeyWins } = {}) {
    if (text.length > MAX_YAML_CHARACTERS)
        throw new Error(`it is larger than ${MAX_YAML_CHARACTERS / 2 ** 20} MiB`);
    const options = {
        ...(textOnly && { schema: js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .FAILSAFE_SCHEMA */ .uH }),
        json: lastKeyWins,
        maxDepth: MAX_YAML_DEPTH,
        // Merging copies keys while it parses, and a key costs far more than a character.
        maxTotalMergeKeys: MAX_YAML_EXPANSION / 10,
    };
    const documents = (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .loadAll */ .gh)(text, null, options);
    if (text.includes('&'))
        assertWalkable(documents, text.length + MAX_YAML_EXPANSION);
    return documents;
}
/** The file's one document; undefined when it is empty. Throws as `parseYamlDocuments` does. */
function parseYaml(text, options) {
    // A `---` at the end of a file opens a document that holds nothing.
    const [document, ...others] = parseYamlDocuments(text, options).filter((each) => each !== null);
    if (others.length > 0)
        throw new Error('it holds more than one document');
    return document;
}


/***/ })

};
;