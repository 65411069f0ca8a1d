export const id = 45;
export const ids = [45];
export const modules = {

/***/ 4045:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Analyzer: () => (/* binding */ Analyzer),
  Surroundings: () => (/* binding */ Surroundings),
  analyzeFile: () => (/* binding */ analyzeFile)
});

// EXTERNAL MODULE: ./.build/core/collections.js
var collections = __webpack_require__(229);
// EXTERNAL MODULE: ./.build/core/errors.js
var errors = __webpack_require__(8005);
// EXTERNAL MODULE: ./.build/core/paths.js
var paths = __webpack_require__(2720);
// EXTERNAL MODULE: ./.build/evidence/reuse.js
var reuse = __webpack_require__(1786);
// EXTERNAL MODULE: ./.build/evidence/javascript/files.js
var javascript_files = __webpack_require__(6863);
// EXTERNAL MODULE: ./.build/evidence/javascript/json.js
var json = __webpack_require__(5512);
// EXTERNAL MODULE: ./.build/evidence/path-text.js
var path_text = __webpack_require__(6247);
// EXTERNAL MODULE: ./.build/evidence/javascript/scan/scan-result.js
var scan_result = __webpack_require__(4049);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./.build/evidence/javascript/syntax/members.js
var members = __webpack_require__(9005);
// EXTERNAL MODULE: ./.build/evidence/javascript/syntax/values.js
var syntax_values = __webpack_require__(6878);
;// CONCATENATED MODULE: ./.build/evidence/javascript/syntax/library.js
// What calls into the standard library, and a few common helpers, return.




const same = ([first = syntax_values/* UNKNOWN */.HV]) => first;
const elsewhere = () => [(0,syntax_values/* text */.Qq)(path_text/* ELSEWHERE */.pB)];
const looseList = (items) => ({ kind: 'list', items: items.map((item) => [item]), loose: true });
function url([relative = path_text/* ANY */.x4, base]) {
    if (/^(?!file:)[a-z]+:/.test(relative) || /^(?!file:)[a-z]+:/.test(base ?? ''))
        return path_text/* ELSEWHERE */.pB;
    if (base === undefined || (0,path_text/* isAnchored */.rf)(relative))
        return (0,path_text/* joinText */._V)([relative]);
    const folder = base.endsWith('/') ? base : `${(0,path_text/* parentText */.Ew)(base)}/`;
    return (0,path_text/* joinText */._V)([folder, /(^|\/)\.\.?$/.test(relative) ? `${relative}/` : relative]);
}
/** Calls that only compute a path from their arguments. */
const PATH_MODELS = {
    'path:join': (args) => (0,syntax_values/* combine */.kg)(args, path_text/* joinText */._V),
    'path:normalize': (args) => (0,syntax_values/* combine */.kg)(args, path_text/* joinText */._V),
    'path:resolve': (args) => (0,syntax_values/* combine */.kg)(args, path_text/* resolveText */.WY),
    'path:dirname': (args) => (0,syntax_values/* combine */.kg)(args, ([path = path_text/* ANY */.x4]) => (0,path_text/* parentText */.Ew)(path)),
    'path:basename': (args) => (0,syntax_values/* combine */.kg)(args, ([path = path_text/* ANY */.x4, ending]) => (0,path_text/* isExact */.u0)(path + ending) && path.includes('/') ? external_node_path_.posix.basename(path, ending) : path_text/* ANY */.x4),
    'path:extname': () => syntax_values/* UNKNOWN */.HV,
    'path:relative': (args) => (0,syntax_values/* combine */.kg)(args, ([from, to = path_text/* ANY */.x4]) => (from === path_text/* CWD */.lu ? to : path_text/* ANY */.x4)),
    'url:fileURLToPath': same,
    'url:pathToFileURL': (args) => (0,syntax_values/* combine */.kg)(args.slice(0, 1), path_text/* resolveText */.WY),
    'url:URL': (args) => (0,syntax_values/* combine */.kg)(args, url),
    'global:URL': (args) => (0,syntax_values/* combine */.kg)(args, url),
    'global:String': (args) => (0,syntax_values/* combine */.kg)(args, ([first = '']) => first),
    'global:decodeURIComponent': same,
    'fs:realpath': same,
    'fs:realpathSync': same,
    'slash:': same,
    'util:promisify': same,
    'module:createRequire': () => [{ kind: 'outside', name: 'global:require' }],
    'module:Module.createRequire': () => [{ kind: 'outside', name: 'global:require' }],
};
const MODELS = {
    ...PATH_MODELS,
    'global:process.cwd': () => [(0,syntax_values/* text */.Qq)(path_text/* CWD */.lu)],
    'os:tmpdir': elsewhere,
    'os:homedir': elsewhere,
    'fs:mkdtemp': elsewhere,
    'fs:mkdtempSync': elsewhere,
    'global:Object.freeze': same,
    'global:Promise.resolve': same,
    'global:Object.values': ([object = syntax_values/* UNKNOWN */.HV]) => [
        looseList(object.flatMap((value) => (value.kind === 'record' ? (0,syntax_values/* fieldValues */.Xz)(value) : syntax_values/* UNKNOWN */.HV))),
    ],
    'global:Object.assign': (args) => {
        const merged = (0,syntax_values/* record */.g1)([]);
        for (const source of args)
            (0,syntax_values/* spreadInto */.ie)(merged, source, members/* member */.Dc);
        return [merged];
    },
};
function onlyComputes(name) {
    return Object.hasOwn(PATH_MODELS, name);
}
function callOutside({ name, args: earlier = [] }, args) {
    const model = Object.hasOwn(MODELS, name) ? MODELS[name] : undefined;
    if (model)
        return model(args);
    if (/^(tmp|tmp-promise|tempy|temp|temp-dir):/.test(name))
        return [(0,syntax_values/* text */.Qq)(path_text/* ELSEWHERE */.pB)];
    if (/:define(Config|Project|Workspace)$/.test(name) && args.length === 1)
        return same(args);
    if (/:(mergeConfig|merge)$|^(deepmerge|lodash\.merge):$/.test(name) && args.length > 1)
        return args.slice(0, 2).reduce(members/* mergeDeeply */.wy);
    if (/^(global|fs|path|os|child_process):/.test(name))
        return syntax_values/* UNKNOWN */.HV;
    return [{ kind: 'outside', name, args: [...earlier, ...args.flat()] }];
}
function callFunctions(callee, args) {
    return (0,syntax_values/* bounded */.Mm)(callee.flatMap((value) => value.kind === 'function' ? value.call(args) : value.kind === 'outside' ? callOutside(value, args) : syntax_values/* UNKNOWN */.HV));
}
function replaced(subject, all, [patterns = syntax_values/* UNKNOWN */.HV, replacements = syntax_values/* UNKNOWN */.HV]) {
    return patterns.flatMap((pattern) => (0,syntax_values/* textsOf */.CB)(replacements).flatMap((replacement) => {
        const search = pattern.kind === 'regexp'
            ? pattern.pattern
            : pattern.kind === 'text' && (0,path_text/* isExact */.u0)(pattern.text)
                ? pattern.text
                : undefined;
        if (search === undefined)
            return syntax_values/* UNKNOWN */.HV;
        return [
            (0,syntax_values/* text */.Qq)(all && typeof search === 'string'
                ? subject.replaceAll(search, replacement)
                : subject.replace(search, replacement)),
        ];
    }));
}
/** Text methods whose result is modelled, so that the path is not lost in them. */
const TEXT_METHODS = ['toString', 'trim', 'concat', 'replace', 'replaceAll'];
function callMethod(receiver, method, args) {
    if (receiver.kind === 'text') {
        if (method === 'toString' || method === 'trim')
            return [receiver];
        if (method === 'concat')
            return (0,syntax_values/* combine */.kg)([[receiver], ...args], (parts) => parts.join(''));
        return method === 'replace' || method === 'replaceAll'
            ? replaced(receiver.text, method === 'replaceAll', args)
            : syntax_values/* UNKNOWN */.HV;
    }
    if (receiver.kind === 'outside' && method === 'bind')
        return [receiver];
    if (receiver.kind !== 'list')
        return callFunctions((0,members/* member */.Dc)([receiver], method), args);
    const flatten = (values) => values.flatMap((value) => (value.kind === 'list' ? (0,syntax_values/* elementsOf */.ZE)([value]) : [value]));
    const mapped = () => (0,syntax_values/* elementsOf */.ZE)([receiver]).flatMap((item) => callFunctions(args[0] ?? syntax_values/* UNKNOWN */.HV, [[item], syntax_values/* UNKNOWN */.HV]));
    switch (method) {
        case 'concat':
            return [looseList(flatten([receiver, ...args.flat()]))];
        case 'map':
            return [looseList(mapped())];
        case 'flatMap':
            return [looseList(flatten(mapped()))];
        case 'flat':
            return [looseList(flatten((0,syntax_values/* elementsOf */.ZE)([receiver])))];
        case 'filter':
        case 'slice':
            // Any of the items may be left, or none.
            return [{ ...receiver, loose: true }, looseList([])];
        default:
            return syntax_values/* UNKNOWN */.HV;
    }
}

// EXTERNAL MODULE: ./node_modules/@babel/parser/lib/index.js
var lib = __webpack_require__(5429);
;// CONCATENATED MODULE: ./.build/evidence/javascript/syntax/parse.js

const PROPOSALS = [
    'decorators',
    'decoratorAutoAccessors',
    'deferredImportEvaluation',
    'sourcePhaseImports',
    'exportDefaultFrom',
    'deprecatedImportAssert',
];
const ATTEMPTS = {
    js: [['jsx'], ['jsx', ['flow', { all: true }]], ['jsx', 'typescript']],
    ts: [['typescript']],
    tsx: [['jsx', 'typescript']],
};
/** Throws the first attempt's syntax error when no reading of the dialect works. */
function parseScript(script, dialect) {
    const errors = [];
    for (const plugins of ATTEMPTS[dialect]) {
        try {
            return (0,lib/* parse */.qg)(script, {
                sourceType: 'unambiguous',
                errorRecovery: true,
                attachComment: false,
                allowAwaitOutsideFunction: true,
                allowReturnOutsideFunction: true,
                createImportExpressions: true,
                plugins: [...PROPOSALS, ...plugins],
            });
        }
        catch (error) {
            errors.push(error);
        }
    }
    throw errors[0];
}
function isNode(value) {
    return typeof value === 'object' && value !== null && 'type' in value;
}
/** Every node under `root`, parents first, with its parent. */
function parentsUnder(root) {
    const parents = new Map([[root, undefined]]);
    for (const node of parents.keys()) {
        for (const field of Object.values(node)) {
            if (isNode(field))
                parents.set(field, node);
            else if (Array.isArray(field))
                for (const item of field)
                    if (isNode(item))
                        parents.set(item, node);
        }
    }
    return parents;
}
function lineOf(node) {
    return node.loc?.start.line ?? 1;
}
/** The name in `a.name`, `a['name']` or `{ name: … }`. Undefined when it is computed. */
function keyName(key, computed = false) {
    if (key.type === 'StringLiteral' || key.type === 'NumericLiteral')
        return String(key.value);
    return key.type === 'Identifier' && !computed ? key.name : undefined;
}
function isMember(node) {
    return node?.type === 'MemberExpression' || node?.type === 'OptionalMemberExpression';
}
function isCall(node) {
    return node?.type === 'CallExpression' || node?.type === 'OptionalCallExpression' || node?.type === 'NewExpression';
}
function isFunction(node) {
    return node !== undefined && 'params' in node && 'body' in node;
}
/** The name that a call goes by: `c` in `a.b.c()`. */
function calledName({ callee }) {
    return isMember(callee) ? keyName(callee.property, callee.computed) : keyName(callee);
}

// EXTERNAL MODULE: ./.build/evidence/shell.js
var shell = __webpack_require__(5304);
;// CONCATENATED MODULE: ./.build/evidence/javascript/syntax/processes.js




const RUNTIMES = ['node', 'nodejs', 'tsx', 'ts-node', 'babel-node', 'vite-node', 'jiti'];
const PRELOAD_FLAGS = ['-r', '--require', '--import', '--loader', '--experimental-loader'];
const VALUE_FLAGS = ['-C', '--conditions', '--input-type', '--env-file', '--tsconfig', '-P', '--project'];
const GIT_READERS = ['grep', 'ls-files', 'ls-tree', 'show', 'diff', 'status', 'archive'];
const EVAL_FLAGS = ['-e', '--eval', '-p', '--print', '-pe'];
/** Whether a piece of code is known, and can reach nothing of the repository. */
function isSelfContained(code) {
    return (0,path_text/* isExact */.u0)(code) && !/\b(require|import|eval|process\.(getBuiltinModule|binding))\b/.test(code);
}
function runtimeEffects(args, cwd, line) {
    const opaque = (detail) => ({ kind: 'opaque', boundary: 'subprocess', reach: 'code', detail, line });
    const effects = [];
    for (let index = 0; index < args.length; index++) {
        const argument = args[index] ?? '';
        if (!argument.startsWith('-'))
            return [...effects, { kind: 'run', text: (0,path_text/* resolveText */.WY)([argument.startsWith(path_text/* ANY */.x4) ? path_text/* ANY */.x4 : cwd, argument]), line }];
        const [flag = '', attached] = argument.split(/=(.*)/s);
        if (flag === '-v' || flag === '--version')
            return effects;
        if (flag === '-' || flag === '--test' || flag === '--run' || !(0,path_text/* isExact */.u0)(flag))
            break;
        if (![...PRELOAD_FLAGS, ...VALUE_FLAGS, ...EVAL_FLAGS].includes(flag))
            continue;
        const value = attached ?? args[++index] ?? path_text/* ANY */.x4;
        if (EVAL_FLAGS.includes(flag))
            return isSelfContained(value) ? effects : [opaque('runs code in a child interpreter')];
        if (PRELOAD_FLAGS.includes(flag))
            effects.push({ kind: 'run', text: /^[\w@]/.test(value) ? path_text/* MODULE */.L7 + value : (0,path_text/* resolveText */.WY)([cwd, value]), line });
    }
    return [opaque('starts a child interpreter whose script is not known')];
}
function commandEffects([program = path_text/* ANY */.x4, ...args], cwd, line) {
    const mentioned = args
        .filter((word) => !word.startsWith(path_text/* ANY */.x4))
        .map((word) => (0,path_text/* resolveText */.WY)([cwd, word.replace(/^-[\w-]*=?/, '')]));
    const hints = [cwd, ...mentioned].map((text) => ({
        kind: text === path_text/* ROOT */.Dl && args.includes(path_text/* ROOT */.Dl) ? 'name' : 'hint',
        text,
        line,
    }));
    if (RUNTIMES.includes((0,shell/* programName */.kX)(program)))
        return [...runtimeEffects(args, cwd, line), ...hints];
    const readsTree = (0,shell/* programName */.kX)(program) === 'git' ? args.some((word) => GIT_READERS.includes(word)) : args.includes('.');
    if (readsTree)
        hints.push({ kind: 'name', text: cwd, line });
    return [{ kind: 'program', text: program, cwd, line }, ...hints];
}
/** The word lists that an argument array may be. Where alternatives multiply, each is tried in its place alone. */
function wordLists(values) {
    const lists = (0,syntax_values/* present */.Eb)(values).flatMap((value) => {
        if (value.kind === 'record' || value.kind === 'function')
            return [[]];
        if (value.kind !== 'list')
            return [[path_text/* ANY */.x4]];
        const options = value.items.filter((item) => (0,syntax_values/* present */.Eb)(item).length > 0).map(syntax_values/* textsOf */.CB);
        const first = options.map(([option = path_text/* ANY */.x4]) => option);
        return [first, ...options.flatMap((others, index) => others.slice(1).map((other) => first.with(index, other)))];
    });
    return lists.length > 0 ? lists : [[]];
}
/** A call that starts a process: a program, a shell line or a Node script, then arguments and options. */
function spawnEffects(form, [first = syntax_values/* UNKNOWN */.HV, ...rest], line) {
    const options = rest.flat().filter(({ kind }) => kind === 'record');
    const folders = options.length === 0
        ? [path_text/* CWD */.lu]
        : (0,members/* member */.Dc)(options, 'cwd').flatMap((value) => ((0,syntax_values/* present */.Eb)([value]).length > 0 ? (0,syntax_values/* textsOf */.CB)([value]) : [path_text/* CWD */.lu]));
    const usesShell = form === 'shell' || (0,syntax_values/* present */.Eb)((0,members/* member */.Dc)(options, 'shell')).length > 0;
    return (0,syntax_values/* textsOf */.CB)(first).flatMap((program) => wordLists(rest[0] ?? []).flatMap((args) => {
        const words = [...(form === 'script' ? ['node'] : []), program, ...args];
        const commands = usesShell ? (0,shell/* commandsOf */.Kf)(words.join(' ')).map((command) => command.words) : [words];
        return folders.flatMap((folder) => {
            let cwd = (0,path_text/* resolveText */.WY)([folder]);
            return commands.flatMap((command) => {
                if (command[0] === 'cd')
                    cwd = (0,path_text/* resolveText */.WY)([cwd, command[1] ?? path_text/* ANY */.x4]);
                return commandEffects(command, cwd, line);
            });
        });
    }));
}

// EXTERNAL MODULE: ./.build/evidence/javascript/scan/words.js
var words = __webpack_require__(8869);
;// CONCATENATED MODULE: ./.build/evidence/javascript/syntax/sinks.js
// The outside functions through which code reaches files or other code, and what a call of each does.





function each(kind, values, line, build = (text) => text) {
    // A number is a file descriptor.
    const paths = (values ?? syntax_values/* UNKNOWN */.HV).filter((value) => value.kind !== 'constant');
    return paths.length === 0 ? [] : (0,syntax_values/* textsOf */.CB)(paths).map((text) => ({ kind, text: build(text), line }));
}
const first = (kind) => ({ args, line }) => each(kind, args[0], line);
const opaque = (boundary, detail) => ({ line }) => [{ kind: 'opaque', boundary, reach: 'code', detail, line }];
const inside = (folder) => (0,path_text/* joinText */._V)([folder, path_text/* ANY */.x4]);
function patternsOf(values = syntax_values/* UNKNOWN */.HV) {
    const patterns = values.flatMap((value) => (value.kind === 'list' ? (0,syntax_values/* elementsOf */.ZE)([value]) : [value]));
    return patterns.filter((value) => value.kind !== 'text' || !value.text.startsWith('!'));
}
function optionOf(args, key) {
    return (0,syntax_values/* present */.Eb)((0,members/* member */.Dc)((0,syntax_values/* present */.Eb)(args[1] ?? []).filter(({ kind }) => kind !== 'function' && kind !== 'text'), key));
}
function globEffects({ args, line }) {
    const folders = optionOf(args, 'cwd');
    return (folders.length > 0 ? (0,syntax_values/* textsOf */.CB)(folders) : [path_text/* CWD */.lu]).flatMap((folder) => each('read', patternsOf(args[0]), line, (pattern) => (0,path_text/* resolveText */.WY)([folder, (0,path_text/* globText */.E1)(pattern)])));
}
function evalEffects(call) {
    return call.args.flatMap(syntax_values/* textsOf */.CB).every(isSelfContained) ? [] : opaque('eval', 'evaluates generated code')(call);
}
const SINKS = [
    {
        names: /^fs:(read(File|Json|JSON)|createReadStream|open|openAsBlob|copyFile)(Sync)?$|^global:(Bun\.file|Deno\.read(Text)?File(Sync)?|process\.loadEnvFile)$/,
        reach: 'data',
        takes: 2,
        effects: first('read'),
    },
    {
        names: /^fs:(cp|copy|symlink|ensureSymlink|link)(Sync)?$/,
        reach: 'data',
        takes: 2,
        effects: ({ args, line }) => [...each('read', args[0], line), ...each('read', args[0], line, inside)],
    },
    {
        names: /^fs:l?stat(Sync)?$/,
        reach: 'data',
        takes: 1,
        effects: ({ args, line, followedBy }) => followedBy === 'isDirectory'
            ? each('probe', args[0], line, (path) => path.replace(/\/[^/]*$/, ''))
            : each(followedBy?.startsWith('is') ? 'probe' : 'read', args[0], line),
    },
    { names: /^fs:(exists|access|pathExists|readlink)(Sync)?$/, reach: 'data', takes: 1, effects: first('probe') },
    {
        names: /^fs:(readdir|opendir)(Sync)?$/,
        reach: 'data',
        takes: 1,
        // An entry carries its folder's path, so it can be read with no further mention of the folder.
        effects: ({ args, line }) => optionOf(args, 'withFileTypes').length > 0
            ? each('read', args[0], line, inside)
            : optionOf(args, 'recursive').length > 0
                ? each('probe', args[0], line, inside)
                : each('probe', args[0], line),
    },
    {
        names: /^fs:glob(Sync)?$|^(glob|fast-glob|globby|tinyglobby):(?!.*(escape|hasMagic|isDynamic|convertPath))/,
        reach: 'data',
        takes: 2,
        effects: globEffects,
    },
    {
        names: /^global:process\.chdir$/,
        takes: 1,
        effects: ({ args, line }) => each('hint', args[0], line, (folder) => (0,path_text/* resolveText */.WY)([folder])),
    },
    {
        names: /^(vite:(build|createServer|preview)|vitest\/node:(start|create)Vitest|eslint:(ESLint|loadESLint)|ts-morph:Project|madge:)$/,
        takes: 0,
        effects: opaque('project-tool', 'starts a tool that finds the files of a project by itself'),
    },
    { names: /^fs:\w/, takes: 1, effects: () => [] },
    {
        names: /^global:(require|module\.require|require\.main\.require|__non_webpack_require__|importScripts)$/,
        reach: 'code',
        takes: 1,
        effects: first('import'),
    },
    {
        names: new RegExp(`:(vi|jest)\\.(${words/* MOCK_METHODS */.o.join('|')})$|^(proxyquire|rewire|esmock|import-fresh):(strict|load|noCallThru\\(\\)\\.load)?$|^module:register$`),
        takes: 1,
        effects: ({ args, line }) => each('import', args[0]?.filter(({ kind }) => kind !== 'module' && kind !== 'record' && kind !== 'outside'), line),
    },
    {
        names: /^global:import\.meta\.glob(Eager)?$/,
        takes: 1,
        effects: ({ args, line }) => {
            const bases = optionOf(args, 'base');
            return (bases.length > 0 ? (0,syntax_values/* textsOf */.CB)(bases) : ['']).flatMap((base) => each('import', patternsOf(args[0]), line, (pattern) => (0,path_text/* globText */.E1)(base === '' ? pattern.replace(/^\*\*/, '/**') : `${base}/${pattern}`)));
        },
    },
    {
        names: /^global:(require\.context|import\.meta\.webpackContext)$/,
        takes: 1,
        effects: ({ args, line }) => each('import', args[0], line, (folder) => `${folder}/${path_text/* ANY */.x4}`),
    },
    {
        names: /^(worker_threads|global):(Shared)?Worker$/,
        reach: 'code',
        takes: 1,
        effects: (call) => optionOf(call.args, 'eval').length > 0
            ? evalEffects({ ...call, args: call.args.slice(0, 1) })
            : first('run')(call),
    },
    { names: /^global:(eval|Function)$/, takes: 0, effects: evalEffects },
    {
        names: /^vm:(run|compile|Script$|SourceTextModule$|createScript)/,
        reach: 'code',
        takes: 0,
        effects: (call) => evalEffects({ ...call, args: call.args.slice(0, 1) }),
    },
    {
        names: /^(jiti|tsx\/(esm|cjs)\/api|cosmiconfig|lilconfig|c12|unconfig|import-from|import-cwd|require-from-string|bundle-require):|^module:(Module\.)?_load$|^global:process\.dlopen$/,
        reach: 'code',
        takes: 0,
        effects: opaque('dynamic-import', 'loads code through a module loader'),
    },
    {
        names: /^(require-dir|require-all|require-directory):$/,
        takes: 1,
        effects: ({ args, line }) => each('import', args[0]?.some(({ kind }) => kind === 'text') ? args[0] : syntax_values/* UNKNOWN */.HV, line, (folder) => `${folder}/${path_text/* ANY */.x4}`),
    },
    {
        names: /^child_process:fork$|^execa:execaNode$/,
        reach: 'code',
        takes: 3,
        effects: ({ args, line }) => spawnEffects('script', args, line),
    },
    {
        names: /^child_process:exec(Sync)?$|^execa:(execaC|c)ommand(Sync)?$|^shelljs:exec$|^@actions\/exec:/,
        reach: 'code',
        takes: 3,
        effects: ({ args, line }) => spawnEffects('shell', args, line),
    },
    {
        names: /^child_process:(spawn|execFile)(Sync)?$|^(execa|cross-spawn|nano-spawn|tinyexec|node-pty):(execa|execaSync|sync|spawn|x|xSync|exec)?$/,
        reach: 'code',
        takes: 3,
        effects: ({ args, line }) => spawnEffects('program', args, line),
    },
    {
        names: /^(zx|execa|bun):\$|^bun:spawn|^global:(Bun\.(spawn|\$)|Deno\.(Command|run))/,
        reach: 'code',
        takes: 0,
        effects: opaque('subprocess', 'starts a process'),
    },
];
/** Whole modules that hold sinks, and what they reach when handed to other code. */
function reachOfModule(name) {
    return name === 'fs:' ? 'data' : /^(child_process|vm|worker_threads|shelljs):$/.test(name) ? 'code' : undefined;
}
function sinkNamed(name) {
    return SINKS.find(({ names }) => names.test(name));
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/syntax/effects.js









/** Calls that look at a value, or replace it with a double, and do not use it. */
const INSPECTORS = /^(expect|to[A-Z]\w*|assert|(not)?([dD]eep)?([sS]trict)?[eE]qual|spyOn|method|replaceProperty|mocked|stub|spy|log|warn|error|\w*Error|startsWith|endsWith|includes|indexOf|describe|it|test)$/;
const MAY_HOLD_PATH = [
    'Identifier',
    'TemplateLiteral',
    'BinaryExpression',
    'ConditionalExpression',
    'LogicalExpression',
    'AwaitExpression',
    'TSAsExpression',
    'TSNonNullExpression',
    'TSSatisfiesExpression',
];
const ANCHORED_PART = new RegExp(`[${path_text/* ROOT */.Dl}${path_text/* CWD */.lu}${path_text/* MODULE */.L7}][^'"\`\\n${path_text/* ROOT */.Dl}${path_text/* CWD */.lu}${path_text/* MODULE */.L7}]*`, 'g');
class EffectFinder {
    evaluator;
    effects = [];
    /** Arguments that a sink or a path function has accounted for. */
    taken = new Set();
    constructor(evaluator) {
        this.evaluator = evaluator;
    }
    visit(node, parent) {
        const line = lineOf(node);
        if (isCall(node))
            this.visitCall(node, parent);
        else if (node.type === 'ImportExpression' && node.source.type !== 'StringLiteral') {
            for (const text of (0,syntax_values/* textsOf */.CB)(this.evaluator.evaluate(node.source)))
                this.effects.push({ kind: 'import', text, line });
        }
        else if (node.type === 'TaggedTemplateExpression') {
            const startsProcess = this.outsideNames(node.tag).some((name) => /^(zx|execa|bun):|^global:Bun\.\$/.test(name));
            if (startsProcess)
                this.effects.push(...spawnEffects('shell', [this.evaluator.evaluate(node.quasi)], line));
        }
        else if ((node.type === 'ExportAllDeclaration' || node.type === 'ExportNamedDeclaration') &&
            node.source &&
            node.exportKind !== 'type') {
            const loaded = this.evaluator.load(node.source.value);
            const names = node.type === 'ExportAllDeclaration'
                ? []
                : node.specifiers.flatMap((name) => (name.type === 'ExportSpecifier' ? [keyName(name.local)] : []));
            // A module that is passed on whole may hold paths.
            const whole = loaded.map((value) => (value.kind === 'module' ? (0,syntax_values/* text */.Qq)(path_text/* ROOT */.Dl) : value));
            this.handOn(names.length > 0 ? names.flatMap((name) => (0,members/* member */.Dc)(loaded, name)) : whole, 'share', line);
        }
        if (parent && (isCall(node) || isMember(node) || MAY_HOLD_PATH.includes(node.type))) {
            const how = this.escapeOf(node, parent);
            const values = how ? this.evaluator.evaluate(node) : [];
            if (how)
                this.handOn(values, how, line);
            // A relative path that was put together, as by `join('test', 'fixtures')`, is no literal of the file.
            for (const text of values.length > 0 && node.type !== 'Identifier' ? (0,syntax_values/* textsOf */.CB)(values) : []) {
                if (/^[\w.][^\n]*\//.test(text) && (0,scan_result/* mayBePath */.CS)(text))
                    this.effects.push({ kind: 'hint', text, line });
            }
        }
    }
    outsideNames(node) {
        return this.evaluator.evaluate(node).flatMap((value) => (value.kind === 'outside' ? [value.name] : []));
    }
    take(nodes) {
        for (const node of nodes) {
            this.taken.add(node);
            if (node.type === 'ArrayExpression')
                this.take(node.elements.filter((element) => element !== null));
            if (node.type !== 'ObjectExpression')
                continue;
            this.take(node.properties.flatMap((property) => property.type === 'ObjectProperty' && keyName(property.key) === 'cwd' ? [property.value] : []));
        }
    }
    visitCall(node, parent) {
        const line = lineOf(node);
        const { callee, arguments: nodes } = node;
        const method = calledName(node) ?? '';
        if (method === 'toMatchFileSnapshot') {
            const folder = (0,path_text/* rooted */.CK)((0,paths/* folderOf */.yS)(this.evaluator.module.path));
            const texts = (0,syntax_values/* textsOf */.CB)(this.evaluator.evaluate(nodes[0]));
            this.effects.push(...texts.map((text) => ({
                kind: 'read',
                text: text.startsWith(path_text/* ROOT */.Dl) ? text : (0,path_text/* joinText */._V)([folder, text]),
                line,
            })));
        }
        if (INSPECTORS.test(method) || this.isFollowed(callee))
            this.take(nodes);
        const indirect = isMember(callee) && (method === 'call' || method === 'apply' || (callee.computed && method === ''));
        if (indirect)
            this.handOn(this.evaluator.evaluate(callee.object), 'name', line);
        for (const name of this.outsideNames(callee)) {
            if (onlyComputes(name))
                this.take(nodes);
            if (name.endsWith('createRequire'))
                this.checkRequireBase(node);
            const sink = sinkNamed(name);
            // A literal `require('x')` or `vi.mock('x')` is already among the imports.
            const isPlainImport = nodes[0]?.type === 'StringLiteral' &&
                ((method === 'require' && !isMember(callee)) || /:(vi|jest)\./.test(name));
            if (!sink || isPlainImport)
                continue;
            this.take(nodes.slice(0, sink.takes));
            const args = this.evaluator.argumentsOf(node);
            const followedBy = isMember(parent) ? keyName(parent.property, parent.computed) : undefined;
            if (nodes[0]?.type !== 'ImportExpression')
                this.effects.push(...sink.effects({ args: args.length > 0 ? args : [syntax_values/* UNKNOWN */.HV], line, followedBy }));
        }
    }
    /** Calls of the result are resolved from this file, which is only right if that is where it starts. */
    checkRequireBase(call) {
        const own = (0,path_text/* rooted */.CK)(this.evaluator.module.path);
        if ((0,syntax_values/* textsOf */.CB)(this.evaluator.evaluate(call.arguments[0])).every((base) => base === own))
            return;
        this.effects.push({
            kind: 'opaque',
            boundary: 'dynamic-import',
            reach: 'code',
            detail: 'makes a require that starts from another folder',
            line: lineOf(call),
        });
    }
    /** A function of this file whose parameters are traced to its calls, so that its body shows what happens to them. */
    isFollowed(callee) {
        const { bindings } = this.evaluator.module;
        const [source, ...others] = (callee.type === 'Identifier' ? bindings.of(callee)?.sources : undefined) ?? [];
        if (source?.from !== 'value' || others.length > 0 || !isFunction(source.node))
            return false;
        return (bindings.callsOf(source.node) !== undefined && source.node.params.every(({ type }) => type !== 'RestElement'));
    }
    /** Whether a value goes from this position to where it is not followed. */
    escapeOf(node, parent) {
        const { bindings, parents } = this.evaluator.module;
        if (this.taken.has(node) || (node.type === 'Identifier' && !bindings.isReference(node)))
            return undefined;
        if (isCall(parent))
            return parent.callee === node ? undefined : 'name';
        if (isMember(parent)) {
            const call = parents.get(parent);
            const method = isCall(call) && call.callee === parent && parent.object === node ? calledName(call) : undefined;
            const losesText = method !== undefined && !TEXT_METHODS.includes(method) && !INSPECTORS.test(method);
            return losesText && this.evaluator.evaluate(node).some(({ kind }) => kind === 'text') ? 'name' : undefined;
        }
        switch (parent.type) {
            case 'VariableDeclarator':
                return parents.get(parents.get(parent) ?? parent)?.type === 'ExportNamedDeclaration' ? 'share' : undefined;
            case 'ExportSpecifier':
            case 'ExportDefaultDeclaration':
            case 'TSExportAssignment':
                return 'share';
            case 'AssignmentExpression':
                return parent.right === node && isMember(parent.left) ? 'name' : undefined;
            case 'ReturnStatement':
            case 'ArrowFunctionExpression':
                return bindings.callsOf(isFunction(parent) ? parent : bindings.enclosing(parent, isFunction))
                    ? undefined
                    : 'name';
            case 'ObjectProperty':
            case 'ClassProperty':
            case 'ClassPrivateProperty':
            case 'ArrayExpression':
            case 'SpreadElement':
            case 'JSXExpressionContainer':
            case 'YieldExpression':
                return 'name';
            default:
                return undefined;
        }
    }
    handOn(values, kind, line) {
        for (const value of values) {
            if (value.kind === 'text')
                for (const [text] of value.text.matchAll(ANCHORED_PART))
                    this.effects.push({ kind, text, line });
            if (value.kind !== 'outside' || value.args)
                continue;
            const reach = reachOfModule(value.name) ?? sinkNamed(value.name)?.reach;
            const shown = value.name.replace(/^global:|:$/g, '').replace(':', '.');
            if (reach)
                this.effects.push({
                    kind: 'opaque',
                    boundary: reach === 'code' ? 'dynamic-import' : 'file-read',
                    reach,
                    detail: `hands ${shown} to other code`,
                    line,
                });
        }
    }
}
function effectsOf(evaluator) {
    const finder = new EffectFinder(evaluator);
    for (const [node, parent] of evaluator.module.parents)
        finder.visit(node, parent);
    return finder;
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/syntax/evaluator.js







const DEEPEST = 60;
const MOST_WRITES = 40;
const MOST_STEPS = 20_000;
const ITERATORS = ['forEach', 'map', 'flatMap', 'filter', 'find', 'some', 'every'];
class Evaluator {
    module;
    load;
    top = { args: [], known: new Map() };
    depth = 0;
    steps = 0;
    resolving = 0;
    /** For the whole file, in proportion to its size. */
    stepsLeft;
    constructor(module, load) {
        this.module = module;
        this.load = load;
        this.stepsLeft = MOST_STEPS * 10 + module.parents.size * 100;
    }
    evaluate(node, frame = this.top) {
        if (!node)
            return syntax_values/* ABSENT */.sj;
        const known = frame.known.get(node);
        if (known)
            return known;
        if (this.depth === 0)
            this.steps = 0;
        if (--this.stepsLeft < 0)
            throw new RangeError('it is too intricate to follow');
        if (this.depth > DEEPEST || ++this.steps > MOST_STEPS)
            return syntax_values/* UNKNOWN */.HV;
        this.depth++;
        try {
            const values = (0,syntax_values/* bounded */.Mm)((0,collections/* unique */.Am)(this.valuesOf(node, frame)));
            // A name's value is provisional while its own writes are worked out.
            if (this.resolving === 0)
                frame.known.set(node, values);
            return values;
        }
        finally {
            this.depth--;
        }
    }
    applyWrites(values, writes, frame = this.top) {
        // What is written to this often is a program's state, not a table of settings.
        if (writes.length > MOST_WRITES)
            return values.flatMap((value) => (value.kind === 'record' || value.kind === 'list' ? syntax_values/* UNKNOWN */.HV : [value]));
        return writes.reduce((written, { keys, node, pushed }) => (0,members/* withWrite */.K6)(written, keys, (0,syntax_values/* guarded */.Nj)(() => (node ? this.evaluate(node, frame) : syntax_values/* UNKNOWN */.HV)), pushed), values);
    }
    /** After a spread, the arguments' positions are not known. */
    argumentsOf({ arguments: nodes }, frame = this.top) {
        const spread = nodes.findIndex(({ type }) => type === 'SpreadElement');
        const fixed = (spread < 0 ? nodes : nodes.slice(0, spread)).map((node) => this.evaluate(node, frame));
        return spread < 0 ? fixed : [...fixed, syntax_values/* UNKNOWN */.HV, syntax_values/* UNKNOWN */.HV, syntax_values/* UNKNOWN */.HV];
    }
    valuesOf(node, frame) {
        const of = (inner) => this.evaluate(inner, frame);
        if (isCall(node))
            return this.call(node, frame);
        if (isFunction(node))
            return [{ kind: 'function', call: (args) => this.invoke(node, args, frame) }];
        if (isMember(node))
            return this.keysOf(node.property, node.computed, frame).flatMap((key) => (0,members/* member */.Dc)(of(node.object), key));
        switch (node.type) {
            case 'StringLiteral':
                return [(0,syntax_values/* text */.Qq)(node.value)];
            case 'NumericLiteral':
            case 'BooleanLiteral':
                return [{ kind: 'constant', value: node.value }];
            case 'NullLiteral':
                return syntax_values/* ABSENT */.sj;
            case 'RegExpLiteral':
                return (0,syntax_values/* regExpOf */.nv)(node.pattern, node.flags);
            case 'TemplateLiteral': {
                const parts = node.quasis.flatMap(({ value, tail }, index) => [
                    [(0,syntax_values/* text */.Qq)(value.cooked ?? path_text/* ANY */.x4)],
                    ...(tail ? [] : [of(node.expressions[index])]),
                ]);
                return (0,syntax_values/* combine */.kg)(parts, (texts) => texts.join(''));
            }
            case 'BinaryExpression':
                return node.operator === '+' ? (0,syntax_values/* combine */.kg)([of(node.left), of(node.right)], (texts) => texts.join('')) : syntax_values/* UNKNOWN */.HV;
            case 'AssignmentExpression':
                if (node.operator === '+=')
                    return (0,syntax_values/* combine */.kg)([of(node.left), of(node.right)], (texts) => texts.join(''));
                return ['=', '||=', '??=', '&&='].includes(node.operator) ? of(node.right) : syntax_values/* UNKNOWN */.HV;
            case 'LogicalExpression':
                return [...(node.operator === '&&' ? syntax_values/* ABSENT */.sj : (0,syntax_values/* present */.Eb)(of(node.left))), ...of(node.right)];
            case 'ConditionalExpression':
                return [...of(node.consequent), ...of(node.alternate)];
            case 'SequenceExpression':
                return of(node.expressions.at(-1));
            case 'AwaitExpression':
                return of(node.argument);
            case 'SpreadElement':
                return (0,syntax_values/* elementsOf */.ZE)(of(node.argument).map((value) => value.kind === 'outside' && !value.args ? { kind: 'list', items: [[value]] } : value));
            case 'TSAsExpression':
            case 'TSSatisfiesExpression':
            case 'TSNonNullExpression':
            case 'TSTypeAssertion':
            case 'TypeCastExpression':
                return of(node.expression);
            case 'ArrayExpression':
                return this.list(node.elements, frame);
            case 'ObjectExpression':
                return this.object(node, frame);
            case 'Identifier':
                return this.name(node, frame);
            case 'MetaProperty':
                return this.importMeta();
            case 'ImportExpression':
                return this.loaded(of(node.source));
            default:
                return syntax_values/* UNKNOWN */.HV;
        }
    }
    keysOf(key, computed, frame) {
        if (!computed)
            return [keyName(key)];
        const keys = (0,syntax_values/* textsOf */.CB)(this.evaluate(key, frame));
        return keys.every(path_text/* isExact */.u0) ? keys : [undefined];
    }
    list(elements, frame) {
        let loose = false;
        const items = elements.flatMap((element) => {
            const spread = element?.type === 'SpreadElement' ? this.evaluate(element.argument, frame) : undefined;
            const [only] = spread ?? [];
            if (spread?.length === 1 && only?.kind === 'list') {
                loose ||= only.loose === true;
                return only.items;
            }
            loose ||= spread !== undefined;
            return [[...this.evaluate(element, frame), ...(spread ? syntax_values/* ABSENT */.sj : [])]];
        });
        return [{ kind: 'list', items, loose }];
    }
    object({ properties }, frame) {
        const object = (0,syntax_values/* record */.g1)([]);
        for (const property of properties) {
            if (property.type === 'SpreadElement') {
                (0,syntax_values/* spreadInto */.ie)(object, this.evaluate(property.argument, frame), members/* member */.Dc);
                continue;
            }
            const field = (0,syntax_values/* guarded */.Nj)(() => property.type === 'ObjectProperty'
                ? this.evaluate(property.value, frame)
                : property.kind === 'method'
                    ? this.evaluate(property, frame)
                    : syntax_values/* UNKNOWN */.HV);
            const [key, ...others] = this.keysOf(property.key, property.computed, frame);
            if (key !== undefined && others.length === 0)
                object.fields.set(key, field);
            else
                (0,syntax_values/* spreadInto */.ie)(object, [(0,syntax_values/* record */.g1)([], [], field)], members/* member */.Dc);
        }
        return [object];
    }
    importMeta() {
        const file = () => [(0,syntax_values/* text */.Qq)((0,path_text/* rooted */.CK)(this.module.path))];
        const folder = () => [(0,syntax_values/* text */.Qq)((0,path_text/* rooted */.CK)((0,paths/* folderOf */.yS)(this.module.path)))];
        const fields = { url: file, filename: file, path: file, dirname: folder, dir: folder, env: () => syntax_values/* UNKNOWN */.HV };
        return [(0,syntax_values/* record */.g1)(Object.entries(fields), [{ kind: 'outside', name: 'global:import.meta' }])];
    }
    loaded(specifiers) {
        return (0,syntax_values/* textsOf */.CB)(specifiers).flatMap((specifier) => ((0,path_text/* isExact */.u0)(specifier) ? this.load(specifier) : syntax_values/* UNKNOWN */.HV));
    }
    call(node, frame) {
        const { callee } = node;
        const args = this.argumentsOf(node, frame);
        const functions = this.evaluate(callee, frame);
        const name = functions.length === 1 && functions[0]?.kind === 'outside' ? functions[0].name : '';
        if (name === 'global:require' || /:(vi|jest)\.(import|require)Actual$|getBuiltinModule$/.test(name))
            return this.loaded(args[0] ?? syntax_values/* UNKNOWN */.HV);
        if (name === 'global:RegExp')
            return (0,syntax_values/* textsOf */.CB)(args[0] ?? syntax_values/* UNKNOWN */.HV).flatMap((source) => (0,path_text/* isExact */.u0)(source) && args.length === 1 ? (0,syntax_values/* regExpOf */.nv)(source, '') : syntax_values/* UNKNOWN */.HV);
        if (name === 'global:require.resolve' || name === 'global:import.meta.resolve') {
            const folder = (0,path_text/* rooted */.CK)((0,paths/* folderOf */.yS)(this.module.path));
            const place = ([path = path_text/* ANY */.x4]) => (0,path_text/* isRelative */.n3)(path) ? (0,path_text/* joinText */._V)([folder, path]) : (0,path_text/* isAnchored */.rf)(path) || path.startsWith(path_text/* ANY */.x4) ? path : path_text/* MODULE */.L7 + path;
            return (0,syntax_values/* combine */.kg)(args.slice(0, 1), place);
        }
        if (!isMember(callee))
            return callFunctions(functions, args);
        return (0,syntax_values/* present */.Eb)(this.evaluate(callee.object, frame)).flatMap((receiver) => callMethod(receiver, calledName(node), args));
    }
    invoke(node, args, outer) {
        const frame = { of: node, args, outer, known: new Map() };
        const results = this.module.bindings.returnsOf(node).flatMap((returned) => this.evaluate(returned, frame));
        return results.length > 0 ? results : syntax_values/* ABSENT */.sj;
    }
    name(node, frame) {
        const binding = this.module.bindings.of(node);
        if (!binding) {
            if (node.name === '__dirname' || node.name === '__filename')
                return (0,members/* member */.Dc)(this.importMeta(), node.name.slice(2));
            return (0,members/* member */.Dc)([{ kind: 'outside', name: 'global:' }], node.name);
        }
        const home = binding.scope.type === 'Program' ? this.top : frame;
        const [first] = binding.sources;
        const replaced = first && !first.assignment && binding.sources.some(({ assignment }) => this.comesBefore(assignment, node));
        const key = replaced ? first : binding;
        const known = home.known.get(key);
        if (known)
            return known;
        // A value that is built from itself, as in a loop, is not known.
        home.known.set(key, syntax_values/* UNKNOWN */.HV);
        const given = binding.sources
            .slice(replaced ? 1 : 0)
            .flatMap((source) => source.keys.reduce(source.from === 'import' ? members/* imported */.Tt : members/* member */.Dc, this.origin(source, home)));
        home.known.set(key, given);
        this.resolving++;
        const values = given.length > 0 ? this.applyWrites(given, binding.writes, home) : syntax_values/* UNKNOWN */.HV;
        this.resolving--;
        home.known.set(key, values);
        return values;
    }
    /** Whether an assignment has surely run by the time that `use` does: it is an earlier statement of a block around it. */
    comesBefore(assignment, use) {
        const statement = assignment && this.module.parents.get(assignment);
        const block = statement?.type === 'ExpressionStatement' ? this.module.parents.get(statement) : undefined;
        const at = use.start ?? 0;
        return block?.type === 'BlockStatement' && (statement?.end ?? Infinity) <= at && at < (block.end ?? 0);
    }
    origin(source, frame) {
        switch (source.from) {
            case 'value':
                return this.evaluate(source.node, frame);
            case 'element':
                return (0,syntax_values/* elementsOf */.ZE)(this.evaluate(source.node, frame));
            case 'import':
                return this.load(source.specifier);
            case 'parameter':
                return this.parameter(source.of, source.index, frame);
            case 'unknown':
                return syntax_values/* UNKNOWN */.HV;
        }
    }
    parameter(owner, index, frame) {
        for (let call = frame; call; call = call.outer)
            if (call.of === owner)
                return call.args[index] ?? syntax_values/* ABSENT */.sj;
        const parent = this.module.parents.get(owner);
        if (index === 0 && isCall(parent) && isMember(parent.callee) && ITERATORS.includes(calledName(parent) ?? '')) {
            return (0,syntax_values/* elementsOf */.ZE)(this.evaluate(parent.callee.object, frame));
        }
        return this.module.bindings.callsOf(owner)?.flatMap((call) => this.argumentsOf(call)[index] ?? syntax_values/* ABSENT */.sj) ?? syntax_values/* UNKNOWN */.HV;
    }
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/syntax/exports.js




function exportedBy(statement, name, evaluator) {
    const { load } = evaluator;
    if (statement.type === 'ExportDefaultDeclaration')
        return name === 'default' ? evaluator.evaluate(statement.declaration) : [];
    if (statement.type === 'TSExportAssignment')
        return name === 'default'
            ? evaluator.evaluate(statement.expression)
            : (0,members/* member */.Dc)(evaluator.evaluate(statement.expression), name);
    if (statement.type !== 'ExportNamedDeclaration')
        return [];
    const { declaration, source, specifiers } = statement;
    const declared = declaration?.type === 'VariableDeclaration'
        ? declaration.declarations.map(({ id }) => id)
        : declaration?.type === 'FunctionDeclaration'
            ? [declaration.id]
            : [];
    const own = declared.find((id) => id?.type === 'Identifier' && id.name === name);
    if (own)
        return evaluator.evaluate(own);
    const specifier = specifiers.find(({ exported }) => keyName(exported) === name);
    if (specifier?.type !== 'ExportSpecifier')
        return specifier && source ? load(source.value) : [];
    return source ? (0,members/* imported */.Tt)(load(source.value), keyName(specifier.local)) : evaluator.evaluate(specifier.local);
}
/** What importing or requiring the module gives. */
function exportsOf(evaluator) {
    const { file, bindings } = evaluator.module;
    const { body } = file.program;
    if (!body.some(({ type }) => type.includes('Export'))) {
        const whole = bindings.commonJsWrites.filter(({ keys }) => keys.length === 0);
        const start = whole.length > 0 ? whole.flatMap(({ node }) => (node ? evaluator.evaluate(node) : syntax_values/* UNKNOWN */.HV)) : [(0,syntax_values/* record */.g1)([])];
        return evaluator.applyWrites(start, bindings.commonJsWrites.filter(({ keys }) => keys.length > 0));
    }
    const known = new Map();
    const exported = (name) => {
        const earlier = known.get(name);
        if (earlier)
            return earlier;
        // A cycle of re-exports meets this.
        known.set(name, syntax_values/* UNKNOWN */.HV);
        const own = body.flatMap((statement) => exportedBy(statement, name, evaluator));
        const passedOn = () => body.flatMap((statement) => statement.type === 'ExportAllDeclaration' ? (0,syntax_values/* present */.Eb)((0,members/* member */.Dc)(evaluator.load(statement.source.value), name)) : []);
        const found = own.length > 0 || name === 'default' ? own : passedOn();
        const values = found.length > 0 ? (0,collections/* unique */.Am)(found) : syntax_values/* UNKNOWN */.HV;
        known.set(name, values);
        return values;
    };
    return [{ kind: 'module', exported }];
}

// EXTERNAL MODULE: ./.build/evidence/javascript/scan/comments.js
var comments = __webpack_require__(2156);
;// CONCATENATED MODULE: ./.build/evidence/javascript/syntax/imports.js




function declarationKind(kind, specifiers) {
    if (kind === 'type' || kind === 'typeof')
        return 'types';
    const isType = (node) => (node.type === 'ImportSpecifier' && node.importKind === 'type') ||
        (node.type === 'ExportSpecifier' && node.exportKind === 'type');
    return specifiers.length > 0 && specifiers.every(isType) ? 'inline-types' : 'code';
}
function importIn(node) {
    switch (node.type) {
        case 'ImportDeclaration':
            return [node.source, declarationKind(node.importKind, node.specifiers)];
        case 'ExportNamedDeclaration':
            return [node.source, declarationKind(node.exportKind, node.specifiers)];
        case 'ExportAllDeclaration':
            return [node.source, declarationKind(node.exportKind, [])];
        case 'ImportExpression':
            return [node.source, 'code'];
        case 'TSModuleDeclaration':
            return node.declare ? [node.id, 'types'] : undefined;
        case 'TSImportType':
            return [node.argument, 'types'];
        case 'TSImportEqualsDeclaration':
            return node.moduleReference.type === 'TSExternalModuleReference'
                ? [node.moduleReference.expression, declarationKind(node.importKind, [])]
                : undefined;
        default: {
            if (!isCall(node))
                return undefined;
            const name = calledName(node) ?? '';
            if (!isMember(node.callee))
                return name === 'require' ? [node.arguments[0], 'code'] : undefined;
            return words/* MOCK_METHODS */.o.includes(name) ? [node.arguments[0], 'mock'] : undefined;
        }
    }
}
function importsOf(file, nodes, dialect, traced) {
    const imports = (file.comments ?? []).flatMap(({ type, value, loc }) => (0,comments/* importsInComment */.V)(type === 'CommentLine' ? `//${value}` : `/*${value}*/`, loc?.start.line ?? 1, dialect === 'js'));
    const literals = [];
    const specifiers = new Set();
    for (const node of nodes) {
        const [source, kind = 'code'] = importIn(node) ?? [];
        if (source?.type === 'StringLiteral') {
            imports.push({ specifier: source.value, line: lineOf(node), kind });
            specifiers.add(source);
        }
        const head = node.type === 'TemplateLiteral' ? (node.quasis[0]?.value.raw ?? '') : '';
        const folder = node.type === 'TemplateLiteral' && node.expressions.length > 0 ? head.slice(0, head.lastIndexOf('/') + 1) : head;
        const text = node.type === 'StringLiteral' && !specifiers.has(node) ? node.value : folder;
        if ((0,scan_result/* mayBePath */.CS)(text))
            literals.push({ text, line: lineOf(node), traced: traced?.has(node) });
    }
    return { imports, literals };
}

// EXTERNAL MODULE: ./.build/evidence/javascript/scan/scan.js + 7 modules
var scan = __webpack_require__(3929);
;// CONCATENATED MODULE: ./.build/evidence/javascript/syntax/bindings.js


const UNKNOWN_ORIGIN = { from: 'unknown' };
const BLOCKS = [
    'Program',
    'BlockStatement',
    'ForStatement',
    'ForInStatement',
    'ForOfStatement',
    'SwitchStatement',
    'CatchClause',
    'TSModuleBlock',
];
function eachName(pattern, origin, keys, found) {
    if (!pattern)
        return;
    switch (pattern.type) {
        case 'AssignmentPattern':
            eachName(pattern.left, origin, keys, found);
            return eachName(pattern.left, { from: 'value', node: pattern.right }, [], found);
        case 'ObjectPattern':
            return pattern.properties.forEach((property) => property.type === 'RestElement'
                ? eachName(property.argument, origin, keys, found)
                : eachName(property.value, origin, [...keys, keyName(property.key, property.computed)], found));
        case 'ArrayPattern':
            return pattern.elements.forEach((element, index) => eachName(element, origin, [...keys, String(index)], found));
        case 'RestElement':
            return eachName(pattern.argument, UNKNOWN_ORIGIN, [], found);
        case 'TSParameterProperty':
            return eachName(pattern.parameter, origin, keys, found);
        default:
            return found(pattern, { ...origin, keys });
    }
}
class Bindings {
    parents;
    /** Writes to `module.exports` and `exports`. */
    commonJsWrites = [];
    scopes = new Map();
    returned = new Map();
    /** Identifiers that declare a name or take a value, and so read none. */
    targets = new Set();
    constructor(parents) {
        this.parents = parents;
        for (const node of parents.keys())
            this.noteDeclarations(node);
        for (const node of parents.keys())
            this.noteUses(node);
    }
    of(identifier) {
        for (let scope = identifier; scope; scope = this.parents.get(scope)) {
            const binding = this.scopes.get(scope)?.get(identifier.name);
            if (binding)
                return binding;
        }
        return undefined;
    }
    returnsOf(node) {
        return node.body.type === 'BlockStatement' ? (this.returned.get(node) ?? []) : [node.body];
    }
    enclosing(node, accept) {
        let ancestor = this.parents.get(node);
        while (ancestor && !accept(ancestor))
            ancestor = this.parents.get(ancestor);
        return ancestor;
    }
    /** Every call of a function, when the file shows them all. */
    callsOf(node) {
        const parent = node && this.parents.get(node);
        const name = node?.type === 'FunctionDeclaration' ? node.id : parent?.type === 'VariableDeclarator' ? parent.id : undefined;
        const binding = name?.type === 'Identifier' ? this.of(name) : undefined;
        if (!binding || binding.exported)
            return undefined;
        const calls = binding.references.flatMap((reference) => {
            const call = this.parents.get(reference);
            return isCall(call) && call.callee === reference ? [call] : [];
        });
        return calls.length > 0 && calls.length === binding.references.length ? calls : undefined;
    }
    isReference(node) {
        const parent = this.parents.get(node);
        if (!parent || this.targets.has(node))
            return false;
        if (isMember(parent))
            return parent.object === node || parent.computed;
        if (parent.type === 'ExportSpecifier')
            return parent.local === node;
        if ('key' in parent && parent.key === node)
            return 'computed' in parent && parent.computed === true;
        return (parent.type !== 'ImportSpecifier' &&
            (!parent.type.startsWith('TS') || ('expression' in parent && parent.expression === node)));
    }
    declare(pattern, scope, origin, keys = [], exported = false) {
        eachName(pattern, origin ?? UNKNOWN_ORIGIN, keys, (target, source) => {
            if (target.type !== 'Identifier' || !scope)
                return;
            const names = (0,collections/* ensure */.D8)(this.scopes, scope, () => new Map());
            const binding = (0,collections/* ensure */.D8)(names, target.name, () => ({ scope, sources: [], writes: [], references: [], exported }));
            if (origin)
                binding.sources.push(source);
            this.targets.add(target);
        });
    }
    noteDeclarations(node) {
        const parent = this.parents.get(node);
        const block = () => this.enclosing(node, ({ type }) => BLOCKS.includes(type));
        const exported = parent?.type === 'ExportNamedDeclaration' || parent?.type === 'ExportDefaultDeclaration';
        if (isFunction(node))
            node.params.forEach((parameter, index) => this.declare(parameter, node, { from: 'parameter', of: node, index }));
        if (node.type === 'VariableDeclaration') {
            const scope = node.kind === 'var'
                ? this.enclosing(node, (ancestor) => isFunction(ancestor) || ancestor.type === 'Program')
                : block();
            // `declare const __dirname` only gives a type to the global.
            for (const { id, init } of node.declare ? [] : node.declarations) {
                const looped = parent?.type === 'ForOfStatement'
                    ? { from: 'element', node: parent.right }
                    : parent?.type === 'ForInStatement'
                        ? UNKNOWN_ORIGIN
                        : undefined;
                this.declare(id, scope, init ? { from: 'value', node: init } : looped, [], exported);
            }
        }
        else if (node.type === 'FunctionDeclaration')
            this.declare(node.id, block(), { from: 'value', node }, [], exported);
        else if (node.type === 'ClassDeclaration' || node.type === 'TSEnumDeclaration')
            this.declare(node.id, block(), UNKNOWN_ORIGIN);
        else if (node.type === 'CatchClause')
            this.declare(node.param, node, UNKNOWN_ORIGIN);
        else if (node.type === 'ImportDeclaration') {
            for (const name of node.specifiers) {
                const keys = name.type === 'ImportSpecifier'
                    ? [keyName(name.imported)]
                    : name.type === 'ImportDefaultSpecifier'
                        ? ['default']
                        : [];
                this.declare(name.local, block(), { from: 'import', specifier: node.source.value }, keys);
            }
        }
        else if (node.type === 'TSImportEqualsDeclaration' && node.moduleReference.type === 'TSExternalModuleReference') {
            this.declare(node.id, block(), { from: 'import', specifier: node.moduleReference.expression.value });
        }
        else if (node.type === 'ReturnStatement' && node.argument) {
            const owner = this.enclosing(node, isFunction);
            if (owner)
                (0,collections/* append */.BC)(this.returned, owner, node.argument);
        }
    }
    noteUses(node) {
        if (node.type === 'Identifier') {
            if (this.isReference(node))
                this.of(node)?.references.push(node);
        }
        else if (node.type === 'AssignmentExpression') {
            // `a += b` has the value of the whole expression.
            this.assign(node.left, { from: 'value', node: node.operator === '=' ? node.right : node }, node);
        }
        else if (node.type === 'UpdateExpression')
            this.assign(node.argument, UNKNOWN_ORIGIN);
        else if ((node.type === 'ForOfStatement' || node.type === 'ForInStatement') &&
            node.left.type !== 'VariableDeclaration') {
            this.assign(node.left, UNKNOWN_ORIGIN);
        }
        else if (node.type === 'UnaryExpression' && node.operator === 'delete')
            this.noteWrite(node.argument, undefined, false);
        else if (isCall(node) && isMember(node.callee)) {
            const method = calledName(node) ?? '';
            const [first, ...others] = node.arguments;
            if (method === 'assign' && first)
                for (const other of others)
                    this.noteAssigned(first, other);
            if (!['push', 'unshift', 'splice'].includes(method))
                return;
            for (const argument of node.arguments)
                this.noteWrite(node.callee.object, argument, true);
        }
    }
    noteAssigned(target, source) {
        const properties = source.type === 'ObjectExpression' ? source.properties : [source];
        for (const property of properties) {
            if (property.type === 'ObjectProperty')
                this.noteWrite(target, property.value, false, [keyName(property.key, property.computed)]);
            else
                this.noteWrite(target, undefined, false, [undefined]);
        }
    }
    assign(pattern, origin, assignment) {
        eachName(pattern, origin, [], (target, source) => {
            if (target.type !== 'Identifier')
                return this.noteWrite(target, source.from === 'value' && target === pattern ? source.node : undefined, false);
            this.targets.add(target);
            return void this.of(target)?.sources.push({ ...source, assignment });
        });
    }
    noteWrite(target, node, pushed, keys = []) {
        if (isMember(target))
            return this.noteWrite(target.object, node, pushed, [keyName(target.property, target.computed), ...keys]);
        if (target.type === 'TSNonNullExpression' || target.type === 'TSAsExpression')
            return this.noteWrite(target.expression, node, pushed, keys);
        if (target.type !== 'Identifier')
            return;
        const binding = this.of(target);
        if (binding)
            binding.writes.push({ keys, node, pushed });
        else if (target.name === 'exports')
            this.commonJsWrites.push({ keys, node, pushed });
        else if (target.name === 'module' && keys[0] === 'exports')
            this.commonJsWrites.push({ keys: keys.slice(1), node, pushed });
    }
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/syntax/module.js



/** Throws when the file does not parse. */
function parseModule(path, bytes) {
    const { script, dialect } = (0,scan/* scriptOf */.F)(path, bytes);
    const file = parseScript(script, dialect);
    const parents = parentsUnder(file.program);
    return { path, dialect, file, parents, bindings: new Bindings(parents) };
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/syntax/analyzer.js
// The entry to everything that needs the full parser. It is imported lazily, since most files never do.













/** Syntax trees are some fifty times the size of their source, so only so many are kept. */
const MOST_KEPT = 200;
/** The modules around those that are analyzed. */
class Surroundings {
    tree;
    resolver;
    follows;
    parsed = new Map();
    /** `follows` says which imported modules are worth a parse to learn the values that they export. */
    constructor(tree, resolver, follows) {
        this.tree = tree;
        this.resolver = resolver;
        this.follows = follows;
    }
    /** The modules that an import may mean, each with its blob if it is followed. Undefined for an outside one. */
    targetsOf(importer, specifier) {
        const { files, status } = this.resolver.resolve(importer, specifier);
        if (status === 'outside')
            return undefined;
        return files
            .filter((path) => this.tree.isFile(path) && !(0,javascript_files/* isDeclarationFile */.BA)(path))
            .map((path) => (this.follows(path) ? [path, this.tree.entry(path)?.id] : [path]));
    }
    /** Throws when the file does not parse. */
    moduleAt(path) {
        if (this.parsed.size > MOST_KEPT)
            this.parsed.clear();
        return (0,collections/* ensure */.D8)(this.parsed, path, () => this.tree.derive(path, parseModule));
    }
}
// Made apart from any analyzer, so that a kept question keeps no old tree alive.
const targetsQuestion = (importer, specifier) => (world) => world.targetsOf(importer, specifier);
/** It serves one file, so that no result depends on which files came before. */
class Analyzer {
    surroundings;
    ask;
    /** The modules whose exports have been looked into. */
    consulted = new Set();
    exported = new Map();
    constructor(surroundings, ask = (_, question) => question(surroundings)) {
        this.surroundings = surroundings;
        this.ask = ask;
    }
    /** Throws when the file does not parse. `bytes` may be those of another version of it. */
    analyze(path, bytes) {
        const evaluator = this.evaluatorOf(parseModule(path, bytes));
        const { file, parents, dialect } = evaluator.module;
        const found = (0,javascript_files/* isDeclarationFile */.BA)(path) ? undefined : effectsOf(evaluator);
        return { ...importsOf(file, parents.keys(), dialect, found?.taken), effects: found?.effects ?? [] };
    }
    defaultExport(path) {
        return (0,members/* imported */.Tt)(this.exportsAt(path), 'default');
    }
    evaluatorOf(module) {
        return new Evaluator(module, (specifier) => this.load(module.path, specifier));
    }
    load(importer, specifier) {
        const targets = this.ask(`${importer}\0${specifier}`, targetsQuestion(importer, specifier));
        if (!targets)
            return (0,members/* outsideModule */.o5)(specifier);
        if (targets.length === 0)
            return syntax_values/* UNKNOWN */.HV;
        return targets.flatMap(([path, blob]) => (blob === undefined ? syntax_values/* UNKNOWN */.HV : this.exportsAt(path)));
    }
    exportsAt(path) {
        this.consulted.add(path);
        return (0,collections/* ensure */.D8)(this.exported, path, () => {
            // A cycle of imports meets this.
            this.exported.set(path, syntax_values/* UNKNOWN */.HV);
            if ((0,paths/* extensionOf */.je)(path) === '.json') {
                const data = (0,json/* readJson */.Vh)(this.surroundings.tree, path);
                return data === undefined ? syntax_values/* UNKNOWN */.HV : (0,syntax_values/* fromData */.Bw)(data);
            }
            if (!(0,javascript_files/* isScript */.Kh)(path))
                return syntax_values/* UNKNOWN */.HV;
            // A missing blob is not a syntax error.
            this.surroundings.tree.bytes(path);
            try {
                return exportsOf(this.evaluatorOf(this.surroundings.moduleAt(path)));
            }
            catch {
                // A module that does not parse is reported when it is itself analyzed.
                return syntax_values/* UNKNOWN */.HV;
            }
        });
    }
}
const analyses = new reuse/* Reuse */.b();
/** `tree` holds the file, and may hold another version of it than the surroundings do. */
function analyzeFile(tree, path, surroundings) {
    return analyses.of(tree.entry(path) ?? {}, surroundings, (ask) => {
        try {
            return new Analyzer(surroundings, ask).analyze(path, tree.bytes(path));
        }
        catch (error) {
            return { trouble: (0,errors/* messageOf */.bD)(error) };
        }
    });
}


/***/ }),

/***/ 1786:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ Reuse)
/* harmony export */ });
// For an analysis of one file that also looks at others. It is done again only when something that it asked has changed.
/** Lists are the same when their items are. Anything else must be the very same thing. */
function isSame(a, b) {
    if (!Array.isArray(a) || !Array.isArray(b))
        return a === b;
    return a.length === b.length && a.every((item, index) => isSame(item, b[index]));
}
// Made apart from the work, so that a probe keeps no old world alive.
function probeOf(question, facets, answer) {
    const expected = facets(answer);
    return (world) => isSame(facets(question(world)), expected);
}
const itself = (answer) => answer;
/**
 * Results by subject: an object that stands for one blob at one path, and lives as long as that is in the tree.
 * Nobody may change a result.
 */
class Reuse {
    kept = new WeakMap();
    of(subject, world, work) {
        const earlier = this.kept.get(subject);
        if (earlier?.probes.every((probe) => probe(world)))
            return earlier.result;
        const answers = new Map();
        const probes = [];
        const result = work((key, question, facets = itself) => {
            if (answers.has(key))
                return answers.get(key);
            const answer = question(world);
            answers.set(key, answer);
            probes.push(probeOf(question, facets, answer));
            return answer;
        });
        this.kept.set(subject, { probes, result });
        return result;
    }
}


/***/ })

};
