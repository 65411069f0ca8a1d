"use strict";
exports.id = 8348;
exports.ids = [8348];
exports.modules = {

/***/ 37221:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ inserted),
/* harmony export */   w: () => (/* binding */ MESSAGE)
/* harmony export */ });
const MESSAGE = 'fault injected by alibi calibrate';
function inserted(text, at, addition) {
    return text.slice(0, at) + addition + text.slice(at);
}


/***/ }),

/***/ 39380:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   faults: () => (/* binding */ faults)
/* harmony export */ });
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81888);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37221);


const PANIC = `panic("${_faults_js__WEBPACK_IMPORTED_MODULE_0__/* .MESSAGE */ .w}")`;
/** A declaration as gofmt writes it, as far as the brace that ends its line. */
const FUNCTION = /^func (?:.*|.*[(,]\r?\n(?:\t.*\r?\n){0,40}?\).*) \{\r?$/gm;
const faults = {
    owns: (path) => path.endsWith('.go'),
    throwAtLoad: `\nfunc init() { ${PANIC} }\n`,
    functions(_, text) {
        const lineAt = (0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .lineCounter */ .LX)(text);
        return [...text.matchAll(FUNCTION)].map(({ index, 0: signature }) => ({
            line: lineAt(index),
            // Behind a condition, so that `go vet` sees no dead code.
            broken: () => (0,_faults_js__WEBPACK_IMPORTED_MODULE_0__/* .inserted */ .T)(text, index + signature.length, `\n\tif true {\n\t\t${PANIC}\n\t}`),
        }));
    },
};


/***/ }),

/***/ 59735:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   faults: () => (/* binding */ faults)
/* harmony export */ });
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32879);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98411);
/* harmony import */ var _syntax_parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33001);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37221);




// Behind a condition, so that a type checker sees no dead code.
const THROW = `if (Date.now() > 0) throw new Error('${_faults_js__WEBPACK_IMPORTED_MODULE_2__/* .MESSAGE */ .w}');`;
const faults = {
    owns: (path) => (0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .isScript */ .Kh)(path) && !(0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .isDeclarationFile */ .BA)(path),
    throwAtLoad: `\n;${THROW}\n`,
    functions(path, text) {
        let nodes;
        try {
            nodes = [...(0,_syntax_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .parentsUnder */ .G2)((0,_syntax_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .parseScript */ .tl)(text, (0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .dialectOf */ .E3)((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .extensionOf */ .je)(path)))).keys()];
        }
        catch {
            return [];
        }
        return nodes.filter(_syntax_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .isFunction */ .Tn).flatMap((node) => {
            const { type, start, end } = node.body;
            if (typeof start !== 'number' || typeof end !== 'number')
                return [];
            const broken = () => type === 'BlockStatement'
                ? (0,_faults_js__WEBPACK_IMPORTED_MODULE_2__/* .inserted */ .T)(text, start + 1, THROW)
                : (0,_faults_js__WEBPACK_IMPORTED_MODULE_2__/* .inserted */ .T)((0,_faults_js__WEBPACK_IMPORTED_MODULE_2__/* .inserted */ .T)(text, end, ')'), start, `((() => { ${THROW} })(), `);
            return [{ line: (0,_syntax_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .lineOf */ .cA)(node), broken }];
        });
    },
};


/***/ }),

/***/ 67794:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FT: () => (/* binding */ MAX_SYNTAX_DEPTH),
/* harmony export */   Fe: () => (/* binding */ MAX_PARSER_STEPS),
/* harmony export */   GW: () => (/* binding */ MAX_CONFIG_BYTES),
/* harmony export */   HA: () => (/* binding */ MAX_EXTENDED_FILES),
/* harmony export */   KX: () => (/* binding */ MAX_JSON_DEPTH),
/* harmony export */   SS: () => (/* binding */ MAX_EXPRESSION_STEPS),
/* harmony export */   _5: () => (/* binding */ MAX_CALL_STEPS),
/* harmony export */   fe: () => (/* binding */ MAX_SCRIPT_CALLS),
/* harmony export */   hP: () => (/* binding */ MAX_LOCKFILE_BYTES),
/* harmony export */   qh: () => (/* binding */ MAX_REGEXP_BACKTRACKING),
/* harmony export */   x1: () => (/* binding */ MAX_PARSED_BYTES)
/* harmony export */ });
// Past one of these a file is not read: what it would have told is unknown, and the checks that it bears on run.
/** package.json, tsconfig, pnpm-workspace.yaml, and the data files that a runner's config is or imports. */
const MAX_CONFIG_BYTES = 4 * 2 ** 20;
const MAX_LOCKFILE_BYTES = 32 * 2 ** 20;
/** Arrays and objects inside one another. */
const MAX_JSON_DEPTH = 200;
/** The files that one tsconfig extends, directly or not. */
const MAX_EXTENDED_FILES = 100;
/** The full parser reads about a megabyte a second, and a file this large is a bundle. */
const MAX_PARSED_BYTES = 1_000_000;
/** Levels of a syntax tree. Each term of a sum and each link of a chain of calls is one. */
const MAX_SYNTAX_DEPTH = 1000;
/** For each character of a file. The full parser tries one reading after another, and may never end otherwise. */
const MAX_PARSER_STEPS = 20;
/** The parts that are evaluated to learn one expression's value. */
const MAX_EXPRESSION_STEPS = 20_000;
/** The same for one call of a function that other files may call too. Past this, its result is not known. */
const MAX_CALL_STEPS = 300;
/** The ways in which a file's regular expression may try to match one text. Past this, its result is not known. */
const MAX_REGEXP_BACKTRACKING = 20_000_000;
/** Calls of a package's scripts that are written out for one command line. */
const MAX_SCRIPT_CALLS = 1000;


/***/ }),

/***/ 33001:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AW: () => (/* binding */ FUNCTIONS),
/* harmony export */   G2: () => (/* binding */ parentsUnder),
/* harmony export */   Ll: () => (/* binding */ isNode),
/* harmony export */   NB: () => (/* binding */ isMember),
/* harmony export */   Tn: () => (/* binding */ isFunction),
/* harmony export */   cA: () => (/* binding */ lineOf),
/* harmony export */   nT: () => (/* binding */ isCall),
/* harmony export */   nk: () => (/* binding */ calledName),
/* harmony export */   tl: () => (/* binding */ parseScript),
/* harmony export */   xT: () => (/* binding */ keyName)
/* harmony export */ });
/* harmony import */ var _babel_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5429);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67794);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33386);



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
const TOO_DEEP = 'it nests too deeply';
/** Characters that every script is credited with. */
const SHORT_SCRIPT = 2000;
/**
 * A zero that counts how often it is added. Babel has no limit on its backtracking, and no hook, but adds `startIndex`
 * to each token's position.
 */
function countingZero(most) {
    let left = most;
    const zero = { valueOf: () => (--left < 0 ? (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .tooIntricate */ .am)() : 0) };
    return { zero: zero, isSpent: () => left < 0 };
}
/** Throws the first attempt's syntax error when no reading of the dialect works. */
function parseScript(script, dialect) {
    const { zero, isSpent } = countingZero(_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_PARSER_STEPS */ .Fe * (script.length + SHORT_SCRIPT));
    const errors = [];
    for (const plugins of ATTEMPTS[dialect]) {
        try {
            const file = (0,_babel_parser__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(script, {
                sourceType: 'unambiguous',
                startIndex: zero,
                startColumn: 0,
                errorRecovery: true,
                attachComment: false,
                allowAwaitOutsideFunction: true,
                allowReturnOutsideFunction: true,
                createImportExpressions: true,
                plugins: [...PROPOSALS, ...plugins],
            });
            file.start = file.program.start = 0;
            return file;
        }
        catch (error) {
            if (isSpent())
                throw error;
            if (error instanceof RangeError)
                throw new RangeError(TOO_DEEP, { cause: error });
            errors.push(error);
        }
    }
    throw errors[0];
}
function isNode(value) {
    return typeof value === 'object' && value !== null && 'type' in value;
}
/** Every node under `root`, parents first, with its parent. Throws when later walks would be too deep. */
function parentsUnder(root) {
    const parents = new Map([[root, undefined]]);
    let level = [root];
    for (let depth = 0; level.length > 0; depth++) {
        if (depth > _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_SYNTAX_DEPTH */ .FT)
            throw new RangeError(TOO_DEEP);
        const next = [];
        const add = (child, parent) => {
            next.push(child);
            parents.set(child, parent);
        };
        for (const node of level) {
            for (const key in node) {
                const field = node[key];
                if (typeof field !== 'object' || key === 'loc')
                    continue;
                if (Array.isArray(field)) {
                    for (const item of field)
                        if (isNode(item))
                            add(item, node);
                }
                else if (isNode(field))
                    add(field, node);
            }
        }
        level = next;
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
    const type = node?.type;
    return type === 'MemberExpression' || type === 'OptionalMemberExpression';
}
function isCall(node) {
    const type = node?.type;
    return type === 'CallExpression' || type === 'OptionalCallExpression' || type === 'NewExpression';
}
const FUNCTIONS = new Set([
    'FunctionDeclaration',
    'FunctionExpression',
    'ArrowFunctionExpression',
    'ObjectMethod',
    'ClassMethod',
    'ClassPrivateMethod',
]);
function isFunction(node) {
    return node !== undefined && FUNCTIONS.has(node.type);
}
/** The name that a call goes by: `c` in `a.b.c()`. */
function calledName({ callee }) {
    return isMember(callee) ? keyName(callee.property, callee.computed) : keyName(callee);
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

/***/ 2912:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   faults: () => (/* binding */ faults)
/* harmony export */ });
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81888);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37221);


const RAISE = `raise RuntimeError("${_faults_js__WEBPACK_IMPORTED_MODULE_0__/* .MESSAGE */ .w}")`;
/** A signature of up to 40 lines, and the indentation of its body. One with its body on the same line is left out. */
const FUNCTION = /^([ \t]*)(?:async +)?def (?:.{1,400}|.{1,400}\([ \t]*\r?\n(?:(?:\1[ \t].*)?\r?\n){0,40}?\1\).{0,400}):[ \t]*(?:#.{0,400})?\r?\n(?=(?:[ \t]*(?:#.*)?\r?\n)*(\1[ \t]+)\S)/gm;
const faults = {
    owns: (path) => path.endsWith('.py'),
    throwAtLoad: `\n${RAISE}\n`,
    functions(_, text) {
        const lineAt = (0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .lineCounter */ .LX)(text);
        return [...text.matchAll(FUNCTION)].map(({ index, 0: signature, 2: indentation }) => ({
            line: lineAt(index),
            broken: () => (0,_faults_js__WEBPACK_IMPORTED_MODULE_0__/* .inserted */ .T)(text, index + signature.length, `${indentation}${RAISE}\n`),
        }));
    },
};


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