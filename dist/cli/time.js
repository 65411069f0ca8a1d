"use strict";
const DAY = 864e5;
function shifted(time, milliseconds) {
	return new Date(Date.parse(time) + milliseconds).toISOString();
}
function daysBetween(earlier, later) {
	return (Date.parse(later) - Date.parse(earlier)) / DAY;
}
function toMillisecond(seconds) {
	return Math.round(seconds * 1e3) / 1e3;
}
Object.defineProperty(exports, "daysBetween", {
	enumerable: true,
	get: function() {
		return daysBetween;
	}
});
Object.defineProperty(exports, "shifted", {
	enumerable: true,
	get: function() {
		return shifted;
	}
});
Object.defineProperty(exports, "toMillisecond", {
	enumerable: true,
	get: function() {
		return toMillisecond;
	}
});
