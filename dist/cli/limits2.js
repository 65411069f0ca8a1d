"use strict";
const ROW_FIELDS = [
	"id",
	"name",
	"suite",
	"artifact",
	"job"
];
Object.defineProperty(exports, "ROW_FIELDS", {
	enumerable: true,
	get: function() {
		return ROW_FIELDS;
	}
});
