import { l as relativePath, n as folderOf, o as isWithin, r as foldersUpFrom } from "./paths.js";
import { i as ecosystemOfSource } from "./matching.js";
const TEMPLATE = /(^|\/)(templates?|tm?pl|generators?|blueprints?|scaffolds?|stubs|snippets)\//;
function dataTest(facts, packages, reader) {
	const roots = new Set(packages.map(({ ecosystem, folder }) => `${ecosystem}/${folder}`));
	return (path, folder) => {
		const language = ecosystemOfSource(path);
		if (language === void 0 || language === reader) return !facts.isUnderstood(path);
		const isHeld = (above) => roots.has(`${language}/${above}`) && isWithin(folder, above);
		return TEMPLATE.test(relativePath(folder, path)) || !foldersUpFrom(folderOf(path)).some(isHeld);
	};
}
export { dataTest as t };
