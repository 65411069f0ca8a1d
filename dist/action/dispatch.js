const DISPATCH_SCHEMA = "alibi.dispatch/1";
const STAGES = [
	"observe",
	"shadow",
	"trusted-bounded",
	"trusted-policy"
];
export { STAGES as n, DISPATCH_SCHEMA as t };
