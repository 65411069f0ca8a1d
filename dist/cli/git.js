"use strict";
let node_child_process = require("node:child_process");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_index = require("./index.js");
require("node:os");
function* fetchEnvs() {
	yield {};
}
const FETCH_TIMEOUT_MS = 3e5;
var GitError = class extends require_index.UserError {
	status;
	stderr;
	name = "GitError";
	constructor(args, status, stderr) {
		const lines = stderr.trim().split("\n");
		const cause = lines.find((line) => /^(fatal|error):/.test(line)) ?? lines.at(-1);
		super(`git ${args[0]} failed: ${cause?.replace(/^\w+: /, "") || `exit status ${status}`}`);
		this.status = status;
		this.stderr = stderr;
	}
};
const isDistrust = (error) => error instanceof GitError && error.stderr.includes("safe.directory");
function startError(error) {
	return require_index.errorCode(error) === "ENOENT" ? new require_index.UserError("git was not found. Install it, and put it on the PATH.") : error;
}
var Git = class Git {
	root;
	gitFolder;
	packFolder;
	env;
	original;
	constructor(root, gitFolder, packFolder, env, original) {
		this.root = root;
		this.gitFolder = gitFolder;
		this.packFolder = packFolder;
		this.env = {
			...env,
			GIT_TERMINAL_PROMPT: "0",
			GCM_INTERACTIVE: "Never",
			GIT_OPTIONAL_LOCKS: "0",
			LC_ALL: "C"
		};
		this.original = original ?? this;
	}
	static async discover(folder, env) {
		const [gitFolder = "", root = "", packs = ""] = (await new Git(folder, "", "", env).text([
			"rev-parse",
			"--absolute-git-dir",
			"--show-toplevel",
			"--git-path",
			"objects/pack"
		])).split("\n");
		return new Git(root, gitFolder, (0, node_path.resolve)((0, node_fs.realpathSync)(folder), packs), env);
	}
	static async open(folder) {
		if (!(0, node_fs.existsSync)(folder)) throw new require_index.UserError(`The folder ${folder} does not exist. Check its name.`);
		try {
			return await Git.discover(folder, process.env).catch((error) => {
				const trusting = isDistrust(error) ? void 0 : void 0;
				if (!trusting) throw error;
				return Git.discover(folder, {
					...process.env,
					...trusting
				});
			});
		} catch (error) {
			if (!(error instanceof GitError)) throw error;
			if (isDistrust(error)) throw new require_index.UserError(`git distrusts ${folder}, which another user owns. Add it to git's safe.directory setting.`);
			throw new require_index.UserError(`${folder} is not in a git checkout. Run Alibi inside one; in a workflow, after actions/checkout.`);
		}
	}
	withEnv(env) {
		return new Git(this.root, this.gitFolder, this.packFolder, {
			...this.env,
			...env
		}, this.original);
	}
	stream(args, onData, options = {}) {
		return this.run(args, onData, options);
	}
	between(input, output, args) {
		return this.run(args, output, {}, input);
	}
	run(args, output, options, input = options.input === void 0 ? "ignore" : "pipe") {
		return new Promise((resolve, reject) => {
			const child = (0, node_child_process.spawn)("git", args, {
				cwd: this.root,
				env: options.env ? {
					...this.env,
					...options.env
				} : this.env,
				stdio: [
					input,
					typeof output === "number" ? output : "pipe",
					"pipe"
				]
			});
			const timer = options.timeoutMs === void 0 ? void 0 : setTimeout(() => child.kill(), options.timeoutMs);
			let stderr = "";
			child.stderr?.setEncoding("utf8").on("data", (text) => stderr += text);
			child.stdout?.on("data", (chunk) => {
				try {
					if (typeof output !== "number") output(chunk);
				} catch (error) {
					child.stdout?.destroy();
					reject(error);
				}
			});
			child.stdin?.on("error", () => {}).end(options.input);
			child.on("error", (error) => reject(startError(error)));
			child.on("exit", () => clearTimeout(timer));
			child.on("close", (status) => status === 0 ? resolve() : reject(new GitError(args, status, stderr)));
		});
	}
	async bytes(args, options) {
		const chunks = [];
		await this.stream(args, (chunk) => chunks.push(chunk), options);
		return Buffer.concat(chunks);
	}
	async output(args, options) {
		return (await this.bytes(args, options)).toString();
	}
	async text(args, options) {
		return (await this.output(args, options)).replace(/\n$/, "");
	}
	async find(args) {
		try {
			return await this.text(args);
		} catch (error) {
			if (error instanceof GitError && error.status === 1) return void 0;
			throw error;
		}
	}
	bytesSync(args, { input, env, timeoutMs: timeout, most = 1e400 }) {
		const result = (0, node_child_process.spawnSync)("git", args, {
			cwd: this.root,
			env: {
				...this.env,
				...env
			},
			input,
			timeout,
			maxBuffer: most
		});
		if (require_index.errorCode(result.error) === "ENOBUFS") return void 0;
		if (result.error && !result.pid) throw startError(result.error);
		if (result.status !== 0) throw new GitError(args, result.status, result.stderr.toString());
		if (result.error) throw result.error;
		return result.stdout;
	}
};
Object.defineProperty(exports, "FETCH_TIMEOUT_MS", {
	enumerable: true,
	get: function() {
		return FETCH_TIMEOUT_MS;
	}
});
Object.defineProperty(exports, "Git", {
	enumerable: true,
	get: function() {
		return Git;
	}
});
Object.defineProperty(exports, "GitError", {
	enumerable: true,
	get: function() {
		return GitError;
	}
});
Object.defineProperty(exports, "fetchEnvs", {
	enumerable: true,
	get: function() {
		return fetchEnvs;
	}
});
