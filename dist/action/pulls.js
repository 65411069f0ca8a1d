import { _ as unlessMissing } from "./event.js";
const unquoted = (text) => text.replace(/^([`"'])(.+)\1$/, "$2");
function parseCommand(body) {
	const line = /^(?:[ \t]*\r?\n)* {0,3}\/alibi(?:[ \t]([^\r\n]*))?(?:[\r\n]|$)/i.exec(body.slice(0, 2e3));
	if (!line) return void 0;
	const [word = "", ...rest] = (line[1] ?? "").trim().split(/\s+/);
	const name = word.toLowerCase() || "help";
	const [first, ...others] = rest;
	if (name === "full" || name === "status" || name === "help") return { name };
	if (name === "explain" && first !== void 0) return {
		name,
		target: unquoted(rest.join(" "))
	};
	if (name === "dismiss" && first !== void 0 && others.length > 0) return {
		name,
		id: unquoted(first),
		reason: others.join(" ")
	};
	return {
		name: "unknown",
		word: name
	};
}
const FULL_LABEL = "alibi:full";
const PAGE = 100;
const MOST_PAGES = 10;
const UNEDITED_MS = 1e3;
async function hasFullLabel({ rest, repo }, number) {
	return (await unlessMissing(rest.pulls.get({
		...repo,
		pull_number: number
	})))?.labels.some(({ name }) => name.toLowerCase() === "alibi:full") ?? false;
}
async function closedAmong({ rest, repo }, numbers) {
	const unseen = new Set(numbers);
	for (let page = 1; page <= MOST_PAGES && unseen.size > 0; page++) {
		const { data } = await rest.pulls.list({
			...repo,
			state: "open",
			per_page: PAGE,
			page
		});
		for (const { number } of data) unseen.delete(number);
		if (data.length < PAGE) return [...unseen];
	}
	return [];
}
async function dismissalComments({ rest, repo }, since) {
	const found = [];
	for (let page = 1; page <= MOST_PAGES; page++) {
		const request = {
			...repo,
			since: since.replace(/\.\d+/, ""),
			per_page: PAGE,
			page
		};
		const { data } = await rest.issues.listCommentsForRepo({
			...request,
			sort: "created",
			direction: "desc"
		});
		for (const { body, user, html_url: ref, created_at: written, updated_at: edited } of data) {
			const command = parseCommand(body ?? "");
			const isUnedited = Date.parse(edited) - Date.parse(written) <= UNEDITED_MS;
			if (command?.name === "dismiss" && user?.type === "User" && isUnedited) found.push({
				id: command.id,
				reason: command.reason,
				actor: user.login,
				ref,
				written
			});
		}
		if (data.length < PAGE) break;
	}
	return found;
}
async function canWrite({ rest, repo }, username) {
	const answer = await unlessMissing(rest.repos.getCollaboratorPermissionLevel({
		...repo,
		username
	}));
	return answer?.permission === "admin" || answer?.permission === "write";
}
export { hasFullLabel as a, dismissalComments as i, canWrite as n, parseCommand as o, closedAmong as r, FULL_LABEL as t };
