"use strict";
const require_phrases = require("./phrases.js");
const require_index = require("./index.js");
const require_phrases$1 = require("./phrases2.js");
const require_plan = require("./plan.js");
var Html = class {
	text;
	constructor(text) {
		this.text = text;
	}
};
function markupOf(content) {
	if (content instanceof Html) return content.text;
	if (typeof content === "object") return content.map(markupOf).join("");
	if (content === false || content === void 0) return "";
	return require_index.plainText(String(content)).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
function markup(parts, ...contents) {
	return new Html(parts.map((part, index) => part + markupOf(contents[index])).join(""));
}
function prose(sentence) {
	return markup`${sentence.split("`").map((part, index) => index % 2 === 1 ? markup`<code>${part}</code>` : part)}`;
}
const HEIGHT = 100;
const MARK = 6;
const MOST_SPACED = 250;
function meter(part, whole) {
	return markup`<span class="meter" aria-hidden="true"><span style="width:${require_phrases.share(part, whole)}"></span></span>`;
}
function column(commit, { type }, x, width) {
	const skips = require_phrases.isPlanned(commit) ? commit.types[type] : void 0;
	if (!require_phrases.isPlanned(commit) || !skips) return void 0;
	const block = (name, height) => markup`<rect class="${name}" x="${x}" y="${HEIGHT - height}" width="${width}" height="${height}"/>`;
	const [says, blocks] = require_plan.isSufficient(commit.state) ? [`${require_phrases$1.count(skips.skipped)} of ${require_phrases$1.count(skips.available)} skipped`, [block("run", HEIGHT), block("skip", Math.round(HEIGHT * skips.skipped / skips.available))]] : ["full plan", [block("full", HEIGHT), block("mark", MARK)]];
	return markup`<g><title>${require_phrases$1.shortId(commit.sha)} ${require_index.clip(commit.subject, 80)}: ${says}</title>${blocks}</g>`;
}
function timeline(commits, total) {
	const inOrder = commits.toReversed();
	const width = commits.length > MOST_SPACED ? 1 : .8;
	const label = `${require_phrases.share(total.skipped, total.available)} of ${total.type} checks skipped over ${require_index.plural(commits.length, "commit")}. The table of every commit has the figures.`;
	return markup`<figure><figcaption>${total.type}</figcaption><div class="plot">
<div class="scale" aria-hidden="true"><span>100%</span><span>0%</span></div>
<svg role="img" aria-label="${label}" viewBox="0 0 ${commits.length} ${HEIGHT}" preserveAspectRatio="none">${inOrder.map((commit, x) => column(commit, total, x, width))}</svg>
<div class="axis" aria-hidden="true">${[inOrder[0], commits[0]].map((commit) => commit && markup`<span>${require_phrases.dayOf(commit)}</span>`)}</div>
</div></figure>`;
}
const LEGEND = markup`<p class="legend"><span><i class="skip"></i>skipped</span><span><i class="run"></i>selected</span><span><i class="full"></i>full plan</span></p>`;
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
const MOST_TILES = 3;
function table(name, headings, rows) {
	return markup`<div class="scroll" role="region" aria-label="${name}" tabindex="0"><table>
<thead><tr>${headings}</tr></thead><tbody>${rows}</tbody></table></div>`;
}
const heading = (text) => markup`<th scope="col">${text}</th>`;
const wordsHeading = (text) => markup`<th scope="col" class="words">${text}</th>`;
function tiles({ types, full, commits, estimate }) {
	const tile = (name, value, detail) => markup`<div><dt>${name}</dt><dd><b>${value}</b> ${detail}</dd></div>`;
	return markup`<dl class="tiles">${types.slice(0, MOST_TILES).map(({ type, skipped, available }) => tile(`${type} skipped`, require_phrases.share(skipped, available), `${require_phrases$1.count(skipped)} of ${require_phrases$1.count(available)}`))}${tile("full plans", require_phrases$1.count(full), `of ${require_index.plural(commits, "commit")}`)}${estimate && tile("estimated time saved", require_phrases$1.duration(estimate.savedSeconds), `of ${require_phrases$1.duration(estimate.totalSeconds)}`)}</dl>`;
}
function byType({ types }) {
	const rows = types.map(({ type, skipped, available, medianShare }) => markup`<tr><th scope="row">${type}</th>
<td>${require_phrases$1.count(skipped)}</td><td>${require_phrases$1.count(available)}</td><td>${require_phrases.share(medianShare)}</td><td>${require_phrases.share(skipped, available)}</td>
<td class="wide">${meter(skipped, available)}</td></tr>`);
	const headings = [...[
		"Type",
		"Skipped",
		"Of",
		"Median commit",
		"Overall"
	].map(heading), markup`<td></td>`];
	return rows.length > 0 ? table("By type", headings, rows) : markup`<p>No checks were found.</p>`;
}
function byClass(totals) {
	const types = totals.types.map(({ type }) => type);
	const rows = totals.classes.map((group) => {
		const cells = types.map((type) => {
			const row = group.types.find((candidate) => candidate.type === type);
			return markup`<td>${row ? [require_phrases.share(row.skipped, row.available), meter(row.skipped, row.available)] : "–"}</td>`;
		});
		return markup`<tr><th scope="row">${group.id}</th><td>${require_phrases$1.count(group.commits)}</td><td>${require_phrases$1.count(group.full)}</td>${cells}</tr>`;
	});
	const note = require_phrases.unclassedNote(totals);
	return markup`${rows.length > 0 && table("By class", [
		"Class",
		"Commits",
		"Full",
		...types
	].map(heading), rows)}
${note !== void 0 && markup`<p class="soft">${prose(note)}</p>`}`;
}
function cause(total, { full }) {
	const subjects = total.subjects.map(({ name, commits }) => markup`<li><span class="soft">${require_phrases$1.count(commits)}×</span> <code>${name}</code></li>`);
	return markup`<li><header><h3>${total.title}</h3><span class="soft">${require_phrases.causeCount(total)}</span></header>
${meter(total.commits, full)}${subjects.length > 0 && markup`<ul>${subjects}</ul>`}
${total.moreSubjects > 0 && markup`<p class="soft">And ${require_phrases$1.count(total.moreSubjects)} more.</p>`}
<p><b>Fix:</b> ${prose(total.fix)}</p></li>`;
}
function commitRow(commit, { types }) {
	const verdict = !require_phrases.isPlanned(commit) ? `Not planned: ${commit.trouble}` : commit.causes.length > 0 ? `Full: ${commit.causes.map((each) => require_phrases.describeCause(each).title).join("; ")}` : "Targeted";
	const cells = types.map(({ type }) => {
		const skips = require_phrases.isPlanned(commit) ? commit.types[type] : void 0;
		return markup`<td>${skips ? `${require_phrases$1.count(skips.skipped)} of ${require_phrases$1.count(skips.available)}` : "–"}</td>`;
	});
	return markup`<tr><th scope="row"><code>${require_phrases$1.shortId(commit.sha)}</code></th><td>${require_phrases.dayOf(commit)}</td>
<td class="words">${commit.subject}</td><td class="words">${verdict}</td>${cells}</tr>`;
}
function backtestPage(backtest, repository) {
	const { commits, totals } = backtest;
	const charted = totals.types.filter(({ skipped }, index) => index === 0 || skipped > 0);
	const headings = [
		...["Commit", "Date"].map(heading),
		...["Subject", "Plan"].map(wordsHeading),
		...totals.types.map(({ type }) => heading(`${type} skipped`))
	];
	return markup`<!doctype html>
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
<p class="soft">${require_index.plural(totals.commits, "commit")} ${require_phrases.period(backtest)}, planned with today's config.
${totals.notPlanned > 0 && `${require_phrases$1.count(totals.notPlanned)} more could not be planned.`}</p>
${tiles(totals)}
<p class="soft">${prose(require_phrases.timeSaved(totals.estimate))}<br>${prose(require_phrases.CAVEAT)}</p>
<h2>By type of check</h2>
${byType(totals)}
<h2>By class of change</h2>
${byClass(totals)}
${totals.types.length > 0 && markup`<h2>Commit by commit</h2>${LEGEND}${charted.map((total) => timeline(commits, total))}`}
<h2>${require_phrases.fullPlans(totals)}</h2>
${totals.full > 0 && markup`<p class="soft"><code>alibi doctor</code> prints the config entries that would help most.</p>
<ol class="causes">${totals.causes.map((total) => cause(total, totals))}</ol>`}
<details><summary>Every commit</summary>
${table("Every commit", headings, commits.map((commit) => commitRow(commit, totals)))}
</details>
</main></body>
</html>
`.text;
}
exports.backtestPage = backtestPage;
