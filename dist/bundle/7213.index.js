"use strict";
exports.id = 7213;
exports.ids = [7213,2269];
exports.modules = {

/***/ 44241:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ endingFinder),
/* harmony export */   g: () => (/* binding */ unambiguousPaths)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16970);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32879);


/** Finds files by the end of their path, for a name that was written from an unknown folder. */
function endingFinder(paths) {
    const byName = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .once */ .Oo)(() => (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(paths, _util_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb));
    const byEnding = new Map();
    return (written) => {
        const [name = '', ...folders] = written.split('/').reverse();
        let found = byName().get(name) ?? [];
        let [ending, segments] = [name, Math.min(found.length, 1)];
        for (const folder of segments === 0 ? [] : folders) {
            const [candidates, depth] = [found, segments + 1];
            const longer = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .ensure */ .D8)(byEnding, ending, () => (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(candidates, (path) => path.split('/').at(-depth))).get(folder);
            if (!longer)
                break;
            [found, ending, segments] = [longer, `${folder}/${ending}`, depth];
        }
        return { paths: found, segments };
    };
}
/** Leaves out a match by the file's name alone, unless that is all of the path. */
function unambiguousPaths({ paths, segments }) {
    return segments > 1 ? paths : paths.filter((path) => !path.includes('/'));
}


/***/ }),

/***/ 42011:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Or: () => (/* binding */ nearestIn),
/* harmony export */   aQ: () => (/* binding */ placeFrom),
/* harmony export */   dl: () => (/* binding */ filesWithin)
/* harmony export */ });
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32879);

/** Where a path in a manifest leads from `folder`, with either kind of slash. Undefined outside of the repository. */
function placeFrom(folder, written) {
    if (typeof written !== 'string' || /^([a-z]:)?[/\\]/i.test(written))
        return undefined;
    return (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(folder, written.replaceAll('\\', '/'));
}
/** What is kept for `folder`, or else for the nearest folder above it. */
function nearestIn(byFolder, folder) {
    return (0,_util_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .foldersUpFrom */ .tD)(folder)
        .map((above) => byFolder.get(above))
        .find(Boolean);
}
/** The files under a folder, without those in the folders for which `isApart` holds. */
function filesWithin(tree, folder, isApart) {
    const files = [];
    const folders = new Set([folder]);
    for (const current of folders) {
        for (const child of tree.children(current)) {
            if (tree.has(child))
                files.push(child);
            if (tree.isFolder(child) && !isApart(child))
                folders.add(child);
        }
    }
    return files;
}


/***/ }),

/***/ 23868:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  idsIn: () => (/* binding */ idsIn),
  readReferences: () => (/* binding */ readReferences)
});

// EXTERNAL MODULE: ./.build/util/paths.js
var paths = __webpack_require__(32879);
// EXTERNAL MODULE: ./.build/util/text.js
var util_text = __webpack_require__(81888);
// EXTERNAL MODULE: ./.build/evidence/schemas/files.js
var files = __webpack_require__(8174);
// EXTERNAL MODULE: ./.build/util/collections.js
var collections = __webpack_require__(16970);
// EXTERNAL MODULE: ./.build/evidence/files/linked-files.js
var linked_files = __webpack_require__(84955);
// EXTERNAL MODULE: ./.build/evidence/effects/path-endings.js
var path_endings = __webpack_require__(44241);
// EXTERNAL MODULE: ./.build/evidence/schemas/reference.js
var reference = __webpack_require__(2132);
;// CONCATENATED MODULE: ./.build/evidence/schemas/documents/resolver.js
// Finds the files that a URI in a schema may mean. Where tools would choose differently, every candidate counts.






/** The base of identifiers that name no host, so that validators which keep schemas by `$id` are followed. */
const NO_HOST = 'id://-/';
const CHECKOUT = 'checkout://-/';
/** Keeps identifiers that nest without end from taking quadratic room. */
const LONGEST_BASE = 2000;
const PUBLIC_DIALECT = /^https?:\/\/json-schema\.org\//;
const EXTENSIONS = ['.json', '.yaml', '.yml', '.schema.json'];
function decoded(text) {
    try {
        return decodeURIComponent(text);
    }
    catch {
        return text;
    }
}
function withoutFragment(uri) {
    return uri.replace(/#.*/s, '').replaceAll('\\', '/');
}
/** Nothing is relative to a URN. */
function absolute(uri, base) {
    const usable = [base, NO_HOST].find((each) => each.length <= LONGEST_BASE && URL.canParse(uri, each));
    return withoutFragment(usable === undefined ? uri : new URL(uri, usable).href);
}
/** Finds the absolute form of a URI, through the identifiers around it. */
function absoluteFrom(base) {
    const known = new Map();
    return (written) => {
        // A loop, since identifiers may nest deeper than the stack.
        const inner = [];
        let outer = written;
        for (; outer && !known.has(outer); outer = outer.scope)
            inner.push(outer);
        let uri = (outer && known.get(outer)) ?? base;
        for (const each of inner.reverse())
            known.set(each, (uri = absolute(each.uri, uri)));
        return uri;
    };
}
class Resolver {
    tree;
    declarers = new Map();
    idOf = absoluteFrom(NO_HOST);
    placesIn = new Map();
    aliasesOf;
    namesakesOf;
    constructor(tree) {
        this.tree = tree;
        this.aliasesOf = (0,linked_files/* aliasFinder */.Fd)(tree);
        // Some file systems ignore case.
        const spellings = (0,collections/* groupBy */.$z)(tree.paths.filter(files/* mayBeSchema */.YR), (path) => path.toLowerCase());
        const find = (0,path_endings/* endingFinder */.e)([...spellings.keys()]);
        this.namesakesOf = (path) => find(path.toLowerCase()).paths.flatMap((found) => spellings.get(found) ?? []);
    }
    declare(path, id) {
        (0,collections/* append */.BC)(this.declarers, decoded(this.idOf(id)), { path, isEmbedded: id.scope !== undefined });
    }
    resolve(from, pointer) {
        if (pointer.role === 'dialect' && PUBLIC_DIALECT.test(pointer.uri))
            return { sure: [], possible: [] };
        const written = withoutFragment(pointer.uri).replace(/^file:(?!\/\/)/, '');
        const onDisk = this.aliasesOf(from)
            .flatMap((alias) => this.placesOf(alias, written, pointer))
            .flatMap((place) => (0,reference/* filesAt */.T)(this.tree, place));
        const declarers = this.declarers.get(decoded(this.idOf(pointer))) ?? [];
        // Copies of a schema, such as its versions, often share an identifier. The one beside the referrer is meant.
        const isSettled = declarers.some(({ path }) => path === from || onDisk.includes(path));
        const byId = isSettled ? [] : (0,collections/* unique */.Am)(declarers.map(({ path }) => path));
        if (pointer.role === 'dialect')
            return { sure: [], possible: [...onDisk, ...byId] };
        if (isSettled || onDisk.length + byId.length > 0) {
            const originals = byId.length < 2 ? byId : (0,collections/* unique */.Am)(declarers.filter(({ isEmbedded }) => !isEmbedded).map(({ path }) => path));
            return { sure: [...onDisk, ...(originals.length === 1 ? originals : [])], possible: byId };
        }
        return { sure: [], possible: pointer.role === 'mapping' && !(0,files/* isDocument */.wz)(written) ? [] : this.likelyFiles(written) };
    }
    placesOf(from, written, pointer) {
        if (/^([a-z][\w+.-]*:|\/)/i.test(written))
            return [];
        const places = (0,collections/* unique */.Am)([written, decoded(written.replace(/\?.*/s, ''))]).map((path) => (0,paths/* joinPath */.uJ)((0,paths/* folderOf */.yS)(from), path));
        if (!pointer.scope)
            return places;
        // A relative identifier moves the base within the checkout.
        const place = (0,collections/* ensure */.D8)(this.placesIn, from, () => absoluteFrom(CHECKOUT + from.split('/').map(encodeURIComponent).join('/')))(pointer);
        return place.startsWith(CHECKOUT) ? [...places, decoded(place.slice(CHECKOUT.length))] : places;
    }
    /** A tool may be told to look in another folder, to map a URL to one, or to add an extension. */
    likelyFiles(written) {
        const path = decoded(written.replace(/\?.*/s, '').replace(/^[a-z][\w+.-]*:/i, ''));
        return ['', ...(EXTENSIONS.includes((0,paths/* extensionOf */.je)(path)) ? [] : EXTENSIONS)].flatMap((extension) => this.namesakesOf(path + extension));
    }
}

// EXTERNAL MODULE: ./node_modules/strip-json-comments/index.js
var strip_json_comments = __webpack_require__(36765);
// EXTERNAL MODULE: ./.build/util/formats/yaml.js
var yaml = __webpack_require__(32269);
;// CONCATENATED MODULE: ./.build/evidence/schemas/documents/scan.js
// Finds the references and identifiers in one JSON or YAML document.



const ROLES = new Map([
    ['$ref', 'reference'],
    ['$dynamicRef', 'reference'],
    ['$recursiveRef', 'reference'],
    ['operationRef', 'reference'],
    ['externalValue', 'reference'],
    ['defaultMapping', 'mapping'],
    ['$schema', 'dialect'],
]);
/** A larger one is searched, and not parsed. */
const MAX_DOCUMENT_CHARACTERS = 32 * 2 ** 20;
/** A value in any of the syntaxes, after YAML's anchor and tag. A folded value stands on the next line. */
const LOOSE_VALUE = String.raw `(?:[&!]\S{1,100}\s{1,256}){0,2}(?:[>|][+-]?\s{1,256})?(?=(?:"([^"\n]{1,500})"|'([^'\n]{1,500})'|([^\s,{}[\]"']{1,500})))`;
const LOOSE_PAIR = new RegExp(String.raw `(?<![\w$])([\w$]{1,64})["']?[ \t]{0,64}:\s{0,256}${LOOSE_VALUE}`, 'g');
const ANCHORED = new RegExp(String.raw `&([\w.-]{1,100})\s{1,256}${LOOSE_VALUE}`, 'g');
function add({ pointers }, role, value, scope) {
    const uri = typeof value === 'string' ? value.trim() : '';
    if (role && uri !== '' && !uri.startsWith('#'))
        pointers.push({ role, uri, scope });
}
/** Drafts 3 and 4 write `id`. Below the root of any other document, that is ordinary data. */
function idOf(node, takesPlainId) {
    const id = node['$id'] ?? node['$self'] ?? (takesPlainId ? node['id'] : undefined);
    return typeof id === 'string' && id !== '' && !id.startsWith('#') ? id : undefined;
}
function walk(root, scanned) {
    const isOldDraft = (0,collections/* isRecord */.u4)(root) && typeof root['$schema'] === 'string' && /draft-0[34]/.test(root['$schema']);
    // A YAML alias repeats a node, which may even hold itself.
    const scopes = new Map([[root, undefined]]);
    for (const [node, outer] of scopes) {
        if (typeof node !== 'object' || node === null || ArrayBuffer.isView(node))
            continue;
        let scope = outer;
        if ((0,collections/* isRecord */.u4)(node)) {
            const id = idOf(node, isOldDraft || node === root);
            if (id !== undefined)
                scanned.ids.push((scope = { uri: id, scope: outer }));
            for (const [key, role] of ROLES)
                add(scanned, role, node[key], scope);
            const mapping = (0,collections/* isRecord */.u4)(node['discriminator']) ? node['discriminator']['mapping'] : undefined;
            if ((0,collections/* isRecord */.u4)(mapping))
                for (const value of Object.values(mapping))
                    add(scanned, 'mapping', value, scope);
        }
        for (const child of Object.values(node))
            if (typeof child === 'object' && !scopes.has(child))
                scopes.set(child, scope);
    }
}
function* loosePairs(text, pattern) {
    for (const [, key = '', double, single, plain = ''] of text.matchAll(pattern))
        yield [key, (double ?? single ?? plain).replaceAll('\\/', '/')];
}
/** For a template, JSON5, YAML with tags of its own, or a file that is broken: whatever looks like a reference. */
function scanLoosely(text) {
    const scanned = { ids: [], pointers: [] };
    const hasMappings = text.includes('discriminator');
    const anchored = (0,collections/* groupBy */.$z)(loosePairs(text, ANCHORED), ([name]) => `*${name}`);
    for (const [key, written] of loosePairs(text, LOOSE_PAIR)) {
        const isId = key === '$id' || key === '$self' || (key === 'id' && scanned.ids.length === 0);
        const role = ROLES.get(key) ?? (hasMappings ? 'mapping' : undefined);
        if (isId)
            scanned.ids.push({ uri: written });
        else if (role && anchored.has(written)) {
            // An anchor's name may be given again, so each of its values counts, once.
            for (const [, uri] of anchored.get(written)?.splice(0) ?? [])
                add(scanned, 'reference', uri, scanned.ids[0]);
        }
        else
            add(scanned, role, written, scanned.ids[0]);
    }
    return scanned;
}
/** Undefined for a text that does not parse, or is past a limit. */
function parse(text) {
    if (text.length > MAX_DOCUMENT_CHARACTERS)
        return undefined;
    const parsers = [
        () => [JSON.parse(text)],
        () => /^\s*[{[/]/.test(text)
            ? [JSON.parse((0,strip_json_comments/* default */.A)(text, { trailingCommas: true }))]
            : (0,yaml/* parseYamlDocuments */.v)(text, { lastKeyWins: true }),
    ];
    for (const parser of parsers) {
        try {
            return parser();
        }
        catch {
            continue;
        }
    }
    return undefined;
}
function scanDocument(text) {
    const roots = parse(text);
    if (!roots)
        return scanLoosely(text);
    const scanned = { ids: [], pointers: [] };
    for (const root of roots)
        walk(root, scanned);
    return scanned;
}

// EXTERNAL MODULE: ./.build/evidence/schemas/documents/search.js
var search = __webpack_require__(49470);
;// CONCATENATED MODULE: ./.build/evidence/schemas/documents/references.js






function lineFinder(text) {
    const lineAt = (0,util_text/* lineCounter */.LX)(text);
    return (uri) => {
        const offset = text.indexOf(uri);
        return offset < 0 ? undefined : lineAt(offset);
    };
}
/** `textOf` passes over the files that are not worth parsing. */
async function readDocuments(tree, paths, textOf) {
    const documents = [];
    await tree.scan(paths.filter((path) => tree.isFile(path)), (path, content) => {
        const text = textOf(content);
        if (text === undefined)
            return;
        const scanned = scanDocument(text);
        documents.push({ path, ...scanned, lineOf: scanned.pointers.length > 0 ? lineFinder(text) : undefined });
    });
    return documents;
}
/** The identifiers that each of these documents declares. */
async function idsIn(tree, paths) {
    const documents = (await readDocuments(tree, paths, util_text/* decodeText */.g7)).filter(({ ids }) => ids.length > 0);
    return Object.fromEntries(documents.map(({ path, ids }) => [path, ids.map(({ uri }) => uri)]));
}
function referencesOf(resolver, { path, pointers, lineOf }) {
    return pointers.flatMap((pointer) => {
        const { sure, possible } = resolver.resolve(path, pointer);
        const common = { from: path, line: () => lineOf?.(pointer.uri) };
        const kind = pointer.role === 'dialect' ? 'is checked against' : 'may refer to';
        return [
            ...sure.map((to) => ({ ...common, to, kind: 'refers to' })),
            ...possible.filter((to) => !sure.includes(to)).map((to) => ({ ...common, to, kind, guess: true })),
        ];
    });
}
/** The references of every JSON and YAML file. */
async function readReferences(tree) {
    const resolver = new Resolver(tree);
    const parsed = new Set();
    const read = async (paths, textOf = search/* schemaText */.tk) => {
        const documents = await readDocuments(tree, paths, textOf);
        for (const { path, ids } of documents) {
            parsed.add(path);
            for (const id of ids)
                resolver.declare(path, id);
        }
        return documents;
    };
    const seen = new Set(tree.paths.filter(files/* isDocument */.wz));
    let documents = await read([...seen]);
    // A file with no keyword may still declare, by an old draft's `id`, what a reference does not find.
    const unresolved = documents.flatMap(({ path, pointers }) => pointers.filter((pointer) => pointer.role === 'reference' && resolver.resolve(path, pointer).sure.length === 0));
    const names = new Set(unresolved.map(({ uri }) => (0,search/* lastNameOf */.p$)(uri)));
    const plain = names.size > 0 ? [...seen].filter((path) => !parsed.has(path)) : [];
    await read(plain, (content) => (0,search/* textDeclaring */.$E)(names, content));
    let references = [];
    while (documents.length > 0) {
        const found = documents.flatMap((document) => referencesOf(resolver, document));
        references = references.concat(found);
        // A file with no extension shows itself to be a schema by being referred to.
        const bare = found.map(({ to }) => to).filter((to) => (0,paths/* extensionOf */.je)(to) === '' && !seen.has(to) && seen.add(to));
        documents = await read(bare);
    }
    return references;
}


/***/ }),

/***/ 71427:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readImports: () => (/* binding */ readImports)
});

// EXTERNAL MODULE: ./.build/util/collections.js
var collections = __webpack_require__(16970);
// EXTERNAL MODULE: ./.build/util/paths.js
var paths = __webpack_require__(32879);
// EXTERNAL MODULE: ./.build/util/text.js
var util_text = __webpack_require__(81888);
// EXTERNAL MODULE: ./.build/evidence/files/linked-files.js
var linked_files = __webpack_require__(84955);
// EXTERNAL MODULE: ./.build/evidence/effects/path-endings.js
var path_endings = __webpack_require__(44241);
// EXTERNAL MODULE: ./.build/evidence/schemas/files.js
var files = __webpack_require__(8174);
// EXTERNAL MODULE: ./.build/evidence/schemas/reference.js
var reference = __webpack_require__(2132);
// EXTERNAL MODULE: ./.build/util/formats/yaml.js
var yaml = __webpack_require__(32269);
// EXTERNAL MODULE: ./.build/evidence/files/folders.js
var folders = __webpack_require__(42011);
// EXTERNAL MODULE: ./.build/util/formats/tables.js
var tables = __webpack_require__(54959);
;// CONCATENATED MODULE: ./.build/evidence/schemas/proto/buf.js
// The include roots that buf's configs give.






function rootsOf(tree, path) {
    if (path.endsWith('.lock'))
        return [];
    let config;
    try {
        config = (0,yaml.parseYaml)(tree.text(path), { textOnly: true });
    }
    catch {
        // With no roots, every file of the imported name counts.
        return [];
    }
    const listed = [
        ...(0,tables/* stringsAt */.kp)(config, 'directories'),
        ...(0,tables/* tablesAt */.dy)(config, 'modules').map((module) => module['path'] ?? '.'),
        ...(0,tables/* stringsAt */.kp)(config, 'build', 'roots'),
    ];
    return (listed.length > 0 ? listed : ['.']).flatMap((root) => (0,folders/* placeFrom */.aQ)((0,paths/* folderOf */.yS)(path), root) ?? []);
}
/** Finds what the configs at or above a folder say. */
async function bufWorkspaces(tree) {
    const configs = tree.paths.filter((path) => (0,files/* isBufConfig */.WE)(path) && tree.isFile(path));
    await tree.load(configs);
    const roots = new Map(configs.map((path) => [path, rootsOf(tree, path)]));
    const byFolder = (0,collections/* groupBy */.$z)(configs, paths/* folderOf */.yS);
    return (folder) => {
        const above = (0,paths/* foldersUpFrom */.tD)(folder).flatMap((each) => byFolder.get(each) ?? []);
        return { configs: above, roots: above.flatMap((path) => roots.get(path) ?? []) };
    };
}

;// CONCATENATED MODULE: ./.build/evidence/schemas/proto/scan.js

/** The start of a comment or a string, a word, or a sign. */
const TOKEN = /\/[/*]|\w+|\S/g;
const MODIFIERS = ['public', 'weak', 'option'];
const ESCAPE = /\\(?:[xX]([\da-fA-F]{1,2})|([0-7]{1,3})|u([\da-fA-F]{4})|(.))/g;
/** Numeric escapes give bytes, which together spell UTF-8. */
function unescaped(text) {
    if (!text.includes('\\'))
        return text;
    const bytesOf = (part) => Buffer.from(part).toString('latin1');
    const bytes = bytesOf(text).replace(ESCAPE, (_, hex, octal, unicode, other) => {
        if (unicode !== undefined)
            return bytesOf(String.fromCharCode(parseInt(unicode, 16)));
        return other ?? String.fromCharCode(hex === undefined ? parseInt(octal ?? '', 8) : parseInt(hex, 16));
    });
    return Buffer.from(bytes, 'latin1').toString();
}
function endOfString(text, start, quote) {
    let end = start;
    while (end < text.length && text[end] !== quote && text[end] !== '\n')
        end += text[end] === '\\' ? 2 : 1;
    return end;
}
/** Every import, wherever it stands. Strings that follow one another are one path. */
function scanProto(text) {
    const imports = [];
    const lineAt = (0,util_text/* lineCounter */.LX)(text);
    const tokens = new RegExp(TOKEN);
    let open;
    for (let match = tokens.exec(text); match; match = tokens.exec(text)) {
        const [token] = match;
        const start = tokens.lastIndex;
        if (token === '//' || token === '/*') {
            const closer = token === '//' ? '\n' : '*/';
            const end = text.indexOf(closer, start);
            if (end < 0)
                break;
            tokens.lastIndex = end + closer.length;
        }
        else if (token === '"' || token === "'") {
            const end = endOfString(text, start, token);
            if (open)
                open.path += unescaped(text.slice(start, end));
            tokens.lastIndex = end + 1;
        }
        else if (token === 'import')
            imports.push((open = { path: '', line: lineAt(match.index) }));
        else if (!MODIFIERS.includes(token))
            open = undefined;
    }
    return imports.filter(({ path }) => path !== '');
}

;// CONCATENATED MODULE: ./.build/evidence/schemas/proto/imports.js









/** `protoc` takes its include roots from its command line, so without buf any folder may be one. */
function importResolver(tree, protos) {
    const aliasesOf = (0,linked_files/* aliasFinder */.Fd)(tree);
    const endingOf = (0,path_endings/* endingFinder */.e)(protos.flatMap(aliasesOf));
    const submodules = tree.paths.filter((path) => tree.entry(path)?.kind === 'submodule');
    return (from, written, roots) => {
        const under = (folders) => (0,collections/* unique */.Am)(folders.flatMap((folder) => (0,reference/* filesAt */.T)(tree, (0,paths/* joinPath */.uJ)(folder, written))));
        const places = aliasesOf(from);
        const isInModule = roots.some((root) => (0,paths/* isWithin */.UO)(root, from));
        const inWorkspace = isInModule ? under(roots) : [];
        if (inWorkspace.length > 0)
            return { sure: inWorkspace, possible: [] };
        const near = under(places.flatMap((place) => (0,paths/* foldersUpFrom */.tD)((0,paths/* folderOf */.yS)(place))));
        const ending = endingOf(written);
        const isWhole = ending.segments === written.split('/').length;
        // Unlike buf, another build may put a prefix before the path, such as the name of a Go module.
        const namesakes = isWhole ? ending.paths : isInModule ? [] : (0,path_endings/* unambiguousPaths */.g)(ending);
        const far = namesakes.flatMap((path) => (0,reference/* filesAt */.T)(tree, path)).filter((path) => !near.includes(path));
        if (near.length > 0)
            return { sure: near, possible: isWhole ? far : [] };
        return isWhole && namesakes.length === 1
            ? { sure: far, possible: [] }
            : { sure: [], possible: [...far, ...submodules] };
    };
}
/** The imports of every proto file. */
async function readImports(tree) {
    const protos = tree.paths.filter((path) => (0,files/* isProto */.P3)(path) && tree.isFile(path));
    const workspaceAt = await bufWorkspaces(tree);
    const resolve = importResolver(tree, protos);
    const references = [];
    await tree.scan(protos, (from, content) => {
        const { configs, roots } = workspaceAt((0,paths/* folderOf */.yS)(from));
        for (const to of configs)
            references.push({ from, to, kind: 'is built by', guess: true });
        for (const { path, line } of scanProto((0,util_text/* decodeText */.g7)(content))) {
            const { sure, possible } = resolve(from, path.replaceAll('\\', '/').replace(/^(\.\/)+/, ''), roots);
            for (const to of sure)
                references.push({ from, to, kind: 'imports', line: () => line });
            for (const to of possible)
                references.push({ from, to, kind: 'may import', line: () => line, guess: true });
        }
    });
    return references;
}


/***/ }),

/***/ 32269:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseYaml: () => (/* binding */ parseYaml),
/* harmony export */   v: () => (/* binding */ parseYamlDocuments)
/* harmony export */ });
/* unused harmony exports MAX_YAML_CHARACTERS, MAX_YAML_DEPTH, MAX_YAML_EXPANSION */
/* harmony import */ var js_yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33243);
// The one reader of other tools' YAML. It brings js-yaml with it, so reach it through `import()`.

const MAX_YAML_CHARACTERS = 32 * 2 ** 20;
const MAX_YAML_DEPTH = 100;
/** What aliases and merge keys may add to a file once they are written out, counting each value and character. */
const MAX_YAML_EXPANSION = 5_000_000;
/** Aliases share their target, so the parser never sees how deep or large a walk of its result would be. */
function assertWalkable(documents, allowance) {
    let left = allowance;
    const walk = (value, depth) => {
        left -= typeof value === 'string' ? value.length + 1 : 1;
        if (left < 0)
            throw new Error('its aliases expand too far');
        if (typeof value !== 'object' || value === null || value instanceof Uint8Array)
            return;
        if (depth > MAX_YAML_DEPTH)
            throw new Error(`its aliases nest more than ${MAX_YAML_DEPTH} deep, or without end`);
        for (const item of Object.values(value))
            walk(item, depth + 1);
    };
    walk(documents, 0);
}
/** Every document of a file, safe to walk by recursion. Throws when the file is not valid or is past a limit. */
function parseYamlDocuments(text, { textOnly, lastKeyWins } = {}) {
    if (text.length > MAX_YAML_CHARACTERS)
        throw new Error(`it is larger than ${MAX_YAML_CHARACTERS / 2 ** 20} MiB`);
    const options = {
        ...(textOnly && { schema: js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .FAILSAFE_SCHEMA */ .uH }),
        json: lastKeyWins,
        maxDepth: MAX_YAML_DEPTH,
        // Merging copies keys while it parses, and a key costs far more than a character.
        maxTotalMergeKeys: MAX_YAML_EXPANSION / 10,
    };
    const documents = (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .loadAll */ .gh)(text, null, options);
    if (text.includes('&'))
        assertWalkable(documents, text.length + MAX_YAML_EXPANSION);
    return documents;
}
/** The file's one document; undefined when it is empty. Throws as `parseYamlDocuments` does. */
function parseYaml(text, options) {
    // A `---` at the end of a file opens a document that holds nothing.
    const [document, ...others] = parseYamlDocuments(text, options).filter((each) => each !== null);
    if (others.length > 0)
        throw new Error('it holds more than one document');
    return document;
}


/***/ })

};
;