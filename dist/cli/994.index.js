export const id = 994;
export const ids = [994,730];
export const modules = {

/***/ 2978:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ lockedClosure),
/* harmony export */   f: () => (/* binding */ resolvedIdentity)
/* harmony export */ });
/* harmony import */ var _core_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1549);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(229);
// A lockfile as a resolved tree, whatever its format.


/** The packages that installing `roots` brings, themselves included. */
function lockedClosure(tree, roots) {
    const keys = new Set(roots.filter((key) => tree.has(key)));
    for (const key of keys)
        for (const need of tree.get(key)?.needs ?? [])
            if (tree.has(need))
                keys.add(need);
    return keys;
}
/** Most packages are in many closures, so each one's digest is made once for its tree. */
const digests = new WeakMap();
/** Equal for two lockfiles exactly when `roots` resolve to the same packages, joined in the same way. */
function resolvedIdentity(tree, roots) {
    const identitiesOf = (keys) => keys.map((key) => tree.get(key)?.identity ?? key).sort();
    const known = digests.get(tree) ?? new Map();
    digests.set(tree, known);
    const links = [...lockedClosure(tree, roots)].map((key) => (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .ensure */ .D8)(known, key, () => (0,_core_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(JSON.stringify([identitiesOf([key]), identitiesOf(tree.get(key)?.needs ?? [])]))));
    return (0,_core_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .identityOf */ .cu)([identitiesOf(roots), [...new Set(links)].sort().join('')]);
}


/***/ }),

/***/ 4503:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CB: () => (/* binding */ isUnderPytest),
/* harmony export */   DS: () => (/* binding */ isTool),
/* harmony export */   G3: () => (/* binding */ extendsPackage),
/* harmony export */   M5: () => (/* binding */ importNames),
/* harmony export */   SE: () => (/* binding */ distributionName),
/* harmony export */   Vs: () => (/* binding */ packageNames),
/* harmony export */   oo: () => (/* binding */ optionalNeeds),
/* harmony export */   qr: () => (/* binding */ joinsEveryRun),
/* harmony export */   xV: () => (/* binding */ requirementName)
/* harmony export */ });
// What is known of distributions beyond what a lockfile says.
const words = (text) => text.trim().split(/\s+/);
/** Distributions whose modules cannot be told from their names. */
const MODULES = {
    attrs: 'attr',
    beautifulsoup4: 'bs4',
    black: 'blackd blib2to3',
    djangorestframework: 'rest_framework',
    'django-cors-headers': 'corsheaders',
    'django-filter': 'django_filters',
    dnspython: 'dns',
    gitpython: 'git',
    grpcio: 'grpc',
    matplotlib: 'mpl_toolkits pylab',
    mypy: 'mypyc',
    mysqlclient: 'mysqldb',
    'opencv-python': 'cv2',
    'opencv-python-headless': 'cv2',
    pillow: 'pil',
    'pip-tools': 'piptools',
    protobuf: 'google.protobuf',
    pycryptodome: 'crypto',
    pymongo: 'bson gridfs',
    pymupdf: 'fitz',
    'scikit-image': 'skimage',
    'scikit-learn': 'sklearn',
    setuptools: 'pkg_resources',
    pytest: '_pytest py',
};
/** Libraries that pick up another when it is installed, with no requirement that says so. */
const OPTIONAL = {
    sqlalchemy: 'psycopg psycopg2 psycopg2-binary asyncpg pg8000 pymysql mysqlclient aiomysql aiosqlite pyodbc oracledb greenlet',
    django: 'psycopg psycopg2 psycopg2-binary mysqlclient pymysql oracledb pillow redis jinja2 pyyaml argon2-cffi bcrypt tzdata pymemcache',
    starlette: 'httpx jinja2 python-multipart itsdangerous pyyaml',
    fastapi: 'httpx jinja2 python-multipart email-validator orjson ujson',
    flask: 'asgiref python-dotenv',
    pydantic: 'email-validator python-dotenv tzdata',
    pandas: 'pyarrow fastparquet openpyxl xlrd xlsxwriter lxml html5lib beautifulsoup4 sqlalchemy tables matplotlib scipy jinja2 fsspec s3fs numexpr tabulate',
    polars: 'pyarrow numpy pandas',
    xarray: 'netcdf4 h5netcdf zarr dask scipy',
    beautifulsoup4: 'lxml html5lib',
    celery: 'redis sqlalchemy msgpack',
    requests: 'chardet simplejson pysocks brotli',
    httpx: 'h2 socksio brotli trio',
    pyjwt: 'cryptography',
    passlib: 'bcrypt argon2-cffi',
    redis: 'hiredis',
    uvicorn: 'uvloop httptools websockets',
    jinja2: 'babel',
    transformers: 'torch tensorflow sentencepiece accelerate',
};
/** They load into every run of pytest, though their names do not say so. */
const PLUGINS = new Set(words(`anyio hypothesis faker typeguard syrupy respx requests-mock time-machine pyfakefs schemathesis inline-snapshot
  langsmith logfire nbval nbmake sybil jaxtyping dash ddtrace coverage tzdata`));
/** What pytest itself needs, for when no lockfile says. */
const UNDER_PYTEST = new Set(words('pluggy iniconfig packaging pygments colorama exceptiongroup tomli execnet'));
/** Programs that work on code, and are no part of it when it runs. */
const TOOLS = /^(ruff|black|isort|mypy|pyright|basedpyright|ty|pyrefly|pylint|flake8|bandit|pre-commit|prek|codespell|twine|build|tox|nox|pip-tools|pip-audit|deptry|yapf|autopep8|pyupgrade|commitizen|towncrier|bump2?-?(my-)?version|sphinx|mkdocs|mkdocstrings|myst-parser|furo|pallets-sphinx-themes)(-|$)|^(types|sphinxcontrib)-|-stubs$/;
/** The form in which installers compare names. */
function distributionName(name) {
    return name.toLowerCase().replace(/[-_.]+/g, '-');
}
/** Empty for a path or a bare address. */
function requirementName(requirement) {
    const name = /^\s*([A-Za-z\d][\w.-]*)\s*(?:$|[[(<>=!~;@])/.exec(requirement)?.[1];
    return distributionName(name ?? /[#&]egg=([\w.-]+)/.exec(requirement)?.[1] ?? '');
}
/** The names, in a distribution's spelling, by which it may be imported. */
function importNames(distribution) {
    return [
        distribution,
        distribution.replace(/^(python-|django-|py-?)/, ''),
        distribution.replace(/-(python|py|binary|sdk|cli)$/, ''),
        ...(Object.hasOwn(MODULES, distribution) ? words(MODULES[distribution] ?? '').map(distributionName) : []),
    ];
}
/** `a`, `a-b` and `a-b-c` for the module `a.b.c`: what a distribution that holds it may be imported as. */
function packageNames(module) {
    const parts = module.split('.', 4);
    return parts.map((_, at) => distributionName(parts.slice(0, at + 1).join('.')));
}
/** Whether the distribution may add to the package that `module` is in, as `opentelemetry-sdk` does. */
function extendsPackage(distribution, module) {
    return distribution.startsWith(`${distributionName(module.split('.', 1)[0] ?? '')}-`);
}
function optionalNeeds(distribution) {
    return Object.hasOwn(OPTIONAL, distribution) ? words(OPTIONAL[distribution] ?? '') : [];
}
function joinsEveryRun(distribution) {
    return /(^|-)pytest(-|$)/.test(distribution) || PLUGINS.has(distribution);
}
function isUnderPytest(distribution) {
    return UNDER_PYTEST.has(distribution);
}
function isTool(distribution) {
    return TOOLS.test(distribution);
}


/***/ }),

/***/ 5405:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CH: () => (/* binding */ shellWords),
/* harmony export */   R4: () => (/* binding */ linesAt),
/* harmony export */   af: () => (/* binding */ tableAt),
/* harmony export */   dy: () => (/* binding */ tablesAt),
/* harmony export */   fK: () => (/* binding */ valueAt),
/* harmony export */   kp: () => (/* binding */ stringsAt),
/* harmony export */   u0: () => (/* binding */ readDocument)
/* harmony export */ });
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3292);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(229);
// TOML and INI files, as plain data.


/** A value goes on over the lines that are indented further than its key. */
function parseIni(text) {
    const sections = new Map();
    let section;
    let last;
    for (const line of text.split(/\r\n?|\n/)) {
        const content = line.trim();
        if (/^([#;]|$)/.test(content))
            continue;
        const indent = line.length - line.trimStart().length;
        const name = /^\[([^\]]+)\]\s*([#;].*)?$/.exec(content)?.[1];
        const separator = content.search(/[=:]/);
        if (last && indent > last.indent)
            section?.set(last.key, `${section.get(last.key)}\n${content}`);
        else if (name !== undefined) {
            section = sections.get(name) ?? new Map();
            sections.set(name, section);
            last = undefined;
        }
        else if (section && separator > 0) {
            last = { key: content.slice(0, separator).trim(), indent };
            section.set(last.key, content.slice(separator + 1).trim());
        }
        else
            return undefined;
    }
    return Object.fromEntries([...sections].map(([name, values]) => [name, Object.fromEntries(values)]));
}
/** Undefined when the file is not there, or not valid. */
function readDocument(tree, path) {
    const real = tree.follow(path).path;
    if (!tree.isFile(real))
        return undefined;
    if (/\.(ini|cfg)$/.test(path))
        return parseIni(tree.text(real));
    try {
        return (0,smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(tree.text(real));
    }
    catch {
        return undefined;
    }
}
function valueAt(data, ...keys) {
    return keys.reduce((value, key) => ((0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(value) && Object.hasOwn(value, key) ? value[key] : undefined), data);
}
function tableAt(data, ...keys) {
    const value = valueAt(data, ...keys);
    return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(value) ? value : {};
}
function tablesAt(data, ...keys) {
    return [valueAt(data, ...keys)].flat().filter(_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4);
}
/** Every string in the value, however deep. */
function stringsAt(data, ...keys) {
    const value = valueAt(data, ...keys);
    if (typeof value === 'string')
        return [value];
    return typeof value === 'object' && value !== null ? Object.values(value).flatMap((item) => stringsAt(item)) : [];
}
function linesAt(data, ...keys) {
    return stringsAt(data, ...keys)
        .flatMap((text) => text.split('\n'))
        .map((line) => line.trim())
        .filter(Boolean);
}
/** Splits as `shlex.split` does. */
function shellWords(text) {
    return (text.match(/(?:[^\s'"\\]|\\.|'[^']*'|"(?:\\.|[^"\\])*")+/gs) ?? []).map((word) => word.replace(/\\(.)|'([^']*)'|"((?:\\.|[^"\\])*)"/gs, '$1$2$3'));
}


/***/ }),

/***/ 6730:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GS: () => (/* binding */ renamedPackages),
/* harmony export */   V4: () => (/* binding */ MANIFESTS),
/* harmony export */   mV: () => (/* binding */ requirementsIn),
/* harmony export */   oj: () => (/* binding */ REQUIREMENT_FIELDS),
/* harmony export */   readProject: () => (/* binding */ readProject)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(229);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2720);
/* harmony import */ var _dependencies_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4503);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5405);
// What pyproject.toml, setup.cfg and setup.py say of a project.




const MANIFESTS = ['pyproject.toml', 'setup.py', 'setup.cfg'];
/** The fields that list requirements, as strings or as Poetry's tables. A `*` is any key. */
const REQUIREMENT_FIELDS = [
    'project/dependencies',
    'project/optional-dependencies/*',
    'dependency-groups/*',
    'tool/uv/dev-dependencies',
    'tool/pdm/dev-dependencies/*',
    'tool/poetry/dependencies',
    'tool/poetry/dev-dependencies',
    'tool/poetry/group/*/dependencies',
    'options/install_requires',
    'options.extras_require/*',
];
function fieldsAt(data, [key, ...rest], at = '') {
    if (key === undefined)
        return data === undefined ? [] : [[at, data]];
    const keys = key === '*' ? Object.keys((0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .tableAt */ .af)(data)) : [key];
    return keys.flatMap((each) => fieldsAt((0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(data, each), rest, (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .inFolder */ ._z)(at, each)));
}
/** Each requirement's distribution, and all that is said of it. The name is empty where none can be told. */
function requirementsIn(document) {
    return REQUIREMENT_FIELDS.flatMap((pattern) => fieldsAt(document, pattern.split('/'))).flatMap(([field, value]) => {
        if (field.startsWith('tool/poetry/')) {
            const entries = Object.entries((0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .tableAt */ .af)(value));
            return entries.map(([name, terms]) => ({ name: (0,_dependencies_names_js__WEBPACK_IMPORTED_MODULE_0__/* .distributionName */ .SE)(name), terms: JSON.stringify([field, terms]) }));
        }
        return (Array.isArray(value) ? value : (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .linesAt */ .R4)(value)).map((item) => ({
            name: typeof item === 'string' ? (0,_dependencies_names_js__WEBPACK_IMPORTED_MODULE_0__/* .requirementName */ .xV)(item) : '',
            terms: JSON.stringify([field, item]),
        }));
    });
}
const captures = (text, pattern) => [...text.matchAll(pattern)].map(([, found = '']) => found);
function declaredRoots(pyproject, setupCfg, setupPy) {
    const tool = (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .tableAt */ .af)(pyproject, 'tool');
    const hatch = [(0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .tableAt */ .af)(tool, 'hatch', 'build'), (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .tableAt */ .af)(tool, 'hatch', 'build', 'targets', 'wheel')];
    return [
        ...(0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .stringsAt */ .kp)(tool, 'setuptools', 'package-dir', ''),
        ...(0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .stringsAt */ .kp)(tool, 'setuptools', 'packages', 'find', 'where'),
        ...(0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .tablesAt */ .dy)(tool, 'poetry', 'packages').flatMap((entry) => (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .stringsAt */ .kp)(entry, 'from')),
        ...hatch.flatMap((build) => [...(0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .stringsAt */ .kp)(build, 'packages').map(_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS), ...(0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .stringsAt */ .kp)(build, 'sources')]),
        ...(0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .stringsAt */ .kp)(tool, 'pdm', 'build', 'package-dir'),
        ...(0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .stringsAt */ .kp)(tool, 'maturin', 'python-source'),
        ...(0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .stringsAt */ .kp)(tool, 'uv', 'build-backend', 'module-root'),
        ...(0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .linesAt */ .R4)(setupCfg, 'options', 'package_dir').flatMap((line) => captures(line, /^=\s*(.+)/g)),
        ...(0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .linesAt */ .R4)(setupCfg, 'options.packages.find', 'where'),
        ...captures(setupPy, /(?:(?:""|'')\s*:|packages\(\s*(?:where\s*=)?)\s*["']([\w./-]+)["']/g),
    ];
}
/** Packages whose folder has another name than the one that they are imported by. */
function renamedPackages(tree, { folder, pyproject }) {
    const setupCfg = (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .readDocument */ .u0)(tree, (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .inFolder */ ._z)(folder, 'setup.cfg'));
    const table = /package_dir\s*=\s*\{([^}]{0,2000})/.exec(setupScript(tree, folder))?.[1] ?? '';
    const pairs = [
        ...Object.entries((0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .tableAt */ .af)(pyproject, 'tool', 'setuptools', 'package-dir')),
        ...[...(0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .linesAt */ .R4)(setupCfg, 'options', 'package_dir'), ...table.split(',')].map((line) => line.split(/[=:]/).map((part) => part.trim().replace(/["']/g, ''))),
    ];
    return pairs.flatMap(([name, place]) => {
        const target = typeof place === 'string' ? (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .joinPath */ .uJ)(folder, place) : undefined;
        return name && target !== undefined ? [[name, target]] : [];
    });
}
function entryPointsOf(pyproject, setupCfg, setupPy) {
    const tables = [
        ['console_scripts', (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(pyproject, 'project', 'scripts')],
        ['gui_scripts', (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(pyproject, 'project', 'gui-scripts')],
        ['console_scripts', (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(pyproject, 'tool', 'poetry', 'scripts')],
        ...Object.entries((0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .tableAt */ .af)(pyproject, 'project', 'entry-points')),
        ...Object.entries((0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .tableAt */ .af)(pyproject, 'tool', 'poetry', 'plugins')),
    ];
    const ofLine = (group, line) => {
        const [, name, target] = /^\s*([\w.-]+)\s*=\s*([\w.]+(?::[\w.]+)?)/.exec(line) ?? [];
        return name === undefined || target === undefined ? [] : [{ group, name, target }];
    };
    // In setup.py, a group's name is the last string or section before its entries.
    let group = '';
    const start = setupPy.search(/entry_points/i);
    const scripted = captures(start < 0 ? '' : setupPy.slice(start), /(?:["'[]|^[ \t]+)([\w.-]+(?: ?= ?[\w.:]+)?)(?=["'\]]| \[|$)/gm);
    return [
        ...tables.flatMap(([name, table]) => Object.entries((0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .tableAt */ .af)(table)).flatMap(([key, value]) => (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .stringsAt */ .kp)(value).map((target) => ({ group: name, name: key, target })))),
        ...Object.entries((0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .tableAt */ .af)(setupCfg, 'options.entry_points')).flatMap(([name, lines]) => (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .linesAt */ .R4)(lines).flatMap((line) => ofLine(name, line))),
        ...scripted.flatMap((text) => {
            if (!text.includes('='))
                group = text;
            return ofLine(group, text);
        }),
    ];
}
function setupScript(tree, folder) {
    const path = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .inFolder */ ._z)(folder, 'setup.py');
    return tree.isFile(path) ? tree.text(path) : '';
}
/** Undefined where the files only hold settings of tools, or `setup.py` is an ordinary module. */
function readProject(tree, folder) {
    const pyproject = (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .readDocument */ .u0)(tree, (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .inFolder */ ._z)(folder, 'pyproject.toml')) ?? {};
    const setupCfg = (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .readDocument */ .u0)(tree, (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .inFolder */ ._z)(folder, 'setup.cfg')) ?? {};
    const setupPy = setupScript(tree, folder);
    const isBuilt = /\b(setuptools|distutils|skbuild)\b/.test(setupPy) || 'metadata' in setupCfg || 'options' in setupCfg;
    if (!isBuilt && !tree.has((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .inFolder */ ._z)(folder, 'pyproject.toml')))
        return undefined;
    const [name = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(folder) || '.'] = [
        ...(0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .stringsAt */ .kp)(pyproject, 'project', 'name'),
        ...(0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .stringsAt */ .kp)(pyproject, 'tool', 'poetry', 'name'),
        ...(0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .stringsAt */ .kp)(setupCfg, 'metadata', 'name'),
        ...captures(setupPy, /\bname\s*=\s*["']([\w.-]+)["']/g),
    ];
    const places = (paths) => (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(paths.flatMap((path) => (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .joinPath */ .uJ)(folder, path) ?? []));
    const scripted = captures(setupPy, /["']([\w.-]+)(?:\[[\w,-]*\])? ?(?:[<>=!~;][^"'\n]{0,100})?["']/g);
    return {
        folder,
        name: name === '.' ? name : (0,_dependencies_names_js__WEBPACK_IMPORTED_MODULE_0__/* .distributionName */ .SE)(name),
        pyproject,
        roots: places(['', 'src', ...declaredRoots(pyproject, setupCfg, setupPy)]),
        requires: (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)([
            ...[pyproject, setupCfg].flatMap(requirementsIn).map((requirement) => requirement.name),
            ...scripted.map(_dependencies_names_js__WEBPACK_IMPORTED_MODULE_0__/* .distributionName */ .SE),
        ]),
        entryPoints: entryPointsOf(pyproject, setupCfg, setupPy),
        extensions: [
            ...(0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .stringsAt */ .kp)(pyproject, 'tool', 'maturin', 'module-name'),
            ...(0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .tablesAt */ .dy)(pyproject, 'tool', 'setuptools', 'ext-modules').flatMap((module) => (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .stringsAt */ .kp)(module, 'name')),
            ...captures(setupPy, /Extension\(\s*(?:name\s*=\s*)?["']([\w.]+)["']/g),
        ],
        buildFolders: places([
            '',
            ...(0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .stringsAt */ .kp)(pyproject, 'tool', 'maturin', 'manifest-path').map(_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS),
            ...captures(setupPy, /["'](\.\.\/[\w./-]+)["']/g).map((path) => (/\.\w+$/.test(path) ? (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(path) : path)),
        ]),
    };
}


/***/ }),

/***/ 4994:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  survey: () => (/* binding */ survey)
});

// EXTERNAL MODULE: ./.build/core/paths.js
var core_paths = __webpack_require__(2720);
// EXTERNAL MODULE: ./.build/evidence/test-side.js
var test_side = __webpack_require__(6002);
// EXTERNAL MODULE: ./.build/evidence/shell.js
var shell = __webpack_require__(5304);
;// CONCATENATED MODULE: ./.build/evidence/python/files.js


/** Sources of extension modules, and what builds them. */
const NATIVE = /\.(pyx|pxd|pxi|pyx\.in|c|cc|cpp|cxx|cu|h|hh|hpp|i|m|rs|zig|f|f90|f95|pyf|cmake)$|(^|\/)(Cargo\.(toml|lock)|CMakeLists\.txt|meson\.(build|options))$/;
/** Installed packages that were committed: outside code, which is not read. */
function isInstalled(path) {
    return /(^|\/)(site-packages|node_modules|\.venv|\.tox|\.nox)\//.test(path);
}
function isSource(path) {
    return (path.endsWith('.py') || path.endsWith('.pyi')) && !isInstalled(path);
}
function isCython(path) {
    return (0,core_paths/* extensionOf */.je)(path) === '.pyx';
}
function isNative(path) {
    return NATIVE.test(path);
}
function isTestLike(path) {
    return /^(test_.*|.*_test|tests)\.py$/s.test((0,core_paths/* nameOf */.Vb)(path));
}
/** A part of a project that is yet to be rendered, as with Cookiecutter or Copier. */
function isTemplate(path) {
    return /\{[{%]/.test(path);
}
/** Looks like a part of the repository's own projects, and is not. */
function isSample(path) {
    return (0,test_side/* isFixture */.AQ)(path) || isTemplate(path) || isInstalled(path);
}
/** Code that shows how a project is used. */
function isShowcase(path) {
    return /(^|\/)(examples?|samples?|demos?|docs?|benchmarks?)\//.test(path);
}

;// CONCATENATED MODULE: ./.build/evidence/python/dependencies/environment.js
function emptyEnvironment(isResolved, rest = '') {
    return { packages: new Map(), isResolved, direct: new Set(), locals: new Set(), rest };
}
function addPackage({ packages }, name, identity, needs = []) {
    const known = packages.get(name);
    packages.set(name, {
        identity: [...(known?.identity.split('\n') ?? []), `${name} ${identity}`].sort().join('\n'),
        needs: [...new Set([...(known?.needs ?? []), ...needs])],
    });
}

// EXTERNAL MODULE: ./.build/evidence/python/dependencies/names.js
var names = __webpack_require__(4503);
;// CONCATENATED MODULE: ./.build/evidence/python/dependencies/requirements.js
// pip's requirements files. One that was compiled says in its comments who needs each entry.




function isRequirementsFile(path) {
    if (!/\.(txt|in)$/.test(path) || isSample(path) || /(^|\/)tests?\/.*\//.test(path))
        return false;
    return /(^|[-_.])(requirements|constraints)([-_.]|$)/.test((0,core_paths/* nameOf */.Vb)(path)) || (0,core_paths/* nameOf */.Vb)((0,core_paths/* folderOf */.yS)(path)) === 'requirements';
}
function readRequirements(text) {
    const environment = emptyEnvironment(/#\s+via\b/.test(text));
    const users = [];
    let name = '';
    let inVia = false;
    for (const line of text.replace(/\\\r?\n/g, ' ').split(/\r\n?|\n/)) {
        const start = line.search(/(^|\s)#/);
        const requirement = (start < 0 ? line : line.slice(0, start)).trim().replace(/\s+/g, ' ');
        const comment = start < 0 ? '' : line.slice(line.indexOf('#', start) + 1).trim();
        if (requirement !== '') {
            name = (0,names/* requirementName */.xV)(requirement.replace(/^(-e|--editable)[ =]/, '').replace(/ --hash.*/, ''));
            inVia = false;
            if (name === '')
                environment.rest += `${requirement}\n`;
            else
                addPackage(environment, name, requirement);
        }
        inVia = comment !== '' && (inVia || /^via\b/.test(comment));
        if (!inVia || name === '')
            continue;
        for (const user of comment.replace(/^via\b/, '').split(','))
            if (user.trim() !== '')
                users.push([user.trim(), name]);
    }
    for (const [user, needed] of users) {
        const known = environment.packages.get((0,names/* distributionName */.SE)(user));
        if (known)
            known.needs.push(needed);
        else if (!user.startsWith('-c'))
            environment.direct.add(needed);
    }
    return environment;
}

// EXTERNAL MODULE: ./.build/evidence/python/project/documents.js
var documents = __webpack_require__(5405);
;// CONCATENATED MODULE: ./.build/evidence/python/discover/installers.js




const FOR_TESTS = /^(tests?|testing|dev|develop|development)$/;
function installerAt(tree, projects, folder) {
    for (const each of (0,core_paths/* foldersUpFrom */.tD)(folder)) {
        const tool = (0,documents/* tableAt */.af)(projects.at(each)?.pyproject, 'tool');
        if (tree.has((0,core_paths/* inFolder */._z)(each, 'uv.lock')) || (0,documents/* valueAt */.fK)(tool, 'uv', 'workspace'))
            return 'uv';
        if (tree.has((0,core_paths/* inFolder */._z)(each, 'poetry.lock')) || (0,documents/* valueAt */.fK)(tool, 'poetry', 'dependencies'))
            return 'poetry';
    }
    return 'pip';
}
/** The interpreter of the environment that the setup steps make. */
function interpreterAt(tree, projects, folder) {
    // Poetry takes the flags before the first `--` for its own.
    return { uv: 'uv run python', poetry: 'poetry run -- python', pip: 'python' }[installerAt(tree, projects, folder)];
}
/** The extras or groups that tests need, going by their names and by where pytest is. */
function forTests(project, ...keys) {
    return Object.entries((0,documents/* tableAt */.af)(project?.pyproject, ...keys))
        .filter(([name, value]) => FOR_TESTS.test(name) || /"pytest\b/.test(JSON.stringify(value)))
        .map(([name]) => name);
}
function pipCommands(tree, projects, { folder, tool }) {
    const [project] = projects.above(folder);
    const home = (0,core_paths/* foldersUpFrom */.tD)(folder).find((each) => each === project?.folder || tree.filesIn(each).some(isRequirementsFile)) ?? '';
    const from = (path) => (0,core_paths/* relativePath */.iZ)(folder, path) || '.';
    const lists = ['', 'requirements', 'tests']
        .flatMap((inner) => tree.filesIn((0,core_paths/* inFolder */._z)(home, inner)))
        .filter((path) => isRequirementsFile(path) && /(^|\/)requirements\.txt$|(test|dev|local)[^/]*\.txt$/.test(path));
    const isBuilt = (each) => ['project', 'build-system'].some((key) => key in each.pyproject) ||
        ['setup.py', 'setup.cfg'].some((name) => tree.has((0,core_paths/* inFolder */._z)(each.folder, name)));
    const editables = (project ? [...projects.closureOf(project)] : []).filter(isBuilt).map((each) => {
        const extras = each === project ? forTests(each, 'project', 'optional-dependencies') : [];
        return ['-e', from(each.folder).replace(/^(?!\.)/, './') + (extras.length > 0 ? `[${extras.join(',')}]` : '')];
    });
    const groups = forTests(project, 'dependency-groups').map((name) => [
        '--group',
        `${from((0,core_paths/* inFolder */._z)(project?.folder ?? '', 'pyproject.toml'))}:${name}`,
    ]);
    const words = [
        ...editables.flat(),
        ...groups.flat(),
        ...lists.flatMap((path) => ['-r', from(path)]),
        ...(tool === 'pytest' ? ['pytest'] : []),
    ];
    return [
        // Groups came with pip 25.1.
        ...(groups.length > 0 ? ['python -m pip install --upgrade pip'] : []),
        ...(words.length > 0 ? [`python -m pip install ${(0,shell/* shellLine */.Tg)(words)}`] : []),
    ];
}
function installCommands(tree, projects, runner) {
    const installer = installerAt(tree, projects, runner.folder);
    if (installer === 'pip')
        return pipCommands(tree, projects, runner);
    const above = projects.above(runner.folder);
    const workspace = above.find(({ pyproject }) => (0,documents/* stringsAt */.kp)(pyproject, 'tool', 'uv', 'workspace').length > 0);
    const flags = (flag, ...keys) => forTests(installer === 'uv' ? (workspace ?? above[0]) : above[0], ...keys).flatMap((name) => [flag, name]);
    const words = installer === 'uv'
        ? [
            'uv',
            'sync',
            ...(workspace ? ['--all-packages'] : []),
            ...flags('--group', 'dependency-groups'),
            ...flags('--extra', 'project', 'optional-dependencies'),
        ]
        : [
            'poetry',
            'install',
            ...flags('--with', 'tool', 'poetry', 'group'),
            ...flags('--with', 'dependency-groups'),
            ...flags('--extras', 'project', 'optional-dependencies'),
            ...flags('--extras', 'tool', 'poetry', 'extras'),
        ];
    return [(0,shell/* shellLine */.Tg)(words)];
}
/** The workflow steps that install what the suites need. */
function setupSteps(tree, projects, all, suites) {
    if (!Object.values(suites).some(({ run = '' }) => /\b(python[\d.]*|pytest|uv|poetry)\b/.test(run)))
        return [];
    const installers = all.map(({ folder }) => installerAt(tree, projects, folder));
    const installs = all.flatMap((runner) => {
        const isWorkspace = installerAt(tree, projects, runner.folder) === 'uv';
        const home = isWorkspace
            ? (0,core_paths/* foldersUpFrom */.tD)(runner.folder).find((each) => tree.has((0,core_paths/* inFolder */._z)(each, 'uv.lock')))
            : undefined;
        return installCommands(tree, projects, runner).map((run) => ({
            run,
            'working-directory': (home ?? runner.folder) || undefined,
        }));
    });
    const version = tree.has('.python-version')
        ? { 'python-version-file': '.python-version' }
        : { 'python-version': '3.x' };
    return [
        ...(installers.some((installer) => installer !== 'uv') ? [{ uses: 'actions/setup-python@v6', with: version }] : []),
        ...(installers.includes('uv') ? [{ uses: 'astral-sh/setup-uv@v7' }] : []),
        ...(installers.includes('poetry') ? [{ run: 'pipx install poetry' }] : []),
        ...new Map(installs.map((step) => [JSON.stringify(step), step])).values(),
    ];
}

// EXTERNAL MODULE: ./.build/core/collections.js
var collections = __webpack_require__(229);
// EXTERNAL MODULE: ./.build/core/glob.js
var glob = __webpack_require__(8204);
// EXTERNAL MODULE: ./.build/core/text.js
var core_text = __webpack_require__(5677);
;// CONCATENATED MODULE: ./.build/evidence/python/syntax/decode.js

/** PEP 263: a comment on the first line, or on the second after a blank line or another comment. */
const DECLARATION = /^(?:[ \t\f]*(?:#[^\r\n]*)?(?:\r\n?|\n))??[ \t\f]*#[^\r\n]*?coding[:=][ \t]*([-\w.]+)/;
/** Python's names for encodings that the platform knows by another. */
const LABELS = {
    cp932: 'shift_jis',
    shiftjis: 'shift_jis',
    cp936: 'gbk',
    cp949: 'euc-kr',
    cp950: 'big5',
    eucjp: 'euc-jp',
    euckr: 'euc-kr',
    macroman: 'macintosh',
    iso2022jp: 'iso-2022-jp',
};
function decodeAs(bytes, encoding) {
    const bare = encoding.replace(/[-_]/g, '');
    if (bare.startsWith('utf8'))
        return (0,core_text/* decodeText */.g7)(bytes);
    for (const label of [LABELS[bare] ?? encoding, encoding.replaceAll('_', '-'), bare]) {
        try {
            return new TextDecoder(label).decode(bytes);
        }
        catch {
            // The next spelling may be known.
        }
    }
    // DOS code pages agree with ASCII, which is all that the syntax needs.
    return /^cp(437|7\d\d|8[56]\d)$/.test(bare) ? bytes.toString('latin1') : undefined;
}
/** The source, with `\n` line ends. Undefined when it declares an encoding that cannot be read. */
function decodeSource(bytes) {
    const declared = DECLARATION.exec(bytes.toString('latin1', 0, 1024))?.[1]?.toLowerCase();
    return (declared === undefined ? (0,core_text/* decodeText */.g7)(bytes) : decodeAs(bytes, declared))?.replace(/\r\n?/g, '\n');
}

;// CONCATENATED MODULE: ./.build/evidence/python/syntax/tokens.js
// Splits source into logical lines of tokens. Brackets nest, so that a parser can split a line at its top level.
class SourceError extends Error {
    line;
    constructor(line) {
        super(`Not Python, at line ${line}`);
        this.line = line;
    }
}
/** CPython's own limit on nested brackets. */
const DEEPEST = 200;
const CLOSERS = { '(': ')', '[': ']', '{': '}' };
const WORD = /[\w\u0080-\uffff]+/y;
const NUMBER = /\d[\w.]*/y;
const MARK = /\.\.\.|->|(?:\*\*|\/\/|<<|>>|[-+*/%&|^@<>=!:])=?|[~.,;`]/y;
const STRING_PREFIX = /^(?:[rubft]|r[bft]|[buft]r)$/i;
const PLAIN_TEXT = /[^\\'"{}\n]+/y;
const ESCAPE = /\\(?:x[\da-f]{2}|u[\da-f]{4}|[0-7]{1,3}|N\{[\w -]*\}|[^{}])?/iy;
const ESCAPED = { n: '\n', t: '\t', r: '\r', '\n': '', '\\': '\\', "'": "'", '"': '"' };
function tokens_unescape(escape) {
    if (/^\\[xu]./.test(escape))
        return String.fromCharCode(Number.parseInt(escape.slice(2), 16));
    if (/^\\[0-7]/.test(escape))
        return String.fromCharCode(Number.parseInt(escape.slice(1), 8));
    return ESCAPED[escape.slice(1)] ?? escape;
}
class Lexer {
    source;
    at = 0;
    line = 1;
    constructor(source) {
        this.source = source;
    }
    *lines() {
        while (this.at < this.source.length) {
            const margin = this.match(/[ \t\f]*/y);
            const indent = margin.slice(margin.lastIndexOf('\f') + 1).replaceAll('\t', '        ').length;
            const tokens = this.tokens('\n', 0);
            if (tokens.length > 0)
                yield { indent, tokens };
            this.at++;
            this.line++;
        }
    }
    match(pattern) {
        pattern.lastIndex = this.at;
        if (!pattern.test(this.source))
            return '';
        const text = this.source.slice(this.at, pattern.lastIndex);
        this.at = pattern.lastIndex;
        return text;
    }
    /** Reads up to one of the characters of `ends`, and stops on it. */
    tokens(ends, depth) {
        const { source, line: firstLine } = this;
        if (depth > DEEPEST)
            throw new SourceError(firstLine);
        const tokens = [];
        while (this.at < source.length) {
            const character = source.charAt(this.at);
            if (character === ' ' || character === '\t' || character === '\f')
                this.at++;
            else if (ends.includes(character))
                return tokens;
            else if (character === '#')
                this.match(/[^\n]*/y);
            else if (character === '\n' || (character === '\\' && source[this.at + 1] === '\n')) {
                this.at += character === '\n' ? 1 : 2;
                this.line++;
            }
            else
                tokens.push(this.token(character, depth));
        }
        if (depth > 0)
            throw new SourceError(firstLine);
        return tokens;
    }
    token(character, depth) {
        const { line } = this;
        const closer = CLOSERS[character];
        if (closer !== undefined) {
            this.at++;
            const tokens = this.tokens(closer, depth + 1);
            this.at++;
            return { type: 'group', text: character, tokens, line };
        }
        if (character >= '0' && character <= '9')
            return { type: 'number', text: this.match(NUMBER), line };
        const word = this.match(WORD);
        const next = this.source[this.at];
        if ((next === '"' || next === "'") && (word === '' || STRING_PREFIX.test(word)))
            return { type: 'string', text: '', parts: this.string(word.toLowerCase(), next, depth), line };
        // Python compares identifiers in their compatibility form.
        if (word !== '')
            return { type: 'word', text: /\W/.test(word) ? word.normalize('NFKC') : word, line };
        const text = this.match(MARK);
        if (text === '')
            throw new SourceError(line);
        return { type: 'mark', text, line };
    }
    string(prefix, mark, depth) {
        const { source, line } = this;
        const quote = source.startsWith(mark.repeat(3), this.at) ? mark.repeat(3) : mark;
        const [isRaw, hasFields] = [prefix.includes('r'), /[ft]/.test(prefix)];
        const parts = [];
        let text = '';
        this.at += quote.length;
        for (text += this.match(PLAIN_TEXT); !source.startsWith(quote, this.at); text += this.match(PLAIN_TEXT)) {
            const character = source[this.at];
            if (character === undefined || (character === '\n' && quote === mark))
                throw new SourceError(line);
            if (character === '\\') {
                const escape = this.match(isRaw ? /\\[^{}]?/y : ESCAPE);
                if (escape === '\\\n')
                    this.line++;
                text += isRaw ? escape : tokens_unescape(escape);
            }
            else if (hasFields && character === '{' && source[this.at + 1] !== '{') {
                parts.push(text, this.field(depth + 1));
                text = '';
            }
            else {
                const isDoubled = hasFields && '{}'.includes(character) && source[this.at + 1] === character;
                this.at += isDoubled ? 2 : 1;
                if (character === '\n')
                    this.line++;
                text += character;
            }
        }
        this.at += quote.length;
        parts.push(text);
        return parts;
    }
    /** A field of an f-string. A format after its colon changes the value, so the colon stays among the tokens. */
    field(depth) {
        this.at++;
        const tokens = this.tokens(':}', depth);
        if (this.source[this.at] === ':')
            tokens.push({ type: 'mark', text: ':', line: this.line });
        while (this.source[this.at] !== '}') {
            const { line } = this;
            if (this.at >= this.source.length)
                throw new SourceError(line);
            if (this.source[this.at] === '{')
                tokens.push({ type: 'group', text: '(', tokens: this.field(depth + 1), line });
            else if (this.source[this.at++] === '\n')
                this.line++;
        }
        this.at++;
        return tokens;
    }
}
/** Throws a `SourceError` on reaching text that cannot be Python. */
function linesOf(source) {
    return new Lexer(source).lines();
}
function indexOf(tokens, text) {
    return tokens.findIndex((token) => token.text === text);
}
/** Splits at each of `separators`, but not among the parameters of a lambda. */
function split(tokens, ...separators) {
    let current = [];
    const pieces = [current];
    let lambdas = 0;
    for (const token of tokens) {
        if (lambdas === 0 && separators.includes(token.text))
            pieces.push((current = []));
        else {
            if (token.text === 'lambda')
                lambdas++;
            else if (token.text === ':' && lambdas > 0)
                lambdas--;
            current.push(token);
        }
    }
    return pieces;
}

;// CONCATENATED MODULE: ./.build/evidence/python/discover/pytest-config.js
// pytest's settings, from whichever file it would take them.



/** In the order that pytest looks, each with the table that holds its settings. */
const SECTIONS = {
    'pytest.toml': [['pytest']],
    '.pytest.toml': [['pytest']],
    'pytest.ini': [['pytest']],
    '.pytest.ini': [['pytest']],
    'pyproject.toml': [
        ['tool', 'pytest', 'ini_options'],
        ['tool', 'pytest'],
    ],
    'tox.ini': [['pytest']],
    'setup.cfg': [['tool:pytest']],
};
const PYTEST_FILES = Object.keys(SECTIONS);
function pytestConfigIn(tree, folder) {
    for (const [name, sections] of Object.entries(SECTIONS)) {
        const path = (0,core_paths/* inFolder */._z)(folder, name);
        if (!tree.has(path))
            continue;
        const document = (0,documents/* readDocument */.u0)(tree, path);
        const section = sections.find((keys) => (0,collections/* isRecord */.u4)((0,documents/* valueAt */.fK)(document, ...keys)));
        // pytest's own files count even when they are empty.
        if (section || name.includes('pytest') || (!document && tree.isFile(path) && tree.text(path).includes('pytest')))
            return { path, folder, settings: section ? (0,documents/* tableAt */.af)(document, ...section) : {}, valid: document !== undefined };
    }
    return undefined;
}
/** A list setting. One string is split as a shell would; the items of a TOML list stay whole. */
function listSetting(settings, key) {
    const value = settings[key];
    return value === undefined ? undefined : typeof value === 'string' ? (0,documents/* shellWords */.CH)(value) : (0,documents/* stringsAt */.kp)(value);
}
/** The values of `--flag value`, `--flag=value` and `-fvalue`. */
function flagValues(words, ...flags) {
    return flags.flatMap((flag) => words.flatMap((word, at) => {
        if (word === flag)
            return words[at + 1] ?? [];
        const prefix = flag.startsWith('--') ? `${flag}=` : flag;
        return word.startsWith(prefix) ? word.slice(prefix.length) : [];
    }));
}
/** The settings, with those that `-o` overrides among `flags`. */
function overridden(settings, flags) {
    const pairs = flagValues(flags, '-o', '--override-ini').map((pair) => [
        pair.split('=', 1)[0],
        pair.replace(/^[^=]*=/, ''),
    ]);
    return { ...settings, ...Object.fromEntries(pairs) };
}

;// CONCATENATED MODULE: ./.build/evidence/python/discover/pytest-collection.js
// The files that pytest collects when it is started in a folder with no arguments.








const DEFAULT_FILES = ['test_*.py', '*_test.py'];
const DEFAULT_SKIPPED = ['*.egg', '.*', '_darcs', 'build', 'CVS', 'dist', 'node_modules', 'venv', '{arch}'];
/** Python's `fnmatch`, in which `*` also matches a slash. */
function wildcard(pattern) {
    const source = pattern.replace(/\[!?[\w.]+\]|\[!?(?:\w-\w|\w)+\]|\*+|./gs, (part) => {
        if (part.startsWith('*'))
            return '.*';
        return part === '?' ? '.' : part.length > 1 ? part.replace('[!', '[^') : (0,core_text/* escapeRegExp */.Nt)(part);
    });
    return new RegExp(`^${source}$`, 's');
}
/** A pattern with a slash matches the end of a path, and any other its last name. */
function nameTest(patterns) {
    const tests = patterns.map((pattern) => ({
        whole: pattern.includes('/'),
        test: wildcard(pattern.includes('/') ? `*/${pattern}` : pattern),
    }));
    return (path) => tests.some(({ whole, test }) => test.test(whole ? `/${path}` : (0,core_paths/* nameOf */.Vb)(path)));
}
const literalOf = ([token, ...rest]) => token?.type === 'string' && rest.length === 0 ? token.parts : [];
/** The lists that a conftest is sure to ignore. What it ignores under a condition may run, and stays a check. */
function ignoreLists(tree, conftest) {
    const lists = new Map();
    const source = tree.isFile(conftest) ? (decodeSource(tree.bytes(conftest)) ?? '') : '';
    if (!source.includes('collect_ignore'))
        return lists;
    try {
        for (const { indent, tokens } of linesOf(source)) {
            const [name, operator, value] = tokens;
            if (!name?.text.startsWith('collect_ignore'))
                continue;
            const isList = indent === 0 && operator?.text === '=' && tokens.length === 3 && value?.type === 'group';
            const items = isList ? split(value.tokens, ',').map(literalOf) : [];
            const isAddition = operator?.text === '+=' || /^(append|extend)$/.test(value?.text ?? '');
            if (!isAddition)
                lists.set(name.text, items.flatMap(([text, ...fields]) => (typeof text === 'string' && fields.length === 0 ? text : [])));
        }
    }
    catch (error) {
        if (!(error instanceof SourceError))
            throw error;
    }
    return lists;
}
function ignoreTest(tree, folder, flags, skipped) {
    const listed = (home, paths, globs) => {
        const places = paths.map((path) => (0,core_paths/* joinPath */.uJ)(home, path));
        const patterns = globs.map((glob) => wildcard((0,core_paths/* joinPath */.uJ)(home, glob) ?? ''));
        return (path) => places.includes(path) || patterns.some((pattern) => pattern.test(path));
    };
    const byFlags = listed(folder, flagValues(flags, '--ignore'), flagValues(flags, '--ignore-glob'));
    const isSkipped = nameTest(skipped);
    const conftests = new Map();
    const listsIn = (home) => (0,collections/* ensure */.D8)(conftests, home, () => ignoreLists(tree, (0,core_paths/* inFolder */._z)(home, 'conftest.py')));
    // Only the nearest conftest that has a list counts.
    const byConftest = (path, name) => {
        const home = (0,core_paths/* foldersUpFrom */.tD)((0,core_paths/* folderOf */.yS)(path)).find((each) => listsIn(each).has(name));
        const entries = home === undefined ? [] : (listsIn(home).get(name) ?? []);
        return (entries.length > 0 &&
            (name.endsWith('glob') ? listed(home ?? '', [], entries) : listed(home ?? '', entries, []))(path));
    };
    const known = new Map();
    return (path) => (0,collections/* ensure */.D8)(known, path, () => {
        if (tree.isFolder(path) && (isSkipped(path) || tree.has(`${path}/pyvenv.cfg`)))
            return true;
        return byFlags(path) || byConftest(path, 'collect_ignore') || byConftest(path, 'collect_ignore_glob');
    });
}
/** The files and folders that `testpaths`, or paths among `addopts`, name. */
function startsOf(tree, folder, patterns) {
    return patterns.flatMap((pattern) => {
        const place = (0,core_paths/* joinPath */.uJ)(folder, pattern.replace(/::.*/s, ''));
        if (place === undefined)
            return [];
        if (tree.has(place) || tree.isFolder(place))
            return [place];
        if (!/[*?[]/.test(place))
            return [];
        const matches = (0,glob/* matcher */.jN)([place]);
        const places = tree.paths.flatMap((path) => (0,core_paths/* foldersUpFrom */.tD)(path).findLast((each) => each !== '' && matches(each)) ?? []);
        return (0,collections/* unique */.Am)(places);
    });
}
function isBuildScript(tree, path) {
    return (0,core_paths/* nameOf */.Vb)(path) === 'setup.py' && /setuptools|distutils/.test(tree.text(path));
}
/** `config` may lie above `folder`, and then its `testpaths` do not apply. */
function collectWithPytest(tree, folder, config) {
    const flags = listSetting(config?.settings ?? {}, 'addopts') ?? [];
    const settings = overridden(config?.settings ?? {}, flags);
    const setting = (key) => listSetting(settings, key);
    // After a flag, a word may be that flag's value.
    const positionals = flags.filter((word, at) => !word.startsWith('-') && !/^-(?![vqxsl]+$|r\w|-doctest-modules$|-strict)[^=]*$/.test(flags[at - 1] ?? ''));
    const given = [positionals, config?.folder === folder ? (setting('testpaths') ?? []) : []];
    const directed = given.map((patterns) => startsOf(tree, folder, patterns)).find(({ length }) => length > 0);
    const starts = directed ?? [folder];
    const patterns = setting('python_files') ?? DEFAULT_FILES;
    const textGlobs = flagValues(flags, '--doctest-glob');
    const hasDocstrings = flags.includes('--doctest-modules');
    const [isTest, isText, isDefaultText] = [nameTest(patterns), nameTest(textGlobs), nameTest(['test*.txt'])];
    const isIgnored = ignoreTest(tree, folder, flags, setting('norecursedirs') ?? DEFAULT_SKIPPED);
    const isDoctest = (path, isStart) => {
        if (path.endsWith('.py'))
            return hasDocstrings && (0,core_paths/* nameOf */.Vb)(path) !== '__main__.py' && !isBuildScript(tree, path);
        const isImplied = (isStart && /\.(txt|rst)$/.test(path)) || (textGlobs.length === 0 && isDefaultText(path));
        return isText(path) || (isImplied && tree.bytes(path).includes('>>>'));
    };
    const tests = new Set();
    const doctests = new Set();
    for (const place of starts) {
        for (const path of tree.has(place) ? [place] : tree.filesUnder(place)) {
            if (isTemplate(path) || isInstalled(path) || !tree.isFile(tree.follow(path).path))
                continue;
            const hasExamples = isDoctest(path, path === place);
            if (!hasExamples && !(path.endsWith('.py') && (path === place || isTest(path))))
                continue;
            if ((0,core_paths/* foldersUpFrom */.tD)(path).some((each) => !(0,core_paths/* isWithin */.UO)(each, place) && isIgnored(each)))
                continue;
            tests.add(path);
            if (hasExamples)
                doctests.add(path);
        }
    }
    const names = [...(hasDocstrings ? ['*.py'] : patterns), ...textGlobs];
    const globs = starts.flatMap((place) => tree.has(place) ? [(0,glob/* escapeGlob */.yk)(place)] : names.map((name) => (0,glob/* globIn */.wh)(place, `**/${name}`)));
    return { tests: [...tests], doctests: [...doctests], globs, isDirected: directed !== undefined };
}

;// CONCATENATED MODULE: ./.build/evidence/python/discover/runners.js
// Finds the folders from which tests are run, and with what.









/** Files that may hold a project's test command. */
const TASK_FILES = [
    'tox.ini',
    'noxfile.py',
    'Makefile',
    'justfile',
    'pyproject.toml',
    'setup.cfg',
    'setup.py',
    'Pipfile',
];
function textsIn(tree, folder) {
    const files = [...tree.filesIn(folder), ...tree.filesIn((0,core_paths/* inFolder */._z)(folder, 'requirements'))];
    return files
        .filter((path) => tree.isFile(path) && (TASK_FILES.includes((0,core_paths/* nameOf */.Vb)(path)) || isRequirementsFile(path)))
        .map((path) => tree.text(path));
}
function isDjango(tree, folder) {
    const path = (0,core_paths/* inFolder */._z)(folder, 'manage.py');
    return tree.isFile(path) && tree.text(path).includes('django');
}
/** The tests that unittest finds, if it and not pytest is meant. */
function unittestRunner(tree, folder, isOwn) {
    const texts = (0,core_paths/* foldersUpFrom */.tD)(folder).flatMap((each) => textsIn(tree, each));
    const files = tree
        .filesUnder(folder)
        .filter((path) => isSource(path) && tree.isFile(path) && !isSample(path) && isOwn(path));
    if (texts.some((text) => /\bpytest\b/.test(text)) || files.some((path) => (0,core_paths/* nameOf */.Vb)(path) === 'conftest.py'))
        return undefined;
    const commands = texts.flatMap((text) => text.match(/\b(unittest discover|manage\.py test)\b.*/g) ?? []);
    const given = commands.flatMap((command) => flagValues((0,documents/* shellWords */.CH)(command), '-p', '--pattern'));
    const candidates = given.length > 0 ? (0,collections/* unique */.Am)(given) : ['test*.py', '*_test.py'];
    const matching = (pattern) => files.filter((0,glob/* matcher */.jN)([`**/${pattern}`])).filter((path) => !/(^|\/)\./.test(path));
    const sources = candidates.flatMap(matching).map((path) => tree.text(path));
    const needsPytest = (source) => /^(import|from) pytest\b/m.test(source) ||
        (/^(async )?def test_|^class Test\w*(\(\))?:/m.test(source) && !/TestCase|load_tests/.test(source));
    if (sources.some(needsPytest) || !sources.some((source) => /TestCase|unittest/.test(source)))
        return undefined;
    const tool = isDjango(tree, folder) ? 'django' : 'unittest';
    const patterns = candidates.filter((pattern) => matching(pattern).length > 0);
    // `testing.py` matches too, and is product code unless it holds tests.
    const tests = (0,collections/* unique */.Am)(patterns.flatMap(matching)).filter((path) => (0,test_side/* isTestSide */.QO)(path) || (0,core_paths/* nameOf */.Vb)(path) === 'tests.py' || /def test|load_tests/.test(tree.text(path)));
    return {
        tool,
        folder,
        tests,
        patterns,
        doctests: [],
        ceded: [],
        isDirected: false,
        globs: patterns.map((pattern) => (0,glob/* globIn */.wh)(folder, `**/${pattern}`)),
    };
}
/** A test belongs to the nearest project or config above it, unless an outer config's `testpaths` claim it. */
async function discoverRunners(tree, projects) {
    const marks = tree.paths.filter((path) => [...PYTEST_FILES, 'manage.py'].includes((0,core_paths/* nameOf */.Vb)(path)) && !isSample(path));
    await tree.load([...marks, ...tree.paths.filter((path) => isSource(path) && /test[^/]*$/.test(path))]);
    const configs = new Map((0,collections/* unique */.Am)(marks.map(core_paths/* folderOf */.yS)).map((folder) => [folder, pytestConfigIn(tree, folder)]));
    const configAbove = (folder) => (0,core_paths/* foldersUpFrom */.tD)(folder)
        .map((each) => configs.get(each))
        .find(Boolean);
    const usesPytest = (folder) => configAbove(folder) !== undefined ||
        (0,core_paths/* foldersUpFrom */.tD)(folder).some((each) => textsIn(tree, each).some((text) => /\bpytest\b/.test(text)));
    const folders = (0,collections/* unique */.Am)([
        '',
        ...projects.all.map(({ folder }) => folder).filter((folder) => !(0,test_side/* isTestSide */.QO)(`${folder}/`)),
        ...[...configs].flatMap(([folder, config]) => config || (isDjango(tree, folder) && !usesPytest(folder)) ? folder : []),
    ]).sort((a, b) => a.length - b.length);
    const runners = [];
    const owners = new Map();
    for (const folder of folders) {
        const config = configAbove(folder);
        const innerOf = (path) => folders.filter((each) => each.length > folder.length && (0,core_paths/* isWithin */.UO)(each, path));
        const byPytest = collectWithPytest(tree, folder, config);
        const isOwn = (path) => !owners.has(path) && innerOf(path).every((inner) => byPytest.isDirected && !configs.get(inner));
        const runner = (config ? undefined : unittestRunner(tree, folder, isOwn)) ?? {
            ...byPytest,
            tool: 'pytest',
            folder,
            config,
            patterns: [],
            tests: byPytest.tests.filter(isOwn),
            ceded: (0,collections/* unique */.Am)(byPytest.tests.filter((path) => !isOwn(path)).map((path) => innerOf(path)[0] ?? path)),
        };
        // A script that is only named like a test, or a sample, makes no suite.
        const isReal = (path) => config !== undefined || (!isSample(path) && /def test|TestCase/.test(tree.text(tree.follow(path).path)));
        if (!runner.tests.some(isReal) && config?.valid !== false)
            continue;
        for (const path of runner.tests)
            owners.set(path, folder);
        runners.push({ ...runner, doctests: runner.doctests.filter((path) => owners.get(path) === folder) });
    }
    return runners;
}

// EXTERNAL MODULE: ./.build/core/dispatch/placeholders.js
var placeholders = __webpack_require__(4733);
// EXTERNAL MODULE: ./.build/evidence/catalog.js
var evidence_catalog = __webpack_require__(365);
// EXTERNAL MODULE: ./.build/evidence/surveys.js
var surveys = __webpack_require__(7685);
;// CONCATENATED MODULE: ./.build/evidence/python/discover/suites.js











/** The globs, with the largest folders that hold no test taken out of them. */
function globsOf(tree, runners) {
    const tests = runners.flatMap((runner) => runner.tests);
    const useful = (0,collections/* unique */.Am)(runners.flatMap(({ globs }) => globs));
    const isMatched = (0,glob/* matcher */.jN)(useful);
    const files = [...useful, ...tests.filter((path) => !isMatched(path)).map(glob/* escapeGlob */.yk)];
    const needed = new Set(tests.flatMap(core_paths/* foldersUpFrom */.tD));
    const exclude = (0,collections/* unique */.Am)((0,evidence_catalog/* filesMatching */.NP)(tree, files).flatMap((path) => {
        const outermost = (0,core_paths/* foldersUpFrom */.tD)(path).findLast((each) => !needed.has(each));
        return outermost === undefined ? [] : outermost === path ? (0,glob/* escapeGlob */.yk)(path) : (0,glob/* globIn */.wh)(outermost, '**');
    }));
    return { files, exclude: exclude.length > 0 ? exclude : undefined };
}
/** A config that is kept among the tests is still used from the project's folder. */
function startFolder(projects, { folder, config, isDirected }) {
    const isAmongTests = config?.folder === folder && !isDirected && (0,test_side/* isTestSide */.QO)(config.path) && !projects.at(folder);
    return isAmongTests ? projects.homeOf(config.path) : folder;
}
function pytestFlags(tree, { folder, ceded, isDirected }, start) {
    const hasTemplates = !isDirected && tree.filesUnder(folder).some((path) => path.endsWith('.py') && isTemplate(path));
    return [
        ...ceded.map((path) => `--ignore=${(0,core_paths/* relativePath */.iZ)(start, path)}`),
        ...(hasTemplates ? ['--ignore-glob=*{[{%]*'] : []),
        ...(start === folder ? [] : [(0,core_paths/* relativePath */.iZ)(start, folder)]),
    ];
}
/** Discovery does not enter a folder with no `__init__.py`, so each of those is a start of its own. */
function unittestFlags(tree, { folder, tests, patterns, tool }) {
    const starts = tests.map((path) => (0,core_paths/* foldersUpFrom */.tD)((0,core_paths/* folderOf */.yS)(path)).find((each) => each === folder || !tree.has((0,core_paths/* inFolder */._z)(each, '__init__.py'))) ??
        folder);
    return [
        ...(tool === 'django' ? ['--django=manage.py'] : []),
        ...(0,collections/* unique */.Am)(starts).map((start) => `--start=${(0,core_paths/* relativePath */.iZ)(folder, start) || '.'}`),
        ...patterns.map((pattern) => `--pattern=${pattern}`),
    ];
}
function commandsOf(tree, projects, runner) {
    const isPytest = runner.tool === 'pytest';
    const launcher = `{reporters}/alibi_${isPytest ? 'pytest' : 'unittest'}.py`;
    const flags = isPytest ? pytestFlags(tree, runner, startFolder(projects, runner)) : unittestFlags(tree, runner);
    const command = [interpreterAt(tree, projects, runner.folder), launcher, (0,shell/* shellLine */.Tg)(flags)].filter(Boolean).join(' ');
    // Only a whole run can meet a threshold on coverage.
    const measures = listSetting(runner.config?.settings ?? {}, 'addopts')?.some((word) => /^--cov(=|$)/.test(word));
    return measures
        ? { run: `${command} --cov-fail-under=0 -- {files}`, full: command }
        : { run: `${command} -- {files}` };
}
/** Projects that run their tests alike share a suite, so that a large workspace does not start a job for each. */
function suitesOf(tree, projects, runners) {
    const suites = {};
    const planned = runners
        .filter(({ tests }) => tests.length > 0)
        .map((runner) => ({ runner, commands: commandsOf(tree, projects, runner) }));
    const staysInside = ({ folder, tests }) => tests.every((path) => projects.above((0,core_paths/* folderOf */.yS)(path))[0]?.folder === folder);
    const groups = (0,collections/* groupBy */.$z)(planned, ({ runner, commands }) => JSON.stringify([commands, staysInside(runner) || runner.folder]));
    for (const group of groups.values()) {
        const [first] = group;
        if (!first)
            continue;
        const { folder, tool } = first.runner;
        const prefix = group.length === 1 && folder !== ''
            ? `${(0,core_paths/* nameOf */.Vb)(folder)
                .replace(/[^\w-]+/g, '-')
                .replace(/^(?![A-Za-z_])/, '_')}-`
            : '';
        (0,surveys/* addSuite */.wR)(suites, prefix + tool, {
            type: 'unit',
            ...globsOf(tree, group.map(({ runner }) => runner)),
            ...first.commands,
            cwd: group.length > 1 ? placeholders/* EACH_PACKAGE_FOLDER */.Yb : startFolder(projects, first.runner) || undefined,
        });
    }
    return suites;
}

// EXTERNAL MODULE: ./.build/evidence/path-text.js
var path_text = __webpack_require__(6247);
// EXTERNAL MODULE: ./.build/evidence/reuse.js
var reuse = __webpack_require__(1786);
;// CONCATENATED MODULE: ./.build/evidence/python/syntax/bindings.js

function bind(scope, name, binding) {
    (0,collections/* append */.BC)((scope.shared?.get(name) ?? scope).bindings, name, binding);
}
/** The scope that gives a name its value. A class's body is hidden from its methods. */
function scopeOf(name, start) {
    let inMethod = false;
    for (let scope = start; scope; scope = scope.parent) {
        if (scope.bindings.has(name) && !(scope.class && inMethod))
            return scope;
        inMethod ||= scope.function !== undefined;
    }
    return undefined;
}
/** For `self.name`, the body of the method's class. */
function classOf(receiver) {
    if (receiver.type !== 'name')
        return undefined;
    const [binding] = scopeOf(receiver.name, receiver.scope)?.bindings.get(receiver.name) ?? [];
    return binding?.type === 'parameter' && binding.index === 0 && binding.of.owner.class ? binding.of.owner : undefined;
}
function addTo(target, value) {
    if (target.type !== 'name' && target.type !== 'attribute')
        return;
    const scope = target.type === 'name' ? (scopeOf(target.name, target.scope) ?? target.scope) : classOf(target.of);
    if (scope)
        bind(scope, target.name, { type: 'addition', value });
}
/** `repeats` says that the assignment stands in a loop. */
function bindings_assign(target, value, repeats = false) {
    const { line } = target;
    if (target.type === 'name')
        bind(target.scope, target.name, { type: 'value', value, repeats });
    else if (target.type === 'spread')
        bindings_assign(target.of, { type: 'other', parts: [], line });
    else if (target.type === 'element')
        addTo(target.of, { type: 'dict', keys: [target.index ?? value], values: [value], line });
    else if (target.type === 'attribute') {
        const body = classOf(target.of);
        if (body)
            bind(body, target.name, { type: 'value', value, repeats: true });
    }
    else if (target.type === 'list') {
        const isPositional = target.items.every(({ type }) => type !== 'spread');
        for (const [position, item] of target.items.entries()) {
            const index = isPositional ? { type: 'number', value: position, line } : undefined;
            bindings_assign(item, { type: 'element', of: value, index, line }, repeats);
        }
    }
}
/** Notes what a call such as `names.append(x)` adds to its receiver. */
function noteMutation({ callee, args, keywords, line }) {
    if (callee.type !== 'attribute')
        return;
    const added = args.at(-1);
    const unknown = { type: 'other', parts: [], line };
    if (callee.name === 'update' || callee.name === 'extend')
        addTo(callee.of, (keywords.size === 0 && added) || unknown);
    else if (callee.name === 'setdefault')
        addTo(callee.of, unknown);
    else if (added && (callee.name === 'append' || callee.name === 'add'))
        addTo(callee.of, { type: 'list', items: [added], line });
    else if (added && callee.name === 'insert' && callee.of.type === 'name') {
        // It may go in front, where a command has its program.
        const scope = scopeOf(callee.of.name, callee.of.scope) ?? callee.of.scope;
        const items = [added, { type: 'spread', of: callee.of, line }];
        addTo(callee.of, { type: 'list', items: [added], line });
        if (args[0]?.type === 'number' && args[0].value === 0)
            bind(scope, callee.of.name, { type: 'value', value: { type: 'list', items, line } });
    }
}

;// CONCATENATED MODULE: ./.build/evidence/python/syntax/tree.js
// As much of Python's syntax as says what a module depends on. Order and control flow are left out: a name may
// hold any value that its scope ever gives it.
function newScope(path, parent) {
    return { path, parent, bindings: new Map(), stars: [] };
}
function childrenOf(node) {
    switch (node.type) {
        case 'string':
            return node.parts.filter((part) => typeof part !== 'string');
        case 'attribute':
        case 'spread':
            return [node.of];
        case 'element':
            return node.index ? [node.of, node.index] : [node.of];
        case 'call':
            return [node.callee, ...node.args, ...node.keywords.values()];
        case 'operation':
            return node.operands;
        case 'list':
            return node.items;
        case 'dict':
            return [...node.keys, ...node.values];
        case 'choice':
            return node.options;
        case 'other':
            return node.parts;
        default:
            return [];
    }
}
/** `c` for both `c` and `a.b.c`, and for a call of either. */
function lastName(node) {
    if (node.type === 'call')
        return lastName(node.callee);
    return node.type === 'name' || node.type === 'attribute' ? node.name : '';
}

;// CONCATENATED MODULE: ./.build/evidence/python/syntax/expressions.js
// Parses by splitting tokens at their weakest operator. What has no bearing on dependencies becomes `other`, which
// keeps its parts and has no known value.



const KEYWORDS = new Set('and as assert async await del else except for from if in is lambda not or raise return while with yield'.split(' '));
function isOperator({ type, text }) {
    return type === 'mark' ? text !== '.' && text !== '...' : type === 'word' && KEYWORDS.has(text);
}
class ExpressionParser {
    statements;
    depth = 0;
    /** Conditions and the like, which are evaluated but give no value, go to `statements`. */
    constructor(statements) {
        this.statements = statements;
    }
    parse(tokens, scope) {
        const line = tokens[0]?.line ?? 1;
        if (++this.depth > DEEPEST * 2)
            throw new SourceError(line);
        const node = tokens.some(isOperator) ? this.compound(tokens, scope, line) : this.chain(tokens, scope, line);
        this.depth--;
        return node;
    }
    evaluate(tokens, scope) {
        const value = this.parse(tokens, scope);
        this.statements.push({ value });
        return value;
    }
    /** `targets in values`, of a loop or a comprehension. */
    loop(tokens, scope) {
        const at = indexOf(tokens, 'in');
        const of = this.evaluate(tokens.slice(at + 1), scope);
        bindings_assign(this.parse(tokens.slice(0, Math.max(at, 0)), scope), { type: 'element', of, line: of.line }, true);
    }
    all(pieces, scope) {
        return pieces.filter((piece) => piece.length > 0).map((piece) => this.parse(piece, scope));
    }
    compound(tokens, scope, line) {
        const first = tokens[0]?.text;
        if (first === 'yield')
            return this.yielded(tokens.slice(1), scope, line);
        const items = split(tokens, ',');
        if (items.length > 1)
            return { type: 'list', items: this.all(items, scope), line };
        if (first === 'lambda')
            return this.lambda(tokens, scope, line);
        if (first === '*' || first === '**')
            return { type: 'spread', of: this.parse(tokens.slice(1), scope), line };
        if (tokens[1]?.text === ':=') {
            const value = this.parse(tokens.slice(2), scope);
            bindings_assign(this.parse(tokens.slice(0, 1), scope), value, true);
            return value;
        }
        const branches = split(tokens, 'else').map((branch) => split(branch, 'if'));
        const options = branches.length > 1 ? branches.map(([option = []]) => option) : split(tokens, 'or', 'and');
        if (options.length > 1) {
            if (branches.length > 1)
                for (const test of branches.flatMap((branch) => branch.slice(1)))
                    this.evaluate(test, scope);
            return { type: 'choice', options: this.all(options, scope), line };
        }
        if (first === 'await')
            return this.parse(tokens.slice(1), scope);
        return this.operation(tokens, scope, line);
    }
    operation(tokens, scope, line) {
        const [first, second] = tokens;
        if (first?.text === '-' && second?.type === 'number' && tokens.length === 2)
            return { type: 'number', value: -Number(second.text), line };
        const operators = tokens.filter(isOperator).map(({ text }) => text);
        const operands = [[]];
        for (const token of tokens) {
            if (isOperator(token))
                operands.push([]);
            else
                operands.at(-1)?.push(token);
        }
        if (!operators.every((text) => text === '+' || text === '/' || text === '%') ||
            operands.some(({ length }) => !length))
            return { type: 'other', parts: this.all(operands, scope), line };
        return operators.includes('+')
            ? {
                type: 'operation',
                operands: this.all(split(tokens, '+'), scope),
                operators: operators.filter((text) => text === '+'),
                line,
            }
            : { type: 'operation', operands: this.all(operands, scope), operators, line };
    }
    yielded(tokens, scope, line) {
        const isFrom = tokens[0]?.text === 'from';
        const value = this.parse(tokens.slice(isFrom ? 1 : 0), scope);
        if (scope.function) {
            scope.function.yields = true;
            scope.function.results.push(isFrom ? { type: 'element', of: value, line } : value);
        }
        return { type: 'other', parts: [value], line };
    }
    lambda(tokens, scope, line) {
        const [header = [], ...body] = split(tokens.slice(1), ':');
        const inner = newScope(scope.path, scope);
        const parameters = split(header, ',').map((parameter) => split(parameter, '='));
        for (const [name = []] of parameters)
            bind(inner, name.at(-1)?.text ?? '', { type: 'unknown' });
        const fallbacks = parameters.flatMap((parameter) => parameter.slice(1));
        return { type: 'other', parts: [...this.all(fallbacks, scope), ...this.all(body, inner)], line };
    }
    /** An atom, with the attributes, calls and subscripts that follow it. */
    chain(tokens, scope, line) {
        const [first] = tokens;
        if (!first)
            return { type: 'other', parts: [], line };
        let at = 1;
        if (first.type === 'string')
            while (tokens[at]?.type === 'string')
                at++;
        if (tokens.length - at > DEEPEST * 4)
            throw new SourceError(line);
        let node = first.type === 'string' ? this.string(tokens.slice(0, at), scope, line) : this.atom(first, scope);
        for (let token = tokens[at]; token; token = tokens[++at]) {
            if (token.text === '.')
                node = { type: 'attribute', of: node, name: tokens[++at]?.text ?? '', line: token.line };
            else if (token.type !== 'group' || token.text === '{')
                return { type: 'other', parts: [node, this.parse(tokens.slice(at), scope)], line };
            else if (token.text === '(')
                node = this.call(node, token.tokens, scope);
            else
                node = { type: 'element', of: node, index: this.parse(token.tokens, scope), line };
        }
        return node;
    }
    string(tokens, scope, line) {
        const parts = [];
        for (const part of tokens.flatMap((token) => (token.type === 'string' ? token.parts : []))) {
            const last = parts.at(-1);
            if (typeof part !== 'string')
                parts.push(this.parse(part, scope));
            else if (typeof last === 'string')
                parts[parts.length - 1] = last + part;
            else
                parts.push(part);
        }
        return { type: 'string', parts, line };
    }
    atom(token, scope) {
        const { line, text } = token;
        if (token.type === 'word')
            return { type: 'name', name: text, scope, line };
        if (token.type === 'number')
            return { type: 'number', value: Number(text), line };
        if (token.type !== 'group')
            return { type: 'other', parts: [], line };
        if (indexOf(token.tokens, 'for') >= 0)
            return this.comprehension(token.tokens, scope, line);
        if (text === '(' && token.tokens.length > 0)
            return this.parse(token.tokens, scope);
        const items = split(token.tokens, ',').filter(({ length }) => length > 0);
        const pairs = text === '{' ? items.map((item) => split(item, ':')) : [];
        if (text !== '{' || (items.length > 0 && pairs.every(({ length }) => length === 1)))
            return { type: 'list', items: this.all(items, scope), line };
        const keys = pairs.map(([key = []]) => this.parse(key, scope));
        return { type: 'dict', keys, values: pairs.map(([, value = []]) => this.parse(value, scope)), line };
    }
    comprehension(tokens, scope, line) {
        const inner = newScope(scope.path, scope);
        const [element = [], ...clauses] = split(tokens.filter(({ text }) => text !== 'async'), 'for');
        for (const [loop = [], ...tests] of clauses.map((clause) => split(clause, 'if'))) {
            this.loop(loop, inner);
            for (const test of tests)
                this.evaluate(test, inner);
        }
        const parts = this.all(split(element, ':'), inner);
        return parts.length > 1
            ? { type: 'dict', keys: parts.slice(0, 1), values: parts.slice(1), line }
            : { type: 'list', items: [{ type: 'spread', of: { type: 'list', items: parts, line }, line }], line };
    }
    call(callee, tokens, scope) {
        const { line } = callee;
        const call = { type: 'call', callee, args: [], keywords: new Map(), path: scope.path, line };
        if (indexOf(tokens, 'for') >= 0)
            call.args.push(this.comprehension(tokens, scope, line));
        else {
            for (const piece of split(tokens, ',')) {
                const [first, second] = piece;
                if (first?.text === '**')
                    call.keywords.set(`**${call.keywords.size}`, this.parse(piece.slice(1), scope));
                else if (first && second?.text === '=')
                    call.keywords.set(first.text, this.parse(piece.slice(2), scope));
                else if (first)
                    call.args.push(this.parse(piece, scope));
            }
        }
        noteMutation(call);
        return call;
    }
}

;// CONCATENATED MODULE: ./.build/evidence/python/syntax/parse.js




const COMPOUND = new Set('if elif else while for try except finally with def class'.split(' '));
const AUGMENTED = /^([-+*/%&|^@]|\*\*|\/\/|<<|>>)=$/;
const textOf = (tokens) => tokens.map(({ text }) => text).join('');
function groupIn(tokens) {
    return tokens.flatMap((token) => (token.type === 'group' && token.text === '(' ? [token.tokens] : []))[0] ?? [];
}
class Parser {
    module;
    expressions;
    blocks = [];
    decorators = [];
    constructor(module) {
        this.module = module;
        this.expressions = new ExpressionParser(module.statements);
    }
    line({ indent, tokens: all }) {
        while ((this.blocks.at(-1)?.indent ?? -1) >= indent)
            this.blocks.pop();
        const outer = this.blocks.at(-1) ?? { indent, scope: this.module.scope, typesOnly: false, repeats: false };
        const tokens = all[0]?.text === 'async' ? all.slice(1) : all;
        const keyword = tokens[0]?.text ?? '';
        const isSoft = keyword === 'match' || keyword === 'case';
        const [header = [], ...rest] = COMPOUND.has(keyword) || isSoft ? split(tokens, ':') : [];
        // `match` and `case` are names too: `match = x[1:]`, `case: int`.
        const opens = rest.length > 0 && (!isSoft || (header.length > 1 && indexOf(header, '=') < 0));
        const block = opens ? { ...outer, indent } : outer;
        if (opens) {
            this.header(keyword, header.slice(1), block);
            this.blocks.push(block);
        }
        for (const statement of split(opens ? tokens.slice(header.length + 1) : tokens, ';'))
            if (statement.length > 0)
                this.statement(statement, block);
    }
    header(keyword, tokens, block) {
        const { scope } = block;
        if (keyword === 'for' || keyword === 'while')
            block.repeats = true;
        if (keyword === 'def')
            block.scope = this.function(tokens, scope);
        else if (keyword === 'class')
            block.scope = this.class(tokens, scope);
        else if (keyword === 'for')
            this.expressions.loop(tokens, scope);
        else if (keyword === 'with') {
            const items = tokens.length === 1 && tokens[0]?.text === '(' ? groupIn(tokens) : tokens;
            for (const [value = [], target] of split(items, ',').map((item) => split(item, 'as'))) {
                const entered = this.expressions.evaluate(value, scope);
                if (target)
                    bindings_assign(this.expressions.parse(target, scope), entered, block.repeats);
            }
        }
        else {
            if (keyword === 'case')
                this.captures(split(tokens, 'if')[0] ?? [], scope);
            if (keyword.endsWith('if') && this.isTypeChecking(tokens))
                block.typesOnly = true;
            this.expressions.evaluate(tokens, scope);
        }
    }
    captures(pattern, scope) {
        for (const [at, token] of pattern.entries()) {
            if (token.type === 'group')
                this.captures(token.tokens, scope);
            else if (token.type === 'word' && pattern[at - 1]?.text !== '.' && !/^[.(=]$/.test(pattern[at + 1]?.text ?? ''))
                bind(scope, token.text, { type: 'unknown' });
        }
    }
    isTypeChecking(tokens) {
        if (tokens.length > 3 ||
            !/^(\w+\.)?TYPE_CHECKING$/.test(tokens
                .map(({ text }) => text)
                .join(' ')
                .replace(' . ', '.')))
            return false;
        return (this.module.scope.bindings.get('TYPE_CHECKING') ?? []).every((binding) => binding.type !== 'value' || (binding.value.type === 'name' && binding.value.name === 'False'));
    }
    function(tokens, owner) {
        const name = tokens[0]?.text ?? '';
        const decorators = this.decorators.splice(0);
        const definition = { name, owner, decorators, parameters: [], results: [], yields: false };
        const body = { ...newScope(owner.path, owner), function: definition };
        for (const piece of split(groupIn(tokens), ',')) {
            const [declaration = [], fallback] = split(piece, '=');
            const [names = [], annotation] = split(declaration, ':');
            const last = names.at(-1);
            if (annotation?.some(({ type }) => type === 'group'))
                this.expressions.evaluate(annotation, owner);
            if (last?.type !== 'word')
                continue;
            const index = definition.parameters.length;
            bind(body, last.text, names.length > 1 ? { type: 'unknown' } : { type: 'parameter', of: definition, index });
            definition.parameters.push({ name: last.text, fallback: fallback && this.expressions.evaluate(fallback, owner) });
        }
        bind(owner, name, { type: 'function', definition });
        return body;
    }
    class(tokens, owner) {
        const name = tokens[0]?.text ?? '';
        const body = newScope(owner.path, owner);
        const bases = split(groupIn(tokens), ',')
            .filter(({ length }) => length > 0)
            .map((base) => this.expressions.evaluate(base, owner));
        const definition = { name, body, bases, decorators: this.decorators.splice(0) };
        body.class = definition;
        this.module.classes.push(definition);
        bind(owner, name, { type: 'class', definition });
        return body;
    }
    statement(tokens, block) {
        const { scope } = block;
        const keyword = tokens[0]?.text;
        const rest = tokens.slice(1);
        if (keyword === 'lazy' && /^(import|from)$/.test(rest[0]?.text ?? ''))
            this.statement(rest, block);
        else if (keyword === 'import' || keyword === 'from')
            this.import(tokens, block);
        else if (keyword === '@')
            this.decorators.push(this.expressions.evaluate(rest, scope));
        else if (keyword === 'return') {
            const value = this.expressions.evaluate(rest, scope);
            if (rest.length > 0)
                scope.function?.results.push(value);
        }
        else if (keyword === 'global' || keyword === 'nonlocal') {
            const home = keyword === 'global' ? this.module.scope : (scope.parent ?? scope);
            for (const { text } of rest)
                (scope.shared ??= new Map()).set(text, home);
            // A string that stands alone is documentation.
        }
        else if (!tokens.every((token) => token.type === 'string' && token.parts.length === 1))
            this.assignment(tokens, block);
    }
    assignment(tokens, { scope, repeats }) {
        const operator = tokens.find(({ type, text }) => type === 'mark' && AUGMENTED.test(text))?.text;
        const pieces = split(tokens, operator ?? '=');
        const value = this.expressions.parse(pieces.pop() ?? [], scope);
        const targets = pieces.map((piece) => {
            const [target = [], annotation] = split(piece, ':');
            if (annotation?.some(({ type }) => type === 'group'))
                this.expressions.evaluate(annotation, scope);
            return this.expressions.parse(target, scope);
        });
        this.module.statements.push({ value, target: targets[0] });
        for (const target of targets) {
            if (target.type !== 'name')
                this.module.statements.push({ value: { type: 'other', parts: [target], line: target.line } });
            if (operator === undefined)
                bindings_assign(target, value, repeats);
            else if (operator === '+=' || operator === '|=')
                addTo(target, value);
            else {
                const operators = [operator.slice(0, -1)];
                bindings_assign(target, { type: 'operation', operands: [target, value], operators, line: value.line }, repeats);
            }
        }
    }
    import(tokens, { scope, typesOnly }) {
        const line = tokens[0]?.line ?? 1;
        const at = indexOf(tokens, 'import');
        const listed = tokens[at + 1]?.text === '(' ? groupIn(tokens) : tokens.slice(at + 1);
        const names = split(listed, ',')
            .filter(({ length }) => length > 0)
            .map((item) => split(item, 'as').map(textOf));
        if (at < 0 || names.length === 0)
            throw new SourceError(line);
        const from = textOf(tokens.slice(1, at));
        if (at > 0)
            this.module.imports.push({ module: from, members: names.map(([name = '']) => name), line, typesOnly });
        for (const [name = '', alias] of names) {
            const [top = ''] = name.split('.');
            if (at === 0) {
                this.module.imports.push({ module: name, members: [], line, typesOnly });
                bind(scope, alias ?? top, { type: 'import', module: alias === undefined ? top : name });
            }
            else if (name === '*')
                this.module.scope.stars.push(from);
            else
                bind(scope, alias ?? name, { type: 'import', module: from, member: name });
        }
    }
}
function bindingsFrom(start) {
    let count = 0;
    for (let scope = start; scope; scope = scope.parent)
        for (const { length } of scope.bindings.values())
            count += length;
    return count;
}
/** Reads as far as the source is Python. `parent` holds the names that code in a string is run with. */
function parseModule(path, source, parent) {
    const module = { scope: newScope(path, parent), imports: [], statements: [], classes: [] };
    if (source === undefined)
        return { ...module, brokenAt: 1 };
    const parser = new Parser(module);
    const outer = bindingsFrom(parent);
    try {
        for (const line of linesOf(source))
            parser.line(line);
    }
    catch (error) {
        if (!(error instanceof SourceError))
            throw error;
        module.brokenAt = error.line;
    }
    if (bindingsFrom(parent) !== outer)
        for (let scope = parent; scope; scope = scope.parent)
            scope.isAltered = true;
    return module;
}
/** The code of the `>>>` examples in a text, each on the line where it stood. */
function doctestSource(text) {
    let inExample = false;
    const lines = text.split(/\r\n?|\n/).map((line) => {
        const [, prompt, code = ''] = /^\s*(?:[ru]?(?:"""|'''))?(>>>|\.\.\.)(?: (.*))?$/s.exec(line) ?? [];
        inExample = prompt === '>>>' || (inExample && prompt === '...');
        return inExample ? code : '';
    });
    return lines.join('\n');
}

;// CONCATENATED MODULE: ./.build/evidence/python/analysis/values.js
// What an expression may be, as far as that can be known without running it.

const MOST_ALTERNATIVES = 64;
const LONGEST_TEXT = 100_000;
const UNKNOWN = [{ kind: 'unknown' }];
function symbol(name) {
    return [{ kind: 'symbol', name }];
}
function listOf(more) {
    return [{ kind: 'list', items: [], more }];
}
function commonStart(texts) {
    const [first = ''] = texts;
    let length = 0;
    while (length < first.length && texts.every((text) => text[length] === first[length]))
        length++;
    return first.slice(0, length);
}
function limited(texts) {
    const distinct = [...new Set(texts)].map((text) => text.length > LONGEST_TEXT ? path_text/* ANY */.x4 : text.replace(/\uE000{2,}/g, path_text/* ANY */.x4));
    return distinct.length > MOST_ALTERNATIVES ? [commonStart(distinct) + path_text/* ANY */.x4] : distinct;
}
function fromTexts(texts) {
    return limited(texts).map((text) => ({ kind: 'text', text }));
}
function union(alternatives) {
    if (alternatives.length === 1 && (alternatives[0]?.length ?? 0) < 2)
        return alternatives[0] ?? [];
    const values = [];
    for (const each of alternatives)
        for (const value of each)
            values.push(value);
    if (values.length < 2)
        return values;
    const texts = values.flatMap((value) => (value.kind === 'text' ? [value.text] : []));
    const others = new Map(values.filter(({ kind }) => kind !== 'text').map((value) => [value.kind === 'symbol' ? value.name : value, value]));
    return [...fromTexts(texts), ...(others.size > MOST_ALTERNATIVES ? UNKNOWN : others.values())];
}
/** Whatever is not a text may be any. */
function textsOf(values) {
    return values?.length ? limited(values.map((value) => (value.kind === 'text' ? value.text : path_text/* ANY */.x4))) : [path_text/* ANY */.x4];
}
function mapTexts(values, change) {
    return fromTexts(textsOf(values).map(change));
}
/** Every way to take one text of each part, folded from the left. */
function combine(parts, join) {
    const [first = [''], ...rest] = parts.map(textsOf);
    return fromTexts(rest.reduce((lefts, rights) => limited(lefts.flatMap((left) => rights.map((right) => join(left, right)))), first));
}
/** What iterating gives. */
function elementsOf(values) {
    return union((values ?? UNKNOWN).map((value) => value.kind === 'list' ? [...value.items.flat(), ...value.more] : value.kind === 'dict' ? value.keys : UNKNOWN));
}
/** `left + right`, or `left` after `right` was added to it. */
function concatenate(left, right) {
    const isCollection = ({ kind }) => kind === 'list' || kind === 'dict';
    if (!left.some(isCollection) && !right.some(isCollection))
        return combine([left, right], (a, b) => a + b);
    const joined = (a, b) => {
        if (a.kind === 'dict') {
            const { keys, values } = b.kind === 'dict' ? b : { keys: UNKNOWN, values: UNKNOWN };
            return [{ kind: 'dict', keys: union([a.keys, keys]), values: union([a.values, values]) }];
        }
        if (a.kind !== 'list' || b.kind !== 'list' || a.more.length > 0 || a.items.length > MOST_ALTERNATIVES) {
            const { items, more } = a.kind === 'list' ? a : { items: [], more: UNKNOWN };
            return [{ kind: 'list', items, more: union([more, elementsOf([b])]) }];
        }
        return [{ kind: 'list', items: [...a.items, ...b.items], more: b.more }];
    };
    return right.length === 0 ? left : union(left.flatMap((a) => right.map((b) => joined(a, b))));
}

;// CONCATENATED MODULE: ./.build/evidence/python/analysis/library.js
// What the standard library's functions and methods give, for those that build paths, names and commands.


/** The running interpreter, as a program. */
const PYTHON = '/running/python';
const OUTSIDE = fromTexts([path_text/* ELSEWHERE */.pB]);
/** Like `os.path.join`: a part that is absolute starts afresh. An unknown one is taken to stay inside. */
function joined(parts) {
    return combine(parts, (left, right) => (0,path_text/* joinText */._V)((0,path_text/* isAnchored */.rf)(right) || right.startsWith('/') ? [right] : [left, right]));
}
const lastSegment = (text) => (0,path_text/* isAnchored */.rf)(text) && !text.includes('/') ? path_text/* ANY */.x4 : text.slice(text.lastIndexOf('/') + 1);
const withoutSuffix = (text) => text.replace(/(?<=[^/])\.\w+$/, '');
const absolute = (values) => mapTexts(values, (text) => (0,path_text/* resolveText */.WY)([text]));
const matching = (values) => listOf(mapTexts(values, path_text/* globText */.E1));
const pair = (...items) => [{ kind: 'list', items, more: [] }];
const below = (folder) => joined([folder ?? fromTexts([path_text/* CWD */.lu]), UNKNOWN]);
const walk = (folder) => listOf(pair(below(folder), UNKNOWN, UNKNOWN));
const contentOf = (path) => textsOf(path).map((text) => ({ kind: 'content', path: text }));
const first = ({ args }) => args[0] ?? UNKNOWN;
/** The folder of an unknown file is unknown, and that of a bare name is the working folder. */
const parentOf = (values) => mapTexts(values, (text) => (text === path_text/* ANY */.x4 ? path_text/* ANY */.x4 : (0,path_text/* parentText */.Ew)(text)));
function dedent(text) {
    const margins = text.split('\n').flatMap((line) => (line.trim() === '' ? [] : [line.search(/\S/)]));
    const margin = margins.reduce((least, each) => Math.min(least, each), text.length);
    return text.replace(/^[ \t]+/gm, (indent) => indent.slice(margin));
}
/** Fills the fields of a format string: in order from `args` where they are plain, and else with any text. */
function format(template, field, plain, args) {
    const fields = template.match(field) ?? [];
    const isPositional = fields.every((each) => each === plain);
    const parts = template
        .split(field)
        .flatMap((text, at) => [fromTexts([text]), ...(at < fields.length ? [(isPositional && args[at]) || UNKNOWN] : [])]);
    return combine(parts, (left, right) => left + right);
}
function table(entries) {
    return new Map(Object.entries(entries).flatMap(([names, entry]) => names.split(' ').map((name) => [name, entry])));
}
const FUNCTIONS = table({
    'os.path.join pathlib.Path pathlib.PurePath pathlib.PosixPath pathlib.PurePosixPath py.path.local': ({ args }) => args.length > 0 ? joined(args) : fromTexts([path_text/* CWD */.lu]),
    'os.path.dirname': ({ args }) => parentOf(args[0]),
    'os.path.basename': ({ args }) => mapTexts(args[0], lastSegment),
    'os.path.split': ({ args }) => pair(parentOf(args[0]), mapTexts(args[0], lastSegment)),
    'os.path.splitext': ({ args }) => pair(mapTexts(args[0], withoutSuffix), UNKNOWN),
    'os.path.abspath os.path.realpath': ({ args }) => absolute(args[0]),
    'os.path.expanduser': ({ args }) => mapTexts(args[0], (text) => (text.startsWith('~') ? path_text/* ELSEWHERE */.pB : text)),
    'os.path.normpath os.path.relpath os.fspath os.fsencode os.fsdecode str bytes': ({ args }) => mapTexts(args[0], (text) => text),
    'os.getcwd pathlib.Path.cwd': () => fromTexts([path_text/* CWD */.lu]),
    'pathlib.Path.home tempfile.gettempdir sysconfig.get_path': () => OUTSIDE,
    'tempfile.mkdtemp tempfile.mktemp tempfile.TemporaryDirectory tempfile.NamedTemporaryFile': () => OUTSIDE,
    'tempfile.mkstemp': () => pair(OUTSIDE, OUTSIDE),
    'tmp_path_factory.mktemp tmp_path_factory.getbasetemp': () => OUTSIDE,
    'os.getenv os.environ.get': ({ args }) => union([UNKNOWN, args[1] ?? []]),
    'os.listdir': () => listOf(UNKNOWN),
    'os.scandir': ({ args }) => listOf(below(args[0])),
    'os.walk': ({ args }) => walk(args[0]),
    'glob.glob glob.iglob': (call) => matching(joined([call.keyword('root_dir') ?? fromTexts(['']), first(call)])),
    'open io.open codecs.open': ({ args }) => contentOf(args[0]),
    'compile shutil.which importlib.resources.as_file contextlib.closing copy.copy copy.deepcopy shlex.quote': first,
    'typing.cast': ({ args }) => args[1] ?? UNKNOWN,
    'textwrap.dedent inspect.cleandoc': ({ args }) => mapTexts(args[0], dedent),
    'shlex.split': ({ args }) => textsOf(args[0]).flatMap(words),
    'list tuple': ({ args }) => args[0]?.flatMap((value) => (value.kind === 'list' ? [value] : listOf(elementsOf([value])))) ?? pair(),
    'sorted reversed set frozenset iter': ({ args }) => listOf(args[0] ? elementsOf(args[0]) : []),
    next: ({ args }) => union([elementsOf(args[0]), args[1] ?? []]),
    enumerate: ({ args }) => listOf(pair(UNKNOWN, elementsOf(args[0]))),
    zip: ({ args }) => listOf(pair(...args.map(elementsOf))),
    'pytest.param': ({ args }) => (args.length === 1 ? union(args) : pair(...args)),
});
function words(text) {
    return pair(...text
        .split(/\s+/)
        .filter(Boolean)
        .map((word) => fromTexts([word])));
}
/** Methods of a text, which is the first of `args`. */
const METHODS = table({
    joinpath: ({ args }) => joined(args),
    // A string joins a list, and a `py.path` joins names.
    join: ({ args: [self = [], ...rest] }) => textsOf(self).every(path_text/* isAnchored */.rf)
        ? joined([self, ...rest])
        : union((rest[0] ?? UNKNOWN).map((list) => list.kind === 'list'
            ? combine([...list.items, ...(list.more.length > 0 ? [UNKNOWN] : [])].flatMap((item, at) => at > 0 ? [self, item] : [item]), (a, b) => a + b)
            : UNKNOWN)),
    'resolve absolute realpath': ({ args }) => absolute(args[0]),
    'as_posix expanduser encode decode mkdir ensure': first,
    strip: ({ args }) => (args.length > 1 ? UNKNOWN : mapTexts(args[0], (text) => text.trim())),
    dirpath: ({ args: [self, ...rest] }) => joined([parentOf(self), ...rest]),
    with_name: ({ args }) => joined([parentOf(args[0]), args[1] ?? UNKNOWN]),
    with_suffix: ({ args }) => combine([mapTexts(args[0], withoutSuffix), args[1] ?? UNKNOWN], (a, b) => (a.startsWith(path_text/* ELSEWHERE */.pB) ? a : a + b)),
    'iterdir listdir': ({ args }) => listOf(below(args[0])),
    walk: ({ args }) => walk(args[0]),
    glob: ({ args }) => matching(joined(args.slice(0, 2))),
    rglob: ({ args: [self = [], pattern = UNKNOWN] }) => matching(joined([self, fromTexts(['**']), pattern])),
    'open read read_text read_bytes': ({ args }) => contentOf(args[0]),
    format: ({ args: [self, ...rest] }) => union(textsOf(self).map((text) => format(text, /\{[^{}]*\}/g, '{}', rest))),
    split: ({ args }) => (args.length > 1 ? UNKNOWN : textsOf(args[0]).flatMap(words)),
    replace: ({ args: [self, from, to] }) => {
        const [[old = path_text/* ANY */.x4, ...others], [replacement = path_text/* ANY */.x4, ...more]] = [textsOf(from), textsOf(to)];
        if (!(0,path_text/* isExact */.u0)(old) || others.length + more.length > 0)
            return UNKNOWN;
        return mapTexts(self, (text) => old.length * text.length > 0 && text.length < 4096 ? text.replaceAll(old, () => replacement) : path_text/* ANY */.x4);
    },
});
/** An attribute of a path. Undefined for a method, or one that is not known. */
function pathAttribute(text, name) {
    const self = fromTexts([text]);
    if (name === 'parent' || name === 'dirname')
        return parentOf(self);
    if (name === 'strpath' || name === 'path')
        return self;
    // A temporary file's name is its whole path.
    if (name === 'name')
        return text === path_text/* ELSEWHERE */.pB ? self : mapTexts(self, lastSegment);
    if (name === 'stem')
        return mapTexts(self, (each) => withoutSuffix(lastSegment(each)));
    if (name !== 'parents')
        return undefined;
    const items = [parentOf(self)];
    while (items.length < Math.min(text.split('/').length, 32))
        items.push(parentOf(items.at(-1)));
    return pair(...items);
}
const CONSTANTS = table({
    'sys.executable': fromTexts([PYTHON]),
    'os.sep os.path.sep': fromTexts(['/']),
    'os.curdir os.path.curdir': fromTexts(['.']),
    'os.pardir os.path.pardir': fromTexts(['..']),
    'os.devnull sys.prefix sys.exec_prefix pytester.path': OUTSIDE,
    'request.config.rootpath request.config.rootdir': fromTexts([path_text/* CWD */.lu]),
    None: [],
});
/** Other names for the same modules. */
const SYNONYMS = table({
    builtins: '',
    posixpath: 'os.path',
    importlib_metadata: 'importlib.metadata',
    importlib_resources: 'importlib.resources',
    pathlib2: 'pathlib',
    mock: 'unittest.mock',
});
function outsideValue(dotted) {
    const [top = '', ...rest] = dotted.split('.');
    const name = [SYNONYMS.get(top) ?? top, ...rest].filter(Boolean).join('.') || top;
    return CONSTANTS.get(name) ?? (name.endsWith('.__file__') ? OUTSIDE : symbol(name));
}
/** pytest's own fixtures, and those of pytest-mock and pytest-console-scripts. */
const FIXTURES = table({
    'tmp_path tmpdir': OUTSIDE,
    'tmp_path_factory tmpdir_factory': symbol('tmp_path_factory'),
    'pytester testdir': symbol('pytester'),
    monkeypatch: symbol('monkeypatch'),
    script_runner: symbol('script_runner'),
    request: symbol('request'),
    pytestconfig: symbol('request.config'),
    mocker: symbol('unittest.mock'),
});

;// CONCATENATED MODULE: ./.build/evidence/python/analysis/processes.js
// What a command line runs.



const INTERPRETER = /^(python[\d.]*w?|pypy[\d.]*|py)$/;
function interpreter(reporter, [word = [path_text/* ANY */.x4], ...rest], folders) {
    const unseen = () => reporter.opaque('child-interpreter', 'starts a child interpreter on code that cannot be read here');
    const [next = [path_text/* ANY */.x4]] = rest;
    // Many alternatives for each of many flags would multiply.
    if (word.length > 1 && word.some((text) => text.startsWith('-')))
        return unseen();
    for (const text of word) {
        if (/^-[A-Za-z]*m$/.test(text))
            reporter.report('main', next);
        else if (/^-[A-Za-z]*c$/.test(text)) {
            if (!next.every((source) => reporter.code(source)))
                unseen();
        }
        else if (text === '-V' || text === '--version')
            return;
        else if (/^-m\w/.test(text))
            reporter.report('main', [text.slice(2)]);
        else if (/^-[WX]$/.test(text))
            interpreter(reporter, rest.slice(1), folders);
        else if (/^-[A-Za-z]/.test(text) && (0,path_text/* isExact */.u0)(text))
            interpreter(reporter, rest, folders);
        else if (text.startsWith('-') || text === path_text/* ANY */.x4)
            unseen();
        else
            reporter.report('run', from(folders, text));
    }
}
function from(folders, path) {
    return (0,path_text/* isAnchored */.rf)(path) || path.startsWith('/') ? [path] : folders.map((folder) => (0,path_text/* joinText */._V)([folder, path]));
}
function otherProgram(reporter, program, rest, folders) {
    // Joining drops the `./` that tells a path from a name.
    const paths = from(folders, program).map((path) => (path.includes('/') ? path : `./${path}`));
    reporter.report('program', program.includes('/') ? paths : [program]);
    // A wrapper, such as `nice` or `valgrind`, starts what follows it.
    const at = rest.findIndex((word) => word.some((text) => INTERPRETER.test((0,shell/* programName */.kX)(text))));
    if (at >= 0 && at < rest.length - 1)
        return interpreter(reporter, rest.slice(at + 1), folders);
    const places = rest.flat().filter((word) => (0,path_text/* isExact */.u0)(word) && /^\w/.test(word));
    reporter.report('name', places.flatMap((word) => from(folders, word)));
}
function start(reporter, [programs = [path_text/* ANY */.x4], ...rest], folders) {
    for (const program of programs) {
        if (INTERPRETER.test((0,shell/* programName */.kX)(program)))
            interpreter(reporter, rest, folders);
        else
            otherProgram(reporter, program, rest, folders);
    }
    // A program may read whatever its arguments name.
    reporter.report('string', rest.flat().flatMap((word) => [word, ...from(folders, word)]));
}
/** `command` is a list of words, or a line for the shell. `cwd` is where it starts. */
function runCommand(reporter, command, cwd) {
    const folders = cwd?.length ? textsOf(cwd) : [''];
    for (const value of command.length > 0 ? command : [undefined]) {
        if (value?.kind === 'list') {
            start(reporter, [...value.items.slice(0, 100).map(textsOf), ...(value.more.length > 0 ? [[path_text/* ANY */.x4]] : [])], folders);
        }
        else {
            for (const { words } of (0,shell/* commandsOf */.Kf)(value?.kind === 'text' ? value.text : path_text/* ANY */.x4))
                start(reporter, words.slice(0, 100).map((word) => [word]), folders);
        }
    }
}

;// CONCATENATED MODULE: ./.build/evidence/python/analysis/sinks.js
// The calls through which code reaches something that it does not import.




const argument = (site, index, ...keywords) => site.args[index] ?? keywords.map((name) => site.keyword(name)).find(Boolean);
const takes = (kind, index = 0, ...keywords) => (site) => site.report(kind, textsOf(argument(site, index, ...keywords)));
/** For what is as often given an object as a name. */
const mayImport = (site) => {
    const names = (argument(site, 0, 'target') ?? []).flatMap((value) => (value.kind === 'text' ? [value.text] : []));
    site.report('import', names.filter((name) => !name.startsWith(path_text/* ANY */.x4)));
};
const opens = (site) => {
    const mode = argument(site, 1, 'mode');
    if (!mode || !textsOf(mode).every((text) => /^[wxa][^+]*$/.test(text)))
        takes('read', 0, 'file', 'filename', 'name')(site);
};
const runsCode = (site) => {
    for (const value of site.args[0]?.length ? site.args[0] : UNKNOWN) {
        if (value.kind === 'content')
            site.report('run', [value.path]);
        else if (value.kind !== 'text' || !site.code(value.text))
            site.opaque('eval', 'runs code that is made while it runs');
    }
};
const importsModule = (site) => {
    const anchors = textsOf(argument(site, 1, 'package'));
    const names = textsOf(argument(site, 0, 'name')).flatMap((name) => {
        const dots = name.search(/[^.]|$/);
        if (dots === 0)
            return [name];
        return anchors.map((anchor) => {
            const parts = anchor.split('.');
            // An anchor that was cut short at a folder with no `__init__.py` leaves the name relative to the file.
            if (dots > parts.length)
                return name;
            return [...parts.slice(0, parts.length + 1 - dots), name.slice(dots)].filter(Boolean).join('.');
        });
    });
    site.report('import', names);
};
const dunderImport = (site) => {
    const isRelative = argument(site, 4, 'level') !== undefined;
    const given = argument(site, 0, 'name') ?? UNKNOWN;
    const names = fromTexts(textsOf(given).flatMap((name) => (isRelative ? [name, `.${name}`, `..${name}`] : [name])));
    const members = elementsOf(argument(site, 3, 'fromlist') ?? []);
    const inner = members.length > 0 ? textsOf(combine([names, members], (name, member) => `${name}.${member}`)) : [];
    site.report('import', [...textsOf(names), ...inner]);
};
const starts = (site) => {
    const executable = site.keyword('executable');
    if (executable?.length)
        site.report('program', textsOf(executable));
    runCommand(site, argument(site, 0, 'args', 'cmd', 'command') ?? UNKNOWN, site.keyword('cwd'));
};
const startsWords = (site) => runCommand(site, [{ kind: 'list', items: [...site.args], more: [] }], site.keyword('cwd'));
const replacesProcess = (index) => (site) => runCommand(site, [{ kind: 'list', items: [site.args[index] ?? UNKNOWN], more: UNKNOWN }]);
const packageFolders = (site) => site.foldersOf(argument(site, 0, 'package', 'anchor', 'package_or_requirement'));
/** What follows the name is an encoding, or since Python 3.13 the rest of a path. */
const readsResource = (site) => {
    const name = argument(site, 1, 'resource', 'resource_name', 'name') ?? UNKNOWN;
    for (const parts of [[name], [name, ...site.args.slice(2)]])
        site.report('read', textsOf(joined([packageFolders(site), ...parts])));
};
/** A folder of templates or static files. One that is named from `__file__` is seen wherever it is handed on. */
const servesFolder = (site) => {
    const given = argument(site, 0, 'searchpath', 'directory', 'directories') ?? [];
    const texts = textsOf([...given, ...elementsOf(given)]);
    site.report('copy', texts.filter((text) => (0,path_text/* isExact */.u0)(text) && /^(\.\/)?\w/.test(text)));
};
/** A web framework finds templates and static files beside the module that is named to it. */
const servesFolders = (index) => (site) => {
    const given = ['template_folder', 'static_folder', 'package_path'].flatMap((name) => site.keyword(name) ?? []);
    const names = [...fromTexts(['templates', 'static']), ...given, ...(site.args[index + 1] ?? [])];
    const folders = joined([site.foldersOf(site.args[index]), names.filter(({ kind }) => kind === 'text')]);
    site.report('name', textsOf(folders).filter((text) => text.startsWith(path_text/* ROOT */.Dl)));
};
const listsModules = (site) => {
    const folders = elementsOf(argument(site, 0, 'path'));
    site.report('run', textsOf(joined([folders, fromTexts([`${path_text/* ANY */.x4}.py`])])));
};
const lists = (meaning) => (site) => site.report('probe', textsOf(elementsOf(meaning?.(site))));
const listsFolder = lists(FUNCTIONS.get('os.scandir'));
const loadsLibrary = (site) => {
    const names = site.args[0]?.length ? textsOf(site.args[0]) : [];
    site.report('read', names.filter((name) => name.includes('/') || !(0,path_text/* isExact */.u0)(name)));
};
/** For what takes a statement or a function. */
const mayRunCode = (site) => {
    for (const value of [...site.args.slice(0, 2).flat(), ...['stmt', 'setup'].flatMap((key) => site.keyword(key) ?? [])])
        if (value.kind === 'text')
            runsCode({ ...site, args: [[value]] });
};
const runsExamples = (site) => site.opaque('eval', 'runs the examples of a text');
const discoversTests = (site) => site.opaque('dynamic-import', 'runs tests that it finds by itself');
/** What loads or runs code. Handing one of these on, uncalled, hides what it will be given. */
const CODE_SINKS = table({
    'importlib.import_module importlib.util.find_spec': importsModule,
    '__import__ importlib.__import__': dunderImport,
    'pytest.importorskip importlib.machinery.PathFinder.find_spec pkgutil.get_loader pkgutil.find_loader pkgutil.resolve_name pydoc.locate django.utils.module_loading.import_string werkzeug.utils.import_string werkzeug.import_string': takes('import'),
    'runpy.run_module': takes('main', 0, 'mod_name'),
    'runpy.run_path execfile': takes('run', 0, 'path_name'),
    'importlib.util.spec_from_file_location importlib.machinery.SourceFileLoader imp.load_source': takes('run', 1, 'location', 'path'),
    'exec eval': runsCode,
    'subprocess.run subprocess.call subprocess.check_call subprocess.check_output subprocess.Popen subprocess.getoutput subprocess.getstatusoutput': starts,
    'os.system os.popen pty.spawn asyncio.create_subprocess_shell asyncio.subprocess.create_subprocess_shell': starts,
    'pexpect.spawn pexpect.run psutil.Popen anyio.run_process anyio.open_process trio.run_process invoke.run script_runner.run': starts,
    'asyncio.create_subprocess_exec asyncio.subprocess.create_subprocess_exec pytester.run': startsWords,
    'os.execl os.execle os.execlp os.execlpe os.execv os.execve os.execvp os.execvpe os.posix_spawn os.posix_spawnp': replacesProcess(0),
    'os.spawnl os.spawnle os.spawnlp os.spawnlpe os.spawnv os.spawnve os.spawnvp os.spawnvpe': replacesProcess(1),
});
const SINKS = table({
    ...Object.fromEntries(CODE_SINKS),
    'unittest.mock.patch unittest.mock.patch.multiple unittest.mock.patch.dict monkeypatch.setattr monkeypatch.delattr': mayImport,
    'pytester.runpytest pytester.runpytest_subprocess pytester.runpytest_inprocess pytester.inline_run pytester.runpython pytester.runpython_c pytester.spawn_pytest': (site) => site.opaque('child-interpreter', 'runs pytest or Python on files that it writes'),
    'unittest.TestLoader().discover unittest.defaultTestLoader.discover pytest.main': discoversTests,
    'timeit.timeit timeit.repeat timeit.Timer cProfile.run cProfile.runctx profile.run pdb.run': mayRunCode,
    'pytest.mark.filterwarnings': (site) => site.report('string', textsOf(site.args[0]).flatMap((filter) => filter.split(':')[2] ?? [])),
    'pyramid.config.Configurator().scan venusian.Scanner().scan': (site) => site.report('run', textsOf(joined([packageFolders(site), fromTexts([`${path_text/* ANY */.x4}.py`])]))),
    'pkgutil.iter_modules pkgutil.walk_packages': listsModules,
    'lazy_loader.attach lazy_loader.attach_stub': (site) => site.report('run', textsOf(joined([site.foldersOf(site.args[0]), UNKNOWN]))),
    'importlib.metadata.entry_points pkg_resources.iter_entry_points pkg_resources.working_set.iter_entry_points': takes('plugins', 0, 'group'),
    'stevedore.ExtensionManager stevedore.DriverManager stevedore.extension.ExtensionManager stevedore.driver.DriverManager': takes('plugins', 0, 'group', 'namespace'),
    'pkg_resources.load_entry_point': takes('plugins', 1),
    'importlib.metadata.distributions pkg_resources.get_entry_map': (site) => site.report('plugins', [path_text/* ANY */.x4]),
    'importlib.metadata.version importlib.metadata.metadata importlib.metadata.distribution importlib.metadata.requires importlib.metadata.Distribution.from_name pkg_resources.get_distribution pkg_resources.require': takes('metadata', 0, 'distribution_name'),
    'click.version_option': (site) => {
        if (!argument(site, 0, 'version'))
            site.report('metadata', textsOf(site.keyword('package_name')));
    },
    'open io.open codecs.open gzip.open bz2.open lzma.open tarfile.open zipfile.ZipFile tokenize.open aiofiles.open io.FileIO': opens,
    'linecache.getline linecache.getlines': takes('read'),
    'shutil.copy shutil.copy2 shutil.copyfile shutil.copytree shutil.unpack_archive': takes('copy', 0, 'src'),
    'doctest.testfile doctest.DocFileSuite doctest.DocTestSuite doctest.DocTestRunner doctest.run_docstring_examples': runsExamples,
    // With no module it takes `__main__`, which a module that is imported is not.
    'doctest.testmod': (site) => argument(site, 0, 'm') && runsExamples(site),
    'pkgutil.get_data pkg_resources.resource_string pkg_resources.resource_stream importlib.resources.read_text importlib.resources.read_binary importlib.resources.open_text importlib.resources.open_binary': readsResource,
    'importlib.resources.contents importlib.resources.is_resource pkg_resources.resource_listdir pkg_resources.resource_exists': (site) => site.report('probe', textsOf(joined([packageFolders(site), UNKNOWN]))),
    'flask.Flask quart.Quart jinja2.PackageLoader jinja2.loaders.PackageLoader': servesFolders(0),
    'flask.Blueprint quart.Blueprint': servesFolders(1),
    'ctypes.CDLL ctypes.PyDLL ctypes.cdll.LoadLibrary cffi.FFI().dlopen': loadsLibrary,
    'os.listdir os.scandir os.walk': listsFolder,
    'glob.glob glob.iglob': lists(FUNCTIONS.get('glob.glob')),
    'os.path.exists os.path.isfile os.path.isdir os.path.lexists': (site) => site.report('probe', textsOf(site.args[0]).filter(path_text/* isExact */.u0)),
    'os.stat os.path.getsize': (site) => site.report('read', textsOf(site.args[0]).filter(path_text/* isExact */.u0)),
    'sys.path.append site.addsitedir monkeypatch.syspath_prepend': takes('search-path'),
    'sys.path.insert': takes('search-path', 1),
    'sys.path.extend': (site) => site.report('search-path', textsOf(elementsOf(site.args[0]))),
});
/** Calls whose last name tells a part of what they do. Their arguments still count as handed on. */
const NAMED_SINKS = table({
    'FileSystemLoader TemplateLookup Jinja2Templates StaticFiles': servesFolder,
    load_setuptools_entrypoints: takes('plugins', 0, 'group'),
    'from_object config_from_object': mayImport,
    loadTestsFromName: takes('import', 0, 'name'),
    loadTestsFromNames: (site) => site.report('import', textsOf(elementsOf(argument(site, 0, 'names')))),
    runsource: runsCode,
    autodiscover_tasks: (site) => {
        const packages = elementsOf(argument(site, 0, 'packages')).filter(({ kind }) => kind === 'text');
        const module = argument(site, 1, 'related_name') ?? fromTexts(['tasks']);
        if (packages.length > 0)
            site.report('import', textsOf(combine([packages, module], (a, b) => `${a}.${b}`)));
    },
});
/** Methods of a path, which is the first of `args`. */
const PATH_SINKS = table({
    open: opens,
    'read_text read_bytes read': takes('read'),
    'iterdir listdir walk': listsFolder,
    glob: lists(METHODS.get('glob')),
    rglob: lists(METHODS.get('rglob')),
    'exists is_file is_dir': (site) => site.report('probe', textsOf(site.args[0]).filter(path_text/* isExact */.u0)),
});
/** Calls that do not look into the paths, or load the names, that they are given. */
const HARMLESS = /^(print|isinstance|len|repr|logging\.(?!config\.).*|warnings\..*|os\.(makedirs|mkdir|remove|unlink|rmdir|path\.\w+)|shutil\.rmtree|sys\.path\.\w+|pytest\.(skip|fail|raises|warns|mark\.(skip|skipif|xfail)))$/;

;// CONCATENATED MODULE: ./.build/evidence/python/analysis/effects.js
// Walks a module's expressions, and lists what they reach beside its import statements.









const APP_LIST = /^[A-Z_]*APPS$/;
/** These only look at a function that they are given. */
const INSPECTS = /^(isinstance|issubclass|cast|\w*Mock|create_autospec|assert\w*|parametrize)$/;
const DECLARED_PLUGINS = /^importlib\.metadata\..*\(\)\.entry_points$/;
const DEEPEST_CODE = 3;
function dottedName(node) {
    if (node.type === 'name')
        return node.name;
    const start = node.type === 'attribute' ? dottedName(node.of) : undefined;
    return start === undefined ? undefined : `${start}.${lastName(node)}`;
}
function isTraced(target) {
    if (target.type !== 'name' || target.scope.class)
        return false;
    const { path, function: owner } = target.scope;
    return owner !== undefined || isTestLike(path) || (0,core_paths/* nameOf */.Vb)(path) === 'conftest.py';
}
/** Many things have an `open` method. A path's is told by its mode, or by the name of its receiver. */
function opensPath({ args: [first], keywords }, receiver) {
    if (first)
        return (first.type === 'string' &&
            first.parts.length === 1 &&
            first.parts.every((part) => typeof part === 'string' && /^r[bt+]*$/.test(part)));
    return keywords.has('encoding') || /path|file/i.test(lastName(receiver));
}
class Walker {
    evaluator;
    scope;
    effects;
    outer;
    isSetting = false;
    constructor(evaluator, scope, effects, 
    /** For code in a string, the line of the call that runs it. */
    outer) {
        this.evaluator = evaluator;
        this.scope = scope;
        this.effects = effects;
        this.outer = outer;
    }
    statement({ value, target }) {
        const name = target ? lastName(target) : '';
        const reporter = this.reporter(value.line);
        const elements = () => textsOf(elementsOf(this.evaluator.valueOf(target?.type === 'name' ? target : value)));
        const receiver = value.type === 'call' && value.callee.type === 'attribute' ? value.callee.of : undefined;
        if (APP_LIST.test(name))
            reporter.report('app', elements());
        else if (receiver && APP_LIST.test(lastName(receiver)))
            reporter.report('app', textsOf(elementsOf(this.evaluator.valueOf(receiver))));
        else if (target && dottedName(target.type === 'element' ? target.of : target) === 'sys.path') {
            const texts = textsOf(elementsOf(this.evaluator.valueOf(value)));
            reporter.report('search-path', texts.filter(path_text/* isExact */.u0));
            return this.visit(value, 'spent');
        }
        this.isSetting = /^[A-Z][A-Z\d_]*$/.test(name) && value.type !== 'string';
        this.visit(value, target && isTraced(target) ? 'traced' : 'keep');
    }
    reporter(written) {
        const line = this.outer?.line ?? written;
        return {
            report: (kind, texts) => {
                for (const text of texts)
                    this.effects.push({ kind, text, line });
            },
            opaque: (boundary, detail) => void this.effects.push({ kind: 'opaque', boundary, reach: 'code', detail, line }),
            code: (source) => this.code(source, line),
        };
    }
    code(source, line) {
        const depth = (this.outer?.depth ?? 0) + 1;
        if (!(0,path_text/* isExact */.u0)(source) || depth > DEEPEST_CODE)
            return false;
        // A path that was put into the code stays one, since the marks of a path text pass through a string.
        const module = parseModule(this.scope.path, source, this.scope);
        for (const { module: name, members } of module.imports) {
            const inner = members.map((member) => `${name}${name.endsWith('.') ? '' : '.'}${member}`);
            this.reporter(line).report('import', [name, ...inner]);
        }
        const walker = new Walker(this.evaluator, module.scope, this.effects, { line, depth });
        for (const statement of module.statements)
            walker.statement(statement);
        return module.brokenAt === undefined;
    }
    visit(node, fate) {
        switch (node.type) {
            case 'number':
                return;
            case 'list':
            case 'dict':
            case 'choice':
            case 'spread':
                for (const child of childrenOf(node))
                    this.visit(child, fate === 'part' ? 'spent' : fate === 'traced' && node.type !== 'choice' ? 'keep' : fate);
                return;
            case 'other':
                for (const child of node.parts)
                    this.visit(child, 'keep');
                return;
            case 'call':
                this.call(node);
                break;
            default: {
                const inner = node.type === 'operation' && this.isKnownText(node) ? 'part' : 'spent';
                // A format may put its values where they cannot be followed.
                const formats = node.type === 'operation' && node.operators.includes('%');
                for (const child of childrenOf(node))
                    this.visit(child, formats ? 'keep' : inner);
            }
        }
        this.note(node, fate);
    }
    isKnownText(node) {
        return textsOf(this.evaluator.valueOf(node)).every((text) => !text.startsWith(path_text/* ANY */.x4));
    }
    note(node, fate) {
        const isLiteral = node.type === 'string' && node.parts.length === 1;
        const report = (kind, text) => this.reporter(node.line).report(kind, [text]);
        if (isLiteral) {
            const [text] = node.parts;
            if (typeof text === 'string' && fate !== 'part')
                report(this.isSetting ? 'setting' : 'string', text);
            return;
        }
        const isSpent = fate === 'spent' || fate === 'part';
        if (isSpent ? node.type !== 'attribute' : fate === 'traced' && node.type === 'name')
            return;
        const values = this.evaluator.valueOf(node);
        const isBuilt = node.type === 'string' || node.type === 'operation' || node.type === 'call';
        for (const value of isSpent ? values : [...values, ...elementsOf(values.filter(({ kind }) => kind === 'list'))]) {
            // `package.module.name` uses a module that some other file may have imported.
            if (value.kind === 'module' && node.type === 'attribute' && value.from === this.scope.path)
                report('import', value.name);
            if (value.kind === 'symbol' && DECLARED_PLUGINS.test(value.name))
                report('plugins', path_text/* ANY */.x4);
            if (value.kind !== 'text' || isSpent)
                continue;
            const isPlaced = value.text.startsWith(path_text/* ROOT */.Dl) || value.text.startsWith(path_text/* CWD */.lu);
            if (isPlaced && fate !== 'traced')
                report(fate, value.text);
            else if (!isPlaced && isBuilt && value.text !== path_text/* ANY */.x4)
                report('string', value.text);
        }
    }
    site(node, receiver) {
        const call = this.evaluator.argumentsOf(node);
        return {
            ...call,
            ...this.reporter(node.line),
            args: receiver ? [receiver, ...call.args] : call.args,
            foldersOf: (packages) => this.evaluator.foldersOf(packages, node.path),
        };
    }
    /** Reports what a method of a path does. True when the method is known not to hand its arguments on. */
    pathMethod(node) {
        const { callee } = node;
        if (callee.type !== 'attribute' || !(PATH_SINKS.has(callee.name) || METHODS.has(callee.name)))
            return false;
        const receivers = this.evaluator.valueOf(callee.of);
        // Only paths have these methods, beside modules whose functions of that name are known.
        const isSurelyPath = /^(read_text|read_bytes|iterdir|rglob)$/.test(callee.name) ||
            (callee.name === 'open' && opensPath(node, callee.of));
        const paths = receivers.filter((value) => value.kind === 'text' ||
            (isSurelyPath &&
                (value.kind === 'unknown' || (value.kind === 'symbol' && !SINKS.has(`${value.name}.${callee.name}`)))));
        if (paths.length > 0)
            PATH_SINKS.get(callee.name)?.(this.site(node, paths));
        return paths.length > 0 && paths.length === receivers.length;
    }
    call(node) {
        const { callee, args, keywords } = node;
        const reporter = this.reporter(node.line);
        const targets = this.evaluator.valueOf(callee);
        const names = targets.flatMap((value) => (value.kind === 'symbol' ? [value.name] : []));
        const sinks = new Set(names.flatMap((name) => SINKS.get(name) ?? []));
        for (const sink of sinks)
            sink(this.site(node));
        const isMethod = this.pathMethod(node);
        const isKnown = isMethod || sinks.size > 0 || names.some((name) => FUNCTIONS.has(name));
        const used = isKnown && sinks.size === 0 && this.isKnownText(node) ? 'part' : 'spent';
        const isHarmless = names.length === targets.length && names.length > 0 && names.every((name) => HARMLESS.test(name));
        const apps = keywords.get('INSTALLED_APPS');
        if (apps)
            reporter.report('app', textsOf(elementsOf(this.evaluator.valueOf(apps))));
        NAMED_SINKS.get(lastName(callee))?.(this.site(node));
        if (callee.type === 'attribute')
            this.visit(callee.of, isMethod ? 'spent' : 'keep');
        else if (callee.type !== 'name')
            this.visit(callee, 'spent');
        const isCommand = names.some((name) => CODE_SINKS.has(name));
        for (const [key, argument] of [...args.entries(), ...keywords]) {
            if (argument.type === 'string' && argument.parts.length === 1 && (isHarmless || lastName(callee) === 'getLogger'))
                continue;
            // A program may do anything with the paths among its arguments, and with the folder that it starts in.
            const isHandedOn = !isHarmless && (!isKnown || (isCommand && key !== 'cwd' && argument.type === 'list'));
            const isPassedOver = !isHarmless && ((sinks.size > 0 && key !== 0 && !isMethod) || lastName(callee) === 'format');
            this.visit(argument, isHandedOn ? 'name' : isPassedOver ? 'keep' : used);
            if (!isKnown && !isHarmless && names.length > 0)
                this.handedInterpreter(argument, callee, reporter);
            if (!INSPECTS.test(lastName(callee)) && key !== 'spec')
                this.handedSink(argument, reporter);
        }
    }
    /** A library that is given the interpreter is taken to start it. */
    handedInterpreter(argument, callee, reporter) {
        if (INSPECTS.test(lastName(callee)) || argument.type === 'string')
            return;
        for (const value of this.evaluator.valueOf(argument)) {
            const [program] = textsOf(value.kind === 'list' ? value.items[0] : [value]);
            if (program === PYTHON)
                runCommand(reporter, [value]);
        }
    }
    handedSink(argument, reporter) {
        if (argument.type !== 'name' && argument.type !== 'attribute')
            return;
        for (const value of this.evaluator.valueOf(argument)) {
            if (value.kind !== 'symbol' || !CODE_SINKS.has(value.name))
                continue;
            const boundary = /import|runpy/.test(value.name)
                ? 'dynamic-import'
                : value.name.includes('.')
                    ? 'subprocess'
                    : 'eval';
            reporter.opaque(boundary, `hands ${value.name} to other code`);
        }
    }
}
function effectsOf(evaluator, module) {
    const effects = [];
    const walker = new Walker(evaluator, module.scope, effects);
    for (const statement of module.statements)
        walker.statement(statement);
    return effects;
}

;// CONCATENATED MODULE: ./.build/evidence/python/analysis/program.js




function fixtureDecorator({ decorators }) {
    return decorators.find((decorator) => lastName(decorator).endsWith('fixture'));
}
function indexUses({ statements, imports, scope }, { calls, references }) {
    const namesOf = (node) => {
        const aliased = imports.length > 0 && node.type === 'name' ? (scope.bindings.get(node.name) ?? []) : [];
        return [
            ...new Set([
                lastName(node),
                ...aliased.flatMap((binding) => (binding.type === 'import' ? (binding.member ?? []) : [])),
            ]),
        ];
    };
    const pending = statements.map(({ value }) => value);
    for (let node = pending.pop(); node; node = pending.pop()) {
        const callee = node.type === 'call' && /^(name|attribute)$/.test(node.callee.type) ? node.callee : undefined;
        if (node.type === 'call' && callee)
            for (const name of namesOf(callee))
                (0,collections/* append */.BC)(calls, name, node);
        else if (node.type === 'name' || node.type === 'attribute')
            for (const name of namesOf(node))
                (0,collections/* append */.BC)(references, name, node);
        for (const child of childrenOf(node))
            for (const each of child === callee ? childrenOf(child) : [child])
                pending.push(each);
    }
}
function indexFixtures({ bindings }, { fixtures }) {
    for (const binding of [...bindings.values()].flat()) {
        const decorator = binding.type === 'function' ? fixtureDecorator(binding.definition) : undefined;
        if (binding.type !== 'function' || !decorator)
            continue;
        const given = decorator.type === 'call' ? decorator.keywords.get('name') : undefined;
        const [name] = given?.type === 'string' ? given.parts : [];
        (0,collections/* append */.BC)(fixtures, typeof name === 'string' ? name : binding.definition.name, binding.definition);
    }
}
const indexes = new WeakMap();
function program_indexOf(module) {
    const known = indexes.get(module);
    if (known)
        return known;
    const index = { calls: new Map(), references: new Map(), fixtures: new Map() };
    indexUses(module, index);
    for (const scope of [module.scope, ...module.classes.map(({ body }) => body)])
        indexFixtures(scope, index);
    indexes.set(module, index);
    return index;
}
/** Looks a name up in each of the maps, the first time that it is asked for. */
function united(maps) {
    const known = new Map();
    return (name) => (0,collections/* ensure */.D8)(known, name, () => maps.flatMap((map) => map.get(name) ?? []));
}
/** All of the repository's modules, with the indexes that say who uses a test helper. */
class Program {
    sources;
    modules;
    isTestSide;
    tests = (0,collections/* once */.Oo)(() => {
        const all = [...this.sources].filter(([path]) => this.isTestSide(path)).map(([, module]) => program_indexOf(module));
        return {
            calls: united(all.map(({ calls }) => calls)),
            references: united(all.map(({ references }) => references)),
            fixtures: united(all.map(({ fixtures }) => fixtures).filter(({ size }) => size > 0)),
        };
    });
    heirs = (0,collections/* once */.Oo)(() => {
        const byBase = new Map();
        for (const { classes } of this.sources.values())
            for (const definition of classes)
                for (const base of definition.bases)
                    (0,collections/* append */.BC)(byBase, lastName(base), definition);
        return byBase;
    });
    constructor(sources, modules, isTestSide) {
        this.sources = sources;
        this.modules = modules;
        this.isTestSide = isTestSide;
    }
    /** Going by the names of their bases. */
    descendantsOf(base) {
        const found = new Set(this.heirs().get(base));
        for (const { name } of found)
            for (const heir of this.heirs().get(name) ?? [])
                found.add(heir);
        return [...found];
    }
    /** Those that a function in `path` may be given. A conftest's fixtures may be overridden by the tests below it. */
    fixturesFor(path, name) {
        return this.tests()
            .fixtures(name)
            .filter(({ owner }) => {
            if (owner.path === path || !isTestLike(path))
                return true;
            return (0,core_paths/* nameOf */.Vb)(owner.path) === 'conftest.py' ? (0,core_paths/* isWithin */.UO)((0,core_paths/* folderOf */.yS)(owner.path), path) : !isTestLike(owner.path);
        });
    }
}

;// CONCATENATED MODULE: ./.build/evidence/python/analysis/parameters.js
// What the parameters of test-side functions hold: fixtures, `parametrize` tables, and the arguments of their callers.
// Anyone may call product code, so its parameters are never known.




/** Decorators that pass arguments on as they are. */
const TRANSPARENT = /^(staticmethod|classmethod|(async)?contextmanager|(lru_)?cache)$/;
function tabled(evaluation, { args: [names, rows], keywords }, name) {
    const given = names ?? keywords.get('argnames');
    const table = rows ?? keywords.get('argvalues');
    if (!given || !table)
        return [UNKNOWN];
    const listed = evaluation.valueOf(given).flatMap((value) => (value.kind === 'list' ? value.items.flat() : [value]));
    const columns = textsOf(listed).flatMap((text) => text.split(/[\s,]+/).filter(Boolean));
    const column = columns.indexOf(name);
    if (column < 0)
        return [];
    if (keywords.has('indirect'))
        return [UNKNOWN];
    if (columns.length === 1)
        return [elementsOf(evaluation.valueOf(table))];
    return elementsOf(evaluation.valueOf(table)).map((row) => (row.kind === 'list' && row.items[column]) || UNKNOWN);
}
function injected(evaluation, definition, name) {
    const { program } = evaluation;
    const tables = [...definition.decorators, ...(definition.owner.class?.decorators ?? [])].flatMap((decorator) => decorator.type === 'call' && lastName(decorator) === 'parametrize' ? tabled(evaluation, decorator, name) : []);
    if (tables.length > 0)
        return union(tables);
    const fixtures = program.fixturesFor(definition.owner.path, name).filter((fixture) => fixture !== definition);
    const builtIn = FIXTURES.get(name);
    if (fixtures.length === 0)
        return builtIn ?? UNKNOWN;
    return union([builtIn ?? [], ...fixtures.map((fixture) => evaluation.resultOf(fixture))]);
}
function passed(evaluation, definition, index) {
    const { program } = evaluation;
    const { name, owner, parameters, decorators } = definition;
    const { name: keyword = '', fallback } = parameters[index] ?? {};
    const mayBe = (node) => (owner.class !== undefined && node.type === 'attribute') ||
        evaluation.valueOf(node).some((value) => value.kind === 'function' && value.definition === definition);
    const callers = program.callsOf(name).filter(({ callee }) => mayBe(callee));
    const isPlain = !name.startsWith('__') && decorators.every((decorator) => TRANSPARENT.test(lastName(decorator)));
    if (!isPlain || callers.length === 0 || program.referencesTo(name).some(mayBe))
        return UNKNOWN;
    const isBound = owner.class !== undefined && !decorators.some((decorator) => lastName(decorator) === 'staticmethod');
    return union(callers.map(({ args, keywords }) => {
        if (args.some(({ type }) => type === 'spread') || [...keywords.keys()].some((key) => key.startsWith('**')))
            return UNKNOWN;
        const argument = keywords.get(keyword) ?? args[isBound ? index - 1 : index] ?? fallback;
        return argument ? evaluation.valueOf(argument) : UNKNOWN;
    }));
}
function parameterValue(evaluation, definition, index) {
    const { name, owner, parameters, decorators } = definition;
    if (index === 0 && owner.class && !decorators.some((decorator) => lastName(decorator) === 'staticmethod'))
        return [{ kind: 'class', definition: owner.class }];
    const { name: parameter = '', fallback } = parameters[index] ?? {};
    if (!evaluation.program.isTestSide(owner.path))
        return union([UNKNOWN, fallback ? evaluation.valueOf(fallback) : []]);
    const isInjected = name.startsWith('test') || fixtureDecorator(definition) !== undefined;
    return isInjected ? injected(evaluation, definition, parameter) : passed(evaluation, definition, index);
}

;// CONCATENATED MODULE: ./.build/evidence/python/analysis/names.js







/** Past this many steps from the expression that was asked about, a value counts as unknown. */
const names_DEEPEST = 120;
/** Works out what names and attributes hold, across scopes, classes and modules. */
class Names {
    program;
    known = new Map();
    /** The names being worked out, innermost last, each with what its earlier assignments gave. */
    pending = [];
    depth = 0;
    constructor(program) {
        this.program = program;
    }
    resultOf(definition) {
        return this.remembered(definition, () => union(definition.results.map((result) => this.valueOf(result))));
    }
    /** The folders of a package that is given as a module or by its name. */
    foldersOf(packages, from) {
        const foldersAt = (name, importer) => {
            if (!(0,path_text/* isExact */.u0)(name))
                return [path_text/* ANY */.x4];
            const matches = this.program.find(importer, name);
            const folders = matches.map(({ files, stem }) => (files.includes(`${stem}.py`) ? (0,core_paths/* folderOf */.yS)(stem) : stem));
            if (folders.length === 0)
                folders.push(...this.program.dataPackages(name));
            return folders.length > 0 ? folders.map(path_text/* rooted */.CK) : [path_text/* ELSEWHERE */.pB];
        };
        return fromTexts((packages ?? fromTexts([this.program.nameOf(from)])).flatMap((value) => {
            if (value.kind === 'module')
                return foldersAt(value.name, value.from);
            return value.kind === 'text' ? foldersAt(value.text, from) : [value.kind === 'symbol' ? path_text/* ELSEWHERE */.pB : path_text/* ANY */.x4];
        }));
    }
    /** What depends on itself is unknown. */
    remembered(key, compute) {
        const known = this.known.get(key);
        if (known)
            return known;
        if (this.depth > names_DEEPEST)
            return UNKNOWN;
        this.known.set(key, UNKNOWN);
        this.depth++;
        const values = compute();
        this.depth--;
        this.known.set(key, values);
        return values;
    }
    lookUp(name, start) {
        const bindings = scopeOf(name, start)?.bindings.get(name);
        if (bindings)
            return this.bound(bindings, start.path);
        const { path } = start;
        if (name === '__file__')
            return fromTexts([(0,path_text/* rooted */.CK)(path)]);
        if (name === '__path__')
            return listOf(fromTexts([(0,path_text/* rooted */.CK)((0,core_paths/* folderOf */.yS)(path))]));
        if (name === '__name__')
            return fromTexts([this.program.nameOf(path)]);
        if (name === '__package__')
            return fromTexts([this.program.nameOf(`${(0,core_paths/* folderOf */.yS)(path)}/__init__.py`)]);
        let scope = start;
        while (scope.parent)
            scope = scope.parent;
        return union([outsideValue(name), this.starred(scope, name, new Set())]);
    }
    starred(scope, name, seen) {
        if (scope.stars.length === 0 || seen.has(scope))
            return [];
        seen.add(scope);
        return union(scope.stars.flatMap((star) => {
            const scopes = this.scopesOf(star, scope.path);
            if (scopes.length === 0)
                return [outsideValue(`${star}.${name}`)];
            return scopes.map((inner) => {
                const bindings = inner.bindings.get(name);
                return bindings ? this.bound(bindings, inner.path) : this.starred(inner, name, seen);
            });
        }));
    }
    bound(bindings, path) {
        const innermost = this.pending.at(-1);
        if (innermost?.bindings === bindings)
            return innermost.earlier;
        return this.remembered(bindings, () => {
            const state = { bindings, earlier: UNKNOWN };
            let values = [];
            this.pending.push(state);
            for (const binding of bindings) {
                // `path = path.parent` builds on what came before, but in a loop nobody knows how often.
                state.earlier = values.length === 0 || (binding.type === 'value' && binding.repeats) ? UNKNOWN : values;
                values =
                    binding.type === 'addition'
                        ? this.added(values, this.valueOf(binding.value))
                        : union([values, this.binding(binding, path)]);
            }
            this.pending.pop();
            return values;
        });
    }
    /** An addition may happen any number of times. */
    added(values, addition) {
        const repeated = addition.flatMap((value) => (value.kind === 'list' ? listOf(elementsOf([value])) : [value]));
        return union((values.length > 0 ? values : UNKNOWN).map((value) => value.kind === 'text'
            ? [value, ...combine([[value], UNKNOWN], (a, b) => a + b)]
            : concatenate([value], repeated)));
    }
    binding(binding, path) {
        switch (binding.type) {
            case 'value':
                return this.valueOf(binding.value);
            case 'import': {
                const { member } = binding;
                const module = this.module(binding.module, path);
                return member === undefined ? module : union(module.map((value) => this.attribute(value, member)));
            }
            case 'function':
                return [{ kind: 'function', definition: binding.definition }];
            case 'class':
                return [{ kind: 'class', definition: binding.definition }];
            case 'parameter':
                return parameterValue(this, binding.of, binding.index);
            default:
                return UNKNOWN;
        }
    }
    /** A name that the repository shares with an outside module may mean either. */
    module(name, from) {
        const matches = this.program.find(from, name);
        const own = matches.length > 0 ? [{ kind: 'module', name, from }] : [];
        const isSurelyOwn = name.startsWith('.') || this.program.isOwn(from, name);
        return isSurelyOwn ? own : [...own, ...outsideValue(name)];
    }
    scopesOf(name, from) {
        return this.program
            .find(from, name)
            .flatMap(({ files, rest }) => (rest.length > 0 ? [] : files))
            .flatMap((path) => (path.endsWith('.py') && this.program.scopeAt(path)) || []);
    }
    attribute(value, name) {
        switch (value.kind) {
            case 'symbol':
                return outsideValue(`${value.name}.${name}`);
            case 'text':
                return pathAttribute(value.text, name) ?? UNKNOWN;
            case 'content':
                return name === 'name' ? fromTexts([value.path]) : UNKNOWN;
            case 'module':
                return this.moduleAttribute(value, name);
            case 'class':
                return this.member(value.definition, name);
            default:
                return UNKNOWN;
        }
    }
    moduleAttribute(module, name) {
        const { from } = module;
        const scopes = this.scopesOf(module.name, from);
        if (name === '__path__')
            return listOf(this.foldersOf([module], from));
        if (/^__(file|name|package)__$/.test(name))
            return union(scopes.map((scope) => this.lookUp(name, scope)));
        const inner = module.name.endsWith('.') ? module.name + name : `${module.name}.${name}`;
        const isModule = this.program.find(from, inner).some(({ rest }) => rest.length === 0);
        const values = union([
            isModule ? [{ kind: 'module', name: inner, from }] : [],
            ...scopes.map((scope) => {
                const bindings = scope.bindings.get(name);
                if (isModule && bindings?.every(({ type }) => type === 'import'))
                    return [];
                return bindings ? this.bound(bindings, scope.path) : this.starred(scope, name, new Set());
            }),
        ]);
        return values.length > 0 ? values : UNKNOWN;
    }
    /** A subclass may give it another value, and so may any user of product code. */
    member(definition, name) {
        const isTestSide = this.program.isTestSide(definition.body.path);
        const family = new Set([definition, ...(isTestSide ? this.program.subclassesOf(definition) : [])]);
        for (const { bases } of family) {
            for (const value of bases.flatMap((base) => this.valueOf(base)))
                if (value.kind === 'class')
                    family.add(value.definition);
        }
        const values = union([...family].flatMap(({ body }) => {
            const bindings = body.bindings.get(name);
            return bindings ? this.bound(bindings, body.path).map((value) => this.throughProperty(value)) : [];
        }));
        return isTestSide && values.length > 0 ? values : union([values, UNKNOWN]);
    }
    throughProperty(value) {
        const isProperty = value.kind === 'function' && value.definition.decorators.some((each) => lastName(each).endsWith('property'));
        return isProperty ? this.resultOf(value.definition) : [value];
    }
}

;// CONCATENATED MODULE: ./.build/evidence/python/analysis/evaluator.js





/** What a module's `__spec__` repeats. */
const SPEC = table({ name: '__name__', parent: '__package__', origin: '__file__' });
/** Works out what expressions may be. */
class Evaluator extends Names {
    valueOf(node) {
        if (node.type === 'name')
            return this.lookUp(node.name, node.scope);
        return this.remembered(node, () => this.compute(node));
    }
    argumentsOf({ args, keywords }) {
        return {
            args: args.map((node) => this.valueOf(node)),
            keyword: (name) => {
                const node = keywords.get(name);
                return node && this.valueOf(node);
            },
        };
    }
    compute(node) {
        const all = (nodes) => union(nodes.map((each) => this.valueOf(each)));
        switch (node.type) {
            case 'string': {
                const parts = node.parts.map((part) => (typeof part === 'string' ? fromTexts([part]) : this.valueOf(part)));
                return combine(parts, (left, right) => left + right);
            }
            case 'attribute':
                if (node.of.type === 'name' && node.of.name === '__spec__' && SPEC.has(node.name))
                    return this.lookUp(SPEC.get(node.name) ?? '', node.of.scope);
                return union(this.valueOf(node.of).map((value) => this.attribute(value, node.name)));
            case 'element':
                return this.element(node);
            case 'call':
                return this.call(node);
            case 'operation':
                return this.operation(node);
            case 'list': {
                const spread = node.items.findIndex(({ type }) => type === 'spread');
                const [placed, rest] = spread < 0 ? [node.items, []] : [node.items.slice(0, spread), node.items.slice(spread)];
                const start = [{ kind: 'list', items: placed.map((item) => this.valueOf(item)), more: [] }];
                return rest.reduce((list, item) => concatenate(list, item.type === 'spread' ? this.spread(item) : [{ kind: 'list', items: [this.valueOf(item)], more: [] }]), start);
            }
            case 'dict':
                return [{ kind: 'dict', keys: all(node.keys), values: all(node.values) }];
            case 'choice':
                return all(node.options);
            default:
                return UNKNOWN;
        }
    }
    spread({ of }) {
        const values = this.valueOf(of);
        // A comprehension is a spread of its element, of which there may be any number.
        return of.type === 'list' ? listOf(elementsOf(values)) : values;
    }
    element({ of, index }) {
        const values = this.valueOf(of);
        if (!index)
            return elementsOf(values);
        const isSlice = index.type === 'other';
        return union(values.map((value) => {
            if (value.kind === 'dict')
                return value.values;
            if (value.kind !== 'list' || isSlice)
                return UNKNOWN;
            const isPlaced = index.type === 'number' && (index.value >= 0 || value.more.length === 0);
            return (isPlaced && value.items.at(index.value)) || elementsOf([value]);
        }));
    }
    operation({ operands, operators }) {
        const [first = UNKNOWN, ...rest] = operands.map((operand) => this.valueOf(operand));
        return rest.reduce((left, right, at) => {
            if (operators[at] === '+')
                return concatenate(left, right);
            if (operators[at] === '/')
                return joined([left, right]);
            if (operators[at] !== '%')
                return UNKNOWN;
            const [only] = right;
            const args = only?.kind === 'list' && right.length === 1 ? only.items : [right];
            return union(textsOf(left).map((text) => format(text, /%(?:\(\w*\))?[-#0 +.\d]*[a-z%]/gi, '%s', args)));
        }, first);
    }
    call(node) {
        const { callee } = node;
        if (callee.type !== 'attribute')
            return union(this.valueOf(callee).map((value) => this.invoke(value, node)));
        return union(this.valueOf(callee.of).map((receiver) => this.method(receiver, callee.name, node)));
    }
    method(receiver, name, node) {
        if (receiver.kind === 'content')
            return /^(read|decode|encode)$/.test(name) ? [receiver] : UNKNOWN;
        if (receiver.kind === 'list')
            return name === 'copy' ? [receiver] : UNKNOWN;
        if (receiver.kind === 'dict') {
            const { keys, values } = receiver;
            if (name === 'items')
                return listOf([{ kind: 'list', items: [keys, values], more: [] }]);
            if (name === 'keys' || name === 'values')
                return listOf(receiver[name]);
            return name === 'get' ? union([values, this.argumentsOf(node).args[1] ?? []]) : UNKNOWN;
        }
        // Click's test runner.
        if (name === 'isolated_filesystem')
            return fromTexts([path_text/* ELSEWHERE */.pB]);
        if (name === 'enter_context' || name === 'enterContext')
            return this.argumentsOf(node).args[0] ?? UNKNOWN;
        const meaning = receiver.kind === 'text' || (receiver.kind === 'unknown' && name === 'joinpath') ? METHODS.get(name) : undefined;
        if (!meaning)
            return union(this.attribute(receiver, name).map((value) => this.invoke(value, node)));
        const call = this.argumentsOf(node);
        return meaning({ ...call, args: [[receiver], ...call.args] });
    }
    invoke(value, node) {
        if (value.kind === 'class')
            return [value];
        if (value.kind === 'function') {
            const { definition } = value;
            const isManager = definition.decorators.some((decorator) => lastName(decorator).endsWith('contextmanager'));
            return definition.yields && !isManager ? listOf(this.resultOf(definition)) : this.resultOf(definition);
        }
        if (value.kind !== 'symbol')
            return UNKNOWN;
        const meaning = FUNCTIONS.get(value.name);
        return meaning ? meaning(this.argumentsOf(node)) : (this.reflected(value.name, node) ?? symbol(`${value.name}()`));
    }
    /** For the functions that reach modules and their files by name. */
    reflected(name, node) {
        if (!/^(getattr|__import__|importlib|pkg_resources|pytest\.importorskip|inspect\.get)/.test(name))
            return undefined;
        const [subject, ...rest] = this.argumentsOf(node).args;
        const from = node.path;
        const exact = (values, meaning) => union(textsOf(values).map((text) => ((0,path_text/* isExact */.u0)(text) ? meaning(text) : UNKNOWN)));
        if (name === 'getattr')
            return union([
                exact(rest[0], (key) => union((subject ?? []).map((value) => this.attribute(value, key)))),
                rest[1] ?? [],
            ]);
        if (/^(__import__|importlib\.import_module|pytest\.importorskip)$/.test(name))
            return exact(subject, (text) => this.module(text, from));
        if (/^(importlib\.resources\.(files|path)|pkg_resources\.resource_filename)$/.test(name))
            return joined([this.foldersOf(subject, from), ...rest]);
        if (/^inspect\.get(source)?file$/.test(name))
            return union((subject ?? UNKNOWN).map((value) => this.attribute(value, '__file__')));
        return undefined;
    }
}

;// CONCATENATED MODULE: ./.build/evidence/python/analysis/view.js
const facetsOf = (matches) => matches.map(({ stem, files, rest }) => [stem, files, rest]);
class View {
    ask;
    constructor(ask) {
        this.ask = ask;
    }
    find(from, name) {
        return this.ask(`find\0${from}\0${name}`, ({ modules }) => modules.find(from, name), facetsOf);
    }
    isOwn(from, name) {
        return this.ask(`own\0${from}\0${name}`, ({ modules }) => modules.isOwn(name, modules.find(from, name)));
    }
    dataPackages(name) {
        return this.ask(`data\0${name}`, ({ modules }) => modules.dataPackages(name));
    }
    nameOf(path) {
        return this.ask(`name\0${path}`, ({ modules }) => modules.nameOf(path));
    }
    scopeAt(path) {
        return this.ask(`scope\0${path}`, ({ sources }) => sources.get(path)?.scope);
    }
    isTestSide(path) {
        return this.ask(`test\0${path}`, (program) => program.isTestSide(path));
    }
    subclassesOf(definition) {
        const { name } = definition;
        const heirs = this.ask(`heirs\0${name}`, (program) => program.descendantsOf(name));
        return heirs.filter((heir) => heir !== definition);
    }
    fixturesFor(path, name) {
        return this.ask(`fixtures\0${path}\0${name}`, (program) => program.fixturesFor(path, name));
    }
    /** In test-side code, by the last name of what they call. */
    callsOf(name) {
        return this.ask(`calls\0${name}`, (program) => program.tests().calls(name));
    }
    /** Where test-side code uses a name other than by calling it. */
    referencesTo(name) {
        return this.ask(`references\0${name}`, (program) => program.tests().references(name));
    }
}

;// CONCATENATED MODULE: ./.build/evidence/python/analysis/analyze.js





const analyses = new reuse/* Reuse */.b();
function namedPlugins(evaluator, { statements }) {
    return statements.flatMap(({ target }) => {
        if (target?.type !== 'name' || target.name !== 'pytest_plugins')
            return [];
        const values = evaluator
            .valueOf(target)
            .flatMap((value) => (value.kind === 'text' ? [value] : value.kind === 'list' ? elementsOf([value]) : [value]));
        return values.length === 0
            ? []
            : textsOf(values)
                .flatMap((text) => text.split(','))
                .map((text) => ({ kind: 'import', text, line: target.line }));
    });
}
/** Each module has an evaluator of its own, so that no result depends on which modules came before. */
function analyze(program, module) {
    return analyses.of(module, program, (ask) => {
        const evaluator = new Evaluator(new View(ask));
        return [...effectsOf(evaluator, module), ...namedPlugins(evaluator, module)];
    });
}

// EXTERNAL MODULE: ./.build/evidence/python/project/manifest.js
var manifest = __webpack_require__(6730);
;// CONCATENATED MODULE: ./.build/evidence/python/project/standard-library.js
/** The top-level modules that some Python 3 ships with. */
const STANDARD_LIBRARY = new Set(`__builtin__ __future__ __main__ _abc _aix_support _ast _asyncio _bisect _blake2 _bootsubprocess _bz2 _codecs
  _codecs_cn _codecs_hk _codecs_iso2022 _codecs_jp _codecs_kr _codecs_tw _collections _collections_abc _colorize
  _compat_pickle _compression _contextvars _crypt _csv _ctypes _curses _curses_panel _datetime _dbm _decimal
  _elementtree _frozen_importlib _frozen_importlib_external _functools _gdbm _hashlib _heapq _imp _interpreters
  _io _json _locale _lsprof _lzma _markupbase _md5 _msi _multibytecodec _multiprocessing _opcode _operator
  _osx_support _overlapped _pickle _posixshmem _posixsubprocess _py_abc _pydecimal _pyio _pyrepl _queue _random
  _scproxy _sha1 _sha256 _sha3 _sha512 _signal _sitebuiltins _socket _sqlite3 _sre _ssl _stat _statistics _string
  _strptime _struct _symtable _thread _threading_local _tkinter _tokenize _tracemalloc _typing _uuid _warnings
  _weakref _weakrefset _winapi _zoneinfo abc aifc annotationlib antigravity argparse array ast asynchat asyncio
  asyncore atexit audioop base64 bdb binascii binhex bisect builtins bz2 cProfile calendar cgi cgitb chunk cmath
  cmd code codecs codeop collections colorsys compileall compression concurrent configparser contextlib
  contextvars copy copyreg crypt csv ctypes curses dataclasses datetime dbm decimal difflib dis distutils doctest
  email encodings ensurepip enum errno faulthandler fcntl filecmp fileinput fnmatch fractions ftplib functools gc
  genericpath getopt getpass gettext glob graphlib grp gzip hashlib heapq hmac html http idlelib imaplib imghdr
  imp importlib inspect io ipaddress itertools json keyword lib2to3 linecache locale logging lzma mailbox mailcap
  marshal math mimetypes mmap modulefinder msilib msvcrt multiprocessing netrc nis nntplib nt ntpath nturl2path
  numbers opcode operator optparse os ossaudiodev pathlib pdb pickle pickletools pipes pkgutil platform plistlib
  poplib posix posixpath pprint profile pstats pty pwd py_compile pyclbr pydoc pydoc_data pyexpat queue quopri
  random re readline reprlib resource rlcompleter runpy sched secrets select selectors shelve shlex shutil signal
  site smtpd smtplib sndhdr socket socketserver spwd sqlite3 sre_compile sre_constants sre_parse ssl stat
  statistics string stringprep struct subprocess sunau symtable sys sysconfig syslog tabnanny tarfile telnetlib
  tempfile termios textwrap this threading time timeit tkinter token tokenize tomllib trace traceback tracemalloc
  tty turtle turtledemo types typing unicodedata unittest urllib uu uuid venv warnings wave weakref webbrowser
  winreg winsound wsgiref xdrlib xml xmlrpc zipapp zipfile zipimport zlib zoneinfo`.split(/\s+/));

;// CONCATENATED MODULE: ./.build/evidence/python/project/modules.js
// From a module's name to its files. What `sys.path` will hold is not known, so every likely folder counts.






const ENDINGS = ['.py', '/__init__.py', '.pyi', '/__init__.pyi', '.pyx'];
class Modules {
    comparison;
    projects;
    tree;
    /** By name, the folders that hold a module or package of that name. */
    holders = new Map();
    renamed = new Map();
    /** By a project's folder, what its config or code puts on the search path. */
    added = new Map();
    scripts = new Set();
    declared;
    known = new Map();
    starts = new Map();
    packages = new Map();
    near = new Map();
    constructor(comparison, projects) {
        this.comparison = comparison;
        this.projects = projects;
        this.tree = comparison.both;
        const stems = new Set();
        const detours = this.tree.paths.filter((path) => !this.tree.isFile(path));
        for (const path of [...this.tree.paths.filter((each) => isSource(each) || isCython(each)), ...detours]) {
            for (let stem = path.replace(/\.py[ix]?$/, ''); stem !== '' && !stems.has(stem); stem = (0,core_paths/* folderOf */.yS)(stem)) {
                stems.add(stem);
                (0,collections/* append */.BC)(this.holders, (0,core_paths/* nameOf */.Vb)(stem), (0,core_paths/* folderOf */.yS)(stem));
            }
        }
        for (const project of projects.all)
            for (const [name, folder] of (0,manifest/* renamedPackages */.GS)(this.tree, project))
                (0,collections/* append */.BC)(this.renamed, name, folder);
        this.declared = new Set(projects.all.flatMap(({ roots }) => roots));
    }
    /** Says that code in the project at `home` may import from `root`. */
    addRoot(home, root) {
        const roots = (0,collections/* ensure */.D8)(this.added, home, () => new Set());
        if (roots.has(root))
            return;
        roots.add(root);
        this.declared.add(root);
        this.known.clear();
        this.near.clear();
    }
    /** Says that a file in a package may be run by its path. */
    addScript(path) {
        this.scripts.add(path);
    }
    isRoot(folder) {
        return folder === '' || this.declared.has(folder);
    }
    /** A folder that gains or loses its `__init__.py` is also taken for what it is without. */
    isPackage(folder) {
        return (0,collections/* ensure */.D8)(this.packages, folder, () => {
            const path = (0,core_paths/* inFolder */._z)(folder, '__init__.py');
            return this.comparison.head.has(path) && this.comparison.base().has(path);
        });
    }
    /** Whether no outside module can be meant. */
    isOwn(name, matches) {
        return !STANDARD_LIBRARY.has(name.split('.', 1)[0] ?? '') && matches.some(({ files }) => files.length > 0);
    }
    /** The name that a file most likely has when it is imported. */
    nameOf(path) {
        const folders = (0,core_paths/* foldersUpFrom */.tD)((0,core_paths/* folderOf */.yS)(path));
        const root = folders.find((folder) => !this.isPackage(folder)) ?? '';
        return (0,core_paths/* relativePath */.iZ)(root, path)
            .replace(/(\/__init__)?\.pyi?$/, '')
            .replaceAll('/', '.');
    }
    /** Where `name`, which may begin with dots, leads for code in the file `from`. Empty for an outside module. */
    find(from, name) {
        const folder = (0,core_paths/* folderOf */.yS)(from);
        const dots = name.search(/[^.]|$/);
        const parts = name.slice(dots).split('.').filter(Boolean);
        if (dots === 0 && !this.holders.has(parts[0] ?? '') && this.renamed.size === 0)
            return [];
        const matches = (0,collections/* ensure */.D8)(this.known, `${folder}\0${name}`, () => {
            if (dots === 0)
                return this.absolute(folder, parts);
            const start = (0,core_paths/* joinPath */.uJ)(folder, '../'.repeat(dots - 1));
            if (start === undefined)
                return [];
            // A namespace package may go on in another project.
            const isShared = !this.isPackage(start) && !this.isRoot(start);
            const root = (0,core_paths/* foldersUpFrom */.tD)(start).find((each) => this.isRoot(each)) ?? '';
            const others = isShared ? this.absolute(folder, [...(0,core_paths/* relativePath */.iZ)(root, start).split('/'), ...parts]) : [];
            return [this.descend(start, parts), ...others];
        });
        const isSibling = matches.length === 0 && this.scripts.has(from) && !STANDARD_LIBRARY.has(parts[0] ?? '');
        return isSibling && this.holders.get(parts[0] ?? '')?.includes(folder) ? [this.descend(folder, parts)] : matches;
    }
    /** A folder with no code in it is a package too, whose resources can be read. */
    dataPackages(name) {
        return ['', ...this.declared]
            .map((root) => (0,core_paths/* inFolder */._z)(root, name.replaceAll('.', '/')))
            .filter((folder) => this.tree.isFolder(folder));
    }
    placeAt(stem, links = []) {
        const isSubmodule = this.tree.entry(stem)?.kind === 'submodule';
        const candidates = ENDINGS.map((ending) => (stem === '' ? ending.slice(1) : stem + ending));
        const files = isSubmodule ? [stem] : candidates.filter((path) => this.tree.has(path));
        return { stem, files, links, isSubmodule, inner: new Map() };
    }
    step(from, part) {
        return (0,collections/* ensure */.D8)(from.inner, part, () => {
            if (from.isSubmodule || !this.tree.isFolder(from.stem))
                return undefined;
            const { path, links } = this.tree.follow((0,core_paths/* inFolder */._z)(from.stem, part));
            const place = this.placeAt(path, links);
            return place.files.length > 0 || this.tree.isFolder(path) ? place : undefined;
        });
    }
    descend(start, parts) {
        let place = (0,collections/* ensure */.D8)(this.starts, start, () => this.placeAt(start));
        let files = place.files.filter((path) => (0,core_paths/* folderOf */.yS)(path) === start);
        const links = [];
        let depth = 0;
        for (const part of parts) {
            const next = this.step(place, part);
            if (!next)
                break;
            place = next;
            if (next.files.length > 0)
                files = next.files;
            links.push(...next.links);
            depth++;
        }
        return { files, stem: place.stem, rest: parts.slice(depth), links };
    }
    nearRoots(folder) {
        return (0,collections/* ensure */.D8)(this.near, folder, () => {
            const projects = this.projects.above(folder).flatMap((project) => [...this.projects.closureOf(project)]);
            const folders = (0,core_paths/* foldersUpFrom */.tD)(folder);
            return new Set([
                '',
                ...folders.filter((each) => !this.isPackage(each)),
                ...projects.flatMap(({ roots }) => roots),
                ...folders.flatMap((each) => [...(this.added.get(each) ?? [])]),
            ]);
        });
    }
    /** Folders further off count only where they explain more of the name than nearer ones. */
    absolute(folder, parts) {
        const [top = ''] = parts;
        const holders = this.holders.get(top) ?? [];
        const near = this.nearRoots(folder);
        const isTest = (0,test_side/* isTestSide */.QO)(`${folder}/`);
        const isLoose = (root) => !this.isPackage(root) && (isTest || !isSample(`${root}/`));
        const tiers = STANDARD_LIBRARY.has(top)
            ? [holders.filter((root) => near.has(root))]
            : [
                holders.filter((root) => near.has(root)),
                holders.filter((root) => this.declared.has(root)),
                holders.filter(isLoose),
            ];
        const found = parts.flatMap((_, at) => (this.renamed.get(parts.slice(0, at + 1).join('.')) ?? []).map((start) => this.descend(start, parts.slice(at + 1))));
        const shortfall = ({ files, rest }) => rest.length + (files.length > 0 ? 0 : 0.5);
        for (const [tier, roots] of tiers.entries()) {
            const best = Math.min(...found.map(shortfall));
            if (tier > 0 && best === 0)
                break;
            const matches = roots.map((root) => this.descend(root, parts));
            // A folder with no `__init__.py` gives way to a module of that name anywhere, the standard library's included.
            const real = matches.filter(({ files }) => files.length > 0 || (tier < 2 && !STANDARD_LIBRARY.has(top)));
            found.push(...real.filter((match) => tier === 0 || shortfall(match) < best));
        }
        if (found.length > 0 || STANDARD_LIBRARY.has(top))
            return found.filter(({ files, rest }) => files.length > 0 || rest.length === Math.min(...found.map((match) => match.rest.length)));
        return holders.filter(isLoose).map((root) => this.descend(root, parts));
    }
}

// EXTERNAL MODULE: ./.build/evidence/locked.js
var locked = __webpack_require__(2978);
;// CONCATENATED MODULE: ./.build/evidence/python/dependencies/bump.js
// From two versions of an environment to the code that notices the difference.



class Bump {
    /** The distributions that differ, or that need one which does. */
    affected;
    names;
    changed;
    direct;
    tree = new Map();
    isResolved;
    /** Whether anything changed that is more than a tool or a tool's dependency. */
    matters;
    byImportName = new Map();
    known = new Map();
    /** `lock` says what needs what, when the two versions are those of a manifest. */
    constructor(before, after, lock) {
        const versions = [before, after, ...(lock ? [lock] : [])];
        this.names = (0,collections/* unique */.Am)(versions.flatMap(({ packages }) => [...packages.keys()]));
        this.changed = this.names.filter((name) => before.packages.get(name)?.identity !== after.packages.get(name)?.identity);
        this.isResolved = lock
            ? this.changed.every((name) => lock.packages.has(name) || !after.packages.has(name))
            : before.isResolved && after.isResolved;
        const needsOf = (name) => versions.flatMap(({ packages }) => packages.get(name)?.needs ?? []);
        const users = new Map(this.names.map((name) => [name, { identity: name, needs: [] }]));
        for (const name of this.names) {
            const needs = [...needsOf(name), ...(0,names/* optionalNeeds */.oo)(name)];
            this.tree.set(name, { identity: name, needs });
            for (const importName of (0,names/* importNames */.M5)(name))
                (0,collections/* append */.BC)(this.byImportName, importName, name);
            for (const need of needs)
                users.get(need)?.needs.push(name);
        }
        const needed = new Set(this.names.flatMap(needsOf));
        const asked = this.names.filter((name) => !needed.has(name) || versions.some(({ direct }) => direct.has(name)));
        // Distributions that only need each other have no root above them.
        const rooted = (0,locked/* lockedClosure */.Q)(this.tree, asked);
        this.direct = [...asked, ...this.names.filter((name) => !rooted.has(name))];
        this.affected = [...(0,locked/* lockedClosure */.Q)(users, this.changed)];
        this.matters = this.direct.some((name) => !(0,names/* isTool */.DS)(name) && this.affected.includes(name));
    }
    /** The changed distribution that importing an outside module may run. */
    behind(module) {
        return (0,collections/* ensure */.D8)(this.known, module, () => {
            const providers = this.providersOf(module);
            const own = this.affected.find((name) => providers.includes(name) || ((0,names/* extendsPackage */.G3)(name, module) && !(0,names/* isTool */.DS)(name)));
            if (own !== undefined || !this.matters)
                return own;
            // With no tree, any library may need any other. What pytest needs is known.
            const isClear = /^_?pytest(\.|$)/.test(module) || (this.isResolved && providers.length > 0);
            return isClear ? undefined : this.changed[0];
        });
    }
    /** For code that may use any distribution but a tool. */
    foremost() {
        return this.matters ? this.changed[0] : undefined;
    }
    /** The changed distribution that a string, which may be no module's name at all, names. */
    named(text) {
        return this.providersOf(text).find((name) => this.affected.includes(name));
    }
    providersOf(module) {
        return (0,names/* packageNames */.Vs)(module).flatMap((name) => this.byImportName.get(name) ?? []);
    }
    /** A changed distribution that may act on any test: a plugin of pytest, or one that none of `imported` shows the use of. */
    pervasive(imported) {
        const isPlugin = (name) => (0,names/* joinsEveryRun */.qr)(name) ||
            this.tree.get(name)?.needs.includes('pytest') === true ||
            (!this.isResolved && (0,names/* isUnderPytest */.CB)(name));
        const used = (0,locked/* lockedClosure */.Q)(this.tree, imported.flatMap((module) => this.providersOf(module)));
        // What a used library needs is used through that library.
        const isUntraced = (name) => this.direct.includes(name) && !(0,names/* isTool */.DS)(name) && !used.has(name);
        return this.affected.find((name) => isPlugin(name) || isUntraced(name));
    }
}

// EXTERNAL MODULE: ./.build/core/canonical.js
var canonical = __webpack_require__(1549);
;// CONCATENATED MODULE: ./.build/evidence/python/dependencies/lockfiles.js
// uv.lock, poetry.lock and pdm.lock.





/** Extras for those who work on a library, which say nothing of what it uses. */
const FOR_DEVELOPERS = /test|dev|doc|lint|check|typ|cover|bench|^(all|ci|enabler)$/;
/** Through JSON first, since TOML has dates. */
const fingerprint = (value) => (0,canonical/* canonicalJson */.dj)(JSON.parse(JSON.stringify(value ?? null)));
const nameIn = (entry) => (0,names/* distributionName */.SE)((0,documents/* stringsAt */.kp)(entry, 'name')[0] ?? '');
function checksums(...lists) {
    return lists.flatMap((files) => (0,documents/* tablesAt */.dy)(files).flatMap((file) => (0,documents/* stringsAt */.kp)(file['hash'] ?? file))).sort();
}
function uvLinks(entry) {
    const groups = { '': entry['dependencies'], ...(0,documents/* tableAt */.af)(entry, 'optional-dependencies') };
    const developers = Object.entries((0,documents/* tableAt */.af)(entry, 'dev-dependencies')).map(([name, links]) => [`group ${name}`, links]);
    return [...Object.entries(groups), ...developers].flatMap(([group, links]) => (0,documents/* tablesAt */.dy)(links).map((link) => ({ group, link })));
}
function readUv(document) {
    // The options only steer resolution, so their whole effect shows in the packages.
    const { package: packages, version: _version, revision: _revision, options: _options, manifest, ...rest } = document;
    const entries = (0,documents/* tablesAt */.dy)(packages);
    const isLocal = (entry) => ['editable', 'virtual', 'directory'].some((key) => key in (0,documents/* tableAt */.af)(entry, 'source'));
    const locals = new Set(entries.filter(isLocal).map(nameIn));
    const amongLocals = [];
    const environment = { ...emptyEnvironment(true), locals };
    for (const entry of entries) {
        const links = uvLinks(entry);
        if (!isLocal(entry)) {
            const { version, source, sdist, wheels } = entry;
            const identity = [
                version,
                source,
                entry['resolution-markers'],
                checksums(sdist, wheels),
                links.map(fingerprint).sort(),
            ];
            addPackage(environment, nameIn(entry), fingerprint(identity), links.map(({ link }) => nameIn(link)));
            continue;
        }
        amongLocals.push(fingerprint([nameIn(entry), entry['source']]));
        // A distribution that moves to another group, or gains an extra, is installed differently.
        for (const { group, link } of links) {
            const terms = fingerprint([nameIn(entry), group, link]);
            if (locals.has(nameIn(link)))
                amongLocals.push(terms);
            else {
                addPackage(environment, nameIn(link), terms);
                environment.direct.add(nameIn(link));
            }
        }
    }
    return { ...environment, rest: fingerprint([rest, amongLocals.sort(), (0,documents/* valueAt */.fK)(manifest, 'build-constraints')]) };
}
/** PDM's format is Poetry's, with requirements as strings. */
function readPoetry(document) {
    const environment = emptyEnvironment(true, fingerprint([(0,documents/* valueAt */.fK)(document, 'metadata', 'python-versions'), (0,documents/* valueAt */.fK)(document, 'metadata', 'targets')]));
    for (const entry of (0,documents/* tablesAt */.dy)(document, 'package')) {
        const { files, description: _description, summary: _summary, dependencies, extras, ...identity } = entry;
        const name = nameIn(entry);
        const optional = Object.entries((0,documents/* tableAt */.af)(extras)).flatMap(([extra, list]) => FOR_DEVELOPERS.test(extra) ? [] : (0,documents/* stringsAt */.kp)(list));
        const needs = [...((0,collections/* isRecord */.u4)(dependencies) ? Object.keys(dependencies) : (0,documents/* stringsAt */.kp)(dependencies)), ...optional].map(names/* requirementName */.xV);
        const isLocal = (0,documents/* valueAt */.fK)(entry, 'source', 'type') === 'directory' || 'path' in entry;
        if (isLocal) {
            environment.locals.add(name);
            for (const need of needs)
                environment.direct.add(need);
            environment.rest += fingerprint([name, entry['source'], entry['path']]);
        }
        else {
            const sums = checksums(files, (0,documents/* valueAt */.fK)(document, 'metadata', 'files', (0,documents/* stringsAt */.kp)(entry, 'name')[0] ?? ''));
            addPackage(environment, name, fingerprint([identity, sums, dependencies]), needs);
        }
    }
    return environment;
}
const LOCKFILES = ['uv.lock', 'poetry.lock', 'pdm.lock'];
/** Undefined for a document that is not what its name says, or is of a later format. */
function readLockfile(name, document) {
    if (!document || (0,documents/* tablesAt */.dy)(document, 'package').some((entry) => nameIn(entry) === ''))
        return undefined;
    if (name === 'uv.lock')
        return document['version'] === 1 ? readUv(document) : undefined;
    // Poetry's first format has no number.
    const implied = 'package' in document ? '1.0' : '';
    const [version = implied] = (0,documents/* stringsAt */.kp)(document, 'metadata', name === 'pdm.lock' ? 'lock_version' : 'lock-version');
    return (name === 'pdm.lock' ? /^4\./ : /^[12]\./).test(version) ? readPoetry(document) : undefined;
}

;// CONCATENATED MODULE: ./.build/evidence/python/dependencies/fields.js
// Reads an edit of a manifest or a tool's config by field.





const DESCRIPTIVE = 'version|description|readme|authors?|maintainers?|licen[sc]e([-_]files?)?|keywords|classifiers|urls?|homepage|repository|documentation|(author|maintainer)_email|long_description\\w*|project_urls';
const CHECKERS = 'ruff|black|isort|mypy|pydantic-mypy|django-stubs|pyright|basedpyright|ty|pyrefly|pylint|flake8|pycodestyle|pydocstyle|doc8|bandit|codespell|typos|deptry|vulture|interrogate|yapf|towncrier|commitizen|bumpversion|semantic_release|cibuildwheel';
const CONCERNS = [
    ['metadata', new RegExp(`^(project|tool/poetry|metadata)/(${DESCRIPTIVE})(/|$)`)],
    ['tools', new RegExp(`^(tool[/:])?(${CHECKERS})([-/:.]|$)`)],
    ['tests', /^(tool[/:])?(pytest|coverage|tox|testenv)([/:_]|$)/],
    ['requirements', new RegExp(`^(${manifest/* REQUIREMENT_FIELDS */.oj.join('|').replaceAll('*', '[^/]+')})(/|$)`)],
];
function leavesOf(value, at, leaves = new Map()) {
    const entries = Object.entries((0,documents/* tableAt */.af)(value));
    if (entries.length === 0 && at !== '')
        leaves.set(at, fingerprint(value));
    for (const [key, inner] of entries)
        leavesOf(inner, at === '' ? key : `${at}/${key}`, leaves);
    return leaves;
}
function concernsOfEdit(path, before, after) {
    const [old, current] = [leavesOf(before, ''), leavesOf(after, '')];
    const fields = [...old.keys(), ...current.keys()].filter((field) => old.get(field) !== current.get(field));
    const fallback = (0,core_paths/* nameOf */.Vb)(path) === 'pyproject.toml' || (0,core_paths/* nameOf */.Vb)(path) === 'setup.cfg' ? 'project' : 'tests';
    return new Set(fields.map((field) => CONCERNS.find(([, pattern]) => pattern.test(field))?.[0] ?? fallback));
}
const DESCRIPTIVE_ARGUMENT = new RegExp(`([(,]\\s*(?:${DESCRIPTIVE})\\s*=\\s*)(?:"[^"\\\\\\n]*"|'[^'\\\\\\n]*')(?=\\s*[,)])`, 'g');
/** Whether two versions of a setup.py differ only in the plain strings that describe the project. */
function onlyDescribes(before, after) {
    const essence = (source) => source.replace(/^(?:setuptools\.)?setup\(.*/ms, (call) => call.replace(DESCRIPTIVE_ARGUMENT, '$1'));
    return essence(before) === essence(after);
}
/** What a manifest asks for. Asking for Python itself, or for one of `locals`, is no outside dependency. */
function requestedBy(document, locals) {
    const environment = emptyEnvironment(false);
    const others = [];
    for (const { name, terms } of (0,manifest/* requirementsIn */.mV)(document)) {
        if (name === '' || name === 'python' || locals.has(name))
            others.push(terms);
        else
            addPackage(environment, name, terms);
    }
    return { ...environment, rest: others.sort().join('\n') };
}

;// CONCATENATED MODULE: ./.build/evidence/python/link/changes.js
// Manifests, tool configs and lockfiles reach what their edit concerns, so these edges depend on the change.











function environmentIn(tree, path) {
    if (!tree.isFile(path))
        return undefined;
    return isRequirementsFile(path)
        ? readRequirements(tree.text(path))
        : readLockfile((0,core_paths/* nameOf */.Vb)(path), (0,documents/* readDocument */.u0)(tree, path));
}
function distributionBehind(bump, { kind, name }) {
    if (kind === 'programs')
        return bump.affected[0];
    if (kind === 'plugins' || !(0,path_text/* isExact */.u0)(name))
        return bump.foremost();
    return kind === 'import' ? bump.behind(name) : bump.named(name);
}
/** Whether the file may say which distributions are installed. */
function listsDistributions(path) {
    return [...LOCKFILES, 'pyproject.toml', 'setup.cfg'].includes((0,core_paths/* nameOf */.Vb)(path)) || isRequirementsFile(path);
}
class Changes {
    linker;
    /** Every changed file that says how Python's environment or tools are set up. */
    files = [];
    /** Those that may act on any Python file, or on any test, of their scope. */
    broad = [];
    nodes = new Map();
    constructor(linker) {
        this.linker = linker;
        for (const { path } of linker.comparison.differences) {
            if (isSample(path))
                continue;
            const name = (0,core_paths/* nameOf */.Vb)(path);
            if (PYTEST_FILES.includes(name))
                this.config(path);
            else if (LOCKFILES.includes(name) || isRequirementsFile(path))
                this.lockfile(path);
            else if (/^((setup|build|hatch_build|pdm_build)\.py|MANIFEST\.in)$/.test(name) &&
                linker.projects.at((0,core_paths/* folderOf */.yS)(path)))
                this.buildScript(path);
            else if (/^(\.python-version|\.coveragerc|\.env(\.test(ing)?)?|uv\.toml|poetry\.toml)$/.test(name))
                this.widely(path, 'tests');
        }
    }
    /** The node for the edits that concern all of the code in a file's folder, or else all of its tests. */
    around(file, role) {
        const relevant = this.broad.filter(({ concern, covers }) => (role === 'test' ? concern === 'tests' : concern !== 'tests') && covers(file));
        const key = relevant.map(({ path, concern }) => `${path} ${concern}`).join();
        return (0,collections/* ensure */.D8)(this.nodes, key, () => {
            if (relevant.length === 0)
                return undefined;
            return this.linker.facts.group(`py-settings/${key}`, (0,collections/* unique */.Am)(relevant.map(({ label }) => label)).join(' and '), (id) => {
                for (const { path, concern } of relevant)
                    this.linker.facts.depend(id, { to: path, kind: 'is set in', direct: true, phase: concern === 'tools' ? 'static' : undefined }, { guess: true });
            });
        });
    }
    widely(path, concern, label, covers = (file) => (0,core_paths/* isWithin */.UO)((0,core_paths/* folderOf */.yS)(path), file)) {
        this.files.push(path);
        this.broad.push({
            path,
            concern,
            covers,
            label: label ?? `the settings of ${concern === 'tests' ? 'the tests' : 'the project'}`,
        });
    }
    buildScript(path) {
        const { facts, comparison } = this.linker;
        facts.understand(path);
        if (!this.isEdited(path) || !onlyDescribes(comparison.before.text(path), comparison.head.text(path)))
            return this.widely(path, 'project');
        this.widely(path, 'tools');
        this.linkMetadataReaders(path);
    }
    linkMetadataReaders(manifest) {
        const { facts, projects, outside } = this.linker;
        const project = projects.at((0,core_paths/* folderOf */.yS)(manifest));
        for (const { kind, name, user, link } of outside) {
            if (kind === 'metadata' && (!(0,path_text/* isExact */.u0)(name) || (0,names/* distributionName */.SE)(name) === project?.name || !this.isRequired(name)))
                facts.depend(user.id, { to: manifest, ...link });
        }
    }
    isEdited(path) {
        const { before, head } = this.linker.comparison;
        return before.has(path) && head.has(path) && before.entry(path)?.id !== head.entry(path)?.id;
    }
    config(path) {
        const { comparison, facts, projects } = this.linker;
        const [before, after] = [comparison.before, comparison.head].map((tree) => (0,documents/* readDocument */.u0)(tree, path));
        if (after || !comparison.head.has(path))
            facts.understand(path);
        if (!before || !after || !this.isEdited(path))
            return this.widely(path, 'project');
        const concerns = concernsOfEdit(path, before, after);
        this.widely(path, 'tools');
        for (const concern of ['project', 'tests'])
            if (concerns.has(concern))
                this.widely(path, concern);
        if (concerns.has('metadata') || concerns.has('requirements'))
            this.linkMetadataReaders(path);
        if (!concerns.has('requirements'))
            return;
        const locals = new Set(projects.all.map(({ name }) => name));
        const lock = this.lockAbove((0,core_paths/* folderOf */.yS)(path));
        this.compare(path, requestedBy(before, locals), requestedBy(after, locals), lock === undefined ? undefined : environmentIn(comparison.head, lock));
    }
    /** Whether `name` is surely that of a distribution: one of the repository's, or one that those ask for. */
    isRequired(text) {
        const name = (0,names/* distributionName */.SE)(text);
        return this.linker.projects.all.some((project) => project.name === name || project.requires.includes(name));
    }
    lockAbove(folder) {
        return (0,core_paths/* foldersUpFrom */.tD)(folder)
            .flatMap((each) => LOCKFILES.map((name) => (0,core_paths/* inFolder */._z)(each, name)))
            .find((path) => this.linker.comparison.head.has(path));
    }
    lockfile(path) {
        const { comparison, facts, sources } = this.linker;
        const [before, after] = [comparison.before, comparison.head].map((tree) => environmentIn(tree, path));
        const home = this.homeOf(path);
        // A list that no Python code lies under is for something that is not seen here.
        if ((after || !comparison.head.has(path)) && [...sources.keys()].some((file) => (0,core_paths/* isWithin */.UO)(home, file)))
            facts.understand(path);
        if (before && after && this.isEdited(path))
            this.compare(path, before, after);
        else
            this.widely(path, 'project', 'the installed distributions', (file) => (0,core_paths/* isWithin */.UO)(home, file));
    }
    /** The folder whose code runs with what a file installs. Requirements are often kept beside or below it. */
    homeOf(path) {
        return isRequirementsFile(path) ? this.linker.projects.homeOf(path) : (0,core_paths/* folderOf */.yS)(path);
    }
    compare(path, before, after, lock) {
        const { facts, projects, outside } = this.linker;
        const home = this.homeOf(path);
        const own = this.lockAbove(home);
        const installed = new Set([
            ...after.locals,
            ...projects.above(home).flatMap((each) => [...projects.closureOf(each)].map(({ name }) => name)),
        ]);
        const known = new Map();
        // Code under another lockfile runs in this environment only if it is installed here.
        const runsHere = ({ user }) => (0,collections/* ensure */.D8)(known, (0,core_paths/* folderOf */.yS)(user.path), () => {
            const folder = (0,core_paths/* folderOf */.yS)(user.path);
            const [project] = projects.above(folder);
            const isAlien = this.lockAbove(folder) !== own && this.lockAbove(folder) !== undefined;
            return project === undefined || installed.has(project.name) || !isAlien;
        });
        const isInside = (file) => (0,core_paths/* isWithin */.UO)(home, file) ||
            (LOCKFILES.includes((0,core_paths/* nameOf */.Vb)(path)) &&
                after.locals.has(projects.above((0,core_paths/* folderOf */.yS)(file))[0]?.name ?? '') &&
                this.lockAbove((0,core_paths/* folderOf */.yS)(file)) === undefined);
        this.widely(path, 'tools', 'the installed tools', isInside);
        if (before.rest !== after.rest)
            return this.widely(path, 'project', 'the installed distributions', isInside);
        // Poetry's lockfile does not say what the project itself asks for.
        for (const { folder, requires } of projects.all)
            if ((0,core_paths/* isWithin */.UO)(home, folder))
                for (const name of requires)
                    after.direct.add(name);
        const bump = new Bump(before, after, lock);
        if (bump.affected.length === 0)
            return;
        const uses = outside.filter(runsHere);
        const byDistribution = new Map();
        for (const use of uses) {
            const found = distributionBehind(bump, use);
            if (found !== undefined)
                (0,collections/* append */.BC)(byDistribution, found, use);
        }
        for (const [name, users] of byDistribution) {
            const to = facts.group(`py-distribution/${path}/${name}`, `the distribution ${name}`, (id) => facts.depend(id, { to: path, kind: 'is installed by', direct: true }, { guess: true }));
            for (const { user, link } of users)
                facts.depend(user.id, { to, ...link });
        }
        const imported = uses
            .filter(({ kind, link }) => kind === 'import' && link.phase !== 'static')
            .map(({ name }) => name);
        const pervasive = bump.pervasive((0,collections/* unique */.Am)(imported));
        if (pervasive === undefined)
            return;
        const label = `the distribution ${pervasive}, which may act without being imported`;
        this.widely(path, 'project', label, isInside);
    }
}

// EXTERNAL MODULE: ./.build/evidence/ecosystems.js
var ecosystems = __webpack_require__(5905);
;// CONCATENATED MODULE: ./.build/evidence/python/link/imports.js






const GENERATED_FROM_PROTO = /_(pb2(_grpc)?|grpc)$/;
/** Which source goes into which extension module is the build's secret, so each depends on them all. */
function nativeSources({ facts, comparison, projects }, project) {
    return facts.group(`py-native/${project.folder}`, `the extension modules of ${project.name}`, (id) => {
        const files = (0,collections/* unique */.Am)(project.buildFolders.flatMap((folder) => comparison.both.filesUnder(folder))).filter(isNative);
        // A crate may need any other of the repository's.
        const hasRust = files.some((path) => path.endsWith('.rs'));
        const crates = hasRust ? comparison.both.paths.filter((path) => /\.rs$|(^|\/)Cargo\.(toml|lock)$/.test(path)) : [];
        for (const to of (0,collections/* unique */.Am)([...files, ...crates])) {
            const isOwn = projects.above((0,core_paths/* folderOf */.yS)(to))[0] === project && !isSample(to);
            facts.depend(id, { to, kind: 'is built from' }, { guess: !isOwn, passive: true });
        }
        for (const name of ['setup.py', 'build.py', 'pyproject.toml']) {
            const to = (0,core_paths/* inFolder */._z)(project.folder, name);
            if (comparison.both.has(to) && files.length > 0)
                facts.depend(id, { to, kind: 'is built by' }, { guess: true, passive: true });
        }
    });
}
function linkProto({ facts, comparison }, { id }, module, link) {
    if (!GENERATED_FROM_PROTO.test(module))
        return;
    const stem = module.replace(GENERATED_FROM_PROTO, '');
    const to = facts.group(`py-proto/${stem}`, `the source of ${module}`, (group) => {
        const protos = comparison.both.paths.filter((path) => path.endsWith('.proto'));
        for (const path of protos.filter((each) => (0,core_paths/* withoutExtension */.wj)((0,core_paths/* nameOf */.Vb)(each)).replaceAll('-', '_') === stem))
            facts.depend(group, { to: path, kind: 'is generated from' }, { passive: true });
    });
    facts.depend(id, { to, ...link });
}
/** Whether the name that is left of a match may be a module which a build makes. */
function isBuilt({ sources, comparison }, { files, stem, rest: [name] }) {
    if (name === undefined)
        return files.some(isCython) || (files.length > 0 && files.every((path) => path.endsWith('.pyi')));
    if (!comparison.both.isFolder(stem))
        return files.some(isCython) || !files.some((path) => path.endsWith('.py'));
    const scope = sources.get((0,core_paths/* inFolder */._z)(stem, '__init__.py'))?.scope;
    const bindings = scope?.bindings.get(name) ?? [];
    return (bindings.length === 0 ||
        bindings.some((binding) => binding.type === 'import' &&
            binding.member === name &&
            (binding.module === '.' || binding.module.endsWith((0,core_paths/* nameOf */.Vb)(stem)))));
}
function builderOf({ projects, comparison }, user, top) {
    const isNamed = ({ name, extensions }) => name === (0,names/* distributionName */.SE)(top) || extensions.some((module) => module.split('.', 1)[0] === top);
    const named = projects.all.filter(isNamed);
    const [own] = projects.above((0,core_paths/* folderOf */.yS)(user.path));
    if (named.length > 0 || !own || own.requires.includes((0,names/* distributionName */.SE)(top)))
        return named;
    const isCompiled = ['Cargo.toml', 'CMakeLists.txt', 'meson.build'].some((name) => comparison.both.has((0,core_paths/* inFolder */._z)(own.folder, name)));
    return isCompiled || own.extensions.length > 0 || top.startsWith('_') ? [...projects.closureOf(own)] : [];
}
/** Makes `user` depend on the files that a dotted name leads to. False when it is none of the repository's. */
function linkModule(linker, user, name, link, traits) {
    const { facts, modules, projects } = linker;
    const matches = modules.find(user.path, name);
    for (const match of matches) {
        for (const to of match.links)
            facts.depend(user.id, { to, ...link, direct: true }, { guess: true });
        for (const to of match.files) {
            const isStub = to.endsWith('.pyi') && match.files.some((path) => !path.endsWith('.pyi'));
            facts.depend(user.id, { to, ...link, ...(isStub && { phase: 'static' }) }, traits);
        }
        const [project] = projects.above(match.stem);
        if (project && isBuilt(linker, match))
            facts.depend(user.id, { to: nativeSources(linker, project), ...link });
    }
    for (const part of name.split('.'))
        linkProto(linker, user, part, link);
    return matches.some(({ files }) => files.length > 0);
}
/** For a name that surely is imported, and so may be that of something installed or built. */
function linkImported(linker, user, name, link) {
    const isFound = linkModule(linker, user, name, link);
    const [top = ''] = name.split('.', 1);
    if (top === '' || STANDARD_LIBRARY.has(top))
        return;
    // An installed module of the same name may be the one that is meant.
    linker.outside.push({ user, link, name, kind: isFound ? 'string' : 'import' });
    if (isFound)
        return;
    for (const project of builderOf(linker, user, top))
        linker.facts.depend(user.id, { to: nativeSources(linker, project), ...link });
}
/** For a name with unknown parts: the modules of its fixed package that may fit. Undefined when it has no such package. */
function modulePatterns({ modules }, user, name) {
    const known = name.slice(0, name.indexOf(path_text/* ANY */.x4));
    const parent = known.slice(0, known.lastIndexOf('.') + 1);
    if (parent === '')
        return undefined;
    const patterns = modules
        .find(user.path, parent)
        .flatMap(({ stem, rest }) => (rest.length === 0 ? (0,core_paths/* inFolder */._z)(stem, `${known.slice(parent.length)}${path_text/* ANY */.x4}.py`) : []));
    return { parent: parent.replace(/(?<=[^.])\.$/, ''), patterns };
}
/** The modules directly in a package, which its `__all__` may have `import *` load. */
function linkStar(linker, user, module, link) {
    for (const { stem, rest } of linker.modules.find(user.path, module)) {
        if (rest.length > 0 || !linker.sources.get((0,core_paths/* inFolder */._z)(stem, '__init__.py'))?.scope.bindings.has('__all__'))
            continue;
        const text = linker.comparison.both.text((0,core_paths/* inFolder */._z)(stem, '__init__.py'));
        const isComputed = !/^__all__[^=\n]*= *[[(][\s"'\w,]*[\])]\s*$/m.test(text) || text.split('__all__').length > 2;
        for (const child of linker.comparison.both.children(stem)) {
            const name = (0,core_paths/* withoutExtension */.wj)((0,core_paths/* nameOf */.Vb)(child));
            if (isComputed || text.includes(`"${name}"`) || text.includes(`'${name}'`))
                linkModule(linker, user, inModule(module, name), link);
        }
    }
}
function inModule(module, member) {
    return module.endsWith('.') ? module + member : `${module}.${member}`;
}
function linkImports(linker, user, imports) {
    for (const { module, members, line, typesOnly } of imports) {
        const link = { kind: 'imports', line, phase: typesOnly ? 'static' : undefined };
        if (members.length === 0 || members.includes('*'))
            linkImported(linker, user, module, link);
        for (const member of members) {
            if (member === '*')
                linkStar(linker, user, module, link);
            else
                linkImported(linker, user, inModule(module, member), link);
        }
    }
}
/** Importing a module runs the `__init__.py` of every package above it, each of which depends on the next. */
function linkParent({ facts, comparison }, path) {
    const to = (0,core_paths/* foldersUpFrom */.tD)((0,core_paths/* folderOf */.yS)(path))
        .map((folder) => (0,core_paths/* inFolder */._z)(folder, '__init__.py'))
        .find((each) => each !== path && comparison.both.has(each));
    if (to !== undefined && (isSource(path) || isCython(path)))
        facts.depend(path, { to, kind: 'is in the package of' });
}

;// CONCATENATED MODULE: ./.build/evidence/python/link/frameworks.js
// Files that a framework loads by a convention of its own.






const RUNS_MIGRATIONS = /^(alembic\.(command|config|script)|flask_migrate|pytest_alembic)\b/;
/** Libraries whose command lines and notebooks are not read. */
const STARTS_PROGRAMS = /^(sh|plumbum|delegator|sarge|scripttest|xprocess|nbclient|papermill|testbook)(\.|$)/;
/** Django and its add-ons look in every installed app for models, migrations, commands, templates, tasks and more. */
function appFiles({ facts, comparison }, folder) {
    return facts.group(`py-app/${folder}`, `the Django app in ${folder}`, (id) => {
        for (const to of comparison.both.filesUnder(folder)) {
            const inner = to.slice(folder.length);
            const isFixture = inner.startsWith('/fixtures/');
            if (isTestLike(to) ||
                (0,core_paths/* nameOf */.Vb)(to) === 'conftest.py' ||
                (!isFixture && facts.isTestSide(to) && !(0,test_side/* isTestSide */.QO)(`${folder}/`)))
                continue;
            if (!/\.(md|rst)$/.test(to) || inner.startsWith('/templates/'))
                facts.depend(id, { to, kind: 'includes' });
        }
    });
}
/** `name` is an app's package, or the class in its `apps` module. */
function linkApp(linker, user, name, link) {
    if (!(0,path_text/* isExact */.u0)(name))
        return;
    linkImported(linker, user, name, link);
    for (const { stem } of linker.modules.find(user.path, name)) {
        const folder = linker.comparison.both.isFolder(stem) ? stem : (0,core_paths/* folderOf */.yS)(stem);
        if (folder !== '')
            linker.facts.depend(user.id, { to: appFiles(linker, folder), ...link });
    }
}
/** The environment may name any settings module: one that lists apps, builds on one that does, or is named so. */
function possibleSettings({ sources, projects, modules }, folder) {
    const home = projects.homeOf((0,core_paths/* inFolder */._z)(folder, 'manage.py'));
    const candidates = [...sources].filter(([path]) => (0,core_paths/* isWithin */.UO)(folder, path) &&
        projects.homeOf(path) === home &&
        !isSample(path) &&
        !isShowcase(path.slice(folder.length)));
    const found = new Set(candidates.flatMap(([path, { scope }]) => (scope.bindings.has('INSTALLED_APPS') ? path : [])));
    if (found.size > 0)
        for (const [path] of candidates)
            if (/(^|\/)(\w*settings\w*\.py$|settings\/)/.test(path) && !isTestLike(path))
                found.add(path);
    const heirs = candidates.filter(([, { scope }]) => scope.stars.length > 0);
    for (const base of found) {
        for (const [path, { scope }] of heirs)
            if (scope.stars.some((star) => modules.find(path, star).some(({ files }) => files.includes(base))))
                found.add(path);
    }
    return [...found];
}
/** Alembic runs its `env.py` and every revision by path. */
function migrationsNode({ facts, comparison: { both: tree } }) {
    return facts.group('py-migrations', 'the Alembic migrations', (id) => {
        const folders = tree
            .named('env.py')
            .map(core_paths/* folderOf */.yS)
            .filter((folder) => tree.isFolder((0,core_paths/* inFolder */._z)(folder, 'versions')) || tree.has((0,core_paths/* inFolder */._z)(folder, 'script.py.mako')));
        const files = [
            ...folders.flatMap((folder) => tree.filesUnder(folder).filter(isSource)),
            ...tree.named('alembic.ini'),
        ];
        for (const to of files)
            facts.depend(id, { to, kind: 'includes' });
    });
}
/** What importing certain libraries gives away. */
function linkLibraries(linker, user, imports) {
    const { facts, modules } = linker;
    for (const { module, members, line, typesOnly } of imports) {
        if (typesOnly)
            continue;
        if (RUNS_MIGRATIONS.test(module) || members.some((member) => RUNS_MIGRATIONS.test(`${module}.${member}`)))
            facts.depend(user.id, { to: migrationsNode(linker), kind: 'may run', line, phase: 'runtime' });
        if (STARTS_PROGRAMS.test(module) && !modules.isOwn(module, modules.find(user.path, module))) {
            const detail = `starts programs through ${module}`;
            facts.boundaries.push({ path: user.path, line, kind: 'subprocess', reach: 'code', detail, phase: 'runtime' });
        }
    }
}
/** A library loads the entry points of the groups that are named after it, as Pygments does `pygments.lexers`. */
function linkHostedPlugins(linker) {
    const imports = linker.outside.filter(({ kind, link }) => kind === 'import' && link.phase !== 'static');
    for (const { folder, entryPoints } of linker.projects.all) {
        for (const [group, entries] of (0,collections/* groupBy */.$z)(entryPoints, (entry) => entry.group)) {
            const hosts = [group.split('.', 1)[0], group.split(/[._]/, 1)[0]];
            for (const { user, link } of imports.filter(({ name }) => hosts.includes(name.split('.', 1)[0]))) {
                const to = linker.facts.group(`py-entry-points/${folder}/${group}`, `the entry points in ${group}`, (id) => {
                    for (const { target } of entries)
                        linkEntryPoint(linker, id, folder, target, { kind: 'includes' });
                });
                linker.facts.depend(user.id, { to, kind: 'may load', line: link.line, phase: 'runtime' });
            }
        }
    }
}
/** `target` is one that the project in `folder` declares. */
function linkEntryPoint(linker, id, folder, target, link) {
    linkImported(linker, { id, path: (0,core_paths/* inFolder */._z)(folder, 'pyproject.toml') }, target.replace(/\s*[:[].*/s, ''), link);
}

// EXTERNAL MODULE: ./.build/evidence/places.js
var places = __webpack_require__(2996);
;// CONCATENATED MODULE: ./.build/evidence/python/link/places.js
// From a path text to the repository's files that it may mean.






/** The folders that the process may have been started in when `path` runs. */
function workingFolders({ facts, projects, runners }, path) {
    const folders = [...runners, ...projects.above((0,core_paths/* folderOf */.yS)(path))].map(({ folder }) => folder);
    // Product code runs under the tests of any project.
    return (0,collections/* unique */.Am)([...folders.filter((folder) => !facts.isTestSide(path) || (0,core_paths/* isWithin */.UO)(folder, path)), '']);
}
/** Repository paths, which may hold unknown parts. None for a place outside of the repository. */
function placesOf(linker, path, written) {
    const text = (0,path_text/* normalizeText */.fQ)(written);
    if (text.startsWith(path_text/* ANY */.x4))
        return [text];
    if (text.startsWith(path_text/* ELSEWHERE */.pB) || /^(\/|~|[a-z]+:)/i.test(text))
        return [];
    const folders = text.startsWith(path_text/* ROOT */.Dl) ? [''] : workingFolders(linker, path);
    return folders.flatMap((folder) => (0,core_paths/* joinPath */.uJ)(folder, text.replace(path_text/* ROOT */.Dl, '').replace(path_text/* CWD */.lu, '')) ?? []);
}
/** Whether a folder is all of the project that holds `path`, or more. Pointing at it narrows nothing. */
function isWholeProject({ projects }, path, folder) {
    return (0,core_paths/* isWithin */.UO)(folder, projects.homeOf(path));
}
/** A node for the files that a pattern matches. */
function matchingFiles({ facts, comparison, taken }, pattern, use, guess) {
    const tree = comparison.both;
    const written = (0,places/* fixedFolderOf */.Wg)(pattern);
    const { path: folder, links } = tree.follow(written);
    if (!tree.isFolder(folder) && !tree.has(folder))
        return undefined;
    const shown = (0,path_text/* showText */.h$)(pattern);
    return facts.group(`py-${use}${guess ? '-guess' : ''}/${shown}`, shown, (id) => {
        // A folder that is handed on stands for its files.
        const whole = folder + pattern.slice(written.length);
        const test = new RegExp(`^${(0,places/* patternSource */.MP)(whole.split(path_text/* ANY */.x4).length > 4 ? `${folder}${path_text/* ANY */.x4}` : whole)}${use === 'name' ? '(/.*)?' : ''}$`, 's');
        const fits = (path) => !tree.isFile(path) || (test.test(path) && !isInstalled(path) && (use !== 'data' || !isSource(path)));
        for (const to of [...links, ...(tree.has(folder) ? [folder] : tree.filesUnder(folder).filter(fits))]) {
            // Reading a module does not run it, and a test that lists its own folder does not run the other tests.
            const isTest = isTestLike(to) && !(0,test_side/* isFixture */.AQ)(to);
            const direct = isSource(to) && (use === 'read' || (isTest && use !== 'load')) ? true : undefined;
            if (!guess)
                taken.add(to);
            facts.depend(id, { to, kind: 'includes', direct }, { guess: guess || !tree.isFile(to), passive: use !== 'load' || isTest });
        }
    });
}
function linkPattern(linker, { id }, pattern, use, link, guess) {
    const to = matchingFiles(linker, pattern, use, guess);
    if (to !== undefined)
        linker.facts.depend(id, { to, ...link });
}
/** False when `place` is no tracked file. */
function linkFile({ facts, comparison, taken }, { id }, place, use, link, guess = false) {
    const { path, links } = comparison.both.follow(place);
    if (!comparison.both.has(path))
        return false;
    for (const to of links)
        facts.depend(id, { to, ...link, direct: true }, { guess: true });
    // Reading a module does not run it.
    const direct = link.direct ?? (use === 'read' && isSource(path) ? true : undefined);
    facts.depend(id, { to: path, ...link, direct }, { guess, passive: use !== 'load' });
    taken.add(path);
    return true;
}
/** The folders that plugins of pytest keep for one test file: snapshots, cassettes and data. */
function companionsOf({ comparison: { both: tree } }, test) {
    const stem = (0,core_paths/* nameOf */.Vb)(test).replace(/\.py$/, '');
    const places = ['', '__snapshots__/', 'snapshots/', 'cassettes/'].flatMap((folder) => [
        folder + stem,
        `${folder}${stem}.ambr`,
    ]);
    const shared = tree.isFile(test) && tree.bytes(test).includes('shared_datadir') ? ['data'] : [];
    const stores = tree.isFile(test) && tree.bytes(test).includes('external(')
        ? (0,core_paths/* foldersUpFrom */.tD)((0,core_paths/* folderOf */.yS)(test)).map((folder) => (0,core_paths/* joinPath */.uJ)(folder, '.inline-snapshot') ?? '')
        : [];
    return [
        ...[...places, ...shared, `snapshots/snap_${stem}.py`].map((place) => (0,core_paths/* joinPath */.uJ)((0,core_paths/* folderOf */.yS)(test), place) ?? ''),
        ...stores,
    ].flatMap((place) => (tree.has(place) ? [place] : tree.filesUnder(place).filter((path) => !isTestLike(path))));
}

;// CONCATENATED MODULE: ./.build/evidence/python/link/mentions.js
// Strings that name modules or tracked files. Code that is handed such a string may load them out of sight.








const DOTTED_NAME = /^\.{0,3}[\p{L}_][\p{L}\d_]*(\.[\p{L}\d_\uE000]+)*(:[\p{L}\d_.\uE000]+(\(\))?)?$/u;
const IMPORT = /(?:^|;|>>>)[ \t]*(?:from ([\w.]{1,200}) )?import (\([\w\s,]{0,2000}|[\w., ]{1,500})/gm;
/** Files that any project may have. Product code that names one means its user's. */
const COMMON_SOURCE = /^(__\w+__|setup|conftest)\.py$/;
const SETTINGS = /\.(ya?ml|json|toml|ini|cfg|conf)$/;
const LONGEST = 500;
const LARGEST_SETTINGS = 100_000;
/** In product code, one word is too weak a sign, unless it stands among settings. */
function linkModuleMention(linker, user, text, link, takesWords) {
    if (text.length > LONGEST || !DOTTED_NAME.test(text) || !(takesWords || /[.:]/.test(text)))
        return;
    const name = text.replace(/:.*/, '');
    if (!(0,path_text/* isExact */.u0)(name)) {
        const patterns = name.startsWith('.') ? [] : (modulePatterns(linker, user, name)?.patterns ?? []);
        for (const pattern of patterns)
            linkPattern(linker, user, pattern, 'load', link, true);
    }
    else if (name.startsWith('.')) {
        // Most such strings are file endings.
        const parts = name.split('.').filter(Boolean).length;
        if (linker.modules.find(user.path, name).some(({ rest }) => rest.length < parts))
            linkModule(linker, user, name, link, { guess: true });
    }
    else
        linkNamed(linker, user, name, link);
}
/** A test may write such code to a file, or hand it to a library, that runs it. */
function linkQuotedImports(linker, user, text, link) {
    if (!text.includes('import '))
        return;
    for (const [, from, listed = ''] of text.matchAll(IMPORT)) {
        if (from?.startsWith('.'))
            continue;
        for (const name of listed.split(',').flatMap((item) => /[\w.]+/.exec(item)?.[0] ?? []))
            linkNamed(linker, user, from === undefined ? name : inModule(from, name), link);
    }
}
/** Settings name the classes and functions that whoever reads them will load. */
async function linkSettingsFiles(linker) {
    const tree = linker.comparison.both;
    const candidates = [...linker.taken].filter((path) => SETTINGS.test(path) && !manifest/* MANIFESTS */.V4.includes((0,core_paths/* nameOf */.Vb)(path)) && tree.isFile(path));
    if (candidates.length === 0)
        return;
    const large = new Set(await tree.largerThan(LARGEST_SETTINGS, candidates));
    const paths = candidates.filter((path) => !large.has(path));
    await tree.load(paths);
    for (const path of paths) {
        const words = (0,collections/* unique */.Am)(tree.text(path).split(/[^\w.:/-]+/)).map((word) => word.replace(/^.*(:\/\/|\/\w+:)/, ''));
        for (const word of words.filter((each) => /^\w+[.:]\w/.test(each)))
            linkModuleMention(linker, { id: path, path }, word, { kind: 'names', phase: 'runtime' }, false);
    }
}
function linkNamed(linker, user, name, link) {
    linkModule(linker, user, name, link, { guess: true });
    if (!STANDARD_LIBRARY.has(name.split('.', 1)[0] ?? ''))
        linker.outside.push({ user, link, name, kind: 'string' });
}
function linkFolder(linker, user, pattern, isBare, link) {
    const folder = (0,places/* fixedFolderOf */.Wg)(pattern);
    if (isWholeProject(linker, user.path, folder) || (isBare && (0,core_paths/* isWithin */.UO)(folder, user.path)))
        return;
    const isTestData = linker.facts.isTestSide(`${folder}/`);
    // A bare word such as "src" is seldom a path, so it reaches only the folder's data, which no import would.
    linkPattern(linker, user, pattern, isBare && !isTestData ? 'data' : 'name', link, !isTestData);
}
/** In test-side code any string counts. Elsewhere it must look like a path, or name a data file. */
function linkPathMention(linker, user, written, link, use) {
    // An unknown start is likely one of the folders that are tried below, and a flag may have a path as its value.
    const text = written.replace(/^(\uE000\/|--?[\w-]+=)/, '');
    const { facts, comparison } = linker;
    const isTest = facts.isTestSide(user.path);
    const isBare = !text.includes('/');
    if (text.length > LONGEST || (0,path_text/* isAnchored */.rf)(text) || /^[/\uE000]|^[./]*$|\n/.test(text))
        return;
    if (!isTest && isBare && (!text.includes('.') || COMMON_SOURCE.test(text)))
        return;
    const own = (0,core_paths/* folderOf */.yS)(user.path);
    const bases = (0,collections/* unique */.Am)([...(isTest ? (0,core_paths/* foldersUpFrom */.tD)(own) : [own]), ...workingFolders(linker, user.path)]);
    for (const base of bases) {
        const place = (0,core_paths/* joinPath */.uJ)(base, text.replace(/::.*/, ''));
        if (place === undefined || linkFile(linker, user, place, use, link, !facts.isTestSide(place)))
            continue;
        const isFolder = comparison.both.isFolder(comparison.both.follow(place).path);
        const pattern = isFolder ? (0,core_paths/* inFolder */._z)(place, path_text/* ANY */.x4) : text.includes('*') ? (0,path_text/* globText */.E1)(place) : place;
        if (!(0,path_text/* isExact */.u0)(pattern) && (0,places/* fixedFolderOf */.Wg)(pattern) !== base)
            linkFolder(linker, user, pattern, isBare, link);
    }
}

;// CONCATENATED MODULE: ./.build/evidence/python/link/checks.js
// Ties the catalog's checks to what their runner loads before them.













/** Settings that say where tests are, and load nothing. */
const SELECTING = /^(testpaths|pythonpath|norecursedirs|python_\w+|markers|minversion|addopts)$/;
const SELECTING_FLAG = /^(--(cov|ignore|deselect|rootdir|doctest-glob|start|pattern)|-[km]$)/;
/** Wherever a conftest lies, these of its hooks act on the whole session. */
const SESSION_HOOK = /^pytest_(addoption|configure|unconfigure|session\w+|collection(_\w+)?)$/;
function launcher({ comparison: { head } }) {
    const configs = new Map();
    const launches = new Map();
    return ({ check, suite, cwd, file }) => {
        const folder = (cwd ?? suite.cwd ?? '').replace(/^\.$/, '');
        // pytest looks for its config from the files that it is given.
        const given = /\bpytest\b.*\s(?:-c|--config-file)[ =](\S+)/.exec(suite.run ?? '')?.[1];
        const start = given === undefined ? file : (0,core_paths/* joinPath */.uJ)(folder, given);
        const config = (0,core_paths/* foldersUpFrom */.tD)(start === undefined ? folder : (0,core_paths/* folderOf */.yS)(start))
            .map((each) => (0,collections/* ensure */.D8)(configs, each, () => pytestConfigIn(head, each)))
            .find(Boolean);
        return (0,collections/* ensure */.D8)(launches, `${check.suite}\0${folder}\0${config?.path}`, () => {
            const commands = (0,shell/* commandsOf */.Kf)(suite.run ?? '');
            const isOther = !(0,evidence_catalog/* runsTests */.Ev)(check) || (0,ecosystems/* ecosystemsOfCommand */.WZ)(suite).some((ecosystem) => ecosystem !== 'python');
            const env = Object.fromEntries([suite.env ?? {}, ...commands.map((command) => command.env)].flatMap(Object.entries));
            const words = [
                ...commands.flatMap((command) => command.words),
                ...(isOther ? [] : (listSetting(config?.settings ?? {}, 'addopts') ?? [])),
                ...(env['PYTEST_ADDOPTS']?.split(' ') ?? []),
            ];
            return { suite: check.suite, folder, words, env, config };
        });
    };
}
function addSearchPaths({ modules, comparison }, { folder, env, config }) {
    const tox = (0,documents/* linesAt */.R4)((0,documents/* readDocument */.u0)(comparison.head, (0,core_paths/* inFolder */._z)(folder, 'tox.ini'))).flatMap((line) => /^PYTHONPATH\s*=\s*(.*)/.exec(line)?.[1] ?? []);
    modules.addRoot(folder, folder);
    const given = [...(0,documents/* stringsAt */.kp)(env, 'PYTHONPATH'), ...tox].flatMap((list) => list.replace(/\{tox\w+\}|\uE000/g, '.').split(/[:;]/));
    const places = [
        ...given.map((path) => (0,core_paths/* joinPath */.uJ)(folder, path)),
        ...(listSetting(config?.settings ?? {}, 'pythonpath') ?? []).map((path) => (0,core_paths/* joinPath */.uJ)(config?.folder ?? '', path)),
    ];
    for (const place of places)
        if (place !== undefined)
            modules.addRoot(config && (0,core_paths/* isWithin */.UO)(config.folder, folder) ? config.folder : folder, place);
}
/** The modules that a launch loads as plugins of pytest. */
function pluginsOf({ words, env }) {
    return [...flagValues(words, '-p'), ...(env['PYTEST_PLUGINS']?.split(',') ?? [])].filter((name) => /^[\w.]+$/.test(name));
}
function launchNode(linker, launch, isPython) {
    const { facts, projects, sources } = linker;
    const { suite, folder, words, env, config } = launch;
    return facts.group(`py-launch/${suite}/${folder}/${config?.path ?? ''}`, `the setup of ${suite}`, (id) => {
        const user = { id, path: (0,core_paths/* inFolder */._z)(folder, 'conftest.py') };
        const link = { kind: 'loads' };
        const settings = Object.entries((0,documents/* tableAt */.af)(config?.settings)).flatMap(([key, value]) => SELECTING.test(key) || !isPython ? [] : (0,documents/* stringsAt */.kp)(value));
        const flags = words.filter((word, at) => !SELECTING_FLAG.test(word) && !/^(--(cov|ignore|deselect)|-k)$/.test(words[at - 1] ?? ''));
        for (const word of (0,collections/* unique */.Am)([...flags, ...settings, ...Object.values(env)].flatMap((text) => text.split(/[\s=:,]+/)))) {
            const place = (0,core_paths/* joinPath */.uJ)(folder, word);
            const isFile = place !== undefined &&
                !isTestLike(place) &&
                (isPython || sources.has(place)) &&
                linkFile(linker, user, place, 'load', link, !sources.has(place));
            if (!isFile && isPython)
                linkModuleMention(linker, user, word, link, /settings/.test(word) || flagValues(words, '-m').includes(word));
        }
        if (!isPython)
            return;
        for (const name of pluginsOf(launch))
            linkImported(linker, user, name, link);
        for (const name of ['sitecustomize', 'usercustomize'])
            linkModuleMention(linker, user, name, link, true);
        const named = [
            ...(0,documents/* stringsAt */.kp)(env, 'DJANGO_SETTINGS_MODULE'),
            ...(0,documents/* stringsAt */.kp)(config?.settings, 'DJANGO_SETTINGS_MODULE'),
            ...flagValues(words, '--ds', '--settings'),
        ];
        for (const name of named)
            linkImported(linker, user, name, link);
        if (named.length === 0)
            for (const to of possibleSettings(linker, folder))
                facts.depend(id, { to, kind: 'may load' });
        for (const project of projects.all.filter((each) => !(0,test_side/* isTestSide */.QO)(`${each.folder}/`))) {
            for (const { group, target } of project.entryPoints)
                if (group === 'pytest11')
                    linkEntryPoint(linker, id, project.folder, target, link);
        }
        for (const [to, { scope }] of sources) {
            if ((0,core_paths/* nameOf */.Vb)(to) !== 'conftest.py' ||
                !(0,core_paths/* isWithin */.UO)(folder, to) ||
                isSample(to) ||
                projects.homeOf(to) !== projects.homeOf(user.path))
                continue;
            if (scope.bindings.has('pytest_plugins') && (0,core_paths/* nameOf */.Vb)((0,core_paths/* folderOf */.yS)(to)).startsWith('test'))
                facts.depend(id, { to, kind: 'loads plugins through' });
            else if ([...scope.bindings.keys()].some((name) => SESSION_HOOK.test(name)))
                facts.depend(id, { to, kind: 'runs the hooks of', direct: true });
        }
    });
}
/** A test, wherever it is listed, runs under the conftests above it, and with the files that plugins keep for it. */
function linkTest(linker, changes, id, path) {
    const { facts, comparison } = linker;
    for (const folder of (0,core_paths/* foldersUpFrom */.tD)((0,core_paths/* folderOf */.yS)(path))) {
        const to = (0,core_paths/* inFolder */._z)(folder, 'conftest.py');
        if (comparison.both.has(to))
            facts.depend(id, { to, kind: 'runs under', phase: 'runtime' });
    }
    for (const to of companionsOf(linker, path))
        facts.depend(id, { to, kind: 'compares with', phase: 'runtime' }, { passive: true });
    for (const role of ['test', 'source']) {
        const to = changes.around(path, role);
        if (to !== undefined)
            facts.depend(id, { to, kind: 'is governed by' });
    }
}
function startsPython({ suite }, { words }) {
    return (0,ecosystems/* ecosystemsOfCommand */.WZ)(suite).includes('python') || words.some((word) => /^python[\d.]*$|\.py$/.test(word));
}
/** `nodes` has one for each file that is a test of Python's. True when all that the check depends on has been read. */
function linkCheck(linker, entry, launch, nodes) {
    const { facts, sources, comparison } = linker;
    const { check, file } = entry;
    const use = (to) => void check.uses.push(facts.target({ to, kind: 'uses' }));
    const node = file !== undefined && (0,evidence_catalog/* runsTests */.Ev)(check) ? nodes.get(file) : undefined;
    if (node !== undefined || startsPython(entry, launch))
        use(launchNode(linker, launch, (0,evidence_catalog/* runsTests */.Ev)(check)));
    if (node === undefined)
        return file !== undefined && sources.has(comparison.both.follow(file).path);
    if (node !== file)
        use(node);
    check.phase ??= 'runtime';
    return true;
}
/** What another command takes from Python's environment is not known, and a job's command is not seen at all. */
function linkOtherCheck({ facts }, changes, entry, launch) {
    if (!startsPython(entry, launch) && (0,ecosystems/* ecosystemsOfCommand */.WZ)(entry.suite).length > 0)
        return;
    const folder = entry.unit?.package?.folder ?? launch.folder;
    const isNear = (path) => (0,core_paths/* isWithin */.UO)(changes.homeOf(path), folder) || (0,core_paths/* isWithin */.UO)(folder, path);
    for (const to of (0,collections/* unique */.Am)(changes.files).filter(isNear))
        entry.check.uses.push(facts.target({ to, kind: 'uses', direct: true }, { guess: true }));
}

;// CONCATENATED MODULE: ./.build/evidence/python/link/effects.js
// Narrows each effect to the files that it can reach, or else reports it as a boundary.










/** Programs that go on to run the repository's code, or to read it as a project. */
const LAUNCHERS = /^((ba|z|da|fi)?sh|cmd|pwsh|powershell|sudo|xargs|timeout|nohup|make|just|c?make|ninja|docker(-compose)?|node|np[mx]|pnpm|yarn|go|cargo|java|ruby|perl|pip[\dx.]*|uvx?|poetry|pdm|hatch|pipenv|conda|tox|nox|py\.?test|coverage|mypy|pyright|ruff|black|flake8|pylint|pre-commit|sphinx-build|mkdocs|django-admin|flask|uvicorn|gunicorn|celery|alembic|jupyter|ipython|mpi(run|exec)|torchrun)$/;
/** Modules of the standard library that run the code which they are given. */
const RUNS_CODE = /^(unittest|doctest|runpy|pdb|cProfile|profile|trace|timeit|pydoc|compileall|zipapp|code)\b/;
const VERBS = { load: 'loads', name: 'names', read: 'reads', data: 'names' };
/** The effects of one file. */
class EffectLinker {
    linker;
    user;
    line = 1;
    seen = new Set();
    lastRead = '';
    isTest;
    constructor(linker, user) {
        this.linker = linker;
        this.user = user;
        this.isTest = linker.facts.isTestSide(user.path);
    }
    link(effect) {
        const { linker, user } = this;
        this.line = effect.line;
        if (effect.kind === 'opaque')
            return this.boundary(effect.boundary, effect.reach, effect.detail);
        const { kind, text } = effect;
        // The argument of a read comes again as a string.
        const use = this.lastRead === `${effect.line} ${text}` ? 'read' : 'name';
        this.lastRead = kind === 'read' ? `${effect.line} ${text}` : '';
        // A boundary is reported at each of its lines.
        const key = `${kind} ${use} ${text} ${(0,path_text/* isExact */.u0)(text) ? '' : effect.line}`;
        if (this.seen.has(key))
            return;
        this.seen.add(key);
        switch (kind) {
            case 'string':
            case 'setting':
                if (this.isTest)
                    linkQuotedImports(linker, user, text, this.edge('quotes an import of'));
                if (text.includes(path_text/* ROOT */.Dl))
                    return this.embedded(text);
                linkModuleMention(linker, user, text, this.edge('names'), this.isTest || kind === 'setting');
                return linkPathMention(linker, user, text, this.edge('names'), use);
            case 'name':
            case 'keep':
                return this.name(text, kind);
            case 'app':
                return linkApp(linker, user, text, this.edge('installs'));
            case 'metadata':
                return void linker.outside.push({ user, link: this.edge('asks about'), kind, name: text });
            case 'search-path':
                return;
            case 'import':
                return this.import(text);
            case 'main':
                return this.main(text);
            case 'run':
                return this.run(text);
            case 'program':
                return this.program(text);
            case 'plugins':
                return this.plugins(text);
            case 'read':
                return this.read(text);
            case 'copy':
                return this.copy(text);
            case 'probe':
                return this.probe(text);
        }
    }
    edge(kind) {
        return { kind, line: this.line, phase: 'runtime' };
    }
    boundary(kind, reach, detail) {
        this.linker.facts.boundaries.push({ path: this.user.path, line: this.line, kind, reach, detail, phase: 'runtime' });
    }
    places(text) {
        return placesOf(this.linker, this.user.path, text);
    }
    isFolder(place) {
        const tree = this.linker.comparison.both;
        return tree.isFolder(tree.follow(place).path);
    }
    /** False when the pattern says too little to narrow anything. */
    pattern(pattern, use, weak = false) {
        const folder = (0,places/* fixedFolderOf */.Wg)(pattern);
        const isWide = isWholeProject(this.linker, this.user.path, folder);
        const known = pattern.slice(folder.length).replace(/[\uE000/]/g, '');
        // Anywhere at all, a load is only narrowed by a whole file name.
        if (isWide && (known === '' || (use === 'load' && pattern.startsWith(path_text/* ANY */.x4))))
            return false;
        linkPattern(this.linker, this.user, pattern, use, this.edge(VERBS[use]), weak || isWide);
        return true;
    }
    import(text) {
        const { linker, user } = this;
        const name = text.replace(':', '.');
        if ((0,path_text/* isExact */.u0)(name))
            return linkImported(linker, user, name, this.edge('loads'));
        const found = modulePatterns(linker, user, name);
        if (!found)
            return this.boundary('dynamic-import', 'code', 'imports a computed name');
        linkImported(linker, user, found.parent, this.edge('loads'));
        for (const pattern of found.patterns)
            this.pattern(pattern, 'load', true);
    }
    main(text) {
        const isOwn = (0,path_text/* isExact */.u0)(text) && this.linker.modules.isOwn(text, this.linker.modules.find(this.user.path, text));
        if (isOwn)
            return this.import(`${text}.__main__`);
        if ((0,path_text/* isExact */.u0)(text) && STANDARD_LIBRARY.has(text.split('.', 1)[0] ?? '') && !RUNS_CODE.test(text))
            return;
        this.boundary('child-interpreter', 'code', `runs the module ${(0,path_text/* showText */.h$)(text)}, which may load any file`);
    }
    run(text) {
        if (text.startsWith(path_text/* ELSEWHERE */.pB))
            return this.boundary('runtime-load', 'code', 'runs code from a temporary folder');
        const outcomes = this.places(text).map((place) => {
            if (!(0,path_text/* isExact */.u0)(place))
                return this.pattern(place, 'load', !this.isTest);
            const script = this.isFolder(place) ? (0,core_paths/* inFolder */._z)(place, '__main__.py') : place;
            const real = this.linker.comparison.both.follow(script).path;
            return linkFile(this.linker, this.user, script, 'load', this.edge('runs')) && this.linker.sources.has(real);
        });
        if ((0,path_text/* isExact */.u0)(text) ? outcomes.includes(true) : outcomes.length > 0 && outcomes.every(Boolean))
            return;
        this.boundary('runtime-load', 'code', (0,path_text/* isExact */.u0)(text)
            ? `runs ${(0,path_text/* showText */.h$)(text)}, which is no Python source of the repository`
            : 'loads code from a computed path');
    }
    program(text) {
        const { linker, user } = this;
        const name = (0,shell/* programName */.kX)(text);
        if (!(0,path_text/* isExact */.u0)(name) || text.startsWith(path_text/* ELSEWHERE */.pB))
            return this.boundary('subprocess', 'code', 'starts a program whose name is computed');
        const scripts = linker.projects.all.flatMap(({ entryPoints, folder }) => entryPoints
            .filter((entry) => entry.name === name && entry.group.endsWith('_scripts'))
            .map(({ target }) => ({ target, folder })));
        for (const { target, folder } of scripts)
            this.entryPoint(folder, target);
        if (scripts.length > 0)
            return;
        if (/^[^/].*\//s.test(text))
            return this.run(text);
        linker.outside.push({ user, link: this.edge('runs'), kind: 'string', name });
        // A build may install a script, and a test may put its folder on the PATH.
        const tree = linker.comparison.both;
        for (const path of tree.named(text))
            if (tree.isFile(path) && tree.bytes(path).toString('latin1', 0, 2) === '#!')
                this.run((0,path_text/* rooted */.CK)(path));
        const isInstalled = linker.projects.all.some(({ requires }) => requires.includes((0,names/* distributionName */.SE)(name)));
        if (isInstalled || LAUNCHERS.test(name))
            this.boundary('subprocess', 'code', `runs ${name}, which may load any file`);
    }
    entryPoint(folder, target) {
        linkEntryPoint(this.linker, this.user.id, folder, target, this.edge('loads'));
    }
    /** Only the repository's own entry points can lead to its code. */
    plugins(group) {
        const { linker, user } = this;
        linker.outside.push({ user, link: this.edge('loads plugins from'), kind: 'plugins', name: group });
        for (const { entryPoints, folder } of linker.projects.all) {
            for (const entry of entryPoints)
                if (entry.group === group || !(0,path_text/* isExact */.u0)(group))
                    this.entryPoint(folder, entry.target);
            const isHidden = (linker.sources.get((0,core_paths/* inFolder */._z)(folder, 'setup.py'))?.statements ?? []).some(({ value }) => value.type === 'call' && !/^(undefined|dict|string)$/.test(String(value.keywords.get('entry_points')?.type)));
            if (isHidden)
                this.boundary('plugin-discovery', 'code', 'loads entry points that a setup script computes');
        }
    }
    read(text, use = 'read') {
        const outcomes = this.places(text).map((place) => (0,path_text/* isExact */.u0)(place) ? linkFile(this.linker, this.user, place, use, this.edge('reads')) : this.pattern(place, 'read'));
        if (!(0,path_text/* isExact */.u0)(text) && outcomes.includes(false))
            this.boundary('file-read', 'data', 'reads a file at a computed path');
    }
    copy(text) {
        // The copy may be run.
        this.read(text, 'name');
        if (text.startsWith(path_text/* ANY */.x4))
            return;
        for (const place of this.places(text)) {
            if ((!(0,path_text/* isExact */.u0)(place) || this.isFolder(place)) && !this.pattern((0,core_paths/* inFolder */._z)(place, path_text/* ANY */.x4), 'name'))
                this.boundary('file-read', 'code', "copies the project's folder");
        }
    }
    probe(text) {
        const { linker, user } = this;
        for (const place of text.startsWith(path_text/* ANY */.x4) ? [] : this.places(text)) {
            // Wherever it looks, it can only see files come and go.
            const changes = (0,places/* listingChanges */.C6)(linker.comparison, (0,path_text/* isExact */.u0)(place) ? (0,core_paths/* folderOf */.yS)(place) : (0,places/* fixedFolderOf */.Wg)(place), true);
            for (const to of changes.filter((path) => !(0,path_text/* isExact */.u0)(place) || (0,core_paths/* isWithin */.UO)(place, path)))
                linker.facts.depend(user.id, { to, ...this.edge('lists'), direct: true }, { guess: true });
        }
    }
    /** Paths inside a longer text, as in `--config=PATH`. */
    embedded(text) {
        for (const path of new Set([text, ...(text.match(/\uE001[^\s"'=,;:)]*/g) ?? [])]))
            if (path.startsWith(path_text/* ROOT */.Dl))
                this.name(path, 'keep');
    }
    name(text, fate) {
        const { linker, user } = this;
        for (const place of this.places(text.includes('*') ? (0,path_text/* globText */.E1)(text) : text)) {
            if ((0,path_text/* isExact */.u0)(place) && !this.isFolder(place)) {
                linkFile(linker, user, place, 'name', this.edge('names'));
                continue;
            }
            const folder = (0,path_text/* isExact */.u0)(place) ? place : (0,places/* fixedFolderOf */.Wg)(place);
            // A folder above the file is kept to build other paths from. To product code, the working folder is its user's.
            if (fate === 'keep' ? (0,path_text/* isExact */.u0)(place) && (0,core_paths/* isWithin */.UO)(folder, user.path) : !this.isTest && !text.startsWith(path_text/* ROOT */.Dl))
                continue;
            const isNarrowed = this.pattern((0,path_text/* isExact */.u0)(place) ? (0,core_paths/* inFolder */._z)(place, path_text/* ANY */.x4) : place, 'name', (0,core_paths/* isWithin */.UO)(folder, user.path));
            if (!isNarrowed && fate === 'name')
                this.boundary('folder', 'code', "hands the project's folder to other code");
        }
    }
}

;// CONCATENATED MODULE: ./.build/evidence/python/link/versions.js






const VERSION_FILES = [
    ['hatch', 'version', 'path'],
    ['pdm', 'version', 'path'],
    ['setuptools', 'dynamic', 'version', 'file'],
];
/** Code that asks for a project's installed version depends on the file from which the build takes it. */
function linkVersionSources(linker) {
    for (const { user, link, name: asked } of linker.outside.filter(({ kind }) => kind === 'metadata')) {
        for (const { name, folder, pyproject } of linker.projects.all) {
            if ((0,path_text/* isExact */.u0)(asked) && (0,names/* distributionName */.SE)(asked) !== name)
                continue;
            const direct = { ...link, direct: true };
            for (const file of VERSION_FILES.flatMap((keys) => (0,documents/* stringsAt */.kp)(pyproject, 'tool', ...keys)))
                linkFile(linker, user, (0,core_paths/* joinPath */.uJ)(folder, file) ?? '', 'read', direct, true);
            for (const attribute of (0,documents/* stringsAt */.kp)(pyproject, 'tool', 'setuptools', 'dynamic', 'version', 'attr'))
                linkModule(linker, { id: user.id, path: (0,core_paths/* inFolder */._z)(folder, 'pyproject.toml') }, attribute, link);
        }
    }
}

;// CONCATENATED MODULE: ./.build/evidence/python/link/sources.js




const LARGEST = 4_000_000;
/** An executable with no extension may be a script. */
function mayBeScript(tree, path) {
    return tree.entry(path)?.kind === 'executable' && (0,core_paths/* extensionOf */.je)(path) === '' && !isInstalled(path);
}
/** Of Cython, only the lines that are Python's imports are read. */
function importLines(source) {
    return source.replace(/^[ \t]*((?:from [\w.]+ )?import (?:\([^)]{0,5000}\)|[\w., *]+))|[^\n]+/gm, '$1');
}
function readSource(path, bytes) {
    if ((0,core_paths/* extensionOf */.je)(path) === '' && !/^#!.*\b(python|uv run)/.test(bytes.toString('latin1', 0, 200)))
        return undefined;
    const source = bytes.length > LARGEST ? undefined : decodeSource(bytes);
    return parseModule(path, source !== undefined && isCython(path) ? importLines(source) : source);
}
async function readSources(tree, paths) {
    const wanted = paths.filter((path) => tree.isFile(path) && (isSource(path) || isCython(path) || mayBeScript(tree, path)));
    await tree.load(wanted);
    const sources = new Map();
    for (const path of wanted) {
        const module = tree.derive(path, readSource, (kept) => !kept?.scope.isAltered);
        if (module)
            sources.set(path, module);
    }
    return sources;
}

;// CONCATENATED MODULE: ./.build/evidence/python/link/collect.js


















const LOADED_BY_NAME = /(^|\/)(migrations|versions|alembic|templates?|hooks|management\/commands)\//;
/** Whether having no importer shows that nothing uses the file. A template, a sample or a migration is reached in other ways. */
function standsAlone({ comparison, modules, runners }, path, { brokenAt }) {
    const folder = (0,core_paths/* folderOf */.yS)(path);
    if (brokenAt !== undefined || !isSource(path) || isSample(path) || (0,core_paths/* nameOf */.Vb)(path) === 'setup.py')
        return false;
    if (LOADED_BY_NAME.test(path) && !(modules.isPackage(folder) && /(^|\/)(templates?|hooks)$/.test(folder)))
        return false;
    return (!(0,test_side/* isTestSide */.QO)(path) ||
        (0,core_paths/* nameOf */.Vb)(path) === 'conftest.py' ||
        comparison.both.filesIn(folder).some(isTestLike) ||
        runners.some(({ tests }) => tests.some((test) => (0,core_paths/* folderOf */.yS)(test) === folder)));
}
function programOf({ sources, modules, facts }) {
    return new Program(sources, modules, (path) => facts.isTestSide(path));
}
/** What code puts on `sys.path` decides what its imports mean, so that is read first. */
function addCodedSearchPaths(linker) {
    const { sources, modules, projects, comparison } = linker;
    const program = programOf(linker);
    for (const [path, module] of sources) {
        const bytes = comparison.both.bytes(path);
        const folder = (0,core_paths/* folderOf */.yS)(path);
        // A script has its own folder on the path.
        if (modules.isPackage(folder) && bytes.includes('__main__'))
            modules.addScript(path);
        if (!['sys.path', 'syspath_prepend', 'addsitedir', 'sys import'].some((text) => bytes.includes(text)))
            continue;
        for (const effect of analyze(program, module)) {
            if (effect.kind !== 'search-path')
                continue;
            if (!(0,path_text/* isExact */.u0)(effect.text))
                for (const root of (0,core_paths/* foldersUpFrom */.tD)(folder))
                    modules.addRoot(folder, root);
            else
                for (const root of placesOf(linker, path, effect.text))
                    modules.addRoot(projects.homeOf(path), root);
        }
    }
}
function linkSource(linker, program, user, module) {
    linkImports(linker, user, module.imports);
    linkLibraries(linker, user, module.imports);
    if (user.path.endsWith('.pyi'))
        return;
    const effects = new EffectLinker(linker, user);
    for (const effect of analyze(program, module))
        effects.link(effect);
    if (module.brokenAt !== undefined)
        linker.facts.boundaries.push({
            path: user.path,
            line: module.brokenAt,
            kind: 'unparsed',
            reach: 'code',
            detail: 'cannot be read as Python',
        });
}
/** Examples run only in their own check, and not for those who import the module. */
function examplesNode(linker, program, path) {
    return linker.facts.group(`py-examples/${path}`, `the examples of ${path}`, (id) => {
        const text = linker.comparison.both.text(linker.comparison.both.follow(path).path);
        linkSource(linker, program, { id, path }, parseModule(path, doctestSource(text), linker.sources.get(path)?.scope));
    });
}
/** A deleted data file or distribution is explained by the edges of the base, which the edit that dropped its use has removed. */
async function linkEarlierVersions(linker, program) {
    const { comparison, facts } = linker;
    const mayDrop = comparison.differences.some(({ path, status }) => listsDistributions(path) || (status === 'deleted' && !facts.isAccounted(path)));
    if (!mayDrop)
        return;
    const modified = comparison.differences.filter(({ status }) => status === 'modified').map(({ path }) => path);
    const boundaries = facts.boundaries.length;
    for (const [path, module] of await readSources(comparison.before, modified))
        linkSource(linker, program, { id: path, path }, module);
    facts.boundaries.length = boundaries;
}
/** Code that cannot be followed may use whatever is installed. Only a process may be that of a tool. */
function addUnseenUses({ facts, sources, outside }) {
    for (const { path, line, kind, reach, phase } of facts.boundaries) {
        if (reach !== 'code' || !sources.has(path))
            continue;
        const use = kind === 'subprocess' || kind === 'child-interpreter' ? 'programs' : 'plugins';
        outside.push({ user: { id: path, path }, link: { kind: 'may use', line, phase }, kind: use, name: path_text/* ANY */.x4 });
    }
}
async function collect(surveyed, facts, catalog) {
    const { comparison, projects, runners } = surveyed;
    const tree = comparison.both;
    const sources = await readSources(tree, tree.paths);
    const linker = {
        ...surveyed,
        facts,
        sources,
        modules: new Modules(comparison, projects),
        outside: [],
        taken: new Set(),
    };
    const launchOf = launcher(linker);
    const launches = new Set(catalog.entries.map(launchOf));
    for (const launch of launches)
        addSearchPaths(linker, launch);
    const listed = catalog.entries.flatMap(({ file, check }) => (file !== undefined && (0,evidence_catalog/* runsTests */.Ev)(check) ? [file] : []));
    const withExamples = new Set([
        ...runners.flatMap(({ doctests }) => doctests),
        ...catalog.entries.flatMap((entry) => entry.file !== undefined && /doctest/.test(entry.suite.run ?? '') ? [entry.file] : []),
    ]);
    for (const path of withExamples)
        if (sources.has(path) && !isTestLike(path))
            facts.unmarkTestSide(path);
    addCodedSearchPaths(linker);
    for (const launch of launches) {
        const plugins = pluginsOf(launch).flatMap((name) => linker.modules.find((0,core_paths/* inFolder */._z)(launch.folder, 'conftest.py'), name));
        for (const path of plugins.flatMap(({ files, rest }) => (rest.length === 0 ? files : [])))
            facts.markTestSide(path);
    }
    const program = programOf(linker);
    for (const [path, module] of sources) {
        if (standsAlone(linker, path, module))
            facts.understand(path);
        linkParent(linker, path);
        linkSource(linker, program, { id: path, path }, module);
    }
    const tests = new Map([...sources.keys()].filter(isTestLike).map((path) => [path, path]));
    for (const path of listed) {
        if (withExamples.has(path))
            tests.set(path, examplesNode(linker, program, path));
        else if (sources.has(tree.follow(path).path))
            tests.set(path, path);
    }
    await linkEarlierVersions(linker, program);
    linkVersionSources(linker);
    linkHostedPlugins(linker);
    addUnseenUses(linker);
    await linkSettingsFiles(linker);
    const vouched = catalog.entries.filter((entry) => linkCheck(linker, entry, launchOf(entry), tests));
    for (const entry of vouched)
        entry.providers.add(surveyed.id);
    const changes = new Changes(linker);
    for (const path of sources.keys()) {
        const to = changes.around(path, 'source');
        if (to !== undefined)
            facts.depend(path, { to, kind: 'is governed by' });
    }
    for (const [path, id] of tests)
        linkTest(linker, changes, id, path);
    for (const entry of catalog.entries)
        if (!(0,evidence_catalog/* runsTests */.Ev)(entry.check) || !tests.has(entry.file ?? ''))
            linkOtherCheck(linker, changes, entry, launchOf(entry));
}

;// CONCATENATED MODULE: ./.build/evidence/python/project/projects.js




/** The Python projects of a repository. */
class Projects {
    all;
    chains = new Map();
    byFolder;
    constructor(tree) {
        const manifests = tree.paths.filter((path) => manifest/* MANIFESTS */.V4.includes((0,core_paths/* nameOf */.Vb)(path)) && !isSample(path));
        this.all = (0,collections/* unique */.Am)(manifests.map(core_paths/* folderOf */.yS)).flatMap((folder) => (0,manifest.readProject)(tree, folder) ?? []);
        this.byFolder = new Map(this.all.map((project) => [project.folder, project]));
    }
    at(folder) {
        return this.byFolder.get(folder);
    }
    /** Those that hold `folder`, nearest first. */
    above(folder) {
        return (0,collections/* ensure */.D8)(this.chains, folder, () => (0,core_paths/* foldersUpFrom */.tD)(folder).flatMap((each) => this.byFolder.get(each) ?? []));
    }
    /** The folder of the nearest project; the root when there is none. */
    homeOf(path) {
        return this.above((0,core_paths/* folderOf */.yS)(path))[0]?.folder ?? '';
    }
    needsOf(project) {
        return this.all.filter((other) => other !== project && project.requires.includes(other.name));
    }
    /** The project, and all that installing it brings from the repository. */
    closureOf(project) {
        const found = new Set([project]);
        for (const each of found)
            for (const need of this.needsOf(each))
                found.add(need);
        return found;
    }
}

;// CONCATENATED MODULE: ./.build/evidence/python/survey.js









/** An example or a sample with no tests is a part of the project around it. */
function packagesOf(projects, runners) {
    const tested = new Set(runners.flatMap(({ tests }) => tests.map((path) => projects.above((0,core_paths/* folderOf */.yS)(path))[0])));
    const isStray = (project) => (0,test_side/* isTestSide */.QO)(`${project.folder}/`) || isShowcase(`${project.folder}/`);
    const isWorkspace = (project) => !(0,documents/* valueAt */.fK)(project.pyproject, 'project') &&
        projects.all.some((other) => other !== project && (0,core_paths/* isWithin */.UO)(project.folder, other.folder));
    return projects.all
        .filter((project) => tested.has(project) || !isStray(project))
        .map((project) => ({
        name: project.name,
        folder: project.folder,
        needs: projects.needsOf(project).map(({ folder }) => folder),
        listed: !isStray(project) && !isWorkspace(project),
    }));
}
function unreadableConfigs(runners) {
    const paths = new Set(runners.flatMap(({ config }) => (config?.valid === false ? [config.path] : [])));
    return [...paths].map((path) => ({
        code: 'unreadable-runner-config',
        path,
        detail: `Which files pytest runs cannot be read from ${path}, which does not parse.`,
        fix: 'Correct the file.',
    }));
}
async function survey(id, comparison) {
    const { head, both } = comparison;
    await both.load(both.paths.filter((path) => /(^|\/)(pyproject\.toml|setup\.(py|cfg))$/.test(path)));
    const projects = new Projects(both);
    const runners = await discoverRunners(head, projects);
    return {
        packages: packagesOf(projects, runners).filter(({ folder }) => head.isFolder(folder)),
        suites: suitesOf(head, projects, runners),
        suiteGaps: unreadableConfigs(runners),
        testFiles: runners.flatMap(({ tests, doctests }) => tests.filter((path) => (0,test_side/* isTestSide */.QO)(path) || !doctests.includes(path))),
        setupSteps: (suites) => setupSteps(head, projects, runners, suites),
        collect: (facts, catalog) => collect({ id, comparison, projects, runners }, facts, catalog),
    };
}


/***/ }),

/***/ 1786:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ Reuse)
/* harmony export */ });
// For an analysis of one file that also looks at others. It is done again only when something that it asked has changed.
/** Lists are the same when their items are. Anything else must be the very same thing. */
function isSame(a, b) {
    if (!Array.isArray(a) || !Array.isArray(b))
        return a === b;
    return a.length === b.length && a.every((item, index) => isSame(item, b[index]));
}
// Made apart from the work, so that a probe keeps no old world alive.
function probeOf(question, facets, answer) {
    const expected = facets(answer);
    return (world) => isSame(facets(question(world)), expected);
}
const itself = (answer) => answer;
/**
 * Results by subject: an object that stands for one blob at one path, and lives as long as that is in the tree.
 * Nobody may change a result.
 */
class Reuse {
    kept = new WeakMap();
    of(subject, world, work) {
        const earlier = this.kept.get(subject);
        if (earlier?.probes.every((probe) => probe(world)))
            return earlier.result;
        const answers = new Map();
        const probes = [];
        const result = work((key, question, facets = itself) => {
            if (answers.has(key))
                return answers.get(key);
            const answer = question(world);
            answers.set(key, answer);
            probes.push(probeOf(question, facets, answer));
            return answer;
        });
        this.kept.set(subject, { probes, result });
        return result;
    }
}


/***/ })

};
