import { a as isRecord } from "./collections.js";
function valueAt(data, ...keys) {
	return keys.reduce((value, key) => isRecord(value) && Object.hasOwn(value, key) ? value[key] : void 0, data);
}
function tableAt(data, ...keys) {
	const value = valueAt(data, ...keys);
	return isRecord(value) ? value : {};
}
function tablesAt(data, ...keys) {
	return [valueAt(data, ...keys)].flat().filter(isRecord);
}
function stringsAt(data, ...keys) {
	const value = valueAt(data, ...keys);
	if (typeof value === "string") return [value];
	return typeof value === "object" && value !== null ? Object.values(value).flatMap((item) => stringsAt(item)) : [];
}
export { valueAt as i, tableAt as n, tablesAt as r, stringsAt as t };
