"""As sitecustomize.py on PYTHONPATH, it makes every interpreter load a checkout's modules from its copy.

An editable install names the checkout by its absolute path, so Python would load the unchanged files from there.
"""

from __future__ import annotations

import importlib.machinery
import importlib.util
import os
import sys

# Importing typing would slow the start of every interpreter.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from importlib.machinery import ModuleSpec
    from types import ModuleType

HERE = os.path.dirname(os.path.abspath(__file__))
with open(os.path.join(HERE, "redirect-folders"), "rb") as source:
    ORIGINAL, COPY = (os.fsdecode(folder) + os.sep for folder in source.read().split(b"\0"))


def moved(path: str) -> str:
    real = os.path.realpath(path)
    is_installed = "site-packages" in real or real.startswith(os.path.realpath(sys.base_prefix) + os.sep)
    return COPY + real[len(ORIGINAL) :] if real.startswith(ORIGINAL) and not is_installed else path


def redirected(name: str, spec: ModuleSpec) -> ModuleSpec | None:
    folders = spec.submodule_search_locations
    if not spec.has_location or spec.origin is None:
        if folders is not None and any(moved(folder) != folder for folder in folders):
            spec.submodule_search_locations = [moved(folder) for folder in folders]
        return spec
    origin = moved(spec.origin)
    if origin == spec.origin:
        return spec
    if not os.path.exists(origin):
        raise ModuleNotFoundError(f"No module named {name!r}", name=name)
    locations = folders and [moved(folder) for folder in folders]
    return importlib.util.spec_from_file_location(name, origin, submodule_search_locations=locations)


class Redirect:
    """For installs that map names to files with a finder of their own."""

    @classmethod
    def find_spec(
        cls, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        for finder in sys.meta_path:
            if finder is cls or type(finder).__module__.startswith("_pytest") or not hasattr(finder, "find_spec"):
                continue
            spec = finder.find_spec(name, path, target)
            if spec is not None:
                return redirected(name, spec)
        return None


sys.path[:] = [moved(entry) if os.path.isabs(entry) else entry for entry in sys.path]
sys.meta_path.insert(0, Redirect)

# The interpreter may have a sitecustomize of its own, which this one hides.
hidden = importlib.machinery.PathFinder.find_spec("sitecustomize", [entry for entry in sys.path if entry != HERE])
if hidden is not None and hidden.loader is not None:
    hidden.loader.exec_module(importlib.util.module_from_spec(hidden))
