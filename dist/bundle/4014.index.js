"use strict";
exports.id = 4014;
exports.ids = [4014];
exports.modules = {

/***/ 90118:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   emitInput: () => (/* binding */ emitInput),
/* harmony export */   planInputFile: () => (/* binding */ planInputFile)
/* harmony export */ });
/* harmony import */ var _core_plan_input_schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8476);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var _app_plan_checkout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72970);
/* harmony import */ var _util_canonical_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30513);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(51096);
/* harmony import */ var _core_plan_normalize_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93561);
/* harmony import */ var _core_plan_planner_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75670);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(81888);
// `plan --input` and `--emit-input`: the planner's input as a file.








function planInputFile(file) {
    const text = (0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .decodeText */ .g7)((0,_app_plan_checkout_js__WEBPACK_IMPORTED_MODULE_2__/* .readUserFile */ .E1)(file === '-' ? 0 : file, 'input'));
    try {
        const input = (0,_core_plan_input_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .parsePlannerInput */ ._S)(JSON.parse(text));
        return { input, plan: (0,_core_plan_planner_js__WEBPACK_IMPORTED_MODULE_5__/* .createPlan */ .qT)(input) };
    }
    catch (error) {
        if (!(error instanceof SyntaxError || error instanceof _util_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .InvalidInputError */ .oC))
            throw error;
        const cause = error instanceof _util_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .InvalidInputError */ .oC
            ? error.message
            : `not valid JSON (${error.message.slice(0, 120)}). \`alibi plan --emit-input\` writes an example.`;
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .InvalidInputError */ .oC(`INVALID_INPUT in ${file === '-' ? 'standard input' : file}: ${cause}`);
    }
}
function emitInput(file, input) {
    const text = `${(0,_util_canonical_js__WEBPACK_IMPORTED_MODULE_3__/* .canonicalJson */ .dj)((0,_core_plan_normalize_js__WEBPACK_IMPORTED_MODULE_4__/* .normalize */ .S)(input))}\n`;
    try {
        if (file === '-')
            process.stdout.write(text);
        else
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(file, text);
    }
    catch (error) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UserError */ .yo(`${file} could not be written (${(0,_util_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .bD)(error)}). Choose another path.`);
    }
}


/***/ }),

/***/ 8476:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kr: () => (/* binding */ changeSchema),
/* harmony export */   SQ: () => (/* binding */ boundarySchema),
/* harmony export */   WV: () => (/* binding */ providersSchema),
/* harmony export */   _S: () => (/* binding */ parsePlannerInput),
/* harmony export */   s1: () => (/* binding */ gapSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51096);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32879);
/* harmony import */ var _util_formats_validation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67169);
/* harmony import */ var _input_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83930);





const PATH_FORM = 'must be a path from the repository root, with "/" and no "." or ".." parts.';
const word = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1);
const words = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(word);
const line = zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(1);
const path = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().refine(_util_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isRepositoryPath */ .og, PATH_FORM);
const globs = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().refine((glob) => (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isRepositoryPath */ .og)(glob.replace(/^!/, '')), PATH_FORM));
const phase = zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['static', 'runtime']);
const uses = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    to: word,
    kind: word,
    line: line.optional(),
    phase: phase.optional(),
    direct: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
}));
const gapSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ code: word, detail: word, path: word.optional(), fix: word.optional() });
const gaps = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(gapSchema);
const changedPath = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    path,
    status: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['added', 'modified', 'deleted']),
    edit: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_input_js__WEBPACK_IMPORTED_MODULE_3__/* .EDIT_KINDS */ .hW).optional(),
    regions: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ start: line, end: line }).refine(({ start, end }) => start <= end, 'ends before it starts.'))
        .optional(),
    risk: words.optional(),
    owners: words.optional(),
});
const changeSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ base: word.nullable(), head: word, paths: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(changedPath) });
const providersSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ id: word, version: word }));
const node = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    id: word.refine((id) => !(0,_input_js__WEBPACK_IMPORTED_MODULE_3__/* .isFileNode */ .hJ)(id) || (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isRepositoryPath */ .og)(id), `must begin with "//", or else ${PATH_FORM}`),
    label: word.optional(),
    paths: globs.optional(),
    accounts: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    doubt: word.optional(),
    uses,
});
const boundarySchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    id: word,
    path,
    line: line.optional(),
    kind: word,
    state: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['open', 'assumed', 'declared']),
    detail: word,
});
const check = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    id: word,
    suite: word,
    type: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_input_js__WEBPACK_IMPORTED_MODULE_3__/* .CHECK_TYPES */ .Tv),
    path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
        .refine((value) => value === '.' || (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isRepositoryPath */ .og)(value), PATH_FORM)
        .optional(),
    tags: words.optional(),
    phase: phase.optional(),
    onlyRuns: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    uses,
});
const rule = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    id: word,
    when: zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
        paths: globs.min(1).optional(),
        components: words.min(1).optional(),
        risk: words.min(1).optional(),
        owners: words.min(1).optional(),
    }),
    require: words.optional(),
    full: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    invalidate: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
});
const count = zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(0);
const passes = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    held: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
        check: word,
        code: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_input_js__WEBPACK_IMPORTED_MODULE_3__/* .PASS_CODES */ .VW),
        commit: word,
        isEdited: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
        footprint: zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ functions: count, files: count }).optional(),
    })),
    touched: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ check: word, path, line: line.optional(), detail: word })),
});
const inputSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    schema: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(_input_js__WEBPACK_IMPORTED_MODULE_3__/* .INPUT_SCHEMA */ .Zd),
    change: changeSchema,
    providers: providersSchema,
    graph: zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
        complete: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
        gaps: gaps.optional(),
        nodes: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(node),
        components: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ id: word, paths: globs, risk: words.optional(), declared: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional() })),
        boundaries: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(boundarySchema),
    }),
    catalog: zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ complete: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(), gaps: gaps.optional(), checks: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(check) }),
    assessments: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ check: word, status: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_input_js__WEBPACK_IMPORTED_MODULE_3__/* .COMPLETENESS */ .FQ), providers: words, boundaries: words.optional() })),
    policy: zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ inert: globs, rules: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(rule) }),
    failing: words,
    passes: passes.optional(),
});
/** Checks the shape of an input that was made elsewhere. The planner itself checks its references. */
function parsePlannerInput(value) {
    const result = (0,_util_formats_validation_js__WEBPACK_IMPORTED_MODULE_0__/* .validate */ .t)(inputSchema, value);
    if (!result.error)
        return result.value;
    throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .InvalidInputError */ .oC(`${(0,_util_formats_validation_js__WEBPACK_IMPORTED_MODULE_0__/* .formatKeyPath */ .K)(result.error.path) || 'input'}: ${result.error.message}`);
}


/***/ }),

/***/ 67169:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ formatKeyPath),
/* harmony export */   t: () => (/* binding */ validate)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16970);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17598);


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
            // A record whose keys are an enum raises this too, and has no shape.
            const { shape } = issue.inst;
            return `unknown key. ${shape ? (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .suggest */ .ZA)(issue.keys[0] ?? '', Object.keys(shape)) : 'Remove it.'}`;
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
function toKeyError(issue, parent = []) {
    const path = [...parent, ...issue.path];
    if (issue.code === 'invalid_union') {
        // The branch whose type fits the value holds the error that the user means to hear about.
        const errors = issue.errors.flatMap((branch) => branch.slice(0, 1));
        const fitting = errors.find((error) => error.code !== 'invalid_type' || error.path.length > 0) ?? errors.at(-1);
        if (fitting)
            return toKeyError(fitting, path);
    }
    if (issue.code === 'unrecognized_keys')
        path.push(...issue.keys.slice(0, 1));
    const message = issue.code === 'invalid_key' ? (issue.issues[0]?.message ?? issue.message) : issue.message;
    return { path: path.map((key) => (typeof key === 'symbol' ? String(key) : key)), message };
}
/** The value, or its most telling error. A misspelt key comes first, since it explains a missing one. */
function validate(schema, value, context) {
    const result = schema.safeParse(value, { ...context, error: describeIssue });
    if (result.success)
        return { value: result.data };
    const { issues } = result.error;
    const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
    return { error: issue ? toKeyError(issue) : { path: [], message: 'is not valid.' } };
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