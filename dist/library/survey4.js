import { c as nameOf, i as inFolder, l as relativePath, n as folderOf, o as isWithin, r as foldersUpFrom, s as joinPath, t as extensionOf, u as withoutExtension } from "./paths.js";
import { i as valueAt, n as tableAt, r as tablesAt, t as stringsAt } from "./tables.js";
import { $t as filesMatching, Bt as parentText, C as hasUnexplainedDeletion, Ft as isAnchored, Gt as isTestSide, Ht as rooted, It as isExact, Kt as addSuite, Pt as globText, Qt as runsTests, Rt as joinText, Ut as showText, Vt as resolveText, Wt as isFixture, b as listingChanges, nt as programName, rt as shellLine, tn as ecosystemsOfCommand, tt as commandsOf$1, w as linkEarlier, x as patternSource, y as fixedFolderOf, zt as normalizeText } from "./plan.js";
import { _ as requirementName, a as renamedPackages, c as readDocument, d as importNames, f as isTool, g as packageNames, h as optionalNeeds, i as readProject, l as distributionName, m as joinsEveryRun, n as REQUIREMENT_FIELDS, o as requirementsIn, p as isUnderPytest, s as linesAt, t as MANIFESTS, u as extendsPackage } from "./manifest.js";
import { a as isRecord, d as unique, i as groupBy, r as ensure, s as once, t as append } from "./collections.js";
import { n as textBehind, t as aliasFinder } from "./linked-files.js";
import { a as globIn, l as matcher, n as escapeGlob } from "./glob.js";
import { n as nearestIn, r as placeFrom } from "./folders.js";
import { n as escapeRegExp, t as decodeText } from "./text.js";
import { t as EACH_PACKAGE_FOLDER } from "./placeholders.js";
import { t as Reuse } from "./reuse.js";
import { t as canonicalJson } from "./canonical.js";
import { t as lockedClosure } from "./locked.js";
import { r as isProse, t as scriptsNamed } from "./scripts.js";
const NATIVE = /\.(pyx|pxd|pxi|pyx\.in|c|cc|cpp|cxx|cu|h|hh|hpp|i|m|rs|zig|f|f90|f95|pyf|cmake)$|(^|\/)(Cargo\.(toml|lock)|CMakeLists\.txt|meson\.(build|options))$/;
function isInstalled(path) {
	return /(^|\/)(site-packages|node_modules|\.venv|\.tox|\.nox)\//.test(path);
}
function isSource(path) {
	return (path.endsWith(".py") || path.endsWith(".pyi")) && !isInstalled(path);
}
function isCython(path) {
	return extensionOf(path) === ".pyx";
}
function isNative(path) {
	return NATIVE.test(path);
}
function isTestLike(path) {
	return /^(test_.*|.*_test|tests)\.py$/s.test(nameOf(path));
}
function isTemplate(path) {
	return /\{[{%]/.test(path);
}
function isSample(path) {
	return isFixture(path) || isTemplate(path) || isInstalled(path);
}
function isShowcase(path) {
	return /(^|\/)(examples?|samples?|demos?|docs?|benchmarks?)\//.test(path);
}
function emptyEnvironment(isResolved, rest = "") {
	return {
		packages: new Map(),
		isResolved,
		direct: new Set(),
		locals: new Set(),
		rest
	};
}
function addPackage({ packages }, name, identity, needs = []) {
	const known = packages.get(name);
	packages.set(name, {
		identity: [...known?.identity.split("\n") ?? [], `${name} ${identity}`].sort().join("\n"),
		needs: [...new Set([...known?.needs ?? [], ...needs])]
	});
}
function isRequirementsFile(path) {
	if (!/\.(txt|in)$/.test(path) || isSample(path) || /(^|\/)tests?\/.*\//.test(path)) return false;
	return /(^|[-_.])(requirements|constraints)([-_.]|$)/.test(nameOf(path)) || nameOf(folderOf(path)) === "requirements";
}
function linesOf$1(text) {
	return text.split(/\r\n?|\n/).map((line) => /^\s*#/.test(line) ? ` ${line}\n` : line.endsWith("\\") ? line.slice(0, -1) : `${line}\n`).join("").split("\n").map((line) => {
		const start = line.search(/(?<=^|\s)#|$/);
		return {
			requirement: line.slice(0, start).trim().replace(/\s+/g, " "),
			comment: line.slice(start + 1).trim()
		};
	});
}
function includedBy(text) {
	return linesOf$1(text).flatMap(({ requirement }) => /^(?:-[rc] ?|--(?:requirement|constraint)[ =])["']?([^"']+)/.exec(requirement)?.[1] ?? []);
}
function readRequirements(text) {
	const environment = emptyEnvironment(/#\s+via\b/.test(text));
	const users = [];
	let name = "";
	let inVia = false;
	for (const { requirement, comment } of linesOf$1(text)) {
		if (requirement !== "") {
			name = requirementName(requirement.replace(/^(-e|--editable)[ =]/, "").replace(/ --hash.*/, ""));
			inVia = false;
			if (name === "") environment.rest += `${requirement}\n`;
			else addPackage(environment, name, requirement);
		}
		inVia = comment !== "" && (inVia || /^via\b/.test(comment));
		if (!inVia || name === "") continue;
		for (const user of comment.replace(/^via\b/, "").split(",")) if (user.trim() !== "") users.push([user.trim(), name]);
	}
	for (const [user, needed] of users) {
		const known = environment.packages.get(distributionName(user));
		if (known) known.needs.push(needed);
		else if (!user.startsWith("-c")) environment.direct.add(needed);
	}
	return environment;
}
const FOR_TESTS = /^(tests?|testing|dev|develop|development)$/;
function installerAt(tree, projects, folder) {
	for (const each of foldersUpFrom(folder)) {
		const tool = tableAt(projects.at(each)?.pyproject, "tool");
		if (tree.has(inFolder(each, "uv.lock")) || valueAt(tool, "uv", "workspace")) return "uv";
		if (tree.has(inFolder(each, "poetry.lock")) || valueAt(tool, "poetry", "dependencies")) return "poetry";
	}
	return "pip";
}
function interpreterAt(tree, projects, folder) {
	return {
		uv: "uv run python",
		poetry: "poetry run -- python",
		pip: "python"
	}[installerAt(tree, projects, folder)];
}
function forTests(project, ...keys) {
	return Object.entries(tableAt(project?.pyproject, ...keys)).filter(([name, value]) => FOR_TESTS.test(name) || /"pytest\b/.test(JSON.stringify(value))).map(([name]) => name);
}
function pipCommands(tree, projects, { folder, tool }) {
	const [project] = projects.above(folder);
	const home = foldersUpFrom(folder).find((each) => each === project?.folder || tree.filesIn(each).some(isRequirementsFile)) ?? "";
	const from = (path) => relativePath(folder, path) || ".";
	const lists = [
		"",
		"requirements",
		"tests"
	].flatMap((inner) => tree.filesIn(inFolder(home, inner))).filter((path) => isRequirementsFile(path) && /(^|\/)requirements\.txt$|(test|dev|local)[^/]*\.txt$/.test(path));
	const isBuilt = (each) => ["project", "build-system"].some((key) => key in each.pyproject) || ["setup.py", "setup.cfg"].some((name) => tree.has(inFolder(each.folder, name)));
	const editables = (project ? [...projects.closureOf(project)] : []).filter(isBuilt).map((each) => {
		const extras = each === project ? forTests(each, "project", "optional-dependencies") : [];
		return ["-e", from(each.folder).replace(/^(?!\.)/, "./") + (extras.length > 0 ? `[${extras.join(",")}]` : "")];
	});
	const groups = forTests(project, "dependency-groups").map((name) => ["--group", `${from(inFolder(project?.folder ?? "", "pyproject.toml"))}:${name}`]);
	const words = [
		...editables.flat(),
		...groups.flat(),
		...lists.flatMap((path) => ["-r", from(path)]),
		...tool === "pytest" ? ["pytest"] : []
	];
	return [...groups.length > 0 ? ["python -m pip install --upgrade pip"] : [], ...words.length > 0 ? [`python -m pip install ${shellLine(words)}`] : []];
}
function installCommands(tree, projects, runner) {
	const installer = installerAt(tree, projects, runner.folder);
	if (installer === "pip") return pipCommands(tree, projects, runner);
	const above = projects.above(runner.folder);
	const workspace = above.find(({ pyproject }) => stringsAt(pyproject, "tool", "uv", "workspace").length > 0);
	const flags = (flag, ...keys) => forTests(installer === "uv" ? workspace ?? above[0] : above[0], ...keys).flatMap((name) => [flag, name]);
	const words = installer === "uv" ? [
		"uv",
		"sync",
		...workspace ? ["--all-packages"] : [],
		...flags("--group", "dependency-groups"),
		...flags("--extra", "project", "optional-dependencies")
	] : [
		"poetry",
		"install",
		...flags("--with", "tool", "poetry", "group"),
		...flags("--with", "dependency-groups"),
		...flags("--extras", "project", "optional-dependencies"),
		...flags("--extras", "tool", "poetry", "extras")
	];
	return [shellLine(words)];
}
function setupSteps(tree, projects, all, suites) {
	if (!Object.values(suites).some(({ run = "" }) => /\b(python[\d.]*|pytest|uv|poetry)\b/.test(run))) return [];
	const installers = all.map(({ folder }) => installerAt(tree, projects, folder));
	const installs = all.flatMap((runner) => {
		const home = installerAt(tree, projects, runner.folder) === "uv" ? foldersUpFrom(runner.folder).find((each) => tree.has(inFolder(each, "uv.lock"))) : void 0;
		return installCommands(tree, projects, runner).map((run) => ({
			run,
			"working-directory": (home ?? runner.folder) || void 0
		}));
	});
	const version = tree.has(".python-version") ? { "python-version-file": ".python-version" } : { "python-version": "3.x" };
	return [
		...installers.some((installer) => installer !== "uv") ? [{
			uses: "actions/setup-python@v6",
			with: version
		}] : [],
		...installers.includes("uv") ? [{ uses: "astral-sh/setup-uv@v7" }] : [],
		...installers.includes("poetry") ? [{ run: "pipx install poetry" }] : [],
		...new Map(installs.map((step) => [JSON.stringify(step), step])).values()
	];
}
const SECTIONS = {
	"pytest.toml": [["pytest"]],
	".pytest.toml": [["pytest"]],
	"pytest.ini": [["pytest"]],
	".pytest.ini": [["pytest"]],
	"pyproject.toml": [[
		"tool",
		"pytest",
		"ini_options"
	], ["tool", "pytest"]],
	"tox.ini": [["pytest"]],
	"setup.cfg": [["tool:pytest"]]
};
const PYTEST_FILES = Object.keys(SECTIONS);
function pytestConfigIn(tree, folder) {
	for (const [name, sections] of Object.entries(SECTIONS)) {
		const path = inFolder(folder, name);
		if (!tree.has(path)) continue;
		const { table: document, fault } = readDocument(tree, path);
		const section = sections.find((keys) => isRecord(valueAt(document, ...keys)));
		if (section || name.includes("pytest") || !document && textBehind(tree, path).includes("pytest")) return {
			path,
			folder,
			settings: section ? tableAt(document, ...section) : {},
			fault
		};
	}
}
function shlexSplit(text) {
	return (text.match(/(?:[^\s'"\\]|\\.|'[^']*'|"(?:\\.|[^"\\])*")+/gs) ?? []).map((word) => word.replace(/\\(.)|'([^']*)'|"((?:\\.|[^"\\])*)"/gs, "$1$2$3"));
}
function listSetting(settings, key) {
	const value = settings[key];
	return value === void 0 ? void 0 : typeof value === "string" ? shlexSplit(value) : stringsAt(value);
}
function flagValues(words, ...flags) {
	return flags.flatMap((flag) => words.flatMap((word, at) => {
		if (word === flag) return words[at + 1] ?? [];
		const prefix = flag.startsWith("--") ? `${flag}=` : flag;
		return word.startsWith(prefix) ? word.slice(prefix.length) : [];
	}));
}
function overridden(settings, flags) {
	const pairs = flagValues(flags, "-o", "--override-ini").map((pair) => [pair.split("=", 1)[0], pair.replace(/^[^=]*=/, "")]);
	return {
		...settings,
		...Object.fromEntries(pairs)
	};
}
const DECLARATION = /^(?:[ \t\f]*(?:#[^\r\n]*)?(?:\r\n?|\n))??[ \t\f]*#[^\r\n]*?coding[:=][ \t]*([-\w.]+)/;
const LABELS = {
	cp932: "shift_jis",
	shiftjis: "shift_jis",
	cp936: "gbk",
	cp949: "euc-kr",
	cp950: "big5",
	eucjp: "euc-jp",
	euckr: "euc-kr",
	macroman: "macintosh",
	iso2022jp: "iso-2022-jp"
};
function decodeAs(bytes, encoding) {
	const bare = encoding.replace(/[-_]/g, "");
	if (bare.startsWith("utf8")) return decodeText(bytes);
	for (const label of [
		LABELS[bare] ?? encoding,
		encoding.replaceAll("_", "-"),
		bare
	]) try {
		return new TextDecoder(label).decode(bytes);
	} catch {}
	return /^cp(437|7\d\d|8[56]\d)$/.test(bare) ? bytes.toString("latin1") : void 0;
}
function decodeSource(bytes) {
	const declared = DECLARATION.exec(bytes.toString("latin1", 0, 1024))?.[1]?.toLowerCase();
	return (declared === void 0 ? decodeText(bytes) : decodeAs(bytes, declared))?.replace(/\r\n?/g, "\n");
}
var SourceError = class extends Error {
	line;
	constructor(line, fault = "cannot be read as Python") {
		super(fault);
		this.line = line;
	}
};
const CLOSERS = {
	"(": ")",
	"[": "]",
	"{": "}"
};
const WORD = /[\w\u0080-\uffff]+/y;
const NUMBER = /0[xob][\da-f_]+|\d[\d_]*\.?[\d_]*(?:e[-+]?\d[\d_]*)?[jl]?/iy;
const MARK = /\.\.\.|->|(?:\*\*|\/\/|<<|>>|[-+*/%&|^@<>=!:])=?|[~.,;`]/y;
const STRING_PREFIX = /^(?:[rubft]|r[bft]|[buft]r)$/i;
const PLAIN_TEXT = /[^\\'"{}\n]+/y;
const ESCAPE = /\\(?:x[\da-f]{2}|u[\da-f]{4}|[0-7]{1,3}|N\{[\w -]*\}|[^{}])?/iy;
const ESCAPED = {
	n: "\n",
	t: "	",
	r: "\r",
	"\n": "",
	"\\": "\\",
	"'": "'",
	"\"": "\""
};
function unescape(escape) {
	if (/^\\[xu]./.test(escape)) return String.fromCharCode(Number.parseInt(escape.slice(2), 16));
	if (/^\\[0-7]/.test(escape)) return String.fromCharCode(Number.parseInt(escape.slice(1), 8));
	return ESCAPED[escape.slice(1)] ?? escape;
}
var Lexer = class {
	source;
	at = 0;
	line = 1;
	constructor(source) {
		this.source = source;
	}
	*lines() {
		while (this.at < this.source.length) {
			const margin = this.match(/[ \t\f]*/y);
			const indent = margin.slice(margin.lastIndexOf("\f") + 1).replaceAll("	", "        ").length;
			const tokens = this.tokens("\n", 0);
			if (tokens.length > 0) yield {
				indent,
				tokens
			};
			this.at++;
			this.line++;
		}
	}
	match(pattern) {
		pattern.lastIndex = this.at;
		if (!pattern.test(this.source)) return "";
		const text = this.source.slice(this.at, pattern.lastIndex);
		this.at = pattern.lastIndex;
		return text;
	}
	tokens(ends, depth) {
		const { source, line: firstLine } = this;
		if (depth > 200) throw new SourceError(firstLine, `nests brackets more than 200 deep`);
		const tokens = [];
		while (this.at < source.length) {
			const character = source.charAt(this.at);
			if (character === " " || character === "	" || character === "\f") this.at++;
			else if (ends.includes(character)) return tokens;
			else if (character === "#") this.match(/[^\n]*/y);
			else if (character === "\n" || character === "\\" && source[this.at + 1] === "\n") {
				this.at += character === "\n" ? 1 : 2;
				this.line++;
			} else tokens.push(this.token(character, depth));
		}
		if (depth > 0) throw new SourceError(firstLine);
		return tokens;
	}
	token(character, depth) {
		const { line } = this;
		const closer = CLOSERS[character];
		if (closer !== void 0) {
			this.at++;
			const tokens = this.tokens(closer, depth + 1);
			this.at++;
			return {
				type: "group",
				text: character,
				tokens,
				line
			};
		}
		if (character >= "0" && character <= "9") return {
			type: "number",
			text: this.match(NUMBER),
			line
		};
		const word = this.match(WORD);
		const next = this.source[this.at];
		if ((next === "\"" || next === "'") && (word === "" || STRING_PREFIX.test(word))) return {
			type: "string",
			text: "",
			parts: this.string(word.toLowerCase(), next, depth),
			line
		};
		if (word !== "") return {
			type: "word",
			text: /\W/.test(word) ? word.normalize("NFKC") : word,
			line
		};
		const text = this.match(MARK);
		if (text === "") throw new SourceError(line);
		return {
			type: "mark",
			text,
			line
		};
	}
	string(prefix, mark, depth) {
		const { source, line } = this;
		const quote = source.startsWith(mark.repeat(3), this.at) ? mark.repeat(3) : mark;
		const [isRaw, hasFields] = [prefix.includes("r"), /[ft]/.test(prefix)];
		const parts = [];
		let text = "";
		this.at += quote.length;
		for (text += this.match(PLAIN_TEXT); !source.startsWith(quote, this.at); text += this.match(PLAIN_TEXT)) {
			const character = source[this.at];
			if (character === void 0 || character === "\n" && quote === mark) throw new SourceError(line);
			if (character === "\\") {
				const escape = this.match(isRaw ? /\\[^{}]?/y : ESCAPE);
				if (escape === "\\\n") this.line++;
				text += isRaw ? escape : unescape(escape);
			} else if (hasFields && character === "{" && source[this.at + 1] !== "{") {
				parts.push(text, this.field(depth + 1));
				text = "";
			} else {
				const isDoubled = hasFields && "{}".includes(character) && source[this.at + 1] === character;
				this.at += isDoubled ? 2 : 1;
				if (character === "\n") this.line++;
				text += character;
			}
		}
		this.at += quote.length;
		parts.push(text);
		return parts;
	}
	field(depth) {
		this.at++;
		const tokens = this.tokens(":}", depth);
		if (this.source[this.at] === ":") tokens.push({
			type: "mark",
			text: ":",
			line: this.line
		});
		while (this.source[this.at] !== "}") {
			const { line } = this;
			if (this.at >= this.source.length) throw new SourceError(line);
			if (this.source[this.at] === "{") tokens.push({
				type: "group",
				text: "(",
				tokens: this.field(depth + 1),
				line
			});
			else if (this.source[this.at++] === "\n") this.line++;
		}
		this.at++;
		return tokens;
	}
};
function linesOf(source) {
	return new Lexer(source).lines();
}
function indexOf$1(tokens, text) {
	return tokens.findIndex((token) => token.text === text);
}
function split(tokens, ...separators) {
	let current = [];
	const pieces = [current];
	let lambdas = 0;
	for (const token of tokens) if (lambdas === 0 && separators.includes(token.text)) pieces.push(current = []);
	else {
		if (token.text === "lambda") lambdas++;
		else if (token.text === ":" && lambdas > 0) lambdas--;
		current.push(token);
	}
	return pieces;
}
function classOf$1(written) {
	const members = written.replace(/^\[!?|\]$/g, "").replace(/(\w)-(\w)/g, (range, low, high) => low > high ? "" : range);
	return `[${written.startsWith("[!") ? "^" : ""}${members}]`;
}
function sourceOf(fixed) {
	return fixed.replace(/\[!?(?:\w-\w|[\w.]){1,200}\]|./gs, (part) => {
		return part === "?" ? "." : part.length > 1 ? classOf$1(part) : escapeRegExp(part);
	});
}
function wildcard(pattern) {
	const [first = "", ...rest] = pattern.split(/\*+/).map(sourceOf);
	const last = rest.pop();
	const middle = rest.map((part, at) => `(?=(.*?${part}))(?:\\${at + 1})`).join("");
	return new RegExp(`^${first}${middle}${last === void 0 ? "" : `.*${last}`}$`, "s");
}
function nameTest(patterns) {
	const tests = patterns.map((pattern) => ({
		whole: pattern.includes("/"),
		test: wildcard(pattern.includes("/") ? `*/${pattern}` : pattern)
	}));
	return (path) => tests.some(({ whole, test }) => test.test(whole ? `/${path}` : nameOf(path)));
}
const DEFAULT_FILES = ["test_*.py", "*_test.py"];
const DEFAULT_SKIPPED = [
	"*.egg",
	".*",
	"_darcs",
	"build",
	"CVS",
	"dist",
	"node_modules",
	"venv",
	"{arch}"
];
const literalOf = ([token, ...rest]) => token?.type === "string" && rest.length === 0 ? token.parts : [];
function ignoreLists(tree, conftest) {
	const lists = new Map();
	const source = tree.isFile(conftest) ? decodeSource(tree.bytes(conftest)) ?? "" : "";
	if (!source.includes("collect_ignore")) return lists;
	try {
		for (const { indent, tokens } of linesOf(source)) {
			const [name, operator, value] = tokens;
			if (!name?.text.startsWith("collect_ignore")) continue;
			const items = indent === 0 && operator?.text === "=" && tokens.length === 3 && value?.type === "group" ? split(value.tokens, ",").map(literalOf) : [];
			if (!(operator?.text === "+=" || /^(append|extend)$/.test(value?.text ?? ""))) lists.set(name.text, items.flatMap(([text, ...fields]) => typeof text === "string" && fields.length === 0 ? text : []));
		}
	} catch (error) {
		if (!(error instanceof SourceError)) throw error;
	}
	return lists;
}
function ignoreTest(tree, folder, flags, skipped) {
	const listed = (home, paths, globs) => {
		const places = paths.map((path) => placeFrom(home, path));
		const patterns = globs.map((glob) => wildcard(joinPath(home, glob) ?? ""));
		return (path) => places.includes(path) || patterns.some((pattern) => pattern.test(path));
	};
	const byFlags = listed(folder, flagValues(flags, "--ignore"), flagValues(flags, "--ignore-glob"));
	const isSkipped = nameTest(skipped);
	const conftests = new Map();
	const listsIn = (home) => ensure(conftests, home, () => ignoreLists(tree, inFolder(home, "conftest.py")));
	const byConftest = (path, name) => {
		const home = foldersUpFrom(folderOf(path)).find((each) => listsIn(each).has(name));
		const entries = home === void 0 ? [] : listsIn(home).get(name) ?? [];
		return entries.length > 0 && (name.endsWith("glob") ? listed(home ?? "", [], entries) : listed(home ?? "", entries, []))(path);
	};
	const known = new Map();
	return (path) => ensure(known, path, () => {
		if (tree.isFolder(path) && (isSkipped(path) || tree.has(`${path}/pyvenv.cfg`))) return true;
		return byFlags(path) || byConftest(path, "collect_ignore") || byConftest(path, "collect_ignore_glob");
	});
}
function startsOf(tree, folder, patterns) {
	return patterns.flatMap((pattern) => {
		const place = placeFrom(folder, pattern.replace(/::.*/s, ""));
		if (place === void 0) return [];
		if (tree.has(place) || tree.isFolder(place)) return [place];
		if (!/[*?[]/.test(place)) return [];
		const matches = matcher([place]);
		const places = tree.paths.flatMap((path) => foldersUpFrom(path).findLast((each) => each !== "" && matches(each)) ?? []);
		return unique(places);
	});
}
function isBuildScript(tree, path) {
	return nameOf(path) === "setup.py" && /setuptools|distutils/.test(textBehind(tree, path));
}
function collectWithPytest(tree, folder, config) {
	const flags = listSetting(config?.settings ?? {}, "addopts") ?? [];
	const settings = overridden(config?.settings ?? {}, flags);
	const setting = (key) => listSetting(settings, key);
	const directed = [flags.filter((word, at) => !word.startsWith("-") && !/^-(?![vqxsl]+$|r\w|-doctest-modules$|-strict)[^=]*$/.test(flags[at - 1] ?? "")), config?.folder === folder ? setting("testpaths") ?? [] : []].map((patterns) => startsOf(tree, folder, patterns)).find(({ length }) => length > 0);
	const starts = directed ?? [folder];
	const patterns = setting("python_files") ?? DEFAULT_FILES;
	const textGlobs = flagValues(flags, "--doctest-glob");
	const hasDocstrings = flags.includes("--doctest-modules");
	const [isTest, isText, isDefaultText] = [
		nameTest(patterns),
		nameTest(textGlobs),
		nameTest(["test*.txt"])
	];
	const isIgnored = ignoreTest(tree, folder, flags, setting("norecursedirs") ?? DEFAULT_SKIPPED);
	const isDoctest = (path, isStart) => {
		if (path.endsWith(".py")) return hasDocstrings && nameOf(path) !== "__main__.py" && !isBuildScript(tree, path);
		const isImplied = isStart && /\.(txt|rst)$/.test(path) || textGlobs.length === 0 && isDefaultText(path);
		return isText(path) || isImplied && textBehind(tree, path).includes(">>>");
	};
	const tests = new Set();
	const doctests = new Set();
	for (const place of starts) for (const path of tree.has(place) ? [place] : tree.filesUnder(place)) {
		if (isTemplate(path) || isInstalled(path) || !tree.isFile(tree.follow(path).path)) continue;
		const hasExamples = isDoctest(path, path === place);
		if (!hasExamples && !(path.endsWith(".py") && (path === place || isTest(path)))) continue;
		if (foldersUpFrom(path).some((each) => !isWithin(each, place) && isIgnored(each))) continue;
		tests.add(path);
		if (hasExamples) doctests.add(path);
	}
	const names = [...hasDocstrings ? ["*.py"] : patterns, ...textGlobs];
	const globs = starts.flatMap((place) => tree.has(place) ? [escapeGlob(place)] : names.map((name) => globIn(place, `**/${name}`)));
	return {
		tests: [...tests],
		doctests: [...doctests],
		globs,
		isDirected: directed !== void 0
	};
}
const TASK_FILES = [
	"tox.ini",
	"noxfile.py",
	"Makefile",
	"justfile",
	"pyproject.toml",
	"setup.cfg",
	"setup.py",
	"Pipfile"
];
function textsIn(tree, folder) {
	return [...tree.filesIn(folder), ...tree.filesIn(inFolder(folder, "requirements"))].filter((path) => TASK_FILES.includes(nameOf(path)) || isRequirementsFile(path)).map((path) => textBehind(tree, path));
}
function isDjango(tree, folder) {
	return textBehind(tree, inFolder(folder, "manage.py")).includes("django");
}
function unittestRunner(tree, folder, isOwn) {
	const texts = foldersUpFrom(folder).flatMap((each) => textsIn(tree, each));
	const files = tree.filesUnder(folder).filter((path) => isSource(path) && tree.isFile(path) && !isSample(path) && isOwn(path));
	if (texts.some((text) => /\bpytest\b/.test(text)) || files.some((path) => nameOf(path) === "conftest.py")) return void 0;
	const given = texts.flatMap((text) => text.match(/\b(unittest discover|manage\.py test)\b.*/g) ?? []).flatMap((command) => flagValues(shlexSplit(command), "-p", "--pattern"));
	const candidates = given.length > 0 ? unique(given) : ["test*.py", "*_test.py"];
	const matching = (pattern) => files.filter(matcher([`**/${pattern}`])).filter((path) => !/(^|\/)\./.test(path));
	const sources = candidates.flatMap(matching).map((path) => tree.text(path));
	const needsPytest = (source) => /^(import|from) pytest\b/m.test(source) || /^(async )?def test_|^class Test\w*(\(\))?:/m.test(source) && !/TestCase|load_tests/.test(source);
	if (sources.some(needsPytest) || !sources.some((source) => /TestCase|unittest/.test(source))) return void 0;
	const tool = isDjango(tree, folder) ? "django" : "unittest";
	const patterns = candidates.filter((pattern) => matching(pattern).length > 0);
	return {
		tool,
		folder,
		tests: unique(patterns.flatMap(matching)).filter((path) => isTestSide(path) || nameOf(path) === "tests.py" || /def test|load_tests/.test(tree.text(path))),
		patterns,
		doctests: [],
		ceded: [],
		isDirected: false,
		globs: patterns.map((pattern) => globIn(folder, `**/${pattern}`))
	};
}
async function discoverRunners(tree, projects) {
	const marks = tree.paths.filter((path) => [...PYTEST_FILES, "manage.py"].includes(nameOf(path)) && !isSample(path));
	await tree.load([...marks, ...tree.paths.filter((path) => isSource(path) && /test[^/]*$/.test(path))]);
	const configs = new Map(unique(marks.map(folderOf)).map((folder) => [folder, pytestConfigIn(tree, folder)]));
	const usesPytest = (folder) => nearestIn(configs, folder) !== void 0 || foldersUpFrom(folder).some((each) => textsIn(tree, each).some((text) => /\bpytest\b/.test(text)));
	const folders = unique([
		"",
		...projects.all.map(({ folder }) => folder).filter((folder) => !isTestSide(`${folder}/`)),
		...[...configs].flatMap(([folder, config]) => config || isDjango(tree, folder) && !usesPytest(folder) ? folder : [])
	]).sort((a, b) => a.length - b.length);
	const runners = [];
	const owners = new Map();
	for (const folder of folders) {
		const config = nearestIn(configs, folder);
		const innerOf = (path) => folders.filter((each) => each.length > folder.length && isWithin(each, path));
		const byPytest = collectWithPytest(tree, folder, config);
		const isOwn = (path) => !owners.has(path) && innerOf(path).every((inner) => byPytest.isDirected && !configs.get(inner));
		const runner = (config ? void 0 : unittestRunner(tree, folder, isOwn)) ?? {
			...byPytest,
			tool: "pytest",
			folder,
			config,
			patterns: [],
			tests: byPytest.tests.filter(isOwn),
			ceded: unique(byPytest.tests.filter((path) => !isOwn(path)).map((path) => innerOf(path)[0] ?? path))
		};
		const isReal = (path) => config !== void 0 || !isSample(path) && /def test|TestCase/.test(textBehind(tree, path));
		if (!runner.tests.some(isReal) && config?.fault === void 0) continue;
		for (const path of runner.tests) owners.set(path, folder);
		runners.push({
			...runner,
			doctests: runner.doctests.filter((path) => owners.get(path) === folder)
		});
	}
	return runners;
}
function globsOf(tree, runners) {
	const tests = runners.flatMap((runner) => runner.tests);
	const useful = unique(runners.flatMap(({ globs }) => globs));
	const isMatched = matcher(useful);
	const files = [...useful, ...tests.filter((path) => !isMatched(path)).map(escapeGlob)];
	const needed = new Set(tests.flatMap(foldersUpFrom));
	const exclude = unique(filesMatching(tree, files).flatMap((path) => {
		const outermost = foldersUpFrom(path).findLast((each) => !needed.has(each));
		return outermost === void 0 ? [] : outermost === path ? escapeGlob(path) : globIn(outermost, "**");
	}));
	return {
		files,
		exclude: exclude.length > 0 ? exclude : void 0
	};
}
function startFolder(projects, { folder, config, isDirected }) {
	return config?.folder === folder && !isDirected && isTestSide(config.path) && !projects.at(folder) ? projects.homeOf(config.path) : folder;
}
function pytestFlags(tree, { folder, ceded, isDirected }, start) {
	const hasTemplates = !isDirected && tree.filesUnder(folder).some((path) => path.endsWith(".py") && isTemplate(path));
	return [
		...ceded.map((path) => `--ignore=${relativePath(start, path)}`),
		...hasTemplates ? ["--ignore-glob=*{[{%]*"] : [],
		...start === folder ? [] : [relativePath(start, folder)]
	];
}
function unittestFlags(tree, { folder, tests, patterns, tool }) {
	const starts = tests.map((path) => foldersUpFrom(folderOf(path)).find((each) => each === folder || !tree.has(inFolder(each, "__init__.py"))) ?? folder);
	return [
		...tool === "django" ? ["--django=manage.py"] : [],
		...unique(starts).map((start) => `--start=${relativePath(folder, start) || "."}`),
		...patterns.map((pattern) => `--pattern=${pattern}`)
	];
}
function commandsOf(tree, projects, runner) {
	const isPytest = runner.tool === "pytest";
	const launcher = `{reporters}/alibi_${isPytest ? "pytest" : "unittest"}.py`;
	const flags = isPytest ? pytestFlags(tree, runner, startFolder(projects, runner)) : unittestFlags(tree, runner);
	const command = [
		interpreterAt(tree, projects, runner.folder),
		launcher,
		shellLine(flags)
	].filter(Boolean).join(" ");
	return listSetting(runner.config?.settings ?? {}, "addopts")?.some((word) => /^--cov(=|$)/.test(word)) ? {
		run: `${command} --cov-fail-under=0 -- {files}`,
		full: command
	} : { run: `${command} -- {files}` };
}
function suitesOf(tree, projects, runners) {
	const suites = {};
	const planned = runners.filter(({ tests }) => tests.length > 0).map((runner) => ({
		runner,
		commands: commandsOf(tree, projects, runner)
	}));
	const staysInside = ({ folder, tests }) => tests.every((path) => projects.above(folderOf(path))[0]?.folder === folder);
	const groups = groupBy(planned, ({ runner, commands }) => JSON.stringify([commands, staysInside(runner) || runner.folder]));
	for (const group of groups.values()) {
		const [first] = group;
		if (!first) continue;
		const { folder, tool } = first.runner;
		const prefix = group.length === 1 && folder !== "" ? `${nameOf(folder).replace(/[^\w-]+/g, "-").replace(/^(?![A-Za-z_])/, "_")}-` : "";
		addSuite(suites, prefix + tool, {
			type: "unit",
			...globsOf(tree, group.map(({ runner }) => runner)),
			...first.commands,
			cwd: group.length > 1 ? EACH_PACKAGE_FOLDER : startFolder(projects, first.runner) || void 0
		});
	}
	return suites;
}
function bind(scope, name, binding) {
	append((scope.shared?.get(name) ?? scope).bindings, name, binding);
}
function scopeOf(name, start) {
	let inMethod = false;
	for (let scope = start; scope; scope = scope.parent) {
		if (scope.bindings.has(name) && !(scope.class && inMethod)) return scope;
		inMethod ||= scope.function !== void 0;
	}
}
function classOf(receiver) {
	if (receiver.type !== "name") return void 0;
	const [binding] = scopeOf(receiver.name, receiver.scope)?.bindings.get(receiver.name) ?? [];
	return binding?.type === "parameter" && binding.index === 0 && binding.of.owner.class ? binding.of.owner : void 0;
}
function addTo(target, value) {
	if (target.type !== "name" && target.type !== "attribute") return;
	const scope = target.type === "name" ? scopeOf(target.name, target.scope) ?? target.scope : classOf(target.of);
	if (scope) bind(scope, target.name, {
		type: "addition",
		value
	});
}
function assign(target, value, repeats = false) {
	const { line } = target;
	if (target.type === "name") bind(target.scope, target.name, {
		type: "value",
		value,
		repeats
	});
	else if (target.type === "spread") assign(target.of, {
		type: "other",
		parts: [],
		line
	});
	else if (target.type === "element") addTo(target.of, {
		type: "dict",
		keys: [target.index ?? value],
		values: [value],
		line
	});
	else if (target.type === "attribute") {
		const body = classOf(target.of);
		if (body) bind(body, target.name, {
			type: "value",
			value,
			repeats: true
		});
	} else if (target.type === "list") {
		const isPositional = target.items.every(({ type }) => type !== "spread");
		for (const [position, item] of target.items.entries()) assign(item, {
			type: "element",
			of: value,
			index: isPositional ? {
				type: "number",
				value: position,
				line
			} : void 0,
			line
		}, repeats);
	}
}
function noteMutation({ callee, args, keywords, line }) {
	if (callee.type !== "attribute") return;
	const added = args.at(-1);
	const unknown = {
		type: "other",
		parts: [],
		line
	};
	if (callee.name === "update" || callee.name === "extend") addTo(callee.of, keywords.size === 0 && added || unknown);
	else if (callee.name === "setdefault") addTo(callee.of, unknown);
	else if (added && (callee.name === "append" || callee.name === "add")) addTo(callee.of, {
		type: "list",
		items: [added],
		line
	});
	else if (added && callee.name === "insert" && callee.of.type === "name") {
		const scope = scopeOf(callee.of.name, callee.of.scope) ?? callee.of.scope;
		const items = [added, {
			type: "spread",
			of: callee.of,
			line
		}];
		addTo(callee.of, {
			type: "list",
			items: [added],
			line
		});
		if (args[0]?.type === "number" && args[0].value === 0) bind(scope, callee.of.name, {
			type: "value",
			value: {
				type: "list",
				items,
				line
			}
		});
	}
}
function inModule(module, member) {
	return module.endsWith(".") ? module + member : `${module}.${member}`;
}
function newScope(path, parent) {
	return {
		path,
		parent,
		bindings: new Map(),
		stars: []
	};
}
function childrenOf(node) {
	switch (node.type) {
		case "string": return node.parts.filter((part) => typeof part !== "string");
		case "attribute":
		case "spread": return [node.of];
		case "element": return node.index ? [node.of, node.index] : [node.of];
		case "call": return [
			node.callee,
			...node.args,
			...node.keywords.values()
		];
		case "operation": return node.operands;
		case "list": return node.items;
		case "dict": return [...node.keys, ...node.values];
		case "choice": return node.options;
		case "other": return node.parts;
		default: return [];
	}
}
function lastName(node) {
	if (node.type === "call") return lastName(node.callee);
	return node.type === "name" || node.type === "attribute" ? node.name : "";
}
const KEYWORDS = new Set("and as assert async await del else except for from if in is lambda not or raise return while with yield".split(" "));
function isOperator({ type, text }) {
	return type === "mark" ? text !== "." && text !== "..." : type === "word" && KEYWORDS.has(text);
}
var ExpressionParser = class {
	statements;
	depth = 0;
	constructor(statements) {
		this.statements = statements;
	}
	parse(tokens, scope) {
		const line = tokens[0]?.line ?? 1;
		const isCompound = tokens.some(isOperator);
		const levels = isCompound ? 2 : tokens.reduce((count, { type }) => count + Number(type !== "string"), 1);
		this.depth += levels;
		if (this.depth > 1e3) throw new SourceError(line, "has an expression that nests too deep");
		const node = isCompound ? this.compound(tokens, scope, line) : this.chain(tokens, scope, line);
		this.depth -= levels;
		return node;
	}
	evaluate(tokens, scope) {
		const value = this.parse(tokens, scope);
		this.statements.push({ value });
		return value;
	}
	target(tokens, scope) {
		const target = this.parse(tokens, scope);
		if (!(target.type === "name" || target.type === "list" && target.items.every(({ type }) => type === "name"))) this.statements.push({ value: {
			type: "other",
			parts: [target],
			line: target.line
		} });
		return target;
	}
	loop(tokens, scope) {
		const at = indexOf$1(tokens, "in");
		const of = this.evaluate(tokens.slice(at + 1), scope);
		assign(this.target(tokens.slice(0, Math.max(at, 0)), scope), {
			type: "element",
			of,
			line: of.line
		}, true);
	}
	all(pieces, scope) {
		return pieces.filter((piece) => piece.length > 0).map((piece) => this.parse(piece, scope));
	}
	compound(tokens, scope, line) {
		const first = tokens[0]?.text;
		if (first === "yield") return this.yielded(tokens.slice(1), scope, line);
		const items = split(tokens, ",");
		if (items.length > 1) return {
			type: "list",
			items: this.all(items, scope),
			line
		};
		if (first === "lambda") return this.lambda(tokens, scope, line);
		if (first === "*" || first === "**") return {
			type: "spread",
			of: this.parse(tokens.slice(1), scope),
			line
		};
		if (tokens[1]?.text === ":=") {
			const value = this.parse(tokens.slice(2), scope);
			assign(this.parse(tokens.slice(0, 1), scope), value, true);
			return value;
		}
		const branches = split(tokens, "else").map((branch) => split(branch, "if"));
		const options = branches.length > 1 ? branches.map(([option = []]) => option) : split(tokens, "or", "and");
		if (options.length > 1) {
			if (branches.length > 1) for (const test of branches.flatMap((branch) => branch.slice(1))) this.evaluate(test, scope);
			return {
				type: "choice",
				options: this.all(options, scope),
				line
			};
		}
		if (first === "await") return this.parse(tokens.slice(1), scope);
		return this.operation(tokens, scope, line);
	}
	operation(tokens, scope, line) {
		const [first, second] = tokens;
		if (first?.text === "-" && second?.type === "number" && tokens.length === 2) return {
			type: "number",
			value: -Number(second.text),
			line
		};
		const operators = tokens.filter(isOperator).map(({ text }) => text);
		const operands = [[]];
		for (const token of tokens) if (isOperator(token)) operands.push([]);
		else operands.at(-1)?.push(token);
		if (!operators.every((text) => text === "+" || text === "/" || text === "%") || operands.some(({ length }) => !length)) return {
			type: "other",
			parts: this.all(operands, scope),
			line
		};
		return operators.includes("+") ? {
			type: "operation",
			operands: this.all(split(tokens, "+"), scope),
			operators: operators.filter((text) => text === "+"),
			line
		} : {
			type: "operation",
			operands: this.all(operands, scope),
			operators,
			line
		};
	}
	yielded(tokens, scope, line) {
		const isFrom = tokens[0]?.text === "from";
		const value = this.parse(tokens.slice(isFrom ? 1 : 0), scope);
		if (scope.function) {
			scope.function.yields = true;
			scope.function.results.push(isFrom ? {
				type: "element",
				of: value,
				line
			} : value);
		}
		return {
			type: "other",
			parts: [value],
			line
		};
	}
	lambda(tokens, scope, line) {
		const [header = [], ...body] = split(tokens.slice(1), ":");
		const inner = newScope(scope.path, scope);
		const parameters = split(header, ",").map((parameter) => split(parameter, "="));
		for (const [name = []] of parameters) bind(inner, name.at(-1)?.text ?? "", { type: "unknown" });
		const fallbacks = parameters.flatMap((parameter) => parameter.slice(1));
		return {
			type: "other",
			parts: [...this.all(fallbacks, scope), ...this.all(body, inner)],
			line
		};
	}
	chain(tokens, scope, line) {
		const [first] = tokens;
		if (!first) return {
			type: "other",
			parts: [],
			line
		};
		let at = 1;
		if (first.type === "string") while (tokens[at]?.type === "string") at++;
		let node = first.type === "string" ? this.string(tokens.slice(0, at), scope, line) : this.atom(first, scope);
		for (let token = tokens[at]; token; token = tokens[++at]) if (token.text === ".") node = {
			type: "attribute",
			of: node,
			name: tokens[++at]?.text ?? "",
			line: token.line
		};
		else if (token.type !== "group" || token.text === "{") return {
			type: "other",
			parts: [node, this.parse(tokens.slice(at), scope)],
			line
		};
		else if (token.text === "(") node = this.call(node, token.tokens, scope);
		else node = {
			type: "element",
			of: node,
			index: this.parse(token.tokens, scope),
			line
		};
		return node;
	}
	string(tokens, scope, line) {
		const parts = [];
		for (const part of tokens.flatMap((token) => token.type === "string" ? token.parts : [])) {
			const last = parts.at(-1);
			if (typeof part !== "string") parts.push(this.parse(part, scope));
			else if (typeof last === "string") parts[parts.length - 1] = last + part;
			else parts.push(part);
		}
		return {
			type: "string",
			parts,
			line
		};
	}
	atom(token, scope) {
		const { line, text } = token;
		if (token.type === "word") return {
			type: "name",
			name: text,
			scope,
			line
		};
		if (token.type === "number") return {
			type: "number",
			value: Number(text),
			line
		};
		if (token.type !== "group") return {
			type: "other",
			parts: [],
			line
		};
		if (indexOf$1(token.tokens, "for") >= 0) return this.comprehension(token.tokens, scope, line);
		if (text === "(" && token.tokens.length > 0) return this.parse(token.tokens, scope);
		const items = split(token.tokens, ",").filter(({ length }) => length > 0);
		const pairs = text === "{" ? items.map((item) => split(item, ":")) : [];
		if (text !== "{" || items.length > 0 && pairs.every(({ length }) => length === 1)) return {
			type: "list",
			items: this.all(items, scope),
			line
		};
		return {
			type: "dict",
			keys: pairs.map(([key = []]) => this.parse(key, scope)),
			values: pairs.map(([, value = []]) => this.parse(value, scope)),
			line
		};
	}
	comprehension(tokens, scope, line) {
		const inner = newScope(scope.path, scope);
		const [element = [], ...clauses] = split(tokens.filter(({ text }) => text !== "async"), "for");
		for (const [loop = [], ...tests] of clauses.map((clause) => split(clause, "if"))) {
			this.loop(loop, inner);
			for (const test of tests) this.evaluate(test, inner);
		}
		const parts = this.all(split(element, ":"), inner);
		return parts.length > 1 ? {
			type: "dict",
			keys: parts.slice(0, 1),
			values: parts.slice(1),
			line
		} : {
			type: "list",
			items: [{
				type: "spread",
				of: {
					type: "list",
					items: parts,
					line
				},
				line
			}],
			line
		};
	}
	call(callee, tokens, scope) {
		const { line } = callee;
		const call = {
			type: "call",
			callee,
			args: [],
			keywords: new Map(),
			path: scope.path,
			line
		};
		if (indexOf$1(tokens, "for") >= 0) call.args.push(this.comprehension(tokens, scope, line));
		else for (const piece of split(tokens, ",")) {
			const [first, second] = piece;
			if (first?.text === "**") call.keywords.set(`**${call.keywords.size}`, this.parse(piece.slice(1), scope));
			else if (first && second?.text === "=") call.keywords.set(first.text, this.parse(piece.slice(2), scope));
			else if (first) call.args.push(this.parse(piece, scope));
		}
		noteMutation(call);
		return call;
	}
};
const COMPOUND = new Set("if elif else while for try except finally with def class".split(" "));
const AUGMENTED = /^([-+*/%&|^@]|\*\*|\/\/|<<|>>)=$/;
const textOf = (tokens) => tokens.map(({ text }) => text).join("");
function groupIn(tokens) {
	return tokens.flatMap((token) => token.type === "group" && token.text === "(" ? [token.tokens] : [])[0] ?? [];
}
function isDocumentation(tokens) {
	return tokens.every((token) => token.type === "string" && token.parts.length === 1);
}
var Parser = class {
	module;
	expressions;
	blocks = [];
	decorators = [];
	constructor(module) {
		this.module = module;
		this.expressions = new ExpressionParser(module.statements);
	}
	line({ indent, tokens: all }) {
		while ((this.blocks.at(-1)?.indent ?? -1) >= indent) this.blocks.pop();
		const outer = this.blocks.at(-1) ?? {
			indent,
			scope: this.module.scope,
			typesOnly: false,
			repeats: false
		};
		const tokens = all[0]?.text === "async" ? all.slice(1) : all;
		const keyword = tokens[0]?.text ?? "";
		const isSoft = keyword === "match" || keyword === "case";
		const [header = [], ...rest] = COMPOUND.has(keyword) || isSoft ? split(tokens, ":") : [];
		const opens = rest.length > 0 && (!isSoft || header.length > 1 && indexOf$1(header, "=") < 0);
		const block = opens ? {
			...outer,
			indent
		} : outer;
		if (opens) {
			this.header(keyword, header.slice(1), block);
			this.blocks.push(block);
		}
		for (const statement of split(opens ? tokens.slice(header.length + 1) : tokens, ";")) if (statement.length > 0) this.statement(statement, block);
	}
	header(keyword, tokens, block) {
		const { scope } = block;
		if (keyword === "for" || keyword === "while") block.repeats = true;
		if (/^(def|class)$/.test(keyword) && tokens[1]?.text === "[") this.annotation(tokens.slice(1, 2), scope);
		if (keyword === "def") block.scope = this.function(tokens, scope);
		else if (keyword === "class") block.scope = this.class(tokens, scope);
		else if (keyword === "for") this.expressions.loop(tokens, scope);
		else if (keyword === "with") {
			const items = tokens.length === 1 && tokens[0]?.text === "(" ? groupIn(tokens) : tokens;
			for (const [value = [], target] of split(items, ",").map((item) => split(item, "as"))) {
				const entered = this.expressions.evaluate(value, scope);
				if (target) assign(this.expressions.target(target, scope), entered, block.repeats);
			}
		} else {
			if (keyword === "case") this.captures(split(tokens, "if")[0] ?? [], scope);
			if (keyword.endsWith("if") && this.isTypeChecking(tokens)) block.typesOnly = true;
			this.expressions.evaluate(tokens, scope);
		}
	}
	captures(pattern, scope) {
		for (const [at, token] of pattern.entries()) if (token.type === "group") this.captures(token.tokens, scope);
		else if (token.type === "word" && pattern[at - 1]?.text !== "." && !/^[.(=]$/.test(pattern[at + 1]?.text ?? "")) bind(scope, token.text, { type: "unknown" });
	}
	isTypeChecking(tokens) {
		if (!(tokens.length === 1 || tokens.length === 3 && tokens[1]?.text === ".") || tokens.at(-1)?.text !== "TYPE_CHECKING") return false;
		return (this.module.scope.bindings.get("TYPE_CHECKING") ?? []).every((binding) => binding.type !== "value" || binding.value.type === "name" && binding.value.name === "False");
	}
	annotation(tokens, scope) {
		if (tokens?.some(({ type }) => type === "group")) this.expressions.evaluate(tokens, scope);
	}
	function(tokens, owner) {
		const name = tokens[0]?.text ?? "";
		const definition = {
			name,
			owner,
			decorators: this.decorators.splice(0),
			parameters: [],
			results: [],
			yields: false
		};
		const body = {
			...newScope(owner.path, owner),
			function: definition
		};
		for (const piece of split(groupIn(tokens), ",")) {
			const [declaration = [], fallback] = split(piece, "=");
			const [names = [], annotation] = split(declaration, ":");
			const last = names.at(-1);
			this.annotation(annotation, owner);
			if (last?.type !== "word") continue;
			const index = definition.parameters.length;
			bind(body, last.text, names.length > 1 ? { type: "unknown" } : {
				type: "parameter",
				of: definition,
				index
			});
			definition.parameters.push({
				name: last.text,
				fallback: fallback && this.expressions.evaluate(fallback, owner)
			});
		}
		const arrow = indexOf$1(tokens, "->");
		if (arrow >= 0) this.annotation(tokens.slice(arrow + 1), owner);
		bind(owner, name, {
			type: "function",
			definition
		});
		return body;
	}
	class(tokens, owner) {
		const name = tokens[0]?.text ?? "";
		const body = newScope(owner.path, owner);
		const definition = {
			name,
			body,
			bases: split(groupIn(tokens), ",").filter(({ length }) => length > 0).map((base) => this.expressions.evaluate(base, owner)),
			decorators: this.decorators.splice(0)
		};
		body.class = definition;
		this.module.classes.push(definition);
		bind(owner, name, {
			type: "class",
			definition
		});
		return body;
	}
	statement(tokens, block) {
		const { scope } = block;
		const keyword = tokens[0]?.text;
		const rest = tokens.slice(1);
		if (keyword === "lazy" && /^(import|from)$/.test(rest[0]?.text ?? "")) this.statement(rest, block);
		else if (keyword === "import" || keyword === "from") this.import(tokens, block);
		else if (keyword === "@") this.decorators.push(this.expressions.evaluate(rest, scope));
		else if (keyword === "return") {
			const value = this.expressions.evaluate(rest, scope);
			if (rest.length > 0) scope.function?.results.push(value);
		} else if (keyword === "global" || keyword === "nonlocal") {
			const home = keyword === "global" ? this.module.scope : scope.parent ?? scope;
			for (const { text } of rest) (scope.shared ??= new Map()).set(text, home);
		} else if (!isDocumentation(tokens)) this.assignment(tokens, block);
	}
	assignment(tokens, { scope, repeats }) {
		const operator = tokens.find(({ type, text }) => type === "mark" && AUGMENTED.test(text))?.text;
		const pieces = split(tokens, operator ?? "=");
		const value = this.expressions.parse(pieces.pop() ?? [], scope);
		const targets = pieces.map((piece) => {
			const [target = [], annotation] = split(piece, ":");
			this.annotation(annotation, scope);
			return this.expressions.target(target, scope);
		});
		this.module.statements.push({
			value,
			target: targets[0]
		});
		for (const target of targets) if (operator === void 0) assign(target, value, repeats);
		else if (operator === "+=" || operator === "|=") addTo(target, value);
		else {
			const operators = [operator.slice(0, -1)];
			assign(target, {
				type: "operation",
				operands: [target, value],
				operators,
				line: value.line
			}, repeats);
		}
	}
	import(tokens, { scope, typesOnly }) {
		const line = tokens[0]?.line ?? 1;
		const at = indexOf$1(tokens, "import");
		const names = split(tokens[at + 1]?.text === "(" ? groupIn(tokens) : tokens.slice(at + 1), ",").filter(({ length }) => length > 0).map((item) => split(item, "as").map(textOf));
		if (at < 0 || names.length === 0) throw new SourceError(line);
		const from = textOf(tokens.slice(1, at));
		if (at > 0) this.module.imports.push({
			module: from,
			members: names.map(([name = ""]) => name),
			line,
			typesOnly
		});
		for (const [name = "", alias] of names) {
			const [top = ""] = name.split(".");
			if (at === 0) {
				this.module.imports.push({
					module: name,
					members: [],
					line,
					typesOnly
				});
				bind(scope, alias ?? top, {
					type: "import",
					module: alias === void 0 ? top : name
				});
			} else if (name === "*") this.module.scope.stars.push(from);
			else bind(scope, alias ?? name, {
				type: "import",
				module: from,
				member: name
			});
		}
	}
};
function bindingsFrom(start) {
	let count = 0;
	for (let scope = start; scope; scope = scope.parent) for (const { length } of scope.bindings.values()) count += length;
	return count;
}
function parseModule(path, source, parent) {
	const module = {
		scope: newScope(path, parent),
		imports: [],
		statements: [],
		classes: []
	};
	const parser = new Parser(module);
	const outer = bindingsFrom(parent);
	try {
		for (const line of linesOf(source)) parser.line(line);
	} catch (error) {
		if (!(error instanceof SourceError)) throw error;
		module.broken = {
			line: error.line,
			detail: error.message
		};
	}
	if (bindingsFrom(parent) !== outer) for (let scope = parent; scope; scope = scope.parent) scope.isAltered = true;
	return module;
}
function doctestSource(text) {
	let inExample = false;
	return text.split(/\r\n?|\n/).map((line) => {
		const [, prompt, code = ""] = /^\s*(?:[ru]?(?:"""|'''))?(>>>|\.\.\.)(?: (.*))?$/s.exec(line) ?? [];
		inExample = prompt === ">>>" || inExample && prompt === "...";
		return inExample ? code : "";
	}).join("\n");
}
const MOST_ALTERNATIVES = 64;
const LONGEST_TEXT = 1e5;
const MOST_CHARACTERS = 1e6;
const UNKNOWN = [{ kind: "unknown" }];
function symbol(name) {
	return [{
		kind: "symbol",
		name
	}];
}
function listOf(more) {
	return [{
		kind: "list",
		items: [],
		more
	}];
}
function commonStart(texts) {
	const [first = ""] = texts;
	let length = 0;
	while (length < first.length && texts.every((text) => text[length] === first[length])) length++;
	return first.slice(0, length);
}
function limited(texts) {
	const distinct = [...new Set(texts)].map((text) => text.length > LONGEST_TEXT ? "" : text.replace(/\uE000{2,}/g, ""));
	return distinct.length > MOST_ALTERNATIVES ? [commonStart(distinct) + ""] : distinct;
}
function fromTexts(texts) {
	return limited(texts).map((text) => ({
		kind: "text",
		text
	}));
}
function union(alternatives) {
	if (alternatives.length === 1 && (alternatives[0]?.length ?? 0) < 2) return alternatives[0] ?? [];
	const values = [];
	for (const each of alternatives) for (const value of each) values.push(value);
	if (values.length < 2) return values;
	const texts = values.flatMap((value) => value.kind === "text" ? [value.text] : []);
	const others = new Map(values.filter(({ kind }) => kind !== "text").map((value) => [value.kind === "symbol" ? value.name : value, value]));
	return [...fromTexts(texts), ...others.size > MOST_ALTERNATIVES ? UNKNOWN : others.values()];
}
function textsOf(values) {
	return values?.length ? limited(values.map((value) => value.kind === "text" ? value.text : "")) : [""];
}
function mapTexts(values, change) {
	return fromTexts(textsOf(values).map(change));
}
function combine(parts, join) {
	const [first = [""], ...rest] = parts.map(textsOf);
	const size = (texts) => texts.reduce((sum, { length }) => sum + length, 0);
	const product = (lefts, rights) => size(lefts) * rights.length + size(rights) * lefts.length > MOST_CHARACTERS ? [""] : limited(lefts.flatMap((left) => rights.map((right) => join(left, right))));
	return fromTexts(rest.reduce(product, first));
}
function elementsOf(values) {
	return union((values ?? UNKNOWN).map((value) => value.kind === "list" ? [...value.items.flat(), ...value.more] : value.kind === "dict" ? value.keys : UNKNOWN));
}
function concatenate(left, right) {
	const isCollection = ({ kind }) => kind === "list" || kind === "dict";
	if (!left.some(isCollection) && !right.some(isCollection)) return combine([left, right], (a, b) => a + b);
	const joined = (a, b) => {
		if (a.kind === "dict") {
			const { keys, values } = b.kind === "dict" ? b : {
				keys: UNKNOWN,
				values: UNKNOWN
			};
			return [{
				kind: "dict",
				keys: union([a.keys, keys]),
				values: union([a.values, values])
			}];
		}
		if (a.kind !== "list" || b.kind !== "list" || a.more.length > 0 || a.items.length > MOST_ALTERNATIVES) {
			const { items, more } = a.kind === "list" ? a : {
				items: [],
				more: UNKNOWN
			};
			return [{
				kind: "list",
				items,
				more: union([more, elementsOf([b])])
			}];
		}
		return [{
			kind: "list",
			items: [...a.items, ...b.items],
			more: b.more
		}];
	};
	return right.length === 0 ? left : union(left.flatMap((a) => right.map((b) => joined(a, b))));
}
const PYTHON = "/running/python";
const OUTSIDE = fromTexts([""]);
function joined(parts) {
	return combine(parts, (left, right) => joinText(isAnchored(right) || right.startsWith("/") ? [right] : [left, right]));
}
const lastSegment = (text) => isAnchored(text) && !text.includes("/") ? "" : text.slice(text.lastIndexOf("/") + 1);
const withoutSuffix = (text) => text.replace(/(?<=[^/])\.\w+$/, "");
const absolute = (values) => mapTexts(values, (text) => resolveText([text]));
const matching = (values) => listOf(mapTexts(values, globText));
const pair = (...items) => [{
	kind: "list",
	items,
	more: []
}];
const below = (folder) => joined([folder ?? fromTexts([""]), UNKNOWN]);
const walk = (folder) => listOf(pair(below(folder), UNKNOWN, UNKNOWN));
const contentOf = (path) => textsOf(path).map((text) => ({
	kind: "content",
	path: text
}));
const first = ({ args }) => args[0] ?? UNKNOWN;
const parentOf = (values) => mapTexts(values, (text) => text === "" ? "" : parentText(text));
function dedent(text) {
	const margin = text.split("\n").flatMap((line) => line.trim() === "" ? [] : [line.search(/\S/)]).reduce((least, each) => Math.min(least, each), text.length);
	return text.replace(/^[ \t]+/gm, (indent) => indent.slice(margin));
}
function format(template, field, plain, args) {
	const fields = template.match(field) ?? [];
	const isPositional = fields.every((each) => each === plain);
	return combine(template.split(field).flatMap((text, at) => [fromTexts([text]), ...at < fields.length ? [isPositional && args[at] || UNKNOWN] : []]), (left, right) => left + right);
}
function table(entries) {
	return new Map(Object.entries(entries).flatMap(([names, entry]) => names.split(" ").map((name) => [name, entry])));
}
const FUNCTIONS = table({
	"os.path.join pathlib.Path pathlib.PurePath pathlib.PosixPath pathlib.PurePosixPath py.path.local": ({ args }) => args.length > 0 ? joined(args) : fromTexts([""]),
	"os.path.dirname": ({ args }) => parentOf(args[0]),
	"os.path.basename": ({ args }) => mapTexts(args[0], lastSegment),
	"os.path.split": ({ args }) => pair(parentOf(args[0]), mapTexts(args[0], lastSegment)),
	"os.path.splitext": ({ args }) => pair(mapTexts(args[0], withoutSuffix), UNKNOWN),
	"os.path.abspath os.path.realpath": ({ args }) => absolute(args[0]),
	"os.path.expanduser": ({ args }) => mapTexts(args[0], (text) => text.startsWith("~") ? "" : text),
	"os.path.normpath os.path.relpath os.fspath os.fsencode os.fsdecode str bytes": ({ args }) => mapTexts(args[0], (text) => text),
	"os.getcwd pathlib.Path.cwd": () => fromTexts([""]),
	"pathlib.Path.home tempfile.gettempdir sysconfig.get_path": () => OUTSIDE,
	"tempfile.mkdtemp tempfile.mktemp tempfile.TemporaryDirectory tempfile.NamedTemporaryFile": () => OUTSIDE,
	"tempfile.mkstemp": () => pair(OUTSIDE, OUTSIDE),
	"tmp_path_factory.mktemp tmp_path_factory.getbasetemp": () => OUTSIDE,
	"os.getenv os.environ.get": ({ args }) => union([UNKNOWN, args[1] ?? []]),
	"os.listdir": () => listOf(UNKNOWN),
	"os.scandir": ({ args }) => listOf(below(args[0])),
	"os.walk": ({ args }) => walk(args[0]),
	"glob.glob glob.iglob": (call) => matching(joined([call.keyword("root_dir") ?? fromTexts([""]), first(call)])),
	"open io.open codecs.open": ({ args }) => contentOf(args[0]),
	"compile shutil.which importlib.resources.as_file contextlib.closing copy.copy copy.deepcopy shlex.quote": first,
	"typing.cast": ({ args }) => args[1] ?? UNKNOWN,
	"textwrap.dedent inspect.cleandoc": ({ args }) => mapTexts(args[0], dedent),
	"shlex.split": ({ args }) => textsOf(args[0]).flatMap(words),
	"list tuple": ({ args }) => args[0]?.flatMap((value) => value.kind === "list" ? [value] : listOf(elementsOf([value]))) ?? pair(),
	"sorted reversed set frozenset iter": ({ args }) => listOf(args[0] ? elementsOf(args[0]) : []),
	next: ({ args }) => union([elementsOf(args[0]), args[1] ?? []]),
	enumerate: ({ args }) => listOf(pair(UNKNOWN, elementsOf(args[0]))),
	zip: ({ args }) => listOf(pair(...args.map(elementsOf))),
	"pytest.param": ({ args }) => args.length === 1 ? union(args) : pair(...args)
});
function words(text) {
	return pair(...text.split(/\s+/).filter(Boolean).map((word) => fromTexts([word])));
}
const METHODS = table({
	joinpath: ({ args }) => joined(args),
	join: ({ args: [self = [], ...rest] }) => textsOf(self).every(isAnchored) ? joined([self, ...rest]) : union((rest[0] ?? UNKNOWN).map((list) => list.kind === "list" ? combine([...list.items, ...list.more.length > 0 ? [UNKNOWN] : []].flatMap((item, at) => at > 0 ? [self, item] : [item]), (a, b) => a + b) : UNKNOWN)),
	"resolve absolute realpath": ({ args }) => absolute(args[0]),
	"as_posix expanduser encode decode mkdir ensure": first,
	strip: ({ args }) => args.length > 1 ? UNKNOWN : mapTexts(args[0], (text) => text.trim()),
	dirpath: ({ args: [self, ...rest] }) => joined([parentOf(self), ...rest]),
	with_name: ({ args }) => joined([parentOf(args[0]), args[1] ?? UNKNOWN]),
	with_suffix: ({ args }) => combine([mapTexts(args[0], withoutSuffix), args[1] ?? UNKNOWN], (a, b) => a.startsWith("") ? a : a + b),
	"iterdir listdir": ({ args }) => listOf(below(args[0])),
	walk: ({ args }) => walk(args[0]),
	glob: ({ args }) => matching(joined(args.slice(0, 2))),
	rglob: ({ args: [self = [], pattern = UNKNOWN] }) => matching(joined([
		self,
		fromTexts(["**"]),
		pattern
	])),
	"open read read_text read_bytes": ({ args }) => contentOf(args[0]),
	format: ({ args: [self, ...rest] }) => union(textsOf(self).map((text) => format(text, /\{[^{}]*\}/g, "{}", rest))),
	split: ({ args }) => args.length > 1 ? UNKNOWN : textsOf(args[0]).flatMap(words),
	replace: ({ args: [self, from, to] }) => {
		const [[old = "", ...others], [replacement = "", ...more]] = [textsOf(from), textsOf(to)];
		if (!isExact(old) || others.length + more.length > 0) return UNKNOWN;
		return mapTexts(self, (text) => old.length * text.length > 0 && text.length < 4096 ? text.replaceAll(old, () => replacement) : "");
	}
});
function pathAttribute(text, name) {
	const self = fromTexts([text]);
	if (name === "parent" || name === "dirname") return parentOf(self);
	if (name === "strpath" || name === "path") return self;
	if (name === "name") return text === "" ? self : mapTexts(self, lastSegment);
	if (name === "stem") return mapTexts(self, (each) => withoutSuffix(lastSegment(each)));
	if (name !== "parents") return void 0;
	const items = [parentOf(self)];
	while (items.length < Math.min(text.split("/").length, 32)) items.push(parentOf(items.at(-1)));
	return pair(...items);
}
const CONSTANTS = table({
	"sys.executable": fromTexts([PYTHON]),
	"os.sep os.path.sep": fromTexts(["/"]),
	"os.curdir os.path.curdir": fromTexts(["."]),
	"os.pardir os.path.pardir": fromTexts([".."]),
	"os.devnull sys.prefix sys.exec_prefix pytester.path": OUTSIDE,
	"request.config.rootpath request.config.rootdir": fromTexts([""]),
	None: []
});
const SYNONYMS = table({
	builtins: "",
	posixpath: "os.path",
	importlib_metadata: "importlib.metadata",
	importlib_resources: "importlib.resources",
	pathlib2: "pathlib",
	mock: "unittest.mock"
});
function outsideValue(dotted) {
	const [top = "", ...rest] = dotted.split(".");
	const name = [SYNONYMS.get(top) ?? top, ...rest].filter(Boolean).join(".") || top;
	return CONSTANTS.get(name) ?? (name.endsWith(".__file__") ? OUTSIDE : symbol(name));
}
const FIXTURES = table({
	"tmp_path tmpdir": OUTSIDE,
	"tmp_path_factory tmpdir_factory": symbol("tmp_path_factory"),
	"pytester testdir": symbol("pytester"),
	monkeypatch: symbol("monkeypatch"),
	script_runner: symbol("script_runner"),
	request: symbol("request"),
	pytestconfig: symbol("request.config"),
	mocker: symbol("unittest.mock")
});
const INTERPRETER = /^(python[\d.]*w?|pypy[\d.]*|py)$/;
function interpreter(reporter, [word = [""], ...rest], folders) {
	const unseen = () => reporter.opaque("child-interpreter", "starts a child interpreter on code that cannot be read here");
	const [next = [""]] = rest;
	if (word.length > 1 && word.some((text) => text.startsWith("-"))) return unseen();
	for (const text of word) if (/^-[A-Za-z]*m$/.test(text)) reporter.report("main", next);
	else if (/^-[A-Za-z]*c$/.test(text)) {
		if (!next.every((source) => reporter.code(source))) unseen();
	} else if (text === "-V" || text === "--version") return;
	else if (/^-m\w/.test(text)) reporter.report("main", [text.slice(2)]);
	else if (/^-[WX]$/.test(text)) interpreter(reporter, rest.slice(1), folders);
	else if (/^-[A-Za-z]/.test(text) && isExact(text)) interpreter(reporter, rest, folders);
	else if (text.startsWith("-") || text === "") unseen();
	else reporter.report("run", from(folders, text));
}
function from(folders, path) {
	return isAnchored(path) || path.startsWith("/") ? [path] : folders.map((folder) => joinText([folder, path]));
}
function otherProgram(reporter, program, rest, folders) {
	const paths = from(folders, program).map((path) => path.includes("/") ? path : `./${path}`);
	reporter.report("program", program.includes("/") ? paths : [program]);
	const at = rest.findIndex((word) => word.some((text) => INTERPRETER.test(programName(text))));
	if (at >= 0 && at < rest.length - 1) return interpreter(reporter, rest.slice(at + 1), folders);
	const places = rest.flat().filter((word) => isExact(word) && /^\w/.test(word));
	reporter.report("name", places.flatMap((word) => from(folders, word)));
}
function start(reporter, [programs = [""], ...rest], folders) {
	for (const program of programs) if (INTERPRETER.test(programName(program))) interpreter(reporter, rest, folders);
	else otherProgram(reporter, program, rest, folders);
	reporter.report("string", rest.flat().flatMap((word) => [word, ...from(folders, word)]));
}
function runCommand(reporter, command, cwd) {
	const folders = cwd?.length ? textsOf(cwd) : [""];
	for (const value of command.length > 0 ? command : [void 0]) if (value?.kind === "list") start(reporter, [...value.items.slice(0, 100).map(textsOf), ...value.more.length > 0 ? [[""]] : []], folders);
	else for (const { words } of commandsOf$1(value?.kind === "text" ? value.text : "")) start(reporter, words.slice(0, 100).map((word) => [word]), folders);
}
const argument = (site, index, ...keywords) => site.args[index] ?? keywords.map((name) => site.keyword(name)).find(Boolean);
const takes = (kind, index = 0, ...keywords) => (site) => site.report(kind, textsOf(argument(site, index, ...keywords)));
const mayImport = (site) => {
	const names = (argument(site, 0, "target") ?? []).flatMap((value) => value.kind === "text" ? [value.text] : []);
	site.report("import", names.filter((name) => !name.startsWith("")));
};
const opens = (site) => {
	const mode = argument(site, 1, "mode");
	if (!mode || !textsOf(mode).every((text) => /^[wxa][^+]*$/.test(text))) takes("read", 0, "file", "filename", "name")(site);
};
const runsCode = (site) => {
	for (const value of site.args[0]?.length ? site.args[0] : UNKNOWN) if (value.kind === "content") site.report("run", [value.path]);
	else if (value.kind !== "text" || !site.code(value.text)) site.opaque("eval", "runs code that is made while it runs");
};
const importsModule = (site) => {
	const anchors = textsOf(argument(site, 1, "package"));
	const names = textsOf(argument(site, 0, "name")).flatMap((name) => {
		const dots = name.search(/[^.]|$/);
		if (dots === 0) return [name];
		return anchors.map((anchor) => {
			const parts = anchor.split(".");
			if (dots > parts.length) return name;
			return [...parts.slice(0, parts.length + 1 - dots), name.slice(dots)].filter(Boolean).join(".");
		});
	});
	site.report("import", names);
};
const dunderImport = (site) => {
	const isRelative = argument(site, 4, "level") !== void 0;
	const names = fromTexts(textsOf(argument(site, 0, "name") ?? UNKNOWN).flatMap((name) => isRelative ? [
		name,
		`.${name}`,
		`..${name}`
	] : [name]));
	const members = elementsOf(argument(site, 3, "fromlist") ?? []);
	const inner = members.length > 0 ? textsOf(combine([names, members], (name, member) => `${name}.${member}`)) : [];
	site.report("import", [...textsOf(names), ...inner]);
};
const starts = (site) => {
	const executable = site.keyword("executable");
	if (executable?.length) site.report("program", textsOf(executable));
	runCommand(site, argument(site, 0, "args", "cmd", "command") ?? UNKNOWN, site.keyword("cwd"));
};
const startsWords = (site) => runCommand(site, [{
	kind: "list",
	items: [...site.args],
	more: []
}], site.keyword("cwd"));
const replacesProcess = (index) => (site) => runCommand(site, [{
	kind: "list",
	items: [site.args[index] ?? UNKNOWN],
	more: UNKNOWN
}]);
const packageFolders = (site) => site.foldersOf(argument(site, 0, "package", "anchor", "package_or_requirement"));
const readsResource = (site) => {
	const name = argument(site, 1, "resource", "resource_name", "name") ?? UNKNOWN;
	for (const parts of [[name], [name, ...site.args.slice(2)]]) site.report("read", textsOf(joined([packageFolders(site), ...parts])));
};
const servesFolder = (site) => {
	const given = argument(site, 0, "searchpath", "directory", "directories") ?? [];
	const texts = textsOf([...given, ...elementsOf(given)]);
	site.report("copy", texts.filter((text) => isExact(text) && /^(\.\/)?\w/.test(text)));
};
const servesFolders = (index) => (site) => {
	const given = [
		"template_folder",
		"static_folder",
		"package_path"
	].flatMap((name) => site.keyword(name) ?? []);
	const names = [
		...fromTexts(["templates", "static"]),
		...given,
		...site.args[index + 1] ?? []
	];
	const folders = joined([site.foldersOf(site.args[index]), names.filter(({ kind }) => kind === "text")]);
	site.report("name", textsOf(folders).filter((text) => text.startsWith("")));
};
const listsModules = (site) => {
	const folders = elementsOf(argument(site, 0, "path"));
	site.report("run", textsOf(joined([folders, fromTexts([`.py`])])));
};
const lists = (meaning) => (site) => site.report("probe", textsOf(elementsOf(meaning?.(site))));
const listsFolder = lists(FUNCTIONS.get("os.scandir"));
const loadsLibrary = (site) => {
	const names = site.args[0]?.length ? textsOf(site.args[0]) : [];
	site.report("read", names.filter((name) => name.includes("/") || !isExact(name)));
};
const mayRunCode = (site) => {
	for (const value of [...site.args.slice(0, 2).flat(), ...["stmt", "setup"].flatMap((key) => site.keyword(key) ?? [])]) if (value.kind === "text") runsCode({
		...site,
		args: [[value]]
	});
};
const readsMetadata = (site) => {
	const isBrief = /^((parsed_)?version|name|summary|author|location)$/i.test(site.taken ?? "");
	takes(isBrief ? "metadata" : "description", 0, "distribution_name")(site);
};
const runsExamples = (site) => site.opaque("eval", "runs the examples of a text");
const discoversTests = (site) => site.opaque("dynamic-import", "runs tests that it finds by itself");
const CODE_SINKS = table({
	"importlib.import_module importlib.util.find_spec": importsModule,
	"__import__ importlib.__import__": dunderImport,
	"pytest.importorskip importlib.machinery.PathFinder.find_spec pkgutil.get_loader pkgutil.find_loader pkgutil.resolve_name pydoc.locate django.utils.module_loading.import_string werkzeug.utils.import_string werkzeug.import_string": takes("import"),
	"runpy.run_module": takes("main", 0, "mod_name"),
	"runpy.run_path execfile": takes("run", 0, "path_name"),
	"importlib.util.spec_from_file_location importlib.machinery.SourceFileLoader imp.load_source": takes("run", 1, "location", "path"),
	"exec eval": runsCode,
	"subprocess.run subprocess.call subprocess.check_call subprocess.check_output subprocess.Popen subprocess.getoutput subprocess.getstatusoutput": starts,
	"os.system os.popen pty.spawn asyncio.create_subprocess_shell asyncio.subprocess.create_subprocess_shell": starts,
	"pexpect.spawn pexpect.run psutil.Popen anyio.run_process anyio.open_process trio.run_process invoke.run script_runner.run": starts,
	"asyncio.create_subprocess_exec asyncio.subprocess.create_subprocess_exec pytester.run": startsWords,
	"os.execl os.execle os.execlp os.execlpe os.execv os.execve os.execvp os.execvpe os.posix_spawn os.posix_spawnp": replacesProcess(0),
	"os.spawnl os.spawnle os.spawnlp os.spawnlpe os.spawnv os.spawnve os.spawnvp os.spawnvpe": replacesProcess(1)
});
const SINKS = table({
	...Object.fromEntries(CODE_SINKS),
	"unittest.mock.patch unittest.mock.patch.multiple unittest.mock.patch.dict monkeypatch.setattr monkeypatch.delattr": mayImport,
	"pytester.runpytest pytester.runpytest_subprocess pytester.runpytest_inprocess pytester.inline_run pytester.runpython pytester.runpython_c pytester.spawn_pytest": (site) => site.opaque("child-interpreter", "runs pytest or Python on files that it writes"),
	"unittest.TestLoader().discover unittest.defaultTestLoader.discover pytest.main": discoversTests,
	"timeit.timeit timeit.repeat timeit.Timer cProfile.run cProfile.runctx profile.run pdb.run": mayRunCode,
	"pytest.mark.filterwarnings": (site) => site.report("string", textsOf(site.args[0]).flatMap((filter) => filter.split(":")[2] ?? [])),
	"pyramid.config.Configurator().scan venusian.Scanner().scan": (site) => site.report("run", textsOf(joined([packageFolders(site), fromTexts([`.py`])]))),
	"pkgutil.iter_modules pkgutil.walk_packages": listsModules,
	"lazy_loader.attach lazy_loader.attach_stub": (site) => site.report("run", textsOf(joined([site.foldersOf(site.args[0]), UNKNOWN]))),
	"importlib.metadata.entry_points pkg_resources.iter_entry_points pkg_resources.working_set.iter_entry_points": takes("plugins", 0, "group"),
	"stevedore.ExtensionManager stevedore.DriverManager stevedore.extension.ExtensionManager stevedore.driver.DriverManager": takes("plugins", 0, "group", "namespace"),
	"pkg_resources.load_entry_point": takes("plugins", 1),
	"importlib.metadata.distributions pkg_resources.get_entry_map": (site) => site.report("plugins", [""]),
	"importlib.metadata.version importlib.metadata.requires pkg_resources.require": takes("metadata", 0, "distribution_name"),
	"importlib.metadata.metadata importlib.metadata.distribution importlib.metadata.files importlib.metadata.Distribution.from_name pkg_resources.get_distribution": readsMetadata,
	"click.version_option": (site) => {
		if (!argument(site, 0, "version")) site.report("metadata", textsOf(site.keyword("package_name")));
	},
	"open io.open codecs.open gzip.open bz2.open lzma.open tarfile.open zipfile.ZipFile tokenize.open aiofiles.open io.FileIO": opens,
	"linecache.getline linecache.getlines": takes("read"),
	"shutil.copy shutil.copy2 shutil.copyfile shutil.copytree shutil.unpack_archive": takes("copy", 0, "src"),
	"doctest.testfile doctest.DocFileSuite doctest.DocTestSuite doctest.DocTestRunner doctest.run_docstring_examples": runsExamples,
	"doctest.testmod": (site) => argument(site, 0, "m") && runsExamples(site),
	"pkgutil.get_data pkg_resources.resource_string pkg_resources.resource_stream importlib.resources.read_text importlib.resources.read_binary importlib.resources.open_text importlib.resources.open_binary": readsResource,
	"importlib.resources.contents importlib.resources.is_resource pkg_resources.resource_listdir pkg_resources.resource_exists": (site) => site.report("probe", textsOf(joined([packageFolders(site), UNKNOWN]))),
	"flask.Flask quart.Quart jinja2.PackageLoader jinja2.loaders.PackageLoader": servesFolders(0),
	"flask.Blueprint quart.Blueprint": servesFolders(1),
	"ctypes.CDLL ctypes.PyDLL ctypes.cdll.LoadLibrary cffi.FFI().dlopen": loadsLibrary,
	"os.listdir os.scandir os.walk": listsFolder,
	"glob.glob glob.iglob": lists(FUNCTIONS.get("glob.glob")),
	"os.path.exists os.path.isfile os.path.isdir os.path.lexists": (site) => site.report("probe", textsOf(site.args[0]).filter(isExact)),
	"os.stat os.path.getsize": (site) => site.report("read", textsOf(site.args[0]).filter(isExact)),
	"sys.path.append site.addsitedir monkeypatch.syspath_prepend": takes("search-path"),
	"sys.path.insert": takes("search-path", 1),
	"sys.path.extend": (site) => site.report("search-path", textsOf(elementsOf(site.args[0])))
});
const NAMED_SINKS = table({
	"FileSystemLoader TemplateLookup Jinja2Templates StaticFiles": servesFolder,
	load_setuptools_entrypoints: takes("plugins", 0, "group"),
	"from_object config_from_object": mayImport,
	loadTestsFromName: takes("import", 0, "name"),
	loadTestsFromNames: (site) => site.report("import", textsOf(elementsOf(argument(site, 0, "names")))),
	runsource: runsCode,
	autodiscover_tasks: (site) => {
		const packages = elementsOf(argument(site, 0, "packages")).filter(({ kind }) => kind === "text");
		const module = argument(site, 1, "related_name") ?? fromTexts(["tasks"]);
		if (packages.length > 0) site.report("import", textsOf(combine([packages, module], (a, b) => `${a}.${b}`)));
	}
});
const PATH_SINKS = table({
	open: opens,
	"read_text read_bytes read": takes("read"),
	"iterdir listdir walk": listsFolder,
	glob: lists(METHODS.get("glob")),
	rglob: lists(METHODS.get("rglob")),
	"exists is_file is_dir": (site) => site.report("probe", textsOf(site.args[0]).filter(isExact))
});
const HARMLESS = /^(print|isinstance|len|repr|logging\.(?!config\.).*|warnings\..*|os\.(makedirs|mkdir|remove|unlink|rmdir|path\.\w+)|shutil\.rmtree|sys\.path\.\w+|pytest\.(skip|fail|raises|warns|mark\.(skip|skipif|xfail)))$/;
const APP_LIST = /^[A-Z_]*APPS$/;
const INSPECTS = /^(isinstance|issubclass|cast|\w*Mock|create_autospec|assert\w*|parametrize)$/;
const DECLARED_PLUGINS = /^importlib\.metadata\..*\(\)\.entry_points$/;
const DEEPEST_CODE = 3;
const MOST_CODE = 1e6;
function dottedName(node) {
	if (node.type === "name") return node.name;
	const start = node.type === "attribute" ? dottedName(node.of) : void 0;
	return start === void 0 ? void 0 : `${start}.${lastName(node)}`;
}
function keyOf(node) {
	if (node.type === "attribute") return node.name;
	const [key, ...rest] = node.type === "element" && node.index?.type === "string" ? node.index.parts : [];
	return typeof key === "string" && rest.length === 0 ? key : void 0;
}
function isTraced(target) {
	if (target.type !== "name" || target.scope.class) return false;
	const { path, function: owner } = target.scope;
	return owner !== void 0 || isTestLike(path) || nameOf(path) === "conftest.py";
}
function opensPath({ args: [first], keywords }, receiver) {
	if (first) return first.type === "string" && first.parts.length === 1 && first.parts.every((part) => typeof part === "string" && /^r[bt+]*$/.test(part));
	return keywords.has("encoding") || /path|file/i.test(lastName(receiver));
}
var Walker = class Walker {
	evaluator;
	scope;
	effects;
	budget;
	outer;
	isSetting = false;
	constructor(evaluator, scope, effects, budget, outer) {
		this.evaluator = evaluator;
		this.scope = scope;
		this.effects = effects;
		this.budget = budget;
		this.outer = outer;
	}
	statement({ value, target }) {
		const name = target ? lastName(target) : "";
		const reporter = this.reporter(value.line);
		const elements = () => textsOf(elementsOf(this.evaluator.valueOf(target?.type === "name" ? target : value)));
		const receiver = value.type === "call" && value.callee.type === "attribute" ? value.callee.of : void 0;
		if (APP_LIST.test(name)) reporter.report("app", elements());
		else if (receiver && APP_LIST.test(lastName(receiver))) reporter.report("app", textsOf(elementsOf(this.evaluator.valueOf(receiver))));
		else if (target && dottedName(target.type === "element" ? target.of : target) === "sys.path") {
			const texts = textsOf(elementsOf(this.evaluator.valueOf(value)));
			reporter.report("search-path", texts.filter(isExact));
			return this.visit(value, "spent");
		}
		this.isSetting = /^[A-Z][A-Z\d_]*$/.test(name) && value.type !== "string";
		this.visit(value, target && isTraced(target) ? "traced" : "keep");
	}
	reporter(written) {
		const line = this.outer?.line ?? written;
		return {
			report: (kind, texts) => {
				for (const text of texts) this.effects.push({
					kind,
					text,
					line
				});
			},
			opaque: (boundary, detail) => void this.effects.push({
				kind: "opaque",
				boundary,
				reach: "code",
				detail,
				line
			}),
			code: (source) => this.code(source, line)
		};
	}
	code(source, line) {
		const depth = (this.outer?.depth ?? 0) + 1;
		this.budget.left -= source.length;
		if (!isExact(source) || depth > DEEPEST_CODE || this.budget.left < 0) return false;
		const module = parseModule(this.scope.path, source, this.scope);
		for (const { module: name, members } of module.imports) {
			const inner = members.map((member) => inModule(name, member));
			this.reporter(line).report("import", [name, ...inner]);
		}
		const walker = new Walker(this.evaluator, module.scope, this.effects, this.budget, {
			line,
			depth
		});
		for (const statement of module.statements) walker.statement(statement);
		return !module.broken;
	}
	visit(node, fate, taken) {
		switch (node.type) {
			case "number": return;
			case "list":
			case "dict":
			case "choice":
			case "spread":
				for (const child of childrenOf(node)) this.visit(child, fate === "part" ? "spent" : fate === "traced" && node.type !== "choice" ? "keep" : fate);
				return;
			case "other":
				for (const child of node.parts) this.visit(child, "keep");
				return;
			case "call":
				this.call(node, taken);
				break;
			default: {
				const inner = node.type === "operation" && this.isKnownText(node) ? "part" : "spent";
				const formats = node.type === "operation" && node.operators.includes("%");
				for (const child of childrenOf(node)) this.visit(child, formats ? "keep" : inner, keyOf(node));
			}
		}
		this.note(node, fate);
	}
	isKnownText(node) {
		return textsOf(this.evaluator.valueOf(node)).every((text) => !text.startsWith(""));
	}
	note(node, fate) {
		const isLiteral = node.type === "string" && node.parts.length === 1;
		const report = (kind, text) => this.reporter(node.line).report(kind, [text]);
		if (isLiteral) {
			const [text] = node.parts;
			if (typeof text === "string" && fate !== "part") report(this.isSetting ? "setting" : "string", text);
			return;
		}
		const isSpent = fate === "spent" || fate === "part";
		if (isSpent ? node.type !== "attribute" : fate === "traced" && node.type === "name") return;
		const values = this.evaluator.valueOf(node);
		const isBuilt = node.type === "string" || node.type === "operation" || node.type === "call";
		for (const value of isSpent ? values : [...values, ...elementsOf(values.filter(({ kind }) => kind === "list"))]) {
			if (value.kind === "module" && node.type === "attribute" && value.from === this.scope.path) report("import", value.name);
			if (value.kind === "symbol" && DECLARED_PLUGINS.test(value.name)) report("plugins", "");
			if (value.kind !== "text" || isSpent) continue;
			const isPlaced = value.text.startsWith("") || value.text.startsWith("");
			if (isPlaced && fate !== "traced") report(fate, value.text);
			else if (!isPlaced && isBuilt && value.text !== "") report("string", value.text);
		}
	}
	site(node, receiver) {
		const call = this.evaluator.argumentsOf(node);
		return {
			...call,
			...this.reporter(node.line),
			args: receiver ? [receiver, ...call.args] : call.args,
			foldersOf: (packages) => this.evaluator.foldersOf(packages, node.path)
		};
	}
	pathMethod(node) {
		const { callee } = node;
		if (callee.type !== "attribute" || !(PATH_SINKS.has(callee.name) || METHODS.has(callee.name))) return false;
		const receivers = this.evaluator.valueOf(callee.of);
		const isSurelyPath = /^(read_text|read_bytes|iterdir|rglob)$/.test(callee.name) || callee.name === "open" && opensPath(node, callee.of);
		const paths = receivers.filter((value) => value.kind === "text" || isSurelyPath && (value.kind === "unknown" || value.kind === "symbol" && !SINKS.has(`${value.name}.${callee.name}`)));
		if (paths.length > 0) PATH_SINKS.get(callee.name)?.(this.site(node, paths));
		return paths.length > 0 && paths.length === receivers.length;
	}
	call(node, taken) {
		const { callee, args, keywords } = node;
		const reporter = this.reporter(node.line);
		const targets = this.evaluator.valueOf(callee);
		const names = targets.flatMap((value) => value.kind === "symbol" ? [value.name] : []);
		const sinks = new Set(names.flatMap((name) => SINKS.get(name) ?? []));
		for (const sink of sinks) sink({
			...this.site(node),
			taken
		});
		const isMethod = this.pathMethod(node);
		const isKnown = isMethod || sinks.size > 0 || names.some((name) => FUNCTIONS.has(name));
		const used = isKnown && sinks.size === 0 && this.isKnownText(node) ? "part" : "spent";
		const isHarmless = names.length === targets.length && names.length > 0 && names.every((name) => HARMLESS.test(name));
		const apps = keywords.get("INSTALLED_APPS");
		if (apps) reporter.report("app", textsOf(elementsOf(this.evaluator.valueOf(apps))));
		NAMED_SINKS.get(lastName(callee))?.(this.site(node));
		if (callee.type === "attribute") this.visit(callee.of, isMethod ? "spent" : "keep");
		else if (callee.type !== "name") this.visit(callee, "spent");
		const isCommand = names.some((name) => CODE_SINKS.has(name));
		for (const [key, argument] of [...args.entries(), ...keywords]) {
			if (argument.type === "string" && argument.parts.length === 1 && (isHarmless || lastName(callee) === "getLogger")) continue;
			const isHandedOn = !isHarmless && (!isKnown || isCommand && key !== "cwd" && argument.type === "list");
			const isPassedOver = !isHarmless && (sinks.size > 0 && key !== 0 && !isMethod || lastName(callee) === "format");
			this.visit(argument, isHandedOn ? "name" : isPassedOver ? "keep" : used);
			if (!isKnown && !isHarmless && names.length > 0) this.handedInterpreter(argument, callee, reporter);
			if (!INSPECTS.test(lastName(callee)) && key !== "spec") this.handedSink(argument, reporter);
		}
	}
	handedInterpreter(argument, callee, reporter) {
		if (INSPECTS.test(lastName(callee)) || argument.type === "string") return;
		for (const value of this.evaluator.valueOf(argument)) {
			const [program] = textsOf(value.kind === "list" ? value.items[0] : [value]);
			if (program === "/running/python") runCommand(reporter, [value]);
		}
	}
	handedSink(argument, reporter) {
		if (argument.type !== "name" && argument.type !== "attribute") return;
		for (const value of this.evaluator.valueOf(argument)) {
			if (value.kind !== "symbol" || !CODE_SINKS.has(value.name)) continue;
			const boundary = /import|runpy/.test(value.name) ? "dynamic-import" : value.name.includes(".") ? "subprocess" : "eval";
			reporter.opaque(boundary, `hands ${value.name} to other code`);
		}
	}
};
function effectsOf(evaluator, module) {
	const effects = [];
	const walker = new Walker(evaluator, module.scope, effects, { left: MOST_CODE });
	for (const statement of module.statements) walker.statement(statement);
	return effects;
}
function fixtureDecorator({ decorators }) {
	return decorators.find((decorator) => lastName(decorator).endsWith("fixture"));
}
function indexUses({ statements, imports, scope }, { calls, references }) {
	const namesOf = (node) => {
		const aliased = imports.length > 0 && node.type === "name" ? scope.bindings.get(node.name) ?? [] : [];
		return [...new Set([lastName(node), ...aliased.flatMap((binding) => binding.type === "import" ? binding.member ?? [] : [])])];
	};
	const pending = statements.map(({ value }) => value);
	for (let node = pending.pop(); node; node = pending.pop()) {
		const callee = node.type === "call" && /^(name|attribute)$/.test(node.callee.type) ? node.callee : void 0;
		if (node.type === "call" && callee) for (const name of namesOf(callee)) append(calls, name, node);
		else if (node.type === "name" || node.type === "attribute") for (const name of namesOf(node)) append(references, name, node);
		for (const child of childrenOf(node)) for (const each of child === callee ? childrenOf(child) : [child]) pending.push(each);
	}
}
function indexFixtures({ bindings }, { fixtures }) {
	for (const binding of [...bindings.values()].flat()) {
		const decorator = binding.type === "function" ? fixtureDecorator(binding.definition) : void 0;
		if (binding.type !== "function" || !decorator) continue;
		const given = decorator.type === "call" ? decorator.keywords.get("name") : void 0;
		const [name] = given?.type === "string" ? given.parts : [];
		append(fixtures, typeof name === "string" ? name : binding.definition.name, binding.definition);
	}
}
const indexes = new WeakMap();
function indexOf(module) {
	const known = indexes.get(module);
	if (known) return known;
	const index = {
		calls: new Map(),
		references: new Map(),
		fixtures: new Map()
	};
	indexUses(module, index);
	for (const scope of [module.scope, ...module.classes.map(({ body }) => body)]) indexFixtures(scope, index);
	indexes.set(module, index);
	return index;
}
function united(maps) {
	const known = new Map();
	return (name) => ensure(known, name, () => maps.flatMap((map) => map.get(name) ?? []));
}
var Program = class {
	sources;
	modules;
	isTestSide;
	tests = once(() => {
		const all = [...this.sources].filter(([path]) => this.isTestSide(path)).map(([, module]) => indexOf(module));
		return {
			calls: united(all.map(({ calls }) => calls)),
			references: united(all.map(({ references }) => references)),
			fixtures: united(all.map(({ fixtures }) => fixtures).filter(({ size }) => size > 0))
		};
	});
	heirs = once(() => {
		const byBase = new Map();
		for (const { classes } of this.sources.values()) for (const definition of classes) for (const base of definition.bases) append(byBase, lastName(base), definition);
		return byBase;
	});
	constructor(sources, modules, isTestSide) {
		this.sources = sources;
		this.modules = modules;
		this.isTestSide = isTestSide;
	}
	descendantsOf(base) {
		const found = new Set(this.heirs().get(base));
		for (const { name } of found) for (const heir of this.heirs().get(name) ?? []) found.add(heir);
		return [...found];
	}
	fixturesFor(path, name) {
		return this.tests().fixtures(name).filter(({ owner }) => {
			if (owner.path === path || !isTestLike(path)) return true;
			return nameOf(owner.path) === "conftest.py" ? isWithin(folderOf(owner.path), path) : !isTestLike(owner.path);
		});
	}
};
const TRANSPARENT = /^(staticmethod|classmethod|(async)?contextmanager|(lru_)?cache)$/;
function tabled(evaluation, { args: [names, rows], keywords }, name) {
	const given = names ?? keywords.get("argnames");
	const table = rows ?? keywords.get("argvalues");
	if (!given || !table) return [UNKNOWN];
	const columns = textsOf(evaluation.valueOf(given).flatMap((value) => value.kind === "list" ? value.items.flat() : [value])).flatMap((text) => text.split(/[\s,]+/).filter(Boolean));
	const column = columns.indexOf(name);
	if (column < 0) return [];
	if (keywords.has("indirect")) return [UNKNOWN];
	if (columns.length === 1) return [elementsOf(evaluation.valueOf(table))];
	return elementsOf(evaluation.valueOf(table)).map((row) => row.kind === "list" && row.items[column] || UNKNOWN);
}
function injected(evaluation, definition, name) {
	const { program } = evaluation;
	const tables = [...definition.decorators, ...definition.owner.class?.decorators ?? []].flatMap((decorator) => decorator.type === "call" && lastName(decorator) === "parametrize" ? tabled(evaluation, decorator, name) : []);
	if (tables.length > 0) return union(tables);
	const fixtures = program.fixturesFor(definition.owner.path, name).filter((fixture) => fixture !== definition);
	const builtIn = FIXTURES.get(name);
	if (fixtures.length === 0) return builtIn ?? UNKNOWN;
	return union([builtIn ?? [], ...fixtures.map((fixture) => evaluation.resultOf(fixture))]);
}
function passed(evaluation, definition, index) {
	const { program } = evaluation;
	const { name, owner, parameters, decorators } = definition;
	const { name: keyword = "", fallback } = parameters[index] ?? {};
	const mayBe = (node) => owner.class !== void 0 && node.type === "attribute" || evaluation.valueOf(node).some((value) => value.kind === "function" && value.definition === definition);
	const callers = program.callsOf(name).filter(({ callee }) => mayBe(callee));
	if (!(!name.startsWith("__") && decorators.every((decorator) => TRANSPARENT.test(lastName(decorator)))) || callers.length === 0 || program.referencesTo(name).some(mayBe)) return UNKNOWN;
	const isBound = owner.class !== void 0 && !decorators.some((decorator) => lastName(decorator) === "staticmethod");
	return union(callers.map(({ args, keywords }) => {
		if (args.some(({ type }) => type === "spread") || [...keywords.keys()].some((key) => key.startsWith("**"))) return UNKNOWN;
		const argument = keywords.get(keyword) ?? args[isBound ? index - 1 : index] ?? fallback;
		return argument ? evaluation.valueOf(argument) : UNKNOWN;
	}));
}
function parameterValue(evaluation, definition, index) {
	const { name, owner, parameters, decorators } = definition;
	if (index === 0 && owner.class && !decorators.some((decorator) => lastName(decorator) === "staticmethod")) return [{
		kind: "class",
		definition: owner.class
	}];
	const { name: parameter = "", fallback } = parameters[index] ?? {};
	if (!evaluation.program.isTestSide(owner.path)) return union([UNKNOWN, fallback ? evaluation.valueOf(fallback) : []]);
	return name.startsWith("test") || fixtureDecorator(definition) !== void 0 ? injected(evaluation, definition, parameter) : passed(evaluation, definition, index);
}
const DEEPEST = 120;
var Names = class {
	program;
	known = new Map();
	pending = [];
	depth = 0;
	constructor(program) {
		this.program = program;
	}
	resultOf(definition) {
		return this.remembered(definition, () => union(definition.results.map((result) => this.valueOf(result))));
	}
	foldersOf(packages, from) {
		const foldersAt = (name, importer) => {
			if (!isExact(name)) return [""];
			const folders = this.program.find(importer, name).map(({ files, stem }) => files.includes(`${stem}.py`) ? folderOf(stem) : stem);
			if (folders.length === 0) folders.push(...this.program.dataPackages(name));
			return folders.length > 0 ? folders.map(rooted) : [""];
		};
		return fromTexts((packages ?? fromTexts(this.program.aliasesOf(from).map((path) => this.program.nameOf(path)))).flatMap((value) => {
			if (value.kind === "module") return foldersAt(value.name, value.from);
			return value.kind === "text" ? foldersAt(value.text, from) : [value.kind === "symbol" ? "" : ""];
		}));
	}
	remembered(key, compute) {
		const known = this.known.get(key);
		if (known) return known;
		if (this.depth > DEEPEST) return UNKNOWN;
		this.known.set(key, UNKNOWN);
		this.depth++;
		const values = compute();
		this.depth--;
		this.known.set(key, values);
		return values;
	}
	lookUp(name, start) {
		const bindings = scopeOf(name, start)?.bindings.get(name);
		if (bindings) return this.bound(bindings, start.path);
		const own = (textOf) => fromTexts(this.program.aliasesOf(start.path).map(textOf));
		if (name === "__file__") return own(rooted);
		if (name === "__path__") return listOf(own((path) => rooted(folderOf(path))));
		if (name === "__name__") return own((path) => this.program.nameOf(path));
		if (name === "__package__") return own((path) => this.program.nameOf(`${folderOf(path)}/__init__.py`));
		let scope = start;
		while (scope.parent) scope = scope.parent;
		return union([outsideValue(name), this.starred(scope, name)]);
	}
	starred(start, name) {
		const found = [];
		const passing = new Set([start]);
		for (const { stars, path } of passing) for (const star of stars) {
			const scopes = this.scopesOf(star, path);
			if (scopes.length === 0) found.push(outsideValue(`${star}.${name}`));
			for (const scope of scopes) {
				const bindings = scope.bindings.get(name);
				if (bindings) found.push(this.bound(bindings, scope.path));
				else passing.add(scope);
			}
		}
		return union(found);
	}
	bound(bindings, path) {
		const innermost = this.pending.at(-1);
		if (innermost?.bindings === bindings) return innermost.earlier;
		return this.remembered(bindings, () => {
			const state = {
				bindings,
				earlier: UNKNOWN
			};
			let values = [];
			this.pending.push(state);
			for (const binding of bindings) {
				state.earlier = values.length === 0 || binding.type === "value" && binding.repeats ? UNKNOWN : values;
				values = binding.type === "addition" ? this.added(values, this.valueOf(binding.value)) : union([values, this.binding(binding, path)]);
			}
			this.pending.pop();
			return values;
		});
	}
	added(values, addition) {
		const repeated = addition.flatMap((value) => value.kind === "list" ? listOf(elementsOf([value])) : [value]);
		return union((values.length > 0 ? values : UNKNOWN).map((value) => value.kind === "text" ? [value, ...combine([[value], UNKNOWN], (a, b) => a + b)] : concatenate([value], repeated)));
	}
	binding(binding, path) {
		switch (binding.type) {
			case "value": return this.valueOf(binding.value);
			case "import": {
				const { member } = binding;
				const module = this.module(binding.module, path);
				return member === void 0 ? module : union(module.map((value) => this.attribute(value, member)));
			}
			case "function": return [{
				kind: "function",
				definition: binding.definition
			}];
			case "class": return [{
				kind: "class",
				definition: binding.definition
			}];
			case "parameter": return parameterValue(this, binding.of, binding.index);
			default: return UNKNOWN;
		}
	}
	module(name, from) {
		const own = this.program.find(from, name).length > 0 ? [{
			kind: "module",
			name,
			from
		}] : [];
		return name.startsWith(".") || this.program.isOwn(from, name) ? own : [...own, ...outsideValue(name)];
	}
	scopesOf(name, from) {
		return this.program.find(from, name).flatMap(({ files, rest }) => rest.length > 0 ? [] : files).flatMap((path) => path.endsWith(".py") && this.program.scopeAt(path) || []);
	}
	attribute(value, name) {
		switch (value.kind) {
			case "symbol": return outsideValue(`${value.name}.${name}`);
			case "text": return pathAttribute(value.text, name) ?? UNKNOWN;
			case "content": return name === "name" ? fromTexts([value.path]) : UNKNOWN;
			case "module": return this.moduleAttribute(value, name);
			case "class": return this.member(value.definition, name);
			default: return UNKNOWN;
		}
	}
	moduleAttribute(module, name) {
		const { from } = module;
		const scopes = this.scopesOf(module.name, from);
		if (name === "__path__") return listOf(this.foldersOf([module], from));
		if (/^__(file|name|package)__$/.test(name)) return union(scopes.map((scope) => this.lookUp(name, scope)));
		const inner = inModule(module.name, name);
		const isModule = this.program.find(from, inner).some(({ rest }) => rest.length === 0);
		const values = union([isModule ? [{
			kind: "module",
			name: inner,
			from
		}] : [], ...scopes.map((scope) => {
			const bindings = scope.bindings.get(name);
			if (isModule && bindings?.every(({ type }) => type === "import")) return [];
			return bindings ? this.bound(bindings, scope.path) : this.starred(scope, name);
		})]);
		return values.length > 0 ? values : UNKNOWN;
	}
	member(definition, name) {
		const isTestSide = this.program.isTestSide(definition.body.path);
		const family = new Set([definition, ...isTestSide ? this.program.subclassesOf(definition) : []]);
		for (const { bases } of family) for (const value of bases.flatMap((base) => this.valueOf(base))) if (value.kind === "class") family.add(value.definition);
		const values = union([...family].flatMap(({ body }) => {
			const bindings = body.bindings.get(name);
			return bindings ? this.bound(bindings, body.path).map((value) => this.throughProperty(value)) : [];
		}));
		return isTestSide && values.length > 0 ? values : union([values, UNKNOWN]);
	}
	throughProperty(value) {
		return value.kind === "function" && value.definition.decorators.some((each) => lastName(each).endsWith("property")) ? this.resultOf(value.definition) : [value];
	}
};
const SPEC = table({
	name: "__name__",
	parent: "__package__",
	origin: "__file__"
});
var Evaluator = class extends Names {
	steps = 0;
	valueOf(node) {
		const values = node.type === "name" ? this.lookUp(node.name, node.scope) : this.remembered(node, () => this.compute(node));
		this.steps += 1 + values.length;
		if (this.steps > 5e6) throw new RangeError("too many steps");
		return values;
	}
	argumentsOf({ args, keywords }) {
		return {
			args: args.map((node) => this.valueOf(node)),
			keyword: (name) => {
				const node = keywords.get(name);
				return node && this.valueOf(node);
			}
		};
	}
	compute(node) {
		const all = (nodes) => union(nodes.map((each) => this.valueOf(each)));
		switch (node.type) {
			case "string": return combine(node.parts.map((part) => typeof part === "string" ? fromTexts([part]) : this.valueOf(part)), (left, right) => left + right);
			case "attribute":
				if (node.of.type === "name" && node.of.name === "__spec__" && SPEC.has(node.name)) return this.lookUp(SPEC.get(node.name) ?? "", node.of.scope);
				return union(this.valueOf(node.of).map((value) => this.attribute(value, node.name)));
			case "element": return this.element(node);
			case "call": return this.call(node);
			case "operation": return this.operation(node);
			case "list": {
				const spread = node.items.findIndex(({ type }) => type === "spread");
				const [placed, rest] = spread < 0 ? [node.items, []] : [node.items.slice(0, spread), node.items.slice(spread)];
				const start = [{
					kind: "list",
					items: placed.map((item) => this.valueOf(item)),
					more: []
				}];
				return rest.reduce((list, item) => concatenate(list, item.type === "spread" ? this.spread(item) : [{
					kind: "list",
					items: [this.valueOf(item)],
					more: []
				}]), start);
			}
			case "dict": return [{
				kind: "dict",
				keys: all(node.keys),
				values: all(node.values)
			}];
			case "choice": return all(node.options);
			default: return UNKNOWN;
		}
	}
	spread({ of }) {
		const values = this.valueOf(of);
		return of.type === "list" ? listOf(elementsOf(values)) : values;
	}
	element({ of, index }) {
		const values = this.valueOf(of);
		if (!index) return elementsOf(values);
		const isSlice = index.type === "other";
		return union(values.map((value) => {
			if (value.kind === "dict") return value.values;
			if (value.kind !== "list" || isSlice) return UNKNOWN;
			return index.type === "number" && (index.value >= 0 || value.more.length === 0) && value.items.at(index.value) || elementsOf([value]);
		}));
	}
	operation({ operands, operators }) {
		const [first = UNKNOWN, ...rest] = operands.map((operand) => this.valueOf(operand));
		return rest.reduce((left, right, at) => {
			if (operators[at] === "+") return concatenate(left, right);
			if (operators[at] === "/") return joined([left, right]);
			if (operators[at] !== "%") return UNKNOWN;
			const [only] = right;
			const args = only?.kind === "list" && right.length === 1 ? only.items : [right];
			return union(textsOf(left).map((text) => format(text, /%(?:\(\w*\))?[-#0 +.\d]*[a-z%]/gi, "%s", args)));
		}, first);
	}
	call(node) {
		const { callee } = node;
		if (callee.type !== "attribute") return union(this.valueOf(callee).map((value) => this.invoke(value, node)));
		return union(this.valueOf(callee.of).map((receiver) => this.method(receiver, callee.name, node)));
	}
	method(receiver, name, node) {
		if (receiver.kind === "content") return /^(read|decode|encode)$/.test(name) ? [receiver] : UNKNOWN;
		if (receiver.kind === "list") return name === "copy" ? [receiver] : UNKNOWN;
		if (receiver.kind === "dict") {
			const { keys, values } = receiver;
			if (name === "items") return listOf([{
				kind: "list",
				items: [keys, values],
				more: []
			}]);
			if (name === "keys" || name === "values") return listOf(receiver[name]);
			return name === "get" ? union([values, this.argumentsOf(node).args[1] ?? []]) : UNKNOWN;
		}
		if (name === "isolated_filesystem") return fromTexts([""]);
		if (name === "enter_context" || name === "enterContext") return this.argumentsOf(node).args[0] ?? UNKNOWN;
		const meaning = receiver.kind === "text" || receiver.kind === "unknown" && name === "joinpath" ? METHODS.get(name) : void 0;
		if (!meaning) return union(this.attribute(receiver, name).map((value) => this.invoke(value, node)));
		const call = this.argumentsOf(node);
		return meaning({
			...call,
			args: [[receiver], ...call.args]
		});
	}
	invoke(value, node) {
		if (value.kind === "class") return [value];
		if (value.kind === "function") {
			const { definition } = value;
			const isManager = definition.decorators.some((decorator) => lastName(decorator).endsWith("contextmanager"));
			return definition.yields && !isManager ? listOf(this.resultOf(definition)) : this.resultOf(definition);
		}
		if (value.kind !== "symbol") return UNKNOWN;
		const meaning = FUNCTIONS.get(value.name);
		return meaning ? meaning(this.argumentsOf(node)) : this.reflected(value.name, node) ?? symbol(`${value.name}()`);
	}
	reflected(name, node) {
		if (!/^(getattr|__import__|importlib|pkg_resources|pytest\.importorskip|inspect\.get)/.test(name)) return void 0;
		const [subject, ...rest] = this.argumentsOf(node).args;
		const from = node.path;
		const exact = (values, meaning) => union(textsOf(values).map((text) => isExact(text) ? meaning(text) : UNKNOWN));
		if (name === "getattr") return union([exact(rest[0], (key) => union((subject ?? []).map((value) => this.attribute(value, key)))), rest[1] ?? []]);
		if (/^(__import__|importlib\.import_module|pytest\.importorskip)$/.test(name)) return exact(subject, (text) => this.module(text, from));
		if (/^(importlib\.resources\.(files|path)|pkg_resources\.resource_filename)$/.test(name)) return joined([this.foldersOf(subject, from), ...rest]);
		if (/^inspect\.get(source)?file$/.test(name)) return union((subject ?? UNKNOWN).map((value) => this.attribute(value, "__file__")));
	}
};
const facetsOf = (matches) => matches.map(({ stem, files, rest }) => [
	stem,
	files,
	rest
]);
var View = class {
	ask;
	constructor(ask) {
		this.ask = ask;
	}
	find(from, name) {
		return this.ask(`find\0${from}\0${name}`, ({ modules }) => modules.find(from, name), facetsOf);
	}
	isOwn(from, name) {
		return this.ask(`own\0${from}\0${name}`, ({ modules }) => modules.isOwn(name, modules.find(from, name)));
	}
	dataPackages(name) {
		return this.ask(`data\0${name}`, ({ modules }) => modules.dataPackages(name));
	}
	nameOf(path) {
		return this.ask(`name\0${path}`, ({ modules }) => modules.nameOf(path));
	}
	aliasesOf(path) {
		return this.ask(`aliases\0${path}`, ({ modules }) => modules.aliasesOf(path));
	}
	scopeAt(path) {
		return this.ask(`scope\0${path}`, ({ sources, modules }) => sources.get(modules.fileBehind(path))?.scope);
	}
	isTestSide(path) {
		return this.ask(`test\0${path}`, (program) => program.isTestSide(path));
	}
	subclassesOf(definition) {
		const { name } = definition;
		return this.ask(`heirs\0${name}`, (program) => program.descendantsOf(name)).filter((heir) => heir !== definition);
	}
	fixturesFor(path, name) {
		return this.ask(`fixtures\0${path}\0${name}`, (program) => program.fixturesFor(path, name));
	}
	callsOf(name) {
		return this.ask(`calls\0${name}`, (program) => program.tests().calls(name));
	}
	referencesTo(name) {
		return this.ask(`references\0${name}`, (program) => program.tests().references(name));
	}
};
const TOO_INTRICATE = {
	kind: "opaque",
	boundary: "unparsed",
	reach: "code",
	detail: "is too intricate to be followed",
	line: 1
};
const analyses = new Reuse();
function namedPlugins(evaluator, { statements }) {
	return statements.flatMap(({ target }) => {
		if (target?.type !== "name" || target.name !== "pytest_plugins") return [];
		const values = evaluator.valueOf(target).flatMap((value) => value.kind === "list" ? elementsOf([value]) : [value]);
		return (values.length === 0 ? [] : textsOf(values).flatMap((text) => text.split(","))).map((text) => ({
			kind: "import",
			text,
			line: target.line
		}));
	});
}
function analyze(program, module) {
	return analyses.of(module, program, (ask) => {
		const evaluator = new Evaluator(new View(ask));
		try {
			return [...effectsOf(evaluator, module), ...namedPlugins(evaluator, module)];
		} catch (error) {
			if (error instanceof RangeError) return [TOO_INTRICATE];
			throw error;
		}
	});
}
const STANDARD_LIBRARY = new Set(`__builtin__ __future__ __main__ _abc _aix_support _ast _asyncio _bisect _blake2 _bootsubprocess _bz2 _codecs
  _codecs_cn _codecs_hk _codecs_iso2022 _codecs_jp _codecs_kr _codecs_tw _collections _collections_abc _colorize
  _compat_pickle _compression _contextvars _crypt _csv _ctypes _curses _curses_panel _datetime _dbm _decimal
  _elementtree _frozen_importlib _frozen_importlib_external _functools _gdbm _hashlib _heapq _imp _interpreters
  _io _json _locale _lsprof _lzma _markupbase _md5 _msi _multibytecodec _multiprocessing _opcode _operator
  _osx_support _overlapped _pickle _posixshmem _posixsubprocess _py_abc _pydecimal _pyio _pyrepl _queue _random
  _scproxy _sha1 _sha256 _sha3 _sha512 _signal _sitebuiltins _socket _sqlite3 _sre _ssl _stat _statistics _string
  _strptime _struct _symtable _thread _threading_local _tkinter _tokenize _tracemalloc _typing _uuid _warnings
  _weakref _weakrefset _winapi _zoneinfo abc aifc annotationlib antigravity argparse array ast asynchat asyncio
  asyncore atexit audioop base64 bdb binascii binhex bisect builtins bz2 cProfile calendar cgi cgitb chunk cmath
  cmd code codecs codeop collections colorsys compileall compression concurrent configparser contextlib
  contextvars copy copyreg crypt csv ctypes curses dataclasses datetime dbm decimal difflib dis distutils doctest
  email encodings ensurepip enum errno faulthandler fcntl filecmp fileinput fnmatch fractions ftplib functools gc
  genericpath getopt getpass gettext glob graphlib grp gzip hashlib heapq hmac html http idlelib imaplib imghdr
  imp importlib inspect io ipaddress itertools json keyword lib2to3 linecache locale logging lzma mailbox mailcap
  marshal math mimetypes mmap modulefinder msilib msvcrt multiprocessing netrc nis nntplib nt ntpath nturl2path
  numbers opcode operator optparse os ossaudiodev pathlib pdb pickle pickletools pipes pkgutil platform plistlib
  poplib posix posixpath pprint profile pstats pty pwd py_compile pyclbr pydoc pydoc_data pyexpat queue quopri
  random re readline reprlib resource rlcompleter runpy sched secrets select selectors shelve shlex shutil signal
  site smtpd smtplib sndhdr socket socketserver spwd sqlite3 sre_compile sre_constants sre_parse ssl stat
  statistics string stringprep struct subprocess sunau symtable sys sysconfig syslog tabnanny tarfile telnetlib
  tempfile termios textwrap this threading time timeit tkinter token tokenize tomllib trace traceback tracemalloc
  tty turtle turtledemo types typing unicodedata unittest urllib uu uuid venv warnings wave weakref webbrowser
  winreg winsound wsgiref xdrlib xml xmlrpc zipapp zipfile zipimport zlib zoneinfo`.split(/\s+/));
const ENDINGS = [
	".py",
	"/__init__.py",
	".pyi",
	"/__init__.pyi",
	".pyx"
];
var Modules = class {
	comparison;
	projects;
	aliasesOf;
	tree;
	holders = new Map();
	renamed = new Map();
	added = new Map();
	scripts = new Set();
	declared;
	known = new Map();
	starts = new Map();
	packages = new Map();
	near = new Map();
	constructor(comparison, projects) {
		this.comparison = comparison;
		this.projects = projects;
		this.tree = comparison.both;
		this.aliasesOf = aliasFinder(this.tree);
		const stems = new Set();
		const detours = this.tree.paths.filter((path) => !this.tree.isFile(path));
		for (const path of [...this.tree.paths.filter((each) => isSource(each) || isCython(each)), ...detours]) for (let stem = path.replace(/\.py[ix]?$/, ""); stem !== "" && !stems.has(stem); stem = folderOf(stem)) {
			stems.add(stem);
			append(this.holders, nameOf(stem), folderOf(stem));
		}
		for (const project of projects.all) for (const [name, folder] of renamedPackages(this.tree, project)) append(this.renamed, name, folder);
		this.declared = new Set(projects.all.flatMap(({ roots }) => roots));
	}
	addRoot(home, root) {
		const roots = ensure(this.added, home, () => new Set());
		if (roots.has(root)) return;
		roots.add(root);
		this.declared.add(root);
		this.known.clear();
		this.near.clear();
	}
	addScript(path) {
		this.scripts.add(path);
	}
	fileBehind(path) {
		return this.tree.follow(path).path;
	}
	isRoot(folder) {
		return folder === "" || this.declared.has(folder);
	}
	isPackage(folder) {
		return ensure(this.packages, folder, () => {
			const path = inFolder(this.fileBehind(folder), "__init__.py");
			return this.comparison.head.has(path) && this.comparison.base().has(path);
		});
	}
	isOwn(name, matches) {
		return !STANDARD_LIBRARY.has(name.split(".", 1)[0] ?? "") && matches.some(({ files }) => files.length > 0);
	}
	nameOf(path) {
		const root = foldersUpFrom(folderOf(path)).find((folder) => !this.isPackage(folder)) ?? "";
		return relativePath(root, path).replace(/(\/__init__)?\.pyi?$/, "").replaceAll("/", ".");
	}
	find(from, name) {
		if (this.tree.symlinks.length === 0) return this.findAt(from, name);
		return unique(this.aliasesOf(from).flatMap((alias) => this.findAt(alias, name)));
	}
	findAt(from, name) {
		const folder = folderOf(from);
		const dots = name.search(/[^.]|$/);
		const parts = name.slice(dots).split(".").filter(Boolean);
		if (dots === 0 && !this.holders.has(parts[0] ?? "") && this.renamed.size === 0) return [];
		const matches = ensure(this.known, `${folder}\0${name}`, () => {
			if (dots === 0) return this.absolute(folder, parts);
			const start = joinPath(folder, "../".repeat(dots - 1));
			if (start === void 0) return [];
			const isShared = !this.isPackage(start) && !this.isRoot(start);
			const root = foldersUpFrom(start).find((each) => this.isRoot(each)) ?? "";
			const others = isShared ? this.absolute(folder, [...relativePath(root, start).split("/"), ...parts]) : [];
			return [this.descend(this.fileBehind(start), parts), ...others];
		});
		return matches.length === 0 && this.scripts.has(from) && !STANDARD_LIBRARY.has(parts[0] ?? "") && this.holders.get(parts[0] ?? "")?.includes(folder) ? [this.descend(folder, parts)] : matches;
	}
	dataPackages(name) {
		return ["", ...this.declared].map((root) => inFolder(root, name.replaceAll(".", "/"))).filter((folder) => this.tree.isFolder(folder));
	}
	placeAt(stem, links = []) {
		const isSubmodule = this.tree.entry(stem)?.kind === "submodule";
		const candidates = ENDINGS.map((ending) => stem === "" ? ending.slice(1) : stem + ending);
		return {
			stem,
			files: isSubmodule ? [stem] : candidates.filter((path) => this.tree.has(path)),
			links,
			isSubmodule,
			inner: new Map()
		};
	}
	step(from, part) {
		return ensure(from.inner, part, () => {
			if (from.isSubmodule || !this.tree.isFolder(from.stem)) return void 0;
			const { path, links } = this.tree.follow(inFolder(from.stem, part));
			const place = this.placeAt(path, links);
			return place.files.length > 0 || this.tree.isFolder(path) ? place : void 0;
		});
	}
	descend(start, parts) {
		let place = ensure(this.starts, start, () => this.placeAt(start));
		let files = place.files.filter((path) => folderOf(path) === start);
		const links = [];
		let depth = 0;
		for (const part of parts) {
			const next = this.step(place, part);
			if (!next) break;
			place = next;
			if (next.files.length > 0) files = next.files;
			links.push(...next.links);
			depth++;
		}
		return {
			files,
			stem: place.stem,
			rest: parts.slice(depth),
			links
		};
	}
	nearRoots(folder) {
		return ensure(this.near, folder, () => {
			const projects = this.projects.above(folder).flatMap((project) => [...this.projects.closureOf(project)]);
			const folders = foldersUpFrom(folder);
			return new Set([
				"",
				...folders.filter((each) => !this.isPackage(each)),
				...projects.flatMap(({ roots }) => roots),
				...folders.flatMap((each) => [...this.added.get(each) ?? []])
			]);
		});
	}
	absolute(folder, parts) {
		const [top = ""] = parts;
		const holders = this.holders.get(top) ?? [];
		const near = this.nearRoots(folder);
		const isTest = isTestSide(`${folder}/`);
		const isLoose = (root) => !this.isPackage(root) && (isTest || !isSample(`${root}/`));
		const tiers = STANDARD_LIBRARY.has(top) ? [holders.filter((root) => near.has(root))] : [
			holders.filter((root) => near.has(root)),
			holders.filter((root) => this.declared.has(root)),
			holders.filter(isLoose)
		];
		const found = parts.flatMap((_, at) => (this.renamed.get(parts.slice(0, at + 1).join(".")) ?? []).map((start) => this.descend(start, parts.slice(at + 1))));
		const shortfall = ({ files, rest }) => rest.length + (files.length > 0 ? 0 : .5);
		for (const [tier, roots] of tiers.entries()) {
			const best = Math.min(...found.map(shortfall));
			if (tier > 0 && best === 0) break;
			const real = roots.map((root) => this.descend(root, parts)).filter(({ files }) => files.length > 0 || tier < 2 && !STANDARD_LIBRARY.has(top));
			found.push(...real.filter((match) => tier === 0 || shortfall(match) < best));
		}
		if (found.length > 0 || STANDARD_LIBRARY.has(top)) return found.filter(({ files, rest }) => files.length > 0 || rest.length === Math.min(...found.map((match) => match.rest.length)));
		return holders.filter(isLoose).map((root) => this.descend(root, parts));
	}
};
const FOR_DEVELOPERS = /test|dev|doc|lint|check|typ|cover|bench|^(all|ci|enabler)$/;
const fingerprint = (value) => canonicalJson(JSON.parse(JSON.stringify(value ?? null)));
const nameIn = (entry) => distributionName(stringsAt(entry, "name")[0] ?? "");
function checksums(...lists) {
	return lists.flatMap((files) => tablesAt(files).flatMap((file) => stringsAt(file["hash"] ?? file))).sort();
}
function uvLinks(entry) {
	const groups = {
		"": entry["dependencies"],
		...tableAt(entry, "optional-dependencies")
	};
	const developers = Object.entries(tableAt(entry, "dev-dependencies")).map(([name, links]) => [`group ${name}`, links]);
	return [...Object.entries(groups), ...developers].flatMap(([group, links]) => tablesAt(links).map((link) => ({
		group,
		link
	})));
}
function readUv(document) {
	const { package: packages, version: _version, revision: _revision, options: _options, manifest, ...rest } = document;
	const entries = tablesAt(packages);
	const isLocal = (entry) => [
		"editable",
		"virtual",
		"directory"
	].some((key) => key in tableAt(entry, "source"));
	const locals = new Set(entries.filter(isLocal).map(nameIn));
	const amongLocals = [];
	const environment = {
		...emptyEnvironment(true),
		locals
	};
	for (const entry of entries) {
		const links = uvLinks(entry);
		if (!isLocal(entry)) {
			const { version, source, sdist, wheels } = entry;
			const identity = [
				version,
				source,
				entry["resolution-markers"],
				checksums(sdist, wheels),
				links.map(fingerprint).sort()
			];
			addPackage(environment, nameIn(entry), fingerprint(identity), links.map(({ link }) => nameIn(link)));
			continue;
		}
		amongLocals.push(fingerprint([nameIn(entry), entry["source"]]));
		for (const { group, link } of links) {
			const terms = fingerprint([
				nameIn(entry),
				group,
				link
			]);
			if (locals.has(nameIn(link))) amongLocals.push(terms);
			else {
				addPackage(environment, nameIn(link), terms);
				environment.direct.add(nameIn(link));
			}
		}
	}
	return {
		...environment,
		rest: fingerprint([
			rest,
			amongLocals.sort(),
			valueAt(manifest, "build-constraints")
		])
	};
}
function readPoetry(document) {
	const environment = emptyEnvironment(true, fingerprint([valueAt(document, "metadata", "python-versions"), valueAt(document, "metadata", "targets")]));
	for (const entry of tablesAt(document, "package")) {
		const { files, description: _description, summary: _summary, dependencies, extras, ...identity } = entry;
		const name = nameIn(entry);
		const optional = Object.entries(tableAt(extras)).flatMap(([extra, list]) => FOR_DEVELOPERS.test(extra) ? [] : stringsAt(list));
		const needs = [...isRecord(dependencies) ? Object.keys(dependencies) : stringsAt(dependencies), ...optional].map(requirementName);
		if (valueAt(entry, "source", "type") === "directory" || "path" in entry) {
			environment.locals.add(name);
			for (const need of needs) environment.direct.add(need);
			environment.rest += fingerprint([
				name,
				entry["source"],
				entry["path"]
			]);
		} else {
			const sums = checksums(files, valueAt(document, "metadata", "files", stringsAt(entry, "name")[0] ?? ""));
			addPackage(environment, name, fingerprint([
				identity,
				sums,
				dependencies
			]), needs);
		}
	}
	return environment;
}
const LOCKFILES = [
	"uv.lock",
	"poetry.lock",
	"pdm.lock"
];
function readLockfile(name, document) {
	if (!document || tablesAt(document, "package").some((entry) => nameIn(entry) === "")) return void 0;
	if (name === "uv.lock") return document["version"] === 1 ? readUv(document) : void 0;
	const implied = "package" in document ? "1.0" : "";
	const [version = implied] = stringsAt(document, "metadata", name === "pdm.lock" ? "lock_version" : "lock-version");
	return (name === "pdm.lock" ? /^4\./ : /^[12]\./).test(version) ? readPoetry(document) : void 0;
}
const DESCRIPTIVE = "version|description|readme|authors?|maintainers?|licen[sc]e([-_]files?)?|keywords|classifiers|urls?|homepage|repository|documentation|(author|maintainer)_email|long_description\\w*|project_urls";
const CONCERNS = [
	["metadata", new RegExp(`^(project|tool/poetry|metadata)/(${DESCRIPTIVE})(/|$)`)],
	["tools", new RegExp(`^(tool[/:])?(ruff|black|isort|mypy|pydantic-mypy|django-stubs|pyright|basedpyright|ty|pyrefly|pylint|flake8|pycodestyle|pydocstyle|doc8|bandit|codespell|typos|deptry|vulture|interrogate|yapf|towncrier|commitizen|bumpversion|semantic_release|cibuildwheel)([-/:.]|$)`)],
	["tests", /^(tool[/:])?(pytest|coverage|tox|testenv)([/:_]|$)/],
	["requirements", new RegExp(`^(${REQUIREMENT_FIELDS.join("|").replaceAll("*", "[^/]+")})(/|$)`)]
];
function leavesOf(value, at, leaves = new Map()) {
	const entries = Object.entries(tableAt(value));
	if (entries.length === 0 && at !== "") leaves.set(at, fingerprint(value));
	for (const [key, inner] of entries) leavesOf(inner, at === "" ? key : `${at}/${key}`, leaves);
	return leaves;
}
function concernsOfEdit(path, before, after) {
	const [old, current] = [leavesOf(before, ""), leavesOf(after, "")];
	const fields = [...old.keys(), ...current.keys()].filter((field) => old.get(field) !== current.get(field));
	const fallback = nameOf(path) === "pyproject.toml" || nameOf(path) === "setup.cfg" ? "project" : "tests";
	return new Set(fields.map((field) => CONCERNS.find(([, pattern]) => pattern.test(field))?.[0] ?? fallback));
}
const DESCRIPTIVE_ARGUMENT = new RegExp(`([(,]\\s*(?:${DESCRIPTIVE})\\s*=\\s*)(?:"[^"\\\\\\n]*"|'[^'\\\\\\n]*')(?=\\s*[,)])`, "g");
function onlyDescribes(before, after) {
	const essence = (source) => source.replace(/^(?:setuptools\.)?setup\(.*/ms, (call) => call.replace(DESCRIPTIVE_ARGUMENT, "$1"));
	return essence(before) === essence(after);
}
function requestedBy(document, locals) {
	const environment = emptyEnvironment(false);
	const others = [];
	for (const { name, terms } of requirementsIn(document)) if (name === "" || name === "python" || locals.has(name)) others.push(terms);
	else addPackage(environment, name, terms);
	return {
		...environment,
		rest: others.sort().join("\n")
	};
}
function borrowerFinder({ comparison: { both: tree }, modules }) {
	const includers = once(() => {
		const found = new Map();
		const lists = new Set(tree.paths.filter(isRequirementsFile));
		for (const list of lists) for (const path of includedBy(textBehind(tree, list)).flatMap((written) => placeFrom(folderOf(list), written) ?? [])) {
			append(found, path, list);
			lists.add(path);
		}
		return found;
	});
	return (path) => {
		const borrowers = new Set([path]);
		for (const each of borrowers) {
			const lists = /\.(txt|in|pip)$/.test(each) ? includers().get(each) ?? [] : [];
			for (const other of [...modules.aliasesOf(each), ...lists]) borrowers.add(other);
		}
		return [...borrowers].slice(1);
	};
}
var Bump = class {
	affected;
	names;
	changed;
	direct;
	tree = new Map();
	isResolved;
	matters;
	byImportName = new Map();
	known = new Map();
	constructor(before, after, lock) {
		const versions = [
			before,
			after,
			...lock ? [lock] : []
		];
		this.names = unique(versions.flatMap(({ packages }) => [...packages.keys()]));
		this.changed = this.names.filter((name) => before.packages.get(name)?.identity !== after.packages.get(name)?.identity);
		this.isResolved = lock ? this.changed.every((name) => lock.packages.has(name) || !after.packages.has(name)) : before.isResolved && after.isResolved;
		const needsOf = (name) => versions.flatMap(({ packages }) => packages.get(name)?.needs ?? []);
		const users = new Map(this.names.map((name) => [name, {
			identity: name,
			needs: []
		}]));
		for (const name of this.names) {
			const needs = [...needsOf(name), ...optionalNeeds(name)];
			this.tree.set(name, {
				identity: name,
				needs
			});
			for (const importName of importNames(name)) append(this.byImportName, importName, name);
			for (const need of needs) users.get(need)?.needs.push(name);
		}
		const needed = new Set(this.names.flatMap(needsOf));
		const asked = this.names.filter((name) => !needed.has(name) || versions.some(({ direct }) => direct.has(name)));
		const rooted = lockedClosure(this.tree, asked);
		this.direct = [...asked, ...this.names.filter((name) => !rooted.has(name))];
		this.affected = [...lockedClosure(users, this.changed)];
		this.matters = this.direct.some((name) => !isTool(name) && this.affected.includes(name));
	}
	behind(module) {
		return ensure(this.known, module, () => {
			const providers = this.providersOf(module);
			const own = this.affected.find((name) => providers.includes(name) || extendsPackage(name, module) && !isTool(name));
			if (own !== void 0 || !this.matters) return own;
			return /^_?pytest(\.|$)/.test(module) || this.isResolved && providers.length > 0 ? void 0 : this.changed[0];
		});
	}
	foremost() {
		return this.matters ? this.changed[0] : void 0;
	}
	named(text) {
		return this.providersOf(text).find((name) => this.affected.includes(name));
	}
	providersOf(module) {
		return packageNames(module).flatMap((name) => this.byImportName.get(name) ?? []);
	}
	pervasive(imported) {
		const isPlugin = (name) => joinsEveryRun(name) || this.tree.get(name)?.needs.includes("pytest") === true || !this.isResolved && isUnderPytest(name);
		const used = lockedClosure(this.tree, imported.flatMap((module) => this.providersOf(module)));
		const isUntraced = (name) => this.direct.includes(name) && !isTool(name) && !used.has(name);
		return this.affected.find((name) => isPlugin(name) || isUntraced(name));
	}
};
function environmentIn(tree, path) {
	if (!tree.isFile(path)) return {};
	if (isRequirementsFile(path)) return { environment: readRequirements(tree.text(path)) };
	const { table, fault = "is of a format that is not known" } = readDocument(tree, path);
	const environment = readLockfile(nameOf(path), table);
	return environment ? { environment } : { fault };
}
function distributionBehind(bump, { kind, name }) {
	if (kind === "programs") return bump.affected[0];
	if (kind === "plugins" || !isExact(name)) return bump.foremost();
	return kind === "import" ? bump.behind(name) : bump.named(name);
}
function lockAbove(tree, folder) {
	return foldersUpFrom(folder).flatMap((each) => LOCKFILES.map((name) => inFolder(each, name))).find((path) => tree.has(path));
}
var Installation = class {
	linker;
	path;
	home;
	environment;
	constructor(linker, path, home, environment) {
		this.linker = linker;
		this.path = path;
		this.home = home;
		this.environment = environment;
	}
	covers(file) {
		const { projects, comparison } = this.linker;
		return isWithin(this.home, file) || LOCKFILES.includes(nameOf(this.path)) && this.environment.locals.has(projects.above(folderOf(file))[0]?.name ?? "") && lockAbove(comparison.head, folderOf(file)) === void 0;
	}
	uses() {
		const { projects, outside, comparison } = this.linker;
		const own = lockAbove(comparison.head, this.home);
		const installed = new Set([...this.environment.locals, ...projects.above(this.home).flatMap((each) => [...projects.closureOf(each)].map(({ name }) => name))]);
		const runsHere = (folder) => {
			const [project] = projects.above(folder);
			const lock = lockAbove(comparison.head, folder);
			return project === void 0 || installed.has(project.name) || lock === own || lock === void 0;
		};
		const known = new Map();
		return outside.filter(({ user }) => ensure(known, folderOf(user.path), () => runsHere(folderOf(user.path))));
	}
	linkUsers(before, lock) {
		const { linker, path, home, environment } = this;
		const { facts, projects } = linker;
		for (const { folder, requires } of projects.all) if (isWithin(home, folder)) for (const name of requires) environment.direct.add(name);
		const bump = new Bump(before, environment, lock);
		if (bump.affected.length === 0) return void 0;
		const uses = this.uses();
		const byDistribution = new Map();
		for (const use of uses) {
			const found = distributionBehind(bump, use);
			if (found !== void 0) append(byDistribution, found, use);
		}
		for (const [name, users] of byDistribution) {
			const to = facts.group(`py-distribution/${path}/${name}`, `the distribution ${name}`, (id) => facts.depend(id, {
				to: path,
				kind: "is installed by",
				direct: true
			}, { guess: true }));
			for (const { user, link } of users) facts.depend(user.id, {
				to,
				...link
			});
		}
		const imports = uses.filter(({ kind, link }) => kind === "import" && link.phase !== "static");
		return bump.pervasive(unique(imports.map(({ name }) => name)));
	}
};
const GENERATED_FROM_PROTO = /_(pb2(_grpc)?|grpc)$/;
function packageAbove({ comparison }, path) {
	return foldersUpFrom(folderOf(path)).map((folder) => inFolder(folder, "__init__.py")).find((each) => each !== path && comparison.both.has(each));
}
function nativeSources({ facts, comparison, projects }, project) {
	return facts.group(`py-native/${project.folder}`, `the extension modules of ${project.name}`, (id) => {
		const files = unique(project.buildFolders.flatMap((folder) => comparison.both.filesUnder(folder))).filter(isNative);
		const crates = files.some((path) => path.endsWith(".rs")) ? comparison.both.paths.filter((path) => /\.rs$|(^|\/)Cargo\.(toml|lock)$/.test(path)) : [];
		for (const to of unique([...files, ...crates])) {
			const isOwn = projects.above(folderOf(to))[0] === project && !isSample(to);
			facts.depend(id, {
				to,
				kind: "is built from"
			}, {
				guess: !isOwn,
				passive: true
			});
		}
		for (const name of [
			"setup.py",
			"build.py",
			"pyproject.toml"
		]) {
			const to = inFolder(project.folder, name);
			if (comparison.both.has(to) && files.length > 0) facts.depend(id, {
				to,
				kind: "is built by"
			}, {
				guess: true,
				passive: true
			});
		}
	});
}
function linkProto({ facts, comparison }, { id }, module, link) {
	if (!GENERATED_FROM_PROTO.test(module)) return;
	const stem = module.replace(GENERATED_FROM_PROTO, "");
	const to = facts.group(`py-proto/${stem}`, `the source of ${module}`, (group) => {
		const protos = comparison.both.paths.filter((path) => path.endsWith(".proto"));
		for (const path of protos.filter((each) => withoutExtension(nameOf(each)).replaceAll("-", "_") === stem)) facts.depend(group, {
			to: path,
			kind: "is generated from"
		}, { passive: true });
	});
	facts.depend(id, {
		to,
		...link
	});
}
function isBuilt({ sources, comparison }, { files, stem, rest: [name] }) {
	if (name === void 0) return files.some(isCython) || files.length > 0 && files.every((path) => path.endsWith(".pyi"));
	if (!comparison.both.isFolder(stem)) return files.some(isCython) || !files.some((path) => path.endsWith(".py"));
	const bindings = (sources.get(inFolder(stem, "__init__.py"))?.scope)?.bindings.get(name) ?? [];
	return bindings.length === 0 || bindings.some((binding) => binding.type === "import" && binding.member === name && (binding.module === "." || binding.module.endsWith(nameOf(stem))));
}
function builderOf({ projects, comparison }, user, top) {
	const isNamed = ({ name, extensions }) => name === distributionName(top) || extensions.some((module) => module.split(".", 1)[0] === top);
	const named = projects.all.filter(isNamed);
	const [own] = projects.above(folderOf(user.path));
	if (named.length > 0 || !own || own.requires.includes(distributionName(top))) return named;
	return [
		"Cargo.toml",
		"CMakeLists.txt",
		"meson.build"
	].some((name) => comparison.both.has(inFolder(own.folder, name))) || own.extensions.length > 0 || top.startsWith("_") ? [...projects.closureOf(own)] : [];
}
function linkModule(linker, user, name, link, traits) {
	const { facts, modules, projects } = linker;
	const matches = modules.find(user.path, name);
	for (const match of matches) {
		for (const through of match.links) {
			facts.depend(user.id, {
				to: through,
				...link,
				direct: true
			}, { guess: true });
			const to = packageAbove(linker, through);
			if (to !== void 0) facts.depend(user.id, {
				to,
				...link
			}, traits);
		}
		for (const to of match.files) {
			const isStub = to.endsWith(".pyi") && match.files.some((path) => !path.endsWith(".pyi"));
			facts.depend(user.id, {
				to,
				...link,
				...isStub && { phase: "static" }
			}, traits);
		}
		const [project] = projects.above(match.stem);
		if (project && isBuilt(linker, match)) facts.depend(user.id, {
			to: nativeSources(linker, project),
			...link
		});
	}
	for (const part of name.split(".")) linkProto(linker, user, part, link);
	return matches.some(({ files }) => files.length > 0);
}
function linkImported(linker, user, name, link) {
	const isFound = linkModule(linker, user, name, link);
	const [top = ""] = name.split(".", 1);
	if (top === "" || STANDARD_LIBRARY.has(top)) return;
	linker.outside.push({
		user,
		link,
		name,
		kind: isFound ? "string" : "import"
	});
	if (isFound) return;
	for (const project of builderOf(linker, user, top)) linker.facts.depend(user.id, {
		to: nativeSources(linker, project),
		...link
	});
}
function modulePatterns({ modules }, user, name) {
	const known = name.slice(0, name.indexOf(""));
	const parent = known.slice(0, known.lastIndexOf(".") + 1);
	if (parent === "") return void 0;
	const patterns = modules.find(user.path, parent).flatMap(({ stem, rest }) => rest.length === 0 ? inFolder(stem, `${known.slice(parent.length)}.py`) : []);
	return {
		parent: parent.replace(/(?<=[^.])\.$/, ""),
		patterns
	};
}
function linkStar(linker, user, module, link) {
	for (const { stem, rest } of linker.modules.find(user.path, module)) {
		const path = linker.modules.fileBehind(inFolder(stem, "__init__.py"));
		if (rest.length > 0 || !linker.sources.get(path)?.scope.bindings.has("__all__")) continue;
		const text = linker.comparison.both.text(path);
		const isComputed = !/^__all__[^=\n]*= *[[(][\s"'\w,]*[\])]\s*$/m.test(text) || text.split("__all__").length > 2;
		for (const child of linker.comparison.both.children(stem)) {
			const name = withoutExtension(nameOf(child));
			if (isComputed || text.includes(`"${name}"`) || text.includes(`'${name}'`)) linkModule(linker, user, inModule(module, name), link);
		}
	}
}
function linkImports(linker, user, imports) {
	for (const { module, members, line, typesOnly } of imports) {
		const link = {
			kind: "imports",
			line,
			phase: typesOnly ? "static" : void 0
		};
		if (members.length === 0 || members.includes("*")) linkImported(linker, user, module, link);
		for (const member of members) if (member === "*") linkStar(linker, user, module, link);
		else linkImported(linker, user, inModule(module, member), link);
	}
}
function linkParent(linker, path) {
	const to = packageAbove(linker, path);
	if (to !== void 0 && (isSource(path) || isCython(path))) linker.facts.depend(path, {
		to,
		kind: "is in the package of"
	});
}
function workingFolders({ facts, projects, runners }, path) {
	const folders = [...runners, ...projects.above(folderOf(path))].map(({ folder }) => folder);
	return unique([...folders.filter((folder) => !facts.isTestSide(path) || isWithin(folder, path)), ""]);
}
function placesOf(linker, path, written) {
	const text = normalizeText(written);
	if (text.startsWith("")) return [text];
	if (text.startsWith("") || /^(\/|~|[a-z]+:)/i.test(text)) return [];
	return (text.startsWith("") ? [""] : workingFolders(linker, path)).flatMap((folder) => joinPath(folder, text.replace("", "").replace("", "")) ?? []);
}
function isWholeProject({ projects }, path, folder) {
	return isWithin(folder, projects.homeOf(path));
}
function matchingFiles({ facts, comparison, taken }, pattern, use, guess) {
	const tree = comparison.both;
	const written = fixedFolderOf(pattern);
	const { path: folder, links } = tree.follow(written);
	if (!tree.isFolder(folder) && !tree.has(folder)) return void 0;
	const shown = showText(pattern);
	return facts.group(`py-${use}${guess ? "-guess" : ""}/${shown}`, shown, (id) => {
		const whole = folder + pattern.slice(written.length);
		const test = new RegExp(`^${patternSource(whole.split("").length > 4 ? `${folder}` : whole)}${use === "name" ? "(/.*)?" : ""}$`, "s");
		const fits = (path) => !tree.isFile(path) || test.test(path) && !isInstalled(path) && (use !== "data" || !isSource(path));
		for (const to of [...links, ...tree.has(folder) ? [folder] : tree.filesUnder(folder).filter(fits)]) {
			const isTest = isTestLike(to) && !isFixture(to);
			const direct = isSource(to) && (use === "read" || isTest && use !== "load") ? true : void 0;
			if (!guess) taken.add(to);
			facts.depend(id, {
				to,
				kind: "includes",
				direct
			}, {
				guess: guess || !tree.isFile(to),
				passive: use !== "load" || isTest
			});
		}
	});
}
function linkPattern(linker, { id }, pattern, use, link, guess) {
	const to = matchingFiles(linker, pattern, use, guess);
	if (to !== void 0) linker.facts.depend(id, {
		to,
		...link
	});
}
function linkFile({ facts, comparison, taken }, { id }, place, use, link, guess = false) {
	const { path, links } = comparison.both.follow(place);
	if (!comparison.both.has(path)) return false;
	for (const to of links) facts.depend(id, {
		to,
		...link,
		direct: true
	}, { guess: true });
	const direct = link.direct ?? (use === "read" && isSource(path) ? true : void 0);
	facts.depend(id, {
		to: path,
		...link,
		direct
	}, {
		guess,
		passive: use !== "load"
	});
	taken.add(path);
	return true;
}
function companionsOf({ comparison: { both: tree } }, test) {
	const stem = nameOf(test).replace(/\.py$/, "");
	const places = [
		"",
		"__snapshots__/",
		"snapshots/",
		"cassettes/"
	].flatMap((folder) => [folder + stem, `${folder}${stem}.ambr`]);
	const shared = tree.isFile(test) && tree.bytes(test).includes("shared_datadir") ? ["data"] : [];
	const stores = tree.isFile(test) && tree.bytes(test).includes("external(") ? foldersUpFrom(folderOf(test)).map((folder) => joinPath(folder, ".inline-snapshot") ?? "") : [];
	return [...[
		...places,
		...shared,
		`snapshots/snap_${stem}.py`
	].map((place) => joinPath(folderOf(test), place) ?? ""), ...stores].flatMap((place) => tree.has(place) ? [place] : tree.filesUnder(place).filter((path) => !isTestLike(path)));
}
const FILE_FIELDS = [
	"project/readme",
	"project/license",
	"project/license-files",
	"tool/flit/metadata",
	"tool/hatch/metadata",
	"tool/hatch/version",
	"tool/pdm/version",
	"tool/poetry/readme",
	"tool/setuptools/dynamic"
];
const IMPLIED = /^(readme|licen[sc]e|copying|notice|authors)/i;
function scriptedFiles({ comparison: { both: tree } }, folder) {
	const strings = textBehind(tree, inFolder(folder, "setup.py")).match(/(?<=["'])[\w./-]{1,200}(?=["'])/g) ?? [];
	const names = new Set(strings.flatMap((text) => text.split("/")));
	const isNamed = (path) => names.has(nameOf(path)) && (folderOf(path) === folder || names.has(nameOf(folderOf(path))));
	return [...(names.size > 0 ? tree.filesUnder(folder) : []).filter(isNamed), ...strings.flatMap((text) => placeFrom(folder, text) ?? [])];
}
function sourcesOf(linker, { folder, name, pyproject }) {
	const tree = linker.comparison.both;
	const settings = stringsAt(readDocument(tree, inFolder(folder, "setup.cfg")).table, "metadata");
	const directed = (directive) => settings.flatMap((value) => value.startsWith(directive) ? value.slice(directive.length).split(/[\s,]+/).filter(Boolean) : []);
	const written = [...FILE_FIELDS.flatMap((field) => stringsAt(pyproject, ...field.split("/"))), ...directed("file:")];
	const isFlit = stringsAt(pyproject, "build-system", "build-backend").some((backend) => backend.startsWith("flit"));
	const [module = name.replaceAll("-", "_")] = stringsAt(pyproject, "tool", "flit", "module", "name");
	return {
		files: [...written.flatMap((path) => placeFrom(folder, path) ?? []), ...scriptedFiles(linker, folder)],
		modules: [
			...Object.values(tableAt(pyproject, "tool", "setuptools", "dynamic")).flatMap((field) => stringsAt(field, "attr")),
			...directed("attr:"),
			...isFlit && stringsAt(pyproject, "project", "dynamic").length > 0 ? [module] : []
		]
	};
}
function metadataNode(linker, project, withProse) {
	const { folder, name } = project;
	const label = `the ${withProse ? "description" : "metadata"} of ${name}`;
	return linker.facts.group(`py-${withProse ? "description" : "metadata"}/${folder}`, label, (id) => {
		const user = {
			id,
			path: inFolder(folder, "pyproject.toml")
		};
		const link = { kind: "is made from" };
		const { files, modules } = sourcesOf(linker, project);
		const implied = linker.comparison.both.filesIn(folder).filter((path) => IMPLIED.test(nameOf(path)));
		const isBrief = (path) => !isProse(path) && !implied.includes(path);
		for (const path of withProse ? [...files, ...implied] : files.filter(isBrief)) linkFile(linker, user, path, "read", {
			...link,
			direct: true
		}, true);
		for (const module of modules) linkModule(linker, user, module, link);
	});
}
function linkMetadataSources(linker) {
	for (const { user, link, name, readsProse = false } of linker.outside.filter(({ kind }) => kind === "metadata")) {
		const isMeant = (project) => !isExact(name) || distributionName(name) === project.name;
		for (const project of linker.projects.all.filter(isMeant)) linker.facts.depend(user.id, {
			to: metadataNode(linker, project, readsProse),
			...link
		});
	}
}
function linkMetadataReaders({ facts, projects, outside }, manifest) {
	const own = projects.at(folderOf(manifest))?.name;
	const isAnothers = (name) => name !== own && projects.all.some((project) => project.name === name || project.requires.includes(name));
	for (const { kind, name, user, link } of outside) if (kind === "metadata" && !(isExact(name) && isAnothers(distributionName(name)))) facts.depend(user.id, {
		to: manifest,
		...link
	});
}
function listsDistributions(path) {
	return [
		...LOCKFILES,
		"pyproject.toml",
		"setup.cfg"
	].includes(nameOf(path)) || isRequirementsFile(path);
}
const TEST_SETTINGS = /^(\.python-version|\.coveragerc|\.env(\.test(ing)?)?|uv\.toml|poetry\.toml)$/;
const BUILD_SCRIPT = /^((setup|build|hatch_build|pdm_build)\.py|MANIFEST\.in)$/;
var Changes = class {
	linker;
	broad = [];
	nodes = new Map();
	constructor(linker) {
		this.linker = linker;
		const borrowersOf = borrowerFinder(linker);
		for (const { path } of linker.comparison.differences) {
			const read = this.readerOf(path);
			read?.();
			for (const home of borrowersOf(path).filter((other) => this.readerOf(other)).map((other) => this.homeOf(other))) if (!read || !isWithin(this.homeOf(path), home)) this.widely(path, "project", { home });
		}
	}
	filesNear(folder) {
		const near = this.broad.filter(({ path, home }) => isWithin(home, folder) || isWithin(folder, home) || isWithin(folder, path));
		return unique(near.map(({ path }) => path));
	}
	readerOf(path) {
		const name = nameOf(path);
		if (isSample(path)) return void 0;
		if (PYTEST_FILES.includes(name)) return () => this.config(path);
		if (LOCKFILES.includes(name) || isRequirementsFile(path)) return () => this.lockfile(path);
		if (BUILD_SCRIPT.test(name) && this.linker.projects.at(folderOf(path))) return () => this.buildScript(path);
		return TEST_SETTINGS.test(name) ? () => this.widely(path, "tests") : void 0;
	}
	around(file, role) {
		const relevant = this.broad.filter(({ concern, covers }) => (role === "test" ? concern === "tests" : concern !== "tests") && covers(file));
		const key = unique(relevant.map(({ path, concern }) => `${path} ${concern}`)).join();
		return ensure(this.nodes, key, () => {
			if (relevant.length === 0) return void 0;
			return this.linker.facts.group(`py-settings/${key}`, unique(relevant.map(({ label }) => label)).join(" and "), (id) => {
				for (const { path, concern } of relevant) this.linker.facts.depend(id, {
					to: path,
					kind: "is set in",
					direct: true,
					phase: concern === "tools" ? "static" : void 0
				}, { guess: true });
			});
		});
	}
	widely(path, concern, details = {}) {
		const { home = this.homeOf(path), covers = (file) => isWithin(home, file) } = details;
		const { label = `the settings of ${concern === "tests" ? "the tests" : "the project"}` } = details;
		this.broad.push({
			path,
			concern,
			label,
			home,
			covers
		});
	}
	buildScript(path) {
		const { facts, comparison } = this.linker;
		facts.understand(path);
		if (!this.isEdited(path) || !onlyDescribes(comparison.before.text(path), comparison.head.text(path))) return this.widely(path, "project");
		this.widely(path, "tools");
		linkMetadataReaders(this.linker, path);
	}
	isEdited(path) {
		const { before, head } = this.linker.comparison;
		return before.has(path) && head.has(path) && before.entry(path)?.id !== head.entry(path)?.id;
	}
	config(path) {
		const { comparison, facts, projects } = this.linker;
		const before = readDocument(comparison.before, path).table;
		const { table: after, fault } = readDocument(comparison.head, path);
		if (fault !== void 0) facts.doubt(path, `${path} ${fault}.`);
		if (after || !comparison.head.has(path)) facts.understand(path);
		if (!before || !after || !this.isEdited(path)) return this.widely(path, "project");
		const concerns = concernsOfEdit(path, before, after);
		this.widely(path, "tools");
		for (const concern of ["project", "tests"]) if (concerns.has(concern)) this.widely(path, concern);
		if (concerns.has("metadata") || concerns.has("requirements")) linkMetadataReaders(this.linker, path);
		if (!concerns.has("requirements")) return;
		const locals = new Set(projects.all.map(({ name }) => name));
		const lock = lockAbove(comparison.head, folderOf(path));
		this.compare(path, requestedBy(before, locals), requestedBy(after, locals), lock === void 0 ? void 0 : environmentIn(comparison.head, lock).environment);
	}
	lockfile(path) {
		const { comparison, facts, sources } = this.linker;
		const before = environmentIn(comparison.before, path).environment;
		const { environment: after, fault } = environmentIn(comparison.head, path);
		if (fault !== void 0) facts.doubt(path, `${path} ${fault}.`);
		const home = this.homeOf(path);
		if ((after || !comparison.head.has(path)) && [...sources.keys()].some((file) => isWithin(home, file))) {
			facts.understand(path);
			if (LOCKFILES.includes(nameOf(path))) facts.traced.add(path);
		}
		if (before && after && this.isEdited(path)) this.compare(path, before, after);
		else this.widely(path, "project", { label: "the installed distributions" });
	}
	homeOf(path) {
		return isRequirementsFile(path) ? this.linker.projects.homeOf(path) : folderOf(path);
	}
	compare(path, before, after, lock) {
		const installation = new Installation(this.linker, path, this.homeOf(path), after);
		const covers = (file) => installation.covers(file);
		this.widely(path, "tools", {
			label: "the installed tools",
			covers
		});
		if (before.rest !== after.rest) return this.widely(path, "project", {
			label: "the installed distributions",
			covers
		});
		const pervasive = installation.linkUsers(before, lock);
		if (pervasive !== void 0) this.widely(path, "project", {
			label: `the distribution ${pervasive}, which may act without being imported`,
			covers
		});
	}
};
const RUNS_MIGRATIONS = /^(alembic\.(command|config|script)|flask_migrate|pytest_alembic)\b/;
const STARTS_PROGRAMS = /^(sh|plumbum|delegator|sarge|scripttest|xprocess|nbclient|papermill|testbook)(\.|$)/;
function appFiles({ facts, comparison }, folder) {
	return facts.group(`py-app/${folder}`, `the Django app in ${folder}`, (id) => {
		for (const to of comparison.both.filesUnder(folder)) {
			const inner = to.slice(folder.length);
			const isFixture = inner.startsWith("/fixtures/");
			if (isTestLike(to) || nameOf(to) === "conftest.py" || !isFixture && facts.isTestSide(to) && !isTestSide(`${folder}/`)) continue;
			if (!/\.(md|rst)$/.test(to) || inner.startsWith("/templates/")) facts.depend(id, {
				to,
				kind: "includes"
			});
		}
	});
}
function linkApp(linker, user, name, link) {
	if (!isExact(name)) return;
	linkImported(linker, user, name, link);
	for (const { stem } of linker.modules.find(user.path, name)) {
		const folder = linker.comparison.both.isFolder(stem) ? stem : folderOf(stem);
		if (folder !== "") linker.facts.depend(user.id, {
			to: appFiles(linker, folder),
			...link
		});
	}
}
function possibleSettings({ sources, projects, modules }, folder) {
	const home = projects.homeOf(inFolder(folder, "manage.py"));
	const candidates = [...sources].filter(([path]) => isWithin(folder, path) && projects.homeOf(path) === home && !isSample(path) && !isShowcase(path.slice(folder.length)));
	const found = new Set(candidates.flatMap(([path, { scope }]) => scope.bindings.has("INSTALLED_APPS") ? path : []));
	if (found.size > 0) {
		for (const [path] of candidates) if (/(^|\/)(\w*settings\w*\.py$|settings\/)/.test(path) && !isTestLike(path)) found.add(path);
	}
	const heirs = candidates.filter(([, { scope }]) => scope.stars.length > 0);
	for (const base of found) for (const [path, { scope }] of heirs) if (scope.stars.some((star) => modules.find(path, star).some(({ files }) => files.includes(base)))) found.add(path);
	return [...found];
}
function migrationsNode({ facts, comparison: { both: tree } }) {
	return facts.group("py-migrations", "the Alembic migrations", (id) => {
		const files = [...tree.named("env.py").map(folderOf).filter((folder) => tree.isFolder(inFolder(folder, "versions")) || tree.has(inFolder(folder, "script.py.mako"))).flatMap((folder) => tree.filesUnder(folder).filter(isSource)), ...tree.named("alembic.ini")];
		for (const to of files) facts.depend(id, {
			to,
			kind: "includes"
		});
	});
}
function linkLibraries(linker, user, imports) {
	const { facts, modules } = linker;
	for (const { module, members, line, typesOnly } of imports) {
		if (typesOnly) continue;
		if (RUNS_MIGRATIONS.test(module) || members.some((member) => RUNS_MIGRATIONS.test(`${module}.${member}`))) facts.depend(user.id, {
			to: migrationsNode(linker),
			kind: "may run",
			line,
			phase: "runtime"
		});
		if (STARTS_PROGRAMS.test(module) && !modules.isOwn(module, modules.find(user.path, module))) {
			const detail = `starts programs through ${module}`;
			facts.boundaries.push({
				path: user.path,
				line,
				kind: "subprocess",
				reach: "code",
				detail,
				phase: "runtime"
			});
		}
	}
}
function linkHostedPlugins(linker) {
	const imports = linker.outside.filter(({ kind, link }) => kind === "import" && link.phase !== "static");
	for (const { folder, entryPoints } of linker.projects.all) for (const [group, entries] of groupBy(entryPoints, (entry) => entry.group)) {
		const hosts = [group.split(".", 1)[0], group.split(/[._]/, 1)[0]];
		for (const { user, link } of imports.filter(({ name }) => hosts.includes(name.split(".", 1)[0]))) {
			const to = linker.facts.group(`py-entry-points/${folder}/${group}`, `the entry points in ${group}`, (id) => {
				for (const { target } of entries) linkEntryPoint(linker, id, folder, target, { kind: "includes" });
			});
			linker.facts.depend(user.id, {
				to,
				kind: "may load",
				line: link.line,
				phase: "runtime"
			});
		}
	}
}
function linkEntryPoint(linker, id, folder, target, link) {
	linkImported(linker, {
		id,
		path: inFolder(folder, "pyproject.toml")
	}, target.replace(/\s*[:[].*/s, ""), link);
}
function launcher({ comparison: { head } }) {
	const configs = new Map();
	const launches = new Map();
	return ({ check, suite, cwd, file }) => {
		const folder = (cwd ?? suite.cwd ?? "").replace(/^\.$/, "");
		const given = /\bpytest\b.*\s(?:-c|--config-file)[ =](\S+)/.exec(suite.run ?? "")?.[1];
		const start = given === void 0 ? file : placeFrom(folder, given);
		const config = foldersUpFrom(start === void 0 ? folder : folderOf(start)).map((each) => ensure(configs, each, () => pytestConfigIn(head, each))).find(Boolean);
		return ensure(launches, `${check.suite}\0${folder}\0${config?.path}`, () => {
			const commands = commandsOf$1(suite.run ?? "");
			const isOther = !runsTests(check) || ecosystemsOfCommand(suite).some((ecosystem) => ecosystem !== "python");
			const env = Object.fromEntries([suite.env ?? {}, ...commands.map((command) => command.env)].flatMap(Object.entries));
			const words = [
				...commands.flatMap((command) => command.words),
				...isOther ? [] : listSetting(config?.settings ?? {}, "addopts") ?? [],
				...env["PYTEST_ADDOPTS"]?.split(" ") ?? []
			];
			return {
				suite: check.suite,
				folder,
				words,
				env,
				config
			};
		});
	};
}
function addSearchPaths({ modules, comparison }, { folder, env, config }) {
	const tox = linesAt(readDocument(comparison.head, inFolder(folder, "tox.ini")).table).flatMap((line) => /^PYTHONPATH\s*=\s*(.*)/.exec(line)?.[1] ?? []);
	modules.addRoot(folder, folder);
	const places = [...[...stringsAt(env, "PYTHONPATH"), ...tox].flatMap((list) => list.replace(/\{tox\w+\}|\uE000/g, ".").split(/[:;]/)).map((path) => placeFrom(folder, path)), ...(listSetting(config?.settings ?? {}, "pythonpath") ?? []).map((path) => placeFrom(config?.folder ?? "", path))];
	for (const place of places) if (place !== void 0) modules.addRoot(config && isWithin(config.folder, folder) ? config.folder : folder, place);
}
function pluginsOf({ words, env }) {
	return [...flagValues(words, "-p"), ...env["PYTEST_PLUGINS"]?.split(",") ?? []].filter((name) => /^[\w.]+$/.test(name));
}
const DOTTED_NAME = /^\.{0,3}[\p{L}_][\p{L}\d_]*(\.[\p{L}\d_\uE000]+)*(:[\p{L}\d_.\uE000]+(\(\))?)?$/u;
const IMPORT = /(?:^|;|>>>)[ \t]*(?:from ([\w.]{1,200}) )?import (\([\w\s,]{0,2000}|[\w., ]{1,500})/gm;
const COMMON_SOURCE = /^(__\w+__|setup|conftest)\.py$/;
const SETTINGS = /\.(ya?ml|json|toml|ini|cfg|conf)$/;
const LONGEST = 500;
const LARGEST_SETTINGS = 1e5;
function linkModuleMention(linker, user, text, link, takesWords) {
	if (text.length > LONGEST || !DOTTED_NAME.test(text) || !(takesWords || /[.:]/.test(text))) return;
	const name = text.replace(/:.*/, "");
	if (!isExact(name)) {
		const patterns = name.startsWith(".") ? [] : modulePatterns(linker, user, name)?.patterns ?? [];
		for (const pattern of patterns) linkPattern(linker, user, pattern, "load", link, true);
	} else if (name.startsWith(".")) {
		const parts = name.split(".").filter(Boolean).length;
		if (linker.modules.find(user.path, name).some(({ rest }) => rest.length < parts)) linkModule(linker, user, name, link, { guess: true });
	} else linkNamed(linker, user, name, link);
}
function linkQuotedImports(linker, user, text, link) {
	if (!text.includes("import ")) return;
	for (const [, from, listed = ""] of text.matchAll(IMPORT)) {
		if (from?.startsWith(".")) continue;
		for (const name of listed.split(",").flatMap((item) => /[\w.]+/.exec(item)?.[0] ?? [])) linkNamed(linker, user, from === void 0 ? name : inModule(from, name), link);
	}
}
async function linkSettingsFiles(linker) {
	const tree = linker.comparison.both;
	const candidates = [...linker.taken].filter((path) => SETTINGS.test(path) && !MANIFESTS.includes(nameOf(path)) && tree.isFile(path));
	if (candidates.length === 0) return;
	const large = new Set(await tree.largerThan(LARGEST_SETTINGS, candidates));
	const paths = candidates.filter((path) => !large.has(path));
	await tree.load(paths);
	for (const path of paths) {
		const words = unique(tree.text(path).split(/[^\w.:/-]+/)).map((word) => word.replace(/^.*(:\/\/|\/\w+:)/, ""));
		for (const word of words.filter((each) => /^\w+[.:]\w/.test(each))) linkModuleMention(linker, {
			id: path,
			path
		}, word, {
			kind: "names",
			phase: "runtime"
		}, false);
	}
}
function linkNamed(linker, user, name, link) {
	linkModule(linker, user, name, link, { guess: true });
	if (!STANDARD_LIBRARY.has(name.split(".", 1)[0] ?? "")) linker.outside.push({
		user,
		link,
		name,
		kind: "string"
	});
}
function linkFolder(linker, user, pattern, isBare, link) {
	const folder = fixedFolderOf(pattern);
	if (isWholeProject(linker, user.path, folder) || isBare && isWithin(folder, user.path)) return;
	const isTestData = linker.facts.isTestSide(`${folder}/`);
	linkPattern(linker, user, pattern, isBare && !isTestData ? "data" : "name", link, !isTestData);
}
function linkPathMention(linker, user, written, link, use) {
	const text = written.replace(/^(\uE000\/|--?[\w-]+=)/, "");
	const { facts, comparison } = linker;
	const isTest = facts.isTestSide(user.path);
	const isBare = !text.includes("/");
	if (text.length > LONGEST || isAnchored(text) || /^[/\uE000]|^[./]*$|\n/.test(text)) return;
	if (!isTest && isBare && (!text.includes(".") || COMMON_SOURCE.test(text))) return;
	const own = folderOf(user.path);
	const bases = unique([...isTest ? foldersUpFrom(own) : [own], ...workingFolders(linker, user.path)]);
	for (const base of bases) {
		const place = joinPath(base, text.replace(/::.*/, ""));
		if (place === void 0 || linkFile(linker, user, place, use, link, !facts.isTestSide(place))) continue;
		const pattern = comparison.both.isFolder(comparison.both.follow(place).path) ? inFolder(place, "") : text.includes("*") ? globText(place) : place;
		if (!isExact(pattern) && fixedFolderOf(pattern) !== base) linkFolder(linker, user, pattern, isBare, link);
	}
}
const SELECTING = /^(testpaths|pythonpath|norecursedirs|python_\w+|markers|minversion|addopts)$/;
const SELECTING_FLAG = /^(--(cov|ignore|deselect|rootdir|doctest-glob|start|pattern)|-[km]$)/;
const SESSION_HOOK = /^pytest_(addoption|configure|unconfigure|session\w+|collection(_\w+)?)$/;
function launchNode(linker, launch, isPython) {
	const { facts, projects, sources } = linker;
	const { suite, folder, words, env, config } = launch;
	return facts.group(`py-launch/${suite}/${folder}/${config?.path ?? ""}`, `the setup of ${suite}`, (id) => {
		const user = {
			id,
			path: inFolder(folder, "conftest.py")
		};
		const link = { kind: "loads" };
		const settings = Object.entries(tableAt(config?.settings)).flatMap(([key, value]) => SELECTING.test(key) || !isPython ? [] : stringsAt(value));
		const flags = words.filter((word, at) => !SELECTING_FLAG.test(word) && !/^(--(cov|ignore|deselect)|-k)$/.test(words[at - 1] ?? ""));
		for (const word of unique([
			...flags,
			...settings,
			...Object.values(env)
		].flatMap((text) => text.split(/[\s=:,]+/)))) {
			const place = joinPath(folder, word);
			if (!(place !== void 0 && !isTestLike(place) && (isPython || sources.has(place)) && linkFile(linker, user, place, "load", link, !sources.has(place))) && isPython) linkModuleMention(linker, user, word, link, /settings/.test(word) || flagValues(words, "-m").includes(word));
		}
		if (!isPython) return;
		for (const name of pluginsOf(launch)) linkImported(linker, user, name, link);
		for (const name of ["sitecustomize", "usercustomize"]) linkModuleMention(linker, user, name, link, true);
		const named = [
			...stringsAt(env, "DJANGO_SETTINGS_MODULE"),
			...stringsAt(config?.settings, "DJANGO_SETTINGS_MODULE"),
			...flagValues(words, "--ds", "--settings")
		];
		for (const name of named) linkImported(linker, user, name, link);
		if (named.length === 0) for (const to of possibleSettings(linker, folder)) facts.depend(id, {
			to,
			kind: "may load"
		});
		for (const project of projects.all.filter((each) => !isTestSide(`${each.folder}/`))) for (const { group, target } of project.entryPoints) if (group === "pytest11") linkEntryPoint(linker, id, project.folder, target, link);
		for (const [to, { scope }] of sources) {
			if (nameOf(to) !== "conftest.py" || !isWithin(folder, to) || isSample(to) || projects.homeOf(to) !== projects.homeOf(user.path)) continue;
			if (scope.bindings.has("pytest_plugins") && nameOf(folderOf(to)).startsWith("test")) facts.depend(id, {
				to,
				kind: "loads plugins through"
			});
			else if ([...scope.bindings.keys()].some((name) => SESSION_HOOK.test(name))) facts.depend(id, {
				to,
				kind: "runs the hooks of",
				direct: true
			});
		}
	});
}
function linkTest(linker, changes, id, path) {
	const { facts, comparison } = linker;
	for (const folder of foldersUpFrom(folderOf(path))) {
		const to = inFolder(folder, "conftest.py");
		if (comparison.both.has(to)) facts.depend(id, {
			to,
			kind: "runs under",
			phase: "runtime"
		});
	}
	for (const to of companionsOf(linker, path)) facts.depend(id, {
		to,
		kind: "compares with",
		phase: "runtime"
	}, { passive: true });
	for (const role of ["test", "source"]) {
		const to = changes.around(path, role);
		if (to !== void 0) facts.depend(id, {
			to,
			kind: "is governed by"
		});
	}
}
function startsPython({ suite }, { words }) {
	return ecosystemsOfCommand(suite).includes("python") || words.some((word) => /^python[\d.]*$|\.py$/.test(word));
}
function linkCheck(linker, entry, launch, nodes) {
	const { facts, sources, comparison } = linker;
	const { check, file } = entry;
	const use = (to) => void check.uses.push(facts.target({
		to,
		kind: "uses"
	}));
	const node = file !== void 0 && runsTests(check) ? nodes.get(file) : void 0;
	if (node !== void 0 || startsPython(entry, launch)) use(launchNode(linker, launch, runsTests(check)));
	if (node === void 0) return file !== void 0 && sources.has(comparison.both.follow(file).path);
	if (node !== file) use(node);
	check.phase ??= "runtime";
	return true;
}
function linkOtherCheck({ facts }, changes, entry, launch) {
	if (!startsPython(entry, launch) && ecosystemsOfCommand(entry.suite).length > 0) return;
	const folder = entry.unit?.package?.folder ?? launch.folder;
	for (const to of changes.filesNear(folder)) entry.check.uses.push(facts.target({
		to,
		kind: "uses",
		direct: true
	}, { guess: true }));
}
const LAUNCHERS = /^((ba|z|da|fi)?sh|cmd|pwsh|powershell|sudo|xargs|timeout|nohup|make|just|c?make|ninja|docker(-compose)?|node|np[mx]|pnpm|yarn|go|cargo|java|ruby|perl|pip[\dx.]*|uvx?|poetry|pdm|hatch|pipenv|conda|tox|nox|py\.?test|coverage|mypy|pyright|ruff|black|flake8|pylint|pre-commit|sphinx-build|mkdocs|django-admin|flask|uvicorn|gunicorn|celery|alembic|jupyter|ipython|mpi(run|exec)|torchrun)$/;
const RUNS_CODE = /^(unittest|doctest|runpy|pdb|cProfile|profile|trace|timeit|pydoc|compileall|zipapp|code)\b/;
const VERBS = {
	load: "loads",
	name: "names",
	read: "reads",
	data: "names"
};
var EffectLinker = class {
	linker;
	user;
	line = 1;
	seen = new Set();
	lastRead = "";
	isTest;
	constructor(linker, user) {
		this.linker = linker;
		this.user = user;
		this.isTest = linker.facts.isTestSide(user.path);
	}
	link(effect) {
		const { linker, user } = this;
		this.line = effect.line;
		if (effect.kind === "opaque") return this.boundary(effect.boundary, effect.reach, effect.detail);
		const { kind, text } = effect;
		const use = this.lastRead === `${effect.line} ${text}` ? "read" : "name";
		this.lastRead = kind === "read" ? `${effect.line} ${text}` : "";
		const key = `${kind} ${use} ${text} ${isExact(text) ? "" : effect.line}`;
		if (this.seen.has(key)) return;
		this.seen.add(key);
		switch (kind) {
			case "string":
			case "setting":
				if (this.isTest) linkQuotedImports(linker, user, text, this.edge("quotes an import of"));
				if (text.includes("")) return this.embedded(text);
				linkModuleMention(linker, user, text, this.edge("names"), this.isTest || kind === "setting");
				return linkPathMention(linker, user, text, this.edge("names"), use);
			case "name":
			case "keep": return this.name(text, kind);
			case "app": return linkApp(linker, user, text, this.edge("installs"));
			case "metadata":
			case "description":
				linker.outside.push({
					user,
					link: this.edge("asks about"),
					kind: "metadata",
					name: text,
					readsProse: kind === "description"
				});
				return;
			case "search-path": return;
			case "import": return this.import(text);
			case "main": return this.main(text);
			case "run": return this.run(text);
			case "program": return this.program(text);
			case "plugins": return this.plugins(text);
			case "read": return this.read(text);
			case "copy": return this.copy(text);
			case "probe": return this.probe(text);
		}
	}
	edge(kind) {
		return {
			kind,
			line: this.line,
			phase: "runtime"
		};
	}
	boundary(kind, reach, detail) {
		this.linker.facts.boundaries.push({
			path: this.user.path,
			line: this.line,
			kind,
			reach,
			detail,
			phase: "runtime"
		});
	}
	places(text) {
		return placesOf(this.linker, this.user.path, text);
	}
	isFolder(place) {
		const tree = this.linker.comparison.both;
		return tree.isFolder(tree.follow(place).path);
	}
	pattern(pattern, use, weak = false) {
		const folder = fixedFolderOf(pattern);
		const isWide = isWholeProject(this.linker, this.user.path, folder);
		const known = pattern.slice(folder.length).replace(/[\uE000/]/g, "");
		if (isWide && (known === "" || use === "load" && pattern.startsWith(""))) return false;
		linkPattern(this.linker, this.user, pattern, use, this.edge(VERBS[use]), weak || isWide);
		return true;
	}
	import(text) {
		const { linker, user } = this;
		const name = text.replace(":", ".");
		if (isExact(name)) return linkImported(linker, user, name, this.edge("loads"));
		const found = modulePatterns(linker, user, name);
		if (!found) return this.boundary("dynamic-import", "code", "imports a computed name");
		linkImported(linker, user, found.parent, this.edge("loads"));
		for (const pattern of found.patterns) this.pattern(pattern, "load", true);
	}
	main(text) {
		if (isExact(text) && this.linker.modules.isOwn(text, this.linker.modules.find(this.user.path, text))) return this.import(`${text}.__main__`);
		if (isExact(text) && STANDARD_LIBRARY.has(text.split(".", 1)[0] ?? "") && !RUNS_CODE.test(text)) return;
		this.boundary("child-interpreter", "code", `runs the module ${showText(text)}, which may load any file`);
	}
	run(text) {
		if (text.startsWith("")) return this.boundary("runtime-load", "code", "runs code from a temporary folder");
		const outcomes = this.places(text).map((place) => {
			if (!isExact(place)) return this.pattern(place, "load", !this.isTest);
			const script = this.isFolder(place) ? inFolder(place, "__main__.py") : place;
			const real = this.linker.comparison.both.follow(script).path;
			return linkFile(this.linker, this.user, script, "load", this.edge("runs")) && this.linker.sources.has(real);
		});
		if (isExact(text) ? outcomes.includes(true) : outcomes.length > 0 && outcomes.every(Boolean)) return;
		this.boundary("runtime-load", "code", isExact(text) ? `runs ${showText(text)}, which is no Python source of the repository` : "loads code from a computed path");
	}
	program(text) {
		const { linker, user } = this;
		const name = programName(text);
		if (!isExact(name) || text.startsWith("")) return this.boundary("subprocess", "code", "starts a program whose name is computed");
		const scripts = linker.projects.all.flatMap(({ entryPoints, folder }) => entryPoints.filter((entry) => entry.name === name && entry.group.endsWith("_scripts")).map(({ target }) => ({
			target,
			folder
		})));
		for (const { target, folder } of scripts) this.entryPoint(folder, target);
		if (scripts.length > 0) return;
		if (/^[^/].*\//s.test(text)) return this.run(text);
		linker.outside.push({
			user,
			link: this.edge("runs"),
			kind: "string",
			name
		});
		for (const path of scriptsNamed(linker.comparison.both, text)) this.run(rooted(path));
		if (linker.projects.all.some(({ requires }) => requires.includes(distributionName(name))) || LAUNCHERS.test(name)) this.boundary("subprocess", "code", `runs ${name}, which may load any file`);
	}
	entryPoint(folder, target) {
		linkEntryPoint(this.linker, this.user.id, folder, target, this.edge("loads"));
	}
	plugins(group) {
		const { linker, user } = this;
		linker.outside.push({
			user,
			link: this.edge("loads plugins from"),
			kind: "plugins",
			name: group
		});
		for (const { entryPoints, folder } of linker.projects.all) {
			for (const entry of entryPoints) if (entry.group === group || !isExact(group)) this.entryPoint(folder, entry.target);
			if ((linker.sources.get(inFolder(folder, "setup.py"))?.statements ?? []).some(({ value }) => value.type === "call" && !/^(undefined|dict|string)$/.test(String(value.keywords.get("entry_points")?.type)))) this.boundary("plugin-discovery", "code", "loads entry points that a setup script computes");
		}
	}
	read(text, use = "read") {
		const outcomes = this.places(text).map((place) => isExact(place) ? linkFile(this.linker, this.user, place, use, this.edge("reads")) : this.pattern(place, "read"));
		if (!isExact(text) && outcomes.includes(false)) this.boundary("file-read", "data", "reads a file at a computed path");
	}
	copy(text) {
		this.read(text, "name");
		if (text.startsWith("")) return;
		for (const place of this.places(text)) if ((!isExact(place) || this.isFolder(place)) && !this.pattern(inFolder(place, ""), "name")) this.boundary("file-read", "code", "copies the project's folder");
	}
	probe(text) {
		const { linker, user } = this;
		for (const place of text.startsWith("") ? [] : this.places(text)) {
			const changes = listingChanges(linker.comparison, isExact(place) ? folderOf(place) : fixedFolderOf(place), true);
			for (const to of changes.filter((path) => !isExact(place) || isWithin(place, path))) linker.facts.depend(user.id, {
				to,
				...this.edge("lists"),
				direct: true
			}, { guess: true });
		}
	}
	embedded(text) {
		for (const path of new Set([text, ...text.match(/\uE001[^\s"'=,;:)]*/g) ?? []])) if (path.startsWith("")) this.name(path, "keep");
	}
	name(text, fate) {
		const { linker, user } = this;
		for (const place of this.places(text.includes("*") ? globText(text) : text)) {
			if (isExact(place) && !this.isFolder(place)) {
				linkFile(linker, user, place, "name", this.edge("names"));
				continue;
			}
			const folder = isExact(place) ? place : fixedFolderOf(place);
			if (fate === "keep" ? isExact(place) && isWithin(folder, user.path) : !this.isTest && !text.startsWith("")) continue;
			if (!this.pattern(isExact(place) ? inFolder(place, "") : place, "name", isWithin(folder, user.path)) && fate === "name") this.boundary("folder", "code", "hands the project's folder to other code");
		}
	}
};
const MAX_PYTHON_BYTES = 4e6;
function mayBeScript(tree, path) {
	return tree.entry(path)?.kind === "executable" && extensionOf(path) === "" && !isInstalled(path);
}
const PYTHON_SHEBANG = /^#!.*\b(python|uv run)/;
const CYTHON_IMPORT = /(?:^|[:;])[ \t]{0,200}((?:from[ \t]+[\w.]+[ \t]*)?\bimport\b[ \t]*(?:\([\w\s,]{1,5000}\)|[\w*](?:[\w., \t]|\\\n)*))|\n/gm;
function importLines(source) {
	const found = source.replace(/#.*/g, "").matchAll(CYTHON_IMPORT);
	return Array.from(found, ([whole, statement]) => statement === void 0 ? whole : `${statement};`).join("");
}
function unread(path, detail) {
	return {
		...parseModule(path, ""),
		broken: {
			line: 1,
			detail
		}
	};
}
function readModule(path, bytes) {
	if (bytes.length > 4e6) return unread(path, `is larger than ${MAX_PYTHON_BYTES / 1e6} MB`);
	const source = decodeSource(bytes);
	if (source === void 0) return unread(path, "declares an encoding that is not known");
	return parseModule(path, isCython(path) ? importLines(source) : source);
}
async function readSources(tree, paths) {
	const linked = new Set(tree.symlinks.filter(isSource).map((link) => tree.follow(link).path));
	const isModule = (path) => isSource(path) || isCython(path) || linked.has(path);
	const wanted = paths.filter((path) => tree.isFile(path) && (isModule(path) || mayBeScript(tree, path)));
	const scripts = new Set();
	const onFile = (path, bytes) => {
		if (!isModule(path) && PYTHON_SHEBANG.test(bytes.toString("latin1", 0, 200))) scripts.add(path);
	};
	await tree.load(wanted, onFile, () => void 0);
	return new Map(wanted.filter((path) => isModule(path) || scripts.has(path)).map((path) => [path, tree.derive(path, readModule, (kept) => !kept.scope.isAltered)]));
}
const LOADED_BY_NAME = /(^|\/)(migrations|versions|alembic|templates?|hooks|management\/commands)\//;
function standsAlone({ comparison, modules, runners }, path, { broken }) {
	const folder = folderOf(path);
	if (broken || !isSource(path) || isSample(path) || nameOf(path) === "setup.py") return false;
	if (LOADED_BY_NAME.test(path) && !(modules.isPackage(folder) && /(^|\/)(templates?|hooks)$/.test(folder))) return false;
	return !isTestSide(path) || nameOf(path) === "conftest.py" || comparison.both.filesIn(folder).some(isTestLike) || runners.some(({ tests }) => tests.some((test) => folderOf(test) === folder));
}
function programOf({ sources, modules, facts }) {
	return new Program(sources, modules, (path) => facts.isTestSide(path));
}
function addCodedSearchPaths(linker) {
	const { sources, modules, projects, comparison } = linker;
	const program = programOf(linker);
	for (const [path, module] of sources) {
		const bytes = comparison.both.bytes(path);
		const folder = folderOf(path);
		if (modules.isPackage(folder) && bytes.includes("__main__")) modules.addScript(path);
		if (![
			"sys.path",
			"syspath_prepend",
			"addsitedir",
			"sys import"
		].some((text) => bytes.includes(text))) continue;
		for (const effect of analyze(program, module)) {
			if (effect.kind !== "search-path") continue;
			if (!isExact(effect.text)) for (const root of foldersUpFrom(folder)) modules.addRoot(folder, root);
			else for (const root of placesOf(linker, path, effect.text)) modules.addRoot(projects.homeOf(path), root);
		}
	}
}
function linkSource(linker, program, user, module) {
	linkImports(linker, user, module.imports);
	linkLibraries(linker, user, module.imports);
	if (user.path.endsWith(".pyi")) return;
	const effects = new EffectLinker(linker, user);
	for (const effect of analyze(program, module)) effects.link(effect);
	if (module.broken) linker.facts.boundaries.push({
		path: user.path,
		kind: "unparsed",
		reach: "code",
		...module.broken
	});
}
function examplesNode(linker, program, path) {
	return linker.facts.group(`py-examples/${path}`, `the examples of ${path}`, (id) => {
		const text = textBehind(linker.comparison.both, path);
		linkSource(linker, program, {
			id,
			path
		}, parseModule(path, doctestSource(text), linker.sources.get(path)?.scope));
	});
}
async function linkEarlierVersions(linker, program) {
	const { comparison, facts } = linker;
	const { differences, before } = comparison;
	if (!hasUnexplainedDeletion(facts, comparison) && !differences.some(({ path }) => listsDistributions(path))) return;
	const earlier = await readSources(before, differences.filter(({ status }) => status === "modified").map(({ path }) => path));
	linkEarlier(facts, () => {
		for (const [path, module] of earlier) linkSource(linker, program, {
			id: path,
			path
		}, module);
	});
}
function addUnseenUses({ facts, sources, outside }) {
	for (const { path, line, kind, reach, phase } of facts.boundaries) {
		if (reach !== "code" || !sources.has(path)) continue;
		const use = kind === "subprocess" || kind === "child-interpreter" ? "programs" : "plugins";
		outside.push({
			user: {
				id: path,
				path
			},
			link: {
				kind: "may use",
				line,
				phase
			},
			kind: use,
			name: ""
		});
	}
}
function assertManifests({ comparison: { head }, projects, runners }) {
	for (const { folder } of unique(runners.flatMap((runner) => projects.above(runner.folder)))) {
		const path = inFolder(folder, "pyproject.toml");
		const { fault } = readDocument(head, path);
		if (fault !== void 0) throw new Error(`${path} ${fault}.`);
	}
}
async function collect(surveyed, facts, catalog) {
	assertManifests(surveyed);
	const { comparison, projects, runners } = surveyed;
	const tree = comparison.both;
	const sources = await readSources(tree, tree.paths);
	const linker = {
		...surveyed,
		facts,
		sources,
		modules: new Modules(comparison, projects),
		outside: [],
		taken: new Set()
	};
	const launchOf = launcher(linker);
	const launches = new Set(catalog.entries.map(launchOf));
	for (const launch of launches) addSearchPaths(linker, launch);
	const listed = catalog.entries.flatMap(({ file, check }) => file !== void 0 && runsTests(check) ? [file] : []);
	const withExamples = new Set([...runners.flatMap(({ doctests }) => doctests), ...catalog.entries.flatMap((entry) => entry.file !== void 0 && /doctest/.test(entry.suite.run ?? "") ? [entry.file] : [])]);
	for (const path of withExamples) if (sources.has(path) && !isTestLike(path)) facts.unmarkTestSide(path);
	addCodedSearchPaths(linker);
	for (const launch of launches) {
		const plugins = pluginsOf(launch).flatMap((name) => linker.modules.find(inFolder(launch.folder, "conftest.py"), name));
		for (const path of plugins.flatMap(({ files, rest }) => rest.length === 0 ? files : [])) facts.markTestSide(path);
	}
	const program = programOf(linker);
	for (const [path, module] of sources) {
		if (standsAlone(linker, path, module)) facts.understand(path);
		linkParent(linker, path);
		linkSource(linker, program, {
			id: path,
			path
		}, module);
	}
	for (const link of tree.symlinks) linkParent(linker, link);
	const tests = new Map([...sources.keys()].filter(isTestLike).map((path) => [path, path]));
	for (const path of listed) if (withExamples.has(path)) tests.set(path, examplesNode(linker, program, path));
	else if (sources.has(tree.follow(path).path)) tests.set(path, path);
	await linkEarlierVersions(linker, program);
	linkMetadataSources(linker);
	linkHostedPlugins(linker);
	addUnseenUses(linker);
	await linkSettingsFiles(linker);
	const vouched = catalog.entries.filter((entry) => linkCheck(linker, entry, launchOf(entry), tests));
	for (const entry of vouched) entry.providers.add(surveyed.id);
	const changes = new Changes(linker);
	for (const path of [...sources.keys(), ...tree.symlinks.filter(isSource)]) {
		const to = changes.around(path, "source");
		if (to !== void 0) facts.depend(path, {
			to,
			kind: "is governed by"
		});
	}
	for (const [path, id] of tests) linkTest(linker, changes, id, path);
	for (const entry of catalog.entries) if (!runsTests(entry.check) || !tests.has(entry.file ?? "")) linkOtherCheck(linker, changes, entry, launchOf(entry));
}
var Projects = class {
	all;
	chains = new Map();
	byFolder;
	constructor(tree) {
		const manifests = tree.paths.filter((path) => MANIFESTS.includes(nameOf(path)) && !isSample(path));
		this.all = unique(manifests.map(folderOf)).flatMap((folder) => readProject(tree, folder) ?? []);
		this.byFolder = new Map(this.all.map((project) => [project.folder, project]));
	}
	at(folder) {
		return this.byFolder.get(folder);
	}
	above(folder) {
		return ensure(this.chains, folder, () => foldersUpFrom(folder).flatMap((each) => this.byFolder.get(each) ?? []));
	}
	homeOf(path) {
		return this.above(folderOf(path))[0]?.folder ?? "";
	}
	needsOf(project) {
		return this.all.filter((other) => other !== project && project.requires.includes(other.name));
	}
	closureOf(project) {
		const found = new Set([project]);
		for (const each of found) for (const need of this.needsOf(each)) found.add(need);
		return found;
	}
};
function packagesOf(projects, runners) {
	const tested = new Set(runners.flatMap(({ tests }) => tests.map((path) => projects.above(folderOf(path))[0])));
	const isStray = (project) => isTestSide(`${project.folder}/`) || isShowcase(`${project.folder}/`);
	const isWorkspace = (project) => !valueAt(project.pyproject, "project") && projects.all.some((other) => other !== project && isWithin(project.folder, other.folder));
	return projects.all.filter((project) => tested.has(project) || !isStray(project)).map((project) => ({
		name: project.name,
		folder: project.folder,
		needs: projects.needsOf(project).map(({ folder }) => folder),
		listed: !isStray(project) && !isWorkspace(project)
	}));
}
function unreadableConfigs(runners) {
	return [...new Map(runners.flatMap(({ config }) => config?.fault ? [[config.path, config.fault]] : []))].map(([path, fault]) => ({
		code: "unreadable-runner-config",
		path,
		detail: `Which files pytest runs cannot be read from ${path}, which ${fault}.`,
		fix: "Correct the file."
	}));
}
async function survey(id, comparison) {
	const { head, both } = comparison;
	await both.load(both.paths.filter((path) => /(^|\/)(pyproject\.toml|setup\.(py|cfg))$/.test(path)));
	const projects = new Projects(both);
	const runners = await discoverRunners(head, projects);
	return {
		packages: packagesOf(projects, runners).filter(({ folder }) => head.isFolder(folder)),
		suites: suitesOf(head, projects, runners),
		suiteGaps: unreadableConfigs(runners),
		brokenManifests: unreadableConfigs(runners.filter(({ tests }) => tests.length === 0)),
		hasRunner: (folder) => pytestConfigIn(head, folder) !== void 0,
		testFiles: runners.flatMap(({ tests, doctests }) => tests.filter((path) => isTestSide(path) || !doctests.includes(path))),
		setupSteps: (suites) => setupSteps(head, projects, runners, suites),
		collect: (facts, catalog) => collect({
			id,
			comparison,
			projects,
			runners
		}, facts, catalog)
	};
}
export { survey };
