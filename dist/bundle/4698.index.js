"use strict";
exports.id = 4698;
exports.ids = [4698];
exports.modules = {

/***/ 56844:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ mayBeObeyed)
/* harmony export */ });
// Tells prose from a comment that some tool may obey. No list of tools is complete, so it goes by the comment's form.
/** Only linters, formatters and type checkers read these, and their checks are reached by any edit. */
const FOR_STATIC_TOOLS = /^((es|ts|ox|py|deno-)lint|prettier|oxfmt|biome|dprint|deno-fmt|cspell|spell-?checker|noqa|nosec|nolint|nosonar|noinspection|lint:|type: *ignore|(pyright|mypy|ruff|flake8|isort|fmt|ty|pyrefly):|#(end)?region\b)/i;
const FOR_PEOPLE = /^(TODO|FIXME|NOTE|XXX|HACK|BUG|WARNING|IMPORTANT|SAFETY|NB|SPDX-\S+|https?:|e\.g\.|i\.e\.|#\d)/;
const DOCUMENTATION_TAGS = new Set(`abstract access alias alpha api arg argument async augments author beta callback category class const constant
  constructor copyright default defaultValue deprecated desc description enum event example exception experimental
  extends file fileoverview fires function group hidden ignore implements import inheritDoc inheritdoc interface internal
  license link linkcode member memberof method module name namespace note overload override package packageDocumentation
  param params private privateRemarks prop property protected public readonly remarks return returns satisfies see since static
  summary template this throws todo type typeParam typedef version yields
  ts-check ts-expect-error ts-ignore ts-nocheck`.split(/\s+/));
/** `@scope/name` is a package. */
const TAG = /(?<![\w`'"])@([\w$-]+)(?![\w$/-])/g;
const DIRECTIVE_FORMS = [
    // `#__PURE__`, `#ifdef`, `<reference`, `! licence`, `+build`, `%%`, `-*- coding`
    /^([#<!$%+[{]\S|[#!%]|-\*-)/,
    /^__[A-Z_]+__/,
    // `webpackChunkName: "a"`, `go:embed`, `pragma: no cover`, `sourceMappingURL=`
    /^[a-z][\w.-]*(:|=| = )/,
    /^\S+ (ignore|disable|enable|skip)\b/,
    // `start-dev-block`, `IFDEBUG`, `BEGIN DEBUG`
    /^[a-z]\w*[-:_][\w:.-]+$/i,
    /^[A-Z][A-Z_.:\d-]{2,}( [A-Z_.:\d-]+)*$/,
    /^(if|ifn?def|else|endif|begin|end|start|preval|codegen|hmr|refresh)( \S+)?$/,
];
/** `body` is the comment without its delimiters. */
function mayBeObeyed(body) {
    for (const [, tag = ''] of body.matchAll(TAG))
        if (!DOCUMENTATION_TAGS.has(tag) && !isLinterRule(body))
            return true;
    const [opening = ''] = body.replace(/^[\s*/]+/, '').split('\n', 1);
    const line = opening.slice(0, 200).trimEnd();
    return !FOR_STATIC_TOOLS.test(line) && !FOR_PEOPLE.test(line) && DIRECTIVE_FORMS.some((form) => form.test(line));
}
function isLinterRule(body) {
    return !body.includes('\n') && FOR_STATIC_TOOLS.test(body.trimStart());
}


/***/ }),

/***/ 92590:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ ANY_MODULE)
/* harmony export */ });
const ANY_MODULE = '*';


/***/ }),

/***/ 74698:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  outlineOf: () => (/* reexport */ outlineOf),
  versionOf: () => (/* reexport */ versionOf)
});

// EXTERNAL MODULE: ./.build/util/collections.js
var collections = __webpack_require__(16970);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/syntax/parse.js
var parse = __webpack_require__(33001);
;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/edits/types.js
/** Fields of a node that hold only types, or modifiers that only the type checker reads. */
const TYPE_FIELDS = new Set(`typeAnnotation returnType typeParameters typeArguments superTypeParameters superTypeArguments implements
  accessibility readonly override definite`.split(/\s+/));
function isTypeField({ type }, field) {
    return TYPE_FIELDS.has(field) || (field === 'optional' && !type.startsWith('Optional'));
}
/** The expression under any casts. Node's own stripping of types refuses `<T>a`, so that stays. */
function withoutCasts(node) {
    switch (node.type) {
        case 'TSAsExpression':
        case 'TSSatisfiesExpression':
        case 'TSNonNullExpression':
        case 'TSInstantiationExpression':
            return withoutCasts(node.expression);
        default:
            return node;
    }
}
/** Whether nothing is left of a statement, a class member, a specifier or a parameter. */
function isErased(node) {
    switch (node.type) {
        case 'TSInterfaceDeclaration':
        case 'TSTypeAliasDeclaration':
        case 'TSDeclareFunction':
        case 'TSIndexSignature':
            return true;
        case 'TSDeclareMethod':
            return !node.computed;
        case 'TSModuleDeclaration':
            // Some compilers refuse the old `module A {}`.
            return (node.declare === true || node.kind !== 'module') && (!node.body || isErased(node.body));
        case 'TSModuleBlock':
            // A function's signature alone makes a namespace an object.
            return node.body.every((inner) => isErased(inner) && declarationIn(inner).type !== 'TSDeclareFunction');
        case 'ImportDeclaration':
        case 'ImportSpecifier':
        case 'TSImportEqualsDeclaration':
            return node.importKind === 'type';
        case 'ExportAllDeclaration':
        case 'ExportSpecifier':
            return node.exportKind === 'type';
        case 'ExportNamedDeclaration':
        case 'ExportDefaultDeclaration':
            return node.declaration ? isErased(node.declaration) : node.exportKind === 'type';
        case 'Identifier':
            return node.name === 'this' && Boolean(node.typeAnnotation);
        default:
            return false;
    }
}
function declarationIn(node) {
    return (node.type === 'ExportNamedDeclaration' && node.declaration) || node;
}
/** The names that a top-level statement gives to types. An export of such a name is erased with it. */
function typeNamesOf(statement) {
    const node = declarationIn(statement);
    if (node.type === 'ImportDeclaration')
        return node.specifiers.filter((each) => isErased(node) || isErased(each)).map(({ local }) => local.name);
    return isErased(node) && 'id' in node && node.id?.type === 'Identifier' ? [node.id.name] : [];
}

// EXTERNAL MODULE: ./.build/evidence/edits/comments.js
var comments = __webpack_require__(56844);
;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/edits/version.js



const LAYOUT_FIELDS = new Set(['type', 'start', 'end', 'loc', 'range', 'extra']);
const MODULE_SYNTAX = /^(Import|Export|TSImportEquals|TSExportAssignment)/;
/** Compilers differ on spaces at the end of a line of JSX text. All of them drop indentation and outer line breaks. */
function jsxText(written) {
    return written.replace(/\r?\n[ \t\r\n]*/g, '\n').replace(/^\n|\n$/g, '');
}
/** How many of the offsets lie before each of the places, which are in rising order. */
function ranks(offsets, places) {
    offsets.sort((a, b) => a - b);
    let rank = 0;
    return places.map((place) => {
        while ((offsets[rank] ?? Infinity) < place)
            rank++;
        return rank;
    });
}
const flatten = (tree) => typeof tree === 'string' ? tree : [tree.type, ...tree.children.map(flatten)];
class Reduction {
    text;
    file;
    erases;
    /** Where the nodes that are kept begin and end. */
    edges = [];
    cut;
    typeNames;
    constructor(text, file, erases) {
        this.text = text;
        this.file = file;
        this.erases = erases;
        this.typeNames = new Set(file.program.body.flatMap(typeNamesOf));
    }
    written({ start, end }) {
        return this.text.slice(start ?? 0, end ?? 0);
    }
    isDropped(node) {
        if (node.type === 'JSXText')
            return jsxText(this.written(node)) === '';
        if (node.type === 'JSXExpressionContainer')
            return node.expression.type === 'JSXEmptyExpression';
        return node.type === 'EmptyStatement' || (this.erases && isErased(node));
    }
    /** What a compiler asks of a node, and its fields do not show once types are gone. */
    traitOf(node) {
        switch (node.type) {
            case 'Program':
                return node.body.some(({ type }) => MODULE_SYNTAX.test(type));
            case 'ExportSpecifier':
                return this.typeNames.has(node.local.name);
            case 'ExportDefaultDeclaration':
                return node.declaration.type === 'Identifier' && this.typeNames.has(node.declaration.name);
            default:
                return undefined;
        }
    }
    /** `import 'a'`, `import {} from 'a'` and `import { type A } from 'a'` are each dropped under other settings. */
    emptyForm(node) {
        if (node.type !== 'ImportDeclaration' && node.type !== 'ExportNamedDeclaration')
            return [];
        const specifiers = node.specifiers;
        if (!node.source || !specifiers.every((each) => this.isDropped(each)))
            return [];
        return [specifiers.length > 0 ? 'types' : String(/^import\s*["']/.test(this.written(node)))];
    }
    valueOf(value) {
        return (0,parse/* isNode */.Ll)(value) ? this.reduce(value) : JSON.stringify(value);
    }
    reduce(given) {
        const node = this.erases ? withoutCasts(given) : given;
        const [type, line] = [node.type, (0,parse/* lineOf */.cA)(node)];
        // A cast can decide whether a member of an enum is a constant.
        if (type === 'TSEnumDeclaration' && this.erases)
            return new Reduction(this.text, this.file, false).reduce(node);
        if (type === 'JSXText')
            return { type, line, children: [jsxText(this.written(node))] };
        if (type !== 'Program')
            this.edges.push(node.start ?? 0, (node.end ?? 0) - 1);
        const standIn = this.cut?.(node);
        if (standIn)
            return { type, line, children: standIn.map((each) => this.valueOf(each)) };
        const children = this.emptyForm(node);
        if (this.traitOf(node))
            children.push('marked');
        for (const field of Object.keys(node).sort()) {
            const value = node[field];
            if (value === undefined || value === null || value === false || LAYOUT_FIELDS.has(field))
                continue;
            if (this.erases && isTypeField(node, field))
                continue;
            if (!Array.isArray(value))
                children.push(field, this.valueOf(value));
            else {
                const items = value.filter((item) => !(0,parse/* isNode */.Ll)(item) || !this.isDropped(item));
                children.push({ type: field, line, children: items.map((item) => this.valueOf(item)) });
            }
        }
        return { type, line, children };
    }
    /** A word before a literal may name its language, for a compiler's plugin. */
    isDirective({ type, value, end = 0 }) {
        const tagsLiteral = type === 'CommentBlock' && /^[ \t]*[`'"{]/.test(this.text.slice(end, end + 9));
        return (0,comments/* mayBeObeyed */.d)(value) || (tagsLiteral && /^[\s*]*\S+\s*$/.test(value));
    }
    directives() {
        return (this.file.comments ?? []).filter((comment) => this.isDirective(comment));
    }
    /** Equal for two parts of files only if they are the same code. */
    digest(parts, directives, cut) {
        [this.edges, this.cut] = [[], cut];
        const children = parts.map((part) => this.valueOf(part));
        return JSON.stringify(flatten(this.withDirectives({ type: 'parts', line: 1, children }, directives)));
    }
    tree() {
        return this.withDirectives(this.reduce(this.file.program), this.directives());
    }
    /** A directive acts on the code beside it, so its place among the nodes counts too. */
    withDirectives(program, directives) {
        const places = ranks(this.edges, directives.map(({ start = 0 }) => start));
        const children = directives.map(({ value }, index) => `${places[index]} ${value.replace(/\s+/g, ' ').trim()}`);
        return { type: 'File', line: 1, children: [program, { type: 'directives', line: 1, children }] };
    }
}
/** Undefined, or an error, for a script with any fault of syntax. */
function parseStrictly(text, dialect) {
    const file = (0,parse/* parseScript */.tl)(text, dialect);
    const { errors } = file;
    return errors.some(({ reasonCode }) => reasonCode !== 'UnsupportedParameterDecorator') ? undefined : file;
}
function versionOf(text, dialect) {
    const file = parseStrictly(text, dialect);
    if (!file)
        return undefined;
    const typed = () => new Reduction(text, file, false).tree();
    if (dialect === 'js')
        return { code: typed() };
    const whole = text.includes('@') ? typed() : undefined;
    // Beside a decorator, a compiler may write out the types as metadata.
    if (whole && hasDecorator(whole))
        return { code: whole };
    return { code: new Reduction(text, file, true).tree(), typed: () => whole ?? typed() };
}
function hasDecorator({ type, children }) {
    return type === 'Decorator' || children.some((child) => typeof child === 'object' && hasDecorator(child));
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/edits/outline/drafts.js

class Draft {
    digests;
    parts;
    line;
    label;
    uses = [];
    members = new Set();
    keeps = [];
    computesMembers = false;
    /** The functions directly in it. */
    inner = [];
    known;
    constructor(digests, parts, line, 
    /** What the keys and names of its functions begin with. */
    label) {
        this.digests = digests;
        this.parts = parts;
        this.line = line;
        this.label = label;
    }
    get digest() {
        return (this.known ??= this.digests.of(this));
    }
}
class RoutineDraft extends Draft {
    node;
    parent;
    calledAs;
    key = this.label.key;
    name = this.label.name ?? '(anonymous)';
    lastLine;
    takesNothing;
    constructor(digests, node, parent, label, calledAs) {
        super(digests, [node], node.loc?.start.line ?? 1, label);
        this.node = node;
        this.parent = parent;
        this.calledAs = calledAs;
        this.lastLine = node.loc?.end.line;
        this.takesNothing = node.params.length === 0;
    }
    /** The spans of its own code, between the functions in it. */
    get mark() {
        const inner = this.inner.map(({ node }) => node).sort((a, b) => (a.start ?? 0) - (b.start ?? 0));
        const ends = [this.node.loc?.start, ...inner.flatMap(({ loc }) => [loc?.start, loc?.end]), this.node.loc?.end];
        return ends.flatMap((from, at) => {
            const to = ends[at + 1];
            return at % 2 === 0 && from && to && from.index < to.index ? [from.line, from.column, to.line, to.column] : [];
        });
    }
}
/** All that shows of a function that is not called. */
function signatureOf(node, isDecorated) {
    const params = node.params.filter((each) => each.type !== 'Identifier' || each.name !== 'this');
    const plain = params.map((each) => (each.type === 'TSParameterProperty' ? each.parameter : each));
    const optional = plain.findIndex(({ type }) => type === 'AssignmentPattern' || type === 'RestElement');
    const words = [node.async, node.generator, optional < 0 ? params.length : optional].map(String);
    if (!('key' in node))
        return [...words, 'id' in node && node.id ? node.id.name : ''];
    const manner = [node.kind, node.computed, 'static' in node && node.static].map(String);
    // Beside a decorator, a compiler may write out the types as metadata.
    const decorated = isDecorated
        ? [...(node.decorators ?? []), ...params, ...(node.returnType ? [node.returnType] : [])]
        : [];
    return [...words, ...manner, node.key, ...decorated];
}
const holds = ({ start, end }, { start: at = 0 }) => (start ?? 0) <= at && at < (end ?? 0);
class Digests {
    reduction;
    isDecorated;
    directives;
    constructor(reduction, isDecorated) {
        this.reduction = reduction;
        this.isDecorated = isDecorated;
        this.directives = reduction.directives();
    }
    of(draft) {
        const own = draft instanceof RoutineDraft ? draft.node : undefined;
        const inner = draft.inner.map(({ node }) => node);
        const cut = new Set(inner);
        const directives = this.directives.filter((comment) => own && holds(own, comment) && !inner.some((node) => holds(node, comment)));
        return this.reduction.digest(draft.parts, directives, (node) => cut.has(node) && (0,parse/* isFunction */.Tn)(node) ? signatureOf(node, this.isDecorated) : undefined);
    }
}

// EXTERNAL MODULE: external "node:module"
var external_node_module_ = __webpack_require__(98995);
// EXTERNAL MODULE: ./.build/evidence/edits/outline.js
var outline = __webpack_require__(92590);
;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/edits/outline/names.js




/** The root of all that a file exports, in either kind of module. */
const EXPORTS = '@exports';
/** Each works on all of its object, or leads to all of it. */
const OF_ALL_OBJECTS = new Set(`prototype constructor __proto__ hasOwnProperty propertyIsEnumerable isPrototypeOf toString toLocaleString valueOf
  call apply bind`.split(/\s+/));
const LOADERS = /^(require|(require|import)(Actual|Mock))$/;
const keyOf = (path) => path.join('\0');
/** `exports.a` and `module.exports.a` are one path. */
function rootedPath(path) {
    const [root, next] = path;
    if (root === 'module' && next === 'exports')
        return [EXPORTS, ...path.slice(2)];
    return root === 'exports' ? [EXPORTS, ...path.slice(1)] : path;
}
/** Up to the first member that stands for all of its object. A number may, since an enum maps it back to a name. */
function narrowest(path, from) {
    const end = path.findIndex((name, index) => index >= from && (OF_ALL_OBJECTS.has(name) || /^\d/.test(name)));
    return end < 0 ? path : path.slice(0, end);
}
function stringOf(node) {
    if (node?.type === 'StringLiteral')
        return node.value;
    return node?.type === 'TemplateLiteral' && node.expressions.length === 0 ? node.quasis[0]?.value.cooked : undefined;
}
/** `fs` and `node:fs` are one module. */
const moduleName = (specifier) => (0,external_node_module_.isBuiltin)(specifier) && !specifier.startsWith('node:') ? `node:${specifier}` : specifier;
/** The module whose exports a call gives. Mocking libraries have loaders of their own, which are told by the argument. */
function loadedBy(node) {
    if (node.type === 'TSExternalModuleReference')
        return moduleName(node.expression.value);
    if (!(0,parse/* isCall */.nT)(node) && node.type !== 'ImportExpression')
        return undefined;
    const specifier = stringOf((0,parse/* isCall */.nT)(node) ? node.arguments[0] : node.source);
    if (!(0,parse/* isCall */.nT)(node) || LOADERS.test((0,parse/* calledName */.nk)(node) ?? ''))
        return moduleName(specifier ?? outline/* ANY_MODULE */.W);
    const name = (0,parse/* calledName */.nk)(node) ?? '';
    if (/^(glob|context)$/.test(name) && (0,parse/* isMember */.NB)(node.callee) && !(0,parse/* isMember */.NB)(node.callee.object))
        return outline/* ANY_MODULE */.W;
    return specifier !== undefined && /require|import|load|mock|quire|jiti|wire/i.test(name) && /^[.@~#]/.test(specifier)
        ? specifier
        : undefined;
}
function isPlainRequire(node) {
    const isRequire = node.type === 'CallExpression' && node.callee.type === 'Identifier' && node.callee.name === 'require';
    return isRequire && node.arguments.length === 1 && stringOf(node.arguments[0]) !== undefined;
}
function memberName(node) {
    if (!(0,parse/* isMember */.NB)(node))
        return undefined;
    return node.property.type === 'PrivateName' ? `#${node.property.id.name}` : (0,parse/* keyName */.xT)(node.property, node.computed);
}
/** The name of a property, a method or a field. */
function ownKey(node) {
    if (!('key' in node))
        return undefined;
    return node.key.type === 'PrivateName'
        ? `#${node.key.id.name}`
        : (0,parse/* keyName */.xT)(node.key, 'computed' in node && node.computed === true);
}
/** `a.b.c` or `require('a').b`, with nothing computed. */
function chainOf(given) {
    const node = withoutCasts(given);
    if (node.type === 'Identifier')
        return { path: rootedPath([node.name]) };
    if (isPlainRequire(node))
        return { path: [], source: loadedBy(node) };
    const name = memberName(node);
    const start = name === undefined || !(0,parse/* isMember */.NB)(node) ? undefined : chainOf(node.object);
    if (!start || name === undefined)
        return undefined;
    const path = [...start.path, name];
    return { ...start, path: start.source === undefined ? rootedPath(path) : path };
}
/** The names that a pattern binds. */
function namesIn(node) {
    switch (node?.type) {
        case 'Identifier':
            return [node.name];
        case 'ObjectPattern':
            return node.properties.flatMap((each) => namesIn(each.type === 'RestElement' ? each : each.value));
        case 'ArrayPattern':
            return node.elements.flatMap(namesIn);
        case 'AssignmentPattern':
            return namesIn(node.left);
        case 'RestElement':
            return namesIn(node.argument);
        case 'TSParameterProperty':
            return namesIn(node.parameter);
        default:
            return [];
    }
}
/** The names that a statement declares in its own block. */
function declaredBy(node) {
    if (!node || ('declare' in node && node.declare))
        return [];
    if (node.type === 'VariableDeclaration')
        return node.declarations.flatMap(({ id }) => namesIn(id));
    if (node.type === 'ExportNamedDeclaration' || node.type === 'ExportDefaultDeclaration')
        return declaredBy(node.declaration);
    return /^(Function|Class|TSEnum|TSModule)Declaration$/.test(node.type) && 'id' in node ? namesIn(node.id) : [];
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/edits/outline/platform.js
// What is sure of Node's own modules, in every version that tests may run on.

/** Loading one of these has an effect, prints a warning, or fails in some version. */
const NOT_INERT = /^node:(test|domain|punycode|sys|sqlite|sea|wasi|repl|trace_events|inspector|cluster|quic|_)/;
/** Exports that some version from Node 18 on lacks. */
const RECENT = new Set(`glob globSync statfs statfsSync openAsBlob mkdtempDisposable mkdtempDisposableSync Utf8Stream matchesGlob styleText parseArgs parseEnv
  aborted MIMEType MIMEParams getCallSite getCallSites getSystemErrorMessage diff transferableAbortSignal
  transferableAbortController setTraceSigInt availableParallelism machine hash getMaxListeners addAbortListener register
  registerHooks isBuiltin stripTypeScriptTypes findPackageJSON enableCompileCache getCompileCacheDir flushCompileCache File isUtf8
  isAscii duplexPair getDefaultHighWaterMark setDefaultHighWaterMark crc32 tracingChannel URLPattern partialDeepStrictEqual
  getBuiltinModule loadEnvFile postMessageToThread markAsUncloneable isMarkedAsUntransferable isInternalThread
  WebSocket`.split(/\s+/));
function isInert(source) {
    return (0,external_node_module_.isBuiltin)(source) && !NOT_INERT.test(source);
}
/** Of an inert module. */
function surelyExports(source, name) {
    if (name === 'default')
        return true;
    if (RECENT.has(name) || /zstd/i.test(name))
        return false;
    return Object.keys((0,external_node_module_.createRequire)(process.execPath)(source)).includes(name);
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/edits/outline/imports.js




function hasSource(node) {
    return /^(Import|ExportNamed|ExportAll)Declaration$/.test(node.type) && 'source' in node && Boolean(node.source);
}
/** The name that a specifier takes from its module. Undefined for all of it. */
function takenBy(specifier) {
    if (specifier.type === 'ImportSpecifier')
        return (0,parse/* keyName */.xT)(specifier.imported);
    if (specifier.type === 'ExportSpecifier')
        return (0,parse/* keyName */.xT)(specifier.local);
    return specifier.type.includes('Default') ? 'default' : undefined;
}
const specifiersOf = (node) => ('specifiers' in node ? node.specifiers : []);
function declareImports(space, node) {
    const [source, line] = [moduleName(node.source?.value ?? ''), (0,parse/* lineOf */.cA)(node)];
    if (node.type === 'ExportAllDeclaration')
        space.declare([EXPORTS], ['*'], line, { use: { source, path: [] }, isHoisted: true });
    for (const specifier of specifiersOf(node).filter((each) => !isErased(each))) {
        const name = takenBy(specifier);
        const path = 'exported' in specifier
            ? [EXPORTS, (0,parse/* keyName */.xT)(specifier.exported) ?? '']
            : 'local' in specifier
                ? [specifier.local.name]
                : [];
        const use = { source, path: name === undefined ? [] : [name] };
        const draft = space.declare(path, ['import'], (0,parse/* lineOf */.cA)(specifier), { use, isHoisted: true });
        // No compiler drops a re-export, and Node, which takes only the real extension, drops nothing.
        draft.needsValue = 'exported' in specifier || /\.m?ts$/.test(source);
        draft.isStrict = name !== undefined && !(isInert(source) && surelyExports(source, name));
        space.bind(path, name === undefined || (name === 'default' && isInert(source)) ? { shape: 'module' } : {});
    }
}
/**
 * The loads, in order. TypeScript's compilers may drop an import whose names are not used as values, so `isUsed` is part of
 * what a load is.
 */
function noteLoads(space, nodes, isUsed) {
    for (const node of nodes) {
        const source = moduleName(node.source?.value ?? '');
        const specifiers = specifiersOf(node).filter((each) => !isErased(each));
        const isKept = specifiers.some((each) => 'exported' in each || ('local' in each && isUsed(each.local.name)));
        const form = isKept || node.type === 'ExportAllDeclaration'
            ? 'kept'
            : specifiers.length > 0
                ? 'unused'
                : specifiersOf(node).length > 0
                    ? 'types'
                    : `bare ${(node.source?.start ?? 0) - (node.start ?? 0) > 'import '.length}`;
        const attributes = (node.attributes ?? []).map(({ key, value }) => `${(0,parse/* keyName */.xT)(key)}=${value.value}`);
        const phase = 'phase' in node ? String(node.phase ?? '') : '';
        if (!isInert(source))
            space.note(['import', source, form, phase, ...attributes], (0,parse/* lineOf */.cA)(node), { loads: source });
    }
}
/** Node finds the names of `module.exports = { … }` in its text, and stops at the first value that is not a name. */
function hiddenFromImport(body) {
    const isName = (each) => each.type === 'SpreadElement' || (each.type === 'ObjectProperty' && each.value.type === 'Identifier');
    const beginsWithWord = (each) => each?.type === 'ObjectProperty'
        ? /^(Function|Class|New|Member|Call)Expression$|^(Boolean|Null)Literal$/.test(each.value.type)
        : each?.type === 'ObjectMethod' && each.kind === 'method' && !each.async && !each.generator;
    const hiddenBy = (node) => {
        if (node.type === 'ExpressionStatement')
            return hiddenBy(node.expression);
        if (node.type !== 'AssignmentExpression')
            return [];
        if (node.right.type !== 'ObjectExpression')
            return hiddenBy(node.right);
        if (keyOf(chainOf(node.left)?.path ?? []) !== EXPORTS)
            return [];
        const { properties } = node.right;
        const stop = properties.findIndex((each) => !isName(each));
        const hidden = stop < 0 ? [] : properties.slice(beginsWithWord(properties[stop]) ? stop + 1 : stop);
        return hidden.flatMap((each) => ownKey(each) ?? []);
    };
    return new Set(body.flatMap(hiddenBy));
}
/** The names that a statement exports, each with its name in the file. */
function exportsOf(node) {
    if (node.type === 'ExportDefaultDeclaration')
        return declaredBy(node).map((name) => ['default', name]);
    if (node.type !== 'ExportNamedDeclaration' || node.source)
        return [];
    const listed = node.specifiers.flatMap((each) => each.type === 'ExportSpecifier' && !isErased(each) ? [[(0,parse/* keyName */.xT)(each.exported) ?? '', each.local.name]] : []);
    return [...declaredBy(node).map((name) => [name, name]), ...listed];
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/edits/outline/marks.js

function stretchesOf(routines) {
    const stretches = [{ from: 0 }];
    const add = (routine, outer) => {
        stretches.push({ from: routine.node.start ?? 0, routine });
        for (const inner of routine.inner)
            add(inner, routine);
        stretches.push({ from: routine.node.end ?? 0, routine: outer });
    };
    for (const routine of routines)
        if (!(routine.parent instanceof RoutineDraft))
            add(routine);
    return stretches.sort((a, b) => a.from - b.from);
}
function markReader(text, routines) {
    const stretches = stretchesOf(routines);
    const lineStarts = [
        0,
        ...[...text.matchAll(/\r\n|[\n\r\u2028\u2029]/g)].map(({ index, 0: { length } }) => index + length),
        text.length,
    ];
    const indexAt = (offset) => {
        let [low, high] = [0, stretches.length - 1];
        while (low < high) {
            const middle = (low + high + 1) >> 1;
            if ((stretches[middle]?.from ?? 0) <= offset)
                low = middle;
            else
                high = middle - 1;
        }
        return low;
    };
    return (mark) => {
        const offsetAt = (at) => (lineStarts[(mark[at] ?? 0) - 1] ?? NaN) + (mark[at + 1] ?? NaN);
        const entered = new Set();
        for (let at = 0; at === 0 || at < mark.length; at += 4) {
            const [start, end] = [offsetAt(at), offsetAt(at + 2)];
            if (!(start <= end))
                return undefined;
            // The code beside a nested function may be mapped to its first or last character.
            if (at > 0 && end - start === 1 && stretches[indexAt(start)]?.routine?.node.start === start)
                continue;
            const isLong = end - start > 2;
            const from = isLong && at > 0 ? start + 1 : start;
            const to = Math.max(from, isLong && at + 4 < mark.length ? end - 2 : end - 1);
            for (const { routine } of stretches.slice(indexAt(from), indexAt(to) + 1))
                if (routine)
                    entered.add(routine);
        }
        return [...entered];
    };
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/edits/outline/values.js



const BUILT_IN = new Set(`Object Array Function String Number Boolean Symbol Math JSON Date RegExp Promise Reflect Map Set WeakMap WeakSet Error
  TypeError RangeError SyntaxError Uint8Array Infinity NaN globalThis console process parseInt parseFloat`.split(/\s+/));
/** Given anything, they fail for nothing but a symbol. */
const HARMLESS = [
    [
        /^(Math\.(abs|ceil|floor|round|max|min|pow|sqrt|log\w*|sin|cos|tan)|Symbol(\.for)?|Number|Boolean|parse(Int|Float))$/,
        'scalar',
    ],
    [/^String$/, 'string'],
    [/^new (Type|Range|Syntax)?Error$/, 'object'],
];
const PURE_METHODS = {
    'array.join': 'string',
    'array.concat': 'array',
    'array.slice': 'array',
    'string.split': 'array',
    'string.trim': 'string',
};
const ITERABLE = ['string', 'array', 'collection'];
function functionValue({ type, async }) {
    return { shape: type.startsWith('Function') && !async ? 'constructor' : 'function', isOwn: true };
}
class Impure extends Error {
}
const IMPURE = new Impure();
function refuse() {
    throw IMPURE;
}
class Evaluation {
    names;
    needs = [];
    loads = [];
    isConditional = false;
    constructor(names) {
        this.names = names;
    }
    /** Undefined if it may have an effect, or fail in a way that no need states. */
    attempt(node) {
        try {
            return this.of(node);
        }
        catch (error) {
            if (error !== IMPURE)
                throw error;
            return undefined;
        }
    }
    need(what, node) {
        const of = node && chainOf(node);
        if (this.isConditional || (node && !of))
            refuse();
        this.needs.push({ what, of });
    }
    having(what, node, fits) {
        const value = this.of(node);
        if (!fits(value.shape))
            this.need(what, node);
        return value;
    }
    sometimes(...nodes) {
        const was = this.isConditional;
        this.isConditional = true;
        for (const node of nodes)
            this.of(node);
        this.isConditional = was;
        return {};
    }
    name(name, node) {
        const value = this.names.valueOf(chainOf(node)?.path ?? [name]);
        if (value !== undefined)
            return value ?? refuse();
        if (BUILT_IN.has(name))
            return { shape: 'built-in' };
        if (name !== 'undefined')
            this.need(`the global ${name}`);
        return {};
    }
    member(node) {
        const chain = chainOf(node);
        const known = chain && chain.source === undefined ? this.names.valueOf(chain.path) : undefined;
        if (known)
            return known;
        const { shape } = this.having('members', node.object, (each) => each !== undefined || node.optional === true);
        if (node.computed)
            this.of(node.property);
        const isThere = (shape === 'built-in' || shape === 'class') && /^(prototype|env)$/.test(memberName(node) ?? '');
        return isThere ? { shape: 'built-in' } : {};
    }
    pattern([source, flags]) {
        try {
            RegExp(source?.text ?? refuse(), flags && (flags.text ?? refuse()));
            return { shape: 'object' };
        }
        catch {
            return refuse();
        }
    }
    call(node) {
        if (isPlainRequire(node) && !this.isConditional) {
            this.loads.push(loadedBy(node) ?? '');
            return { shape: 'module' };
        }
        const path = chainOf(node.callee)?.path ?? [];
        const isBuiltIn = BUILT_IN.has(path[0] ?? '') && this.names.valueOf(path.slice(0, 1)) === undefined;
        const name = isBuiltIn ? `${node.type === 'NewExpression' ? 'new ' : ''}${path.join('.')}` : '';
        const [first, ...others] = node.arguments.map(withoutCasts);
        if (/^new (Weak)?(Set|Map)$/.test(name) && others.length === 0) {
            const isPairs = first?.type === 'ArrayExpression' && first.elements.every((each) => each?.type === 'ArrayExpression');
            if (first && name !== 'new Set' && !(name === 'new Map' && isPairs))
                refuse();
            if (first)
                this.having('items', first, (shape) => ITERABLE.includes(shape));
            return { shape: name.includes('Weak') ? 'object' : 'collection' };
        }
        if (first && others.length === 0) {
            if (name === 'Object.freeze' && /^(Object|Array)Expression$/.test(first.type))
                return { ...this.of(first), isOwn: false };
            if (/^Object\.(keys|values|entries)$/.test(name))
                return this.having('members', first, Boolean) && { shape: 'array' };
            const inherits = first.type !== 'NullLiteral';
            if (name === 'Object.create')
                return (this.having('a prototype', first, (shape) => !inherits || shape === 'object') && {
                    shape: 'object',
                    isOwn: true,
                    inherits,
                });
        }
        const values = node.arguments.map((each) => this.of(each));
        if (/^(new )?RegExp$/.test(name))
            return this.pattern(values);
        const { callee } = node;
        const method = !isBuiltIn &&
            (0,parse/* isMember */.NB)(callee) &&
            node.type === 'CallExpression' &&
            `${this.of(callee.object).shape}.${memberName(callee)}`;
        return { shape: (method ? PURE_METHODS[method] : HARMLESS.find(([names]) => names.test(name))?.[1]) ?? refuse() };
    }
    class(node) {
        const parent = node.superClass && this.having('a parent', node.superClass, (shape) => shape === 'class' || shape === 'built-in');
        for (const each of [node, ...node.body.body]) {
            const decorated = [each, ...('params' in each ? each.params : [])];
            if (each.type === 'StaticBlock' || decorated.some((one) => 'decorators' in one && one.decorators?.length))
                refuse();
            if (isErased(each))
                continue;
            if ('computed' in each && each.computed)
                this.of(each.key);
            if ('static' in each && each.static && 'value' in each && each.value)
                this.of(each.value);
        }
        return { shape: 'class', isOwn: true, inherits: Boolean(parent && (!parent.isOwn || parent.inherits)) };
    }
    joined(parts) {
        const isKnown = parts.every(({ text }) => text !== undefined);
        return { shape: 'string', text: isKnown ? parts.map(({ text }) => text).join('') : undefined };
    }
    of(given) {
        const node = withoutCasts(given);
        if ((0,parse/* isFunction */.Tn)(node))
            return functionValue(node);
        if ((0,parse/* isCall */.nT)(node))
            return this.call(node);
        if ((0,parse/* isMember */.NB)(node))
            return this.member(node);
        switch (node.type) {
            case 'Identifier':
                return this.name(node.name, node);
            case 'StringLiteral':
                return { shape: 'string', text: node.value };
            case 'NumericLiteral':
            case 'BooleanLiteral':
            case 'BigIntLiteral':
                return { shape: 'scalar' };
            case 'NullLiteral':
                return {};
            case 'RegExpLiteral':
                return { shape: 'object' };
            case 'TemplateLiteral':
                return this.joined(node.quasis.flatMap(({ value }, index) => [
                    { text: value.cooked },
                    ...node.expressions.slice(index, index + 1).map((each) => this.of(each)),
                ]));
            case 'UnaryExpression':
                if (node.operator === 'delete')
                    refuse();
                if (node.operator !== 'typeof' ||
                    node.argument.type !== 'Identifier' ||
                    this.names.valueOf([node.argument.name]) === null)
                    this.of(node.argument);
                return node.operator === 'void' ? {} : { shape: 'scalar' };
            case 'BinaryExpression': {
                if (/^in|\|>/.test(node.operator) || [node.left, node.right].some(({ type }) => type === 'BigIntLiteral'))
                    refuse();
                const sides = [this.of(node.left), this.of(node.right)];
                return node.operator === '+' && sides.some(({ shape }) => shape === 'string')
                    ? this.joined(sides)
                    : { shape: 'scalar' };
            }
            case 'LogicalExpression':
                return this.of(node.left) && this.sometimes(node.right);
            case 'ConditionalExpression':
                return this.of(node.test) && this.sometimes(node.consequent, node.alternate);
            case 'ArrayExpression':
                for (const each of node.elements)
                    if (each?.type === 'SpreadElement')
                        this.having('items', each.argument, (shape) => ITERABLE.includes(shape));
                    else if (each)
                        this.of(each);
                return { shape: 'array' };
            case 'ObjectExpression':
                for (const each of node.properties) {
                    if (each.type !== 'SpreadElement' && each.computed)
                        this.of(each.key);
                    this.of(each.type === 'SpreadElement' ? each.argument : each.type === 'ObjectProperty' ? each.value : each);
                }
                return {
                    shape: 'object',
                    isOwn: true,
                    inherits: node.properties.some((each) => each.type === 'SpreadElement' || ownKey(each) === '__proto__'),
                };
            case 'ClassExpression':
            case 'ClassDeclaration':
                return this.class(node);
            default:
                return refuse();
        }
    }
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/edits/outline/members.js





/** The language, Node or a common library asks whether an object has one of these, or how many parameters it takes. */
const CONVENTIONAL = /^(constructor|then|catch|finally|toJSON|toString|valueOf|next|return|throw|inspect|pipe|on|emit|write|read|end|close|destroy|handle\w*|equals|asymmetricMatch|subscribe|render|[_@].*)$/;
/** The members of members are told apart no further. */
const DEEPEST = 3;
function declareClass(space, path, node, { inherits }) {
    const fields = [];
    for (const member of node.body.body.filter((each) => !isErased(each))) {
        const name = ownKey(member) ?? '@computed';
        const draft = space.declare([...path, name], [member], (0,parse/* lineOf */.cA)(member), { isInClass: true });
        const routine = draft.inner.find((each) => each.node === member);
        const isPlain = routine && 'kind' in member && member.kind === 'method' && !inherits && !CONVENTIONAL.test(name);
        Object.assign(draft, { routine, member: isPlain ? 'named' : 'implicit' });
        if (!routine)
            fields.push(name);
        for (const each of draft.inner)
            each.calledAs ??= name;
    }
    // Fields get their values in turn.
    if (fields.length > 1)
        space.declare([...path, '@fields'], fields, (0,parse/* lineOf */.cA)(node)).member = 'implicit';
}
function plainProperties(node) {
    const isFrozen = (0,parse/* isCall */.nT)(node) && (0,parse/* calledName */.nk)(node) === 'freeze' && node.arguments[0];
    const object = isFrozen ? withoutCasts(isFrozen) : node;
    const keys = object.type === 'ObjectExpression' ? object.properties.map(ownKey) : [undefined];
    return keys.includes(undefined) || keys.includes('__proto__') || !('properties' in object)
        ? undefined
        : object.properties;
}
const mentions = ({ uses, inner }, name) => uses.some(({ path }) => path[0] === name) || inner.some((each) => mentions(each, name));
/** `words` say how it is bound. */
function declareValue(space, path, given, value, words, isHoisted = false) {
    const node = withoutCasts(given);
    const line = (0,parse/* lineOf */.cA)(node);
    const use = chainOf(node);
    const properties = path.length < DEEPEST ? plainProperties(node) : undefined;
    let draft;
    if (use)
        draft = space.declare(path, words, line, { use });
    else if (properties)
        draft = space.declare(path, [...words, node.type], line);
    else if (node.type === 'ClassExpression' || node.type === 'ClassDeclaration') {
        draft = space.declare(path, [...words, 'class', node.id?.name ?? '', ...(node.superClass ? [node.superClass] : [])], line);
        declareClass(space, path, node, value);
        // Inside, the class goes by its own name.
        if (node.id && keyOf(path) !== node.id.name)
            space.declare([node.id.name], ['class'], line, { use: { path }, isHoisted: true });
    }
    else
        draft = space.declare(path, [...words, node], line, { isHoisted });
    draft.shape = value.shape;
    draft.routine = draft.inner.find((each) => each.node === node);
    if (draft.routine)
        draft.routine.calledAs = path.at(-1);
    // A function may reach its own members by its own name.
    const own = node.type === 'FunctionExpression' ? node.id?.name : undefined;
    if (own !== undefined && keyOf(path) !== own && mentions(draft, own))
        space.declare([own], ['function'], line, { use: { path }, isHoisted: true });
    space.bind(path, value, use?.source === undefined ? use?.path : undefined);
    for (const property of properties ?? []) {
        const inner = property.type === 'ObjectProperty' ? property.value : property;
        const isAccessor = property.type === 'ObjectMethod' && property.kind !== 'method';
        const known = isAccessor ? {} : (new Evaluation(space).attempt(inner) ?? {});
        declareValue(space, [...path, ownKey(property) ?? ''], inner, known, []);
    }
}
/** False where one member's value may depend on another's name. */
function declareEnum(space, node) {
    const isLiteral = (each) => each.type.endsWith('Literal') && !('expressions' in each && each.expressions.length > 0);
    const isConstant = (each) => each.type === 'UnaryExpression'
        ? isConstant(each.argument)
        : each.type === 'BinaryExpression'
            ? isConstant(each.left) && isConstant(each.right)
            : isLiteral(each);
    const path = [node.id.name];
    if (space.isTaken(path) || !node.members.every(({ initializer }) => !initializer || isConstant(initializer)))
        return false;
    space.declare(path, ['enum', String(node.const)], (0,parse/* lineOf */.cA)(node)).shape = 'object';
    space.bind(path, { shape: 'object' });
    let [start, offset] = ['', 0];
    for (const member of node.members) {
        if (member.initializer)
            [start, offset] = [member.initializer, 0];
        const name = member.id.type === 'Identifier' ? member.id.name : member.id.value;
        space.declare([...path, name], [start, String(offset++)], (0,parse/* lineOf */.cA)(member)).shape = 'scalar';
    }
    return true;
}
/**
 * Marks the members of objects that a function may come to through `this`, or an heir through its prototype, and gives
 * each object a declaration for the order of its keys.
 */
function finishMembers(space, ofThis) {
    const byOwner = (0,collections/* groupBy */.$z)(space.declarations.filter(({ path, member }) => path.length > 1 && !member), ({ path }) => keyOf(path.slice(0, -1)));
    const reachable = new Set();
    for (const [key, members] of byOwner) {
        const owner = members[0]?.path.slice(0, -1) ?? [];
        const { inherits, shape } = space.valueOf(owner) ?? {};
        // A function of another file may use `this` too.
        const isForeign = ({ uses, shape: kind }) => uses.length > 0 && kind === undefined;
        const isOpen = ofThis.has('') || (key !== EXPORTS && members.some(isForeign));
        const isPrototype = owner.at(-1) === 'prototype';
        const isAll = isOpen || isPrototype || inherits === true || shape === 'class' || reachable.has(key);
        for (const each of members) {
            const name = each.path.at(-1) ?? '';
            if (!isAll && !ofThis.has(name) && name !== 'prototype')
                continue;
            const isMethod = isPrototype && !inherits && (0,parse/* isFunction */.Tn)(each.routine && each.inner[0]?.node) && !CONVENTIONAL.test(name);
            each.member = isMethod ? 'named' : 'implicit';
            reachable.add(keyOf(each.path));
        }
        if (isPrototype)
            continue;
        const order = space.declare([...owner, '@order'], members.map(({ path }) => path.at(-1) ?? ''), members[0]?.line ?? 1, { isHoisted: true });
        if (isAll)
            order.member = 'implicit';
    }
    // An instance has what its prototype has.
    for (const each of space.declarations)
        each.path = each.path.filter((name, index, { length }) => name !== 'prototype' || index === 0 || index === length - 1);
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/edits/outline/namespace.js




const GLOBAL_STATE = /^(process|env|global|globalThis|window|self)$/;
const beginsWith = (path, start) => start.every((name, index) => path[index] === name);
const nodesIn = (parts) => parts.filter((part) => typeof part !== 'string');
const displayName = (path) => path.filter((name) => name !== EXPORTS && name !== 'prototype').join('.') || 'module.exports';
class Namespace {
    digests;
    walker;
    steps = [];
    declarations = [];
    /** The names of CommonJS that the top level uses, and an ES module lacks. */
    ofCommonJs = new Set();
    /** By the first name of their paths. */
    byRoot = new Map();
    values = new Map([[EXPORTS, { shape: 'object', isOwn: true }]]);
    /** Other paths of an object that the file made. */
    aliases = new Map();
    said = new Set();
    effects = 0;
    exportsWritten = 0;
    constructor(digests, walker) {
        this.digests = digests;
        this.walker = walker;
    }
    /** The path by which the file first knew the object. */
    original(path) {
        return path.reduce((start, name) => this.aliases.get(keyOf([...start, name])) ?? [...start, name], []);
    }
    valueOf(path) {
        return this.values.get(keyOf(this.original(path)));
    }
    /** Null is for a name that may not be used yet. `same` is another path of its value. */
    bind(path, value, same) {
        const original = same && value?.isOwn ? this.original(same) : undefined;
        this.aliases.delete(keyOf(path));
        this.values.set(keyOf(path), value);
        if (original && keyOf(original) !== keyOf(path))
            this.aliases.set(keyOf(path), original);
    }
    /** After a step has written to the path. */
    forget(path) {
        for (const each of this.byRoot.get(path[0] ?? '') ?? [])
            if (beginsWith(each, path))
                this.values.delete(keyOf(each));
        if (this.values.has(keyOf(path.slice(0, 1))) || path.length === 1)
            this.bind(path, {});
    }
    /** Whether the path, or a member of it, has been declared. */
    isTaken(path) {
        return this.byRoot.get(path[0] ?? '')?.some((each) => beginsWith(each, path)) === true;
    }
    /** A `var` or a member may be read before it is written, with no error. */
    writesTo({ path, source }, withMembers = true) {
        const read = this.original(path);
        const overlaps = (each) => beginsWith(read, each) || (withMembers && beginsWith(each, read));
        return source === undefined ? (this.byRoot.get(read[0] ?? '') ?? []).filter(overlaps).length : 0;
    }
    /** Code that may have an effect. `binds` are the paths that it gives a value. */
    step(parts, line, binds = []) {
        const name = binds.length === 1 && binds[0] ? displayName(binds[0]) : undefined;
        const step = new Draft(this.digests, parts, line, { key: `step ${this.effects++}`, name });
        this.walker.walk(step, nodesIn(parts));
        for (const path of binds) {
            step.keeps.push({ path: narrowest(path, 1) });
            this.forget(path);
        }
        this.steps.push(step);
    }
    /** A step that is only words. */
    note(words, line, more = {}, use) {
        const step = Object.assign(new Draft(this.digests, words, line, { key: '' }), more);
        if (use)
            step.uses.push({ ...use, path: narrowest(use.path, use.source === undefined ? 1 : 0) });
        if (!this.said.has(keyOf(words)))
            this.steps.push(step);
        this.said.add(keyOf(words));
        return step;
    }
    /** In a circle, a module that is required sees the exports that were written before. */
    commit({ loads, needs }, line) {
        if (loads.length > 0)
            this.ofCommonJs.add('require');
        for (const source of loads)
            if (!isInert(source) && !this.steps.some((step) => step.loads === source))
                this.note(['require', source, String(this.exportsWritten)], line, { loads: source });
        for (const { what, of } of needs)
            this.note([what, String(this.effects), String(of && this.writesTo(of, false)), of?.source ?? '', ...(of?.path ?? [])], line, { matters: 'added' }, of);
    }
    /** `use` makes it an alias. One that is hoisted has no place among the others. */
    declare(path, parts, line, more = {}) {
        const { use, isHoisted, isInClass } = more;
        const all = [...parts, ...(use ? [use.source ?? '', ...use.path] : [])];
        const label = { key: keyOf(path), name: displayName(path) };
        const draft = Object.assign(new Draft(this.digests, all, line, label), { path });
        this.walker.walk(draft, nodesIn(parts), isInClass);
        if (use) {
            // An import takes an export, whatever its name.
            const narrowed = narrowest(use.path, use.source === undefined || isHoisted ? 1 : 0);
            draft.uses.push({ ...use, path: narrowed });
            for (const name of use.path)
                draft.members.add(name);
            draft.isAlias = narrowed === use.path;
        }
        if (!isHoisted)
            all.push(String(this.effects), draft.uses.map((each) => this.writesTo(each)).join());
        draft.readsState = !isHoisted && draft.uses.some(({ path: [root = ''] }) => GLOBAL_STATE.test(root));
        // A module that was required before may have set it.
        if (draft.readsState)
            all.push(...this.steps.flatMap(({ loads }) => loads ?? []));
        if (!isHoisted && path[0] === EXPORTS)
            this.exportsWritten++;
        (0,collections/* append */.BC)(this.byRoot, path[0] ?? '', path);
        this.declarations.push(draft);
        return draft;
    }
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/edits/outline/scopes.js

function scopeOf(name, scope) {
    while (scope && !scope.names.has(name))
        scope = scope.outer;
    return scope;
}
function within(outer, names, more) {
    return names.length === 0 && !more ? outer : { ...outer, names: new Set(names), outer, ...more };
}
/** The names that are declared in a node for its own children. Functions are the caller's. */
function namesOfBlock(node) {
    const lexical = (each) => each?.type === 'VariableDeclaration' && each.kind === 'var' ? [] : declaredBy(each);
    switch (node.type) {
        case 'BlockStatement':
        case 'StaticBlock':
            return node.body.flatMap(lexical);
        case 'ForStatement':
            return lexical(node.init);
        case 'ForInStatement':
        case 'ForOfStatement':
            return lexical(node.left);
        case 'CatchClause':
            return namesIn(node.param);
        default:
            return [];
    }
}
const STATEMENT_FIELDS = 'body consequent alternate init left block handler finalizer cases'.split(' ');
/** The names that `var` declares anywhere in a function's body. */
function hoistedIn(node) {
    if (node?.type === 'VariableDeclaration')
        return node.kind === 'var' ? declaredBy(node) : [];
    if (!node || !/(Statement|Clause|Case)$/.test(node.type))
        return [];
    const fields = node;
    return STATEMENT_FIELDS.flatMap((field) => [fields[field]].flat().flatMap(hoistedIn));
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/edits/outline/statements.js





const ASSIGNED = /(?<![\w$.])([\w$]+)\s*(?:[-+*/|&?]{0,2}=(?![=>])|\+\+|--)/g;
/** A write to one of these may fail, or do more than add a member. */
const SPECIAL = /^(__proto__|name|length|caller|arguments)$/;
class Statements {
    space;
    /** The names that are given a value more than once, so that the first says nothing of them. */
    unsteady = new Set();
    constructor(space, text) {
        this.space = space;
        const seen = new Set();
        for (const [, name = ''] of text.matchAll(ASSIGNED))
            (seen.has(name) ? this.unsteady : seen).add(name);
    }
    /** Where a write goes, if all that it does is to give an object of the file's own a new member. */
    targetOf(node) {
        const { path, source } = chainOf(node) ?? {};
        if (!path || source !== undefined)
            return undefined;
        const owner = this.space.original(path.slice(0, -1));
        const name = path.at(-1) ?? '';
        const maker = owner.at(-1) === 'prototype' ? this.space.valueOf(owner.slice(0, -1)) : undefined;
        const holder = this.space.valueOf(owner) ?? (maker?.shape === 'constructor' || maker?.shape === 'class' ? maker : undefined);
        const isOwn = path.length === 1
            ? name === EXPORTS
            : holder?.isOwn && !(SPECIAL.test(name) && (holder.shape !== 'object' || name === '__proto__'));
        return isOwn && !this.space.isTaken([...owner, name]) ? [...owner, name] : undefined;
    }
    /** `a = b.c = value`, after any names that it declares. False if it is a step. */
    assign(declared, given, words) {
        const { space } = this;
        const targets = [...declared];
        const written = [...words];
        let node = withoutCasts(given);
        for (; node.type === 'AssignmentExpression' && node.operator === '='; node = withoutCasts(node.right)) {
            const target = this.targetOf(node.left);
            if (!target)
                return false;
            if (chainOf(node.left)?.path[0] === EXPORTS)
                space.ofCommonJs.add('exports');
            if (target.length > 1 || !targets.some(([root, next]) => root === EXPORTS && next === undefined))
                targets.push(target);
            // `exports` and `module.exports` share a path, and may differ.
            for (let part = node.left;; part = part.object) {
                written.push(namesIn(part)[0] ?? '.');
                if (part.type !== 'MemberExpression')
                    break;
            }
        }
        const evaluation = new Evaluation(space);
        const value = evaluation.attempt(node);
        const [first, ...others] = targets;
        if (!value || !first || declared.some((path) => space.isTaken(path)))
            return false;
        space.commit(evaluation, (0,parse/* lineOf */.cA)(given));
        declareValue(space, first, node, value, written);
        for (const path of others) {
            space.declare(path, written, (0,parse/* lineOf */.cA)(given), { use: { path: first } }).shape = value.shape;
            space.bind(path, value, first);
        }
        return true;
    }
    /** `const { a, b: c } = d`. */
    destructure(id, init, kind) {
        const { space } = this;
        const [from, evaluation] = [chainOf(init), new Evaluation(space)];
        const value = from && evaluation.attempt(init);
        const properties = id.type === 'ObjectPattern' ? id.properties : [];
        const pairs = properties.flatMap((each) => {
            const key = ownKey(each);
            return key !== undefined && 'value' in each && each.value.type === 'Identifier'
                ? { key, name: each.value.name }
                : [];
        });
        if (!from ||
            !value ||
            pairs.length === 0 ||
            pairs.length < properties.length ||
            pairs.some(({ name }) => space.isTaken([name])))
            return false;
        if (value.shape === undefined)
            evaluation.needs.push({ what: 'members', of: from });
        space.commit(evaluation, (0,parse/* lineOf */.cA)(id));
        for (const { key, name } of pairs) {
            space.declare([name], [kind], (0,parse/* lineOf */.cA)(id), { use: { ...from, path: [...from.path, key] } });
            space.bind([name], {});
        }
        return true;
    }
    variables({ kind, declarations }) {
        const { space } = this;
        for (const declarator of declarations) {
            const { id, init } = declarator;
            const paths = namesIn(id).map((name) => rootedPath([name]));
            const [path = []] = paths;
            const isSimple = id.type === 'Identifier' && !kind.endsWith('using');
            if (isSimple && !init && !space.isTaken(path)) {
                space.declare(path, [kind], (0,parse/* lineOf */.cA)(id));
                space.bind(path, {});
            }
            else if (!init ||
                !(isSimple ? this.assign(paths, init, [kind]) : !kind.endsWith('using') && this.destructure(id, init, kind)))
                space.step([kind, declarator], (0,parse/* lineOf */.cA)(id), paths);
            if (kind !== 'const')
                for (const each of paths)
                    if (this.unsteady.has(each[0] ?? '') && !space.valueOf(each)?.isOwn)
                        space.forget(each);
        }
    }
    /** `path` is where a value with no name of its own goes. */
    add(node, path) {
        const { space } = this;
        const names = declaredBy(node).map((name) => [name]);
        const paths = names.length > 0 || !path ? names : [path];
        if (node.type === 'VariableDeclaration')
            return this.variables(node);
        if (node.type === 'TSEnumDeclaration' && declareEnum(space, node))
            return;
        const value = node.type === 'ExpressionStatement' ? withoutCasts(node.expression) : node;
        const isWrite = value.type === 'AssignmentExpression';
        if ((isWrite || paths.length > 0) && this.assign(paths, value, []))
            return;
        const { path: written, source } = (isWrite && chainOf(value.left)) || {};
        // A module that is only loaded.
        const evaluation = new Evaluation(space);
        if (paths.length === 0 && chainOf(value)?.path.length === 0 && evaluation.attempt(value))
            return space.commit(evaluation, (0,parse/* lineOf */.cA)(node));
        space.step([node, ...(path ?? [])], (0,parse/* lineOf */.cA)(node), written && source === undefined ? [...paths, space.original(written)] : paths);
    }
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/edits/outline/features.js


/** Some compilers or engines refuse each of these, or import a helper for it. */
const NOT_EVERYWHERE = /^(JSX(Element|Fragment)|Decorator|ClassAccessorProperty|TS(EnumDeclaration|ModuleDeclaration|ParameterProperty|TypeAssertion|ImportEqualsDeclaration))$/;
/** Its first use in a file may fail the load. Throws for a pattern that is no regular expression. */
function featureOf(node) {
    switch (node.type) {
        case 'RegExpLiteral':
            return /\(\?[-ims]/.test(new RegExp(node.pattern, node.flags).source) || node.flags.includes('v')
                ? 'newer patterns'
                : undefined;
        case 'VariableDeclaration':
            return node.kind.endsWith('using') ? node.kind : undefined;
        case 'MetaProperty':
            return node.meta.name === 'import' ? 'import.meta' : undefined;
        case 'ImportExpression':
            // Vite resolves it when it compiles the file.
            return stringOf(node.source) && `import ${stringOf(node.source)}`;
        default:
            return NOT_EVERYWHERE.test(node.type) ? node.type : undefined;
    }
}
/** A compiler moves it to the top of the file, or works it out there. */
function isHoisted(node) {
    if (!(0,parse/* isCall */.nT)(node) || !(0,parse/* isMember */.NB)(node.callee))
        return false;
    const { object } = node.callee;
    if (object.type === 'MetaProperty')
        return (0,parse/* calledName */.nk)(node)?.startsWith('glob') === true;
    return /^(vi|vitest)$/.test((0,parse/* keyName */.xT)(object) ?? '') && /^(mock|unmock|hoisted)$/.test((0,parse/* calledName */.nk)(node) ?? '');
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/edits/outline/conditions.js



const LOOKS_UP = /^(has|get|find|includes|hasOwnProperty|length|size)$/;
/** The root of a chain of members, and its names up to the first that is computed. */
function placeOf(given) {
    const node = withoutCasts(given);
    if (!(0,parse/* isMember */.NB)(node))
        return { root: node, names: namesIn(node), isWhole: true };
    const [start, name] = [placeOf(node.object), memberName(node)];
    if (!start.isWhole || name === undefined)
        return { ...start, isWhole: false };
    return { ...start, names: [...start.names, name] };
}
function lastOf({ root, names }) {
    return `${root.type === 'Identifier' && names.length === 1 ? '' : '.'}${names.at(-1) ?? ''}`;
}
/** The last name of what a value is read from: `.cache` in `this.cache.get(key)`. A variable's has no dot. */
function holderOf(given) {
    const node = withoutCasts(given);
    if (node.type === 'AwaitExpression')
        return holderOf(node.argument);
    if ((0,parse/* isCall */.nT)(node) && /^(hasOwn|call)$/.test((0,parse/* calledName */.nk)(node) ?? '') && node.arguments[1] && node.arguments[0])
        return holderOf(node.arguments[0]);
    const part = (0,parse/* isCall */.nT)(node) ? node.callee : node;
    if ((0,parse/* isMember */.NB)(part) && LOOKS_UP.test(memberName(part) ?? ''))
        return holderOf(part.object);
    return (0,parse/* isCall */.nT)(node) || (!(0,parse/* isMember */.NB)(node) && node.type !== 'Identifier') ? undefined : lastOf(placeOf(node));
}
/** It is made of nothing that was computed. `true` is not: as a flag, it keeps work from being done again. */
function isBlank(given) {
    const node = withoutCasts(given);
    if (node.type === 'BooleanLiteral')
        return !node.value;
    if (node.type === 'ObjectExpression')
        return node.properties.length === 0;
    if (node.type === 'ArrayExpression')
        return node.elements.length === 0;
    if (!(0,parse/* isCall */.nT)(node))
        return node.type === 'NullLiteral' || namesIn(node)[0] === 'undefined';
    return (/^(Object\.create|(Weak)?(Map|Set))$/.test(placeOf(node.callee).names.join('.')) && node.arguments.every(isBlank));
}
/** The names of which a condition asks whether they hold anything, or still the same. */
function askedBy(given) {
    const node = withoutCasts(given);
    if (node.type === 'UnaryExpression')
        return askedBy(node.argument);
    if (node.type !== 'LogicalExpression' && node.type !== 'BinaryExpression')
        return [holderOf(node) ?? []].flat();
    const sides = [node.left, node.right];
    return sides.some((side) => (stringOf(side) ?? 'undefined') !== 'undefined') ? [] : sides.flatMap(askedBy);
}
/** The members that a condition tests. */
function membersIn(given) {
    const node = withoutCasts(given);
    if (node.type === 'UnaryExpression')
        return membersIn(node.argument);
    if (node.type === 'LogicalExpression' || node.type === 'BinaryExpression')
        return [node.left, node.right].flatMap(membersIn);
    if (node.type === 'VariableDeclaration')
        return node.declarations.flatMap(({ init }) => (init ? membersIn(init) : []));
    if ((0,parse/* isCall */.nT)(node))
        return membersIn(node.callee);
    if (!(0,parse/* isMember */.NB)(node))
        return [];
    return [LOOKS_UP.test(memberName(node) ?? '') ? node.object : node];
}
const rootName = (node) => node.type === 'ThisExpression' ? 'this' : namesIn(node)[0];
function returns(node) {
    return node.type === 'ReturnStatement' || (node.type === 'BlockStatement' && node.body.some(returns));
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/edits/outline/stores.js







const FILLS = /^(set|add|push|unshift|put|store|save|register|insert)$/;
/** These ask by themselves. */
const FILLS_ONCE = /^(cache\w*|memo\w*|wrap|fetch|getOr\w+|ensure|remember)$/;
const FILLS_ARGUMENT = /^(assign|defineProperty|defineProperties)$/;
/** Methods of a store with names of its own. */
const [READS, WRITES] = [/^(read|get|has|exists|load|lookup|peek)/, /^(write|set|save|put|store|add)/];
class Stores {
    conditions = [];
    /** For a variable, the names that it is read from. */
    origins = new Map();
    /** Statements of any kind that run by what members of `this` hold. */
    guards = [];
    /** The variables of the module that each function has looked something up in. */
    consulted = new Set();
    fresh = new Set();
    writes = [];
    /** By name, where functions are called. */
    calls = new Map();
    ask(test, { start, end }, until = end) {
        this.conditions.push({ names: askedBy(test), test, start: start ?? 0, end: until ?? 0 });
    }
    guard({ start, end }, ...heads) {
        const places = heads.flatMap((head) => (head ? membersIn(head) : [])).map(placeOf);
        const names = places.flatMap(({ root, names: [first] }) => (root.type === 'ThisExpression' && first) || []);
        if (names.length > 0)
            this.guards.push({ names, start: start ?? 0, end: end ?? 0 });
    }
    isGuarded(target) {
        const [{ root, names }, at] = [placeOf(target), target.start ?? 0];
        const name = (root.type === 'ThisExpression' && names[0]) || '';
        return this.guards.some((each) => each.start <= at && at < each.end && each.names.includes(name));
    }
    bind(target, value) {
        const origin = holderOf(value);
        for (const name of namesIn(target))
            (0,collections/* append */.BC)(this.origins, name, target.type === 'Identifier' ? (origin ?? name) : `.${name}`);
    }
    assign(target, value, scope) {
        if (target.type === 'ObjectPattern' || target.type === 'ArrayPattern') {
            const parts = target.type === 'ObjectPattern' ? target.properties : target.elements;
            for (const part of parts)
                if (part)
                    this.assign(part.type === 'ObjectProperty' ? part.value : part, value, scope);
        }
        else if (!isBlank(value))
            this.writes.push({ target, scope, isFunction: (0,parse/* isFunction */.Tn)(value) });
        // As in `if (this.isDirty) this.isDirty = false`.
        else if (value.type === 'BooleanLiteral' && this.isGuarded(target))
            this.writes.push({ target, scope });
    }
    /** In `if (!store.x) fill(store)`, the callee may set the member. */
    handOver({ arguments: given, start }, scope) {
        const isLasting = (name) => name !== 'arguments' && !(scopeOf(name, scope)?.code instanceof RoutineDraft);
        const handed = given.flatMap((each) => rootName(each) ?? []).filter(isLasting);
        const at = start ?? 0;
        for (const { test } of handed.length > 0 ? this.conditions.filter((each) => each.start <= at && at < each.end) : [])
            for (const target of membersIn(test))
                if (at >= (test.end ?? 0) && handed.includes(rootName(placeOf(target).root) ?? ''))
                    this.writes.push({ target, scope, isLazy: true });
    }
    call(node, scope, code) {
        const name = (0,parse/* calledName */.nk)(node) ?? '';
        const [first] = node.arguments;
        (0,collections/* append */.BC)(this.calls, name, node.start ?? 0);
        this.handOver(node, scope);
        if (!(0,parse/* isMember */.NB)(node.callee))
            return;
        const [holder] = namesIn(node.callee.object);
        const key = holder !== undefined && !scopeOf(holder, scope) ? `${code.key} ${holder}` : undefined;
        const isLazy = (FILLS_ONCE.test(name) && node.arguments.some(parse/* isFunction */.Tn)) ||
            (key !== undefined && WRITES.test(name) && this.consulted.has(key));
        if (key !== undefined && READS.test(name))
            this.consulted.add(key);
        if (isLazy || FILLS.test(name))
            this.writes.push({ target: node.callee.object, scope, isInside: true, isLazy });
        else if (FILLS_ARGUMENT.test(name) && first)
            this.writes.push({ target: first, scope, isInside: true });
        // A getter that puts its value in its own place asks nothing.
        if (name === 'defineProperty' &&
            code.takesNothing &&
            code.calledAs &&
            stringOf(node.arguments[1]) === code.calledAs)
            code.keeps.push({ member: code.calledAs });
    }
    note(node, scope) {
        const { code } = scope;
        if (!(code instanceof RoutineDraft))
            return;
        if (node.type === 'IfStatement' || node.type === 'WhileStatement')
            this.guard(node, node.test);
        else if (node.type === 'ForStatement')
            this.guard(node, node.init, node.test);
        else if (node.type === 'SwitchStatement')
            this.guard(node, node.discriminant);
        if (node.type === 'IfStatement')
            this.ask(node.test, node, returns(node.consequent) ? code.node.end : node.end);
        else if (node.type === 'ConditionalExpression')
            this.ask(node.test, node);
        else if (node.type === 'LogicalExpression')
            this.ask(node.left, node);
        else if ((0,parse/* isCall */.nT)(node))
            this.call(node, scope, code);
        else if (node.type === 'VariableDeclarator' && node.init) {
            this.bind(node.id, node.init);
            if (/^(Object|Array|New)Expression$/.test(node.init.type) || (isBlank(node.init) && (0,parse/* isCall */.nT)(node.init)))
                this.fresh.add(`${code.key} ${namesIn(node.id)[0]}`);
        }
        else if (node.type === 'AssignmentExpression') {
            const value = withoutCasts(node.right);
            if (/^(\?\?|\|\|)=$/.test(node.operator))
                this.ask(node.left, node);
            else if (value.type === 'LogicalExpression')
                this.ask(value.left, node);
            else if (value.type === 'ConditionalExpression')
                this.ask(value.test, node);
            this.bind(node.left, value);
            this.assign(node.left, value, scope);
        }
    }
    withOrigins(names) {
        const all = new Set(names);
        for (const name of all)
            for (const origin of this.origins.get(name) ?? [])
                all.add(origin);
        return all;
    }
    /** The condition may be around the write, or around a call of its function. */
    isLazy(name, { target, isLazy }, code, asking) {
        const places = [target.start ?? 0, ...(this.calls.get(code.calledAs ?? '') ?? [])];
        const conditions = [...this.withOrigins([name])].flatMap((each) => asking.get(each) ?? []);
        return isLazy === true || conditions.some(({ start, end }) => places.some((at) => start <= at && at < end));
    }
    /** Gives each function its stores, once the whole file is known. */
    finish() {
        const asking = new Map();
        for (const condition of this.conditions)
            for (const name of this.withOrigins(condition.names))
                (0,collections/* append */.BC)(asking, name, condition);
        for (const write of this.writes) {
            const { code } = write.scope;
            if (!(code instanceof RoutineDraft))
                continue;
            const { root, names, isWhole } = placeOf(write.target);
            const [first = '', last = ''] = [names[0], names.at(-1)];
            const isVariable = root.type === 'Identifier';
            const owner = isVariable ? scopeOf(first, write.scope)?.code : undefined;
            // A function may put its result in its own place.
            const isItself = isWhole && last === code.calledAs && (isVariable ? names.length === 1 && !owner : code.takesNothing);
            const isLazy = isItself || this.isGuarded(write.target) || this.isLazy(lastOf({ root, names, isWhole }), write, code, asking);
            if (isVariable && !(owner instanceof RoutineDraft) && (isLazy || !write.isFunction))
                code.keeps.push({ path: rootedPath(names) });
            const isNew = root.type === 'ThisExpression' ? isConstructor(code) : owner === code && this.fresh.has(`${code.key} ${first}`);
            if (isNew || !isLazy)
                continue;
            if (names.length > (isVariable ? 1 : 0))
                code.keeps.push({ member: last });
            else if (owner instanceof RoutineDraft && owner !== code)
                code.keeps.push({ closure: owner, maker: owner });
            else if (write.isInside || !isWhole)
                code.keeps.push({ closure: code });
        }
        // A callback may keep what its maker has started: `load().then((value) => (kept = value))`.
        for (const code of new Set(this.writes.map(({ scope }) => scope.code))) {
            const stores = code.keeps.filter((store) => !('closure' in store));
            for (let each = code; each instanceof RoutineDraft && !each.calledAs; each = each.parent)
                if (each.parent instanceof RoutineDraft)
                    each.parent.keeps.push(...stores);
        }
    }
}
function isConstructor({ node, calledAs = '' }) {
    return 'kind' in node ? node.kind === 'constructor' : /^[A-Z][a-z]/.test(calledAs);
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/edits/outline/walker.js








const NOT_CHILDREN = new Set(['type', 'start', 'end', 'loc', 'extra', 'label', 'meta']);
const JSX_FACTORIES = ['React', 'h', 'Fragment', 'jsx', 'createElement'];
const LISTS = /^(getOwnProperty\w+|ownKeys|getPrototypeOf|hasOwn\w*|has)$/;
const OF_THE_LANGUAGE = /^(console|Object|Array|Math|JSON|Promise|Reflect|Number|String)$/;
const LONGEST_NAME = 60;
class Walker {
    digests;
    isTyped;
    routines = [];
    stores = new Stores();
    features = new Map();
    hoisted = [];
    /** Outside classes, the members that are taken from `this`. `''` is all of it. */
    ofThis = new Set();
    counts = new Map();
    constructor(digests, isTyped) {
        this.digests = digests;
        this.isTyped = isTyped;
    }
    /** Fills in a draft of code at the top level. */
    walk(code, nodes, isInClass = false) {
        for (const node of nodes)
            this.visit(node, { names: new Set(), code, isInClass }, {});
    }
    use(root, source, { code }, manner) {
        const written = [...(root === undefined ? [] : [root]), ...(manner.tail ?? [])];
        const whole = root === undefined ? written : rootedPath(written);
        const path = narrowest(whole, root === undefined ? 0 : 1);
        code.uses.push({ path, source, isCall: path === whole && manner.isCall });
    }
    name(name, scope, manner) {
        if (scopeOf(name, scope))
            return;
        // As in `paths.map(require)`.
        if (name === 'require' && !manner.isCall && !manner.tail)
            this.use(undefined, outline/* ANY_MODULE */.W, scope, {});
        if (name === 'eval')
            scope.code.uses.push({ path: [] });
        else
            this.use(name === 'module' && !manner.tail?.length ? EXPORTS : name, undefined, scope, manner);
    }
    enter(node, scope, { hint, givenTo }) {
        const parent = scope.code;
        const id = 'id' in node ? node.id?.name : undefined;
        const own = hint ?? ownKey(node) ?? id;
        // At the top, a declaration has said what its function is called.
        const isWhole = !(parent instanceof RoutineDraft) && parent.label.name !== undefined && parent.parts.includes(node);
        const holder = parent.label.name ?? (givenTo ? `${givenTo}(…)` : undefined);
        const name = isWhole || own === undefined ? holder : [parent.label.name, own].filter(Boolean).join('.');
        const stem = `${parent.label.key}/${own ?? ''}`;
        const count = this.counts.get(stem) ?? 0;
        this.counts.set(stem, count + 1);
        const code = new RoutineDraft(this.digests, node, parent, { key: `${stem} ${count}`, name }, own);
        parent.inner.push(code);
        this.routines.push(code);
        const decorators = [node, ...node.params].flatMap((each) => ('decorators' in each && each.decorators) || []);
        for (const each of [...decorators, ...('key' in node && node.computed ? [node.key] : [])])
            this.visit(each, scope, {});
        if (decorators.length > 0 && own)
            code.keeps.push({ member: own });
        const isOfClass = node.type === 'FunctionDeclaration'
            ? /^[A-Z]/.test(id ?? '')
            : node.type.startsWith('Class') || (isWhole && stem.includes('\0prototype\0'));
        const isInClass = node.type === 'ArrowFunctionExpression' ? scope.isInClass : isOfClass;
        const outer = within(scope, node.params.flatMap(namesIn), { code, isInClass });
        if (!this.isTyped && (node.returnType || node.typeParameters))
            this.features.set('types', node);
        for (const parameter of node.params)
            this.pattern(parameter, outer);
        this.visit(node.body, within(outer, hoistedIn(node.body)), {});
    }
    /** One that declares names, of which only defaults and keys are code. */
    pattern(node, scope) {
        if (node?.type !== 'Identifier' || (node.typeAnnotation && !this.isTyped))
            this.visit(node, within(scope, namesIn(node)), {});
    }
    call(node, scope) {
        const name = (0,parse/* calledName */.nk)(node) ?? '';
        if (isHoisted(node))
            this.hoisted.push(node);
        if (LISTS.test(name) && (0,parse/* isMember */.NB)(node.callee) && /^(Object|Reflect)$/.test(namesIn(node.callee.object)[0] ?? ''))
            scope.code.computesMembers = true;
        this.visit(node.callee, scope, { isCall: node.type !== 'NewExpression' });
        node.arguments.forEach((argument, index) => {
            const before = stringOf(node.arguments[index - 1]);
            const hint = before !== undefined && /^[\w$]+$/.test(before) ? before : undefined;
            // Code names a getter by its property.
            const isDescriptor = name === 'defineProperty' && argument.type === 'ObjectExpression' && argument.properties.every(ownKey);
            const parts = isDescriptor
                ? argument.properties.map((each) => ('value' in each ? each.value : each))
                : [argument];
            for (const part of parts)
                this.visit(part, scope, { hint, givenTo: name });
        });
    }
    member(node, scope, manner, isWritten = false) {
        const name = memberName(node);
        if (name !== undefined && !isWritten && !OF_THE_LANGUAGE.test(namesIn(node.object)[0] ?? ''))
            scope.code.members.add(name);
        if (name !== undefined)
            return this.visit(node.object, scope, { ...manner, hint: undefined, tail: [name, ...(manner.tail ?? [])] });
        // What is called at once is entered, and a number names no method.
        if (!manner.isCall &&
            !isWritten &&
            !/^(Numeric|Update)/.test(node.property.type) &&
            !/^[ijn]$|[iI]ndex|^idx/.test(namesIn(node.property)[0] ?? ''))
            scope.code.computesMembers = true;
        this.visit(node.property, scope, {});
        this.visit(node.object, scope, {});
    }
    declarator({ id, init }, scope) {
        this.pattern(id, scope);
        const keys = id.type === 'ObjectPattern' ? id.properties.map(ownKey) : [];
        const value = init && withoutCasts(init);
        const loaded = value?.type === 'AwaitExpression' ? value.argument : value;
        const isName = loaded &&
            (loaded.type === 'Identifier' ||
                (loadedBy(loaded) !== undefined &&
                    (loaded.type === 'ImportExpression' || (0,parse/* calledName */.nk)(loaded) === 'require')));
        if (!isName || keys.length === 0 || keys.includes(undefined))
            return this.visit(init, scope, { hint: namesIn(id)[0] });
        for (const key of keys)
            this.visit(init, scope, { tail: [key ?? ''] });
    }
    visit(given, outer, manner) {
        if (!given)
            return;
        const node = withoutCasts(given);
        if (!this.isTyped &&
            (node !== given ||
                /^TS|Type|^Declare|^Interface/.test(node.type) ||
                ('typeAnnotation' in node && node.typeAnnotation)))
            this.features.set('types', node);
        if (isErased(node))
            return;
        const feature = featureOf(node);
        if (feature)
            this.features.set(feature, node);
        const scope = within(outer, namesOfBlock(node));
        const { code } = scope;
        this.stores.note(node, scope);
        const source = loadedBy(node);
        const isPromise = node.type === 'ImportExpression' && !manner.isAwaited;
        const isExact = node.type === 'ImportExpression' || ((0,parse/* isCall */.nT)(node) && (0,parse/* calledName */.nk)(node) === 'require');
        if (source !== undefined)
            this.use(undefined, source, scope, isPromise || !isExact ? {} : manner);
        // Under another name, its calls are not known for loads.
        if ((0,parse/* isCall */.nT)(node) && (0,parse/* calledName */.nk)(node) === 'createRequire' && manner.hint !== 'require')
            this.use(undefined, outline/* ANY_MODULE */.W, scope, {});
        if ((0,parse/* isFunction */.Tn)(node))
            return this.enter(node, scope, manner);
        if ((0,parse/* isCall */.nT)(node))
            return this.call(node, scope);
        if ((0,parse/* isMember */.NB)(node))
            return this.member(node, scope, manner);
        switch (node.type) {
            case 'Identifier':
                return this.name(node.name, scope, manner);
            case 'ThisExpression':
                if (!scope.isInClass)
                    this.ofThis.add(manner.tail?.[0] ?? '');
                return;
            case 'StringLiteral':
                if (node.value.length < LONGEST_NAME)
                    code.members.add(node.value);
                return;
            case 'AwaitExpression':
                return this.visit(node.argument, scope, node.argument.type === 'ImportExpression' ? { ...manner, isAwaited: true } : {});
            case 'VariableDeclarator':
                return this.declarator(node, scope);
            case 'AssignmentExpression':
                if ((0,parse/* isMember */.NB)(node.left) && node.operator === '=')
                    this.member(node.left, scope, {}, true);
                else
                    this.visit(node.left, scope, {});
                return this.visit(node.right, scope, { hint: memberName(node.left) ?? namesIn(node.left)[0] });
            case 'BinaryExpression':
                if (node.operator === 'in' && stringOf(node.left) === undefined)
                    code.computesMembers = true;
                // Comparing `module` with another tells nothing of its exports.
                for (const side of [node.left, node.right])
                    if (namesIn(side)[0] !== 'module')
                        this.visit(side, scope, {});
                return;
            case 'TemplateLiteral':
                code.members.add(stringOf(node) ?? '');
                break;
            case 'JSXIdentifier':
                return /^[a-z]/.test(node.name) && !manner.tail ? undefined : this.name(node.name, scope, manner);
            case 'JSXMemberExpression':
                code.members.add(node.property.name);
                return this.visit(node.object, scope, { tail: [node.property.name, ...(manner.tail ?? [])] });
            case 'JSXAttribute':
                return this.visit(node.value, scope, {});
            case 'JSXElement':
            case 'JSXFragment':
                for (const factory of JSX_FACTORIES)
                    this.name(factory, scope, {});
                break;
            case 'ForInStatement':
                code.computesMembers = true;
                break;
            case 'ObjectPattern':
                for (const property of node.properties)
                    code.members.add(ownKey(property) ?? '');
                break;
            case 'MetaProperty':
            case 'PrivateName':
            case 'JSXClosingElement':
                return;
            default:
        }
        this.children(node, node.type === 'ClassBody' ? within(scope, [], { isInClass: true }) : scope);
    }
    children(node, scope) {
        const key = ownKey(node);
        for (const field in node) {
            const value = node[field];
            if (typeof value !== 'object' || NOT_CHILDREN.has(field) || isTypeField(node, field))
                continue;
            if (field === 'id' || (field === 'key' && key !== undefined))
                continue;
            if ((0,parse/* isNode */.Ll)(value))
                this.visit(value, scope, { hint: key });
            else if (Array.isArray(value))
                for (const item of value)
                    if ((0,parse/* isNode */.Ll)(item))
                        this.visit(item, scope, {});
        }
    }
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/edits/outline/index.js














const DECORATOR = /^\s*(export\s+)?@[\w$(]|[(,]\s*@[\w$]/m;
const outline_MODULE_SYNTAX = /^(Import|Export)/;
/** A pragma or a preprocessor's line, which may act on all of the file. */
const ACTS_AFAR = /[@#](?!__(PURE|NO_SIDE_EFFECTS)__|vite-ignore|\d)\w/;
const innerOf = (node) => ('declaration' in node ? node.declaration : node);
/** Names are there before any statement runs: imports and functions with their values, a `var` without one. */
function hoist(space, body) {
    for (const name of body.flatMap(declaredBy))
        space.bind([name], null);
    for (const name of body.flatMap((node) => hoistedIn(innerOf(node))))
        space.bind([name], {});
    for (const node of body) {
        const inner = innerOf(node);
        if (hasSource(node))
            declareImports(space, node);
        else if (inner?.type === 'FunctionDeclaration') {
            const path = inner.id ? [inner.id.name] : [EXPORTS, 'default'];
            declareValue(space, path, inner, functionValue(inner), [], true);
        }
        for (const [exported, local] of exportsOf(node))
            space.declare([EXPORTS, exported], ['export'], (0,parse/* lineOf */.cA)(node), { use: { path: [local] }, isHoisted: true });
    }
    const handedOn = new Set(body.flatMap(exportsOf).map(([, local]) => local));
    for (const each of space.declarations)
        if (each.isStrict && handedOn.has(each.path[0] ?? ''))
            each.needsValue = true;
}
function run(statements, body) {
    for (const node of body) {
        const inner = innerOf(node);
        if (hasSource(node) || !inner || inner.type === 'FunctionDeclaration' || inner.type === 'EmptyStatement')
            continue;
        if (node.type === 'TSExportAssignment')
            statements.add(node.expression, [EXPORTS]);
        else
            statements.add(inner, node.type === 'ExportDefaultDeclaration' ? [EXPORTS, 'default'] : undefined);
    }
}
/** What counts for all of the file, wherever it stands. */
function noteSettings(space, { program }, text, digests, walker) {
    const isModule = program.body.some(({ type }) => outline_MODULE_SYNTAX.test(type));
    space.note([String(isModule), program.interpreter?.value ?? '', ...program.directives.map(({ value }) => value.value)], 1, { isSetting: true });
    for (const name of isModule ? space.ofCommonJs : [])
        space.note([`needs ${name}`], 1, { matters: 'added' });
    // CommonJS's wrapper has declared these.
    for (const name of program.body.flatMap(declaredBy))
        if (/^(module|exports|require|jest|__(dir|file)name)$/.test(name))
            space.note([`declares ${name}`], 1, { matters: 'added' });
    for (const [feature, node] of walker.features)
        space.note([feature], (0,parse/* lineOf */.cA)(node), { matters: 'added' });
    for (const node of walker.hoisted)
        space.note([text.slice(node.start ?? 0, node.end ?? 0)], (0,parse/* lineOf */.cA)(node));
    digests.directives.forEach((comment, index) => {
        const isInFunction = walker.routines.some(({ node }) => holds(node, comment));
        if (isInFunction && !ACTS_AFAR.test(comment.value))
            return;
        const next = isInFunction
            ? ''
            : text
                .slice(comment.end, (comment.end ?? 0) + 400)
                .replace(/\/\/.*|\/\*[^]*?(\*\/|$)/g, '')
                .match(/[\w$]+/g)
                ?.slice(0, 3)
                .join(' ');
        space.note([String(index), comment.value.replace(/\s+/g, ' ').trim(), next ?? ''], comment.loc?.start.line ?? 1, {
            isSetting: true,
        });
    });
}
function exportedNames(node) {
    if (node.type === 'ExportDefaultDeclaration')
        return ['default'];
    if (node.type !== 'ExportNamedDeclaration')
        return [];
    return [...declaredBy(node), ...typeNamesOf(node), ...node.specifiers.map(({ exported }) => (0,parse/* keyName */.xT)(exported) ?? '')];
}
function outlineOf(text, dialect) {
    const file = parseStrictly(text, dialect);
    if (!file)
        return undefined;
    const isTyped = dialect !== 'js';
    const isDecorated = DECORATOR.test(text.replace(/\/\*[^]*?\*\//g, '')) &&
        [...(0,parse/* parentsUnder */.G2)(file.program).keys()].some(({ type }) => type === 'Decorator');
    const erases = isTyped && !isDecorated;
    const digests = new Digests(new Reduction(text, file, erases), isDecorated);
    const walker = new Walker(digests, isTyped);
    const space = new Namespace(digests, walker);
    const all = file.program.body;
    const body = all.filter((node) => !isTyped || !(isErased(node) || innerOf(node)?.declare));
    hoist(space, body);
    run(new Statements(space, text), body);
    finishMembers(space, walker.ofThis);
    walker.stores.finish();
    const { declarations, steps } = space;
    const { routines } = walker;
    const used = new Set([...steps, ...declarations, ...routines].flatMap(({ uses }) => uses.map(({ path, source }) => source ?? path[0])));
    const inTurn = steps.splice(0);
    noteSettings(space, file, text, digests, walker);
    noteLoads(space, body.filter(hasSource), (name) => !erases || used.has(name));
    const types = all.filter((node) => !body.includes(node)).map(({ start, end }) => text.slice(start ?? 0, end ?? 0));
    // Beside a decorator, a compiler may write out the types as metadata.
    if (isDecorated)
        space.note(types, 1, { isSetting: true });
    steps.push(...inTurn);
    const isModule = all.some(({ type }) => type.startsWith('Export')) && !/\bmodule\.exports\b|\bexport\s*=/.test(text);
    const hidden = hiddenFromImport(all);
    const written = declarations
        .flatMap(({ path }) => (path[0] === EXPORTS && path[1]) || [])
        .filter((name) => !hidden.has(name));
    const names = new Set([
        ...all.flatMap(exportedNames),
        ...written,
        ...(all.some(({ type }) => outline_MODULE_SYNTAX.test(type)) ? [] : ['default']),
    ]);
    const reader = (0,collections/* once */.Oo)(() => markReader(text, routines));
    return {
        steps,
        declarations,
        routines,
        types: isTyped ? types.join('\n') : undefined,
        entered: (mark) => reader()(mark),
        exported([root, ...rest]) {
            // To an ES module, all of CommonJS's exports are also the default.
            return root !== EXPORTS ? [] : isModule || rest.length === 0 ? [rest] : [rest, ['default', ...rest]];
        },
        provides: (name, asValue) => names.has(name) && (!asValue || name === 'default' || written.includes(name)),
    };
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/edits/parsed.js
// All that needs the full parser, which is loaded on demand.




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


/***/ }),

/***/ 33386:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $d: () => (/* binding */ sizeOf),
/* harmony export */   Bw: () => (/* binding */ fromData),
/* harmony export */   CB: () => (/* binding */ textsOf),
/* harmony export */   EP: () => (/* binding */ searchOf),
/* harmony export */   Eb: () => (/* binding */ present),
/* harmony export */   HV: () => (/* binding */ UNKNOWN),
/* harmony export */   Mm: () => (/* binding */ bounded),
/* harmony export */   Nj: () => (/* binding */ guarded),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   TU: () => (/* binding */ gather),
/* harmony export */   W0: () => (/* binding */ isAbsent),
/* harmony export */   Xz: () => (/* binding */ fieldValues),
/* harmony export */   ZE: () => (/* binding */ elementsOf),
/* harmony export */   am: () => (/* binding */ tooIntricate),
/* harmony export */   dM: () => (/* binding */ distinct),
/* harmony export */   g1: () => (/* binding */ record),
/* harmony export */   kg: () => (/* binding */ combine),
/* harmony export */   nv: () => (/* binding */ regExpOf),
/* harmony export */   oR: () => (/* binding */ joined),
/* harmony export */   sj: () => (/* binding */ ABSENT),
/* harmony export */   u1: () => (/* binding */ concatenate),
/* harmony export */   vy: () => (/* binding */ MOST_CHARACTERS)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16970);
/* harmony import */ var _util_path_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45802);
// What an expression may be, without running it. An expression has a list of alternatives.


const UNKNOWN = [{ kind: 'unknown' }];
const ABSENT = [{ kind: 'constant', value: undefined }];
/** So few are quicker to compare with each other than to put in a set. */
const FEW = 8;
const MOST_ALTERNATIVES = 200;
/** For all alternatives of one text together. */
const MOST_CHARACTERS = 2 ** 22;
/** Gives up on the whole file, which is then not known. */
function tooIntricate() {
    throw new RangeError('it is too intricate to follow');
}
/** Roughly the bytes that the values hold themselves. */
function sizeOf(values) {
    let size = 0;
    for (const value of values) {
        if (value.kind === 'text')
            size += value.text.length;
        else if (value.kind === 'list')
            size += 8 * value.items.length;
        else if (value.kind === 'outside')
            size += 8 * (value.args?.length ?? 0);
    }
    return size;
}
function text(value) {
    return { kind: 'text', text: value };
}
function record(fields, spreads = [], strays = () => []) {
    return { kind: 'record', fields: new Map(fields), spreads, strays: guarded(strays) };
}
/** `flatMap`, which V8 does not optimize. Most lists here have one item. */
function gather(items, valuesOf) {
    if (items.length === 1)
        return valuesOf(items[0]);
    const all = [];
    for (const item of items)
        for (const value of valuesOf(item))
            all.push(value);
    return all;
}
function joined(lists) {
    return gather(lists, (values) => values);
}
function isAbsent(value) {
    return value.kind === 'constant' && (value.value ?? undefined) === undefined;
}
function present(values) {
    return values.filter((value) => !isAbsent(value));
}
function distinct(values) {
    if (values.length > FEW)
        return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(values);
    return values.length > 1 ? values.filter((value, index) => values.indexOf(value) === index) : values;
}
function bounded(values) {
    return values.length > MOST_ALTERNATIVES ? UNKNOWN : values;
}
/** Works a value out once. One that turns out to depend on itself is unknown there. */
function guarded(work) {
    let values;
    return () => {
        if (values)
            return values;
        values = UNKNOWN;
        return (values = bounded(distinct(work())));
    };
}
function fromData(data) {
    if (typeof data === 'string')
        return [text(data)];
    if (Array.isArray(data))
        return [{ kind: 'list', items: data.map(fromData) }];
    if ((0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(data))
        return [record(Object.entries(data).map(([key, value]) => [key, () => fromData(value)]))];
    return [{ kind: 'constant', value: typeof data === 'boolean' || typeof data === 'number' ? data : undefined }];
}
/** The strings that the values may turn into. */
function textsOf(values) {
    const texts = present(values).map((value) => value.kind === 'text' ? value.text : value.kind === 'constant' ? String(value.value) : _util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4);
    return texts.length > 1 ? (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(texts) : texts.length > 0 ? texts : [_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4];
}
/** Applies `build` to every choice of one text for each part. */
function combine(parts, build) {
    let choices = [[]];
    let longest = 0;
    for (const part of parts) {
        const texts = textsOf(part);
        const options = choices.length * texts.length > MOST_ALTERNATIVES ? [_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4] : texts;
        const [only] = options;
        if (only !== undefined && options.length === 1)
            for (const chosen of choices)
                chosen.push(only);
        else
            choices = choices.flatMap((chosen) => options.map((option) => [...chosen, option]));
        longest += Math.max(...options.map(({ length }) => length));
        if (longest * choices.length > MOST_CHARACTERS)
            tooIntricate();
    }
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(choices.map((chosen) => build(chosen).replace(/\uE000+/g, _util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4))).map(text);
}
function concatenate(parts) {
    return combine(parts, (texts) => texts.join(''));
}
function elementsOf(values) {
    return bounded(gather(present(values), (value) => (value.kind === 'list' ? joined(value.items) : UNKNOWN)));
}
/** Every value of an object, whatever its key. */
function fieldValues({ fields, spreads, strays }) {
    return [...[...fields.values()].flatMap((field) => field()), ...strays(), ...(spreads.length > 0 ? UNKNOWN : [])];
}
/** A value that text can be searched for, if it is one. */
function searchOf(value) {
    if (value.kind === 'regexp')
        return value.pattern;
    return value.kind === 'text' && (0,_util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .isExact */ .u0)(value.text) ? value.text : undefined;
}
function regExpOf(source, flags) {
    try {
        return [{ kind: 'regexp', pattern: new RegExp(source, flags) }];
    }
    catch {
        return UNKNOWN;
    }
}


/***/ })

};
;