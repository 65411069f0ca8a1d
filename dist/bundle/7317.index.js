"use strict";
exports.id = 7317;
exports.ids = [7317];
exports.modules = {

/***/ 27317:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Analyzer: () => (/* binding */ Analyzer),
  Surroundings: () => (/* binding */ Surroundings)
});

// EXTERNAL MODULE: ./.build/util/collections.js
var collections = __webpack_require__(16970);
// EXTERNAL MODULE: ./.build/util/paths.js
var paths = __webpack_require__(32879);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/files.js
var files = __webpack_require__(98411);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/json.js
var json = __webpack_require__(5636);
// EXTERNAL MODULE: ./.build/util/path-text.js
var path_text = __webpack_require__(45802);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/scan/comments.js
var comments = __webpack_require__(24000);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/scan/scan-result.js
var scan_result = __webpack_require__(91837);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/scan/words.js
var words = __webpack_require__(75929);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/syntax/parse.js
var parse = __webpack_require__(33001);
;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/syntax/imports.js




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
            if (!(0,parse/* isCall */.nT)(node))
                return undefined;
            const name = (0,parse/* calledName */.nk)(node) ?? '';
            if (!(0,parse/* isMember */.NB)(node.callee))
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
        const found = importIn(node);
        if (found?.[0]?.type === 'StringLiteral') {
            const [source, kind] = [found[0], found[1]];
            imports.push({ specifier: source.value, line: (0,parse/* lineOf */.cA)(node), kind });
            specifiers.add(source);
        }
        const head = node.type === 'TemplateLiteral' ? (node.quasis[0]?.value.raw ?? '') : '';
        const folder = node.type === 'TemplateLiteral' && node.expressions.length > 0 ? head.slice(0, head.lastIndexOf('/') + 1) : head;
        const text = node.type === 'StringLiteral' && !specifiers.has(node) ? node.value : folder;
        if ((0,scan_result/* mayBePath */.CS)(text))
            literals.push({ text, line: (0,parse/* lineOf */.cA)(node), traced: traced?.has(node) });
    }
    return { imports, literals };
}

// EXTERNAL MODULE: ./.build/evidence/languages/javascript/syntax/values.js
var syntax_values = __webpack_require__(33386);
;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/syntax/callers.js




function usesPath(effect) {
    return /^(import|run|read|list|probe)$/.test(effect.kind);
}
/** Whether a path is used whose start is not known. */
function isUnplaced(effect) {
    return usesPath(effect) && [path_text/* ANY */.x4, `${path_text/* CWD */.lu}/${path_text/* ANY */.x4}`].some((start) => effect.text.startsWith(start));
}
/** Whether a text may get at an export. Most importers take only others, and need no parse. */
function mayTake(text, name, specifier) {
    if (text.includes(name))
        return true;
    const before = specifier === '' ? [] : text.split(specifier).slice(0, -1);
    return !before.every((part) => /\}\s*from\s*['"]$/.test(part.slice(-80)));
}
/** Each export that an import takes, with the name that it gets. Undefined when it takes the module whole. */
function namesTaken(node, parents) {
    if (node.type === 'ImportDeclaration')
        return node.specifiers.map((each) => (each.type === 'ImportSpecifier' ? [(0,parse/* keyName */.xT)(each.imported), each.local] : []));
    if (node.type === 'ExportNamedDeclaration')
        return node.specifiers.map((each) => (each.type === 'ExportSpecifier' ? [(0,parse/* keyName */.xT)(each.local)] : []));
    const parent = parents.get(node);
    const user = parent?.type === 'AwaitExpression' ? parents.get(parent) : parent;
    // A mock's factory may get at the original.
    if (user?.type === 'ExpressionStatement')
        return (0,parse/* isCall */.nT)(node) && node.arguments.length > 1 ? undefined : [];
    if (user?.type !== 'VariableDeclarator' || user.id.type !== 'ObjectPattern')
        return undefined;
    return user.id.properties.map((each) => each.type === 'ObjectProperty' && !each.computed ? [(0,parse/* keyName */.xT)(each.key), each.value] : []);
}
/** The calls of `name` from the module at `specifier`. Undefined when it may be used in any other way. */
function callsOf({ module }, specifier, name) {
    const calls = [];
    const isFromModule = (node) => {
        const [source, kind] = importIn(node) ?? [];
        return source?.type === 'StringLiteral' && source.value === specifier && kind !== 'types';
    };
    for (const node of [...module.parents.keys()].filter(isFromModule)) {
        const taken = namesTaken(node, module.parents);
        if (!taken)
            return undefined;
        for (const [, local] of taken.filter(([key]) => key === name || key === undefined)) {
            const binding = local?.type === 'Identifier' ? module.bindings.of(local) : undefined;
            if (!binding || binding.exported)
                return undefined;
            for (const reference of binding.references) {
                const call = module.parents.get(reference);
                if (!(0,parse/* isCall */.nT)(call) || call.callee !== reference)
                    return undefined;
                calls.push(call);
            }
        }
    }
    return calls;
}
function passedBy(caller, specifier, name, index) {
    return callsOf(caller, specifier, name)?.flatMap((call) => caller.argumentsOf(call)[index] ?? syntax_values/* ABSENT */.sj);
}

// EXTERNAL MODULE: ./.build/evidence/effects/names.js
var names = __webpack_require__(4931);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/limits.js
var limits = __webpack_require__(67794);
;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/syntax/backtracking.js
// A regular expression cannot be stopped once it runs, so its work is estimated from its text, generously.

/** An escape, a class, a group's opening, a repeat, or any other character. */
const TOKEN = /\\.|\[(?:\\.|[^\]\\])*\]|\(\??|(?:[*+?]|\{\d+,?\d*\})\??|./gs;
const opened = (ofEarlierAlternatives = 0) => ({ ofEarlierAlternatives, beforeLastTerm: 1, ofLastTerm: 1 });
const totalOf = (ways) => ways.ofEarlierAlternatives + ways.beforeLastTerm * ways.ofLastTerm;
function mayBacktrackTooFar({ source }, { length }) {
    const outer = [];
    let group = opened();
    for (const [token] of source.matchAll(TOKEN)) {
        if (token.startsWith('(')) {
            outer.push(group);
            group = opened();
        }
        else if (token === '|')
            group = opened(totalOf(group));
        else if (token.startsWith('?'))
            group.ofLastTerm++;
        else if (/^[*+]|^\{\d/.test(token)) {
            const turns = length + Number(/\d+/.exec(token)?.[0] ?? 1);
            group.ofLastTerm = turns * group.ofLastTerm ** turns;
        }
        else {
            const ways = token === ')' ? totalOf(group) : 1;
            if (token === ')')
                group = outer.pop() ?? opened();
            group.beforeLastTerm *= group.ofLastTerm;
            group.ofLastTerm = ways;
        }
    }
    return totalOf(group) * (length + 1) > limits/* MAX_REGEXP_BACKTRACKING */.qh;
}

// EXTERNAL MODULE: ./.build/util/path-patterns.js
var path_patterns = __webpack_require__(67706);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/syntax/members.js
var members = __webpack_require__(37009);
;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/syntax/listings.js





const GLOB_FUNCTIONS = /^fs:glob(Sync)?$|^(glob|fast-glob|globby|tinyglobby):(?!.*(\(|escape|hasMagic|isDynamic|convertPath))/;
function optionOf(args, key) {
    const options = (0,syntax_values/* present */.Eb)(args[1] ?? []).filter(({ kind }) => kind !== 'function' && kind !== 'text');
    return (0,syntax_values/* present */.Eb)((0,members/* member */.Dc)(options, key));
}
/** One glob or a list of them, without those that only leave files out. */
function globsOf(values = syntax_values/* UNKNOWN */.HV) {
    const globs = values.flatMap((value) => (value.kind === 'list' ? (0,syntax_values/* elementsOf */.ZE)([value]) : [value]));
    const wanted = globs.filter((value) => value.kind !== 'constant' && !(value.kind === 'text' && /^!(?!\()/.test(value.text)));
    return wanted.length > 0 ? (0,syntax_values/* textsOf */.CB)(wanted) : [];
}
/** As they are written, relative to the `cwd` option. A match may be a folder, which some libraries expand. */
function matchesOf(args) {
    const anyDepth = ['matchBase', 'baseNameMatch'].some((key) => optionOf(args, key).length > 0);
    return globsOf(args[0])
        .flatMap((glob) => (0,path_patterns/* globTexts */.ZA)(anyDepth && !glob.includes('/') ? `**/${glob}` : glob))
        .flatMap((match) => (/\.[\w\uE005]*\w$|\uE000$/.test(match) ? [match] : [match, (0,path_text/* joinText */._V)([match, path_text/* ANY */.x4])]));
}
function matchedPaths(args) {
    const folders = optionOf(args, 'cwd');
    return (folders.length > 0 ? (0,syntax_values/* textsOf */.CB)(folders) : [path_text/* CWD */.lu]).flatMap((folder) => matchesOf(args).map((match) => (0,path_text/* resolveText */.WY)([folder, match.startsWith(path_text/* ANY */.x4) ? `./${match}` : match])));
}
const isTrue = (values) => values.length > 0 && values.every((value) => value.kind === 'constant' && value.value === true);
/** The items of the list that a call returns, if it is one of these functions. */
function listedBy(name, args) {
    const isSet = (key) => optionOf(args, key).length > 0;
    if (/^fs:readdir(Sync)?$/.test(name)) {
        const names = [(0,syntax_values/* text */.Qq)(path_text/* ANY_NAME */.dA)];
        if (isSet('recursive'))
            return syntax_values/* UNKNOWN */.HV;
        return isSet('withFileTypes')
            ? [(0,syntax_values/* record */.g1)([['name', () => names]], syntax_values/* UNKNOWN */.HV), ...(isTrue(optionOf(args, 'withFileTypes')) ? [] : names)]
            : names;
    }
    if (!GLOB_FUNCTIONS.test(name) || !/(:|[sS]ync|[gG]lob(by)?|\.async)$/.test(name))
        return undefined;
    const absolute = [...optionOf(args, 'absolute'), ...optionOf(args, 'realpath')];
    return [...(isTrue(absolute) ? [] : matchesOf(args)), ...(absolute.length > 0 ? matchedPaths(args) : [])].map(syntax_values/* text */.Qq);
}
const fieldsOf = (node) => (node?.type === 'ObjectExpression' ? node.properties : []).flatMap((property) => property.type === 'ObjectProperty' ? { key: (0,parse/* keyName */.xT)(property.key), value: property.value } : []);
/** For `f(globs, { cwd })`, `[globs, { cwd }]` and `{ pattern: globs, cwd }`. */
function globsWithFolder(node) {
    const items = (0,parse/* isCall */.nT)(node) ? node.arguments : node.type === 'ArrayExpression' ? node.elements : undefined;
    const fields = fieldsOf(items ? (items[1] ?? null) : node);
    const folder = fields.find(({ key }) => key === 'cwd')?.value;
    if (!folder)
        return undefined;
    const given = items ? items[0] : fields.find(({ key }) => /^(glob|pattern)s?$/.test(key ?? ''))?.value;
    const listed = given?.type === 'ArrayExpression' ? given.elements : [given];
    const globs = listed.filter((item) => item?.type === 'StringLiteral' && /^\S*\*\S*$/.test(item.value));
    return globs.length > 0 && globs.length === listed.length ? { globs, folder } : undefined;
}
const MATCH_FIELDS = ['path', 'file', 'filePath', 'filepath'];
/** What a library passes to a callback that stands beside a glob in its options: each match, under a name for a path. */
function passedBesideGlob(options, evaluate) {
    const given = fieldsOf(options ?? null).find(({ key }) => key === 'glob');
    if (!given)
        return undefined;
    const matches = () => evaluate(given.value).flatMap((value) => {
        const hasOptions = value.kind === 'list' && value.items[1]?.every(({ kind }) => kind === 'record');
        return matchedPaths(hasOptions ? value.items : [[value]]).map(syntax_values/* text */.Qq);
    });
    return [
        (0,syntax_values/* record */.g1)(MATCH_FIELDS.map((field) => [field, matches]), syntax_values/* UNKNOWN */.HV),
    ];
}
/** Whether a module reads a key of any object, by a member or by destructuring. */
function takesKey(parents, key) {
    for (const [node, parent] of parents) {
        if ((0,parse/* isMember */.NB)(node) && (0,parse/* keyName */.xT)(node.property, node.computed) === key)
            return true;
        if (node.type === 'ObjectProperty' && parent?.type === 'ObjectPattern' && (0,parse/* keyName */.xT)(node.key) === key)
            return true;
    }
    return false;
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/syntax/library.js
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
    'global:RegExp': ([sources = syntax_values/* UNKNOWN */.HV, flags]) => (0,syntax_values/* textsOf */.CB)(sources).flatMap((source) => ((0,path_text/* isExact */.u0)(source) && !flags ? (0,syntax_values/* regExpOf */.nv)(source, '') : syntax_values/* UNKNOWN */.HV)),
    'global:Object.freeze': same,
    'global:Promise.resolve': same,
    'global:Object.values': ([object = syntax_values/* UNKNOWN */.HV]) => [
        looseList(object.flatMap((value) => (value.kind === 'record' ? (0,syntax_values/* fieldValues */.Xz)(value) : syntax_values/* UNKNOWN */.HV))),
    ],
    'global:Object.assign': (args) => {
        const merged = (0,syntax_values/* record */.g1)([]);
        for (const source of args)
            (0,members/* spreadInto */.ie)(merged, source);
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
    const listed = listedBy(name, args);
    if (listed)
        return [looseList(listed)];
    if (/^(tmp|tmp-promise|tempy|temp|temp-dir):/.test(name))
        return [(0,syntax_values/* text */.Qq)(path_text/* ELSEWHERE */.pB)];
    if (/:define(Config|Project|Workspace)$/.test(name) && args.length === 1)
        return same(args);
    if (/:(mergeConfig|merge)$|^(deepmerge|lodash\.merge):$/.test(name) && args.length > 1)
        return args.slice(0, 2).reduce(members/* mergeDeeply */.wy);
    if (/^(global|fs|path|os|child_process):/.test(name))
        return syntax_values/* UNKNOWN */.HV;
    return [{ kind: 'outside', name, args: [...earlier, ...(0,syntax_values/* joined */.oR)(args)] }];
}
function callFunctions(callee, args) {
    return (0,syntax_values/* bounded */.Mm)((0,syntax_values/* gather */.TU)(callee, (value) => value.kind === 'function' ? value.call(args) : value.kind === 'outside' ? callOutside(value, args) : syntax_values/* UNKNOWN */.HV));
}
function replaceIn(subject, search, replacement, all) {
    // Each character may be replaced, and each `$` of the replacement may stand for the whole subject.
    const most = subject.length * (replacement.length + subject.length * (replacement.split('$').length - 1));
    if (most > 16 * syntax_values/* MOST_CHARACTERS */.vy)
        (0,syntax_values/* tooIntricate */.am)();
    return all && typeof search === 'string'
        ? subject.replaceAll(search, replacement)
        : subject.replace(search, replacement);
}
function replaced(subject, all, [patterns = syntax_values/* UNKNOWN */.HV, replacements = syntax_values/* UNKNOWN */.HV]) {
    // A path here has no backslash to turn into a slash.
    const isBackslash = (value) => ['\\', '/\\\\/g'].includes(String((0,syntax_values/* searchOf */.EP)(value)));
    if (subject.includes(path_text/* ANY_NAME */.dA) && patterns.every(isBackslash))
        return [(0,syntax_values/* text */.Qq)(subject)];
    // What is replaced in a name that a listing found may lie on both sides of a wildcard.
    if (subject.includes(path_text/* ANY_NAME */.dA))
        return subject.includes('/')
            ? replaced(`${subject.replace(/[^/]*[\uE000\uE005].*/s, '')}${path_text/* ANY */.x4}`, all, [patterns, replacements])
            : syntax_values/* UNKNOWN */.HV;
    return patterns.map(syntax_values/* searchOf */.EP).flatMap((search) => {
        if (search === undefined)
            return syntax_values/* UNKNOWN */.HV;
        if (typeof search !== 'string' && mayBacktrackTooFar(search, subject))
            return [(0,syntax_values/* text */.Qq)(subject), ...syntax_values/* UNKNOWN */.HV];
        return (0,syntax_values/* textsOf */.CB)(replacements).map((each) => (0,syntax_values/* text */.Qq)(replaceIn(subject, search, each, all)));
    });
}
/** Text methods whose result is modelled, so that the path is not lost in them. */
const TEXT_METHODS = ['toString', 'trim', 'concat', 'replace', 'replaceAll'];
function callMethod(receiver, method, args) {
    if (receiver.kind === 'text') {
        if (method === 'toString' || method === 'trim')
            return [receiver];
        if (method === 'concat')
            return (0,syntax_values/* concatenate */.u1)([[receiver], ...args]);
        return method === 'replace' || method === 'replaceAll'
            ? replaced(receiver.text, method === 'replaceAll', args)
            : syntax_values/* UNKNOWN */.HV;
    }
    if (receiver.kind === 'outside' && method === 'bind')
        return [receiver];
    if (receiver.kind !== 'list')
        return callFunctions((0,members/* member */.Dc)([receiver], method), args);
    const flatten = (values) => values.flatMap((value) => (value.kind === 'list' ? (0,syntax_values/* elementsOf */.ZE)([value]) : [value]));
    const mapped = () => (0,syntax_values/* gather */.TU)((0,syntax_values/* elementsOf */.ZE)([receiver]), (item) => callFunctions(args[0] ?? syntax_values/* UNKNOWN */.HV, [[item], syntax_values/* UNKNOWN */.HV]));
    switch (method) {
        case 'concat':
            return [looseList(flatten([receiver, ...args.flat()]))];
        case 'map':
            return [looseList(mapped())];
        case 'flatMap':
            return [looseList(flatten(mapped()))];
        case 'flat':
            return [looseList(flatten((0,syntax_values/* elementsOf */.ZE)([receiver])))];
        case 'sort':
        case 'toSorted':
        case 'reverse':
            return [{ ...receiver, loose: true }];
        case 'filter':
        case 'slice':
            // Any of the items may be left, or none.
            return [{ ...receiver, loose: true }, looseList([])];
        default:
            return syntax_values/* UNKNOWN */.HV;
    }
}

// EXTERNAL MODULE: ./.build/util/shell/commands.js
var shell_commands = __webpack_require__(52434);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/descriptor.js
var descriptor = __webpack_require__(94171);
;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/syntax/processes.js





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
    if (descriptor/* NODE_RUNTIMES */.l.includes((0,shell_commands/* programName */.kX)(program)))
        return [...runtimeEffects(args, cwd, line), ...hints];
    const readsTree = (0,shell_commands/* programName */.kX)(program) === 'git' ? args.some((word) => GIT_READERS.includes(word)) : args.includes('.');
    if (readsTree)
        hints.push({ kind: 'name', text: cwd, line });
    const tool = /^(?:npx|bunx|(?:yarn|pnpm|npm)(?: exec)?) ([a-z][\w-]*)(?: |$)/.exec([program, ...args].join(' '))?.[1];
    return [{ kind: 'spawn', text: program, cwd, tool, line }, ...hints];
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
        const commands = usesShell ? (0,shell_commands/* commandsOf */.Kf)(words.join(' ')).map((command) => command.words) : [words];
        return folders.flatMap((folder) => {
            let cwd = (0,path_text/* resolveText */.WY)([folder]);
            return commands.flatMap((command) => {
                if (command[0] === 'cd')
                    cwd = (0,path_text/* resolveText */.WY)([cwd, command[1] ?? path_text/* ANY */.x4]);
                return commandEffects(command.map(path_text/* loosened */.En), cwd, line);
            });
        });
    }));
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/syntax/sinks.js
// The outside functions through which code reaches files or other code, and what a call of each does.







function each(kind, values, line, build = (text) => text) {
    // A number is a file descriptor.
    const paths = (values ?? syntax_values/* UNKNOWN */.HV).filter((value) => value.kind !== 'constant');
    return paths.length === 0 ? [] : (0,syntax_values/* textsOf */.CB)(paths).map((text) => ({ kind, text: build(text), line }));
}
const first = (kind) => ({ args, line }) => each(kind, args[0], line);
const opaque = (boundary, detail) => ({ line }) => [{ kind: 'opaque', boundary, reach: 'code', detail, line }];
const inside = (folder) => (0,path_text/* joinText */._V)([folder, path_text/* ANY */.x4]);
function globEffects({ args, line }) {
    return matchedPaths(args).map((text) => ({ kind: 'read', text, line }));
}
function listingEffects(call) {
    const { args, line } = call;
    // An entry carries its folder's path, so it can be read with no further mention of the folder.
    const mayUseFolder = () => ['parentPath', 'path'].some((name) => call.takesMember?.(name) ?? true);
    if (optionOf(args, 'withFileTypes').length > 0 && mayUseFolder())
        return each('read', args[0], line, inside);
    return each('list', args[0], line, optionOf(args, 'recursive').length > 0 ? inside : undefined);
}
function evalEffects(call) {
    return call.args.flatMap(syntax_values/* textsOf */.CB).every(isSelfContained) ? [] : opaque('eval', 'evaluates generated code')(call);
}
/** A file is analyzed only if it shows one of these: a test holds them to sink-modules.ts and scan/words.ts. */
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
            ? each('list', args[0], line, (path) => path.replace(/\/[^/]*$/, ''))
            : each(followedBy?.startsWith('is') ? 'list' : 'read', args[0], line),
    },
    { names: /^fs:(exists|access|pathExists|readlink)(Sync)?$/, reach: 'data', takes: 1, effects: first('probe') },
    { names: /^fs:(readdir|opendir)(Sync)?$/, reach: 'data', takes: 1, effects: listingEffects },
    { names: GLOB_FUNCTIONS, reach: 'data', takes: 2, effects: globEffects },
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
            const skipsTests = (0,syntax_values/* textsOf */.CB)((0,syntax_values/* elementsOf */.ZE)(args[0] ?? [])).some((glob) => /^!\*\*\/\*\.\W*(test|spec)\b/.test(glob));
            return (bases.length > 0 ? (0,syntax_values/* textsOf */.CB)(bases) : ['']).flatMap((base) => globsOf(args[0])
                .flatMap((glob) => (0,path_patterns/* globTexts */.ZA)(base === '' ? glob.replace(/^\*\*/, '/**') : `${base}/${glob}`))
                .map((text) => ({ kind: 'import', text, line, skipsTests })));
        },
    },
    {
        names: /^global:(require\.context|import\.meta\.webpackContext)$/,
        takes: 1,
        effects: ({ args, line }) => each('import', args[0], line, (folder) => `${folder}/${path_text/* ANY */.x4}`),
    },
    { names: /^global:(Shared)?Worker$/, reach: 'code', takes: 1, effects: first('run') },
    {
        names: /^worker_threads:Worker$/,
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
const sinksByName = new Map();
function sinkNamed(name) {
    return (0,collections/* ensure */.D8)(sinksByName, name, () => SINKS.find(({ names }) => names.test(name)));
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/syntax/effects.js











/** Calls that look at a value, or replace it with a double, and do not use it. */
const INSPECTORS = /^(expect|to[A-Z]\w*|assert|(not)?([dD]eep)?([sS]trict)?[eE]qual|spyOn|method|replaceProperty|mocked|stub|spy|log|warn|error|\w*Error|startsWith|endsWith|includes|indexOf|describe|it|test)$/;
const MAY_HOLD_PATH = new Set([
    'Identifier',
    'TemplateLiteral',
    'BinaryExpression',
    'ConditionalExpression',
    'LogicalExpression',
    'AwaitExpression',
    'TSAsExpression',
    'TSNonNullExpression',
    'TSSatisfiesExpression',
]);
/** What these do with a path is known. */
const KNOWN_MODULES = /^(global|fs|path|os|url|util|assert|test|vitest|@jest\/globals)(\/\w+)?:/;
const SHELL_TAGS = /^(zx|execa|bun):|^global:Bun\.\$/;
const ANCHORED_PART = new RegExp(`[${path_text/* ROOT */.Dl}${path_text/* CWD */.lu}${path_text/* MODULE */.L7}][^'"\`\\n${path_text/* ROOT */.Dl}${path_text/* CWD */.lu}${path_text/* MODULE */.L7}]*`, 'g');
/** As `expect(value).not.toBe`, which is no sink whatever the value. Working that out is most of a test's analysis. */
function isMatcher(callee) {
    if (!(0,parse/* isMember */.NB)(callee) || !/^to[A-Z]/.test((0,parse/* keyName */.xT)(callee.property, callee.computed) ?? ''))
        return false;
    let subject = callee.object;
    while ((0,parse/* isMember */.NB)(subject))
        subject = subject.object;
    return (0,parse/* isCall */.nT)(subject) && (0,parse/* keyName */.xT)((0,parse/* isMember */.NB)(subject.callee) ? subject.callee.object : subject.callee) === 'expect';
}
class EffectFinder {
    evaluator;
    effects = [];
    /** Arguments that a sink or a path function has accounted for. */
    taken = new Set();
    constructor(evaluator) {
        this.evaluator = evaluator;
    }
    visit(node, parent) {
        // Nodes come in so many shapes that each read of a field is slow.
        const { type } = node;
        const calls = (0,parse/* isCall */.nT)(node);
        if (calls)
            this.visitCall(node, parent);
        else if (type === 'ImportExpression')
            this.visitImport(node);
        else if (type === 'TaggedTemplateExpression')
            this.visitTagged(node);
        else if (type === 'ExportAllDeclaration' || type === 'ExportNamedDeclaration')
            this.visitExport(node);
        if (type === 'StringLiteral' && (0,names/* isWord */.Jg)(node.value) && this.mayBeFolder(node))
            this.effects.push({ kind: 'word', text: node.value, line: (0,parse/* lineOf */.cA)(node) });
        if (type === 'ArrayExpression' || type === 'ObjectExpression' || calls)
            this.visitGlobs(node);
        if (parent && (calls || (0,parse/* isMember */.NB)(node) || MAY_HOLD_PATH.has(type)))
            this.visitValue(node, parent);
    }
    visitImport(node) {
        if (node.source.type === 'StringLiteral')
            return;
        for (const text of (0,syntax_values/* textsOf */.CB)(this.evaluator.evaluate(node.source)))
            this.effects.push({ kind: 'import', text, line: (0,parse/* lineOf */.cA)(node) });
    }
    visitTagged(node) {
        if (this.outsideNames(node.tag).some((name) => SHELL_TAGS.test(name)))
            this.effects.push(...spawnEffects('shell', [this.evaluator.evaluate(node.quasi)], (0,parse/* lineOf */.cA)(node)));
    }
    visitExport(node) {
        if (!node.source || node.exportKind === 'type')
            return;
        const loaded = this.evaluator.load(node.source.value);
        const specifiers = node.type === 'ExportAllDeclaration' ? [] : node.specifiers;
        const names = specifiers.flatMap((name) => (name.type === 'ExportSpecifier' ? [(0,parse/* keyName */.xT)(name.local)] : []));
        // A module that is passed on whole may hold paths.
        const whole = loaded.map((value) => (value.kind === 'module' ? (0,syntax_values/* text */.Qq)(path_text/* ROOT */.Dl) : value));
        this.handOn(names.length > 0 ? names.flatMap((name) => (0,members/* member */.Dc)(loaded, name)) : whole, 'export', (0,parse/* lineOf */.cA)(node));
    }
    visitValue(node, parent) {
        const how = this.escapeOf(node, parent);
        if (!how)
            return;
        const [values, line] = [this.evaluator.evaluate(node), (0,parse/* lineOf */.cA)(node)];
        this.handOn(values, how, line);
        if (node.type === 'Identifier')
            return;
        // A relative path that was put together, as by `join('test', 'fixtures')`, is no literal of the file.
        for (const text of (0,syntax_values/* textsOf */.CB)(values))
            if ((0,scan_result/* mayBePath */.CS)(text) && /^[\w.][^\n]*\//.test(text))
                this.effects.push({ kind: 'hint', text, line });
    }
    /** A glob beside a `cwd` option picks from that folder, which is then not handed on whole. */
    visitGlobs(node) {
        const found = globsWithFolder(node);
        if (!found || this.taken.has(found.folder) || this.taken.has(node))
            return;
        this.take([found.folder, ...found.globs]);
        for (const folder of (0,syntax_values/* textsOf */.CB)(this.evaluator.evaluate(found.folder))) {
            for (const { value } of found.globs.filter((glob) => !glob.value.startsWith('!')))
                this.effects.push({ kind: 'name', text: (0,path_text/* resolveText */.WY)([folder, value]), line: (0,parse/* lineOf */.cA)(node) });
        }
    }
    /** Whether a value goes to outside code, or under a name that says it is a path. */
    mayBeFolder(node, depth = 0) {
        const { bindings, parents } = this.evaluator.module;
        const parent = parents.get(node);
        if (!parent || this.taken.has(node) || depth > 8)
            return false;
        if ((0,parse/* isCall */.nT)(parent)) {
            const isOutside = this.outsideNames(parent.callee).some((name) => !KNOWN_MODULES.test(name));
            return parent.callee !== node && (isOutside || (0,names/* takesPath */.qC)((0,parse/* calledName */.nk)(parent) ?? ''));
        }
        const goesOn = (next) => this.mayBeFolder(next, depth + 1);
        switch (parent.type) {
            case 'ObjectProperty':
            case 'ClassProperty':
                return parent.value === node && (0,names/* takesPath */.qC)((0,parse/* keyName */.xT)(parent.key) ?? '');
            case 'VariableDeclarator':
                return (parent.id.type === 'Identifier' &&
                    (bindings.of(parent.id)?.exported
                        ? (0,names/* takesPath */.qC)(parent.id.name)
                        : !!bindings.of(parent.id)?.references.some(goesOn)));
            case 'ArrayExpression':
            case 'LogicalExpression':
            case 'ConditionalExpression':
            case 'TSAsExpression':
                return goesOn(parent);
            default:
                return false;
        }
    }
    outsideNames(node) {
        return this.evaluator
            .evaluate(node)
            .filter((value) => value.kind === 'outside')
            .map(({ name }) => name);
    }
    take(nodes) {
        for (const node of nodes) {
            this.taken.add(node);
            if (node.type === 'ArrayExpression')
                this.take(node.elements.filter((element) => element !== null));
            if (node.type !== 'ObjectExpression')
                continue;
            this.take(node.properties.flatMap((property) => property.type === 'ObjectProperty' && (0,parse/* keyName */.xT)(property.key) === 'cwd' ? [property.value] : []));
        }
    }
    visitCall(node, parent) {
        const line = (0,parse/* lineOf */.cA)(node);
        const { callee, arguments: nodes } = node;
        const method = (0,parse/* calledName */.nk)(node) ?? '';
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
        const indirect = (0,parse/* isMember */.NB)(callee) && (method === 'call' || method === 'apply' || (callee.computed && method === ''));
        if (indirect)
            this.handOn(this.evaluator.evaluate(callee.object), 'name', line);
        for (const name of isMatcher(callee) ? [] : this.outsideNames(callee)) {
            if (onlyComputes(name))
                this.take(nodes);
            if (name.endsWith('createRequire'))
                this.checkRequireBase(node);
            const sink = sinkNamed(name);
            // A literal `require('x')` or `vi.mock('x')` is already among the imports.
            const isPlainImport = nodes[0]?.type === 'StringLiteral' &&
                ((method === 'require' && !(0,parse/* isMember */.NB)(callee)) || /:(vi|jest)\./.test(name));
            if (!sink || isPlainImport)
                continue;
            this.take(nodes.slice(0, sink.takes));
            const args = this.evaluator.argumentsOf(node);
            const takesMember = (key) => takesKey(this.evaluator.module.parents, key);
            const followedBy = (0,parse/* isMember */.NB)(parent) ? (0,parse/* keyName */.xT)(parent.property, parent.computed) : undefined;
            if (nodes[0]?.type !== 'ImportExpression')
                this.effects.push(...sink.effects({ args: args.length > 0 ? args : [syntax_values/* UNKNOWN */.HV], line, followedBy, takesMember }));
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
            line: (0,parse/* lineOf */.cA)(call),
        });
    }
    /** A function of this file whose parameters are traced to its calls, so that its body shows what happens to them. */
    isFollowed(callee) {
        const { bindings } = this.evaluator.module;
        const [source, ...others] = (callee.type === 'Identifier' ? bindings.of(callee)?.sources : undefined) ?? [];
        if (source?.from !== 'value' || others.length > 0 || !(0,parse/* isFunction */.Tn)(source.node))
            return false;
        return (bindings.callsOf(source.node) !== undefined && source.node.params.every(({ type }) => type !== 'RestElement'));
    }
    /** Whether a value goes from this position to where it is not followed. */
    escapeOf(node, parent) {
        const { bindings, parents } = this.evaluator.module;
        if (this.taken.has(node) || (node.type === 'Identifier' && !bindings.isReference(node)))
            return undefined;
        if ((0,parse/* isCall */.nT)(parent))
            return parent.callee === node ? undefined : 'name';
        if ((0,parse/* isMember */.NB)(parent)) {
            const call = parents.get(parent);
            const method = (0,parse/* isCall */.nT)(call) && call.callee === parent && parent.object === node ? (0,parse/* calledName */.nk)(call) : undefined;
            const losesText = method !== undefined && !TEXT_METHODS.includes(method) && !INSPECTORS.test(method);
            return losesText && this.evaluator.evaluate(node).some(({ kind }) => kind === 'text') ? 'name' : undefined;
        }
        switch (parent.type) {
            case 'VariableDeclarator':
                return parents.get(parents.get(parent) ?? parent)?.type === 'ExportNamedDeclaration' ? 'export' : undefined;
            case 'ExportSpecifier':
            case 'ExportDefaultDeclaration':
            case 'TSExportAssignment':
                return 'export';
            case 'AssignmentExpression':
                return parent.right === node && (0,parse/* isMember */.NB)(parent.left) ? 'name' : undefined;
            case 'ReturnStatement':
            case 'ArrowFunctionExpression':
                return bindings.callsOf((0,parse/* isFunction */.Tn)(parent) ? parent : bindings.enclosing(parent, parse/* isFunction */.Tn))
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
    evaluator.module.parents.forEach((parent, node) => finder.visit(node, parent));
    return finder;
}
/** The effects of the calls on some lines. */
function effectsOn(evaluator, lines) {
    const finder = new EffectFinder(evaluator);
    for (const [node, parent] of evaluator.module.parents)
        if (((0,parse/* isCall */.nT)(node) || node.type === 'ImportExpression' || node.type === 'TaggedTemplateExpression') &&
            lines.has((0,parse/* lineOf */.cA)(node)))
            finder.visit(node, parent);
    return finder.effects;
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/syntax/literals.js




/** Lists that are spread into one another could double at each step. */
const MOST_SPREAD_ITEMS = 10_000;
/** The names that a key may be. An undefined one may be any. */
function keysOf(key, computed, evaluate) {
    if (!computed)
        return [(0,parse/* keyName */.xT)(key)];
    const keys = (0,syntax_values/* textsOf */.CB)(evaluate(key));
    return keys.every(path_text/* isExact */.u0) ? keys : [undefined];
}
function templateValues({ quasis, expressions }, evaluate) {
    return (0,syntax_values/* concatenate */.u1)(quasis.flatMap(({ value, tail }, index) => [
        [(0,syntax_values/* text */.Qq)(value.cooked ?? path_text/* ANY */.x4)],
        ...(tail ? [] : [evaluate(expressions[index])]),
    ]));
}
function listValues({ elements }, evaluate) {
    const items = [];
    let loose = false;
    for (const element of elements) {
        const spread = element?.type === 'SpreadElement' ? evaluate(element.argument) : undefined;
        const [only] = spread?.length === 1 ? spread : [];
        if (only?.kind === 'list' && items.length + only.items.length <= MOST_SPREAD_ITEMS) {
            loose ||= only.loose === true;
            items.push(...only.items);
        }
        else {
            loose ||= spread !== undefined;
            items.push([...evaluate(element), ...(spread ? syntax_values/* ABSENT */.sj : [])]);
        }
    }
    return [{ kind: 'list', items, loose }];
}
function propertyValues(property, evaluate) {
    if (property.type === 'ObjectProperty')
        return evaluate(property.value);
    return property.kind === 'method' ? evaluate(property) : syntax_values/* UNKNOWN */.HV;
}
function objectValues({ properties }, evaluate) {
    const object = (0,syntax_values/* record */.g1)([]);
    for (const property of properties) {
        if (property.type === 'SpreadElement') {
            (0,members/* spreadInto */.ie)(object, evaluate(property.argument));
            continue;
        }
        const field = (0,syntax_values/* guarded */.Nj)(() => propertyValues(property, evaluate));
        const [key, ...others] = keysOf(property.key, property.computed, evaluate);
        if (key !== undefined && others.length === 0)
            object.fields.set(key, field);
        else
            (0,members/* spreadInto */.ie)(object, [(0,syntax_values/* record */.g1)([], [], field)]);
    }
    return [object];
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/syntax/own-module.js
// The values that depend on which module asks: `__dirname`, `import.meta`, `require` and `require.resolve`.




const LOADERS = /^global:require$|:(vi|jest)\.(import|require)Actual$|getBuiltinModule$/;
const RESOLVERS = /^global:(require|import\.meta)\.resolve$/;
function importMeta(path) {
    const file = () => [(0,syntax_values/* text */.Qq)((0,path_text/* rooted */.CK)(path))];
    const folder = () => [(0,syntax_values/* text */.Qq)((0,path_text/* rooted */.CK)((0,paths/* folderOf */.yS)(path)))];
    const fields = { url: file, filename: file, path: file, dirname: folder, dir: folder, env: () => syntax_values/* UNKNOWN */.HV };
    return [(0,syntax_values/* record */.g1)(Object.entries(fields), [{ kind: 'outside', name: 'global:import.meta' }])];
}
/** A name that the module does not declare. */
function freeName(path, name) {
    if (name === '__dirname' || name === '__filename')
        return (0,members/* member */.Dc)(importMeta(path), name.slice(2));
    return (0,members/* member */.Dc)([{ kind: 'outside', name: 'global:' }], name);
}
function loadEach(load, specifiers) {
    return (0,syntax_values/* textsOf */.CB)(specifiers).flatMap((specifier) => ((0,path_text/* isExact */.u0)(specifier) ? load(specifier) : syntax_values/* UNKNOWN */.HV));
}
function resolved(path, specifier) {
    if ((0,path_text/* isRelative */.n3)(specifier))
        return (0,path_text/* joinText */._V)([(0,path_text/* rooted */.CK)((0,paths/* folderOf */.yS)(path)), specifier]);
    return (0,path_text/* isAnchored */.rf)(specifier) || specifier.startsWith(path_text/* ANY */.x4) ? specifier : path_text/* MODULE */.L7 + specifier;
}
/** What a call that loads or finds a module returns. Undefined for any other call. */
function moduleCall(path, load, callee, args) {
    const [only] = callee;
    if (callee.length !== 1 || only?.kind !== 'outside')
        return undefined;
    if (LOADERS.test(only.name))
        return loadEach(load, args[0] ?? syntax_values/* UNKNOWN */.HV);
    return RESOLVERS.test(only.name) ? (0,syntax_values/* combine */.kg)(args.slice(0, 1), ([name = path_text/* ANY */.x4]) => resolved(path, name)) : undefined;
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/syntax/evaluator.js








const DEEPEST = 60;
const MOST_WRITES = 40;
/** A text or list that doubles at each step would fill the memory within few steps. */
const MOST_BYTES_MADE = 2 ** 26;
const ITERATORS = ['forEach', 'map', 'flatMap', 'filter', 'find', 'some', 'every'];
class Evaluator {
    module;
    load;
    work;
    callers;
    top = { args: [], known: new Map() };
    depth = 0;
    steps = 0;
    resolving = 0;
    /** For the whole file, in proportion to its size. */
    stepsLeft;
    roomLeft = MOST_BYTES_MADE;
    constructor(module, load, work, callers) {
        this.module = module;
        this.load = load;
        this.work = work;
        this.callers = callers;
        this.stepsLeft = limits/* MAX_EXPRESSION_STEPS */.SS * 10 + module.parents.size * 20;
    }
    evaluate(node, frame = this.top) {
        if (!node)
            return syntax_values/* ABSENT */.sj;
        const known = frame.known.get(node);
        if (known)
            return known;
        if (frame.allowance && --frame.allowance.steps < 0)
            return syntax_values/* UNKNOWN */.HV;
        if (this.depth === 0)
            this.steps = 0;
        if (--this.stepsLeft < 0 || ++this.steps > limits/* MAX_EXPRESSION_STEPS */.SS)
            (0,syntax_values/* tooIntricate */.am)();
        if (this.depth > DEEPEST)
            return syntax_values/* UNKNOWN */.HV;
        const { allowance } = this.work;
        this.work.allowance = frame.allowance;
        this.depth++;
        try {
            const values = (0,syntax_values/* bounded */.Mm)((0,syntax_values/* distinct */.dM)(this.valuesOf(node, frame)));
            if (node.type !== 'Identifier' && (this.roomLeft -= (0,syntax_values/* sizeOf */.$d)(values)) < 0)
                (0,syntax_values/* tooIntricate */.am)();
            // A name's value is provisional while its own writes are worked out.
            if (this.resolving === 0)
                frame.known.set(node, values);
            return values;
        }
        finally {
            this.depth--;
            this.work.allowance = allowance;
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
        if ((0,parse/* isCall */.nT)(node))
            return this.call(node, frame);
        if ((0,parse/* isFunction */.Tn)(node))
            return [{ kind: 'function', call: (args) => this.invoke(node, args, frame) }];
        if ((0,parse/* isMember */.NB)(node))
            return (0,syntax_values/* gather */.TU)(keysOf(node.property, node.computed, of), (key) => (0,members/* member */.Dc)(of(node.object), key));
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
            case 'TemplateLiteral':
                return templateValues(node, of);
            case 'BinaryExpression':
                return node.operator === '+' ? (0,syntax_values/* concatenate */.u1)([of(node.left), of(node.right)]) : syntax_values/* UNKNOWN */.HV;
            case 'AssignmentExpression':
                if (node.operator === '+=')
                    return (0,syntax_values/* concatenate */.u1)([of(node.left), of(node.right)]);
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
                return (0,syntax_values/* elementsOf */.ZE)(of(node.argument).map((value) => (value.kind === 'outside' ? { kind: 'list', items: [[value]] } : value)));
            case 'TSAsExpression':
            case 'TSSatisfiesExpression':
            case 'TSNonNullExpression':
            case 'TSTypeAssertion':
            case 'TypeCastExpression':
                return of(node.expression);
            case 'ArrayExpression':
                return listValues(node, of);
            case 'ObjectExpression':
                return objectValues(node, of);
            case 'Identifier':
                return this.name(node, frame);
            case 'MetaProperty':
                return importMeta(this.module.path);
            case 'ImportExpression':
                return loadEach(this.load, of(node.source));
            default:
                return syntax_values/* UNKNOWN */.HV;
        }
    }
    call(node, frame) {
        const { callee } = node;
        const of = (inner) => this.evaluate(inner, frame);
        const called = of((0,parse/* isMember */.NB)(callee) ? callee.object : callee);
        // Most calls are of something that is not known, whatever it is given.
        if (called.length === 1 && called[0]?.kind === 'unknown')
            return syntax_values/* UNKNOWN */.HV;
        const args = this.argumentsOf(node, frame);
        const functions = (0,parse/* isMember */.NB)(callee)
            ? (0,syntax_values/* distinct */.dM)((0,syntax_values/* gather */.TU)(keysOf(callee.property, callee.computed, of), (key) => (0,members/* member */.Dc)(called, key)))
            : called;
        const ofModule = moduleCall(this.module.path, this.load, functions, args);
        if (ofModule)
            return ofModule;
        if (!(0,parse/* isMember */.NB)(callee))
            return callFunctions(functions, args);
        return (0,syntax_values/* gather */.TU)((0,syntax_values/* present */.Eb)(called), (receiver) => callMethod(receiver, (0,parse/* calledName */.nk)(node), args));
    }
    invoke(node, args, outer) {
        const { bindings } = this.module;
        const allowance = this.work.allowance ?? (bindings.callsOf(node) ? undefined : { steps: this.work.stepsPerCall });
        const frame = { of: node, args, outer, allowance, known: new Map() };
        const results = (0,syntax_values/* gather */.TU)(bindings.returnsOf(node), (returned) => this.evaluate(returned, frame));
        return results.length > 0 ? results : syntax_values/* ABSENT */.sj;
    }
    name(node, frame) {
        const binding = this.module.bindings.of(node);
        if (!binding)
            return freeName(this.module.path, node.name);
        const home = binding.scope.type === 'Program' ? this.top : frame;
        const [first] = binding.sources;
        const replaced = first && !first.assignment && binding.sources.some(({ assignment }) => this.comesBefore(assignment, node));
        const key = replaced ? first : binding;
        const known = home.known.get(key);
        if (known)
            return known;
        // A value that is built from itself, as in a loop, is not known.
        home.known.set(key, syntax_values/* UNKNOWN */.HV);
        const given = (0,syntax_values/* gather */.TU)(binding.sources.slice(replaced ? 1 : 0), (source) => source.keys.reduce(source.from === 'import' ? members/* imported */.Tt : members/* member */.Dc, this.origin(source, home)));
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
        if (index === 0 && (0,parse/* isCall */.nT)(parent) && (0,parse/* isMember */.NB)(parent.callee) && ITERATORS.includes((0,parse/* calledName */.nk)(parent) ?? '')) {
            return (0,syntax_values/* elementsOf */.ZE)(this.evaluate(parent.callee.object, frame));
        }
        if (index === 0 &&
            (0,parse/* isCall */.nT)(parent) &&
            (0,parse/* isMember */.NB)(parent.callee) &&
            (0,parse/* calledName */.nk)(parent) === 'then' &&
            parent.arguments[0] === owner) {
            const found = this.evaluate(parent.callee.object, frame);
            if (found.every(({ kind }) => kind === 'list'))
                return found;
        }
        const options = parent?.type === 'ObjectProperty' ? this.module.parents.get(parent) : parent;
        const match = index === 0 && passedBesideGlob(options, (node) => this.evaluate(node, frame));
        if (match)
            return match;
        const uses = this.module.bindings.usesOf(owner);
        const others = uses?.exportedAs === undefined ? [] : this.callers?.(uses.exportedAs, index);
        if (!uses || !others || uses.calls.length + others.length === 0)
            return syntax_values/* UNKNOWN */.HV;
        return [...others, ...(0,syntax_values/* gather */.TU)(uses.calls, (call) => this.argumentsOf(call)[index] ?? syntax_values/* ABSENT */.sj)];
    }
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/syntax/exports.js




function declaredBy(declaration) {
    if (declaration?.type === 'VariableDeclaration')
        return declaration.declarations.map(({ id }) => id);
    return declaration?.type === 'FunctionDeclaration' ? [declaration.id] : [];
}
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
    const own = declaredBy(declaration).find((id) => id?.type === 'Identifier' && id.name === name);
    if (own)
        return evaluator.evaluate(own);
    const specifier = specifiers.find(({ exported }) => (0,parse/* keyName */.xT)(exported) === name);
    if (specifier?.type !== 'ExportSpecifier')
        return specifier && source ? load(source.value) : [];
    return source ? (0,members/* imported */.Tt)(load(source.value), (0,parse/* keyName */.xT)(specifier.local)) : evaluator.evaluate(specifier.local);
}
/** What importing or requiring the module gives. */
function exportsOf(evaluator) {
    const { file, bindings } = evaluator.module;
    const { body } = file.program;
    const exporting = body.filter(({ type }) => type.includes('Export'));
    if (exporting.length === 0) {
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
        const own = (0,syntax_values/* gather */.TU)(exporting, (statement) => exportedBy(statement, name, evaluator));
        const passedOn = () => (0,syntax_values/* gather */.TU)(exporting, (statement) => statement.type === 'ExportAllDeclaration' ? (0,syntax_values/* present */.Eb)((0,members/* member */.Dc)(evaluator.load(statement.source.value), name)) : []);
        const found = own.length > 0 || name === 'default' ? own : passedOn();
        const values = found.length > 0 ? (0,collections/* unique */.Am)(found) : syntax_values/* UNKNOWN */.HV;
        known.set(name, values);
        return values;
    };
    return [{ kind: 'module', exported }];
}

// EXTERNAL MODULE: ./.build/evidence/languages/javascript/scan/scan.js + 9 modules
var scan = __webpack_require__(6253);
;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/syntax/bindings.js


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
const DECLARING = new Set([
    ...parse/* FUNCTIONS */.AW,
    'VariableDeclaration',
    'ClassDeclaration',
    'TSEnumDeclaration',
    'CatchClause',
    'ImportDeclaration',
    'TSImportEqualsDeclaration',
    'ReturnStatement',
]);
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
                : eachName(property.value, origin, [...keys, (0,parse/* keyName */.xT)(property.key, property.computed)], found));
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
/** Where a variable with no initial value gets one, if it is a loop's. */
function loopOrigin(parent) {
    if (parent?.type === 'ForOfStatement')
        return { from: 'element', node: parent.right };
    return parent?.type === 'ForInStatement' ? UNKNOWN_ORIGIN : undefined;
}
function importedKeys(specifier) {
    if (specifier.type === 'ImportSpecifier')
        return [(0,parse/* keyName */.xT)(specifier.imported)];
    return specifier.type === 'ImportDefaultSpecifier' ? ['default'] : [];
}
class Bindings {
    parents;
    /** Writes to `module.exports` and `exports`. */
    commonJsWrites = [];
    scopes = new Map();
    returned = new Map();
    uses = new Map();
    resolved = new Map();
    /** Identifiers that declare a name or take a value, and so read none. */
    targets = new Set();
    constructor(parents) {
        this.parents = parents;
        parents.forEach((parent, node) => DECLARING.has(node.type) && this.noteDeclarations(node, parent));
        parents.forEach((_, node) => this.noteUses(node));
    }
    of(identifier) {
        const known = this.resolved.get(identifier);
        if (known !== undefined)
            return known ?? undefined;
        const binding = this.lookUp(identifier);
        this.resolved.set(identifier, binding ?? null);
        return binding;
    }
    lookUp(identifier) {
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
        const { calls, exportedAs } = this.usesOf(node) ?? {};
        return exportedAs === undefined && calls?.length ? calls : undefined;
    }
    /** For a function that the file only calls: those calls, and the name that it is exported by. */
    usesOf(node) {
        return node && (0,collections/* ensure */.D8)(this.uses, node, () => this.findUses(node));
    }
    findUses(node) {
        const parent = this.parents.get(node);
        const name = node.type === 'FunctionDeclaration' ? node.id : parent?.type === 'VariableDeclarator' ? parent.id : undefined;
        if (name?.type !== 'Identifier' || parent?.type === 'ExportDefaultDeclaration')
            return undefined;
        const binding = this.of(name);
        const calls = (binding?.references ?? []).flatMap((reference) => {
            const call = this.parents.get(reference);
            return (0,parse/* isCall */.nT)(call) && call.callee === reference ? [call] : [];
        });
        if (calls.length !== binding?.references.length)
            return undefined;
        return { calls, exportedAs: binding.exported ? name.name : undefined };
    }
    isReference(node) {
        const parent = this.parents.get(node);
        if (!parent || this.targets.has(node))
            return false;
        if ((0,parse/* isMember */.NB)(parent))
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
    noteDeclarations(node, parent) {
        const block = () => this.enclosing(node, ({ type }) => BLOCKS.includes(type));
        const exported = parent?.type === 'ExportNamedDeclaration' || parent?.type === 'ExportDefaultDeclaration';
        if ((0,parse/* isFunction */.Tn)(node))
            node.params.forEach((parameter, index) => this.declare(parameter, node, { from: 'parameter', of: node, index }));
        if (node.type === 'VariableDeclaration') {
            const scope = node.kind === 'var'
                ? this.enclosing(node, (ancestor) => (0,parse/* isFunction */.Tn)(ancestor) || ancestor.type === 'Program')
                : block();
            // `declare const __dirname` only gives a type to the global.
            for (const { id, init } of node.declare ? [] : node.declarations) {
                this.declare(id, scope, init ? { from: 'value', node: init } : loopOrigin(parent), [], exported);
            }
        }
        else if (node.type === 'FunctionDeclaration')
            this.declare(node.id, block(), { from: 'value', node }, [], exported);
        else if (node.type === 'ClassDeclaration' || node.type === 'TSEnumDeclaration')
            this.declare(node.id, block(), UNKNOWN_ORIGIN);
        else if (node.type === 'CatchClause')
            this.declare(node.param, node, UNKNOWN_ORIGIN);
        else if (node.type === 'ImportDeclaration') {
            for (const name of node.specifiers)
                this.declare(name.local, block(), { from: 'import', specifier: node.source.value }, importedKeys(name));
        }
        else if (node.type === 'TSImportEqualsDeclaration' && node.moduleReference.type === 'TSExternalModuleReference') {
            this.declare(node.id, block(), { from: 'import', specifier: node.moduleReference.expression.value });
        }
        else if (node.type === 'ReturnStatement' && node.argument) {
            const owner = this.enclosing(node, parse/* isFunction */.Tn);
            if (owner)
                (0,collections/* append */.BC)(this.returned, owner, node.argument);
        }
    }
    noteUses(node) {
        const { type } = node;
        if (type === 'Identifier') {
            if (this.isReference(node))
                this.of(node)?.references.push(node);
        }
        else if (type === 'AssignmentExpression') {
            // `a += b` has the value of the whole expression.
            this.assign(node.left, { from: 'value', node: node.operator === '=' ? node.right : node }, node);
        }
        else if (type === 'UpdateExpression')
            this.assign(node.argument, UNKNOWN_ORIGIN);
        else if ((type === 'ForOfStatement' || type === 'ForInStatement') && node.left.type !== 'VariableDeclaration') {
            this.assign(node.left, UNKNOWN_ORIGIN);
        }
        else if (type === 'UnaryExpression' && node.operator === 'delete')
            this.noteWrite(node.argument, undefined, false);
        else if ((0,parse/* isCall */.nT)(node) && (0,parse/* isMember */.NB)(node.callee)) {
            const method = (0,parse/* calledName */.nk)(node) ?? '';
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
                this.noteWrite(target, property.value, false, [(0,parse/* keyName */.xT)(property.key, property.computed)]);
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
        if ((0,parse/* isMember */.NB)(target))
            return this.noteWrite(target.object, node, pushed, [(0,parse/* keyName */.xT)(target.property, target.computed), ...keys]);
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

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/syntax/module.js




/** Throws when the file does not parse. */
function parseModule(path, bytes) {
    if (bytes.length > limits/* MAX_PARSED_BYTES */.x1)
        throw new RangeError('it is too large');
    const { script, dialect } = (0,scan/* scriptOf */.F)(path, bytes);
    const file = (0,parse/* parseScript */.tl)(script, dialect);
    const parents = (0,parse/* parentsUnder */.G2)(file.program);
    return { path, dialect, file, parents, bindings: new Bindings(parents) };
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/syntax/analyzer.js
// The entry to everything that needs the full parser. It is imported lazily, since most files never do.












/** Syntax trees are some fifty times the size of their source, so those of only so many bytes are kept. */
const MOST_KEPT = 3_000_000;
/** Each caller of a helper costs a parse. */
const MOST_CALLERS = 12;
/** The modules around those that are analyzed. */
class Surroundings {
    tree;
    parsed = new Map();
    kept = 0;
    constructor(tree) {
        this.tree = tree;
    }
    /** Throws when the file does not parse. */
    moduleAt(path) {
        return this.parsed.get(path) ?? this.keep(this.tree.deriveLarge(path, parseModule));
    }
    /** The same for a file to analyze, which is kept only if others may take values from it. */
    subjectAt(path) {
        const known = this.parsed.get(path);
        if (known)
            return known;
        const module = parseModule(path, this.tree.bytes(path));
        const hasExports = module.file.program.body.some(({ type }) => type.includes('Export'));
        return hasExports && this.kept < MOST_KEPT / 2 ? this.keep(module) : module;
    }
    keep(module) {
        if (this.kept > MOST_KEPT) {
            this.parsed.clear();
            this.kept = 0;
        }
        this.kept += this.tree.bytes(module.path).length;
        this.parsed.set(module.path, module);
        return module;
    }
}
/** It serves one file, so that no result depends on which files came before. */
class Analyzer {
    surroundings;
    targetsOf;
    importersOf;
    /** The modules whose exports have been looked into. */
    consulted = new Set();
    exported = new Map();
    work;
    constructor(surroundings, targetsOf, importersOf, stepsPerCall = Infinity) {
        this.surroundings = surroundings;
        this.targetsOf = targetsOf;
        this.importersOf = importersOf;
        this.work = { stepsPerCall };
    }
    /** Throws when the file does not parse. */
    analyze(path) {
        const evaluator = this.evaluatorOf(this.surroundings.subjectAt(path));
        const { file, parents, dialect } = evaluator.module;
        const found = (0,files/* isDeclarationFile */.BA)(path) ? undefined : effectsOf(evaluator);
        return {
            ...importsOf(file, parents.keys(), dialect, found?.taken),
            effects: this.placed(evaluator.module, found?.effects ?? []),
        };
    }
    /** Tries again for paths with no known start, with what other modules pass to this one's functions. */
    placed(module, effects) {
        const lines = new Set(effects.filter(isUnplaced).map(({ line }) => line));
        if (lines.size === 0 || !this.importersOf)
            return effects;
        const known = new Map();
        const evaluator = this.evaluatorOf(module, (name, index) => (0,collections/* ensure */.D8)(known, `${index} ${name}`, () => this.passedTo(module.path, name, index)));
        try {
            const again = effectsOn(evaluator, lines).filter(usesPath);
            return [...effects.filter((effect) => !usesPath(effect) || !lines.has(effect.line)), ...again];
        }
        catch {
            // A caller that cannot be followed may pass anything.
            return effects;
        }
    }
    /** Undefined when some call may not show, or passes what is not known. */
    passedTo(path, name, index) {
        const { surroundings } = this;
        const callers = (this.importersOf?.(path) ?? []).filter(([importer, , specifier]) => mayTake(surroundings.tree.text(importer), name, specifier));
        if (callers.length > MOST_CALLERS || callers.some(([, blob, specifier]) => !blob || !specifier))
            return undefined;
        let all = [];
        for (const [importer, , specifier] of callers) {
            const values = passedBy(this.evaluatorOf(surroundings.moduleAt(importer)), specifier, name, index);
            if (!values || values.some(({ kind }) => kind === 'unknown'))
                return undefined;
            all = all.concat(values);
        }
        return all;
    }
    defaultExport(path) {
        return (0,members/* imported */.Tt)(this.exportsAt(path), 'default');
    }
    evaluatorOf(module, callers) {
        return new Evaluator(module, (specifier) => this.load(module.path, specifier), this.work, callers);
    }
    load(importer, specifier) {
        const targets = this.targetsOf(importer, specifier);
        if (!targets)
            return (0,members/* outsideModule */.o5)(specifier);
        if (targets.length === 0)
            return syntax_values/* UNKNOWN */.HV;
        return (0,syntax_values/* gather */.TU)(targets, ([path, blob]) => (blob === undefined ? syntax_values/* UNKNOWN */.HV : this.exportsAt(path)));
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
            if (!(0,files/* isScript */.Kh)(path))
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


/***/ }),

/***/ 33001:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AW: () => (/* binding */ FUNCTIONS),
/* harmony export */   G2: () => (/* binding */ parentsUnder),
/* harmony export */   Ll: () => (/* binding */ isNode),
/* harmony export */   NB: () => (/* binding */ isMember),
/* harmony export */   Tn: () => (/* binding */ isFunction),
/* harmony export */   cA: () => (/* binding */ lineOf),
/* harmony export */   nT: () => (/* binding */ isCall),
/* harmony export */   nk: () => (/* binding */ calledName),
/* harmony export */   tl: () => (/* binding */ parseScript),
/* harmony export */   xT: () => (/* binding */ keyName)
/* harmony export */ });
/* harmony import */ var _babel_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5429);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67794);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33386);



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
const TOO_DEEP = 'it nests too deeply';
/** Characters that every script is credited with. */
const SHORT_SCRIPT = 2000;
/**
 * A zero that counts how often it is added. Babel has no limit on its backtracking, and no hook, but adds `startIndex`
 * to each token's position.
 */
function countingZero(most) {
    let left = most;
    const zero = { valueOf: () => (--left < 0 ? (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .tooIntricate */ .am)() : 0) };
    return { zero: zero, isSpent: () => left < 0 };
}
/** Throws the first attempt's syntax error when no reading of the dialect works. */
function parseScript(script, dialect) {
    const { zero, isSpent } = countingZero(_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_PARSER_STEPS */ .Fe * (script.length + SHORT_SCRIPT));
    const errors = [];
    for (const plugins of ATTEMPTS[dialect]) {
        try {
            const file = (0,_babel_parser__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(script, {
                sourceType: 'unambiguous',
                startIndex: zero,
                startColumn: 0,
                errorRecovery: true,
                attachComment: false,
                allowAwaitOutsideFunction: true,
                allowReturnOutsideFunction: true,
                createImportExpressions: true,
                plugins: [...PROPOSALS, ...plugins],
            });
            file.start = file.program.start = 0;
            return file;
        }
        catch (error) {
            if (isSpent())
                throw error;
            if (error instanceof RangeError)
                throw new RangeError(TOO_DEEP, { cause: error });
            errors.push(error);
        }
    }
    throw errors[0];
}
function isNode(value) {
    return typeof value === 'object' && value !== null && 'type' in value;
}
/** Every node under `root`, parents first, with its parent. Throws when later walks would be too deep. */
function parentsUnder(root) {
    const parents = new Map([[root, undefined]]);
    let level = [root];
    for (let depth = 0; level.length > 0; depth++) {
        if (depth > _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_SYNTAX_DEPTH */ .FT)
            throw new RangeError(TOO_DEEP);
        const next = [];
        const add = (child, parent) => {
            next.push(child);
            parents.set(child, parent);
        };
        for (const node of level) {
            for (const key in node) {
                const field = node[key];
                if (typeof field !== 'object' || key === 'loc')
                    continue;
                if (Array.isArray(field)) {
                    for (const item of field)
                        if (isNode(item))
                            add(item, node);
                }
                else if (isNode(field))
                    add(field, node);
            }
        }
        level = next;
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
    const type = node?.type;
    return type === 'MemberExpression' || type === 'OptionalMemberExpression';
}
function isCall(node) {
    const type = node?.type;
    return type === 'CallExpression' || type === 'OptionalCallExpression' || type === 'NewExpression';
}
const FUNCTIONS = new Set([
    'FunctionDeclaration',
    'FunctionExpression',
    'ArrowFunctionExpression',
    'ObjectMethod',
    'ClassMethod',
    'ClassPrivateMethod',
]);
function isFunction(node) {
    return node !== undefined && FUNCTIONS.has(node.type);
}
/** The name that a call goes by: `c` in `a.b.c()`. */
function calledName({ callee }) {
    return isMember(callee) ? keyName(callee.property, callee.computed) : keyName(callee);
}


/***/ })

};
;