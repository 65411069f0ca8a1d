"""What the launchers share. The runners' own reports cannot show a file that ran and held no test."""

from __future__ import annotations

import os
import re
import sys
from dataclasses import dataclass

# Read now: tests may change the environment or the working folder.
TARGET = os.environ.get("ALIBI_JUNIT") and os.path.abspath(os.environ["ALIBI_JUNIT"])
MARKS = {"passed": "", "flaky": "<flakyFailure/>", "skipped": "<skipped/>", "failed": "<failure/>"}
# Of all messages, so that they never make a report too large to read.
MESSAGE_ROOM = 4_000_000


@dataclass
class Case:
    """The path is empty when the file is not known."""

    path: str
    name: str
    status: str
    seconds: float = 0
    message: str = ""


def empty_file(path: str) -> Case:
    """Its name is NO_TESTS of junit/test-case.ts."""
    return Case(path, "(no tests)", "skipped")


def escape(text: str) -> str:
    """xml.sax.saxutils would import ssl, ahead of tests that patch it."""
    return re.sub('[&<>"]', lambda found: f"&#{ord(found.group())};", text)


def quoted(text: str) -> str:
    return '"' + escape(re.sub("[\x00-\x1f\ud800-\udfff\ufffe\uffff]", "", text)) + '"'


def failure(message: str) -> str:
    """A message is never cut, since a part of a secret would not be masked."""
    text = re.sub("\x1b\\[[0-9;]*m|[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]", "", message)
    return f"<failure>{escape(text)}</failure>"


def write_report(runner: str, cases: list[Case], target: str | None = TARGET) -> None:
    if not target:
        return
    room = MESSAGE_ROOM
    with open(target, "w", encoding="utf-8") as report:
        report.write(f'<?xml version="1.0" encoding="UTF-8"?>\n<testsuite name="{runner}">\n')
        for case in cases:
            place = f" file={quoted(case.path)}" if case.path else ""
            attributes = f'{place} name={quoted(case.name)} time="{case.seconds:.3f}"'
            mark = MARKS[case.status]
            if case.status == "failed" and 0 < len(case.message) <= room:
                room -= len(case.message)
                mark = failure(case.message)
            report.write(f"  <testcase{attributes}>{mark}</testcase>\n")
        report.write("</testsuite>\n")


def start() -> tuple[list[str], list[str]]:
    """Sets the search path as "python -m" does, and splits the arguments into flags and files."""
    here = os.path.dirname(os.path.abspath(__file__))
    others = [path for path in sys.path if os.path.realpath(path) != os.path.realpath(here)]
    sys.path[:] = [os.getcwd(), *others, here]
    words = sys.argv[1:]
    cut = words.index("--") if "--" in words else len(words)
    return words[:cut], [os.path.abspath(path) for path in words[cut + 1 :]]
