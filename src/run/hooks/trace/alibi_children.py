"""Child processes. Tests see the environment without the tracers, and children get them back."""

from __future__ import annotations

import os
from _thread import RLock
from _weakref import ref
from os import environ, pathsep, putenv, sep, unsetenv

from alibi_calls import after_fork
from alibi_patches import hide_frame, listeners, replace, safely, watch, when_loaded
from alibi_paths import FOLDER, HOOKS, IS_WINDOWS, ROOT, TYPE_CHECKING, name_of, text_of
from alibi_programs import HARMLESS, NODE, OTHER, kind_of, shell_words, words_of
from alibi_scopes import Scope, trace
from alibi_stack import affected, caller, cause, is_incidental, module_of

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Mapping
    from types import ModuleType

    from alibi_patches import Listener

VARIABLES = {"ALIBI_TRACE": FOLDER, "ALIBI_TRACE_ROOT": ROOT, "ALIBI_TRACE_HOOKS": HOOKS}
SPAWN = "ALIBI_TRACE_SPAWN"
NEEDS_QUOTES = ' \t"\\'
PRELOAD = (HOOKS.replace("\\", "/") if IS_WINDOWS else HOOKS) + "/preload.cjs"
QUOTED_PRELOAD = '"' + PRELOAD.replace("\\", "\\\\").replace('"', '\\"') + '"'
PRELOAD_OPTION = f"--require {PRELOAD if set(PRELOAD).isdisjoint(NEEDS_QUOTES) else QUOTED_PRELOAD}"
# The last character tells sitecustomize.py that no script has put it there in place of an empty path.
PREPENDED = HOOKS + sep
# These start programs to learn about the machine.
SURVEYORS = ("platform", "uuid", "ctypes.util", "multiprocessing.resource_tracker")
waitid = getattr(os, "waitid", None)


class State:
    count = 0
    lock = RLock()
    # The spawn of the fork that is under way.
    forking: str | None = None


# Children that may outlive their test: the object with the pid, as a weak reference, and the spawn.
lingering: list[tuple[Callable[[], object], dict[str, object]]] = []


def without_preload(env: Mapping[str, str]) -> str:
    return env.get("NODE_OPTIONS", "").replace(PRELOAD_OPTION, "").strip()


def hide_variables() -> None:
    paths = [path for path in environ.get("PYTHONPATH", "").split(pathsep) if path not in (HOOKS, PREPENDED)]
    own = {"PYTHONPATH": pathsep.join(paths), "NODE_OPTIONS": without_preload(environ)}
    for name in (*VARIABLES, SPAWN, "ALIBI_PRELOAD", *own):
        if own.get(name):
            environ[name] = own[name]
        else:
            environ.pop(name, None)


def note_spawn(program: str, is_traceable: bool, holder: object = None) -> str | None:
    """Returns the spawn's id, or None for a process of the runner's own."""
    if is_incidental():
        return None
    State.count += 1
    name = f"{trace.name}/{State.count}"
    spawn = {"id": name, "program": name_of(program)[:40], "isTraceable": is_traceable}
    for scope in affected():
        scope.spawns.append(spawn)
    if holder is not None and not trace.top.is_shared:
        lingering.append((ref(holder), spawn))
    return name


def variables_for(
    words: list[str], is_shell: bool, env: Mapping[str, str], folder: str | None = None, holder: object = None
) -> dict[str, str]:
    """Notes a spawn, and returns what to add to its environment."""
    if any(module in SURVEYORS for module, _ in cause()[0]):
        return {}
    kind = kind_of(words, is_shell, folder or ".", env.get("PATH", os.defpath))
    if kind == HARMLESS:
        return {}
    # Another Alibi may be tracing it.
    takes_tracer = kind != OTHER and env.get("ALIBI_TRACE", FOLDER) == FOLDER
    # Until a runner starts here, the child may be the runner, whose record is its own.
    is_followed = takes_tracer and bool(trace.has_runner or trace.spawned_by)
    spawn = note_spawn(words[0] if words else "a shell", is_followed, holder)
    if not takes_tracer or (spawn is None and (trace.spawned_by or trace.top is not trace.root)):
        return {}
    added = {**VARIABLES, SPAWN: spawn} if spawn and is_followed else dict(VARIABLES)
    if kind == NODE:
        added["NODE_OPTIONS"] = f"{PRELOAD_OPTION} {without_preload(env)}".strip()
    else:
        added["PYTHONPATH"] = pathsep.join(filter(None, (PREPENDED, env.get("PYTHONPATH"))))
    return added


def as_text(env: Mapping[object, object]) -> dict[str, str]:
    return {text_of(name) or "": text_of(value) or "" for name, value in env.items()}


def call_with(added: object, function: Listener, args: Iterable[object]) -> object:
    """For a child that inherits the environment, of which os.environ may know only a part."""
    variables: dict[str, str] = added if isinstance(added, dict) else {}
    with State.lock:
        try:
            for name, value in variables.items():
                putenv(name, value)
            return function(*args)
        except BaseException as error:
            hide_frame(error)
            raise
        finally:
            for name in variables:
                putenv(name, environ[name]) if name in environ else unsetenv(name)


def wrap_popen(original: Listener) -> Listener:
    names = getattr(original, "__wrapped__", original).__code__.co_varnames
    index = names.index("env")

    def prepare(args: list[object]) -> dict[str, str]:
        given = dict(zip(names, args))
        words = words_of(given["args"], bool(given["shell"]))
        if given["executable"] is not None and not given["shell"]:
            words[:1] = [text_of(given["executable"]) or ""]
        env = as_text(environ if args[index] is None else args[index])  # type: ignore[arg-type]
        added = variables_for(words, bool(given["shell"]), env, text_of(given["cwd"]), args[0])
        if args[index] is None or not added:
            return added
        args[index] = {**env, **added}
        return {}

    def execute_child(*given: object) -> object:
        args = list(given)
        try:
            return call_with(safely(prepare, args), original, args)
        except BaseException as error:
            hide_frame(error)
            raise

    return execute_child


def wrap_system(original: Listener) -> Listener:
    def prefix(command: str) -> str:
        added = variables_for([] if IS_WINDOWS else shell_words(command), True, environ)
        return "".join(name + "='" + value.replace("'", "'\\''") + "' " for name, value in added.items())

    def system(command: object) -> object:
        text = text_of(command)
        return original(command if text is None else f"{safely(prefix, text) or ''}{text}")

    return system


def wrap_multiprocessing(original: Listener) -> Listener:
    def prepare(args: object) -> dict[str, str]:
        frame = caller()
        # Its children serve whoever asks.
        if module_of(frame) == "multiprocessing.forkserver":
            return {}
        return variables_for(words_of(args, False), False, environ, None, frame.f_locals.get("self"))

    return lambda path, args, passfds: call_with(safely(prepare, args), original, (path, args, passfds))


def before_fork() -> None:
    frame = caller()
    holder = frame.f_locals.get("self") if module_of(frame) == "multiprocessing.popen_fork" else None
    State.forking = note_spawn("a fork", True, holder)


def in_fork() -> None:
    State.lock = RLock()
    lingering.clear()
    # A fork of a script may be the one that runs the tests.
    if trace.has_runner or trace.spawned_by:
        trace.restart(State.forking or "the runner")
    after_fork()


def on_other_spawn(program: object, *rest: object) -> None:
    if module_of(caller()) != "subprocess":
        note_spawn(text_of(program) or "a program", False)


def is_running(holder: object) -> bool:
    pid = getattr(holder, "pid", None)
    if pid is None or getattr(holder, "returncode", None) is not None:
        return False
    try:
        return waitid is None or waitid(os.P_PID, pid, os.WEXITED | os.WNOHANG | os.WNOWAIT) is None
    except OSError:
        return False


def note_lingering(scope: Scope) -> None:
    """A pool or a server that an earlier test started may work for this one."""
    lingering[:] = [each for each in lingering if is_running(each[0]())]
    scope.spawns.extend(spawn for _, spawn in lingering if spawn not in scope.spawns)


def watch_forkserver(module: ModuleType) -> None:
    watch(module.Popen, "_launch", before=lambda *args: note_spawn("a fork server", False))


def install() -> None:
    when_loaded("subprocess", lambda module: replace(module.Popen, "_execute_child", wrap_popen))
    when_loaded("multiprocessing.util", lambda module: replace(module, "spawnv_passfds", wrap_multiprocessing))
    when_loaded("multiprocessing.popen_forkserver", watch_forkserver)
    replace(os, "system", wrap_system)
    if not IS_WINDOWS:
        os.register_at_fork(before=lambda: safely(before_fork), after_in_child=lambda: safely(in_fork))
    listeners.update(dict.fromkeys(("os.posix_spawn", "os.startfile", "_winapi.CreateProcess"), on_other_spawn))
    listeners["os.spawn"] = lambda mode, program, *rest: on_other_spawn(program)
