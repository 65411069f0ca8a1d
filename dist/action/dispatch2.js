import { r as sealed } from "./canonical.js";
import { c as sortedBy, i as groupBy, l as sortedUnique, u as sumOf } from "./collections.js";
import { i as isSufficient } from "./counts.js";
import { t as DISPATCH_SCHEMA } from "./dispatch.js";
import { a as worthwhileShards, i as weigh, n as expandMatrix, r as splitEvenly, t as combinationsOf } from "./shards.js";
import { i as isDivisible, o as usesPlaceholder, s as writesReport } from "./placeholders.js";
import { r as dutiesOf } from "./bindings.js";
import { d as touchedBy } from "./trials.js";
import { n as rule } from "./ramp.js";
import { r as standingOf } from "./standing.js";
import { m as now, r as pathKinds, t as setupOf } from "./upkeep.js";
function workOf(request, mode) {
	const { plan, homes, durations = new Map() } = request;
	const bySuite = (checks) => groupBy(sortedBy(checks, ({ id }) => id), ({ suite }) => suite);
	const all = bySuite([...plan.selected, ...plan.skipped]);
	const wanted = mode === "full" ? all : bySuite(plan.selected);
	return sortedBy(Object.entries(request.suites), ([suite]) => suite).flatMap(([suite, setup]) => {
		if (!wanted.has(suite) && all.has(suite)) return [];
		const checks = (isDivisible(setup) ? wanted : all).get(suite) ?? [];
		const work = weigh(checks.map(({ id, path }) => ({
			id,
			path,
			...homes?.get(id)
		})), durations);
		const most = plan.catalogComplete && isDivisible(setup) ? setup.shards ?? 1 : 1;
		return [{
			suite,
			setup,
			work,
			shards: worthwhileShards(work, most)
		}];
	});
}
function fitRows(suites) {
	let rows = sumOf(suites, ({ setup, shards }) => shards * combinationsOf(setup.matrix));
	while (rows > 256) {
		const widest = suites.reduce((best, suite) => suite.shards > best.shards ? suite : best);
		if (widest.shards === 1) throw new RangeError(`The suites need ${rows} matrix rows, and at most 256 fit.`);
		widest.shards--;
		rows -= combinationsOf(widest.setup.matrix);
	}
}
function runsWhole({ setup, work, shards }, mode, { catalogComplete }) {
	if (!isDivisible(setup) || work.length === 0) return true;
	if (mode !== "full" || shards > 1) return false;
	return !usesPlaceholder(setup.run ?? "", "files") || setup.full !== void 0 || writesReport(setup) || !catalogComplete;
}
function jobsOf({ suite, setup, work, shards }, whole) {
	const rows = expandMatrix(setup.matrix).flatMap((values) => splitEvenly(work, shards).map((checks, index) => ({
		values,
		checks,
		shard: index + 1
	})));
	return rows.map(({ values, checks, shard }, index) => {
		const shownValues = Object.values(values).join(", ");
		return {
			id: rows.length > 1 ? `${suite}.${index + 1}` : suite,
			name: [
				suite,
				shards > 1 && `${shard}/${shards}`,
				shownValues && `(${shownValues})`
			].filter(Boolean).join(" "),
			suite,
			run: setup.run ?? "",
			full: setup.full,
			junit: setup.junit,
			timeoutMinutes: setup["timeout-minutes"],
			cwd: setup.cwd,
			env: setup.env,
			values,
			checks,
			whole
		};
	});
}
function createDispatch(request) {
	const { plan, stage, why } = request;
	const mode = isSufficient(plan.state) ? request.mode : "full";
	const suites = workOf(request, mode);
	const commands = suites.filter(({ setup }) => setup.job === void 0);
	fitRows(commands);
	const running = new Set(suites.map(({ suite }) => suite));
	const body = {
		schema: DISPATCH_SCHEMA,
		planId: plan.id,
		commit: plan.change.head,
		stage,
		mode,
		why,
		classes: request.classes ?? [],
		escaped: request.escaped?.length ? request.escaped : void 0,
		suites: Object.fromEntries(Object.keys(request.suites).sort().map((suite) => [suite, running.has(suite)])),
		jobs: commands.flatMap((suite) => jobsOf(suite, runsWhole(suite, mode, plan))),
		workflowJobs: suites.flatMap(({ suite, setup: { job }, work }) => job === void 0 ? [] : [{
			suite,
			job,
			checks: work.map(({ item }) => item)
		}])
	};
	return sealed(body);
}
function createUnshardedDispatch(request) {
	const suites = Object.fromEntries(Object.entries(request.suites).map(([name, setup]) => [name, {
		...setup,
		shards: 1
	}]));
	return createDispatch({
		...request,
		suites,
		mode: "full"
	});
}
function judge({ plan, config, input }, situation) {
	const { trust } = config;
	const standing = standingOf(situation, plan, pathKinds(config, input.catalog.checks), {
		trust,
		setup: setupOf(config),
		now: now()
	});
	return {
		standing,
		ruling: rule(plan, standing, {
			trust,
			isDeclared: config.checks !== void 0
		})
	};
}
function requestOf({ plan, suites, homes, config }, ruling) {
	return {
		plan,
		suites,
		homes,
		classes: touchedBy(plan.change, config.trust).map(({ id, risk }) => ({
			id,
			risk
		})),
		...ruling
	};
}
function dispatchOf(planned, ruling, durations, escapes = []) {
	const escaped = sortedUnique(new Set(escapes.flatMap(({ checks }) => checks)));
	return createDispatch({
		...requestOf(planned, ruling),
		durations,
		escaped
	});
}
function dispatchWithoutArtifact(planned, ruling) {
	const why = ruling.mode === "full" ? ruling.why : "Everything runs, since the plan could not be uploaded.";
	return createUnshardedDispatch(requestOf(planned, {
		...ruling,
		why
	}));
}
function onOneMachine(planned) {
	const suites = Object.entries(planned.suites).map(([name, suite]) => [name, {
		...suite,
		matrix: void 0,
		shards: 1
	}]);
	return {
		...planned,
		suites: Object.fromEntries(suites)
	};
}
function withSaving(standing, { plan, suites }, dispatch, durations) {
	const dispatched = new Set(dutiesOf(dispatch).flatMap(({ checks }) => checks.map(({ id }) => id)));
	const seconds = plan.skipped.filter(({ id }) => !dispatched.has(id)).reduce((total, { id, suite }) => total + (durations.get(id) ?? NaN) * combinationsOf(suites[suite]?.matrix), 0);
	return seconds > 0 ? sealed({
		...standing,
		savedSeconds: seconds
	}) : standing;
}
export { withSaving as a, onOneMachine as i, dispatchWithoutArtifact as n, judge as r, dispatchOf as t };
