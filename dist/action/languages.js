import { r as ECOSYSTEMS } from "./config.js";
import { d as unique, i as groupBy } from "./collections.js";
import { a as globIn, u as negate } from "./glob.js";
import { a as ecosystemOfSuite, i as ecosystemOfSource, n as filesNamedBy, o as ecosystemsOfCommand } from "./matching.js";
import { n as runsTests } from "./check-types.js";
import { n as folderOf, r as foldersUpFrom } from "./paths.js";
function packageGlobs(folder) {
	return [globIn(folder, "**")];
}
function packageFinder(packages, ecosystem) {
	const candidates = packages.filter((found) => ecosystem ? found.ecosystem === ecosystem : !found.sources);
	const folders = new Set((ecosystem || candidates.length > 0 ? candidates : packages).map(({ folder }) => folder));
	return (path) => foldersUpFrom(folderOf(path)).find((folder) => folders.has(folder)) ?? "";
}
function packageDepths(packages) {
	const byFolder = groupBy(packages, ({ folder }) => folder);
	const depths = new Map();
	const needsOf = (folder) => (byFolder.get(folder) ?? []).flatMap(({ needs }) => needs);
	return (start) => {
		const stack = [{
			folder: start,
			isEntered: false
		}];
		for (let top = stack.pop(); top; top = stack.pop()) {
			const { folder, isEntered } = top;
			if (isEntered) depths.set(folder, needsOf(folder).reduce((most, need) => Math.max(most, (depths.get(need) ?? 0) + 1), 0));
			else if (!depths.has(folder)) {
				depths.set(folder, 0);
				stack.push({
					folder,
					isEntered: true
				});
				for (const need of needsOf(folder).reverse()) stack.push({
					folder: need,
					isEntered: false
				});
			}
		}
		return depths.get(start) ?? 0;
	};
}
function unitsOf(suite, config, packages) {
	if (suite.each === "component") return Object.entries(config.components ?? {}).filter(([name]) => suite.only?.includes(name) ?? true).map(([name, { paths }]) => ({
		name,
		paths
	}));
	const ecosystem = ecosystemOfSuite(suite, packages);
	return packages.filter((found) => found.ecosystem === ecosystem).filter(({ folder, listed }) => suite.only?.includes(folder || ".") ?? listed).map((found) => ({
		name: found.name,
		paths: found.sources ?? packageGlobs(found.folder),
		package: found
	}));
}
function ecosystemsInUse(config, tree, packages) {
	if (!config.checks) return new Set(ECOSYSTEMS);
	return new Set(["javascript", ...ecosystemsOfSuites(Object.values(config.checks), config, tree, packages)]);
}
function checkedEcosystems(suites, config, tree, packages) {
	const own = suites.filter((suite) => runsTests(suite) || suite.each === "package");
	const checked = new Set(ecosystemsOfSuites(own, config, tree, packages));
	const hasPackage = packages.some(({ ecosystem }) => ecosystem === "javascript");
	return checked.size === 0 || hasPackage ? checked.add("javascript") : checked;
}
function declaredSources({ suite, unit }, tree) {
	return [[...suite.inputs ?? [], ...negate(suite.exclude ?? [])], unit?.paths ?? []].flatMap((globs) => filesNamedBy(tree, globs)).filter(ecosystemOfSource);
}
function ecosystemsOfCheck(entry, tree) {
	const own = entry.file === void 0 ? entry.unit?.package?.ecosystem : ecosystemOfSource(entry.file);
	if (own !== void 0) return [own];
	const named = ecosystemsOfCommand(entry.suite);
	if (named.length > 0 || entry.file !== void 0) return named;
	return unique(declaredSources(entry, tree).flatMap((path) => ecosystemOfSource(path) ?? []));
}
function ecosystemsOfSuites(suites, config, tree, packages) {
	const ofSuite = (suite) => {
		const components = suite.each === "component" ? unitsOf(suite, config, packages) : [];
		const files = [
			suite.files ?? [],
			suite.inputs ?? [],
			...components.map(({ paths }) => paths)
		].flatMap((globs) => filesNamedBy(tree, globs));
		return [...suite.each === "package" ? [ecosystemOfSuite(suite, packages)] : ecosystemsOfCommand(suite), ...files.map(ecosystemOfSource)];
	};
	const used = new Set(suites.flatMap(ofSuite));
	return ECOSYSTEMS.filter((ecosystem) => used.has(ecosystem));
}
export { unitsOf as a, packageGlobs as c, ecosystemsOfCheck as i, declaredSources as n, packageDepths as o, ecosystemsInUse as r, packageFinder as s, checkedEcosystems as t };
