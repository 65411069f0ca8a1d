"use strict";
const require_folder_ledger = require("./folder-ledger.js");
let node_fs = require("node:fs");
let node_os = require("node:os");
const require_canonical = require("./canonical.js");
const require_index = require("./index.js");
const require_text = require("./text.js");
const require_paths = require("./paths.js");
const require_providers = require("./providers.js");
const require_parse = require("./parse.js");
let node_path = require("node:path");
const require_git = require("./git.js");
const require_plan = require("./plan2.js");
const require_dispatch = require("./dispatch.js");
const require_checkout = require("./checkout.js");
const require_open_ledger = require("./open-ledger.js");
const require_summary = require("./summary.js");
const require_time = require("./time.js");
const require_classify = require("./classify.js");
const require_observation = require("./observation.js");
const require_repair = require("./repair.js");
const require_status = require("./status.js");
const MESSAGE = "fault injected by alibi calibrate";
function inserted(text, at, addition) {
	return text.slice(0, at) + addition + text.slice(at);
}
const PANIC = `panic("${MESSAGE}")`;
const FUNCTION$1 = /^func (?:.*|.*[(,]\r?\n(?:\t.*\r?\n){0,40}?\).*) \{\r?$/gm;
const go = {
	owns: (path) => path.endsWith(".go"),
	throwAtLoad: `\nfunc init() { ${PANIC} }\n`,
	functions(_, text) {
		const lineAt = require_text.lineCounter(text);
		return [...text.matchAll(FUNCTION$1)].map(({ index, 0: signature }) => ({
			line: lineAt(index),
			broken: () => inserted(text, index + signature.length, `\n\tif true {\n\t\t${PANIC}\n\t}`)
		}));
	}
};
const THROW = `if (Date.now() > 0) throw new Error('${MESSAGE}');`;
const javascript = {
	owns: (path) => require_providers.isScript(path) && !require_providers.isDeclarationFile(path),
	throwAtLoad: `\n;${THROW}\n`,
	functions(path, text) {
		let nodes;
		try {
			nodes = [...require_parse.parentsUnder(require_parse.parseScript(text, require_providers.dialectOf(require_paths.extensionOf(path)))).keys()];
		} catch {
			return [];
		}
		return nodes.filter(require_parse.isFunction).flatMap((node) => {
			const { type, start, end } = node.body;
			if (typeof start !== "number" || typeof end !== "number") return [];
			const broken = () => type === "BlockStatement" ? inserted(text, start + 1, THROW) : inserted(inserted(text, end, ")"), start, `((() => { ${THROW} })(), `);
			return [{
				line: require_parse.lineOf(node),
				broken
			}];
		});
	}
};
const RAISE = `raise RuntimeError("${MESSAGE}")`;
const FUNCTION = /^([ \t]*)(?:async +)?def (?:.{1,400}|.{1,400}\([ \t]*\r?\n(?:(?:\1[ \t].*)?\r?\n){0,40}?\1\).{0,400}):[ \t]*(?:#.{0,400})?\r?\n(?=(?:[ \t]*(?:#.*)?\r?\n)*(\1[ \t]+)\S)/gm;
const LANGUAGES = [
	javascript,
	{
		owns: (path) => path.endsWith(".py"),
		throwAtLoad: `\n${RAISE}\n`,
		functions(_, text) {
			const lineAt = require_text.lineCounter(text);
			return [...text.matchAll(FUNCTION)].map(({ index, 0: signature, 2: indentation }) => ({
				line: lineAt(index),
				broken: () => inserted(text, index + signature.length, `${indentation}${RAISE}\n`)
			}));
		}
	},
	go
];
const GARBAGE = `}{ ][ <${MESSAGE}: "'\n`;
function faultsIn(tree, path) {
	const language = LANGUAGES.find(({ owns }) => owns(path));
	const sites = language?.functions(path, tree.text(path)) ?? [];
	return [
		{
			kind: "deletion",
			content: () => void 0
		},
		language ? {
			kind: "throw-at-load",
			content: () => Buffer.concat([tree.bytes(path), Buffer.from(language.throwAtLoad)])
		} : {
			kind: "corrupt-data",
			content: () => GARBAGE
		},
		...sites.map(({ line, broken }) => ({
			kind: "throw-in-function",
			line,
			content: broken
		}))
	].map((fault, index) => ({
		...fault,
		path,
		id: require_canonical.identityOf([
			path,
			tree.entry(path)?.id,
			index
		]).slice(0, 16)
	}));
}
function* drawFaults(tree, paths, seed) {
	const shuffled = (items, nameOf) => require_index.sortedBy(items.map((item) => ({
		item,
		rank: require_canonical.sha256(`${seed} ${nameOf(item)}`)
	})), ({ rank }) => rank).map(({ item }) => item);
	const known = new Map();
	let left = shuffled(paths, (path) => path);
	while (left.length > 0) {
		for (const path of left) {
			const fault = require_index.ensure(known, path, () => shuffled(faultsIn(tree, path), ({ id }) => id)).pop();
			if (fault) yield fault;
		}
		left = left.filter((path) => known.get(path)?.length);
	}
}
const NOT_COPIED = new Set([".git", "__pycache__"]);
const LARGEST_SCRIPT = 2 ** 16;
function stampOf(path) {
	const stats = (0, node_fs.lstatSync)(path, { throwIfNoEntry: false });
	return stats && (stats.isDirectory() ? "folder" : `${stats.ino} ${stats.size} ${stats.ctimeMs}`);
}
function realPath(path) {
	return (0, node_fs.existsSync)(path) ? (0, node_fs.realpathSync)(path) : void 0;
}
function holds(folder, path) {
	const inner = (0, node_path.relative)(folder, path);
	return !(0, node_path.isAbsolute)(inner) && inner.split(node_path.sep)[0] !== "..";
}
var Mirror = class {
	original;
	root;
	scratch;
	nested = [];
	made = new Map();
	children = new Map();
	mounts;
	constructor(original, root, scratch) {
		this.original = original;
		this.root = root;
		this.scratch = scratch;
		this.mounts = [[original, root]];
	}
	fill() {
		this.copy(this.original, this.root);
	}
	restore(path = this.root) {
		const made = this.made.get(path);
		if (!made || made.stamp !== stampOf(path)) {
			(0, node_fs.rmSync)(path, {
				recursive: true,
				force: true
			});
			if (made && (0, node_fs.lstatSync)(made.from, { throwIfNoEntry: false })) this.copy(made.from, path);
		} else if (made.stamp === "folder") {
			const present = (0, node_fs.readdirSync)(path).map((name) => (0, node_path.join)(path, name));
			for (const child of new Set([...present, ...this.children.get(path) ?? []])) if (child !== (0, node_path.join)(this.root, ".git")) this.restore(child);
		}
	}
	redirected(text) {
		const [first = "", ...rest] = text.split(this.original);
		return rest.reduce((whole, part) => whole + (/^[\w.-]/.test(part) ? this.original : this.root) + part, first);
	}
	moved(path) {
		for (const [from, to] of this.mounts) if (holds(from, path)) return (0, node_path.join)(to, (0, node_path.relative)(from, path));
	}
	copy(from, to) {
		try {
			const stats = (0, node_fs.lstatSync)(from);
			if (stats.isSymbolicLink()) this.copyLink(from, to);
			else if (stats.isDirectory()) this.copyFolder(from, to);
			else if (stats.isFile()) this.copyFile(from, to);
		} catch (error) {
			throw error instanceof require_index.UserError ? error : new require_index.UserError(`${from} could not be copied: ${require_index.messageOf(error)}`);
		}
		if (!this.made.has(to)) require_index.append(this.children, (0, node_path.dirname)(to), to);
		this.made.set(to, {
			from,
			stamp: stampOf(to)
		});
	}
	copyFolder(from, to) {
		(0, node_fs.mkdirSync)(to, { recursive: true });
		const names = (0, node_fs.readdirSync)(from);
		if (names.includes(".git") && to !== this.root) this.nested.push((0, node_path.relative)(this.root, to).split(node_path.sep).join("/"));
		for (const name of names) if (!NOT_COPIED.has(name) && (0, node_path.join)(from, name) !== this.scratch) this.copy((0, node_path.join)(from, name), (0, node_path.join)(to, name));
	}
	copyFile(from, to) {
		const { atime, mtime, size, mode } = (0, node_fs.statSync)(from);
		const text = size < LARGEST_SCRIPT && (0, node_path.basename)((0, node_path.dirname)(from)) === "bin" && (0, node_fs.existsSync)((0, node_path.join)(from, "../../pyvenv.cfg")) ? (0, node_fs.readFileSync)(from, "utf8") : "";
		if (text.includes(this.original) && !text.includes("\0")) (0, node_fs.writeFileSync)(to, this.redirected(text), { mode });
		else (0, node_fs.copyFileSync)(from, to, node_fs.constants.COPYFILE_FICLONE);
		(0, node_fs.utimesSync)(to, atime, mtime);
	}
	copyLink(from, to) {
		const target = (0, node_path.resolve)((0, node_path.dirname)(from), (0, node_fs.readlinkSync)(from));
		const real = realPath(target);
		const inside = this.moved(target) ?? (real && this.moved(real));
		if (inside !== void 0) (0, node_fs.symlinkSync)((0, node_path.relative)((0, node_path.dirname)(to), inside) || ".", to);
		else if (real === void 0 || (0, node_path.basename)(from) !== "node_modules" || holds(real, this.original)) (0, node_fs.symlinkSync)(target, to);
		else {
			this.mounts.push([real, to]);
			this.copyFolder(real, to);
		}
	}
};
function pythonRedirect(original, copy) {
	return `import importlib.machinery, importlib.util, os, sys

ORIGINAL, COPY = ${JSON.stringify(original)} + os.sep, ${JSON.stringify(copy)} + os.sep


def moved(path):
    real = os.path.realpath(path)
    is_own = real.startswith(ORIGINAL) and "site-packages" not in real and not real.startswith(os.path.realpath(sys.base_prefix) + os.sep)
    return COPY + real[len(ORIGINAL):] if is_own else path


class Redirect:
    """For installs that map names to files with a finder of their own."""

    @classmethod
    def find_spec(cls, name, path=None, target=None):
        for finder in sys.meta_path:
            is_asked = finder is not cls and not type(finder).__module__.startswith("_pytest") and hasattr(finder, "find_spec")
            spec = finder.find_spec(name, path, target) if is_asked else None
            if spec is None:
                continue
            folders = spec.submodule_search_locations
            if not spec.has_location:
                if folders is None or all(moved(folder) == folder for folder in folders):
                    return spec
                spec.submodule_search_locations = [moved(folder) for folder in folders]
                return spec
            origin = moved(spec.origin)
            if origin == spec.origin:
                return spec
            if not os.path.exists(origin):
                raise ModuleNotFoundError("No module named %r" % name, name=name)
            return importlib.util.spec_from_file_location(
                name, origin, submodule_search_locations=folders and [moved(folder) for folder in folders]
            )


sys.path[:] = [moved(entry) if os.path.isabs(entry) else entry for entry in sys.path]
sys.meta_path.insert(0, Redirect)

# The interpreter may have a sitecustomize of its own, which this one hides.
here = os.path.dirname(os.path.abspath(__file__))
hidden = importlib.machinery.PathFinder.find_spec("sitecustomize", [entry for entry in sys.path if entry != here])
if hidden is not None:
    hidden.loader.exec_module(importlib.util.module_from_spec(hidden))
`;
}
const PREFIX = "alibi-calibrate-";
const IDENTITY = [
	"-c",
	"user.name=alibi",
	"-c",
	"user.email=alibi@example.invalid",
	"-c",
	"commit.gpgsign=false"
];
function remove(folder) {
	try {
		(0, node_fs.rmSync)(folder, {
			recursive: true,
			force: true
		});
	} catch {}
}
function sweep(parent) {
	for (const name of (0, node_fs.readdirSync)(parent)) {
		const pid = new RegExp(`^${PREFIX}(\\d+)-`).exec(name)?.[1];
		if (pid !== void 0 && !require_folder_ledger.isRunning(Number(pid))) remove((0, node_path.join)(parent, name));
	}
}
async function withoutGitVariables(git, work) {
	const names = (await git.text(["rev-parse", "--local-env-vars"])).split("\n");
	const hidden = Object.entries(process.env).filter(([name]) => names.includes(name));
	for (const [name] of hidden) delete process.env[name];
	try {
		return await work();
	} finally {
		Object.assign(process.env, Object.fromEntries(hidden));
	}
}
var Sandbox = class {
	original;
	root;
	folder;
	mirror;
	constructor(original) {
		this.original = original;
		const parent = node_fs.realpathSync.native(process.env["RUNNER_TEMP"] || (0, node_os.tmpdir)());
		sweep(parent);
		this.folder = (0, node_fs.mkdtempSync)((0, node_path.join)(parent, `${PREFIX}${process.pid}-`));
		this.root = (0, node_path.join)(this.folder, "copy", (0, node_path.basename)(original));
		this.mirror = new Mirror(original, this.root, this.folder);
	}
	async fill() {
		const source = await require_git.Git.open(this.original);
		await source.text([
			"clone",
			"--quiet",
			"--shared",
			"--no-checkout",
			"--",
			this.original,
			this.root
		]);
		this.mirror.fill();
		(0, node_fs.writeFileSync)((0, node_path.join)(this.folder, "sitecustomize.py"), pythonRedirect(this.original, this.root));
		const git = await this.git();
		const excludes = (0, node_path.resolve)(this.original, await source.text([
			"rev-parse",
			"--git-path",
			"info/exclude"
		]));
		const foreign = this.mirror.nested.map((folder) => `/${folder.replace(/[*?[\\]/g, "\\$&")}/`);
		const lines = [
			(0, node_fs.existsSync)(excludes) ? (0, node_fs.readFileSync)(excludes, "utf8") : "",
			"node_modules",
			...foreign
		];
		(0, node_fs.mkdirSync)((0, node_path.join)(git.gitFolder, "info"), { recursive: true });
		(0, node_fs.writeFileSync)((0, node_path.join)(git.gitFolder, "info/exclude"), `${lines.join("\n")}\n`);
		await git.text(["reset", "--quiet"]);
		await git.text(["add", "--all"]);
		const tree = await git.text(["write-tree"]);
		if (tree !== await git.text(["rev-parse", "HEAD^{tree}"])) await git.text([
			"update-ref",
			"HEAD",
			await git.text([
				...IDENTITY,
				"commit-tree",
				tree,
				"-p",
				"HEAD",
				"-m",
				"Working tree"
			])
		]);
		return git.text(["rev-parse", "HEAD"]);
	}
	environment(own = {}) {
		const given = Object.entries({
			...process.env,
			...own
		}).filter(([name, value]) => name in own || value?.includes(this.original));
		const moved = Object.fromEntries(given.map(([name, value = ""]) => [name, this.mirror.redirected(value)]));
		const modules = moved["PYTHONPATH"] ?? process.env["PYTHONPATH"];
		return {
			...moved,
			PYTHONPATH: [this.folder, modules].filter(Boolean).join(node_path.delimiter),
			PYTHONDONTWRITEBYTECODE: "1"
		};
	}
	inject({ path, content }) {
		if (require_plan.leavesCheckout(this.root, path)) throw new require_index.UserError(`${path} leads out of the copy, so calibration stops.`);
		const broken = content();
		if (broken === void 0) (0, node_fs.rmSync)((0, node_path.join)(this.root, path));
		else (0, node_fs.writeFileSync)((0, node_path.join)(this.root, path), broken);
	}
	async restore() {
		this.mirror.restore();
		await (await this.git()).text([
			"reset",
			"--quiet",
			"--hard"
		]);
	}
	dispose() {
		remove(this.folder);
	}
	async git() {
		const git = await require_git.Git.open(this.root);
		if ((0, node_path.resolve)(git.gitFolder) !== (0, node_path.join)(this.root, ".git") || (0, node_path.resolve)(git.root) !== this.root) throw new require_index.UserError("The copy of the checkout is no longer a repository of its own, so calibration stops.");
		return git;
	}
};
const FRESH_DAYS = 14;
function candidates({ config, className }, tree, { planned }) {
	const declared = require_open_ledger.classesOf(config.trust);
	const classes = declared.filter(({ id, risk }) => className === void 0 ? risk !== "critical" : id === className);
	if (className !== void 0 && classes.length === 0) throw new require_index.UserError(`There is no class "${className}". ${require_index.suggest(className, declared.map(({ id }) => id))}`);
	const kindOf = require_open_ledger.pathKinds(config, planned.input.catalog.checks);
	const isWanted = (path) => declared.length === 0 || classes.some(({ holds }) => holds(path));
	return tree.paths.filter((path) => tree.isFile(path) && isWanted(path) && kindOf(path) !== "test");
}
function* dueFaults({ state, shard, config }, drawn) {
	const setup = require_open_ledger.setupOf(config);
	const again = [];
	for (const fault of drawn) {
		if (Number.parseInt(fault.id.slice(0, 8), 16) % shard.total !== shard.index) continue;
		const earlier = state.injected.get(require_summary.faultUnit(fault.id));
		if (!earlier) yield fault;
		else if (earlier.setup !== setup || require_time.daysBetween(earlier.ts, require_folder_ledger.now()) > FRESH_DAYS) again.push(fault);
	}
	yield* again;
}
async function planTrial({ sandbox, base, config }) {
	const planned = require_dispatch.onOneMachine(await require_checkout.withSubject({
		cwd: sandbox.root,
		base,
		exact: true
	}, (subject) => require_plan.planSubject({
		...subject,
		config,
		workspace: void 0
	})));
	return {
		planned,
		dispatch: require_dispatch.dispatchOf(planned, {
			stage: "shadow",
			mode: "full",
			why: "Everything runs, to see what the fault breaks."
		}, new Map())
	};
}
function skipsSomething({ planned: { plan }, dispatch }) {
	const targeted = require_classify.wouldRun(plan, dispatch);
	return plan.skipped.some(({ id }) => !targeted.has(id));
}
async function runTrial({ sandbox, stop }, { planned: { plan }, dispatch }, stdout, timeoutMinutes) {
	const results = [];
	for (const job of dispatch.jobs) {
		const body = await require_dispatch.recordJob({
			job: {
				...job,
				env: sandbox.environment(job.env),
				timeoutMinutes: timeoutMinutes ?? job.timeoutMinutes
			},
			root: sandbox.root,
			sides: timeoutMinutes === void 0 ? void 0 : require_classify.sidesOf(plan, dispatch),
			stdout,
			stop,
			save: () => {},
			dirtyFiles: async () => void 0,
			announce: () => {}
		});
		results.push(require_dispatch.resultOf(require_classify.bindingOf(dispatch, job.id, 1), body));
	}
	return require_classify.classify(plan, dispatch, results);
}
function trialRecord(fault, counts, { planned, dispatch }, observation, occasion) {
	const { standing } = require_dispatch.judge(planned, {
		ledger: require_folder_ledger.openLedger({}),
		occasion,
		commit: `fault:${fault.id}`,
		failing: []
	});
	const injected = {
		id: fault.id,
		fault: `${fault.kind} in ${require_index.placeOf(fault.path, fault.line)}`,
		counts
	};
	return require_dispatch.recordOf({
		plan: planned.plan,
		dispatch,
		results: [],
		observation,
		standing,
		passed: false,
		cancelled: false,
		injected
	}, standing.ts);
}
function verdictOf(plan, { trial }, failures) {
	if (failures.some(require_observation.isMiss)) return "missed";
	if (!trial) return "incomplete";
	const tests = new Set([...plan.selected, ...plan.skipped].filter(require_providers.runsTests).map(({ id }) => id));
	return failures.some(({ checks }) => checks.length === 0 || checks.some((id) => tests.has(id))) ? "caught" : "harmless";
}
function resultOf(fault, { planned: { plan } }, observation) {
	const { id, path, kind, line } = fault;
	const failures = observation.failures.filter(({ relevance }) => relevance.relevant);
	const missed = require_index.sortedUnique(failures.filter(require_observation.isMiss).flatMap(({ checks }) => checks));
	const repairs = require_index.sortedUnique(missed.map((check) => require_repair.repairFor(plan, check)));
	return {
		id,
		path,
		kind,
		line,
		verdict: verdictOf(plan, observation, failures),
		failed: require_index.sortedUnique(failures.flatMap(({ checks }) => checks)),
		missed,
		repairs
	};
}
const MOST_UNSEEN = 5;
async function requireGreen(bench, baseline, stdout) {
	const jobs = baseline.dispatch.workflowJobs.map(({ suite }) => suite);
	if (jobs.length > 0) throw new require_index.UserError(`Calibration runs every check, and cannot run the workflow's jobs ${require_index.listOf(jobs)}. Give those suites a \`run\`.`);
	const [gap] = baseline.planned.plan.widenings;
	if (gap) throw new require_index.UserError(`Every plan is full, so there is nothing to calibrate. ${gap.detail} ${gap.fix ?? ""}`.trim());
	const start = performance.now();
	const observation = await runTrial(bench, baseline, stdout);
	const faults = require_dispatch.jobFaults(observation);
	if (faults.length > 0) throw new require_index.UserError(`Calibration needs every check to pass with no fault, in a copy of the checkout. ${faults.join(" ")}`);
	return (performance.now() - start) / 6e4;
}
async function tryFaults(request, bench, start, quiet) {
	const { sandbox, base, stop } = bench;
	const git = await sandbox.git();
	const tree = await require_checkout.Tree.read(git, new require_checkout.GitBlobs(git), base);
	const baseline = await planTrial(bench);
	const paths = candidates(request, tree, baseline);
	request.announce("Running every check with no fault");
	const minutes = await requireGreen(bench, baseline, request.stdout);
	const kindOf = require_open_ledger.pathKinds(request.config);
	const results = [];
	const unskippable = new Set();
	const end = (ending) => ({
		results,
		unskippable: [...unskippable],
		ending
	});
	const occasion = {
		...request.occasion,
		kind: "local",
		onDefault: false
	};
	let unseen = 0;
	for (const fault of dueFaults(request, drawFaults(tree, paths, request.seed))) {
		if (stop.aborted) return end("interrupted");
		if (results.length >= request.faults) return end("done");
		if ((performance.now() - start) / 6e4 + minutes > (request.budgetMinutes ?? 1e400)) return end("out-of-time");
		if (unskippable.has(fault.path)) continue;
		await sandbox.restore();
		sandbox.inject(fault);
		const trial = await planTrial(bench);
		if (!skipsSomething(trial)) {
			if (fault.kind !== "deletion") unskippable.add(fault.path);
			continue;
		}
		const observation = await runTrial(bench, trial, quiet, Math.max(2, minutes * 8));
		if (stop.aborted) return end("interrupted");
		const result = resultOf(fault, trial, observation);
		results.push(result);
		request.onResult(result);
		if ((fault.kind === "throw-at-load" || fault.kind === "deletion") && trial.planned.plan.selected.some((check) => check.chain && require_providers.runsTests(check)) && ++unseen === MOST_UNSEEN && results.every(({ verdict }) => verdict === "harmless")) throw new require_index.UserError("No fault broke any test, so the tests seem not to load these files from the copy. If they test a build or an installed copy, make that part of their command.");
		const counts = result.verdict !== "harmless" || kindOf(fault.path) === "prose";
		await request.keep(trialRecord(fault, counts, trial, observation, occasion));
	}
	return end(results.length >= request.faults ? "done" : "no-more-faults");
}
async function calibrate(request) {
	const start = performance.now();
	const git = await require_git.Git.open(request.cwd);
	await require_checkout.requireCommit(new require_checkout.History(git), "HEAD");
	const inCopy = async (stop) => {
		const sandbox = new Sandbox(git.root);
		const quiet = (0, node_fs.openSync)(node_os.devNull, "w");
		try {
			request.announce("Copying the checkout");
			return await tryFaults(request, {
				sandbox,
				base: await sandbox.fill(),
				config: request.config,
				stop
			}, start, quiet);
		} finally {
			(0, node_fs.closeSync)(quiet);
			sandbox.dispose();
		}
	};
	return withoutGitVariables(git, () => require_dispatch.catchingSignals(inCopy));
}
async function calibrateHere(options, choices) {
	const here = await require_checkout.configAndPaths(options);
	const { config } = here;
	const { store, occasion, upkeep } = await require_open_ledger.openLocalLedger(options);
	const pending = await upkeep(config, choices.announce);
	let ledger = await store.update((stored, ts) => require_folder_ledger.withEntries(stored, pending(ts)));
	return {
		...await calibrate({
			...choices,
			cwd: options.cwd ?? process.cwd(),
			config,
			state: ledger.state,
			occasion: { repository: occasion.repository },
			async keep(record) {
				try {
					ledger = await store.update((stored, ts) => require_folder_ledger.withEntries(stored, require_folder_ledger.entriesOf({
						...record,
						ts
					})));
				} catch (error) {
					if (require_folder_ledger.isBlocker(record)) require_folder_ledger.markLoss(store.folder);
					throw error;
				}
			}
		}),
		classes: require_status.statusOf(ledger, here).classes
	};
}
exports.calibrateHere = calibrateHere;
