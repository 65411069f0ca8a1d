export const id = 684;
export const ids = [684];
export const modules = {

/***/ 1684:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderDiagnosis: () => (/* binding */ renderDiagnosis)
/* harmony export */ });
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3265);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6804);


const MOST_COSTS = 5;
const MOST_DETAILS = 5;
function costLine({ runs, commits, checks }, recent) {
    return runs > 0
        ? `Up to ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(runs, 'needless check run')}, in ${commits} of the last ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(recent, 'commit')}.`
        : `It can force ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(checks, 'check')}, and has cost nothing in recent commits.`;
}
function findingLines(finding, mark, recent, { colors, all }) {
    const { title, details = [], cost, fix } = finding;
    const shown = all || details.length <= MOST_DETAILS + 1 ? details : details.slice(0, MOST_DETAILS);
    const entry = fix.entry?.trimEnd().split('\n') ?? [];
    return [
        `${mark} ${colors.bold((0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .plainText */ .wh)(title))}`,
        ...[
            ...(cost ? [costLine(cost, recent)] : []),
            ...shown.map((detail) => colors.dim((0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .plainText */ .wh)(detail))),
            ...(shown.length < details.length ? [colors.dim(`… and ${details.length - shown.length} more`)] : []),
            (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .plainText */ .wh)(fix.advice),
            ...(fix.confirm === undefined ? [] : [colors.yellow(`Confirm first: ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .plainText */ .wh)(fix.confirm)}`)]),
        ].map((line) => `   ${line}`),
        // With no indent, so that it can be pasted as it stands.
        ...(entry.length > 0 ? ['', colors.dim((0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .plainText */ .wh)(`# ${fix.file}`))] : []),
        ...entry.map((line) => colors.cyan((0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .plainText */ .wh)(line))),
    ];
}
function renderDiagnosis({ findings, recentCommits }, options) {
    const { colors, all } = options;
    const faults = findings.filter(({ severity }) => severity === 'fault');
    const advice = findings.filter(({ severity }) => severity === 'advice');
    const inAreas = (...areas) => advice.filter(({ area }) => areas.includes(area));
    const section = (title, listed, markOf) => listed.length === 0
        ? []
        : [
            colors.bold(`── ${title}`),
            ...listed.map((finding, index) => findingLines(finding, markOf(index), recentCommits, options).join('\n')),
        ];
    const costs = inAreas('cost');
    const shownCosts = all ? costs : costs.slice(0, MOST_COSTS);
    const verdict = faults.length > 0 ? colors.red((0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(faults.length, 'fault')) : colors.green('no faults');
    const bullet = () => colors.yellow(' •');
    const blocks = [
        ...section('Faults', faults, () => colors.red(' ✖')),
        ...section('What costs most', shownCosts, (index) => colors.yellow(`${index + 1}.`)),
        ...(shownCosts.length < costs.length
            ? [colors.dim(`… and ${costs.length - shownCosts.length} more (--all lists them)`)]
            : []),
        ...section('What stands before skipping', inAreas('readiness'), bullet),
        ...section('Other advice', inAreas('config', 'workflow'), bullet),
        ...(findings.some(({ fix }) => fix.entry)
            ? [colors.dim('Where the file already has a key of an entry, merge the two: add to its lists.')]
            : []),
        `${colors.bold('Alibi:')} ${verdict}, ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(advice.length, 'piece')} of advice`,
    ];
    return `${blocks.join('\n\n')}\n`;
}


/***/ })

};
