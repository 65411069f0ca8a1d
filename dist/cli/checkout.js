"use strict";
let node_fs = require("node:fs");
const require_index = require("./index.js");
const require_paths = require("./paths.js");
const require_git = require("./git.js");
let node_os = require("node:os");
let node_path = require("node:path");
const require_canonical = require("./canonical.js");
const require_text = require("./text.js");
const CONFIG_PATHS = [
	".github/alibi.yml",
	".github/alibi.yaml",
	".github/alibi.json"
];
const ECOSYSTEMS = [
	"javascript",
	"python",
	"go",
	"cargo",
	"jvm"
];
const EMPTY_CONFIG = { version: 1 };
const DEFAULT_INERT = [
	"**/*.{md,mdx,rst}",
	"**/{LICENSE,LICENCE,COPYING,NOTICE,AUTHORS,CHANGELOG,CHANGES,license,licence}{,-MIT,-APACHE}{,.txt}",
	".github/ISSUE_TEMPLATE/**",
	"!**/{fixtures,__fixtures__,testdata,__snapshots__}/**"
];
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
			if (Number.isNaN(size)) throw new require_index.UserError(`The git object ${ids[index]} is missing. Fetch again, or clone afresh.`);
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
const kindOf = (path) => require_paths.nameOf(path).replace(/^.*\./s, ".");
const lines$1 = (ids) => `${ids.join("\n")}\n`;
function hasPromisedObjects({ packFolder }) {
	try {
		return (0, node_fs.readdirSync)(packFolder).some((name) => name.endsWith(".promisor"));
	} catch {
		return false;
	}
}
var PartialClone = class PartialClone {
	git;
	kinds = new Map();
	byKind = new Map();
	isDue = new Map();
	remote = require_index.once(() => {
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
			require_index.append(this.byKind, kindOf(path), id);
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
		for (const env of require_git.fetchEnvs()) try {
			const options = {
				input: lines$1(missing),
				env,
				timeoutMs: require_git.FETCH_TIMEOUT_MS
			};
			this.git.original.bytesSync([
				...FETCH.split(" "),
				"--",
				remote
			], options);
			return;
		} catch (error) {
			if (!(error instanceof require_git.GitError)) throw error;
		}
	}
	withTheirKinds(ids) {
		const kinds = require_index.unique(ids.flatMap((id) => this.kinds.get(id) ?? []));
		return require_index.unique([...ids, ...kinds.flatMap((kind) => this.byKind.get(kind) ?? [])]);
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
const closeAll = (descriptors) => descriptors.forEach((descriptor) => (0, node_fs.closeSync)(descriptor));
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
		const path = (0, node_path.join)((0, node_os.tmpdir)(), `alibi-${process.pid}-${Math.random().toString(36).slice(2)}`);
		const opened = [];
		try {
			const writer = (0, node_fs.openSync)(path, "wx", 384);
			opened.push(writer);
			let reader;
			try {
				opened.push(reader = (0, node_fs.openSync)(path, "r"));
			} finally {
				(0, node_fs.unlinkSync)(path);
			}
			if ((0, node_fs.writeSync)(writer, content) === Buffer.byteLength(content)) return new ScratchFile(writer, reader);
		} catch {}
		closeAll(opened);
	}
	read(buffer, position) {
		let size = 0;
		for (let more = 1; more > 0 && size < buffer.length; size += more) more = (0, node_fs.readSync)(this.reader, buffer, size, buffer.length - size, position + size);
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
		if (!(error instanceof require_git.GitError)) throw error;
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
			else require_index.append(twins, first, index);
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
		const unknown = require_index.unique(ids.filter((id) => this.contents.get(id) === void 0));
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
		const ids = require_index.unique(this.passedOver).filter((id) => !this.contents.has(id));
		this.passedOver = [];
		this.partial?.fetch(ids);
		const output = this.git.bytesSync(BATCH, { input: lines(ids) });
		if (output) batchReader(ids, (index, content) => this.contents.set(ids[index] ?? "", content))(output);
	}
};
var RevisitedBlobs = class extends GitBlobs {
	derived = new WeakMap();
	knownSizes = new Map();
	async sizes(ids) {
		const missing = require_index.unique(ids).filter((id) => !this.knownSizes.has(id));
		const found = await super.sizes(missing);
		missing.forEach((id, index) => this.knownSizes.set(id, found[index] ?? NaN));
		return ids.map((id) => this.knownSizes.get(id) ?? NaN);
	}
	scan(ids, onBlob) {
		return this.load(ids, onBlob);
	}
	forget(ids) {
		for (const id of ids) this.contents.delete(id);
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
async function differencesByCommit(git, pairs) {
	const input = pairs.map((pair) => `${pair.join(" ")}\n`).join("");
	const fields = (await git.output([...DIFF, "--stdin"], { input })).split("\0");
	const found = new Map();
	let current = [];
	for (let index = 0; index + 1 < fields.length; index++) {
		const field = fields[index] ?? "";
		if (field.startsWith(":")) current.push(differenceOf(field, fields[++index] ?? ""));
		else found.set(field, current = []);
	}
	return found;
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
		const parent = listingOf(require_paths.folderOf(folder));
		parent.children.push(folder);
		parent.folders.push(listing);
		listings.set(folder, listing);
		return listing;
	};
	paths.forEach((path) => {
		const { children, files } = listingOf(require_paths.folderOf(path));
		children.push(path);
		files.push(path);
	});
	return listings;
}
const MOST_LINKS = 32;
function refuse(path) {
	throw new require_index.UserError(`${path} is over ${LARGEST_BLOB / 2 ** 20} MiB, which is more than Alibi reads.`);
}
var Tree = class Tree {
	entries;
	blobs;
	digest;
	paths;
	symlinks;
	hasDetours;
	folders = require_index.once(() => listFolders(this.paths));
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
		const tree = new Tree(entries, blobs, require_canonical.sha256(listing));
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
		return listing ? listing.names ??= new Set(listing.children.map(require_paths.nameOf)) : new Set();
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
			current = require_paths.inFolder(current, segment);
			const kind = this.entries.get(current)?.kind;
			if (kind === "submodule") break;
			if (kind !== "symlink") continue;
			const written = this.text(current);
			const target = written.startsWith("/") ? void 0 : require_paths.joinPath(require_paths.folderOf(current), written);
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
		return require_index.ensure(results, read, () => read(path, this.bytes(path)));
	}
	deriveFrom(content, path, read) {
		return this.blobs.derived ? this.derive(path, read) : read(path, content);
	}
	text(path) {
		return require_text.decodeText(this.bytes(path));
	}
	named(name) {
		return this.paths.filter((path) => path.endsWith(name) && require_paths.nameOf(path) === name);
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
		base: require_index.once(() => head.with(new Map(earlier), added)),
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
function noBase(why, history) {
	return {
		commits: [],
		why: history?.fetchTrouble ? `${why} (${history.fetchTrouble})` : why,
		failed: history?.fetchTrouble !== void 0
	};
}
async function mergeBaseWith(history, name, tip, head) {
	if (tip === void 0) return noBase(`${name} could not be fetched`, history);
	const commits = await history.mergeBases(tip, head);
	return commits.length > 0 ? {
		commits,
		why: `the merge base with ${name}`
	} : noBase(`no history is shared with ${name}`, history);
}
async function requireCommit(history, revision) {
	const commit = await history.resolve(revision);
	if (commit !== void 0) return commit;
	throw new require_index.UserError(`"${revision}" is not a commit of this repository. Check the spelling, or fetch it first.`);
}
async function namedBase(history, revision, head, exact) {
	const tip = await requireCommit(history, revision);
	if (exact || head === void 0) return {
		commits: [tip],
		why: revision
	};
	const base = await mergeBaseWith(history, revision, tip, head);
	return base.commits.includes(tip) ? {
		commits: [tip],
		why: revision
	} : base;
}
function remoteDefaultBranch(git) {
	return git.find([
		"symbolic-ref",
		"--quiet",
		"--short",
		"refs/remotes/origin/HEAD"
	]);
}
async function defaultBase(git, history, head) {
	if (head === void 0) return noBase("the repository has no commit yet");
	const remoteDefault = await remoteDefaultBranch(git);
	for (const name of [
		remoteDefault,
		"origin/main",
		"origin/master",
		"main",
		"master"
	]) {
		const tip = name === void 0 ? void 0 : await history.commitAt(name);
		if (name !== void 0 && tip !== void 0) return mergeBaseWith(history, name, tip, head);
	}
	return noBase("no default branch was found; name one with --base");
}
const DEEPENING_STEPS = [
	"--deepen=50",
	"--deepen=500",
	"--unshallow"
];
function isObjectId(text) {
	return /^([0-9a-f]{40}|[0-9a-f]{64})$/.test(text) && /[^0]/.test(text);
}
var History = class {
	git;
	remote;
	fetchTrouble;
	lookedUp = new Map();
	constructor(git, remote = {}) {
		this.git = git;
		this.remote = remote;
	}
	async lookUp(revisions) {
		const names = revisions.filter((revision) => /^[\w./~^-]+$/.test(revision) && !revision.includes("FETCH_HEAD"));
		const input = names.map((name) => `${name}^{commit}\n`).join("");
		(await this.git.text(["cat-file", "--batch-check=%(objectname)"], { input }).catch(() => "")).split("\n").forEach((id, index) => isObjectId(id) && this.lookedUp.set(names[index] ?? "", id));
	}
	async commitAt(revision) {
		if (this.lookedUp.has(revision)) return this.lookedUp.get(revision);
		try {
			return await this.git.text([
				"rev-parse",
				"--verify",
				"--quiet",
				"--end-of-options",
				`${revision}^{commit}`
			]);
		} catch (error) {
			if (error instanceof require_git.GitError) return void 0;
			throw error;
		}
	}
	async parentsOf(commit) {
		const [header = ""] = (await this.git.text([
			"cat-file",
			"commit",
			commit
		])).split("\n\n");
		return [...header.matchAll(/^parent (\w+)$/gm)].map(([, id = ""]) => id);
	}
	async isShallow() {
		return await this.git.text(["rev-parse", "--is-shallow-repository"]) === "true";
	}
	async obtain(id) {
		if (!isObjectId(id)) return void 0;
		return await this.commitAt(id) ?? this.fetchTip(id);
	}
	async branchTip(branch) {
		return await this.fetchTip(`refs/heads/${branch}`) ?? this.commitAt(`refs/remotes/origin/${branch}`);
	}
	async resolve(revision) {
		const known = await this.commitAt(revision);
		if (known !== void 0) return known;
		const [, name = "", steps = ""] = /^([^~^]*)(.*)$/s.exec(revision) ?? [];
		let start = await this.commitAt(name) ?? await this.commitAt(`refs/remotes/origin/${name}`);
		if (start === void 0 && /^\w[\w./-]*$/.test(name) && await this.isShallow()) start = await this.fetchTip(name.replace(/^origin\//, ""));
		return start === void 0 ? void 0 : this.deepenUntil([start], () => this.commitAt(start + steps));
	}
	async mergeBases(a, b) {
		return (await this.deepenUntil([a, b], () => this.git.find([
			"merge-base",
			"--all",
			a,
			b
		])))?.split("\n").sort() ?? [];
	}
	async firstParents(start, head, most) {
		if (start === head) return [];
		if ((await this.parentsOf(head))[0] === start) return await this.obtain(start) ? [[head, start]] : void 0;
		const commits = (await this.deepenUntil([head], async () => {
			const found = await this.git.text([
				"rev-list",
				"--first-parent",
				`--max-count=${most + 1}`,
				head
			]);
			return found.includes(start) || found.split("\n").length > most ? found : void 0;
		}))?.split("\n") ?? [];
		const end = commits.indexOf(start);
		if (end < 0) return void 0;
		return commits.slice(0, end).map((commit, index) => [commit, commits[index + 1] ?? start]).reverse();
	}
	async deepenUntil(tips, look) {
		let found = await look();
		for (const step of DEEPENING_STEPS) {
			if (found !== void 0 || !await this.isShallow()) break;
			if (!await this.fetch([step], tips) && tips.length > 1) for (const tip of tips) await this.fetch([step], [tip]);
			found = await look();
		}
		return found;
	}
	async fetchTip(source) {
		const depth = await this.isShallow() ? ["--depth=1"] : [];
		return await this.fetch(depth, [source]) ? this.commitAt("FETCH_HEAD") : void 0;
	}
	async fetch(options, sources) {
		this.remote.onFetch?.([...sources, ...options].join(" "));
		const args = [
			"fetch",
			"--quiet",
			"--no-tags",
			"--no-recurse-submodules",
			"--refmap=",
			...options,
			"origin",
			...sources
		];
		for (const env of require_git.fetchEnvs()) try {
			await this.git.text(args, {
				env,
				timeoutMs: require_git.FETCH_TIMEOUT_MS
			});
			return true;
		} catch (error) {
			if (!(error instanceof require_git.GitError)) throw error;
			this.fetchTrouble = error.message;
		}
		return false;
	}
};
async function readConfig(content, file) {
	const { parseConfig } = await Promise.resolve().then(() => require("./parse2.js"));
	return parseConfig(content, file);
}
async function loadConfig(tree) {
	const [path, second] = CONFIG_PATHS.filter((candidate) => tree.has(candidate));
	if (path === void 0) return void 0;
	if (second !== void 0) throw new require_index.ConfigError(`${path} and ${second} both exist. Keep one.`);
	const target = tree.follow(path).path;
	if (!tree.isFile(target)) throw new require_index.ConfigError(`${path} is a link to no file of the repository. Make it a file.`);
	return readConfig(tree.bytes(target), path);
}
async function dropAssumptions(git, staged) {
	const assumed = staged.filter((line) => /^[a-z] /.test(line)).map((line) => line.slice(line.indexOf("	") + 1));
	if (assumed.length === 0) return;
	await git.text([
		"update-index",
		"--no-assume-unchanged",
		"-z",
		"--stdin"
	], { input: `${assumed.join("\0")}\0` });
}
async function dirtySubmodules(git, staged) {
	if (!staged.some((line) => line.startsWith("160000", 2))) return [];
	return (await git.output([
		"status",
		"--porcelain=v2",
		"-z",
		"--no-renames",
		"--ignore-submodules=none"
	])).split("\0").flatMap((line) => /^1 .. S.(?:M.|.U)(?: \S+){5} (.*)$/s.exec(line)?.[1] ?? []);
}
async function snapshotWorkingTree(git) {
	const [index = "", objects = ""] = (await git.text([
		"rev-parse",
		"--git-path",
		"index",
		"--git-path",
		"objects"
	])).split("\n").map((place) => (0, node_path.resolve)(git.root, place));
	const scratch = (0, node_fs.mkdtempSync)((0, node_path.join)((0, node_os.tmpdir)(), "alibi-"));
	const dispose = () => (0, node_fs.rmSync)(scratch, {
		recursive: true,
		force: true
	});
	try {
		(0, node_fs.mkdirSync)((0, node_path.join)(scratch, "objects"));
		if ((0, node_fs.existsSync)(index)) (0, node_fs.cpSync)(index, (0, node_path.join)(scratch, "index"), { preserveTimestamps: true });
		const scratchGit = git.withEnv({
			GIT_INDEX_FILE: (0, node_path.join)(scratch, "index"),
			GIT_OBJECT_DIRECTORY: (0, node_path.join)(scratch, "objects"),
			GIT_ALTERNATE_OBJECT_DIRECTORIES: objects.includes(node_path.delimiter) ? JSON.stringify(objects) : objects
		});
		const staged = (await scratchGit.output([
			"ls-files",
			"--stage",
			"-v",
			"-z"
		])).split("\0");
		await dropAssumptions(scratchGit, staged);
		await scratchGit.text(["add", "--update"]);
		const untracked = (await scratchGit.output([
			"ls-files",
			"--others",
			"--exclude-standard",
			"--exclude=node_modules/",
			"-z"
		])).split("\0").filter((path) => path !== "" && !path.endsWith("/"));
		if (untracked.length > 0) await scratchGit.text([
			"update-index",
			"--add",
			"--replace",
			"-z",
			"--stdin"
		], { input: `${untracked.join("\0")}\0` });
		return {
			git: scratchGit,
			tree: await scratchGit.text(["write-tree", "--missing-ok"]),
			dirty: await dirtySubmodules(git, staged),
			untracked,
			dispose
		};
	} catch (error) {
		dispose();
		throw error;
	}
}
const WORKING_TREE = "working-tree:";
function readUserFile(path, what) {
	try {
		return (0, node_fs.readFileSync)(path);
	} catch (error) {
		const code = require_index.errorCode(error);
		const cause = code === "ENOENT" ? "does not exist" : code === "EISDIR" ? "is a folder" : `cannot be read (${require_index.messageOf(error)})`;
		throw new require_index.UserError(`The ${what} ${path || "on standard input"} ${cause}. Check its path.`);
	}
}
async function baseOf(git, history, options, head) {
	if (options.base === void 0) return defaultBase(git, history, head);
	const base = await namedBase(history, options.base, head, options.exact ?? false);
	return options.head !== void 0 && head !== void 0 && base.commits.includes(head) ? namedBase(history, options.base, head, true) : base;
}
async function withSubject(options, use, supposed) {
	return withSubjectIn(await require_git.Git.open(options.cwd ?? process.cwd()), options, use, supposed);
}
async function withSubjectIn(git, options, use, supposed) {
	const history = new History(git, { onFetch: options.onFetch });
	const config = options.config === void 0 ? void 0 : await readConfig(readUserFile(options.config, "config file"), options.config);
	await history.lookUp([
		"HEAD",
		options.head,
		options.base
	].filter((revision) => revision !== void 0));
	const checkedOut = await history.commitAt("HEAD");
	const commit = options.head === void 0 ? checkedOut : await requireCommit(history, options.head);
	const head = supposed ? "supposed" : commit === checkedOut ? "same" : "other";
	const workspace = {
		root: git.root,
		commits: checkedOut === void 0 ? [] : [checkedOut],
		head
	};
	const base = supposed ? {
		commits: [commit ?? "HEAD"],
		why: "a supposed edit"
	} : await baseOf(git, history, options, commit);
	const bases = supposed ? [] : base.commits;
	if (options.head !== void 0 && commit !== void 0) return use({
		comparison: await compare(git, bases, commit, supposed),
		base,
		head: commit,
		config,
		workspace
	});
	const snapshot = await snapshotWorkingTree(git);
	try {
		return await use({
			comparison: await compare(snapshot.git, bases, snapshot.tree, supposed ?? snapshot.dirty),
			base,
			head: WORKING_TREE + snapshot.tree,
			config,
			workspace: {
				...workspace,
				untracked: snapshot.untracked
			}
		});
	} finally {
		snapshot.dispose();
	}
}
async function headConfig({ config, comparison }) {
	return config ?? await loadConfig(comparison.head) ?? EMPTY_CONFIG;
}
function configHere(options) {
	return withSubject(options, headConfig, []);
}
function configAndPaths(options) {
	const read = async (subject) => ({
		config: await headConfig(subject),
		paths: subject.comparison.head.paths
	});
	return withSubject(options, read, []);
}
Object.defineProperty(exports, "CONFIG_PATHS", {
	enumerable: true,
	get: function() {
		return CONFIG_PATHS;
	}
});
Object.defineProperty(exports, "DEFAULT_INERT", {
	enumerable: true,
	get: function() {
		return DEFAULT_INERT;
	}
});
Object.defineProperty(exports, "ECOSYSTEMS", {
	enumerable: true,
	get: function() {
		return ECOSYSTEMS;
	}
});
Object.defineProperty(exports, "EMPTY_CONFIG", {
	enumerable: true,
	get: function() {
		return EMPTY_CONFIG;
	}
});
Object.defineProperty(exports, "GitBlobs", {
	enumerable: true,
	get: function() {
		return GitBlobs;
	}
});
Object.defineProperty(exports, "History", {
	enumerable: true,
	get: function() {
		return History;
	}
});
Object.defineProperty(exports, "RevisitedBlobs", {
	enumerable: true,
	get: function() {
		return RevisitedBlobs;
	}
});
Object.defineProperty(exports, "Tree", {
	enumerable: true,
	get: function() {
		return Tree;
	}
});
Object.defineProperty(exports, "WORKING_TREE", {
	enumerable: true,
	get: function() {
		return WORKING_TREE;
	}
});
Object.defineProperty(exports, "comparisonOf", {
	enumerable: true,
	get: function() {
		return comparisonOf;
	}
});
Object.defineProperty(exports, "configAndPaths", {
	enumerable: true,
	get: function() {
		return configAndPaths;
	}
});
Object.defineProperty(exports, "configHere", {
	enumerable: true,
	get: function() {
		return configHere;
	}
});
Object.defineProperty(exports, "differences", {
	enumerable: true,
	get: function() {
		return differences;
	}
});
Object.defineProperty(exports, "differencesByCommit", {
	enumerable: true,
	get: function() {
		return differencesByCommit;
	}
});
Object.defineProperty(exports, "headConfig", {
	enumerable: true,
	get: function() {
		return headConfig;
	}
});
Object.defineProperty(exports, "isFile", {
	enumerable: true,
	get: function() {
		return isFile;
	}
});
Object.defineProperty(exports, "loadConfig", {
	enumerable: true,
	get: function() {
		return loadConfig;
	}
});
Object.defineProperty(exports, "readUserFile", {
	enumerable: true,
	get: function() {
		return readUserFile;
	}
});
Object.defineProperty(exports, "remoteDefaultBranch", {
	enumerable: true,
	get: function() {
		return remoteDefaultBranch;
	}
});
Object.defineProperty(exports, "requireCommit", {
	enumerable: true,
	get: function() {
		return requireCommit;
	}
});
Object.defineProperty(exports, "withSubject", {
	enumerable: true,
	get: function() {
		return withSubject;
	}
});
Object.defineProperty(exports, "withSubjectIn", {
	enumerable: true,
	get: function() {
		return withSubjectIn;
	}
});
Object.defineProperty(exports, "withoutAdded", {
	enumerable: true,
	get: function() {
		return withoutAdded;
	}
});
