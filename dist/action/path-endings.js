import { i as groupBy, r as ensure, s as once } from "./collections.js";
import { c as nameOf } from "./paths.js";
function endingFinder(paths) {
	const byName = once(() => groupBy(paths, nameOf));
	const byEnding = new Map();
	return (written) => {
		const [name = "", ...folders] = written.split("/").reverse();
		let found = byName().get(name) ?? [];
		let [ending, segments] = [name, Math.min(found.length, 1)];
		for (const folder of segments === 0 ? [] : folders) {
			const [candidates, depth] = [found, segments + 1];
			const longer = ensure(byEnding, ending, () => groupBy(candidates, (path) => path.split("/").at(-depth))).get(folder);
			if (!longer) break;
			[found, ending, segments] = [
				longer,
				`${folder}/${ending}`,
				depth
			];
		}
		return {
			paths: found,
			segments
		};
	};
}
function tellingPaths({ paths, segments }) {
	return segments > 1 ? paths : paths.filter((path) => !path.includes("/"));
}
export { tellingPaths as n, endingFinder as t };
