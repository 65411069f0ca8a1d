"use strict";
const require_index = require("./index.js");
const require_glob = require("./glob.js");
const require_input = require("./input.js");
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
			for (const edge of node.uses) require_index.append(this.dependents, edge.to, {
				id: node.id,
				edge
			});
		}
		this.areasAt = require_glob.indexByGlobs(nodes.filter(({ paths }) => paths), ({ paths }) => paths ?? []);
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
			if (!require_input.isFileNode(id)) continue;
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
Object.defineProperty(exports, "ReverseGraph", {
	enumerable: true,
	get: function() {
		return ReverseGraph;
	}
});
Object.defineProperty(exports, "holdsIn", {
	enumerable: true,
	get: function() {
		return holdsIn;
	}
});
