import { a as isRecord, c as sortedBy, d as unique, l as sortedUnique, n as compareText, r as ensure, s as once, t as append } from "./collections.js";
import { d as errorCode, i as placeOf, l as InvalidInputError, r as listOf, s as ConfigError, u as UserError } from "./words.js";
import { i as sha256, n as identityOf, t as canonicalJson } from "./canonical.js";
import { h as CONFIG_PATHS, l as matcher } from "./glob.js";
import { c as nameOf, i as inFolder, n as folderOf, s as joinPath } from "./paths.js";
import { t as decodeText } from "./text.js";
import { r as componentImpacts, t as ReverseGraph } from "./graph.js";
import { closeSync, existsSync, openSync, readSync, readdirSync, realpathSync, unlinkSync, writeSync } from "node:fs";
import { join, resolve } from "node:path";
import { spawn, spawnSync } from "node:child_process";
import { tmpdir } from "node:os";
import { createHash } from "node:crypto";
function* fetchEnvs() {
	yield {};
}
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
				const trusting = isDistrust(error) ? void 0 : void 0;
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
async function readConfig(content, file) {
	const { parseConfig } = await import("./.build.js").then((n) => n.o);
	return parseConfig(content, file);
}
async function loadConfig(tree) {
	const [path, second] = CONFIG_PATHS.filter((candidate) => tree.has(candidate));
	if (path === void 0) return void 0;
	if (second !== void 0) throw new ConfigError(`${path} and ${second} both exist. Keep one.`);
	const target = tree.follow(path).path;
	if (!tree.isFile(target)) throw new ConfigError(`${path} is a link to no file of the repository. Make it a file.`);
	return readConfig(tree.bytes(target), path);
}
const LARGEST_BLOB = 64 * 2 ** 20;
const [NEWLINE, SPACE, ZERO] = [
	10,
	32,
	48
];
function sizeIn(data, headerEnd) {
	let size = 0;
	for (let at = headerEnd - 1, unit = 1; data[at] !== SPACE; at--, unit *= 10) {
		const digit = (data[at] ?? 0) - ZERO;
		if (digit < 0 || digit > 9) return NaN;
		size += digit * unit;
	}
	return size;
}
function batchReader(ids, onBlob) {
	let index = 0;
	let received = 0;
	let headerStart;
	let open;
	function continueOpen(data, start) {
		if (!open) return start;
		const { content, position, left } = open;
		const taken = Math.min(left, data.length - start);
		if (content && left > 1) data.copy(content, content.length + 1 - left, start, start + taken);
		open.left -= taken;
		if (open.left === 0) {
			open = void 0;
			onBlob(index++, content, position);
		}
		return start + taken;
	}
	return (chunk) => {
		const data = headerStart ? Buffer.concat([headerStart, chunk]) : chunk;
		headerStart = void 0;
		received += chunk.length;
		for (let at = continueOpen(data, 0); at < data.length;) {
			const start = data.indexOf(NEWLINE, at) + 1;
			if (start === 0) return void (headerStart = Buffer.from(data.subarray(at)));
			const size = sizeIn(data, start - 1);
			if (Number.isNaN(size)) throw new UserError(`The git object ${ids[index]} is missing. Fetch again, or clone afresh.`);
			const position = received - data.length + start;
			at = start + size + 1;
			if (at <= data.length) onBlob(index++, size > LARGEST_BLOB ? void 0 : data.subarray(start, at - 1), position);
			else {
				open = {
					content: size > LARGEST_BLOB ? void 0 : Buffer.allocUnsafe(size),
					position,
					left: size + 1
				};
				continueOpen(data, start);
			}
		}
	};
}
const FETCH = "-c fetch.negotiationAlgorithm=noop fetch --quiet --no-tags --no-write-fetch-head --no-recurse-submodules --no-auto-gc --filter=blob:none --stdin";
const kindOf = (path) => nameOf(path).replace(/^.*\./s, ".");
const lines$1 = (ids) => `${ids.join("\n")}\n`;
function hasPromisedObjects({ packFolder }) {
	try {
		return readdirSync(packFolder).some((name) => name.endsWith(".promisor"));
	} catch {
		return false;
	}
}
var PartialClone = class PartialClone {
	git;
	kinds = new Map();
	byKind = new Map();
	isDue = new Map();
	remote = once(() => {
		const settings = this.output(["config", "--list"]);
		return /^remote\.(.+)\.promisor=true$/m.exec(settings)?.[1] ?? /^extensions\.partialclone=(.+)/m.exec(settings)?.[1];
	});
	constructor(git) {
		this.git = git;
	}
	static of(git) {
		return hasPromisedObjects(git) ? new PartialClone(git) : void 0;
	}
	expect(entries) {
		entries.forEach(({ id, kind }, path) => {
			if (kind === "submodule") return;
			this.kinds.set(id, kindOf(path));
			append(this.byKind, kindOf(path), id);
		});
	}
	fetch(ids) {
		const unknown = ids.filter((id) => !this.isDue.has(id));
		if (unknown.length > 0) this.lookFor(this.withTheirKinds(unknown).filter((id) => !this.isDue.has(id)));
		const wanted = ids.filter((id) => this.isDue.get(id));
		const remote = wanted.length > 0 ? this.remote() : void 0;
		if (remote === void 0) return;
		const missing = this.withTheirKinds(wanted).filter((id) => this.isDue.get(id));
		for (const id of missing) this.isDue.set(id, false);
		for (const env of fetchEnvs()) try {
			const options = {
				input: lines$1(missing),
				env,
				timeoutMs: FETCH_TIMEOUT_MS
			};
			this.git.original.bytesSync([
				...FETCH.split(" "),
				"--",
				remote
			], options);
			return;
		} catch (error) {
			if (!(error instanceof GitError)) throw error;
		}
	}
	withTheirKinds(ids) {
		const kinds = unique(ids.flatMap((id) => this.kinds.get(id) ?? []));
		return unique([...ids, ...kinds.flatMap((kind) => this.byKind.get(kind) ?? [])]);
	}
	lookFor(ids) {
		const present = new Set(this.output([
			"rev-list",
			"--objects",
			"--no-object-names",
			"--missing=print",
			"--ignore-missing",
			"--stdin"
		], lines$1(ids)).split("\n"));
		for (const id of ids) this.isDue.set(id, !present.has(id));
	}
	output(args, input) {
		return this.git.bytesSync(args, { input })?.toString() ?? "";
	}
};
const closeAll = (descriptors) => descriptors.forEach((descriptor) => closeSync(descriptor));
const abandoned = new FinalizationRegistry(closeAll);
var ScratchFile = class ScratchFile {
	writer;
	reader;
	constructor(writer, reader) {
		this.writer = writer;
		this.reader = reader;
		abandoned.register(this, [writer, reader], this);
	}
	static with(content) {
		const path = join(tmpdir(), `alibi-${process.pid}-${Math.random().toString(36).slice(2)}`);
		const opened = [];
		try {
			const writer = openSync(path, "wx", 384);
			opened.push(writer);
			let reader;
			try {
				opened.push(reader = openSync(path, "r"));
			} finally {
				unlinkSync(path);
			}
			if (writeSync(writer, content) === Buffer.byteLength(content)) return new ScratchFile(writer, reader);
		} catch {}
		closeAll(opened);
	}
	read(buffer, position) {
		let size = 0;
		for (let more = 1; more > 0 && size < buffer.length; size += more) more = readSync(this.reader, buffer, size, buffer.length - size, position + size);
		return buffer.subarray(0, size);
	}
	close() {
		if (abandoned.unregister(this)) closeAll([this.writer, this.reader]);
	}
};
const CHUNK = 2 ** 19;
async function follow(file, writing, onData) {
	let isWritten = false;
	const ended = writing.catch(() => {}).then(() => isWritten = true);
	const buffer = Buffer.allocUnsafe(CHUNK);
	for (let position = 0;;) {
		const chunk = file.read(buffer, position);
		if (chunk.length === 0 && isWritten) return writing;
		if (chunk.length > 0) onData(chunk, file);
		position += chunk.length;
		const turn = new Promise((resolve) => chunk.length > 0 ? setImmediate(resolve) : setTimeout(resolve, 1));
		await Promise.race([ended, turn]);
	}
}
async function spool(git, args, input, onData) {
	let delivered = 0;
	const source = ScratchFile.with(input);
	const target = source && ScratchFile.with("");
	try {
		if (source && target) return await follow(target, git.between(source.reader, target.writer, args), (chunk) => {
			delivered += chunk.length;
			onData(chunk, target);
		});
	} catch (error) {
		if (!(error instanceof GitError)) throw error;
	} finally {
		source?.close();
	}
	const resume = (chunk) => {
		const fresh = chunk.subarray(delivered);
		delivered -= chunk.length - fresh.length;
		if (fresh.length > 0) onData(fresh);
	};
	return git.stream(args, resume, { input });
}
const MOST_PIPED = 300;
const MOST_SINGLE_READS = 3;
const BATCH = [
	"cat-file",
	"--batch",
	"--buffer"
];
const lines = (ids) => `${ids.join("\n")}\n`;
var GitBlobs = class {
	git;
	contents = new Map();
	passedOver = [];
	singleReads = 0;
	partial;
	constructor(git) {
		this.git = git;
		this.partial = PartialClone.of(git);
	}
	expect(entries) {
		this.partial?.expect(entries);
	}
	load(ids, onBlob) {
		return this.read(ids, onBlob, true);
	}
	scan(ids, onBlob) {
		return this.read(ids, onBlob, false);
	}
	async read(ids, onBlob, keeps) {
		const firstAt = new Map();
		const twins = new Map();
		ids.forEach((id, index) => {
			if (this.contents.has(id)) return onBlob?.(index, this.get(id));
			const first = firstAt.get(id);
			if (first === void 0) firstAt.set(id, index);
			else append(twins, first, index);
		});
		const [missing, places] = [[...firstAt.keys()], [...firstAt.values()]];
		this.partial?.fetch(missing);
		let file;
		const read = batchReader(missing, (order, content, position) => {
			const index = places[order] ?? 0;
			const kept = content && file ? {
				file,
				position,
				length: content.length
			} : content;
			if (keeps) this.contents.set(ids[index] ?? "", kept);
			onBlob?.(index, content);
			twins.get(index)?.forEach((twin) => onBlob?.(twin, content));
		});
		if (missing.length > MOST_PIPED) await spool(this.git, BATCH, lines(missing), (chunk, source) => {
			file = source;
			read(chunk);
		});
		else if (missing.length > 0) await this.git.stream(BATCH, read, { input: lines(missing) });
		if (!keeps) file?.close();
	}
	passOver(ids) {
		this.passedOver = this.passedOver.concat(ids);
	}
	async sizes(ids) {
		const unknown = unique(ids.filter((id) => this.contents.get(id) === void 0));
		this.partial?.fetch(unknown);
		const answers = unknown.length === 0 ? [] : (await this.git.text([
			"cat-file",
			"--batch-check=%(objectsize)",
			"--buffer"
		], { input: lines(unknown) })).split("\n");
		const found = new Map(unknown.map((id, index) => [id, Number(answers[index])]));
		return ids.map((id) => found.get(id) ?? this.contents.get(id)?.length ?? NaN);
	}
	get(id) {
		if (!this.contents.has(id)) {
			this.partial?.fetch([id]);
			if (this.passedOver.includes(id) && ++this.singleReads > MOST_SINGLE_READS) this.loadPassedOver();
			else this.contents.set(id, this.git.bytesSync([
				"cat-file",
				"blob",
				id
			], { most: LARGEST_BLOB }));
		}
		const kept = this.contents.get(id);
		if (kept === void 0 || Buffer.isBuffer(kept)) return kept;
		const content = kept.file.read(Buffer.allocUnsafe(kept.length), kept.position);
		this.contents.set(id, content);
		return content;
	}
	loadPassedOver() {
		const ids = unique(this.passedOver).filter((id) => !this.contents.has(id));
		this.passedOver = [];
		this.partial?.fetch(ids);
		const output = this.git.bytesSync(BATCH, { input: lines(ids) });
		if (output) batchReader(ids, (index, content) => this.contents.set(ids[index] ?? "", content))(output);
	}
};
const KINDS = new Map([
	["100755", "executable"],
	["120000", "symlink"],
	["160000", "submodule"]
]);
function entryOf(mode, id) {
	return {
		kind: KINDS.get(mode) ?? "file",
		id
	};
}
function isFile(entry) {
	return entry?.kind === "file" || entry?.kind === "executable";
}
function entriesOf(listing) {
	const entries = new Map();
	const text = listing.toString("latin1");
	for (let start = 0; start < text.length;) {
		const tab = text.indexOf("	", start);
		const end = text.indexOf("\0", tab);
		const id = text.slice(text.indexOf(" ", start + 7) + 1, tab);
		entries.set(listing.toString("utf8", tab + 1, end), entryOf(text.slice(start, start + 6), id));
		start = end + 1;
	}
	return entries;
}
const DIFF = [
	"diff-tree",
	"-r",
	"-z",
	"--raw",
	"--no-abbrev",
	"--no-renames",
	"--ignore-submodules=none"
];
function differenceOf(record, path) {
	const [mode = "", , id = "", , letter] = record.slice(1).split(" ");
	if (letter === "A") return {
		path,
		status: "added"
	};
	return {
		path,
		status: letter === "D" ? "deleted" : "modified",
		before: entryOf(mode, id)
	};
}
async function differences(git, bases, head) {
	const found = new Map();
	for (const base of bases) {
		const fields = (await git.output([
			...DIFF,
			base,
			head
		])).split("\0");
		for (let index = 0; index + 1 < fields.length; index += 2) {
			const [record = "", path = ""] = [fields[index], fields[index + 1]];
			const [difference, earlier] = [differenceOf(record, path), found.get(path)];
			const [, mode = "", , id = ""] = record.split(" ");
			if (!earlier) found.set(path, difference);
			else if (earlier.status === "modified" && earlier.before?.id !== difference.before?.id) earlier.before = entryOf(mode, id);
		}
	}
	return [...found.values()];
}
function listFolders(paths) {
	const listings = new Map([["", {
		children: [],
		files: [],
		folders: []
	}]]);
	const listingOf = (folder) => {
		const known = listings.get(folder);
		if (known) return known;
		const listing = {
			children: [],
			files: [],
			folders: []
		};
		const parent = listingOf(folderOf(folder));
		parent.children.push(folder);
		parent.folders.push(listing);
		listings.set(folder, listing);
		return listing;
	};
	paths.forEach((path) => {
		const { children, files } = listingOf(folderOf(path));
		children.push(path);
		files.push(path);
	});
	return listings;
}
const MOST_LINKS = 32;
function refuse(path) {
	throw new UserError(`${path} is over ${LARGEST_BLOB / 2 ** 20} MiB, which is more than Alibi reads.`);
}
var Tree = class Tree {
	entries;
	blobs;
	digest;
	paths;
	symlinks;
	hasDetours;
	folders = once(() => listFolders(this.paths));
	constructor(entries, blobs, digest) {
		this.entries = entries;
		this.blobs = blobs;
		this.digest = digest;
		this.paths = [...entries.keys()];
		const detours = [];
		entries.forEach(({ kind }, path) => (kind === "symlink" || kind === "submodule") && detours.push(path));
		this.symlinks = detours.filter((path) => entries.get(path)?.kind === "symlink");
		this.hasDetours = detours.length > 0;
	}
	static async read(git, blobs, treeish) {
		const listing = await git.bytes([
			"ls-tree",
			"-r",
			"-z",
			"--full-tree",
			treeish
		]);
		const entries = entriesOf(listing);
		blobs.expect?.(entries);
		const tree = new Tree(entries, blobs, sha256(listing));
		await tree.load(tree.symlinks);
		return tree;
	}
	with(others, removed = []) {
		if (others.size === 0 && removed.length === 0) return this;
		const entries = new Map([...this.entries, ...others]);
		for (const path of removed) entries.delete(path);
		return new Tree(entries, this.blobs);
	}
	sorted() {
		const keyed = [...this.entries].map((pair) => ({
			pair,
			key: Buffer.from(pair[0])
		}));
		return this.of(new Map(keyed.sort((a, b) => a.key.compare(b.key)).map(({ pair }) => pair)));
	}
	of(others) {
		return new Tree(others, this.blobs);
	}
	entry(path) {
		return this.entries.get(path);
	}
	has(path) {
		return this.entries.has(path);
	}
	isFile(path) {
		return isFile(this.entries.get(path));
	}
	isFolder(path) {
		return this.folders().has(path);
	}
	children(folder) {
		return this.folders().get(folder)?.children ?? [];
	}
	namesIn(folder) {
		const listing = this.folders().get(folder);
		return listing ? listing.names ??= new Set(listing.children.map(nameOf)) : new Set();
	}
	filesIn(folder) {
		return this.folders().get(folder)?.files.slice() ?? [];
	}
	filesUnder(folder) {
		const top = this.folders().get(folder);
		const listings = top ? [top] : [];
		for (const { folders } of listings) for (const inner of folders) listings.push(inner);
		const all = [];
		for (const { files } of listings) for (const file of files) all.push(file);
		return all;
	}
	follow(path) {
		const links = [];
		if (!this.hasDetours) return {
			path,
			links
		};
		let current = "";
		for (let rest = path.split("/"), segment = rest.shift(); segment !== void 0; segment = rest.shift()) {
			current = inFolder(current, segment);
			const kind = this.entries.get(current)?.kind;
			if (kind === "submodule") break;
			if (kind !== "symlink") continue;
			const written = this.text(current);
			const target = written.startsWith("/") ? void 0 : joinPath(folderOf(current), written);
			if (links.push(current) > MOST_LINKS || target === void 0) return {
				path,
				links: []
			};
			rest = [...target.split("/"), ...rest];
			current = "";
		}
		return {
			path: current,
			links
		};
	}
	load(paths, onFile, onTooLarge) {
		return this.readMany("load", paths, onFile, onTooLarge);
	}
	scan(paths, onFile) {
		return this.readMany("scan", paths, onFile);
	}
	passOver(paths) {
		this.blobs.passOver?.(paths.map((path) => this.entries.get(path)?.id ?? ""));
	}
	readMany(how, paths, onFile, onTooLarge = refuse) {
		const files = [];
		paths.forEach((path) => {
			const entry = this.entries.get(path);
			if (entry && entry.kind !== "submodule") files.push({
				path,
				entry
			});
		});
		return this.blobs[how](files.map(({ entry }) => entry.id), (index, content) => {
			const file = files[index];
			if (!onFile || !file) return;
			if (content) onFile(file.path, content, file.entry);
			else onTooLarge(file.path);
		});
	}
	async largerThan(bytes, paths) {
		const files = paths.filter((path) => this.isFile(path));
		const sizes = await this.blobs.sizes(files.map((path) => this.entries.get(path)?.id ?? ""));
		return files.filter((_, index) => (sizes[index] ?? 0) > bytes);
	}
	bytes(path) {
		const entry = this.entries.get(path);
		if (!entry) throw new Error(`${path} is not in the tree`);
		return this.blobs.get(entry.id) ?? refuse(path);
	}
	derive(path, read, isIntact) {
		const { derived } = this.blobs;
		const entry = derived && this.entries.get(path);
		if (!derived || !entry) return read(path, this.bytes(path));
		let results = derived.get(entry);
		if (!results) derived.set(entry, results = new Map());
		if (results.has(read) && isIntact?.(results.get(read)) === false) results.delete(read);
		return ensure(results, read, () => read(path, this.bytes(path)));
	}
	deriveFrom(content, path, read) {
		return this.blobs.derived ? this.derive(path, read) : read(path, content);
	}
	text(path) {
		return decodeText(this.bytes(path));
	}
	named(name) {
		return this.paths.filter((path) => path.endsWith(name) && nameOf(path) === name);
	}
};
async function compare(git, bases, treeish, touched = []) {
	const blobs = new GitBlobs(git);
	const [head, found] = await Promise.all([Tree.read(git, blobs, treeish), differences(git, bases, treeish)]);
	blobs.expect(new Map(found.flatMap(({ path, before }) => before ? [[path, before]] : [])));
	const differing = new Set(found.map(({ path }) => path));
	const extra = touched.filter((path) => !differing.has(path)).map((path) => ({
		path,
		status: "modified",
		before: head.entry(path)
	}));
	return comparisonOf(head, [...found, ...extra]);
}
async function comparisonOf(head, all) {
	const earlier = all.flatMap(({ path, before }) => before ? [[path, before]] : []);
	const before = head.of(new Map(earlier));
	await before.load(before.symlinks);
	const added = all.filter(({ status }) => status === "added").map(({ path }) => path);
	return {
		head,
		both: head.with(new Map(earlier.filter(([path]) => !head.has(path)))),
		before,
		base: once(() => head.with(new Map(earlier), added)),
		differences: all
	};
}
function withoutAdded(comparison, paths) {
	const added = paths.filter((path) => !comparison.before.has(path));
	return {
		...comparison,
		head: comparison.head.with(new Map(), added),
		both: comparison.both.with(new Map(), added),
		differences: comparison.differences.filter(({ path }) => !added.includes(path))
	};
}
function fail(place, message) {
	throw new InvalidInputError(`${place}: ${message}`);
}
function distinct(place, ids) {
	const known = new Set(ids);
	if (known.size === ids.length) return known;
	const index = ids.findIndex((id) => !known.delete(id));
	return fail(`${place}[${index}]`, `"${ids[index]}" appears twice. Give each entry once.`);
}
function refer(place, ids, known, list) {
	const unknown = ids?.find((id) => !known.has(id));
	if (unknown !== void 0) fail(place, `"${unknown}" is not in ${list}. Add it there, or drop the reference.`);
}
function idsOf(items) {
	return items.map(({ id }) => id);
}
function checkConsistency(input) {
	const { change, graph, catalog, assessments, policy } = input;
	distinct("change.paths", change.paths.map(({ path }) => path));
	distinct("policy.rules", idsOf(policy.rules));
	const providers = distinct("providers", idsOf(input.providers));
	const nodes = distinct("graph.nodes", idsOf(graph.nodes));
	const components = distinct("graph.components", idsOf(graph.components));
	const boundaries = distinct("graph.boundaries", idsOf(graph.boundaries));
	const checks = distinct("catalog.checks", idsOf(catalog.checks));
	const assessed = distinct("assessments", assessments.map(({ check }) => check));
	const isDangling = ({ to }) => !nodes.has(to);
	const checkEdges = (place, users) => users.forEach(({ uses }, index) => {
		const dangling = uses.find(isDangling);
		if (dangling) refer(`${place}[${index}].uses`, [dangling.to], nodes, "graph.nodes");
	});
	checkEdges("graph.nodes", graph.nodes);
	checkEdges("catalog.checks", catalog.checks);
	refer("failing", input.failing, checks, "catalog.checks");
	refer("catalog.checks", [...checks], assessed, "assessments");
	const open = new Set(idsOf(graph.boundaries.filter(({ state }) => state === "open")));
	assessments.forEach((assessment, index) => {
		const place = `assessments[${index}]`;
		refer(`${place}.check`, [assessment.check], checks, "catalog.checks");
		refer(`${place}.providers`, assessment.providers, providers, "providers");
		refer(`${place}.boundaries`, assessment.boundaries, boundaries, "graph.boundaries");
		if (!assessment.status.startsWith("COMPLETE")) return;
		if (assessment.providers.length === 0) fail(place, "is complete but names no provider. Name its source.");
		if (assessment.boundaries?.some((id) => open.has(id))) fail(place, "is complete but has an open boundary. Use OPAQUE_BOUNDARY.");
	});
	policy.rules.forEach((rule, index) => {
		const place = `policy.rules[${index}]`;
		refer(`${place}.when.components`, rule.when.components, components, "graph.components");
		if (!rule.full && !rule.invalidate && !rule.require?.length) fail(place, "does nothing. Give it require, full or invalidate.");
	});
	for (const [place, part] of [["graph", graph], ["catalog", catalog]]) if (part.complete && part.gaps?.length) fail(place, "is complete but has gaps. Set complete to false.");
}
const ADDITIONS = {
	changed: void 0,
	reached: void 0,
	failing: "addedAsFailing",
	"open-boundary": "addedForSafety",
	incomplete: "addedForSafety",
	required: "addedByPolicy",
	"full-run": "addedByWidening"
};
function countByType(selected, skipped) {
	const counts = {};
	const tally = (type, fields) => {
		const row = counts[type] ??= {
			available: 0,
			selected: 0,
			skipped: 0,
			addedAsFailing: 0,
			addedForSafety: 0,
			addedByPolicy: 0,
			addedByWidening: 0
		};
		for (const field of fields) if (field) row[field]++;
	};
	for (const { type, reasons } of selected) tally(type, [
		"available",
		"selected",
		reasons[0] && ADDITIONS[reasons[0].code]
	]);
	for (const { type } of skipped) tally(type, ["available", "skipped"]);
	return counts;
}
const STRETCH = 200;
var LongList = class {
	items;
	inKeyOrder;
	constructor(items, inKeyOrder) {
		this.items = items;
		this.inKeyOrder = inKeyOrder;
	}
	writeTo(hashes) {
		write(hashes, "[");
		for (let at = 0; at < this.items.length; at += STRETCH) {
			const stretch = this.items.slice(at, at + STRETCH);
			if (at > 0) write(hashes, ",");
			write(hashes, JSON.stringify(this.inKeyOrder ? stretch.map(this.inKeyOrder) : stretch).slice(1, -1));
		}
		write(hashes, "]");
	}
};
function write(hashes, text) {
	for (const hash of hashes) hash.update(text);
}
function writeCanonical(hashes, value, also) {
	if (value instanceof LongList) return value.writeTo(hashes);
	if (!isRecord(value)) return write(hashes, canonicalJson(value));
	const keys = Object.keys(value).filter((key) => value[key] !== void 0);
	write(hashes, "{");
	for (const [index, key] of keys.sort().entries()) {
		write(hashes, `${index > 0 ? "," : ""}${JSON.stringify(key)}:`);
		const own = also?.get(key);
		writeCanonical(own ? [...hashes, own] : hashes, value[key]);
	}
	write(hashes, "}");
}
const edgeInKeyOrder = ({ direct, kind, line, phase, to }) => ({
	direct,
	kind,
	line,
	phase,
	to
});
function withEdgesInKeyOrder(user) {
	return {
		...user,
		uses: user.uses.map(edgeInKeyOrder)
	};
}
function identitiesOf(input) {
	const [whole, catalog] = [createHash("sha256"), createHash("sha256")];
	const marked = {
		...input,
		graph: {
			...input.graph,
			nodes: new LongList(input.graph.nodes, withEdgesInKeyOrder)
		},
		catalog: {
			...input.catalog,
			checks: new LongList(input.catalog.checks, withEdgesInKeyOrder)
		},
		assessments: new LongList(input.assessments)
	};
	writeCanonical([whole], marked, new Map([["catalog", catalog]]));
	return {
		change: identityOf(input.change),
		input: whole.digest("hex"),
		catalog: catalog.digest("hex"),
		policy: identityOf(input.policy),
		providers: identityOf(input.providers)
	};
}
function checkInKeyOrder(check) {
	const { boundaries, completeness, id, path, reasons, suite, type } = check;
	return {
		boundaries,
		chain: check.chain?.map(({ kind, label, line, node, omitted }) => ({
			kind,
			label,
			line,
			node,
			omitted
		})),
		completeness,
		id,
		path,
		providers: "providers" in check ? check.providers : void 0,
		reasons,
		suite,
		type
	};
}
function sealedPlan(body) {
	const hash = createHash("sha256");
	const [selected, skipped] = [new LongList(body.selected, checkInKeyOrder), new LongList(body.skipped, checkInKeyOrder)];
	writeCanonical([hash], {
		...body,
		selected,
		skipped
	});
	return {
		...body,
		id: hash.digest("hex")
	};
}
const FEW = 8;
function optionalSet(values) {
	return values?.length ? sortedUnique(values) : void 0;
}
function byId(items, normalizeItem = (item) => item) {
	return items.map(normalizeItem).sort((a, b) => compareText(a.id, b.id));
}
function compareEdges(a, b) {
	return compareText(a.to, b.to) || (a.line ?? 1e400) - (b.line ?? 1e400) || compareText(a.kind, b.kind) || compareText(a.phase ?? "", b.phase ?? "") || Number(a.direct ?? -1) - Number(b.direct ?? -1);
}
function sortedEdges(edges) {
	return edges.length > FEW ? edges.toSorted(compareEdges) : insertionSort(edges.slice());
}
function insertionSort(edges) {
	for (let end = 1, edge = edges[end]; edge; edge = edges[++end]) {
		let at = end;
		for (; at > 0 && compareEdges(edges[at - 1] ?? edge, edge) > 0; at--) edges[at] = edges[at - 1] ?? edge;
		edges[at] = edge;
	}
	return edges;
}
function sortedGaps(gaps) {
	return gaps?.length ? sortedBy(gaps, canonicalJson) : void 0;
}
function normalize(input) {
	const { change, graph, catalog, policy } = input;
	return {
		schema: input.schema,
		change: {
			...change,
			paths: sortedBy(change.paths, ({ path }) => path).map((changed) => ({
				...changed,
				regions: changed.regions?.toSorted((a, b) => a.start - b.start || a.end - b.end),
				risk: optionalSet(changed.risk),
				owners: optionalSet(changed.owners)
			}))
		},
		providers: byId(input.providers),
		graph: {
			complete: graph.complete,
			gaps: sortedGaps(graph.gaps),
			nodes: byId(graph.nodes, (node) => ({
				accounts: node.accounts === false ? false : void 0,
				doubt: node.doubt,
				id: node.id,
				label: node.label,
				paths: optionalSet(node.paths),
				uses: sortedEdges(node.uses)
			})),
			components: byId(graph.components, (component) => ({
				...component,
				paths: sortedUnique(component.paths),
				risk: optionalSet(component.risk),
				declared: component.declared || void 0
			})),
			boundaries: byId(graph.boundaries)
		},
		catalog: {
			complete: catalog.complete,
			gaps: sortedGaps(catalog.gaps),
			checks: byId(catalog.checks, ({ id, path, phase, suite, tags, type, uses }) => ({
				id,
				path,
				phase,
				suite,
				tags: optionalSet(tags),
				type,
				uses: sortedEdges(uses)
			}))
		},
		assessments: sortedBy(input.assessments, ({ check }) => check).map((assessment) => ({
			boundaries: optionalSet(assessment.boundaries),
			check: assessment.check,
			providers: sortedUnique(assessment.providers),
			status: assessment.status
		})),
		policy: {
			inert: sortedUnique(policy.inert),
			rules: byId(policy.rules, ({ id, when, require, full, invalidate }) => ({
				id,
				when: {
					paths: optionalSet(when.paths),
					components: optionalSet(when.components),
					risk: optionalSet(when.risk),
					owners: optionalSet(when.owners)
				},
				require: optionalSet(require),
				full: full || void 0,
				invalidate: invalidate || void 0
			}))
		},
		failing: sortedUnique(input.failing)
	};
}
const PLAN_SCHEMA = "alibi.plan/1";
function isSufficient(state) {
	return state === "SUFFICIENT_TARGETED" || state === "SUFFICIENT_BROADENED";
}
function describeStep(step) {
	return placeOf(step.label ?? step.node, step.line);
}
function describeChain(chain) {
	const length = chain.reduce((steps, { omitted = 1 }) => steps + omitted, 0);
	return (length > 6 ? [
		...chain.slice(0, 3).map(describeStep),
		`(${length - 5} more)`,
		...chain.slice(-2).map(describeStep)
	] : chain.map(describeStep)).join(" → ");
}
function describeBoundary({ path, line, detail }) {
	return `${placeOf(path, line)} ${detail}`;
}
function impactReasons({ check, chain }) {
	if (!chain) return [];
	if (chain.length === 1 && chain[0]?.node === check.path) return [{
		code: "changed",
		detail: `${check.path} changed`
	}];
	return [{
		code: "reached",
		detail: chain.length === 1 ? `it uses ${describeChain(chain)}` : describeChain(chain)
	}];
}
function safetyReasons({ assessment, boundaries }) {
	switch (assessment.status) {
		case "COMPLETE_FOR_CHECK":
		case "COMPLETE_WITH_DECLARED_BOUNDARIES": return [];
		case "OPAQUE_BOUNDARY": {
			const open = boundaries.filter(({ state }) => state === "open").map(describeBoundary);
			return (open.length > 0 ? open : ["it depends on something that cannot be traced"]).map((detail) => ({
				code: "open-boundary",
				detail
			}));
		}
		case "INCOMPLETE": return [{
			code: "incomplete",
			detail: "only some of its dependencies are known"
		}];
		case "UNKNOWN": return [{
			code: "incomplete",
			detail: "its dependencies are not known"
		}];
	}
}
function selectionReasons(circumstances, rules, widenings) {
	const reasons = impactReasons(circumstances);
	if (circumstances.failing) reasons.push({
		code: "failing",
		detail: "it is failing now"
	});
	reasons.push(...safetyReasons(circumstances));
	for (const rule of rules) {
		const tags = rule.require?.filter((tag) => circumstances.check.tags?.includes(tag)) ?? [];
		if (tags.length > 0) reasons.push({
			code: "required",
			detail: `the rule ${rule.id} requires ${listOf(tags)}: ${rule.detail}`
		});
	}
	const [first] = widenings;
	if (first) {
		const others = widenings.length > 1 ? ` (and ${widenings.length - 1} more)` : "";
		reasons.push({
			code: "full-run",
			detail: `${first.detail}${others}`
		});
	}
	return reasons;
}
function skipReasons({ assessment, boundaries }, changedPaths) {
	if (changedPaths === 0) return [{
		code: "no-change",
		detail: "nothing changed"
	}];
	return [{
		code: "not-reached",
		detail: `nothing that it depends on changed (evidence: ${assessment.providers.join(", ")})`
	}, ...boundaries.map((boundary) => ({
		code: boundary.state === "declared" ? "declared-boundary" : "assumption",
		detail: describeBoundary(boundary)
	}))];
}
function matchRules(rules, changed, affected) {
	const paths = changed.map(({ path }) => path);
	const components = affected.map(({ id }) => id);
	const risks = sortedUnique([...changed, ...affected].flatMap(({ risk }) => risk ?? []));
	const owners = sortedUnique(changed.flatMap((path) => path.owners ?? []));
	return rules.flatMap(({ id, when, require, full, invalidate }) => {
		const wantedOwners = when.owners?.map((owner) => owner.toLowerCase());
		const dimensions = [
			{
				says: "the change touches",
				hits: when.paths && paths.filter(matcher(when.paths))
			},
			{
				says: "the change affects",
				hits: when.components?.filter((name) => components.includes(name))
			},
			{
				says: "the change carries the risk",
				hits: when.risk?.filter((risk) => risks.includes(risk))
			},
			{
				says: "changed files belong to",
				hits: wantedOwners && owners.filter((owner) => wantedOwners.includes(owner.toLowerCase()))
			}
		].flatMap(({ says, hits }) => hits ? [{
			says,
			hits
		}] : []);
		if (dimensions.some(({ hits }) => hits.length === 0)) return [];
		return [{
			id,
			detail: dimensions.map(({ says, hits }) => `${says} ${listOf(hits)}`).join(", and ") || "it applies to every change",
			require,
			full,
			invalidate
		}];
	});
}
function gapsOf(part, unnamed) {
	return part.complete ? [] : part.gaps ?? [unnamed];
}
function unaccounted(path, doubt) {
	const gap = {
		code: "unaccounted-path",
		path
	};
	if (doubt !== void 0) return {
		...gap,
		detail: doubt
	};
	return {
		...gap,
		detail: `Nothing shows what depends on ${path}.`,
		fix: "List it under the `inputs` of the checks that use it, or under `policy.inert` if none does."
	};
}
function unknownImpact({ change, graph, policy }, reverse) {
	const isInert = matcher(policy.inert);
	const gaps = gapsOf(graph, {
		code: "graph-incomplete",
		detail: "The dependency graph is incomplete."
	});
	return [
		...change.base === null && !gaps.some(({ code }) => code === "no-base") ? [{
			code: "no-base",
			detail: "There is no base to compare with."
		}] : [],
		...gaps,
		...change.paths.filter(({ path }) => !reverse.accountsFor(path) && !isInert(path)).map(({ path }) => unaccounted(path, reverse.doubtAbout(path)))
	];
}
function missingChecks({ catalog }, impacts, rules) {
	const tags = new Set(catalog.checks.flatMap((check) => check.tags ?? []));
	return [
		...gapsOf(catalog, {
			code: "catalog-incomplete",
			detail: "The catalog of checks is incomplete."
		}),
		...impacts.filter(({ covered }) => !covered).map(({ component }) => ({
			code: "uncovered-component",
			detail: `The component ${component.id} is affected, and no check covers it.`,
			fix: "Add a check whose `inputs` include its files, or list them under `policy.inert`."
		})),
		...rules.flatMap((rule) => (rule.require ?? []).filter((tag) => !tags.has(tag)).map((tag) => ({
			code: "missing-tag",
			detail: `The rule ${rule.id} requires the tag ${tag}, and no check has it.`,
			fix: `Add \`tags: [${tag}]\` to a check.`
		})))
	];
}
function findWidenings(input, reverse, impacts, rules) {
	const insufficient = [...missingChecks(input, impacts, rules), ...rules.filter(({ invalidate }) => invalidate).map(({ id, detail }) => ({
		code: "rule-invalidates",
		detail: `The rule ${id} says that no check is enough: ${detail}.`
	}))];
	const full = [...rules.filter((rule) => rule.full).map(({ id, detail }) => ({
		code: "rule-full",
		detail: `The rule ${id} asks for a full run: ${detail}.`
	})), ...unknownImpact(input, reverse)];
	return [...insufficient.map((gap) => ({
		...gap,
		effect: "insufficient"
	})), ...full.map((gap) => ({
		...gap,
		effect: "full"
	}))];
}
function stateOf(widenings, selected) {
	if (widenings.some(({ effect }) => effect === "insufficient")) return "INSUFFICIENT_EVIDENCE";
	if (widenings.length > 0) return "FULL_VERIFICATION_REQUIRED";
	return selected.some(({ reasons }) => reasons[0]?.code === "required") ? "SUFFICIENT_BROADENED" : "SUFFICIENT_TARGETED";
}
function circumstancesOf(input, graph, reachIn) {
	const assessments = new Map(input.assessments.map((assessment) => [assessment.check, assessment]));
	const boundaries = new Map(input.graph.boundaries.map((boundary) => [boundary.id, boundary]));
	const failing = new Set(input.failing);
	return input.catalog.checks.map((check) => {
		const assessment = assessments.get(check.id) ?? {
			check: check.id,
			status: "UNKNOWN",
			providers: []
		};
		return {
			check,
			assessment,
			boundaries: (assessment.boundaries ?? []).flatMap((id) => boundaries.get(id) ?? []),
			chain: graph.chainTo(check, reachIn(check.phase)),
			failing: failing.has(check.id)
		};
	});
}
function decide(input) {
	const { change, catalog, policy, providers } = input;
	const graph = new ReverseGraph(input.graph.nodes);
	const reaches = new Map();
	const reachIn = (phase) => ensure(reaches, phase, () => graph.reach(change.paths.map(({ path }) => path), phase));
	const impacts = componentImpacts(input, graph, reachIn());
	const rules = matchRules(policy.rules, change.paths, impacts.map(({ component }) => component));
	const widenings = findWidenings(input, graph, impacts, rules);
	const selected = [];
	const skipped = [];
	for (const circumstances of circumstancesOf(input, graph, reachIn)) {
		const { check: { id, suite, type, path }, assessment, chain } = circumstances;
		const { status: completeness, boundaries, providers: evidence } = assessment;
		const reasons = selectionReasons(circumstances, rules, widenings);
		if (reasons.length > 0) selected.push({
			id,
			suite,
			type,
			path,
			completeness,
			boundaries,
			reasons,
			chain
		});
		else {
			const grounds = skipReasons(circumstances, change.paths.length);
			skipped.push({
				id,
				suite,
				type,
				path,
				completeness,
				boundaries,
				reasons: grounds,
				providers: evidence
			});
		}
	}
	const cited = new Set(input.assessments.flatMap(({ boundaries }) => boundaries ?? []));
	return {
		schema: PLAN_SCHEMA,
		state: stateOf(widenings, selected),
		plannerVersion: "2",
		change,
		providers,
		catalogComplete: catalog.complete,
		components: impacts.map(({ component, changed }) => ({
			id: component.id,
			changed: changed.length > 0
		})),
		rules,
		widenings,
		counts: countByType(selected, skipped),
		selected,
		skipped,
		boundaries: input.graph.boundaries.filter(({ id }) => cited.has(id))
	};
}
function createPlan(givenInput) {
	checkConsistency(givenInput);
	const input = normalize(givenInput);
	const { schema, state, plannerVersion, ...decision } = decide(input);
	return sealedPlan({
		schema,
		state,
		plannerVersion,
		identities: identitiesOf(input),
		...decision
	});
}
export { comparisonOf as a, isFile as c, FETCH_TIMEOUT_MS as d, Git as f, compare as i, loadConfig as l, fetchEnvs as m, PLAN_SCHEMA as n, withoutAdded as o, GitError as p, isSufficient as r, differences as s, createPlan as t, readConfig as u };
