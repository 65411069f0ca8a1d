"use strict";
exports.id = 685;
exports.ids = [685];
exports.modules = {

/***/ 8516:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H9: () => (/* binding */ isPlanned),
/* harmony export */   en: () => (/* binding */ skipsOf),
/* harmony export */   rI: () => (/* binding */ causeKey),
/* harmony export */   sG: () => (/* binding */ outcomeOf)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16970);
/* harmony import */ var _util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20594);
/* harmony import */ var _core_plan_input_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83930);
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36030);
/* harmony import */ var _util_unread_languages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38794);
/* harmony import */ var _evidence_files_product_source_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76783);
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
        subjects: (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .sortedUnique */ .Z$)(changed.filter((0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .matcher */ .jN)(rules.find((rule) => rule.id === id)?.when.paths ?? []))),
    }));
    const gaps = plan.widenings.filter(({ code }) => code !== 'rule-full' && code !== 'rule-invalidates');
    const named = gaps.map((gap) => ({
        ...gap,
        language: gap.code === 'unaccounted-path' ? (0,_util_unread_languages_js__WEBPACK_IMPORTED_MODULE_2__/* .unreadLanguageOf */ .r)(gap.path ?? '') : undefined,
    }));
    const byGaps = [...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(named, causeKey).values()].map((alike) => ({
        code: alike[0]?.code ?? '',
        language: alike[0]?.language,
        subjects: (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .sortedUnique */ .Z$)(alike.map(({ path, detail }) => path ?? detail)),
        fix: (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .sortedUnique */ .Z$)(alike.flatMap(({ fix }) => fix ?? []))[0],
    }));
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .sortedBy */ .VW)([...byRules, ...byGaps], causeKey);
}
function causeKey({ code, rule, language }) {
    return `${code} ${rule ?? language ?? ''}`;
}
function estimateOf({ selected, skipped }, secondsOf) {
    const timesOf = (checks) => checks.flatMap((check) => secondsOf(check) ?? []);
    const sum = (times) => (0,_util_time_js__WEBPACK_IMPORTED_MODULE_1__/* .toMillisecond */ .tA)((0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .sumOf */ .XN)(times, (time) => time));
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
function skipsOf(plan) {
    const types = {};
    for (const type of _core_plan_input_js__WEBPACK_IMPORTED_MODULE_5__/* .CHECK_TYPES */ .Tv) {
        const counts = plan.counts[type];
        if (counts)
            types[type] = { available: counts.available, skipped: counts.skipped };
    }
    return types;
}
function outcomeOf({ sha, date, subject }, plan, baselines) {
    const { classes, rules, secondsOf } = baselines;
    const paths = plan.change.paths.map(({ path }) => path);
    return {
        sha,
        state: plan.state,
        date,
        subject,
        changedPaths: paths.length,
        source: paths.some(_evidence_files_product_source_js__WEBPACK_IMPORTED_MODULE_3__/* .isProductSource */ .p),
        types: skipsOf(plan),
        classes: classes.filter(({ holds }) => paths.some(holds)).map(({ id }) => id),
        unclassed: paths.some((path) => !classes.some(({ holds }) => holds(path))),
        causes: causesOf(plan, rules),
        estimate: estimateOf(plan, secondsOf),
    };
}


/***/ }),

/***/ 16875:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dr: () => (/* binding */ footprintPart),
/* harmony export */   EL: () => (/* binding */ fullPlans),
/* harmony export */   HY: () => (/* binding */ causeCount),
/* harmony export */   Li: () => (/* binding */ unreadNotes),
/* harmony export */   Ol: () => (/* binding */ largeCauseCount),
/* harmony export */   V$: () => (/* binding */ describeCause),
/* harmony export */   aw: () => (/* binding */ largePlans),
/* harmony export */   bT: () => (/* binding */ footprintVerdict),
/* harmony export */   d_: () => (/* binding */ CAVEAT),
/* harmony export */   h$: () => (/* binding */ unclassedNote),
/* harmony export */   iE: () => (/* binding */ period),
/* harmony export */   jU: () => (/* binding */ timeSaved),
/* harmony export */   kb: () => (/* binding */ dayOf),
/* harmony export */   t4: () => (/* binding */ sourceVerdict),
/* harmony export */   tF: () => (/* binding */ largeCauseTitle),
/* harmony export */   uM: () => (/* binding */ share)
/* harmony export */ });
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17598);
/* harmony import */ var _render_causes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23843);
/* harmony import */ var _render_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27657);



const CI_RULE = 'alibi:ci-definition';
const CAUSES = {
    'unaccounted-path': {
        title: 'Alibi cannot tell what uses a changed file',
        fix: 'List it under the `inputs` of the checks that use it, or under `policy.inert` if you are sure that none does. A lockfile is never inert: it shows here when its change cannot be traced.',
    },
    'unowned-test': { title: 'No suite runs a test' },
    'uncovered-component': { title: 'No check covers an affected component' },
    'missing-tag': { title: 'A rule requires a tag that no check has' },
    'no-checks': { title: 'No checks were found' },
    'unknown-package': { title: 'A suite lists a package that was not there' },
    'unreadable-runner-config': { title: "A runner's config cannot be read" },
    'unreadable-manifest': { title: 'A manifest cannot be read' },
    'provider-failed': { title: 'Evidence could not be gathered', fix: 'Correct what the message names.' },
    'no-base': { title: 'The first commit has no parent', fix: 'None is needed.' },
};
const describeCause = ({ code, rule, language, fix }) => {
    if (language !== undefined) {
        return {
            title: `Alibi does not read ${language}, so it cannot tell what depends on a changed file`,
            fix: `Declare the suites that test the ${language} code, with that code as their \`inputs\`. Each then runs whole, or not at all.`,
        };
    }
    if (rule === CI_RULE)
        return { title: 'A workflow or the config changed', fix: 'None is needed. Such a change always runs everything.' };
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
/** Rounded down, so that no saving looks better than it is. */
function share(part, whole = 1) {
    return `${whole === 0 ? 0 : Math.floor((100 * part) / whole + 1e-9)}%`;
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
    return `${(0,_render_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(full)} of ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(commits, 'plan')} ${full === 1 ? 'was' : 'were'} full`;
}
/** The figure to judge by. Commits to prose and settings skip nearly everything, and flatter the overall share. */
function sourceVerdict({ source, commits }) {
    const [first] = source.types;
    if (source.commits === 0)
        return 'No commit touches product source, so these figures say little.';
    const touching = `${(0,_render_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(source.commits)} of ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(commits, 'commit')} ${source.commits === 1 ? 'touches' : 'touch'} product source.`;
    if (!first)
        return `${touching} No checks were found.`;
    return `${touching} The median one skips ${share(first.medianShare)} of the ${first.type} checks, and the mean is ${share(first.meanShare)}.`;
}
/** It follows `sourceVerdict`. */
function footprintVerdict({ footprintEstimate: estimate }) {
    if (!estimate)
        return 'That is without footprints. For JavaScript and Python tests, `alibi trace` would add an estimate with them.';
    const [first] = estimate.source.types;
    return first
        ? `With footprints, the median is an estimated ${share(first.medianShare)}, and the mean ${share(first.meanShare)}.`
        : 'The estimate with footprints is for all commits.';
}
/** The title and figures of the estimate, and what it rests on. */
function footprintPart({ footprintEstimate: estimate, }) {
    if (!estimate)
        return undefined;
    const { source, footprints, tracedAt } = estimate;
    const hasSource = source.types.length > 0;
    return {
        title: `Estimate with footprints, in ${hasSource ? 'commits that touch product source' : 'all commits'}`,
        group: hasSource ? source : estimate,
        basis: `${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(footprints, 'footprint')} from ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(tracedAt.map(_render_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .shortId */ .m_))} ${footprints === 1 ? 'stands' : 'stand'} in for each commit's own, and the tests may have run other code then. All other figures do without footprints.`,
    };
}
/** For a language that made plans full. */
function unreadNotes({ causes }) {
    return causes.flatMap(({ language, commits }) => language === undefined ? [] : `Alibi does not read ${language}, so ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(commits, 'commit')} ran everything.`);
}
function largePlans({ large, commits }) {
    return `${(0,_render_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(large)} of ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(commits, 'plan')} ${large === 1 ? 'was' : 'were'} not full, yet selected over half of the checks`;
}
function largeCauseTitle(cause) {
    return `Selected ${(0,_render_causes_js__WEBPACK_IMPORTED_MODULE_1__/* .describeCause */ .V$)(cause)}`;
}
function largeCauseCount({ commits, checks, alone, next }) {
    const runs = `${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(checks, 'check run')} in ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(commits, 'commit')}`;
    if (alone === checks)
        return `${runs}, with no other cause.`;
    const others = `Without it, ${alone === 0 ? 'all' : (0,_render_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(checks - alone)} would still be selected`;
    return `${runs}. ${others}${next ? `, chiefly ${(0,_render_causes_js__WEBPACK_IMPORTED_MODULE_1__/* .describeCause */ .V$)(next)}` : ''}.`;
}
function causeCount({ commits, alone }) {
    return `${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(commits, 'commit')}${alone === commits ? '' : `, ${(0,_render_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(alone)} with no other cause`}`;
}
function timeSaved(estimate) {
    if (!estimate)
        return 'No time is estimated, since the ledger has no durations. One `alibi run` records them.';
    const { savedSeconds, totalSeconds, timedChecks, untimedChecks } = estimate;
    const cover = untimedChecks === 0
        ? ''
        : ` ${(0,_render_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(untimedChecks)} of ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(timedChecks + untimedChecks, 'check run')} have none, and count as no time.`;
    return `Estimated time saved: ${(0,_render_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .duration */ .p0)(savedSeconds)} of ${(0,_render_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .duration */ .p0)(totalSeconds)}, by the ledger's recorded durations.${cover}`;
}
function unclassedNote({ classes, unclassed }) {
    if (classes.length === 0)
        return 'No class is declared, and only a class under `trust.classes` can earn the right to skip.';
    return unclassed === 0
        ? undefined
        : `${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(unclassed, 'commit')} had a path in no class, and would have run in full.`;
}
const CAVEAT = 'These are plans, and no check was run. `alibi calibrate` shows whether they catch faults.';


/***/ }),

/***/ 2578:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ parseCalibration)
/* harmony export */ });
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51096);
/* harmony import */ var _config_minutes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37512);
// The choices for a calibration, as a flag or an input spells them.


const DEFAULT_FAULTS = 20;
/** `nameOf` gives a choice's name as the user wrote it. */
function parseCalibration(written, nameOf) {
    const { class: className, faults = String(DEFAULT_FAULTS), seed = '1', shard = '1/1', budgetMinutes } = written;
    if (!/^[1-9]\d{0,3}$/.test(faults))
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${nameOf('faults')} must be a whole number from 1 to 9999.`);
    const [, number = 0, total = 0] = /^(\d{1,3})\/(\d{1,3})$/.exec(shard)?.map(Number) ?? [];
    if (number < 1 || number > total)
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${nameOf('shard')} must be like 2/4, for the second of four.`);
    return {
        className,
        faults: Number(faults),
        seed,
        shard: { index: number - 1, total },
        budgetMinutes: (0,_config_minutes_js__WEBPACK_IMPORTED_MODULE_1__/* .parseMinutes */ .l)(budgetMinutes, nameOf('budget-minutes')),
    };
}


/***/ }),

/***/ 99450:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C8: () => (/* binding */ renderResult),
/* harmony export */   Lr: () => (/* binding */ renderCalibrationSummary),
/* harmony export */   vK: () => (/* binding */ renderCalibration)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16970);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17598);
/* harmony import */ var _render_escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66804);
/* harmony import */ var _render_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63015);




const ENDINGS = {
    done: 'Run it again to try further faults.',
    'no-more-faults': 'No further fault can be tried until the files or the config change.',
    'out-of-time': 'The time ran out. Run it again to go on.',
    interrupted: 'It was interrupted. Run it again to go on.',
};
function describeResult({ path, line, kind, verdict, failed, missed }) {
    const effect = {
        caught: `the plan selected ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(failed) || 'what failed'}`,
        missed: `the plan skipped ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(missed) || 'a test that the catalog lacks'}`,
        harmless: 'no test failed',
        incomplete: 'the run did not finish, or its failure could not be placed',
    }[verdict];
    return `${kind.replaceAll('-', ' ')}, ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOf */ .$t)(path, line)}: ${effect}`;
}
function renderResult(result, colors) {
    const tone = { caught: colors.green, missed: colors.red, harmless: colors.dim, incomplete: colors.yellow }[result.verdict];
    return `${tone(result.verdict.padEnd(10))} ${(0,_render_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .plainText */ .wh)(describeResult(result))}`;
}
function tally({ results }) {
    const count = (wanted) => results.filter(({ verdict }) => verdict === wanted).length;
    const rest = count('incomplete') > 0 ? `, ${count('incomplete')} incomplete` : '';
    return `${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(results.length, 'fault')}: ${count('caught')} caught, ${count('missed')} missed, ${count('harmless')} harmless${rest}`;
}
function notes({ unskippable, ending }) {
    const skipsNothing = unskippable.length > 0 ? `A change to ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(unskippable)} needs every check, so no fault there was run. ` : '';
    return skipsNothing + ENDINGS[ending];
}
const repairsOf = ({ results }) => (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .sortedUnique */ .Z$)(results.flatMap(({ repairs }) => repairs));
const REPAIR = 'To repair the misses, add to these lists in the config:';
function renderCalibration(calibration, colors) {
    const repairs = repairsOf(calibration);
    const lines = [
        colors.bold(`Alibi: ${tally(calibration)}`),
        (0,_render_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .plainText */ .wh)(notes(calibration)),
        ...(repairs.length > 0 ? ['', REPAIR, ...repairs.map((repair) => `  ${(0,_render_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .plainText */ .wh)(repair)}`)] : []),
    ];
    return `${lines.join('\n')}\n`;
}
function renderCalibrationSummary(calibration) {
    const repairs = repairsOf(calibration);
    const missesFirst = calibration.results.toSorted((a, b) => Number(b.verdict === 'missed') - Number(a.verdict === 'missed'));
    return (0,_render_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)([
        `### Alibi: ${tally(calibration)}`,
        (0,_render_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .sentence */ .em)(notes(calibration)),
        repairs.length > 0 && REPAIR,
        (0,_render_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(repairs, 50, _render_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY),
        (0,_render_markdown_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(missesFirst, 200, (result) => `**${result.verdict}** ${(0,_render_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .sentence */ .em)(describeResult(result))}`),
    ]);
}


/***/ }),

/***/ 40685:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  COMMANDS: () => (/* binding */ COMMANDS)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/util/errors.js
var util_errors = __webpack_require__(51096);
// EXTERNAL MODULE: ./.build/util/words.js
var words = __webpack_require__(17598);
// EXTERNAL MODULE: ./.build/app/backtest/outcome.js
var outcome = __webpack_require__(8516);
// EXTERNAL MODULE: ./.build/render/escape.js
var render_escape = __webpack_require__(66804);
// EXTERNAL MODULE: ./.build/render/causes.js
var causes = __webpack_require__(23843);
// EXTERNAL MODULE: ./.build/render/phrases.js
var phrases = __webpack_require__(27657);
// EXTERNAL MODULE: ./.build/app/backtest/render/phrases.js
var render_phrases = __webpack_require__(16875);
;// CONCATENATED MODULE: ./.build/app/backtest/render/terminal.js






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
    const rows = types.map(({ type, skipped, available, medianShare, meanShare }) => [
        type,
        (0,phrases/* count */.U9)(skipped),
        (0,phrases/* count */.U9)(available),
        (0,render_phrases/* share */.uM)(medianShare),
        (0,render_phrases/* share */.uM)(meanShare),
    ]);
    return table([['type', 'skipped', 'of', 'median commit', 'mean'], ...rows], colors).map((line, index) => {
        const row = types[index - 1];
        return row ? `${line}  ${bar(row.meanShare, 1, colors)}` : line;
    });
}
function classLines(totals, colors) {
    const types = totals.types.map(({ type }) => type);
    const rows = totals.classes.map((group) => [
        group.id,
        (0,phrases/* count */.U9)(group.commits),
        (0,phrases/* count */.U9)(group.full),
        ...types.map((type) => {
            const row = group.types.find((candidate) => candidate.type === type);
            return row ? (0,render_phrases/* share */.uM)(row.skipped, row.available) : '-';
        }),
    ]);
    const note = (0,render_phrases/* unclassedNote */.h$)(totals);
    return [
        ...(rows.length > 0 ? table([['class', 'commits', 'full', ...types], ...rows], colors) : []),
        ...(note === undefined ? [] : [`  ${note}`]),
    ];
}
function causeLines(cause, index, colors) {
    const shown = cause.subjects.slice(0, MOST_LISTED);
    const more = cause.subjects.length - shown.length + cause.moreSubjects;
    return [
        `  ${index + 1}. ${colors.yellow((0,render_escape/* plainText */.wh)(cause.title))}: ${(0,render_phrases/* causeCount */.HY)(cause)}`,
        ...shown.map(({ name, commits }) => `     ${(0,phrases/* count */.U9)(commits).padStart(4)}  ${(0,words/* clip */.$Q)((0,render_escape/* plainText */.wh)(name), 200)}`),
        ...(more > 0 ? [colors.dim(`           … and ${(0,phrases/* count */.U9)(more)} more`)] : []),
        `     Fix: ${(0,render_escape/* plainText */.wh)(cause.fix)}`,
    ];
}
function largeLines(totals, colors) {
    if (totals.large === 0)
        return [];
    const more = totals.largeCauses.length - MOST_LISTED;
    return [
        colors.bold((0,render_phrases/* largePlans */.aw)(totals)),
        ...totals.largeCauses
            .slice(0, MOST_LISTED)
            .flatMap((cause, index) => [
            `  ${index + 1}. ${colors.yellow((0,render_escape/* plainText */.wh)((0,render_phrases/* largeCauseTitle */.tF)(cause)))}`,
            `     ${(0,render_phrases/* largeCauseCount */.Ol)(cause)}`,
            `     Fix: ${causes/* REMEDIES */.l0[cause.kind]}`,
        ]),
        ...(more > 0 ? [colors.dim(`  … and ${(0,phrases/* count */.U9)(more)} more (--json lists them)`)] : []),
    ];
}
function renderBacktest(backtest, colors) {
    const { commits, totals } = backtest;
    const unplanned = commits.flatMap((commit) => (0,outcome/* isPlanned */.H9)(commit) ? [] : [`  ${(0,phrases/* shortId */.m_)(commit.sha)}  ${(0,render_escape/* plainText */.wh)(commit.trouble)}`]);
    const estimate = (0,render_phrases/* footprintPart */.Dr)(totals);
    const blocks = [
        [
            colors.bold(`Alibi: ${(0,words/* plural */.LS)(totals.commits, 'commit')} planned, ${(0,render_phrases/* period */.iE)(backtest)}`),
            (0,render_phrases/* sourceVerdict */.t4)(totals),
            (0,render_phrases/* footprintVerdict */.bT)(totals),
            ...(0,render_phrases/* unreadNotes */.Li)(totals),
        ],
        totals.source.types.length === 0
            ? []
            : [colors.bold('Checks skipped in commits that touch product source'), ...typeLines(totals.source, colors)],
        estimate
            ? [colors.bold(estimate.title), ...typeLines(estimate.group, colors), colors.dim(`  ${estimate.basis}`)]
            : [],
        [colors.bold('Checks skipped in all commits'), ...typeLines(totals, colors)],
        [colors.bold('Checks skipped, by class of change'), ...classLines(totals, colors)],
        largeLines(totals, colors),
        [colors.bold((0,render_phrases/* fullPlans */.EL)(totals)), ...totals.causes.flatMap((cause, index) => causeLines(cause, index, colors))],
        unplanned.length === 0
            ? []
            : [colors.bold(`${(0,words/* plural */.LS)(unplanned.length, 'commit')} could not be planned`), ...unplanned.slice(0, MOST_LISTED)],
        [
            (0,render_phrases/* timeSaved */.jU)(totals.estimate),
            colors.dim(render_phrases/* CAVEAT */.d_),
            colors.dim('`alibi doctor` prints the config entries that would help most.'),
        ],
    ];
    return `${blocks.flatMap((lines) => (lines.length > 0 ? [lines.join('\n')] : [])).join('\n\n')}\n`;
}

// EXTERNAL MODULE: ./.build/core/plan/plan.js
var plan = __webpack_require__(43379);
;// CONCATENATED MODULE: ./.build/app/backtest/render/html.js
// Markup in which whatever is interpolated stays text, unless it is markup itself.

class Html {
    text;
    constructor(text) {
        this.text = text;
    }
}
function markupOf(content) {
    if (content instanceof Html)
        return content.text;
    if (typeof content === 'object')
        return content.map(markupOf).join('');
    if (content === false || content === undefined)
        return '';
    return (0,render_escape/* plainText */.wh)(String(content)).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
function markup(parts, ...contents) {
    return new Html(parts.map((part, index) => part + markupOf(contents[index])).join(''));
}
/** A sentence whose `quoted` words are code. */
function prose(sentence) {
    return markup `${sentence.split('`').map((part, index) => (index % 2 === 1 ? markup `<code>${part}</code>` : part))}`;
}

;// CONCATENATED MODULE: ./.build/app/backtest/render/charts.js






const HEIGHT = 100;
const MARK = 6;
/** With more columns than this, gaps would be thinner than a pixel. */
const MOST_SPACED = 250;
/** Decoration for a figure that stands beside it. */
function meter(part, whole) {
    return markup `<span class="meter" aria-hidden="true"><span style="width:${(0,render_phrases/* share */.uM)(part, whole)}"></span></span>`;
}
function column(commit, { type }, x, width) {
    const skips = (0,outcome/* isPlanned */.H9)(commit) ? commit.types[type] : undefined;
    if (!(0,outcome/* isPlanned */.H9)(commit) || !skips)
        return undefined;
    const block = (name, height) => markup `<rect class="${name}" x="${x}" y="${HEIGHT - height}" width="${width}" height="${height}"/>`;
    const [says, blocks] = (0,plan/* isSufficient */.$v)(commit.state)
        ? [
            `${(0,phrases/* count */.U9)(skips.skipped)} of ${(0,phrases/* count */.U9)(skips.available)} skipped`,
            [block('run', HEIGHT), block('skip', Math.round((HEIGHT * skips.skipped) / skips.available))],
        ]
        : ['full plan', [block('full', HEIGHT), block('mark', MARK)]];
    return markup `<g><title>${(0,phrases/* shortId */.m_)(commit.sha)} ${(0,words/* clip */.$Q)(commit.subject, 80)}: ${says}</title>${blocks}</g>`;
}
/** A column for each commit, oldest first, as high as the share of one type's checks that it skips. */
function timeline(commits, total) {
    const inOrder = commits.toReversed();
    const width = commits.length > MOST_SPACED ? 1 : 0.8;
    const label = `${(0,render_phrases/* share */.uM)(total.skipped, total.available)} of ${total.type} checks skipped over ${(0,words/* plural */.LS)(commits.length, 'commit')}. The table of every commit has the figures.`;
    return markup `<figure><figcaption>${total.type}</figcaption><div class="plot">
<div class="scale" aria-hidden="true"><span>100%</span><span>0%</span></div>
<svg role="img" aria-label="${label}" viewBox="0 0 ${commits.length} ${HEIGHT}" preserveAspectRatio="none">${inOrder.map((commit, x) => column(commit, total, x, width))}</svg>
<div class="axis" aria-hidden="true">${[inOrder[0], commits[0]].map((commit) => commit && markup `<span>${(0,render_phrases/* dayOf */.kb)(commit)}</span>`)}</div>
</div></figure>`;
}
const LEGEND = markup `<p class="legend"><span><i class="skip"></i>skipped</span><span><i class="run"></i>selected</span><span><i class="full"></i>full plan</span></p>`;

;// CONCATENATED MODULE: ./.build/app/backtest/render/style.js
const STYLE = `
:root { color-scheme: light dark; --page: #fff; --card: #f6f8fa; --line: #d1d9e0; --text: #1f2328; --soft: #59636e;
  --skip: #0969da; --run: #d8dee4; --full: #bc4c00; --full-soft: #fbd3b4; }
@media (prefers-color-scheme: dark) {
  :root { --page: #0d1117; --card: #161b22; --line: #3d444d; --text: #f0f6fc; --soft: #9ba4ae;
    --skip: #4493f8; --run: #30363d; --full: #f0883e; --full-soft: #5a3216; }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--text); font: 16px/1.5 system-ui, sans-serif; }
main { max-width: 62rem; margin: 0 auto; padding: 2.5rem 1.25rem 4rem; }
h1 { margin: 0; font-size: 1.9rem; line-height: 1.2; overflow-wrap: anywhere; }
h2 { margin: 2.75rem 0 .5rem; font-size: 1.25rem; }
h3 { margin: 0; font-size: 1rem; overflow-wrap: anywhere; }
p { margin: .5rem 0; }
code { font: .875em ui-monospace, monospace; overflow-wrap: anywhere; }
.soft, thead th, dt, .axis { color: var(--soft); }
.tiles { display: flex; flex-wrap: wrap; gap: .75rem; margin: 1.5rem 0 1rem; }
.tiles > div, .causes > li { padding: .9rem 1rem; background: var(--card); border: 1px solid var(--line); border-radius: 8px; }
.tiles > div { flex: 1 1 10rem; }
.tiles dt { font-size: .875rem; }
.tiles dd { margin: 0; font-size: .875rem; color: var(--soft); }
.tiles b { display: block; font-size: 2rem; line-height: 1.25; color: var(--text); }
.scroll { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .45rem .6rem; border-bottom: 1px solid var(--line); text-align: right; white-space: nowrap; }
thead th { font-size: .875rem; font-weight: 500; }
tr > :first-child { padding-left: 0; text-align: left; }
.words { text-align: left; white-space: normal; overflow-wrap: anywhere; min-width: 11rem; }
.wide { width: 40%; min-width: 6rem; }
.meter { display: block; height: .6rem; border-radius: 3px; background: var(--run); overflow: hidden; }
.meter > span { display: block; height: 100%; background: var(--skip); }
td:not(.wide) > .meter { width: 4.5rem; margin-left: auto; }
.causes { display: grid; gap: .75rem; margin: 1rem 0; padding: 0; list-style: none; }
.causes header, .axis { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 1rem; }
.causes .meter { margin: .5rem 0; }
.causes .meter > span { background: var(--full); }
.causes ul { margin: .5rem 0; padding: 0; list-style: none; columns: 24rem; font-size: .9375rem; }
.causes ul li { display: flex; gap: .6rem; align-items: baseline; break-inside: avoid; }
.causes ul .soft { flex: 0 0 2.5rem; text-align: right; }
figure { margin: 1rem 0 0; }
figcaption { font-weight: 600; }
.plot { display: grid; grid-template-columns: 2.5rem minmax(0, 1fr); gap: 0 .4rem; }
.scale { display: flex; flex-direction: column; justify-content: space-between; text-align: right; line-height: 1; color: var(--soft); }
.scale, .axis { font-size: .75rem; }
.axis { grid-column: 2; }
svg { display: block; width: 100%; height: 6rem; }
.legend { display: flex; flex-wrap: wrap; gap: 0 1.25rem; font-size: .875rem; }
.legend i { display: inline-block; width: .8rem; height: .8rem; margin-right: .35rem; vertical-align: -1px; }
.skip { fill: var(--skip); background: var(--skip); }
.run { fill: var(--run); background: var(--run); }
.full { fill: var(--full-soft); background: var(--full-soft); }
.mark { fill: var(--full); }
i.full { border-bottom: 3px solid var(--full); }
g:hover { opacity: .65; }
details { margin-top: 2.75rem; }
details table { font-size: .875rem; }
details thead th { white-space: normal; }
details td:nth-child(3) { min-width: 18rem; }
details td:nth-child(4) { min-width: 8rem; }
summary { cursor: pointer; font-size: 1.25rem; font-weight: 700; }
@media (forced-colors: active), print { .meter, .legend i, svg { forced-color-adjust: none; print-color-adjust: exact; } }
`;

;// CONCATENATED MODULE: ./.build/app/backtest/render/page.js
// One page that needs no network and runs no script.








const MOST_TILES = 2;
const MOST_LARGE_CAUSES = 10;
function page_table(name, headings, rows) {
    return markup `<div class="scroll" role="region" aria-label="${name}" tabindex="0"><table>
<thead><tr>${headings}</tr></thead><tbody>${rows}</tbody></table></div>`;
}
const heading = (text) => markup `<th scope="col">${text}</th>`;
const wordsHeading = (text) => markup `<th scope="col" class="words">${text}</th>`;
function tiles({ source, large, full, commits, estimate, footprintEstimate }) {
    const tile = (name, value, detail) => markup `<div><dt>${name}</dt><dd><b>${value}</b> ${detail}</dd></div>`;
    return markup `<dl class="tiles">${source.types
        .slice(0, MOST_TILES)
        .map(({ type, medianShare, meanShare }) => tile(`${type} skipped`, (0,render_phrases/* share */.uM)(medianShare), `in the median source commit; mean ${(0,render_phrases/* share */.uM)(meanShare)}`))}${footprintEstimate?.source.types.slice(0, 1).map(({ type, medianShare, meanShare }) => tile(`${type} skipped with footprints`, (0,render_phrases/* share */.uM)(medianShare), `an estimate; mean ${(0,render_phrases/* share */.uM)(meanShare)}`))}${tile('large plans', (0,phrases/* count */.U9)(large), `of ${(0,words/* plural */.LS)(commits, 'commit')}`)}${tile('full plans', (0,phrases/* count */.U9)(full), `of ${(0,words/* plural */.LS)(commits, 'commit')}`)}${estimate && tile('estimated time saved', (0,phrases/* duration */.p0)(estimate.savedSeconds), `of ${(0,phrases/* duration */.p0)(estimate.totalSeconds)}`)}</dl>`;
}
function byType(name, { types }) {
    const rows = types.map(({ type, skipped, available, medianShare, meanShare }) => markup `<tr><th scope="row">${type}</th>
<td>${(0,phrases/* count */.U9)(skipped)}</td><td>${(0,phrases/* count */.U9)(available)}</td><td>${(0,render_phrases/* share */.uM)(medianShare)}</td><td>${(0,render_phrases/* share */.uM)(meanShare)}</td>
<td class="wide">${meter(meanShare, 1)}</td></tr>`);
    const headings = [...['Type', 'Skipped', 'Of', 'Median commit', 'Mean'].map(heading), markup `<td></td>`];
    return rows.length > 0 ? page_table(name, headings, rows) : markup `<p>No checks were found.</p>`;
}
function byClass(totals) {
    const types = totals.types.map(({ type }) => type);
    const rows = totals.classes.map((group) => {
        const cells = types.map((type) => {
            const row = group.types.find((candidate) => candidate.type === type);
            return markup `<td>${row ? [(0,render_phrases/* share */.uM)(row.skipped, row.available), meter(row.skipped, row.available)] : '–'}</td>`;
        });
        return markup `<tr><th scope="row">${group.id}</th><td>${(0,phrases/* count */.U9)(group.commits)}</td><td>${(0,phrases/* count */.U9)(group.full)}</td>${cells}</tr>`;
    });
    const note = (0,render_phrases/* unclassedNote */.h$)(totals);
    return markup `${rows.length > 0 && page_table('By class', ['Class', 'Commits', 'Full', ...types].map(heading), rows)}
${note !== undefined && markup `<p class="soft">${prose(note)}</p>`}`;
}
function cause(total, { full }) {
    const subjects = total.subjects.map(({ name, commits }) => markup `<li><span class="soft">${(0,phrases/* count */.U9)(commits)}×</span> <code>${name}</code></li>`);
    return markup `<li><header><h3>${total.title}</h3><span class="soft">${(0,render_phrases/* causeCount */.HY)(total)}</span></header>
${meter(total.commits, full)}${subjects.length > 0 && markup `<ul>${subjects}</ul>`}
${total.moreSubjects > 0 && markup `<p class="soft">And ${(0,phrases/* count */.U9)(total.moreSubjects)} more.</p>`}
<p><b>Fix:</b> ${prose(total.fix)}</p></li>`;
}
function largeSection(totals) {
    const items = totals.largeCauses.slice(0, MOST_LARGE_CAUSES).map((total) => markup `<li><h3>${(0,render_phrases/* largeCauseTitle */.tF)(total)}</h3>${meter(total.commits, totals.large)}
<p class="soft">${(0,render_phrases/* largeCauseCount */.Ol)(total)}</p><p><b>Fix:</b> ${prose(causes/* REMEDIES */.l0[total.kind])}</p></li>`);
    return markup `<h2>${(0,render_phrases/* largePlans */.aw)(totals)}</h2><ol class="causes">${items}</ol>`;
}
function commitRow(commit, { types }) {
    const verdict = !(0,outcome/* isPlanned */.H9)(commit)
        ? `Not planned: ${commit.trouble}`
        : commit.causes.length > 0
            ? `Full: ${commit.causes.map((each) => (0,render_phrases/* describeCause */.V$)(each).title).join('; ')}`
            : commit.largeCauses?.[0]
                ? `Large: ${(0,phrases/* count */.U9)(commit.largeCauses[0].checks)} ${(0,causes/* describeCause */.V$)(commit.largeCauses[0])}`
                : 'Targeted';
    const cells = types.map(({ type }) => {
        const skips = (0,outcome/* isPlanned */.H9)(commit) ? commit.types[type] : undefined;
        const estimated = (0,outcome/* isPlanned */.H9)(commit) ? commit.footprintEstimate?.types[type]?.skipped : undefined;
        const aside = estimated !== undefined &&
            estimated !== skips?.skipped &&
            markup ` <span class="soft">(est. ${(0,phrases/* count */.U9)(estimated)} with footprints)</span>`;
        return markup `<td>${skips ? `${(0,phrases/* count */.U9)(skips.skipped)} of ${(0,phrases/* count */.U9)(skips.available)}` : '–'}${aside}</td>`;
    });
    return markup `<tr><th scope="row"><code>${(0,phrases/* shortId */.m_)(commit.sha)}</code></th><td>${(0,render_phrases/* dayOf */.kb)(commit)}</td>
<td class="words">${commit.subject}</td><td class="words">${verdict}</td>${cells}</tr>`;
}
function backtestPage(backtest, repository) {
    const { commits, totals } = backtest;
    // A type that never skips would only repeat the first chart's full plans.
    const charted = totals.types.filter(({ skipped }, index) => index === 0 || skipped > 0);
    const estimate = (0,render_phrases/* footprintPart */.Dr)(totals);
    const headings = [
        ...['Commit', 'Date'].map(heading),
        ...['Subject', 'Plan'].map(wordsHeading),
        ...totals.types.map(({ type }) => heading(`${type} skipped`)),
    ];
    return markup `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Alibi backtest: ${repository}</title>
<style>${new Html(STYLE)}</style>
</head>
<body><main>
<h1>What Alibi would have skipped in ${repository}</h1>
<p class="soft">${(0,words/* plural */.LS)(totals.commits, 'commit')} ${(0,render_phrases/* period */.iE)(backtest)}, planned with today's config.
${totals.notPlanned > 0 && `${(0,phrases/* count */.U9)(totals.notPlanned)} more could not be planned.`}</p>
<p>${prose([(0,render_phrases/* sourceVerdict */.t4)(totals), (0,render_phrases/* footprintVerdict */.bT)(totals), ...(0,render_phrases/* unreadNotes */.Li)(totals)].join(' '))}</p>
${tiles(totals)}
<p class="soft">${prose((0,render_phrases/* timeSaved */.jU)(totals.estimate))}<br>${prose(render_phrases/* CAVEAT */.d_)}</p>
${totals.source.types.length > 0 && markup `<h2>Commits that touch product source</h2>${byType('Source commits', totals.source)}`}
${estimate && markup `<h2>${estimate.title}</h2>${byType('Estimate with footprints', estimate.group)}<p class="soft">${estimate.basis}</p>`}
<h2>All commits</h2>
${byType('All commits', totals)}
<h2>By class of change</h2>
${byClass(totals)}
${totals.types.length > 0 && markup `<h2>Commit by commit</h2>${LEGEND}${charted.map((total) => timeline(commits, total))}`}
${totals.large > 0 && largeSection(totals)}
<h2>${(0,render_phrases/* fullPlans */.EL)(totals)}</h2>
${totals.full > 0 &&
        markup `<p class="soft"><code>alibi doctor</code> prints the config entries that would help most.</p>
<ol class="causes">${totals.causes.map((total) => cause(total, totals))}</ol>`}
<details><summary>Every commit</summary>
${page_table('Every commit', headings, commits.map((commit) => commitRow(commit, totals)))}
</details>
</main></body>
</html>
`.text;
}

// EXTERNAL MODULE: ./.build/cli/flags.js
var flags = __webpack_require__(43380);
// EXTERNAL MODULE: ./.build/cli/terminal.js
var terminal = __webpack_require__(83203);
;// CONCATENATED MODULE: ./.build/cli/backtest.js








const DEFAULT_LAST = 100;
function lastOf(text = String(DEFAULT_LAST)) {
    if (!/^[1-9]\d{0,8}$/.test(text))
        throw new util_errors/* UserError */.yo(`--last takes a number of commits, such as 200, and not "${text}".`);
    return Number(text);
}
function writePage(file, page) {
    try {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), { recursive: true });
        (0,external_node_fs_.writeFileSync)(file, page);
    }
    catch (error) {
        throw new util_errors/* UserError */.yo(`The page ${file} cannot be written (${(0,util_errors/* messageOf */.bD)(error)}). Choose another path.`);
    }
    (0,terminal/* note */.N4)(`Wrote ${file}`);
}
const backtest = {
    name: 'backtest',
    summary: "Plan past commits with today's config, and show what would have been skipped.",
    flags: {
        '--last <N>': `How many first-parent commits to plan. Default: ${DEFAULT_LAST}.`,
        '--head <REV>': 'The newest of them. Default: HEAD.',
        '--config <FILE>': "Use this config. Default: the working tree's.",
        '--json': 'Print every commit and the totals as JSON.',
        '--html <FILE>': 'Also write a self-contained page with charts.',
        ...flags/* STATE_FLAG */.F4,
    },
    examples: [
        ['alibi backtest --last 200', 'What Alibi would have skipped in your own history'],
        ['alibi backtest --html backtest.html', 'The same, as a page to share'],
        ['alibi backtest --config try.yml', 'What another config would change'],
    ],
    async run(options) {
        const last = lastOf(options.last);
        const { stderr } = process;
        const line = (0,terminal/* progressLine */.oz)(stderr);
        const onProgress = (done, total) => line?.show(`${bar(done, total, (0,terminal/* paletteFor */.DO)(stderr))}  ${done} of ${(0,words/* plural */.LS)(total, 'commit')}`);
        const app = await Promise.all(/* import() */[__webpack_require__.e(8816), __webpack_require__.e(3243), __webpack_require__.e(3376), __webpack_require__.e(3910), __webpack_require__.e(9800), __webpack_require__.e(8815), __webpack_require__.e(5670), __webpack_require__.e(2196), __webpack_require__.e(170), __webpack_require__.e(2250), __webpack_require__.e(216), __webpack_require__.e(2189), __webpack_require__.e(2867), __webpack_require__.e(9624), __webpack_require__.e(2979), __webpack_require__.e(292), __webpack_require__.e(6920)]).then(__webpack_require__.bind(__webpack_require__, 6920));
        const { result, repository } = await app
            .backtest({ ...options, last, onProgress, warn: terminal/* note */.N4 })
            .finally(() => line?.clear());
        if (result.commits.length < last && options.last !== undefined)
            (0,terminal/* note */.N4)(`The history here has only ${(0,words/* plural */.LS)(result.commits.length, 'commit')}.`);
        if (options.json)
            (0,terminal/* printJson */.Q2)(result);
        else
            process.stdout.write(renderBacktest(result, (0,terminal/* paletteFor */.DO)(process.stdout)));
        const file = options.html;
        if (file !== undefined)
            writePage(file, backtestPage(result, repository));
        if (result.totals.commits === 0)
            throw new util_errors/* UserError */.yo('No commit could be planned. The output says why.');
        return 0;
    },
};

// EXTERNAL MODULE: ./.build/app/calibrate/options.js
var calibrate_options = __webpack_require__(2578);
// EXTERNAL MODULE: ./.build/app/calibrate/render.js
var render = __webpack_require__(99450);
;// CONCATENATED MODULE: ./.build/render/terminal/status.js



function renderOpenFailures(failures, colors) {
    if (failures.length === 0)
        return [colors.green('No open failures.')];
    return [
        colors.bold(`Open failures (${failures.length})`),
        ...failures.map((failure) => {
            const { kind, id, topic, where, since } = failure;
            const name = id === undefined ? (kind === 'other' && !failure.quarantine ? `${topic}: ` : '') : `${kind} ${id}: `;
            const place = [where && (0,phrases/* shownPlace */.z7)(where), `since ${(0,phrases/* describeTime */.Ht)(since)}`].filter(Boolean).join(', ');
            return `  ${colors.red('✖')} ${(0,render_escape/* plainText */.wh)(name + (0,phrases/* shownAction */.w1)(failure))} ${colors.dim((0,render_escape/* plainText */.wh)(`(${place})`))}`;
        }),
    ];
}
const verdictOf = ({ ready }, colors) => ready ? colors.green('ready') : colors.yellow('not ready');
function tallyLines({ reasons, all, challenged }, colors) {
    return [
        colors.dim(`  all trials: ${(0,phrases/* describeTally */.O1)(all)}`),
        colors.dim(`  challenged: ${(0,phrases/* describeTally */.O1)(challenged)}`),
        ...reasons.map(({ code, detail }) => `  ${colors.yellow(code)}: ${(0,render_escape/* plainText */.wh)(detail)}`),
    ];
}
function status_classLines(status, colors) {
    const { id, risk, ceiling, prose, reasons } = status;
    const isSaid = ({ detail }) => reasons.some((reason) => reason.detail === detail);
    const proseLines = prose && [
        `Its prose is ${verdictOf(prose, colors)}`,
        ...tallyLines({ ...prose, reasons: prose.reasons.filter((reason) => !isSaid(reason)) }, colors),
    ];
    return [
        `${colors.bold(id)} (${risk} risk): ${verdictOf(status, colors)}${ceiling === undefined ? '' : `. It does not skip while ${ceiling}.`}`,
        ...tallyLines(status, colors),
        ...(proseLines ?? []).map((line) => `  ${line}`),
    ];
}
function renderClasses(classes, colors) {
    const rows = classes.map((row) => status_classLines(row, colors).join('\n'));
    return `${rows.join('\n\n') || 'No class is declared. Only a class under `trust.classes` can earn the right to skip.'}\n`;
}
function renderStatus(failures, classes, colors) {
    return `${renderOpenFailures(failures, colors).join('\n')}\n\n${renderClasses(classes, colors)}`;
}
function renderLedger(failures, summary, colors) {
    const { tail, runs, recent } = summary;
    const lines = [
        ...renderOpenFailures(failures, colors),
        '',
        colors.bold(`${(0,words/* plural */.LS)(tail.seq, 'event')}, ${(0,words/* plural */.LS)(runs.total, 'run')}`),
        ...Object.entries(runs.outcomes).map(([outcome, count]) => `  ${String(count).padStart(6)}  ${outcome}`),
        ...(recent.length > 0 ? ['', colors.bold('Latest runs')] : []),
        ...recent.toReversed().map(({ ts, action }) => `  ${colors.dim((0,phrases/* describeTime */.Ht)(ts))}  ${(0,render_escape/* plainText */.wh)(action)}`),
    ];
    return `${lines.join('\n')}\n`;
}
function renderEvent(event, colors) {
    const { seq, ts, actor, topic, phase, status, action, quarantine } = event;
    const mark = quarantine ? colors.red((0,render_escape/* plainText */.wh)(`[quarantine: ${quarantine.join(', ')}] `)) : '';
    return `${colors.dim(`${seq} ${ts}`)} ${mark}${(0,render_escape/* plainText */.wh)(`${topic} ${phase}/${status} ${actor}: ${action}`)}\n`;
}

;// CONCATENATED MODULE: ./.build/cli/calibrate.js





const calibrate = {
    name: 'calibrate',
    summary: 'Inject faults into a copy of the checkout, and see whether the plans catch them.',
    flags: {
        '--class <NAME>': 'Break only the files of this class. Default: of every class that may skip.',
        '--faults <N>': 'How many faults to run the checks on. Default: 20.',
        '--budget-minutes <N>': 'Start no fault that would end later than this.',
        '--seed <TEXT>': 'Decides the order of the faults. Default: 1.',
        '--shard <I/N>': 'Try only the Ith of N shares of the faults.',
        '--json': 'Print the results as JSON.',
        ...flags/* CONFIG_FLAG */.YQ,
        ...flags/* STATE_FLAG */.F4,
    },
    examples: [
        ['alibi calibrate --budget-minutes 30', 'See whether real faults would be caught'],
        ['alibi calibrate --class app --faults 60', 'Gather the trials that a class needs'],
    ],
    async run(options) {
        const settings = (0,calibrate_options/* parseCalibration */.A)(options, (key) => `--${key}`);
        const { calibrateHere } = await Promise.all(/* import() */[__webpack_require__.e(8816), __webpack_require__.e(3243), __webpack_require__.e(3376), __webpack_require__.e(3910), __webpack_require__.e(9800), __webpack_require__.e(8815), __webpack_require__.e(5670), __webpack_require__.e(2196), __webpack_require__.e(170), __webpack_require__.e(2250), __webpack_require__.e(216), __webpack_require__.e(2189), __webpack_require__.e(2867), __webpack_require__.e(9624), __webpack_require__.e(2979), __webpack_require__.e(292), __webpack_require__.e(6920)]).then(__webpack_require__.bind(__webpack_require__, 6920));
        const { classes, ...calibration } = await calibrateHere(options, {
            ...settings,
            stdout: 2,
            announce: terminal/* note */.N4,
            onResult: (result) => process.stderr.write(`${(0,render/* renderResult */.C8)(result, (0,terminal/* paletteFor */.DO)(process.stderr))}\n`),
        });
        const colors = (0,terminal/* paletteFor */.DO)(process.stdout);
        if (options.json)
            (0,terminal/* printJson */.Q2)(calibration);
        else
            process.stdout.write(`\n${(0,render/* renderCalibration */.vK)(calibration, colors)}\n${renderClasses(classes, colors)}`);
        return calibration.ending === 'interrupted' || calibration.results.some(({ verdict }) => verdict === 'missed')
            ? 1
            : 0;
    },
};

;// CONCATENATED MODULE: ./.build/app/doctor/render.js



const MOST_COSTS = 5;
const MOST_DETAILS = 5;
/** What the figures were counted over. */
function spanOf({ recentCommits, supposedEdits }) {
    return supposedEdits === undefined
        ? `the last ${(0,words/* plural */.LS)(recentCommits, 'commit')}`
        : `${(0,words/* plural */.LS)(supposedEdits, 'supposed edit')} (there is no history to replan)`;
}
function costLine({ runs, commits, checks }, { recentCommits }) {
    if (runs > 0)
        return [
            `Up to ${(0,words/* plural */.LS)(runs, 'needless check run')}, in ${commits} of the last ${(0,words/* plural */.LS)(recentCommits, 'commit')}.`,
        ];
    return checks === 0 ? [] : [`It can force ${(0,words/* plural */.LS)(checks, 'check')}, and has cost nothing in recent commits.`];
}
function gainLine({ runs, commits, together }, diagnosis) {
    const saves = `saves ${(0,words/* plural */.LS)(runs, 'check run')} in ${spanOf(diagnosis)}, where ${(0,words/* plural */.LS)(commits, 'plan')} ${commits === 1 ? 'gets' : 'get'} smaller.`;
    return together
        ? `Alone, this entry gains nothing. Together with the others here, it ${saves}`
        : `This entry ${saves}`;
}
function gainSummary(diagnosis) {
    const { gain, dropped, findings } = diagnosis;
    const entries = findings.filter((finding) => finding.gain).length;
    const saved = gain &&
        `${entries === 1 ? 'The entry below saves' : `Together, the ${entries} entries below save`} ${(0,phrases/* count */.U9)(gain.runs)} of ${(0,words/* plural */.LS)(gain.of, 'check run')} (${Math.floor((100 * gain.runs) / gain.of) || 'under 1'}%) in ${spanOf(diagnosis)}.`;
    if (dropped === 0)
        return saved ? [saved] : [];
    return [
        saved
            ? `${saved} Entries with no measured gain are left out.`
            : `No entry that Alibi can propose makes a measurable gain in ${spanOf(diagnosis)}.`,
    ];
}
function findingLines(finding, mark, diagnosis, { colors, all }) {
    const { title, details = [], cost, gain, fix } = finding;
    const shown = all || details.length <= MOST_DETAILS + 1 ? details : details.slice(0, MOST_DETAILS);
    const entry = fix.entry?.trimEnd().split('\n') ?? [];
    return [
        `${mark} ${colors.bold((0,render_escape/* plainText */.wh)(title))}`,
        ...[
            ...(gain ? [gainLine(gain, diagnosis)] : cost && finding.code !== 'large-plans' ? costLine(cost, diagnosis) : []),
            ...shown.map((detail) => colors.dim((0,render_escape/* plainText */.wh)(detail))),
            ...(shown.length < details.length ? [colors.dim(`… and ${details.length - shown.length} more`)] : []),
            (0,render_escape/* plainText */.wh)(fix.advice),
            ...(fix.confirm === undefined ? [] : [colors.yellow(`Confirm first: ${(0,render_escape/* plainText */.wh)(fix.confirm)}`)]),
        ].map((line) => `   ${line}`),
        // With no indent, so that it can be pasted as it stands.
        ...(entry.length > 0 ? ['', colors.dim((0,render_escape/* plainText */.wh)(`# ${fix.file}`))] : []),
        ...entry.map((line) => colors.cyan((0,render_escape/* plainText */.wh)(line))),
    ];
}
function renderDiagnosis(diagnosis, options) {
    const { findings } = diagnosis;
    const { colors, all } = options;
    const faults = findings.filter(({ severity }) => severity === 'fault');
    const advice = findings.filter(({ severity }) => severity === 'advice');
    const inAreas = (...areas) => advice.filter(({ area }) => areas.includes(area));
    const section = (title, listed, markOf, lead = []) => listed.length + lead.length === 0
        ? []
        : [
            colors.bold(`── ${title}`),
            ...lead,
            ...listed.map((finding, index) => findingLines(finding, markOf(index), diagnosis, options).join('\n')),
        ];
    const costs = inAreas('cost');
    // Entries may gain only together, so none of them is hidden.
    const shownCosts = costs.filter(({ gain }, index) => all || gain || index < MOST_COSTS);
    const verdict = faults.length > 0 ? colors.red((0,words/* plural */.LS)(faults.length, 'fault')) : colors.green('no faults');
    const bullet = () => colors.yellow(' •');
    const blocks = [
        ...section('Faults', faults, () => colors.red(' ✖')),
        ...section('What costs most', shownCosts, (index) => colors.yellow(`${index + 1}.`), gainSummary(diagnosis)),
        ...(shownCosts.length < costs.length
            ? [colors.dim(`… and ${costs.length - shownCosts.length} more (--all lists them)`)]
            : []),
        ...section('Where footprints are missing', inAreas('footprints'), bullet),
        ...section('What stands before skipping', inAreas('readiness'), bullet),
        ...section('Other advice', inAreas('config', 'workflow'), bullet),
        ...(findings.some(({ fix }) => fix.entry)
            ? [colors.dim('Where the file already has a key of an entry, merge the two: add to its lists.')]
            : []),
        `${colors.bold('Alibi:')} ${verdict}, ${(0,words/* plural */.LS)(advice.length, 'piece')} of advice`,
    ];
    return `${blocks.join('\n\n')}\n`;
}

;// CONCATENATED MODULE: ./.build/cli/doctor.js



const doctor = {
    name: 'doctor',
    summary: 'Find faults in the set-up and what costs most, with the entry that fixes each.',
    flags: {
        '--json': 'Print every finding as JSON.',
        '--all': 'List every finding and detail, however many.',
        ...flags/* CONFIG_FLAG */.YQ,
        ...flags/* STATE_FLAG */.F4,
    },
    examples: [
        ['alibi doctor', 'Which lines of config would help most'],
        ['alibi doctor --config try.yml', 'What would be left with another config'],
    ],
    async run(options) {
        const diagnosis = await (await Promise.all(/* import() */[__webpack_require__.e(8816), __webpack_require__.e(3243), __webpack_require__.e(3376), __webpack_require__.e(3910), __webpack_require__.e(9800), __webpack_require__.e(8815), __webpack_require__.e(5670), __webpack_require__.e(2196), __webpack_require__.e(170), __webpack_require__.e(2250), __webpack_require__.e(216), __webpack_require__.e(2189), __webpack_require__.e(2867), __webpack_require__.e(9624), __webpack_require__.e(2979), __webpack_require__.e(292), __webpack_require__.e(6920)]).then(__webpack_require__.bind(__webpack_require__, 6920))).doctor(options, terminal/* note */.N4);
        if (options.json)
            (0,terminal/* printJson */.Q2)(diagnosis);
        else
            process.stdout.write(renderDiagnosis(diagnosis, { colors: (0,terminal/* paletteFor */.DO)(process.stdout), all: options.all }));
        return diagnosis.findings.some(({ severity }) => severity === 'fault') ? 1 : 0;
    },
};

// EXTERNAL MODULE: ./.build/core/plan/reasons.js
var reasons = __webpack_require__(55875);
// EXTERNAL MODULE: ./.build/core/passes/absent.js
var absent = __webpack_require__(91999);
// EXTERNAL MODULE: ./.build/render/terminal/plan.js
var terminal_plan = __webpack_require__(9073);
;// CONCATENATED MODULE: ./.build/render/terminal/function.js
// What footprints say of one function, and what a check's newest pass holds.





const whereSeen = ({ commit, isEdited }) => `${(0,phrases/* shortId */.m_)(commit)}${isEdited ? ' with uncommitted edits' : ''}`;
function renderFunction(runs, options) {
    const { function: shown, footprints, tests, unsure, untraced, isNew } = runs;
    const { colors } = options;
    const subject = (0,render_escape/* plainText */.wh)(`${shown.name} (${(0,words/* placeOf */.$t)(shown.path, shown.line)})`);
    if (footprints === 0)
        return `${colors.bold(subject)}\nThere are no footprints here. Run \`alibi trace\` to see which tests run it.\n`;
    if (isNew)
        return `${colors.bold(subject)}\nIt is newer than the footprints. Run \`alibi trace\` to see which tests run it.\n`;
    const listed = (all, mark) => (0,terminal_plan/* limited */.TJ)(all, options, (some) => {
        const width = some.reduce((most, { check }) => Math.max(most, check.length), 0);
        return some.map((each) => `  ${mark} ${(0,render_escape/* plainText */.wh)(each.check).padEnd(width)}  ${colors.dim(`seen at ${whereSeen(each)}`)}`);
    });
    const lines = [
        colors.bold(`${subject} is run by ${tests.length === 0 ? 'none' : (0,phrases/* count */.U9)(tests.length)} of ${(0,words/* plural */.LS)(footprints, 'traced test')}`),
        ...listed(tests, colors.cyan('●')),
        ...(0,terminal_plan/* section */.uW)('These may run it too, since their footprints miss something', listed(unsure, colors.dim('?')), options),
        ...(untraced.length > 0
            ? ['', colors.dim((0,render_escape/* plainText */.wh)(`No footprint for ${(0,words/* listOf */.c3)(untraced)}: \`alibi doctor\` says why.`))]
            : []),
    ];
    return `${lines.join('\n')}\n`;
}
function passLines(pass, { colors, all }, isAlone) {
    const { footprint, whyNot } = pass;
    const start = `  Its newest pass is at ${whereSeen(pass)} ${colors.dim(`(${(0,phrases/* describeTime */.Ht)(pass.ts)})`)}`;
    if (!footprint)
        return [`${start}, with no footprint${whyNot === undefined ? '' : `: ${whyNot}`}`];
    const uses = [
        ['loaded', footprint.loaded, 'file'],
        ['read', footprint.read, 'file'],
        ['listed', footprint.listed, 'folder'],
        ['looked for', footprint.probed, 'path'],
        ['used', footprint.packages, 'package'],
    ].filter(([, { length }]) => length > 0);
    const counts = uses.map(([verb, { length }, noun]) => `${verb} ${(0,words/* plural */.LS)(length, noun)}`);
    return [
        start,
        `    It ${(0,words/* listOf */.c3)([`ran ${(0,words/* plural */.LS)(footprint.functions, 'function')}`, ...counts], Infinity)}`,
        ...footprint.unseen.map((what) => `    It ${what}, so its footprint narrows nothing`),
        ...(all && isAlone ? uses : []).flatMap(([verb, names]) => names.filter((name) => !(0,absent/* isDigest */.Bc)(name)).map((name) => `      ${colors.dim(verb)} ${(0,render_escape/* plainText */.wh)(name || '.')}`)),
    ];
}

;// CONCATENATED MODULE: ./.build/render/terminal/checks.js





function checkDetails(check, verdict, { colors }) {
    const chain = 'chain' in check ? (check.chain ?? []) : [];
    const steps = chain.map((step, index) => index === 0
        ? `${(0,reasons/* describeStep */.Ey)(step)} changed`
        : `${(0,reasons/* describeStep */.Ey)(step)} ${step.kind} ${(0,reasons/* describeStep */.Ey)({ ...chain[index - 1], node: chain[index - 1]?.node ?? '', line: undefined })}`);
    return [
        `${colors.bold((0,render_escape/* plainText */.wh)(check.id))} ${verdict} ${colors.dim(`(${check.completeness})`)}`,
        ...steps.map((step, index) => `  ${colors.dim(index === 0 ? '•' : '↳')} ${(0,render_escape/* plainText */.wh)(step)}`),
        ...check.reasons
            .filter(({ code }) => code !== 'reached' && code !== 'changed')
            .map(({ code, detail }) => `  ${colors.dim('•')} ${(0,render_escape/* plainText */.wh)(detail)} ${colors.dim(`[${code}]`)}`),
    ];
}
function dependencyLines({ digest, files, parts = [] }, options) {
    if (!files)
        return [];
    const { colors, all } = options;
    const counts = [(0,words/* plural */.LS)(files.length, 'file'), ...(parts.length > 0 ? [(0,words/* plural */.LS)(parts.length, 'other input')] : [])];
    return [
        `  It depends on ${counts.join(' and ')} ${colors.dim(`(${digest ? `digest ${(0,phrases/* shortId */.m_)(digest)}` : 'and more that is not known'}${all ? '' : '; --all lists them'})`)}`,
        ...(all ? [...files, ...parts].map((name) => `    ${(0,render_escape/* plainText */.wh)(name)}`) : []),
    ];
}
function renderChecks({ selected, skipped, dependencies, passes }, options) {
    const passOf = new Map(passes.map((pass) => [pass.check, pass]));
    const dependenciesOf = new Map(dependencies.map((each) => [each.check, each]));
    const block = (check, verdict) => {
        const [pass, own] = [passOf.get(check.id), dependenciesOf.get(check.id)];
        return [
            ...checkDetails(check, verdict, options),
            ...(own ? dependencyLines(own, options) : []),
            ...(pass ? passLines(pass, options, selected.length + skipped.length === 1) : []),
        ].join('\n');
    };
    const blocks = [
        ...selected.map((check) => block(check, options.colors.cyan('is selected'))),
        ...skipped.map((check) => block(check, options.colors.green('is skipped'))),
    ];
    return `${blocks.join('\n\n')}\n`;
}

;// CONCATENATED MODULE: ./.build/cli/explain.js





const explain = {
    name: 'explain',
    operand: 'CHECK_OR_PATH',
    summary: 'Say why a check runs or not, what a file reaches, or which tests run a function.',
    flags: {
        ...flags/* CHANGE_FLAGS */.v1,
        ...flags/* STATE_FLAG */.F4,
        ...flags/* CACHE_FLAG */.ec,
        ...flags/* JSON_FLAG */.KH,
        '--all': 'List every check, and all that a single check depends on.',
    },
    examples: [
        ['alibi explain test/cart.test.ts', 'Why this test is selected or skipped'],
        ['alibi explain src/money.ts', 'The checks that an edit of this file would reach'],
        ['alibi explain Option.parse', 'The tests that were seen to run this function'],
        ['alibi explain src/core.py:412', 'The same, for the function at this line'],
    ],
    async run(options, target = '') {
        const { explain: explainTarget } = await Promise.all(/* import() */[__webpack_require__.e(8816), __webpack_require__.e(3243), __webpack_require__.e(3376), __webpack_require__.e(3910), __webpack_require__.e(9800), __webpack_require__.e(8815), __webpack_require__.e(5670), __webpack_require__.e(2196), __webpack_require__.e(170), __webpack_require__.e(2250), __webpack_require__.e(216), __webpack_require__.e(2189), __webpack_require__.e(2867), __webpack_require__.e(9624), __webpack_require__.e(2979), __webpack_require__.e(292), __webpack_require__.e(6920)]).then(__webpack_require__.bind(__webpack_require__, 6920));
        const answer = await explainTarget(target, options);
        const display = { colors: (0,terminal/* paletteFor */.DO)(process.stdout), all: options.all };
        if (answer.about === 'function') {
            if (options.json)
                (0,terminal/* printJson */.Q2)(answer);
            else
                process.stdout.write(renderFunction(answer, display));
            if (options.json && answer.footprints === 0)
                (0,terminal/* note */.N4)('There are no footprints here. Run `alibi trace` first.');
            return 0;
        }
        const { selected, skipped } = answer.about === 'checks' ? answer : answer.plan;
        const { state, widenings } = answer.plan;
        const { dependencies, passes } = answer.about === 'checks' ? answer : {};
        if (options.json)
            (0,terminal/* printJson */.Q2)({ about: answer.about, state, widenings, selected, skipped, dependencies, passes });
        else
            process.stdout.write(answer.about === 'checks' ? renderChecks(answer, display) : (0,terminal_plan/* renderReach */.ot)(answer.path, answer.plan, display));
        if (answer.about === 'checks' && answer.plan.change.base !== null && answer.plan.change.paths.length === 0)
            (0,terminal/* note */.N4)('Nothing has changed. To ask about another change, give the same --base and --head as to `alibi plan`.');
        return 0;
    },
};

// EXTERNAL MODULE: ./.build/render/templates/jobs.js
var jobs = __webpack_require__(97847);
;// CONCATENATED MODULE: ./.build/cli/init.js




const init = {
    name: 'init',
    summary: 'Write a config and a workflow, or move in from path filters. Overwrites nothing.',
    flags: { '--action <OWNER/REPO@REF>': "What the workflows' `uses:` names: your copy of the action." },
    examples: [['alibi init --action YOU/alibi@main', 'Set up a config and workflows that use your copy of the action']],
    async run({ action = jobs/* UNSET_ACTION */.ds }) {
        if (!/^([\w.-]+\/[\w./-]+@[\w./-]+|\.\/[\w./-]*)$/.test(action))
            throw new util_errors/* UserError */.yo(`"${action}" is not an action. Write it as OWNER/REPO@REF.`);
        const { init: initialize } = await Promise.all(/* import() */[__webpack_require__.e(8816), __webpack_require__.e(3243), __webpack_require__.e(3376), __webpack_require__.e(3910), __webpack_require__.e(9800), __webpack_require__.e(8815), __webpack_require__.e(5670), __webpack_require__.e(2196), __webpack_require__.e(170), __webpack_require__.e(2250), __webpack_require__.e(216), __webpack_require__.e(2189), __webpack_require__.e(2867), __webpack_require__.e(9624), __webpack_require__.e(2979), __webpack_require__.e(292), __webpack_require__.e(6920)]).then(__webpack_require__.bind(__webpack_require__, 6920));
        const { written, kept, suites, warnings, filterNotes, wiring } = await initialize(process.cwd(), action);
        process.stdout.write([...written.map((path) => `Wrote ${path}\n`), ...kept.map((path) => `Kept ${path}, which already exists\n`)].join(''));
        (0,terminal/* note */.N4)(`Suites: ${(0,words/* listOf */.c3)(Object.keys(suites), 10) || 'none were found; declare yours in the config'}.`);
        for (const warning of warnings)
            (0,terminal/* note */.N4)(`Check the config by hand: ${warning}`);
        for (const text of filterNotes)
            (0,terminal/* note */.N4)(`Path filters: ${text}`);
        if (wiring !== undefined)
            process.stdout.write(`\n${wiring}\n`);
        if (action === jobs/* UNSET_ACTION */.ds && (wiring !== undefined || written.some((path) => path.includes('/workflows/'))))
            (0,terminal/* note */.N4)(`The action has no fixed owner yet. In each workflow, replace ${jobs/* UNSET_ACTION */.ds} with your own copy of it.`);
        if (written.length > 0)
            (0,terminal/* note */.N4)('Next: `alibi trace` tries the suites here and records what each test uses. `alibi doctor` checks the set-up.');
        return 0;
    },
};

;// CONCATENATED MODULE: ./.build/cli/ledger.js





const SHARED = { ...flags/* JSON_FLAG */.KH, ...flags/* STATE_FLAG */.F4 };
// Loaded on use, so that the help does not wait for zod.
const useCases = () => Promise.all(/* import() */[__webpack_require__.e(8816), __webpack_require__.e(2250), __webpack_require__.e(1618)]).then(__webpack_require__.bind(__webpack_require__, 51618));
function printEvent(options, event) {
    if (options.json)
        (0,terminal/* printJson */.Q2)(event);
    else if (event)
        process.stdout.write(renderEvent(event, (0,terminal/* paletteFor */.DO)(process.stdout)));
    return 0;
}
/** A damaged ledger still shows what is sound of it. */
async function readWithNotes(options) {
    const ledger = await (await useCases()).readLedger(options.state);
    for (const { detail } of ledger.problems)
        (0,terminal/* note */.N4)(detail);
    return ledger;
}
const append = {
    name: 'ledger append',
    summary: 'Add an event to a topic of your own.',
    flags: {
        '--actor <NAME>': 'Who did it.',
        '--topic <TOPIC>': 'What it is about. Those under alibi/ are reserved.',
        '--phase <WORD>': 'One of start, step, done, fail, block, note.',
        '--status <WORD>': 'One of ok, wip, partial, fail. Default: fail for fail and block, else ok.',
        '--action <TEXT>': 'What happened, in one line.',
        '--artifact <TEXT>': 'What it left.',
        '--ref <TEXT>': 'A link or a commit.',
        ...SHARED,
    },
    examples: [
        ['alibi ledger append --actor ci --topic deploy --phase fail --action "Timed out"', 'Open a failure'],
        ['alibi ledger append --actor ci --topic deploy --phase done --action Deployed', 'Close it'],
    ],
    run: async (options) => printEvent(options, await (await useCases()).appendEvent(options.state, options)),
};
const read = {
    name: 'ledger read',
    summary: 'Print the events, oldest first.',
    flags: { '--topic <TOPIC>': 'Only this topic. One that ends in "/" means all under it.', ...SHARED },
    examples: [['alibi ledger read --topic alibi/miss/', 'Every miss, and what became of it']],
    async run(options) {
        const wanted = options.topic;
        const events = (await readWithNotes(options)).journal.events.filter(({ topic }) => wanted === undefined || topic === wanted || (wanted.endsWith('/') && topic.startsWith(wanted)));
        const colors = (0,terminal/* paletteFor */.DO)(process.stdout);
        if (options.json)
            (0,terminal/* printJson */.Q2)(events);
        else
            process.stdout.write(events.map((event) => renderEvent(event, colors)).join(''));
        return 0;
    },
};
const ledger_status = {
    name: 'ledger status',
    summary: 'Show the open failures, the counters and the latest runs.',
    flags: SHARED,
    examples: [['alibi ledger status --state alibi-ledger', "A workflow's ledger, unpacked"]],
    async run(options) {
        const { summary, openFailures } = (await useCases()).overviewOf(await readWithNotes(options));
        const { tail, runs, classes, recent } = summary;
        if (options.json)
            (0,terminal/* printJson */.Q2)({ openFailures, events: tail.seq, runs, classes, recent });
        else
            process.stdout.write(renderLedger(openFailures, summary, (0,terminal/* paletteFor */.DO)(process.stdout)));
        return 0;
    },
};
const verify = {
    name: 'ledger verify',
    summary: 'Check the chain, and compare the summary with a replay.',
    flags: SHARED,
    examples: [['alibi ledger verify', 'Exit 1 if the ledger was damaged or altered']],
    async run(options) {
        const { journal, problems: found } = await (await useCases()).verifyLedger(options.state);
        const problems = found
            .filter(({ code }) => code !== 'no-ledger')
            .map(({ code, detail, difference }) => ({ code, detail, ...difference }));
        const valid = problems.length === 0;
        const lines = valid
            ? [found[0]?.detail ?? `The ledger is valid: ${(0,words/* plural */.LS)(journal.events.length, 'event')}.`]
            : ['ERROR: the ledger is not valid.', ...problems.map(({ detail }) => `  ${(0,render_escape/* plainText */.wh)(detail)}`)];
        if (options.json)
            (0,terminal/* printJson */.Q2)({ valid, events: journal.events.length, problems });
        else
            process.stdout.write(`${lines.join('\n')}\n`);
        return valid ? 0 : 1;
    },
};
const dismiss = {
    name: 'ledger dismiss',
    operand: 'ID',
    summary: 'Close a miss or an error, with a reason.',
    flags: {
        '--reason <TEXT>': 'Why it does not count. Required.',
        '--actor <NAME>': 'Who says so. Default: your account on this machine.',
        ...SHARED,
    },
    examples: [['alibi ledger dismiss 3f9c01ab --reason "The test service was down"', 'The id is in `alibi status`']],
    run: async (options, id = '') => printEvent(options, await (await useCases()).dismissFailure(options.state, id, options)),
};
const ledger_reset = {
    name: 'ledger reset',
    summary: 'Set the ledger aside and start afresh. Open misses are carried over.',
    flags: SHARED,
    examples: [['alibi ledger reset', 'Every class has to earn trust again']],
    run: async (options) => printEvent(options, (await (await useCases()).resetLedger(options.state)).journal.events[0]),
};
const LEDGER_COMMANDS = [append, read, ledger_status, verify, dismiss, ledger_reset];

// EXTERNAL MODULE: ./.build/cli/plan.js
var cli_plan = __webpack_require__(95124);
// EXTERNAL MODULE: ./.build/config/minutes.js
var minutes = __webpack_require__(37512);
// EXTERNAL MODULE: ./.build/core/compare/result.js
var compare_result = __webpack_require__(94435);
// EXTERNAL MODULE: ./.build/render/results.js
var results = __webpack_require__(11621);
// EXTERNAL MODULE: ./.build/core/compare/observation.js
var compare_observation = __webpack_require__(62686);
;// CONCATENATED MODULE: ./.build/render/terminal/run.js




function renderRun({ plan, observation, snapshot, untested }, errors, colors) {
    const lines = [
        colors.bold(`Alibi: ${(0,results/* runHeadline */.iV)(plan, observation, errors.length === 0)}`),
        (0,results/* runVerdict */.ZH)(observation, snapshot.savedSeconds),
        ...(0,results/* openFailures */.k_)(observation).map((failure) => `  ${((0,compare_observation/* isMiss */.Je)(failure) ? colors.red : colors.yellow)('✖')} ${(0,render_escape/* plainText */.wh)((0,results/* describeFailure */.Ic)(failure))}`),
        ...(0,results/* unexplained */.EJ)(errors, observation).map((error) => `  ${colors.yellow('✖')} ${(0,render_escape/* plainText */.wh)(error)}`),
        colors.dim(observation.outcome),
        ...(0,terminal_plan/* untestedLines */.c4)(untested, { colors }),
    ];
    return `${lines.join('\n')}\n`;
}

;// CONCATENATED MODULE: ./.build/cli/run.js








function jobProgress() {
    const progress = (0,terminal/* paletteFor */.DO)(process.stderr);
    return {
        announce: terminal/* note */.N4,
        onStart: ({ name, checks }, position, total) => process.stderr.write(`${progress.bold(`▶ [${position}/${total}] ${name}`)} ${progress.dim((0,words/* plural */.LS)(checks.length, 'check'))}\n`),
        onEnd({ name }, result) {
            process.stderr.write(`${(0,compare_result/* isPass */.Y)(result) ? progress.green('✔') : progress.red('✖')} ${name} ${(0,results/* describeEnding */.be)(result)}\n`);
            (0,results/* jobNotes */.XB)(result).forEach(terminal/* note */.N4);
        },
    };
}
async function execute(options) {
    if (options.full && options.onlySelected)
        throw new util_errors/* UserError */.yo('--full and --only-selected exclude each other. Remove one.');
    if (options.json && options.markdown)
        throw new util_errors/* UserError */.yo('--json and --markdown exclude each other. Remove one.');
    const { renderComment, runLocally } = await Promise.all(/* import() */[__webpack_require__.e(8816), __webpack_require__.e(3243), __webpack_require__.e(3376), __webpack_require__.e(3910), __webpack_require__.e(9800), __webpack_require__.e(8815), __webpack_require__.e(5670), __webpack_require__.e(2196), __webpack_require__.e(170), __webpack_require__.e(2250), __webpack_require__.e(216), __webpack_require__.e(2189), __webpack_require__.e(2867), __webpack_require__.e(9624), __webpack_require__.e(2979), __webpack_require__.e(292), __webpack_require__.e(6920)]).then(__webpack_require__.bind(__webpack_require__, 6920));
    const { errors, ...evidence } = await runLocally({
        ...options,
        mode: options.full ? 'full' : options.onlySelected ? 'targeted' : undefined,
        timeoutMinutes: (0,minutes/* parseMinutes */.l)(options.timeoutMinutes, '--timeout-minutes'),
        // Standard output is kept for the data.
        stdout: options.json || options.markdown ? 2 : 1,
        ...jobProgress(),
    });
    if (options.json)
        (0,terminal/* printJson */.Q2)(evidence.observation);
    else if (options.markdown)
        process.stdout.write(renderComment({ errors, evidence }, Infinity));
    else
        process.stdout.write(`\n${renderRun(evidence, errors, (0,terminal/* paletteFor */.DO)(process.stdout))}`);
    return errors.length === 0 ? 0 : 1;
}
const run = {
    name: 'run',
    summary: 'Plan, run the checks here, and compare the results with the plan.',
    flags: {
        ...flags/* CHANGE_FLAGS */.v1,
        '--full': 'Run every check, whatever the stage of trust.',
        '--only-selected': 'Run only what the plan selects. Such a run is no evidence for the plan.',
        '--timeout-minutes <N>': 'Stop a job that runs longer.',
        '--json': 'Print the observation as JSON.',
        '--markdown': 'Print the report that a pull request would get.',
        ...flags/* STATE_FLAG */.F4,
        ...flags/* CACHE_FLAG */.ec,
        ...flags/* FRESH_FLAG */.w,
    },
    examples: [
        ['alibi run', 'Run all that the evidence does not yet allow to skip, and record how the plan did'],
        ['alibi run --only-selected', 'Run just the checks that your change needs'],
    ],
    run: execute,
};

;// CONCATENATED MODULE: ./.build/cli/status.js



function withCodes({ reasons, ...rest }) {
    return { ...rest, reasons: reasons.map(({ code }) => code), details: reasons };
}
const status_status = {
    name: 'status',
    summary: 'Show the open failures, and how far each class is from skipping.',
    flags: { ...flags/* JSON_FLAG */.KH, ...flags/* STATE_FLAG */.F4, ...flags/* CONFIG_FLAG */.YQ },
    examples: [['alibi status', 'What is failing, and what would make each class ready']],
    async run(options) {
        const { openFailures, classes, problems } = await (await Promise.all(/* import() */[__webpack_require__.e(8816), __webpack_require__.e(3243), __webpack_require__.e(3376), __webpack_require__.e(3910), __webpack_require__.e(9800), __webpack_require__.e(8815), __webpack_require__.e(5670), __webpack_require__.e(2196), __webpack_require__.e(170), __webpack_require__.e(2250), __webpack_require__.e(216), __webpack_require__.e(2189), __webpack_require__.e(2867), __webpack_require__.e(9624), __webpack_require__.e(2979), __webpack_require__.e(292), __webpack_require__.e(6920)]).then(__webpack_require__.bind(__webpack_require__, 6920))).status(options, terminal/* note */.N4);
        if (classes.length === 0)
            for (const { detail } of problems)
                (0,terminal/* note */.N4)(detail);
        if (options.json) {
            (0,terminal/* printJson */.Q2)({
                openFailures,
                classes: classes.map((row) => ({ ...withCodes(row), prose: row.prose && withCodes(row.prose) })),
            });
        }
        else
            process.stdout.write(renderStatus(openFailures, classes, (0,terminal/* paletteFor */.DO)(process.stdout)));
        return 0;
    },
};

;// CONCATENATED MODULE: ./.build/render/terminal/trace.js


const MOST_CAUSES = 5;
function renderTrace(suites) {
    const lines = suites.flatMap(({ suite, checks, passes, footprints, without }) => [
        `${suite}: ${passes} of ${(0,words/* plural */.LS)(checks, 'check')} kept as passed, ${footprints} with a footprint`,
        ...without
            .toSorted((a, b) => b.checks.length - a.checks.length)
            .slice(0, MOST_CAUSES)
            .map((each) => `  no footprint${each.checks.length < checks ? ` for ${(0,words/* listOf */.c3)(each.checks)}` : ''}: ${each.why}`),
        ...(without.length > MOST_CAUSES
            ? [`  and ${(0,words/* plural */.LS)(without.length - MOST_CAUSES, 'other cause')}; see --json`]
            : []),
    ]);
    return lines.map((line) => `${(0,render_escape/* plainText */.wh)(line)}\n`).join('');
}

;// CONCATENATED MODULE: ./.build/cli/trace.js





const trace = {
    name: 'trace',
    summary: 'Run every check here once, and keep what each test used.',
    flags: { '--timeout-minutes <N>': 'Stop a job that runs longer.', ...flags/* JSON_FLAG */.KH, ...flags/* STATE_FLAG */.F4, ...flags/* CONFIG_FLAG */.YQ },
    examples: [['alibi trace', 'Record footprints, so that the next plan selects by function']],
    async run(options) {
        const { traceLocally } = await Promise.all(/* import() */[__webpack_require__.e(8816), __webpack_require__.e(3243), __webpack_require__.e(3376), __webpack_require__.e(3910), __webpack_require__.e(9800), __webpack_require__.e(8815), __webpack_require__.e(5670), __webpack_require__.e(2196), __webpack_require__.e(170), __webpack_require__.e(2250), __webpack_require__.e(216), __webpack_require__.e(2189), __webpack_require__.e(2867), __webpack_require__.e(9624), __webpack_require__.e(2979), __webpack_require__.e(292), __webpack_require__.e(6920)]).then(__webpack_require__.bind(__webpack_require__, 6920));
        const found = await traceLocally({
            ...options,
            timeoutMinutes: (0,minutes/* parseMinutes */.l)(options.timeoutMinutes, '--timeout-minutes'),
            stdout: options.json ? 2 : 1,
            ...jobProgress(),
        });
        if (options.json)
            (0,terminal/* printJson */.Q2)(found);
        else
            process.stdout.write(`\n${renderTrace(found.suites)}`);
        return found.passed ? 0 : 1;
    },
};

;// CONCATENATED MODULE: ./.build/cli/verify.js



const verify_verify = {
    name: 'verify',
    operand: '[FOLDER]',
    summary: "Check that a run's evidence is complete and unaltered.",
    flags: { ...flags/* JSON_FLAG */.KH, ...flags/* STATE_FLAG */.F4 },
    examples: [
        ['alibi verify', 'The evidence of the last `alibi run`'],
        ['alibi verify alibi-observation-1', "A workflow's artifact, unpacked"],
    ],
    async run(options, folder) {
        const { verifyEvidence } = await Promise.all(/* import() */[__webpack_require__.e(8816), __webpack_require__.e(3243), __webpack_require__.e(3376), __webpack_require__.e(3910), __webpack_require__.e(9800), __webpack_require__.e(8815), __webpack_require__.e(5670), __webpack_require__.e(2196), __webpack_require__.e(170), __webpack_require__.e(2250), __webpack_require__.e(216), __webpack_require__.e(2189), __webpack_require__.e(2867), __webpack_require__.e(9624), __webpack_require__.e(2979), __webpack_require__.e(292), __webpack_require__.e(6920)]).then(__webpack_require__.bind(__webpack_require__, 6920));
        const { problems, observation } = await verifyEvidence(folder, options.state);
        const valid = problems.length === 0;
        if (options.json)
            (0,terminal/* printJson */.Q2)({ valid, problems, outcome: observation?.outcome });
        else if (valid)
            process.stdout.write(`The evidence is valid: ${observation?.outcome}\n`);
        else
            process.stdout.write(`The evidence is not valid:\n${problems.map((problem) => `  ${(0,render_escape/* plainText */.wh)(problem)}\n`).join('')}`);
        return valid ? 0 : 1;
    },
};

;// CONCATENATED MODULE: ./.build/cli/commands.js
// Each command imports its use case only when it runs.











/** In the order of the help. */
const COMMANDS = [
    cli_plan/* plan */.e,
    explain,
    run,
    trace,
    status_status,
    backtest,
    doctor,
    calibrate,
    verify_verify,
    init,
    ...LEDGER_COMMANDS,
];


/***/ }),

/***/ 99777:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N7: () => (/* binding */ ecosystemOfSource),
/* harmony export */   WZ: () => (/* binding */ ecosystemsOfCommand),
/* harmony export */   fI: () => (/* binding */ isEcosystem),
/* harmony export */   qD: () => (/* binding */ ecosystemOfSuite),
/* harmony export */   vz: () => (/* binding */ isTracedToCommands)
/* harmony export */ });
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32879);
/* harmony import */ var _languages_all_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15263);
/* harmony import */ var _languages_programs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2989);



const BY_EXTENSION = new Map(_languages_all_js__WEBPACK_IMPORTED_MODULE_0__/* .LANGUAGES */ .Yj.toReversed().flatMap(({ id, extensions }) => extensions.map((extension) => [extension, id])));
const TRACED_TO_COMMANDS = (0,_languages_all_js__WEBPACK_IMPORTED_MODULE_0__/* .fileNames */ .jx)('tracedToCommands');
function isTracedToCommands(path) {
    return TRACED_TO_COMMANDS.includes((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(path));
}
function isEcosystem(id) {
    return _languages_all_js__WEBPACK_IMPORTED_MODULE_0__/* .ECOSYSTEMS */ .SQ.includes(id);
}
function ecosystemOfSource(path) {
    return BY_EXTENSION.get(path.slice(path.lastIndexOf('.')));
}
function ecosystemsOfCommand({ run = '' }) {
    return (0,_languages_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .ecosystemsOfLine */ .TA)(run);
}
/** Whose packages `each: package` means. */
function ecosystemOfSuite(suite, packages) {
    if (suite.ecosystem)
        return suite.ecosystem;
    const fits = (ecosystem) => {
        const own = packages.filter((found) => found.ecosystem === ecosystem);
        return suite.only?.every((name) => own.some(({ folder }) => (folder || '.') === name)) ?? own.length > 0;
    };
    const named = ecosystemsOfCommand(suite);
    // An npm command never gets another ecosystem's packages, even where it has none of its own.
    const candidates = named.includes('javascript') ? named : [...named, ..._languages_all_js__WEBPACK_IMPORTED_MODULE_0__/* .ECOSYSTEMS */ .SQ];
    return candidates.find(fits) ?? named[0] ?? packages[0]?.ecosystem;
}


/***/ }),

/***/ 76783:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ isProductSource)
/* harmony export */ });
/* harmony import */ var _util_unread_languages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38794);
/* harmony import */ var _catalog_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99777);
/* harmony import */ var _test_side_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66270);



/** Code that is not shipped: tools' settings, and the top folders for docs, examples, benchmarks and scripts. */
const ASIDE = /^(docs?|examples?|bench(es|marks?)?|playgrounds?|scripts?)\/|(^|\/)\.|\.config\.\w+$/;
/** By its name alone, in any language, so that a file which Alibi cannot trace counts too. */
function isProductSource(path) {
    return ((0,_catalog_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__/* .ecosystemOfSource */ .N7)(path) ?? (0,_util_unread_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .unreadLanguageOf */ .r)(path)) !== undefined && !(0,_test_side_js__WEBPACK_IMPORTED_MODULE_2__/* .isTestSide */ .QO)(path) && !ASIDE.test(path);
}


/***/ }),

/***/ 66270:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AQ: () => (/* binding */ isFixture),
/* harmony export */   QO: () => (/* binding */ isTestSide),
/* harmony export */   TN: () => (/* binding */ TEST_SIDE_GLOBS),
/* harmony export */   hl: () => (/* binding */ isTestFile)
/* harmony export */ });
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32879);
/* harmony import */ var _languages_all_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15263);
// Which files belong to tests and not to the product, going by the names that every ecosystem gives them.


const FIXTURE_FOLDERS = ['fixtures', 'fixture', '__fixtures__', '__testfixtures__', 'test-fixtures', 'testdata'];
const TEST_FOLDERS = [...FIXTURE_FOLDERS, 'test', 'tests', '__tests__', 'spec', 'e2e', '__mocks__', '__snapshots__'];
const TEST_MARKS = ['test', 'spec', 'test-d', 'spec-d'];
const HELPER_NAMES = (0,_languages_all_js__WEBPACK_IMPORTED_MODULE_0__/* .fileNames */ .jx)('testHelperNames');
const TEST_NAMES = [...(0,_languages_all_js__WEBPACK_IMPORTED_MODULE_0__/* .fileNames */ .jx)('testNames'), ...HELPER_NAMES];
const NAMES = TEST_NAMES.map((name) => name.replaceAll('.', '\\.').replaceAll('*', '[^/]*')).join('|');
const FIXTURE = new RegExp(`(^|/)(${FIXTURE_FOLDERS.join('|')})/`);
const TEST_FOLDER = new RegExp(`(^|/)(${TEST_FOLDERS.join('|')})/`);
const TEST_NAME = new RegExp(`^(${NAMES})$|\\.(${TEST_MARKS.join('|')})\\.`);
const TEST_SIDE_GLOBS = [
    `**/{${TEST_FOLDERS.join(',')}}/**/*`,
    `**/*.{${TEST_MARKS.join(',')}}.*`,
    `**/{${TEST_NAMES.join(',')}}`,
];
function isTestSide(path) {
    return TEST_FOLDER.test(path) || TEST_NAME.test((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(path));
}
/** A test by its own name, and not a helper or fixture beside it. */
function isTestFile(path) {
    return isTestSide((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(path)) && !HELPER_NAMES.includes((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(path));
}
/** Input to tests, even where it looks like a project or a test of its own. */
function isFixture(path) {
    return FIXTURE.test(path);
}


/***/ }),

/***/ 15263:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  SQ: () => (/* binding */ ECOSYSTEMS),
  Yj: () => (/* binding */ LANGUAGES),
  jx: () => (/* binding */ fileNames)
});

// NAMESPACE OBJECT: ./.build/evidence/languages/index.js
var languages_namespaceObject = {};
__webpack_require__.r(languages_namespaceObject);
__webpack_require__.d(languages_namespaceObject, {
  go: () => (go),
  javascript: () => (descriptor/* javascript */.Q),
  jvm: () => (jvm),
  python: () => (python_descriptor/* python */.H),
  rust: () => (rust)
});

;// CONCATENATED MODULE: ./.build/evidence/languages/go/descriptor.js
/** Go, by package. */
const go = {
    id: 'go',
    version: '4',
    rank: 3,
    extensions: ['.go'],
    programs: {
        interpreters: [],
        packageTools: ['go (test|vet|build|install)', 'gotestsum', 'ginkgo', 'golangci-lint', 'staticcheck'],
        otherTools: ['tinygo', 'mage', 'goreleaser'],
    },
    manifests: ['go.mod', 'go.work'],
    testNames: ['*_test.go'],
    packageMarkers: ['go.mod'],
    comparedFiles: ['go.mod', 'go.sum', 'go.work'],
    isUsedIn: (tree) => tree.named('go.mod').length > 0,
    load: () => Promise.all(/* import() | go */[__webpack_require__.e(5351), __webpack_require__.e(2804), __webpack_require__.e(5121)]).then(__webpack_require__.bind(__webpack_require__, 75001)),
    loadFaults: () => Promise.all(/* import() | faults */[__webpack_require__.e(5429), __webpack_require__.e(8348)]).then(__webpack_require__.bind(__webpack_require__, 39380)),
    loadEdits: () => Promise.all(/* import() | go */[__webpack_require__.e(5351), __webpack_require__.e(2804), __webpack_require__.e(5121)]).then(__webpack_require__.bind(__webpack_require__, 63028)),
};

// EXTERNAL MODULE: ./.build/evidence/languages/javascript/descriptor.js
var descriptor = __webpack_require__(94171);
;// CONCATENATED MODULE: ./.build/evidence/languages/jvm/descriptor.js
const isBuildFile = (path) => path.endsWith('pom.xml') || path.endsWith('.gradle') || path.endsWith('.gradle.kts');
/** Maven and Gradle, by module. */
const jvm = {
    id: 'jvm',
    version: '4',
    rank: 5,
    extensions: ['.java', '.kt', '.scala', '.groovy'],
    programs: { interpreters: ['java'], packageTools: ['mvn[wd]?', 'gradlew?'], otherTools: [] },
    manifests: ['pom.xml', '*.gradle', '*.gradle.kts'],
    packageMarkers: ['pom.xml'],
    isUsedIn: ({ paths }) => paths.some(isBuildFile),
    load: () => Promise.all(/* import() */[__webpack_require__.e(3376), __webpack_require__.e(9800), __webpack_require__.e(5351), __webpack_require__.e(2804), __webpack_require__.e(2617)]).then(__webpack_require__.bind(__webpack_require__, 92617)),
};

// EXTERNAL MODULE: ./.build/evidence/languages/python/descriptor.js
var python_descriptor = __webpack_require__(57456);
;// CONCATENATED MODULE: ./.build/evidence/languages/rust/descriptor.js
/** Rust with Cargo, by crate. */
const rust = {
    id: 'cargo',
    version: '4',
    rank: 4,
    extensions: ['.rs'],
    programs: {
        interpreters: [],
        packageTools: ['cargo(\\.exe)? (?!run)\\S*'],
        otherTools: ['maturin', 'wasm-pack', 'napi'],
    },
    manifests: ['Cargo.toml'],
    packageMarkers: ['Cargo.toml'],
    comparedFiles: ['Cargo.toml', 'Cargo.lock'],
    isUsedIn: (tree) => tree.named('Cargo.toml').length > 0,
    load: () => Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(5351), __webpack_require__.e(2804), __webpack_require__.e(3178)]).then(__webpack_require__.bind(__webpack_require__, 73178)),
};

;// CONCATENATED MODULE: ./.build/evidence/languages/index.js
// One line for each language's folder.






;// CONCATENATED MODULE: ./.build/evidence/languages/all.js

const rankOf = ({ rank = Number.MAX_SAFE_INTEGER }) => rank;
const LANGUAGES = Object.values(languages_namespaceObject).sort((a, b) => rankOf(a) - rankOf(b));
/** The names by which a config means them. */
const ECOSYSTEMS = LANGUAGES.map(({ id }) => id);
/** One list of file names, over all languages. */
function fileNames(list) {
    return LANGUAGES.flatMap((language) => language[list] ?? []);
}


/***/ }),

/***/ 94171:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ javascript),
/* harmony export */   l: () => (/* binding */ NODE_RUNTIMES)
/* harmony export */ });
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98411);

const LOCKFILES = [
    'package-lock.json',
    'npm-shrinkwrap.json',
    'pnpm-lock.yaml',
    'pnpm-workspace.yaml',
    'yarn.lock',
    'bun.lock',
];
/** Interpreters that take Node's flags. */
const NODE_RUNTIMES = ['node', 'nodejs', 'tsx', 'ts-node', 'babel-node', 'vite-node', 'jiti'];
/** JavaScript and TypeScript, with Vue, Svelte, Astro and style sheets. */
const javascript = {
    id: 'javascript',
    version: '6',
    rank: 1,
    extensions: [..._files_js__WEBPACK_IMPORTED_MODULE_0__/* .SCRIPT_EXTENSIONS */ .VM, ..._files_js__WEBPACK_IMPORTED_MODULE_0__/* .COMPONENT_EXTENSIONS */ .Zb],
    programs: {
        interpreters: [...NODE_RUNTIMES, 'deno', 'bun', 'zx'],
        packageTools: [
            'np[mx]',
            'pnpm',
            'yarn',
            'bunx?',
            'turbo',
            'nx',
            'lerna',
            'vitest',
            'jest',
            'mocha',
            'tsc',
            'eslint',
        ],
        otherTools: ['pnpx', 'corepack', 'vite', 'prettier', 'webpack', 'rollup', 'next', 'ng', 'playwright'],
    },
    manifests: ['package.json', 'lerna.json', ...LOCKFILES],
    comparedFiles: ['package.json', ...LOCKFILES],
    tracedToCommands: LOCKFILES,
    // Its provider also reads the commands of other languages' suites.
    isUsedIn: () => true,
    load: () => Promise.all(/* import() */[__webpack_require__.e(5351), __webpack_require__.e(4934), __webpack_require__.e(6332)]).then(__webpack_require__.bind(__webpack_require__, 86332)),
    loadFaults: () => Promise.all(/* import() | faults */[__webpack_require__.e(5429), __webpack_require__.e(8348)]).then(__webpack_require__.bind(__webpack_require__, 59735)),
    loadEdits: () => Promise.all(/* import() */[__webpack_require__.e(4934), __webpack_require__.e(1853)]).then(__webpack_require__.bind(__webpack_require__, 8642)),
};


/***/ }),

/***/ 98411:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BA: () => (/* binding */ isDeclarationFile),
/* harmony export */   E3: () => (/* binding */ dialectOf),
/* harmony export */   Kh: () => (/* binding */ isScript),
/* harmony export */   PD: () => (/* binding */ PAGE_EXTENSIONS),
/* harmony export */   VM: () => (/* binding */ SCRIPT_EXTENSIONS),
/* harmony export */   XX: () => (/* binding */ STYLE_EXTENSIONS),
/* harmony export */   Zb: () => (/* binding */ COMPONENT_EXTENSIONS),
/* harmony export */   en: () => (/* binding */ isTestLike),
/* harmony export */   j$: () => (/* binding */ isInstalled),
/* harmony export */   lS: () => (/* binding */ GRAPHQL_EXTENSIONS),
/* harmony export */   vp: () => (/* binding */ isToolConfig),
/* harmony export */   zq: () => (/* binding */ isScanned)
/* harmony export */ });
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32879);

const SCRIPT_EXTENSIONS = ['.ts', '.tsx', '.mts', '.cts', '.js', '.jsx', '.mjs', '.cjs'];
const STYLE_EXTENSIONS = ['.css', '.scss', '.sass', '.less', '.styl', '.pcss'];
const COMPONENT_EXTENSIONS = ['.vue', '.svelte', '.astro'];
/** Markup that may import code. Tools find such pages by themselves, so having no importer proves nothing. */
const PAGE_EXTENSIONS = ['.html', '.mdx'];
const GRAPHQL_EXTENSIONS = ['.graphql', '.gql'];
const SCRIPTS = new Set(SCRIPT_EXTENSIONS);
const SCANNED = new Set([
    ...SCRIPT_EXTENSIONS,
    ...STYLE_EXTENSIONS,
    ...COMPONENT_EXTENSIONS,
    ...PAGE_EXTENSIONS,
    ...GRAPHQL_EXTENSIONS,
]);
function dialectOf(extension) {
    return extension === '.tsx' ? 'tsx' : extension.endsWith('ts') ? 'ts' : 'js';
}
function isScript(path) {
    return SCRIPTS.has((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .extensionOf */ .je)(path));
}
function isScanned(path) {
    return SCANNED.has((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .extensionOf */ .je)(path));
}
function isDeclarationFile(path) {
    return /\.d\.[cm]?ts$/.test(path);
}
function isTestLike(path) {
    return /\.(test|spec)\.[cm]?[jt]sx?$/.test(path);
}
/** Installed packages that were committed: outside code, which is not read. */
function isInstalled(path) {
    return /(^|\/)(node_modules|\.yarn)\//.test(path);
}
/** A script that tools load by its name, such as `babel.config.js` or `.mocharc.cjs`. */
function isToolConfig(path) {
    return isScript(path) && /^\.|[.-]conf(ig)?\.|^vitest\.(workspace|projects)\./.test((0,_util_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path));
}


/***/ }),

/***/ 2989:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TA: () => (/* binding */ ecosystemsOfLine),
/* harmony export */   Y: () => (/* binding */ kindOfProgram),
/* harmony export */   m9: () => (/* binding */ ecosystemOfProgram)
/* harmony export */ });
/* harmony import */ var _all_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15263);

/** They run the commands that their arguments give. */
const SHELLS = ['(ba|da|fi|z)?sh', 'cmd', 'pwsh', 'powershell', 'env', 'sudo', 'xargs', 'timeout', 'nohup', 'nice'];
/** Of languages that Alibi does not read. */
const OTHER_INTERPRETERS = ['ruby', 'perl'];
/** They build or run code of any language. */
const TASK_RUNNERS = ['c?make', 'ninja', 'just', 'task', 'bazel', 'buf', 'docker(-compose)?', 'podman', 'pre-commit'];
const toolsOf = ({ packageTools, otherTools }) => [
    ...packageTools.map((tool) => tool.replace(/ .*/, '')),
    ...otherTools,
];
const anyOf = (names) => new RegExp(`^(${names.join('|')})$`);
const KINDS = [
    ['shell', anyOf(SHELLS)],
    ['interpreter', anyOf([...OTHER_INTERPRETERS, ..._all_js__WEBPACK_IMPORTED_MODULE_0__/* .LANGUAGES */ .Yj.flatMap(({ programs }) => programs.interpreters)])],
    ['task-runner', anyOf(TASK_RUNNERS)],
    ['tool', anyOf(_all_js__WEBPACK_IMPORTED_MODULE_0__/* .LANGUAGES */ .Yj.flatMap(({ programs }) => toolsOf(programs)))],
];
const BY_LANGUAGE = _all_js__WEBPACK_IMPORTED_MODULE_0__/* .LANGUAGES */ .Yj.map(({ id, programs }) => ({
    id,
    names: anyOf([...programs.interpreters, ...toolsOf(programs)]),
    commands: new RegExp(`(^|[\\s;&|(/\\\\])(${programs.packageTools.join('|')})(\\.cmd|\\.bat|\\.exe)?($|[\\s;&|)])`),
}));
/** Undefined for a program that is not known to run any of the repository's code. */
function kindOfProgram(name) {
    return KINDS.find(([, names]) => names.test(name))?.[0];
}
function ecosystemOfProgram(name) {
    return BY_LANGUAGE.find(({ names }) => names.test(name))?.id;
}
/** The languages on whose packages a command line works. */
function ecosystemsOfLine(line) {
    return BY_LANGUAGE.filter(({ commands }) => commands.test(line)).map(({ id }) => id);
}


/***/ }),

/***/ 57456:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ python)
/* harmony export */ });
/** Python, with pytest, unittest and Django's runner. */
const python = {
    id: 'python',
    version: '4',
    rank: 2,
    extensions: ['.py', '.pyi'],
    programs: {
        interpreters: ['python[\\d.]*w?', 'pypy[\\d.]*', 'py'],
        packageTools: [
            '(alibi_)?(pytest|unittest)(\\.py)?',
            '(python[\\d.]*|py)(\\.exe)? -m build',
            ...'tox nox uv poetry pdm hatch mypy pyright ruff pylint flake8'.split(' '),
        ],
        otherTools: [
            'pip[\\dx.]*',
            'py\\.test',
            'mpi(run|exec)',
            ...'uvx pipenv conda coverage black sphinx-build mkdocs jupyter ipython torchrun'.split(' '),
            ...'django-admin flask uvicorn gunicorn celery alembic'.split(' '),
        ],
    },
    manifests: ['pyproject.toml', 'setup.cfg', 'setup.py'],
    testNames: ['test_*.py', '*_test.py'],
    testHelperNames: ['conftest.py'],
    comparedFiles: ['pyproject.toml', 'uv.lock', 'poetry.lock'],
    isUsedIn: ({ paths }) => paths.some((path) => path.endsWith('.py')),
    load: () => Promise.all(/* import() | python */[__webpack_require__.e(3376), __webpack_require__.e(3292), __webpack_require__.e(5351), __webpack_require__.e(2533)]).then(__webpack_require__.bind(__webpack_require__, 96513)),
    loadFaults: () => Promise.all(/* import() | faults */[__webpack_require__.e(5429), __webpack_require__.e(8348)]).then(__webpack_require__.bind(__webpack_require__, 2912)),
    loadEdits: () => Promise.all(/* import() | python */[__webpack_require__.e(3376), __webpack_require__.e(3292), __webpack_require__.e(5351), __webpack_require__.e(2533)]).then(__webpack_require__.bind(__webpack_require__, 58517)),
};


/***/ }),

/***/ 63015:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bv: () => (/* binding */ blocks),
/* harmony export */   Jt: () => (/* binding */ SUMMARY_LIMIT),
/* harmony export */   _Q: () => (/* binding */ fitting),
/* harmony export */   e5: () => (/* binding */ bullets),
/* harmony export */   tp: () => (/* binding */ table),
/* harmony export */   yZ: () => (/* binding */ collapsed)
/* harmony export */ });
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27657);
// Markdown's building blocks.

/** `most` items as a list, then how many more there are. */
function bullets(items, most, show) {
    const rest = items.length > most ? [`and ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(items.length - most)} more`] : [];
    return [...items.slice(0, most).map(show), ...rest].map((line) => `- ${line}`).join('\n');
}
function table(header, rows) {
    return [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
function blocks(parts) {
    return parts.filter(Boolean).join('\n\n');
}
function collapsed(label, body) {
    return body && `<details><summary>${label}</summary>\n\n${body}\n\n</details>`;
}
/** The longest rendering that fits, by shortening every list alike. */
function fitting(limit, sizes, render) {
    for (const most of sizes) {
        const text = render(most);
        if (text.length <= limit)
            return text;
    }
    return render(0);
}
/** A step's summary may be 1 MiB, and a character may take four bytes. */
const SUMMARY_LIMIT = 250_000;


/***/ }),

/***/ 97847:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OL: () => (/* binding */ reportJob),
/* harmony export */   b1: () => (/* binding */ planJob),
/* harmony export */   ds: () => (/* binding */ UNSET_ACTION),
/* harmony export */   tR: () => (/* binding */ bareStart)
/* harmony export */ });
// The two jobs that every workflow with Alibi has, indented to stand under `jobs`.
/** Stands in a workflow until its owner names their own copy of the action. */
const UNSET_ACTION = 'OWNER/alibi@v1';
/** A job's last permissions and first steps, where it needs no files. An action in the repository must still be checked out. */
function bareStart(action) {
    return action.startsWith('./')
        ? `      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false`
        : '    steps:';
}
function planJob(id, action, outputs) {
    return `  ${id}:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      actions: read
      pull-requests: read
    outputs:
${outputs.map((name) => `      ${name}: \${{ steps.alibi.outputs.${name} }}`).join('\n')}
    steps:
      - uses: actions/checkout@v7
      - id: alibi
        uses: ${action}`;
}
function reportJob(id, action, planId, gated) {
    return `  ${id}:
    needs: [${[planId, ...gated].join(', ')}]
    if: always()
    runs-on: ubuntu-latest
    permissions:
      actions: read
      pull-requests: write
${bareStart(action)}
      - uses: ${action}
        with:
          command: report
          needs: \${{ toJSON(needs) }}${planId === 'plan' ? '' : `\n          plan-job: ${planId}`}`;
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