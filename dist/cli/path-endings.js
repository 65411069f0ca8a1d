"use strict";
const require_index = require("./index.js");
const require_paths = require("./paths.js");
function endingFinder(paths) {
	const byName = require_index.once(() => require_index.groupBy(paths, require_paths.nameOf));
	const byEnding = new Map();
	return (written) => {
		const [name = "", ...folders] = written.split("/").reverse();
		let found = byName().get(name) ?? [];
		let [ending, segments] = [name, Math.min(found.length, 1)];
		for (const folder of segments === 0 ? [] : folders) {
			const [candidates, depth] = [found, segments + 1];
			const longer = require_index.ensure(byEnding, ending, () => require_index.groupBy(candidates, (path) => path.split("/").at(-depth))).get(folder);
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
Object.defineProperty(exports, "endingFinder", {
	enumerable: true,
	get: function() {
		return endingFinder;
	}
});
Object.defineProperty(exports, "tellingPaths", {
	enumerable: true,
	get: function() {
		return tellingPaths;
	}
});
