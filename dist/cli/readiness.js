"use strict";
const require_index = require("./index.js");
const require_time = require("./time.js");
const require_plan = require("./plan.js");
const require_canonical = require("./canonical.js");
const require_open_ledger = require("./open-ledger.js");
const require_schemas = require("./schemas.js");
const require_folder_ledger = require("./folder-ledger.js");
const require_failures = require("./failures.js");
const require_summary = require("./summary.js");
const require_settings = require("./settings.js");
const require_dispatch = require("./dispatch2.js");
function ceilingOver({ id, risk }, { trust, isDeclared }) {
	const { stage } = require_settings.withDefaults(trust);
	if (risk === "critical") return `the class ${id} is critical`;
	if (stage === "observe" || stage === "shadow") return `\`trust.stage\` is ${stage}`;
	if (!isDeclared) return "the suites are discovered, and not declared under `checks`";
	return stage === "trusted-bounded" && risk !== "low" ? `the class ${id} is not of low risk` : void 0;
}
function whyShadow({ change }, { readiness }, terms) {
	const classes = require_open_ledger.classesOf(terms.trust);
	const unclassed = change.paths.map(({ path }) => path).filter((path) => !classes.some(({ holds }) => holds(path)));
	const lacking = readiness.filter(({ ready }) => !ready);
	const unready = require_index.unique(lacking.map(({ id }) => id));
	const what = lacking.every(({ subject }) => subject === "prose") ? " for prose" : "";
	if (unclassed.length > 0) return `no class holds ${require_index.listOf(unclassed)}`;
	if (readiness.length === 0) return "the change touches no class";
	const ceiling = readiness.map((touched) => ceilingOver(touched, terms)).find((why) => why !== void 0);
	if (ceiling !== void 0 || unready.length === 0) return ceiling;
	return unready.length > 1 ? `the classes ${require_index.listOf(unready)} are not ready${what}` : `the class ${require_index.listOf(unready)} is not ready${what}`;
}
function isAudited(repository, unit, rate) {
	return Number.parseInt(require_canonical.sha256(`${repository} ${unit}`).slice(0, 8), 16) / 2 ** 32 < rate;
}
function whyFull(plan, { occasion, commit, baseVerified, isUnfinished }, trust) {
	const { "always-full": alwaysFull, "audit-rate": rate } = require_settings.withDefaults(trust);
	const { kind, repository, pullRequest, baseScope } = occasion;
	if (!require_plan.isSufficient(plan.state)) return "the plan needs everything";
	if (isUnfinished) return "the last full run here did not finish, or left no record";
	if (kind === "local") return void 0;
	if (kind === "other") return "this event never skips";
	if (alwaysFull.some((listed) => listed === kind)) return `\`trust.always-full\` lists ${kind}`;
	if (kind === "push" && baseScope !== void 0 && !baseVerified) return "the base is not known to have passed";
	return isAudited(repository, pullRequest ?? commit, rate) ? `this is among the ${require_index.percent(rate)} that are audited` : void 0;
}
function rule(plan, standing, terms) {
	const { stage } = require_settings.withDefaults(terms.trust);
	if (stage === "observe" || stage === "shadow") return {
		stage,
		mode: "full",
		why: `${stage === "observe" ? "Observing" : "Shadow mode"}: everything runs, and the plan is a prediction.`
	};
	const untrusted = whyShadow(plan, standing, terms);
	if (untrusted !== void 0) return {
		stage: "shadow",
		mode: "full",
		why: `Everything runs, since ${untrusted}.`
	};
	const full = whyFull(plan, standing, terms.trust);
	if (full !== void 0) return {
		stage,
		mode: "full",
		why: `Everything runs, since ${full}.`
	};
	return {
		stage,
		mode: "targeted",
		why: `Only the selected checks run: the evidence for ${require_index.listOf(require_index.unique(standing.readiness.map(({ id }) => id)))} allows it.`
	};
}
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
const tally = require_schemas.strictObject({
	trials: require_schemas.number(),
	injected: require_schemas.number().optional(),
	misses: require_schemas.number(),
	bound: require_schemas.number()
});
const readinessSchema = require_schemas.strictObject({
	id: require_schemas.string(),
	risk: require_schemas._enum(require_dispatch.RISKS),
	subject: require_schemas._enum(require_summary.SUBJECTS).optional(),
	ready: require_schemas.boolean(),
	reasons: require_schemas.array(require_schemas.strictObject({
		code: require_schemas._enum(REASON_CODES),
		detail: require_schemas.string()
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
	const misses = trials.filter(require_folder_ledger.isMissed).length;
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
const more = (count, noun = "clean trial") => `It takes ${require_index.plural(count, `more ${noun}`)}.`;
function concerns({ data }, { id, holds }) {
	return data.classes.some((name) => name.startsWith(`${id}@`)) || (data.paths?.some(holds) ?? true);
}
function* drift(state, trials, trustClass, { setup, now }) {
	const changed = [...state.setups].flatMap(([other, ts]) => other === setup ? [] : [ts]).sort().at(-1) ?? "";
	const since = trials.filter((trial) => trial.setup === setup && trial.ts > changed);
	const clean = since.filter((trial) => !require_folder_ledger.isMissed(trial)).length;
	if (clean < TRIALS_AFTER_DRIFT && since.length < trials.length) yield {
		code: "drift",
		detail: `The config or Alibi itself changed. ${more(TRIALS_AFTER_DRIFT - clean)}`
	};
	if (require_open_ledger.dueForReplan(state, setup, now).some((miss) => miss.fate === "repaired" && concerns(miss, trustClass))) yield {
		code: "drift",
		detail: "A repaired miss has not been replanned under this config. The next fold does that."
	};
}
function* blockers(state, trustClass) {
	const open = require_failures.openFailuresOf(state);
	const misses = open.filter(({ topic }) => {
		const miss = state.misses.get(topic);
		return miss && concerns(miss, trustClass);
	});
	const errors = open.filter(({ kind }) => kind === "error");
	const idsOf = (failures) => require_index.listOf(failures.map((failure) => `\`${failure.id}\``));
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
	const { "max-miss-rate": rate, "min-challenged": least } = require_settings.withDefaults(trust);
	if (trials.length === 0) yield {
		code: "no-comparisons",
		detail: `There is no trial yet. It takes a full run of a change to ${subject === "code" ? "product code, whose plan skips a test" : "prose, whose plan skips a check"}.`
	};
	const toBound = cleanTrialsUntil(trials, require_folder_ledger.isMissed, (misses, count) => meetsBound(misses, count, rate));
	if (toBound > 0) yield {
		code: "bound-not-met",
		detail: `The bound on misses is above ${require_index.percent(rate)}. ${more(toBound)}`
	};
	if (challenged < least) yield {
		code: "unchallenged",
		detail: `Too few trials had a real failure to catch: ${challenged} of ${least}. ${more(least - challenged, "challenged trial")} \`alibi calibrate\` makes them.`
	};
	const toStrong = cleanTrialsUntil(trials, require_folder_ledger.isExcused, (excused, count) => excused * 5 <= count);
	if (toStrong > 0) yield {
		code: "oracle-weak",
		detail: `Over a fifth of the trials had a skipped check's failure excused. Fix the flaky checks. ${more(toStrong)}`
	};
}
function* staleness(trials, { clock }, now) {
	if (trials.length === 0) return;
	const ages = trials.filter(({ ranAt }) => [now, clock ?? now].every((time) => require_time.daysBetween(time, ranAt) < 1)).map(({ ranAt }) => require_time.daysBetween(ranAt, now));
	const idle = Math.min(...ages);
	if (idle <= FRESH_DAYS) return;
	yield {
		code: "stale",
		detail: `The last trial ${ages.length > 0 ? `was ${require_index.plural(Math.floor(idle), "day")} ago` : "is dated in the future"}. ${more(1, "trial")}`
	};
}
function readiness({ state, faults }, trustClass, subject, today) {
	const { id, risk, definition } = trustClass;
	const { recent, challenged } = require_folder_ledger.trialsThatCount(state.tallies.get(require_summary.tallyId(definition, subject)));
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
Object.defineProperty(exports, "ceilingOver", {
	enumerable: true,
	get: function() {
		return ceilingOver;
	}
});
Object.defineProperty(exports, "readiness", {
	enumerable: true,
	get: function() {
		return readiness;
	}
});
Object.defineProperty(exports, "readinessSchema", {
	enumerable: true,
	get: function() {
		return readinessSchema;
	}
});
Object.defineProperty(exports, "rule", {
	enumerable: true,
	get: function() {
		return rule;
	}
});
