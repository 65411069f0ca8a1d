export const id = 20;
export const ids = [20];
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

/***/ 8020:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  backtestPage: () => (/* binding */ backtestPage)
});

// EXTERNAL MODULE: ./.build/core/backtest/outcome.js
var outcome = __webpack_require__(8834);
// EXTERNAL MODULE: ./.build/core/words.js
var words = __webpack_require__(3265);
// EXTERNAL MODULE: ./.build/render/phrases.js
var phrases = __webpack_require__(7657);
// EXTERNAL MODULE: ./.build/core/plan/plan.js
var plan = __webpack_require__(3379);
// EXTERNAL MODULE: ./.build/render/escape.js
var render_escape = __webpack_require__(6804);
;// CONCATENATED MODULE: ./.build/render/backtest/html.js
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

// EXTERNAL MODULE: ./.build/render/backtest/phrases.js
var backtest_phrases = __webpack_require__(6457);
;// CONCATENATED MODULE: ./.build/render/backtest/charts.js






const HEIGHT = 100;
const MARK = 6;
/** With more columns than this, gaps would be thinner than a pixel. */
const MOST_SPACED = 250;
/** Decoration for a figure that stands beside it. */
function meter(part, whole) {
    return markup `<span class="meter" aria-hidden="true"><span style="width:${(0,backtest_phrases/* share */.uM)(part, whole)}"></span></span>`;
}
function column(commit, { type }, x, width) {
    const skips = (0,outcome/* isPlanned */.H9)(commit) ? commit.types[type] : undefined;
    if (!(0,outcome/* isPlanned */.H9)(commit) || !skips)
        return undefined;
    const block = (name, height) => markup `<rect class="${name}" x="${x}" y="${HEIGHT - height}" width="${width}" height="${height}"/>`;
    const [says, blocks] = (0,plan/* isSufficient */.$)(commit.state)
        ? [
            `${(0,backtest_phrases/* count */.U9)(skips.skipped)} of ${(0,backtest_phrases/* count */.U9)(skips.available)} skipped`,
            [block('run', HEIGHT), block('skip', Math.round((HEIGHT * skips.skipped) / skips.available))],
        ]
        : ['full plan', [block('full', HEIGHT), block('mark', MARK)]];
    return markup `<g><title>${(0,phrases/* shortId */.m_)(commit.sha)} ${(0,words/* clip */.$Q)(commit.subject, 80)}: ${says}</title>${blocks}</g>`;
}
/** A column for each commit, oldest first, as high as the share of one type's checks that it skips. */
function timeline(commits, total) {
    const inOrder = commits.toReversed();
    const width = commits.length > MOST_SPACED ? 1 : 0.8;
    const label = `${(0,backtest_phrases/* share */.uM)(total.skipped, total.available)} of ${total.type} checks skipped over ${(0,words/* plural */.LS)(commits.length, 'commit')}. The table of every commit has the figures.`;
    return markup `<figure><figcaption>${total.type}</figcaption><div class="plot">
<div class="scale" aria-hidden="true"><span>100%</span><span>0%</span></div>
<svg role="img" aria-label="${label}" viewBox="0 0 ${commits.length} ${HEIGHT}" preserveAspectRatio="none">${inOrder.map((commit, x) => column(commit, total, x, width))}</svg>
<div class="axis" aria-hidden="true">${[inOrder[0], commits[0]].map((commit) => commit && markup `<span>${(0,backtest_phrases/* dayOf */.kb)(commit)}</span>`)}</div>
</div></figure>`;
}
const LEGEND = markup `<p class="legend"><span><i class="skip"></i>skipped</span><span><i class="run"></i>selected</span><span><i class="full"></i>full plan</span></p>`;

;// CONCATENATED MODULE: ./.build/render/backtest/style.js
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

;// CONCATENATED MODULE: ./.build/render/backtest/page.js
// One page that needs no network and runs no script.







const MOST_TILES = 3;
function table(name, headings, rows) {
    return markup `<div class="scroll" role="region" aria-label="${name}" tabindex="0"><table>
<thead><tr>${headings}</tr></thead><tbody>${rows}</tbody></table></div>`;
}
const heading = (text) => markup `<th scope="col">${text}</th>`;
const wordsHeading = (text) => markup `<th scope="col" class="words">${text}</th>`;
function tiles({ types, full, commits, estimate }) {
    const tile = (name, value, detail) => markup `<div><dt>${name}</dt><dd><b>${value}</b> ${detail}</dd></div>`;
    return markup `<dl class="tiles">${types
        .slice(0, MOST_TILES)
        .map(({ type, skipped, available }) => tile(`${type} skipped`, (0,backtest_phrases/* share */.uM)(skipped, available), `${(0,backtest_phrases/* count */.U9)(skipped)} of ${(0,backtest_phrases/* count */.U9)(available)}`))}${tile('full plans', (0,backtest_phrases/* count */.U9)(full), `of ${(0,words/* plural */.LS)(commits, 'commit')}`)}${estimate && tile('estimated time saved', (0,backtest_phrases/* span */.Ln)(estimate.savedSeconds), `of ${(0,backtest_phrases/* span */.Ln)(estimate.totalSeconds)}`)}</dl>`;
}
function byType({ types }) {
    const rows = types.map(({ type, skipped, available, medianShare }) => markup `<tr><th scope="row">${type}</th>
<td>${(0,backtest_phrases/* count */.U9)(skipped)}</td><td>${(0,backtest_phrases/* count */.U9)(available)}</td><td>${(0,backtest_phrases/* share */.uM)(medianShare)}</td><td>${(0,backtest_phrases/* share */.uM)(skipped, available)}</td>
<td class="wide">${meter(skipped, available)}</td></tr>`);
    const headings = [...['Type', 'Skipped', 'Of', 'Median commit', 'Overall'].map(heading), markup `<td></td>`];
    return rows.length > 0 ? table('By type', headings, rows) : markup `<p>No checks were found.</p>`;
}
function byClass(totals) {
    const types = totals.types.map(({ type }) => type);
    const rows = totals.classes.map((group) => {
        const cells = types.map((type) => {
            const row = group.types.find((candidate) => candidate.type === type);
            return markup `<td>${row ? [(0,backtest_phrases/* share */.uM)(row.skipped, row.available), meter(row.skipped, row.available)] : '–'}</td>`;
        });
        return markup `<tr><th scope="row">${group.id}</th><td>${(0,backtest_phrases/* count */.U9)(group.commits)}</td><td>${(0,backtest_phrases/* count */.U9)(group.full)}</td>${cells}</tr>`;
    });
    const note = (0,backtest_phrases/* unclassedNote */.h$)(totals);
    return markup `${rows.length > 0 && table('By class', ['Class', 'Commits', 'Full', ...types].map(heading), rows)}
${note !== undefined && markup `<p class="soft">${prose(note)}</p>`}`;
}
function cause(total, { full }) {
    const subjects = total.subjects.map(({ name, commits }) => markup `<li><span class="soft">${(0,backtest_phrases/* count */.U9)(commits)}×</span> <code>${name}</code></li>`);
    return markup `<li><header><h3>${total.title}</h3><span class="soft">${(0,backtest_phrases/* causeCount */.HY)(total)}</span></header>
${meter(total.commits, full)}${subjects.length > 0 && markup `<ul>${subjects}</ul>`}
${total.moreSubjects > 0 && markup `<p class="soft">And ${(0,backtest_phrases/* count */.U9)(total.moreSubjects)} more.</p>`}
<p><b>Fix:</b> ${prose(total.fix)}</p></li>`;
}
function commitRow(commit, { types }) {
    const verdict = !(0,outcome/* isPlanned */.H9)(commit)
        ? `Not planned: ${commit.trouble}`
        : commit.causes.length > 0
            ? `Full: ${commit.causes.map((each) => (0,backtest_phrases/* describeCause */.V$)(each).title).join('; ')}`
            : 'Targeted';
    const cells = types.map(({ type }) => {
        const skips = (0,outcome/* isPlanned */.H9)(commit) ? commit.types[type] : undefined;
        return markup `<td>${skips ? `${(0,backtest_phrases/* count */.U9)(skips.skipped)} of ${(0,backtest_phrases/* count */.U9)(skips.available)}` : '–'}</td>`;
    });
    return markup `<tr><th scope="row"><code>${(0,phrases/* shortId */.m_)(commit.sha)}</code></th><td>${(0,backtest_phrases/* dayOf */.kb)(commit)}</td>
<td class="words">${commit.subject}</td><td class="words">${verdict}</td>${cells}</tr>`;
}
function backtestPage(backtest, repository) {
    const { commits, totals } = backtest;
    // A type that never skips would only repeat the first chart's full plans.
    const charted = totals.types.filter(({ skipped }, index) => index === 0 || skipped > 0);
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
<p class="soft">${(0,words/* plural */.LS)(totals.commits, 'commit')} ${(0,backtest_phrases/* period */.iE)(backtest)}, planned with today's config.
${totals.notPlanned > 0 && `${(0,backtest_phrases/* count */.U9)(totals.notPlanned)} more could not be planned.`}</p>
${tiles(totals)}
<p class="soft">${prose((0,backtest_phrases/* timeSaved */.jU)(totals.estimate))}<br>${prose(backtest_phrases/* CAVEAT */.d_)}</p>
<h2>By type of check</h2>
${byType(totals)}
<h2>By class of change</h2>
${byClass(totals)}
${totals.types.length > 0 && markup `<h2>Commit by commit</h2>${LEGEND}${charted.map((total) => timeline(commits, total))}`}
<h2>${(0,backtest_phrases/* fullPlans */.EL)(totals)}</h2>
${totals.full > 0 &&
        markup `<p class="soft"><code>alibi doctor</code> prints the config entries that would help most.</p>
<ol class="causes">${totals.causes.map((total) => cause(total, totals))}</ol>`}
<details><summary>Every commit</summary>
${table('Every commit', headings, commits.map((commit) => commitRow(commit, totals)))}
</details>
</main></body>
</html>
`.text;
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


/***/ })

};
