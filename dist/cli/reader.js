"use strict";
const require_canonical = require("./canonical.js");
const require_index = require("./index.js");
const require_validation = require("./validation.js");
const require_json = require("./json.js");
function isIntact(document) {
	return require_canonical.sealed(document).id === document.id;
}
function refuse(message) {
	throw new require_index.InvalidEvidenceError(require_index.clip(message, 240));
}
function documentReader(schema) {
	return (content, name) => {
		const { value, fault } = require_json.parseStored(content);
		if (fault !== void 0) refuse(`${name} ${fault}.`);
		const parsed = require_validation.validate(schema, value, require_json.STOP_AT_FIRST_FAULT);
		if ("problem" in parsed) {
			const { path, message } = parsed.problem;
			refuse([
				name,
				require_validation.formatKeyPath(path),
				message
			].filter(Boolean).join(": "));
		}
		if (!isIntact(parsed.value)) refuse(`${name} was altered after it was written.`);
		if (require_canonical.canonicalJson(parsed.value) !== content) refuse(`${name} was altered after it was written, in its line ends or layout. Use the file as Alibi wrote it.`);
		return parsed.value;
	};
}
Object.defineProperty(exports, "documentReader", {
	enumerable: true,
	get: function() {
		return documentReader;
	}
});
Object.defineProperty(exports, "isIntact", {
	enumerable: true,
	get: function() {
		return isIntact;
	}
});
