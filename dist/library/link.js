import { E as Workspace, K as expandLine, Qt as runsTests, W as INSTALL_SCRIPTS, Xt as ecosystemsOfCheck, en as ecosystemOfSource, nt as programName, q as expandScript, tt as commandsOf$1 } from "./plan.js";
import { a as isRecord, d as unique, r as ensure, t as append } from "./collections.js";
import { c as nameOf, i as inFolder, n as folderOf, r as foldersUpFrom } from "./paths.js";
import { n as linkForeignUsers, t as SYSTEM_TESTS } from "./foreign.js";
function codeIn({ facts, tree }, ecosystem, folder = "") {
	return facts.group(`code/${ecosystem}/${folder}`, `the ${ecosystem} code${folder && ` of ${folder}`}`, (id) => {
		for (const to of tree.filesUnder(folder)) if (ecosystemOfSource(to) === ecosystem && !facts.isTestSide(to)) facts.depend(id, {
			to,
			kind: "includes"
		}, {
			guess: true,
			passive: true
		});
	});
}
async function commandsOf(tree, workspace, { ecosystem, folder, name }) {
	if (ecosystem === "python") {
		const { readProject } = await import("./manifest.js").then((n) => n.r);
		return (readProject(tree, folder)?.entryPoints ?? []).filter(({ group }) => group.endsWith("_scripts")).map((entryPoint) => entryPoint.name);
	}
	const bin = workspace.at(folder)?.fields?.["bin"];
	return isRecord(bin) ? Object.keys(bin) : typeof bin === "string" ? [nameOf(name)] : [];
}
async function linkPrograms(gathered, workspace) {
	const { facts, catalog, tree } = gathered;
	for (const ecosystem of ["javascript", "python"]) {
		const programs = new Map();
		for (const found of catalog.packages.filter((each) => each.ecosystem === ecosystem)) for (const name of await commandsOf(tree, workspace, found)) append(programs, name, codeIn(gathered, ecosystem, found.folder));
		await linkForeignUsers(facts, catalog, tree, {
			ecosystem,
			libraries: [],
			programs
		});
	}
}
const WEAK = {
	guess: true,
	passive: true
};
const PROTO_NAME = /["'`/]([\w.-]{1,100}\.proto)["'`]/g;
function linkPackageData({ facts, tree }) {
	const packages = new Set(tree.named("__init__.py").map(folderOf));
	for (const to of packages.size > 0 ? tree.paths : []) {
		if (ecosystemOfSource(to) !== "javascript" || facts.isTestSide(to)) continue;
		const folder = foldersUpFrom(folderOf(to)).find((above) => packages.has(above));
		if (folder !== void 0) facts.depend(inFolder(folder, "__init__.py"), {
			to,
			kind: "may read"
		}, WEAK);
	}
}
async function linkLoadedProtos({ facts, tree, comparison }) {
	if (!comparison.differences.some(({ path }) => path.endsWith(".proto"))) return;
	const isInterpreted = (path) => ["javascript", "python"].includes(ecosystemOfSource(path) ?? "");
	const sources = tree.paths.filter((path) => isInterpreted(path) && tree.isFile(path));
	await tree.load(sources);
	for (const path of sources) for (const [, name = ""] of tree.text(path).matchAll(PROTO_NAME)) for (const to of tree.named(name)) facts.depend(path, {
		to,
		kind: "names"
	}, WEAK);
}
const TOOLS = {
	javascript: /^(node|tsx|deno|bunx?|npm|npx|pnpm|yarn)$/,
	python: /^(python[\d.]*|uv|poetry|pdm|hatch|pip3?|.*\.py)$/,
	go: /^(go|tinygo|mage)$/,
	cargo: /^(cargo|maturin|wasm-pack|napi)$/,
	jvm: /^(java|mvnw?|gradlew?)$/
};
const RUNS_ANYTHING = /^(make|just|task|bazel|docker|docker-compose|.*\.(ba)?sh)$/;
function programsOf({ suite }, manifests) {
	const line = suite.run ?? "";
	const commands = [...commandsOf$1(line), ...manifests.flatMap((manifest) => [...expandLine(line, manifest), ...[...INSTALL_SCRIPTS, "pretest"].flatMap((name) => expandScript(name, manifest))])];
	return unique(commands.map(({ words: [program = ""] }) => programName(program)));
}
function linkTools(gathered, workspace) {
	const { catalog, tree } = gathered;
	const known = new Map();
	for (const entry of catalog.entries.filter(({ check }) => runsTests(check))) {
		const { check, suite, file, unit } = entry;
		const own = ecosystemsOfCheck(entry, tree);
		const folder = file === void 0 ? unit?.package?.folder ?? suite.cwd ?? "" : folderOf(file);
		const programs = ensure(known, `${check.suite} ${own.join()} ${folder}`, () => programsOf(entry, own.includes("javascript") ? workspace.above(folder) : []));
		const isUsed = (other) => programs.some((name) => TOOLS[other].test(name) || own.includes("javascript") && RUNS_ANYTHING.test(name)) || SYSTEM_TESTS.includes(check.type) && (other === "python" || other === "javascript" && check.type !== "integration");
		for (const other of own.length > 0 ? catalog.checked : []) if (!own.includes(other) && isUsed(other)) check.uses.push({
			to: codeIn(gathered, other),
			kind: "may run"
		});
	}
}
async function linkLanguages(gathered) {
	const workspace = await Workspace.read(gathered.comparison);
	linkTools(gathered, workspace);
	await linkPrograms(gathered, workspace);
	linkPackageData(gathered);
	await linkLoadedProtos(gathered);
}
export { linkLanguages };
