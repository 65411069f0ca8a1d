export const id = 945;
export const ids = [945];
export const modules = {

/***/ 8945:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   appendEvent: () => (/* binding */ appendEvent),
/* harmony export */   dismiss: () => (/* binding */ dismiss),
/* harmony export */   readLedger: () => (/* binding */ readLedger),
/* harmony export */   resetLedger: () => (/* binding */ resetLedger),
/* harmony export */   verifyLedger: () => (/* binding */ verifyLedger)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8816);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8005);
/* harmony import */ var _core_ledger_closings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8070);
/* harmony import */ var _core_ledger_event_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7723);
/* harmony import */ var _core_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8987);
/* harmony import */ var _core_validation_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(577);
/* harmony import */ var _store_folder_ledger_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3216);
/* harmony import */ var _state_folder_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9848);
// The ledger's own commands. With a state folder given, they need no repository.










const line = (most) => zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()
    .max(most)
    .regex(/\S/, 'must not be blank.')
    .regex(/^[^\p{Cc}\p{Zl}\p{Zp}]*$/u, 'must be one line, with no control characters.');
const appendSchema = zod__WEBPACK_IMPORTED_MODULE_8__/* .strictObject */ .rej({
    actor: line(100),
    topic: line(200).refine((topic) => !(0,_core_ledger_event_js__WEBPACK_IMPORTED_MODULE_3__/* .isReserved */ .Bs)(topic.trim()), "is reserved for Alibi's own events. Choose another."),
    phase: zod__WEBPACK_IMPORTED_MODULE_8__/* ["enum"] */ .k5n(_core_ledger_event_js__WEBPACK_IMPORTED_MODULE_3__/* .PHASES */ .ZG),
    status: zod__WEBPACK_IMPORTED_MODULE_8__/* ["enum"] */ .k5n(_core_ledger_event_js__WEBPACK_IMPORTED_MODULE_3__/* .STATUSES */ .f).optional(),
    action: line(1000),
    artifact: line(500).optional(),
    ref: line(500).optional(),
});
const dismissSchema = zod__WEBPACK_IMPORTED_MODULE_8__/* .strictObject */ .rej({ actor: line(100), reason: line(200) });
function checked(schema, words) {
    const result = (0,_core_validation_js__WEBPACK_IMPORTED_MODULE_5__/* .validate */ .t)(schema, words);
    if ('value' in result)
        return result.value;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .yo(`--${result.problem.path.join()}: ${result.problem.message.replace('this key', 'this option')}`);
}
async function storeAt(state) {
    return new _store_folder_ledger_js__WEBPACK_IMPORTED_MODULE_6__/* .FolderLedger */ .C(await (0,_state_folder_js__WEBPACK_IMPORTED_MODULE_7__/* .stateFolder */ .y)({ state }));
}
async function appendOne(state, make) {
    let id;
    const { journal } = await (await storeAt(state)).update((ledger, ts) => {
        const entry = make(ledger, ts);
        id = entry.id;
        return (0,_core_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_4__/* .withEntries */ .bA)(ledger, [entry]);
    });
    return journal.events.findLast((event) => event.id === id);
}
function appendEvent(state, words) {
    const draft = checked(appendSchema, words);
    return appendOne(state, (_, ts) => (0,_core_ledger_event_js__WEBPACK_IMPORTED_MODULE_3__/* .entryOf */ .Ms)({ ...draft, ts }));
}
function dismiss(state, id, words) {
    const given = checked(dismissSchema, { ...words, actor: words['actor'] ?? accountName() });
    return appendOne(state, (ledger, ts) => (0,_core_ledger_closings_js__WEBPACK_IMPORTED_MODULE_2__/* .dismissalEntry */ .Eo)(ledger.state, { id, ...given }, ts));
}
function accountName() {
    try {
        return (0,node_os__WEBPACK_IMPORTED_MODULE_1__.userInfo)().username;
    }
    catch {
        // A container may run under an id that has no account.
        return undefined;
    }
}
async function readLedger(state) {
    return (await storeAt(state)).read();
}
/** A mistyped folder must not pass for a sound ledger. */
function verifyLedger(state) {
    if (state !== undefined && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(state))
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .yo(`${state} does not exist. Check --state.`);
    return readLedger(state);
}
async function resetLedger(state) {
    return (await storeAt(state)).reset();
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
