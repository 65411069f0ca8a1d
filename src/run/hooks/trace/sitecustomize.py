"""The entry of the Python tracers. Every interpreter runs it at its start, so it keeps to what Python 2.7 can parse.

It leaves nothing in sys.path or sys.modules, where tests may look, and where mocks would find the tracers' own names.
"""

import os
import sys

HERE = os.path.dirname(os.path.abspath(__file__))
# Each imports only those before it.
PARTS = "paths scopes patches stack calls imports files programs children servers runners start"
IS_SUPPORTED = sys.hexversion >= 0x030A0000 and sys.implementation.name == "cpython"

# Where the path is empty, a script's "src:$PYTHONPATH" adds the working folder. This folder has taken that place.
given, hooks = os.environ.get("PYTHONPATH", "").split(os.pathsep), os.environ.get("ALIBI_TRACE_HOOKS", HERE)
is_extended = hooks in given and len(given) > 1 and all(given) and "ALIBI_TRACE_SPAWN" not in os.environ
if is_extended and HERE in sys.path and os.path.exists(os.path.join(os.environ.get("ALIBI_TRACE", ""), "empty-path")):
    given.insert(given.index(hooks), "")
    os.environ["PYTHONPATH"] = os.pathsep.join(given)
    sys.path.insert(sys.path.index(HERE), os.getcwd())

sys.path[:] = [entry for entry in sys.path if entry != HERE]
sys.path_importer_cache.pop(HERE, None)

if not IS_SUPPORTED:
    # Otherwise the record of a child would pass for that of this process.
    if "ALIBI_TRACE_SPAWN" in os.environ:
        os.environ.pop("ALIBI_TRACE", None)
elif os.environ.get("ALIBI_TRACE") and os.environ.get("ALIBI_TRACE_ROOT"):
    known, writes_no_bytecode = set(sys.modules), sys.dont_write_bytecode
    try:
        import _imp
        import builtins
        from _frozen_importlib_external import SourceFileLoader

        unpatched = dict(vars(builtins))
        for name in ["alibi_" + part for part in PARTS.split()]:
            sys.dont_write_bytecode = False
            code = SourceFileLoader(name, os.path.join(HERE, name + ".py")).get_code(name)
            sys.dont_write_bytecode = writes_no_bytecode
            assert code
            # Coverage measures no code with a name like this.
            _imp._fix_co_filename(code, "<alibi>")  # type: ignore[attr-defined]
            sys.modules[name] = type(sys)(name)
            vars(sys.modules[name]).update(__builtins__=unpatched, __tracebackhide__=True)
            exec(code, vars(sys.modules[name]))  # noqa: S102
        sys.modules["alibi_start"].wait()
    except Exception:  # noqa: BLE001, S110 - a process that leaves no record counts as untraced
        pass
    sys.dont_write_bytecode = writes_no_bytecode
    for name in set(sys.modules) - known:
        del sys.modules[name]

# The sitecustomize that this one hides takes its place. If there is none, Python expects the ImportError.
itself = sys.modules.pop("sitecustomize", None)
__import__("sitecustomize")
