"use strict";
const require_placeholders = require("./placeholders.js");
const require_glob = require("./glob.js");
const require_paths = require("./paths.js");
const require_tokens = require("./tokens.js");
const require_tables = require("./tables.js");
const require_foreign = require("./foreign.js");
const require_providers = require("./providers.js");
const require_linked_files = require("./linked-files.js");
const require_folders = require("./folders.js");
const require_toml = require("./toml.js");
const require_scripts = require("./scripts.js");
const require_index = require("./index.js");
const require_expressions = require("./expressions.js");
const require_locked = require("./locked.js");
let node_util = require("node:util");
const BINDINGS = new Map([
	["pyo3", "python"],
	["napi", "javascript"],
	["neon", "javascript"],
	["wasm-bindgen", "javascript"],
	["jni", "jvm"]
]);
const EXPORTS_TO_C = /\bno_mangle\b|\bexport_name\b/;
const PYTHON_IMPORT = /\bimport(?:_bound|_exception!)?\([^;"]{0,80}"([\w.]+)"/g;
function asLibrary(tree, { table, dependencies }, files, node) {
	const lib = require_tables.tableAt(table, "lib");
	const names = dependencies.filter(({ isForTests }) => !isForTests).map(({ name }) => name);
	const users = names.flatMap((name) => BINDINGS.get(name) ?? []);
	const isNative = require_tables.stringsAt(lib["crate-type"] ?? lib["crate_type"]).some((type) => /^(cdylib|staticlib)$/.test(type));
	if (names.includes("uniffi")) return [{ node }];
	if (users.length === 0) return isNative ? [{ node }] : [];
	return [files.some((path) => EXPORTS_TO_C.test(require_linked_files.textBehind(tree, path))) ? { node } : {
		node,
		users
	}];
}
function linkPythonImports(facts, tree, { dependencies }, files) {
	for (const path of dependencies.some(({ name }) => name === "pyo3") ? files : []) for (const [, module = ""] of require_linked_files.textBehind(tree, path).matchAll(PYTHON_IMPORT)) {
		const stem = module.replaceAll(".", "/");
		for (const ending of [`/${stem}.py`, `/${stem}/__init__.py`]) {
			const named = tree.named(ending.slice(ending.lastIndexOf("/") + 1));
			for (const to of named.filter((file) => `/${file}`.endsWith(ending))) facts.depend(path, {
				to,
				kind: "imports",
				phase: "runtime"
			}, { guess: true });
		}
	}
}
function linkManifestImports(facts, crates, graph) {
	const imports = facts.graphNodes().flatMap(({ id, uses }) => uses.filter(({ to, kind }) => kind === "imports" && require_paths.nameOf(to) === "Cargo.toml").map((edge) => ({
		id,
		edge
	})));
	for (const { id, edge } of imports) {
		const folder = require_paths.folderOf(edge.to);
		for (const crate of crates.all.values()) if (crate.folder === folder || !crates.all.has(folder) && crate.workspace.folder === folder) facts.depend(id, {
			...edge,
			to: graph.node(crate.folder, "programs"),
			kind: "builds"
		}, { passive: true });
	}
}
const DEPENDENCY_TABLE = /^(dev[-_]|build[-_])?dependencies$/;
function dependencyOf(folder, alias, written, own = {}) {
	const { path, ...fields } = typeof written === "string" ? { version: written } : require_tables.tableAt(written);
	const features = [...require_tables.stringsAt(fields, "features"), ...require_tables.stringsAt(own, "features")].sort();
	const place = require_folders.placeFrom(folder, path);
	return {
		name: require_tables.stringsAt(fields, "package")[0] ?? alias,
		folder: place,
		fields: {
			...fields,
			own: {
				...own,
				features: void 0
			},
			features,
			path: place ?? path
		}
	};
}
function dependenciesOf({ folder, table }, workspace) {
	const shared = require_tables.tableAt(workspace.table, "workspace", "dependencies");
	return [["", table], ...Object.entries(require_tables.tableAt(table, "target"))].flatMap(([target, tables]) => Object.entries(require_tables.tableAt(tables)).filter(([kind]) => DEPENDENCY_TABLE.test(kind)).flatMap(([kind, listed]) => Object.entries(require_tables.tableAt(listed)).map(([alias, written]) => ({
		key: `${target} ${kind} ${alias}`,
		isForTests: kind.startsWith("dev"),
		...require_tables.valueAt(written, "workspace") === true ? dependencyOf(workspace.folder, alias, shared[alias], require_tables.tableAt(written)) : dependencyOf(folder, alias, written)
	}))));
}
function patchesOf({ folder, table }) {
	return [...[...Object.values(require_tables.tableAt(table, "patch")), table["replace"]].flatMap((each) => Object.entries(require_tables.tableAt(each))).flatMap(([name, entry]) => require_tables.stringsAt(entry, "path").map((path) => ({
		name,
		folder: require_folders.placeFrom(folder, path)
	}))), ...require_tables.stringsAt(table, "paths").map((path) => ({
		name: require_paths.nameOf(path),
		folder: require_folders.placeFrom(folder, path)
	}))];
}
function packageFields({ table }, workspace) {
	const shared = require_tables.tableAt(workspace.table, "workspace", "package");
	return Object.fromEntries(Object.entries(require_tables.tableAt(table, "package")).map(([key, value]) => [key, require_tables.valueAt(value, "workspace") === true ? shared[key] : value]));
}
const manifestPath = (folder) => require_paths.inFolder(folder, "Cargo.toml");
function describingFiles({ folder, table, fields, workspace }) {
	return ["readme", "license-file"].flatMap((key) => {
		const home = require_tables.valueAt(table, "package", key, "workspace") === true ? workspace.folder : folder;
		return (key === "readme" && typeof fields[key] !== "string" ? [
			"README.md",
			"README.txt",
			"README"
		] : require_tables.stringsAt(fields, key)).flatMap((name) => require_folders.placeFrom(home, name) ?? []);
	});
}
function listed({ folder, table }, key) {
	return require_tables.stringsAt(table, "workspace", key).flatMap((written) => require_folders.placeFrom(folder, written) ?? []);
}
function isNamedMember(workspace, folder) {
	const globs = require_tables.stringsAt(workspace.table, "workspace", "members").flatMap((pattern) => require_folders.placeFrom(require_glob.escapeGlob(workspace.folder), pattern) ?? []);
	return require_glob.matcher(globs.map((glob) => require_paths.inFolder(glob, "Cargo.toml")))(manifestPath(folder));
}
function isExcluded(workspace, folder) {
	const covers = (paths) => paths.some((path) => require_paths.isWithin(path, folder));
	return covers(listed(workspace, "exclude")) && !covers(listed(workspace, "members").filter((path) => path !== workspace.folder));
}
var Crates = class Crates {
	manifests = new Map();
	all = new Map();
	faults = new Map();
	testable = new Set();
	constructor(tree, paths) {
		for (const path of paths) {
			const folder = require_paths.folderOf(path);
			const { table, fault } = require_toml.parseToml(require_linked_files.textBehind(tree, path));
			const { project, ...rest } = table ?? {};
			if (table) this.manifests.set(folder, {
				folder,
				table: {
					package: project,
					...rest
				}
			});
			else this.faults.set(folder, `${path} ${fault}.`);
		}
		for (const manifest of this.manifests.values()) {
			const workspace = this.workspaceOf(manifest);
			const fields = packageFields(manifest, workspace);
			const [name] = require_tables.stringsAt(fields, "name");
			if (name !== void 0) this.all.set(manifest.folder, {
				...manifest,
				name,
				workspace,
				fields,
				dependencies: dependenciesOf(manifest, workspace)
			});
		}
		for (const crate of this.all.values()) {
			const { folder, workspace } = crate;
			if ((workspace.folder === folder || isNamedMember(workspace, folder)) && !this.isSample(workspace.folder)) this.testable.add(crate);
		}
		for (const { dependencies, workspace } of this.testable) for (const { folder } of dependencies) {
			const needed = folder === void 0 ? void 0 : this.all.get(folder);
			if (needed?.workspace === workspace) this.testable.add(needed);
		}
	}
	static async read(tree) {
		const isVendored = (path) => tree.has(require_paths.inFolder(require_paths.folderOf(path), ".cargo-checksum.json"));
		const paths = tree.named("Cargo.toml").filter((path) => !isVendored(path) && !/(^|\/)node_modules\//.test(path));
		await tree.load(paths);
		return new Crates(tree, paths);
	}
	workspaceOf(manifest) {
		const { folder, table } = manifest;
		if (table["workspace"] !== void 0) return manifest;
		const named = require_folders.placeFrom(folder, require_tables.valueAt(table, "package", "workspace"));
		return (named === void 0 ? require_paths.foldersUpFrom(folder) : [named]).flatMap((above) => this.manifests.get(above) ?? []).find((above) => above.table["workspace"] !== void 0 && !isExcluded(above, folder)) ?? manifest;
	}
	missingMember(tree) {
		const exists = (folder) => tree.has(tree.follow(manifestPath(folder)).path);
		return [...this.manifests.values()].filter(({ folder }) => exists(folder) && !this.isSample(folder)).flatMap((workspace) => listed(workspace, "members")).find((folder) => !/[*?[]/.test(folder) && !exists(folder));
	}
	named(name) {
		return [...this.all.values()].filter((crate) => crate.name === name);
	}
	nearest(folder) {
		return require_folders.nearestIn(this.all, folder);
	}
	filesOf(tree, { folder }) {
		return require_folders.filesWithin(tree, folder, (inner) => {
			const crate = this.all.get(inner);
			return crate !== void 0 && this.testable.has(crate) && !require_providers.isTestSide(`${require_paths.relativePath(folder, inner)}/`);
		});
	}
	isSample(folder) {
		const outer = require_paths.foldersUpFrom(folder).slice(1).find((above) => this.all.has(above));
		const [name = ""] = require_tables.stringsAt(this.manifests.get(folder)?.table, "package", "name");
		return require_providers.isFixture(manifestPath(folder)) || /[{$]/.test(name + folder) || outer !== void 0 && require_providers.isTestSide(require_paths.relativePath(outer, manifestPath(folder)));
	}
	isNeeded(folder) {
		const above = require_paths.foldersUpFrom(folder).slice(1).flatMap((outer) => this.manifests.get(outer) ?? []);
		return [...this.testable].some(({ dependencies }) => dependencies.some((dependency) => dependency.folder === folder)) || above.some((workspace) => isNamedMember(workspace, folder) && !isExcluded(workspace, folder)) || above.length === 0 && !this.isSample(folder) && !/(^|\/)templates?(\/|$)/.test(folder);
	}
};
const PARTS = [
	"library",
	"programs",
	"tests"
];
const TARGET_FOLDERS = {
	bin: "src/bin",
	test: "tests",
	example: "examples",
	bench: "benches"
};
function targetsOf(tree, { folder, table }, kind) {
	const declared = require_tables.tablesAt(table, kind).flatMap(({ name, path }) => {
		const place = require_folders.placeFrom(folder, path);
		return place === void 0 ? [] : [{
			name: require_tables.stringsAt(name)[0] ?? "",
			path: place
		}];
	});
	const found = tree.children(require_paths.inFolder(folder, TARGET_FOLDERS[kind])).map((child) => ({
		name: require_paths.nameOf(require_paths.withoutExtension(child)),
		path: require_paths.extensionOf(child) === ".rs" ? child : `${child}/main.rs`
	}));
	return [...declared, ...found].filter(({ path }) => tree.has(path));
}
function programsOf(tree, crate) {
	const path = require_paths.inFolder(crate.folder, "src/main.rs");
	const names = [crate.name, ...require_tables.tablesAt(crate.table, "bin").flatMap((bin) => require_tables.stringsAt(bin, "name"))];
	return [...targetsOf(tree, crate, "bin"), ...tree.has(path) ? names.map((name) => ({
		name,
		path
	})) : []];
}
function buildScriptOf(tree, { folder, fields }) {
	return (fields["build"] === false ? [] : require_tables.stringsAt(fields["build"] === true ? "build.rs" : fields["build"] ?? "build.rs")).flatMap((path) => require_folders.placeFrom(folder, path) ?? []).filter((path) => tree.has(path));
}
function libraryRootOf({ folder, table }) {
	return require_folders.placeFrom(folder, require_tables.valueAt(table, "lib", "path")) ?? require_paths.inFolder(folder, "src/lib.rs");
}
function rootsOf(tree, crate) {
	return {
		library: [libraryRootOf(crate), ...buildScriptOf(tree, crate)],
		programs: programsOf(tree, crate).map(({ path }) => path),
		tests: [
			"test",
			"example",
			"bench"
		].flatMap((kind) => targetsOf(tree, crate, kind)).map(({ path }) => path)
	};
}
var CargoGraph = class {
	facts;
	crates;
	program = "cargo";
	programs = new Map();
	constructor(facts, tree, crates) {
		this.facts = facts;
		this.crates = crates;
		for (const crate of crates.testable) for (const { name } of programsOf(tree, crate)) require_index.append(this.programs, name, this.node(crate.folder, "programs"));
	}
	node(folder, part) {
		const name = this.crates.all.get(folder)?.name ?? folder;
		return this.facts.group(`cargo-${part}/${folder}`, part === "library" ? `the crate ${name}` : `the ${part} of ${name}`);
	}
	programsNamed(name) {
		return this.programs.get(name) ?? [];
	}
	targetsOf([verb = "", ...rest], { folder }) {
		if (/^(-V|--version|version)$/.test(verb)) return [];
		const args = (rest.includes("--") ? rest.slice(0, rest.indexOf("--")) : rest).flatMap((word) => word.split("="));
		const crate = this.crates.all.get(folder);
		const isWide = args.some((word) => !require_scripts.isKnown(word) || word === "--workspace" || word === "--all");
		if (!/^(run|build|check|test)$/.test(verb) || isWide) return void 0;
		const values = (flag) => args.filter((_, index) => flag.test(args[index - 1] ?? ""));
		const part = verb === "test" || args.includes("--example") ? "tests" : "programs";
		const named = [...values(/^(-p|--package)$/).map((name) => this.crates.named(name)[0]), ...values(/^--manifest-path$/).map((path) => this.crates.all.get(require_paths.folderOf(require_folders.placeFrom(folder, path) ?? "/-")))];
		if (named.includes(void 0)) return void 0;
		return [...[...named, crate].flatMap((each) => each ? this.node(each.folder, part) : []), ...values(/^--bin$/).flatMap((name) => this.programsNamed(name))];
	}
};
const READS = /^(read|read_to_string|read_dir|set_current_dir|copy)$/;
function commandAt(code, expressions, open) {
	const words = [expressions.argument(open)];
	let index = code.after(open);
	let isStarted = false;
	for (; code.at(index) === "." && code.at(index + 2) === "("; index = code.after(index + 2)) {
		const [method, list] = [code.at(index + 1), index + (code.at(index + 3) === "&" ? 4 : 3)];
		if (method === "arg") words.push(expressions.argument(index + 2));
		if (method === "args") words.push(...code.at(list) === "[" ? expressions.texts(list) : [""]);
		isStarted ||= /^(output|status|spawn|assert)$/.test(method);
	}
	return {
		words,
		isStarted
	};
}
function commandTypes(text) {
	if (!/\bprocess::|\bassert_cmd\b/.test(text)) return [];
	return ["Command", ...[...text.matchAll(/\bCommand as (\w+)/g)].map(([, alias = ""]) => alias)];
}
function cluesAt(code, expressions, index, commands) {
	const [name, line, open] = [
		code.at(index),
		code.lineOf(index),
		index + 1
	];
	if (code.at(open) !== "(" || code.at(index - 1) === "fn") return [];
	const owner = code.reads(index - 2, ":", ":") ? code.at(index - 3) : void 0;
	const call = `${owner}::${name}`;
	if (name === "new" && (owner === "Command" || commands.includes(owner ?? ""))) {
		const { words, isStarted } = commandAt(code, expressions, open);
		if (isStarted || commands.length > 0) return [{
			kind: "spawn",
			words: isStarted ? words : [...words, ""],
			line
		}];
	}
	if (name === "cargo_bin") {
		const program = expressions.argument(open);
		return /^[\w-]+$/.test(program) ? [{
			kind: "spawn",
			words: [program],
			line
		}] : [];
	}
	if (call === "Library::new") return [{
		kind: "load",
		line
	}];
	if (call === "MetadataCommand::new" || call === "CargoBuild::new") return [{
		kind: "spawn",
		words: ["cargo"],
		line
	}];
	return READS.test(name) && /^(fs|fs_err|env)$/.test(owner ?? "") || /^(read_to_string|read_dir|glob)$/.test(name) && code.at(index - 1) !== "." || call === "File::open" || call === "WalkDir::new" ? require_scripts.readClues(expressions.argument(open), line) : [];
}
function stepsUp(code, expressions, index) {
	if (code.at(index - 1) !== "." || code.at(index + 1) !== "(") return false;
	const name = code.at(index);
	if (name === "push") return code.stringAt(index + 2)?.startsWith("..") === true;
	return name === "ancestors" || name === "pop" && code.at(index + 3) === ";" || name === "parent" && code.isWord(index - 2) && expressions.textOf([index - 2, index - 1]) === "";
}
const KEEPS_VALUE = /^(unwrap\w*|expect|context|with_context|ok_or\w*|map_err|to_path_buf|to_owned|to_string\w*|to_str|as_\w+|into\w*|clone|canonicalize|display|path)$/;
const TEMPORARY = /^(temp_dir|tempdir|TempDir|NamedTempFile|home_dir)$/;
const SEARCHES = /^(contains|starts_with|ends_with|strip_prefix|strip_suffix|split\w*|trim\w*|replace|find)$/;
function variableValue(name) {
	if (name === "CARGO_MANIFEST_DIR") return ".";
	return /^(OUT_DIR|CARGO_TARGET_TMPDIR|CARGO_BIN_EXE_.*|HOME|RUSTC\w*)$/.test(name) ? "" : name === "CARGO" ? "cargo" : "";
}
var RustExpressions = class extends require_expressions.Expressions {
	constructor(code) {
		super(code);
		const scopes = [[0, code.tokens.length]];
		for (let index = 0; index < code.tokens.length; index++) {
			while (scopes.length > 1 && index >= (scopes.at(-1)?.[1] ?? 0)) scopes.pop();
			if (code.at(index) === "{") scopes.push([index, code.after(index)]);
			if (!/^(let|const|static)$/.test(code.at(index))) continue;
			const isMutable = code.at(index + 1) === "mut";
			const name = index + (isMutable ? 2 : 1);
			let equals = name + 1;
			while (equals < name + 12 && !/^[=;]$/.test(code.at(equals))) equals++;
			if (!code.isWord(name) || code.at(equals) !== "=" || !/^[:=]$/.test(code.at(name + 1))) continue;
			const start = isMutable ? equals : equals + (code.at(equals + 1) === "&" ? 2 : 1);
			const scope = scopes.at(-1) ?? [0, 0];
			this.bind(code.at(name), start, code.at(index) === "let" ? [start + 1, scope[1]] : [0, scope[1]]);
			this.absorb(name);
		}
	}
	argument(open, isUsedUp = false) {
		const [span] = this.code.items(open).map((item) => this.borrowed(item));
		return isUsedUp ? this.part(span) : this.textOf(span);
	}
	texts(open) {
		return this.code.items(open).map((span) => this.textOf(this.borrowed(span)));
	}
	borrowed([start, end]) {
		return [this.code.at(start) === "&" ? start + 1 : start, end];
	}
	format(open) {
		const [format, ...values] = this.code.items(open).map((span) => this.borrowed(span));
		const text = this.part(format);
		return text.replace(/\{[^{}]*\}/g, (blank) => blank === "{}" && !/\s/.test(text) ? this.part(values.shift()) : "");
	}
	operand(index) {
		const { code } = this;
		const text = code.stringAt(index);
		if (text !== void 0) return {
			text: text.replace(/^\$\{?CARGO_MANIFEST_DIR\}?/, "."),
			end: index + 1
		};
		if (!code.isWord(index) || code.at(index - 1) === "." || code.reads(index - 2, ":", ":")) return void 0;
		let last = index;
		while (code.reads(last + 1, ":", ":") && code.isWord(last + 3)) last += 3;
		const [owner, name] = [last > index ? code.at(last - 3) : "", code.at(last)];
		const isMacro = code.at(last + 1) === "!";
		const open = last + (isMacro ? 2 : 1);
		if (code.at(open) !== "(") return last === index ? this.variable(index) : void 0;
		const value = (result) => ({
			text: result,
			end: code.after(open)
		});
		if (isMacro ? /^(option_)?env$/.test(name) : /^var(_os)?$/.test(name)) return value(variableValue(this.argument(open)));
		if (isMacro && name === "concat") return value(code.items(open).map((span) => this.part(span)).join(""));
		if (isMacro && name === "format") return value(this.format(open));
		if (/^((Utf8)?Path(Buf)?|String)$/.test(owner) && /^(new|from)$/.test(name)) return value(this.argument(open, true));
		if (name === "current_dir") return value(".");
		if (name === "current_exe" || TEMPORARY.test(name) || TEMPORARY.test(owner)) return value("");
	}
	read(index) {
		const { code } = this;
		const first = this.operand(index);
		if (!first) return void 0;
		for (let value = first;;) {
			const { text, end } = value;
			const method = code.at(end) === "." && code.at(end + 2) === "(" ? code.at(end + 1) : "";
			const next = code.after(end + 2);
			if (code.at(end) === "?") value = {
				text,
				end: end + 1
			};
			else if (KEEPS_VALUE.test(method)) value = {
				text,
				end: next
			};
			else if (method === "join") value = {
				text: `${text}/${this.argument(end + 2, true)}`,
				end: next
			};
			else if (method === "parent") value = {
				text: text === "" ? "" : `${text}/..`,
				end: next
			};
			else return value;
		}
	}
	isPattern(start) {
		const { code } = this;
		return code.at(start - 1) === "(" && SEARCHES.test(code.at(start - 2)) || code.at(start - 1) === "=" && /^[=!]$/.test(code.at(start - 2)) || code.reads(start + 1, "=", ">");
	}
};
const RAW_STRING = /[bc]?r(#{0,255})"/y;
const CHARACTER = /'(?:\\.[^'\n]{0,8}|[^'\\])'/uy;
const RUST_SYNTAX = {
	nestsComments: true,
	literalAt(text, at) {
		if (text[at] === "\"") return require_tokens.quotedString(text, at, true);
		CHARACTER.lastIndex = RAW_STRING.lastIndex = at;
		if (text[at] === "'") return CHARACTER.test(text) ? { end: CHARACTER.lastIndex } : void 0;
		const raw = "bcr".includes(text.charAt(at)) ? RAW_STRING.exec(text) : null;
		return raw ? require_tokens.rawString(text, at + raw[0].length, `"${raw[1]}`) : void 0;
	}
};
const SEES_LABELS = /CARGO_PKG_(?!NAME)|\b(crate_(version|authors|description)|command|app_from_crate|setup_panic)!|#\[(command|clap|structopt)\b|derive\([^)]{0,200}\b(Parser|StructOpt)\b/;
function isTestAttribute(code, open) {
	const last = code.after(open) - 2;
	if (code.at(open + 1) !== "cfg") return code.at(last) === "test";
	return (code.reads(open + 3, "all", "(") ? code.items(open + 4) : code.items(open + 2)).some(([start, end]) => end === start + 1 && /^(doc)?test$/.test(code.at(start)));
}
function itemEnd(code, index, ends = /^[;,{})\]]$/) {
	let end = index;
	while (end < code.tokens.length && !ends.test(code.at(end))) end = code.after(end);
	return code.after(end);
}
function unread(clue) {
	return {
		modules: [],
		includes: [],
		clues: [{
			...clue,
			isTest: false
		}],
		seesLabels: true,
		exportsMacros: true,
		namesReadme: false
	};
}
function addExamples({ comments }, { clues, includes }) {
	for (const { text, line } of comments.filter((comment) => /^\/(\/[/!]|\*[*!])/.test(comment.text))) for (const [, path = ""] of text.matchAll(/\("(\.\.\/[^"\n]{1,300})"/g)) {
		clues.push({
			kind: "path",
			text: path,
			isSure: false,
			line,
			isTest: true
		});
		if (text.includes("include_")) includes.push({
			text: path,
			use: "docs",
			line,
			isTest: true
		});
	}
}
function readSource(text) {
	const code = new require_tokens.Code(text ?? "", RUST_SYNTAX);
	if (text === void 0 || code.isCutShort) return unread(require_scripts.TOO_LONG);
	const expressions = new RustExpressions(code);
	const source = {
		modules: [],
		includes: [],
		clues: [],
		seesLabels: SEES_LABELS.test(text),
		exportsMacros: /#\[(macro_export|proc_macro)/.test(text),
		namesReadme: /CARGO_PKG_(README|LICENSE_FILE)/.test(text)
	};
	const commands = commandTypes(text);
	const inTests = new Uint8Array(code.tokens.length);
	const inline = [];
	let paths = [];
	let [testsEnd, attributeEnd, docsEnd, ownFolderEnd, functionEnd] = [
		0,
		0,
		0,
		0,
		0
	];
	for (let index = 0; index < code.tokens.length; index++) {
		const word = code.at(index);
		const found = {
			line: code.lineOf(index),
			isTest: index < testsEnd
		};
		inTests[index] = Number(found.isTest);
		while (index >= (inline.at(-1)?.end ?? 1e400)) inline.pop();
		if (word === "#" && index >= attributeEnd) {
			const open = index + (code.at(index + 1) === "!" ? 2 : 1);
			if (code.at(open) !== "[") continue;
			attributeEnd = code.after(open);
			if (!found.isTest && isTestAttribute(code, open)) testsEnd = open === index + 1 ? itemEnd(code, attributeEnd) : inline.at(-1)?.end ?? code.tokens.length;
		} else if (index < attributeEnd && code.reads(index, "path", "=") && code.stringAt(index + 2) !== void 0) {
			paths.push(code.stringAt(index + 2) ?? "");
			if (/^(\[|,)$/.test(code.at(index - 1))) expressions.absorb(index + 2);
		} else if (index < attributeEnd && code.reads(index, "doc", "=")) docsEnd = attributeEnd;
		else if (word === "mod" && code.isWord(index + 1)) {
			const last = index + (code.reads(index + 1, "r", "#") ? 3 : 1);
			const name = code.at(last);
			if (code.at(last + 1) === ";") source.modules.push({
				...found,
				name,
				paths,
				within: inline.map((outer) => outer.name)
			});
			else if (code.at(last + 1) === "{") inline.push({
				name: paths[0] ?? name,
				end: code.after(last + 1)
			});
			if (inline.length > 64) return unread({
				kind: "unparsed",
				detail: `nests modules more than 64 deep`,
				line: found.line
			});
			paths = [];
		} else if (/^include(_str|_bytes)?$/.test(word) && code.at(index + 1) === "!") {
			const use = word === "include" ? "code" : index < docsEnd ? "docs" : "data";
			source.includes.push({
				...found,
				use,
				text: expressions.argument(index + 2, true)
			});
		} else if (word === ";" || word === "{") paths = index < attributeEnd ? paths : [];
		else if (word === "fn" && index >= functionEnd) functionEnd = itemEnd(code, index, /^[;{})\]]$/);
		else if (code.stringAt(index) === "CARGO_MANIFEST_DIR" || /^current_(dir|exe)$/.test(word)) ownFolderEnd = functionEnd;
		else if (code.isWord(index)) {
			if (index < ownFolderEnd && stepsUp(code, expressions, index)) source.clues.push({
				...found,
				kind: "climb"
			});
			for (const clue of cluesAt(code, expressions, index, commands)) source.clues.push({
				...clue,
				...found
			});
		}
	}
	for (const [index, clue] of expressions.mentions()) source.clues.push({
		...clue,
		isTest: inTests[index] === 1
	});
	addExamples(code, source);
	return source;
}
const sourceAt = require_expressions.scanner(readSource);
const FOR_TESTS = /^(tests|benches|examples)\//;
function isOnlyBuilt({ folder }, path) {
	return /^(benches|examples)\//.test(require_paths.relativePath(folder, path));
}
function asBuildInput(clue) {
	if (clue.kind !== "path") return clue;
	const text = clue.text.replace(/^cargo::?rerun-if-changed=/, "");
	return {
		...clue,
		text,
		isSure: clue.isSure || /\w\.\w|\/\w/.test(text)
	};
}
var CrateFiles = class {
	facts;
	tree;
	head;
	crates;
	graph;
	clues;
	sources = new Map();
	constructor(facts, tree, head, crates, graph) {
		this.facts = facts;
		this.tree = tree;
		this.head = head;
		this.crates = crates;
		this.graph = graph;
		this.clues = new require_tokens.ClueLinker(facts, tree, graph);
	}
	sourceOf(path) {
		return require_index.ensure(this.sources, path, () => sourceAt(this.tree, path));
	}
	moduleFiles(path, { within, name, paths }) {
		return (require_paths.nameOf(path) === "mod.rs" ? [require_paths.folderOf(path)] : [require_paths.folderOf(path), require_paths.withoutExtension(path)]).flatMap((folder) => [
			...paths,
			`${name}.rs`,
			`${name}/mod.rs`
		].map((file) => require_folders.placeFrom(folder, [...within, file].join("/")))).flatMap((file) => file === void 0 ? [] : this.tree.follow(file).path).filter((file) => this.tree.has(file));
	}
	includedPlaces({ folder }, path, { text }) {
		const starts = text.startsWith("./") || !require_scripts.hasKnownStart(text) ? [require_paths.folderOf(path), folder] : [require_paths.folderOf(path)];
		const exact = starts.map((start) => require_paths.joinPath(start, text) ?? "").filter((file) => this.tree.has(file));
		return exact.length > 0 ? exact : starts.flatMap((start) => this.clues.places.find(start, text));
	}
	linkInclude(crate, path, node, include) {
		const { text, line, use } = include;
		if (text.startsWith("")) return;
		const places = this.includedPlaces(crate, path, include);
		for (const to of places) if (!this.tree.has(to)) this.clues.places.depend(node, to, {
			line,
			explains: !require_paths.isWithin(to, crate.folder)
		});
		else this.facts.depend(node, {
			to,
			kind: "includes",
			line,
			direct: use !== "code" && to.endsWith(".rs") || void 0
		});
		if (places.length > 0 || use === "docs") return;
		const boundary = {
			path,
			line,
			kind: "include"
		};
		if (require_scripts.isKnown(text)) this.facts.boundaries.push({
			...boundary,
			reach: "code",
			detail: `includes ${text}, which is not tracked`
		});
		else if (!this.facts.isTestSide(path)) this.facts.boundaries.push({
			...boundary,
			reach: "data",
			detail: "includes a computed path"
		});
	}
	linkSource(crate, { path, part, source }) {
		const { folder } = crate;
		const tests = () => this.facts.group(`cargo-inline/${folder}/ ${path}`, `the tests in ${path}`, (to) => this.facts.depend(this.graph.node(folder, "tests"), {
			to,
			kind: "includes"
		}));
		const isTestFile = part === "tests" && !isOnlyBuilt(crate, path);
		for (const include of source.includes) {
			this.linkInclude(crate, path, include.isTest || include.use === "docs" ? tests() : path, include);
			if (include.use !== "docs" || include.isTest) continue;
			for (const to of this.includedPlaces(crate, path, include)) if (!this.head.has(to)) this.facts.depend(path, {
				to,
				kind: "includes",
				line: include.line
			});
		}
		if (source.namesReadme) {
			const isForDocs = source.includes.some(({ text }) => !require_scripts.isKnown(text)) && source.includes.every(({ text, use }) => require_scripts.isKnown(text) || use === "docs");
			for (const to of describingFiles(crate).filter((file) => this.tree.has(file))) this.facts.depend(isForDocs ? tests() : path, {
				to,
				kind: "includes"
			});
		}
		const takesPaths = source.includes.some(({ text }) => !require_scripts.hasKnownStart(text));
		const isBuildScript = buildScriptOf(this.tree, crate).includes(path);
		for (const clue of isBuildScript ? source.clues.map(asBuildInput) : source.clues) {
			const site = {
				path,
				node: clue.isTest && !isTestFile ? tests() : path,
				folder,
				isTest: clue.isTest || isTestFile
			};
			this.clues.link(site, clue);
			if (takesPaths && clue.kind === "path") this.clues.link({
				...site,
				folder: require_paths.folderOf(path)
			}, clue);
		}
	}
	compiledFiles(crate, own) {
		const roots = rootsOf(this.tree, crate);
		const found = new Map();
		const walk = (part, starts) => {
			const pending = new Set(starts);
			for (const path of pending) {
				if (found.has(path) || !this.tree.has(path)) continue;
				const source = this.sourceOf(path);
				found.set(path, {
					path,
					part,
					source
				});
				const reach = (isTest, files) => files.forEach((file) => isTest && part !== "tests" ? roots.tests.push(file) : pending.add(file));
				for (const item of source.modules) reach(item.isTest, this.moduleFiles(path, item));
				for (const item of source.includes) if (item.use === "code") reach(item.isTest, this.includedPlaces(crate, path, item));
			}
		};
		for (const part of PARTS) walk(part, roots[part]);
		const left = own.filter((path) => require_paths.extensionOf(path) === ".rs" && !require_providers.isFixture(require_paths.relativePath(crate.folder, path)));
		const isForTests = (path) => FOR_TESTS.test(require_paths.relativePath(crate.folder, path));
		walk("library", left.filter((path) => require_paths.isWithin(require_paths.folderOf(libraryRootOf(crate)), path) && !isForTests(path)));
		walk("tests", [...roots.tests, ...left.filter(isForTests)]);
		return [...found.values()];
	}
	link(crate) {
		const { facts, graph } = this;
		const isInner = (path) => this.crates.nearest(require_paths.folderOf(path)) !== crate;
		const files = this.compiledFiles(crate, this.crates.filesOf(this.tree, crate).filter((path) => !isInner(path)));
		for (const file of files) {
			const { path, part } = file;
			const node = graph.node(crate.folder, part);
			const explains = this.crates.testable.has(crate) || !this.crates.isSample(crate.folder);
			facts.depend(node, {
				to: path,
				kind: "includes"
			}, { guess: !explains });
			if (explains) facts.understand(path);
			if (!isInner(path)) facts.depend(path, {
				to: node,
				kind: "belongs to"
			});
			if (part === "tests" && !isInner(path) && !isOnlyBuilt(crate, path)) facts.markTestSide(path);
			this.linkSource(crate, file);
		}
		return files;
	}
};
const READ_BY_MACROS = /^(src|templates|migrations|\.sqlx|locales|i18n|wit)\/|^(sqlx-data\.json|(askama|i18n|diesel|uniffi)\.toml)$/;
function linkData({ facts, tree, crates, graph, isLooseData }, crate, files) {
	const isBuilt = buildScriptOf(tree, crate).length > 0;
	const readsFreely = files.some(({ part, source }) => source.clues.some((clue) => clue.kind === "read" && (clue.isTest || part === "tests")));
	for (const to of crates.filesOf(tree, crate)) {
		const relative = require_paths.relativePath(crate.folder, to);
		const isLoose = isLooseData(to, relative.startsWith("src/") ? require_paths.inFolder(crate.folder, "src") : crate.folder);
		const isOthers = !isLoose && ![void 0, "cargo"].includes(require_providers.ecosystemOfSource(to)) && !require_providers.isFixture(relative);
		const isForTests = FOR_TESTS.test(relative) || require_providers.isTestSide(relative) && !isOthers || /\.snap$|^proptest-regressions\//.test(relative);
		const isCargos = /\.rs$|(^|\/)Cargo\.(toml|lock)$/.test(relative) && facts.isUnderstood(to);
		const isInput = isBuilt && !isCargos && !require_scripts.isProse(to);
		if (!(isLoose || isInput || readsFreely && !isCargos || isForTests && !isCargos) && !(isForTests && crates.nearest(require_paths.folderOf(to)) !== crate)) continue;
		const isCompiledIn = !isForTests && !require_scripts.isProse(to) && (isBuilt || READ_BY_MACROS.test(relative));
		const node = graph.node(crate.folder, isCompiledIn ? "library" : "tests");
		facts.depend(node, {
			to,
			kind: "may read"
		}, {
			guess: !isForTests,
			passive: true
		});
	}
	const config = require_paths.inFolder(crate.workspace.folder, ".config/nextest.toml");
	if (tree.has(config)) facts.depend(graph.node(crate.folder, "tests"), {
		to: config,
		kind: "is run with"
	});
}
const NEWEST_FORMAT = 4;
function entryOf(fields, lockfile) {
	const [name = "", version = "", source] = [
		"name",
		"version",
		"source"
	].map((key) => require_tables.stringsAt(fields, key)[0]);
	const [checksum = ""] = require_tables.stringsAt(fields["checksum"] ?? require_tables.valueAt(lockfile, "metadata", `checksum ${name} ${version} (${source})`));
	const references = [...require_tables.stringsAt(fields, "dependencies"), ...require_tables.stringsAt(fields, "replace")];
	return {
		key: `${name} ${version} ${source ?? ""}`,
		name,
		version,
		source,
		checksum,
		references
	};
}
var Lockfile = class Lockfile {
	format;
	tree = new Map();
	entries = new Map();
	byName;
	constructor(format, entries, members) {
		this.format = format;
		this.byName = require_index.groupBy(entries, ({ name }) => name);
		for (const entry of entries) {
			const { key, name, source, checksum } = entry;
			const isMember = source === void 0 && members.has(name) && this.localsNamed(name).length === 1;
			this.entries.set(key, entry);
			this.tree.set(key, {
				identity: source === void 0 ? name : `${key} ${checksum}`,
				needs: isMember ? [] : this.needsOf(entry)
			});
		}
	}
	static parse(text, members) {
		const { table, fault } = require_toml.parseToml(text);
		if (fault !== void 0) return fault;
		const format = require_tables.valueAt(table, "version");
		if (Number(format) > NEWEST_FORMAT) return `is of a format later than ${NEWEST_FORMAT}`;
		const entries = [...require_tables.tablesAt(table, "root"), ...require_tables.tablesAt(table, "package")].map((fields) => entryOf(fields, table));
		if (entries.length === 0) return "lists no package";
		const twice = [...require_index.groupBy(entries, ({ key }) => key).values()].find(({ length }) => length > 1);
		return twice ? `lists ${twice[0]?.name} twice` : new Lockfile(format, entries, members);
	}
	localsNamed(name) {
		return (this.byName.get(name) ?? []).filter(({ source }) => source === void 0);
	}
	needsOf({ references }) {
		return references.flatMap((reference) => {
			const [name = "", version, source] = reference.split(" ");
			const named = (this.byName.get(name) ?? []).filter((entry) => version === void 0 || entry.version === version);
			const exact = named.filter((entry) => source === (entry.source && `(${entry.source.replace(/#.*/s, "")})`));
			return named.length === 0 ? [reference] : (exact.length > 0 ? exact : named).map(({ key }) => key);
		});
	}
	rootsOf({ name, dependencies }, isForTests) {
		const locked = this.localsNamed(name).flatMap((entry) => this.needsOf(entry));
		const nameOf = (key) => this.entries.get(key)?.name;
		const names = new Set(locked.map(nameOf));
		const lagging = dependencies.flatMap((each) => names.has(each.name) ? [] : this.byName.get(each.name) ?? []);
		return [...locked, ...lagging.map(({ key }) => key)].filter((key) => {
			const listings = dependencies.filter((dependency) => dependency.name === nameOf(key));
			return isForTests === (listings.length > 0 && listings.every((dependency) => dependency.isForTests));
		});
	}
	covers({ name, dependencies }) {
		return this.localsNamed(name).length > 0 && dependencies.every((dependency) => this.byName.has(dependency.name));
	}
	hasVersionOf({ name, fields }) {
		return this.localsNamed(name).some(({ version }) => version === (fields["version"] ?? "0.0.0"));
	}
	identityOf(crate, isForTests) {
		const roots = this.covers(crate) ? this.rootsOf(crate, isForTests) : [...this.tree.keys()];
		return `${String(this.format)} ${require_locked.resolvedIdentity(this.tree, roots)}`;
	}
	namesUsedBy(crate, isForTests) {
		const keys = [...require_locked.lockedClosure(this.tree, this.rootsOf(crate, isForTests))];
		return new Set(keys.map((key) => this.entries.get(key)?.name ?? ""));
	}
};
const CONFIGS = [".cargo/config.toml", ".cargo/config"];
const TOOLCHAINS = ["rust-toolchain.toml", "rust-toolchain"];
var DependencyLinker = class {
	facts;
	comparison;
	crates;
	graph;
	locks = new Map();
	tree;
	places;
	constructor(facts, comparison, crates, graph) {
		this.facts = facts;
		this.comparison = comparison;
		this.crates = crates;
		this.graph = graph;
		this.tree = comparison.both;
		this.places = new require_scripts.Places(facts, this.tree);
	}
	link(crate) {
		const { facts, graph } = this;
		const nodeFor = (isForTests) => graph.node(crate.folder, isForTests ? "tests" : "library");
		facts.depend(nodeFor(true), {
			to: graph.node(crate.folder, "programs"),
			kind: "tests"
		});
		facts.depend(graph.node(crate.folder, "programs"), {
			to: nodeFor(false),
			kind: "uses"
		});
		for (const { name, folder, isForTests, fields } of crate.dependencies) {
			if (fields["path"] === void 0) continue;
			for (const place of folder === void 0 ? this.beyondRepository(name) : [folder]) this.need(nodeFor(isForTests), place, fields["artifact"] !== void 0);
		}
		const patches = [crate.workspace, ...this.linkSettings(crate)].flatMap(patchesOf).flatMap(({ name, folder }) => folder ?? this.crates.named(name).map((found) => found.folder));
		for (const isForTests of [false, true]) {
			this.linkLockfile(crate, nodeFor(isForTests), isForTests);
			for (const folder of patches) if (folder !== crate.folder && this.mayUse(crate, folder, isForTests)) this.need(nodeFor(isForTests), folder);
		}
	}
	beyondRepository(name) {
		const named = this.crates.named(name);
		return (named.length > 0 ? named : [...this.crates.testable]).map(({ folder }) => folder);
	}
	need(node, folder, withPrograms = false) {
		const { path, links } = this.tree.follow(folder);
		for (const to of links) this.facts.depend(node, {
			to,
			kind: "needs",
			direct: true
		});
		if (this.crates.all.has(path)) this.facts.depend(node, {
			to: this.graph.node(path, withPrograms ? "programs" : "library"),
			kind: "needs"
		});
		else this.places.depend(node, path, { explains: path !== "" });
	}
	mayUse(crate, patch, isForTests) {
		const name = this.crates.all.get(patch)?.name;
		const listed = crate.dependencies.filter((dependency) => dependency.isForTests === isForTests);
		const { now } = this.locksOf(crate.workspace);
		if (name === void 0 || listed.some((dependency) => dependency.name === name)) return true;
		if (now?.covers(crate)) return now.namesUsedBy(crate, isForTests).has(name);
		const isAbove = this.crates.all.get(patch)?.dependencies.some((each) => each.name === crate.name && !each.isForTests && !each.fields["optional"]);
		return (isForTests || !isAbove) && listed.some(({ folder }) => folder === void 0);
	}
	linkSettings({ folder }) {
		const { facts, tree } = this;
		const node = this.graph.node(folder, "library");
		const above = (names) => require_paths.foldersUpFrom(folder).flatMap((outer) => names.map((name) => ({
			folder: outer,
			path: require_paths.inFolder(outer, name)
		}))).filter(({ path }) => tree.has(path));
		for (const { path } of above([...CONFIGS, ...TOOLCHAINS])) facts.depend(node, {
			to: path,
			kind: "is built with"
		});
		return above(CONFIGS).map(({ folder: outer, path }) => {
			const text = require_linked_files.textBehind(tree, path);
			const table = require_toml.parseToml(text).table ?? {};
			const vendored = Object.values(require_tables.tableAt(table, "source")).map((source) => require_tables.valueAt(source, "directory"));
			const named = text.split(/[\s"',=]+|-T/).flatMap((word) => require_folders.placeFrom(outer, word) ?? []).filter((to) => tree.has(to));
			for (const place of [...vendored.flatMap((written) => require_folders.placeFrom(outer, written) ?? []), ...named]) if (!require_paths.isWithin(place, folder)) this.places.depend(node, place, { explains: false });
			return {
				folder: outer,
				table
			};
		});
	}
	locksOf(workspace) {
		return require_index.ensure(this.locks, workspace, () => {
			const { head, base, differences } = this.comparison;
			const path = require_paths.inFolder(workspace.folder, "Cargo.lock");
			const members = new Set([...this.crates.testable].filter((crate) => crate.workspace === workspace).map(({ name }) => name));
			const read = (tree, where) => {
				const found = tree.has(path) ? Lockfile.parse(require_linked_files.textBehind(tree, path), members) : "is missing";
				if (typeof found !== "string") return found;
				if (this.tree.has(path)) this.facts.doubt(path, `In the ${where}, ${path} ${found}.`);
			};
			const edit = differences.some((difference) => [path, head.follow(path).path].includes(difference.path)) ? { old: read(base(), "base") } : void 0;
			const now = read(head, "head");
			if (now && (!edit || edit.old) && head.has(manifestPath(workspace.folder))) this.facts.understand(path);
			return {
				path,
				now,
				edit
			};
		});
	}
	linkLockfile(crate, node, isForTests) {
		const { path, now, edit } = this.locksOf(crate.workspace);
		const lockedBy = (to) => this.facts.depend(node, {
			to,
			kind: "is locked by"
		}, { guess: true });
		if (!this.crates.testable.has(crate)) return;
		if (isForTests && now && !now.hasVersionOf(crate)) for (const to of [
			path,
			manifestPath(crate.folder),
			manifestPath(crate.workspace.folder)
		]) lockedBy(to);
		if (!edit) return;
		if (!edit.old || !now || edit.old.identityOf(crate, isForTests) !== now.identityOf(crate, isForTests)) lockedBy(path);
	}
};
const LABELS = "version description authors homepage repository documentation readme keywords categories license license-file publish include exclude metadata".split(" ");
const OWN_TARGETS = [
	"test",
	"bench",
	"example",
	"bin"
];
function omit(table, isLeftOut) {
	return Object.fromEntries(Object.entries(table).filter(([key]) => !isLeftOut(key)));
}
function satisfies(version, requirement) {
	const numbers = version.split(/[.+]/, 3).map(Number);
	return requirement.split(",").every((comparator) => {
		const [, sign = "", written = ""] = /^([\^~=]|>=)? ?(.*)$/s.exec(comparator.trim()) ?? [];
		if (written === version) return true;
		const wanted = written.split(".").filter((part) => part !== "*").map(Number);
		if ([...wanted, ...numbers].some(Number.isNaN)) return false;
		const firstNonZero = wanted.findIndex((part) => part > 0);
		const caret = firstNonZero < 0 ? wanted.length : firstNonZero + 1;
		const fixed = sign === ">=" ? 0 : sign === "~" ? 2 : sign === "=" || written.includes("*") ? 3 : caret;
		const differing = wanted.findIndex((part, index) => part !== numbers[index]);
		return differing < 0 || differing >= fixed && (numbers[differing] ?? 0) > (wanted[differing] ?? 0);
	});
}
function comparable(crates, { key, folder, fields }) {
	const needed = folder === void 0 ? void 0 : crates.all.get(folder);
	if (!needed) return [key, fields];
	const [version = "0.0.0"] = require_tables.stringsAt(needed.fields, "version");
	const isMet = require_tables.stringsAt(fields, "version").every((requirement) => satisfies(version, requirement));
	return [key, {
		...fields,
		version: isMet || [version, fields["version"]]
	}];
}
function partsOf(crates, { table, fields, workspace, dependencies }) {
	const listed = (isForTests) => Object.fromEntries(dependencies.filter((each) => each.isForTests === isForTests).map((each) => comparable(crates, each)));
	const shared = require_tables.tableAt(workspace.table, "workspace");
	const isApart = (key) => DEPENDENCY_TABLE.test(key) || [
		...OWN_TARGETS,
		"package",
		"workspace",
		"target",
		"badges"
	].includes(key);
	return {
		library: [
			omit(table, isApart),
			omit(fields, (key) => LABELS.includes(key)),
			listed(false),
			workspace.folder,
			[
				"profile",
				"patch",
				"replace",
				"cargo-features"
			].map((key) => workspace.table[key]),
			["resolver", "edition"].map((key) => require_tables.valueAt(workspace.table, "package", key)),
			omit(shared, (key) => [
				"members",
				"exclude",
				"default-members",
				"dependencies",
				"package",
				"metadata",
				"lints"
			].includes(key)),
			require_tables.valueAt(table, "lints", "workspace") === true ? shared["lints"] : void 0
		],
		targets: [listed(true), OWN_TARGETS.map((key) => table[key])]
	};
}
function editOf(base, head, folder) {
	const [old, now] = [base.all.get(folder), head.all.get(folder)];
	if (!old || !now || base.testable.has(old) !== head.testable.has(now)) return {
		library: true,
		targets: true,
		labels: LABELS
	};
	const [before, after] = [partsOf(base, old), partsOf(head, now)];
	const sharedMetadata = ({ workspace }) => require_tables.valueAt(workspace.table, "workspace", "metadata");
	const labelOf = (crate, key) => [crate.fields[key], key === "metadata" && sharedMetadata(crate)];
	return {
		library: !(0, node_util.isDeepStrictEqual)(before.library, after.library),
		targets: !(0, node_util.isDeepStrictEqual)(before.targets, after.targets),
		labels: LABELS.filter((key) => !(0, node_util.isDeepStrictEqual)(labelOf(old, key), labelOf(now, key)))
	};
}
const PLAIN_COMMAND = /^cargo (\+\S+ )?(test|nextest|build|check)\b[^;&|\n]*$/;
async function linkEdits(facts, { head, base, differences }, graph, compiled) {
	const edited = differences.map(({ path }) => path).filter((path) => require_paths.nameOf(path) === "Cargo.toml");
	if (edited.length === 0) return;
	const [old, now] = [await Crates.read(base()), await Crates.read(head)];
	const lendsMacros = new Set([...compiled].filter(([, files]) => files.some(({ source }) => source.seesLabels && source.exportsMacros)).map(([{ folder }]) => folder));
	for (const [crate, files] of compiled) {
		const { folder, dependencies } = crate;
		const edit = editOf(old, now, folder);
		const related = [old, now].flatMap(({ all }) => {
			const found = all.get(folder);
			return found ? [folder, found.workspace.folder] : [];
		});
		const own = edited.filter((path) => related.some((each) => manifestPath(each) === path));
		const dependOnEdit = (node) => {
			for (const to of own.length > 0 ? own : edited) facts.depend(node, {
				to,
				kind: "is defined by"
			}, { guess: true });
		};
		if (edit.library) dependOnEdit(graph.node(folder, "library"));
		if (edit.targets) dependOnEdit(graph.node(folder, "programs"));
		if (edit.labels.length === 0) continue;
		for (const path of [...buildScriptOf(head, crate), ...files.filter(({ source }) => source.seesLabels).map((file) => file.path)]) dependOnEdit(path);
		if (dependencies.some((dependency) => lendsMacros.has(dependency.folder ?? "/"))) dependOnEdit(graph.node(folder, "library"));
	}
}
async function collect(facts, catalog, comparison, crates) {
	const { head, both, before, differences } = comparison;
	for (const [folder, fault] of crates.faults) {
		if (head.has(manifestPath(folder)) && crates.isNeeded(folder)) throw new Error(fault);
		facts.doubt(manifestPath(folder), fault);
	}
	const missing = crates.missingMember(head);
	if (missing !== void 0 && differences.some(({ path }) => require_paths.nameOf(path) === "Cargo.toml")) throw new Error(`${missing} is a member of a workspace, and has no manifest.`);
	await both.load(both.paths.filter((path) => /\.rs$|Cargo\.lock$/.test(path) && !/(^|\/)vendor\//.test(path)));
	const graph = new CargoGraph(facts, both, crates);
	const files = new CrateFiles(facts, both, head, crates, graph);
	const dependencies = new DependencyLinker(facts, comparison, crates, graph);
	const compiled = new Map([...crates.all.values()].map((crate) => [crate, files.link(crate)]));
	for (const crate of crates.all.values()) dependencies.link(crate);
	for (const { folder, workspace } of crates.testable) for (const each of [folder, workspace.folder]) facts.understand(manifestPath(each));
	await linkEdits(facts, comparison, graph, compiled);
	if (require_providers.hasUnexplainedDeletion(facts, comparison)) require_providers.linkEarlier(facts, () => {
		for (const [crate, all] of compiled) for (const file of all.filter(({ path }) => before.isFile(path))) files.linkSource(crate, {
			...file,
			source: sourceAt(before, file.path)
		});
	});
	files.clues.finish();
	const isLooseData = require_tokens.looseData(facts, catalog, "cargo");
	for (const [crate, all] of compiled) linkData({
		facts,
		tree: both,
		crates,
		graph,
		isLooseData
	}, crate, all);
	const pathsOf = (crate) => (compiled.get(crate) ?? []).map(({ path }) => path);
	for (const crate of crates.testable) linkPythonImports(facts, both, crate, pathsOf(crate));
	linkManifestImports(facts, crates, graph);
	require_tokens.linkChecks(facts, catalog, both, {
		ecosystem: "cargo",
		plainCommand: PLAIN_COMMAND,
		testsOf: (folder) => graph.node(folder, "tests")
	});
	await require_foreign.linkForeignUsers(facts, catalog, both, {
		ecosystem: "cargo",
		libraries: [...crates.testable].flatMap((crate) => asLibrary(both, crate, pathsOf(crate), graph.node(crate.folder, "library"))),
		programs: graph.programs,
		launch: /\bcargo["', []{1,8}(run|build)\b|\btarget["', /]{1,8}(debug|release)\b/
	});
}
function sourcesOf({ folder }, crates) {
	const inner = [...crates.all.keys()].filter((other) => other !== folder && require_paths.isWithin(folder, other));
	return [require_glob.globIn(folder, "**/*.rs"), ...inner.map((other) => `!${require_glob.globIn(other, "**")}`)];
}
async function survey(comparison) {
	const { head, both } = comparison;
	const crates = await Crates.read(both);
	const tested = [...crates.testable].filter(({ folder }) => head.has(manifestPath(folder)));
	const suite = {
		type: "unit",
		each: "package",
		run: `cargo test${tested.some(({ table }) => require_tables.valueAt(table, "workspace", "default-members") !== void 0) ? " -p {package}" : ""}`,
		cwd: require_placeholders.EACH_PACKAGE_FOLDER
	};
	return {
		packages: tested.map((crate) => ({
			name: crate.name,
			folder: crate.folder,
			needs: [],
			listed: true,
			sources: sourcesOf(crate, crates)
		})),
		suites: tested.length > 0 ? { cargo: suite } : {},
		suiteGaps: [],
		brokenManifests: [...crates.faults].filter(([folder]) => head.has(manifestPath(folder)) && crates.isNeeded(folder)).map(([folder, detail]) => ({
			path: manifestPath(folder),
			detail
		})),
		testFiles: tested.flatMap(({ folder }) => head.filesIn(require_paths.inFolder(folder, "tests")).filter((path) => path.endsWith(".rs"))),
		setupSteps: (suites) => tested.length > 0 && require_tokens.usesToolsOf("cargo", suites) ? [{ run: "rustup show active-toolchain || rustup toolchain install" }] : [],
		collect: (facts, catalog) => collect(facts, catalog, comparison, crates)
	};
}
exports.survey = survey;
