import { r as sealed } from "./canonical.js";
import { u as toMillisecond } from "./observation.js";
import { L as RESULT_SCHEMA } from "./artifacts.js";
function showsFailure(report) {
	if (!report) return false;
	return report.strayFailures > 0 || [...report.checks.values()].some(({ status }) => status === "failed");
}
function verdictOf(didSucceed, report) {
	return didSucceed && !showsFailure(report) ? "passed" : "failed";
}
function hasFailure({ checks, groups }) {
	return groups.length > 0 || checks.some(({ status }) => status === "failed");
}
function asGroup(ids, retry) {
	const [only] = ids;
	if (only !== void 0 && ids.length === 1) return {
		checks: [{
			id: only,
			status: "failed",
			retry
		}],
		groups: []
	};
	return {
		checks: ids.map((id) => ({
			id,
			status: "unknown"
		})),
		groups: [{
			checks: [...ids],
			retry
		}]
	};
}
function accountFor(ids, verdict, shown, seconds) {
	const own = ids.length === 1 ? seconds : void 0;
	const checks = ids.map((id) => {
		const entry = shown?.get(id);
		if (!entry) return {
			id,
			status: shown ? "not-run" : "passed",
			seconds: shown ? void 0 : own
		};
		const { status, flaky, tests, failures, failedTests } = entry;
		return {
			id,
			tests,
			failures,
			status,
			flaky: flaky || void 0,
			seconds: own ?? (entry.seconds === void 0 ? void 0 : toMillisecond(entry.seconds)),
			failedTests: failedTests?.length ? failedTests : void 0
		};
	});
	if (verdict === "passed" || checks.some(({ status }) => status === "failed")) return {
		checks,
		groups: []
	};
	return asGroup(ids);
}
function withUnplacedFailure(account) {
	const suspects = account.checks.filter(({ status }) => status !== "failed").map(({ id }) => id);
	if (account.groups.length > 0 || suspects.length === 0) return account;
	return {
		checks: account.checks.map((check) => check.status === "failed" ? check : {
			id: check.id,
			status: "unknown"
		}),
		groups: [{ checks: suspects }]
	};
}
function joinAccounts(accounts) {
	return {
		checks: accounts.flatMap(({ checks }) => checks),
		groups: accounts.flatMap(({ groups }) => groups)
	};
}
function resultOf(binding, body) {
	return sealed({
		schema: RESULT_SCHEMA,
		...binding,
		...body
	});
}
function reportedBody(source, outcome, ids, report) {
	if (outcome === "cancelled" || outcome === "skipped") return {
		source,
		state: "incomplete",
		interruption: outcome,
		checks: [],
		groups: []
	};
	const verdict = verdictOf(outcome === "success", report);
	return {
		source,
		state: "complete",
		verdict,
		...accountFor(ids, verdict, report?.checks)
	};
}
export { hasFailure as a, verdictOf as c, asGroup as i, withUnplacedFailure as l, resultOf as n, joinAccounts as o, accountFor as r, showsFailure as s, reportedBody as t };
