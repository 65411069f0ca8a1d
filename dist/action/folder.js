import { d as UserError, l as InvalidEvidenceError, o as plural, t as clip } from "./words.js";
import { r as sealed, t as canonicalJson } from "./canonical.js";
import { g as validate, h as formatKeyPath } from "./schemas.js";
import { a as MAX_STORED_FILES, i as MAX_STORED_BYTES, s as MIB } from "./limits.js";
import { r as parseStored, t as STOP_AT_FIRST_FAULT } from "./json.js";
import { chmodSync, closeSync, fsyncSync, mkdirSync, mkdtempSync, openSync, readFileSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tmpdir } from "node:os";
const HOUR = 36e5;
const DAY = 24 * HOUR;
function shifted(time, milliseconds) {
	return new Date(Date.parse(time) + milliseconds).toISOString();
}
function daysBetween(earlier, later) {
	return (Date.parse(later) - Date.parse(earlier)) / DAY;
}
function toMillisecond(seconds) {
	return Math.round(seconds * 1e3) / 1e3;
}
function isIntact(document) {
	return sealed(document).id === document.id;
}
function refuse(message) {
	throw new InvalidEvidenceError(clip(message, 240));
}
function documentReader(schema) {
	return (content, name) => {
		const { value, fault } = parseStored(content);
		if (fault !== void 0) refuse(`${name} ${fault}.`);
		const parsed = validate(schema, value, STOP_AT_FIRST_FAULT);
		if ("problem" in parsed) {
			const { path, message } = parsed.problem;
			refuse([
				name,
				formatKeyPath(path),
				message
			].filter(Boolean).join(": "));
		}
		if (!isIntact(parsed.value)) refuse(`${name} was altered after it was written.`);
		if (canonicalJson(parsed.value) !== content) refuse(`${name} was altered after it was written, in its line ends or layout. Use the file as Alibi wrote it.`);
		return parsed.value;
	};
}
const OBSERVATION_SCHEMA = "alibi.observation/1";
const OUTCOMES = [
	"NO_SELECTION_MISS",
	"SELECTION_MISS",
	"INDETERMINATE_FULL_RUN_INCOMPLETE",
	"ERROR"
];
function isMiss({ planned, relevance }) {
	return planned === "skipped" && relevance.relevant;
}
const UNFINISHED = ".unfinished";
function scratchFolder() {
	const parent = process.env["RUNNER_TEMP"] || tmpdir();
	mkdirSync(parent, { recursive: true });
	return mkdtempSync(join(parent, "alibi-"));
}
function makePrivateFolder(folder) {
	mkdirSync(folder, {
		recursive: true,
		mode: 448
	});
	if (readdirSync(folder).length === 0 && statSync(folder).uid === process.getuid?.()) chmodSync(folder, 448);
}
function writeFiles(folder, files) {
	mkdirSync(folder, {
		recursive: true,
		mode: 448
	});
	for (const [name, content] of Object.entries(files)) {
		if (/[/\\]/.test(name)) throw new UserError(`${name} is no name for a file in ${folder}.`);
		const draft = join(folder, name + UNFINISHED);
		rmSync(draft, { force: true });
		const descriptor = openSync(draft, "wx", 384);
		try {
			writeFileSync(descriptor, content);
			fsyncSync(descriptor);
		} finally {
			closeSync(descriptor);
		}
		renameSync(draft, join(folder, name));
	}
}
function readFiles(folder) {
	const names = readdirSync(folder, { withFileTypes: true }).filter((item) => item.isFile() && item.name.endsWith(".json")).map(({ name }) => name);
	const refusal = (excess) => new UserError(`${folder} holds ${excess}, which no evidence does. Name the folder of one run.`);
	if (names.length > 2e4) throw refusal(`more than ${plural(MAX_STORED_FILES, "JSON file")}`);
	if (names.reduce((bytes, name) => bytes + statSync(join(folder, name)).size, 0) > MAX_STORED_BYTES) throw refusal(`over ${MAX_STORED_BYTES / MIB} MiB of JSON`);
	return Object.fromEntries(names.sort().map((name) => [name, readFileSync(join(folder, name), "utf8")]));
}
export { OBSERVATION_SCHEMA as a, documentReader as c, daysBetween as d, shifted as f, writeFiles as i, isIntact as l, readFiles as n, OUTCOMES as o, toMillisecond as p, scratchFolder as r, isMiss as s, makePrivateFolder as t, HOUR as u };
