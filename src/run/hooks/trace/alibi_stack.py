"""What the stack says of an effect: who caused it, and who may keep its result for a later test."""

from __future__ import annotations

from opcode import opmap
from sys import _getframe

from alibi_paths import STANDARD_LIBRARY, TYPE_CHECKING
from alibi_scopes import IS_FUNCTION, Scope, trace

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from types import CodeType, FrameType

RUNNERS = ("_pytest.runner", "_pytest.main", "_pytest.config", "pluggy.", "unittest.suite", "unittest.main")
STORES = (opmap["STORE_SUBSCR"], opmap["STORE_ATTR"], opmap["STORE_DEREF"])
STORE_GLOBAL, STORE_ATTR = opmap["STORE_GLOBAL"], opmap["STORE_ATTR"]
MERGES = frozenset(("setdefault", "update", "setattr"))
ADDS = frozenset(("add", "append", "extend", "insert"))
PLAIN, NAMES_STATE, STORES_SOMETHING, CACHES, IS_BYPASSED = range(5)
# What these store, Python finds without them the next time.
FALLBACKS = ("__get__", "__getattr__", "__missing__")
# Far from an effect, most of the repository's functions store something, and rarely its result.
NEAR = 3

# By the code's id. It holds the code, so that no other gets that id.
keeping: dict[int, tuple[CodeType, int]] = {}
# Those who must know of a function outside the repository whose calls now matter.
on_keeper: list[Callable[[CodeType], None]] = []


def frames() -> Iterator[FrameType]:
    """From the innermost, without the tracer's own."""
    frame: FrameType | None = _getframe(1)
    while frame:
        if "__tracebackhide__" not in frame.f_globals or frame.f_code.co_filename != "<alibi>":
            yield frame
        frame = frame.f_back


def caller() -> FrameType:
    """The tracer's own frame, where native code called with no other."""
    return next(frames(), None) or _getframe()


def module_of(frame: FrameType) -> str:
    return str(frame.f_globals.get("__name__"))


def is_standard_file(name: str) -> bool:
    return name.startswith(("<frozen ", STANDARD_LIBRARY)) and "-packages" not in name[len(STANDARD_LIBRARY) :]


def is_ours(frame: FrameType) -> bool:
    return frame.f_code.co_filename in trace.sources


def cause() -> tuple[list[tuple[str, str]], FrameType | None]:
    """The standard library's modules and functions at the top of the stack, and the frame that called them."""
    library: list[tuple[str, str]] = []
    for frame in frames():
        code = frame.f_code
        if not is_standard_file(code.co_filename):
            return library, frame
        library.append((module_of(frame), code.co_name))
    return library, None


def work() -> Iterator[FrameType]:
    """The frames that the runner called."""
    for frame in frames():
        if module_of(frame).startswith(RUNNERS):
            return
        yield frame


def is_cached(frame: FrameType) -> bool:
    """functools.lru_cache leaves no frame, so the function is looked up by its name."""
    name, names = frame.f_code.co_name, frame.f_globals
    classes = [value for value in list(names.values()) if issubclass(type(value), type)]
    for value in [names.get(name), *(vars(each).get(name) for each in classes)]:
        if type(value) in (staticmethod, classmethod, property):
            value = getattr(value, "fget", None) or getattr(value, "__func__", None)
        if "cache" in type(value).__name__.lower():
            return True
    return False


def containers_in(frame: FrameType) -> list[str]:
    """The global dictionaries, lists and sets that a function names."""
    return [name for name in frame.f_code.co_names if issubclass(type(frame.f_globals.get(name)), (dict, list, set))]


def has_cache(frame: FrameType) -> bool:
    """By a name that says so. In the repository, any global container or variable of a closure may be one."""
    code = frame.f_code
    words = " ".join((code.co_name, *code.co_names, *code.co_freevars, *code.co_varnames)).lower()
    has_closure = any(name != "__class__" for name in code.co_freevars)
    has_state = has_closure or bool(containers_in(frame))
    return "cache" in words or "memo" in words or (has_state and is_ours(frame))


def is_method(code: CodeType) -> bool:
    """One that may fill a list of its object."""
    return code.co_name != "__init__" and code.co_varnames[:1] in (("self",), ("cls",))


def handles_of(frame: FrameType) -> set[str]:
    """The names by which its neighbours get what a function keeps: its own, and those of its stores."""
    code = frame.f_code
    operations = zip(code.co_code[::2], code.co_code[1::2])
    attributes = [code.co_names[at] for operation, at in operations if operation == STORE_ATTR]
    return {code.co_name, *attributes, *containers_in(frame)}


def keeping_of(frame: FrameType) -> int:
    code = frame.f_code
    if id(code) not in keeping:
        operations, how = code.co_code[::2], PLAIN
        is_tool = is_standard_file(code.co_filename) or module_of(frame).startswith("_pytest.")
        if code.co_flags & IS_FUNCTION and not is_tool:
            is_lazy_module = code.co_name == "__getattr__" and code.co_argcount == 1
            stores = not MERGES.isdisjoint(code.co_names) or any(map(operations.count, STORES))
            is_fallback = stores and code.co_name in FALLBACKS and is_ours(frame)
            if STORE_GLOBAL in operations or is_lazy_module or is_fallback or is_cached(frame):
                how = IS_BYPASSED
            elif code.co_name != "__init__" and stores:
                how = CACHES if has_cache(frame) else STORES_SOMETHING
            elif is_ours(frame) and not ADDS.isdisjoint(code.co_names):
                how = CACHES if has_cache(frame) else STORES_SOMETHING if is_method(code) else PLAIN
            elif is_ours(frame) and containers_in(frame):
                how = NAMES_STATE
        keeping[id(code)] = code, how
    return keeping[id(code)][1]


def may_keep(how: int, distance: int | None, effect: str) -> bool:
    """`distance` counts the repository's functions from the effect, and is None for any other."""
    if effect == "file":
        return how == CACHES or (how == STORES_SOMETHING and distance is not None and distance <= NEAR)
    # What is imported may itself fill the registry that the function looks at.
    return distance is not None and distance < NEAR and (effect == "import" or how == CACHES)


def keepers(effect: str) -> Iterator[Scope]:
    """The scopes of those who may get an effect's result with no effect of their own.

    Each who gets a kept result enters the function again, or a neighbour that names it or its store. Behind a cache
    decorator or a global, nothing need be entered, so the result belongs to all who load the module. Unless
    the effect is on a file, only the nearest functions are taken to keep it.
    """
    distance = 0
    for frame in work():
        code, how = frame.f_code, keeping_of(frame)
        path = trace.sources.get(code.co_filename)
        # A load is shared as it is.
        if code.co_name == "<module>" and path and trace.top is trace.load(path):
            return
        distance += path is not None
        if how == IS_BYPASSED:
            yield trace.load(path) if path else trace.scope("package", module_of(frame).partition(".")[0])
        elif how != PLAIN and may_keep(how, distance if path else None, effect):
            if id(code) not in trace.kept:
                trace.kept[id(code)] = Scope("kept")
                if path:
                    trace.handles.setdefault(path, []).append((handles_of(frame), trace.kept[id(code)]))
                for listener in on_keeper:
                    listener(code)
            yield trace.kept[id(code)]


def affected(effect: str = "other") -> list[Scope]:
    """The scopes to which an effect belongs, the one at work first."""
    return [trace.top, *trace.owners(), *(() if trace.spawned_by else keepers(effect))]


def note_unseen(what: str) -> None:
    for scope in affected():
        scope.unseen.add(what)


def is_incidental() -> bool:
    """Whether the runner, a plugin or the load of an outside package is at work, with no code of the repository."""
    if trace.top is trace.root and not trace.spawned_by:
        return not any(map(is_ours, work()))
    for frame in work() if trace.top.key.startswith("package ") else ():
        if is_ours(frame) or frame.f_code.co_name == "<module>":
            return not is_ours(frame)
    return False
