"""What is read, listed, looked for and written."""

from __future__ import annotations

import os
import sys
from os import O_CREAT, O_EXCL, O_TRUNC, O_WRONLY, sep

from alibi_copies import MANIFESTS, unquote
from alibi_patches import listeners, watch, when_loaded
from alibi_paths import (
    ROOT,
    TYPE_CHECKING,
    folder_of,
    followed,
    is_file,
    is_folder,
    mode_of,
    name_of,
    place_of,
    text_of,
)
from alibi_scopes import trace
from alibi_stack import affected, cause, is_ours, module_of, note_unseen

if TYPE_CHECKING:
    from types import ModuleType

IMPORT_SYSTEM = ("importlib._bootstrap_external", "_frozen_importlib_external", "runpy")
FORMATTERS = ("traceback", "warnings", "_py_warnings", "tracemalloc")
TOOLS = ("coverage.", "pytest_cov.", "_pytest.assertion.", "_pytest._code.", "alibi_")
RUNNER = ("_pytest.", "pluggy.", "xdist.", "execnet.", "django.test.runner")
RUNNER_HELPERS = ("_pytest._py.", "_pytest.pytester", "_pytest.legacypath", "_pytest.monkeypatch")
# Through these alone, a stat is asked for the size or the like, and so depends on the content.
MEASURES = {"stat", "lstat", "getsize", "_sig", "cmp"}
SYSTEM_LIBRARIES = ("libc.", "libm.", "libSystem", "kernel32", "shell32", "user32", "msvcrt")

made: set[str] = set()
# The last path that os.open took from a folder's descriptor, which its audit event leaves out.
relative: list[object] = [None]


def is_made(path: str) -> bool:
    while made and len(path) > len(ROOT):
        if path in made:
            return True
        path = folder_of(path)
    return False


def is_bookkeeping(field: str, through_linecache: bool) -> bool:
    """Whether the import system, the runner or a traceback is at work, and not the test."""
    library, caller = cause()
    modules = {module for module, _ in library}
    if library and library[0][0] in IMPORT_SYSTEM and (field != "read" or is_loading(library)):
        return True
    if "zipimport" in modules and "runpy" in modules:
        return True
    if not modules.isdisjoint(FORMATTERS) or ("linecache" in modules and not through_linecache):
        return True
    if ("inspect", "getframeinfo") in library or ("inspect" in modules and field == "probed"):
        return True
    if field != "read" and any(module.startswith("importlib.metadata") for module in modules):
        return True
    if caller is None or is_ours(caller):
        is_discovery = "unittest.loader" in modules and trace.top is trace.root and not trace.spawned_by
        return is_discovery or (caller is None and not library)
    name = module_of(caller)
    if name.startswith(TOOLS) or name_of(caller.f_code.co_filename).startswith("alibi_"):
        return True
    is_runner = name.startswith(RUNNER) and not name.startswith(RUNNER_HELPERS)
    return is_runner and not (trace.is_nested or trace.spawned_by)


def is_loading(library: list[tuple[str, str]]) -> bool:
    return any(function in ("get_code", "_get_code_from_file") for _, function in library[:2])


def note(field: str, path: str | None, through_linecache: bool = False) -> None:
    if path is None or "__pycache__" in path or is_bookkeeping(field, through_linecache):
        return
    # What a test made is no input of those who share its caches.
    for scope in [trace.top] if is_made(path) else affected("file"):
        getattr(scope, field).add(path)


def note_read(path: str | None) -> None:
    if path is None:
        return
    if not is_file(path):
        note("probed", path)
    elif folder_of(path).endswith(".egg-info"):
        # An install made it from the project's manifest.
        project = folder_of(folder_of(path))
        for manifest in [folder + sep + name for folder in (project, folder_of(project)) for name in MANIFESTS]:
            note("read" if is_file(manifest) else "probed", place_of(manifest))
    else:
        note("read", path)


def note_written(path: str | None) -> None:
    # What was read first came from elsewhere.
    if path is not None and "__pycache__" not in path and (path not in trace.top.read or path in made):
        trace.top.written.add(path)
        trace.top.probed.add(folder_of(path))
        made.add(path)


def on_open(target: object, mode: object, flags: int, folder: object = None) -> None:
    if isinstance(target, int) or (mode is None and folder is None and target is relative[0]):
        return
    path = place_of(target, folder)
    if path is None or "__pycache__" in path:
        return
    exists = mode_of(path) != 0
    if flags & O_EXCL and exists:
        note("probed", path)
    elif flags & O_TRUNC or (flags & O_CREAT and not exists) or (isinstance(mode, str) and "w" in mode):
        if not is_folder(path):
            note_written(path)
    elif not flags & O_WRONLY:
        note_read(path)
        # It counts as loaded even if it does not compile.
        if exists and path.endswith(".py") and is_loading(cause()[0]):
            trace.top.loaded.add(path)


def on_os_open(path: object = None, flags: int = 0, *rest: object, dir_fd: object = None, **more: object) -> None:
    relative[0] = None if dir_fd is None else path
    if dir_fd is not None:
        on_open(path, None, flags, dir_fd)


def on_listing(target: object = None) -> None:
    note("listed", place_of("." if target is None else target))


def on_probe(path: object = None, *rest: object, dir_fd: object = None, **more: object) -> None:
    if not isinstance(path, int):
        note("probed", place_of(path, dir_fd))


def on_stat(path: object = None, *rest: object, dir_fd: object = None, **more: object) -> None:
    place = None if isinstance(path, int) else place_of(path, dir_fd)
    if place is not None:
        is_measured = MEASURES.issuperset(function for _, function in cause()[0])
        note("read" if is_measured and is_file(place) else "probed", place)


def on_mkdir(target: object, mode: int, folder: object) -> None:
    path = place_of(target, folder)
    if path is not None:
        note("probed", path) if mode_of(path) else note_written(path)


def on_move(source: object, target: object, source_folder: object = None, target_folder: object = None) -> None:
    path = place_of(source, source_folder)
    if path is not None and is_folder(path) and not is_made(path):
        note_unseen("moved a folder of the checkout")
    note_read(path)
    on_link(None, target, target_folder)


def on_link(source: object, target: object, folder: object) -> None:
    note_written(place_of(target, folder))
    followed.clear()


def on_database(target: object) -> None:
    name = text_of(target) or ":memory:"
    if name.startswith("file:"):
        name = unquote(name[len("file:") :].partition("?")[0])
    path = None if name == ":memory:" else place_of(name)
    if path is not None:
        note_read(path) if mode_of(path) else note_written(path)


def on_library(target: object) -> None:
    name = text_of(target)
    is_system = name is None or name_of(name).startswith(SYSTEM_LIBRARIES) or name.startswith("python")
    if name and not is_system:
        note_unseen(f"loaded the native library {name_of(name)}")


def on_lines(filename: object = None, *rest: object, **more: object) -> None:
    """linecache opens a file once, whoever asks for its text later."""
    path = place_of(filename) if isinstance(filename, str) and not filename.startswith("<") else None
    if path is not None and path not in trace.top.read and is_file(path):
        note("read", path, through_linecache=True)


def on_certificates(context: object, *paths: object, **named: object) -> None:
    for path in map(place_of, [*paths[:2], *(value for name, value in named.items() if name.endswith("file"))]):
        note_read(path)


def watch_certificates(ssl: ModuleType) -> None:
    for name in ("load_cert_chain", "load_verify_locations"):
        setattr(ssl.SSLContext, name, getattr(ssl.SSLContext, name))
        watch(ssl.SSLContext, name, before=on_certificates)


def rebind(originals: dict[int, object]) -> None:
    """pathlib and glob keep functions of os in their classes, and may have loaded before the tracer."""
    modules = [sys.modules[name] for name in ("pathlib", "glob") if name in sys.modules]
    for owner in [each for module in modules for each in vars(module).values() if isinstance(each, type)]:
        for name, value in list(vars(owner).items()):
            function = value.__func__ if isinstance(value, staticmethod) else value
            if id(function) in originals:
                setattr(owner, name, originals[id(function)])


def install() -> None:
    listeners.update({"open": on_open, "os.listdir": on_listing, "os.scandir": on_listing, "os.mkdir": on_mkdir})
    listeners.update({"os.rename": on_move, "os.link": on_move, "os.symlink": on_link, "os.chdir": on_probe})
    listeners.update({"sqlite3.connect": on_database, "ctypes.dlopen": on_library, "_winapi.CopyFile2": on_move})
    listeners["os.remove"] = lambda path, folder: on_probe(path, dir_fd=folder)
    watched = {"stat": on_stat, "lstat": on_stat, "access": on_probe, "readlink": on_probe, "open": on_os_open}
    wrappers: dict[int, object] = {}
    for name, listener in watched.items():
        original = getattr(os, name)
        watch(os, name, before=listener)
        wrappers[id(original)] = getattr(os, name)
    rebind(wrappers)
    # On Windows, these do not go through os.stat.
    for name in ("exists", "lexists", "isfile", "isdir", "islink"):
        if isinstance(getattr(os.path, name), type(len)):
            watch(os.path, name, before=on_probe)
    when_loaded("linecache", lambda linecache: watch(linecache, "getlines", before=on_lines))
    when_loaded("ssl", watch_certificates)
