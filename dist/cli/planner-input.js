"use strict";
let node_fs = require("node:fs");
const require_checkout = require("./checkout.js");
const require_canonical = require("./canonical.js");
const require_index = require("./index.js");
const require_planner = require("./planner.js");
const require_text = require("./text.js");
async function planInputFile(file) {
	const { parsePlannerInput } = await Promise.resolve().then(() => require("./input-schema.js")).then((n) => n.input_schema_exports);
	const text = require_text.decodeText(require_checkout.readUserFile(file === "-" ? 0 : file, "input"));
	try {
		const input = parsePlannerInput(JSON.parse(text));
		return {
			input,
			plan: require_planner.createPlan(input)
		};
	} catch (error) {
		if (!(error instanceof SyntaxError || error instanceof require_index.InvalidInputError)) throw error;
		const cause = error instanceof require_index.InvalidInputError ? error.message : `not valid JSON (${error.message.slice(0, 120)}). \`alibi plan --emit-input\` writes an example.`;
		throw new require_index.InvalidInputError(`INVALID_INPUT in ${file === "-" ? "standard input" : file}: ${cause}`);
	}
}
function emitInput(file, input) {
	const text = `${require_canonical.canonicalJson(require_planner.normalize(input))}\n`;
	try {
		if (file === "-") process.stdout.write(text);
		else (0, node_fs.writeFileSync)(file, text);
	} catch (error) {
		throw new require_index.UserError(`${file} could not be written (${require_index.messageOf(error)}). Choose another path.`);
	}
}
exports.emitInput = emitInput;
exports.planInputFile = planInputFile;
