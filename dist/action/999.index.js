export const id = 999;
export const ids = [999];
export const modules = {

/***/ 37512:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ LONGEST_TIMEOUT_MINUTES),
/* harmony export */   l: () => (/* binding */ parseMinutes)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8005);

/** Five days, the longest that any runner keeps a job. */
const LONGEST_TIMEOUT_MINUTES = 7200;
function parseMinutes(text, what) {
    if (text === undefined)
        return undefined;
    if (Number(text) > 0 && Number(text) <= LONGEST_TIMEOUT_MINUTES)
        return Number(text);
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${what} must be a number of minutes above 0 and up to ${LONGEST_TIMEOUT_MINUTES}, not "${text}".`);
}


/***/ }),

/***/ 24999:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  parseConfig: () => (/* binding */ parseConfig)
});

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./.build/core/errors.js
var errors = __webpack_require__(8005);
// EXTERNAL MODULE: ./.build/core/text.js
var core_text = __webpack_require__(15677);
// EXTERNAL MODULE: ./.build/core/validation.js
var validation = __webpack_require__(30577);
// EXTERNAL MODULE: ./.build/core/dispatch/limits.js
var limits = __webpack_require__(6495);
// EXTERNAL MODULE: ./.build/core/dispatch/placeholders.js
var placeholders = __webpack_require__(64733);
// EXTERNAL MODULE: ./.build/core/dispatch/shards.js
var shards = __webpack_require__(69146);
// EXTERNAL MODULE: ./.build/core/words.js
var words = __webpack_require__(93265);
;// CONCATENATED MODULE: ./.build/config/coherence.js




function* commandProblems(run, suite) {
    for (const [, word = ''] of run.matchAll(/(?<![$\w]){(\w+)}/g)) {
        const meant = (0,words/* closest */.kp)(word, placeholders/* PLACEHOLDERS */.je);
        if (meant !== undefined && meant !== word)
            yield `unknown placeholder {${word}}. Did you mean {${meant}}?`;
    }
    for (const { 0: placeholder, index } of run.matchAll(placeholders/* PLACEHOLDER_PATTERN */.j_)) {
        const open = (0,placeholders/* openQuote */.ns)(run.slice(0, index));
        const isWholeWord = !open || (open.at === index - 1 && run[index + placeholder.length] === open.quote);
        // Several files cannot be one argument, and an inner shell would read any name as code.
        if (open && (/(\s-\w*c|\beval)\s+$/.test(run.slice(0, open.at)) || (!isWholeWord && placeholder === '{files}'))) {
            yield `has ${placeholder} inside a quoted string, where names would not stay exact. Pass it as an argument: sh -c '… "$@"' sh ${placeholder}`;
        }
    }
    if ((0,placeholders/* usesPlaceholder */.U4)(run, 'files') && !suite.files)
        yield 'uses {files}, but the suite has no `files`. Add them.';
    for (const placeholder of ['package', 'path']) {
        if ((0,placeholders/* usesPlaceholder */.U4)(run, placeholder) && !suite.each)
            yield `uses {${placeholder}}. Add \`each: package\`.`;
    }
}
function* suiteProblems(suite, components) {
    const at = (key, message) => ({ path: [key], message });
    if (suite.run === undefined && suite.job === undefined) {
        yield { path: [], message: 'says nothing to run. Add `run` with a command, or `job` with the id of a job.' };
    }
    if (suite.files && suite.each)
        yield at('each', 'cannot go with `files`. Keep one.');
    if (suite.only && !suite.each)
        yield at('only', 'limits `each`, which is missing. Add `each: package`.');
    if (suite.ecosystem && suite.each !== 'package')
        yield at('ecosystem', 'chooses among packages. Add `each: package`.');
    if (suite.each === 'component') {
        if (components.length === 0)
            yield at('each', 'no component is declared. Add `components`, or use `each: package`.');
        const unknown = suite.only?.find((name) => !components.includes(name));
        if (unknown !== undefined)
            yield at('only', `unknown component "${unknown}". ${(0,words/* suggest */.ZA)(unknown, components)}`);
    }
    if (suite.job !== undefined) {
        for (const key of ['run', 'full', 'shards', 'matrix', 'env', 'cwd', 'junit', 'timeout-minutes']) {
            if (suite[key] !== undefined)
                yield at(key, "cannot go with `job`: the workflow's own job decides that. Remove one.");
        }
    }
    if (suite.run === undefined)
        return;
    for (const message of commandProblems(suite.run, suite))
        yield at('run', message);
    if (suite.cwd === placeholders/* EACH_PACKAGE_FOLDER */.Yb && suite.each !== 'package' && !(0,placeholders/* usesPlaceholder */.U4)(suite.run, 'files')) {
        yield at('cwd', 'needs `each: package`, or {files} in `run`. Add one.');
    }
    if ((suite.shards ?? 1) > 1 && !(0,placeholders/* isDivisible */.aW)(suite)) {
        yield at('shards', 'every shard would run the same command. Put {files} or {package} in `run`.');
    }
}
/** Faults that lie between keys, which the schema cannot see. */
function* coherenceProblems(config) {
    const components = Object.keys(config.components ?? {});
    let rows = 0;
    for (const [name, suite] of Object.entries(config.checks ?? {})) {
        for (const { path, message } of suiteProblems(suite, components))
            yield { path: ['checks', name, ...path], message };
        if (suite.job === undefined)
            rows += (0,shards/* combinationsOf */.eW)(suite.matrix);
        if (rows > limits/* MAX_ROWS */.p) {
            yield {
                path: ['checks', name],
                message: `brings the matrix to ${rows} rows, and GitHub allows ${limits/* MAX_ROWS */.p}. Use fewer values.`,
            };
        }
    }
    for (const [name, { needs = [] }] of Object.entries(config.components ?? {})) {
        for (const [index, need] of needs.entries()) {
            if (components.includes(need))
                continue;
            yield {
                path: ['components', name, 'needs', index],
                message: `unknown component "${need}". ${(0,words/* suggest */.ZA)(need, components)}`,
            };
        }
    }
    const rules = config.policy?.rules ?? [];
    for (const [index, rule] of rules.entries()) {
        const path = ['policy', 'rules', index];
        if (rules.findIndex(({ id }) => id === rule.id) < index) {
            yield { path: [...path, 'id'], message: `another rule is named "${rule.id}". Rename one.` };
        }
        if (!rule.full && !rule.invalidate && !rule.require) {
            yield { path, message: 'does nothing. Add `require`, `full: true` or `invalidate: true`.' };
        }
        const unknown = rule.when.components?.find((name) => !components.includes(name));
        if (unknown !== undefined) {
            yield {
                path: [...path, 'when', 'components'],
                message: `unknown component "${unknown}". ${(0,words/* suggest */.ZA)(unknown, components)}`,
            };
        }
    }
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 17 modules
var schemas = __webpack_require__(38816);
// EXTERNAL MODULE: ./.build/core/dispatch/dispatch.js
var dispatch = __webpack_require__(5757);
// EXTERNAL MODULE: ./.build/core/glob.js
var glob = __webpack_require__(28204);
// EXTERNAL MODULE: ./.build/core/plan/input.js
var input = __webpack_require__(83930);
// EXTERNAL MODULE: ./.build/core/trust/settings.js
var settings = __webpack_require__(43748);
// EXTERNAL MODULE: ./.build/config/config.js
var config = __webpack_require__(83071);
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
var minutes = __webpack_require__(37512);
;// CONCATENATED MODULE: ./.build/config/schema.js









const schema_name = schemas/* string */.YjP()
    .regex(/^[A-Za-z_][\w-]*$/, 'must start with a letter and hold only letters, digits, "-" and "_".');
const word = schemas/* string */.YjP().min(1);
const schema_words = schemas/* array */.YOg(word);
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
    tags: schema_words.optional().describe("Names that a rule can require. The suite's name and type are tags too."),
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
    needs: schema_words.optional().describe('Components that it depends on in ways that imports do not show.'),
    risk: schema_words.optional().describe('Risk tags, for rules.'),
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
        components: schema_words.min(1).optional(),
        risk: schema_words.min(1).optional(),
        owners: schema_words.min(1).optional(),
    })
        .describe('Every dimension that is given must match, by any one of its values.'),
    require: schema_words.min(1).optional().describe('Selects the checks that have these tags.'),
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

;// CONCATENATED MODULE: ./.build/config/parse.js






const QUOTE_HINT = 'Put a value that begins with "*", "!", "@" or "{" in quotes.';
/** Where the deepest existing key of `path` is written. */
function offsetOf(document, path) {
    let node = document.contents;
    let offset = 0;
    for (const key of path) {
        if ((0,dist/* isAlias */.Vj)(node))
            node = node.resolve(document);
        const pair = (0,dist/* isMap */.jh)(node)
            ? node.items.find((item) => (0,dist/* isScalar */.jn)(item.key) && String(item.key.value) === key)
            : undefined;
        const marker = (0,dist/* isSeq */.oP)(node) && typeof key === 'number' ? node.items[key] : pair?.key;
        if (!(0,dist/* isNode */.Ll)(marker))
            break;
        offset = marker.range?.[0] ?? offset;
        node = pair ? pair.value : marker;
    }
    return offset;
}
function syntaxFault(document) {
    let fault;
    // An unquoted glob reads as an alias, which the parser lets pass.
    (0,dist/* visit */.YR)(document, {
        Alias(_, alias) {
            if (!alias.resolve(document))
                fault ??= { offset: alias.range?.[0] ?? 0, message: `*${alias.source} names no anchor. ${QUOTE_HINT}` };
        },
    });
    const [error] = [...document.errors, ...document.warnings];
    if (fault || !error)
        return fault;
    const quotable = ['TAG_RESOLVE_FAILED', 'BAD_SCALAR_START', 'UNEXPECTED_TOKEN'].includes(error.code);
    const cause = error.code === 'MULTIPLE_DOCS' ? 'a second YAML document starts here' : error.message;
    return { offset: error.pos[0], message: `${cause}. ${quotable ? QUOTE_HINT : 'Fix the syntax there.'}` };
}
/** Reads a config in YAML or JSON. `file` is the name that errors give. */
function parseConfig(content, file) {
    const lines = new dist/* LineCounter */.HN();
    const text = typeof content === 'string' ? content : (0,core_text/* decodeText */.g7)(content);
    const document = (0,dist/* parseDocument */.Tp)(text, { lineCounter: lines, prettyErrors: false, merge: true });
    const errorAt = (offset, message) => new errors/* ConfigError */.xL(`${file}:${lines.linePos(offset).line || 1}: ${message}`);
    const errorFor = ({ path, message }) => errorAt(offsetOf(document, path), `${(0,validation/* formatKeyPath */.K)(path) || 'the file'}: ${message}`);
    const fault = syntaxFault(document);
    if (fault)
        throw errorAt(fault.offset, fault.message);
    let value;
    try {
        value = document.toJS();
    }
    catch (error) {
        throw errorAt(0, `${(0,errors/* messageOf */.bD)(error)}. Write the values out.`);
    }
    if (value === null)
        throw errorAt(0, 'the file is empty. Begin it with `version: 1`, or delete it.');
    const result = (0,validation/* validate */.t)(configSchema, value);
    if ('problem' in result)
        throw errorFor(result.problem);
    const [problem] = coherenceProblems(result.value);
    if (problem)
        throw errorFor(problem);
    return result.value;
}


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

/***/ 69146:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Eh: () => (/* binding */ expandMatrix),
/* harmony export */   eW: () => (/* binding */ combinationsOf),
/* harmony export */   f9: () => (/* binding */ worthwhileShards),
/* harmony export */   sL: () => (/* binding */ splitEvenly),
/* harmony export */   vi: () => (/* binding */ weigh)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40229);

/** Starting a runner and installing on it costs about this much, so no shard is made for less work. */
const LEAST_SHARD_SECONDS = 30;
/** Stands in while no check of a suite has a recorded duration. */
const UNMEASURED_SECONDS = 5;
function combinationsOf(matrix) {
    return Object.values(matrix ?? {}).reduce((count, values) => count * values.length, 1);
}
function expandMatrix(matrix) {
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedBy */ .VW)(Object.entries(matrix ?? {}), ([key]) => key).reduce((rows, [key, values]) => rows.flatMap((row) => values.map((value) => ({ ...row, [key]: value }))), [{}]);
}
/** A check with no recorded duration counts as its suite's median. */
function weigh(checks, durations) {
    const known = checks.flatMap(({ id }) => durations.get(id) ?? []).sort((a, b) => a - b);
    const typical = known[known.length >> 1] ?? UNMEASURED_SECONDS;
    return checks.map((item) => ({ item, seconds: durations.get(item.id) ?? typical }));
}
function worthwhileShards(work, most) {
    const seconds = work.reduce((total, check) => total + check.seconds, 0);
    return Math.max(1, Math.min(most, work.length, Math.floor(seconds / LEAST_SHARD_SECONDS)));
}
/** Longest first, each into the lightest shard. */
function splitEvenly(work, count) {
    const shards = Array.from({ length: count }, () => ({ seconds: 0, items: [] }));
    for (const { item, seconds } of work.toSorted((a, b) => b.seconds - a.seconds || (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)(a.item.id, b.item.id))) {
        const lightest = shards.reduce((best, shard) => (shard.seconds - best.seconds || shard.items.length - best.items.length) < 0 ? shard : best);
        lightest.items.push(item);
        lightest.seconds += seconds;
    }
    return shards.map(({ items }) => (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedBy */ .VW)(items, ({ id }) => id));
}


/***/ })

};
