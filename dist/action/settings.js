const RUN_KINDS = [
	"push",
	"merge-group",
	"fork"
];
function withDefaults(trust = {}) {
	return {
		stage: trust.stage ?? "shadow",
		classes: trust.classes ?? {},
		"max-miss-rate": trust["max-miss-rate"] ?? .05,
		"min-challenged": trust["min-challenged"] ?? 10,
		"audit-rate": trust["audit-rate"] ?? .1,
		"always-full": trust["always-full"] ?? [...RUN_KINDS]
	};
}
export { withDefaults as n, RUN_KINDS as t };
