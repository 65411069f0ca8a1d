"use strict";
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_checkout = require("./checkout.js");
const require_index = require("./index.js");
const require_daily_workflow = require("./daily-workflow.js");
const require_glob = require("./glob.js");
const require_paths = require("./paths.js");
const require_values = require("./values.js");
const require_text = require("./text.js");
const require_providers = require("./providers.js");
const require_git = require("./git.js");
const require_jobs = require("./jobs.js");
const require_limits = require("./limits3.js");
function healthyValue(term) {
	const shape = term.replaceAll(" ", "").toLowerCase();
	if (/^(true|always\(\)|success\(\))$|\.result(=='success'|!='(failure|cancelled)')$/.test(shape)) return true;
	return /^(false|cancelled\(\)|failure\(\))$|^contains\(needs\.\*\.result,'(failure|cancelled)'\)$/.test(shape) ? false : void 0;
}
function isDelivery(id, job) {
	return job["environment"] !== void 0 || /deploy|publish|release/i.test(id);
}
function filtersIn(outputs, scope, condition) {
	const filters = [];
	for (const { text: term, isNegated } of require_daily_workflow.termsOf(condition)) {
		const meaning = outputs.meaningOf(scope, term);
		if (!meaning) continue;
		if (meaning.says === "other") return `\`${term}\` does not simply ask whether a filter matches`;
		if (isNegated === (meaning.says === "matches")) return "it runs when a filter does not match";
		filters.push(...meaning.filters);
	}
	return require_index.unique(filters);
}
function stepGuards(outputs, scope) {
	const asks = (step) => require_daily_workflow.termsOf(require_daily_workflow.parseCondition(require_daily_workflow.text(step["if"]))).some((term) => outputs.meaningOf(scope, term.text));
	const steps = require_daily_workflow.stepsOf(scope.job).filter(asks);
	if (steps.length === 0) return void 0;
	if (require_daily_workflow.stepsOf(scope.job).some((step) => !steps.includes(step) && !require_daily_workflow.isSetupStep(step))) return "filters guard only some of its steps, and Alibi decides for whole jobs";
	const filters = [];
	for (const condition of steps.map((step) => require_daily_workflow.parseCondition(require_daily_workflow.text(step["if"])))) {
		const found = filtersIn(outputs, scope, condition);
		if (typeof found === "string") return found;
		if (!require_daily_workflow.termsOf(condition).every((term) => outputs.meaningOf(scope, term.text))) return "its steps ask for more than filters, and Alibi decides for whole jobs";
		filters.push(...found);
	}
	return {
		filters: require_index.unique(filters),
		steps
	};
}
function guardOf(outputs, scope) {
	const { if: written, outputs: _handedOn, steps: _steps, ...settings } = scope.job;
	const others = JSON.stringify([settings, require_daily_workflow.stepsOf(scope.job).map(({ if: _condition, ...step }) => step)]);
	const condition = require_daily_workflow.parseCondition(require_daily_workflow.text(written) || "true");
	const own = filtersIn(outputs, scope, condition);
	const taken = outputs.outputsIn(scope, others);
	if (taken.some(({ kind }) => kind === "names")) return "it is built from the list of filters that match";
	if (taken.length > 0) return `it is handed an output of ${require_index.listOf(require_index.unique(taken.flatMap(({ filters }) => filters.map(({ name }) => name)))) || "a filter"}, such as its list of files`;
	if (typeof own === "string") return own;
	const found = own.length > 0 ? {
		filters: own,
		steps: []
	} : stepGuards(outputs, scope);
	if (typeof found !== "object") return found;
	const saysOf = (term) => outputs.meaningOf(scope, term)?.says;
	const termValue = (term) => saysOf(term) === void 0 ? healthyValue(term) : saysOf(term) === "matches";
	const isCertain = require_daily_workflow.valueOf(condition, termValue) === true;
	return {
		...found,
		obstacles: isCertain ? [] : require_daily_workflow.termsOf(condition).flatMap((term) => termValue(term.text) === void 0 ? term.text : []),
		condition(mustRun) {
			const replace = (term) => saysOf(term) === void 0 ? term : saysOf(term) === "matches" ? mustRun : `!${mustRun}`;
			if (own.length > 0) return require_daily_workflow.rewritten(condition, replace);
			const guard = {
				kind: "term",
				text: mustRun
			};
			return require_daily_workflow.rewritten(require_daily_workflow.text(written) ? {
				kind: "&&",
				parts: [condition, guard]
			} : guard, replace);
		}
	};
}
var import_picomatch = require_index.__toESM(require_glob.require_picomatch(), 1);
function globsOfAny({ name }, patterns, remark) {
	const negated = require_glob.negate(require_glob.negatedGlobs(patterns));
	if (negated.length === 0) return [...patterns];
	if (patterns.length === 1) return ["**", ...negated];
	remark(`A negation in the filter ${name} excludes nothing: paths-filter takes it to match all other files, so the inputs hold "**". If an exclusion was meant, write ${require_index.listOf(negated)} in its place.`);
	return [...require_glob.positiveGlobs(patterns), "**"];
}
function globsOfAll({ name, rules }, remark) {
	const excluded = rules.flatMap(({ patterns }) => patterns.length === 1 ? require_glob.negatedGlobs(patterns) : []);
	const [kept = ["**"], ...others] = rules.map(({ patterns }) => patterns).filter((patterns) => require_glob.negatedGlobs(patterns).length === 0 && !patterns.some((glob) => require_glob.isCatchAll(glob) && glob !== "*"));
	if (others.length > 0) remark(`The filter ${name} needs several patterns to match at once. Only ${require_index.listOf(kept)} is kept, which matches more.`);
	return [...kept, ...require_glob.negate(excluded)];
}
function isSafeToTry(pattern) {
	return pattern.length <= 4096 && require_glob.globFault(pattern) === void 0 && require_glob.backtracksLittle(pattern);
}
function matchedBy({ rules, needsAll }) {
	const tests = rules.map(({ patterns }) => (0, import_picomatch.default)(patterns.filter(Boolean), {
		dot: true,
		windows: false
	}));
	return (path) => needsAll ? tests.every((test) => test(path)) : tests.some((test) => test(path));
}
function globsOf(tree, filter, remark) {
	const changeTypes = require_index.unique(filter.rules.flatMap((rule) => rule.changeTypes ?? []));
	if (changeTypes.length > 0) remark(`The filter ${filter.name} counts only files that are ${require_index.listOf(changeTypes)}. Alibi counts every change.`);
	const patterns = require_index.unique(filter.rules.flatMap((rule) => rule.patterns));
	const globs = (filter.needsAll ? globsOfAll(filter, remark) : globsOfAny(filter, patterns, remark)).map(require_glob.tidyGlob);
	const matched = tree.paths.filter(matchedBy(filter));
	const fitting = [globs, require_glob.positiveGlobs(globs)].find((list) => matched.every(require_glob.matcher(list))) ?? [...require_glob.positiveGlobs(globs), "**"];
	if (fitting !== globs) remark(`The filter ${filter.name} matches files that its patterns would not in Alibi, so it is widened.`);
	return fitting;
}
function mayOverlap(one, other) {
	const [a, b] = [require_glob.fixedPartOf(one), require_glob.fixedPartOf(other)];
	return require_paths.isWithin(a, b) || require_paths.isWithin(b, a);
}
function inputsOf(tree, filters, remark) {
	const refuse = () => {
		remark(`The patterns of ${require_index.listOf(filters.map(({ name }) => name))} cannot be inputs, so the job always runs.`);
	};
	if (!filters.every(({ rules }) => rules.every(({ patterns }) => patterns.every(isSafeToTry)))) return refuse();
	const lists = filters.map((filter) => globsOf(tree, filter, remark));
	const exclusions = require_index.unique(lists.flatMap(require_glob.negatedGlobs));
	const harmful = exclusions.filter((glob) => lists.some((list) => !require_glob.negatedGlobs(list).includes(glob) && require_glob.positiveGlobs(list).some((own) => mayOverlap(own, glob))));
	if (harmful.length > 0) remark(`${require_index.listOf(require_glob.negate(harmful))} is left out, since another filter of the same job may match those files.`);
	const inputs = [...require_index.unique(lists.flatMap(require_glob.positiveGlobs)), ...require_glob.negate(exclusions.filter((glob) => !harmful.includes(glob)))];
	return require_values.someGlobs.safeParse(inputs).success ? inputs : refuse();
}
function rulesOf(item, seen) {
	if (typeof item === "string") return [{ patterns: [item] }];
	if (Array.isArray(item)) {
		if (seen.has(item)) return [];
		seen.add(item);
		const lists = item.map((inner) => rulesOf(inner, seen));
		return lists.every((list) => list !== void 0) ? lists.flat() : void 0;
	}
	if (!require_index.isRecord(item)) return void 0;
	const rules = Object.entries(item).map(([changeTypes, patterns]) => ({
		changeTypes,
		patterns: [patterns].flat()
	}));
	const isValid = (rule) => rule.patterns.every((pattern) => typeof pattern === "string");
	return rules.every(isValid) ? rules : void 0;
}
function filtersOf(tree, step) {
	const inputs = require_daily_workflow.table(step["with"]);
	const quantifier = require_daily_workflow.text(inputs["predicate-quantifier"]).trim() || "some";
	if (quantifier !== "some" && quantifier !== "every") return `its predicate-quantifier is ${quantifier}`;
	let source = require_daily_workflow.text(inputs["filters"]).trim();
	if (source.includes("${{")) return "its filters hold an expression";
	if (!/[\n:]/.test(source)) {
		const { path } = tree.follow(require_paths.joinPath("", `${require_daily_workflow.text(inputs["working-directory"])}/${source}`) ?? "");
		if (!tree.isFile(path)) return `the file ${source} is not in the repository`;
		source = tree.text(path);
	}
	const data = require_daily_workflow.mappingIn(source);
	if (typeof data === "string") return `its filters are not valid YAML: ${data}`;
	const filters = new Map();
	for (const [name, item] of Object.entries(data)) {
		const rules = rulesOf(item, new Set());
		if (!rules) return `the filter ${name} is not a list of patterns`;
		filters.set(name, {
			name,
			rules,
			needsAll: quantifier === "every"
		});
	}
	return filters;
}
const REFERENCE = /\b(needs|jobs|steps)\.([\w-]+)\.outputs\.([\w-]+)/gi;
const DEEPEST = 8;
const QUESTIONS = {
	flag: {
		matches: /^(\$=='true'|'true'==\$|\$!='false'|fromjson\(\$\)(==true)?|contains\(\$,'true'\))$/,
		misses: /^(\$=='false'|'false'==\$|\$!='true'|fromjson\(\$\)==false)$/
	},
	count: {
		matches: /^(\$|fromjson\(\$\))(>|!=)('0'|0)$/,
		misses: /^(\$|fromjson\(\$\))==('0'|0)$/
	},
	names: {
		matches: /^(\$!='\[\]'|contains\((\$|fromjson\(\$\)),'[^']*'\))$/,
		misses: /^\$=='\[\]'$/
	},
	other: {}
};
var Outputs = class {
	workflows;
	byStep = new Map();
	followed = new Map();
	constructor(tree, workflows) {
		this.workflows = workflows;
		for (const step of workflows.flatMap(({ jobs }) => [...jobs.values()].flatMap(require_daily_workflow.stepsOf)).filter(require_daily_workflow.isFilterStep)) this.byStep.set(step, filtersOf(tree, step));
	}
	at(step) {
		return this.byStep.get(step);
	}
	ofStep({ job }, id, name) {
		const filters = this.byStep.get(require_daily_workflow.stepsOf(job).find((step) => require_daily_workflow.findKey([require_daily_workflow.text(step["id"])], id)) ?? {});
		if (filters === void 0) return void 0;
		if (typeof filters === "string") return {
			kind: "other",
			filters: []
		};
		const named = (key) => [filters.get(require_daily_workflow.findKey(filters.keys(), key) ?? "") ?? []].flat();
		if (named(name).length > 0) return {
			kind: "flag",
			filters: named(name)
		};
		if (name === "changes") return {
			kind: "names",
			filters: [...filters.values()]
		};
		return {
			kind: named(name.replace(/_count$/, "")).length > 0 ? "count" : "other",
			filters: named(name.replace(/_(count|files)$/, ""))
		};
	}
	ofJob({ workflow }, id, name, depth) {
		return require_index.ensure(this.followed, [
			workflow.path,
			id,
			name,
			depth
		].join(" "), () => this.follow(workflow, id, name, depth));
	}
	handedOn(scope, { text: term, isNegated }, depth) {
		if (term.match(REFERENCE)?.[0] === term && !isNegated) return this.outputsIn(scope, term, depth)[0];
		const meaning = this.meaningOf(scope, term, depth);
		const isFlag = meaning?.says === (isNegated ? "misses" : "matches");
		return meaning && {
			kind: isFlag ? "flag" : "other",
			filters: meaning.filters
		};
	}
	follow(workflow, id, name, depth) {
		const job = workflow.jobs.get(require_daily_workflow.findKey(workflow.jobs.keys(), id) ?? "") ?? {};
		const called = this.workflows.find(({ path }) => path === require_paths.joinPath("", require_daily_workflow.text(job["uses"])));
		const outputs = require_daily_workflow.table((called ? require_daily_workflow.table(require_daily_workflow.table(called.data?.["on"])["workflow_call"]) : job)["outputs"]);
		const output = outputs[require_daily_workflow.findKey(Object.keys(outputs), name) ?? ""];
		const scope = called ? {
			workflow: called,
			job: {}
		} : {
			workflow,
			job
		};
		const value = require_daily_workflow.parseCondition(require_daily_workflow.text(called ? require_daily_workflow.table(output)["value"] : output));
		const terms = require_daily_workflow.termsOf(value).flatMap((term) => this.handedOn(scope, term, depth + 1) ?? []);
		const [kind, ...otherKinds] = require_index.unique(terms.map((term) => term.kind));
		return kind && {
			kind: otherKinds.length > 0 ? "other" : kind,
			filters: require_index.unique(terms.flatMap((term) => term.filters))
		};
	}
	outputsIn(scope, source, depth = 0) {
		return [...depth > DEEPEST ? [] : source.matchAll(REFERENCE)].flatMap(([, context = "", id = "", name = ""]) => (context.toLowerCase() === "steps" ? this.ofStep(scope, id, name) : this.ofJob(scope, id, name, depth)) ?? []);
	}
	meaningOf(scope, term, depth = 0) {
		const [output] = this.outputsIn(scope, term, depth);
		if (!output) return void 0;
		const shape = term.replace(REFERENCE, "$$").replaceAll(" ", "").toLowerCase();
		const { matches, misses } = QUESTIONS[output.kind];
		const [, parsed, asked] = output.kind === "names" && /^contains\((fromjson)?.*,'"?(.*?)"?'\)$/.exec(shape) || [];
		const filters = output.filters.filter(({ name }) => asked === void 0 ? true : parsed ? name.toLowerCase() === asked : name.toLowerCase().includes(asked));
		const says = matches?.test(shape) ? "matches" : misses?.test(shape) ? "misses" : "other";
		return {
			says: filters.length > 0 ? says : "other",
			filters
		};
	}
};
function stepName({ name, run, uses }) {
	return require_daily_workflow.text(name) || (require_daily_workflow.text(run).trim().split("\n")[0] ?? "") || require_daily_workflow.text(uses);
}
function onlyFilters(job = {}) {
	return require_daily_workflow.stepsOf(job).some(require_daily_workflow.isFilterStep) && require_daily_workflow.stepsOf(job).every(require_daily_workflow.isSetupStep);
}
function wiringOf(outputs, workflow, guards, suites) {
	const { jobs } = workflow;
	const freeId = (id) => require_daily_workflow.findKey(jobs.keys(), id) ? freeId(`alibi-${id}`) : id;
	const planJob = freeId("plan");
	const edits = [...guards].map(([id, guard]) => {
		const job = jobs.get(id) ?? {};
		const condition = guard.condition(`fromJSON(needs.${planJob}.outputs.run).${id}`);
		const steps = require_daily_workflow.stepsOf(job).map((step) => guard.steps.includes(step) ? {
			...step,
			if: void 0
		} : step);
		const remaining = JSON.stringify({
			...job,
			if: condition,
			steps
		});
		const isSpare = (need) => onlyFilters(jobs.get(need)) && ["if", "needs"].every((key) => jobs.get(need)?.[key] === void 0) && !new RegExp(`needs(\\.|\\[ ?')${require_text.escapeRegExp(need)}(?![\\w-])`, "i").test(remaining);
		const stillAsks = outputs.outputsIn({
			workflow,
			job
		}, remaining).length > 0;
		return {
			id,
			needs: [planJob, ...require_daily_workflow.needsOf(job).filter((need) => !isSpare(need))],
			condition,
			freedSteps: guard.steps.map(stepName),
			dropsFilterStep: steps.some(require_daily_workflow.isFilterStep) && !stillAsks,
			keepsStepFilters: outputs.outputsIn({
				workflow,
				job
			}, JSON.stringify(steps)).length > 0
		};
	});
	const needed = [...jobs].flatMap(([id, job]) => edits.find((edit) => edit.id === id)?.needs ?? require_daily_workflow.needsOf(job));
	const wasNeeded = [...jobs.values()].flatMap(require_daily_workflow.needsOf);
	return {
		workflow: workflow.path,
		planJob,
		reportJob: freeId("report"),
		gated: [...jobs.keys()].filter((id) => suites.includes(id)),
		edits,
		spareJobs: [...jobs.keys()].filter((id) => onlyFilters(jobs.get(id)) && wasNeeded.includes(id) && !needed.includes(id))
	};
}
const TEST_TYPES = [
	"unit",
	"integration",
	"e2e"
];
const TYPES_BY_NAME = [
	[/e2e|end-to-end|playwright|cypress/, "e2e"],
	[/integration/, "integration"],
	[/test|unit|spec\b/, "unit"],
	[/lint|format|fmt|clippy/, "lint"],
	[/type-?check|types|tsc|mypy/, "typecheck"],
	[/build|compile/, "build"],
	[/\bdocs?\b/, "docs"],
	[/migrat/, "migration"],
	[/security|audit|codeql/, "security"]
];
function typeOf(id) {
	const name = id.toLowerCase().replaceAll("_", "-");
	return TYPES_BY_NAME.find(([pattern]) => pattern.test(name))?.[1] ?? "other";
}
function chainOf({ jobs }, id) {
	const chain = new Set([id]);
	for (const current of chain) {
		const job = jobs.get(current) ?? {};
		if (!/always\(|cancelled\(|failure\(/i.test(require_daily_workflow.text(job["if"]))) for (const need of require_daily_workflow.needsOf(job)) chain.add(need);
	}
	return [...chain];
}
function guardsIn(outputs, workflow, remarks) {
	const guards = new Map();
	for (const [id, job] of workflow.jobs) {
		for (const found of require_daily_workflow.stepsOf(job).map((step) => outputs.at(step))) if (typeof found === "string") remarks.push(`The filter step of ${id} in ${workflow.path} is not read: ${found}.`);
		const guard = guardOf(outputs, {
			workflow,
			job
		});
		const cause = guard && isDelivery(id, job) ? "it seems to deploy or publish, and in shadow mode every suite runs" : guard;
		if (typeof cause === "string") remarks.push(`The job ${id} in ${workflow.path} stays as it is: ${cause}.`);
		else if (cause) guards.set(id, cause);
	}
	return guards;
}
function suitesOf(tree, workflow, guards, remarks) {
	const chains = new Map([...guards.keys()].map((id) => [id, new Set(chainOf(workflow, id))]));
	const filtersFor = (id) => require_index.unique([id, ...guards.keys()].flatMap((other) => chains.get(other)?.has(id) && guards.get(other)?.filters || []));
	const suites = [...guards].map(([id, { obstacles }]) => {
		const needs = chainOf(workflow, id).filter((need) => !guards.has(need) && require_daily_workflow.text(workflow.jobs.get(need)?.["if"]) !== "");
		const causes = [...obstacles.map((term) => `\`${term}\``), ...needs.map((need) => `the condition of ${need}`)];
		if (causes.length > 0) remarks.push(`The job ${id} also depends on ${require_index.listOf(causes)}. The gate fails when a suite that must run is skipped, so drop that condition, or put it on the gate too.`);
		return [id, {
			type: typeOf(id),
			inputs: inputsOf(tree, filtersFor(id), (remark) => remarks.push(remark)),
			job: id
		}];
	});
	return Object.fromEntries(suites);
}
function unguardedOf(workflow) {
	const isPlain = (id) => require_daily_workflow.text(workflow.jobs.get(id)?.["if"]) === "";
	const mayTest = ([id, job]) => [...TEST_TYPES, "other"].includes(typeOf(id)) && !isDelivery(id, job) && (job["uses"] !== void 0 ? typeOf(id) !== "other" : !require_daily_workflow.stepsOf(job).every(require_daily_workflow.isSetupStep) && !require_daily_workflow.stepsOf(job).some(require_daily_workflow.isFilterStep));
	const jobs = [...workflow.jobs].filter((entry) => mayTest(entry) && chainOf(workflow, entry[0]).every(isPlain));
	return Object.fromEntries(jobs.map(([id]) => [id, {
		type: typeOf(id),
		job: id
	}]));
}
function byMerit(one, other) {
	const merits = ({ workflow, guards }) => [
		Number(JSON.stringify(workflow.data?.["on"] ?? "").includes("\"pull_request\"")),
		Number([...guards.keys()].some((id) => TEST_TYPES.includes(typeOf(id)))),
		guards.size
	];
	const theirs = merits(other);
	return merits(one).map((merit, index) => (theirs[index] ?? 0) - merit).find(Boolean) ?? 0;
}
function idleFilters(outputs, { jobs }, guarded) {
	const used = new Set(guarded.flatMap(({ guards }) => [...guards.values()].flatMap(({ filters }) => filters)));
	return [...jobs.values()].flatMap(require_daily_workflow.stepsOf).map((step) => outputs.at(step)).flatMap((filters) => typeof filters === "object" ? [...filters.values()] : []).flatMap((filter) => used.has(filter) ? [] : filter.name);
}
function moveIn(tree) {
	const workflows = require_daily_workflow.readWorkflows(tree);
	const filtering = workflows.filter(({ path }) => /dorny\/paths-filter/i.test(tree.text(path)));
	if (filtering.length === 0) return { remarks: [] };
	const outputs = new Outputs(tree, workflows);
	const remarks = filtering.flatMap(({ path, fault }) => fault === void 0 ? [] : `${path} is not valid YAML, so its filters are not read: ${fault}.`);
	const guarded = workflows.map((workflow) => ({
		workflow,
		guards: guardsIn(outputs, workflow, remarks)
	}));
	for (const workflow of workflows) {
		const idle = idleFilters(outputs, workflow, guarded);
		if (idle.length > 0) remarks.push(`In ${workflow.path}, no job that can be a suite asks for ${require_index.listOf(idle)}.`);
	}
	const [chosen, ...others] = guarded.filter(({ guards }) => guards.size > 0).sort(byMerit);
	if (!chosen) return { remarks };
	const { workflow, guards } = chosen;
	for (const other of others) remarks.push(`${other.workflow.path} stays as it is, since all suites must be jobs of one workflow. Move ${require_index.listOf([...other.guards.keys()])} into ${workflow.path} to plan them too.`);
	const suites = suitesOf(tree, workflow, guards, remarks);
	const unguarded = Object.entries(unguardedOf(workflow)).filter(([id]) => !guards.has(id));
	const wiring = (names) => wiringOf(outputs, workflow, guards, names);
	return {
		moved: {
			suites,
			unguarded: Object.fromEntries(unguarded),
			wiring
		},
		remarks: require_index.unique(remarks)
	};
}
function botWorkflowTemplate({ action, name, file }) {
	return `# These jobs can write, so they must never check out or run a pull request's code.
name: Alibi bot
on:
  workflow_run:
    workflows: [${JSON.stringify(require_index.literalFilter(name))}]
    types: [completed]
  issue_comment:
    types: [created]
permissions: {}
jobs:
  fork-comment:
    if: github.event.workflow_run.event == 'pull_request' && github.event.workflow_run.head_repository.id != github.event.repository.id
    runs-on: ubuntu-latest
    permissions:
      actions: read
      pull-requests: write
${require_jobs.bareStart(action)}
      - uses: ${action}
        with:
          command: bot

  command:
    if: github.event.issue.pull_request && contains(github.event.comment.body, '/alibi')
    runs-on: ubuntu-latest
    permissions:
      actions: write
      contents: read
      issues: write # only to create the label alibi:full
      pull-requests: write
    steps:
      - uses: actions/checkout@v7 # the default branch
        with:
          persist-credentials: false
      - uses: ${action}
        with:
          command: bot
          ledger-workflow: ${JSON.stringify(file)}
`;
}
var import_dist = require_limits.require_dist();
const NO_SUITES = `# No suite was found. Declare yours:
# checks:
#   unit:
#     type: unit
#     files: ["**/*.test.ts"]
#     run: npx --no-install vitest run {files}
`;
function configTemplate(suites, doubts) {
	const checks = `# A suite with \`files\` has a check for each file, reached through imports. One with \`each\` has a
# check for each package. Any other is one check, which depends on its \`inputs\`.
${doubts.map((doubt) => `# Check this by hand: ${require_index.plainText(doubt)}\n`).join("")}${(0, import_dist.stringify)({ checks: suites }, {
		lineWidth: 0,
		aliasDuplicateObjects: false
	})}`;
	return `# Alibi's config. Try an edit with: alibi plan --config .github/alibi.yml
version: 1

${Object.keys(suites).length > 0 ? checks : NO_SUITES}
# Where code reaches files in a way that imports do not show, say what it can reach.
# boundaries:
#   - { in: test/cli.test.ts, reaches: ["bin/**"], why: only spawns our own CLI }

policy:
  # A changed file that nothing accounts for runs everything. Add those that affect no check to this list.
  inert:
${require_checkout.DEFAULT_INERT.map((glob) => `    - ${JSON.stringify(glob)}`).join("\n")}
  # rules:
  #   - { id: migrations, when: { paths: ["db/**"] }, full: true }

trust:
  # In shadow mode everything still runs, and is compared with the plan.
  stage: shadow
  # Each class of change earns the right to skip on its own, and starts again when its paths change.
  classes:
    all: { paths: ["**"] }
    # release: { paths: ["deploy/**"], risk: critical } # never skips
`;
}
function newJobs({ planJob: planId, reportJob: reportId, gated }, action) {
	return [
		`Add these two jobs, and make ${reportId} the required check:`,
		require_jobs.planJob(planId, action, ["run"]),
		require_jobs.reportJob(reportId, action, planId, gated)
	].join("\n\n");
}
function newGuard({ id, needs, condition }) {
	return `  ${id}:\n    needs: [${needs.join(", ")}]\n    ${(0, import_dist.stringify)({ if: condition }, { lineWidth: 0 }).trim()}`;
}
function stepEdits({ id, freedSteps, dropsFilterStep, keepsStepFilters }) {
	const names = require_index.listOf(freedSteps.map((name) => `"${name}"`), freedSteps.length);
	return [
		freedSteps.length > 0 && `In ${id}, remove the \`if\` of ${names}.`,
		dropsFilterStep && `In ${id}, delete the paths-filter step.`,
		keepsStepFilters && `Some steps of ${id} still ask a filter. Remove their \`if\` where they should run whenever the job does.`
	].filter((edit) => edit !== false);
}
function wiringText(wiring, action) {
	const steps = [
		newJobs(wiring, action),
		`Give these jobs this \`needs\` and \`if\`, in place of their own:\n\n${wiring.edits.map(newGuard).join("\n\n")}`,
		...wiring.edits.flatMap(stepEdits),
		...wiring.spareJobs.map((id) => `Delete the job ${id}, which nothing needs any more.`)
	];
	return `Now edit ${wiring.workflow}.\n\n${steps.map((step, index) => `${index + 1}. ${step}`).join("\n\n")}\n`.split("\n").map(require_index.plainText).join("\n");
}
function workflowTemplate({ action, branch, setup }) {
	const steps = setup.length > 0 ? (0, import_dist.stringify)(setup, { lineWidth: 0 }) : "# Install your toolchain and dependencies here.\n";
	return `name: Alibi
on:
  pull_request:
  merge_group:
  push:
    branches: [${JSON.stringify(require_index.literalFilter(branch))}]
  workflow_dispatch: # alibi-daily.yml starts this, to fold the ledger and run everything
permissions:
  contents: read
jobs:
${require_jobs.planJob("plan", action, ["matrix", "any"])}

  checks:
    name: \${{ matrix.name }}
    needs: plan
    if: needs.plan.outputs.any == 'true'
    runs-on: \${{ matrix.os || 'ubuntu-latest' }}
    strategy:
      fail-fast: false
      matrix: \${{ fromJSON(needs.plan.outputs.matrix) }}
    steps:
      - uses: actions/checkout@v7
${steps.replace(/^(?=.)/gm, "      ")}      - uses: ${action}
        with:
          command: run

  # Make this job the one required check.
${require_jobs.reportJob("report", action, "plan", ["checks"])}
`;
}
const WORKFLOW_PATH = ".github/workflows/alibi.yml";
const BOT_PATH = ".github/workflows/alibi-bot.yml";
const withYaml = (path) => [path, path.replace(/yml$/, "yaml")];
const WORKFLOW_PATHS = withYaml(WORKFLOW_PATH);
function movedSuites({ suites, unguarded }, tree, { done }) {
	const known = {
		packages: done.flatMap(({ survey }) => survey.packages),
		testFiles: done.flatMap(({ survey }) => survey.testFiles)
	};
	const gapsOf = (checks) => require_providers.buildCatalog(checks, {
		version: 1,
		checks
	}, tree, known).gaps;
	const checks = gapsOf(suites).length > 0 ? {
		...suites,
		...unguarded
	} : suites;
	const orphans = gapsOf(checks).flatMap(({ path }) => path ?? []);
	const doubt = `No suite runs ${require_index.listOf(orphans)}. Until tests are among some test suite's \`inputs\` or \`exclude\`, every plan is full.`;
	return {
		suites: checks,
		doubts: orphans.length > 0 ? [doubt] : []
	};
}
const NEW_PLANNER = {
	name: "Alibi",
	file: require_paths.nameOf(WORKFLOW_PATH),
	awaitsDailyRun: true
};
function plannerAt(tree, paths) {
	const found = require_daily_workflow.readWorkflows(tree).find(({ path }) => paths.includes(path));
	if (!found) return void 0;
	const events = require_daily_workflow.eventsOf(found);
	return {
		name: require_daily_workflow.text(found.data?.["name"]) || found.path,
		file: require_paths.nameOf(found.path),
		awaitsDailyRun: events.has("workflow_dispatch") && !events.has("schedule")
	};
}
async function chooseSuites(comparison, action) {
	const { head } = comparison;
	const surveys = await require_providers.surveyAll(require_providers.PROVIDERS, comparison);
	const config = await require_checkout.loadConfig(head);
	const { moved, remarks } = moveIn(head);
	const jobs = Object.keys(moved?.suites ?? {});
	const isSetUp = config !== void 0 || WORKFLOW_PATHS.some((path) => head.has(path));
	if (moved && (!isSetUp || jobs.every((id) => config?.checks?.[id]?.job === id))) {
		const { suites, doubts } = config?.checks ? {
			suites: config.checks,
			doubts: []
		} : movedSuites(moved, head, surveys);
		const gated = Object.values(suites).flatMap(({ job }) => job ?? []);
		const wiring = moved.wiring(gated);
		return {
			surveys,
			suites,
			doubts,
			remarks,
			wiring: wiringText(wiring, action),
			planner: plannerAt(head, [wiring.workflow])
		};
	}
	const advice = `The path filters of ${require_index.listOf(jobs)} are not carried over, since Alibi is set up already. To start from them, move its config and workflow aside and run this again.`;
	return {
		surveys,
		suites: config?.checks ?? require_providers.discoveredSuites(surveys),
		doubts: config?.checks ? [] : require_providers.discoveryGaps(surveys).map(({ detail }) => detail),
		remarks: moved ? [advice] : remarks,
		planner: plannerAt(head, WORKFLOW_PATHS)
	};
}
async function init(cwd, action) {
	const git = await require_git.Git.open(cwd);
	const { surveys, planner = NEW_PLANNER, ...chosen } = await require_checkout.withSubject({ cwd }, ({ comparison }) => chooseSuites(comparison, action), []);
	const { suites, doubts, remarks, wiring } = chosen;
	const branch = (await require_checkout.remoteDefaultBranch(git))?.replace(/^origin\//, "") ?? (await git.find([
		"rev-parse",
		"--verify",
		"--quiet",
		"refs/heads/master"
	]) ? "master" : "main");
	const setup = surveys.done.flatMap(({ survey }) => survey.setupSteps(suites));
	const result = {
		written: [],
		kept: [],
		...chosen
	};
	const files = [
		{
			names: require_checkout.CONFIG_PATHS,
			text: configTemplate(suites, [...doubts, ...wiring === void 0 ? [] : remarks])
		},
		...wiring === void 0 ? [{
			names: WORKFLOW_PATHS,
			text: workflowTemplate({
				action,
				branch,
				setup
			})
		}] : [],
		{
			names: withYaml(BOT_PATH),
			text: botWorkflowTemplate({
				action,
				...planner
			})
		},
		...wiring === void 0 && planner.awaitsDailyRun ? [{
			names: withYaml(require_daily_workflow.DAILY_PATH),
			text: require_daily_workflow.dailyWorkflowTemplate(planner.file)
		}] : []
	];
	for (const { names, text } of files) {
		const existing = names.find((name) => (0, node_fs.existsSync)((0, node_path.join)(git.root, name)));
		const [path] = names;
		if (existing !== void 0) result.kept.push(existing);
		else if (path !== void 0) {
			(0, node_fs.mkdirSync)((0, node_path.dirname)((0, node_path.join)(git.root, path)), { recursive: true });
			(0, node_fs.writeFileSync)((0, node_path.join)(git.root, path), text, { flag: "wx" });
			result.written.push(path);
		}
	}
	return result;
}
exports.init = init;
