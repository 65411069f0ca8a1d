import { d as UserError } from "./words.js";
import { n as dispatchWithoutArtifact } from "./dispatch2.js";
import { n as planEverything } from "./plan-event.js";
async function unplannedJob(id, folder, warn) {
	const planned = await planEverything({
		folder,
		warn
	});
	const { jobs } = dispatchWithoutArtifact(planned, {
		stage: "shadow",
		mode: "full",
		why: ""
	});
	const job = jobs.find((candidate) => candidate.id === id);
	if (!job) throw new UserError(`This checkout has no job "${id}". Give it the same checkout as the job that planned.`);
	return job;
}
export { unplannedJob };
