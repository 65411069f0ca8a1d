"use strict";
const require_paths = require("./paths.js");
const require_index = require("./index.js");
const require_providers = require("./providers.js");
const require_canonical = require("./canonical.js");
const require_reuse = require("./reuse.js");
const require_yaml = require("./yaml.js");
const require_locked = require("./locked.js");
const require_glob = require("./glob.js");
const require_text = require("./text.js");
const DERIVED_FIELDS = new Set([
	...require_providers.DEPENDENCY_SORTS,
	"requires",
	"peerDependenciesMeta",
	"transitivePeerDependencies",
	"dev",
	"devOptional",
	"peer",
	"license",
	"funding",
	"engines",
	"deprecated"
]);
function packageIdentity(name, version, fields) {
	const isVerified = Boolean(fields["integrity"]) && !require_providers.textOf(fields["resolved"]).startsWith("git");
	const decides = (key) => !DERIVED_FIELDS.has(key) && (key !== "resolved" || !isVerified);
	return require_canonical.canonicalJson([
		name,
		version,
		Object.fromEntries(Object.entries(fields).filter(([key]) => decides(key)))
	]);
}
function unknownFormat(version) {
	return new Error(version === void 0 ? "it has no lockfileVersion" : `its format, ${JSON.stringify(version)}, is not known`);
}
function tablesOf(value) {
	const table = value ?? {};
	if (!require_index.isRecord(table)) throw new Error("a table is expected");
	return Object.entries(table).map(([key, fields]) => {
		if (!require_index.isRecord(fields)) throw new Error(`the entry ${key} is no table`);
		return [key, fields];
	});
}
function listedUnder(fields, sorts) {
	const listed = new Map();
	for (const sort of sorts) {
		const table = require_providers.fieldsOf(fields[sort]);
		for (const name in table) listed.set(name, table[name]);
	}
	return [...listed];
}
function commandsIn(bin) {
	return typeof bin === "string" ? "unnamed" : Object.keys(require_providers.fieldsOf(bin));
}
function splitName(text) {
	const at = text.indexOf("@", 1);
	return at < 0 ? [text, ""] : [text.slice(0, at), text.slice(at + 1)];
}
function keysByName(packages) {
	const keys = require_index.groupBy(packages.keys(), (key) => packages.get(key)?.name);
	return (name) => keys.get(name) ?? [];
}
function hoistingLocator(packages, importers, nests) {
	const named = keysByName(packages);
	const chains = new Map();
	return (folder, name) => {
		const above = require_index.ensure(chains, folder, () => require_paths.foldersUpFrom(folder).flatMap((each) => importers.get(each) ?? []));
		const declarer = above.find((direct) => direct.has(name));
		const declared = declarer?.get(name)?.keys ?? [];
		return declarer && (declarer === above[0] || !nests) ? declared : [...declared, ...named(name)];
	};
}
function readBun({ text, folder }) {
	const data = require_providers.fieldsOf(require_providers.parseJson(text));
	const { workspaces, packages: listed, overrides: _overrides, catalog: _one, catalogs: _more, ...settings } = data;
	if (![
		0,
		1,
		2
	].some((known) => known === data["lockfileVersion"])) throw unknownFormat(data["lockfileVersion"]);
	const entries = new Map(Object.entries(require_providers.fieldsOf(listed)));
	const keysOf = (from, name) => require_paths.foldersUpFrom(from).filter((parent) => !/(^|\/)@[^/]*$/.test(parent)).map((parent) => require_paths.inFolder(parent, name)).filter((key) => entries.has(key)).slice(0, 1);
	const packages = new Map();
	for (const [key, entry] of entries) {
		if (!Array.isArray(entry)) throw new Error(`the entry ${key} is no list`);
		const [, version] = splitName(require_providers.textOf(entry[0]));
		const name = /(?:@[^/]+\/)?[^/]+$/.exec(key)?.[0] ?? key;
		const isLink = version.startsWith("workspace:");
		const fields = isLink ? {} : require_providers.fieldsOf(entry.find((item) => typeof item === "object"));
		packages.set(key, {
			name,
			version,
			identity: packageIdentity(name, version, {
				...fields,
				source: entry.filter(require_providers.textOf)
			}),
			needs: listedUnder(fields, require_providers.DEPENDENCY_SORTS).flatMap(([need]) => keysOf(key, need)),
			isLink,
			commands: commandsIn(fields["bin"])
		});
	}
	const importers = new Map();
	for (const [path, fields] of tablesOf(workspaces)) {
		const direct = listedUnder(fields, require_providers.DEPENDENCY_SORTS).map(([name, range]) => [name, {
			range: require_providers.textOf(range),
			keys: keysOf(path === "" ? "" : require_providers.textOf(fields["name"]), name)
		}]);
		const home = require_paths.joinPath(folder, path);
		if (home !== void 0) importers.set(home, new Map(direct));
	}
	return {
		packages,
		importers,
		locate: hoistingLocator(packages, importers, true),
		settings
	};
}
const COMMON_HOSTS = /^(react(-dom|-native|-hook-form)?|preact|vue|svelte|solid-js|@angular\/(core|common)|rxjs|graphql|typescript|tslib|three|zod|immer|prop-types|reflect-metadata|@emotion\/(react|styled))$/;
const VAGUE_WORDS = new Set([
	"",
	"js",
	"core",
	"common",
	"base",
	"node",
	"api",
	"dom"
]);
function wordsOf(name) {
	return name.replace(/-loader$/, "-webpack-loader").split(/[@/._-]/).filter((word) => !VAGUE_WORDS.has(word)).map((word) => word.replace(/js$/, ""));
}
function addLikelyPeers(lockfile) {
	const direct = [...new Set([...lockfile.importers.values()].flatMap((each) => [...each.values()].flatMap((one) => one.keys)))].flatMap((key) => {
		const found = lockfile.packages.get(key);
		if (!found || found.name.startsWith("@types/")) return [];
		return [{
			key,
			found,
			words: wordsOf(found.name),
			isCommon: COMMON_HOSTS.test(found.name)
		}];
	});
	for (const { found, words, isCommon } of direct) {
		const peers = direct.filter((host) => {
			const isNamed = host.words.length > 0 && host.words.every((word) => words.includes(word));
			return host.found.name !== found.name && (isNamed || host.isCommon && !isCommon);
		});
		found.needs = [...new Set([...found.needs, ...peers.map(({ key }) => key)])];
	}
	return lockfile;
}
const NEEDS$2 = [
	"requires",
	"dependencies",
	"optionalDependencies",
	"peerDependencies",
	"peerDependenciesMeta"
];
const INSTALLED = /(?:^|\/)node_modules\/((?:@[^/]+\/)?[^/]+)$/;
function nestedPlaces(data, { folder, manifests }) {
	const places = new Map(manifests().map((manifest) => [manifest.folder, manifest.fields ?? {}]));
	const queue = [{
		home: folder,
		nested: data["dependencies"]
	}];
	for (const { home, nested } of queue) for (const [name, { dependencies, ...fields }] of tablesOf(nested)) {
		const place = require_paths.inFolder(home, `node_modules/${name}`);
		const path = fields["integrity"] ? void 0 : /^file:(.*)/.exec(require_providers.textOf(fields["version"]))?.[1];
		const linked = path === void 0 ? void 0 : require_paths.joinPath(folder, path);
		places.set(place, linked === void 0 ? fields : {
			link: true,
			resolved: path
		});
		if (linked !== void 0 && !places.has(linked)) places.set(linked, { dependencies: fields["requires"] });
		queue.push({
			home: linked ?? place,
			nested: dependencies
		});
	}
	return places;
}
function flatPlaces(data, folder) {
	if (data["packages"] === void 0) throw new Error("it lists no packages");
	return new Map(tablesOf(data["packages"]).flatMap(([path, fields]) => {
		const place = require_paths.joinPath(folder, path.replaceAll("\\", "/"));
		return place === void 0 ? [] : [[place, fields]];
	}));
}
function readNpm(source) {
	const { packages: flat, dependencies, name: _name, version: _version, ...settings } = require_providers.fieldsOf(require_providers.parseJson(source.text));
	const format = settings["lockfileVersion"];
	if (format !== 1 && format !== 2 && format !== 3) throw unknownFormat(format);
	const places = format === 1 ? nestedPlaces({ dependencies }, source) : flatPlaces({ packages: flat }, source.folder);
	const locate = (folder, name) => {
		return require_paths.foldersUpFrom(folder).map((ancestor) => require_paths.inFolder(ancestor, `node_modules/${name}`)).filter((place) => places.has(place)).slice(0, 1);
	};
	const lockfile = {
		packages: new Map(),
		importers: new Map(),
		locate,
		settings
	};
	for (const [place, fields] of places) {
		const name = INSTALLED.exec(place)?.[1];
		if (name === void 0) {
			const direct = listedUnder(fields, require_providers.DEPENDENCY_SORTS).map(([need, range]) => [need, {
				range: format === 1 ? void 0 : require_providers.textOf(range),
				keys: locate(place, need)
			}]);
			lockfile.importers.set(place, new Map(direct));
			continue;
		}
		const version = require_providers.textOf(fields["version"]);
		lockfile.packages.set(place, {
			name,
			version,
			identity: packageIdentity(name, version, fields),
			needs: listedUnder(fields, NEEDS$2).flatMap(([need]) => locate(place, need)),
			isLink: fields["link"] === true,
			commands: format === 1 ? "unnamed" : commandsIn(fields["bin"])
		});
	}
	return format === 1 ? addLikelyPeers(lockfile) : lockfile;
}
const AS_TEXT = { textOnly: true };
const BETWEEN_ENTRIES = /\n\n(?=(?: {2})?\S)/;
const FIRST_KEY = /^([ \t{]*)[^\s#]/m;
const TIES_ENTRIES = /(?:^|[\s[{,])&\S|^(?:---|\.\.\.|%)/m;
let lastEntries = new Map();
function addKeys(table, entry) {
	if (!require_index.isRecord(entry)) throw new Error("an entry is no table");
	for (const key of Object.keys(entry)) {
		if (key in table) throw new Error("a key is repeated");
		table[key] = entry[key];
	}
}
function parseByEntry(text) {
	const entries = new Map();
	const root = Object.create(null);
	let section;
	for (const written of text.split(BETWEEN_ENTRIES)) {
		const entry = lastEntries.get(written) ?? require_yaml.parseYaml(written, AS_TEXT) ?? {};
		entries.set(written, entry);
		const indent = FIRST_KEY.exec(written)?.[1] ?? "";
		if (indent !== "") {
			if (!section || indent !== "  ") throw new Error("an entry is in no section");
			addKeys(section, entry);
			continue;
		}
		addKeys(root, entry);
		const heading = /^(\w+):$/.exec(written)?.[1];
		section = heading === void 0 ? void 0 : root[heading] = Object.create(null);
	}
	lastEntries = entries;
	return root;
}
function parseLockedYaml(text) {
	try {
		if (!TIES_ENTRIES.test(text)) return [parseByEntry(text.replaceAll("\r\n", "\n"))];
	} catch {}
	return require_yaml.parseYamlDocuments(text, AS_TEXT);
}
const NEEDS$1 = ["optionalDependencies", "dependencies"];
const DIRECT = ["devDependencies", ...NEEDS$1];
const TREE_SECTIONS = new Set([
	...DIRECT,
	"specifiers",
	"importers",
	"packages",
	"snapshots",
	"catalogs",
	"overrides",
	"patchedDependencies",
	"time"
]);
function splitKey(key, format) {
	const plain = key.replace(/\(.*/s, "").replace(/^\//, "");
	const slash = plain.lastIndexOf("/");
	const [name, version] = format === "5" ? [plain.slice(0, slash), plain.slice(slash + 1).replace(/_.*/s, "")] : splitName(plain);
	return {
		name,
		version
	};
}
const descriptions = new WeakMap();
function describe$1(key, entry, format) {
	const known = descriptions.get(entry);
	if (known?.key === key && known.format === format) return known;
	const { id: _withoutPeers, ...fields } = entry;
	const parts = splitKey(key, format);
	const [name, version] = [require_providers.textOf(fields["name"]) || parts.name, require_providers.textOf(fields["version"]) || parts.version];
	const description = {
		name,
		version,
		identity: packageIdentity(name, version, fields),
		commands: fields["hasBin"] ? "unnamed" : []
	};
	descriptions.set(entry, {
		...description,
		key,
		format
	});
	return description;
}
function readPnpm({ text, folder }) {
	const documents = parseLockedYaml(text).filter(require_index.isRecord);
	const data = documents.pop() ?? {};
	const format = /^([569])(\.\d+)?$/.exec(require_providers.textOf(data["lockfileVersion"]))?.[1];
	if (format === void 0) throw unknownFormat(data["lockfileVersion"]);
	const described = new Map(tablesOf(data["packages"]));
	const resolved = format === "9" ? new Map(tablesOf(data["snapshots"])) : described;
	const patches = require_providers.fieldsOf(data["patchedDependencies"]);
	const keysOf = (name, reference) => {
		const version = require_providers.textOf(reference);
		if (version.startsWith("link:")) return [];
		const key = [format === "9" ? `${name}@${version}` : `/${name}${format === "5" ? "/" : "@"}${version}`, version].find((candidate) => resolved.has(candidate));
		if (key === void 0) throw new Error(`it has no entry for ${name} ${version}`);
		return [key];
	};
	const packages = new Map();
	for (const [key, links] of resolved) {
		const { name, version, identity, commands } = describe$1(key, described.get(key) ?? described.get(key.replace(/\(.*/s, "")) ?? {}, format);
		const patch = /^[^(]*\(patch_hash=(\w+)/.exec(key)?.[1] ?? patches[`${name}@${version}`] ?? patches[name];
		packages.set(key, {
			name,
			version,
			identity: patch === void 0 ? identity : identity + require_canonical.canonicalJson(patch),
			needs: listedUnder(links, NEEDS$1).flatMap(([need, reference]) => keysOf(need, reference)),
			commands
		});
	}
	const importers = new Map();
	for (const [path, fields] of tablesOf(data["importers"] ?? { ".": data })) {
		const direct = listedUnder(fields, DIRECT).map(([name, value]) => {
			const entry = require_index.isRecord(value) ? value : {
				specifier: require_providers.fieldsOf(fields["specifiers"])[name],
				version: value
			};
			return [name, {
				range: require_providers.textOf(entry["specifier"]),
				keys: keysOf(name, entry["version"])
			}];
		});
		const home = require_paths.joinPath(folder, path.replaceAll("\\", "/"));
		if (home !== void 0) importers.set(home, new Map(direct));
	}
	const settings = [documents, Object.entries(data).filter(([section]) => !TREE_SECTIONS.has(section))];
	return {
		packages,
		importers,
		locate: hoistingLocator(packages, importers, false),
		settings
	};
}
const WORD = /"[^"\\]*(?:\\.?[^"\\]*)*"?|#.*|[^\s",:][^\s,]*|:/gs;
const DEEPEST = 10;
function newTable() {
	return Object.create(null);
}
function readLine(line) {
	const tokens = (line.match(WORD) ?? []).filter((token) => !token.startsWith("#"));
	const last = tokens.pop() ?? "";
	const opens = last.endsWith(":") && !last.startsWith("\"");
	const written = [...tokens, opens ? last.slice(0, -1) : last].filter((token) => token !== "" && token !== ":");
	try {
		const words = written.map((word) => word.startsWith("\"") ? String(JSON.parse(word)) : word);
		if (opens) return { key: words.join(", ") };
		return words.length === 2 ? {
			key: words[0]?.replace(/:$/, "") ?? "",
			value: words[1]
		} : void 0;
	} catch {
		return;
	}
}
function parseClassic(text) {
	const root = newTable();
	const open = [root];
	for (const [index, written] of text.split("\n").entries()) {
		const line = written.trim();
		if (line === "" || line.startsWith("#")) continue;
		const depth = (written.length - written.trimStart().length) / 2;
		const table = depth <= DEEPEST ? open[depth] : void 0;
		const read = readLine(line);
		if (!table || !read || depth === 0 && read.value !== void 0) throw new Error(`line ${index + 1} is not valid`);
		open.length = depth + 1;
		delete table[read.key];
		table[read.key] = read.value ?? (open[depth + 1] = newTable());
	}
	return root;
}
const NEEDS = ["optionalDependencies", "dependencies"];
const PEERS = ["peerDependencies", "peerDependenciesMeta"];
function plainRange(range) {
	return range.replace(/^npm:(?![^@]*.@|@)/, "");
}
function descriptorsOf(key) {
	return key.split(/, */).map((descriptor) => splitName(descriptor));
}
function workspacePath(fields) {
	return /^workspace:(.*)/.exec(splitName(require_providers.textOf(fields["resolution"]))[1])?.[1];
}
function outsidePackage(key, fields, isBerry) {
	const [name] = splitName(key);
	const version = require_providers.textOf(fields["version"]);
	const commands = isBerry ? commandsIn(fields["bin"]) : "unnamed";
	return {
		name,
		version,
		identity: packageIdentity(name, version, fields),
		needs: [],
		commands
	};
}
function redirectedNames({ manifests, folder }) {
	const resolutions = require_providers.fieldsOf(manifests().find((manifest) => manifest.folder === folder)?.fields?.["resolutions"]);
	return new Set(Object.keys(resolutions).flatMap((pattern) => {
		const segments = pattern.split("/");
		return splitName(segments.slice(segments.at(-2)?.startsWith("@") ? -2 : -1).join("/"))[0];
	}));
}
function parseBerry(text) {
	const [data, ...others] = parseLockedYaml(text).filter((document) => document !== null);
	if (others.length > 0) throw new Error("it holds more than one document");
	return require_providers.fieldsOf(data);
}
function readYarn(source) {
	const isBerry = /^"?__metadata"?:/m.test(source.text);
	const data = isBerry ? parseBerry(source.text) : parseClassic(source.text);
	const entries = tablesOf(data).filter(([key]) => key !== "__metadata");
	const [versionless] = entries.find(([, fields]) => !fields["version"]) ?? [];
	if (versionless !== void 0) throw new Error(`the entry ${versionless} has no version`);
	const outside = entries.filter(([, fields]) => workspacePath(fields) === void 0);
	const packages = new Map(outside.map(([key, fields]) => [key, outsidePackage(key, fields, isBerry)]));
	const byDescriptor = new Map(entries.flatMap(([key]) => descriptorsOf(key).map(([name, range]) => [`${name}@${plainRange(range)}`, key])));
	const named = keysByName(packages);
	const redirected = redirectedNames(source);
	const keysOf = (name, range) => {
		const key = byDescriptor.get(`${name}@${plainRange(range)}`);
		if (key === void 0 || isBerry && redirected.has(name)) return require_index.unique([...named(name), ...key ? [key] : []]);
		return packages.has(key) ? [key, ...named(name).filter((other) => other.includes("builtin<"))] : [];
	};
	const directOf = (ranges) => new Map([...ranges].map(([name, written]) => {
		const range = plainRange(require_providers.textOf(written));
		return [name, {
			range: isBerry || byDescriptor.has(`${name}@${range}`) ? range : void 0,
			keys: keysOf(name, range)
		}];
	}));
	const importers = new Map(isBerry ? [] : source.manifests().map(({ folder, dependencies }) => [folder, directOf(dependencies)]));
	for (const [, fields] of entries) {
		const path = workspacePath(fields);
		const home = path === void 0 ? void 0 : require_paths.joinPath(source.folder, path);
		if (home !== void 0) importers.set(home, directOf(listedUnder(fields, NEEDS)));
	}
	const providersOf = (name) => {
		const declared = [...importers.values()].flatMap((direct) => direct.get(name)?.keys ?? []);
		return declared.length > 0 ? declared : named(name);
	};
	for (const [key, fields] of outside) {
		const needs = listedUnder(fields, NEEDS).flatMap(([name, range]) => keysOf(name, require_providers.textOf(range)));
		const peers = listedUnder(fields, PEERS).flatMap(([name]) => providersOf(name));
		packages.get(key)?.needs.push(...require_index.unique([...needs, ...peers]));
	}
	const lockfile = {
		packages,
		importers,
		locate: hoistingLocator(packages, importers, true),
		settings: data["__metadata"]
	};
	return isBerry ? lockfile : addLikelyPeers(lockfile);
}
const READERS = {
	npm: readNpm,
	pnpm: readPnpm,
	yarn: readYarn,
	bun: readBun
};
const manifestsQuestion = (folder) => (workspace) => {
	const root = workspace.at(folder);
	return workspace.manifests.filter((each) => each === root || workspace.roots.get(each) === root);
};
const readings = new require_reuse.Reuse();
function readLockfile(tree, workspace, path) {
	const [manager, folder, entry] = [
		require_providers.LOCKFILES[require_paths.nameOf(path)],
		require_paths.folderOf(path),
		tree.entry(path)
	];
	if (!manager || !entry || !tree.isFile(path)) return { trouble: "it is not a file" };
	if (!workspace.at(folder)) return { trouble: "no package.json lies beside it" };
	if (path.endsWith(".lockb")) return { trouble: "it is binary" };
	return readings.of(entry, workspace, (ask) => {
		const manifests = () => ask("manifests", manifestsQuestion(folder));
		return require_providers.attempt(tree.bytes(path), require_providers.MAX_LOCKFILE_BYTES, (text) => READERS[manager]({
			text,
			folder,
			manifests
		}));
	});
}
function isTypesPackage(name) {
	return name.startsWith("@types/");
}
function withoutTypes({ packages }) {
	const types = new Set([...packages.keys()].filter((key) => isTypesPackage(packages.get(key)?.name ?? "")));
	const isCode = (key) => !types.has(key);
	const tree = new Map(packages);
	for (const [key, { identity, needs }] of packages) if (!needs.every(isCode)) tree.set(key, {
		identity,
		needs: needs.filter(isCode)
	});
	return tree;
}
function packagesAt({ packages }, keys) {
	return [...keys].flatMap((key) => packages.get(key) ?? []);
}
function identitiesOf(packages) {
	return packages.map(({ identity }) => identity);
}
function differences(earlier, later) {
	const onlyIn = (these, others) => {
		const known = new Set(identitiesOf(others));
		return these.filter(({ identity }) => !known.has(identity));
	};
	return [onlyIn(earlier, later), onlyIn(later, earlier)];
}
const NAMED_CAUSES = 2;
function describe(name, sides) {
	const names = require_index.unique(sides.flat().map((found) => found.name));
	const step = (moved) => {
		const [from, to] = sides.map((side) => side.find((found) => found.name === moved)?.version);
		return `${moved} ${require_index.unique([from, to].filter(Boolean)).join(" to ")}`.trim();
	};
	if (names.includes(name)) return step(name);
	const shown = names.sort().map((moved, index) => index < NAMED_CAUSES ? step(moved) : moved);
	return names.length === 0 ? name : `${name} (through ${require_index.listOf(shown, NAMED_CAUSES)})`;
}
var LockfileChange = class {
	path;
	base;
	head;
	moves = new Map();
	unsettled;
	baseCode = require_index.once(() => withoutTypes(this.base));
	headCode = require_index.once(() => withoutTypes(this.head));
	replaced;
	names;
	directMoves;
	constructor(path, base, head) {
		this.path = path;
		this.base = base;
		this.head = head;
		const [earlier, later] = [[...base.packages.values()], [...head.packages.values()]];
		this.unsettled = require_locked.unsettledKeys(base.packages, head.packages);
		this.replaced = differences(earlier, later).flat();
		const declared = require_index.unique([...base.importers.keys(), ...head.importers.keys()]).flatMap((folder) => {
			const names = [base, head].flatMap(({ importers }) => [...importers.get(folder)?.keys() ?? []]);
			return require_index.unique(names).map((name) => ({
				folder,
				name
			}));
		});
		this.names = new Set([
			...declared,
			...earlier,
			...later
		].map(({ name }) => name));
		this.directMoves = declared.flatMap(({ folder, name }) => {
			const move = this.moveOf(folder, name);
			return move ? [{
				folder,
				move
			}] : [];
		});
	}
	trouble() {
		if (require_canonical.canonicalJson(this.base.settings) !== require_canonical.canonicalJson(this.head.settings)) return "its format or settings changed";
		const moves = require_index.unique(this.directMoves.map(({ move }) => move));
		const strays = this.replaced.filter(({ identity, isLink }) => !isLink && !moves.some(({ brings }) => brings.has(identity)));
		const names = require_index.unique(strays.map(({ name }) => name));
		return names.length === 0 ? void 0 : `no dependency leads to ${require_index.listOf(names)}`;
	}
	installsFor(folder) {
		return this.head.importers.has(folder) || this.base.importers.has(folder);
	}
	rewrites(name) {
		return this.replaced.some((found) => found.name === name);
	}
	moveOf(folder, name) {
		if (!this.names.has(name)) return void 0;
		const [before, after] = [this.base.locate(folder, name), this.head.locate(folder, name)];
		if (before.length === after.length && before.every((key, at) => key === after[at] && !this.unsettled.has(key))) return void 0;
		const id = `${this.path}/${name}/${before.join()}/${after.join()}`;
		return require_index.ensure(this.moves, id, () => this.compare(id, name, before, after));
	}
	compare(id, name, before, after) {
		const { base, head } = this;
		const earlier = packagesAt(base, require_locked.lockedClosure(base.packages, before));
		const later = packagesAt(head, require_locked.lockedClosure(head.packages, after));
		const sides = differences(earlier, later);
		const changed = sides.flat();
		if (changed.length === 0 && require_locked.resolveAlike(base.packages, before, head.packages, after)) return void 0;
		const own = [...packagesAt(base, before), ...packagesAt(head, after)];
		const commands = own.map((found) => found.commands);
		return {
			id,
			lockfile: this.path,
			name,
			label: describe(name, sides),
			typesOnly: isTypesPackage(name) || require_locked.resolveAlike(this.baseCode(), before, this.headCode(), after),
			own: identitiesOf(own),
			changed: identitiesOf(changed),
			brings: new Set(identitiesOf([...earlier, ...later])),
			commands: commands.includes("unnamed") ? "unnamed" : commands.flat()
		};
	}
};
const DESCRIPTIVE = [
	"version",
	"description",
	"keywords",
	"author",
	"contributors",
	"maintainers",
	"license",
	"homepage",
	"bugs",
	"repository",
	"funding"
];
const STEERING = [
	"overrides",
	"resolutions",
	"catalog",
	"catalogs",
	"patchedDependencies"
];
const VERSION_RANGE = /^(workspace:)?[\d\s*^~<>=][^:/@]*$/;
function changedKeys(before, after) {
	const [earlier, later] = [require_providers.fieldsOf(before), require_providers.fieldsOf(after)];
	return require_index.unique([...Object.keys(earlier), ...Object.keys(later)]).filter((key) => JSON.stringify(earlier[key]) !== JSON.stringify(later[key]));
}
function isTold(name, { before, after }, workspace, lockfile) {
	const [earlier, later] = [before.dependencies.get(name), after.dependencies.get(name)];
	if (workspace.packagesNamed(name, after.folder).length > 0 || /^(file|link|portal|workspace):/.test(earlier ?? "")) {
		if (!VERSION_RANGE.test(earlier ?? "") || !VERSION_RANGE.test(later ?? "")) return false;
	}
	if (lockfile.moveOf(after.folder, name)) return true;
	const recorded = lockfile.head.importers.get(after.folder)?.get(name)?.range;
	return earlier !== void 0 && later !== void 0 && recorded === later;
}
function mayUnlink({ name = "" }, workspace) {
	return workspace.manifests.some(({ dependencies }) => /^[\d^~<>=]/.test(dependencies.get(name) ?? ""));
}
function manifestEdit(before, after, workspace, lockfile) {
	if (!before.fields || !after.fields) return void 0;
	const changedIn = (field) => changedKeys(before.fields?.[field], after.fields?.[field]);
	const edit = {
		before,
		after,
		fields: changedKeys(before.fields, after.fields),
		scripts: changedIn("scripts")
	};
	const isSteering = (field) => STEERING.includes(field) && (lockfile?.directMoves.length ?? 0) > 0;
	const isUnderstood = (field) => {
		if (field === "version" && !lockfile) return !mayUnlink(after, workspace);
		if (require_providers.DEPENDENCY_SORTS.includes(field)) return changedIn(field).every((name) => lockfile && isTold(name, edit, workspace, lockfile));
		if (field === "pnpm") return changedIn(field).every(isSteering);
		return field === "scripts" || DESCRIPTIVE.includes(field) || isSteering(field);
	};
	return edit.fields.every(isUnderstood) ? edit : void 0;
}
async function pnpmSettings(tree, folder) {
	const path = require_paths.inFolder(folder, require_providers.PNPM_SETTINGS);
	return tree.isFile(path) ? require_providers.readYaml(tree, path) : void 0;
}
function patchesIn(tables, lockfile) {
	return tables.flatMap((table) => Object.entries(require_providers.fieldsOf(table))).filter(([key]) => lockfile.rewrites(splitName(key)[0])).flatMap(([, value]) => /^(?:patch:.*#(?:~\/)?)?(.+\.(?:patch|diff))$/.exec(require_providers.textOf(value))?.[1] ?? []).flatMap((path) => require_paths.joinPath(require_paths.folderOf(lockfile.path), path) ?? []);
}
async function reflectedIn(lockfile, trees, workspaces) {
	const folder = require_paths.folderOf(lockfile.path);
	const [before, after] = await Promise.all(trees.map((tree) => pnpmSettings(tree, folder)));
	const roots = workspaces.map((workspace) => workspace.at(folder)?.fields ?? {});
	const tables = [...[
		before,
		after,
		...roots.map((root) => root["pnpm"])
	].map((each) => require_providers.fieldsOf(each)["patchedDependencies"]), ...roots.flatMap((root) => [
		root["resolutions"],
		root["dependencies"],
		root["devDependencies"]
	])];
	const onlySteers = require_paths.nameOf(lockfile.path) === "pnpm-lock.yaml" && before !== void 0 && after !== void 0 && changedKeys(before, after).every((key) => STEERING.includes(key) || key === "minimumReleaseAgeExclude");
	return [...patchesIn(tables, lockfile), ...onlySteers ? [require_paths.inFolder(folder, require_providers.PNPM_SETTINGS)] : []];
}
function lockfileChange(path, { head, base }, earlier, workspace) {
	if (!base().has(path)) return "it is new";
	if (!head.has(path)) return "it was deleted";
	if (base().entry(path)?.id === head.entry(path)?.id) return "there are no two versions to compare";
	const after = readLockfile(head, workspace, path);
	if (!after.value) return after.trouble;
	const before = readLockfile(base(), earlier, path);
	if (!before.value) return `in the base, ${before.trouble}`;
	const change = new LockfileChange(path, before.value, after.value);
	return change.trouble() ?? change;
}
async function readChanges(comparison, workspace) {
	const { head, base, differences } = comparison;
	const earlier = await require_providers.Workspace.read({
		head: base(),
		before: head.of(new Map())
	});
	const isProject = (path) => {
		const manifest = workspace.at(require_paths.folderOf(path));
		if (!manifest && !earlier.at(require_paths.folderOf(path)) && Object.hasOwn(require_providers.LOCKFILES, require_paths.nameOf(path))) return false;
		return !require_providers.isInstalled(path) && (!require_providers.isFixture(path) || manifest !== void 0 && workspace.roots.has(manifest));
	};
	const paths = differences.map(({ path }) => path).filter(isProject);
	const edited = new Set(paths.filter((path) => base().entry(path)?.id !== head.entry(path)?.id));
	const changes = {
		lockfiles: [],
		edits: new Map(),
		rewritten: [],
		reflected: new Map(),
		untraced: new Map()
	};
	for (const path of paths.filter((each) => Object.hasOwn(require_providers.LOCKFILES, require_paths.nameOf(each)))) {
		const lockfile = lockfileChange(path, comparison, earlier, workspace);
		if (typeof lockfile === "string") {
			changes.untraced.set(path, lockfile);
			continue;
		}
		changes.lockfiles.push(lockfile);
		for (const file of await reflectedIn(lockfile, [base(), head], [earlier, workspace])) if (edited.has(file)) changes.reflected.set(file, lockfile);
	}
	for (const path of paths.filter((each) => require_paths.nameOf(each) === "pnpm-workspace.yaml" && !changes.reflected.has(each))) changes.untraced.set(path, "no lockfile shows all that the edit does");
	for (const after of workspace.manifests.filter(({ path }) => edited.has(path))) {
		const before = earlier.at(after.folder);
		const lockfile = changes.lockfiles.find((each) => each.installsFor(after.folder));
		const edit = before && manifestEdit(before, after, workspace, lockfile);
		if (edit) changes.edits.set(after.path, edit);
	}
	changes.rewritten = paths.filter((path) => require_paths.nameOf(path) === "package.json" && !changes.edits.has(path));
	return changes;
}
const PACKAGES_BY_COMMAND = new Map([
	["tsc", ["typescript"]],
	["tsgo", ["@typescript/native-preview"]],
	["changeset", ["@changesets/cli"]],
	["attw", ["@arethetypeswrong/cli"]],
	["ng", ["@angular/cli"]],
	["run-s", ["npm-run-all", "npm-run-all2"]],
	["run-p", ["npm-run-all", "npm-run-all2"]],
	["npm-run-all", ["npm-run-all2"]]
]);
const WITH_ROLE = new RegExp(`^(@[^/]+/)?(?:([\\w-]+?)-)?(?:plugin|preset|config|environment|runner|reporter|formatter|resolver|transform)(?:-(.+))?$`);
function packageNamed(word) {
	const specifier = word.includes("node_modules/") ? word.replace(/^.*node_modules\/(\.bin\/)?/, "") : word;
	return splitName(require_providers.splitSpecifier(specifier).name)[0];
}
function wordsIn(text) {
	return require_index.unique(text.match(/[\w@][\w@./-]*/g) ?? []);
}
function asPlugin(name) {
	const [isPlugin, scope = "", host = scope.slice(1, -1), rest = ""] = WITH_ROLE.exec(name) ?? [];
	return isPlugin === void 0 ? void 0 : {
		name,
		host,
		short: `${scope}${rest}`.replace(/\/$/, "")
	};
}
function isDistinctive(name) {
	return /[/-]/.test(name);
}
function packagesBehind(command) {
	return [command, ...PACKAGES_BY_COMMAND.get(command) ?? []];
}
function hasCommands({ commands }) {
	return commands === "unnamed" || commands.length > 0;
}
function commandsBy({ name, commands }) {
	return commands === "unnamed" ? require_providers.likelyCommands(name) : commands;
}
function typesPackageOf(name) {
	return `@types/${name.replace(/^@(.*?)\//, "$1__")}`;
}
const CODE_CHECKS = [
	"lint",
	"typecheck",
	"unit",
	"integration"
];
const PLAIN_PROGRAMS = new Set([
	"cd",
	"echo",
	"grep",
	"test",
	"true"
]);
function isForeign({ suite, file, unit }, { commands }) {
	const programs = commands.filter(({ words: [program = "cd"] }) => !PLAIN_PROGRAMS.has(program));
	const ecosystems = programs.map(({ words }) => require_providers.ecosystemsOfCommand({
		type: suite.type,
		run: words.join(" ")
	}));
	if (programs.length > 0) return ecosystems.every((found) => found.length > 0 && !found.includes("javascript"));
	const own = file === void 0 ? unit?.package?.ecosystem : require_providers.ecosystemOfSource(file);
	return own !== void 0 && own !== "javascript";
}
function homesOf({ suite, file, unit }, { folder }) {
	const globs = [
		...unit?.paths ?? [],
		...suite.inputs ?? [],
		...file === void 0 ? [] : suite.files ?? []
	];
	return require_index.unique([...require_glob.positiveGlobs(globs).map(require_glob.fixedPartOf), ...suite.job === void 0 && !unit ? [folder] : []]);
}
function nearTest(workspace, homes) {
	const near = new Set(workspace.manifests.filter(({ folder }) => homes.some((home) => require_paths.isWithin(folder, home) || require_paths.isWithin(home, folder))));
	for (const manifest of near) for (const need of workspace.needsOf(manifest)) near.add(need);
	const folders = new Set(["", ...[...near].map(({ folder }) => folder)]);
	return (folder) => folders.has(folder);
}
function linkCommand(context, id, entry, command) {
	const { facts, found, moves, scripts, libraries, resolver } = context;
	const { workspace } = resolver.layout;
	const { suite, file, unit } = entry;
	const homes = homesOf(entry, command);
	const isNear = nearTest(workspace, homes);
	const manifest = workspace.nearest(command.folder);
	const use = scripts.useOf(manifest, [], [suite.run ?? "", suite.full ?? ""].flatMap(require_providers.commandsOf));
	if (suite.job === void 0) scripts.link(id, use, unit ? isNear : void 0);
	else scripts.linkAll(id, isNear);
	const read = (to) => facts.depend(id, {
		to,
		kind: "may read",
		direct: true
	}, { guess: true });
	const usesFields = [...use.called].some((name) => String(manifest?.scripts[name]).includes("npm_package_"));
	for (const [path, { after }] of found.edits) if (isNear(after.folder) && (usesFields || file === void 0 && !CODE_CHECKS.includes(suite.type))) read(path);
	const commands = [...command.commands, ...require_providers.expandLine(suite.full ?? "", manifest)];
	moves.linkCommands(id, command.folder, commands);
	moves.trace(moves.started(command.folder, commands.map(require_providers.programOf)));
	if (file !== void 0 && command.runners.length > 0) return;
	const members = new Set([...workspace.roots.keys()].map(({ path }) => path));
	for (const path of found.rewritten) if (isNear(require_paths.folderOf(path)) || suite.job !== void 0 && !members.has(path)) read(path);
	const isTool = (move) => hasCommands(move) || !libraries.has(move);
	const isWhole = file === void 0 || !context.sources.has(file);
	const tools = unit && suite.job === void 0 ? homes.flatMap((home) => moves.declared(home)) : moves.direct.map(({ move }) => move);
	const declared = isWhole ? moves.direct.filter(({ folder }) => isNear(folder)).map(({ move }) => move) : [];
	moves.guess(id, [...tools.filter(isTool), ...declared], { kind: "may use" });
}
function linkCheckUsers(context, untraced) {
	const { facts, found } = context;
	const compared = [
		...found.edits.keys(),
		...found.lockfiles.map(({ path }) => path),
		...found.reflected.keys()
	];
	const byFolder = new Map();
	for (const [entry, command] of context.commands) {
		if (isForeign(entry, command)) continue;
		const { check, file, unit } = entry;
		const name = `js-tools/${unit ? check.id : `${check.suite}/${command.folder}/${context.sources.has(file ?? "")}`}`;
		const tools = facts.group(name, `the command of ${check.suite}`, (id) => {
			linkCommand(context, id, entry, command);
			for (const [path, to] of untraced) if (file === void 0 || command.runners.length === 0 || require_paths.isWithin(require_paths.folderOf(path), file)) facts.depend(id, {
				to,
				kind: "may use"
			});
		});
		check.uses.push(facts.target({
			to: tools,
			kind: "uses"
		}, { passive: true }));
		const home = file === void 0 ? unit?.package?.folder ?? command.folder : require_paths.folderOf(file);
		const covered = require_index.ensure(byFolder, home, () => compared.filter((path) => require_paths.isWithin(require_paths.folderOf(path), home)));
		for (const path of covered) {
			const to = facts.group(`js-compared/${path}`, `the other parts of ${path}`, (id) => facts.depend(id, {
				to: path,
				kind: "is part of"
			}, { guess: true }));
			check.uses.push(facts.target({
				to,
				kind: "uses",
				direct: true
			}));
		}
	}
}
const IMPORT = /^import\s+(?:([\w$]+)|\{([\w\s,]*)\})\s+from\s+["'][^"'\n]*package\.json["']/m;
function importedFields(text) {
	const match = IMPORT.exec(text);
	const rest = match ? text.replace(match[0], "") : text;
	if (!match || /package(\.json)?["'`]/.test(rest)) return void 0;
	const [, binding, names = ""] = match;
	const uses = new RegExp(`(?<![\\w$])${require_text.escapeRegExp(binding ?? "")}(?![\\w$])(?:\\??\\.(\\w+)\\b(?!\\s*\\())?`, "g");
	const fields = binding === void 0 ? [...names.matchAll(/(?:^|,)\s*(\w+)/g)].map(([, name]) => name) : [...rest.matchAll(uses)].map(([, name]) => name);
	const known = fields.flatMap((name) => name === void 0 || name === "default" ? [] : name);
	return known.length > 0 && known.length === fields.length ? known : void 0;
}
const HOUSEKEEPING = /^(husky|simple-git-hooks|lefthook|yorkie|ghooks|only-allow|is-ci)$/;
var Moves = class {
	facts;
	layout;
	lockfiles;
	direct;
	declaredNames;
	traced = new Set();
	plugins;
	workspace;
	byFolder = new Map();
	declaredByFolder = new Map();
	byHandedWords = new Map();
	constructor(facts, layout, lockfiles) {
		this.facts = facts;
		this.layout = layout;
		this.lockfiles = lockfiles;
		this.workspace = layout.workspace;
		this.direct = lockfiles.flatMap(({ directMoves }) => directMoves);
		this.declaredNames = new Set(this.direct.map(({ move }) => move.name));
		this.plugins = [...this.declaredNames].flatMap((name) => asPlugin(name) ?? []);
	}
	startOf(lockfile, folder, name) {
		const above = this.workspace.above(folder);
		const declarer = above.find(({ dependencies }) => dependencies.has(name));
		const home = require_paths.folderOf(lockfile.path);
		if (!require_paths.isWithin(home, folder) && !above.some((manifest) => lockfile.installsFor(manifest.folder))) return declarer ? void 0 : home;
		const installsItself = ({ folder: own }) => !require_paths.isWithin(own, home) && !lockfile.installsFor(own) && require_providers.isLocked(this.layout.tree, own);
		return declarer && installsItself(declarer) ? void 0 : folder;
	}
	named(folder, name) {
		if (!this.lockfiles.some(({ names }) => names.has(name))) return [];
		const known = require_index.ensure(this.byFolder, folder, () => new Map());
		return require_index.ensure(known, name, () => this.lockfiles.flatMap((lockfile) => {
			const start = this.startOf(lockfile, folder, name);
			return (start === void 0 ? void 0 : lockfile.moveOf(start, name)) ?? [];
		}));
	}
	declared(folder) {
		return require_index.ensure(this.declaredByFolder, folder, () => [...this.declaredNames].flatMap((name) => this.named(folder, name)));
	}
	matching(folder, pattern) {
		return this.declared(folder).filter(({ name }) => pattern.test(name));
	}
	mentioned(folder, words) {
		return require_index.unique(words.map(packageNamed)).filter((name) => isDistinctive(name) || this.declaredNames.has(name)).flatMap((name) => this.named(folder, name));
	}
	configured(folder, words) {
		const isNamed = (short) => words.some((word) => word.includes(short) && [packageNamed(word), word.replace(/\/.*/s, "")].includes(short));
		const plugins = this.plugins.filter(({ host, short }) => words.some((word) => word.includes(host)) && isNamed(short)).flatMap(({ name }) => this.named(folder, name));
		return [...this.mentioned(folder, words), ...plugins];
	}
	started(folder, words) {
		if (this.lockfiles.length === 0) return [];
		const programs = new Set(words.map(require_providers.programName));
		return [...this.declared(folder).filter((move) => commandsBy(move).some((name) => programs.has(name))), ...this.configured(folder, [...words, ...[...programs].flatMap(packagesBehind)])];
	}
	behindUnknown(folder, commands) {
		const isKnown = (command) => require_providers.isPlain(command) || packagesBehind(require_providers.programOf(command)).some((name) => this.workspace.declares(name) || this.workspace.mayProvide(name));
		return commands.some((command) => command.words.length > 0 && !isKnown(command)) ? this.declared(folder).filter(hasCommands) : [];
	}
	trace(moves) {
		for (const move of moves) this.traced.add(move);
	}
	guess(from, moves, link) {
		for (const move of require_index.unique(moves)) {
			if (move.typesOnly && link.phase === "runtime") continue;
			const to = this.facts.group(`js-installed/${move.id}`, move.label, (id) => this.facts.depend(id, {
				to: move.lockfile,
				kind: "is locked by"
			}, {
				guess: true,
				passive: true
			}));
			this.facts.depend(from, {
				to,
				kind: link.kind,
				line: link.line,
				phase: move.typesOnly ? "static" : link.phase
			});
		}
	}
	link(from, moves, link) {
		this.trace(moves);
		this.guess(from, moves, link);
	}
	behind(folder, all, followsDelegation) {
		const relevant = all.filter((command) => !HOUSEKEEPING.test(require_providers.programOf(command)));
		const isHandedOn = ({ words }) => followsDelegation && require_providers.MANAGERS.includes(words[0] ?? "") && require_providers.isDelegation(words);
		const commands = relevant.filter((command) => !isHandedOn(command));
		const words = commands.flatMap(({ words: own, env }) => [...own, ...Object.values(env)].flatMap(wordsIn));
		const handedOn = require_index.unique(relevant.filter(isHandedOn).flatMap((command) => command.words));
		return [
			...this.inMembers(handedOn),
			...this.started(folder, words),
			...this.behindUnknown(folder, commands)
		];
	}
	inMembers(words) {
		if (words.length === 0) return [];
		return require_index.ensure(this.byHandedWords, words.join(" "), () => require_index.unique([...this.workspace.roots.keys()].flatMap((manifest) => {
			const commands = words.filter((name) => Object.hasOwn(manifest.scripts, name)).flatMap((name) => require_providers.expandScript(name, manifest));
			return [...this.behind(manifest.folder, commands, false), ...this.started(manifest.folder, words)];
		})));
	}
	linkCommands(from, folder, commands) {
		if (this.lockfiles.length > 0) this.guess(from, this.behind(folder, commands, true), { kind: "runs" });
	}
	unusedIn({ directMoves }) {
		return directMoves.filter(({ move }) => !this.traced.has(move) && !HOUSEKEEPING.test(move.name) && !move.own.some((own) => this.hasUser(own)));
	}
	onlyFollows({ own, changed }) {
		return changed.every((identity) => !own.includes(identity) && this.hasUser(identity));
	}
	hasUser(identity) {
		return [...this.traced].some(({ brings }) => brings.has(identity));
	}
};
const FAMILIES = {
	vitest: /vitest|^(vite|vite-node|rolldown-vite|esbuild|jsdom|happy-dom|@edge-runtime\/vm)$/,
	jest: /jest|^(@babel\/core|@swc\/core|esbuild(-register)?|ts-node|jsdom)$/,
	mocha: /mocha/,
	playwright: /playwright/
};
const LOADER_COMPILERS = /^(typescript|@babel\/core|@swc\/core)$/;
const LOADERS = /\b(ts-node|ts-jest|ts-mocha|register|jest-preset-angular)\b/;
function linkPackages({ moves, resolver }, { node, runner, project }) {
	const { tool, folder, launcher, args, env } = runner.invocation;
	const texts = [
		tool.name,
		...require_providers.textsByKeys(project.settings, tool.harmlessKeys).others,
		...project.aliases.flatMap(({ target }) => target ?? []),
		...project.setup,
		...launcher,
		...args.flags.flatMap(({ words }) => words),
		...Object.values(env)
	];
	const hasLoader = project.checksTypes === true || texts.some((text) => LOADERS.test(text));
	const isFamily = ({ name }) => FAMILIES[tool.name]?.test(name) === true && !name.includes("eslint") || hasLoader && LOADER_COMPILERS.test(name);
	const words = texts.flatMap(wordsIn);
	for (const start of require_index.unique([folder, project.root])) {
		const found = [...moves.declared(start).filter(isFamily), ...moves.named(start, tool.package ?? "")];
		moves.link(node, [...found, ...moves.started(start, words)], { kind: "runs with" });
		const checkers = project.typeFiles ? ["typescript", "vue-tsc"].flatMap((name) => moves.named(start, name)) : [];
		moves.link(node, checkers, {
			kind: "checks types with",
			phase: "static"
		});
	}
	moves.linkCommands(node, folder, runner.invocation.before.filter((command) => !require_providers.isChecker(command) && !require_providers.startsRunner(command)));
	if (tool.name === "node:test") return;
	for (const path of project.tests) {
		const name = /@(?:jest|vitest)-environment[ \t]+([\w@][^\s*]*)/.exec(resolver.layout.tree.text(path))?.[1];
		if (name !== void 0) moves.link(path, moves.configured(folder, [name, tool.name]), { kind: "runs in" });
	}
}
function startersOf({ comparison, found, projects }, manifest, invocation) {
	const starts = (commands) => require_providers.invocationsIn(comparison.head, commands, manifest.folder).some(({ tool, folder }) => tool === invocation.tool && folder === invocation.folder);
	const edit = found.edits.get(manifest.path);
	const direct = Object.keys(manifest.scripts).filter((name) => starts(require_providers.commandsOf(manifest.scripts[name] ?? "")));
	const edited = edit?.scripts.filter((name) => [edit.before, manifest].some((each) => starts(require_providers.expandScript(name, each))));
	return [...projects.all.flatMap(({ runner }) => runner.invocation.folder === invocation.folder ? runner.invocation.script ?? [] : []).filter((name) => starts(require_providers.expandScript(name, manifest))), ...[...direct, ...edited ?? []].filter((name) => !require_providers.isForPeople(name))];
}
function linkRunnerUsers(context) {
	const { scripts, moves, resolver, found } = context;
	for (const linked of context.projects.all) {
		if (moves.direct.length > 0) linkPackages(context, linked);
		const { invocation } = linked.runner;
		for (const manifest of found.edits.size > 0 ? resolver.layout.workspace.above(invocation.folder) : []) scripts.link(linked.node, scripts.useOf(manifest, startersOf(context, manifest, invocation)));
	}
}
function isOpaque(command, callsOwn) {
	const [program, ...words] = command.words;
	const isHandedOn = callsOwn && words.some((word) => /^(--prefix|--dir|--cwd|-C)(=|$)/.test(word)) || words.some((word) => /^(npm|pnpm|yarn|bun)( |$)/.test(word));
	return require_providers.isDelegation(command.words) || isHandedOn || program === "concurrently" || !(callsOwn || require_providers.isSelfContained(command));
}
var ScriptEdits = class {
	facts;
	edits;
	constructor(facts, edits) {
		this.facts = facts;
		this.edits = edits;
	}
	withRemoved(manifest) {
		return {
			...manifest,
			scripts: {
				...this.edits.get(manifest.path)?.before.scripts,
				...manifest.scripts
			}
		};
	}
	useOf(given, names, commands = []) {
		const manifest = given && this.withRemoved(given);
		const use = {
			manifest,
			called: new Set(),
			opaque: []
		};
		const queue = [...commands];
		const call = (name) => {
			for (const script of [
				`pre${name}`,
				name,
				`post${name}`
			].filter((each) => !use.called.has(each))) {
				use.called.add(script);
				if (manifest && Object.hasOwn(manifest.scripts, script)) queue.push(...require_providers.commandsOf(manifest.scripts[script] ?? ""));
			}
		};
		names.forEach(call);
		for (const command of queue) {
			const called = manifest ? require_providers.scriptsCalled(command, manifest).names : [];
			called.forEach(call);
			if (isOpaque(command, called.length > 0)) use.opaque.push(command);
		}
		return use;
	}
	linkEach(from, mayRun) {
		for (const [path, edit] of this.edits) {
			const scripts = edit.scripts.filter((script) => mayRun(edit, script));
			if (scripts.length === 0) continue;
			const label = `the ${scripts.length > 1 ? "scripts" : "script"} ${require_index.listOf(scripts)}`;
			const to = this.facts.group(`js-scripts/${path}/${scripts.join()}`, label, (id) => this.facts.depend(id, {
				to: path,
				kind: "is written in",
				direct: true
			}, { guess: true }));
			this.facts.depend(from, {
				to,
				kind: "may run"
			});
		}
	}
	link(from, { manifest, called, opaque }, isNear = () => true) {
		this.linkEach(from, ({ after }, script) => after.path === manifest?.path && called.has(script) || opaque.length > 0 && isNear(after.folder));
	}
	linkNamed(from, { manifest, called, opaque }) {
		const words = require_index.unique(opaque.flatMap((command) => command.words));
		this.linkEach(from, ({ after }, script) => after.path === manifest?.path && called.has(script) || this.useOf(after, words).called.has(script));
	}
	linkAll(from, isNear) {
		this.linkEach(from, ({ after }) => isNear(after.folder));
	}
};
function stepsOf(holder) {
	const { steps } = require_providers.fieldsOf(holder);
	return Array.isArray(steps) ? steps.map(require_providers.fieldsOf) : [];
}
async function setupSteps(tree) {
	const steps = [];
	for (const path of tree.filesIn(".github/workflows").filter((file) => /\.ya?ml$/.test(file) && tree.isFile(file))) {
		const jobs = Object.values(require_providers.fieldsOf(require_providers.fieldsOf(await require_providers.readYaml(tree, path))["jobs"])).map(stepsOf);
		steps.push(...jobs.filter((job) => job.some((step) => require_providers.fieldsOf(step["with"])["command"] === "run")).flat());
	}
	const read = new Set();
	for (const { uses } of steps) {
		const folder = require_providers.textOf(uses).startsWith("./") ? require_paths.joinPath("", require_providers.textOf(uses)) : void 0;
		const files = folder === void 0 ? [] : ["action.yml", "action.yaml"].map((name) => require_paths.inFolder(folder, name));
		for (const path of files.filter((file) => tree.isFile(file) && !read.has(file))) {
			read.add(path);
			steps.push(...stepsOf(require_providers.fieldsOf(await require_providers.readYaml(tree, path))["runs"]));
		}
	}
	return steps;
}
async function linkSetupUsers({ comparison, resolver, scripts, moves, settingsAt }) {
	const { workspace } = resolver.layout;
	for (const manifest of workspace.projects()) {
		const settings = settingsAt(manifest.folder);
		if (settings === void 0) continue;
		scripts.linkNamed(settings, scripts.useOf(manifest, [
			...require_providers.INSTALL_SCRIPTS,
			"prepublish",
			"dependencies"
		]));
		moves.linkCommands(settings, manifest.folder, require_providers.INSTALL_SCRIPTS.flatMap((name) => require_providers.expandScript(name, manifest)));
	}
	const lines = (await setupSteps(comparison.head)).map(({ run }) => require_providers.textOf(run));
	for (const manifest of lines.length > 0 ? workspace.projects().filter((each) => !workspace.roots.has(each)) : []) {
		const settings = settingsAt(manifest.folder);
		if (settings === void 0) continue;
		scripts.linkNamed(settings, scripts.useOf(manifest, [], lines.flatMap(require_providers.commandsOf)));
		const words = lines.flatMap((line) => require_providers.expandLine(line, manifest)).flatMap((command) => command.words.flatMap(wordsIn));
		moves.guess(settings, moves.started(manifest.folder, words), { kind: "is prepared by" });
	}
}
const COMPILED_WITH = [
	[/\.vue$/, /^(vue|@vue\/compiler-.*|vue-template-compiler|sass(-embedded)?|less|stylus|pug)$/],
	[/\.svelte(\.[jt]s)?$/, /^(svelte|svelte-preprocess|sass(-embedded)?|less|stylus)$/],
	[/\.astro$/, /^(astro|sass(-embedded)?|less|stylus)$/],
	[/\.mdx$/, /^@mdx-js\//],
	[/\.(css|pcss|scss|sass|less|styl)$/, /^(postcss|lightningcss|tailwindcss|sass(-embedded)?|node-sass|less|stylus)$/]
];
const JSX_RUNTIMES = [
	"preact",
	"solid-js",
	"vue",
	"@emotion/react",
	"@builder.io/qwik"
];
const MANIFEST_READERS = /^(read-(pkg|package)(-up|-json)?|(pkg|package)-(up|conf|config)|pkg-types|pkginfo|local-pkg|meow|yargs|@oclif\/.*)$/;
function linkCompilers({ moves, resolver }, path) {
	const { tree, workspace } = resolver.layout;
	const folder = require_paths.folderOf(path);
	const link = { kind: "is compiled with" };
	for (const [files, packages] of COMPILED_WITH) if (files.test(path)) moves.link(path, moves.matching(folder, packages), link);
	if (require_providers.isScript(path) ? require_providers.dialectOf(require_paths.extensionOf(path)) === "ts" : !path.endsWith(".mdx")) return;
	const found = ["react", ...JSX_RUNTIMES.filter((name) => workspace.declares(name))].flatMap((name) => [name, typesPackageOf(name)]).flatMap((name) => moves.named(folder, name));
	if (found.length > 0 && /<\/|\/>/.test(tree.text(path))) moves.link(path, found, link);
}
function linkEffects({ moves, resolver }, { path, effects }) {
	const folder = require_paths.folderOf(path);
	for (const effect of effects) {
		if (effect.kind === "opaque" || require_providers.isExact(effect.text)) continue;
		if (effect.kind !== "import" && !effect.text.startsWith("")) continue;
		const { name } = require_providers.splitSpecifier(effect.text.replace("", ""));
		const link = {
			kind: "loads",
			line: effect.line
		};
		if (require_providers.isExact(name)) moves.link(path, moves.named(folder, name), link);
		else moves.guess(path, moves.matching(folder, require_providers.namePattern(name)), link);
	}
	if (effects.some(({ kind }) => kind === "run" || kind === "program")) moves.guess(path, moves.started(folder, wordsIn(resolver.layout.tree.text(path))), { kind: "may run" });
}
function linkStrings({ moves }, { path, literals }) {
	for (const { text, line } of literals) {
		if (text.includes(" ") || text.startsWith(".") && !text.includes("node_modules/")) continue;
		const found = moves.mentioned(require_paths.folderOf(path), [text]);
		moves.guess(path, found, {
			kind: "names",
			line
		});
		moves.trace(found.filter(({ name }) => isDistinctive(name)));
	}
}
function linkGlobalTypes({ moves, resolver, settingsAt }, { path, declares }) {
	const { tree, workspace } = resolver.layout;
	if (!require_providers.isDeclarationFile(path) && declares !== true) return;
	const names = [...tree.text(path).matchAll(/["']([\w@][\w@./-]*)["']/g)].map(([, name = ""]) => packageNamed(name));
	const found = moves.mentioned(require_paths.folderOf(path), [...names, ...names.map(typesPackageOf)]);
	const settings = settingsAt(workspace.nearest(require_paths.folderOf(path))?.folder ?? "");
	moves.guess(settings ?? path, found, {
		kind: "takes types from",
		phase: "static"
	});
}
function linkSourceUsers(context) {
	for (const source of context.sources.values()) {
		linkCompilers(context, source.path);
		linkEffects(context, source);
		linkStrings(context, source);
		linkGlobalTypes(context, source);
	}
}
function linkReaders({ facts, sources, resolver, found, moves, scripts }) {
	const manifests = [...found.edits.keys()];
	const files = require_index.groupBy([
		...manifests,
		...found.lockfiles.map(({ path }) => path),
		...found.reflected.keys()
	], require_paths.nameOf);
	const read = (path, targets, line) => {
		for (const to of targets) facts.depend(path, {
			to,
			kind: "may read",
			line,
			direct: true
		}, { guess: true });
	};
	const manifestsAbove = (path) => manifests.filter((each) => require_paths.isWithin(require_paths.folderOf(each), path));
	const all = moves.direct.map(({ move }) => move);
	for (const { path, line, kind, reach, phase } of facts.boundaries.filter((each) => sources.has(each.path))) {
		if (reach === "code") moves.guess(path, kind === "subprocess" ? all.filter(hasCommands) : all, {
			kind: "may use",
			line,
			phase
		});
		else read(path, manifestsAbove(path), line);
		if (kind === "subprocess" || kind === "browser") scripts.linkAll(path, () => true);
	}
	for (const { path, literals, imports } of sources.values()) {
		for (const { text, line } of literals) read(path, files.get(text.replace(/^\//, "")) ?? [], line);
		if (manifests.length === 0) continue;
		if (imports.some(({ specifier }) => MANIFEST_READERS.test(require_providers.splitSpecifier(specifier).name)) || resolver.layout.tree.bytes(path).includes("npm_package_")) read(path, manifests);
	}
}
const HELPERS = /^(tslib|@babel\/runtime.*|@swc\/helpers|@oxc-project\/runtime|core-js(-pure)?|regenerator-runtime)$/;
const GLOBAL_TYPES = /^@types\/(node|bun|jest|mocha|chai|jasmine|jquery|.*(jest|chai|env).*)$/;
const DATA_CONFIG = /^\.[\w-]+rc(\.\w+)?$|\.config\.(json5?|jsonc|ya?ml|toml)$/;
const LISTING_CONFIG = /^\.?(npm|yarn|ncu|renovate|knip|taze|depcheck|syncpack|cspell)(rc|\.config)/;
const COMPILER_FIELDS = [
	"babel",
	"postcss",
	"browserslist",
	"nyc",
	"c8"
];
const LISTING_FIELDS = /ependencies|^(name|description|keywords|repository|homepage|bugs|pnpm|workspaces|knip|renovate|allowScripts|scripts)$/;
function traceTools({ moves, libraries, resolver }, folder, found) {
	const manifests = resolver.layout.workspace.above(folder);
	const isShipped = ({ name }) => manifests.some(({ fields }) => Object.hasOwn(require_providers.fieldsOf(fields?.["dependencies"]), name));
	moves.trace(found.filter((move) => !isShipped(move)));
	for (const move of found) libraries.delete(move);
}
function linkConfigs(context) {
	const { moves, resolver, settingsAt } = context;
	const { tree, workspace } = resolver.layout;
	const projects = new Set(["", ...workspace.projects().map(({ folder }) => folder)]);
	const runnerConfigs = new Set(context.projects.all.flatMap(({ runner }) => runner.configs));
	for (const path of context.comparison.head.paths) {
		const [name, folder] = [require_paths.nameOf(path), require_paths.folderOf(path)];
		if (!(require_providers.COMPILER_CONFIG.test(name) || projects.has(folder) && (require_providers.isToolConfig(path) || DATA_CONFIG.test(name))) || require_providers.isInstalled(path) || LISTING_CONFIG.test(name) || !tree.isFile(path)) continue;
		const tool = name.replace(/^\.|(rc|[.-]conf(ig)?)(\..*)?$/g, "");
		const found = moves.configured(folder, [tool, ...wordsIn(tree.text(path))]);
		traceTools(context, folder, found);
		if (require_providers.isScript(path)) moves.guess(path, found, { kind: "names" });
		const settings = require_providers.UNRELATED_CONFIG.test(`${name}.`) || runnerConfigs.has(path) ? void 0 : settingsAt(folder);
		if (settings !== void 0) moves.link(settings, found, { kind: "names" });
	}
}
function linkTsConfigs({ moves, resolver }, folder, settings) {
	const { tree, tsconfigs } = resolver.layout;
	for (const path of tsconfigs.at(folder).flatMap(({ files }) => files)) {
		const data = require_providers.fieldsOf(tree.isFile(path) ? require_providers.readJson(tree, path) : void 0);
		const options = require_providers.fieldsOf(data["compilerOptions"]);
		const types = require_providers.stringsIn(options["types"]).flatMap((name) => [name, typesPackageOf(name)]);
		const loaded = require_providers.stringsIn([
			data["extends"],
			data["ts-node"],
			options["plugins"]
		]);
		moves.link(settings, moves.mentioned(require_paths.folderOf(path), loaded), { kind: "extends" });
		moves.guess(settings, moves.mentioned(folder, types), {
			kind: "takes types from",
			phase: "static"
		});
	}
}
function linkManifest(context, { folder, fields = {}, scripts }, settings) {
	const { moves, libraries } = context;
	const wordsOf = (keys) => wordsIn(JSON.stringify(keys.map((key) => fields[key] === void 0 ? [] : [key, fields[key]])));
	moves.link(settings, moves.configured(folder, wordsOf(COMPILER_FIELDS)), { kind: "names" });
	const others = Object.keys(fields).filter((key) => !LISTING_FIELDS.test(key) && !STEERING.includes(key));
	traceTools(context, folder, moves.started(folder, [...wordsOf(others), ...wordsIn(Object.values(scripts).join(" "))]));
	moves.link(settings, moves.matching(folder, HELPERS), { kind: "is compiled with" });
	const globals = moves.declared(folder).filter(({ name }) => isTypesPackage(name)).filter((move) => GLOBAL_TYPES.test(move.name) || !libraries.has(move));
	moves.link(settings, globals, { kind: "takes types from" });
}
function traceAutomation(context) {
	const { head } = context.comparison;
	const words = [".husky", ".github/workflows"].flatMap((folder) => head.filesIn(folder)).filter((path) => head.isFile(path)).flatMap((path) => wordsIn(head.text(path)));
	traceTools(context, "", context.moves.started("", words).filter(hasCommands));
}
function linkToolUsers(context) {
	const { tree, workspace, tsconfigs } = context.resolver.layout;
	for (const manifest of workspace.projects()) {
		const settings = context.settingsAt(manifest.folder);
		if (settings !== void 0) linkManifest(context, manifest, settings);
	}
	for (const folder of new Set(tree.paths.filter((path) => path.endsWith(".json")).map(require_paths.folderOf))) {
		const settings = tsconfigs.at(folder).length > 0 ? context.settingsAt(folder) : void 0;
		if (settings !== void 0) linkTsConfigs(context, folder, settings);
	}
	linkConfigs(context);
	traceAutomation(context);
}
var ChangeLinker = class ChangeLinker {
	linker;
	found;
	edits;
	moves;
	scripts;
	libraries = new Set();
	constructor(linker, found) {
		this.linker = linker;
		this.found = found;
		this.edits = found.edits;
		this.moves = new Moves(linker.facts, linker.resolver.layout, found.lockfiles);
		this.scripts = new ScriptEdits(linker.facts, found.edits);
	}
	static async of(linker) {
		return new ChangeLinker(linker, await readChanges(linker.comparison, linker.resolver.layout.workspace));
	}
	linkImport(from, { installed }, link) {
		for (const { folder, name } of this.moves.direct.length > 0 ? installed : []) {
			const found = [name, typesPackageOf(name)].flatMap((each) => this.moves.named(folder, each));
			this.moves.link(from, found, link);
			if (this.linker.sources.has(from) && !require_providers.isToolConfig(from)) for (const move of found) this.libraries.add(move);
		}
	}
	withoutUntouched(importer, found) {
		const isUntouched = (path) => {
			const changed = this.edits.get(path)?.fields;
			const taken = changed && importedFields(this.linker.resolver.layout.tree.text(importer));
			return taken !== void 0 && !taken.some((field) => changed?.includes(field));
		};
		return found.files.some(isUntouched) ? {
			...found,
			files: found.files.filter((path) => !isUntouched(path))
		} : found;
	}
	linkScripts(from, manifest, test) {
		const names = Object.keys(this.scripts.withRemoved(manifest).scripts).filter(test);
		this.scripts.linkNamed(from, this.scripts.useOf(manifest, names));
		this.moves.linkCommands(from, manifest.folder, names.flatMap((name) => require_providers.expandScript(name, manifest)));
	}
	traceRemoved() {
		const { before } = this.linker.comparison;
		const removed = this.moves.direct.filter(({ folder, move }) => this.linker.resolver.layout.workspace.at(folder)?.dependencies.has(move.name) !== true);
		if (removed.length === 0) return;
		const words = before.paths.filter((path) => this.linker.sources.has(path) && before.isFile(path)).flatMap((path) => wordsIn(before.text(path)));
		for (const { folder, move } of removed) if (this.moves.mentioned(folder, words).includes(move)) this.moves.trace([move]);
	}
	async finish(linked) {
		const { linker, found, moves, scripts, libraries } = this;
		const context = {
			...linker,
			...linked,
			found,
			moves,
			scripts,
			libraries
		};
		if (moves.direct.length > 0) {
			linkSourceUsers(context);
			linkToolUsers(context);
			this.traceRemoved();
		}
		linkReaders(context);
		linkRunnerUsers(context);
		await linkSetupUsers(context);
		linkCheckUsers(context, this.account(linked));
	}
	traceUnused(lockfile, { settingsAt }) {
		const names = new Set();
		for (const { folder, move } of this.moves.unusedIn(lockfile)) {
			const settings = this.moves.onlyFollows(move) ? settingsAt(folder) : void 0;
			if (settings === void 0) names.add(move.name);
			else this.moves.guess(settings, [move], { kind: "may use" });
		}
		return names.size === 0 ? void 0 : `nothing imports, runs or names ${require_index.listOf([...names])}`;
	}
	account(linked) {
		const { facts } = this.linker;
		const causes = new Map(this.found.untraced);
		for (const lockfile of this.found.lockfiles) {
			const cause = this.traceUnused(lockfile, linked);
			if (cause === void 0) facts.understand(lockfile.path);
			else causes.set(lockfile.path, cause);
		}
		const explain = (path, cause) => facts.doubt(path, `The change to ${path} cannot be traced: ${cause}.`);
		for (const [path, lockfile] of this.found.reflected) if (causes.has(lockfile.path)) explain(path, `it goes with that of ${lockfile.path}`);
		else facts.understand(path);
		const nodes = new Map();
		for (const [path, cause] of causes) {
			explain(path, cause);
			const to = facts.group(`js-untraced/${path}`, `any installed package (${cause})`, (id) => facts.depend(id, {
				to: path,
				kind: "is part of",
				direct: true
			}, { guess: true }));
			const settings = linked.settingsAt(require_paths.folderOf(path));
			if (settings !== void 0) facts.depend(settings, {
				to,
				kind: "may use"
			});
			nodes.set(path, to);
		}
		return nodes;
	}
};
exports.ChangeLinker = ChangeLinker;
