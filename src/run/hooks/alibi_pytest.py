"""Runs pytest on the files after "--", with itself as a plugin.

A file that pytest is given by name is collected even where the project ignores it, so the launcher lets pytest find
its own files, and leaves out those that were not asked for.
"""

from __future__ import annotations

import json
import os
import re
import sys
import tempfile
from typing import TYPE_CHECKING

import pytest

if __name__ == "__main__":
    # Under -I or PYTHONSAFEPATH, Python does not search a script's own folder.
    sys.path.append(os.path.dirname(os.path.abspath(__file__)))

from alibi_cases import PytestCases
from alibi_report import Case, empty_file, start, write_report

if TYPE_CHECKING:
    from collections.abc import Generator, Iterator
    from pathlib import Path

    from pluggy import Result


def is_project_folder(folder: str) -> bool:
    name = os.path.basename(folder)
    is_environment = os.path.exists(os.path.join(folder, "pyvenv.cfg"))
    return not (name.startswith(".") or name in ("node_modules", "build", "dist") or is_environment)


def files_at(path: str) -> list[str]:
    if os.path.isfile(path):
        return [path]
    if not is_project_folder(path):
        return []
    return [os.path.join(folder, name) for folder, _, names in os.walk(path) for name in names]


class Reporter(PytestCases):
    def __init__(self, config: pytest.Config) -> None:
        with open(config.getoption("alibi_files"), encoding="utf-8") as source:
            self.wanted: set[str] = set(json.load(source))
        self.folders = {path[: end.start()] for path in self.wanted for end in re.finditer(re.escape(os.sep), path)}
        self.config = config
        super().__init__(str(config.rootpath))
        self.seen: set[str] = set()

    @pytest.hookimpl(hookwrapper=True)
    def pytest_ignore_collect(self, collection_path: Path) -> Generator[None, Result[bool | None], None]:
        outcome = yield
        path = str(collection_path)
        if self.wanted and path not in self.wanted and path not in self.folders:
            # Before version 8, pytest finds a package by its __init__.py.
            if collection_path.name != "__init__.py" or int(pytest.__version__.split(".")[0]) > 7:
                outcome.force_result(True)
        elif outcome.excinfo is None and outcome.get_result():
            self.seen.add(path)

    @pytest.hookimpl(hookwrapper=True)
    def pytest_collect_file(self, file_path: Path) -> Generator[None, Result[list[pytest.Collector]], None]:
        outcome = yield
        if outcome.excinfo is None and outcome.get_result():
            self.seen.add(str(file_path))

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: object) -> None:
        self.seen.update(getattr(node, "workeroutput", {}).get("alibi", ()))

    def is_wanted(self, file: str) -> bool:
        return file in self.wanted if self.wanted else file.endswith((".py", ".txt", ".rst", ".md"))

    def without_tests(self) -> Iterator[Case]:
        shown = {case.path for case in self.cases.values()}
        for path in sorted(self.seen):
            yield from (empty_file(file) for file in files_at(path) if file not in shown and self.is_wanted(file))

    def pytest_sessionfinish(self, session: pytest.Session, exitstatus: int) -> None:
        if hasattr(self.config, "workeroutput"):
            self.config.workeroutput["alibi"] = sorted(self.seen)
            return
        # A session that stopped early says nothing of the files that it did not come to.
        finished = exitstatus in (0, 1, 5) and not (session.shouldfail or session.shouldstop)
        cases = [*self.cases.values(), *(self.without_tests() if finished else [])]
        if exitstatus == 5 and self.wanted and self.wanted <= {case.path for case in cases}:
            session.exitstatus = 0
        write_report("pytest", cases)


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--alibi-files", help="a JSON list of the only files to collect")


def pytest_configure(config: pytest.Config) -> None:
    config.pluginmanager.register(Reporter(config))


def main() -> int:
    flags, files = start()
    with tempfile.TemporaryDirectory() as scratch:
        listed = os.path.join(scratch, "files.json")
        with open(listed, "w", encoding="utf-8") as output:
            json.dump(files, output)
        # One file that cannot be imported must not hide what the others would show.
        return pytest.main(["-p", "alibi_pytest", f"--alibi-files={listed}", "--continue-on-collection-errors", *flags])


if __name__ == "__main__":
    sys.exit(main())
