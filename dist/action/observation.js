import { l as InvalidEvidenceError, t as clip } from "./words.js";
import { r as sealed, t as canonicalJson } from "./canonical.js";
import { g as validate, h as formatKeyPath } from "./schemas.js";
import { r as parseStored, t as STOP_AT_FIRST_FAULT } from "./json.js";
const HOUR = 36e5;
const DAY = 24 * HOUR;
function shifted(time, milliseconds) {
	return new Date(Date.parse(time) + milliseconds).toISOString();
}
function daysBetween(earlier, later) {
	return (Date.parse(later) - Date.parse(earlier)) / DAY;
}
function toMillisecond(seconds) {
	return Math.round(seconds * 1e3) / 1e3;
}
function isIntact(document) {
	return sealed(document).id === document.id;
}
function refuse(message) {
	throw new InvalidEvidenceError(clip(message, 240));
}
function documentReader(schema) {
	return (content, name) => {
		const { value, fault } = parseStored(content);
		if (fault !== void 0) refuse(`${name} ${fault}.`);
		const parsed = validate(schema, value, STOP_AT_FIRST_FAULT);
		if ("problem" in parsed) {
			const { path, message } = parsed.problem;
			refuse([
				name,
				formatKeyPath(path),
				message
			].filter(Boolean).join(": "));
		}
		if (!isIntact(parsed.value)) refuse(`${name} was altered after it was written.`);
		if (canonicalJson(parsed.value) !== content) refuse(`${name} was altered after it was written, in its line ends or layout. Use the file as Alibi wrote it.`);
		return parsed.value;
	};
}
const OBSERVATION_SCHEMA = "alibi.observation/1";
const OUTCOMES = [
	"NO_SELECTION_MISS",
	"SELECTION_MISS",
	"INDETERMINATE_FULL_RUN_INCOMPLETE",
	"ERROR"
];
function isMiss({ planned, relevance }) {
	return planned === "skipped" && relevance.relevant;
}
export { isIntact as a, daysBetween as c, documentReader as i, shifted as l, OUTCOMES as n, DAY as o, isMiss as r, HOUR as s, OBSERVATION_SCHEMA as t, toMillisecond as u };
