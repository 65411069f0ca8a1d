"""The entry of the Python tracers and of steering. Every interpreter runs it, so it keeps to what Python 2.7 can parse.

It leaves nothing in sys.path or sys.modules, where tests may look, and where mocks would find the tracers' own names.
"""

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType  # noqa: F401 - comments name it, since Python 2.7 has no annotations

HERE = os.path.dirname(os.path.abspath(__file__))
# Each imports only those before it.
PARTS = "paths scopes patches copies stack calls imports files programs children servers runners start"
IS_RUNNERS_OWN = "ALIBI_TRACE_SPAWN" not in os.environ
IS_SUPPORTED = sys.hexversion >= 0x030A0000 and sys.implementation.name == "cpython"

# Where the path is empty, a script's "src:$PYTHONPATH" adds the working folder. This folder has taken that place.
given, hooks = os.environ.get("PYTHONPATH", "").split(os.pathsep), os.environ.get("ALIBI_TRACE_HOOKS", HERE)
is_extended = hooks in given and len(given) > 1 and all(given) and IS_RUNNERS_OWN
if is_extended and HERE in sys.path and os.path.exists(os.path.join(HERE, "empty-path")):
    given.insert(given.index(hooks), "")
    os.environ["PYTHONPATH"] = os.pathsep.join(given)
    sys.path.insert(sys.path.index(HERE), os.getcwd())

sys.path[:] = [entry for entry in sys.path if entry != HERE]
sys.path_importer_cache.pop(HERE, None)


def load(paths, **names):  # type: (str, object) -> ModuleType
    """Runs modules such as "trace/paths", each with `names` among its globals, and returns the last."""
    import _imp
    from _frozen_importlib_external import SourceFileLoader

    # A launcher may have loaded modules of the same names.
    before, writes_no_bytecode = dict(sys.modules), sys.dont_write_bytecode
    try:
        for folder, _, part in [path.rpartition("/") for path in paths.split()]:
            name = "alibi_" + part
            sys.dont_write_bytecode = False
            code = SourceFileLoader(name, os.path.join(os.path.dirname(HERE), folder, name + ".py")).get_code(name)
            sys.dont_write_bytecode = writes_no_bytecode
            assert code
            # Coverage measures no code with a name like this.
            _imp._fix_co_filename(code, "<alibi>")  # type: ignore[attr-defined]
            module = sys.modules[name] = type(sys)(name)
            vars(module).update(names)
            exec(code, vars(module))  # noqa: S102
        return module
    finally:
        sys.dont_write_bytecode = writes_no_bytecode
        for name in [name for name in sys.modules if name.startswith("alibi_")]:
            del sys.modules[name]
            sys.modules.update({name: before[name]} if name in before else {})


def note_untraced(folder):  # type: (str) -> None
    """The same tests may run under a newer Python too, whose record must not pass for all that they use."""
    if "_pytest.main" in sys.modules or "unittest.runner" in sys.modules:
        open(os.path.join(folder, "untraced"), "w").close()


known = set(sys.modules)
if sys.hexversion >= 0x03070000 and IS_RUNNERS_OWN:
    try:
        load("steer/steer").wait(os.path.dirname(HERE), load)
    except Exception:  # noqa: BLE001, S110 - a runner that leaves no record counts as not steered
        pass

if not IS_SUPPORTED:
    # Otherwise the record of a child would pass for that of this process.
    if not IS_RUNNERS_OWN:
        os.environ.pop("ALIBI_TRACE", None)
    elif os.environ.get("ALIBI_TRACE"):
        import atexit

        atexit.register(note_untraced, os.environ["ALIBI_TRACE"])
elif os.environ.get("ALIBI_TRACE") and os.environ.get("ALIBI_TRACE_ROOT"):
    try:
        import builtins

        parts = " ".join(["trace/" + part for part in PARTS.split()])
        load(parts, __builtins__=dict(vars(builtins)), __tracebackhide__=True).wait()
    except Exception:  # noqa: BLE001, S110 - a process that leaves no record counts as untraced
        pass
    for name in set(sys.modules) - known:
        del sys.modules[name]

# The sitecustomize that this one hides takes its place. If there is none, Python expects the ImportError.
itself = sys.modules.pop("sitecustomize", None)
__import__("sitecustomize")
