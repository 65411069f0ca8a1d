"use strict";
const require_phrases = require("./phrases2.js");
function bullets(items, most, show) {
	const rest = items.length > most ? [`and ${require_phrases.count(items.length - most)} more`] : [];
	return [...items.slice(0, most).map(show), ...rest].map((line) => `- ${line}`).join("\n");
}
function table(header, rows) {
	return [
		header,
		header.map(() => "---"),
		...rows
	].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
function blocks(parts) {
	return parts.filter(Boolean).join("\n\n");
}
function folded(label, body) {
	return body && `<details><summary>${label}</summary>\n\n${body}\n\n</details>`;
}
function fitting(limit, sizes, render) {
	for (const most of sizes) {
		const text = render(most);
		if (text.length <= limit) return text;
	}
	return render(0);
}
Object.defineProperty(exports, "blocks", {
	enumerable: true,
	get: function() {
		return blocks;
	}
});
Object.defineProperty(exports, "bullets", {
	enumerable: true,
	get: function() {
		return bullets;
	}
});
Object.defineProperty(exports, "fitting", {
	enumerable: true,
	get: function() {
		return fitting;
	}
});
Object.defineProperty(exports, "folded", {
	enumerable: true,
	get: function() {
		return folded;
	}
});
Object.defineProperty(exports, "table", {
	enumerable: true,
	get: function() {
		return table;
	}
});
