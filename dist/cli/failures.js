"use strict";
const require_index = require("./index.js");
const require_schemas = require("./schemas.js");
const require_event = require("./event.js");
var failures_exports = require_index.__exportAll({ openFailuresOf: () => openFailuresOf });
const openFailureSchema = require_schemas.strictObject({
	topic: require_schemas.string(),
	kind: require_schemas._enum([
		"check",
		"miss",
		"error",
		"other"
	]),
	id: require_schemas.string().optional(),
	action: require_schemas.string(),
	since: require_schemas.string(),
	ref: require_schemas.string().optional(),
	where: require_schemas.string().optional(),
	commit: require_schemas.string().optional(),
	checks: require_schemas.array(require_schemas.string()).optional(),
	quarantine: require_schemas.array(require_schemas.string()).optional()
});
function openFailuresOf({ open }) {
	return [...open.values()].reverse().map(({ first, last: { topic, action, ref, quarantine, data } }) => {
		const shared = {
			topic,
			action,
			since: first.ts,
			ref,
			quarantine
		};
		const id = require_event.shortIdOf(topic);
		if (data?.kind === "check") return {
			...shared,
			kind: "check",
			where: data.scope,
			commit: data.commit,
			checks: data.checks
		};
		if (data?.kind === "miss") return {
			...shared,
			kind: "miss",
			id,
			where: data.unit,
			commit: data.commit,
			checks: data.checks
		};
		return data?.kind === "error" ? {
			...shared,
			kind: "error",
			id
		} : {
			...shared,
			kind: "other"
		};
	});
}
function failingIn({ open }, scope, unless) {
	return require_index.sortedUnique([...open.values()].flatMap(({ first: { data } }) => data?.kind === "check" && data.scope === scope && data.commit !== unless ? data.checks : []));
}
Object.defineProperty(exports, "failingIn", {
	enumerable: true,
	get: function() {
		return failingIn;
	}
});
Object.defineProperty(exports, "failures_exports", {
	enumerable: true,
	get: function() {
		return failures_exports;
	}
});
Object.defineProperty(exports, "openFailureSchema", {
	enumerable: true,
	get: function() {
		return openFailureSchema;
	}
});
Object.defineProperty(exports, "openFailuresOf", {
	enumerable: true,
	get: function() {
		return openFailuresOf;
	}
});
