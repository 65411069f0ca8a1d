// What the standard library is known to have and to do, in every Python from 3.10 on and on every system.

const words = (text: string): string[] => text.trim().split(/\s+/);
const dotted = (modules: Record<string, string>): ReadonlySet<string> =>
  new Set(Object.entries(modules).flatMap(([module, names]) => words(names).map((name) => `${module}.${name}`)));

const COLLECTIONS = `AsyncGenerator AsyncIterable AsyncIterator Awaitable Callable Collection Container Coroutine Generator
  Hashable ItemsView Iterable Iterator KeysView Mapping MutableMapping MutableSequence MutableSet Reversible Sequence Set
  Sized ValuesView`;

export const EXCEPTIONS = dotted({
  builtins: `ArithmeticError AssertionError AttributeError BaseException ConnectionError DeprecationWarning EOFError Exception
    FileExistsError FileNotFoundError FutureWarning IOError ImportError IndexError KeyError KeyboardInterrupt LookupError
    NameError NotImplementedError OSError OverflowError PermissionError RuntimeError RuntimeWarning StopIteration
    SyntaxError SystemExit TimeoutError TypeError UnicodeError UserWarning ValueError Warning ZeroDivisionError`,
});

/** Classes that take anything in square brackets. */
export const GENERICS = dotted({
  builtins: 'dict frozenset list set tuple type',
  collections: 'ChainMap Counter OrderedDict defaultdict deque',
  'collections.abc': COLLECTIONS.replace('Callable', '').replace('Hashable', '').replace('Sized', ''),
  os: 'PathLike',
  re: 'Match Pattern',
});

/** What may stand beside `|` in an annotation. */
export const TYPES: ReadonlySet<string> = new Set([
  ...EXCEPTIONS,
  ...GENERICS,
  ...dotted({
    builtins: 'bool bytearray bytes complex float int memoryview object range slice str',
    'collections.abc': 'Callable Hashable Sized',
    datetime: 'date datetime time timedelta timezone tzinfo',
    decimal: 'Decimal',
    io: 'BytesIO StringIO TextIOWrapper',
    pathlib: 'Path PurePath PurePosixPath PureWindowsPath',
    typing: `${COLLECTIONS} Any AnyStr BinaryIO Dict FrozenSet IO List NoReturn TextIO Tuple Type`,
  }),
]);

/** Names that can surely be looked up or imported. */
export const NAMES: ReadonlySet<string> = new Set([
  ...TYPES,
  ...dotted({
    builtins: `Ellipsis NotImplemented __doc__ __file__ __name__ __package__ abs all any callable chr classmethod enumerate
      filter format getattr hasattr hash id input isinstance issubclass iter len map max min next open ord pow print
      property repr reversed round sorted staticmethod sum super zip`,
    abc: 'ABC ABCMeta abstractmethod',
    collections: 'namedtuple',
    contextlib:
      'ExitStack asynccontextmanager closing contextmanager nullcontext redirect_stderr redirect_stdout suppress',
    copy: 'copy deepcopy',
    dataclasses: 'InitVar asdict astuple dataclass field fields is_dataclass replace',
    enum: 'Enum Flag IntEnum IntFlag auto unique',
    functools:
      'cache cached_property cmp_to_key lru_cache partial reduce singledispatch total_ordering update_wrapper wraps',
    gettext: 'gettext ngettext',
    itertools: `accumulate chain combinations compress count cycle dropwhile filterfalse groupby islice pairwise permutations
      product repeat starmap takewhile tee zip_longest`,
    json: 'JSONDecodeError dump dumps load loads',
    logging: 'CRITICAL DEBUG ERROR INFO Logger WARNING getLogger',
    math: 'ceil cos e exp floor gcd hypot inf isclose isfinite isinf isnan log log10 log2 nan pi pow prod sin sqrt tan tau trunc',
    operator: 'add attrgetter eq ge gt itemgetter le lt methodcaller mul ne sub',
    os: 'environ fspath getcwd getenv linesep listdir makedirs path remove sep',
    'os.path':
      'abspath basename dirname exists expanduser isabs isdir isfile join normpath realpath relpath split splitext',
    re: 'compile escape findall fullmatch match search split sub',
    sys: 'argv maxsize platform stderr stdin stdout version_info',
    textwrap: 'dedent fill indent shorten wrap',
    time: 'monotonic perf_counter sleep time',
    typing: `Annotated ClassVar Final Generic Literal NamedTuple NewType Optional ParamSpec Protocol TYPE_CHECKING TypeAlias
      TypeGuard TypeVar TypedDict Union cast final overload runtime_checkable`,
  }),
]);

/** How many types each of `typing`'s forms takes. Zero stands for any number. */
export const ARITIES: ReadonlyMap<string, number> = new Map(
  [
    'Literal Tuple Union',
    'ClassVar Final FrozenSet IO Iterable Iterator List Optional Sequence Set Type',
    'Dict Mapping',
  ].flatMap((names, arity) => words(names).map((name) => [`typing.${name}`, arity] as const)),
);

/** Decorators that tell nobody of the function, and read nothing of it but to copy it. */
export const INERT_DECORATORS = dotted({
  builtins: 'classmethod property staticmethod',
  abc: 'abstractmethod',
  contextlib: 'asynccontextmanager contextmanager',
  functools: 'cache cached_property lru_cache',
  typing: 'final no_type_check overload override',
});

/** Decorators and parents that make methods of a class's fields, and leave its own methods alone. */
export const RECORDS = dotted({
  attr: 'dataclass define frozen s',
  attrs: 'define frozen',
  dataclasses: 'dataclass',
  enum: 'Enum Flag IntEnum IntFlag StrEnum unique',
  functools: 'total_ordering',
  typing: 'NamedTuple Protocol runtime_checkable',
});

/** Parents that call nothing of their children but what the language does. */
export const PLAIN_PARENTS: ReadonlySet<string> = new Set([
  ...EXCEPTIONS,
  ...dotted({
    builtins: 'dict float frozenset int list object set str tuple type',
    abc: 'ABC ABCMeta',
    typing: 'Generic TypedDict',
  }),
]);

/** Modules whose classes do nothing when they get a child, though they may call any of its members later. */
export const QUIET_PARENTS =
  /^(argparse|cmd|collections|contextlib|html|http|io|json|logging|os|socketserver|string|textwrap|threading)\./;

/** Calls that neither fail nor have an effect, with the kinds of arguments that they are sure to take. */
export const PURE_CALLS: readonly (readonly [callee: RegExp, kinds: RegExp])[] = [
  [/^(builtins\.object|threading\.(R?Lock|local)|weakref\.Weak\w+|enum\.auto)$/, /^$/],
  [/^(builtins\.(list|tuple|set|frozenset)|collections\.(deque|Counter))$/, /^(|list|tuple|set|text)$/],
  [/^(builtins\.dict|collections\.OrderedDict)$/, /^(\w+=\w+ ?)*$/],
  [/^collections\.defaultdict$/, /^(type|function)$/],
  [/^builtins\.len$/, /^(list|tuple|set|dict|text)$/],
  [/^builtins\.range$/, /^int( int)?$/],
  [/^(logging\.getLogger|pathlib\.(Pure)?Path)$/, /^(text)?$/],
  [/^typing\.(TypeVar|ParamSpec)$/, /^text( bound=(type|text|unknown))?( co(ntra)?variant=bool)?$/],
  [/^typing\.NewType$/, /^text type$/],
  [/^datetime\.timedelta$/, /^((weeks|days|hours|minutes|(milli|micro)?seconds)=(int|float) ?)*$/],
  [/^os\.(getenv|environ\.get)$/, /^text( \w+)?$/],
  [/^functools\.lru_cache$/, /^((maxsize=)?(int|none))?$/],
];

/** The parts of a regular expression that Python and JavaScript read alike, and that Python does not warn of. */
const SHARED_PATTERN = new RegExp(
  String.raw`^(\\[^A-Za-z0-9]|\\[dDsSwWbBAZnrtfv]|\\0[0-7]{0,2}|\\x[\da-fA-F]{2}|\(\?[:=!]|\((?!\?)|\{\d+(,\d*)?\}|[^\\([{]|` +
    String.raw`\[\^?(?!\^)(\\[^A-Za-z0-9]|\\[nrtfv]|\\x[\da-fA-F]{2}|(?<!-)\\[dDsSwW](?!-[^\]])|(?!--|&&|~~|\|\|)[^\\[\]])+\])*$`,
);

export function surelyCompiles(pattern: string): boolean {
  const unnamed = pattern.replace(/\(\?P<([a-z_]\w*)>(?![^]*<\1>)/gi, '(');
  if (unnamed.length > 1000 || !SHARED_PATTERN.test(unnamed)) return false;
  try {
    return Boolean(new RegExp(unnamed.replace(/\\[^]/g, (escape) => (/[AZ]/.test(escape) ? '\\b' : escape))));
  } catch {
    return false;
  }
}

/** Modules that are always there, and whose load does nothing that other code can rely on or be warned of. */
export const PORTABLE_MODULES: ReadonlySet<string> = new Set(
  words(`abc argparse array ast base64 binascii bisect builtins calendar codecs collections collections.abc configparser
    contextlib contextvars copy csv dataclasses datetime decimal difflib enum errno fnmatch fractions functools gettext glob
    hashlib heapq hmac inspect io ipaddress itertools json keyword locale logging math numbers operator os os.path pathlib
    pickle platform pprint queue random re secrets shlex shutil signal socket stat statistics string struct subprocess sys
    tempfile textwrap threading time traceback types typing unicodedata uuid warnings weakref`),
);

/** Names that a test runner looks for in a module. */
export const COLLECTED =
  /^(test|Test|pytest_|pytestmark$|collect_ignore|load_tests$|(set_?up|tear_?down)(_?module|_function)?$|(setUp|tearDown)Module$)|Test(s|Case)?$/;
