import { n as __exportAll } from "./rolldown-runtime.js";
import { d as unique, r as ensure } from "./collections.js";
import { c as nameOf, i as inFolder, n as folderOf } from "./paths.js";
import { r as placeFrom } from "./folders.js";
import { n as textBehind } from "./linked-files.js";
import { i as valueAt, n as tableAt, r as tablesAt, t as stringsAt } from "./tables.js";
import { t as parseToml } from "./toml.js";
const words = (text) => text.trim().split(/\s+/);
const MODULES = {
	attrs: "attr",
	beautifulsoup4: "bs4",
	black: "blackd blib2to3",
	djangorestframework: "rest_framework",
	"django-cors-headers": "corsheaders",
	"django-filter": "django_filters",
	dnspython: "dns",
	gitpython: "git",
	grpcio: "grpc",
	matplotlib: "mpl_toolkits pylab",
	mypy: "mypyc",
	mysqlclient: "mysqldb",
	"opencv-python": "cv2",
	"opencv-python-headless": "cv2",
	pillow: "pil",
	"pip-tools": "piptools",
	protobuf: "google.protobuf",
	pycryptodome: "crypto",
	pymongo: "bson gridfs",
	pymupdf: "fitz",
	"scikit-image": "skimage",
	"scikit-learn": "sklearn",
	setuptools: "pkg_resources",
	pytest: "_pytest py"
};
const OPTIONAL = {
	sqlalchemy: "psycopg psycopg2 psycopg2-binary asyncpg pg8000 pymysql mysqlclient aiomysql aiosqlite pyodbc oracledb greenlet",
	django: "psycopg psycopg2 psycopg2-binary mysqlclient pymysql oracledb pillow redis jinja2 pyyaml argon2-cffi bcrypt tzdata pymemcache",
	starlette: "httpx jinja2 python-multipart itsdangerous pyyaml",
	fastapi: "httpx jinja2 python-multipart email-validator orjson ujson",
	flask: "asgiref python-dotenv",
	pydantic: "email-validator python-dotenv tzdata",
	pandas: "pyarrow fastparquet openpyxl xlrd xlsxwriter lxml html5lib beautifulsoup4 sqlalchemy tables matplotlib scipy jinja2 fsspec s3fs numexpr tabulate",
	polars: "pyarrow numpy pandas",
	xarray: "netcdf4 h5netcdf zarr dask scipy",
	beautifulsoup4: "lxml html5lib",
	celery: "redis sqlalchemy msgpack",
	requests: "chardet simplejson pysocks brotli",
	httpx: "h2 socksio brotli trio",
	pyjwt: "cryptography",
	passlib: "bcrypt argon2-cffi",
	redis: "hiredis",
	uvicorn: "uvloop httptools websockets",
	jinja2: "babel",
	transformers: "torch tensorflow sentencepiece accelerate"
};
const PLUGINS = new Set(words(`anyio hypothesis faker typeguard syrupy respx requests-mock time-machine pyfakefs schemathesis inline-snapshot
  langsmith logfire nbval nbmake sybil jaxtyping dash ddtrace coverage tzdata`));
const UNDER_PYTEST = new Set(words("pluggy iniconfig packaging pygments colorama exceptiongroup tomli execnet"));
const TOOLS = /^(ruff|black|isort|mypy|pyright|basedpyright|ty|pyrefly|pylint|flake8|bandit|pre-commit|prek|codespell|twine|build|tox|nox|pip-tools|pip-audit|deptry|yapf|autopep8|pyupgrade|commitizen|towncrier|bump2?-?(my-)?version|sphinx|mkdocs|mkdocstrings|myst-parser|furo|pallets-sphinx-themes)(-|$)|^(types|sphinxcontrib)-|-stubs$/;
function distributionName(name) {
	return name.toLowerCase().replace(/[-_.]+/g, "-");
}
function requirementName(requirement) {
	return distributionName(/^\s*([A-Za-z\d][\w.-]*)\s*(?:$|[[(<>=!~;@#])/.exec(requirement)?.[1] ?? /[#&]egg=([\w.-]+)/.exec(requirement)?.[1] ?? "");
}
function importNames(distribution) {
	return [
		distribution,
		distribution.replace(/^(python-|django-|py-?)/, ""),
		distribution.replace(/-(python|py|binary|sdk|cli)$/, ""),
		...Object.hasOwn(MODULES, distribution) ? words(MODULES[distribution] ?? "").map(distributionName) : []
	];
}
function packageNames(module) {
	const parts = module.split(".", 4);
	return parts.map((_, at) => distributionName(parts.slice(0, at + 1).join(".")));
}
function extendsPackage(distribution, module) {
	return distribution.startsWith(`${distributionName(module.split(".", 1)[0] ?? "")}-`);
}
function optionalNeeds(distribution) {
	return Object.hasOwn(OPTIONAL, distribution) ? words(OPTIONAL[distribution] ?? "") : [];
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
function parseIni(text) {
	const sections = new Map();
	let section;
	let last;
	for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
		const content = line.trim();
		if (/^([#;]|$)/.test(content)) continue;
		const indent = line.length - line.trimStart().length;
		const name = /^\[([^#;]+)\]/.exec(content)?.[1];
		const separator = content.search(/[=:]/);
		if (last && indent > last.indent) section?.set(last.key, `${section.get(last.key)}\n${content}`);
		else if (name !== void 0) {
			section = ensure(sections, name, () => new Map());
			last = void 0;
		} else if (section && separator > 0) {
			last = {
				key: content.slice(0, separator).trim(),
				indent
			};
			section.set(last.key, content.slice(separator + 1).trim());
		} else return { fault: `is not a valid INI file, at line ${index + 1}` };
	}
	return { table: Object.fromEntries([...sections].map(([name, values]) => [name, Object.fromEntries(values)])) };
}
function readDocument(tree, path) {
	const real = tree.follow(path).path;
	if (!tree.isFile(real)) return {};
	return (/\.(ini|cfg)$/.test(path) ? parseIni : parseToml)(tree.text(real));
}
function linesAt(data, ...keys) {
	return stringsAt(data, ...keys).flatMap((text) => text.split("\n")).map((line) => line.trim()).filter(Boolean);
}
var manifest_exports = __exportAll({ readProject: () => readProject });
const MANIFESTS = [
	"pyproject.toml",
	"setup.py",
	"setup.cfg"
];
const REQUIREMENT_FIELDS = [
	"project/dependencies",
	"project/optional-dependencies/*",
	"dependency-groups/*",
	"tool/uv/dev-dependencies",
	"tool/pdm/dev-dependencies/*",
	"tool/poetry/dependencies",
	"tool/poetry/dev-dependencies",
	"tool/poetry/group/*/dependencies",
	"options/install_requires",
	"options.extras_require/*"
];
function fieldsAt(data, [key, ...rest], at = "") {
	if (key === void 0) return data === void 0 ? [] : [[at, data]];
	return (key === "*" ? Object.keys(tableAt(data)) : [key]).flatMap((each) => fieldsAt(valueAt(data, each), rest, inFolder(at, each)));
}
function requirementsIn(document) {
	return REQUIREMENT_FIELDS.flatMap((pattern) => fieldsAt(document, pattern.split("/"))).flatMap(([field, value]) => {
		if (field.startsWith("tool/poetry/")) return Object.entries(tableAt(value)).map(([name, terms]) => ({
			name: distributionName(name),
			terms: JSON.stringify([field, terms])
		}));
		return (Array.isArray(value) ? value : linesAt(value)).map((item) => ({
			name: typeof item === "string" ? requirementName(item) : "",
			terms: JSON.stringify([field, item])
		}));
	});
}
const captures = (text, pattern) => [...text.matchAll(pattern)].map(([, found = ""]) => found);
function packageFolders(setupCfg) {
	return ["package_dir", "package-dir"].flatMap((key) => linesAt(setupCfg, "options", key)).flatMap((line) => line.split(",").map((pair) => pair.trim()));
}
function declaredRoots(pyproject, setupCfg, setupPy) {
	const tool = tableAt(pyproject, "tool");
	const hatch = [tableAt(tool, "hatch", "build"), tableAt(tool, "hatch", "build", "targets", "wheel")];
	return [
		...stringsAt(tool, "setuptools", "package-dir", ""),
		...stringsAt(tool, "setuptools", "packages", "find", "where"),
		...tablesAt(tool, "poetry", "packages").flatMap((entry) => stringsAt(entry, "from")),
		...hatch.flatMap((build) => [...stringsAt(build, "packages").map((path) => `${path}/..`), ...stringsAt(build, "sources")]),
		...stringsAt(tool, "pdm", "build", "package-dir"),
		...stringsAt(tool, "maturin", "python-source"),
		...stringsAt(tool, "uv", "build-backend", "module-root"),
		...packageFolders(setupCfg).flatMap((line) => captures(line, /^=\s*(.+)/g)),
		...linesAt(setupCfg, "options.packages.find", "where"),
		...captures(setupPy, /(?:(?:""|'')\s*:|packages\(\s*(?:where\s*=)?)\s*["']([\w./-]+)["']/g)
	];
}
function renamedPackages(tree, { folder, pyproject }) {
	const setupCfg = readManifest(tree, inFolder(folder, "setup.cfg"));
	const table = /package_dir\s*=\s*\{([^}]{0,2000})/.exec(setupScript(tree, folder))?.[1] ?? "";
	return [...Object.entries(tableAt(pyproject, "tool", "setuptools", "package-dir")), ...[...packageFolders(setupCfg), ...table.split(",")].map((line) => line.split(/[=:]/).map((part) => part.trim().replace(/["']/g, "")))].flatMap(([name, place]) => {
		const target = placeFrom(folder, place);
		return name && target !== void 0 ? [[name, target]] : [];
	});
}
function entryPointsOf(pyproject, setupCfg, setupPy) {
	const tables = [
		["console_scripts", valueAt(pyproject, "project", "scripts")],
		["gui_scripts", valueAt(pyproject, "project", "gui-scripts")],
		["console_scripts", valueAt(pyproject, "tool", "poetry", "scripts")],
		...Object.entries(tableAt(pyproject, "project", "entry-points")),
		...Object.entries(tableAt(pyproject, "tool", "poetry", "plugins"))
	];
	const ofLine = (group, line) => {
		const [, name, target] = /^\s*([\w.-]+)\s*=\s*([\w.]+(?::[\w.]+)?)/.exec(line) ?? [];
		return name === void 0 || target === void 0 ? [] : [{
			group,
			name,
			target
		}];
	};
	let group = "";
	const start = setupPy.search(/entry_points/i);
	const scripted = captures(start < 0 ? "" : setupPy.slice(start), /(?:["'[]|^[ \t]+)([\w.-]+(?: ?= ?[\w.:]+)?)(?=["'\]]| \[|$)/gm);
	return [
		...tables.flatMap(([name, table]) => Object.entries(tableAt(table)).flatMap(([key, value]) => stringsAt(value).map((target) => ({
			group: name,
			name: key,
			target
		})))),
		...Object.entries(tableAt(setupCfg, "options.entry_points")).flatMap(([name, lines]) => linesAt(lines).flatMap((line) => ofLine(name, line))),
		...scripted.flatMap((text) => {
			if (!text.includes("=")) group = text;
			return ofLine(group, text);
		})
	];
}
function setupScript(tree, folder) {
	return textBehind(tree, inFolder(folder, "setup.py"));
}
function readManifest(tree, path) {
	const { table = {}, fault, isPastLimit } = readDocument(tree, path);
	if (isPastLimit) throw new Error(`${path} ${fault}.`);
	return table;
}
function readProject(tree, folder) {
	const pyproject = readManifest(tree, inFolder(folder, "pyproject.toml"));
	const setupCfg = readManifest(tree, inFolder(folder, "setup.cfg"));
	const setupPy = setupScript(tree, folder);
	if (!(/\b(setuptools|distutils|skbuild)\b/.test(setupPy) || "metadata" in setupCfg || "options" in setupCfg) && !tree.has(inFolder(folder, "pyproject.toml"))) return void 0;
	const [name = nameOf(folder) || "."] = [
		...stringsAt(pyproject, "project", "name"),
		...stringsAt(pyproject, "tool", "poetry", "name"),
		...stringsAt(setupCfg, "metadata", "name"),
		...captures(setupPy, /\bname\s*=\s*["']([\w.-]+)["']/g)
	];
	const places = (paths) => unique(paths.flatMap((path) => placeFrom(folder, path) ?? []));
	const scripted = captures(setupPy, /["']([\w.-]+)(?:\[[\w,-]*\])? ?(?:[<>=!~;][^"'\n]{0,100})?["']/g);
	return {
		folder,
		name: name === "." ? name : distributionName(name),
		pyproject,
		roots: places([
			"",
			"src",
			...declaredRoots(pyproject, setupCfg, setupPy)
		]),
		requires: unique([...[pyproject, setupCfg].flatMap(requirementsIn).map((requirement) => requirement.name), ...scripted.map(distributionName)]),
		entryPoints: entryPointsOf(pyproject, setupCfg, setupPy),
		extensions: [
			...stringsAt(pyproject, "tool", "maturin", "module-name"),
			...tablesAt(pyproject, "tool", "setuptools", "ext-modules").flatMap((module) => stringsAt(module, "name")),
			...captures(setupPy, /Extension\(\s*(?:name\s*=\s*)?["']([\w.]+)["']/g)
		],
		buildFolders: places([
			"",
			...stringsAt(pyproject, "tool", "maturin", "manifest-path").map(folderOf),
			...captures(setupPy, /["'](\.\.\/[\w./-]+)["']/g).map((path) => /\.\w+$/.test(path) ? folderOf(path) : path)
		])
	};
}
export { requirementName as _, renamedPackages as a, readDocument as c, importNames as d, isTool as f, packageNames as g, optionalNeeds as h, readProject as i, distributionName as l, joinsEveryRun as m, REQUIREMENT_FIELDS as n, requirementsIn as o, isUnderPytest as p, manifest_exports as r, linesAt as s, MANIFESTS as t, extendsPackage as u };
