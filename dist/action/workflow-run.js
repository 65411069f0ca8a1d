import { i as context } from "./dist-src.js";
import { t as readEvent } from "./event.js";
import { d as checkoutFolder, g as runLink, h as runAttempt, i as warn, m as ledgerWorkflow, r as info, u as access, y as workflowFile } from "./log.js";
function workflowRun() {
	return {
		folder: checkoutFolder(),
		event: readEvent(context),
		access: access(),
		remote: { onFetch: (what) => info(`Fetching ${what}`) },
		link: runLink(),
		attempt: runAttempt(),
		runId: context.runId,
		workflow: workflowFile(),
		ledgerWorkflow: ledgerWorkflow(),
		warn
	};
}
export { workflowRun as t };
