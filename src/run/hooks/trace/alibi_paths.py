"""Where a path leads. Tests mock os and os.path, so only functions that were bound at the start are called."""

from __future__ import annotations

import os
import sys
from os import fspath, getcwd, readlink, sep, stat
from stat import S_ISDIR, S_ISREG

# Importing typing would slow the start of every interpreter.
TYPE_CHECKING = False

IS_WINDOWS = os.name == "nt"
ENCODING, ERRORS = sys.getfilesystemencoding(), sys.getfilesystemencodeerrors()
ROOT = os.environ["ALIBI_TRACE_ROOT"].rstrip(sep)
FOLDER = os.environ["ALIBI_TRACE"]
HOOKS = os.environ.get("ALIBI_TRACE_HOOKS", "")
STANDARD_LIBRARY = os.path.dirname(os.__file__) + sep
SITES = [entry for entry in sys.path if entry.endswith(("site-packages", "dist-packages"))]
MOST_LINKS = 32


def folded(path: str) -> str:
    return path.lower() if IS_WINDOWS else path


def is_within(folder: str, path: str) -> bool:
    return folded(path + sep).startswith(folded(folder + sep))


# What is installed is no part of the repository, even inside the checkout.
FOREIGN = tuple(
    folded(form + sep)
    for folder in {sys.prefix, sys.base_prefix, FOLDER, HOOKS or FOLDER, *SITES}
    for form in {folder, os.path.realpath(folder)}
    if not is_within(form.rstrip(sep), ROOT) and (folder in SITES or is_within(ROOT, form))
)
windows_path = getattr(sys.modules.get("nt"), "_getfullpathname", str)
followed: dict[str, str] = {}
# The source of each installed package or module that equals it, by the folded path of the copy.
copies: dict[str, str] = {}


def folder_of(path: str) -> str:
    return path.rpartition(sep)[0]


def name_of(path: str) -> str:
    return path.rpartition(sep)[2]


def mode_of(path: str) -> int:
    """Zero if there is nothing."""
    try:
        return stat(path).st_mode
    except (OSError, ValueError):
        return 0


def is_file(path: str) -> bool:
    return S_ISREG(mode_of(path))


def is_folder(path: str) -> bool:
    return S_ISDIR(mode_of(path))


def text_of(value: object) -> str | None:
    if not isinstance(value, (str, bytes)):
        if not hasattr(type(value), "__fspath__"):
            return None
        value = fspath(value)  # type: ignore[call-overload]
    return value.decode(ENCODING, ERRORS) if isinstance(value, bytes) else str.__str__(value)


def is_absolute(path: str) -> bool:
    return path.startswith(sep) or (IS_WINDOWS and path[1:2] == ":")


def link_at(path: str) -> str | None:
    try:
        target = readlink(path)
    except (OSError, ValueError):
        return None
    target = target[4:] if target.startswith("\\\\?\\") else target
    return target if is_absolute(target) else folder_of(path) + sep + target


def follow(path: str, depth: int = 0) -> str:
    """Resolves links until the path is in the checkout. Those inside it are inputs, which the join finds."""
    real = followed.get(path)
    if real is None:
        parent, separator, name = path.rpartition(sep)
        if not separator or depth > MOST_LINKS:
            return path
        parent = follow(parent, depth)
        if name == "..":
            target = link_at(parent)
            real = folder_of(follow(target, depth + 1) if target else parent)
        elif name in ("", "."):
            real = parent
        else:
            real = parent + sep + name
            target = None if is_within(ROOT, real) else link_at(real)
            real = follow(target, depth + 1) if target else real
        followed[path] = real
    return real


def source_of_copy(path: str) -> str | None:
    name = folded(path)
    for copy, source in copies.items():
        if name.startswith(copy) and name[len(copy) : len(copy) + 1] in ("", sep):
            return follow(source + path[len(copy) :])
    return None


def place_of(value: object, folder_descriptor: object = None) -> str | None:
    """The absolute path that an argument names, if that is the repository's."""
    if isinstance(value, int):
        return place_of(link_at(f"/proc/self/fd/{value}"))
    path = text_of(value)
    if path is None or "\0" in path:
        return None
    if IS_WINDOWS:
        path = windows_path(path or ".")
    elif not is_absolute(path):
        is_relative_to_folder = isinstance(folder_descriptor, int) and folder_descriptor >= 0
        try:
            base = link_at(f"/proc/self/fd/{folder_descriptor}") if is_relative_to_folder else getcwd()
        except OSError:
            return None
        if base is None:
            return None
        path = base + sep + path
    if folded(path).startswith(FOREIGN) and ".." not in path:
        return source_of_copy(path)
    path = follow(path)
    return path if is_within(ROOT, path) and not folded(path + sep).startswith(FOREIGN) else source_of_copy(path)


def start_of(path: str, size: int = 4096) -> bytes:
    """Empty if it cannot be read."""
    try:
        with open(path, "rb") as file:
            return file.read(size)
    except OSError:
        return b""
