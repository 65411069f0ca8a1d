"use strict";
const require_strip_json_comments = require("./strip-json-comments.js");
const require_limits = require("./limits3.js");
const require_index = require("./index.js");
const require_text = require("./text.js");
const require_validation = require("./validation.js");
const require_limits$1 = require("./limits2.js");
const require_placeholders = require("./placeholders.js");
const require_shards = require("./shards.js");
const require_schemas = require("./schemas.js");
const require_dispatch = require("./dispatch2.js");
const require_input = require("./input.js");
const require_settings = require("./settings.js");
const require_checkout = require("./checkout.js");
const require_glob = require("./glob.js");
const require_findings = require("./findings.js");
const require_values = require("./values.js");
const require_minutes = require("./minutes.js");
var import_dist = require_limits.require_dist();
function* commandProblems(run, suite) {
	for (const [, word = ""] of run.matchAll(/(?<![$\w]){(\w+)}/g)) {
		const meant = require_index.closest(word, require_placeholders.PLACEHOLDERS);
		if (meant !== void 0 && meant !== word) yield `unknown placeholder {${word}}. Did you mean {${meant}}?`;
	}
	for (const { 0: placeholder, index } of run.matchAll(require_placeholders.PLACEHOLDER_PATTERN)) {
		const open = require_placeholders.openQuote(run.slice(0, index));
		const isWholeWord = !open || open.at === index - 1 && run[index + placeholder.length] === open.quote;
		if (open && (/(\s-\w*c|\beval)\s+$/.test(run.slice(0, open.at)) || !isWholeWord && placeholder === "{files}")) yield `has ${placeholder} inside a quoted string, where names would not stay exact. Pass it as an argument: sh -c '… "$@"' sh ${placeholder}`;
	}
	if (require_placeholders.usesPlaceholder(run, "files") && !suite.files) yield "uses {files}, but the suite has no `files`. Add them.";
	for (const placeholder of ["package", "path"]) if (require_placeholders.usesPlaceholder(run, placeholder) && !suite.each) yield `uses {${placeholder}}. Add \`each: package\`.`;
}
function* unlessDeclared(name, components, path) {
	if (!components.has(name)) yield {
		path,
		message: `unknown component "${name}". ${require_index.suggest(name, [...components])}`
	};
}
function* suiteProblems(suite, components) {
	const at = (key, message) => ({
		path: [key],
		message
	});
	if (suite.run === void 0 && suite.job === void 0) yield {
		path: [],
		message: "says nothing to run. Add `run` with a command, or `job` with the id of a job."
	};
	if (suite.files && suite.each) yield at("each", "cannot go with `files`. Keep one.");
	if (suite.only && !suite.each) yield at("only", "limits `each`, which is missing. Add `each: package`.");
	if (suite.ecosystem && suite.each !== "package") yield at("ecosystem", "chooses among packages. Add `each: package`.");
	if (suite.each === "component") {
		if (components.size === 0) yield at("each", "no component is declared. Add `components`, or use `each: package`.");
		for (const name of suite.only ?? []) yield* unlessDeclared(name, components, ["only"]);
	}
	if (suite.job !== void 0) {
		for (const key of [
			"run",
			"full",
			"shards",
			"matrix",
			"env",
			"cwd",
			"junit",
			"timeout-minutes"
		]) if (suite[key] !== void 0) yield at(key, "cannot go with `job`: the workflow's own job decides that. Remove one.");
	}
	if (suite.run === void 0) return;
	for (const message of commandProblems(suite.run, suite)) yield at("run", message);
	if (suite.cwd === "{package}" && suite.each !== "package" && !require_placeholders.usesPlaceholder(suite.run, "files")) yield at("cwd", "needs `each: package`, or {files} in `run`. Add one.");
	if ((suite.shards ?? 1) > 1 && !require_placeholders.isDivisible(suite)) yield at("shards", "every shard would run the same command. Put {files} or {package} in `run`.");
}
function* matrixProblems({ checks = {} }) {
	let rows = 0;
	for (const [name, { job, matrix }] of Object.entries(checks)) {
		if (job === void 0) rows += require_shards.combinationsOf(matrix);
		const message = `brings the matrix to ${rows} rows, and GitHub allows 256. Use fewer values.`;
		if (rows > 256) yield {
			path: ["checks", name],
			message
		};
	}
}
function* ruleProblems(rules, components) {
	const ids = new Set();
	for (const [index, { id, when, full, invalidate, require: require$1 }] of rules.entries()) {
		const path = [
			"policy",
			"rules",
			index
		];
		if (ids.has(id)) yield {
			path: [...path, "id"],
			message: `another rule is named "${id}". Rename one.`
		};
		ids.add(id);
		if (!full && !invalidate && !require$1) yield {
			path,
			message: "does nothing. Add `require`, `full: true` or `invalidate: true`."
		};
		for (const name of when.components ?? []) yield* unlessDeclared(name, components, [
			...path,
			"when",
			"components"
		]);
	}
}
function* coherenceProblems(config) {
	const components = new Set(Object.keys(config.components ?? {}));
	for (const [name, suite] of Object.entries(config.checks ?? {})) for (const { path, message } of suiteProblems(suite, components)) yield {
		path: [
			"checks",
			name,
			...path
		],
		message
	};
	yield* matrixProblems(config);
	for (const [name, { needs = [] }] of Object.entries(config.components ?? {})) for (const [index, need] of needs.entries()) yield* unlessDeclared(need, components, [
		"components",
		name,
		"needs",
		index
	]);
	yield* ruleProblems(config.policy?.rules ?? [], components);
}
const formats = Object.keys(require_findings.FINDING_FORMATS).filter((key) => key in require_findings.FINDING_FORMATS);
const place = require_values.writtenPath.refine((text) => !/^[/$]/.test(text), require_values.OUTSIDE).refine((text) => !text.includes("\\"), require_values.BACKSLASH).refine((text) => !text.includes("*"), "cannot be a glob. Give each file an entry, or join them into one.").overwrite(require_glob.tidyPath);
const findingSchema = require_schemas.strictObject({
	format: require_schemas._enum(formats).describe("The tool, and which of its outputs the file holds."),
	file: place.describe("The file that an earlier step wrote, from the repository root."),
	cwd: place.optional().describe("The folder that the tool ran in, where its relative paths start."),
	suites: require_schemas.array(require_schemas.string().min(1)).min(1).optional().describe("The only suites that it may add checks of."),
	optional: require_schemas.boolean().optional().describe("Only warns when the file is missing. By default everything then runs.")
});
const name = require_schemas.string().regex(/^[A-Za-z_][\w-]*$/, "must start with a letter and hold only letters, digits, \"-\" and \"_\".");
const matrixKey = name.refine((key) => ![
	...require_limits$1.ROW_FIELDS,
	"include",
	"exclude"
].includes(key.toLowerCase()), `is reserved, like ${require_limits$1.ROW_FIELDS.join(", ")}, include and exclude. Choose another name.`);
const suite = require_schemas.strictObject({
	type: require_schemas._enum(require_input.CHECK_TYPES).describe("What sort of work this is. Counts are kept by type."),
	files: require_values.someGlobs.optional().describe("One check for each matching file, reached through its imports."),
	each: require_schemas._enum(["package", "component"]).optional().describe("One check for each package, or each declared component."),
	ecosystem: require_schemas._enum(require_checkout.ECOSYSTEMS).optional().describe("Whose packages `each: package` means. By default, those of the tool that `run` names."),
	only: require_schemas.array(require_values.folder).min(1).optional().describe("Limits `each` to these package folders or component names."),
	inputs: require_values.someGlobs.optional().describe("Paths that every check of the suite depends on, with all that they import."),
	exclude: require_values.globs.optional().describe("Paths taken out of `files`, or else out of `inputs` or the package."),
	tags: require_values.words.optional().describe("Names that a rule can require. The suite's name and type are tags too."),
	run: require_values.word.optional().describe("The command. It may hold {files}, {junit}, {reporters}, {package} and {path}."),
	full: require_values.word.optional().describe("The command for the whole suite, where `run` with no files would not find them."),
	job: name.optional().describe("The id of a job that the workflow already has, in place of `run`."),
	cwd: require_values.folder.optional().describe("The folder that the command runs in, or \"{package}\" for that of each check. Globs stay relative to the repository root."),
	env: require_schemas.record(require_values.word, require_values.anyText).optional().describe("Environment variables for the command."),
	junit: require_values.someGlobs.optional().describe("The reports that the command writes, where it cannot be given {junit}. From `cwd`."),
	"timeout-minutes": require_schemas.number().positive().max(require_minutes.LONGEST_TIMEOUT_MINUTES).optional().describe("Stops a job that runs longer."),
	shards: require_schemas.int().min(1).max(256).optional().describe("The most jobs that the selected checks are spread over."),
	matrix: require_schemas.record(matrixKey, require_schemas.array(require_schemas.union([
		require_schemas.number(),
		require_schemas.boolean(),
		require_values.anyText
	])).min(1)).optional().describe("Values for the workflow's matrix. Each job runs once for every combination.")
});
const component = require_schemas.strictObject({
	paths: require_values.someGlobs.describe("The files that belong to it."),
	needs: require_values.words.optional().describe("Components that it depends on in ways that imports do not show."),
	risk: require_values.words.optional().describe("Risk tags, for rules.")
});
const boundary = require_schemas.strictObject({
	in: require_values.glob.describe("The file that holds the boundary, or a glob of such files."),
	reaches: require_values.globs.describe("All that it can reach beyond its imports. May be empty."),
	why: require_values.word.describe("Why that is so. Plans quote it.")
});
const rule = require_schemas.strictObject({
	id: require_values.word,
	when: require_schemas.strictObject({
		paths: require_values.someGlobs.optional(),
		components: require_values.words.min(1).optional(),
		risk: require_values.words.min(1).optional(),
		owners: require_values.words.min(1).optional()
	}).describe("Every dimension that is given must match, by any one of its values."),
	require: require_values.words.min(1).optional().describe("Selects the checks that have these tags."),
	full: require_schemas.boolean().optional().describe("Runs everything."),
	invalidate: require_schemas.boolean().optional().describe("Runs everything, and reports that even this is not enough.")
});
const share = require_schemas.number().min(0).max(1, "must be at most 1. Write 5% as 0.05.");
const LOWEST_MISS_RATE = .015;
const trustClass = require_schemas.strictObject({
	paths: require_values.someGlobs,
	risk: require_schemas._enum(require_dispatch.RISKS).optional()
});
const configSchema = require_schemas.strictObject({
	$schema: require_schemas.string().optional(),
	version: require_schemas.literal(1),
	checks: require_schemas.record(name, suite).optional().describe("The suites. Left out, they are discovered."),
	components: require_schemas.record(name, component).optional(),
	boundaries: require_schemas.array(boundary).optional().describe("Closes boundaries by saying what they can reach."),
	findings: require_schemas.array(findingSchema).optional().describe("Files that other tools wrote. They can only add checks."),
	policy: require_schemas.strictObject({
		inert: require_values.globs.optional().describe("Paths that affect only checks that name or may read them. Replaces the default."),
		rules: require_schemas.array(rule).optional()
	}).optional(),
	trust: require_schemas.strictObject({
		stage: require_schemas._enum(require_dispatch.STAGES).optional().describe("A ceiling: evidence decides what is reached."),
		classes: require_schemas.record(name, trustClass).optional().describe("Kinds of change, which earn trust one by one."),
		"max-miss-rate": share.min(LOWEST_MISS_RATE).lt(1, "must be below 1. Write 5% as 0.05.").optional().describe("The highest bound on misses at which a class is ready. Default: 0.05."),
		"min-challenged": require_schemas.int().min(0).max(200).optional().describe("How many trials must have had a real failure to catch. Default: 10."),
		"audit-rate": share.optional().describe("The share of trusted changes that still run in full. Default: 0.1."),
		"always-full": require_schemas.array(require_schemas._enum(require_settings.RUN_KINDS)).optional().describe("Runs that never skip. Default: all three.")
	}).optional()
}).meta({ title: "Alibi config" });
var Fault = class extends Error {
	offset;
	constructor(offset, message) {
		super(message);
		this.offset = offset;
	}
};
const QUOTE_HINT = "Put a value that begins with \"*\", \"!\", \"@\" or \"{\" in quotes.";
const TOO_DEEP = `it nests more than 20 deep. No key of the config needs that.`;
const HINTS = {
	TAG_RESOLVE_FAILED: QUOTE_HINT,
	BAD_SCALAR_START: QUOTE_HINT,
	UNEXPECTED_TOKEN: QUOTE_HINT,
	BAD_DQ_ESCAPE: "Write \"/\" between folders, on Windows too. To keep a \"\\\", use single quotes.",
	TAB_AS_INDENT: "Indent with spaces."
};
function faultAt(node, message) {
	return new Fault(node.range?.[0] ?? 0, message);
}
function assertFewTokens(text) {
	let tokens = 0;
	for (const token of new import_dist.Lexer().lex(text)) if (/[^\s\p{Cc}]/u.test(token) && ++tokens > 1e5) throw new Fault(0, `the file has over ${require_index.plural(require_limits.MAX_CONFIG_TOKENS, "token")}. Use globs for long lists.`);
}
function assertKeys({ items }) {
	const seen = new Set();
	for (const { key } of items) {
		if (!(0, import_dist.isScalar)(key) || typeof key.value === "symbol") continue;
		const name = String(key.value);
		if (seen.has(name)) throw faultAt(key, `the key "${name}" is written twice. Keep one.`);
		if (name === "__proto__") throw faultAt(key, "\"__proto__\" cannot be a key. Choose another name.");
		seen.add(name);
	}
}
function assertNodes(root) {
	const anchors = new Map();
	let aliases = 0;
	function ownSize(node, depth) {
		if ((0, import_dist.isAlias)(node)) {
			if (++aliases > 5e3) throw faultAt(node, `it has more than ${require_limits.MAX_CONFIG_ALIASES} aliases. Use fewer.`);
			const size = anchors.get(node.source);
			if (size === void 0) throw faultAt(node, `*${node.source} names no anchor. ${QUOTE_HINT}`);
			return size;
		}
		if ((0, import_dist.isMap)(node)) assertKeys(node);
		const children = (0, import_dist.isMap)(node) ? node.items.flatMap(({ key, value }) => [key, value]) : (0, import_dist.isSeq)(node) ? node.items : [];
		const own = 1 + ((0, import_dist.isScalar)(node) ? node.source?.length ?? 0 : 0);
		return children.reduce((total, child) => total + sizeOf(child, depth + 1), own);
	}
	function sizeOf(node, depth) {
		if (!(0, import_dist.isNode)(node)) return 0;
		if (depth > 20) throw faultAt(node, TOO_DEEP);
		if (node.anchor) anchors.set(node.anchor, 1e400);
		const size = ownSize(node, depth);
		if (size > 2e6) throw faultAt(node, "its aliases expand too far, or without end. Use fewer.");
		if (node.anchor) anchors.set(node.anchor, size);
		return size;
	}
	sizeOf(root, 0);
}
function parserFault({ code, message, pos: [offset] }) {
	if (code === "RESOURCE_EXHAUSTION") return new Fault(offset, TOO_DEEP);
	return new Fault(offset, `${code === "MULTIPLE_DOCS" ? "a second YAML document starts here" : message}. ${HINTS[code] ?? "Fix the syntax there."}`);
}
function assertSyntax(document) {
	const [error] = [...document.errors, ...document.warnings];
	if (error?.code !== "TAB_AS_INDENT") assertNodes(document.contents);
	if (error) throw parserFault(error);
}
function offsetOf(document, path) {
	let node = document.contents;
	let offset = 0;
	for (const key of path) {
		if ((0, import_dist.isAlias)(node)) node = node.resolve(document);
		const pair = (0, import_dist.isMap)(node) ? node.items.find((item) => (0, import_dist.isScalar)(item.key) && String(item.key.value) === key) : void 0;
		const marker = (0, import_dist.isSeq)(node) && typeof key === "number" ? node.items[key] : pair?.key;
		if (!(0, import_dist.isNode)(marker)) break;
		offset = marker.range?.[0] ?? offset;
		node = pair ? pair.value : marker;
	}
	return offset;
}
function withoutJsonComments(text) {
	if (!/^\s*[{/]/.test(text)) return text;
	try {
		const json = require_strip_json_comments.stripJsonComments(text, { trailingCommas: true });
		JSON.parse(json);
		return json;
	} catch {
		return text;
	}
}
function textOf(content) {
	if (content.length > require_limits.MAX_CONFIG_BYTES) throw new Fault(0, `the file is larger than ${require_limits.MAX_CONFIG_BYTES / 2 ** 20} MiB. Use globs for long lists.`);
	const text = typeof content === "string" ? content : require_text.decodeText(content);
	if (text.includes("\0")) throw new Fault(0, "the file holds NUL characters. Save it as UTF-8.");
	const yaml = withoutJsonComments(text.replace(/\r\n?/g, "\n"));
	assertFewTokens(yaml);
	return yaml;
}
function keepVersions(document) {
	(0, import_dist.visit)(document, { Scalar(_, node, path) {
		const holder = path.at(-4);
		if ((0, import_dist.isPair)(holder) && (0, import_dist.isScalar)(holder.key) && holder.key.value === "matrix" && (0, import_dist.isSeq)(path.at(-1)) && /^\d+\.\d*0$/.test(node.source ?? "")) node.value = node.source;
	} });
}
function valueOf(document) {
	assertSyntax(document);
	keepVersions(document);
	try {
		return document.toJS({ maxAliasCount: -1 });
	} catch (error) {
		throw new Fault(0, `${require_index.messageOf(error)}. Write the values out.`);
	}
}
function configOf(document) {
	const faultFor = ({ path, message }) => new Fault(offsetOf(document, path), `${require_validation.formatKeyPath(path) || "the file"}: ${message}`);
	const value = valueOf(document);
	if (value === null) throw new Fault(0, "the file is empty. Begin it with `version: 1`, or delete it.");
	const result = require_validation.validate(configSchema, value);
	if ("problem" in result) throw faultFor(result.problem);
	const [problem] = coherenceProblems(result.value);
	if (problem) throw faultFor(problem);
	return result.value;
}
function pastingHint(line = "") {
	if (line.startsWith("```")) return " Remove the ``` lines.";
	return /[\u00a0\u200b]/.test(line) ? " The line holds a no-break or zero-width space: type it again." : "";
}
function parseConfig(content, file) {
	let text = "";
	try {
		text = textOf(content);
		return configOf((0, import_dist.parseDocument)(text, {
			prettyErrors: false,
			merge: true,
			uniqueKeys: false,
			logLevel: "error"
		}));
	} catch (error) {
		if (!(error instanceof Fault)) throw error;
		const line = require_text.lineCounter(text)(error.offset);
		throw new require_index.ConfigError(`${file}:${line}: ${error.message}${pastingHint(text.split("\n", line).at(-1))}`);
	}
}
exports.parseConfig = parseConfig;
