"use strict";
const require_index = require("./index.js");
const require_paths = require("./paths.js");
const require_folders = require("./folders.js");
const require_linked_files = require("./linked-files.js");
const require_tables = require("./tables.js");
const require_toml = require("./toml.js");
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
			section = require_index.ensure(sections, name, () => new Map());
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
	return (/\.(ini|cfg)$/.test(path) ? parseIni : require_toml.parseToml)(tree.text(real));
}
function linesAt(data, ...keys) {
	return require_tables.stringsAt(data, ...keys).flatMap((text) => text.split("\n")).map((line) => line.trim()).filter(Boolean);
}
var manifest_exports = require_index.__exportAll({ readProject: () => readProject });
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
	return (key === "*" ? Object.keys(require_tables.tableAt(data)) : [key]).flatMap((each) => fieldsAt(require_tables.valueAt(data, each), rest, require_paths.inFolder(at, each)));
}
function requirementsIn(document) {
	return REQUIREMENT_FIELDS.flatMap((pattern) => fieldsAt(document, pattern.split("/"))).flatMap(([field, value]) => {
		if (field.startsWith("tool/poetry/")) return Object.entries(require_tables.tableAt(value)).map(([name, terms]) => ({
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
	const tool = require_tables.tableAt(pyproject, "tool");
	const hatch = [require_tables.tableAt(tool, "hatch", "build"), require_tables.tableAt(tool, "hatch", "build", "targets", "wheel")];
	return [
		...require_tables.stringsAt(tool, "setuptools", "package-dir", ""),
		...require_tables.stringsAt(tool, "setuptools", "packages", "find", "where"),
		...require_tables.tablesAt(tool, "poetry", "packages").flatMap((entry) => require_tables.stringsAt(entry, "from")),
		...hatch.flatMap((build) => [...require_tables.stringsAt(build, "packages").map((path) => `${path}/..`), ...require_tables.stringsAt(build, "sources")]),
		...require_tables.stringsAt(tool, "pdm", "build", "package-dir"),
		...require_tables.stringsAt(tool, "maturin", "python-source"),
		...require_tables.stringsAt(tool, "uv", "build-backend", "module-root"),
		...packageFolders(setupCfg).flatMap((line) => captures(line, /^=\s*(.+)/g)),
		...linesAt(setupCfg, "options.packages.find", "where"),
		...captures(setupPy, /(?:(?:""|'')\s*:|packages\(\s*(?:where\s*=)?)\s*["']([\w./-]+)["']/g)
	];
}
function renamedPackages(tree, { folder, pyproject }) {
	const setupCfg = readManifest(tree, require_paths.inFolder(folder, "setup.cfg"));
	const table = /package_dir\s*=\s*\{([^}]{0,2000})/.exec(setupScript(tree, folder))?.[1] ?? "";
	return [...Object.entries(require_tables.tableAt(pyproject, "tool", "setuptools", "package-dir")), ...[...packageFolders(setupCfg), ...table.split(",")].map((line) => line.split(/[=:]/).map((part) => part.trim().replace(/["']/g, "")))].flatMap(([name, place]) => {
		const target = require_folders.placeFrom(folder, place);
		return name && target !== void 0 ? [[name, target]] : [];
	});
}
function entryPointsOf(pyproject, setupCfg, setupPy) {
	const tables = [
		["console_scripts", require_tables.valueAt(pyproject, "project", "scripts")],
		["gui_scripts", require_tables.valueAt(pyproject, "project", "gui-scripts")],
		["console_scripts", require_tables.valueAt(pyproject, "tool", "poetry", "scripts")],
		...Object.entries(require_tables.tableAt(pyproject, "project", "entry-points")),
		...Object.entries(require_tables.tableAt(pyproject, "tool", "poetry", "plugins"))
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
		...tables.flatMap(([name, table]) => Object.entries(require_tables.tableAt(table)).flatMap(([key, value]) => require_tables.stringsAt(value).map((target) => ({
			group: name,
			name: key,
			target
		})))),
		...Object.entries(require_tables.tableAt(setupCfg, "options.entry_points")).flatMap(([name, lines]) => linesAt(lines).flatMap((line) => ofLine(name, line))),
		...scripted.flatMap((text) => {
			if (!text.includes("=")) group = text;
			return ofLine(group, text);
		})
	];
}
function setupScript(tree, folder) {
	return require_linked_files.textBehind(tree, require_paths.inFolder(folder, "setup.py"));
}
function readManifest(tree, path) {
	const { table = {}, fault, isPastLimit } = readDocument(tree, path);
	if (isPastLimit) throw new Error(`${path} ${fault}.`);
	return table;
}
function readProject(tree, folder) {
	const pyproject = readManifest(tree, require_paths.inFolder(folder, "pyproject.toml"));
	const setupCfg = readManifest(tree, require_paths.inFolder(folder, "setup.cfg"));
	const setupPy = setupScript(tree, folder);
	if (!(/\b(setuptools|distutils|skbuild)\b/.test(setupPy) || "metadata" in setupCfg || "options" in setupCfg) && !tree.has(require_paths.inFolder(folder, "pyproject.toml"))) return void 0;
	const [name = require_paths.nameOf(folder) || "."] = [
		...require_tables.stringsAt(pyproject, "project", "name"),
		...require_tables.stringsAt(pyproject, "tool", "poetry", "name"),
		...require_tables.stringsAt(setupCfg, "metadata", "name"),
		...captures(setupPy, /\bname\s*=\s*["']([\w.-]+)["']/g)
	];
	const places = (paths) => require_index.unique(paths.flatMap((path) => require_folders.placeFrom(folder, path) ?? []));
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
		requires: require_index.unique([...[pyproject, setupCfg].flatMap(requirementsIn).map((requirement) => requirement.name), ...scripted.map(distributionName)]),
		entryPoints: entryPointsOf(pyproject, setupCfg, setupPy),
		extensions: [
			...require_tables.stringsAt(pyproject, "tool", "maturin", "module-name"),
			...require_tables.tablesAt(pyproject, "tool", "setuptools", "ext-modules").flatMap((module) => require_tables.stringsAt(module, "name")),
			...captures(setupPy, /Extension\(\s*(?:name\s*=\s*)?["']([\w.]+)["']/g)
		],
		buildFolders: places([
			"",
			...require_tables.stringsAt(pyproject, "tool", "maturin", "manifest-path").map(require_paths.folderOf),
			...captures(setupPy, /["'](\.\.\/[\w./-]+)["']/g).map((path) => /\.\w+$/.test(path) ? require_paths.folderOf(path) : path)
		])
	};
}
Object.defineProperty(exports, "MANIFESTS", {
	enumerable: true,
	get: function() {
		return MANIFESTS;
	}
});
Object.defineProperty(exports, "REQUIREMENT_FIELDS", {
	enumerable: true,
	get: function() {
		return REQUIREMENT_FIELDS;
	}
});
Object.defineProperty(exports, "distributionName", {
	enumerable: true,
	get: function() {
		return distributionName;
	}
});
Object.defineProperty(exports, "extendsPackage", {
	enumerable: true,
	get: function() {
		return extendsPackage;
	}
});
Object.defineProperty(exports, "importNames", {
	enumerable: true,
	get: function() {
		return importNames;
	}
});
Object.defineProperty(exports, "isTool", {
	enumerable: true,
	get: function() {
		return isTool;
	}
});
Object.defineProperty(exports, "isUnderPytest", {
	enumerable: true,
	get: function() {
		return isUnderPytest;
	}
});
Object.defineProperty(exports, "joinsEveryRun", {
	enumerable: true,
	get: function() {
		return joinsEveryRun;
	}
});
Object.defineProperty(exports, "linesAt", {
	enumerable: true,
	get: function() {
		return linesAt;
	}
});
Object.defineProperty(exports, "manifest_exports", {
	enumerable: true,
	get: function() {
		return manifest_exports;
	}
});
Object.defineProperty(exports, "optionalNeeds", {
	enumerable: true,
	get: function() {
		return optionalNeeds;
	}
});
Object.defineProperty(exports, "packageNames", {
	enumerable: true,
	get: function() {
		return packageNames;
	}
});
Object.defineProperty(exports, "readDocument", {
	enumerable: true,
	get: function() {
		return readDocument;
	}
});
Object.defineProperty(exports, "readProject", {
	enumerable: true,
	get: function() {
		return readProject;
	}
});
Object.defineProperty(exports, "renamedPackages", {
	enumerable: true,
	get: function() {
		return renamedPackages;
	}
});
Object.defineProperty(exports, "requirementName", {
	enumerable: true,
	get: function() {
		return requirementName;
	}
});
Object.defineProperty(exports, "requirementsIn", {
	enumerable: true,
	get: function() {
		return requirementsIn;
	}
});
