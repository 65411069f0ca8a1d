export const id = 32;
export const ids = [32];
export const modules = {

/***/ 5032:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  WORKFLOW_PATH: () => (/* binding */ WORKFLOW_PATH),
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./.build/config/config.js
var config = __webpack_require__(3071);
// EXTERNAL MODULE: ./.build/config/load.js
var load = __webpack_require__(4777);
// EXTERNAL MODULE: ./.build/core/collections.js
var collections = __webpack_require__(229);
// EXTERNAL MODULE: ./.build/core/words.js
var words = __webpack_require__(3265);
// EXTERNAL MODULE: ./.build/config/paths-filter/conditions.js
var conditions = __webpack_require__(9517);
// EXTERNAL MODULE: ./.build/config/paths-filter/workflows.js
var paths_filter_workflows = __webpack_require__(3453);
;// CONCATENATED MODULE: ./.build/config/paths-filter/guards.js
// Whether filters decide that a job runs, and what its conditions become once the plan does.




/** Terms that hold in a run where nothing has gone wrong. */
function healthyValue(term) {
    const shape = term.replaceAll(' ', '').toLowerCase();
    if (/^(true|always\(\)|success\(\))$|\.result(=='success'|!='(failure|cancelled)')$/.test(shape))
        return true;
    return /^(false|cancelled\(\)|failure\(\))$|^contains\(needs\.\*\.result,'(failure|cancelled)'\)$/.test(shape)
        ? false
        : undefined;
}
function isDelivery(id, job) {
    return job['environment'] !== undefined || /deploy|publish|release/i.test(id);
}
/** The filters that a condition asks for, or why it is more than such a question. */
function filtersIn(outputs, scope, condition) {
    const filters = [];
    for (const { text: term, isNegated } of (0,conditions/* termsOf */.fd)(condition)) {
        const meaning = outputs.meaningOf(scope, term);
        if (!meaning)
            continue;
        if (meaning.says === 'other')
            return `\`${term}\` does not simply ask whether a filter matches`;
        if (isNegated === (meaning.says === 'matches'))
            return 'it runs when a filter does not match';
        filters.push(...meaning.filters);
    }
    return (0,collections/* unique */.Am)(filters);
}
/** For a job that always starts, and whose steps each ask a filter. */
function stepGuards(outputs, scope) {
    const asks = (step) => (0,conditions/* termsOf */.fd)((0,conditions/* parseCondition */.zB)((0,paths_filter_workflows/* text */.Qq)(step['if']))).some((term) => outputs.meaningOf(scope, term.text));
    const steps = (0,paths_filter_workflows/* stepsOf */.B_)(scope.job).filter(asks);
    if (steps.length === 0)
        return undefined;
    if ((0,paths_filter_workflows/* stepsOf */.B_)(scope.job).some((step) => !steps.includes(step) && !(0,paths_filter_workflows/* isSetupStep */.Ip)(step)))
        return 'filters guard only some of its steps, and Alibi decides for whole jobs';
    const filters = [];
    for (const condition of steps.map((step) => (0,conditions/* parseCondition */.zB)((0,paths_filter_workflows/* text */.Qq)(step['if'])))) {
        const found = filtersIn(outputs, scope, condition);
        if (typeof found === 'string')
            return found;
        if (!(0,conditions/* termsOf */.fd)(condition).every((term) => outputs.meaningOf(scope, term.text)))
            return 'its steps ask for more than filters, and Alibi decides for whole jobs';
        filters.push(...found);
    }
    return { filters: (0,collections/* unique */.Am)(filters), steps };
}
/** Undefined for a job that has nothing to do with filters; else its guard, or why it cannot be a suite. */
function guardOf(outputs, scope) {
    const { if: written, outputs: _handedOn, steps: _steps, ...settings } = scope.job;
    const others = JSON.stringify([settings, (0,paths_filter_workflows/* stepsOf */.B_)(scope.job).map(({ if: _condition, ...step }) => step)]);
    const condition = (0,conditions/* parseCondition */.zB)((0,paths_filter_workflows/* text */.Qq)(written) || 'true');
    const own = filtersIn(outputs, scope, condition);
    const taken = outputs.outputsIn(scope, others);
    if (taken.some(({ kind }) => kind === 'names'))
        return 'it is built from the list of filters that match';
    if (taken.length > 0)
        return `it is handed an output of ${(0,words/* listOf */.c3)((0,collections/* unique */.Am)(taken.flatMap(({ filters }) => filters.map(({ name }) => name)))) || 'a filter'}, such as its list of files`;
    if (typeof own === 'string')
        return own;
    const found = own.length > 0 ? { filters: own, steps: [] } : stepGuards(outputs, scope);
    if (typeof found !== 'object')
        return found;
    const saysOf = (term) => outputs.meaningOf(scope, term)?.says;
    const termValue = (term) => saysOf(term) === undefined ? healthyValue(term) : saysOf(term) === 'matches';
    const isCertain = (0,conditions/* valueOf */.RP)(condition, termValue) === true;
    return {
        ...found,
        obstacles: isCertain
            ? []
            : (0,conditions/* termsOf */.fd)(condition).flatMap((term) => (termValue(term.text) === undefined ? term.text : [])),
        condition(mustRun) {
            const replace = (term) => saysOf(term) === undefined ? term : saysOf(term) === 'matches' ? mustRun : `!${mustRun}`;
            if (own.length > 0)
                return (0,conditions/* rewritten */.fm)(condition, replace);
            const guard = { kind: 'term', text: mustRun };
            return (0,conditions/* rewritten */.fm)((0,paths_filter_workflows/* text */.Qq)(written) ? { kind: '&&', parts: [condition, guard] } : guard, replace);
        },
    };
}

// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(4006);
// EXTERNAL MODULE: ./.build/core/glob.js
var core_glob = __webpack_require__(8204);
// EXTERNAL MODULE: ./.build/core/paths.js
var core_paths = __webpack_require__(2720);
// EXTERNAL MODULE: ./.build/config/schema.js + 1 modules
var schema = __webpack_require__(3487);
;// CONCATENATED MODULE: ./.build/config/paths-filter/inputs.js
// Filters as a suite's `inputs`. These may match more than the filters did, and never less.






/** To the action, a negated pattern is not an exclusion: it matches every other file. */
function globsOfAny({ name }, patterns, remark) {
    const negated = (0,core_glob/* negate */.ze)((0,core_glob/* negatedGlobs */.QL)(patterns));
    if (negated.length === 0)
        return [...patterns];
    if (patterns.length === 1)
        return ['**', ...negated];
    remark(`A negation in the filter ${name} excludes nothing: paths-filter takes it to match all other files, so the inputs hold "**". If an exclusion was meant, write ${(0,words/* listOf */.c3)(negated)} in its place.`);
    return [...(0,core_glob/* positiveGlobs */.JW)(patterns), '**'];
}
function globsOfAll({ name, rules }, remark) {
    const excluded = rules.flatMap(({ patterns }) => (patterns.length === 1 ? (0,core_glob/* negatedGlobs */.QL)(patterns) : []));
    const [kept = ['**'], ...others] = rules
        .map(({ patterns }) => patterns)
        .filter((patterns) => (0,core_glob/* negatedGlobs */.QL)(patterns).length === 0 && !patterns.some((glob) => (0,core_glob/* isCatchAll */.HE)(glob) && glob !== '*'));
    if (others.length > 0)
        remark(`The filter ${name} needs several patterns to match at once. Only ${(0,words/* listOf */.c3)(kept)} is kept, which matches more.`);
    return [...kept, ...(0,core_glob/* negate */.ze)(excluded)];
}
function matchedBy({ rules, needsAll }) {
    const tests = rules.map(({ patterns }) => picomatch(patterns.filter(Boolean), { dot: true, windows: false }));
    return (path) => (needsAll ? tests.every((test) => test(path)) : tests.some((test) => test(path)));
}
function globsOf(tree, filter, remark) {
    const changeTypes = (0,collections/* unique */.Am)(filter.rules.flatMap((rule) => rule.changeTypes ?? []));
    if (changeTypes.length > 0)
        remark(`The filter ${filter.name} counts only files that are ${(0,words/* listOf */.c3)(changeTypes)}. Alibi counts every change.`);
    const patterns = (0,collections/* unique */.Am)(filter.rules.flatMap((rule) => rule.patterns));
    const globs = (filter.needsAll ? globsOfAll(filter, remark) : globsOfAny(filter, patterns, remark)).map(core_glob/* tidyGlob */.$o);
    // The two read a few patterns differently: to Alibi, `!docs` is the whole folder.
    const matched = tree.paths.filter(matchedBy(filter));
    const fitting = [globs, (0,core_glob/* positiveGlobs */.JW)(globs)].find((list) => matched.every((0,core_glob/* matcher */.jN)(list))) ?? [
        ...(0,core_glob/* positiveGlobs */.JW)(globs),
        '**',
    ];
    if (fitting !== globs)
        remark(`The filter ${filter.name} matches files that its patterns would not in Alibi, so it is widened.`);
    return fitting;
}
function mayOverlap(one, other) {
    const [a, b] = [(0,core_glob/* fixedPartOf */.Xd)(one), (0,core_glob/* fixedPartOf */.Xd)(other)];
    return (0,core_paths/* isWithin */.UO)(a, b) || (0,core_paths/* isWithin */.UO)(b, a);
}
/** Undefined when the patterns are not ones that a config can hold. A suite with no inputs always runs. */
function inputsOf(tree, filters, remark) {
    const lists = filters.map((filter) => globsOf(tree, filter, remark));
    // An exclusion applies to all of a suite's inputs, and so could take away what another filter matches.
    const exclusions = (0,collections/* unique */.Am)(lists.flatMap(core_glob/* negatedGlobs */.QL));
    const harmful = exclusions.filter((glob) => lists.some((list) => !(0,core_glob/* negatedGlobs */.QL)(list).includes(glob) && (0,core_glob/* positiveGlobs */.JW)(list).some((own) => mayOverlap(own, glob))));
    if (harmful.length > 0)
        remark(`${(0,words/* listOf */.c3)((0,core_glob/* negate */.ze)(harmful))} is left out, since another filter of the same job may match those files.`);
    const inputs = [
        ...(0,collections/* unique */.Am)(lists.flatMap(core_glob/* positiveGlobs */.JW)),
        ...(0,core_glob/* negate */.ze)(exclusions.filter((glob) => !harmful.includes(glob))),
    ];
    if (schema/* configSchema */.Q.safeParse({ version: 1, checks: { suite: { type: 'other', inputs } } }).success)
        return inputs;
    remark(`The patterns of ${(0,words/* listOf */.c3)(filters.map(({ name }) => name))} cannot be inputs, so the job always runs.`);
    return undefined;
}

;// CONCATENATED MODULE: ./.build/config/paths-filter/filters.js
// The filters of one dorny/paths-filter step.



/** Lists nest, since that is how an anchor brings in another filter. */
function rulesOf(item, seen) {
    if (typeof item === 'string')
        return [{ patterns: [item] }];
    if (Array.isArray(item)) {
        if (seen.has(item))
            return [];
        seen.add(item);
        const lists = item.map((inner) => rulesOf(inner, seen));
        return lists.every((list) => list !== undefined) ? lists.flat() : undefined;
    }
    if (!(0,collections/* isRecord */.u4)(item))
        return undefined;
    const rules = Object.entries(item).map(([changeTypes, patterns]) => ({ changeTypes, patterns: [patterns].flat() }));
    const isValid = (rule) => rule.patterns.every((pattern) => typeof pattern === 'string');
    return rules.every(isValid) ? rules : undefined;
}
/** The filters by name, or why they cannot be read. */
function filtersOf(tree, step) {
    const inputs = (0,paths_filter_workflows/* table */.tp)(step['with']);
    const quantifier = (0,paths_filter_workflows/* text */.Qq)(inputs['predicate-quantifier']).trim() || 'some';
    if (quantifier !== 'some' && quantifier !== 'every')
        return `its predicate-quantifier is ${quantifier}`;
    let source = (0,paths_filter_workflows/* text */.Qq)(inputs['filters']).trim();
    if (source.includes('${{'))
        return 'its filters hold an expression';
    // The action tells a path from inline filters in the same way.
    if (!/[\n:]/.test(source)) {
        const { path } = tree.follow((0,core_paths/* joinPath */.uJ)('', `${(0,paths_filter_workflows/* text */.Qq)(inputs['working-directory'])}/${source}`) ?? '');
        if (!tree.isFile(path))
            return `the file ${source} is not in the repository`;
        source = tree.text(path);
    }
    const data = (0,paths_filter_workflows/* parseYaml */.A_)(source);
    if (!data)
        return 'its filters are not valid YAML';
    const filters = new Map();
    for (const [name, item] of Object.entries(data)) {
        const rules = rulesOf(item, new Set());
        if (!rules)
            return `the filter ${name} is not a list of patterns`;
        filters.set(name, { name, rules, needsAll: quantifier === 'every' });
    }
    return filters;
}

;// CONCATENATED MODULE: ./.build/config/paths-filter/outputs.js
// Follows a value in an expression back to the filters that it comes from.





const REFERENCE = /\b(needs|jobs|steps)\.([\w-]+)\.outputs\.([\w-]+)/gi;
const DEEPEST = 8;
/** Ways to ask an output, written `$`, with no spaces and in lower case. */
const QUESTIONS = {
    flag: {
        matches: /^(\$=='true'|'true'==\$|\$!='false'|fromjson\(\$\)(==true)?|contains\(\$,'true'\))$/,
        misses: /^(\$=='false'|'false'==\$|\$!='true'|fromjson\(\$\)==false)$/,
    },
    count: { matches: /^(\$|fromjson\(\$\))(>|!=)('0'|0)$/, misses: /^(\$|fromjson\(\$\))==('0'|0)$/ },
    names: { matches: /^(\$!='\[\]'|contains\((\$|fromjson\(\$\)),'[^']*'\))$/, misses: /^\$=='\[\]'$/ },
    other: {},
};
class Outputs {
    workflows;
    byStep = new Map();
    constructor(tree, workflows) {
        this.workflows = workflows;
        for (const step of workflows.flatMap(({ jobs }) => [...jobs.values()].flatMap(paths_filter_workflows/* stepsOf */.B_)).filter(paths_filter_workflows/* isFilterStep */.BM))
            this.byStep.set(step, filtersOf(tree, step));
    }
    /** A filter step's filters, or why they cannot be read. */
    at(step) {
        return this.byStep.get(step);
    }
    ofStep({ job }, id, name) {
        const filters = this.byStep.get((0,paths_filter_workflows/* stepsOf */.B_)(job).find((step) => (0,paths_filter_workflows/* findKey */.Tj)([(0,paths_filter_workflows/* text */.Qq)(step['id'])], id)) ?? {});
        if (filters === undefined)
            return undefined;
        if (typeof filters === 'string')
            return { kind: 'other', filters: [] };
        const named = (key) => [filters.get((0,paths_filter_workflows/* findKey */.Tj)(filters.keys(), key) ?? '') ?? []].flat();
        if (named(name).length > 0)
            return { kind: 'flag', filters: named(name) };
        if (name === 'changes')
            return { kind: 'names', filters: [...filters.values()] };
        const counted = named(name.replace(/_count$/, ''));
        return { kind: counted.length > 0 ? 'count' : 'other', filters: named(name.replace(/_(count|files)$/, '')) };
    }
    ofJob({ workflow }, id, name, depth) {
        const job = workflow.jobs.get((0,paths_filter_workflows/* findKey */.Tj)(workflow.jobs.keys(), id) ?? '') ?? {};
        const called = this.workflows.find(({ path }) => path === (0,core_paths/* joinPath */.uJ)('', (0,paths_filter_workflows/* text */.Qq)(job['uses'])));
        const outputs = (0,paths_filter_workflows/* table */.tp)((called ? (0,paths_filter_workflows/* table */.tp)((0,paths_filter_workflows/* table */.tp)(called.data?.['on'])['workflow_call']) : job)['outputs']);
        const output = outputs[(0,paths_filter_workflows/* findKey */.Tj)(Object.keys(outputs), name) ?? ''];
        const scope = called ? { workflow: called, job: {} } : { workflow, job };
        const terms = (0,conditions/* termsOf */.fd)((0,conditions/* parseCondition */.zB)((0,paths_filter_workflows/* text */.Qq)(called ? (0,paths_filter_workflows/* table */.tp)(output)['value'] : output))).flatMap((term) => {
            const [only] = term.text.match(REFERENCE) ?? [];
            const passed = only === term.text && !term.isNegated ? this.outputsIn(scope, only, depth + 1)[0] : undefined;
            const meaning = passed ? undefined : this.meaningOf(scope, term.text, depth + 1);
            const isFlag = meaning?.says === (term.isNegated ? 'misses' : 'matches');
            return (passed ?? (meaning ? { kind: isFlag ? 'flag' : 'other', filters: meaning.filters } : []));
        });
        const [kind, ...otherKinds] = (0,collections/* unique */.Am)(terms.map((term) => term.kind));
        return (kind && { kind: otherKinds.length > 0 ? 'other' : kind, filters: (0,collections/* unique */.Am)(terms.flatMap((term) => term.filters)) });
    }
    /** The outputs that a text refers to and that come from filters. */
    outputsIn(scope, source, depth = 0) {
        return [...(depth > DEEPEST ? [] : source.matchAll(REFERENCE))].flatMap(([, context = '', id = '', name = '']) => (context.toLowerCase() === 'steps' ? this.ofStep(scope, id, name) : this.ofJob(scope, id, name, depth)) ?? []);
    }
    /** Undefined for a term that has nothing to do with filters. */
    meaningOf(scope, term, depth = 0) {
        const [output] = this.outputsIn(scope, term, depth);
        if (!output)
            return undefined;
        const shape = term.replace(REFERENCE, '$$').replaceAll(' ', '').toLowerCase();
        const { matches, misses } = QUESTIONS[output.kind];
        const [, parsed, asked] = (output.kind === 'names' && /^contains\((fromjson)?.*,'"?(.*?)"?'\)$/.exec(shape)) || [];
        // In the list's text, a name is also found as part of a longer one.
        const filters = output.filters.filter(({ name }) => asked === undefined ? true : parsed ? name.toLowerCase() === asked : name.toLowerCase().includes(asked));
        const says = matches?.test(shape) ? 'matches' : misses?.test(shape) ? 'misses' : 'other';
        return { says: filters.length > 0 ? says : 'other', filters };
    }
}

;// CONCATENATED MODULE: ./.build/config/paths-filter/wiring.js

function stepName({ name, run, uses }) {
    return (0,paths_filter_workflows/* text */.Qq)(name) || ((0,paths_filter_workflows/* text */.Qq)(run).trim().split('\n')[0] ?? '') || (0,paths_filter_workflows/* text */.Qq)(uses);
}
function onlyFilters(job = {}) {
    return (0,paths_filter_workflows/* stepsOf */.B_)(job).some(paths_filter_workflows/* isFilterStep */.BM) && (0,paths_filter_workflows/* stepsOf */.B_)(job).every(paths_filter_workflows/* isSetupStep */.Ip);
}
function wiringOf(outputs, workflow, guards, suites) {
    const { jobs } = workflow;
    const freeId = (id) => ((0,paths_filter_workflows/* findKey */.Tj)(jobs.keys(), id) ? freeId(`alibi-${id}`) : id);
    const planJob = freeId('plan');
    const edits = [...guards].map(([id, guard]) => {
        const job = jobs.get(id) ?? {};
        const condition = guard.condition(`fromJSON(needs.${planJob}.outputs.run).${id}`);
        const steps = (0,paths_filter_workflows/* stepsOf */.B_)(job).map((step) => (guard.steps.includes(step) ? { ...step, if: undefined } : step));
        const remaining = JSON.stringify({ ...job, if: condition, steps });
        const isSpare = (need) => onlyFilters(jobs.get(need)) &&
            ['if', 'needs'].every((key) => jobs.get(need)?.[key] === undefined) &&
            !new RegExp(`needs(\\.|\\[ ?')${need}(?![\\w-])`, 'i').test(remaining);
        const stillAsks = outputs.outputsIn({ workflow, job }, remaining).length > 0;
        return {
            id,
            needs: [planJob, ...(0,paths_filter_workflows/* needsOf */.hN)(job).filter((need) => !isSpare(need))],
            condition,
            freedSteps: guard.steps.map(stepName),
            dropsFilterStep: steps.some(paths_filter_workflows/* isFilterStep */.BM) && !stillAsks,
            keepsStepFilters: outputs.outputsIn({ workflow, job }, JSON.stringify(steps)).length > 0,
        };
    });
    const needed = [...jobs].flatMap(([id, job]) => edits.find((edit) => edit.id === id)?.needs ?? (0,paths_filter_workflows/* needsOf */.hN)(job));
    const wasNeeded = [...jobs.values()].flatMap(paths_filter_workflows/* needsOf */.hN);
    return {
        workflow: workflow.path,
        planJob,
        reportJob: freeId('report'),
        gated: [...jobs.keys()].filter((id) => suites.includes(id)),
        edits,
        spareJobs: [...jobs.keys()].filter((id) => onlyFilters(jobs.get(id)) && wasNeeded.includes(id) && !needed.includes(id)),
    };
}

;// CONCATENATED MODULE: ./.build/config/paths-filter/move-in.js
// Turns the jobs that dorny/paths-filter guards into `job:` suites.







const TEST_TYPES = ['unit', 'integration', 'e2e'];
const TYPES_BY_NAME = [
    [/e2e|end-to-end|playwright|cypress/, 'e2e'],
    [/integration/, 'integration'],
    [/test|unit|spec\b/, 'unit'],
    [/lint|format|fmt|clippy/, 'lint'],
    [/type-?check|types|tsc|mypy/, 'typecheck'],
    [/build|compile/, 'build'],
    [/\bdocs?\b/, 'docs'],
    [/migrat/, 'migration'],
    [/security|audit|codeql/, 'security'],
];
function typeOf(id) {
    const name = id.toLowerCase().replaceAll('_', '-');
    return TYPES_BY_NAME.find(([pattern]) => pattern.test(name))?.[1] ?? 'other';
}
/** The job and those that must have run for it to start. */
function chainOf({ jobs }, id) {
    const chain = new Set([id]);
    for (const current of chain) {
        const job = jobs.get(current) ?? {};
        if (!/always\(|cancelled\(|failure\(/i.test((0,paths_filter_workflows/* text */.Qq)(job['if'])))
            for (const need of (0,paths_filter_workflows/* needsOf */.hN)(job))
                chain.add(need);
    }
    return [...chain];
}
function guardsIn(outputs, workflow, remarks) {
    const guards = new Map();
    for (const [id, job] of workflow.jobs) {
        for (const found of (0,paths_filter_workflows/* stepsOf */.B_)(job).map((step) => outputs.at(step)))
            if (typeof found === 'string')
                remarks.push(`The filter step of ${id} in ${workflow.path} is not read: ${found}.`);
        const guard = guardOf(outputs, { workflow, job });
        const cause = guard && isDelivery(id, job) ? 'it seems to deploy or publish, and in shadow mode every suite runs' : guard;
        if (typeof cause === 'string')
            remarks.push(`The job ${id} in ${workflow.path} stays as it is: ${cause}.`);
        else if (cause)
            guards.set(id, cause);
    }
    return guards;
}
function suitesOf(tree, workflow, guards, remarks) {
    // A job whose need is skipped is skipped too, so a need must run whenever those after it do.
    const filtersFor = (id) => (0,collections/* unique */.Am)([id, ...guards.keys()].flatMap((other) => chainOf(workflow, other).includes(id) ? (guards.get(other)?.filters ?? []) : []));
    const suites = [...guards].map(([id, { obstacles }]) => {
        const needs = chainOf(workflow, id).filter((need) => !guards.has(need) && (0,paths_filter_workflows/* text */.Qq)(workflow.jobs.get(need)?.['if']) !== '');
        const causes = [...obstacles.map((term) => `\`${term}\``), ...needs.map((need) => `the condition of ${need}`)];
        if (causes.length > 0)
            remarks.push(`The job ${id} also depends on ${(0,words/* listOf */.c3)(causes)}. The gate fails when a suite that must run is skipped, so drop that condition, or put it on the gate too.`);
        return [
            id,
            { type: typeOf(id), inputs: inputsOf(tree, filtersFor(id), (remark) => remarks.push(remark)), job: id },
        ];
    });
    return Object.fromEntries(suites);
}
function unguardedOf(workflow) {
    const isPlain = (id) => (0,paths_filter_workflows/* text */.Qq)(workflow.jobs.get(id)?.['if']) === '';
    const mayTest = ([id, job]) => [...TEST_TYPES, 'other'].includes(typeOf(id)) &&
        !isDelivery(id, job) &&
        (job['uses'] !== undefined
            ? typeOf(id) !== 'other'
            : !(0,paths_filter_workflows/* stepsOf */.B_)(job).every(paths_filter_workflows/* isSetupStep */.Ip) && !(0,paths_filter_workflows/* stepsOf */.B_)(job).some(paths_filter_workflows/* isFilterStep */.BM));
    const jobs = [...workflow.jobs].filter((entry) => mayTest(entry) && chainOf(workflow, entry[0]).every(isPlain));
    return Object.fromEntries(jobs.map(([id]) => [id, { type: typeOf(id), job: id }]));
}
/** The workflow for pull requests, then the one whose guarded jobs hold tests, then the one with the most. */
function byMerit(one, other) {
    const merits = ({ workflow, guards }) => [
        Number(JSON.stringify(workflow.data?.['on'] ?? '').includes('"pull_request"')),
        Number([...guards.keys()].some((id) => TEST_TYPES.includes(typeOf(id)))),
        guards.size,
    ];
    const theirs = merits(other);
    return (merits(one)
        .map((merit, index) => (theirs[index] ?? 0) - merit)
        .find(Boolean) ?? 0);
}
function idleFilters(outputs, { jobs }, guarded) {
    const used = new Set(guarded.flatMap(({ guards }) => [...guards.values()].flatMap(({ filters }) => filters)));
    return [...jobs.values()]
        .flatMap(paths_filter_workflows/* stepsOf */.B_)
        .map((step) => outputs.at(step))
        .flatMap((filters) => (typeof filters === 'object' ? [...filters.values()] : []))
        .flatMap((filter) => (used.has(filter) ? [] : filter.name));
}
/** `remarks` say what is not carried over, or not exactly. */
function moveIn(tree) {
    const workflows = (0,paths_filter_workflows/* readWorkflows */.L9)(tree);
    const filtering = workflows.filter(({ path }) => /dorny\/paths-filter/i.test(tree.text(path)));
    if (filtering.length === 0)
        return { remarks: [] };
    const outputs = new Outputs(tree, workflows);
    const remarks = filtering.flatMap(({ path, data }) => data ? [] : `${path} is not valid YAML, so its filters are not read.`);
    const guarded = workflows.map((workflow) => ({ workflow, guards: guardsIn(outputs, workflow, remarks) }));
    for (const workflow of workflows) {
        const idle = idleFilters(outputs, workflow, guarded);
        if (idle.length > 0)
            remarks.push(`In ${workflow.path}, no job that can be a suite asks for ${(0,words/* listOf */.c3)(idle)}.`);
    }
    // One plan dispatches every suite, and a job can wait only for jobs of its own workflow.
    const [chosen, ...others] = guarded.filter(({ guards }) => guards.size > 0).sort(byMerit);
    if (!chosen)
        return { remarks };
    const { workflow, guards } = chosen;
    for (const other of others) {
        remarks.push(`${other.workflow.path} stays as it is, since all suites must be jobs of one workflow. Move ${(0,words/* listOf */.c3)([...other.guards.keys()])} into ${workflow.path} to plan them too.`);
    }
    const suites = suitesOf(tree, workflow, guards, remarks);
    const unguarded = Object.entries(unguardedOf(workflow)).filter(([id]) => !guards.has(id));
    const wiring = (names) => wiringOf(outputs, workflow, guards, names);
    return { moved: { suites, unguarded: Object.fromEntries(unguarded), wiring }, remarks: (0,collections/* unique */.Am)(remarks) };
}

// EXTERNAL MODULE: ./.build/evidence/catalog.js
var catalog = __webpack_require__(365);
// EXTERNAL MODULE: ./.build/evidence/surveys.js
var evidence_surveys = __webpack_require__(7685);
// EXTERNAL MODULE: ./.build/evidence/providers.js + 26 modules
var providers = __webpack_require__(6040);
// EXTERNAL MODULE: ./.build/git/base.js
var base = __webpack_require__(3800);
// EXTERNAL MODULE: ./.build/git/git.js
var git_git = __webpack_require__(5729);
;// CONCATENATED MODULE: ./.build/render/templates/bot-workflow.js
function botWorkflowTemplate({ action, name, file }) {
    return `# These jobs can write, so they must never check out or run a pull request's code.
name: Alibi bot
on:
  workflow_run:
    workflows: [${JSON.stringify(name)}]
    types: [completed]
  issue_comment:
    types: [created]
permissions: {}
jobs:
  fork-comment:
    if: github.event.workflow_run.event == 'pull_request' && github.event.workflow_run.head_repository.id != github.event.repository.id
    runs-on: ubuntu-latest
    permissions:
      actions: read
      pull-requests: write
    steps:
      - uses: ${action}
        with:
          command: bot

  command:
    if: github.event.issue.pull_request && contains(github.event.comment.body, '/alibi')
    runs-on: ubuntu-latest
    permissions:
      actions: write
      contents: read
      issues: write # only to create the label alibi:full
      pull-requests: write
    steps:
      - uses: actions/checkout@v7 # the default branch
        with:
          persist-credentials: false
      - uses: ${action}
        with:
          command: bot
          ledger-workflow: ${JSON.stringify(file)}
`;
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./.build/render/escape.js
var render_escape = __webpack_require__(6804);
;// CONCATENATED MODULE: ./.build/render/templates/config.js


const NO_SUITES = `# No suite was found. Declare yours:
# checks:
#   unit:
#     type: unit
#     files: ["**/*.test.ts"]
#     run: npx vitest run {files}
`;
function configTemplate(suites, doubts) {
    const checks = `# A suite with \`files\` has a check for each file, reached through imports. One with \`each\` has a
# check for each package. Any other is one check, which depends on its \`inputs\`.
${doubts.map((doubt) => `# Check this by hand: ${(0,render_escape/* plainText */.wh)(doubt)}\n`).join('')}${(0,dist/* stringify */.As)({ checks: suites }, { lineWidth: 0, aliasDuplicateObjects: false })}`;
    return `# Alibi's config. Try an edit with: alibi plan --config .github/alibi.yml
version: 1

${Object.keys(suites).length > 0 ? checks : NO_SUITES}
# Where code reaches files in a way that imports do not show, say what it can reach.
# boundaries:
#   - { in: test/cli.test.ts, reaches: ["bin/**"], why: only spawns our own CLI }

# A changed file that nothing accounts for runs everything. List those that affect no check as inert.
# policy:
#   inert: ["**/*.md", LICENSE, ".vscode/**"]
#   rules:
#     - { id: migrations, when: { paths: ["db/**"] }, full: true }

# In shadow mode everything still runs, and the plan is a prediction.
trust:
  stage: shadow
`;
}

;// CONCATENATED MODULE: ./.build/render/templates/wiring.js



function newJobs({ planJob, reportJob, gated }, action) {
    return `Add these two jobs, and make ${reportJob} the required check:

  ${planJob}:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      actions: read
      pull-requests: read
    outputs:
      run: \${{ steps.alibi.outputs.run }}
    steps:
      - uses: actions/checkout@v7
      - id: alibi
        uses: ${action}

  ${reportJob}:
    needs: [${[planJob, ...gated].join(', ')}]
    if: always()
    runs-on: ubuntu-latest
    permissions:
      pull-requests: write
    steps:
      - uses: ${action}
        with:
          command: report
          needs: \${{ toJSON(needs) }}${planJob === 'plan' ? '' : `\n          plan-job: ${planJob}`}`;
}
function newGuard({ id, needs, condition }) {
    return `  ${id}:\n    needs: [${needs.join(', ')}]\n    ${(0,dist/* stringify */.As)({ if: condition }, { lineWidth: 0 }).trim()}`;
}
function stepEdits({ id, freedSteps, dropsFilterStep, keepsStepFilters }) {
    const names = (0,words/* listOf */.c3)(freedSteps.map((name) => `"${name}"`), freedSteps.length);
    return [
        freedSteps.length > 0 && `In ${id}, remove the \`if\` of ${names}.`,
        dropsFilterStep && `In ${id}, delete the paths-filter step.`,
        keepsStepFilters &&
            `Some steps of ${id} still ask a filter. Remove their \`if\` where they should run whenever the job does.`,
    ].filter((edit) => edit !== false);
}
/** What to edit by hand, as numbered steps. */
function wiringText(wiring, action) {
    const steps = [
        newJobs(wiring, action),
        `Give these jobs this \`needs\` and \`if\`, in place of their own:\n\n${wiring.edits.map(newGuard).join('\n\n')}`,
        ...wiring.edits.flatMap(stepEdits),
        ...wiring.spareJobs.map((id) => `Delete the job ${id}, which nothing needs any more.`),
    ];
    const text = `Now edit ${wiring.workflow}.\n\n${steps.map((step, index) => `${index + 1}. ${step}`).join('\n\n')}\n`;
    return text.split('\n').map(render_escape/* plainText */.wh).join('\n');
}

;// CONCATENATED MODULE: ./.build/render/templates/workflow.js

function workflowTemplate({ action, branch, setup }) {
    const steps = setup.length > 0 ? (0,dist/* stringify */.As)(setup, { lineWidth: 0 }) : '# Install your toolchain and dependencies here.\n';
    return `name: Alibi
on:
  pull_request:
  merge_group:
  push:
    branches: [${JSON.stringify(branch)}]
  schedule:
    - cron: "17 3 * * *" # folds the ledger, and runs everything
  workflow_dispatch:
permissions:
  contents: read
jobs:
  plan:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      actions: read
      pull-requests: read
    outputs:
      matrix: \${{ steps.alibi.outputs.matrix }}
      any: \${{ steps.alibi.outputs.any }}
    steps:
      - uses: actions/checkout@v7
      - id: alibi
        uses: ${action}

  checks:
    name: \${{ matrix.name }}
    needs: plan
    if: needs.plan.outputs.any == 'true'
    runs-on: \${{ matrix.os || 'ubuntu-latest' }}
    strategy:
      fail-fast: false
      matrix: \${{ fromJSON(needs.plan.outputs.matrix) }}
    steps:
      - uses: actions/checkout@v7
${steps.replace(/^(?=.)/gm, '      ')}      - uses: ${action}
        with:
          command: run

  # Make this job the one required check.
  report:
    needs: [plan, checks]
    if: always()
    runs-on: ubuntu-latest
    permissions:
      pull-requests: write
    steps:
      - uses: ${action}
        with:
          command: report
          needs: \${{ toJSON(needs) }}
`;
}

// EXTERNAL MODULE: ./.build/app/local.js + 1 modules
var local = __webpack_require__(8895);
;// CONCATENATED MODULE: ./.build/app/init.js


















const WORKFLOW_PATH = '.github/workflows/alibi.yml';
const BOT_PATH = '.github/workflows/alibi-bot.yml';
const withYaml = (path) => [path, path.replace(/yml$/, 'yaml')];
const WORKFLOW_PATHS = withYaml(WORKFLOW_PATH);
/** The guarded jobs. Where those leave tests with no suite, the jobs that always run are taken to run them. */
function movedSuites({ suites, unguarded }, tree, { done }) {
    const known = {
        packages: done.flatMap(({ survey }) => survey.packages),
        testFiles: done.flatMap(({ survey }) => survey.testFiles),
    };
    const gapsOf = (checks) => (0,catalog/* buildCatalog */.oY)(checks, { version: 1, checks }, tree, known).gaps;
    const checks = gapsOf(suites).length > 0 ? { ...suites, ...unguarded } : suites;
    const orphans = gapsOf(checks).flatMap(({ path }) => path ?? []);
    const doubt = `No suite runs ${(0,words/* listOf */.c3)(orphans)}. Until tests are among some test suite's \`inputs\` or \`exclude\`, every plan is full.`;
    return { suites: checks, doubts: orphans.length > 0 ? [doubt] : [] };
}
/** GitHub names a workflow by its path when it has no `name`. */
function plannerAt(tree, paths) {
    const found = (0,paths_filter_workflows/* readWorkflows */.L9)(tree).find(({ path }) => paths.includes(path));
    return found && { name: (0,paths_filter_workflows/* text */.Qq)(found.data?.['name']) || found.path, file: (0,core_paths/* nameOf */.Vb)(found.path) };
}
/** Chooses the suites: the config's own, the jobs behind a workflow's path filters, or what the providers discover. */
async function chooseSuites(comparison, action) {
    const { head } = comparison;
    const surveys = await (0,evidence_surveys/* surveyAll */.Ak)(providers/* PROVIDERS */.x, comparison);
    const config = await (0,load/* loadConfig */.Z)(head);
    const { moved, remarks } = moveIn(head);
    const jobs = Object.keys(moved?.suites ?? {});
    const isSetUp = config !== undefined || WORKFLOW_PATHS.some((path) => head.has(path));
    if (moved && (!isSetUp || jobs.every((id) => config?.checks?.[id]?.job === id))) {
        const { suites, doubts } = config?.checks
            ? { suites: config.checks, doubts: [] }
            : movedSuites(moved, head, surveys);
        const gated = Object.values(suites).flatMap(({ job }) => job ?? []);
        const wiring = moved.wiring(gated);
        return {
            surveys,
            suites,
            doubts,
            remarks,
            wiring: wiringText(wiring, action),
            planner: plannerAt(head, [wiring.workflow]),
        };
    }
    const advice = `The path filters of ${(0,words/* listOf */.c3)(jobs)} are not carried over, since Alibi is set up already. To start from them, move its config and workflow aside and run this again.`;
    return {
        surveys,
        suites: config?.checks ?? (0,evidence_surveys/* discoveredSuites */.g6)(surveys),
        doubts: config?.checks ? [] : (0,evidence_surveys/* discoveryGaps */.e0)(surveys).map(({ detail }) => detail),
        remarks: moved ? [advice] : remarks,
        planner: plannerAt(head, WORKFLOW_PATHS),
    };
}
/** Writes the discovered config and a workflow. `action` is what the workflow's `uses:` names. */
async function init(cwd, action) {
    const git = await git_git/* Git */.T.open(cwd);
    const { surveys, planner, ...chosen } = await (0,local/* withSubject */.tX)({ cwd }, ({ comparison }) => chooseSuites(comparison, action), []);
    const { suites, doubts, remarks, wiring } = chosen;
    const remoteDefault = await (0,base/* remoteDefaultBranch */.Ki)(git);
    const branch = remoteDefault?.replace(/^origin\//, '') ??
        ((await git.find(['rev-parse', '--verify', '--quiet', 'refs/heads/master'])) ? 'master' : 'main');
    const setup = surveys.done.flatMap(({ survey }) => survey.setupSteps(suites));
    const result = { written: [], kept: [], ...chosen };
    const files = [
        { names: config/* CONFIG_PATHS */.iE, text: configTemplate(suites, [...doubts, ...(wiring === undefined ? [] : remarks)]) },
        ...(wiring === undefined ? [{ names: WORKFLOW_PATHS, text: workflowTemplate({ action, branch, setup }) }] : []),
        {
            names: withYaml(BOT_PATH),
            text: botWorkflowTemplate({ action, ...(planner ?? { name: 'Alibi', file: 'alibi.yml' }) }),
        },
    ];
    for (const { names, text } of files) {
        const existing = names.find((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(git.root, name)));
        const [path] = names;
        if (existing !== undefined)
            result.kept.push(existing);
        else if (path !== undefined) {
            (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)((0,external_node_path_.join)(git.root, path)), { recursive: true });
            (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(git.root, path), text, { flag: 'wx' });
            result.written.push(path);
        }
    }
    return result;
}


/***/ }),

/***/ 9517:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RP: () => (/* binding */ valueOf),
/* harmony export */   fd: () => (/* binding */ termsOf),
/* harmony export */   fm: () => (/* binding */ rewritten),
/* harmony export */   zB: () => (/* binding */ parseCondition)
/* harmony export */ });
// A workflow's expression, as far as its logic goes.
const DEEPEST = 50;
/** Splits at `operator` where it stands outside of strings and brackets. */
function splitAt(text, operator) {
    const parts = [''];
    let depth = 0;
    for (const [token] of text.matchAll(/'[^']*'|&&|\|\||[=!<>]=|./gs)) {
        if (token === '(')
            depth++;
        if (token === ')')
            depth--;
        if (depth === 0 && operator.test(token))
            parts.push('');
        else
            parts.push(`${parts.pop()}${token}`);
    }
    return parts.map((part) => part.trim());
}
function parse(text, depth) {
    for (const kind of depth < DEEPEST ? ['||', '&&'] : []) {
        const parts = splitAt(text, kind === '||' ? /^\|\|$/ : /^&&$/);
        if (parts.length > 1)
            return { kind, parts: parts.map((part) => parse(part, depth + 1)) };
    }
    if (depth >= DEEPEST || splitAt(text, /^([=!<>]=|[<>])$/).length > 1)
        return { kind: 'term', text };
    if (text.startsWith('!'))
        return { kind: '!', part: parse(text.slice(1).trim(), depth + 1) };
    return /^\(.*\)$/s.test(text) ? parse(text.slice(1, -1).trim(), depth + 1) : { kind: 'term', text };
}
function parseCondition(written) {
    const text = written.trim().replace(/\s+/g, ' ');
    const inner = /^\$\{\{(.*)\}\}$/.exec(text)?.[1]?.trim() ?? text;
    // Text around an expression makes it a string, whatever the expression says.
    if (inner.includes('${{'))
        return { kind: 'term', text };
    return parse(inner.replace(/\[ ?'([\w-]+)' ?\]/g, (whole, name, at) => /[\w\])]/.test(inner.charAt(at - 1)) ? `.${name}` : whole), 0);
}
/** Each term, and whether it stands under an odd number of negations. */
function termsOf(condition, isNegated = false) {
    if (condition.kind === 'term')
        return [{ text: condition.text, isNegated }];
    if (condition.kind === '!')
        return termsOf(condition.part, !isNegated);
    return condition.parts.flatMap((part) => termsOf(part, isNegated));
}
/** Undefined when it depends on terms whose value is not known. */
function valueOf(condition, termValue) {
    if (condition.kind === 'term')
        return termValue(condition.text);
    if (condition.kind === '!') {
        const value = valueOf(condition.part, termValue);
        return value === undefined ? undefined : !value;
    }
    const values = condition.parts.map((part) => valueOf(part, termValue));
    const decisive = condition.kind === '||';
    return values.includes(decisive) ? decisive : values.includes(undefined) ? undefined : !decisive;
}
/** The expression with its terms replaced, and the repeats that this makes dropped. */
function rewritten(condition, replace) {
    if (condition.kind === 'term')
        return replace(condition.text);
    if (condition.kind === '!') {
        const inner = rewritten(condition.part, replace);
        return inner.startsWith('!') && !inner.includes(' ')
            ? inner.slice(1)
            : inner.includes(' ')
                ? `!(${inner})`
                : `!${inner}`;
    }
    const parts = [...new Set(condition.parts.map((part) => rewritten(part, replace)))];
    const needsBrackets = (part) => parts.length > 1 && condition.kind === '&&' && splitAt(part, /^\|\|$/).length > 1;
    return parts.map((part) => (needsBrackets(part) ? `(${part})` : part)).join(` ${condition.kind} `);
}


/***/ }),

/***/ 3453:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A_: () => (/* binding */ parseYaml),
/* harmony export */   BM: () => (/* binding */ isFilterStep),
/* harmony export */   B_: () => (/* binding */ stepsOf),
/* harmony export */   Ip: () => (/* binding */ isSetupStep),
/* harmony export */   L9: () => (/* binding */ readWorkflows),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   Tj: () => (/* binding */ findKey),
/* harmony export */   hN: () => (/* binding */ needsOf),
/* harmony export */   tp: () => (/* binding */ table)
/* harmony export */ });
/* harmony import */ var js_yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3243);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(229);


function table(value) {
    return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(value) ? value : {};
}
function text(value) {
    return ['string', 'boolean', 'number'].includes(typeof value) ? String(value) : '';
}
/** Ids and names of outputs are not case-sensitive in expressions. */
function findKey(keys, name) {
    return [...keys].find((key) => key.toLowerCase() === name.toLowerCase());
}
function parseYaml(source) {
    try {
        const data = (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__.load)(source);
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(data) ? data : undefined;
    }
    catch {
        return undefined;
    }
}
function stepsOf({ steps }) {
    return Array.isArray(steps) ? steps.map(table) : [];
}
function needsOf({ needs }) {
    return [needs].flat().map(text).filter(Boolean);
}
function isFilterStep({ uses }) {
    return /^dorny\/paths-filter@/i.test(text(uses));
}
/** A step that only prepares the runner. */
function isSetupStep(step) {
    return isFilterStep(step) || /checkout|setup|cache|toolchain|harden-runner/.test(text(step['uses']));
}
function readWorkflows(tree) {
    return tree
        .filesIn('.github/workflows')
        .filter((path) => /\.ya?ml$/.test(path) && tree.isFile(path))
        .map((path) => {
        const data = parseYaml(tree.text(path));
        return { path, data, jobs: new Map(Object.entries(table(data?.['jobs'])).map(([id, job]) => [id, table(job)])) };
    });
}


/***/ }),

/***/ 3487:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q: () => (/* binding */ configSchema)
});

// UNUSED EXPORTS: configJsonSchema

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 17 modules
var schemas = __webpack_require__(8816);
// EXTERNAL MODULE: ./.build/core/dispatch/dispatch.js
var dispatch = __webpack_require__(5757);
// EXTERNAL MODULE: ./.build/core/dispatch/limits.js
var limits = __webpack_require__(6495);
// EXTERNAL MODULE: ./.build/core/glob.js
var glob = __webpack_require__(8204);
// EXTERNAL MODULE: ./.build/core/plan/input.js
var input = __webpack_require__(3930);
// EXTERNAL MODULE: ./.build/core/trust/settings.js
var settings = __webpack_require__(3748);
// EXTERNAL MODULE: ./.build/config/config.js
var config = __webpack_require__(3071);
// EXTERNAL MODULE: ./.build/config/findings.js
var findings = __webpack_require__(6483);
;// CONCATENATED MODULE: ./.build/config/findings-schema.js



const formats = Object.keys(findings/* FINDING_FORMATS */.f).filter((key) => key in findings/* FINDING_FORMATS */.f);
const place = schemas/* string */.YjP()
    .min(1)
    .refine((text) => !text.includes('\\'), 'uses "\\" between folders. Write "/", on Windows too.')
    .refine((text) => !/^([/~$]|[a-z]:)|(^|\/)\.\.(\/|$)/i.test(text), 'must lie in the checkout. Write the path from the repository root.')
    .refine((text) => !text.includes('*'), 'cannot be a glob. Give each file an entry, or join them into one.')
    .refine((text) => text === text.trim(), 'begins or ends with a space. Remove it.')
    .overwrite(glob/* tidyGlob */.$o);
const findingSchema = schemas/* strictObject */.rej({
    format: schemas/* enum */.k5n(formats).describe('The tool, and which of its outputs the file holds.'),
    file: place.describe('The file that an earlier step wrote, from the repository root.'),
    cwd: place.optional().describe('The folder that the tool ran in, where its relative paths start.'),
    suites: schemas/* array */.YOg(schemas/* string */.YjP().min(1)).min(1).optional().describe('The only suites that it may add checks of.'),
    optional: schemas/* boolean */.zMY().optional().describe('Only warns when the file is missing. By default everything then runs.'),
});

// EXTERNAL MODULE: ./.build/config/minutes.js
var minutes = __webpack_require__(7512);
;// CONCATENATED MODULE: ./.build/config/schema.js









const schema_name = schemas/* string */.YjP()
    .regex(/^[A-Za-z_][\w-]*$/, 'must start with a letter and hold only letters, digits, "-" and "_".');
const word = schemas/* string */.YjP().min(1);
const words = schemas/* array */.YOg(word);
const path = word
    .refine((text) => !/\\(\w|\*\*|\*\.)/.test(text), 'uses "\\" between folders. Write "/", on Windows too.')
    .refine((text) => !/(^!?|\/)\.\.(\/|$)/.test(text), 'holds "..". Write the path from the repository root.')
    .refine((text) => text === text.trim(), 'begins or ends with a space. Remove it.')
    .overwrite(glob/* tidyGlob */.$o);
const folder = path.overwrite((text) => text || '.');
const schema_glob = path.overwrite((text) => text.replace(/^(!?)\.?$/, '$1**'));
const globs = schemas/* array */.YOg(schema_glob);
const someGlobs = globs
    .min(1)
    .refine((list) => list.length === 0 || list.some((item) => !/^!(?!\()/.test(item)), 'only excludes, so it matches nothing. Add "**".');
const matrixKey = schema_name.refine((key) => ![...limits/* ROW_FIELDS */.d, 'include', 'exclude'].includes(key.toLowerCase()), `is reserved, like ${limits/* ROW_FIELDS */.d.join(', ')}, include and exclude. Choose another name.`);
const suite = schemas/* strictObject */.rej({
    type: schemas/* enum */.k5n(input/* CHECK_TYPES */.Tv).describe('What sort of work this is. Counts are kept by type.'),
    files: someGlobs.optional().describe('One check for each matching file, reached through its imports.'),
    each: schemas/* enum */.k5n(['package', 'component']).optional().describe('One check for each package, or each declared component.'),
    ecosystem: schemas/* enum */.k5n(config/* ECOSYSTEMS */.SQ)
        .optional()
        .describe('Whose packages `each: package` means. By default, those of the tool that `run` names.'),
    only: schemas/* array */.YOg(folder).min(1).optional().describe('Limits `each` to these package folders or component names.'),
    inputs: someGlobs.optional().describe('Paths that every check of the suite depends on, with all that they import.'),
    exclude: globs.optional().describe('Paths taken out of `files`, or else out of `inputs` or the package.'),
    tags: words.optional().describe("Names that a rule can require. The suite's name and type are tags too."),
    run: word.optional().describe('The command. It may hold {files}, {junit}, {reporters}, {package} and {path}.'),
    full: word.optional().describe('The command for the whole suite, where `run` with no files would not find them.'),
    job: schema_name.optional().describe('The id of a job that the workflow already has, in place of `run`.'),
    cwd: folder
        .optional()
        .describe('The folder that the command runs in, or "{package}" for that of each check. Globs stay relative to the repository root.'),
    env: schemas/* record */.g1P(word, schemas/* string */.YjP()).optional().describe('Environment variables for the command.'),
    junit: someGlobs
        .optional()
        .describe('The reports that the command writes, where it cannot be given {junit}. From `cwd`.'),
    'timeout-minutes': schemas/* number */.aig()
        .positive()
        .max(minutes/* LONGEST_TIMEOUT_MINUTES */.R)
        .optional()
        .describe('Stops a job that runs longer.'),
    shards: schemas/* int */.Whr().min(1).max(limits/* MAX_ROWS */.p).optional().describe('The most jobs that the selected checks are spread over.'),
    matrix: schemas/* record */.g1P(matrixKey, schemas/* array */.YOg(schemas/* union */.KCZ([schemas/* number */.aig(), schemas/* boolean */.zMY(), schemas/* string */.YjP()])).min(1))
        .optional()
        .describe("Values for the workflow's matrix. Each job runs once for every combination."),
});
const component = schemas/* strictObject */.rej({
    paths: someGlobs.describe('The files that belong to it.'),
    needs: words.optional().describe('Components that it depends on in ways that imports do not show.'),
    risk: words.optional().describe('Risk tags, for rules.'),
});
const boundary = schemas/* strictObject */.rej({
    in: schema_glob.describe('The file that holds the boundary, or a glob of such files.'),
    reaches: globs.describe('All that it can reach beyond its imports. May be empty.'),
    why: word.describe('Why that is so. Plans quote it.'),
});
const rule = schemas/* strictObject */.rej({
    id: word,
    when: schemas/* strictObject */.rej({
        paths: someGlobs.optional(),
        components: words.min(1).optional(),
        risk: words.min(1).optional(),
        owners: words.min(1).optional(),
    })
        .describe('Every dimension that is given must match, by any one of its values.'),
    require: words.min(1).optional().describe('Selects the checks that have these tags.'),
    full: schemas/* boolean */.zMY().optional().describe('Runs everything.'),
    invalidate: schemas/* boolean */.zMY().optional().describe('Runs everything, and reports that even this is not enough.'),
});
const share = schemas/* number */.aig().min(0).max(1, 'must be at most 1. Write 5% as 0.05.');
/** Even a whole window of clean trials cannot show a lower rate. */
const LOWEST_MISS_RATE = 0.015;
const trustClass = schemas/* strictObject */.rej({ paths: someGlobs, risk: schemas/* enum */.k5n(['low', 'normal', 'critical']).optional() });
const configSchema = schemas/* strictObject */.rej({
    $schema: schemas/* string */.YjP().optional(),
    version: schemas/* literal */.euz(1),
    checks: schemas/* record */.g1P(schema_name, suite).optional().describe('The suites. Left out, they are discovered.'),
    components: schemas/* record */.g1P(schema_name, component).optional(),
    boundaries: schemas/* array */.YOg(boundary).optional().describe('Closes boundaries by saying what they can reach.'),
    findings: schemas/* array */.YOg(findingSchema).optional().describe('Files that other tools wrote. They can only add checks.'),
    policy: schemas/* strictObject */.rej({
        inert: globs
            .optional()
            .describe('Paths that affect only checks that name or may read them. Replaces the default.'),
        rules: schemas/* array */.YOg(rule).optional(),
    })
        .optional(),
    trust: schemas/* strictObject */.rej({
        stage: schemas/* enum */.k5n(dispatch/* STAGES */.a).optional().describe('A ceiling: evidence decides what is reached.'),
        classes: schemas/* record */.g1P(schema_name, trustClass).optional().describe('Kinds of change, which earn trust one by one.'),
        'max-miss-rate': share
            .min(LOWEST_MISS_RATE)
            .lt(1, 'must be below 1. Write 5% as 0.05.')
            .optional()
            .describe('The highest bound on misses at which a class is ready. Default: 0.05.'),
        'min-challenged': schemas/* int */.Whr()
            .min(0)
            .max(settings/* WINDOW */.jf)
            .optional()
            .describe('How many trials must have had a real failure to catch. Default: 10.'),
        'audit-rate': share.optional().describe('The share of trusted changes that still run in full. Default: 0.1.'),
        'always-full': schemas/* array */.YOg(schemas/* enum */.k5n(settings/* RUN_KINDS */.ab)).optional().describe('Runs that never skip. Default: all three.'),
    })
        .optional(),
})
    .meta({ title: 'Alibi config' });
function configJsonSchema() {
    return z.toJSONSchema(configSchema, { io: 'input', target: 'draft-7' });
}


/***/ }),

/***/ 5757:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ DISPATCH_SCHEMA),
/* harmony export */   a: () => (/* binding */ STAGES)
/* harmony export */ });
// What will really run, declared before it runs. docs/formats.md describes it.
const DISPATCH_SCHEMA = 'alibi.dispatch/1';
const STAGES = ['observe', 'shadow', 'trusted-bounded', 'trusted-policy'];


/***/ }),

/***/ 6495:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ ROW_FIELDS),
/* harmony export */   p: () => (/* binding */ MAX_ROWS)
/* harmony export */ });
/** The most rows that a workflow's matrix may have. */
const MAX_ROWS = 256;
/** The fields that Alibi sets in each matrix row, beside the user's own values. */
const ROW_FIELDS = ['id', 'name', 'suite', 'artifact', 'job'];


/***/ }),

/***/ 3748:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ab: () => (/* binding */ RUN_KINDS),
/* harmony export */   jf: () => (/* binding */ WINDOW),
/* harmony export */   rO: () => (/* binding */ withDefaults)
/* harmony export */ });
const RUN_KINDS = ['push', 'merge-group', 'fork'];
/** How many of a class's latest trials count. */
const WINDOW = 200;
function withDefaults(trust = {}) {
    return {
        stage: trust.stage ?? 'shadow',
        classes: trust.classes ?? {},
        'max-miss-rate': trust['max-miss-rate'] ?? 0.05,
        'min-challenged': trust['min-challenged'] ?? 10,
        'audit-rate': trust['audit-rate'] ?? 0.1,
        'always-full': trust['always-full'] ?? [...RUN_KINDS],
    };
}


/***/ })

};
