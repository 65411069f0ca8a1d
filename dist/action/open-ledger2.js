import { a as compacted, c as filesOf, f as withEntries, i as ROOM_IN_A_FOLDER, l as nextTime, m as isTailOf, n as damageEntries, o as LEDGER_FILES, p as withFault, s as emptyLedger, t as afresh, u as openLedger, v as openScopes, y as retirements } from "./recovery.js";
import { E as errorEntry, _ as failingIn, f as branchScope } from "./trials.js";
import { c as History, f as remoteDefaultBranch, m as now, n as upkeep } from "./upkeep.js";
import { i as Git } from "./confinement.js";
import { constants, copyFileSync, existsSync, readFileSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { d as unique } from "./collections.js";
import { d as UserError, f as errorCode, p as messageOf } from "./words.js";
import { i as MAX_STORED_BYTES, s as MIB } from "./limits.js";
import { t as decodeText } from "./text.js";
import { i as writeFiles, t as makePrivateFolder } from "./folder.js";
import { n as withLock } from "./lock.js";
function stateFolderOf({ gitFolder }, { state, cwd = process.cwd() }) {
	return state === void 0 ? join(gitFolder, "alibi") : resolve(cwd, state);
}
async function stateFolder({ state, cwd = process.cwd() }) {
	return state === void 0 ? stateFolderOf(await Git.open(cwd), {}) : resolve(cwd, state);
}
async function currentBranch(git) {
	return (await git.find([
		"symbolic-ref",
		"--quiet",
		"HEAD"
	]))?.replace(/^refs\/heads\//, "") ?? "HEAD";
}
async function localBranches(git) {
	return (await git.text([
		"for-each-ref",
		"--format=%(refname:lstrip=2)",
		"refs/heads"
	])).split("\n");
}
async function defaultBranch(git) {
	const branches = await localBranches(git);
	return (await remoteDefaultBranch(git))?.replace(/^origin\//, "") ?? ["main", "master"].find((name) => branches.includes(name));
}
async function rootCommit(git) {
	return await git.text([
		"rev-list",
		"--max-parents=0",
		"--first-parent",
		"--ignore-missing",
		"HEAD",
		"--"
	]) || void 0;
}
const LOSS = /^lost-(\d{13})$/;
function namesIn(folder) {
	try {
		return readdirSync(folder);
	} catch (error) {
		if (errorCode(error) === void 0) throw error;
		return [];
	}
}
function lossesIn(folder) {
	const action = "A run saw a miss or an error, and the ledger could not be written. Run that change again with --full.";
	return new Map(namesIn(folder).filter((name) => LOSS.test(name)).map((name) => [name, errorEntry(new Date(Number(LOSS.exec(name)?.[1])).toISOString(), name, action)]));
}
const NEXT_SUMMARY = "summary.next";
const MOST_READS = 5;
var UnreadableFileError = class extends Error {};
var FolderLedger = class {
	folder;
	vet;
	constructor(folder, vet = (ledger) => ledger) {
		this.folder = folder;
		this.vet = vet;
	}
	async read() {
		try {
			return this.vet(withEntries(openLedger(this.files()), [...lossesIn(this.folder).values()]));
		} catch (error) {
			const detail = `The ledger's files cannot be read (${errorCode(error) ?? messageOf(error)}).`;
			return emptyLedger({
				code: "ledger-unreadable",
				detail
			});
		}
	}
	update(change) {
		return this.rewrite((found, suffix) => {
			const damaged = found.faults.flatMap(({ file }) => file ? [LEDGER_FILES[file]] : []);
			const keptAs = `${damaged[0] ?? LEDGER_FILES.summary}${suffix}`;
			const mended = withEntries(found, damageEntries(found, keptAs, nextTime(found, now())));
			const changed = change({
				...mended,
				faults: []
			}, nextTime(mended, now()));
			const next = compacted(changed, ROOM_IN_A_FOLDER, now());
			const isSmaller = next.journal.text.length < found.journal.text.length;
			return {
				next,
				aside: unique([...damaged, ...isSmaller ? [LEDGER_FILES.journal] : []])
			};
		});
	}
	reset() {
		return this.rewrite((found, suffix) => ({
			next: afresh(found, LEDGER_FILES.journal + suffix, nextTime(found, now())),
			aside: [LEDGER_FILES.journal, LEDGER_FILES.summary]
		}), [...Object.values(LEDGER_FILES), NEXT_SUMMARY]);
	}
	path(name) {
		return join(this.folder, name);
	}
	text(name) {
		try {
			const stats = statSync(this.path(name));
			if (!stats.isFile()) throw new UnreadableFileError(`${name} is not a file`);
			if (stats.size > MAX_STORED_BYTES) throw new UnreadableFileError(`${name} is over ${MAX_STORED_BYTES / MIB} MiB`);
			return decodeText(readFileSync(this.path(name))).replaceAll("\r\n", "\n");
		} catch (error) {
			if (errorCode(error) === "ENOENT") return void 0;
			throw error;
		}
	}
	isReadable(name) {
		try {
			this.text(name);
			return true;
		} catch {
			return false;
		}
	}
	files() {
		const summaries = () => [this.text(NEXT_SUMMARY), this.text(LEDGER_FILES.summary)];
		for (let reads = 1;; reads++) {
			const [next, summary] = summaries();
			const journal = this.text(LEDGER_FILES.journal);
			const [nextAfter, summaryAfter] = summaries();
			if ((next !== nextAfter || summary !== summaryAfter) && reads < MOST_READS) continue;
			const isPending = next !== void 0 && journal !== void 0 && isTailOf(next, journal);
			return {
				journal,
				summary: isPending ? next : summary,
				durations: this.text(LEDGER_FILES.durations),
				isPending
			};
		}
	}
	async rewrite(make, mayMove = []) {
		const publishSummary = () => renameSync(this.path(NEXT_SUMMARY), this.path(LEDGER_FILES.summary));
		try {
			makePrivateFolder(this.folder);
			return await withLock(this.folder, (confirm) => {
				const suffix = `.set-aside-${now().replace(/\W/g, "")}`;
				for (const name of mayMove.filter((file) => !this.isReadable(file))) renameSync(this.path(name), this.path(name + suffix));
				const files = this.files();
				if (files.isPending) publishSummary();
				else rmSync(this.path(NEXT_SUMMARY), { force: true });
				const losses = lossesIn(this.folder);
				const { next, aside } = make(this.vet(withEntries(openLedger(files), [...losses.values()])), suffix);
				const { journal, summary, durations } = filesOf(next);
				confirm();
				for (const name of aside.filter((file) => existsSync(this.path(file)))) copyFileSync(this.path(name), this.path(name + suffix), constants.COPYFILE_EXCL);
				writeFiles(this.folder, {
					[NEXT_SUMMARY]: summary,
					[LEDGER_FILES.journal]: journal,
					...next.durations.size > 0 && { [LEDGER_FILES.durations]: durations }
				});
				publishSummary();
				for (const name of losses.keys()) rmSync(this.path(name), { force: true });
				return next;
			});
		} catch (error) {
			if (errorCode(error) === void 0 && !(error instanceof UnreadableFileError)) throw error;
			throw new UserError(`The ledger in ${this.folder} cannot be written (${messageOf(error)}). Check --state, or run \`alibi ledger reset\`.`);
		}
	}
};
const ROOT = "git:";
const UNKNOWN_ROOT = "shallow";
async function identify(git, history, { state }) {
	if (await history.isShallow()) return {
		name: UNKNOWN_ROOT,
		isForeign: false
	};
	const named = [...state.repositories].filter((name) => name.startsWith(ROOT));
	for (const name of named) if (await history.commitAt(name.slice(4))) return {
		name,
		isForeign: false
	};
	const root = await rootCommit(git);
	return {
		name: root === void 0 ? UNKNOWN_ROOT : ROOT + root,
		isForeign: named.length > 0
	};
}
async function openLocalLedger(options) {
	const git = await Git.open(options.cwd ?? process.cwd());
	const history = new History(git);
	const folder = await stateFolder(options);
	const found = await new FolderLedger(folder).read();
	const { name, isForeign } = await identify(git, history, found);
	const vet = (read) => isForeign ? withFault(read, {
		code: "schema-mismatch",
		detail: "The ledger is of another repository."
	}) : read;
	const branch = await currentBranch(git);
	const scope = branchScope(branch);
	return {
		store: new FolderLedger(folder, vet),
		ledger: vet(found),
		occasion: {
			kind: "local",
			repository: name,
			scope,
			onDefault: branch === await defaultBranch(git)
		},
		failing: isForeign ? [] : failingIn(found.state, scope),
		async upkeep(config, warn) {
			const obtain = (commit) => history.commitAt(commit);
			const replans = await upkeep(found.state, {
				cwd: git.root,
				config,
				obtain,
				warn
			});
			const living = new Set([branch, ...await localBranches(git)].map(branchScope));
			const ended = [...openScopes(found.state)].filter((open) => open.startsWith(branchScope("")) && !living.has(open));
			return (ts) => [...replans(ts), ...retirements(found.state, ended, ts)];
		}
	};
}
export { stateFolderOf as n, openLocalLedger as t };
