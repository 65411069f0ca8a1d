"use strict";
const require_paths = require("./paths.js");
const require_providers = require("./providers.js");
const TEMPLATE = /(^|\/)(templates?|tm?pl|generators?|blueprints?|scaffolds?|stubs|snippets)\//;
function dataTest(facts, packages, reader) {
	const roots = new Set(packages.map(({ ecosystem, folder }) => `${ecosystem}/${folder}`));
	return (path, folder) => {
		const language = require_providers.ecosystemOfSource(path);
		if (language === void 0 || language === reader) return !facts.isUnderstood(path);
		const isHeld = (above) => roots.has(`${language}/${above}`) && require_paths.isWithin(folder, above);
		return TEMPLATE.test(require_paths.relativePath(folder, path)) || !require_paths.foldersUpFrom(require_paths.folderOf(path)).some(isHeld);
	};
}
Object.defineProperty(exports, "dataTest", {
	enumerable: true,
	get: function() {
		return dataTest;
	}
});
