"""Which of the repository's functions are entered: by sys.monitoring, or before Python 3.12 by cProfile's C core."""

from __future__ import annotations

import sys
from _thread import RLock, get_ident
from _weakref import ref
from sys import _current_frames, getprofile

from alibi_patches import listeners, safely, watch, when_loaded
from alibi_paths import TYPE_CHECKING, is_file, place_of
from alibi_scopes import Scope, trace
from alibi_stack import caller, is_incidental, is_ours, is_standard_file, module_of, note_unseen, on_keeper

if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType, FrameType

# The repository's files that have been executed, each with the scope that first did it.
executed: dict[str, Scope] = {}
# All of their code is held, so that an id names one code object for good.
held: list[CodeType] = []

if sys.version_info >= (3, 12):
    from sys import monitoring

    EVENTS = (monitoring.events.PY_START, monitoring.events.PY_RESUME)
    # The others are reserved for debuggers, coverage, profilers and optimizers.
    TOOL = 3 if monitoring.get_tool(4) else 4
    DISABLE = None if "t" in getattr(sys, "abiflags", "") else monitoring.DISABLE
    disarmed: dict[int, CodeType] = {}

    def arm(code: CodeType) -> None:
        monitoring.set_local_events(TOOL, code, sum(EVENTS))

    def on_entry(code: CodeType, offset: int) -> object:
        key = id(code)
        for scope in trace.owners() if trace.threads else ():
            scope.entered[key] = code
        # No call follows, so no other thread can switch scopes before the event is disabled.
        disarmed[key] = trace.top.entered[key] = code
        return DISABLE

    def on_switch(old: Scope, new: Scope) -> None:
        """restart_events would wake the events that coverage has disabled, too."""
        if monitoring.get_tool(TOOL) != "alibi":
            trace.root.error = "another tool took the Python tracer's place"
            return
        for key in disarmed.keys() - new.entered.keys():
            code = disarmed.pop(key, None)
            if code:
                monitoring.set_local_events(TOOL, code, 0)
                arm(code)

    def listen() -> None:
        monitoring.use_tool_id(TOOL, "alibi")
        for event in EVENTS:
            monitoring.register_callback(TOOL, event, on_entry)

    def after_fork() -> None:
        on_switch(trace.top, trace.top)

else:
    from _lsprof import Profiler

    PROFILED = "it ran under a profiler, which the tracer needs for itself before Python 3.12"
    call: Callable[[object], object] = type(len).__call__

    class Calls(Profiler):
        """One thread's calls. Its hook is in C, and so costs far less than a function given to sys.setprofile."""

        def __call__(self, frame: FrameType, *event: object) -> None:
            """Takes over from sys.setprofile, as when code hands back what sys.getprofile gave it."""
            for scope in (trace.top, *trace.owners()):
                scope.entered[id(frame.f_code)] = frame.f_code
            self.enable()

    profilers: dict[Calls, int] = {}
    lock = RLock()

    def arm(code: CodeType) -> None:
        """A profiler sees all code."""

    def start_thread(frame: FrameType, *event: object) -> None:
        profiler = Calls(subcalls=False, builtins=False)
        profilers[profiler] = get_ident()
        profiler(frame)

    def on_switch(old: Scope, new: Scope) -> None:
        current = getprofile()
        if current is not None and not isinstance(current, Calls):
            old.error = new.error = PROFILED
            return
        with lock:
            everyone = list(profilers.items())
            alive = _current_frames() if len(everyone) > 1 else (get_ident(),)
            for profiler, thread in everyone:
                # One step, which no other thread can come between. Disabling counts the calls that have not returned.
                entries: list[object] = list(map(call, (profiler.disable, profiler.getstats, profiler.clear)))
                codes = [entry[0] for entry in entries[1]]  # type: ignore[attr-defined]
                ours = {id(code): code for code in codes if code.co_filename in trace.sources or id(code) in trace.kept}
                for scope in (old, *trace.owners(thread)):
                    scope.entered.update(ours)
                if thread not in alive:
                    profilers.pop(profiler, None)
                elif current is None and thread == get_ident():
                    current = profiler
            if current is None:
                start_thread(sys._getframe())
            else:
                current.enable()

    def on_profiler() -> None:
        names = (sys._getframe(1).f_back or caller()).f_globals
        if names is not globals() and names.get("_profile_hook") is not start_thread:
            trace.top.error = trace.base.error = PROFILED

    def on_bare_thread(*args: object) -> None:
        if module_of(caller()) != "threading" and not is_incidental():
            note_unseen("started a thread without the threading module")

    def listen() -> None:
        if getprofile() is not None:
            trace.root.error = PROFILED
            return
        start_thread(sys._getframe())
        when_loaded("threading", lambda threading: threading.setprofile(start_thread))
        watch(sys.modules["_thread"], "start_new_thread", before=on_bare_thread)
        listeners["sys.setprofile"] = on_profiler

    def after_fork() -> None:
        global lock
        lock = RLock()
        on_switch(Scope("parent"), trace.top)


def arm_all(code: CodeType) -> None:
    arm(code)
    for constant in code.co_consts:
        if type(constant) is type(code):
            arm_all(constant)


def source_of(name: str) -> str | None:
    if name not in trace.sources:
        path = None if name.startswith("<") or is_standard_file(name) else place_of(name)
        if path is None or not is_file(path):
            return None
        trace.sources[name] = path
    return trace.sources[name]


def on_exec(code: CodeType) -> None:
    path = source_of(getattr(code, "co_filename", "<"))
    if path is None:
        return
    held.append(code)
    arm_all(code)
    load = trace.load(path)
    trace.top.loaded.add(path)
    # A template, say, that was compiled to Python.
    if not path.endswith(".py"):
        trace.top.opaque.add(path)
        load.opaque.add(path)
    # Without the import system, a load has no scope of its own.
    elif executed.setdefault(path, trace.top) is not load:
        load.includes.add(trace.top)


def on_new_code(bytecode: bytes, name: str, *rest: object) -> None:
    """A copy of a function, as cloudpickle and types.coroutine make, reports no calls."""
    path = source_of(name)
    if path is not None:
        trace.top.opaque.add(path)


def on_attribute(owner: object, name: str) -> None:
    """A compiler such as Numba takes a function's code, and the interpreter never enters it."""
    if name == "__code__" and type(owner) is type(arm):
        frame = sys._getframe(1).f_back or caller()
        is_compiler = not module_of(frame).startswith(("_pytest.", "pluggy.", "alibi_"))
        if is_compiler and not is_standard_file(frame.f_code.co_filename):
            code: CodeType = owner.__code__
            if code.co_filename in trace.sources:
                trace.top.entered[id(code)] = code


def on_thread(thread: object) -> None:
    if trace.top.is_shared and not trace.spawned_by:
        trace.threads = [*(each for each in trace.threads if each[0]()), (ref(thread), trace.top)]


def note_running(scope: Scope) -> None:
    """A thread that is in the midst of a function does not enter it again."""
    for thread, innermost in _current_frames().items():
        frame: FrameType | None = None if thread == get_ident() else innermost
        while frame:
            if is_ours(frame):
                scope.entered[id(frame.f_code)] = frame.f_code
            frame = frame.f_back


def install() -> None:
    listeners.update({"exec": on_exec, "code.__new__": on_new_code, "object.__getattr__": on_attribute})
    when_loaded("threading", lambda threading: watch(threading.Thread, "start", before=on_thread))
    on_keeper.append(arm)
    trace.on_switch = lambda old, new: safely(on_switch, old, new)
    listen()
