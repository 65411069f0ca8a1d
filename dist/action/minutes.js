import { d as UserError } from "./words.js";
const LONGEST_TIMEOUT_MINUTES = 7200;
function parseMinutes(text, what) {
	if (text === void 0) return void 0;
	if (Number(text) > 0 && Number(text) <= 7200) return Number(text);
	throw new UserError(`${what} must be a number of minutes above 0 and up to ${LONGEST_TIMEOUT_MINUTES}, not "${text}".`);
}
export { parseMinutes as n, LONGEST_TIMEOUT_MINUTES as t };
