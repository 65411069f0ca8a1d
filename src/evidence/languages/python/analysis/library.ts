// What the standard library's functions and methods give, for those that build paths, names and commands.
import {
  ANY,
  CWD,
  ELSEWHERE,
  isAnchored,
  isExact,
  joinText,
  loosened,
  parentText,
  resolveText,
} from '../../../../util/path-text.js';
import { globTexts } from '../../../../util/path-patterns.js';
import {
  combine,
  elementsOf,
  fromTexts,
  listOf,
  mapTexts,
  symbol,
  textsOf,
  union,
  UNKNOWN,
  type Value,
  type Values,
} from './values.js';

export interface Arguments {
  args: readonly Values[];
  keyword(name: string): Values | undefined;
}

type Meaning = (call: Arguments) => Values;

/** The running interpreter, as a program. */
export const PYTHON = '/running/python';

const OUTSIDE = fromTexts([ELSEWHERE]);

/** Like `os.path.join`: a part that is absolute starts afresh. An unknown one is taken to stay inside. */
export function joined(parts: readonly Values[]): Values {
  return combine(parts, (left, right) =>
    joinText(isAnchored(right) || right.startsWith('/') ? [right] : [left, right]),
  );
}

const lastSegment = (text: string): string =>
  isAnchored(text) && !text.includes('/') ? ANY : loosened(text.slice(text.lastIndexOf('/') + 1));
const withoutSuffix = (text: string): string => text.replace(/(?<=[^/])\.\w+$/, '');
const absolute = (values: Values | undefined): Values => mapTexts(values, (text) => resolveText([text]));
/** Only a folder that is one wildcard stays one name, since the rest may be taken apart as text. */
const matchesOf = (glob: string): string[] =>
  globTexts(glob).map((text) =>
    text
      .replace(/[^/]*[\uE000\uE005][^/.]*$/, ANY)
      .replace(/(?<!\/)\uE005|\uE005(?!\/)/g, ANY)
      .replaceAll(`${ANY}/${ANY}`, ANY),
  );
const matching = (values: Values | undefined): Values => listOf(fromTexts(textsOf(values).flatMap(matchesOf)));
const pair = (...items: Values[]): Values => [{ kind: 'list', items, more: [] }];
const below = (folder: Values | undefined): Values => joined([folder ?? fromTexts([CWD]), UNKNOWN]);
const walk = (folder: Values | undefined): Values => listOf(pair(below(folder), UNKNOWN, UNKNOWN));
const contentOf = (path: Values | undefined): Values =>
  textsOf(path).map((text): Value => ({ kind: 'content', path: text }));
const first: Meaning = ({ args }) => args[0] ?? UNKNOWN;

/** The folder of an unknown file is unknown, and that of a bare name is the working folder. */
const parentOf = (values: Values | undefined): Values =>
  mapTexts(values, (text) => (text === ANY ? ANY : parentText(text)));

function dedent(text: string): string {
  const margins = text.split('\n').flatMap((line) => (line.trim() === '' ? [] : [line.search(/\S/)]));
  const margin = margins.reduce((least, each) => Math.min(least, each), text.length);
  return text.replace(/^[ \t]+/gm, (indent) => indent.slice(margin));
}

/** Fills the fields of a format string: in order from `args` where they are plain, and else with any text. */
export function format(template: string, field: RegExp, plain: string, args: readonly Values[]): Values {
  const fields = template.match(field) ?? [];
  const isPositional = fields.every((each) => each === plain);
  const parts = template
    .split(field)
    .flatMap((text, at) => [fromTexts([text]), ...(at < fields.length ? [(isPositional && args[at]) || UNKNOWN] : [])]);
  return combine(parts, (left, right) => left + right);
}

export function table<T>(entries: Record<string, T>): ReadonlyMap<string, T> {
  return new Map(
    Object.entries(entries).flatMap(([names, entry]) => names.split(' ').map((name) => [name, entry] as const)),
  );
}

export const FUNCTIONS = table<Meaning>({
  'os.path.join pathlib.Path pathlib.PurePath pathlib.PosixPath pathlib.PurePosixPath py.path.local': ({ args }) =>
    args.length > 0 ? joined(args) : fromTexts([CWD]),
  'os.path.dirname': ({ args }) => parentOf(args[0]),
  'os.path.basename': ({ args }) => mapTexts(args[0], lastSegment),
  'os.path.split': ({ args }) => pair(parentOf(args[0]), mapTexts(args[0], lastSegment)),
  'os.path.splitext': ({ args }) => pair(mapTexts(args[0], withoutSuffix), UNKNOWN),
  'os.path.abspath os.path.realpath': ({ args }) => absolute(args[0]),
  'os.path.expanduser': ({ args }) => mapTexts(args[0], (text) => (text.startsWith('~') ? ELSEWHERE : text)),
  'os.path.normpath os.path.relpath os.fspath os.fsencode os.fsdecode str bytes': ({ args }) =>
    mapTexts(args[0], (text) => text),
  'os.getcwd pathlib.Path.cwd': () => fromTexts([CWD]),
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
  'list tuple': ({ args }) =>
    args[0]?.flatMap((value) => (value.kind === 'list' ? [value] : listOf(elementsOf([value])))) ?? pair(),
  'sorted reversed set frozenset iter': ({ args }) => listOf(args[0] ? elementsOf(args[0]) : []),
  next: ({ args }) => union([elementsOf(args[0]), args[1] ?? []]),
  enumerate: ({ args }) => listOf(pair(UNKNOWN, elementsOf(args[0]))),
  zip: ({ args }) => listOf(pair(...args.map(elementsOf))),
  'pytest.param': ({ args }) => (args.length === 1 ? union(args) : pair(...args)),
});

function words(text: string): Values {
  return pair(
    ...text
      .split(/\s+/)
      .filter(Boolean)
      .map((word) => fromTexts([word])),
  );
}

/** Methods of a text, which is the first of `args`. */
export const METHODS = table<Meaning>({
  joinpath: ({ args }) => joined(args),
  // A string joins a list, and a `py.path` joins names.
  join: ({ args: [self = [], ...rest] }) =>
    textsOf(self).every(isAnchored)
      ? joined([self, ...rest])
      : union(
          (rest[0] ?? UNKNOWN).map((list) =>
            list.kind === 'list'
              ? combine(
                  [...list.items, ...(list.more.length > 0 ? [UNKNOWN] : [])].flatMap((item, at) =>
                    at > 0 ? [self, item] : [item],
                  ),
                  (a, b) => a + b,
                )
              : UNKNOWN,
          ),
        ),
  'resolve absolute realpath': ({ args }) => absolute(args[0]),
  'as_posix expanduser encode decode mkdir ensure': first,
  strip: ({ args }) => (args.length > 1 ? UNKNOWN : mapTexts(args[0], (text) => text.trim())),
  dirpath: ({ args: [self, ...rest] }) => joined([parentOf(self), ...rest]),
  with_name: ({ args }) => joined([parentOf(args[0]), args[1] ?? UNKNOWN]),
  with_suffix: ({ args }) =>
    combine([mapTexts(args[0], withoutSuffix), args[1] ?? UNKNOWN], (a, b) => (a.startsWith(ELSEWHERE) ? a : a + b)),
  'iterdir listdir': ({ args }) => listOf(below(args[0])),
  walk: ({ args }) => walk(args[0]),
  glob: ({ args }) => matching(joined(args.slice(0, 2))),
  rglob: ({ args: [self = [], pattern = UNKNOWN] }) => matching(joined([self, fromTexts(['**']), pattern])),
  'open read read_text read_bytes': ({ args }) => contentOf(args[0]),
  format: ({ args: [self, ...rest] }) => union(textsOf(self).map((text) => format(text, /\{[^{}]*\}/g, '{}', rest))),
  split: ({ args }) => (args.length > 1 ? UNKNOWN : textsOf(args[0]).flatMap(words)),
  replace: ({ args: [self, from, to] }) => {
    const [[old = ANY, ...others], [replacement = ANY, ...more]] = [textsOf(from), textsOf(to)];
    if (!isExact(old) || others.length + more.length > 0) return UNKNOWN;
    return mapTexts(self, (text) =>
      old.length * text.length > 0 && text.length < 4096 ? loosened(text).replaceAll(old, () => replacement) : ANY,
    );
  },
});

/** An attribute of a path. Undefined for a method, or one that is not known. */
export function pathAttribute(text: string, name: string): Values | undefined {
  const self = fromTexts([text]);
  if (name === 'parent' || name === 'dirname') return parentOf(self);
  if (name === 'strpath' || name === 'path') return self;
  // A temporary file's name is its whole path.
  if (name === 'name') return text === ELSEWHERE ? self : mapTexts(self, lastSegment);
  if (name === 'stem') return mapTexts(self, (each) => withoutSuffix(lastSegment(each)));
  if (name !== 'parents') return undefined;
  const items = [parentOf(self)];
  while (items.length < Math.min(text.split('/').length, 32)) items.push(parentOf(items.at(-1)));
  return pair(...items);
}

const CONSTANTS = table<Values>({
  'sys.executable': fromTexts([PYTHON]),
  'os.sep os.path.sep': fromTexts(['/']),
  'os.curdir os.path.curdir': fromTexts(['.']),
  'os.pardir os.path.pardir': fromTexts(['..']),
  'os.devnull sys.prefix sys.exec_prefix pytester.path': OUTSIDE,
  'request.config.rootpath request.config.rootdir': fromTexts([CWD]),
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

export function outsideValue(dotted: string): Values {
  const [top = '', ...rest] = dotted.split('.');
  const name = [SYNONYMS.get(top) ?? top, ...rest].filter(Boolean).join('.') || top;
  return CONSTANTS.get(name) ?? (name.endsWith('.__file__') ? OUTSIDE : symbol(name));
}

/** pytest's own fixtures, and those of pytest-mock and pytest-console-scripts. */
export const FIXTURES = table<Values>({
  'tmp_path tmpdir': OUTSIDE,
  'tmp_path_factory tmpdir_factory': symbol('tmp_path_factory'),
  'pytester testdir': symbol('pytester'),
  monkeypatch: symbol('monkeypatch'),
  script_runner: symbol('script_runner'),
  request: symbol('request'),
  pytestconfig: symbol('request.config'),
  mocker: symbol('unittest.mock'),
});
