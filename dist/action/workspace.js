import { d as unique, r as ensure, s as once, t as append } from "./collections.js";
import { l as matcher } from "./glob.js";
import { c as nameOf, i as inFolder, l as relativePath, n as folderOf, r as foldersUpFrom, s as joinPath } from "./paths.js";
import { u as isFixture } from "./matching.js";
import { a as parseJson, d as yamlReading, f as MAX_CONFIG_BYTES, i as jsonReading, l as stringsIn, n as attempt, o as pathsIn, r as fieldsOf, t as asTable } from "./json2.js";
import { c as isInstalled } from "./files.js";
function describeUnreadable({ path, trouble }) {
	return `${path} cannot be read: ${trouble}.`;
}
const DEPENDENCY_SORTS = [
	"peerDependencies",
	"optionalDependencies",
	"devDependencies",
	"dependencies"
];
const PNPM_SETTINGS = "pnpm-workspace.yaml";
function textFields(value) {
	return Object.entries(fieldsOf(value)).filter((entry) => typeof entry[1] === "string");
}
function manifestIn(path, bytes) {
	const { value: fields, trouble } = asTable(attempt(bytes, MAX_CONFIG_BYTES, parseJson));
	return {
		path,
		folder: folderOf(path),
		name: typeof fields?.["name"] === "string" ? fields["name"] : void 0,
		fields,
		trouble,
		scripts: Object.fromEntries(textFields(fields?.["scripts"])),
		dependencies: new Map(DEPENDENCY_SORTS.flatMap((sort) => textFields(fields?.[sort])))
	};
}
async function readManifests(tree) {
	const paths = tree.named("package.json").filter((path) => tree.isFile(path) && !isInstalled(path));
	await tree.load(paths);
	return paths.map((path) => tree.derive(path, manifestIn));
}
function manifestGlob(written) {
	return `${written.replace(/^(!?)\.?\/+/, "$1").replace(/\/$/, "")}/package.json`;
}
async function memberGlobs(tree, { folder, fields }) {
	const declared = fields?.["workspaces"];
	const lists = [typeof declared === "string" || Array.isArray(declared) ? declared : fieldsOf(declared)["packages"]];
	const unreadable = [];
	const files = [PNPM_SETTINGS, "lerna.json"].map((name) => inFolder(folder, name));
	for (const path of files.filter((file) => tree.isFile(file))) {
		const { value, trouble } = asTable(nameOf(path) === "pnpm-workspace.yaml" ? await yamlReading(tree, path) : jsonReading(tree, path));
		if (value) lists.push(value["packages"]);
		else unreadable.push({
			path,
			trouble
		});
	}
	return {
		globs: pathsIn(lists).map(manifestGlob),
		unreadable
	};
}
const LOCKFILES = {
	"pnpm-lock.yaml": "pnpm",
	"yarn.lock": "yarn",
	"bun.lock": "bun",
	"bun.lockb": "bun",
	"package-lock.json": "npm",
	"npm-shrinkwrap.json": "npm"
};
function isLocked(tree, folder) {
	return Object.keys(LOCKFILES).some((name) => tree.has(inFolder(folder, name)));
}
const TOOLING = /config|preset|lint|prettier|tool|script|build/;
const PATH_RANGE = /^(?:file|link|portal):(.*)$|^(?:workspace:)?(\.\.?[/\\].*)$/;
const ALIAS_RANGE = /^(?:workspace|npm):(@?[^@]+)@/;
function likelyCommands(name) {
	return name.replace(/-cli$/, "").split(/[@/]/);
}
var Workspace = class Workspace {
	tree;
	manifests;
	roots;
	unreadable;
	byFolder = new Map();
	byName = new Map();
	chains = new Map();
	needs = new Map();
	outsideNames = new Set();
	redirected = new Set();
	commands = once(() => {
		const names = [...this.outsideNames].filter((name) => !name.startsWith("@types/"));
		return new Set(names.flatMap(likelyCommands));
	});
	withBins = once(() => this.manifests.filter(({ fields }) => fields?.["bin"] !== void 0));
	constructor(tree, manifests, roots, unreadable, earlier) {
		this.tree = tree;
		this.manifests = manifests;
		this.roots = roots;
		this.unreadable = unreadable;
		for (const manifest of manifests) this.byFolder.set(manifest.folder, manifest);
		const renamed = earlier.filter(({ folder, name }) => this.byFolder.get(folder)?.name !== name);
		for (const manifest of [...manifests, ...renamed]) {
			if (manifest.name !== void 0) append(this.byName, manifest.name, manifest);
			for (const [name, range] of manifest.dependencies) {
				this.outsideNames.add(name);
				if (PATH_RANGE.test(range) || ALIAS_RANGE.test(range)) this.redirected.add(name);
			}
		}
	}
	static async read({ head, before }) {
		const [manifests, earlier] = await Promise.all([readManifests(head), readManifests(before)]);
		const roots = new Map();
		const unreadable = [];
		for (const root of manifests) {
			const members = await memberGlobs(head, root);
			if (!isFixture(root.path)) unreadable.push(...members.unreadable);
			if (members.globs.length === 0) continue;
			const isMember = matcher(members.globs);
			for (const manifest of manifests) if (manifest !== root && isMember(relativePath(root.folder, manifest.path))) roots.set(manifest, root);
		}
		for (const manifest of manifests) {
			const { path, folder, trouble } = manifest;
			const isInstalledFrom = folder === "" || roots.has(manifest) || isLocked(head, folder) && !isFixture(path);
			if (trouble !== void 0 && isInstalledFrom) unreadable.push({
				path,
				trouble
			});
		}
		return new Workspace(head, manifests, roots, unreadable, earlier);
	}
	at(folder) {
		return this.byFolder.get(folder);
	}
	nearest(folder) {
		return this.above(folder)[0];
	}
	above(folder) {
		return ensure(this.chains, folder, () => foldersUpFrom(folder).flatMap((ancestor) => this.at(ancestor) ?? []));
	}
	projects() {
		return this.manifests.filter((manifest) => {
			const isMarker = manifest.name === void 0 && manifest.dependencies.size === 0 && Object.keys(manifest.scripts).length === 0;
			return this.roots.has(manifest) || !isFixture(manifest.path) && !isMarker;
		});
	}
	packagesNamed(name, folder) {
		const named = (this.byName.get(name) ?? []).filter((manifest) => this.roots.has(manifest) || !isFixture(manifest.path) || isFixture(`${folder}/`));
		if (!this.redirected.has(name)) return named;
		return unique([...this.above(folder).flatMap((manifest) => this.linkedAs(name, manifest)), ...named]);
	}
	linkedAs(name, { folder, dependencies }) {
		const range = dependencies.get(name) ?? "";
		const [path] = pathsIn(PATH_RANGE.exec(range)?.slice(1));
		const place = path === void 0 ? void 0 : joinPath(folder, path);
		const linked = place === void 0 ? void 0 : this.at(place);
		return linked ? [linked] : this.byName.get(ALIAS_RANGE.exec(range)?.[1] ?? "") ?? [];
	}
	packagesMatching(pattern) {
		return [...this.byName].flatMap(([name, manifests]) => pattern.test(name) ? manifests : []);
	}
	declares(name) {
		return this.outsideNames.has(name);
	}
	mayProvide(command) {
		return this.commands().has(command);
	}
	needsOf(manifest) {
		return ensure(this.needs, manifest, () => {
			const inherited = this.above(manifest.folder).flatMap(({ dependencies }) => [...dependencies.keys()]);
			const names = [...manifest.dependencies.keys(), ...inherited.filter((name) => TOOLING.test(name))];
			return unique(names.flatMap((name) => this.packagesNamed(name, manifest.folder))).filter((other) => other !== manifest);
		});
	}
	binsNamed(name) {
		return this.withBins().flatMap(({ folder, fields, name: packageName }) => {
			const bin = fields?.["bin"];
			const target = typeof bin === "string" && nameOf(packageName ?? "") === name ? bin : fieldsOf(bin)[name];
			return pathsIn(target).flatMap((path) => joinPath(folder, path) ?? []);
		});
	}
	managerAt(folder) {
		for (const ancestor of foldersUpFrom(folder)) {
			const [declared] = stringsIn(this.at(ancestor)?.fields?.["packageManager"]);
			const named = Object.values(LOCKFILES).find((manager) => declared?.startsWith(`${manager}@`));
			const locked = Object.entries(LOCKFILES).find(([name]) => this.tree.has(inFolder(ancestor, name)))?.[1];
			const manager = named ?? locked ?? (this.tree.has(inFolder(ancestor, "pnpm-workspace.yaml")) ? "pnpm" : void 0);
			if (manager) return manager;
		}
		return "npm";
	}
};
export { DEPENDENCY_SORTS as a, likelyCommands as i, Workspace as n, PNPM_SETTINGS as o, isLocked as r, describeUnreadable as s, LOCKFILES as t };
