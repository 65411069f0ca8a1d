"""Gives each module's load a scope, which all who import the module include.

Python sets `_initializing` on a module's spec around its load, and reads it at each later import. A property of that
name hears both, and unlike a wrapper of __import__ adds no frame for warnings and tracebacks to show.
"""

from __future__ import annotations

import sys
from _frozen_importlib import ModuleSpec
from _frozen_importlib_external import PathFinder
from opcode import opmap
from os import sep
from sys import _getframe
from sys import modules as loaded_modules

from alibi_calls import executed
from alibi_patches import has_loaded, listeners, safely, watch
from alibi_paths import TYPE_CHECKING, place_of
from alibi_scopes import Scope, trace
from alibi_stack import affected, caller, frames, is_ours, is_standard_file, module_of

if TYPE_CHECKING:
    from collections.abc import Iterable
    from types import FrameType

IMPORT_NAME = opmap["IMPORT_NAME"]
# What these import for the runner is a test file or a conftest, which only some tests include.
LOADERS = ("_pytest.pathlib", "unittest.loader", "django.test.runner")
# No event shows what native code opens. These packages leave that to Python.
HARMLESS_NATIVE = frozenset(
    """_argon2_cffi_bindings _brotli _cffi_backend _ruamel_yaml _time_machine _yaml aiohttp bcrypt black blib2to3 brotli
    chardet charset_normalizer ciso8601 contourpy coverage cryptography cython cytoolz frozenlist greenlet httptools
    jiter kiwisolver lazy_object_proxy librt lz4 markupsafe msgpack msgspec multidict nacl numpy orjson pandas pendulum
    PIL propcache psutil pydantic pydantic_core rapidfuzz regex rpds scipy setproctitle simplejson sqlalchemy tomli
    tornado ujson websockets wrapt xxhash yaml yarl zope zstandard""".split()  # noqa: SIM905
)
OPENS_FILES = ("cffi", "PIL._imagingft")

by_origin: dict[str, Scope | None] = {}
# For each package, the scopes of the repository's modules in it, by their last name.
submodules: dict[str, dict[str, Scope]] = {}
loading: dict[int, Scope] = {}


def scope_of(spec: ModuleSpec | None) -> Scope | None:
    """The standard library has none. An outside package has one for all of its modules."""
    origin = getattr(spec, "origin", None)
    if spec is None or not isinstance(origin, str) or not getattr(spec, "has_location", False):
        return None
    if origin not in by_origin:
        path = None if is_standard_file(origin) else place_of(origin)
        is_native = origin.endswith((".so", ".pyd"))
        scope = None
        if path:
            scope = trace.load(path)
            if is_native:
                scope.unseen.add(f"loaded the native module {spec.name}")
        elif not is_standard_file(origin) and "lib-dynload" not in origin and f"{sep}DLLs{sep}" not in origin:
            package = spec.name.partition(".")[0]
            scope = trace.scope("package", package)
            if package.isidentifier() and not package.startswith(("alibi_", "__", "sitecustomize")):
                scope.packages.add(package)
            is_harmless = package in HARMLESS_NATIVE or "__mypyc" in package
            if (is_native and not is_harmless) or spec.name in OPENS_FILES:
                scope.unseen.add(f"loaded {package}, whose native code may open files")
        by_origin[origin] = scope
    return by_origin[origin]


def scope_named(name: str) -> Scope | None:
    module = loaded_modules.get(name)
    # A lazy module loads when any attribute is asked for.
    names = object.__getattribute__(module, "__dict__") if issubclass(type(module), type(sys)) else {}
    return scope_of(names.get("__spec__"))


def is_loader(frame: FrameType | None) -> bool:
    if frame is None or trace.top is not trace.root or trace.spawned_by:
        return False
    return module_of(frame) in LOADERS or frame.f_code.co_filename.endswith("alibi_unittest.py")


def importer() -> FrameType | None:
    return next((frame for frame in frames() if "importlib" not in module_of(frame).partition(".")[0]), None)


def note_candidates(scope: Scope, name: str, folders: Iterable[object], endings: Iterable[str]) -> None:
    for folder in filter(None, map(place_of, list(folders))):
        scope.probed.update(folder + sep + name + ending for ending in endings)


def note_shadows(name: str) -> None:
    """A new file may take the place of what a name finds today."""
    first = name.partition(".")[0]
    if (0, first) not in trace.top.imports and first not in sys.builtin_module_names:
        trace.top.imports.add((0, first))
        note_candidates(trace.top, first, sys.path, (".py", sep + "__init__.py"))


def include(modules: list[Scope]) -> None:
    for scope in affected("import") if any(module.loaded for module in modules) else [trace.top]:
        scope.includes.update(modules)


def on_hit(spec: ModuleSpec, frame: FrameType) -> None:
    code, scope = frame.f_code, trace.top
    is_call = code.co_code[frame.f_lasti] != IMPORT_NAME
    # A failed look-up of an attribute asks too.
    if (id(code), spec.name) in scope.imports or (is_call and "__import__" not in code.co_names) or is_loader(frame):
        return
    scope.imports.add((id(code), spec.name))
    found = [scope_of(spec)]
    # "from package import module" asks only about the package.
    inner = submodules.get(spec.name)
    if inner:
        takes_any = is_call or ("*",) in [each for each in code.co_consts if type(each) is tuple and len(each) == 1]
        found.extend(list(inner.values()) if takes_any else map(inner.get, code.co_names))
    include(list(filter(None, found)))
    if is_ours(frame):
        note_shadows(spec.name)


def on_import(scope: Scope | None, name: str) -> None:
    frame = importer()
    if scope and not is_loader(frame):
        include([scope])
    if frame and is_ours(frame):
        note_shadows(name)


def on_import_module(name: object, package: object, level: int) -> None:
    if isinstance(name, str):
        if level and isinstance(package, str):
            name = ".".join(filter(None, (package.rsplit(".", level - 1)[0], name)))
        on_import(scope_named(name), name)


def on_search(
    spec: ModuleSpec | None,
    finder: object,
    fullname: str,
    path: Iterable[str] | None = None,
    *rest: object,
    **more: object,
) -> None:
    if spec is None:
        folders = sys.path if path is None else path
        note_candidates(trace.top, fullname.rpartition(".")[2], folders, ("", ".py", sep + "__init__.py"))
    elif spec.has_location and not is_loader(importer()) and "_pytest" not in module_of(caller()):
        trace.top.probed.update(filter(None, [place_of(spec.origin)]))


def on_load(spec: ModuleSpec) -> None:
    scope = scope_of(spec)
    on_import(scope, spec.name)
    if scope is None:
        return
    package, _, name = spec.name.rpartition(".")
    if scope.loaded:
        trace.top.probed -= scope.loaded
        submodules.setdefault(package, {})[name] = scope
    while package:
        scope.includes.update(filter(None, [scope_named(package)]))
        package = package.rpartition(".")[0]
    loading[id(spec)] = scope
    trace.push(scope)


def on_loaded(spec: ModuleSpec) -> None:
    scope = loading.pop(id(spec), None)
    if scope:
        trace.pop(scope)
        path = scope.key.partition("load ")[2]
        # It did not compile, or its code came from a cache that names another file.
        if path and path not in executed:
            scope.opaque.add(path)
        # It put another object in its place, whose later imports cannot be heard.
        if path and spec.name in loaded_modules and scope_named(spec.name) is not scope:
            trace.root.includes.add(scope)
    has_loaded(spec.name)


def get_initializing(spec: ModuleSpec) -> object:
    try:
        on_hit(spec, _getframe(1))
    except Exception as error:  # noqa: BLE001 - it is recorded
        if _getframe().f_back:
            trace.fail(error, on_hit)
    return vars(spec).get("_initializing", False)


def set_initializing(spec: ModuleSpec, value: bool) -> None:
    vars(spec)["_initializing"] = value
    safely(on_load if value else on_loaded, spec)


def install() -> None:
    # What these did as they loaded was not seen.
    for scope in filter(None, map(scope_named, list(loaded_modules))):
        scope.opaque.update(scope.loaded)
        trace.root.includes.add(scope)
    setattr(ModuleSpec, "_initializing", property(get_initializing, set_initializing))  # noqa: B010
    watch(loaded_modules["_frozen_importlib"], "_sanity_check", before=on_import_module)
    watch(PathFinder, "find_spec", after=on_search)
    listeners["pickle.find_class"] = lambda module, name: on_import(scope_named(module), module)
    __import__("sys")
    if not any(name == "sys" for _, name in trace.top.imports):
        trace.root.error = "the tracer cannot follow the imports of this version of Python"
