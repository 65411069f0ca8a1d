"use strict";
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_index = require("./index.js");
const require_git = require("./git.js");
const require_plan = require("./plan3.js");
const require_reasons = require("./reasons.js");
const require_plan$1 = require("./plan4.js");
const require_flags = require("./flags.js");
const require_terminal = require("./terminal.js");
function checksNamed(plan, target, path) {
	const isMeant = ({ id, suite, path: own }) => id === target || suite === target || path !== void 0 && own === path;
	return {
		selected: plan.selected.filter(isMeant),
		skipped: plan.skipped.filter(isMeant)
	};
}
async function explain$1(target, options) {
	const cwd = options.cwd ?? process.cwd();
	const { root } = await require_git.Git.open(cwd);
	const written = target.replaceAll("\\", "/");
	const paths = [(0, node_fs.realpathSync)(cwd), root].map((start) => (0, node_path.relative)(root, (0, node_path.resolve)(start, written)).split(node_path.sep).join("/"));
	const { plan, tree } = await require_plan.withLocalSubject(options, async (subject) => ({
		plan: (await require_plan.recallPlan(subject)).plan,
		tree: subject.comparison.both
	}));
	const path = paths.find((candidate) => tree.has(candidate) || tree.isFolder(candidate));
	const { selected, skipped } = checksNamed(plan, target, path);
	if (selected.length + skipped.length > 0) return {
		about: "checks",
		plan,
		selected,
		skipped
	};
	if (path === void 0) {
		const nearest = require_index.closest(target, [...[...plan.selected, ...plan.skipped].map(({ id }) => id), ...tree.paths]);
		throw new require_index.UserError(`"${target}" is neither a check nor a file here. ${nearest === void 0 ? "`alibi plan --all` lists the checks." : `Did you mean "${nearest}"?`}`);
	}
	const supposed = await require_plan.withLocalSubject(options, require_plan.recallPlan, tree.has(path) ? [path] : tree.filesUnder(path));
	return {
		about: "path",
		path: path || ".",
		plan: supposed.plan
	};
}
function checkDetails(check, verdict, { colors }) {
	const chain = "chain" in check ? check.chain ?? [] : [];
	const steps = chain.map((step, index) => index === 0 ? `${require_reasons.describeStep(step)} changed` : `${require_reasons.describeStep(step)} ${step.kind} ${require_reasons.describeStep({
		...chain[index - 1],
		node: chain[index - 1]?.node ?? "",
		line: void 0
	})}`);
	return [
		`${colors.bold(require_index.plainText(check.id))} ${verdict} ${colors.dim(`(${check.completeness})`)}`,
		...steps.map((step, index) => `  ${colors.dim(index === 0 ? "•" : "↳")} ${require_index.plainText(step)}`),
		...check.reasons.filter(({ code }) => code !== "reached" && code !== "changed").map(({ code, detail }) => `  ${colors.dim("•")} ${require_index.plainText(detail)} ${colors.dim(`[${code}]`)}`)
	];
}
function renderChecks(selected, skipped, options) {
	return `${[...selected.map((check) => checkDetails(check, options.colors.cyan("is selected"), options)), ...skipped.map((check) => checkDetails(check, options.colors.green("is skipped"), options))].map((lines) => lines.join("\n")).join("\n\n")}\n`;
}
const explain = {
	name: "explain",
	operands: "CHECK_OR_PATH",
	summary: "Say why a check runs or not, or what a file reaches.",
	flags: {
		...require_flags.CHANGE_FLAGS,
		...require_flags.STATE_FLAG,
		...require_flags.CACHE_FLAG,
		...require_flags.JSON_FLAG,
		all: { help: "List every check, however many." }
	},
	examples: [["alibi explain test/cart.test.ts", "Why this test is selected or skipped"], ["alibi explain src/money.ts", "The checks that an edit of this file would reach"]],
	async run(parsed) {
		const answer = await explain$1(parsed.positionals[0] ?? "", require_flags.changeOptions(parsed));
		const options = {
			colors: require_terminal.paletteFor(process.stdout),
			all: parsed.has("all")
		};
		const { selected, skipped } = answer.about === "checks" ? answer : answer.plan;
		if (parsed.has("json")) require_terminal.printJson({
			about: answer.about,
			state: answer.plan.state,
			widenings: answer.plan.widenings,
			selected,
			skipped
		});
		else process.stdout.write(answer.about === "checks" ? renderChecks(selected, skipped, options) : require_plan$1.renderReach(answer.path, answer.plan, options));
		if (answer.about === "checks" && answer.plan.change.base !== null && answer.plan.change.paths.length === 0) require_terminal.note("Nothing has changed. To ask about another change, give the same --base and --head as to `alibi plan`.");
		return 0;
	}
};
exports.explain = explain;
