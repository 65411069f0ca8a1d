"use strict";
const require_index = require("./index.js");
const require_paths = require("./paths.js");
const require_validation = require("./validation.js");
const require_schemas = require("./schemas.js");
const require_input = require("./input.js");
var input_schema_exports = require_index.__exportAll({ parsePlannerInput: () => parsePlannerInput });
const PATH_FORM = "must be a path from the repository root, with \"/\" and no \".\" or \"..\" parts.";
const word = require_schemas.string().min(1);
const words = require_schemas.array(word);
const line = require_schemas.int().min(1);
const path = require_schemas.string().refine(require_paths.isRepositoryPath, PATH_FORM);
const globs = require_schemas.array(require_schemas.string().refine((glob) => require_paths.isRepositoryPath(glob.replace(/^!/, "")), PATH_FORM));
const phase = require_schemas._enum(["static", "runtime"]);
const uses = require_schemas.array(require_schemas.strictObject({
	to: word,
	kind: word,
	line: line.optional(),
	phase: phase.optional(),
	direct: require_schemas.boolean().optional()
}));
const gapSchema = require_schemas.strictObject({
	code: word,
	detail: word,
	path: word.optional(),
	fix: word.optional()
});
const gaps = require_schemas.array(gapSchema);
const changedPath = require_schemas.strictObject({
	path,
	status: require_schemas._enum([
		"added",
		"modified",
		"deleted"
	]),
	regions: require_schemas.array(require_schemas.strictObject({
		start: line,
		end: line
	}).refine(({ start, end }) => start <= end, "ends before it starts.")).optional(),
	risk: words.optional(),
	owners: words.optional()
});
const changeSchema = require_schemas.strictObject({
	base: word.nullable(),
	head: word,
	paths: require_schemas.array(changedPath)
});
const providersSchema = require_schemas.array(require_schemas.strictObject({
	id: word,
	version: word
}));
const node = require_schemas.strictObject({
	id: word.refine((id) => !require_input.isFileNode(id) || require_paths.isRepositoryPath(id), `must begin with "//", or else ${PATH_FORM}`),
	label: word.optional(),
	paths: globs.optional(),
	accounts: require_schemas.boolean().optional(),
	doubt: word.optional(),
	uses
});
const boundarySchema = require_schemas.strictObject({
	id: word,
	path,
	line: line.optional(),
	kind: word,
	state: require_schemas._enum([
		"open",
		"assumed",
		"declared"
	]),
	detail: word
});
const check = require_schemas.strictObject({
	id: word,
	suite: word,
	type: require_schemas._enum(require_input.CHECK_TYPES),
	path: require_schemas.string().refine((value) => value === "." || require_paths.isRepositoryPath(value), PATH_FORM).optional(),
	tags: words.optional(),
	phase: phase.optional(),
	uses
});
const rule = require_schemas.strictObject({
	id: word,
	when: require_schemas.strictObject({
		paths: globs.min(1).optional(),
		components: words.min(1).optional(),
		risk: words.min(1).optional(),
		owners: words.min(1).optional()
	}),
	require: words.optional(),
	full: require_schemas.boolean().optional(),
	invalidate: require_schemas.boolean().optional()
});
const inputSchema = require_schemas.strictObject({
	schema: require_schemas.literal(require_input.INPUT_SCHEMA),
	change: changeSchema,
	providers: providersSchema,
	graph: require_schemas.strictObject({
		complete: require_schemas.boolean(),
		gaps: gaps.optional(),
		nodes: require_schemas.array(node),
		components: require_schemas.array(require_schemas.strictObject({
			id: word,
			paths: globs,
			risk: words.optional(),
			declared: require_schemas.boolean().optional()
		})),
		boundaries: require_schemas.array(boundarySchema)
	}),
	catalog: require_schemas.strictObject({
		complete: require_schemas.boolean(),
		gaps: gaps.optional(),
		checks: require_schemas.array(check)
	}),
	assessments: require_schemas.array(require_schemas.strictObject({
		check: word,
		status: require_schemas._enum(require_input.COMPLETENESS),
		providers: words,
		boundaries: words.optional()
	})),
	policy: require_schemas.strictObject({
		inert: globs,
		rules: require_schemas.array(rule)
	}),
	failing: words
});
function parsePlannerInput(value) {
	const result = require_validation.validate(inputSchema, value);
	if ("value" in result) return result.value;
	throw new require_index.InvalidInputError(`${require_validation.formatKeyPath(result.problem.path) || "input"}: ${result.problem.message}`);
}
Object.defineProperty(exports, "boundarySchema", {
	enumerable: true,
	get: function() {
		return boundarySchema;
	}
});
Object.defineProperty(exports, "changeSchema", {
	enumerable: true,
	get: function() {
		return changeSchema;
	}
});
Object.defineProperty(exports, "gapSchema", {
	enumerable: true,
	get: function() {
		return gapSchema;
	}
});
Object.defineProperty(exports, "input_schema_exports", {
	enumerable: true,
	get: function() {
		return input_schema_exports;
	}
});
Object.defineProperty(exports, "providersSchema", {
	enumerable: true,
	get: function() {
		return providersSchema;
	}
});
