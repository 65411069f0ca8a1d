function isSame(a, b) {
	if (!Array.isArray(a) || !Array.isArray(b)) return a === b;
	return a.length === b.length && a.every((item, index) => isSame(item, b[index]));
}
function probeOf(question, facets, answer) {
	const expected = facets(answer);
	return (world) => isSame(facets(question(world)), expected);
}
const itself = (answer) => answer;
var Reuse = class {
	kept = new WeakMap();
	of(subject, world, work) {
		const earlier = this.kept.get(subject);
		if (earlier?.probes.every((probe) => probe(world))) return earlier.result;
		const answers = new Map();
		const probes = [];
		const result = work((key, question, facets = itself) => {
			if (answers.has(key)) return answers.get(key);
			const answer = question(world);
			answers.set(key, answer);
			probes.push(probeOf(question, facets, answer));
			return answer;
		});
		this.kept.set(subject, {
			probes,
			result
		});
		return result;
	}
};
export { Reuse as t };
