import { r as ensure, s as once, t as append } from "./collections.js";
import { l as matcher, o as indexByGlobs } from "./glob.js";
import { s as isFileNode } from "./findings.js";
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
export { holdsIn as n, componentImpacts as r, ReverseGraph as t };
