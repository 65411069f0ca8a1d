import { d as unique, i as groupBy, r as ensure, t as append } from "./collections.js";
import { t as EACH_PACKAGE_FOLDER } from "./placeholders.js";
import { a as globIn } from "./glob.js";
import { c as nameOf, i as inFolder, l as relativePath, n as folderOf, o as isWithin, r as foldersUpFrom, s as joinPath } from "./paths.js";
import { a as ClueLinker, c as looseData, i as unescaped, l as usesToolsOf, n as quotedString, o as isBorrowed, r as rawString, s as linkChecks, t as Code } from "./tokens.js";
import { C as hasUnexplainedDeletion, Wt as isFixture, w as linkEarlier } from "./plan.js";
import { n as linkForeignUsers } from "./foreign.js";
import { n as nearestIn, r as placeFrom, t as filesWithin } from "./folders.js";
import { n as escapeRegExp } from "./text.js";
import { i as TOO_LONG, l as isKnown, u as readClues } from "./scripts.js";
import { n as textBehind } from "./linked-files.js";
import { n as scanner, t as Expressions } from "./expressions.js";
function embedPatterns({ comments }) {
	return comments.flatMap(({ text, line }) => /^\/\/go:embed\s/.test(text) ? [...text.matchAll(/"([^"]*)"|`([^`]*)`|\S+/g)].slice(1).map(([bare, quoted, raw]) => ({
		pattern: quoted ?? raw ?? bare,
		line
	})) : []);
}
function nameTest(pattern) {
	const fixed = pattern.split(/[*?\\[\]]/);
	return new RegExp(`^${(fixed.length > 1 ? [fixed[0] ?? "", fixed.at(-1) ?? ""] : fixed).map(escapeRegExp).join(".*")}$`, "s");
}
function embeddedFiles(tree, folder, pattern) {
	let matches = [folder];
	for (const test of pattern.replace(/^all:/, "").split("/").map(nameTest)) matches = matches.flatMap((path) => tree.has(path) ? [path] : tree.children(path).filter((child) => test.test(nameOf(child))));
	const isHidden = (path) => !pattern.startsWith("all:") && /^[._]/.test(nameOf(path));
	return matches.flatMap((path) => tree.has(path) ? [path] : filesWithin(tree, path, isHidden).filter((file) => !isHidden(file)));
}
const WORDS = /\/\/[^\n]*|"(?:[^"\\]|\\.){0,4096}"|`[^`]*`|[()]|(?:[^\s()"`/]|\/(?!\/)){1,1000}/g;
const IDLE = new Set(["retract", "tool"]);
function isFolderTarget(target) {
	return /^(\.\.?([/\\]|$)|([a-z]:)?[/\\])/i.test(target);
}
function unquoted(word) {
	if (word.startsWith("\"")) return unescaped(word.slice(1, -1));
	return word.startsWith("`") ? word.slice(1, -1) : word;
}
function parseModFile(text) {
	const file = {
		requires: new Map(),
		replaces: [],
		uses: [],
		settings: []
	};
	const lines = text.split(text.includes("\n") ? "\n" : "\r");
	let block;
	for (const [index, line] of lines.entries()) {
		const expect = (holds) => void (file.brokenAt ??= holds ? void 0 : index + 1);
		const written = line.match(WORDS) ?? [];
		const comment = written.find((word) => word.startsWith("//")) ?? "";
		const words = written.filter((word) => word !== comment).map(unquoted);
		if (words.length === 0) continue;
		if (words[0] === ")" || words[1] === "(") {
			expect(block === void 0 ? /^\w+ \(( \))?$/.test(words.join(" ")) : words.length === 1);
			block = words.includes(")") ? void 0 : words[0];
			continue;
		}
		const [verb = "", path = "", ...rest] = block === void 0 ? words : [block, ...words];
		expect(/^[a-z]+$/.test(verb));
		if (verb === "module") file.module = path;
		else if (verb === "use") file.uses.push(path);
		else if (verb === "require") {
			const version = [file.requires.get(path)?.version ?? [], rest].flat().join(" ");
			file.requires.set(path, {
				version,
				isIndirect: /^\/\/\s*indirect\b/.test(comment)
			});
			expect(rest.length === 1);
		} else if (verb === "replace") {
			file.replaces.push({
				path,
				target: rest[rest.indexOf("=>") + 1] ?? "",
				text: rest.join(" ")
			});
			expect(rest.includes("=>"));
		} else if (!IDLE.has(verb)) file.settings.push([
			verb,
			path,
			...rest
		].join(" "));
	}
	file.settings.sort();
	if (block !== void 0) file.brokenAt ??= lines.length;
	return file;
}
function isVendored(path) {
	return /(^|\/)vendor\//.test(path);
}
function read(tree, name) {
	const paths = tree.named(name).filter((path) => !isVendored(path));
	return new Map(paths.map((path) => [folderOf(path), {
		folder: folderOf(path),
		file: parseModFile(textBehind(tree, path))
	}]));
}
var Modules = class Modules {
	tree;
	all;
	workspaces;
	builders = new Map();
	locals = new Map();
	constructor(tree) {
		this.tree = tree;
		this.all = read(tree, "go.mod");
		this.workspaces = read(tree, "go.work");
		for (const builder of [...this.all.values(), ...this.workspaces.values()]) for (const [, folder] of this.offeredBy(builder)) {
			const module = this.all.get(folder);
			if (module) append(this.builders, module, builder);
		}
	}
	static async read(tree) {
		await tree.load([...tree.named("go.mod"), ...tree.named("go.work")]);
		return new Modules(tree);
	}
	of(folder) {
		return nearestIn(this.all, folder);
	}
	workspaceAbove({ folder }) {
		return nearestIn(this.workspaces, folder);
	}
	buildersOf(module) {
		return unique([module, ...this.builders.get(module) ?? []]);
	}
	membersOf(builder) {
		return this.offeredBy(builder).flatMap(([, folder]) => this.all.get(folder) ?? []);
	}
	importPathOf(folder) {
		const module = this.of(folder);
		return inFolder(module?.file.module ?? "", relativePath(module?.folder ?? "", folder));
	}
	offeredBy({ folder, file }) {
		const placesOf = (written, fits) => [placeFrom(folder, written) ?? [...this.all.values()].filter(fits).map((module) => module.folder)].flat();
		const used = file.uses.flatMap((written) => placesOf(written, (module) => module.folder !== "" && written.includes(module.folder))).map((path) => [this.all.get(path)?.file.module ?? "", path]);
		const replaced = file.replaces.filter(({ target }) => isFolderTarget(target)).flatMap(({ path, target }) => placesOf(target, (module) => module.file.module === path).map((found) => [path, found]));
		return [
			[file.module ?? "", folder],
			...used,
			...replaced
		].filter((pair) => pair[0] !== "");
	}
	localsOf(module) {
		return ensure(this.locals, module, () => {
			const locals = new Map();
			for (const [path, folder] of this.buildersOf(module).flatMap((builder) => this.offeredBy(builder))) append(locals, path, folder);
			for (const { folder, file } of this.all.values()) if (file.module && !locals.has(file.module) && !module.file.requires.has(file.module)) append(locals, file.module, folder);
			return locals;
		});
	}
	resolve(module, path) {
		const locals = this.localsOf(module);
		const prefixes = foldersUpFrom(path).slice(0, -1);
		const expected = prefixes.flatMap((prefix) => (locals.get(prefix) ?? []).map((folder) => inFolder(folder, relativePath(prefix, path))));
		const vendored = this.buildersOf(module).map(({ folder }) => inFolder(folder, `vendor/${path}`));
		const isRequired = (prefix) => module.file.requires.has(prefix);
		const outside = prefixes.filter(isRequired);
		const isPublished = (folder) => {
			const name = this.of(folder)?.file.module ?? "";
			return this.of(folder) !== module && isRequired(name) && !locals.has(name) && outside.includes(name);
		};
		const exists = (folder) => {
			const { path: real } = this.tree.follow(folder);
			return this.tree.has(real) || this.tree.filesIn(real).some((file) => file.endsWith(".go"));
		};
		const folders = unique([...expected.filter((folder) => !isPublished(folder)), ...vendored]).filter(exists);
		const isStandard = !path.split("/", 1)[0]?.includes(".");
		return {
			folders,
			outside: expected.length === 0 && outside.length === 0 && !isStandard ? [path] : outside,
			isMissing: folders.length === 0 && expected.length > 0 && outside.every((prefix) => locals.has(prefix))
		};
	}
};
const TAKES_VALUE = /^--?(o|tags|ldflags|gcflags|run|f|buildmode|mod|p|count|timeout|coverprofile|coverpkg)$/;
const TOUCHES_NO_PACKAGE = [
	"version",
	"env",
	"help"
];
const BUILDS = [
	"run",
	"build",
	"install",
	"list"
];
var GoGraph = class {
	facts;
	tree;
	modules;
	packages;
	program = "go";
	programs = new Map();
	constructor(facts, tree, modules, packages) {
		this.facts = facts;
		this.tree = tree;
		this.modules = modules;
		this.packages = packages;
		for (const { folder, files } of packages.values()) {
			if (isVendored(folder) || !files.some(({ role, header }) => role === "product" && header.name === "main")) continue;
			append(this.programs, nameOf(modules.importPathOf(folder).replace(/\/v\d+$/, "")), this.codeOf(folder));
		}
	}
	codeOf(folder) {
		return this.facts.group(`go/${folder}`, folder ? `the package ${folder}` : "the root package");
	}
	testsOf(folder) {
		return this.facts.group(`go-tests/${folder}`, `the tests of ${folder || "the root package"}`);
	}
	nodesAt(folder) {
		const { path, links } = this.tree.follow(folder);
		return [...links, this.tree.has(path) ? path : this.codeOf(path)];
	}
	programsNamed(name) {
		return this.programs.get(name) ?? [];
	}
	foldersNamed(pattern, from) {
		const stem = pattern.replace(/\/?\.\.\.$/, "");
		const module = this.modules.of(from);
		const roots = /^\.\.?(\/|$)/.test(stem) ? [joinPath(from, stem) ?? []].flat() : [...this.modules.all.values()].flatMap(({ folder, file: { module: name } }) => module && name && isWithin(name, stem) ? [inFolder(folder, stem.slice(name.length + 1))] : []);
		if (stem === pattern) return roots.filter((folder) => this.packages.has(folder));
		return [...this.packages.keys()].filter((folder) => roots.some((root) => isWithin(root, folder)));
	}
	targetsOf([verb = "", ...rest], { folder }) {
		if (TOUCHES_NO_PACKAGE.includes(verb)) return [];
		if (![
			...BUILDS,
			"test",
			"vet"
		].includes(verb) || rest.includes("-C")) return void 0;
		const named = rest.filter((word, index) => !word.startsWith("-") && !TAKES_VALUE.test(rest[index - 1] ?? ""));
		const patterns = verb === "run" ? named.slice(0, 1) : named;
		const targets = [];
		for (const pattern of patterns.length > 0 ? patterns : ["."]) {
			if (pattern.includes("@") && isKnown(pattern)) continue;
			if (pattern.startsWith("") || !isKnown(pattern)) return void 0;
			const file = joinPath(folder, pattern) ?? "";
			const nodes = this.tree.has(file) ? [file] : this.foldersNamed(pattern, folder).map((found) => BUILDS.includes(verb) ? this.codeOf(found) : this.testsOf(found));
			if (nodes.length === 0) return void 0;
			targets.push(...nodes);
		}
		return targets;
	}
};
const NATIVE = /\.(c|cc|cpp|cxx|m|h|hh|hpp|hxx|f|F|for|f90|s|S|sx|swig|swigcxx|syso)$/;
const INCLUDE = /^[ \t/*]{0,80}#[ \t]*(?:include|import)[ \t]*["<]([^">\n]{1,300})/gm;
const FLAGS = /#cgo[ \t][^:\n]{0,200}:(.*)/g;
function isNative(path) {
	return NATIVE.test(path);
}
function linkNative(facts, tree, places, { node, folder, preambles }) {
	const searched = [folder];
	for (const { path, text } of preambles) for (const flag of [...text.matchAll(FLAGS)].flatMap(([, flags = ""]) => flags.trim().split(/\s+/))) {
		const written = flag.replace(/["']/g, "").replace(/^-[IL]/, "").replace("${SRCDIR}", ".");
		const place = /^[-/]|^$/.test(written) ? void 0 : joinPath(folder, written);
		if (place === void 0) continue;
		const { path: real } = tree.follow(place);
		if (tree.has(real) || tree.isFolder(real)) {
			searched.push(real);
			if (!flag.startsWith("-I") && !isWithin(real, folder)) places.depend(node, real, { explains: false });
		} else if (written.includes("/")) facts.boundaries.push({
			path,
			kind: "cgo",
			reach: "code",
			detail: `links with ${place}, which is not tracked`
		});
	}
	const reached = new Set(tree.filesIn(folder).filter(isNative));
	const follow = (from, text) => {
		for (const [, name = ""] of text.matchAll(INCLUDE)) for (const start of [folderOf(from), ...searched]) {
			const { path } = tree.follow(joinPath(start, name) ?? "");
			if (tree.has(path)) reached.add(path);
		}
	};
	for (const { path, text } of preambles) follow(path, text);
	for (const to of reached) {
		facts.depend(node, {
			to,
			kind: "compiles"
		});
		follow(to, textBehind(tree, to));
	}
}
const GO_SYNTAX = { literalAt(text, at) {
	const char = text[at];
	if (char === "\"") return quotedString(text, at);
	if (char === "`") {
		const { content, ...literal } = rawString(text, at + 1, "`");
		return {
			...literal,
			content: content?.replaceAll("\r", "")
		};
	}
	return char === "'" ? { end: quotedString(text, at).end } : void 0;
} };
const DECLARATIONS = new Set([
	"func",
	"type",
	"var",
	"const"
]);
function constraintsOf(code) {
	const comments = code.comments.filter(({ before }) => before === 0);
	const lastLines = comments.map(({ text, line }) => line + text.split("\n").length - 1);
	const firstBlock = comments.findIndex(({ text }) => text.startsWith("/*"));
	const lastGap = (firstBlock < 0 ? comments : comments.slice(0, firstBlock)).findLastIndex(({ line }, at) => (comments[at + 1]?.line ?? code.lineOf(0)) > line + 1);
	return comments.flatMap(({ text, line }, at) => {
		const [, form, constraint = ""] = /^\/\/(go:build|\s*\+build)\s(.*)/s.exec(text) ?? [];
		return (form === "go:build" ? lastLines[at - 1] !== line : form !== void 0 && at <= lastGap) ? constraint.trim() : [];
	});
}
function headerOf(code) {
	const imports = [];
	let end = code.at(0) === "package" ? 2 : 0;
	while (code.at(end) === "import" || code.at(end) === ";") {
		if (code.at(end++) === ";") continue;
		const start = end;
		end = code.at(start) === "(" ? code.after(start) : start + (code.stringAt(start) === void 0 ? 2 : 1);
		for (let index = start; index < end; index++) {
			const path = code.stringAt(index);
			const isNamed = index > start && (code.isWord(index - 1) || code.at(index - 1) === ".");
			if (path !== void 0) imports.push({
				path,
				alias: isNamed ? code.at(index - 1) : void 0,
				line: code.lineOf(index)
			});
		}
	}
	const constraints = constraintsOf(code);
	return {
		name: code.at(1),
		imports,
		isConditional: constraints.length > 0,
		isScript: constraints.length > 0 && constraints.every((constraint) => constraint === "ignore"),
		end
	};
}
function readHeader(text) {
	return headerOf(new Code(text, GO_SYNTAX, (word) => DECLARATIONS.has(word)));
}
function isPassedOver({ folder, module }) {
	return /(^|\/)(testdata|node_modules)(\/|$)/.test(folder) || /(^|\/)([._]|vendor\/)/.test(relativePath(module.folder, folder));
}
const headerAt = scanner((text = "") => readHeader(text));
function goFile(tree, path) {
	const header = headerAt(tree, path);
	return {
		path,
		header,
		role: header.isScript || /^[._]/.test(nameOf(path)) ? "script" : path.endsWith("_test.go") ? "test" : "product"
	};
}
async function readPackages(tree, modules) {
	const found = [...groupBy(tree.paths.filter((path) => path.endsWith(".go")), folderOf)].flatMap(([folder, paths]) => {
		const module = modules.of(folder);
		return module ? [{
			folder,
			module,
			paths
		}] : [];
	});
	await tree.load(found.flatMap(({ paths }) => paths));
	return new Map(found.map(({ folder, module, paths }) => [folder, {
		folder,
		module,
		files: paths.map((path) => goFile(tree, path))
	}]));
}
const FOUNDATION = /^(golang\.org\/x|google\.golang\.org)\//;
function stateOf(tree, [manifest = "", sum = "", vendor = ""]) {
	const linesOf = (path) => textBehind(tree, path).split("\n").map((line) => line.trim()).filter(Boolean);
	const [sums, vendored] = [new Map(), new Map()];
	for (const [path = "", ...rest] of linesOf(sum).map((line) => line.split(/\s+/))) append(sums, path, rest.join(" "));
	let section = "";
	for (const line of linesOf(vendor)) {
		section = /^# (\S+)/.exec(line)?.[1] ?? section;
		append(vendored, section, line);
	}
	return {
		file: parseModFile(textBehind(tree, manifest)),
		sums,
		vendored
	};
}
function identityOf({ file, sums, vendored }, path) {
	const version = file.requires.get(path)?.version;
	const replaces = file.replaces.filter((replacement) => replacement.path === path);
	const isBuilt = (line) => version === void 0 ? !line.includes("/go.mod ") : line.startsWith(`${version} `) || line.startsWith(`${version}/`);
	const lines = [...(sums.get(path) ?? []).filter(isBuilt), ...replaces.flatMap(({ target }) => sums.get(target) ?? [])];
	return JSON.stringify([
		version,
		replaces.map(({ text }) => text).sort(),
		unique(lines).sort(),
		vendored.get(path)
	]);
}
function isShared(path, states) {
	const owner = /^[^/]+\/[^/]+\/(?!v\d+$)/.exec(path)?.[0];
	const versions = states.map(({ file }) => file.requires.get(path)?.version);
	return FOUNDATION.test(path) || versions.every((version) => version === void 0) || states.some(({ file, sums }) => file.requires.get(path)?.isIndirect || sums.get(path)?.some((line) => !versions.includes(line.split(/[ /]/, 1)[0])) || owner !== void 0 && [...file.requires.keys()].some((other) => other !== path && other.startsWith(owner)));
}
function faultOf(old, now) {
	if (now.brokenAt !== void 0) return `cannot be read at line ${now.brokenAt}`;
	if (old.brokenAt !== void 0) return `could not be read at line ${old.brokenAt} before this change`;
	return old.module === now.module ? void 0 : "adds, removes or renames a module, which may move any package";
}
function differenceOf({ head, base, differences }, paths) {
	const files = paths.filter((path) => differences.some((difference) => difference.path === head.follow(path).path || difference.path === path));
	if (files.length === 0) return void 0;
	const [old, now] = [stateOf(base(), paths), stateOf(head, paths)];
	const states = [old, now];
	const known = states.flatMap(({ file, sums, vendored }) => [
		...file.requires.keys(),
		...file.replaces.map(({ path }) => path),
		...sums.keys(),
		...vendored.keys()
	]);
	const modules = unique(known).filter((path) => identityOf(old, path) !== identityOf(now, path));
	const lostSums = [...old.sums].filter(([path, lines]) => lines.some((line) => !now.sums.get(path)?.includes(line)));
	const unexplained = modules.length === 0 ? lostSums.map(([path]) => path) : [];
	const generalOf = ({ file }) => JSON.stringify([
		file.module,
		file.settings,
		file.uses.toSorted()
	]);
	return {
		files,
		modules: [...modules, ...unexplained],
		shared: [...modules.filter((path) => isShared(path, states)), ...unexplained],
		isGeneral: generalOf(old) !== generalOf(now),
		fault: faultOf(old.file, now.file)
	};
}
var Requirements = class {
	facts;
	modules;
	differences = new Map();
	relevant = new Map();
	imported = new Set();
	outsideNodes = new Map();
	constructor(facts, comparison, modules) {
		this.facts = facts;
		this.modules = modules;
		const groups = [{
			owners: modules.all,
			names: ["go.mod", "go.sum"]
		}, {
			owners: modules.workspaces,
			names: ["go.work", "go.work.sum"]
		}];
		for (const { owners, names } of groups) for (const owner of owners.values()) {
			const paths = [...names, "vendor/modules.txt"].map((name) => inFolder(owner.folder, name));
			const difference = differenceOf(comparison, paths);
			if (difference) this.differences.set(owner, difference);
			for (const path of paths.filter((each) => comparison.both.has(each))) if (difference?.fault) facts.doubt(path, `${paths[0]} ${difference.fault}.`);
			else facts.understand(path);
		}
	}
	differencesFor(module) {
		const { modules } = this;
		return ensure(this.relevant, module, () => unique(modules.buildersOf(module).flatMap((builder) => [builder, ...modules.membersOf(builder)])).flatMap((owner) => this.differences.get(owner) ?? []));
	}
	dependOn(id, differences) {
		for (const to of differences.flatMap((difference) => difference?.files ?? [])) this.facts.depend(id, {
			to,
			kind: "is set by"
		}, { guess: true });
	}
	settingsOf(module) {
		return this.facts.group(`go-settings/${module.folder}`, `the settings of ${module.file.module}`, (id) => {
			const differences = [module, this.modules.workspaceAbove(module)].map((owner) => owner && this.differences.get(owner));
			this.dependOn(id, differences.filter((difference) => difference?.isGeneral || difference?.fault));
		});
	}
	requirement(module, path, isTraced) {
		this.imported.add(path);
		const id = this.facts.group(`go-module/${module.folder}/ ${path}`, `the module ${path}`, (node) => {
			const concerns = (changed) => module.file.requires.has(path) ? changed === path : isWithin(changed, path);
			this.dependOn(node, this.differencesFor(module).filter(({ modules }) => modules.some(concerns)));
		});
		if (!isTraced) this.outsideNodes.set(id, module);
		return id;
	}
	linkShared() {
		const isLocal = (path) => [...this.modules.all.values()].some(({ file }) => file.module === path);
		const spreading = new Set([...this.differences.values()].filter(({ modules, shared }) => shared.length > 0 || modules.some((path) => !this.imported.has(path) && !isLocal(path))));
		for (const [id, module] of this.outsideNodes) this.dependOn(id, this.differencesFor(module).filter((difference) => spreading.has(difference)));
	}
};
const names = (list) => new Set(list.split(" "));
const READS = names("os.Open os.OpenFile os.ReadFile os.ReadDir os.DirFS os.OpenRoot os.Chdir ioutil.ReadFile ioutil.ReadDir filepath.Walk filepath.WalkDir filepath.Glob template.ParseFiles template.ParseGlob http.Dir");
const SPAWNS = new Map([
	["exec.Command", 0],
	["exec.CommandContext", 1],
	["execabs.Command", 0],
	["execabs.CommandContext", 1],
	["os.StartProcess", 0],
	["syscall.Exec", 0],
	["syscall.ForkExec", 0]
]);
const KEEPS_PATH = names("filepath.Clean filepath.Abs filepath.FromSlash filepath.ToSlash filepath.EvalSymlinks path.Clean");
const LEAVES_REPOSITORY = names("TempDir MkdirTemp CreateTemp TempFile UserHomeDir UserCacheDir UserConfigDir Executable");
const FINDS_OWN_FOLDER = names("os.Getwd runtime.Caller filepath.Abs");
var GoExpressions = class extends Expressions {
	header;
	fileName;
	packages = new Map();
	dotted = [];
	blocks = [];
	constructor(code, header, fileName) {
		super(code);
		this.header = header;
		this.fileName = fileName;
		for (const { path, alias } of header.imports) if (alias === ".") this.dotted.push(nameOf(path));
		else this.packages.set(alias ?? nameOf(path), nameOf(path));
		const everywhere = [0, code.tokens.length];
		for (let index = header.end; index < code.tokens.length; index = code.after(index)) {
			if (code.at(index) === "{") this.blocks.push([index, code.after(index)]);
			for (let inner = index; inner < code.after(index); inner++) if (code.at(inner) === "=") this.assignment(inner, code.at(index) === "{" ? [index, code.after(index)] : everywhere);
		}
	}
	assignment(equals, scope) {
		const { code } = this;
		if (code.at(equals + 1) === "=" || /^[=!<>]$/.test(code.at(equals - 1))) return;
		const isAppend = code.at(equals - 1) === "+";
		const targets = [];
		for (let index = code.isWord(equals - 1) ? equals - 1 : equals - 2; code.isWord(index); index -= 2) {
			targets.unshift(index);
			if (code.at(index - 1) !== ",") break;
		}
		const wanted = this.callAt(equals + 1)?.name === "runtime.Caller" ? 1 : 0;
		for (const [place, index] of targets.entries()) {
			if (code.at(index - 1) === "." || code.at(index) === "_") continue;
			this.bind(code.at(index), place === wanted && !isAppend ? equals + 1 : equals, scope);
			this.absorb(index);
		}
	}
	callAt(index) {
		const { code } = this;
		if (!code.isWord(index)) return void 0;
		if (code.at(index + 1) === "." && code.at(index + 3) === "(") return {
			name: `${this.packages.get(code.at(index)) ?? ""}.${code.at(index + 2)}`,
			open: index + 3
		};
		if (code.at(index + 1) !== "(" || code.at(index - 1) === ".") return void 0;
		const name = this.dotted.map((dotted) => `${dotted}.${code.at(index)}`).find((candidate) => READS.has(candidate) || SPAWNS.has(candidate) || /\.(Join|Open)$/.test(candidate));
		return name === void 0 ? void 0 : {
			name,
			open: index + 1
		};
	}
	result(name, open) {
		const args = () => this.code.items(open);
		if (/^(file)?path\.Join$/.test(name)) return args().map((span) => this.part(span)).join("/");
		if (/^(file)?path\.Dir$/.test(name)) {
			const path = this.part(args()[0]);
			return path.endsWith("") ? path : `${path}/..`;
		}
		if (KEEPS_PATH.has(name) || name.endsWith(".LookPath")) return this.part(args()[0]);
		if (LEAVES_REPOSITORY.has(name.slice(name.indexOf(".") + 1))) return "";
		if (name === "os.Getenv" || name === "os.LookupEnv") return "";
		if (name === "os.Getwd") return ".";
		if (name === "runtime.Caller") return `./${this.fileName}`;
		if (name !== "fmt.Sprintf") return void 0;
		const [format, ...values] = args();
		const text = this.part(format);
		return text.replace(/%[^a-z%]*[a-z]/gi, () => /\s/.test(text) ? "" : this.part(values.shift()));
	}
	operand(index) {
		const { code } = this;
		const text = code.stringAt(index);
		if (text !== void 0) return {
			text,
			end: index + 1
		};
		if (code.reads(index, "os", ".", "Args", "[", "0")) return {
			text: "",
			end: index + 6
		};
		const call = this.callAt(index);
		const result = call && this.result(call.name, call.open);
		if (call && result !== void 0) return {
			text: result,
			end: code.after(call.open)
		};
		return code.isWord(index) && code.at(index - 1) !== "." && !/^[.([:]$/.test(code.at(index + 1)) ? this.variable(index) : void 0;
	}
	read(index) {
		const first = index < this.header.end ? void 0 : this.operand(index);
		if (!first) return void 0;
		const start = this.code.at(index - 1) === "+" && first.text.startsWith("/") ? "" : "";
		if (this.code.at(first.end) !== "+") return {
			text: start + first.text,
			end: first.end
		};
		const rest = this.valueAt(first.end + 1);
		this.absorb(first.end + 1);
		const joined = rest?.text.replace(`/`, (match, at) => at === 0 && this.code.stringAt(first.end + 1) ? "/" : match);
		return {
			text: start + first.text + (joined ?? ""),
			end: rest?.end ?? first.end
		};
	}
	isPattern(start, end) {
		const { code } = this;
		const isCompared = (equals) => code.at(equals) === "=" && /^[=!]$/.test(code.at(equals - 1));
		const isSearched = code.at(start - 1) === "," && code.reads(start - 6, "strings", ".");
		return isCompared(start - 1) || isCompared(end + 1) || code.at(start - 1) === "case" || isSearched;
	}
};
function climbAt(code, expressions, [start, end]) {
	let knowsOwnFolder = false;
	for (let index = start; index < end; index++) {
		const call = expressions.callAt(index);
		if (!call) continue;
		knowsOwnFolder ||= FINDS_OWN_FOLDER.has(call.name);
		if (!knowsOwnFolder || !/^(file)?path\.(Dir|Join|Split)$/.test(call.name)) continue;
		const [first, second] = code.items(call.open);
		if ((!call.name.endsWith("Join") || second !== void 0 && code.stringAt(second[0])?.startsWith("..")) && (call.name.endsWith("Split") || expressions.textOf(first) === "")) return code.lineOf(index);
	}
}
function cluesOf(code, header, fileName) {
	const expressions = new GoExpressions(code, header, fileName);
	const clues = expressions.mentions().map(([, clue]) => clue);
	for (let index = header.end; index < code.tokens.length; index++) {
		const line = code.lineOf(index);
		if (code.reads(index, "exec", ".", "Cmd", "{")) clues.push({
			kind: "spawn",
			words: [""],
			line
		});
		const call = expressions.callAt(index);
		if (!call) continue;
		const args = () => code.items(call.open).map((span) => expressions.textOf(span));
		const program = SPAWNS.get(call.name);
		if (program !== void 0) clues.push({
			kind: "spawn",
			words: args().slice(program),
			line
		});
		else if (call.name === "os.Chdir" && args()[0] === ".") continue;
		else if (READS.has(call.name)) clues.push(...readClues(args()[0] ?? "", line));
		else if (call.name === "parser.ParseDir") clues.push(...readClues(args()[1] ?? "", line));
		else if (call.name === "packages.Load") clues.push({
			kind: "spawn",
			words: [
				"go",
				"list",
				...args().slice(1)
			],
			line
		});
		else if (call.name === "plugin.Open") clues.push({
			kind: "load",
			line
		});
	}
	for (const block of expressions.blocks) {
		const line = climbAt(code, expressions, block);
		if (line !== void 0) clues.push({
			kind: "climb",
			line
		});
	}
	return clues;
}
function readBody(text, path) {
	const code = new Code(text ?? "", GO_SYNTAX);
	if (text === void 0 || code.isCutShort) return {
		embeds: embedPatterns(code),
		clues: [TOO_LONG],
		exports: false
	};
	const header = readHeader(text);
	const comments = code.comments.map((comment) => comment.text);
	return {
		embeds: embedPatterns(code),
		clues: cluesOf(code, header, nameOf(path)),
		exports: comments.some((comment) => /^\/\/(export|go:wasmexport) /.test(comment)),
		preamble: header.imports.some((found) => found.path === "C") ? comments.join("\n") : void 0
	};
}
const scanAt = scanner(readBody);
const PLAIN_COMMAND = /^(go list [^|]*\| grep [^|]*\|\| )?(go (test|vet|build)|gotestsum)\b[^;&|\n]*$/;
var GoLinker = class {
	facts;
	modules;
	packages;
	graph;
	libraries = [];
	tree;
	clues;
	requirements;
	importers = new Map();
	borrowed = new Map();
	freeReaders = new Set();
	constructor(facts, comparison, modules, packages) {
		this.facts = facts;
		this.modules = modules;
		this.packages = packages;
		this.tree = comparison.both;
		this.graph = new GoGraph(facts, this.tree, modules, packages);
		this.clues = new ClueLinker(facts, this.tree, this.graph);
		this.requirements = new Requirements(facts, comparison, modules);
	}
	linkImports({ module }, file) {
		const { facts } = this;
		for (const { path: name, line } of file.header.imports) {
			const { folders, outside, isMissing } = this.modules.resolve(module, name);
			const nodes = [...folders.flatMap((folder) => this.graph.nodesAt(folder)), ...outside.map((path) => this.requirements.requirement(module, path, folders.length > 0))];
			for (const to of nodes) facts.depend(file.path, {
				to,
				kind: "imports",
				line
			});
			for (const folder of folders) append(this.importers, folder, file);
			if (isMissing && file.role !== "script") facts.boundaries.push({
				path: file.path,
				line,
				kind: "import",
				reach: "code",
				detail: `imports ${name}, which is not tracked`
			});
		}
	}
	linkEmbeds({ path }, { embeds }) {
		for (const { pattern, line } of embeds) {
			const files = embeddedFiles(this.tree, folderOf(path), pattern);
			for (const to of files) this.facts.depend(path, {
				to,
				kind: "embeds",
				line,
				direct: to.endsWith(".go") || void 0
			}, { passive: true });
			if (files.every((file) => /^\.(git)?(keep|ignore)$/.test(nameOf(file)))) this.facts.boundaries.push({
				path,
				line,
				kind: "embed",
				reach: "code",
				detail: `embeds ${pattern}, which is not tracked`
			});
		}
	}
	linkClues({ folder }, { path, header, role }, { clues }) {
		const { facts } = this;
		if (header.imports.some((found) => found.path === "testing")) facts.markTestSide(path);
		const site = {
			path,
			node: path,
			folder,
			isTest: facts.isTestSide(path),
			isHelper: role !== "test"
		};
		const readsFreely = role === "test" && clues.some(({ kind }) => kind === "read");
		if (readsFreely) this.freeReaders.add(folder);
		for (const clue of clues) {
			const isFolder = readsFreely && clue.kind === "path" && /^[\w-]+$/.test(clue.text);
			this.clues.link(site, isFolder ? {
				...clue,
				isSure: true
			} : clue);
			if (role === "product" && isBorrowed(clue, site)) append(this.borrowed, folder, clue);
			if (site.isTest && clue.kind === "path" && /^\w.*\/\w/.test(clue.text)) for (const named of this.graph.foldersNamed(clue.text, folder)) facts.depend(path, {
				to: this.graph.codeOf(named),
				kind: "names",
				line: clue.line
			}, { passive: true });
		}
	}
	linkFile(found, file, source) {
		const { path, header, role } = file;
		const imports = (name) => header.imports.some((each) => each.path === name);
		const isOwnCode = role !== "script" && !isVendored(path);
		this.linkImports(found, file);
		if (!isOwnCode && !imports("embed") && !imports("C")) return [];
		const scan = scanAt(source, path);
		this.linkEmbeds(file, scan);
		if (isOwnCode) this.linkClues(found, file, scan);
		const exports = imports("syscall/js") || scan.exports;
		if (isOwnCode && exports && header.name === "main") this.libraries.push({ node: this.graph.codeOf(found.folder) });
		return scan.preamble === void 0 ? [] : [{
			path,
			text: scan.preamble
		}];
	}
	linkPackage(found) {
		const { facts, graph } = this;
		const { folder, module, files } = found;
		const [code, tests] = [graph.codeOf(folder), graph.testsOf(folder)];
		facts.depend(code, {
			to: this.requirements.settingsOf(module),
			kind: "is built with"
		});
		facts.depend(tests, {
			to: code,
			kind: "tests"
		});
		for (const { path, role } of files) {
			const owner = role === "product" ? code : tests;
			const guess = isFixture(path) || role === "script";
			facts.depend(owner, {
				to: path,
				kind: "includes",
				direct: role === "script" || void 0
			}, { guess });
			if (role !== "script") facts.depend(path, {
				to: owner,
				kind: "belongs to"
			});
			if (!isFixture(path) || !isPassedOver(found)) facts.understand(path);
		}
		const preambles = files.flatMap((file) => this.linkFile(found, file, this.tree));
		linkNative(facts, this.tree, this.clues.places, {
			node: code,
			folder,
			preambles
		});
		const profile = inFolder(folder, "default.pgo");
		if (this.tree.has(profile)) facts.depend(code, {
			to: profile,
			kind: "is built with"
		});
	}
	linkData({ folder, files }, isLooseData) {
		const { facts, tree } = this;
		const isApart = (inner) => {
			const found = this.packages.get(inner);
			return nameOf(inner) === "vendor" || found !== void 0 && !isPassedOver(found) && !isFixture(`${relativePath(folder, inner)}/`);
		};
		const hasTests = files.some(({ role }) => role === "test");
		for (const to of filesWithin(tree, folder, isApart)) {
			const isOwn = relativePath(folder, to).startsWith("testdata/");
			const mayBeRead = isLooseData(to, folder) || isFixture(relativePath(folder, to)) || this.freeReaders.has(folder) && !/(\.go|go\.(mod|sum|work))$/.test(to);
			if (isOwn || hasTests && mayBeRead) facts.depend(this.graph.testsOf(folder), {
				to,
				kind: "may read"
			}, {
				guess: !isOwn,
				passive: true
			});
		}
	}
	linkBorrowed() {
		for (const [lender, clues] of this.borrowed) {
			const compiled = new Set([lender]);
			const tested = new Set();
			for (const folder of compiled) for (const { path, role } of this.importers.get(folder) ?? []) {
				if (role === "product") compiled.add(folderOf(path));
				tested.add(folderOf(path));
			}
			for (const folder of tested) {
				if (!this.packages.get(folder)?.files.some(({ role }) => role === "test")) continue;
				for (const { text, isSure } of clues) this.clues.places.link(this.graph.testsOf(folder), folder, {
					text,
					isSure,
					explains: false
				});
			}
		}
	}
	finish(isLooseData) {
		const { facts, tree } = this;
		this.clues.finish();
		this.linkBorrowed();
		this.requirements.linkShared();
		for (const found of this.packages.values()) if (!isPassedOver(found)) this.linkData(found, isLooseData);
		for (const { folder } of [...this.modules.all.values(), ...this.modules.workspaces.values()]) if (tree.has(inFolder(folder, "vendor/modules.txt"))) {
			for (const path of tree.filesUnder(inFolder(folder, "vendor"))) if (nameOf(path) !== "modules.txt") facts.understand(path);
		}
	}
};
async function collect(facts, catalog, comparison, modules, packages) {
	const { head, both, before, differences } = comparison;
	const linker = new GoLinker(facts, comparison, modules, packages);
	for (const found of packages.values()) linker.linkPackage(found);
	if (hasUnexplainedDeletion(facts, comparison)) {
		const edited = before.paths.filter((path) => path.endsWith(".go") && head.has(path));
		await before.load(edited);
		linkEarlier(facts, () => {
			for (const path of edited) {
				const found = packages.get(folderOf(path));
				if (found) linker.linkFile(found, goFile(before, path), before);
			}
		});
	}
	for (const { path, status } of differences) if ((status === "modified" ? packages.get(folderOf(path))?.files.find((each) => each.path === path) : void 0)?.role === "script" && goFile(before, path).role === "product") facts.depend(linker.graph.codeOf(folderOf(path)), {
		to: path,
		kind: "included"
	});
	linker.finish(looseData(facts, catalog, "go"));
	const { graph, libraries } = linker;
	linkChecks(facts, catalog, both, {
		ecosystem: "go",
		plainCommand: PLAIN_COMMAND,
		testsOf: (folder) => graph.testsOf(folder)
	});
	await linkForeignUsers(facts, catalog, both, {
		ecosystem: "go",
		libraries,
		programs: graph.programs,
		launch: /\bgo["', []{1,8}(run|build|install)\b/
	});
}
const FOR_ONE_SYSTEM = /_(aix|android|darwin|dragonfly|freebsd|illumos|ios|js|linux|netbsd|openbsd|plan9|solaris|wasip1|windows|zos|386|amd64|arm|arm64|loong64|mips\w*|ppc64(le)?|riscv64|s390x|wasm)(_test)?\.go$/;
const SKIP_IF_EXCLUDED = "go list -e -f \"{{.Error}}\" . | grep -q \"build constraints exclude all\" || ";
function mayBeExcluded({ path, header, role }) {
	return role === "script" || header.isConditional || FOR_ONE_SYSTEM.test(path) || header.imports.some(({ path: name }) => name === "C");
}
function suiteFor(packages) {
	return {
		type: "unit",
		each: "package",
		run: `${packages.some(({ files }) => files.every(mayBeExcluded)) ? SKIP_IF_EXCLUDED : ""}go test .`,
		cwd: EACH_PACKAGE_FOLDER
	};
}
function setupSteps(modules, { module }) {
	const workspace = modules.workspaceAbove(module);
	return [{
		uses: "actions/setup-go@v6",
		with: {
			"go-version-file": workspace ? inFolder(workspace.folder, "go.work") : inFolder(module.folder, "go.mod"),
			"cache-dependency-path": "**/go.sum"
		}
	}];
}
function assertReadable(modules, packages) {
	for (const module of unique(packages.map((found) => found.module))) for (const [name, owner] of Object.entries({
		"go.mod": module,
		"go.work": modules.workspaceAbove(module)
	})) {
		const line = owner?.file.brokenAt;
		if (owner && line !== void 0) throw new Error(`${inFolder(owner.folder, name)} cannot be read at line ${line}.`);
	}
}
async function survey(comparison) {
	const { head, both } = comparison;
	const modules = await Modules.read(both);
	const all = await readPackages(both, modules);
	const isInModule = (folder) => foldersUpFrom(folder).some((above) => head.has(inFolder(above, "go.mod")));
	const packages = [...all.values()].map((found) => ({
		...found,
		files: found.files.filter(({ path }) => head.has(path))
	})).filter((found) => !isPassedOver(found) && !isFixture(inFolder(found.module.folder, "go.mod"))).filter(({ folder, files }) => files.some(({ role }) => role !== "script") && isInModule(folder));
	const isLeftOut = (module) => {
		const workspace = modules.workspaceAbove(module);
		return workspace !== void 0 && !modules.membersOf(workspace).includes(module);
	};
	const listed = packages.filter(({ module }) => !isLeftOut(module));
	const leftOut = packages.filter(({ module }) => isLeftOut(module));
	const suites = {};
	if (listed.length > 0) suites["go"] = suiteFor(listed);
	if (leftOut.length > 0) suites["go-standalone"] = {
		...suiteFor(leftOut),
		only: leftOut.map(({ folder }) => folder || "."),
		env: { GOWORK: "off" }
	};
	const [outermost] = packages.toSorted((a, b) => a.module.folder.length - b.module.folder.length);
	return {
		packages: packages.map(({ folder, module }) => ({
			name: modules.importPathOf(folder),
			folder,
			needs: [],
			listed: !isLeftOut(module),
			sources: [globIn(folder, "*.go")]
		})),
		suites,
		suiteGaps: [],
		testFiles: listed.flatMap(({ files }) => files.filter(({ role }) => role === "test").map(({ path }) => path)),
		setupSteps: (wanted) => outermost && usesToolsOf("go", wanted) ? setupSteps(modules, outermost) : [],
		async collect(facts, catalog) {
			assertReadable(modules, packages);
			await collect(facts, catalog, comparison, modules, all);
		}
	};
}
export { survey };
