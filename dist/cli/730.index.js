export const id = 730;
export const ids = [730];
export const modules = {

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


/***/ })

};
