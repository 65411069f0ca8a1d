export const id = 776;
export const ids = [776];
export const modules = {

/***/ 1167:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ ClueLinker),
/* harmony export */   R: () => (/* binding */ isBorrowed)
/* harmony export */ });
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2720);
/* harmony import */ var _ecosystems_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5905);
/* harmony import */ var _clues_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(106);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(414);
// Turns clues into edges where they can be narrowed, and into boundaries where they cannot.




/** Programs that find the repository's files by themselves. */
const BUILD_TOOLS = [
    'go|gotestsum|golangci-lint|goreleaser|cargo|wasm-pack|mvnw?|gradlew?',
    'make|cmake|ninja|just|task|mage|bazel|buf|docker|docker-compose|podman',
    'npm|npx|pnpm|yarn|bunx|vitest|jest|mocha|tsc|vite',
    'uvx?|poetry|pdm|hatch|pip3?|maturin|pytest|tox|nox',
].join('|');
const INTERPRETERS = 'node|tsx|ts-node|deno|bun|python[\\d.]*|ruby|perl|java';
const BUILD_TOOL = new RegExp(`^(${BUILD_TOOLS})$`);
const RUNS_MORE = new RegExp(`(^|[\\s;&|(\`"'])(${BUILD_TOOLS}|${INTERPRETERS}|source|cd|\\.)\\s|\\.\\.?/|\\$\\{?(0|BASH_SOURCE)|\\w/\\w`);
const SHELL = /^((ba|da|z)?sh|cmd|pwsh|powershell|env|sudo|xargs|timeout|nohup|nice)$/;
const INTERPRETER = new RegExp(`^(${INTERPRETERS})$`);
/** Whether an interpreter's arguments ask for its version, or are code that loads nothing. */
function loadsNothing([flag = '', code = '']) {
    if (/^--?(v|version)$/i.test(flag))
        return true;
    return /^(-[cep]|--eval|--print)$/.test(flag) && (0,_clues_js__WEBPACK_IMPORTED_MODULE_2__/* .isKnown */ .qE)(code) && !/import|require|eval|exec|open|load/.test(code);
}
/** Whether shell text stays clear of the repository's other files. */
function isSelfContained(script) {
    return (0,_clues_js__WEBPACK_IMPORTED_MODULE_2__/* .isKnown */ .qE)(script) && !RUNS_MORE.test(script.replace(/^[ \t]*#.*|\/dev\/\w+/gm, ''));
}
/** In product code, a lone ".." is nearly always part of a guard against such paths. */
function isGuard({ text, isSure }) {
    return !isSure && !/\w/.test(text) && (!(0,_clues_js__WEBPACK_IMPORTED_MODULE_2__/* .hasKnownStart */ .MG)(text) || !/\.\/\.\./.test(text));
}
/** A lone word, joined to an unknown folder, is nearly always in a temporary one. */
function isFromRoot({ text }) {
    return !(0,_clues_js__WEBPACK_IMPORTED_MODULE_2__/* .climbs */ .BH)(text) && (/\w\//.test(text) || (!(0,_clues_js__WEBPACK_IMPORTED_MODULE_2__/* .hasKnownStart */ .MG)(text) && /\w\.\w|\/(testdata|fixtures)$/.test(text)));
}
class ClueLinker {
    facts;
    tree;
    toolchain;
    places;
    /** Paths in tests that a helper may join to a folder above. */
    unanchored = [];
    hasClimber = false;
    /** Reads of a computed name in tests, and the folders whose tests name a place that such a name could be in. */
    looseReads = [];
    anchored = new Set();
    constructor(facts, tree, toolchain) {
        this.facts = facts;
        this.tree = tree;
        this.toolchain = toolchain;
        this.places = new _places_js__WEBPACK_IMPORTED_MODULE_1__/* .Places */ .N4(facts, tree);
    }
    boundary({ path, node, isTest }, found) {
        // Tests inside a product file cannot be an open boundary without opening all that uses the file.
        if (!isTest || this.facts.isTestSide(path))
            this.facts.boundaries.push({ ...found, path, phase: 'runtime' });
        else if (!found.assumes)
            this.places.depend(node, '', { line: found.line, explains: false });
    }
    link(site, clue) {
        const { line } = clue;
        const boundary = (kind, reach, detail) => this.boundary(site, { line, kind, reach, detail });
        switch (clue.kind) {
            case 'path':
                if (site.isTest && isFromRoot(clue))
                    this.unanchored.push([site, clue]);
                // Product code that reads its working folder is in whichever folder it was started.
                if (!site.isTest && clue.isSure && /^[.*]\W*$/.test(clue.text) && !(0,_clues_js__WEBPACK_IMPORTED_MODULE_2__/* .climbs */ .BH)(clue.text))
                    boundary('read', 'data', 'reads its working folder');
                else if (site.isTest || !isGuard(clue)) {
                    const isFound = this.places.link(site.node, site.folder, { ...clue, explains: site.isTest || clue.isSure });
                    if (site.isTest && (isFound || clue.text.startsWith(_clues_js__WEBPACK_IMPORTED_MODULE_2__/* .OUTSIDE */ .ov)))
                        this.anchored.add(site.folder);
                }
                return;
            case 'read':
                if (!site.isTest)
                    boundary('read', 'data', 'reads a computed path');
                else if (clue.text.startsWith(_clues_js__WEBPACK_IMPORTED_MODULE_2__/* .FROM_ENVIRONMENT */ .$c))
                    boundary('read', 'data', 'reads a path from the environment');
                else
                    this.looseReads.push([site, line]);
                return;
            case 'climb':
                this.hasClimber ||= !site.isTest;
                return boundary('read', site.isTest ? 'code' : 'data', 'looks for a folder above its own');
            case 'load':
                return boundary('load', 'code', 'loads a library while it runs');
            case 'spawn': {
                const [program = ''] = clue.words;
                if (!this.narrowSpawn(site, clue.words, line))
                    boundary('spawn', 'code', `runs ${(0,_clues_js__WEBPACK_IMPORTED_MODULE_2__/* .isKnown */ .qE)(program) ? program : 'a computed program'}`);
            }
        }
    }
    /** Call it after the last clue. */
    finish() {
        for (const [site, line] of this.looseReads) {
            const isPlaced = site.isHelper || this.anchored.has(site.folder);
            const assumes = isPlaced ? "stay in its package's folder, or in the places that the tests name" : undefined;
            this.boundary(site, { line, kind: 'read', reach: 'data', detail: 'reads a computed path', assumes });
        }
        for (const [{ node, folder }, { text, line }] of this.hasClimber ? this.unanchored : []) {
            for (const above of (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .foldersUpFrom */ .tD)(folder).slice(1))
                this.places.link(node, above, { text, line, isSure: false, explains: false });
        }
    }
    /** Links what a command is known to run, and says whether that is all. */
    narrowSpawn(site, [program = '', ...args], line) {
        if (program.startsWith(_clues_js__WEBPACK_IMPORTED_MODULE_2__/* .OUTSIDE */ .ov))
            return true;
        const name = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(program).replace(/\.exe$/, '');
        const runs = (nodes) => {
            for (const to of nodes)
                this.facts.depend(site.node, { to, kind: 'runs', line, phase: 'runtime' });
        };
        if (name === this.toolchain.program) {
            const targets = this.toolchain.targetsOf(args, site);
            runs(targets ?? []);
            return targets !== undefined;
        }
        const own = this.toolchain.programsNamed(name);
        runs(own);
        if (own.length > 0)
            return true;
        if (!(0,_clues_js__WEBPACK_IMPORTED_MODULE_2__/* .isKnown */ .qE)(program) || BUILD_TOOL.test(name))
            return false;
        const isPath = program.includes('/') && !program.startsWith('/');
        if (!isPath && !SHELL.test(name) && !INTERPRETER.test(name))
            return true;
        const isShellText = (text) => {
            runs(text.split(/[^\w.-]+/).flatMap((word) => this.toolchain.programsNamed(word)));
            return isSelfContained(text);
        };
        const words = isPath ? [program] : args.filter((word) => !/^(-|\/c$)/i.test(word));
        const [script = ''] = words;
        if (script.startsWith(_clues_js__WEBPACK_IMPORTED_MODULE_2__/* .OUTSIDE */ .ov))
            return true;
        const files = (0,_clues_js__WEBPACK_IMPORTED_MODULE_2__/* .isKnown */ .qE)(script) ? this.places.find(site.folder, script).filter((path) => this.tree.has(path)) : [];
        if (files.length === 0)
            return !isPath && (SHELL.test(name) ? isShellText(`${words.join(' ')} `) : loadsNothing(args));
        runs(files);
        return files.every((path) => (0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_0__/* .ecosystemOfSource */ .N7)(path) ? this.facts.isUnderstood(path) : isShellText((0,_places_js__WEBPACK_IMPORTED_MODULE_1__/* .textBehind */ .W5)(this.tree, path)));
    }
}
/** Whether a clue's meaning depends on the folder that the calling test runs in. */
function isBorrowed(clue, { isTest }) {
    if (clue.kind !== 'path' || !(0,_clues_js__WEBPACK_IMPORTED_MODULE_2__/* .hasKnownStart */ .MG)(clue.text))
        return false;
    return (0,_clues_js__WEBPACK_IMPORTED_MODULE_2__/* .climbs */ .BH)(clue.text) ? isTest || !isGuard(clue) : clue.isSure && /^(\.\/)?\.?\w/.test(clue.text);
}


/***/ }),

/***/ 943:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ Expressions)
/* harmony export */ });
/* harmony import */ var _clues_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(106);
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
        this.values.set(index, value && { text: (0,_clues_js__WEBPACK_IMPORTED_MODULE_0__/* .bounded */ .Mm)(value.text), end: value.end });
        return this.values.get(index);
    }
    textOf(span) {
        const value = span && this.valueAt(span[0]);
        if (!value)
            return _clues_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV;
        return value.end < span[1] ? value.text + _clues_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV : value.text;
    }
    /** The text of an expression that goes into a longer one. */
    part(span) {
        if (span)
            this.absorb(span[0]);
        return this.textOf(span);
    }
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
            if ((0,_clues_js__WEBPACK_IMPORTED_MODULE_0__/* .asksForRoot */ .Sp)(text))
                return [[index, { kind: 'climb', line }]];
            // A temporary file counts even as a part, since it shows where a computed read may lead.
            if (text !== _clues_js__WEBPACK_IMPORTED_MODULE_0__/* .OUTSIDE */ .ov && (this.parts.has(index) || this.isPattern(index, end)))
                return [];
            return [[index, { kind: 'path', text, line, isSure: false }]];
        });
    }
}


/***/ }),

/***/ 1736:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ linkForeignUsers),
/* harmony export */   m: () => (/* binding */ SYSTEM_TESTS)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5677);
/* harmony import */ var _catalog_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(365);
/* harmony import */ var _ecosystems_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5905);



const SPAWNS = /child_process|execa|tinyexec|-spawn|shelljs|['"]zx['"]|(Bun|Deno)\.|subprocess|os\.(system|popen)|pexpect|os\/exec|process::|assert_cmd|ProcessBuilder/;
const SYSTEM_TESTS = ['integration', 'e2e', 'smoke'];
async function linkForeignUsers(facts, catalog, tree, products) {
    const { ecosystem, libraries, programs, launch } = products;
    const isForeign = (other) => other !== undefined && other !== ecosystem;
    const all = (name, nodes) => facts.group(`${ecosystem}-${name}`, `the ${ecosystem} ${name}`, (id) => {
        for (const to of nodes)
            facts.depend(id, { to, kind: 'includes' }, { passive: true });
    });
    const allPrograms = () => all('programs', [...programs.values()].flat());
    for (const entry of catalog.entries) {
        const { check } = entry;
        const languages = (0,_catalog_js__WEBPACK_IMPORTED_MODULE_0__/* .ecosystemsOfCheck */ .L6)(entry, tree).filter(isForeign);
        if (languages.length === 0)
            continue;
        for (const language of check.type === 'lint' ? [] : languages) {
            const nodes = libraries.filter(({ users }) => users?.includes(language) ?? true).map(({ node }) => node);
            if (nodes.length > 0)
                check.uses.push({ to: all(`libraries for ${language}`, nodes), kind: 'may load' });
        }
        if (programs.size > 0 && SYSTEM_TESTS.includes(check.type))
            check.uses.push({ to: allPrograms(), kind: 'may run' });
    }
    if (programs.size === 0)
        return;
    const names = new RegExp(`(?:["'\`/]|\\b(?:run|exec|npx|&&) )(${[...programs.keys()].map(_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeRegExp */ .Nt).join('|')})(?=["'\` ]|\\.exe)`, 'g');
    const sources = tree.paths.filter((path) => isForeign((0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__/* .ecosystemOfSource */ .N7)(path)) && tree.isFile(path));
    await tree.load(sources);
    for (const path of sources) {
        const text = tree.text(path);
        if (!SPAWNS.test(text))
            continue;
        const named = [...text.matchAll(names)].flatMap(([, name = '']) => programs.get(name) ?? []);
        for (const to of launch?.test(text) ? [allPrograms()] : named)
            facts.depend(path, { to, kind: 'may run', phase: 'runtime' }, { passive: true });
    }
}


/***/ }),

/***/ 2520:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cy: () => (/* binding */ Code),
/* harmony export */   oL: () => (/* binding */ quotedString),
/* harmony export */   uG: () => (/* binding */ rawString)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5677);
// Splits code of the C family into tokens. Loops stand in for regular expressions, which overflow on long strings.

const WORD = /[\w\u0080-\ufefe]+/y;
const ESCAPE = /\\(?:x([\da-f]{2})|u\{?([\da-f]{4})\}?|(["'\\/]))/gi;
function indexOrEnd(text, wanted, from) {
    const index = text.indexOf(wanted, from);
    return index < 0 ? text.length : index;
}
/** A string that runs to `closer`, with no escapes. */
function rawString(text, start, closer) {
    const end = indexOrEnd(text, closer, start);
    return { content: text.slice(start, end), end: end + closer.length };
}
/** A string with backslash escapes, whose quote is at `at`. */
function quotedString(text, at, spansLines = false) {
    let end = at + 1;
    while (end < text.length && text[end] !== text[at] && (spansLines || text[end] !== '\n'))
        end += text[end] === '\\' ? 2 : 1;
    const content = text
        .slice(at + 1, end)
        .replace(ESCAPE, (_, byte, unit, plain) => plain === undefined ? String.fromCharCode(Number.parseInt(byte ?? unit ?? '', 16)) : plain);
    return { content, end: end + 1 };
}
function blockCommentEnd(text, at, nests = false) {
    if (!nests)
        return indexOrEnd(text, '*/', at + 2) + 2;
    let end = at + 2;
    for (let depth = 1; depth > 0 && end < text.length;) {
        const step = text.startsWith('/*', end) ? 1 : text.startsWith('*/', end) ? -1 : 0;
        depth += step;
        end += step === 0 ? 1 : 2;
    }
    return end;
}
class Code {
    tokens = [];
    comments = [];
    /** Reading ends before the first word for which `stopsAt` holds. */
    constructor(text, syntax, stopsAt) {
        const { tokens } = this;
        const lineAt = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .lineCounter */ .LX)(text);
        const open = [];
        let [line, lineEnd] = [1, -1];
        for (let at = 0; at < text.length;) {
            const char = text.charAt(at);
            if (char <= ' ' || char === '\ufeff') {
                at++;
                continue;
            }
            if (at > lineEnd)
                [line, lineEnd] = [lineAt(at), indexOrEnd(text, '\n', at)];
            if (char === '/' && (text[at + 1] === '/' || text[at + 1] === '*')) {
                const end = text[at + 1] === '/' ? lineEnd : blockCommentEnd(text, at, syntax.nestsComments);
                this.comments.push({ text: text.slice(at, end), line, before: tokens.length });
                at = end;
                continue;
            }
            const literal = syntax.literalAt(text, at);
            WORD.lastIndex = at;
            if (literal) {
                const { content } = literal;
                tokens.push({ kind: content === undefined ? 'mark' : 'string', text: content ?? "'", line });
                at = literal.end;
            }
            else if (WORD.test(text)) {
                const word = text.slice(at, WORD.lastIndex);
                if (stopsAt?.(word))
                    break;
                tokens.push({ kind: 'word', text: word, line });
                at += word.length;
            }
            else {
                const token = { kind: 'mark', text: char, line };
                const opener = ')]}'.includes(char) ? open.pop() : undefined;
                if (opener)
                    opener.close = tokens.length;
                if ('([{'.includes(char))
                    open.push(token);
                tokens.push(token);
                at++;
            }
        }
        for (const opener of open)
            opener.close = tokens.length;
    }
    /** The word or mark at an index. Empty for a string, so that its content is never taken for code. */
    at(index) {
        const token = this.tokens[index];
        return token && token.kind !== 'string' ? token.text : '';
    }
    stringAt(index) {
        const token = this.tokens[index];
        return token?.kind === 'string' ? token.text : undefined;
    }
    isWord(index) {
        return this.tokens[index]?.kind === 'word';
    }
    lineOf(index) {
        return this.tokens[index]?.line ?? 0;
    }
    reads(index, ...texts) {
        return texts.every((text, offset) => this.at(index + offset) === text);
    }
    /** The index that follows a token, or all that a bracket holds. */
    after(index) {
        return (this.tokens[index]?.close ?? index) + 1;
    }
    /** What the commas in a bracket separate. */
    items(open) {
        const close = this.after(open) - 1;
        const spans = [];
        let start = open + 1;
        for (let index = start; index < close; index = this.after(index)) {
            if (this.at(index) !== ',')
                continue;
            spans.push([start, index]);
            start = index + 1;
        }
        return start < close ? [...spans, [start, close]] : spans;
    }
}


/***/ }),

/***/ 3776:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  survey: () => (/* binding */ survey)
});

// EXTERNAL MODULE: ./.build/core/dispatch/placeholders.js
var placeholders = __webpack_require__(4733);
// EXTERNAL MODULE: ./.build/core/glob.js
var glob = __webpack_require__(8204);
// EXTERNAL MODULE: ./.build/core/paths.js
var core_paths = __webpack_require__(2720);
// EXTERNAL MODULE: ./.build/evidence/ecosystems.js
var ecosystems = __webpack_require__(5905);
// EXTERNAL MODULE: ./.build/evidence/test-side.js
var test_side = __webpack_require__(6002);
// EXTERNAL MODULE: ./.build/core/collections.js
var collections = __webpack_require__(229);
// EXTERNAL MODULE: ./.build/evidence/compiled/checks.js
var checks = __webpack_require__(9883);
// EXTERNAL MODULE: ./.build/evidence/compiled/clue-linker.js
var clue_linker = __webpack_require__(1167);
// EXTERNAL MODULE: ./.build/evidence/compiled/foreign.js
var foreign = __webpack_require__(1736);
// EXTERNAL MODULE: ./.build/core/text.js
var core_text = __webpack_require__(5677);
;// CONCATENATED MODULE: ./.build/evidence/go/embeds.js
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
    const fixed = pattern.split(/[*?\\[\]]/);
    return new RegExp(`^${(fixed.length > 1 ? [fixed[0] ?? '', fixed.at(-1) ?? ''] : fixed).map(core_text/* escapeRegExp */.Nt).join('.*')}$`, 's');
}
/** A matching folder brings its hidden files only under `all:`. */
function embeddedFiles(tree, folder, pattern) {
    let matches = [folder];
    for (const test of pattern.replace(/^all:/, '').split('/').map(nameTest)) {
        matches = matches.flatMap((path) => tree.has(path) ? [path] : tree.children(path).filter((child) => test.test((0,core_paths/* nameOf */.Vb)(child))));
    }
    const isHidden = (path) => !pattern.startsWith('all:') && /^[._]/.test((0,core_paths/* nameOf */.Vb)(path));
    return matches.flatMap((path) => tree.has(path) ? [path] : (0,checks/* filesWithin */.dl)(tree, path, isHidden).filter((file) => !isHidden(file)));
}

// EXTERNAL MODULE: ./.build/evidence/compiled/clues.js
var compiled_clues = __webpack_require__(106);
// EXTERNAL MODULE: ./.build/evidence/compiled/places.js
var compiled_places = __webpack_require__(414);
;// CONCATENATED MODULE: ./.build/evidence/go/mod-file.js
// go.mod and go.work, which share one syntax.
const WORDS = /\/\/.*|"[^"]*"|`[^`]*`|=>|[()]|(?:[^\s()"`/=]|\/(?!\/)|=(?!>)){1,1000}/g;
/** They say what to publish or to install, and change no build. */
const IDLE = new Set(['retract', 'tool']);
function isFolderTarget(target) {
    return /^(\.\.?([/\\]|$)|\/)/.test(target);
}
function parseModFile(text) {
    const file = { requires: new Map(), replaces: [], uses: [], settings: [], isValid: true };
    let block;
    for (const line of text.split('\n')) {
        const written = line.match(WORDS) ?? [];
        const comment = written.find((word) => word.startsWith('//')) ?? '';
        const words = written.filter((word) => word !== comment).map((word) => word.replace(/^["`]|["`]$/g, ''));
        if (words.length === 0)
            continue;
        if (words[0] === ')' || words[1] === '(') {
            block = words.includes(')') ? undefined : words[0];
            continue;
        }
        const [verb = '', path = '', ...rest] = block === undefined ? words : [block, ...words];
        if (verb === 'module')
            file.module = path;
        else if (verb === 'use')
            file.uses.push(path);
        else if (verb === 'require') {
            const version = [file.requires.get(path)?.version ?? [], rest].flat().join(' ');
            file.requires.set(path, { version, isIndirect: /^\/\/\s*indirect\b/.test(comment) });
            file.isValid &&= rest.length === 1;
        }
        else if (verb === 'replace') {
            file.replaces.push({ path, target: rest[rest.indexOf('=>') + 1] ?? '', text: rest.join(' ') });
            file.isValid &&= rest.includes('=>');
        }
        else if (!IDLE.has(verb))
            file.settings.push([verb, path, ...rest].join(' '));
    }
    file.settings.sort();
    file.isValid &&= block === undefined;
    return file;
}

;// CONCATENATED MODULE: ./.build/evidence/go/modules.js
// The modules of a tree, and where an import path leads from each.




function isVendored(path) {
    return /(^|\/)vendor\//.test(path);
}
function read(tree, name) {
    const paths = tree.named(name).filter((path) => !isVendored(path));
    return new Map(paths.map((path) => [(0,core_paths/* folderOf */.yS)(path), { folder: (0,core_paths/* folderOf */.yS)(path), file: parseModFile((0,compiled_places/* textBehind */.W5)(tree, path)) }]));
}
function nearest(found, folder) {
    return (0,core_paths/* foldersUpFrom */.tD)(folder)
        .map((above) => found.get(above))
        .find(Boolean);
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
        return nearest(this.all, folder);
    }
    workspaceAbove({ folder }) {
        return nearest(this.workspaces, folder);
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
        return (0,core_paths/* inFolder */._z)(module?.file.module ?? '', (0,core_paths/* relativePath */.iZ)(module?.folder ?? '', folder));
    }
    /** Module paths, each with the folder that a go.mod or go.work gives it. */
    offeredBy({ folder, file }) {
        const place = (target) => {
            const path = target.startsWith('/') ? undefined : (0,core_paths/* joinPath */.uJ)(folder, target.replaceAll('\\', '/'));
            return path === undefined ? [] : [path];
        };
        const used = file.uses
            .flatMap(place)
            .map((path) => [this.all.get(path)?.file.module ?? '', path]);
        const replaced = file.replaces
            .filter(({ target }) => isFolderTarget(target))
            .flatMap(({ path, target }) => place(target).map((found) => [path, found]));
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
        const prefixes = (0,core_paths/* foldersUpFrom */.tD)(path).slice(0, -1);
        const expected = prefixes.flatMap((prefix) => (locals.get(prefix) ?? []).map((folder) => (0,core_paths/* inFolder */._z)(folder, (0,core_paths/* relativePath */.iZ)(prefix, path))));
        const vendored = this.buildersOf(module).map(({ folder }) => (0,core_paths/* inFolder */._z)(folder, `vendor/${path}`));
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

;// CONCATENATED MODULE: ./.build/evidence/go/graph.js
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
            (0,collections/* append */.BC)(this.programs, (0,core_paths/* nameOf */.Vb)(modules.importPathOf(folder).replace(/\/v\d+$/, '')), this.codeOf(folder));
        }
    }
    /** What an importer gets. */
    codeOf(folder) {
        return this.facts.group(`go/${folder}`, `the package ${folder || '.'}`);
    }
    /** The code, with its tests and their data. */
    testsOf(folder) {
        return this.facts.group(`go-tests/${folder}`, `the tests of ${folder || '.'}`);
    }
    /** The nodes for an imported folder, which may lie behind a link or in a submodule. */
    nodesAt(folder) {
        const { path, links } = this.tree.follow(folder);
        return [...links, this.tree.has(path) ? path : this.codeOf(path)];
    }
    programsNamed(name) {
        return this.programs.get(name) ?? [];
    }
    /** The folders of the packages that an argument of `go` names. */
    foldersNamed(pattern, from) {
        const stem = pattern.replace(/\/?\.\.\.$/, '');
        const module = this.modules.of(from);
        const roots = /^\.\.?(\/|$)/.test(stem)
            ? [(0,core_paths/* joinPath */.uJ)(from, stem) ?? []].flat()
            : [...this.modules.all.values()].flatMap(({ folder, file: { module: name } }) => module && name && (0,core_paths/* isWithin */.UO)(name, stem) ? [(0,core_paths/* inFolder */._z)(folder, stem.slice(name.length + 1))] : []);
        if (stem === pattern)
            return roots.filter((folder) => this.packages.has(folder));
        return [...this.packages.keys()].filter((folder) => roots.some((root) => (0,core_paths/* isWithin */.UO)(root, folder)));
    }
    targetsOf([verb = '', ...rest], { folder }) {
        if (TOUCHES_NO_PACKAGE.includes(verb))
            return [];
        if (![...BUILDS, 'test', 'vet'].includes(verb) || rest.includes('-C'))
            return undefined;
        const named = rest.filter((word, index) => !word.startsWith('-') && !TAKES_VALUE.test(rest[index - 1] ?? ''));
        // What follows the package of `go run` is for the program.
        const patterns = verb === 'run' ? named.slice(0, 1) : named;
        const targets = [];
        for (const pattern of patterns.length > 0 ? patterns : ['.']) {
            if (pattern.includes('@') && (0,compiled_clues/* isKnown */.qE)(pattern))
                continue;
            // A program that the test writes out may import anything.
            if (pattern.startsWith(compiled_clues/* OUTSIDE */.ov) || !(0,compiled_clues/* isKnown */.qE)(pattern))
                return undefined;
            const file = (0,core_paths/* joinPath */.uJ)(folder, pattern) ?? '';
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

;// CONCATENATED MODULE: ./.build/evidence/go/native.js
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
            const place = /^[-/]|^$/.test(written) ? undefined : (0,core_paths/* joinPath */.uJ)(folder, written);
            if (place === undefined)
                continue;
            const { path: real } = tree.follow(place);
            if (tree.has(real) || tree.isFolder(real)) {
                searched.push(real);
                // Includes are followed one by one, which a library's folder cannot be.
                if (!flag.startsWith('-I') && !(0,core_paths/* isWithin */.UO)(real, folder))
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
            for (const start of [(0,core_paths/* folderOf */.yS)(from), ...searched]) {
                const { path } = tree.follow((0,core_paths/* joinPath */.uJ)(start, name) ?? '');
                if (tree.has(path))
                    reached.add(path);
            }
        }
    };
    for (const { path, text } of preambles)
        follow(path, text);
    for (const to of reached) {
        facts.depend(node, { to, kind: 'compiles' });
        follow(to, (0,compiled_places/* textBehind */.W5)(tree, to));
    }
}

// EXTERNAL MODULE: ./.build/evidence/compiled/tokens.js
var tokens = __webpack_require__(2520);
;// CONCATENATED MODULE: ./.build/evidence/go/header.js
// The top of a Go file: its build constraint, package clause and imports.

const GO_SYNTAX = {
    literalAt(text, at) {
        const char = text[at];
        if (char === '"')
            return (0,tokens/* quotedString */.oL)(text, at);
        if (char === '`')
            return (0,tokens/* rawString */.uG)(text, at + 1, '`');
        return char === "'" ? { end: (0,tokens/* quotedString */.oL)(text, at).end } : undefined;
    },
};
const DECLARATIONS = new Set(['func', 'type', 'var', 'const']);
function headerOf(code) {
    const imports = [];
    let end = code.at(0) === 'package' ? 2 : 0;
    for (; code.at(end) === 'import' || code.at(end) === ';';) {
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
    const constraints = code.comments.flatMap(({ text, before }) => before === 0 ? (/^\/\/(?:go:build|\s*\+build)\s(.*)/s.exec(text)?.[1]?.trim() ?? []) : []);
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

;// CONCATENATED MODULE: ./.build/evidence/go/packages.js
// The folders of a tree that hold Go code.




/** `./...` passes over such folders, though their packages can be imported. */
function isPassedOver({ folder, module }) {
    return (/(^|\/)(testdata|node_modules)(\/|$)/.test(folder) ||
        /(^|\/)([._]|vendor\/)/.test((0,core_paths/* relativePath */.iZ)(module.folder, folder)));
}
const headerAt = (0,compiled_places/* scanner */.zr)((text) => readHeader(text));
function goFile(tree, path) {
    const header = headerAt(tree, path);
    const isScript = header.isScript || /^[._]/.test((0,core_paths/* nameOf */.Vb)(path));
    return { path, header, role: isScript ? 'script' : path.endsWith('_test.go') ? 'test' : 'product' };
}
async function readPackages(tree, modules) {
    const byFolder = (0,collections/* groupBy */.$z)(tree.paths.filter((path) => path.endsWith('.go')), core_paths/* folderOf */.yS);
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

;// CONCATENATED MODULE: ./.build/evidence/go/requirements.js
// Compares go.mod, go.work, their checksums and vendor lists, and says whom a difference concerns.




/** Libraries that a great part of all other modules import. */
const FOUNDATION = /^(golang\.org\/x|google\.golang\.org)\//;
function stateOf(tree, [manifest = '', sum = '', vendor = '']) {
    const linesOf = (path) => (0,compiled_places/* textBehind */.W5)(tree, path)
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
    return { file: parseModFile((0,compiled_places/* textBehind */.W5)(tree, manifest)), sums, vendored };
}
function identityOf({ file, sums, vendored }, path) {
    const version = file.requires.get(path)?.version;
    const replaces = file.replaces.filter((replacement) => replacement.path === path);
    // With no requirement to name the version, the checksums of content show which one is built.
    const isBuilt = (line) => version === undefined
        ? !line.includes('/go.mod ')
        : line.startsWith(`${version} `) || line.startsWith(`${version}/`);
    const lines = [
        ...(sums.get(path) ?? []).filter(isBuilt),
        ...replaces.flatMap(({ target }) => sums.get(target) ?? []),
    ];
    return JSON.stringify([version, replaces.map(({ text }) => text).sort(), (0,collections/* unique */.Am)(lines).sort(), vendored.get(path)]);
}
function isShared(path, states) {
    const owner = /^[^/]+\/[^/]+\/(?!v\d+$)/.exec(path)?.[0];
    const versions = states.map(({ file }) => file.requires.get(path)?.version);
    return (FOUNDATION.test(path) ||
        versions.every((version) => version === undefined) ||
        states.some(({ file, sums }) => file.requires.get(path)?.isIndirect ||
            // go.sum has another version of it only if another module asks for that.
            sums.get(path)?.some((line) => !versions.includes(line.split(/[ /]/, 1)[0])) ||
            (owner !== undefined && [...file.requires.keys()].some((other) => other !== path && other.startsWith(owner)))));
}
function differenceOf({ head, base, differences }, paths) {
    const files = paths.filter((path) => differences.some((difference) => difference.path === head.follow(path).path || difference.path === path));
    if (files.length === 0)
        return undefined;
    const [old, now] = [stateOf(base(), paths), stateOf(head, paths)];
    const states = [old, now];
    const known = states.flatMap(({ file, sums, vendored }) => [
        ...file.requires.keys(),
        ...file.replaces.map(({ path }) => path),
        ...sums.keys(),
        ...vendored.keys(),
    ]);
    const modules = (0,collections/* unique */.Am)(known).filter((path) => identityOf(old, path) !== identityOf(now, path));
    // Tidying drops checksums together with a requirement. One that goes alone may still be needed.
    const lostSums = [...old.sums].filter(([path, lines]) => lines.some((line) => !now.sums.get(path)?.includes(line)));
    const unexplained = modules.length === 0 ? lostSums.map(([path]) => path) : [];
    const generalOf = ({ file }) => JSON.stringify([file.module, file.settings, file.uses.toSorted()]);
    return {
        files,
        modules: [...modules, ...unexplained],
        shared: [...modules.filter((path) => isShared(path, states)), ...unexplained],
        isGeneral: generalOf(old) !== generalOf(now),
        isUnreadable: !old.file.isValid || !now.file.isValid || old.file.module !== now.file.module,
    };
}
class Requirements {
    facts;
    modules;
    differences = new Map();
    relevant = new Map();
    imported = new Set();
    outsideNodes = new Map();
    constructor(facts, comparison, modules) {
        this.facts = facts;
        this.modules = modules;
        const groups = [
            { owners: modules.all, names: ['go.mod', 'go.sum'] },
            { owners: modules.workspaces, names: ['go.work', 'go.work.sum'] },
        ];
        for (const { owners, names } of groups) {
            for (const owner of owners.values()) {
                const paths = [...names, 'vendor/modules.txt'].map((name) => (0,core_paths/* inFolder */._z)(owner.folder, name));
                const difference = differenceOf(comparison, paths);
                if (difference)
                    this.differences.set(owner, difference);
                // A module that comes, goes or is renamed moves packages between modules, which is left unexplained.
                if (!difference?.isUnreadable)
                    for (const path of paths)
                        if (comparison.both.has(path))
                            facts.understand(path);
            }
        }
    }
    /** The differences that can change which versions a module is built with. */
    differencesFor(module) {
        const { modules } = this;
        return (0,collections/* ensure */.D8)(this.relevant, module, () => (0,collections/* unique */.Am)(modules.buildersOf(module).flatMap((builder) => [builder, ...modules.membersOf(builder)])).flatMap((owner) => this.differences.get(owner) ?? []));
    }
    dependOn(id, differences) {
        for (const to of differences.flatMap((difference) => difference?.files ?? []))
            this.facts.depend(id, { to, kind: 'is set by' }, { guess: true });
    }
    /** What every package of a module is built with. */
    settingsOf(module) {
        return this.facts.group(`go-settings/${module.folder}`, `the settings of ${module.file.module}`, (id) => {
            const owners = [module, this.modules.workspaceAbove(module)];
            const differences = owners.map((owner) => owner && this.differences.get(owner));
            this.dependOn(id, differences.filter((difference) => difference?.isGeneral || difference?.isUnreadable));
        });
    }
    /** A required module, as `module` gets it. `isTraced`: its source is in the repository. */
    requirement(module, path, isTraced) {
        this.imported.add(path);
        const id = this.facts.group(`go-module/${module.folder}/ ${path}`, `the module ${path}`, (node) => {
            const concerns = (changed) => module.file.requires.has(path) ? changed === path : (0,core_paths/* isWithin */.UO)(changed, path);
            this.dependOn(node, this.differencesFor(module).filter(({ modules }) => modules.some(concerns)));
        });
        if (!isTraced)
            this.outsideNodes.set(id, module);
        return id;
    }
    /** Nothing shows what outside modules import, so one that they may share reaches the users of them all. */
    linkShared() {
        const isLocal = (path) => [...this.modules.all.values()].some(({ file }) => file.module === path);
        const spreading = new Set([...this.differences.values()].filter(({ modules, shared }) => shared.length > 0 || modules.some((path) => !this.imported.has(path) && !isLocal(path))));
        for (const [id, module] of this.outsideNodes)
            this.dependOn(id, this.differencesFor(module).filter((difference) => spreading.has(difference)));
    }
}

// EXTERNAL MODULE: ./.build/evidence/compiled/expressions.js
var expressions = __webpack_require__(943);
;// CONCATENATED MODULE: ./.build/evidence/go/body.js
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
                this.dotted.push((0,core_paths/* nameOf */.Vb)(path));
            else
                this.packages.set(alias ?? (0,core_paths/* nameOf */.Vb)(path), (0,core_paths/* nameOf */.Vb)(path));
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
    result(name, open) {
        const args = () => this.code.items(open);
        if (/^(file)?path\.Join$/.test(name))
            return args()
                .map((span) => this.part(span))
                .join('/');
        if (/^(file)?path\.Dir$/.test(name)) {
            const path = this.part(args()[0]);
            return path.endsWith(compiled_clues/* UNKNOWN */.HV) ? path : `${path}/..`;
        }
        if (KEEPS_PATH.has(name) || name.endsWith('.LookPath'))
            return this.part(args()[0]);
        if (LEAVES_REPOSITORY.has(name.slice(name.indexOf('.') + 1)))
            return compiled_clues/* OUTSIDE */.ov;
        if (name === 'os.Getenv' || name === 'os.LookupEnv')
            return compiled_clues/* FROM_ENVIRONMENT */.$c;
        if (name === 'os.Getwd')
            return '.';
        if (name === 'runtime.Caller')
            return `./${this.fileName}`;
        if (name !== 'fmt.Sprintf')
            return undefined;
        const [format, ...values] = args();
        const text = this.part(format);
        // Only a path absorbs its values. In a message they stand by themselves.
        return text.replace(/%[^a-z%]*[a-z]/gi, () => (/\s/.test(text) ? compiled_clues/* UNKNOWN */.HV : this.part(values.shift())));
    }
    operand(index) {
        const { code } = this;
        const text = code.stringAt(index);
        if (text !== undefined)
            return { text, end: index + 1 };
        if (code.reads(index, 'os', '.', 'Args', '[', '0'))
            return { text: compiled_clues/* OUTSIDE */.ov, end: index + 6 };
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
        const start = this.code.at(index - 1) === '+' && first.text.startsWith('/') ? compiled_clues/* UNKNOWN */.HV : '';
        if (this.code.at(first.end) !== '+')
            return { text: start + first.text, end: first.end };
        const rest = this.valueAt(first.end + 1);
        this.absorb(first.end + 1);
        const joined = rest?.text.replace(`${compiled_clues/* UNKNOWN */.HV}/`, (match, at) => at === 0 && this.code.stringAt(first.end + 1) ? '/' : match);
        return { text: start + first.text + (joined ?? compiled_clues/* UNKNOWN */.HV), end: rest?.end ?? first.end };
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
        if (goesUp && (call.name.endsWith('Split') || expressions.textOf(first) === compiled_clues/* UNKNOWN */.HV))
            return code.lineOf(index);
    }
    return undefined;
}
function cluesOf(code, header, fileName) {
    const expressions = new GoExpressions(code, header, fileName);
    const clues = expressions.mentions().map(([, clue]) => clue);
    for (let index = header.end; index < code.tokens.length; index++) {
        const line = code.lineOf(index);
        if (code.reads(index, 'exec', '.', 'Cmd', '{'))
            clues.push({ kind: 'spawn', words: [compiled_clues/* UNKNOWN */.HV], line });
        const call = expressions.callAt(index);
        if (!call)
            continue;
        const args = () => code.items(call.open).map((span) => expressions.textOf(span));
        const program = SPAWNS.get(call.name);
        if (program !== undefined)
            clues.push({ kind: 'spawn', words: args().slice(program), line });
        else if (call.name === 'os.Chdir' && args()[0] === '.')
            continue;
        else if (READS.has(call.name))
            clues.push(...(0,compiled_clues/* readClues */.Ln)(args()[0] ?? compiled_clues/* UNKNOWN */.HV, line));
        else if (call.name === 'parser.ParseDir')
            clues.push(...(0,compiled_clues/* readClues */.Ln)(args()[1] ?? compiled_clues/* UNKNOWN */.HV, line));
        else if (call.name === 'packages.Load')
            clues.push({ kind: 'spawn', words: ['go', 'list', ...args().slice(1)], line });
        else if (call.name === 'plugin.Open')
            clues.push({ kind: 'load', line });
    }
    for (const block of expressions.blocks) {
        const line = climbAt(code, expressions, block);
        if (line !== undefined)
            clues.push({ kind: 'climb', line });
    }
    return clues;
}

;// CONCATENATED MODULE: ./.build/evidence/go/scan.js
// What the body of one Go file says, from its text and name alone.






const scanAt = (0,compiled_places/* scanner */.zr)((text, path) => {
    const header = readHeader(text);
    const code = new tokens/* Code */.Cy(text, GO_SYNTAX);
    const comments = code.comments.map((comment) => comment.text);
    return {
        embeds: embedPatterns(code),
        clues: cluesOf(code, header, (0,core_paths/* nameOf */.Vb)(path)),
        exports: comments.some((comment) => /^\/\/(export|go:wasmexport) /.test(comment)),
        preamble: header.imports.some((found) => found.path === 'C') ? comments.join('\n') : undefined,
    };
});

;// CONCATENATED MODULE: ./.build/evidence/go/collect.js













const PLAIN_COMMAND = /^(go list [^|]*\| grep [^|]*\|\| )?(go (test|vet|build)|gotestsum)\b[^;&|\n]*$/;
class GoLinker {
    facts;
    modules;
    packages;
    graph;
    /** Packages that are built for other languages to load. */
    libraries = [];
    tree;
    clues;
    requirements;
    /** For each folder, the files that import it. */
    importers = new Map();
    /** Paths in importable code that start from the folder of whichever test runs it. */
    borrowed = new Map();
    /** Packages whose tests read by a computed name. */
    freeReaders = new Set();
    constructor(facts, comparison, modules, packages) {
        this.facts = facts;
        this.modules = modules;
        this.packages = packages;
        this.tree = comparison.both;
        this.graph = new GoGraph(facts, this.tree, modules, packages);
        this.clues = new clue_linker/* ClueLinker */.B(facts, this.tree, this.graph);
        this.requirements = new Requirements(facts, comparison, modules);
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
            const files = embeddedFiles(this.tree, (0,core_paths/* folderOf */.yS)(path), pattern);
            for (const to of files) {
                // Embedded Go is text, whose own imports are not built.
                this.facts.depend(path, { to, kind: 'embeds', line, direct: to.endsWith('.go') || undefined }, { passive: true });
            }
            if (files.every((file) => /^\.(git)?(keep|ignore)$/.test((0,core_paths/* nameOf */.Vb)(file))))
                this.facts.boundaries.push({
                    path,
                    line,
                    kind: 'embed',
                    reach: 'code',
                    detail: `embeds ${pattern}, which is not tracked`,
                });
        }
    }
    linkClues({ folder }, { path, header, role }, { clues }) {
        const { facts } = this;
        if (header.imports.some((found) => found.path === 'testing'))
            facts.markTestSide(path);
        const site = { path, node: path, folder, isTest: facts.isTestSide(path), isHelper: role !== 'test' };
        const readsFreely = role === 'test' && clues.some(({ kind }) => kind === 'read');
        if (readsFreely)
            this.freeReaders.add(folder);
        for (const clue of clues) {
            // Where a test reads what it is handed, a lone word may be a folder of code too.
            const isFolder = readsFreely && clue.kind === 'path' && /^[\w-]+$/.test(clue.text);
            this.clues.link(site, isFolder ? { ...clue, isSure: true } : clue);
            if (role === 'product' && (0,clue_linker/* isBorrowed */.R)(clue, site))
                (0,collections/* append */.BC)(this.borrowed, folder, clue);
            // Helpers that build or analyse a package take its import path.
            if (site.isTest && clue.kind === 'path' && /^\w.*\/\w/.test(clue.text)) {
                for (const named of this.graph.foldersNamed(clue.text, folder))
                    facts.depend(path, { to: this.graph.codeOf(named), kind: 'names', line: clue.line }, { passive: true });
            }
        }
    }
    /** `source` has the version of the file that is meant. Gives its cgo preamble, if it has one. */
    linkFile(found, file, source) {
        const { path, header, role } = file;
        const imports = (name) => header.imports.some((each) => each.path === name);
        const isOwnCode = role !== 'script' && !isVendored(path);
        this.linkImports(found, file);
        if (!isOwnCode && !imports('embed') && !imports('C'))
            return [];
        const scan = scanAt(source, path);
        this.linkEmbeds(file, scan);
        if (isOwnCode)
            this.linkClues(found, file, scan);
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
                facts.understand(path);
        }
        const preambles = files.flatMap((file) => this.linkFile(found, file, this.tree));
        linkNative(facts, this.tree, this.clues.places, { node: code, folder, preambles });
        const profile = (0,core_paths/* inFolder */._z)(folder, 'default.pgo');
        if (this.tree.has(profile))
            facts.depend(code, { to: profile, kind: 'is built with' });
    }
    /** Tests run in their package's folder, so its data is theirs. */
    linkData({ folder, files }, isLooseData) {
        const { facts, tree } = this;
        const isApart = (inner) => {
            const found = this.packages.get(inner);
            return ((0,core_paths/* nameOf */.Vb)(inner) === 'vendor' ||
                (found !== undefined && !isPassedOver(found) && !(0,test_side/* isFixture */.AQ)(`${(0,core_paths/* relativePath */.iZ)(folder, inner)}/`)));
        };
        const hasTests = files.some(({ role }) => role === 'test');
        for (const to of (0,checks/* filesWithin */.dl)(tree, folder, isApart)) {
            const isOwn = (0,core_paths/* relativePath */.iZ)(folder, to).startsWith('testdata/');
            const mayBeRead = isLooseData(to, folder) ||
                (0,test_side/* isFixture */.AQ)((0,core_paths/* relativePath */.iZ)(folder, to)) ||
                (this.freeReaders.has(folder) && !/(\.go|go\.(mod|sum|work))$/.test(to));
            if (isOwn || (hasTests && mayBeRead))
                facts.depend(this.graph.testsOf(folder), { to, kind: 'may read' }, { guess: !isOwn, passive: true });
        }
    }
    linkBorrowed() {
        for (const [lender, clues] of this.borrowed) {
            const compiled = new Set([lender]);
            const tested = new Set();
            for (const folder of compiled) {
                for (const { path, role } of this.importers.get(folder) ?? []) {
                    if (role === 'product')
                        compiled.add((0,core_paths/* folderOf */.yS)(path));
                    tested.add((0,core_paths/* folderOf */.yS)(path));
                }
            }
            for (const folder of tested) {
                if (!this.packages.get(folder)?.files.some(({ role }) => role === 'test'))
                    continue;
                for (const { text, isSure } of clues)
                    this.clues.places.link(this.graph.testsOf(folder), folder, { text, isSure, explains: false });
            }
        }
    }
    finish(isLooseData) {
        const { facts, tree } = this;
        this.clues.finish();
        this.linkBorrowed();
        this.requirements.linkShared();
        for (const found of this.packages.values())
            if (!isPassedOver(found))
                this.linkData(found, isLooseData);
        // `go mod vendor` copies licences and notes beside the code.
        for (const { folder } of [...this.modules.all.values(), ...this.modules.workspaces.values()]) {
            if (tree.has((0,core_paths/* inFolder */._z)(folder, 'vendor/modules.txt')))
                for (const path of tree.filesUnder((0,core_paths/* inFolder */._z)(folder, 'vendor')))
                    if ((0,core_paths/* nameOf */.Vb)(path) !== 'modules.txt')
                        facts.understand(path);
        }
    }
}
async function collect(facts, catalog, comparison, modules, packages) {
    const { both, before, differences } = comparison;
    const linker = new GoLinker(facts, comparison, modules, packages);
    for (const found of packages.values())
        linker.linkPackage(found);
    // A deleted file is explained by the edges of the base, which the edit that dropped its use has removed.
    if (differences.some(({ path, status }) => status === 'deleted' && !facts.isAccounted(path))) {
        const boundaries = facts.boundaries.length;
        const edited = differences
            .filter(({ path, status }) => status === 'modified' && path.endsWith('.go'))
            .map(({ path }) => path);
        await before.load(edited);
        for (const path of edited) {
            const found = packages.get((0,core_paths/* folderOf */.yS)(path));
            if (found)
                linker.linkFile(found, goFile(before, path), before);
        }
        facts.boundaries.length = boundaries;
    }
    // A file that stops being built leaves its importers too.
    for (const { path, status } of differences) {
        const file = status === 'modified' ? packages.get((0,core_paths/* folderOf */.yS)(path))?.files.find((each) => each.path === path) : undefined;
        if (file?.role === 'script' && goFile(before, path).role === 'product')
            facts.depend(linker.graph.codeOf((0,core_paths/* folderOf */.yS)(path)), { to: path, kind: 'included' });
    }
    linker.finish((0,checks/* looseData */.Jy)(facts, catalog, 'go'));
    const { graph, libraries } = linker;
    (0,checks/* linkChecks */.gl)(facts, catalog, both, {
        ecosystem: 'go',
        plainCommand: PLAIN_COMMAND,
        testsOf: (folder) => graph.testsOf(folder),
    });
    const launch = /\bgo["', []{1,8}(run|build|install)\b/;
    await (0,foreign/* linkForeignUsers */.N)(facts, catalog, both, { ecosystem: 'go', libraries, programs: graph.programs, launch });
}

;// CONCATENATED MODULE: ./.build/evidence/go/survey.js








const FOR_ONE_SYSTEM = /_(aix|android|darwin|dragonfly|freebsd|illumos|ios|js|linux|netbsd|openbsd|plan9|solaris|wasip1|windows|zos|386|amd64|arm|arm64|loong64|mips\w*|ppc64(le)?|riscv64|s390x|wasm)(_test)?\.go$/;
/** `go test ./...` passes over a package with no file for this system and these tags, where `go test .` would fail. */
const SKIP_IF_EXCLUDED = "go list -e -f '{{.Error}}' . | grep -q 'build constraints exclude all' || ";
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
    const file = workspace ? (0,core_paths/* inFolder */._z)(workspace.folder, 'go.work') : (0,core_paths/* inFolder */._z)(module.folder, 'go.mod');
    return [{ uses: 'actions/setup-go@v6', with: { 'go-version-file': file, 'cache-dependency-path': '**/go.sum' } }];
}
async function survey(comparison) {
    const { head, both } = comparison;
    const modules = await Modules.read(both);
    const all = await readPackages(both, modules);
    const isInModule = (folder) => (0,core_paths/* foldersUpFrom */.tD)(folder).some((above) => head.has((0,core_paths/* inFolder */._z)(above, 'go.mod')));
    const packages = [...all.values()]
        .map((found) => ({ ...found, files: found.files.filter(({ path }) => head.has(path)) }))
        .filter((found) => !isPassedOver(found) && !(0,test_side/* isFixture */.AQ)((0,core_paths/* inFolder */._z)(found.module.folder, 'go.mod')))
        .filter(({ folder, files }) => files.some(({ role }) => role !== 'script') && isInModule(folder));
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
        setupSteps: (wanted) => outermost && Object.values(wanted).some((suite) => (0,ecosystems/* ecosystemsOfCommand */.WZ)(suite).includes('go'))
            ? setupSteps(modules, outermost)
            : [],
        collect: (facts, catalog) => collect(facts, catalog, comparison, modules, all),
    };
}


/***/ })

};
