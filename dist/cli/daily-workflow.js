"use strict";
const require_index = require("./index.js");
const require_limits = require("./limits3.js");
const require_yaml = require("./yaml.js");
function table(value) {
	return require_index.isRecord(value) ? value : {};
}
function text(value) {
	return [
		"string",
		"boolean",
		"number"
	].includes(typeof value) ? String(value) : "";
}
function findKey(keys, name) {
	return [...keys].find((key) => key.toLowerCase() === name.toLowerCase());
}
function mappingIn(source) {
	if (source.length > require_limits.MAX_WORKFLOW_BYTES) return `it is larger than ${require_limits.MAX_WORKFLOW_BYTES / 2 ** 20} MiB`;
	try {
		const data = require_yaml.parseYaml(source);
		return require_index.isRecord(data) ? data : "it holds no mapping";
	} catch (error) {
		return require_index.messageOf(error).replace(/\n.*/s, "");
	}
}
function eventsOf({ data }) {
	const on = data?.["on"];
	if (typeof on === "string" || Array.isArray(on)) return new Map([on].flat().map((name) => [text(name), {}]));
	return new Map(Object.entries(table(on)).map(([name, filters]) => [name, table(filters)]));
}
function stepsOf({ steps }) {
	return Array.isArray(steps) ? steps.map(table) : [];
}
function needsOf({ needs }) {
	return [needs].flat().map(text).filter(Boolean);
}
function isFilterStep({ uses }) {
	return /^dorny\/paths-filter@/i.test(text(uses));
}
function isSetupStep(step) {
	return isFilterStep(step) || /checkout|setup|cache|toolchain|harden-runner/.test(text(step["uses"]));
}
function readWorkflows(tree) {
	return tree.filesIn(".github/workflows").filter((path) => /\.ya?ml$/.test(path) && tree.isFile(path)).map((path) => {
		const data = mappingIn(tree.text(path));
		if (typeof data === "string") return {
			path,
			data: void 0,
			fault: data,
			jobs: new Map()
		};
		return {
			path,
			data,
			jobs: new Map(Object.entries(table(data["jobs"])).map(([id, job]) => [id, table(job)]))
		};
	});
}
const COMPARISON = /^([=!<>]=|[<>])$/;
const DEEPEST = 50;
function splitAt(text, operator) {
	const parts = [""];
	let depth = 0;
	for (const [token] of text.matchAll(/'[^']*'|&&|\|\||[=!<>]=|./gs)) {
		if (token === "(") depth++;
		if (token === ")") depth--;
		if (depth === 0 && operator.test(token)) parts.push("");
		else parts.push(`${parts.pop()}${token}`);
	}
	return parts.map((part) => part.trim());
}
function parse(text, depth) {
	for (const kind of depth < DEEPEST ? ["||", "&&"] : []) {
		const parts = splitAt(text, kind === "||" ? /^\|\|$/ : /^&&$/);
		if (parts.length > 1) return {
			kind,
			parts: parts.map((part) => parse(part, depth + 1))
		};
	}
	if (depth >= DEEPEST || splitAt(text, COMPARISON).length > 1) return {
		kind: "term",
		text
	};
	if (text.startsWith("!")) return {
		kind: "!",
		part: parse(text.slice(1).trim(), depth + 1)
	};
	return /^\(.*\)$/s.test(text) ? parse(text.slice(1, -1).trim(), depth + 1) : {
		kind: "term",
		text
	};
}
function parseCondition(written) {
	const text = written.trim().replace(/('[^']*')|\s+/g, (_, quoted) => quoted ?? " ");
	const inner = /^\$\{\{(.*)\}\}$/s.exec(text)?.[1]?.trim() ?? text;
	if (inner.includes("${{")) return {
		kind: "term",
		text
	};
	return parse(inner.replace(/\[ ?'([\w-]+)' ?\]/g, (whole, name, at) => /[\w\])]/.test(inner.charAt(at - 1)) ? `.${name}` : whole), 0);
}
function termsOf(condition, isNegated = false) {
	if (condition.kind === "term") return [{
		text: condition.text,
		isNegated
	}];
	if (condition.kind === "!") return termsOf(condition.part, !isNegated);
	return condition.parts.flatMap((part) => termsOf(part, isNegated));
}
function valueOf(condition, termValue) {
	if (condition.kind === "term") return termValue(condition.text);
	if (condition.kind === "!") {
		const value = valueOf(condition.part, termValue);
		return value === void 0 ? void 0 : !value;
	}
	const values = condition.parts.map((part) => valueOf(part, termValue));
	const decisive = condition.kind === "||";
	return values.includes(decisive) ? decisive : values.includes(void 0) ? void 0 : !decisive;
}
function negated(text) {
	if (splitAt(text, /^([=!<>]=|[<>]|&&|\|\|)$/).length > 1) return `!(${text})`;
	return text.startsWith("!") ? text.slice(1) : `!${text}`;
}
function rewritten(condition, replace) {
	if (condition.kind === "term") return replace(condition.text);
	if (condition.kind === "!") return negated(rewritten(condition.part, replace));
	const parts = [...new Set(condition.parts.map((part) => rewritten(part, replace)))];
	const needsBrackets = (part) => parts.length > 1 && condition.kind === "&&" && splitAt(part, /^\|\|$/).length > 1;
	return parts.map((part) => needsBrackets(part) ? `(${part})` : part).join(` ${condition.kind} `);
}
const DAILY_PATH = ".github/workflows/alibi-daily.yml";
function dailyWorkflowTemplate(file, crons = ["17 3 * * *"]) {
	return `# Starts a run that folds the ledger and runs everything. The schedule stands apart from the required check,
# since GitHub disables a scheduled workflow when a public repository has been idle for 60 days.
name: Alibi daily
on:
  schedule:
${crons.map((cron) => `    - cron: ${JSON.stringify(cron)}`).join("\n")}
permissions: {}
jobs:
  start:
    runs-on: ubuntu-latest
    permissions:
      actions: write
    steps:
      - run: gh workflow run "$WORKFLOW" --repo "$GITHUB_REPOSITORY" --ref "$GITHUB_REF"
        env:
          GH_TOKEN: \${{ github.token }}
          WORKFLOW: ${JSON.stringify(file)}
`;
}
Object.defineProperty(exports, "DAILY_PATH", {
	enumerable: true,
	get: function() {
		return DAILY_PATH;
	}
});
Object.defineProperty(exports, "dailyWorkflowTemplate", {
	enumerable: true,
	get: function() {
		return dailyWorkflowTemplate;
	}
});
Object.defineProperty(exports, "eventsOf", {
	enumerable: true,
	get: function() {
		return eventsOf;
	}
});
Object.defineProperty(exports, "findKey", {
	enumerable: true,
	get: function() {
		return findKey;
	}
});
Object.defineProperty(exports, "isFilterStep", {
	enumerable: true,
	get: function() {
		return isFilterStep;
	}
});
Object.defineProperty(exports, "isSetupStep", {
	enumerable: true,
	get: function() {
		return isSetupStep;
	}
});
Object.defineProperty(exports, "mappingIn", {
	enumerable: true,
	get: function() {
		return mappingIn;
	}
});
Object.defineProperty(exports, "needsOf", {
	enumerable: true,
	get: function() {
		return needsOf;
	}
});
Object.defineProperty(exports, "parseCondition", {
	enumerable: true,
	get: function() {
		return parseCondition;
	}
});
Object.defineProperty(exports, "readWorkflows", {
	enumerable: true,
	get: function() {
		return readWorkflows;
	}
});
Object.defineProperty(exports, "rewritten", {
	enumerable: true,
	get: function() {
		return rewritten;
	}
});
Object.defineProperty(exports, "stepsOf", {
	enumerable: true,
	get: function() {
		return stepsOf;
	}
});
Object.defineProperty(exports, "table", {
	enumerable: true,
	get: function() {
		return table;
	}
});
Object.defineProperty(exports, "termsOf", {
	enumerable: true,
	get: function() {
		return termsOf;
	}
});
Object.defineProperty(exports, "text", {
	enumerable: true,
	get: function() {
		return text;
	}
});
Object.defineProperty(exports, "valueOf", {
	enumerable: true,
	get: function() {
		return valueOf;
	}
});
