export const id = 726;
export const ids = [726];
export const modules = {

/***/ 9726:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  calibrateHere: () => (/* binding */ calibrateHere)
});

// EXTERNAL MODULE: ./.build/core/ledger/ledger.js
var ledger_ledger = __webpack_require__(8987);
// EXTERNAL MODULE: ./.build/core/ledger/record.js
var ledger_record = __webpack_require__(6267);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: ./.build/core/canonical.js
var canonical = __webpack_require__(1549);
// EXTERNAL MODULE: ./.build/core/collections.js
var collections = __webpack_require__(229);
// EXTERNAL MODULE: ./.build/core/text.js
var core_text = __webpack_require__(5677);
;// CONCATENATED MODULE: ./.build/calibrate/faults/language.js
const MESSAGE = 'fault injected by alibi calibrate';
function inserted(text, at, addition) {
    return text.slice(0, at) + addition + text.slice(at);
}
/** Finds the lines of offsets that are given in rising order. */
function lineCounter(text) {
    let [line, next] = [1, text.indexOf('\n')];
    return (offset) => {
        for (; next >= 0 && next < offset; next = text.indexOf('\n', next + 1))
            line++;
        return line;
    };
}

;// CONCATENATED MODULE: ./.build/calibrate/faults/go.js

const PANIC = `panic("${MESSAGE}")`;
/** A declaration as gofmt writes it, as far as the brace that ends its line. */
const FUNCTION = /^func (?:.*|.*[(,]\r?\n(?:\t.*\r?\n){0,40}?\).*) \{\r?$/gm;
const go = {
    owns: (path) => path.endsWith('.go'),
    throwAtLoad: `\nfunc init() { ${PANIC} }\n`,
    functions(_, text) {
        const lineAt = lineCounter(text);
        return [...text.matchAll(FUNCTION)].map(({ index, 0: signature }) => ({
            line: lineAt(index),
            // Behind a condition, so that `go vet` sees no dead code.
            broken: () => inserted(text, index + signature.length, `\n\tif true {\n\t\t${PANIC}\n\t}`),
        }));
    },
};

// EXTERNAL MODULE: ./.build/core/paths.js
var paths = __webpack_require__(2720);
// EXTERNAL MODULE: ./.build/evidence/javascript/files.js
var files = __webpack_require__(6863);
// EXTERNAL MODULE: ./.build/evidence/javascript/syntax/parse.js
var parse = __webpack_require__(7645);
;// CONCATENATED MODULE: ./.build/calibrate/faults/javascript.js




// Behind a condition, so that a type checker sees no dead code.
const THROW = `if (Date.now() > 0) throw new Error('${MESSAGE}');`;
const javascript = {
    owns: (path) => (0,files/* isScript */.Kh)(path) && !(0,files/* isDeclarationFile */.BA)(path),
    throwAtLoad: `\n;${THROW}\n`,
    functions(path, text) {
        let nodes;
        try {
            nodes = [...(0,parse/* parentsUnder */.G2)((0,parse/* parseScript */.tl)(text, (0,files/* dialectOf */.E3)((0,paths/* extensionOf */.je)(path)))).keys()];
        }
        catch {
            return [];
        }
        return nodes.filter(parse/* isFunction */.Tn).flatMap((node) => {
            const { type, start, end } = node.body;
            if (typeof start !== 'number' || typeof end !== 'number')
                return [];
            const broken = () => type === 'BlockStatement'
                ? inserted(text, start + 1, THROW)
                : inserted(inserted(text, end, ')'), start, `((() => { ${THROW} })(), `);
            return [{ line: (0,parse/* lineOf */.cA)(node), broken }];
        });
    },
};

;// CONCATENATED MODULE: ./.build/calibrate/faults/python.js

const RAISE = `raise RuntimeError("${MESSAGE}")`;
/** A signature of up to 40 lines, and the indentation of its body. One with its body on the same line is left out. */
const python_FUNCTION = /^([ \t]*)(?:async +)?def (?:.{1,400}|.{1,400}\([ \t]*\r?\n(?:(?:\1[ \t].*)?\r?\n){0,40}?\1\).{0,400}):[ \t]*(?:#.{0,400})?\r?\n(?=(?:[ \t]*(?:#.*)?\r?\n)*(\1[ \t]+)\S)/gm;
const python = {
    owns: (path) => path.endsWith('.py'),
    throwAtLoad: `\n${RAISE}\n`,
    functions(_, text) {
        const lineAt = lineCounter(text);
        return [...text.matchAll(python_FUNCTION)].map(({ index, 0: signature, 2: indentation }) => ({
            line: lineAt(index),
            broken: () => inserted(text, index + signature.length, `${indentation}${RAISE}\n`),
        }));
    },
};

;// CONCATENATED MODULE: ./.build/calibrate/faults/index.js
// The faults that can be put into a set of files, in a seeded order.







const LANGUAGES = [javascript, python, go];
/** No parser of data accepts it, and it is still text. */
const GARBAGE = `}{ ][ <${MESSAGE}: "'\n`;
function faultsIn(tree, path) {
    const language = LANGUAGES.find(({ owns }) => owns(path));
    const sites = language?.functions(path, (0,core_text/* decodeText */.g7)(tree.bytes(path))) ?? [];
    const faults = [
        { kind: 'deletion', content: () => undefined },
        language
            ? { kind: 'throw-at-load', content: () => Buffer.concat([tree.bytes(path), Buffer.from(language.throwAtLoad)]) }
            : { kind: 'corrupt-data', content: () => GARBAGE },
        ...sites.map(({ line, broken }) => ({ kind: 'throw-in-function', line, content: broken })),
    ];
    return faults.map((fault, index) => ({
        ...fault,
        path,
        id: (0,canonical/* identityOf */.cu)([path, tree.entry(path)?.id, index]).slice(0, 16),
    }));
}
/** One fault of each file before a second of any, so that a long file weighs no more than a short one at first. */
function* drawFaults(tree, paths, seed) {
    const shuffled = (items, nameOf) => (0,collections/* sortedBy */.VW)(items.map((item) => ({ item, rank: (0,canonical/* sha256 */.sc)(`${seed} ${nameOf(item)}`) })), ({ rank }) => rank).map(({ item }) => item);
    const known = new Map();
    let left = shuffled(paths, (path) => path);
    while (left.length > 0) {
        for (const path of left) {
            const fault = (0,collections/* ensure */.D8)(known, path, () => shuffled(faultsIn(tree, path), ({ id }) => id)).pop();
            if (fault)
                yield fault;
        }
        left = left.filter((path) => known.get(path)?.length);
    }
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./.build/core/errors.js
var errors = __webpack_require__(8005);
// EXTERNAL MODULE: ./.build/git/git.js
var git_git = __webpack_require__(5729);
// EXTERNAL MODULE: ./.build/store/lock.js
var lock = __webpack_require__(3173);
;// CONCATENATED MODULE: ./.build/calibrate/mirror.js
// A copy of a folder that can be put back as it was made, ignored files and empty folders included.




/** Compiled Python names the original's paths. */
const NOT_COPIED = new Set(['.git', '__pycache__']);
const LARGEST_SCRIPT = 2 ** 16;
function stampOf(path) {
    const stats = (0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false });
    return stats && (stats.isDirectory() ? 'folder' : `${stats.ino} ${stats.size} ${stats.ctimeMs}`);
}
/** Undefined for a link that leads nowhere, or in a circle. */
function realPath(path) {
    return (0,external_node_fs_.existsSync)(path) ? (0,external_node_fs_.realpathSync)(path) : undefined;
}
class Mirror {
    original;
    root;
    scratch;
    /** The folders that hold a repository of their own, from the root. */
    nested = [];
    /** By path in the copy. */
    made = new Map();
    children = new Map();
    /** Folders and their copies. */
    mounts;
    /** `scratch` holds the copy, and may itself lie in the original. */
    constructor(original, root, scratch) {
        this.original = original;
        this.root = root;
        this.scratch = scratch;
        this.mounts = [[original, root]];
    }
    fill() {
        this.copy(this.original, this.root);
    }
    restore(path = this.root) {
        const made = this.made.get(path);
        if (!made || made.stamp !== stampOf(path)) {
            (0,external_node_fs_.rmSync)(path, { recursive: true, force: true });
            if (made && (0,external_node_fs_.lstatSync)(made.from, { throwIfNoEntry: false }))
                this.copy(made.from, path);
        }
        else if (made.stamp === 'folder') {
            const present = (0,external_node_fs_.readdirSync)(path).map((name) => (0,external_node_path_.join)(path, name));
            for (const child of new Set([...present, ...(this.children.get(path) ?? [])]))
                if (child !== (0,external_node_path_.join)(this.root, '.git'))
                    this.restore(child);
        }
    }
    /** Text in which each mention of the original names the copy. */
    redirected(text) {
        const [first = '', ...rest] = text.split(this.original);
        return rest.reduce((whole, part) => whole + (/^[\w.-]/.test(part) ? this.original : this.root) + part, first);
    }
    moved(path) {
        for (const [from, to] of this.mounts) {
            const inner = (0,external_node_path_.relative)(from, path);
            if (!(0,external_node_path_.isAbsolute)(inner) && inner.split(external_node_path_.sep)[0] !== '..')
                return (0,external_node_path_.join)(to, inner);
        }
        return undefined;
    }
    copy(from, to) {
        try {
            const stats = (0,external_node_fs_.lstatSync)(from);
            if (stats.isSymbolicLink())
                this.copyLink(from, to);
            else if (stats.isDirectory())
                this.copyFolder(from, to);
            else if (stats.isFile())
                this.copyFile(from, to);
        }
        catch (error) {
            throw error instanceof errors/* UserError */.yo ? error : new errors/* UserError */.yo(`${from} could not be copied: ${(0,errors/* messageOf */.bD)(error)}`);
        }
        if (!this.made.has(to))
            (0,collections/* append */.BC)(this.children, (0,external_node_path_.dirname)(to), to);
        this.made.set(to, { from, stamp: stampOf(to) });
    }
    copyFolder(from, to) {
        (0,external_node_fs_.mkdirSync)(to, { recursive: true });
        const names = (0,external_node_fs_.readdirSync)(from);
        if (names.includes('.git') && to !== this.root)
            this.nested.push((0,external_node_path_.relative)(this.root, to).split(external_node_path_.sep).join('/'));
        for (const name of names)
            if (!NOT_COPIED.has(name) && (0,external_node_path_.join)(from, name) !== this.scratch)
                this.copy((0,external_node_path_.join)(from, name), (0,external_node_path_.join)(to, name));
    }
    copyFile(from, to) {
        const { atime, mtime, size, mode } = (0,external_node_fs_.statSync)(from);
        // A virtual environment's scripts name its interpreter by an absolute path.
        const isScript = size < LARGEST_SCRIPT && (0,external_node_path_.basename)((0,external_node_path_.dirname)(from)) === 'bin' && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(from, '../../pyvenv.cfg'));
        const text = isScript ? (0,external_node_fs_.readFileSync)(from, 'utf8') : '';
        if (text.includes(this.original) && !text.includes('\0'))
            (0,external_node_fs_.writeFileSync)(to, this.redirected(text), { mode });
        // Never a hard link, through which a test could write to the original.
        else
            (0,external_node_fs_.copyFileSync)(from, to, external_node_fs_.constants.COPYFILE_FICLONE);
        // Build tools go by these times.
        (0,external_node_fs_.utimesSync)(to, atime, mtime);
    }
    /** A link into the checkout, such as a workspace's, leads into the copy. One that leaves it leads where it did. */
    copyLink(from, to) {
        const target = (0,external_node_path_.resolve)((0,external_node_path_.dirname)(from), (0,external_node_fs_.readlinkSync)(from));
        const real = realPath(target);
        const inside = this.moved(target) ?? (real && this.moved(real));
        if (inside !== undefined)
            (0,external_node_fs_.symlinkSync)((0,external_node_path_.relative)((0,external_node_path_.dirname)(to), inside) || '.', to);
        else if (real === undefined || (0,external_node_path_.basename)(from) !== 'node_modules')
            (0,external_node_fs_.symlinkSync)(target, to);
        else {
            // Packages that are kept elsewhere may link back to the checkout.
            this.mounts.push([real, to]);
            this.copyFolder(real, to);
        }
    }
}

;// CONCATENATED MODULE: ./.build/calibrate/python-redirect.js
// An editable install names the checkout by its absolute path, so Python would load the sound files from there.
/** As `sitecustomize.py` on PYTHONPATH, it makes every interpreter load the checkout's modules from the copy. */
function pythonRedirect(original, copy) {
    return `import importlib.machinery, importlib.util, os, sys

ORIGINAL, COPY = ${JSON.stringify(original)} + os.sep, ${JSON.stringify(copy)} + os.sep


def moved(path):
    real = os.path.realpath(path)
    is_own = real.startswith(ORIGINAL) and "site-packages" not in real and not real.startswith(os.path.realpath(sys.base_prefix) + os.sep)
    return COPY + real[len(ORIGINAL):] if is_own else path


class Redirect:
    """For installs that map names to files with a finder of their own."""

    @classmethod
    def find_spec(cls, name, path=None, target=None):
        for finder in sys.meta_path:
            is_asked = finder is not cls and not type(finder).__module__.startswith("_pytest") and hasattr(finder, "find_spec")
            spec = finder.find_spec(name, path, target) if is_asked else None
            if spec is None:
                continue
            folders = spec.submodule_search_locations
            if not spec.has_location:
                if folders is None or all(moved(folder) == folder for folder in folders):
                    return spec
                spec.submodule_search_locations = [moved(folder) for folder in folders]
                return spec
            origin = moved(spec.origin)
            if origin == spec.origin:
                return spec
            if not os.path.exists(origin):
                raise ModuleNotFoundError("No module named %r" % name, name=name)
            return importlib.util.spec_from_file_location(
                name, origin, submodule_search_locations=folders and [moved(folder) for folder in folders]
            )


sys.path[:] = [moved(entry) if os.path.isabs(entry) else entry for entry in sys.path]
sys.meta_path.insert(0, Redirect)

# The interpreter may have a sitecustomize of its own, which this one hides.
here = os.path.dirname(os.path.abspath(__file__))
hidden = importlib.machinery.PathFinder.find_spec("sitecustomize", [entry for entry in sys.path if entry != here])
if hidden is not None:
    hidden.loader.exec_module(importlib.util.module_from_spec(hidden))
`;
}

;// CONCATENATED MODULE: ./.build/calibrate/sandbox.js
// A copy of the checkout to break. The user's own files are only ever read, so no kill can leave a fault in them.








const PREFIX = 'alibi-calibrate-';
const IDENTITY = ['-c', 'user.name=alibi', '-c', 'user.email=alibi@example.invalid', '-c', 'commit.gpgsign=false'];
function remove(folder) {
    try {
        (0,external_node_fs_.rmSync)(folder, { recursive: true, force: true });
    }
    catch {
        // Another user's, or with files that a tool made read-only. The system clears it in time.
    }
}
/** The copies that killed runs left. */
function sweep(parent) {
    for (const name of (0,external_node_fs_.readdirSync)(parent)) {
        const pid = new RegExp(`^${PREFIX}(\\d+)-`).exec(name)?.[1];
        if (pid !== undefined && !(0,lock/* isRunning */.W)(Number(pid)))
            remove((0,external_node_path_.join)(parent, name));
    }
}
/** A hook or an alias gets variables that would turn any git command, wherever it runs, to the user's repository. */
async function withoutGitVariables(git, work) {
    const names = (await git.text(['rev-parse', '--local-env-vars'])).split('\n');
    const hidden = Object.entries(process.env).filter(([name]) => names.includes(name));
    for (const [name] of hidden)
        delete process.env[name];
    try {
        return await work();
    }
    finally {
        Object.assign(process.env, Object.fromEntries(hidden));
    }
}
class Sandbox {
    original;
    root;
    folder;
    mirror;
    constructor(original) {
        this.original = original;
        const parent = (0,external_node_fs_.realpathSync)((0,external_node_os_.tmpdir)());
        sweep(parent);
        this.folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(parent, `${PREFIX}${process.pid}-`));
        // Some tools take the project's name from its folder.
        this.root = (0,external_node_path_.join)(this.folder, 'copy', (0,external_node_path_.basename)(original));
        this.mirror = new Mirror(original, this.root, this.folder);
    }
    /** Copies everything, installed packages and build outputs too, and returns a commit of it. */
    async fill() {
        const source = await git_git/* Git */.T.open(this.original);
        await source.text(['clone', '--quiet', '--shared', '--no-checkout', '--', this.original, this.root]);
        this.mirror.fill();
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(this.folder, 'sitecustomize.py'), pythonRedirect(this.original, this.root));
        const git = await this.git();
        const excludes = (0,external_node_path_.resolve)(this.original, await source.text(['rev-parse', '--git-path', 'info/exclude']));
        const foreign = this.mirror.nested.map((folder) => `/${folder.replace(/[*?[\\]/g, '\\$&')}/`);
        const lines = [(0,external_node_fs_.existsSync)(excludes) ? (0,external_node_fs_.readFileSync)(excludes, 'utf8') : '', 'node_modules', ...foreign];
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(git.gitFolder, 'info'), { recursive: true });
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(git.gitFolder, 'info/exclude'), `${lines.join('\n')}\n`);
        await git.text(['reset', '--quiet']);
        await git.text(['add', '--all']);
        const tree = await git.text(['write-tree']);
        if (tree !== (await git.text(['rev-parse', 'HEAD^{tree}'])))
            await git.text([
                'update-ref',
                'HEAD',
                await git.text([...IDENTITY, 'commit-tree', tree, '-p', 'HEAD', '-m', 'Working tree']),
            ]);
        return git.text(['rev-parse', 'HEAD']);
    }
    /** The variables that keep a job from the original. `own` are its suite's. */
    environment(own = {}) {
        const given = Object.entries({ ...process.env, ...own }).filter(([name, value]) => name in own || value?.includes(this.original));
        const moved = Object.fromEntries(given.map(([name, value = '']) => [name, this.mirror.redirected(value)]));
        const modules = moved['PYTHONPATH'] ?? process.env['PYTHONPATH'];
        return {
            ...moved,
            PYTHONPATH: [this.folder, modules].filter(Boolean).join(external_node_path_.delimiter),
            PYTHONDONTWRITEBYTECODE: '1',
        };
    }
    inject({ path, content }) {
        const broken = content();
        if (broken === undefined)
            (0,external_node_fs_.rmSync)((0,external_node_path_.join)(this.root, path));
        else
            (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(this.root, path), broken);
    }
    /** Takes out the fault and all that the checks wrote, so that no build of one fault is there for the next. */
    async restore() {
        this.mirror.restore();
        // The user may have edited the originals meanwhile.
        await (await this.git()).text(['reset', '--quiet', '--hard']);
    }
    dispose() {
        remove(this.folder);
    }
    /** Never another repository than the copy's own, whatever a check did to that. */
    async git() {
        const git = await git_git/* Git */.T.open(this.root);
        if ((0,external_node_path_.resolve)(git.gitFolder) !== (0,external_node_path_.join)(this.root, '.git') || (0,external_node_path_.resolve)(git.root) !== this.root)
            throw new errors/* UserError */.yo('The copy of the checkout is no longer a repository of its own, so calibration stops.');
        return git;
    }
}

// EXTERNAL MODULE: ./.build/core/glob.js
var glob = __webpack_require__(8204);
// EXTERNAL MODULE: ./.build/core/shadow/gate.js
var gate = __webpack_require__(6330);
// EXTERNAL MODULE: ./.build/core/shadow/observation.js
var shadow_observation = __webpack_require__(9175);
// EXTERNAL MODULE: ./.build/core/time.js
var time = __webpack_require__(831);
// EXTERNAL MODULE: ./.build/core/trust/classes.js
var trust_classes = __webpack_require__(2341);
// EXTERNAL MODULE: ./.build/core/words.js
var words = __webpack_require__(3265);
// EXTERNAL MODULE: ./.build/evidence/catalog.js
var catalog = __webpack_require__(365);
// EXTERNAL MODULE: ./.build/evidence/test-side.js
var test_side = __webpack_require__(6002);
// EXTERNAL MODULE: ./.build/git/base.js
var base = __webpack_require__(3800);
// EXTERNAL MODULE: ./.build/git/blobs.js
var blobs = __webpack_require__(2437);
// EXTERNAL MODULE: ./.build/git/history.js
var git_history = __webpack_require__(6017);
// EXTERNAL MODULE: ./.build/git/tree.js
var git_tree = __webpack_require__(7749);
// EXTERNAL MODULE: ./.build/record/process.js
var record_process = __webpack_require__(7023);
// EXTERNAL MODULE: ./.build/render/repair.js
var repair = __webpack_require__(1506);
// EXTERNAL MODULE: ./.build/store/ledger-store.js
var ledger_store = __webpack_require__(2987);
// EXTERNAL MODULE: ./.build/core/shadow/bindings.js
var bindings = __webpack_require__(7991);
// EXTERNAL MODULE: ./.build/core/shadow/classify.js
var classify = __webpack_require__(3879);
// EXTERNAL MODULE: ./.build/core/shadow/reported.js
var reported = __webpack_require__(2942);
// EXTERNAL MODULE: ./.build/record/recorder.js + 28 modules
var recorder = __webpack_require__(7817);
// EXTERNAL MODULE: ./.build/app/dispatch.js + 2 modules
var app_dispatch = __webpack_require__(7976);
// EXTERNAL MODULE: ./.build/app/local.js + 1 modules
var local = __webpack_require__(8895);
// EXTERNAL MODULE: ./.build/app/plan.js + 1 modules
var plan = __webpack_require__(3916);
;// CONCATENATED MODULE: ./.build/app/calibration-trial.js










/** Other tools' findings are about another change, so the plan does without them. */
async function planTrial({ sandbox, base, config }) {
    const planned = (0,app_dispatch/* onOneMachine */.VA)(await (0,local/* withSubject */.tX)({ cwd: sandbox.root, base, exact: true }, (subject) => (0,plan/* planSubject */.O)({ ...subject, config, workspace: undefined })));
    const why = 'Everything runs, to see what the fault breaks.';
    return { planned, dispatch: (0,app_dispatch/* dispatchOf */.W3)(planned, { stage: 'shadow', mode: 'full', why }, new Map()) };
}
function skipsSomething({ planned: { plan }, dispatch }) {
    const targeted = (0,bindings/* wouldRun */.TQ)(plan, dispatch);
    return plan.skipped.some(({ id }) => !targeted.has(id));
}
/** With no `timeoutMinutes` it is the baseline, where a failure is not retried. */
async function runTrial({ sandbox, stop }, { planned: { plan }, dispatch }, stdout, timeoutMinutes) {
    const results = [];
    for (const job of dispatch.jobs) {
        const body = await (0,recorder/* recordJob */.F)({
            job: { ...job, env: sandbox.environment(job.env), timeoutMinutes: timeoutMinutes ?? job.timeoutMinutes },
            root: sandbox.root,
            targeted: timeoutMinutes === undefined ? undefined : (0,bindings/* wouldRun */.TQ)(plan, dispatch),
            stdout,
            stop,
            save: () => { },
            dirtyFiles: async () => undefined,
            announce: () => { },
        });
        results.push((0,reported/* resultOf */.B)((0,bindings/* bindingOf */.hJ)(dispatch, job.id, 1), body));
    }
    return (0,classify/* classify */.L)(plan, dispatch, results);
}
function trialRecord(fault, counts, { planned, dispatch }, observation, occasion) {
    const { standing } = (0,app_dispatch/* judge */.S4)(planned, { ledger: (0,ledger_ledger/* openLedger */.au)({}), occasion, commit: `fault:${fault.id}`, failing: [] });
    const injected = { id: fault.id, fault: `${fault.kind} in ${(0,words/* placeOf */.$t)(fault.path, fault.line)}`, counts };
    return (0,ledger_record/* recordOf */.zv)({ plan: planned.plan, dispatch, observation, standing, passed: false, cancelled: false, injected }, standing.ts);
}

// EXTERNAL MODULE: ./.build/app/upkeep.js
var upkeep = __webpack_require__(6476);
;// CONCATENATED MODULE: ./.build/app/calibrate.js
// Breaks files on purpose, one at a time, to see whether the plans would catch what then fails.

























/** A fault that was tried under today's setup is tried again only after so long, to keep its class from going stale. */
const FRESH_DAYS = 14;
/** When so many faults that must break a selected check break nothing at all, the checks do not see the copy. */
const MOST_UNSEEN = 5;
/** A fault in a test selects that test, and so shows nothing. */
function candidates({ config, className }, tree, { planned }) {
    const declared = (0,trust_classes/* classesOf */.O)(config.trust);
    const classes = declared.filter(({ id, risk }) => (className === undefined ? risk !== 'critical' : id === className));
    if (className !== undefined && classes.length === 0)
        throw new errors/* UserError */.yo(`There is no class "${className}". ${(0,words/* suggest */.ZA)(className, declared.map(({ id }) => id))}`);
    const tests = new Set(planned.input.catalog.checks.filter(catalog/* runsTests */.Ev).map(({ path }) => path));
    const isWanted = (path) => declared.length === 0 || classes.some(({ holds }) => holds(path));
    return tree.paths.filter((path) => tree.isFile(path) && isWanted(path) && !tests.has(path) && !(0,test_side/* isTestFile */.hl)(path));
}
/** This shard's faults: first those never tried, then those whose trial is old or was under another setup. */
function* dueFaults({ state, shard, config }, drawn) {
    const setup = (0,upkeep/* setupOf */.N)(config);
    const again = [];
    for (const fault of drawn) {
        if (Number.parseInt(fault.id.slice(0, 8), 16) % shard.total !== shard.index)
            continue;
        const earlier = state.injected.get((0,ledger_record/* faultUnit */.HH)(fault.id));
        if (!earlier)
            yield fault;
        else if (earlier.setup !== setup || (0,time/* daysBetween */.YM)(earlier.ts, (0,ledger_store/* now */.t)()) > FRESH_DAYS)
            again.push(fault);
    }
    yield* again;
}
/** Inert files that break nothing are evidence for a class of prose, and not for the code that they lie beside. */
function proseTest({ config }, tree, { planned }) {
    const isInert = (0,glob/* matcher */.jN)(planned.input.policy.inert);
    const code = (0,trust_classes/* classesOf */.O)(config.trust).filter(({ holds }) => {
        const files = tree.paths.filter(holds);
        return files.filter(isInert).length * 2 <= files.length;
    });
    return (path) => isInert(path) && !code.some(({ holds }) => holds(path));
}
function resultOf(fault, { planned: { plan } }, observation) {
    const { id, path, kind, line } = fault;
    const failures = observation.failures.filter(({ relevance }) => relevance.relevant);
    const missed = (0,collections/* sortedUnique */.Z$)(failures.filter(shadow_observation/* isMiss */.J).flatMap(({ checks }) => checks));
    // A linter or a compiler may object to the fault's text, which shows nothing of what the tests load.
    const tests = new Set([...plan.selected, ...plan.skipped].filter(catalog/* runsTests */.Ev).map((check) => check.id));
    const brokeTest = failures.some(({ checks }) => checks.length === 0 || checks.some((check) => tests.has(check)));
    const verdict = failures.some(shadow_observation/* isMiss */.J)
        ? 'missed'
        : !observation.trial
            ? 'incomplete'
            : brokeTest
                ? 'caught'
                : 'harmless';
    const repairs = (0,collections/* sortedUnique */.Z$)(missed.map((check) => (0,repair/* repairFor */.x)(plan, check)));
    return {
        id,
        path,
        kind,
        line,
        verdict,
        failed: (0,collections/* sortedUnique */.Z$)(failures.flatMap(({ checks }) => checks)),
        missed,
        repairs,
    };
}
/** Returns how many minutes it took. */
async function requireGreen(bench, baseline, stdout) {
    const jobs = baseline.dispatch.workflowJobs.map(({ suite }) => suite);
    if (jobs.length > 0)
        throw new errors/* UserError */.yo(`Calibration runs every check, and cannot run the workflow's jobs ${(0,words/* listOf */.c3)(jobs)}. Give those suites a \`run\`.`);
    const [gap] = baseline.planned.plan.widenings;
    if (gap)
        throw new errors/* UserError */.yo(`Every plan is full, so there is nothing to calibrate. ${gap.detail} ${gap.fix ?? ''}`.trim());
    const start = performance.now();
    const observation = await runTrial(bench, baseline, stdout);
    const faults = [
        ...(0,gate/* jobFaults */.f)(observation),
        ...(observation.notRun.length > 0 ? [`${(0,words/* listOf */.c3)(observation.notRun)} did not run.`] : []),
    ];
    if (faults.length > 0)
        throw new errors/* UserError */.yo(`Calibration needs every check to pass with no fault, in a copy of the checkout. ${faults.join(' ')}`);
    return (performance.now() - start) / 60_000;
}
async function tryFaults(request, bench, start, quiet) {
    const { sandbox, base, stop } = bench;
    const git = await sandbox.git();
    const tree = await git_tree/* Tree */.P.read(git, new blobs/* GitBlobs */.L(git), base);
    const baseline = await planTrial(bench);
    const paths = candidates(request, tree, baseline);
    request.announce('Running every check with no fault');
    const minutes = await requireGreen(bench, baseline, request.stdout);
    const isProse = proseTest(request, tree, baseline);
    const results = [];
    const unskippable = new Set();
    const end = (ending) => ({ results, unskippable: [...unskippable], ending });
    const occasion = { ...request.occasion, kind: 'local', onDefault: false };
    let unseen = 0;
    for (const fault of dueFaults(request, drawFaults(tree, paths, request.seed))) {
        if (stop.aborted)
            return end('interrupted');
        if (results.length >= request.faults)
            return end('done');
        if ((performance.now() - start) / 60_000 + minutes > (request.budgetMinutes ?? Infinity))
            return end('out-of-time');
        if (unskippable.has(fault.path))
            continue;
        await sandbox.restore();
        sandbox.inject(fault);
        const trial = await planTrial(bench);
        if (!skipsSomething(trial)) {
            // A deletion may widen a plan that an edit would not.
            if (fault.kind !== 'deletion')
                unskippable.add(fault.path);
            continue;
        }
        // A fault may make a check wait for ever. Reruns need their time too.
        const observation = await runTrial(bench, trial, quiet, Math.max(2, minutes * 8));
        if (stop.aborted)
            return end('interrupted');
        const result = resultOf(fault, trial, observation);
        results.push(result);
        request.onResult(result);
        const isLoaded = (fault.kind === 'throw-at-load' || fault.kind === 'deletion') &&
            trial.planned.plan.selected.some((check) => check.chain && (0,catalog/* runsTests */.Ev)(check));
        if (isLoaded && ++unseen === MOST_UNSEEN && results.every(({ verdict }) => verdict === 'harmless')) {
            throw new errors/* UserError */.yo('No fault broke any test, so the tests seem not to load these files from the copy. If they test a build or an installed copy, make that part of their command.');
        }
        const counts = result.verdict !== 'harmless' || isProse(fault.path);
        await request.keep(trialRecord(fault, counts, trial, observation, occasion));
    }
    return end(results.length >= request.faults ? 'done' : 'no-more-faults');
}
async function calibrate(request) {
    const start = performance.now();
    const git = await git_git/* Git */.T.open(request.cwd);
    await (0,base/* requireCommit */.Fo)(new git_history/* History */.B(git), 'HEAD');
    const inCopy = async (stop) => {
        const sandbox = new Sandbox(git.root);
        const quiet = (0,external_node_fs_.openSync)(external_node_os_.devNull, 'w');
        try {
            request.announce('Copying the checkout');
            const base = await sandbox.fill();
            return await tryFaults(request, { sandbox, base, config: request.config, stop }, start, quiet);
        }
        finally {
            (0,external_node_fs_.closeSync)(quiet);
            sandbox.dispose();
        }
    };
    return withoutGitVariables(git, () => (0,record_process/* catchingSignals */.f)(inCopy));
}

// EXTERNAL MODULE: ./.build/app/local-ledger.js
var local_ledger = __webpack_require__(3159);
// EXTERNAL MODULE: ./.build/app/status.js
var app_status = __webpack_require__(7874);
;// CONCATENATED MODULE: ./.build/app/calibrate-here.js





/** Records each trial in the checkout's ledger, after the repairs that today's config makes. */
async function calibrateHere(options, choices) {
    const config = await (0,app_status.configHere)(options);
    const { store, occasion, upkeep } = await (0,local_ledger.openLocalLedger)(options);
    const pending = await upkeep(config, choices.announce);
    const { state } = await store.update((ledger, ts) => (0,ledger_ledger/* withEntries */.bA)(ledger, pending(ts)));
    const calibration = await calibrate({
        ...choices,
        cwd: options.cwd ?? process.cwd(),
        config,
        state,
        occasion: { repository: occasion.repository },
        keep: (record) => store.update((ledger, ts) => (0,ledger_ledger/* withEntries */.bA)(ledger, (0,ledger_record/* entriesOf */.Mc)({ ...record, ts }))),
    });
    return { ...calibration, classes: (await (0,app_status.status)(options, choices.announce)).classes };
}


/***/ }),

/***/ 7645:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G2: () => (/* binding */ parentsUnder),
/* harmony export */   NB: () => (/* binding */ isMember),
/* harmony export */   Tn: () => (/* binding */ isFunction),
/* harmony export */   cA: () => (/* binding */ lineOf),
/* harmony export */   nT: () => (/* binding */ isCall),
/* harmony export */   nk: () => (/* binding */ calledName),
/* harmony export */   tl: () => (/* binding */ parseScript),
/* harmony export */   xT: () => (/* binding */ keyName)
/* harmony export */ });
/* harmony import */ var _babel_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5429);

const PROPOSALS = [
    'decorators',
    'decoratorAutoAccessors',
    'deferredImportEvaluation',
    'sourcePhaseImports',
    'exportDefaultFrom',
    'deprecatedImportAssert',
];
const ATTEMPTS = {
    js: [['jsx'], ['jsx', ['flow', { all: true }]], ['jsx', 'typescript']],
    ts: [['typescript']],
    tsx: [['jsx', 'typescript']],
};
/** Throws the first attempt's syntax error when no reading of the dialect works. */
function parseScript(script, dialect) {
    const errors = [];
    for (const plugins of ATTEMPTS[dialect]) {
        try {
            return (0,_babel_parser__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(script, {
                sourceType: 'unambiguous',
                errorRecovery: true,
                attachComment: false,
                allowAwaitOutsideFunction: true,
                allowReturnOutsideFunction: true,
                createImportExpressions: true,
                plugins: [...PROPOSALS, ...plugins],
            });
        }
        catch (error) {
            errors.push(error);
        }
    }
    throw errors[0];
}
function isNode(value) {
    return typeof value === 'object' && value !== null && 'type' in value;
}
/** Every node under `root`, parents first, with its parent. */
function parentsUnder(root) {
    const parents = new Map([[root, undefined]]);
    for (const node of parents.keys()) {
        for (const field of Object.values(node)) {
            if (isNode(field))
                parents.set(field, node);
            else if (Array.isArray(field))
                for (const item of field)
                    if (isNode(item))
                        parents.set(item, node);
        }
    }
    return parents;
}
function lineOf(node) {
    return node.loc?.start.line ?? 1;
}
/** The name in `a.name`, `a['name']` or `{ name: … }`. Undefined when it is computed. */
function keyName(key, computed = false) {
    if (key.type === 'StringLiteral' || key.type === 'NumericLiteral')
        return String(key.value);
    return key.type === 'Identifier' && !computed ? key.name : undefined;
}
function isMember(node) {
    return node?.type === 'MemberExpression' || node?.type === 'OptionalMemberExpression';
}
function isCall(node) {
    return node?.type === 'CallExpression' || node?.type === 'OptionalCallExpression' || node?.type === 'NewExpression';
}
function isFunction(node) {
    return node !== undefined && 'params' in node && 'body' in node;
}
/** The name that a call goes by: `c` in `a.b.c()`. */
function calledName({ callee }) {
    return isMember(callee) ? keyName(callee.property, callee.computed) : keyName(callee);
}


/***/ }),

/***/ 1506:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ repairFor)
/* harmony export */ });
/* harmony import */ var _core_glob_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8204);

const MOST_PATHS = 3;
/** A path as a glob that matches it alone. */
const quoted = (path) => JSON.stringify((0,_core_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeGlob */ .yk)(path));
/** The config under which a plan's change selects a check that it skipped, as YAML to merge into one's own. */
function repairFor({ skipped, change }, id) {
    const check = skipped.find((candidate) => candidate.id === id);
    const paths = `[${change.paths
        .slice(0, MOST_PATHS)
        .map(({ path }) => quoted(path))
        .join(', ')}]`;
    // A boundary needs a file to stand in, and holds only for checks that run it.
    const isRunFile = /\.\w+$/.test(check?.path ?? '') && check?.type !== 'lint' && check?.type !== 'typecheck';
    const file = isRunFile && check?.providers.some((provider) => provider !== 'config') ? check.path : undefined;
    return file === undefined
        ? `checks: { ${check?.suite ?? id}: { inputs: ${paths} } }`
        : `boundaries: [{ in: ${quoted(file)}, reaches: ${paths}, why: it failed when that changed }]`;
}


/***/ })

};
