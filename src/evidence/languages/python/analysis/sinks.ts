// The calls through which code reaches something that it does not import.
import { ANY, isExact, ROOT } from '../../../../util/path-text.js';
import type { Reporter, TextEffect } from './effect.js';
import { FUNCTIONS, joined, METHODS, table, type Arguments } from './library.js';
import { runCommand } from './processes.js';
import { combine, elementsOf, fromTexts, textsOf, UNKNOWN, type Values } from './values.js';

export interface Site extends Arguments, Reporter {
  /** The one attribute or key that is wanted of the result, where that shows. */
  taken?: string;
  /** The folders of a package. With none given, those of the calling module. */
  foldersOf(packages: Values | undefined): Values;
}

export type Sink = (site: Site) => void;

const argument = (site: Site, index: number, ...keywords: string[]): Values | undefined =>
  site.args[index] ?? keywords.map((name) => site.keyword(name)).find(Boolean);

const takes =
  (kind: TextEffect['kind'], index = 0, ...keywords: string[]): Sink =>
  (site) =>
    site.report(kind, textsOf(argument(site, index, ...keywords)));

/** For what is as often given an object as a name. */
const mayImport: Sink = (site) => {
  const names = (argument(site, 0, 'target') ?? []).flatMap((value) => (value.kind === 'text' ? [value.text] : []));
  site.report(
    'import',
    names.filter((name) => !name.startsWith(ANY)),
  );
};

const opens: Sink = (site) => {
  const mode = argument(site, 1, 'mode');
  if (!mode || !textsOf(mode).every((text) => /^[wxa][^+]*$/.test(text)))
    takes('read', 0, 'file', 'filename', 'name')(site);
};

const runsCode: Sink = (site) => {
  for (const value of site.args[0]?.length ? site.args[0] : UNKNOWN) {
    if (value.kind === 'content') site.report('run', [value.path]);
    else if (value.kind !== 'text' || !site.code(value.text))
      site.opaque('eval', 'runs code that is made while it runs');
  }
};

const importsModule: Sink = (site) => {
  const anchors = textsOf(argument(site, 1, 'package'));
  const names = textsOf(argument(site, 0, 'name')).flatMap((name) => {
    const dots = name.search(/[^.]|$/);
    if (dots === 0) return [name];
    return anchors.map((anchor) => {
      const parts = anchor.split('.');
      // An anchor that was cut short at a folder with no `__init__.py` leaves the name relative to the file.
      if (dots > parts.length) return name;
      return [...parts.slice(0, parts.length + 1 - dots), name.slice(dots)].filter(Boolean).join('.');
    });
  });
  site.report('import', names);
};

const dunderImport: Sink = (site) => {
  const isRelative = argument(site, 4, 'level') !== undefined;
  const given = argument(site, 0, 'name') ?? UNKNOWN;
  const names = fromTexts(textsOf(given).flatMap((name) => (isRelative ? [name, `.${name}`, `..${name}`] : [name])));
  const members = elementsOf(argument(site, 3, 'fromlist') ?? []);
  const inner = members.length > 0 ? textsOf(combine([names, members], (name, member) => `${name}.${member}`)) : [];
  site.report('import', [...textsOf(names), ...inner]);
};

const starts: Sink = (site) => {
  const executable = site.keyword('executable');
  if (executable?.length) site.report('program', textsOf(executable));
  runCommand(site, argument(site, 0, 'args', 'cmd', 'command') ?? UNKNOWN, site.keyword('cwd'));
};
const startsWords: Sink = (site) =>
  runCommand(site, [{ kind: 'list', items: [...site.args], more: [] }], site.keyword('cwd'));
const replacesProcess =
  (index: number): Sink =>
  (site) =>
    runCommand(site, [{ kind: 'list', items: [site.args[index] ?? UNKNOWN], more: UNKNOWN }]);

const packageFolders = (site: Site): Values =>
  site.foldersOf(argument(site, 0, 'package', 'anchor', 'package_or_requirement'));

/** What follows the name is an encoding, or since Python 3.13 the rest of a path. */
const readsResource: Sink = (site) => {
  const name = argument(site, 1, 'resource', 'resource_name', 'name') ?? UNKNOWN;
  for (const parts of [[name], [name, ...site.args.slice(2)]])
    site.report('read', textsOf(joined([packageFolders(site), ...parts])));
};

/** A folder of templates or static files. One that is named from `__file__` is seen wherever it is handed on. */
const servesFolder: Sink = (site) => {
  const given = argument(site, 0, 'searchpath', 'directory', 'directories') ?? [];
  const texts = textsOf([...given, ...elementsOf(given)]);
  site.report(
    'copy',
    texts.filter((text) => isExact(text) && /^(\.\/)?\w/.test(text)),
  );
};

/** A web framework finds templates and static files beside the module that is named to it. */
const servesFolders =
  (index: number): Sink =>
  (site) => {
    const given = ['template_folder', 'static_folder', 'package_path'].flatMap((name) => site.keyword(name) ?? []);
    const names = [...fromTexts(['templates', 'static']), ...given, ...(site.args[index + 1] ?? [])];
    const folders = joined([site.foldersOf(site.args[index]), names.filter(({ kind }) => kind === 'text')]);
    site.report(
      'name',
      textsOf(folders).filter((text) => text.startsWith(ROOT)),
    );
  };

const listsModules: Sink = (site) => {
  const folders = elementsOf(argument(site, 0, 'path'));
  site.report('run', textsOf(joined([folders, fromTexts([`${ANY}.py`])])));
};

const lists =
  (meaning: ((call: Arguments) => Values) | undefined): Sink =>
  (site) =>
    site.report('probe', textsOf(elementsOf(meaning?.(site))));
const listsFolder = lists(FUNCTIONS.get('os.scandir'));

const loadsLibrary: Sink = (site) => {
  const names = site.args[0]?.length ? textsOf(site.args[0]) : [];
  site.report(
    'read',
    names.filter((name) => name.includes('/') || !isExact(name)),
  );
};

/** For what takes a statement or a function. */
const mayRunCode: Sink = (site) => {
  for (const value of [...site.args.slice(0, 2).flat(), ...['stmt', 'setup'].flatMap((key) => site.keyword(key) ?? [])])
    if (value.kind === 'text') runsCode({ ...site, args: [[value]] });
};

const readsMetadata: Sink = (site) => {
  const isBrief = /^((parsed_)?version|name|summary|author|location)$/i.test(site.taken ?? '');
  takes(isBrief ? 'metadata' : 'description', 0, 'distribution_name')(site);
};

const runsExamples: Sink = (site) => site.opaque('eval', 'runs the examples of a text');

const discoversTests: Sink = (site) => site.opaque('dynamic-import', 'runs tests that it finds by itself');

/** What loads or runs code. Handing one of these on, uncalled, hides what it will be given. */
export const CODE_SINKS = table<Sink>({
  'importlib.import_module importlib.util.find_spec': importsModule,
  '__import__ importlib.__import__': dunderImport,
  'pytest.importorskip importlib.machinery.PathFinder.find_spec pkgutil.get_loader pkgutil.find_loader pkgutil.resolve_name pydoc.locate django.utils.module_loading.import_string werkzeug.utils.import_string werkzeug.import_string':
    takes('import'),
  'runpy.run_module': takes('main', 0, 'mod_name'),
  'runpy.run_path execfile': takes('run', 0, 'path_name'),
  'importlib.util.spec_from_file_location importlib.machinery.SourceFileLoader imp.load_source': takes(
    'run',
    1,
    'location',
    'path',
  ),
  'exec eval': runsCode,
  'subprocess.run subprocess.call subprocess.check_call subprocess.check_output subprocess.Popen subprocess.getoutput subprocess.getstatusoutput':
    starts,
  'os.system os.popen pty.spawn asyncio.create_subprocess_shell asyncio.subprocess.create_subprocess_shell': starts,
  'pexpect.spawn pexpect.run psutil.Popen anyio.run_process anyio.open_process trio.run_process invoke.run script_runner.run':
    starts,
  'asyncio.create_subprocess_exec asyncio.subprocess.create_subprocess_exec pytester.run': startsWords,
  'os.execl os.execle os.execlp os.execlpe os.execv os.execve os.execvp os.execvpe os.posix_spawn os.posix_spawnp':
    replacesProcess(0),
  'os.spawnl os.spawnle os.spawnlp os.spawnlpe os.spawnv os.spawnve os.spawnvp os.spawnvpe': replacesProcess(1),
});

export const SINKS = table<Sink>({
  ...Object.fromEntries(CODE_SINKS),
  'unittest.mock.patch unittest.mock.patch.multiple unittest.mock.patch.dict monkeypatch.setattr monkeypatch.delattr':
    mayImport,
  'pytester.runpytest pytester.runpytest_subprocess pytester.runpytest_inprocess pytester.inline_run pytester.runpython pytester.runpython_c pytester.spawn_pytest':
    (site) => site.opaque('child-interpreter', 'runs pytest or Python on files that it writes'),
  'unittest.TestLoader().discover unittest.defaultTestLoader.discover pytest.main': discoversTests,
  'timeit.timeit timeit.repeat timeit.Timer cProfile.run cProfile.runctx profile.run pdb.run': mayRunCode,
  'pytest.mark.filterwarnings': (site) =>
    site.report(
      'string',
      textsOf(site.args[0]).flatMap((filter) => filter.split(':')[2] ?? []),
    ),
  'pyramid.config.Configurator().scan venusian.Scanner().scan': (site) =>
    site.report('run', textsOf(joined([packageFolders(site), fromTexts([`${ANY}.py`])]))),
  'pkgutil.iter_modules pkgutil.walk_packages': listsModules,
  'lazy_loader.attach lazy_loader.attach_stub': (site) =>
    site.report('run', textsOf(joined([site.foldersOf(site.args[0]), UNKNOWN]))),
  'importlib.metadata.entry_points pkg_resources.iter_entry_points pkg_resources.working_set.iter_entry_points': takes(
    'plugins',
    0,
    'group',
  ),
  'stevedore.ExtensionManager stevedore.DriverManager stevedore.extension.ExtensionManager stevedore.driver.DriverManager':
    takes('plugins', 0, 'group', 'namespace'),
  'pkg_resources.load_entry_point': takes('plugins', 1),
  'importlib.metadata.distributions pkg_resources.get_entry_map': (site) => site.report('plugins', [ANY]),
  'importlib.metadata.version importlib.metadata.requires pkg_resources.require': takes(
    'metadata',
    0,
    'distribution_name',
  ),
  'importlib.metadata.metadata importlib.metadata.distribution importlib.metadata.files importlib.metadata.Distribution.from_name pkg_resources.get_distribution':
    readsMetadata,
  'click.version_option': (site) => {
    if (!argument(site, 0, 'version')) site.report('metadata', textsOf(site.keyword('package_name')));
  },
  'open io.open codecs.open gzip.open bz2.open lzma.open tarfile.open zipfile.ZipFile tokenize.open aiofiles.open io.FileIO':
    opens,
  'linecache.getline linecache.getlines': takes('read'),
  'shutil.copy shutil.copy2 shutil.copyfile shutil.copytree shutil.unpack_archive': takes('copy', 0, 'src'),
  'doctest.testfile doctest.DocFileSuite doctest.DocTestSuite doctest.DocTestRunner doctest.run_docstring_examples':
    runsExamples,
  // With no module it takes `__main__`, which a module that is imported is not.
  'doctest.testmod': (site) => argument(site, 0, 'm') && runsExamples(site),
  'pkgutil.get_data pkg_resources.resource_string pkg_resources.resource_stream importlib.resources.read_text importlib.resources.read_binary importlib.resources.open_text importlib.resources.open_binary':
    readsResource,
  'importlib.resources.contents importlib.resources.is_resource pkg_resources.resource_listdir pkg_resources.resource_exists':
    (site) => site.report('probe', textsOf(joined([packageFolders(site), UNKNOWN]))),
  'flask.Flask quart.Quart jinja2.PackageLoader jinja2.loaders.PackageLoader': servesFolders(0),
  'flask.Blueprint quart.Blueprint': servesFolders(1),
  'ctypes.CDLL ctypes.PyDLL ctypes.cdll.LoadLibrary cffi.FFI().dlopen': loadsLibrary,
  'os.listdir os.scandir os.walk': listsFolder,
  'glob.glob glob.iglob': lists(FUNCTIONS.get('glob.glob')),
  'os.path.exists os.path.isfile os.path.isdir os.path.lexists': (site) =>
    site.report('probe', textsOf(site.args[0]).filter(isExact)),
  'os.stat os.path.getsize': (site) => site.report('read', textsOf(site.args[0]).filter(isExact)),
  'sys.path.append site.addsitedir monkeypatch.syspath_prepend': takes('search-path'),
  'sys.path.insert': takes('search-path', 1),
  'sys.path.extend': (site) => site.report('search-path', textsOf(elementsOf(site.args[0]))),
});

/** Calls whose last name tells a part of what they do. Their arguments still count as handed on. */
export const NAMED_SINKS = table<Sink>({
  'FileSystemLoader TemplateLookup Jinja2Templates StaticFiles': servesFolder,
  load_setuptools_entrypoints: takes('plugins', 0, 'group'),
  'from_object config_from_object': mayImport,
  loadTestsFromName: takes('import', 0, 'name'),
  loadTestsFromNames: (site) => site.report('import', textsOf(elementsOf(argument(site, 0, 'names')))),
  runsource: runsCode,
  autodiscover_tasks: (site) => {
    const packages = elementsOf(argument(site, 0, 'packages')).filter(({ kind }) => kind === 'text');
    const module = argument(site, 1, 'related_name') ?? fromTexts(['tasks']);
    if (packages.length > 0) site.report('import', textsOf(combine([packages, module], (a, b) => `${a}.${b}`)));
  },
});

/** Methods of a path, which is the first of `args`. */
export const PATH_SINKS = table<Sink>({
  open: opens,
  'read_text read_bytes read': takes('read'),
  'iterdir listdir walk': listsFolder,
  glob: lists(METHODS.get('glob')),
  rglob: lists(METHODS.get('rglob')),
  'exists is_file is_dir': (site) => site.report('probe', textsOf(site.args[0]).filter(isExact)),
});

/** Calls that do not look into the paths, or load the names, that they are given. */
export const HARMLESS =
  /^(print|isinstance|len|repr|logging\.(?!config\.).*|warnings\..*|os\.(makedirs|mkdir|remove|unlink|rmdir|path\.\w+)|shutil\.rmtree|sys\.path\.\w+|pytest\.(skip|fail|raises|warns|mark\.(skip|skipif|xfail)))$/;
