export const id = 179;
export const ids = [179];
export const modules = {

/***/ 8834:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H9: () => (/* binding */ isPlanned),
/* harmony export */   rI: () => (/* binding */ causeKey),
/* harmony export */   sG: () => (/* binding */ outcomeOf)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(229);
/* harmony import */ var _glob_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8204);
/* harmony import */ var _plan_input_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3930);
// What is kept of one past commit's plan.



function isPlanned(outcome) {
    return outcome.state !== 'NOT_PLANNED';
}
function causesOf(plan, rules) {
    const changed = plan.change.paths.map(({ path }) => path);
    const byRules = plan.rules
        .filter(({ full, invalidate }) => full || invalidate)
        .map(({ id, invalidate }) => ({
        code: invalidate ? 'rule-invalidates' : 'rule-full',
        rule: id,
        subjects: (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sortedUnique */ .Z$)(changed.filter((0,_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .matcher */ .jN)(rules.find((rule) => rule.id === id)?.when.paths ?? []))),
    }));
    const gaps = plan.widenings.filter(({ code }) => code !== 'rule-full' && code !== 'rule-invalidates');
    const byGaps = [...(0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(gaps, ({ code }) => code)].map(([code, alike]) => ({
        code,
        subjects: (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sortedUnique */ .Z$)(alike.map(({ path, detail }) => path ?? detail)),
        fix: (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sortedUnique */ .Z$)(alike.flatMap(({ fix }) => fix ?? []))[0],
    }));
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sortedBy */ .VW)([...byRules, ...byGaps], causeKey);
}
function causeKey({ code, rule = '' }) {
    return `${code} ${rule}`;
}
function estimateOf({ selected, skipped }, secondsOf) {
    const timesOf = (checks) => checks.flatMap((check) => secondsOf(check) ?? []);
    const sum = (times) => Math.round(times.reduce((total, time) => total + time, 0) * 1000) / 1000;
    const saved = timesOf(skipped);
    const all = [...saved, ...timesOf(selected)];
    if (all.length === 0)
        return undefined;
    return {
        savedSeconds: sum(saved),
        totalSeconds: sum(all),
        timedChecks: all.length,
        untimedChecks: selected.length + skipped.length - all.length,
    };
}
function outcomeOf({ sha, date, subject }, plan, yardsticks) {
    const { classes, rules, secondsOf } = yardsticks;
    const paths = plan.change.paths.map(({ path }) => path);
    const types = {};
    for (const type of _plan_input_js__WEBPACK_IMPORTED_MODULE_2__/* .CHECK_TYPES */ .Tv) {
        const counts = plan.counts[type];
        if (counts)
            types[type] = { available: counts.available, skipped: counts.skipped };
    }
    return {
        sha,
        state: plan.state,
        date,
        subject,
        changedPaths: paths.length,
        types,
        classes: classes.filter(({ holds }) => paths.some(holds)).map(({ id }) => id),
        unclassed: paths.some((path) => !classes.some(({ holds }) => holds(path))),
        causes: causesOf(plan, rules),
        estimate: estimateOf(plan, secondsOf),
    };
}


/***/ }),

/***/ 6457:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EL: () => (/* binding */ fullPlans),
/* harmony export */   HY: () => (/* binding */ causeCount),
/* harmony export */   Ln: () => (/* binding */ span),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   V$: () => (/* binding */ describeCause),
/* harmony export */   d_: () => (/* binding */ CAVEAT),
/* harmony export */   h$: () => (/* binding */ unclassedNote),
/* harmony export */   iE: () => (/* binding */ period),
/* harmony export */   jU: () => (/* binding */ timeSaved),
/* harmony export */   kb: () => (/* binding */ dayOf),
/* harmony export */   uM: () => (/* binding */ share)
/* harmony export */ });
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3265);

const CI_RULE = 'alibi:ci-definition';
const CAUSES = {
    'unaccounted-path': {
        title: 'Nothing accounts for a changed path',
        fix: 'List it under the `inputs` of the checks that use it, or under `policy.inert` if none does. A lockfile is never inert: it shows here when its change cannot be traced.',
    },
    'unowned-test': { title: 'No suite runs a test' },
    'uncovered-component': { title: 'No check covers an affected component' },
    'missing-tag': { title: 'A rule requires a tag that no check has' },
    'no-checks': { title: 'No checks were found' },
    'unknown-package': { title: 'A suite lists a package that was not there' },
    'unreadable-runner-config': { title: "A runner's config cannot be read" },
    'provider-failed': { title: 'Evidence could not be gathered', fix: 'Correct what the message names.' },
    'no-base': { title: 'The first commit has no parent', fix: 'None is needed.' },
};
const describeCause = ({ code, rule, fix }) => {
    if (rule === CI_RULE)
        return { title: 'A workflow or the config changed', fix: 'None: what defines the checks is never judged by them.' };
    if (rule !== undefined) {
        return {
            title: `The rule ${rule} runs everything`,
            fix: 'Narrow its `when`, or have it `require` only the checks that matter.',
        };
    }
    const known = CAUSES[code];
    return {
        title: known?.title ?? code,
        fix: known?.fix ?? fix ?? '`alibi plan --head COMMIT --base COMMIT~` tells more.',
    };
};
function count(value) {
    return value.toLocaleString('en-US');
}
/** Rounded down, so that no saving looks better than it is. */
function share(part, whole = 1) {
    return `${whole === 0 ? 0 : Math.floor((100 * part) / whole + 1e-9)}%`;
}
function span(seconds) {
    if (seconds < 90)
        return `${seconds < 10 ? seconds.toFixed(1) : Math.round(seconds)} s`;
    return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}
function dayOf({ date }) {
    return date.slice(0, 10);
}
function period({ commits }) {
    const [newest, oldest] = [commits[0], commits.at(-1)];
    if (!newest || !oldest)
        return '';
    return dayOf(oldest) === dayOf(newest) ? `on ${dayOf(newest)}` : `from ${dayOf(oldest)} to ${dayOf(newest)}`;
}
function fullPlans({ full, commits }) {
    return `${count(full)} of ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(commits, 'plan')} ${full === 1 ? 'was' : 'were'} full`;
}
function causeCount({ commits, alone }) {
    return `${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(commits, 'commit')}${alone === commits ? '' : `, ${count(alone)} with no other cause`}`;
}
function timeSaved(estimate) {
    if (!estimate)
        return 'No time is estimated, since the ledger has no durations. One `alibi run` records them.';
    const { savedSeconds, totalSeconds, timedChecks, untimedChecks } = estimate;
    const cover = untimedChecks === 0
        ? ''
        : ` ${count(untimedChecks)} of ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(timedChecks + untimedChecks, 'check run')} have none, and count as no time.`;
    return `Estimated time saved: ${span(savedSeconds)} of ${span(totalSeconds)}, by the ledger's recorded durations.${cover}`;
}
function unclassedNote({ classes, unclassed }) {
    if (classes.length === 0)
        return 'No class is declared, and only a class under `trust.classes` can earn the right to skip.';
    return unclassed === 0
        ? undefined
        : `${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(unclassed, 'commit')} had a path in no class, and would have run in full.`;
}
const CAVEAT = 'These are plans, and no check was run. `alibi calibrate` shows whether they catch faults.';


/***/ }),

/***/ 2179:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bar: () => (/* binding */ bar),
/* harmony export */   renderBacktest: () => (/* binding */ renderBacktest)
/* harmony export */ });
/* harmony import */ var _core_backtest_outcome_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8834);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3265);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6804);
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7657);
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6457);





const BAR_WIDTH = 20;
const MOST_LISTED = 5;
function bar(part, whole, colors) {
    const filled = Math.floor((BAR_WIDTH * part) / whole);
    return colors.cyan('█'.repeat(filled)) + colors.dim('░'.repeat(BAR_WIDTH - filled));
}
/** The first column is aligned to the left, and the others to the right. */
function table(rows, colors) {
    const widthOf = (column) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
    return rows
        .map((row) => row.map((cell, column) => cell[column === 0 ? 'padEnd' : 'padStart'](widthOf(column))).join('  '))
        .map((line, index) => `  ${index === 0 ? colors.dim(line) : line}`);
}
function typeLines({ types }, colors) {
    if (types.length === 0)
        return ['  No checks were found.'];
    const rows = types.map(({ type, skipped, available, medianShare }) => [
        type,
        (0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(skipped),
        (0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(available),
        (0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .share */ .uM)(medianShare),
        (0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .share */ .uM)(skipped, available),
    ]);
    return table([['type', 'skipped', 'of', 'median commit', 'overall'], ...rows], colors).map((line, index) => {
        const row = types[index - 1];
        return row ? `${line}  ${bar(row.skipped, row.available, colors)}` : line;
    });
}
function classLines(totals, colors) {
    const types = totals.types.map(({ type }) => type);
    const rows = totals.classes.map((group) => [
        group.id,
        (0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(group.commits),
        (0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(group.full),
        ...types.map((type) => {
            const row = group.types.find((candidate) => candidate.type === type);
            return row ? (0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .share */ .uM)(row.skipped, row.available) : '-';
        }),
    ]);
    const note = (0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .unclassedNote */ .h$)(totals);
    return [
        ...(rows.length > 0 ? table([['class', 'commits', 'full', ...types], ...rows], colors) : []),
        ...(note === undefined ? [] : [`  ${note}`]),
    ];
}
function causeLines(cause, index, colors) {
    const shown = cause.subjects.slice(0, MOST_LISTED);
    const more = cause.subjects.length - shown.length + cause.moreSubjects;
    return [
        `  ${index + 1}. ${colors.yellow((0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .plainText */ .wh)(cause.title))}: ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .causeCount */ .HY)(cause)}`,
        ...shown.map(({ name, commits }) => `     ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(commits).padStart(4)}  ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)((0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .plainText */ .wh)(name), 200)}`),
        ...(more > 0 ? [colors.dim(`           … and ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(more)} more`)] : []),
        `     Fix: ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .plainText */ .wh)(cause.fix)}`,
    ];
}
function renderBacktest(backtest, colors) {
    const { commits, totals } = backtest;
    const unplanned = commits.flatMap((commit) => (0,_core_backtest_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .isPlanned */ .H9)(commit) ? [] : [`  ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .shortId */ .m_)(commit.sha)}  ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .plainText */ .wh)(commit.trouble)}`]);
    const blocks = [
        [colors.bold(`Alibi: ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(totals.commits, 'commit')} planned, ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .period */ .iE)(backtest)}`)],
        [colors.bold('Checks skipped, by type'), ...typeLines(totals, colors)],
        [colors.bold('Checks skipped, by class of change'), ...classLines(totals, colors)],
        [colors.bold((0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .fullPlans */ .EL)(totals)), ...totals.causes.flatMap((cause, index) => causeLines(cause, index, colors))],
        unplanned.length === 0
            ? []
            : [colors.bold(`${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(unplanned.length, 'commit')} could not be planned`), ...unplanned.slice(0, MOST_LISTED)],
        [
            (0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .timeSaved */ .jU)(totals.estimate),
            colors.dim(_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .CAVEAT */ .d_),
            colors.dim('`alibi doctor` prints the config entries that would help most.'),
        ],
    ];
    return `${blocks.flatMap((lines) => (lines.length > 0 ? [lines.join('\n')] : [])).join('\n\n')}\n`;
}


/***/ })

};
