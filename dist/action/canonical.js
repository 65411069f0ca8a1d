import crypto from "node:crypto";
function isInKeyOrder(value) {
	if (typeof value !== "object") return typeof value !== "function" && typeof value !== "symbol";
	if (value === null) return true;
	if (Array.isArray(value)) return value.every(isInKeyOrder);
	if (value.constructor !== Object) return false;
	const fields = value;
	let previous = "";
	for (const key in fields) {
		if (key < previous) return false;
		previous = key;
	}
	for (const key in fields) if (!isInKeyOrder(fields[key])) return false;
	return true;
}
function canonicalJson(value) {
	if (typeof value !== "object" || value === null || isInKeyOrder(value)) return JSON.stringify(value) ?? "null";
	if (Array.isArray(value)) return `[${value.map(canonicalJson).join(",")}]`;
	const fields = value;
	let text = "";
	for (const key of Object.keys(fields).sort()) if (fields[key] !== void 0) text += `${text && ","}${JSON.stringify(key)}:${canonicalJson(fields[key])}`;
	return `{${text}}`;
}
function sha256(data) {
	return crypto.hash?.("sha256", data) ?? crypto.createHash("sha256").update(data).digest("hex");
}
function identityOf(value) {
	return sha256(canonicalJson(value));
}
function sealed(body) {
	const content = {
		...body,
		id: void 0
	};
	return {
		...body,
		id: identityOf(content)
	};
}
export { sha256 as i, identityOf as n, sealed as r, canonicalJson as t };
