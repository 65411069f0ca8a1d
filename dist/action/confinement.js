import { d as UserError, f as errorCode } from "./words.js";
import { i as inFolder } from "./paths.js";
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { isAbsolute, join, relative, sep } from "node:path";
import { spawn, spawnSync } from "node:child_process";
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
function startError(error) {
	return errorCode(error) === "ENOENT" ? new UserError("git was not found. Install it, and put it on the PATH.") : error;
}
var Git = class Git {
	root;
	gitFolder;
	env;
	constructor(root, gitFolder, env) {
		this.root = root;
		this.gitFolder = gitFolder;
		this.env = {
			...env,
			GIT_TERMINAL_PROMPT: "0",
			GCM_INTERACTIVE: "Never",
			GIT_OPTIONAL_LOCKS: "0",
			LC_ALL: "C"
		};
	}
	static async open(folder) {
		if (!existsSync(folder)) throw new UserError(`The folder ${folder} does not exist. Check its name.`);
		try {
			const [gitFolder = "", root = ""] = (await new Git(folder, "", process.env).text([
				"rev-parse",
				"--absolute-git-dir",
				"--show-toplevel"
			])).split("\n");
			return new Git(root, gitFolder, process.env);
		} catch (error) {
			if (!(error instanceof GitError)) throw error;
			if (error.stderr.includes("safe.directory")) throw new UserError(`git distrusts ${folder}, which another user owns. Add it to git's safe.directory setting.`);
			throw new UserError(`${folder} is not in a git checkout. Run Alibi inside one; in a workflow, after actions/checkout.`);
		}
	}
	withEnv(env) {
		return new Git(this.root, this.gitFolder, {
			...this.env,
			...env
		});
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
	bytesSync(args, { input, most = 1e400 }) {
		const result = spawnSync("git", args, {
			cwd: this.root,
			env: this.env,
			input,
			maxBuffer: most
		});
		if (errorCode(result.error) === "ENOBUFS") return void 0;
		if (result.error) throw startError(result.error);
		if (result.status !== 0) throw new GitError(args, result.status, result.stderr.toString());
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
export { GitError as i, leavesCheckout as n, Git as r, filesUnder as t };
