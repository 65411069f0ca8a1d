"use strict";
const require_index = require("./index.js");
const require_git = require("./git.js");
const require_limits = require("./limits.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
require("node:os");
const UNFINISHED = ".unfinished";
function makePrivateFolder(folder) {
	(0, node_fs.mkdirSync)(folder, {
		recursive: true,
		mode: 448
	});
	if ((0, node_fs.readdirSync)(folder).length === 0 && (0, node_fs.statSync)(folder).uid === process.getuid?.()) (0, node_fs.chmodSync)(folder, 448);
}
function writeFiles(folder, files) {
	(0, node_fs.mkdirSync)(folder, {
		recursive: true,
		mode: 448
	});
	for (const [name, content] of Object.entries(files)) {
		if (/[/\\]/.test(name)) throw new require_index.UserError(`${name} is no name for a file in ${folder}.`);
		const draft = (0, node_path.join)(folder, name + UNFINISHED);
		(0, node_fs.rmSync)(draft, { force: true });
		const descriptor = (0, node_fs.openSync)(draft, "wx", 384);
		try {
			(0, node_fs.writeFileSync)(descriptor, content);
			(0, node_fs.fsyncSync)(descriptor);
		} finally {
			(0, node_fs.closeSync)(descriptor);
		}
		(0, node_fs.renameSync)(draft, (0, node_path.join)(folder, name));
	}
}
function readFiles(folder) {
	const names = (0, node_fs.readdirSync)(folder, { withFileTypes: true }).filter((item) => item.isFile() && item.name.endsWith(".json")).map(({ name }) => name);
	const refusal = (excess) => new require_index.UserError(`${folder} holds ${excess}, which no evidence does. Name the folder of one run.`);
	if (names.length > 2e4) throw refusal(`more than ${require_index.plural(require_limits.MAX_STORED_FILES, "JSON file")}`);
	if (names.reduce((bytes, name) => bytes + (0, node_fs.statSync)((0, node_path.join)(folder, name)).size, 0) > require_limits.MAX_STORED_BYTES) throw refusal(`over ${require_limits.MAX_STORED_BYTES / require_limits.MIB} MiB of JSON`);
	return Object.fromEntries(names.sort().map((name) => [name, (0, node_fs.readFileSync)((0, node_path.join)(folder, name), "utf8")]));
}
function stateFolderOf({ gitFolder }, { state, cwd = process.cwd() }) {
	return state === void 0 ? (0, node_path.join)(gitFolder, "alibi") : (0, node_path.resolve)(cwd, state);
}
async function stateFolder({ state, cwd = process.cwd() }) {
	return state === void 0 ? stateFolderOf(await require_git.Git.open(cwd), {}) : (0, node_path.resolve)(cwd, state);
}
async function lastRunFolder(options) {
	return (0, node_path.join)(await stateFolder(options), "last-run");
}
Object.defineProperty(exports, "lastRunFolder", {
	enumerable: true,
	get: function() {
		return lastRunFolder;
	}
});
Object.defineProperty(exports, "makePrivateFolder", {
	enumerable: true,
	get: function() {
		return makePrivateFolder;
	}
});
Object.defineProperty(exports, "readFiles", {
	enumerable: true,
	get: function() {
		return readFiles;
	}
});
Object.defineProperty(exports, "stateFolder", {
	enumerable: true,
	get: function() {
		return stateFolder;
	}
});
Object.defineProperty(exports, "stateFolderOf", {
	enumerable: true,
	get: function() {
		return stateFolderOf;
	}
});
Object.defineProperty(exports, "writeFiles", {
	enumerable: true,
	get: function() {
		return writeFiles;
	}
});
