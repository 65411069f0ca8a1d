"use strict";
const require_failures = require("./failures.js");
const require_folder_ledger = require("./folder-ledger.js");
const require_open_ledger = require("./open-ledger.js");
const require_readiness = require("./readiness.js");
const require_summary = require("./summary.js");
const require_checkout = require("./checkout.js");
function statusOf(ledger, { config, paths }) {
	const { trust } = config;
	const today = {
		trust,
		setup: require_open_ledger.setupOf(config),
		now: require_folder_ledger.now()
	};
	return {
		openFailures: require_failures.openFailuresOf(ledger.state),
		classes: require_open_ledger.classesOf(trust).map((trustClass) => {
			const [first, second] = require_summary.talliesOf([trustClass], paths, require_open_ledger.pathKinds(config));
			return {
				...require_readiness.readiness(ledger, trustClass, first?.subject ?? "code", today),
				prose: second && require_readiness.readiness(ledger, trustClass, second.subject, today),
				ceiling: require_readiness.ceilingOver(trustClass, {
					trust,
					isDeclared: config.checks !== void 0
				})
			};
		}),
		faults: ledger.faults
	};
}
async function statusUnder(here, options, warn) {
	const local = await require_open_ledger.openLocalLedger(options);
	const pending = await local.upkeep(here.config, warn);
	return statusOf(require_folder_ledger.withEntries(local.ledger, pending(require_folder_ledger.nextTime(local.ledger, require_folder_ledger.now()))), here);
}
async function status(options, warn) {
	return statusUnder(await require_checkout.configAndPaths(options), options, warn);
}
exports.status = status;
exports.statusOf = statusOf;
exports.statusUnder = statusUnder;
