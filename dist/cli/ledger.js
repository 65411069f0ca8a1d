"use strict";
let node_fs = require("node:fs");
let node_os = require("node:os");
const require_index = require("./index.js");
const require_schemas = require("./schemas.js");
const require_folder_ledger = require("./folder-ledger.js");
const require_event = require("./event.js");
const require_validation = require("./validation.js");
const require_state_folder = require("./state-folder.js");
const line = (most) => require_schemas.string().max(most).regex(/\S/, "must not be blank.").regex(/^[^\p{Cc}\p{Zl}\p{Zp}]*$/u, "must be one line, with no control characters.");
const appendSchema = require_schemas.strictObject({
	actor: line(100),
	topic: line(200).refine((topic) => !require_event.isReserved(topic.trim()), "is reserved for Alibi's own events. Choose another."),
	phase: require_schemas._enum(require_event.PHASES),
	status: require_schemas._enum(require_event.STATUSES).optional(),
	action: line(1e3),
	artifact: line(500).optional(),
	ref: line(500).optional()
});
const dismissSchema = require_schemas.strictObject({
	actor: line(100),
	reason: line(200)
});
function checked(schema, words) {
	const result = require_validation.validate(schema, words);
	if ("value" in result) return result.value;
	throw new require_index.UserError(`--${result.problem.path.join()}: ${result.problem.message.replace("this key", "this option")}`);
}
async function storeAt(state) {
	return new require_folder_ledger.FolderLedger(await require_state_folder.stateFolder({ state }));
}
async function appendOne(state, make) {
	let id;
	const { journal } = await (await storeAt(state)).update((ledger, ts) => {
		const entry = make(ledger, ts);
		id = entry.id;
		return require_folder_ledger.withEntries(ledger, [entry]);
	});
	return journal.events.findLast((event) => event.id === id);
}
function appendEvent(state, words) {
	const draft = checked(appendSchema, words);
	return appendOne(state, (_, ts) => require_event.entryOf({
		...draft,
		ts
	}));
}
function dismiss(state, id, words) {
	const given = checked(dismissSchema, {
		...words,
		actor: words["actor"] ?? accountName()
	});
	return appendOne(state, (ledger, ts) => require_folder_ledger.dismissalEntry(ledger.state, {
		id,
		...given
	}, ts));
}
function accountName() {
	try {
		return (0, node_os.userInfo)().username;
	} catch {
		return;
	}
}
async function readLedger(state) {
	return (await storeAt(state)).read();
}
function verifyLedger(state) {
	if (state !== void 0 && !(0, node_fs.existsSync)(state)) throw new require_index.UserError(`${state} does not exist. Check --state.`);
	return readLedger(state);
}
async function resetLedger(state) {
	return (await storeAt(state)).reset();
}
exports.appendEvent = appendEvent;
exports.dismiss = dismiss;
exports.readLedger = readLedger;
exports.resetLedger = resetLedger;
exports.verifyLedger = verifyLedger;
