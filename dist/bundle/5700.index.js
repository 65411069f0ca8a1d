"use strict";
exports.id = 5700;
exports.ids = [5700];
exports.modules = {

/***/ 29420:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mK: () => (/* binding */ readPasses),
  T9: () => (/* binding */ writePasses)
});

// UNUSED EXPORTS: PASSES_SCHEMA

// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./.build/util/canonical.js
var canonical = __webpack_require__(30513);
// EXTERNAL MODULE: ./.build/util/errors.js
var errors = __webpack_require__(51096);
// EXTERNAL MODULE: ./.build/core/stored/json.js
var json = __webpack_require__(98318);
// EXTERNAL MODULE: ./.build/core/stored/limits.js
var limits = __webpack_require__(93032);
// EXTERNAL MODULE: ./.build/core/stored/reader.js
var reader = __webpack_require__(36423);
// EXTERNAL MODULE: ./.build/core/passes/files.js
var files = __webpack_require__(77039);
// EXTERNAL MODULE: ./.build/util/collections.js
var collections = __webpack_require__(16970);
// EXTERNAL MODULE: ./.build/util/paths.js
var util_paths = __webpack_require__(32879);
// EXTERNAL MODULE: ./.build/core/passes/absent.js
var absent = __webpack_require__(91999);
// EXTERNAL MODULE: ./.build/core/passes/lacks.js
var lacks = __webpack_require__(62374);
;// CONCATENATED MODULE: ./.build/core/passes/numbers.js
// Lists of small numbers as text, in the Base64 VLQ of source maps. It compresses a quarter better than JSON does.
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const VALUES = Array.from({ length: 128 }, (_, code) => DIGITS.indexOf(String.fromCharCode(code)));
/** A digit from here on says that another follows. */
const MORE = 32;
function writeNumbers(numbers) {
    let text = '';
    for (const number of numbers) {
        let rest = 2 * Math.abs(number) + Number(number < 0);
        for (; rest >= MORE; rest = Math.floor(rest / MORE))
            text += DIGITS[MORE + (rest % MORE)];
        text += DIGITS[rest];
    }
    return text;
}
function readNumbers(text) {
    const numbers = [];
    let [sum, scale] = [0, 1];
    for (let at = 0; at < text.length; at++) {
        const digit = VALUES[text.charCodeAt(at)] ?? 0;
        sum += (digit % MORE) * scale;
        scale *= MORE;
        if (digit < MORE) {
            numbers.push(sum % 2 === 0 ? sum / 2 : (1 - sum) / 2);
            sum = 0;
            scale = 1;
        }
    }
    return numbers;
}

// EXTERNAL MODULE: ./.build/core/ledger/event.js
var ledger_event = __webpack_require__(36828);
;// CONCATENATED MODULE: ./.build/core/passes/packed.js
// The shape of a store's packed part. Numbers stand for entries of its tables.



/** As `writeNumbers` gives them, none longer than seven digits. */
const numbers = schemas/* string */.YjP().refine((text) => !/[^A-Za-z0-9+/]|[g-z0-9+/]{7}/.test(text));
const index = schemas/* int */.Whr().min(0);
/** A code of lacks.ts. */
const lack = schemas/* string */.YjP().max(32);
const objectId = schemas/* string */.YjP().regex(/^[0-9a-f]{40}([0-9a-f]{24})?$/);
const footprint = schemas/* strictObject */.rej({
    /** Steps through `sources`. */
    loaded: numbers,
    /** For each loaded source: `UNTOLD`, `NEXT_SET`, or `FIRST_SET` plus the place of one of its sets. */
    sets: numbers,
    /** These three are steps through `paths`. */
    read: numbers,
    listed: numbers,
    probed: numbers,
    packages: numbers,
    isPartial: schemas/* boolean */.zMY(),
    unseen: schemas/* array */.YOg(lack).max(32).optional(),
    sharesModules: schemas/* boolean */.zMY(),
});
const packedSchema = schemas/* strictObject */.rej({
    paths: schemas/* array */.YOg(schemas/* string */.YjP().refine((path) => path === '' || (0,util_paths/* isRepositoryPath */.og)(path))),
    /** Checks and packages. */
    names: schemas/* array */.YOg(schemas/* string */.YjP()),
    /** Each as it differs from the one before. `ids` has one for each of `changed`, all of one length. */
    trees: schemas/* array */.YOg(schemas/* strictObject */.rej({
        digest: schemas/* string */.YjP(),
        removed: numbers,
        changed: numbers,
        kinds: numbers,
        ids: schemas/* string */.YjP().regex(/^[0-9a-f]*$/),
    })),
    /** A version of a loaded file. */
    sources: schemas/* array */.YOg(schemas/* strictObject */.rej({
        path: index,
        /** The marks of its functions that ran, each led by its length. A line is a step from the line before. */
        marks: numbers,
        /** The sets of those functions that some test ran, with a bit for each, in hexadecimal. */
        sets: schemas/* array */.YOg(schemas/* string */.YjP()),
    })),
    jobs: schemas/* array */.YOg(schemas/* strictObject */.rej({
        ts: ledger_event/* timeSchema */.Rl,
        commit: objectId,
        isEdited: schemas/* boolean */.zMY().optional(),
        hasFailed: schemas/* boolean */.zMY().optional(),
        key: schemas/* string */.YjP(),
        tree: index,
        passes: schemas/* array */.YOg(schemas/* strictObject */.rej({
            check: index,
            footprint: footprint.optional(),
            whyNot: lack.optional(),
            legs: index.optional(),
        })),
    })),
    failures: schemas/* array */.YOg(schemas/* tuple */.PVZ([index, ledger_event/* timeSchema */.Rl])),
});
/** The functions that ran could not be told. */
const UNTOLD = 0;
/** The first of the source's sets that no earlier footprint has. */
const NEXT_SET = 1;
const FIRST_SET = 2;

// EXTERNAL MODULE: ./.build/core/passes/passes.js
var passes_passes = __webpack_require__(59883);
;// CONCATENATED MODULE: ./.build/core/passes/pack.js
// From passes to tables of small numbers, in which what repeats compresses well.







function placesIn(items) {
    const places = new Map(items.map((item, place) => [item, place]));
    return (item) => places.get(item) ?? -1;
}
const stepsOf = (places) => writeNumbers(places.map((place, at) => place - (places[at - 1] ?? 0)));
const ascending = (places) => places.toSorted((a, b) => a - b);
const byPosition = (a, b) => a.reduce((order, value, at) => order || value - (b[at] ?? 0), 0) || a.length - b.length;
/** One version of a loaded file, with the functions that any test ran in it. */
class Source {
    path;
    place = 0;
    marks = new Map();
    /** Footprints that were read from a store share their lists. */
    lists = new Map();
    sets = new Map();
    constructor(path) {
        this.path = path;
    }
    add(list) {
        (0,collections/* ensure */.D8)(this.lists, list, () => list.map((mark) => (0,collections/* ensure */.D8)(this.marks, mark.join(), () => ({ mark, bit: 0 }))));
    }
    /** Call it once all lists are added. */
    packMarks() {
        let line = 0;
        const step = (value, at) => (at % 2 === 0 ? -line + (line = value) : value);
        return [...this.marks.values()]
            .sort((a, b) => byPosition(a.mark, b.mark))
            .flatMap((known, bit) => [Object.assign(known, { bit }).mark.length, ...known.mark.map(step)]);
    }
    codeOf(list) {
        const bits = Buffer.alloc(Math.ceil(this.marks.size / 8));
        for (const { bit } of this.lists.get(list) ?? [])
            bits[bit >> 3] = (bits[bit >> 3] ?? 0) | (1 << (bit & 7));
        const set = bits.toString('hex');
        const known = this.sets.get(set);
        if (known === undefined)
            this.sets.set(set, this.sets.size);
        return known === undefined ? NEXT_SET : FIRST_SET + known;
    }
    packSets() {
        return [...this.sets.keys()];
    }
}
function packTrees(trees, pathAt) {
    return trees.map(({ digest, files }, at) => {
        const earlier = trees[at - 1]?.files;
        const changed = (0,collections/* sortedBy */.VW)(files, ([path]) => path).filter(([path, { kind, id }]) => earlier?.get(path)?.id !== id || earlier.get(path)?.kind !== kind);
        return {
            digest,
            removed: stepsOf(ascending([...(earlier?.keys() ?? [])].filter((path) => !files.has(path)).map(pathAt))),
            changed: stepsOf(changed.map(([path]) => pathAt(path))),
            kinds: writeNumbers(changed.map(([, { kind }]) => passes_passes/* FILE_KINDS */.Rt.indexOf(kind))),
            ids: changed.map(([, { id }]) => id).join(''),
        };
    });
}
function pack({ jobs, failures }) {
    const trees = [...new Map(jobs.map(({ tree }) => [tree.digest, tree])).values()];
    const footprintsOf = ({ passes }) => [...passes.values()].flatMap(({ footprint }) => footprint ?? []);
    const footprints = jobs.flatMap(footprintsOf);
    const versions = new Map();
    const byTree = new Map();
    const sourcesIn = (tree) => {
        const known = (0,collections/* ensure */.D8)(byTree, tree, () => new Map());
        return (path) => (0,collections/* ensure */.D8)(known, path, () => (0,collections/* ensure */.D8)(versions, `${path}\0${tree.files.get(path)?.id}`, () => new Source(path)));
    };
    for (const job of jobs) {
        const sourceOf = sourcesIn(job.tree);
        for (const { loaded } of footprintsOf(job))
            loaded.forEach((list, path) => sourceOf(path).add(list ?? []));
    }
    const sources = (0,collections/* sortedBy */.VW)(versions, ([name]) => name).map(([, source], place) => Object.assign(source, { place }));
    const marks = sources.map((source) => source.packMarks());
    const tracked = new Set(trees.flatMap(({ files }) => [...files.keys()]));
    const shown = new Map([...tracked].flatMap(util_paths/* foldersUpFrom */.tD).map((path) => [path, path]));
    const shownAs = (path) => path === '' || tracked.has(path) || (0,absent/* isDigest */.Bc)(path) ? path : (0,collections/* ensure */.D8)(shown, path, () => (0,absent/* digestOfPath */.B$)(path));
    const paths = (0,collections/* sortedUnique */.Z$)([
        ...tracked,
        ...sources.map(({ path }) => path),
        ...footprints.flatMap(({ read, listed, probed }) => [...read, ...listed, ...probed.map(shownAs)]),
    ]);
    const names = (0,collections/* sortedUnique */.Z$)([
        ...failures.keys(),
        ...jobs.flatMap(({ passes }) => [...passes.keys()]),
        ...footprints.flatMap(({ packages }) => packages),
    ]);
    const [pathAt, nameAt, treeAt] = [placesIn(paths), placesIn(names), placesIn(trees.map(({ digest }) => digest))];
    const stepsThrough = (items, placeOf = pathAt) => stepsOf(ascending((0,collections/* unique */.Am)(items).map(placeOf)));
    const packFootprint = (footprint, sourceOf) => {
        const loaded = [...footprint.loaded]
            .map(([path, list]) => ({ source: sourceOf(path), list }))
            .sort((a, b) => a.source.place - b.source.place);
        return {
            loaded: stepsOf(loaded.map(({ source }) => source.place)),
            sets: writeNumbers(loaded.map(({ source, list }) => (list === null ? UNTOLD : source.codeOf(list)))),
            read: stepsThrough(footprint.read),
            listed: stepsThrough(footprint.listed),
            probed: stepsThrough(footprint.probed.map(shownAs)),
            packages: stepsThrough(footprint.packages, nameAt),
            isPartial: footprint.unseen.length > 0,
            unseen: footprint.unseen.length > 0 ? (0,collections/* sortedUnique */.Z$)(footprint.unseen.map(lacks/* UNSEEN */.P.codeOf)) : undefined,
            sharesModules: footprint.sharesModules,
        };
    };
    const packedJobs = jobs.map(({ ts, commit, isEdited, hasFailed, key, tree, passes, legs }) => ({
        ts,
        commit,
        isEdited,
        hasFailed,
        key,
        tree: treeAt(tree.digest),
        passes: [...passes].map(([check, { footprint, whyNot }]) => ({
            check: nameAt(check),
            footprint: footprint && packFootprint(footprint, sourcesIn(tree)),
            legs: legs?.get(check),
            whyNot: whyNot && lacks/* WHY_NOT */.z.codeOf(whyNot),
        })),
    }));
    return {
        paths,
        names,
        trees: packTrees(trees, pathAt),
        sources: sources.map((source, at) => ({
            path: pathAt(source.path),
            marks: writeNumbers(marks[at] ?? []),
            sets: source.packSets(),
        })),
        jobs: packedJobs,
        failures: (0,collections/* sortedBy */.VW)(failures, ([check]) => check).map(([check, ts]) => [nameAt(check), ts]),
    };
}

;// CONCATENATED MODULE: ./.build/core/passes/unpack.js
// From a store's tables back to passes. Every reference is checked at once, and a footprint is built when it is used.





function refuse() {
    throw new RangeError('A number stands for no entry of its table.');
}
const at = (table, place) => table[place] ?? refuse();
function through(table, steps) {
    let place = 0;
    return readNumbers(steps).map((step) => at(table, (place += step)));
}
function unpackTrees({ trees, paths }) {
    let earlier = () => new Map();
    return trees.map(({ digest, removed, changed, kinds, ids }) => {
        const [before, gone, come] = [earlier, through(paths, removed), through(paths, changed)];
        const [codes, length] = [readNumbers(kinds), ids.length / come.length];
        if (come.length > 0 && length !== 40 && length !== 64)
            refuse();
        const entries = come.map((path, order) => {
            const entry = { kind: at(passes_passes/* FILE_KINDS */.Rt, at(codes, order)), id: ids.slice(order * length, (order + 1) * length) };
            return [path, entry];
        });
        const files = (0,collections/* once */.Oo)(() => {
            const all = new Map(before());
            for (const path of gone)
                all.delete(path);
            for (const [path, entry] of entries)
                all.set(path, entry);
            return all;
        });
        earlier = files;
        return {
            digest,
            get files() {
                return files();
            },
        };
    });
}
function unpackMarks(numbers) {
    const marks = [];
    let line = 0;
    for (let start = 0; start < numbers.length;) {
        const end = start + 1 + Math.max(0, numbers[start] ?? 0);
        marks.push(numbers.slice(start + 1, end).map((value, order) => (order % 2 === 0 ? (line += value) : value)));
        start = end;
    }
    return marks;
}
function unpackSource({ path, marks, sets }, paths) {
    const all = (0,collections/* once */.Oo)(() => unpackMarks(readNumbers(marks)));
    const lists = new Map();
    let next = 0;
    return {
        path: at(paths, path),
        /** The place of a set, or -1. Footprints must ask in their order. */
        placeOf(code) {
            if (code === UNTOLD)
                return -1;
            const place = code === NEXT_SET ? next++ : code - FIRST_SET;
            at(sets, place);
            return place;
        },
        listAt: (place) => (0,collections/* ensure */.D8)(lists, place, () => {
            const bits = Buffer.from(at(sets, place), 'hex');
            return all().filter((_, bit) => ((bits[bit >> 3] ?? 0) >> (bit & 7)) & 1);
        }),
    };
}
function unpack(packed) {
    const { paths, names } = packed;
    const trees = unpackTrees(packed);
    const sources = packed.sources.map((source) => unpackSource(source, paths));
    const passWith = (given) => {
        const loaded = through(sources, given.loaded);
        const codes = readNumbers(given.sets);
        const places = loaded.map((source, order) => source.placeOf(at(codes, order)));
        const rest = {
            read: through(paths, given.read),
            listed: through(paths, given.listed),
            probed: through(paths, given.probed),
            packages: through(names, given.packages),
            unseen: given.isPartial ? (given.unseen?.length ? given.unseen : ['']).map(lacks/* UNSEEN */.P.wordsOf) : [],
            sharesModules: given.sharesModules,
        };
        const footprint = (0,collections/* once */.Oo)(() => {
            const lists = new Map();
            loaded.forEach(({ path, listAt }, order) => {
                const place = at(places, order);
                lists.set(path, place < 0 ? null : listAt(place));
            });
            return { loaded: lists, ...rest };
        });
        return {
            get footprint() {
                return footprint();
            },
        };
    };
    return {
        jobs: packed.jobs.map(({ tree, passes, ...job }) => ({
            ...job,
            tree: at(trees, tree),
            ...(passes.some(({ legs }) => legs) && {
                legs: new Map(passes.flatMap(({ check, legs }) => (legs ? [[at(names, check), legs]] : []))),
            }),
            passes: new Map(passes.map(({ check, footprint, whyNot }) => [
                at(names, check),
                footprint ? passWith(footprint) : whyNot ? { whyNot: lacks/* WHY_NOT */.z.wordsOf(whyNot) } : {},
            ])),
        })),
        failures: new Map(packed.failures.map(([check, ts]) => [at(names, check), ts])),
    };
}

;// CONCATENATED MODULE: ./.build/core/passes/document.js
// Passes as one file, for a state folder or an artifact.












const PASSES_SCHEMA = 'alibi.passes/1';
const MAX_UNPACKED_BYTES = 64 * limits/* MIB */.D6;
/** The higher qualities take ten times as long, for a tenth less. */
const COMPRESSION = { params: { [external_node_zlib_.constants.BROTLI_PARAM_QUALITY]: 5, [external_node_zlib_.constants.BROTLI_PARAM_LGWIN]: 24 } };
const readDocument = (0,reader/* documentReader */.v)(schemas/* strictObject */.rej({ schema: schemas/* literal */.euz(PASSES_SCHEMA), id: schemas/* string */.YjP(), repository: schemas/* string */.YjP(), packed: schemas/* string */.YjP() }));
/** The text of the file. Where that would be too large to be read again, the older jobs are left out. */
function writePasses(passes, repository) {
    const tables = JSON.stringify(pack(passes));
    // No value takes less than two characters, so only a long text can have too many.
    const fits = tables.length <= MAX_UNPACKED_BYTES && (tables.length < 16 * limits/* MIB */.D6 || !(0,json/* parseStored */.Tw)(tables).error);
    const packed = fits ? (0,external_node_zlib_.brotliCompressSync)(tables, COMPRESSION).toString('base64') : '';
    const text = (0,canonical/* canonicalJson */.dj)((0,canonical/* sealed */.JW)({ schema: PASSES_SCHEMA, repository, packed }));
    if ((fits && text.length <= files/* MAX_PASSES_BYTES */.j) || passes.jobs.length === 0)
        return text;
    return writePasses({ ...passes, jobs: passes.jobs.slice(0, passes.jobs.length >> 1) }, repository);
}
function parse(text, now) {
    const refusal = (why) => new errors/* InvalidEvidenceError */.nX(`${files/* PASSES_FILE */.T} ${why}.`);
    if (text.length > files/* MAX_PASSES_BYTES */.j)
        throw refusal(`is over ${files/* MAX_PASSES_BYTES */.j / limits/* MIB */.D6} MiB`);
    const { repository, packed } = readDocument(text, files/* PASSES_FILE */.T);
    const bytes = (0,errors/* attempt */.CD)(() => (0,external_node_zlib_.brotliDecompressSync)(Buffer.from(packed, 'base64'), { maxOutputLength: MAX_UNPACKED_BYTES }));
    const tables = bytes && (0,json/* shapedAs */.A6)(packedSchema, (0,json/* parseStored */.Tw)(bytes.toString()).value);
    const passes = tables && (0,errors/* attempt */.CD)(() => unpack(tables));
    if (!passes)
        throw refusal('cannot be unpacked');
    return { passes: (0,passes_passes/* mergePasses */.Gv)([passes], now), repository };
}
/** What has not expired, or a sentence that says why nothing can be read. Whose it may be is for the caller to say. */
function readPasses(text, now) {
    try {
        return { value: parse(text, now) };
    }
    catch (error) {
        return { error: (0,errors/* messageOf */.bD)(error) };
    }
}


/***/ }),

/***/ 96019:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ witnessId),
/* harmony export */   w: () => (/* binding */ isWitness)
/* harmony export */ });
// What one test file was seen to use in one run. Paths are from the repository's root, and name tracked files.
/**
 * A test file that has no pass may have computed a value that others got through their shared modules. So its footprint
 * is kept beside theirs, under an id that no check has.
 */
const witnessId = (path) => `//witness/${path}`;
const isWitness = (id) => id.startsWith(witnessId(''));


/***/ }),

/***/ 62374:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ UNSEEN),
/* harmony export */   z: () => (/* binding */ WHY_NOT)
/* harmony export */ });
// Why a pass has no footprint, or one that misses something. A tracer's words may hold a name that came from anywhere,
// such as a program's, so a store keeps only their kind. Each kind's own words must match its pattern first.
function vocabulary(kinds, otherwise) {
    return {
        codeOf: (text) => kinds.find(([, pattern]) => pattern.test(text))?.[0] ?? 'other',
        /** A later version may know more codes. */
        wordsOf: (code) => kinds.find(([known]) => known === code)?.[2] ?? otherwise,
        codes: kinds.map(([code]) => code),
    };
}
const WHY_NOT = vocabulary([
    ['runner', /knows its runner/, 'no tracer reached or knows its runner'],
    [
        'version',
        /not been tried|version of Python/,
        'the tracer has not been tried with this runner or runtime version',
    ],
    ['unnoticed', /saw it run|lacks its own file/, 'no tracer saw it run'],
    ['browser', /in a browser/, 'it ran in a browser'],
    ['pool', /vm pools/, "Vitest's vm pools are not traced"],
    ['mixed', /mixed|several/, 'several test files ran at once, or without isolation, in one process'],
    ['coverage', /coverage/, "the tracer could not share V8's coverage with the tests"],
    ['displaced', /profiler|another tool/, "a profiler or another tool took the Python tracer's place"],
    ['leaks', /leaks/, "tracing would disturb Jest's detection of leaks"],
    ['unfinished', /unfinished|is missing|stopped early/, 'its record is unfinished'],
    ['large', /records are over|too large/, "the run's records were too large"],
], 'the tracer failed');
/** Each completes "it …". */
const UNSEEN = vocabulary([
    ['untracked', /^used .*git does not track$|^used .*…$/s, 'used files that git does not track'],
    ['child', /^started .*left no finished record$/s, 'started a process that left no finished record'],
    ['program', /^started .*cannot be traced$/s, 'started a program that cannot be traced'],
    ['copy', /^loaded an installed copy/, "loaded an installed copy of one of the repository's packages"],
    ['server', /^connected to/, 'connected to a server in another process'],
    ['native', /^loaded .*native/, 'loaded native code'],
    ['types', /types checked/, 'had its types checked as it loaded'],
    ['absent', /module that is not there/, 'imported a module that is not there'],
    ['built', /Vite builds/, 'loaded a module that Vite builds from other files'],
    ['thread', /^started a thread/, 'started a thread that cannot be followed'],
    ['beside', /^ran beside/, 'ran beside other programs under tox or nox'],
    ['moved', /^moved a folder/, 'moved a folder of the checkout'],
], 'did something that cannot be followed');


/***/ }),

/***/ 59883:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CN: () => (/* binding */ NO_PASSES),
/* harmony export */   Ed: () => (/* binding */ stands),
/* harmony export */   Gv: () => (/* binding */ mergePasses),
/* harmony export */   Rt: () => (/* binding */ FILE_KINDS),
/* harmony export */   Sd: () => (/* binding */ PASS_DAYS),
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   Z$: () => (/* binding */ keyOfLeg)
/* harmony export */ });
/* harmony import */ var _util_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30513);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16970);
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36030);
// Which checks passed on which trees, and what they used there. docs/formats.md describes how they are stored.



/** Tools and services outside of the tree drift, and footprints go stale within a few commits anyway. */
const PASS_DAYS = 7;
/** The latest few, and then those that hold the most checks' newest passes, as that of the last full run does. */
const MOST_TREES = 12;
const LATEST_TREES = 4;
/** Up to this many passes, older ones stay beside the newest: another branch may be nearer to them. */
const FEW_PASSES = 2000;
const FILE_KINDS = ['file', 'executable', 'symlink', 'submodule'];
const NO_PASSES = { jobs: [], failures: new Map() };
/** How a job runs its checks. `machine` stands for all else that must be equal, such as the platform and Alibi's version. */
function keyOf({ suite, run, full, cwd, env, values }, machine) {
    return (0,_util_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .identityOf */ .cu)({ suite, run, full, cwd, env, values, machine }).slice(0, 32);
}
/** A plan cannot know which legs a suite's own job has, and finds them by their suite's key. */
const keyOfLeg = (suite, leg = '') => `${suite}/${leg}`;
function stands({ failures }, { ts }, check) {
    return ts > (failures.get(check) ?? '');
}
/** A time that lies ahead would never expire. */
const isCurrent = (ts, now) => (0,_util_time_js__WEBPACK_IMPORTED_MODULE_1__/* .daysBetween */ .YM)(ts, now) < PASS_DAYS && (0,_util_time_js__WEBPACK_IMPORTED_MODULE_1__/* .daysBetween */ .YM)(now, ts) < 1;
function bounded(jobs) {
    const newIn = (seen, { passes }, scope) => {
        const { size } = seen;
        for (const check of passes.keys())
            seen.add(`${scope} ${check}`);
        return seen.size - size;
    };
    const [anywhere, onTree, traced] = [new Set(), new Set(), new Set()];
    const judged = jobs.flatMap((job) => {
        const scope = `${job.key} ${job.tree.digest}`;
        // A run whose tracer failed does not replace one that has footprints.
        const isTraced = [...job.passes.values()].some((pass) => 'footprint' in pass);
        const adds = newIn(onTree, job, scope) + (isTraced ? newIn(traced, job, scope) : 0);
        return adds > 0 ? [{ job, newest: newIn(anywhere, job, job.key) }] : [];
    });
    const needed = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sumOf */ .XN)(judged, ({ job, newest }) => (newest > 0 ? job.passes.size : 0));
    let room = FEW_PASSES - needed;
    const kept = judged.filter(({ job, newest }) => newest > 0 || (room -= job.passes.size) >= 0);
    const worths = [...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(kept, ({ job }) => job.tree.digest)].map(([digest, alike], age) => ({
        digest,
        worth: age < LATEST_TREES ? Number.MAX_SAFE_INTEGER : (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sumOf */ .XN)(alike, ({ newest }) => newest),
    }));
    const best = worths.sort((a, b) => b.worth - a.worth).slice(0, MOST_TREES);
    const trees = new Set(best.map(({ digest }) => digest));
    return kept.map(({ job }) => job).filter(({ tree }) => trees.has(tree.digest));
}
/** All that is still of use in any of the stores. Their order does not matter, nor does merging one twice. */
function mergePasses(stores, now) {
    const failures = new Map();
    for (const [check, ts] of stores.flatMap((store) => [...store.failures]))
        if ((0,_util_time_js__WEBPACK_IMPORTED_MODULE_1__/* .daysBetween */ .YM)(ts, now) < PASS_DAYS && ts > (failures.get(check) ?? ''))
            failures.set(check, ts);
    const nameOf = ({ key, tree, passes }) => `${key} ${tree.digest} ${[...passes.keys()].join()}`;
    const jobs = stores
        .flatMap((store) => store.jobs)
        .filter(({ ts }) => isCurrent(ts, now))
        .sort((a, b) => (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .compareText */ .n6)(b.ts, a.ts) || (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .compareText */ .n6)(nameOf(a), nameOf(b)));
    return { jobs: bounded(jobs), failures };
}


/***/ }),

/***/ 63278:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NZ: () => (/* binding */ onLatestSystems),
/* harmony export */   Qc: () => (/* binding */ onSystemsWith),
/* harmony export */   fh: () => (/* binding */ keyOn)
/* harmony export */ });
/* unused harmony export withoutSystem */
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16970);
// A workflow's plan is made on one machine, and its jobs run on others. So a job adds its own system to its key.

const keyOn = (key, system) => `${key} ${system}`;
const withoutSystem = (key) => key.replace(/ .*/s, '');
/** Keeps, of each suite's leg, the passes from the system that it last ran on, under the keys that a plan asks for. */
function onLatestSystems(passes) {
    const latest = new Map();
    const jobs = passes.jobs
        .filter(({ key }) => (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .ensure */ .D8)(latest, withoutSystem(key), () => key) === key)
        .map((job) => ({ ...job, key: withoutSystem(job.key) }));
    return { ...passes, jobs };
}
/** Keeps the passes from the systems that have all of these words, under the keys that a plan asks for. */
function onSystemsWith(passes, words) {
    const jobs = passes.jobs
        .filter(({ key }) => words.every((word) => key.split(' ').includes(word)))
        .map((job) => ({ ...job, key: withoutSystem(job.key) }));
    return { ...passes, jobs };
}


/***/ }),

/***/ 54959:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   af: () => (/* binding */ tableAt),
/* harmony export */   dy: () => (/* binding */ tablesAt),
/* harmony export */   fK: () => (/* binding */ valueAt),
/* harmony export */   kp: () => (/* binding */ stringsAt)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16970);
// Looks into another tool's settings, whose shape nothing promises. What is missing, or of another type, is empty.

function valueAt(data, ...keys) {
    return keys.reduce((value, key) => ((0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(value) && Object.hasOwn(value, key) ? value[key] : undefined), data);
}
function tableAt(data, ...keys) {
    const value = valueAt(data, ...keys);
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(value) ? value : {};
}
/** One table counts as a list of one. */
function tablesAt(data, ...keys) {
    return [valueAt(data, ...keys)].flat().filter(_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4);
}
/** Every string in the value, however deep. */
function stringsAt(data, ...keys) {
    const value = valueAt(data, ...keys);
    if (typeof value === 'string')
        return [value];
    return typeof value === 'object' && value !== null ? Object.values(value).flatMap((item) => stringsAt(item)) : [];
}


/***/ }),

/***/ 45802:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CK: () => (/* binding */ rooted),
/* harmony export */   Dl: () => (/* binding */ ROOT),
/* harmony export */   En: () => (/* binding */ loosened),
/* harmony export */   Ew: () => (/* binding */ parentText),
/* harmony export */   L7: () => (/* binding */ MODULE),
/* harmony export */   WY: () => (/* binding */ resolveText),
/* harmony export */   _V: () => (/* binding */ joinText),
/* harmony export */   dA: () => (/* binding */ ANY_NAME),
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
/** Any part of one name: text without a slash. */
const ANY_NAME = '\uE005';
const ANCHORS = [ROOT, CWD, ELSEWHERE, MODULE];
function rooted(path) {
    return path === '' ? ROOT : `${ROOT}/${path}`;
}
function isAnchored(text) {
    return ANCHORS.includes(text.charAt(0));
}
function isExact(text) {
    return !text.includes(ANY) && !text.includes(ANY_NAME);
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
/** For text that is no longer taken as a path, where a name is any text. */
function loosened(text) {
    return text.replaceAll(ANY_NAME, ANY);
}
function showText(text) {
    return text.replace(/[\uE000\uE005]/g, '*').replace(/[\uE001-\uE004]\/?/g, '');
}


/***/ })

};
;