import { r as listOf } from "./words.js";
import { n as escapeGlob } from "./glob.js";
const ENDINGS = {
	failure: "failed",
	cancelled: "was cancelled",
	skipped: "was skipped"
};
const NO_CHECKS = "No checks were found, so nothing was verified. Declare them under `checks` in .github/alibi.yml.";
const DROPPED = "GitHub drops an output that holds a secret; or the job does not list it under `outputs`.";
function jobFaults({ jobs, notRun }) {
	const endings = {
		failed: "failed",
		interrupted: "did not run to its end",
		missing: "left no usable result"
	};
	return [...jobs.flatMap(({ name, status }) => status === "passed" ? [] : [`The job ${name} ${endings[status]}.`]), ...notRun.length > 0 ? [`${listOf(notRun)} had to run, and did not.`] : []];
}
function skipFaults({ needs, planJob }, outputs) {
	const { any, run } = outputs;
	if (!any && !run) return [`The job ${planJob} gave neither the output \`any\` nor \`run\`. ${DROPPED}`];
	const suites = new Map([...(run ?? "").matchAll(/"([\w-]+)":(true|false)/g)].map(([, suite, runs]) => [suite, runs === "true"]));
	if (run === "{}") return [NO_CHECKS];
	const hadWork = any === "true" || [...suites.values()].includes(true);
	const others = [...needs].filter(([id]) => id !== planJob);
	if (hadWork && others.length === 0) return ["There was work to do, and `needs` names no job that did it."];
	return others.filter(([id, { result }]) => result === "skipped" && hadWork && suites.get(id) !== false).map(([id]) => `The job ${id} had to run, and was skipped.`);
}
function gateFaults(workflow, observation) {
	const { needs, planJob } = workflow;
	const plan = needs.get(planJob);
	if (!plan) return [`\`needs\` has no job ${planJob}. Add it there, or name the planning job in the input \`plan-job\`.`];
	if (plan.result !== "success") return [`The job ${planJob} ${ENDINGS[plan.result]}, so nothing was verified.`];
	const ended = [...needs].flatMap(([id, { result }]) => result === "failure" || result === "cancelled" ? [`The job ${id} ${ENDINGS[result]}.`] : []);
	if (!observation) return [...ended, ...skipFaults(workflow, plan.outputs)];
	const planId = plan.outputs["plan-id"];
	const wasNotStarted = observation.jobs.some(({ status }) => status !== "passed") && [...needs.values()].some(({ result }) => result === "skipped");
	return [
		...new Set([...jobFaults(observation), ...ended]),
		...observation.mode === "full" && observation.jobs.length === 0 ? [NO_CHECKS] : [],
		...wasNotStarted ? [`If a job never started, an output of ${planJob} did not reach it. ${DROPPED}`] : [],
		...planId && planId !== observation.planId ? ["The stored plan is not the one that this run made."] : []
	];
}
const MOST_PATHS = 3;
const quoted = (path) => JSON.stringify(escapeGlob(path));
function repairFor({ skipped, change }, id) {
	const check = skipped.find((candidate) => candidate.id === id);
	const paths = `[${change.paths.slice(0, MOST_PATHS).map(({ path }) => quoted(path)).join(", ")}]`;
	const file = /\.\w+$/.test(check?.path ?? "") && check?.type !== "lint" && check?.type !== "typecheck" && check?.providers.some((provider) => provider !== "config") ? check.path : void 0;
	return file === void 0 ? `checks: { ${check?.suite ?? id}: { inputs: ${paths} } }` : `boundaries: [{ in: ${quoted(file)}, reaches: ${paths}, why: it failed when that changed }]`;
}
export { gateFaults as n, jobFaults as r, repairFor as t };
