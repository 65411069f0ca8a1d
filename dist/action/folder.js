import { chmodSync, closeSync, fsyncSync, mkdirSync, mkdtempSync, openSync, readFileSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { d as UserError, o as plural } from "./words.js";
import { a as MAX_STORED_FILES, i as MAX_STORED_BYTES, s as MIB } from "./limits.js";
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
export { writeFiles as i, readFiles as n, scratchFolder as r, makePrivateFolder as t };
