import { d as unique, r as ensure, t as append } from "./collections.js";
import { p as messageOf } from "./words.js";
import { n as folderOf, t as extensionOf } from "./paths.js";
import { t as Reuse } from "./reuse.js";
import { s as isDeclarationFile, u as isScript } from "./files.js";
import { s as readJson } from "./json2.js";
import { c as isExact, f as parentText, i as programName, l as isRelative, m as rooted, o as globText, p as resolveText, r as commandsOf, s as isAnchored, u as joinText } from "./shell.js";
import { a as mayBePath, n as scriptOf, r as MOCK_METHODS } from "./scan.js";
import { posix } from "node:path";
import { a as keyName, c as parseScript, i as isMember, l as beforeDeadline, n as isCall, o as lineOf, r as isFunction, s as parentsUnder, t as calledName } from "./parse.js";
import { C as sizeOf, D as tooIntricate, E as textsOf, S as searchOf, T as text, _ as guarded, a as mergeDeeply, b as record, c as ABSENT, d as bounded, f as combine, g as fromData, h as fieldValues, i as member, l as MOST_CHARACTERS, m as elementsOf, o as outsideModule, p as concatenate, r as imported, s as withWrite, t as importsInComment, u as UNKNOWN, w as spreadInto, x as regExpOf, y as present } from "./comments.js";
const same = ([first = UNKNOWN]) => first;
const elsewhere = () => [text("")];
const looseList = (items) => ({
	kind: "list",
	items: items.map((item) => [item]),
	loose: true
});
function url([relative = "", base]) {
	if (/^(?!file:)[a-z]+:/.test(relative) || /^(?!file:)[a-z]+:/.test(base ?? "")) return "";
	if (base === void 0 || isAnchored(relative)) return joinText([relative]);
	const folder = base.endsWith("/") ? base : `${parentText(base)}/`;
	return joinText([folder, /(^|\/)\.\.?$/.test(relative) ? `${relative}/` : relative]);
}
const PATH_MODELS = {
	"path:join": (args) => combine(args, joinText),
	"path:normalize": (args) => combine(args, joinText),
	"path:resolve": (args) => combine(args, resolveText),
	"path:dirname": (args) => combine(args, ([path = ""]) => parentText(path)),
	"path:basename": (args) => combine(args, ([path = "", ending]) => isExact(path + ending) && path.includes("/") ? posix.basename(path, ending) : ""),
	"path:extname": () => UNKNOWN,
	"path:relative": (args) => combine(args, ([from, to = ""]) => from === "" ? to : ""),
	"url:fileURLToPath": same,
	"url:pathToFileURL": (args) => combine(args.slice(0, 1), resolveText),
	"url:URL": (args) => combine(args, url),
	"global:URL": (args) => combine(args, url),
	"global:String": (args) => combine(args, ([first = ""]) => first),
	"global:decodeURIComponent": same,
	"fs:realpath": same,
	"fs:realpathSync": same,
	"slash:": same,
	"util:promisify": same,
	"module:createRequire": () => [{
		kind: "outside",
		name: "global:require"
	}],
	"module:Module.createRequire": () => [{
		kind: "outside",
		name: "global:require"
	}]
};
const MODELS = {
	...PATH_MODELS,
	"global:process.cwd": () => [text("")],
	"os:tmpdir": elsewhere,
	"os:homedir": elsewhere,
	"fs:mkdtemp": elsewhere,
	"fs:mkdtempSync": elsewhere,
	"global:RegExp": ([sources = UNKNOWN, flags]) => textsOf(sources).flatMap((source) => isExact(source) && !flags ? regExpOf(source, "") : UNKNOWN),
	"global:Object.freeze": same,
	"global:Promise.resolve": same,
	"global:Object.values": ([object = UNKNOWN]) => [looseList(object.flatMap((value) => value.kind === "record" ? fieldValues(value) : UNKNOWN))],
	"global:Object.assign": (args) => {
		const merged = record([]);
		for (const source of args) spreadInto(merged, source, member);
		return [merged];
	}
};
function onlyComputes(name) {
	return Object.hasOwn(PATH_MODELS, name);
}
function callOutside({ name, args: earlier = [] }, args) {
	const model = Object.hasOwn(MODELS, name) ? MODELS[name] : void 0;
	if (model) return model(args);
	if (/^(tmp|tmp-promise|tempy|temp|temp-dir):/.test(name)) return [text("")];
	if (/:define(Config|Project|Workspace)$/.test(name) && args.length === 1) return same(args);
	if (/:(mergeConfig|merge)$|^(deepmerge|lodash\.merge):$/.test(name) && args.length > 1) return args.slice(0, 2).reduce(mergeDeeply);
	if (/^(global|fs|path|os|child_process):/.test(name)) return UNKNOWN;
	return [{
		kind: "outside",
		name,
		args: [...earlier, ...args.flat()]
	}];
}
function callFunctions(callee, args) {
	return bounded(callee.flatMap((value) => value.kind === "function" ? value.call(args) : value.kind === "outside" ? callOutside(value, args) : UNKNOWN));
}
function replaceIn(subject, search, replacement, all) {
	if (subject.length * (replacement.length + subject.length * (replacement.split("$").length - 1)) > 16 * MOST_CHARACTERS) tooIntricate();
	if (typeof search !== "string") return beforeDeadline(() => subject.replace(search, replacement));
	return all ? subject.replaceAll(search, replacement) : subject.replace(search, replacement);
}
function replaced(subject, all, [patterns = UNKNOWN, replacements = UNKNOWN]) {
	return patterns.map(searchOf).flatMap((search) => search === void 0 ? UNKNOWN : textsOf(replacements).map((each) => text(replaceIn(subject, search, each, all))));
}
const TEXT_METHODS = [
	"toString",
	"trim",
	"concat",
	"replace",
	"replaceAll"
];
function callMethod(receiver, method, args) {
	if (receiver.kind === "text") {
		if (method === "toString" || method === "trim") return [receiver];
		if (method === "concat") return concatenate([[receiver], ...args]);
		return method === "replace" || method === "replaceAll" ? replaced(receiver.text, method === "replaceAll", args) : UNKNOWN;
	}
	if (receiver.kind === "outside" && method === "bind") return [receiver];
	if (receiver.kind !== "list") return callFunctions(member([receiver], method), args);
	const flatten = (values) => values.flatMap((value) => value.kind === "list" ? elementsOf([value]) : [value]);
	const mapped = () => elementsOf([receiver]).flatMap((item) => callFunctions(args[0] ?? UNKNOWN, [[item], UNKNOWN]));
	switch (method) {
		case "concat": return [looseList(flatten([receiver, ...args.flat()]))];
		case "map": return [looseList(mapped())];
		case "flatMap": return [looseList(flatten(mapped()))];
		case "flat": return [looseList(flatten(elementsOf([receiver])))];
		case "filter":
		case "slice": return [{
			...receiver,
			loose: true
		}, looseList([])];
		default: return UNKNOWN;
	}
}
const RUNTIMES = [
	"node",
	"nodejs",
	"tsx",
	"ts-node",
	"babel-node",
	"vite-node",
	"jiti"
];
const PRELOAD_FLAGS = [
	"-r",
	"--require",
	"--import",
	"--loader",
	"--experimental-loader"
];
const VALUE_FLAGS = [
	"-C",
	"--conditions",
	"--input-type",
	"--env-file",
	"--tsconfig",
	"-P",
	"--project"
];
const GIT_READERS = [
	"grep",
	"ls-files",
	"ls-tree",
	"show",
	"diff",
	"status",
	"archive"
];
const EVAL_FLAGS = [
	"-e",
	"--eval",
	"-p",
	"--print",
	"-pe"
];
function isSelfContained(code) {
	return isExact(code) && !/\b(require|import|eval|process\.(getBuiltinModule|binding))\b/.test(code);
}
function runtimeEffects(args, cwd, line) {
	const opaque = (detail) => ({
		kind: "opaque",
		boundary: "subprocess",
		reach: "code",
		detail,
		line
	});
	const effects = [];
	for (let index = 0; index < args.length; index++) {
		const argument = args[index] ?? "";
		if (!argument.startsWith("-")) return [...effects, {
			kind: "run",
			text: resolveText([argument.startsWith("") ? "" : cwd, argument]),
			line
		}];
		const [flag = "", attached] = argument.split(/=(.*)/s);
		if (flag === "-v" || flag === "--version") return effects;
		if (flag === "-" || flag === "--test" || flag === "--run" || !isExact(flag)) break;
		if (![
			...PRELOAD_FLAGS,
			...VALUE_FLAGS,
			...EVAL_FLAGS
		].includes(flag)) continue;
		const value = attached ?? args[++index] ?? "";
		if (EVAL_FLAGS.includes(flag)) return isSelfContained(value) ? effects : [opaque("runs code in a child interpreter")];
		if (PRELOAD_FLAGS.includes(flag)) effects.push({
			kind: "run",
			text: /^[\w@]/.test(value) ? "" + value : resolveText([cwd, value]),
			line
		});
	}
	return [opaque("starts a child interpreter whose script is not known")];
}
function commandEffects([program = "", ...args], cwd, line) {
	const hints = [cwd, ...args.filter((word) => !word.startsWith("")).map((word) => resolveText([cwd, word.replace(/^-[\w-]*=?/, "")]))].map((text) => ({
		kind: text === "" && args.includes("") ? "name" : "hint",
		text,
		line
	}));
	if (RUNTIMES.includes(programName(program))) return [...runtimeEffects(args, cwd, line), ...hints];
	if (programName(program) === "git" ? args.some((word) => GIT_READERS.includes(word)) : args.includes(".")) hints.push({
		kind: "name",
		text: cwd,
		line
	});
	return [{
		kind: "program",
		text: program,
		cwd,
		line
	}, ...hints];
}
function wordLists(values) {
	const lists = present(values).flatMap((value) => {
		if (value.kind === "record" || value.kind === "function") return [[]];
		if (value.kind !== "list") return [[""]];
		const options = value.items.filter((item) => present(item).length > 0).map(textsOf);
		const first = options.map(([option = ""]) => option);
		return [first, ...options.flatMap((others, index) => others.slice(1).map((other) => first.with(index, other)))];
	});
	return lists.length > 0 ? lists : [[]];
}
function spawnEffects(form, [first = UNKNOWN, ...rest], line) {
	const options = rest.flat().filter(({ kind }) => kind === "record");
	const folders = options.length === 0 ? [""] : member(options, "cwd").flatMap((value) => present([value]).length > 0 ? textsOf([value]) : [""]);
	const usesShell = form === "shell" || present(member(options, "shell")).length > 0;
	return textsOf(first).flatMap((program) => wordLists(rest[0] ?? []).flatMap((args) => {
		const words = [
			...form === "script" ? ["node"] : [],
			program,
			...args
		];
		const commands = usesShell ? commandsOf(words.join(" ")).map((command) => command.words) : [words];
		return folders.flatMap((folder) => {
			let cwd = resolveText([folder]);
			return commands.flatMap((command) => {
				if (command[0] === "cd") cwd = resolveText([cwd, command[1] ?? ""]);
				return commandEffects(command, cwd, line);
			});
		});
	}));
}
function each(kind, values, line, build = (text) => text) {
	const paths = (values ?? UNKNOWN).filter((value) => value.kind !== "constant");
	return paths.length === 0 ? [] : textsOf(paths).map((text) => ({
		kind,
		text: build(text),
		line
	}));
}
const first = (kind) => ({ args, line }) => each(kind, args[0], line);
const opaque = (boundary, detail) => ({ line }) => [{
	kind: "opaque",
	boundary,
	reach: "code",
	detail,
	line
}];
const inside = (folder) => joinText([folder, ""]);
function patternsOf(values = UNKNOWN) {
	return values.flatMap((value) => value.kind === "list" ? elementsOf([value]) : [value]).filter((value) => value.kind !== "text" || !value.text.startsWith("!"));
}
function optionOf(args, key) {
	return present(member(present(args[1] ?? []).filter(({ kind }) => kind !== "function" && kind !== "text"), key));
}
function globEffects({ args, line }) {
	const folders = optionOf(args, "cwd");
	return (folders.length > 0 ? textsOf(folders) : [""]).flatMap((folder) => each("read", patternsOf(args[0]), line, (pattern) => resolveText([folder, globText(pattern)])));
}
function listingEffects({ args, line }) {
	if (optionOf(args, "withFileTypes").length > 0) return each("read", args[0], line, inside);
	return each("probe", args[0], line, optionOf(args, "recursive").length > 0 ? inside : void 0);
}
function evalEffects(call) {
	return call.args.flatMap(textsOf).every(isSelfContained) ? [] : opaque("eval", "evaluates generated code")(call);
}
const SINKS = [
	{
		names: /^fs:(read(File|Json|JSON)|createReadStream|open|openAsBlob|copyFile)(Sync)?$|^global:(Bun\.file|Deno\.read(Text)?File(Sync)?|process\.loadEnvFile)$/,
		reach: "data",
		takes: 2,
		effects: first("read")
	},
	{
		names: /^fs:(cp|copy|symlink|ensureSymlink|link)(Sync)?$/,
		reach: "data",
		takes: 2,
		effects: ({ args, line }) => [...each("read", args[0], line), ...each("read", args[0], line, inside)]
	},
	{
		names: /^fs:l?stat(Sync)?$/,
		reach: "data",
		takes: 1,
		effects: ({ args, line, followedBy }) => followedBy === "isDirectory" ? each("probe", args[0], line, (path) => path.replace(/\/[^/]*$/, "")) : each(followedBy?.startsWith("is") ? "probe" : "read", args[0], line)
	},
	{
		names: /^fs:(exists|access|pathExists|readlink)(Sync)?$/,
		reach: "data",
		takes: 1,
		effects: first("probe")
	},
	{
		names: /^fs:(readdir|opendir)(Sync)?$/,
		reach: "data",
		takes: 1,
		effects: listingEffects
	},
	{
		names: /^fs:glob(Sync)?$|^(glob|fast-glob|globby|tinyglobby):(?!.*(escape|hasMagic|isDynamic|convertPath))/,
		reach: "data",
		takes: 2,
		effects: globEffects
	},
	{
		names: /^global:process\.chdir$/,
		takes: 1,
		effects: ({ args, line }) => each("hint", args[0], line, (folder) => resolveText([folder]))
	},
	{
		names: /^(vite:(build|createServer|preview)|vitest\/node:(start|create)Vitest|eslint:(ESLint|loadESLint)|ts-morph:Project|madge:)$/,
		takes: 0,
		effects: opaque("project-tool", "starts a tool that finds the files of a project by itself")
	},
	{
		names: /^fs:\w/,
		takes: 1,
		effects: () => []
	},
	{
		names: /^global:(require|module\.require|require\.main\.require|__non_webpack_require__|importScripts)$/,
		reach: "code",
		takes: 1,
		effects: first("import")
	},
	{
		names: new RegExp(`:(vi|jest)\\.(${MOCK_METHODS.join("|")})$|^(proxyquire|rewire|esmock|import-fresh):(strict|load|noCallThru\\(\\)\\.load)?$|^module:register$`),
		takes: 1,
		effects: ({ args, line }) => each("import", args[0]?.filter(({ kind }) => kind !== "module" && kind !== "record" && kind !== "outside"), line)
	},
	{
		names: /^global:import\.meta\.glob(Eager)?$/,
		takes: 1,
		effects: ({ args, line }) => {
			const bases = optionOf(args, "base");
			return (bases.length > 0 ? textsOf(bases) : [""]).flatMap((base) => each("import", patternsOf(args[0]), line, (pattern) => globText(base === "" ? pattern.replace(/^\*\*/, "/**") : `${base}/${pattern}`)));
		}
	},
	{
		names: /^global:(require\.context|import\.meta\.webpackContext)$/,
		takes: 1,
		effects: ({ args, line }) => each("import", args[0], line, (folder) => `${folder}/`)
	},
	{
		names: /^(worker_threads|global):(Shared)?Worker$/,
		reach: "code",
		takes: 1,
		effects: (call) => optionOf(call.args, "eval").length > 0 ? evalEffects({
			...call,
			args: call.args.slice(0, 1)
		}) : first("run")(call)
	},
	{
		names: /^global:(eval|Function)$/,
		takes: 0,
		effects: evalEffects
	},
	{
		names: /^vm:(run|compile|Script$|SourceTextModule$|createScript)/,
		reach: "code",
		takes: 0,
		effects: (call) => evalEffects({
			...call,
			args: call.args.slice(0, 1)
		})
	},
	{
		names: /^(jiti|tsx\/(esm|cjs)\/api|cosmiconfig|lilconfig|c12|unconfig|import-from|import-cwd|require-from-string|bundle-require):|^module:(Module\.)?_load$|^global:process\.dlopen$/,
		reach: "code",
		takes: 0,
		effects: opaque("dynamic-import", "loads code through a module loader")
	},
	{
		names: /^(require-dir|require-all|require-directory):$/,
		takes: 1,
		effects: ({ args, line }) => each("import", args[0]?.some(({ kind }) => kind === "text") ? args[0] : UNKNOWN, line, (folder) => `${folder}/`)
	},
	{
		names: /^child_process:fork$|^execa:execaNode$/,
		reach: "code",
		takes: 3,
		effects: ({ args, line }) => spawnEffects("script", args, line)
	},
	{
		names: /^child_process:exec(Sync)?$|^execa:(execaC|c)ommand(Sync)?$|^shelljs:exec$|^@actions\/exec:/,
		reach: "code",
		takes: 3,
		effects: ({ args, line }) => spawnEffects("shell", args, line)
	},
	{
		names: /^child_process:(spawn|execFile)(Sync)?$|^(execa|cross-spawn|nano-spawn|tinyexec|node-pty):(execa|execaSync|sync|spawn|x|xSync|exec)?$/,
		reach: "code",
		takes: 3,
		effects: ({ args, line }) => spawnEffects("program", args, line)
	},
	{
		names: /^(zx|execa|bun):\$|^bun:spawn|^global:(Bun\.(spawn|\$)|Deno\.(Command|run))/,
		reach: "code",
		takes: 0,
		effects: opaque("subprocess", "starts a process")
	}
];
function reachOfModule(name) {
	return name === "fs:" ? "data" : /^(child_process|vm|worker_threads|shelljs):$/.test(name) ? "code" : void 0;
}
function sinkNamed(name) {
	return SINKS.find(({ names }) => names.test(name));
}
const INSPECTORS = /^(expect|to[A-Z]\w*|assert|(not)?([dD]eep)?([sS]trict)?[eE]qual|spyOn|method|replaceProperty|mocked|stub|spy|log|warn|error|\w*Error|startsWith|endsWith|includes|indexOf|describe|it|test)$/;
const MAY_HOLD_PATH = [
	"Identifier",
	"TemplateLiteral",
	"BinaryExpression",
	"ConditionalExpression",
	"LogicalExpression",
	"AwaitExpression",
	"TSAsExpression",
	"TSNonNullExpression",
	"TSSatisfiesExpression"
];
const SHELL_TAGS = /^(zx|execa|bun):|^global:Bun\.\$/;
const ANCHORED_PART = new RegExp(`[][^'"\`\\n]*`, "g");
var EffectFinder = class {
	evaluator;
	effects = [];
	taken = new Set();
	constructor(evaluator) {
		this.evaluator = evaluator;
	}
	visit(node, parent) {
		if (isCall(node)) this.visitCall(node, parent);
		else if (node.type === "ImportExpression") this.visitImport(node);
		else if (node.type === "TaggedTemplateExpression") this.visitTagged(node);
		else if (node.type === "ExportAllDeclaration" || node.type === "ExportNamedDeclaration") this.visitExport(node);
		if (parent && (isCall(node) || isMember(node) || MAY_HOLD_PATH.includes(node.type))) this.visitValue(node, parent);
	}
	visitImport(node) {
		if (node.source.type === "StringLiteral") return;
		for (const text of textsOf(this.evaluator.evaluate(node.source))) this.effects.push({
			kind: "import",
			text,
			line: lineOf(node)
		});
	}
	visitTagged(node) {
		if (this.outsideNames(node.tag).some((name) => SHELL_TAGS.test(name))) this.effects.push(...spawnEffects("shell", [this.evaluator.evaluate(node.quasi)], lineOf(node)));
	}
	visitExport(node) {
		if (!node.source || node.exportKind === "type") return;
		const loaded = this.evaluator.load(node.source.value);
		const names = (node.type === "ExportAllDeclaration" ? [] : node.specifiers).flatMap((name) => name.type === "ExportSpecifier" ? [keyName(name.local)] : []);
		const whole = loaded.map((value) => value.kind === "module" ? text("") : value);
		this.handOn(names.length > 0 ? names.flatMap((name) => member(loaded, name)) : whole, "share", lineOf(node));
	}
	visitValue(node, parent) {
		const how = this.escapeOf(node, parent);
		if (!how) return;
		const [values, line] = [this.evaluator.evaluate(node), lineOf(node)];
		this.handOn(values, how, line);
		if (node.type === "Identifier") return;
		for (const text of textsOf(values)) if (mayBePath(text) && /^[\w.][^\n]*\//.test(text)) this.effects.push({
			kind: "hint",
			text,
			line
		});
	}
	outsideNames(node) {
		return this.evaluator.evaluate(node).flatMap((value) => value.kind === "outside" ? [value.name] : []);
	}
	take(nodes) {
		for (const node of nodes) {
			this.taken.add(node);
			if (node.type === "ArrayExpression") this.take(node.elements.filter((element) => element !== null));
			if (node.type !== "ObjectExpression") continue;
			this.take(node.properties.flatMap((property) => property.type === "ObjectProperty" && keyName(property.key) === "cwd" ? [property.value] : []));
		}
	}
	visitCall(node, parent) {
		const line = lineOf(node);
		const { callee, arguments: nodes } = node;
		const method = calledName(node) ?? "";
		if (method === "toMatchFileSnapshot") {
			const folder = rooted(folderOf(this.evaluator.module.path));
			const texts = textsOf(this.evaluator.evaluate(nodes[0]));
			this.effects.push(...texts.map((text) => ({
				kind: "read",
				text: text.startsWith("") ? text : joinText([folder, text]),
				line
			})));
		}
		if (INSPECTORS.test(method) || this.isFollowed(callee)) this.take(nodes);
		if (isMember(callee) && (method === "call" || method === "apply" || callee.computed && method === "")) this.handOn(this.evaluator.evaluate(callee.object), "name", line);
		for (const name of this.outsideNames(callee)) {
			if (onlyComputes(name)) this.take(nodes);
			if (name.endsWith("createRequire")) this.checkRequireBase(node);
			const sink = sinkNamed(name);
			const isPlainImport = nodes[0]?.type === "StringLiteral" && (method === "require" && !isMember(callee) || /:(vi|jest)\./.test(name));
			if (!sink || isPlainImport) continue;
			this.take(nodes.slice(0, sink.takes));
			const args = this.evaluator.argumentsOf(node);
			const followedBy = isMember(parent) ? keyName(parent.property, parent.computed) : void 0;
			if (nodes[0]?.type !== "ImportExpression") this.effects.push(...sink.effects({
				args: args.length > 0 ? args : [UNKNOWN],
				line,
				followedBy
			}));
		}
	}
	checkRequireBase(call) {
		const own = rooted(this.evaluator.module.path);
		if (textsOf(this.evaluator.evaluate(call.arguments[0])).every((base) => base === own)) return;
		this.effects.push({
			kind: "opaque",
			boundary: "dynamic-import",
			reach: "code",
			detail: "makes a require that starts from another folder",
			line: lineOf(call)
		});
	}
	isFollowed(callee) {
		const { bindings } = this.evaluator.module;
		const [source, ...others] = (callee.type === "Identifier" ? bindings.of(callee)?.sources : void 0) ?? [];
		if (source?.from !== "value" || others.length > 0 || !isFunction(source.node)) return false;
		return bindings.callsOf(source.node) !== void 0 && source.node.params.every(({ type }) => type !== "RestElement");
	}
	escapeOf(node, parent) {
		const { bindings, parents } = this.evaluator.module;
		if (this.taken.has(node) || node.type === "Identifier" && !bindings.isReference(node)) return void 0;
		if (isCall(parent)) return parent.callee === node ? void 0 : "name";
		if (isMember(parent)) {
			const call = parents.get(parent);
			const method = isCall(call) && call.callee === parent && parent.object === node ? calledName(call) : void 0;
			return method !== void 0 && !TEXT_METHODS.includes(method) && !INSPECTORS.test(method) && this.evaluator.evaluate(node).some(({ kind }) => kind === "text") ? "name" : void 0;
		}
		switch (parent.type) {
			case "VariableDeclarator": return parents.get(parents.get(parent) ?? parent)?.type === "ExportNamedDeclaration" ? "share" : void 0;
			case "ExportSpecifier":
			case "ExportDefaultDeclaration":
			case "TSExportAssignment": return "share";
			case "AssignmentExpression": return parent.right === node && isMember(parent.left) ? "name" : void 0;
			case "ReturnStatement":
			case "ArrowFunctionExpression": return bindings.callsOf(isFunction(parent) ? parent : bindings.enclosing(parent, isFunction)) ? void 0 : "name";
			case "ObjectProperty":
			case "ClassProperty":
			case "ClassPrivateProperty":
			case "ArrayExpression":
			case "SpreadElement":
			case "JSXExpressionContainer":
			case "YieldExpression": return "name";
			default: return;
		}
	}
	handOn(values, kind, line) {
		for (const value of values) {
			if (value.kind === "text") for (const [text] of value.text.matchAll(ANCHORED_PART)) this.effects.push({
				kind,
				text,
				line
			});
			if (value.kind !== "outside" || value.args) continue;
			const reach = reachOfModule(value.name) ?? sinkNamed(value.name)?.reach;
			const shown = value.name.replace(/^global:|:$/g, "").replace(":", ".");
			if (reach) this.effects.push({
				kind: "opaque",
				boundary: reach === "code" ? "dynamic-import" : "file-read",
				reach,
				detail: `hands ${shown} to other code`,
				line
			});
		}
	}
};
function effectsOf(evaluator) {
	const finder = new EffectFinder(evaluator);
	for (const [node, parent] of evaluator.module.parents) finder.visit(node, parent);
	return finder;
}
const MOST_SPREAD_ITEMS = 1e4;
function keysOf(key, computed, evaluate) {
	if (!computed) return [keyName(key)];
	const keys = textsOf(evaluate(key));
	return keys.every(isExact) ? keys : [void 0];
}
function templateValues({ quasis, expressions }, evaluate) {
	return concatenate(quasis.flatMap(({ value, tail }, index) => [[text(value.cooked ?? "")], ...tail ? [] : [evaluate(expressions[index])]]));
}
function listValues({ elements }, evaluate) {
	const items = [];
	let loose = false;
	for (const element of elements) {
		const spread = element?.type === "SpreadElement" ? evaluate(element.argument) : void 0;
		const [only] = spread?.length === 1 ? spread : [];
		if (only?.kind === "list" && items.length + only.items.length <= MOST_SPREAD_ITEMS) {
			loose ||= only.loose === true;
			items.push(...only.items);
		} else {
			loose ||= spread !== void 0;
			items.push([...evaluate(element), ...spread ? ABSENT : []]);
		}
	}
	return [{
		kind: "list",
		items,
		loose
	}];
}
function propertyValues(property, evaluate) {
	if (property.type === "ObjectProperty") return evaluate(property.value);
	return property.kind === "method" ? evaluate(property) : UNKNOWN;
}
function objectValues({ properties }, evaluate) {
	const object = record([]);
	for (const property of properties) {
		if (property.type === "SpreadElement") {
			spreadInto(object, evaluate(property.argument), member);
			continue;
		}
		const field = guarded(() => propertyValues(property, evaluate));
		const [key, ...others] = keysOf(property.key, property.computed, evaluate);
		if (key !== void 0 && others.length === 0) object.fields.set(key, field);
		else spreadInto(object, [record([], [], field)], member);
	}
	return [object];
}
const LOADERS = /^global:require$|:(vi|jest)\.(import|require)Actual$|getBuiltinModule$/;
const RESOLVERS = /^global:(require|import\.meta)\.resolve$/;
function importMeta(path) {
	const file = () => [text(rooted(path))];
	const folder = () => [text(rooted(folderOf(path)))];
	return [record(Object.entries({
		url: file,
		filename: file,
		path: file,
		dirname: folder,
		dir: folder,
		env: () => UNKNOWN
	}), [{
		kind: "outside",
		name: "global:import.meta"
	}])];
}
function freeName(path, name) {
	if (name === "__dirname" || name === "__filename") return member(importMeta(path), name.slice(2));
	return member([{
		kind: "outside",
		name: "global:"
	}], name);
}
function loadEach(load, specifiers) {
	return textsOf(specifiers).flatMap((specifier) => isExact(specifier) ? load(specifier) : UNKNOWN);
}
function resolved(path, specifier) {
	if (isRelative(specifier)) return joinText([rooted(folderOf(path)), specifier]);
	return isAnchored(specifier) || specifier.startsWith("") ? specifier : "" + specifier;
}
function moduleCall(path, load, callee, args) {
	const [only] = callee;
	if (callee.length !== 1 || only?.kind !== "outside") return void 0;
	if (LOADERS.test(only.name)) return loadEach(load, args[0] ?? UNKNOWN);
	return RESOLVERS.test(only.name) ? combine(args.slice(0, 1), ([name = ""]) => resolved(path, name)) : void 0;
}
const DEEPEST = 60;
const MOST_WRITES = 40;
const MOST_STEPS = 2e4;
const MOST_BYTES_MADE = 2 ** 26;
const ITERATORS = [
	"forEach",
	"map",
	"flatMap",
	"filter",
	"find",
	"some",
	"every"
];
var Evaluator = class {
	module;
	load;
	top = {
		args: [],
		known: new Map()
	};
	depth = 0;
	steps = 0;
	resolving = 0;
	stepsLeft;
	roomLeft = MOST_BYTES_MADE;
	constructor(module, load) {
		this.module = module;
		this.load = load;
		this.stepsLeft = MOST_STEPS * 10 + module.parents.size * 100;
	}
	evaluate(node, frame = this.top) {
		if (!node) return ABSENT;
		const known = frame.known.get(node);
		if (known) return known;
		if (this.depth === 0) this.steps = 0;
		if (--this.stepsLeft < 0) tooIntricate();
		if (this.depth > DEEPEST || ++this.steps > MOST_STEPS) return UNKNOWN;
		this.depth++;
		try {
			const values = bounded(unique(this.valuesOf(node, frame)));
			if (node.type !== "Identifier" && (this.roomLeft -= sizeOf(values)) < 0) tooIntricate();
			if (this.resolving === 0) frame.known.set(node, values);
			return values;
		} finally {
			this.depth--;
		}
	}
	applyWrites(values, writes, frame = this.top) {
		if (writes.length > MOST_WRITES) return values.flatMap((value) => value.kind === "record" || value.kind === "list" ? UNKNOWN : [value]);
		return writes.reduce((written, { keys, node, pushed }) => withWrite(written, keys, guarded(() => node ? this.evaluate(node, frame) : UNKNOWN), pushed), values);
	}
	argumentsOf({ arguments: nodes }, frame = this.top) {
		const spread = nodes.findIndex(({ type }) => type === "SpreadElement");
		const fixed = (spread < 0 ? nodes : nodes.slice(0, spread)).map((node) => this.evaluate(node, frame));
		return spread < 0 ? fixed : [
			...fixed,
			UNKNOWN,
			UNKNOWN,
			UNKNOWN
		];
	}
	valuesOf(node, frame) {
		const of = (inner) => this.evaluate(inner, frame);
		if (isCall(node)) return this.call(node, frame);
		if (isFunction(node)) return [{
			kind: "function",
			call: (args) => this.invoke(node, args, frame)
		}];
		if (isMember(node)) return keysOf(node.property, node.computed, of).flatMap((key) => member(of(node.object), key));
		switch (node.type) {
			case "StringLiteral": return [text(node.value)];
			case "NumericLiteral":
			case "BooleanLiteral": return [{
				kind: "constant",
				value: node.value
			}];
			case "NullLiteral": return ABSENT;
			case "RegExpLiteral": return regExpOf(node.pattern, node.flags);
			case "TemplateLiteral": return templateValues(node, of);
			case "BinaryExpression": return node.operator === "+" ? concatenate([of(node.left), of(node.right)]) : UNKNOWN;
			case "AssignmentExpression":
				if (node.operator === "+=") return concatenate([of(node.left), of(node.right)]);
				return [
					"=",
					"||=",
					"??=",
					"&&="
				].includes(node.operator) ? of(node.right) : UNKNOWN;
			case "LogicalExpression": return [...node.operator === "&&" ? ABSENT : present(of(node.left)), ...of(node.right)];
			case "ConditionalExpression": return [...of(node.consequent), ...of(node.alternate)];
			case "SequenceExpression": return of(node.expressions.at(-1));
			case "AwaitExpression": return of(node.argument);
			case "SpreadElement": return elementsOf(of(node.argument).map((value) => value.kind === "outside" && !value.args ? {
				kind: "list",
				items: [[value]]
			} : value));
			case "TSAsExpression":
			case "TSSatisfiesExpression":
			case "TSNonNullExpression":
			case "TSTypeAssertion":
			case "TypeCastExpression": return of(node.expression);
			case "ArrayExpression": return listValues(node, of);
			case "ObjectExpression": return objectValues(node, of);
			case "Identifier": return this.name(node, frame);
			case "MetaProperty": return importMeta(this.module.path);
			case "ImportExpression": return loadEach(this.load, of(node.source));
			default: return UNKNOWN;
		}
	}
	call(node, frame) {
		const { callee } = node;
		const args = this.argumentsOf(node, frame);
		const functions = this.evaluate(callee, frame);
		const ofModule = moduleCall(this.module.path, this.load, functions, args);
		if (ofModule) return ofModule;
		if (!isMember(callee)) return callFunctions(functions, args);
		return present(this.evaluate(callee.object, frame)).flatMap((receiver) => callMethod(receiver, calledName(node), args));
	}
	invoke(node, args, outer) {
		const frame = {
			of: node,
			args,
			outer,
			known: new Map()
		};
		const results = this.module.bindings.returnsOf(node).flatMap((returned) => this.evaluate(returned, frame));
		return results.length > 0 ? results : ABSENT;
	}
	name(node, frame) {
		const binding = this.module.bindings.of(node);
		if (!binding) return freeName(this.module.path, node.name);
		const home = binding.scope.type === "Program" ? this.top : frame;
		const [first] = binding.sources;
		const replaced = first && !first.assignment && binding.sources.some(({ assignment }) => this.comesBefore(assignment, node));
		const key = replaced ? first : binding;
		const known = home.known.get(key);
		if (known) return known;
		home.known.set(key, UNKNOWN);
		const given = binding.sources.slice(replaced ? 1 : 0).flatMap((source) => source.keys.reduce(source.from === "import" ? imported : member, this.origin(source, home)));
		home.known.set(key, given);
		this.resolving++;
		const values = given.length > 0 ? this.applyWrites(given, binding.writes, home) : UNKNOWN;
		this.resolving--;
		home.known.set(key, values);
		return values;
	}
	comesBefore(assignment, use) {
		const statement = assignment && this.module.parents.get(assignment);
		const block = statement?.type === "ExpressionStatement" ? this.module.parents.get(statement) : void 0;
		const at = use.start ?? 0;
		return block?.type === "BlockStatement" && (statement?.end ?? 1e400) <= at && at < (block.end ?? 0);
	}
	origin(source, frame) {
		switch (source.from) {
			case "value": return this.evaluate(source.node, frame);
			case "element": return elementsOf(this.evaluate(source.node, frame));
			case "import": return this.load(source.specifier);
			case "parameter": return this.parameter(source.of, source.index, frame);
			case "unknown": return UNKNOWN;
		}
	}
	parameter(owner, index, frame) {
		for (let call = frame; call; call = call.outer) if (call.of === owner) return call.args[index] ?? ABSENT;
		const parent = this.module.parents.get(owner);
		if (index === 0 && isCall(parent) && isMember(parent.callee) && ITERATORS.includes(calledName(parent) ?? "")) return elementsOf(this.evaluate(parent.callee.object, frame));
		return this.module.bindings.callsOf(owner)?.flatMap((call) => this.argumentsOf(call)[index] ?? ABSENT) ?? UNKNOWN;
	}
};
function declaredBy(declaration) {
	if (declaration?.type === "VariableDeclaration") return declaration.declarations.map(({ id }) => id);
	return declaration?.type === "FunctionDeclaration" ? [declaration.id] : [];
}
function exportedBy(statement, name, evaluator) {
	const { load } = evaluator;
	if (statement.type === "ExportDefaultDeclaration") return name === "default" ? evaluator.evaluate(statement.declaration) : [];
	if (statement.type === "TSExportAssignment") return name === "default" ? evaluator.evaluate(statement.expression) : member(evaluator.evaluate(statement.expression), name);
	if (statement.type !== "ExportNamedDeclaration") return [];
	const { declaration, source, specifiers } = statement;
	const own = declaredBy(declaration).find((id) => id?.type === "Identifier" && id.name === name);
	if (own) return evaluator.evaluate(own);
	const specifier = specifiers.find(({ exported }) => keyName(exported) === name);
	if (specifier?.type !== "ExportSpecifier") return specifier && source ? load(source.value) : [];
	return source ? imported(load(source.value), keyName(specifier.local)) : evaluator.evaluate(specifier.local);
}
function exportsOf(evaluator) {
	const { file, bindings } = evaluator.module;
	const { body } = file.program;
	if (!body.some(({ type }) => type.includes("Export"))) {
		const whole = bindings.commonJsWrites.filter(({ keys }) => keys.length === 0);
		const start = whole.length > 0 ? whole.flatMap(({ node }) => node ? evaluator.evaluate(node) : UNKNOWN) : [record([])];
		return evaluator.applyWrites(start, bindings.commonJsWrites.filter(({ keys }) => keys.length > 0));
	}
	const known = new Map();
	const exported = (name) => {
		const earlier = known.get(name);
		if (earlier) return earlier;
		known.set(name, UNKNOWN);
		const own = body.flatMap((statement) => exportedBy(statement, name, evaluator));
		const passedOn = () => body.flatMap((statement) => statement.type === "ExportAllDeclaration" ? present(member(evaluator.load(statement.source.value), name)) : []);
		const found = own.length > 0 || name === "default" ? own : passedOn();
		const values = found.length > 0 ? unique(found) : UNKNOWN;
		known.set(name, values);
		return values;
	};
	return [{
		kind: "module",
		exported
	}];
}
function declarationKind(kind, specifiers) {
	if (kind === "type" || kind === "typeof") return "types";
	const isType = (node) => node.type === "ImportSpecifier" && node.importKind === "type" || node.type === "ExportSpecifier" && node.exportKind === "type";
	return specifiers.length > 0 && specifiers.every(isType) ? "inline-types" : "code";
}
function importIn(node) {
	switch (node.type) {
		case "ImportDeclaration": return [node.source, declarationKind(node.importKind, node.specifiers)];
		case "ExportNamedDeclaration": return [node.source, declarationKind(node.exportKind, node.specifiers)];
		case "ExportAllDeclaration": return [node.source, declarationKind(node.exportKind, [])];
		case "ImportExpression": return [node.source, "code"];
		case "TSModuleDeclaration": return node.declare ? [node.id, "types"] : void 0;
		case "TSImportType": return [node.argument, "types"];
		case "TSImportEqualsDeclaration": return node.moduleReference.type === "TSExternalModuleReference" ? [node.moduleReference.expression, declarationKind(node.importKind, [])] : void 0;
		default: {
			if (!isCall(node)) return void 0;
			const name = calledName(node) ?? "";
			if (!isMember(node.callee)) return name === "require" ? [node.arguments[0], "code"] : void 0;
			return MOCK_METHODS.includes(name) ? [node.arguments[0], "mock"] : void 0;
		}
	}
}
function importsOf(file, nodes, dialect, traced) {
	const imports = (file.comments ?? []).flatMap(({ type, value, loc }) => importsInComment(type === "CommentLine" ? `//${value}` : `/*${value}*/`, loc?.start.line ?? 1, dialect === "js"));
	const literals = [];
	const specifiers = new Set();
	for (const node of nodes) {
		const [source, kind = "code"] = importIn(node) ?? [];
		if (source?.type === "StringLiteral") {
			imports.push({
				specifier: source.value,
				line: lineOf(node),
				kind
			});
			specifiers.add(source);
		}
		const head = node.type === "TemplateLiteral" ? node.quasis[0]?.value.raw ?? "" : "";
		const folder = node.type === "TemplateLiteral" && node.expressions.length > 0 ? head.slice(0, head.lastIndexOf("/") + 1) : head;
		const text = node.type === "StringLiteral" && !specifiers.has(node) ? node.value : folder;
		if (mayBePath(text)) literals.push({
			text,
			line: lineOf(node),
			traced: traced?.has(node)
		});
	}
	return {
		imports,
		literals
	};
}
const UNKNOWN_ORIGIN = { from: "unknown" };
const BLOCKS = [
	"Program",
	"BlockStatement",
	"ForStatement",
	"ForInStatement",
	"ForOfStatement",
	"SwitchStatement",
	"CatchClause",
	"TSModuleBlock"
];
function eachName(pattern, origin, keys, found) {
	if (!pattern) return;
	switch (pattern.type) {
		case "AssignmentPattern":
			eachName(pattern.left, origin, keys, found);
			return eachName(pattern.left, {
				from: "value",
				node: pattern.right
			}, [], found);
		case "ObjectPattern": return pattern.properties.forEach((property) => property.type === "RestElement" ? eachName(property.argument, origin, keys, found) : eachName(property.value, origin, [...keys, keyName(property.key, property.computed)], found));
		case "ArrayPattern": return pattern.elements.forEach((element, index) => eachName(element, origin, [...keys, String(index)], found));
		case "RestElement": return eachName(pattern.argument, UNKNOWN_ORIGIN, [], found);
		case "TSParameterProperty": return eachName(pattern.parameter, origin, keys, found);
		default: return found(pattern, {
			...origin,
			keys
		});
	}
}
function loopOrigin(parent) {
	if (parent?.type === "ForOfStatement") return {
		from: "element",
		node: parent.right
	};
	return parent?.type === "ForInStatement" ? UNKNOWN_ORIGIN : void 0;
}
function importedKeys(specifier) {
	if (specifier.type === "ImportSpecifier") return [keyName(specifier.imported)];
	return specifier.type === "ImportDefaultSpecifier" ? ["default"] : [];
}
var Bindings = class {
	parents;
	commonJsWrites = [];
	scopes = new Map();
	returned = new Map();
	targets = new Set();
	constructor(parents) {
		this.parents = parents;
		for (const node of parents.keys()) this.noteDeclarations(node);
		for (const node of parents.keys()) this.noteUses(node);
	}
	of(identifier) {
		for (let scope = identifier; scope; scope = this.parents.get(scope)) {
			const binding = this.scopes.get(scope)?.get(identifier.name);
			if (binding) return binding;
		}
	}
	returnsOf(node) {
		return node.body.type === "BlockStatement" ? this.returned.get(node) ?? [] : [node.body];
	}
	enclosing(node, accept) {
		let ancestor = this.parents.get(node);
		while (ancestor && !accept(ancestor)) ancestor = this.parents.get(ancestor);
		return ancestor;
	}
	callsOf(node) {
		const parent = node && this.parents.get(node);
		const name = node?.type === "FunctionDeclaration" ? node.id : parent?.type === "VariableDeclarator" ? parent.id : void 0;
		const binding = name?.type === "Identifier" ? this.of(name) : void 0;
		if (!binding || binding.exported) return void 0;
		const calls = binding.references.flatMap((reference) => {
			const call = this.parents.get(reference);
			return isCall(call) && call.callee === reference ? [call] : [];
		});
		return calls.length > 0 && calls.length === binding.references.length ? calls : void 0;
	}
	isReference(node) {
		const parent = this.parents.get(node);
		if (!parent || this.targets.has(node)) return false;
		if (isMember(parent)) return parent.object === node || parent.computed;
		if (parent.type === "ExportSpecifier") return parent.local === node;
		if ("key" in parent && parent.key === node) return "computed" in parent && parent.computed === true;
		return parent.type !== "ImportSpecifier" && (!parent.type.startsWith("TS") || "expression" in parent && parent.expression === node);
	}
	declare(pattern, scope, origin, keys = [], exported = false) {
		eachName(pattern, origin ?? UNKNOWN_ORIGIN, keys, (target, source) => {
			if (target.type !== "Identifier" || !scope) return;
			const names = ensure(this.scopes, scope, () => new Map());
			const binding = ensure(names, target.name, () => ({
				scope,
				sources: [],
				writes: [],
				references: [],
				exported
			}));
			if (origin) binding.sources.push(source);
			this.targets.add(target);
		});
	}
	noteDeclarations(node) {
		const parent = this.parents.get(node);
		const block = () => this.enclosing(node, ({ type }) => BLOCKS.includes(type));
		const exported = parent?.type === "ExportNamedDeclaration" || parent?.type === "ExportDefaultDeclaration";
		if (isFunction(node)) node.params.forEach((parameter, index) => this.declare(parameter, node, {
			from: "parameter",
			of: node,
			index
		}));
		if (node.type === "VariableDeclaration") {
			const scope = node.kind === "var" ? this.enclosing(node, (ancestor) => isFunction(ancestor) || ancestor.type === "Program") : block();
			for (const { id, init } of node.declare ? [] : node.declarations) this.declare(id, scope, init ? {
				from: "value",
				node: init
			} : loopOrigin(parent), [], exported);
		} else if (node.type === "FunctionDeclaration") this.declare(node.id, block(), {
			from: "value",
			node
		}, [], exported);
		else if (node.type === "ClassDeclaration" || node.type === "TSEnumDeclaration") this.declare(node.id, block(), UNKNOWN_ORIGIN);
		else if (node.type === "CatchClause") this.declare(node.param, node, UNKNOWN_ORIGIN);
		else if (node.type === "ImportDeclaration") for (const name of node.specifiers) this.declare(name.local, block(), {
			from: "import",
			specifier: node.source.value
		}, importedKeys(name));
		else if (node.type === "TSImportEqualsDeclaration" && node.moduleReference.type === "TSExternalModuleReference") this.declare(node.id, block(), {
			from: "import",
			specifier: node.moduleReference.expression.value
		});
		else if (node.type === "ReturnStatement" && node.argument) {
			const owner = this.enclosing(node, isFunction);
			if (owner) append(this.returned, owner, node.argument);
		}
	}
	noteUses(node) {
		if (node.type === "Identifier") {
			if (this.isReference(node)) this.of(node)?.references.push(node);
		} else if (node.type === "AssignmentExpression") this.assign(node.left, {
			from: "value",
			node: node.operator === "=" ? node.right : node
		}, node);
		else if (node.type === "UpdateExpression") this.assign(node.argument, UNKNOWN_ORIGIN);
		else if ((node.type === "ForOfStatement" || node.type === "ForInStatement") && node.left.type !== "VariableDeclaration") this.assign(node.left, UNKNOWN_ORIGIN);
		else if (node.type === "UnaryExpression" && node.operator === "delete") this.noteWrite(node.argument, void 0, false);
		else if (isCall(node) && isMember(node.callee)) {
			const method = calledName(node) ?? "";
			const [first, ...others] = node.arguments;
			if (method === "assign" && first) for (const other of others) this.noteAssigned(first, other);
			if (![
				"push",
				"unshift",
				"splice"
			].includes(method)) return;
			for (const argument of node.arguments) this.noteWrite(node.callee.object, argument, true);
		}
	}
	noteAssigned(target, source) {
		const properties = source.type === "ObjectExpression" ? source.properties : [source];
		for (const property of properties) if (property.type === "ObjectProperty") this.noteWrite(target, property.value, false, [keyName(property.key, property.computed)]);
		else this.noteWrite(target, void 0, false, [void 0]);
	}
	assign(pattern, origin, assignment) {
		eachName(pattern, origin, [], (target, source) => {
			if (target.type !== "Identifier") return this.noteWrite(target, source.from === "value" && target === pattern ? source.node : void 0, false);
			this.targets.add(target);
			this.of(target)?.sources.push({
				...source,
				assignment
			});
		});
	}
	noteWrite(target, node, pushed, keys = []) {
		if (isMember(target)) return this.noteWrite(target.object, node, pushed, [keyName(target.property, target.computed), ...keys]);
		if (target.type === "TSNonNullExpression" || target.type === "TSAsExpression") return this.noteWrite(target.expression, node, pushed, keys);
		if (target.type !== "Identifier") return;
		const binding = this.of(target);
		if (binding) binding.writes.push({
			keys,
			node,
			pushed
		});
		else if (target.name === "exports") this.commonJsWrites.push({
			keys,
			node,
			pushed
		});
		else if (target.name === "module" && keys[0] === "exports") this.commonJsWrites.push({
			keys: keys.slice(1),
			node,
			pushed
		});
	}
};
function parseModule(path, bytes) {
	if (bytes.length > 1e6) throw new RangeError("it is too large");
	const { script, dialect } = scriptOf(path, bytes);
	const file = parseScript(script, dialect);
	const parents = parentsUnder(file.program);
	return {
		path,
		dialect,
		file,
		parents,
		bindings: new Bindings(parents)
	};
}
const MOST_KEPT = 200;
var Surroundings = class {
	tree;
	targetsOf;
	parsed = new Map();
	constructor(tree, targetsOf) {
		this.tree = tree;
		this.targetsOf = targetsOf;
	}
	moduleAt(path) {
		if (this.parsed.size > MOST_KEPT) this.parsed.clear();
		return ensure(this.parsed, path, () => this.tree.derive(path, parseModule));
	}
};
const targetsQuestion = (importer, specifier) => (world) => world.targetsOf(importer, specifier);
var Analyzer = class {
	surroundings;
	ask;
	consulted = new Set();
	exported = new Map();
	constructor(surroundings, ask = (_, question) => question(surroundings)) {
		this.surroundings = surroundings;
		this.ask = ask;
	}
	analyze(path, bytes) {
		const evaluator = this.evaluatorOf(parseModule(path, bytes));
		const { file, parents, dialect } = evaluator.module;
		const found = isDeclarationFile(path) ? void 0 : effectsOf(evaluator);
		return {
			...importsOf(file, parents.keys(), dialect, found?.taken),
			effects: found?.effects ?? []
		};
	}
	defaultExport(path) {
		return imported(this.exportsAt(path), "default");
	}
	evaluatorOf(module) {
		return new Evaluator(module, (specifier) => this.load(module.path, specifier));
	}
	load(importer, specifier) {
		const targets = this.ask(`${importer}\0${specifier}`, targetsQuestion(importer, specifier));
		if (!targets) return outsideModule(specifier);
		if (targets.length === 0) return UNKNOWN;
		return targets.flatMap(([path, blob]) => blob === void 0 ? UNKNOWN : this.exportsAt(path));
	}
	exportsAt(path) {
		this.consulted.add(path);
		return ensure(this.exported, path, () => {
			this.exported.set(path, UNKNOWN);
			if (extensionOf(path) === ".json") {
				const data = readJson(this.surroundings.tree, path);
				return data === void 0 ? UNKNOWN : fromData(data);
			}
			if (!isScript(path)) return UNKNOWN;
			this.surroundings.tree.bytes(path);
			try {
				return exportsOf(this.evaluatorOf(this.surroundings.moduleAt(path)));
			} catch {
				return UNKNOWN;
			}
		});
	}
};
const analyses = new Reuse();
function analyzeFile(tree, path, surroundings) {
	return analyses.of(tree.entry(path) ?? {}, surroundings, (ask) => {
		try {
			return new Analyzer(surroundings, ask).analyze(path, tree.bytes(path));
		} catch (error) {
			return { trouble: messageOf(error) };
		}
	});
}
export { Analyzer, Surroundings, analyzeFile };
