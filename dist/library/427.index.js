export const id = 427;
export const ids = [427];
export const modules = {

/***/ 2070:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ tellingPaths),
/* harmony export */   e: () => (/* binding */ endingFinder)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(229);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2720);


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

/***/ 1427:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readImports: () => (/* binding */ readImports)
});

// EXTERNAL MODULE: ./.build/core/collections.js
var collections = __webpack_require__(229);
// EXTERNAL MODULE: ./.build/core/paths.js
var core_paths = __webpack_require__(2720);
// EXTERNAL MODULE: ./.build/core/text.js
var core_text = __webpack_require__(5677);
// EXTERNAL MODULE: ./.build/evidence/path-endings.js
var path_endings = __webpack_require__(2070);
// EXTERNAL MODULE: ./.build/evidence/schemas/files.js
var files = __webpack_require__(8174);
// EXTERNAL MODULE: ./.build/evidence/schemas/reference.js
var reference = __webpack_require__(2132);
// EXTERNAL MODULE: ./node_modules/js-yaml/dist/js-yaml.mjs
var js_yaml = __webpack_require__(3243);
;// CONCATENATED MODULE: ./.build/evidence/schemas/proto/buf.js
// The include roots that buf's configs give.




function listAt(value, key) {
    return (0,collections/* isRecord */.u4)(value) && Array.isArray(value[key]) ? value[key] : [];
}
function rootsOf(tree, path) {
    if (path.endsWith('.lock'))
        return [];
    let config;
    try {
        config = (0,js_yaml.load)(tree.text(path));
    }
    catch {
        // With no roots, every file of the imported name counts.
        return [];
    }
    const listed = [
        ...listAt(config, 'directories'),
        ...listAt(config, 'modules').map((module) => (0,collections/* isRecord */.u4)(module) && module['path']),
        ...listAt((0,collections/* isRecord */.u4)(config) && config['build'], 'roots'),
    ].filter((root) => typeof root === 'string');
    return (listed.length > 0 ? listed : ['.']).flatMap((root) => (0,core_paths/* joinPath */.uJ)((0,core_paths/* folderOf */.yS)(path), root) ?? []);
}
/** Finds what the configs at or above a folder say. */
async function bufWorkspaces(tree) {
    const configs = tree.paths.filter((path) => (0,files/* isBufConfig */.WE)(path) && tree.isFile(path));
    await tree.load(configs);
    const roots = new Map(configs.map((path) => [path, rootsOf(tree, path)]));
    const byFolder = (0,collections/* groupBy */.$z)(configs, core_paths/* folderOf */.yS);
    return (folder) => {
        const above = (0,core_paths/* foldersUpFrom */.tD)(folder).flatMap((each) => byFolder.get(each) ?? []);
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
    const lineAt = (0,core_text/* lineCounter */.LX)(text);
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
    const aliasesOf = (0,reference/* aliasFinder */.Fd)(tree);
    const endingOf = (0,path_endings/* endingFinder */.e)(protos.flatMap(aliasesOf));
    const submodules = tree.paths.filter((path) => tree.entry(path)?.kind === 'submodule');
    return (from, written, roots) => {
        const under = (folders) => (0,collections/* unique */.Am)(folders.flatMap((folder) => (0,reference/* filesAt */.Tl)(tree, (0,core_paths/* joinPath */.uJ)(folder, written))));
        const places = aliasesOf(from);
        const isInModule = roots.some((root) => (0,core_paths/* isWithin */.UO)(root, from));
        const inWorkspace = isInModule ? under(roots) : [];
        if (inWorkspace.length > 0)
            return { sure: inWorkspace, possible: [] };
        const near = under(places.flatMap((place) => (0,core_paths/* foldersUpFrom */.tD)((0,core_paths/* folderOf */.yS)(place))));
        const ending = endingOf(written);
        const isWhole = ending.segments === written.split('/').length;
        // Unlike buf, another build may put a prefix before the path, such as the name of a Go module.
        const namesakes = isWhole ? ending.paths : isInModule ? [] : (0,path_endings/* tellingPaths */.E)(ending);
        const far = namesakes.flatMap((path) => (0,reference/* filesAt */.Tl)(tree, path)).filter((path) => !near.includes(path));
        if (near.length > 0)
            return { sure: near, possible: isWhole ? far : [] };
        return isWhole && namesakes.length === 1
            ? { sure: far, possible: [] }
            : { sure: [], possible: [...far, ...submodules] };
    };
}
/** The imports of every proto file, and those that the base had of files which are now deleted. */
async function readImports({ both, head, before }) {
    const protos = both.paths.filter((path) => (0,files/* isProto */.P3)(path) && both.isFile(path));
    const workspaceAt = await bufWorkspaces(both);
    const resolve = importResolver(both, protos);
    const read = async (tree, paths) => {
        const references = [];
        await tree.scan(paths, (from, content) => {
            const { configs, roots } = workspaceAt((0,core_paths/* folderOf */.yS)(from));
            for (const to of configs)
                references.push({ from, to, kind: 'is built by', guess: true });
            for (const { path, line } of scanProto((0,core_text/* decodeText */.g7)(content))) {
                const { sure, possible } = resolve(from, path.replaceAll('\\', '/').replace(/^(\.\/)+/, ''), roots);
                for (const to of sure)
                    references.push({ from, to, kind: 'imports', line: () => line });
                for (const to of possible)
                    references.push({ from, to, kind: 'may import', line: () => line, guess: true });
            }
        });
        return references;
    };
    const earlier = await read(before, protos.filter((path) => before.isFile(path) && head.has(path)));
    const dropped = earlier.filter(({ to }) => !head.has(to)).map((reference) => ({ ...reference, line: undefined }));
    return (await read(both, protos)).concat(dropped);
}


/***/ })

};
