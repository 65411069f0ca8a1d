const DISPATCH_SCHEMA = "alibi.dispatch/1";
const STAGES = [
	"observe",
	"shadow",
	"trusted-bounded",
	"trusted-policy"
];
const RISKS = [
	"low",
	"normal",
	"critical"
];
export { RISKS as n, STAGES as r, DISPATCH_SCHEMA as t };
