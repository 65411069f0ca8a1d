import { d as UserError, f as errorCode } from "./words.js";
import { r as trustingEnv } from "./host.js";
import { i as inFolder } from "./paths.js";
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import { spawn, spawnSync } from "node:child_process";
const FETCH_TIMEOUT_MS = 3e5;
var GitError = class extends UserError {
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
	return errorCode(error) === "ENOENT" ? new UserError("git was not found. Install it, and put it on the PATH.") : error;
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
		return new Git(root, gitFolder, resolve(realpathSync(folder), packs), env);
	}
	static async open(folder) {
		if (!existsSync(folder)) throw new UserError(`The folder ${folder} does not exist. Check its name.`);
		try {
			return await Git.discover(folder, process.env).catch((error) => {
				const trusting = isDistrust(error) ? trustingEnv(folder) : void 0;
				if (!trusting) throw error;
				return Git.discover(folder, {
					...process.env,
					...trusting
				});
			});
		} catch (error) {
			if (!(error instanceof GitError)) throw error;
			if (isDistrust(error)) throw new UserError(`git distrusts ${folder}, which another user owns. Add it to git's safe.directory setting.`);
			throw new UserError(`${folder} is not in a git checkout. Run Alibi inside one; in a workflow, after actions/checkout.`);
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
			const child = spawn("git", args, {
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
		const result = spawnSync("git", args, {
			cwd: this.root,
			env: {
				...this.env,
				...env
			},
			input,
			timeout,
			maxBuffer: most
		});
		if (errorCode(result.error) === "ENOBUFS") return void 0;
		if (result.error && !result.pid) throw startError(result.error);
		if (result.status !== 0) throw new GitError(args, result.status, result.stderr.toString());
		if (result.error) throw result.error;
		return result.stdout;
	}
};
function leavesCheckout(root, path) {
	try {
		const inner = relative(realpathSync(root), realpathSync(join(root, path)));
		const segments = inner.toLowerCase().split(sep);
		return isAbsolute(inner) || segments[0] === ".." || segments.includes(".git");
	} catch {
		return false;
	}
}
function filesUnder(folder) {
	const files = [];
	const folders = [""];
	for (const current of folders) try {
		for (const item of readdirSync(join(folder, current), { withFileTypes: true })) {
			if (item.isFile()) files.push(inFolder(current, item.name));
			if (item.isDirectory() && item.name !== "node_modules" && item.name !== ".git") folders.push(inFolder(current, item.name));
		}
	} catch {}
	return files;
}
export { GitError as a, Git as i, leavesCheckout as n, FETCH_TIMEOUT_MS as r, filesUnder as t };
