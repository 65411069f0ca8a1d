import { n as escapeRegExp } from "./text.js";
import { Xt as ecosystemsOfCheck, en as ecosystemOfSource } from "./plan.js";
const SPAWNS = /child_process|execa|tinyexec|-spawn|shelljs|['"]zx['"]|(Bun|Deno)\.|subprocess|os\.(system|popen)|pexpect|os\/exec|process::|assert_cmd|ProcessBuilder/;
const SYSTEM_TESTS = [
	"integration",
	"e2e",
	"smoke"
];
async function linkForeignUsers(facts, catalog, tree, products) {
	const { ecosystem, libraries, programs, launch } = products;
	const isForeign = (other) => other !== void 0 && other !== ecosystem;
	const all = (name, nodes) => facts.group(`${ecosystem}-${name}`, `the ${ecosystem} ${name}`, (id) => {
		for (const to of nodes) facts.depend(id, {
			to,
			kind: "includes"
		}, { passive: true });
	});
	const allPrograms = () => all("programs", [...programs.values()].flat());
	for (const entry of catalog.entries) {
		const { check } = entry;
		const languages = ecosystemsOfCheck(entry, tree).filter(isForeign);
		if (languages.length === 0) continue;
		for (const language of check.type === "lint" ? [] : languages) {
			const nodes = libraries.filter(({ users }) => users?.includes(language) ?? true).map(({ node }) => node);
			if (nodes.length > 0) check.uses.push({
				to: all(`libraries for ${language}`, nodes),
				kind: "may load"
			});
		}
		if (programs.size > 0 && SYSTEM_TESTS.includes(check.type)) check.uses.push({
			to: allPrograms(),
			kind: "may run"
		});
	}
	if (programs.size === 0) return;
	const names = new RegExp(`(?:["'\`/]|\\b(?:run|exec|npx|&&) )(${[...programs.keys()].map(escapeRegExp).join("|")})(?=["'\` ]|\\.exe)`, "g");
	const sources = tree.paths.filter((path) => isForeign(ecosystemOfSource(path)) && tree.isFile(path));
	await tree.load(sources);
	for (const path of sources) {
		const text = tree.text(path);
		if (!SPAWNS.test(text)) continue;
		const named = [...text.matchAll(names)].flatMap(([, name = ""]) => programs.get(name) ?? []);
		for (const to of launch?.test(text) ? [allPrograms()] : named) facts.depend(path, {
			to,
			kind: "may run",
			phase: "runtime"
		}, { passive: true });
	}
}
export { linkForeignUsers as n, SYSTEM_TESTS as t };
