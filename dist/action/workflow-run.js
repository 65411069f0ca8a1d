import { l as setSecret, r as getInput } from "./core.js";
import { c as sortedBy, i as groupBy, u as sumOf } from "./collections.js";
import { i as warn, r as info } from "./log.js";
import { i as context } from "./dist-src.js";
import { r as sealed } from "./canonical.js";
import { a as needsFileList, i as isDivisible, s as usesPlaceholder } from "./placeholders.js";
import { W as dutiesOf, a as ledgerWorkflow, l as workflowFile, n as checkoutFolder, o as runAttempt, s as runLink, t as access } from "./context.js";
import { i as isSufficient } from "./counts.js";
import { t as DISPATCH_SCHEMA } from "./dispatch.js";
import { f as touchedBy, l as standingOf, t as readEvent } from "./event.js";
import { i as rule } from "./open-ledger.js";
import { a as now, i as setupOf } from "./recovery.js";
import { a as worthwhileShards, i as weigh, n as expandMatrix, r as splitEvenly, t as combinationsOf } from "./shards.js";
function workOf(request, mode) {
	const { plan, homes, durations = new Map() } = request;
	const bySuite = (checks) => groupBy(sortedBy(checks, ({ id }) => id), ({ suite }) => suite);
	const all = bySuite([...plan.selected, ...plan.skipped]);
	const wanted = mode === "full" ? all : bySuite(plan.selected);
	return sortedBy(Object.entries(request.suites), ([suite]) => suite).flatMap(([suite, setup]) => {
		const mayHoldMore = !plan.catalogComplete && usesPlaceholder(setup.run ?? "", "files");
		if (!wanted.has(suite) && !mayHoldMore) return [];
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
function jobsOf({ suite, setup, work, shards }, mode) {
	const rows = expandMatrix(setup.matrix).flatMap((values) => splitEvenly(work, shards).map((checks, index) => ({
		values,
		checks,
		shard: index + 1
	})));
	const whole = shards === 1 && !needsFileList(setup) && (mode === "full" || !isDivisible(setup));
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
		suites: Object.fromEntries(Object.keys(request.suites).sort().map((suite) => [suite, running.has(suite)])),
		jobs: commands.flatMap((suite) => jobsOf(suite, mode)),
		workflowJobs: suites.flatMap(({ suite, setup: { job }, work }) => job === void 0 ? [] : [{
			suite,
			job,
			checks: work.map(({ item }) => item)
		}])
	};
	return sealed(body);
}
function placesOf(checks) {
	const places = new Map();
	for (const check of checks) if (check.package !== void 0) places.set(check.id, check);
	else if (check.cwd !== void 0) places.set(check.cwd, {
		id: check.cwd,
		cwd: check.cwd
	});
	return [...places.values()];
}
function createSelfContainedDispatch(request) {
	const suites = Object.fromEntries(Object.entries(request.suites).map(([name, setup]) => [name, {
		...setup,
		shards: 1
	}]));
	const full = createDispatch({
		...request,
		suites,
		mode: "full"
	});
	const body = {
		...full,
		jobs: full.jobs.map((job) => ({
			...job,
			checks: job.whole ? placesOf(job.checks) : job.checks
		}))
	};
	return sealed(body);
}
function judge({ plan, config }, situation) {
	const { trust } = config;
	const standing = standingOf(situation, plan, {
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
function dispatchOf(planned, ruling, durations) {
	return createDispatch({
		...requestOf(planned, ruling),
		durations
	});
}
function dispatchWithoutArtifact(planned, ruling) {
	const why = ruling.mode === "full" ? ruling.why : "Everything runs, since the plan could not be uploaded.";
	return createSelfContainedDispatch(requestOf(planned, {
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
function tokenConfig(token) {
	if (token === "") return void 0;
	const credential = Buffer.from(`x-access-token:${token}`).toString("base64");
	setSecret(credential);
	return { [`http.${context.serverUrl}/.extraheader`]: `AUTHORIZATION: basic ${credential}` };
}
function workflowRun() {
	return {
		folder: checkoutFolder(),
		event: readEvent(context),
		access: access(),
		remote: {
			fallbackConfig: tokenConfig(getInput("token")),
			onFetch: (what) => info(`Fetching ${what}`)
		},
		link: runLink(),
		attempt: runAttempt(),
		runId: context.runId,
		workflow: workflowFile(),
		ledgerWorkflow: ledgerWorkflow(),
		warn
	};
}
export { onOneMachine as a, judge as i, dispatchOf as n, withSaving as o, dispatchWithoutArtifact as r, workflowRun as t };
