"use strict";
exports.id = 1618;
exports.ids = [1618];
exports.modules = {

/***/ 51618:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   appendEvent: () => (/* binding */ appendEvent),
/* harmony export */   appendSchema: () => (/* binding */ appendSchema),
/* harmony export */   dismissFailure: () => (/* binding */ dismissFailure),
/* harmony export */   eventsUnder: () => (/* binding */ eventsUnder),
/* harmony export */   latestOfTopics: () => (/* binding */ latestOfTopics),
/* harmony export */   overviewOf: () => (/* binding */ overviewOf),
/* harmony export */   readLedger: () => (/* binding */ readLedger),
/* harmony export */   resetLedger: () => (/* binding */ resetLedger),
/* harmony export */   verifyLedger: () => (/* binding */ verifyLedger)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(88343);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(51096);
/* harmony import */ var _core_ledger_closings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98070);
/* harmony import */ var _core_ledger_event_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36828);
/* harmony import */ var _core_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28987);
/* harmony import */ var _util_formats_validation_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67169);
/* harmony import */ var _store_folder_ledger_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(23338);
/* harmony import */ var _state_folder_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(22492);
/* harmony import */ var _core_ledger_failures_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(25793);
/* harmony import */ var _core_ledger_summary_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(97960);
// The ledger's own commands. With a state folder given, they need no repository.












const line = (most) => zod__WEBPACK_IMPORTED_MODULE_10__/* .string */ .YjP()
    .max(most)
    .regex(/\S/, 'must not be blank.')
    .regex(/^[^\p{Cc}\p{Zl}\p{Zp}]*$/u, 'must be one line, with no control characters.');
const appendSchema = zod__WEBPACK_IMPORTED_MODULE_10__/* .object */ .Ikc({
    actor: line(100),
    topic: line(200).refine((topic) => !(0,_core_ledger_event_js__WEBPACK_IMPORTED_MODULE_3__/* .isReserved */ .Bs)(topic.trim()), "is reserved for Alibi's own events. Choose another."),
    phase: zod__WEBPACK_IMPORTED_MODULE_10__/* ["enum"] */ .k5n(_core_ledger_event_js__WEBPACK_IMPORTED_MODULE_3__/* .PHASES */ .ZG),
    status: zod__WEBPACK_IMPORTED_MODULE_10__/* ["enum"] */ .k5n(_core_ledger_event_js__WEBPACK_IMPORTED_MODULE_3__/* .STATUSES */ .f).optional(),
    action: line(1000),
    artifact: line(500).optional(),
    ref: line(500).optional(),
});
const dismissSchema = zod__WEBPACK_IMPORTED_MODULE_10__/* .object */ .Ikc({ actor: line(100), reason: line(200) });
function checked(schema, words) {
    const result = (0,_util_formats_validation_js__WEBPACK_IMPORTED_MODULE_5__/* .validate */ .t)(schema, words);
    if (!result.error)
        return result.value;
    throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_11__/* .UserError */ .yo(`--${result.error.path.join()}: ${result.error.message.replace('this key', 'this option')}`);
}
async function storeAt(state) {
    return new _store_folder_ledger_js__WEBPACK_IMPORTED_MODULE_6__/* .FolderLedger */ .C(await (0,_state_folder_js__WEBPACK_IMPORTED_MODULE_7__/* .stateFolder */ .yp)({ state }));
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
function dismissFailure(state, id, words) {
    // A container may run under an id that has no account.
    const given = checked(dismissSchema, { actor: (0,_util_errors_js__WEBPACK_IMPORTED_MODULE_11__/* .attempt */ .CD)(() => (0,node_os__WEBPACK_IMPORTED_MODULE_1__.userInfo)().username), ...words });
    return appendOne(state, (ledger, ts) => (0,_core_ledger_closings_js__WEBPACK_IMPORTED_MODULE_2__/* .dismissalEntry */ .Eo)(ledger.state, { id, ...given }, ts));
}
async function readLedger(state) {
    return (await storeAt(state)).read();
}
/** Oldest first. A topic that ends in a slash stands for all under it. */
function eventsUnder({ journal }, wanted) {
    return journal.events.filter(({ topic }) => wanted === undefined || topic === wanted || (wanted.endsWith('/') && topic.startsWith(wanted)));
}
/** Of the topics that are not Alibi's own, newest first. */
function latestOfTopics({ journal }) {
    const latest = new Map(journal.events.filter(({ topic }) => !(0,_core_ledger_event_js__WEBPACK_IMPORTED_MODULE_3__/* .isReserved */ .Bs)(topic)).map((event) => [event.topic, event]));
    return [...latest.values()].sort((a, b) => b.seq - a.seq);
}
/** A mistyped folder must not pass for a sound ledger. */
function verifyLedger(state) {
    if (state !== undefined && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(state))
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_11__/* .UserError */ .yo(`${state} does not exist. Check --state.`);
    return readLedger(state);
}
async function resetLedger(state) {
    return (await storeAt(state)).reset();
}
function overviewOf({ journal, state }) {
    return { summary: (0,_core_ledger_summary_js__WEBPACK_IMPORTED_MODULE_9__/* .summaryOf */ .YG)(journal, state), openFailures: (0,_core_ledger_failures_js__WEBPACK_IMPORTED_MODULE_8__/* .openFailuresOf */ .TU)(state) };
}


/***/ })

};
;