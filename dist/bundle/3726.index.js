"use strict";
exports.id = 3726;
exports.ids = [3726];
exports.modules = {

/***/ 43380:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F4: () => (/* binding */ STATE_FLAG),
/* harmony export */   KH: () => (/* binding */ JSON_FLAG),
/* harmony export */   YQ: () => (/* binding */ CONFIG_FLAG),
/* harmony export */   a8: () => (/* binding */ REPO_FLAG),
/* harmony export */   ec: () => (/* binding */ CACHE_FLAG),
/* harmony export */   v1: () => (/* binding */ CHANGE_FLAGS),
/* harmony export */   w: () => (/* binding */ FRESH_FLAG)
/* harmony export */ });
const CONFIG_FLAG = { '--config <FILE>': 'Use this config as if it were already merged.' };
/** The flags that say which change is meant. */
const CHANGE_FLAGS = {
    '--base <REV>': 'Compare with the merge base of REV. Default: the default branch.',
    '--head <REV>': 'The changed commit. Default: the working tree, with untracked files.',
    '--exact': 'Compare with --base itself, not with the merge base.',
    ...CONFIG_FLAG,
};
const CACHE_FLAG = { '--no-cache': 'Read every file afresh, and keep nothing for the next plan.' };
const FRESH_FLAG = { '--fresh': 'Plan without the passes of earlier runs.' };
const STATE_FLAG = {
    '--state <DIR>': 'Where the ledger, passes, evidence and cache are kept. Default: "alibi" in the git folder.',
};
const JSON_FLAG = { '--json': 'Print the answer as JSON.' };
const REPO_FLAG = {
    '--repo <OWNER/NAME>': "Read the ledger of that repository's workflows from GitHub. It needs GITHUB_TOKEN.",
};


/***/ }),

/***/ 986:
/***/ ((__webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(__webpack_module__, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(51096);
/* harmony import */ var _util_progress_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1380);
/* harmony import */ var _render_escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66804);
/* harmony import */ var _version_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(15922);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95124);
/* harmony import */ var _program_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73135);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83203);







async function main(args) {
    const [first = '', ...rest] = args;
    if (first === '--version' || first === '-v') {
        process.stdout.write(`${_version_js__WEBPACK_IMPORTED_MODULE_4__/* .VERSION */ .x}\n`);
        return 0;
    }
    if (first === 'help')
        return main([...rest, '--help']);
    // As with git, the folder may stand before the command.
    const name = first === '-C' || first === '--cwd' ? (rest[1] ?? '') : first;
    // The most frequent command does not wait for the code of the others.
    const commands = name === 'plan' ? [_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .plan */ .e] : (await Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(9192), __webpack_require__.e(6885), __webpack_require__.e(2283), __webpack_require__.e(5305)]).then(__webpack_require__.bind(__webpack_require__, 25305))).COMMANDS;
    // Commander would answer an unknown command with the help, if --help follows it.
    const isUnknown = /^\w/.test(name) && !commands.some((command) => command.name.split(' ')[0] === name);
    (0,_util_progress_js__WEBPACK_IMPORTED_MODULE_5__/* .showProgressIn */ .g9)((0,_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .progressLine */ .oz)(process.stderr));
    return (0,_program_js__WEBPACK_IMPORTED_MODULE_2__/* .runProgram */ .m)(commands, isUnknown ? [name] : args);
}
// A reader that stops early, such as `head`, is no error.
process.stdout.on('error', (error) => {
    if (error.code !== 'EPIPE')
        throw error;
});
function report(error) {
    if (error instanceof _util_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo)
        console.error(`alibi: ${(0,_render_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .wh)(error.message)}`);
    else
        console.error('alibi: this is a bug in Alibi. Please report it, with what follows.\n', error);
    return 2;
}
// Should the work never end, as when it waits for what cannot come, that is no success.
process.exitCode = 2;
process.exitCode = await main(process.argv.slice(2)).catch(report);

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ }),

/***/ 95124:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ plan)
/* harmony export */ });
/* harmony import */ var _app_plan_local_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57906);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51096);
/* harmony import */ var _render_terminal_plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9073);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43380);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83203);





async function answerOf(options) {
    const [inputFile, emitFile] = [options.input, options.emitInput === true ? '-' : options.emitInput];
    if (inputFile === undefined && emitFile === undefined)
        return (0,_app_plan_local_js__WEBPACK_IMPORTED_MODULE_0__/* .answerLocally */ .tM)(options);
    const clash = ['base', 'head', 'exact', 'config'].find((name) => name in options);
    if (inputFile !== undefined && clash)
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`--input holds the whole change, so --${clash} cannot apply. Remove one.`);
    const { emitInput, planInputFile } = await Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(4006), __webpack_require__.e(5670), __webpack_require__.e(4014)]).then(__webpack_require__.bind(__webpack_require__, 90118));
    const planned = inputFile === undefined ? await (0,_app_plan_local_js__WEBPACK_IMPORTED_MODULE_0__/* .planLocally */ .GP)(options) : planInputFile(inputFile);
    if (emitFile !== undefined)
        emitInput(emitFile, planned.input);
    return planned;
}
async function run(options) {
    const { plan, base, untested, warnings = [] } = await answerOf(options);
    for (const warning of warnings)
        (0,_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .note */ .N4)(warning);
    if (options.emitInput === true || options.emitInput === '-')
        return 0;
    if (options.json) {
        (0,_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .printJson */ .Q2)(plan);
        return 0;
    }
    process.stdout.write((0,_render_terminal_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .renderPlan */ .EG)(plan, { colors: (0,_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .paletteFor */ .DO)(process.stdout), all: options.all, since: base?.why }, untested));
    if (base && plan.change.base !== null && plan.change.paths.length === 0 && options.base === undefined) {
        (0,_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .note */ .N4)('Nothing has changed. To plan the last commit: alibi plan --base HEAD~1');
    }
    return 0;
}
const plan = {
    name: 'plan',
    summary: 'Show which checks a change needs, and why.',
    flags: {
        ..._flags_js__WEBPACK_IMPORTED_MODULE_2__/* .CHANGE_FLAGS */ .v1,
        ..._flags_js__WEBPACK_IMPORTED_MODULE_2__/* .STATE_FLAG */ .F4,
        ..._flags_js__WEBPACK_IMPORTED_MODULE_2__/* .CACHE_FLAG */ .ec,
        ..._flags_js__WEBPACK_IMPORTED_MODULE_2__/* .FRESH_FLAG */ .w,
        '--json': 'Print the plan as JSON.',
        '--all': 'List every check, however many.',
        '--input <FILE>': 'Plan an input that another tool made; "-" reads standard input.',
        '--emit-input [FILE]': "Write the planner's input. With no file, print it in place of the plan.",
    },
    examples: [
        ['alibi plan', 'Your branch and uncommitted edits'],
        ['alibi plan --base HEAD~1 --head HEAD --json', 'The last commit, as JSON'],
        ['alibi plan --config try.yml', 'Try a config before you commit it'],
    ],
    run,
};


/***/ }),

/***/ 73135:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ runProgram)
/* harmony export */ });
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48179);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51096);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83203);
// Commander parses the arguments, and writes the help.



const MOST_EXAMPLES = 6;
const CWD_FLAG = ['-C, --cwd <DIR>', 'Work in this folder.'];
const wordsOf = (parser) => (parser.parent ? [...wordsOf(parser.parent), parser.name()] : []);
const leavesOf = (parser) => parser.commands.flatMap((child) => (child.commands.length > 0 ? leavesOf(child) : child));
const HELP = {
    visibleCommands: leavesOf,
    subcommandTerm: (parser) => [...wordsOf(parser), parser.usage().replace('[options]', '')].join(' ').trim(),
    optionTerm: ({ flags }) => flags.replace(/[<>]/g, ''),
    optionDescription: ({ description }) => description,
};
function examplesText(examples) {
    const width = Math.max(...examples.map(([line]) => line.length));
    return `\nExamples:\n${examples.map(([line, meaning]) => `  ${line.padEnd(width)}  ${meaning}`).join('\n')}`;
}
function optionOf(flags, help, args) {
    const option = new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$(flags, help);
    const value = /[<[](.+)[>\]]/.exec(flags)?.[1];
    if (value === undefined)
        return option;
    return option.argParser((text) => {
        // Commander would take the next flag for the value.
        if (text === '' || (text.startsWith('--') && args.includes(text)))
            throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${option.long} needs a value. Write ${option.long} ${value}.`);
        return text;
    });
}
/** Commander's message as one line that names the fix. */
function throwUsageError(parser, error) {
    if (error.code.startsWith('commander.help'))
        throw error;
    const [cause = '', suggestion] = error.message.replace(/^error: /, '').split(/\n\((?=Did you mean)/);
    const fix = suggestion?.slice(0, -1) ?? `See: ${['alibi', ...wordsOf(parser)].join(' ')} --help`;
    throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${cause.charAt(0).toUpperCase()}${cause.slice(1).replace(/\.$/, '')}. ${fix}`);
}
function enter(folder) {
    try {
        process.chdir(folder);
    }
    catch {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${folder} is not a folder that can be entered. Check its name.`);
    }
}
function rootParser() {
    return new commander__WEBPACK_IMPORTED_MODULE_0__/* .Command */ .uB('alibi')
        .description('Alibi works out which checks a change needs, and gives every skipped check a reason.')
        .enablePositionalOptions()
        .helpOption('-h, --help', 'Show this help.')
        .helpCommand(false)
        .configureHelp(HELP)
        .configureOutput({
        // With no command, the help is the answer. Errors are thrown.
        writeErr: (text) => process.stdout.write(text),
        outputError: () => { },
        getOutHelpWidth: () => process.stdout.columns || Infinity,
        getErrHelpWidth: () => process.stdout.columns || Infinity,
    });
}
/** Returns the exit status. */
async function runProgram(commands, args) {
    let status = 0;
    const root = rootParser().addOption(optionOf(...CWD_FLAG, args));
    const groups = new Map([[root, commands]]);
    for (const command of commands) {
        const [first = '', second] = command.name.split(' ');
        let parser = root.commands.find((known) => known.name() === first) ?? root.command(first);
        if (second !== undefined) {
            groups.set(parser, [...(groups.get(parser) ?? []), command]);
            parser = parser.command(second);
        }
        for (const [flags, help] of [...Object.entries(command.flags), CWD_FLAG])
            parser.addOption(optionOf(flags, help, args));
        if (command.operand)
            parser.arguments(command.operand);
        parser
            .usage(`${command.operand ?? ''} [options]`.trim())
            .description(command.summary)
            .addHelpText('after', examplesText(command.examples))
            .exitOverride((error) => throwUsageError(parser, error))
            .action(async () => {
            const { cwd, ...options } = { ...root.opts(), ...parser.opts() };
            if (cwd !== undefined)
                enter(cwd);
            status = await command.run({ ...options, onFetch: (what) => (0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .note */ .N4)(`Fetching ${what}`) }, ...parser.args);
        });
    }
    for (const [group, members] of groups) {
        group
            .usage('COMMAND [options]')
            .addHelpText('after', examplesText(members.slice(0, MOST_EXAMPLES).flatMap(({ examples }) => examples.slice(0, 1))))
            .addHelpText('after', '\nExit status: 0 fine, 1 a finding, 2 could not do it. More: alibi COMMAND --help, alibi --version')
            .exitOverride((error) => throwUsageError(group, error));
    }
    try {
        await root.parseAsync(args, { from: 'user' });
    }
    catch (error) {
        // The help was shown.
        if (!(error instanceof commander__WEBPACK_IMPORTED_MODULE_0__/* .CommanderError */ .b7))
            throw error;
    }
    return status;
}


/***/ }),

/***/ 83203:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DO: () => (/* binding */ paletteFor),
/* harmony export */   N4: () => (/* binding */ note),
/* harmony export */   Q2: () => (/* binding */ printJson),
/* harmony export */   oz: () => (/* binding */ progressLine),
/* harmony export */   xv: () => (/* binding */ writePage)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57336);
/* harmony import */ var _render_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66804);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51096);





const CLEAR_LINE = '\r\u001B[K';
function paletteFor(stream) {
    const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
    const isWanted = FORCE_COLOR === undefined ? stream.isTTY && TERM !== 'dumb' : FORCE_COLOR !== '0';
    return picocolors__WEBPACK_IMPORTED_MODULE_3__.createColors(!NO_COLOR && Boolean(isWanted));
}
/** A line that is rewritten in place. Only a terminal has one. */
function progressLine(stream) {
    if (!stream.isTTY || process.env['TERM'] === 'dumb')
        return undefined;
    return {
        interval: 100,
        now: () => performance.now(),
        show: (text) => void stream.write(CLEAR_LINE + text),
        clear: () => void stream.write(CLEAR_LINE),
    };
}
/** Progress and hints go to standard error, which leaves standard output to the data. */
function note(message) {
    progressLine(process.stderr)?.clear();
    process.stderr.write(`${paletteFor(process.stderr).dim((0,_render_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .plainText */ .wh)(message))}\n`);
}
function printJson(value) {
    process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}
function writePage(file, page) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, page);
    }
    catch (error) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`The page ${file} cannot be written (${(0,_util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}). Choose another path.`);
    }
    note(`Wrote ${file}`);
}


/***/ }),

/***/ 38744:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CJ: () => (/* binding */ largeSelection),
/* harmony export */   h2: () => (/* binding */ selectionCauses),
/* harmony export */   rI: () => (/* binding */ causeKey)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16970);
/* harmony import */ var _counts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43000);
/* harmony import */ var _input_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83930);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43379);
// Sorts a plan's selected checks by what brought them in: the place that their chains share.




const INDEX_FILE = /(^|\/)(index\.\w+|__init__\.py|(mod|lib|prelude)\.rs)$/;
const BY_PATTERN = /^(names|reads|lists|loads|embeds|may \w+|may refer to)$/;
const SETS_UP = ['is set up by', 'is configured by', 'is started by', 'runs with', 'runs the hooks of'];
function causeKey({ kind, place }) {
    return `${kind} ${place?.node ?? ''}${kind === 'seen' ? `:${place?.line}` : ''}`;
}
const wholeOf = ({ node, label }) => ({ node, label });
/** The first step that takes in many files at once. */
function wideStep(chain, boundaries) {
    for (const [index, place] of chain.entries()) {
        const [before, { node, kind = '', line }] = [chain[index - 1], place];
        if (!before)
            continue;
        if (kind === 'may reach') {
            const detail = boundaries.get(node)?.find((boundary) => boundary.line === line)?.detail;
            return { kind: 'assumed', place, detail: detail?.replace(/; assumed to .*/s, '') };
        }
        if (kind === 'is declared to reach')
            return { kind: 'declared', place, detail: `${kind} ${before.label}` };
        if (node.startsWith('//unclaimed/') || (kind === 'may read' && !(0,_input_js__WEBPACK_IMPORTED_MODULE_1__/* .isFileNode */ .hJ)(node)))
            return { kind: 'data', place: chain[0] };
        if (node.startsWith('//inputs/'))
            return { kind: 'inputs', place };
        if ((0,_input_js__WEBPACK_IMPORTED_MODULE_1__/* .isFileNode */ .hJ)(node) && !(0,_input_js__WEBPACK_IMPORTED_MODULE_1__/* .isFileNode */ .hJ)(before.node) && BY_PATTERN.test(kind))
            return { kind: 'pattern', place, detail: `${kind} ${before.label ?? before.node}` };
    }
    return undefined;
}
/** The last file before the chain enters what a runner loads for every test. */
function setupStep(chain) {
    const at = chain.findIndex(({ node, kind = '' }) => SETS_UP.includes(kind) || (kind === 'loads' && !(0,_input_js__WEBPACK_IMPORTED_MODULE_1__/* .isFileNode */ .hJ)(node)));
    const place = chain.slice(0, Math.max(at, 0)).findLast(({ node }) => (0,_input_js__WEBPACK_IMPORTED_MODULE_1__/* .isFileNode */ .hJ)(node));
    return place && { kind: place === chain[0] ? 'settings' : 'setup', place: wholeOf(place) };
}
/** For chains from one changed file: the step that at least half of them pass, then the same for the rest. */
function sharedSteps(checks) {
    const [first] = checks[0]?.chain ?? [];
    if (!first)
        return [];
    const passes = checks.flatMap((check) => check.chain?.slice(1).map((step) => ({ check, step })) ?? []);
    const scoreOf = (node, { length }) => 2 * length + Number(INDEX_FILE.test(node));
    // Among equals, the last step is where the chains part.
    const [, most = []] = [...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(passes, ({ step }) => step.node)]
        .filter(([, [pass]]) => pass?.step.omitted === undefined)
        .sort((a, b) => scoreOf(...a) - scoreOf(...b))
        .at(-1) ?? [];
    const step = most[0]?.step;
    if (!step || most.length < Math.max(2, checks.length / 2))
        return [{ kind: 'direct', place: first, checks }];
    // What many checks use by no file of theirs is a command, a step or the like.
    const isSetup = !(0,_input_js__WEBPACK_IMPORTED_MODULE_1__/* .isFileNode */ .hJ)(step.node) && most[0]?.check.chain?.at(-1) === step;
    const through = new Set(most.map(({ check }) => check));
    return [
        {
            kind: isSetup ? 'setup' : INDEX_FILE.test(step.node) ? 'index' : 'shared',
            place: wholeOf(step),
            checks: [...through],
        },
        ...sharedSteps(checks.filter((check) => !through.has(check))),
    ];
}
/** Each selected check is in one group, by its first reason and its shortest chain. The largest group comes first. */
function selectionCauses({ selected, boundaries }) {
    const byPath = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(boundaries, ({ path }) => path);
    const open = new Map(boundaries.filter(({ state }) => state === 'open').map((boundary) => [boundary.id, boundary]));
    const causeOf = ({ reasons: [reason], chain = [], boundaries: cited = [], seen, }) => {
        if (seen && reason?.code === 'reached')
            return { kind: 'seen', place: { node: seen.path, line: seen.line }, detail: seen.detail };
        if (!reason || reason.code === 'reached')
            return wideStep(chain, byPath) ?? setupStep(chain);
        const [boundary] = reason.code === 'open-boundary' ? cited.flatMap((id) => open.get(id) ?? []) : [];
        if (!boundary)
            return { kind: reason.code };
        return { kind: reason.code, place: { node: boundary.path, line: boundary.line }, detail: boundary.detail };
    };
    const sorted = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(selected.map((check) => ({ check, cause: causeOf(check) })), ({ check, cause }) => (cause ? causeKey(cause) : `from ${check.chain?.[0]?.node}`));
    const groups = [...sorted.values()].flatMap((alike) => {
        const [cause, checks] = [alike[0]?.cause, alike.map(({ check }) => check)];
        // Tests may come to one edit in different ways.
        if (cause?.kind === 'seen' && alike.some((each) => each.cause?.detail !== cause.detail))
            return [{ ...cause, detail: undefined, checks }];
        return cause ? [{ ...cause, checks }] : sharedSteps(checks);
    });
    // Chains from several changed files may share a step.
    return [...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(groups, causeKey).values()]
        .flatMap((alike) => alike.slice(0, 1).map((first) => ({ ...first, checks: alike.flatMap(({ checks }) => checks) })))
        .sort((a, b) => b.checks.length - a.checks.length || (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .compareText */ .n6)(causeKey(a), causeKey(b)));
}
/** For a plan that is not full, yet selects over half of its first type of check: that type, and its causes. */
function largeSelection(plan) {
    const [row] = (0,_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .countRows */ .B)(plan);
    if (!row || !(0,_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .isSufficient */ .$v)(plan.state) || row.selected <= row.skipped)
        return undefined;
    const selected = plan.selected.filter(({ type }) => type === row.type);
    return { ...row, causes: selectionCauses({ ...plan, selected }) };
}


/***/ }),

/***/ 93032:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D6: () => (/* binding */ MIB),
/* harmony export */   DR: () => (/* binding */ MAX_STORED_BYTES),
/* harmony export */   Vx: () => (/* binding */ MAX_LEDGER_LINE_LENGTH),
/* harmony export */   XI: () => (/* binding */ MAX_LEDGER_LINES),
/* harmony export */   fq: () => (/* binding */ MAX_STORED_DEPTH),
/* harmony export */   kl: () => (/* binding */ MAX_STORED_VALUES),
/* harmony export */   o9: () => (/* binding */ MAX_ARTIFACT_BYTES),
/* harmony export */   rd: () => (/* binding */ MAX_STORED_FILES)
/* harmony export */ });
// Limits on what Alibi stored and reads back.
const MIB = 2 ** 20;
const MAX_ARTIFACT_BYTES = 64 * MIB;
/** Of the files of one artifact or folder together, and of each of a ledger's. */
const MAX_STORED_BYTES = 256 * MIB;
/** A run of 256 jobs that was tried 50 times has 12,800 results. */
const MAX_STORED_FILES = 20_000;
/** Alibi's own documents go 6 deep. */
const MAX_STORED_DEPTH = 32;
/** A value can take twenty times more memory than text. */
const MAX_STORED_VALUES = 10_000_000;
const MAX_LEDGER_LINES = 500_000;
/** In characters. One event may list every check of a suite. */
const MAX_LEDGER_LINE_LENGTH = 16 * MIB;


/***/ }),

/***/ 62079:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FS: () => (/* binding */ setHost),
/* harmony export */   Ie: () => (/* binding */ trustingEnv),
/* harmony export */   Vn: () => (/* binding */ fetchEnvs)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16970);
// What a workflow's job knows about its checkout, and git does not.




let host;
/** Only the action has a host. On the command line, git's distrust of another user's repository stands. */
function setHost(given) {
    host = given;
}
function configEnv(config) {
    const first = Number(process.env['GIT_CONFIG_COUNT'] ?? 0);
    const entries = Object.entries(config);
    return Object.fromEntries([
        ['GIT_CONFIG_COUNT', String(first + entries.length)],
        ...entries.flatMap(([key, value], index) => [
            [`GIT_CONFIG_KEY_${first + index}`, key],
            [`GIT_CONFIG_VALUE_${first + index}`, value],
        ]),
    ]);
}
/** The variables to try a fetch with, in turn. The checkout's own credentials come first, since GitHub refuses two. */
function* fetchEnvs() {
    yield {};
    const credentials = host?.credentials();
    if (credentials)
        yield configEnv(credentials);
}
/**
 * The variables with which git trusts the repository that holds `folder`, if that is the job's own. actions/checkout
 * does the same for its own step alone. It takes a file: older gits ignore `safe.directory` on the command line, and
 * a local clone does not hand that on.
 */
function trustingEnv(folder) {
    if (!host)
        return undefined;
    const workspace = node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(host.workspace);
    const steps = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.relative)(workspace, node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(folder)).split(node_path__WEBPACK_IMPORTED_MODULE_2__.sep);
    if (steps[0] === '..' || steps[0]?.endsWith(':'))
        return undefined;
    // The repository's top is one of the folders on the way.
    const tops = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)([workspace, ...steps.map((_, index) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(workspace, ...steps.slice(0, index + 1)))]);
    const places = tops.flatMap((top) => [top, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(top, '.git')]);
    const { GIT_CONFIG_GLOBAL: named, XDG_CONFIG_HOME: settings } = process.env;
    const replaced = named ?? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(settings || (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(), '.config'), 'git/config');
    const quoted = (path) => JSON.stringify(path.replaceAll(node_path__WEBPACK_IMPORTED_MODULE_2__.sep, '/'));
    const lines = [
        '[include]',
        `path = ${quoted(replaced)}`,
        '[safe]',
        ...places.map((place) => `directory = ${quoted(place)}`),
    ];
    const home = host.scratchFolder();
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, 'git/config');
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(file));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, `${lines.join('\n')}\n`);
    // Git before 2.32 has no GIT_CONFIG_GLOBAL.
    return named === undefined ? { XDG_CONFIG_HOME: home } : { GIT_CONFIG_GLOBAL: file };
}


/***/ }),

/***/ 23843:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ft: () => (/* binding */ planVerdict),
/* harmony export */   N3: () => (/* binding */ describeGroup),
/* harmony export */   V$: () => (/* binding */ describeCause),
/* harmony export */   a1: () => (/* binding */ skipGrounds),
/* harmony export */   l0: () => (/* binding */ REMEDIES),
/* harmony export */   ph: () => (/* binding */ splitCauses)
/* harmony export */ });
/* harmony import */ var _core_plan_causes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38744);
/* harmony import */ var _core_plan_plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43379);
/* harmony import */ var _core_plan_reasons_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55875);
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27657);
// Why a plan selects what it does, in words.




/** Fewer checks than this are quicker to read one by one. */
const SMALLEST_GROUP = 4;
const MOST_GROUPS = 8;
const STATE_PHRASES = {
    SUFFICIENT_TARGETED: 'The impact of this change is known.',
    SUFFICIENT_BROADENED: 'The impact of this change is known, and policy added checks.',
    FULL_VERIFICATION_REQUIRED: 'This change needs a full run.',
    INSUFFICIENT_EVIDENCE: 'Everything is needed, and even that may not verify this change.',
};
/** It completes a count: "126 through build/build.ts:80, which names src/*". */
function describeCause({ kind, place, detail }) {
    const where = place && (0,_core_plan_reasons_js__WEBPACK_IMPORTED_MODULE_1__/* .describeStep */ .Ey)(place);
    const which = detail === undefined ? '' : `, which ${detail}`;
    switch (kind) {
        case 'seen':
            return detail === undefined ? `that were seen to use what changed at ${where}` : `that ${detail} (${where})`;
        case 'pattern':
        case 'declared':
        case 'shared':
            return `through ${where}${which}`;
        case 'assumed':
            return `through ${where}${which}${detail ? ' and' : ', which'} is assumed to use what changed`;
        case 'data':
            return `because they may read ${where}, though nothing shows that they do`;
        case 'inputs':
            return `through the declared inputs ${where}`;
        case 'setup':
            return `through ${where}, in the tests' setup`;
        case 'settings':
            return `for an edit of ${where}, which sets them up`;
        case 'index':
            return `through the index file ${where}`;
        case 'direct':
            return `for the use of ${where}`;
        case 'open-boundary':
            return `because Alibi cannot tell what ${where ? `${where} loads` : 'they load'}, so they always run`;
        case 'incomplete':
            return 'because Alibi does not know all that they depend on, so they always run';
        case 'changed':
            return 'edited by this change';
        case 'failing':
            return 'failing now';
        case 'required':
            return 'required by policy';
        case 'full-run':
            return 'only for the full run';
    }
}
const DECLARE = 'Say what that file really uses, under `boundaries`.';
const NARROW = 'Narrow it to what those checks use.';
/** What would make such plans smaller. */
const REMEDIES = {
    pattern: 'Every file that matches selects these checks. Narrow the pattern, or keep the tests from using that file.',
    assumed: DECLARE,
    'open-boundary': DECLARE,
    declared: `This is the \`reaches\` of an entry under \`boundaries\`. ${NARROW}`,
    inputs: `This is a suite's \`inputs\`. ${NARROW}`,
    data: 'If you are sure that no check, and no library that one runs, reads it, list it under `policy.inert`.',
    setup: 'Every test depends on all that its setup uses. Use less there, or give the setup only to tests that need it.',
    index: 'Whoever imports it depends on all that it imports. If it is a barrel file, import from the modules behind it. Footprints see through it.',
    shared: 'Many tests use it, and so depend on all that it uses. Footprints tell its functions apart; else only splitting it would help.',
    seen: 'None is needed: these tests do use what changed.',
    direct: 'None is needed: most tests do use this file.',
    settings: 'None is needed, unless the tests can be set up without that file.',
    incomplete: 'Give their suite `inputs` that cover all that they use.',
    required: 'Narrow the `when` or the `require` of the rule.',
    changed: 'None is needed: the tests themselves were edited.',
    failing: 'Mend the checks that fail.',
    'full-run': 'Remove the cause of the full run.',
};
function describeGroup(group) {
    return `${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(group.checks.length)} ${describeCause(group)}`;
}
/** The causes that are worth a heading, and the checks that are left. */
function splitCauses(plan) {
    const groups = (0,_core_plan_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .selectionCauses */ .h2)(plan)
        .filter(({ kind, checks }) => kind !== 'changed' && checks.length >= SMALLEST_GROUP)
        .slice(0, MOST_GROUPS);
    const grouped = new Set(groups.flatMap(({ checks }) => checks));
    return { groups, others: plan.selected.filter((check) => !grouped.has(check)) };
}
const GROUNDS = [
    { code: undefined, brief: 'not reached', why: 'Nothing that they depend on changed.' },
    {
        code: 'footprint-unchanged',
        brief: 'by their footprints',
        why: 'They passed before, and nothing that they ran or read then has changed.',
    },
    {
        code: 'passed-before',
        brief: 'passed before',
        why: 'They passed before, and nothing that they depend on has changed since.',
    },
];
/** The skipped checks, by what their skips rest on. */
function skipGrounds(skipped) {
    return GROUNDS.map((ground) => ({
        ...ground,
        checks: skipped.filter((check) => (0,_core_plan_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .passCodeOf */ .wV)(check) === ground.code),
    })).filter(({ checks }) => checks.length > 0);
}
/** One sentence. Where little or nothing is skipped, it gives the largest cause. */
function planVerdict(plan) {
    const large = (0,_core_plan_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .largeSelection */ .CJ)(plan);
    const [cause] = large?.causes ?? [];
    if (!large || !cause || (large.skipped > 0 && cause.checks.length < SMALLEST_GROUP))
        return STATE_PHRASES[plan.state];
    const extent = large.skipped === 0 ? `Every ${large.type} check is` : `Most ${large.type} checks are`;
    return `${extent} selected: ${describeGroup(cause)}.`;
}


/***/ }),

/***/ 66804:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Uu: () => (/* binding */ isRunLink),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   em: () => (/* binding */ sentence),
/* harmony export */   kc: () => (/* binding */ logText),
/* harmony export */   wI: () => (/* binding */ literalFilter),
/* harmony export */   wh: () => (/* binding */ plainText)
/* harmony export */ });
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17598);
// Names of files, tests and branches come from whoever opened the change. They stay text wherever they are shown.

const INVISIBLE = /[\p{Cc}\p{Zl}\p{Zp}\u202A-\u202E\u2066-\u2069]/gu;
/** One line, with no control character that a terminal would interpret. */
function plainText(text) {
    return text.replace(INVISIBLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
/** For a workflow's log, where `::` at the start of a line and `##[` anywhere begin commands. */
function logText(text) {
    return text.replace(/^(\s*):(?=:)/gm, '$1\\:').replaceAll('##[', '##\\[');
}
/** For a workflow's `branches` and `workflows`, which GitHub reads as patterns. */
function literalFilter(name) {
    return name.replace(/[\\*?+[\]!]/g, '\\$&');
}
/** A Markdown code span, in which GitHub makes no mention, link or HTML. */
function code(text) {
    const content = (0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(plainText(text), 240).replaceAll('<', '‹');
    const fence = '`'.repeat(Math.max(0, ...(content.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
    return fence.length > 1 || content.trim() !== content || content === ''
        ? `${fence} ${content} ${fence}`
        : fence + content + fence;
}
/**
 * A sentence that may quote names, as Markdown. Each word that is more than letters goes in a code span, since
 * a backslash does not stop GitHub from making mentions and links.
 */
function sentence(text) {
    const isPlain = (word) => /^\(?(\p{L}+([-']\p{L}+)*|\d{1,6}|\d{1,3}(\.\d)?%|→)\)?[.,:;]?$/u.test(word) && !/^\(?[a-f]{7,}\b/i.test(word);
    const words = (0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(plainText(text), 600).match(/`[^`]+`\S*|\S+/g) ?? [];
    return words
        .map((word) => {
        const [, core = '', punctuation = ''] = /^(.+?)([.,:;]?)$/.exec(word) ?? [];
        return isPlain(word) ? word : code(core.replace(/^`([^`]+)`$/, '$1')) + punctuation;
    })
        .join(' ');
}
/** A link from the ledger is data, and is shown only in the form that Alibi gives its own. */
function isRunLink(ref = '') {
    return /^https?:\/\/[\w.:-]+\/[\w.-]+\/[\w.-]+\/actions\/runs\/\d+$/.test(ref);
}


/***/ }),

/***/ 27657:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ht: () => (/* binding */ describeTime),
/* harmony export */   O1: () => (/* binding */ describeTally),
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   k: () => (/* binding */ describeFlakes),
/* harmony export */   m_: () => (/* binding */ shortId),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   w1: () => (/* binding */ shownAction),
/* harmony export */   z7: () => (/* binding */ shownPlace)
/* harmony export */ });
/* harmony import */ var _core_plan_counts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43000);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17598);


function count(value) {
    return value.toLocaleString('en-US');
}
function duration(seconds) {
    if (seconds < 90)
        return `${seconds < 10 ? seconds.toFixed(1) : Math.round(seconds)} s`;
    return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}
/** "41 of 312 unit checks needed": the first type alone, since unlike types are never summed. */
function headline(plan) {
    const [first] = (0,_core_plan_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .countRows */ .B)(plan);
    return first
        ? `${count(first.selected)} of ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(first.available, `${first.type} check`)} needed`
        : 'no checks found';
}
function shortId(id) {
    return id.slice(0, 7);
}
function describeTally({ trials, injected = 0, undone = 0, misses }) {
    if (trials === 0)
        return 'none';
    const missed = misses === 0 ? 'none missed' : `${count(misses)} missed`;
    const made = [undone > 0 && (0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(undone, 'undone commit'), injected > 0 && `${injected} injected`].filter(Boolean);
    return `${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(trials, 'run')}, ${missed}${made.length > 0 ? ` (${made.join(', ')})` : ''}`;
}
function describeTime(time) {
    return `${time.slice(0, 16).replace(/[^\d:-]/g, ' ')} UTC`;
}
/** A pull request, branch or commit. */
function shownPlace(where) {
    return where.replace(/^branch\//, '').replace(/^(commit\/)(?:.*:)?(\w{7})\w*$/, '$1$2');
}
/** Quarantined text is left out wherever an agent may read it unawares. */
function shownAction({ action, quarantine }) {
    return quarantine ? 'Its text is quarantined. `alibi ledger read` shows it.' : action;
}
/** It completes "It …". One flake gives no rate. */
function describeFlakes({ flakes, runs, dates: [last = ''] }) {
    return flakes === 1
        ? `has flaked once, on ${last.slice(0, 10)}`
        : `has flaked in ${count(flakes)} of ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(runs, 'run')}`;
}


/***/ }),

/***/ 9073:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EG: () => (/* binding */ renderPlan),
/* harmony export */   TJ: () => (/* binding */ limited),
/* harmony export */   c4: () => (/* binding */ untestedLines),
/* harmony export */   ot: () => (/* binding */ renderReach),
/* harmony export */   uW: () => (/* binding */ section)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16970);
/* harmony import */ var _core_plan_counts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43000);
/* harmony import */ var _core_plan_plan_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(43379);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17598);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66804);
/* harmony import */ var _causes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23843);
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27657);
/* harmony import */ var _untested_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9101);








const MOST_LISTED = 15;
const MOST_IN_GROUP = 3;
const BAR_WIDTH = 20;
const WIDEST_NAME = 48;
function limited(items, { all, colors }, show, most = MOST_LISTED) {
    if (all || items.length <= most + 1)
        return show(items);
    return [...show(items.slice(0, most)), colors.dim(`  … and ${items.length - most} more (--all lists them)`)];
}
function countLines(plan, { colors }) {
    const rows = (0,_core_plan_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .countRows */ .B)(plan);
    const width = (cell) => Math.max(...rows.map((row) => String(cell(row)).length));
    return rows.map((row) => {
        const filled = Math.min(Math.ceil((BAR_WIDTH * row.selected) / row.available), BAR_WIDTH - Math.sign(row.skipped));
        const added = [
            row.addedForSafety > 0 && `${row.addedForSafety} for safety`,
            row.addedByPolicy > 0 && `${row.addedByPolicy} by policy`,
            row.addedAsFailing > 0 && `${row.addedAsFailing} failing`,
        ].filter(Boolean);
        const bar = colors.cyan('█'.repeat(filled)) + colors.dim('░'.repeat(BAR_WIDTH - filled));
        const share = `${String(row.selected).padStart(width(({ selected }) => selected))} of ${row.available}`;
        return `  ${row.type.padEnd(width(({ type }) => type))}  ${bar}  ${share}${added.length > 0 ? colors.dim(`  (${added.join(', ')})`) : ''}`;
    });
}
function wideningLines(widenings, options) {
    const { colors } = options;
    return [...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(widenings, ({ code, fix }) => `${code} ${fix}`).values()].flatMap((alike) => [
        ...limited(alike, options, (shown) => shown.map(({ detail }) => `  ${colors.yellow('!')} ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .plainText */ .wh)(detail)}`)),
        ...(alike[0]?.fix === undefined ? [] : [colors.dim(`    ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .plainText */ .wh)(alike[0].fix)}`)]),
    ]);
}
/** The cause of a full run that passes have averted. */
function yieldedLines({ widenings, selected }, { colors }) {
    const cause = selected[0]?.reasons.find(({ code }) => code === 'full-run');
    return cause && widenings.length === 0 ? [`  ${colors.yellow('!')} ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .plainText */ .wh)(cause.detail)}`] : [];
}
function briefReason({ reasons }) {
    const [first, ...others] = reasons;
    if (first?.code === 'changed')
        return 'changed';
    if (first?.code === 'full-run')
        return 'full run';
    if (first?.code !== 'not-reached')
        return first?.detail ?? '';
    return others.length === 0
        ? 'nothing it depends on changed'
        : `nothing it depends on changed (${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(others.length, 'assumption')})`;
}
function checkLines(checks, mark, options, most) {
    const show = (shown) => {
        const width = Math.min(WIDEST_NAME, shown.reduce((most, { id }) => Math.max(most, id.length), 0));
        return shown.map((check) => `  ${mark} ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .plainText */ .wh)(check.id).padEnd(width)}  ${options.colors.dim((0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .plainText */ .wh)(briefReason(check)))}`);
    };
    return limited(checks, options, show, most);
}
/** Checks that share a cause stand under it, with a few as examples. */
function selectedLines(plan, options) {
    const { colors } = options;
    const { groups, others } = (0,_causes_js__WEBPACK_IMPORTED_MODULE_3__/* .splitCauses */ .ph)(plan);
    const reachedFirst = others.toSorted((a, b) => Number(a.reasons[0]?.code === 'full-run') - Number(b.reasons[0]?.code === 'full-run'));
    return [
        ...checkLines(reachedFirst, colors.cyan('●'), options),
        ...groups.flatMap((group) => [
            `  ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .plainText */ .wh)((0,_causes_js__WEBPACK_IMPORTED_MODULE_3__/* .describeGroup */ .N3)(group))}`,
            ...checkLines(group.checks, colors.cyan('●'), options, MOST_IN_GROUP).map((line) => `  ${line}`),
        ]),
    ];
}
function section(title, lines, { colors }) {
    return lines.length === 0 ? [] : ['', colors.bold(title), ...lines];
}
function untestedLines(untested, options) {
    const { colors } = options;
    const line = ({ name, path, line: at }) => `  ${colors.yellow('!')} ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .plainText */ .wh)(name)}  ${colors.dim((0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .plainText */ .wh)((0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .placeOf */ .$t)(path, at)))}`;
    return (0,_untested_js__WEBPACK_IMPORTED_MODULE_5__/* .untestedGroups */ .T)(untested).flatMap(({ title, functions }) => section(title, limited(functions, options, (shown) => shown.map(line)), options));
}
/** How many rest on each ground, where passes are among them. */
function skippedTitle({ skipped }) {
    const grounds = (0,_causes_js__WEBPACK_IMPORTED_MODULE_3__/* .skipGrounds */ .a1)(skipped);
    return grounds.every(({ code }) => code === undefined)
        ? 'Skipped'
        : `Skipped: ${grounds.map(({ checks, brief }) => `${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(checks.length)} ${brief}`).join(', ')}`;
}
function renderPlan(plan, options, untested) {
    const { colors, since } = options;
    const tone = (0,_core_plan_plan_js__WEBPACK_IMPORTED_MODULE_7__/* .isSufficient */ .$v)(plan.state)
        ? colors.green
        : plan.state === 'INSUFFICIENT_EVIDENCE'
            ? colors.red
            : colors.yellow;
    const { base, paths } = plan.change;
    const against = base === null
        ? ''
        : ` ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(paths.length, 'file')} changed since ${since === undefined ? (0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .shortId */ .m_)(base) : `${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .plainText */ .wh)(since)} (${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .shortId */ .m_)(base)})`}.`;
    const lines = [
        colors.bold(`Alibi: ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .headline */ .Pl)(plan)}`),
        tone((0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .plainText */ .wh)((0,_causes_js__WEBPACK_IMPORTED_MODULE_3__/* .planVerdict */ .Ft)(plan))) + against,
        ...(plan.selected.length + plan.skipped.length > 0 ? ['', ...countLines(plan, options)] : []),
        ...section('Why everything runs', wideningLines(plan.widenings, options), options),
        ...section('Why all that have no pass run', yieldedLines(plan, options), options),
        ...section('Selected', selectedLines(plan, options), options),
        ...section(skippedTitle(plan), checkLines(plan.skipped, colors.dim('○'), options), options),
        ...untestedLines(untested, options),
        '',
        colors.dim(`${plan.state} · plan ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .shortId */ .m_)(plan.id)} · alibi explain CHECK_OR_PATH tells more`),
    ];
    return `${lines.join('\n')}\n`;
}
/** What an edit of `path` alone would select. */
function renderReach(path, plan, options) {
    const { colors } = options;
    const reached = plan.selected.filter(({ chain }) => chain);
    const others = plan.selected.filter(({ chain, reasons }) => !chain && reasons[0]?.code !== 'full-run');
    const lines = [
        colors.bold(`A change to ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .plainText */ .wh)(path)} reaches ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(reached.length, 'check')}`),
        ...checkLines(reached, colors.cyan('●'), options),
        ...section('It would run everything', wideningLines(plan.widenings, options), options),
        ...section('These would run too', checkLines(others, colors.cyan('●'), options), options),
    ];
    return `${lines.join('\n')}\n`;
}


/***/ }),

/***/ 9101:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ untestedGroups)
/* harmony export */ });
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17598);

function untestedGroups(all = []) {
    return [true, false].flatMap((certainty) => {
        const functions = all.filter(({ isCertain }) => isCertain === certainty);
        const subject = (0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(functions.length, 'changed function');
        const title = certainty ? `No test runs ${subject}` : `No test ran ${subject} before this change`;
        return functions.length === 0 ? [] : { title, functions };
    });
}


/***/ }),

/***/ 72086:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $B: () => (/* binding */ scratchFolder),
/* harmony export */   I2: () => (/* binding */ makePrivateFolder),
/* harmony export */   Ul: () => (/* binding */ readFiles),
/* harmony export */   hV: () => (/* binding */ writeFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51096);
/* harmony import */ var _core_stored_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93032);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17598);






const UNFINISHED = '.unfinished';
function scratchFolder() {
    const parent = process.env['RUNNER_TEMP'] || (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)();
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(parent, { recursive: true });
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(parent, 'alibi-'));
}
/** A folder that already holds files is the user's, and keeps its mode. */
function makePrivateFolder(folder) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true, mode: 0o700 });
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder).length === 0 && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(folder).uid === process.getuid?.())
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync)(folder, 0o700);
}
/** Each file appears whole or not at all, and only its owner can read it. */
function writeFiles(folder, files) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true, mode: 0o700 });
    for (const [name, content] of Object.entries(files)) {
        if (/[/\\]/.test(name))
            throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`${name} is no name for a file in ${folder}.`);
        const draft = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name + UNFINISHED);
        // A folder that was unpacked from elsewhere may hold a link of this name.
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(draft, { force: true });
        const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(draft, 'wx', 0o600);
        try {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(descriptor, content);
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fsyncSync)(descriptor);
        }
        finally {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
        }
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(draft, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name));
    }
}
/** The JSON files at the top of a folder. Links are not followed. */
function readFiles(folder) {
    const names = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder, { withFileTypes: true })
        .filter((item) => item.isFile() && item.name.endsWith('.json'))
        .map(({ name }) => name);
    const refusal = (excess) => new _util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`${folder} holds ${excess}, which no evidence does. Name the folder of one run.`);
    if (names.length > _core_stored_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_STORED_FILES */ .rd)
        throw refusal(`more than ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(_core_stored_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_STORED_FILES */ .rd, 'JSON file')}`);
    if (names.reduce((bytes, name) => bytes + (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name)).size, 0) > _core_stored_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_STORED_BYTES */ .DR)
        throw refusal(`over ${_core_stored_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_STORED_BYTES */ .DR / _core_stored_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .MIB */ .D6} MiB of JSON`);
    return Object.fromEntries(names.sort().map((name) => [name, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name), 'utf8')]));
}


/***/ }),

/***/ 16970:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   Am: () => (/* binding */ unique),
/* harmony export */   BC: () => (/* binding */ append),
/* harmony export */   D8: () => (/* binding */ ensure),
/* harmony export */   HK: () => (/* binding */ remembered),
/* harmony export */   IJ: () => (/* binding */ memoizedBy),
/* harmony export */   Oo: () => (/* binding */ once),
/* harmony export */   UX: () => (/* binding */ idsOf),
/* harmony export */   VW: () => (/* binding */ sortedBy),
/* harmony export */   XN: () => (/* binding */ sumOf),
/* harmony export */   Z$: () => (/* binding */ sortedUnique),
/* harmony export */   lH: () => (/* binding */ memoizedByKey),
/* harmony export */   n6: () => (/* binding */ compareText),
/* harmony export */   u4: () => (/* binding */ isRecord)
/* harmony export */ });
/** Orders by code unit, so that no result depends on the machine's locale. */
function compareText(a, b) {
    return a < b ? -1 : a > b ? 1 : 0;
}
function sortedBy(items, keyOf) {
    return [...items].sort((a, b) => compareText(keyOf(a), keyOf(b)));
}
function unique(items) {
    return [...new Set(items)];
}
function sortedUnique(items) {
    return unique(items).sort();
}
/** The value under `key`, made on first use. */
function ensure(map, key, make) {
    const known = map.get(key);
    if (known !== undefined || map.has(key))
        return known;
    const made = make();
    map.set(key, made);
    return made;
}
function append(map, key, value) {
    const values = map.get(key);
    if (values)
        values.push(value);
    else
        map.set(key, [value]);
}
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items)
        append(groups, keyOf(item), item);
    return groups;
}
const idsOf = (items) => items.map(({ id }) => id);
function sumOf(items, valueOf) {
    return items.reduce((total, item) => total + valueOf(item), 0);
}
function once(make) {
    let made;
    return () => (made ??= { value: make() }).value;
}
/** Remembers the answer for each text. */
function remembered(make) {
    const known = new Map();
    return (text) => ensure(known, text, () => make(text));
}
/** Remembers each answer for as long as its subject lives. */
function memoizedBy(make) {
    const known = new WeakMap();
    return (subject) => {
        if (!known.has(subject))
            known.set(subject, make(subject));
        return known.get(subject);
    };
}
/** The same for each key that a subject is asked about. */
function memoizedByKey(make) {
    const answersOf = memoizedBy(() => new Map());
    return (subject, key) => ensure(answersOf(subject), typeof key === 'string' ? key : key.join('\0'), () => make(subject, key));
}
function isRecord(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}


/***/ }),

/***/ 51096:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CA: () => (/* binding */ errorCode),
/* harmony export */   CD: () => (/* binding */ attempt),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   nX: () => (/* binding */ InvalidEvidenceError),
/* harmony export */   oC: () => (/* binding */ InvalidInputError),
/* harmony export */   rR: () => (/* binding */ unlessThrown),
/* harmony export */   xL: () => (/* binding */ ConfigError),
/* harmony export */   yo: () => (/* binding */ UserError)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16970);

/** An error that the user can fix. Its message names the cause and the fix, and is shown with no stack. */
class UserError extends Error {
    name = 'UserError';
}
/** A config that cannot be used. Unlike other errors in planning, it fails the action's step. */
class ConfigError extends UserError {
    name = 'ConfigError';
}
/** A planner input that has no plan. */
class InvalidInputError extends UserError {
    name = 'InvalidInputError';
    state = 'INVALID_INPUT';
}
/** Evidence that is not what it claims to be. */
class InvalidEvidenceError extends UserError {
    name = 'InvalidEvidenceError';
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
/** The code of a system error, such as ENOENT. */
function errorCode(error) {
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(error) && typeof error['code'] === 'string' ? error['code'] : undefined;
}
/** Undefined when `action` throws, for a caller to whom the cause makes no difference. */
function attempt(action) {
    try {
        return action();
    }
    catch {
        return undefined;
    }
}
/** Undefined when `work` fails with an error of that class. Any other is thrown. */
function unlessThrown(kind, work) {
    return work.catch((error) => {
        if (error instanceof kind)
            return undefined;
        throw error;
    });
}


/***/ }),

/***/ 1380:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E0: () => (/* binding */ withProgress),
/* harmony export */   g9: () => (/* binding */ showProgressIn),
/* harmony export */   hJ: () => (/* binding */ counter),
/* harmony export */   qB: () => (/* binding */ progress)
/* harmony export */ });
// Planning is mostly synchronous, so no timer fires while it runs. Its long loops say how far they are instead.
const QUIET_MILLISECONDS = 1000;
/** One for the process, since it has one terminal or log. The library sets none. */
let view;
let task;
function showProgressIn(given) {
    view = given;
}
/** Progress is shown only within such a task, and only past its first second. */
async function withProgress(work) {
    if (!view || task)
        return work();
    const own = (task = { showsAt: view.now() + QUIET_MILLISECONDS, isShown: false });
    try {
        return await work();
    }
    finally {
        task = undefined;
        if (own.isShown)
            view?.clear?.();
    }
}
/** It is cheap enough to call for each file. */
function progress(doing, done, total) {
    if (!view || !task)
        return;
    const now = view.now();
    if (now < task.showsAt)
        return;
    task.showsAt = now + view.interval;
    task.isShown = true;
    view.show(total === undefined ? doing : `${doing}: ${done} of ${total}`);
}
/** Gives a function to call before each of `total` items. */
function counter(doing, total) {
    let done = 0;
    return () => progress(doing, done++, total);
}


/***/ }),

/***/ 81888:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LX: () => (/* binding */ lineCounter),
/* harmony export */   Nt: () => (/* binding */ escapeRegExp),
/* harmony export */   g7: () => (/* binding */ decodeText)
/* harmony export */ });
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85245);

/**
 * The one way from a file's bytes to its text, by the WHATWG Encoding standard: a byte order mark decides and is
 * dropped, or else `encoding` does, as `declaredEncoding` gives it. Bytes that are not valid become U+FFFD.
 */
function decodeText(bytes, encoding = 'utf-8') {
    return (0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_0__/* .legacyHookDecode */ .Jv)(bytes, encoding);
}
/** The 1-based line at each offset. Quick when offsets are asked for in rising order. */
function lineCounter(text) {
    let line = 1;
    let lineStart = 0;
    return (offset) => {
        if (offset < lineStart)
            [line, lineStart] = [1, 0];
        for (let end = text.indexOf('\n', lineStart); end >= 0 && end < offset; end = text.indexOf('\n', lineStart)) {
            line++;
            lineStart = end + 1;
        }
        return line;
    };
}
function escapeRegExp(text) {
    return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}


/***/ }),

/***/ 17598:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   KN: () => (/* binding */ percent),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   Z4: () => (/* binding */ LONGEST_DIAGNOSTIC),
/* harmony export */   ZA: () => (/* binding */ suggest),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   kp: () => (/* binding */ closest)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);

/** Of a stored line that tells what happened. */
const LONGEST_DIAGNOSTIC = 240;
function plural(count, noun) {
    return `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;
}
/** "a, b, c and 4 more". */
function listOf(items, most = 3) {
    const shown = items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : items;
    return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}`;
}
function clip(text, most) {
    return text.length > most ? `${text.slice(0, most - 1).replace(/[\uD800-\uDBFF]$/, '')}…` : text;
}
/** Rounded up, so that no bound looks better than it is. */
function percent(share) {
    return `${Math.ceil(share * 1000 - 1e-6) / 10}%`;
}
function placeOf(path, line) {
    return line === undefined ? path : `${path}:${line}`;
}
/** The known word that `word` is most likely a slip for. */
function closest(word, known) {
    const ranked = known
        .map((candidate) => ({ candidate, edits: (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(word.toLowerCase(), candidate.toLowerCase()) }))
        .sort((a, b) => a.edits - b.edits);
    const best = ranked[0];
    return best && best.edits <= Math.max(2, Math.floor(word.length / 3)) && best.edits < word.length
        ? best.candidate
        : undefined;
}
/** A sentence that offers the nearest known word, or else lists them. */
function suggest(word, known) {
    const nearest = closest(word, known);
    if (nearest !== undefined)
        return `Did you mean "${nearest}"?`;
    return known.length === 0
        ? 'None is defined.'
        : `Use one of: ${known.length > 20 ? listOf(known, 20) : known.join(', ')}.`;
}


/***/ })

};
;