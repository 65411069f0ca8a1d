"use strict";
const require_index = require("./index.js");
function describeStep(step) {
	return require_index.placeOf(step.label ?? step.node, step.line);
}
function describeChain(chain) {
	const length = chain.reduce((steps, { omitted = 1 }) => steps + omitted, 0);
	return (length > 6 ? [
		...chain.slice(0, 3).map(describeStep),
		`(${length - 5} more)`,
		...chain.slice(-2).map(describeStep)
	] : chain.map(describeStep)).join(" → ");
}
function describeBoundary({ path, line, detail }) {
	return `${require_index.placeOf(path, line)} ${detail}`;
}
function impactReasons({ check, chain }) {
	if (!chain) return [];
	if (chain.length === 1 && chain[0]?.node === check.path) return [{
		code: "changed",
		detail: `${check.path} changed`
	}];
	return [{
		code: "reached",
		detail: chain.length === 1 ? `it uses ${describeChain(chain)}` : describeChain(chain)
	}];
}
function safetyReasons({ assessment, boundaries }) {
	switch (assessment.status) {
		case "COMPLETE_FOR_CHECK":
		case "COMPLETE_WITH_DECLARED_BOUNDARIES": return [];
		case "OPAQUE_BOUNDARY": {
			const open = boundaries.filter(({ state }) => state === "open").map(describeBoundary);
			return (open.length > 0 ? open : ["it depends on something that cannot be traced"]).map((detail) => ({
				code: "open-boundary",
				detail
			}));
		}
		case "INCOMPLETE": return [{
			code: "incomplete",
			detail: "only some of its dependencies are known"
		}];
		case "UNKNOWN": return [{
			code: "incomplete",
			detail: "its dependencies are not known"
		}];
	}
}
function selectionReasons(circumstances, rules, widenings) {
	const reasons = impactReasons(circumstances);
	if (circumstances.failing) reasons.push({
		code: "failing",
		detail: "it is failing now"
	});
	reasons.push(...safetyReasons(circumstances));
	for (const rule of rules) {
		const tags = rule.require?.filter((tag) => circumstances.check.tags?.includes(tag)) ?? [];
		if (tags.length > 0) reasons.push({
			code: "required",
			detail: `the rule ${rule.id} requires ${require_index.listOf(tags)}: ${rule.detail}`
		});
	}
	const [first] = widenings;
	if (first) {
		const others = widenings.length > 1 ? ` (and ${widenings.length - 1} more)` : "";
		reasons.push({
			code: "full-run",
			detail: `${first.detail}${others}`
		});
	}
	return reasons;
}
function skipReasons({ assessment, boundaries }, changedPaths) {
	if (changedPaths === 0) return [{
		code: "no-change",
		detail: "nothing changed"
	}];
	return [{
		code: "not-reached",
		detail: `nothing that it depends on changed (evidence: ${assessment.providers.join(", ")})`
	}, ...boundaries.map((boundary) => ({
		code: boundary.state === "declared" ? "declared-boundary" : "assumption",
		detail: describeBoundary(boundary)
	}))];
}
Object.defineProperty(exports, "describeStep", {
	enumerable: true,
	get: function() {
		return describeStep;
	}
});
Object.defineProperty(exports, "selectionReasons", {
	enumerable: true,
	get: function() {
		return selectionReasons;
	}
});
Object.defineProperty(exports, "skipReasons", {
	enumerable: true,
	get: function() {
		return skipReasons;
	}
});
