"""Runs unittest on the files after "--". Also for Django, whose runner is unittest's."""

from __future__ import annotations

import fnmatch
import os
import runpy
import sys
import unittest
from typing import TYPE_CHECKING

if __name__ == "__main__":
    # Under -I or PYTHONSAFEPATH, Python does not search a script's own folder.
    sys.path.append(os.path.dirname(os.path.abspath(__file__)))

from alibi_cases import STATUSES, ResultListener, file_of_test
from alibi_report import empty_file, start, write_report

if TYPE_CHECKING:
    from collections.abc import Iterator
    from types import ModuleType


class Recorder(ResultListener):
    """Listens to the first result that is used. One that a test makes for itself is no part of this run."""

    def __init__(self, modules: dict[str, str]) -> None:
        self.modules = modules
        super().__init__(lambda test: file_of_test(test, modules))
        self.result: unittest.TestResult | None = None
        for method in STATUSES:
            self.wrap(method)

    def wrap(self, method: str) -> None:
        original = getattr(unittest.TextTestResult, method)

        def recording(result: unittest.TestResult, test: unittest.TestCase, *details: object) -> object:
            if self.result is result or self.result is None:
                self.result = result
                self.hear(method, test, details)
            return original(result, test, *details)

        setattr(unittest.TextTestResult, method, recording)

    def report(self, failed: bool) -> None:
        finished = not self.result.shouldStop if self.result else not failed
        shown = {case.path for case in self.cases}
        empty = [empty_file(path) for path in self.modules.values() if path not in shown and finished]
        write_report("unittest", self.cases + empty)


def found_under(folder: str, patterns: list[str]) -> Iterator[str]:
    for name in sorted(os.listdir(folder)):
        path = os.path.join(folder, name)
        if os.path.isfile(os.path.join(path, "__init__.py")):
            yield from found_under(path, patterns)
        elif name.endswith(".py") and any(fnmatch.fnmatch(name, pattern) for pattern in patterns):
            yield path


def module_of(path: str, roots: list[str]) -> str:
    root = max((root for root in roots if path.startswith(root + os.sep)), key=len, default=os.path.dirname(path))
    dotted = os.path.relpath(path, os.getcwd())[:-3].replace(os.sep, ".")
    # Under several roots, only the name from the working folder tells two files of one name apart.
    is_plain = all(part.isidentifier() for part in dotted.split("."))
    if root not in sys.path:
        sys.path.insert(1, root)
    if is_plain and len(roots) > 1 and not dotted.startswith(("src.", "test.")):
        return dotted
    return os.path.relpath(path, root)[:-3].replace(os.sep, ".")


def failing_import(error: BaseException) -> unittest.TestSuite:
    def import_module() -> None:
        raise error

    return unittest.TestSuite([unittest.FunctionTestCase(import_module)])


class Loader(unittest.TestLoader):
    def loadTestsFromName(self, name: str, module: ModuleType | None = None) -> unittest.TestSuite:
        try:
            __import__(name)
            suite = self.loadTestsFromModule(sys.modules[name])
        except (Exception, SystemExit) as error:  # noqa: BLE001 - it is raised again, as a test
            suite = failing_import(error)
        pending: list[unittest.TestSuite | unittest.TestCase] = [suite]
        for test in pending:
            if isinstance(test, unittest.TestSuite):
                pending.extend(test)
            else:
                test.alibi_module = name  # type: ignore[attr-defined]
        return suite


def take(flags: list[str], flag: str) -> list[str]:
    """Removes each "flag=value" from the flags, and returns the values."""
    values = [word.partition("=")[2] for word in flags if word.startswith(flag + "=")]
    flags[:] = [word for word in flags if not word.startswith(flag + "=")]
    return values


def main() -> str | int | None:
    flags, files = start()
    django, patterns = take(flags, "--django"), take(flags, "--pattern") or ["test*.py"]
    roots = [os.path.abspath(folder) for folder in take(flags, "--start") or ["."]]
    paths = files or [path for root in roots for path in found_under(root, patterns)]
    modules = {module_of(path, roots): path for path in paths}
    recorder = Recorder(modules)
    status: str | int | None = 1
    try:
        if django:
            sys.argv = [*django, "test", *modules, *flags]
            runpy.run_path(django[0], run_name="__main__")
        else:
            unittest.main(None, argv=["unittest", *flags, *modules], testLoader=Loader())
        status = 0
    except SystemExit as end:
        status = 0 if end.code == 5 and modules else end.code
    finally:
        recorder.report(failed=bool(status))
    return status


if __name__ == "__main__":
    sys.exit(main())
