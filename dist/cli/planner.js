"use strict";
const require_index = require("./index.js");
const require_glob = require("./glob.js");
const require_input = require("./input.js");
const require_counts = require("./counts.js");
const require_graph = require("./graph.js");
let node_crypto = require("node:crypto");
const require_canonical = require("./canonical.js");
const require_plan = require("./plan.js");
const require_reasons = require("./reasons.js");
function componentImpacts(input, graph, reach) {
	const componentsAt = require_glob.indexByGlobs(input.graph.components, ({ paths }) => paths);
	const isInert = require_glob.matcher(input.policy.inert);
	const changedIn = new Map();
	for (const [id, { distance }] of reach) {
		if (!require_input.isFileNode(id) || isInert(id)) continue;
		for (const component of componentsAt(id)) {
			const changed = require_index.ensure(changedIn, component, () => []);
			if (distance === 0) changed.push(id);
		}
	}
	const checked = new Set();
	const note = ({ to }) => checked.add(to);
	input.catalog.checks.forEach(({ uses }) => uses.forEach(note));
	const reachesCheck = (paths) => paths.some((path) => checked.has(path)) || [...graph.reach(paths).keys()].some((id) => checked.has(id));
	const filesByComponent = require_index.once(() => {
		const files = new Map();
		for (const { id } of input.graph.nodes) if (require_input.isFileNode(id)) for (const component of componentsAt(id)) require_index.append(files, component, id);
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
function fail(place, message) {
	throw new require_index.InvalidInputError(`${place}: ${message}`);
}
function distinct(place, ids) {
	const known = new Set(ids);
	if (known.size === ids.length) return known;
	const index = ids.findIndex((id) => !known.delete(id));
	return fail(`${place}[${index}]`, `"${ids[index]}" appears twice. Give each entry once.`);
}
function refer(place, ids, known, list) {
	const unknown = ids?.find((id) => !known.has(id));
	if (unknown !== void 0) fail(place, `"${unknown}" is not in ${list}. Add it there, or drop the reference.`);
}
function idsOf(items) {
	return items.map(({ id }) => id);
}
function checkConsistency(input) {
	const { change, graph, catalog, assessments, policy } = input;
	distinct("change.paths", change.paths.map(({ path }) => path));
	distinct("policy.rules", idsOf(policy.rules));
	const providers = distinct("providers", idsOf(input.providers));
	const nodes = distinct("graph.nodes", idsOf(graph.nodes));
	const components = distinct("graph.components", idsOf(graph.components));
	const boundaries = distinct("graph.boundaries", idsOf(graph.boundaries));
	const checks = distinct("catalog.checks", idsOf(catalog.checks));
	const assessed = distinct("assessments", assessments.map(({ check }) => check));
	const isDangling = ({ to }) => !nodes.has(to);
	const checkEdges = (place, users) => users.forEach(({ uses }, index) => {
		const dangling = uses.find(isDangling);
		if (dangling) refer(`${place}[${index}].uses`, [dangling.to], nodes, "graph.nodes");
	});
	checkEdges("graph.nodes", graph.nodes);
	checkEdges("catalog.checks", catalog.checks);
	refer("failing", input.failing, checks, "catalog.checks");
	refer("catalog.checks", [...checks], assessed, "assessments");
	const open = new Set(idsOf(graph.boundaries.filter(({ state }) => state === "open")));
	assessments.forEach((assessment, index) => {
		const place = `assessments[${index}]`;
		refer(`${place}.check`, [assessment.check], checks, "catalog.checks");
		refer(`${place}.providers`, assessment.providers, providers, "providers");
		refer(`${place}.boundaries`, assessment.boundaries, boundaries, "graph.boundaries");
		if (!assessment.status.startsWith("COMPLETE")) return;
		if (assessment.providers.length === 0) fail(place, "is complete but names no provider. Name its source.");
		if (assessment.boundaries?.some((id) => open.has(id))) fail(place, "is complete but has an open boundary. Use OPAQUE_BOUNDARY.");
	});
	policy.rules.forEach((rule, index) => {
		const place = `policy.rules[${index}]`;
		refer(`${place}.when.components`, rule.when.components, components, "graph.components");
		if (!rule.full && !rule.invalidate && !rule.require?.length) fail(place, "does nothing. Give it require, full or invalidate.");
	});
	for (const [place, part] of [["graph", graph], ["catalog", catalog]]) if (part.complete && part.gaps?.length) fail(place, "is complete but has gaps. Set complete to false.");
}
const STRETCH = 200;
var LongList = class {
	items;
	inKeyOrder;
	constructor(items, inKeyOrder) {
		this.items = items;
		this.inKeyOrder = inKeyOrder;
	}
	writeTo(hashes) {
		write(hashes, "[");
		for (let at = 0; at < this.items.length; at += STRETCH) {
			const stretch = this.items.slice(at, at + STRETCH);
			if (at > 0) write(hashes, ",");
			write(hashes, JSON.stringify(this.inKeyOrder ? stretch.map(this.inKeyOrder) : stretch).slice(1, -1));
		}
		write(hashes, "]");
	}
};
function write(hashes, text) {
	for (const hash of hashes) hash.update(text);
}
function writeCanonical(hashes, value, also) {
	if (value instanceof LongList) return value.writeTo(hashes);
	if (!require_index.isRecord(value)) return write(hashes, require_canonical.canonicalJson(value));
	const keys = Object.keys(value).filter((key) => value[key] !== void 0);
	write(hashes, "{");
	for (const [index, key] of keys.sort().entries()) {
		write(hashes, `${index > 0 ? "," : ""}${JSON.stringify(key)}:`);
		const own = also?.get(key);
		writeCanonical(own ? [...hashes, own] : hashes, value[key]);
	}
	write(hashes, "}");
}
const edgeInKeyOrder = ({ direct, kind, line, phase, to }) => ({
	direct,
	kind,
	line,
	phase,
	to
});
function withEdgesInKeyOrder(user) {
	return {
		...user,
		uses: user.uses.map(edgeInKeyOrder)
	};
}
function identitiesOf(input) {
	const [whole, catalog] = [(0, node_crypto.createHash)("sha256"), (0, node_crypto.createHash)("sha256")];
	const marked = {
		...input,
		graph: {
			...input.graph,
			nodes: new LongList(input.graph.nodes, withEdgesInKeyOrder)
		},
		catalog: {
			...input.catalog,
			checks: new LongList(input.catalog.checks, withEdgesInKeyOrder)
		},
		assessments: new LongList(input.assessments)
	};
	writeCanonical([whole], marked, new Map([["catalog", catalog]]));
	return {
		change: require_canonical.identityOf(input.change),
		input: whole.digest("hex"),
		catalog: catalog.digest("hex"),
		policy: require_canonical.identityOf(input.policy),
		providers: require_canonical.identityOf(input.providers)
	};
}
function checkInKeyOrder(check) {
	const { boundaries, completeness, id, path, reasons, suite, type } = check;
	return {
		boundaries,
		chain: check.chain?.map(({ kind, label, line, node, omitted }) => ({
			kind,
			label,
			line,
			node,
			omitted
		})),
		completeness,
		id,
		path,
		providers: "providers" in check ? check.providers : void 0,
		reasons,
		suite,
		type
	};
}
function sealedPlan(body) {
	const hash = (0, node_crypto.createHash)("sha256");
	const [selected, skipped] = [new LongList(body.selected, checkInKeyOrder), new LongList(body.skipped, checkInKeyOrder)];
	writeCanonical([hash], {
		...body,
		selected,
		skipped
	});
	return {
		...body,
		id: hash.digest("hex")
	};
}
const FEW = 8;
function optionalSet(values) {
	return values?.length ? require_index.sortedUnique(values) : void 0;
}
function byId(items, normalizeItem = (item) => item) {
	return items.map(normalizeItem).sort((a, b) => require_index.compareText(a.id, b.id));
}
function compareEdges(a, b) {
	return require_index.compareText(a.to, b.to) || (a.line ?? 1e400) - (b.line ?? 1e400) || require_index.compareText(a.kind, b.kind) || require_index.compareText(a.phase ?? "", b.phase ?? "") || Number(a.direct ?? -1) - Number(b.direct ?? -1);
}
function sortedEdges(edges) {
	return edges.length > FEW ? edges.toSorted(compareEdges) : insertionSort(edges.slice());
}
function insertionSort(edges) {
	for (let end = 1, edge = edges[end]; edge; edge = edges[++end]) {
		let at = end;
		for (; at > 0 && compareEdges(edges[at - 1] ?? edge, edge) > 0; at--) edges[at] = edges[at - 1] ?? edge;
		edges[at] = edge;
	}
	return edges;
}
function sortedGaps(gaps) {
	return gaps?.length ? require_index.sortedBy(gaps, require_canonical.canonicalJson) : void 0;
}
function normalize(input) {
	const { change, graph, catalog, policy } = input;
	return {
		schema: input.schema,
		change: {
			...change,
			paths: require_index.sortedBy(change.paths, ({ path }) => path).map((changed) => ({
				...changed,
				regions: changed.regions?.toSorted((a, b) => a.start - b.start || a.end - b.end),
				risk: optionalSet(changed.risk),
				owners: optionalSet(changed.owners)
			}))
		},
		providers: byId(input.providers),
		graph: {
			complete: graph.complete,
			gaps: sortedGaps(graph.gaps),
			nodes: byId(graph.nodes, (node) => ({
				accounts: node.accounts === false ? false : void 0,
				doubt: node.doubt,
				id: node.id,
				label: node.label,
				paths: optionalSet(node.paths),
				uses: sortedEdges(node.uses)
			})),
			components: byId(graph.components, (component) => ({
				...component,
				paths: require_index.sortedUnique(component.paths),
				risk: optionalSet(component.risk),
				declared: component.declared || void 0
			})),
			boundaries: byId(graph.boundaries)
		},
		catalog: {
			complete: catalog.complete,
			gaps: sortedGaps(catalog.gaps),
			checks: byId(catalog.checks, ({ id, path, phase, suite, tags, type, uses }) => ({
				id,
				path,
				phase,
				suite,
				tags: optionalSet(tags),
				type,
				uses: sortedEdges(uses)
			}))
		},
		assessments: require_index.sortedBy(input.assessments, ({ check }) => check).map((assessment) => ({
			boundaries: optionalSet(assessment.boundaries),
			check: assessment.check,
			providers: require_index.sortedUnique(assessment.providers),
			status: assessment.status
		})),
		policy: {
			inert: require_index.sortedUnique(policy.inert),
			rules: byId(policy.rules, ({ id, when, require: require$2, full, invalidate }) => ({
				id,
				when: {
					paths: optionalSet(when.paths),
					components: optionalSet(when.components),
					risk: optionalSet(when.risk),
					owners: optionalSet(when.owners)
				},
				require: optionalSet(require$2),
				full: full || void 0,
				invalidate: invalidate || void 0
			}))
		},
		failing: require_index.sortedUnique(input.failing)
	};
}
function matchRules(rules, changed, affected) {
	const paths = changed.map(({ path }) => path);
	const components = affected.map(({ id }) => id);
	const risks = require_index.sortedUnique([...changed, ...affected].flatMap(({ risk }) => risk ?? []));
	const owners = require_index.sortedUnique(changed.flatMap((path) => path.owners ?? []));
	return rules.flatMap(({ id, when, require: require$1, full, invalidate }) => {
		const wantedOwners = when.owners?.map((owner) => owner.toLowerCase());
		const dimensions = [
			{
				says: "the change touches",
				hits: when.paths && paths.filter(require_glob.matcher(when.paths))
			},
			{
				says: "the change affects",
				hits: when.components?.filter((name) => components.includes(name))
			},
			{
				says: "the change carries the risk",
				hits: when.risk?.filter((risk) => risks.includes(risk))
			},
			{
				says: "changed files belong to",
				hits: wantedOwners && owners.filter((owner) => wantedOwners.includes(owner.toLowerCase()))
			}
		].flatMap(({ says, hits }) => hits ? [{
			says,
			hits
		}] : []);
		if (dimensions.some(({ hits }) => hits.length === 0)) return [];
		return [{
			id,
			detail: dimensions.map(({ says, hits }) => `${says} ${require_index.listOf(hits)}`).join(", and ") || "it applies to every change",
			require: require$1,
			full,
			invalidate
		}];
	});
}
function gapsOf(part, unnamed) {
	return part.complete ? [] : part.gaps ?? [unnamed];
}
function unaccounted(path, doubt) {
	const gap = {
		code: "unaccounted-path",
		path
	};
	if (doubt !== void 0) return {
		...gap,
		detail: doubt
	};
	return {
		...gap,
		detail: `Nothing shows what depends on ${path}.`,
		fix: "List it under the `inputs` of the checks that use it, or under `policy.inert` if none does."
	};
}
function unknownImpact({ change, graph, policy }, reverse) {
	const isInert = require_glob.matcher(policy.inert);
	const gaps = gapsOf(graph, {
		code: "graph-incomplete",
		detail: "The dependency graph is incomplete."
	});
	return [
		...change.base === null && !gaps.some(({ code }) => code === "no-base") ? [{
			code: "no-base",
			detail: "There is no base to compare with."
		}] : [],
		...gaps,
		...change.paths.filter(({ path }) => !reverse.accountsFor(path) && !isInert(path)).map(({ path }) => unaccounted(path, reverse.doubtAbout(path)))
	];
}
function missingChecks({ catalog }, impacts, rules) {
	const tags = new Set(catalog.checks.flatMap((check) => check.tags ?? []));
	return [
		...gapsOf(catalog, {
			code: "catalog-incomplete",
			detail: "The catalog of checks is incomplete."
		}),
		...impacts.filter(({ covered }) => !covered).map(({ component }) => ({
			code: "uncovered-component",
			detail: `The component ${component.id} is affected, and no check covers it.`,
			fix: "Add a check whose `inputs` include its files, or list them under `policy.inert`."
		})),
		...rules.flatMap((rule) => (rule.require ?? []).filter((tag) => !tags.has(tag)).map((tag) => ({
			code: "missing-tag",
			detail: `The rule ${rule.id} requires the tag ${tag}, and no check has it.`,
			fix: `Add \`tags: [${tag}]\` to a check.`
		})))
	];
}
function findWidenings(input, reverse, impacts, rules) {
	const insufficient = [...missingChecks(input, impacts, rules), ...rules.filter(({ invalidate }) => invalidate).map(({ id, detail }) => ({
		code: "rule-invalidates",
		detail: `The rule ${id} says that no check is enough: ${detail}.`
	}))];
	const full = [...rules.filter((rule) => rule.full).map(({ id, detail }) => ({
		code: "rule-full",
		detail: `The rule ${id} asks for a full run: ${detail}.`
	})), ...unknownImpact(input, reverse)];
	return [...insufficient.map((gap) => ({
		...gap,
		effect: "insufficient"
	})), ...full.map((gap) => ({
		...gap,
		effect: "full"
	}))];
}
function stateOf(widenings, selected) {
	if (widenings.some(({ effect }) => effect === "insufficient")) return "INSUFFICIENT_EVIDENCE";
	if (widenings.length > 0) return "FULL_VERIFICATION_REQUIRED";
	return selected.some(({ reasons }) => reasons[0]?.code === "required") ? "SUFFICIENT_BROADENED" : "SUFFICIENT_TARGETED";
}
function circumstancesOf(input, graph, reachIn) {
	const assessments = new Map(input.assessments.map((assessment) => [assessment.check, assessment]));
	const boundaries = new Map(input.graph.boundaries.map((boundary) => [boundary.id, boundary]));
	const failing = new Set(input.failing);
	return input.catalog.checks.map((check) => {
		const assessment = assessments.get(check.id) ?? {
			check: check.id,
			status: "UNKNOWN",
			providers: []
		};
		return {
			check,
			assessment,
			boundaries: (assessment.boundaries ?? []).flatMap((id) => boundaries.get(id) ?? []),
			chain: graph.chainTo(check, reachIn(check.phase)),
			failing: failing.has(check.id)
		};
	});
}
function decide(input) {
	const { change, catalog, policy, providers } = input;
	const graph = new require_graph.ReverseGraph(input.graph.nodes);
	const reaches = new Map();
	const reachIn = (phase) => require_index.ensure(reaches, phase, () => graph.reach(change.paths.map(({ path }) => path), phase));
	const impacts = componentImpacts(input, graph, reachIn());
	const rules = matchRules(policy.rules, change.paths, impacts.map(({ component }) => component));
	const widenings = findWidenings(input, graph, impacts, rules);
	const selected = [];
	const skipped = [];
	for (const circumstances of circumstancesOf(input, graph, reachIn)) {
		const { check: { id, suite, type, path }, assessment, chain } = circumstances;
		const { status: completeness, boundaries, providers: evidence } = assessment;
		const reasons = require_reasons.selectionReasons(circumstances, rules, widenings);
		if (reasons.length > 0) selected.push({
			id,
			suite,
			type,
			path,
			completeness,
			boundaries,
			reasons,
			chain
		});
		else {
			const grounds = require_reasons.skipReasons(circumstances, change.paths.length);
			skipped.push({
				id,
				suite,
				type,
				path,
				completeness,
				boundaries,
				reasons: grounds,
				providers: evidence
			});
		}
	}
	const cited = new Set(input.assessments.flatMap(({ boundaries }) => boundaries ?? []));
	return {
		schema: require_plan.PLAN_SCHEMA,
		state: stateOf(widenings, selected),
		plannerVersion: "2",
		change,
		providers,
		catalogComplete: catalog.complete,
		components: impacts.map(({ component, changed }) => ({
			id: component.id,
			changed: changed.length > 0
		})),
		rules,
		widenings,
		counts: require_counts.countByType(selected, skipped),
		selected,
		skipped,
		boundaries: input.graph.boundaries.filter(({ id }) => cited.has(id))
	};
}
function createPlan(givenInput) {
	checkConsistency(givenInput);
	const input = normalize(givenInput);
	const { schema, state, plannerVersion, ...decision } = decide(input);
	return sealedPlan({
		schema,
		state,
		plannerVersion,
		identities: identitiesOf(input),
		...decision
	});
}
Object.defineProperty(exports, "componentImpacts", {
	enumerable: true,
	get: function() {
		return componentImpacts;
	}
});
Object.defineProperty(exports, "createPlan", {
	enumerable: true,
	get: function() {
		return createPlan;
	}
});
Object.defineProperty(exports, "decide", {
	enumerable: true,
	get: function() {
		return decide;
	}
});
Object.defineProperty(exports, "matchRules", {
	enumerable: true,
	get: function() {
		return matchRules;
	}
});
Object.defineProperty(exports, "normalize", {
	enumerable: true,
	get: function() {
		return normalize;
	}
});
