// What is known of distributions beyond what a lockfile says.

const words = (text: string): string[] => text.trim().split(/\s+/);

/** Distributions whose modules cannot be told from their names. */
const MODULES: Record<string, string> = {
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
const OPTIONAL: Record<string, string> = {
  sqlalchemy:
    'psycopg psycopg2 psycopg2-binary asyncpg pg8000 pymysql mysqlclient aiomysql aiosqlite pyodbc oracledb greenlet',
  django:
    'psycopg psycopg2 psycopg2-binary mysqlclient pymysql oracledb pillow redis jinja2 pyyaml argon2-cffi bcrypt tzdata pymemcache',
  starlette: 'httpx jinja2 python-multipart itsdangerous pyyaml',
  fastapi: 'httpx jinja2 python-multipart email-validator orjson ujson',
  flask: 'asgiref python-dotenv',
  pydantic: 'email-validator python-dotenv tzdata',
  pandas:
    'pyarrow fastparquet openpyxl xlrd xlsxwriter lxml html5lib beautifulsoup4 sqlalchemy tables matplotlib scipy jinja2 fsspec s3fs numexpr tabulate',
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
const PLUGINS = new Set(
  words(`anyio hypothesis faker typeguard syrupy respx requests-mock time-machine pyfakefs schemathesis inline-snapshot
  langsmith logfire nbval nbmake sybil jaxtyping dash ddtrace coverage tzdata`),
);

/** What pytest itself needs, for when no lockfile says. */
const UNDER_PYTEST = new Set(words('pluggy iniconfig packaging pygments colorama exceptiongroup tomli execnet'));

/** Programs that work on code, and are no part of it when it runs. */
const TOOLS =
  /^(ruff|black|isort|mypy|pyright|basedpyright|ty|pyrefly|pylint|flake8|bandit|pre-commit|prek|codespell|twine|build|tox|nox|pip-tools|pip-audit|deptry|yapf|autopep8|pyupgrade|commitizen|towncrier|bump2?-?(my-)?version|sphinx|mkdocs|mkdocstrings|myst-parser|furo|pallets-sphinx-themes)(-|$)|^(types|sphinxcontrib)-|-stubs$/;

/** The form in which installers compare names. */
export function distributionName(name: string): string {
  return name.toLowerCase().replace(/[-_.]+/g, '-');
}

/** Empty for a path or a bare address. */
export function requirementName(requirement: string): string {
  const name = /^\s*([A-Za-z\d][\w.-]*)\s*(?:$|[[(<>=!~;@#])/.exec(requirement)?.[1];
  return distributionName(name ?? /[#&]egg=([\w.-]+)/.exec(requirement)?.[1] ?? '');
}

/** The names, in a distribution's spelling, by which it may be imported. */
export function importNames(distribution: string): string[] {
  return [
    distribution,
    distribution.replace(/^(python-|django-|py-?)/, ''),
    distribution.replace(/-(python|py|binary|sdk|cli)$/, ''),
    ...(Object.hasOwn(MODULES, distribution) ? words(MODULES[distribution] ?? '').map(distributionName) : []),
  ];
}

/** `a`, `a-b` and `a-b-c` for the module `a.b.c`: what a distribution that holds it may be imported as. */
export function packageNames(module: string): string[] {
  const parts = module.split('.', 4);
  return parts.map((_, at) => distributionName(parts.slice(0, at + 1).join('.')));
}

/** Whether the distribution may add to the package that `module` is in, as `opentelemetry-sdk` does. */
export function extendsPackage(distribution: string, module: string): boolean {
  return distribution.startsWith(`${distributionName(module.split('.', 1)[0] ?? '')}-`);
}

export function optionalNeeds(distribution: string): string[] {
  return Object.hasOwn(OPTIONAL, distribution) ? words(OPTIONAL[distribution] ?? '') : [];
}

export function joinsEveryRun(distribution: string): boolean {
  return /(^|-)pytest(-|$)/.test(distribution) || PLUGINS.has(distribution);
}

export function isUnderPytest(distribution: string): boolean {
  return UNDER_PYTEST.has(distribution);
}

export function isTool(distribution: string): boolean {
  return TOOLS.test(distribution);
}
