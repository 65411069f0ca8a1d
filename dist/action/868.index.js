export const id = 868;
export const ids = [868];
export const modules = {

/***/ 52070:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ tellingPaths),
/* harmony export */   e: () => (/* binding */ endingFinder)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40229);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22720);


/** Finds files by the end of their path, for a name that was written from an unknown folder. */
function endingFinder(paths) {
    const byName = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .once */ .Oo)(() => (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(paths, _core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb));
    const byEnding = new Map();
    return (written) => {
        const [name = '', ...folders] = written.split('/').reverse();
        let found = byName().get(name) ?? [];
        let [ending, segments] = [name, Math.min(found.length, 1)];
        for (const folder of segments === 0 ? [] : folders) {
            const [candidates, depth] = [found, segments + 1];
            const longer = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .ensure */ .D8)(byEnding, ending, () => (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(candidates, (path) => path.split('/').at(-depth))).get(folder);
            if (!longer)
                break;
            [found, ending, segments] = [longer, `${folder}/${ending}`, depth];
        }
        return { paths: found, segments };
    };
}
/** Leaves out a match by the file's name alone, unless that is all of the path. */
function tellingPaths({ paths, segments }) {
    return segments > 1 ? paths : paths.filter((path) => !path.includes('/'));
}


/***/ }),

/***/ 23868:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readReferences: () => (/* binding */ readReferences)
});

// EXTERNAL MODULE: ./.build/core/paths.js
var core_paths = __webpack_require__(22720);
// EXTERNAL MODULE: ./.build/core/text.js
var core_text = __webpack_require__(15677);
// EXTERNAL MODULE: ./.build/evidence/schemas/files.js
var files = __webpack_require__(8174);
// EXTERNAL MODULE: ./.build/core/collections.js
var collections = __webpack_require__(40229);
// EXTERNAL MODULE: ./.build/evidence/path-endings.js
var path_endings = __webpack_require__(52070);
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
    const of = (written) => (0,collections/* ensure */.D8)(known, written, () => absolute(written.uri, written.scope ? of(written.scope) : base));
    return of;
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
        this.aliasesOf = (0,reference/* aliasFinder */.Fd)(tree);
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
            .flatMap((place) => (0,reference/* filesAt */.Tl)(this.tree, place));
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
        const places = (0,collections/* unique */.Am)([written, decoded(written.replace(/\?.*/s, ''))]).map((path) => (0,core_paths/* joinPath */.uJ)((0,core_paths/* folderOf */.yS)(from), path));
        if (!pointer.scope)
            return places;
        // A relative identifier moves the base within the checkout.
        const place = (0,collections/* ensure */.D8)(this.placesIn, from, () => absoluteFrom(CHECKOUT + from.split('/').map(encodeURIComponent).join('/')))(pointer);
        return place.startsWith(CHECKOUT) ? [...places, decoded(place.slice(CHECKOUT.length))] : places;
    }
    /** A tool may be told to look in another folder, to map a URL to one, or to add an extension. */
    likelyFiles(written) {
        const path = decoded(written.replace(/\?.*/s, '').replace(/^[a-z][\w+.-]*:/i, ''));
        return ['', ...(EXTENSIONS.includes((0,core_paths/* extensionOf */.je)(path)) ? [] : EXTENSIONS)].flatMap((extension) => this.namesakesOf(path + extension));
    }
}

// EXTERNAL MODULE: ./node_modules/js-yaml/dist/js-yaml.mjs
var js_yaml = __webpack_require__(33243);
// EXTERNAL MODULE: ./node_modules/strip-json-comments/index.js
var strip_json_comments = __webpack_require__(36765);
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
/** A key and a value in any of the syntaxes. A folded value stands on the next line. */
const LOOSE_PAIR = /(?<![\w$])([\w$]{1,64})["']?[ \t]{0,64}:\s{0,256}(?:[>|][+-]?\s{1,256})?(?=(?:"([^"\n]{1,500})"|'([^'\n]{1,500})'|([^\s,{}[\]"']{1,500})))/g;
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
/** For a template, JSON5, YAML with tags of its own, or a file that is broken: whatever looks like a reference. */
function scanLoosely(text) {
    const scanned = { ids: [], pointers: [] };
    const hasMappings = text.includes('discriminator');
    for (const [, key = '', double, single, plain] of text.matchAll(LOOSE_PAIR)) {
        const uri = (double ?? single ?? plain ?? '').replaceAll('\\/', '/');
        if (key === '$id' || key === '$self' || (key === 'id' && scanned.ids.length === 0))
            scanned.ids.push({ uri });
        else
            add(scanned, ROLES.get(key) ?? (hasMappings ? 'mapping' : undefined), uri, scanned.ids[0]);
    }
    return scanned;
}
function parse(text) {
    const parsers = [
        () => [JSON.parse(text)],
        () => /^\s*[{[/]/.test(text)
            ? [JSON.parse((0,strip_json_comments/* default */.A)(text, { trailingCommas: true }))]
            : (0,js_yaml/* loadAll */.gh)(text, null, { json: true }),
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
    const lineAt = (0,core_text/* lineCounter */.LX)(text);
    return (uri) => {
        const offset = text.indexOf(uri);
        return offset < 0 ? undefined : lineAt(offset);
    };
}
async function readDocuments(tree, paths, changed) {
    const documents = [];
    await tree.scan(paths.filter((path) => tree.isFile(path)), (path, content) => {
        // An old draft's `id` is too common a word to search for, and matters most in a file that changed.
        const text = changed.has(path) ? (0,core_text/* decodeText */.g7)(content) : (0,search/* schemaText */.t)(content);
        if (text === undefined)
            return;
        const scanned = scanDocument(text);
        documents.push({ path, ...scanned, lineOf: scanned.pointers.length > 0 ? lineFinder(text) : undefined });
    });
    return documents;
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
/** The references of every JSON and YAML file, and those that the base had to files which are now deleted. */
async function readReferences({ both, head, before, differences }) {
    const changed = new Set(differences.map(({ path }) => path));
    const resolver = new Resolver(both);
    const read = async (tree, paths) => {
        const documents = await readDocuments(tree, paths, changed);
        for (const { path, ids } of documents)
            for (const id of ids)
                resolver.declare(path, id);
        return documents;
    };
    // Read first, since a file that changed its identifier is still referred to by the old one.
    const earlier = await read(before, before.paths.filter((path) => (0,files/* isDocument */.wz)(path) && head.has(path)));
    let references = [];
    const seen = new Set(both.paths.filter(files/* isDocument */.wz));
    for (let paths = [...seen]; paths.length > 0;) {
        const found = (await read(both, paths)).flatMap((document) => referencesOf(resolver, document));
        references = references.concat(found);
        // A file with no extension shows itself to be a schema by being referred to.
        paths = found.map(({ to }) => to).filter((to) => (0,core_paths/* extensionOf */.je)(to) === '' && !seen.has(to) && seen.add(to));
    }
    const dropped = earlier.flatMap((document) => referencesOf(resolver, { ...document, lineOf: undefined }));
    return references.concat(dropped.filter(({ to }) => !head.has(to)));
}


/***/ })

};
