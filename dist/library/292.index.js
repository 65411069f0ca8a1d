export const id = 292;
export const ids = [292];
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

/***/ 4292:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  survey: () => (/* binding */ survey)
});

// EXTERNAL MODULE: ./.build/core/glob.js
var glob = __webpack_require__(8204);
// EXTERNAL MODULE: ./.build/core/paths.js
var paths = __webpack_require__(2720);
// EXTERNAL MODULE: ./.build/evidence/compiled/checks.js
var checks = __webpack_require__(9883);
// EXTERNAL MODULE: ./.build/evidence/ecosystems.js
var ecosystems = __webpack_require__(5905);
// EXTERNAL MODULE: ./.build/evidence/surveys.js
var surveys = __webpack_require__(7685);
// EXTERNAL MODULE: ./.build/core/collections.js
var collections = __webpack_require__(229);
// EXTERNAL MODULE: ./.build/evidence/compiled/clue-linker.js
var clue_linker = __webpack_require__(1167);
// EXTERNAL MODULE: ./.build/evidence/compiled/clues.js
var clues = __webpack_require__(106);
// EXTERNAL MODULE: ./.build/evidence/compiled/foreign.js
var foreign = __webpack_require__(1736);
// EXTERNAL MODULE: ./.build/evidence/compiled/places.js
var places = __webpack_require__(414);
// EXTERNAL MODULE: ./.build/core/text.js
var core_text = __webpack_require__(5677);
;// CONCATENATED MODULE: ./.build/evidence/jvm/programs.js
// The programs that JVM code starts.


const START = /\b(?:ProcessBuilder|getRuntime\(\)\s{0,40}\.exec)\((?:\s{0,40}(?:List\.of|Arrays\.asList|listOf)\()?/g;
const WORD = /\s{0,40}"([^"\\$\n]{0,300})"\s{0,40}([,)])/y;
/** Which classes a child JVM runs cannot be told from its arguments. */
const JAVA = {
    program: 'java',
    programsNamed: () => [],
    targetsOf: ([flag = '']) => (/^--?version$/.test(flag) ? [] : undefined),
};
function programsStarted(text) {
    const lineAt = (0,core_text/* lineCounter */.LX)(text);
    return [...text.matchAll(START)].map(({ 0: call, index }) => {
        const words = [];
        WORD.lastIndex = index + call.length;
        for (let isLast = false; !isLast;) {
            const [, word = clues/* UNKNOWN */.HV, mark] = WORD.exec(text) ?? [];
            // `exec` takes a whole command line.
            words.push(...(words.length === 0 ? word.split(' ') : [word]));
            isLast = mark !== ',';
        }
        return { kind: 'spawn', words, line: lineAt(index) };
    });
}

// EXTERNAL MODULE: ./node_modules/saxes/saxes.js
var saxes = __webpack_require__(9800);
;// CONCATENATED MODULE: ./.build/evidence/jvm/xml.js
// pom.xml as a tree of elements.

const DEEPEST = 200;
/** They describe the project, and change how nothing is built. */
const LABELS = new Set('name description url inceptionYear organization licenses developers contributors mailingLists scm issueManagement ciManagement distributionManagement'.split(' '));
/** Undefined when the text is no well-formed project. */
function parsePom(text) {
    const document = { name: '', attributes: {}, text: '', children: [] };
    const open = [document];
    const parser = new saxes/* SaxesParser */.wT();
    const addText = (content) => {
        const current = open.at(-1);
        if (current)
            current.text += content.trim();
    };
    parser.on('opentag', ({ name, attributes }) => {
        const element = { name, attributes, text: '', children: [] };
        open.at(-1)?.children.push(element);
        if (open.push(element) > DEEPEST)
            throw new RangeError('too deep');
    });
    parser.on('closetag', () => void open.pop());
    parser.on('text', addText);
    parser.on('cdata', addText);
    try {
        // Maven knows HTML's entities, which only ever stand in names and descriptions.
        parser.write(text.trimStart().replace(/&(?!(?:amp|lt|gt|quot|apos);)(\w{1,32};)/g, '&amp;$1')).close();
    }
    catch {
        return undefined;
    }
    return document.children.find(({ name }) => name === 'project');
}
/** The elements at a path of names below `element`. */
function xml_select(element, ...names) {
    return names.reduce((found, name) => found.flatMap(({ children }) => children.filter((child) => child.name === name)), [element]);
}
function textAt(element, ...names) {
    return xml_select(element, ...names)[0]?.text;
}
/** Whether an edit changes only comments, layout and labels, or adds modules. */
function isIdleEdit(before, after, usesLabels) {
    const [old, now] = [parsePom(before), parsePom(after)];
    if (!old || !now)
        return false;
    const essenceOf = ({ children }) => JSON.stringify(children.filter(({ name }) => (usesLabels || !LABELS.has(name)) && name !== 'modules'));
    const modulesOf = (project) => xml_select(project, 'modules', 'module').map(({ text }) => text);
    return essenceOf(old) === essenceOf(now) && modulesOf(old).every((module) => modulesOf(now).includes(module));
}

;// CONCATENATED MODULE: ./.build/evidence/jvm/collect.js










const TOOL = String.raw `(sh )?[./]*(mvn[wd]?|gradlew?) [^;&|\n]*`;
const PLAIN_COMMAND = new RegExp(`^${TOOL}(&& ${TOOL})?$`);
/** A path that leaves the module, in one string or as the arguments of `Path.of`. */
const CLIMBING_PATH = /"((?:\.\/)?\.\.(?:\/[^"\n]{0,300})?)"((?:\s{0,40},\s{0,40}"[^"\n]{0,100}"){0,12})/g;
const TAKES_PATH = /\b(File|get|of|Path|resolve)\(([^()"]{0,80},\s{0,40})?$/;
/** Test fixtures, which Gradle publishes to other projects, are not among these. */
function isTestFile(folder, path) {
    return /^(src\/(test|it|\w+Tests?)|test)\//.test((0,paths/* relativePath */.iZ)(folder, path));
}
class JvmLinker {
    facts;
    builds;
    checked;
    isLooseData;
    tree;
    places;
    clues;
    folders;
    idlePoms;
    constructor(facts, { both, head, before }, builds, checked, isLooseData) {
        this.facts = facts;
        this.builds = builds;
        this.checked = checked;
        this.isLooseData = isLooseData;
        this.tree = both;
        this.clues = new clue_linker/* ClueLinker */.B(facts, both, JAVA);
        this.places = this.clues.places;
        this.folders = new Set(builds.flatMap(({ modules }) => modules.map(({ folder }) => folder)));
        // Filtering can copy any field of a POM into a resource.
        const filters = () => both
            .named('pom.xml')
            .some((path) => /<filtering>\s*true|spring-boot-starter-parent/.test((0,places/* textBehind */.W5)(both, path)));
        const edited = before.named('pom.xml').filter((path) => head.has(path));
        const usesLabels = edited.length > 0 && filters();
        this.idlePoms = new Set(edited.filter((path) => isIdleEdit((0,places/* textBehind */.W5)(before, path), (0,places/* textBehind */.W5)(head, path), usesLabels)));
    }
    node(folder, isTests) {
        return this.facts.group(`jvm${isTests ? '-tests' : ''}/${folder}`, `the ${isTests ? 'tests of' : 'module'} ${folder || '.'}`);
    }
    /** The folder of the module that holds a path. */
    ownerOf(path) {
        return (0,paths/* foldersUpFrom */.tD)(path).find((folder) => this.folders.has(folder));
    }
    linkSettings({ folder, settings }) {
        for (const place of (0,collections/* unique */.Am)(settings)) {
            if ((0,paths/* nameOf */.Vb)(place) === 'pom.xml')
                this.facts.understand(place);
            if (this.idlePoms.has(place))
                continue;
            if (this.tree.has(place))
                this.facts.depend(this.node(folder, false), { to: place, kind: 'is built with', direct: true });
            else if (this.tree.isFolder(place))
                this.places.depend(this.node(folder, false), place, { explains: true });
        }
    }
    linkMentions({ folder, mentions }) {
        const named = mentions.flatMap(({ text, folders }) => (0,clues/* hasKnownStart */.MG)(text) || text.includes('/')
            ? folders.flatMap((from) => this.places.find(from, text).map((place) => ({ text, place })))
            : []);
        const isMeant = ({ text, place }) => {
            if (this.tree.has(place))
                return this.ownerOf((0,paths/* folderOf */.yS)(place)) !== folder || !isTestFile(folder, place);
            // Its own files are linked already, and a word such as "core" is a module's name before it is a folder's.
            const isOwn = this.ownerOf(place) === folder;
            return (0,clues/* climbs */.BH)(text)
                ? !isOwn
                : !isOwn &&
                    !(0,paths/* isWithin */.UO)(place, folder) &&
                    (text.includes('/') || !this.folders.has(place)) &&
                    !/^src(\/|$)/.test(text);
        };
        for (const place of (0,collections/* unique */.Am)(named.filter(isMeant).map((each) => each.place)))
            if (!this.idlePoms.has(place))
                this.places.depend(this.node(folder, false), place, { explains: !(0,paths/* isWithin */.UO)(place, folder) });
    }
    linkNamedPaths(folder, path) {
        const bytes = this.tree.isFile(path) && this.tree.bytes(path);
        if (!bytes || !(bytes.includes('".') || bytes.includes(0)))
            return;
        const text = this.tree.text(path);
        for (const { 1: first = '', 2: rest = '', index } of text.matchAll(CLIMBING_PATH)) {
            const isSure = TAKES_PATH.test(text.slice(Math.max(0, index - 140), index));
            const parts = isSure ? [...rest.matchAll(/"([^"]*)"/g)].map(([, part]) => part) : [];
            const written = [first, ...parts].join('/');
            if (isSure || /\w/.test(written))
                this.places.link(this.node(folder, isTestFile(folder, path)), folder, {
                    text: written,
                    isSure,
                    explains: isSure,
                });
        }
    }
    linkPrograms(folder, path, node) {
        const text = (0,places/* textBehind */.W5)(this.tree, path);
        if (!text.includes('ProcessBuilder') && !text.includes('getRuntime'))
            return;
        const isTest = isTestFile(folder, path);
        if (isTest)
            this.facts.markTestSide(path);
        this.facts.depend(node, { to: path, kind: 'includes' });
        for (const clue of programsStarted(text))
            this.clues.link({ path, node: path, folder, isTest }, clue);
    }
    linkFiles(folder) {
        const { facts } = this;
        const isChecked = this.checked.has(folder);
        for (const path of (0,checks/* filesWithin */.dl)(this.tree, folder, (inner) => this.folders.has(inner))) {
            const isCode = (0,ecosystems/* ecosystemOfSource */.N7)(path) === 'jvm';
            const isSource = isChecked && ((0,paths/* relativePath */.iZ)(folder, path).startsWith('src/') || isCode);
            // A module may build a web front end, but one that only gathers others does not.
            const mayBeInput = isChecked ? !(0,places/* isProse */.y6)(path) : this.isLooseData(path, folder);
            if (path === (0,paths/* inFolder */._z)(folder, 'pom.xml') || (!isSource && !mayBeInput))
                continue;
            const node = this.node(folder, isTestFile(folder, path));
            facts.depend(node, { to: path, kind: 'includes' }, { guess: !isSource, passive: true });
            if (!isSource || !isCode)
                continue;
            facts.understand(path);
            facts.depend(path, { to: node, kind: 'belongs to' });
            this.linkNamedPaths(folder, path);
            this.linkPrograms(folder, path, node);
        }
    }
    /** What lies in a build's root folder and in no sources may be a setting that a plugin finds by itself. */
    linkRootFiles({ folder, modules }) {
        const shared = this.facts.group(`jvm-root/${folder}`, `the files around the modules of ${folder || '.'}`, (id) => {
            for (const to of (0,checks/* filesWithin */.dl)(this.tree, folder, (inner) => this.folders.has(inner) || inner === (0,paths/* inFolder */._z)(folder, 'src')))
                if (this.isLooseData(to, folder))
                    this.facts.depend(id, { to, kind: 'includes' }, { guess: true, passive: true });
        });
        for (const module of modules)
            this.facts.depend(this.node(module.folder, false), { to: shared, kind: 'may read' });
    }
    link() {
        const modules = this.builds.flatMap((build) => build.modules);
        for (const module of modules)
            this.linkSettings(module);
        for (const folder of this.folders)
            this.linkFiles(folder);
        for (const build of this.builds)
            this.linkRootFiles(build);
        for (const module of modules) {
            const { folder, needs } = module;
            this.facts.depend(this.node(folder, true), { to: this.node(folder, false), kind: 'tests' });
            this.linkMentions(module);
            const distinct = new Map(needs.map((need) => [JSON.stringify(need), need]));
            for (const { folder: needed, isForTests, withTests } of distinct.values()) {
                const owner = this.ownerOf(needed);
                if (owner !== undefined && owner !== folder)
                    this.facts.depend(this.node(folder, isForTests), { to: this.node(owner, withTests), kind: 'needs' });
            }
        }
    }
}
async function collect(facts, catalog, comparison, builds, checked) {
    const { both } = comparison;
    await both.load(both.paths.filter((path) => (0,ecosystems/* ecosystemOfSource */.N7)(path) === 'jvm'));
    const linker = new JvmLinker(facts, comparison, builds, checked, (0,checks/* looseData */.Jy)(facts, catalog, 'jvm'));
    linker.link();
    (0,checks/* linkChecks */.gl)(facts, catalog, both, {
        ecosystem: 'jvm',
        plainCommand: PLAIN_COMMAND,
        testsOf: (folder) => linker.node(folder, true),
    });
    // Any module may be the program that another language's tests start.
    const programs = new Map(checked.size > 0 ? [['java', [...checked].map((folder) => linker.node(folder, false))]] : []);
    await (0,foreign/* linkForeignUsers */.N)(facts, catalog, both, {
        ecosystem: 'jvm',
        libraries: [],
        programs,
        launch: /\b(mvnw?|gradlew?)\b/,
    });
}

// EXTERNAL MODULE: ./.build/evidence/test-side.js
var test_side = __webpack_require__(6002);
;// CONCATENATED MODULE: ./.build/evidence/jvm/build.js
// A Maven or Gradle build, as far as its files can be read.


/** A project among another's sources is a template, or input to its tests. */
function isSample(path) {
    return (0,test_side/* isFixture */.AQ)(path) || /(^|\/)(src\/(main|it|\w*[tT]est\w*)|node_modules)\//.test(path);
}
/** The nearest wrapper script, as a command from `folder`. */
function wrapperFrom(tree, folder, name) {
    const path = (0,paths/* foldersUpFrom */.tD)(folder)
        .map((above) => (0,paths/* inFolder */._z)(above, name))
        .find((candidate) => tree.has(candidate));
    if (path === undefined)
        return undefined;
    return `${tree.entry(path)?.kind === 'file' ? 'sh ' : ''}${(0,paths/* relativePath */.iZ)(folder, path).replace(/^(?!\.\.)/, './')}`;
}

// EXTERNAL MODULE: ./.build/evidence/compiled/tokens.js
var tokens = __webpack_require__(2520);
;// CONCATENATED MODULE: ./.build/evidence/jvm/script.js
// Tokens of Groovy, Kotlin and Java.


/** Stands for the folder of the build, at the start of a path. */
const ROOT = '\u0004';
const ROOT_FOLDER = /^(rootDir|settingsDir|rootProject)$/;
const TEMPLATE = /\$\{([^{}]{0,200})\}|\$(\w+(?:\.projectDir|\.rootDir)?)/g;
const SYNTAX = {
    literalAt(text, at) {
        const quote = text.charAt(at);
        if (quote !== '"' && quote !== "'")
            return undefined;
        const { content, end } = text.startsWith(quote.repeat(3), at)
            ? (0,tokens/* rawString */.uG)(text, at + 3, quote.repeat(3))
            : (0,tokens/* quotedString */.oL)(text, at);
        const filled = content.replace(TEMPLATE, (_, braced, bare) => {
            const name = braced ?? bare ?? '';
            if (/^(project\.)?(rootDir|settingsDir|rootProject\.(projectDir|rootDir))(\.\w*[pP]ath)?$/.test(name))
                return ROOT;
            return /^(project\.)?projectDir(\.\w*[pP]ath)?$/.test(name) ? '.' : clues/* UNKNOWN */.HV;
        });
        return { content: filled, end };
    },
};
function readScript(text) {
    return new tokens/* Code */.Cy(text, SYNTAX);
}
/** The string that a span consists of, named argument or not. */
function literalIn(code, [start, end]) {
    const at = code.isWord(start) && /^[:=]$/.test(code.at(start + 1)) ? start + 2 : start;
    const text = at + 1 === end ? code.stringAt(at) : undefined;
    return text?.includes(clues/* UNKNOWN */.HV) ? undefined : text;
}
/** The path on the rest of a line, such as `file("a")` or `new File(rootDir, "a")`, if nothing in it is computed. */
function pathOnLine(code, start) {
    const parts = [];
    for (let index = start; code.lineOf(index) === code.lineOf(start) && !/^[;}]$/.test(code.at(index)); index++) {
        const text = code.stringAt(index);
        if (text !== undefined)
            parts.push(text.replace(ROOT, '.'));
        else if (code.isWord(index) &&
            !ROOT_FOLDER.test(code.at(index)) &&
            !/^(new|as|[fF]ile|resolve|projectDir)$/.test(code.at(index)))
            return undefined;
    }
    const path = parts.join('/');
    return path === '' || path.includes(clues/* UNKNOWN */.HV) ? undefined : path;
}

;// CONCATENATED MODULE: ./.build/evidence/jvm/gradle-references.js
// The projects that a Gradle script refers to, and for which projects it does so.




const TEST_CONFIGURATION = /^test(Implementation|RuntimeOnly|CompileOnly|Compile|Runtime|AnnotationProcessor)$/;
const CONFIGURES_OTHERS = /^(subprojects|allprojects|childProjects|beforeProject|afterProject)$/;
/** Extensions have a `configure` too, which takes no projects. */
function configuresOthers(code, index) {
    if (!code.reads(index, 'configure', '('))
        return CONFIGURES_OTHERS.test(code.at(index));
    return code.at(code.after(index + 1)) === '{' && code.at(index - 1) !== '.';
}
/** How a type-safe accessor spells a name. */
const camelCase = (name) => name.replace(/[-_]+(.)/g, (_, letter) => letter.toUpperCase());
class GradleReferences {
    tree;
    projects;
    shared;
    /** By project. */
    found = new Map();
    /** The shared scripts that some script applies by name. */
    applied = new Set();
    scripts = new Map();
    accessors;
    /** `shared` are the scripts that others can apply, as a plugin or by their path. */
    constructor(tree, projects, shared) {
        this.tree = tree;
        this.projects = projects;
        this.shared = shared;
        this.accessors = new Map(projects.map((project) => [project.path.split(':').map(camelCase).join('.'), project]));
    }
    named(path, from) {
        const wanted = path.startsWith(':') ? [path] : [`${from.path.replace(/:$/, '')}:${path}`, `:${path}`];
        return wanted.map((each) => this.projects.find((project) => project.path === each)).find(Boolean);
    }
    /** The projects meant at an index: all of them, where that is computed. */
    referenceAt(code, index, from) {
        const word = code.at(index);
        if (/^(project|findProject)$/.test(word) && code.at(index + 1) === '(' && !/^(fun|def)$/.test(code.at(index - 1))) {
            const [first] = code.items(index + 1);
            const path = first && literalIn(code, first);
            const project = path === undefined ? undefined : this.named(path, from);
            return first && { projects: project ? [project] : this.projects, end: code.after(index + 1) };
        }
        if (word === 'project' && code.stringAt(index + 1) !== undefined)
            return { projects: [this.named(code.stringAt(index + 1) ?? '', from) ?? this.projects].flat(), end: index + 2 };
        if (word === 'projects' && code.at(index + 1) === '.') {
            let [name, end] = ['', index + 1];
            for (; code.at(end) === '.' && this.accessors.has(`${name}.${code.at(end + 1)}`); end += 2)
                name += `.${code.at(end + 1)}`;
            const project = this.accessors.get(name);
            return project && { projects: [project], end };
        }
        const listsAll = /^(subprojects|allprojects|childProjects)$/.test(word) && /^(rootProject|parent)$/.test(code.at(index - 2));
        return listsAll ? { projects: this.projects, end: index + 1 } : undefined;
    }
    /** Reads a script that runs for `owners`. */
    read(path, home, owners, applying = []) {
        const code = (0,collections/* ensure */.D8)(this.scripts, path, () => readScript((0,places/* textBehind */.W5)(this.tree, path)));
        const scopes = [{ owners, end: Infinity }];
        const enter = (others, from) => {
            let open = from;
            while (open < code.tokens.length && code.at(open) !== '{' && code.lineOf(open) <= code.lineOf(from - 1))
                open = code.after(open);
            scopes.push({ owners: others, end: code.after(open) });
        };
        for (let index = 0; index < code.tokens.length; index++) {
            while (index >= (scopes.at(-1)?.end ?? Infinity))
                scopes.pop();
            const current = scopes.at(-1)?.owners ?? owners;
            const each = () => current.map((owner) => (0,collections/* ensure */.D8)(this.found, owner, () => ({ needs: [], strings: new Set() })));
            const text = code.stringAt(index);
            const reference = this.referenceAt(code, index, home);
            if (text !== undefined) {
                for (const { strings } of each())
                    strings.add(text);
                this.apply(text, home, current, [...applying, path]);
            }
            else if (reference && code.at(reference.end) === '{') {
                scopes.push({ owners: reference.projects, end: code.after(reference.end) });
                // A dependency may have a block too, and then a configuration stands before it on its line.
                if (code.lineOf(index - 1) === code.lineOf(index))
                    this.need(each(), code, index, reference);
            }
            else if (reference) {
                this.need(each(), code, index, reference);
                if (code.reads(reference.end, '.', 'dependencies'))
                    enter(reference.projects, reference.end);
            }
            else if (configuresOthers(code, index)) {
                if (code.at(index + 1) !== '{' && code.at(index) !== 'configure')
                    this.need(each(), code, index, { projects: this.below(home), end: index });
                enter(this.projects, index + 1);
            }
        }
    }
    below({ path }) {
        return this.projects.filter((project) => project.path.startsWith(path.replace(/:?$/, ':')));
    }
    need(users, code, index, { projects, end }) {
        const before = [1, 2, 4].map((distance) => index - distance).filter((at) => code.lineOf(at) === code.lineOf(index));
        const isForTests = before.some((at) => TEST_CONFIGURATION.test(code.at(at)));
        // Another configuration, or a source set, may hold its test classes.
        const withTests = code.at(end) === '.' || (code.at(index + 1) === '(' && code.items(index + 1).length > 1);
        for (const { needs } of users)
            for (const { folder } of projects)
                needs.push({ folder, isForTests, withTests });
    }
    apply(text, home, owners, applying) {
        for (const script of this.shared) {
            const id = (0,paths/* nameOf */.Vb)(script).replace(/\.gradle(\.kts)?$/, '');
            const isNamed = (0,paths/* nameOf */.Vb)(text) === (0,paths/* nameOf */.Vb)(script) || `.${text}`.endsWith(`.${id}`);
            if (!isNamed || applying.includes(script) || applying.length > 4)
                continue;
            this.applied.add(script);
            this.read(script, home, owners, applying);
        }
    }
}

;// CONCATENATED MODULE: ./.build/evidence/jvm/gradle-settings.js
// The projects and included builds that a Gradle settings file names.


/** The arguments of the call at `index`, which Groovy lets go without brackets. */
function argumentsOf(code, index) {
    if (code.at(index + 1) === '(')
        return code.items(index + 1);
    const spans = [];
    for (let at = index + 1;; at += 2) {
        const goesOn = code.lineOf(at + 1) === code.lineOf(at) && !/^[,;}]$/.test(code.at(at + 1));
        spans.push([at, goesOn ? at + 2 : at + 1]);
        if (code.at(at + 1) !== ',')
            return spans;
    }
}
const absolute = (path) => path.replace(/^:?/, ':');
function readSettings(code, folder) {
    const projects = new Map();
    const settings = { projects: [], includedBuilds: [], isComputed: false };
    const include = (path, isOptional) => {
        const names = path.slice(1).split(':');
        for (let count = 1; count <= names.length; count++) {
            const part = names.slice(0, count);
            const known = projects.get(absolute(part.join(':')));
            if (known)
                known.isOptional &&= isOptional;
            else
                projects.set(absolute(part.join(':')), {
                    path: absolute(part.join(':')),
                    folder: (0,paths/* inFolder */._z)(folder, part.join('/')),
                    isOptional,
                });
        }
    };
    /** Applies `project(":a").key = …`, and says whether it could. */
    const assign = (index) => {
        const project = code.reads(index - 5, 'project', '(') || code.reads(index - 5, 'findProject', '(')
            ? projects.get(absolute(code.stringAt(index - 3) ?? ''))
            : undefined;
        const value = pathOnLine(code, index + 2);
        const place = value === undefined ? undefined : (0,paths/* joinPath */.uJ)(folder, value);
        if (!project || value === undefined || place === undefined)
            return false;
        if (code.at(index) === 'projectDir')
            project.folder = place;
        else {
            const [old, renamed] = [project.path, project.path.replace(/[^:]*$/, () => value)];
            const moved = [...projects.values()].filter(({ path }) => `${path}:`.startsWith(`${old}:`));
            for (const each of moved)
                projects.delete(each.path);
            for (const each of moved)
                projects.set((each.path = renamed + each.path.slice(old.length)), each);
        }
        return true;
    };
    let [blockEnd, conditionEnd, pluginsEnd] = [0, -1, 0];
    for (let index = 0; index < code.tokens.length; index++) {
        const word = code.at(index);
        if (word === '{' && index >= blockEnd) {
            blockEnd = code.after(index);
            if (/^(develocity|gradleEnterprise|buildCache|dependencyResolutionManagement)$/.test(code.at(index - 1)))
                pluginsEnd = blockEnd;
        }
        else if (word === 'if' || word === 'else')
            conditionEnd = word === 'if' ? code.after(index + 1) : index + 1;
        else if (index < pluginsEnd)
            continue;
        else if (word === 'include' || word === 'includeBuild') {
            const names = argumentsOf(code, index).map((span) => literalIn(code, span));
            for (const name of names) {
                const place = name === undefined ? undefined : (0,paths/* joinPath */.uJ)(folder, name);
                if (name === undefined)
                    settings.isComputed = true;
                else if (word === 'include')
                    include(absolute(name), index < blockEnd || index === conditionEnd);
                else if (place !== undefined)
                    settings.includedBuilds.push(place);
            }
        }
        else if (/^(projectDir|name)$/.test(word) && code.at(index + 1) === '=' && code.at(index + 2) !== '=') {
            // In a block of its own, `name` is that of a repository or the like.
            const isProjects = code.at(index - 1) === '.' ? code.at(index - 2) !== 'rootProject' : word === 'projectDir';
            if (isProjects && !assign(index))
                settings.isComputed = true;
        }
        else if (/^(includeFlat|setProjectDir|setName)$/.test(word) ||
            (word === 'from' && (code.at(index - 1) === 'apply' || code.at(index - 2) === 'apply'))) {
            settings.isComputed = true;
        }
    }
    return { ...settings, projects: [...projects.values()] };
}

;// CONCATENATED MODULE: ./.build/evidence/jvm/gradle.js
// Gradle's builds, and what each project needs of the others.








const SCRIPT = /\.gradle(\.kts)?$/;
const SETTINGS = /^settings\.gradle(\.kts)?$/;
const BUILD_SCRIPT = /^build\.gradle(\.kts)?$/;
const BUILD_WIDE = ['gradle', 'buildSrc', 'gradlew', 'gradlew.bat', 'gradle.properties'];
async function buildAt(tree, folder, scripts) {
    const settingsFile = tree.filesIn(folder).find((path) => SETTINGS.test((0,paths/* nameOf */.Vb)(path)));
    const settings = readSettings(readScript(settingsFile === undefined ? '' : (0,places/* textBehind */.W5)(tree, settingsFile)), folder);
    const root = { path: ':', folder, isOptional: false };
    const projects = [root, ...settings.projects];
    const scriptsOf = (project) => tree.filesIn(project.folder).filter((path) => SCRIPT.test(path));
    const buildScriptsOf = (project) => scriptsOf(project).filter((path) => !SETTINGS.test((0,paths/* nameOf */.Vb)(path)));
    const logicFolders = [
        (0,paths/* inFolder */._z)(folder, 'buildSrc'),
        ...settings.includedBuilds.filter((other) => !(0,paths/* isWithin */.UO)(other, folder)),
    ];
    const logic = logicFolders.flatMap((each) => tree.filesUnder(each)).filter((path) => /(^|\/)src\/main\//.test(path));
    const isProjects = (path) => projects.some((project) => project.folder === (0,paths/* folderOf */.yS)(path));
    const others = scripts.filter((path) => (0,paths/* isWithin */.UO)(folder, path) && !isProjects(path) && !SETTINGS.test((0,paths/* nameOf */.Vb)(path)));
    const shared = (0,collections/* unique */.Am)([
        ...logic.filter((path) => SCRIPT.test(path)),
        ...others.filter((path) => !BUILD_SCRIPT.test((0,paths/* nameOf */.Vb)(path))),
        ...buildScriptsOf(root).filter((path) => !BUILD_SCRIPT.test((0,paths/* nameOf */.Vb)(path))),
    ]);
    const plugins = logic.filter((path) => (0,ecosystems/* ecosystemOfSource */.N7)(path) === 'jvm' && !SCRIPT.test(path));
    await tree.load([...shared, ...plugins]);
    const references = new GradleReferences(tree, projects, shared);
    for (const project of projects)
        for (const path of buildScriptsOf(project))
            references.read(path, project, [project]);
    // What may be applied in ways that do not show is taken to apply to every project.
    const aliases = tree
        .filesIn((0,paths/* inFolder */._z)(folder, 'gradle'))
        .filter((path) => path.endsWith('.toml'))
        .map((path) => (0,places/* textBehind */.W5)(tree, path))
        .join();
    const isHidden = (path) => !references.applied.has(path) || aliases.includes(`"${(0,paths/* nameOf */.Vb)(path).replace(SCRIPT, '')}`);
    for (const path of [...plugins, ...shared.filter(isHidden)])
        references.read(path, root, projects);
    const modules = projects.map((project) => {
        const { needs, strings } = references.found.get(project) ?? { needs: [], strings: [] };
        const lineage = projects.filter(({ path }) => path === ':' || `${project.path}:`.startsWith(`${path}:`));
        return {
            folder: project.folder,
            name: project.path,
            isOptional: project.isOptional,
            isPackaged: false,
            needs,
            settings: [
                ...lineage.flatMap((each) => [...scriptsOf(each), (0,paths/* inFolder */._z)(each.folder, 'gradle.properties')]),
                (0,paths/* inFolder */._z)(project.folder, 'gradle.lockfile'),
                ...BUILD_WIDE.map((name) => (0,paths/* inFolder */._z)(folder, name)),
                ...logicFolders,
                ...shared,
            ],
            mentions: [...strings].map((text) => text.startsWith(ROOT)
                ? { text: text.replace(ROOT, '.'), folders: [folder] }
                : { text, folders: [project.folder, folder] }),
        };
    });
    // A plugin of the settings may find the projects by itself.
    const isIncomplete = settings.projects.length === 0 &&
        others.some((path) => BUILD_SCRIPT.test((0,paths/* nameOf */.Vb)(path)) && !hasOwnSettings(tree, folder, path));
    const doubt = { path: settingsFile ?? scriptsOf(root)[0] ?? '', detail: 'computes its projects' };
    return { tool: 'gradle', folder, modules, doubt: settings.isComputed || isIncomplete ? doubt : undefined };
}
/** Whether a script lies in a build of its own, below `folder`. */
function hasOwnSettings(tree, folder, script) {
    return (0,paths/* foldersUpFrom */.tD)((0,paths/* folderOf */.yS)(script))
        .filter((above) => above !== folder && (0,paths/* isWithin */.UO)(folder, above))
        .some((above) => (0,paths/* nameOf */.Vb)(above) === 'buildSrc' || tree.filesIn(above).some((path) => SETTINGS.test((0,paths/* nameOf */.Vb)(path))));
}
async function gradleBuilds(tree) {
    const scripts = tree.paths.filter((path) => SCRIPT.test(path) && !isSample(path));
    await tree.load(scripts);
    const foldersOf = (name) => (0,collections/* unique */.Am)(scripts.filter((path) => name.test((0,paths/* nameOf */.Vb)(path))).map(paths/* folderOf */.yS));
    const withSettings = foldersOf(SETTINGS);
    const alone = foldersOf(BUILD_SCRIPT).filter((folder) => !withSettings.some((above) => (0,paths/* isWithin */.UO)(above, folder)));
    const builds = [];
    for (const folder of [...withSettings, ...alone])
        if (!/(^|\/)buildSrc(\/|$)/.test(folder))
            builds.push(await buildAt(tree, folder, scripts));
    return builds;
}

;// CONCATENATED MODULE: ./.build/evidence/jvm/poms.js
// The POMs of a tree: their parents, modules and properties.






const PROPERTY = /\$\{([^${}]*)\}/g;
const MOST_EXPANSIONS = 200;
const withProfiles = (project) => [project, ...xml_select(project, 'profiles', 'profile')];
const groupOf = ({ project }) => textAt(project, 'groupId') ?? textAt(project, 'parent', 'groupId') ?? '';
class Poms {
    tree;
    all = new Map();
    unreadable = new Set();
    byArtifact = new Map();
    constructor(tree) {
        this.tree = tree;
        for (const path of tree.named('pom.xml'))
            if (!isSample(path))
                this.at(path);
        for (const pom of this.all.values()) {
            this.modulesOf(pom);
            this.parentByPath(pom);
        }
        this.byArtifact = (0,collections/* groupBy */.$z)(this.all.values(), (pom) => this.artifactOf(pom));
    }
    /** `place` is a POM, or its folder. */
    at(place) {
        const path = place === undefined || this.tree.has(place) ? place : (0,paths/* inFolder */._z)(place, 'pom.xml');
        if (path === undefined || !this.tree.has(path))
            return undefined;
        const project = this.all.has(path) ? undefined : parsePom((0,places/* textBehind */.W5)(this.tree, path));
        if (project)
            this.all.set(path, { path, folder: (0,paths/* folderOf */.yS)(path), project });
        if (!this.all.has(path))
            this.unreadable.add(path);
        return this.all.get(path);
    }
    /** A module that cannot be found or read has no POM. */
    modulesOf(pom) {
        return withProfiles(pom.project).flatMap((part) => [...xml_select(part, 'modules', 'module'), ...xml_select(part, 'subprojects', 'subproject')].map(({ text }) => ({
            pom: this.at((0,paths/* joinPath */.uJ)(pom.folder, this.expand(text, [pom]).replaceAll('\\', '/'))),
            isOptional: part !== pom.project,
        })));
    }
    parentByPath({ folder, project }) {
        const [parent] = xml_select(project, 'parent');
        const written = parent && (textAt(parent, 'relativePath') ?? '..');
        const found = written ? this.at((0,paths/* joinPath */.uJ)(folder, written.replaceAll('\\', '/'))) : undefined;
        const wanted = parent && textAt(parent, 'artifactId');
        return found && (wanted === undefined || wanted === textAt(found.project, 'artifactId')) ? found : undefined;
    }
    /** The POM and those that it inherits from, nearest first. */
    lineageOf(pom) {
        const lineage = new Set([pom]);
        for (const current of lineage) {
            const [group, artifact] = ['groupId', 'artifactId'].map((key) => textAt(current.project, 'parent', key));
            const parent = this.parentByPath(current) ?? (artifact === undefined ? undefined : this.named(group, artifact)[0]);
            if (parent)
                lineage.add(parent);
        }
        return [...lineage];
    }
    artifactOf(pom) {
        return this.expand(textAt(pom.project, 'artifactId') ?? '', this.lineageOf(pom));
    }
    /** Versions are not compared: a module may be installed under any. */
    named(group, artifact) {
        const isOpen = (text) => text.includes('$') || text.includes(clues/* UNKNOWN */.HV);
        const fits = (pom) => group === undefined || isOpen(group + groupOf(pom)) || group === groupOf(pom);
        const [start = '', ...rest] = artifact.split(clues/* UNKNOWN */.HV);
        if (rest.length === 0)
            return (this.byArtifact.get(artifact) ?? []).filter(fits);
        return [...this.byArtifact].flatMap(([name, poms]) => name.startsWith(start) || isOpen(name) ? poms.filter(fits) : []);
    }
    /** Fills in properties. A folder becomes a path from the module's, and one that a profile may set is unknown. */
    expand(text, lineage, root = '') {
        const [pom, parent] = lineage;
        if (!pom)
            return text;
        const valueOf = (name) => {
            const key = name.replace(/^(project|pom)\./, '');
            if (key === 'basedir')
                return '.';
            if (key === 'parent.basedir')
                return (0,paths/* relativePath */.iZ)(pom.folder, parent?.folder ?? (0,paths/* folderOf */.yS)(pom.folder));
            if (/^(maven\.multiModuleProjectDirectory|rootDirectory|session\.\w+Directory)$/.test(key))
                return (0,paths/* relativePath */.iZ)(pom.folder, root) || '.';
            if (key === 'groupId')
                return groupOf(pom);
            if (key === 'build.directory')
                return 'target';
            if (key !== name)
                return textAt(pom.project, ...key.split('.'));
            if (lineage.some(({ project }) => xml_select(project, 'profiles', 'profile', 'properties', name).length > 0))
                return undefined;
            return lineage.map(({ project }) => textAt(project, 'properties', name)).find((value) => value !== undefined);
        };
        let left = MOST_EXPANSIONS;
        const fill = (written) => written.replace(PROPERTY, (_, name) => (left-- > 0 ? fill(valueOf(name) ?? clues/* UNKNOWN */.HV) : clues/* UNKNOWN */.HV));
        return fill(text);
    }
}

;// CONCATENATED MODULE: ./.build/evidence/jvm/maven.js
// Maven's reactors, and what each module needs of the others.



const NO_PATHS = new Set([
    'parent',
    'modules',
    'subprojects',
    'exclusions',
    'excludes',
    'groupId',
    'artifactId',
    'version',
]);
function moduleOf(poms, pom, isOptional, root, aggregators) {
    const lineage = poms.lineageOf(pom);
    const { folder } = pom;
    const module = {
        folder,
        name: poms.artifactOf(pom),
        isOptional,
        isPackaged: textAt(pom.project, 'packaging') !== 'pom',
        needs: lineage.slice(1).map((parent) => ({ folder: parent.folder, isForTests: false, withTests: false })),
        settings: [
            ...lineage.map(({ path }) => path),
            ...aggregators,
            ...(0,paths/* foldersUpFrom */.tD)(root).flatMap((above) => ['.mvn', 'mvnw', 'mvnw.cmd'].map((name) => (0,paths/* inFolder */._z)(above, name))),
        ],
        mentions: [],
    };
    const expand = (text) => poms.expand(text, lineage, root);
    const need = (found, isForTests, withTests) => {
        for (const other of found)
            module.needs.push({ folder: other.folder, isForTests, withTests });
    };
    function visit(element, owner, section) {
        const field = (name) => xml_select(element, name).map(({ text }) => expand(text))[0];
        const [artifact, scope] = [field('artifactId'), field('scope')];
        // Managing a version is no use of the module, but importing its list of versions is.
        if (artifact !== undefined && (section !== 'dependencyManagement' || scope === 'import'))
            need(poms.named(field('groupId'), artifact), scope === 'test', /test/.test(`${field('type')} ${field('classifier')}`));
        for (const child of element.children)
            if (!NO_PATHS.has(child.name))
                visit(child, owner, child.name === 'dependencyManagement' ? child.name : section);
        for (const text of [element.text, ...Object.values(element.attributes)].filter(Boolean).map(expand)) {
            const [group, name] = text.split(':');
            if (name !== undefined && /^[\w.-]+$/.test(name))
                need(poms.named(group, name), false, /test/.test(text));
            // A property that holds only a folder above counts where it is used.
            if (section === 'properties' && !/\w/.test(text))
                continue;
            for (const word of text.split(/[\s,=]+/))
                module.mentions.push({ text: word, folders: [folder, owner.folder, root] });
        }
    }
    for (const owner of lineage) {
        for (const part of withProfiles(owner.project).flatMap(({ children }) => children))
            if (!NO_PATHS.has(part.name) && !LABELS.has(part.name) && part.name !== 'profiles')
                visit(part, owner, part.name);
    }
    return module;
}
function reactorOf(poms, root) {
    const members = new Map([[root, { isOptional: false, aggregators: [] }]]);
    let doubt;
    for (const [pom, { isOptional, aggregators }] of members) {
        for (const child of poms.modulesOf(pom)) {
            const entry = { isOptional: isOptional || child.isOptional, aggregators: [...aggregators, pom.path] };
            if (child.pom && !members.has(child.pom))
                members.set(child.pom, entry);
            if (!child.pom && !entry.isOptional)
                doubt = { path: pom.path, detail: 'lists a module that cannot be read' };
        }
    }
    const modules = [...members].map(([pom, { isOptional, aggregators }]) => moduleOf(poms, pom, isOptional, root.folder, aggregators));
    return { tool: 'maven', folder: root.folder, modules, doubt };
}
async function mavenBuilds(tree) {
    await tree.load(tree.named('pom.xml'));
    const poms = new Poms(tree);
    const members = new Set([...poms.all.values()].flatMap((pom) => poms.modulesOf(pom).map((child) => child.pom)));
    const builds = [...poms.all.values()].filter((pom) => !members.has(pom)).map((root) => reactorOf(poms, root));
    const isInBuild = (path) => builds.some(({ folder }) => (0,paths/* foldersUpFrom */.tD)((0,paths/* folderOf */.yS)(path)).includes(folder));
    const broken = [...poms.unreadable].filter((path) => !isInBuild(path));
    return [
        ...builds,
        ...broken.map((path) => ({
            tool: 'maven',
            folder: (0,paths/* folderOf */.yS)(path),
            modules: [],
            doubt: { path, detail: 'is not well-formed XML' },
        })),
    ];
}

;// CONCATENATED MODULE: ./.build/evidence/jvm/suites.js


const quoted = (word) => (/^[\w:.-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);
function commandsOf(tree, { tool, folder }) {
    if (tool === 'gradle') {
        const gradle = wrapperFrom(tree, folder, 'gradlew') ?? 'gradle';
        return {
            whole: `${gradle} check`,
            one: `${gradle} {package}:check`,
            root: `${gradle} :check`,
            without: (modules) => [`${gradle} check`, ...modules.map(({ name }) => quoted(`${name.replace(/^:$/, '')}:check`))].join(' -x '),
        };
    }
    const maven = `${wrapperFrom(tree, folder, 'mvnw') ?? 'mvn'} -B`;
    // With `-am` alone, the tests of the modules that it needs would run again, and fail in its name.
    const one = `${maven} -q -pl :{package} -am -DskipTests install && ${maven} -pl :{package} verify`;
    return {
        whole: `${maven} verify`,
        one,
        root: one,
        without(modules) {
            const names = modules.filter((module) => module.folder !== folder).map(({ name }) => `!:${name}`);
            return names.length === 0
                ? `${maven} verify`
                : `${maven} -q -DskipTests install && ${maven} -pl ${quoted(names.join(','))} verify`;
        },
    };
}
/** `checked` are the build's modules that have something to check. `isOnly`: no other build has any. */
function suitesOf(tree, build, checked, isOnly) {
    const { tool, folder } = build;
    const commands = commandsOf(tree, build);
    const name = isOnly || folder === '' ? tool : `${tool}-${folder.replace(/[^\w-]+/g, '-')}`;
    const cwd = folder || undefined;
    const always = checked.filter(({ isOptional }) => !isOptional);
    const optional = checked.filter(({ isOptional }) => isOptional);
    const isSingle = build.doubt !== undefined || build.modules.length === 1;
    // Gradle's root has no name that `{package}` could give.
    const apart = always.filter((module) => tool === 'gradle' && !isSingle && module.folder === folder);
    const each = (modules, run) => ({
        type: 'unit',
        each: 'package',
        only: isOnly && apart.length === 0 ? undefined : modules.map((module) => module.folder || '.'),
        run,
        cwd,
    });
    const rest = always.filter((module) => !apart.includes(module));
    const suites = [];
    if (rest.length > 0)
        suites.push([name, each(rest, isSingle ? commands.whole : commands.one)]);
    if (apart.length > 0)
        suites.push([`${name}-root`, each(apart, commands.root)]);
    // Naming a module that its condition leaves out is an error, so these run as all that remains.
    if (optional.length > 0) {
        const inputs = optional.map((module) => (0,glob/* globIn */.wh)(module.folder, '**'));
        suites.push([`${name}-optional`, { type: 'unit', inputs, run: commands.without(always), cwd }]);
    }
    return suites;
}

;// CONCATENATED MODULE: ./.build/evidence/jvm/survey.js









/** A build whose parts cannot be read is one module, which needs all that any of them does. */
function collapsed(build) {
    const { folder, modules, doubt } = build;
    if (!doubt)
        return build;
    const whole = {
        folder,
        name: modules[0]?.name ?? (folder || '.'),
        isOptional: false,
        isPackaged: true,
        needs: modules.flatMap(({ needs }) => needs),
        settings: [
            doubt.path,
            ...modules.flatMap((module) => ((0,paths/* isWithin */.UO)(folder, module.folder) ? module.settings : [module.folder])),
        ],
        mentions: modules.flatMap(({ mentions }) => mentions),
    };
    return { ...build, modules: [whole] };
}
async function survey(comparison) {
    const { head, both } = comparison;
    const builds = [...(await mavenBuilds(both)), ...(await gradleBuilds(both))].map(collapsed);
    const folders = new Set(builds.flatMap(({ modules }) => modules.map(({ folder }) => folder)));
    const sourcesOf = ({ folder }) => (0,checks/* filesWithin */.dl)(head, folder, (inner) => folders.has(inner) || /(^|\/)buildSrc$/.test(inner)).filter((path) => (0,ecosystems/* ecosystemOfSource */.N7)(path) === 'jvm' || /^src\/main\/.*\.gradle(\.kts)?$/.test((0,paths/* relativePath */.iZ)(folder, path)));
    const hasWork = (build, module) => (module.isPackaged && module.settings.slice(0, 1).every((path) => head.has(path))) ||
        sourcesOf(module).some((path) => build.modules.length === 1 || (0,paths/* relativePath */.iZ)(module.folder, path).startsWith('src/'));
    // A folder that two builds share is checked by the first.
    const taken = new Set();
    const checked = builds
        .map((build) => ({
        build,
        modules: build.modules.filter((module) => hasWork(build, module) && !taken.has(module.folder) && taken.add(module.folder)),
    }))
        .filter(({ modules }) => modules.length > 0);
    const suites = {};
    for (const { build, modules } of checked)
        for (const [name, suite] of suitesOf(head, build, modules, checked.length === 1))
            (0,surveys/* addSuite */.wR)(suites, name, suite);
    const modules = checked.flatMap((each) => each.modules);
    const isWanted = (wanted) => modules.length > 0 && Object.values(wanted).some((suite) => (0,ecosystems/* ecosystemsOfCommand */.WZ)(suite).includes('jvm'));
    const versionFile = head.has('.java-version') ? '.java-version' : undefined;
    return {
        packages: modules.map(({ name, folder, isOptional }) => ({
            name,
            folder,
            needs: [],
            listed: !isOptional,
            sources: [(0,glob/* globIn */.wh)(folder, '**/*.{java,kt,scala,groovy}')],
        })),
        suites,
        suiteGaps: [],
        testFiles: modules
            .filter(({ isOptional }) => !isOptional)
            .flatMap((module) => sourcesOf(module).filter((path) => isTestFile(module.folder, path) && /(Tests?|IT|Spec)\.\w+$/.test(path))),
        setupSteps: (wanted) => isWanted(wanted)
            ? [
                {
                    uses: 'actions/setup-java@v5',
                    with: {
                        distribution: 'temurin',
                        ...(versionFile ? { 'java-version-file': versionFile } : { 'java-version': '21' }),
                        cache: checked[0]?.build.tool ?? 'maven',
                    },
                },
            ]
            : [],
        collect: (facts, catalog) => collect(facts, catalog, comparison, builds, taken),
    };
}


/***/ })

};
