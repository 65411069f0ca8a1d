export const id = 629;
export const ids = [629];
export const modules = {

/***/ 7629:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderComment: () => (/* binding */ renderComment)
});

// EXTERNAL MODULE: ./.build/core/shadow/observation.js
var shadow_observation = __webpack_require__(9175);
// EXTERNAL MODULE: ./.build/render/escape.js
var render_escape = __webpack_require__(6804);
// EXTERNAL MODULE: ./.build/core/collections.js
var collections = __webpack_require__(229);
// EXTERNAL MODULE: ./.build/core/plan/counts.js
var counts = __webpack_require__(3000);
// EXTERNAL MODULE: ./.build/core/words.js
var words = __webpack_require__(3265);
;// CONCATENATED MODULE: ./.build/render/mermaid.js


const MOST_CHECKS = 8;
const LONGEST_LABEL = 44;
/** Mermaid's own entities for all but the plainest characters, so that a name cannot end its quotes. */
function label(text) {
    const plain = (0,render_escape/* plainText */.wh)(text);
    const short = plain.length > LONGEST_LABEL ? `…${plain.slice(1 - LONGEST_LABEL)}` : plain;
    return short.replace(/[^A-Za-z\d /.…-]/gu, (character) => `#${character.codePointAt(0)};`);
}
/** A small graph from changed files to the checks that they reach. A dotted arrow passes over other files. */
function chainGraph(selected) {
    const ids = new Map();
    const node = (key, shape, text) => ids.get(key) ?? (0,collections/* ensure */.D8)(ids, key, () => `n${ids.size}`) + shape(`"${label(text)}"`);
    const reached = selected.filter(({ reasons }) => reasons[0]?.code === 'reached');
    const lines = reached
        .toSorted((a, b) => Number(!a.path) - Number(!b.path))
        .slice(0, MOST_CHECKS)
        .map(({ id, chain = [] }) => {
        const from = chain[0]?.node ?? '';
        return `  ${node(`file ${from}`, (text) => `[${text}]`, from)} ${chain.length > 2 ? '-.->' : '-->'} ${node(`check ${id}`, (text) => `([${text}])`, id)}`;
    });
    return lines.length === 0 ? '' : ['```mermaid', 'flowchart LR', ...lines, '```'].join('\n');
}

// EXTERNAL MODULE: ./.build/render/phrases.js
var phrases = __webpack_require__(7657);
;// CONCATENATED MODULE: ./.build/render/markdown.js






const CAUSES = {
    changed: 'Changed',
    reached: 'Reached by the change',
    failing: 'Failing now',
    'open-boundary': 'May depend on anything',
    incomplete: 'Dependencies not known',
    required: 'Required by policy',
    'full-run': 'Only for the full run',
};
/** `most` items as a list, then how many more there are. */
function bullets(items, most, show) {
    const rest = items.length > most ? [`and ${(items.length - most).toLocaleString('en-US')} more`] : [];
    return [...items.slice(0, most).map(show), ...rest].map((line) => `- ${line}`).join('\n');
}
function table(header, rows) {
    return [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
function blocks(parts) {
    return parts.filter(Boolean).join('\n\n');
}
function folded(label, body) {
    return body && `<details><summary>${label}</summary>\n\n${body}\n\n</details>`;
}
function countsTable(plan) {
    const rows = (0,counts/* countRows */.B)(plan).map((row) => [
        row.type,
        row.available,
        row.selected,
        row.skipped,
        row.addedForSafety,
        row.addedByPolicy,
    ]);
    return rows.length === 0
        ? ''
        : table(['Type', 'Checks', 'Selected', 'Skipped', 'Added for safety', 'Added by policy'], rows);
}
function whySelected(plan, most) {
    const line = ({ id, reasons: [reason] }) => !reason || reason.code === 'changed' || reason.code === 'full-run'
        ? (0,render_escape/* code */.aY)(id)
        : `${(0,render_escape/* code */.aY)(id)}: ${(0,render_escape/* sentence */.em)(reason.detail)}`;
    const byCause = (0,collections/* groupBy */.$z)(plan.selected, ({ reasons }) => reasons[0]?.code);
    const groups = Object.entries(CAUSES).flatMap(([cause, title]) => {
        const checks = byCause.get(cause);
        return checks ? [`**${title}** (${checks.length})`, bullets(checks, most, line)] : [];
    });
    return blocks([countsTable(plan), ...groups, most > 0 && chainGraph(plan.selected)]);
}
function whySkipped({ skipped, change }, most) {
    if (skipped.length === 0)
        return '';
    const reliances = skipped.flatMap(({ reasons }) => reasons.slice(1).map(({ detail }) => detail));
    const assumptions = [...(0,collections/* groupBy */.$z)(reliances, (detail) => detail)].sort(([, a], [, b]) => b.length - a.length);
    return blocks([
        change.paths.length === 0 ? 'Nothing changed.' : 'Nothing that they depend on changed.',
        bullets(skipped, most, ({ id }) => (0,render_escape/* code */.aY)(id)),
        assumptions.length > 0 && '**Assumptions**',
        bullets(assumptions, most, ([detail, { length }]) => `${(0,render_escape/* sentence */.em)(detail)} (${(0,words/* plural */.LS)(length, 'check')})`),
    ]);
}
function whyWidened({ widenings, boundaries }, most) {
    const open = boundaries.filter(({ state }) => state === 'open');
    const entries = [...(0,collections/* groupBy */.$z)(open, ({ path }) => path).keys()].map((path) => `{ in: ${JSON.stringify(path)}, reaches: [...], why: ... }`);
    return blocks([
        bullets(widenings, most, ({ detail, fix }) => (0,render_escape/* sentence */.em)(fix === undefined ? detail : `${detail} ${fix}`)),
        open.length > 0 &&
            'An open boundary selects its checks for every change. Close each with an entry under `boundaries`:',
        bullets(entries, most, render_escape/* code */.aY),
    ]);
}
/** The folded parts that explain a plan, each list cut to `most` items. */
function planSections(plan, most) {
    return [
        folded(`Why these run (${plan.selected.length})`, whySelected(plan, most)),
        folded(`Why these can be skipped (${plan.skipped.length})`, whySkipped(plan, most)),
        folded('What widened the plan, and what would narrow it', whyWidened(plan, most)),
    ];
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
function renderPlanSummary(plan, dispatch) {
    return fitting(SUMMARY_LIMIT, [200, 25], (most) => blocks([
        `### Alibi: ${headline(plan)}`,
        `${STATE_PHRASES[plan.state]} ${dispatch.why}`,
        ...planSections(plan, most),
        `<sub>commit ${code(shortId(dispatch.commit))} · plan ${code(shortId(plan.id))} · ${code(plan.state)}</sub>\n`,
    ]));
}

// EXTERNAL MODULE: ./.build/render/results.js
var results = __webpack_require__(1621);
;// CONCATENATED MODULE: ./.build/render/comment.js





const SHOWN_FAILURES = 5;
function subject(failure) {
    return failure.checks.length === 1 ? (0,render_escape/* code */.aY)((0,results/* failureSubject */.fQ)(failure)) : (0,render_escape/* sentence */.em)((0,results/* failureSubject */.fQ)(failure));
}
function missSection({ plan, observation }, most) {
    const misses = observation.failures.filter(shadow_observation/* isMiss */.J);
    if (misses.length === 0)
        return '';
    const changed = plan.change.paths
        .slice(0, 3)
        .map(({ path }) => JSON.stringify(path))
        .join(', ');
    const line = (failure) => {
        const check = failure.checks.length === 1 ? plan.skipped.find(({ id }) => id === failure.checks[0]) : undefined;
        const isFile = check?.path !== undefined &&
            check.id.endsWith(`:${check.path}`) &&
            check.completeness !== 'UNKNOWN' &&
            check.providers.some((id) => id !== 'config');
        const repair = isFile
            ? `add ${(0,render_escape/* code */.aY)(`{ in: ${JSON.stringify(check.path)}, reaches: [${changed}], why: ... }`)} under \`boundaries\``
            : "add what it uses to its suite's `inputs` or `files`";
        return `${subject(failure)} failed, though the plan saw no way for this change to reach it. If the change is the cause, ${repair}.`;
    };
    return `> [!WARNING]\n${bullets(misses, Math.min(most, SHOWN_FAILURES), line).replace(/^/gm, '> ')}`;
}
function failureSection({ observation }, links) {
    const failures = (0,results/* openFailures */.k_)(observation);
    if (failures.length === 0)
        return '';
    const names = new Map(observation.jobs.map(({ id, name }) => [id, name]));
    const rows = failures
        .slice(0, SHOWN_FAILURES)
        .map((failure) => [
        subject(failure),
        (failure.tests ?? []).slice(0, 2).map(render_escape/* code */.aY).join('<br>'),
        `${(0,render_escape/* code */.aY)(names.get(failure.job) ?? failure.job)}, ${links.run === undefined ? 'this run' : `[this run](${links.run})`}`,
        (0,results/* planVerdict */.Ft)(failure).replace(/^./, (first) => first.toUpperCase()),
    ]);
    const rest = failures.length - rows.length;
    return blocks([
        `**Open failures (${failures.length})**`,
        table(['Check', 'Failed tests', 'Where and since when', 'Plan'], rows),
        rest > 0 && `and ${rest} more`,
    ]);
}
/** What failed checks do not already explain. */
function troubleSection({ faults, evidence }, most) {
    const { problems = [], notRun = [], uncatalogued = [], failures = [] } = evidence?.observation ?? {};
    const lines = [
        ...faults.filter((fault) => failures.length === 0 || !fault.endsWith(' failed.')).map(render_escape/* sentence */.em),
        ...problems.map(render_escape/* sentence */.em),
        ...(evidence?.plan.widenings ?? [])
            .filter(({ effect }) => effect === 'insufficient')
            .map(({ detail }) => (0,render_escape/* sentence */.em)(detail)),
        ...notRun.map((id) => `${(0,render_escape/* code */.aY)(id)} was dispatched, and no report shows that it ran.`),
        ...uncatalogued.map((path) => `${(0,render_escape/* code */.aY)(path)} ran, and no suite lists it.`),
    ];
    return bullets(lines, Math.min(most, SHOWN_FAILURES * 2), (line) => line);
}
function trialNote({ outcome, trial, complete, failures, context, spared }) {
    if (outcome === 'SELECTION_MISS')
        return 'A miss';
    if (trial)
        return failures.some(({ relevance }) => relevance.relevant)
            ? 'A clean trial, with a real failure caught'
            : 'A clean trial';
    const cause = context.lostAttempts
        ? 'an earlier attempt cannot be read'
        : complete && spared.checks === 0
            ? 'nothing could be skipped'
            : 'the evidence is incomplete';
    return `No trial: ${cause}`;
}
function readinessSection({ dispatch, observation }) {
    const status = (risk) => risk === 'critical' ? 'Never: it always runs in full' : 'Not ready: no history of runs is kept';
    const rows = dispatch.classes
        .slice(0, 20)
        .map(({ id, risk }) => [`${(0,render_escape/* code */.aY)(id)} (${risk} risk)`, status(risk), trialNote(observation)]);
    const unclassed = [
        'Paths in no class',
        'Never: only a class under `trust.classes` can be trusted',
        trialNote(observation),
    ];
    return folded('Readiness to skip: not ready', table(['Class', 'Ready', 'This run'], rows.length > 0 ? rows : [unclassed]));
}
function footer({ plan, dispatch, observation }, links) {
    const parts = [
        `commit ${(0,render_escape/* code */.aY)((0,phrases/* shortId */.m_)(dispatch.commit.replace(/^.*:/, '')))}`,
        `plan ${(0,render_escape/* code */.aY)((0,phrases/* shortId */.m_)(plan.id))}`,
        (0,render_escape/* code */.aY)(observation.outcome),
        links.evidence && `[evidence](${links.evidence})`,
    ];
    return `<sub>${parts.filter(Boolean).join(' · ')}</sub>`;
}
function renderComment(data, limit) {
    const { faults, evidence, links = {} } = data;
    const passed = faults.length === 0;
    return fitting(limit, [25, 10, 3], (most) => {
        if (!evidence) {
            const verdict = passed
                ? 'Every needed job passed. The plan could not be read, so this run is no evidence for it.'
                : 'This change was not shown to pass its checks.';
            return `${blocks([`### Alibi: ${passed ? 'passed' : 'not verified'}`, verdict, troubleSection(data, most)])}\n`;
        }
        const { plan, observation } = evidence;
        const sections = [
            `### Alibi: ${(0,results/* runHeadline */.iV)(plan, observation, passed)}\n${(0,results/* runVerdict */.ZH)(observation)}`,
            missSection(evidence, most),
            troubleSection(data, most),
            failureSection(evidence, links),
            folded('Flaky: passed when the runner retried', bullets(observation.flaky, most, render_escape/* code */.aY)),
            readinessSection(evidence),
            ...planSections(plan, most),
            footer(evidence, links),
        ];
        return `${blocks(sections)}\n`;
    });
}


/***/ })

};
