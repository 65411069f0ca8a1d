"""The scopes of this process, which of them is at work, and the lines that trace/record.ts describes."""

from __future__ import annotations

import os
from _thread import get_ident
from os import getpid, sep, urandom

from alibi_paths import FOLDER, TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from types import CodeType

IS_FUNCTION = 1
ESCAPES = {code: f"\\u{code:04x}" for code in (*range(32), ord('"'), ord("\\"))}


class Scope:
    def __init__(self, key: str) -> None:
        self.key = key
        self.test: str | None = None
        self.is_finished = False
        self.includes: set[Scope] = set()
        # By id, since code objects of two files may be equal.
        self.entered: dict[int, CodeType] = {}
        self.loaded: set[str] = set()
        # Loaded files whose functions cannot be told apart.
        self.opaque: set[str] = set()
        self.read: set[str] = set()
        self.listed: set[str] = set()
        self.probed: set[str] = set()
        self.written: set[str] = set()
        self.packages: set[str] = set()
        self.unseen: set[str] = set()
        self.spawns: list[dict[str, object]] = []
        self.error: str | None = None
        # The imports that were already noted here.
        self.imports: set[tuple[int, str]] = set()

    @property
    def is_shared(self) -> bool:
        return not self.key.startswith(("run ", "collect "))


class Trace:
    """Work belongs to `top`: the innermost load or wide fixture, or else the test file's scope, or else `root`."""

    def __init__(self) -> None:
        self.scopes: dict[str, Scope] = {}
        # The repository's path for each `co_filename` that was executed.
        self.sources: dict[str, str] = {}
        # For each function that may keep what it read, by its code's id, the scope of those reads.
        self.kept: dict[int, Scope] = {}
        # The same by file, each with the names by which other functions there get what is kept.
        self.handles: dict[str, list[tuple[set[str], Scope]]] = {}
        self.on_switch: Callable[[Scope, Scope], object] = lambda old, new: None
        self.has_runner = False
        # A test has started a runner in this process, whose own work is then the test's.
        self.is_nested = False
        self.restart(os.environ.get("ALIBI_TRACE_SPAWN") or None)

    def restart(self, spawned_by: str | None) -> None:
        self.spawned_by = spawned_by
        self.name = f"py-{getpid()}-{urandom(4).hex()}"
        self.root = self.base = self.top = Scope(self.name)
        self.stack: list[Scope] = []
        self.tests: dict[str, Scope] = {}
        # Threads that shared scopes started, as weak references.
        self.threads: list[tuple[Callable[[], object], Scope]] = []

    def scope(self, kind: str, name: str) -> Scope:
        key = f"{kind} {name}"
        return self.scopes.get(key) or self.scopes.setdefault(key, Scope(key))

    def load(self, path: str) -> Scope:
        scope = self.scope("load", path)
        scope.loaded.add(path)
        return scope

    def settle(self) -> None:
        old, new = self.top, (self.stack[-1:] or [self.base])[0]
        if old is not new:
            self.top = new
            self.on_switch(old, new)

    def enter(self, scope: Scope) -> None:
        if not self.spawned_by:
            self.base = scope
            scope.includes.update(self.stack)
            self.settle()

    def push(self, scope: Scope) -> None:
        """Threads share the stack. Each scope includes the one above it, so work that lands there is not lost."""
        self.stack.append(scope)
        self.settle()

    def pop(self, scope: Scope) -> None:
        if scope in self.stack:
            self.stack.remove(scope)
            self.settle()

    def owners(self, thread: int = 0) -> list[Scope]:
        """The shared scope that started a thread, if one did. All who use that scope can see the thread's work."""
        thread = thread or get_ident()
        return [scope for find, scope in self.threads if getattr(find(), "_ident", None) == thread]

    def fail(self, error: BaseException, listener: object) -> None:
        """An effect that was lost, or a stack that was exhausted, says nothing of other scopes."""
        is_effect = listener.__module__ in ("alibi_files", "alibi_children", "alibi_servers")
        scope = self.top if is_effect or isinstance(error, RecursionError) else self.root
        scope.error = f"the Python tracer failed with {type(error).__name__}"

    def begin(self, path: str) -> Scope:
        """Says at once that a test file runs here, since a process that dies writes nothing more."""
        if path not in self.tests:
            scope = self.tests[path] = self.scope("test", path)
            scope.test = path
            scope.includes.update((self.root, self.scope("collect", path), self.scope("run", path)))
            if not self.spawned_by:
                self.append([{"id": self.id_of(scope), "test": path}])
        return self.tests[path]

    def id_of(self, scope: Scope) -> str:
        return f"{self.name}:{id(scope):x}"

    def append(self, lines: Iterable[dict[str, object]]) -> None:
        text = "".join([json_of(line) + "\n" for line in lines])
        with open(f"{FOLDER}{sep}{self.name}.jsonl", "ab") as file:
            file.write(text.encode("utf-8", "backslashreplace"))

    def line_of(self, scope: Scope) -> dict[str, object]:
        """Also adds the scopes that the entered functions stand on."""
        marks: dict[str, set[int]] = {path: set() for path in list(scope.loaded)}
        for key, code in list(scope.entered.items()):
            if key in self.kept:
                scope.includes.add(self.kept[key])
            path = self.sources.get(code.co_filename)
            if path is not None:
                if path not in marks:
                    marks[path] = set()
                    scope.includes.add(self.load(path))
                if is_marked(code):
                    marks[path].add(code.co_firstlineno)
                    handles = self.handles.get(path, ())
                    scope.includes.update(kept for names, kept in handles if not names.isdisjoint(code.co_names))
        loaded: dict[str, object] = {path: [[line] for line in lines] for path, lines in marks.items()}
        loaded.update(dict.fromkeys(scope.opaque))
        is_root = scope is self.root
        line = {
            "id": self.id_of(scope),
            "test": scope.test,
            "spawnedBy": is_root and self.spawned_by,
            "isFinished": is_root or scope.is_finished,
            "sharesModules": scope.test and sum(key.startswith("collect ") for key in list(self.scopes)) > 1,
            "includes": [self.id_of(each) for each in list(scope.includes)],
            "loaded": loaded,
        }
        for field in ("read", "listed", "probed", "written", "packages", "unseen", "spawns", "error"):
            line[field] = getattr(scope, field)
        return {field: value for field, value in line.items() if value}

    def write(self) -> None:
        self.on_switch(self.top, self.top)
        pending = [self.root] if self.spawned_by else list(self.tests.values())
        lines: dict[Scope, dict[str, object]] = {}
        while pending:
            scope = pending.pop()
            if scope not in lines:
                lines[scope] = self.line_of(scope)
                pending.extend(scope.includes)
        if lines:
            self.append(lines.values())


def is_marked(code: CodeType) -> bool:
    """Class bodies and comprehensions run as part of the code around them. A generator expression may run later."""
    is_named = not code.co_name.startswith("<") or code.co_name in ("<lambda>", "<genexpr>")
    return is_named and bool(code.co_flags & IS_FUNCTION)


def json_of(value: object) -> str:
    """The json module would be slow to import, and tests mock it."""
    if isinstance(value, str):
        is_plain = value.isprintable() and '"' not in value and "\\" not in value
        return f'"{value if is_plain else value.translate(ESCAPES)}"'
    if isinstance(value, dict):
        return "{" + ",".join([f"{json_of(key)}:{json_of(each)}" for key, each in value.items()]) + "}"
    if isinstance(value, (list, set)):
        return "[" + ",".join(map(json_of, list(value))) + "]"
    return "null" if value is None else str(value).lower()


trace = Trace()
