import { randomUUID } from "node:crypto";
import { existsSync, readdirSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { i as sha256 } from "./canonical.js";
import { d as UserError, f as errorCode } from "./words.js";
const FLAG = /^lock-\d+-(\w+)-(\d+)-/;
const ABANDONED_MS = 3e4;
const PATIENCE_MS = 12e4;
const HOST = sha256(hostname()).slice(0, 8);
function isRunning(pid) {
	try {
		return process.kill(pid, 0);
	} catch (error) {
		return errorCode(error) !== "ESRCH";
	}
}
function rivals(folder, own) {
	return readdirSync(folder).filter((name) => {
		const [, host, pid] = FLAG.exec(name) ?? [];
		if (pid === void 0 || name === own) return false;
		const touched = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs;
		if (touched === void 0) return false;
		const isAlive = (host !== HOST || isRunning(Number(pid))) && Date.now() - touched < ABANDONED_MS;
		if (!isAlive) rmSync(join(folder, name), { force: true });
		return isAlive;
	});
}
async function withLock(folder, work) {
	const start = Date.now();
	const own = `lock-${start}-${HOST}-${process.pid}-${randomUUID()}`;
	const flag = join(folder, own);
	const confirm = () => {
		if (!existsSync(flag)) throw new UserError(`The lock on ${folder} ran out, so nothing was written. Try again.`);
		utimesSync(flag, new Date(), new Date());
	};
	try {
		while (Date.now() - start < PATIENCE_MS) {
			writeFileSync(flag, "", { mode: 384 });
			const others = rivals(folder, own);
			if (others.length === 0) return work(confirm);
			if (others.some((name) => name < own)) rmSync(flag, { force: true });
			await setTimeout(5 + Math.random() * 30);
		}
		throw new UserError(`Other processes kept ${folder} locked for two minutes. Try again.`);
	} finally {
		rmSync(flag, { force: true });
	}
}
export { withLock as n, isRunning as t };
