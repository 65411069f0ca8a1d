export const id = 266;
export const ids = [266];
export const modules = {

/***/ 57336:
/***/ ((module) => {

let p = process || {}, argv = p.argv || [], env = p.env || {}
let isColorSupported =
	!(!!env.NO_COLOR || argv.includes("--no-color")) &&
	(!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || ((p.stdout || {}).isTTY && env.TERM !== "dumb") || !!env.CI)

let formatter = (open, close, replace = open) =>
	input => {
		let string = "" + input, index = string.indexOf(close, open.length)
		return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close
	}

let replaceClose = (string, close, replace, index) => {
	let result = "", cursor = 0
	do {
		result += string.substring(cursor, index) + replace
		cursor = index + close.length
		index = string.indexOf(close, cursor)
	} while (~index)
	return result + string.substring(cursor)
}

let createColors = (enabled = isColorSupported) => {
	let f = enabled ? formatter : () => String
	return {
		isColorSupported: enabled,
		reset: f("\x1b[0m", "\x1b[0m"),
		bold: f("\x1b[1m", "\x1b[22m", "\x1b[22m\x1b[1m"),
		dim: f("\x1b[2m", "\x1b[22m", "\x1b[22m\x1b[2m"),
		italic: f("\x1b[3m", "\x1b[23m"),
		underline: f("\x1b[4m", "\x1b[24m"),
		inverse: f("\x1b[7m", "\x1b[27m"),
		hidden: f("\x1b[8m", "\x1b[28m"),
		strikethrough: f("\x1b[9m", "\x1b[29m"),

		black: f("\x1b[30m", "\x1b[39m"),
		red: f("\x1b[31m", "\x1b[39m"),
		green: f("\x1b[32m", "\x1b[39m"),
		yellow: f("\x1b[33m", "\x1b[39m"),
		blue: f("\x1b[34m", "\x1b[39m"),
		magenta: f("\x1b[35m", "\x1b[39m"),
		cyan: f("\x1b[36m", "\x1b[39m"),
		white: f("\x1b[37m", "\x1b[39m"),
		gray: f("\x1b[90m", "\x1b[39m"),

		bgBlack: f("\x1b[40m", "\x1b[49m"),
		bgRed: f("\x1b[41m", "\x1b[49m"),
		bgGreen: f("\x1b[42m", "\x1b[49m"),
		bgYellow: f("\x1b[43m", "\x1b[49m"),
		bgBlue: f("\x1b[44m", "\x1b[49m"),
		bgMagenta: f("\x1b[45m", "\x1b[49m"),
		bgCyan: f("\x1b[46m", "\x1b[49m"),
		bgWhite: f("\x1b[47m", "\x1b[49m"),

		blackBright: f("\x1b[90m", "\x1b[39m"),
		redBright: f("\x1b[91m", "\x1b[39m"),
		greenBright: f("\x1b[92m", "\x1b[39m"),
		yellowBright: f("\x1b[93m", "\x1b[39m"),
		blueBright: f("\x1b[94m", "\x1b[39m"),
		magentaBright: f("\x1b[95m", "\x1b[39m"),
		cyanBright: f("\x1b[96m", "\x1b[39m"),
		whiteBright: f("\x1b[97m", "\x1b[39m"),

		bgBlackBright: f("\x1b[100m", "\x1b[49m"),
		bgRedBright: f("\x1b[101m", "\x1b[49m"),
		bgGreenBright: f("\x1b[102m", "\x1b[49m"),
		bgYellowBright: f("\x1b[103m", "\x1b[49m"),
		bgBlueBright: f("\x1b[104m", "\x1b[49m"),
		bgMagentaBright: f("\x1b[105m", "\x1b[49m"),
		bgCyanBright: f("\x1b[106m", "\x1b[49m"),
		bgWhiteBright: f("\x1b[107m", "\x1b[49m"),
	}
}

module.exports = createColors()
module.exports.createColors = createColors


/***/ }),

/***/ 48266:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  calibrateCommand: () => (/* binding */ calibrateCommand)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 13 modules
var core = __webpack_require__(77094);
// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __webpack_require__(57336);
// EXTERNAL MODULE: ./.build/core/canonical.js
var canonical = __webpack_require__(13930);
// EXTERNAL MODULE: ./.build/core/errors.js
var errors = __webpack_require__(8005);
// EXTERNAL MODULE: ./.build/core/ledger/record.js
var record = __webpack_require__(46267);
// EXTERNAL MODULE: ./.build/store/artifacts.js
var artifacts = __webpack_require__(54383);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./.build/core/collections.js
var collections = __webpack_require__(40229);
// EXTERNAL MODULE: ./.build/core/text.js
var core_text = __webpack_require__(15677);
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
var paths = __webpack_require__(22720);
// EXTERNAL MODULE: ./.build/evidence/javascript/files.js
var files = __webpack_require__(56863);
// EXTERNAL MODULE: ./.build/evidence/javascript/syntax/parse.js
var parse = __webpack_require__(67645);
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
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/git/git.js
var git_git = __webpack_require__(15729);
// EXTERNAL MODULE: ./.build/store/lock.js
var lock = __webpack_require__(93173);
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
var glob = __webpack_require__(28204);
// EXTERNAL MODULE: ./.build/core/shadow/gate.js
var gate = __webpack_require__(56330);
// EXTERNAL MODULE: ./.build/core/shadow/observation.js
var shadow_observation = __webpack_require__(59175);
// EXTERNAL MODULE: ./.build/core/time.js
var time = __webpack_require__(90831);
// EXTERNAL MODULE: ./.build/core/trust/classes.js
var trust_classes = __webpack_require__(42341);
// EXTERNAL MODULE: ./.build/core/words.js
var words = __webpack_require__(93265);
// EXTERNAL MODULE: ./.build/evidence/catalog.js
var catalog = __webpack_require__(40365);
// EXTERNAL MODULE: ./.build/evidence/test-side.js
var test_side = __webpack_require__(6002);
// EXTERNAL MODULE: ./.build/git/base.js
var base = __webpack_require__(53800);
// EXTERNAL MODULE: ./.build/git/blobs.js
var blobs = __webpack_require__(82437);
// EXTERNAL MODULE: ./.build/git/history.js
var git_history = __webpack_require__(16017);
// EXTERNAL MODULE: ./.build/git/tree.js
var git_tree = __webpack_require__(97749);
// EXTERNAL MODULE: ./.build/record/process.js
var record_process = __webpack_require__(57023);
// EXTERNAL MODULE: ./.build/render/repair.js
var repair = __webpack_require__(11506);
// EXTERNAL MODULE: ./.build/store/ledger-store.js
var ledger_store = __webpack_require__(32987);
// EXTERNAL MODULE: ./.build/core/ledger/ledger.js
var ledger = __webpack_require__(28987);
// EXTERNAL MODULE: ./.build/core/shadow/bindings.js
var bindings = __webpack_require__(27991);
// EXTERNAL MODULE: ./.build/core/shadow/classify.js
var classify = __webpack_require__(83879);
// EXTERNAL MODULE: ./.build/core/shadow/reported.js
var reported = __webpack_require__(62942);
// EXTERNAL MODULE: ./.build/record/recorder.js + 11 modules
var recorder = __webpack_require__(67395);
// EXTERNAL MODULE: ./.build/app/dispatch.js + 1 modules
var app_dispatch = __webpack_require__(31711);
// EXTERNAL MODULE: ./.build/app/local.js + 1 modules
var local = __webpack_require__(78895);
// EXTERNAL MODULE: ./.build/app/plan.js + 1 modules
var plan = __webpack_require__(33916);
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
    const { standing } = (0,app_dispatch/* judge */.S4)(planned, { ledger: (0,ledger/* openLedger */.au)({}), occasion, commit: `fault:${fault.id}`, failing: [] });
    const injected = { id: fault.id, fault: `${fault.kind} in ${(0,words/* placeOf */.$t)(fault.path, fault.line)}`, counts };
    return (0,record/* recordOf */.zv)({ plan: planned.plan, dispatch, observation, standing, passed: false, cancelled: false, injected }, standing.ts);
}

// EXTERNAL MODULE: ./.build/app/upkeep.js
var upkeep = __webpack_require__(96476);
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
        const earlier = state.injected.get((0,record/* faultUnit */.HH)(fault.id));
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

// EXTERNAL MODULE: ./.build/app/status.js
var app_status = __webpack_require__(97874);
// EXTERNAL MODULE: ./.build/app/workflow-job.js + 1 modules
var workflow_job = __webpack_require__(28543);
// EXTERNAL MODULE: ./.build/app/workflow-ledger.js + 6 modules
var workflow_ledger = __webpack_require__(28883);
;// CONCATENATED MODULE: ./.build/app/calibrate-run.js
// One shard of a workflow's calibration. Its trials go into an artifact, for the next fold.








function filesOf(records) {
    return Object.fromEntries(records.map((record, index) => [`record-${index + 1}.json`, (0,canonical/* canonicalJson */.dj)(record)]));
}
async function upload(records, name) {
    if (records.length === 0)
        return;
    const blockers = records.filter(record/* isBlocker */.BE);
    // A run holds one artifact of each name, so only the first shard gets these two in. A fold finds the rest.
    const ignore = () => { };
    if (blockers.length > 0)
        await (0,artifacts/* uploadArtifact */.mz)(artifacts/* BLOCKER_ARTIFACT */.Ap, filesOf(blockers)).catch(ignore);
    await (0,artifacts/* uploadArtifact */.mz)(artifacts/* CALIBRATION_ARTIFACT */.yb, { 'shard.json': JSON.stringify(name) }).catch(ignore);
    try {
        await (0,artifacts/* uploadArtifact */.mz)(name, filesOf(records));
    }
    catch (error) {
        throw new errors/* UserError */.yo(`The trials could not be uploaded, so they do not count: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}
async function calibrateRun(run, choices) {
    const { folder: cwd, event, attempt, warn } = run;
    const { ledger, occasion } = await (0,workflow_ledger/* openWorkflowLedger */.J)(run, false);
    for (const { detail } of ledger.faults)
        warn(`${detail} Faults that were tried before may be tried again.`);
    const counts = occasion.onDefault && (await (0,workflow_job/* inspectCheckout */.dX)(cwd)).commit === event.sha;
    if (!counts)
        warn('Only a calibration of the default branch counts. These trials are shown, and not kept.');
    const records = [];
    try {
        return await calibrate({
            ...choices,
            cwd,
            config: await (0,app_status/* configHere */.Xt)({ cwd }),
            state: ledger.state,
            occasion: { repository: occasion.repository, ref: occasion.ref },
            keep: async (record) => records.push(record),
        });
    }
    finally {
        if (counts)
            await upload(records, (0,artifacts/* trialsArtifact */.so)(choices.shard.index, attempt));
    }
}

// EXTERNAL MODULE: ./.build/config/minutes.js
var minutes = __webpack_require__(37512);
;// CONCATENATED MODULE: ./.build/config/calibration.js
// The choices for a calibration, as a flag or an input spells them.


const DEFAULT_FAULTS = 20;
/** `nameOf` gives a choice's name as the user wrote it. */
function parseCalibration(given, nameOf) {
    const faults = given('faults') ?? String(DEFAULT_FAULTS);
    if (!/^[1-9]\d{0,3}$/.test(faults))
        throw new errors/* UserError */.yo(`${nameOf('faults')} must be a whole number from 1 to 9999.`);
    const [number = 0, total = 0] = /^(\d{1,3})\/(\d{1,3})$/
        .exec(given('shard') ?? '1/1')
        ?.slice(1)
        .map(Number) ?? [];
    if (number < 1 || number > total)
        throw new errors/* UserError */.yo(`${nameOf('shard')} must be like 2/4, for the second of four.`);
    return {
        className: given('class'),
        faults: Number(faults),
        seed: given('seed') ?? '1',
        shard: { index: number - 1, total },
        budgetMinutes: (0,minutes/* parseMinutes */.l)(given('budget-minutes'), nameOf('budget-minutes')),
    };
}

// EXTERNAL MODULE: ./.build/render/escape.js
var render_escape = __webpack_require__(66804);
// EXTERNAL MODULE: ./.build/render/markdown.js + 1 modules
var markdown = __webpack_require__(59619);
;// CONCATENATED MODULE: ./.build/render/calibration.js




const ENDINGS = {
    done: 'Run it again to try further faults.',
    'no-more-faults': 'No further fault can be tried until the files or the config change.',
    'out-of-time': 'The time ran out. Run it again to go on.',
    interrupted: 'It was interrupted. Run it again to go on.',
};
function describeResult({ path, line, kind, verdict, failed, missed }) {
    const effect = {
        caught: `the plan selected ${(0,words/* listOf */.c3)(failed) || 'what failed'}`,
        missed: `the plan skipped ${(0,words/* listOf */.c3)(missed) || 'a test that the catalog lacks'}`,
        harmless: 'no test failed',
        incomplete: 'the run did not finish, or its failure could not be placed',
    }[verdict];
    return `${kind.replaceAll('-', ' ')}, ${(0,words/* placeOf */.$t)(path, line)}: ${effect}`;
}
function renderResult(result, colors) {
    const tone = { caught: colors.green, missed: colors.red, harmless: colors.dim, incomplete: colors.yellow }[result.verdict];
    return `${tone(result.verdict.padEnd(10))} ${(0,render_escape/* plainText */.wh)(describeResult(result))}`;
}
function tally({ results }) {
    const count = (wanted) => results.filter(({ verdict }) => verdict === wanted).length;
    const rest = count('incomplete') > 0 ? `, ${count('incomplete')} incomplete` : '';
    return `${(0,words/* plural */.LS)(results.length, 'fault')}: ${count('caught')} caught, ${count('missed')} missed, ${count('harmless')} harmless${rest}`;
}
function notes({ unskippable, ending }) {
    const skipsNothing = unskippable.length > 0 ? `A change to ${(0,words/* listOf */.c3)(unskippable)} needs every check, so no fault there was run. ` : '';
    return skipsNothing + ENDINGS[ending];
}
const repairsOf = ({ results }) => (0,collections/* sortedUnique */.Z$)(results.flatMap(({ repairs }) => repairs));
const REPAIR = 'To repair the misses, add to these lists in the config:';
function renderCalibration(calibration, colors) {
    const repairs = repairsOf(calibration);
    const lines = [
        colors.bold(`Alibi: ${tally(calibration)}`),
        (0,render_escape/* plainText */.wh)(notes(calibration)),
        ...(repairs.length > 0 ? ['', REPAIR, ...repairs.map((repair) => `  ${(0,render_escape/* plainText */.wh)(repair)}`)] : []),
    ];
    return `${lines.join('\n')}\n`;
}
function renderCalibrationSummary(calibration) {
    const repairs = repairsOf(calibration);
    const missesFirst = calibration.results.toSorted((a, b) => Number(b.verdict === 'missed') - Number(a.verdict === 'missed'));
    return (0,markdown/* blocks */.Bv)([
        `### Alibi: ${tally(calibration)}`,
        (0,render_escape/* sentence */.em)(notes(calibration)),
        repairs.length > 0 && REPAIR,
        (0,markdown/* bullets */.e5)(repairs, 50, render_escape/* code */.aY),
        (0,markdown/* bullets */.e5)(missesFirst, 200, (result) => `**${result.verdict}** ${(0,render_escape/* sentence */.em)(describeResult(result))}`),
    ]);
}

// EXTERNAL MODULE: ./.build/action/log.js
var log = __webpack_require__(75987);
// EXTERNAL MODULE: ./.build/action/workflow-run.js
var workflow_run = __webpack_require__(19548);
;// CONCATENATED MODULE: ./.build/action/calibrate.js








async function calibrateCommand() {
    const colors = picocolors.createColors(!process.env['NO_COLOR']);
    const settings = parseCalibration((key) => core/* getInput */.V4(key) || undefined, (key) => `The input \`${key}\``);
    const calibration = await calibrateRun((0,workflow_run/* workflowRun */.t)(), {
        ...settings,
        stdout: 1,
        announce: log/* info */.pq,
        onResult: (result) => (0,log/* info */.pq)(renderResult(result, colors)),
    });
    (0,log/* info */.pq)(renderCalibration(calibration, colors));
    (0,log/* writeSummary */.Sy)(renderCalibrationSummary(calibration));
    const misses = calibration.results.filter(({ verdict }) => verdict === 'missed').length;
    if (misses > 0)
        (0,log/* fail */.fJ)(`The plans missed ${(0,words/* plural */.LS)(misses, 'injected fault')}. The job summary has the config that repairs that.`);
}


/***/ }),

/***/ 19548:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ workflowRun)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77094);
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61351);
/* harmony import */ var _github_event_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90528);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93578);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75987);





/** For a checkout that did not keep its credentials. */
function tokenConfig(token) {
    if (token === '')
        return undefined;
    const credential = Buffer.from(`x-access-token:${token}`).toString('base64');
    _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setSecret */ .Pq(credential);
    return { [`http.${_actions_github__WEBPACK_IMPORTED_MODULE_1__/* .context */ ._.serverUrl}/.extraheader`]: `AUTHORIZATION: basic ${credential}` };
}
function workflowRun() {
    return {
        folder: (0,_context_js__WEBPACK_IMPORTED_MODULE_3__/* .checkoutFolder */ .Dv)(),
        event: (0,_github_event_js__WEBPACK_IMPORTED_MODULE_2__/* .readEvent */ .j)(_actions_github__WEBPACK_IMPORTED_MODULE_1__/* .context */ ._),
        access: (0,_context_js__WEBPACK_IMPORTED_MODULE_3__/* .access */ .T_)(),
        remote: { fallbackConfig: tokenConfig(_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4('token')), onFetch: (what) => (0,_log_js__WEBPACK_IMPORTED_MODULE_4__/* .info */ .pq)(`Fetching ${what}`) },
        link: (0,_context_js__WEBPACK_IMPORTED_MODULE_3__/* .runLink */ .ut)(),
        attempt: (0,_context_js__WEBPACK_IMPORTED_MODULE_3__/* .runAttempt */ .Tm)(),
        runId: _actions_github__WEBPACK_IMPORTED_MODULE_1__/* .context */ ._.runId,
        workflow: (0,_context_js__WEBPACK_IMPORTED_MODULE_3__/* .workflowFile */ .EY)(),
        ledgerWorkflow: (0,_context_js__WEBPACK_IMPORTED_MODULE_3__/* .ledgerWorkflow */ .pQ)(),
        warn: _log_js__WEBPACK_IMPORTED_MODULE_4__/* .warn */ .R8,
    };
}


/***/ }),

/***/ 31711:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W3: () => (/* binding */ dispatchOf),
  X0: () => (/* binding */ dispatchWithoutArtifact),
  S4: () => (/* binding */ judge),
  VA: () => (/* binding */ onOneMachine),
  LS: () => (/* binding */ withSaving)
});

// EXTERNAL MODULE: ./.build/core/canonical.js
var canonical = __webpack_require__(13930);
// EXTERNAL MODULE: ./.build/core/collections.js
var collections = __webpack_require__(40229);
// EXTERNAL MODULE: ./.build/core/plan/plan.js
var plan_plan = __webpack_require__(43379);
// EXTERNAL MODULE: ./.build/core/dispatch/dispatch.js
var dispatch = __webpack_require__(5757);
// EXTERNAL MODULE: ./.build/core/dispatch/limits.js
var limits = __webpack_require__(6495);
// EXTERNAL MODULE: ./.build/core/dispatch/placeholders.js
var placeholders = __webpack_require__(64733);
// EXTERNAL MODULE: ./.build/core/dispatch/shards.js
var dispatch_shards = __webpack_require__(69146);
;// CONCATENATED MODULE: ./.build/core/dispatch/dispatcher.js







function workOf(request, mode) {
    const { plan, homes, durations = new Map() } = request;
    const bySuite = (checks) => (0,collections/* groupBy */.$z)((0,collections/* sortedBy */.VW)(checks, ({ id }) => id), ({ suite }) => suite);
    const all = bySuite([...plan.selected, ...plan.skipped]);
    const wanted = mode === 'full' ? all : bySuite(plan.selected);
    return (0,collections/* sortedBy */.VW)(Object.entries(request.suites), ([suite]) => suite).flatMap(([suite, setup]) => {
        // With an incomplete catalog, a runner may find tests in a suite that seems to have none.
        const mayHoldMore = !plan.catalogComplete && (0,placeholders/* usesPlaceholder */.U4)(setup.run ?? '', 'files');
        if (!wanted.has(suite) && !mayHoldMore)
            return [];
        const checks = ((0,placeholders/* isDivisible */.aW)(setup) ? wanted : all).get(suite) ?? [];
        const work = (0,dispatch_shards/* weigh */.vi)(checks.map(({ id, path }) => ({ id, path, ...homes?.get(id) })), durations);
        const most = plan.catalogComplete && (0,placeholders/* isDivisible */.aW)(setup) ? (setup.shards ?? 1) : 1;
        const entire = checks.length === (all.get(suite)?.length ?? 0);
        return [{ suite, setup, work, entire, shards: (0,dispatch_shards/* worthwhileShards */.f9)(work, most) }];
    });
}
/** Takes shards from the most divided suites until the rows fit in a matrix. */
function fitRows(suites) {
    let rows = suites.reduce((total, { setup, shards }) => total + shards * (0,dispatch_shards/* combinationsOf */.eW)(setup.matrix), 0);
    while (rows > limits/* MAX_ROWS */.p) {
        const widest = suites.reduce((best, suite) => (suite.shards > best.shards ? suite : best));
        if (widest.shards === 1)
            throw new RangeError(`The suites need ${rows} matrix rows, and at most ${limits/* MAX_ROWS */.p} fit.`);
        widest.shards--;
        rows -= (0,dispatch_shards/* combinationsOf */.eW)(widest.setup.matrix);
    }
}
function jobsOf({ suite, setup, work, entire, shards }, mode) {
    const rows = (0,dispatch_shards/* expandMatrix */.Eh)(setup.matrix).flatMap((values) => (0,dispatch_shards/* splitEvenly */.sL)(work, shards).map((checks, index) => ({ values, checks, shard: index + 1 })));
    const whole = entire && shards === 1 && !(0,placeholders/* needsFileList */.UL)(setup) && (mode === 'full' || !(0,placeholders/* isDivisible */.aW)(setup));
    return rows.map(({ values, checks, shard }, index) => {
        const shownValues = Object.values(values).join(', ');
        return {
            // A suite's name holds no dot, so no id can be another suite's.
            id: rows.length > 1 ? `${suite}.${index + 1}` : suite,
            name: [suite, shards > 1 && `${shard}/${shards}`, shownValues && `(${shownValues})`].filter(Boolean).join(' '),
            suite,
            run: setup.run ?? '',
            full: setup.full,
            junit: setup.junit,
            timeoutMinutes: setup['timeout-minutes'],
            cwd: setup.cwd,
            env: setup.env,
            values,
            checks,
            whole,
        };
    });
}
/** Packs the checks that must run into jobs: select first, then shard. Pure, like the planner. */
function createDispatch(request) {
    const { plan, stage, why } = request;
    const mode = (0,plan_plan/* isSufficient */.$)(plan.state) ? request.mode : 'full';
    const suites = workOf(request, mode);
    const commands = suites.filter(({ setup }) => setup.job === undefined);
    fitRows(commands);
    const running = new Set(suites.map(({ suite }) => suite));
    const body = {
        schema: dispatch/* DISPATCH_SCHEMA */.V,
        planId: plan.id,
        commit: plan.change.head,
        stage,
        mode,
        why,
        classes: request.classes ?? [],
        suites: Object.fromEntries(Object.keys(request.suites)
            .sort()
            .map((suite) => [suite, running.has(suite)])),
        jobs: commands.flatMap((suite) => jobsOf(suite, mode)),
        workflowJobs: suites.flatMap(({ suite, setup: { job }, work }) => job === undefined ? [] : [{ suite, job, checks: work.map(({ item }) => item) }]),
    };
    return (0,canonical/* sealed */.JW)(body);
}
/**
 * A dispatch whose jobs each run a whole suite and list no files, so that they fit in a matrix row. It serves
 * when the plan cannot travel as an artifact.
 */
function createSelfContainedDispatch(request) {
    const suites = Object.fromEntries(Object.entries(request.suites).map(([name, setup]) => [name, { ...setup, shards: 1 }]));
    const full = createDispatch({ ...request, suites, mode: 'full' });
    // What remains of a check is where its command runs.
    const places = (checks) => [
        ...new Map(checks.flatMap((check) => check.package !== undefined
            ? [[check.id, check]]
            : check.cwd !== undefined
                ? [[check.cwd, { id: check.cwd, cwd: check.cwd }]]
                : [])).values(),
    ];
    const body = {
        ...full,
        jobs: full.jobs.map((job) => ({ ...job, checks: job.whole ? places(job.checks) : job.checks })),
    };
    return (0,canonical/* sealed */.JW)(body);
}

// EXTERNAL MODULE: ./.build/core/shadow/bindings.js
var bindings = __webpack_require__(27991);
// EXTERNAL MODULE: ./.build/core/trust/classes.js
var trust_classes = __webpack_require__(42341);
// EXTERNAL MODULE: ./.build/core/trust/ramp.js
var ramp = __webpack_require__(7305);
// EXTERNAL MODULE: ./.build/core/trust/standing.js
var trust_standing = __webpack_require__(59549);
// EXTERNAL MODULE: ./.build/store/ledger-store.js
var ledger_store = __webpack_require__(32987);
// EXTERNAL MODULE: ./.build/app/upkeep.js
var upkeep = __webpack_require__(96476);
;// CONCATENATED MODULE: ./.build/app/dispatch.js









/** What the ledger's evidence allows this change. */
function judge({ plan, config }, situation) {
    const { trust } = config;
    const standing = (0,trust_standing/* standingOf */.YP)(situation, plan, { trust, setup: (0,upkeep/* setupOf */.N)(config), now: (0,ledger_store/* now */.t)() });
    return { standing, ruling: (0,ramp/* rule */.Hu)(plan, standing, { trust, isDeclared: config.checks !== undefined }) };
}
function requestOf({ plan, suites, homes, config }, ruling) {
    const classes = (0,trust_classes/* touchedBy */.v)(plan.change, config.trust).map(({ id, risk }) => ({ id, risk }));
    return { plan, suites, homes, classes, ...ruling };
}
function dispatchOf(planned, ruling, durations) {
    return createDispatch({ ...requestOf(planned, ruling), durations });
}
function dispatchWithoutArtifact(planned, ruling) {
    const why = ruling.mode === 'full' ? ruling.why : 'Everything runs, since the plan could not be uploaded.';
    return createSelfContainedDispatch(requestOf(planned, { ...ruling, why }));
}
/** One machine runs each suite once: a matrix and shards are for a workflow's runners. */
function onOneMachine(planned) {
    const suites = Object.entries(planned.suites).map(([name, suite]) => [name, { ...suite, matrix: undefined, shards: 1 }]);
    return { ...planned, suites: Object.fromEntries(suites) };
}
/** Adds the recorded time of what a dispatch leaves out. It stays unknown while one check has none. */
function withSaving(standing, { plan, suites }, dispatch, durations) {
    const dispatched = new Set((0,bindings/* dutiesOf */.wN)(dispatch).flatMap(({ checks }) => checks.map(({ id }) => id)));
    const seconds = plan.skipped
        .filter(({ id }) => !dispatched.has(id))
        .reduce((total, { id, suite }) => total + (durations.get(id) ?? NaN) * (0,dispatch_shards/* combinationsOf */.eW)(suites[suite]?.matrix), 0);
    return seconds > 0 ? (0,canonical/* sealed */.JW)({ ...standing, savedSeconds: seconds }) : standing;
}


/***/ }),

/***/ 6495:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ ROW_FIELDS),
/* harmony export */   p: () => (/* binding */ MAX_ROWS)
/* harmony export */ });
/** The most rows that a workflow's matrix may have. */
const MAX_ROWS = 256;
/** The fields that Alibi sets in each matrix row, beside the user's own values. */
const ROW_FIELDS = ['id', 'name', 'suite', 'artifact', 'job'];


/***/ }),

/***/ 69146:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Eh: () => (/* binding */ expandMatrix),
/* harmony export */   eW: () => (/* binding */ combinationsOf),
/* harmony export */   f9: () => (/* binding */ worthwhileShards),
/* harmony export */   sL: () => (/* binding */ splitEvenly),
/* harmony export */   vi: () => (/* binding */ weigh)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40229);

/** Starting a runner and installing on it costs about this much, so no shard is made for less work. */
const LEAST_SHARD_SECONDS = 30;
/** Stands in while no check of a suite has a recorded duration. */
const UNMEASURED_SECONDS = 5;
function combinationsOf(matrix) {
    return Object.values(matrix ?? {}).reduce((count, values) => count * values.length, 1);
}
function expandMatrix(matrix) {
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedBy */ .VW)(Object.entries(matrix ?? {}), ([key]) => key).reduce((rows, [key, values]) => rows.flatMap((row) => values.map((value) => ({ ...row, [key]: value }))), [{}]);
}
/** A check with no recorded duration counts as its suite's median. */
function weigh(checks, durations) {
    const known = checks.flatMap(({ id }) => durations.get(id) ?? []).sort((a, b) => a - b);
    const typical = known[known.length >> 1] ?? UNMEASURED_SECONDS;
    return checks.map((item) => ({ item, seconds: durations.get(item.id) ?? typical }));
}
function worthwhileShards(work, most) {
    const seconds = work.reduce((total, check) => total + check.seconds, 0);
    return Math.max(1, Math.min(most, work.length, Math.floor(seconds / LEAST_SHARD_SECONDS)));
}
/** Longest first, each into the lightest shard. */
function splitEvenly(work, count) {
    const shards = Array.from({ length: count }, () => ({ seconds: 0, items: [] }));
    for (const { item, seconds } of work.toSorted((a, b) => b.seconds - a.seconds || (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)(a.item.id, b.item.id))) {
        const lightest = shards.reduce((best, shard) => (shard.seconds - best.seconds || shard.items.length - best.items.length) < 0 ? shard : best);
        lightest.items.push(item);
        lightest.seconds += seconds;
    }
    return shards.map(({ items }) => (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedBy */ .VW)(items, ({ id }) => id));
}


/***/ }),

/***/ 56330:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ gateFaults),
/* harmony export */   f: () => (/* binding */ jobFaults)
/* harmony export */ });
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93265);
// The one required check. It goes by what ran, never by the plan's merits: a miss fails it only as a failed job.

const ENDINGS = { failure: 'failed', cancelled: 'was cancelled', skipped: 'was skipped' };
const DROPPED = 'GitHub drops an output that holds a secret; or the job does not list it under `outputs`.';
/** Why the jobs that Alibi dispatched do not all count as passed. */
function jobFaults({ jobs, mode, notRun }) {
    const endings = { failed: 'failed', interrupted: 'did not run to its end', missing: 'left no usable result' };
    return [
        ...jobs.flatMap(({ name, status }) => (status === 'passed' ? [] : [`The job ${name} ${endings[status]}.`])),
        ...(mode === 'targeted' && notRun.length > 0 ? [`${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(notRun)} had to run, and did not.`] : []),
    ];
}
/** With no evidence to say what had to run, a skipped job needs the plan's outputs as its excuse. */
function skipFaults({ needs, planJob }, outputs) {
    const { any, run } = outputs;
    if (!any && !run)
        return [`The job ${planJob} gave neither the output \`any\` nor \`run\`. ${DROPPED}`];
    const suites = new Map([...(run ?? '').matchAll(/"([\w-]+)":(true|false)/g)].map(([, suite, runs]) => [suite, runs === 'true']));
    const hadWork = any === 'true' || [...suites.values()].includes(true);
    const others = [...needs].filter(([id]) => id !== planJob);
    if (hadWork && others.length === 0)
        return ['There was work to do, and `needs` names no job that did it.'];
    return others
        .filter(([id, { result }]) => result === 'skipped' && hadWork && suites.get(id) !== false)
        .map(([id]) => `The job ${id} had to run, and was skipped.`);
}
/** Every reason to fail; none to pass. `observation` is absent when the plan did not travel as an artifact. */
function gateFaults(workflow, observation) {
    const { needs, planJob } = workflow;
    const plan = needs.get(planJob);
    if (!plan)
        return [`\`needs\` has no job ${planJob}. Add it there, or name the planning job in the input \`plan-job\`.`];
    if (plan.result !== 'success')
        return [`The job ${planJob} ${ENDINGS[plan.result]}, so nothing was verified.`];
    const ended = [...needs].flatMap(([id, { result }]) => result === 'failure' || result === 'cancelled' ? [`The job ${id} ${ENDINGS[result]}.`] : []);
    if (!observation)
        return [...ended, ...skipFaults(workflow, plan.outputs)];
    const planId = plan.outputs['plan-id'];
    const wasNotStarted = observation.jobs.some(({ status }) => status !== 'passed') &&
        [...needs.values()].some(({ result }) => result === 'skipped');
    return [
        ...new Set([...jobFaults(observation), ...ended]),
        ...(wasNotStarted ? [`If a job never started, an output of ${planJob} did not reach it. ${DROPPED}`] : []),
        ...(planId && planId !== observation.planId ? ['The stored plan is not the one that this run made.'] : []),
    ];
}


/***/ }),

/***/ 67645:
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

/***/ 11506:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ repairFor)
/* harmony export */ });
/* harmony import */ var _core_glob_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28204);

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
