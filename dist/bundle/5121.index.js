"use strict";
exports.id = 5121;
exports.ids = [5121];
exports.modules = {

/***/ 64733:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U4: () => (/* binding */ usesPlaceholder),
/* harmony export */   UL: () => (/* binding */ needsFileList),
/* harmony export */   Yb: () => (/* binding */ EACH_PACKAGE_FOLDER),
/* harmony export */   aW: () => (/* binding */ isDivisible),
/* harmony export */   hB: () => (/* binding */ writesReport),
/* harmony export */   j_: () => (/* binding */ PLACEHOLDER_PATTERN),
/* harmony export */   je: () => (/* binding */ PLACEHOLDERS),
/* harmony export */   ns: () => (/* binding */ openQuote)
/* harmony export */ });
const PLACEHOLDERS = ['files', 'junit', 'reporters', 'package', 'path'];
/** `{files}` and its kin, but not the shell's `${files}`. */
const PLACEHOLDER_PATTERN = new RegExp(`(?<!\\$)\\{(${PLACEHOLDERS.join('|')})\\}`, 'g');
/** As a suite's `cwd`: the command runs once in each package that has checks to run. */
const EACH_PACKAGE_FOLDER = '{package}';
/** Whether the command can be told which of the suite's checks to run. */
function isDivisible({ run = '', cwd }) {
    return (cwd === EACH_PACKAGE_FOLDER || ['files', 'package', 'path'].some((word) => usesPlaceholder(run, word)));
}
function usesPlaceholder(command, placeholder) {
    return [...command.matchAll(PLACEHOLDER_PATTERN)].some(([, word]) => word === placeholder);
}
const LOOP = /\bfor\s+\w+\s+in\s[^;\n]*\{files\}|\{files\}['"]?\s*\|\s*xargs\b/;
const INTERPRETER = /(^|[\s;&|(])(node|tsx|ts-node|(ba)?sh|python[\d.]*|ruby|perl)(\s+-(?!-test)\S+)*\s+['"]?\{files\}/;
/** Whether the files go to a loop or an interpreter, which find none by themselves. Any other program may. */
function needsFileList({ run = '' }) {
    return LOOP.test(run) || INTERPRETER.test(run);
}
/** Whether the command is expected to leave a JUnit report. */
function writesReport({ run = '', env, junit }) {
    const asks = (text) => usesPlaceholder(text, 'junit') || usesPlaceholder(text, 'reporters');
    return junit !== undefined || [run, ...Object.values(env ?? {})].some(asks);
}
/** The quote that is open at the end of `text`, and where it opened. cmd.exe knows only double quotes. */
function openQuote(text, shell = 'sh') {
    const tokens = shell === 'cmd' ? /"[^"]*("|$)/g : /\\.|(?<!\S)#[^\n]*|'[^']*('|$)|"(?:\\.?|[^"\\])*("|$)/gs;
    const last = [...text.matchAll(tokens)].at(-1);
    return last && (last[1] ?? last[2]) === '' ? { quote: last[0].charAt(0), at: last.index } : undefined;
}


/***/ }),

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

/***/ 90509:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ sketchBy),
/* harmony export */   a: () => (/* binding */ isSameSyntax)
/* harmony export */ });
function isSameSyntax(first, second) {
    const pairs = [[first, second]];
    for (const [a, b] of pairs) {
        if (a.type !== b.type || a.children.length !== b.children.length)
            return false;
        for (const [index, child] of a.children.entries()) {
            const other = b.children[index];
            if (typeof child === 'object' && typeof other === 'object')
                pairs.push([child, other]);
            else if (child !== other)
                return false;
        }
    }
    return true;
}
/** A sketch from a pattern that skips comments and strings, and captures what counts in its one group. */
function sketchBy(pattern) {
    return (text) => {
        let sketch = '';
        for (const [, mark = ''] of text.matchAll(pattern))
            sketch += mark;
        return sketch;
    };
}


/***/ }),

/***/ 71691:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ Expressions)
/* harmony export */ });
/* harmony import */ var _util_path_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45802);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16128);
// Works out the strings and paths that expressions stand for, through variables that are given one value.


const DEEPEST = 24;
const MOST_BINDINGS = 64;
class Expressions {
    code;
    bindings = new Map();
    values = new Map();
    /** Where a value starts that is only part of a longer one, or that counts where its variable is used. */
    parts = new Set();
    depth = 0;
    constructor(code) {
        this.code = code;
    }
    /** Call it in the order of the code. */
    bind(name, start, scope) {
        const open = (this.bindings.get(name) ?? []).slice(-MOST_BINDINGS);
        this.bindings.set(name, [...open, { start, scope }]);
    }
    variable(index) {
        const all = this.bindings.get(this.code.at(index));
        const visible = all?.filter(({ scope }) => scope[0] <= index && index < scope[1]) ?? [];
        const [only] = visible;
        if (!only || visible.length > 1 || (all?.length ?? 0) > MOST_BINDINGS)
            return undefined;
        const value = this.valueAt(only.start);
        // Other files can use what is declared outside of a function.
        if (value && only.scope[0] > 0)
            this.parts.add(only.start);
        return value && { text: value.text, end: index + 1 };
    }
    valueAt(index) {
        if (this.values.has(index) || this.depth > DEEPEST)
            return this.values.get(index);
        this.values.set(index, undefined);
        this.depth++;
        const value = this.read(index);
        this.depth--;
        this.values.set(index, value && { text: (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .bounded */ .Mm)(value.text), end: value.end });
        return this.values.get(index);
    }
    textOf(span) {
        const value = span && this.valueAt(span[0]);
        if (!value)
            return _util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4;
        return value.end < span[1] ? value.text + _util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4 : value.text;
    }
    /** The text of an expression that goes into a longer one. */
    part(span) {
        if (span)
            this.absorb(span[0]);
        return this.textOf(span);
    }
    /** Keeps a value from being taken for a path of its own. */
    absorb(index) {
        this.parts.add(index);
    }
    /** Every whole value in the code, with the index at which it starts. */
    mentions() {
        const { tokens } = this.code;
        const values = [];
        for (let index = 0; index < tokens.length; index++) {
            const value = tokens[index]?.kind === 'mark' ? undefined : this.valueAt(index);
            if (value)
                values.push([index, value]);
        }
        return values.flatMap(([index, { text, end }]) => {
            const line = this.code.lineOf(index);
            if ((0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .asksForRoot */ .Sp)(text))
                return [[index, (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .rootSearch */ .Vs)(line)]];
            // A temporary file counts even as a part, since it shows where a computed read may lead.
            if (text !== _util_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ELSEWHERE */ .pB && (this.parts.has(index) || this.isPattern(index, end)))
                return [];
            return [[index, { kind: 'string', text, line }]];
        });
    }
}


/***/ }),

/***/ 97402:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ scanner)
/* harmony export */ });
/* unused harmony export MAX_SOURCE_BYTES */
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81888);

const MAX_SOURCE_BYTES = 32 * 2 ** 20;
/**
 * Makes a reader of source files, through symbolic links, that scans each blob once however many commits are planned.
 * `scan` gets no text for a file that is too large.
 */
function scanner(scan) {
    const read = (path, bytes) => scan(bytes.length > MAX_SOURCE_BYTES ? undefined : (0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeText */ .g7)(bytes), path);
    return (tree, path) => {
        if (tree.isFile(path))
            return tree.derive(path, read);
        const target = tree.follow(path).path;
        return tree.isFile(target) ? read(path, tree.bytes(target)) : scan('', path);
    };
}


/***/ }),

/***/ 63028:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   edits: () => (/* binding */ edits)
/* harmony export */ });
/* harmony import */ var _edits_comments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56844);
/* harmony import */ var _edits_syntax_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90509);
// Go's tokens, with the semicolons that its line ends stand for, nested by their brackets.


const TOKEN = /[ \t\r]+|\n|\/\/[^\n]*|\/\*[^]*?\*\/|`[^`]*`|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])+'|\.?\d(?:[eEpP][-+]|[\w.])*|[\p{L}\p{Nd}_]+|\.\.\.|&&|\|\||<-|\+\+|--|(?:<<|>>|&\^|\/(?!\*)|[-+*%&|^<>=!:])=?|[~.,;()[\]{}]/uy;
const ENDS_STATEMENT = /^([\p{L}\d_"'`)\]}]|\.\d|\+\+|--)/u;
const NEEDS_MORE = /^(case|chan|const|default|defer|else|for|func|go|goto|if|import|interface|map|package|range|select|struct|switch|type|var)$/;
/** The compiler's own, whose place on their line and among blank lines counts. */
const COMPILER_DIRECTIVE = /^\/[/*](line |extern |export |go:|\s*\+build)/;
/** Ways to the source or the line numbers of compiled code. A test that lists its folder picks the files by `.go`. */
const LOOKS_AT_SOURCE = /"go\/(ast|parser|doc|build|types|format|importer)"|golang\.org\/x\/tools|\.go["`]|\bruntime\.(Callers?|Stack|FuncForPC)\(|\bdebug\.(Print)?Stack\(|\bL(short|long)file\b|\b(AddSource|AddCaller|ReportCaller)\b/;
function read(_path, bytes) {
    const text = bytes.toString();
    const code = { type: 'file', line: 1, children: [] };
    const open = [code];
    let [at, line, previous, lastCode] = [0, 1, '', 0];
    while (at < text.length) {
        TOKEN.lastIndex = at;
        const [token] = TOKEN.exec(text) ?? [];
        const children = open.at(-1)?.children;
        // The comment above `import "C"` is C, and a byte order mark is an error even in a comment.
        if (token === undefined || !children || token === '"C"' || token.includes('\ufeff'))
            return undefined;
        const isComment = /^\/[/*]/.test(token);
        if (isComment && COMPILER_DIRECTIVE.test(token))
            children.push(text.slice(lastCode, at + token.length + 2));
        else if (isComment && (0,_edits_comments_js__WEBPACK_IMPORTED_MODULE_0__/* .mayBeObeyed */ .d)(token.slice(2).replace(/\*\/$/, '')))
            children.push(token.trimEnd());
        at += token.length;
        const breaks = token.split('\n').length - 1;
        line += breaks;
        if (isComment || token.trim() === '') {
            if (breaks === 0 || !ENDS_STATEMENT.test(previous) || NEEDS_MORE.test(previous))
                continue;
            children.push((previous = ';'));
            continue;
        }
        [previous, lastCode] = [token, at];
        if ('([{'.includes(token)) {
            const group = { type: token, line, children: [] };
            children.push(group);
            open.push(group);
        }
        else
            children.push(token);
        if (')]}'.includes(token))
            open.pop();
    }
    return open.length === 1 ? { code } : undefined;
}
const edits = {
    // A test file is its check's own, and the comments of its examples are their expected output.
    compares: (path) => !path.endsWith('_test.go'),
    sketch: (0,_edits_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .sketchBy */ .S)(/\/\/.*|\/\*[^]*?(?:\*\/|$)|"[^"\n]*"|(\w+)/g),
    read,
    inspector: () => (path, text) => path.endsWith('.go') && LOOKS_AT_SOURCE.test(text),
    onlyLoads: (from, { kind }) => /^\/\/go(-tests)?\//.test(from) && (kind === 'includes' || kind === 'tests'),
};


/***/ }),

/***/ 75001:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  provider: () => (/* binding */ provider)
});

// EXTERNAL MODULE: ./.build/util/collections.js
var collections = __webpack_require__(16970);
// EXTERNAL MODULE: ./.build/util/paths.js
var util_paths = __webpack_require__(32879);
// EXTERNAL MODULE: ./.build/evidence/languages/compiled/scanner.js
var scanner = __webpack_require__(97402);
// EXTERNAL MODULE: ./.build/evidence/languages/compiled/tokens.js
var tokens = __webpack_require__(90108);
;// CONCATENATED MODULE: ./.build/evidence/languages/go/header.js
// The top of a Go file: its build constraint, package clause and imports.

const GO_SYNTAX = {
    literalAt(text, at) {
        const char = text[at];
        if (char === '"')
            return (0,tokens/* quotedString */.oL)(text, at);
        if (char === '`') {
            const { content, ...literal } = (0,tokens/* rawString */.uG)(text, at + 1, '`');
            return { ...literal, content: content?.replaceAll('\r', '') };
        }
        return char === "'" ? { end: (0,tokens/* quotedString */.oL)(text, at).end } : undefined;
    },
};
const DECLARATIONS = new Set(['func', 'type', 'var', 'const']);
/**
 * A constraint has a line to itself. The older form counts only above a blank line, and above any block comment:
 * elsewhere it is documentation.
 */
function constraintsOf(code) {
    const comments = code.comments.filter(({ before }) => before === 0);
    const lastLines = comments.map(({ text, line }) => line + text.split('\n').length - 1);
    const firstBlock = comments.findIndex(({ text }) => text.startsWith('/*'));
    const lastGap = (firstBlock < 0 ? comments : comments.slice(0, firstBlock)).findLastIndex(({ line }, at) => (comments[at + 1]?.line ?? code.lineOf(0)) > line + 1);
    return comments.flatMap(({ text, line }, at) => {
        const [, form, constraint = ''] = /^\/\/(go:build|\s*\+build)\s(.*)/s.exec(text) ?? [];
        const counts = form === 'go:build' ? lastLines[at - 1] !== line : form !== undefined && at <= lastGap;
        return counts ? constraint.trim() : [];
    });
}
function headerOf(code) {
    const imports = [];
    let end = code.at(0) === 'package' ? 2 : 0;
    while (code.at(end) === 'import' || code.at(end) === ';') {
        if (code.at(end++) === ';')
            continue;
        const start = end;
        end = code.at(start) === '(' ? code.after(start) : start + (code.stringAt(start) === undefined ? 2 : 1);
        for (let index = start; index < end; index++) {
            const path = code.stringAt(index);
            const isNamed = index > start && (code.isWord(index - 1) || code.at(index - 1) === '.');
            if (path !== undefined)
                imports.push({ path, alias: isNamed ? code.at(index - 1) : undefined, line: code.lineOf(index) });
        }
    }
    const constraints = constraintsOf(code);
    return {
        name: code.at(1),
        imports,
        isConditional: constraints.length > 0,
        isScript: constraints.length > 0 && constraints.every((constraint) => constraint === 'ignore'),
        end,
    };
}
/** Reads no further than the imports. */
function readHeader(text) {
    return headerOf(new tokens/* Code */.Cy(text, GO_SYNTAX, (word) => DECLARATIONS.has(word)));
}

;// CONCATENATED MODULE: ./.build/evidence/languages/go/packages.js
// The folders of a tree that hold Go code.




/** `./...` passes over such folders, though their packages can be imported. */
function isPassedOver({ folder, module }) {
    return (/(^|\/)(testdata|node_modules)(\/|$)/.test(folder) ||
        /(^|\/)([._]|vendor\/)/.test((0,util_paths/* relativePath */.iZ)(module.folder, folder)));
}
const headerAt = (0,scanner/* scanner */.z)((text = '') => readHeader(text));
function goFile(tree, path) {
    const header = headerAt(tree, path);
    const isScript = header.isScript || /^[._]/.test((0,util_paths/* nameOf */.Vb)(path));
    return { path, header, role: isScript ? 'script' : path.endsWith('_test.go') ? 'test' : 'product' };
}
/** A file that becomes a script leaves its package, and a package that is no longer `main` is no command. */
function resolutionInputs(tree, paths) {
    const roles = paths.flatMap((path) => {
        if (!path.endsWith('.go') || !tree.has(path))
            return [];
        const { role, header } = goFile(tree, path);
        return role === 'script' || header.name === 'main' ? [[path, role]] : [];
    });
    return roles.length > 0 ? roles : undefined;
}
async function readPackages(tree, modules) {
    const byFolder = (0,collections/* groupBy */.$z)(tree.paths.filter((path) => path.endsWith('.go')), util_paths/* folderOf */.yS);
    const found = [...byFolder].flatMap(([folder, paths]) => {
        const module = modules.of(folder);
        return module ? [{ folder, module, paths }] : [];
    });
    await tree.load(found.flatMap(({ paths }) => paths));
    return new Map(found.map(({ folder, module, paths }) => [
        folder,
        { folder, module, files: paths.map((path) => goFile(tree, path)) },
    ]));
}

// EXTERNAL MODULE: ./.build/core/dispatch/placeholders.js
var placeholders = __webpack_require__(64733);
// EXTERNAL MODULE: ./.build/util/glob/index.js
var glob = __webpack_require__(20594);
// EXTERNAL MODULE: ./.build/evidence/languages/compiled/checks.js
var checks = __webpack_require__(76999);
// EXTERNAL MODULE: ./.build/evidence/files/test-side.js
var test_side = __webpack_require__(66270);
// EXTERNAL MODULE: ./.build/evidence/languages/compiled/effects.js
var compiled_effects = __webpack_require__(76378);
// EXTERNAL MODULE: ./.build/evidence/languages/compiled/foreign.js
var foreign = __webpack_require__(70572);
// EXTERNAL MODULE: ./.build/evidence/graph/builder.js
var builder = __webpack_require__(36234);
// EXTERNAL MODULE: ./.build/evidence/files/folders.js
var folders = __webpack_require__(42011);
// EXTERNAL MODULE: ./.build/evidence/files/linked-files.js
var linked_files = __webpack_require__(84955);
// EXTERNAL MODULE: ./.build/util/glob/wildcard.js
var wildcard = __webpack_require__(15418);
;// CONCATENATED MODULE: ./.build/evidence/languages/go/embeds.js
// The files that `//go:embed` compiles in.



function embedPatterns({ comments }) {
    return comments.flatMap(({ text, line }) => /^\/\/go:embed\s/.test(text)
        ? [...text.matchAll(/"([^"]*)"|`([^`]*)`|\S+/g)]
            .slice(1)
            .map(([bare, quoted, raw]) => ({ pattern: quoted ?? raw ?? bare, line }))
        : []);
}
/** Matches at least what Go's `path.Match` does: all between the first wildcard and the last is left free. */
function nameTest(pattern) {
    return (0,wildcard/* wildcard */.X)(pattern.replace(/[*?\\[\]](.*[*?\\[\]])?/s, '*'));
}
/** A matching folder brings its hidden files only under `all:`. */
function embeddedFiles(tree, folder, pattern) {
    let matches = [folder];
    for (const test of pattern.replace(/^all:/, '').split('/').map(nameTest)) {
        matches = matches.flatMap((path) => tree.has(path) ? [path] : tree.children(path).filter((child) => test.test((0,util_paths/* nameOf */.Vb)(child))));
    }
    const isHidden = (path) => !pattern.startsWith('all:') && /^[._]/.test((0,util_paths/* nameOf */.Vb)(path));
    return matches.flatMap((path) => tree.has(path) ? [path] : (0,folders/* filesWithin */.dl)(tree, path, isHidden).filter((file) => !isHidden(file)));
}

// EXTERNAL MODULE: ./.build/util/path-text.js
var path_text = __webpack_require__(45802);
// EXTERNAL MODULE: ./.build/evidence/languages/compiled/paths.js
var paths = __webpack_require__(16128);
;// CONCATENATED MODULE: ./.build/evidence/languages/go/mod-file.js
// go.mod and go.work, which share one syntax.

const WORDS = /\/\/[^\n]*|"(?:[^"\\]|\\.){0,4096}"|`[^`]*`|[()]|(?:[^\s()"`/]|\/(?!\/)){1,1000}/g;
/** They say what to publish or to install, and change no build. */
const IDLE = new Set(['retract', 'tool']);
function isFolderTarget(target) {
    return /^(\.\.?([/\\]|$)|([a-z]:)?[/\\])/i.test(target);
}
function unquoted(word) {
    if (word.startsWith('"'))
        return (0,tokens/* unescaped */.tv)(word.slice(1, -1));
    return word.startsWith('`') ? word.slice(1, -1) : word;
}
function parseModFile(text) {
    const file = { requires: new Map(), replaces: [], uses: [], settings: [] };
    const lines = text.split(text.includes('\n') ? '\n' : '\r');
    let block;
    for (const [index, line] of lines.entries()) {
        const expect = (holds) => void (file.brokenAt ??= holds ? undefined : index + 1);
        const written = line.match(WORDS) ?? [];
        const comment = written.find((word) => word.startsWith('//')) ?? '';
        const words = written.filter((word) => word !== comment).map(unquoted);
        if (words.length === 0)
            continue;
        if (words[0] === ')' || words[1] === '(') {
            // A block's entries stand on lines of their own.
            expect(block === undefined ? /^\w+ \(( \))?$/.test(words.join(' ')) : words.length === 1);
            block = words.includes(')') ? undefined : words[0];
            continue;
        }
        const [verb = '', path = '', ...rest] = block === undefined ? words : [block, ...words];
        expect(/^[a-z]+$/.test(verb));
        if (verb === 'module')
            file.module = path;
        else if (verb === 'use')
            file.uses.push(path);
        else if (verb === 'require') {
            const version = [file.requires.get(path)?.version ?? [], rest].flat().join(' ');
            file.requires.set(path, { version, isIndirect: /^\/\/\s*indirect\b/.test(comment) });
            expect(rest.length === 1);
        }
        else if (verb === 'replace') {
            file.replaces.push({ path, target: rest[rest.indexOf('=>') + 1] ?? '', text: rest.join(' ') });
            expect(rest.includes('=>'));
        }
        else if (!IDLE.has(verb))
            file.settings.push([verb, path, ...rest].join(' '));
    }
    file.settings.sort();
    if (block !== undefined)
        file.brokenAt ??= lines.length;
    return file;
}

;// CONCATENATED MODULE: ./.build/evidence/languages/go/modules.js
// The modules of a tree, and where an import path leads from each.





function isVendored(path) {
    return /(^|\/)vendor\//.test(path);
}
function read(tree, name) {
    const paths = tree.named(name).filter((path) => !isVendored(path));
    return new Map(paths.map((path) => [(0,util_paths/* folderOf */.yS)(path), { folder: (0,util_paths/* folderOf */.yS)(path), file: parseModFile((0,linked_files/* textBehind */.W5)(tree, path)) }]));
}
class Modules {
    tree;
    all;
    workspaces;
    builders = new Map();
    locals = new Map();
    constructor(tree) {
        this.tree = tree;
        this.all = read(tree, 'go.mod');
        this.workspaces = read(tree, 'go.work');
        for (const builder of [...this.all.values(), ...this.workspaces.values()]) {
            for (const [, folder] of this.offeredBy(builder)) {
                const module = this.all.get(folder);
                if (module)
                    (0,collections/* append */.BC)(this.builders, module, builder);
            }
        }
    }
    static async read(tree) {
        await tree.load([...tree.named('go.mod'), ...tree.named('go.work')]);
        return new Modules(tree);
    }
    of(folder) {
        return (0,folders/* nearestIn */.Or)(this.all, folder);
    }
    workspaceAbove({ folder }) {
        return (0,folders/* nearestIn */.Or)(this.workspaces, folder);
    }
    /** The module, and each module or workspace that builds it from its folder, under requirements of its own. */
    buildersOf(module) {
        return (0,collections/* unique */.Am)([module, ...(this.builders.get(module) ?? [])]);
    }
    /** The modules that a go.mod or go.work takes from the repository. */
    membersOf(builder) {
        return this.offeredBy(builder).flatMap(([, folder]) => this.all.get(folder) ?? []);
    }
    importPathOf(folder) {
        const module = this.of(folder);
        return (0,util_paths/* inFolder */._z)(module?.file.module ?? '', (0,util_paths/* relativePath */.iZ)(module?.folder ?? '', folder));
    }
    /** Module paths, each with the folder that a go.mod or go.work gives it. */
    offeredBy({ folder, file }) {
        // A path that leaves the repository may come back in through the name of the checkout, to any module that fits.
        const placesOf = (written, fits) => [(0,folders/* placeFrom */.aQ)(folder, written) ?? [...this.all.values()].filter(fits).map((module) => module.folder)].flat();
        const used = file.uses
            .flatMap((written) => placesOf(written, (module) => module.folder !== '' && written.includes(module.folder)))
            .map((path) => [this.all.get(path)?.file.module ?? '', path]);
        const replaced = file.replaces
            .filter(({ target }) => isFolderTarget(target))
            .flatMap(({ path, target }) => placesOf(target, (module) => module.file.module === path).map((found) => [path, found]));
        return [[file.module ?? '', folder], ...used, ...replaced].filter((pair) => pair[0] !== '');
    }
    localsOf(module) {
        return (0,collections/* ensure */.D8)(this.locals, module, () => {
            const locals = new Map();
            for (const [path, folder] of this.buildersOf(module).flatMap((builder) => this.offeredBy(builder)))
                (0,collections/* append */.BC)(locals, path, folder);
            // A sibling that is not required can come only from a go.work that is not tracked.
            for (const { folder, file } of this.all.values()) {
                if (file.module && !locals.has(file.module) && !module.file.requires.has(file.module))
                    (0,collections/* append */.BC)(locals, file.module, folder);
            }
            return locals;
        });
    }
    resolve(module, path) {
        const locals = this.localsOf(module);
        const prefixes = (0,util_paths/* foldersUpFrom */.tD)(path).slice(0, -1);
        const expected = prefixes.flatMap((prefix) => (locals.get(prefix) ?? []).map((folder) => (0,util_paths/* inFolder */._z)(folder, (0,util_paths/* relativePath */.iZ)(prefix, path))));
        const vendored = this.buildersOf(module).map(({ folder }) => (0,util_paths/* inFolder */._z)(folder, `vendor/${path}`));
        const isRequired = (prefix) => module.file.requires.has(prefix);
        const outside = prefixes.filter(isRequired);
        // A required module inside this one's path is the published one, though its source lies here.
        const isPublished = (folder) => {
            const name = this.of(folder)?.file.module ?? '';
            return this.of(folder) !== module && isRequired(name) && !locals.has(name) && outside.includes(name);
        };
        const exists = (folder) => {
            const { path: real } = this.tree.follow(folder);
            return this.tree.has(real) || this.tree.filesIn(real).some((file) => file.endsWith('.go'));
        };
        const folders = (0,collections/* unique */.Am)([...expected.filter((folder) => !isPublished(folder)), ...vendored]).filter(exists);
        const isStandard = !path.split('/', 1)[0]?.includes('.');
        // Before Go 1.17, go.mod leaves out the modules that others require.
        const isUnlisted = expected.length === 0 && outside.length === 0 && !isStandard;
        return {
            folders,
            outside: isUnlisted ? [path] : outside,
            isMissing: folders.length === 0 && expected.length > 0 && outside.every((prefix) => locals.has(prefix)),
        };
    }
}

;// CONCATENATED MODULE: ./.build/evidence/languages/go/graph.js
// The nodes that stand for Go packages, and what an import or a call of `go` leads to.





const TAKES_VALUE = /^--?(o|tags|ldflags|gcflags|run|f|buildmode|mod|p|count|timeout|coverprofile|coverpkg)$/;
const TOUCHES_NO_PACKAGE = ['version', 'env', 'help'];
const BUILDS = ['run', 'build', 'install', 'list'];
class GoGraph {
    facts;
    tree;
    modules;
    packages;
    program = 'go';
    /** By the name that `go build` gives them. */
    programs = new Map();
    constructor(facts, tree, modules, packages) {
        this.facts = facts;
        this.tree = tree;
        this.modules = modules;
        this.packages = packages;
        for (const { folder, files } of packages.values()) {
            if (isVendored(folder) || !files.some(({ role, header }) => role === 'product' && header.name === 'main'))
                continue;
            (0,collections/* append */.BC)(this.programs, (0,util_paths/* nameOf */.Vb)(modules.importPathOf(folder).replace(/\/v\d+$/, '')), this.codeOf(folder));
        }
    }
    /** What an importer gets. */
    codeOf(folder) {
        return this.facts.group(`go/${folder}`, folder ? `the package ${folder}` : 'the root package');
    }
    /** The code, with its tests and their data. */
    testsOf(folder) {
        return this.facts.group(`go-tests/${folder}`, `the tests of ${folder || 'the root package'}`);
    }
    /** The nodes for an imported folder, which may lie behind a link or in a submodule. */
    nodesAt(folder) {
        const { path, links } = this.tree.follow(folder);
        return [...links, this.tree.has(path) ? path : this.codeOf(path)];
    }
    /** The folders of the packages that an argument of `go` names. */
    foldersNamed(pattern, from) {
        const stem = pattern.replace(/\/?\.\.\.$/, '');
        const module = this.modules.of(from);
        const roots = /^\.\.?(\/|$)/.test(stem)
            ? [(0,util_paths/* joinPath */.uJ)(from, stem) ?? []].flat()
            : [...this.modules.all.values()].flatMap(({ folder, file: { module: name } }) => module && name && (0,util_paths/* isWithin */.UO)(name, stem) ? [(0,util_paths/* inFolder */._z)(folder, stem.slice(name.length + 1))] : []);
        if (stem === pattern)
            return roots.filter((folder) => this.packages.has(folder));
        return [...this.packages.keys()].filter((folder) => roots.some((root) => (0,util_paths/* isWithin */.UO)(root, folder)));
    }
    targetsOf([verb = '', ...rest], folder) {
        if (TOUCHES_NO_PACKAGE.includes(verb))
            return [];
        if (![...BUILDS, 'test', 'vet'].includes(verb) || rest.includes('-C'))
            return undefined;
        const named = rest.filter((word, index) => !word.startsWith('-') && !TAKES_VALUE.test(rest[index - 1] ?? ''));
        // What follows the package of `go run` is for the program.
        const patterns = verb === 'run' ? named.slice(0, 1) : named;
        const targets = [];
        for (const pattern of patterns.length > 0 ? patterns : ['.']) {
            if (pattern.includes('@') && (0,paths/* isKnown */.qE)(pattern))
                continue;
            // A program that the test writes out may import anything.
            if (pattern.startsWith(path_text/* ELSEWHERE */.pB) || !(0,paths/* isKnown */.qE)(pattern))
                return undefined;
            const file = (0,util_paths/* joinPath */.uJ)(folder, pattern) ?? '';
            const nodes = this.tree.has(file)
                ? [file]
                : this.foldersNamed(pattern, folder).map((found) => BUILDS.includes(verb) ? this.codeOf(found) : this.testsOf(found));
            if (nodes.length === 0)
                return undefined;
            targets.push(...nodes);
        }
        return targets;
    }
}

;// CONCATENATED MODULE: ./.build/evidence/languages/go/native.js
// C and assembly in a Go package, and the files that they and `#cgo` lines name.


const NATIVE = /\.(c|cc|cpp|cxx|m|h|hh|hpp|hxx|f|F|for|f90|s|S|sx|swig|swigcxx|syso)$/;
const INCLUDE = /^[ \t/*]{0,80}#[ \t]*(?:include|import)[ \t]*["<]([^">\n]{1,300})/gm;
const FLAGS = /#cgo[ \t][^:\n]{0,200}:(.*)/g;
function isNative(path) {
    return NATIVE.test(path);
}
function linkNative(facts, tree, places, { node, folder, preambles }) {
    const searched = [folder];
    for (const { path, text } of preambles) {
        for (const flag of [...text.matchAll(FLAGS)].flatMap(([, flags = '']) => flags.trim().split(/\s+/))) {
            const written = flag
                .replace(/["']/g, '')
                .replace(/^-[IL]/, '')
                .replace('${SRCDIR}', '.');
            const place = /^[-/]|^$/.test(written) ? undefined : (0,util_paths/* joinPath */.uJ)(folder, written);
            if (place === undefined)
                continue;
            const { path: real } = tree.follow(place);
            if (tree.has(real) || tree.isFolder(real)) {
                searched.push(real);
                // Includes are followed one by one, which a library's folder cannot be.
                if (!flag.startsWith('-I') && !(0,util_paths/* isWithin */.UO)(real, folder))
                    places.depend(node, real, { explains: false });
            }
            else if (written.includes('/')) {
                facts.boundaries.push({
                    path,
                    kind: 'cgo',
                    reach: 'code',
                    detail: `links with ${place}, which is not tracked`,
                });
            }
        }
    }
    const reached = new Set(tree.filesIn(folder).filter(isNative));
    const follow = (from, text) => {
        for (const [, name = ''] of text.matchAll(INCLUDE)) {
            for (const start of [(0,util_paths/* folderOf */.yS)(from), ...searched]) {
                const { path } = tree.follow((0,util_paths/* joinPath */.uJ)(start, name) ?? '');
                if (tree.has(path))
                    reached.add(path);
            }
        }
    };
    for (const { path, text } of preambles)
        follow(path, text);
    for (const to of reached) {
        facts.depend(node, { to, kind: 'compiles' });
        follow(to, (0,linked_files/* textBehind */.W5)(tree, to));
    }
}

;// CONCATENATED MODULE: ./.build/evidence/languages/go/manifest-state.js
// What a go.mod or go.work says together with its checksums and vendor list, as plain data.



function readState(tree, [manifest = '', sum = '', vendor = '']) {
    const linesOf = (path) => (0,linked_files/* textBehind */.W5)(tree, path)
        .split('\n')
        .map((line) => line.trim())
        .filter(Boolean);
    const [sums, vendored] = [new Map(), new Map()];
    for (const [path = '', ...rest] of linesOf(sum).map((line) => line.split(/\s+/)))
        (0,collections/* append */.BC)(sums, path, rest.join(' '));
    let section = '';
    for (const line of linesOf(vendor)) {
        section = /^# (\S+)/.exec(line)?.[1] ?? section;
        (0,collections/* append */.BC)(vendored, section, line);
    }
    const { module, settings, uses, brokenAt, requires, replaces } = parseModFile((0,linked_files/* textBehind */.W5)(tree, manifest));
    const lockedOf = (path) => {
        const version = requires.get(path)?.version;
        const replaced = replaces.filter((replacement) => replacement.path === path);
        // With no requirement to name the version, the checksums of content show which one is built.
        const isBuilt = (line) => version === undefined
            ? !line.includes('/go.mod ')
            : line.startsWith(`${version} `) || line.startsWith(`${version}/`);
        const own = sums.get(path) ?? [];
        const lines = [...own.filter(isBuilt), ...replaced.flatMap(({ target }) => sums.get(target) ?? [])];
        const texts = replaced.map(({ text }) => text).sort();
        const identity = [version ?? [], texts, (0,collections/* unique */.Am)(lines).sort(), vendored.get(path) ?? []].flat().join('\n');
        return { ...requires.get(path), identity, sums: own };
    };
    const paths = (0,collections/* unique */.Am)([...requires.keys(), ...replaces.map(({ path }) => path), ...sums.keys(), ...vendored.keys()]);
    return {
        general: { module, settings, uses: uses.toSorted(), brokenAt },
        // A line of go.sum may begin with any word, such as `constructor`.
        modules: Object.setPrototypeOf(Object.fromEntries(paths.map((path) => [path, lockedOf(path)])), null),
    };
}
/** The paths are those of the manifest, its checksums and its vendor list. */
const stateIn = (0,collections/* memoizedByKey */.lH)(readState);
/** Whether a module differs that other outside modules may use, as any may that is fetched. `isOwn`: its source is here. */
function differInShared(old, now, isOwn) {
    const isFetched = (path) => !isOwn(path) || [old, now].some((modules) => modules[path]?.sums.length);
    const changed = (0,collections/* unique */.Am)([...Object.keys(old), ...Object.keys(now)]).filter((path) => (old[path]?.identity ?? '') !== (now[path]?.identity ?? ''));
    if (changed.length > 0)
        return changed.some(isFetched);
    // Tidying drops checksums together with a requirement. One that goes alone may still be needed.
    return Object.entries(old).some(([path, { sums }]) => sums.some((line) => !now[path]?.sums.includes(line)));
}

;// CONCATENATED MODULE: ./.build/evidence/languages/go/requirements.js
// Ties packages to the parts of go.mod and go.work that they are built with.




/** Completes a sentence that begins with the manifest's path. */
function whyUntraceable(old, now) {
    if (now.brokenAt !== undefined)
        return `cannot be read at line ${now.brokenAt}`;
    if (old.brokenAt !== undefined)
        return `could not be read at line ${old.brokenAt} before this change`;
    return old.module === now.module ? undefined : 'adds, removes or renames a module, which may move any package';
}
class Requirements {
    facts;
    tree;
    modules;
    settings = new Map();
    /** For each module, the nodes of those that it imports from, by their paths. */
    imports = new Map();
    /** Those of them whose source is not in the repository. */
    outside = new Set();
    constructor(facts, tree, modules) {
        this.facts = facts;
        this.tree = tree;
        this.modules = modules;
    }
    /** What every package of a module is built with. */
    settingsOf(module) {
        const { folder, file } = module;
        return (0,collections/* ensure */.D8)(this.settings, module, () => this.facts.group(`go-settings/${folder}`, `the settings of ${file.module}`));
    }
    /** A required module, as `module` gets it. `isTraced`: its source is in the repository. */
    requirement(module, path, isTraced) {
        const id = this.facts.group(`go-module/${module.folder}/ ${path}`, `the module ${path}`);
        (0,collections/* ensure */.D8)(this.imports, module, () => new Map()).set(path, id);
        if (!isTraced)
            this.outside.add(id);
        return id;
    }
    /** A folder that stands in for someone else's module does so for the outside modules too. */
    linkForks(packagesOf) {
        const { facts, modules } = this;
        const ownerOf = ({ file }) => (file.module ?? '').split('/', 2).join('/');
        for (const [module, imports] of this.imports) {
            const members = (0,collections/* unique */.Am)(modules.buildersOf(module).flatMap((builder) => modules.membersOf(builder)));
            const forks = members.filter((member) => ownerOf(member) !== ownerOf(module) &&
                /^[^/]+\./.test(ownerOf(member)) &&
                module.file.requires.has(member.file.module ?? ''));
            for (const to of forks.flatMap(packagesOf))
                for (const id of imports.values())
                    if (this.outside.has(id))
                        facts.depend(id, { to, kind: 'may import' });
        }
    }
    /** Call it after the last import. */
    finish() {
        const { facts, tree, modules } = this;
        for (const owner of [...modules.all.values(), ...modules.workspaces.values()]) {
            const names = modules.all.get(owner.folder) === owner ? ['go.mod', 'go.sum'] : ['go.work', 'go.work.sum'];
            const paths = [...names, 'vendor/modules.txt'].map((name) => (0,util_paths/* inFolder */._z)(owner.folder, name));
            // The tests that read a module in `testdata` explain its files, whatever those hold.
            const isData = /(^|\/)testdata(\/|$)/.test(owner.folder);
            if (!isData)
                for (const path of paths)
                    if (tree.has(path))
                        facts.markAnalyzed(path);
            const isDecidedBy = (0,linked_files/* isAmong */.FB)(tree, paths);
            facts.defer('go', (changed) => changed.some(isDecidedBy), (later) => {
                this.linkSettings(later, owner, paths, isData);
                this.linkModules(later, owner, paths);
            });
        }
    }
    linkSettings(facts, owner, paths, isData) {
        const to = facts.part(`go-general/${paths[0]}`, () => ({
            isDecidedBy: (0,linked_files/* isAmong */.FB)(this.tree, paths),
            valueIn: (tree) => stateIn(tree, paths).general,
            isShared: !isData,
            whyUnexplained(old, now) {
                const why = isData ? undefined : whyUntraceable(old, now);
                return why && `${paths[0]} ${why}.`;
            },
        }));
        for (const [module, id] of this.settings)
            if (module === owner || this.modules.workspaceAbove(module) === owner)
                facts.depend(id, { to, kind: 'is configured by' });
    }
    linkModules(facts, owner, paths) {
        const { modules } = this;
        const isDecidedBy = (0,linked_files/* isAmong */.FB)(this.tree, paths);
        const locked = (path) => facts.part(`go-locked/${paths[0]}/ ${path}`, () => ({
            isDecidedBy,
            valueIn: (tree) => stateIn(tree, paths).modules[path]?.identity ?? '',
        }));
        const own = new Set([...modules.all.values()].map(({ file }) => file.module));
        // Nothing shows what outside modules import, so one that they may share reaches the users of them all.
        const shared = facts.part(`go-shared/${paths[0]}`, () => ({
            isDecidedBy,
            valueIn: (tree) => stateIn(tree, paths).modules,
            matters: (old, now) => differInShared(old, now, (path) => own.has(path)),
        }));
        for (const [module, imports] of this.imports) {
            const deciders = (0,collections/* unique */.Am)(modules.buildersOf(module).flatMap((each) => [each, ...modules.membersOf(each)]));
            for (const [path, id] of deciders.includes(owner) ? imports : []) {
                // With no requirement, the module may be at any prefix of the import path.
                const candidates = module.file.requires.has(path) ? [path] : (0,util_paths/* foldersUpFrom */.tD)(path).slice(0, -1);
                for (const to of [...candidates.map(locked), ...(this.outside.has(id) ? [shared] : [])])
                    facts.depend(id, { to, kind: 'is configured by' });
            }
        }
    }
}

// EXTERNAL MODULE: ./.build/evidence/languages/compiled/expressions.js
var expressions = __webpack_require__(71691);
;// CONCATENATED MODULE: ./.build/evidence/languages/go/parameters.js
// What a name holds when it is a parameter of a function that only its own file calls, or is assigned more than once.


const MOST_STEPS = 200;
class Tracer {
    code;
    evaluator;
    functions = new Set();
    seen = new Set();
    constructor(code, evaluator) {
        this.code = code;
        this.evaluator = evaluator;
    }
    usesOf(name, [start, end]) {
        const found = [];
        for (let index = start; index < end; index++)
            if (this.code.at(index) === name && this.code.at(index - 1) !== '.')
                found.push(index);
        return found;
    }
    /** The index of the `func` whose body starts at `body`. */
    headOf(body) {
        let head;
        for (let index = 0; index < body; index = this.code.after(index)) {
            if (this.code.at(index) === '{')
                head = undefined;
            else if (this.code.at(index) === 'func')
                head ??= index;
        }
        return head;
    }
    /** Undefined when the name is not in the function's signature. */
    passed(name, body) {
        const { code } = this;
        const head = this.headOf(body);
        if (head === undefined)
            return [path_text/* ANY */.x4];
        if (this.usesOf(name, [head, body]).length === 0)
            return undefined;
        const callee = code.at(head + 1);
        if (!/^[a-z]/.test(callee) || code.at(head + 2) !== '(')
            return [path_text/* ANY */.x4];
        const parameters = code.items(head + 2);
        const place = parameters.findIndex(([start]) => code.at(start) === name && code.at(start + 1) !== '.');
        const uses = this.usesOf(callee, [0, code.tokens.length]).filter((index) => index !== head + 1);
        if (place < 0 || uses.length === 0)
            return [path_text/* ANY */.x4];
        this.functions.add(callee);
        return uses.flatMap((index) => {
            const args = code.at(index + 1) === '(' ? code.items(index + 1) : [];
            return this.textsOf(args.length === parameters.length ? args[place] : undefined);
        });
    }
    /** What the use of a name at `index` assigns to it: nothing for a mere read. */
    assigned(index) {
        const { code } = this;
        let last = index;
        while (code.at(last + 1) === ',' && code.isWord(last + 2))
            last += 2;
        const isOnLine = code.lineOf(last + 1) === code.lineOf(last);
        // A type follows where a function literal or `var` declares the name anew.
        const isDeclared = isOnLine && (code.isWord(last + 1) || /^[*.]$/.test(code.at(last + 1)));
        if (isDeclared || code.at(index - 1) === '&' || code.reads(last + 1, '+', '='))
            return [path_text/* ANY */.x4];
        const equals = code.at(last + 1) === ':' ? last + 2 : last + 1;
        if (code.at(equals) !== '=' || code.at(equals + 1) === '=') {
            // Other targets, such as fields, may follow it in an assignment.
            let next = last + 1;
            while (code.at(next) && code.lineOf(next) === code.lineOf(index) && !/^[)}{;=]$/.test(code.at(next)))
                next = code.after(next);
            return code.at(last + 1) === ',' && code.at(next) === '=' ? [path_text/* ANY */.x4] : [];
        }
        if (code.at(index - 1) === ',')
            return [path_text/* ANY */.x4];
        let end = equals + 1;
        while (end < code.tokens.length && code.lineOf(end) === code.lineOf(equals) && !/^[;,{}]$/.test(code.at(end)))
            end = code.after(end);
        return this.textsOf([equals + 1, end]);
    }
    textsOf(span) {
        const { code, evaluator } = this;
        if (!span || this.seen.size > MOST_STEPS)
            return [path_text/* ANY */.x4];
        const [start, end] = span;
        const kept = evaluator.keptPathAt(start);
        if (kept && kept[1] + 1 === end)
            return this.textsOf(kept);
        const block = evaluator.blocks.find(([open, close]) => open < start && start < close);
        if (!block || end !== start + 1 || !code.isWord(start))
            return [evaluator.textOf(span)];
        const name = code.at(start);
        const key = `${name} ${block[0]}`;
        if (this.seen.has(key))
            return [];
        this.seen.add(key);
        const uses = this.usesOf(name, block);
        const [first = start] = uses;
        const passed = this.passed(name, block[0]);
        const isLocal = code.reads(first + 1, ':', '=') || code.reads(first + 3, ':', '=');
        // Any file may assign to a variable of the package.
        return [...(passed ?? (isLocal ? [] : [path_text/* ANY */.x4])), ...uses.flatMap((index) => this.assigned(index))];
    }
}
/** Undefined unless all that the expression may be is known. */
function trace(code, evaluator, span) {
    const tracer = new Tracer(code, evaluator);
    const texts = [...new Set(tracer.textsOf(span))];
    const isKnown = texts.length > 0 && texts.every((text) => text !== '' && !text.includes(path_text/* ANY */.x4) && !text.includes(paths/* ENVIRONMENT */.M0));
    return isKnown ? { texts, functions: [...tracer.functions] } : undefined;
}

;// CONCATENATED MODULE: ./.build/evidence/languages/go/body.js
// What a Go file does with paths and programs.





const names = (list) => new Set(list.split(' '));
/** By the last part of the import path, so that drop-in packages count too. */
const READS = names('os.Open os.OpenFile os.ReadFile os.ReadDir os.DirFS os.OpenRoot os.Chdir ioutil.ReadFile ioutil.ReadDir ' +
    'filepath.Walk filepath.WalkDir filepath.Glob template.ParseFiles template.ParseGlob http.Dir');
/** With the place of the program among the arguments. */
const SPAWNS = new Map([
    ['exec.Command', 0],
    ['exec.CommandContext', 1],
    ['execabs.Command', 0],
    ['execabs.CommandContext', 1],
    ['os.StartProcess', 0],
    ['syscall.Exec', 0],
    ['syscall.ForkExec', 0],
]);
const KEEPS_PATH = names('filepath.Clean filepath.Abs filepath.FromSlash filepath.ToSlash filepath.EvalSymlinks path.Clean');
const LEAVES_REPOSITORY = names('TempDir MkdirTemp CreateTemp TempFile UserHomeDir UserCacheDir UserConfigDir Executable');
const FINDS_OWN_FOLDER = names('os.Getwd runtime.Caller filepath.Abs');
class GoExpressions extends expressions/* Expressions */.u {
    header;
    fileName;
    packages = new Map();
    dotted = [];
    /** The top-level brackets, of which each function's body is one. */
    blocks = [];
    constructor(code, header, fileName) {
        super(code);
        this.header = header;
        this.fileName = fileName;
        for (const { path, alias } of header.imports) {
            if (alias === '.')
                this.dotted.push((0,util_paths/* nameOf */.Vb)(path));
            else
                this.packages.set(alias ?? (0,util_paths/* nameOf */.Vb)(path), (0,util_paths/* nameOf */.Vb)(path));
        }
        const everywhere = [0, code.tokens.length];
        for (let index = header.end; index < code.tokens.length; index = code.after(index)) {
            if (code.at(index) === '{')
                this.blocks.push([index, code.after(index)]);
            for (let inner = index; inner < code.after(index); inner++)
                if (code.at(inner) === '=')
                    this.assignment(inner, code.at(index) === '{' ? [index, code.after(index)] : everywhere);
        }
    }
    assignment(equals, scope) {
        const { code } = this;
        if (code.at(equals + 1) === '=' || /^[=!<>]$/.test(code.at(equals - 1)))
            return;
        const isAppend = code.at(equals - 1) === '+';
        const targets = [];
        for (let index = code.isWord(equals - 1) ? equals - 1 : equals - 2; code.isWord(index); index -= 2) {
            targets.unshift(index);
            if (code.at(index - 1) !== ',')
                break;
        }
        const wanted = this.callAt(equals + 1)?.name === 'runtime.Caller' ? 1 : 0;
        for (const [place, index] of targets.entries()) {
            if (code.at(index - 1) === '.' || code.at(index) === '_')
                continue;
            // A mark has no value, which leaves the variable unknown.
            this.bind(code.at(index), place === wanted && !isAppend ? equals + 1 : equals, scope);
            this.absorb(index);
        }
    }
    /** A call of `package.Name`, whatever the file calls the package. A method has no package. */
    callAt(index) {
        const { code } = this;
        if (!code.isWord(index))
            return undefined;
        if (code.at(index + 1) === '.' && code.at(index + 3) === '(')
            return { name: `${this.packages.get(code.at(index)) ?? ''}.${code.at(index + 2)}`, open: index + 3 };
        if (code.at(index + 1) !== '(' || code.at(index - 1) === '.')
            return undefined;
        const name = this.dotted
            .map((dotted) => `${dotted}.${code.at(index)}`)
            .find((candidate) => READS.has(candidate) || SPAWNS.has(candidate) || /\.(Join|Open)$/.test(candidate));
        return name === undefined ? undefined : { name, open: index + 1 };
    }
    keptPathAt(index) {
        const call = this.callAt(index);
        return call && (KEEPS_PATH.has(call.name) || call.name.endsWith('.LookPath'))
            ? this.code.items(call.open)[0]
            : undefined;
    }
    result(name, open) {
        const args = () => this.code.items(open);
        if (/^(file)?path\.Join$/.test(name))
            return args()
                .map((span) => this.part(span))
                .join('/');
        if (/^(file)?path\.Dir$/.test(name)) {
            const path = this.part(args()[0]);
            return path.endsWith(path_text/* ANY */.x4) ? path : `${path}/..`;
        }
        if (KEEPS_PATH.has(name) || name.endsWith('.LookPath'))
            return this.part(args()[0]);
        if (LEAVES_REPOSITORY.has(name.slice(name.indexOf('.') + 1)))
            return path_text/* ELSEWHERE */.pB;
        if (name === 'os.Getenv' || name === 'os.LookupEnv')
            return paths/* ENVIRONMENT */.M0;
        if (name === 'os.Getwd')
            return '.';
        if (name === 'runtime.Caller')
            return `./${this.fileName}`;
        if (name !== 'fmt.Sprintf')
            return undefined;
        const [format, ...values] = args();
        const text = this.part(format);
        // Only a path absorbs its values. In a message they stand by themselves.
        return text.replace(/%[^a-z%]*[a-z]/gi, () => (/\s/.test(text) ? path_text/* ANY */.x4 : this.part(values.shift())));
    }
    operand(index) {
        const { code } = this;
        const text = code.stringAt(index);
        if (text !== undefined)
            return { text, end: index + 1 };
        if (code.reads(index, 'os', '.', 'Args', '[', '0'))
            return { text: path_text/* ELSEWHERE */.pB, end: index + 6 };
        const call = this.callAt(index);
        const result = call && this.result(call.name, call.open);
        if (call && result !== undefined)
            return { text: result, end: code.after(call.open) };
        const isPlain = code.isWord(index) && code.at(index - 1) !== '.' && !/^[.([:]$/.test(code.at(index + 1));
        return isPlain ? this.variable(index) : undefined;
    }
    read(index) {
        const first = index < this.header.end ? undefined : this.operand(index);
        if (!first)
            return undefined;
        // What stands before a lone "/name" is the folder that it is joined to.
        const start = this.code.at(index - 1) === '+' && first.text.startsWith('/') ? path_text/* ANY */.x4 : '';
        if (this.code.at(first.end) !== '+')
            return { text: start + first.text, end: first.end };
        const rest = this.valueAt(first.end + 1);
        this.absorb(first.end + 1);
        const joined = rest?.text.replace(`${path_text/* ANY */.x4}/`, (match, at) => at === 0 && this.code.stringAt(first.end + 1) ? '/' : match);
        return { text: start + first.text + (joined ?? path_text/* ANY */.x4), end: rest?.end ?? first.end };
    }
    isPattern(start, end) {
        const { code } = this;
        const isCompared = (equals) => code.at(equals) === '=' && /^[=!]$/.test(code.at(equals - 1));
        const isSearched = code.at(start - 1) === ',' && code.reads(start - 6, 'strings', '.');
        return isCompared(start - 1) || isCompared(end + 1) || code.at(start - 1) === 'case' || isSearched;
    }
}
/** Whether a function starts from its own folder and walks up, as `dir = filepath.Dir(dir)` does. */
function climbAt(code, expressions, [start, end]) {
    let knowsOwnFolder = false;
    for (let index = start; index < end; index++) {
        const call = expressions.callAt(index);
        if (!call)
            continue;
        knowsOwnFolder ||= FINDS_OWN_FOLDER.has(call.name);
        if (!knowsOwnFolder || !/^(file)?path\.(Dir|Join|Split)$/.test(call.name))
            continue;
        const [first, second] = code.items(call.open);
        const goesUp = !call.name.endsWith('Join') || (second !== undefined && code.stringAt(second[0])?.startsWith('..'));
        if (goesUp && (call.name.endsWith('Split') || expressions.textOf(first) === path_text/* ANY */.x4))
            return code.lineOf(index);
    }
    return undefined;
}
function effectsOf(code, header, fileName) {
    const expressions = new GoExpressions(code, header, fileName);
    const effects = expressions.mentions().map(([, effect]) => effect);
    for (let index = header.end; index < code.tokens.length; index++) {
        const line = code.lineOf(index);
        if (code.reads(index, 'exec', '.', 'Cmd', '{'))
            effects.push((0,paths/* spawnOf */.XV)([path_text/* ANY */.x4], line));
        const call = expressions.callAt(index);
        if (!call)
            continue;
        const args = () => code.items(call.open).map((span) => expressions.textOf(span));
        const program = SPAWNS.get(call.name);
        if (program !== undefined) {
            const [name = path_text/* ANY */.x4, ...rest] = args().slice(program);
            const traced = name === path_text/* ANY */.x4 ? trace(code, expressions, code.items(call.open)[program]) : undefined;
            const instead = traced && {
                effects: traced.texts.map((text) => (0,paths/* spawnOf */.XV)([text, ...rest], line)),
                functions: traced.functions,
            };
            effects.push({ ...(0,paths/* spawnOf */.XV)([name, ...rest], line), ...(instead && { instead }) });
        }
        else if (call.name === 'os.Chdir' && args()[0] === '.')
            continue;
        else if (READS.has(call.name))
            effects.push({ kind: 'read', text: args()[0] ?? path_text/* ANY */.x4, line });
        else if (call.name === 'parser.ParseDir')
            effects.push({ kind: 'read', text: args()[1] ?? path_text/* ANY */.x4, line });
        else if (call.name === 'packages.Load')
            effects.push((0,paths/* spawnOf */.XV)(['go', 'list', ...args().slice(1)], line));
        else if (call.name === 'plugin.Open')
            effects.push((0,paths/* libraryLoad */.Go)(line));
    }
    for (const block of expressions.blocks) {
        const line = climbAt(code, expressions, block);
        if (line !== undefined)
            effects.push((0,paths/* rootSearch */.Vs)(line));
    }
    return effects;
}

;// CONCATENATED MODULE: ./.build/evidence/languages/go/scan.js
// What the body of one Go file says, from its text and name alone.







function readBody(text, path) {
    const code = new tokens/* Code */.Cy(text ?? '', GO_SYNTAX);
    if (text === undefined || code.isCutShort)
        return { embeds: embedPatterns(code), effects: [paths/* TOO_LONG */.ch], exports: false };
    const header = readHeader(text);
    const comments = code.comments.map((comment) => comment.text);
    return {
        embeds: embedPatterns(code),
        effects: effectsOf(code, header, (0,util_paths/* nameOf */.Vb)(path)),
        exports: comments.some((comment) => /^\/\/(export|go:wasmexport) /.test(comment)),
        preamble: header.imports.some((found) => found.path === 'C') ? comments.join('\n') : undefined,
    };
}
const scanAt = (0,scanner/* scanner */.z)(readBody);

;// CONCATENATED MODULE: ./.build/evidence/languages/go/templates.js
// Files that a generator turns into Go, such as those of templ or goyacc. Their imports become their output's.



const TEMPLATE = /\.(templ|qtpl|ego|gox|gsx|y|rl|peg|go\.\w+)$/;
const IMPORT_OR_OTHER = /(\bimport\s*(?:\([^)]*\)|(?:[\w.]+\s+)?"[^"\n]*"))|./g;
/** The package's templates whose output is not tracked. */
function templatesOf(tree, { folder, files }) {
    const isOutputOf = (template, { path }) => (0,util_paths/* nameOf */.Vb)(path).replaceAll('_', '.') === `${(0,util_paths/* nameOf */.Vb)(template).replaceAll('_', '.')}.go`;
    return tree
        .filesIn(folder)
        .filter((path) => TEMPLATE.test(path) && !path.endsWith('.go') && !files.some((file) => isOutputOf(path, file)))
        .map((path) => {
        // Only the imports are kept, each on its own line.
        const text = (0,linked_files/* textBehind */.W5)(tree, path).replace(IMPORT_OR_OTHER, '$1');
        return { path, header: readHeader(`package p;${text}`), role: 'script' };
    });
}

;// CONCATENATED MODULE: ./.build/evidence/languages/go/collect.js

















const PLAIN_COMMAND = /^(go list [^|]*\| grep [^|]*\|\| )?(go (test|vet|build)|gotestsum)\b[^;&|\n]*$/;
class GoLinker {
    facts;
    tree;
    modules;
    packages;
    graph;
    /** Packages that are built for other languages to load. */
    libraries = [];
    effects;
    requirements;
    /** For each folder, the files that import it. */
    importers = new Map();
    /** Paths in importable code that start from the folder of whichever test runs it. */
    callerPaths = new Map();
    /** Packages whose tests read by a computed name. */
    freeReaders = new Set();
    constructor(facts, tree, modules, packages) {
        this.facts = facts;
        this.tree = tree;
        this.modules = modules;
        this.packages = packages;
        this.graph = new GoGraph(facts, this.tree, modules, packages);
        this.effects = new compiled_effects/* CompiledEffects */._Y(facts, this.tree, this.graph);
        this.requirements = new Requirements(facts, tree, modules);
    }
    linkImports({ module }, file) {
        const { facts } = this;
        for (const { path: name, line } of file.header.imports) {
            const { folders, outside, isMissing } = this.modules.resolve(module, name);
            const nodes = [
                ...folders.flatMap((folder) => this.graph.nodesAt(folder)),
                ...outside.map((path) => this.requirements.requirement(module, path, folders.length > 0)),
            ];
            for (const to of nodes)
                facts.depend(file.path, { to, kind: 'imports', line });
            for (const folder of folders)
                (0,collections/* append */.BC)(this.importers, folder, file);
            if (isMissing && file.role !== 'script')
                facts.boundaries.push({
                    path: file.path,
                    line,
                    kind: 'import',
                    reach: 'code',
                    detail: `imports ${name}, which is not tracked`,
                });
        }
    }
    linkEmbeds({ path }, { embeds }) {
        for (const { pattern, line } of embeds) {
            const files = embeddedFiles(this.tree, (0,util_paths/* folderOf */.yS)(path), pattern);
            for (const to of files) {
                // Embedded Go is text, whose own imports are not built.
                this.facts.depend(path, { to, kind: 'embeds', line, direct: to.endsWith('.go') || undefined }, { passive: true });
            }
            if (files.every((file) => /^\.(git)?(keep|ignore)$/.test((0,util_paths/* nameOf */.Vb)(file))))
                this.facts.boundaries.push({
                    path,
                    line,
                    kind: 'embed',
                    reach: 'code',
                    detail: `embeds ${pattern}, which is not tracked`,
                });
        }
    }
    linkEffects({ folder, files }, { path, header, role }, scan) {
        const { facts } = this;
        const isShared = (name) => files.some((other) => other.path !== path && new RegExp(`\\b${name}\\b`).test((0,linked_files/* textBehind */.W5)(this.tree, other.path)));
        const effects = scan.effects.flatMap((effect) => effect.instead && !effect.instead.functions.some(isShared) ? effect.instead.effects : [effect]);
        if (header.imports.some((found) => found.path === 'testing'))
            facts.markTestSide(path);
        const origin = { path, node: path, cwd: folder, isTest: facts.isTestSide(path), isHelper: role !== 'test' };
        const readsFreely = role === 'test' && effects.some(compiled_effects/* isComputedRead */.g);
        if (readsFreely)
            this.freeReaders.add(folder);
        for (const effect of effects) {
            // Where a test reads what it is handed, a lone word may be a folder of code too.
            const isFolder = readsFreely && effect.kind === 'string' && /^[\w-]+$/.test(effect.text);
            this.effects.link(origin, isFolder ? { ...effect, kind: 'name' } : effect);
            if (role === 'product' && (0,compiled_effects/* dependsOnCallerCwd */.Cm)(effect, origin.isTest))
                (0,collections/* append */.BC)(this.callerPaths, folder, effect);
            // Helpers that build or analyse a package take its import path.
            if (origin.isTest && (0,compiled_effects/* isPath */.uf)(effect) && /^\w.*\/\w/.test(effect.text)) {
                for (const named of this.graph.foldersNamed(effect.text, folder))
                    facts.depend(path, { to: this.graph.codeOf(named), kind: 'names', line: effect.line }, { passive: true });
            }
        }
    }
    /** Gives the file's cgo preamble, if it has one. */
    linkFile(found, file) {
        const { path, header, role } = file;
        const imports = (name) => header.imports.some((each) => each.path === name);
        const isOwnCode = role !== 'script' && !isVendored(path);
        this.linkImports(found, file);
        if (!isOwnCode && !imports('embed') && !imports('C'))
            return [];
        const scan = scanAt(this.tree, path);
        this.linkEmbeds(file, scan);
        if (isOwnCode)
            this.linkEffects(found, file, scan);
        const exports = imports('syscall/js') || scan.exports;
        if (isOwnCode && exports && header.name === 'main')
            this.libraries.push({ node: this.graph.codeOf(found.folder) });
        return scan.preamble === undefined ? [] : [{ path, text: scan.preamble }];
    }
    linkPackage(found) {
        const { facts, graph } = this;
        const { folder, module, files } = found;
        const [code, tests] = [graph.codeOf(folder), graph.testsOf(folder)];
        facts.depend(code, { to: this.requirements.settingsOf(module), kind: 'is built with' });
        facts.depend(tests, { to: code, kind: 'tests' });
        for (const { path, role } of files) {
            const owner = role === 'product' ? code : tests;
            const guess = (0,test_side/* isFixture */.AQ)(path) || role === 'script';
            facts.depend(owner, { to: path, kind: 'includes', direct: role === 'script' || undefined }, { guess });
            // A file is compiled with the rest of its package, which matters to a suite that names files.
            if (role !== 'script')
                facts.depend(path, { to: owner, kind: 'belongs to' });
            if (!(0,test_side/* isFixture */.AQ)(path) || !isPassedOver(found))
                facts.markAnalyzed(path);
        }
        for (const template of isVendored(folder) ? [] : templatesOf(this.tree, found)) {
            facts.depend(code, { to: template.path, kind: 'is generated from' }, { guess: true, passive: true });
            this.linkImports(found, template);
        }
        const preambles = files.flatMap((file) => this.linkFile(found, file));
        linkNative(facts, this.tree, this.effects.places, { node: code, folder, preambles });
        const profile = (0,util_paths/* inFolder */._z)(folder, 'default.pgo');
        if (this.tree.has(profile))
            facts.depend(code, { to: profile, kind: 'is built with' });
    }
    /** Tests run in their package's folder, so its data is theirs. */
    linkData({ folder, files }, isLooseData) {
        const { facts, tree } = this;
        const isApart = (inner) => {
            const found = this.packages.get(inner);
            return ((0,util_paths/* nameOf */.Vb)(inner) === 'vendor' ||
                (found !== undefined && !isPassedOver(found) && !(0,test_side/* isFixture */.AQ)(`${(0,util_paths/* relativePath */.iZ)(folder, inner)}/`)));
        };
        const hasTests = files.some(({ role }) => role === 'test');
        for (const to of (0,folders/* filesWithin */.dl)(tree, folder, isApart)) {
            const isOwn = (0,util_paths/* relativePath */.iZ)(folder, to).startsWith('testdata/');
            const mayBeRead = isLooseData(to, folder) ||
                (0,test_side/* isFixture */.AQ)((0,util_paths/* relativePath */.iZ)(folder, to)) ||
                (this.freeReaders.has(folder) && !/(\.go|go\.(mod|sum|work))$/.test(to));
            if (isOwn || (hasTests && mayBeRead))
                facts.depend(this.graph.testsOf(folder), { to, kind: 'may read' }, { guess: !isOwn, passive: true });
        }
    }
    linkCallerPaths() {
        for (const [callee, effects] of this.callerPaths) {
            const compiled = new Set([callee]);
            const tested = new Set();
            for (const folder of compiled) {
                for (const { path, role } of this.importers.get(folder) ?? []) {
                    if (role === 'product')
                        compiled.add((0,util_paths/* folderOf */.yS)(path));
                    tested.add((0,util_paths/* folderOf */.yS)(path));
                }
            }
            for (const folder of tested) {
                if (!this.packages.get(folder)?.files.some(({ role }) => role === 'test'))
                    continue;
                for (const { kind, text } of effects)
                    this.effects.places.link(this.graph.testsOf(folder), folder, {
                        text,
                        isSure: kind !== 'string',
                        explains: false,
                    });
            }
        }
    }
    finish(isLooseData) {
        const { facts, tree } = this;
        this.effects.finish();
        this.linkCallerPaths();
        this.requirements.linkForks((fork) => [...this.packages.values()]
            .filter(({ module }) => module === fork)
            .map(({ folder }) => this.graph.codeOf(folder)));
        this.requirements.finish();
        for (const found of this.packages.values())
            if (!isPassedOver(found))
                this.linkData(found, isLooseData);
        // `go mod vendor` copies licences and notes beside the code.
        for (const { folder } of [...this.modules.all.values(), ...this.modules.workspaces.values()]) {
            if (tree.has((0,util_paths/* inFolder */._z)(folder, 'vendor/modules.txt')))
                for (const path of tree.filesUnder((0,util_paths/* inFolder */._z)(folder, 'vendor')))
                    if ((0,util_paths/* nameOf */.Vb)(path) !== 'modules.txt')
                        facts.markAnalyzed(path);
        }
    }
}
async function collect(catalog, given, tree, modules, packages) {
    const facts = new builder/* FactsBuilder */.v(given);
    const linker = new GoLinker(facts, tree, modules, packages);
    for (const found of packages.values())
        linker.linkPackage(found);
    linker.finish((0,checks/* looseData */.Jy)(facts, catalog, 'go'));
    await linker.effects.places.linkData([...packages.values()].map(({ folder }) => folder));
    const { graph, libraries } = linker;
    (0,checks/* linkChecks */.gl)(facts, catalog, tree, {
        ecosystem: 'go',
        plainCommand: PLAIN_COMMAND,
        testsOf: (folder) => graph.testsOf(folder),
    });
    for (const { check, suite, unit } of catalog.entries) {
        const { run = '' } = suite;
        if (unit?.package?.ecosystem !== 'go' || !PLAIN_COMMAND.test(run) || !/\b(go test|gotestsum)\b/.test(run))
            continue;
        facts.markOnlyRunning(check);
        // A package with no tests is only compiled.
        const isUntested = packages.get(unit.package.folder)?.files.every(({ role }) => role !== 'test');
        if (isUntested && !run.includes('...'))
            facts.setPhase(check, 'static');
    }
    const launch = /\bgo["', []{1,8}(run|build|install)\b/;
    await (0,foreign/* linkForeignUsers */.NC)(facts, catalog, tree, { ecosystem: 'go', libraries, programs: graph.programs, launch });
    return facts;
}

;// CONCATENATED MODULE: ./.build/evidence/languages/go/survey.js









const FOR_ONE_SYSTEM = /_(aix|android|darwin|dragonfly|freebsd|illumos|ios|js|linux|netbsd|openbsd|plan9|solaris|wasip1|windows|zos|386|amd64|arm|arm64|loong64|mips\w*|ppc64(le)?|riscv64|s390x|wasm)(_test)?\.go$/;
/** `go test ./...` passes over a package with no file for this system and these tags, where `go test .` would fail. */
const SKIP_IF_EXCLUDED = 'go list -e -f "{{.Error}}" . | grep -q "build constraints exclude all" || ';
function mayBeExcluded({ path, header, role }) {
    return (role === 'script' ||
        header.isConditional ||
        FOR_ONE_SYSTEM.test(path) ||
        header.imports.some(({ path: name }) => name === 'C'));
}
function suiteFor(packages) {
    const guard = packages.some(({ files }) => files.every(mayBeExcluded)) ? SKIP_IF_EXCLUDED : '';
    return { type: 'unit', each: 'package', run: `${guard}go test .`, cwd: placeholders/* EACH_PACKAGE_FOLDER */.Yb };
}
function setupSteps(modules, { module }) {
    const workspace = modules.workspaceAbove(module);
    const file = workspace ? (0,util_paths/* inFolder */._z)(workspace.folder, 'go.work') : (0,util_paths/* inFolder */._z)(module.folder, 'go.mod');
    return [{ uses: 'actions/setup-go@v6', with: { 'go-version-file': file, 'cache-dependency-path': '**/go.sum' } }];
}
/** What a module requires or replaces cannot be told from a part of its file, and Go would not build it. */
function assertReadable(modules, packages) {
    for (const module of (0,collections/* unique */.Am)(packages.map((found) => found.module))) {
        for (const [name, owner] of Object.entries({ 'go.mod': module, 'go.work': modules.workspaceAbove(module) })) {
            const line = owner?.file.brokenAt;
            if (owner && line !== undefined)
                throw new Error(`${(0,util_paths/* inFolder */._z)(owner.folder, name)} cannot be read at line ${line}.`);
        }
    }
}
async function survey(tree) {
    const modules = await Modules.read(tree);
    const all = await readPackages(tree, modules);
    const packages = [...all.values()]
        .filter((found) => !isPassedOver(found) && !(0,test_side/* isFixture */.AQ)((0,util_paths/* inFolder */._z)(found.module.folder, 'go.mod')))
        .filter(({ files }) => files.some(({ role }) => role !== 'script'));
    // Go refuses to work in a module that the go.work above it leaves out.
    const isLeftOut = (module) => {
        const workspace = modules.workspaceAbove(module);
        return workspace !== undefined && !modules.membersOf(workspace).includes(module);
    };
    const listed = packages.filter(({ module }) => !isLeftOut(module));
    const leftOut = packages.filter(({ module }) => isLeftOut(module));
    const suites = {};
    if (listed.length > 0)
        suites['go'] = suiteFor(listed);
    if (leftOut.length > 0)
        suites['go-standalone'] = {
            ...suiteFor(leftOut),
            only: leftOut.map(({ folder }) => folder || '.'),
            env: { GOWORK: 'off' },
        };
    const [outermost] = packages.toSorted((a, b) => a.module.folder.length - b.module.folder.length);
    return {
        packages: packages.map(({ folder, module }) => ({
            name: modules.importPathOf(folder),
            folder,
            needs: [],
            listed: !isLeftOut(module),
            sources: [(0,glob/* globIn */.wh)(folder, '*.go')],
        })),
        suites,
        suiteGaps: [],
        testFiles: listed.flatMap(({ files }) => files.filter(({ role }) => role === 'test').map(({ path }) => path)),
        setupSteps: (wanted) => (outermost && (0,checks/* usesToolsOf */.xq)('go', wanted) ? setupSteps(modules, outermost) : []),
        async collect(catalog, given) {
            assertReadable(modules, packages);
            return collect(catalog, given, tree, modules, all);
        },
    };
}

;// CONCATENATED MODULE: ./.build/evidence/languages/go/index.js


const provider = {
    survey: ({ tree }) => survey(tree),
    resolutionInputs: async (tree, paths) => resolutionInputs(tree, paths),
};


/***/ }),

/***/ 15418:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ wildcard)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81888);
// Patterns in which `*` also matches a slash, as in Python's `fnmatch`. A glob cannot say that.

/** A range that runs backwards matches nothing. */
function classOf(written) {
    const members = written
        .replace(/^\[!?|\]$/g, '')
        .replace(/(\w)-(\w)/g, (range, low, high) => (low > high ? '' : range));
    return `[${written.startsWith('[!') ? '^' : ''}${members}]`;
}
function sourceOf(fixed) {
    return fixed.replace(/\[!?(?:\w-\w|[\w.]){1,200}\]|./gs, (part) => {
        return part === '?' ? '.' : part.length > 1 ? classOf(part) : (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeRegExp */ .Nt)(part);
    });
}
function wildcard(pattern) {
    const [first = '', ...rest] = pattern.split(/\*+/).map(sourceOf);
    const last = rest.pop();
    // A lookahead is not tried again, so each middle part keeps its first place, and many stars cost no more than one.
    const middle = rest.map((part, at) => `(?=(.*?${part}))(?:\\${at + 1})`).join('');
    return new RegExp(`^${first}${middle}${last === undefined ? '' : `.*${last}`}$`, 's');
}


/***/ })

};
;