import { i as groupBy, o as memoizedBy, r as ensure, s as once, t as append } from "./collections.js";
import { r as listOf } from "./words.js";
import { n as folderOf, r as foldersUpFrom } from "./paths.js";
import { i as isFileNode } from "./input.js";
import { a as globIn, d as negatedGlobs, f as positiveGlobs, l as matcher, o as indexByGlobs, s as isCatchAll, u as negate } from "./glob.js";
import { c as isTracedToCommands, i as ecosystemOfSource, n as filesNamedBy, t as filesMatching } from "./matching.js";
import { c as packageGlobs, r as ecosystemsInUse } from "./languages.js";
function componentImpacts(input, graph, reach) {
	const componentsAt = indexByGlobs(input.graph.components, ({ paths }) => paths);
	const isInert = matcher(input.policy.inert);
	const changedIn = new Map();
	for (const [id, { distance }] of reach) {
		if (!isFileNode(id) || isInert(id)) continue;
		for (const component of componentsAt(id)) {
			const changed = ensure(changedIn, component, () => []);
			if (distance === 0) changed.push(id);
		}
	}
	const checked = new Set();
	const note = ({ to }) => checked.add(to);
	input.catalog.checks.forEach(({ uses }) => uses.forEach(note));
	const reachesCheck = (paths) => paths.some((path) => checked.has(path)) || [...graph.reach(paths).keys()].some((id) => checked.has(id));
	const filesByComponent = once(() => {
		const files = new Map();
		for (const { id } of input.graph.nodes) if (isFileNode(id)) for (const component of componentsAt(id)) append(files, component, id);
		return files;
	});
	const isCovered = (component, changed) => {
		if (changed.length === 0 && !component.declared) return true;
		if (reachesCheck(changed.filter((path) => graph.has(path)))) return true;
		if (reachesCheck(filesByComponent().get(component) ?? [])) return true;
		return changed.length > 0 && changed.every((path) => reachesCheck([path]));
	};
	return input.graph.components.flatMap((component) => {
		const changed = changedIn.get(component);
		return changed ? [{
			component,
			changed,
			covered: isCovered(component, changed)
		}] : [];
	});
}
function holdsIn(edge, phase) {
	return phase === void 0 || edge.phase === void 0 || edge.phase === phase;
}
function carries(edge, distance, phase) {
	return holdsIn(edge, phase) && (distance === 0 || !edge.direct);
}
var ReverseGraph = class {
	nodes = new Map();
	dependents = new Map();
	areasAt;
	constructor(nodes) {
		for (const node of nodes) {
			this.nodes.set(node.id, node);
			for (const edge of node.uses) append(this.dependents, edge.to, {
				id: node.id,
				edge
			});
		}
		this.areasAt = indexByGlobs(nodes.filter(({ paths }) => paths), ({ paths }) => paths ?? []);
	}
	doubtAbout(path) {
		return this.nodes.get(path)?.doubt;
	}
	has(id) {
		return this.nodes.has(id);
	}
	accountsFor(path) {
		const node = this.nodes.get(path);
		return [...node ? [node] : [], ...this.areasAt(path)].some(({ accounts }) => accounts !== false);
	}
	reach(paths, phase) {
		const reach = new Map();
		for (const path of paths) reach.set(path, { distance: 0 });
		for (const [id, arrival] of reach) {
			const distance = arrival.distance + 1;
			const opening = distance === 20 ? id : arrival.opening;
			for (const { id: next, edge } of this.dependents.get(id) ?? []) if (carries(edge, arrival.distance, phase) && !reach.has(next)) reach.set(next, {
				distance,
				edge,
				opening
			});
			if (!isFileNode(id)) continue;
			for (const area of this.areasAt(id)) if (!reach.has(area.id)) reach.set(area.id, {
				distance,
				edge: {
					to: id,
					kind: "includes"
				},
				opening
			});
		}
		return reach;
	}
	chainTo(check, reach) {
		let nearest;
		for (const edge of check.uses) {
			const distance = reach.get(edge.to)?.distance;
			if (distance === void 0 || !carries(edge, distance, check.phase)) continue;
			if (!nearest || distance < nearest.distance) nearest = {
				id: edge.to,
				distance
			};
		}
		if (!nearest) return void 0;
		const omitted = nearest.distance + 1 - 40;
		if (omitted <= 1) return this.stepsTo(nearest.id, reach, 1e400);
		return [
			...this.stepsTo(reach.get(nearest.id)?.opening, reach, 20),
			{
				node: "//omitted",
				label: `(${omitted} more)`,
				kind: "lead to",
				omitted
			},
			...this.stepsTo(nearest.id, reach, 20)
		];
	}
	stepsTo(last, reach, most) {
		const steps = [];
		for (let id = last; id !== void 0 && steps.length < most;) {
			const edge = reach.get(id)?.edge;
			steps.push({
				node: id,
				label: this.nodes.get(id)?.label,
				kind: edge?.kind,
				line: edge?.line
			});
			id = edge?.to;
		}
		return steps.reverse();
	}
};
const CONFIG_PROVIDER = {
	id: "config",
	version: "1"
};
function declaredAreas(facts, name, globs, folder = "") {
	const exclusions = negate(negatedGlobs(globs));
	return [false, true].flatMap((catchAll) => {
		const part = positiveGlobs(globs).filter((glob) => isCatchAll(glob, folder) === catchAll);
		return part.length === 0 ? [] : [facts.area(`${name}${catchAll ? "/any" : ""}`, listOf(part), [...part, ...exclusions], { guess: catchAll })];
	});
}
function surroundings({ facts, tree, isInert }, folder, { sources, ecosystem }) {
	return facts.group(`surroundings/${ecosystem}/${folder}`, `the files in ${folder || "the root folder"}`, (id) => {
		const isLinked = (path) => facts.isUnderstood(path) && (sources !== void 0 || isTracedToCommands(path));
		for (const to of tree.filesIn(folder)) if (!isInert(to) && !isLinked(to)) facts.depend(id, {
			to,
			kind: "includes"
		}, {
			guess: true,
			passive: true
		});
	});
}
const packagesByPlace = memoizedBy((packages) => groupBy(packages, ({ ecosystem, folder }) => `${ecosystem}/${folder}`));
function packageDependency({ facts, packages, tree, isInert }, start, ecosystem) {
	const unlinked = [];
	const nodeOf = (folder) => {
		const [found] = packagesByPlace(packages).get(`${ecosystem}/${folder}`) ?? [];
		return facts.group(`package/${ecosystem}/${folder}`, `the package ${found?.name ?? folder}`, (id) => {
			for (const to of tree.filesUnder(folder)) if (!(isInert(to) && folderOf(to) === folder) && !facts.isTestSide(to.slice(folder.length))) facts.depend(id, {
				to,
				kind: "includes"
			}, {
				guess: true,
				passive: true
			});
			unlinked.push({
				id,
				needs: found?.needs ?? []
			});
		});
	};
	const node = nodeOf(start);
	for (const { id, needs } of unlinked) for (const need of needs) facts.depend(id, {
		to: nodeOf(need),
		kind: "needs"
	});
	return node;
}
function unitNodes(declarations, { check, suite, providers }, unit) {
	const found = unit.package;
	if (found?.sources && found.ecosystem && providers.has(found.ecosystem)) return [];
	const globs = [...unit.paths, ...negate(suite.exclude ?? [])];
	const own = declarations.facts.area(`unit/${check.id}`, `the files of ${unit.name}`, globs, { guess: true });
	if (!found) return [own];
	return [
		own,
		...foldersUpFrom(found.folder).slice(found.sources ? 0 : 1).map((folder) => surroundings(declarations, folder, found)),
		...found.needs.map((folder) => packageDependency(declarations, folder, found.ecosystem))
	];
}
function inputGlobs({ inputs = [], exclude = [], files }) {
	return files ? inputs : [...inputs, ...negate(exclude)];
}
function linkChecks(declarations, catalog) {
	const { facts } = declarations;
	const inputsBySuite = new Map();
	for (const entry of catalog.entries) {
		const { check, suite, file, unit } = entry;
		const declared = [...ensure(inputsBySuite, suite, () => declaredAreas(facts, `inputs/${check.suite}`, inputGlobs(suite), suite.cwd)), ...unit ? unitNodes(declarations, entry, unit) : []];
		if (file !== void 0) check.uses.push(facts.target({
			to: file,
			kind: "is"
		}));
		for (const to of declared) check.uses.push(facts.target({
			to,
			kind: "declares"
		}, { passive: true }));
		if (declared.length > 0) entry.providers.add(CONFIG_PROVIDER.id);
	}
}
function linkLanguages(facts, name, files) {
	const languages = [...groupBy(files, ecosystemOfSource)].filter(([ecosystem]) => ecosystem !== void 0);
	if (languages.length < 2) return;
	for (const [ecosystem, sources] of languages) {
		const code = facts.group(`component-code/${name}/${ecosystem}`, `the ${ecosystem} code of ${name}`);
		for (const to of sources) if (!facts.isTestSide(to)) facts.depend(code, {
			to,
			kind: "includes"
		}, {
			guess: true,
			passive: true
		});
		for (const path of languages.flatMap(([other, paths]) => other === ecosystem ? [] : paths)) facts.depend(path, {
			to: code,
			kind: "may use"
		}, { passive: true });
	}
}
function linkComponents({ facts, config, tree, isInert }) {
	const components = Object.entries(config.components ?? {}).map(([name, { paths, needs = [] }]) => {
		const files = filesMatching(tree, paths).filter((path) => !isInert(path));
		return {
			name,
			needs,
			paths,
			files,
			opaque: files.filter((path) => !facts.isAccounted(path))
		};
	});
	const whole = (name) => facts.group(`component/${name}`, `the component ${name}`);
	for (const { name, needs, paths, files, opaque } of components) {
		const named = new Set(filesNamedBy(tree, paths));
		const shared = facts.group(`component-needs/${name}`, `what ${name} needs`);
		for (const need of needs) facts.depend(shared, {
			to: whole(need),
			kind: "needs"
		}, { passive: true });
		for (const to of opaque) facts.depend(shared, {
			to,
			kind: "includes",
			direct: true
		}, { guess: !named.has(to) });
		linkLanguages(facts, name, files);
		for (const path of files) {
			facts.depend(path, {
				to: shared,
				kind: "belongs to"
			});
			if (!facts.isTestSide(path)) facts.depend(whole(name), {
				to: path,
				kind: "includes"
			}, { guess: true });
		}
	}
}
function componentsOf({ config, tree, packages }) {
	const declared = Object.entries(config.components ?? {}).map(([id, { paths, risk }]) => ({
		id,
		paths,
		risk,
		declared: true
	}));
	const used = ecosystemsInUse(config, tree, packages);
	const folders = new Set(packages.filter(({ ecosystem }) => !ecosystem || used.has(ecosystem)).map(({ folder }) => folder));
	const globs = new Map([...folders].map((folder) => [folder, packageGlobs(folder)]));
	for (const folder of folders) {
		const parent = foldersUpFrom(folder).slice(1).find((above) => folders.has(above));
		if (parent !== void 0) globs.get(parent)?.push(`!${globIn(folder, "**")}`);
	}
	return [...declared, ...[...globs].map(([folder, paths]) => ({
		id: folder ? `./${folder}` : ".",
		paths
	}))];
}
export { linkChecks as a, holdsIn as c, inputGlobs as i, componentImpacts as l, componentsOf as n, linkComponents as o, declaredAreas as r, ReverseGraph as s, CONFIG_PROVIDER as t };
