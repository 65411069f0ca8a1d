"use strict";
const require_index = require("./index.js");
function valueAt(data, ...keys) {
	return keys.reduce((value, key) => require_index.isRecord(value) && Object.hasOwn(value, key) ? value[key] : void 0, data);
}
function tableAt(data, ...keys) {
	const value = valueAt(data, ...keys);
	return require_index.isRecord(value) ? value : {};
}
function tablesAt(data, ...keys) {
	return [valueAt(data, ...keys)].flat().filter(require_index.isRecord);
}
function stringsAt(data, ...keys) {
	const value = valueAt(data, ...keys);
	if (typeof value === "string") return [value];
	return typeof value === "object" && value !== null ? Object.values(value).flatMap((item) => stringsAt(item)) : [];
}
Object.defineProperty(exports, "stringsAt", {
	enumerable: true,
	get: function() {
		return stringsAt;
	}
});
Object.defineProperty(exports, "tableAt", {
	enumerable: true,
	get: function() {
		return tableAt;
	}
});
Object.defineProperty(exports, "tablesAt", {
	enumerable: true,
	get: function() {
		return tablesAt;
	}
});
Object.defineProperty(exports, "valueAt", {
	enumerable: true,
	get: function() {
		return valueAt;
	}
});
