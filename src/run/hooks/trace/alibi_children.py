"""Child processes and local servers. Tests see the environment without the tracers, and children get them back."""

from __future__ import annotations

import os
from _thread import RLock
from _weakref import ref
from os import environ, pathsep, putenv, sep, unsetenv

from alibi_calls import after_fork
from alibi_patches import hide_frame, listeners, replace, safely, watch, when_loaded
from alibi_paths import FOLDER, HOOKS, IS_WINDOWS, ROOT, TYPE_CHECKING, is_absolute, is_file, name_of, start_of, text_of
from alibi_scopes import Scope, trace
from alibi_stack import affected, cause, frames, is_incidental, module_of, note_unseen

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Mapping
    from socket import socket
    from types import ModuleType

    from alibi_patches import Listener

VARIABLES = {"ALIBI_TRACE": FOLDER, "ALIBI_TRACE_ROOT": ROOT, "ALIBI_TRACE_HOOKS": HOOKS}
SPAWN = "ALIBI_TRACE_SPAWN"
PRELOAD = (HOOKS.replace("\\", "/") if IS_WINDOWS else HOOKS) + "/preload.cjs"
QUOTED_PRELOAD = '"' + PRELOAD.replace("\\", "\\\\").replace('"', '\\"') + '"'
SHELL_SYNTAX = frozenset(";&|<>()`$\n\\%")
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
bound: list[Callable[[], socket | None]] = []


def hide_variables() -> None:
    for name in (*VARIABLES, SPAWN):
        environ.pop(name, None)
    paths = [path for path in environ.get("PYTHONPATH", HOOKS).split(pathsep) if path != HOOKS]
    options = environ.get("NODE_OPTIONS", "")
    for preload in (QUOTED_PRELOAD, PRELOAD):
        options = options.replace(f"--require {preload}", "").strip()
    for name, value in (("PYTHONPATH", pathsep.join(paths)), ("NODE_OPTIONS", options)):
        if value:
            environ[name] = value
        else:
            environ.pop(name, None)


def shell_words(command: str) -> list[str]:
    """The words of a command that starts one program, and none for any other."""
    words: list[str] = []
    word, quote = "", ""
    for character in command + " ":
        if character == quote:
            quote = ""
        elif not quote and character in ('"' if IS_WINDOWS else "'\""):
            quote = character
        elif character in ("`$" if quote == '"' else "" if quote else SHELL_SYNTAX | set("*?[")):
            if not (IS_WINDOWS and character == "\\"):
                return []
            word += character
        elif quote or not character.isspace():
            word += character
        elif word:
            words.append(word)
            word = ""
    return [] if quote or '\\"' in command else words


def language_of(words: list[str]) -> str | None:
    name = name_of(words[0]).lower() if words else ""
    name = name[:-4] if name.endswith(".exe") else name
    if name in ("node", "nodejs"):
        return "node"
    if name.rstrip("0123456789.t") != "python":
        return None
    flags = iter(words[1:])
    for flag in flags:
        if not flag.startswith("-"):
            break
        for index, letter in enumerate("" if flag.startswith("--") else flag[1:], 2):
            if letter in "IES":
                return None
            if letter in "cm":
                return "python"
            if letter in "WX":
                if index == len(flag):
                    next(flags, None)
                break
    return "python"


def script_words(program: str, folder: str | None, env: Mapping[str, str]) -> list[str]:
    """What the first line of a script starts."""
    candidates = [program] if sep in program else [each + sep + program for each in env.get("PATH", "").split(pathsep)]
    paths = [path if is_absolute(path) or not folder else folder + sep + path for path in candidates]
    path = next(filter(is_file, paths), None)
    if path is None:
        return []
    line = start_of(path).partition(b"\n")[0]
    words = line[2:].decode(errors="replace").split() if line.startswith(b"#!") else []
    is_env = words and name_of(words[0]) == "env"
    return words[2 if words[1:2] == ["-S"] else 1 :] if is_env else words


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
    words: list[str], folder: str | None, env: Mapping[str, str], holder: object = None
) -> dict[str, str]:
    """Notes a spawn, and returns what to add to its environment."""
    if any(module in SURVEYORS for module, _ in cause()[0]):
        return {}
    program = words[0] if words else "a shell"
    language = language_of(words) or language_of(script_words(program, folder, env))
    # Another Alibi is tracing it, or it is the runner that a script of the repository starts.
    if env.get("ALIBI_TRACE", FOLDER) != FOLDER:
        language = None
    is_followed = bool(trace.has_runner or trace.spawned_by)
    spawn = note_spawn(program, language is not None and is_followed, holder)
    if language is None or (spawn is None and (trace.spawned_by or trace.top is not trace.root)):
        return {}
    added = {**VARIABLES, SPAWN: spawn} if spawn and is_followed else dict(VARIABLES)
    if language == "node":
        added["NODE_OPTIONS"] = f"--require {QUOTED_PRELOAD} {env.get('NODE_OPTIONS', '')}".strip()
    else:
        added["PYTHONPATH"] = pathsep.join(filter(None, (HOOKS, env.get("PYTHONPATH"))))
    return added


def words_of(command: object, is_shell: bool) -> list[str]:
    single = text_of(command)
    if single is not None:
        return shell_words(single) if is_shell or IS_WINDOWS else [single]
    words = [text_of(word) or "" for word in command] if isinstance(command, (list, tuple)) else []
    return shell_words(" ".join(words) if IS_WINDOWS else words[0]) if is_shell and words else words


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
    names = original.__code__.co_varnames
    index = names.index("env")

    def prepare(args: list[object]) -> dict[str, str]:
        given = dict(zip(names, args))
        words = words_of(given["args"], bool(given["shell"]))
        if given["executable"] is not None and not given["shell"]:
            words[:1] = [text_of(given["executable"]) or ""]
        env = as_text(environ if args[index] is None else args[index])  # type: ignore[arg-type]
        added = variables_for(words, text_of(given["cwd"]), env, args[0])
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
        added = variables_for([] if IS_WINDOWS else shell_words(command), None, environ)
        return "".join(name + "='" + value.replace("'", "'\\''") + "' " for name, value in added.items())

    def system(command: object) -> object:
        text = text_of(command)
        return original(command if text is None else f"{safely(prefix, text) or ''}{text}")

    return system


def wrap_multiprocessing(original: Listener) -> Listener:
    def prepare(args: object) -> dict[str, str]:
        caller = next(frames())
        # Its children serve whoever asks.
        if module_of(caller) == "multiprocessing.forkserver":
            return {}
        return variables_for(words_of(args, False), None, environ, caller.f_locals.get("self"))

    return lambda path, args, passfds: call_with(safely(prepare, args), original, (path, args, passfds))


def before_fork() -> None:
    caller = next(frames())
    holder = caller.f_locals.get("self") if module_of(caller) == "multiprocessing.popen_fork" else None
    State.forking = note_spawn("a fork", True, holder)


def in_fork() -> None:
    State.lock = RLock()
    lingering.clear()
    # A fork of a script may be the one that runs the tests.
    if trace.has_runner or trace.spawned_by:
        trace.restart(State.forking or "the runner")
    after_fork()


def on_other_spawn(program: object, *rest: object) -> None:
    if module_of(next(frames())) != "subprocess":
        note_spawn(text_of(program) or "a program", False)


def on_exec(program: object, *rest: object) -> None:
    trace.root.unseen.add(f"replaced a process with {name_of(text_of(program) or 'a program')}")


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


def endpoint_of(address: object) -> object:
    return address[1] if isinstance(address, tuple) and len(address) > 1 else text_of(address)


def own_endpoints() -> Iterable[object]:
    for server in filter(None, [find() for find in bound]):
        try:
            yield endpoint_of(server.getsockname())
        except OSError:
            continue


def on_bind(server: socket, address: object) -> None:
    if hasattr(server, "__weakref__"):
        bound[:] = [*(find for find in bound if find()), ref(server)]


def on_connect(client: object, address: object) -> None:
    if address is not None and not is_incidental() and endpoint_of(address) not in own_endpoints():
        note_unseen("connected to a server in another process")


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
    listeners.update({"os.exec": on_exec, "socket.bind": on_bind})
    listeners.update(dict.fromkeys(("socket.connect", "socket.sendto", "socket.sendmsg"), on_connect))
