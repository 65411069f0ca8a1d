export const id = 766;
export const ids = [766];
export const modules = {

/***/ 10208:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openLocalLedger: () => (/* binding */ openLocalLedger)
});

// EXTERNAL MODULE: ./.build/core/ledger/closings.js
var closings = __webpack_require__(98070);
// EXTERNAL MODULE: ./.build/core/ledger/failures.js
var failures = __webpack_require__(25793);
// EXTERNAL MODULE: ./.build/core/ledger/ledger.js
var ledger = __webpack_require__(28987);
// EXTERNAL MODULE: ./.build/core/ledger/scopes.js
var scopes = __webpack_require__(455);
// EXTERNAL MODULE: ./.build/git/base.js
var base = __webpack_require__(53800);
;// CONCATENATED MODULE: ./.build/git/branches.js

/** `HEAD` when none is checked out. */
async function currentBranch(git) {
    return (await git.find(['symbolic-ref', '--quiet', 'HEAD']))?.replace(/^refs\/heads\//, '') ?? 'HEAD';
}
async function localBranches(git) {
    return (await git.text(['for-each-ref', '--format=%(refname:lstrip=2)', 'refs/heads'])).split('\n');
}
async function defaultBranch(git) {
    const branches = await localBranches(git);
    return ((await (0,base/* remoteDefaultBranch */.Ki)(git))?.replace(/^origin\//, '') ??
        ['main', 'master'].find((name) => branches.includes(name)));
}
/** The first commit, which tells one repository from another. A shallow clone does not have it. */
async function rootCommit(git) {
    const roots = await git.text(['rev-list', '--max-parents=0', '--first-parent', '--ignore-missing', 'HEAD', '--']);
    return roots || undefined;
}

// EXTERNAL MODULE: ./.build/git/git.js
var git_git = __webpack_require__(15729);
// EXTERNAL MODULE: ./.build/git/history.js
var git_history = __webpack_require__(16017);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/core/errors.js
var errors = __webpack_require__(8005);
// EXTERNAL MODULE: ./.build/core/ledger/summary.js
var ledger_summary = __webpack_require__(97960);
// EXTERNAL MODULE: ./.build/core/ledger/recovery.js
var recovery = __webpack_require__(30257);
// EXTERNAL MODULE: ./.build/store/folder.js
var folder = __webpack_require__(72086);
// EXTERNAL MODULE: ./.build/store/ledger-store.js
var ledger_store = __webpack_require__(32987);
// EXTERNAL MODULE: ./.build/store/lock.js
var lock = __webpack_require__(93173);
;// CONCATENATED MODULE: ./.build/store/folder-ledger.js
// The ledger as a folder. Writers take a lock; readers take none, and write nothing.









/** Two files cannot change at once. The new summary waits under this name, and counts once the journal has changed. */
const NEXT_SUMMARY = 'summary.next';
const MOST_READS = 5;
class FolderLedger {
    folder;
    vet;
    constructor(folder, 
    /** Says why a ledger is not this repository's. */
    vet = (ledger) => ledger) {
        this.folder = folder;
        this.vet = vet;
    }
    async read() {
        try {
            return this.vet((0,ledger/* openLedger */.au)(this.files()));
        }
        catch (error) {
            const detail = `The ledger's files cannot be read (${(0,folder/* errorCode */.CA)(error) ?? (0,errors/* messageOf */.bD)(error)}).`;
            return (0,ledger/* emptyLedger */.Hg)({ code: 'ledger-unreadable', detail });
        }
    }
    update(change) {
        return this.rewrite((found, suffix) => {
            const damaged = found.faults.flatMap(({ file }) => (file ? [ledger/* LEDGER_FILES */.Sq[file]] : []));
            const keptAs = `${damaged[0] ?? ledger/* LEDGER_FILES */.Sq.summary}${suffix}`;
            const mended = (0,ledger/* withEntries */.bA)(found, (0,recovery/* damageEntries */.q)(found, keptAs, (0,ledger/* nextTime */.vf)(found, (0,ledger_store/* now */.t)())));
            return { next: change({ ...mended, faults: [] }, (0,ledger/* nextTime */.vf)(mended, (0,ledger_store/* now */.t)())), aside: damaged };
        });
    }
    reset() {
        return this.rewrite((found, suffix) => ({
            next: (0,recovery/* afresh */.S)(found, ledger/* LEDGER_FILES */.Sq.journal + suffix, (0,ledger/* nextTime */.vf)(found, (0,ledger_store/* now */.t)())),
            aside: [ledger/* LEDGER_FILES */.Sq.journal, ledger/* LEDGER_FILES */.Sq.summary],
        }), [...Object.values(ledger/* LEDGER_FILES */.Sq), NEXT_SUMMARY]);
    }
    path(name) {
        return (0,external_node_path_.join)(this.folder, name);
    }
    text(name) {
        try {
            return (0,external_node_fs_.readFileSync)(this.path(name), 'utf8');
        }
        catch (error) {
            if ((0,folder/* errorCode */.CA)(error) === 'ENOENT')
                return undefined;
            throw error;
        }
    }
    isReadable(name) {
        try {
            this.text(name);
            return true;
        }
        catch {
            return false;
        }
    }
    files() {
        const summaries = () => [this.text(NEXT_SUMMARY), this.text(ledger/* LEDGER_FILES */.Sq.summary)];
        for (let reads = 1;; reads++) {
            const [next, summary] = summaries();
            const journal = this.text(ledger/* LEDGER_FILES */.Sq.journal);
            const [nextAfter, summaryAfter] = summaries();
            if ((next !== nextAfter || summary !== summaryAfter) && reads < MOST_READS)
                continue;
            const isPending = next !== undefined && journal !== undefined && (0,ledger_summary/* isTailOf */.qZ)(next, journal);
            return { journal, summary: isPending ? next : summary, durations: this.text(ledger/* LEDGER_FILES */.Sq.durations), isPending };
        }
    }
    async rewrite(make, mayMove = []) {
        const publishSummary = () => (0,external_node_fs_.renameSync)(this.path(NEXT_SUMMARY), this.path(ledger/* LEDGER_FILES */.Sq.summary));
        try {
            (0,folder/* makePrivateFolder */.I2)(this.folder);
            return await (0,lock/* withLock */.k)(this.folder, (confirm) => {
                const suffix = `.set-aside-${(0,ledger_store/* now */.t)().replace(/\W/g, '')}`;
                for (const name of mayMove.filter((file) => !this.isReadable(file)))
                    (0,external_node_fs_.renameSync)(this.path(name), this.path(name + suffix));
                const files = this.files();
                if (files.isPending)
                    publishSummary();
                else
                    (0,external_node_fs_.rmSync)(this.path(NEXT_SUMMARY), { force: true });
                const { next, aside } = make(this.vet((0,ledger/* openLedger */.au)(files)), suffix);
                const { journal, summary, durations } = (0,ledger/* filesOf */.R8)(next);
                confirm();
                for (const name of aside.filter((file) => (0,external_node_fs_.existsSync)(this.path(file))))
                    (0,external_node_fs_.copyFileSync)(this.path(name), this.path(name + suffix), external_node_fs_.constants.COPYFILE_EXCL);
                (0,folder/* writeFiles */.hV)(this.folder, {
                    [NEXT_SUMMARY]: summary,
                    [ledger/* LEDGER_FILES */.Sq.journal]: journal,
                    ...(next.durations.size > 0 && { [ledger/* LEDGER_FILES */.Sq.durations]: durations }),
                });
                publishSummary();
                return next;
            });
        }
        catch (error) {
            if ((0,folder/* errorCode */.CA)(error) === undefined)
                throw error;
            throw new errors/* UserError */.yo(`The ledger in ${this.folder} cannot be written (${(0,errors/* messageOf */.bD)(error)}). Check --state, or run \`alibi ledger reset\`.`);
        }
    }
}

// EXTERNAL MODULE: ./.build/app/state-folder.js
var state_folder = __webpack_require__(29848);
// EXTERNAL MODULE: ./.build/app/upkeep.js
var upkeep = __webpack_require__(96476);
;// CONCATENATED MODULE: ./.build/app/local-ledger.js










const ROOT = 'git:';
const UNKNOWN_ROOT = 'shallow';
/** A repository is known by its first commit. A ledger that names one that is not here is another's. */
async function identify(git, history, { state }) {
    if (await history.isShallow())
        return { name: UNKNOWN_ROOT, isForeign: false };
    const named = [...state.repositories].filter((name) => name.startsWith(ROOT));
    for (const name of named)
        if (await history.commitAt(name.slice(ROOT.length)))
            return { name, isForeign: false };
    const root = await rootCommit(git);
    return { name: root === undefined ? UNKNOWN_ROOT : ROOT + root, isForeign: named.length > 0 };
}
async function openLocalLedger(options) {
    const git = await git_git/* Git */.T.open(options.cwd ?? process.cwd());
    const history = new git_history/* History */.B(git);
    const folder = await (0,state_folder/* stateFolder */.y)(options);
    const found = await new FolderLedger(folder).read();
    const { name, isForeign } = await identify(git, history, found);
    const vet = (read) => isForeign ? (0,ledger/* withFault */.Do)(read, { code: 'schema-mismatch', detail: 'The ledger is of another repository.' }) : read;
    const branch = await currentBranch(git);
    const scope = (0,scopes/* branchScope */.Pu)(branch);
    return {
        store: new FolderLedger(folder, vet),
        ledger: vet(found),
        occasion: { kind: 'local', repository: name, scope, onDefault: branch === (await defaultBranch(git)) },
        failing: isForeign ? [] : (0,failures/* failingIn */.If)(found.state, scope),
        async upkeep(config, warn) {
            const obtain = (commit) => history.commitAt(commit);
            const replans = await (0,upkeep/* replanMisses */.$)(found.state, { cwd: git.root, config, obtain, warn });
            const living = new Set([branch, ...(await localBranches(git))].map(scopes/* branchScope */.Pu));
            const ended = [...(0,closings/* openScopes */.Ax)(found.state)].filter((open) => open.startsWith((0,scopes/* branchScope */.Pu)('')) && !living.has(open));
            return (ts) => [...replans(ts), ...(0,closings/* retirements */.n4)(found.state, ended, ts)];
        },
    };
}


/***/ }),

/***/ 78895:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  tX: () => (/* binding */ withSubject)
});

// UNUSED EXPORTS: WORKING_TREE, readUserFile

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./.build/config/load.js
var load = __webpack_require__(24777);
// EXTERNAL MODULE: ./.build/core/errors.js
var errors = __webpack_require__(8005);
// EXTERNAL MODULE: ./.build/git/base.js
var git_base = __webpack_require__(53800);
// EXTERNAL MODULE: ./.build/git/comparison.js + 1 modules
var git_comparison = __webpack_require__(338);
// EXTERNAL MODULE: ./.build/git/git.js
var git_git = __webpack_require__(15729);
// EXTERNAL MODULE: ./.build/git/history.js
var git_history = __webpack_require__(16017);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./.build/git/working-tree.js



/** Git takes a file that is marked "assume unchanged" at its word, which would hide an edit. */
async function dropAssumptions(git, staged) {
    const assumed = staged.filter((line) => /^[a-z] /.test(line)).map((line) => line.slice(line.indexOf('\t') + 1));
    if (assumed.length === 0)
        return;
    await git.text(['update-index', '--no-assume-unchanged', '-z', '--stdin'], { input: `${assumed.join('\0')}\0` });
}
async function dirtySubmodules(git, staged) {
    if (!staged.some((line) => line.startsWith('160000', 2)))
        return [];
    const status = await git.output(['status', '--porcelain=v2', '-z', '--no-renames', '--ignore-submodules=none']);
    return status.split('\0').flatMap((line) => /^1 .. S.(?:M.|.U)(?: \S+){5} (.*)$/s.exec(line)?.[1] ?? []);
}
/**
 * The working tree, untracked files included, as a git tree. Git itself applies ignore rules, filters and
 * line endings; a scratch index and object folder keep the repository as it was.
 */
async function snapshotWorkingTree(git) {
    const places = await git.text(['rev-parse', '--git-path', 'index', '--git-path', 'objects']);
    const [index = '', objects = ''] = places.split('\n').map((place) => (0,external_node_path_.resolve)(git.root, place));
    const scratch = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'alibi-'));
    const dispose = () => (0,external_node_fs_.rmSync)(scratch, { recursive: true, force: true });
    try {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(scratch, 'objects'));
        // The index's own time tells git which of its cached file times it may trust.
        if ((0,external_node_fs_.existsSync)(index))
            (0,external_node_fs_.cpSync)(index, (0,external_node_path_.join)(scratch, 'index'), { preserveTimestamps: true });
        const scratchGit = git.withEnv({
            GIT_INDEX_FILE: (0,external_node_path_.join)(scratch, 'index'),
            GIT_OBJECT_DIRECTORY: (0,external_node_path_.join)(scratch, 'objects'),
            GIT_ALTERNATE_OBJECT_DIRECTORIES: objects.includes(external_node_path_.delimiter) ? JSON.stringify(objects) : objects,
        });
        const staged = (await scratchGit.output(['ls-files', '--stage', '-v', '-z'])).split('\0');
        await dropAssumptions(scratchGit, staged);
        await scratchGit.text(['add', '--update']);
        const others = await scratchGit.output([
            'ls-files',
            '--others',
            '--exclude-standard',
            '--exclude=node_modules/',
            '-z',
        ]);
        // A name that ends in a slash is another repository, which is no part of this one.
        const untracked = others.split('\0').filter((path) => path !== '' && !path.endsWith('/'));
        if (untracked.length > 0) {
            await scratchGit.text(['update-index', '--add', '--replace', '-z', '--stdin'], {
                input: `${untracked.join('\0')}\0`,
            });
        }
        const tree = await scratchGit.text(['write-tree']);
        return { git: scratchGit, tree, dirty: await dirtySubmodules(git, staged), untracked, dispose };
    }
    catch (error) {
        dispose();
        throw error;
    }
}

// EXTERNAL MODULE: ./.build/store/folder.js
var folder = __webpack_require__(72086);
;// CONCATENATED MODULE: ./.build/app/local.js
// Planning in a checkout, from revisions as a person writes them.









const WORKING_TREE = 'working-tree:';
function readUserFile(path, what) {
    try {
        return (0,external_node_fs_.readFileSync)(path);
    }
    catch (error) {
        const code = (0,folder/* errorCode */.CA)(error);
        const cause = code === 'ENOENT' ? 'does not exist' : code === 'EISDIR' ? 'is a folder' : `cannot be read (${(0,errors/* messageOf */.bD)(error)})`;
        throw new errors/* UserError */.yo(`The ${what} ${path || 'on standard input'} ${cause}. Check its path.`);
    }
}
async function baseOf(git, history, options, head) {
    if (options.base === undefined)
        return (0,git_base/* defaultBase */.px)(git, history, head);
    const base = await (0,git_base/* namedBase */.bq)(history, options.base, head, options.exact ?? false);
    // A head that lies behind the base adds nothing to it. Whoever names both wants to know how they differ.
    const isBehind = options.head !== undefined && head !== undefined && base.commits.includes(head);
    return isBehind ? (0,git_base/* namedBase */.bq)(history, options.base, head, true) : base;
}
/** Runs `use` on what `options` describe. With `supposed`, the change is those paths alone, as if they were edited. */
async function withSubject(options, use, supposed) {
    const git = await git_git/* Git */.T.open(options.cwd ?? process.cwd());
    const history = new git_history/* History */.B(git, { onFetch: options.onFetch });
    const config = options.config === undefined
        ? undefined
        : await (0,load/* readConfig */.X)(readUserFile(options.config, 'config file'), options.config);
    const checkedOut = await history.commitAt('HEAD');
    const commit = options.head === undefined ? checkedOut : await (0,git_base/* requireCommit */.Fo)(history, options.head);
    const head = supposed ? 'supposed' : commit === checkedOut ? 'same' : 'other';
    const workspace = { root: git.root, commits: checkedOut === undefined ? [] : [checkedOut], head };
    const base = supposed
        ? { commits: [commit ?? 'HEAD'], why: 'a supposed edit' }
        : await baseOf(git, history, options, commit);
    const bases = supposed ? [] : base.commits;
    if (options.head !== undefined && commit !== undefined) {
        return use({ comparison: await (0,git_comparison/* compare */.UD)(git, bases, commit, supposed), base, head: commit, config, workspace });
    }
    const snapshot = await snapshotWorkingTree(git);
    try {
        const comparison = await (0,git_comparison/* compare */.UD)(snapshot.git, bases, snapshot.tree, supposed ?? snapshot.dirty);
        return await use({
            comparison,
            base,
            head: WORKING_TREE + snapshot.tree,
            config,
            workspace: { ...workspace, untracked: snapshot.untracked },
        });
    }
    finally {
        snapshot.dispose();
    }
}


/***/ }),

/***/ 33916:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O: () => (/* binding */ planSubject)
});

// EXTERNAL MODULE: ./.build/config/config.js
var config_config = __webpack_require__(83071);
// EXTERNAL MODULE: ./.build/config/load.js
var load = __webpack_require__(24777);
// EXTERNAL MODULE: ./.build/core/canonical.js
var canonical = __webpack_require__(13930);
// EXTERNAL MODULE: ./.build/core/errors.js
var errors = __webpack_require__(8005);
// EXTERNAL MODULE: ./.build/core/plan/planner.js + 4 modules
var planner = __webpack_require__(98214);
// EXTERNAL MODULE: ./.build/evidence/assemble.js + 8 modules
var assemble = __webpack_require__(33199);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/config/findings.js
var findings = __webpack_require__(6483);
// EXTERNAL MODULE: ./.build/core/collections.js
var collections = __webpack_require__(40229);
// EXTERNAL MODULE: ./.build/git/comparison.js + 1 modules
var git_comparison = __webpack_require__(338);
;// CONCATENATED MODULE: ./.build/app/findings.js
// Reads the files that other tools left in the checkout. Providers see git trees alone, so this falls to the use case.





const MOST_MIB = 128;
function readInside(root, file) {
    try {
        const real = (0,external_node_fs_.realpathSync)((0,external_node_path_.join)(root, file));
        const inner = (0,external_node_path_.relative)((0,external_node_fs_.realpathSync)(root), real);
        const segments = inner.toLowerCase().split(external_node_path_.sep);
        if ((0,external_node_path_.isAbsolute)(inner) || segments[0] === '..' || segments.includes('.git'))
            return { fault: 'lies outside the checkout' };
        const stats = (0,external_node_fs_.statSync)(real);
        // Opening a named pipe would wait for ever.
        if (!stats.isFile())
            return { fault: 'is not a file' };
        if (stats.size > MOST_MIB * 1024 * 1024)
            return { fault: `is larger than ${MOST_MIB} MiB` };
        return { content: (0,external_node_fs_.readFileSync)(real), writtenAt: stats.mtimeMs };
    }
    catch (error) {
        const code = (0,collections/* isRecord */.u4)(error) ? error['code'] : undefined;
        return code === 'ENOENT' || code === 'ENOTDIR' ? {} : { fault: `cannot be opened (${String(code)})` };
    }
}
function lastEdit(root, { differences }) {
    let last = { path: '', at: 0 };
    for (const { path, status } of differences) {
        try {
            const at = status === 'deleted' ? 0 : (0,external_node_fs_.lstatSync)((0,external_node_path_.join)(root, path)).mtimeMs;
            if (at > last.at)
                last = { path, at };
        }
        catch {
            // A sparse checkout lacks some files.
        }
    }
    return last;
}
/** Also gives the comparison without those files, which are no part of the change. */
function readFindings(sources, given, workspace) {
    if (!sources?.length || !workspace)
        return { comparison: given };
    const { root, commits, head, untracked = [] } = workspace;
    const comparison = (0,git_comparison/* withoutAdded */.RV)(given, untracked.filter((path) => sources.some(({ file }) => file === path)));
    const edit = (0,collections/* once */.Oo)(() => lastEdit(root, comparison));
    const staleness = ({ format, file }, writtenAt) => {
        if (findings/* FINDING_FORMATS */.f[format].sort === 'coverage' || head === 'supposed')
            return undefined;
        if (head === 'other')
            return 'describes the checkout, and another commit is being planned';
        if (comparison.head.has(file))
            return 'is committed, so it was not written for this change';
        return writtenAt < edit().at ? `was written before ${edit().path} last changed` : undefined;
    };
    const files = sources
        // A list speaks of the real change, and says nothing of a supposed one.
        .filter(({ format }) => head !== 'supposed' || findings/* FINDING_FORMATS */.f[format].sort !== 'list')
        .map((source) => {
        const { writtenAt, ...read } = readInside(root, source.file);
        return { source, ...read, stale: writtenAt === undefined ? undefined : staleness(source, writtenAt) };
    });
    return { comparison, findings: { files, commits, roots: [root, (0,external_node_fs_.realpathSync)(root)] } };
}

;// CONCATENATED MODULE: ./.build/app/plan.js







const isConfigPath = (path) => config_config/* CONFIG_PATHS */.iE.some((candidate) => candidate === path);
/** The suites that a change of the config takes away or alters. Reviewers should see those. */
function suiteChanges(earlier, later) {
    return Object.entries(earlier.checks ?? {}).flatMap(([name, suite]) => {
        const now = later.checks?.[name];
        if (now === undefined)
            return [{ code: 'suite-removed', detail: `This change removes the suite ${name} from the config.` }];
        return (0,canonical/* canonicalJson */.dj)(now) === (0,canonical/* canonicalJson */.dj)(suite)
            ? []
            : [{ code: 'suite-rewritten', detail: `This change rewrites the suite ${name}.` }];
    });
}
/** Checks come from the head, where they must run. Policy and trust come from the base, so no change loosens its own. */
async function configOf(comparison) {
    const config = (await (0,load/* loadConfig */.Z)(comparison.head)) ?? config_config/* EMPTY_CONFIG */.$v;
    if (!comparison.differences.some(({ path }) => isConfigPath(path)))
        return { config, gaps: [] };
    let earlier = config_config/* EMPTY_CONFIG */.$v;
    try {
        earlier = (await (0,load/* loadConfig */.Z)(comparison.base())) ?? config_config/* EMPTY_CONFIG */.$v;
    }
    catch (error) {
        // The change may be the one that repairs it, and runs in full anyway.
        if (!(error instanceof errors/* ConfigError */.xL))
            throw error;
    }
    // The base's rules may name components that only the base declares.
    const components = { ...earlier.components, ...config.components };
    return {
        config: { ...config, components, policy: earlier.policy, trust: earlier.trust },
        gaps: suiteChanges(earlier, config),
    };
}
async function planSubject(subject) {
    const { comparison, base, head, config: given, failing = [], workspace } = subject;
    const { config, gaps } = given ? { config: given, gaps: [] } : await configOf(comparison);
    const [baseCommit = null] = base.commits;
    if (baseCommit === null)
        gaps.push({ code: 'no-base', detail: `There is no base to compare with: ${base.why}.` });
    const differences = comparison.differences.filter(({ path }) => !given || !isConfigPath(path));
    const evidence = await (0,assemble/* assembleEvidence */.a)({
        ...readFindings(config.findings, { ...comparison, differences }, workspace),
        base: baseCommit,
        head,
        config,
        gaps,
    });
    const checks = new Set(evidence.input.catalog.checks.map(({ id }) => id));
    const input = { ...evidence.input, failing: failing.filter((id) => checks.has(id)) };
    return { ...evidence, input, plan: (0,planner/* createPlan */.qT)(input), config, base };
}


/***/ }),

/***/ 29848:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ stateFolder)
/* harmony export */ });
/* unused harmony export lastRunFolder */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15729);


/** Where the ledger and the last run's evidence are kept. */
async function stateFolder({ state, cwd = process.cwd() }) {
    return state === undefined ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)((await _git_git_js__WEBPACK_IMPORTED_MODULE_1__/* .Git */ .T.open(cwd)).gitFolder, 'alibi') : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, state);
}
async function lastRunFolder(options) {
    return join(await stateFolder(options), 'last-run');
}


/***/ }),

/***/ 97874:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Xt: () => (/* binding */ configHere),
/* harmony export */   c2: () => (/* binding */ statusOf)
/* harmony export */ });
/* unused harmony export status */
/* harmony import */ var _config_config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83071);
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24777);
/* harmony import */ var _core_ledger_failures_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25793);
/* harmony import */ var _core_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28987);
/* harmony import */ var _core_trust_classes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42341);
/* harmony import */ var _core_trust_ramp_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7305);
/* harmony import */ var _core_trust_readiness_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1701);
/* harmony import */ var _store_ledger_store_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(32987);
/* harmony import */ var _local_ledger_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(10208);
/* harmony import */ var _local_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(78895);
/* harmony import */ var _upkeep_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(96476);
// Where a checkout stands. It writes nothing.











function configHere(options) {
    return (0,_local_js__WEBPACK_IMPORTED_MODULE_8__/* .withSubject */ .tX)(options, async ({ config, comparison }) => config ?? (await (0,_config_load_js__WEBPACK_IMPORTED_MODULE_1__/* .loadConfig */ .Z)(comparison.head)) ?? _config_config_js__WEBPACK_IMPORTED_MODULE_0__/* .EMPTY_CONFIG */ .$v, []);
}
function statusOf(ledger, config) {
    const { trust } = config;
    const today = { trust, setup: (0,_upkeep_js__WEBPACK_IMPORTED_MODULE_9__/* .setupOf */ .N)(config), now: (0,_store_ledger_store_js__WEBPACK_IMPORTED_MODULE_10__/* .now */ .t)() };
    return {
        openFailures: (0,_core_ledger_failures_js__WEBPACK_IMPORTED_MODULE_2__/* .openFailuresOf */ .TU)(ledger.state),
        classes: (0,_core_trust_classes_js__WEBPACK_IMPORTED_MODULE_4__/* .classesOf */ .O)(trust).map((trustClass) => ({
            ...(0,_core_trust_readiness_js__WEBPACK_IMPORTED_MODULE_6__/* .readiness */ .x)(ledger, trustClass, today),
            ceiling: (0,_core_trust_ramp_js__WEBPACK_IMPORTED_MODULE_5__/* .ceilingOver */ .w0)(trustClass, { trust, isDeclared: config.checks !== undefined }),
        })),
        faults: ledger.faults,
    };
}
/** As the next run would find things: with the repairs that it would record. */
async function status(options, warn) {
    const config = await configHere(options);
    const local = await openLocalLedger(options);
    const pending = await local.upkeep(config, warn);
    return statusOf(withEntries(local.ledger, pending(nextTime(local.ledger, now()))), config);
}


/***/ }),

/***/ 96476:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ replanMisses),
/* harmony export */   N: () => (/* binding */ setupOf)
/* harmony export */ });
/* harmony import */ var _core_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13930);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8005);
/* harmony import */ var _core_ledger_closings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98070);
/* harmony import */ var _core_plan_planner_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98214);
/* harmony import */ var _evidence_declared_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94070);
/* harmony import */ var _evidence_providers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24493);
/* harmony import */ var _store_ledger_store_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(32987);
/* harmony import */ var _local_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78895);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(33916);









const MOST_REPLANS = 5;
/** The digest of all that decides a plan, other than the repository's files. */
function setupOf(config) {
    const providers = [_evidence_declared_js__WEBPACK_IMPORTED_MODULE_3__/* .CONFIG_PROVIDER */ .JY, ..._evidence_providers_js__WEBPACK_IMPORTED_MODULE_4__/* .PROVIDERS */ .x, ..._evidence_providers_js__WEBPACK_IMPORTED_MODULE_4__/* .SUPPLEMENTS */ .l].map(({ id, version }) => [id, version]);
    const deciding = { ...config, $schema: undefined, trust: undefined };
    return (0,_core_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .identityOf */ .cu)([deciding, providers, _core_plan_planner_js__WEBPACK_IMPORTED_MODULE_2__/* .PLANNER_VERSION */ ._E]).slice(0, 16);
}
/** The miss's own commits where they can be had, and else an edit of the same paths in today's files. */
async function replan({ base, commit, paths }, { cwd, config, obtain }) {
    const hasCommits = base !== null && (await obtain(base)) !== undefined && (await obtain(commit)) !== undefined;
    if (!hasCommits && !paths)
        return undefined;
    const planned = await (0,_local_js__WEBPACK_IMPORTED_MODULE_5__/* .withSubject */ .tX)(hasCommits ? { cwd, base, head: commit, exact: true } : { cwd }, (subject) => (0,_plan_js__WEBPACK_IMPORTED_MODULE_6__/* .planSubject */ .O)({ ...subject, config, workspace: undefined }), hasCommits ? undefined : paths);
    return planned.plan;
}
/** A few at a time. One that cannot be planned now stays due. */
async function replanMisses(state, workshop) {
    const setup = setupOf(workshop.config);
    const replanned = [];
    for (const miss of (0,_core_ledger_closings_js__WEBPACK_IMPORTED_MODULE_1__/* .dueForReplan */ .ip)(state, setup, (0,_store_ledger_store_js__WEBPACK_IMPORTED_MODULE_7__/* .now */ .t)())) {
        try {
            if (replanned.push({ miss, plan: await replan(miss.data, workshop) }) === MOST_REPLANS)
                break;
        }
        catch (error) {
            workshop.warn(`The miss ${miss.entry.topic} could not be replanned: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .messageOf */ .bD)(error)}`);
        }
    }
    return (ts) => replanned.map(({ miss, plan }) => (0,_core_ledger_closings_js__WEBPACK_IMPORTED_MODULE_1__/* .replanEntry */ .$J)(miss, plan, setup, ts));
}


/***/ }),

/***/ 28883:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  J: () => (/* binding */ openWorkflowLedger),
  M: () => (/* binding */ sourcesFor)
});

// EXTERNAL MODULE: ./.build/core/collections.js
var collections = __webpack_require__(40229);
// EXTERNAL MODULE: ./.build/core/ledger/failures.js
var failures = __webpack_require__(25793);
// EXTERNAL MODULE: ./.build/core/ledger/ledger.js
var ledger_ledger = __webpack_require__(28987);
// EXTERNAL MODULE: ./.build/github/client.js
var client = __webpack_require__(73021);
// EXTERNAL MODULE: ./.build/core/ledger/scopes.js
var scopes = __webpack_require__(455);
;// CONCATENATED MODULE: ./.build/github/provenance.js
// Which run an artifact came from. Its listing alone cannot tell the default branch from a fork's branch or a tag
// of the same name, nor a push from a run that another event started.


const BRANCH_EVENTS = ['push', 'schedule', 'workflow_dispatch'];
const CHANGE_EVENTS = ['pull_request', 'merge_group'];
/** Other events may run a fork's code under the repository's name. */
function isRecordedEvent(event) {
    return BRANCH_EVENTS.includes(event) || CHANGE_EVENTS.includes(event);
}
const withoutRef = (path) => path.replace(/@.*/, '');
async function workflowOfRun({ rest, repo }, runId) {
    return withoutRef((await rest.actions.getWorkflowRun({ ...repo, run_id: runId })).data.path);
}
class Provenance {
    api;
    home;
    origins = new Map();
    history = new Map();
    // By the branch, since a bare name in a comparison could mean a tag.
    tip = (0,collections/* once */.Oo)(async () => {
        const { api, home } = this;
        return (await api.rest.repos.getBranch({ ...api.repo, branch: home.defaultBranch })).data.commit.sha;
    });
    constructor(api, home) {
        this.api = api;
        this.home = home;
    }
    /** Undefined unless the run is of the repository's own code. */
    origin(runId) {
        return (0,collections/* ensure */.D8)(this.origins, runId, async () => {
            // A run that is not found has listed artifacts all the same, so that is trouble and no answer.
            const { data: run } = await this.api.rest.actions.getWorkflowRun({ ...this.api.repo, run_id: runId });
            const isOwn = [run.repository, run.head_repository].every((repo) => repo?.id === this.home.repositoryId);
            if (!isOwn || !isRecordedEvent(run.event))
                return undefined;
            return {
                event: run.event,
                path: withoutRef(run.path),
                branch: run.head_branch,
                commit: run.head_sha,
                conclusion: run.conclusion,
            };
        });
    }
    async isOfDefaultBranch({ event, branch, commit }) {
        if (!BRANCH_EVENTS.includes(event) || branch !== this.home.defaultBranch)
            return false;
        return commit === this.home.knownCommit || (0,collections/* ensure */.D8)(this.history, commit, () => this.isInHistory(commit));
    }
    async isInHistory(commit) {
        const tip = await this.tip();
        if (commit === tip)
            return true;
        const request = { ...this.api.repo, basehead: `${commit}...${tip}`, per_page: 1 };
        const comparison = await (0,client/* unlessMissing */.F2)(this.api.rest.repos.compareCommitsWithBasehead(request));
        return comparison?.status === 'ahead' || comparison?.status === 'identical';
    }
}

;// CONCATENATED MODULE: ./.build/github/occasion.js


/** What kind of run an event makes. One that cannot be shown to be the repository's own counts as a fork's. */
function occasionOf({ name, ref, payload }, repository, link) {
    const { pull_request: pull, merge_group: group } = payload;
    const defaultBranch = payload.repository?.default_branch;
    const baseScopeFor = (target) => defaultBranch !== undefined && target === `refs/heads/${defaultBranch}` ? (0,scopes/* branchScope */.Pu)(defaultBranch) : undefined;
    const shared = { repository, ref: link, onDefault: false };
    if (pull) {
        const isOwn = pull.head.repo?.id !== undefined && pull.head.repo.id === pull.base.repo?.id;
        return {
            ...shared,
            kind: name !== 'pull_request' ? 'other' : isOwn ? 'pull-request' : 'fork',
            pullRequest: pull.number,
            scope: (0,scopes/* pullScope */.iH)(pull.number),
            baseScope: baseScopeFor(`refs/heads/${pull.base.ref}`),
        };
    }
    if (group)
        return { ...shared, kind: 'merge-group', baseScope: baseScopeFor(group.base_ref) };
    const scope = BRANCH_EVENTS.includes(name) ? baseScopeFor(ref) : undefined;
    return {
        ...shared,
        kind: name === 'push' ? 'push' : 'other',
        scope,
        baseScope: scope,
        onDefault: scope !== undefined,
    };
}

// EXTERNAL MODULE: ./.build/core/ledger/event.js + 1 modules
var ledger_event = __webpack_require__(37723);
// EXTERNAL MODULE: ./.build/core/ledger/record.js
var record = __webpack_require__(46267);
// EXTERNAL MODULE: ./.build/core/time.js
var time = __webpack_require__(90831);
// EXTERNAL MODULE: ./.build/core/words.js
var words = __webpack_require__(93265);
// EXTERNAL MODULE: ./.build/store/artifacts.js
var artifacts = __webpack_require__(54383);
// EXTERNAL MODULE: ./.build/store/ledger-store.js
var ledger_store = __webpack_require__(32987);
// EXTERNAL MODULE: ./.build/core/errors.js
var errors = __webpack_require__(8005);
// EXTERNAL MODULE: ./.build/core/shadow/bundle.js
var bundle = __webpack_require__(62249);
// EXTERNAL MODULE: ./.build/core/shadow/documents.js + 1 modules
var documents = __webpack_require__(31638);
// EXTERNAL MODULE: ./.build/core/trust/standing.js
var standing = __webpack_require__(59549);
// EXTERNAL MODULE: ./.build/core/ledger/recovery.js
var recovery = __webpack_require__(30257);
;// CONCATENATED MODULE: ./.build/store/artifact-ledger/union.js
// The first half of a fold: the newest trusted ledgers as one.





const MOST_FOLD_PAGES = 30;
const MOST_CANDIDATES = 30;
const MOST_UNIONS = 3;
/** A damaged ledger gives what is sound of it, and an error. `parts` are the artifacts that went in, newest first. */
async function uniteLedgers(sources) {
    const { items, complete } = await sources.listLedgers(MOST_FOLD_PAGES, MOST_UNIONS);
    const parts = [];
    let united;
    for (const artifact of items.filter(({ expired }) => !expired).slice(0, MOST_CANDIDATES)) {
        // One from before the horizon was either united or has had its records read again.
        const isCovered = united?.state.seen.has(artifact.id) || artifact.created < (united?.state.horizon ?? '');
        if (isCovered || !(await sources.isTrusted(artifact)))
            continue;
        const found = await sources.ledgerIn(artifact);
        if (found.faults.some(({ code }) => code === 'schema-mismatch'))
            return { ledger: found, parts };
        const damage = (0,recovery/* damageEntries */.q)(found, `${artifacts/* LEDGER_ARTIFACT */.h5}/${artifact.id}`, (0,ledger_ledger/* nextTime */.vf)(found, (0,ledger_store/* now */.t)()));
        const durations = new Map([...found.durations, ...(united?.durations ?? [])]);
        united = (0,ledger_ledger/* withEntries */.bA)({ ...(united ?? found), durations, faults: [] }, [...found.journal.events, ...damage]);
        if (parts.push(artifact) === MOST_UNIONS)
            break;
    }
    const expired = items.find((artifact) => artifact.expired);
    if (united || (complete && !expired && items.length <= MOST_CANDIDATES))
        return { ledger: united ?? (0,ledger_ledger/* emptyLedger */.Hg)(), parts };
    const action = 'An earlier ledger expired or could not be found, and with it any open miss.';
    return {
        ledger: (0,ledger_ledger/* withEntries */.bA)((0,ledger_ledger/* emptyLedger */.Hg)(), [(0,ledger_event/* errorEntry */.Nb)((0,ledger_store/* now */.t)(), ['lost ledger', (expired ?? items[0])?.id], action)]),
        parts,
    };
}

;// CONCATENATED MODULE: ./.build/store/artifact-ledger/intake.js
// The second half of a fold: the records that its ledger lacks, as far as the calls last.






/** Left for dismissals and closed pull requests, and for the artifact in hand. */
const SPARE_CALLS = 40;
/** One artifact that GitHub cannot serve must not hold up the rest. Several in a fold mean that GitHub is down. */
const MOST_TROUBLES = 3;
class Intake {
    sources;
    state;
    records = [];
    /** The artifacts that are dealt with for good. */
    seen = [];
    /** Evidence that is gone. */
    gaps = [];
    /** Why some artifacts are left for the next fold. */
    troubles = [];
    isCutShort = false;
    constructor(sources, state) {
        this.sources = sources;
        this.state = state;
    }
    get isWhole() {
        return !this.isCutShort && this.troubles.length === 0;
    }
    /** Blockers first, and the oldest first. */
    async gather() {
        const { shelf } = this.sources;
        const { horizon } = this.state;
        const blockers = await shelf.listSince(artifacts/* BLOCKER_ARTIFACT */.Ap, MOST_FOLD_PAGES, horizon);
        const others = await shelf.listSince(artifacts/* RECORD_ARTIFACT */.Fv, MOST_FOLD_PAGES, horizon);
        const calibrations = await shelf.listSince(artifacts/* CALIBRATION_ARTIFACT */.yb, 1, horizon);
        // A first fold cannot tell a lost record from a run before there were any.
        const plans = horizon === undefined ? [] : (await shelf.listSince((0,artifacts/* planArtifact */.sH)(1), MOST_FOLD_PAGES, horizon)).items;
        const listed = [...others.items, ...blockers.items];
        const recorded = new Set(listed.map(({ runId }) => runId));
        await this.each(listed, (artifact) => this.takeRecords(artifact));
        await this.each(calibrations.items, (marker) => this.takeCalibration(marker));
        const unrecorded = plans.filter(({ runId, created }) => !recorded.has(runId) && created >= (horizon ?? ''));
        await this.each(unrecorded, (plan) => this.lookForLoss(plan));
        if (this.isWhole && !(blockers.complete && others.complete))
            this.gaps.push({ subject: ['unlisted', horizon], why: 'There are more records than could be listed.' });
        return this;
    }
    /** `take` says whether it is done with the artifact. */
    async each(artifacts, take) {
        for (const artifact of artifacts.filter(({ id }) => !this.state.seen.has(id)).reverse()) {
            this.isCutShort ||= this.sources.api.callsLeft < SPARE_CALLS || this.troubles.length >= MOST_TROUBLES;
            if (this.isCutShort)
                return;
            try {
                if (await take(artifact))
                    this.seen.push(artifact.id);
            }
            catch (error) {
                if (error instanceof documents/* InvalidEvidenceError */.nX) {
                    this.gaps.push({ subject: artifact.id, why: error.message });
                    this.seen.push(artifact.id);
                }
                else
                    this.troubles.push(`${artifact.name} of the run ${artifact.runId}: ${(0,errors/* messageOf */.bD)(error)}`);
            }
        }
    }
    async takeRecords(artifact) {
        this.records.push(...(await this.sources.recordsIn(artifact)));
        return true;
    }
    /** Until its run has ended, more shards may upload. */
    async takeCalibration({ runId, expired }) {
        const origin = expired ? undefined : await this.sources.provenance.origin(runId);
        if (origin)
            await this.each((0,artifacts/* ofKind */.CZ)(await this.sources.shelf.ofRun(runId), 'trials'), (trials) => this.takeRecords(trials));
        return origin?.conclusion !== null && this.isWhole;
    }
    /** A full run that failed and left no record may have seen a miss. */
    async lookForLoss(artifact) {
        const { shelf, provenance } = this.sources;
        const origin = await provenance.origin(artifact.runId);
        if (origin?.conclusion !== 'failure')
            return origin?.conclusion !== null;
        // It may have ended since the records were listed.
        if ((await shelf.ofRun(artifact.runId)).some(({ name }) => name === artifacts/* RECORD_ARTIFACT */.Fv))
            return true;
        const files = await shelf.download(artifact, /\.json$/);
        const { plan, dispatch } = (0,bundle/* readPlanned */.Hf)(files);
        if (standing/* STANDING_FILE */.wd in files && dispatch.mode === 'full' && dispatch.stage !== 'observe' && plan.skipped.length > 0)
            throw new documents/* InvalidEvidenceError */.nX(`The run ${artifact.runId} failed and left no record, so it may have seen a miss.`);
        return true;
    }
}

// EXTERNAL MODULE: ./.build/store/shelf.js
var shelf = __webpack_require__(64424);
;// CONCATENATED MODULE: ./.build/store/artifact-ledger/sources.js
// Ledgers and records from other runs, each believed only as far as its run's provenance allows.









function artifactFiles(ledger) {
    const { journal, summary, durations } = (0,ledger_ledger/* filesOf */.R8)(ledger);
    return { [ledger_ledger/* LEDGER_FILES */.Sq.journal]: journal, [ledger_ledger/* LEDGER_FILES */.Sq.summary]: summary, [ledger_ledger/* LEDGER_FILES */.Sq.durations]: durations };
}
/** What speaks against trust stands, as for a commit that was pushed away. What speaks for it does not. */
function doubted(record) {
    const nothing = { onDefault: false, scope: undefined, trial: false, verified: false, injected: undefined };
    return { ...record, run: { ...record.run, ...nothing, passed: [], gone: [], unpassed: undefined } };
}
class Sources {
    api;
    place;
    shelf;
    provenance;
    constructor(api, place) {
        this.api = api;
        this.place = place;
        this.shelf = new shelf/* Shelf */.$(api, place.repositoryId);
        this.provenance = new Provenance(api, place);
    }
    /** Those that claim to be the default branch's. `wanted` live ones are enough. */
    async listLedgers(pages, wanted) {
        const claimed = (items) => items.filter(({ branch }) => branch === this.place.defaultBranch);
        const suffices = (items) => claimed(items).filter(({ expired }) => !expired).length >= wanted;
        const { items, complete } = await this.shelf.list(artifacts/* LEDGER_ARTIFACT */.h5, pages, suffices);
        return { items: claimed(items), complete };
    }
    async isTrusted({ runId }) {
        const origin = await this.provenance.origin(runId);
        return origin?.path === this.place.workflow && this.provenance.isOfDefaultBranch(origin);
    }
    async ledgerIn(artifact) {
        try {
            const files = await this.shelf.download(artifact, /\.jsonl?$/);
            const [journal = '', summary, durations] = Object.values(ledger_ledger/* LEDGER_FILES */.Sq).map((name) => files[name]);
            const ledger = (0,ledger_ledger/* openLedger */.au)({ journal, summary, durations });
            return [...ledger.state.repositories].every((name) => name === this.place.repository)
                ? ledger
                : (0,ledger_ledger/* withFault */.Do)(ledger, { code: 'schema-mismatch', detail: 'The ledger is of another repository.' });
        }
        catch (error) {
            if (!(error instanceof documents/* InvalidEvidenceError */.nX))
                throw error;
            return (0,ledger_ledger/* emptyLedger */.Hg)({ code: 'ledger-unreadable', detail: error.message });
        }
    }
    /** None for what may be a fork's work. Throws `InvalidEvidenceError` for what is lost. */
    async recordsIn(artifact) {
        if (artifact.expired)
            throw new documents/* InvalidEvidenceError */.nX(`The artifact ${artifact.id} expired before it was read.`);
        const origin = await this.provenance.origin(artifact.runId);
        if (!origin)
            return [];
        const files = Object.entries(await this.shelf.download(artifact, /^record[-\d]*\.json$/));
        const records = files.map(([name, content]) => (0,record/* readRecord */.aE)(content, name));
        const isStray = ({ run, ts }) => run.repository !== this.place.repository || ts > (0,time/* shifted */.wI)((0,ledger_store/* now */.t)(), time/* HOUR */.dp);
        if (records.length === 0 || records.some(isStray))
            throw new documents/* InvalidEvidenceError */.nX(`The artifact ${artifact.id} is empty, of another repository, or dated in the future.`);
        return Promise.all(records.map(async (record) => ((await this.isAsClaimed(record, origin)) ? record : doubted(record))));
    }
    async isAsClaimed({ run }, origin) {
        if (run.onDefault)
            return (origin.commit === run.commit && origin.path === this.place.workflow && this.provenance.isOfDefaultBranch(origin));
        if (run.injected !== undefined)
            return run.scope === undefined && this.provenance.isOfDefaultBranch(origin);
        return run.scope === undefined || (origin.event === 'pull_request' && (0,scopes/* pullNumberOf */.ez)(run.scope) !== undefined);
    }
}

// EXTERNAL MODULE: ./.build/store/artifact-ledger/trouble.js
var trouble = __webpack_require__(5512);
;// CONCATENATED MODULE: ./.build/store/artifact-ledger/folding.js
// The fold: recent ledgers and new records become one ledger. Racing folds need no lock, since each marks what it
// has read, and the next one takes in whatever is not marked.











const CALLS_FOR_A_FOLD = 400;
/** How late an artifact may show in a listing, after those that are younger. */
const LATENESS = 6 * time/* HOUR */.dp;
/** Each ledger holds the whole history, so most are kept briefly. What they add can be read again from the records. */
const BRIEF_DAYS = 3;
const dayOf = (time) => time.slice(0, 10);
class FoldingLedger {
    sources;
    run;
    folded;
    isKeptLong = true;
    constructor(sources, run) {
        this.sources = sources;
        this.run = run;
    }
    read() {
        return (this.folded ??= this.fold().catch((error) => (0,ledger_ledger/* emptyLedger */.Hg)((0,trouble/* troubleWith */.W)('ledger-unreadable', error))));
    }
    async update(change) {
        const ledger = await this.read();
        // A ledger that was made without the last one would hide it.
        const fault = ledger.faults.find(({ code }) => code !== 'ledger-behind');
        if (fault)
            throw new Error(fault.detail);
        const next = change(ledger, (0,ledger_ledger/* nextTime */.vf)(ledger, (0,ledger_store/* now */.t)()));
        await (0,artifacts/* replaceArtifact */.L7)(artifacts/* LEDGER_ARTIFACT */.h5, artifactFiles(next), this.isKeptLong ? undefined : BRIEF_DAYS);
        return next;
    }
    async fold() {
        const { ledger, parts } = await uniteLedgers(this.sources);
        if (ledger.faults.length > 0)
            return ledger;
        const intake = await new Intake(this.sources, ledger.state).gather();
        const { records, gaps, troubles } = intake;
        // A blocker's own artifact may be deleted by a re-run, and must not then expire with its ledger.
        this.isKeptLong =
            dayOf(parts[0]?.created ?? '') < dayOf((0,ledger_store/* now */.t)()) || parts.length > 1 || records.some(record/* isBlocker */.BE) || gaps.length > 0;
        const folded = (0,ledger_ledger/* withDurations */.oY)((0,ledger_ledger/* withEntries */.bA)(ledger, [...records.flatMap(record/* entriesOf */.Mc), ...this.marks(intake, parts, (0,ledger_ledger/* nextTime */.vf)(ledger, (0,ledger_store/* now */.t)()))]), records.flatMap(({ durations }) => Object.entries(durations)));
        return intake.isWhole
            ? folded
            : (0,ledger_ledger/* withFault */.Do)(folded, (0,trouble/* troubleWith */.W)('ledger-behind', troubles[0] ?? 'the next fold goes on'));
    }
    /** The fold's own events: one error for all of its gaps, and what it has dealt with. */
    marks({ records, seen, gaps, isWhole }, parts, ts) {
        const { commit, ref } = this.run;
        const { repository } = this.sources.place;
        const horizon = isWhole ? (0,time/* shifted */.wI)((0,ledger_store/* now */.t)(), -LATENESS) : undefined;
        const data = {
            kind: 'fold',
            repository,
            commit,
            seen: [...parts.map(({ id }) => id), ...seen],
            horizon,
        };
        const action = `Folded ${(0,words/* plural */.LS)(records.length, 'record')}${isWhole ? '' : ', and left some'}.`;
        const subjects = gaps.map(({ subject }) => subject);
        return [
            ...(gaps[0]
                ? [(0,ledger_event/* errorEntry */.Nb)(ts, subjects, `${(0,words/* plural */.LS)(gaps.length, 'gap')} in the evidence. ${gaps[0].why}`, { ref })]
                : []),
            (0,ledger_event/* ownEntry */.Pl)({ ts, topic: 'alibi/ledger', phase: 'note', action, ref, data }),
        ];
    }
}

// EXTERNAL MODULE: ./.build/store/artifact-ledger/reading.js
var reading = __webpack_require__(50559);
;// CONCATENATED MODULE: ./.build/app/workflow-ledger.js
// The ledger as a workflow's `plan` meets it: folded on the default branch, and only read elsewhere.









/** A plan stands before every job, so it would rather run them all than wait. */
const LONGEST_WAIT_SECONDS = 5;
const repositoryOf = ({ payload }) => `github:${payload.repository?.id}`;
/** Undefined when the event, or the lack of the folding `workflow`'s name, leaves no way to tell whose ledger is real. */
function sourcesFor(api, event, workflow) {
    const { repository: { id: repositoryId, default_branch: defaultBranch } = {}, pull_request: pull } = event.payload;
    if (repositoryId === undefined || defaultBranch === undefined || workflow === undefined)
        return undefined;
    const knownCommit = event.ref === `refs/heads/${defaultBranch}`
        ? event.sha
        : pull?.base.ref === defaultBranch
            ? pull.base.sha
            : undefined;
    return new Sources(api, { repository: repositoryOf(event), repositoryId, defaultBranch, knownCommit, workflow });
}
async function openWorkflowLedger(run, mayFold) {
    const { event, access } = run;
    let occasion = occasionOf(event, repositoryOf(event), run.link);
    const calls = mayFold && occasion.onDefault ? CALLS_FOR_A_FOLD : client/* CALLS_FOR_A_CHANGE */.hf;
    const api = new client/* Api */.jI(access, { calls, waitSeconds: LONGEST_WAIT_SECONDS });
    const workflow = run.workflow ?? (await workflowOfRun(api, run.runId).catch(() => undefined));
    const sources = sourcesFor(api, event, run.ledgerWorkflow ?? workflow);
    if (!sources)
        return { api, occasion, ledger: (0,ledger_ledger/* openLedger */.au)({}), failing: [], isTip: async () => undefined };
    const isTip = () => sources.provenance.tip().then((tip) => tip === event.sha, () => undefined);
    // A re-run of an older commit says nothing of what fails on the branch today.
    if (occasion.onDefault && run.attempt > 1 && (await isTip()) !== true)
        occasion = { ...occasion, onDefault: false, scope: undefined };
    const folds = mayFold && occasion.onDefault && workflow === sources.place.workflow;
    const store = folds ? new FoldingLedger(sources, { commit: event.sha, ref: run.link }) : undefined;
    const branch = occasion.kind === 'pull-request' ? event.payload.pull_request?.head.ref : undefined;
    const { ledger, stillFailing } = store
        ? { ledger: await store.read(), stillFailing: [] }
        : await (0,reading/* readForChange */.i)(sources, { branch, scope: occasion.scope });
    const failing = (0,collections/* sortedUnique */.Z$)([...(0,failures/* failingIn */.If)(ledger.state, occasion.scope), ...stillFailing]);
    return { api, occasion, ledger, failing, store, isTip };
}


/***/ }),

/***/ 83071:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $v: () => (/* binding */ EMPTY_CONFIG),
/* harmony export */   SQ: () => (/* binding */ ECOSYSTEMS),
/* harmony export */   X3: () => (/* binding */ DEFAULT_INERT),
/* harmony export */   iE: () => (/* binding */ CONFIG_PATHS)
/* harmony export */ });
const CONFIG_PATHS = ['.github/alibi.yml', '.github/alibi.yaml', '.github/alibi.json'];
/** In the order in which they claim a suite that names none. Each is a provider's id. */
const ECOSYSTEMS = ['javascript', 'python', 'go', 'cargo', 'jvm'];
const EMPTY_CONFIG = { version: 1 };
const DEFAULT_INERT = [
    '**/*.{md,mdx,rst}',
    '**/{LICENSE,LICENCE,COPYING,NOTICE,AUTHORS,CHANGELOG,CHANGES,license,licence}{,-MIT,-APACHE}{,.txt}',
    '.github/ISSUE_TEMPLATE/**',
    '!**/{fixtures,__fixtures__,testdata,__snapshots__}/**',
];


/***/ }),

/***/ 6483:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ FINDING_FORMATS)
/* harmony export */ });
/** A `list` says what one change needs. A `graph` describes one checkout. `coverage` comes from an earlier run. */
const FINDING_FORMATS = {
    'nx-affected': { tool: 'Nx', sort: 'list' },
    'nx-graph': { tool: 'Nx', sort: 'graph' },
    'turbo-affected': { tool: 'Turborepo', sort: 'list' },
    'turbo-graph': { tool: 'Turborepo', sort: 'graph' },
    jest: { tool: 'Jest', sort: 'list' },
    vitest: { tool: 'Vitest', sort: 'list' },
    testmon: { tool: 'testmon', sort: 'list' },
    bazel: { tool: 'Bazel', sort: 'list' },
    lcov: { tool: 'LCOV', sort: 'coverage' },
    'coverage.py': { tool: 'coverage.py', sort: 'coverage' },
};


/***/ }),

/***/ 24777:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ readConfig),
/* harmony export */   Z: () => (/* binding */ loadConfig)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8005);
/* harmony import */ var _config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83071);


/** The parser and its libraries load only where there is a config to read. */
async function readConfig(content, file) {
    const { parseConfig } = await Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(999)]).then(__webpack_require__.bind(__webpack_require__, 24999));
    return parseConfig(content, file);
}
/** The config that a tree holds, if any. */
async function loadConfig(tree) {
    const [path, second] = _config_js__WEBPACK_IMPORTED_MODULE_0__/* .CONFIG_PATHS */ .iE.filter((candidate) => tree.has(candidate));
    if (path === undefined)
        return undefined;
    if (second !== undefined)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ConfigError */ .xL(`${path} and ${second} both exist. Keep one.`);
    const target = tree.follow(path).path;
    if (!tree.isFile(target))
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ConfigError */ .xL(`${path} is a link to no file of the repository. Make it a file.`);
    return readConfig(tree.bytes(target), path);
}


/***/ }),

/***/ 58415:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iy: () => (/* binding */ unchained),
/* harmony export */   U4: () => (/* binding */ isNewer),
/* harmony export */   X$: () => (/* binding */ extend),
/* harmony export */   a0: () => (/* binding */ readJournal),
/* harmony export */   av: () => (/* binding */ salvage),
/* harmony export */   qF: () => (/* binding */ parseJson)
/* harmony export */ });
/* harmony import */ var _canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13930);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40229);
/* harmony import */ var _shadow_bindings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27991);
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37723);
// The journal: JSON Lines, each holding the digest of the line before it.




const EMPTY_JOURNAL = { text: '', events: [], tail: '0'.repeat(64) };
/** The chain's fields come first, so that the id can be checked on the rest of the line as it stands. */
function lineStart(id, seq, prev) {
    return `{"id":"${id}","seq":${seq},"prev":"${prev}",`;
}
function parseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
/** Whether a document names a later version of `schema`. */
function isNewer(value, schema) {
    const [family, version] = schema.split('/');
    const [otherFamily, other] = (0,_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .isRecord */ .u4)(value) && typeof value['schema'] === 'string' ? value['schema'].split('/') : [];
    return otherFamily === family && Number(other) > Number(version);
}
/** Reads as far as the chain holds. Any text has an answer. */
function readJournal(text) {
    const events = [];
    let { tail } = EMPTY_JOURNAL;
    for (let at = 0; at < text.length;) {
        const end = text.indexOf('\n', at);
        const line = text.slice(at, end < 0 ? undefined : end);
        const value = parseJson(line);
        const event = _event_js__WEBPACK_IMPORTED_MODULE_2__/* .eventSchema */ .G4.safeParse(value).data;
        const start = lineStart(event?.id ?? '', events.length + 1, tail);
        if (end < 0 || !event || !line.startsWith(start) || (0,_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(`{${line.slice(start.length)}`) !== event.id) {
            const kind = isNewer(value, _event_js__WEBPACK_IMPORTED_MODULE_2__/* .LEDGER_SCHEMA */ .sk) ? 'newer' : end < 0 ? 'torn' : 'broken';
            const damage = { kind, line: events.length + 1, rest: text.slice(at) };
            return { journal: { text: text.slice(0, at), events, tail }, damage };
        }
        events.push(event);
        tail = (0,_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(line);
        at = end + 1;
    }
    return { journal: { text, events, tail } };
}
function unchained(event) {
    const { seq: _seq, prev: _prev, ...entry } = event;
    return entry;
}
/** The events in damaged text that still match their own ids. */
function salvage(text) {
    return text.split('\n').flatMap((line) => {
        const event = _event_js__WEBPACK_IMPORTED_MODULE_2__/* .eventSchema */ .G4.safeParse(parseJson(line)).data;
        return event && (0,_shadow_bindings_js__WEBPACK_IMPORTED_MODULE_1__/* .isIntact */ .kM)(unchained(event)) ? [event] : [];
    });
}
/** Chains those of `entries` that the journal lacks. */
function extend(journal, entries) {
    const known = new Set(journal.events.map(({ id }) => id));
    const events = [...journal.events];
    const lines = [journal.text];
    let { tail } = journal;
    for (const entry of entries) {
        if (known.has(entry.id))
            continue;
        known.add(entry.id);
        const { id, ...content } = unchained(entry);
        const seq = events.length + 1;
        const line = lineStart(id, seq, tail) + (0,_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)(content).slice(1);
        events.push({ id, seq, prev: tail, ...content });
        lines.push(`${line}\n`);
        tail = (0,_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(line);
    }
    return { text: lines.join(''), events, tail };
}


/***/ }),

/***/ 28987:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Do: () => (/* binding */ withFault),
/* harmony export */   Hg: () => (/* binding */ emptyLedger),
/* harmony export */   R8: () => (/* binding */ filesOf),
/* harmony export */   Sq: () => (/* binding */ LEDGER_FILES),
/* harmony export */   au: () => (/* binding */ openLedger),
/* harmony export */   bA: () => (/* binding */ withEntries),
/* harmony export */   oY: () => (/* binding */ withDurations),
/* harmony export */   vf: () => (/* binding */ nextTime)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(38816);
/* harmony import */ var _canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13930);
/* harmony import */ var _time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90831);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93265);
/* harmony import */ var _closings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98070);
/* harmony import */ var _journal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58415);
/* harmony import */ var _replay_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(85281);
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(97960);
// A ledger as its files give it: checked, replayed, and ready to be added to.








const LEDGER_FILES = { journal: 'ledger.jsonl', summary: 'summary.json', durations: 'durations.json' };
const NEWER = { code: 'schema-mismatch', detail: 'A later release of Alibi wrote the ledger.' };
function journalFault({ kind, line }) {
    if (kind === 'newer')
        return NEWER;
    const detail = kind === 'torn' ? `The journal ends in an unfinished line ${line}.` : `The journal's chain breaks at line ${line}.`;
    return { code: 'ledger-unreadable', detail, file: 'journal', harmless: kind === 'torn' };
}
function summaryFault(text, stored, journal, state) {
    if (text === undefined)
        return { code: 'ledger-behind', detail: 'The summary is missing.' };
    if ((0,_journal_js__WEBPACK_IMPORTED_MODULE_4__/* .isNewer */ .U4)(stored, _summary_js__WEBPACK_IMPORTED_MODULE_6__/* .SUMMARY_SCHEMA */ .hb))
        return NEWER;
    const head = _summary_js__WEBPACK_IMPORTED_MODULE_6__/* .summaryHeadSchema */ .i5.safeParse(stored).data;
    if (!head)
        return { code: 'ledger-unreadable', detail: 'The summary cannot be read.', file: 'summary' };
    const summary = (0,_summary_js__WEBPACK_IMPORTED_MODULE_6__/* .summaryOf */ .YG)(journal, state);
    const replayed = (0,_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)(summary);
    const hasTail = head.tail.digest === journal.tail && head.tail.seq === summary.tail.seq;
    if (hasTail && (text === replayed || head.projector !== _replay_js__WEBPACK_IMPORTED_MODULE_5__/* .PROJECTOR_VERSION */ .CI))
        return undefined;
    const difference = { stored: (0,_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(text), replayed: (0,_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(replayed), fields: (0,_summary_js__WEBPACK_IMPORTED_MODULE_6__/* .differingFields */ .W1)(stored, summary) };
    const detail = hasTail
        ? `The summary differs from a replay in ${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(difference.fields) || 'its spelling'}.`
        : `The summary ends at event ${head.tail.seq}, which is not the last of the journal's ${summary.tail.seq}.`;
    return { code: hasTail ? 'error-open' : 'ledger-behind', detail, file: 'summary', difference };
}
function durationsIn(text) {
    const durations = zod__WEBPACK_IMPORTED_MODULE_7__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig().min(0)).safeParse((0,_journal_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .qF)(text ?? '')).data;
    return new Map(Object.entries(durations ?? {}));
}
/** Any bytes have an answer. Of damaged files, it keeps every event that still matches its id. */
function openLedger(files) {
    const { journal, damage } = (0,_journal_js__WEBPACK_IMPORTED_MODULE_4__/* .readJournal */ .a0)(files.journal ?? '');
    const ledger = {
        journal,
        state: (0,_replay_js__WEBPACK_IMPORTED_MODULE_5__/* .replay */ .eZ)(journal.events),
        faults: [],
        durations: durationsIn(files.durations),
    };
    if (files.journal === undefined && files.summary === undefined)
        return withFault(ledger, { code: 'no-ledger', detail: 'There is no ledger yet.' });
    if (damage?.kind === 'newer')
        return withFault(ledger, NEWER);
    const stored = (0,_journal_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .qF)(files.summary ?? '');
    const faults = [damage && journalFault(damage), summaryFault(files.summary, stored, journal, ledger.state)].filter((fault) => fault !== undefined);
    if (faults.length === 0)
        return ledger;
    // Without their marks, the records that folds had read are read again, and may bring back what was lost.
    const rescued = (0,_journal_js__WEBPACK_IMPORTED_MODULE_4__/* .salvage */ .av)(damage?.rest ?? '').filter(({ data }) => data?.kind !== 'fold');
    return { ...withEntries(ledger, [...rescued, ...(0,_summary_js__WEBPACK_IMPORTED_MODULE_6__/* .storedMisses */ .SX)(stored)]), faults };
}
function emptyLedger(...faults) {
    return { ...openLedger({}), faults };
}
function withFault(ledger, fault) {
    return { ...ledger, faults: [...ledger.faults, fault] };
}
/** Adds what is new of `entries`, and the closings that follow from them. */
function withEntries(ledger, entries) {
    if (entries.length === 0)
        return ledger;
    const journal = (0,_journal_js__WEBPACK_IMPORTED_MODULE_4__/* .extend */ .X$)(ledger.journal, entries);
    if (journal.events.length === ledger.journal.events.length)
        return ledger;
    const state = (0,_replay_js__WEBPACK_IMPORTED_MODULE_5__/* .replay */ .eZ)(journal.events);
    return withEntries({ ...ledger, journal, state }, (0,_closings_js__WEBPACK_IMPORTED_MODULE_3__/* .settlements */ .J1)(state));
}
function withDurations(ledger, durations) {
    return { ...ledger, durations: new Map([...ledger.durations, ...durations]) };
}
function filesOf({ journal, state, durations }) {
    return {
        journal: journal.text,
        summary: (0,_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)((0,_summary_js__WEBPACK_IMPORTED_MODULE_6__/* .summaryOf */ .YG)(journal, state)),
        durations: (0,_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)(Object.fromEntries(durations)),
    };
}
/** A time for a new event that is after every other, whatever the clock says. */
function nextTime({ state: { latest } }, now) {
    return latest === undefined || now > latest ? now : (0,_time_js__WEBPACK_IMPORTED_MODULE_1__/* .shifted */ .wI)(latest, 1);
}


/***/ }),

/***/ 30257:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ afresh),
/* harmony export */   q: () => (/* binding */ damageEntries)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8005);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93265);
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37723);
/* harmony import */ var _ledger_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28987);
// Going on from damaged files, and starting afresh.




const TOPIC = 'alibi/ledger';
/**
 * The event that records a ledger's damage, whose files are kept as `keptAs`. Where something may be lost it is an
 * error, and blocks until a maintainer dismisses it.
 */
function damageEntries({ faults }, keptAs, ts) {
    const mismatch = faults.find(({ code }) => code === 'schema-mismatch');
    if (mismatch)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`${mismatch.detail} It was left as it is. Upgrade Alibi, or reset the ledger.`);
    const damage = faults.filter(({ code }) => code !== 'no-ledger');
    if (damage.length === 0)
        return [];
    const action = damage.map(({ detail }) => detail).join(' ');
    if (damage.every(({ harmless }) => harmless))
        return [(0,_event_js__WEBPACK_IMPORTED_MODULE_1__/* .ownEntry */ .Pl)({ ts, topic: TOPIC, phase: 'note', action, artifact: keptAs })];
    const difference = damage.find((fault) => fault.difference)?.difference;
    return [(0,_event_js__WEBPACK_IMPORTED_MODULE_1__/* .errorEntry */ .Nb)(ts, keptAs, action, { artifact: keptAs, data: { kind: 'error', ...difference } })];
}
/** A new ledger with nothing of the old one but its open misses. */
function afresh({ state, journal }, keptAs, ts) {
    const misses = [...state.misses.values()].filter(({ fate }) => fate === 'open').map(({ entry }) => entry);
    const action = `Reset after ${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(journal.events.length, 'event')}. Open misses carried over: ${misses.length}.`;
    const reset = (0,_event_js__WEBPACK_IMPORTED_MODULE_1__/* .ownEntry */ .Pl)({ ts, topic: TOPIC, phase: 'start', action, artifact: keptAs });
    return (0,_ledger_js__WEBPACK_IMPORTED_MODULE_2__/* .withEntries */ .bA)((0,_ledger_js__WEBPACK_IMPORTED_MODULE_2__/* .emptyLedger */ .Hg)(), [reset, ...misses]);
}


/***/ }),

/***/ 97960:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SX: () => (/* binding */ storedMisses),
/* harmony export */   W1: () => (/* binding */ differingFields),
/* harmony export */   YG: () => (/* binding */ summaryOf),
/* harmony export */   hb: () => (/* binding */ SUMMARY_SCHEMA),
/* harmony export */   i5: () => (/* binding */ summaryHeadSchema),
/* harmony export */   qZ: () => (/* binding */ isTailOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38816);
/* harmony import */ var _canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13930);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(40229);
/* harmony import */ var _shadow_bindings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27991);
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37723);
/* harmony import */ var _journal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58415);
/* harmony import */ var _replay_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85281);
// The summary: a small projection that is stored beside the journal, and must match a replay byte for byte.







const SUMMARY_SCHEMA = 'alibi.summary/1';
const MOST_FIELDS = 16;
/** What every projector's summary has. */
const summaryHeadSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .looseObject */ ._H3({
    schema: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz(SUMMARY_SCHEMA),
    projector: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig(),
    tail: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ seq: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig(), digest: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() }),
});
function summaryOf(journal, state) {
    const open = [...state.open.values()];
    return {
        schema: SUMMARY_SCHEMA,
        projector: _replay_js__WEBPACK_IMPORTED_MODULE_4__/* .PROJECTOR_VERSION */ .CI,
        tail: { seq: journal.events.length, digest: journal.tail },
        runs: state.runs,
        classes: Object.fromEntries([...state.classes].map(([definition, { runs }]) => [definition, runs])),
        recent: state.recent.map(({ ts, action, ref }) => ({ ts, action, ref })),
        open: open.map(({ first }) => ({ topic: first.topic, since: first.ts })),
        misses: open.filter(({ last }) => last.data?.kind === 'miss').map(({ last }) => (0,_journal_js__WEBPACK_IMPORTED_MODULE_3__/* .unchained */ .Iy)(last)),
    };
}
/** Whether a summary's text names the last line of a journal's text. */
function isTailOf(summary, journal) {
    const lastLine = journal.slice(journal.lastIndexOf('\n', journal.length - 2) + 1, -1);
    return summaryHeadSchema.safeParse((0,_journal_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJson */ .qF)(summary)).data?.tail.digest === (0,_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(lastLine);
}
function storedMisses(stored) {
    const misses = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ misses: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_event_js__WEBPACK_IMPORTED_MODULE_2__/* .entrySchema */ .Oo) }).safeParse(stored).data?.misses ?? [];
    return misses.filter((entry) => entry.data?.kind === 'miss' && (0,_shadow_bindings_js__WEBPACK_IMPORTED_MODULE_1__/* .isIntact */ .kM)(entry));
}
/** Names a few of the fields that differ, and never their values. It descends only as far as the replay goes. */
function differingFields(stored, replayed, path = '') {
    if (!(0,_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .isRecord */ .u4)(stored) || !(0,_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .isRecord */ .u4)(replayed))
        return isSame(stored, replayed) ? [] : [path.slice(0, 80)];
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .sortedUnique */ .Z$)([...Object.keys(stored), ...Object.keys(replayed)])
        .flatMap((key) => differingFields(stored[key], replayed[key], path ? `${path}.${key}` : key))
        .slice(0, MOST_FIELDS);
}
function isSame(stored, replayed) {
    try {
        return (0,_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)(stored) === (0,_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)(replayed);
    }
    catch {
        // Nested too deeply to be any summary.
        return false;
    }
}


/***/ }),

/***/ 10988:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ componentImpacts)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40229);
/* harmony import */ var _glob_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28204);
/* harmony import */ var _input_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83930);



/** The components that hold a changed or reached file. */
function componentImpacts(input, graph, reach) {
    const componentsAt = (0,_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .indexByGlobs */ .B6)(input.graph.components, ({ paths }) => paths);
    const isInert = (0,_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .matcher */ .jN)(input.policy.inert);
    const changedIn = new Map();
    for (const [id, { distance }] of reach) {
        if (!(0,_input_js__WEBPACK_IMPORTED_MODULE_1__/* .isFileNode */ .hJ)(id) || isInert(id))
            continue;
        for (const component of componentsAt(id)) {
            const changed = (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .ensure */ .D8)(changedIn, component, () => []);
            if (distance === 0)
                changed.push(id);
        }
    }
    const checked = new Set(input.catalog.checks.flatMap(({ uses }) => uses.map(({ to }) => to)));
    const reachesCheck = (paths) => paths.some((path) => checked.has(path)) || [...graph.reach(paths).keys()].some((id) => checked.has(id));
    const filesByComponent = (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .once */ .Oo)(() => {
        const files = new Map();
        for (const { id } of input.graph.nodes) {
            if ((0,_input_js__WEBPACK_IMPORTED_MODULE_1__/* .isFileNode */ .hJ)(id))
                for (const component of componentsAt(id))
                    (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .append */ .BC)(files, component, id);
        }
        return files;
    });
    const isCovered = (component, changed) => {
        // An untested example app downstream of a library is no reason to run everything.
        if (changed.length === 0 && !component.declared)
            return true;
        if (reachesCheck(filesByComponent().get(component) ?? []))
            return true;
        // Judged path by path, so that one more changed path cannot turn "uncovered" into "covered".
        return changed.length > 0 && changed.every((path) => reachesCheck([path]));
    };
    return input.graph.components.flatMap((component) => {
        const changed = changedIn.get(component);
        return changed ? [{ component, changed, covered: isCovered(component, changed) }] : [];
    });
}


/***/ }),

/***/ 55994:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ ReverseGraph),
/* harmony export */   a: () => (/* binding */ holdsIn)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40229);
/* harmony import */ var _glob_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28204);
/* harmony import */ var _input_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83930);



function holdsIn(edge, phase) {
    return phase === undefined || edge.phase === undefined || edge.phase === phase;
}
/** Whether a change, `distance` steps before the edge's target, passes over the edge. */
function carries(edge, distance, phase) {
    return holdsIn(edge, phase) && (distance === 0 || !edge.direct);
}
/** The input's graph, turned around to answer "what depends on this?". */
class ReverseGraph {
    nodes = new Map();
    dependents = new Map();
    areasAt;
    constructor(nodes) {
        for (const node of nodes) {
            this.nodes.set(node.id, node);
            for (const edge of node.uses)
                (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .append */ .BC)(this.dependents, edge.to, { id: node.id, edge });
        }
        this.areasAt = (0,_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .indexByGlobs */ .B6)(nodes.filter(({ paths }) => paths), ({ paths }) => paths ?? []);
    }
    accountsFor(path) {
        const node = this.nodes.get(path);
        return [...(node ? [node] : []), ...this.areasAt(path)].some(({ accounts }) => accounts !== false);
    }
    /** Everything that depends on `paths`. Breadth first, so that each chain is a shortest one. */
    reach(paths, phase) {
        const reach = new Map();
        for (const path of paths)
            reach.set(path, { distance: 0 });
        for (const [id, { distance }] of reach) {
            for (const dependent of this.dependents.get(id) ?? []) {
                if (carries(dependent.edge, distance, phase) && !reach.has(dependent.id)) {
                    reach.set(dependent.id, { distance: distance + 1, edge: dependent.edge });
                }
            }
            if (!(0,_input_js__WEBPACK_IMPORTED_MODULE_2__/* .isFileNode */ .hJ)(id))
                continue;
            for (const area of this.areasAt(id)) {
                if (!reach.has(area.id))
                    reach.set(area.id, { distance: distance + 1, edge: { to: id, kind: 'includes' } });
            }
        }
        return reach;
    }
    /** The steps from a starting path to the nearest node that `check` uses, if the walk came to one. */
    chainTo(check, reach) {
        let nearest;
        for (const edge of check.uses) {
            const distance = reach.get(edge.to)?.distance;
            if (distance === undefined || !carries(edge, distance, check.phase))
                continue;
            if (!nearest || distance < nearest.distance)
                nearest = { id: edge.to, distance };
        }
        if (!nearest)
            return undefined;
        const steps = [];
        for (let id = nearest.id; id !== undefined;) {
            const edge = reach.get(id)?.edge;
            steps.push({ node: id, label: this.nodes.get(id)?.label, kind: edge?.kind, line: edge?.line });
            id = edge?.to;
        }
        return steps.reverse();
    }
}


/***/ }),

/***/ 98214:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _E: () => (/* binding */ PLANNER_VERSION),
  qT: () => (/* binding */ createPlan)
});

// UNUSED EXPORTS: decide

// EXTERNAL MODULE: ./.build/core/canonical.js
var canonical = __webpack_require__(13930);
// EXTERNAL MODULE: ./.build/core/collections.js
var collections = __webpack_require__(40229);
// EXTERNAL MODULE: ./.build/core/plan/components.js
var components = __webpack_require__(10988);
// EXTERNAL MODULE: ./.build/core/errors.js
var errors = __webpack_require__(8005);
;// CONCATENATED MODULE: ./.build/core/plan/consistency.js

function fail(place, message) {
    throw new errors/* InvalidInputError */.oC(`${place}: ${message}`);
}
function distinct(place, ids) {
    const seen = new Set();
    ids.forEach((id, index) => {
        if (seen.has(id))
            fail(`${place}[${index}]`, `"${id}" appears twice. Give each entry once.`);
        seen.add(id);
    });
    return seen;
}
function refer(place, ids, known, list) {
    const unknown = ids?.find((id) => !known.has(id));
    if (unknown !== undefined)
        fail(place, `"${unknown}" is not in ${list}. Add it there, or drop the reference.`);
}
function idsOf(items) {
    return items.map(({ id }) => id);
}
/** Rejects duplicate ids, unknown references and claims that contradict each other. */
function checkConsistency(input) {
    const { change, graph, catalog, assessments, policy } = input;
    distinct('change.paths', change.paths.map(({ path }) => path));
    distinct('policy.rules', idsOf(policy.rules));
    const providers = distinct('providers', idsOf(input.providers));
    const nodes = distinct('graph.nodes', idsOf(graph.nodes));
    const components = distinct('graph.components', idsOf(graph.components));
    const boundaries = distinct('graph.boundaries', idsOf(graph.boundaries));
    const checks = distinct('catalog.checks', idsOf(catalog.checks));
    const assessed = distinct('assessments', assessments.map(({ check }) => check));
    const checkEdges = (place, users) => users.forEach(({ uses }, index) => {
        const dangling = uses.find(({ to }) => !nodes.has(to));
        if (dangling)
            refer(`${place}[${index}].uses`, [dangling.to], nodes, 'graph.nodes');
    });
    checkEdges('graph.nodes', graph.nodes);
    checkEdges('catalog.checks', catalog.checks);
    refer('failing', input.failing, checks, 'catalog.checks');
    refer('catalog.checks', [...checks], assessed, 'assessments');
    const open = new Set(idsOf(graph.boundaries.filter(({ state }) => state === 'open')));
    assessments.forEach((assessment, index) => {
        const place = `assessments[${index}]`;
        refer(`${place}.check`, [assessment.check], checks, 'catalog.checks');
        refer(`${place}.providers`, assessment.providers, providers, 'providers');
        refer(`${place}.boundaries`, assessment.boundaries, boundaries, 'graph.boundaries');
        if (!assessment.status.startsWith('COMPLETE'))
            return;
        if (assessment.providers.length === 0)
            fail(place, 'is complete but names no provider. Name its source.');
        if (assessment.boundaries?.some((id) => open.has(id)))
            fail(place, 'is complete but has an open boundary. Use OPAQUE_BOUNDARY.');
    });
    policy.rules.forEach((rule, index) => {
        const place = `policy.rules[${index}]`;
        refer(`${place}.when.components`, rule.when.components, components, 'graph.components');
        if (!rule.full && !rule.invalidate && !rule.require?.length)
            fail(place, 'does nothing. Give it require, full or invalidate.');
    });
    for (const [place, part] of [
        ['graph', graph],
        ['catalog', catalog],
    ]) {
        if (part.complete && part.gaps?.length)
            fail(place, 'is complete but has gaps. Set complete to false.');
    }
}

// EXTERNAL MODULE: ./.build/core/plan/counts.js
var counts = __webpack_require__(43000);
// EXTERNAL MODULE: ./.build/core/plan/graph.js
var plan_graph = __webpack_require__(55994);
;// CONCATENATED MODULE: ./.build/core/plan/normalize.js


/** An empty optional list means the same as none, so it gets the same identity. */
function optionalSet(values) {
    return values?.length ? (0,collections/* sortedUnique */.Z$)(values) : undefined;
}
function byId(items, normalizeItem = (item) => item) {
    return (0,collections/* sortedBy */.VW)(items.map(normalizeItem), ({ id }) => id);
}
function compareEdges(a, b) {
    return ((0,collections/* compareText */.n6)(a.to, b.to) ||
        (a.line ?? Infinity) - (b.line ?? Infinity) ||
        (0,collections/* compareText */.n6)(a.kind, b.kind) ||
        (0,collections/* compareText */.n6)(a.phase ?? '', b.phase ?? '') ||
        Number(a.direct ?? -1) - Number(b.direct ?? -1));
}
function sortedGaps(gaps) {
    return gaps?.length ? (0,collections/* sortedBy */.VW)(gaps, canonical/* canonicalJson */.dj) : undefined;
}
/** The one spelling of an input. No list in an input has a meaningful order, so every one is sorted. */
function normalize(input) {
    const { change, graph, catalog, policy } = input;
    return {
        schema: input.schema,
        change: {
            ...change,
            paths: (0,collections/* sortedBy */.VW)(change.paths, ({ path }) => path).map((changed) => ({
                ...changed,
                regions: changed.regions?.toSorted((a, b) => a.start - b.start || a.end - b.end),
                risk: optionalSet(changed.risk),
                owners: optionalSet(changed.owners),
            })),
        },
        providers: byId(input.providers),
        graph: {
            complete: graph.complete,
            gaps: sortedGaps(graph.gaps),
            nodes: byId(graph.nodes, (node) => ({
                id: node.id,
                label: node.label,
                paths: optionalSet(node.paths),
                accounts: node.accounts === false ? false : undefined,
                uses: node.uses.toSorted(compareEdges),
            })),
            components: byId(graph.components, (component) => ({
                ...component,
                paths: (0,collections/* sortedUnique */.Z$)(component.paths),
                risk: optionalSet(component.risk),
                declared: component.declared || undefined,
            })),
            boundaries: byId(graph.boundaries),
        },
        catalog: {
            complete: catalog.complete,
            gaps: sortedGaps(catalog.gaps),
            checks: byId(catalog.checks, (check) => ({
                ...check,
                tags: optionalSet(check.tags),
                uses: check.uses.toSorted(compareEdges),
            })),
        },
        assessments: (0,collections/* sortedBy */.VW)(input.assessments, ({ check }) => check).map((assessment) => ({
            ...assessment,
            providers: (0,collections/* sortedUnique */.Z$)(assessment.providers),
            boundaries: optionalSet(assessment.boundaries),
        })),
        policy: {
            inert: (0,collections/* sortedUnique */.Z$)(policy.inert),
            rules: byId(policy.rules, ({ id, when, require, full, invalidate }) => ({
                id,
                when: {
                    paths: optionalSet(when.paths),
                    components: optionalSet(when.components),
                    risk: optionalSet(when.risk),
                    owners: optionalSet(when.owners),
                },
                require: optionalSet(require),
                full: full || undefined,
                invalidate: invalidate || undefined,
            })),
        },
        failing: (0,collections/* sortedUnique */.Z$)(input.failing),
    };
}

// EXTERNAL MODULE: ./.build/core/plan/plan.js
var plan = __webpack_require__(43379);
// EXTERNAL MODULE: ./.build/core/plan/reasons.js
var plan_reasons = __webpack_require__(55875);
// EXTERNAL MODULE: ./.build/core/glob.js
var glob = __webpack_require__(28204);
// EXTERNAL MODULE: ./.build/core/words.js
var words = __webpack_require__(93265);
;// CONCATENATED MODULE: ./.build/core/plan/rules.js



function matchRules(rules, changed, affected) {
    const paths = changed.map(({ path }) => path);
    const components = affected.map(({ id }) => id);
    const risks = (0,collections/* sortedUnique */.Z$)([...changed, ...affected].flatMap(({ risk }) => risk ?? []));
    const owners = (0,collections/* sortedUnique */.Z$)(changed.flatMap((path) => path.owners ?? []));
    return rules.flatMap(({ id, when, require, full, invalidate }) => {
        const wantedOwners = when.owners?.map((owner) => owner.toLowerCase());
        const dimensions = [
            { says: 'the change touches', hits: when.paths && paths.filter((0,glob/* matcher */.jN)(when.paths)) },
            { says: 'the change affects', hits: when.components?.filter((name) => components.includes(name)) },
            { says: 'the change carries the risk', hits: when.risk?.filter((risk) => risks.includes(risk)) },
            {
                says: 'changed files belong to',
                hits: wantedOwners && owners.filter((owner) => wantedOwners.includes(owner.toLowerCase())),
            },
        ].flatMap(({ says, hits }) => (hits ? [{ says, hits }] : []));
        if (dimensions.some(({ hits }) => hits.length === 0))
            return [];
        const detail = dimensions.map(({ says, hits }) => `${says} ${(0,words/* listOf */.c3)(hits)}`).join(', and ');
        return [{ id, detail: detail || 'it applies to every change', require, full, invalidate }];
    });
}

;// CONCATENATED MODULE: ./.build/core/plan/widenings.js

function gapsOf(part, unnamed) {
    return part.complete ? [] : (part.gaps ?? [unnamed]);
}
function unknownImpact({ change, graph, policy }, reverse) {
    const isInert = (0,glob/* matcher */.jN)(policy.inert);
    const gaps = gapsOf(graph, { code: 'graph-incomplete', detail: 'The dependency graph is incomplete.' });
    const baseless = change.base === null && !gaps.some(({ code }) => code === 'no-base');
    return [
        ...(baseless ? [{ code: 'no-base', detail: 'There is no base to compare with.' }] : []),
        ...gaps,
        ...change.paths
            .filter(({ path }) => !reverse.accountsFor(path) && !isInert(path))
            .map(({ path }) => ({
            code: 'unaccounted-path',
            path,
            detail: `Nothing shows what depends on ${path}.`,
            fix: 'List it under the `inputs` of the checks that use it, or under `policy.inert` if none does.',
        })),
    ];
}
function missingChecks({ catalog }, impacts, rules) {
    const tags = new Set(catalog.checks.flatMap((check) => check.tags ?? []));
    return [
        ...gapsOf(catalog, { code: 'catalog-incomplete', detail: 'The catalog of checks is incomplete.' }),
        ...impacts
            .filter(({ covered }) => !covered)
            .map(({ component }) => ({
            code: 'uncovered-component',
            detail: `The component ${component.id} is affected, and no check covers it.`,
            fix: 'Add a check whose `inputs` include its files, or list them under `policy.inert`.',
        })),
        ...rules.flatMap((rule) => (rule.require ?? [])
            .filter((tag) => !tags.has(tag))
            .map((tag) => ({
            code: 'missing-tag',
            detail: `The rule ${rule.id} requires the tag ${tag}, and no check has it.`,
            fix: `Add \`tags: [${tag}]\` to a check.`,
        }))),
    ];
}
/** Every cause for running everything, those that make even that insufficient first. */
function findWidenings(input, reverse, impacts, rules) {
    const insufficient = [
        ...missingChecks(input, impacts, rules),
        ...rules
            .filter(({ invalidate }) => invalidate)
            .map(({ id, detail }) => ({
            code: 'rule-invalidates',
            detail: `The rule ${id} says that no check is enough: ${detail}.`,
        })),
    ];
    const full = [
        ...rules
            .filter((rule) => rule.full)
            .map(({ id, detail }) => ({ code: 'rule-full', detail: `The rule ${id} asks for a full run: ${detail}.` })),
        ...unknownImpact(input, reverse),
    ];
    return [
        ...insufficient.map((gap) => ({ ...gap, effect: 'insufficient' })),
        ...full.map((gap) => ({ ...gap, effect: 'full' })),
    ];
}

;// CONCATENATED MODULE: ./.build/core/plan/planner.js











/** Raise it when the same input could get another selection. */
const PLANNER_VERSION = '1';
function stateOf(widenings, selected) {
    if (widenings.some(({ effect }) => effect === 'insufficient'))
        return 'INSUFFICIENT_EVIDENCE';
    if (widenings.length > 0)
        return 'FULL_VERIFICATION_REQUIRED';
    return selected.some(({ reasons }) => reasons[0]?.code === 'required')
        ? 'SUFFICIENT_BROADENED'
        : 'SUFFICIENT_TARGETED';
}
function circumstancesOf(input, graph, reachIn) {
    const assessments = new Map(input.assessments.map((assessment) => [assessment.check, assessment]));
    const boundaries = new Map(input.graph.boundaries.map((boundary) => [boundary.id, boundary]));
    const failing = new Set(input.failing);
    return input.catalog.checks.map((check) => {
        const assessment = assessments.get(check.id) ?? { check: check.id, status: 'UNKNOWN', providers: [] };
        return {
            check,
            assessment,
            boundaries: (assessment.boundaries ?? []).flatMap((id) => boundaries.get(id) ?? []),
            chain: graph.chainTo(check, reachIn(check.phase)),
            failing: failing.has(check.id),
        };
    });
}
/** For those who only count: the order of its lists, and so the choice among equal chains, follows the input's. */
function decide(input) {
    const { change, catalog, policy, providers } = input;
    const graph = new plan_graph/* ReverseGraph */.$(input.graph.nodes);
    const reaches = new Map();
    const reachIn = (phase) => (0,collections/* ensure */.D8)(reaches, phase, () => graph.reach(change.paths.map(({ path }) => path), phase));
    const impacts = (0,components/* componentImpacts */.X)(input, graph, reachIn());
    const rules = matchRules(policy.rules, change.paths, impacts.map(({ component }) => component));
    const widenings = findWidenings(input, graph, impacts, rules);
    const selected = [];
    const skipped = [];
    for (const circumstances of circumstancesOf(input, graph, reachIn)) {
        const { check: { id, suite, type, path }, assessment, chain, } = circumstances;
        const planned = { id, suite, type, path, completeness: assessment.status, boundaries: assessment.boundaries };
        const reasons = (0,plan_reasons/* selectionReasons */.E6)(circumstances, rules, widenings);
        if (reasons.length > 0)
            selected.push({ ...planned, reasons, chain });
        else
            skipped.push({
                ...planned,
                reasons: (0,plan_reasons/* skipReasons */.dh)(circumstances, change.paths.length),
                providers: assessment.providers,
            });
    }
    const cited = new Set(input.assessments.flatMap(({ boundaries }) => boundaries ?? []));
    return {
        schema: plan/* PLAN_SCHEMA */.G,
        state: stateOf(widenings, selected),
        plannerVersion: PLANNER_VERSION,
        change,
        providers,
        catalogComplete: catalog.complete,
        components: impacts.map(({ component, changed }) => ({ id: component.id, changed: changed.length > 0 })),
        rules,
        widenings,
        counts: (0,counts/* countByType */.J)(selected, skipped),
        selected,
        skipped,
        boundaries: input.graph.boundaries.filter(({ id }) => cited.has(id)),
    };
}
/** Decides which checks a change needs. Pure: equal input, in any order, gives equal bytes. */
function createPlan(givenInput) {
    checkConsistency(givenInput);
    const input = normalize(givenInput);
    const { schema, state, plannerVersion, ...decision } = decide(input);
    const identities = {
        change: (0,canonical/* identityOf */.cu)(input.change),
        input: (0,canonical/* identityOf */.cu)(input),
        catalog: (0,canonical/* identityOf */.cu)(input.catalog),
        policy: (0,canonical/* identityOf */.cu)(input.policy),
        providers: (0,canonical/* identityOf */.cu)(input.providers),
    };
    return (0,canonical/* sealed */.JW)({ schema, state, plannerVersion, identities, ...decision });
}


/***/ }),

/***/ 55875:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E6: () => (/* binding */ selectionReasons),
/* harmony export */   dh: () => (/* binding */ skipReasons)
/* harmony export */ });
/* unused harmony export describeStep */
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93265);

function describeStep(step) {
    return (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOf */ .$t)(step.label ?? step.node, step.line);
}
/** "a → b:3 → c:1", with the middle of a long chain left out. */
function describeChain(chain) {
    const shown = chain.length > 6
        ? [...chain.slice(0, 3).map(describeStep), `(${chain.length - 5} more)`, ...chain.slice(-2).map(describeStep)]
        : chain.map(describeStep);
    return shown.join(' → ');
}
function describeBoundary({ path, line, detail }) {
    return `${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOf */ .$t)(path, line)} ${detail}`;
}
function impactReasons({ check, chain }) {
    if (!chain)
        return [];
    if (chain.length === 1 && chain[0]?.node === check.path)
        return [{ code: 'changed', detail: `${check.path} changed` }];
    return [{ code: 'reached', detail: chain.length === 1 ? `it uses ${describeChain(chain)}` : describeChain(chain) }];
}
function safetyReasons({ assessment, boundaries }) {
    switch (assessment.status) {
        case 'COMPLETE_FOR_CHECK':
        case 'COMPLETE_WITH_DECLARED_BOUNDARIES':
            return [];
        case 'OPAQUE_BOUNDARY': {
            const open = boundaries.filter(({ state }) => state === 'open').map(describeBoundary);
            const details = open.length > 0 ? open : ['it depends on something that cannot be traced'];
            return details.map((detail) => ({ code: 'open-boundary', detail }));
        }
        case 'INCOMPLETE':
            return [{ code: 'incomplete', detail: 'only some of its dependencies are known' }];
        case 'UNKNOWN':
            return [{ code: 'incomplete', detail: 'its dependencies are not known' }];
    }
}
/** Why the check must run; empty when it need not. */
function selectionReasons(circumstances, rules, widenings) {
    const reasons = impactReasons(circumstances);
    if (circumstances.failing)
        reasons.push({ code: 'failing', detail: 'it is failing now' });
    reasons.push(...safetyReasons(circumstances));
    for (const rule of rules) {
        const tags = rule.require?.filter((tag) => circumstances.check.tags?.includes(tag)) ?? [];
        if (tags.length > 0)
            reasons.push({ code: 'required', detail: `the rule ${rule.id} requires ${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(tags)}: ${rule.detail}` });
    }
    const [first] = widenings;
    if (first) {
        const others = widenings.length > 1 ? ` (and ${widenings.length - 1} more)` : '';
        reasons.push({ code: 'full-run', detail: `${first.detail}${others}` });
    }
    return reasons;
}
/** The evidence for a skip, then each assumption that it rests on. */
function skipReasons({ assessment, boundaries }, changedPaths) {
    if (changedPaths === 0)
        return [{ code: 'no-change', detail: 'nothing changed' }];
    return [
        {
            code: 'not-reached',
            detail: `nothing that it depends on changed (evidence: ${assessment.providers.join(', ')})`,
        },
        ...boundaries.map((boundary) => ({
            code: boundary.state === 'declared' ? 'declared-boundary' : 'assumption',
            detail: describeBoundary(boundary),
        })),
    ];
}


/***/ }),

/***/ 15677:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LX: () => (/* binding */ lineCounter),
/* harmony export */   Nt: () => (/* binding */ escapeRegExp),
/* harmony export */   g7: () => (/* binding */ decodeText)
/* harmony export */ });
/** Text as editors save it: UTF-8, or UTF-16 with a byte order mark. The mark is dropped. */
function decodeText(bytes) {
    const mark = ((bytes[0] ?? 0) << 8) | (bytes[1] ?? 0);
    return new TextDecoder(mark === 0xfffe ? 'utf-16le' : mark === 0xfeff ? 'utf-16be' : 'utf-8').decode(bytes);
}
/** The 1-based line at each offset. Quick when offsets are asked for in rising order. */
function lineCounter(text) {
    let line = 1;
    let lineStart = 0;
    return (offset) => {
        if (offset < lineStart)
            [line, lineStart] = [1, 0];
        for (let end = text.indexOf('\n', lineStart); end >= 0 && end < offset; end = text.indexOf('\n', lineStart)) {
            line++;
            lineStart = end + 1;
        }
        return line;
    };
}
function escapeRegExp(text) {
    return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}


/***/ }),

/***/ 7305:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hu: () => (/* binding */ rule),
/* harmony export */   w0: () => (/* binding */ ceilingOver)
/* harmony export */ });
/* unused harmony export isAudited */
/* harmony import */ var _canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13930);
/* harmony import */ var _plan_plan_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43379);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93265);
/* harmony import */ var _classes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42341);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43748);
// From readiness to the stage that a change has reached, and whether it may skip.





/** Why the config keeps a class in full runs, however ready it is. */
function ceilingOver({ id, risk }, { trust, isDeclared }) {
    const { stage } = (0,_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .withDefaults */ .rO)(trust);
    if (risk === 'critical')
        return `the class ${id} is critical`;
    if (stage === 'observe' || stage === 'shadow')
        return `\`trust.stage\` is ${stage}`;
    if (!isDeclared)
        return 'the suites are discovered, and not declared under `checks`';
    return stage === 'trusted-bounded' && risk !== 'low' ? `the class ${id} is not of low risk` : undefined;
}
function whyShadow({ change }, { readiness }, terms) {
    const classes = (0,_classes_js__WEBPACK_IMPORTED_MODULE_2__/* .classesOf */ .O)(terms.trust);
    const unclassed = change.paths.map(({ path }) => path).filter((path) => !classes.some(({ holds }) => holds(path)));
    const unready = readiness.filter(({ ready }) => !ready).map(({ id }) => id);
    if (unclassed.length > 0)
        return `no class holds ${(0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(unclassed)}`;
    if (readiness.length === 0)
        return 'the change touches no class';
    return (readiness.map((touched) => ceilingOver(touched, terms)).find((why) => why !== undefined) ??
        (unready.length > 0
            ? `the class${unready.length > 1 ? 'es' : ''} ${(0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(unready)} ${unready.length > 1 ? 'are' : 'is'} not ready`
            : undefined));
}
/** The same for every push to a pull request, so that pushing again escapes no audit. */
function isAudited(repository, unit, rate) {
    return Number.parseInt((0,_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(`${repository} ${unit}`).slice(0, 8), 16) / 2 ** 32 < rate;
}
function whyFull(plan, { occasion, commit, baseVerified }, trust) {
    const { 'always-full': alwaysFull, 'audit-rate': rate } = (0,_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .withDefaults */ .rO)(trust);
    const { kind, repository, pullRequest, baseScope } = occasion;
    if (!(0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .isSufficient */ .$)(plan.state))
        return 'the plan needs everything';
    if (kind === 'local')
        return undefined;
    if (kind === 'other')
        return 'this event never skips';
    if (alwaysFull.some((listed) => listed === kind))
        return `\`trust.always-full\` lists ${kind}`;
    if (kind === 'push' && baseScope !== undefined && !baseVerified)
        return 'the base is not known to have passed';
    return isAudited(repository, pullRequest ?? commit, rate)
        ? `this is among the ${(0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .percent */ .KN)(rate)} that are audited`
        : undefined;
}
function rule(plan, standing, terms) {
    const { stage } = (0,_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .withDefaults */ .rO)(terms.trust);
    if (stage === 'observe' || stage === 'shadow') {
        const name = stage === 'observe' ? 'Observing' : 'Shadow mode';
        return { stage, mode: 'full', why: `${name}: everything runs, and the plan is a prediction.` };
    }
    const untrusted = whyShadow(plan, standing, terms);
    if (untrusted !== undefined)
        return { stage: 'shadow', mode: 'full', why: `Everything runs, since ${untrusted}.` };
    const full = whyFull(plan, standing, terms.trust);
    if (full !== undefined)
        return { stage, mode: 'full', why: `Everything runs, since ${full}.` };
    const names = (0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(standing.readiness.map(({ id }) => id));
    return { stage, mode: 'targeted', why: `Only the selected checks run: the evidence for ${names} allows it.` };
}


/***/ }),

/***/ 33199:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ assembleEvidence)
});

// UNUSED EXPORTS: CI_PATHS

// EXTERNAL MODULE: ./.build/evidence/catalog.js
var evidence_catalog = __webpack_require__(40365);
;// CONCATENATED MODULE: ./.build/evidence/idle-entries.js

function idleRisks({ components = {}, policy }) {
    const risks = new Set(Object.values(components).flatMap(({ risk }) => risk ?? []));
    return (policy?.rules ?? []).flatMap(({ id, when }) => (when.risk ?? [])
        .filter((risk) => !risks.has(risk))
        .map((risk) => `The rule ${id} names the risk ${risk}, which no component has.`));
}
/** Entries that match nothing. Each may be a slip that keeps a check from ever running, or a rule from applying. */
function idleEntries(config, tree) {
    const { checks = {}, components = {} } = config;
    const lists = [
        ...Object.entries(checks).flatMap(([name, { files, inputs }]) => [
            { key: `checks.${name}.files`, globs: files },
            { key: `checks.${name}.inputs`, globs: inputs },
        ]),
        ...Object.entries(components).map(([name, { paths }]) => ({ key: `components.${name}.paths`, globs: paths })),
    ];
    return [
        ...lists
            .filter(({ globs }) => globs && (0,evidence_catalog/* filesMatching */.NP)(tree, globs).length === 0)
            .map(({ key }) => `In the config, ${key} matches no file.`),
        ...idleRisks(config),
    ];
}

// EXTERNAL MODULE: ./.build/config/config.js
var config_config = __webpack_require__(83071);
// EXTERNAL MODULE: ./.build/core/glob.js
var glob = __webpack_require__(28204);
// EXTERNAL MODULE: ./.build/core/plan/input.js
var plan_input = __webpack_require__(83930);
// EXTERNAL MODULE: ./.build/core/collections.js
var collections = __webpack_require__(40229);
// EXTERNAL MODULE: ./.build/core/plan/graph.js
var graph = __webpack_require__(55994);
// EXTERNAL MODULE: ./.build/evidence/declared.js
var declared = __webpack_require__(94070);
;// CONCATENATED MODULE: ./.build/evidence/assess.js




/** How many boundaries of each sort an assessment cites. One example states an assumption. */
const CITED = { open: 3, declared: 3, code: 1, data: 1 };
/** For each node, the nearest few of `boundaries` in the code that it runs. The cap keeps this linear. */
function spread(boundaries, dependents) {
    const nearest = new Map();
    const queue = boundaries.map((settled) => [settled.boundary.path, settled]);
    for (const [id, settled] of queue) {
        const known = (0,collections/* ensure */.D8)(nearest, id, () => []);
        if (known.length >= CITED[settled.sort] || known.includes(settled))
            continue;
        known.push(settled);
        for (const dependent of dependents.get(id) ?? [])
            queue.push([dependent, settled]);
    }
    return nearest;
}
function statusOf({ providers }, cited) {
    if (providers.size === 0)
        return 'UNKNOWN';
    if (cited.some(({ sort }) => sort === 'open'))
        return 'OPAQUE_BOUNDARY';
    return cited.length > 0 || providers.has(declared/* CONFIG_PROVIDER */.JY.id)
        ? 'COMPLETE_WITH_DECLARED_BOUNDARIES'
        : 'COMPLETE_FOR_CHECK';
}
/** Says of each check whether all of its dependencies are known. */
function assess(facts, catalog, boundaries, tree) {
    const byPhase = new Map();
    const spreadIn = (phase) => {
        const relevant = boundaries.filter((settled) => (0,graph/* holdsIn */.a)(settled, phase));
        if (relevant.length === 0)
            return [];
        const dependents = facts.activeDependents((edge) => (0,graph/* holdsIn */.a)(edge, phase));
        return [...(0,collections/* groupBy */.$z)(relevant, ({ sort }) => sort).values()].map((alike) => spread(alike, dependents));
    };
    return catalog.entries.map((entry) => {
        const { check, unit } = entry;
        const starts = [
            ...check.uses.filter((edge) => (0,graph/* holdsIn */.a)(edge, check.phase) && facts.isActive(edge)).map(({ to }) => to),
            ...(unit && (0,evidence_catalog/* runsTests */.Ev)(check) ? (0,evidence_catalog/* filesMatching */.NP)(tree, unit.paths) : []),
        ];
        const cited = (0,collections/* ensure */.D8)(byPhase, check.phase, () => spreadIn(check.phase)).flatMap((nearest) => (0,collections/* unique */.Am)(starts.flatMap((id) => nearest.get(id) ?? [])).filter(({ sort }, index) => index < CITED[sort]));
        return {
            check: check.id,
            status: statusOf(entry, cited),
            providers: [...entry.providers],
            boundaries: cited.map(({ boundary }) => boundary.id),
        };
    });
}

// EXTERNAL MODULE: ./.build/core/paths.js
var paths = __webpack_require__(22720);
// EXTERNAL MODULE: ./.build/core/words.js
var words = __webpack_require__(93265);
// EXTERNAL MODULE: ./.build/evidence/data-files.js
var data_files = __webpack_require__(49146);
// EXTERNAL MODULE: ./.build/evidence/ecosystems.js
var ecosystems = __webpack_require__(15905);
// EXTERNAL MODULE: ./.build/evidence/test-side.js
var test_side = __webpack_require__(6002);
;// CONCATENATED MODULE: ./.build/evidence/boundaries.js
// Settles the boundaries that providers could not narrow: declared, open, or given an assumed reach.









/** The kind of the edge from a boundary to its assumed reach. */
const ASSUMED_EDGE = 'may reach';
function productFiles({ facts, tree, isInert }, inert) {
    return facts.group('product', 'any product file', (id) => {
        // Code that may load anything is already linked to the installed packages that these files lock.
        const compared = tree.paths.filter((path) => /(^|\/)(uv|poetry|pdm)\.lock$/.test(path) && facts.isUnderstood(path));
        const globs = ['**', ...(0,glob/* negate */.ze)([...test_side/* TEST_SIDE_GLOBS */.TN, ...(0,glob/* positiveGlobs */.JW)(inert), ...compared.map(glob/* escapeGlob */.yk)])];
        facts.depend(id, { to: facts.area('product/all', 'the product files', globs, { guess: true }), kind: 'includes' }, { passive: true });
        // Globs cannot put back what a `!` entry takes out of the inert paths.
        const restored = (0,evidence_catalog/* filesMatching */.NP)(tree, (0,glob/* positiveGlobs */.JW)(inert)).filter((path) => !isInert(path) && !(0,test_side/* isTestSide */.QO)(path));
        for (const to of restored)
            facts.depend(id, { to, kind: 'includes' }, { guess: true, passive: true });
    });
}
function dataFiles({ facts, tree, packages, isInert }, reader) {
    const ecosystem = (0,ecosystems/* ecosystemOfSource */.N7)(reader);
    const rootOf = (0,evidence_catalog/* packageFinder */.T)(packages, ecosystem);
    const root = rootOf(reader);
    const [top = ''] = (0,paths/* relativePath */.iZ)(root, (0,paths/* folderOf */.yS)(reader)).split('/');
    const sourceFolder = (0,paths/* inFolder */._z)(root, top);
    const isBesideSource = (path) => top === '' ? (0,paths/* folderOf */.yS)(path) === root : (0,paths/* isWithin */.UO)(sourceFolder, path);
    return facts.group(`data/${ecosystem}/${sourceFolder}`, `the data files of ${root || 'the root package'}`, (id) => {
        const mayBeData = (0,data_files/* dataTest */.h)(facts, packages, ecosystem);
        for (const to of tree.filesUnder(root)) {
            const isCode = facts.isUnderstood(to) && !mayBeData(to, isBesideSource(to) ? sourceFolder : root);
            const isData = !isCode && !facts.isTestSide(to) && (!isInert(to) || isBesideSource(to));
            if (isData && rootOf(to) === root)
                facts.depend(id, { to, kind: 'includes' }, { guess: true, passive: true });
        }
    });
}
function assume(declarations, found, inert) {
    const { path, line, phase, reach } = found;
    const to = reach === 'code' ? productFiles(declarations, inert) : dataFiles(declarations, path);
    declarations.facts.depend(path, { to, kind: ASSUMED_EDGE, line, phase }, { passive: true });
    const extent = reach === 'code' ? 'product files' : "its package's data files";
    return `${found.detail}; assumed to reach only ${extent} and paths that the test names`;
}
function applyEntries({ facts, config, tree }) {
    return (config.boundaries ?? []).flatMap(({ in: glob, reaches, why }, index) => {
        const areas = (0,declared/* declaredAreas */.hD)(facts, `boundary/${index}`, reaches);
        return (0,evidence_catalog/* filesMatching */.NP)(tree, [glob]).map((path) => {
            for (const to of areas)
                facts.depend(path, { to, kind: 'is declared to reach', phase: 'runtime' }, { passive: true });
            const detail = `is declared to reach ${(0,words/* listOf */.c3)(reaches) || 'nothing more'}: ${why}`;
            return {
                sort: 'declared',
                boundary: { id: `${path} declared ${index + 1}`, path, kind: 'declared', state: 'declared', detail },
            };
        });
    });
}
function settleBoundaries(declarations, inert) {
    const { facts } = declarations;
    const declared = applyEntries(declarations);
    const closed = new Set(declared.map(({ boundary }) => boundary.path));
    const byId = (0,collections/* groupBy */.$z)(facts.boundaries.filter(({ path }) => !closed.has(path)), ({ path, line, kind }) => `${(0,words/* placeOf */.$t)(path, line)} ${kind}`);
    const found = (0,collections/* sortedBy */.VW)(byId, ([id]) => id).flatMap(([id, alike]) => {
        const widest = alike.find(({ reach }) => reach === 'code') ?? alike.find(({ assumes }) => !assumes) ?? alike[0];
        if (!widest)
            return [];
        const { path, line, kind, phase } = widest;
        if (widest.assumes) {
            const detail = `${widest.detail}; assumed to ${widest.assumes}`;
            return [{ sort: widest.reach, phase, boundary: { id, path, line, kind, state: 'assumed', detail } }];
        }
        if (facts.isTestSide(path))
            return [{ sort: 'open', phase, boundary: { id, path, line, kind, state: 'open', detail: widest.detail } }];
        const detail = assume(declarations, widest, inert);
        return [{ sort: widest.reach, phase, boundary: { id, path, line, kind, state: 'assumed', detail } }];
    });
    return [...declared, ...found];
}

;// CONCATENATED MODULE: ./.build/evidence/facts.js



/** The graph while providers build it. */
class Facts {
    boundaries = [];
    nodes = new Map();
    passiveEdges = new Set();
    parsed = new Set();
    supportFiles = new Set();
    explains = true;
    node(id) {
        return (0,collections/* ensure */.D8)(this.nodes, id, () => ({ id, accounts: false, uses: [] }));
    }
    /** All that `gather` says may add checks, and accounts for nothing. */
    async guessing(gather) {
        this.explains = false;
        await gather().finally(() => (this.explains = true));
    }
    /** A provider knows this file's part: it is source, whose users would show, or a manifest that it understands. */
    understand(path) {
        this.parsed.add(path);
        this.node(path).accounts ||= this.explains;
    }
    isUnderstood(path) {
        return this.parsed.has(path);
    }
    isAccounted(path) {
        return this.nodes.get(path)?.accounts === true;
    }
    /** Makes sure of the edge's target, for an edge that a check holds. */
    target(edge, { guess, passive } = {}) {
        const target = this.node(edge.to);
        if (!guess && (0,plan_input/* isFileNode */.hJ)(edge.to))
            target.accounts ||= this.explains;
        if (passive)
            this.passiveEdges.add(edge);
        return edge;
    }
    depend(from, edge, traits) {
        if (from === edge.to)
            return;
        const { uses } = this.node(from);
        const target = this.target(edge, traits);
        const last = uses.at(-1);
        const repeats = last?.to === edge.to &&
            last.kind === edge.kind &&
            last.phase === edge.phase &&
            last.direct === edge.direct &&
            this.isActive(last) === this.isActive(edge);
        if (!repeats)
            uses.push(target);
    }
    /** A node that is not a file. `fill` adds its edges, the first time that it is asked for. */
    group(name, label, fill) {
        const id = `//${name}`;
        if (!this.nodes.has(id)) {
            this.nodes.set(id, { id, label, uses: [] });
            fill?.(id);
        }
        return id;
    }
    /** A node that depends on every path that the globs match. */
    area(name, label, paths, { guess } = {}) {
        return this.group(name, label, (id) => Object.assign(this.node(id), { paths, accounts: !guess && this.explains }));
    }
    /** For test-side code that its name does not give away, such as a runner's setup file. */
    markTestSide(path) {
        this.supportFiles.add(path);
    }
    /** For product code that is a check as well, such as a module with examples in its documentation. */
    unmarkTestSide(path) {
        this.supportFiles.delete(path);
    }
    isTestSide(path) {
        return this.supportFiles.has(path) || (0,test_side/* isTestSide */.QO)(path);
    }
    /** For each node, the nodes that run or compile it. */
    activeDependents(holds) {
        const dependents = new Map();
        for (const { id, uses } of this.nodes.values()) {
            for (const edge of uses)
                if (holds(edge) && this.isActive(edge))
                    (0,collections/* append */.BC)(dependents, edge.to, id);
        }
        return dependents;
    }
    isActive(edge) {
        return !edge.direct && !this.passiveEdges.has(edge);
    }
    graphNodes() {
        return [...this.nodes.values()];
    }
}

;// CONCATENATED MODULE: ./.build/evidence/findings/index.js
/** What other tools found. It selects more checks, and can take none away. */
function otherTools(findings) {
    return {
        id: 'findings',
        version: '1',
        extend: async (gathered) => (await __webpack_require__.e(/* import() */ 975).then(__webpack_require__.bind(__webpack_require__, 48975))).applyFindings(gathered, findings),
    };
}

;// CONCATENATED MODULE: ./.build/evidence/owners.js
/** In the order that GitHub looks. It uses the first that exists, and no other. */
const LOCATIONS = ['.github/CODEOWNERS', 'CODEOWNERS', 'docs/CODEOWNERS'];
/** GitHub does not load a file of this size. */
const TOO_LARGE = 3 * 1024 * 1024;
const OWNER = /^(@[\w-]+(\/[\w.-]+)?|[^\s@]+@[^\s@]+)$/;
/** Negation, ranges and an escaped `#` at the start work in .gitignore, and are errors here. */
const UNSUPPORTED = /^!|^\\#|^(\\.|[^\\[\]])*[[\]]/;
/** Stands for any number of items: `*` among characters, `**` among folders. */
const MANY = Symbol('many');
/** It goes back only to the latest wildcard, so no pattern takes long, as one could if it were a regular expression. */
function fits(pattern, items) {
    let step = 0;
    let retry;
    for (let at = 0; at < items.length;) {
        const part = pattern[step];
        if (part === MANY)
            retry = { step: ++step, at };
        else if (part?.(items[at]))
            [step, at] = [step + 1, at + 1];
        else if (retry)
            [step, at] = [retry.step, ++retry.at];
        else
            return false;
    }
    return pattern.slice(step).every((part) => part === MANY);
}
const anyOne = () => true;
function nameTest(segment) {
    if (!/[*?\\]/.test(segment))
        return (name) => name === segment;
    const pattern = (segment.match(/\\?./gsu) ?? []).map((token) => {
        const literal = token.replace(/^\\(?=.)/su, '');
        return token === '*' ? MANY : token === '?' ? anyOne : (character) => character === literal;
    });
    return (name) => fits(pattern, Array.from(name));
}
/** As in .gitignore, except that `docs/*` stops at the folder's own files. */
function patternOf(text) {
    const segments = text.split('/').filter(Boolean);
    const isAnchored = text.startsWith('/') || segments.length > 1;
    const parts = segments.map((segment) => (segment === '**' ? MANY : nameTest(segment)));
    const isFolder = text.endsWith('/') || segments.at(-1) === '**';
    const inside = isFolder ? [anyOne, MANY] : text.endsWith('/*') ? [] : [MANY];
    return isAnchored ? [...parts, ...inside] : [MANY, ...parts, ...inside];
}
/** Nothing for a blank line, a comment, or a line that GitHub skips as invalid. */
function ruleOf(line) {
    const [pattern, ...rest] = line.match(/(?:\\.|\S)+/g) ?? [];
    if (pattern === undefined || pattern.startsWith('#') || UNSUPPORTED.test(pattern))
        return undefined;
    const owners = rest.join(' ').replace(/#.*/s, '').split(' ').filter(Boolean);
    return owners.every((owner) => OWNER.test(owner)) ? { pattern: patternOf(pattern), owners } : undefined;
}
/** The owners of a path by the tree's CODEOWNERS file. The last matching line wins, even with no owner. */
function codeOwners(tree) {
    const location = LOCATIONS.find((path) => tree.isFile(path));
    const isLoaded = location !== undefined && tree.bytes(location).length < TOO_LARGE;
    const rules = isLoaded
        ? tree
            .text(location)
            .split(/\r\n?|\n/)
            .flatMap((line) => ruleOf(line) ?? [])
        : [];
    return (path) => {
        const names = path.split('/');
        return rules.findLast(({ pattern }) => fits(pattern, names))?.owners ?? [];
    };
}

// EXTERNAL MODULE: ./.build/evidence/providers.js + 25 modules
var evidence_providers = __webpack_require__(24493);
// EXTERNAL MODULE: ./.build/evidence/surveys.js
var evidence_surveys = __webpack_require__(67685);
;// CONCATENATED MODULE: ./.build/evidence/supplement.js

/** One that fails leaves a gap. */
function applySupplement(supplement, gathered) {
    return supplement.extend(gathered).catch((error) => ({ gaps: [(0,evidence_surveys/* providerFailure */.YG)(supplement, error)] }));
}

;// CONCATENATED MODULE: ./.build/evidence/symlinks.js
/** A symbolic link depends on what it points at, so a check that lists the link notices a change behind it. */
function linkSymlinks(facts, tree) {
    for (const link of tree.symlinks) {
        const destination = tree.follow(link);
        const targets = tree.has(destination.path) ? [destination.path] : tree.filesUnder(destination.path);
        for (const to of [...destination.links, ...targets])
            facts.depend(link, { to, kind: 'links to' }, { guess: true });
    }
}

;// CONCATENATED MODULE: ./.build/evidence/assemble.js















const CI_PATHS = [...config_config/* CONFIG_PATHS */.iE, '.github/workflows/**', '.github/actions/**'];
/** What defines the checks is never judged by them. */
const CI_RULE = { id: 'alibi:ci-definition', when: { paths: CI_PATHS }, full: true };
function changedPaths({ differences, base }, policy) {
    // From the base, so that a change cannot disown the files that it touches.
    const ownersOf = policy.rules.some(({ when }) => when.owners) ? codeOwners(base()) : undefined;
    return differences.map(({ path, status }) => ({ path, status, owners: ownersOf?.(path) }));
}
/** Turns two trees and a config into the planner's input. A provider that fails leaves a gap, which widens the plan. */
async function assembleEvidence(request) {
    const { comparison, config, findings, providers = evidence_providers/* PROVIDERS */.x } = request;
    const policy = {
        inert: config.policy?.inert ?? config_config/* DEFAULT_INERT */.X3,
        rules: [...(config.policy?.rules ?? []), CI_RULE],
    };
    const surveys = await (0,evidence_surveys/* surveyAll */.Ak)(providers, comparison);
    const packages = surveys.done.flatMap(({ survey }) => survey.packages);
    const testFiles = surveys.done.flatMap(({ survey }) => survey.testFiles);
    const suites = config.checks ?? (0,evidence_surveys/* discoveredSuites */.g6)(surveys);
    const catalog = (0,evidence_catalog/* buildCatalog */.oY)(suites, config, comparison.head, { packages, testFiles });
    if (!config.checks)
        catalog.gaps.push(...(0,evidence_surveys/* discoveryGaps */.e0)(surveys));
    const facts = new Facts();
    const graphGaps = [...request.gaps, ...(config.checks ? surveys.failures : [])];
    for (const { file, check } of catalog.entries) {
        if (file !== undefined && check.phase !== 'static')
            facts.markTestSide(file);
    }
    for (const { provider, survey } of surveys.done) {
        await survey.collect(facts, catalog).catch((error) => graphGaps.push((0,evidence_surveys/* providerFailure */.YG)(provider, error)));
    }
    const declarations = { facts, config, tree: comparison.both, packages, isInert: (0,glob/* matcher */.jN)(policy.inert) };
    facts.area('ci', 'the definition of CI', CI_PATHS);
    linkSymlinks(facts, comparison.both);
    (0,declared/* linkChecks */.gl)(declarations, catalog);
    (0,declared/* linkComponents */.FW)(declarations);
    const boundaries = settleBoundaries(declarations, policy.inert);
    const supplements = [...evidence_providers/* SUPPLEMENTS */.l, ...(findings ? [otherTools(findings)] : [])];
    const change = { base: request.base, head: request.head, paths: changedPaths(comparison, policy) };
    const components = (0,declared/* componentsOf */.ct)(declarations);
    // Made before the supplements run, so that none can bear on whether a check is complete.
    const assessments = assess(facts, catalog, boundaries, comparison.head);
    const input = () => ({
        schema: plan_input/* INPUT_SCHEMA */.Zd,
        change,
        providers: [declared/* CONFIG_PROVIDER */.JY, ...providers, ...supplements].map(({ id, version }) => ({ id, version })),
        graph: {
            complete: graphGaps.length === 0,
            gaps: graphGaps,
            nodes: facts.graphNodes(),
            components,
            boundaries: boundaries.map(({ boundary }) => boundary),
        },
        catalog: {
            complete: catalog.gaps.length === 0,
            gaps: catalog.gaps,
            checks: catalog.entries.map(({ check }) => check),
        },
        assessments,
        policy,
        failing: [],
    });
    const warnings = idleEntries(config, comparison.both);
    for (const supplement of supplements) {
        const remarks = await applySupplement(supplement, { ...declarations, comparison, catalog, input });
        graphGaps.push(...remarks.gaps);
        warnings.push(...(remarks.warnings ?? []));
    }
    const depthOf = (0,evidence_catalog/* packageDepths */.xS)(packages);
    const homes = new Map(catalog.entries.map(({ check, unit, cwd }) => [
        check.id,
        { package: unit?.name, depth: unit?.package && depthOf(unit.package.folder), cwd },
    ]));
    return { input: input(), suites, homes, warnings };
}


/***/ }),

/***/ 40365:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ev: () => (/* binding */ runsTests),
/* harmony export */   Gh: () => (/* binding */ ecosystemsInUse),
/* harmony export */   Hs: () => (/* binding */ declaredSources),
/* harmony export */   L6: () => (/* binding */ ecosystemsOfCheck),
/* harmony export */   NP: () => (/* binding */ filesMatching),
/* harmony export */   T: () => (/* binding */ packageFinder),
/* harmony export */   j8: () => (/* binding */ filesOfSuite),
/* harmony export */   oC: () => (/* binding */ packageGlobs),
/* harmony export */   oY: () => (/* binding */ buildCatalog),
/* harmony export */   xS: () => (/* binding */ packageDepths)
/* harmony export */ });
/* harmony import */ var _config_config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83071);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(40229);
/* harmony import */ var _core_dispatch_placeholders_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64733);
/* harmony import */ var _core_glob_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28204);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22720);
/* harmony import */ var _ecosystems_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15905);






/** Checks of these types read code and do not run it. */
const STATIC_TYPES = ['lint', 'typecheck'];
const NOT_TESTS = [...STATIC_TYPES, 'build', 'compiler', 'docs', 'release'];
function runsTests({ type }) {
    return !NOT_TESTS.includes(type);
}
function packageGlobs(folder) {
    return [(0,_core_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .globIn */ .wh)(folder, '**')];
}
/**
 * Finds the folder of the nearest package above a file; the root when there is none. With no `ecosystem`, only
 * packages that own their whole folder count, if there are any.
 */
function packageFinder(packages, ecosystem) {
    const candidates = packages.filter((found) => (ecosystem ? found.ecosystem === ecosystem : !found.sources));
    const folders = new Set((ecosystem || candidates.length > 0 ? candidates : packages).map(({ folder }) => folder));
    return (path) => (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .foldersUpFrom */ .tD)((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .folderOf */ .yS)(path)).find((folder) => folders.has(folder)) ?? '';
}
/** Finds the length of the longest chain of packages that one needs. A cycle ends the chain. */
function packageDepths(packages) {
    const byFolder = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(packages, ({ folder }) => folder);
    const depths = new Map();
    const depthOf = (folder) => (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .ensure */ .D8)(depths, folder, () => {
        depths.set(folder, 0);
        const needs = (byFolder.get(folder) ?? []).flatMap((found) => found.needs);
        return Math.max(0, ...needs.map((need) => depthOf(need) + 1));
    });
    return depthOf;
}
function filesMatching(tree, globs) {
    const roots = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)((0,_core_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .positiveGlobs */ .JW)(globs).map(_core_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .fixedPartOf */ .Xd));
    const candidates = roots.includes('')
        ? tree.paths
        : (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(roots.flatMap((root) => (tree.has(root) ? [root] : tree.filesUnder(root))));
    return candidates.filter((0,_core_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .matcher */ .jN)(globs));
}
function filesOfSuite(tree, { files = [], exclude = [] }) {
    return filesMatching(tree, [...files, ...(0,_core_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .negate */ .ze)(exclude)]).filter((path) => tree.entry(path)?.kind !== 'submodule');
}
function unitsOf(suite, config, packages) {
    if (suite.each === 'component') {
        return Object.entries(config.components ?? {})
            .filter(([name]) => suite.only?.includes(name) ?? true)
            .map(([name, { paths }]) => ({ name, paths }));
    }
    const ecosystem = (0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_3__/* .ecosystemOfSuite */ .qD)(suite, packages);
    return packages
        .filter((found) => found.ecosystem === ecosystem)
        .filter(({ folder, listed }) => suite.only?.includes(folder || '.') ?? listed)
        .map((found) => ({ name: found.name, paths: found.sources ?? packageGlobs(found.folder), package: found }));
}
function entriesOf(name, suite, tree, units) {
    const tags = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)([...(suite.tags ?? []), name, suite.type]);
    const phase = STATIC_TYPES.includes(suite.type) ? 'static' : undefined;
    const entry = (key, path) => ({
        check: {
            id: key === undefined ? name : `${name}:${key}`,
            suite: name,
            type: suite.type,
            path,
            tags,
            phase,
            uses: [],
        },
        suite,
        providers: new Set(),
    });
    if (suite.files)
        return filesOfSuite(tree, suite).map((file) => ({ ...entry(file, file), file }));
    if (!suite.each)
        return [entry()];
    return units.map((unit) => {
        const folder = (unit.package?.folder ?? (0,_core_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .fixedPartOf */ .Xd)((0,_core_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .positiveGlobs */ .JW)(unit.paths)[0] ?? '')) || '.';
        return { ...entry(unit.package ? folder : unit.name, folder), unit };
    });
}
/** Test-like files that no suite runs, and that none leaves out on purpose. */
function orphanTests(testFiles, suites, entries) {
    const owned = new Set(entries.filter(({ check }) => runsTests(check) || check.type === 'typecheck').map(({ file }) => file));
    const testSuites = suites.filter(runsTests);
    const claims = [
        ...testSuites.map(({ exclude = [] }) => exclude),
        ...testSuites.map(({ files = [] }) => (0,_core_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .negatedGlobs */ .QL)(files)),
        // A suite that is one check runs the tests among its inputs; with no inputs it always runs.
        ...testSuites.filter(({ files, each }) => !files && !each).map(({ inputs = ['**'] }) => inputs),
        entries.filter(({ check }) => runsTests(check)).flatMap(({ unit }) => (0,_core_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .positiveGlobs */ .JW)(unit?.paths ?? [])),
    ].map(_core_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .matcher */ .jN);
    return testFiles.filter((path) => !owned.has(path) && !claims.some((claim) => claim(path)));
}
/**
 * The ecosystems that a config's suites have to do with, by their commands, packages or files. JavaScript always
 * counts, since its provider also reads the commands of the others.
 */
function ecosystemsInUse(config, tree, packages) {
    if (!config.checks)
        return new Set(_config_config_js__WEBPACK_IMPORTED_MODULE_0__/* .ECOSYSTEMS */ .SQ);
    return new Set(['javascript', ...ecosystemsOfSuites(Object.values(config.checks), config, tree, packages)]);
}
/**
 * A stray script of another language may be anyone's input, so that being source does not explain it. That goes for
 * JavaScript too, where it has neither a package nor a test and another language has.
 */
function checkedEcosystems(suites, config, tree, packages) {
    const own = suites.filter((suite) => runsTests(suite) || suite.each === 'package');
    const checked = new Set(ecosystemsOfSuites(own, config, tree, packages));
    const hasPackage = packages.some(({ ecosystem }) => ecosystem === 'javascript');
    return checked.size === 0 || hasPackage ? checked.add('javascript') : checked;
}
/** The code that a check's suite declares for it. */
function declaredSources({ suite, unit }, tree) {
    return [[...(suite.inputs ?? []), ...(0,_core_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .negate */ .ze)(suite.exclude ?? [])], unit?.paths ?? []]
        .flatMap((globs) => filesMatching(tree, globs.filter((glob) => !(0,_core_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .isCatchAll */ .HE)(glob))))
        .filter(_ecosystems_js__WEBPACK_IMPORTED_MODULE_3__/* .ecosystemOfSource */ .N7);
}
/** The languages of the code that a check runs. */
function ecosystemsOfCheck(entry, tree) {
    const own = entry.file === undefined ? entry.unit?.package?.ecosystem : (0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_3__/* .ecosystemOfSource */ .N7)(entry.file);
    if (own !== undefined)
        return [own];
    const named = (0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_3__/* .ecosystemsOfCommand */ .WZ)(entry.suite);
    if (named.length > 0 || entry.file !== undefined)
        return named;
    return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(declaredSources(entry, tree).flatMap((path) => (0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_3__/* .ecosystemOfSource */ .N7)(path) ?? []));
}
function ecosystemsOfSuites(suites, config, tree, packages) {
    const ofSuite = (suite) => {
        const components = suite.each === 'component' ? unitsOf(suite, config, packages) : [];
        const lists = [suite.files ?? [], suite.inputs ?? [], ...components.map(({ paths }) => paths)];
        const files = lists.flatMap((globs) => filesMatching(tree, globs.filter((glob) => !(0,_core_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .isCatchAll */ .HE)(glob))));
        return [
            ...(suite.each === 'package' ? [(0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_3__/* .ecosystemOfSuite */ .qD)(suite, packages)] : (0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_3__/* .ecosystemsOfCommand */ .WZ)(suite)),
            ...files.map(_ecosystems_js__WEBPACK_IMPORTED_MODULE_3__/* .ecosystemOfSource */ .N7),
        ];
    };
    const used = new Set(suites.flatMap(ofSuite));
    return _config_config_js__WEBPACK_IMPORTED_MODULE_0__/* .ECOSYSTEMS */ .SQ.filter((ecosystem) => used.has(ecosystem));
}
/** The test files of the ecosystems that the config means to test. */
function expectedTests(testFiles, config, tree, packages) {
    // Inputs do not count: a browser test may list a server's code, and not run that server's own tests.
    const testSuites = Object.entries(config.checks ?? {})
        .filter(([, suite]) => runsTests(suite))
        .map(([name, suite]) => [name, { ...suite, inputs: undefined }]);
    const tested = ecosystemsInUse({ ...config, checks: config.checks && Object.fromEntries(testSuites) }, tree, packages);
    return testFiles.filter((path) => tested.has((0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_3__/* .ecosystemOfSource */ .N7)(path) ?? 'javascript'));
}
/** Expands suites into checks, and names what the catalog lacks. */
function buildCatalog(suites, config, tree, known) {
    const gaps = [];
    const entries = Object.entries(suites).flatMap(([name, suite]) => {
        const units = suite.each ? unitsOf(suite, config, known.packages) : [];
        const strays = suite.each === 'package'
            ? (suite.only ?? []).filter((folder) => !units.some((unit) => (unit.package?.folder || '.') === folder))
            : [];
        for (const folder of strays) {
            gaps.push({
                code: 'unknown-package',
                detail: `The suite ${name} lists ${folder}, which is no package.`,
                fix: 'Correct its `only`.',
            });
        }
        return entriesOf(name, suite, tree, units);
    });
    const finders = new Map();
    const packageOf = (file) => {
        const ecosystem = (0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_3__/* .ecosystemOfSource */ .N7)(file);
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .ensure */ .D8)(finders, ecosystem, () => packageFinder(known.packages, ecosystem))(file);
    };
    for (const entry of entries) {
        if (entry.suite.cwd === _core_dispatch_placeholders_js__WEBPACK_IMPORTED_MODULE_1__/* .EACH_PACKAGE_FOLDER */ .Yb)
            entry.cwd = entry.file === undefined ? entry.check.path : packageOf(entry.file) || '.';
    }
    if (Object.keys(suites).length === 0) {
        gaps.push({
            code: 'no-checks',
            detail: 'No checks were found.',
            fix: 'Declare them under `checks` in .github/alibi.yml.',
        });
    }
    for (const path of orphanTests(expectedTests(known.testFiles, config, tree, known.packages), Object.values(suites), entries)) {
        gaps.push({
            code: 'unowned-test',
            path,
            detail: `${path} looks like a test, and no suite runs it.`,
            fix: "Add it to a suite's `files` or `exclude`.",
        });
    }
    const checked = checkedEcosystems(Object.values(suites), config, tree, known.packages);
    const ecosystems = ecosystemsInUse(config, tree, known.packages);
    // Another language's project may hold large bundles for its web site, which no discovered check runs.
    if (!config.checks && !checked.has('javascript'))
        ecosystems.delete('javascript');
    return {
        entries,
        gaps,
        ecosystems,
        checked,
        packages: known.packages.filter(({ ecosystem }) => ecosystem && checked.has(ecosystem)),
    };
}


/***/ }),

/***/ 89883:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jy: () => (/* binding */ looseData),
/* harmony export */   dO: () => (/* binding */ NOTHING_FOUND),
/* harmony export */   dl: () => (/* binding */ filesWithin),
/* harmony export */   gl: () => (/* binding */ linkChecks)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40229);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(22720);
/* harmony import */ var _catalog_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40365);
/* harmony import */ var _data_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49146);
/* harmony import */ var _ecosystems_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15905);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70414);






const NOTHING_FOUND = {
    packages: [],
    suites: {},
    suiteGaps: [],
    testFiles: [],
    setupSteps: () => [],
    collect: async () => { },
};
function linkChecks(facts, catalog, tree, { ecosystem, plainCommand, testsOf }) {
    const packageOf = (0,_catalog_js__WEBPACK_IMPORTED_MODULE_0__/* .packageFinder */ .T)(catalog.packages, ecosystem);
    for (const entry of catalog.entries) {
        const { check, suite, file, unit, providers } = entry;
        if (unit?.package?.ecosystem === ecosystem) {
            check.uses.push({ to: testsOf(unit.package.folder), kind: 'tests' });
            if (plainCommand.test(suite.run ?? ''))
                providers.add(ecosystem);
        }
        else if (file !== undefined && (0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_2__/* .ecosystemOfSource */ .N7)(file) === ecosystem && facts.isUnderstood(file)) {
            providers.add(ecosystem);
        }
        else if (file === undefined && (0,_catalog_js__WEBPACK_IMPORTED_MODULE_0__/* .runsTests */ .Ev)(check) && (0,_catalog_js__WEBPACK_IMPORTED_MODULE_0__/* .ecosystemsOfCheck */ .L6)(entry, tree).includes(ecosystem)) {
            // One command for many packages needs their test data and test dependencies too, which no source leads to.
            const sources = (0,_catalog_js__WEBPACK_IMPORTED_MODULE_0__/* .declaredSources */ .Hs)(entry, tree).filter((path) => (0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_2__/* .ecosystemOfSource */ .N7)(path) === ecosystem);
            for (const folder of (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(sources.map(packageOf)))
                check.uses.push(facts.target({ to: testsOf(folder), kind: 'tests' }, { passive: true }));
        }
    }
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
/** Prose in such a folder is what a test expects. */
const EXPECTATIONS = /(golden|snap|fixture|expect|test)[^/]*\//i;
/** Files that a library may read by a convention of its own: neither prose, nor code that a provider traces. */
function looseData(facts, { packages }, reader) {
    const isData = (0,_data_files_js__WEBPACK_IMPORTED_MODULE_1__/* .dataTest */ .h)(facts, packages, reader);
    return (path, folder) => (!(0,_places_js__WEBPACK_IMPORTED_MODULE_3__/* .isProse */ .y6)(path) || EXPECTATIONS.test((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .relativePath */ .iZ)(folder, path))) && isData(path, folder);
}


/***/ }),

/***/ 10106:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $c: () => (/* binding */ FROM_ENVIRONMENT),
/* harmony export */   BH: () => (/* binding */ climbs),
/* harmony export */   HV: () => (/* binding */ UNKNOWN),
/* harmony export */   Ln: () => (/* binding */ readClues),
/* harmony export */   MG: () => (/* binding */ hasKnownStart),
/* harmony export */   Mm: () => (/* binding */ bounded),
/* harmony export */   Sp: () => (/* binding */ asksForRoot),
/* harmony export */   ov: () => (/* binding */ OUTSIDE),
/* harmony export */   qE: () => (/* binding */ isKnown)
/* harmony export */ });
// What code says about files and programs, beside its imports. A path is text in which marks stand for unknown parts.
const UNKNOWN = '\u0001';
/** A temporary or home folder, or the running program itself. */
const OUTSIDE = '\u0002';
const FROM_ENVIRONMENT = '\u0003';
const LONGEST_PATH = 300;
function isKnown(text) {
    return ![UNKNOWN, OUTSIDE, FROM_ENVIRONMENT].some((mark) => text.includes(mark));
}
function hasKnownStart(text) {
    return !text.startsWith(UNKNOWN) && !text.startsWith(FROM_ENVIRONMENT);
}
function climbs(text) {
    return /(^|\/)\.\.(\/|$)/.test(text);
}
function bounded(text) {
    return text.length > LONGEST_PATH ? text.slice(0, LONGEST_PATH) + UNKNOWN : text;
}
function readClues(text, line) {
    const path = { kind: 'path', text, line, isSure: true };
    return hasKnownStart(text) ? [path] : [path, { kind: 'read', text, line }];
}
/** Strings by which code asks a tool or CI where the repository is. */
function asksForRoot(text) {
    return ['--show-toplevel', 'GOMOD', 'GITHUB_WORKSPACE', 'CARGO_WORKSPACE_DIR', 'locate-project'].includes(text);
}


/***/ }),

/***/ 70414:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N4: () => (/* binding */ Places),
/* harmony export */   W5: () => (/* binding */ textBehind),
/* harmony export */   y6: () => (/* binding */ isProse),
/* harmony export */   zr: () => (/* binding */ scanner)
/* harmony export */ });
/* harmony import */ var _config_config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83071);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(40229);
/* harmony import */ var _core_glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28204);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(22720);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(15677);
/* harmony import */ var _ecosystems_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15905);
/* harmony import */ var _test_side_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6002);
/* harmony import */ var _clues_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10106);
// From a path in code to the repository's files that it may mean.








const isProse = (0,_core_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .matcher */ .jN)(_config_config_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_INERT */ .X3);
const WILD = new RegExp(`[${_clues_js__WEBPACK_IMPORTED_MODULE_4__/* .UNKNOWN */ .HV}${_clues_js__WEBPACK_IMPORTED_MODULE_4__/* .OUTSIDE */ .ov}${_clues_js__WEBPACK_IMPORTED_MODULE_4__/* .FROM_ENVIRONMENT */ .$c}*?[{%$]|\\.\\.\\.`);
const UNKNOWN_START = new RegExp(`^(([${_clues_js__WEBPACK_IMPORTED_MODULE_4__/* .UNKNOWN */ .HV}${_clues_js__WEBPACK_IMPORTED_MODULE_4__/* .FROM_ENVIRONMENT */ .$c}]|%[sv])+/*)+`);
/** The text of a file, through any symbolic link. Empty for a link that leads nowhere. */
function textBehind(tree, path) {
    const target = tree.follow(path).path;
    return tree.isFile(target) ? tree.text(target) : '';
}
/** Makes a reader of `textBehind` that scans each blob once, however many commits are planned. */
function scanner(scan) {
    const read = (path, bytes) => scan((0,_core_text_js__WEBPACK_IMPORTED_MODULE_5__/* .decodeText */ .g7)(bytes), path);
    return (tree, path) => (tree.isFile(path) ? tree.derive(path, read) : scan(textBehind(tree, path), path));
}
class Places {
    facts;
    tree;
    holdsCode = new Map();
    constructor(facts, tree) {
        this.facts = facts;
        this.tree = tree;
    }
    /** The tracked files and folders that a path means from `folder`. An unknown part stays within its folder. */
    find(folder, written) {
        const text = written.replace(UNKNOWN_START, '').replace(/\\+/g, '/');
        const cut = text.search(WILD);
        if (text === '' || (cut === 0 && text[0] !== '*') || text.startsWith('/') || text.includes('\n'))
            return [];
        const fixed = cut < 0 ? text : text.slice(0, cut);
        const start = cut < 0 || /(^|\/)\.\.?$/.test(fixed) ? '' : fixed.slice(fixed.lastIndexOf('/') + 1);
        const base = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .joinPath */ .uJ)(folder, fixed.slice(0, fixed.length - start.length));
        if (base === undefined)
            return [];
        const { path, links } = this.tree.follow(base);
        if (this.tree.has(path))
            return [...links, path];
        if (!this.tree.isFolder(path))
            return [];
        const ending = /^\*([\w.-]*)$/.exec(text.slice(fixed.length))?.[1];
        if (start === '' && ending === undefined)
            return [...links, path];
        return [
            ...links,
            ...this.tree.children(path).filter((child) => (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .nameOf */ .Vb)(child).startsWith(start) && child.endsWith(ending ?? '')),
        ];
    }
    /** Makes a node depend on a file, or on all that a folder holds. */
    depend(from, place, { line, explains }) {
        const guess = !explains;
        const to = this.tree.has(place)
            ? place
            : this.facts.area(`named${guess ? '-guess' : ''}/${place}`, place || 'any file', [(0,_core_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .globIn */ .wh)(place, '**')], {
                guess,
            });
        this.facts.depend(from, { to, kind: 'names', line }, { guess, passive: true });
    }
    /** Links what a mention names from `folder`, and says whether it is a path to anything. */
    link(from, folder, mention) {
        const isFound = this.linkPath(from, folder, mention);
        // A path may stand in a flag, a command line or a URL.
        const pieces = mention.text.split(/[\s=,]+|:\/\//);
        for (const text of pieces.length > 1 ? pieces : [])
            if ((0,_clues_js__WEBPACK_IMPORTED_MODULE_4__/* .climbs */ .BH)(text) && /\w/.test(text))
                this.linkPath(from, folder, { ...mention, text, explains: false });
        return isFound;
    }
    linkPath(from, folder, mention) {
        const { text, line, isSure } = mention;
        const isPath = isSure || (0,_clues_js__WEBPACK_IMPORTED_MODULE_4__/* .climbs */ .BH)(text);
        const isWhole = !WILD.test(text.replace(UNKNOWN_START, ''));
        const places = this.find(folder, text).filter((place) => {
            if (isPath)
                return true;
            if (!isWhole && !/\/|^\*\.\w/.test(text))
                return false;
            if (this.tree.has(place))
                return true;
            // A word such as "api" is seldom meant as the folder of code that has its name.
            return place !== folder && (text.includes('/') || (0,_test_side_js__WEBPACK_IMPORTED_MODULE_3__/* .isFixture */ .AQ)(`${place}/`) || !this.hasCode(place));
        });
        for (const place of places) {
            const isNarrow = !(0,_core_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .isWithin */ .UO)(place, folder) && (isWhole || (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .folderOf */ .yS)(place) !== folder || !this.tree.has(place));
            this.depend(from, place, { line, explains: mention.explains && isNarrow });
        }
        return places.length > 0;
    }
    hasCode(folder) {
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .ensure */ .D8)(this.holdsCode, folder, () => this.tree.filesUnder(folder).some(_ecosystems_js__WEBPACK_IMPORTED_MODULE_2__/* .ecosystemOfSource */ .N7));
    }
}


/***/ }),

/***/ 49146:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ dataTest)
/* harmony export */ });
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22720);
/* harmony import */ var _ecosystems_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15905);


const TEMPLATE = /(^|\/)(templates?|tm?pl|generators?|blueprints?|scaffolds?|stubs|snippets)\//;
/** Another language's source is data, unless a package of its own holds it that does not lie above the folder. */
function dataTest(facts, packages, reader) {
    const roots = new Set(packages.map(({ ecosystem, folder }) => `${ecosystem}/${folder}`));
    return (path, folder) => {
        const language = (0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_0__/* .ecosystemOfSource */ .N7)(path);
        if (language === undefined || language === reader)
            return !facts.isUnderstood(path);
        const isHeld = (above) => roots.has(`${language}/${above}`) && (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(folder, above);
        return TEMPLATE.test((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .relativePath */ .iZ)(folder, path)) || !(0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .foldersUpFrom */ .tD)((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(path)).some(isHeld);
    };
}


/***/ }),

/***/ 94070:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FW: () => (/* binding */ linkComponents),
/* harmony export */   JY: () => (/* binding */ CONFIG_PROVIDER),
/* harmony export */   ct: () => (/* binding */ componentsOf),
/* harmony export */   gl: () => (/* binding */ linkChecks),
/* harmony export */   hD: () => (/* binding */ declaredAreas)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(40229);
/* harmony import */ var _core_glob_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28204);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22720);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93265);
/* harmony import */ var _catalog_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40365);
/* harmony import */ var _ecosystems_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15905);






const CONFIG_PROVIDER = { id: 'config', version: '1' };
/** Areas for globs that the user wrote. A catch-all goes in one of its own, since it explains no change. */
function declaredAreas(facts, name, globs, folder = '') {
    const exclusions = (0,_core_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .negate */ .ze)((0,_core_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .negatedGlobs */ .QL)(globs));
    return [false, true].flatMap((catchAll) => {
        const part = (0,_core_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .positiveGlobs */ .JW)(globs).filter((glob) => (0,_core_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .isCatchAll */ .HE)(glob, folder) === catchAll);
        return part.length === 0
            ? []
            : [facts.area(`${name}${catchAll ? '/any' : ''}`, (0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(part), [...part, ...exclusions], { guess: catchAll })];
    });
}
/** The files that lie directly in the folders above a package, where shared tool settings live. */
function surroundings({ facts, tree, isInert }, folder, { sources, ecosystem }) {
    return facts.group(`surroundings/${ecosystem}/${folder}`, `the files in ${folder || 'the root folder'}`, (id) => {
        // A provider that traces the package has already linked the code and manifests that matter to it.
        const isLinked = (path) => facts.isUnderstood(path) && (sources !== undefined || (0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_3__/* .isTracedToCommands */ .vz)(path));
        for (const to of tree.filesIn(folder))
            if (!isInert(to) && !isLinked(to))
                facts.depend(id, { to, kind: 'includes' }, { guess: true, passive: true });
    });
}
function packageDependency(declarations, folder, ecosystem) {
    const { facts, packages, tree, isInert } = declarations;
    const found = packages.find((candidate) => candidate.folder === folder && candidate.ecosystem === ecosystem);
    return facts.group(`package/${ecosystem}/${folder}`, `the package ${found?.name ?? folder}`, (id) => {
        for (const to of tree.filesUnder(folder)) {
            if (!(isInert(to) && (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .folderOf */ .yS)(to) === folder) && !facts.isTestSide(to.slice(folder.length)))
                facts.depend(id, { to, kind: 'includes' }, { guess: true, passive: true });
        }
        for (const need of found?.needs ?? [])
            facts.depend(id, { to: packageDependency(declarations, need, ecosystem), kind: 'needs' });
    });
}
function unitNodes(declarations, { check, suite, providers }, unit) {
    const found = unit.package;
    if (found?.sources && found.ecosystem && providers.has(found.ecosystem))
        return [];
    const globs = [...unit.paths, ...(0,_core_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .negate */ .ze)(suite.exclude ?? [])];
    const own = declarations.facts.area(`unit/${check.id}`, `the files of ${unit.name}`, globs, { guess: true });
    if (!found)
        return [own];
    return [
        own,
        ...(0,_core_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .foldersUpFrom */ .tD)(found.folder)
            .slice(found.sources ? 0 : 1)
            .map((folder) => surroundings(declarations, folder, found)),
        ...found.needs.map((folder) => packageDependency(declarations, folder, found.ecosystem)),
    ];
}
function inputGlobs({ inputs = [], exclude = [], files }) {
    return files ? inputs : [...inputs, ...(0,_core_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .negate */ .ze)(exclude)];
}
/** Gives each check its own file, its suite's inputs, and the package or component that it stands for. */
function linkChecks(declarations, catalog) {
    const { facts } = declarations;
    const inputsBySuite = new Map();
    for (const entry of catalog.entries) {
        const { check, suite, file, unit } = entry;
        const inputs = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .ensure */ .D8)(inputsBySuite, suite, () => declaredAreas(facts, `inputs/${check.suite}`, inputGlobs(suite), suite.cwd));
        const declared = [...inputs, ...(unit ? unitNodes(declarations, entry, unit) : [])];
        if (file !== undefined)
            check.uses.push(facts.target({ to: file, kind: 'is' }));
        for (const to of declared)
            check.uses.push(facts.target({ to, kind: 'declares' }, { passive: true }));
        if (declared.length > 0)
            entry.providers.add(CONFIG_PROVIDER.id);
    }
}
/** No import shows how a component's code in one language uses its code in another. */
function linkLanguages(facts, name, files) {
    const languages = [...(0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(files, _ecosystems_js__WEBPACK_IMPORTED_MODULE_3__/* .ecosystemOfSource */ .N7)].filter(([ecosystem]) => ecosystem !== undefined);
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
        const files = (0,_catalog_js__WEBPACK_IMPORTED_MODULE_2__/* .filesMatching */ .NP)(tree, paths).filter((path) => !isInert(path));
        return { name, needs, paths, files, opaque: files.filter((path) => !facts.isAccounted(path)) };
    });
    const whole = (name) => facts.group(`component/${name}`, `the component ${name}`);
    for (const { name, needs, paths, files, opaque } of components) {
        const named = new Set((0,_catalog_js__WEBPACK_IMPORTED_MODULE_2__/* .filesMatching */ .NP)(tree, paths.filter((glob) => !(0,_core_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .isCatchAll */ .HE)(glob))));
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
    const used = (0,_catalog_js__WEBPACK_IMPORTED_MODULE_2__/* .ecosystemsInUse */ .Gh)(config, tree, packages);
    const folders = new Set(packages.filter(({ ecosystem }) => !ecosystem || used.has(ecosystem)).map(({ folder }) => folder));
    const globs = new Map([...folders].map((folder) => [folder, (0,_catalog_js__WEBPACK_IMPORTED_MODULE_2__/* .packageGlobs */ .oC)(folder)]));
    for (const folder of folders) {
        const parent = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .foldersUpFrom */ .tD)(folder)
            .slice(1)
            .find((above) => folders.has(above));
        if (parent !== undefined)
            globs.get(parent)?.push(`!${(0,_core_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .globIn */ .wh)(folder, '**')}`);
    }
    // A declared name cannot begin with a dot, so the two sorts of id never meet.
    return [...declared, ...[...globs].map(([folder, paths]) => ({ id: folder ? `./${folder}` : '.', paths }))];
}


/***/ }),

/***/ 15905:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N7: () => (/* binding */ ecosystemOfSource),
/* harmony export */   WZ: () => (/* binding */ ecosystemsOfCommand),
/* harmony export */   fI: () => (/* binding */ isEcosystem),
/* harmony export */   qD: () => (/* binding */ ecosystemOfSuite),
/* harmony export */   vz: () => (/* binding */ isTracedToCommands)
/* harmony export */ });
/* harmony import */ var _config_config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83071);
// Which ecosystem a suite or a file belongs to, in a repository that mixes several.

const command = (tools) => new RegExp(`(^|[\\s;&|(/\\\\])(${tools})(\\.cmd|\\.bat|\\.exe)?($|[\\s;&|)])`);
/** A tool is one that works on packages. `python check.py` and `go run ./check` could be about any. */
const SIGNS = {
    javascript: {
        tools: command('npm|npx|pnpm|yarn|bunx?|turbo|nx|lerna|vitest|jest|mocha|tsc|eslint'),
        sources: /\.([cm]?[jt]sx?|vue|svelte|astro)$/,
    },
    python: {
        tools: command('(alibi_)?(pytest|unittest)(\\.py)?|tox|nox|uv|poetry|pdm|hatch|mypy|pyright|ruff|pylint|flake8|-m build'),
        sources: /\.pyi?$/,
    },
    go: { tools: command('go (test|vet|build|install)|gotestsum|ginkgo|golangci-lint|staticcheck'), sources: /\.go$/ },
    cargo: { tools: command('cargo(?! run)'), sources: /\.rs$/ },
    jvm: { tools: command('mvn[wd]?|gradlew?'), sources: /\.(java|kt|scala|groovy)$/ },
};
/** Those whose provider tells each check's command which of their changes concern it. */
const LOCKFILES_OF_COMMANDS = /(^|\/)(package-lock\.json|npm-shrinkwrap\.json|pnpm-(lock|workspace)\.yaml|(yarn|bun)\.lock)$/;
function isTracedToCommands(path) {
    return LOCKFILES_OF_COMMANDS.test(path);
}
function isEcosystem(id) {
    return _config_config_js__WEBPACK_IMPORTED_MODULE_0__/* .ECOSYSTEMS */ .SQ.some((ecosystem) => ecosystem === id);
}
function ecosystemOfSource(path) {
    return _config_config_js__WEBPACK_IMPORTED_MODULE_0__/* .ECOSYSTEMS */ .SQ.find((ecosystem) => SIGNS[ecosystem].sources.test(path));
}
function ecosystemsOfCommand({ run = '' }) {
    return _config_config_js__WEBPACK_IMPORTED_MODULE_0__/* .ECOSYSTEMS */ .SQ.filter((ecosystem) => SIGNS[ecosystem].tools.test(run));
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
    const candidates = named.includes('javascript') ? named : [...named, ..._config_config_js__WEBPACK_IMPORTED_MODULE_0__/* .ECOSYSTEMS */ .SQ];
    return candidates.find(fits) ?? named[0] ?? packages[0]?.ecosystem;
}


/***/ }),

/***/ 37965:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $i: () => (/* binding */ isPlain),
/* harmony export */   GD: () => (/* binding */ editsOrWatches),
/* harmony export */   Ps: () => (/* binding */ ignoresProse),
/* harmony export */   ay: () => (/* binding */ commandLine),
/* harmony export */   kp: () => (/* binding */ isChecker),
/* harmony export */   oQ: () => (/* binding */ programOf),
/* harmony export */   sV: () => (/* binding */ isTypeChecker),
/* harmony export */   us: () => (/* binding */ isSelfContained)
/* harmony export */ });
/* harmony import */ var _runners_invocations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49253);
/* harmony import */ var _shell_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25304);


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
const EXEC = { npm: ['npx'], pnpm: ['pnpm', 'exec'], yarn: ['yarn'], bun: ['bunx'] };
const ON_PATH = [
    'node',
    'npm',
    'npx',
    'pnpm',
    'yarn',
    'bun',
    'bunx',
    'deno',
    'xvfb-run',
    'sh',
    'bash',
    'make',
    'rm',
    'cp',
    'mkdir',
    'docker',
];
/** Commands from a package script, as a line that works outside of one. */
function commandLine(manager, commands) {
    const isFound = ([program = '']) => ON_PATH.includes(program) || program.includes('/');
    return commands.map((words) => (0,_shell_js__WEBPACK_IMPORTED_MODULE_1__/* .shellLine */ .Tg)(isFound(words) ? words : [...EXEC[manager], ...words])).join(' && ');
}
function programOf({ words }) {
    return (0,_shell_js__WEBPACK_IMPORTED_MODULE_1__/* .programName */ .kX)(words.find((word) => !/^(-|(npx|pnpm|yarn|bunx|exec)$)/.test(word)) ?? '');
}
/** It only finds faults, so tests do not need it to have run. */
function isChecker(command) {
    const program = programOf(command);
    if (TYPE_CHECKERS.includes(program))
        return !/^ts(c|go)$/.test(program) || command.words.includes('--noEmit');
    return ([...LINTERS, ...FORMATTERS, 'echo', 'exit'].includes(program) ||
        _runners_invocations_js__WEBPACK_IMPORTED_MODULE_0__/* .TOOLS */ .It.some((tool) => command.words.some((_, at) => tool.argumentsStart(command.words.slice(at)) !== undefined)));
}
/** It is known to start no package script. */
function isSelfContained(command) {
    const known = [...LINTERS, ...FORMATTERS, ...TYPE_CHECKERS, ...COMPILERS, ..._runners_invocations_js__WEBPACK_IMPORTED_MODULE_0__/* .TOOLS */ .It.map(({ name }) => name)];
    return [...known, ...PLAIN_PROGRAMS, 'tsx', 'vite', 'webpack', 'next', 'c8', 'nyc'].includes(programOf(command));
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

/***/ 56863:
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
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22720);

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
    return SCRIPTS.has((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .extensionOf */ .je)(path));
}
function isScanned(path) {
    return SCANNED.has((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .extensionOf */ .je)(path));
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
    return isScript(path) && /^\.|[.-]conf(ig)?\./.test((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path));
}


/***/ }),

/***/ 55512:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pf: () => (/* binding */ fieldsOf),
/* harmony export */   QQ: () => (/* binding */ stringsIn),
/* harmony export */   Vh: () => (/* binding */ readJson),
/* harmony export */   gM: () => (/* binding */ readYaml)
/* harmony export */ });
/* harmony import */ var strip_json_comments__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36765);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40229);


/** JSON as tools accept it, with comments and trailing commas. Undefined when it is not valid. */
function readJson(tree, path) {
    const text = tree.text(path);
    try {
        return JSON.parse((0,strip_json_comments__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(text, { trailingCommas: true }).trim() || '{}');
    }
    catch {
        return undefined;
    }
}
/** Undefined when it is not valid. */
async function readYaml(tree, path) {
    const { load } = await __webpack_require__.e(/* import() */ 243).then(__webpack_require__.bind(__webpack_require__, 33243));
    const text = tree.text(path);
    try {
        return load(text) ?? {};
    }
    catch {
        return undefined;
    }
}
function fieldsOf(value) {
    return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(value) ? value : {};
}
/** Every string in a value, at any depth. */
function stringsIn(value) {
    if (typeof value === 'string')
        return [value];
    return typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}


/***/ }),

/***/ 34278:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gj: () => (/* binding */ countsWhole),
/* harmony export */   oz: () => (/* binding */ wholePackage),
/* harmony export */   tN: () => (/* binding */ linkCommands),
/* harmony export */   vk: () => (/* binding */ linkResolution)
/* harmony export */ });
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22720);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56863);
/* harmony import */ var _runners_invocations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49253);
/* harmony import */ var _runners_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24743);
/* harmony import */ var _shell_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25304);





const BUNDLER_CONFIG = /^(rollup|rolldown|tsup|tsdown|vite|webpack|rspack|rslib|esbuild|build)\./;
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
        const path = (0,_runners_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .placeText */ .Z9)(word.replace(/^-[\w.-]*=/, ''), folder);
        if (path !== undefined && tree.isFolder(path))
            folders.push(path);
        const isFile = path !== undefined && !tree.isFolder(path) && /[./]/.test(word) && !word.endsWith('.md');
        const named = isFile ? [path] : workspace.binsNamed(word);
        for (const to of named.flatMap((place) => linker.resolver.resolvePath(place).files)) {
            linker.facts.depend(id, { to, kind: 'runs' }, { guess: !(0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .isScanned */ .zq)(to), passive: true });
            if (!/\.(ba)?sh$/.test(to) || !tree.isFile(to))
                continue;
            for (const inner of wordsOf(tree.text(to).split('\n').flatMap(_shell_js__WEBPACK_IMPORTED_MODULE_3__/* .commandsOf */ .Kf)))
                words.add(inner);
        }
    }
    return folders;
}
/** False for a manifest whose edit is known to matter to only some of its users, which are linked one by one. */
function countsWhole({ changes }, path) {
    return changes?.edits.has(path) !== true;
}
/** What a package's build output depends on besides its sources. */
function buildSetup(linker, manifest) {
    const { facts, resolver } = linker;
    const { tree, workspace } = resolver.layout;
    return facts.group(`js-build/${manifest.folder}`, `the build of ${manifest.name ?? manifest.path}`, (id) => {
        for (const builder of workspace.above(manifest.folder)) {
            const scripts = Object.keys(builder.scripts).filter((name) => BUILD_SCRIPTS.test(name));
            linkCommands(linker, id, scripts.flatMap((name) => (0,_runners_invocations_js__WEBPACK_IMPORTED_MODULE_1__/* .expandScript */ ._5)(name, builder)), builder.folder);
            linker.changes?.linkScripts(id, builder, (name) => BUILD_SCRIPTS.test(name));
            const configs = tree
                .filesIn(builder.folder)
                .filter((path) => (0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .isToolConfig */ .vp)(path) && BUNDLER_CONFIG.test((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(path)));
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
            const inner = workspace.nearest((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .folderOf */ .yS)(to));
            const isOwn = inner === undefined || !workspace.roots.has(inner) || (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isWithin */ .UO)(inner.folder, manifest.folder);
            if (!isOwn || (0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .isInstalled */ .j$)(to) || to.endsWith('.md') || facts.isTestSide(to.slice(manifest.folder.length)))
                continue;
            facts.depend(id, { to, kind: 'includes' }, { guess: true, passive: facts.isTestSide(to) || (0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .isToolConfig */ .vp)(to) });
        }
    });
}
function linkResolution(linker, from, found, link, traits) {
    const { facts } = linker;
    const { kind, line, phase, direct } = link;
    const { tree } = linker.resolver.layout;
    for (const to of found.files) {
        // With no code beside it, a declaration file may still give constants that are compiled in.
        const isTypesOnly = (0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .isDeclarationFile */ .BA)(to) && phase === undefined && !found.files.every(_files_js__WEBPACK_IMPORTED_MODULE_0__/* .isDeclarationFile */ .BA);
        // Of a link on the way only its own target matters, not all that lies behind it.
        const isLink = tree.entry(to)?.kind === 'symlink';
        facts.depend(from, { to, kind, line, phase: isTypesOnly ? 'static' : phase, direct: isLink || direct }, traits);
    }
    for (const to of found.manifests)
        if (countsWhole(linker, to))
            facts.depend(from, { to, ...link }, { guess: true });
    linker.changes?.linkImport(from, found, link);
    for (const { manifest, whole } of found.builds) {
        facts.depend(from, { to: buildSetup(linker, manifest), ...link }, traits);
        if (whole)
            facts.depend(from, { to: wholePackage(linker, manifest), ...link }, traits);
    }
}


/***/ }),

/***/ 70734:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ linkMentions)
/* harmony export */ });
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(22720);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2996);
/* harmony import */ var _test_side_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6002);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56863);
/* harmony import */ var _path_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86247);
/* harmony import */ var _linker_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34278);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38541);
// Strings that name tracked files. Code that is handed such a string may read or load the file out of sight.







/** A bare word such as "src" is seldom a path, so it reaches only the folder's data, which no import would. */
function dataIn({ facts, resolver }, folder) {
    return facts.group(`js-data/${folder}`, `the data in ${folder}`, (id) => {
        for (const to of resolver.layout.tree.filesUnder(folder))
            if (!(0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isScanned */ .zq)(to))
                facts.depend(id, { to, kind: 'includes', direct: true }, { guess: true });
    });
}
function folderNode(linker, path, pattern, text) {
    const { facts } = linker;
    const folder = (0,_places_js__WEBPACK_IMPORTED_MODULE_0__/* .fixedFolderOf */ .Wg)(pattern);
    if ((0,_places_js__WEBPACK_IMPORTED_MODULE_5__/* .isWholeProject */ .jR)(linker, path, folder))
        return undefined;
    const isTestData = facts.isTestSide(`${folder}/`);
    if (text.includes('/') || (isTestData && !(0,_core_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .isWithin */ .UO)(folder, path)))
        return (0,_places_js__WEBPACK_IMPORTED_MODULE_5__/* .matchingFiles */ .VS)(linker, pattern, 'name', !isTestData);
    return (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .isWithin */ .UO)(folder, path) ? undefined : dataIn(linker, folder);
}
function linkPackage(linker, path, { text, line }) {
    const { resolver } = linker;
    const own = resolver.layout.workspace.nearest((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .folderOf */ .yS)(path));
    if (!own?.dependencies.has(text) || resolver.layout.workspace.packagesNamed(text, own.folder).length === 0)
        return;
    (0,_linker_js__WEBPACK_IMPORTED_MODULE_4__/* .linkResolution */ .vk)(linker, path, resolver.resolve(path, text), { kind: 'names', line, phase: 'runtime' }, { guess: true });
}
/** In test-side code any string counts. Elsewhere it must look like a path, or name a data file beside the code. */
function linkMentions(linker, path, literals, isHarmless) {
    if (literals.length === 0)
        return;
    const { facts, resolver } = linker;
    const { tree, finder, workspace } = resolver.layout;
    const isTest = facts.isTestSide(path);
    const folder = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .folderOf */ .yS)(path);
    let bases;
    for (const literal of literals) {
        const { text, line } = literal;
        const isBare = !text.includes('/');
        if ((!isTest && isBare && ((0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isScript */ .Kh)(text) || !text.includes('.') || !tree.has((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .inFolder */ ._z)(folder, text)))) ||
            /^\/|^[./]*$/.test(text))
            continue;
        bases ??= new Set([folder, ...workspace.above(folder).map((manifest) => manifest.folder), '']);
        for (const base of bases) {
            const place = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .joinPath */ .uJ)(base, text);
            if (place === undefined || isHarmless(place))
                continue;
            const files = tree.has(place) || (!isBare && ((0,_path_text_js__WEBPACK_IMPORTED_MODULE_3__/* .isRelative */ .n3)(text) || (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isScript */ .Kh)(text))) ? finder.find(place) : [];
            for (const to of files)
                facts.depend(path, { to, kind: 'names', line, phase: 'runtime' }, { guess: !facts.isTestSide(to), passive: (0,_test_side_js__WEBPACK_IMPORTED_MODULE_1__/* .isFixture */ .AQ)(to) });
            const pattern = tree.isFolder(place) ? (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .inFolder */ ._z)(place, _path_text_js__WEBPACK_IMPORTED_MODULE_3__/* .ANY */ .x4) : text.includes('*') ? (0,_path_text_js__WEBPACK_IMPORTED_MODULE_3__/* .globText */ .E1)(place) : place;
            // Effects say more exactly what becomes of a traced folder. A tool's config lists the folders that it
            // works on, which says nothing of what tests load.
            if ((0,_path_text_js__WEBPACK_IMPORTED_MODULE_3__/* .isExact */ .u0)(pattern) ||
                (0,_places_js__WEBPACK_IMPORTED_MODULE_0__/* .fixedFolderOf */ .Wg)(pattern) === base ||
                (!isTest && (literal.traced || (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isToolConfig */ .vp)(path) || !(0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isScript */ .Kh)(path))))
                continue;
            const to = folderNode(linker, path, pattern, text);
            if (to !== undefined)
                facts.depend(path, { to, kind: 'names', line, phase: 'runtime' });
        }
        if (isTest || !(0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isScript */ .Kh)(path))
            linkPackage(linker, path, literal);
    }
}


/***/ }),

/***/ 38541:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VS: () => (/* binding */ matchingFiles),
/* harmony export */   ek: () => (/* binding */ placesOf),
/* harmony export */   jR: () => (/* binding */ isWholeProject)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40229);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22720);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2996);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56863);
/* harmony import */ var _path_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86247);
// From a path text to the repository's files that it may mean.





/** The folders that the process may have been started in when `path` runs. */
function workingFolders({ facts, resolver }, path) {
    const { workspace } = resolver.layout;
    // Product code runs under the tests of any package.
    const manifests = facts.isTestSide(path) ? workspace.above((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .folderOf */ .yS)(path)) : workspace.manifests;
    return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)([...manifests.map(({ folder }) => folder), '']);
}
/** Repository paths, which may hold unknown parts. None for a place outside of the repository. */
function placesOf(linker, path, text) {
    if (text.startsWith(_path_text_js__WEBPACK_IMPORTED_MODULE_2__/* .ANY */ .x4))
        return [text];
    if (text.startsWith(_path_text_js__WEBPACK_IMPORTED_MODULE_2__/* .ELSEWHERE */ .pB) || /^(\/|[a-z]+:)/i.test(text))
        return [];
    const folders = text.startsWith(_path_text_js__WEBPACK_IMPORTED_MODULE_2__/* .ROOT */ .Dl) ? [''] : workingFolders(linker, path);
    return folders.flatMap((folder) => (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .joinPath */ .uJ)(folder, text.replace(_path_text_js__WEBPACK_IMPORTED_MODULE_2__/* .ROOT */ .Dl, '').replace(_path_text_js__WEBPACK_IMPORTED_MODULE_2__/* .CWD */ .lu, '')) ?? []);
}
/** Whether a folder is all of the package that holds `path`, or more. Pointing at it narrows nothing. */
function isWholeProject({ resolver }, path, folder) {
    const { workspace } = resolver.layout;
    const own = workspace
        .above((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .folderOf */ .yS)(path))
        .find((manifest) => manifest.name !== undefined || Object.keys(manifest.scripts).length > 0);
    return (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(folder, own?.folder ?? '');
}
function patternTest(pattern, use) {
    if (use === 'read')
        return new RegExp(`^${(0,_places_js__WEBPACK_IMPORTED_MODULE_0__/* .patternSource */ .MP)(pattern)}$`, 's');
    // A module may be named without its extension, by its folder, or by its compiled name; a folder holds its files.
    const stem = pattern.replace(/\.[cm]?jsx?$/, '');
    return new RegExp(`^${(0,_places_js__WEBPACK_IMPORTED_MODULE_0__/* .patternSource */ .MP)(stem)}${stem === pattern ? '(\\.\\w+|/.*)?' : '\\.[cm]?[jt]sx?'}$`, 's');
}
/** A node for the files that a pattern matches, or undefined when there are none. */
function matchingFiles({ facts, resolver }, pattern, use, guess) {
    const { tree } = resolver.layout;
    const written = (0,_places_js__WEBPACK_IMPORTED_MODULE_0__/* .fixedFolderOf */ .Wg)(pattern);
    const { path: folder, links } = tree.follow(written);
    if (!tree.isFolder(folder) && !tree.has(folder))
        return undefined;
    const shown = (0,_path_text_js__WEBPACK_IMPORTED_MODULE_2__/* .showText */ .h$)(pattern);
    return facts.group(`js-${use}${guess ? '-guess' : ''}/${shown}`, shown, (id) => {
        const test = patternTest(folder + pattern.slice(written.length), use);
        const wantsProse = use !== 'load' || !guess || pattern.endsWith('.md');
        // What lies behind a link or in a submodule may match, whatever the link's own name.
        const matches = tree
            .filesUnder(folder)
            .filter((path) => (test.test(path) || !tree.isFile(path)) && !(0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isInstalled */ .j$)(path) && (wantsProse || !path.endsWith('.md')));
        for (const to of [...links, ...(tree.has(folder) ? [folder] : matches)]) {
            // A test that lists its own folder sees the other tests' bytes, but does not run them.
            const direct = (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isTestLike */ .en)(to) && !(0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isTestLike */ .en)(pattern) && use !== 'load' ? true : undefined;
            facts.depend(id, { to, kind: 'includes', direct }, { guess: guess || !tree.isFile(to), passive: use !== 'load' || (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isTestLike */ .en)(to) });
        }
    });
}


/***/ }),

/***/ 50604:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i8: () => (/* binding */ folderSettings),
/* harmony export */   m2: () => (/* binding */ UNRELATED_CONFIG),
/* harmony export */   tH: () => (/* binding */ COMPILER_CONFIG)
/* harmony export */ });
/* harmony import */ var _scan_comments_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(22156);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40229);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(22720);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56863);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(55512);
/* harmony import */ var _resolve_tsconfig_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54824);
/* harmony import */ var _linker_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34278);
/* harmony import */ var _mentions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70734);
// Files that decide how the code around them is resolved and compiled, though nothing imports them.








/** Tools that take part in compiling code for tests, so that all that their configs load matters too. */
const COMPILER_CONFIG = /^\.?(babel|swc|postcss|tailwind|svelte|vue|next|nuxt|astro|metro|nyc)(rc|\.config)(\.|$)/;
/** Tools that tests do not pass through, and runners, whose configs reach only their own tests. */
const UNRELATED_CONFIG = /^\.?(eslint|oxlint|oxfmt|prettier|stylelint|commitlint|lint-?staged|release|semantic-release|renovate|knip|typedoc|cspell|size-limit|bump|rollup|rolldown|tsup|tsdown|webpack|rspack|build|docusaurus|vite|vitest|jest|mocha|playwright|cypress|karma|drizzle|sentry)(rc)?[.-]/;
const ENV_FILE = /^\.env(\.(?!example|sample|template).*)?$/;
/** Finds the node for the settings that apply in a folder, if any do. */
function folderSettings(linker) {
    const { facts, resolver, comparison } = linker;
    const { tree, workspace, tsconfigs } = resolver.layout;
    const addsGlobalTypes = (path) => (0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .isDeclarationFile */ .BA)(path) || (/\.[cm]?tsx?$/.test(path) && linker.sources.get(path)?.declares === true);
    const declarations = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)([...linker.sources.keys()].filter(addsGlobalTypes), (path) => workspace.nearest((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)(path))?.folder ?? '');
    const known = new Map();
    const linkNamed = (path, data) => (0,_mentions_js__WEBPACK_IMPORTED_MODULE_3__/* .linkMentions */ .m)(linker, path, (0,_json_js__WEBPACK_IMPORTED_MODULE_6__/* .stringsIn */ .QQ)(data).map((text) => ({ text, line: 1 })), () => false);
    const linkFile = (id, path) => {
        const name = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .nameOf */ .Vb)(path);
        const isCompiler = COMPILER_CONFIG.test(name);
        // The files that a manifest names for its compilers count even when the manifest as a whole does not.
        const holder = (0,_linker_js__WEBPACK_IMPORTED_MODULE_2__/* .countsWhole */ .gj)(linker, path) ? path : `${path}#compilers`;
        facts.depend(id, { to: holder, kind: 'includes', direct: (0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .isToolConfig */ .vp)(path) && !isCompiler ? true : undefined }, { guess: true });
        if (name === 'package.json') {
            const manifest = workspace.at((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)(path));
            if (manifest?.fields || !comparison.head.has(path))
                facts.understand(path);
            linkNamed(holder, [manifest?.fields?.['babel'], manifest?.fields?.['postcss'], manifest?.fields?.['nyc']]);
        }
        else if (isCompiler && !(0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .isToolConfig */ .vp)(path) && tree.isFile(path))
            linkNamed(path, (0,_json_js__WEBPACK_IMPORTED_MODULE_6__/* .readJson */ .Vh)(tree, path));
    };
    const settingsAt = (folder) => (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .ensure */ .D8)(known, folder, () => {
        const parent = folder === '' ? undefined : settingsAt((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)(folder));
        const isProject = folder === '' || tree.has((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .inFolder */ ._z)(folder, 'package.json'));
        const files = tree.filesIn(folder).filter((path) => {
            const name = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .nameOf */ .Vb)(path);
            return (name === 'package.json' ||
                (0,_resolve_tsconfig_js__WEBPACK_IMPORTED_MODULE_1__/* .isTsConfig */ .Q)(path) ||
                COMPILER_CONFIG.test(name) ||
                (isProject && (ENV_FILE.test(name) || ((0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .isToolConfig */ .vp)(path) && !UNRELATED_CONFIG.test(name)))));
        });
        if (files.length === 0 && !declarations.has(folder))
            return parent;
        return facts.group(`js-settings/${folder}`, `the settings of ${folder || 'the root folder'}`, (id) => {
            if (parent !== undefined)
                facts.depend(id, { to: parent, kind: 'inherits' });
            // Its generated client is imported from node_modules.
            const schemas = tree.filesUnder((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .inFolder */ ._z)(folder, 'prisma')).filter((path) => path.endsWith('.prisma'));
            for (const to of schemas)
                facts.depend(id, { to, kind: 'includes' }, { guess: true });
            for (const path of files)
                linkFile(id, path);
            // A declaration file may add global types, which need no import.
            for (const to of declarations.get(folder) ?? [])
                facts.depend(id, { to, kind: 'includes', phase: 'static', direct: true }, { guess: true });
            for (const config of tsconfigs.at(folder)) {
                for (const to of config.files)
                    facts.depend(id, { to, kind: 'includes' }, { guess: !config.valid });
                const [path = ''] = config.files;
                for (const runtime of (0,_scan_comments_js__WEBPACK_IMPORTED_MODULE_7__/* .jsxRuntimes */ .H)(config.jsxImportSource))
                    (0,_linker_js__WEBPACK_IMPORTED_MODULE_2__/* .linkResolution */ .vk)(linker, id, resolver.resolve(path, runtime), { kind: 'compiles JSX with' });
            }
        });
    });
    return settingsAt;
}


/***/ }),

/***/ 15859:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ rewrites),
/* harmony export */   o: () => (/* binding */ searchPath)
/* harmony export */ });
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22720);
/* harmony import */ var _path_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86247);


/** A folder in which bare specifiers are looked for, as with NODE_PATH. */
function searchPath(root, folder) {
    return {
        root,
        optional: true,
        apply: (specifier) => ((0,_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .isRelative */ .n3)(specifier) ? undefined : (0,_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .rooted */ .CK)((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .inFolder */ ._z)(folder, specifier))),
    };
}
/**
 * A runner applies its aliases to every file that it loads, those of other packages too. Those files are taken
 * to mean their own package's alias where they have one, so that each app's `@/` stays its own.
 */
function rewrites(aliases, folder, specifier, hasOwnMapping) {
    const all = aliases.flatMap((alias) => {
        const text = alias.apply(specifier);
        return text === undefined ? [] : [{ alias, text }];
    });
    const own = all.filter(({ alias }) => (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(alias.root, folder));
    const isPrivateName = /^(@\/|~|#|\$|src\/|@$)/.test(specifier);
    return isPrivateName && (hasOwnMapping || own.length > 0)
        ? own
        : all.filter((found) => own.includes(found) || !found.alias.optional);
}


/***/ }),

/***/ 46269:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ splitSpecifier),
/* harmony export */   h: () => (/* binding */ mapTargets)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55512);

/**
 * The targets of a map with `*` patterns, as `exports`, `imports` and tsconfig's `paths` have. Which conditions
 * hold depends on the tool, and a tool may fall back from one pattern to the next, so all targets count.
 */
function mapTargets(map, request) {
    if (Object.hasOwn(map, request))
        return (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringsIn */ .QQ)(map[request]);
    return Object.entries(map).flatMap(([key, targets]) => {
        const [prefix = '', suffix] = key.split('*');
        if (!request.startsWith(prefix))
            return [];
        if (suffix === undefined)
            return key.endsWith('/') ? (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringsIn */ .QQ)(targets).map((target) => target + request.slice(key.length)) : [];
        if (request.length < prefix.length + suffix.length || !request.endsWith(suffix))
            return [];
        const matched = request.slice(prefix.length, request.length - suffix.length);
        return (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringsIn */ .QQ)(targets).map((target) => target.replaceAll('*', () => matched));
    });
}
/** `@scope/name/sub` as its package's name and the rest. */
function splitSpecifier(specifier) {
    const segments = specifier.split('/');
    const count = specifier.startsWith('@') ? 2 : 1;
    return { name: segments.slice(0, count).join('/'), subpath: segments.slice(count).join('/') };
}


/***/ }),

/***/ 54824:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ isTsConfig),
/* harmony export */   p: () => (/* binding */ TsConfigs)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40229);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22720);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56863);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(55512);
/* harmony import */ var _path_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86247);
/* harmony import */ var _subpaths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46269);






function isTsConfig(path) {
    return /^[jt]sconfig([.-].*)?\.json$/.test((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(path));
}
class TsConfigs {
    tree;
    workspace;
    byFolder = new Map();
    applying = new Map();
    constructor(tree, workspace, paths) {
        this.tree = tree;
        this.workspace = workspace;
        for (const path of paths) {
            const config = this.configAt(path);
            // A referenced config in a folder with no `tsconfig.json` of that name governs the referrer's files.
            const referenced = config.references.filter((other) => (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(other) !== 'tsconfig.json' && tree.has(other));
            for (const each of [config, ...referenced.map((other) => this.configAt(other))])
                (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .append */ .BC)(this.byFolder, (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(path), each);
        }
    }
    static async read(tree, workspace) {
        const paths = tree.paths.filter((path) => path.endsWith('.json') && isTsConfig(path) && !(0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .isInstalled */ .j$)(path));
        await tree.load(paths);
        return new TsConfigs(tree, workspace, paths);
    }
    at(folder) {
        return this.byFolder.get(folder) ?? [];
    }
    /** Every config at or above a folder: which one a tool picks depends on the tool and on where it is started. */
    above(folder) {
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .ensure */ .D8)(this.applying, folder, () => [
            ...this.at(folder),
            ...(folder === '' ? [] : this.above((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(folder))),
        ]);
    }
    extended(folder, specifier) {
        const { name, subpath } = (0,_subpaths_js__WEBPACK_IMPORTED_MODULE_4__/* .splitSpecifier */ .X)(specifier);
        const places = (0,_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .isRelative */ .n3)(specifier)
            ? [(0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .joinPath */ .uJ)(folder, specifier)]
            : this.workspace.packagesNamed(name, folder).flatMap((manifest) => {
                const exported = (0,_subpaths_js__WEBPACK_IMPORTED_MODULE_4__/* .mapTargets */ .h)((0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .fieldsOf */ .Pf)(manifest.fields?.['exports']), subpath ? `./${subpath}` : '.');
                return [...exported, subpath, ...(subpath ? [] : (0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .stringsIn */ .QQ)(manifest.fields?.['tsconfig']))].map((target) => (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .joinPath */ .uJ)(manifest.folder, target));
            });
        const candidates = places.flatMap((place) => place === undefined ? [] : [place, `${place}.json`, (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .inFolder */ ._z)(place, 'tsconfig.json')]);
        return candidates.filter((path) => this.tree.has(path)).slice(0, 1);
    }
    /** False when a file of the chain is not valid. */
    gather(written, options, files) {
        const { path, links } = this.tree.follow(written);
        if (files.includes(path))
            return true;
        files.push(...links, path);
        const data = this.tree.isFile(path) ? (0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .readJson */ .Vh)(this.tree, path) : undefined;
        if (!(0,_core_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .isRecord */ .u4)(data))
            return false;
        const folder = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(path);
        const parents = (0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .stringsIn */ .QQ)(data['extends']).flatMap((specifier) => this.extended(folder, specifier));
        const valid = parents.map((parent) => this.gather(parent, options, files)).every(Boolean);
        for (const [key, value] of Object.entries((0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .fieldsOf */ .Pf)(data['compilerOptions'])))
            options.set(key, { value, folder });
        return valid;
    }
    configAt(path) {
        const options = new Map();
        const files = [];
        const own = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(path);
        const valid = this.gather(path, options, files);
        const place = (folder, target) => {
            const inOwn = /^\$\{configDir\}\/?(.*)$/.exec(target)?.[1];
            const placed = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .joinPath */ .uJ)(inOwn === undefined ? folder : own, (inOwn ?? target).replaceAll('\\', '/'));
            return placed === undefined ? [] : [placed];
        };
        const folders = (key) => (0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .stringsIn */ .QQ)(options.get(key)?.value).flatMap((target) => place(options.get(key)?.folder ?? own, target));
        const data = (0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .fieldsOf */ .Pf)(this.tree.isFile(path) ? (0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .readJson */ .Vh)(this.tree, path) : undefined);
        const listedAt = (key) => (0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .stringsIn */ .QQ)(data[key]).flatMap((target) => place(own, target));
        const [baseUrl] = folders('baseUrl');
        const paths = options.get('paths');
        const map = (0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .fieldsOf */ .Pf)(paths?.value);
        return {
            files: (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(files),
            valid,
            candidates: (specifier) => [
                ...(0,_subpaths_js__WEBPACK_IMPORTED_MODULE_4__/* .mapTargets */ .h)(map, specifier).flatMap((target) => place(baseUrl ?? paths?.folder ?? own, target)),
                ...(baseUrl === undefined ? [] : place(baseUrl, specifier)),
            ],
            references: listedAt('references'),
            roots: [...listedAt('include'), ...listedAt('files')],
            outDirs: [...folders('outDir'), ...folders('declarationDir')],
            rootDirs: folders('rootDirs'),
            rootDir: folders('rootDir')[0],
            jsxImportSource: (0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .stringsIn */ .QQ)(options.get('jsxImportSource')?.value)[0],
            keepsImports: ['verbatimModuleSyntax', 'preserveValueImports', 'importsNotUsedAsValues'].some((key) => Boolean(options.get(key)?.value)),
        };
    }
}


/***/ }),

/***/ 9882:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JA: () => (/* binding */ LOCKFILES),
/* harmony export */   aR: () => (/* binding */ Workspace),
/* harmony export */   gm: () => (/* binding */ DEPENDENCY_SORTS)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40229);
/* harmony import */ var _core_glob_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28204);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(22720);
/* harmony import */ var _test_side_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6002);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56863);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55512);
// The repository's package.json files, and how they relate.






const LOCKFILES = {
    'pnpm-lock.yaml': 'pnpm',
    'yarn.lock': 'yarn',
    'bun.lock': 'bun',
    'bun.lockb': 'bun',
    'package-lock.json': 'npm',
    'npm-shrinkwrap.json': 'npm',
};
/** Where a name is under several, the last one's range holds. */
const DEPENDENCY_SORTS = ['peerDependencies', 'optionalDependencies', 'devDependencies', 'dependencies'];
const TOOLING = /config|preset|lint|prettier|tool|script|build/;
function textFields(value) {
    return Object.entries((0,_json_js__WEBPACK_IMPORTED_MODULE_3__/* .fieldsOf */ .Pf)(value)).filter((entry) => typeof entry[1] === 'string');
}
function readManifest(tree, path) {
    const data = (0,_json_js__WEBPACK_IMPORTED_MODULE_3__/* .readJson */ .Vh)(tree, path);
    const fields = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .isRecord */ .u4)(data) ? data : undefined;
    return {
        path,
        folder: (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)(path),
        name: typeof fields?.['name'] === 'string' ? fields['name'] : undefined,
        fields,
        scripts: Object.fromEntries(textFields(fields?.['scripts'])),
        dependencies: new Map(DEPENDENCY_SORTS.flatMap((sort) => textFields(fields?.[sort]))),
    };
}
async function readManifests(tree) {
    const paths = tree.named('package.json').filter((path) => tree.isFile(path) && !(0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isInstalled */ .j$)(path));
    await tree.load(paths);
    return paths.map((path) => readManifest(tree, path));
}
async function memberGlobs(tree, { folder, fields }) {
    const [pnpm, lerna] = [(0,_core_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .inFolder */ ._z)(folder, 'pnpm-workspace.yaml'), (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .inFolder */ ._z)(folder, 'lerna.json')];
    const declared = fields?.['workspaces'];
    const lists = [
        Array.isArray(declared) ? declared : (0,_json_js__WEBPACK_IMPORTED_MODULE_3__/* .fieldsOf */ .Pf)(declared)['packages'],
        tree.isFile(pnpm) ? (0,_json_js__WEBPACK_IMPORTED_MODULE_3__/* .fieldsOf */ .Pf)(await (0,_json_js__WEBPACK_IMPORTED_MODULE_3__/* .readYaml */ .gM)(tree, pnpm))['packages'] : [],
        tree.isFile(lerna) ? (0,_json_js__WEBPACK_IMPORTED_MODULE_3__/* .fieldsOf */ .Pf)((0,_json_js__WEBPACK_IMPORTED_MODULE_3__/* .readJson */ .Vh)(tree, lerna))['packages'] : [],
    ];
    return (0,_json_js__WEBPACK_IMPORTED_MODULE_3__/* .stringsIn */ .QQ)(lists).map((glob) => `${glob.replace(/^(!?)\.\//, '$1').replace(/\/$/, '')}/package.json`);
}
class Workspace {
    tree;
    manifests;
    roots;
    byFolder = new Map();
    byName = new Map();
    nearestByFolder = new Map();
    outsideNames = new Set();
    constructor(tree, 
    /** Those of the head. */
    manifests, 
    /** Each workspace member's root. */
    roots, earlier) {
        this.tree = tree;
        this.manifests = manifests;
        this.roots = roots;
        for (const manifest of manifests)
            this.byFolder.set(manifest.folder, manifest);
        // A package that was renamed or deleted is still imported by its old name.
        const renamed = earlier.filter(({ folder, name }) => this.byFolder.get(folder)?.name !== name);
        for (const manifest of [...manifests, ...renamed]) {
            if (manifest.name !== undefined)
                (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .append */ .BC)(this.byName, manifest.name, manifest);
            for (const name of manifest.dependencies.keys())
                this.outsideNames.add(name);
        }
    }
    static async read({ head, before }) {
        const [manifests, earlier] = await Promise.all([readManifests(head), readManifests(before)]);
        const roots = new Map();
        for (const root of manifests) {
            const globs = await memberGlobs(head, root);
            const isMember = (0,_core_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .matcher */ .jN)(globs);
            for (const manifest of globs.length > 0 ? manifests : []) {
                if (manifest !== root && isMember((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .relativePath */ .iZ)(root.folder, manifest.path)))
                    roots.set(manifest, root);
            }
        }
        return new Workspace(head, manifests, roots, earlier);
    }
    at(folder) {
        return this.byFolder.get(folder);
    }
    nearest(folder) {
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .ensure */ .D8)(this.nearestByFolder, folder, () => this.at(folder) ?? (folder === '' ? undefined : this.nearest((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)(folder))));
    }
    /** The manifests at and above a folder, nearest first. */
    above(folder) {
        return (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .foldersUpFrom */ .tD)(folder).flatMap((ancestor) => this.at(ancestor) ?? []);
    }
    /** Manifests that stand for a package, and not for a test's input or a mere `{ "type": "module" }`. */
    projects() {
        return this.manifests.filter((manifest) => {
            const isMarker = manifest.name === undefined && manifest.dependencies.size === 0 && Object.keys(manifest.scripts).length === 0;
            return this.roots.has(manifest) || (!(0,_test_side_js__WEBPACK_IMPORTED_MODULE_1__/* .isFixture */ .AQ)(manifest.path) && !isMarker);
        });
    }
    /** The repository's own packages that `name` may mean, seen from `folder`. */
    packagesNamed(name, folder) {
        const linked = this.above(folder).flatMap((manifest) => {
            const range = manifest.dependencies.get(name) ?? '';
            const path = /^(?:file|link|portal):(.*)$|^(?:workspace:)?(\.\.?\/.*)$/.exec(range);
            const target = path ? (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .joinPath */ .uJ)(manifest.folder, path[1] ?? path[2] ?? '') : undefined;
            const alias = /^(?:workspace|npm):(@?[^@]+)@/.exec(range)?.[1];
            return (target === undefined ? undefined : this.at(target)) ?? this.byName.get(alias ?? '') ?? [];
        });
        // A fixture that borrows a real package's name stands for it only among its fellow fixtures.
        const named = (this.byName.get(name) ?? []).filter((manifest) => this.roots.has(manifest) || !(0,_test_side_js__WEBPACK_IMPORTED_MODULE_1__/* .isFixture */ .AQ)(manifest.path) || (0,_test_side_js__WEBPACK_IMPORTED_MODULE_1__/* .isFixture */ .AQ)(`${folder}/`));
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)([...linked, ...named]);
    }
    packagesMatching(pattern) {
        return [...this.byName].flatMap(([name, manifests]) => (pattern.test(name) ? manifests : []));
    }
    /** Whether some manifest lists `name` as a dependency. Hoisting lets any package use it. */
    declares(name) {
        return this.outsideNames.has(name);
    }
    /** Whether a dependency may bring a command of this name, as `@babel/cli` brings `babel`. */
    mayProvide(command) {
        return [...this.outsideNames].some((name) => !name.startsWith('@types/') && name.replace(/-cli$/, '').split(/[@/]/).includes(command));
    }
    /** The packages that it depends on, and the shared tooling that the manifests above it bring in for all. */
    needsOf(manifest) {
        const inherited = this.above(manifest.folder).flatMap(({ dependencies }) => [...dependencies.keys()]);
        const names = [...manifest.dependencies.keys(), ...inherited.filter((name) => TOOLING.test(name))];
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(names.flatMap((name) => this.packagesNamed(name, manifest.folder))).filter((other) => other !== manifest);
    }
    /** The scripts behind a command that one of the repository's packages provides. */
    binsNamed(name) {
        return this.manifests.flatMap(({ folder, fields, name: packageName }) => {
            const bin = fields?.['bin'];
            const target = typeof bin === 'string' ? ((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .nameOf */ .Vb)(packageName ?? '') === name ? bin : undefined) : (0,_json_js__WEBPACK_IMPORTED_MODULE_3__/* .fieldsOf */ .Pf)(bin)[name];
            return (typeof target === 'string' ? (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .joinPath */ .uJ)(folder, target) : undefined) ?? [];
        });
    }
    managerAt(folder) {
        for (const ancestor of (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .foldersUpFrom */ .tD)(folder)) {
            const [declared] = (0,_json_js__WEBPACK_IMPORTED_MODULE_3__/* .stringsIn */ .QQ)(this.at(ancestor)?.fields?.['packageManager']);
            const named = Object.values(LOCKFILES).find((manager) => declared?.startsWith(`${manager}@`));
            const locked = Object.entries(LOCKFILES).find(([name]) => this.tree.has((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .inFolder */ ._z)(ancestor, name)))?.[1];
            const manager = named ?? locked ?? (this.tree.has((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .inFolder */ ._z)(ancestor, 'pnpm-workspace.yaml')) ? 'pnpm' : undefined);
            if (manager)
                return manager;
        }
        return 'npm';
    }
}


/***/ }),

/***/ 1196:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lt: () => (/* binding */ hasFlag),
/* harmony export */   NW: () => (/* binding */ flagValues),
/* harmony export */   We: () => (/* binding */ parseArguments)
/* harmony export */ });
/** A word after a flag that is not known to take a value is its value, unless `isPath` says that it names tests. */
function parseArguments(words, valueFlags, isPath) {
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
        const takesNext = attached === undefined &&
            next !== undefined &&
            (valueFlags.includes(name) || !(next.startsWith('-') || isPath(next)));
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

/***/ 49253:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  v_: () => (/* binding */ INSTALL_SCRIPTS),
  TN: () => (/* binding */ MANAGERS),
  It: () => (/* binding */ TOOLS),
  Lc: () => (/* binding */ expandLine),
  _5: () => (/* binding */ expandScript),
  km: () => (/* binding */ impliedInvocations),
  J3: () => (/* binding */ invocationsIn),
  BR: () => (/* binding */ isDelegation),
  Jz: () => (/* binding */ isForPeople),
  Tb: () => (/* binding */ scriptInvocations),
  kw: () => (/* binding */ scriptsCalled)
});

// EXTERNAL MODULE: ./.build/core/paths.js
var paths = __webpack_require__(22720);
// EXTERNAL MODULE: ./.build/evidence/shell.js
var shell = __webpack_require__(25304);
// EXTERNAL MODULE: ./.build/evidence/javascript/runners/arguments.js
var runners_arguments = __webpack_require__(1196);
// EXTERNAL MODULE: ./.build/core/glob.js
var core_glob = __webpack_require__(28204);
// EXTERNAL MODULE: ./.build/evidence/catalog.js
var catalog = __webpack_require__(40365);
// EXTERNAL MODULE: ./.build/evidence/javascript/files.js
var javascript_files = __webpack_require__(56863);
// EXTERNAL MODULE: ./.build/evidence/path-text.js
var path_text = __webpack_require__(86247);
// EXTERNAL MODULE: ./.build/evidence/javascript/resolve/aliases.js
var aliases = __webpack_require__(15859);
// EXTERNAL MODULE: ./.build/evidence/javascript/syntax/members.js
var members = __webpack_require__(19005);
// EXTERNAL MODULE: ./.build/evidence/javascript/syntax/values.js
var syntax_values = __webpack_require__(6878);
// EXTERNAL MODULE: ./.build/evidence/javascript/runners/patterns.js
var runners_patterns = __webpack_require__(69505);
// EXTERNAL MODULE: ./.build/evidence/javascript/runners/settings.js
var settings = __webpack_require__(24743);
;// CONCATENATED MODULE: ./.build/evidence/javascript/runners/jest.js












const CONFIGS = [...(0,settings/* configNames */.FG)('jest.config', ['js', 'ts', 'mjs', 'mts', 'cjs', 'cts']), 'jest.config.json'];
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
const OPTIONAL_SETUP_KEYS = ['testEnvironment', 'testRunner', 'runner', 'testSequencer', 'reporters'];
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
    const path = context.choose(CONFIGS.map((name) => (0,paths/* inFolder */._z)(folder, name)));
    return configAt(context, path ?? (0,paths/* inFolder */._z)(folder, 'package.json'));
}
async function configAt(context, path) {
    if (!path.endsWith('package.json'))
        return (0,settings/* called */.Ab)(await context.load(path));
    return context.tree.has(path) ? (0,members/* member */.Dc)(await context.load(path), 'jest') : syntax_values/* ABSENT */.sj;
}
async function withPreset(context, config, root) {
    const [preset] = (0,settings/* listed */.KE)((0,settings/* setting */.Pe)(config, 'preset')).texts.map((text) => text.replace('<rootDir>', '.'));
    const [path] = preset === undefined
        ? []
        : [`${preset}/jest-preset`, ...((0,path_text/* isRelative */.n3)(preset) ? [preset] : [])].flatMap((name) => context.locate(root, name));
    if (path === undefined)
        return config;
    const base = (0,settings/* called */.Ab)(await context.load(path));
    // The config's keys replace the preset's, except these, which add to them.
    const merged = (0,syntax_values/* record */.g1)([]);
    for (const source of [base, config])
        (0,syntax_values/* spreadInto */.ie)(merged, source, members/* member */.Dc);
    for (const key of ['setupFiles', 'setupFilesAfterEnv', 'moduleNameMapper', 'transform']) {
        merged.fields.set(key, () => (0,members/* mergeDeeply */.wy)((0,members/* member */.Dc)(base, key), (0,members/* member */.Dc)(config, key)));
    }
    return [merged];
}
function aliasesOf(config, root) {
    const expand = (text) => text.replace('<rootDir>', (0,path_text/* rooted */.CK)(root));
    const mappers = (0,settings/* setting */.Pe)(config, 'moduleNameMapper');
    const rules = mappers.flatMap((value) => (value.kind === 'record' ? [...value.fields] : []));
    const targets = rules.flatMap(([source, field]) => (0,runners_patterns/* compilePatterns */.xi)([source], root).flatMap((pattern) => (0,syntax_values/* textsOf */.CB)((0,settings/* itemsOf */.S3)(field())).map((target) => ({ pattern, target: expand(target) }))));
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
        .flatMap((key) => (0,settings/* listed */.KE)((0,settings/* setting */.Pe)(config, key)).texts)
        .flatMap((text) => (text.endsWith('node_modules') ? [] : ((0,settings/* placeText */.Z9)(text, root) ?? [])))
        .map((folder) => (0,aliases/* searchPath */.o)(root, folder));
    const strays = [
        ...targets.map(({ target }) => target).filter((target) => !(0,path_text/* isExact */.u0)(target)),
        ...mappers.flatMap((value) => (value.kind === 'record' ? (0,syntax_values/* textsOf */.CB)(value.strays()) : [])),
    ];
    return { aliases: [...mapped, ...searched], strayTargets: strays.filter((text) => text !== path_text/* ANY */.x4).map(expand) };
}
function testGlobs({ tree }, config, root) {
    const [rootList, regex, match] = [
        (0,settings/* listed */.KE)((0,settings/* setting */.Pe)(config, 'roots')),
        (0,settings/* listed */.KE)((0,settings/* setting */.Pe)(config, 'testRegex')),
        (0,settings/* listed */.KE)((0,settings/* setting */.Pe)(config, 'testMatch')),
    ];
    const roots = (0,settings/* withDefault */.IQ)(rootList, ['.']).flatMap((text) => (0,settings/* placeText */.Z9)(text, root) ?? []);
    const patterns = [...regex.patterns, ...(0,runners_patterns/* compilePatterns */.xi)(regex.texts, root)];
    const inRoots = (path) => roots.some((folder) => (0,paths/* isWithin */.UO)(folder, path));
    // A glob is tested against the absolute path, so `**/test/*.js` may match through the roots' own names.
    const globs = (0,settings/* withDefault */.IQ)(match, TEST_MATCH).flatMap((glob) => /^!?\*\*/.test(glob) ? [glob] : (0,settings/* placeGlobs */.b2)([glob], root));
    const matched = patterns.length > 0
        ? tree.paths.filter((path) => (0,javascript_files/* isScript */.Kh)(path) && (0,runners_patterns/* matchesAny */._I)(patterns, path))
        : (0,catalog/* filesMatching */.NP)(tree, globs);
    const candidates = matched.filter((path) => inRoots(path) && (0,javascript_files/* isScript */.Kh)(path));
    const anchored = globs.flatMap((glob) => glob.startsWith('**') ? roots.map((folder) => (0,core_glob/* globIn */.wh)(folder, glob)) : [glob]);
    const fits = patterns.length === 0 && (0,catalog/* filesMatching */.NP)(tree, anchored).sort().join() === candidates.toSorted().join();
    const ignores = [
        ...(0,settings/* certain */.pY)((0,settings/* setting */.Pe)(config, 'testPathIgnorePatterns'), ['/node_modules/']),
        ...(0,settings/* certain */.pY)((0,settings/* setting */.Pe)(config, 'modulePathIgnorePatterns'), []),
    ];
    return {
        files: fits ? anchored : (0,runners_patterns/* globsFor */.tN)(tree, root, candidates),
        exclude: (0,runners_patterns/* ignoredGlobs */.kj)(candidates, (0,runners_patterns/* compilePatterns */.xi)(ignores, root)),
        unlisted: rootList.unknown || regex.unknown || match.unknown,
    };
}
async function projectOf(context, given, home) {
    const root = (0,settings/* folderSetting */.hR)((0,settings/* setting */.Pe)(given, 'rootDir'), home);
    const config = await withPreset(context, given, root ?? home);
    const { setup, unreadable } = (0,settings/* setupOf */.Nf)(config, SETUP_KEYS);
    const transforms = (0,settings/* textsByKeys */.s8)((0,settings/* setting */.Pe)(config, 'transform'), []).others;
    const imported = [
        ...config.flatMap((value) => (value.kind === 'record' ? value.spreads : [value])),
        ...(0,settings/* setting */.Pe)(config, 'transform'),
    ];
    const spreadIn = imported
        .flatMap((value) => (value.kind === 'record' ? value.spreads : [value]))
        .flatMap((value) => (value.kind === 'outside' ? [value.name] : []));
    const compilers = [...transforms, ...(0,settings/* listed */.KE)((0,settings/* setting */.Pe)(config, 'preset')).texts, ...spreadIn];
    const tests = testGlobs(context, config, root ?? home);
    return {
        ...tests,
        root: root ?? home,
        setup: [
            ...setup,
            ...[...(0,settings/* setupOf */.Nf)(config, OPTIONAL_SETUP_KEYS).setup, ...transforms].filter((name) => /[./]/.test(name)),
        ],
        settings: config,
        unreadable,
        unlisted: tests.unlisted || root === undefined,
        ...aliasesOf(config, root ?? home),
        checksTypes: (0,settings/* listed */.KE)((0,settings/* setting */.Pe)(config, 'transform')).unknown ||
            compilers.some((name) => /ts-jest|jest-preset-angular/.test(name)),
        automocks: (0,settings/* mayBeTrue */.v4)((0,settings/* setting */.Pe)(config, 'automock')) ? 'all' : 'packages',
    };
}
async function listedProjects(context, list, root) {
    const projects = [];
    for (const place of (0,runners_patterns/* placesMatching */.sE)(context.tree, (0,settings/* placeGlobs */.b2)((0,settings/* listed */.KE)(list).texts, root, ''))) {
        if (context.tree.isFolder(place))
            projects.push(await projectOf(context, await configIn(context, place), place));
        else if ((0,javascript_files/* isScript */.Kh)(place) || place.endsWith('.json'))
            projects.push(await projectOf(context, await configAt(context, place), (0,paths/* folderOf */.yS)(place)));
    }
    const inline = (0,settings/* itemsOf */.S3)(list).filter((value) => value.kind === 'record');
    for (const item of (0,settings/* listed */.KE)(list).unknown ? [...inline, ...syntax_values/* UNKNOWN */.HV] : inline)
        projects.push(await projectOf(context, [item], root));
    return projects;
}
const jest = {
    name: 'jest',
    package: 'jest',
    type: 'unit',
    configNames: CONFIGS,
    valueFlags: [
        '-c',
        '--config',
        '-t',
        '--testPathPattern',
        '--testPathPatterns',
        '--env',
        '--outputFile',
        ...FLAG_KEYS.map((key) => `--${key}`),
    ],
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
    argumentsStart: ([program = '']) => ((0,shell/* programName */.kX)(program) === 'jest' ? 1 : undefined),
    async read(context) {
        const { args, folder } = context.invocation;
        const [named] = (0,runners_arguments/* flagValues */.NW)(args, '-c', '--config');
        const path = named === undefined ? undefined : context.choose([(0,settings/* placeText */.Z9)(named, folder) ?? named]);
        const home = path === undefined ? folder : (0,paths/* folderOf */.yS)(path);
        const written = named === undefined
            ? await configIn(context, folder)
            : path === undefined
                ? syntax_values/* UNKNOWN */.HV
                : await configAt(context, path);
        const config = (0,syntax_values/* record */.g1)([]);
        (0,syntax_values/* spreadInto */.ie)(config, written, members/* member */.Dc);
        for (const key of FLAG_KEYS) {
            const values = (0,runners_arguments/* flagValues */.NW)(args, `--${key}`);
            if (values.length > 0)
                config.fields.set(key, () => (0,syntax_values/* fromData */.Bw)(values));
        }
        const main = await projectOf(context, [config], home);
        const list = (0,syntax_values/* present */.Eb)((0,settings/* setting */.Pe)([config], 'projects')).filter((value) => value.kind !== 'outside' || value.args);
        if (list.length === 0)
            return [main];
        const shared = (0,settings/* setupOf */.Nf)([config], ['globalSetup', 'globalTeardown']).setup.map((text) => text.replace(/^(<rootDir>|\.(?=\/))/, (0,path_text/* rooted */.CK)(main.root)));
        return (await listedProjects(context, list, main.root)).map((project) => ({
            ...project,
            setup: [...project.setup, ...shared],
        }));
    },
    // The last flag ends the list of reporters, and keeps jest from reading file names as regular expressions.
    commandWords: () => ['--reporters=default', '--reporters={reporters}/jest.cjs', '--runTestsByPath'],
};

;// CONCATENATED MODULE: ./.build/evidence/javascript/runners/mocha.js









const mocha_CONFIGS = (0,settings/* configNames */.FG)('.mocharc', ['cjs', 'js', 'mjs', 'yaml', 'yml', 'jsonc', 'json']);
const mocha_SETUP_KEYS = ['require', 'file', 'import', 'loader', 'experimental-loader'];
const ROOT_HOOK = /^(before|after)(Each)?\s*\(|^global(This)?\.\w+\s*=[^=]/m;
const DECLARES_TESTS = /\b(describe|context|suite|it|test|specify)\b/;
async function configOf(context) {
    const { args, folder } = context.invocation;
    const [named] = (0,runners_arguments/* flagValues */.NW)(args, '--config');
    const path = (0,runners_arguments/* hasFlag */.Lt)(args, '--no-config')
        ? undefined
        : context.choose(named === undefined ? mocha_CONFIGS.map((name) => (0,paths/* inFolder */._z)(folder, name)) : [(0,settings/* placeText */.Z9)(named, folder) ?? named]);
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
    droppedFlags: /^(-[wROb]|--(watch.*|reporter.*|inspect.*|spec|bail))$/,
    harmlessKeys: ['spec', 'ignore', 'exclude', 'watch-files', 'watchFiles', 'watch-ignore'],
    filesFromArguments: true,
    argumentsStart: ([program = '']) => (['mocha', '_mocha', 'ts-mocha'].includes((0,shell/* programName */.kX)(program)) ? 1 : undefined),
    async read(context) {
        const { tree, invocation } = context;
        const { args, folder } = invocation;
        const config = await configOf(context);
        const option = (key) => [...(0,settings/* listed */.KE)((0,settings/* setting */.Pe)(config, key)).texts, ...(0,runners_arguments/* flagValues */.NW)(args, `--${key}`)];
        const given = option('extension')
            .flatMap((list) => list.split(','))
            .map((extension) => extension.replace(/^\./, ''));
        const extensions = given.length > 0 ? given : ['js', 'cjs', 'mjs'];
        const depth = (0,runners_arguments/* hasFlag */.Lt)(args, '--recursive') || (0,settings/* mayBeTrue */.v4)((0,settings/* setting */.Pe)(config, 'recursive')) ? '**/' : '';
        const specs = [...args.positionals, ...option('spec')];
        const files = (specs.length > 0 ? specs : ['test']).flatMap((spec) => {
            const place = (0,settings/* placeText */.Z9)(spec, folder);
            return place !== undefined && tree.isFolder(place)
                ? extensions.map((extension) => (0,core_glob/* globIn */.wh)(place, `${depth}*.${extension}`))
                : (0,settings/* placeGlobs */.b2)([spec], folder);
        });
        const ignored = [
            ...(0,settings/* certain */.pY)((0,settings/* setting */.Pe)(config, 'ignore'), []),
            ...(0,settings/* certain */.pY)((0,settings/* setting */.Pe)(config, 'exclude'), []),
            ...(0,runners_arguments/* flagValues */.NW)(args, '--ignore', '--exclude'),
        ];
        const exclude = (0,settings/* placeGlobs */.b2)(ignored, folder);
        // Mocha loads all spec files into one process, so a global, or a hook outside any `describe`, affects every test.
        const tests = (0,catalog/* filesOfSuite */.j8)(tree, { files, exclude });
        await tree.load(tests);
        const shared = tests.filter((path) => ROOT_HOOK.test(tree.text(path)) || !DECLARES_TESTS.test(tree.text(path)));
        const { setup, unreadable } = (0,settings/* setupOf */.Nf)(config, mocha_SETUP_KEYS);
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
                unreadable: tree.has((0,paths/* inFolder */._z)(folder, 'test/mocha.opts')) ? [...unreadable, 'test/mocha.opts'] : unreadable,
                setup: [...preloads, ...shared.map(path_text/* rooted */.CK)],
                settings: config,
                unlisted: (0,settings/* listed */.KE)((0,settings/* setting */.Pe)(config, 'spec')).unknown,
                aliases: [],
                strayTargets: [],
                checksTypes: (0,settings/* preloadsTypeChecker */.ul)(preloads),
            },
        ];
    },
    commandWords: () => ['--reporter={reporters}/mocha.cjs'],
};

;// CONCATENATED MODULE: ./.build/evidence/javascript/runners/node-test.js



const EXTENSIONS = '{js,cjs,mjs,ts,cts,mts}';
const DEFAULT_FILES = [`**/{*.test,*-test,*_test,test-*,test}.${EXTENSIONS}`, `**/test/**/*.${EXTENSIONS}`];
const PRELOAD_FLAGS = ['-r', '--require', '--import', '--loader', '--experimental-loader', '--test-global-setup'];
const nodeTest = {
    name: 'node:test',
    type: 'unit',
    configNames: [],
    valueFlags: [...PRELOAD_FLAGS, '--env-file', '--test-reporter', '--test-reporter-destination', '--test-name-pattern'],
    droppedFlags: /^--(test|watch.*|test-(reporter.*|only|name-pattern|shard|update-snapshots|coverage.*)|experimental-test-coverage|inspect.*)$/,
    harmlessKeys: [],
    filesFromArguments: true,
    argumentsStart: ([program = '', ...words]) => ['node', 'tsx'].includes((0,shell/* programName */.kX)(program)) && words.includes('--test') ? 1 : undefined,
    read({ tree, invocation: { args, folder } }) {
        const files = (args.positionals.length > 0 ? args.positionals : ['.']).flatMap((word) => {
            const place = (0,settings/* placeText */.Z9)(word, folder);
            if (place === undefined || !tree.isFolder(place))
                return (0,settings/* placeGlobs */.b2)([word], folder);
            return (0,settings/* placeGlobs */.b2)(/(^|\/)test$/.test(place) ? [`**/*.${EXTENSIONS}`] : DEFAULT_FILES, place);
        });
        const setup = (0,runners_arguments/* flagValues */.NW)(args, ...PRELOAD_FLAGS);
        return Promise.resolve([
            {
                root: folder,
                files,
                setup,
                exclude: (0,settings/* placeGlobs */.b2)(['**/node_modules/**'], folder),
                settings: [],
                unreadable: [],
                unlisted: false,
                aliases: [],
                strayTargets: [],
                checksTypes: (0,settings/* preloadsTypeChecker */.ul)(setup),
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

;// CONCATENATED MODULE: ./.build/evidence/javascript/runners/playwright.js









const playwright_CONFIGS = (0,settings/* configNames */.FG)('playwright.config');
const playwright_TEST_MATCH = ['**/*.@(spec|test).?(c|m)[jt]s?(x)'];
function playwright_projectOf({ tree }, config, own, home) {
    const inherited = (key) => {
        const values = (0,syntax_values/* present */.Eb)((0,settings/* setting */.Pe)(own, key)).filter(({ kind }) => kind !== 'outside');
        return values.length > 0 ? values : (0,settings/* setting */.Pe)(config, key);
    };
    const dir = (0,settings/* folderSetting */.hR)(inherited('testDir'), home);
    const root = dir ?? home;
    const anywhere = (glob) => (0,core_glob/* globIn */.wh)(root, glob.startsWith('**/') ? glob : `**/${glob.replace(/^\.\//, '')}`);
    const match = (0,settings/* listed */.KE)(inherited('testMatch'));
    const byPattern = tree.filesUnder(root).filter((path) => (0,javascript_files/* isScript */.Kh)(path) && (0,runners_patterns/* matchesAny */._I)(match.patterns, path));
    const files = [...(0,settings/* withDefault */.IQ)(match, playwright_TEST_MATCH).map(anywhere), ...(0,runners_patterns/* globsFor */.tN)(tree, root, byPattern)];
    const ignore = inherited('testIgnore');
    const ignoredPatterns = ignore.length === 1 ? (0,settings/* listed */.KE)(ignore).patterns : [];
    return {
        root: home,
        files,
        exclude: [...(0,settings/* certain */.pY)(ignore, []).map(anywhere), ...(0,runners_patterns/* ignoredGlobs */.kj)((0,catalog/* filesMatching */.NP)(tree, files), ignoredPatterns)],
        ...(0,settings/* setupOf */.Nf)(config, ['globalSetup', 'globalTeardown']),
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
    droppedFlags: /^(-[ux]|--(ui.*|debug|headed|reporter|project|shard|update-snapshots|only-changed|last-failed))$/,
    harmlessKeys: ['testDir', 'testMatch', 'testIgnore', 'outputDir', 'name'],
    argumentsStart: ([program = '', subcommand]) => (0,shell/* programName */.kX)(program) === 'playwright' && subcommand === 'test' ? 2 : undefined,
    async read(context) {
        const { args, folder } = context.invocation;
        const [named] = (0,runners_arguments/* flagValues */.NW)(args, '-c', '--config');
        const place = (0,settings/* placeText */.Z9)(named ?? '.', folder) ?? folder;
        const path = context.choose(context.tree.isFolder(place) ? playwright_CONFIGS.map((name) => (0,paths/* inFolder */._z)(place, name)) : [place]);
        const config = path === undefined ? (context.tree.isFolder(place) ? syntax_values/* ABSENT */.sj : syntax_values/* UNKNOWN */.HV) : await context.load(path);
        const home = path === undefined ? folder : (0,paths/* folderOf */.yS)(path);
        const own = (0,syntax_values/* present */.Eb)((0,settings/* itemsOf */.S3)((0,settings/* setting */.Pe)(config, 'projects'))).filter(({ kind }) => kind === 'record');
        const projects = (own.length > 0 ? own : syntax_values/* ABSENT */.sj).map((project) => playwright_projectOf(context, config, [project], home));
        // The tests of a project that others depend on, such as a sign-in, run ahead of them.
        const needed = own.flatMap((project) => ['dependencies', 'teardown'].flatMap((key) => (0,settings/* listed */.KE)((0,settings/* setting */.Pe)([project], key)).texts));
        const triggers = projects.flatMap(({ files }, index) => (0,settings/* listed */.KE)((0,settings/* setting */.Pe)(own.slice(index, index + 1), 'name')).texts.some((name) => needed.includes(name)) ? files : []);
        return projects.map((project) => ({ ...project, triggers }));
    },
    reportEnv: { PLAYWRIGHT_JUNIT_OUTPUT_FILE: '{junit}', PLAYWRIGHT_JUNIT_INCLUDE_RETRIES: '1' },
    commandWords: () => ['test', '--reporter=list,junit'],
};

// EXTERNAL MODULE: ./.build/evidence/javascript/runners/vitest.js + 1 modules
var vitest = __webpack_require__(28724);
;// CONCATENATED MODULE: ./.build/evidence/javascript/runners/invocations.js
// Finds where package scripts, and suites' commands, start a test runner.








const TOOLS = [vitest/* vitest */.g, jest, mocha, nodeTest, playwright];
/** The scripts that installing runs, with their `pre` scripts. */
const INSTALL_SCRIPTS = ['install', 'postinstall', 'prepare'];
const MANAGERS = ['npm', 'pnpm', 'yarn', 'bun'];
/** Programs that start the command in their arguments, and that a discovered command does without. */
const WRAPPERS = [...MANAGERS, 'npx', 'pnpx', 'bunx', 'c8', 'nyc'];
/** The same, but the command needs them. */
const LAUNCHERS = ['node', 'dotenv', 'dotenvx', 'env-cmd', 'xvfb-run', 'xvfb-maybe'];
function invocationOf(tree, { words, env }, folder) {
    const first = (0,shell/* programName */.kX)(words[0] ?? '');
    const isWrapped = WRAPPERS.includes(first) || LAUNCHERS.includes(first);
    if (isDelegation(words) || (MANAGERS.includes(first) && ['add', 'install', 'i'].includes(words[1] ?? '')))
        return undefined;
    const isPath = (word) => /[*/]|\.[cm]?[jt]sx?$/.test(word) || tree.isFolder((0,paths/* joinPath */.uJ)(folder, word) ?? '\0');
    for (let at = 0; at < (isWrapped ? words.length : 1); at++) {
        for (const tool of TOOLS) {
            const start = tool.argumentsStart(words.slice(at));
            if (start === undefined)
                continue;
            const launcher = words.slice(LAUNCHERS.includes(first) ? 0 : at, at + 1);
            return { tool, folder, env, launcher, args: (0,runners_arguments/* parseArguments */.We)(words.slice(at + start), tool.valueFlags, isPath) };
        }
    }
    return undefined;
}
function invocationsIn(tree, commands, start) {
    let folder = start;
    return commands.flatMap((command, index) => {
        if (command.words[0] === 'cd')
            folder = (0,paths/* joinPath */.uJ)(folder, command.words[1] ?? '') ?? folder;
        const found = invocationOf(tree, command, folder);
        return found ? [{ ...found, before: commands.slice(0, index) }] : [];
    });
}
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
/** The commands that a line comes down to, with the package's own scripts and their `pre` scripts written out. */
function expandLine(line, manifest, callers = []) {
    return (0,shell/* commandsOf */.Kf)(line).flatMap((command) => {
        const { names, args } = manifest ? scriptsCalled(command, manifest) : { names: [], args: [] };
        const fresh = names.filter((name) => !callers.includes(name));
        if (!manifest || fresh.length === 0 || callers.length > 8)
            return [command];
        return fresh.flatMap((name) => expandScript(name, manifest, callers).map(({ env, words }, index, { length }) => ({
            env: { ...command.env, ...env },
            words: index === length - 1 ? [...words, ...args] : words,
        })));
    });
}
function expandScript(name, manifest, callers = []) {
    return [`pre${name}`, name].flatMap((script) => callers.includes(script) ? [] : expandLine(manifest.scripts[script] ?? '', manifest, [...callers, name, script]));
}
/** A script that repeats another for use at a keyboard. */
function isForPeople(name) {
    return /watch|dev|debug|\bui\b|update|cov/.test(name);
}
/** Scripts that are meant for CI come first, so that theirs is the command that is kept. */
function rank(name) {
    return isForPeople(name) ? 3 : name === 'test' ? 0 : name.startsWith('test') ? 1 : 2;
}
function scriptInvocations(tree, manifest) {
    return Object.keys(manifest.scripts)
        .sort((a, b) => rank(a) - rank(b))
        .flatMap((script) => invocationsIn(tree, expandScript(script, manifest), manifest.folder).map((found) => ({ ...found, script })));
}
/** A runner that no script starts, but that has a config or is a dependency here. */
function impliedInvocations(tree, folder, manifest) {
    return TOOLS.filter((tool) => tool.configNames.some((name) => tree.has((0,paths/* joinPath */.uJ)(folder, name) ?? name)) ||
        manifest?.fields?.[tool.name] !== undefined ||
        manifest?.dependencies.has(tool.package ?? '')).map((tool) => ({ tool, folder, launcher: [tool.name], args: { flags: [], positionals: [] }, env: {}, before: [] }));
}


/***/ }),

/***/ 69505:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _I: () => (/* binding */ matchesAny),
/* harmony export */   kj: () => (/* binding */ ignoredGlobs),
/* harmony export */   sE: () => (/* binding */ placesMatching),
/* harmony export */   tN: () => (/* binding */ globsFor),
/* harmony export */   xi: () => (/* binding */ compilePatterns)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(40229);
/* harmony import */ var _core_glob_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28204);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(22720);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(15677);
/* harmony import */ var _catalog_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40365);
/* harmony import */ var _path_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86247);
/* harmony import */ var _syntax_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6878);
// Some runners choose files by regular expression, and a suite takes globs.







function compilePatterns(sources, root) {
    return sources
        .flatMap((source) => (0,_syntax_values_js__WEBPACK_IMPORTED_MODULE_3__/* .regExpOf */ .nv)(source.replaceAll('<rootDir>', root ? `/${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_4__/* .escapeRegExp */ .Nt)(root)}` : '').replaceAll(_path_text_js__WEBPACK_IMPORTED_MODULE_2__/* .ROOT */ .Dl, ''), ''))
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
    const fitting = (glob) => {
        if (!fits.has(glob))
            fits.set(glob, (0,_catalog_js__WEBPACK_IMPORTED_MODULE_1__/* .filesMatching */ .NP)(tree, [glob]).every((path) => wanted.has(path)));
        return fits.get(glob) === true;
    };
    return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(files.map((file) => {
        const ending = (0,_core_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeGlob */ .yk)(/[.-](test|spec|e2e)\b.*$|\.[^.]*$/.exec((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .nameOf */ .Vb)(file))?.[0] ?? '');
        const folders = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .foldersUpFrom */ .tD)((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .folderOf */ .yS)(file))
            .filter((folder) => folder.length >= root.length)
            .reverse();
        return folders.map((folder) => (0,_core_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .globIn */ .wh)(folder, `**/*${ending}`)).find(fitting) ?? (0,_core_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeGlob */ .yk)(file);
    }));
}
/** Globs for those of `files` that the patterns leave out: a whole folder where the pattern matches the folder. */
function ignoredGlobs(files, patterns) {
    return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(files
        .filter((file) => matchesAny(patterns, file))
        .map((file) => {
        const covering = patterns.filter(({ source }) => !/\$|\(\?!/.test(source));
        const folder = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .foldersUpFrom */ .tD)((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .folderOf */ .yS)(file)).findLast((above) => above !== '' && matchesAny(covering, `${above}/`));
        return folder === undefined ? (0,_core_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeGlob */ .yk)(file) : (0,_core_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .globIn */ .wh)(folder, '**');
    }));
}
/** The files and folders that the globs name themselves, without all that lies under such a folder. */
function placesMatching(tree, globs) {
    const hasChild = (0,_core_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .matcher */ .jN)(globs.map((glob) => (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .inFolder */ ._z)(glob, '?')));
    const places = new Set((0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)((0,_core_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .positiveGlobs */ .JW)(globs).map(_core_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .fixedPartOf */ .Xd)));
    for (const place of places)
        for (const child of tree.children(place))
            places.add(child);
    return [...places].filter((place) => (tree.has(place) || tree.isFolder(place)) && hasChild((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .inFolder */ ._z)(place, '_')));
}


/***/ }),

/***/ 24743:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ab: () => (/* binding */ called),
/* harmony export */   FG: () => (/* binding */ configNames),
/* harmony export */   IQ: () => (/* binding */ withDefault),
/* harmony export */   KE: () => (/* binding */ listed),
/* harmony export */   Nf: () => (/* binding */ setupOf),
/* harmony export */   Pe: () => (/* binding */ setting),
/* harmony export */   S3: () => (/* binding */ itemsOf),
/* harmony export */   Z9: () => (/* binding */ placeText),
/* harmony export */   b2: () => (/* binding */ placeGlobs),
/* harmony export */   hR: () => (/* binding */ folderSetting),
/* harmony export */   pY: () => (/* binding */ certain),
/* harmony export */   s8: () => (/* binding */ textsByKeys),
/* harmony export */   ul: () => (/* binding */ preloadsTypeChecker),
/* harmony export */   v4: () => (/* binding */ mayBeTrue)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40229);
/* harmony import */ var _core_glob_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28204);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(22720);
/* harmony import */ var _path_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86247);
/* harmony import */ var _syntax_members_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19005);
/* harmony import */ var _syntax_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6878);
// Reading an evaluated config. Where it has alternatives, a runner may include what any includes, and is only
// known to exclude what all exclude.






/** A config may be a function that returns one. */
function called(values) {
    return values.flatMap((value) => (value.kind === 'function' ? value.call([_syntax_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV]) : [value]));
}
function setting(values, keyPath) {
    return keyPath.split('.').reduce(_syntax_members_js__WEBPACK_IMPORTED_MODULE_2__/* .member */ .Dc, values);
}
function itemsOf(values) {
    return values.flatMap((value) => value.kind === 'list' ? itemsOf(value.items.flat()).filter((item) => !(0,_syntax_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isAbsent */ .W0)(item)) : [value]);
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
        texts: (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(items.flatMap((item) => (item.kind === 'text' && (0,_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .isExact */ .u0)(item.text) ? [item.text] : []))),
        patterns: items.flatMap((item) => (item.kind === 'regexp' ? [item.pattern] : [])),
        mayBeDefault: own.some((item) => (0,_syntax_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isAbsent */ .W0)(item) || isOutsideDefault(item)),
        unknown: items.some((item) => item.kind === 'unknown' ||
            (item.kind === 'outside' && item.args !== undefined) ||
            (item.kind === 'text' && !(0,_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .isExact */ .u0)(item.text))),
    };
}
function withDefault({ texts, patterns, mayBeDefault, unknown }, defaults) {
    return mayBeDefault || (unknown && patterns.length === 0) ? (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)([...texts, ...defaults]) : texts;
}
/** The items that a list has in every one of its alternatives. */
function certain(values, defaults) {
    const own = values.some(({ kind }) => kind !== 'outside')
        ? values.filter((value) => !isOutsideDefault(value))
        : values;
    const [first = [], ...others] = own.map((value) => {
        if ((0,_syntax_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isAbsent */ .W0)(value) || isOutsideDefault(value))
            return [...defaults];
        const items = value.kind === 'list' ? value.items : [[value]];
        return items.flatMap((item) => item.some(isOutsideDefault)
            ? defaults
            : item.length === 1 && item[0]?.kind === 'text' && (0,_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .isExact */ .u0)(item[0].text)
                ? [item[0].text]
                : []);
    });
    return first.filter((item) => others.every((other) => other.includes(item)));
}
function mayBeTrue(values) {
    return values.some((value) => value.kind === 'unknown' || (value.kind === 'constant' && Boolean(value.value)));
}
/** A path as a config writes it, from the repository's root. `cwd` is where the runner starts. */
function placeText(text, folder, cwd = folder) {
    const start = text.startsWith(_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .ROOT */ .Dl) ? '' : text.startsWith(_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .CWD */ .lu) ? cwd : folder;
    return text.startsWith(_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY */ .x4) ? undefined : (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .joinPath */ .uJ)(start, text.replace(/^([\uE001\uE002]|<rootDir>)/, ''));
}
function placeGlobs(globs, folder, forRoot = '**') {
    return globs.flatMap((glob) => {
        const [, negation = '', body = ''] = /^(!(?!\())?(.*)$/s.exec(glob) ?? [];
        const placed = placeText(body, (0,_core_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .globIn */ .wh)(folder, ''));
        return placed === undefined ? [] : [negation + (placed || forRoot)];
    });
}
/** The folder that a setting names, or `fallback`. Undefined when it is not known. */
function folderSetting(values, base, fallback = base) {
    const { texts, unknown } = listed(values);
    const [only] = texts;
    return unknown || texts.length > 1 ? undefined : only === undefined ? fallback : placeText(only, base);
}
/** Plugins that do nothing in a test run, whatever folders they are given. */
const BUILD_PLUGINS = /^(vite|rollup|unplugin)-(plugin-)?(dts|checker|eslint|visualizer|static-copy|istanbul)\b/;
/** Every text in a config, split by whether it lies under one of `keys`. */
function textsByKeys(values, keys) {
    const found = { under: [], others: [] };
    const walk = (inner, into, depth) => {
        for (const value of depth < 8 ? inner : _syntax_values_js__WEBPACK_IMPORTED_MODULE_3__/* .ABSENT */ .sj) {
            if (value.kind === 'text')
                into.push(value.text);
            else if (value.kind === 'list')
                walk(value.items.flat(), into, depth + 1);
            else if (value.kind === 'outside')
                walk(value.args ?? [], BUILD_PLUGINS.test(value.name) ? found.under : into, depth + 1);
            else if (value.kind === 'record') {
                walk([...value.strays(), ...value.spreads], into, depth + 1);
                for (const [key, field] of value.fields)
                    walk(field(), keys.includes(key) ? found.under : into, depth + 1);
            }
        }
    };
    walk(values, found.others, 0);
    return found;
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
/** ts-node checks types as it loads, unless it is preloaded in its transpile-only form. */
function preloadsTypeChecker(preloads) {
    return preloads.some((name) => /^ts-node\/(register|esm)$/.test(name));
}


/***/ }),

/***/ 28724:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d: () => (/* binding */ REPORT_FLAGS),
  g: () => (/* binding */ vitest)
});

// EXTERNAL MODULE: ./.build/core/glob.js
var glob = __webpack_require__(28204);
// EXTERNAL MODULE: ./.build/core/paths.js
var paths = __webpack_require__(22720);
// EXTERNAL MODULE: ./.build/evidence/catalog.js
var catalog = __webpack_require__(40365);
// EXTERNAL MODULE: ./.build/evidence/javascript/files.js
var javascript_files = __webpack_require__(56863);
// EXTERNAL MODULE: ./.build/evidence/path-text.js
var path_text = __webpack_require__(86247);
// EXTERNAL MODULE: ./.build/evidence/shell.js
var shell = __webpack_require__(25304);
// EXTERNAL MODULE: ./.build/evidence/javascript/syntax/members.js
var members = __webpack_require__(19005);
// EXTERNAL MODULE: ./.build/evidence/javascript/syntax/values.js
var syntax_values = __webpack_require__(6878);
// EXTERNAL MODULE: ./.build/evidence/javascript/runners/arguments.js
var runners_arguments = __webpack_require__(1196);
// EXTERNAL MODULE: ./.build/evidence/javascript/runners/patterns.js
var patterns = __webpack_require__(69505);
// EXTERNAL MODULE: ./.build/evidence/javascript/runners/settings.js
var settings = __webpack_require__(24743);
;// CONCATENATED MODULE: ./.build/evidence/javascript/runners/vite-aliases.js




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
    const findOf = (value) => value.kind === 'regexp' ? value.pattern : value.kind === 'text' && (0,path_text/* isExact */.u0)(value.text) ? value.text : undefined;
    for (const item of (0,settings/* itemsOf */.S3)(values)) {
        if (item.kind === 'outside')
            strayTargets.push(...(0,settings/* textsByKeys */.s8)([item], []).others);
        if (item.kind !== 'record')
            continue;
        if (item.fields.has('find'))
            for (const find of (0,members/* member */.Dc)([item], 'find'))
                add(findOf(find), (0,members/* member */.Dc)([item], 'replacement'));
        else
            for (const [key, field] of item.fields)
                add(key, field());
        add(undefined, item.strays());
    }
    return { aliases, strayTargets };
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/runners/vitest.js












const OWN_CONFIGS = (0,settings/* configNames */.FG)('vitest.config');
const CONFIGS = [...OWN_CONFIGS, ...(0,settings/* configNames */.FG)('vite.config')];
const WORKSPACE_FILES = ['vitest.workspace', 'vitest.projects'].flatMap((stem) => [
    ...(0,settings/* configNames */.FG)(stem),
    `${stem}.json`,
]);
const REPORT_FLAGS = ['--reporter=default', '--reporter={reporters}/node_modules/vitest.cjs'];
const INCLUDE = ['**/*.{test,spec}.?(c|m)[jt]s?(x)'];
const TYPE_INCLUDE = ['**/*.{test,spec}-d.?(c|m)[jt]s?(x)'];
const EXCLUDE = ['**/node_modules/**'];
const EXCLUDE_BEFORE_4 = [...EXCLUDE, '**/{dist,cypress}/**'];
const SETUP_KEYS = ['setupFiles', 'globalSetup', 'snapshotSerializers'];
const OPTIONAL_SETUP_KEYS = ['environment', 'runner', 'snapshotEnvironment', 'reporters'];
async function inSourceTests({ tree }, globs) {
    const files = (0,catalog/* filesMatching */.NP)(tree, globs).filter(javascript_files/* isScript */.Kh);
    await tree.load(files);
    return files.filter((path) => tree.bytes(path).includes('import.meta.vitest')).map(glob/* escapeGlob */.yk);
}
function injectedImports(config) {
    const injected = ['esbuild', 'oxc'].flatMap((compiler) => (0,settings/* listed */.KE)((0,settings/* setting */.Pe)(config, `${compiler}.jsxInject`)).texts);
    return injected.flatMap((code) => [...code.matchAll(/['"]([^'"]+)['"]/g)].map(([, specifier = '']) => specifier));
}
async function projectOf(context, config, home) {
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
    return {
        root: root ?? home,
        files: [
            ...globs((0,settings/* withDefault */.IQ)(include, INCLUDE)),
            ...(await inSourceTests(context, globs((0,settings/* listed */.KE)((0,settings/* setting */.Pe)(test, 'includeSource')).texts))),
        ],
        exclude: globs([...excluded, ...(0,runners_arguments/* flagValues */.NW)(args, '--exclude')]),
        typeFiles: checksTypes ? globs((0,settings/* withDefault */.IQ)((0,settings/* listed */.KE)((0,settings/* setting */.Pe)(test, 'typecheck.include')), TYPE_INCLUDE)) : undefined,
        setup: [
            ...setup,
            ...injectedImports(config),
            ...(0,settings/* setupOf */.Nf)(test, OPTIONAL_SETUP_KEYS).setup.filter((name) => /[./]/.test(name)),
        ],
        triggers: (0,settings/* placeGlobs */.b2)((0,settings/* listed */.KE)((0,settings/* setting */.Pe)(test, 'forceRerunTriggers')).texts, root ?? home),
        settings: config,
        unreadable,
        unlisted: include.unknown || root === undefined || dir === undefined,
        ...viteAliases([...(0,settings/* setting */.Pe)(config, 'resolve.alias'), ...(0,settings/* setting */.Pe)(test, 'alias')], root ?? home),
    };
}
async function configAt(context, path) {
    return path === undefined ? syntax_values/* ABSENT */.sj : (0,settings/* called */.Ab)(await context.load(path));
}
/** The projects that a glob names: config files, or folders with or without one. */
async function projectsAt(context, globs) {
    const { tree } = context;
    const places = (0,patterns/* placesMatching */.sE)(tree, globs);
    const projects = [];
    for (const place of places) {
        if (tree.isFolder(place)) {
            projects.push(await projectOf(context, await configAt(context, context.choose(CONFIGS.map((name) => (0,paths/* inFolder */._z)(place, name)))), place));
        }
        else if ((0,javascript_files/* isScript */.Kh)(place))
            projects.push(await projectOf(context, await configAt(context, place), (0,paths/* folderOf */.yS)(place)));
    }
    return projects;
}
async function listedProjects(context, list, config, root) {
    const projects = await projectsAt(context, (0,settings/* placeGlobs */.b2)((0,settings/* listed */.KE)(list).texts, root, ''));
    for (const item of (0,settings/* itemsOf */.S3)(list).filter((value) => value.kind !== 'text' && !(0,syntax_values/* isAbsent */.W0)(value))) {
        const inline = (0,settings/* called */.Ab)([item]);
        const [parent] = (0,settings/* listed */.KE)((0,settings/* setting */.Pe)(inline, 'extends')).texts;
        const inherited = parent === undefined
            ? (0,settings/* mayBeTrue */.v4)((0,settings/* setting */.Pe)(inline, 'extends'))
                ? config
                : syntax_values/* ABSENT */.sj
            : await configAt(context, (0,settings/* placeText */.Z9)(parent, root));
        projects.push(await projectOf(context, (0,members/* mergeDeeply */.wy)(inherited, inline), root));
    }
    return (0,settings/* listed */.KE)(list).unknown ? [...projects, await projectOf(context, syntax_values/* UNKNOWN */.HV, root)] : projects;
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
    ],
    argumentsStart([program = '', subcommand = '']) {
        if ((0,shell/* programName */.kX)(program) !== 'vitest' || ['bench', 'init', 'list', 'related'].includes(subcommand))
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
        const list = (0,syntax_values/* present */.Eb)([
            ...workspace,
            ...(0,settings/* setting */.Pe)(config, 'test.projects'),
            ...(0,settings/* setting */.Pe)(config, 'test.workspace'),
        ]).filter(({ kind }) => kind !== 'outside');
        if (list.length === 0)
            return [main];
        const projects = await listedProjects(context, list, config, main.root);
        // The root's global setup runs before every project.
        const globalSetup = (0,settings/* setupOf */.Nf)(config, ['test.globalSetup']);
        const shared = globalSetup.setup.map((text) => (/^[\w.]/.test(text) ? (0,path_text/* rooted */.CK)((0,paths/* inFolder */._z)(main.root, text)) : text));
        return projects.map((project) => ({
            ...project,
            setup: [...project.setup, ...shared],
            unreadable: [...project.unreadable, ...globalSetup.unreadable],
        }));
    },
    commandWords: (projects) => [
        'run',
        ...(projects.some(({ typeFiles }) => typeFiles) ? ['--typecheck.enabled=false'] : []),
        ...REPORT_FLAGS,
    ],
};


/***/ }),

/***/ 22156:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ jsxRuntimes),
/* harmony export */   V: () => (/* binding */ importsInComment)
/* harmony export */ });
const TYPE_REFERENCES = [/\bimport\(\s*["']([^"'\n]+)["']\s*\)/g, /@import\s[^"'@]*?from\s*["']([^"'\n]+)["']/g];
const ENVIRONMENT = /@(?:jest|vitest)-environment[ \t]+([./@#~][^\s*]*)/g;
const JSX_SOURCE = /@jsxImportSource[ \t]+([^\s*]+)/;
const TRIPLE_SLASH = /^\/\/\/\s*<reference\s+path\s*=\s*["']([^"']+)["']/;
function jsxRuntimes(source) {
    return source === undefined ? [] : [`${source}/jsx-runtime`, `${source}/jsx-dev-runtime`];
}
/** The modules that a comment names to tools: JSDoc types, triple-slash references and pragmas. */
function importsInComment(comment, line, readsJsDoc) {
    const found = (pattern, kind) => [...comment.matchAll(pattern)].map(([, specifier = '']) => ({ specifier, line, kind }));
    const reference = TRIPLE_SLASH.exec(comment)?.[1];
    if (reference !== undefined)
        return [{ specifier: reference.startsWith('.') ? reference : `./${reference}`, line, kind: 'types' }];
    const types = readsJsDoc && comment.startsWith('/**') ? TYPE_REFERENCES.flatMap((pattern) => found(pattern, 'types')) : [];
    const runtimes = jsxRuntimes(JSX_SOURCE.exec(comment)?.[1]).map((specifier) => ({
        specifier,
        line,
        kind: 'implied',
    }));
    return [...types, ...found(ENVIRONMENT, 'code'), ...runtimes];
}


/***/ }),

/***/ 64049:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ emptyScan),
/* harmony export */   CS: () => (/* binding */ mayBePath),
/* harmony export */   fN: () => (/* binding */ LONGEST_PATH)
/* harmony export */ });
function emptyScan() {
    return { imports: [], literals: [], needsParse: false };
}
const LONGEST_PATH = 240;
/** Loose on purpose: a string only counts if a file of that name exists. */
function mayBePath(text) {
    return text.length > 1 && text.length <= LONGEST_PATH && !/[\n<>{}|"=;]|:\/\/|^\s|\s$/.test(text);
}


/***/ }),

/***/ 13929:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W: () => (/* binding */ scanFile),
  F: () => (/* binding */ scriptOf)
});

// EXTERNAL MODULE: ./.build/core/paths.js
var paths = __webpack_require__(22720);
// EXTERNAL MODULE: ./.build/core/text.js
var core_text = __webpack_require__(15677);
// EXTERNAL MODULE: ./.build/evidence/javascript/files.js
var files = __webpack_require__(56863);
;// CONCATENATED MODULE: ./.build/evidence/javascript/scan/graphql.js
/** The `#import "./fragment.graphql"` lines that GraphQL loaders follow. */
function scanGraphQl(text) {
    return text.split('\n').flatMap((line, index) => {
        const specifier = /^#\s*import\s[^"']*["']([^"']+)["']/.exec(line)?.[1];
        return specifier === undefined ? [] : [{ specifier, line: index + 1, kind: 'code' }];
    });
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/scan/styles.js

const COMMENT_OR_STRING = /\/\*[^]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|url\([^)"'\n]*\)|\/\/[^\n]*/g;
const AT_RULE = /@(?:import|use|forward|require|reference|config|plugin)\b(?:\s*\([\w\s,]*\))?\s*((?:(?:"[^"\n]*"|'[^'\n]*'|url\([^)\n]*\))\s*,?\s*)+|[\w./~@-]+)/g;
const FROM = /(?:\bfrom|\bload-css\(|:import\()\s*("[^"\n]*"|'[^'\n]*')/g;
const URL_CALL = /\burl\([^)\n]*\)/g;
const TARGET = /"([^"]*)"|'([^']*)'|url\(\s*([^\s"')]+)|^([\w./~@-]+)$/g;
/** A URL that is not a file of the repository. */
function isRemote(target) {
    return target === '' || /^([a-z][a-z\d+.-]*:|\/\/|#(?!\/))/i.test(target);
}
/** The files that a CSS, Sass, Less or Stylus sheet pulls in. */
function scanStyles(source) {
    const text = source.replace(COMMENT_OR_STRING, (token) => token.startsWith('/') ? token.replace(/[^\n]/g, ' ') : token);
    const lineAt = (0,core_text/* lineCounter */.LX)(text);
    const found = (pattern, kind) => [...text.matchAll(pattern)].flatMap((match) => [...(match[1] ?? match[0]).matchAll(TARGET)]
        .map((target) => target.slice(1).find((group) => group !== undefined) ?? '')
        .filter((specifier) => !isRemote(specifier))
        .map((specifier) => ({ specifier, line: lineAt(match.index), kind })));
    return [...found(AT_RULE, 'style'), ...found(FROM, 'style'), ...found(URL_CALL, 'asset')];
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/scan/markup.js
// Vue, Svelte and Astro components, HTML and MDX: the scripts, styles and files that they embed.


const BLOCK = /<!--[^]*?-->|<(script|style)(?=[\s>])((?:"[^"]*"|'[^']*'|[^"'>])*?)(?:\/>|>([^]*?)<\/\1\s*>)/dgi;
const FRONTMATTER = /^\s*---\r?\n([^]*?)\n---/d;
const MDX_MODULE = /^(```+|~~~+)[^]*?^\1|^((?:import|export)\s[^]*?)(?=\r?\n\s*\n|(?![^]))/dgm;
const FILE_ATTRIBUTE = /(?<![:\w@-])(?:src|href|poster|xlink:href)\s*=\s*["']([^"'{}\n]+)["']/g;
const INLINE_LOAD = /\b(?:import|require)\(\s*(?:["'`]([^"'`\n$]+)["'`]\s*\)|[^\s)])/g;
function scriptRanges(text, extension) {
    if (extension === '.mdx')
        return [...text.matchAll(MDX_MODULE)].flatMap((match) => (match.indices?.[2] ? [match.indices[2]] : []));
    const frontmatter = extension === '.astro' ? FRONTMATTER.exec(text)?.indices?.[1] : undefined;
    const blocks = [...text.matchAll(BLOCK)].flatMap((match) => {
        const isData = /\btype\s*=\s*["']?(?!module|(text|application)\/(java|type)script|text\/babel)\w/.test(match[2] ?? '');
        const range = match[1]?.toLowerCase() === 'script' && !isData ? match.indices?.[3] : undefined;
        return range && range[0] >= (frontmatter?.[1] ?? 0) ? [range] : [];
    });
    return frontmatter ? [frontmatter, ...blocks] : blocks;
}
const linesOf = (text) => text.replace(/[^\n]+/g, '');
/** Markup can load modules too, in an attribute or a block such as `{#await import('./x')}`. */
function inlineLoads(markup) {
    let script = '';
    let end = 0;
    for (const match of markup.matchAll(INLINE_LOAD)) {
        const argument = match[1] === undefined ? 'computed' : JSON.stringify(match[1]);
        script += `${linesOf(markup.slice(end, match.index))};import(${argument});`;
        end = match.index;
    }
    return script + linesOf(markup.slice(end));
}
function splitMarkup(text, extension) {
    const between = extension === '.mdx' || extension === '.html' ? linesOf : inlineLoads;
    let script = '';
    let end = 0;
    for (const [from, to] of scriptRanges(text, extension)) {
        script += `${between(text.slice(end, from))}${text.slice(from, to)}`;
        end = to;
    }
    script += between(text.slice(end));
    const lineAt = (0,core_text/* lineCounter */.LX)(text);
    const styles = [...text.matchAll(BLOCK)].flatMap((match) => {
        if (match[1]?.toLowerCase() !== 'style')
            return [];
        const first = lineAt(match.indices?.[3]?.[0] ?? 0);
        return scanStyles(match[3] ?? '').map((found) => ({ ...found, line: found.line + first - 1 }));
    });
    const files = [...text.matchAll(FILE_ATTRIBUTE)]
        .filter(([, specifier = '']) => !isRemote(specifier))
        .map((match) => ({ specifier: match[1] ?? '', line: lineAt(match.index), kind: 'asset' }));
    const language = /<script\s[^]*?\blang\s*=\s*["']?(tsx|ts|typescript)\b/.exec(text)?.[1];
    const dialect = language === 'tsx' ? 'tsx' : language !== undefined || extension === '.astro' ? 'ts' : 'js';
    return { script, dialect, imports: [...styles, ...files] };
}

// EXTERNAL MODULE: ./.build/evidence/javascript/scan/scan-result.js
var scan_result = __webpack_require__(64049);
// EXTERNAL MODULE: ./.build/evidence/javascript/scan/comments.js
var comments = __webpack_require__(22156);
;// CONCATENATED MODULE: ./.build/evidence/javascript/scan/cursor.js


/** The quick scanner cannot be sure of the text. The full parser takes over. */
class Doubt extends Error {
}
const code = (character) => character.charCodeAt(0);
const END = 0;
const NEWLINE = code('\n');
const RETURN = code('\r');
const BACKSLASH = code('\\');
const SLASH = code('/');
const STAR = code('*');
const DOT = code('.');
const COMMA = code(',');
const EQUALS = code('=');
const AT = code('@');
const DOLLAR = code('$');
const QUOTE = code("'");
const DOUBLE_QUOTE = code('"');
const BACKTICK = code('`');
const LESS = code('<');
const GREATER = code('>');
const OPEN_BRACE = code('{');
const CLOSE_BRACE = code('}');
const OPEN_PAREN = code('(');
const CLOSE_PAREN = code(')');
const OPEN_BRACKET = code('[');
const CLOSE_BRACKET = code(']');
/** 1 for the ASCII bytes of names and numbers. */
const IS_WORD = Uint8Array.from({ length: 256 }, (_, byte) => Number(/[\w$]/.test(String.fromCharCode(byte))));
/** A position in a script's bytes, and the reading of its smallest parts. */
class Cursor {
    bytes;
    readsJsDoc;
    at = 0;
    line = 1;
    result = (0,scan_result/* emptyScan */.$6)();
    constructor(bytes, readsJsDoc) {
        this.bytes = bytes;
        this.readsJsDoc = readsJsDoc;
    }
    peek(ahead = 0) {
        const at = this.at + ahead;
        return at < this.bytes.length ? (this.bytes[at] ?? END) : END;
    }
    addImport(specifier, kind, line) {
        this.result.imports.push({ specifier, line, kind });
    }
    addLiteral(start, end) {
        if (end - start < 2 || end - start > scan_result/* LONGEST_PATH */.fN)
            return;
        const text = this.bytes.toString('utf8', start, end);
        if ((0,scan_result/* mayBePath */.CS)(text))
            this.result.literals.push({ text, line: this.line });
    }
    /** Skips the comment that starts here, if one does. */
    skipComment() {
        const { bytes, at: start, line } = this;
        const second = this.peek(1);
        if (this.peek() !== SLASH || (second !== SLASH && second !== STAR))
            return false;
        let tagged = this.peek(2) === SLASH;
        let at = start + 2;
        for (; at < bytes.length; at++) {
            const byte = bytes[at];
            if (byte === AT)
                tagged = true;
            else if (second === SLASH) {
                if (byte === NEWLINE || byte === RETURN)
                    break;
                if (byte === 0xe2 && bytes[at + 1] === 0x80 && ((bytes[at + 2] ?? 0) & 0xfe) === 0xa8)
                    throw new Doubt('a Unicode line break');
            }
            else if (byte === NEWLINE)
                this.line++;
            else if (byte === STAR && bytes[at + 1] === SLASH)
                break;
        }
        if (second === STAR && at >= bytes.length)
            throw new Doubt('a comment does not end');
        this.at = second === STAR ? at + 2 : at;
        if (tagged)
            this.result.imports.push(...(0,comments/* importsInComment */.V)(bytes.toString('utf8', start, this.at), line, this.readsJsDoc));
        return true;
    }
    /** Skips white space and comments, and returns the byte after them. */
    skipTrivia() {
        for (;;) {
            const byte = this.peek();
            if (byte === NEWLINE)
                this.line++;
            if (byte !== END && byte <= 32)
                this.at++;
            else if (byte !== SLASH || !this.skipComment())
                return byte;
        }
    }
    /** The next name, or the empty string. */
    readWord() {
        this.skipTrivia();
        const start = this.at;
        while (IS_WORD[this.peek()])
            this.at++;
        return this.bytes.toString('latin1', start, this.at);
    }
    /** Moves past the quoted string that starts here. False when it holds an escape. */
    skipString() {
        const { bytes } = this;
        const quote = bytes[this.at];
        let plain = true;
        for (let at = this.at + 1; at < bytes.length && bytes[at] !== NEWLINE; at++) {
            if (bytes[at] === quote) {
                this.at = at + 1;
                return plain;
            }
            if (bytes[at] !== BACKSLASH)
                continue;
            plain = false;
            at += bytes[at + 1] === RETURN && bytes[at + 2] === NEWLINE ? 2 : 1;
            if (bytes[at] === NEWLINE)
                this.line++;
        }
        throw new Doubt('a string does not end');
    }
    /** The value of the next token, if it is a quoted string. */
    readString() {
        const byte = this.skipTrivia();
        if (byte !== QUOTE && byte !== DOUBLE_QUOTE)
            return undefined;
        const start = this.at;
        if (!this.skipString())
            throw new Doubt('a module name holds an escape');
        return this.bytes.toString('utf8', start + 1, this.at - 1);
    }
    skipRegExp() {
        let inClass = false;
        for (this.at++;; this.at++) {
            const byte = this.peek();
            if (byte === END || byte === NEWLINE)
                throw new Doubt('a regular expression does not end');
            if (byte === BACKSLASH)
                this.at++;
            else if (byte === OPEN_BRACKET)
                inClass = true;
            else if (byte === CLOSE_BRACKET)
                inClass = false;
            else if (byte === SLASH && !inClass)
                break;
        }
        this.at++;
    }
    /** Reads ahead, and comes back unless `read` says that it found what it wanted. */
    attempt(read) {
        const { at, line } = this;
        const { imports, literals } = this.result;
        const [importCount, literalCount] = [imports.length, literals.length];
        if (read())
            return true;
        this.at = at;
        this.line = line;
        imports.length = importCount;
        literals.length = literalCount;
        return false;
    }
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/scan/jsx.js

const NAME_PUNCTUATION = new Set(Buffer.from('.:-'));
function readName(cursor) {
    cursor.skipTrivia();
    const start = cursor.at;
    while (IS_WORD[cursor.peek()] || NAME_PUNCTUATION.has(cursor.peek()))
        cursor.at++;
    return cursor.bytes.toString('latin1', start, cursor.at);
}
function expect(cursor, byte) {
    const found = cursor.skipTrivia() === byte;
    cursor.at++;
    return found;
}
/** An attribute's string may span lines and has no escapes. */
function skipAttributeString(cursor) {
    const quote = cursor.peek();
    for (cursor.at++; cursor.peek() !== quote; cursor.at++) {
        if (cursor.peek() === END)
            return false;
        if (cursor.peek() === NEWLINE)
            cursor.line++;
    }
    cursor.at++;
    return true;
}
function skipChildren(cursor, name, scanBraces) {
    for (;;) {
        const byte = cursor.peek();
        // JSX text cannot hold these, which is how a generic function type gives itself away.
        if (byte === END || byte === GREATER || byte === CLOSE_BRACE)
            return false;
        if (byte === OPEN_BRACE)
            scanBraces();
        else if (byte !== LESS) {
            if (byte === NEWLINE)
                cursor.line++;
            cursor.at++;
        }
        else if (cursor.peek(1) === SLASH) {
            cursor.at += 2;
            return readName(cursor) === name && expect(cursor, GREATER);
        }
        else if (!skipElement(cursor, scanBraces))
            return false;
    }
}
/** Moves past the JSX element that starts here, scanning the code in its braces. False when it is not one. */
function skipElement(cursor, scanBraces) {
    cursor.at++;
    const name = readName(cursor);
    for (;;) {
        const byte = cursor.skipTrivia();
        if (byte === OPEN_BRACE)
            scanBraces();
        else if (byte === SLASH || byte === GREATER) {
            cursor.at++;
            return byte === SLASH ? expect(cursor, GREATER) : skipChildren(cursor, name, scanBraces);
        }
        else if (readName(cursor) === '')
            return false;
        else if (cursor.skipTrivia() === EQUALS) {
            cursor.at++;
            const value = cursor.skipTrivia();
            if (value !== OPEN_BRACE && !((value === QUOTE || value === DOUBLE_QUOTE) && skipAttributeString(cursor)))
                return false;
        }
    }
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/scan/statements.js
// Reads what follows the words `import`, `export`, `require` and `declare`.

/** Moves past `{ a, type B as C }`. Returns whether every name is a type, or undefined when it is no such list. */
function readNames(cursor) {
    let names = 0;
    let types = 0;
    cursor.at++;
    for (let words = [];;) {
        const byte = cursor.skipTrivia();
        if (byte === COMMA || byte === CLOSE_BRACE) {
            cursor.at++;
            if (words.length > 0)
                names++;
            // `type as x` renames a value that is called "type".
            if (words[0] === 'type' && words.length % 2 === 0)
                types++;
            if (byte === CLOSE_BRACE)
                return names > 0 && names === types;
            words = [];
        }
        else {
            const word = cursor.readWord() || cursor.readString();
            if (word === undefined)
                return undefined;
            words.push(word);
        }
    }
}
/** Records the module of a call like `require('x')`, and leaves the cursor where it was. False for any other call. */
function readCall(cursor, kind) {
    const { line } = cursor;
    let specifier;
    cursor.attempt(() => {
        if (cursor.skipTrivia() !== OPEN_PAREN)
            return false;
        cursor.at++;
        const text = cursor.readString();
        const next = cursor.skipTrivia();
        if (next === CLOSE_PAREN || next === COMMA)
            specifier = text;
        return false;
    });
    if (specifier !== undefined)
        cursor.addImport(specifier, kind, line);
    return specifier !== undefined;
}
function readMeta(cursor) {
    cursor.attempt(() => {
        cursor.at++;
        const isMeta = cursor.readWord() === 'meta' && cursor.skipTrivia() === DOT;
        cursor.at++;
        if (!isMeta || !['env', 'hot', 'vitest', 'main'].includes(cursor.readWord()))
            cursor.result.needsParse = true;
        return false;
    });
}
function readImportClause(cursor, line) {
    const parts = [];
    let onlyTypeNames = false;
    for (;;) {
        const specifier = cursor.readString();
        if (specifier !== undefined) {
            const isType = parts[0] === 'type' && parts.length > 2 && parts[1] !== ',';
            cursor.addImport(specifier, isType ? 'types' : onlyTypeNames && parts.length === 2 ? 'inline-types' : 'code', line);
            return true;
        }
        const byte = cursor.peek();
        if (byte === EQUALS && parts.length > 0)
            return false;
        if (byte === OPEN_BRACE) {
            const types = readNames(cursor);
            if (types === undefined)
                throw new Doubt('an unusual import');
            onlyTypeNames = types;
            parts.push('{}');
        }
        else if (byte === COMMA || byte === STAR) {
            parts.push(String.fromCharCode(byte));
            cursor.at++;
        }
        else {
            const word = cursor.readWord();
            if (word === '' && parts.length === 0 && byte < 128)
                return false;
            if (word === '' || parts.push(word) > 8)
                throw new Doubt('an unusual import');
        }
    }
}
/** Moves past the call in `typeof import('x')` or `import('x').Name`. No promise has such a member, so it is a type. */
function readImportType(cursor, afterTypeof) {
    const { line } = cursor;
    return cursor.attempt(() => {
        cursor.at++;
        const specifier = cursor.readString();
        if (specifier === undefined || cursor.skipTrivia() !== CLOSE_PAREN)
            return false;
        cursor.at++;
        const isType = afterTypeof || (cursor.peek() === DOT && /[A-Z]/.test(String.fromCharCode(cursor.peek(1))));
        if (isType)
            cursor.addImport(specifier, 'types', line);
        return isType;
    });
}
/** True when a whole declaration was read, up to its module's name. */
function readImport(cursor, afterTypeof) {
    const { line } = cursor;
    const next = cursor.skipTrivia();
    if (next === DOT)
        readMeta(cursor);
    else if (next !== OPEN_PAREN)
        return cursor.attempt(() => readImportClause(cursor, line));
    else if (!readImportType(cursor, afterTypeof) && !readCall(cursor, afterTypeof ? 'types' : 'code'))
        cursor.result.needsParse = true;
    return false;
}
/** True when a re-export was read, up to its module's name. */
function readExport(cursor) {
    const { line } = cursor;
    return cursor.attempt(() => {
        const word = cursor.readWord();
        const byte = cursor.skipTrivia();
        if ((word !== '' && word !== 'type') || (byte !== STAR && byte !== OPEN_BRACE))
            return false;
        if (byte === STAR)
            cursor.at++;
        const onlyTypeNames = byte === OPEN_BRACE && readNames(cursor);
        if (onlyTypeNames === undefined)
            throw new Doubt('an unusual export');
        let next = cursor.readWord();
        if (byte === STAR && next === 'as' && (cursor.readWord() || cursor.readString()))
            next = cursor.readWord();
        const specifier = next === 'from' ? cursor.readString() : undefined;
        if (specifier === undefined && byte === STAR)
            throw new Doubt('an unusual export');
        if (specifier === undefined)
            return false;
        cursor.addImport(specifier, word === 'type' ? 'types' : onlyTypeNames ? 'inline-types' : 'code', line);
        return true;
    });
}
/** `declare global` and `declare module` add types that need no import. The latter's name is that of a module. */
function readDeclare(cursor) {
    const { line } = cursor;
    cursor.attempt(() => {
        const word = cursor.readWord();
        if (word === 'global' || word === 'module')
            cursor.result.declares = true;
        const specifier = word === 'module' ? cursor.readString() : undefined;
        if (specifier !== undefined)
            cursor.addImport(specifier, 'types', line);
        return specifier !== undefined;
    });
}

// EXTERNAL MODULE: ./.build/evidence/javascript/scan/words.js
var words = __webpack_require__(78869);
;// CONCATENATED MODULE: ./.build/evidence/javascript/scan/script.js




// What the last token says of the next one.
const EXPRESSION = 0;
const VALUE = 1;
const PROPERTY = 2;
const CONTROL = 3;
const TYPEOF = 4;
const AMBIGUOUS = 5;
const [PLUS, MINUS, BANG, HASH] = Buffer.from('+-!#');
const TYPE_PARAMETERS = /^<\s*(const\s+)?[\w$]+\s*(,|=|:|extends\s|>\s*\()/;
class ScriptScanner extends Cursor {
    dialect;
    /** Bytes left for reading `<` as JSX in vain, which nesting could otherwise make exponential. */
    retryBudget = this.bytes.length * 4;
    constructor(bytes, dialect) {
        super(bytes, dialect === 'js');
        this.dialect = dialect;
    }
    scan() {
        if (this.peek() === 0xef && this.peek(1) === 0xbb && this.peek(2) === 0xbf)
            this.at = 3;
        if (this.peek() === HASH && this.peek(1) === BANG)
            this.at = this.bytes.includes(NEWLINE) ? this.bytes.indexOf(NEWLINE) : this.bytes.length;
        if (this.scanCode())
            throw new Doubt('a brace closes nothing');
    }
    scanBraces = () => {
        this.at++;
        if (!this.scanCode())
            throw new Doubt('a brace is not closed');
    };
    /** Scans to the end, or past a closing brace that opened before this call, in which case it returns true. */
    scanCode() {
        const { bytes } = this;
        const afterParens = [];
        let braces = 0;
        let state = EXPRESSION;
        while (this.at < bytes.length) {
            const start = this.at;
            const byte = bytes[start] ?? 0;
            if (IS_WORD[byte]) {
                let end = start + 1;
                while (end < bytes.length && IS_WORD[bytes[end] ?? 0])
                    end++;
                this.at = end;
                const role = (0,words/* roleOf */.k)(bytes, start, end);
                state = role === undefined ? VALUE : this.afterWord(role, state);
                continue;
            }
            if (byte <= 32) {
                if (byte === NEWLINE)
                    this.line++;
                else if (byte === 0)
                    throw new Doubt('the file is not UTF-8 text');
                this.at++;
                continue;
            }
            switch (byte) {
                case QUOTE:
                case DOUBLE_QUOTE:
                    if (this.skipString())
                        this.addLiteral(start + 1, this.at - 1);
                    state = VALUE;
                    continue;
                case BACKTICK:
                    this.skipTemplate();
                    state = VALUE;
                    continue;
                case SLASH:
                    if (!this.skipComment())
                        state = this.afterSlash(state);
                    continue;
                case LESS:
                    state = this.afterLess(state);
                    continue;
                case OPEN_PAREN:
                    afterParens.push(state === CONTROL ? EXPRESSION : VALUE);
                    state = EXPRESSION;
                    break;
                case CLOSE_PAREN:
                    if (afterParens.length === 0)
                        throw new Doubt('a parenthesis closes nothing');
                    state = afterParens.pop() ?? VALUE;
                    break;
                case OPEN_BRACE:
                    braces++;
                    state = EXPRESSION;
                    break;
                case CLOSE_BRACE:
                    state = AMBIGUOUS;
                    if (braces-- > 0)
                        break;
                    if (afterParens.length > 0)
                        throw new Doubt('a parenthesis is not closed');
                    this.at++;
                    return true;
                case CLOSE_BRACKET:
                    state = VALUE;
                    break;
                default:
                    state = this.afterPunctuation(byte, state);
            }
            this.at++;
        }
        if (braces > 0 || afterParens.length > 0)
            throw new Doubt('a bracket is not closed');
        return false;
    }
    afterPunctuation(byte, state) {
        const before = this.peek(-1);
        if (byte >= 128 || byte === BACKSLASH)
            throw new Doubt('a name that is not plain ASCII');
        if (byte === HASH)
            return PROPERTY;
        if (byte === DOT)
            return before === DOT ? EXPRESSION : PROPERTY;
        // `a++ / b` and TypeScript's `a! / b` go on with a value.
        if ((byte === PLUS || byte === MINUS) && this.peek(1) === byte) {
            this.at++;
            return state;
        }
        if (byte === BANG && state === VALUE && before > 32 && this.peek(1) !== EQUALS)
            return VALUE;
        // After type arguments a slash divides; after a comparison it starts a regular expression.
        return byte === GREATER && before !== EQUALS ? AMBIGUOUS : EXPRESSION;
    }
    afterWord(role, state) {
        const isProperty = state === PROPERTY;
        switch (role) {
            case 'import':
                return !isProperty && readImport(this, state === TYPEOF) ? EXPRESSION : VALUE;
            case 'export':
                return !isProperty && readExport(this) ? EXPRESSION : VALUE;
            case 'require':
                if (isProperty || !readCall(this, 'code'))
                    this.result.needsParse = true;
                return VALUE;
            case 'mock':
                if (isProperty && !readCall(this, 'mock') && [OPEN_PAREN, LESS].includes(this.skipTrivia()))
                    this.result.needsParse = true;
                return VALUE;
            case 'effect':
            case 'effect-when-called':
                if (role === 'effect' || this.skipTrivia() === OPEN_PAREN)
                    this.result.needsParse = true;
                return VALUE;
            case 'declare':
                readDeclare(this);
                return VALUE;
            case 'typeof':
                return isProperty ? VALUE : TYPEOF;
            case 'control':
                return isProperty ? VALUE : CONTROL;
            case 'contextual':
                return isProperty ? VALUE : AMBIGUOUS;
            case 'operator':
                // `for await (` is still a loop's head.
                return isProperty ? VALUE : state === CONTROL ? CONTROL : EXPRESSION;
        }
    }
    startsLine() {
        let back = -1;
        while (this.peek(back) <= 32 && this.peek(back) !== NEWLINE && this.at + back > 0)
            back--;
        return this.peek(back) === NEWLINE;
    }
    afterSlash(state) {
        if (state === EXPRESSION || state === TYPEOF) {
            this.skipRegExp();
            return VALUE;
        }
        // With no semicolon after a type, a line may begin with a regular expression.
        if (state !== VALUE || this.startsLine())
            throw new Doubt('a slash may divide or start a regular expression');
        this.at++;
        return EXPRESSION;
    }
    afterLess(state) {
        const next = this.peek(1);
        if (next === SLASH || next === BANG)
            throw new Doubt('markup outside of JSX');
        if (this.dialect === 'ts' || state === VALUE || state === PROPERTY) {
            this.at += next === LESS ? 2 : 1;
            return EXPRESSION;
        }
        const start = this.at;
        const isElement = this.attempt(() => {
            const found = skipElement(this, this.scanBraces);
            if (!found)
                this.retryBudget -= this.at - start;
            return found;
        });
        if (isElement)
            return VALUE;
        if (this.retryBudget < 0 || !TYPE_PARAMETERS.test(this.bytes.toString('latin1', start, start + 120))) {
            throw new Doubt('"<" may start JSX');
        }
        this.at++;
        return EXPRESSION;
    }
    skipTemplate() {
        const start = ++this.at;
        let firstHole = -1;
        for (let byte = this.peek(); byte !== BACKTICK; byte = this.peek()) {
            if (this.at >= this.bytes.length)
                throw new Doubt('a template does not end');
            if (byte === BACKSLASH)
                this.at++;
            if (this.peek() === NEWLINE)
                this.line++;
            this.at++;
            if (byte !== DOLLAR || this.peek() !== OPEN_BRACE)
                continue;
            if (firstHole < 0)
                firstHole = this.at - 1;
            this.scanBraces();
        }
        // Of `fixtures/${name}.json`, the folder is known.
        this.addLiteral(start, firstHole < 0 ? this.at : Math.max(start, this.bytes.subarray(start, firstHole).lastIndexOf(SLASH) + start + 1));
        this.at++;
    }
}
function scanScript(bytes, dialect) {
    const scanner = new ScriptScanner(bytes, dialect);
    try {
        scanner.scan();
        return scanner.result;
    }
    catch (error) {
        // A RangeError is nesting too deep for the stack.
        if (!(error instanceof Doubt || error instanceof RangeError))
            throw error;
        return { ...scanner.result, needsParse: true, doubt: error.message };
    }
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/scan/scan.js








function isMarkup(extension) {
    return files/* COMPONENT_EXTENSIONS */.Zb.includes(extension) || files/* PAGE_EXTENSIONS */.PD.includes(extension);
}
/** The code that a file holds, for the full parser. */
function scriptOf(path, bytes) {
    const extension = (0,paths/* extensionOf */.je)(path);
    const text = (0,core_text/* decodeText */.g7)(bytes);
    return isMarkup(extension) ? splitMarkup(text, extension) : { script: text, dialect: (0,files/* dialectOf */.E3)(extension) };
}
function scanFile(path, bytes) {
    const extension = (0,paths/* extensionOf */.je)(path);
    if (files/* STYLE_EXTENSIONS */.XX.includes(extension))
        return { ...(0,scan_result/* emptyScan */.$6)(), imports: scanStyles((0,core_text/* decodeText */.g7)(bytes)) };
    if (files/* GRAPHQL_EXTENSIONS */.lS.includes(extension))
        return { ...(0,scan_result/* emptyScan */.$6)(), imports: scanGraphQl((0,core_text/* decodeText */.g7)(bytes)) };
    if (!isMarkup(extension))
        return scanScript(bytes, (0,files/* dialectOf */.E3)(extension));
    const { script, dialect, imports } = splitMarkup((0,core_text/* decodeText */.g7)(bytes), extension);
    const result = scanScript(Buffer.from(script), dialect);
    return { ...result, imports: [...result.imports, ...imports] };
}


/***/ }),

/***/ 78869:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ roleOf),
/* harmony export */   o: () => (/* binding */ MOCK_METHODS)
/* harmony export */ });
const MOCK_METHODS = [
    'mock',
    'doMock',
    'unmock',
    'doUnmock',
    'dontMock',
    'setMock',
    'importActual',
    'importMock',
    'requireActual',
    'requireMock',
    'createMockFromModule',
    'genMockFromModule',
    'unstable_mockModule',
];
const WORDS = {
    import: ['import'],
    export: ['export'],
    require: ['require'],
    typeof: ['typeof'],
    declare: ['declare'],
    operator: [
        'return',
        'case',
        'default',
        'delete',
        'do',
        'else',
        'in',
        'instanceof',
        'new',
        'throw',
        'void',
        'yield',
        'await',
        'break',
        'continue',
    ],
    control: ['if', 'while', 'for', 'with'],
    contextual: ['of'],
    effect: [
        '__dirname',
        '__filename',
        'eval',
        'Worker',
        'SharedWorker',
        'Bun',
        'Deno',
        'getBuiltinModule',
        '__non_webpack_require__',
    ],
    'effect-when-called': ['Function', 'cwd', 'chdir', 'importScripts', 'toMatchFileSnapshot', 'loadEnvFile', 'dlopen'],
    mock: MOCK_METHODS,
};
const LONGEST = 31;
const shapeOf = (first, length) => first * (LONGEST + 1) + length;
/** Filed by first byte and length, so that most names are dismissed with one look and no string is made. */
const BY_SHAPE = Array.from({ length: shapeOf(128, 0) }, () => []);
for (const role of Object.keys(WORDS)) {
    for (const word of WORDS[role])
        BY_SHAPE[shapeOf(word.charCodeAt(0), word.length)]?.push({ bytes: Buffer.from(word), role });
}
function roleOf(bytes, start, end) {
    const length = end - start;
    const candidates = length > LONGEST ? undefined : BY_SHAPE[shapeOf(bytes[start] ?? 0, length)];
    if (candidates === undefined || candidates.length === 0)
        return undefined;
    for (const candidate of candidates) {
        let index = 1;
        while (index < length && candidate.bytes[index] === bytes[start + index])
            index++;
        if (index === length)
            return candidate.role;
    }
    return undefined;
}


/***/ }),

/***/ 19005:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dc: () => (/* binding */ member),
/* harmony export */   K6: () => (/* binding */ withWrite),
/* harmony export */   Tt: () => (/* binding */ imported),
/* harmony export */   o5: () => (/* binding */ outsideModule),
/* harmony export */   wy: () => (/* binding */ mergeDeeply)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40229);
/* harmony import */ var _path_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86247);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6878);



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
        return /^(TMPDIR|TMP|TEMP|RUNNER_TEMP|HOME|USERPROFILE)$/.test(key) ? [(0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)(_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ELSEWHERE */ .pB)] : _values_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV;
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
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .bounded */ .Mm)((0,_core_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(values.flatMap((value) => memberOf(value, key))));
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
        const keys = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)([...a.fields.keys(), ...b.fields.keys()]);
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
    return module.flatMap((value) => {
        const isWhole = name === 'default' && value.kind !== 'module' && !(value.kind === 'record' && value.fields.has(name));
        return isWhole ? [value] : member([value], name);
    });
}


/***/ }),

/***/ 6878:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bw: () => (/* binding */ fromData),
/* harmony export */   CB: () => (/* binding */ textsOf),
/* harmony export */   Eb: () => (/* binding */ present),
/* harmony export */   HV: () => (/* binding */ UNKNOWN),
/* harmony export */   Mm: () => (/* binding */ bounded),
/* harmony export */   Nj: () => (/* binding */ guarded),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   W0: () => (/* binding */ isAbsent),
/* harmony export */   Xz: () => (/* binding */ fieldValues),
/* harmony export */   ZE: () => (/* binding */ elementsOf),
/* harmony export */   g1: () => (/* binding */ record),
/* harmony export */   ie: () => (/* binding */ spreadInto),
/* harmony export */   kg: () => (/* binding */ combine),
/* harmony export */   nv: () => (/* binding */ regExpOf),
/* harmony export */   sj: () => (/* binding */ ABSENT)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40229);
/* harmony import */ var _path_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86247);
// What an expression may be, without running it. An expression has a list of alternatives.


const UNKNOWN = [{ kind: 'unknown' }];
const ABSENT = [{ kind: 'constant', value: undefined }];
const MOST_ALTERNATIVES = 200;
function text(value) {
    return { kind: 'text', text: value };
}
function record(fields, spreads = [], strays = () => []) {
    return { kind: 'record', fields: new Map(fields), spreads, strays: guarded(strays) };
}
function isAbsent(value) {
    return value.kind === 'constant' && (value.value ?? undefined) === undefined;
}
function present(values) {
    return values.filter((value) => !isAbsent(value));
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
        return (values = bounded((0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(work())));
    };
}
function fromData(data) {
    if (typeof data === 'string')
        return [text(data)];
    if (Array.isArray(data))
        return [{ kind: 'list', items: data.map(fromData) }];
    if ((0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(data))
        return [record(Object.entries(data).map(([key, value]) => [key, () => fromData(value)]))];
    return [{ kind: 'constant', value: typeof data === 'boolean' || typeof data === 'number' ? data : undefined }];
}
/** The strings that the values may turn into. */
function textsOf(values) {
    const texts = present(values).map((value) => value.kind === 'text' ? value.text : value.kind === 'constant' ? String(value.value) : _path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4);
    return texts.length > 0 ? (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(texts) : [_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4];
}
/** Applies `build` to every choice of one text for each part. */
function combine(parts, build) {
    let choices = [[]];
    for (const part of parts) {
        const texts = textsOf(part);
        const options = choices.length * texts.length > MOST_ALTERNATIVES ? [_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4] : texts;
        choices = choices.flatMap((chosen) => options.map((option) => [...chosen, option]));
    }
    return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(choices.map((chosen) => build(chosen).replace(/\uE000+/g, _path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4))).map(text);
}
function elementsOf(values) {
    return bounded(present(values).flatMap((value) => (value.kind === 'list' ? value.items.flat() : UNKNOWN)));
}
/** Every value of an object, whatever its key. */
function fieldValues({ fields, spreads, strays }) {
    return [...[...fields.values()].flatMap((field) => field()), ...strays(), ...(spreads.length > 0 ? UNKNOWN : [])];
}
/** As `{ ...a, ...b }`. A field that only some alternatives of `b` have may keep its earlier value. */
function spreadInto(target, source, member) {
    const records = source.filter((value) => value.kind === 'record');
    const opaque = source.filter(({ kind }) => kind === 'unknown' || kind === 'outside' || kind === 'module');
    const spreads = [...opaque, ...records.flatMap((value) => value.spreads)];
    const keys = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)([
        ...records.flatMap(({ fields }) => [...fields.keys()]),
        ...(spreads.length > 0 ? target.fields.keys() : []),
    ]);
    for (const key of keys) {
        const earlier = target.fields.get(key) ?? (() => ABSENT);
        const always = source.every((value) => value.kind === 'record' && value.fields.has(key));
        target.fields.set(key, guarded(() => (always ? member(source, key) : [...earlier(), ...present(member([...records, ...opaque], key))])));
    }
    const earlierStrays = target.strays;
    target.spreads = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)([...target.spreads, ...spreads]);
    target.strays = guarded(() => [...earlierStrays(), ...records.flatMap(({ strays }) => strays())]);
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

/***/ 86247:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CK: () => (/* binding */ rooted),
/* harmony export */   Dl: () => (/* binding */ ROOT),
/* harmony export */   E1: () => (/* binding */ globText),
/* harmony export */   Ew: () => (/* binding */ parentText),
/* harmony export */   L7: () => (/* binding */ MODULE),
/* harmony export */   WY: () => (/* binding */ resolveText),
/* harmony export */   _V: () => (/* binding */ joinText),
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
const ANCHORS = [ROOT, CWD, ELSEWHERE, MODULE];
function rooted(path) {
    return path === '' ? ROOT : `${ROOT}/${path}`;
}
function isAnchored(text) {
    return ANCHORS.includes(text.charAt(0));
}
function isExact(text) {
    return !text.includes(ANY);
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
/** The texts that a glob may match, a little generously: its fixed folder, then anything with its ending. */
function globText(glob) {
    const firstWild = glob.search(/[*?[{]|[+@!]\(/);
    if (firstWild < 0)
        return glob;
    return `${glob.slice(0, glob.lastIndexOf('/', firstWild) + 1)}${ANY}${/\.\w+$/.exec(glob.slice(firstWild))?.[0] ?? ''}`;
}
function showText(text) {
    return text.replaceAll(ANY, '*').replace(/[\uE001-\uE004]\/?/g, '');
}


/***/ }),

/***/ 2996:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C6: () => (/* binding */ listingChanges),
/* harmony export */   MP: () => (/* binding */ patternSource),
/* harmony export */   Wg: () => (/* binding */ fixedFolderOf)
/* harmony export */ });
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22720);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15677);
/* harmony import */ var _path_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86247);
// Patterns of repository paths, in which `ANY` stands for what is not known.



function fixedFolderOf(pattern) {
    return (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(pattern.slice(0, pattern.indexOf(_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4) + 1));
}
/** The source of a regular expression for what the pattern matches. */
function patternSource(pattern) {
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeRegExp */ .Nt)(pattern).replaceAll(`${_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4}/`, '(?:.*/)?').replaceAll(_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4, '.*');
}
/** Paths whose coming or going changes what a listing of `folder` shows. */
function listingChanges({ head, base, differences }, folder, deep) {
    const isThere = (tree, path) => tree.has(path) || tree.isFolder(path);
    return differences
        .filter(({ path, status }) => status !== 'modified' && (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(folder, path))
        .map(({ path }) => path)
        .filter((path) => {
        const end = path.indexOf('/', folder.length + 1);
        const child = end < 0 ? path : path.slice(0, end);
        return deep || isThere(head, child) !== isThere(base(), child);
    });
}


/***/ }),

/***/ 24493:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ PROVIDERS),
  l: () => (/* binding */ SUPPLEMENTS)
});

// EXTERNAL MODULE: ./.build/evidence/compiled/checks.js
var checks = __webpack_require__(89883);
;// CONCATENATED MODULE: ./.build/evidence/cargo/index.js

const cargo = {
    id: 'cargo',
    version: '1',
    survey: async (comparison) => comparison.both.named('Cargo.toml').length === 0 ? checks/* NOTHING_FOUND */.dO : (await Promise.all(/* import() */[__webpack_require__.e(292), __webpack_require__.e(555)]).then(__webpack_require__.bind(__webpack_require__, 92555))).survey(comparison),
};

;// CONCATENATED MODULE: ./.build/evidence/go/index.js

const go = {
    id: 'go',
    version: '1',
    survey: async (comparison) => comparison.both.named('go.mod').length === 0 ? checks/* NOTHING_FOUND */.dO : (await __webpack_require__.e(/* import() */ 776).then(__webpack_require__.bind(__webpack_require__, 73776))).survey(comparison),
};

// EXTERNAL MODULE: ./.build/evidence/surveys.js
var surveys = __webpack_require__(67685);
// EXTERNAL MODULE: ./.build/evidence/test-side.js
var test_side = __webpack_require__(6002);
// EXTERNAL MODULE: ./.build/core/paths.js
var paths = __webpack_require__(22720);
// EXTERNAL MODULE: ./.build/evidence/catalog.js
var catalog = __webpack_require__(40365);
// EXTERNAL MODULE: ./.build/evidence/javascript/files.js
var javascript_files = __webpack_require__(56863);
// EXTERNAL MODULE: ./.build/evidence/path-text.js
var path_text = __webpack_require__(86247);
// EXTERNAL MODULE: ./.build/evidence/javascript/runners/invocations.js + 4 modules
var invocations = __webpack_require__(49253);
// EXTERNAL MODULE: ./.build/core/collections.js
var collections = __webpack_require__(40229);
// EXTERNAL MODULE: ./.build/core/canonical.js
var canonical = __webpack_require__(13930);
// EXTERNAL MODULE: ./.build/evidence/javascript/json.js
var json = __webpack_require__(55512);
// EXTERNAL MODULE: ./.build/evidence/javascript/syntax/values.js
var values = __webpack_require__(6878);
;// CONCATENATED MODULE: ./.build/evidence/javascript/runners/reader.js







/** Flags that change which config a runner reads or which files it finds. */
const DECIDING_FLAGS = /^(-[cr]|--(config|root|rootDir|roots|dir|workspace|projects|testMatch|testRegex|spec|recursive|require|import|file|setupFiles.*|typecheck.*))$/;
/** Equal for two starts of a runner that find the same tests with the same setup. */
function invocationKey({ tool, folder, args, env }) {
    const flags = args.flags
        .filter(({ name }) => DECIDING_FLAGS.test(name))
        .map(({ name, value = '' }) => `${name.replace(/^-c$/, '--config')}=${value.replace(/^\.\//, '')}`);
    return (0,canonical/* canonicalJson */.dj)([tool.name, folder, flags.sort(), env, tool.filesFromArguments ? args.positionals : []]);
}
/** A config file's value; unknown when it cannot be read. `consulted` gets the modules that it takes values from. */
async function configValues(tree, resolver, path, consulted = []) {
    if (!tree.isFile(path))
        return values/* UNKNOWN */.HV;
    if (!(0,javascript_files/* isScript */.Kh)(path)) {
        const data = /^\.ya?ml$/.test((0,paths/* extensionOf */.je)(path)) ? await (0,json/* readYaml */.gM)(tree, path) : (0,json/* readJson */.Vh)(tree, path);
        return data === undefined ? values/* UNKNOWN */.HV : (0,values/* fromData */.Bw)(data);
    }
    const { Analyzer, Surroundings } = await Promise.all(/* import() */[__webpack_require__.e(429), __webpack_require__.e(539)]).then(__webpack_require__.bind(__webpack_require__, 8539));
    const analyzer = new Analyzer(new Surroundings(tree, resolver, () => true));
    consulted.push(analyzer.consulted);
    return analyzer.defaultExport(path);
}
/** Reads a runner's config statically. Nothing of the repository is run. */
async function readRunner(tree, resolver, invocation) {
    const configs = [];
    const candidates = [];
    const consulted = [];
    const { workspace } = resolver.layout;
    const load = async (written) => {
        const { path, links } = tree.follow(written);
        configs.push(...links, path);
        return configValues(tree, resolver, path, consulted);
    };
    const context = {
        tree,
        invocation,
        load,
        manifest: workspace.nearest(invocation.folder),
        range: workspace
            .above(invocation.folder)
            .flatMap(({ dependencies }) => dependencies.get(invocation.tool.package ?? '') ?? [])[0] ?? '',
        choose(paths) {
            const at = paths.findIndex((path) => tree.has(path));
            candidates.push(...(at < 0 ? paths : paths.slice(0, at)));
            return paths[at];
        },
        locate: (folder, specifier) => resolver.resolve((0,paths/* inFolder */._z)(folder, 'package.json'), specifier).files.filter((path) => tree.isFile(path)),
    };
    const projects = (await invocation.tool.read(context)).map((project) => ({
        ...project,
        tests: (0,catalog/* filesOfSuite */.j8)(tree, project).filter((path) => !(0,javascript_files/* isInstalled */.j$)(path)),
    }));
    return {
        invocation,
        projects,
        configs: (0,collections/* unique */.Am)(configs),
        candidates,
        helpers: (0,collections/* unique */.Am)(consulted.flatMap((paths) => [...paths])),
    };
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/runners/runners.js





function testsOf({ projects }) {
    return (0,collections/* unique */.Am)(projects.flatMap(({ tests }) => tests));
}
/** Reads each distinct start of a runner once. */
class Runners {
    tree;
    resolver;
    byKey = new Map();
    constructor(tree, resolver) {
        this.tree = tree;
        this.resolver = resolver;
    }
    get all() {
        return [...this.byKey.values()];
    }
    async of(invocation) {
        const key = invocationKey(invocation);
        const runner = this.byKey.get(key) ?? (await readRunner(this.tree, this.resolver, invocation));
        this.byKey.set(key, runner);
        return runner;
    }
    /** Those that scripts start, outermost first; then those that only a config or a dependency gives away. */
    async discover() {
        const { tree } = this;
        const { workspace } = this.resolver.layout;
        const manifests = workspace.projects().sort((a, b) => a.folder.length - b.folder.length);
        const folders = (0,collections/* unique */.Am)(['', ...manifests.map(({ folder }) => folder)]);
        await tree.load(folders.flatMap((folder) => tree.filesIn(folder)).filter(javascript_files/* isToolConfig */.vp));
        for (const manifest of manifests)
            for (const invocation of (0,invocations/* scriptInvocations */.Tb)(tree, manifest))
                await this.of(invocation);
        const owned = new Set(this.all.flatMap(testsOf));
        for (const invocation of folders.flatMap((folder) => (0,invocations/* impliedInvocations */.km)(tree, folder, workspace.at(folder)))) {
            if (this.all.some(({ invocation: { tool, folder } }) => tool === invocation.tool && folder === invocation.folder))
                continue;
            const runner = await readRunner(tree, this.resolver, invocation);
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

// EXTERNAL MODULE: ./.build/evidence/javascript/runners/settings.js
var runners_settings = __webpack_require__(24743);
// EXTERNAL MODULE: ./.build/evidence/shell.js
var shell = __webpack_require__(25304);
// EXTERNAL MODULE: ./.build/evidence/javascript/discover/programs.js
var programs = __webpack_require__(37965);
;// CONCATENATED MODULE: ./.build/evidence/javascript/discover/opaque-tests.js
// Test scripts whose runner is not known. Each is one check of its whole package.









const TEST_SCRIPTS = [
    ['test', 'unit'],
    ['test:unit', 'unit'],
    ['test:integration', 'integration'],
    ['test:e2e', 'e2e'],
    ['e2e', 'e2e'],
];
/** Test scripts that start no known runner, and what those that do go on to run after it. */
function opaqueTests(tree, workspace, manifest, tested, others = []) {
    const seen = new Set();
    return [...TEST_SCRIPTS, ...others.map((name) => [name, 'unit'])].flatMap(([name, type]) => {
        const commands = [name, `post${name}`]
            .flatMap((script) => (0,invocations/* expandScript */._5)(script, manifest))
            .filter(({ words }) => !(0,invocations/* isDelegation */.BR)(words));
        const last = (0,invocations/* invocationsIn */.J3)(tree, commands, manifest.folder).at(-1);
        // A runner with no tracked tests may be running ones that the script compiles first.
        const start = last && tested.has(manifest.folder) ? last.before.length + 1 : 0;
        const leavesPackage = commands.some(({ words: [program, folder = ''] }) => program === 'cd' && folder.startsWith('..'));
        const work = commands.slice(start).filter((command) => !(0,programs/* isChecker */.kp)(command) && !seen.has(command.words.join(' ')));
        for (const { words } of commands)
            seen.add(words.join(' '));
        if (work.length === 0 || leavesPackage)
            return [];
        const isPart = start > 0 && work.every(({ words, env }) => words.every(path_text/* isExact */.u0) && Object.keys(env).length === 0);
        const run = isPart
            ? (0,programs/* commandLine */.ay)(workspace.managerAt(manifest.folder), work.map(({ words }) => words))
            : undefined;
        return [{ manifest, name, type, readsProse: true, run }];
    });
}
/** A runner that no script starts, in a package whose `test` script probably wraps it, and adds setup of its own. */
function isWrapped(tree, workspace, { invocation: { script, folder, tool } }) {
    const manifest = workspace.at(folder);
    if (script !== undefined || tool.type !== 'unit' || !manifest)
        return false;
    return opaqueTests(tree, workspace, manifest, new Set([folder])).some(({ name, run }) => name === 'test' && run === undefined);
}
function opaqueTestFinder(tree, workspace, runners) {
    const owned = new Set(runners.flatMap(testsOf));
    const tested = new Set(runners
        .filter(({ invocation }) => invocation.tool.type === 'unit')
        .flatMap((runner) => testsOf(runner).flatMap((path) => [runner.invocation.folder, workspace.nearest((0,paths/* folderOf */.yS)(path))?.folder])));
    // Of the other `test:*` scripts, CI surely needs those that name tests which nothing else runs.
    const namesOwnTests = (name, manifest) => {
        const words = (0,shell/* commandsOf */.Kf)(manifest.scripts[name] ?? '')
            .flatMap((command) => command.words.slice(1))
            .filter((word) => word.includes('/'));
        return (0,catalog/* filesMatching */.NP)(tree, (0,runners_settings/* placeGlobs */.b2)(words, manifest.folder)).some((path) => (0,javascript_files/* isTestLike */.en)(path) && !owned.has(path));
    };
    return (manifest) => {
        const others = Object.keys(manifest.scripts).filter((name) => name.startsWith('test:') && !(0,invocations/* isForPeople */.Jz)(name) && namesOwnTests(name, manifest));
        return opaqueTests(tree, workspace, manifest, tested, others);
    };
}

// EXTERNAL MODULE: ./.build/core/dispatch/placeholders.js
var placeholders = __webpack_require__(64733);
// EXTERNAL MODULE: ./.build/evidence/javascript/runners/arguments.js
var runners_arguments = __webpack_require__(1196);
// EXTERNAL MODULE: ./.build/core/glob.js
var core_glob = __webpack_require__(28204);
// EXTERNAL MODULE: ./.build/evidence/javascript/runners/patterns.js
var patterns = __webpack_require__(69505);
// EXTERNAL MODULE: ./.build/evidence/javascript/runners/vitest.js + 1 modules
var vitest = __webpack_require__(28724);
;// CONCATENATED MODULE: ./.build/evidence/javascript/discover/test-suites.js
// Turns the runners that were found into suites.














function suiteName(folder, name) {
    return folder === ''
        ? name
        : `${(0,paths/* nameOf */.Vb)(folder)
            .replace(/[^\w-]+/g, '-')
            .replace(/^(?![A-Za-z_])/, '_')}-${name}`;
}
function typeOf({ invocation: { tool, args }, configs }) {
    const named = [
        ...configs.slice(0, 1).map(paths/* nameOf */.Vb),
        ...(0,runners_arguments/* flagValues */.NW)(args, '--dir'),
        ...(tool.filesFromArguments && args.positionals.length === 1 ? args.positionals : []),
    ].join(' ');
    return /\be2e\b/.test(named) ? 'e2e' : /\bintegration\b/.test(named) ? 'integration' : tool.type;
}
function commandOf({ invocation }, workspace, words, kept) {
    const { tool, folder, launcher, args, before, env, script } = invocation;
    const manager = workspace.managerAt(folder);
    const flags = args.flags
        .filter(({ name }) => kept?.test(name) || !tool.droppedFlags.test(name))
        .flatMap((flag) => flag.words);
    // What a script runs first, such as a build or a code generator, the tests may need.
    const preparations = before
        .filter((command) => !(0,programs/* isChecker */.kp)(command) && command.words[0] !== 'cd')
        .map((command) => command.words);
    const main = [
        ...launcher,
        ...words.filter((word) => !word.startsWith('-')),
        ...flags,
        ...words.filter((word) => word.startsWith('-')),
    ];
    // Only the script itself knows its shell variables.
    if (script !== undefined && ![...preparations.flat(), ...main, ...Object.values(env)].every(path_text/* isExact */.u0)) {
        return (0,shell/* shellLine */.Tg)([
            manager,
            'run',
            script,
            ...(manager === 'npm' ? ['--'] : []),
            ...words.filter((word) => word.startsWith('-')),
        ]);
    }
    return (0,programs/* commandLine */.ay)(manager, [...preparations, main]);
}
/** Projects may exclude each other's files, which one list of exclusions cannot say. */
function globsOf(tree, folder, parts, tests) {
    const files = (0,collections/* unique */.Am)(parts.flatMap((part) => part.files ?? []));
    const wanted = new Set(tests);
    const unwanted = (0,catalog/* filesMatching */.NP)(tree, files).filter((path) => !wanted.has(path));
    const useful = (0,collections/* unique */.Am)(parts.flatMap((part) => part.exclude ?? [])).filter((glob) => unwanted.some((0,core_glob/* matcher */.jN)([glob])) && !tests.some((0,core_glob/* matcher */.jN)([glob])));
    const isExcluded = (0,core_glob/* matcher */.jN)(useful);
    const exclude = [...useful, ...unwanted.filter((path) => !isExcluded(path)).map(core_glob/* escapeGlob */.yk)];
    const fits = (0,catalog/* filesOfSuite */.j8)(tree, { files, exclude }).length === tests.length;
    return fits ? { files, exclude: exclude.length > 0 ? exclude : undefined } : { files: (0,patterns/* globsFor */.tN)(tree, folder, tests) };
}
function suitesOf(tree, workspace, runner) {
    const { invocation, projects } = runner;
    const { tool, folder, args } = invocation;
    const known = Object.entries({ ...invocation.env, ...tool.reportEnv }).filter(([, value]) => (0,path_text/* isExact */.u0)(value));
    const common = { cwd: folder || undefined, env: known.length > 0 ? Object.fromEntries(known) : undefined };
    const command = commandOf(runner, workspace, tool.commandWords(projects));
    const specs = tool.filesFromArguments ? [...args.positionals, ...(0,runners_arguments/* flagValues */.NW)(args, '--spec')] : [];
    const type = typeOf(runner);
    const tests = testsOf(runner);
    const typeFiles = (0,collections/* unique */.Am)(projects.flatMap((project) => project.typeFiles ?? []));
    const suites = [];
    if (tests.length > 0) {
        // A threshold on coverage is part of what the script checks, and only a whole run can meet it.
        const whole = commandOf(runner, workspace, tool.commandWords(projects), (0,invocations/* isForPeople */.Jz)(invocation.script ?? '') ? undefined : /coverage/i);
        const places = specs.map((spec) => (/^[\w./*-]+$/.test(spec) && !spec.includes('**') ? spec : (0,shell/* shellLine */.Tg)([spec])));
        const full = specs.length > 0 || whole !== command ? [whole, ...places].join(' ') : undefined;
        suites.push({
            name: type,
            suite: { type, ...globsOf(tree, folder, projects, tests), run: `${command} {files}`, full, ...common },
        });
    }
    if ((0,catalog/* filesMatching */.NP)(tree, typeFiles).length > 0) {
        suites.push({
            name: 'type-tests',
            suite: {
                type: 'typecheck',
                files: typeFiles,
                run: `${commandOf(runner, workspace, ['run', '--typecheck.only', ...vitest/* REPORT_FLAGS */.d])} {files}`,
                ...common,
            },
        });
    }
    return suites;
}
/** What makes the same tests a different run: the environment, and modules that are loaded first. */
function modeOf({ invocation: { env, args } }) {
    const settings = Object.entries(env).filter(([name]) => !/^(CI|DEBUG|FORCE_COLOR|NODE_OPTIONS)$/.test(name));
    return (0,canonical/* canonicalJson */.dj)([settings.sort(), (0,runners_arguments/* flagValues */.NW)(args, '-r', '--require', '--import', '--mode')]);
}
/** A runner adds nothing when an earlier one of its kind runs all of its tests with the same configs. */
function distinctRunners(runners) {
    const kept = [];
    const owners = new Map();
    for (const runner of runners) {
        const configs = runner.configs.filter((path) => (0,paths/* nameOf */.Vb)(path) !== 'package.json');
        const { script } = runner.invocation;
        const isIncidental = script === undefined || (0,invocations/* isForPeople */.Jz)(script);
        const covers = (other) => other.invocation.tool === runner.invocation.tool &&
            (isIncidental || modeOf(other) === modeOf(runner)) &&
            configs.every((path) => other.configs.includes(path));
        const tests = testsOf(runner);
        const addsTypeTests = runner.projects.some(({ typeFiles }) => typeFiles) &&
            !kept.some((other) => covers(other) && other.projects.some(({ typeFiles }) => typeFiles));
        const isNew = !tests.every((path) => owners.get(path)?.some(covers));
        if (!isNew && !addsTypeTests)
            continue;
        kept.push(isNew ? runner : { ...runner, projects: runner.projects.map((project) => ({ ...project, tests: [] })) });
        for (const path of tests)
            (0,collections/* append */.BC)(owners, path, runner);
    }
    return kept;
}
/** Packages that run their tests alike share one suite, so that a large workspace does not start a job for each. */
function mergeAlike(tree, workspace, suites) {
    const packageOf = (0,catalog/* packageFinder */.T)(workspace.projects());
    const likeness = ({ name, suite }) => {
        const staysInside = suite.cwd !== undefined && (0,catalog/* filesOfSuite */.j8)(tree, suite).every((path) => packageOf(path) === suite.cwd);
        return (0,canonical/* canonicalJson */.dj)([name, suite.run, suite.full, suite.env, staysInside || suite]);
    };
    return [...(0,collections/* groupBy */.$z)(suites, likeness).values()].flatMap(([first, ...others]) => {
        if (!first)
            return [];
        if (others.length === 0)
            return [{ ...first, name: suiteName(first.suite.cwd ?? '', first.name) }];
        const parts = [first, ...others].map(({ suite }) => suite);
        const globs = globsOf(tree, '', parts, (0,collections/* unique */.Am)(parts.flatMap((suite) => (0,catalog/* filesOfSuite */.j8)(tree, suite))));
        return [{ name: first.name, suite: { ...first.suite, exclude: undefined, ...globs, cwd: placeholders/* EACH_PACKAGE_FOLDER */.Yb } }];
    });
}
function testSuites(tree, workspace, runners) {
    return mergeAlike(tree, workspace, distinctRunners(runners).flatMap((runner) => suitesOf(tree, workspace, runner)));
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/discover/script-suites.js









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
function scriptsOf(workspace, manifest) {
    const hasProsePlugin = workspace
        .above(manifest.folder)
        .some(({ dependencies }) => [...dependencies.keys()].some((name) => /markdown|mdx|eslint-config/.test(name) && /lint/.test(name) && !/prettier/.test(name)));
    const taken = new Set();
    return SCRIPT_NAMES.flatMap(([type, patterns]) => {
        const usable = (name) => {
            const commands = (0,invocations/* expandScript */._5)(name, manifest);
            const fits = type !== 'typecheck' ||
                name !== 'check' ||
                (commands.some(programs/* isTypeChecker */.sV) && commands.every((command) => (0,programs/* isTypeChecker */.sV)(command) || !(0,programs/* isChecker */.kp)(command)));
            return (fits &&
                !taken.has(name) &&
                !/fix|staged|watch/.test(name) &&
                !commands.some(programs/* editsOrWatches */.GD) &&
                !commands.every(({ words }) => (0,invocations/* isDelegation */.BR)(words)));
        };
        const names = patterns
            .map((pattern) => Object.keys(manifest.scripts).filter((name) => pattern.test(name) && usable(name)))
            .find(({ length }) => length > 0) ?? [];
        for (const name of names)
            taken.add(name);
        return names.map((name) => ({
            manifest,
            name,
            type,
            readsProse: !(0,invocations/* expandScript */._5)(name, manifest).every((command) => (0,programs/* ignoresProse */.Ps)(command, hasProsePlugin)),
        }));
    });
}
function scriptSuites(tree, workspace, runners, listed) {
    const opaqueTestsOf = opaqueTestFinder(tree, workspace, runners);
    const scripts = workspace
        .projects()
        .flatMap((manifest) => [
        ...opaqueTestsOf(manifest),
        ...(isMaintained(workspace, manifest) ? scriptsOf(workspace, manifest) : []),
    ]);
    const runOf = ({ manifest, name, run }) => {
        if (run !== undefined)
            return run;
        const manager = workspace.managerAt(manifest.folder);
        // A member's build needs those of the members that it depends on, which pnpm can see to.
        const buildsNeeds = manager === 'pnpm' && name === 'build' && workspace.roots.has(manifest);
        return buildsNeeds ? 'pnpm --filter {package}... run build' : (0,shell/* shellLine */.Tg)([manager, 'run', name]);
    };
    const isRoot = ({ manifest, type }) => manifest.folder === '' && (!(0,catalog/* runsTests */.Ev)({ type }) || workspace.roots.size > 0);
    const groups = (0,collections/* groupBy */.$z)(scripts, (script) => (0,canonical/* canonicalJson */.dj)([isRoot(script), script.type, runOf(script), script.readsProse]));
    const rootNames = scripts.filter(isRoot).map(({ name }) => name);
    return [...groups.values()].flatMap(([first, ...others]) => {
        if (!first)
            return [];
        const { type } = first;
        const name = first.name.replace(/[^\w-]+/g, '-');
        const common = { exclude: first.readsProse ? undefined : ['**/*.md'], run: runOf(first) };
        // What an unknown end-to-end runner serves and loads is anyone's guess, so with no inputs it always runs.
        if (type === 'e2e')
            return [first, ...others].map(({ manifest: { folder } }) => ({
                name: suiteName(folder, name),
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

// EXTERNAL MODULE: ./.build/evidence/javascript/resolve/workspace.js
var resolve_workspace = __webpack_require__(9882);
;// CONCATENATED MODULE: ./.build/evidence/javascript/discover/setup-steps.js




/** The workflow steps that install what the suites need. */
function setupSteps(tree, workspace, suites) {
    const isLocked = (folder) => Object.keys(resolve_workspace/* LOCKFILES */.JA).some((name) => tree.has((0,paths/* inFolder */._z)(folder, name)));
    const roots = workspace.projects().filter((manifest) => {
        const isOutermost = workspace.above(manifest.folder).length === 1;
        return (!workspace.roots.has(manifest) && isMaintained(workspace, manifest) && (isOutermost || isLocked(manifest.folder)));
    });
    if (roots.length === 0)
        return [];
    const managers = roots.map(({ folder }) => workspace.managerAt(folder));
    const versionFile = ['.nvmrc', '.node-version'].find((name) => tree.has(name));
    const installs = roots.map(({ folder }) => {
        const manager = workspace.managerAt(folder);
        return {
            run: manager === 'npm' && isLocked(folder) ? 'npm ci' : `${manager} install`,
            'working-directory': folder || undefined,
        };
    });
    // Tests that import a sibling package by its build output need that to be there.
    const isUnbuilt = ({ folder, fields }) => (0,json/* stringsIn */.QQ)([fields?.['main'], fields?.['exports']]).some((entry) => !entry.includes('*') && /\.[cm]?js$/.test(entry) && !tree.has((0,paths/* joinPath */.uJ)(folder, entry) ?? ''));
    const builds = roots
        .filter((root) => root.scripts['build'] !== undefined &&
        [...workspace.roots].some(([member, owner]) => owner === root && workspace.needsOf(member).some(isUnbuilt)))
        .map(({ folder }) => ({
        run: `${workspace.managerAt(folder)} run build`,
        'working-directory': folder || undefined,
    }));
    const browsers = Object.values(suites).find(({ run }) => run?.includes('playwright test'));
    return [
        {
            uses: 'actions/setup-node@v6',
            with: versionFile ? { 'node-version-file': versionFile } : { 'node-version': '24' },
        },
        ...(managers.includes('bun') ? [{ uses: 'oven-sh/setup-bun@v2' }] : []),
        ...(managers.includes('pnpm') || managers.includes('yarn') ? [{ run: 'corepack enable' }] : []),
        ...installs,
        ...builds,
        ...(browsers ? [{ if: "contains(matrix.suite, 'e2e')", run: 'npx playwright install --with-deps' }] : []),
    ];
}

// EXTERNAL MODULE: ./.build/evidence/javascript/resolve/aliases.js
var aliases = __webpack_require__(15859);
// EXTERNAL MODULE: ./.build/core/text.js
var core_text = __webpack_require__(15677);
;// CONCATENATED MODULE: ./.build/evidence/javascript/resolve/file-finder.js
// From a path as an import writes it to the files that it may mean.




const IMPLIED = new Set([...javascript_files/* SCRIPT_EXTENSIONS */.VM, ...javascript_files/* COMPONENT_EXTENSIONS */.Zb, '.json', '.node']);
/** Endings that a resolver may add before the extension. */
const VARIANT = /\.(d|ios|android|native|web)$/;
const OUTPUT_FOLDERS = /^(?:(?:dist|lib|build|out|output|esm?|cjs|umd|types|typings|\.output)(?:-\w+)?(?:\/|$))+/;
const ENTRY_FIELDS = ['main', 'module', 'browser', 'source', 'react-native', 'svelte', 'types', 'typings'];
function entryFields({ fields }) {
    return ENTRY_FIELDS.flatMap((key) => (typeof fields?.[key] === 'string' ? (0,json/* stringsIn */.QQ)(fields[key]) : []));
}
class FileFinder {
    trees;
    workspace;
    tsconfigs;
    byStem = (0,collections/* once */.Oo)(() => {
        const files = new Map();
        for (const path of this.trees.both.paths) {
            const stem = (0,paths/* withoutExtension */.wj)(path);
            if (stem !== path)
                (0,collections/* append */.BC)(files, stem, path);
            if (VARIANT.test(stem))
                (0,collections/* append */.BC)(files, (0,paths/* withoutExtension */.wj)(stem), path);
        }
        return files;
    });
    constructor(trees, workspace, tsconfigs) {
        this.trees = trees;
        this.workspace = workspace;
        this.tsconfigs = tsconfigs;
    }
    /**
     * Tools rank `a.js`, `a.ts` and `a.json` differently, so all of them count. A deleted file counts too, and
     * the search goes on past it, as it now will. The links that the path passes come with the files.
     */
    find(path, style = false) {
        const { head, both } = this.trees;
        const { path: real, links } = both.follow(path);
        const files = this.filesAt(real, style);
        const isSettled = files.some((file) => head.has(file) && !(0,javascript_files/* isDeclarationFile */.BA)(file));
        const found = isSettled || !both.isFolder(real) ? files : [...files, ...this.entriesOf(real, style)];
        const others = found.length > 0 ? found : (this.byStem().get(real) ?? []);
        return links.length > 0 ? [...links, ...others] : others;
    }
    filesAt(path, style) {
        const stems = style ? [path, (0,paths/* inFolder */._z)((0,paths/* folderOf */.yS)(path), `_${(0,paths/* nameOf */.Vb)(path)}`)] : [path];
        const wanted = (file) => style ? javascript_files/* STYLE_EXTENSIONS */.XX.includes((0,paths/* extensionOf */.je)(file)) : IMPLIED.has((0,paths/* extensionOf */.je)(file));
        const files = stems.flatMap((stem) => [
            ...(this.trees.both.has(stem) ? [stem] : []),
            ...(this.byStem().get(stem) ?? []).filter(wanted),
        ]);
        if (!/\.[cm]?jsx?$/.test(path))
            return files;
        // TypeScript writes the name of the output: `a.js` for `a.ts`.
        const typed = (this.byStem().get((0,paths/* withoutExtension */.wj)(path)) ?? []).filter((file) => /\.([cm]?ts|[jt]sx)$/.test(file));
        return (0,collections/* unique */.Am)([...files, ...typed]);
    }
    entriesOf(folder, style) {
        const manifest = this.workspace.at(folder);
        const entries = (manifest ? entryFields(manifest) : []).flatMap((entry) => (0,paths/* joinPath */.uJ)(folder, entry) ?? []);
        const files = [...entries.flatMap((entry) => [entry, (0,paths/* inFolder */._z)(entry, 'index')]), (0,paths/* inFolder */._z)(folder, 'index')].flatMap((entry) => this.filesAt(entry, style));
        return (0,collections/* unique */.Am)(files);
    }
    outputAt(path) {
        const manifest = this.workspace.nearest((0,paths/* folderOf */.yS)(path));
        if (!manifest)
            return undefined;
        const { folder } = manifest;
        const inPackage = (0,paths/* relativePath */.iZ)(folder, path).replace(/\.d(\.[cm]?ts)$/, '$1');
        const compiled = this.tsconfigs
            .above(folder)
            .flatMap(({ outDirs, rootDir }) => outDirs
            .filter((outDir) => outDir !== folder && (0,paths/* isWithin */.UO)(outDir, path))
            .flatMap((outDir) => [rootDir ?? folder, (0,paths/* inFolder */._z)(folder, 'src')].map((root) => (0,paths/* inFolder */._z)(root, (0,paths/* relativePath */.iZ)(outDir, (0,paths/* inFolder */._z)(folder, inPackage))))));
        const rest = inPackage.replace(OUTPUT_FOLDERS, '');
        const usual = (rest === inPackage ? ['src'] : ['src', 'source', 'lib', '']).map((root) => (0,paths/* inFolder */._z)((0,paths/* inFolder */._z)(folder, root), rest));
        const stems = [...compiled, ...usual].map((source) => source.replace(/\.[cm]?[jt]s$/, ''));
        return {
            manifest,
            sources: (0,collections/* unique */.Am)(stems).filter((stem) => stem !== (0,paths/* withoutExtension */.wj)(path)),
            certain: compiled.length > 0 || rest !== inPackage,
        };
    }
}

// EXTERNAL MODULE: external "node:module"
var external_node_module_ = __webpack_require__(98995);
// EXTERNAL MODULE: ./.build/evidence/javascript/resolve/subpaths.js
var subpaths = __webpack_require__(46269);
;// CONCATENATED MODULE: ./.build/evidence/javascript/resolve/outside.js






const PACKAGE_NAME = /^(@[a-z\d][\w.-]*\/)?[a-z\d][\w.-]*$/i;
const RUNNER_PACKAGES = ['vitest', 'jest', '@jest/globals', 'mocha', '@playwright/test'];
function isPlatformModule(specifier) {
    return (/^(node|bun|npm|jsr|https?|data|cloudflare|sass):/.test(specifier) || specifier === 'bun' || (0,external_node_module_.isBuiltin)(specifier));
}
/** Tells an installed package from an alias that no config revealed. */
function outsidePackageTest(tree, workspace) {
    const lockText = (0,collections/* once */.Oo)(() => Object.keys(resolve_workspace/* LOCKFILES */.JA)
        .flatMap((name) => tree.named(name))
        .filter((path) => tree.isFile(path))
        .map((path) => tree.text(path))
        .join('\n'));
    const ownNames = (0,collections/* once */.Oo)(() => new Set(tree.paths.flatMap((path) => [...path.split('/'), (0,paths/* withoutExtension */.wj)((0,paths/* nameOf */.Vb)(path))])));
    const locked = new Map();
    return (specifier) => {
        const { name } = (0,subpaths/* splitSpecifier */.X)(specifier);
        if (!PACKAGE_NAME.test(name))
            return false;
        if (RUNNER_PACKAGES.includes(name) || workspace.declares(name) || workspace.declares(`@types/${name}`))
            return true;
        if ((0,collections/* ensure */.D8)(locked, name, () => new RegExp(`(node_modules/|^\\s*["'/]?)${(0,core_text/* escapeRegExp */.Nt)(name)}["@]`, 'm').test(lockText())))
            return true;
        // With no lockfile to ask, a name that nothing in the repository bears is not the repository's.
        return (lockText() === '' &&
            !specifier
                .replace(/^@/, '')
                .split('/')
                .some((segment) => ownNames().has(segment)));
    };
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/resolve/resolver.js









const DEEPEST_REWRITE = 4;
function emptyResolution() {
    return { status: 'unresolved', files: [], manifests: [], builds: [], installed: [] };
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
    /** `extraEntries` are files that aliases which could not be read may put in a package's place. */
    constructor(layout, aliases = [], extraEntries = new Map()) {
        this.layout = layout;
        this.aliases = aliases;
        this.extraEntries = extraEntries;
    }
    resolve(importer, specifier, style = false) {
        const folder = (0,paths/* folderOf */.yS)(importer);
        const inThisFolder = (0,collections/* ensure */.D8)(this.known, folder, () => new Map());
        return (0,collections/* ensure */.D8)(inThisFolder, style ? `\0${specifier}` : specifier, () => {
            const found = emptyResolution();
            // Bundlers allow `loader!./file?query`.
            const plain = /[?!#]/.test(specifier) ? specifier.replace(/^.*!/, '').replace(/(?<=.)[?#].*$/, '') : specifier;
            for (const form of plain === specifier ? [plain] : [plain, specifier]) {
                if (style && !(0,path_text/* isRelative */.n3)(form))
                    this.addPath(found, (0,paths/* joinPath */.uJ)(folder, form), true);
                this.addSpecifier(found, folder, style ? form.replace(/^~(?=[\w@])/, '') : form, style, 0);
            }
            return settle(found);
        });
    }
    /** A module by its path from the root. */
    resolvePath(path) {
        const found = emptyResolution();
        this.addPath(found, path, false);
        return settle(found);
    }
    /** The places that aliases and tsconfig map a bare specifier to, whether or not files are there. */
    mappedPaths(importer, specifier) {
        const folder = (0,paths/* folderOf */.yS)(importer);
        const mapped = this.layout.tsconfigs.above(folder).flatMap((config) => config.candidates(specifier));
        const manifest = this.layout.workspace.nearest(folder);
        const imports = (0,subpaths/* mapTargets */.h)((0,json/* fieldsOf */.Pf)(manifest?.fields?.['imports']), specifier).flatMap((target) => (0,paths/* joinPath */.uJ)(manifest?.folder ?? '', target) ?? []);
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
        found.files.push(...files);
        const manifest = workspace.at(path);
        if (manifest && !isEntry)
            this.addEntries(found, manifest, '', style);
        // Output that is committed may be built afresh before the tests, so its source counts as well.
        const mayBeOutput = files.length === 0 || /(^|\/)(dist|lib|build|out)\//.test(path);
        const output = mayBeOutput && !manifest ? finder.outputAt(path) : undefined;
        if (!output || (!output.certain && !isEntry))
            return files.length > 0;
        const sources = output.sources
            .flatMap((source) => finder.find(source, style))
            .filter((source) => !files.includes(source));
        const isBundle = files.length === 0 ? !isEntry : /(^|\/)dist\//.test(path);
        found.files.push(...sources);
        if (sources.length > 0 || isBundle)
            found.builds.push({ manifest: output.manifest, whole: sources.length === 0 });
        return files.length + sources.length > 0;
    }
    addPrivate(found, folder, specifier, style, depth) {
        const manifest = this.layout.workspace.nearest(folder);
        if (!manifest || depth > DEEPEST_REWRITE)
            return;
        for (const target of (0,subpaths/* mapTargets */.h)((0,json/* fieldsOf */.Pf)(manifest.fields?.['imports']), specifier)) {
            if ((0,path_text/* isRelative */.n3)(target))
                this.addPath(found, (0,paths/* joinPath */.uJ)(manifest.folder, target), style);
            else
                this.addSpecifier(found, manifest.folder, target, style, depth + 1);
        }
    }
    addPackage(found, folder, specifier, style) {
        const { name, subpath } = (0,subpaths/* splitSpecifier */.X)(specifier);
        const manifests = this.layout.workspace.packagesNamed(name, folder);
        for (const manifest of manifests)
            this.addEntries(found, manifest, subpath, style);
        if (!specifier.startsWith('node:'))
            found.installed.push({ folder, name: name || (0,subpaths/* splitSpecifier */.X)(specifier.replace(/^.*node_modules\//, '')).name });
        if (isPlatformModule(specifier) ||
            (manifests.length === 0 && found.files.length === 0 && this.layout.isOutsidePackage(specifier)))
            found.status = 'outside';
    }
    addEntries(found, manifest, subpath, style) {
        found.manifests.push(manifest.path);
        found.files.push(...(this.extraEntries.get(manifest) ?? []));
        const isMapped = found.files.some((file) => (0,paths/* isWithin */.UO)(manifest.folder, file) && !(0,javascript_files/* isDeclarationFile */.BA)(file));
        const builds = found.builds.length;
        const exports = manifest.fields?.['exports'];
        const hasSubpaths = Object.keys((0,json/* fieldsOf */.Pf)(exports)).some((key) => key.startsWith('.'));
        const exported = (0,subpaths/* mapTargets */.h)(hasSubpaths ? (0,json/* fieldsOf */.Pf)(exports) : { '.': exports }, subpath ? `./${subpath}` : '.');
        const declared = [...exported, ...(subpath ? [] : entryFields(manifest))];
        const hasCode = declared.some((target) => !(0,javascript_files/* isDeclarationFile */.BA)(target));
        const targets = [...declared, ...(hasCode ? [] : [subpath || 'index'])];
        const missing = targets.filter((target) => !this.addPath(found, (0,paths/* joinPath */.uJ)(manifest.folder, target), style, true) && !(0,javascript_files/* isDeclarationFile */.BA)(target));
        // The `browser` map swaps files inside the package.
        const swaps = (0,json/* fieldsOf */.Pf)(manifest.fields?.['browser']);
        for (const swap of (0,json/* stringsIn */.QQ)(swaps).filter(path_text/* isRelative */.n3))
            this.addPath(found, (0,paths/* joinPath */.uJ)(manifest.folder, swap), style, true);
        // An alias or a tsconfig path into the package says which source the missing output stands for.
        if (isMapped)
            found.builds.length = builds;
        else if (missing.length > 0)
            found.builds.push({ manifest, whole: true });
    }
}

// EXTERNAL MODULE: ./.build/evidence/places.js
var places = __webpack_require__(2996);
;// CONCATENATED MODULE: ./.build/evidence/javascript/link/aliases.js








/** The files that an alias's target may be. */
function targetFiles({ tree, finder }, text, root) {
    const place = text.startsWith(path_text/* MODULE */.L7) ? undefined : (0,runners_settings/* placeText */.Z9)(text.replace(/\$\d/g, path_text/* ANY */.x4), root);
    if (place === undefined)
        return [];
    if ((0,path_text/* isExact */.u0)(place))
        return finder.find(place);
    const pattern = new RegExp(`^${(0,core_text/* escapeRegExp */.Nt)(place).replaceAll(path_text/* ANY */.x4, '.*')}(\\.\\w+|/index\\.\\w+)?$`);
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
 * A resolver that knows the runners' aliases. Where only an alias's target could be read, a target in a workspace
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
    return {
        resolver: new Resolver(layout, [
            ...projects.flatMap(({ aliases }) => aliases),
            ...runners.flatMap(nodePathAliases),
            ...compilerAliases,
            ...layout.workspace.manifests.flatMap(svelteKitAliases),
        ], entries),
        stubs,
    };
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/link/babel-aliases.js
// The `alias` and `root` options of babel-plugin-module-resolver.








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
    const place = (0,path_text/* isRelative */.n3)(written) || (0,path_text/* isAnchored */.rf)(written) ? (0,runners_settings/* placeText */.Z9)(written, root) : undefined;
    const target = (place === undefined ? written : (0,path_text/* rooted */.CK)(place)) + (isPattern ? '' : '\\1');
    const [compiled] = (0,values/* regExpOf */.nv)(isPattern ? key : `^${(0,core_text/* escapeRegExp */.Nt)(key)}(/.*|)$`, '');
    if (compiled?.kind !== 'regexp')
        return [];
    const apply = (specifier) => {
        const match = (0,path_text/* isRelative */.n3)(specifier) ? null : compiled.pattern.exec(specifier);
        return match ? target.replace(/\\(\d+)/g, (_, group) => match[Number(group)] ?? '') : undefined;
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
        const values = (0,runners_settings/* called */.Ab)(await configValues(tree, new Resolver(layout), path));
        const config = (0,paths/* nameOf */.Vb)(path) === 'package.json' ? (0,runners_settings/* setting */.Pe)(values, 'babel') : values;
        const [options, root] = [optionsIn(config), (0,paths/* folderOf */.yS)(path)];
        found.aliases.push(...aliasesIn(options, root));
        const places = (0,runners_settings/* textsByKeys */.s8)(options, ['alias', 'root']).under.flatMap((text) => (0,runners_settings/* placeText */.Z9)(text, root) ?? []);
        found.places.set(path, new Set(places.filter((place) => tree.isFolder(place))));
    }
    return found;
}

// EXTERNAL MODULE: ./.build/core/words.js
var words = __webpack_require__(93265);
// EXTERNAL MODULE: ./.build/evidence/javascript/link/linker.js
var link_linker = __webpack_require__(34278);
;// CONCATENATED MODULE: ./.build/evidence/javascript/link/runners.js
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
    for (const { invocation, projects, configs, helpers } of runners) {
        const named = projects.flatMap(({ settings, root, setup }) => [
            root,
            // These are tied to their own project, not to the config that all projects share.
            ...setup.flatMap((text) => (0,runners_settings/* placeText */.Z9)(text, root) ?? []),
            ...(0,runners_settings/* textsByKeys */.s8)(settings, invocation.tool.harmlessKeys).under.flatMap((text) => [root, invocation.folder].flatMap((folder) => (0,runners_settings/* placeText */.Z9)(text, folder) ?? [])),
        ]);
        for (const path of [...configs, ...helpers]) {
            const harmless = (0,collections/* ensure */.D8)(places, path, () => new Set());
            for (const place of named)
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
    const isForPackage = (stem) => workspace.declares((0,subpaths/* splitSpecifier */.X)(stem.replace(/^.*__mocks__\//, '')).name) ||
        finder.find(stem.replace(/(^|\/)__mocks__\//, '$1')).length === 0;
    return tree.paths.filter((path) => path.includes('__mocks__/') &&
        (0,paths/* isWithin */.UO)(root, path) &&
        (0,javascript_files/* isScript */.Kh)(path) &&
        (which === 'all' || isForPackage((0,paths/* withoutExtension */.wj)(path))));
}
function linkProject(linker, id, runner, project, stubs) {
    const { facts, resolver } = linker;
    const { layout } = resolver;
    const { tool, folder } = runner.invocation;
    const use = (paths, kind, guess = false) => paths.forEach((to) => facts.depend(id, { to, kind }, { guess }));
    for (const found of setupModules(resolver, project))
        (0,link_linker/* linkResolution */.vk)(linker, id, found, { kind: 'loads' });
    use((0,catalog/* filesMatching */.NP)(layout.tree, project.triggers ?? []), 'reruns for');
    use([...automaticMocks(linker, project.root, project.automocks), ...stubs], 'may substitute');
    // An alias that no import of the repository goes through is there for an installed package's imports.
    const unused = project.aliases
        .filter((alias) => !resolver.usedAliases.has(alias))
        .flatMap(({ target }) => (target === undefined ? [] : targetFiles(layout, target, project.root)));
    use(unused.filter((path) => facts.isTestSide(path) || /mock|stub|shim|fake|empty|noop/i.test(path)), 'may substitute');
    const named = (0,runners_settings/* textsByKeys */.s8)(project.settings, tool.harmlessKeys)
        .others.filter(path_text/* isExact */.u0)
        .flatMap((text) => (0,runners_settings/* placeText */.Z9)(text, project.root, folder) ?? []);
    const withExtended = (path) => path.endsWith('.json') ? layout.tsconfigs.configAt(path).files : [path];
    use(named.filter((path) => layout.tree.has(path)).flatMap(withExtended), 'names', true);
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
    const all = runners.flatMap((runner, index) => {
        const { tool, folder, before, args, env } = runner.invocation;
        const label = `the ${tool.name} setup${folder && ` in ${folder}`}`;
        const shared = facts.group(`js-runner/${index}`, `the start of ${tool.name}`, (id) => {
            for (const to of runner.candidates.filter((path) => tree.has(path)))
                facts.depend(id, { to, kind: 'was set up by' });
            const options = args.flags
                .filter(({ name }) => !/^--(spec|exclude|ignore)$/.test(name))
                .flatMap(({ words }) => words);
            (0,link_linker/* linkCommands */.tN)(linker, id, [...before, { env, words: options }], folder);
            for (const manifest of workspace.above(folder)) {
                if ((0,link_linker/* countsWhole */.gj)(linker, manifest.path))
                    facts.depend(id, { to: manifest.path, kind: 'is started by' }, { guess: true });
                (0,link_linker/* linkCommands */.tN)(linker, id, invocations/* INSTALL_SCRIPTS */.v_.flatMap((name) => (0,invocations/* expandScript */._5)(name, manifest)), manifest.folder);
            }
        });
        const roots = runner.projects.map(({ root }) => root);
        return runner.projects.map((project, position) => {
            const node = facts.group(`js-runner/${index}/${position}`, label, (id) => {
                facts.depend(id, { to: shared, kind: 'shares' });
                // The config of another project's own folder does not reach this one.
                const isForeign = (path) => path !== runner.configs[0] && roots.includes((0,paths/* folderOf */.yS)(path)) && !(0,paths/* isWithin */.UO)((0,paths/* folderOf */.yS)(path), project.root);
                for (const to of runner.configs.filter((path) => !isForeign(path) && (0,link_linker/* countsWhole */.gj)(linker, path)))
                    facts.depend(id, { to, kind: 'is set up by' }, { guess: to.endsWith('package.json') });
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

;// CONCATENATED MODULE: ./.build/evidence/javascript/link/checks.js
// Ties the catalog's checks to the runners that run them and to their snapshots.







const SETUP_NAME = /setup|teardown|bootstrap/i;
function snapshotsOf(tree, test) {
    const [folder, name] = [(0,paths/* folderOf */.yS)(test), (0,paths/* nameOf */.Vb)(test)];
    const files = [(0,paths/* inFolder */._z)(folder, `__snapshots__/${name}.snap`), `${test}.snap`, `${test}.snapshot`].filter((path) => tree.has(path));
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
/** For a command that hides its runner: the files that such a runner may load as setup, going by their names. */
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
        const globs = [...folders.map(core_glob/* escapeGlob */.yk), ...included].filter((glob) => glob !== '' && !(0,paths/* isWithin */.UO)(home, glob));
        if (globs.length === 0)
            return;
        facts.depend(id, { to: facts.area(`js-outside/${check.id}`, (0,words/* listOf */.c3)(globs), globs, { guess: true }), kind: 'names' }, { passive: true });
    });
}
/** What a test file's check depends on beside its imports. */
function fileNodes(linker, { check }, file, runUnder, command) {
    const { facts, resolver } = linker;
    const { tree } = resolver.layout;
    const roots = (0,collections/* unique */.Am)(runUnder.map(({ project }) => project.root));
    const nodes = runUnder.map(({ node }) => node);
    if (check.type === 'typecheck') {
        // An error in any file of the TypeScript project fails a run of type tests.
        const globsOf = (root) => javascript_files/* SCRIPT_EXTENSIONS */.VM.map((extension) => (0,core_glob/* globIn */.wh)(root, `**/*${extension}`));
        return [
            ...nodes,
            ...roots.map((root) => facts.area(`js-types/${root}`, 'the TypeScript project', globsOf(root), { guess: true })),
        ];
    }
    if (check.phase === 'static')
        return nodes;
    const mocksAll = runUnder.some(({ project }) => project.automocks) && tree.bytes(file).includes('enableAutomock');
    return [
        ...nodes,
        ...snapshotsOf(tree, file),
        ...(mocksAll ? roots.flatMap((root) => automaticMocks(linker, root, 'all')) : []),
        ...(command.runners.length === 0 ? [possibleSetup(linker, command.folder)] : []),
    ];
}
function linkChecks(linker, entries, projects, providerId) {
    const { facts, sources, resolver, comparison } = linker;
    const { tree } = resolver.layout;
    for (const [entry, command] of entries) {
        const { check, file } = entry;
        const use = (to) => void check.uses.push(facts.target({ to, kind: 'uses' }));
        use(commandNode(linker, entry, command));
        if (file === undefined) {
            for (const { node, runner } of projects.all)
                if (command.runners.includes(runner))
                    use(node);
        }
        else if (sources.has(tree.follow(file).path)) {
            entry.providers.add(providerId);
            const runUnder = check.type === 'lint' && command.runners.length === 0 ? [] : projectsOf(file, command, projects);
            fileNodes(linker, entry, file, runUnder, command).forEach(use);
            if (runUnder.length > 0 && !runUnder.some(({ project }) => project.checksTypes))
                check.phase ??= 'runtime';
        }
    }
    // A test's snapshots go with it.
    for (const { path, status } of comparison.differences) {
        if (status === 'deleted' && sources.has(path))
            for (const to of snapshotsOf(tree, path))
                facts.depend(path, { to, kind: 'compares with' });
    }
}

// EXTERNAL MODULE: ./.build/evidence/javascript/link/places.js
var link_places = __webpack_require__(38541);
;// CONCATENATED MODULE: ./.build/evidence/javascript/link/effects.js
// Narrows each effect to the files that it can reach, or else reports it as a boundary.









/** Programs that go on to run the repository's code, or to read it as a project. */
const LAUNCHERS = /^((ba|z|da)?sh|cmd|pwsh|powershell|npm|npx|pnpm|pnpx|yarn|corepack|bunx?|deno|make|just|python[\d.]*|ruby|perl|go|cargo|java|docker(-compose)?|sudo|xargs|timeout|tsc|vite|vitest|jest|mocha|eslint|prettier|webpack|rollup|next|turbo|nx|ng|playwright)$/;
const VERBS = { load: 'loads', name: 'names', read: 'reads' };
/** The effects of one file. */
class EffectLinker {
    linker;
    path;
    isHarmless;
    line = 1;
    /** `isHarmless` picks out paths that the file names without depending on them, as a config names its aliases. */
    constructor(linker, path, isHarmless) {
        this.linker = linker;
        this.path = path;
        this.isHarmless = isHarmless;
    }
    link(effect) {
        this.line = effect.line;
        switch (effect.kind) {
            case 'opaque':
                return this.boundary(effect.boundary, effect.reach, effect.detail);
            case 'import':
                return this.import(effect.text);
            case 'program':
                return this.program(effect.text, effect.cwd);
            case 'run':
                return this.run(effect.text);
            case 'read':
                return this.read(effect.text);
            case 'probe':
                return this.probe(effect.text);
            default:
                return this.name(effect.text.includes('*') ? (0,path_text/* globText */.E1)(effect.text) : effect.text, effect.kind);
        }
    }
    edge(kind) {
        return { kind, line: this.line, phase: 'runtime' };
    }
    boundary(kind, reach, detail) {
        this.linker.facts.boundaries.push({ path: this.path, line: this.line, kind, reach, detail, phase: 'runtime' });
    }
    places(text) {
        return (0,link_places/* placesOf */.ek)(this.linker, this.path, (0,path_text/* normalizeText */.fQ)(text));
    }
    /** False when the pattern says too little to narrow anything. */
    pattern(pattern, use, weak = false) {
        const { facts, resolver } = this.linker;
        const folder = (0,places/* fixedFolderOf */.Wg)(pattern);
        const isWide = (0,link_places/* isWholeProject */.jR)(this.linker, this.path, folder);
        const known = pattern.slice(folder.length).replace(/[\uE000/]/g, '');
        // Anywhere at all, a load is only narrowed by a whole file name.
        if (isWide && (known === '' || (use === 'load' && pattern.startsWith(path_text/* ANY */.x4) && !/\/[^\uE000]+$/.test(pattern))))
            return false;
        const to = (0,link_places/* matchingFiles */.VS)(this.linker, pattern, use, weak || isWide);
        const output = to === undefined ? resolver.layout.finder.outputAt((0,paths/* inFolder */._z)(folder, 'any')) : undefined;
        if (to !== undefined)
            facts.depend(this.path, { to, ...this.edge(VERBS[use]) });
        else if (output?.certain)
            facts.depend(this.path, { to: (0,link_linker/* wholePackage */.oz)(this.linker, output.manifest), ...this.edge(VERBS[use]) }, { passive: use !== 'load' });
        return true;
    }
    /** False when nothing was found. */
    module(specifier, use) {
        const found = this.linker.resolver.resolve(this.path, specifier);
        (0,link_linker/* linkResolution */.vk)(this.linker, this.path, found, this.edge(VERBS[use]), { passive: use === 'read' });
        return found.status !== 'unresolved';
    }
    import(text) {
        if ((0,path_text/* isAnchored */.rf)(text) || text.startsWith('file:'))
            return this.run(text);
        if ((0,path_text/* isExact */.u0)(text)) {
            if (!this.module(text, 'load'))
                this.boundary('unresolved-import', 'code', `imports "${text}", which resolves to nothing`);
        }
        else if (!this.computedImport(text.replace(/\?.*$/s, '')))
            this.boundary('dynamic-import', 'code', 'imports a computed name');
    }
    computedImport(text) {
        const { facts, resolver } = this.linker;
        if ((0,path_text/* isExact */.u0)(text))
            return this.module(text, 'load');
        if (text.startsWith(path_text/* ANY */.x4) || text.startsWith('data:'))
            return this.pattern(text.startsWith(path_text/* ANY */.x4) ? text : path_text/* ANY */.x4, 'load');
        const places = (0,path_text/* isRelative */.n3)(text)
            ? this.places(`${(0,path_text/* rooted */.CK)((0,paths/* folderOf */.yS)(this.path))}/${text}`)
            : text.startsWith('/')
                ? this.places(path_text/* CWD */.lu + text)
                : resolver.mappedPaths(this.path, text);
        const { name } = (0,subpaths/* splitSpecifier */.X)(text);
        const packages = /^[./]/.test(text)
            ? []
            : resolver.layout.workspace.packagesMatching(new RegExp(`^${(0,core_text/* escapeRegExp */.Nt)(name).replaceAll(path_text/* ANY */.x4, '.*')}$`));
        for (const manifest of packages)
            facts.depend(this.path, { to: (0,link_linker/* wholePackage */.oz)(this.linker, manifest), ...this.edge('loads') });
        const isOutside = /^(node|https?):/.test(text) ||
            ((0,path_text/* isExact */.u0)(name)
                ? resolver.layout.isOutsidePackage(name)
                : /^(@\w[\w.-]*\/)?[\w.-]*\uE000/.test(name) && !name.startsWith('.'));
        return (places.map((place) => this.pattern(place, 'load')).every(Boolean) &&
            (places.length + packages.length > 0 || isOutside));
    }
    run(text) {
        if (text.startsWith(path_text/* MODULE */.L7))
            return this.import(text.slice(1));
        if (text.startsWith(path_text/* ELSEWHERE */.pB))
            return this.boundary('eval', 'code', 'runs code from a temporary folder');
        const places = this.places(text.replace(/\?.*$/s, ''));
        const installed = places.map((place) => /node_modules\/(.+)$/.exec(place)?.[1]).find((rest) => rest !== undefined);
        if (installed !== undefined)
            return this.command(installed.startsWith('.bin/') ? installed.slice(5) : (0,subpaths/* splitSpecifier */.X)(installed).name, true);
        const outcomes = places.map((place) => (0,path_text/* isExact */.u0)(place) ? this.module((0,path_text/* rooted */.CK)(place), 'load') : this.pattern(place, 'load'));
        const isNarrowed = (0,path_text/* isExact */.u0)(text) ? outcomes.length === 0 || outcomes.includes(true) : outcomes.every(Boolean);
        if (!isNarrowed)
            this.boundary('dynamic-import', 'code', (0,path_text/* isExact */.u0)(text) ? `runs ${(0,path_text/* showText */.h$)(text)}, which is not in the repository` : 'loads code from a computed path');
    }
    program(text, cwd) {
        if (!(0,path_text/* isExact */.u0)(text))
            return this.boundary('subprocess', 'code', 'starts a program whose name is computed');
        const isPath = (0,path_text/* isAnchored */.rf)(text) || (text.includes('/') && !text.startsWith('/'));
        if (!isPath)
            return this.command((0,shell/* programName */.kX)(text), false);
        const script = (0,path_text/* resolveText */.WY)([cwd, text]);
        const { sources, resolver } = this.linker;
        const files = this.places(script).flatMap((place) => resolver.layout.finder.find(place));
        this.run(script);
        if (files.some((file) => resolver.layout.tree.isFile(file) && !sources.has(file))) {
            this.boundary('subprocess', 'code', `runs ${(0,path_text/* showText */.h$)(text)}, which is not JavaScript`);
        }
    }
    command(name, isInstalled) {
        const { workspace } = this.linker.resolver.layout;
        const bins = workspace.binsNamed(name);
        for (const bin of bins)
            this.run((0,path_text/* rooted */.CK)(bin));
        if (bins.length === 0 && (isInstalled || LAUNCHERS.test(name) || workspace.mayProvide(name))) {
            this.boundary('subprocess', 'code', `runs ${name}, which may load any file`);
        }
    }
    read(text) {
        if (text.startsWith(path_text/* MODULE */.L7))
            return void this.module(text.slice(1), 'read');
        const outcomes = this.places(text).map((place) => (0,path_text/* isExact */.u0)(place) ? this.file(place, 'read') : this.pattern(place, 'read'));
        if (!(0,path_text/* isExact */.u0)(text) && outcomes.includes(false))
            this.boundary('file-read', 'data', 'reads a file at a computed path');
    }
    /** A path that may be tracked, or be made by a build. False when it is neither. */
    file(place, use, guess = false) {
        const { tree } = this.linker.resolver.layout;
        const real = tree.follow(place).path;
        if (tree.isFolder(real))
            return false;
        const found = this.linker.resolver.resolvePath(place);
        // A plain read adds no extension, so `a.json` must not stand for `a`.
        const files = use === 'read' && found.builds.length === 0
            ? found.files.filter((file) => file === real || !tree.isFile(file))
            : found.files;
        (0,link_linker/* linkResolution */.vk)(this.linker, this.path, { ...found, files }, this.edge(VERBS[use]), {
            guess,
            passive: use === 'read' || files.some(test_side/* isFixture */.AQ),
        });
        return found.status === 'found';
    }
    probe(text) {
        const { tree } = this.linker.resolver.layout;
        if (text.startsWith(path_text/* MODULE */.L7))
            return;
        for (const place of this.places(text)) {
            const folder = (0,path_text/* isExact */.u0)(place) ? tree.follow(place).path : (0,places/* fixedFolderOf */.Wg)(place);
            if ((0,path_text/* isExact */.u0)(place) && !tree.isFolder(folder))
                this.file(place, 'read', true);
            // Wherever it looks, it can only see files come and go.
            const changes = (0,places/* listingChanges */.C6)(this.linker.comparison, folder, !(0,path_text/* isExact */.u0)(place));
            for (const to of changes)
                this.linker.facts.depend(this.path, { to, ...this.edge('lists'), direct: true }, { guess: true });
        }
    }
    name(text, kind) {
        const { facts, resolver } = this.linker;
        if (text.startsWith(path_text/* MODULE */.L7)) {
            if ((0,path_text/* isExact */.u0)(text))
                this.module(text.slice(1), 'name');
            return;
        }
        const isTest = facts.isTestSide(this.path);
        const own = kind === 'hint' && !(0,path_text/* isAnchored */.rf)(text) ? (0,paths/* joinPath */.uJ)((0,paths/* folderOf */.yS)(this.path), text) : undefined;
        for (const place of this.places(text)
            .concat(own ?? [])
            .filter((candidate) => !this.isHarmless(candidate))) {
            const guess = kind === 'hint' && !facts.isTestSide(`${place}/`);
            if ((0,path_text/* isExact */.u0)(place) && !resolver.layout.tree.isFolder(resolver.layout.tree.follow(place).path)) {
                this.file(place, 'name', guess);
                continue;
            }
            // Product code takes the working folder to be its user's, not the repository.
            const folder = (0,path_text/* isExact */.u0)(place) ? place : (0,places/* fixedFolderOf */.Wg)(place);
            if (!isTest && !text.startsWith(path_text/* ROOT */.Dl) && (folder === '' || resolver.layout.workspace.at(folder)))
                continue;
            const isNarrowed = this.pattern((0,path_text/* isExact */.u0)(place) ? (0,paths/* inFolder */._z)(place, path_text/* ANY */.x4) : place, 'name', guess);
            if (!isNarrowed && kind === 'name')
                this.boundary('folder', 'code', "hands the project's folder to other code");
        }
    }
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/link/imports.js



const BROWSER_DRIVERS = /^(@playwright\/test|playwright(-core|\/test)?|puppeteer(-core)?|selenium-webdriver|webdriverio|@wdio\/globals|cypress)$/;
/** Tools that put imports into files that do not write them. */
const AUTO_IMPORTERS = /^(unplugin-(auto-import|vue-components|vue-router)|@nuxt\/test-utils|vite-plugin-pages)(\/|$)/;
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
function hiddenReach(tree, specifier, { status, files }, kind) {
    if (kind !== 'code' && kind !== 'style')
        return undefined;
    if (BROWSER_DRIVERS.test(specifier))
        return ['browser', 'drives a browser, which may load anything that is served'];
    if (AUTO_IMPORTERS.test(specifier))
        return ['auto-import', `uses ${specifier}, which adds imports that the code does not show`];
    const isForeignCode = (file) => FOREIGN_CODE.test(file) ||
        (file.endsWith('.md') && tree.isFile(file) && /^import\s|<script/m.test(tree.text(file)));
    if (!specifier.includes('?') && files.some(isForeignCode))
        return ['unparsed', `imports ${specifier}, whose own imports cannot be read`];
    return status === 'unresolved'
        ? ['unresolved-import', `imports "${specifier}", which resolves to nothing`]
        : undefined;
}
/** `keepsInlineTypes` says whether some runner keeps `import { type A }` whatever tsconfig says. */
function linkImports(linker, { path, imports, doubt }, keepsInlineTypes) {
    const { facts, resolver } = linker;
    if (doubt !== undefined)
        facts.boundaries.push({ path, kind: 'unparsed', reach: 'code', detail: doubt });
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
            kind: kind === 'mock' ? 'mocks' : isErased ? 'imports types from' : 'imports',
            line,
            phase: isErased ? 'static' : undefined,
        };
        (0,link_linker/* linkResolution */.vk)(linker, path, linker.changes?.withoutUntouched(path, found) ?? found, link, kind === 'asset' || specifier.includes('?raw') ? { passive: true } : undefined);
        if (isErased && compilesTypes) {
            linkCompiledTypes(linker, path, found.files, line);
            linker.changes?.linkImport(path, found, { kind: 'compiles', line });
        }
        if (kind === 'mock')
            linkManualMocks(linker, path, imported, found);
        const [boundary, detail = ''] = hiddenReach(resolver.layout.tree, specifier, found, kind) ?? [];
        if (boundary !== undefined)
            facts.boundaries.push({ path, line, kind: boundary, reach: 'code', detail, phase: 'runtime' });
    }
}

// EXTERNAL MODULE: ./.build/evidence/javascript/link/mentions.js
var mentions = __webpack_require__(70734);
// EXTERNAL MODULE: ./.build/evidence/javascript/link/settings.js
var settings = __webpack_require__(50604);
// EXTERNAL MODULE: ./.build/evidence/javascript/scan/scan.js + 7 modules
var scan = __webpack_require__(13929);
;// CONCATENATED MODULE: ./.build/evidence/javascript/link/sources.js
// Reads every source file: the quick scanner first, the full parser where that is not enough.





/** The full parser reads about a megabyte a second, and a file this large is a bundle. */
const LARGEST_PARSED = 1_000_000;
const EFFECT_MODULES = /^(node:)?(fs|fs\/promises|child_process|worker_threads|vm|module)$|^(fs-extra(\/esm)?|graceful-fs|mz\/fs|glob|fast-glob|globby|tinyglobby|execa|cross-spawn|nano-spawn|tinyexec|node-pty|zx|bun|shelljs|@actions\/exec|jiti|tsx\/.*|cosmiconfig|lilconfig|c12|unconfig|import-(from|cwd|fresh)|require-(from-string|dir|all|directory)|bundle-require|proxyquire|rewire|esmock|vite|vitest\/node|eslint|ts-morph|madge)$/;
const PATH_MODULES = /^(node:)?(path(\/posix)?|os)$|^(pathe|upath|tmp|tempy)$/;
const NODE_SHEBANG = /^#!.*\b(node|tsx|ts-node|bun|deno|zx)\b/;
function importsAny({ imports }, modules) {
    return imports.some(({ specifier, kind }) => kind === 'code' && !specifier.startsWith('.') && modules.test(specifier));
}
function mayBeCommand(tree, path) {
    return (0,paths/* extensionOf */.je)(path) === '' && (tree.entry(path)?.kind === 'executable' || /(^|\/)bin\//.test(path));
}
async function scanAll(tree, paths) {
    const sources = new Map();
    const candidates = paths.filter((path) => ((0,javascript_files/* isScanned */.zq)(path) || mayBeCommand(tree, path)) && tree.isFile(path) && !(0,javascript_files/* isInstalled */.j$)(path));
    await tree.load(candidates, (path, bytes) => {
        if (!(0,javascript_files/* isScanned */.zq)(path) && !NODE_SHEBANG.test(bytes.toString('latin1', 0, 120)))
            return;
        const { imports, literals, needsParse, doubt, declares } = tree.derive(path, scan/* scanFile */.W);
        sources.set(path, {
            path,
            imports,
            literals,
            needsParse,
            doubt,
            declares: declares ?? doubt !== undefined,
            effects: [],
        });
    });
    // Blobs that were read before arrive first, and the order must not depend on that.
    return new Map(candidates.flatMap((path) => sources.get(path) ?? []).map((source) => [source.path, source]));
}
function complete(source, analysis) {
    if ('trouble' in analysis) {
        source.doubt = `could not be analyzed (${analysis.trouble.slice(0, 80)})`;
        return;
    }
    const { imports, literals, effects } = analysis;
    const fromMarkup = source.imports.filter(({ kind }) => kind === 'style' || kind === 'asset');
    Object.assign(source, { imports: [...imports, ...fromMarkup], literals, effects, doubt: undefined });
}
/** The sources at `paths`. Values that they import are looked up in the resolver's own tree. */
async function readSources(tree, paths, resolver) {
    const sources = await scanAll(tree, paths);
    const hasEffects = (source) => source.doubt !== undefined ||
        (!(0,javascript_files/* isDeclarationFile */.BA)(source.path) && (source.needsParse || importsAny(source, EFFECT_MODULES)));
    const queue = new Set([...sources.values()].filter((source) => hasEffects(source) || importsAny(source, PATH_MODULES)));
    if (queue.size === 0)
        return sources;
    const { analyzeFile, Surroundings } = await Promise.all(/* import() */[__webpack_require__.e(429), __webpack_require__.e(539)]).then(__webpack_require__.bind(__webpack_require__, 8539));
    const surroundings = new Surroundings(resolver.layout.tree, resolver, (path) => {
        const source = sources.get(path);
        return source !== undefined && tree.bytes(path).length <= LARGEST_PARSED && queue.has(source);
    });
    let importers;
    for (const source of queue) {
        if (tree.bytes(source.path).length > LARGEST_PARSED)
            source.doubt = 'is too large to analyze';
        else
            complete(source, analyzeFile(tree, source.path, surroundings));
        if (!source.effects.some((effect) => effect.kind === 'share' && effect.text.startsWith(path_text/* ROOT */.Dl)))
            continue;
        // What becomes of an exported path shows only in the files that import it.
        importers ??= importersOf(sources, resolver);
        for (const importer of importers.get(source.path) ?? [])
            queue.add(importer);
    }
    return sources;
}
function importersOf(sources, resolver) {
    const importers = new Map();
    for (const source of sources.values()) {
        for (const { specifier, kind } of source.imports) {
            if (kind === 'code')
                for (const file of resolver.resolve(source.path, specifier).files)
                    (0,collections/* append */.BC)(importers, file, source);
        }
    }
    return importers;
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/link/collect.js














const LOADED_BY_NAME = /(^|\/)(migrations?|seed(er)?s|public|static|templates)\/|^(((apps|packages|services)\/[^/]+|server|backend)\/)?config\//;
const FOUND_BY_TOOLS = [...javascript_files/* STYLE_EXTENSIONS */.XX, ...javascript_files/* PAGE_EXTENSIONS */.PD, ...javascript_files/* GRAPHQL_EXTENSIONS */.lS];
/** Whether having no importer shows that nothing uses the file. Tools reach styles, pages, fixtures and some folders by other ways. */
function standsAlone(path) {
    return !FOUND_BY_TOOLS.includes((0,paths/* extensionOf */.je)(path)) && !(0,test_side/* isFixture */.AQ)(path) && !LOADED_BY_NAME.test(path);
}
async function commandsOf({ comparison, layout, runners }, catalog) {
    const known = new Map();
    const commands = new Map();
    for (const entry of catalog.entries) {
        const { run = '', env = {}, cwd = '' } = entry.suite;
        const folder = (entry.cwd ?? cwd).replace(/^\.$/, '');
        const key = `${entry.check.suite}/${folder}`;
        let command = known.get(key);
        if (!command) {
            const expanded = (0,invocations/* expandLine */.Lc)(run.replaceAll('{files}', ''), layout.workspace.nearest(folder));
            command = { folder, commands: [...expanded, { env, words: [] }], runners: [] };
            for (const invocation of (0,invocations/* invocationsIn */.J3)(comparison.head, expanded, folder))
                command.runners.push(await runners.of(invocation));
            known.set(key, command);
        }
        commands.set(entry, command);
    }
    return commands;
}
async function changeLinker(linker) {
    const names = ['package.json', 'pnpm-workspace.yaml', ...Object.keys(resolve_workspace/* LOCKFILES */.JA)];
    if (!linker.comparison.differences.some(({ path }) => names.includes((0,paths/* nameOf */.Vb)(path))))
        return undefined;
    const { ChangeLinker } = await Promise.all(/* import() */[__webpack_require__.e(243), __webpack_require__.e(711)]).then(__webpack_require__.bind(__webpack_require__, 45711));
    return ChangeLinker.of(linker);
}
async function collect(surveyed, facts, catalog) {
    const { comparison, layout } = surveyed;
    const commands = await commandsOf(surveyed, catalog);
    const runners = surveyed.runners.all;
    const babel = await babelAliases(layout);
    const { resolver, stubs } = aliasedResolver(layout, runners, babel.aliases);
    for (const { projects } of runners) {
        for (const file of projects.flatMap((each) => setupModules(resolver, each)).flatMap(({ files }) => files))
            facts.markTestSide(file);
    }
    const sources = await readSources(layout.tree, layout.tree.paths, resolver);
    const linker = { facts, comparison, resolver, sources };
    linker.changes = await changeLinker(linker);
    const harmless = new Map([...babel.places, ...harmlessPlaces(runners)]);
    const keepsInlineTypes = runners.some(({ invocation }) => invocation.tool.name !== 'vitest');
    const link = (source) => {
        const isHarmless = (place) => harmless.get(source.path)?.has(place) === true || ((0,javascript_files/* isToolConfig */.vp)(source.path) && place === (0,paths/* folderOf */.yS)(source.path));
        linkImports(linker, source, keepsInlineTypes);
        (0,mentions/* linkMentions */.m)(linker, source.path, source.literals, isHarmless);
        const effects = new EffectLinker(linker, source.path, isHarmless);
        for (const effect of source.effects)
            effects.link(effect);
    };
    const settingsAt = (0,settings/* folderSettings */.i8)(linker);
    for (const source of sources.values()) {
        if (standsAlone(source.path))
            facts.understand(source.path);
        link(source);
        const settings = settingsAt((0,paths/* folderOf */.yS)(source.path));
        if (settings !== undefined)
            facts.depend(source.path, { to: settings, kind: 'is governed by' });
    }
    for (const { folder } of layout.workspace.manifests)
        settingsAt(folder);
    // A deleted data file is explained by the edges of the base, which the edit that dropped its use has removed.
    if (comparison.differences.some(({ path, status }) => status === 'deleted' && !facts.isAccounted(path))) {
        const modified = comparison.differences.filter(({ status }) => status === 'modified').map(({ path }) => path);
        const boundaries = facts.boundaries.length;
        for (const source of (await readSources(comparison.before, modified, resolver)).values())
            link(source);
        facts.boundaries.length = boundaries;
    }
    const projects = linkRunners(linker, runners, stubs);
    linkChecks(linker, commands, projects, surveyed.id);
    await linker.changes?.finish({ commands, projects, settingsAt });
}

// EXTERNAL MODULE: ./.build/evidence/javascript/resolve/tsconfig.js
var tsconfig = __webpack_require__(54824);
;// CONCATENATED MODULE: ./.build/evidence/javascript/index.js














const ID = 'javascript';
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
/** JavaScript and TypeScript, with Vue, Svelte, Astro and style sheets. */
const javascript = {
    id: ID,
    version: '2',
    async survey(comparison) {
        const { head, both: tree } = comparison;
        const workspace = await resolve_workspace/* Workspace */.aR.read(comparison);
        const tsconfigs = await tsconfig/* TsConfigs */.p.read(tree, workspace);
        const finder = new FileFinder(comparison, workspace, tsconfigs);
        const layout = {
            tree,
            workspace,
            tsconfigs,
            finder,
            isOutsidePackage: outsidePackageTest(tree, workspace),
        };
        const runners = new Runners(head, new Resolver(layout));
        await runners.discover();
        const packages = packagesOf(workspace);
        const listed = packages.filter((found) => found.listed).map(({ folder }) => folder);
        const suites = {};
        for (const { name, suite } of [
            ...testSuites(head, workspace, runners.all.filter((runner) => !isWrapped(head, workspace, runner))),
            ...scriptSuites(head, workspace, runners.all, listed),
        ])
            (0,surveys/* addSuite */.wR)(suites, name, suite);
        return {
            packages,
            suites,
            suiteGaps: unlistedGaps(runners.all),
            testFiles: head.paths.filter((path) => (0,javascript_files/* isTestLike */.en)(path) && !(0,test_side/* isFixture */.AQ)(path) && !(0,javascript_files/* isInstalled */.j$)(path)),
            setupSteps: (wanted) => setupSteps(head, workspace, wanted),
            collect: (facts, catalog) => collect({ id: ID, comparison, layout, runners }, facts, catalog),
        };
    },
};

;// CONCATENATED MODULE: ./.build/evidence/jvm/index.js

const isBuildFile = (path) => ['pom.xml', '.gradle', '.gradle.kts'].some((end) => path.endsWith(end));
/** Maven and Gradle, by module. */
const jvm = {
    id: 'jvm',
    version: '1',
    survey: async (comparison) => comparison.both.paths.some(isBuildFile) ? (await Promise.all(/* import() */[__webpack_require__.e(800), __webpack_require__.e(911)]).then(__webpack_require__.bind(__webpack_require__, 4292))).survey(comparison) : checks/* NOTHING_FOUND */.dO,
};

;// CONCATENATED MODULE: ./.build/evidence/mixed/index.js
/** How the checks of one language come to use the files of another. */
const mixed = {
    id: 'mixed',
    version: '1',
    async extend(gathered) {
        if (gathered.catalog.checked.size > 1)
            await (await __webpack_require__.e(/* import() */ 205).then(__webpack_require__.bind(__webpack_require__, 40205))).linkLanguages(gathered);
        return { gaps: [] };
    },
};

;// CONCATENATED MODULE: ./.build/evidence/python/index.js
const python_ID = 'python';
const NOTHING = {
    packages: [],
    suites: {},
    suiteGaps: [],
    testFiles: [],
    setupSteps: () => [],
    collect: async () => { },
};
/** Python, with pytest, unittest and Django's runner. */
const python = {
    id: python_ID,
    version: '1',
    async survey(comparison) {
        if (!comparison.both.paths.some((path) => path.endsWith('.py')))
            return NOTHING;
        const { survey } = await Promise.all(/* import() */[__webpack_require__.e(292), __webpack_require__.e(994)]).then(__webpack_require__.bind(__webpack_require__, 14994));
        return survey(python_ID, comparison);
    },
};

// EXTERNAL MODULE: ./.build/evidence/schemas/documents/search.js
var search = __webpack_require__(49470);
// EXTERNAL MODULE: ./.build/evidence/schemas/files.js
var files = __webpack_require__(8174);
// EXTERNAL MODULE: ./.build/core/plan/graph.js
var plan_graph = __webpack_require__(55994);
;// CONCATENATED MODULE: ./.build/evidence/schemas/link.js
// A change to a file is a change to every schema that refers to it. This carries it to the users of those schemas.



const isSure = ({ guess }) => !guess;
/** All that `starts` lead to, themselves included, each with the start that it was first reached from. */
function spread(starts, references, toward) {
    const next = (0,collections/* groupBy */.$z)(references, (reference) => reference[toward === 'from' ? 'to' : 'from']);
    const origins = new Map([...starts].sort().map((path) => [path, path]));
    for (const [path, origin] of origins) {
        for (const { [toward]: other } of next.get(path) ?? [])
            if (!origins.has(other))
                origins.set(other, origin);
    }
    return origins;
}
/** A direct edge heeds only a change to its own target, and a schema's meaning changes with what it refers to. */
function openDirectEdges({ facts, catalog }, schemas) {
    const twinsOf = (uses) => uses.filter(({ to, direct }) => direct && schemas.has(to)).map((edge) => ({ ...edge, direct: undefined }));
    const traits = { guess: true, passive: true };
    for (const { id, uses } of facts.graphNodes())
        for (const twin of twinsOf(uses))
            facts.depend(id, twin, traits);
    for (const { check } of catalog.entries)
        for (const twin of twinsOf(check.uses))
            check.uses.push(facts.target(twin, traits));
}
/**
 * A reference accounts for a changed file only when a check is known to use a schema above it, and no schema above
 * it has unknown users: code may load that one unseen, or be generated from it.
 */
function account({ facts, catalog, tree, isInert }, changed, references) {
    const graph = new plan_graph/* ReverseGraph */.$(facts.graphNodes());
    const checked = new Set(catalog.entries.flatMap(({ check }) => check.uses.map(({ to }) => to)));
    const sure = references.filter(isSure);
    const known = new Set(references.flatMap(({ from, to }) => [from, to]).filter((path) => graph.accountsFor(path)));
    const aboveUnknown = new Set(sure.filter(({ from, to }) => known.has(from) && !known.has(to)).map(({ from }) => from));
    const used = [...aboveUnknown].filter((path) => [...graph.reach([path]).keys()].some((id) => checked.has(id)));
    const explained = new Set([...known, ...spread(used, sure, 'to').keys()]);
    const loose = new Set(references.map(({ from }) => from).filter((path) => !explained.has(path) && !isInert(path)));
    const doubted = spread(loose, references, 'to');
    const trusted = [...changed].filter((path) => explained.has(path) && !isInert(path));
    for (const to of trusted)
        if (!doubted.has(to) && (0,files/* isSchemaPart */.BZ)(tree, to))
            facts.target({ to, kind: 'refers to' });
    return [...spread(trusted, sure, 'from')]
        .filter(([path]) => loose.has(path) && !changed.has(path))
        .map(([path, origin]) => ({
        code: 'unaccounted-path',
        path,
        detail: `Nothing shows what depends on ${path}, which takes in ${origin}.`,
        fix: 'List it under the `inputs` of the checks that use it, or under `policy.inert` if none does.',
    }));
}
/** Adds the references that the change passes over. Returns a gap for each schema on the way whose users are unknown. */
function linkReferences(gathered, all) {
    const changed = new Set(gathered.comparison.differences.map(({ path }) => path));
    const affected = spread(changed, all, 'from');
    const passed = all.filter(({ from, to }) => from !== to && affected.has(to));
    if (passed.length === 0)
        return [];
    const references = [...(0,collections/* groupBy */.$z)(passed, ({ from, to }) => `${from}\0${to}`).values()].flatMap((alike) => alike.find(isSure) ?? alike.slice(0, 1));
    for (const { from, to, kind, line } of references)
        gathered.facts.depend(from, { to, kind, line: line?.() }, { guess: true, passive: true });
    openDirectEdges(gathered, new Set(references.map(({ from }) => from)));
    return account(gathered, changed, references);
}

// EXTERNAL MODULE: ./.build/evidence/schemas/reference.js
var reference = __webpack_require__(2132);
;// CONCATENATED MODULE: ./.build/evidence/schemas/index.js




/** A link or a submodule may stand for a file of any sort. */
function changesDetour({ differences, head, before }) {
    return differences.some(({ path }) => [head, before].some((tree) => tree.has(path) && !tree.isFile(path)));
}
async function protoReferences(comparison) {
    const matters = changesDetour(comparison) || comparison.differences.some(({ path }) => (0,files/* isProto */.P3)(path) || (0,files/* isBufConfig */.WE)(path));
    if (!matters || !comparison.both.paths.some(files/* isProto */.P3))
        return [];
    const { readImports } = await Promise.all(/* import() */[__webpack_require__.e(243), __webpack_require__.e(427)]).then(__webpack_require__.bind(__webpack_require__, 71427));
    return readImports(comparison);
}
async function documentReferences(comparison) {
    const changed = comparison.differences.map(({ path }) => path);
    if (!changed.some(files/* mayBeSchema */.YR) && !changesDetour(comparison) && !(await (0,search/* mayBeReferredTo */.f)(comparison.both, changed)))
        return [];
    const { readReferences } = await Promise.all(/* import() */[__webpack_require__.e(243), __webpack_require__.e(868)]).then(__webpack_require__.bind(__webpack_require__, 23868));
    return readReferences(comparison);
}
/** OpenAPI, AsyncAPI, JSON Schema and protobuf. It reads them only when the change could reach one. */
const schemas = {
    id: 'schemas',
    version: '1',
    async extend(gathered) {
        const { comparison } = gathered;
        const references = [...(await protoReferences(comparison)), ...(await documentReferences(comparison))];
        return { gaps: linkReferences(gathered, references.concat((0,reference/* linksToSchemas */.FG)(comparison.both, references))) };
    },
};

;// CONCATENATED MODULE: ./.build/evidence/providers.js







const PROVIDERS = [javascript, python, go, cargo, jvm];
/** They run in this order, after the providers. */
const SUPPLEMENTS = [mixed, schemas];


/***/ }),

/***/ 49470:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ mayBeReferredTo),
/* harmony export */   t: () => (/* binding */ schemaText)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40229);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22720);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15677);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8174);
// Tells from their bytes which few of a repository's JSON and YAML files are worth parsing.




const LARGE_BYTES = 64 * 1024;
const API_PATH = /api|swagger|oas|schema|spec|contract/i;
/** The keys by which a document can take in a file that is no document. */
const EMBEDDING_KEYS = ['$ref', 'externalValue'];
const KEYS = [
    ...EMBEDDING_KEYS,
    '$id',
    '$schema',
    '$self',
    '$dynamicRef',
    '$recursiveRef',
    'discriminator',
    'operationRef',
    '\\u0024',
];
function textWith(keys, content) {
    const isUtf16 = content[0] === 0xff || content[0] === 0xfe;
    const searched = isUtf16 ? (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeText */ .g7)(content) : content;
    return keys.some((key) => searched.includes(key)) ? (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeText */ .g7)(content) : undefined;
}
/** The text, if it may hold a reference or an identifier. */
function schemaText(content) {
    return textWith(KEYS, content);
}
/**
 * Whether some document may refer to one of these files, which are not documents: an API description can take in
 * prose, examples and code samples. Most changes are of this sort, so large data files are passed over.
 */
async function mayBeReferredTo(tree, paths) {
    if (paths.length === 0)
        return false;
    const documents = tree.paths.filter(_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isDocument */ .wz);
    const large = new Set(await tree.largerThan(LARGE_BYTES, documents.filter((path) => !API_PATH.test(path))));
    // A name may be percent-encoded, which leaves its extension as it is.
    const endings = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(paths.map((path) => (path.endsWith('.json') ? (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(path) : (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .extensionOf */ .je)(path) || (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(path))));
    const ending = new RegExp(`(?:${endings.map(_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeRegExp */ .Nt).join('|')})(?!\\w)`, 'i');
    let found = false;
    await tree.scan(documents.filter((path) => !large.has(path)), (_, content) => (found ||= ending.test(textWith(EMBEDDING_KEYS, content) ?? '')));
    return found;
}


/***/ }),

/***/ 8174:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BZ: () => (/* binding */ isSchemaPart),
/* harmony export */   P3: () => (/* binding */ isProto),
/* harmony export */   WE: () => (/* binding */ isBufConfig),
/* harmony export */   YR: () => (/* binding */ mayBeSchema),
/* harmony export */   wz: () => (/* binding */ isDocument)
/* harmony export */ });
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22720);

const DOCUMENT = /\.(json[c5]?|ya?ml|(json)?schema|openapi|oas)$/i;
const LOCKFILE = /^(package-lock|npm-shrinkwrap|pnpm-lock)\./;
const BUF_CONFIG = /^buf\.(work(\.yaml)?|yaml|mod|lock)$/;
/** A JSON or YAML file that may be a schema or a part of one. */
function isDocument(path) {
    return DOCUMENT.test(path) && !LOCKFILE.test((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path));
}
/** A document that is not a package's manifest, which a schema may only take a value from. */
function mayBeSchema(path) {
    return isDocument(path) && ((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path) !== 'package.json' || /schema/i.test(path));
}
function isProto(path) {
    return (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .extensionOf */ .je)(path) === '.proto';
}
function isBufConfig(path) {
    return BUF_CONFIG.test((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path));
}
/** Not so a code sample or a manifest: that a schema shows it says nothing of who else uses it. */
function isSchemaPart(tree, path) {
    const kind = tree.entry(path)?.kind;
    return (mayBeSchema(path) ||
        isProto(path) ||
        kind === 'symlink' ||
        (kind === 'file' && ['', '.avsc'].includes((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .extensionOf */ .je)(path))));
}


/***/ }),

/***/ 2132:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FG: () => (/* binding */ linksToSchemas),
/* harmony export */   Fd: () => (/* binding */ aliasFinder),
/* harmony export */   Tl: () => (/* binding */ filesAt)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40229);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22720);


/** What stands at a path: the file or submodule, and the symbolic links on the way. */
function filesAt(tree, path) {
    if (path === undefined)
        return [];
    const destination = tree.follow(path);
    return tree.has(destination.path) ? [destination.path, ...destination.links] : destination.links;
}
/** Finds the paths under which a file can be opened: its own, and those through a symbolic link. */
function aliasFinder(tree) {
    const linksTo = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(tree.symlinks, (link) => tree.follow(link).path);
    return (path) => [
        path,
        ...[path, ...(0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .foldersUpFrom */ .tD)((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(path)).slice(0, -1)].flatMap((target) => (linksTo.get(target) ?? []).map((link) => link + path.slice(target.length))),
    ];
}
/** Whoever uses a symbolic link to a schema uses that schema. */
function linksToSchemas(tree, references) {
    const schemas = new Set(references.map(({ from }) => from));
    return tree.symlinks
        .map((from) => ({ from, to: tree.follow(from).path, kind: 'links to' }))
        .filter(({ to }) => schemas.has(to));
}


/***/ }),

/***/ 25304:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kf: () => (/* binding */ commandsOf),
/* harmony export */   Tg: () => (/* binding */ shellLine),
/* harmony export */   kX: () => (/* binding */ programName)
/* harmony export */ });
/* harmony import */ var shell_quote__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26591);
/* harmony import */ var _path_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86247);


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
/** The simple commands of a shell line, in order. A variable's value is `ANY`. */
function commandsOf(line) {
    const groups = [[]];
    let redirected = false;
    try {
        for (const token of (0,shell_quote__WEBPACK_IMPORTED_MODULE_0__.parse)(line
            .replace(/\\\r?\n/g, ' ')
            .replace(/\r?\n|`/g, ';')
            .replace(/\s\d(?=>)/g, ' '), () => _path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY */ .x4)) {
            const word = typeof token === 'string' ? token : 'pattern' in token ? token.pattern : undefined;
            const operator = typeof token === 'object' && 'op' in token ? token.op : '';
            if (word !== undefined && !redirected)
                groups.at(-1)?.push(word);
            redirected = operator.startsWith('>');
            if (word === undefined && !redirected && operator !== '<')
                groups.push([]);
        }
    }
    catch {
        return [{ env: {}, words: [_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY */ .x4] }];
    }
    return groups.map(commandOf).filter(({ words }) => words.length > 0);
}
/** The name by which a program is known, whatever path or extension it is called with. */
function programName(word) {
    return (word.split(/[/\\]/).at(-1) ?? '').replace(/\.(c?js|mjs|cmd|exe)$/, '');
}
/** Double quotes mean the same to sh and to cmd.exe. */
function shellLine(words) {
    return words
        .map((word) => (/^([\w@%+=:,./-]|\{\w+\})+$/.test(word) ? word : `"${word.replace(/["\\$`]/g, '\\$&')}"`))
        .join(' ');
}


/***/ }),

/***/ 67685:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ak: () => (/* binding */ surveyAll),
/* harmony export */   YG: () => (/* binding */ providerFailure),
/* harmony export */   e0: () => (/* binding */ discoveryGaps),
/* harmony export */   g6: () => (/* binding */ discoveredSuites),
/* harmony export */   wR: () => (/* binding */ addSuite)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8005);
/* harmony import */ var _ecosystems_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15905);


function providerFailure({ id }, error) {
    return { code: 'provider-failed', detail: `The ${id} evidence could not be gathered: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}` };
}
/** Labels the packages, and gives an ecosystem no more say in the plan than the catalog gives it. */
function ofEcosystem({ id }, survey) {
    if (!(0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_0__/* .isEcosystem */ .fI)(id))
        return survey;
    return {
        ...survey,
        packages: survey.packages.map((found) => ({ ...found, ecosystem: id })),
        async collect(facts, catalog) {
            if (catalog.checked.has(id))
                await survey.collect(facts, catalog);
            else if (catalog.ecosystems.has(id))
                await facts.guessing(() => survey.collect(facts, catalog));
        },
    };
}
async function surveyAll(providers, comparison) {
    const surveys = { done: [], failures: [] };
    for (const provider of providers) {
        try {
            surveys.done.push({ provider, survey: ofEcosystem(provider, await provider.survey(comparison)) });
        }
        catch (error) {
            surveys.failures.push(providerFailure(provider, error));
        }
    }
    return surveys;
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
            const isMistakable = suite.each === 'package' && (0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_0__/* .isEcosystem */ .fI)(id) && (0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_0__/* .ecosystemOfSuite */ .qD)(suite, packages) !== id;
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

/***/ 6002:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AQ: () => (/* binding */ isFixture),
/* harmony export */   QO: () => (/* binding */ isTestSide),
/* harmony export */   TN: () => (/* binding */ TEST_SIDE_GLOBS),
/* harmony export */   hl: () => (/* binding */ isTestFile)
/* harmony export */ });
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22720);
// Which files belong to tests and not to the product, going by the names that every ecosystem gives them.

const FIXTURE_FOLDERS = ['fixtures', 'fixture', '__fixtures__', '__testfixtures__', 'test-fixtures', 'testdata'];
const TEST_FOLDERS = [...FIXTURE_FOLDERS, 'test', 'tests', '__tests__', 'spec', 'e2e', '__mocks__', '__snapshots__'];
const TEST_MARKS = ['test', 'spec', 'test-d', 'spec-d'];
/** Python's and Go's. A `*` is any part of a file's name. */
const TEST_NAMES = ['test_*.py', '*_test.py', 'conftest.py', '*_test.go'];
const NAMES = TEST_NAMES.map((name) => name.replace('.', '\\.').replace('*', '[^/]*')).join('|');
const FIXTURE = new RegExp(`(^|/)(${FIXTURE_FOLDERS.join('|')})/`);
const TEST_SIDE = new RegExp(`(^|/)((${TEST_FOLDERS.join('|')})/|(${NAMES})$)|\\.(${TEST_MARKS.join('|')})\\.[^/]*$`);
const TEST_SIDE_GLOBS = [
    `**/{${TEST_FOLDERS.join(',')}}/**/*`,
    `**/*.{${TEST_MARKS.join(',')}}.*`,
    `**/{${TEST_NAMES.join(',')}}`,
];
function isTestSide(path) {
    return TEST_SIDE.test(path);
}
/** A test by its own name, and not a helper or fixture beside it. */
function isTestFile(path) {
    return isTestSide((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path)) && (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path) !== 'conftest.py';
}
/** Input to tests, even where it looks like a project or a test of its own. */
function isFixture(path) {
    return FIXTURE.test(path);
}


/***/ }),

/***/ 53800:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fo: () => (/* binding */ requireCommit),
/* harmony export */   Ki: () => (/* binding */ remoteDefaultBranch),
/* harmony export */   O$: () => (/* binding */ mergeBaseWith),
/* harmony export */   bq: () => (/* binding */ namedBase),
/* harmony export */   pr: () => (/* binding */ noBase),
/* harmony export */   px: () => (/* binding */ defaultBase)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8005);

function noBase(why, history) {
    return {
        commits: [],
        why: history?.fetchTrouble ? `${why} (${history.fetchTrouble})` : why,
        failed: history?.fetchTrouble !== undefined,
    };
}
async function mergeBaseWith(history, name, tip, head) {
    if (tip === undefined)
        return noBase(`${name} could not be fetched`, history);
    const commits = await history.mergeBases(tip, head);
    return commits.length > 0
        ? { commits, why: `the merge base with ${name}` }
        : noBase(`no history is shared with ${name}`, history);
}
async function requireCommit(history, revision) {
    const commit = await history.resolve(revision);
    if (commit !== undefined)
        return commit;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`"${revision}" is not a commit of this repository. Check the spelling, or fetch it first.`);
}
/** The base that a user named: what `head` adds to it, as a pull request would show. */
async function namedBase(history, revision, head, exact) {
    const tip = await requireCommit(history, revision);
    if (exact || head === undefined)
        return { commits: [tip], why: revision };
    const base = await mergeBaseWith(history, revision, tip, head);
    return base.commits.includes(tip) ? { commits: [tip], why: revision } : base;
}
/** Such as `origin/main`, where the clone has recorded it. */
function remoteDefaultBranch(git) {
    return git.find(['symbolic-ref', '--quiet', '--short', 'refs/remotes/origin/HEAD']);
}
/** With no base named: the merge base with the default branch, as far as this clone knows it. */
async function defaultBase(git, history, head) {
    if (head === undefined)
        return noBase('the repository has no commit yet');
    const remoteDefault = await remoteDefaultBranch(git);
    for (const name of [remoteDefault, 'origin/main', 'origin/master', 'main', 'master']) {
        const tip = name === undefined ? undefined : await history.commitAt(name);
        if (name !== undefined && tip !== undefined)
            return mergeBaseWith(history, name, tip, head);
    }
    return noBase('no default branch was found; name one with --base');
}


/***/ }),

/***/ 82437:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ GitBlobs)
/* harmony export */ });
/* unused harmony export RevisitedBlobs */
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40229);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8005);


const NEWLINE = 10;
/** Splits the output of `git cat-file --batch`, which arrives in chunks of any size. */
function batchReader(onBlob) {
    let pending = [];
    let pendingSize = 0;
    let wantedSize = 0;
    return (chunk) => {
        pending.push(chunk);
        pendingSize += chunk.length;
        if (pendingSize < wantedSize)
            return;
        const data = pending.length === 1 ? chunk : Buffer.concat(pending);
        let start = 0;
        for (wantedSize = 0;;) {
            const headerEnd = data.indexOf(NEWLINE, start);
            if (headerEnd < 0)
                break;
            const [id = '', , size] = data.toString('latin1', start, headerEnd).split(' ');
            if (size === undefined)
                throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`The git object ${id} is missing. Fetch again, or clone afresh.`);
            const end = headerEnd + 1 + Number(size);
            if (end >= data.length) {
                wantedSize = end + 1 - start;
                break;
            }
            onBlob(id, data.subarray(headerEnd + 1, end));
            start = end + 1;
        }
        pending = start < data.length ? [data.subarray(start)] : [];
        pendingSize = data.length - start;
    };
}
/** Reads each of a repository's blobs once. */
class GitBlobs {
    git;
    contents = new Map();
    constructor(git) {
        this.git = git;
    }
    load(ids, onBlob) {
        return this.scan(ids, (id, content) => {
            this.contents.set(id, content);
            onBlob?.(id, content);
        });
    }
    async scan(ids, onBlob) {
        const missing = [];
        for (const id of (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(ids)) {
            const content = this.contents.get(id);
            if (content)
                onBlob(id, content);
            else
                missing.push(id);
        }
        if (missing.length === 0)
            return;
        await this.git.stream(['cat-file', '--batch', '--buffer'], batchReader(onBlob), {
            input: `${missing.join('\n')}\n`,
        });
    }
    async sizes(ids) {
        if (ids.length === 0)
            return [];
        const input = `${ids.join('\n')}\n`;
        return (await this.git.text(['cat-file', '--batch-check=%(objectsize)', '--buffer'], { input }))
            .split('\n')
            .map(Number);
    }
    /** Costs a process, unless the blob was loaded. */
    get(id) {
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .ensure */ .D8)(this.contents, id, () => this.git.bytesSync(['cat-file', 'blob', id]));
    }
}
/** For a walk through history, where each commit asks again for most of what the last one did. */
class RevisitedBlobs extends (/* unused pure expression or super */ null && (GitBlobs)) {
    derived = new WeakMap();
    knownSizes = new Map();
    async sizes(ids) {
        const missing = unique(ids).filter((id) => !this.knownSizes.has(id));
        const found = await super.sizes(missing);
        missing.forEach((id, index) => this.knownSizes.set(id, found[index] ?? Number.NaN));
        return ids.map((id) => this.knownSizes.get(id) ?? Number.NaN);
    }
    scan(ids, onBlob) {
        return super.scan(ids, (id, content) => {
            this.contents.set(id, content);
            onBlob(id, content);
        });
    }
    forget(ids) {
        for (const id of ids)
            this.contents.delete(id);
    }
}


/***/ }),

/***/ 338:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  UD: () => (/* binding */ compare),
  RV: () => (/* binding */ withoutAdded)
});

// UNUSED EXPORTS: comparisonOf

// EXTERNAL MODULE: ./.build/core/collections.js
var collections = __webpack_require__(40229);
// EXTERNAL MODULE: ./.build/git/blobs.js
var git_blobs = __webpack_require__(82437);
// EXTERNAL MODULE: ./.build/git/tree.js
var tree = __webpack_require__(97749);
;// CONCATENATED MODULE: ./.build/git/diff.js

const DIFF = ['diff-tree', '-r', '-z', '--raw', '--no-abbrev', '--no-renames', '--ignore-submodules=none'];
function differenceOf(record, path) {
    const [mode = '', , id = '', , letter] = record.slice(1).split(' ');
    if (letter === 'A')
        return { path, status: 'added' };
    return { path, status: letter === 'D' ? 'deleted' : 'modified', before: (0,tree/* entryOf */.M)(mode, id) };
}
/** Every path that differs from any of `bases`. A move is a deletion and an addition; a new mode is a change. */
async function differences(git, bases, head) {
    const found = new Map();
    for (const base of bases) {
        const fields = (await git.output([...DIFF, base, head])).split('\0');
        for (let index = 0; index + 1 < fields.length; index += 2) {
            const [record = '', path = ''] = [fields[index], fields[index + 1]];
            const [difference, earlier] = [differenceOf(record, path), found.get(path)];
            const [, mode = '', , id = ''] = record.split(' ');
            if (!earlier)
                found.set(path, difference);
            // No one version of a lockfile or manifest stands for two. With the head's own, it counts as edited anywhere.
            else if (earlier.status === 'modified' && earlier.before?.id !== difference.before?.id)
                earlier.before = (0,tree/* entryOf */.M)(mode, id);
        }
    }
    return [...found.values()];
}
/** What each commit changed since the parent that is given with it, from one process. */
async function differencesByCommit(git, pairs) {
    const input = pairs.map((pair) => `${pair.join(' ')}\n`).join('');
    const fields = (await git.output([...DIFF, '--stdin'], { input })).split('\0');
    const found = new Map();
    let current = [];
    for (let index = 0; index + 1 < fields.length; index++) {
        const field = fields[index] ?? '';
        if (field.startsWith(':'))
            current.push(differenceOf(field, fields[++index] ?? ''));
        else
            found.set(field, (current = []));
    }
    return found;
}

;// CONCATENATED MODULE: ./.build/git/comparison.js




/** `touched` are paths to count as modified although the trees agree on them. */
async function compare(git, bases, treeish, touched = []) {
    const blobs = new git_blobs/* GitBlobs */.L(git);
    const [head, found] = await Promise.all([tree/* Tree */.P.read(git, blobs, treeish), differences(git, bases, treeish)]);
    const extra = touched
        .filter((path) => !found.some((difference) => difference.path === path))
        .map((path) => ({ path, status: 'modified', before: head.entry(path) }));
    return comparisonOf(head, [...found, ...extra]);
}
async function comparisonOf(head, all) {
    const earlier = all.flatMap(({ path, before }) => (before ? [[path, before]] : []));
    const before = head.of(new Map(earlier));
    await before.load(before.symlinks);
    const added = all.filter(({ status }) => status === 'added').map(({ path }) => path);
    return {
        head,
        both: head.with(new Map(earlier.filter(([path]) => !head.has(path)))),
        before,
        base: (0,collections/* once */.Oo)(() => head.with(new Map(earlier), added)),
        differences: all,
    };
}
/** The comparison as it would be if these added files were not there. */
function withoutAdded(comparison, paths) {
    const added = paths.filter((path) => !comparison.before.has(path));
    return {
        ...comparison,
        head: comparison.head.with(new Map(), added),
        both: comparison.both.with(new Map(), added),
        differences: comparison.differences.filter(({ path }) => !added.includes(path)),
    };
}


/***/ }),

/***/ 15729:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ Git),
/* harmony export */   X: () => (/* binding */ GitError)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8005);



/** Git ran and refused. */
class GitError extends _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo {
    status;
    stderr;
    name = 'GitError';
    constructor(args, status, stderr) {
        const lines = stderr.trim().split('\n');
        const cause = lines.find((line) => /^(fatal|error):/.test(line)) ?? lines.at(-1);
        super(`git ${args[0]} failed: ${cause?.replace(/^\w+: /, '') || `exit status ${status}`}`);
        this.status = status;
        this.stderr = stderr;
    }
}
function startError(error) {
    const missing = 'code' in error && error.code === 'ENOENT';
    return missing ? new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('git was not found. Install it, and put it on the PATH.') : error;
}
/** The one way that Alibi runs git: argument arrays, no prompts, and a failure is always an error. */
class Git {
    root;
    gitFolder;
    env;
    constructor(root, gitFolder, env) {
        this.root = root;
        this.gitFolder = gitFolder;
        this.env = { ...env, GIT_TERMINAL_PROMPT: '0', GCM_INTERACTIVE: 'Never', GIT_OPTIONAL_LOCKS: '0', LC_ALL: 'C' };
    }
    /** The repository that holds `folder`. */
    static async open(folder) {
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(folder))
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`The folder ${folder} does not exist. Check its name.`);
        try {
            const answer = await new Git(folder, '', process.env).text([
                'rev-parse',
                '--absolute-git-dir',
                '--show-toplevel',
            ]);
            const [gitFolder = '', root = ''] = answer.split('\n');
            return new Git(root, gitFolder, process.env);
        }
        catch (error) {
            if (!(error instanceof GitError))
                throw error;
            if (error.stderr.includes('safe.directory')) {
                throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`git distrusts ${folder}, which another user owns. Add it to git's safe.directory setting.`);
            }
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${folder} is not in a git checkout. Run Alibi inside one; in a workflow, after actions/checkout.`);
        }
    }
    withEnv(env) {
        return new Git(this.root, this.gitFolder, { ...this.env, ...env });
    }
    /** Hands over the output as it comes, so that git and the caller work at once. */
    stream(args, onData, options = {}) {
        return new Promise((resolve, reject) => {
            const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('git', args, { cwd: this.root, env: { ...this.env, ...options.env } });
            const timer = options.timeoutMs === undefined ? undefined : setTimeout(() => child.kill(), options.timeoutMs);
            let stderr = '';
            child.stderr.setEncoding('utf8').on('data', (text) => (stderr += text));
            child.stdout.on('data', (chunk) => {
                try {
                    onData(chunk);
                }
                catch (error) {
                    child.stdout.destroy();
                    reject(error);
                }
            });
            // Git may exit before it has read its input; its status tells why.
            child.stdin.on('error', () => { }).end(options.input);
            child.on('error', (error) => reject(startError(error)));
            child.on('exit', () => clearTimeout(timer));
            child.on('close', (status) => (status === 0 ? resolve() : reject(new GitError(args, status, stderr))));
        });
    }
    async output(args, options) {
        const chunks = [];
        await this.stream(args, (chunk) => chunks.push(chunk), options);
        return Buffer.concat(chunks).toString();
    }
    async text(args, options) {
        return (await this.output(args, options)).replace(/\n$/, '');
    }
    /** For commands whose exit status 1 means "there is none". */
    async find(args) {
        try {
            return await this.text(args);
        }
        catch (error) {
            if (error instanceof GitError && error.status === 1)
                return undefined;
            throw error;
        }
    }
    bytesSync(args) {
        const result = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('git', args, { cwd: this.root, env: this.env, maxBuffer: Infinity });
        if (result.error)
            throw startError(result.error);
        if (result.status !== 0)
            throw new GitError(args, result.status, result.stderr.toString());
        return result.stdout;
    }
}


/***/ }),

/***/ 16017:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ History)
/* harmony export */ });
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15729);

const FETCH_TIMEOUT_MS = 300_000;
const DEEPENING_STEPS = ['--deepen=50', '--deepen=500', '--unshallow'];
function isObjectId(text) {
    return /^([0-9a-f]{40}|[0-9a-f]{64})$/.test(text) && /[^0]/.test(text);
}
function configEnv(config) {
    const first = Number(process.env['GIT_CONFIG_COUNT'] ?? 0);
    const entries = Object.entries(config);
    return Object.fromEntries([
        ['GIT_CONFIG_COUNT', String(first + entries.length)],
        ...entries.flatMap(([key, value], index) => [
            [`GIT_CONFIG_KEY_${first + index}`, key],
            [`GIT_CONFIG_VALUE_${first + index}`, value],
        ]),
    ]);
}
/** Commits and their ancestry, fetching what a shallow checkout lacks. */
class History {
    git;
    remote;
    /** What git said when a fetch last failed. */
    fetchTrouble;
    constructor(git, remote = {}) {
        this.git = git;
        this.remote = remote;
    }
    async commitAt(revision) {
        try {
            return await this.git.text(['rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`]);
        }
        catch (error) {
            if (error instanceof _git_js__WEBPACK_IMPORTED_MODULE_0__/* .GitError */ .X)
                return undefined;
            throw error;
        }
    }
    /** Read from the commit itself: elsewhere git hides the parents at a shallow checkout's edge. */
    async parentsOf(commit) {
        const [header = ''] = (await this.git.text(['cat-file', 'commit', commit])).split('\n\n');
        return [...header.matchAll(/^parent (\w+)$/gm)].map(([, id = '']) => id);
    }
    async isShallow() {
        return (await this.git.text(['rev-parse', '--is-shallow-repository'])) === 'true';
    }
    /** The commit with this id, fetched if it is not here. */
    async obtain(id) {
        if (!isObjectId(id))
            return undefined;
        return (await this.commitAt(id)) ?? this.fetchTip(id);
    }
    /** Where the remote's branch is now. Failing that, where it was at the last fetch. */
    async branchTip(branch) {
        return (await this.fetchTip(`refs/heads/${branch}`)) ?? this.commitAt(`refs/remotes/origin/${branch}`);
    }
    /** Any revision that a user may write, such as `main` or `HEAD~3`. Only a shallow checkout is fetched into. */
    async resolve(revision) {
        const known = await this.commitAt(revision);
        if (known !== undefined)
            return known;
        const [, name = '', steps = ''] = /^([^~^]*)(.*)$/s.exec(revision) ?? [];
        let start = (await this.commitAt(name)) ?? (await this.commitAt(`refs/remotes/origin/${name}`));
        if (start === undefined && /^\w[\w./-]*$/.test(name) && (await this.isShallow())) {
            start = await this.fetchTip(name.replace(/^origin\//, ''));
        }
        return start === undefined ? undefined : this.deepenUntil([start], () => this.commitAt(start + steps));
    }
    /** Every best common ancestor; none for unrelated histories. */
    async mergeBases(a, b) {
        const bases = await this.deepenUntil([a, b], () => this.git.find(['merge-base', '--all', a, b]));
        return bases?.split('\n').sort() ?? [];
    }
    async deepenUntil(tips, look) {
        let found = await look();
        for (const step of DEEPENING_STEPS) {
            if (found !== undefined || !(await this.isShallow()))
                break;
            // One tip at a time if need be: the remote refuses all when one is a commit that was only made here.
            if (!(await this.fetch([step], tips)) && tips.length > 1)
                for (const tip of tips)
                    await this.fetch([step], [tip]);
            found = await look();
        }
        return found;
    }
    async fetchTip(source) {
        // A depth would make a complete clone shallow.
        const depth = (await this.isShallow()) ? ['--depth=1'] : [];
        return (await this.fetch(depth, [source])) ? this.commitAt('FETCH_HEAD') : undefined;
    }
    async fetch(options, sources) {
        const { fallbackConfig, onFetch } = this.remote;
        onFetch?.([...sources, ...options].join(' '));
        const args = [
            'fetch',
            '--quiet',
            '--no-tags',
            '--no-recurse-submodules',
            '--refmap=',
            ...options,
            'origin',
            ...sources,
        ];
        for (const env of [{}, ...(fallbackConfig ? [configEnv(fallbackConfig)] : [])]) {
            try {
                await this.git.text(args, { env, timeoutMs: FETCH_TIMEOUT_MS });
                return true;
            }
            catch (error) {
                if (!(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_0__/* .GitError */ .X))
                    throw error;
                this.fetchTrouble = error.message;
            }
        }
        return false;
    }
}


/***/ }),

/***/ 97749:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ entryOf),
/* harmony export */   P: () => (/* binding */ Tree)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40229);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22720);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15677);



const KINDS = { '100755': 'executable', '120000': 'symlink', '160000': 'submodule' };
const MOST_LINKS = 32;
function entryOf(mode, id) {
    return { kind: KINDS[mode] ?? 'file', id };
}
/** The files of one commit, with no checkout. */
class Tree {
    entries;
    blobs;
    paths;
    symlinks;
    hasDetours;
    folders = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .once */ .Oo)(() => {
        const children = new Map([['', []]]);
        for (const path of this.paths) {
            for (let child = path;; child = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(child)) {
                const folder = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(child);
                const known = children.has(folder);
                (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .append */ .BC)(children, folder, child);
                if (known)
                    break;
            }
        }
        return children;
    });
    constructor(entries, blobs) {
        this.entries = entries;
        this.blobs = blobs;
        this.paths = [...entries.keys()];
        const detours = this.paths.filter((path) => !this.isFile(path));
        this.symlinks = detours.filter((path) => entries.get(path)?.kind === 'symlink');
        this.hasDetours = detours.length > 0;
    }
    static async read(git, blobs, treeish) {
        const listing = await git.output(['ls-tree', '-r', '-z', '--full-tree', treeish]);
        const entries = new Map();
        for (const line of listing.split('\0').slice(0, -1)) {
            const tab = line.indexOf('\t');
            entries.set(line.slice(tab + 1), entryOf(line.slice(0, 6), line.slice(line.lastIndexOf(' ', tab) + 1, tab)));
        }
        const tree = new Tree(entries, blobs);
        await tree.load(tree.symlinks);
        return tree;
    }
    /** This tree, with `others` added or put in place of its own entries. */
    with(others, removed = []) {
        if (others.size === 0 && removed.length === 0)
            return this;
        const entries = new Map([...this.entries, ...others]);
        for (const path of removed)
            entries.delete(path);
        return new Tree(entries, this.blobs);
    }
    /** This tree in the order in which git would list it, which `with` does not keep. */
    sorted() {
        const keyed = [...this.entries].map((pair) => ({ pair, key: Buffer.from(pair[0]) }));
        return this.of(new Map(keyed.sort((a, b) => a.key.compare(b.key)).map(({ pair }) => pair)));
    }
    /** A tree of `others` alone. */
    of(others) {
        return new Tree(others, this.blobs);
    }
    entry(path) {
        return this.entries.get(path);
    }
    has(path) {
        return this.entries.has(path);
    }
    isFile(path) {
        const kind = this.entries.get(path)?.kind;
        return kind === 'file' || kind === 'executable';
    }
    isFolder(path) {
        return this.folders().has(path);
    }
    /** The paths of the files and folders directly in `folder`. */
    children(folder) {
        return this.folders().get(folder) ?? [];
    }
    filesIn(folder) {
        return this.children(folder).filter((path) => this.has(path));
    }
    filesUnder(folder) {
        const files = [];
        const folders = new Set([folder]);
        for (const current of folders) {
            for (const child of this.children(current)) {
                if (this.has(child))
                    files.push(child);
                if (this.isFolder(child))
                    folders.add(child);
            }
        }
        return files;
    }
    /** Resolves symbolic links. A loop, or a link that leaves the repository, leads no further than `path`. */
    follow(path) {
        const links = [];
        if (!this.hasDetours)
            return { path, links };
        let current = '';
        for (let rest = path.split('/'), segment = rest.shift(); segment !== undefined; segment = rest.shift()) {
            current = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .inFolder */ ._z)(current, segment);
            const kind = this.entries.get(current)?.kind;
            if (kind === 'submodule')
                break;
            if (kind !== 'symlink')
                continue;
            const written = this.text(current);
            const target = written.startsWith('/') ? undefined : (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .joinPath */ .uJ)((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(current), written);
            if (links.push(current) > MOST_LINKS || target === undefined)
                return { path, links: [] };
            rest = [...target.split('/'), ...rest];
            current = '';
        }
        return { path: current, links };
    }
    /** Reads many files at once, so that `bytes` and `text` need no process for them. */
    load(paths, onFile) {
        return this.readMany('load', paths, onFile);
    }
    /** Reads many files at once, and keeps none. */
    scan(paths, onFile) {
        return this.readMany('scan', paths, onFile);
    }
    readMany(how, paths, onFile) {
        const readable = paths.filter((path) => (this.entries.get(path)?.kind ?? 'submodule') !== 'submodule');
        const pathsById = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(readable, (path) => this.entries.get(path)?.id ?? '');
        return this.blobs[how]([...pathsById.keys()], (id, content) => pathsById.get(id)?.forEach((path) => onFile?.(path, content)));
    }
    /** Those of the files that hold more than `bytes`, found without reading them. */
    async largerThan(bytes, paths) {
        const files = paths.filter((path) => this.isFile(path));
        const sizes = await this.blobs.sizes(files.map((path) => this.entries.get(path)?.id ?? ''));
        return files.filter((_, index) => (sizes[index] ?? 0) > bytes);
    }
    bytes(path) {
        const entry = this.entries.get(path);
        if (!entry)
            throw new Error(`${path} is not in the tree`);
        return this.blobs.get(entry.id);
    }
    /**
     * What `read` makes of a file. Over a walk through history it is made once for each blob at each path, so `read`
     * must be a lasting function of its arguments alone, and a result that someone changes must fail `isIntact`.
     */
    derive(path, read, isIntact) {
        const { derived } = this.blobs;
        const entry = this.entries.get(path);
        if (!derived || !entry)
            return read(path, this.bytes(path));
        let results = derived.get(entry);
        if (!results)
            derived.set(entry, (results = new Map()));
        if (results.has(read) && isIntact?.(results.get(read)) === false)
            results.delete(read);
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .ensure */ .D8)(results, read, () => read(path, this.bytes(path)));
    }
    text(path) {
        return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g7)(this.bytes(path));
    }
    named(name) {
        return this.paths.filter((path) => path.endsWith(name) && (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(path) === name);
    }
}


/***/ }),

/***/ 50559:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ readForChange)
/* harmony export */ });
/* harmony import */ var _core_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28987);
/* harmony import */ var _core_ledger_record_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46267);
/* harmony import */ var _artifacts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54383);
/* harmony import */ var _trouble_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5512);
// What a run that does not fold reads: the newest ledger, and the few records that it cannot wait for.




const MOST_PAGES = 3;
const MOST_CANDIDATES = 4;
async function newestLedger(sources) {
    const { items } = await sources.listLedgers(MOST_PAGES, 1);
    for (const artifact of items.filter(({ expired }) => !expired).slice(0, MOST_CANDIDATES))
        if (await sources.isTrusted(artifact))
            return sources.ledgerIn(artifact);
    return (0,_core_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .openLedger */ .au)({});
}
/** Every unfolded blocker, then the last records of the change's own branch and of the default branch. */
async function* urgentRecords(sources, { state }, branch) {
    const isNew = ({ id }) => !state.seen.has(id);
    const blockers = await sources.shelf.listSince(_artifacts_js__WEBPACK_IMPORTED_MODULE_2__/* .BLOCKER_ARTIFACT */ .Ap, MOST_PAGES, state.horizon);
    const records = await sources.shelf.listSince(_artifacts_js__WEBPACK_IMPORTED_MODULE_2__/* .RECORD_ARTIFACT */ .Fv, MOST_PAGES, state.horizon);
    // Two, since one push may start two runs, and a slow run may end after a later one.
    const last = [branch, sources.place.defaultBranch].flatMap((name) => records.items
        .filter((item) => name !== undefined && item.branch === name)
        .slice(0, 2)
        .reverse());
    for (const artifact of new Set([...blockers.items, ...last].filter(isNew)))
        yield* await sources.recordsIn(artifact);
    if (!blockers.complete)
        throw new Error('there are more blockers than could be listed');
}
/** `own` is the change's branch and scope. Never throws. */
async function readForChange(sources, own) {
    let ledger;
    try {
        ledger = await newestLedger(sources);
    }
    catch (error) {
        return { ledger: (0,_core_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .emptyLedger */ .Hg)((0,_trouble_js__WEBPACK_IMPORTED_MODULE_3__/* .troubleWith */ .W)('ledger-unreadable', error)), stillFailing: [] };
    }
    const records = [];
    try {
        for await (const record of urgentRecords(sources, ledger, own.branch))
            records.push(record);
    }
    catch (error) {
        ledger = (0,_core_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .withFault */ .Do)(ledger, (0,_trouble_js__WEBPACK_IMPORTED_MODULE_3__/* .troubleWith */ .W)('ledger-behind', error));
    }
    const last = records.findLast(({ run }) => run.scope !== undefined && run.scope === own.scope);
    return { ledger: (0,_core_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .withEntries */ .bA)(ledger, records.flatMap(_core_ledger_record_js__WEBPACK_IMPORTED_MODULE_1__/* .entriesOf */ .Mc)), stillFailing: last?.stillFailing ?? [] };
}


/***/ }),

/***/ 5512:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ troubleWith)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8005);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93265);
/* harmony import */ var _github_client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73021);



/** A failure to reach the ledger, as a reason not to trust it. */
function troubleWith(code, error) {
    const what = code === 'ledger-behind' ? 'Newer runs could not be read in' : 'The ledger could not be read';
    const why = (0,_github_client_js__WEBPACK_IMPORTED_MODULE_1__/* .isRefusal */ .vu)(error) ? 'the job lacks `permissions: { actions: read }`' : (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error).replace(/\.$/, '');
    return { code, detail: `${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(`${what}: ${why}`, 239)}.` };
}


/***/ }),

/***/ 32987:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ now)
/* harmony export */ });
function now() {
    return new Date().toISOString();
}


/***/ }),

/***/ 93173:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ isRunning),
/* harmony export */   k: () => (/* binding */ withLock)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58500);
/* harmony import */ var _core_canonical_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(13930);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8005);
/* harmony import */ var _folder_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72086);
// A lock between processes that a killed holder cannot keep. Each contender has a file of its own, so clearing a
// dead one's file can never take the lock from a living one, as removing a shared lock file can.








const FLAG = /^lock-\d+-(\w+)-(\d+)-/;
/** For a holder whose death cannot be seen: on another machine, or with its process id taken by another. */
const ABANDONED_MS = 30_000;
const PATIENCE_MS = 120_000;
const HOST = (0,_core_canonical_js__WEBPACK_IMPORTED_MODULE_5__/* .sha256 */ .sc)((0,node_os__WEBPACK_IMPORTED_MODULE_2__.hostname)()).slice(0, 8);
function isRunning(pid) {
    try {
        return process.kill(pid, 0);
    }
    catch (error) {
        return (0,_folder_js__WEBPACK_IMPORTED_MODULE_6__/* .errorCode */ .CA)(error) !== 'ESRCH';
    }
}
/** The flags of the others who are alive. */
function rivals(folder, own) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(folder).filter((name) => {
        const [, host, pid] = FLAG.exec(name) ?? [];
        if (pid === undefined || name === own)
            return false;
        const touched = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, name), { throwIfNoEntry: false })?.mtimeMs;
        // It withdrew a moment ago, and will see this flag when it comes back.
        if (touched === undefined)
            return false;
        const isAlive = (host !== HOST || isRunning(Number(pid))) && Date.now() - touched < ABANDONED_MS;
        if (!isAlive)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, name), { force: true });
        return isAlive;
    });
}
/** Runs `work` alone. It must call `confirm` before it writes, which throws if it was taken for dead meanwhile. */
async function withLock(folder, work) {
    const start = Date.now();
    const own = `lock-${start}-${HOST}-${process.pid}-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`;
    const flag = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, own);
    const confirm = () => {
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(flag))
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UserError */ .yo(`The lock on ${folder} ran out, so nothing was written. Try again.`);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.utimesSync)(flag, new Date(), new Date());
    };
    try {
        while (Date.now() - start < PATIENCE_MS) {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(flag, '', { mode: 0o600 });
            const others = rivals(folder, own);
            if (others.length === 0)
                return work(confirm);
            // The earliest keeps its flag up, and the others make way.
            if (others.some((name) => name < own))
                (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(flag, { force: true });
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_4__.setTimeout)(5 + Math.random() * 30);
        }
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UserError */ .yo(`Other processes kept ${folder} locked for two minutes. Try again.`);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(flag, { force: true });
    }
}


/***/ }),

/***/ 64424:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ Shelf)
/* harmony export */ });
/* harmony import */ var fflate__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51306);
/* harmony import */ var _core_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13930);
/* harmony import */ var _core_shadow_documents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31638);
/* harmony import */ var _core_time_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90831);
/* harmony import */ var _github_client_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73021);
/* harmony import */ var _artifacts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54383);
// The artifacts of the repository's other runs, by REST.






const PAGE = 100;
const CAPS = { packed: _artifacts_js__WEBPACK_IMPORTED_MODULE_3__/* .LARGEST_ARTIFACT */ .oQ, unpacked: 256 * 2 ** 20 };
/** A run may hold 500 artifacts for each job, and Alibi's own are at most a few hundred. */
const MOST_RUN_PAGES = 6;
/** GitHub promises no order. It lists by id, which follows the time only roughly. */
function isNewestFirst(times) {
    let oldest = times[0] ?? '';
    for (const time of times) {
        if (time > (0,_core_time_js__WEBPACK_IMPORTED_MODULE_2__/* .shifted */ .wI)(oldest, _core_time_js__WEBPACK_IMPORTED_MODULE_2__/* .HOUR */ .dp))
            return false;
        if (time < oldest)
            oldest = time;
    }
    return (times.at(-1) ?? '') < (times[0] ?? '');
}
function shelved({ id, name, workflow_run: run, expired, size_in_bytes: size, digest, created_at }) {
    const created = (0,_core_time_js__WEBPACK_IMPORTED_MODULE_2__/* .shifted */ .wI)(created_at ?? '', 0);
    return {
        id,
        name,
        runId: run?.id ?? 0,
        branch: run?.head_branch,
        created,
        expired,
        size,
        digest: digest ?? undefined,
    };
}
class Shelf {
    api;
    repositoryId;
    constructor(api, repositoryId) {
        this.api = api;
        this.repositoryId = repositoryId;
    }
    /** Leaves out forks'. It stops early only when the pages are seen to go back in time, and `suffices` for what they hold. */
    async list(name, pages, suffices) {
        const { rest, repo } = this.api;
        const found = new Map();
        const times = [];
        const items = () => [...found.values()].sort((a, b) => Date.parse(b.created) - Date.parse(a.created));
        for (let page = 1; page <= pages; page++) {
            const { data } = await rest.actions.listArtifactsForRepo({ ...repo, name, per_page: PAGE, page });
            for (const artifact of data.artifacts) {
                const [item, run] = [shelved(artifact), artifact.workflow_run];
                times.push(item.created);
                const isOwn = run?.repository_id === this.repositoryId && run.head_repository_id === this.repositoryId;
                if (item.name === name && isOwn)
                    found.set(item.id, item);
            }
            const isLast = data.artifacts.length < PAGE || times.length >= data.total_count;
            if (isLast || (isNewestFirst(times) && suffices(items(), times.at(-1) ?? '')))
                return { items: items(), complete: true };
        }
        return { items: items(), complete: false };
    }
    /** Goes back as far as `horizon`, or with none to the end. */
    listSince(name, pages, horizon) {
        return this.list(name, pages, (_, reached) => horizon !== undefined && reached < horizon);
    }
    /** Whoever made the run. */
    async ofRun(runId) {
        const { rest, repo } = this.api;
        const found = [];
        for (let page = 1; page <= MOST_RUN_PAGES; page++) {
            const { data } = await rest.actions.listWorkflowRunArtifacts({ ...repo, run_id: runId, per_page: PAGE, page });
            found.push(...data.artifacts.map((artifact) => ({ ...shelved(artifact), runId })));
            if (data.artifacts.length < PAGE)
                break;
        }
        return found;
    }
    /** The named files, unpacked in memory. What is gone or damaged is an `InvalidEvidenceError`; other trouble may pass. */
    async download({ id, expired, size, digest }, names, caps = CAPS) {
        const refusal = (why) => new _core_shadow_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .InvalidEvidenceError */ .nX(`The artifact ${id} ${why}.`);
        if (size > caps.packed)
            throw refusal(`is over ${caps.packed / 2 ** 20} MiB`);
        const request = { ...this.api.repo, artifact_id: id, archive_format: 'zip' };
        const data = expired ? undefined : await (0,_github_client_js__WEBPACK_IMPORTED_MODULE_4__/* .unlessMissing */ .F2)(this.api.rest.actions.downloadArtifact(request));
        if (data === undefined)
            throw refusal('expired before it was read');
        // The client gives no bytes for a transfer that broke off.
        if (!(data instanceof ArrayBuffer) || data.byteLength === 0)
            throw new Error(`the artifact ${id} did not arrive`);
        const zip = new Uint8Array(data);
        if (digest !== undefined && digest !== `sha256:${(0,_core_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(zip)}`)
            throw refusal('does not match its digest');
        let unpacked = 0;
        const filter = ({ name, size: stored, originalSize }) => names.test(name) && (unpacked += Math.max(stored, originalSize)) <= caps.unpacked;
        let files;
        try {
            files = (0,fflate__WEBPACK_IMPORTED_MODULE_5__/* .unzipSync */ .AO)(zip, { filter });
        }
        catch {
            throw refusal('cannot be unpacked');
        }
        if (unpacked > caps.unpacked)
            throw refusal(`unpacks to over ${caps.unpacked / 2 ** 20} MiB`);
        return Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, Buffer.from(bytes).toString()]));
    }
}


/***/ })

};
