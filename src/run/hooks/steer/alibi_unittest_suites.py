"""Steers unittest and Django's runner: takes tests out of the suite that is about to run."""

from __future__ import annotations

import os
import sys
from typing import TYPE_CHECKING

from alibi_cases import ResultListener, file_of_test
from alibi_run import Orders, Run, is_nested

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from types import ModuleType
    from unittest import TestCase, TestResult, TestSuite

    Method = Callable[..., object]


def members_of(suite: object) -> list[object] | None:
    """None for a test. Django's parallel suite has a list of its own."""
    members: list[object] | None = getattr(suite, "subsuites", None)
    return getattr(suite, "_tests", None) if members is None else members


def tests_in(suite: object) -> Iterator[object]:
    members = members_of(suite)
    if members is None:
        yield suite
    for member in members or ():
        yield from tests_in(member)


def replace(owner: type, name: str, wrap: Callable[[Method], Method]) -> None:
    original = vars(owner)[name]
    wrapper = wrap(original)
    wrapper.__name__, wrapper.__doc__ = name, original.__doc__
    vars(wrapper)["__wrapped__"] = original
    setattr(owner, name, wrapper)


class Steering:
    def __init__(self, orders: Orders) -> None:
        self.orders = orders
        # The file of each module that a loader took tests from, by its name.
        self.modules: dict[str, str] = {}
        # By a test's id(): the test, and the innermost module that it was loaded from.
        self.origins: dict[int, tuple[object, str]] = {}
        # A run that Django has begun, and whose suite has not started.
        self.prepared: Run | None = None
        self.has_left_out = False

    def file_of(self, test: TestCase) -> str:
        test = getattr(test, "test_case", test)
        origin = self.origins.get(id(test))
        return origin[1] if origin else file_of_test(test, self.modules)

    def wrap_loader(self, original: Method) -> Method:
        def load(loader: object, module: ModuleType, *args: object, **named: object) -> object:
            suite = original(loader, module, *args, **named)
            file = getattr(module, "__file__", None)
            if isinstance(file, str) and (self.prepared or not is_nested(self.orders)):
                self.modules[module.__name__] = os.path.abspath(file)
                for test in tests_in(suite):
                    self.origins.setdefault(id(test), (test, self.modules[module.__name__]))
            return suite

        return load

    def wrap_finder(self, original: Method) -> Method:
        """A module that fails or skips itself as it loads leaves a test in its place."""

        def find(loader: object, path: str, *args: object, **named: object) -> object:
            found = original(loader, path, *args, **named)
            suite = found[0] if isinstance(found, tuple) else None
            if suite is not None and path.endswith(".py") and (self.prepared or not is_nested(self.orders)):
                for test in tests_in(suite):
                    self.origins.setdefault(id(test), (test, os.path.abspath(path)))
            return found

        return find

    def prune(self, suite: object, run: Run, group_of: Callable[[object], int] | None) -> float:
        """Returns the best rank that is left. With `group_of`, tests are sorted within their groups."""
        members = members_of(suite)
        if members is None:
            file = self.file_of(suite)  # type: ignore[arg-type]
            (run.left_out if self.orders.leaves_out(file) else run.files).add(file)
            return self.orders.rank_of(file)
        ranks = {id(member): self.prune(member, run, group_of) for member in members}
        kept = [each for each in members if any(self.file_of(test) in run.files for test in tests_in(each))]  # type: ignore[arg-type]
        # A suite of another kind may set something up around its tests, or count on their order.
        is_plain = type(suite).__module__ in ("unittest.suite", "django.test.runner")
        members[:] = kept
        if group_of and is_plain:
            groups = [group_of(next(tests_in(member))) for member in kept]
            if groups == sorted(groups):
                members.sort(key=lambda member: (group_of(next(tests_in(member))), ranks[id(member)]))
            run.is_tentative |= any(first is not second for first, second in zip(members, kept))
        return min((ranks[id(member)] for member in kept), default=float("inf"))

    def arrange(self, suite: object, run: Run, group_of: Callable[[object], int] | None, by_tag: bool = False) -> None:
        """A file whose tests are all gone is another shard's, unless they were chosen `by_tag`."""
        self.prune(suite, run, group_of)
        self.has_left_out = bool(run.left_out)
        with_tests = set() if by_tag else {file for _, file in self.origins.values()}
        for file in set(self.modules.values()) - with_tests:
            if os.path.basename(file) != "__init__.py":
                (run.left_out if self.orders.leaves_out(file) else run.files).add(file)
        run.save()

    def wrap_suite(self, original: Method) -> Method:
        def run_suite(suite: TestSuite, result: TestResult, *args: object, **named: object) -> object:
            run, self.prepared = self.prepared, None
            if run is None:
                if is_nested(self.orders):
                    return original(suite, result, *args, **named)
                run = Run("unittest", self.orders)
                self.arrange(suite, run, lambda test: 0)
            run.hide_hooks()
            result.failfast |= run.is_tentative
            listener = ResultListener(self.file_of)
            listener.listen_to(result)
            is_finished = False
            try:
                returned = original(suite, result, *args, **named)
                is_finished = not result.shouldStop
                return returned
            finally:
                run.report(listener.cases, is_finished)
                run.end()
                self.modules.clear()

        return run_suite

    def wrap_program(self, original: Method) -> Method:
        """From Python 3.12, a run of no tests ends with 5."""

        def run_tests(program: object) -> object:
            is_own = not is_nested(self.orders)
            try:
                return original(program)
            except SystemExit as end:
                if end.code == 5 and is_own and self.has_left_out:
                    sys.exit(0)
                raise

        return run_tests

    def wrap_django(self, original: Method) -> Method:
        """The suite is steered before the databases are set up, and after a subclass has had its say."""

        def run_tests(runner: object, *args: object, **named: object) -> object:
            if is_nested(self.orders):
                return original(runner, *args, **named)
            run = self.prepared = Run("Django", self.orders)
            build = runner.build_suite  # type: ignore[attr-defined]
            kinds = getattr(runner, "reorder_by", ())
            keeps_order = getattr(runner, "reverse", False) or getattr(runner, "shuffle", False) is not False
            by_tag = bool(getattr(runner, "tags", None) or getattr(runner, "exclude_tags", None))

            def group_of(test: object) -> int:
                if type(test).__name__ == "_FailedTest":
                    return -1
                return next((at for at, kind in enumerate(kinds) if isinstance(test, kind)), len(kinds))

            def build_suite(*args: object, **named: object) -> object:
                suite = build(*args, **named)
                self.arrange(suite, run, None if keeps_order else group_of, by_tag)
                return suite if members_of(suite) else sys.modules["unittest"].TestSuite()

            vars(runner)["build_suite"] = build_suite
            try:
                return original(runner, *args, **named)
            finally:
                del vars(runner)["build_suite"]
                self.prepared = None
                if Run.current is run:
                    run.end()

        return run_tests

    def watch_unittest(self, unittest: ModuleType) -> None:
        replace(unittest.TestLoader, "loadTestsFromModule", self.wrap_loader)
        replace(unittest.TestLoader, "_find_test_path", self.wrap_finder)
        replace(unittest.TestSuite, "run", self.wrap_suite)
        replace(unittest.TestProgram, "runTests", self.wrap_program)

    def watch_django(self, module: ModuleType) -> None:
        replace(module.ParallelTestSuite, "run", self.wrap_suite)
        replace(module.DiscoverRunner, "run_tests", self.wrap_django)
