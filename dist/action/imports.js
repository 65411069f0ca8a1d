import { d as unique, i as groupBy } from "./collections.js";
import { n as folderOf, o as isWithin, r as foldersUpFrom, s as joinPath } from "./paths.js";
import { i as lineCounter, t as decodeText } from "./text.js";
import { t as aliasFinder } from "./linked-files.js";
import { n as tellingPaths, t as endingFinder } from "./path-endings.js";
import { a as isProto, r as isBufConfig, t as filesAt } from "./reference.js";
import { t as parseYaml } from "./yaml.js";
import { r as placeFrom } from "./folders.js";
import { r as tablesAt, t as stringsAt } from "./tables.js";
function rootsOf(tree, path) {
	if (path.endsWith(".lock")) return [];
	let config;
	try {
		config = parseYaml(tree.text(path), { textOnly: true });
	} catch {
		return [];
	}
	const listed = [
		...stringsAt(config, "directories"),
		...tablesAt(config, "modules").map((module) => module["path"] ?? "."),
		...stringsAt(config, "build", "roots")
	];
	return (listed.length > 0 ? listed : ["."]).flatMap((root) => placeFrom(folderOf(path), root) ?? []);
}
async function bufWorkspaces(tree) {
	const configs = tree.paths.filter((path) => isBufConfig(path) && tree.isFile(path));
	await tree.load(configs);
	const roots = new Map(configs.map((path) => [path, rootsOf(tree, path)]));
	const byFolder = groupBy(configs, folderOf);
	return (folder) => {
		const above = foldersUpFrom(folder).flatMap((each) => byFolder.get(each) ?? []);
		return {
			configs: above,
			roots: above.flatMap((path) => roots.get(path) ?? [])
		};
	};
}
const TOKEN = /\/[/*]|\w+|\S/g;
const MODIFIERS = [
	"public",
	"weak",
	"option"
];
const ESCAPE = /\\(?:[xX]([\da-fA-F]{1,2})|([0-7]{1,3})|u([\da-fA-F]{4})|(.))/g;
function unescaped(text) {
	if (!text.includes("\\")) return text;
	const bytesOf = (part) => Buffer.from(part).toString("latin1");
	const bytes = bytesOf(text).replace(ESCAPE, (_, hex, octal, unicode, other) => {
		if (unicode !== void 0) return bytesOf(String.fromCharCode(parseInt(unicode, 16)));
		return other ?? String.fromCharCode(hex === void 0 ? parseInt(octal ?? "", 8) : parseInt(hex, 16));
	});
	return Buffer.from(bytes, "latin1").toString();
}
function endOfString(text, start, quote) {
	let end = start;
	while (end < text.length && text[end] !== quote && text[end] !== "\n") end += text[end] === "\\" ? 2 : 1;
	return end;
}
function scanProto(text) {
	const imports = [];
	const lineAt = lineCounter(text);
	const tokens = new RegExp(TOKEN);
	let open;
	for (let match = tokens.exec(text); match; match = tokens.exec(text)) {
		const [token] = match;
		const start = tokens.lastIndex;
		if (token === "//" || token === "/*") {
			const closer = token === "//" ? "\n" : "*/";
			const end = text.indexOf(closer, start);
			if (end < 0) break;
			tokens.lastIndex = end + closer.length;
		} else if (token === "\"" || token === "'") {
			const end = endOfString(text, start, token);
			if (open) open.path += unescaped(text.slice(start, end));
			tokens.lastIndex = end + 1;
		} else if (token === "import") imports.push(open = {
			path: "",
			line: lineAt(match.index)
		});
		else if (!MODIFIERS.includes(token)) open = void 0;
	}
	return imports.filter(({ path }) => path !== "");
}
function importResolver(tree, protos) {
	const aliasesOf = aliasFinder(tree);
	const endingOf = endingFinder(protos.flatMap(aliasesOf));
	const submodules = tree.paths.filter((path) => tree.entry(path)?.kind === "submodule");
	return (from, written, roots) => {
		const under = (folders) => unique(folders.flatMap((folder) => filesAt(tree, joinPath(folder, written))));
		const places = aliasesOf(from);
		const isInModule = roots.some((root) => isWithin(root, from));
		const inWorkspace = isInModule ? under(roots) : [];
		if (inWorkspace.length > 0) return {
			sure: inWorkspace,
			possible: []
		};
		const near = under(places.flatMap((place) => foldersUpFrom(folderOf(place))));
		const ending = endingOf(written);
		const isWhole = ending.segments === written.split("/").length;
		const namesakes = isWhole ? ending.paths : isInModule ? [] : tellingPaths(ending);
		const far = namesakes.flatMap((path) => filesAt(tree, path)).filter((path) => !near.includes(path));
		if (near.length > 0) return {
			sure: near,
			possible: isWhole ? far : []
		};
		return isWhole && namesakes.length === 1 ? {
			sure: far,
			possible: []
		} : {
			sure: [],
			possible: [...far, ...submodules]
		};
	};
}
async function readImports({ both, head, before }) {
	const protos = both.paths.filter((path) => isProto(path) && both.isFile(path));
	const workspaceAt = await bufWorkspaces(both);
	const resolve = importResolver(both, protos);
	const read = async (tree, paths) => {
		const references = [];
		await tree.scan(paths, (from, content) => {
			const { configs, roots } = workspaceAt(folderOf(from));
			for (const to of configs) references.push({
				from,
				to,
				kind: "is built by",
				guess: true
			});
			for (const { path, line } of scanProto(decodeText(content))) {
				const { sure, possible } = resolve(from, path.replaceAll("\\", "/").replace(/^(\.\/)+/, ""), roots);
				for (const to of sure) references.push({
					from,
					to,
					kind: "imports",
					line: () => line
				});
				for (const to of possible) references.push({
					from,
					to,
					kind: "may import",
					line: () => line,
					guess: true
				});
			}
		});
		return references;
	};
	const dropped = (await read(before, protos.filter((path) => before.isFile(path) && head.has(path)))).filter(({ to }) => !head.has(to)).map((reference) => ({
		...reference,
		line: void 0
	}));
	return (await read(both, protos)).concat(dropped);
}
export { readImports };
