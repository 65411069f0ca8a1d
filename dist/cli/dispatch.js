"use strict";
const require_index = require("./index.js");
const require_glob = require("./glob.js");
const require_paths = require("./paths.js");
const require_time = require("./time.js");
const require_plan = require("./plan.js");
const require_shards = require("./shards.js");
const require_canonical = require("./canonical.js");
const require_open_ledger = require("./open-ledger.js");
const require_providers = require("./providers.js");
const require_plan$1 = require("./plan2.js");
const require_placeholders = require("./placeholders.js");
const require_text = require("./text.js");
const require_schemas = require("./schemas.js");
const require_observation = require("./observation.js");
const require_event = require("./event.js");
const require_folder_ledger = require("./folder-ledger.js");
const require_failures = require("./failures.js");
const require_reader = require("./reader.js");
const require_summary = require("./summary.js");
const require_classify = require("./classify.js");
const require_result = require("./result.js");
const require_saxes$1 = require("./saxes.js");
const require_dispatch = require("./dispatch2.js");
const require_readiness = require("./readiness.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_child_process = require("node:child_process");
let node_os = require("node:os");
let node_timers_promises = require("node:timers/promises");
let node_url = require("node:url");
let node_fs_promises = require("node:fs/promises");
function jobFaults({ jobs, notRun }) {
	const endings = {
		failed: "failed",
		interrupted: "did not run to its end",
		missing: "left no usable result"
	};
	return [...jobs.flatMap(({ name, status }) => status === "passed" ? [] : [`The job ${name} ${endings[status]}.`]), ...notRun.length > 0 ? [`${require_index.listOf(notRun)} had to run, and did not.`] : []];
}
const BUILT_IN = /^(assoc|break|call|cd|chdir|cls|color|copy|date|del|dir|echo|endlocal|erase|exit|for|ftype|goto|if|md|mkdir|mklink|move|path|pause|popd|prompt|pushd|rd|rem|ren|rename|rmdir|set|setlocal|shift|start|time|title|type|ver|verify|vol)(?![\w-])/i;
function isThere(path) {
	try {
		return (0, node_fs.statSync)(path).isFile();
	} catch (error) {
		return !/ENOENT|ENOTDIR/.test(String(error));
	}
}
function lacksProgram(script, cwd, env) {
	const [, quoted, bare] = /^[\s@(]*(?:"([^"%]+)"|([\w.:\\-]+))(?=$|[\s&|)])/.exec(script) ?? [];
	const program = (quoted ?? bare)?.replaceAll("\\", "/");
	const goesOn = /[&|]/.test(script.replace(/"[^"]*"|&&|>&/g, ""));
	if (program === void 0 || goesOn || bare !== void 0 && BUILT_IN.test(bare)) return false;
	const listed = (name) => Object.entries(env).flatMap(([key, value = ""]) => key.toUpperCase() === name ? value.split(";") : []);
	const folders = program.includes("/") ? [""] : ["", ...listed("PATH")];
	const endings = [
		"",
		".com",
		".exe",
		".bat",
		".cmd",
		...listed("PATHEXT")
	];
	return !folders.some((folder) => endings.some((ending) => isThere((0, node_path.resolve)(cwd, folder.replaceAll("\"", ""), program + ending))));
}
const GRACE_MS = 5e3;
const POLL_MS = 25;
const IS_WINDOWS = process.platform === "win32";
const NO_SUCH_PROGRAM = 9009;
function signalGroup({ pid }, signal) {
	try {
		return pid !== void 0 && process.kill(-pid, signal);
	} catch {
		return false;
	}
}
async function stopGroup(child, signal) {
	if (IS_WINDOWS) return void (0, node_child_process.spawnSync)("taskkill", [
		"/pid",
		String(child.pid),
		"/t",
		"/f"
	]);
	signalGroup(child, signal);
	for (let waited = 0; waited < GRACE_MS && signalGroup(child, 0); waited += POLL_MS) await (0, node_timers_promises.setTimeout)(POLL_MS);
	signalGroup(child, "SIGKILL");
}
async function runProcess(launch, cwd, stdout, stop) {
	const stopped = () => ({ interruption: stop.reason.interruption });
	if (stop.aborted) return stopped();
	const env = {
		...process.env,
		...launch.env
	};
	const child = (0, node_child_process.spawn)(launch.program, launch.args, {
		cwd,
		env,
		stdio: [
			"ignore",
			stdout,
			stdout > 2 ? stdout : "inherit"
		],
		detached: !IS_WINDOWS,
		windowsVerbatimArguments: true
	});
	let stopping;
	const onStop = () => void (stopping = stopGroup(child, stop.reason.signal));
	stop.addEventListener("abort", onStop);
	const ending = await new Promise((resolve) => {
		child.on("error", () => resolve({ interruption: "could-not-start" }));
		child.on("exit", (exitCode, signal) => resolve(signal !== null && /INT|TERM|HUP|KILL/.test(signal) ? { interruption: "signal" } : { exitCode: exitCode ?? 1 }));
	});
	stop.removeEventListener("abort", onStop);
	await stopping;
	if (stopping) return stopped();
	const mayLackProgram = IS_WINDOWS && "exitCode" in ending && ending.exitCode === 1;
	const script = launch.args.at(-1)?.slice(1, -1) ?? "";
	return mayLackProgram && lacksProgram(script, cwd, env) ? { exitCode: NO_SUCH_PROGRAM } : ending;
}
async function catchingSignals(work) {
	const controller = new AbortController();
	const signals = [
		"SIGINT",
		"SIGTERM",
		"SIGHUP"
	];
	const onSignal = (signal) => controller.abort({
		interruption: "signal",
		signal
	});
	for (const signal of signals) process.on(signal, onSignal);
	try {
		return await work(controller.signal);
	} finally {
		for (const signal of signals) process.off(signal, onSignal);
	}
}
const DIGEST_LENGTH = 8;
const digestOf = (check) => require_canonical.sha256(check).slice(0, DIGEST_LENGTH);
const changeDigest = (paths) => require_canonical.identityOf(require_index.sortedUnique(paths)).slice(0, 16);
function skipsOf(paths, ran, skipped) {
	const lists = ran.length < skipped.length ? "ran" : "skipped";
	return {
		change: changeDigest(paths),
		lists,
		checks: {
			ran,
			skipped
		}[lists].map(digestOf).sort().join("")
	};
}
function stayingIn(results) {
	return new Set(results.flatMap(({ source, checks, groups }) => [...checks.filter(({ status }) => status === "failed").map(({ id, retry }) => ({
		checks: [id],
		retry
	})), ...groups].filter(({ retry }) => source !== "run" || retry === "failed").flatMap((failure) => failure.checks)));
}
function causesOf({ plan, observation, standing, results }, missable) {
	if (standing.occasion.kind === "push" && !standing.occasion.onDefault) return [];
	const wasFailing = new Set(standing.open.flatMap(({ kind, checks = [] }) => kind === "check" ? checks : []));
	const staying = stayingIn(results);
	const isChallenge = ({ relevance, checks }) => relevance.relevant && checks.every((id) => missable.has(id) && staying.has(id) && !wasFailing.has(id));
	const failed = new Set(observation.failures.filter(isChallenge).flatMap(({ checks }) => checks));
	return plan.selected.flatMap(({ id, chain }) => failed.has(id) ? chain?.[0]?.node ?? [] : []);
}
function evidenceOf(finished) {
	const { plan, dispatch, standing, injected } = finished;
	const { targeted, missable } = require_classify.sidesOf(plan, dispatch);
	const skipsTest = plan.skipped.some((check) => require_providers.runsTests(check) && !targeted.has(check.id));
	const changed = new Set(plan.change.paths.map(({ path }) => path));
	const causes = causesOf(finished, missable);
	return Object.fromEntries(Object.entries(standing.tallies ?? {}).filter(([tally, paths]) => paths.length > 0 && (skipsTest || !require_summary.isOfCode(tally))).map(([tally, paths]) => {
		const isCause = (node) => changed.has(node) ? paths.includes(node) : require_summary.isOfCode(tally);
		return [tally, injected?.counts ?? causes.some(isCause)];
	}));
}
const MOST_LISTED = 200;
const listed = (items) => items.length > MOST_LISTED ? void 0 : items;
const stillFails = ({ relevance: { source } }) => source !== "retry" && source !== "re-run";
function passedChecks({ dispatch, observation }) {
	if (observation.outcome === "ERROR") return new Set();
	const ended = new Set(observation.jobs.filter(({ status }) => ["passed", "failed"].includes(status)).map(({ id }) => id));
	const doubted = new Set([
		...observation.notRun,
		...observation.failures.filter(stillFails).flatMap(({ checks }) => checks),
		...require_classify.dutiesOf(dispatch).flatMap(({ id, checks }) => ended.has(id) ? [] : checks.map((check) => check.id))
	]);
	return new Set(observation.executed.filter((id) => !doubted.has(id)));
}
function skipsIn({ plan, dispatch, standing }) {
	if (dispatch.mode === "full" || standing.occasion.kind === "local") return void 0;
	const ran = new Set(require_classify.dutiesOf(dispatch).flatMap(({ checks }) => checks.map(({ id }) => id)));
	const skipped = plan.skipped.map(({ id }) => id).filter((id) => !ran.has(id));
	const paths = plan.change.paths.map(({ path }) => path);
	return skipped.length > 0 ? skipsOf(paths, [...ran], skipped) : void 0;
}
function changeOf({ plan, standing, injected }, missed) {
	const ids = new Set(missed);
	const blamed = (standing.escapes ?? []).filter(({ checks }) => checks.some((id) => ids.has(id)));
	if (blamed.length === 0) return {
		base: injected ? null : plan.change.base,
		paths: listed(plan.change.paths.map(({ path }) => path))
	};
	const paths = blamed.every(({ paths }) => paths !== void 0) ? listed(require_index.sortedUnique(blamed.flatMap((escape) => escape.paths ?? []))) : void 0;
	return {
		base: null,
		parent: blamed[0]?.parent,
		paths
	};
}
function durationsPerJob({ dispatch, observation }) {
	const jobs = require_index.groupBy(require_classify.dutiesOf(dispatch).flatMap(({ checks }) => checks), ({ id }) => id);
	return Object.fromEntries(Object.entries(observation.durations).map(([id, seconds]) => [id, require_time.toMillisecond(seconds / (jobs.get(id)?.length ?? 1))]));
}
function unitOf({ injected, edits, standing: { occasion, commit } }) {
	if (injected) return require_summary.faultUnit(injected.id);
	return occasion.pullRequest === void 0 ? require_summary.commitUnit(edits ?? commit) : require_summary.pullScope(occasion.pullRequest);
}
function recordOf(finished, ts) {
	const { plan, dispatch, observation, standing, cancelled, injected } = finished;
	const { repository, scope, onDefault, ref } = standing.occasion;
	const { commit, classes, setup, failing } = standing;
	const { failures, outcome, mode } = observation;
	const suites = new Map(require_classify.dutiesOf(dispatch).map(({ id, suite }) => [id, suite]));
	const suiteOf = ({ job }) => suites.get(job) ?? job;
	const catalog = new Set([...observation.predicted.selected, ...observation.predicted.skipped]);
	const passed = passedChecks(finished);
	const shared = {
		unit: unitOf(finished),
		commit,
		classes,
		setup
	};
	const isCompared = dispatch.stage !== "observe";
	const misses = isCompared ? failures.filter(require_observation.isMiss) : [];
	const missed = require_index.sortedUnique(misses.flatMap(({ checks }) => checks));
	const isTimed = !injected && (onDefault || standing.occasion.kind === "local" || !standing.hadDurations);
	const recovered = failures.filter((failure) => !stillFails(failure)).flatMap(({ checks }) => checks);
	return require_canonical.sealed({
		schema: require_folder_ledger.RECORD_SCHEMA,
		ts,
		ref,
		observation: observation.id,
		run: {
			kind: "run",
			...shared,
			repository,
			scope,
			onDefault,
			outcome: mode === "targeted" && outcome === "INDETERMINATE_FULL_RUN_INCOMPLETE" ? "TARGETED" : outcome,
			trial: isCompared && observation.trial && injected?.counts !== false,
			tallies: evidenceOf(finished),
			skips: skipsIn(finished),
			clock: require_time.daysBetween(standing.ts, ts) > 1 ? standing.ts : void 0,
			injected: injected?.fault,
			excused: failures.some(({ planned, relevance }) => planned !== "selected" && !relevance.relevant),
			cancelled,
			verified: finished.passed && outcome !== "ERROR" && (mode === "full" ? observation.complete : standing.baseVerified),
			passed: require_index.sortedUnique([...failing, ...recovered].filter((id) => passed.has(id))),
			gone: plan.catalogComplete ? failing.filter((id) => !catalog.has(id)) : [],
			unpassed: mode === "full" && plan.catalogComplete ? listed([...catalog].filter((id) => !passed.has(id))) : void 0
		},
		failures: failures.filter(stillFails).map((failure) => ({
			suite: suiteOf(failure),
			checks: failure.checks
		})),
		stillFailing: failing.filter((id) => catalog.has(id) && !passed.has(id)),
		miss: misses[0] && {
			kind: "miss",
			...shared,
			...changeOf(finished, missed),
			tallies: standing.tallies && Object.keys(standing.tallies),
			checks: missed,
			uncatalogued: misses.some(({ checks }) => checks.length === 0) ? observation.uncatalogued : []
		},
		problem: observation.problems[0]?.slice(0, 240),
		hadLedger: standing.hadLedger,
		durations: isTimed ? durationsPerJob(finished) : {}
	});
}
function showsFailure(report) {
	if (!report) return false;
	return report.strayFailures > 0 || [...report.checks.values()].some(({ status }) => status === "failed");
}
function verdictOf(didSucceed, report) {
	return didSucceed && !showsFailure(report) ? "passed" : "failed";
}
function hasFailure({ checks, groups }) {
	return groups.length > 0 || checks.some(({ status }) => status === "failed");
}
function asGroup(ids, retry) {
	const [only] = ids;
	if (only !== void 0 && ids.length === 1) return {
		checks: [{
			id: only,
			status: "failed",
			retry
		}],
		groups: []
	};
	return {
		checks: ids.map((id) => ({
			id,
			status: "unknown"
		})),
		groups: [{
			checks: [...ids],
			retry
		}]
	};
}
function accountFor(ids, verdict, shown, seconds) {
	const own = ids.length === 1 ? seconds : void 0;
	const checks = ids.map((id) => {
		const entry = shown?.get(id);
		if (!entry) return {
			id,
			status: shown ? "not-run" : "passed",
			seconds: shown ? void 0 : own
		};
		const { status, flaky, tests, failures, failedTests } = entry;
		return {
			id,
			tests,
			failures,
			status,
			flaky: flaky || void 0,
			seconds: own ?? (entry.seconds === void 0 ? void 0 : require_time.toMillisecond(entry.seconds)),
			failedTests: failedTests?.length ? failedTests : void 0
		};
	});
	if (verdict === "passed" || checks.some(({ status }) => status === "failed")) return {
		checks,
		groups: []
	};
	return asGroup(ids);
}
function withUnplacedFailure(account) {
	const suspects = account.checks.filter(({ status }) => status !== "failed").map(({ id }) => id);
	if (account.groups.length > 0 || suspects.length === 0) return account;
	return {
		checks: account.checks.map((check) => check.status === "failed" ? check : {
			id: check.id,
			status: "unknown"
		}),
		groups: [{ checks: suspects }]
	};
}
function joinAccounts(accounts) {
	return {
		checks: accounts.flatMap(({ checks }) => checks),
		groups: accounts.flatMap(({ groups }) => groups)
	};
}
function resultOf(binding, body) {
	return require_canonical.sealed({
		schema: require_result.RESULT_SCHEMA,
		...binding,
		...body
	});
}
const FORMS = /"(?:\\"|[^"])*"|(?<=^|[\s=])'([^'\n]*)'(?=$|[\s&|)])|(?<=^|[&|(\n])([ \t]*(?:sh )?)([\w.-]+\/[\w./-]+)/g;
const WRAPPER = /\/(mvnw|gradlew)$/;
function inCmdSyntax(command) {
	return command.replace(FORMS, (form, quoted, lead = "", program) => {
		if (quoted !== void 0) return `"${quoted.replaceAll("\"", "\\\"")}"`;
		if (program === void 0) return form.replace(/\\([$`])/g, "$1");
		if (lead.endsWith("sh ") && !WRAPPER.test(program)) return form;
		return lead.replace("sh ", "") + program.replaceAll("/", "\\");
	});
}
function argumentLimit(platform) {
	return platform === "win32" ? 5e3 : 9e4;
}
function batches(items, lengthOf, limit) {
	const result = [];
	let room = 0;
	for (const item of items) {
		const length = lengthOf(item);
		if (length > room) {
			result.push([]);
			room = limit;
		}
		result.at(-1)?.push(item);
		room -= length;
	}
	return result;
}
const IMPORTED = /--test-reporter(=|\s+)["']?$/;
const variableOf = (word) => `ALIBI_${word.toUpperCase()}`;
function launchOf(command, { files, ...others }, platform) {
	const env = Object.fromEntries(Object.entries(others).map(([word, value]) => [variableOf(word), value]));
	const text = platform === "win32" ? inCmdSyntax(command) : command;
	env[variableOf("reporters_url")] = (0, node_url.pathToFileURL)(others.reporters).href;
	const substitute = (shell, expansion) => text.replace(require_placeholders.PLACEHOLDER_PATTERN, (_, word, at) => expansion(word === "reporters" && IMPORTED.test(text.slice(0, at)) ? "reporters_url" : word, require_placeholders.openQuote(text.slice(0, at), shell)?.quote ?? ""));
	if (platform !== "win32") return {
		program: "/bin/sh",
		args: [
			"-ec",
			substitute("sh", (word, open) => {
				const parameter = word === "files" ? "${@}" : `\${${variableOf(word)}}`;
				return open === "\"" ? parameter : `${open}"${parameter}"${open}`;
			}),
			"alibi",
			...files
		],
		env
	};
	for (const [index, file] of files.entries()) env[`ALIBI_FILE_${index}`] = file;
	const script = substitute("cmd", (word, open) => {
		const quoted = (word === "files" ? files.map((_, index) => `"%ALIBI_FILE_${index}%"`) : [`"%${variableOf(word)}%"`]).join(" ");
		return open === "" ? quoted : quoted.slice(1, -1);
	}).replace(/\\\r?\n/g, " ").trim().split(/\s*\r?\n\s*/).join(" && ");
	return {
		program: process.env["ComSpec"] ?? "cmd.exe",
		args: [
			"/d",
			"/s",
			"/v:off",
			"/c",
			`"${script}"`
		],
		env
	};
}
function withScript(command, folder) {
	const name = /\b(?:npm|pnpm|yarn|bun)\s+(?:run\s+)?([\w:-]+)[^&;|]*\{files\}/.exec(command)?.[1];
	try {
		const manifest = name && JSON.parse(require_text.decodeText((0, node_fs.readFileSync)((0, node_path.join)(folder, "package.json"))));
		const script = require_index.isRecord(manifest) && require_index.isRecord(manifest["scripts"]) ? manifest["scripts"][name ?? ""] : void 0;
		return typeof script === "string" ? `${script} ${command.slice(command.indexOf(name ?? ""))}` : command;
	} catch {
		return command;
	}
}
function runnerStyle(command, root, folder) {
	const expanded = withScript(command, folder);
	const starts = (runner) => new RegExp(`(^|[\\s/])${runner}\\s[^&;|]*\\{files\\}`).test(expanded);
	const slashed = (path) => path.split(node_path.sep).join("/");
	const plain = (path) => slashed((0, node_path.relative)(folder, (0, node_path.join)(root, path))).replace(/^(?=[-@+!#])/, "./");
	if (starts("playwright\\s+test")) return {
		flags: [],
		argumentFor: (path) => `${require_text.escapeRegExp(`/${path}`)}$`
	};
	if (starts("jest(\\.js)?")) return {
		flags: starts("--runTestsByPath") ? [] : ["--runTestsByPath"],
		argumentFor: plain
	};
	if (!starts("--test")) return {
		flags: [],
		argumentFor: plain
	};
	const takesGlobs = require_index.once(() => Number.parseInt((0, node_child_process.spawnSync)("node", ["--version"], { cwd: folder }).stdout?.toString().slice(1) ?? "") > 20);
	return {
		flags: [],
		argumentFor(path) {
			const name = plain(path).startsWith("./-") ? slashed((0, node_path.join)(root, path)) : plain(path);
			return /[[*?{(]/.test(name) && takesGlobs() ? name.replace(/[[*?(]/g, "[$&]").replace(/[{}]/g, "?") : name;
		}
	};
}
const QUOTED_BY_NPM = /[\s"#$&'()*;<>?\\`|~]/;
function survivingNpm(argument, folder) {
	if (!argument.includes("[") || QUOTED_BY_NPM.test(argument)) return argument;
	return (0, node_child_process.spawnSync)("/bin/sh", [
		"-c",
		"printf %s $1",
		"sh",
		argument
	], { cwd: folder }).stdout?.toString() === argument ? argument : argument.replaceAll("[", "[[]");
}
function argumentStyle(command, root, folder) {
	const style = runnerStyle(command, root, folder);
	return process.platform !== "win32" && /\bnp[mx]\s[^&;|]*\{files\}/.test(command) ? {
		...style,
		argumentFor: (path) => survivingNpm(style.argumentFor(path), folder)
	} : style;
}
const MAX_REPORT_BYTES = 128 * 2 ** 20;
const MAX_TAG_CHARACTERS = 8 * 2 ** 20;
const MAX_REPORTS = 5e4;
const MAX_TOTAL_BYTES = 512 * 2 ** 20;
const MAX_CASES = 1e6;
const MAX_TEXT_LENGTH = 240;
function clip(text) {
	return require_index.clip(text.replace(/\s+/g, " ").trim(), MAX_TEXT_LENGTH);
}
const DECLARED_ENCODING = /^\s*<\?xml[^>]*\sencoding\s*=\s*["']([^"']+)["']/;
const NOT_XML = /[^\t\n\r\u0020-\ufffd]+/g;
const CHARACTER_REFERENCE = /&#(x[\da-fA-F]+|\d+);/g;
const UNFINISHED_REFERENCE = /&[#\w]*$/;
const REPLACEMENT = "�";
function decoderFor(start) {
	if (start[0] === 60 && start[1] === 0) return new TextDecoder("utf-16le");
	if (start[0] === 0 && start[1] === 60) return new TextDecoder("utf-16be");
	const declared = DECLARED_ENCODING.exec(start.toString("latin1", 0, 200))?.[1];
	try {
		if (declared !== void 0 && !/^utf-?(8|16)/i.test(declared)) return new TextDecoder(declared);
	} catch {}
	return new TextDecoder(require_text.encodingOf(start));
}
function isXmlCharacter(code) {
	if (code < 32) return code === 9 || code === 10 || code === 13;
	return code < 55296 || code >= 57344 && code <= 65533 || code >= 65536 && code <= 1114111;
}
function asXml(text) {
	return text.replace(NOT_XML, REPLACEMENT).replace(CHARACTER_REFERENCE, (reference, digits) => isXmlCharacter(Number(`0${digits}`)) ? reference : REPLACEMENT);
}
async function* xmlPieces(chunks) {
	let decoder;
	let hasBegun = false;
	let held = "";
	for await (const chunk of chunks) {
		const decoded = held + (decoder ??= decoderFor(chunk)).decode(chunk, { stream: true });
		const text = hasBegun ? decoded : decoded.trimStart();
		hasBegun ||= text !== "";
		held = UNFINISHED_REFERENCE.exec(text.slice(-32))?.[0] ?? "";
		if (text.length > held.length) yield asXml(text.slice(0, text.length - held.length));
	}
	if (held !== "") yield held;
}
const isFailed = ({ status }) => status === "failed";
function foldPackage(cases) {
	const tests = [...require_index.groupBy(cases, ({ name }) => name)];
	const repeatsAll = tests.some(([name, runs]) => runs.length > 1 && !name.includes("/") && !runs.some(isFailed));
	return tests.flatMap(([name, runs]) => {
		const last = runs.at(-1);
		const failed = runs.find(isFailed);
		const settled = failed !== void 0 && last?.status === "passed";
		const kept = failed && (repeatsAll || !settled) ? failed : last;
		return kept ? {
			...kept,
			flaky: settled,
			seconds: name.includes("/") ? void 0 : kept.seconds
		} : [];
	});
}
function foldGoReruns(cases) {
	const packages = require_index.groupBy(cases.filter(({ suite }) => suite.isGo), ({ suite }) => suite);
	return [...cases.filter(({ suite }) => !suite.isGo), ...[...packages.values()].flatMap(foldPackage)];
}
var import_saxes = require_saxes$1.require_saxes();
function secondsOf(time = "") {
	const isGrouped = /^[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(time);
	const seconds = Number(isGrouped ? time.replaceAll(",", "") : time.replace(",", "."));
	return time.trim() !== "" && Number.isFinite(seconds) && seconds >= 0 ? seconds : void 0;
}
function statusOf(status = "") {
	if (/^(fail|error)/i.test(status)) return "failed";
	return /^(skip|notrun|disabled)/i.test(status) ? "skipped" : "passed";
}
function caseOf({ name = "", classname = "", file, status, time }, suite) {
	return {
		name,
		classname,
		file: file || suite.file,
		suite,
		status: statusOf(status),
		flaky: false,
		seconds: secondsOf(time)
	};
}
function suiteOf({ name = "", file }, parent) {
	return {
		name,
		file: file || parent?.file,
		isGo: false
	};
}
function declaresFailure({ failures, errors }) {
	return Number(failures) > 0 || Number(errors) > 0;
}
const SUITES = new Set(["testsuites", "testsuite"]);
const FAILURES = new Set([
	"failure",
	"error",
	"rerunFailure",
	"rerunError"
]);
const FLAKES = new Set(["flakyFailure", "flakyError"]);
var Damage = class extends Error {};
function collectCases(parser, cases, mostCases) {
	const reading = {};
	const suites = [];
	let open;
	let depth = 0;
	let marks = 0;
	function add(testCase) {
		if (cases.length === mostCases) throw new Damage(`brings the cases over ${MAX_CASES.toLocaleString("en-US")}`);
		if (testCase.status === "failed") marks++;
		cases.push(testCase);
	}
	function addForSuite(suite, status) {
		add({
			...caseOf({}, suite),
			status
		});
	}
	parser.on("opentagstart", ({ name }) => {
		reading.tagStart = parser.position;
		if (++depth > 100) throw new Damage(`nests deeper than 100 elements`);
		const suite = suites.at(-1)?.suite;
		if (!suite) {
			if (!SUITES.has(name)) throw new Damage("is not a JUnit report");
		} else if (!open) {
			if (FAILURES.has(name)) addForSuite(suite, "failed");
		} else if (FAILURES.has(name)) {
			marks++;
			if (!open.isTodo) open.testCase.status = "failed";
		} else if (FLAKES.has(name)) {
			marks++;
			open.testCase.flaky = true;
		}
	});
	parser.on("opentag", ({ name, attributes }) => {
		reading.tagStart = void 0;
		const suite = suites.at(-1)?.suite;
		if (open) {
			if (name !== "skipped" || open.testCase.status === "failed") return;
			open.testCase.status = "skipped";
			open.isTodo = attributes.type === "todo";
		} else if (SUITES.has(name)) suites.push({
			suite: suiteOf(attributes, suite),
			attributes,
			casesBefore: cases.length,
			marksBefore: marks
		});
		else if (suite && name === "testcase") {
			open = {
				testCase: caseOf(attributes, suite),
				depth,
				isTodo: false
			};
			add(open.testCase);
		} else if (suite && name === "property" && attributes.name === "go.version") suite.isGo = true;
	});
	parser.on("closetag", ({ name }) => {
		const closed = !open && SUITES.has(name) ? suites.pop() : void 0;
		if (open?.depth === depth) open = void 0;
		depth--;
		if (!closed) return;
		const { suite, attributes, casesBefore, marksBefore } = closed;
		const isEmpty = name === "testsuite" && cases.length === casesBefore && !(Number(attributes.tests) > 0);
		if (declaresFailure(attributes) && marks === marksBefore) addForSuite(suite, "failed");
		else if (isEmpty) addForSuite(suite, "empty");
	});
	return reading;
}
async function parseReport(pieces, mostCases) {
	const parser = new import_saxes.SaxesParser();
	const cases = [];
	const reading = collectCases(parser, cases, mostCases);
	let written = 0;
	let isAtEnd = false;
	parser.on("error", ({ message }) => {
		if (isAtEnd) throw new Damage(written === 0 ? "is empty" : "is cut short");
		throw new Damage(`${message.endsWith("undefined entity.") ? "uses an entity that XML lacks" : "is not well-formed XML"} at line ${parser.line}`);
	});
	try {
		for await (const piece of pieces) {
			parser.write(piece);
			written += piece.length;
			if (written - (reading.tagStart ?? written) > MAX_TAG_CHARACTERS) throw new Damage(`has a tag of more than ${MAX_TAG_CHARACTERS / 2 ** 20} MiB`);
		}
		isAtEnd = true;
		parser.close();
		return { cases };
	} catch (error) {
		if (error instanceof Damage) return {
			cases,
			damage: error.message
		};
		throw error;
	}
}
const CHUNK_BYTES = 2 ** 18;
function withoutCancelled(cases) {
	if (!cases.some(({ status }) => status === "failed")) return cases;
	return cases.filter(({ status, suite }) => status !== "empty" || suite.isGo);
}
async function loadReport(file, room) {
	try {
		const stats = await (0, node_fs_promises.stat)(file);
		if (!stats.isFile()) return {
			file,
			cases: [],
			damage: "is not a file"
		};
		room.bytes -= Math.min(stats.size, MAX_REPORT_BYTES);
		if (room.bytes < 0) return {
			file,
			cases: [],
			damage: `brings the reports over ${MAX_TOTAL_BYTES / 2 ** 20} MiB`
		};
		const { cases, damage } = await parseReport(xmlPieces((0, node_fs.createReadStream)(file, {
			end: MAX_REPORT_BYTES,
			highWaterMark: CHUNK_BYTES
		})), room.cases);
		room.cases -= cases.length;
		return {
			file,
			cases: foldGoReruns(withoutCancelled(cases)),
			damage: stats.size > MAX_REPORT_BYTES ? `is larger than ${MAX_REPORT_BYTES / 2 ** 20} MiB` : damage
		};
	} catch (error) {
		const isMissing = require_index.errorCode(error) === "ENOENT" || require_index.errorCode(error) === "ENOTDIR";
		return {
			file,
			cases: [],
			isMissing,
			damage: isMissing ? "was not written" : "could not be read"
		};
	}
}
async function loadReports(files) {
	const reports = [];
	const room = {
		bytes: MAX_TOTAL_BYTES,
		cases: MAX_CASES
	};
	for (const file of new Set(files)) {
		if (reports.length === 5e4) return [...reports, {
			file,
			cases: [],
			damage: `is one of more than ${MAX_REPORTS.toLocaleString("en-US")}`
		}];
		reports.push(await loadReport(file, room));
		if (room.bytes < 0) break;
	}
	return reports;
}
function attempt(action) {
	try {
		return action();
	} catch {
		return;
	}
}
function isAbsolute(name) {
	return /^(\/|[A-Za-z]:\/)/.test(name);
}
function portablePath(name) {
	const path = name.startsWith("file://") ? attempt(() => decodeURIComponent(name.slice(7))) ?? name : name;
	return node_path.posix.normalize(path.replaceAll("\\", "/")).replace(/^\/?([A-Za-z]):\//, (_, drive) => `${drive.toUpperCase()}:/`);
}
function openCheckout({ root, cwd }) {
	const roots = [root, attempt(() => (0, node_fs.realpathSync)(root)) ?? root].map((path) => portablePath(path).replace(/\/$/, ""));
	const kinds = new Map();
	const kindOf = (path) => require_index.ensure(kinds, path, () => {
		const stats = attempt(() => (0, node_fs.statSync)((0, node_path.join)(root, path), { throwIfNoEntry: false }));
		if (!stats || require_plan$1.leavesCheckout(root, path)) return void 0;
		return stats.isFile() ? "file" : stats.isDirectory() ? "folder" : void 0;
	});
	return {
		readings: (name) => require_index.unique(isAbsolute(name) ? roots.flatMap((base) => require_paths.isWithin(base, name) ? require_paths.relativePath(base, name).replace(/^\//, "") : []) : [cwd, ""].flatMap((base) => require_paths.joinPath(base, name) ?? [])),
		isFile: (path) => kindOf(path) === "file",
		isFolder: (path) => path === "" || kindOf(path) === "folder",
		read: (path) => kindOf(path) === "file" ? attempt(() => require_text.decodeText((0, node_fs.readFileSync)((0, node_path.join)(root, path)))) : void 0,
		list: (folder) => kindOf(folder) === "folder" ? require_plan$1.filesUnder((0, node_path.join)(root, folder)) : []
	};
}
function endingsOf(path) {
	const segments = path.split("/");
	return segments.map((_, index) => segments.slice(index).join("/"));
}
function fileFinder(checks, checkout) {
	const byPath = require_index.groupBy(checks, ({ path }) => path);
	const byEnding = require_index.once(() => {
		const index = new Map();
		for (const check of checks) for (const ending of endingsOf(check.path)) require_index.append(index, ending, check);
		return index;
	});
	const bases = new Set();
	function ownerOf(path) {
		const owners = require_paths.foldersUpFrom(path).flatMap((folder) => byPath.has(folder) ? [byPath.get(folder)] : [])[0];
		return owners ? { checks: owners } : {
			checks: [],
			stray: path
		};
	}
	function find(spelt) {
		const name = portablePath(spelt);
		const isThere = (path) => byPath.has(path) || checkout.isFile(path);
		const [nearest, fromRoot] = checkout.readings(name);
		if (nearest !== void 0 && isThere(nearest)) return ownerOf(nearest);
		if (isAbsolute(name)) return nearest === void 0 ? void 0 : ownerOf(nearest);
		const ending = name.replace(/^(\.\.\/)+/, "");
		const matches = byEnding().get(ending);
		if (matches?.length === 1) for (const { path } of matches) bases.add(path.slice(0, -ending.length - 1));
		if (matches) return { checks: matches };
		return fromRoot !== void 0 && isThere(fromRoot) ? ownerOf(fromRoot) : void 0;
	}
	function assume(spelt) {
		const name = portablePath(spelt);
		return isAbsolute(name) ? { checks: [] } : {
			checks: [],
			stray: name,
			isUnanchored: true
		};
	}
	function anchor(name) {
		return [...bases].flatMap((base) => require_paths.joinPath(base, name) ?? []).find((path) => checkout.isFile(path)) ?? checkout.readings(name)[0];
	}
	return {
		ownerOf,
		find,
		assume,
		anchor
	};
}
const JVM_LANGUAGES = {
	java: ".java",
	kotlin: ".kt",
	scala: ".scala",
	groovy: ".groovy"
};
const JVM_EXTENSIONS = new Set(Object.values(JVM_LANGUAGES));
const dotted = (path) => require_paths.withoutExtension(path).replaceAll("/", ".");
function withoutClasses(name) {
	const parts = name.split(".");
	const names = [name];
	while (parts.length > 1 && /^[\p{Lu}_]/u.test(parts.pop() ?? "")) names.push(parts.join("."));
	return names;
}
function indexByEnding(index, check) {
	for (const ending of endingsOf(check.path)) require_index.append(index, dotted(ending), check);
}
function pythonFinder(checks, files) {
	const byModule = new Map();
	for (const check of checks) if (require_paths.extensionOf(check.path) === ".py") indexByEnding(byModule, check);
	return (name) => {
		for (const module of withoutClasses(name)) {
			const matches = byModule.get(module);
			const target = files.find(`${module.replaceAll(".", "/")}.py`) ?? (matches && { checks: matches });
			if (target) return target;
		}
	};
}
function jvmFinder(checks, checkout) {
	const byClass = require_index.once(() => {
		const index = new Map();
		for (const check of checks) if (JVM_EXTENSIONS.has(require_paths.extensionOf(check.path))) indexByEnding(index, check);
		else if (checkout.isFolder(require_paths.inFolder(check.path, "src/test"))) {
			const sources = Object.keys(JVM_LANGUAGES).flatMap((language) => checkout.list(require_paths.inFolder(check.path, `src/test/${language}`)));
			for (const source of sources) if (JVM_EXTENSIONS.has(require_paths.extensionOf(source))) require_index.append(index, dotted(source), check);
		}
		return index;
	});
	return (name) => {
		const found = withoutClasses(name.replace(/[$(].*/s, "")).flatMap((outer) => [byClass().get(outer) ?? []]).find((candidates) => candidates.length > 0);
		return found && { checks: found };
	};
}
const GO_MODULE = /^[ \t]*module[ \t]+"?([^\s"]+)/m;
const CARGO_PACKAGE = /^\[package\][ \t\r]*(?:#.*\r?)?\n(?:(?![ \t]*\[).*\r?\n)*?[ \t]*name[ \t]*=[ \t]*["']([^"']+)/m;
const CARGO_TEST = /^(?:(.*)\/)?tests\/([^/]+?)(?:\/main)?\.rs$/;
function packageFinder(checks, checkout) {
	const modules = new Map();
	const crates = new Map();
	const moduleAt = (folder) => require_index.ensure(modules, folder, () => GO_MODULE.exec(checkout.read(require_paths.inFolder(folder, "go.mod")) ?? "")?.[1]);
	const crateAt = (folder) => require_index.ensure(crates, folder, () => CARGO_PACKAGE.exec(checkout.read(require_paths.inFolder(folder, "Cargo.toml")) ?? "")?.[1]);
	function importPathOf(folder) {
		const home = require_paths.foldersUpFrom(folder).find((above) => moduleAt(above) !== void 0);
		return home === void 0 ? void 0 : require_paths.inFolder(moduleAt(home) ?? "", require_paths.relativePath(home, folder));
	}
	function namesOf({ path, package: given }) {
		const [, folder = "", binary] = CARGO_TEST.exec(path) ?? [];
		if (binary !== void 0) return [`${crateAt(folder) ?? given ?? ""}::${binary}`];
		if (checkout.isFile(path)) return [];
		return [
			given,
			crateAt(path),
			importPathOf(path)
		];
	}
	const byName = new Map();
	for (const check of checks) for (const name of new Set(namesOf(check))) if (name) require_index.append(byName, name, check);
	return (name) => {
		const matches = byName.get(name) ?? byName.get(name.replace(/::.*/s, ""));
		return matches && { checks: matches };
	};
}
const NOWHERE = { checks: [] };
const SCRIPT = /\.[cm]?[jt]sx?$/;
const DOTTED = /^[^\s/\\:]+$/;
function namesOf({ file, classname, name, suite }) {
	const usable = (text) => text.length > 1024 ? "" : text;
	return {
		file: file && usable(file),
		classname: usable(classname),
		suite: usable(suite.name),
		module: file && !file.endsWith(".py") ? "" : usable(classname || name),
		isGo: suite.isGo
	};
}
function locator(checks, checkout, files) {
	const python = pythonFinder(checks, files);
	const jvm = jvmFinder(checks, checkout);
	const packages = require_index.once(() => packageFinder(checks, checkout));
	const soleFolder = checks.length === 1 && checks.every(({ path }) => checkout.isFolder(path));
	function byTitle(title) {
		const target = require_paths.extensionOf(title) === "" ? void 0 : files.find(title);
		return target?.checks.some(({ path }) => !checkout.isFolder(path)) ? target : void 0;
	}
	function locate({ file, classname, suite, module, isGo }) {
		const byModule = DOTTED.test(module) && !isGo ? python(module) : void 0;
		if (byModule?.checks.length === 1) return byModule;
		if (file) return files.find(file) ?? (soleFolder && file[0] !== "/" ? { checks } : files.assume(file));
		if (isGo) return packages()(suite) ?? NOWHERE;
		if (byModule) return byModule;
		const unit = classname === suite || classname === "" ? suite : "";
		const target = (unit ? packages()(unit) : void 0) ?? (DOTTED.test(classname || suite) ? jvm(classname || suite) : void 0) ?? (require_paths.extensionOf(unit) === "" ? void 0 : files.find(unit)) ?? byTitle(classname) ?? byTitle(suite) ?? (DOTTED.test(suite) ? jvm(suite) : void 0);
		if (target) return target;
		if (soleFolder && !(unit && checks.some(isCrate))) return { checks };
		return SCRIPT.test(unit) ? files.assume(unit) : NOWHERE;
	}
	function isCrate({ path }) {
		return checkout.isFile(require_paths.inFolder(path, "Cargo.toml"));
	}
	const known = new Map();
	return (testCase) => {
		const names = namesOf(testCase);
		return require_index.ensure(known, Object.values(names).join("\0"), () => locate(names));
	};
}
function tally(cases) {
	const failed = cases.filter(({ status }) => status === "failed");
	const times = cases.flatMap(({ seconds }) => seconds ?? []);
	const seconds = Math.round(times.reduce((sum, time) => sum + time, 0) * 1e3) / 1e3;
	return {
		status: failed.length > 0 ? "failed" : cases.some(({ status }) => status === "passed") ? "passed" : "skipped",
		flaky: cases.some(({ flaky }) => flaky),
		tests: cases.filter(({ status }) => status !== "empty").length,
		failures: failed.length,
		...times.length > 0 && Number.isFinite(seconds) && { seconds },
		failedTests: failed.slice(0, 5).map(({ name, suite }) => clip(name || suite.name))
	};
}
const NO_TESTS = "(no tests)";
function stateOf(reports) {
	if (reports.every(({ isMissing }) => isMissing)) return {
		state: "missing",
		problem: "No JUnit report was written."
	};
	const damaged = reports.find(({ damage }) => damage !== void 0);
	if (!damaged) return { state: "read" };
	return {
		state: "unreadable",
		problem: clip(`The report ${(0, node_path.basename)(damaged.file).slice(0, 120)} ${damaged.damage}.`)
	};
}
function strayFilesOf(targets, files) {
	const paths = new Set();
	for (const { stray, isUnanchored } of targets) {
		const path = stray && isUnanchored ? files.anchor(stray) : stray;
		if (path && paths.add(path).size === 20) break;
	}
	return require_index.sortedUnique(paths);
}
function unreadableReport(problem) {
	return {
		state: "unreadable",
		problem: clip(problem),
		checks: new Map(),
		tests: 0,
		strayFailures: 0,
		strayFiles: []
	};
}
async function readReports(files, checks, place) {
	const reports = await loadReports(files);
	const checkout = openCheckout(place);
	const takesAll = checks.length === 1 && checks[0]?.path === void 0;
	const placed = checks.flatMap(({ path, ...check }) => path === void 0 && !takesAll ? [] : {
		...check,
		path: path === "." ? "" : path ?? ""
	});
	const finder = fileFinder(placed, checkout);
	const locate = takesAll ? () => ({ checks: placed }) : locator(placed, checkout, finder);
	const casesOf = new Map();
	const strays = new Set();
	const doubted = new Set();
	let strayFailures = 0;
	for (const { cases, damage } of reports) for (const testCase of cases) {
		const target = locate(testCase);
		const owner = target.checks.length === 1 ? target.checks[0] : void 0;
		const isFailed = testCase.status === "failed";
		if (isFailed || damage) doubted.add(target.checks);
		if (owner && (isFailed || !damage)) require_index.append(casesOf, owner.id, testCase);
		if (!owner && isFailed) strayFailures++;
		if (target.stray && testCase.name !== "(no tests)") strays.add(target);
	}
	const state = stateOf(reports);
	if (state.state === "unreadable") doubted.add(placed.filter(({ path }) => checkout.isFolder(path)));
	const inDoubt = new Set([...doubted].flat().map(({ id }) => id));
	const shown = [...casesOf].map(([id, cases]) => [id, tally(cases)]).filter(([id, { status }]) => status === "failed" || !inDoubt.has(id));
	const tests = reports.flatMap(({ cases }) => cases).filter(({ status }) => status !== "empty").length;
	return {
		...state,
		checks: new Map(shown),
		tests,
		strayFailures,
		strayFiles: strayFilesOf(strays, finder)
	};
}
function placesOf(globs) {
	return require_index.sortedUnique(require_glob.positiveGlobs(globs).map(require_glob.fixedPartOf));
}
function isWrittenSince(file, since) {
	try {
		const stats = (0, node_fs.statSync)(file);
		return stats.isFile() && stats.mtimeMs >= since;
	} catch {
		return false;
	}
}
function findReports(folder, globs, since = 0) {
	const paths = placesOf(globs).flatMap((place) => [place, ...require_plan$1.filesUnder((0, node_path.join)(folder, place)).map((path) => require_paths.inFolder(place, path))]);
	return require_index.sortedUnique(paths.filter(require_glob.matcher(globs))).map((path) => (0, node_path.join)(folder, path)).filter((file) => isWrittenSince(file, since));
}
async function readDeclaredReports(globs, checks, place, since) {
	const outside = placesOf(globs).find((path) => require_plan$1.leavesCheckout(place.root, require_paths.inFolder(place.cwd, path)));
	if (outside !== void 0) return unreadableReport(`${outside} leads out of the checkout, so no report is read.`);
	return readReports(findReports((0, node_path.join)(place.root, place.cwd), globs, since), checks, place);
}
const JEST_REPORTER = String.raw`
const STATUSES = { passed: 'passed', pending: 'skipped', skipped: 'skipped', todo: 'skipped', disabled: 'skipped' };

function casesOf(result) {
  const file = result.testFilePath;
  const cases = result.testResults.map((test) => ({
    file,
    name: test.fullName,
    ms: test.duration,
    status: STATUSES[test.status] || 'failed',
    flaky: test.invocations > 1,
  }));
  // A file that cannot load, or whose afterAll hook throws, has no failed test to show for it.
  if (result.testExecError) cases.push({ file, name: '(the file failed to run)', status: 'failed' });
  if (cases.length === 0) cases.push({ file, name: '(no tests)', status: 'skipped' });

  // Loading a file often takes longer than its tests, and counts when jobs are balanced.
  const { start, end } = result.perfStats || {};
  const outsideTests = end - start - cases.reduce((sum, { ms }) => sum + (ms || 0), 0);
  if (outsideTests > 0) cases[0].ms = (cases[0].ms || 0) + outsideTests;
  return cases;
}

module.exports = class {
  onRunComplete(_contexts, { testResults }) {
    writeReport('jest', testResults.flatMap(casesOf));
  }
};
`;
const MOCHA_REPORTER = String.raw`
// This file lies outside the project. The mocha that is running is found from its own entry point.
const mochaPath = require.resolve('mocha', { paths: [path.dirname(fs.realpathSync(process.argv[1])), process.cwd()] });
const { Suite, reporters } = require(mochaPath);

// When a file cannot load, mocha exits before it makes a reporter. Its loading events tell which file that was.
let loading;
const emit = Suite.prototype.emit;
Suite.prototype.emit = function (event, ...details) {
  if (event === 'pre-require') loading = details[1];
  if (event === 'post-require') loading = undefined;
  return emit.call(this, event, ...details);
};
let atExit = () => {
  if (loading) writeReport('mocha', [{ file: loading, name: '(the file failed to load)', status: 'failed' }]);
};
process.on('exit', () => atExit());

function fileOf(runnable) {
  return runnable ? runnable.file || fileOf(runnable.parent) : undefined;
}

function caseOf(test, status) {
  const flaky = typeof test.currentRetry === 'function' && test.currentRetry() > 0;
  return { file: fileOf(test), name: test.fullTitle(), ms: test.duration, status, flaky };
}

/** Files with tests that --bail or a failed hook kept from running. */
function unfinishedFiles(runner, cases) {
  const keyOf = ({ file, name }) => file + '\0' + name;
  const seen = new Set(cases.map(keyOf));
  const files = new Set();
  runner.suite.eachTest((test) => {
    const planned = caseOf(test);
    const isWanted = runner.grepTotal({ eachTest: (visit) => visit(test) }) > 0;
    if (isWanted && !seen.has(keyOf(planned))) files.add(planned.file);
  });
  return files;
}

function finalCases(runner, files, cases) {
  const failed = new Set(cases.filter(({ status }) => status === 'failed').map(({ file }) => file));
  const unfinished = failed.size > 0 ? unfinishedFiles(runner, cases) : new Set();
  const shown = new Set(cases.map(({ file }) => file));
  // Workers do not say which file failed to load, or was never started.
  const canTellEmpty = failed.size === 0 || !(runner.isParallelMode && runner.isParallelMode());
  const empty = canTellEmpty ? files.filter((file) => !shown.has(file)) : [];
  return [...cases, ...empty.map((file) => ({ file, name: '(no tests)', status: 'skipped' }))].filter(
    ({ file }) => failed.has(file) || !unfinished.has(file),
  );
}

module.exports = class extends reporters.Spec {
  constructor(runner, options) {
    super(runner, options);
    const files = (options.files || []).map((file) => path.resolve(file));
    const cases = [];
    runner.on('pass', (test) => cases.push(caseOf(test, 'passed')));
    runner.on('pending', (test) => cases.push(caseOf(test, 'skipped')));
    runner.on('fail', (test) => cases.push(caseOf(test, 'failed')));
    // If a test ends the process, only the failures so far are certain.
    atExit = () => writeReport('mocha', cases.filter(({ status }) => status === 'failed'));
    runner.once('end', () => {
      // A test can still fail after the run ends, by calling done() twice.
      atExit = () => writeReport('mocha', finalCases(runner, files, cases));
    });
  }
};
`;
const NODE_TEST_REPORTER = String.raw`
const { fileURLToPath } = require('node:url');

const WHOLE_FILE = 'the file as a whole';

function fileOf({ file }) {
  return file && file.startsWith('file:') ? fileURLToPath(file) : file;
}

/** The runner wraps each file in a test that bears the file's name. */
function isFileTest(data) {
  return data.nesting === 0 && typeof data.name === 'string' && path.resolve(data.name) === fileOf(data);
}

function caseOf(type, data) {
  const { type: kind, error, duration_ms: ms } = data.details || {};
  // A test marked todo may fail without failing the run.
  const isTodo = data.todo !== undefined && data.todo !== false;
  const isSkipped = data.skip !== undefined && data.skip !== false;
  const status = type === 'test:fail' && !isTodo ? 'failed' : isTodo || isSkipped ? 'skipped' : 'passed';
  // A suite counts only for what its tests do not show: that it was skipped, or failed by itself.
  if (kind === 'suite' && (error ? error.failureType === 'subtestsFailed' : status === 'passed')) return undefined;
  const name = isFileTest(data) ? WHOLE_FILE : data.name;
  return { file: fileOf(data), name, ms, status };
}

/**
 * A case names the place of its test() call, which may be a shared module. The outcome of each file's process is
 * certain, so it fills in for cases that cannot be traced to their file.
 */
function reconcile(cases, outcomes) {
  const isAccountedFor = [...outcomes.values()].some(({ failureType }) => failureType === 'subtestsFailed');
  const kept = cases.filter(({ file, status }) => outcomes.has(file) || (status === 'failed' && !isAccountedFor));
  const byFile = new Map([...outcomes.keys()].map((file) => [file, []]));
  for (const one of kept) if (byFile.has(one.file)) byFile.get(one.file).push(one);
  for (const [file, outcome] of outcomes) {
    const own = byFile.get(file);
    const hidesFailure = outcome.status === 'failed' && !own.some(({ status }) => status === 'failed');
    // Tests overlap and nest, so the process's time stands for all of them.
    for (const one of own) one.ms = undefined;
    if (own.length === 0 || hidesFailure) kept.push(outcome);
    else own[0].ms = outcome.ms;
  }
  return kept;
}

module.exports = async function* (events) {
  const cases = [];
  const outcomes = new Map();
  let traced = 0;
  for await (const { type, data } of events) {
    if (type === 'test:pass' || type === 'test:fail') {
      const one = caseOf(type, data);
      if (one) cases.push(one);
      if (isFileTest(data)) traced = cases.length;
    } else if (type === 'test:summary' && data.file) {
      // From Node 22, a summary follows the cases of each file that ran to its end.
      for (const one of cases.slice(traced)) if (!outcomes.has(one.file)) one.file = fileOf(data);
      traced = cases.length;
    } else if (type === 'test:complete' && isFileTest(data)) {
      const { passed, error, duration_ms: ms } = data.details;
      const file = fileOf(data);
      const status = passed ? 'passed' : 'failed';
      outcomes.set(file, { file, name: WHOLE_FILE, ms, status, failureType: error && error.failureType });
    }
  }
  // Without process isolation, files have no outcomes of their own.
  writeReport('node:test', outcomes.size > 0 ? reconcile(cases, outcomes) : cases);
};
`;
const REPORT_WRITER$1 = String.raw`import os
import re
import sys
from xml.sax.saxutils import quoteattr

# Read now: tests may change the environment or the working folder.
TARGET = os.environ.get("ALIBI_JUNIT") and os.path.abspath(os.environ["ALIBI_JUNIT"])
MARKS = {"passed": "", "skipped": "<skipped/>", "failed": "<failure/>"}
NO_TESTS = "${NO_TESTS}"


def write_report(runner, cases):
    def quoted(text):
        return quoteattr(re.sub("[\x00-\x1f\ud800-\udfff\ufffe\uffff]", "", text))

    if not TARGET:
        return
    with open(TARGET, "w", encoding="utf-8") as report:
        report.write('<?xml version="1.0" encoding="UTF-8"?>\n<testsuite name="%s">\n' % runner)
        for path, name, seconds, status in cases:
            place = " file=" + quoted(path) if path else ""
            report.write('  <testcase%s name=%s time="%.3f">%s</testcase>\n' % (place, quoted(name), seconds, MARKS[status]))
        report.write("</testsuite>\n")


def start():
    """Sets the search path as "python -m" does, and splits the arguments into flags and files."""
    here = os.path.dirname(os.path.abspath(__file__))
    sys.path[:] = [os.getcwd()] + [path for path in sys.path if os.path.realpath(path) != os.path.realpath(here)] + [here]
    words = sys.argv[1:]
    cut = words.index("--") if "--" in words else len(words)
    return words[:cut], [os.path.abspath(path) for path in words[cut + 1 :]]

`;
const PYTEST_LAUNCHER = String.raw`${REPORT_WRITER$1}
import json

import pytest


class Reporter:
    def __init__(self, config):
        listed = config.getoption("alibi_files")
        with open(listed, encoding="utf-8") as source:
            self.wanted = set(json.load(source))
        self.folders = {path[: end.start()] for path in self.wanted for end in re.finditer(re.escape(os.sep), path)}
        self.config = config
        self.root = str(config.rootpath)
        self.cases = {}
        self.seen = set()

    def file_of(self, report):
        path = os.path.normpath(os.path.join(self.root, report.nodeid.split("::")[0]))
        return path if os.path.isfile(path) else ""

    @pytest.hookimpl(hookwrapper=True)
    def pytest_ignore_collect(self, collection_path):
        outcome = yield
        path = str(collection_path)
        if self.wanted and path not in self.wanted and path not in self.folders:
            # Before version 8, pytest finds a package by its __init__.py.
            if collection_path.name != "__init__.py" or int(pytest.__version__.split(".")[0]) > 7:
                outcome.force_result(True)
        elif outcome.excinfo is None and outcome.get_result():
            self.seen.add(path)

    @pytest.hookimpl(hookwrapper=True)
    def pytest_collect_file(self, file_path):
        outcome = yield
        if outcome.excinfo is None and outcome.get_result():
            self.seen.add(str(file_path))

    def pytest_collectreport(self, report):
        if not report.passed:
            self.cases[report.nodeid] = [self.file_of(report), report.nodeid + " (collection)", 0, report.outcome]

    def pytest_runtest_logreport(self, report):
        case = self.cases.setdefault(report.nodeid, [self.file_of(report), report.nodeid, 0, "passed"])
        case[2] += report.duration
        if case[3] != "failed" and report.outcome in ("failed", "skipped"):
            case[3] = report.outcome

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node):
        self.seen.update(getattr(node, "workeroutput", {}).get("alibi", ()))

    def without_tests(self):
        shown = {case[0] for case in self.cases.values()}
        for path in sorted(self.seen):
            inner = [os.path.join(folder, name) for folder, _, names in os.walk(path) for name in names] if self.is_ours(path) else []
            for file in [path] if os.path.isfile(path) else inner:
                if file not in shown and (file in self.wanted if self.wanted else file.endswith((".py", ".txt", ".rst", ".md"))):
                    yield [file, NO_TESTS, 0, "skipped"]

    def is_ours(self, folder):
        name = os.path.basename(folder)
        return not (name.startswith(".") or name in ("node_modules", "build", "dist") or os.path.exists(os.path.join(folder, "pyvenv.cfg")))

    def pytest_sessionfinish(self, session, exitstatus):
        if hasattr(self.config, "workeroutput"):
            self.config.workeroutput["alibi"] = sorted(self.seen)
            return
        # A session that stopped early says nothing of the files that it did not come to.
        finished = exitstatus in (0, 1, 5) and not (session.shouldfail or session.shouldstop)
        empty = list(self.without_tests()) if finished else []
        if exitstatus == 5 and self.wanted and self.wanted <= {case[0] for case in empty + list(self.cases.values())}:
            session.exitstatus = 0
        write_report("pytest", list(self.cases.values()) + empty)


def pytest_addoption(parser):
    parser.addoption("--alibi-files", help="a JSON list of the only files to collect")


def pytest_configure(config):
    config.pluginmanager.register(Reporter(config))


if __name__ == "__main__":
    import tempfile

    flags, files = start()
    with tempfile.TemporaryDirectory() as scratch:
        listed = os.path.join(scratch, "files.json")
        with open(listed, "w", encoding="utf-8") as output:
            json.dump(files, output)
        # One file that cannot be imported must not hide what the others would show.
        own = ["-p", "alibi_pytest", "--alibi-files=" + listed, "--continue-on-collection-errors"]
        sys.exit(pytest.main(own + flags))
`;
const UNITTEST_LAUNCHER = String.raw`${REPORT_WRITER$1}
import fnmatch
import runpy
import time
import unittest

cases = []
modules = {}


def file_of(test):
    """Goes by the module that was loaded, since a test may be inherited, or stand for an import or a setup that failed."""
    test = getattr(test, "test_case", test)
    names = [getattr(test, "alibi_module", ""), type(test).__module__] + re.findall(r"[\w.-]+", test.id().replace("unittest.loader.", ""))
    for name in names:
        for part in (name, name.partition(".")[2], name.rpartition(".")[0]):
            if part in modules:
                return modules[part]
    # Django's loader gives only the last part of a name that it could not import.
    alike = [path for name, path in modules.items() if test.id().endswith("._FailedTest." + name.rpartition(".")[2])]
    return alike[0] if len(alike) == 1 else ""


def record(method, status):
    original = getattr(unittest.TextTestResult, method)

    def recording(result, test, *details):
        # A result that a test makes for itself is no part of this run.
        if result is record.result or record.result is None:
            record.result = result
            if status is None:
                record.started = time.perf_counter()
            elif method != "addSubTest" or details[1] is not None:
                cases.append([file_of(test), "::" + test.id(), time.perf_counter() - record.started, status])
        return original(result, test, *details)

    setattr(unittest.TextTestResult, method, recording)


def found_under(folder, patterns):
    for name in sorted(os.listdir(folder)):
        path = os.path.join(folder, name)
        if os.path.isfile(os.path.join(path, "__init__.py")):
            yield from found_under(path, patterns)
        elif name.endswith(".py") and any(fnmatch.fnmatch(name, pattern) for pattern in patterns):
            yield path


def module_of(path, roots):
    root = max((root for root in roots if path.startswith(root + os.sep)), key=len, default=os.path.dirname(path))
    dotted = os.path.relpath(path, os.getcwd())[:-3].replace(os.sep, ".")
    # Under several roots, only the name from the working folder tells two files of one name apart.
    is_plain = all(part.isidentifier() for part in dotted.split("."))
    if root not in sys.path:
        sys.path.insert(1, root)
    if is_plain and len(roots) > 1 and not dotted.startswith(("src.", "test.")):
        return dotted
    return os.path.relpath(path, root)[:-3].replace(os.sep, ".")


class Loader(unittest.TestLoader):
    def loadTestsFromName(self, name, module=None):
        try:
            __import__(name)
            suite = self.loadTestsFromModule(sys.modules[name])
        except (Exception, SystemExit) as error:

            def import_module(error=error):
                raise error

            suite = unittest.TestSuite([unittest.FunctionTestCase(import_module)])
        pending = [suite]
        for test in pending:
            if isinstance(test, unittest.TestSuite):
                pending.extend(test)
            else:
                test.alibi_module = name
        return suite


def main():
    flags, files = start()

    def take(flag):
        values = [word.partition("=")[2] for word in flags if word.startswith(flag + "=")]
        flags[:] = [word for word in flags if not word.startswith(flag + "=")]
        return values

    django, patterns = take("--django"), take("--pattern") or ["test*.py"]
    roots = [os.path.abspath(folder) for folder in take("--start") or ["."]]
    for path in files or [path for root in roots for path in found_under(root, patterns)]:
        modules[module_of(path, roots)] = path
    record.result, record.started = None, time.perf_counter()
    record("startTest", None)
    for status, methods in (
        ("passed", "addSuccess addExpectedFailure"),
        ("skipped", "addSkip"),
        ("failed", "addError addFailure addUnexpectedSuccess addSubTest"),
    ):
        for method in methods.split():
            record(method, status)
    status = 1
    try:
        if django:
            sys.argv = django + ["test"] + list(modules) + flags
            runpy.run_path(django[0], run_name="__main__")
        else:
            unittest.main(None, argv=["unittest"] + flags + list(modules), testLoader=Loader())
        status = 0
    except SystemExit as end:
        status = 0 if end.code == 5 and modules else end.code
    finally:
        result = record.result
        finished = not result.shouldStop if result else not status
        shown = {case[0] for case in cases}
        empty = [[path, NO_TESTS, 0, "skipped"] for path in modules.values() if path not in shown and finished]
        write_report("unittest", cases + empty)
    sys.exit(status)


if __name__ == "__main__":
    main()
`;
const REPORT_WRITER = String.raw`'use strict';
const fs = require('node:fs');
const path = require('node:path');

// Read now: tests that share this process may change the environment or the working folder.
const target = process.env.ALIBI_JUNIT && path.resolve(process.env.ALIBI_JUNIT);

function attribute(name, value) {
  if (value === undefined) return '';
  const text = String(value)
    .replace(/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '')
    .replace(/[&<>"\t\n\r]/g, (character) => '&#' + character.charCodeAt(0) + ';');
  return ' ' + name + '="' + text + '"';
}

function element({ file, name, ms, status, flaky }) {
  const mark =
    status === 'skipped' ? '<skipped/>' : status !== 'passed' ? '<failure/>' : flaky ? '<flakyFailure/>' : '';
  const time = typeof ms === 'number' ? (ms / 1000).toFixed(3) : undefined;
  const attributes = attribute('file', file) + attribute('name', name) + attribute('time', time);
  return '  <testcase' + attributes + '>' + mark + '</testcase>\n';
}

function writeReport(runner, cases) {
  if (!target) return;
  const suite = '<testsuite' + attribute('name', runner) + '>\n' + cases.map(element).join('') + '</testsuite>\n';
  try {
    fs.mkdirSync(path.dirname(target), { recursive: true });
    fs.writeFileSync(target, '<?xml version="1.0" encoding="UTF-8"?>\n' + suite);
  } catch (error) {
    // The tests decide the exit status, not their report.
    console.error('Alibi could not write the JUnit report: ' + error.message);
  }
}
`;
const REPORTERS = {
	"jest.cjs": JEST_REPORTER,
	"mocha.cjs": MOCHA_REPORTER,
	"node-test.cjs": NODE_TEST_REPORTER,
	"node_modules/vitest.cjs": String.raw`
function casesOf(task, file, titles) {
  const { state, errors = [], duration: ms, retryCount } = task.result || {};
  const name = titles.join(' > ') || 'the file as a whole';
  const isSkipped = state === 'skip' || task.mode === 'skip' || task.mode === 'todo';
  const status = state === 'fail' ? 'failed' : isSkipped ? 'skipped' : state === 'pass' ? 'passed' : 'unfinished';
  if (!task.tasks) return [{ file, name, ms, status, flaky: retryCount > 0 }];

  const cases = task.tasks.flatMap((child) => casesOf(child, file, [...titles, child.name]));
  // A hook, a load error or a type error outside any test fails the suite alone.
  const failsAlone = status === 'failed' && (errors.length > 0 || !cases.some((one) => one.status === 'failed'));
  return failsAlone || (cases.length === 0 && titles.length === 0) ? [...cases, { file, name, status }] : cases;
}

function casesOfFile(task, wasCut) {
  const cases = casesOf(task, task.filepath, []);
  const setup = ['environmentLoad', 'prepareDuration', 'setupDuration', 'collectDuration'];
  // Loading a file often takes longer than its tests, and counts when jobs are balanced.
  cases[0].ms = setup.reduce((sum, phase) => sum + (task[phase] || 0), cases[0].ms || 0);
  const has = (status) => cases.some((one) => one.status === status);
  if (has('failed')) return cases.filter(({ status }) => status !== 'unfinished');
  // --bail marks the tests that it cancels as skipped. A file that did not finish is not shown.
  return has('unfinished') || (wasCut && has('skipped')) ? [] : cases;
}

module.exports = class {
  onInit(vitest) {
    this.bails = vitest.config.bail > 0;
  }

  // From vitest 3.
  onTestRunEnd(modules, errors) {
    this.onFinished(modules.map(({ task }) => task), errors);
  }

  onFinished(files = [], errors = []) {
    const wasCut = this.bails && files.some(({ result }) => result && result.state === 'fail');
    // An unhandled error names the file that was running at the time, which need not be its cause.
    const unhandled = errors.map(() => ({ name: '(unhandled error)', status: 'failed' }));
    writeReport('vitest', [...files.flatMap((task) => casesOfFile(task, wasCut)), ...unhandled]);
  }
};
`
};
const LAUNCHERS = {
	"alibi_pytest.py": PYTEST_LAUNCHER,
	"alibi_unittest.py": UNITTEST_LAUNCHER
};
function writeReporters(folder) {
	for (const [name, source] of Object.entries(REPORTERS)) {
		const path = (0, node_path.join)(folder, name);
		(0, node_fs.mkdirSync)((0, node_path.dirname)(path), { recursive: true });
		(0, node_fs.writeFileSync)(path, REPORT_WRITER + source);
	}
	for (const [name, source] of Object.entries(LAUNCHERS)) (0, node_fs.writeFileSync)((0, node_path.join)(folder, name), source);
}
const NOT_FOUND = process.platform === "win32" ? [9009] : [126, 127];
var Interrupted = class extends Error {
	interruption;
	explanation;
	constructor(interruption, explanation) {
		super(interruption);
		this.interruption = interruption;
		this.explanation = explanation;
	}
};
var Executor = class Executor {
	job;
	site;
	junit;
	constructor(job, site) {
		this.job = job;
		this.site = site;
		this.junit = (0, node_path.join)(site.scratch, "junit.xml");
		writeReporters(site.scratch);
	}
	until(stop) {
		return new Executor(this.job, {
			...this.site,
			stop
		});
	}
	stepsFor(checks, whole) {
		const { run } = this.job;
		const oneByOne = require_placeholders.usesPlaceholder(run, "package") || require_placeholders.usesPlaceholder(run, "path");
		const ordered = checks.toSorted((a, b) => (a.depth ?? 0) - (b.depth ?? 0));
		const groups = checks.length === 0 ? [[]] : [...require_index.groupBy(ordered, ({ id, cwd }) => oneByOne ? id : cwd).values()];
		const isListed = !whole && require_placeholders.usesPlaceholder(run, "files");
		const lengthOf = ({ path = "" }) => Buffer.byteLength(path) + 24;
		return groups.flatMap((group) => isListed ? batches(group, lengthOf, argumentLimit(process.platform)) : [group]).map((group) => ({
			checks: group,
			whole
		}));
	}
	async execute(step) {
		const { job, site, junit } = this;
		const [first] = step.checks;
		const cwd = (job.cwd === "{package}" ? first?.cwd : job.cwd)?.replace(/^\.$/, "") ?? "";
		if (require_plan$1.leavesCheckout(site.root, cwd)) throw new Interrupted("could-not-start", `The folder ${cwd} leads out of the checkout. Give the suite another \`cwd\`.`);
		const folder = (0, node_path.join)(site.root, cwd);
		const command = (step.whole ? job.full : void 0) ?? job.run;
		const style = argumentStyle(command, site.root, folder);
		const launch = launchOf(command, {
			files: !step.whole && require_placeholders.usesPlaceholder(command, "files") ? [...style.flags, ...step.checks.map(({ path = "" }) => style.argumentFor(path))] : [],
			junit,
			reporters: site.scratch,
			package: first?.package ?? "",
			path: first?.path ?? "."
		}, process.platform);
		const env = Object.entries(job.env ?? {});
		for (const [name, value] of env) launch.env[name] = value.replaceAll("{junit}", () => junit);
		(0, node_fs.writeFileSync)(junit, "");
		const since = (0, node_fs.statSync)(junit).mtimeMs;
		(0, node_fs.rmSync)(junit);
		const start = performance.now();
		const ending = await runProcess(launch, folder, site.stdout, site.stop);
		if ("interruption" in ending) throw new Interrupted(ending.interruption);
		const seconds = Math.round(performance.now() - start) / 1e3;
		const place = {
			root: site.root,
			cwd
		};
		let report;
		if (job.junit) report = await readDeclaredReports(job.junit, step.checks, place, since);
		else if (require_placeholders.writesReport({
			run: command,
			env: job.env
		})) report = await readReports([junit], step.checks, place);
		return {
			...step,
			verdict: verdictOf(ending.exitCode === 0, report),
			seconds,
			report,
			neverRan: NOT_FOUND.includes(ending.exitCode) && report?.state !== "read"
		};
	}
};
const idsOf = (checks) => checks.map(({ id }) => id);
function failedElsewhere({ verdict, report }) {
	return verdict === "failed" && report?.state === "read" && report.strayFailures > 0 && report.strayFiles.length > 0;
}
function accountOf({ checks, verdict, report, seconds }) {
	const account = accountFor(idsOf(checks), verdict, report?.checks, seconds);
	return verdict === "failed" && report !== void 0 && report.strayFailures > 0 && report.strayFiles.length === 0 ? withUnplacedFailure(account) : account;
}
function firstAccount(execution) {
	if (!execution.whole || !failedElsewhere(execution)) return accountOf(execution);
	return {
		checks: accountOf({
			...execution,
			verdict: "passed"
		}).checks,
		groups: [{ checks: [] }]
	};
}
async function runEmptySuite(executor, step) {
	const { run, full, cwd } = executor.job;
	const command = full ?? run;
	const takesFiles = require_placeholders.usesPlaceholder(command, "files");
	if (require_placeholders.isDivisible({
		run: command.replaceAll("{files}", ""),
		cwd
	})) throw new Interrupted("no-checks");
	const execution = await executor.execute(step);
	if (takesFiles && execution.verdict === "passed" && !execution.report?.tests) throw new Interrupted("no-checks");
	return execution;
}
async function* runStep(executor, step, announce) {
	if (step.checks.length === 0) return yield runEmptySuite(executor, step);
	const { run, full } = executor.job;
	const execution = await executor.execute(step);
	const { report, verdict } = execution;
	const isShown = ({ id }) => report?.checks.has(id) ?? full !== void 0;
	const unseen = step.whole && verdict === "passed" && require_placeholders.usesPlaceholder(run, "files") ? step.checks.filter((check) => !isShown(check)) : [];
	if (unseen.length === 0) return yield execution;
	yield {
		...execution,
		checks: step.checks.filter(isShown)
	};
	announce(`Nothing shows that ${require_index.listOf(idsOf(unseen))} ran, so the command is given the files`);
	for (const named of executor.stepsFor(unseen, false)) {
		const again = await executor.execute(named);
		yield again.report?.checks.size === 0 && !showsFailure(again.report) ? {
			...again,
			verdict: "passed"
		} : again;
	}
}
const MOST_CONFIRMED = 5;
async function runAlone({ executor, announce }, checks, why) {
	const accounts = [];
	if (checks.length === 0) return joinAccounts(accounts);
	announce(why);
	for (const step of executor.stepsFor(checks, false)) {
		const execution = await executor.execute(step);
		accounts.push(accountOf(failedElsewhere(execution) ? {
			...execution,
			verdict: "passed"
		} : execution));
	}
	return joinAccounts(accounts);
}
async function repeat({ executor, announce }, { checks, whole }) {
	announce("Running the same checks again, to tell a flaky failure from one that depends on their order");
	return executor.execute({
		checks,
		whole
	});
}
function isSameCommand({ executor: { job } }, step, checks) {
	if (step.whole && job.full !== void 0) return false;
	return !require_placeholders.usesPlaceholder(job.run, "files") || !step.whole && checks.length === step.checks.length;
}
function passedIn({ checks }) {
	return new Set(idsOf(checks.filter(({ status }) => status === "passed")));
}
function isNamed({ checks, groups }) {
	return groups.length === 0 && checks.every(({ status, failures }) => status !== "failed" || failures !== void 0);
}
function clearsEveryCheck({ checks, report }) {
	return report?.state === "read" && !showsFailure(report) && checks.every(({ id }) => report.checks.has(id));
}
function withRetry({ checks, groups }, retry) {
	return {
		checks: checks.map((check) => check.status === "failed" ? {
			...check,
			retry
		} : check),
		groups: groups.map((group) => ({
			...group,
			retry
		}))
	};
}
function replaced(account, part) {
	const ids = new Set(idsOf(part.checks));
	const groups = account.groups.filter(({ checks }) => !checks.some((id) => ids.has(id)));
	return joinAccounts([{
		checks: account.checks.filter(({ id }) => !ids.has(id)),
		groups
	}, part]);
}
function sidesOf({ targeted }, checks) {
	return {
		selected: checks.filter(({ id }) => targeted.has(id)),
		skipped: checks.filter(({ id }) => !targeted.has(id))
	};
}
const SELECTED_ALONE = "Running the selected checks alone, to learn whether the plan would have caught this";
async function retryNamed(rerunner, step, account) {
	const { targeted, missable } = rerunner;
	const failedIds = new Set(idsOf(account.checks.filter(({ status }) => status === "failed")));
	const all = sidesOf(rerunner, step.checks);
	const failed = sidesOf(rerunner, step.checks.filter(({ id }) => failedIds.has(id)));
	const toConfirm = failed.selected.filter(({ id }) => all.skipped.length > 0 || missable.has(id)).toSorted((a, b) => Number(missable.has(b.id)) - Number(missable.has(a.id))).slice(0, MOST_CONFIRMED);
	const tried = [...toConfirm, ...failed.skipped];
	const passedAlone = passedIn(await runAlone(rerunner, tried, "Retrying the failed checks"));
	const isCaught = toConfirm.some(({ id }) => !passedAlone.has(id));
	const isInDoubt = tried.some(({ id }) => passedAlone.has(id) && (!targeted.has(id) || !isCaught && all.skipped.length > 0));
	const excused = isSameCommand(rerunner, step, tried) ? passedAlone : new Set(isInDoubt ? passedIn(firstAccount(await repeat(rerunner, step))) : []);
	const retries = new Map(tried.map(({ id }) => {
		if (!passedAlone.has(id)) return [id, "failed"];
		return [id, excused.has(id) ? "passed" : targeted.has(id) ? void 0 : "failed"];
	}));
	const retried = {
		...account,
		checks: account.checks.map((check) => ({
			...check,
			retry: retries.get(check.id)
		}))
	};
	const needsCompany = isInDoubt && !isCaught && toConfirm.some(({ id }) => !excused.has(id));
	const company = all.skipped.filter(({ id }) => !failedIds.has(id));
	if (!needsCompany || company.length === 0 || account.groups.length > 0) return retried;
	if (hasFailure(await runAlone(rerunner, all.selected, SELECTED_ALONE))) return retried;
	return replaced(retried, asGroup(idsOf(company), "failed"));
}
async function divide(rerunner, step, suspects, isExplained) {
	const { selected, skipped } = sidesOf(rerunner, suspects);
	if (skipped.length === 0 && !selected.some(({ id }) => rerunner.missable.has(id))) return void 0;
	const own = withRetry(await runAlone(rerunner, selected, SELECTED_ALONE), "failed");
	if (skipped.length === 0) return hasFailure(own) ? own : void 0;
	const others = await runAlone(rerunner, skipped, "Running the skipped checks once more");
	if (hasFailure(others)) {
		if (isNamed(others)) return joinAccounts([own, withRetry(others, "failed")]);
		return hasFailure(own) && !isNamed(own) ? void 0 : joinAccounts([own, asGroup(idsOf(skipped), "failed")]);
	}
	if (isExplained || hasFailure(own)) return joinAccounts([own, others]);
	if (others.checks.some(({ status }) => status === "not-run")) return void 0;
	const again = isSameCommand(rerunner, step, skipped) ? void 0 : await repeat(rerunner, step);
	if (again?.verdict === "failed" && clearsEveryCheck(again)) return void 0;
	return joinAccounts([own, asGroup(idsOf(skipped), again?.verdict ?? "passed")]);
}
async function settle(rerunner, execution, account) {
	const ids = new Set(account.groups.flatMap(({ checks }) => checks));
	const suspects = execution.checks.filter(({ id }) => ids.has(id));
	const isExplained = account.checks.some(({ status }) => status === "failed");
	const retried = isExplained ? await retryNamed(rerunner, execution, account) : account;
	const divided = await divide(rerunner, execution, suspects, isExplained);
	return divided ? replaced(retried, divided) : retried;
}
async function placeHang(rerunner, steps) {
	const { skipped } = sidesOf(rerunner, steps[0]?.checks ?? []);
	if (skipped.length === 0) return joinAccounts([]);
	const { selected } = sidesOf(rerunner, steps.flatMap(({ checks }) => checks));
	const own = await runAlone(rerunner, selected, SELECTED_ALONE);
	return hasFailure(own) ? own : joinAccounts([own, asGroup(idsOf(skipped))]);
}
const DEFAULT_TIMEOUT_MINUTES = 350;
const LEAST_HANG_MINUTES = 5;
function strayFiles({ whole, report }) {
	return whole ? report?.strayFiles ?? [] : [];
}
function withTimeout(stop, minutes) {
	const controller = new AbortController();
	const forward = () => controller.abort(stop.reason);
	const timer = setTimeout(() => controller.abort({
		interruption: "timeout",
		signal: "SIGTERM"
	}), minutes * 6e4);
	if (stop.aborted) forward();
	stop.addEventListener("abort", forward);
	const release = () => {
		clearTimeout(timer);
		stop.removeEventListener("abort", forward);
	};
	return {
		signal: controller.signal,
		release
	};
}
async function accountOfHang(rerunner, steps, stop, minutes) {
	const timeout = withTimeout(stop, Math.min(minutes, Math.max(LEAST_HANG_MINUTES, DEFAULT_TIMEOUT_MINUTES - minutes)));
	try {
		return [await placeHang({
			...rerunner,
			executor: rerunner.executor.until(timeout.signal)
		}, steps)];
	} catch (error) {
		if (error instanceof Interrupted) return [];
		throw error;
	} finally {
		timeout.release();
	}
}
async function recordJob({ job, root, sides, stdout, stop, save, dirtyFiles, announce }) {
	const executions = [];
	const accounts = [];
	let dirtyBefore;
	const bodyOf = (ending) => {
		const uncatalogued = require_index.sortedUnique(executions.flatMap(strayFiles));
		return {
			source: "run",
			...joinAccounts(accounts),
			seconds: Math.round(executions.reduce((total, { seconds }) => total + seconds, 0) * 1e3) / 1e3,
			uncatalogued: uncatalogued.length > 0 ? uncatalogued : void 0,
			reportProblem: executions.find(({ report }) => report?.problem !== void 0)?.report?.problem,
			dirtyBefore,
			...ending
		};
	};
	save(bodyOf({ state: "running" }));
	const scratch = (0, node_fs.mkdtempSync)((0, node_path.join)((0, node_os.tmpdir)(), "alibi-"));
	const minutes = job.timeoutMinutes ?? DEFAULT_TIMEOUT_MINUTES;
	const timeout = withTimeout(stop, minutes);
	let rerunner;
	let waiting = [];
	let body;
	try {
		dirtyBefore = await dirtyFiles();
		const executor = new Executor(job, {
			root,
			scratch,
			stdout,
			stop: timeout.signal
		});
		rerunner = sides && {
			...sides,
			executor,
			announce
		};
		const steps = executor.stepsFor(job.checks, job.whole);
		for (const [index, step] of steps.entries()) {
			waiting = steps.slice(index);
			for await (const execution of runStep(executor, step, announce)) {
				executions.push(execution);
				accounts.push(firstAccount(execution));
				save(bodyOf({ state: "running" }));
			}
		}
		waiting = [];
		if (executions.every(({ neverRan }) => neverRan)) {
			accounts.length = 0;
			throw new Interrupted("could-not-start");
		}
		for (const [index, execution] of executions.entries()) {
			const account = accounts[index];
			if (account && rerunner) accounts[index] = await settle(rerunner, execution, account);
		}
		body = bodyOf({
			state: "complete",
			verdict: executions.every((execution) => execution.verdict === "passed") ? "passed" : "failed",
			dirtyAfter: await dirtyFiles()
		});
	} catch (error) {
		if (!(error instanceof Interrupted)) throw error;
		if (error.explanation !== void 0) announce(error.explanation);
		if (error.interruption === "timeout" && rerunner) {
			const done = new Set(executions.flatMap(({ checks }) => checks));
			const left = waiting.map((step) => ({
				...step,
				checks: step.checks.filter((check) => !done.has(check))
			}));
			accounts.push(...await accountOfHang(rerunner, left, stop, minutes));
		}
		body = bodyOf({
			state: "incomplete",
			interruption: error.interruption
		});
	} finally {
		timeout.release();
		(0, node_fs.rmSync)(scratch, {
			recursive: true,
			force: true
		});
	}
	save(body);
	return body;
}
function workOf(request, mode) {
	const { plan, homes, durations = new Map() } = request;
	const bySuite = (checks) => require_index.groupBy(require_index.sortedBy(checks, ({ id }) => id), ({ suite }) => suite);
	const all = bySuite([...plan.selected, ...plan.skipped]);
	const wanted = mode === "full" ? all : bySuite(plan.selected);
	return require_index.sortedBy(Object.entries(request.suites), ([suite]) => suite).flatMap(([suite, setup]) => {
		if (!wanted.has(suite) && all.has(suite)) return [];
		const checks = (require_placeholders.isDivisible(setup) ? wanted : all).get(suite) ?? [];
		const work = require_shards.weigh(checks.map(({ id, path }) => ({
			id,
			path,
			...homes?.get(id)
		})), durations);
		const most = plan.catalogComplete && require_placeholders.isDivisible(setup) ? setup.shards ?? 1 : 1;
		return [{
			suite,
			setup,
			work,
			shards: require_shards.worthwhileShards(work, most)
		}];
	});
}
function fitRows(suites) {
	let rows = require_index.sumOf(suites, ({ setup, shards }) => shards * require_shards.combinationsOf(setup.matrix));
	while (rows > 256) {
		const widest = suites.reduce((best, suite) => suite.shards > best.shards ? suite : best);
		if (widest.shards === 1) throw new RangeError(`The suites need ${rows} matrix rows, and at most 256 fit.`);
		widest.shards--;
		rows -= require_shards.combinationsOf(widest.setup.matrix);
	}
}
function runsWhole({ setup, work, shards }, mode, { catalogComplete }) {
	if (!require_placeholders.isDivisible(setup) || work.length === 0) return true;
	if (mode !== "full" || shards > 1) return false;
	return !require_placeholders.usesPlaceholder(setup.run ?? "", "files") || setup.full !== void 0 || require_placeholders.writesReport(setup) || !catalogComplete;
}
function jobsOf({ suite, setup, work, shards }, whole) {
	const rows = require_shards.expandMatrix(setup.matrix).flatMap((values) => require_shards.splitEvenly(work, shards).map((checks, index) => ({
		values,
		checks,
		shard: index + 1
	})));
	return rows.map(({ values, checks, shard }, index) => {
		const shownValues = Object.values(values).join(", ");
		return {
			id: rows.length > 1 ? `${suite}.${index + 1}` : suite,
			name: [
				suite,
				shards > 1 && `${shard}/${shards}`,
				shownValues && `(${shownValues})`
			].filter(Boolean).join(" "),
			suite,
			run: setup.run ?? "",
			full: setup.full,
			junit: setup.junit,
			timeoutMinutes: setup["timeout-minutes"],
			cwd: setup.cwd,
			env: setup.env,
			values,
			checks,
			whole
		};
	});
}
function createDispatch(request) {
	const { plan, stage, why } = request;
	const mode = require_plan.isSufficient(plan.state) ? request.mode : "full";
	const suites = workOf(request, mode);
	const commands = suites.filter(({ setup }) => setup.job === void 0);
	fitRows(commands);
	const running = new Set(suites.map(({ suite }) => suite));
	const body = {
		schema: require_dispatch.DISPATCH_SCHEMA,
		planId: plan.id,
		commit: plan.change.head,
		stage,
		mode,
		why,
		classes: request.classes ?? [],
		escaped: request.escaped?.length ? request.escaped : void 0,
		suites: Object.fromEntries(Object.keys(request.suites).sort().map((suite) => [suite, running.has(suite)])),
		jobs: commands.flatMap((suite) => jobsOf(suite, runsWhole(suite, mode, plan))),
		workflowJobs: suites.flatMap(({ suite, setup: { job }, work }) => job === void 0 ? [] : [{
			suite,
			job,
			checks: work.map(({ item }) => item)
		}])
	};
	return require_canonical.sealed(body);
}
const STANDING_SCHEMA = "alibi.standing/2";
const MOST_FAILURES = 500;
const texts = require_schemas.array(require_schemas.string());
const occasionSchema = require_schemas.strictObject({
	kind: require_schemas._enum([
		"pull-request",
		"merge-group",
		"push",
		"fork",
		"local",
		"other"
	]),
	repository: require_schemas.string(),
	pullRequest: require_schemas.number().optional(),
	scope: require_schemas.string().optional(),
	baseScope: require_schemas.string().optional(),
	onDefault: require_schemas.boolean(),
	ref: require_schemas.string().optional()
});
const standingSchema = require_schemas.strictObject({
	schema: require_schemas._enum(["alibi.standing/1", STANDING_SCHEMA]),
	id: require_schemas.string(),
	ts: require_event.timeSchema,
	planId: require_schemas.string(),
	occasion: occasionSchema,
	commit: require_schemas.string(),
	setup: require_schemas.string(),
	classes: texts,
	tallies: require_schemas.record(require_schemas.string(), texts).optional(),
	escapes: require_schemas.array(require_schemas.strictObject({
		checks: texts,
		parent: require_schemas.string().optional(),
		paths: texts.optional()
	})).optional(),
	isUnfinished: require_schemas.boolean().optional(),
	hadLedger: require_schemas.boolean().optional(),
	hadDurations: require_schemas.boolean().optional(),
	readiness: require_schemas.array(require_readiness.readinessSchema),
	failing: texts,
	failingOnBase: texts,
	baseVerified: require_schemas.boolean(),
	open: require_schemas.array(require_failures.openFailureSchema),
	moreOpen: require_schemas.number(),
	savedSeconds: require_schemas.number().optional()
});
require_reader.documentReader(standingSchema);
function failingOnBase({ ledger: { state }, occasion, commit }, base) {
	if (base === null || base === commit) return [];
	const inherited = occasion.onDefault ? require_failures.failingIn(state, occasion.baseScope, commit) : [];
	return require_index.sortedUnique([...state.failedAt.get(base) ?? [], ...inherited]);
}
function standingOf(situation, plan, kindOf, today) {
	const { ledger, occasion, commit, failing, escapes, wasCutShort = false } = situation;
	const { base } = plan.change;
	const classes = require_open_ledger.touchedBy(plan.change, today.trust);
	const tallies = require_summary.talliesOf(classes, plan.change.paths.map(({ path }) => path), kindOf);
	const { unfinished } = ledger.state;
	const open = require_failures.openFailuresOf(ledger.state).filter(({ kind, where }) => kind !== "check" || where === occasion.scope || where === occasion.baseScope);
	return require_canonical.sealed({
		schema: STANDING_SCHEMA,
		ts: today.now,
		planId: plan.id,
		occasion,
		commit,
		setup: today.setup,
		classes: classes.map(({ definition }) => definition),
		tallies: Object.fromEntries(tallies.map(({ trustClass, subject, paths }) => [require_summary.tallyId(trustClass.definition, subject), paths])),
		escapes,
		isUnfinished: wasCutShort || unfinished.has(require_summary.commitUnit(commit)) || unfinished.has(occasion.scope ?? ""),
		hadLedger: ledger.faults.length === 0,
		hadDurations: ledger.durations.size > 0,
		readiness: tallies.map(({ trustClass, subject }) => require_readiness.readiness(ledger, trustClass, subject, today)),
		failing,
		failingOnBase: failingOnBase(situation, base),
		baseVerified: base !== null && ledger.state.verified.has(base),
		open: open.slice(0, MOST_FAILURES),
		moreOpen: Math.max(0, open.length - MOST_FAILURES)
	});
}
function judge({ plan, config, input }, situation) {
	const { trust } = config;
	const standing = standingOf(situation, plan, require_open_ledger.pathKinds(config, input.catalog.checks), {
		trust,
		setup: require_open_ledger.setupOf(config),
		now: require_folder_ledger.now()
	});
	return {
		standing,
		ruling: require_readiness.rule(plan, standing, {
			trust,
			isDeclared: config.checks !== void 0
		})
	};
}
function requestOf({ plan, suites, homes, config }, ruling) {
	return {
		plan,
		suites,
		homes,
		classes: require_open_ledger.touchedBy(plan.change, config.trust).map(({ id, risk }) => ({
			id,
			risk
		})),
		...ruling
	};
}
function dispatchOf(planned, ruling, durations, escapes = []) {
	const escaped = require_index.sortedUnique(new Set(escapes.flatMap(({ checks }) => checks)));
	return createDispatch({
		...requestOf(planned, ruling),
		durations,
		escaped
	});
}
function onOneMachine(planned) {
	const suites = Object.entries(planned.suites).map(([name, suite]) => [name, {
		...suite,
		matrix: void 0,
		shards: 1
	}]);
	return {
		...planned,
		suites: Object.fromEntries(suites)
	};
}
function withSaving(standing, { plan, suites }, dispatch, durations) {
	const dispatched = new Set(require_classify.dutiesOf(dispatch).flatMap(({ checks }) => checks.map(({ id }) => id)));
	const seconds = plan.skipped.filter(({ id }) => !dispatched.has(id)).reduce((total, { id, suite }) => total + (durations.get(id) ?? NaN) * require_shards.combinationsOf(suites[suite]?.matrix), 0);
	return seconds > 0 ? require_canonical.sealed({
		...standing,
		savedSeconds: seconds
	}) : standing;
}
Object.defineProperty(exports, "catchingSignals", {
	enumerable: true,
	get: function() {
		return catchingSignals;
	}
});
Object.defineProperty(exports, "dispatchOf", {
	enumerable: true,
	get: function() {
		return dispatchOf;
	}
});
Object.defineProperty(exports, "jobFaults", {
	enumerable: true,
	get: function() {
		return jobFaults;
	}
});
Object.defineProperty(exports, "judge", {
	enumerable: true,
	get: function() {
		return judge;
	}
});
Object.defineProperty(exports, "onOneMachine", {
	enumerable: true,
	get: function() {
		return onOneMachine;
	}
});
Object.defineProperty(exports, "recordJob", {
	enumerable: true,
	get: function() {
		return recordJob;
	}
});
Object.defineProperty(exports, "recordOf", {
	enumerable: true,
	get: function() {
		return recordOf;
	}
});
Object.defineProperty(exports, "resultOf", {
	enumerable: true,
	get: function() {
		return resultOf;
	}
});
Object.defineProperty(exports, "withSaving", {
	enumerable: true,
	get: function() {
		return withSaving;
	}
});
