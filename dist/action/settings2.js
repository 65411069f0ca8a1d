import { d as unique, i as groupBy, r as ensure, t as append } from "./collections.js";
import { c as nameOf, i as inFolder, n as folderOf, o as isWithin, r as foldersUpFrom, s as joinPath } from "./paths.js";
import { a as globIn, f as positiveGlobs, l as matcher, n as escapeGlob, r as fixedPartOf } from "./glob.js";
import { r as escapeRegExp } from "./text.js";
import { r as filesOfSuite, t as filesMatching, u as isFixture } from "./matching.js";
import { c as isExact, h as showText, i as programName, l as isRelative, m as rooted, n as commandOf, o as globText, r as commandsOf, t as ENV_SETTERS } from "./shell.js";
import { E as textsOf, S as searchOf, a as mergeDeeply, b as record, c as ABSENT, g as fromData, i as member, n as jsxRuntimes, u as UNKNOWN, v as isAbsent, w as spreadInto, x as regExpOf, y as present } from "./comments.js";
import { c as isInstalled, d as isTestLike, f as isToolConfig, l as isScanned, s as isDeclarationFile, u as isScript } from "./files.js";
import { i as jsonReading, l as stringsIn, o as pathsIn, r as fieldsOf, s as readJson, t as asTable } from "./json2.js";
import { a as isDelegation, i as expandScript, n as MANAGERS, o as isForPeople } from "./scripts.js";
import { s as describeUnreadable } from "./workspace.js";
import { r as patternSource, t as fixedFolderOf } from "./places.js";
function parseArguments(words, { valueFlags, switches, subcommands = [] }, isPath) {
	const isValueOf = (name, word) => {
		if (valueFlags.includes(name)) return true;
		if (switches.test(name) || name.startsWith("--no-")) return word === "true" || word === "false";
		return !(word.startsWith("-") || subcommands.includes(word) || isPath(word));
	};
	const parsed = {
		flags: [],
		positionals: []
	};
	for (let index = 0; index < words.length; index++) {
		const word = words[index] ?? "";
		if (word === "--") continue;
		if (!word.startsWith("-")) {
			parsed.positionals.push(word);
			continue;
		}
		const [name = "", attached] = word.split(/=(.*)/s);
		const next = words[index + 1];
		const takesNext = attached === void 0 && next !== void 0 && isValueOf(name, next);
		parsed.flags.push(takesNext ? {
			name,
			value: next,
			words: word.startsWith("--") ? [`${word}=${next}`] : [word, next]
		} : {
			name,
			value: attached,
			words: [word]
		});
		if (takesNext) index++;
	}
	return parsed;
}
function flagValues({ flags }, ...names) {
	return flags.flatMap(({ name, value }) => names.includes(name) && value !== void 0 ? [value] : []);
}
function hasFlag({ flags }, ...names) {
	return flags.some(({ name }) => names.includes(name));
}
function compilePatterns(sources, root) {
	return sources.flatMap((source) => regExpOf(source.replaceAll("<rootDir>", root ? `/${escapeRegExp(root)}` : "").replaceAll("", ""), "")).flatMap((value) => value.kind === "regexp" ? [value.pattern] : []);
}
function matchesAny(patterns, path) {
	return patterns.some((pattern) => `/${path}`.search(pattern) >= 0);
}
function globsFor(tree, root, files) {
	const wanted = new Set(files);
	const fits = new Map();
	const fitting = (glob) => ensure(fits, glob, () => filesMatching(tree, [glob]).every((path) => wanted.has(path)));
	return unique(files.map((file) => {
		const ending = escapeGlob(/[.-](test|spec|e2e)\b.*$|\.[^.]*$/.exec(nameOf(file))?.[0] ?? "");
		return foldersUpFrom(folderOf(file)).filter((folder) => folder.length >= root.length).reverse().map((folder) => globIn(folder, `**/*${ending}`)).find(fitting) ?? escapeGlob(file);
	}));
}
function ignoredGlobs(files, patterns) {
	return unique(files.filter((file) => matchesAny(patterns, file)).map((file) => {
		const covering = patterns.filter(({ source }) => !/\$|\(\?!/.test(source));
		const folder = foldersUpFrom(folderOf(file)).findLast((above) => above !== "" && matchesAny(covering, `${above}/`));
		return folder === void 0 ? escapeGlob(file) : globIn(folder, "**");
	}));
}
function placesMatching(tree, globs) {
	const hasChild = matcher(globs.map((glob) => inFolder(glob, "?")));
	const places = new Set(positiveGlobs(globs).map(fixedPartOf));
	for (const place of places) for (const child of tree.children(place)) places.add(child);
	return [...places].filter((place) => (tree.has(place) || tree.isFolder(place)) && hasChild(inFolder(place, "_")));
}
function called(values) {
	return values.flatMap((value) => value.kind === "function" ? value.call([UNKNOWN]) : [value]);
}
function setting(values, keyPath) {
	return keyPath.split(".").reduce(member, values);
}
function itemsOf(values, seen = new Set()) {
	return values.flatMap((value) => {
		if (value.kind !== "list") return [value];
		return seen.has(value) ? [] : present(itemsOf(value.items.flat(), seen.add(value)));
	});
}
function isOutsideDefault(value) {
	return value.kind === "outside" && !value.args;
}
function listed(values) {
	const items = itemsOf(values);
	const own = values.some(({ kind }) => kind !== "outside") ? itemsOf(values.filter((value) => !isOutsideDefault(value))) : items;
	return {
		texts: unique(items.flatMap((item) => item.kind === "text" && isExact(item.text) ? [item.text] : [])),
		patterns: items.flatMap((item) => item.kind === "regexp" ? [item.pattern] : []),
		mayBeDefault: own.some((item) => isAbsent(item) || isOutsideDefault(item)),
		unknown: items.some((item) => item.kind === "unknown" || item.kind === "outside" && item.args !== void 0 || item.kind === "text" && !isExact(item.text))
	};
}
function withDefault({ texts, patterns, mayBeDefault, unknown }, defaults) {
	return mayBeDefault || unknown && patterns.length === 0 ? unique([...texts, ...defaults]) : texts;
}
function onlyText([only, ...others]) {
	return others.length === 0 && only?.kind === "text" && isExact(only.text) ? [only.text] : [];
}
function certain(values, defaults) {
	const [first = [], ...others] = (values.some(({ kind }) => kind !== "outside") ? values.filter((value) => !isOutsideDefault(value)) : values).map((value) => {
		if (isAbsent(value) || isOutsideDefault(value)) return [...defaults];
		return (value.kind === "list" ? value.items : [[value]]).flatMap((item) => item.some(isOutsideDefault) ? defaults : onlyText(item));
	});
	return first.filter((item) => others.every((other) => other.includes(item)));
}
function mayBeTrue(values) {
	return values.some((value) => value.kind === "unknown" || value.kind === "constant" && Boolean(value.value));
}
function placeText(text, folder, cwd = folder) {
	return placeGlob(text.replaceAll("\\", "/"), folder, cwd);
}
function placeGlob(text, folder, cwd = folder) {
	const start = text.startsWith("") ? "" : text.startsWith("") ? cwd : folder;
	return text.startsWith("") ? void 0 : joinPath(start, text.replace(/^([\uE001\uE002]|<rootDir>)/, ""));
}
function placeGlobs(globs, folder, forRoot = "**") {
	return globs.flatMap((glob) => {
		const [, negation = "", body = ""] = /^(!(?!\())?(.*)$/s.exec(glob) ?? [];
		const placed = placeGlob(body, globIn(folder, ""));
		return placed === void 0 ? [] : [negation + (placed || forRoot)];
	});
}
function folderSetting(values, base, fallback = base) {
	const { texts, unknown } = listed(values);
	const [only] = texts;
	return unknown || texts.length > 1 ? void 0 : only === void 0 ? fallback : placeText(only, base);
}
const BUILD_PLUGINS = /^(vite|rollup|unplugin)-(plugin-)?(dts|checker|eslint|visualizer|static-copy|istanbul)\b/;
const DEEPEST_SETTING = 8;
function textsByKeys(values, keys) {
	const found = {
		under: [],
		others: []
	};
	const depths = {
		under: new Map(),
		others: new Map()
	};
	const walk = (inner, into, depth) => {
		for (const value of inner) {
			if (depth >= (depths[into].get(value) ?? DEEPEST_SETTING)) continue;
			depths[into].set(value, depth);
			if (value.kind === "text") found[into].push(value.text);
			else if (value.kind === "list") walk(value.items.flat(), into, depth + 1);
			else if (value.kind === "outside") walk(value.args ?? [], BUILD_PLUGINS.test(value.name) ? "under" : into, depth + 1);
			else if (value.kind === "record") {
				walk([...value.strays(), ...value.spreads], into, depth + 1);
				for (const [key, field] of value.fields) walk(field(), keys.includes(key) ? "under" : into, depth + 1);
			}
		}
	};
	walk(values, "others", 0);
	return found;
}
function setupOf(values, keys) {
	const lists = keys.map((key) => ({
		key,
		...listed(setting(values, key))
	}));
	return {
		setup: lists.flatMap(({ texts }) => texts),
		unreadable: lists.filter(({ unknown }) => unknown).map(({ key }) => key)
	};
}
function configNames(stem, extensions = [
	"ts",
	"mts",
	"cts",
	"js",
	"mjs",
	"cjs"
]) {
	return extensions.map((extension) => `${stem}.${extension}`);
}
function preloadsTypeChecker(preloads) {
	return preloads.some((name) => /^ts-node\/(register|esm)$/.test(name));
}
function searchPath(root, folder) {
	return {
		root,
		optional: true,
		apply: (specifier) => isRelative(specifier) ? void 0 : rooted(inFolder(folder, specifier))
	};
}
function rewrites(aliases, folder, specifier, hasOwnMapping) {
	const all = aliases.flatMap((alias) => {
		const text = alias.apply(specifier);
		return text === void 0 ? [] : [{
			alias,
			text
		}];
	});
	const own = all.filter(({ alias }) => isWithin(alias.root, folder));
	return /^(@\/|~|#|\$|src\/|@$)/.test(specifier) && (hasOwnMapping || own.length > 0) ? own : all.filter((found) => own.includes(found) || !found.alias.optional);
}
function jestAliases(config, root) {
	const expand = (text) => text.replace("<rootDir>", rooted(root));
	const mappers = setting(config, "moduleNameMapper");
	const targets = mappers.flatMap((value) => value.kind === "record" ? [...value.fields] : []).flatMap(([source, field]) => compilePatterns([source], root).flatMap((pattern) => textsOf(itemsOf(field())).map((target) => ({
		pattern,
		target: expand(target)
	}))));
	const mapped = targets.filter(({ target }) => isExact(target)).map(({ pattern, target }) => ({
		root,
		target: /\$\d/.test(target) ? void 0 : target,
		apply(specifier) {
			const match = pattern.exec(specifier);
			return match ? target.replace(/\$(\d+)/g, (_, group) => match[Number(group)] ?? "") : void 0;
		}
	}));
	const searched = ["modulePaths", "moduleDirectories"].flatMap((key) => listed(setting(config, key)).texts).flatMap((text) => text.endsWith("node_modules") ? [] : placeText(text, root) ?? []).map((folder) => searchPath(root, folder));
	const strays = [...targets.map(({ target }) => target).filter((target) => !isExact(target)), ...mappers.flatMap((value) => value.kind === "record" ? textsOf(value.strays()) : [])];
	return {
		aliases: [...mapped, ...searched],
		strayTargets: strays.filter((text) => text !== "").map(expand)
	};
}
const CONFIGS$3 = [...configNames("jest.config", [
	"js",
	"ts",
	"mjs",
	"mts",
	"cjs",
	"cts"
]), "jest.config.json"];
const TEST_MATCH$1 = ["**/__tests__/**/*.?([mc])[jt]s?(x)", "**/?(*.)+(spec|test).?([mc])[jt]s?(x)"];
const SETUP_KEYS$2 = [
	"setupFiles",
	"setupFilesAfterEnv",
	"globalSetup",
	"globalTeardown",
	"snapshotSerializers",
	"resolver",
	"snapshotResolver"
];
const OPTIONAL_SETUP_KEYS$1 = [
	"testEnvironment",
	"testRunner",
	"runner",
	"testSequencer",
	"reporters"
];
const FLAG_KEYS = [
	"rootDir",
	"roots",
	"testMatch",
	"testRegex",
	"testPathIgnorePatterns",
	"setupFiles",
	"setupFilesAfterEnv",
	"globalSetup",
	"preset",
	"projects"
];
async function configIn(context, folder) {
	return configAt$1(context, context.choose(CONFIGS$3.map((name) => inFolder(folder, name))) ?? inFolder(folder, "package.json"));
}
async function configAt$1(context, path) {
	if (path === void 0) return UNKNOWN;
	if (nameOf(path) !== "package.json") return called(await context.load(path));
	return context.tree.has(path) ? member(await context.load(path), "jest") : ABSENT;
}
async function withPreset(context, config, root) {
	const [preset] = listed(setting(config, "preset")).texts.map((text) => text.replace("<rootDir>", "."));
	if (preset === void 0) return config;
	const [path] = [`${preset}/jest-preset`, ...isRelative(preset) ? [preset] : []].flatMap((name) => context.locate(root, name));
	if (path === void 0) return config;
	const base = called(await context.load(path));
	const merged = record([]);
	for (const source of [base, config]) spreadInto(merged, source, member);
	for (const key of [
		"setupFiles",
		"setupFilesAfterEnv",
		"moduleNameMapper",
		"transform"
	]) merged.fields.set(key, () => mergeDeeply(member(base, key), member(config, key)));
	return [merged];
}
function testGlobs({ tree }, config, root) {
	const [rootList, regex, match] = [
		listed(setting(config, "roots")),
		listed(setting(config, "testRegex")),
		listed(setting(config, "testMatch"))
	];
	const roots = withDefault(rootList, ["."]).flatMap((text) => placeText(text, root) ?? []);
	const patterns = [...regex.patterns, ...compilePatterns(regex.texts, root)];
	const inRoots = (path) => roots.some((folder) => isWithin(folder, path));
	const globs = withDefault(match, TEST_MATCH$1).flatMap((glob) => /^!?\*\*/.test(glob) ? [glob] : placeGlobs([glob], root));
	const candidates = (patterns.length > 0 ? tree.paths.filter((path) => isScript(path) && matchesAny(patterns, path)) : filesMatching(tree, globs)).filter((path) => inRoots(path) && isScript(path));
	const anchored = globs.flatMap((glob) => glob.startsWith("**") ? roots.map((folder) => globIn(folder, glob)) : [glob]);
	const fits = patterns.length === 0 && filesMatching(tree, anchored).sort().join() === candidates.toSorted().join();
	const ignores = [...certain(setting(config, "testPathIgnorePatterns"), ["/node_modules/"]), ...certain(setting(config, "modulePathIgnorePatterns"), [])];
	return {
		files: fits ? anchored : globsFor(tree, root, candidates),
		exclude: ignoredGlobs(candidates, compilePatterns(ignores, root)),
		unlisted: rootList.unknown || regex.unknown || match.unknown
	};
}
async function projectOf$2(context, given, home) {
	const root = folderSetting(setting(given, "rootDir"), home);
	const config = await withPreset(context, given, root ?? home);
	const { setup, unreadable } = setupOf(config, SETUP_KEYS$2);
	const transforms = textsByKeys(setting(config, "transform"), []).others;
	const spreadIn = [...config.flatMap((value) => value.kind === "record" ? value.spreads : [value]), ...setting(config, "transform")].flatMap((value) => value.kind === "record" ? value.spreads : [value]).flatMap((value) => value.kind === "outside" ? [value.name] : []);
	const compilers = [
		...transforms,
		...listed(setting(config, "preset")).texts,
		...spreadIn
	];
	const tests = testGlobs(context, config, root ?? home);
	return {
		...tests,
		root: root ?? home,
		setup: [...setup, ...[...setupOf(config, OPTIONAL_SETUP_KEYS$1).setup, ...transforms].filter((name) => /[./]/.test(name))],
		settings: config,
		unreadable,
		unlisted: tests.unlisted || root === void 0,
		...jestAliases(config, root ?? home),
		checksTypes: listed(setting(config, "transform")).unknown || compilers.some((name) => /ts-jest|jest-preset-angular/.test(name)),
		automocks: mayBeTrue(setting(config, "automock")) ? "all" : "packages"
	};
}
async function listedProjects$1(context, list, root) {
	const projects = [];
	for (const place of placesMatching(context.tree, placeGlobs(listed(list).texts, root, ""))) if (context.tree.isFolder(place)) projects.push(await projectOf$2(context, await configIn(context, place), place));
	else if (isScript(place) || place.endsWith(".json")) projects.push(await projectOf$2(context, await configAt$1(context, place), folderOf(place)));
	const inline = itemsOf(list).filter((value) => value.kind === "record");
	for (const item of listed(list).unknown ? [...inline, ...UNKNOWN] : inline) projects.push(await projectOf$2(context, [item], root));
	return projects;
}
const jest = {
	name: "jest",
	package: "jest",
	type: "unit",
	configNames: CONFIGS$3,
	valueFlags: [
		"-c",
		"--config",
		"-t",
		"--testPathPattern",
		"--testPathPatterns",
		"--env",
		"--outputFile",
		...FLAG_KEYS.map((key) => `--${key}`)
	],
	switches: /^(-[iuo]|--(ci|coverage|collectCoverage|runInBand|verbose|silent|forceExit|detectOpenHandles|passWithNoTests|logHeapUsage|colors?|cache|watch|watchAll|watchman|updateSnapshot|json))$/,
	droppedFlags: /^(-[uto]|--(watch.*|updateSnapshot|(collect)?[cC]overage.*|reporters|json|outputFile|onlyChanged|changedSince|shard|selectProjects|testNamePattern|testPathPatterns?|bail))$/,
	harmlessKeys: [
		"moduleNameMapper",
		"rootDir",
		"roots",
		"testMatch",
		"testRegex",
		"modulePaths",
		"moduleDirectories",
		"projects",
		"displayName",
		"collectCoverageFrom",
		"coverageDirectory",
		"coverageThreshold",
		"cacheDirectory",
		"coveragePathIgnorePatterns",
		"testPathIgnorePatterns",
		"modulePathIgnorePatterns",
		"transformIgnorePatterns",
		"watchPathIgnorePatterns"
	],
	argumentsStart: ([program = ""]) => programName(program) === "jest" ? 1 : void 0,
	async read(context) {
		const { args, folder } = context.invocation;
		const [named] = flagValues(args, "-c", "--config");
		const path = named === void 0 ? void 0 : context.choose([placeText(named, folder) ?? named]);
		const home = path === void 0 ? folder : folderOf(path);
		const written = named === void 0 ? await configIn(context, folder) : await configAt$1(context, path);
		const config = record([]);
		spreadInto(config, written, member);
		for (const key of FLAG_KEYS) {
			const values = flagValues(args, `--${key}`);
			if (values.length > 0) config.fields.set(key, () => fromData(values));
		}
		const main = await projectOf$2(context, [config], home);
		const list = present(setting([config], "projects")).filter((value) => value.kind !== "outside" || value.args);
		if (list.length === 0) return [main];
		const shared = setupOf([config], ["globalSetup", "globalTeardown"]).setup.map((text) => text.replace(/^(<rootDir>|\.(?=\/))/, rooted(main.root)));
		return (await listedProjects$1(context, list, main.root)).map((project) => ({
			...project,
			setup: [...project.setup, ...shared]
		}));
	},
	coverage: {
		thresholds: "coverageThreshold",
		off: "--coverage=false"
	},
	exactFilesFlag: "--runTestsByPath",
	commandWords: () => [
		"--reporters=default",
		"--reporters={reporters}/jest.cjs",
		"--runTestsByPath"
	]
};
const CONFIGS$2 = configNames(".mocharc", [
	"cjs",
	"js",
	"mjs",
	"yaml",
	"yml",
	"jsonc",
	"json"
]);
const SETUP_KEYS$1 = [
	"require",
	"file",
	"import",
	"loader",
	"experimental-loader"
];
const ROOT_HOOK = /^(before|after)(Each)?\s*\(|^global(This)?\.\w+\s*=[^=]/m;
const DECLARES_TESTS = /\b(describe|context|suite|it|test|specify)\b/;
async function configOf(context) {
	const { args, folder } = context.invocation;
	const [named] = flagValues(args, "--config");
	const path = hasFlag(args, "--no-config") ? void 0 : context.choose(named === void 0 ? CONFIGS$2.map((name) => inFolder(folder, name)) : [placeText(named, folder) ?? named]);
	const file = path === void 0 ? named === void 0 ? ABSENT : UNKNOWN : await context.load(path);
	return mergeDeeply(member(fromData(context.manifest?.fields), "mocha"), file);
}
const mocha = {
	name: "mocha",
	package: "mocha",
	type: "unit",
	configNames: CONFIGS$2,
	valueFlags: [
		"-r",
		"--config",
		"--spec",
		"--ignore",
		"--exclude",
		"--extension",
		"-g",
		"--grep",
		"-R",
		"--reporter",
		...SETUP_KEYS$1.map((key) => `--${key}`)
	],
	switches: /^(-[bcpw]|--(recursive|exit|bail|parallel|check-leaks|forbid-(only|pending)|full-trace|colors?|sort|watch))$/,
	droppedFlags: /^(-[wROb]|--(watch.*|reporter.*|inspect.*|spec|bail))$/,
	harmlessKeys: [
		"spec",
		"ignore",
		"exclude",
		"watch-files",
		"watchFiles",
		"watch-ignore"
	],
	filesFromArguments: true,
	argumentsStart: ([program = ""]) => [
		"mocha",
		"_mocha",
		"ts-mocha"
	].includes(programName(program)) ? 1 : void 0,
	async read(context) {
		const { tree, invocation } = context;
		const { args, folder } = invocation;
		const config = await configOf(context);
		const option = (key) => [...listed(setting(config, key)).texts, ...flagValues(args, `--${key}`)];
		const given = option("extension").flatMap((list) => list.split(",")).map((extension) => extension.replace(/^\./, ""));
		const extensions = given.length > 0 ? given : [
			"js",
			"cjs",
			"mjs"
		];
		const depth = hasFlag(args, "--recursive") || mayBeTrue(setting(config, "recursive")) ? "**/" : "";
		const specs = [...args.positionals, ...option("spec")];
		const files = (specs.length > 0 ? specs : ["test"]).flatMap((spec) => {
			const place = placeText(spec, folder);
			return place !== void 0 && tree.isFolder(place) ? extensions.map((extension) => globIn(place, `${depth}*.${extension}`)) : placeGlobs([spec], folder);
		});
		const exclude = placeGlobs([
			...certain(setting(config, "ignore"), []),
			...certain(setting(config, "exclude"), []),
			...flagValues(args, "--ignore", "--exclude")
		], folder);
		const tests = filesOfSuite(tree, {
			files,
			exclude
		});
		await tree.load(tests);
		const shared = tests.filter((path) => ROOT_HOOK.test(tree.text(path)) || !DECLARES_TESTS.test(tree.text(path)));
		const { setup, unreadable } = setupOf(config, SETUP_KEYS$1);
		const preloads = [
			...setup,
			...flagValues(args, "-r", ...SETUP_KEYS$1.map((key) => `--${key}`)),
			...option("node-option").map((text) => text.replace(/^[\w-]+=/, ""))
		];
		return [{
			root: folder,
			files,
			exclude,
			unreadable: tree.has(inFolder(folder, "test/mocha.opts")) ? [...unreadable, "test/mocha.opts"] : unreadable,
			setup: [...preloads, ...shared.map(rooted)],
			settings: config,
			unlisted: listed(setting(config, "spec")).unknown,
			aliases: [],
			strayTargets: [],
			checksTypes: preloadsTypeChecker(preloads)
		}];
	},
	commandWords: () => ["--reporter={reporters}/mocha.cjs"]
};
const EXTENSIONS = "{js,cjs,mjs,ts,cts,mts}";
const DEFAULT_FILES = [`**/{*.test,*-test,*_test,test-*,test}.${EXTENSIONS}`, `**/test/**/*.${EXTENSIONS}`];
const PRELOAD_FLAGS = [
	"-r",
	"--require",
	"--import",
	"--loader",
	"--experimental-loader",
	"--test-global-setup"
];
const nodeTest = {
	name: "node:test",
	type: "unit",
	configNames: [],
	valueFlags: [
		...PRELOAD_FLAGS,
		"--env-file",
		"--test-reporter",
		"--test-reporter-destination",
		"--test-name-pattern"
	],
	switches: /^--(test|test-only|test-force-exit|enable-source-maps|experimental-(test-coverage|strip-types|vm-modules))$/,
	droppedFlags: /^--(test|watch.*|test-(reporter.*|only|name-pattern|shard|update-snapshots|coverage.*)|experimental-test-coverage|inspect.*)$/,
	harmlessKeys: [],
	filesFromArguments: true,
	argumentsStart: ([program = "", ...words]) => ["node", "tsx"].includes(programName(program)) && words.includes("--test") ? 1 : void 0,
	read({ tree, invocation: { args, folder } }) {
		const files = (args.positionals.length > 0 ? args.positionals : ["."]).flatMap((word) => {
			const place = placeText(word, folder);
			if (place === void 0 || !tree.isFolder(place)) return placeGlobs([word], folder);
			return placeGlobs(/(^|\/)test$/.test(place) ? [`**/*.${EXTENSIONS}`] : DEFAULT_FILES, place);
		});
		const setup = flagValues(args, ...PRELOAD_FLAGS);
		return Promise.resolve([{
			root: folder,
			files,
			setup,
			exclude: placeGlobs(["**/node_modules/**"], folder),
			settings: [],
			unreadable: [],
			unlisted: false,
			aliases: [],
			strayTargets: [],
			checksTypes: preloadsTypeChecker(setup)
		}]);
	},
	commandWords: () => ["--test", ...["spec", "{reporters}/node-test.cjs"].flatMap((reporter) => [`--test-reporter=${reporter}`, "--test-reporter-destination=stdout"])]
};
const CONFIGS$1 = configNames("playwright.config");
const TEST_MATCH = ["**/*.@(spec|test).?(c|m)[jt]s?(x)"];
function projectOf$1({ tree }, config, own, home) {
	const inherited = (key) => {
		const values = present(setting(own, key)).filter(({ kind }) => kind !== "outside");
		return values.length > 0 ? values : setting(config, key);
	};
	const dir = folderSetting(inherited("testDir"), home);
	const root = dir ?? home;
	const anywhere = (glob) => globIn(root, glob.startsWith("**/") ? glob : `**/${glob.replace(/^\.\//, "")}`);
	const match = listed(inherited("testMatch"));
	const byPattern = tree.filesUnder(root).filter((path) => isScript(path) && matchesAny(match.patterns, path));
	const files = [...withDefault(match, TEST_MATCH).map(anywhere), ...globsFor(tree, root, byPattern)];
	const ignore = inherited("testIgnore");
	const ignoredPatterns = ignore.length === 1 ? listed(ignore).patterns : [];
	return {
		root: home,
		files,
		exclude: [...certain(ignore, []).map(anywhere), ...ignoredGlobs(filesMatching(tree, files), ignoredPatterns)],
		...setupOf(config, ["globalSetup", "globalTeardown"]),
		settings: config,
		unlisted: match.unknown || dir === void 0,
		aliases: [],
		strayTargets: []
	};
}
const playwright = {
	name: "playwright",
	package: "@playwright/test",
	type: "e2e",
	configNames: CONFIGS$1,
	valueFlags: [
		"-c",
		"--config",
		"--project",
		"-g",
		"--grep",
		"--reporter",
		"--output"
	],
	switches: /^(-x|--(headed|ui|quiet|forbid-only|fully-parallel|pass-with-no-tests|fail-on-flaky-tests|ignore-snapshots))$/,
	droppedFlags: /^(-[ux]|--(ui.*|debug|headed|reporter|project|shard|update-snapshots|only-changed|last-failed))$/,
	harmlessKeys: [
		"testDir",
		"testMatch",
		"testIgnore",
		"outputDir",
		"name"
	],
	argumentsStart: ([program = "", subcommand]) => programName(program) === "playwright" && subcommand === "test" ? 2 : void 0,
	async read(context) {
		const { args, folder } = context.invocation;
		const [named] = flagValues(args, "-c", "--config");
		const place = placeText(named ?? ".", folder) ?? folder;
		const path = context.choose(context.tree.isFolder(place) ? CONFIGS$1.map((name) => inFolder(place, name)) : [place]);
		const config = path === void 0 ? context.tree.isFolder(place) ? ABSENT : UNKNOWN : await context.load(path);
		const home = path === void 0 ? folder : folderOf(path);
		const own = present(itemsOf(setting(config, "projects"))).filter(({ kind }) => kind === "record");
		const projects = (own.length > 0 ? own : ABSENT).map((project) => projectOf$1(context, config, [project], home));
		const needed = own.flatMap((project) => ["dependencies", "teardown"].flatMap((key) => listed(setting([project], key)).texts));
		const triggers = projects.flatMap(({ files }, index) => listed(setting(own.slice(index, index + 1), "name")).texts.some((name) => needed.includes(name)) ? files : []);
		return projects.map((project) => ({
			...project,
			triggers
		}));
	},
	reportEnv: {
		PLAYWRIGHT_JUNIT_OUTPUT_FILE: "{junit}",
		PLAYWRIGHT_JUNIT_INCLUDE_RETRIES: "1"
	},
	commandWords: () => ["test", "--reporter=list,junit"]
};
function aliasOf(root, find, replacement) {
	return {
		root,
		apply: typeof find === "string" ? (specifier) => specifier === find || specifier.startsWith(find.endsWith("/") ? find : `${find}/`) ? replacement + specifier.slice(find.length) : void 0 : (specifier) => specifier.search(find) < 0 ? void 0 : specifier.replace(find, replacement),
		target: /\$\d/.test(replacement) ? void 0 : replacement
	};
}
function viteAliases(values, root) {
	const aliases = [];
	const strayTargets = [];
	const add = (find, replacements) => {
		for (const replacement of textsOf(replacements)) if (find !== void 0 && isExact(replacement)) aliases.push(aliasOf(root, find, replacement));
		else if (replacement !== "") strayTargets.push(replacement);
	};
	for (const item of itemsOf(values)) {
		if (item.kind === "outside") strayTargets.push(...textsByKeys([item], []).others);
		if (item.kind !== "record") continue;
		if (item.fields.has("find")) for (const find of member([item], "find")) add(searchOf(find), member([item], "replacement"));
		else for (const [key, field] of item.fields) add(key, field());
		add(void 0, item.strays());
	}
	return {
		aliases,
		strayTargets
	};
}
const OWN_CONFIGS = configNames("vitest.config");
const CONFIGS = [...OWN_CONFIGS, ...configNames("vite.config")];
const WORKSPACE_FILES = ["vitest.workspace", "vitest.projects"].flatMap((stem) => [...configNames(stem), `${stem}.json`]);
const REPORT_FLAGS = ["--reporter=default", "--reporter={reporters}/node_modules/vitest.cjs"];
const INCLUDE = ["**/*.{test,spec}.?(c|m)[jt]s?(x)"];
const TYPE_INCLUDE = ["**/*.{test,spec}-d.?(c|m)[jt]s?(x)"];
const EXCLUDE = ["**/node_modules/**"];
const EXCLUDE_BEFORE_4 = [...EXCLUDE, "**/{dist,cypress}/**"];
const SETUP_KEYS = [
	"setupFiles",
	"globalSetup",
	"snapshotSerializers"
];
const OPTIONAL_SETUP_KEYS = [
	"environment",
	"runner",
	"snapshotEnvironment",
	"reporters"
];
async function inSourceTests({ tree }, globs) {
	const files = filesMatching(tree, globs).filter(isScript);
	await tree.load(files);
	return files.filter((path) => tree.bytes(path).includes("import.meta.vitest")).map(escapeGlob);
}
function injectedImports(config) {
	return ["esbuild", "oxc"].flatMap((compiler) => listed(setting(config, `${compiler}.jsxInject`)).texts).flatMap((code) => [...code.matchAll(/['"]([^'"]+)['"]/g)].map(([, specifier = ""]) => specifier));
}
async function projectOf(context, config, home) {
	const { args, folder } = context.invocation;
	const test = setting(config, "test");
	const root = folderSetting([...setting(test, "root"), ...setting(config, "root")], home);
	const [dirFlag] = flagValues(args, "--dir");
	const dir = dirFlag === void 0 ? folderSetting(setting(test, "dir"), root ?? home) : placeText(dirFlag, folder);
	const globs = (list) => placeGlobs(list, dir ?? root ?? home);
	const include = listed(setting(test, "include"));
	const excluded = certain(setting(test, "exclude"), /^\D*[0-3]\./.test(context.range) ? EXCLUDE_BEFORE_4 : EXCLUDE);
	const checksTypes = mayBeTrue(setting(test, "typecheck.enabled")) || args.flags.some(({ name }) => name.startsWith("--typecheck"));
	const { setup, unreadable } = setupOf(test, SETUP_KEYS);
	return {
		root: root ?? home,
		files: [...globs(withDefault(include, INCLUDE)), ...await inSourceTests(context, globs(listed(setting(test, "includeSource")).texts))],
		exclude: globs([...excluded, ...flagValues(args, "--exclude")]),
		typeFiles: checksTypes ? globs(withDefault(listed(setting(test, "typecheck.include")), TYPE_INCLUDE)) : void 0,
		setup: [
			...setup,
			...injectedImports(config),
			...setupOf(test, OPTIONAL_SETUP_KEYS).setup.filter((name) => /[./]/.test(name))
		],
		triggers: placeGlobs(listed(setting(test, "forceRerunTriggers")).texts, root ?? home),
		settings: config,
		unreadable,
		unlisted: include.unknown || root === void 0 || dir === void 0,
		...viteAliases([...setting(config, "resolve.alias"), ...setting(test, "alias")], root ?? home)
	};
}
async function configAt(context, path) {
	return path === void 0 ? ABSENT : called(await context.load(path));
}
async function projectsAt(context, globs) {
	const { tree } = context;
	const projects = [];
	for (const place of placesMatching(tree, globs).filter((each) => tree.isFolder(each) || isScript(each))) {
		const isFolder = tree.isFolder(place);
		const path = isFolder ? context.choose(CONFIGS.map((name) => inFolder(place, name))) : place;
		projects.push(await projectOf(context, await configAt(context, path), isFolder ? place : folderOf(place)));
	}
	return projects;
}
async function listedProjects(context, list, config, root) {
	const projects = await projectsAt(context, placeGlobs(listed(list).texts, root, ""));
	for (const item of itemsOf(list).filter((value) => value.kind !== "text" && !isAbsent(value))) {
		const inline = called([item]);
		const [parent] = listed(setting(inline, "extends")).texts;
		const fromRoot = mayBeTrue(setting(inline, "extends")) ? config : ABSENT;
		const inherited = parent === void 0 ? fromRoot : await configAt(context, placeText(parent, root));
		projects.push(await projectOf(context, mergeDeeply(inherited, inline), root));
	}
	return listed(list).unknown ? [...projects, await projectOf(context, UNKNOWN, root)] : projects;
}
const TOOLS = [
	{
		name: "vitest",
		package: "vitest",
		type: "unit",
		configNames: [...OWN_CONFIGS, ...WORKSPACE_FILES],
		valueFlags: [
			"-c",
			"--config",
			"-r",
			"--root",
			"--dir",
			"--exclude",
			"--project",
			"--workspace",
			"--outputFile",
			"-t",
			"--mode",
			"--environment",
			"--pool",
			"--reporter"
		],
		switches: /^(-w|--(run|watch|ui|open|coverage(\.enabled)?|typecheck(\.(enabled|only))?|globals|dom|isolate|passWithNoTests|allowOnly|logHeapUsage|hideSkippedTests|disableConsoleIntercept|fileParallelism))$/,
		subcommands: [
			"run",
			"watch",
			"dev"
		],
		droppedFlags: /^(-[wut]|--(run|watch|no-watch|ui|open|update|coverage.*|reporter|outputFile.*|typecheck.*|changed|shard|project|testNamePattern|inspect.*|bail))$/,
		harmlessKeys: [
			"alias",
			"include",
			"exclude",
			"includeSource",
			"coverage",
			"root",
			"dir",
			"name",
			"build",
			"server",
			"optimizeDeps",
			"projects",
			"workspace",
			"outputFile",
			"cacheDir",
			"benchmark",
			"environmentMatchGlobs",
			"publicDir"
		],
		argumentsStart([program = "", subcommand = ""]) {
			if (programName(program) !== "vitest" || [
				"bench",
				"init",
				"list",
				"related"
			].includes(subcommand)) return void 0;
			return [
				"run",
				"watch",
				"dev"
			].includes(subcommand) ? 2 : 1;
		},
		async read(context) {
			const { args, folder } = context.invocation;
			const home = placeText(flagValues(args, "-r", "--root")[0] ?? ".", folder) ?? folder;
			const [named] = flagValues(args, "-c", "--config");
			const candidates = named === void 0 ? foldersUpFrom(home).flatMap((above) => CONFIGS.map((name) => inFolder(above, name))) : [placeText(named, home) ?? named];
			const path = context.choose(candidates);
			const config = path === void 0 && named !== void 0 ? UNKNOWN : await configAt(context, path);
			const main = await projectOf(context, config, home);
			const workspaceNames = hasFlag(args, "--workspace") ? flagValues(args, "--workspace") : WORKSPACE_FILES;
			const workspace = await configAt(context, context.choose(workspaceNames.flatMap((name) => placeText(name, home) ?? [])));
			const list = present([
				...workspace,
				...setting(config, "test.projects"),
				...setting(config, "test.workspace")
			]).filter(({ kind }) => kind !== "outside");
			if (list.length === 0) return [main];
			const projects = await listedProjects(context, list, config, main.root);
			const globalSetup = setupOf(config, ["test.globalSetup"]);
			const shared = globalSetup.setup.map((text) => /^[\w.]/.test(text) ? rooted(inFolder(main.root, text)) : text);
			return projects.map((project) => ({
				...project,
				setup: [...project.setup, ...shared],
				unreadable: [...project.unreadable, ...globalSetup.unreadable]
			}));
		},
		filtersByText: true,
		coverage: {
			thresholds: "test.coverage.thresholds",
			off: "--coverage.enabled=false"
		},
		commandWords: (projects) => [
			"run",
			...projects.some(({ typeFiles }) => typeFiles) ? ["--typecheck.enabled=false"] : [],
			...REPORT_FLAGS
		]
	},
	jest,
	mocha,
	nodeTest,
	playwright
];
const METERS = ["c8", "nyc"];
const WRAPPERS = [
	...MANAGERS,
	"npx",
	"pnpx",
	"bunx",
	...METERS
];
const LAUNCHERS = [
	"node",
	"dotenv",
	"dotenvx",
	"env-cmd",
	"xvfb-run",
	"xvfb-maybe"
];
function startOf({ env, words: all }) {
	const setter = all.findIndex((word) => ENV_SETTERS.includes(word));
	const set = commandOf(setter < 0 ? [] : all.slice(setter));
	const words = setter < 0 ? all : [...all.slice(0, setter), ...set.words];
	const indexOf = (names) => words.findIndex((word, at) => names.includes(programName(word)) || at === words.length - 1);
	const [meter, launcher] = [indexOf(METERS), indexOf(LAUNCHERS)];
	const inner = words.findIndex((word, at) => at > meter && [
		"npx",
		"bunx",
		...MANAGERS
	].includes(word));
	return {
		env: {
			...env,
			...set.env
		},
		meter: meter < launcher ? words.slice(meter, inner < 0 ? launcher : Math.min(inner, launcher)) : void 0,
		launcher: words.slice(launcher)
	};
}
function invocationOf(tree, { words, env }, folder) {
	const first = programName(words[0] ?? "");
	const isWrapped = WRAPPERS.includes(first) || LAUNCHERS.includes(first);
	if (isDelegation(words) || MANAGERS.includes(first) && [
		"add",
		"install",
		"i"
	].includes(words[1] ?? "")) return void 0;
	const isPath = (word) => /[*/]|\.[cm]?[jt]sx?$/.test(word) || tree.isFolder(joinPath(folder, word) ?? "\0");
	for (let at = 0; at < (isWrapped ? words.length : 1); at++) for (const tool of TOOLS) {
		const start = tool.argumentsStart(words.slice(at));
		if (start === void 0) continue;
		return {
			tool,
			folder,
			args: parseArguments(words.slice(at + start), tool, isPath),
			...startOf({
				env,
				words: words.slice(0, at + 1)
			})
		};
	}
}
function invocationsIn(tree, commands, start) {
	let folder = start;
	return commands.flatMap((command, index) => {
		if (command.words[0] === "cd") folder = joinPath(folder, command.words[1] ?? "") ?? folder;
		const found = invocationOf(tree, command, folder);
		return found ? [{
			...found,
			before: commands.slice(0, index)
		}] : [];
	});
}
function passesWithNoTests({ args }) {
	return hasFlag(args, "--passWithNoTests", "--pass-with-no-tests");
}
function rank(name) {
	return isForPeople(name) ? 3 : name === "test" ? 0 : name.startsWith("test") ? 1 : 2;
}
function scriptsByRank(manifest) {
	const length = (name) => expandScript(name, manifest).length;
	return Object.keys(manifest.scripts).sort((a, b) => rank(a) - rank(b) || length(a) - length(b));
}
function scriptInvocations(tree, manifest) {
	return scriptsByRank(manifest).flatMap((script) => invocationsIn(tree, expandScript(script, manifest), manifest.folder).map((found) => ({
		...found,
		script
	})));
}
function impliedInvocations(tree, folder, manifest) {
	return TOOLS.filter((tool) => tool.configNames.some((name) => tree.has(joinPath(folder, name) ?? name)) || manifest?.fields?.[tool.name] !== void 0 || manifest?.dependencies.has(tool.package ?? "")).map((tool) => ({
		tool,
		folder,
		launcher: [tool.name],
		args: {
			flags: [],
			positionals: []
		},
		env: {},
		before: []
	}));
}
const LINTERS = [
	"eslint",
	"oxlint",
	"xo",
	"standard",
	"stylelint",
	"tslint"
];
const FORMATTERS = [
	"prettier",
	"biome",
	"oxfmt",
	"dprint",
	"cspell",
	"markdownlint",
	"knip",
	"publint",
	"attw"
];
const TYPE_CHECKERS = [
	"tsc",
	"tsgo",
	"vue-tsc",
	"svelte-check",
	"flow"
];
const COMPILERS = [
	"tsup",
	"tsdown",
	"rollup",
	"rolldown",
	"esbuild",
	"swc",
	"babel",
	"ncc",
	"unbuild",
	"microbundle",
	"rimraf",
	"rm"
];
const PLAIN_PROGRAMS = [
	"node",
	"echo",
	"exit",
	"true",
	"rm",
	"cp",
	"mv",
	"mkdir",
	"touch",
	"cat",
	"chmod",
	"git"
];
const COVERAGE_REPORT = /(^|[/=])coverage\/|lcov|codecov|coveralls|check-?coverage|coverage-?(check|threshold)/i;
const HOUSEKEEPING = [
	"rm",
	"rimraf",
	"del",
	"mkdir",
	"mkdirp",
	"cp",
	"mv",
	"touch",
	"chmod",
	"cd"
];
function programOf({ words }) {
	return programName(words.find((word) => !/^(-|\w+=|(npx|pnpm|yarn|bunx|exec|cross-env)$)/.test(word)) ?? "");
}
function isChecker(command) {
	const program = programOf(command);
	if (TYPE_CHECKERS.includes(program)) return !/^ts(c|go)$/.test(program) || command.words.includes("--noEmit");
	return [
		...LINTERS,
		...FORMATTERS,
		"echo",
		"exit"
	].includes(program);
}
function startsRunner({ words }) {
	return TOOLS.some((tool) => words.some((_, at) => tool.argumentsStart(words.slice(at)) !== void 0));
}
function onlyPrints({ words: [program = ""] }) {
	return [
		"echo",
		"printf",
		"date",
		"pwd",
		"true",
		"clear"
	].includes(program);
}
function isHousekeeping(command) {
	return HOUSEKEEPING.includes(programOf(command));
}
function checksAnything(command) {
	return !onlyPrints(command) && !isHousekeeping(command) && programOf(command) !== "exit";
}
function readsCoverage(command) {
	if (isChecker(command) || isHousekeeping(command)) return false;
	return METERS.includes(programOf(command)) && command.words.some((word) => /^(report|merge)$/.test(word)) || command.words.some((word) => COVERAGE_REPORT.test(word));
}
function isSelfContained(command) {
	return [
		...[
			...LINTERS,
			...FORMATTERS,
			...TYPE_CHECKERS,
			...COMPILERS,
			...TOOLS.map(({ name }) => name)
		],
		...PLAIN_PROGRAMS,
		"tsx",
		"vite",
		"webpack",
		"next",
		...METERS
	].includes(programOf(command));
}
function isPlain(command) {
	return PLAIN_PROGRAMS.includes(programOf(command));
}
function isTypeChecker(command) {
	return TYPE_CHECKERS.includes(programOf(command));
}
function ignoresProse(command, hasProsePlugin) {
	return [
		...TYPE_CHECKERS,
		...COMPILERS,
		...hasProsePlugin ? [] : LINTERS
	].includes(programOf(command));
}
function editsOrWatches({ words }) {
	return words.some((word) => /^--(fix|write|watch)$/.test(word));
}
function mapTargets(map, request) {
	if (Object.hasOwn(map, request)) return stringsIn(map[request]);
	return Object.entries(map).flatMap(([key, targets]) => {
		const [prefix = "", suffix] = key.split("*");
		if (!request.startsWith(prefix)) return [];
		if (suffix === void 0) return key.endsWith("/") ? stringsIn(targets).map((target) => target + request.slice(key.length)) : [];
		if (request.length < prefix.length + suffix.length || !request.endsWith(suffix)) return [];
		const matched = request.slice(prefix.length, request.length - suffix.length);
		return stringsIn(targets).map((target) => target.replaceAll("*", () => matched));
	});
}
function splitSpecifier(specifier) {
	const first = specifier.indexOf("/");
	const end = specifier.startsWith("@") && first >= 0 ? specifier.indexOf("/", first + 1) : first;
	return end < 0 ? {
		name: specifier,
		subpath: ""
	} : {
		name: specifier.slice(0, end),
		subpath: specifier.slice(end + 1)
	};
}
const BUNDLER_CONFIG = /^(rollup|rolldown|tsup|tsdown|vite|webpack|rspack|rslib|esbuild|build)\./;
const BUILD_SCRIPTS = /^((post)?build(:.*)?|compile|bundle|prepare|prepack|generate|codegen)$/;
function linkCommands(linker, id, commands, folder) {
	const { tree, workspace } = linker.resolver.layout;
	const wordsOf = (list) => list.flatMap(({ words, env }) => [...words, ...Object.values(env).flatMap((value) => value.split(" "))]);
	const words = new Set(wordsOf(commands));
	const folders = [];
	for (const word of words) {
		const path = placeText(word.replace(/^-[\w.-]*=/, ""), folder);
		if (path !== void 0 && tree.isFolder(path)) folders.push(path);
		const named = path !== void 0 && !tree.isFolder(path) && /[./]/.test(word) && !word.endsWith(".md") ? [path] : workspace.binsNamed(word);
		for (const to of named.flatMap((place) => linker.resolver.resolvePath(place).files)) {
			linker.facts.depend(id, {
				to,
				kind: "runs"
			}, {
				guess: !isScanned(to),
				passive: true
			});
			if (!/\.(ba)?sh$/.test(to) || !tree.isFile(to)) continue;
			for (const inner of wordsOf(tree.text(to).split("\n").flatMap(commandsOf))) words.add(inner);
		}
	}
	return folders;
}
function countsWhole({ changes }, path) {
	return changes?.edits.has(path) !== true;
}
function buildSetup(linker, manifest) {
	const { facts, resolver } = linker;
	const { tree, workspace } = resolver.layout;
	return facts.group(`js-build/${manifest.folder}`, `the build of ${manifest.name ?? manifest.path}`, (id) => {
		for (const builder of workspace.above(manifest.folder)) {
			linkCommands(linker, id, Object.keys(builder.scripts).filter((name) => BUILD_SCRIPTS.test(name)).flatMap((name) => expandScript(name, builder)), builder.folder);
			linker.changes?.linkScripts(id, builder, (name) => BUILD_SCRIPTS.test(name));
			const configs = tree.filesIn(builder.folder).filter((path) => isToolConfig(path) && BUNDLER_CONFIG.test(nameOf(path)));
			for (const to of configs) facts.depend(id, {
				to,
				kind: "is set up by"
			}, { passive: true });
		}
	});
}
function wholePackage({ facts, resolver }, manifest) {
	const { tree, workspace } = resolver.layout;
	return facts.group(`js-package/${manifest.folder}`, `the package ${manifest.name ?? manifest.path}`, (id) => {
		facts.depend(id, {
			to: manifest.path,
			kind: "includes"
		}, { guess: true });
		for (const to of tree.filesUnder(manifest.folder)) {
			const inner = workspace.nearest(folderOf(to));
			if (!(inner === void 0 || !workspace.roots.has(inner) || isWithin(inner.folder, manifest.folder)) || isInstalled(to) || to.endsWith(".md") || facts.isTestSide(to.slice(manifest.folder.length))) continue;
			facts.depend(id, {
				to,
				kind: "includes"
			}, {
				guess: true,
				passive: facts.isTestSide(to) || isToolConfig(to)
			});
		}
	});
}
function linkResolution(linker, from, found, link, traits) {
	const { facts } = linker;
	const { kind, line, phase, direct } = link;
	const { tree } = linker.resolver.layout;
	for (const to of found.files) {
		const isTypesOnly = found.files.length > 1 && isDeclarationFile(to) && phase === void 0 && !found.files.every(isDeclarationFile);
		const isLink = tree.symlinks.length > 0 && tree.entry(to)?.kind === "symlink";
		facts.depend(from, {
			to,
			kind,
			line,
			phase: isTypesOnly ? "static" : phase,
			direct: isLink || direct
		}, traits);
	}
	for (const to of found.manifests) if (countsWhole(linker, to)) facts.depend(from, {
		to,
		...link
	}, { guess: true });
	linker.changes?.linkImport(from, found, link);
	for (const { manifest, whole } of found.builds) {
		facts.depend(from, {
			to: buildSetup(linker, manifest),
			...link
		}, traits);
		if (whole) facts.depend(from, {
			to: wholePackage(linker, manifest),
			...link
		}, traits);
	}
}
function workingFolders({ facts, resolver }, path) {
	const { workspace } = resolver.layout;
	const manifests = facts.isTestSide(path) ? workspace.above(folderOf(path)) : workspace.manifests;
	return unique([...manifests.map(({ folder }) => folder), ""]);
}
function placesOf(linker, path, text) {
	if (text.startsWith("")) return [text];
	if (text.startsWith("") || /^(\/|[a-z]+:)/i.test(text)) return [];
	const folders = text.startsWith("") ? [""] : workingFolders(linker, path);
	const relative = text.replace("", "").replace("", "");
	return folders.map((folder) => joinPath(folder, relative)).filter((place) => place !== void 0);
}
function isWholeProject({ resolver }, path, folder) {
	const { workspace } = resolver.layout;
	const own = workspace.above(folderOf(path)).find((manifest) => manifest.name !== void 0 || Object.keys(manifest.scripts).length > 0);
	return isWithin(folder, own?.folder ?? "");
}
const MOST_UNKNOWNS = 4;
function simplified(pattern) {
	const parts = pattern.split("");
	return parts.length <= 5 ? pattern : [...parts.slice(0, MOST_UNKNOWNS), parts.at(-1)].join("");
}
function namePattern(name) {
	return new RegExp(`^${escapeRegExp(simplified(name)).replaceAll("", ".*")}$`);
}
function patternTest(written, use) {
	const pattern = simplified(written);
	if (use === "read") return new RegExp(`^${patternSource(pattern)}$`, "s");
	const stem = pattern.replace(/\.[cm]?jsx?$/, "");
	return new RegExp(`^${patternSource(stem)}${stem === pattern ? "(\\.\\w+|/.*)?" : "\\.[cm]?[jt]sx?"}$`, "s");
}
function matchingFiles({ facts, resolver }, pattern, use, guess) {
	const { tree } = resolver.layout;
	const written = fixedFolderOf(pattern);
	const { path: folder, links } = tree.follow(written);
	if (!tree.isFolder(folder) && !tree.has(folder)) return void 0;
	const shown = showText(pattern);
	return facts.group(`js-${use}${guess ? "-guess" : ""}/${shown}`, shown, (id) => {
		const test = patternTest(folder + pattern.slice(written.length), use);
		const wantsProse = use !== "load" || !guess || pattern.endsWith(".md");
		const matches = tree.filesUnder(folder).filter((path) => (test.test(path) || !tree.isFile(path)) && !isInstalled(path) && (wantsProse || !path.endsWith(".md")));
		for (const to of [...links, ...tree.has(folder) ? [folder] : matches]) {
			const direct = isTestLike(to) && !isTestLike(pattern) && use !== "load" ? true : void 0;
			facts.depend(id, {
				to,
				kind: "includes",
				direct
			}, {
				guess: guess || !tree.isFile(to),
				passive: use !== "load" || isTestLike(to)
			});
		}
	});
}
function dataIn({ facts, resolver }, folder) {
	return facts.group(`js-data/${folder}`, `the data in ${folder}`, (id) => {
		for (const to of resolver.layout.tree.filesUnder(folder)) if (!isScanned(to)) facts.depend(id, {
			to,
			kind: "includes",
			direct: true
		}, { guess: true });
	});
}
function folderNode(linker, path, pattern, text) {
	const { facts } = linker;
	const folder = fixedFolderOf(pattern);
	if (isWholeProject(linker, path, folder)) return void 0;
	const isTestData = facts.isTestSide(`${folder}/`);
	if (text.includes("/") || isTestData && !isWithin(folder, path)) return matchingFiles(linker, pattern, "name", !isTestData);
	return isWithin(folder, path) ? void 0 : dataIn(linker, folder);
}
function linkPackage(linker, path, { text, line }) {
	const { resolver } = linker;
	const { workspace } = resolver.layout;
	const own = workspace.nearest(folderOf(path));
	if (!own?.dependencies.has(text) || workspace.packagesNamed(text, own.folder).length === 0) return;
	const link = {
		kind: "names",
		line,
		phase: "runtime"
	};
	linkResolution(linker, path, resolver.resolve(path, text), link, { guess: true });
}
function counts(tree, path, text, isTest) {
	if (!isTest && !text.includes("/") && !isDataBeside(tree, path, text)) return false;
	return !/^\/|^[./]*$/.test(text);
}
function isDataBeside(tree, path, name) {
	return name.includes(".") && !isScript(name) && tree.has(inFolder(folderOf(path), name));
}
function mayStartIn(tree, base, text) {
	if (text.startsWith(".")) return true;
	const slash = text.indexOf("/");
	return tree.namesIn(base).has(slash < 0 ? text : text.slice(0, slash));
}
function linkFiles({ facts, resolver }, path, { text, line }, place) {
	const { tree, finder } = resolver.layout;
	if (!(text.includes("/") && (isRelative(text) || isScript(text))) && !tree.has(place)) return;
	for (const to of finder.find(place)) {
		const traits = {
			guess: !facts.isTestSide(to),
			passive: isFixture(to)
		};
		facts.depend(path, {
			to,
			kind: "names",
			line,
			phase: "runtime"
		}, traits);
	}
}
function linkFolder(linker, path, { text, line }, place, base) {
	const isFolder = linker.resolver.layout.tree.isFolder(place);
	if (!isFolder && !text.includes("*")) return;
	const pattern = isFolder ? inFolder(place, "") : globText(place);
	const to = isExact(pattern) || fixedFolderOf(pattern) === base ? void 0 : folderNode(linker, path, pattern, text);
	if (to !== void 0) linker.facts.depend(path, {
		to,
		kind: "names",
		line,
		phase: "runtime"
	});
}
function linkMentions(linker, path, literals, isHarmless) {
	if (literals.length === 0) return;
	const { tree, workspace } = linker.resolver.layout;
	const isTest = linker.facts.isTestSide(path);
	const mentions = literals.filter(({ text }) => counts(tree, path, text, isTest));
	if (mentions.length === 0) return;
	const folder = folderOf(path);
	const bases = unique([
		folder,
		...workspace.above(folder).map((manifest) => manifest.folder),
		""
	]);
	const isProductCode = isScript(path) && !isToolConfig(path);
	for (const literal of mentions) {
		const mayNameFolder = isTest || isProductCode && !literal.traced;
		for (const base of bases) {
			const place = mayStartIn(tree, base, literal.text) ? joinPath(base, literal.text) : void 0;
			if (place === void 0 || isHarmless(place)) continue;
			linkFiles(linker, path, literal, place);
			if (mayNameFolder) linkFolder(linker, path, literal, place, base);
		}
		if (isTest || !isScript(path)) linkPackage(linker, path, literal);
	}
}
const TOO_MANY = `its \`extends\` chain has more than 100 files`;
function isTsConfig(path) {
	return /^[jt]sconfig([.-].*)?\.json$/.test(nameOf(path));
}
var TsConfigs = class TsConfigs {
	tree;
	workspace;
	byFolder = new Map();
	chains = new Map();
	applying = new Map();
	constructor(tree, workspace, paths) {
		this.tree = tree;
		this.workspace = workspace;
		for (const path of paths) {
			const config = this.configAt(path);
			const referenced = config.references.filter((other) => nameOf(other) !== "tsconfig.json" && tree.has(other));
			for (const each of [config, ...referenced.map((other) => this.configAt(other))]) append(this.byFolder, folderOf(path), each);
		}
	}
	static async read(tree, workspace) {
		const paths = tree.paths.filter((path) => path.endsWith(".json") && isTsConfig(path) && !isInstalled(path));
		await tree.load(paths);
		return new TsConfigs(tree, workspace, paths);
	}
	at(folder) {
		return this.byFolder.get(folder) ?? [];
	}
	above(folder) {
		return ensure(this.applying, folder, () => [...this.at(folder), ...folder === "" ? [] : this.above(folderOf(folder))]);
	}
	extended(folder, specifier) {
		const { name, subpath } = splitSpecifier(specifier);
		return (isRelative(specifier) ? [joinPath(folder, specifier)] : this.workspace.packagesNamed(name, folder).flatMap((manifest) => {
			return [
				...mapTargets(fieldsOf(manifest.fields?.["exports"]), subpath ? `./${subpath}` : "."),
				subpath,
				...subpath ? [] : pathsIn(manifest.fields?.["tsconfig"])
			].map((target) => joinPath(manifest.folder, target));
		})).flatMap((place) => place === void 0 ? [] : [
			place,
			`${place}.json`,
			inFolder(place, "tsconfig.json")
		]).filter((path) => this.tree.has(path)).slice(0, 1);
	}
	chainAt(written, depth) {
		const { path, links } = this.tree.follow(written);
		const alone = {
			files: [...links, path],
			fields: {},
			options: new Map()
		};
		const failed = (trouble) => ({
			...alone,
			unreadable: {
				path,
				trouble
			}
		});
		if (!this.tree.isFile(path)) return failed("it is not a file");
		if (depth > 100) return failed(TOO_MANY);
		return ensure(this.chains, written, () => {
			this.chains.set(written, alone);
			const { value: fields, trouble } = asTable(jsonReading(this.tree, path));
			if (!fields) return failed(trouble);
			const folder = folderOf(path);
			const parents = pathsIn(fields["extends"]).flatMap((specifier) => this.extended(folder, specifier)).map((parent) => this.chainAt(parent, depth + 1));
			const files = unique([alone, ...parents].flatMap((chain) => chain.files));
			if (files.length > 100) return failed(TOO_MANY);
			const options = new Map(parents.flatMap((parent) => [...parent.options]));
			for (const [key, value] of Object.entries(fieldsOf(fields["compilerOptions"]))) options.set(key, {
				value,
				folder
			});
			return {
				files,
				unreadable: parents.find(({ unreadable }) => unreadable)?.unreadable,
				fields,
				options
			};
		});
	}
	configAt(path) {
		const { files, unreadable, fields, options } = this.chainAt(path, 0);
		const own = folderOf(path);
		const place = (folder, target) => {
			const inOwn = /^\$\{configDir\}\/?(.*)$/.exec(target)?.[1];
			const placed = joinPath(inOwn === void 0 ? folder : own, (inOwn ?? target).replaceAll("\\", "/"));
			return placed === void 0 ? [] : [placed];
		};
		const folders = (key) => stringsIn(options.get(key)?.value).flatMap((target) => place(options.get(key)?.folder ?? own, target));
		const listedAt = (key) => stringsIn(fields[key]).flatMap((target) => place(own, target));
		const [baseUrl] = folders("baseUrl");
		const paths = options.get("paths");
		const map = fieldsOf(paths?.value);
		return {
			files,
			unreadable,
			candidates: (specifier) => [...mapTargets(map, specifier).flatMap((target) => place(baseUrl ?? paths?.folder ?? own, target)), ...baseUrl === void 0 ? [] : place(baseUrl, specifier)],
			references: listedAt("references"),
			roots: [...listedAt("include"), ...listedAt("files")],
			outDirs: [...folders("outDir"), ...folders("declarationDir")],
			rootDirs: folders("rootDirs"),
			rootDir: folders("rootDir")[0],
			jsxImportSource: stringsIn(options.get("jsxImportSource")?.value)[0],
			keepsImports: [
				"verbatimModuleSyntax",
				"preserveValueImports",
				"importsNotUsedAsValues"
			].some((key) => Boolean(options.get(key)?.value))
		};
	}
};
const COMPILER_CONFIG = /^\.?(babel|swc|postcss|tailwind|svelte|vue|next|nuxt|astro|metro|nyc)(rc|\.config)(\.|$)/;
const UNRELATED_CONFIG = /^\.?(eslint|oxlint|oxfmt|prettier|stylelint|commitlint|lint-?staged|release|semantic-release|renovate|knip|typedoc|cspell|size-limit|bump|rollup|rolldown|tsup|tsdown|webpack|rspack|build|docusaurus|vite|vitest|jest|mocha|playwright|cypress|karma|drizzle|sentry)(rc)?[.-]/;
const ENV_FILE = /^\.env(\.(?!example|sample|template).*)?$/;
function holdsSettings(path, isProject) {
	const name = nameOf(path);
	if (name === "package.json" || isTsConfig(name) || COMPILER_CONFIG.test(name)) return true;
	return isProject && (ENV_FILE.test(name) || isToolConfig(path) && !UNRELATED_CONFIG.test(name));
}
function linkNamed(linker, from, data) {
	linkMentions(linker, from, stringsIn(data).map((text) => ({
		text,
		line: 1
	})), () => false);
}
function linkFile(linker, id, path) {
	const { facts, resolver, comparison } = linker;
	const { tree, workspace } = resolver.layout;
	const isCompiler = COMPILER_CONFIG.test(nameOf(path));
	const holder = countsWhole(linker, path) ? path : `${path}#compilers`;
	const direct = isToolConfig(path) && !isCompiler || void 0;
	facts.depend(id, {
		to: holder,
		kind: "includes",
		direct
	}, { guess: true });
	if (nameOf(path) === "package.json") {
		const { fields, trouble } = workspace.at(folderOf(path)) ?? {};
		if (fields || !comparison.head.has(path)) facts.understand(path);
		else if (trouble !== void 0) facts.doubt(path, describeUnreadable({
			path,
			trouble
		}));
		linkNamed(linker, holder, [
			fields?.["babel"],
			fields?.["postcss"],
			fields?.["nyc"]
		]);
	} else if (isCompiler && !isToolConfig(path) && tree.isFile(path)) linkNamed(linker, path, readJson(tree, path));
}
function linkTsConfig(linker, id, { files, unreadable, jsxImportSource }) {
	const { facts, resolver, comparison } = linker;
	const [own = ""] = files;
	for (const to of files) facts.depend(id, {
		to,
		kind: "includes"
	}, { guess: unreadable !== void 0 });
	for (const runtime of jsxRuntimes(jsxImportSource)) linkResolution(linker, id, resolver.resolve(own, runtime), { kind: "compiles JSX with" });
	if (!unreadable || !comparison.head.has(own) || isFixture(own)) return;
	const { path, trouble } = unreadable;
	facts.doubt(path, describeUnreadable(unreadable));
	facts.markTestSide(path);
	facts.boundaries.push({
		path,
		kind: "unparsed",
		reach: "code",
		detail: `cannot be read (${trouble})`
	});
}
function declarationsByFolder({ sources, resolver }) {
	const addsGlobalTypes = ({ path, declares }) => isDeclarationFile(path) || declares === true && /\.[cm]?tsx?$/.test(path);
	return groupBy([...sources.values()].filter(addsGlobalTypes).map(({ path }) => path), (path) => resolver.layout.workspace.nearest(folderOf(path))?.folder ?? "");
}
function folderSettings(linker) {
	const { facts, resolver } = linker;
	const { tree, tsconfigs } = resolver.layout;
	const declarations = declarationsByFolder(linker);
	const known = new Map();
	const nodeOf = (folder) => {
		const parent = folder === "" ? void 0 : settingsAt(folderOf(folder));
		const isProject = folder === "" || tree.has(inFolder(folder, "package.json"));
		const files = tree.filesIn(folder).filter((path) => holdsSettings(path, isProject));
		if (files.length === 0 && !declarations.has(folder)) return parent;
		return facts.group(`js-settings/${folder}`, `the settings of ${folder || "the root folder"}`, (id) => {
			if (parent !== void 0) facts.depend(id, {
				to: parent,
				kind: "inherits"
			});
			const schemas = tree.filesUnder(inFolder(folder, "prisma")).filter((path) => path.endsWith(".prisma"));
			for (const to of schemas) facts.depend(id, {
				to,
				kind: "includes"
			}, { guess: true });
			for (const path of files) linkFile(linker, id, path);
			for (const to of declarations.get(folder) ?? []) facts.depend(id, {
				to,
				kind: "includes",
				phase: "static",
				direct: true
			}, { guess: true });
			for (const config of tsconfigs.at(folder)) linkTsConfig(linker, id, config);
		});
	};
	const settingsAt = (folder) => ensure(known, folder, () => nodeOf(folder));
	return settingsAt;
}
export { scriptInvocations as A, setting as B, onlyPrints as C, impliedInvocations as D, startsRunner as E, called as F, hasFlag as G, globsFor as H, itemsOf as I, listed as L, REPORT_FLAGS as M, rewrites as N, invocationsIn as O, searchPath as P, placeGlobs as R, isTypeChecker as S, readsCoverage as T, matchesAny as U, textsByKeys as V, flagValues as W, editsOrWatches as _, linkMentions as a, isPlain as b, namePattern as c, linkCommands as d, linkResolution as f, checksAnything as g, splitSpecifier as h, TsConfigs as i, scriptsByRank as j, passesWithNoTests as k, placesOf as l, mapTargets as m, UNRELATED_CONFIG as n, isWholeProject as o, wholePackage as p, folderSettings as r, matchingFiles as s, COMPILER_CONFIG as t, countsWhole as u, ignoresProse as v, programOf as w, isSelfContained as x, isChecker as y, placeText as z };
