"use strict";
const require_glob = require("./glob.js");
const MOST_PATHS = 3;
const quoted = (path) => JSON.stringify(require_glob.escapeGlob(path));
function repairFor({ skipped, change }, id) {
	const check = skipped.find((candidate) => candidate.id === id);
	const paths = `[${change.paths.slice(0, MOST_PATHS).map(({ path }) => quoted(path)).join(", ")}]`;
	const file = /\.\w+$/.test(check?.path ?? "") && check?.type !== "lint" && check?.type !== "typecheck" && check?.providers.some((provider) => provider !== "config") ? check.path : void 0;
	return file === void 0 ? `checks: { ${check?.suite ?? id}: { inputs: ${paths} } }` : `boundaries: [{ in: ${quoted(file)}, reaches: ${paths}, why: it failed when that changed }]`;
}
Object.defineProperty(exports, "repairFor", {
	enumerable: true,
	get: function() {
		return repairFor;
	}
});
