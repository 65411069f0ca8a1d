export const id = 476;
export const ids = [476];
export const modules = {

/***/ 8476:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kr: () => (/* binding */ changeSchema),
/* harmony export */   SQ: () => (/* binding */ boundarySchema),
/* harmony export */   WV: () => (/* binding */ providersSchema),
/* harmony export */   parsePlannerInput: () => (/* binding */ parsePlannerInput),
/* harmony export */   s1: () => (/* binding */ gapSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8816);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8005);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2720);
/* harmony import */ var _validation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(577);
/* harmony import */ var _input_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3930);





const PATH_FORM = 'must be a path from the repository root, with "/" and no "." or ".." parts.';
const word = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1);
const words = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(word);
const line = zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(1);
const path = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().refine(_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isRepositoryPath */ .og, PATH_FORM);
const globs = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().refine((glob) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isRepositoryPath */ .og)(glob.replace(/^!/, '')), PATH_FORM));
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
    regions: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ start: line, end: line }).refine(({ start, end }) => start <= end, 'ends before it starts.'))
        .optional(),
    risk: words.optional(),
    owners: words.optional(),
});
const changeSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ base: word.nullable(), head: word, paths: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(changedPath) });
const providersSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ id: word, version: word }));
const node = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    id: word.refine((id) => !(0,_input_js__WEBPACK_IMPORTED_MODULE_3__/* .isFileNode */ .hJ)(id) || (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isRepositoryPath */ .og)(id), `must begin with "//", or else ${PATH_FORM}`),
    label: word.optional(),
    paths: globs.optional(),
    accounts: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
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
        .refine((value) => value === '.' || (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isRepositoryPath */ .og)(value), PATH_FORM)
        .optional(),
    tags: words.optional(),
    phase: phase.optional(),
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
});
/** Checks the shape of an input that was made elsewhere. The planner itself checks its references. */
function parsePlannerInput(value) {
    const result = (0,_validation_js__WEBPACK_IMPORTED_MODULE_0__/* .validate */ .t)(inputSchema, value);
    if ('value' in result)
        return result.value;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .InvalidInputError */ .oC(`${(0,_validation_js__WEBPACK_IMPORTED_MODULE_0__/* .formatKeyPath */ .K)(result.problem.path) || 'input'}: ${result.problem.message}`);
}


/***/ }),

/***/ 577:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ formatKeyPath),
/* harmony export */   t: () => (/* binding */ validate)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(229);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3265);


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


/***/ })

};
