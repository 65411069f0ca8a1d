"use strict";
const require_glob = require("./glob.js");
const require_paths = require("./paths.js");
const require_tokens = require("./tokens.js");
const require_providers = require("./providers.js");
const require_folders = require("./folders.js");
const require_index = require("./index.js");
const require_scripts = require("./scripts.js");
const require_foreign = require("./foreign.js");
const require_linked_files = require("./linked-files.js");
const require_text = require("./text.js");
const require_saxes$1 = require("./saxes.js");
const START = /\b(?:ProcessBuilder|getRuntime\(\)\s{0,40}\.exec)\((?:\s{0,40}(?:List\.of|Arrays\.asList|listOf)\()?/g;
const WORD = /\s{0,40}"([^"\\$\n]{0,300})"\s{0,40}([,)])/y;
const JAVA = {
	program: "java",
	programsNamed: () => [],
	targetsOf: ([flag = ""]) => /^--?version$/.test(flag) ? [] : void 0
};
function programsStarted(text) {
	const lineAt = require_text.lineCounter(text);
	return [...text.matchAll(START)].map(({ 0: call, index }) => {
		const words = [];
		WORD.lastIndex = index + call.length;
		for (let isLast = false; !isLast;) {
			const [, word = "", mark] = WORD.exec(text) ?? [];
			words.push(...words.length === 0 ? word.split(" ") : [word]);
			isLast = mark !== ",";
		}
		return {
			kind: "spawn",
			words,
			line: lineAt(index)
		};
	});
}
var import_saxes = require_saxes$1.require_saxes();
const MAX_POM_CHARACTERS = 8 * 2 ** 20;
const LABELS = new Set("name description url inceptionYear organization licenses developers contributors mailingLists scm issueManagement ciManagement distributionManagement".split(" "));
function parsePom(text) {
	if (text.length > MAX_POM_CHARACTERS) return `is larger than ${MAX_POM_CHARACTERS / 2 ** 20} MiB`;
	const document = {
		name: "",
		attributes: {},
		text: "",
		children: []
	};
	const open = [document];
	const parser = new import_saxes.SaxesParser();
	const addText = (content) => {
		const current = open.at(-1);
		if (current) current.text += content.trim();
	};
	parser.on("opentag", ({ name, attributes }) => {
		const element = {
			name,
			attributes,
			text: "",
			children: []
		};
		open.at(-1)?.children.push(element);
		if (open.push(element) > 200) throw new RangeError(`nests more than 200 deep`);
	});
	parser.on("doctype", (doctype) => {
		if (doctype.includes("<!ENTITY")) throw new RangeError("declares XML entities, which are not expanded");
	});
	parser.on("closetag", () => void open.pop());
	parser.on("text", addText);
	parser.on("cdata", addText);
	try {
		parser.write(text.trimStart().replace(/&(?!(?:amp|lt|gt|quot|apos);)(\w{1,32};)/g, "&amp;$1")).close();
	} catch (error) {
		return error instanceof RangeError ? error.message : `is not well-formed XML, at line ${parser.line}`;
	}
	return document.children.find(({ name }) => name === "project") ?? "holds no project";
}
function select(element, ...names) {
	return names.reduce((found, name) => found.flatMap(({ children }) => children.filter((child) => child.name === name)), [element]);
}
function textAt(element, ...names) {
	return select(element, ...names)[0]?.text;
}
function isIdleEdit(before, after, usesLabels) {
	const [old, now] = [parsePom(before), parsePom(after)];
	if (typeof old === "string" || typeof now === "string") return false;
	const essenceOf = ({ children }) => JSON.stringify(children.filter(({ name }) => (usesLabels || !LABELS.has(name)) && name !== "modules"));
	const modulesOf = (project) => select(project, "modules", "module").map(({ text }) => text);
	return essenceOf(old) === essenceOf(now) && !essenceOf(now).includes("�") && modulesOf(old).every((module) => modulesOf(now).includes(module));
}
const TOOL = String.raw`(sh )?[./]*(mvn[wd]?|gradlew?) [^;&|\n]*`;
const PLAIN_COMMAND = new RegExp(`^${TOOL}(&& ${TOOL})?$`);
const CLIMBING_PATH = /"((?:\.\/)?\.\.(?:\/[^"\n]{0,300})?)"((?:\s{0,40},\s{0,40}"[^"\n]{0,100}"){0,12})/g;
const TAKES_PATH = /\b(File|get|of|Path|resolve)\(([^()"]{0,80},\s{0,40})?$/;
function isTestFile(folder, path) {
	return /^(src\/(test|it|\w+Tests?)|test)\//.test(require_paths.relativePath(folder, path));
}
var JvmLinker = class {
	facts;
	builds;
	checked;
	isLooseData;
	tree;
	places;
	clues;
	folders;
	idlePoms;
	doubts;
	constructor(facts, { both, head, before }, builds, checked, isLooseData) {
		this.facts = facts;
		this.builds = builds;
		this.checked = checked;
		this.isLooseData = isLooseData;
		this.tree = both;
		this.clues = new require_tokens.ClueLinker(facts, both, JAVA);
		this.places = this.clues.places;
		this.folders = new Set(builds.flatMap(({ modules }) => modules.map(({ folder }) => folder)));
		this.doubts = new Map(builds.map(({ folder, doubt }) => [folder, doubt]));
		const filters = () => both.named("pom.xml").some((path) => /<filtering>\s*true|spring-boot-starter-parent/.test(require_linked_files.textBehind(both, path)));
		const edited = before.named("pom.xml").filter((path) => head.has(path));
		const usesLabels = edited.length > 0 && filters();
		this.idlePoms = new Set(edited.filter((path) => isIdleEdit(require_linked_files.textBehind(before, path), require_linked_files.textBehind(head, path), usesLabels)));
	}
	node(folder, isTests) {
		const name = folder || ".";
		if (isTests) return this.facts.group(`jvm-tests/${folder}`, `the tests of ${name}`);
		const doubt = this.doubts.get(folder);
		return this.facts.group(`jvm/${folder}`, doubt ? `the whole build in ${name} (${doubt.path} ${doubt.detail})` : `the module ${name}`);
	}
	ownerOf(path) {
		return require_paths.foldersUpFrom(path).find((folder) => this.folders.has(folder));
	}
	linkSettings({ folder, settings }) {
		for (const place of require_index.unique(settings)) {
			if (require_paths.nameOf(place) === "pom.xml") this.facts.understand(place);
			if (this.idlePoms.has(place)) continue;
			if (this.tree.has(place)) this.facts.depend(this.node(folder, false), {
				to: place,
				kind: "is built with",
				direct: true
			});
			else if (this.tree.isFolder(place)) this.places.depend(this.node(folder, false), place, { explains: true });
		}
	}
	linkMentions({ folder, mentions }) {
		const named = mentions.flatMap(({ text, folders }) => require_scripts.hasKnownStart(text) || text.includes("/") ? folders.flatMap((from) => this.places.find(from, text).map((place) => ({
			text,
			place
		}))) : []);
		const isMeant = ({ text, place }) => {
			if (this.tree.has(place)) return this.ownerOf(require_paths.folderOf(place)) !== folder || !isTestFile(folder, place);
			const isOwn = this.ownerOf(place) === folder;
			return require_scripts.climbs(text) ? !isOwn : !isOwn && !require_paths.isWithin(place, folder) && (text.includes("/") || !this.folders.has(place)) && !/^src(\/|$)/.test(text);
		};
		for (const place of require_index.unique(named.filter(isMeant).map((each) => each.place))) if (!this.idlePoms.has(place)) this.places.depend(this.node(folder, false), place, { explains: !require_paths.isWithin(place, folder) });
	}
	linkNamedPaths(folder, path) {
		const bytes = this.tree.isFile(path) && this.tree.bytes(path);
		if (!bytes || !(bytes.includes("\".") || bytes.includes(0))) return;
		const text = this.tree.text(path);
		for (const { 1: first = "", 2: rest = "", index } of text.matchAll(CLIMBING_PATH)) {
			const isSure = TAKES_PATH.test(text.slice(Math.max(0, index - 140), index));
			const written = [first, ...isSure ? [...rest.matchAll(/"([^"]*)"/g)].map(([, part]) => part) : []].join("/");
			if (isSure || /\w/.test(written)) this.places.link(this.node(folder, isTestFile(folder, path)), folder, {
				text: written,
				isSure,
				explains: isSure
			});
		}
	}
	linkPrograms(folder, path, node) {
		const text = require_linked_files.textBehind(this.tree, path);
		if (!text.includes("ProcessBuilder") && !text.includes("getRuntime")) return;
		const isTest = isTestFile(folder, path);
		if (isTest) this.facts.markTestSide(path);
		this.facts.depend(node, {
			to: path,
			kind: "includes"
		});
		for (const clue of programsStarted(text)) this.clues.link({
			path,
			node: path,
			folder,
			isTest
		}, clue);
	}
	linkFiles(folder) {
		const { facts } = this;
		const isChecked = this.checked.has(folder);
		for (const path of require_folders.filesWithin(this.tree, folder, (inner) => this.folders.has(inner))) {
			const isCode = require_providers.ecosystemOfSource(path) === "jvm";
			const isSource = isChecked && (require_paths.relativePath(folder, path).startsWith("src/") || isCode);
			const mayBeInput = isChecked ? !require_scripts.isProse(path) : this.isLooseData(path, folder);
			if (path === require_paths.inFolder(folder, "pom.xml") || !isSource && !mayBeInput) continue;
			const node = this.node(folder, isTestFile(folder, path));
			facts.depend(node, {
				to: path,
				kind: "includes"
			}, {
				guess: !isSource,
				passive: true
			});
			if (!isSource || !isCode) continue;
			facts.understand(path);
			facts.depend(path, {
				to: node,
				kind: "belongs to"
			});
			this.linkNamedPaths(folder, path);
			this.linkPrograms(folder, path, node);
		}
	}
	linkRootFiles({ folder, modules }) {
		const shared = this.facts.group(`jvm-root/${folder}`, `the files around the modules of ${folder || "."}`, (id) => {
			for (const to of require_folders.filesWithin(this.tree, folder, (inner) => this.folders.has(inner) || inner === require_paths.inFolder(folder, "src"))) if (this.isLooseData(to, folder)) this.facts.depend(id, {
				to,
				kind: "includes"
			}, {
				guess: true,
				passive: true
			});
		});
		for (const module of modules) this.facts.depend(this.node(module.folder, false), {
			to: shared,
			kind: "may read"
		});
	}
	link() {
		const modules = this.builds.flatMap((build) => build.modules);
		for (const module of modules) this.linkSettings(module);
		for (const folder of this.folders) this.linkFiles(folder);
		for (const build of this.builds) this.linkRootFiles(build);
		for (const module of modules) {
			const { folder, needs } = module;
			this.facts.depend(this.node(folder, true), {
				to: this.node(folder, false),
				kind: "tests"
			});
			this.linkMentions(module);
			const distinct = new Map(needs.map((need) => [JSON.stringify(need), need]));
			for (const { folder: needed, isForTests, withTests } of distinct.values()) {
				const owner = this.ownerOf(needed);
				if (owner !== void 0 && owner !== folder) this.facts.depend(this.node(folder, isForTests), {
					to: this.node(owner, withTests),
					kind: "needs"
				});
			}
		}
	}
};
async function collect(facts, catalog, comparison, builds, checked) {
	const { both } = comparison;
	await both.load(both.paths.filter((path) => require_providers.ecosystemOfSource(path) === "jvm"));
	const linker = new JvmLinker(facts, comparison, builds, checked, require_tokens.looseData(facts, catalog, "jvm"));
	linker.link();
	require_tokens.linkChecks(facts, catalog, both, {
		ecosystem: "jvm",
		plainCommand: PLAIN_COMMAND,
		testsOf: (folder) => linker.node(folder, true)
	});
	const programs = new Map(checked.size > 0 ? [["java", [...checked].map((folder) => linker.node(folder, false))]] : []);
	await require_foreign.linkForeignUsers(facts, catalog, both, {
		ecosystem: "jvm",
		libraries: [],
		programs,
		launch: /\b(mvnw?|gradlew?)\b/
	});
}
function isSample(path) {
	return require_providers.isFixture(path) || /(^|\/)(src\/(main|it|\w*[tT]est\w*)|node_modules)\//.test(path);
}
function wrapperFrom(tree, folder, name) {
	const path = require_paths.foldersUpFrom(folder).map((above) => require_paths.inFolder(above, name)).find((candidate) => tree.has(candidate));
	if (path === void 0) return void 0;
	return `${tree.entry(path)?.kind === "file" ? "sh " : ""}${require_paths.relativePath(folder, path).replace(/^(?!\.\.)/, "./")}`;
}
const ROOT_FOLDER = /^(rootDir|settingsDir|rootProject)$/;
const TEMPLATE = /\$\{([^{}]{0,200})\}|\$(\w+(?:\.projectDir|\.rootDir)?)/g;
const DEEPEST = 16;
function filled(content) {
	return content.replace(TEMPLATE, (_, braced, bare) => {
		const name = braced ?? bare ?? "";
		if (/^(project\.)?(rootDir|settingsDir|rootProject\.(projectDir|rootDir))(\.\w*[pP]ath)?$/.test(name)) return "";
		return /^(project\.)?projectDir(\.\w*[pP]ath)?$/.test(name) ? "." : "";
	});
}
function fieldEnd(text, start, language, depth) {
	let at = start;
	for (let braces = 1; braces > 0;) {
		const char = text[at];
		if (char === void 0 || depth > DEEPEST) return text.length + 1;
		if (char === "{" || char === "}") braces += char === "{" ? 1 : -1;
		at = char === "\"" || char === "'" ? stringAt(text, at, language, depth + 1).end : at + 1;
	}
	return at;
}
function stringAt(text, at, language, depth = 0) {
	const mark = text.charAt(at);
	const quote = text.startsWith(mark.repeat(3), at) ? mark.repeat(3) : mark;
	const isRaw = quote !== mark && language === "kotlin";
	const hasFields = mark === "\"" && language !== "java";
	const fields = [];
	let end = at + quote.length;
	while (end < text.length && !text.startsWith(quote, end) && (quote !== mark || text[end] !== "\n")) if (hasFields && text.startsWith("${", end)) {
		const start = end + 2;
		end = fieldEnd(text, start, language, depth);
		fields.push(text.slice(start, end - 1));
	} else end += text[end] === "\\" && !isRaw ? 2 : 1;
	while (isRaw && text[end + quote.length] === mark) end++;
	const content = text.slice(at + quote.length, end);
	const isUnclosed = !text.startsWith(quote, end);
	return {
		content: filled(isRaw ? content : require_tokens.unescaped(content)),
		fields: fields.length > 0 && !isUnclosed ? fields : void 0,
		end: end + quote.length,
		isUnclosed
	};
}
function syntaxOf(language) {
	return {
		nestsComments: language === "kotlin",
		literalAt(text, at, previous) {
			const char = text[at];
			if (char === "\"" || char === "'") return stringAt(text, at, language);
			const isName = language === "kotlin" && char === "`";
			const isPattern = language === "groovy" && char === "/" && previous?.kind === "mark" && "~(=,:[".includes(previous.text);
			return isName || isPattern ? require_tokens.quotedString(text, at) : void 0;
		}
	};
}
function readScript(text, path) {
	const language = /\.(kts?|scala)$/.test(path) ? "kotlin" : path.endsWith(".java") ? "java" : "groovy";
	return new require_tokens.Code(text.replace(/\r\n?/g, "\n").replace(/^#!.*/, ""), syntaxOf(language));
}
function isReadable({ isBalanced, isCutShort }) {
	return isBalanced && !isCutShort;
}
function literalIn(code, [start, end]) {
	const at = code.isWord(start) && /^[:=]$/.test(code.at(start + 1)) ? start + 2 : start;
	const text = at + 1 === end ? code.stringAt(at) : void 0;
	return text?.includes("") ? void 0 : text;
}
function pathOnLine(code, start) {
	const parts = [];
	for (let index = start; index < code.tokens.length; index++) {
		if (code.lineOf(index) !== code.lineOf(start) || /^[;}]$/.test(code.at(index))) break;
		const text = code.stringAt(index);
		if (text !== void 0) parts.push(text.replace("", "."));
		else if (code.isWord(index) && !ROOT_FOLDER.test(code.at(index)) && !/^(new|as|[fF]ile|resolve|projectDir)$/.test(code.at(index))) return void 0;
	}
	const path = parts.join("/");
	return path === "" || path.includes("") ? void 0 : path;
}
const TEST_CONFIGURATION = /^test(Implementation|RuntimeOnly|CompileOnly|Compile|Runtime|AnnotationProcessor)$/;
const CONFIGURES_OTHERS = /^(subprojects|allprojects|childProjects|beforeProject|afterProject)$/;
const LONGEST_LINE = 1e3;
function configuresOthers(code, index) {
	if (!code.reads(index, "configure", "(")) return CONFIGURES_OTHERS.test(code.at(index));
	return code.at(code.after(index + 1)) === "{" && code.at(index - 1) !== ".";
}
const camelCase = (name) => name.replace(/[-_]+(.)/g, (_, letter) => letter.toUpperCase());
var GradleReferences = class {
	tree;
	projects;
	shared;
	found = new Map();
	applied = new Set();
	scripts = new Map();
	accessors;
	byPath;
	done = new Map();
	constructor(tree, projects, shared) {
		this.tree = tree;
		this.projects = projects;
		this.shared = shared;
		this.byPath = new Map(projects.map((project) => [project.path, project]));
		this.accessors = new Map(projects.map((project) => [project.path.split(":").map(camelCase).join("."), project]));
	}
	named(path, from) {
		return (path.startsWith(":") ? [path] : [`${from.path.replace(/:$/, "")}:${path}`, `:${path}`]).map((each) => this.byPath.get(each)).find(Boolean);
	}
	referenceAt(code, index, from) {
		const word = code.at(index);
		if (/^(project|findProject)$/.test(word) && code.at(index + 1) === "(" && !/^(fun|def)$/.test(code.at(index - 1))) {
			const [first] = code.items(index + 1);
			const path = first && literalIn(code, first);
			const project = path === void 0 ? void 0 : this.named(path, from);
			return first && {
				projects: project ? [project] : this.projects,
				end: code.after(index + 1)
			};
		}
		if (word === "project" && code.stringAt(index + 1) !== void 0) return {
			projects: [this.named(code.stringAt(index + 1) ?? "", from) ?? this.projects].flat(),
			end: index + 2
		};
		if (word === "projects" && code.at(index + 1) === ".") {
			let [name, end] = ["", index + 1];
			for (; code.at(end) === "." && this.accessors.has(`${name}.${code.at(end + 1)}`); end += 2) name += `.${code.at(end + 1)}`;
			const project = this.accessors.get(name);
			return project && {
				projects: [project],
				end
			};
		}
		return /^(subprojects|allprojects|childProjects)$/.test(word) && /^(rootProject|parent)$/.test(code.at(index - 2)) ? {
			projects: this.projects,
			end: index + 1
		} : void 0;
	}
	add(path, home, owners) {
		const pending = [{
			path,
			home,
			owners
		}];
		for (const application of pending) {
			const done = require_index.ensure(this.done, `${application.path}\0${home.path}`, () => new Set());
			const fresh = application.owners.filter((owner) => !done.has(owner) && done.add(owner));
			if (fresh.length === 0) continue;
			const code = require_index.ensure(this.scripts, application.path, () => readScript(require_linked_files.textBehind(this.tree, application.path), application.path));
			this.read(code, {
				...application,
				owners: fresh
			}, pending);
		}
	}
	referencesOf(owners) {
		return owners.map((owner) => require_index.ensure(this.found, owner, () => ({
			needs: new Map(),
			strings: new Set()
		})));
	}
	read(code, application, pending) {
		const { path, home, owners } = application;
		if (!isReadable(code)) for (const { folder } of this.projects) this.note([...owners, ...this.below(home)], {
			folder,
			isForTests: false,
			withTests: true
		});
		const scopes = [{
			owners,
			end: 1e400
		}];
		const enter = (others, from) => {
			let open = from;
			const last = Math.min(code.tokens.length, from + LONGEST_LINE);
			while (open < last && code.at(open) !== "{" && code.lineOf(open) <= code.lineOf(from - 1)) open = code.after(open);
			scopes.push({
				owners: others,
				end: code.after(open)
			});
		};
		for (let index = 0; index < code.tokens.length; index++) {
			while (index >= (scopes.at(-1)?.end ?? 1e400)) scopes.pop();
			const current = scopes.at(-1)?.owners ?? owners;
			const text = code.stringAt(index);
			const reference = this.referenceAt(code, index, home);
			if (text !== void 0) {
				for (const { strings } of this.referencesOf(current)) strings.add(text);
				for (const script of this.sharedNamed(text)) {
					this.applied.add(script);
					pending.push({
						path: script,
						home,
						owners: current
					});
				}
				for (const field of code.tokens[index]?.fields ?? []) this.read(readScript(field, path), {
					...application,
					owners: current
				}, pending);
				const folder = this.ownerOfTask(text)?.folder;
				if (folder !== void 0) this.note(current, {
					folder,
					isForTests: false,
					withTests: /test/i.test(text.slice(text.lastIndexOf(":")))
				});
			} else if (reference && code.at(reference.end) === "{") {
				scopes.push({
					owners: reference.projects,
					end: code.after(reference.end)
				});
				if (code.lineOf(index - 1) === code.lineOf(index)) this.need(current, code, index, reference);
			} else if (reference) {
				this.need(current, code, index, reference);
				if (code.reads(reference.end, ".", "dependencies")) enter(reference.projects, reference.end);
			} else if (configuresOthers(code, index)) {
				if (code.at(index + 1) !== "{" && code.at(index) !== "configure") this.need(current, code, index, {
					projects: this.below(home),
					end: index
				});
				enter(this.projects, index + 1);
			}
		}
	}
	below({ path }) {
		return this.projects.filter((project) => project.path.startsWith(path.replace(/:?$/, ":")));
	}
	need(owners, code, index, { projects, end }) {
		const isForTests = [
			1,
			2,
			4
		].map((distance) => index - distance).filter((at) => code.lineOf(at) === code.lineOf(index)).some((at) => TEST_CONFIGURATION.test(code.at(at)));
		const withTests = code.at(end) === "." || code.at(index + 1) === "(" && code.items(index + 1).length > 1;
		for (const { folder } of projects) this.note(owners, {
			folder,
			isForTests,
			withTests
		});
	}
	note(owners, need) {
		for (const { needs } of this.referencesOf(owners)) needs.set(`${need.folder}\0${need.isForTests} ${need.withTests}`, need);
	}
	ownerOfTask(text) {
		return text.startsWith(":") && !this.byPath.has(text) ? this.byPath.get(text.slice(0, text.lastIndexOf(":"))) : void 0;
	}
	sharedNamed(text) {
		return this.shared.filter((script) => {
			const id = require_paths.nameOf(script).replace(/\.gradle(\.kts)?$/, "");
			return require_paths.nameOf(text) === require_paths.nameOf(script) || `.${text}`.endsWith(`.${id}`);
		});
	}
};
function argumentsOf(code, index) {
	if (code.at(index + 1) === "(") return code.items(index + 1);
	const spans = [];
	for (let at = index + 1;; at += 2) {
		const goesOn = code.lineOf(at + 1) === code.lineOf(at) && !/^[,;}]$/.test(code.at(at + 1));
		spans.push([at, goesOn ? at + 2 : at + 1]);
		if (code.at(at + 1) !== ",") return spans;
	}
}
const LONGEST_NAME = 1e3;
const absolute = (path) => path.replace(/^:?/, ":");
function readSettings(code, folder) {
	const projects = new Map();
	const settings = {
		projects: [],
		includedBuilds: [],
		isComputed: !isReadable(code)
	};
	const include = (path, isOptional) => {
		const names = path.slice(1).split(":");
		for (let count = 1; count <= names.length; count++) {
			const part = names.slice(0, count);
			const above = absolute(part.join(":"));
			require_index.ensure(projects, above, () => ({
				path: above,
				folder: require_paths.inFolder(folder, part.join("/")),
				isOptional
			})).isOptional &&= isOptional;
		}
	};
	const assign = (index) => {
		const project = code.reads(index - 5, "project", "(") || code.reads(index - 5, "findProject", "(") ? projects.get(absolute(code.stringAt(index - 3) ?? "")) : void 0;
		const value = pathOnLine(code, index + 2);
		const place = require_folders.placeFrom(folder, value);
		if (!project || value === void 0 || place === void 0) return false;
		if (code.at(index) === "projectDir") project.folder = place;
		else {
			const [old, renamed] = [project.path, project.path.replace(/[^:]*$/, () => value)];
			const moved = [...projects.values()].filter(({ path }) => `${path}:`.startsWith(`${old}:`));
			for (const each of moved) projects.delete(each.path);
			for (const each of moved) projects.set(each.path = renamed + each.path.slice(old.length), each);
		}
		return true;
	};
	let [blockEnd, conditionEnd, pluginsEnd] = [
		0,
		-1,
		0
	];
	for (let index = 0; index < code.tokens.length; index++) {
		const word = code.at(index);
		if (word === "{" && index >= blockEnd) {
			blockEnd = code.after(index);
			if (/^(develocity|gradleEnterprise|buildCache|dependencyResolutionManagement)$/.test(code.at(index - 1))) pluginsEnd = blockEnd;
		} else if (word === "if" || word === "else") conditionEnd = word === "if" ? code.after(index + 1) : index + 1;
		else if (index < pluginsEnd) continue;
		else if (word === "include" || word === "includeBuild") {
			const names = argumentsOf(code, index).map((span) => literalIn(code, span));
			for (const name of names) {
				const place = require_folders.placeFrom(folder, name);
				if (name === void 0 || name.length > LONGEST_NAME) settings.isComputed = true;
				else if (word === "include") include(absolute(name), index < blockEnd || index === conditionEnd);
				else if (place !== void 0) settings.includedBuilds.push(place);
			}
		} else if (/^(projectDir|name)$/.test(word) && code.at(index + 1) === "=" && code.at(index + 2) !== "=") {
			if ((code.at(index - 1) === "." ? code.at(index - 2) !== "rootProject" : word === "projectDir") && !assign(index)) settings.isComputed = true;
		} else if (/^(includeFlat|setProjectDir|setName)$/.test(word) || word === "from" && (code.at(index - 1) === "apply" || code.at(index - 2) === "apply")) settings.isComputed = true;
	}
	return {
		...settings,
		projects: [...projects.values()]
	};
}
const SCRIPT = /\.gradle(\.kts)?$/;
const SETTINGS = /^settings\.gradle(\.kts)?$/;
const BUILD_SCRIPT = /^build\.gradle(\.kts)?$/;
const BUILD_WIDE = [
	"gradle",
	"buildSrc",
	"gradlew",
	"gradlew.bat",
	"gradle.properties"
];
async function buildAt(tree, folder, scripts) {
	const settingsFile = tree.filesIn(folder).find((path) => SETTINGS.test(require_paths.nameOf(path)));
	const settings = readSettings(readScript(settingsFile ? require_linked_files.textBehind(tree, settingsFile) : "", settingsFile ?? ""), folder);
	const root = {
		path: ":",
		folder,
		isOptional: false
	};
	const projects = [root, ...settings.projects];
	const scriptsOf = (project) => tree.filesIn(project.folder).filter((path) => SCRIPT.test(path));
	const buildScriptsOf = (project) => scriptsOf(project).filter((path) => !SETTINGS.test(require_paths.nameOf(path)));
	const logicFolders = [require_paths.inFolder(folder, "buildSrc"), ...settings.includedBuilds.filter((other) => !require_paths.isWithin(other, folder))];
	const logic = logicFolders.flatMap((each) => tree.filesUnder(each)).filter((path) => /(^|\/)src\/main\//.test(path));
	const isProjects = (path) => projects.some((project) => project.folder === require_paths.folderOf(path));
	const others = scripts.filter((path) => require_paths.isWithin(folder, path) && !isProjects(path) && !SETTINGS.test(require_paths.nameOf(path)));
	const shared = require_index.unique([
		...logic.filter((path) => SCRIPT.test(path)),
		...others.filter((path) => !BUILD_SCRIPT.test(require_paths.nameOf(path))),
		...buildScriptsOf(root).filter((path) => !BUILD_SCRIPT.test(require_paths.nameOf(path)))
	]);
	const plugins = logic.filter((path) => require_providers.ecosystemOfSource(path) === "jvm" && !SCRIPT.test(path));
	await tree.load([...shared, ...plugins]);
	const references = new GradleReferences(tree, projects, shared);
	for (const project of projects) for (const path of buildScriptsOf(project)) references.add(path, project, [project]);
	const aliases = tree.filesIn(require_paths.inFolder(folder, "gradle")).filter((path) => path.endsWith(".toml")).map((path) => require_linked_files.textBehind(tree, path)).join();
	const isHidden = (path) => !references.applied.has(path) || aliases.includes(`"${require_paths.nameOf(path).replace(SCRIPT, "")}`);
	for (const path of [...plugins, ...shared.filter(isHidden)]) references.add(path, root, projects);
	const modules = projects.map((project) => {
		const { needs, strings = [] } = references.found.get(project) ?? {};
		const lineage = projects.filter(({ path }) => path === ":" || `${project.path}:`.startsWith(`${path}:`));
		return {
			folder: project.folder,
			name: project.path,
			isOptional: project.isOptional,
			isPackaged: false,
			needs: [...needs?.values() ?? []],
			settings: [
				...lineage.flatMap((each) => [...scriptsOf(each), require_paths.inFolder(each.folder, "gradle.properties")]),
				require_paths.inFolder(project.folder, "gradle.lockfile"),
				...BUILD_WIDE.map((name) => require_paths.inFolder(folder, name)),
				...logicFolders,
				...shared
			],
			mentions: [...strings].map((text) => text.startsWith("") ? {
				text: text.replace("", "."),
				folders: [folder]
			} : {
				text,
				folders: [project.folder, folder]
			})
		};
	});
	const isIncomplete = settings.projects.length === 0 && others.some((path) => BUILD_SCRIPT.test(require_paths.nameOf(path)) && !hasOwnSettings(tree, folder, path));
	const doubt = {
		path: settingsFile ?? scriptsOf(root)[0] ?? "",
		detail: "computes its projects, or cannot be read"
	};
	return {
		tool: "gradle",
		folder,
		modules,
		doubt: settings.isComputed || isIncomplete ? doubt : void 0
	};
}
function hasOwnSettings(tree, folder, script) {
	return require_paths.foldersUpFrom(require_paths.folderOf(script)).filter((above) => above !== folder && require_paths.isWithin(folder, above)).some((above) => require_paths.nameOf(above) === "buildSrc" || tree.filesIn(above).some((path) => SETTINGS.test(require_paths.nameOf(path))));
}
async function gradleBuilds(tree) {
	const scripts = tree.paths.filter((path) => SCRIPT.test(path) && !isSample(path));
	await tree.load(scripts);
	const foldersOf = (name) => require_index.unique(scripts.filter((path) => name.test(require_paths.nameOf(path))).map(require_paths.folderOf));
	const withSettings = foldersOf(SETTINGS);
	const alone = foldersOf(BUILD_SCRIPT).filter((folder) => !withSettings.some((above) => require_paths.isWithin(above, folder)));
	const builds = [];
	for (const folder of [...withSettings, ...alone]) if (!/(^|\/)buildSrc(\/|$)/.test(folder)) builds.push(await buildAt(tree, folder, scripts));
	return builds;
}
const PROPERTY = /\$\{([^${}]*)\}/g;
const MOST_EXPANSIONS = 200;
const LONGEST_EXPANSION = 1e5;
const withProfiles = (project) => [project, ...select(project, "profiles", "profile")];
const groupOf = ({ project }) => textAt(project, "groupId") ?? textAt(project, "parent", "groupId") ?? "";
function parentPlaceOf({ folder, project }) {
	const [parent] = select(project, "parent");
	const written = parent && (textAt(parent, "relativePath") ?? "..");
	return written ? require_folders.placeFrom(folder, written) : void 0;
}
var Poms = class {
	tree;
	all = new Map();
	faults = new Map();
	byArtifact = new Map();
	constructor(tree) {
		this.tree = tree;
		for (const path of tree.named("pom.xml")) if (!isSample(path)) this.at(path);
		for (const pom of this.all.values()) {
			this.modulesOf(pom);
			this.parentByPath(pom);
		}
		this.byArtifact = require_index.groupBy(this.all.values(), (pom) => this.artifactOf(pom));
	}
	pathOf(place) {
		return place === void 0 || this.tree.has(place) ? place : require_paths.inFolder(place, "pom.xml");
	}
	doubtAt(place) {
		const path = this.pathOf(place) ?? "";
		const detail = this.faults.get(path);
		return detail === void 0 ? void 0 : {
			path,
			detail
		};
	}
	at(place) {
		const path = this.pathOf(place);
		if (path === void 0 || !this.tree.has(path)) return void 0;
		if (!this.all.has(path) && !this.faults.has(path)) {
			const project = parsePom(require_linked_files.textBehind(this.tree, path));
			if (typeof project === "string") this.faults.set(path, project);
			else this.all.set(path, {
				path,
				folder: require_paths.folderOf(path),
				project
			});
		}
		return this.all.get(path);
	}
	modulesOf(pom) {
		return withProfiles(pom.project).flatMap((part) => [...select(part, "modules", "module"), ...select(part, "subprojects", "subproject")].map(({ text }) => {
			const place = require_folders.placeFrom(pom.folder, this.expand(text, [pom]));
			const found = this.at(place);
			const missing = {
				path: pom.path,
				detail: `lists the module ${text}, which is not in the repository`
			};
			return {
				pom: found,
				doubt: found ? void 0 : this.doubtAt(place) ?? missing,
				isOptional: part !== pom.project
			};
		}));
	}
	parentByPath(pom) {
		const found = this.at(parentPlaceOf(pom));
		const wanted = textAt(pom.project, "parent", "artifactId");
		return found && (wanted === void 0 || wanted === textAt(found.project, "artifactId")) ? found : void 0;
	}
	doubtAbove(pom) {
		return this.doubtAt(parentPlaceOf(this.lineageOf(pom).at(-1) ?? pom));
	}
	lineageOf(pom) {
		const lineage = new Set([pom]);
		for (const current of lineage) {
			const [group, artifact] = ["groupId", "artifactId"].map((key) => textAt(current.project, "parent", key));
			const parent = this.parentByPath(current) ?? (artifact === void 0 ? void 0 : this.named(group, artifact)[0]);
			if (parent) lineage.add(parent);
		}
		return [...lineage];
	}
	artifactOf(pom) {
		return this.expand(textAt(pom.project, "artifactId") ?? "", this.lineageOf(pom));
	}
	named(group, artifact) {
		const isOpen = (text) => text.includes("$") || text.includes("");
		const fits = (pom) => group === void 0 || isOpen(group + groupOf(pom)) || group === groupOf(pom);
		const [start = "", ...rest] = artifact.split("");
		if (rest.length === 0) return (this.byArtifact.get(artifact) ?? []).filter(fits);
		return [...this.byArtifact].flatMap(([name, poms]) => name.startsWith(start) || isOpen(name) ? poms.filter(fits) : []);
	}
	expand(text, lineage, root = "") {
		const [pom, parent] = lineage;
		if (!pom) return text;
		const valueOf = (name) => {
			const key = name.replace(/^(project|pom)\./, "");
			if (key === "basedir") return ".";
			if (key === "parent.basedir") return require_paths.relativePath(pom.folder, parent?.folder ?? require_paths.folderOf(pom.folder));
			if (/^(maven\.multiModuleProjectDirectory|rootDirectory|session\.\w+Directory)$/.test(key)) return require_paths.relativePath(pom.folder, root) || ".";
			if (key === "groupId") return groupOf(pom);
			if (key === "build.directory") return "target";
			if (key !== name) return textAt(pom.project, ...key.split("."));
			if (lineage.some(({ project }) => select(project, "profiles", "profile", "properties", name).length > 0)) return void 0;
			return lineage.map(({ project }) => textAt(project, "properties", name)).find((value) => value !== void 0);
		};
		let [left, room] = [MOST_EXPANSIONS, LONGEST_EXPANSION];
		const fill = (written) => written.replace(PROPERTY, (_, name) => {
			const value = left-- > 0 ? valueOf(name) : void 0;
			room -= value?.length ?? 0;
			return value === void 0 || room < 0 ? "" : fill(value);
		});
		return fill(text);
	}
};
const NO_PATHS = new Set([
	"parent",
	"modules",
	"subprojects",
	"exclusions",
	"excludes",
	"groupId",
	"artifactId",
	"version"
]);
function moduleOf(poms, pom, isOptional, root, aggregators) {
	const lineage = poms.lineageOf(pom);
	const { folder } = pom;
	const module = {
		folder,
		name: poms.artifactOf(pom),
		isOptional,
		isPackaged: textAt(pom.project, "packaging") !== "pom",
		needs: lineage.slice(1).map((parent) => ({
			folder: parent.folder,
			isForTests: false,
			withTests: false
		})),
		settings: [
			...lineage.map(({ path }) => path),
			...aggregators,
			...require_paths.foldersUpFrom(root).flatMap((above) => [
				".mvn",
				"mvnw",
				"mvnw.cmd"
			].map((name) => require_paths.inFolder(above, name)))
		],
		mentions: []
	};
	const expand = (text) => poms.expand(text, lineage, root);
	const need = (found, isForTests, withTests) => {
		for (const other of found) module.needs.push({
			folder: other.folder,
			isForTests,
			withTests
		});
	};
	if (poms.doubtAbove(pom)) need([...poms.all.values()], false, true);
	function visit(element, owner, section) {
		const field = (name) => select(element, name).map(({ text }) => expand(text))[0];
		const [artifact, scope] = [field("artifactId"), field("scope")];
		if (artifact !== void 0 && (section !== "dependencyManagement" || scope === "import")) need(poms.named(field("groupId"), artifact), scope === "test", /test/.test(`${field("type")} ${field("classifier")}`));
		for (const child of element.children) if (!NO_PATHS.has(child.name)) visit(child, owner, child.name === "dependencyManagement" ? child.name : section);
		for (const text of [element.text, ...Object.values(element.attributes)].filter(Boolean).map(expand)) {
			const [group, name] = text.split(":");
			if (name !== void 0 && /^[\w.-]+$/.test(name)) need(poms.named(group, name), false, /test/.test(text));
			if (section === "properties" && !/\w/.test(text)) continue;
			for (const word of text.split(/[\s,=]+/)) module.mentions.push({
				text: word,
				folders: [
					folder,
					owner.folder,
					root
				]
			});
		}
	}
	for (const owner of lineage) for (const part of withProfiles(owner.project).flatMap(({ children }) => children)) if (!NO_PATHS.has(part.name) && !LABELS.has(part.name) && part.name !== "profiles") visit(part, owner, part.name);
	return module;
}
function reactorOf(poms, root) {
	const members = new Map([[root, {
		isOptional: false,
		aggregators: []
	}]]);
	let doubt;
	for (const [pom, { isOptional, aggregators }] of members) {
		for (const child of poms.modulesOf(pom)) {
			const entry = {
				isOptional: isOptional || child.isOptional,
				aggregators: [...aggregators, pom.path]
			};
			if (child.pom && !members.has(child.pom)) members.set(child.pom, entry);
			if (!entry.isOptional) doubt ??= child.doubt;
		}
		doubt ??= poms.doubtAbove(pom);
	}
	const modules = [...members].map(([pom, { isOptional, aggregators }]) => moduleOf(poms, pom, isOptional, root.folder, aggregators));
	return {
		tool: "maven",
		folder: root.folder,
		modules,
		doubt
	};
}
async function mavenBuilds(tree) {
	await tree.load(tree.named("pom.xml"));
	const poms = new Poms(tree);
	const members = new Set([...poms.all.values()].flatMap((pom) => poms.modulesOf(pom).map((child) => child.pom)));
	const builds = [...poms.all.values()].filter((pom) => !members.has(pom)).map((root) => reactorOf(poms, root));
	const isInBuild = (path) => builds.some(({ folder }) => require_paths.foldersUpFrom(require_paths.folderOf(path)).includes(folder));
	const broken = [...poms.faults].filter(([path]) => !isInBuild(path));
	return [...builds, ...broken.map(([path, detail]) => ({
		tool: "maven",
		folder: require_paths.folderOf(path),
		modules: [],
		doubt: {
			path,
			detail
		}
	}))];
}
function commandsOf(tree, { tool, folder }) {
	if (tool === "gradle") {
		const gradle = wrapperFrom(tree, folder, "gradlew") ?? "gradle";
		return {
			whole: `${gradle} check`,
			one: `${gradle} {package}:check`,
			root: `${gradle} :check`,
			without: (modules) => [`${gradle} check`, ...modules.map(({ name }) => require_providers.shellLine([`${name.replace(/^:$/, "")}:check`]))].join(" -x ")
		};
	}
	const maven = `${wrapperFrom(tree, folder, "mvnw") ?? "mvn"} -B`;
	const one = `${maven} -q -pl :{package} -am -DskipTests install && ${maven} -pl :{package} verify`;
	return {
		whole: `${maven} verify`,
		one,
		root: one,
		without(modules) {
			const names = modules.filter((module) => module.folder !== folder).map(({ name }) => `!:${name}`);
			return names.length === 0 ? `${maven} verify` : `${maven} -q -DskipTests install && ${maven} -pl ${require_providers.shellLine([names.join(",")])} verify`;
		}
	};
}
function suitesOf(tree, build, checked, isOnly) {
	const { tool, folder } = build;
	const commands = commandsOf(tree, build);
	const name = isOnly || folder === "" ? tool : `${tool}-${folder.replace(/[^\w-]+/g, "-")}`;
	const cwd = folder || void 0;
	const always = checked.filter(({ isOptional }) => !isOptional);
	const optional = checked.filter(({ isOptional }) => isOptional);
	const isSingle = build.doubt !== void 0 || build.modules.length === 1;
	const apart = always.filter((module) => tool === "gradle" && !isSingle && module.folder === folder);
	const each = (modules, run) => ({
		type: "unit",
		each: "package",
		only: isOnly && apart.length === 0 ? void 0 : modules.map((module) => module.folder || "."),
		run,
		cwd
	});
	const rest = always.filter((module) => !apart.includes(module));
	const suites = [];
	if (rest.length > 0) suites.push([name, each(rest, isSingle ? commands.whole : commands.one)]);
	if (apart.length > 0) suites.push([`${name}-root`, each(apart, commands.root)]);
	if (optional.length > 0) {
		const inputs = optional.map((module) => require_glob.globIn(module.folder, "**"));
		suites.push([`${name}-optional`, {
			type: "unit",
			inputs,
			run: commands.without(always),
			cwd
		}]);
	}
	return suites;
}
function collapsed(build) {
	const { folder, modules, doubt } = build;
	if (!doubt) return build;
	const whole = {
		folder,
		name: modules[0]?.name ?? (folder || "."),
		isOptional: false,
		isPackaged: true,
		needs: modules.flatMap(({ needs }) => needs),
		settings: [doubt.path, ...modules.flatMap((module) => require_paths.isWithin(folder, module.folder) ? module.settings : [module.folder])],
		mentions: modules.flatMap(({ mentions }) => mentions)
	};
	return {
		...build,
		modules: [whole]
	};
}
function setupJava(tree, { tool }) {
	return {
		uses: "actions/setup-java@v5",
		with: {
			distribution: "temurin",
			...tree.has(".java-version") ? { "java-version-file": ".java-version" } : { "java-version": "21" },
			cache: tool
		}
	};
}
async function survey(comparison) {
	const { head, both } = comparison;
	const builds = [...await mavenBuilds(both), ...await gradleBuilds(both)].map(collapsed);
	const folders = new Set(builds.flatMap(({ modules }) => modules.map(({ folder }) => folder)));
	const sourcesOf = ({ folder }) => require_folders.filesWithin(head, folder, (inner) => folders.has(inner) || /(^|\/)buildSrc$/.test(inner)).filter((path) => require_providers.ecosystemOfSource(path) === "jvm" || /^src\/main\/.*\.gradle(\.kts)?$/.test(require_paths.relativePath(folder, path)));
	const hasWork = (build, module) => module.isPackaged && module.settings.slice(0, 1).every((path) => head.has(path)) || sourcesOf(module).some((path) => build.modules.length === 1 || require_paths.relativePath(module.folder, path).startsWith("src/"));
	const taken = new Set();
	const checked = builds.map((build) => ({
		build,
		modules: build.modules.filter((module) => hasWork(build, module) && !taken.has(module.folder) && taken.add(module.folder))
	})).filter(({ modules }) => modules.length > 0);
	const suites = {};
	for (const { build, modules } of checked) for (const [name, suite] of suitesOf(head, build, modules, checked.length === 1)) require_providers.addSuite(suites, name, suite);
	const modules = checked.flatMap((each) => each.modules);
	return {
		packages: modules.map(({ name, folder, isOptional }) => ({
			name,
			folder,
			needs: [],
			listed: !isOptional,
			isWholeBuild: builds.some((build) => build.doubt !== void 0 && build.folder === folder),
			sources: [require_glob.globIn(folder, "**/*.{java,kt,scala,groovy}")]
		})),
		suites,
		suiteGaps: [],
		testFiles: modules.filter(({ isOptional }) => !isOptional).flatMap((module) => sourcesOf(module).filter((path) => isTestFile(module.folder, path) && /(Tests?|IT|Spec)\.\w+$/.test(path))),
		setupSteps: (wanted) => checked[0] && require_tokens.usesToolsOf("jvm", wanted) ? [setupJava(head, checked[0].build)] : [],
		collect: (facts, catalog) => collect(facts, catalog, comparison, builds, taken)
	};
}
exports.survey = survey;
