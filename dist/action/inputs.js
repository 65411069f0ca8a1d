import { isAbsolute, relative, sep } from "node:path";
import { d as UserError } from "./words.js";
import { d as record, l as object, o as literal, p as string, t as _enum } from "./schemas.js";
import { c as isNegated, p as tidyGlob, r as fixedPartOf, t as assertGlobs } from "./glob.js";
import { t as UNPLANNED } from "./outputs.js";
const outcomeSchema = _enum([
	"success",
	"failure",
	"cancelled",
	"skipped"
]);
const needsSchema = record(string(), object({
	result: outcomeSchema,
	outputs: record(string(), string()).nullish()
}));
const rowSchema = object({
	id: string(),
	artifact: string().optional(),
	job: literal(UNPLANNED).optional()
});
function parse(schema, json, message) {
	try {
		return schema.parse(JSON.parse(json));
	} catch {
		throw new UserError(message);
	}
}
function readNeeds(json) {
	const needs = parse(needsSchema, json, "The input `needs` is missing or not valid. Set it to ${{ toJSON(needs) }}.");
	return new Map(Object.entries(needs).map(([id, { result, outputs }]) => [id, {
		result,
		outputs: outputs ?? {}
	}]));
}
function readRow(json) {
	const message = "This job has no row of Alibi's matrix. Set its strategy.matrix to ${{ fromJSON(needs.plan.outputs.matrix) }}.";
	const { id, artifact, job } = parse(rowSchema, json, message);
	if (artifact === void 0 && job === void 0) throw new UserError(message);
	return {
		id,
		artifact
	};
}
function readingsOf(glob, folder) {
	const [sign, path] = isNegated(glob) ? ["!", glob.slice(1)] : ["", glob];
	return isAbsolute(path) && fixedPartOf(path).split("/").length > 2 ? [glob, sign + relative(folder, path).replaceAll(sep, "/")] : [glob];
}
function readReportGlobs(input, folder) {
	const globs = input.split(/[\r\n]|,\s(?![^{]*\})/).map((line) => line.replace(/(^|\s)#(\s.*)?$/, "").trim()).map((line) => line.replace(/^- +/, "").replace(/^(["'])(.*)\1$/, "$2")).filter((line) => line !== "" && !line.startsWith("#")).flatMap((line) => readingsOf(line.replace(/\\(?=[\p{L}\d_*.])/gu, "/"), folder)).map(tidyGlob);
	assertGlobs(globs);
	return globs;
}
export { readRow as i, readNeeds as n, readReportGlobs as r, outcomeSchema as t };
