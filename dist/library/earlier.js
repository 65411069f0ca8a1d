function hasUnexplainedDeletion(facts, { differences }) {
	return differences.some(({ path, status }) => status === "deleted" && !facts.isAccounted(path));
}
function linkEarlier(facts, link) {
	const boundaries = facts.boundaries.length;
	link();
	facts.boundaries.length = boundaries;
}
export { linkEarlier as n, hasUnexplainedDeletion as t };
