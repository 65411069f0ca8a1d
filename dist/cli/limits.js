"use strict";
const MIB = 2 ** 20;
64 * MIB;
const MAX_STORED_BYTES = 256 * MIB;
const MAX_STORED_FILES = 2e4;
const MAX_STORED_VALUES = 1e7;
const MAX_LEDGER_LINES = 5e5;
const MAX_LEDGER_LINE_LENGTH = 16 * MIB;
Object.defineProperty(exports, "MAX_LEDGER_LINES", {
	enumerable: true,
	get: function() {
		return MAX_LEDGER_LINES;
	}
});
Object.defineProperty(exports, "MAX_LEDGER_LINE_LENGTH", {
	enumerable: true,
	get: function() {
		return MAX_LEDGER_LINE_LENGTH;
	}
});
Object.defineProperty(exports, "MAX_STORED_BYTES", {
	enumerable: true,
	get: function() {
		return MAX_STORED_BYTES;
	}
});
Object.defineProperty(exports, "MAX_STORED_FILES", {
	enumerable: true,
	get: function() {
		return MAX_STORED_FILES;
	}
});
Object.defineProperty(exports, "MAX_STORED_VALUES", {
	enumerable: true,
	get: function() {
		return MAX_STORED_VALUES;
	}
});
Object.defineProperty(exports, "MIB", {
	enumerable: true,
	get: function() {
		return MIB;
	}
});
