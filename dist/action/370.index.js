export const id = 370;
export const ids = [370];
export const modules = {

/***/ 93578:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dv: () => (/* binding */ checkoutFolder),
/* harmony export */   EY: () => (/* binding */ workflowFile),
/* harmony export */   JG: () => (/* binding */ isSwitchedOn),
/* harmony export */   T_: () => (/* binding */ access),
/* harmony export */   Tm: () => (/* binding */ runAttempt),
/* harmony export */   lB: () => (/* binding */ runsLink),
/* harmony export */   pQ: () => (/* binding */ ledgerWorkflow),
/* harmony export */   ut: () => (/* binding */ runLink)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77094);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8005);



function runAttempt() {
    return Number(process.env['GITHUB_RUN_ATTEMPT']) || 1;
}
function checkoutFolder() {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(process.env['GITHUB_WORKSPACE'] ?? '.', _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4('path'));
}
/** What the link to any run of this repository begins with. */
function runsLink() {
    const { GITHUB_SERVER_URL = 'https://github.com', GITHUB_REPOSITORY } = process.env;
    return `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}/actions/runs/`;
}
function runLink() {
    return `${runsLink()}${process.env['GITHUB_RUN_ID']}`;
}
/** From `owner/repo/.github/workflows/ci.yml@refs/heads/main`. */
function workflowFile() {
    return /\.github\/workflows\/[^@]+/.exec(process.env['GITHUB_WORKFLOW_REF'] ?? '')?.[0];
}
function ledgerWorkflow() {
    const file = _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4('ledger-workflow');
    return file ? `.github/workflows/${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file)}` : undefined;
}
function access() {
    const { GITHUB_API_URL: apiUrl = 'https://api.github.com', GITHUB_REPOSITORY = '' } = process.env;
    const [owner = '', repo = ''] = GITHUB_REPOSITORY.split('/');
    return { apiUrl, token: _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4('token'), owner, repo };
}
/** An empty input is off, as when an expression names a field that this event lacks. */
function isSwitchedOn(input) {
    const value = _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4(input).toLowerCase();
    if (!['', 'true', 'false'].includes(value))
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`The input \`${input}\` must be true or false.`);
    return value === 'true';
}


/***/ }),

/***/ 13930:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JW: () => (/* binding */ sealed),
/* harmony export */   cu: () => (/* binding */ identityOf),
/* harmony export */   dj: () => (/* binding */ canonicalJson),
/* harmony export */   sc: () => (/* binding */ sha256)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);

/** JSON with sorted keys, no white space and no undefined fields: the bytes that an identity is taken of. */
function canonicalJson(value) {
    if (typeof value !== 'object' || value === null)
        return JSON.stringify(value) ?? 'null';
    if (Array.isArray(value))
        return `[${value.map(canonicalJson).join(',')}]`;
    const fields = value;
    let text = '';
    for (const key of Object.keys(fields).sort()) {
        if (fields[key] !== undefined)
            text += `${text && ','}${JSON.stringify(key)}:${canonicalJson(fields[key])}`;
    }
    return `{${text}}`;
}
function sha256(data) {
    // The one-shot form, from Node 20.12, makes no object for the collector to finalize.
    return node_crypto__WEBPACK_IMPORTED_MODULE_0__.hash?.('sha256', data) ?? node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash('sha256').update(data).digest('hex');
}
function identityOf(value) {
    return sha256(canonicalJson(value));
}
/** A document with its identity, which covers all of its other fields. */
function sealed(body) {
    const content = { ...body, id: undefined };
    return { ...body, id: identityOf(content) };
}


/***/ }),

/***/ 40229:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   Am: () => (/* binding */ unique),
/* harmony export */   BC: () => (/* binding */ append),
/* harmony export */   D8: () => (/* binding */ ensure),
/* harmony export */   Oo: () => (/* binding */ once),
/* harmony export */   VW: () => (/* binding */ sortedBy),
/* harmony export */   Z$: () => (/* binding */ sortedUnique),
/* harmony export */   n6: () => (/* binding */ compareText),
/* harmony export */   u4: () => (/* binding */ isRecord)
/* harmony export */ });
/** Orders by code unit, so that no result depends on the machine's locale. */
function compareText(a, b) {
    return a < b ? -1 : a > b ? 1 : 0;
}
function sortedBy(items, keyOf) {
    return [...items].sort((a, b) => compareText(keyOf(a), keyOf(b)));
}
function unique(items) {
    return [...new Set(items)];
}
function sortedUnique(items) {
    return unique(items).sort();
}
/** The value under `key`, made on first use. */
function ensure(map, key, make) {
    const known = map.get(key);
    if (known !== undefined || map.has(key))
        return known;
    const made = make();
    map.set(key, made);
    return made;
}
function append(map, key, value) {
    const values = map.get(key);
    if (values)
        values.push(value);
    else
        map.set(key, [value]);
}
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items)
        append(groups, keyOf(item), item);
    return groups;
}
function once(make) {
    let made;
    return () => (made ??= { value: make() }).value;
}
function isRecord(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}


/***/ }),

/***/ 5757:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ DISPATCH_SCHEMA),
/* harmony export */   a: () => (/* binding */ STAGES)
/* harmony export */ });
// What will really run, declared before it runs. docs/formats.md describes it.
const DISPATCH_SCHEMA = 'alibi.dispatch/1';
const STAGES = ['observe', 'shadow', 'trusted-bounded', 'trusted-policy'];


/***/ }),

/***/ 64733:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U4: () => (/* binding */ usesPlaceholder),
/* harmony export */   UL: () => (/* binding */ needsFileList),
/* harmony export */   Yb: () => (/* binding */ EACH_PACKAGE_FOLDER),
/* harmony export */   aW: () => (/* binding */ isDivisible),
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
/** With no files, a loop or a bare interpreter would do nothing and pass. Such a command always gets its list. */
function needsFileList({ run = '', full }) {
    const isLoop = /\bfor\s+\w+\s+in\s[^;\n]*\{files\}|\{files\}['"]?\s*\|\s*xargs\b/.test(run);
    const isInterpreter = /(^|[\s;&|(])(node|tsx|ts-node|(ba)?sh|python[\d.]*|ruby|perl)(\s+-(?!-test)\S+)*\s+['"]?\{files\}/.test(run);
    return full === undefined && (isLoop || isInterpreter);
}
/** The quote that is open at the end of `text`, and where it opened. cmd.exe knows only double quotes. */
function openQuote(text, shell = 'sh') {
    const tokens = shell === 'cmd' ? /"[^"]*("|$)/g : /\\.|(?<!\S)#[^\n]*|'[^']*('|$)|"(?:\\.|[^"\\])*("|$)/gs;
    const last = [...text.matchAll(tokens)].at(-1);
    return last && (last[1] ?? last[2]) === '' ? { quote: last[0].charAt(0), at: last.index } : undefined;
}


/***/ }),

/***/ 28204:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $o: () => (/* binding */ tidyGlob),
/* harmony export */   B6: () => (/* binding */ indexByGlobs),
/* harmony export */   HE: () => (/* binding */ isCatchAll),
/* harmony export */   JW: () => (/* binding */ positiveGlobs),
/* harmony export */   QL: () => (/* binding */ negatedGlobs),
/* harmony export */   Xd: () => (/* binding */ fixedPartOf),
/* harmony export */   jN: () => (/* binding */ matcher),
/* harmony export */   wh: () => (/* binding */ globIn),
/* harmony export */   yk: () => (/* binding */ escapeGlob),
/* harmony export */   ze: () => (/* binding */ negate)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14006);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40229);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22720);



const MAGIC = /[*?[\]{}()!|+@\\]/;
function escapeGlob(path) {
    return path.replace(/[*?[\]{}()!|\\]/g, '\\$&');
}
/** `glob`, written from inside `folder`, as seen from the root. */
function globIn(folder, glob) {
    return (0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .inFolder */ ._z)(escapeGlob(folder), glob);
}
/** A glob that says nothing about which files it wants, beyond `folder`: a formatter's `**`. */
function isCatchAll(glob, folder = '') {
    const prefix = folder && `${escapeGlob(folder)}/`;
    return /^[*/.]*\*$/.test(glob.startsWith(prefix) ? glob.slice(prefix.length) : glob);
}
/** Splits off the leading segments that hold no wildcard. */
function split(glob) {
    const segments = glob.split('/');
    const firstWild = segments.findIndex((segment) => /[*?[{(]/.test(segment.replace(/\\./g, '')));
    const count = firstWild < 0 ? segments.length : firstWild;
    return { fixed: segments.slice(0, count).join('/').replace(/\\(.)/g, '$1'), rest: segments.slice(count).join('/') };
}
/** The deepest folder, or the very path, that holds all of a glob's matches. */
function fixedPartOf(glob) {
    return split(glob).fixed;
}
const compiled = new Map();
function compile(glob) {
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .ensure */ .D8)(compiled, glob, () => {
        // Folders such as `(shop)` are common in web apps, and a group of plain text is never meant.
        const literalGroups = glob.replace(/(?<![*?+@!\\])\(([^()|*?]*)\)/g, '\\($1\\)');
        return picomatch__WEBPACK_IMPORTED_MODULE_2__.makeRe(literalGroups, { dot: true, windows: false, nonegate: true, flags: 's' });
    });
}
/** Many globs, each with a value, filed under their fixed folders so that a path meets only those above it. */
class GlobIndex {
    byFixedPart = new Map();
    add(glob, value) {
        const { fixed, rest } = MAGIC.test(glob) ? split(glob) : { fixed: glob, rest: '' };
        (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .append */ .BC)(this.byFixedPart, fixed, { rest, value });
    }
    /** Whether `accept` holds for the value of some matching glob. A glob with no wildcard names a file or a folder. */
    some(path, accept) {
        if (this.byFixedPart.size === 0)
            return false;
        for (let fixed = path;; fixed = (0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(fixed)) {
            for (const { rest, value } of this.byFixedPart.get(fixed) ?? []) {
                const matches = rest === '' || rest === '**' || (fixed !== path && compile(rest).test((0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .relativePath */ .iZ)(fixed, path)));
                if (matches && accept(value))
                    return true;
            }
            if (fixed === '')
                return false;
        }
    }
}
function anyOf(globs) {
    const index = new GlobIndex();
    for (const glob of globs)
        index.add(glob, true);
    return (path) => index.some(path, Boolean);
}
function positiveGlobs(globs) {
    return globs.filter((glob) => !isNegated(glob));
}
function negatedGlobs(globs) {
    return globs.filter(isNegated).map((glob) => glob.slice(1));
}
function isNegated(glob) {
    return glob.startsWith('!') && !glob.startsWith('!(');
}
/** Matches what some glob matches and no `!glob` does, in any order. Wildcards match dot files too. */
function matcher(globs) {
    const included = anyOf(positiveGlobs(globs));
    const excluded = anyOf(negatedGlobs(globs));
    return (path) => included(path) && !excluded(path);
}
function negate(globs) {
    return globs.map((glob) => `!${glob}`);
}
/** Finds the items whose globs match a path. */
function indexByGlobs(items, globsOf) {
    const index = new GlobIndex();
    for (const item of items) {
        const entry = { item, excluded: anyOf(negatedGlobs(globsOf(item))) };
        for (const glob of positiveGlobs(globsOf(item)))
            index.add(glob, entry);
    }
    return (path) => {
        const found = [];
        index.some(path, ({ item, excluded }) => {
            if (!found.includes(item) && !excluded(path))
                found.push(item);
            return false;
        });
        return found;
    };
}
/** Drops a leading `./` or `/`, and a trailing `/`. */
function tidyGlob(text) {
    return text
        .replace(/^(!?)(\.?\/)+/, '$1')
        .replace(/\/(\.?\/)+/g, '/')
        .replace(/\/$/, '');
}


/***/ }),

/***/ 22720:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   _z: () => (/* binding */ inFolder),
/* harmony export */   iZ: () => (/* binding */ relativePath),
/* harmony export */   je: () => (/* binding */ extensionOf),
/* harmony export */   og: () => (/* binding */ isRepositoryPath),
/* harmony export */   tD: () => (/* binding */ foldersUpFrom),
/* harmony export */   uJ: () => (/* binding */ joinPath),
/* harmony export */   wj: () => (/* binding */ withoutExtension),
/* harmony export */   yS: () => (/* binding */ folderOf)
/* harmony export */ });
// Repository paths: relative to the root, with forward slashes. The root folder is the empty string.
function folderOf(path) {
    return path.slice(0, Math.max(path.lastIndexOf('/'), 0));
}
function nameOf(path) {
    return path.slice(path.lastIndexOf('/') + 1);
}
/** With its dot; empty for `Makefile` and `.npmrc`. */
function extensionOf(path) {
    const dot = path.lastIndexOf('.');
    return dot > path.lastIndexOf('/') + 1 ? path.slice(dot) : '';
}
function withoutExtension(path) {
    return path.slice(0, path.length - extensionOf(path).length);
}
function inFolder(folder, name) {
    return folder && name ? `${folder}/${name}` : folder || name;
}
/** Follows `relative` from `folder`. Undefined when it leaves the repository. */
function joinPath(folder, relative) {
    let path = folder;
    for (const segment of relative.split('/')) {
        if (segment === '..') {
            if (path === '')
                return undefined;
            path = folderOf(path);
        }
        else if (segment !== '.')
            path = inFolder(path, segment);
    }
    return path;
}
function isWithin(folder, path) {
    return folder === '' || (path.startsWith(folder) && (path.length === folder.length || path[folder.length] === '/'));
}
function relativePath(folder, path) {
    if (!isWithin(folder, path))
        return inFolder('..', relativePath(folderOf(folder), path));
    return folder === '' ? path : path.slice(folder.length + 1);
}
/** The folder and those above it, nearest first, ending with the root. */
function foldersUpFrom(folder) {
    const folders = [folder];
    for (let current = folder; current !== ''; folders.push(current))
        current = folderOf(current);
    return folders;
}
function isRepositoryPath(path) {
    return !/(^|\/)\.{0,2}(\/|$)|\0/.test(path);
}


/***/ }),

/***/ 43000:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ countRows),
/* harmony export */   J: () => (/* binding */ countByType)
/* harmony export */ });
/* harmony import */ var _input_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83930);

const ADDITIONS = {
    changed: undefined,
    reached: undefined,
    failing: 'addedAsFailing',
    'open-boundary': 'addedForSafety',
    incomplete: 'addedForSafety',
    required: 'addedByPolicy',
    'full-run': 'addedByWidening',
};
function countByType(selected, skipped) {
    const counts = {};
    const tally = (type, fields) => {
        const row = (counts[type] ??= {
            available: 0,
            selected: 0,
            skipped: 0,
            addedAsFailing: 0,
            addedForSafety: 0,
            addedByPolicy: 0,
            addedByWidening: 0,
        });
        for (const field of fields)
            if (field)
                row[field]++;
    };
    for (const { type, reasons } of selected)
        tally(type, ['available', 'selected', reasons[0] && ADDITIONS[reasons[0].code]]);
    for (const { type } of skipped)
        tally(type, ['available', 'skipped']);
    return counts;
}
/** A plan's counts, tests first. */
function countRows(plan) {
    return _input_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECK_TYPES */ .Tv.flatMap((type) => {
        const counts = plan.counts[type];
        return counts ? [{ type, ...counts }] : [];
    });
}


/***/ }),

/***/ 83930:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FQ: () => (/* binding */ COMPLETENESS),
/* harmony export */   Tv: () => (/* binding */ CHECK_TYPES),
/* harmony export */   Zd: () => (/* binding */ INPUT_SCHEMA),
/* harmony export */   hJ: () => (/* binding */ isFileNode)
/* harmony export */ });
// The planner's one input. docs/formats.md describes it for authors of adapters.
const INPUT_SCHEMA = 'alibi.input/1';
const CHECK_TYPES = [
    'unit',
    'integration',
    'e2e',
    'lint',
    'typecheck',
    'build',
    'compiler',
    'schema',
    'migration',
    'api-contract',
    'security',
    'snapshot',
    'visual',
    'smoke',
    'release',
    'docs',
    'test-infrastructure',
    'other',
];
const COMPLETENESS = [
    'COMPLETE_FOR_CHECK',
    'COMPLETE_WITH_DECLARED_BOUNDARIES',
    'INCOMPLETE',
    'OPAQUE_BOUNDARY',
    'UNKNOWN',
];
function isFileNode(id) {
    return !id.startsWith('//');
}


/***/ }),

/***/ 43379:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ isSufficient),
/* harmony export */   G: () => (/* binding */ PLAN_SCHEMA)
/* harmony export */ });
const PLAN_SCHEMA = 'alibi.plan/1';
function isSufficient(state) {
    return state === 'SUFFICIENT_TARGETED' || state === 'SUFFICIENT_BROADENED';
}


/***/ }),

/***/ 27991:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ resultProblems),
/* harmony export */   TQ: () => (/* binding */ wouldRun),
/* harmony export */   hJ: () => (/* binding */ bindingOf),
/* harmony export */   kM: () => (/* binding */ isIntact),
/* harmony export */   v6: () => (/* binding */ dispatchProblems),
/* harmony export */   wN: () => (/* binding */ dutiesOf)
/* harmony export */ });
/* harmony import */ var _canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13930);
/* harmony import */ var _dispatch_placeholders_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64733);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93265);
// Whether a plan, a dispatch and results belong together.



function dutiesOf({ jobs, workflowJobs }) {
    return [
        ...jobs.map((job) => ({
            id: job.id,
            name: job.name,
            suite: job.suite,
            checks: job.checks,
            divisible: (0,_dispatch_placeholders_js__WEBPACK_IMPORTED_MODULE_1__/* .isDivisible */ .aW)(job),
        })),
        ...workflowJobs.map(({ suite, checks }) => ({ id: suite, name: suite, suite, checks, divisible: false })),
    ];
}
function bindingOf(dispatch, job, attempt) {
    return { planId: dispatch.planId, dispatchId: dispatch.id, commit: dispatch.commit, job, attempt };
}
/** The checks that a targeted run would run: the selected ones, and those that cannot be parted from them. */
function wouldRun(plan, dispatch) {
    const selected = new Set(plan.selected.map(({ id }) => id));
    const inseparable = dutiesOf(dispatch).filter(({ divisible, checks }) => !divisible && checks.some(({ id }) => selected.has(id)));
    return new Set([...selected, ...inseparable.flatMap(({ checks }) => checks.map(({ id }) => id))]);
}
function isIntact(document) {
    return (0,_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sealed */ .JW)(document).id === document.id;
}
function dispatchProblems(plan, dispatch) {
    const planned = new Set([...plan.selected, ...plan.skipped].map(({ id }) => id));
    const dispatched = new Set(dutiesOf(dispatch).flatMap(({ checks }) => checks.map(({ id }) => id)));
    const owed = dispatch.mode === 'full' ? [...planned] : plan.selected.map(({ id }) => id);
    const [lost, foreign] = [owed.filter((id) => !dispatched.has(id)), [...dispatched].filter((id) => !planned.has(id))];
    return [
        !isIntact(plan) && 'The plan does not match its id.',
        !isIntact(dispatch) && 'The dispatch does not match its id.',
        dispatch.planId !== plan.id && 'The dispatch belongs to another plan.',
        dispatch.commit !== plan.change.head && 'The dispatch belongs to another commit.',
        lost.length > 0 && `The dispatch leaves out ${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(lost)}.`,
        foreign.length > 0 && `The dispatch holds ${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(foreign)}, which the plan does not.`,
    ].filter((problem) => problem !== false);
}
function resultProblems(result, dispatch, duty) {
    const declared = new Set(duty?.checks.map(({ id }) => id));
    const shown = new Set(result.checks.map(({ id }) => id));
    const undeclared = [...shown, ...result.groups.flatMap(({ checks }) => checks)].filter((id) => !declared.has(id));
    const missing = result.state === 'complete' ? [...declared].filter((id) => !shown.has(id)) : [];
    const showsFailure = result.groups.length > 0 || result.checks.some(({ status }) => status === 'failed');
    return [
        !isIntact(result) && 'does not match its id',
        result.planId !== dispatch.planId && 'belongs to another plan',
        result.dispatchId !== dispatch.id && 'belongs to another dispatch',
        result.commit !== dispatch.commit && 'belongs to another commit',
        !duty && 'belongs to no dispatched job',
        shown.size < result.checks.length && 'repeats a check',
        duty !== undefined && undeclared.length > 0 && `holds ${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(undeclared)}, which the job was not given`,
        missing.length > 0 && `leaves out ${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(missing)}`,
        (result.state === 'complete') !== (result.verdict !== undefined) && 'has a state and a verdict that disagree',
        result.verdict === 'failed' && !showsFailure && 'failed, and shows no failure',
    ].flatMap((problem) => (problem === false ? [] : [`The result of ${result.job} ${problem}.`]));
}


/***/ }),

/***/ 62249:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hf: () => (/* binding */ readPlanned),
/* harmony export */   IF: () => (/* binding */ verifyBundle),
/* harmony export */   Mb: () => (/* binding */ readFiledResult),
/* harmony export */   mw: () => (/* binding */ required)
/* harmony export */ });
/* harmony import */ var _canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13930);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93265);
/* harmony import */ var _classify_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83879);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31638);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78658);
// A run's evidence as a set of files, which can be checked with nothing else at hand.





function required(files, name) {
    const content = files[name];
    if (content === undefined)
        throw new _documents_js__WEBPACK_IMPORTED_MODULE_3__/* .InvalidEvidenceError */ .nX(`${name} is missing.`);
    return content;
}
function readPlanned(files) {
    return {
        plan: (0,_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .readPlan */ .m3)(required(files, _files_js__WEBPACK_IMPORTED_MODULE_4__/* .PLAN_FILE */ .VI), _files_js__WEBPACK_IMPORTED_MODULE_4__/* .PLAN_FILE */ .VI),
        dispatch: (0,_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .readDispatch */ .L6)(required(files, _files_js__WEBPACK_IMPORTED_MODULE_4__/* .DISPATCH_FILE */ .cY), _files_js__WEBPACK_IMPORTED_MODULE_4__/* .DISPATCH_FILE */ .cY),
    };
}
/** A result must be filed under its own job and attempt. */
function readFiledResult(content, name) {
    const result = (0,_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .readResult */ .Uv)(content, name);
    if ((0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .resultFile */ .Cp)(result) !== name)
        throw new _documents_js__WEBPACK_IMPORTED_MODULE_3__/* .InvalidEvidenceError */ .nX(`${name} holds the result of ${result.job}, attempt ${result.attempt}.`);
    return result;
}
function incompleteness({ jobs, notRun }) {
    return [
        ...jobs.filter(({ status }) => status === 'missing').map(({ id }) => `The job ${id} left no result.`),
        ...jobs
            .filter(({ status }) => status === 'interrupted')
            .map(({ id }) => `The job ${id} was interrupted: its result is incomplete.`),
        ...(notRun.length > 0 ? [`The run is incomplete: ${(0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(notRun)} did not run.`] : []),
    ];
}
/** Every reason that the files are not the whole, unaltered evidence of one run. Failed checks are no such reason. */
function verifyBundle(files) {
    try {
        const { plan, dispatch } = readPlanned(files);
        const others = Object.entries(files).filter(([name]) => ![_files_js__WEBPACK_IMPORTED_MODULE_4__/* .PLAN_FILE */ .VI, _files_js__WEBPACK_IMPORTED_MODULE_4__/* .DISPATCH_FILE */ .cY, _files_js__WEBPACK_IMPORTED_MODULE_4__/* .OBSERVATION_FILE */ .Wy].includes(name));
        const results = others.map(([name, content]) => readFiledResult(content, name));
        const stored = files[_files_js__WEBPACK_IMPORTED_MODULE_4__/* .OBSERVATION_FILE */ .Wy];
        const observation = (0,_classify_js__WEBPACK_IMPORTED_MODULE_2__/* .classify */ .L)(plan, dispatch, results, stored === undefined ? _classify_js__WEBPACK_IMPORTED_MODULE_2__/* .FIRST_ATTEMPT */ .l : (0,_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .readObservation */ .ZE)(stored, _files_js__WEBPACK_IMPORTED_MODULE_4__/* .OBSERVATION_FILE */ .Wy).context);
        const problems = [...observation.problems, ...incompleteness(observation)];
        if (stored !== undefined && stored !== (0,_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)(observation))
            problems.push(`${_files_js__WEBPACK_IMPORTED_MODULE_4__/* .OBSERVATION_FILE */ .Wy} does not follow from the results.`);
        return { problems, observation };
    }
    catch (error) {
        if (error instanceof _documents_js__WEBPACK_IMPORTED_MODULE_3__/* .InvalidEvidenceError */ .nX)
            return { problems: [error.message] };
        throw error;
    }
}


/***/ }),

/***/ 83879:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ classify),
/* harmony export */   l: () => (/* binding */ FIRST_ATTEMPT)
/* harmony export */ });
/* harmony import */ var _canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13930);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40229);
/* harmony import */ var _plan_plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43379);
/* harmony import */ var _bindings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27991);
/* harmony import */ var _observation_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59175);





const FIRST_ATTEMPT = { planAttempt: 1, lostAttempts: false, failingOnBase: [], unreadable: [] };
function historiesOf(dispatch, results, context) {
    const duties = new Map((0,_bindings_js__WEBPACK_IMPORTED_MODULE_1__/* .dutiesOf */ .wN)(dispatch).map((duty) => [duty.id, duty]));
    // An earlier attempt may have had a plan of its own, of which its results say nothing here.
    const current = results.filter(({ attempt, dispatchId }) => attempt >= context.planAttempt || dispatchId === dispatch.id);
    const checked = current.map((result) => ({
        result,
        problems: (0,_bindings_js__WEBPACK_IMPORTED_MODULE_1__/* .resultProblems */ .G)(result, dispatch, duties.get(result.job)),
    }));
    const repeats = [
        ...(0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(current, ({ job, attempt }) => `${job} has several results for attempt ${attempt}.`),
    ].filter(([, { length }]) => length > 1);
    const byJob = (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(checked.filter(({ problems }) => problems.length === 0).map(({ result }) => result), ({ job }) => job);
    const histories = [...duties.values()].map((duty) => {
        const attempts = (byJob.get(duty.id) ?? []).sort((a, b) => a.attempt - b.attempt);
        const newest = Math.max(context.planAttempt, ...current.filter(({ job }) => job === duty.id).map(({ attempt }) => attempt));
        return { duty, attempts, latest: attempts.findLast(({ attempt }) => attempt === newest) };
    });
    return {
        histories,
        problems: [...checked.flatMap(({ problems }) => problems), ...repeats.map(([problem]) => problem)],
    };
}
function failuresOf({ duty, attempts }, plan, targeted, context) {
    // A test that the catalog lacks runs only when its suite runs whole.
    const runsWhole = !(0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .isSufficient */ .$)(plan.state) || (!duty.divisible && duty.checks.some(({ id }) => targeted.has(id)));
    const found = new Map();
    attempts.forEach((result, index) => {
        const later = attempts.slice(index + 1).filter(({ state }) => state === 'complete');
        const passedLater = (checks) => later.some((again) => checks.length === 0
            ? again.verdict === 'passed'
            : checks.every((id) => again.checks.some((check) => check.id === id && check.status === 'passed')));
        const claim = (checks, retry) => {
            const wasFailing = checks.length > 0 && checks.every((id) => context.failingOnBase.includes(id));
            const source = retry === 'passed' ? 'retry' : passedLater(checks) ? 're-run' : wasFailing ? 'base' : 'default';
            return { relevant: source === 'default', source };
        };
        const failed = result.checks
            .filter(({ status }) => status === 'failed')
            .map(({ id, retry, failedTests }) => ({ checks: [id], retry, tests: failedTests }));
        for (const { checks, retry, tests } of [
            ...failed,
            ...result.groups.map((group) => ({ ...group, tests: undefined })),
        ]) {
            const inside = checks.filter((id) => targeted.has(id)).length;
            const planned = checks.length === 0 && runsWhole
                ? 'selected'
                : inside === 0
                    ? 'skipped'
                    : inside === checks.length
                        ? 'selected'
                        : 'mixed';
            found.set(JSON.stringify(checks), { job: duty.id, checks, planned, relevance: claim(checks, retry), tests });
        }
    });
    return [...found.values()];
}
function summaryOf({ duty: { id, name }, latest }) {
    return { id, name, status: latest === undefined ? 'missing' : (latest.verdict ?? 'interrupted') };
}
/** Compares what ran with what was planned. Pure, and the same for results in any order. */
function classify(plan, dispatch, results, context = FIRST_ATTEMPT) {
    const { histories, problems: resultFaults } = historiesOf(dispatch, results, context);
    const problems = (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sortedUnique */ .Z$)([...(0,_bindings_js__WEBPACK_IMPORTED_MODULE_1__/* .dispatchProblems */ .v6)(plan, dispatch), ...resultFaults, ...context.unreadable]);
    const targeted = (0,_bindings_js__WEBPACK_IMPORTED_MODULE_1__/* .wouldRun */ .TQ)(plan, dispatch);
    const failures = (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sortedBy */ .VW)(histories.flatMap((history) => failuresOf(history, plan, targeted, context)), ({ checks, job }) => `${checks[0]} ${job}`);
    const jobs = histories.map(summaryOf);
    const checks = histories.flatMap(({ latest }) => latest?.checks ?? []);
    const idsWhere = (accept) => (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sortedUnique */ .Z$)(checks.filter(accept).map(({ id }) => id));
    const notRun = idsWhere(({ status }) => status === 'not-run');
    const isUnplaced = failures.some(({ planned, relevance }) => planned === 'mixed' && relevance.relevant);
    const complete = dispatch.mode === 'full' &&
        notRun.length === 0 &&
        jobs.every(({ status }) => status === 'passed' || status === 'failed');
    const outcome = problems.length > 0
        ? 'ERROR'
        : failures.some(_observation_js__WEBPACK_IMPORTED_MODULE_4__/* .isMiss */ .J)
            ? 'SELECTION_MISS'
            : complete && !isUnplaced
                ? 'NO_SELECTION_MISS'
                : 'INDETERMINATE_FULL_RUN_INCOMPLETE';
    const durations = new Map();
    for (const { id, seconds } of checks)
        if (seconds !== undefined)
            durations.set(id, (durations.get(id) ?? 0) + seconds);
    const spared = plan.skipped.filter(({ id }) => !targeted.has(id));
    const sparedSeconds = spared.reduce((total, { id }) => total + (durations.get(id) ?? Number.NaN), 0);
    return (0,_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sealed */ .JW)({
        schema: _observation_js__WEBPACK_IMPORTED_MODULE_4__/* .OBSERVATION_SCHEMA */ .n,
        outcome,
        planId: plan.id,
        dispatchId: dispatch.id,
        commit: dispatch.commit,
        identities: plan.identities,
        stage: dispatch.stage,
        mode: dispatch.mode,
        context,
        complete,
        trial: complete && !isUnplaced && problems.length === 0 && !context.lostAttempts && spared.length > 0,
        predicted: { selected: plan.selected.map(({ id }) => id), skipped: plan.skipped.map(({ id }) => id) },
        spared: {
            checks: spared.length,
            seconds: Number.isNaN(sparedSeconds) ? undefined : Math.round(sparedSeconds * 1000) / 1000,
        },
        executed: idsWhere(({ status }) => status !== 'not-run' && status !== 'skipped'),
        notRun,
        flaky: idsWhere(({ flaky }) => flaky),
        uncatalogued: (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sortedUnique */ .Z$)(histories.flatMap(({ latest }) => latest?.uncatalogued ?? [])),
        failures,
        jobs,
        problems,
        durations: Object.fromEntries(durations),
    });
}


/***/ }),

/***/ 31638:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  nX: () => (/* binding */ InvalidEvidenceError),
  vS: () => (/* binding */ documentReader),
  jQ: () => (/* binding */ jobSchema),
  L6: () => (/* binding */ readDispatch),
  ZE: () => (/* binding */ readObservation),
  m3: () => (/* binding */ readPlan),
  Uv: () => (/* binding */ readResult)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 17 modules
var schemas = __webpack_require__(38816);
// EXTERNAL MODULE: ./.build/core/canonical.js
var canonical = __webpack_require__(13930);
// EXTERNAL MODULE: ./.build/core/dispatch/dispatch.js
var dispatch = __webpack_require__(5757);
// EXTERNAL MODULE: ./.build/core/errors.js
var errors = __webpack_require__(8005);
// EXTERNAL MODULE: ./.build/core/paths.js
var paths = __webpack_require__(22720);
// EXTERNAL MODULE: ./.build/core/validation.js
var validation = __webpack_require__(30577);
// EXTERNAL MODULE: ./.build/core/plan/input.js
var input = __webpack_require__(83930);
;// CONCATENATED MODULE: ./.build/core/plan/input-schema.js





const PATH_FORM = 'must be a path from the repository root, with "/" and no "." or ".." parts.';
const word = schemas/* string */.YjP().min(1);
const words = schemas/* array */.YOg(word);
const line = schemas/* int */.Whr().min(1);
const path = schemas/* string */.YjP().refine(paths/* isRepositoryPath */.og, PATH_FORM);
const globs = schemas/* array */.YOg(schemas/* string */.YjP().refine((glob) => (0,paths/* isRepositoryPath */.og)(glob.replace(/^!/, '')), PATH_FORM));
const phase = schemas/* enum */.k5n(['static', 'runtime']);
const uses = schemas/* array */.YOg(schemas/* strictObject */.rej({
    to: word,
    kind: word,
    line: line.optional(),
    phase: phase.optional(),
    direct: schemas/* boolean */.zMY().optional(),
}));
const gapSchema = schemas/* strictObject */.rej({ code: word, detail: word, path: word.optional(), fix: word.optional() });
const gaps = schemas/* array */.YOg(gapSchema);
const changedPath = schemas/* strictObject */.rej({
    path,
    status: schemas/* enum */.k5n(['added', 'modified', 'deleted']),
    regions: schemas/* array */.YOg(schemas/* strictObject */.rej({ start: line, end: line }).refine(({ start, end }) => start <= end, 'ends before it starts.'))
        .optional(),
    risk: words.optional(),
    owners: words.optional(),
});
const changeSchema = schemas/* strictObject */.rej({ base: word.nullable(), head: word, paths: schemas/* array */.YOg(changedPath) });
const providersSchema = schemas/* array */.YOg(schemas/* strictObject */.rej({ id: word, version: word }));
const node = schemas/* strictObject */.rej({
    id: word.refine((id) => !(0,input/* isFileNode */.hJ)(id) || (0,paths/* isRepositoryPath */.og)(id), `must begin with "//", or else ${PATH_FORM}`),
    label: word.optional(),
    paths: globs.optional(),
    accounts: schemas/* boolean */.zMY().optional(),
    uses,
});
const boundarySchema = schemas/* strictObject */.rej({
    id: word,
    path,
    line: line.optional(),
    kind: word,
    state: schemas/* enum */.k5n(['open', 'assumed', 'declared']),
    detail: word,
});
const check = schemas/* strictObject */.rej({
    id: word,
    suite: word,
    type: schemas/* enum */.k5n(input/* CHECK_TYPES */.Tv),
    path: schemas/* string */.YjP()
        .refine((value) => value === '.' || (0,paths/* isRepositoryPath */.og)(value), PATH_FORM)
        .optional(),
    tags: words.optional(),
    phase: phase.optional(),
    uses,
});
const rule = schemas/* strictObject */.rej({
    id: word,
    when: schemas/* strictObject */.rej({
        paths: globs.min(1).optional(),
        components: words.min(1).optional(),
        risk: words.min(1).optional(),
        owners: words.min(1).optional(),
    }),
    require: words.optional(),
    full: schemas/* boolean */.zMY().optional(),
    invalidate: schemas/* boolean */.zMY().optional(),
});
const inputSchema = schemas/* strictObject */.rej({
    schema: schemas/* literal */.euz(input/* INPUT_SCHEMA */.Zd),
    change: changeSchema,
    providers: providersSchema,
    graph: schemas/* strictObject */.rej({
        complete: schemas/* boolean */.zMY(),
        gaps: gaps.optional(),
        nodes: schemas/* array */.YOg(node),
        components: schemas/* array */.YOg(schemas/* strictObject */.rej({ id: word, paths: globs, risk: words.optional(), declared: schemas/* boolean */.zMY().optional() })),
        boundaries: schemas/* array */.YOg(boundarySchema),
    }),
    catalog: schemas/* strictObject */.rej({ complete: schemas/* boolean */.zMY(), gaps: gaps.optional(), checks: schemas/* array */.YOg(check) }),
    assessments: schemas/* array */.YOg(schemas/* strictObject */.rej({ check: word, status: schemas/* enum */.k5n(input/* COMPLETENESS */.FQ), providers: words, boundaries: words.optional() })),
    policy: schemas/* strictObject */.rej({ inert: globs, rules: schemas/* array */.YOg(rule) }),
    failing: words,
});
/** Checks the shape of an input that was made elsewhere. The planner itself checks its references. */
function parsePlannerInput(value) {
    const result = validate(inputSchema, value);
    if ('value' in result)
        return result.value;
    throw new InvalidInputError(`${formatKeyPath(result.problem.path) || 'input'}: ${result.problem.message}`);
}

// EXTERNAL MODULE: ./.build/core/plan/plan.js
var plan = __webpack_require__(43379);
// EXTERNAL MODULE: ./.build/core/shadow/bindings.js
var bindings = __webpack_require__(27991);
// EXTERNAL MODULE: ./.build/core/shadow/observation.js
var observation = __webpack_require__(59175);
// EXTERNAL MODULE: ./.build/core/shadow/result.js
var result = __webpack_require__(45052);
;// CONCATENATED MODULE: ./.build/core/shadow/documents.js
// Strict readers for stored evidence. A document is its canonical bytes, so any edit shows.











/** Evidence that is not what it claims to be. */
class InvalidEvidenceError extends errors/* UserError */.yo {
    name = 'InvalidEvidenceError';
}
const documents_text = schemas/* string */.YjP();
const texts = schemas/* array */.YOg(documents_text);
const digest = schemas/* string */.YjP().regex(/^[0-9a-f]{64}$/, 'must be a SHA-256 digest.');
const count = schemas/* int */.Whr().min(0);
const seconds = schemas/* number */.aig().min(0);
const verdict = schemas/* enum */.k5n(['passed', 'failed']);
const reasons = (...codes) => schemas/* array */.YOg(schemas/* strictObject */.rej({ code: schemas/* enum */.k5n(codes), detail: documents_text })).min(1);
const plannedCheck = {
    id: documents_text,
    suite: documents_text,
    type: schemas/* enum */.k5n(input/* CHECK_TYPES */.Tv),
    path: documents_text.optional(),
    completeness: schemas/* enum */.k5n(input/* COMPLETENESS */.FQ),
    boundaries: texts.optional(),
};
const documents_plan = schemas/* strictObject */.rej({
    schema: schemas/* literal */.euz(plan/* PLAN_SCHEMA */.G),
    id: digest,
    state: schemas/* enum */.k5n(['SUFFICIENT_TARGETED', 'SUFFICIENT_BROADENED', 'FULL_VERIFICATION_REQUIRED', 'INSUFFICIENT_EVIDENCE']),
    plannerVersion: documents_text,
    identities: schemas/* strictObject */.rej({ change: digest, input: digest, catalog: digest, policy: digest, providers: digest }),
    change: changeSchema,
    providers: providersSchema,
    catalogComplete: schemas/* boolean */.zMY(),
    components: schemas/* array */.YOg(schemas/* strictObject */.rej({ id: documents_text, changed: schemas/* boolean */.zMY() })),
    rules: schemas/* array */.YOg(schemas/* strictObject */.rej({
        id: documents_text,
        detail: documents_text,
        require: texts.optional(),
        full: schemas/* boolean */.zMY().optional(),
        invalidate: schemas/* boolean */.zMY().optional(),
    })),
    widenings: schemas/* array */.YOg(gapSchema.extend({ effect: schemas/* enum */.k5n(['full', 'insufficient']) })),
    counts: schemas/* partialRecord */.jgl(schemas/* enum */.k5n(input/* CHECK_TYPES */.Tv), schemas/* strictObject */.rej({
        available: count,
        selected: count,
        skipped: count,
        addedAsFailing: count,
        addedForSafety: count,
        addedByPolicy: count,
        addedByWidening: count,
    })),
    selected: schemas/* array */.YOg(schemas/* strictObject */.rej({
        ...plannedCheck,
        reasons: reasons('changed', 'reached', 'failing', 'open-boundary', 'incomplete', 'required', 'full-run'),
        chain: schemas/* array */.YOg(schemas/* strictObject */.rej({ node: documents_text, label: documents_text.optional(), kind: documents_text.optional(), line: count.optional() }))
            .optional(),
    })),
    skipped: schemas/* array */.YOg(schemas/* strictObject */.rej({
        ...plannedCheck,
        reasons: reasons('no-change', 'not-reached', 'assumption', 'declared-boundary'),
        providers: texts,
    })),
    boundaries: schemas/* array */.YOg(boundarySchema),
});
const jobId = schemas/* string */.YjP().regex(/^[\w.-]+$/, 'must be the id of a job.');
const checks = schemas/* array */.YOg(schemas/* strictObject */.rej({
    id: documents_text,
    path: documents_text.optional(),
    package: documents_text.optional(),
    depth: count.optional(),
    cwd: documents_text.optional(),
}));
const jobSchema = schemas/* strictObject */.rej({
    id: jobId,
    name: documents_text,
    suite: documents_text,
    run: documents_text,
    full: documents_text.optional(),
    junit: texts.optional(),
    timeoutMinutes: seconds.optional(),
    cwd: documents_text.optional(),
    env: schemas/* record */.g1P(documents_text, documents_text).optional(),
    values: schemas/* record */.g1P(documents_text, schemas/* union */.KCZ([documents_text, schemas/* number */.aig(), schemas/* boolean */.zMY()])),
    checks,
    whole: schemas/* boolean */.zMY(),
});
const documents_dispatch = schemas/* strictObject */.rej({
    schema: schemas/* literal */.euz(dispatch/* DISPATCH_SCHEMA */.V),
    id: digest,
    planId: digest,
    commit: documents_text,
    stage: schemas/* enum */.k5n(dispatch/* STAGES */.a),
    mode: schemas/* enum */.k5n(['full', 'targeted']),
    why: documents_text,
    classes: schemas/* array */.YOg(schemas/* strictObject */.rej({ id: documents_text, risk: schemas/* enum */.k5n(['low', 'normal', 'critical']) })),
    suites: schemas/* record */.g1P(documents_text, schemas/* boolean */.zMY()),
    jobs: schemas/* array */.YOg(jobSchema),
    workflowJobs: schemas/* array */.YOg(schemas/* strictObject */.rej({ suite: jobId, job: documents_text, checks })),
});
const documents_result = schemas/* strictObject */.rej({
    schema: schemas/* literal */.euz(result/* RESULT_SCHEMA */.w),
    id: digest,
    planId: digest,
    dispatchId: digest,
    commit: documents_text,
    job: jobId,
    attempt: schemas/* int */.Whr().min(1),
    state: schemas/* enum */.k5n(['running', 'complete', 'incomplete']),
    interruption: schemas/* enum */.k5n(['signal', 'timeout', 'could-not-start', 'cancelled', 'skipped']).optional(),
    verdict: verdict.optional(),
    source: schemas/* enum */.k5n(['run', 'record', 'needs']),
    seconds: seconds.optional(),
    checks: schemas/* array */.YOg(schemas/* strictObject */.rej({
        id: documents_text,
        status: schemas/* enum */.k5n(['passed', 'failed', 'skipped', 'not-run', 'unknown']),
        flaky: schemas/* boolean */.zMY().optional(),
        retry: verdict.optional(),
        seconds: seconds.optional(),
        tests: count.optional(),
        failures: count.optional(),
        failedTests: texts.optional(),
    })),
    groups: schemas/* array */.YOg(schemas/* strictObject */.rej({ checks: texts, retry: verdict.optional() })),
    uncatalogued: texts.optional(),
    reportProblem: documents_text.optional(),
    dirtyBefore: texts.optional(),
    dirtyAfter: texts.optional(),
});
// An observation is checked by making it again, for which only its context is needed.
const documents_observation = schemas/* looseObject */._H3({
    schema: schemas/* literal */.euz(observation/* OBSERVATION_SCHEMA */.n),
    id: digest,
    context: schemas/* strictObject */.rej({
        planAttempt: schemas/* int */.Whr().min(1),
        lostAttempts: schemas/* boolean */.zMY(),
        failingOnBase: texts,
        unreadable: texts,
    }),
});
function documentReader(schema) {
    return (content, name) => {
        let value;
        try {
            value = JSON.parse(content);
        }
        catch {
            throw new InvalidEvidenceError(`${name} is not one JSON value.`);
        }
        const parsed = (0,validation/* validate */.t)(schema, value);
        if ('problem' in parsed)
            throw new InvalidEvidenceError(`${name}: ${(0,validation/* formatKeyPath */.K)(parsed.problem.path)}: ${parsed.problem.message}`.slice(0, 240));
        if ((0,canonical/* canonicalJson */.dj)(parsed.value) !== content || !(0,bindings/* isIntact */.kM)(parsed.value))
            throw new InvalidEvidenceError(`${name} was altered after it was written.`);
        return parsed.value;
    };
}
const readPlan = documentReader(documents_plan);
const readDispatch = documentReader(documents_dispatch);
const readResult = documentReader(documents_result);
const readObservation = documentReader(documents_observation);


/***/ }),

/***/ 78658:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cp: () => (/* binding */ resultFile),
/* harmony export */   VI: () => (/* binding */ PLAN_FILE),
/* harmony export */   Wy: () => (/* binding */ OBSERVATION_FILE),
/* harmony export */   cY: () => (/* binding */ DISPATCH_FILE),
/* harmony export */   e6: () => (/* binding */ bundleFiles)
/* harmony export */ });
/* harmony import */ var _canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13930);

const PLAN_FILE = 'plan.json';
const DISPATCH_FILE = 'dispatch.json';
const OBSERVATION_FILE = 'observation.json';
function resultFile({ job, attempt }) {
    return `result-${job}-${attempt}.json`;
}
function bundleFiles(plan, dispatch, results = [], observation) {
    return {
        [PLAN_FILE]: (0,_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)(plan),
        [DISPATCH_FILE]: (0,_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)(dispatch),
        ...Object.fromEntries(results.map((result) => [resultFile(result), (0,_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)(result)])),
        ...(observation && { [OBSERVATION_FILE]: (0,_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)(observation) }),
    };
}


/***/ }),

/***/ 59175:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ isMiss),
/* harmony export */   n: () => (/* binding */ OBSERVATION_SCHEMA)
/* harmony export */ });
const OBSERVATION_SCHEMA = 'alibi.observation/1';
function isMiss({ planned, relevance }) {
    return planned === 'skipped' && relevance.relevant;
}


/***/ }),

/***/ 45052:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ RESULT_SCHEMA)
/* harmony export */ });
// What one job did. docs/formats.md describes it. It holds no log output and no failure message.
const RESULT_SCHEMA = 'alibi.result/1';


/***/ }),

/***/ 30577:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ formatKeyPath),
/* harmony export */   t: () => (/* binding */ validate)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40229);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93265);


function formatKeyPath(path) {
    return path.map((key, index) => (typeof key === 'number' ? `[${key}]` : index === 0 ? key : `.${key}`)).join('');
}
const TYPE_WORDS = {
    array: 'a list',
    boolean: 'true or false',
    int: 'a whole number',
    number: 'a number',
    object: 'a mapping of keys to values',
    record: 'a mapping of keys to values',
    string: 'text',
};
function describeValue(value) {
    if (value === null)
        return 'nothing';
    if (Array.isArray(value))
        return 'a list';
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(value) ? 'a mapping' : JSON.stringify(value).slice(0, 60);
}
function describeIssue(issue) {
    if (issue.input === undefined)
        return 'this key is required. Add it.';
    switch (issue.code) {
        case 'unrecognized_keys': {
            const known = Object.keys(issue.inst.shape);
            return `unknown key. ${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .suggest */ .ZA)(issue.keys[0] ?? '', known)}`;
        }
        case 'invalid_value': {
            const known = issue.values.map(String);
            if (known.length === 1)
                return `expected ${describeValue(issue.values[0])}, found ${describeValue(issue.input)}.`;
            return `unknown value ${describeValue(issue.input)}. ${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .suggest */ .ZA)(typeof issue.input === 'string' ? issue.input : '', known)}`;
        }
        case 'invalid_type':
            return `expected ${TYPE_WORDS[issue.expected] ?? issue.expected}, found ${describeValue(issue.input)}.`;
        case 'too_small':
            return issue.origin === 'number'
                ? `must be ${issue.inclusive === false ? 'above' : 'at least'} ${issue.minimum}.`
                : 'must not be empty.';
        case 'too_big':
            return `must be at most ${issue.maximum}${issue.origin === 'number' ? '' : ' long'}.`;
        default:
            return undefined;
    }
}
function toProblem(issue, parent = []) {
    const path = [...parent, ...issue.path];
    if (issue.code === 'invalid_union') {
        // The branch whose type fits the value holds the fault that the user means to hear about.
        const faults = issue.errors.flatMap((branch) => branch.slice(0, 1));
        const fitting = faults.find((fault) => fault.code !== 'invalid_type' || fault.path.length > 0) ?? faults.at(-1);
        if (fitting)
            return toProblem(fitting, path);
    }
    if (issue.code === 'unrecognized_keys')
        path.push(...issue.keys.slice(0, 1));
    const message = issue.code === 'invalid_key' ? (issue.issues[0]?.message ?? issue.message) : issue.message;
    return { path: path.map((key) => (typeof key === 'symbol' ? String(key) : key)), message };
}
/** The value, or its most telling fault. A misspelt key comes first, since it explains a missing one. */
function validate(schema, value) {
    const result = schema.safeParse(value, { error: describeIssue });
    if (result.success)
        return { value: result.data };
    const { issues } = result.error;
    const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
    return { problem: issue ? toProblem(issue) : { path: [], message: 'is not valid.' } };
}


/***/ }),

/***/ 54383:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $B: () => (/* binding */ scratchFolder),
/* harmony export */   Ap: () => (/* binding */ BLOCKER_ARTIFACT),
/* harmony export */   CZ: () => (/* binding */ ofKind),
/* harmony export */   Fv: () => (/* binding */ RECORD_ARTIFACT),
/* harmony export */   Gx: () => (/* binding */ resultArtifact),
/* harmony export */   L7: () => (/* binding */ replaceArtifact),
/* harmony export */   ZD: () => (/* binding */ observationArtifact),
/* harmony export */   bk: () => (/* binding */ downloadArtifact),
/* harmony export */   h5: () => (/* binding */ LEDGER_ARTIFACT),
/* harmony export */   mz: () => (/* binding */ uploadArtifact),
/* harmony export */   oQ: () => (/* binding */ LARGEST_ARTIFACT),
/* harmony export */   sH: () => (/* binding */ planArtifact),
/* harmony export */   so: () => (/* binding */ trialsArtifact),
/* harmony export */   tx: () => (/* binding */ attemptOf),
/* harmony export */   wn: () => (/* binding */ listArtifacts),
/* harmony export */   yb: () => (/* binding */ CALIBRATION_ARTIFACT)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8005);
/* harmony import */ var _folder_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72086);





const LARGEST_ARTIFACT = 64 * 2 ** 20;
// A name can exist once in each attempt, and ids tell nothing of order, so names carry the attempt.
const planArtifact = (attempt) => `alibi-plan-${attempt}`;
const resultArtifact = (job, attempt) => `alibi-result-${job}-${attempt}`;
const observationArtifact = (attempt) => `alibi-observation-${attempt}`;
const trialsArtifact = (shard, attempt) => `alibi-trials-${shard + 1}-${attempt}`;
// Other runs find these through a listing, which filters by whole names only.
const LEDGER_ARTIFACT = 'alibi-ledger';
const RECORD_ARTIFACT = 'alibi-record';
const BLOCKER_ARTIFACT = 'alibi-blocker';
/** Marks a run that holds trials. */
const CALIBRATION_ARTIFACT = 'alibi-calibration';
function attemptOf({ name }) {
    return Number(name.slice(name.lastIndexOf('-') + 1));
}
/** Those of one kind, oldest first. */
function ofKind(artifacts, kind) {
    const pattern = new RegExp(`^alibi-${kind}${kind === 'result' || kind === 'trials' ? '-.+' : ''}-\\d+$`);
    return artifacts.filter(({ name }) => pattern.test(name)).sort((a, b) => attemptOf(a) - attemptOf(b));
}
function scratchFolder() {
    const parent = process.env['RUNNER_TEMP'] || (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)();
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(parent, { recursive: true });
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(parent, 'alibi-'));
}
/** The client is twice the size of all else, so it loads only when it is used. */
async function client() {
    return (await Promise.all(/* import() */[__webpack_require__.e(113), __webpack_require__.e(348)]).then(__webpack_require__.bind(__webpack_require__, 19348))).default;
}
/** Returns the artifact's id. */
async function uploadArtifact(name, files, retentionDays) {
    const folder = scratchFolder();
    (0,_folder_js__WEBPACK_IMPORTED_MODULE_3__/* .writeFiles */ .hV)(folder, files);
    const paths = Object.keys(files).map((file) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, file));
    return (await (await client()).uploadArtifact(name, paths, folder, { retentionDays })).id;
}
/** For a name that an earlier attempt may hold. That it can be used again is known of GitHub, and not promised. */
async function replaceArtifact(name, files, retentionDays) {
    try {
        await uploadArtifact(name, files, retentionDays);
    }
    catch (error) {
        // The client gives the status only in its message.
        if (!(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error).includes('(409)'))
            throw error;
        await (await client()).deleteArtifact(name);
        await uploadArtifact(name, files, retentionDays);
    }
}
async function listArtifacts() {
    return (await (await client()).listArtifacts()).artifacts;
}
async function downloadArtifact({ id, name, size, digest }) {
    if (size > LARGEST_ARTIFACT)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`${name} is over 64 MiB, which no evidence is.`);
    const path = scratchFolder();
    const { digestMismatch } = await (await client()).downloadArtifact(id, { path, expectedHash: digest });
    if (digestMismatch)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`${name} does not match its digest.`);
    return (0,_folder_js__WEBPACK_IMPORTED_MODULE_3__/* .readFiles */ .Ul)(path);
}


/***/ }),

/***/ 72086:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CA: () => (/* binding */ errorCode),
/* harmony export */   I2: () => (/* binding */ makePrivateFolder),
/* harmony export */   Ul: () => (/* binding */ readFiles),
/* harmony export */   hV: () => (/* binding */ writeFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40229);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8005);




const LARGEST_FILE = 256 * 2 ** 20;
const UNFINISHED = '.unfinished';
function errorCode(error) {
    return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .isRecord */ .u4)(error) && typeof error['code'] === 'string' ? error['code'] : undefined;
}
/** A folder that already holds files is the user's, and keeps its mode. */
function makePrivateFolder(folder) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true, mode: 0o700 });
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder).length === 0 && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(folder).uid === process.getuid?.())
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync)(folder, 0o700);
}
/** Each file appears whole or not at all, and only its owner can read it. */
function writeFiles(folder, files) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true, mode: 0o700 });
    for (const [name, content] of Object.entries(files)) {
        const draft = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name + UNFINISHED);
        const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(draft, 'w', 0o600);
        try {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(descriptor, content);
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fsyncSync)(descriptor);
        }
        finally {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
        }
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(draft, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name));
    }
}
function readFiles(folder) {
    const names = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder, { withFileTypes: true })
        .filter((item) => item.isFile() && item.name.endsWith('.json'))
        .map(({ name }) => name);
    return Object.fromEntries(names.sort().map((name) => {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name)).size > LARGEST_FILE)
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`${name} is over 256 MiB, which no evidence is.`);
        return [name, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name), 'utf8')];
    }));
}


/***/ })

};
