// The calls through which code reaches something that it does not import.
import { ANY, isExact, ROOT } from '../../../../util/path-text.js';
import type { Reporter, TextEffect } from './effect.js';
import { FUNCTIONS, joined, METHODS, table, type Arguments } from './library.js';
import { runCommand } from './processes.js';
import { combine, elementsOf, fromTexts, textsOf, UNKNOWN, type Values } from './values.js';

export interface SinkCall extends Arguments, Reporter {
  /** The one attribute or key that is wanted of the result, where that shows. */
  taken?: string;
  /** The folders of a package. With none given, those of the calling module. */
  foldersOf(packages: Values | undefined): Values;
}

export type Sink = (call: SinkCall) => void;

const argument = (call: SinkCall, index: number, ...keywords: string[]): Values | undefined =>
  call.args[index] ?? keywords.map((name) => call.keyword(name)).find(Boolean);

const takes =
  (kind: TextEffect['kind'], index = 0, ...keywords: string[]): Sink =>
  (call) =>
    call.report(kind, textsOf(argument(call, index, ...keywords)));

/** For what is as often given an object as a name. */
const mayImport: Sink = (call) => {
  const names = (argument(call, 0, 'target') ?? []).flatMap((value) => (value.kind === 'text' ? [value.text] : []));
  call.report(
    'import',
    names.filter((name) => !name.startsWith(ANY)),
  );
};

const opens: Sink = (call) => {
  const mode = argument(call, 1, 'mode');
  if (!mode || !textsOf(mode).every((text) => /^[wxa][^+]*$/.test(text)))
    takes('read', 0, 'file', 'filename', 'name')(call);
};

const runsCode: Sink = (call) => {
  for (const value of call.args[0]?.length ? call.args[0] : UNKNOWN) {
    if (value.kind === 'content') call.report('run', [value.path]);
    else if (value.kind !== 'text' || !call.code(value.text))
      call.opaque('eval', 'runs code that is made while it runs');
  }
};

const importsModule: Sink = (call) => {
  const anchors = textsOf(argument(call, 1, 'package'));
  const names = textsOf(argument(call, 0, 'name')).flatMap((name) => {
    const dots = name.search(/[^.]|$/);
    if (dots === 0) return [name];
    return anchors.map((anchor) => {
      const parts = anchor.split('.');
      // An anchor that was cut short at a folder with no `__init__.py` leaves the name relative to the file.
      if (dots > parts.length) return name;
      return [...parts.slice(0, parts.length + 1 - dots), name.slice(dots)].filter(Boolean).join('.');
    });
  });
  call.report('import', names);
};

const dunderImport: Sink = (call) => {
  const isRelative = argument(call, 4, 'level') !== undefined;
  const given = argument(call, 0, 'name') ?? UNKNOWN;
  const names = fromTexts(textsOf(given).flatMap((name) => (isRelative ? [name, `.${name}`, `..${name}`] : [name])));
  const members = elementsOf(argument(call, 3, 'fromlist') ?? []);
  const inner = members.length > 0 ? textsOf(combine([names, members], (name, member) => `${name}.${member}`)) : [];
  call.report('import', [...textsOf(names), ...inner]);
};

const starts: Sink = (call) => {
  const executable = call.keyword('executable');
  if (executable?.length) call.report('spawn', textsOf(executable));
  runCommand(call, argument(call, 0, 'args', 'cmd', 'command') ?? UNKNOWN, call.keyword('cwd'));
};
const startsWords: Sink = (call) =>
  runCommand(call, [{ kind: 'list', items: [...call.args], more: [] }], call.keyword('cwd'));
const replacesProcess =
  (index: number): Sink =>
  (call) =>
    runCommand(call, [{ kind: 'list', items: [call.args[index] ?? UNKNOWN], more: UNKNOWN }]);

const packageFolders = (call: SinkCall): Values =>
  call.foldersOf(argument(call, 0, 'package', 'anchor', 'package_or_requirement'));

/** What follows the name is an encoding, or since Python 3.13 the rest of a path. */
const readsResource: Sink = (call) => {
  const name = argument(call, 1, 'resource', 'resource_name', 'name') ?? UNKNOWN;
  for (const parts of [[name], [name, ...call.args.slice(2)]])
    call.report('read', textsOf(joined([packageFolders(call), ...parts])));
};

/** A folder of templates or static files. One that is named from `__file__` is seen wherever it is handed on. */
const servesFolder: Sink = (call) => {
  const given = argument(call, 0, 'searchpath', 'directory', 'directories') ?? [];
  const texts = textsOf([...given, ...elementsOf(given)]);
  call.report(
    'copy',
    texts.filter((text) => isExact(text) && /^(\.\/)?\w/.test(text)),
  );
};

/** A web framework finds templates and static files beside the module that is named to it. */
const servesFolders =
  (index: number): Sink =>
  (call) => {
    const given = ['template_folder', 'static_folder', 'package_path'].flatMap((name) => call.keyword(name) ?? []);
    const names = [...fromTexts(['templates', 'static']), ...given, ...(call.args[index + 1] ?? [])];
    const folders = joined([call.foldersOf(call.args[index]), names.filter(({ kind }) => kind === 'text')]);
    call.report(
      'name',
      textsOf(folders).filter((text) => text.startsWith(ROOT)),
    );
  };

const listsModules: Sink = (call) => {
  const folders = elementsOf(argument(call, 0, 'path'));
  call.report('run', textsOf(joined([folders, fromTexts([`${ANY}.py`])])));
};

const lists =
  (meaning: ((args: Arguments) => Values) | undefined): Sink =>
  (call) =>
    call.report('list', textsOf(elementsOf(meaning?.(call))));
const listsFolder = lists(FUNCTIONS.get('os.scandir'));

const loadsLibrary: Sink = (call) => {
  const names = call.args[0]?.length ? textsOf(call.args[0]) : [];
  call.report(
    'read',
    names.filter((name) => name.includes('/') || !isExact(name)),
  );
};

/** For what takes a statement or a function. */
const mayRunCode: Sink = (call) => {
  for (const value of [...call.args.slice(0, 2).flat(), ...['stmt', 'setup'].flatMap((key) => call.keyword(key) ?? [])])
    if (value.kind === 'text') runsCode({ ...call, args: [[value]] });
};

const readsMetadata: Sink = (call) => {
  const isBrief = /^((parsed_)?version|name|summary|author|location)$/i.test(call.taken ?? '');
  takes(isBrief ? 'metadata' : 'description', 0, 'distribution_name')(call);
};

const runsExamples: Sink = (call) => call.opaque('eval', 'runs the examples of a text');

const discoversTests: Sink = (call) => call.opaque('dynamic-import', 'runs tests that it finds by itself');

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
    (call) => call.opaque('child-interpreter', 'runs pytest or Python on files that it writes'),
  'unittest.TestLoader().discover unittest.defaultTestLoader.discover pytest.main': discoversTests,
  'timeit.timeit timeit.repeat timeit.Timer cProfile.run cProfile.runctx profile.run pdb.run': mayRunCode,
  'pytest.mark.filterwarnings': (call) =>
    call.report(
      'string',
      textsOf(call.args[0]).flatMap((filter) => filter.split(':')[2] ?? []),
    ),
  'pyramid.config.Configurator().scan venusian.Scanner().scan': (call) =>
    call.report('run', textsOf(joined([packageFolders(call), fromTexts([`${ANY}.py`])]))),
  'pkgutil.iter_modules pkgutil.walk_packages': listsModules,
  'lazy_loader.attach lazy_loader.attach_stub': (call) =>
    call.report('run', textsOf(joined([call.foldersOf(call.args[0]), UNKNOWN]))),
  'importlib.metadata.entry_points pkg_resources.iter_entry_points pkg_resources.working_set.iter_entry_points': takes(
    'plugins',
    0,
    'group',
  ),
  'stevedore.ExtensionManager stevedore.DriverManager stevedore.extension.ExtensionManager stevedore.driver.DriverManager':
    takes('plugins', 0, 'group', 'namespace'),
  'pkg_resources.load_entry_point': takes('plugins', 1),
  'importlib.metadata.distributions pkg_resources.get_entry_map': (call) => call.report('plugins', [ANY]),
  'importlib.metadata.version importlib.metadata.requires pkg_resources.require': takes(
    'metadata',
    0,
    'distribution_name',
  ),
  'importlib.metadata.metadata importlib.metadata.distribution importlib.metadata.files importlib.metadata.Distribution.from_name pkg_resources.get_distribution':
    readsMetadata,
  'click.version_option': (call) => {
    if (!argument(call, 0, 'version')) call.report('metadata', textsOf(call.keyword('package_name')));
  },
  'open io.open codecs.open gzip.open bz2.open lzma.open tarfile.open zipfile.ZipFile tokenize.open aiofiles.open io.FileIO':
    opens,
  'linecache.getline linecache.getlines': takes('read'),
  'shutil.copy shutil.copy2 shutil.copyfile shutil.copytree shutil.unpack_archive': takes('copy', 0, 'src'),
  'doctest.testfile doctest.DocFileSuite doctest.DocTestSuite doctest.DocTestRunner doctest.run_docstring_examples':
    runsExamples,
  // With no module it takes `__main__`, which a module that is imported is not.
  'doctest.testmod': (call) => argument(call, 0, 'm') && runsExamples(call),
  'pkgutil.get_data pkg_resources.resource_string pkg_resources.resource_stream importlib.resources.read_text importlib.resources.read_binary importlib.resources.open_text importlib.resources.open_binary':
    readsResource,
  'importlib.resources.contents importlib.resources.is_resource pkg_resources.resource_listdir pkg_resources.resource_exists':
    (call) => call.report('list', textsOf(joined([packageFolders(call), UNKNOWN]))),
  'flask.Flask quart.Quart jinja2.PackageLoader jinja2.loaders.PackageLoader': servesFolders(0),
  'flask.Blueprint quart.Blueprint': servesFolders(1),
  'ctypes.CDLL ctypes.PyDLL ctypes.cdll.LoadLibrary cffi.FFI().dlopen': loadsLibrary,
  'os.listdir os.scandir os.walk': listsFolder,
  'glob.glob glob.iglob': lists(FUNCTIONS.get('glob.glob')),
  'os.path.exists os.path.isfile os.path.isdir os.path.lexists': (call) =>
    call.report('list', textsOf(call.args[0]).filter(isExact)),
  'os.stat os.path.getsize': (call) => call.report('read', textsOf(call.args[0]).filter(isExact)),
  'sys.path.append site.addsitedir monkeypatch.syspath_prepend': takes('search-path'),
  'sys.path.insert': takes('search-path', 1),
  'sys.path.extend': (call) => call.report('search-path', textsOf(elementsOf(call.args[0]))),
});

/** Calls whose last name tells a part of what they do. Their arguments still count as handed on. */
export const NAMED_SINKS = table<Sink>({
  'FileSystemLoader TemplateLookup Jinja2Templates StaticFiles': servesFolder,
  load_setuptools_entrypoints: takes('plugins', 0, 'group'),
  'from_object config_from_object': mayImport,
  loadTestsFromName: takes('import', 0, 'name'),
  loadTestsFromNames: (call) => call.report('import', textsOf(elementsOf(argument(call, 0, 'names')))),
  runsource: runsCode,
  autodiscover_tasks: (call) => {
    const packages = elementsOf(argument(call, 0, 'packages')).filter(({ kind }) => kind === 'text');
    const module = argument(call, 1, 'related_name') ?? fromTexts(['tasks']);
    if (packages.length > 0) call.report('import', textsOf(combine([packages, module], (a, b) => `${a}.${b}`)));
  },
});

/** Methods of a path, which is the first of `args`. */
export const PATH_SINKS = table<Sink>({
  open: opens,
  'read_text read_bytes read': takes('read'),
  'iterdir listdir walk': listsFolder,
  glob: lists(METHODS.get('glob')),
  rglob: lists(METHODS.get('rglob')),
  'exists is_file is_dir': (call) => call.report('list', textsOf(call.args[0]).filter(isExact)),
});

/** Calls that do not look into the paths, or load the names, that they are given. */
export const HARMLESS =
  /^(print|isinstance|len|repr|logging\.(?!config\.).*|warnings\..*|os\.(makedirs|mkdir|remove|unlink|rmdir|path\.\w+)|shutil\.rmtree|sys\.path\.\w+|pytest\.(skip|fail|raises|warns|mark\.(skip|skipif|xfail)))$/;
