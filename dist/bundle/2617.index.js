"use strict";
exports.id = 2617;
exports.ids = [2617];
exports.modules = {

/***/ 91429:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ak: () => (/* binding */ surveyAll),
/* harmony export */   Qx: () => (/* binding */ suiteName),
/* harmony export */   YG: () => (/* binding */ providerFailure),
/* harmony export */   e0: () => (/* binding */ discoveryGaps),
/* harmony export */   g6: () => (/* binding */ discoveredSuites),
/* harmony export */   wR: () => (/* binding */ addSuite)
/* harmony export */ });
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51096);
/* harmony import */ var _util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20594);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32879);
/* harmony import */ var _ecosystems_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99777);




function providerFailure({ id }, error) {
    return { code: 'provider-failed', detail: `The ${id} evidence could not be gathered: ${(0,_util_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}` };
}
function withEcosystem({ id }, survey) {
    return (0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__/* .isEcosystem */ .fI)(id)
        ? { ...survey, packages: survey.packages.map((found) => ({ ...found, ecosystem: id })) }
        : survey;
}
async function surveyAll(providers, snapshot) {
    for (const provider of providers)
        provider.readAhead?.(snapshot)?.catch(() => { });
    const surveys = { tree: snapshot.tree, done: [], failures: [] };
    for (const provider of providers) {
        try {
            const survey = await provider.survey(snapshot);
            for (const { files = [], inputs = [], exclude = [] } of Object.values(survey.suites))
                (0,_util_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .assertGlobs */ .mV)([...files, ...inputs, ...exclude]);
            surveys.done.push({ provider, survey: withEcosystem(provider, survey) });
        }
        catch (error) {
            surveys.failures.push(providerFailure(provider, error));
        }
    }
    return surveys;
}
function suiteName(folder, name) {
    return folder === ''
        ? name
        : `${(0,_util_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(folder)
            .replace(/[^\w-]+/g, '-')
            .replace(/^(?![A-Za-z_])/, '_')}-${name}`;
}
/** Puts `suite` under `name`, or under a numbered form of it when that is taken. */
function addSuite(suites, name, suite) {
    let free = name;
    for (let number = 2; Object.hasOwn(suites, free); number++)
        free = `${name}-${number}`;
    suites[free] = suite;
}
function discoveredSuites({ done }) {
    const suites = {};
    const packages = done.flatMap(({ survey }) => survey.packages);
    for (const { provider: { id }, survey, } of done) {
        for (const [name, suite] of Object.entries(survey.suites)) {
            const isMistakable = suite.each === 'package' && (0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__/* .isEcosystem */ .fI)(id) && (0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_1__/* .ecosystemOfSuite */ .qD)(suite, packages) !== id;
            addSuite(suites, name, isMistakable ? { ...suite, ecosystem: id } : suite);
        }
    }
    return suites;
}
/** What the discovered suites may lack. */
function discoveryGaps({ done, failures }) {
    return [...failures, ...done.flatMap(({ survey }) => survey.suiteGaps)];
}


/***/ }),

/***/ 92617:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  provider: () => (/* binding */ provider)
});

// EXTERNAL MODULE: ./.build/util/glob/index.js
var glob = __webpack_require__(20594);
// EXTERNAL MODULE: ./.build/util/paths.js
var paths = __webpack_require__(32879);
// EXTERNAL MODULE: ./.build/evidence/languages/compiled/checks.js
var checks = __webpack_require__(76999);
// EXTERNAL MODULE: ./.build/evidence/catalog/ecosystems.js
var ecosystems = __webpack_require__(99777);
// EXTERNAL MODULE: ./.build/evidence/files/folders.js
var files_folders = __webpack_require__(42011);
// EXTERNAL MODULE: ./.build/evidence/catalog/surveys.js
var surveys = __webpack_require__(91429);
// EXTERNAL MODULE: ./.build/util/collections.js
var collections = __webpack_require__(16970);
// EXTERNAL MODULE: ./.build/evidence/languages/compiled/effects.js
var effects = __webpack_require__(76378);
// EXTERNAL MODULE: ./.build/evidence/languages/compiled/paths.js
var compiled_paths = __webpack_require__(16128);
// EXTERNAL MODULE: ./.build/evidence/languages/compiled/foreign.js
var foreign = __webpack_require__(70572);
// EXTERNAL MODULE: ./.build/evidence/graph/builder.js
var builder = __webpack_require__(36234);
// EXTERNAL MODULE: ./.build/evidence/files/linked-files.js
var linked_files = __webpack_require__(84955);
// EXTERNAL MODULE: ./node_modules/saxes/saxes.js
var saxes = __webpack_require__(59800);
// EXTERNAL MODULE: ./.build/util/formats/encoding.js
var formats_encoding = __webpack_require__(9651);
// EXTERNAL MODULE: ./.build/util/text.js
var util_text = __webpack_require__(81888);
;// CONCATENATED MODULE: ./.build/evidence/languages/jvm/xml.js
// pom.xml as a tree of elements.



const MAX_POM_CHARACTERS = 8 * 2 ** 20;
const MAX_POM_DEPTH = 200;
/** They describe the project, and change how nothing is built. */
const LABELS = new Set('name description url inceptionYear organization licenses developers contributors mailingLists scm issueManagement ciManagement distributionManagement'.split(' '));
/** An error follows the file's path in a sentence. */
function parsePom(bytes) {
    const encoding = (0,formats_encoding/* xmlEncoding */.FX)(bytes);
    if (encoding.error !== undefined)
        return encoding;
    const text = (0,util_text/* decodeText */.g7)(bytes, encoding.value);
    if (text.length > MAX_POM_CHARACTERS)
        return { error: `is larger than ${MAX_POM_CHARACTERS / 2 ** 20} MiB` };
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
        if (open.push(element) > MAX_POM_DEPTH)
            throw new RangeError(`nests more than ${MAX_POM_DEPTH} deep`);
    });
    parser.on('doctype', (doctype) => {
        if (doctype.includes('<!ENTITY'))
            throw new RangeError('declares XML entities, which are not expanded');
    });
    parser.on('closetag', () => void open.pop());
    parser.on('text', addText);
    parser.on('cdata', addText);
    try {
        // Maven knows HTML's entities, which only ever stand in names and descriptions.
        parser.write(text.trimStart().replace(/&(?!(?:amp|lt|gt|quot|apos);)(\w{1,32};)/g, '&amp;$1')).close();
    }
    catch (error) {
        return { error: error instanceof RangeError ? error.message : `is not well-formed XML, at line ${parser.line}` };
    }
    const project = document.children.find(({ name }) => name === 'project');
    return project ? { value: project } : { error: 'holds no project' };
}
/** The elements at a path of names below `element`. */
function xml_select(element, ...names) {
    return names.reduce((found, name) => found.flatMap(({ children }) => children.filter((child) => child.name === name)), [element]);
}
function textAt(element, ...names) {
    return xml_select(element, ...names)[0]?.text;
}

;// CONCATENATED MODULE: ./.build/evidence/languages/jvm/pom-part.js
// What a build takes from a POM: all but its comments, layout and labels.



/** Filtering can copy any field of a POM into a resource. */
const usesLabels = (0,collections/* memoizedBy */.IJ)((tree) => tree.named('pom.xml').some((path) => /<filtering>\s*true|spring-boot-starter-parent/.test((0,linked_files/* textBehind */.W5)(tree, path))));
function contentIn(tree, path) {
    const project = parsePom((0,linked_files/* bytesBehind */.E3)(tree, path)).value;
    const isKept = ({ name }) => name !== 'modules' && (usesLabels(tree) || !LABELS.has(name));
    const normalized = JSON.stringify(project?.children.filter(isKept) ?? []);
    // Bytes that are not valid in the file's encoding all look alike here.
    if (!project || normalized.includes('\ufffd'))
        return { normalized: tree.entry(tree.follow(path).path)?.id, modules: [] };
    return { normalized, modules: xml_select(project, 'modules', 'module').map(({ text }) => text) };
}
/** A module that is added changes nothing for the others. */
function pomPart(facts, tree, path) {
    return facts.part(`pom/${path}`, () => ({
        isDecidedBy: (0,linked_files/* isAmong */.FB)(tree, [path]),
        valueIn: (other) => contentIn(other, path),
        matters: (old, now) => old.normalized !== now.normalized || old.modules.some((module) => !now.modules.includes(module)),
    }));
}

// EXTERNAL MODULE: ./.build/util/path-text.js
var path_text = __webpack_require__(45802);
;// CONCATENATED MODULE: ./.build/evidence/languages/jvm/programs.js
// The programs that JVM code starts.



const START = /\b(?:ProcessBuilder|getRuntime\(\)\s{0,40}\.exec)\((?:\s{0,40}(?:List\.of|Arrays\.asList|listOf)\()?/g;
const WORD = /\s{0,40}"([^"\\$\n]{0,300})"\s{0,40}([,)])/y;
/** Which classes a child JVM runs cannot be told from its arguments. */
const JAVA = {
    program: 'java',
    programs: new Map(),
    targetsOf: ([flag = '']) => (/^--?version$/.test(flag) ? [] : undefined),
};
function programsStarted(text) {
    const lineAt = (0,util_text/* lineCounter */.LX)(text);
    return [...text.matchAll(START)].map(({ 0: call, index }) => {
        const words = [];
        WORD.lastIndex = index + call.length;
        for (let isLast = false; !isLast;) {
            const [, word = path_text/* ANY */.x4, mark] = WORD.exec(text) ?? [];
            // `exec` takes a whole command line.
            words.push(...(words.length === 0 ? word.split(' ') : [word]));
            isLast = mark !== ',';
        }
        return (0,compiled_paths/* spawnOf */.XV)(words, lineAt(index));
    });
}

// EXTERNAL MODULE: ./.build/evidence/files/prose.js
var prose = __webpack_require__(18893);
;// CONCATENATED MODULE: ./.build/evidence/languages/jvm/collect.js













const TOOL = String.raw `(sh )?[./]*(mvn[wd]?|gradlew?) [^;&|\n]*`;
const PLAIN_COMMAND = new RegExp(`^${TOOL}(&& ${TOOL})?$`);
/** A path that leaves the module, in one string or as the arguments of `Path.of`. */
const CLIMBING_PATH = /"(?:[^"\n]{0,100}?(?:[:=]|\}\/))?((?:\.\/)?\.\.(?:\/[^"\n]{0,300})?)"((?:\s{0,40},\s{0,40}"[^"\n]{0,100}"){0,12})/g;
const STEPS_UP = /\b(getParent(File)?\(|resolveSibling\()|\.parent(File)?\b/;
const OWN_FOLDER = /"(user\.dir|basedir)"|\b(File|get|of|Path)\("\.?"\)/;
const TAKES_PATH = /\b(File|get|of|Path|resolve)\(([^()"]{0,80},\s{0,40})?$/;
/** Test fixtures, which Gradle publishes to other projects, are not among these. */
function isTestFile(folder, path) {
    return /^(src\/(test|it|\w+Tests?)|test)\//.test((0,paths/* relativePath */.iZ)(folder, path));
}
class JvmLinker {
    facts;
    tree;
    builds;
    checked;
    isLooseData;
    places;
    effects;
    folders;
    /** By a build's folder. */
    unreadables;
    constructor(facts, tree, builds, checked, isLooseData) {
        this.facts = facts;
        this.tree = tree;
        this.builds = builds;
        this.checked = checked;
        this.isLooseData = isLooseData;
        this.effects = new effects/* CompiledEffects */._Y(facts, tree, JAVA);
        this.places = this.effects.places;
        this.folders = new Set(builds.flatMap(({ modules }) => modules.map(({ folder }) => folder)));
        this.unreadables = new Map(builds.map(({ folder, unreadable }) => [folder, unreadable]));
    }
    node(folder, isTests) {
        const name = folder || '.';
        if (isTests)
            return this.facts.group(`jvm-tests/${folder}`, `the tests of ${name}`);
        const unreadable = this.unreadables.get(folder);
        return this.facts.group(`jvm/${folder}`, unreadable ? `the whole build in ${name} (${unreadable.path} ${unreadable.detail})` : `the module ${name}`);
    }
    /** The folder of the module that holds a path. */
    ownerOf(path) {
        return (0,paths/* foldersUpFrom */.tD)(path).find((folder) => this.folders.has(folder));
    }
    linkSettings({ folder, settings }) {
        for (const place of (0,collections/* unique */.Am)(settings)) {
            const isPom = (0,paths/* nameOf */.Vb)(place) === 'pom.xml';
            if (isPom)
                this.facts.markAnalyzed(place);
            const to = isPom ? pomPart(this.facts, this.tree, place) : place;
            if (this.tree.has(place))
                this.facts.depend(this.node(folder, false), { to, kind: 'is built with', direct: true });
            else if (this.tree.isFolder(place))
                this.places.depend(this.node(folder, false), place, { explains: true });
        }
    }
    linkMentions({ folder, mentions }) {
        const named = mentions.flatMap(({ text, folders }) => (0,compiled_paths/* hasKnownStart */.MG)(text) || text.includes('/')
            ? folders.flatMap((from) => this.places.find(from, text).map((place) => ({ text, place })))
            : []);
        const isMeant = ({ text, place }) => {
            if (this.tree.has(place))
                return this.ownerOf((0,paths/* folderOf */.yS)(place)) !== folder || !isTestFile(folder, place);
            // Its own files are linked already, and a word such as "core" is a module's name before it is a folder's.
            const isOwn = this.ownerOf(place) === folder;
            return (0,compiled_paths/* climbs */.BH)(text)
                ? !isOwn
                : !isOwn &&
                    !(0,paths/* isWithin */.UO)(place, folder) &&
                    (text.includes('/') || !this.folders.has(place)) &&
                    !/^src(\/|$)/.test(text);
        };
        const node = this.node(folder, false);
        for (const place of (0,collections/* unique */.Am)(named.filter(isMeant).map((each) => each.place))) {
            if ((0,paths/* nameOf */.Vb)(place) === 'pom.xml' && this.tree.has(place)) {
                this.facts.markExplained(place);
                this.facts.depend(node, { to: pomPart(this.facts, this.tree, place), kind: 'names' }, { passive: true });
            }
            else
                this.places.depend(node, place, { explains: !(0,paths/* isWithin */.UO)(place, folder) });
        }
    }
    linkNamedPaths(folder, path) {
        const bytes = this.tree.isFile(path) && this.tree.bytes(path);
        if (!bytes || !(bytes.includes('".') || bytes.includes('../') || bytes.includes(0)))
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
    /** Code that steps up from its working folder may join any of its strings to a folder above. */
    linkPathsFromAbove(folder, path) {
        const text = (0,linked_files/* textBehind */.W5)(this.tree, path);
        if (!STEPS_UP.test(text) || !OWN_FOLDER.test(text))
            return;
        for (const [, written = ''] of text.matchAll(/"\/?(\w[\w./-]{0,200})"/g)) {
            for (const above of (0,paths/* foldersUpFrom */.tD)(folder).slice(1))
                this.places.link(this.node(folder, isTestFile(folder, path)), above, {
                    text: written,
                    isSure: true,
                    explains: false,
                });
        }
    }
    linkPrograms(folder, path, node) {
        const text = (0,linked_files/* textBehind */.W5)(this.tree, path);
        if (!text.includes('ProcessBuilder') && !text.includes('getRuntime'))
            return;
        const isTest = isTestFile(folder, path);
        if (isTest)
            this.facts.markTestSide(path);
        this.facts.depend(node, { to: path, kind: 'includes' });
        for (const effect of programsStarted(text))
            this.effects.link({ path, node: path, cwd: folder, isTest }, effect);
    }
    linkFiles(folder) {
        const { facts } = this;
        const isChecked = this.checked.has(folder);
        for (const path of (0,files_folders/* filesWithin */.dl)(this.tree, folder, (inner) => this.folders.has(inner))) {
            const isCode = (0,ecosystems/* ecosystemOfSource */.N7)(path) === 'jvm';
            const isSource = isChecked && ((0,paths/* relativePath */.iZ)(folder, path).startsWith('src/') || isCode);
            // A module may build a web front end, but one that only gathers others does not.
            const mayBeInput = isChecked ? !(0,prose/* isProse */.y)(path) : this.isLooseData(path, folder);
            if (path === (0,paths/* inFolder */._z)(folder, 'pom.xml') || (!isSource && !mayBeInput))
                continue;
            const node = this.node(folder, isTestFile(folder, path));
            facts.depend(node, { to: path, kind: 'includes' }, { guess: !isSource, passive: true });
            if (!isSource || !isCode)
                continue;
            facts.markAnalyzed(path);
            facts.depend(path, { to: node, kind: 'belongs to' });
            this.linkNamedPaths(folder, path);
            this.linkPathsFromAbove(folder, path);
            this.linkPrograms(folder, path, node);
        }
    }
    /** What lies in a build's root folder and in no sources may be a setting that a plugin finds by itself. */
    linkRootFiles({ folder, modules }) {
        const shared = this.facts.group(`jvm-root/${folder}`, `the files around the modules of ${folder || '.'}`, (id) => {
            for (const to of (0,files_folders/* filesWithin */.dl)(this.tree, folder, (inner) => this.folders.has(inner) || inner === (0,paths/* inFolder */._z)(folder, 'src')))
                if (this.isLooseData(to, folder))
                    this.facts.depend(id, { to, kind: 'includes' }, { guess: true, passive: true });
        });
        for (const module of modules)
            this.facts.depend(this.node(module.folder, false), { to: shared, kind: 'may read' });
    }
    async link() {
        const modules = this.builds.flatMap((build) => build.modules);
        for (const module of modules)
            this.linkSettings(module);
        for (const folder of this.folders)
            this.linkFiles(folder);
        for (const build of this.builds)
            this.linkRootFiles(build);
        await this.places.linkData(this.folders);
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
async function collect(catalog, given, tree, builds, checked) {
    await tree.load(tree.paths.filter((path) => (0,ecosystems/* ecosystemOfSource */.N7)(path) === 'jvm'));
    const facts = new builder/* FactsBuilder */.v(given);
    const linker = new JvmLinker(facts, tree, builds, checked, (0,checks/* looseData */.Jy)(facts, catalog, 'jvm'));
    await linker.link();
    (0,checks/* linkChecks */.gl)(facts, catalog, tree, {
        ecosystem: 'jvm',
        plainCommand: PLAIN_COMMAND,
        testsOf: (folder) => linker.node(folder, true),
    });
    // Any module may be the program that another language's tests start.
    const programs = new Map(checked.size > 0 ? [['java', [...checked].map((folder) => linker.node(folder, false))]] : []);
    await (0,foreign/* linkForeignUsers */.NC)(facts, catalog, tree, {
        ecosystem: 'jvm',
        libraries: [],
        programs,
        launch: /\b(mvnw?|gradlew?)\b/,
    });
    return facts;
}

// EXTERNAL MODULE: ./.build/evidence/files/test-side.js
var test_side = __webpack_require__(66270);
;// CONCATENATED MODULE: ./.build/evidence/languages/jvm/build.js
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

// EXTERNAL MODULE: ./.build/evidence/languages/compiled/tokens.js
var tokens = __webpack_require__(90108);
;// CONCATENATED MODULE: ./.build/evidence/languages/jvm/script.js
// Tokens of Groovy, Kotlin and Java.


/** Stands for the folder of the build, at the start of a path. */
const ROOT = '\u0004';
const ROOT_FOLDER = /^(rootDir|settingsDir|rootProject)$/;
const TEMPLATE = /\$\{([^{}]{0,200})\}|\$(\w+(?:\.projectDir|\.rootDir)?)/g;
/** Strings within the fields of strings. */
const DEEPEST = 16;
function filled(content) {
    return content.replace(TEMPLATE, (_, braced, bare) => {
        const name = braced ?? bare ?? '';
        if (/^(project\.)?(rootDir|settingsDir|rootProject\.(projectDir|rootDir))(\.\w*[pP]ath)?$/.test(name))
            return ROOT;
        return /^(project\.)?projectDir(\.\w*[pP]ath)?$/.test(name) ? '.' : path_text/* ANY */.x4;
    });
}
/** The index that follows the brace which closes a field. Past the end of the text if none does. */
function fieldEnd(text, start, language, depth) {
    let at = start;
    for (let braces = 1; braces > 0;) {
        const char = text[at];
        if (char === undefined || depth > DEEPEST)
            return text.length + 1;
        if (char === '{' || char === '}')
            braces += char === '{' ? 1 : -1;
        at = char === '"' || char === "'" ? stringAt(text, at, language, depth + 1).end : at + 1;
    }
    return at;
}
function stringAt(text, at, language, depth = 0) {
    const mark = text.charAt(at);
    const quote = text.startsWith(mark.repeat(3), at) ? mark.repeat(3) : mark;
    const isRaw = quote !== mark && language === 'kotlin';
    const hasFields = mark === '"' && language !== 'java';
    const fields = [];
    let end = at + quote.length;
    while (end < text.length && !text.startsWith(quote, end) && (quote !== mark || text[end] !== '\n')) {
        if (hasFields && text.startsWith('${', end)) {
            const start = end + 2;
            end = fieldEnd(text, start, language, depth);
            fields.push(text.slice(start, end - 1));
        }
        else
            end += text[end] === '\\' && !isRaw ? 2 : 1;
    }
    // A raw string may end in quotes of its own.
    while (isRaw && text[end + quote.length] === mark)
        end++;
    const content = text.slice(at + quote.length, end);
    const isUnclosed = !text.startsWith(quote, end);
    return {
        content: filled(isRaw ? content : (0,tokens/* unescaped */.tv)(content)),
        fields: fields.length > 0 && !isUnclosed ? fields : undefined,
        end: end + quote.length,
        isUnclosed,
    };
}
function syntaxOf(language) {
    return {
        nestsComments: language === 'kotlin',
        literalAt(text, at, previous) {
            const char = text[at];
            if (char === '"' || char === "'")
                return stringAt(text, at, language);
            // Kotlin quotes a name so, and Groovy a pattern where no division can stand.
            const isName = language === 'kotlin' && char === '`';
            const isPattern = language === 'groovy' && char === '/' && previous?.kind === 'mark' && '~(=,:['.includes(previous.text);
            return isName || isPattern ? (0,tokens/* quotedString */.oL)(text, at) : undefined;
        },
    };
}
/** `path` tells the language. */
function readScript(text, path) {
    const language = /\.(kts?|scala)$/.test(path) ? 'kotlin' : path.endsWith('.java') ? 'java' : 'groovy';
    return new tokens/* Code */.Cy(text.replace(/\r\n?/g, '\n').replace(/^#!.*/, ''), syntaxOf(language));
}
/** Whether all of a script was read, and as its compiler would. */
function isReadable({ isBalanced, isCutShort }) {
    return isBalanced && !isCutShort;
}
/** The string that a span consists of, named argument or not. */
function literalIn(code, [start, end]) {
    const at = code.isWord(start) && /^[:=]$/.test(code.at(start + 1)) ? start + 2 : start;
    const text = at + 1 === end ? code.stringAt(at) : undefined;
    return text?.includes(path_text/* ANY */.x4) ? undefined : text;
}
/** The path on the rest of a line, such as `file("a")` or `new File(rootDir, "a")`, if nothing in it is computed. */
function pathOnLine(code, start) {
    const parts = [];
    for (let index = start; index < code.tokens.length; index++) {
        if (code.lineOf(index) !== code.lineOf(start) || /^[;}]$/.test(code.at(index)))
            break;
        const text = code.stringAt(index);
        if (text !== undefined)
            parts.push(text.replace(ROOT, '.'));
        else if (code.isWord(index) &&
            !ROOT_FOLDER.test(code.at(index)) &&
            !/^(new|as|[fF]ile|resolve|projectDir)$/.test(code.at(index)))
            return undefined;
    }
    const path = parts.join('/');
    return path === '' || path.includes(path_text/* ANY */.x4) ? undefined : path;
}

;// CONCATENATED MODULE: ./.build/evidence/languages/jvm/gradle-references.js
// The projects that a Gradle script refers to, and for which projects it does so.




const TEST_CONFIGURATION = /^test(Implementation|RuntimeOnly|CompileOnly|Compile|Runtime|AnnotationProcessor)$/;
const CONFIGURES_OTHERS = /^(subprojects|allprojects|childProjects|beforeProject|afterProject)$/;
/** In tokens. Keeps the search for a block from taking quadratic time. */
const LONGEST_LINE = 1000;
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
    byPath;
    /** By script and home, the owners that it has been read for. */
    done = new Map();
    /** `shared` are the scripts that others can apply, as a plugin or by their path. */
    constructor(tree, projects, shared) {
        this.tree = tree;
        this.projects = projects;
        this.shared = shared;
        this.byPath = new Map(projects.map((project) => [project.path, project]));
        this.accessors = new Map(projects.map((project) => [project.path.split(':').map(camelCase).join('.'), project]));
    }
    named(path, from) {
        const wanted = path.startsWith(':') ? [path] : [`${from.path.replace(/:$/, '')}:${path}`, `:${path}`];
        return wanted.map((each) => this.byPath.get(each)).find(Boolean);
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
    /** Reads a script that runs for `owners`, and those that it applies. */
    add(path, home, owners) {
        const pending = [{ path, home, owners }];
        for (const application of pending) {
            const done = (0,collections/* ensure */.D8)(this.done, `${application.path}\0${home.path}`, () => new Set());
            const fresh = application.owners.filter((owner) => !done.has(owner) && done.add(owner));
            if (fresh.length === 0)
                continue;
            const code = (0,collections/* ensure */.D8)(this.scripts, application.path, () => readScript((0,linked_files/* textBehind */.W5)(this.tree, application.path), application.path));
            this.read(code, { ...application, owners: fresh }, pending);
        }
    }
    referencesOf(owners) {
        return owners.map((owner) => (0,collections/* ensure */.D8)(this.found, owner, () => ({ needs: new Map(), strings: new Set() })));
    }
    read(code, application, pending) {
        const { path, home, owners } = application;
        // A script that cannot be read may say anything, of any project that it can configure.
        if (!isReadable(code)) {
            for (const { folder } of this.projects)
                this.note([...owners, ...this.below(home)], { folder, isForTests: false, withTests: true });
        }
        const scopes = [{ owners, end: Infinity }];
        const enter = (others, from) => {
            let open = from;
            const last = Math.min(code.tokens.length, from + LONGEST_LINE);
            while (open < last && code.at(open) !== '{' && code.lineOf(open) <= code.lineOf(from - 1))
                open = code.after(open);
            scopes.push({ owners: others, end: code.after(open) });
        };
        for (let index = 0; index < code.tokens.length; index++) {
            while (index >= (scopes.at(-1)?.end ?? Infinity))
                scopes.pop();
            const current = scopes.at(-1)?.owners ?? owners;
            const text = code.stringAt(index);
            const reference = this.referenceAt(code, index, home);
            if (text !== undefined) {
                for (const { strings } of this.referencesOf(current))
                    strings.add(text);
                for (const script of this.sharedNamed(text)) {
                    this.applied.add(script);
                    pending.push({ path: script, home, owners: current });
                }
                for (const field of code.tokens[index]?.fields ?? [])
                    this.read(readScript(field, path), { ...application, owners: current }, pending);
                const folder = this.ownerOfTask(text)?.folder;
                if (folder !== undefined)
                    this.note(current, { folder, isForTests: false, withTests: /test/i.test(text.slice(text.lastIndexOf(':'))) });
            }
            else if (reference && code.at(reference.end) === '{') {
                scopes.push({ owners: reference.projects, end: code.after(reference.end) });
                // A dependency may have a block too, and then a configuration stands before it on its line.
                if (code.lineOf(index - 1) === code.lineOf(index))
                    this.need(current, code, index, reference);
            }
            else if (reference) {
                this.need(current, code, index, reference);
                if (code.reads(reference.end, '.', 'dependencies'))
                    enter(reference.projects, reference.end);
            }
            else if (configuresOthers(code, index)) {
                if (code.at(index + 1) !== '{' && code.at(index) !== 'configure')
                    this.need(current, code, index, { projects: this.below(home), end: index });
                enter(this.projects, index + 1);
            }
        }
    }
    below({ path }) {
        return this.projects.filter((project) => project.path.startsWith(path.replace(/:?$/, ':')));
    }
    need(owners, code, index, { projects, end }) {
        const before = [1, 2, 4].map((distance) => index - distance).filter((at) => code.lineOf(at) === code.lineOf(index));
        const isForTests = before.some((at) => TEST_CONFIGURATION.test(code.at(at)));
        // Another configuration, or a source set, may hold its test classes.
        const withTests = code.at(end) === '.' || (code.at(index + 1) === '(' && code.items(index + 1).length > 1);
        for (const { folder } of projects)
            this.note(owners, { folder, isForTests, withTests });
    }
    note(owners, need) {
        for (const { needs } of this.referencesOf(owners))
            needs.set(`${need.folder}\0${need.isForTests} ${need.withTests}`, need);
    }
    /** For the path of a task, as in `dependsOn(":core:jar")`. */
    ownerOfTask(text) {
        return text.startsWith(':') && !this.byPath.has(text)
            ? this.byPath.get(text.slice(0, text.lastIndexOf(':')))
            : undefined;
    }
    sharedNamed(text) {
        return this.shared.filter((script) => {
            const id = (0,paths/* nameOf */.Vb)(script).replace(/\.gradle(\.kts)?$/, '');
            return (0,paths/* nameOf */.Vb)(text) === (0,paths/* nameOf */.Vb)(script) || `.${text}`.endsWith(`.${id}`);
        });
    }
}

;// CONCATENATED MODULE: ./.build/evidence/languages/jvm/gradle-settings.js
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
const LONGEST_NAME = 1000;
const absolute = (path) => path.replace(/^:?/, ':');
function readSettings(code, folder) {
    const projects = new Map();
    const settings = { projects: [], includedBuilds: [], isComputed: !isReadable(code) };
    const include = (path, isOptional) => {
        const names = path.slice(1).split(':');
        for (let count = 1; count <= names.length; count++) {
            const part = names.slice(0, count);
            const above = absolute(part.join(':'));
            (0,collections/* ensure */.D8)(projects, above, () => ({
                path: above,
                folder: (0,paths/* inFolder */._z)(folder, part.join('/')),
                isOptional,
            })).isOptional &&= isOptional;
        }
    };
    /** Applies `project(":a").key = …`, and says whether it could. */
    const assign = (index) => {
        const project = code.reads(index - 5, 'project', '(') || code.reads(index - 5, 'findProject', '(')
            ? projects.get(absolute(code.stringAt(index - 3) ?? ''))
            : undefined;
        const value = pathOnLine(code, index + 2);
        const place = (0,files_folders/* placeFrom */.aQ)(folder, value);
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
                const place = (0,files_folders/* placeFrom */.aQ)(folder, name);
                if (name === undefined || name.length > LONGEST_NAME)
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

;// CONCATENATED MODULE: ./.build/evidence/languages/jvm/gradle.js
// Gradle's builds, and what each project needs of the others.








const SCRIPT = /\.gradle(\.kts)?$/;
const SETTINGS = /^settings\.gradle(\.kts)?$/;
const BUILD_SCRIPT = /^build\.gradle(\.kts)?$/;
const BUILD_WIDE = ['gradle', 'buildSrc', 'gradlew', 'gradlew.bat', 'gradle.properties'];
async function buildAt(tree, folder, scripts) {
    const settingsFile = tree.filesIn(folder).find((path) => SETTINGS.test((0,paths/* nameOf */.Vb)(path)));
    const settings = readSettings(readScript(settingsFile ? (0,linked_files/* textBehind */.W5)(tree, settingsFile) : '', settingsFile ?? ''), folder);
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
            references.add(path, project, [project]);
    // What may be applied in ways that do not show is taken to apply to every project.
    const aliases = tree
        .filesIn((0,paths/* inFolder */._z)(folder, 'gradle'))
        .filter((path) => path.endsWith('.toml'))
        .map((path) => (0,linked_files/* textBehind */.W5)(tree, path))
        .join();
    const isHidden = (path) => !references.applied.has(path) || aliases.includes(`"${(0,paths/* nameOf */.Vb)(path).replace(SCRIPT, '')}`);
    for (const path of [...plugins, ...shared.filter(isHidden)])
        references.add(path, root, projects);
    const modules = projects.map((project) => {
        const { needs, strings = [] } = references.found.get(project) ?? {};
        const lineage = projects.filter(({ path }) => path === ':' || `${project.path}:`.startsWith(`${path}:`));
        return {
            folder: project.folder,
            name: project.path,
            isOptional: project.isOptional,
            isPackaged: false,
            needs: [...(needs?.values() ?? [])],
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
    const unreadable = {
        path: settingsFile ?? scriptsOf(root)[0] ?? '',
        detail: 'computes its projects, or cannot be read',
    };
    return { tool: 'gradle', folder, modules, unreadable: settings.isComputed || isIncomplete ? unreadable : undefined };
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

;// CONCATENATED MODULE: ./.build/evidence/languages/jvm/poms.js
// The POMs of a tree: their parents, modules and properties.







const PROPERTY = /\$\{([^${}]*)\}/g;
/** Of one text. Properties that repeat one another would grow without end. */
const MOST_EXPANSIONS = 200;
const LONGEST_EXPANSION = 100_000;
const withProfiles = (project) => [project, ...xml_select(project, 'profiles', 'profile')];
const groupOf = ({ project }) => textAt(project, 'groupId') ?? textAt(project, 'parent', 'groupId') ?? '';
function parentPlaceOf({ folder, project }) {
    const [parent] = xml_select(project, 'parent');
    const written = parent && (textAt(parent, 'relativePath') ?? '..');
    return written ? (0,files_folders/* placeFrom */.aQ)(folder, written) : undefined;
}
class Poms {
    tree;
    all = new Map();
    /** By its path, what is wrong with a POM that cannot be read. */
    errors = new Map();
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
    pathOf(place) {
        return place === undefined || this.tree.has(place) ? place : (0,paths/* inFolder */._z)(place, 'pom.xml');
    }
    /** What is wrong with the POM at `place`, if it is there and cannot be read. */
    unreadableAt(place) {
        const path = this.pathOf(place) ?? '';
        const detail = this.errors.get(path);
        return detail === undefined ? undefined : { path, detail };
    }
    at(place) {
        const path = this.pathOf(place);
        if (path === undefined || !this.tree.has(path))
            return undefined;
        if (!this.all.has(path) && !this.errors.has(path)) {
            const { value: project, error } = parsePom((0,linked_files/* bytesBehind */.E3)(this.tree, path));
            if (error !== undefined)
                this.errors.set(path, error);
            else
                this.all.set(path, { path, folder: (0,paths/* folderOf */.yS)(path), project });
        }
        return this.all.get(path);
    }
    /** A module that cannot be found or read has no POM. */
    modulesOf(pom) {
        return withProfiles(pom.project).flatMap((part) => [...xml_select(part, 'modules', 'module'), ...xml_select(part, 'subprojects', 'subproject')].map(({ text }) => {
            const place = (0,files_folders/* placeFrom */.aQ)(pom.folder, this.expand(text, [pom]));
            const found = this.at(place);
            const missing = { path: pom.path, detail: `lists the module ${text}, which is not in the repository` };
            return {
                pom: found,
                unreadable: found ? undefined : (this.unreadableAt(place) ?? missing),
                isOptional: part !== pom.project,
            };
        }));
    }
    parentByPath(pom) {
        const found = this.at(parentPlaceOf(pom));
        const wanted = textAt(pom.project, 'parent', 'artifactId');
        return found && (wanted === undefined || wanted === textAt(found.project, 'artifactId')) ? found : undefined;
    }
    /** A parent that cannot be read may give its heirs any dependency. */
    unreadableAbove(pom) {
        return this.unreadableAt(parentPlaceOf(this.lineageOf(pom).at(-1) ?? pom));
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
        const isOpen = (text) => text.includes('$') || text.includes(path_text/* ANY */.x4);
        const fits = (pom) => group === undefined || isOpen(group + groupOf(pom)) || group === groupOf(pom);
        const [start = '', ...rest] = artifact.split(path_text/* ANY */.x4);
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
        let [left, room] = [MOST_EXPANSIONS, LONGEST_EXPANSION];
        const fill = (written) => written.replace(PROPERTY, (_, name) => {
            const value = left-- > 0 ? valueOf(name) : undefined;
            room -= value?.length ?? 0;
            return value === undefined || room < 0 ? path_text/* ANY */.x4 : fill(value);
        });
        return fill(text);
    }
}

;// CONCATENATED MODULE: ./.build/evidence/languages/jvm/maven.js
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
    if (poms.unreadableAbove(pom))
        need([...poms.all.values()], false, true);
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
    let unreadable;
    for (const [pom, { isOptional, aggregators }] of members) {
        for (const child of poms.modulesOf(pom)) {
            const entry = { isOptional: isOptional || child.isOptional, aggregators: [...aggregators, pom.path] };
            if (child.pom && !members.has(child.pom))
                members.set(child.pom, entry);
            if (!entry.isOptional)
                unreadable ??= child.unreadable;
        }
        unreadable ??= poms.unreadableAbove(pom);
    }
    const modules = [...members].map(([pom, { isOptional, aggregators }]) => moduleOf(poms, pom, isOptional, root.folder, aggregators));
    return { tool: 'maven', folder: root.folder, modules, unreadable };
}
async function mavenBuilds(tree) {
    await tree.load(tree.named('pom.xml'));
    const poms = new Poms(tree);
    const members = new Set([...poms.all.values()].flatMap((pom) => poms.modulesOf(pom).map((child) => child.pom)));
    const builds = [...poms.all.values()].filter((pom) => !members.has(pom)).map((root) => reactorOf(poms, root));
    const isInBuild = (path) => builds.some(({ folder }) => (0,paths/* foldersUpFrom */.tD)((0,paths/* folderOf */.yS)(path)).includes(folder));
    const broken = [...poms.errors].filter(([path]) => !isInBuild(path));
    return [
        ...builds,
        ...broken.map(([path, detail]) => ({
            tool: 'maven',
            folder: (0,paths/* folderOf */.yS)(path),
            modules: [],
            unreadable: { path, detail },
        })),
    ];
}

// EXTERNAL MODULE: ./.build/util/shell/commands.js + 1 modules
var commands = __webpack_require__(83299);
;// CONCATENATED MODULE: ./.build/evidence/languages/jvm/suites.js



function commandsOf(tree, { tool, folder }) {
    if (tool === 'gradle') {
        const gradle = wrapperFrom(tree, folder, 'gradlew') ?? 'gradle';
        return {
            whole: `${gradle} check`,
            one: `${gradle} {package}:check`,
            root: `${gradle} :check`,
            without: (modules) => [`${gradle} check`, ...modules.map(({ name }) => (0,commands/* shellLine */.Tg)([`${name.replace(/^:$/, '')}:check`]))].join(' -x '),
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
                : `${maven} -q -DskipTests install && ${maven} -pl ${(0,commands/* shellLine */.Tg)([names.join(',')])} verify`;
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
    const isSingle = build.unreadable !== undefined || build.modules.length === 1;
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

;// CONCATENATED MODULE: ./.build/evidence/languages/jvm/survey.js










/** A build whose parts cannot be read is one module, which needs all that any of them does. */
function collapsed(build) {
    const { folder, modules, unreadable } = build;
    if (!unreadable)
        return build;
    const whole = {
        folder,
        name: modules[0]?.name ?? (folder || '.'),
        isOptional: false,
        isPackaged: true,
        needs: modules.flatMap(({ needs }) => needs),
        settings: [
            unreadable.path,
            ...modules.flatMap((module) => ((0,paths/* isWithin */.UO)(folder, module.folder) ? module.settings : [module.folder])),
        ],
        mentions: modules.flatMap(({ mentions }) => mentions),
    };
    return { ...build, modules: [whole] };
}
function setupJava(tree, { tool }) {
    const version = tree.has('.java-version')
        ? { 'java-version-file': '.java-version' }
        : { 'java-version': '21' };
    return { uses: 'actions/setup-java@v5', with: { distribution: 'temurin', ...version, cache: tool } };
}
async function survey(tree) {
    const builds = [...(await mavenBuilds(tree)), ...(await gradleBuilds(tree))].map(collapsed);
    const folders = new Set(builds.flatMap(({ modules }) => modules.map(({ folder }) => folder)));
    const sourcesOf = ({ folder }) => (0,files_folders/* filesWithin */.dl)(tree, folder, (inner) => folders.has(inner) || /(^|\/)buildSrc$/.test(inner)).filter((path) => (0,ecosystems/* ecosystemOfSource */.N7)(path) === 'jvm' || /^src\/main\/.*\.gradle(\.kts)?$/.test((0,paths/* relativePath */.iZ)(folder, path)));
    const hasWork = (build, module) => (module.isPackaged && module.settings.slice(0, 1).every((path) => tree.has(path))) ||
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
        for (const [name, suite] of suitesOf(tree, build, modules, checked.length === 1))
            (0,surveys/* addSuite */.wR)(suites, name, suite);
    const modules = checked.flatMap((each) => each.modules);
    return {
        packages: modules.map(({ name, folder, isOptional }) => ({
            name,
            folder,
            needs: [],
            listed: !isOptional,
            isWholeBuild: builds.some((build) => build.unreadable !== undefined && build.folder === folder),
            sources: [(0,glob/* globIn */.wh)(folder, '**/*.{java,kt,scala,groovy}')],
        })),
        suites,
        suiteGaps: [],
        testFiles: modules
            .filter(({ isOptional }) => !isOptional)
            .flatMap((module) => sourcesOf(module).filter((path) => isTestFile(module.folder, path) && /(Tests?|IT|Spec)\.\w+$/.test(path))),
        setupSteps: (wanted) => (checked[0] && (0,checks/* usesToolsOf */.xq)('jvm', wanted) ? [setupJava(tree, checked[0].build)] : []),
        collect: (catalog, given) => collect(catalog, given, tree, builds, taken),
    };
}

;// CONCATENATED MODULE: ./.build/evidence/languages/jvm/index.js

const provider = { survey: ({ tree }) => survey(tree) };


/***/ }),

/***/ 9651:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FX: () => (/* binding */ xmlEncoding),
/* harmony export */   Qc: () => (/* binding */ declaredEncoding),
/* harmony export */   zA: () => (/* binding */ streamDecoder)
/* harmony export */ });
/* harmony import */ var _exodus_bytes_encoding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33376);
// Encodings that a file declares. Importing this gives `decodeText` the tables of the multi-byte ones, which take
// some milliseconds to load and which most plans never need.

const XML_DECLARATION = /^\s*<\?xml[^>]*\sencoding\s*=\s*["']([^"']+)["']/;
/** `decodeText` for bytes that come in chunks, of which `first` is the first. */
function streamDecoder(first, encoding) {
    return new _exodus_bytes_encoding_js__WEBPACK_IMPORTED_MODULE_0__/* .TextDecoder */ .Ay((0,_exodus_bytes_encoding_js__WEBPACK_IMPORTED_MODULE_0__/* .getBOMEncoding */ .si)(first) ?? encoding);
}
/** The encoding that a label in a file names. To be read at all, the label was in ASCII, so the file is not UTF-16. */
function declaredEncoding(label = 'utf-8') {
    const encoding = (0,_exodus_bytes_encoding_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeEncoding */ .l)(label);
    // The standard reads the whole of a text in `replacement` as one character.
    if (!encoding || encoding === 'replacement')
        return { error: 'declares an encoding that is not known' };
    return { value: encoding.startsWith('utf-16') ? 'utf-8' : encoding };
}
/** By the XML declaration. A byte order mark hides that, and wins. */
function xmlEncoding(start) {
    return declaredEncoding(XML_DECLARATION.exec(start.toString('latin1', 0, 200))?.[1]);
}


/***/ })

};
;