"use strict";
exports.id = 8830;
exports.ids = [8830];
exports.modules = {

/***/ 37512:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ LONGEST_TIMEOUT_MINUTES),
/* harmony export */   l: () => (/* binding */ parseMinutes)
/* harmony export */ });
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51096);

/** Five days, the longest that any runner keeps a job. */
const LONGEST_TIMEOUT_MINUTES = 7200;
function parseMinutes(text, what) {
    if (text === undefined)
        return undefined;
    if (Number(text) > 0 && Number(text) <= LONGEST_TIMEOUT_MINUTES)
        return Number(text);
    throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${what} must be a number of minutes above 0 and up to ${LONGEST_TIMEOUT_MINUTES}, not "${text}".`);
}


/***/ }),

/***/ 62686:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Je: () => (/* binding */ isMiss),
/* harmony export */   im: () => (/* binding */ OUTCOMES),
/* harmony export */   nj: () => (/* binding */ OBSERVATION_SCHEMA)
/* harmony export */ });
const OBSERVATION_SCHEMA = 'alibi.observation/1';
const OUTCOMES = ['NO_SELECTION_MISS', 'SELECTION_MISS', 'INDETERMINATE_FULL_RUN_INCOMPLETE', 'ERROR'];
function isMiss({ planned, relevance }) {
    return planned === 'skipped' && relevance.relevant;
}


/***/ }),

/***/ 94435:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ isPass),
/* harmony export */   w: () => (/* binding */ RESULT_SCHEMA)
/* harmony export */ });
// What one job did. docs/formats.md describes it. It holds no log output and no failure message.
const RESULT_SCHEMA = 'alibi.result/1';
/** Whether a job passed, and every check that it was given ran. */
function isPass({ verdict, checks }) {
    return verdict === 'passed' && checks.every(({ status }) => status !== 'not-run');
}


/***/ }),

/***/ 91999:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B$: () => (/* binding */ digestOfPath),
/* harmony export */   Bc: () => (/* binding */ isDigest),
/* harmony export */   XP: () => (/* binding */ formsOf)
/* harmony export */ });
/* harmony import */ var _util_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30513);
// A test may look for a path that is any text, such as a secret that might be a file's name. So of a path that the tree
// lacks, a store keeps only a digest. It is short, since a collision only selects more.

const PREFIX = '?';
const digestOfPath = (path) => PREFIX + (0,_util_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(path).slice(0, 8);
const isDigest = (path) => /^\?[0-9a-f]{8}$/.test(path);
/** The ways in which a footprint may name a path that it looked for. */
const formsOf = (path) => [path, digestOfPath(path)];


/***/ }),

/***/ 11621:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EJ: () => (/* binding */ unexplained),
/* harmony export */   Ft: () => (/* binding */ planVerdict),
/* harmony export */   Ic: () => (/* binding */ describeFailure),
/* harmony export */   XB: () => (/* binding */ jobNotes),
/* harmony export */   ZH: () => (/* binding */ runVerdict),
/* harmony export */   be: () => (/* binding */ describeEnding),
/* harmony export */   fQ: () => (/* binding */ failureSubject),
/* harmony export */   iV: () => (/* binding */ runHeadline),
/* harmony export */   k_: () => (/* binding */ openFailures)
/* harmony export */ });
/* harmony import */ var _core_compare_observation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62686);
/* harmony import */ var _core_compare_result_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94435);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17598);
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27657);




const INTERRUPTIONS = {
    signal: 'was stopped by a signal',
    timeout: 'ran out of time',
    'could-not-start': 'could not start; check that its command is installed and its folder exists',
    'no-checks': "ran no test; correct the suite's `files` or `each`, or remove the suite",
    cancelled: 'was cancelled',
    skipped: 'was skipped',
};
const EXCUSES = {
    default: undefined,
    retry: 'passed on a retry',
    're-run': 'passed on a re-run',
    base: 'already failing on the base',
};
const FULL_RUNS = {
    observe: 'Observing',
    shadow: 'Shadow mode',
    'trusted-bounded': 'A full run',
    'trusted-policy': 'A full run',
};
function describeEnding(result) {
    const { verdict, interruption, seconds } = result;
    if (!verdict)
        return INTERRUPTIONS[interruption ?? 'signal'];
    return verdict === 'passed' && !(0,_core_compare_result_js__WEBPACK_IMPORTED_MODULE_2__/* .isPass */ .Y)(result)
        ? 'did not run every check'
        : `${verdict} in ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0)(seconds ?? 0)}`;
}
/** What a job's result shows that its exit status does not. */
function jobNotes({ checks, reportProblem, uncatalogued, empty, dirtyBefore = [], dirtyAfter = [], }) {
    const notRun = checks.filter(({ status }) => status === 'not-run').map(({ id }) => id);
    const edited = dirtyAfter.filter((path) => !dirtyBefore.includes(path));
    return [
        reportProblem,
        notRun.length > 0 &&
            `The report does not show ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(notRun)}. If the runner leaves out a file on purpose, list it under the suite's \`exclude\`.`,
        empty &&
            `Counted as skipped, since the runner has no test for it: ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(empty)}. If that is meant, leave it out by the suite's \`exclude\`.`,
        uncatalogued && `The runner found ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(uncatalogued)}, which the catalog lacks.`,
        edited.length > 0 && `The job changed the tracked files ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(edited)}.`,
    ].filter((note) => typeof note === 'string');
}
function failureSubject({ checks, job }) {
    return checks.length === 1
        ? (checks[0] ?? '')
        : checks.length === 0
            ? `A test of ${job} that the catalog lacks`
            : `One of ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(checks.length, 'check')} of ${job}`;
}
function planVerdict(failure) {
    const excuse = EXCUSES[failure.relevance.source];
    return (excuse ??
        { selected: 'the plan selected it', skipped: 'the plan would have skipped it', mixed: 'no report says which' }[failure.planned]);
}
function describeFailure(failure) {
    return `${failureSubject(failure)} failed${failure.tests ? ` (${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(failure.tests)})` : ''}: ${planVerdict(failure)}.`;
}
function distinct(failures) {
    return new Set(failures.map(({ checks, job }) => (checks.length === 1 ? checks[0] : `${job} ${checks[0]}`))).size;
}
/** Failures that the latest attempt still shows. */
function openFailures({ failures }) {
    return failures
        .filter(({ relevance }) => relevance.source !== 're-run')
        .sort((a, b) => Number((0,_core_compare_observation_js__WEBPACK_IMPORTED_MODULE_3__/* .isMiss */ .Je)(b)) - Number((0,_core_compare_observation_js__WEBPACK_IMPORTED_MODULE_3__/* .isMiss */ .Je)(a)));
}
/** The gate's errors, without the failed jobs that failed checks already explain. */
function unexplained(errors, observation) {
    return errors
        .filter(({ kind }) => kind !== 'job-failed' || !observation?.failures.length)
        .map(({ message }) => message);
}
function runHeadline(plan, observation, passed) {
    const misses = distinct(observation.failures.filter(_core_compare_observation_js__WEBPACK_IMPORTED_MODULE_3__/* .isMiss */ .Je));
    const failed = distinct(openFailures(observation));
    const status = misses > 0
        ? `selection miss · ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(misses, 'skipped check')} failed`
        : failed > 0
            ? `${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(failed, 'check')} failed`
            : !passed
                ? 'not verified'
                : observation.jobs.length === 0
                    ? 'nothing to run'
                    : 'passed';
    return `${status} · ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .headline */ .Pl)(plan)}`;
}
function saving(seconds = 0) {
    return seconds >= 1 ? ` saved about ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0)(seconds)} (estimate)` : '';
}
/** What the run says of the plan, in a sentence or two. */
function runVerdict(observation, savedSeconds = 0) {
    const { outcome, mode, stage, complete, spared, failures } = observation;
    if (outcome === 'ERROR')
        return "This run's evidence does not hold together, so it says nothing of the plan.";
    if (mode === 'targeted')
        return `Only the selected checks ran${savedSeconds >= 1 ? `, which${saving(savedSeconds)}` : ''}.`;
    const opening = `${FULL_RUNS[stage]}: ${complete ? 'everything ran' : 'not everything ran'}.`;
    const relevant = distinct(failures.filter(({ relevance }) => relevance.relevant));
    const saved = saving(observation.trial ? spared.seconds : 0);
    if (outcome === 'SELECTION_MISS')
        return `${opening} A targeted run would have missed ${distinct(failures.filter(_core_compare_observation_js__WEBPACK_IMPORTED_MODULE_3__/* .isMiss */ .Je)) > 1 ? 'these failures' : 'a failure'}.`;
    if (outcome !== 'NO_SELECTION_MISS')
        return `${opening} ${complete ? 'No report says which check failed' : 'The run is incomplete'}, so it neither confirms nor refutes the plan.`;
    if (spared.checks === 0)
        return `${opening} A targeted run would have run it all too.`;
    if (relevant > 0)
        return `${opening} The plan would have caught ${relevant > 1 ? 'these failures' : 'this failure'}${saved && `, and${saved}`}.`;
    return `${opening} The plan would have missed nothing${saved && `, and${saved}`}.`;
}


/***/ }),

/***/ 96798:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ backtrackingOf)
/* harmony export */ });
/* unused harmony export MAX_GLOB_CHOICES */
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16970);
// Estimates how far picomatch's regular expression for a glob can backtrack. It reads the expression and not the glob,
// because picomatch hands on some syntax as it is written. What it does not know counts as unbounded.

/** The places at which a wildcard can end in a long name, and `**` in a deep path. */
const NAME_LENGTH = 100;
const PATH_DEPTH = 20;
/** Unlike a wildcard's, these ways can all be open on any path, so they have a lower limit of their own. */
const MAX_GLOB_CHOICES = 100;
const CLASS = /\(\?:\\\[([^\]\\]*)\\\]\|\[\1\]\)|\\.|\[(?:\\.|[^\]\\])*\]/gs;
const INNERMOST_GROUP = /\((?:\?[:=!])?([^()]*)\)([*+?]?)\??/g;
/** What is left is structure: `.` is any class, and a character that was escaped has a private stand-in. */
function outlineOf(source) {
    return source.replace(CLASS, (token) => {
        if (token === '\\/')
            return '/';
        if (token === '\\.')
            return '\0';
        return token.startsWith('\\') ? String.fromCharCode(0xe100 + token.charCodeAt(1)) : '.';
    });
}
const NO_DOTS = [
    String.raw `(?!\.{0,1}(?:\/|$))`,
    String.raw `(?!\.{1,2}(?:\/|$))`,
    String.raw `(?!(?:^|\/)\.{1,2}(?:\/|$))`,
    '(?=.)',
].map(outlineOf);
const ANY_TEXT = '(?:(?:.)*?)';
/** `**` as a whole segment. At the end of a glob it matches at the first try. */
const FOLDERS = [`(?:^|/|${ANY_TEXT}/)`, `(?:/${ANY_TEXT}/|/|$)`, `(?:${ANY_TEXT}/)?`];
const REST = [`(?:/${ANY_TEXT}|$))$`, `/${ANY_TEXT})$`];
/** Whether some run of these words can be cut into them in two ways: the Sardinas-Patterson test. */
function isAmbiguous(words) {
    const after = (start, text) => (text.startsWith(start) ? [text.slice(start.length)] : []);
    const rests = new Set(words.flatMap((word, at) => words.flatMap((other, to) => (at === to ? [] : after(word, other)))));
    for (const rest of rests)
        for (const word of words)
            for (const next of [...after(rest, word), ...after(word, rest)])
                rests.add(next);
    return rests.has('');
}
const countOf = (text, pattern) => text.match(pattern)?.length ?? 0;
const highest = (counts) => counts.reduce((most, count) => Math.max(most, count), 0);
const isPlain = (word) => !/[.*+?^$]/.test(word);
/** Plain words match at the same place only where one begins the other. */
function choicesAmong(words) {
    if (!words.every(isPlain))
        return words.length;
    const same = (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(words, (word) => word);
    const startsOf = (word) => Array.from({ length: word.length + 1 }, (_, end) => same.get(word.slice(0, end)) ?? []).flat();
    return highest([...same.keys()].map((word) => startsOf(word).length));
}
/** The ways in which the expression can try to match a hard path; `Infinity` if they can grow exponentially. */
function backtrackingOf(source) {
    let outline = NO_DOTS.reduce((text, guard) => text.replaceAll(guard, ''), outlineOf(source));
    for (const rest of REST)
        if (outline.endsWith(rest))
            outline = `${outline.slice(0, -rest.length)})$`;
    let folders = 0;
    for (const form of FOLDERS)
        outline = outline.replaceAll(form, () => (folders++, '/'));
    if (/\{|\(\?</.test(outline))
        return Infinity;
    // From here on `*` is a wildcard within a name, `+` any other repeat, and `?` the place of a group.
    outline = outline.replace(/^\^\(\?:(.*?)(\/\?)?\)\$$/s, '$1').replace(/(?<!\))\*\?/g, '*');
    let choices = 2 ** countOf(outline, /(?<!\(|\)[*+?])\?/g);
    const summarize = (group, body, repeat, at, whole) => {
        const words = body.split('|');
        if (repeat === '*' || repeat === '+') {
            const isUnambiguous = words.every(isPlain) ? !isAmbiguous(words) : !/[*+?|]/.test(body);
            if (!isUnambiguous || body === '')
                choices = Infinity;
            // As in `+(spec|test).js`, a dot or the name's end settles where words without a dot end.
            return /^[\w|-]+$/.test(body) && ['\0', '/', undefined].includes(whole[at + group.length]) ? '.?' : '.+';
        }
        choices *= choicesAmong(words);
        const wildcards = highest(words.map((word) => countOf(word, /[*+]/g)));
        return `.?${(/[+/]/.test(body) ? '.+' : '.*').repeat(wildcards)}.`;
    };
    for (let before = ''; before !== outline;)
        [before, outline] = [outline, outline.replace(INNERMOST_GROUP, summarize)];
    if (choices > MAX_GLOB_CHOICES || /[()]/.test(outline))
        return Infinity;
    // The end of a name settles one of its wildcards.
    const open = countOf(outline, /[*+]/g) - outline.split('/').filter((name) => name.includes('*')).length;
    return choices * NAME_LENGTH ** open * PATH_DEPTH ** folders;
}


/***/ }),

/***/ 20594:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $o: () => (/* binding */ tidyGlob),
/* harmony export */   B6: () => (/* binding */ indexByGlobs),
/* harmony export */   HE: () => (/* binding */ isCatchAll),
/* harmony export */   JW: () => (/* binding */ positiveGlobs),
/* harmony export */   QL: () => (/* binding */ negatedGlobs),
/* harmony export */   Tg: () => (/* binding */ globError),
/* harmony export */   Xd: () => (/* binding */ fixedPartOf),
/* harmony export */   _L: () => (/* binding */ tidyPath),
/* harmony export */   bX: () => (/* binding */ isNegated),
/* harmony export */   jN: () => (/* binding */ matcher),
/* harmony export */   mV: () => (/* binding */ assertGlobs),
/* harmony export */   wh: () => (/* binding */ globIn),
/* harmony export */   yk: () => (/* binding */ escapeGlob),
/* harmony export */   ze: () => (/* binding */ negate)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16970);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51096);
/* harmony import */ var _pattern_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7880);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32879);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17598);





const MAGIC = /[*?[\]{}()!|+@\\]/;
function escapeGlob(path) {
    return path.replace(/[*?[\]{}()!|\\]/g, '\\$&');
}
/** `glob`, written from inside `folder`, as seen from the root. */
function globIn(folder, glob) {
    return (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .inFolder */ ._z)(escapeGlob(folder), glob);
}
/** A glob that says nothing about which files it wants, beyond `folder`: a formatter's `**`. */
function isCatchAll(glob, folder = '') {
    const prefix = folder && `${escapeGlob(folder)}/`;
    return /^[*/.]*\*$/.test(glob.startsWith(prefix) ? glob.slice(prefix.length) : glob);
}
/** Splits off the leading segments that hold no wildcard. */
function split(glob) {
    if (!MAGIC.test(glob))
        return { fixed: glob, rest: '' };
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
/** Why a glob cannot be matched, as the rest of a sentence that begins with it. */
function globError(glob) {
    const { rest } = split(isNegated(glob) ? glob.slice(1) : glob);
    try {
        if (rest !== '' && rest !== '**')
            (0,_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .ensure */ .D8)(compiled, rest, () => (0,_pattern_js__WEBPACK_IMPORTED_MODULE_0__/* .compileGlob */ .SO)(rest));
        return undefined;
    }
    catch (error) {
        return (0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error);
    }
}
/** For globs from a repository's own files: call it where a throw makes their provider's part unknown. */
function assertGlobs(globs) {
    for (const glob of globs) {
        const error = globError(glob);
        if (error !== undefined)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`The glob ${(0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(glob, 80)} ${error}.`);
    }
}
function testOf({ glob, rest }) {
    assertGlobs([glob]);
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .ensure */ .D8)(compiled, rest, () => (0,_pattern_js__WEBPACK_IMPORTED_MODULE_0__/* .compileGlob */ .SO)(rest));
}
/** For a path at or under the glob's fixed part. A glob with no wildcard names a file or a folder. */
function matchesRest(filed, path) {
    const { fixed, rest } = filed;
    if (rest === '' || rest === '**')
        return true;
    return fixed !== path && (filed.test ??= testOf(filed))(fixed === '' ? path : path.slice(fixed.length + 1));
}
/** Many globs, each with a value, filed under their fixed folders so that a path meets only those above it. */
class GlobIndex {
    byFixedPart = new Map();
    longestFixedPart = -1;
    add(glob, value) {
        const filed = { glob, ...split(glob), value };
        (0,_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .append */ .BC)(this.byFixedPart, filed.fixed, filed);
        this.longestFixedPart = Math.max(this.longestFixedPart, filed.fixed.length);
    }
    /** Whether `accept` holds for the value of some matching glob. */
    some(path, accept) {
        const { longestFixedPart } = this;
        if (longestFixedPart < 0)
            return false;
        const deepest = path.length > longestFixedPart ? (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(path.slice(0, longestFixedPart + 1)) : path;
        for (let fixed = deepest;; fixed = (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(fixed)) {
            if (this.byFixedPart.get(fixed)?.some((filed) => matchesRest(filed, path) && accept(filed.value)))
                return true;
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
function tidyPath(text) {
    const sign = text.startsWith('!') ? '!' : '';
    const segments = text.slice(sign.length).split('/');
    return sign + segments.filter((segment) => segment !== '' && segment !== '.').join('/');
}
/** As `tidyPath`. After a wildcard, only the trailing `/` says that folders are meant, so it becomes `/**`. */
function tidyGlob(text) {
    const glob = tidyPath(text);
    return text.endsWith('/') && split(glob).rest !== '' && !/(^|[!/])\*\*$/.test(glob) ? `${glob}/**` : glob;
}


/***/ }),

/***/ 7880:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D8: () => (/* binding */ MAX_GLOB_BACKTRACKING),
/* harmony export */   SO: () => (/* binding */ compileGlob),
/* harmony export */   v7: () => (/* binding */ MAX_GLOB_LENGTH)
/* harmony export */ });
/* unused harmony exports MAX_GLOB_DEPTH, MAX_GLOB_READINGS */
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14006);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32879);
/* harmony import */ var _backtracking_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96798);
// One glob as a test of paths. picomatch says what it means; this file keeps it from misreading one, and from hanging.



const MAX_GLOB_LENGTH = 4096;
const MAX_GLOB_DEPTH = 10;
/** The globs that one stands for, once its braces that hold a `/` or `**` are written out. */
const MAX_GLOB_READINGS = 256;
/** As `backtrackingOf` counts. Four wildcards in one name are within it, and five are not. */
const MAX_GLOB_BACKTRACKING = 20_000_000;
const OPTIONS = {
    dot: true,
    windows: false,
    nonegate: true,
    flags: 's',
    // Without these, `[!a]` matches "a", and an extglob that could backtrack or a broken glob silently matches nothing.
    posix: true,
    maxExtglobRecursion: false,
    debug: true,
};
const ROUTE = /(?<!\\)(\[\[(\.{3})?[\w=-]+\]\]|\[\.{3}[\w=-]+\]|\[[a-z]{3,}(-[a-z]{2,})+\])/gi;
/** Web frameworks name files `(shop)`, `[...slug]`, `[[lang]]`, `[user-id]` and `+page`. Those, and quotes, are plain text. */
function withLiteralNames(glob) {
    return glob
        .replace(/(?<![*?+@!\\])\(([^()|*?]*)\)/g, '\\($1\\)')
        .replace(ROUTE, (name) => name.replace(/[[\]]/g, '\\$&'))
        .replace(/(?<=[{,|])\+(?!\()/g, '\\+')
        .replace(/\\?"/g, '\\"');
}
/** The glob with each escaped character and each class as underscores, so that what is left is structure. */
function outlineOf(glob) {
    return glob.replace(/\\.|\[[^[\]/]+\]/gs, (found) => '_'.repeat(found.length));
}
/** picomatch would let a `)` that closes nothing close its own group, and so free the glob from the path's start. */
function withStrayBracketsEscaped(glob) {
    let depth = 0;
    const outline = outlineOf(glob);
    return glob.replace(/[()]/g, (mark, at) => {
        if (outline[at] !== mark)
            return mark;
        if (mark === ')' && depth === 0)
            return '\\)';
        depth += mark === '(' ? 1 : -1;
        return mark;
    });
}
/** Those that no round bracket encloses, inner ones first. */
function bracesIn(outline) {
    const found = [];
    const open = [];
    for (const { 0: mark, index } of outline.matchAll(/[{(,)}]/g)) {
        if (mark === ',')
            open.at(-1)?.commas.push(index);
        else if (mark === '{' || mark === '(')
            open.push(mark === '{' ? { start: index, end: index, commas: [] } : undefined);
        else {
            const braces = open.pop();
            if (braces && mark === '}' && !open.includes(undefined))
                found.push({ ...braces, end: index });
        }
        if (open.length > MAX_GLOB_DEPTH)
            throw new Error(`nests more than ${MAX_GLOB_DEPTH} deep`);
    }
    return found;
}
/** In braces, picomatch lets `**` stand for no fewer than one folder. */
function readingsOf(glob) {
    const pending = [glob];
    const readings = [];
    for (let text = pending.pop(); text !== undefined; text = pending.pop()) {
        const outline = outlineOf(text);
        const braces = bracesIn(outline).findLast(({ start, end, commas }) => commas.length > 0 && /\/|\*\*/.test(outline.slice(start, end)));
        if (braces) {
            const { start, end, commas } = braces;
            for (const [index, from] of [start, ...commas].entries())
                pending.push(text.slice(0, start) + text.slice(from + 1, commas[index] ?? end) + text.slice(end + 1));
        }
        else
            readings.push(text);
        if (readings.length + pending.length > MAX_GLOB_READINGS)
            throw new Error(`has braces that stand for more than ${MAX_GLOB_READINGS} globs`);
    }
    return readings.filter(Boolean);
}
/** Where each alternative begins with `*`, as in Nx's `+(*.)+(spec|test).ts`, more turns match nothing more than one. */
function withoutRepeats(glob) {
    const outline = outlineOf(glob);
    return glob.replace(/([*+])(\((?:\*[\w.-]*[|)])+)(?<=\))/g, (whole, repeat, group, at) => outline[at] === repeat && glob[at - 1] !== '*' ? `${repeat === '+' ? '@' : '?'}${group}` : whole);
}
function expressionOf(reading) {
    const glob = withoutRepeats(withStrayBracketsEscaped(withLiteralNames(reading)));
    // picomatch makes a class of any range, so that `{1..10}` would be `[1-10]`.
    if (/\{[^}]*\.\./.test(outlineOf(glob).replace(/\{\w\.\.\w\}/g, '')))
        throw new Error('has ".." in braces, which only a range of single characters may have');
    try {
        const expression = picomatch__WEBPACK_IMPORTED_MODULE_1__.makeRe(glob, OPTIONS);
        // It hands on back references and character codes as they are written.
        if (!/\\[\dckux]/.test(expression.source.replaceAll('\\\\', '')))
            return expression;
    }
    catch {
        // Its message quotes the expression, which the user never wrote.
    }
    throw new Error('has brackets or a range that are not valid');
}
/** Throws, with the rest of a sentence that begins with the glob, for one that is broken or past a limit. */
function compileGlob(glob) {
    if (glob.length > MAX_GLOB_LENGTH)
        throw new Error(`is longer than ${MAX_GLOB_LENGTH} characters`);
    let backtracking = 0;
    const tests = readingsOf(glob).map((reading) => {
        const ending = /^\*\*\/\*(\.[\w.-]+)$/.exec(reading)?.[1];
        if (ending !== undefined)
            return (path) => path.endsWith(ending);
        const expression = expressionOf(reading);
        backtracking += (0,_backtracking_js__WEBPACK_IMPORTED_MODULE_0__/* .backtrackingOf */ .W)(expression.source);
        if (backtracking > MAX_GLOB_BACKTRACKING)
            throw new Error('is too complex: its wildcards and alternatives overlap in too many ways');
        const isForName = /^\*\*\/[^/]+$/.test(reading) && !reading.includes('**', 2);
        return (path) => expression.test(isForName ? (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(path) : path);
    });
    return tests.length === 1 && tests[0] ? tests[0] : (path) => tests.some((test) => test(path));
}


/***/ }),

/***/ 36030:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YM: () => (/* binding */ daysBetween),
/* harmony export */   d_: () => (/* binding */ DAY),
/* harmony export */   dp: () => (/* binding */ HOUR),
/* harmony export */   tA: () => (/* binding */ toMillisecond),
/* harmony export */   wI: () => (/* binding */ shifted)
/* harmony export */ });
/* oxlint-disable no-restricted-globals -- These convert a given time, and never read the clock. */
const HOUR = 3_600_000;
const DAY = 24 * HOUR;
/** A time some milliseconds later, in the one spelling that sorts as text: 2030-01-31T12:00:00.000Z. */
function shifted(time, milliseconds) {
    return new Date(Date.parse(time) + milliseconds).toISOString();
}
function daysBetween(earlier, later) {
    return (Date.parse(later) - Date.parse(earlier)) / DAY;
}
/** Seconds as they are stored. */
function toMillisecond(seconds) {
    return Math.round(seconds * 1000) / 1000;
}


/***/ })

};
;