import { r as getInput } from "./core.js";
import { a as placeOf, d as UserError, o as plural, p as messageOf, r as listOf, s as suggest } from "./words.js";
import { a as isBlocker, s as recordFiles } from "./record.js";
import { B as sidesOf, V as wouldRun, a as uploadArtifact, d as CALIBRATION_ARTIFACT, u as BLOCKER_ARTIFACT, y as trialsArtifact, z as classify } from "./artifacts.js";
import { closeSync, constants, copyFileSync, existsSync, lstatSync, mkdirSync, mkdtempSync, openSync, readFileSync, readdirSync, readlinkSync, realpathSync, rmSync, statSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { devNull, tmpdir } from "node:os";
import { i as sha256, n as identityOf } from "./canonical.js";
import { c as sortedBy, l as sortedUnique, r as ensure, t as append } from "./collections.js";
import { i as lineCounter } from "./text.js";
import { t as extensionOf } from "./paths.js";
import { o as dialectOf, s as isDeclarationFile, u as isScript } from "./files.js";
import { c as parseScript, o as lineOf, r as isFunction, s as parentsUnder } from "./parse.js";
import { basename, delimiter, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { i as Git, n as leavesCheckout } from "./confinement.js";
import { t as isRunning } from "./lock.js";
import { r as jobFaults, t as repairFor } from "./repair.js";
import { n as runsTests } from "./check-types.js";
import { a as configHere, c as History, m as now, o as withSubject, p as requireCommit, r as pathKinds, t as setupOf } from "./upkeep.js";
import { s as Tree, t as planSubject, u as GitBlobs } from "./plan.js";
import { c as recordJob, l as catchingSignals, s as inspectCheckout } from "./job.js";
import { m as faultUnit, u as classesOf } from "./trials.js";
import { c as daysBetween, r as isMiss } from "./observation.js";
import { l as blocks, o as recordOf, u as bullets } from "./event.js";
import { u as openLedger } from "./recovery.js";
import { t as bindingOf } from "./bindings.js";
import { n as resultOf$1 } from "./reported.js";
import { i as onOneMachine, r as judge, t as dispatchOf } from "./dispatch2.js";
import { t as openWorkflowLedger } from "./open-ledger.js";
import { n as parseMinutes } from "./minutes.js";
import { a as writeSummary, c as plainText, f as forgetToken, l as sentence, n as fail, o as code, r as info, t as colors } from "./log.js";
import { t as workflowRun } from "./workflow-run.js";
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
		const lineAt = lineCounter(text);
		return [...text.matchAll(FUNCTION$1)].map(({ index, 0: signature }) => ({
			line: lineAt(index),
			broken: () => inserted(text, index + signature.length, `\n\tif true {\n\t\t${PANIC}\n\t}`)
		}));
	}
};
const THROW = `if (Date.now() > 0) throw new Error('${MESSAGE}');`;
const javascript = {
	owns: (path) => isScript(path) && !isDeclarationFile(path),
	throwAtLoad: `\n;${THROW}\n`,
	functions(path, text) {
		let nodes;
		try {
			nodes = [...parentsUnder(parseScript(text, dialectOf(extensionOf(path)))).keys()];
		} catch {
			return [];
		}
		return nodes.filter(isFunction).flatMap((node) => {
			const { type, start, end } = node.body;
			if (typeof start !== "number" || typeof end !== "number") return [];
			const broken = () => type === "BlockStatement" ? inserted(text, start + 1, THROW) : inserted(inserted(text, end, ")"), start, `((() => { ${THROW} })(), `);
			return [{
				line: lineOf(node),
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
			const lineAt = lineCounter(text);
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
		id: identityOf([
			path,
			tree.entry(path)?.id,
			index
		]).slice(0, 16)
	}));
}
function* drawFaults(tree, paths, seed) {
	const shuffled = (items, nameOf) => sortedBy(items.map((item) => ({
		item,
		rank: sha256(`${seed} ${nameOf(item)}`)
	})), ({ rank }) => rank).map(({ item }) => item);
	const known = new Map();
	let left = shuffled(paths, (path) => path);
	while (left.length > 0) {
		for (const path of left) {
			const fault = ensure(known, path, () => shuffled(faultsIn(tree, path), ({ id }) => id)).pop();
			if (fault) yield fault;
		}
		left = left.filter((path) => known.get(path)?.length);
	}
}
const NOT_COPIED = new Set([".git", "__pycache__"]);
const LARGEST_SCRIPT = 2 ** 16;
function stampOf(path) {
	const stats = lstatSync(path, { throwIfNoEntry: false });
	return stats && (stats.isDirectory() ? "folder" : `${stats.ino} ${stats.size} ${stats.ctimeMs}`);
}
function realPath(path) {
	return existsSync(path) ? realpathSync(path) : void 0;
}
function holds(folder, path) {
	const inner = relative(folder, path);
	return !isAbsolute(inner) && inner.split(sep)[0] !== "..";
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
			rmSync(path, {
				recursive: true,
				force: true
			});
			if (made && lstatSync(made.from, { throwIfNoEntry: false })) this.copy(made.from, path);
		} else if (made.stamp === "folder") {
			const present = readdirSync(path).map((name) => join(path, name));
			for (const child of new Set([...present, ...this.children.get(path) ?? []])) if (child !== join(this.root, ".git")) this.restore(child);
		}
	}
	redirected(text) {
		const [first = "", ...rest] = text.split(this.original);
		return rest.reduce((whole, part) => whole + (/^[\w.-]/.test(part) ? this.original : this.root) + part, first);
	}
	moved(path) {
		for (const [from, to] of this.mounts) if (holds(from, path)) return join(to, relative(from, path));
	}
	copy(from, to) {
		try {
			const stats = lstatSync(from);
			if (stats.isSymbolicLink()) this.copyLink(from, to);
			else if (stats.isDirectory()) this.copyFolder(from, to);
			else if (stats.isFile()) this.copyFile(from, to);
		} catch (error) {
			throw error instanceof UserError ? error : new UserError(`${from} could not be copied: ${messageOf(error)}`);
		}
		if (!this.made.has(to)) append(this.children, dirname(to), to);
		this.made.set(to, {
			from,
			stamp: stampOf(to)
		});
	}
	copyFolder(from, to) {
		mkdirSync(to, { recursive: true });
		const names = readdirSync(from);
		if (names.includes(".git") && to !== this.root) this.nested.push(relative(this.root, to).split(sep).join("/"));
		for (const name of names) if (!NOT_COPIED.has(name) && join(from, name) !== this.scratch) this.copy(join(from, name), join(to, name));
	}
	copyFile(from, to) {
		const { atime, mtime, size, mode } = statSync(from);
		const text = size < LARGEST_SCRIPT && basename(dirname(from)) === "bin" && existsSync(join(from, "../../pyvenv.cfg")) ? readFileSync(from, "utf8") : "";
		if (text.includes(this.original) && !text.includes("\0")) writeFileSync(to, this.redirected(text), { mode });
		else copyFileSync(from, to, constants.COPYFILE_FICLONE);
		utimesSync(to, atime, mtime);
	}
	copyLink(from, to) {
		const target = resolve(dirname(from), readlinkSync(from));
		const real = realPath(target);
		const inside = this.moved(target) ?? (real && this.moved(real));
		if (inside !== void 0) symlinkSync(relative(dirname(to), inside) || ".", to);
		else if (real === void 0 || basename(from) !== "node_modules" || holds(real, this.original)) symlinkSync(target, to);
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
		rmSync(folder, {
			recursive: true,
			force: true
		});
	} catch {}
}
function sweep(parent) {
	for (const name of readdirSync(parent)) {
		const pid = new RegExp(`^${PREFIX}(\\d+)-`).exec(name)?.[1];
		if (pid !== void 0 && !isRunning(Number(pid))) remove(join(parent, name));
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
		const parent = realpathSync.native(process.env["RUNNER_TEMP"] || tmpdir());
		sweep(parent);
		this.folder = mkdtempSync(join(parent, `${PREFIX}${process.pid}-`));
		this.root = join(this.folder, "copy", basename(original));
		this.mirror = new Mirror(original, this.root, this.folder);
	}
	async fill() {
		const source = await Git.open(this.original);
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
		writeFileSync(join(this.folder, "sitecustomize.py"), pythonRedirect(this.original, this.root));
		const git = await this.git();
		const excludes = resolve(this.original, await source.text([
			"rev-parse",
			"--git-path",
			"info/exclude"
		]));
		const foreign = this.mirror.nested.map((folder) => `/${folder.replace(/[*?[\\]/g, "\\$&")}/`);
		const lines = [
			existsSync(excludes) ? readFileSync(excludes, "utf8") : "",
			"node_modules",
			...foreign
		];
		mkdirSync(join(git.gitFolder, "info"), { recursive: true });
		writeFileSync(join(git.gitFolder, "info/exclude"), `${lines.join("\n")}\n`);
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
			PYTHONPATH: [this.folder, modules].filter(Boolean).join(delimiter),
			PYTHONDONTWRITEBYTECODE: "1"
		};
	}
	inject({ path, content }) {
		if (leavesCheckout(this.root, path)) throw new UserError(`${path} leads out of the copy, so calibration stops.`);
		const broken = content();
		if (broken === void 0) rmSync(join(this.root, path));
		else writeFileSync(join(this.root, path), broken);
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
		const git = await Git.open(this.root);
		if (resolve(git.gitFolder) !== join(this.root, ".git") || resolve(git.root) !== this.root) throw new UserError("The copy of the checkout is no longer a repository of its own, so calibration stops.");
		return git;
	}
};
const FRESH_DAYS = 14;
function candidates({ config, className }, tree, { planned }) {
	const declared = classesOf(config.trust);
	const classes = declared.filter(({ id, risk }) => className === void 0 ? risk !== "critical" : id === className);
	if (className !== void 0 && classes.length === 0) throw new UserError(`There is no class "${className}". ${suggest(className, declared.map(({ id }) => id))}`);
	const kindOf = pathKinds(config, planned.input.catalog.checks);
	const isWanted = (path) => declared.length === 0 || classes.some(({ holds }) => holds(path));
	return tree.paths.filter((path) => tree.isFile(path) && isWanted(path) && kindOf(path) !== "test");
}
function* dueFaults({ state, shard, config }, drawn) {
	const setup = setupOf(config);
	const again = [];
	for (const fault of drawn) {
		if (Number.parseInt(fault.id.slice(0, 8), 16) % shard.total !== shard.index) continue;
		const earlier = state.injected.get(faultUnit(fault.id));
		if (!earlier) yield fault;
		else if (earlier.setup !== setup || daysBetween(earlier.ts, now()) > FRESH_DAYS) again.push(fault);
	}
	yield* again;
}
async function planTrial({ sandbox, base, config }) {
	const planned = onOneMachine(await withSubject({
		cwd: sandbox.root,
		base,
		exact: true
	}, (subject) => planSubject({
		...subject,
		config,
		workspace: void 0
	})));
	return {
		planned,
		dispatch: dispatchOf(planned, {
			stage: "shadow",
			mode: "full",
			why: "Everything runs, to see what the fault breaks."
		}, new Map())
	};
}
function skipsSomething({ planned: { plan }, dispatch }) {
	const targeted = wouldRun(plan, dispatch);
	return plan.skipped.some(({ id }) => !targeted.has(id));
}
async function runTrial({ sandbox, stop }, { planned: { plan }, dispatch }, stdout, timeoutMinutes) {
	const results = [];
	for (const job of dispatch.jobs) {
		const body = await recordJob({
			job: {
				...job,
				env: sandbox.environment(job.env),
				timeoutMinutes: timeoutMinutes ?? job.timeoutMinutes
			},
			root: sandbox.root,
			sides: timeoutMinutes === void 0 ? void 0 : sidesOf(plan, dispatch),
			stdout,
			stop,
			save: () => {},
			dirtyFiles: async () => void 0,
			announce: () => {}
		});
		results.push(resultOf$1(bindingOf(dispatch, job.id, 1), body));
	}
	return classify(plan, dispatch, results);
}
function trialRecord(fault, counts, { planned, dispatch }, observation, occasion) {
	const { standing } = judge(planned, {
		ledger: openLedger({}),
		occasion,
		commit: `fault:${fault.id}`,
		failing: []
	});
	const injected = {
		id: fault.id,
		fault: `${fault.kind} in ${placeOf(fault.path, fault.line)}`,
		counts
	};
	return recordOf({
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
	if (failures.some(isMiss)) return "missed";
	if (!trial) return "incomplete";
	const tests = new Set([...plan.selected, ...plan.skipped].filter(runsTests).map(({ id }) => id));
	return failures.some(({ checks }) => checks.length === 0 || checks.some((id) => tests.has(id))) ? "caught" : "harmless";
}
function resultOf(fault, { planned: { plan } }, observation) {
	const { id, path, kind, line } = fault;
	const failures = observation.failures.filter(({ relevance }) => relevance.relevant);
	const missed = sortedUnique(failures.filter(isMiss).flatMap(({ checks }) => checks));
	const repairs = sortedUnique(missed.map((check) => repairFor(plan, check)));
	return {
		id,
		path,
		kind,
		line,
		verdict: verdictOf(plan, observation, failures),
		failed: sortedUnique(failures.flatMap(({ checks }) => checks)),
		missed,
		repairs
	};
}
const MOST_UNSEEN = 5;
async function requireGreen(bench, baseline, stdout) {
	const jobs = baseline.dispatch.workflowJobs.map(({ suite }) => suite);
	if (jobs.length > 0) throw new UserError(`Calibration runs every check, and cannot run the workflow's jobs ${listOf(jobs)}. Give those suites a \`run\`.`);
	const [gap] = baseline.planned.plan.widenings;
	if (gap) throw new UserError(`Every plan is full, so there is nothing to calibrate. ${gap.detail} ${gap.fix ?? ""}`.trim());
	const start = performance.now();
	const observation = await runTrial(bench, baseline, stdout);
	const faults = jobFaults(observation);
	if (faults.length > 0) throw new UserError(`Calibration needs every check to pass with no fault, in a copy of the checkout. ${faults.join(" ")}`);
	return (performance.now() - start) / 6e4;
}
async function tryFaults(request, bench, start, quiet) {
	const { sandbox, base, stop } = bench;
	const git = await sandbox.git();
	const tree = await Tree.read(git, new GitBlobs(git), base);
	const baseline = await planTrial(bench);
	const paths = candidates(request, tree, baseline);
	request.announce("Running every check with no fault");
	const minutes = await requireGreen(bench, baseline, request.stdout);
	const kindOf = pathKinds(request.config);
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
		if ((fault.kind === "throw-at-load" || fault.kind === "deletion") && trial.planned.plan.selected.some((check) => check.chain && runsTests(check)) && ++unseen === MOST_UNSEEN && results.every(({ verdict }) => verdict === "harmless")) throw new UserError("No fault broke any test, so the tests seem not to load these files from the copy. If they test a build or an installed copy, make that part of their command.");
		const counts = result.verdict !== "harmless" || kindOf(fault.path) === "prose";
		await request.keep(trialRecord(fault, counts, trial, observation, occasion));
	}
	return end(results.length >= request.faults ? "done" : "no-more-faults");
}
async function calibrate(request) {
	const start = performance.now();
	const git = await Git.open(request.cwd);
	await requireCommit(new History(git), "HEAD");
	const inCopy = async (stop) => {
		const sandbox = new Sandbox(git.root);
		const quiet = openSync(devNull, "w");
		try {
			request.announce("Copying the checkout");
			return await tryFaults(request, {
				sandbox,
				base: await sandbox.fill(),
				config: request.config,
				stop
			}, start, quiet);
		} finally {
			closeSync(quiet);
			sandbox.dispose();
		}
	};
	return withoutGitVariables(git, () => catchingSignals(inCopy));
}
async function upload(records, name) {
	if (records.length === 0) return;
	const blockers = records.filter(isBlocker);
	const ignore = () => {};
	if (blockers.length > 0) await uploadArtifact(BLOCKER_ARTIFACT, recordFiles(blockers)).catch(ignore);
	await uploadArtifact(CALIBRATION_ARTIFACT, { "shard.json": JSON.stringify(name) }).catch(ignore);
	try {
		await uploadArtifact(name, recordFiles(records));
	} catch (error) {
		throw new UserError(`The trials could not be uploaded, so they do not count: ${messageOf(error)}`);
	}
}
async function calibrateRun(run, choices) {
	const { folder: cwd, event, attempt, warn } = run;
	const { ledger, occasion } = await openWorkflowLedger(run, false);
	for (const { detail } of ledger.faults) warn(`${detail} Faults that were tried before may be tried again.`);
	const counts = occasion.onDefault && (await inspectCheckout(cwd)).commit === event.sha;
	if (!counts) warn("Only a calibration of the default branch counts. These trials are shown, and not kept.");
	const records = [];
	try {
		return await calibrate({
			...choices,
			cwd,
			config: await configHere({ cwd }),
			state: ledger.state,
			occasion: {
				repository: occasion.repository,
				ref: occasion.ref
			},
			keep: async (record) => records.push(record)
		});
	} finally {
		if (counts) await upload(records, trialsArtifact(choices.shard.index, attempt));
	}
}
const DEFAULT_FAULTS = 20;
function parseCalibration(given, nameOf) {
	const faults = given("faults") ?? String(DEFAULT_FAULTS);
	if (!/^[1-9]\d{0,3}$/.test(faults)) throw new UserError(`${nameOf("faults")} must be a whole number from 1 to 9999.`);
	const [number = 0, total = 0] = /^(\d{1,3})\/(\d{1,3})$/.exec(given("shard") ?? "1/1")?.slice(1).map(Number) ?? [];
	if (number < 1 || number > total) throw new UserError(`${nameOf("shard")} must be like 2/4, for the second of four.`);
	return {
		className: given("class"),
		faults: Number(faults),
		seed: given("seed") ?? "1",
		shard: {
			index: number - 1,
			total
		},
		budgetMinutes: parseMinutes(given("budget-minutes"), nameOf("budget-minutes"))
	};
}
const ENDINGS = {
	done: "Run it again to try further faults.",
	"no-more-faults": "No further fault can be tried until the files or the config change.",
	"out-of-time": "The time ran out. Run it again to go on.",
	interrupted: "It was interrupted. Run it again to go on."
};
function describeResult({ path, line, kind, verdict, failed, missed }) {
	const effect = {
		caught: `the plan selected ${listOf(failed) || "what failed"}`,
		missed: `the plan skipped ${listOf(missed) || "a test that the catalog lacks"}`,
		harmless: "no test failed",
		incomplete: "the run did not finish, or its failure could not be placed"
	}[verdict];
	return `${kind.replaceAll("-", " ")}, ${placeOf(path, line)}: ${effect}`;
}
function renderResult(result, colors) {
	return `${(0, {
		caught: colors.green,
		missed: colors.red,
		harmless: colors.dim,
		incomplete: colors.yellow
	}[result.verdict])(result.verdict.padEnd(10))} ${plainText(describeResult(result))}`;
}
function tally({ results }) {
	const count = (wanted) => results.filter(({ verdict }) => verdict === wanted).length;
	const rest = count("incomplete") > 0 ? `, ${count("incomplete")} incomplete` : "";
	return `${plural(results.length, "fault")}: ${count("caught")} caught, ${count("missed")} missed, ${count("harmless")} harmless${rest}`;
}
function notes({ unskippable, ending }) {
	return (unskippable.length > 0 ? `A change to ${listOf(unskippable)} needs every check, so no fault there was run. ` : "") + ENDINGS[ending];
}
const repairsOf = ({ results }) => sortedUnique(results.flatMap(({ repairs }) => repairs));
const REPAIR = "To repair the misses, add to these lists in the config:";
function renderCalibration(calibration, colors) {
	const repairs = repairsOf(calibration);
	return `${[
		colors.bold(`Alibi: ${tally(calibration)}`),
		plainText(notes(calibration)),
		...repairs.length > 0 ? [
			"",
			REPAIR,
			...repairs.map((repair) => `  ${plainText(repair)}`)
		] : []
	].join("\n")}\n`;
}
function renderCalibrationSummary(calibration) {
	const repairs = repairsOf(calibration);
	const missesFirst = calibration.results.toSorted((a, b) => Number(b.verdict === "missed") - Number(a.verdict === "missed"));
	return blocks([
		`### Alibi: ${tally(calibration)}`,
		sentence(notes(calibration)),
		repairs.length > 0 && REPAIR,
		bullets(repairs, 50, code),
		bullets(missesFirst, 200, (result) => `**${result.verdict}** ${sentence(describeResult(result))}`)
	]);
}
async function calibrateCommand() {
	const settings = parseCalibration((key) => getInput(key) || void 0, (key) => `The input \`${key}\``);
	const run = workflowRun();
	forgetToken();
	const calibration = await calibrateRun(run, {
		...settings,
		stdout: 1,
		announce: info,
		onResult: (result) => info(renderResult(result, colors))
	});
	info(renderCalibration(calibration, colors));
	writeSummary(renderCalibrationSummary(calibration));
	const misses = calibration.results.filter(({ verdict }) => verdict === "missed").length;
	if (misses > 0) fail(`The plans missed ${plural(misses, "injected fault")}. The job summary has the config that repairs that.`);
}
export { calibrateCommand };
