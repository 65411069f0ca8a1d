"""Turns what pytest and unittest say of their tests into cases, for the launchers and for steering."""

from __future__ import annotations

import os
import re
import sys
import traceback
from time import perf_counter
from typing import TYPE_CHECKING

from alibi_report import Case

if TYPE_CHECKING:
    import unittest
    from collections.abc import Callable

    import pytest

# The methods of a result, and the status that each reports.
STATUSES = {
    "startTest": None,
    "addSuccess": "passed",
    "addExpectedFailure": "passed",
    "addSkip": "skipped",
    "addError": "failed",
    "addFailure": "failed",
    "addUnexpectedSuccess": "failed",
    "addSubTest": "failed",
}


def file_of_test(test: unittest.TestCase, modules: dict[str, str]) -> str:
    """Goes by the loaded module, since a test may be inherited, or stand for an import or a setup that failed."""
    test = getattr(test, "test_case", test)
    words = re.findall(r"[\w.-]+", test.id().replace("unittest.loader.", ""))
    for name in [getattr(test, "alibi_module", ""), type(test).__module__, *words]:
        for part in (name, name.partition(".")[2], name.rpartition(".")[0]):
            if part in modules:
                return modules[part]
    # Django's loader gives only the last part of a name that it could not import.
    alike = [path for name, path in modules.items() if test.id().endswith("._FailedTest." + name.rpartition(".")[2])]
    return alike[0] if len(alike) == 1 else ""


def message_in(details: tuple[object, ...]) -> str:
    """The cause, then the frames outside of unittest. A result's methods take `sys.exc_info()` last."""
    info = details[-1] if details else None
    if not (isinstance(info, tuple) and isinstance(info[1], BaseException)):
        return ""
    own = os.path.dirname(sys.modules["unittest"].__file__ or "") + os.sep
    frames = [frame for frame in traceback.extract_tb(info[1].__traceback__) if not frame.filename.startswith(own)]
    return "".join([*traceback.format_exception_only(type(info[1]), info[1]), *traceback.format_list(frames)])


class ResultListener:
    def __init__(self, file_of: Callable[[unittest.TestCase], str]) -> None:
        self.file_of = file_of
        self.cases: list[Case] = []
        self.started = perf_counter()

    def hear(self, method: str, test: unittest.TestCase, details: tuple[object, ...]) -> None:
        status = STATUSES[method]
        if status is None:
            self.started = perf_counter()
        elif method != "addSubTest" or details[1] is not None:
            message = message_in(details) if status == "failed" else ""
            seconds = perf_counter() - self.started
            self.cases.append(Case(self.file_of(test), "::" + test.id(), status, seconds, message))

    def listen_to(self, result: unittest.TestResult) -> None:
        def wrap(method: str, original: Callable[..., object]) -> Callable[..., object]:
            def recording(test: unittest.TestCase, *details: object, **named: object) -> object:
                self.hear(method, test, (*details, *named.values()))
                return original(test, *details, **named)

            return recording

        for method in [method for method in STATUSES if hasattr(result, method)]:
            setattr(result, method, wrap(method, getattr(result, method)))


def message_of(report: pytest.CollectReport | pytest.TestReport) -> str:
    """The cause comes first, since pytest's own text ends with it."""
    if not report.failed:
        return ""
    cause = getattr(getattr(report.longrepr, "reprcrash", None), "message", "")
    return f"{cause}\n\n{report.longreprtext}".strip()


class PytestCases:
    """The hooks of a plugin."""

    def __init__(self, root: str) -> None:
        self.root = root
        self.cases: dict[str, Case] = {}

    def file_of(self, report: pytest.CollectReport | pytest.TestReport) -> str:
        path = os.path.normpath(os.path.join(self.root, report.nodeid.split("::")[0]))
        return path if os.path.isfile(path) else ""

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if not report.passed:
            name = f"{report.nodeid} (collection)"
            self.cases[report.nodeid] = Case(self.file_of(report), name, report.outcome, message=message_of(report))

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        case = self.cases.setdefault(report.nodeid, Case(self.file_of(report), report.nodeid, "passed"))
        case.seconds += report.duration
        if case.status != "failed" and report.outcome in ("failed", "skipped"):
            case.status = report.outcome
            case.message = message_of(report)
        elif case.status == "passed" and str(report.outcome) == "rerun":
            case.status = "flaky"
