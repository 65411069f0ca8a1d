const STATIC_TYPES = ["lint", "typecheck"];
const NOT_TESTS = [
	...STATIC_TYPES,
	"build",
	"compiler",
	"docs",
	"release"
];
function runsTests({ type }) {
	return !NOT_TESTS.includes(type);
}
export { runsTests as n, STATIC_TYPES as t };
