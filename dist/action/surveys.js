import { p as messageOf } from "./words.js";
import { t as assertGlobs } from "./glob.js";
import { a as ecosystemOfSuite, s as isEcosystem } from "./matching.js";
function providerFailure({ id }, error) {
	return {
		code: "provider-failed",
		detail: `The ${id} evidence could not be gathered: ${messageOf(error)}`
	};
}
function ofEcosystem({ id }, survey) {
	if (!isEcosystem(id)) return survey;
	return {
		...survey,
		packages: survey.packages.map((found) => ({
			...found,
			ecosystem: id
		})),
		async collect(facts, catalog) {
			if (catalog.checked.has(id)) await survey.collect(facts, catalog);
			else if (catalog.ecosystems.has(id)) await facts.guessing(() => survey.collect(facts, catalog));
		}
	};
}
async function surveyAll(providers, comparison) {
	const surveys = {
		done: [],
		failures: []
	};
	for (const provider of providers) try {
		const survey = await provider.survey(comparison);
		for (const { files = [], inputs = [], exclude = [] } of Object.values(survey.suites)) assertGlobs([
			...files,
			...inputs,
			...exclude
		]);
		surveys.done.push({
			provider,
			survey: ofEcosystem(provider, survey)
		});
	} catch (error) {
		surveys.failures.push(providerFailure(provider, error));
	}
	return surveys;
}
function addSuite(suites, name, suite) {
	let free = name;
	for (let number = 2; Object.hasOwn(suites, free); number++) free = `${name}-${number}`;
	suites[free] = suite;
}
function discoveredSuites({ done }) {
	const suites = {};
	const packages = done.flatMap(({ survey }) => survey.packages);
	for (const { provider: { id }, survey } of done) for (const [name, suite] of Object.entries(survey.suites)) addSuite(suites, name, suite.each === "package" && isEcosystem(id) && ecosystemOfSuite(suite, packages) !== id ? {
		...suite,
		ecosystem: id
	} : suite);
	return suites;
}
function discoveryGaps({ done, failures }) {
	return [...failures, ...done.flatMap(({ survey }) => survey.suiteGaps)];
}
export { surveyAll as a, providerFailure as i, discoveredSuites as n, discoveryGaps as r, addSuite as t };
