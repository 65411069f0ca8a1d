// Launchers for Python's runners. Their own reports cannot show a file that ran and held no test.
import { NO_TESTS } from '../junit/test-case.js';

/** A case is `(file, name, seconds, status)`; it has no room for a message. */
const REPORT_WRITER = String.raw`import os
import re
import sys
from xml.sax.saxutils import quoteattr

# Read now: tests may change the environment or the working folder.
TARGET = os.environ.get("ALIBI_JUNIT") and os.path.abspath(os.environ["ALIBI_JUNIT"])
MARKS = {"passed": "", "skipped": "<skipped/>", "failed": "<failure/>"}
NO_TESTS = "${NO_TESTS}"


def write_report(runner, cases):
    def quoted(text):
        return quoteattr(re.sub("[\x00-\x1f\ud800-\udfff\ufffe\uffff]", "", text))

    if not TARGET:
        return
    with open(TARGET, "w", encoding="utf-8") as report:
        report.write('<?xml version="1.0" encoding="UTF-8"?>\n<testsuite name="%s">\n' % runner)
        for path, name, seconds, status in cases:
            place = " file=" + quoted(path) if path else ""
            report.write('  <testcase%s name=%s time="%.3f">%s</testcase>\n' % (place, quoted(name), seconds, MARKS[status]))
        report.write("</testsuite>\n")


def start():
    """Sets the search path as "python -m" does, and splits the arguments into flags and files."""
    here = os.path.dirname(os.path.abspath(__file__))
    sys.path[:] = [os.getcwd()] + [path for path in sys.path if os.path.realpath(path) != os.path.realpath(here)] + [here]
    words = sys.argv[1:]
    cut = words.index("--") if "--" in words else len(words)
    return words[:cut], [os.path.abspath(path) for path in words[cut + 1 :]]

`;

/**
 * A file that pytest is given by name is collected even where the project ignores it, so the launcher lets pytest
 * find its own files, and leaves out those that were not asked for.
 */
export const PYTEST_LAUNCHER = String.raw`${REPORT_WRITER}
import json

import pytest


class Reporter:
    def __init__(self, config):
        listed = config.getoption("alibi_files")
        with open(listed, encoding="utf-8") as source:
            self.wanted = set(json.load(source))
        self.folders = {path[: end.start()] for path in self.wanted for end in re.finditer(re.escape(os.sep), path)}
        self.config = config
        self.root = str(config.rootpath)
        self.cases = {}
        self.seen = set()

    def file_of(self, report):
        path = os.path.normpath(os.path.join(self.root, report.nodeid.split("::")[0]))
        return path if os.path.isfile(path) else ""

    @pytest.hookimpl(hookwrapper=True)
    def pytest_ignore_collect(self, collection_path):
        outcome = yield
        path = str(collection_path)
        if self.wanted and path not in self.wanted and path not in self.folders:
            # Before version 8, pytest finds a package by its __init__.py.
            if collection_path.name != "__init__.py" or int(pytest.__version__.split(".")[0]) > 7:
                outcome.force_result(True)
        elif outcome.excinfo is None and outcome.get_result():
            self.seen.add(path)

    @pytest.hookimpl(hookwrapper=True)
    def pytest_collect_file(self, file_path):
        outcome = yield
        if outcome.excinfo is None and outcome.get_result():
            self.seen.add(str(file_path))

    def pytest_collectreport(self, report):
        if not report.passed:
            self.cases[report.nodeid] = [self.file_of(report), report.nodeid + " (collection)", 0, report.outcome]

    def pytest_runtest_logreport(self, report):
        case = self.cases.setdefault(report.nodeid, [self.file_of(report), report.nodeid, 0, "passed"])
        case[2] += report.duration
        if case[3] != "failed" and report.outcome in ("failed", "skipped"):
            case[3] = report.outcome

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node):
        self.seen.update(getattr(node, "workeroutput", {}).get("alibi", ()))

    def without_tests(self):
        shown = {case[0] for case in self.cases.values()}
        for path in sorted(self.seen):
            inner = [os.path.join(folder, name) for folder, _, names in os.walk(path) for name in names] if self.is_ours(path) else []
            for file in [path] if os.path.isfile(path) else inner:
                if file not in shown and (file in self.wanted if self.wanted else file.endswith((".py", ".txt", ".rst", ".md"))):
                    yield [file, NO_TESTS, 0, "skipped"]

    def is_ours(self, folder):
        name = os.path.basename(folder)
        return not (name.startswith(".") or name in ("node_modules", "build", "dist") or os.path.exists(os.path.join(folder, "pyvenv.cfg")))

    def pytest_sessionfinish(self, session, exitstatus):
        if hasattr(self.config, "workeroutput"):
            self.config.workeroutput["alibi"] = sorted(self.seen)
            return
        # A session that stopped early says nothing of the files that it did not come to.
        finished = exitstatus in (0, 1, 5) and not (session.shouldfail or session.shouldstop)
        empty = list(self.without_tests()) if finished else []
        if exitstatus == 5 and self.wanted and self.wanted <= {case[0] for case in empty + list(self.cases.values())}:
            session.exitstatus = 0
        write_report("pytest", list(self.cases.values()) + empty)


def pytest_addoption(parser):
    parser.addoption("--alibi-files", help="a JSON list of the only files to collect")


def pytest_configure(config):
    config.pluginmanager.register(Reporter(config))


if __name__ == "__main__":
    import tempfile

    flags, files = start()
    with tempfile.TemporaryDirectory() as scratch:
        listed = os.path.join(scratch, "files.json")
        with open(listed, "w", encoding="utf-8") as output:
            json.dump(files, output)
        # One file that cannot be imported must not hide what the others would show.
        own = ["-p", "alibi_pytest", "--alibi-files=" + listed, "--continue-on-collection-errors"]
        sys.exit(pytest.main(own + flags))
`;

/** Also for Django, whose runner is unittest's. */
export const UNITTEST_LAUNCHER = String.raw`${REPORT_WRITER}
import fnmatch
import runpy
import time
import unittest

cases = []
modules = {}


def file_of(test):
    """Goes by the module that was loaded, since a test may be inherited, or stand for an import or a setup that failed."""
    test = getattr(test, "test_case", test)
    names = [getattr(test, "alibi_module", ""), type(test).__module__] + re.findall(r"[\w.-]+", test.id().replace("unittest.loader.", ""))
    for name in names:
        for part in (name, name.partition(".")[2], name.rpartition(".")[0]):
            if part in modules:
                return modules[part]
    # Django's loader gives only the last part of a name that it could not import.
    alike = [path for name, path in modules.items() if test.id().endswith("._FailedTest." + name.rpartition(".")[2])]
    return alike[0] if len(alike) == 1 else ""


def record(method, status):
    original = getattr(unittest.TextTestResult, method)

    def recording(result, test, *details):
        # A result that a test makes for itself is no part of this run.
        if result is record.result or record.result is None:
            record.result = result
            if status is None:
                record.started = time.perf_counter()
            elif method != "addSubTest" or details[1] is not None:
                cases.append([file_of(test), "::" + test.id(), time.perf_counter() - record.started, status])
        return original(result, test, *details)

    setattr(unittest.TextTestResult, method, recording)


def found_under(folder, patterns):
    for name in sorted(os.listdir(folder)):
        path = os.path.join(folder, name)
        if os.path.isfile(os.path.join(path, "__init__.py")):
            yield from found_under(path, patterns)
        elif name.endswith(".py") and any(fnmatch.fnmatch(name, pattern) for pattern in patterns):
            yield path


def module_of(path, roots):
    root = max((root for root in roots if path.startswith(root + os.sep)), key=len, default=os.path.dirname(path))
    dotted = os.path.relpath(path, os.getcwd())[:-3].replace(os.sep, ".")
    # Under several roots, only the name from the working folder tells two files of one name apart.
    is_plain = all(part.isidentifier() for part in dotted.split("."))
    if root not in sys.path:
        sys.path.insert(1, root)
    if is_plain and len(roots) > 1 and not dotted.startswith(("src.", "test.")):
        return dotted
    return os.path.relpath(path, root)[:-3].replace(os.sep, ".")


class Loader(unittest.TestLoader):
    def loadTestsFromName(self, name, module=None):
        try:
            __import__(name)
            suite = self.loadTestsFromModule(sys.modules[name])
        except (Exception, SystemExit) as error:

            def import_module(error=error):
                raise error

            suite = unittest.TestSuite([unittest.FunctionTestCase(import_module)])
        pending = [suite]
        for test in pending:
            if isinstance(test, unittest.TestSuite):
                pending.extend(test)
            else:
                test.alibi_module = name
        return suite


def main():
    flags, files = start()

    def take(flag):
        values = [word.partition("=")[2] for word in flags if word.startswith(flag + "=")]
        flags[:] = [word for word in flags if not word.startswith(flag + "=")]
        return values

    django, patterns = take("--django"), take("--pattern") or ["test*.py"]
    roots = [os.path.abspath(folder) for folder in take("--start") or ["."]]
    for path in files or [path for root in roots for path in found_under(root, patterns)]:
        modules[module_of(path, roots)] = path
    record.result, record.started = None, time.perf_counter()
    record("startTest", None)
    for status, methods in (
        ("passed", "addSuccess addExpectedFailure"),
        ("skipped", "addSkip"),
        ("failed", "addError addFailure addUnexpectedSuccess addSubTest"),
    ):
        for method in methods.split():
            record(method, status)
    status = 1
    try:
        if django:
            sys.argv = django + ["test"] + list(modules) + flags
            runpy.run_path(django[0], run_name="__main__")
        else:
            unittest.main(None, argv=["unittest"] + flags + list(modules), testLoader=Loader())
        status = 0
    except SystemExit as end:
        status = 0 if end.code == 5 and modules else end.code
    finally:
        result = record.result
        finished = not result.shouldStop if result else not status
        shown = {case[0] for case in cases}
        empty = [[path, NO_TESTS, 0, "skipped"] for path in modules.values() if path not in shown and finished]
        write_report("unittest", cases + empty)
    sys.exit(status)


if __name__ == "__main__":
    main()
`;
