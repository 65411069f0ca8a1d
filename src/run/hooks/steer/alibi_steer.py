"""Waits for a test runner, a coverage tool or a launcher to load, and steers it. Every interpreter runs this much."""

from __future__ import annotations

import os
import sys

# Importing typing would slow the start of every interpreter.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from importlib.machinery import ModuleSpec
    from types import ModuleType

    Patch = Callable[[ModuleType], None]

# These give their children only the variables that a project lists, or let it set PYTHONPATH anew.
LAUNCHERS = ("tox", "nox", "hatch", "pdm", "poethepoet", "invoke")
# By the module that is patched: its method of Patches.
TOOLS = {
    "_pytest.config": "pytest",
    "unittest": "unittest",
    "django.test.runner": "django",
    "coverage.cmdline": "coverage",
}
PARTS = "report cases steer/run steer/pytest_plugin steer/unittest_suites steer/patching"


class Finder:
    """Finds nothing by itself. It has a module patched once that has loaded."""

    def __init__(self, waiting: dict[str, Patch]) -> None:
        self.waiting = waiting

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        patch = self.waiting.pop(name, None)
        if patch is None:
            return None
        try:
            finders = [finder for finder in sys.meta_path if hasattr(finder, "find_spec")]
            spec = next(filter(None, (finder.find_spec(name, path, target) for finder in finders)), None)
        finally:
            self.waiting[name] = patch
        loader = spec.loader if spec else None
        # Only a source file has a loader of its own.
        if loader is None or type(loader).__name__ != "SourceFileLoader":
            return spec

        def exec_module(module: ModuleType) -> None:
            del loader.exec_module
            loader.exec_module(module)
            self.waiting.pop(name, None)
            quietly(patch, module)

        loader.exec_module = exec_module  # type: ignore[method-assign]
        return spec


def quietly(patch: Patch, module: ModuleType) -> None:
    try:
        patch(module)
    except Exception:  # noqa: BLE001, S110 - a runner that leaves no record counts as not steered
        pass


def wait(hooks: str, load: Callable[[str], ModuleType]) -> None:
    """`load` takes the paths of Alibi's modules, each after those that it imports, and returns the last."""
    patches: list[object] = []

    def later(tool: str) -> Patch:
        def patch(module: ModuleType) -> None:
            if not patches:
                patches.append(load(PARTS).Patches(hooks))
            getattr(patches[0], tool)(module)

        return patch

    def launcher(module: ModuleType) -> None:
        load("steer/launchers").keep_hooks_in_children(module.__name__)

    waiting: dict[str, Patch] = dict.fromkeys(LAUNCHERS, launcher)
    if os.path.exists(os.path.join(hooks, "orders.json")):
        waiting.update({name: later(tool) for name, tool in TOOLS.items()})
    for name in [name for name in waiting if name in sys.modules]:
        quietly(waiting.pop(name), sys.modules[name])
    sys.meta_path.insert(0, Finder(waiting))
