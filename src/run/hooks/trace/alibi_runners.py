"""Tells the trace which test file pytest or unittest is collecting or running."""

from __future__ import annotations

from _thread import get_ident
from os import sep
from sys import modules as loaded_modules

from alibi_calls import note_running
from alibi_children import hide_variables, note_lingering
from alibi_patches import replace, safely, watch, when_loaded
from alibi_paths import TYPE_CHECKING, folder_of, is_file, is_within, name_of, place_of
from alibi_scopes import Scope, trace

if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterator
    from types import ModuleType
    from typing import TypeVar
    from unittest import TestCase, TestResult, TestSuite

    import pytest
    from alibi_patches import Listener
    from pluggy import Result

    Collected = Result[pytest.CollectReport]
    Hook = TypeVar("Hook", bound=Listener)


class Runner:
    """The one whose tests are running. Any other was started by one of them."""

    current: object = None
    thread = 0


def start_runner() -> None:
    if not trace.has_runner:
        trace.has_runner = True
        hide_variables()


def file_of(module: object) -> str | None:
    return place_of(getattr(module, "__file__", None))


def begin(path: str) -> Scope:
    is_new = path not in trace.tests
    test = trace.begin(path)
    if is_new and path.endswith(".py"):
        test.includes.add(trace.load(path))
    elif is_new:
        test.read.add(path)
    return test


def run_file(path: str | None) -> None:
    trace.is_nested = False
    if get_ident() != Runner.thread:
        trace.root.error = "its runner ran tests in several threads at once"
    if path is None:
        return trace.enter(trace.scope("run", "outside the repository"))
    scope = trace.scope("run", path)
    if trace.base is not scope:
        begin(path)
        trace.enter(scope)
        note_running(scope)
        note_lingering(scope)


def finish(is_whole: bool) -> None:
    trace.enter(trace.root)
    Runner.current = None
    for test in trace.tests.values():
        test.is_finished = is_whole
    if not is_whole:
        trace.root.error = "its runner stopped early"


def hook(**options: bool) -> Callable[[Hook], Hook]:
    """pytest.hookimpl, which cannot be imported this early."""

    def mark(function: Hook) -> Hook:
        vars(function)["pytest_impl"] = options
        return function

    return mark


def path_of(node: pytest.Item | pytest.Collector) -> str | None:
    path = place_of(getattr(node, "path", None) or node.fspath)
    # Before version 8, a package's path is its __init__.py.
    return path if path and type(node).__name__ != "Package" and is_file(path) else None


class Plugin:
    """Its wrappers are generators, which are on no test's stack."""

    session: pytest.Session

    @hook(tryfirst=True)
    def pytest_sessionstart(self, session: pytest.Session) -> None:
        self.session = session
        Runner.current, Runner.thread = self, get_ident()

    @hook(hookwrapper=True, tryfirst=True)
    def pytest_make_collect_report(self, collector: pytest.Collector) -> Generator[None, Collected, None]:
        outer, path = trace.base, safely(path_of, collector)
        if isinstance(path, str):
            safely(trace.enter, trace.scope("collect", path))
        outcome = yield
        safely(trace.enter, outer)
        # A file that skips itself as it loads may have computed a value that others get.
        if isinstance(path, str) and outcome.excinfo is None and getattr(outcome.get_result(), "skipped", False):
            safely(begin, path)

    @hook(hookwrapper=True, tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Iterator[None]:
        safely(lambda: run_file(path_of(item)))
        yield

    @hook(hookwrapper=True, tryfirst=True)
    def pytest_runtest_teardown(self, item: pytest.Item) -> Iterator[None]:
        safely(lambda: include_fixtures(trace.base, getattr(item, "_request", None) or item))
        yield

    @hook(hookwrapper=True, tryfirst=True)
    def pytest_fixture_setup(
        self, fixturedef: pytest.FixtureDef[object], request: pytest.FixtureRequest
    ) -> Iterator[None]:
        if request.scope not in ("session", "package"):
            yield
            return
        scope = trace.scope("fixture", fixturedef.argname)
        trace.top.includes.add(scope)
        # Finalizers run in reverse, so these two stand around the fixture's teardown.
        fixturedef.addfinalizer(lambda: safely(trace.pop, scope))
        safely(trace.push, scope)
        yield
        safely(trace.pop, scope)
        fixturedef.addfinalizer(lambda: safely(trace.push, scope))
        if "request" in fixturedef.argnames:
            safely(include_fixtures, scope, request)

    @hook(hookwrapper=True, tryfirst=True)
    def pytest_runtestloop(self) -> Iterator[None]:
        yield
        safely(trace.enter, trace.root)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        """Only xdist's controller knows whether the workers were stopped, and its own hooks count for each file."""
        if hasattr(report, "node") and report.when == "setup":
            path = safely(lambda: place_of(f"{self.session.config.rootpath}{sep}{report.nodeid.partition('::')[0]}"))
            if isinstance(path, str):
                safely(trace.begin, path)

    @hook(trylast=True)
    def pytest_sessionfinish(self, session: pytest.Session, exitstatus: int) -> None:
        safely(include_plugins, session.config)
        safely(finish, exitstatus in (0, 1, 5) and not (session.shouldfail or session.shouldstop))


def include_fixtures(scope: Scope, user: object) -> None:
    wide = [trace.scopes.get(f"fixture {name}") for name in getattr(user, "fixturenames", ())]
    scope.includes.update(filter(None, wide))


def include_plugins(config: pytest.Config) -> None:
    modules = [plugin for plugin in config.pluginmanager.get_plugins() if type(plugin) is type(loaded_modules["sys"])]
    for path in filter(None, map(file_of, modules)):
        if name_of(path) != "conftest.py":
            trace.root.includes.add(trace.load(path))
            continue
        for file, test in trace.tests.items():
            if is_within(folder_of(path), file):
                test.includes.add(trace.load(path))
    for file, test in trace.tests.items():
        folder = place_of(folder_of(file))
        while folder:
            test.probed.update((folder + sep + "conftest.py", folder + sep + "__init__.py"))
            folder = place_of(folder_of(folder) or sep)


def on_plugin_manager(result: None, manager: pytest.PytestPluginManager) -> None:
    if Runner.current is None and trace.top is trace.root:
        start_runner()
        manager.register(Plugin(), "alibi-trace")
    else:
        trace.is_nested = True


# By a unittest case's id: the files whose modules the loader took it from, the innermost first.
origins: dict[int, list[str]] = {}


def cases_in(suite: object) -> Iterator[object]:
    tests = getattr(suite, "_tests", None)
    if tests is None:
        yield suite
    for test in tests or ():
        yield from cases_in(test)


def wrap_loader(original: Listener) -> Listener:
    def enter(module: ModuleType) -> str | None:
        start_runner()
        path = file_of(module)
        if path:
            trace.enter(trace.scope("collect", path))
        return path

    def note(suite: object, path: str) -> None:
        for case in cases_in(suite):
            origins.setdefault(id(case), []).append(path)

    def load(loader: object, module: ModuleType, *args: object, **kwargs: object) -> object:
        if Runner.current is not None or trace.stack:
            return original(loader, module, *args, **kwargs)
        outer, path = trace.base, safely(enter, module)
        try:
            suite = original(loader, module, *args, **kwargs)
        finally:
            safely(trace.enter, outer)
        if isinstance(path, str):
            safely(note, suite, path)
        return suite

    return load


class Suites:
    """Before each case, a suite tears down the last class and module, and sets up the next. Last, it gives None."""

    case: TestCase | None = None

    def fixtures_of(self, case_class: type) -> Scope:
        """Cases of one module share its setup, whichever file they were loaded from."""
        return trace.scope("setup", case_class.__module__)

    def before_teardown(self, suite: TestSuite, case: TestCase | None, result: TestResult) -> None:
        if Runner.current is None and trace.top is trace.root:
            start_runner()
            Runner.current, Runner.thread = result, get_ident()
        if Runner.current is result:
            last, self.case = self.case, case
            if last is not None and type(last) is not type(case):
                trace.enter(self.fixtures_of(type(last)))
            self.is_new_class = type(last) is not type(case)

    def after_module(self, _: None, suite: TestSuite, result: TestResult) -> None:
        if Runner.current is result:
            finish(not result.shouldStop) if self.case is None else self.before_setup(suite, self.case, result)

    def before_setup(self, suite: TestSuite, case: TestCase, result: TestResult) -> None:
        if Runner.current is result and self.is_new_class:
            trace.enter(self.fixtures_of(type(case)))

    def after_setup(self, _: None, suite: TestSuite, case: TestCase, result: TestResult) -> None:
        if Runner.current is not result:
            return
        own = file_of(loaded_modules.get(type(case).__module__))
        paths: list[str | None] = [*origins.get(id(case), ())] or [own]
        run_file(paths[0])
        trace.base.includes.add(self.fixtures_of(type(case)))
        # A report may count the case for any of these files, and each may have shaped it.
        for path in filter(None, paths + [own] * (own in trace.tests)):
            trace.base.includes.update((trace.scope("collect", path), trace.load(path)))
            begin(path).includes.add(trace.base)

    def watch(self, module: ModuleType) -> None:
        watch(module.TestSuite, "_tearDownPreviousClass", before=self.before_teardown)
        watch(module.TestSuite, "_handleModuleTearDown", after=self.after_module)
        watch(module.TestSuite, "_handleClassSetUp", before=self.before_setup, after=self.after_setup)


def install() -> None:
    when_loaded("_pytest.config", lambda module: watch(module.PytestPluginManager, "__init__", after=on_plugin_manager))
    when_loaded("unittest.loader", lambda module: replace(module.TestLoader, "loadTestsFromModule", wrap_loader))
    when_loaded("unittest.suite", Suites().watch)
