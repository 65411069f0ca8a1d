import { i as EMPTY_CONFIG, n as DEFAULT_INERT, t as CONFIG_PATHS } from "./config.js";
import { a as placeOf$1, c as ConfigError, d as UserError, f as errorCode, r as listOf, u as InvalidInputError } from "./words.js";
import { i as sha256, n as identityOf, t as canonicalJson } from "./canonical.js";
import { a as isRecord, c as sortedBy, d as unique, i as groupBy, l as sortedUnique, n as compareText, o as memoizedBy, r as ensure, s as once, t as append } from "./collections.js";
import { a as linkChecks$1, c as holdsIn, l as componentImpacts, n as componentsOf, o as linkComponents, r as declaredAreas, s as ReverseGraph, t as CONFIG_PROVIDER } from "./declared.js";
import { r as PLAN_SCHEMA, t as countByType } from "./counts.js";
import { createHash } from "node:crypto";
import { a as globIn, d as negatedGlobs, f as positiveGlobs, l as matcher, n as escapeGlob, r as fixedPartOf, t as assertGlobs, u as negate } from "./glob.js";
import { a as ecosystemOfSuite, d as isTestSide, i as ecosystemOfSource, l as TEST_SIDE_GLOBS, o as ecosystemsOfCommand, r as filesOfSuite, t as filesMatching, u as isFixture } from "./matching.js";
import { i as isFileNode, r as INPUT_SCHEMA } from "./input.js";
import { n as runsTests, t as STATIC_TYPES } from "./check-types.js";
import { c as nameOf, i as inFolder, l as relativePath, n as folderOf, o as isWithin, r as foldersUpFrom, s as joinPath, t as extensionOf, u as withoutExtension } from "./paths.js";
import { a as unitsOf, c as packageGlobs, o as packageDepths, r as ecosystemsInUse, s as packageFinder, t as checkedEcosystems } from "./languages.js";
import { t as dataTest } from "./data-files.js";
import { t as EACH_PACKAGE_FOLDER } from "./placeholders.js";
import { closeSync, lstatSync, openSync, readFileSync, readSync, readdirSync, realpathSync, statSync, unlinkSync, writeSync } from "node:fs";
import { a as GitError, n as leavesCheckout, r as FETCH_TIMEOUT_MS } from "./confinement.js";
import { t as fetchEnvs } from "./host.js";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { r as escapeRegExp, t as decodeText } from "./text.js";
import { a as surveyAll, i as providerFailure, n as discoveredSuites, r as discoveryGaps, t as addSuite } from "./surveys.js";
import { A as scriptInvocations, B as setting, C as onlyPrints, D as impliedInvocations, E as startsRunner, F as called, G as hasFlag, H as globsFor, I as itemsOf, L as listed, M as REPORT_FLAGS, N as rewrites, O as invocationsIn, P as searchPath, R as placeGlobs, S as isTypeChecker, T as readsCoverage, U as matchesAny, V as textsByKeys, W as flagValues, _ as editsOrWatches, a as linkMentions, c as namePattern, d as linkCommands, f as linkResolution, g as checksAnything, h as splitSpecifier, i as TsConfigs, j as scriptsByRank, k as passesWithNoTests, l as placesOf, m as mapTargets, o as isWholeProject, p as wholePackage, r as folderSettings, s as matchingFiles, u as countsWhole, v as ignoresProse, y as isChecker, z as placeText$1 } from "./settings2.js";
import { a as shellLine, c as isExact, d as normalizeText, h as showText, i as programName, l as isRelative, m as rooted, o as globText, p as resolveText, r as commandsOf$1, s as isAnchored } from "./shell.js";
import { g as fromData, u as UNKNOWN, x as regExpOf, y as present } from "./comments.js";
import { a as STYLE_EXTENSIONS, c as isInstalled, d as isTestLike, f as isToolConfig, i as SCRIPT_EXTENSIONS, l as isScanned, n as GRAPHQL_EXTENSIONS, r as PAGE_EXTENSIONS, s as isDeclarationFile, t as COMPONENT_EXTENSIONS, u as isScript } from "./files.js";
import { c as readYaml, h as MAX_SCRIPT_CALLS, l as stringsIn, r as fieldsOf, s as readJson } from "./json2.js";
import { a as isDelegation, i as expandScript, n as MANAGERS, o as isForPeople, r as expandLine, s as scriptsCalled, t as INSTALL_SCRIPTS } from "./scripts.js";
import { n as Workspace, r as isLocked, s as describeUnreadable, t as LOCKFILES } from "./workspace.js";
import { n as linkEarlier, t as hasUnexplainedDeletion } from "./earlier.js";
import { isBuiltin } from "node:module";
import { n as listingChanges, t as fixedFolderOf } from "./places.js";
import { i as emptyScan, t as scanFile } from "./scan.js";
import { t as mayBeReferredTo } from "./search.js";
import { a as isProto, n as linksToSchemas, o as isSchemaPart, r as isBufConfig, s as mayBeSchema } from "./reference.js";
import { n as MAX_FINDING_BYTES, t as FINDING_FORMATS } from "./findings.js";
async function readConfig(content, file) {
	const { parseConfig } = await import("./parse2.js");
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
function entriesOf$1(listing) {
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
		const entries = entriesOf$1(listing);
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
function describeStep(step) {
	return placeOf$1(step.label ?? step.node, step.line);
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
	return `${placeOf$1(path, line)} ${detail}`;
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
const EMPTY_SURVEY = {
	packages: [],
	suites: {},
	suiteGaps: [],
	testFiles: [],
	setupSteps: () => [],
	collect: async () => {}
};
const cargo = {
	id: "cargo",
	version: "2",
	survey: async (comparison) => comparison.both.named("Cargo.toml").length === 0 ? EMPTY_SURVEY : (await import("./survey.js")).survey(comparison)
};
const go = {
	id: "go",
	version: "2",
	survey: async (comparison) => comparison.both.named("go.mod").length === 0 ? EMPTY_SURVEY : (await import("./survey2.js")).survey(comparison)
};
const FILTER_FLAGS = ["--testPathPattern", "--testPathPatterns"];
function filtersOf({ tool, args }) {
	if (tool.filesFromArguments) return [];
	return [...args.positionals.filter((word) => !tool.subcommands?.includes(word)), ...flagValues(args, ...FILTER_FLAGS)];
}
function withoutFilters(invocation) {
	const flags = invocation.args.flags.filter(({ name }) => !FILTER_FLAGS.includes(name));
	return {
		...invocation,
		args: {
			flags,
			positionals: []
		}
	};
}
function filteredTests(invocation, tests) {
	const filters = filtersOf(invocation);
	if (filters.length === 0 || !filters.every(isExact)) return tests;
	const parts = filters.map((word) => word.replace(/^\.\/|:\d+$/g, ""));
	const patterns = parts.flatMap((part) => regExpOf(part, "i")).flatMap((value) => value.kind === "regexp" ? value.pattern : []);
	const isNamed = matcher(placeGlobs(filters, invocation.folder));
	const isChosen = (path) => invocation.tool.filtersByText ? parts.some((part) => relativePath(invocation.folder, path).toLowerCase().includes(part.toLowerCase())) : matchesAny(patterns, path);
	return tests.filter((path) => isNamed(path) || isChosen(path));
}
function targetFinder(resolver, follows, tree = resolver.layout.tree) {
	return (importer, specifier) => {
		const { files, status } = resolver.resolve(importer, specifier);
		if (status === "outside") return void 0;
		return files.filter((path) => tree.isFile(path) && !isDeclarationFile(path)).map((path) => follows(path) ? [path, tree.entry(path)?.id] : [path]);
	};
}
const DECIDING_FLAGS = /^(-[cr]|--(config|root|rootDir|roots|dir|workspace|projects|testMatch|testRegex|spec|recursive|require|import|file|setupFiles.*|typecheck.*))$/;
function invocationKey({ tool, folder, args, env }) {
	const flags = args.flags.filter(({ name }) => DECIDING_FLAGS.test(name)).map(({ name, value = "" }) => `${name.replace(/^-c$/, "--config")}=${value.replace(/^\.\//, "")}`);
	return canonicalJson([
		tool.name,
		folder,
		flags.sort(),
		env,
		tool.filesFromArguments ? args.positionals : []
	]);
}
async function configValues(tree, resolver, path, consulted = []) {
	if (!tree.isFile(path)) return UNKNOWN;
	if (!isScript(path)) {
		const data = /^\.ya?ml$/.test(extensionOf(path)) ? await readYaml(tree, path) : readJson(tree, path);
		return data === void 0 ? UNKNOWN : fromData(data);
	}
	const { Analyzer, Surroundings } = await import("./analyzer.js");
	const analyzer = new Analyzer(new Surroundings(tree, targetFinder(resolver, () => true, tree)));
	consulted.push(analyzer.consulted);
	return analyzer.defaultExport(path);
}
async function readWith(valuesOf, tree, resolver, invocation) {
	const configs = [];
	const candidates = [];
	const consulted = [];
	const { workspace } = resolver.layout;
	const load = async (written) => {
		const { path, links } = tree.follow(written);
		configs.push(...links, path);
		return valuesOf(tree, resolver, path, consulted);
	};
	const context = {
		tree,
		invocation,
		load,
		manifest: workspace.nearest(invocation.folder),
		range: workspace.above(invocation.folder).flatMap(({ dependencies }) => dependencies.get(invocation.tool.package ?? "") ?? [])[0] ?? "",
		choose(paths) {
			const at = paths.findIndex((path) => tree.has(path));
			candidates.push(...at < 0 ? paths : paths.slice(0, at));
			return paths[at];
		},
		locate: (folder, specifier) => resolver.resolve(inFolder(folder, "package.json"), specifier).files.filter((path) => tree.isFile(path))
	};
	const projects = (await invocation.tool.read(context)).map((project) => ({
		...project,
		tests: filesOfSuite(tree, project).filter((path) => !isInstalled(path))
	}));
	for (const { settings } of projects) textsByKeys(settings, []);
	return {
		invocation,
		projects,
		configs: unique(configs),
		candidates,
		helpers: unique(consulted.flatMap((paths) => [...paths]))
	};
}
async function readRunner(tree, resolver, invocation) {
	try {
		return await readWith(configValues, tree, resolver, invocation);
	} catch (error) {
		if (!(error instanceof RangeError)) throw error;
		return readWith(() => Promise.resolve(UNKNOWN), tree, resolver, invocation);
	}
}
const testsOf = memoizedBy(({ projects }) => unique(projects.flatMap(({ tests }) => tests)));
var Runners = class {
	tree;
	resolver;
	byKey = new Map();
	constructor(tree, resolver) {
		this.tree = tree;
		this.resolver = resolver;
	}
	get all() {
		return [...this.byKey.values()];
	}
	async of(invocation) {
		const key = invocationKey(invocation);
		const runner = this.byKey.get(key) ?? await readRunner(this.tree, this.resolver, invocation);
		this.byKey.set(key, runner);
		return runner;
	}
	async discover() {
		const { tree } = this;
		const { workspace } = this.resolver.layout;
		const manifests = workspace.projects().sort((a, b) => a.folder.length - b.folder.length);
		const folders = unique(["", ...manifests.map(({ folder }) => folder)]);
		await tree.load(folders.flatMap((folder) => tree.filesIn(folder)).filter(isToolConfig));
		for (const manifest of manifests) for (const invocation of scriptInvocations(tree, manifest)) await this.of(invocation);
		const owned = new Set(this.all.flatMap(testsOf));
		for (const invocation of folders.flatMap((folder) => impliedInvocations(tree, folder, workspace.at(folder)))) {
			if (this.all.some(({ invocation: { tool, folder } }) => tool === invocation.tool && folder === invocation.folder)) continue;
			const runner = await readRunner(tree, this.resolver, invocation);
			const tests = testsOf(runner);
			if (!invocation.tool.configNames.some((name) => tree.has(inFolder(invocation.folder, name))) && tests.every((path) => owned.has(path))) continue;
			this.byKey.set(invocationKey(invocation), runner);
			for (const path of tests) owned.add(path);
		}
	}
};
const TOKEN = /\s*(?:(&&|\|(?!\|))|((?:[<>]&|[^\s;&|()'"`\\]|\\.|'[^']*'|"(?:[^"\\`]|\\.)*")+))/y;
const LONGEST_LINE = 32768;
function chainOf(written) {
	const line = written.trim();
	if (line.length > LONGEST_LINE || /\n|\$\(/.test(line)) return void 0;
	const chain = [[[]]];
	for (TOKEN.lastIndex = 0; TOKEN.lastIndex < line.length;) {
		const [, operator, word] = TOKEN.exec(line) ?? [];
		if (operator === "&&") chain.push([[]]);
		else if (operator === "|") chain.at(-1)?.push([]);
		else if (word === void 0 || word.startsWith("#")) return void 0;
		else chain.at(-1)?.at(-1)?.push(word);
	}
	return chain.flat().every(({ length }) => length > 0) ? chain : void 0;
}
function isRedirected(pipeline) {
	return pipeline.length > 1 || pipeline.flat().some((word) => /^[^'"\\]*[<>]/.test(word));
}
const EXEC = {
	npm: "npx --no-install",
	pnpm: "pnpm exec",
	yarn: "yarn",
	bun: "bunx --no-install"
};
const ON_PATH = [
	...MANAGERS,
	"node",
	"deno",
	"docker",
	"git",
	"rm",
	"cp",
	"mv",
	"mkdir",
	"touch",
	"cat",
	"echo"
];
const FETCHERS = [
	"npx",
	"pnpx",
	"bunx"
];
const PACKAGES = {
	tsc: "typescript",
	_mocha: "mocha",
	dotenvx: "@dotenvx/dotenvx"
};
function isDeclared(workspace, program) {
	return workspace.mayProvide(program) || Object.hasOwn(PACKAGES, program) && workspace.declares(PACKAGES[program] ?? "");
}
function mayFetch(workspace, { words }) {
	return words.some((word, at) => {
		const next = words[at + 1] ?? "";
		if (MANAGERS.includes(word)) return ["dlx", "x"].includes(next) || word === "npm" && next === "exec";
		return FETCHERS.includes(word) && !isDeclared(workspace, next);
	});
}
function installedCommand(workspace, folder, written) {
	const words = written.filter((word) => !FETCHERS.includes(word));
	const [program = ""] = words;
	if (program === "xvfb-run" && !words.some((word) => ON_PATH.includes(word))) return `${shellLine(words.slice(0, -1))} ${installedCommand(workspace, folder, words.slice(-1))}`;
	return ON_PATH.includes(program) || program === "xvfb-run" || program.includes("/") ? shellLine(words) : `${EXEC[workspace.managerAt(folder)]} ${shellLine(words)}`;
}
function anyCommand(workspace, folder, written) {
	const words = FETCHERS.includes(written[0] ?? "") ? written.slice(1) : written;
	const [program = ""] = words;
	const [text, manager] = [words.join(" "), workspace.managerAt(folder)];
	if (ON_PATH.includes(program)) return text;
	if (manager === "yarn") return `yarn exec -- ${text}`;
	if (manager === "pnpm" || isDeclared(workspace, program)) return `${EXEC[manager]} ${text}`;
	return manager === "npm" ? `${EXEC.npm} -c ${shellLine([text])}` : `bun run ${text}`;
}
function withVariables(workspace, folder, env, command) {
	const settings = Object.entries(env).map(([name, value]) => `${name}=${shellLine([value])}`);
	return [
		...settings.length > 0 && workspace.declares("cross-env") ? [installedCommand(workspace, folder, ["cross-env"])] : [],
		...settings,
		command
	].join(" ");
}
function stepText(workspace, { written, env, folder }, given) {
	const own = Object.fromEntries(Object.entries(env).filter(([name, value]) => given[name] !== value));
	return written.map((words) => {
		const start = words.findIndex((word) => !/^[A-Za-z_]\w*=/.test(word));
		const command = withVariables(workspace, folder, own, anyCommand(workspace, folder, words.slice(start)));
		return [...words.slice(0, start), command].join(" ");
	}).join(" | ");
}
function commandLine(workspace, folder, parts, given = {}) {
	let here = folder;
	return parts.flatMap((part) => {
		const [from, to] = [here, typeof part === "string" ? folder : part.folder];
		here = to;
		const text = typeof part === "string" ? part : stepText(workspace, part, given);
		return from === to ? text : [`cd ${shellLine([relativePath(from, to)])}`, text];
	}).join(" && ");
}
const BUILT_IN = /^(\.|source|eval|exec|exit|unset|ulimit|umask|trap|pushd|popd|!|\{)$/;
const ASSIGNMENT = /^([A-Za-z_]\w*)=(.*)$/s;
const DEEPEST_CALL = 8;
var Indivisible = class extends Error {};
var StepReader = class {
	tree;
	workspace;
	manifest;
	steps = [];
	callsLeft = MAX_SCRIPT_CALLS;
	constructor(tree, workspace, manifest) {
		this.tree = tree;
		this.workspace = workspace;
		this.manifest = manifest;
	}
	script(name, env, args, depth) {
		const { scripts, folder } = this.manifest;
		if (depth > DEEPEST_CALL || --this.callsLeft < 0) throw new Indivisible();
		for (const each of [
			`pre${name}`,
			name,
			`post${name}`
		].filter((script) => Object.hasOwn(scripts, script))) if (each === name) this.line([scripts[name], ...args].join(" "), {
			env,
			folder
		}, depth);
		else this.call(each, env, depth);
	}
	call(name, env, depth) {
		const { folder } = this.manifest;
		if (this.startsRunner(expandScript(name, this.manifest))) return this.script(name, env, [], depth + 1);
		this.add([[
			this.workspace.managerAt(folder),
			"run",
			shellLine([name])
		]], {
			env,
			folder
		});
	}
	isOwn(written, { folder }) {
		return !written.flat().some((word) => /^(--prefix|--cwd|-C)(=|$)/.test(word)) && this.workspace.nearest(folder) === this.manifest;
	}
	startsRunner(commands) {
		return invocationsIn(this.tree, commands, this.manifest.folder).length > 0;
	}
	line(line, start, depth) {
		const chain = line.trim() === "" ? [] : chainOf(line);
		if (!chain) throw new Indivisible();
		let scope = start;
		for (const pipeline of chain) {
			const [command] = commandsOf$1(textOf(pipeline));
			const [program = "", ...words] = command?.words ?? [];
			if (!command || BUILT_IN.test(program)) throw new Indivisible();
			if ([
				"cd",
				"export",
				"set"
			].includes(program)) scope = scopeAfter(program, words, scope);
			else this.step(pipeline, command, scope, depth);
		}
	}
	step(written, command, scope, depth) {
		const text = textOf(written);
		const [program = "", ...words] = command.words;
		const isOwn = this.isOwn(written, scope);
		const called = isOwn ? scriptsCalled(command, this.manifest).names : [];
		if (!this.startsRunner(isOwn ? expandLine(text, this.manifest) : commandsOf$1(text))) {
			if (/\$\{?npm_/.test(text) || commandsOf$1(text).some((each) => mayFetch(this.workspace, each))) throw new Indivisible();
			return this.add(written, scope);
		}
		if (isRedirected(written)) throw new Indivisible();
		const env = {
			...scope.env,
			...command.env
		};
		if (called.length === 0) {
			const [invocation] = invocationsIn(this.tree, [{
				env,
				words: command.words
			}], scope.folder);
			this.steps.push({
				written,
				commands: [{
					...command,
					env
				}],
				...scope,
				invocation
			});
			return;
		}
		if (MANAGERS.includes(program) || program === "node") {
			const tokens = written.flat();
			const at = tokens.findIndex((token, index) => index > 0 && token === called[0]);
			const end = tokens.includes("--") ? tokens.indexOf("--") : tokens.length;
			const isPassed = (token, index) => at >= 0 && index > at && index !== end && !(program === "npm" && index < end && token.startsWith("-"));
			const args = tokens.filter(isPassed);
			if (args.length > 0) return this.script(called[0] ?? "", env, args, depth + 1);
		} else if (!words.every((word) => this.isPlainTask(program, word))) throw new Indivisible();
		for (const name of called) this.call(name, env, depth);
	}
	isPlainTask(program, word) {
		if (word.startsWith("-")) return !/^(--|-[rk]|--(race|kill-others|success.*))$/.test(word);
		return scriptsCalled({
			env: {},
			words: [program, word]
		}, this.manifest).names.length > 0;
	}
	add(written, scope) {
		const commands = expandLine(textOf(written), this.isOwn(written, scope) ? this.manifest : void 0);
		const hasLeft = !isWithin(this.manifest.folder, scope.folder);
		const delegates = commands.every(({ words }) => isDelegation(words) || hasLeft && MANAGERS.includes(words[0] ?? ""));
		if (isRedirected(written) || !(commandsOf$1(textOf(written)).every(onlyPrints) || commands.length === 0)) this.steps.push({
			written,
			commands,
			...scope,
			delegates
		});
	}
};
const textOf = (pipeline) => pipeline.map((words) => words.join(" ")).join(" | ");
function scopeAfter(program, words, { env, folder }) {
	const [place = "/"] = words;
	if (!words.every(isExact)) throw new Indivisible();
	if (program === "cd") {
		const next = /^[/~-]/.test(place) ? void 0 : joinPath(folder, place);
		if (next === void 0) throw new Indivisible();
		return {
			env,
			folder: next
		};
	}
	const pairs = words.map((word) => {
		const [, name, value = ""] = ASSIGNMENT.exec(word) ?? [];
		if (name === void 0) throw new Indivisible();
		return [name, value];
	});
	return {
		env: {
			...env,
			...Object.fromEntries(pairs)
		},
		folder
	};
}
function stepsOf(tree, workspace, manifest, name) {
	const reader = new StepReader(tree, workspace, manifest);
	try {
		reader.script(name, {}, [], 0);
	} catch (error) {
		if (!(error instanceof Indivisible)) throw error;
		return;
	}
	const isKnown = ({ env }) => Object.values(env).every(isExact);
	return reader.steps.every(isKnown) ? reader.steps : void 0;
}
const TEST_SCRIPTS = new Map([
	["test", "unit"],
	["test:unit", "unit"],
	["test:integration", "integration"],
	["test:e2e", "e2e"],
	["e2e", "e2e"]
]);
const isPreparation = ({ commands }) => !commands.every(isChecker);
function isForTests({ name, type }) {
	return type !== void 0 || /^(test|e2e)/.test(name) && !isForPeople(name);
}
function hasVariables({ launcher, meter = [], args, env }) {
	return ![...[
		...launcher,
		...meter,
		...args.positionals,
		...args.flags.flatMap((flag) => flag.words)
	], ...Object.values(env)].every(isExact);
}
function withoutVariables(invocation) {
	const { args, env, launcher } = invocation;
	return {
		...invocation,
		meter: void 0,
		launcher: launcher.every(isExact) ? launcher : launcher.slice(-1),
		env: Object.fromEntries(Object.entries(env).filter(([, value]) => isExact(value))),
		args: {
			flags: args.flags.filter(({ words }) => words.every(isExact)),
			positionals: args.positionals.filter(isExact)
		}
	};
}
var TestScripts = class {
	tree;
	workspace;
	runners;
	handedOn = new Map();
	owned = once(() => new Set(this.runners.all.flatMap(testsOf)));
	testers = once(() => new Set(this.runners.all.flatMap((runner) => unique(testsOf(runner).map(folderOf)).map((folder) => this.workspace.nearest(folder)?.folder).filter((folder) => folder !== runner.invocation.folder))));
	constructor(tree, workspace, runners) {
		this.tree = tree;
		this.workspace = workspace;
		this.runners = runners;
	}
	async read() {
		const scripts = [];
		for (const manifest of this.workspace.projects().sort((a, b) => a.folder.length - b.folder.length)) for (const name of scriptsByRank(manifest)) {
			const type = this.typeOf(name, manifest);
			const invocations = invocationsIn(this.tree, expandScript(name, manifest), manifest.folder);
			if (type !== void 0 || invocations.length > 0) scripts.push(await this.divide({
				manifest,
				name,
				type,
				runs: []
			}, invocations));
		}
		return scripts;
	}
	typeOf(name, manifest) {
		return TEST_SCRIPTS.get(name) ?? (this.namesOwnTests(name, manifest) ? "unit" : void 0) ?? (this.handedOn.get(manifest)?.has(name) ? "build" : void 0);
	}
	namesOwnTests(name, manifest) {
		if (!name.startsWith("test:") || isForPeople(name)) return false;
		const words = commandsOf$1(manifest.scripts[name] ?? "").flatMap((command) => command.words.slice(1)).filter((word) => word.includes("/"));
		return filesMatching(this.tree, placeGlobs(words, manifest.folder)).some((path) => isTestLike(path) && !this.owned().has(path));
	}
	async runOf(script, found, preparations) {
		const invocation = {
			...found,
			script: script.name
		};
		const runner = await this.runners.of(invocation);
		return {
			runner,
			invocation,
			tests: filteredTests(invocation, testsOf(runner)),
			script,
			preparations,
			followers: []
		};
	}
	isIdle({ runner, invocation, preparations }) {
		if (hasFlag(invocation.args, "--watch", "--watchAll")) return true;
		if (preparations.length > 0 || runner.projects.some(({ unlisted }) => unlisted)) return false;
		return invocation.args.positionals.length === 0 && (passesWithNoTests(invocation) || this.testers().has(invocation.folder));
	}
	handOn(root, step, preparations) {
		const words = unique(step.commands.flatMap((command) => command.words.slice(1).flatMap((word) => word.split(/[=,]/))));
		const tasks = [root, ...[...this.workspace.roots].flatMap(([member, owner]) => owner === root ? member : [])].flatMap((manifest) => words.filter((name) => Object.hasOwn(manifest.scripts, name) && !isForPeople(name)).map((name) => ({
			manifest,
			name
		})));
		const runsTests = tasks.some(({ manifest, name }) => TEST_SCRIPTS.has(name) || expandScript(name, manifest).some(startsRunner));
		const isPrepared = tasks.length > 0 && preparations.some(({ delegates }) => !delegates);
		if (!runsTests && (isPrepared || words.includes("exec"))) return {
			...step,
			delegates: false
		};
		for (const { manifest, name } of tasks) ensure(this.handedOn, manifest, () => new Set()).add(name);
		return step;
	}
	endsInRunner({ manifest, name }, invocations) {
		const line = manifest.scripts[name] ?? "";
		const last = invocationsIn(this.tree, commandsOf$1(line).slice(-1), manifest.folder);
		return invocations.length === 1 && last.length === 1 && !/[|<>)#]/.test(line) && invocations[0]?.folder === manifest.folder;
	}
	async divide(script, invocations) {
		const { manifest, name, runs } = script;
		const steps = stepsOf(this.tree, this.workspace, manifest, name);
		const others = [];
		let isDivisible = steps !== void 0;
		for (const step of steps ?? []) {
			const preparations = others.filter((other) => !other.invocation && isPreparation(other));
			const run = step.invocation && await this.runOf(script, step.invocation, preparations);
			if (run && (run.tests.length > 0 || hasTypeTests(this.tree, run.runner))) {
				run.needsScript = hasVariables(run.invocation);
				if (run.needsScript && !this.endsInRunner(script, invocations)) isDivisible = false;
				runs.push(run);
			} else if (!run && runs.length > 0 && step.commands.some(readsCoverage)) {
				if (step.commands.some((command) => isChecker(command) && checksAnything(command)) || runs.filter(measuresCoverage).length > 1) isDivisible = false;
				(runs.find(measuresCoverage) ?? runs.at(-1))?.followers.push(step);
			} else if (step.delegates && name === "test") others.push(this.handOn(manifest, step, preparations));
			else if (!run || !this.isIdle(run)) others.push(step);
		}
		return isDivisible ? Object.assign(script, { others }) : this.undivided(script, invocations);
	}
	async undivided(script, invocations) {
		const runs = [];
		for (const invocation of invocations) runs.push(await this.runOf(script, withoutVariables(invocation), []));
		const checks = expandScript(script.name, script.manifest).filter(checksAnything);
		const [only] = runs;
		if (only?.tests.length && this.endsInRunner(script, invocations) && (checks.length === 1 || !isForTests(script))) return Object.assign(script, {
			runs: [{
				...only,
				needsScript: true
			}],
			others: []
		});
		return Object.assign(script, {
			runs,
			others: isForTests(script) ? void 0 : []
		});
	}
};
function hasTypeTests(tree, { projects }) {
	return projects.some(({ typeFiles = [] }) => filesMatching(tree, typeFiles).length > 0);
}
function measuresCoverage({ invocation: { meter, args } }) {
	return meter !== void 0 || args.flags.some(({ name, value }) => /^--(?!no-).*coverage/i.test(name) && value !== "false");
}
const configsOf = ({ runner }) => runner.configs.filter((path) => nameOf(path) !== "package.json");
const modeOf = memoizedBy(({ invocation: { env, args } }) => {
	const settings = Object.entries(env).filter(([name]) => !/^(CI|DEBUG|FORCE_COLOR|NODE_OPTIONS)$/.test(name));
	return canonicalJson([settings.sort(), flagValues(args, "-r", "--require", "--import", "--mode")]);
});
const mannerOf = memoizedBy((run) => {
	const { tool, folder, env, launcher, meter, args } = run.invocation;
	const flags = args.flags.filter(({ name }) => /coverage/i.test(name) || !tool.droppedFlags.test(name));
	const steps = [...run.preparations, ...run.followers].map(({ written, folder: where }) => [written, where]);
	const measured = measuresCoverage(run) ? args.positionals : [];
	return canonicalJson([
		folder,
		env,
		launcher,
		meter ?? [],
		flags.map(({ words }) => words),
		steps,
		measured
	]);
});
function covers(earlier, run) {
	const { script, invocation } = run;
	if (earlier.invocation.tool !== invocation.tool) return false;
	if (!configsOf(run).every((path) => configsOf(earlier).includes(path))) return false;
	if (script === void 0 || isForPeople(script.name)) return true;
	const isSameFolder = earlier.invocation.folder === invocation.folder;
	return earlier.script === script || script.name === "test" && (isSameFolder || measuresCoverage(run)) ? mannerOf(earlier) === mannerOf(run) : modeOf(earlier) === modeOf(run);
}
function withAllTests(runs) {
	const widened = new Map();
	const sameConfig = ({ invocation: { tool, folder }, runner }) => canonicalJson([
		tool.name,
		folder,
		runner.configs,
		testsOf(runner)
	]);
	for (const alike of groupBy(runs, sameConfig).values()) {
		const own = alike.filter(({ script }) => script === alike[0]?.script);
		const run = own.find((each) => !measuresCoverage(each)) ?? own[0];
		if (!run || new Set(own.flatMap(({ tests }) => tests)).size === testsOf(run.runner).length) continue;
		const wide = {
			...run,
			invocation: withoutFilters(run.invocation),
			tests: testsOf(run.runner)
		};
		widened.set(run, measuresCoverage(run) ? [run, unmeasured(wide)] : [wide]);
	}
	return runs.flatMap((run) => widened.get(run) ?? run);
}
function unmeasured(run) {
	const { args } = run.invocation;
	const flags = args.flags.filter(({ name }) => !/coverage/i.test(name));
	return {
		...run,
		followers: [],
		invocation: {
			...run.invocation,
			meter: void 0,
			args: {
				...args,
				flags
			}
		}
	};
}
function isWrapped({ invocation: { folder, tool } }, wrappers) {
	return tool.type === "unit" && wrappers.has(folder);
}
function distinctRuns(scripts, implied, wrappers) {
	const unscripted = implied.filter((runner) => !isWrapped(runner, wrappers)).map((runner) => ({
		runner,
		invocation: runner.invocation,
		tests: testsOf(runner),
		preparations: [],
		followers: []
	}));
	const kept = [];
	const owners = new Map();
	const checksTypes = ({ runner }) => runner.projects.some(({ typeFiles }) => typeFiles);
	for (const run of [...withAllTests(scripts.flatMap(({ runs }) => runs)), ...unscripted]) {
		const isCovered = memoizedBy((earlier) => covers(earlier, run));
		const addsTypeTests = checksTypes(run) && !kept.some((earlier) => checksTypes(earlier) && isCovered(earlier));
		const isNew = !run.tests.every((path) => owners.get(path)?.some(isCovered));
		if (isNew || addsTypeTests) kept.push(isNew ? run : {
			...run,
			tests: []
		});
		if (isNew) for (const path of run.tests) append(owners, path, run);
	}
	return kept;
}
function keysOf(commands, start) {
	let { folder } = start;
	return commands.flatMap((command) => {
		const { env, words } = command;
		if (words[0] === "cd") folder = joinPath(folder, words[1] ?? "") ?? folder;
		return checksAnything(command) ? canonicalJson([
			folder,
			{
				...start.env,
				...env
			},
			words
		]) : [];
	});
}
function staticType(commands) {
	const checks = commands.filter(checksAnything);
	if (!checks.every(isChecker)) return void 0;
	return checks.every(isTypeChecker) ? "typecheck" : "lint";
}
function runsWhole({ runs, others }) {
	return others === void 0 || runs.length === 0 && others.length > 0 && !others.some(({ delegates }) => delegates);
}
function wrapsRunner(script) {
	return runsWhole(script) && staticType(expandScript(script.name, script.manifest)) === void 0;
}
function partsOf(workspace, script, type, seen) {
	const { manifest, name, runs, others = [] } = script;
	const prepared = new Set(runs.flatMap(({ preparations }) => preparations));
	const fresh = others.filter((step) => !step.delegates && keysOf(step.commands, step).some((key) => !seen.has(key)));
	const part = (partName, partType, own) => {
		const last = own.at(-1);
		if (!last) return [];
		const steps = others.filter((step, index) => own.includes(step) || index < others.indexOf(last) && isPreparation(step) && (prepared.has(step) || !(step.delegates || step.invocation)));
		const run = commandLine(workspace, manifest.folder, steps);
		return [{
			manifest,
			name: partName,
			type: partType,
			commands: steps.flatMap(({ commands }) => commands),
			run
		}];
	};
	const ofType = (wanted) => fresh.filter(({ commands }) => staticType(commands) === wanted);
	const isBuild = ofType().every((step) => prepared.has(step));
	return [
		...part(`${name}-lint`, "lint", ofType("lint")),
		...part(`${name}-typecheck`, "typecheck", ofType("typecheck")),
		...isBuild ? part(`${name}-build`, "build", ofType()) : part(name, type, ofType())
	];
}
function otherSteps(workspace, scripts, kept, checked) {
	const strict = checked.filter(({ manifest, name }) => chainOf(manifest.scripts[name] ?? ""));
	const seen = new Set(strict.flatMap(({ commands, manifest }) => keysOf(commands, manifest)));
	return scripts.flatMap((script) => {
		const { manifest, name, type = "unit" } = script;
		if (script.type === void 0 && !(kept.has(script) && isForTests(script))) return [];
		const commands = expandScript(name, manifest);
		const keys = keysOf(commands, manifest);
		const whole = keys.every((key) => seen.has(key)) ? [] : [{
			manifest,
			name,
			type: staticType(commands) ?? type,
			commands
		}];
		const found = runsWhole(script) ? whole : partsOf(workspace, script, type, seen);
		for (const key of keys) seen.add(key);
		return found;
	});
}
const placeText = (word) => /^[\w./*-]+$/.test(word) && !word.includes("**") ? word : shellLine([word]);
function sharedVariables({ invocation, preparations, needsScript }) {
	const isShared = ([name, value]) => isExact(value) && (needsScript === true || preparations.every(({ env }) => env[name] === value));
	return Object.fromEntries(Object.entries(invocation.env).filter(isShared));
}
function commandOf(workspace, run, { words, kept, isWhole }) {
	const { invocation, script, preparations, followers } = run;
	const { tool, folder, launcher, meter, args, env } = invocation;
	const [subcommand, ownFlags] = [words.filter((word) => !word.startsWith("-")), words.filter((word) => word.startsWith("-"))];
	if (script && run.needsScript) {
		const manager = workspace.managerAt(folder);
		return shellLine([
			manager,
			"run",
			script.name,
			...manager === "npm" ? ["--"] : [],
			...ownFlags
		]);
	}
	const flags = args.flags.filter(({ name, value }) => kept?.test(name) || name === "--coverage" && value === "false" || !tool.droppedFlags.test(name)).flatMap((flag) => flag.words);
	const filters = isWhole ? filtersOf(invocation) : [];
	const specs = isWhole && tool.filesFromArguments ? [...args.positionals, ...flagValues(args, "--spec")] : [];
	const main = [
		installedCommand(workspace, folder, [...isWhole && meter || [], ...launcher]),
		...subcommand,
		...filters.map(placeText),
		shellLine([...flags, ...ownFlags.filter((flag) => filters.length === 0 || flag !== tool.exactFilesFlag)]),
		...specs.map(placeText)
	].join(" ");
	const shared = sharedVariables(run);
	const own = Object.fromEntries(Object.entries(env).filter(([name]) => !Object.hasOwn(shared, name)));
	return commandLine(workspace, folder, [
		...preparations,
		withVariables(workspace, folder, own, main),
		...isWhole ? followers : []
	], shared);
}
function placeOf(run) {
	const env = {
		...sharedVariables(run),
		...run.invocation.tool.reportEnv
	};
	return {
		cwd: run.invocation.folder || void 0,
		env: Object.keys(env).length > 0 ? env : void 0
	};
}
function testCommands(workspace, run) {
	const { runner, invocation, script } = run;
	const { coverage } = invocation.tool;
	const words = invocation.tool.commandWords(runner.projects);
	const isIncidental = isForPeople(script?.name ?? "");
	const whole = commandOf(workspace, isIncidental ? {
		...run,
		followers: [],
		invocation: {
			...invocation,
			meter: void 0
		}
	} : run, {
		words,
		kept: isIncidental ? void 0 : /coverage/i,
		isWhole: true
	});
	const some = commandOf(workspace, run, { words: coverage !== void 0 && runner.projects.some(({ settings }) => present(setting(settings, coverage.thresholds)).some(({ kind }) => kind === "record")) ? words.toSpliced(-1, 0, coverage.off) : words });
	return {
		run: `${some} {files}`,
		full: whole === some ? void 0 : whole,
		...placeOf(run)
	};
}
function typeTestCommands(workspace, run) {
	return {
		run: `${commandOf(workspace, run, {
			words: [
				"run",
				"--typecheck.only",
				...REPORT_FLAGS
			],
			kept: /^--typecheck\.(?!only|enabled)/
		})} {files}`,
		...placeOf(run)
	};
}
function suiteName(folder, name) {
	return folder === "" ? name : `${nameOf(folder).replace(/[^\w-]+/g, "-").replace(/^(?![A-Za-z_])/, "_")}-${name}`;
}
function typeOf({ invocation: { tool, args }, runner: { configs } }) {
	const named = [
		...configs.slice(0, 1).map(nameOf),
		...flagValues(args, "--dir"),
		...tool.filesFromArguments && args.positionals.length === 1 ? args.positionals : []
	].join(" ");
	return /\be2e\b/.test(named) ? "e2e" : /\bintegration\b/.test(named) ? "integration" : tool.type;
}
function globsOf(tree, folder, parts, tests) {
	const files = unique(parts.flatMap((part) => part.files ?? []));
	const wanted = new Set(tests);
	const unwanted = filesMatching(tree, files).filter((path) => !wanted.has(path));
	const useful = unique(parts.flatMap((part) => part.exclude ?? [])).filter((glob) => unwanted.some(matcher([glob])) && !tests.some(matcher([glob])));
	const isExcluded = matcher(useful);
	const exclude = [...useful, ...unwanted.filter((path) => !isExcluded(path)).map(escapeGlob)];
	return filesOfSuite(tree, {
		files,
		exclude
	}).length === tests.length ? {
		files,
		exclude: exclude.length > 0 ? exclude : void 0
	} : { files: globsFor(tree, folder, tests) };
}
function suitesOf(tree, workspace, run) {
	const { runner, invocation, tests } = run;
	const suites = [];
	if (tests.length > 0) {
		const type = typeOf(run);
		const globs = tests.length < testsOf(runner).length ? { files: globsFor(tree, invocation.folder, tests) } : globsOf(tree, invocation.folder, runner.projects, tests);
		suites.push({
			name: type,
			suite: {
				type,
				...globs,
				...testCommands(workspace, run)
			}
		});
	}
	if (hasTypeTests(tree, runner)) {
		const files = unique(runner.projects.flatMap((project) => project.typeFiles ?? []));
		suites.push({
			name: "type-tests",
			suite: {
				type: "typecheck",
				files,
				...typeTestCommands(workspace, run)
			}
		});
	}
	return suites;
}
function mergeAlike(tree, workspace, suites) {
	const packageOf = packageFinder(workspace.projects());
	const likeness = ({ name, suite }) => {
		const staysInside = suite.cwd !== void 0 && filesOfSuite(tree, suite).every((path) => packageOf(path) === suite.cwd);
		return canonicalJson([
			name,
			suite.run,
			suite.full,
			suite.env,
			staysInside || suite
		]);
	};
	return [...groupBy(suites, likeness).values()].flatMap(([first, ...others]) => {
		if (!first) return [];
		if (others.length === 0) return [{
			...first,
			name: suiteName(first.suite.cwd ?? "", first.name)
		}];
		const parts = [first, ...others].map(({ suite }) => suite);
		const globs = globsOf(tree, "", parts, unique(parts.flatMap((suite) => filesOfSuite(tree, suite))));
		return [{
			name: first.name,
			suite: {
				...first.suite,
				exclude: void 0,
				...globs,
				cwd: EACH_PACKAGE_FOLDER
			}
		}];
	});
}
function testSuites(tree, workspace, runs) {
	return mergeAlike(tree, workspace, runs.filter(({ script }) => !script || script.others).flatMap((run) => suitesOf(tree, workspace, run)));
}
const SCRIPT_NAMES = [
	["lint", [/^lint$/, /^(lint[:-].+|(test|check|ci):(es)?lint|eslint)$/]],
	["lint", [/^((format|fmt|prettier)[:-]check|(test|check)[:-](format|fmt|prettier))$/]],
	["typecheck", [/^(type-?check|check-?types|tsc)$/, /^((test|check|lint|ci):(types?|type-?check|tsc)(:.+)?|(types?|type-?check):.+|types|check)$/]],
	["build", [/^build$/, /^compile$/]]
];
const SHOWCASE = /(^|\/)(examples?|templates?|demos?|samples?|playgrounds?|starters?)(\/|$)/;
function isMaintained(workspace, manifest) {
	return workspace.roots.has(manifest) || !SHOWCASE.test(manifest.folder);
}
function readsProse(workspace, { manifest, commands }) {
	const hasProsePlugin = workspace.above(manifest.folder).some(({ dependencies }) => [...dependencies.keys()].some((name) => /markdown|mdx|eslint-config/.test(name) && /lint/.test(name) && !/prettier/.test(name)));
	return !commands.every((command) => ignoresProse(command, hasProsePlugin));
}
function scriptsOf(manifest) {
	const taken = new Set();
	return SCRIPT_NAMES.flatMap(([type, patterns]) => {
		const usable = (name) => {
			const commands = expandScript(name, manifest);
			return (type !== "typecheck" || name !== "check" || commands.some(isTypeChecker) && commands.every((command) => isTypeChecker(command) || !(isChecker(command) || startsRunner(command)))) && !taken.has(name) && !/fix|staged|watch/.test(name) && !commands.some(editsOrWatches) && !commands.every(({ words }) => isDelegation(words));
		};
		const names = patterns.map((pattern) => Object.keys(manifest.scripts).filter((name) => pattern.test(name) && usable(name))).find(({ length }) => length > 0) ?? [];
		for (const name of names) taken.add(name);
		return names.map((name) => ({
			manifest,
			name,
			type,
			commands: expandScript(name, manifest)
		}));
	});
}
function scriptSuites(workspace, testScripts, kept, listed) {
	const byManifest = groupBy(testScripts, ({ manifest }) => manifest);
	const adding = new Set(kept.map(({ script }) => script));
	const scripts = workspace.projects().flatMap((manifest) => {
		const own = isMaintained(workspace, manifest) ? scriptsOf(manifest) : [];
		return [...otherSteps(workspace, byManifest.get(manifest) ?? [], adding, own), ...own];
	});
	const runOf = ({ manifest, name, run }) => {
		if (run !== void 0) return run;
		const manager = workspace.managerAt(manifest.folder);
		return manager === "pnpm" && name === "build" && workspace.roots.has(manifest) ? "pnpm --filter {package}... run build" : shellLine([
			manager,
			"run",
			name
		]);
	};
	const isRoot = ({ manifest, type }) => manifest.folder === "" && (!runsTests({ type }) || workspace.roots.size > 0);
	const groups = groupBy(scripts, (script) => canonicalJson([
		isRoot(script),
		script.type,
		runOf(script),
		readsProse(workspace, script)
	]));
	const rootNames = scripts.filter(isRoot).map(({ name }) => name);
	return [...groups.values()].flatMap(([first, ...others]) => {
		if (!first) return [];
		const { type } = first;
		const name = first.name.replace(/[^\w-]+/g, "-");
		const common = {
			exclude: readsProse(workspace, first) ? void 0 : ["**/*.md"],
			run: runOf(first)
		};
		if (type === "e2e") return [first, ...others].map(({ manifest: { folder } }) => ({
			name: suiteName(folder, name),
			suite: {
				type,
				...common,
				cwd: folder || void 0
			}
		}));
		if (isRoot(first)) return [{
			name,
			suite: {
				type,
				inputs: ["**"],
				...common
			}
		}];
		const folders = [first, ...others].map(({ manifest }) => manifest.folder);
		const only = folders.length === listed.length && folders.every((folder) => listed.includes(folder)) ? void 0 : folders.map((folder) => folder || ".");
		return [{
			name: rootNames.includes(first.name) ? `${name}-packages` : name,
			suite: {
				type,
				each: "package",
				only,
				...common,
				cwd: EACH_PACKAGE_FOLDER
			}
		}];
	});
}
function browserSteps(workspace, suites) {
	const suite = Object.values(suites).find(({ run }) => run?.includes("playwright test"));
	if (!suite) return [];
	const folder = [...workspace.above(suite.cwd ?? ""), ...workspace.projects()].find(({ dependencies }) => ["@playwright/test", "playwright"].some((name) => dependencies.has(name)))?.folder ?? "";
	return [{
		if: "contains(matrix.suite, 'e2e')",
		run: `${installedCommand(workspace, folder, ["playwright"])} install --with-deps`,
		"working-directory": folder || void 0
	}];
}
function setupSteps(tree, workspace, suites) {
	const roots = workspace.projects().filter((manifest) => {
		const isOutermost = workspace.above(manifest.folder).length === 1;
		return !workspace.roots.has(manifest) && isMaintained(workspace, manifest) && (isOutermost || isLocked(tree, manifest.folder));
	});
	if (roots.length === 0) return [];
	const managers = roots.map(({ folder }) => workspace.managerAt(folder));
	const versionFile = [".nvmrc", ".node-version"].find((name) => tree.has(name));
	const installs = roots.map(({ folder }) => {
		const manager = workspace.managerAt(folder);
		return {
			run: manager === "npm" && isLocked(tree, folder) ? "npm ci" : `${manager} install`,
			"working-directory": folder || void 0
		};
	});
	const isUnbuilt = ({ folder, fields }) => stringsIn([fields?.["main"], fields?.["exports"]]).some((entry) => !entry.includes("*") && /\.[cm]?js$/.test(entry) && !tree.has(joinPath(folder, entry) ?? ""));
	const builds = roots.filter((root) => root.scripts["build"] !== void 0 && [...workspace.roots].some(([member, owner]) => owner === root && workspace.needsOf(member).some(isUnbuilt))).map(({ folder }) => ({
		run: `${workspace.managerAt(folder)} run build`,
		"working-directory": folder || void 0
	}));
	return [
		{
			uses: "actions/setup-node@v6",
			with: versionFile ? { "node-version-file": versionFile } : { "node-version": "24" }
		},
		...managers.includes("bun") ? [{ uses: "oven-sh/setup-bun@v2" }] : [],
		...managers.includes("pnpm") || managers.includes("yarn") ? [{ run: "corepack enable" }] : [],
		...installs,
		...builds,
		...browserSteps(workspace, suites)
	];
}
const IMPLIED = new Set([
	...SCRIPT_EXTENSIONS,
	...COMPONENT_EXTENSIONS,
	".json",
	".node"
]);
const STYLES = new Set(STYLE_EXTENSIONS);
const VARIANT = /\.(d|ios|android|native|web)$/;
const OUTPUT_FOLDERS = /^(?:(?:dist|lib|build|out|output|esm?|cjs|umd|types|typings|\.output)(?:-\w+)?(?:\/|$))+/;
const ENTRY_FIELDS = [
	"main",
	"module",
	"browser",
	"source",
	"react-native",
	"svelte",
	"types",
	"typings"
];
function entryFields({ fields }) {
	return ENTRY_FIELDS.flatMap((key) => typeof fields?.[key] === "string" ? stringsIn(fields[key]) : []);
}
var FileFinder = class {
	trees;
	workspace;
	tsconfigs;
	byStem = once(() => {
		const files = new Map();
		this.trees.both.paths.forEach((path) => {
			const stem = withoutExtension(path);
			if (stem !== path) append(files, stem, path);
			if (VARIANT.test(stem)) append(files, withoutExtension(stem), path);
		});
		return files;
	});
	constructor(trees, workspace, tsconfigs) {
		this.trees = trees;
		this.workspace = workspace;
		this.tsconfigs = tsconfigs;
	}
	find(path, style = false) {
		const { head, both } = this.trees;
		const { path: real, links } = both.follow(path);
		const files = this.filesAt(real, style);
		const found = files.some((file) => (head === both || head.has(file)) && !isDeclarationFile(file)) || !both.isFolder(real) ? files : [...files, ...this.entriesOf(real, style)];
		const others = found.length > 0 ? found : this.byStem().get(real) ?? [];
		return links.length > 0 ? [...links, ...others] : others;
	}
	completions(stem, extensions) {
		const files = this.byStem().get(stem)?.filter((file) => extensions.has(extensionOf(file))) ?? [];
		return this.trees.both.has(stem) ? [stem, ...files] : files;
	}
	filesAt(path, style) {
		const files = style ? [path, inFolder(folderOf(path), `_${nameOf(path)}`)].flatMap((stem) => this.completions(stem, STYLES)) : this.completions(path, IMPLIED);
		if (!/\.[cm]?jsx?$/.test(path)) return files;
		const typed = (this.byStem().get(withoutExtension(path)) ?? []).filter((file) => /\.([cm]?ts|[jt]sx)$/.test(file));
		return unique([...files, ...typed]);
	}
	entriesOf(folder, style) {
		const manifest = this.workspace.at(folder);
		const files = [...(manifest ? entryFields(manifest) : []).flatMap((entry) => joinPath(folder, entry) ?? []).flatMap((entry) => [entry, inFolder(entry, "index")]), inFolder(folder, "index")].flatMap((entry) => this.filesAt(entry, style));
		return unique(files);
	}
	outputAt(path) {
		const manifest = this.workspace.nearest(folderOf(path));
		if (!manifest) return void 0;
		const { folder } = manifest;
		const inPackage = relativePath(folder, path).replace(/\.d(\.[cm]?ts)$/, "$1");
		const compiled = this.tsconfigs.above(folder).flatMap(({ outDirs, rootDir }) => outDirs.filter((outDir) => outDir !== folder && isWithin(outDir, path)).flatMap((outDir) => [rootDir ?? folder, inFolder(folder, "src")].map((root) => inFolder(root, relativePath(outDir, inFolder(folder, inPackage))))));
		const rest = inPackage.replace(OUTPUT_FOLDERS, "");
		const usual = (rest === inPackage ? ["src"] : [
			"src",
			"source",
			"lib",
			""
		]).map((root) => inFolder(inFolder(folder, root), rest));
		const stems = [...compiled, ...usual].map((source) => source.replace(/\.[cm]?[jt]s$/, ""));
		return {
			manifest,
			sources: unique(stems).filter((stem) => stem !== withoutExtension(path)),
			certain: compiled.length > 0 || rest !== inPackage
		};
	}
};
const PACKAGE_NAME = /^(@[a-z\d][\w.-]*\/)?[a-z\d][\w.-]*$/i;
const RUNNER_PACKAGES = [
	"vitest",
	"jest",
	"@jest/globals",
	"mocha",
	"@playwright/test"
];
function isPlatformModule(specifier) {
	return /^(node|bun|npm|jsr|https?|data|cloudflare|sass):/.test(specifier) || specifier === "bun" || isBuiltin(specifier);
}
function outsidePackageTest(tree, workspace) {
	const lockText = once(() => Object.keys(LOCKFILES).flatMap((name) => tree.named(name)).filter((path) => tree.isFile(path)).map((path) => tree.text(path)).join("\n"));
	const ownNames = once(() => new Set(tree.paths.flatMap((path) => [...path.split("/"), withoutExtension(nameOf(path))])));
	const locked = new Map();
	return (specifier) => {
		const { name } = splitSpecifier(specifier);
		if (!PACKAGE_NAME.test(name)) return false;
		if (RUNNER_PACKAGES.includes(name) || workspace.declares(name) || workspace.declares(`@types/${name}`)) return true;
		if (ensure(locked, name, () => new RegExp(`(node_modules/|^\\s*["'/]?)${escapeRegExp(name)}["@]`, "m").test(lockText()))) return true;
		return lockText() === "" && !specifier.replace(/^@/, "").split("/").some((segment) => ownNames().has(segment));
	};
}
const DEEPEST_REWRITE = 4;
const NONE = [];
function emptyResolution() {
	return {
		status: "unresolved",
		files: NONE,
		manifests: NONE,
		builds: NONE,
		installed: NONE
	};
}
function joined(list, more) {
	return more.length === 0 ? list : list.length === 0 ? more : list.concat(more);
}
function settle(found) {
	if (found.files.length > 1) found.files = unique(found.files);
	if (found.files.length + found.builds.length > 0) found.status = "found";
	return found;
}
var Resolver = class {
	layout;
	aliases;
	extraEntries;
	usedAliases = new Set();
	known = new Map();
	last = {
		importer: "/",
		folder: "",
		known: new Map()
	};
	constructor(layout, aliases = [], extraEntries = new Map()) {
		this.layout = layout;
		this.aliases = aliases;
		this.extraEntries = extraEntries;
	}
	resolve(importer, specifier, style = false) {
		if (importer !== this.last.importer) {
			const folder = folderOf(importer);
			this.last = {
				importer,
				folder,
				known: ensure(this.known, folder, () => new Map())
			};
		}
		const { folder, known } = this.last;
		const key = style ? `\0${specifier}` : specifier;
		let found = known.get(key);
		if (!found) known.set(key, found = this.resolveIn(folder, specifier, style));
		return found;
	}
	resolveIn(folder, specifier, style) {
		const found = emptyResolution();
		const plain = /[?!#]/.test(specifier) ? specifier.replace(/^.*!/, "").replace(/(?<=.)[?#].*$/, "") : specifier;
		this.addForm(found, folder, plain, style);
		if (plain !== specifier) this.addForm(found, folder, specifier, style);
		return settle(found);
	}
	addForm(found, folder, form, style) {
		if (style && !isRelative(form)) this.addPath(found, joinPath(folder, form), true);
		this.addSpecifier(found, folder, style ? form.replace(/^~(?=[\w@])/, "") : form, style, 0);
	}
	resolvePath(path) {
		const found = emptyResolution();
		this.addPath(found, path, false);
		return settle(found);
	}
	mappedPaths(importer, specifier) {
		const folder = folderOf(importer);
		const mapped = this.layout.tsconfigs.above(folder).flatMap((config) => config.candidates(specifier));
		const manifest = this.layout.workspace.nearest(folder);
		const imports = mapTargets(fieldsOf(manifest?.fields?.["imports"]), specifier).flatMap((target) => joinPath(manifest?.folder ?? "", target) ?? []);
		const aliased = rewrites(this.aliases, folder, specifier, mapped.length > 0).flatMap(({ alias, text }) => this.aliasPaths(alias, text, folder));
		return [
			...mapped,
			...imports,
			...aliased
		];
	}
	aliasPaths({ root }, text, folder) {
		return (text.startsWith("") ? [""] : isRelative(text) ? [folder, root] : [root]).flatMap((start) => joinPath(start, text.replace("", "").replace("", "")) ?? []);
	}
	addSpecifier(found, folder, specifier, style, depth) {
		const { tsconfigs, workspace } = this.layout;
		const relative = isRelative(specifier);
		const before = found.files.length;
		if (relative) this.addRelative(found, folder, specifier, style);
		else if (specifier.startsWith("")) this.addPath(found, joinPath("", specifier.slice(1)), style);
		else if (specifier.startsWith("/")) for (const root of [...workspace.above(folder).map((manifest) => manifest.folder), ""]) for (const start of [root, inFolder(root, "public")]) this.addPath(found, joinPath(start, specifier), style);
		else for (const config of tsconfigs.above(folder)) for (const path of config.candidates(specifier)) this.addPath(found, path, style);
		if (depth === 0 && this.aliases.length > 0) for (const { alias, text } of rewrites(this.aliases, folder, specifier, found.files.length > before)) {
			this.usedAliases.add(alias);
			for (const path of this.aliasPaths(alias, text, folder)) this.addPath(found, path, style);
			if (/^[\w@\uE004]/.test(text)) this.addSpecifier(found, folder, text.replace("", ""), style, depth + 1);
		}
		if (specifier.startsWith("#")) this.addPrivate(found, folder, specifier, style, depth);
		else if (!relative) this.addPackage(found, folder, specifier, style);
	}
	addRelative(found, folder, specifier, style) {
		const path = joinPath(folder, specifier);
		if (path === void 0) return;
		if (/(^|\/)node_modules\//.test(path) && !this.layout.tree.has(path)) return this.addPackage(found, folder, path.replace(/^.*node_modules\//, ""), style);
		if (/(^|\/)\.{0,2}$/.test(specifier)) this.addPath(found, inFolder(path, "index"), style);
		this.addPath(found, path, style);
		for (const { rootDirs } of this.layout.tsconfigs.above(folder)) {
			if (rootDirs.length === 0) continue;
			const home = rootDirs.find((root) => isWithin(root, path));
			if (home !== void 0) for (const root of rootDirs) this.addPath(found, inFolder(root, relativePath(home, path)), style);
		}
	}
	addPath(found, path, style, isEntry = false) {
		if (path === void 0) return false;
		const { finder, workspace } = this.layout;
		const files = finder.find(path, style);
		found.files = joined(found.files, files);
		const manifest = workspace.at(path);
		if (manifest && !isEntry) this.addEntries(found, manifest, "", style);
		const output = (files.length === 0 || /(^|\/)(dist|lib|build|out)\//.test(path)) && !manifest ? finder.outputAt(path) : void 0;
		if (!output || !output.certain && !isEntry) return files.length > 0;
		const sources = output.sources.flatMap((source) => finder.find(source, style)).filter((source) => !files.includes(source));
		const isBundle = files.length === 0 ? !isEntry : /(^|\/)dist\//.test(path);
		found.files = joined(found.files, sources);
		if (sources.length > 0 || isBundle) found.builds = [...found.builds, {
			manifest: output.manifest,
			whole: sources.length === 0
		}];
		return files.length + sources.length > 0;
	}
	addPrivate(found, folder, specifier, style, depth) {
		const manifest = this.layout.workspace.nearest(folder);
		if (!manifest || depth > DEEPEST_REWRITE) return;
		for (const target of mapTargets(fieldsOf(manifest.fields?.["imports"]), specifier)) if (isRelative(target)) this.addPath(found, joinPath(manifest.folder, target), style);
		else this.addSpecifier(found, manifest.folder, target, style, depth + 1);
	}
	addPackage(found, folder, specifier, style) {
		const { name, subpath } = splitSpecifier(specifier);
		const manifests = this.layout.workspace.packagesNamed(name, folder);
		for (const manifest of manifests) this.addEntries(found, manifest, subpath, style);
		if (!specifier.startsWith("node:")) found.installed = joined(found.installed, [{
			folder,
			name: name || splitSpecifier(specifier.replace(/^.*node_modules\//, "")).name
		}]);
		if (isPlatformModule(specifier) || manifests.length === 0 && found.files.length === 0 && this.layout.isOutsidePackage(specifier)) found.status = "outside";
	}
	addEntries(found, manifest, subpath, style) {
		found.manifests = joined(found.manifests, [manifest.path]);
		found.files = joined(found.files, this.extraEntries.get(manifest) ?? NONE);
		const isMapped = found.files.some((file) => isWithin(manifest.folder, file) && !isDeclarationFile(file));
		const { builds } = found;
		const exports = manifest.fields?.["exports"];
		const hasSubpaths = Object.keys(fieldsOf(exports)).some((key) => key.startsWith("."));
		const declared = [...mapTargets(hasSubpaths ? fieldsOf(exports) : { ".": exports }, subpath ? `./${subpath}` : "."), ...subpath ? [] : entryFields(manifest)];
		const hasCode = declared.some((target) => !isDeclarationFile(target));
		const missing = [...declared, ...hasCode ? [] : [subpath || "index"]].filter((target) => !this.addPath(found, joinPath(manifest.folder, target), style, true) && !isDeclarationFile(target));
		const swaps = fieldsOf(manifest.fields?.["browser"]);
		for (const swap of stringsIn(swaps).filter(isRelative)) this.addPath(found, joinPath(manifest.folder, swap), style, true);
		if (isMapped) found.builds = builds;
		else if (missing.length > 0) found.builds = [...found.builds, {
			manifest,
			whole: true
		}];
	}
};
function targetFiles({ tree, finder }, text, root) {
	const place = text.startsWith("") ? void 0 : placeText$1(text.replace(/\$\d/g, ""), root);
	if (place === void 0) return [];
	if (isExact(place)) return finder.find(place);
	const pattern = new RegExp(`^${escapeRegExp(place).replaceAll("", ".*")}(\\.\\w+|/index\\.\\w+)?$`);
	return tree.filesUnder(fixedFolderOf(place)).filter((path) => pattern.test(path));
}
function nodePathAliases({ invocation: { env, folder } }) {
	return (env["NODE_PATH"]?.split(":") ?? []).flatMap((entry) => placeText$1(entry, folder) ?? []).map((place) => searchPath(folder, place));
}
function svelteKitAliases({ folder, dependencies }) {
	const apply = (specifier) => /^\$lib(\/|$)/.test(specifier) ? rooted(inFolder(folder, `src/${specifier.slice(1)}`)) : /^\$(app|env)\//.test(specifier) ? "@sveltejs/kit" : void 0;
	return dependencies.has("@sveltejs/kit") ? [{
		root: folder,
		apply
	}] : [];
}
function aliasedResolver(layout, runners, compilerAliases) {
	const projects = runners.flatMap((runner) => runner.projects);
	const entries = new Map();
	const stubs = new Map();
	for (const project of projects) for (const file of project.strayTargets.flatMap((text) => targetFiles(layout, text, project.root))) {
		const manifest = layout.workspace.nearest(folderOf(file));
		if (manifest && layout.workspace.roots.has(manifest) && manifest.folder !== project.root) append(entries, manifest, file);
		else append(stubs, project, file);
	}
	return {
		resolver: new Resolver(layout, [
			...projects.flatMap(({ aliases }) => aliases),
			...runners.flatMap(nodePathAliases),
			...compilerAliases,
			...layout.workspace.manifests.flatMap(svelteKitAliases)
		], entries),
		stubs
	};
}
const GROUP = "";
const CONFIG = /^(\.babelrc|babel\.config)(\.|$)/;
const PLUGIN = /(^\W?|babel-plugin-)module-resolver$/;
function optionsIn(config) {
	const environments = setting(config, "env").flatMap((env) => env.kind === "record" ? [...env.fields.values()].flatMap((field) => field()) : []);
	return setting([
		...config,
		...environments,
		...itemsOf(setting(config, "overrides"))
	], "plugins").flatMap((list) => list.kind === "list" ? list.items.flat() : []).flatMap((entry) => {
		const [name = [], options = []] = entry.kind === "list" ? entry.items : [];
		return listed(name).texts.some((text) => PLUGIN.test(text)) ? options : [];
	});
}
function aliasOf(root, key, written) {
	const isPattern = key.startsWith("^") || key.endsWith("$");
	const text = isPattern ? written.replace(/\\(?=\d)/g, GROUP) : written;
	const place = isRelative(text) || isAnchored(text) ? placeText$1(text, root) : void 0;
	const target = (place === void 0 ? text : rooted(place)) + (isPattern ? "" : `${GROUP}1`);
	const [compiled] = regExpOf(isPattern ? key : `^${escapeRegExp(key)}(/.*|)$`, "");
	if (compiled?.kind !== "regexp") return [];
	const apply = (specifier) => {
		const match = isRelative(specifier) ? null : compiled.pattern.exec(specifier);
		return match ? target.replace(/\uE0FF(\d+)/g, (_, group) => match[Number(group)] ?? "") : void 0;
	};
	return [{
		root,
		apply
	}];
}
function aliasesIn(options, root) {
	const searched = listed(setting(options, "root")).texts.flatMap((text) => placeText$1(text, root) ?? []);
	const pairs = itemsOf(setting(options, "alias")).flatMap((map) => map.kind === "record" ? [...map.fields] : []);
	return [...searched.map((folder) => searchPath(root, folder)), ...pairs.flatMap(([key, field]) => listed(field()).texts.flatMap((target) => aliasOf(root, key, target)))];
}
async function babelAliases(layout) {
	const { tree, workspace } = layout;
	const configs = (workspace.declares("babel-plugin-module-resolver") ? workspace.projects() : []).flatMap(({ folder }) => tree.filesIn(folder)).filter((path) => CONFIG.test(nameOf(path)) || nameOf(path) === "package.json");
	const found = {
		aliases: [],
		places: new Map()
	};
	for (const path of configs) {
		const values = called(await configValues(tree, new Resolver(layout), path));
		const [options, root] = [optionsIn(nameOf(path) === "package.json" ? setting(values, "babel") : values), folderOf(path)];
		found.aliases.push(...aliasesIn(options, root));
		const places = textsByKeys(options, ["alias", "root"]).under.flatMap((text) => placeText$1(text, root) ?? []);
		found.places.set(path, new Set(places.filter((place) => tree.isFolder(place))));
	}
	return found;
}
function setupModules(resolver, { root, setup }) {
	return setup.map((text) => {
		const place = text.startsWith("") ? void 0 : placeText$1(text, root);
		const asPath = place === void 0 ? void 0 : resolver.resolve("", rooted(place));
		return asPath?.status === "found" ? asPath : resolver.resolve(inFolder(root, "package.json"), text.replace("", ""));
	});
}
function harmlessPlaces(runners) {
	const places = new Map();
	for (const { invocation, projects, configs, helpers } of runners) {
		const named = projects.flatMap(({ settings, root, setup }) => [
			root,
			...setup.flatMap((text) => placeText$1(text, root) ?? []),
			...textsByKeys(settings, invocation.tool.harmlessKeys).under.flatMap((text) => [root, invocation.folder].flatMap((folder) => placeText$1(text, folder) ?? []))
		]);
		for (const path of [...configs, ...helpers]) {
			const harmless = ensure(places, path, () => new Set());
			for (const place of named) harmless.add(place);
		}
	}
	return places;
}
function automaticMocks({ resolver }, root, which) {
	const { tree, finder, workspace } = resolver.layout;
	if (!which) return [];
	const isForPackage = (stem) => workspace.declares(splitSpecifier(stem.replace(/^.*__mocks__\//, "")).name) || finder.find(stem.replace(/(^|\/)__mocks__\//, "$1")).length === 0;
	return tree.paths.filter((path) => path.includes("__mocks__/") && isWithin(root, path) && isScript(path) && (which === "all" || isForPackage(withoutExtension(path))));
}
function linkProject(linker, id, runner, project, stubs) {
	const { facts, resolver } = linker;
	const { layout } = resolver;
	const { tool, folder } = runner.invocation;
	const use = (paths, kind, guess = false) => paths.forEach((to) => facts.depend(id, {
		to,
		kind
	}, { guess }));
	for (const found of setupModules(resolver, project)) linkResolution(linker, id, found, { kind: "loads" });
	use(filesMatching(layout.tree, project.triggers ?? []), "reruns for");
	use([...automaticMocks(linker, project.root, project.automocks), ...stubs], "may substitute");
	use(project.aliases.filter((alias) => !resolver.usedAliases.has(alias)).flatMap(({ target }) => target === void 0 ? [] : targetFiles(layout, target, project.root)).filter((path) => facts.isTestSide(path) || /mock|stub|shim|fake|empty|noop/i.test(path)), "may substitute");
	const named = textsByKeys(project.settings, tool.harmlessKeys).others.filter(isExact).flatMap((text) => placeText$1(text, project.root, folder) ?? []);
	const withExtended = (path) => path.endsWith(".json") ? layout.tsconfigs.configAt(path).files : [path];
	use(named.filter((path) => layout.tree.has(path)).flatMap(withExtended), "names", true);
	if (project.unreadable.length === 0) return;
	const [path = inFolder(folder, "package.json")] = runner.configs;
	facts.markTestSide(path);
	facts.depend(id, {
		to: path,
		kind: "is set up by"
	}, { guess: true });
	facts.boundaries.push({
		path,
		kind: "runner-config",
		reach: "code",
		detail: `sets ${listOf(project.unreadable)} in a way that cannot be read without running it`
	});
}
function linkRunners(linker, runners, stubs) {
	const { facts, resolver } = linker;
	const { tree, workspace } = resolver.layout;
	const byTest = new Map();
	return {
		all: runners.flatMap((runner, index) => {
			const { tool, folder, before, args, env } = runner.invocation;
			const label = `the ${tool.name} setup${folder && ` in ${folder}`}`;
			const shared = facts.group(`js-runner/${index}`, `the start of ${tool.name}`, (id) => {
				for (const to of runner.candidates.filter((path) => tree.has(path))) facts.depend(id, {
					to,
					kind: "was set up by"
				});
				const options = args.flags.filter(({ name }) => !/^--(spec|exclude|ignore)$/.test(name)).flatMap(({ words }) => words);
				linkCommands(linker, id, [...before, {
					env,
					words: options
				}], folder);
				for (const manifest of workspace.above(folder)) {
					if (countsWhole(linker, manifest.path)) facts.depend(id, {
						to: manifest.path,
						kind: "is started by"
					}, { guess: true });
					linkCommands(linker, id, INSTALL_SCRIPTS.flatMap((name) => expandScript(name, manifest)), manifest.folder);
				}
			});
			const roots = runner.projects.map(({ root }) => root);
			return runner.projects.map((project, position) => {
				const linked = {
					node: facts.group(`js-runner/${index}/${position}`, label, (id) => {
						facts.depend(id, {
							to: shared,
							kind: "shares"
						});
						const isForeign = (path) => path !== runner.configs[0] && roots.includes(folderOf(path)) && !isWithin(folderOf(path), project.root);
						for (const to of runner.configs.filter((path) => !isForeign(path) && countsWhole(linker, path))) facts.depend(id, {
							to,
							kind: "is set up by"
						}, { guess: to.endsWith("package.json") });
						linkProject(linker, id, runner, project, stubs.get(project) ?? []);
					}),
					runner,
					project
				};
				for (const test of project.tests) append(byTest, test, linked);
				return linked;
			});
		}),
		byTest
	};
}
const SETUP_NAME = /setup|teardown|bootstrap/i;
const snapshotFolders = memoizedBy((tree) => {
	const marks = tree.paths.filter((path) => path.includes("snap") || path.includes("__screenshots__"));
	return new Set(marks.flatMap((path) => foldersUpFrom(folderOf(path))));
});
function snapshotsOf(tree, test) {
	const folder = folderOf(test);
	if (!snapshotFolders(tree).has(folder)) return [];
	const name = nameOf(test);
	const files = [
		inFolder(folder, `__snapshots__/${name}.snap`),
		`${test}.snap`,
		`${test}.snapshot`
	].filter((path) => tree.has(path));
	const folders = [
		`${test}-snapshots`,
		inFolder(folder, `__screenshots__/${name}`),
		inFolder(folder, "__image_snapshots__")
	];
	return [...files, ...folders.filter((path) => tree.isFolder(path)).flatMap((path) => tree.filesUnder(path))];
}
function projectsOf(file, { runners }, projects) {
	const owners = projects.byTest.get(file) ?? [];
	const started = owners.filter(({ runner }) => runners.includes(runner));
	if (started.length > 0) return started;
	const around = projects.all.filter(({ runner, project }) => runners.length > 0 ? runners.includes(runner) : owners.length === 0 && isWithin(project.root, file));
	return unique([...owners, ...around]);
}
function possibleSetup({ facts, sources }, folder) {
	return facts.group(`js-possible-setup/${folder}`, "possible setup files", (id) => {
		for (const to of sources.keys()) if (isWithin(folder, to) && SETUP_NAME.test(nameOf(to)) && !isTestLike(to)) facts.depend(id, {
			to,
			kind: "includes"
		});
	});
}
function commandNode(linker, { check, unit }, { commands, folder }) {
	const { facts, resolver } = linker;
	const home = unit?.package?.folder;
	return facts.group(`js-command/${check.suite}/${home ?? folder}`, `the command of ${check.suite}`, (id) => {
		const folders = linkCommands(linker, id, commands, folder);
		if (home === void 0) return;
		const included = resolver.layout.tsconfigs.at(home).flatMap(({ roots, references }) => [...roots, ...references]);
		const globs = [...folders.map(escapeGlob), ...included].filter((glob) => glob !== "" && !isWithin(home, glob));
		if (globs.length === 0) return;
		facts.depend(id, {
			to: facts.area(`js-outside/${check.id}`, listOf(globs), globs, { guess: true }),
			kind: "names"
		}, { passive: true });
	});
}
function fileNodes(linker, { check }, file, runUnder, command) {
	const { facts, resolver } = linker;
	const { tree } = resolver.layout;
	const roots = () => unique(runUnder.map(({ project }) => project.root));
	const nodes = runUnder.map(({ node }) => node);
	if (check.type === "typecheck") {
		const globsOf = (root) => SCRIPT_EXTENSIONS.map((extension) => globIn(root, `**/*${extension}`));
		return [...nodes, ...roots().map((root) => facts.area(`js-types/${root}`, "the TypeScript project", globsOf(root), { guess: true }))];
	}
	if (check.phase === "static") return nodes;
	const mocksAll = runUnder.some(({ project }) => project.automocks) && tree.bytes(file).includes("enableAutomock");
	return nodes.concat(snapshotsOf(tree, file), mocksAll ? roots().flatMap((root) => automaticMocks(linker, root, "all")) : [], command.runners.length === 0 ? [possibleSetup(linker, command.folder)] : []);
}
function linkChecks(linker, entries, projects, providerId) {
	const { facts, sources, resolver, comparison } = linker;
	const { tree } = resolver.layout;
	const commandNodes = new Map();
	entries.forEach((command, entry) => {
		const { check, file } = entry;
		const use = (to) => void check.uses.push(facts.target({
			to,
			kind: "uses"
		}));
		use(ensure(commandNodes, entry.unit ? entry : command, () => commandNode(linker, entry, command)));
		if (file === void 0) {
			for (const { node, runner } of projects.all) if (command.runners.includes(runner)) use(node);
		} else if (sources.has(tree.follow(file).path)) {
			entry.providers.add(providerId);
			const runUnder = check.type === "lint" && command.runners.length === 0 ? [] : projectsOf(file, command, projects);
			fileNodes(linker, entry, file, runUnder, command).forEach(use);
			if (runUnder.length > 0 && !runUnder.some(({ project }) => project.checksTypes)) check.phase ??= "runtime";
		}
	});
	for (const { path, status } of comparison.differences) if (status === "deleted" && sources.has(path)) for (const to of snapshotsOf(tree, path)) facts.depend(path, {
		to,
		kind: "compares with"
	});
}
const LAUNCHERS = /^((ba|z|da)?sh|cmd|pwsh|powershell|npm|npx|pnpm|pnpx|yarn|corepack|bunx?|deno|make|just|python[\d.]*|ruby|perl|go|cargo|java|docker(-compose)?|sudo|xargs|timeout|tsc|vite|vitest|jest|mocha|eslint|prettier|webpack|rollup|next|turbo|nx|ng|playwright)$/;
const COMPUTED_PACKAGE = /^(?!\.)(@\w[\w.-]*\/)?[\w.-]*\uE000/;
function withoutQuery(text) {
	return text.replace(/\?.*$/s, "");
}
function importedPlaces(site, text) {
	if (isRelative(text)) return site.places(`${rooted(folderOf(site.path))}/${text}`);
	return text.startsWith("/") ? site.places("" + text) : site.linker.resolver.mappedPaths(site.path, text);
}
function isOutside({ layout }, text, name) {
	if (/^(node|https?):/.test(text)) return true;
	return isExact(name) ? layout.isOutsidePackage(name) : COMPUTED_PACKAGE.test(name);
}
function linkComputedImport(site, text) {
	if (isExact(text)) return site.linkModule(text, "load");
	if (text.startsWith("data:")) return false;
	if (text.startsWith("")) return site.linkPattern(text, "load");
	const { name } = splitSpecifier(text);
	const packages = /^[./]/.test(text) ? [] : site.layout.workspace.packagesMatching(namePattern(name));
	for (const manifest of packages) site.depend(wholePackage(site.linker, manifest), "load");
	const outcomes = importedPlaces(site, text).map((place) => site.linkPattern(place, "load"));
	if (outcomes.length > 0) return outcomes.every(Boolean);
	return packages.length > 0 || isOutside(site, text, name);
}
function linkImport(site, text) {
	if (isAnchored(text) || text.startsWith("file:")) return linkScript(site, text);
	if (isExact(text)) {
		if (!site.linkModule(text, "load")) site.boundary("unresolved-import", "code", `imports "${text}", which resolves to nothing`);
	} else if (!linkComputedImport(site, withoutQuery(text))) site.boundary("dynamic-import", "code", "imports a computed name");
}
function linkCommand(site, name, isInstalled) {
	const { workspace } = site.layout;
	const bins = workspace.binsNamed(name).filter((bin) => !bin.includes("node_modules/"));
	for (const bin of bins) linkScript(site, rooted(bin));
	if (bins.length === 0 && (isInstalled || LAUNCHERS.test(name) || workspace.mayProvide(name))) site.boundary("subprocess", "code", `runs ${name}, which may load any file`);
}
function linkScript(site, text) {
	if (text.startsWith("")) return linkImport(site, text.slice(1));
	if (text.startsWith("")) return site.boundary("eval", "code", "runs code from a temporary folder");
	const places = site.places(withoutQuery(text));
	const [installed] = places.flatMap((place) => /node_modules\/(?:\.bin\/)?(.+)$/.exec(place)?.[1] ?? []);
	if (installed !== void 0) return linkCommand(site, splitSpecifier(installed).name, true);
	const outcomes = places.map((place) => isExact(place) ? site.linkModule(rooted(place), "load") : site.linkPattern(place, "load"));
	if (!isExact(text)) {
		if (outcomes.includes(false)) site.boundary("dynamic-import", "code", "loads code from a computed path");
	} else if (outcomes.length > 0 && !outcomes.includes(true)) site.boundary("dynamic-import", "code", `runs ${showText(text)}, which is not in the repository`);
}
function linkProgram(site, text, cwd) {
	if (!isExact(text)) return site.boundary("subprocess", "code", "starts a program whose name is computed");
	if (!(isAnchored(text) || text.includes("/") && !text.startsWith("/"))) return linkCommand(site, programName(text), false);
	const { tree, finder } = site.layout;
	const script = resolveText([cwd, text]);
	const files = site.places(script).flatMap((place) => finder.find(place));
	linkScript(site, script);
	if (files.some((file) => tree.isFile(file) && !site.linker.sources.has(file))) site.boundary("subprocess", "code", `runs ${showText(text)}, which is not JavaScript`);
}
const VERBS = {
	load: "loads",
	name: "names",
	read: "reads"
};
function narrowsProject(pattern, folder, use) {
	if (!/[^\uE000/]/.test(pattern.slice(folder.length))) return false;
	return use !== "load" || !pattern.startsWith("") || /\/[^\uE000]+$/.test(pattern);
}
var Site = class {
	linker;
	path;
	line;
	layout;
	constructor(linker, path, line) {
		this.linker = linker;
		this.path = path;
		this.line = line;
		this.layout = linker.resolver.layout;
	}
	edge(kind) {
		return {
			kind,
			line: this.line,
			phase: "runtime"
		};
	}
	depend(to, use, traits) {
		this.linker.facts.depend(this.path, {
			to,
			...this.edge(VERBS[use])
		}, traits);
	}
	boundary(kind, reach, detail) {
		this.linker.facts.boundaries.push({
			path: this.path,
			line: this.line,
			kind,
			reach,
			detail,
			phase: "runtime"
		});
	}
	places(text) {
		return placesOf(this.linker, this.path, normalizeText(text));
	}
	isFolder(place) {
		const { tree } = this.layout;
		return tree.isFolder(tree.follow(place).path);
	}
	linkPattern(pattern, use, guess = false) {
		const folder = fixedFolderOf(pattern);
		const isWide = isWholeProject(this.linker, this.path, folder);
		if (isWide && !narrowsProject(pattern, folder, use)) return false;
		const files = matchingFiles(this.linker, pattern, use, guess || isWide);
		if (files !== void 0) this.depend(files, use);
		else {
			const output = this.layout.finder.outputAt(inFolder(folder, "any"));
			if (output?.certain) this.depend(wholePackage(this.linker, output.manifest), use, { passive: use !== "load" });
		}
		return true;
	}
	linkModule(specifier, use) {
		const found = this.linker.resolver.resolve(this.path, specifier);
		linkResolution(this.linker, this.path, found, this.edge(VERBS[use]), { passive: use === "read" });
		return found.status !== "unresolved";
	}
	linkFile(place, use, guess = false) {
		const { tree } = this.layout;
		const real = tree.follow(place).path;
		if (tree.isFolder(real)) return;
		const found = this.linker.resolver.resolvePath(place);
		const files = use === "read" && found.builds.length === 0 ? found.files.filter((file) => file === real || !tree.isFile(file)) : found.files;
		const passive = use === "read" || files.some(isFixture);
		linkResolution(this.linker, this.path, {
			...found,
			files
		}, this.edge(VERBS[use]), {
			guess,
			passive
		});
	}
};
function linkRead(site, text) {
	if (text.startsWith("")) return void site.linkModule(text.slice(1), "read");
	for (const place of site.places(text)) if (isExact(place)) site.linkFile(place, "read");
	else if (!site.linkPattern(place, "read")) site.boundary("file-read", "data", "reads a file at a computed path");
}
function linkProbe(site, text) {
	const { facts, comparison } = site.linker;
	if (text.startsWith("")) return;
	for (const place of site.places(text)) {
		if (isExact(place)) site.linkFile(place, "read", true);
		const folder = isExact(place) ? site.layout.tree.follow(place).path : fixedFolderOf(place);
		for (const to of listingChanges(comparison, folder, !isExact(place))) facts.depend(site.path, {
			to,
			...site.edge("lists"),
			direct: true
		}, { guess: true });
	}
}
function namedPlaces(site, text, kind) {
	const beside = kind === "hint" && !isAnchored(text) ? joinPath(folderOf(site.path), text) : void 0;
	return beside === void 0 ? site.places(text) : [...site.places(text), beside];
}
function linkName(site, text, kind, isHarmless) {
	if (text.startsWith("")) {
		if (isExact(text)) site.linkModule(text.slice(1), "name");
		return;
	}
	const { facts } = site.linker;
	const startsElsewhere = !text.startsWith("") && !facts.isTestSide(site.path);
	const isWorkingFolder = (folder) => folder === "" || site.layout.workspace.at(folder) !== void 0;
	for (const place of namedPlaces(site, text, kind).filter((each) => !isHarmless(each))) {
		const guess = kind === "hint" && !facts.isTestSide(`${place}/`);
		if (isExact(place) && !site.isFolder(place)) {
			site.linkFile(place, "name", guess);
			continue;
		}
		const pattern = isExact(place) ? inFolder(place, "") : place;
		if (startsElsewhere && isWorkingFolder(fixedFolderOf(pattern))) continue;
		if (!site.linkPattern(pattern, "name", guess) && kind === "name") site.boundary("folder", "code", "hands the project's folder to other code");
	}
}
function linkEffect(linker, path, effect, isHarmless) {
	const site = new Site(linker, path, effect.line);
	switch (effect.kind) {
		case "opaque": return site.boundary(effect.boundary, effect.reach, effect.detail);
		case "import": return linkImport(site, effect.text);
		case "program": return linkProgram(site, effect.text, effect.cwd);
		case "run": return linkScript(site, effect.text);
		case "read": return linkRead(site, effect.text);
		case "probe": return linkProbe(site, effect.text);
		default: return linkName(site, effect.text.includes("*") ? globText(effect.text) : effect.text, effect.kind, isHarmless);
	}
}
const BROWSER_DRIVERS = /^(@playwright\/test|playwright(-core|\/test)?|puppeteer(-core)?|selenium-webdriver|webdriverio|@wdio\/globals|cypress)$/;
const AUTO_IMPORTERS = /^(unplugin-(auto-import|vue-components|vue-router)|@nuxt\/test-utils|vite-plugin-pages)(\/|$)/;
const FOREIGN_CODE = /\.(coffee|civet|ls|elm|res|purs|marko|riot|g[jt]s)$/;
function linkCompiledTypes({ facts, resolver, sources }, path, files, line) {
	for (const file of files) {
		const to = facts.group(`js-types-of/${file}`, `the types of ${file}`, (id) => {
			const reached = new Set([file]);
			for (const current of reached) {
				facts.depend(id, {
					to: current,
					kind: "includes",
					direct: true
				});
				for (const { specifier } of sources.get(current)?.imports ?? []) for (const next of resolver.resolve(current, specifier).files) reached.add(next);
			}
		});
		facts.depend(path, {
			to,
			kind: "compiles",
			line
		});
	}
}
function linkManualMocks({ facts, resolver }, path, { specifier, line }, found) {
	const beside = found.files.map((file) => inFolder(folderOf(file), `__mocks__/${nameOf(file).replace(/\.[^.]+$/, "")}`));
	const forPackage = isRelative(specifier) ? [] : foldersUpFrom(folderOf(path)).map((folder) => inFolder(folder, `__mocks__/${specifier.replace(/^node:/, "")}`));
	for (const to of [...beside, ...forPackage].flatMap((mock) => resolver.layout.finder.find(mock))) facts.depend(path, {
		to,
		kind: "mocks with",
		line
	});
}
function isForeignCode(tree, file) {
	if (FOREIGN_CODE.test(extensionOf(file))) return true;
	return file.endsWith(".md") && tree.isFile(file) && /^import\s|<script/m.test(tree.text(file));
}
function hiddenReach(tree, specifier, { status, files }) {
	const isBare = !specifier.startsWith(".");
	if (isBare && BROWSER_DRIVERS.test(specifier)) return {
		kind: "browser",
		detail: "drives a browser, which may load anything that is served"
	};
	if (isBare && AUTO_IMPORTERS.test(specifier)) return {
		kind: "auto-import",
		detail: `uses ${specifier}, which adds imports that the code does not show`
	};
	if (files.some((file) => isForeignCode(tree, file)) && !specifier.includes("?")) return {
		kind: "unparsed",
		detail: `imports ${specifier}, whose own imports cannot be read`
	};
	return status === "unresolved" ? {
		kind: "unresolved-import",
		detail: `imports "${specifier}", which resolves to nothing`
	} : void 0;
}
function linkImports(linker, { path, imports, doubt }, keepsInlineTypes) {
	const { facts, resolver } = linker;
	if (doubt !== void 0) facts.boundaries.push({
		path,
		kind: "unparsed",
		reach: "code",
		detail: doubt
	});
	const compilesTypes = path.endsWith(".vue") && /\bdefine(Props|Emits|Model)\s*</.test(resolver.layout.tree.text(path));
	for (const imported of imports) {
		const { specifier, kind, line } = imported;
		const found = resolver.resolve(path, specifier, kind === "style" || kind === "asset");
		if (kind === "asset" && !/\.\w+([?#].*)?$/.test(specifier)) continue;
		const isErased = kind === "types" || kind === "inline-types" && !keepsInlineTypes && !resolver.layout.tsconfigs.above(folderOf(path)).some(({ keepsImports }) => keepsImports);
		const link = {
			kind: kind === "mock" ? "mocks" : isErased ? "imports types from" : "imports",
			line,
			phase: isErased ? "static" : void 0
		};
		linkResolution(linker, path, linker.changes?.withoutUntouched(path, found) ?? found, link, kind === "asset" || specifier.includes("?raw") ? { passive: true } : void 0);
		if (isErased && compilesTypes) {
			linkCompiledTypes(linker, path, found.files, line);
			linker.changes?.linkImport(path, found, {
				kind: "compiles",
				line
			});
		}
		if (kind === "mock") linkManualMocks(linker, path, imported, found);
		const hidden = (kind === "code" || kind === "style") && hiddenReach(resolver.layout.tree, specifier, found);
		if (hidden) facts.boundaries.push({
			path,
			line,
			...hidden,
			reach: "code",
			phase: "runtime"
		});
	}
}
const TYPICAL_BYTES = 4e3;
const NODE_SHEBANG = /^#!.*\b(node|tsx|ts-node|bun|deno|zx)\b/;
const UNREAD = {
	...emptyScan(),
	doubt: "is too large to read",
	isBundle: true
};
function mayBeCommand(path, { kind }) {
	return extensionOf(path) === "" && (kind === "executable" || /(^|\/)bin\//.test(path));
}
const keyOf = (path, { id }) => id + extensionOf(path);
function scanOf(path, bytes) {
	if (!isScanned(path) && !NODE_SHEBANG.test(bytes.toString("latin1", 0, 120))) return false;
	const scan = scanFile(path, bytes);
	return bytes.length > 1e6 ? {
		...scan,
		isBundle: true
	} : scan;
}
async function scanAll(tree, paths, cache) {
	const table = cache?.table("javascript-scans");
	const scans = new Map();
	const [cached, unknown] = [[], []];
	paths.forEach((path) => {
		const entry = tree.entry(path);
		if (!isFile(entry) || !(isScanned(path) || mayBeCommand(path, entry)) || isInstalled(path)) return;
		const scan = table?.isEmpty === false ? table.get(keyOf(path, entry)) : void 0;
		scans.set(path, scan ?? false);
		(scan === void 0 ? unknown : cached).push(path);
	});
	tree.passOver(cached);
	const onFile = (path, bytes, entry) => {
		const scan = tree.deriveFrom(bytes, path, scanOf);
		scans.set(path, scan);
		table?.set(keyOf(path, entry), scan, Math.ceil(bytes.length / TYPICAL_BYTES));
	};
	await tree.load(unknown, onFile, (path) => scans.set(path, isScanned(path) && UNREAD));
	return scans;
}
const scanWholeTree = memoizedBy(({ both, cache }) => scanAll(both, both.paths, cache));
const SINK_MODULES = /^(node:)?(fs|fs\/promises|child_process|worker_threads|vm|module)$|^(fs-extra(\/esm)?|graceful-fs|mz\/fs|glob|fast-glob|globby|tinyglobby|execa|cross-spawn|nano-spawn|tinyexec|node-pty|zx|bun|shelljs|@actions\/exec|jiti|tsx\/.*|cosmiconfig|lilconfig|c12|unconfig|import-(from|cwd|fresh)|require-(from-string|dir|all|directory)|bundle-require|proxyquire|rewire|esmock|vite|vitest\/node|eslint|ts-morph|madge)$/;
const PATH_MODULES = /^(node:)?(path(\/posix)?|os)$|^(pathe|upath|tmp|tempy)$/;
const COST = 100;
var Analyses = class {
	tree;
	around;
	targetsOf;
	table;
	questions = [];
	parser = once(async () => {
		const { analyzeFile, Surroundings } = await import("./analyzer.js");
		const surroundings = new Surroundings(this.around, (importer, specifier) => {
			const targets = this.targetsOf(importer, specifier);
			if (this.table) this.questions.push([
				importer,
				specifier,
				JSON.stringify(targets ?? null)
			]);
			return targets;
		});
		return (path) => analyzeFile(this.tree, path, surroundings);
	});
	constructor(tree, around, targetsOf, cache) {
		this.tree = tree;
		this.around = around;
		this.targetsOf = targetsOf;
		this.table = cache?.table("javascript-analyses");
	}
	async of(path) {
		const key = `${this.tree.entry(path)?.id} ${path}`;
		const kept = this.table?.get(key);
		const holds = ([importer, specifier, answer]) => JSON.stringify(this.targetsOf(importer, specifier) ?? null) === answer;
		if (kept?.questions.every(holds)) return kept.analysis;
		const analyze = await this.parser();
		this.questions = [];
		const analysis = analyze(path);
		if (!("trouble" in analysis)) this.table?.set(key, {
			questions: this.questions,
			analysis
		}, COST);
		return analysis;
	}
};
function bringsEffects({ specifier, kind }) {
	return kind === "code" && !specifier.startsWith(".") && SINK_MODULES.test(specifier);
}
function buildsPaths({ specifier, kind }) {
	return kind === "code" && !specifier.startsWith(".") && PATH_MODULES.test(specifier);
}
function needsAnalysis({ path, imports, needsParse, doubt }) {
	if (doubt !== void 0 || imports.some(buildsPaths)) return true;
	return (needsParse || imports.some(bringsEffects)) && !isDeclarationFile(path);
}
function sourceOf(path, { imports, literals, needsParse, doubt, declares, isBundle }) {
	return {
		path,
		imports,
		literals,
		needsParse,
		doubt,
		declares: declares ?? doubt !== void 0,
		isBundle,
		effects: []
	};
}
function complete(source, analysis) {
	if ("trouble" in analysis) {
		source.doubt = `could not be analyzed (${analysis.trouble.slice(0, 80)})`;
		return;
	}
	const { imports, literals, effects } = analysis;
	const fromMarkup = source.imports.filter(({ kind }) => kind === "style" || kind === "asset");
	Object.assign(source, {
		imports: [...imports, ...fromMarkup],
		literals,
		effects,
		doubt: void 0
	});
}
async function readSources(tree, scans, resolver, cache) {
	const sources = new Map();
	scans.forEach((scan, path) => scan && sources.set(path, sourceOf(path, scan)));
	const queue = new Set([...sources.values()].filter(needsAnalysis));
	if (queue.size === 0) return sources;
	const follows = (path) => {
		const source = sources.get(path);
		return source !== void 0 && !source.isBundle && queue.has(source);
	};
	const analyses = new Analyses(tree, resolver.layout.tree, targetFinder(resolver, follows), cache);
	let importers;
	for (const source of queue) {
		if (source.isBundle) source.doubt = "is too large to analyze";
		else complete(source, await analyses.of(source.path));
		if (!source.effects.some((effect) => effect.kind === "share" && effect.text.startsWith(""))) continue;
		importers ??= importersOf(sources, resolver);
		for (const importer of importers.get(source.path) ?? []) queue.add(importer);
	}
	return sources;
}
function importersOf(sources, resolver) {
	const importers = new Map();
	for (const source of sources.values()) for (const { specifier, kind } of source.imports) if (kind === "code") for (const file of resolver.resolve(source.path, specifier).files) append(importers, file, source);
	return importers;
}
const LOADED_BY_NAME = /(^|\/)(migrations?|seed(er)?s|public|static|templates)\/|^(((apps|packages|services)\/[^/]+|server|backend)\/)?config\//;
const FOUND_BY_TOOLS = [
	...STYLE_EXTENSIONS,
	...PAGE_EXTENSIONS,
	...GRAPHQL_EXTENSIONS
];
function standsAlone(path) {
	return !FOUND_BY_TOOLS.includes(extensionOf(path)) && !isFixture(path) && !LOADED_BY_NAME.test(path);
}
async function commandsOf({ comparison, layout, runners }, catalog) {
	const known = new Map();
	const commands = new Map();
	for (const entry of catalog.entries) {
		const { run = "", env = {}, cwd = "" } = entry.suite;
		const folder = (entry.cwd ?? cwd).replace(/^\.$/, "");
		const key = `${entry.check.suite}/${folder}`;
		let command = known.get(key);
		if (!command) {
			const expanded = expandLine(run.replaceAll("{files}", ""), layout.workspace.nearest(folder));
			command = {
				folder,
				commands: [...expanded, {
					env,
					words: []
				}],
				runners: []
			};
			for (const invocation of invocationsIn(comparison.head, expanded, folder)) command.runners.push(await runners.of(invocation));
			known.set(key, command);
		}
		commands.set(entry, command);
	}
	return commands;
}
async function changeLinker(linker) {
	const names = [
		"package.json",
		"pnpm-workspace.yaml",
		...Object.keys(LOCKFILES)
	];
	if (!linker.comparison.differences.some(({ path }) => names.includes(nameOf(path)))) return void 0;
	const { ChangeLinker } = await import("./change-linker.js");
	return ChangeLinker.of(linker);
}
async function collect(surveyed, facts, catalog) {
	const { comparison, layout } = surveyed;
	const commands = await commandsOf(surveyed, catalog);
	const runners = surveyed.runners.all;
	const babel = await babelAliases(layout);
	const { resolver, stubs } = aliasedResolver(layout, runners, babel.aliases);
	for (const { projects } of runners) for (const file of projects.flatMap((each) => setupModules(resolver, each)).flatMap(({ files }) => files)) facts.markTestSide(file);
	const sources = await readSources(layout.tree, await scanWholeTree(comparison), resolver, comparison.cache);
	const linker = {
		facts,
		comparison,
		resolver,
		sources
	};
	linker.changes = await changeLinker(linker);
	const harmless = new Map([...babel.places, ...harmlessPlaces(runners)]);
	const keepsInlineTypes = runners.some(({ invocation }) => invocation.tool.name !== "vitest");
	const link = (source) => {
		const isHarmless = (place) => harmless.get(source.path)?.has(place) === true || isToolConfig(source.path) && place === folderOf(source.path);
		linkImports(linker, source, keepsInlineTypes);
		linkMentions(linker, source.path, source.literals, isHarmless);
		for (const effect of source.effects) linkEffect(linker, source.path, effect, isHarmless);
	};
	const settingsAt = folderSettings(linker);
	for (const source of sources.values()) {
		if (standsAlone(source.path)) facts.understand(source.path);
		link(source);
		const settings = settingsAt(folderOf(source.path));
		if (settings !== void 0) facts.depend(source.path, {
			to: settings,
			kind: "is governed by"
		});
	}
	for (const { folder } of layout.workspace.manifests) settingsAt(folder);
	if (hasUnexplainedDeletion(facts, comparison)) {
		const modified = comparison.differences.filter(({ status }) => status === "modified").map(({ path }) => path);
		const earlier = await readSources(comparison.before, await scanAll(comparison.before, modified), resolver);
		linkEarlier(facts, () => earlier.forEach(link));
	}
	const projects = linkRunners(linker, runners, stubs);
	linkChecks(linker, commands, projects, surveyed.id);
	await linker.changes?.finish({
		commands,
		projects,
		settingsAt
	});
	if (layout.workspace.unreadable.length > 0) throw new Error(layout.workspace.unreadable.map(describeUnreadable).join(" "));
}
const ID$1 = "javascript";
function packagesOf(workspace) {
	const roots = new Set(workspace.roots.values());
	return workspace.projects().map((manifest) => ({
		name: manifest.name ?? (manifest.folder || "."),
		folder: manifest.folder,
		needs: workspace.needsOf(manifest).map(({ folder }) => folder),
		listed: !roots.has(manifest) && isMaintained(workspace, manifest)
	}));
}
function unreadableGap(file) {
	return {
		code: "unreadable-manifest",
		path: file.path,
		detail: describeUnreadable(file),
		fix: "Correct the file."
	};
}
function unlistedGaps(runners) {
	return runners.filter(({ projects }) => projects.some(({ unlisted }) => unlisted)).map(({ configs: [path], invocation: { tool, folder } }) => ({
		code: "unreadable-runner-config",
		path,
		detail: `Which files ${tool.name} runs cannot be read from ${path ?? `its config in ${folder || "the root folder"}`} without running it.`,
		fix: "Declare the suite under `checks`; `alibi init` writes a start."
	}));
}
const javascript = {
	id: ID$1,
	version: "4",
	readAhead: (comparison) => comparison.head.has("package.json") ? scanWholeTree(comparison) : void 0,
	async survey(comparison) {
		const { head, both: tree } = comparison;
		const workspace = await Workspace.read(comparison);
		const tsconfigs = await TsConfigs.read(tree, workspace);
		const layout = {
			tree,
			workspace,
			tsconfigs,
			finder: new FileFinder(comparison, workspace, tsconfigs),
			isOutsidePackage: outsidePackageTest(tree, workspace)
		};
		const runners = new Runners(head, new Resolver(layout));
		await runners.discover();
		const packages = packagesOf(workspace);
		const listed = packages.filter((found) => found.listed).map(({ folder }) => folder);
		const implied = runners.all.filter(({ invocation }) => invocation.script === void 0);
		const scripts = await new TestScripts(head, workspace, runners).read();
		const wrappers = scripts.filter((script) => script.name === "test" && wrapsRunner(script));
		const runs = distinctRuns(scripts, implied, new Set(wrappers.map(({ manifest }) => manifest.folder)));
		const suites = {};
		for (const { name, suite } of [...testSuites(head, workspace, runs), ...scriptSuites(workspace, scripts, runs, listed)]) addSuite(suites, name, suite);
		return {
			packages,
			suites,
			suiteGaps: [...workspace.unreadable.map(unreadableGap), ...unlistedGaps(runners.all)],
			brokenManifests: workspace.unreadable.map((file) => ({
				path: file.path,
				detail: describeUnreadable(file)
			})),
			hasRunner: (folder) => runners.all.some(({ invocation }) => invocation.folder === folder && !passesWithNoTests(invocation)),
			testFiles: head.paths.filter((path) => isTestLike(path) && !isFixture(path) && !isInstalled(path)),
			setupSteps: (wanted) => setupSteps(head, workspace, wanted),
			collect: (facts, catalog) => collect({
				id: ID$1,
				comparison,
				layout,
				runners
			}, facts, catalog)
		};
	}
};
const isBuildFile = (path) => [
	"pom.xml",
	".gradle",
	".gradle.kts"
].some((end) => path.endsWith(end));
const jvm = {
	id: "jvm",
	version: "2",
	survey: async (comparison) => comparison.both.paths.some(isBuildFile) ? (await import("./survey3.js")).survey(comparison) : EMPTY_SURVEY
};
const mixed = {
	id: "mixed",
	version: "1",
	async extend(gathered) {
		if (gathered.catalog.checked.size > 1) await (await import("./link.js")).linkLanguages(gathered);
		return { gaps: [] };
	}
};
const ID = "python";
const python = {
	id: ID,
	version: "2",
	async survey(comparison) {
		if (!comparison.both.paths.some((path) => path.endsWith(".py"))) return EMPTY_SURVEY;
		const { survey } = await import("./survey4.js");
		return survey(ID, comparison);
	}
};
const isSure = ({ guess }) => !guess;
function spread$1(starts, references, toward) {
	const next = groupBy(references, (reference) => reference[toward === "from" ? "to" : "from"]);
	const origins = new Map([...starts].sort().map((path) => [path, path]));
	for (const [path, origin] of origins) for (const { [toward]: other } of next.get(path) ?? []) if (!origins.has(other)) origins.set(other, origin);
	return origins;
}
function openDirectEdges({ facts, catalog }, schemas) {
	const twinsOf = (uses) => uses.filter(({ to, direct }) => direct && schemas.has(to)).map((edge) => ({
		...edge,
		direct: void 0
	}));
	const traits = {
		guess: true,
		passive: true
	};
	for (const { id, uses } of facts.graphNodes()) for (const twin of twinsOf(uses)) facts.depend(id, twin, traits);
	for (const { check } of catalog.entries) for (const twin of twinsOf(check.uses)) check.uses.push(facts.target(twin, traits));
}
function account({ facts, catalog, tree, isInert }, changed, references) {
	const graph = new ReverseGraph(facts.graphNodes());
	const checked = new Set(catalog.entries.flatMap(({ check }) => check.uses.map(({ to }) => to)));
	const sure = references.filter(isSure);
	const known = new Set(references.flatMap(({ from, to }) => [from, to]).filter((path) => graph.accountsFor(path)));
	const used = [...new Set(sure.filter(({ from, to }) => known.has(from) && !known.has(to)).map(({ from }) => from))].filter((path) => [...graph.reach([path]).keys()].some((id) => checked.has(id)));
	const explained = new Set([...known, ...spread$1(used, sure, "to").keys()]);
	const loose = new Set(references.map(({ from }) => from).filter((path) => !explained.has(path) && !isInert(path)));
	const doubted = spread$1(loose, references, "to");
	const trusted = [...changed].filter((path) => explained.has(path) && !isInert(path));
	for (const to of trusted) if (!doubted.has(to) && isSchemaPart(tree, to)) facts.target({
		to,
		kind: "refers to"
	});
	return [...spread$1(trusted, sure, "from")].filter(([path]) => loose.has(path) && !changed.has(path)).map(([path, origin]) => ({
		code: "unaccounted-path",
		path,
		detail: `Nothing shows what depends on ${path}, which takes in ${origin}.`,
		fix: "List it under the `inputs` of the checks that use it, or under `policy.inert` if none does."
	}));
}
function linkReferences(gathered, all) {
	const changed = new Set(gathered.comparison.differences.map(({ path }) => path));
	const affected = spread$1(changed, all, "from");
	const passed = all.filter(({ from, to }) => from !== to && affected.has(to));
	if (passed.length === 0) return [];
	const references = [...groupBy(passed, ({ from, to }) => `${from}\0${to}`).values()].flatMap((alike) => alike.find(isSure) ?? alike.slice(0, 1));
	for (const { from, to, kind, line } of references) gathered.facts.depend(from, {
		to,
		kind,
		line: line?.()
	}, {
		guess: true,
		passive: true
	});
	openDirectEdges(gathered, new Set(references.map(({ from }) => from)));
	return account(gathered, changed, references);
}
function changesDetour({ differences, head, before }) {
	return differences.some(({ path }) => [head, before].some((tree) => tree.has(path) && !tree.isFile(path)));
}
async function protoReferences(comparison) {
	if (!(changesDetour(comparison) || comparison.differences.some(({ path }) => isProto(path) || isBufConfig(path))) || !comparison.both.paths.some(isProto)) return [];
	const { readImports } = await import("./imports.js");
	return readImports(comparison);
}
const mayReachDocument = memoizedBy(async (comparison) => {
	const changed = comparison.differences.map(({ path }) => path);
	return changed.some(mayBeSchema) || changesDetour(comparison) || mayBeReferredTo(comparison.both, changed);
});
async function documentReferences(comparison) {
	if (!await mayReachDocument(comparison)) return [];
	const { readReferences } = await import("./references.js");
	return readReferences(comparison);
}
const schemas = {
	id: "schemas",
	version: "2",
	readAhead: mayReachDocument,
	async extend(gathered) {
		const { comparison } = gathered;
		const references = [...await protoReferences(comparison), ...await documentReferences(comparison)];
		return { gaps: linkReferences(gathered, references.concat(linksToSchemas(comparison.both, references))) };
	}
};
const PROVIDERS = [
	javascript,
	python,
	go,
	cargo,
	jvm
];
const SUPPLEMENTS = [mixed, schemas];
function idleRisks({ components = {}, policy }) {
	const risks = new Set(Object.values(components).flatMap(({ risk }) => risk ?? []));
	return (policy?.rules ?? []).flatMap(({ id, when }) => (when.risk ?? []).filter((risk) => !risks.has(risk)).map((risk) => `The rule ${id} names the risk ${risk}, which no component has.`));
}
function idleEntries(config, tree) {
	const { checks = {}, components = {} } = config;
	return [...[...Object.entries(checks).flatMap(([name, { files, inputs }]) => [{
		key: `checks.${name}.files`,
		globs: files
	}, {
		key: `checks.${name}.inputs`,
		globs: inputs
	}]), ...Object.entries(components).map(([name, { paths }]) => ({
		key: `components.${name}.paths`,
		globs: paths
	}))].filter(({ globs }) => globs && filesMatching(tree, globs).length === 0).map(({ key }) => `In the config, ${key} matches no file.`), ...idleRisks(config)];
}
const CITED = {
	open: 3,
	declared: 3,
	code: 1,
	data: 1
};
function spread(boundaries, dependents) {
	const nearest = new Map();
	const queue = boundaries.map((settled) => [settled.boundary.path, settled]);
	for (const [id, settled] of queue) {
		const known = ensure(nearest, id, () => []);
		if (known.length >= CITED[settled.sort] || known.includes(settled)) continue;
		known.push(settled);
		for (const dependent of dependents.get(id) ?? []) queue.push([dependent, settled]);
	}
	return nearest;
}
function statusOf({ providers }, cited) {
	if (providers.size === 0) return "UNKNOWN";
	if (cited.some(({ sort }) => sort === "open")) return "OPAQUE_BOUNDARY";
	return cited.length > 0 || providers.has(CONFIG_PROVIDER.id) ? "COMPLETE_WITH_DECLARED_BOUNDARIES" : "COMPLETE_FOR_CHECK";
}
function assess(facts, catalog, boundaries, tree) {
	const byPhase = new Map();
	const spreadIn = (phase) => {
		const relevant = boundaries.filter((settled) => holdsIn(settled, phase));
		if (relevant.length === 0) return [];
		const dependents = facts.activeDependents((edge) => holdsIn(edge, phase));
		return [...groupBy(relevant, ({ sort }) => sort).values()].map((alike) => spread(alike, dependents));
	};
	const startsOf = ({ check, unit }) => [...check.uses.filter((edge) => holdsIn(edge, check.phase) && facts.isActive(edge)).map(({ to }) => to), ...unit && runsTests(check) ? filesMatching(tree, unit.paths) : []];
	return catalog.entries.map((entry) => {
		const { check } = entry;
		const spreads = ensure(byPhase, check.phase, () => spreadIn(check.phase));
		const starts = spreads.length === 0 ? [] : startsOf(entry);
		const cited = spreads.flatMap((nearest) => unique(starts.flatMap((id) => nearest.get(id) ?? [])).filter(({ sort }, index) => index < CITED[sort]));
		return {
			check: check.id,
			status: statusOf(entry, cited),
			providers: [...entry.providers],
			boundaries: cited.map(({ boundary }) => boundary.id)
		};
	});
}
const ASSUMED_EDGE = "may reach";
function productFiles({ facts, tree, isInert }, inert) {
	return facts.group("product", "any product file", (id) => {
		const traced = [...facts.traced].sort().map(escapeGlob);
		const globs = ["**", ...negate([
			...TEST_SIDE_GLOBS,
			...positiveGlobs(inert),
			...traced
		])];
		facts.depend(id, {
			to: facts.area("product/all", "the product files", globs, { guess: true }),
			kind: "includes"
		}, { passive: true });
		const restored = filesMatching(tree, positiveGlobs(inert)).filter((path) => !isInert(path) && !isTestSide(path));
		for (const to of restored) facts.depend(id, {
			to,
			kind: "includes"
		}, {
			guess: true,
			passive: true
		});
	});
}
function dataFiles({ facts, tree, packages, isInert }, reader) {
	const ecosystem = ecosystemOfSource(reader);
	const rootOf = packageFinder(packages, ecosystem);
	const root = rootOf(reader);
	const [top = ""] = relativePath(root, folderOf(reader)).split("/");
	const sourceFolder = inFolder(root, top);
	const isBesideSource = (path) => top === "" ? folderOf(path) === root : isWithin(sourceFolder, path);
	return facts.group(`data/${ecosystem}/${sourceFolder}`, `the data files of ${root || "the root package"}`, (id) => {
		const mayBeData = dataTest(facts, packages, ecosystem);
		for (const to of tree.filesUnder(root)) if (!(facts.isUnderstood(to) && !mayBeData(to, isBesideSource(to) ? sourceFolder : root)) && !facts.isTestSide(to) && (!isInert(to) || isBesideSource(to)) && rootOf(to) === root) facts.depend(id, {
			to,
			kind: "includes"
		}, {
			guess: true,
			passive: true
		});
	});
}
function assume(declarations, found, inert) {
	const { path, line, phase, reach } = found;
	const to = reach === "code" ? productFiles(declarations, inert) : dataFiles(declarations, path);
	declarations.facts.depend(path, {
		to,
		kind: ASSUMED_EDGE,
		line,
		phase
	}, { passive: true });
	const extent = reach === "code" ? "product files" : "its package's data files";
	return `${found.detail}; assumed to reach only ${extent} and paths that the test names`;
}
function applyEntries({ facts, config, tree }) {
	return (config.boundaries ?? []).flatMap(({ in: glob, reaches, why }, index) => {
		const areas = declaredAreas(facts, `boundary/${index}`, reaches);
		return filesMatching(tree, [glob]).map((path) => {
			for (const to of areas) facts.depend(path, {
				to,
				kind: "is declared to reach",
				phase: "runtime"
			}, { passive: true });
			const detail = `is declared to reach ${listOf(reaches) || "nothing more"}: ${why}`;
			return {
				sort: "declared",
				boundary: {
					id: `${path} declared ${index + 1}`,
					path,
					kind: "declared",
					state: "declared",
					detail
				}
			};
		});
	});
}
function settleBoundaries(declarations, inert) {
	const { facts } = declarations;
	const declared = applyEntries(declarations);
	const closed = new Set(declared.map(({ boundary }) => boundary.path));
	const byId = groupBy(facts.boundaries.filter(({ path }) => !closed.has(path)), ({ path, line, kind }) => `${placeOf$1(path, line)} ${kind}`);
	const found = sortedBy(byId, ([id]) => id).flatMap(([id, alike]) => {
		const widest = alike.find(({ reach }) => reach === "code") ?? alike.find(({ assumes }) => !assumes) ?? alike[0];
		if (!widest) return [];
		const { path, line, kind, phase } = widest;
		if (widest.assumes) {
			const detail = `${widest.detail}; assumed to ${widest.assumes}`;
			return [{
				sort: widest.reach,
				phase,
				boundary: {
					id,
					path,
					line,
					kind,
					state: "assumed",
					detail
				}
			}];
		}
		if (facts.isTestSide(path)) return [{
			sort: "open",
			phase,
			boundary: {
				id,
				path,
				line,
				kind,
				state: "open",
				detail: widest.detail
			}
		}];
		const detail = assume(declarations, widest, inert);
		return [{
			sort: widest.reach,
			phase,
			boundary: {
				id,
				path,
				line,
				kind,
				state: "assumed",
				detail
			}
		}];
	});
	return [...declared, ...found];
}
function expectedTests(testFiles, config, tree, packages) {
	const testSuites = Object.entries(config.checks ?? {}).filter(([, suite]) => runsTests(suite)).map(([name, suite]) => [name, {
		...suite,
		inputs: void 0
	}]);
	const tested = ecosystemsInUse({
		...config,
		checks: config.checks && Object.fromEntries(testSuites)
	}, tree, packages);
	return testFiles.filter((path) => tested.has(ecosystemOfSource(path) ?? "javascript"));
}
function unownedTests(testFiles, suites, entries) {
	const owned = new Set(entries.filter(({ check }) => runsTests(check) || check.type === "typecheck").map(({ file }) => file));
	const testSuites = suites.filter(runsTests);
	const claims = [
		...testSuites.map(({ exclude = [] }) => exclude),
		...testSuites.map(({ files = [] }) => negatedGlobs(files)),
		...testSuites.filter(({ files, each }) => !files && !each).map(({ inputs = ["**"] }) => inputs),
		entries.filter(({ check }) => runsTests(check)).flatMap(({ unit }) => positiveGlobs(unit?.paths ?? []))
	].map(matcher);
	return testFiles.filter((path) => !owned.has(path) && !claims.some((claim) => claim(path))).map((path) => ({
		code: "unowned-test",
		path,
		detail: `${path} looks like a test, and no suite runs it.`,
		fix: "Add it to a suite's `files` or `exclude`."
	}));
}
const NO_CHECKS = {
	code: "no-checks",
	detail: "No checks were found.",
	fix: "Declare them under `checks` in .github/alibi.yml."
};
function entriesOf(name, suite, tree, units) {
	const tags = unique([
		...suite.tags ?? [],
		name,
		suite.type
	]);
	const phase = STATIC_TYPES.includes(suite.type) ? "static" : void 0;
	const entry = (key, path) => ({
		check: {
			id: key === void 0 ? name : `${name}:${key}`,
			suite: name,
			type: suite.type,
			path,
			tags,
			phase,
			uses: []
		},
		suite,
		providers: new Set()
	});
	if (suite.files) return filesOfSuite(tree, suite).map((file) => ({
		...entry(file, file),
		file
	}));
	if (!suite.each) return [entry()];
	return units.map((unit) => {
		const folder = (unit.package?.folder ?? fixedPartOf(positiveGlobs(unit.paths)[0] ?? "")) || ".";
		return {
			...entry(unit.package ? folder : unit.name, folder),
			unit
		};
	});
}
function unknownPackages(name, { each, only = [] }, units) {
	if (each !== "package") return [];
	return only.filter((folder) => !units.some((unit) => (unit.package?.folder || ".") === folder)).map((folder) => ({
		code: "unknown-package",
		detail: `The suite ${name} lists ${folder}, which is no package.`,
		fix: "Correct its `only`."
	}));
}
function placeInPackages(entries, packages) {
	const finders = new Map();
	const packageOf = (file) => {
		const ecosystem = ecosystemOfSource(file);
		return ensure(finders, ecosystem, () => packageFinder(packages, ecosystem))(file);
	};
	for (const entry of entries) if (entry.suite.cwd === "{package}") entry.cwd = entry.file === void 0 ? entry.check.path : packageOf(entry.file) || ".";
}
function buildCatalog(suites, config, tree, { packages, testFiles }) {
	const strays = [];
	const entries = Object.entries(suites).flatMap(([name, suite]) => {
		const units = suite.each ? unitsOf(suite, config, packages) : [];
		strays.push(...unknownPackages(name, suite, units));
		return entriesOf(name, suite, tree, units);
	});
	placeInPackages(entries, packages);
	const all = Object.values(suites);
	const unowned = unownedTests(expectedTests(testFiles, config, tree, packages), all, entries);
	const checked = checkedEcosystems(all, config, tree, packages);
	const ecosystems = ecosystemsInUse(config, tree, packages);
	if (!config.checks && !checked.has("javascript")) ecosystems.delete("javascript");
	return {
		entries,
		gaps: [
			...strays,
			...all.length === 0 ? [NO_CHECKS] : [],
			...unowned
		],
		ecosystems,
		checked,
		packages: packages.filter(({ ecosystem }) => ecosystem && checked.has(ecosystem))
	};
}
var Facts = class {
	boundaries = [];
	traced = new Set();
	nodes = new Map();
	passiveEdges = new Set();
	parsed = new Set();
	supportFiles = new Set();
	explains = true;
	node(id) {
		let node = this.nodes.get(id);
		if (!node) this.nodes.set(id, node = {
			id,
			accounts: false,
			uses: []
		});
		return node;
	}
	async guessing(gather) {
		this.explains = false;
		await gather().finally(() => this.explains = true);
	}
	understand(path) {
		this.parsed.add(path);
		this.node(path).accounts ||= this.explains;
	}
	doubt(path, sentence) {
		this.node(path).doubt = sentence;
	}
	isUnderstood(path) {
		return this.parsed.has(path);
	}
	isAccounted(path) {
		return this.nodes.get(path)?.accounts === true;
	}
	target(edge, traits) {
		const target = this.node(edge.to);
		if (!target.accounts && !traits?.guess && isFileNode(edge.to)) target.accounts = this.explains;
		if (traits?.passive) this.passiveEdges.add(edge);
		return edge;
	}
	depend(from, edge, traits) {
		if (from === edge.to) return;
		const { uses } = this.node(from);
		const target = this.target(edge, traits);
		const last = uses.at(-1);
		if (!(last?.to === edge.to && last.kind === edge.kind && last.phase === edge.phase && last.direct === edge.direct && this.isActive(last) === this.isActive(edge))) uses.push(target);
	}
	group(name, label, fill) {
		const id = `//${name}`;
		if (!this.nodes.has(id)) {
			this.nodes.set(id, {
				id,
				label,
				uses: []
			});
			fill?.(id);
		}
		return id;
	}
	area(name, label, paths, { guess } = {}) {
		assertGlobs(paths);
		return this.group(name, label, (id) => Object.assign(this.node(id), {
			paths,
			accounts: !guess && this.explains
		}));
	}
	markTestSide(path) {
		this.supportFiles.add(path);
	}
	unmarkTestSide(path) {
		this.supportFiles.delete(path);
	}
	isTestSide(path) {
		return this.supportFiles.has(path) || isTestSide(path);
	}
	activeDependents(holds) {
		const dependents = new Map();
		for (const { id, uses } of this.nodes.values()) for (const edge of uses) if (holds(edge) && this.isActive(edge)) append(dependents, edge.to, id);
		return dependents;
	}
	isActive(edge) {
		return !edge.direct && !this.passiveEdges.has(edge);
	}
	graphNodes() {
		return [...this.nodes.values()];
	}
};
function otherTools(findings) {
	return {
		id: "findings",
		version: "2",
		extend: async (gathered) => (await import("./apply.js")).applyFindings(gathered, findings)
	};
}
const MANIFESTS = [
	"go.mod",
	"Cargo.toml",
	"pom.xml"
];
const SETTINGS = /\.(json|toml|ini|cfg|xml|ya?ml|mod|work|gradle|kts)$|config|^\.\w+rc\b|^(setup|conftest|manage)\.py$|workspace/;
const mayHideChecks = ({ path, status }) => status === "deleted" || SETTINGS.test(nameOf(path));
function suitesFrom(id, { checks }, { done }) {
	if (!checks) return done.find(({ provider }) => provider.id === id)?.survey.suites ?? {};
	const packages = done.flatMap(({ survey }) => survey.packages);
	const isOwn = (suite) => (suite.ecosystem ?? ecosystemsOfCommand(suite)[0] ?? ecosystemOfSuite(suite, packages)) === id;
	return Object.fromEntries(Object.entries(checks).filter(([, suite]) => suite.each === "package" && isOwn(suite)));
}
function testedBy(suites, tree, { packages }, config) {
	const packageOf = packageFinder(packages);
	return Object.entries(suites).flatMap(([name, suite]) => {
		if (!runsTests(suite)) return [];
		const own = {
			suite: name,
			type: suite.type
		};
		if (suite.files) return [...groupBy(filesOfSuite(tree, suite), packageOf)].map(([folder, files]) => ({
			...own,
			folder,
			files
		}));
		if (!suite.each) return [{
			...own,
			folder: suite.cwd ?? "",
			globs: packageGlobs(suite.cwd ?? "")
		}];
		return unitsOf(suite, config, packages).map(({ paths, package: found }) => ({
			...own,
			folder: found?.folder ?? "",
			globs: paths,
			isTraced: found?.sources !== void 0,
			isWholeBuild: found?.isWholeBuild
		}));
	});
}
function whereNow(files, { head, before, differences }) {
	const gone = files.filter((path) => !head.has(path));
	const marksOf = (path, tree) => [
		`name ${nameOf(path)}`,
		`blob ${tree.entry(path)?.id}`,
		...isTestSide(`${folderOf(path)}/`) ? [`folder ${folderOf(path)}`] : []
	];
	const marks = new Set(gone.flatMap((path) => marksOf(path, before)));
	const moved = differences.filter(({ path, status }) => status === "added" && ecosystemOfSource(path) !== void 0).map(({ path }) => path).filter((path) => marksOf(path, head).some((mark) => marks.has(mark)));
	return [...files.filter((path) => head.has(path)), ...moved];
}
function remainsOf({ globs = [], isTraced }, comparison, testFiles) {
	const isProduct = (path) => !comparison.before.has(path) && !/(^|\/)_?examples?\//.test(path);
	const isKept = (path) => testFiles.has(path) || isTraced === true && isProduct(path);
	return filesMatching(comparison.base(), globs).filter((path) => comparison.head.has(path) && isKept(path));
}
function lostGap({ suite, folder }, remains, { differences }) {
	const causes = differences.filter(({ path }) => SETTINGS.test(nameOf(path)) && isWithin(folderOf(path), folder)).map(({ path, status }) => `${path} is ${status}`);
	const left = remains.length > 0 ? `Nothing runs ${listOf(remains)}.` : "Its runner is still set up, and finds no test.";
	return {
		code: "lost-suite",
		detail: `After this change the suite ${suite} checks nothing in ${folder || "the root folder"}${causes.length > 0 ? `: ${listOf(causes)}` : ""}. ${left}`,
		fix: "Restore it, or remove the tests together with their runner, or say what runs under `checks`."
	};
}
function lostSince(earlier, now, before, survey, comparison) {
	const owned = new Set(now.flatMap(({ files = [] }) => files));
	const wholes = now.flatMap((tested) => tested.globs ? {
		...tested,
		covers: once(() => matcher(tested.globs ?? []))
	} : []);
	const kept = new Set(now.map(({ suite, folder, files }) => `${suite} ${folder} ${files === void 0}`));
	const testFiles = new Set(before.testFiles);
	return earlier.flatMap((tested) => {
		const { suite, folder, files, isTraced } = tested;
		if (!files && kept.has(`${suite} ${folder} true`)) return [];
		const remains = files ? whereNow(files, comparison) : remainsOf(tested, comparison, testFiles);
		const isOrphan = isTraced && MANIFESTS.some((name) => comparison.before.has(inFolder(folder, name)));
		const mayStandIn = (other) => (!isOrphan || other.folder === folder || other.isWholeBuild === true) && (other.type !== "e2e" || tested.type === "e2e");
		const isRun = (path) => owned.has(path) || wholes.some((other) => mayStandIn(other) && other.covers()(path));
		return (remains.length > 0 ? !remains.some(isRun) : survey.hasRunner?.(folder) === true && !now.some((other) => isWithin(folder, other.folder))) ? [lostGap(tested, remains, comparison)] : [];
	});
}
async function lostChecks(comparison, config, providers, surveys) {
	const gaps = [];
	for (const provider of providers) {
		const { id } = provider;
		const suites = suitesFrom(id, config, surveys);
		if (config.checks && Object.keys(suites).length === 0) continue;
		const survey = surveys.done.find((done) => done.provider === provider)?.survey;
		const broken = survey?.brokenManifests ?? [];
		if (!survey) gaps.push(...surveys.failures);
		gaps.push(...broken.map((file) => ({
			code: "unreadable-manifest",
			...file
		})));
		if (!survey || broken.length > 0 || !comparison.differences.some(mayHideChecks)) continue;
		const before = (await surveyAll([provider], await comparisonOf(comparison.base(), []))).done[0]?.survey;
		if (!before) continue;
		const earlier = testedBy(config.checks ? suites : before.suites, comparison.base(), before, config);
		gaps.push(...lostSince(earlier, testedBy(suites, comparison.head, survey, config), before, survey, comparison));
	}
	return unique(gaps);
}
function withFailingSuite(suites, lost) {
	if (lost.length === 0) return suites;
	const lines = lost.slice(0, 5).map(({ detail, fix = "" }) => `${detail} ${fix}`.replace(/[^\w .,:/@+-]/g, "").slice(0, 600).trim());
	const all = { ...suites };
	addSuite(all, "lost-checks", {
		type: "build",
		run: [...lines.map((line) => `echo "${line}"`), "exit 1"].join(" && ")
	});
	return all;
}
const LOCATIONS = [
	".github/CODEOWNERS",
	"CODEOWNERS",
	"docs/CODEOWNERS"
];
const MAX_CODEOWNERS_BYTES = 3 * 2 ** 20;
const OWNER = /^(@[\w-]+(\/[\w.-]+)?|[^\s@]+@[^\s@]+)$/;
const UNSUPPORTED = /^!|^\\#|^(\\.|[^\\[\]])*[[\]]/;
const MISTYPED = /^\.\/|^[^\s\\]*\\\w/;
const MANY = Symbol("many");
function fits(pattern, items) {
	let step = 0;
	let retry;
	for (let at = 0; at < items.length;) {
		const part = pattern[step];
		if (part === MANY) retry = {
			step: ++step,
			at
		};
		else if (part?.(items[at])) [step, at] = [step + 1, at + 1];
		else if (retry) [step, at] = [retry.step, ++retry.at];
		else return false;
	}
	return pattern.slice(step).every((part) => part === MANY);
}
const anyOne = () => true;
function nameTest(segment) {
	if (!/[*?\\]/.test(segment)) return (name) => name === segment;
	const pattern = (segment.match(/\\?./gsu) ?? []).map((token) => {
		const literal = token.replace(/^\\(?=.)/su, "");
		return token === "*" ? MANY : token === "?" ? anyOne : (character) => character === literal;
	});
	return (name) => fits(pattern, Array.from(name));
}
function patternOf(text) {
	const segments = text.split("/").filter(Boolean);
	const isAnchored = text.startsWith("/") || segments.length > 1;
	const parts = segments.map((segment) => segment === "**" ? MANY : nameTest(segment));
	const inside = text.endsWith("/") || segments.at(-1) === "**" ? [anyOne, MANY] : text.endsWith("/*") ? [] : [MANY];
	return isAnchored ? [...parts, ...inside] : [
		MANY,
		...parts,
		...inside
	];
}
function ruleOf(text, line) {
	const [pattern = ""] = /^(?:\\.|\S)*/.exec(text.slice(0, 4096)) ?? [];
	const owners = text.slice(pattern.length).replace(/#.*/s, "").match(/\S+/g) ?? [];
	if (UNSUPPORTED.test(pattern) || !owners.every((owner) => OWNER.test(owner))) return void 0;
	const landmark = pattern.split("/").findLast((segment) => /^[^*?\\]+$/.test(segment));
	return {
		pattern: patternOf(pattern),
		owners,
		line,
		landmark
	};
}
function finderOf(rules) {
	const byLandmark = groupBy(rules, ({ landmark }) => landmark);
	return (path) => {
		const names = path.split("/");
		return [void 0, ...names].flatMap((name) => byLandmark.get(name)?.findLast(({ pattern }) => fits(pattern, names)) ?? []).sort((a, b) => b.line - a.line)[0]?.owners ?? [];
	};
}
function unknownOwners(path, why) {
	return {
		ownersOf: () => [],
		gaps: [{
			code: "owners-unknown",
			path,
			detail: `${path} ${why}, so the owners of the change are unknown.`,
			fix: "Mend the file, or take `owners` out of the rules."
		}],
		warnings: []
	};
}
function ownerWarnings(location, rules, policy) {
	const known = new Set(rules.flatMap(({ owners }) => owners.map((owner) => owner.toLowerCase())));
	return policy.flatMap(({ id, when }) => {
		const strangers = (when.owners ?? []).filter((owner) => !known.has(owner.toLowerCase()));
		return strangers.length > 0 ? `The rule ${id} names ${listOf(strangers)}, to whom ${location} gives nothing.` : [];
	});
}
function codeOwners(tree, policy = []) {
	const location = LOCATIONS.find((path) => tree.has(path));
	if (location === void 0) return {
		ownersOf: () => [],
		gaps: [],
		warnings: ["A rule asks for owners, and the base has no CODEOWNERS file."]
	};
	const { path } = tree.follow(location);
	if (!tree.isFile(path)) return unknownOwners(location, "is a link to no file of the repository");
	if (tree.bytes(path).length >= MAX_CODEOWNERS_BYTES) return unknownOwners(location, "is too large for GitHub to load");
	const text = tree.text(path);
	if (text.includes("\0")) return unknownOwners(location, "holds NUL characters");
	const rules = [];
	const skipped = [];
	for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
		if (/^\s*(#|$)/.test(line)) continue;
		const rule = ruleOf(line.trimStart(), index + 1);
		if (rule) rules.push(rule);
		if (!rule || MISTYPED.test(line.trimStart())) skipped.push(String(index + 1));
	}
	const warnings = ownerWarnings(location, rules, policy);
	if (skipped.length > 0) warnings.unshift(`${location} has lines that match nothing, as on GitHub: ${listOf(skipped)}. Check their syntax.`);
	return {
		ownersOf: finderOf(rules),
		gaps: [],
		warnings
	};
}
function applySupplement(supplement, gathered) {
	return supplement.extend(gathered).catch((error) => ({ gaps: [providerFailure(supplement, error)] }));
}
function linkSymlinks(facts, tree) {
	for (const link of tree.symlinks) {
		const destination = tree.follow(link);
		const targets = tree.has(destination.path) ? [destination.path] : tree.filesUnder(destination.path);
		for (const to of [...destination.links, ...targets]) facts.depend(link, {
			to,
			kind: "links to"
		}, { guess: true });
	}
}
const CI_PATHS = [
	...CONFIG_PATHS,
	".github/workflows/**",
	".github/actions/**"
];
const CI_RULE = {
	id: "alibi:ci-definition",
	when: { paths: CI_PATHS },
	full: true
};
function changedPaths({ differences }, ownersOf) {
	return differences.map(({ path, status }) => ({
		path,
		status,
		owners: ownersOf?.(path)
	}));
}
async function assembleEvidence(request) {
	const { comparison, config, findings, providers = PROVIDERS } = request;
	const policy = {
		inert: config.policy?.inert ?? DEFAULT_INERT,
		rules: [...config.policy?.rules ?? [], CI_RULE]
	};
	for (const reader of [...providers, ...SUPPLEMENTS]) reader.readAhead?.(comparison)?.catch(() => {});
	const surveys = await surveyAll(providers, comparison);
	const packages = surveys.done.flatMap(({ survey }) => survey.packages);
	const testFiles = surveys.done.flatMap(({ survey }) => survey.testFiles);
	const lost = await lostChecks(comparison, config, providers, surveys);
	const suites = withFailingSuite(config.checks ?? discoveredSuites(surveys), lost);
	const catalog = buildCatalog(suites, config, comparison.head, {
		packages,
		testFiles
	});
	if (!config.checks) catalog.gaps.push(...discoveryGaps(surveys));
	const told = new Set(catalog.gaps.map(({ path, detail }) => path ?? detail));
	catalog.gaps.unshift(...lost.filter(({ path, detail }) => !told.has(path ?? detail)));
	const facts = new Facts();
	const graphGaps = [...request.gaps, ...config.checks ? surveys.failures : []];
	for (const { file, check } of catalog.entries) if (file !== void 0 && check.phase !== "static") facts.markTestSide(file);
	for (const { provider, survey } of surveys.done) await survey.collect(facts, catalog).catch((error) => graphGaps.push(providerFailure(provider, error)));
	const declarations = {
		facts,
		config,
		tree: comparison.both,
		packages,
		isInert: matcher(policy.inert)
	};
	facts.area("ci", "the definition of CI", CI_PATHS);
	linkSymlinks(facts, comparison.both);
	linkChecks$1(declarations, catalog);
	linkComponents(declarations);
	const boundaries = settleBoundaries(declarations, policy.inert);
	const supplements = [...SUPPLEMENTS, ...findings ? [otherTools(findings)] : []];
	const owners = policy.rules.some(({ when }) => when.owners) ? codeOwners(comparison.base(), policy.rules) : void 0;
	graphGaps.push(...owners?.gaps ?? []);
	const change = {
		base: request.base,
		head: request.head,
		paths: changedPaths(comparison, owners?.ownersOf)
	};
	const components = componentsOf(declarations);
	const assessments = assess(facts, catalog, boundaries, comparison.head);
	const input = () => ({
		schema: INPUT_SCHEMA,
		change,
		providers: [
			CONFIG_PROVIDER,
			...providers,
			...supplements
		].map(({ id, version }) => ({
			id,
			version
		})),
		graph: {
			complete: graphGaps.length === 0,
			gaps: graphGaps,
			nodes: facts.graphNodes(),
			components,
			boundaries: boundaries.map(({ boundary }) => boundary)
		},
		catalog: {
			complete: catalog.gaps.length === 0,
			gaps: catalog.gaps,
			checks: catalog.entries.map(({ check }) => check)
		},
		assessments,
		policy,
		failing: []
	});
	const warnings = [...idleEntries(config, comparison.both), ...owners?.warnings ?? []];
	for (const supplement of supplements) {
		const remarks = await applySupplement(supplement, {
			...declarations,
			comparison,
			catalog,
			input
		});
		graphGaps.push(...remarks.gaps);
		warnings.push(...remarks.warnings ?? []);
	}
	const depthOf = packageDepths(packages);
	const homes = new Map();
	for (const { check, unit, cwd } of catalog.entries) if (unit || cwd) homes.set(check.id, {
		package: unit?.name,
		depth: unit?.package && depthOf(unit.package.folder),
		cwd
	});
	return {
		input: input(),
		suites,
		homes,
		warnings
	};
}
function readInside(root, file) {
	try {
		if (leavesCheckout(root, file)) return { fault: "lies outside the checkout" };
		const stats = statSync(join(root, file));
		if (!stats.isFile()) return { fault: "is not a file" };
		if (stats.size > MAX_FINDING_BYTES) return { fault: `is larger than ${MAX_FINDING_BYTES / 2 ** 20} MiB` };
		return {
			content: readFileSync(join(root, file)),
			writtenAt: stats.mtimeMs
		};
	} catch (error) {
		const code = errorCode(error);
		return code === "ENOENT" || code === "ENOTDIR" ? {} : { fault: `cannot be opened (${String(code)})` };
	}
}
function lastEdit(root, { differences }) {
	let last = {
		path: "",
		at: 0
	};
	for (const { path, status } of differences) try {
		const at = status === "deleted" ? 0 : lstatSync(join(root, path)).mtimeMs;
		if (at > last.at) last = {
			path,
			at
		};
	} catch {}
	return last;
}
function readFindings(sources, given, workspace) {
	if (!sources?.length || !workspace) return { comparison: given };
	const { root, commits, head, untracked = [] } = workspace;
	const comparison = withoutAdded(given, untracked.filter((path) => sources.some(({ file }) => file === path)));
	const edit = once(() => lastEdit(root, comparison));
	const staleness = ({ format, file }, writtenAt) => {
		if (FINDING_FORMATS[format].sort === "coverage" || head === "supposed") return void 0;
		if (head === "other") return "describes the checkout, and another commit is being planned";
		if (comparison.head.has(file)) return "is committed, so it was not written for this change";
		return writtenAt < edit().at ? `was written before ${edit().path} last changed` : void 0;
	};
	return {
		comparison,
		findings: {
			files: sources.filter(({ format }) => head !== "supposed" || FINDING_FORMATS[format].sort !== "list").map((source) => {
				const { writtenAt, ...read } = readInside(root, source.file);
				return {
					source,
					...read,
					stale: writtenAt === void 0 ? void 0 : staleness(source, writtenAt)
				};
			}),
			commits,
			roots: [root, realpathSync(root)]
		}
	};
}
const isConfigPath = (path) => CONFIG_PATHS.some((candidate) => candidate === path);
function suiteChanges(earlier, later) {
	return Object.entries(earlier.checks ?? {}).flatMap(([name, suite]) => {
		const now = later.checks?.[name];
		if (now === void 0) return [{
			code: "suite-removed",
			detail: `This change removes the suite ${name} from the config.`
		}];
		return canonicalJson(now) === canonicalJson(suite) ? [] : [{
			code: "suite-rewritten",
			detail: `This change rewrites the suite ${name}.`
		}];
	});
}
async function configOf(comparison) {
	const config = await loadConfig(comparison.head) ?? EMPTY_CONFIG;
	if (!comparison.differences.some(({ path }) => isConfigPath(path))) return {
		config,
		gaps: []
	};
	let earlier = EMPTY_CONFIG;
	try {
		earlier = await loadConfig(comparison.base()) ?? EMPTY_CONFIG;
	} catch (error) {
		if (!(error instanceof ConfigError)) throw error;
	}
	const components = earlier.components ? {
		...earlier.components,
		...config.components
	} : config.components;
	return {
		config: {
			...config,
			components,
			policy: earlier.policy,
			trust: earlier.trust
		},
		gaps: suiteChanges(earlier, config)
	};
}
async function planSubject(subject) {
	const { comparison, base, head, config: given, failing = [], workspace } = subject;
	const { config, gaps } = given ? {
		config: given,
		gaps: []
	} : await configOf(comparison);
	const [baseCommit = null] = base.commits;
	if (baseCommit === null) gaps.push({
		code: "no-base",
		detail: `There is no base to compare with: ${base.why}.`
	});
	const differences = comparison.differences.filter(({ path }) => !given || !isConfigPath(path));
	const evidence = await assembleEvidence({
		...readFindings(config.findings, {
			...comparison,
			differences
		}, workspace),
		base: baseCommit,
		head,
		config,
		gaps
	});
	const checks = new Set(evidence.input.catalog.checks.map(({ id }) => id));
	const input = {
		...evidence.input,
		failing: failing.filter((id) => checks.has(id))
	};
	return {
		...evidence,
		input,
		plan: createPlan(input),
		config,
		base
	};
}
export { createPlan as a, differences as c, LARGEST_BLOB as d, loadConfig as f, SUPPLEMENTS as i, differencesByCommit as l, assembleEvidence as n, compare as o, readConfig as p, PROVIDERS as r, Tree as s, planSubject as t, GitBlobs as u };
