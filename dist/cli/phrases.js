"use strict";
const require_index = require("./index.js");
const require_glob = require("./glob.js");
const require_input = require("./input.js");
const require_time = require("./time.js");
const require_phrases = require("./phrases2.js");
function isPlanned(outcome) {
	return outcome.state !== "NOT_PLANNED";
}
function causesOf(plan, rules) {
	const changed = plan.change.paths.map(({ path }) => path);
	const byRules = plan.rules.filter(({ full, invalidate }) => full || invalidate).map(({ id, invalidate }) => ({
		code: invalidate ? "rule-invalidates" : "rule-full",
		rule: id,
		subjects: require_index.sortedUnique(changed.filter(require_glob.matcher(rules.find((rule) => rule.id === id)?.when.paths ?? [])))
	}));
	const gaps = plan.widenings.filter(({ code }) => code !== "rule-full" && code !== "rule-invalidates");
	const byGaps = [...require_index.groupBy(gaps, ({ code }) => code)].map(([code, alike]) => ({
		code,
		subjects: require_index.sortedUnique(alike.map(({ path, detail }) => path ?? detail)),
		fix: require_index.sortedUnique(alike.flatMap(({ fix }) => fix ?? []))[0]
	}));
	return require_index.sortedBy([...byRules, ...byGaps], causeKey);
}
function causeKey({ code, rule = "" }) {
	return `${code} ${rule}`;
}
function estimateOf({ selected, skipped }, secondsOf) {
	const timesOf = (checks) => checks.flatMap((check) => secondsOf(check) ?? []);
	const sum = (times) => require_time.toMillisecond(require_index.sumOf(times, (time) => time));
	const saved = timesOf(skipped);
	const all = [...saved, ...timesOf(selected)];
	if (all.length === 0) return void 0;
	return {
		savedSeconds: sum(saved),
		totalSeconds: sum(all),
		timedChecks: all.length,
		untimedChecks: selected.length + skipped.length - all.length
	};
}
function outcomeOf({ sha, date, subject }, plan, yardsticks) {
	const { classes, rules, secondsOf } = yardsticks;
	const paths = plan.change.paths.map(({ path }) => path);
	const types = {};
	for (const type of require_input.CHECK_TYPES) {
		const counts = plan.counts[type];
		if (counts) types[type] = {
			available: counts.available,
			skipped: counts.skipped
		};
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
		estimate: estimateOf(plan, secondsOf)
	};
}
const CI_RULE = "alibi:ci-definition";
const CAUSES = {
	"unaccounted-path": {
		title: "Nothing accounts for a changed path",
		fix: "List it under the `inputs` of the checks that use it, or under `policy.inert` if none does. A lockfile is never inert: it shows here when its change cannot be traced."
	},
	"unowned-test": { title: "No suite runs a test" },
	"uncovered-component": { title: "No check covers an affected component" },
	"missing-tag": { title: "A rule requires a tag that no check has" },
	"no-checks": { title: "No checks were found" },
	"unknown-package": { title: "A suite lists a package that was not there" },
	"unreadable-runner-config": { title: "A runner's config cannot be read" },
	"unreadable-manifest": { title: "A manifest cannot be read" },
	"provider-failed": {
		title: "Evidence could not be gathered",
		fix: "Correct what the message names."
	},
	"no-base": {
		title: "The first commit has no parent",
		fix: "None is needed."
	}
};
const describeCause = ({ code, rule, fix }) => {
	if (rule === CI_RULE) return {
		title: "A workflow or the config changed",
		fix: "None is needed. Such a change always runs everything."
	};
	if (rule !== void 0) return {
		title: `The rule ${rule} runs everything`,
		fix: "Narrow its `when`, or have it `require` only the checks that matter."
	};
	const known = CAUSES[code];
	return {
		title: known?.title ?? code,
		fix: known?.fix ?? fix ?? "`alibi plan --head COMMIT --base COMMIT~` tells more."
	};
};
function share(part, whole = 1) {
	return `${whole === 0 ? 0 : Math.floor(100 * part / whole + 1e-9)}%`;
}
function dayOf({ date }) {
	return date.slice(0, 10);
}
function period({ commits }) {
	const [newest, oldest] = [commits[0], commits.at(-1)];
	if (!newest || !oldest) return "";
	return dayOf(oldest) === dayOf(newest) ? `on ${dayOf(newest)}` : `from ${dayOf(oldest)} to ${dayOf(newest)}`;
}
function fullPlans({ full, commits }) {
	return `${require_phrases.count(full)} of ${require_index.plural(commits, "plan")} ${full === 1 ? "was" : "were"} full`;
}
function causeCount({ commits, alone }) {
	return `${require_index.plural(commits, "commit")}${alone === commits ? "" : `, ${require_phrases.count(alone)} with no other cause`}`;
}
function timeSaved(estimate) {
	if (!estimate) return "No time is estimated, since the ledger has no durations. One `alibi run` records them.";
	const { savedSeconds, totalSeconds, timedChecks, untimedChecks } = estimate;
	const cover = untimedChecks === 0 ? "" : ` ${require_phrases.count(untimedChecks)} of ${require_index.plural(timedChecks + untimedChecks, "check run")} have none, and count as no time.`;
	return `Estimated time saved: ${require_phrases.duration(savedSeconds)} of ${require_phrases.duration(totalSeconds)}, by the ledger's recorded durations.${cover}`;
}
function unclassedNote({ classes, unclassed }) {
	if (classes.length === 0) return "No class is declared, and only a class under `trust.classes` can earn the right to skip.";
	return unclassed === 0 ? void 0 : `${require_index.plural(unclassed, "commit")} had a path in no class, and would have run in full.`;
}
const CAVEAT = "These are plans, and no check was run. `alibi calibrate` shows whether they catch faults.";
Object.defineProperty(exports, "CAVEAT", {
	enumerable: true,
	get: function() {
		return CAVEAT;
	}
});
Object.defineProperty(exports, "causeCount", {
	enumerable: true,
	get: function() {
		return causeCount;
	}
});
Object.defineProperty(exports, "causeKey", {
	enumerable: true,
	get: function() {
		return causeKey;
	}
});
Object.defineProperty(exports, "dayOf", {
	enumerable: true,
	get: function() {
		return dayOf;
	}
});
Object.defineProperty(exports, "describeCause", {
	enumerable: true,
	get: function() {
		return describeCause;
	}
});
Object.defineProperty(exports, "fullPlans", {
	enumerable: true,
	get: function() {
		return fullPlans;
	}
});
Object.defineProperty(exports, "isPlanned", {
	enumerable: true,
	get: function() {
		return isPlanned;
	}
});
Object.defineProperty(exports, "outcomeOf", {
	enumerable: true,
	get: function() {
		return outcomeOf;
	}
});
Object.defineProperty(exports, "period", {
	enumerable: true,
	get: function() {
		return period;
	}
});
Object.defineProperty(exports, "share", {
	enumerable: true,
	get: function() {
		return share;
	}
});
Object.defineProperty(exports, "timeSaved", {
	enumerable: true,
	get: function() {
		return timeSaved;
	}
});
Object.defineProperty(exports, "unclassedNote", {
	enumerable: true,
	get: function() {
		return unclassedNote;
	}
});
