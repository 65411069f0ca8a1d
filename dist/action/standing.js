import { r as sealed } from "./canonical.js";
import { l as sortedUnique } from "./collections.js";
import { P as timeSchema, _ as failingIn, c as dueForReplan, d as touchedBy, i as SUBJECTS, n as isMissed, o as talliesOf, p as commitUnit, r as trialsThatCount, s as tallyId, t as isExcused, v as openFailureSchema, y as openFailuresOf } from "./trials.js";
import { c as daysBetween, i as documentReader } from "./observation.js";
import { c as number, d as record, f as strictObject, n as array, p as string, r as boolean, t as _enum } from "./schemas.js";
import { n as RISKS } from "./dispatch.js";
import { i as percent, o as plural, r as listOf } from "./words.js";
import { n as withDefaults } from "./settings.js";
const RISK = .05;
function binomialCdf(misses, trials, rate) {
	let logTerm = trials * Math.log1p(-rate);
	let sum = 0;
	for (let count = 0; count <= misses; count++) {
		sum += Math.exp(logTerm);
		logTerm += Math.log((trials - count) / (count + 1) * (rate / (1 - rate)));
	}
	return sum;
}
function meetsBound(misses, trials, rate) {
	return misses < trials && binomialCdf(misses, trials, rate) <= RISK;
}
function upperBound(misses, trials) {
	let [low, high] = [0, 1];
	while (high - low > 1e-9) {
		const middle = (low + high) / 2;
		if (meetsBound(misses, trials, middle)) high = middle;
		else low = middle;
	}
	return high;
}
const TRIALS_AFTER_DRIFT = 5;
const FRESH_DAYS = 30;
const REASON_CODES = [
	"no-ledger",
	"ledger-unreadable",
	"schema-mismatch",
	"ledger-behind",
	"no-comparisons",
	"miss-open",
	"error-open",
	"latest-incomplete",
	"bound-not-met",
	"unchallenged",
	"oracle-weak",
	"drift",
	"stale"
];
const tally = strictObject({
	trials: number(),
	injected: number().optional(),
	misses: number(),
	bound: number()
});
const readinessSchema = strictObject({
	id: string(),
	risk: _enum(RISKS),
	subject: _enum(SUBJECTS).optional(),
	ready: boolean(),
	reasons: array(strictObject({
		code: _enum(REASON_CODES),
		detail: string()
	})),
	all: tally,
	challenged: tally
});
const REMEDIES = {
	"no-ledger": "The first run of the default branch starts one, as does `alibi run`.",
	"ledger-unreadable": "The next fold or local run that can read it goes on from what is sound.",
	"schema-mismatch": "Use the release and repository that it belongs to, or reset it.",
	"ledger-behind": "The next fold or local run catches up.",
	"error-open": "The next fold or local run records this as an error to dismiss."
};
function tallyOf(trials) {
	const misses = trials.filter(isMissed).length;
	const injected = trials.filter((trial) => trial.injected).length;
	return {
		trials: trials.length,
		injected,
		misses,
		bound: upperBound(misses, trials.length)
	};
}
function cleanTrialsUntil(trials, isBad, holds) {
	for (let added = 0; added < 200; added++) {
		const kept = trials.slice(added - 200);
		if (holds(kept.filter(isBad).length, kept.length + added)) return added;
	}
	return 200;
}
const more = (count, noun = "clean trial") => `It takes ${plural(count, `more ${noun}`)}.`;
function concerns({ data }, { id, holds }) {
	return data.classes.some((name) => name.startsWith(`${id}@`)) || (data.paths?.some(holds) ?? true);
}
function* drift(state, trials, trustClass, { setup, now }) {
	const changed = [...state.setups].flatMap(([other, ts]) => other === setup ? [] : [ts]).sort().at(-1) ?? "";
	const since = trials.filter((trial) => trial.setup === setup && trial.ts > changed);
	const clean = since.filter((trial) => !isMissed(trial)).length;
	if (clean < TRIALS_AFTER_DRIFT && since.length < trials.length) yield {
		code: "drift",
		detail: `The config or Alibi itself changed. ${more(TRIALS_AFTER_DRIFT - clean)}`
	};
	if (dueForReplan(state, setup, now).some((miss) => miss.fate === "repaired" && concerns(miss, trustClass))) yield {
		code: "drift",
		detail: "A repaired miss has not been replanned under this config. The next fold does that."
	};
}
function* blockers(state, trustClass) {
	const open = openFailuresOf(state);
	const misses = open.filter(({ topic }) => {
		const miss = state.misses.get(topic);
		return miss && concerns(miss, trustClass);
	});
	const errors = open.filter(({ kind }) => kind === "error");
	const idsOf = (failures) => listOf(failures.map((failure) => `\`${failure.id}\``));
	if (misses.length > 0) yield {
		code: "miss-open",
		detail: `Open misses: ${idsOf(misses)}. Change the config so that the same change selects the check, or dismiss the miss.`
	};
	if (errors.length > 0) yield {
		code: "error-open",
		detail: `Open errors: ${idsOf(errors)}. Find what was lost, then dismiss each.`
	};
	if (state.incomplete) yield {
		code: "latest-incomplete",
		detail: "The default branch's latest run did not finish. One complete run clears this."
	};
}
function* shortfalls(trials, challenged, subject, { trust }) {
	const { "max-miss-rate": rate, "min-challenged": least } = withDefaults(trust);
	if (trials.length === 0) yield {
		code: "no-comparisons",
		detail: `There is no trial yet. It takes a full run of a change to ${subject === "code" ? "product code, whose plan skips a test" : "prose, whose plan skips a check"}.`
	};
	const toBound = cleanTrialsUntil(trials, isMissed, (misses, count) => meetsBound(misses, count, rate));
	if (toBound > 0) yield {
		code: "bound-not-met",
		detail: `The bound on misses is above ${percent(rate)}. ${more(toBound)}`
	};
	if (challenged < least) yield {
		code: "unchallenged",
		detail: `Too few trials had a real failure to catch: ${challenged} of ${least}. ${more(least - challenged, "challenged trial")} \`alibi calibrate\` makes them.`
	};
	const toStrong = cleanTrialsUntil(trials, isExcused, (excused, count) => excused * 5 <= count);
	if (toStrong > 0) yield {
		code: "oracle-weak",
		detail: `Over a fifth of the trials had a skipped check's failure excused. Fix the flaky checks. ${more(toStrong)}`
	};
}
function* staleness(trials, { clock }, now) {
	if (trials.length === 0) return;
	const ages = trials.filter(({ ranAt }) => [now, clock ?? now].every((time) => daysBetween(time, ranAt) < 1)).map(({ ranAt }) => daysBetween(ranAt, now));
	const idle = Math.min(...ages);
	if (idle <= FRESH_DAYS) return;
	yield {
		code: "stale",
		detail: `The last trial ${ages.length > 0 ? `was ${plural(Math.floor(idle), "day")} ago` : "is dated in the future"}. ${more(1, "trial")}`
	};
}
function readiness({ state, faults }, trustClass, subject, today) {
	const { id, risk, definition } = trustClass;
	const { recent, challenged } = trialsThatCount(state.tallies.get(tallyId(definition, subject)));
	const real = recent.filter(({ injected }) => !injected);
	const found = [
		...faults.map(({ code, detail }) => ({
			code,
			detail: `${detail} ${REMEDIES[code]}`
		})),
		...blockers(state, trustClass),
		...drift(state, recent, trustClass, today),
		...shortfalls(real, challenged.length, subject, today),
		...staleness(recent, state, today.now)
	];
	const reasons = REASON_CODES.flatMap((code) => found.find((reason) => reason.code === code) ?? []);
	return {
		id,
		risk,
		subject,
		ready: reasons.length === 0,
		reasons,
		all: tallyOf(real),
		challenged: tallyOf(challenged)
	};
}
const STANDING_SCHEMA = "alibi.standing/2";
const STANDING_FILE = "standing.json";
const MOST_FAILURES = 500;
const texts = array(string());
const occasionSchema = strictObject({
	kind: _enum([
		"pull-request",
		"merge-group",
		"push",
		"fork",
		"local",
		"other"
	]),
	repository: string(),
	pullRequest: number().optional(),
	scope: string().optional(),
	baseScope: string().optional(),
	onDefault: boolean(),
	ref: string().optional()
});
const standingSchema = strictObject({
	schema: _enum(["alibi.standing/1", STANDING_SCHEMA]),
	id: string(),
	ts: timeSchema,
	planId: string(),
	occasion: occasionSchema,
	commit: string(),
	setup: string(),
	classes: texts,
	tallies: record(string(), texts).optional(),
	escapes: array(strictObject({
		checks: texts,
		parent: string().optional(),
		paths: texts.optional()
	})).optional(),
	isUnfinished: boolean().optional(),
	hadLedger: boolean().optional(),
	hadDurations: boolean().optional(),
	readiness: array(readinessSchema),
	failing: texts,
	failingOnBase: texts,
	baseVerified: boolean(),
	open: array(openFailureSchema),
	moreOpen: number(),
	savedSeconds: number().optional()
});
const readStanding = documentReader(standingSchema);
function failingOnBase({ ledger: { state }, occasion, commit }, base) {
	if (base === null || base === commit) return [];
	const inherited = occasion.onDefault ? failingIn(state, occasion.baseScope, commit) : [];
	return sortedUnique([...state.failedAt.get(base) ?? [], ...inherited]);
}
function standingOf(situation, plan, kindOf, today) {
	const { ledger, occasion, commit, failing, escapes, wasCutShort = false } = situation;
	const { base } = plan.change;
	const classes = touchedBy(plan.change, today.trust);
	const tallies = talliesOf(classes, plan.change.paths.map(({ path }) => path), kindOf);
	const { unfinished } = ledger.state;
	const open = openFailuresOf(ledger.state).filter(({ kind, where }) => kind !== "check" || where === occasion.scope || where === occasion.baseScope);
	return sealed({
		schema: STANDING_SCHEMA,
		ts: today.now,
		planId: plan.id,
		occasion,
		commit,
		setup: today.setup,
		classes: classes.map(({ definition }) => definition),
		tallies: Object.fromEntries(tallies.map(({ trustClass, subject, paths }) => [tallyId(trustClass.definition, subject), paths])),
		escapes,
		isUnfinished: wasCutShort || unfinished.has(commitUnit(commit)) || unfinished.has(occasion.scope ?? ""),
		hadLedger: ledger.faults.length === 0,
		hadDurations: ledger.durations.size > 0,
		readiness: tallies.map(({ trustClass, subject }) => readiness(ledger, trustClass, subject, today)),
		failing,
		failingOnBase: failingOnBase(situation, base),
		baseVerified: base !== null && ledger.state.verified.has(base),
		open: open.slice(0, MOST_FAILURES),
		moreOpen: Math.max(0, open.length - MOST_FAILURES)
	});
}
export { readiness as i, readStanding as n, standingOf as r, STANDING_FILE as t };
