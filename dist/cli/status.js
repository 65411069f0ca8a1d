"use strict";
const require_failures = require("./failures.js");
const require_folder_ledger = require("./folder-ledger.js");
const require_classes = require("./classes.js");
const require_readiness = require("./readiness.js");
const require_checkout = require("./checkout.js");
const require_open_ledger = require("./open-ledger.js");
function statusOf(ledger, config) {
	const { trust } = config;
	const today = {
		trust,
		setup: require_open_ledger.setupOf(config),
		now: require_folder_ledger.now()
	};
	return {
		openFailures: require_failures.openFailuresOf(ledger.state),
		classes: require_classes.classesOf(trust).map((trustClass) => ({
			...require_readiness.readiness(ledger, trustClass, today),
			ceiling: require_readiness.ceilingOver(trustClass, {
				trust,
				isDeclared: config.checks !== void 0
			})
		})),
		faults: ledger.faults
	};
}
async function statusUnder(config, options, warn) {
	const local = await require_open_ledger.openLocalLedger(options);
	const pending = await local.upkeep(config, warn);
	return statusOf(require_folder_ledger.withEntries(local.ledger, pending(require_folder_ledger.nextTime(local.ledger, require_folder_ledger.now()))), config);
}
async function status(options, warn) {
	return statusUnder(await require_checkout.configHere(options), options, warn);
}
exports.status = status;
exports.statusOf = statusOf;
exports.statusUnder = statusUnder;
