"use strict";
const require_index = require("./index.js");
const require_checkout = require("./checkout.js");
const COMMITS_AHEAD = 25;
const LARGEST_READ_AHEAD = 262144;
async function pastCommits(git, head, most) {
	const commits = [...(await git.output([
		"rev-list",
		"--first-parent",
		`--max-count=${most}`,
		"--encoding=UTF-8",
		"--format=%x00%H%x00%P%x00%cI%x00%s%x00",
		head,
		"--"
	])).matchAll(/\0(\w+)\0(\w*)[^\0]*\0([^\0]*)\0([^\0]*)\0/g)].map(([, sha = "", parent, date = "", subject = ""]) => ({
		sha,
		parent: parent || void 0,
		date,
		subject
	}));
	const changes = await require_checkout.differencesByCommit(git, commits.flatMap(({ sha, parent }) => parent === void 0 ? [] : [[sha, parent]]));
	return commits.map((commit) => ({
		...commit,
		differences: changes.get(commit.sha) ?? []
	}));
}
async function readAhead(blobs, commits) {
	const ids = commits.flatMap(({ differences }) => differences.flatMap(({ before }) => before && before.kind !== "submodule" ? [before.id] : []));
	try {
		const sizes = await blobs.sizes(ids);
		await blobs.load(ids.filter((_, index) => (sizes[index] ?? 0) <= LARGEST_READ_AHEAD));
	} catch (error) {
		if (!(error instanceof require_index.UserError)) throw error;
	}
}
function parentTree(tree, differences) {
	const earlier = tree.with(new Map(differences.flatMap(({ path, before }) => before ? [[path, before]] : [])), differences.filter(({ status }) => status === "added").map(({ path }) => path));
	return differences.some(({ status }) => status === "deleted") ? earlier.sorted() : earlier;
}
async function* withTrees(git, commits) {
	const blobs = new require_checkout.RevisitedBlobs(git);
	let tree;
	for (const [index, commit] of commits.entries()) {
		if (index % COMMITS_AHEAD === 0) await readAhead(blobs, commits.slice(index, index + COMMITS_AHEAD));
		const current = tree ?? await require_checkout.Tree.read(git, blobs, commit.sha);
		yield [commit, current];
		blobs.forget(commit.differences.flatMap(({ path }) => current.entry(path)?.id ?? []));
		tree = parentTree(current, commit.differences);
	}
}
Object.defineProperty(exports, "pastCommits", {
	enumerable: true,
	get: function() {
		return pastCommits;
	}
});
Object.defineProperty(exports, "withTrees", {
	enumerable: true,
	get: function() {
		return withTrees;
	}
});
