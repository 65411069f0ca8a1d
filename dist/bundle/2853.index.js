"use strict";
exports.id = 2853;
exports.ids = [2853];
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
const DOCUMENTATION_TAGS = new Set(`abstract access alias alpha arg argument async augments author beta callback category class const constant
  constructor copyright default defaultValue deprecated desc description enum event example exception experimental
  extends file fileoverview fires function group hidden ignore implements import inheritDoc inheritdoc interface internal
  license link linkcode member memberof method module name namespace note overload override package packageDocumentation
  param private privateRemarks prop property protected public readonly remarks return returns satisfies see since static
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

/***/ 12853:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  versionOf: () => (/* binding */ versionOf)
});

// EXTERNAL MODULE: ./.build/evidence/edits/comments.js
var comments = __webpack_require__(56844);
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
class Reduction {
    text;
    file;
    erases;
    /** Where the nodes that are kept begin and end. */
    edges = [];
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
    /** A directive acts on the code beside it, so its place among the nodes counts too. */
    tree() {
        const program = this.reduce(this.file.program);
        const directives = (this.file.comments ?? []).filter((comment) => this.isDirective(comment));
        const places = ranks(this.edges, directives.map(({ start = 0 }) => start));
        const children = directives.map(({ value }, index) => `${places[index]} ${value.replace(/\s+/g, ' ').trim()}`);
        return { type: 'File', line: 1, children: [program, { type: 'directives', line: 1, children }] };
    }
}
function versionOf(text, dialect) {
    const file = (0,parse/* parseScript */.tl)(text, dialect);
    const { errors } = file;
    if (errors.some(({ reasonCode }) => reasonCode !== 'UnsupportedParameterDecorator'))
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


/***/ }),

/***/ 67794:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FT: () => (/* binding */ MAX_SYNTAX_DEPTH),
/* harmony export */   Fe: () => (/* binding */ MAX_PARSER_STEPS),
/* harmony export */   GW: () => (/* binding */ MAX_CONFIG_BYTES),
/* harmony export */   HA: () => (/* binding */ MAX_EXTENDED_FILES),
/* harmony export */   KX: () => (/* binding */ MAX_JSON_DEPTH),
/* harmony export */   SS: () => (/* binding */ MAX_EXPRESSION_STEPS),
/* harmony export */   _5: () => (/* binding */ MAX_CALL_STEPS),
/* harmony export */   fe: () => (/* binding */ MAX_SCRIPT_CALLS),
/* harmony export */   hP: () => (/* binding */ MAX_LOCKFILE_BYTES),
/* harmony export */   qh: () => (/* binding */ MAX_REGEXP_BACKTRACKING),
/* harmony export */   x1: () => (/* binding */ MAX_PARSED_BYTES)
/* harmony export */ });
// Past one of these a file is not read: what it would have told is unknown, and the checks that it bears on run.
/** package.json, tsconfig, pnpm-workspace.yaml, and the data files that a runner's config is or imports. */
const MAX_CONFIG_BYTES = 4 * 2 ** 20;
const MAX_LOCKFILE_BYTES = 32 * 2 ** 20;
/** Arrays and objects inside one another. */
const MAX_JSON_DEPTH = 200;
/** The files that one tsconfig extends, directly or not. */
const MAX_EXTENDED_FILES = 100;
/** The full parser reads about a megabyte a second, and a file this large is a bundle. */
const MAX_PARSED_BYTES = 1_000_000;
/** Levels of a syntax tree. Each term of a sum and each link of a chain of calls is one. */
const MAX_SYNTAX_DEPTH = 1000;
/** For each character of a file. The full parser tries one reading after another, and may never end otherwise. */
const MAX_PARSER_STEPS = 20;
/** The parts that are evaluated to learn one expression's value. */
const MAX_EXPRESSION_STEPS = 20_000;
/** The same for one call of a function that other files may call too. Past this, its result is not known. */
const MAX_CALL_STEPS = 300;
/** The ways in which a file's regular expression may try to match one text. Past this, its result is not known. */
const MAX_REGEXP_BACKTRACKING = 20_000_000;
/** Calls of a package's scripts that are written out for one command line. */
const MAX_SCRIPT_CALLS = 1000;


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
    return node?.type === 'MemberExpression' || node?.type === 'OptionalMemberExpression';
}
function isCall(node) {
    return node?.type === 'CallExpression' || node?.type === 'OptionalCallExpression' || node?.type === 'NewExpression';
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


/***/ }),

/***/ 45802:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CK: () => (/* binding */ rooted),
/* harmony export */   Dl: () => (/* binding */ ROOT),
/* harmony export */   En: () => (/* binding */ loosened),
/* harmony export */   Ew: () => (/* binding */ parentText),
/* harmony export */   L7: () => (/* binding */ MODULE),
/* harmony export */   WY: () => (/* binding */ resolveText),
/* harmony export */   _V: () => (/* binding */ joinText),
/* harmony export */   dA: () => (/* binding */ ANY_NAME),
/* harmony export */   fQ: () => (/* binding */ normalizeText),
/* harmony export */   h$: () => (/* binding */ showText),
/* harmony export */   lu: () => (/* binding */ CWD),
/* harmony export */   n3: () => (/* binding */ isRelative),
/* harmony export */   pB: () => (/* binding */ ELSEWHERE),
/* harmony export */   rf: () => (/* binding */ isAnchored),
/* harmony export */   u0: () => (/* binding */ isExact),
/* harmony export */   x4: () => (/* binding */ ANY)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
// A string that code builds, as far as it can be known without running it. Private-use characters stand for
// the parts that are not literal, so that ordinary string operations carry them along.

/** Any text at all. */
const ANY = '\uE000';
/** The repository's root folder. */
const ROOT = '\uE001';
/** The process's working folder. */
const CWD = '\uE002';
/** A folder outside of the repository, such as a temporary one. */
const ELSEWHERE = '\uE003';
/** Followed by a bare specifier: the file that it resolves to. */
const MODULE = '\uE004';
/** Any part of one name: text without a slash. */
const ANY_NAME = '\uE005';
const ANCHORS = [ROOT, CWD, ELSEWHERE, MODULE];
function rooted(path) {
    return path === '' ? ROOT : `${ROOT}/${path}`;
}
function isAnchored(text) {
    return ANCHORS.includes(text.charAt(0));
}
function isExact(text) {
    return !text.includes(ANY) && !text.includes(ANY_NAME);
}
function isRelative(specifier) {
    return /^\.\.?(\/|$)/.test(specifier);
}
function normalizeText(text) {
    const path = text.replace(/^file:\/*(?=[\uE000-\uE004])/, '').replaceAll('\\', '/');
    if (path.startsWith(ELSEWHERE))
        return ELSEWHERE;
    // Going up from an unknown part may end anywhere below what precedes it.
    const unknownParent = /\uE000.*\/\.\.(\/|$)/s.exec(path);
    if (unknownParent)
        return normalizeText(path.slice(0, unknownParent.index + 1));
    if (!/^[\uE001\uE002]\//.test(path))
        return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(path);
    const tail = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(`.${path.slice(1)}`).replace(/^\.(?=\/|$)\/?/, '');
    // Above the root lie folders whose names are not known, and which may lead back in.
    if (path.startsWith(ROOT) && isRelative(tail))
        return ANY;
    return `${path.charAt(0)}${tail || path.endsWith('/') ? '/' : ''}${tail}`;
}
function joinText(parts) {
    return normalizeText(parts.filter(Boolean).join('/'));
}
/** Like `path.resolve`. An unknown part after a known folder is taken to stay inside it. */
function resolveText(parts) {
    const start = parts.findLastIndex((part) => isAnchored(part) || part.startsWith('/') || part.startsWith('file:'));
    const from = start >= 0 ? parts.slice(start) : parts[0]?.startsWith(ANY) ? parts : [CWD, ...parts];
    return joinText(from).replace(/(.)\/$/, '$1');
}
function parentText(text) {
    return joinText([text, '..']).replace(/(.)\/$/, '$1');
}
/** For text that is no longer taken as a path, where a name is any text. */
function loosened(text) {
    return text.replaceAll(ANY_NAME, ANY);
}
function showText(text) {
    return text.replace(/[\uE000\uE005]/g, '*').replace(/[\uE001-\uE004]\/?/g, '');
}


/***/ })

};
;