import { i as sha256 } from "./canonical.js";
import { d as unique } from "./collections.js";
import { i as isSufficient } from "./counts.js";
import { i as percent, r as listOf } from "./words.js";
import { u as classesOf } from "./trials.js";
import { n as withDefaults } from "./settings.js";
function ceilingOver({ id, risk }, { trust, isDeclared }) {
	const { stage } = withDefaults(trust);
	if (risk === "critical") return `the class ${id} is critical`;
	if (stage === "observe" || stage === "shadow") return `\`trust.stage\` is ${stage}`;
	if (!isDeclared) return "the suites are discovered, and not declared under `checks`";
	return stage === "trusted-bounded" && risk !== "low" ? `the class ${id} is not of low risk` : void 0;
}
function whyShadow({ change }, { readiness }, terms) {
	const classes = classesOf(terms.trust);
	const unclassed = change.paths.map(({ path }) => path).filter((path) => !classes.some(({ holds }) => holds(path)));
	const lacking = readiness.filter(({ ready }) => !ready);
	const unready = unique(lacking.map(({ id }) => id));
	const what = lacking.every(({ subject }) => subject === "prose") ? " for prose" : "";
	if (unclassed.length > 0) return `no class holds ${listOf(unclassed)}`;
	if (readiness.length === 0) return "the change touches no class";
	const ceiling = readiness.map((touched) => ceilingOver(touched, terms)).find((why) => why !== void 0);
	if (ceiling !== void 0 || unready.length === 0) return ceiling;
	return unready.length > 1 ? `the classes ${listOf(unready)} are not ready${what}` : `the class ${listOf(unready)} is not ready${what}`;
}
function isAudited(repository, unit, rate) {
	return Number.parseInt(sha256(`${repository} ${unit}`).slice(0, 8), 16) / 2 ** 32 < rate;
}
function whyFull(plan, { occasion, commit, baseVerified, isUnfinished }, trust) {
	const { "always-full": alwaysFull, "audit-rate": rate } = withDefaults(trust);
	const { kind, repository, pullRequest, baseScope } = occasion;
	if (!isSufficient(plan.state)) return "the plan needs everything";
	if (isUnfinished) return "the last full run here did not finish, or left no record";
	if (kind === "local") return void 0;
	if (kind === "other") return "this event never skips";
	if (alwaysFull.some((listed) => listed === kind)) return `\`trust.always-full\` lists ${kind}`;
	if (kind === "push" && baseScope !== void 0 && !baseVerified) return "the base is not known to have passed";
	return isAudited(repository, pullRequest ?? commit, rate) ? `this is among the ${percent(rate)} that are audited` : void 0;
}
function rule(plan, standing, terms) {
	const { stage } = withDefaults(terms.trust);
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
		why: `Only the selected checks run: the evidence for ${listOf(unique(standing.readiness.map(({ id }) => id)))} allows it.`
	};
}
export { rule as n, ceilingOver as t };
