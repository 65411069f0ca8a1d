import { r as sealed } from "./canonical.js";
import { p as toMillisecond } from "./folder.js";
import { V as RESULT_SCHEMA } from "./context.js";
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
function reportedBody(source, outcome, ids, shown) {
	if (outcome === "cancelled" || outcome === "skipped") return {
		source,
		state: "incomplete",
		interruption: outcome,
		checks: [],
		groups: []
	};
	const verdict = outcome === "success" ? "passed" : "failed";
	return {
		source,
		state: "complete",
		verdict,
		...accountFor(ids, verdict, shown)
	};
}
export { joinAccounts as a, asGroup as i, resultOf as n, withUnplacedFailure as o, accountFor as r, reportedBody as t };
