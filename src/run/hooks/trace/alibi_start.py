"""Starts the tracers when there is something to trace, so that pip, mypy and the like pay for one audit hook alone."""

from __future__ import annotations

import atexit
import os
import sys

import alibi_calls
import alibi_children
import alibi_copies
import alibi_files
import alibi_imports
import alibi_runners
import alibi_servers
from alibi_patches import audit, listeners, safely, watch
from alibi_paths import TYPE_CHECKING
from alibi_scopes import trace

if TYPE_CHECKING:
    from types import CodeType

RUNNERS = (os.path.join("_pytest", "__init__.py"), os.path.join("unittest", "__init__.py"))


def finish(*status: object, **named: object) -> None:
    safely(trace.write)


def start() -> None:
    atexit.register(finish)
    # Forks leave this way, past atexit.
    watch(os, "_exit", before=finish)
    for part in (alibi_copies, alibi_calls, alibi_imports, alibi_files, alibi_children, alibi_servers):
        safely(part.install)
    safely(alibi_children.hide_variables if trace.spawned_by else alibi_runners.install)


def on_exec(code: CodeType) -> None:
    name = getattr(code, "co_filename", "<")
    if name.endswith(RUNNERS) or alibi_calls.source_of(name):
        listeners["exec"] = alibi_calls.on_exec
        start()
        alibi_calls.on_exec(code)


def wait() -> None:
    sys.addaudithook(audit)
    if trace.spawned_by or "unittest" in sys.modules or "_pytest" in sys.modules:
        start()
    else:
        listeners["exec"] = on_exec
