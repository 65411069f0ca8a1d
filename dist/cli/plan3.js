"use strict";
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_files = require("./files.js");
const require_git = require("./git.js");
const require_canonical = require("./canonical.js");
const require_index = require("./index.js");
const require_state_folder = require("./state-folder.js");
const require_checkout = require("./checkout.js");
const WORTH_WRITING = .02;
const KEPT_UNUSED = .25;
const HEADER_LENGTH = 64;
var FileTable = class {
	file;
	stamp;
	isEmpty;
	stored;
	used = [];
	newWork = 0;
	constructor(file, stamp) {
		this.file = file;
		this.stamp = stamp;
		this.stored = new Map(this.read());
		this.isEmpty = this.stored.size === 0;
	}
	digestOf(body) {
		return require_canonical.sha256(`${this.stamp}\n${require_canonical.sha256(body)}`);
	}
	read() {
		try {
			const bytes = (0, node_fs.readFileSync)(this.file);
			const body = bytes.subarray(HEADER_LENGTH);
			return bytes.toString("latin1", 0, HEADER_LENGTH) === this.digestOf(body) ? JSON.parse(body.toString()) : [];
		} catch {
			return [];
		}
	}
	get(key) {
		const value = this.stored.get(key);
		if (value !== void 0) this.used.push([key, value]);
		return value;
	}
	set(key, value, cost = 1) {
		this.used.push([key, value]);
		this.newWork += cost;
	}
	entries() {
		if (this.isEmpty) return this.used;
		const entries = new Map(this.used);
		const older = [...this.stored].filter(([key]) => !entries.has(key));
		return [...entries, ...older.slice(0, Math.ceil(entries.size * KEPT_UNUSED))];
	}
	save() {
		if (this.newWork <= this.stored.size * WORTH_WRITING) return;
		const draft = `${this.file}.${process.pid}`;
		try {
			const body = Buffer.from(JSON.stringify(this.entries()));
			require_state_folder.makePrivateFolder((0, node_path.dirname)((0, node_path.dirname)(this.file)));
			(0, node_fs.mkdirSync)((0, node_path.dirname)(this.file), {
				recursive: true,
				mode: 448
			});
			(0, node_fs.writeFileSync)(draft, this.digestOf(body), { mode: 384 });
			(0, node_fs.writeFileSync)(draft, body, { flag: "a" });
			(0, node_fs.renameSync)(draft, this.file);
		} catch {
			try {
				(0, node_fs.rmSync)(draft);
			} catch {}
		}
	}
};
var FolderCache = class {
	stateFolder;
	build;
	tables = new Map();
	constructor(stateFolder, build) {
		this.stateFolder = stateFolder;
		this.build = build;
	}
	table(name) {
		const open = () => new FileTable((0, node_path.join)(this.stateFolder, "cache", name), `${this.build}\n${name}`);
		return require_index.ensure(this.tables, name, open);
	}
	save() {
		for (const table of this.tables.values()) table.save();
	}
};
function isRepeatable({ config, input: { graph, catalog } }) {
	const gaps = [...graph.gaps ?? [], ...catalog.gaps ?? []];
	return !config.findings?.length && !gaps.some(({ code }) => code === "provider-failed");
}
async function recallPlan(subject) {
	const { comparison, base, head, config, failing } = subject;
	const { differences, cache } = comparison;
	const files = comparison.head.digest;
	const table = files === void 0 ? void 0 : cache?.table("plans");
	const key = require_canonical.identityOf({
		files,
		differences,
		base,
		head,
		config: JSON.stringify(config),
		failing
	});
	const kept = table?.get(key);
	if (kept) return kept;
	const { planSubject } = await Promise.resolve().then(() => require("./plan2.js")).then((n) => n.plan_exports);
	const planned = await planSubject(subject);
	const answer = {
		plan: planned.plan,
		warnings: planned.warnings,
		base
	};
	if (isRepeatable(planned)) table?.set(key, answer);
	return answer;
}
async function failingHere(options, state) {
	if (!(0, node_fs.existsSync)((0, node_path.join)(state, require_files.LEDGER_FILES.journal))) return [];
	const { openLocalLedger } = await Promise.resolve().then(() => require("./open-ledger.js")).then((n) => n.open_ledger_exports);
	return (await openLocalLedger(options)).failing;
}
async function withLocalSubject(options, use, supposed) {
	const git = await require_git.Git.open(options.cwd ?? process.cwd());
	const state = require_state_folder.stateFolderOf(git, options);
	const failing = supposed ? [] : failingHere(options, state).catch(() => []);
	const cache = options.cache === false ? void 0 : new FolderCache(state, require_index.BUILD + process.version);
	const result = await require_checkout.withSubjectIn(git, options, async (subject) => use({
		...subject,
		comparison: {
			...subject.comparison,
			cache
		},
		failing: await failing
	}), supposed);
	cache?.save();
	return result;
}
async function planLocally(options) {
	const { planSubject } = await Promise.resolve().then(() => require("./plan2.js")).then((n) => n.plan_exports);
	return withLocalSubject(options, planSubject);
}
function answerLocally(options) {
	return withLocalSubject(options, recallPlan);
}
Object.defineProperty(exports, "answerLocally", {
	enumerable: true,
	get: function() {
		return answerLocally;
	}
});
Object.defineProperty(exports, "planLocally", {
	enumerable: true,
	get: function() {
		return planLocally;
	}
});
Object.defineProperty(exports, "recallPlan", {
	enumerable: true,
	get: function() {
		return recallPlan;
	}
});
Object.defineProperty(exports, "withLocalSubject", {
	enumerable: true,
	get: function() {
		return withLocalSubject;
	}
});
