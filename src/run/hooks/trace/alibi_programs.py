"""What a command starts, and so whether it will leave a record."""

from __future__ import annotations

from os import pathsep, sep

from alibi_files import note, note_read
from alibi_paths import IS_WINDOWS, is_absolute, is_file, name_of, place_of, start_of, text_of

QUOTES = '"' if IS_WINDOWS else "'\""
EXPANDS = "%" if IS_WINDOWS else "$`\\"
SHELL_SYNTAX = ";&|<>()*?[\n" + EXPANDS
# These read no more than the files that they are given.
UTILITIES = ("cat", "head", "tail", "less", "more", "echo", "true", "false", "sleep", "uname")
PYTHON, NODE, HARMLESS, OTHER = "python", "node", "harmless", "other"


def shell_words(command: str) -> list[str]:
    """The words of a line that only starts one program, and none for any other."""
    words, quote = [""], ""
    for character in command.strip():
        if character == quote or (not quote and character in QUOTES):
            quote = "" if quote else character
        elif character in {"": SHELL_SYNTAX, '"': EXPANDS, "'": ""}[quote]:
            return []
        elif quote or not character.isspace():
            words[-1] += character
        elif words[-1]:
            words.append("")
    return [] if quote else words


def words_of(command: object, is_shell: bool) -> list[str]:
    single = text_of(command)
    if single is not None:
        return shell_words(single) if is_shell or IS_WINDOWS else [single]
    words = [text_of(word) or "" for word in command] if isinstance(command, (list, tuple)) else []
    return shell_words(" ".join(words) if IS_WINDOWS else words[0]) if is_shell and words else words


def is_isolated(arguments: list[str]) -> bool:
    """With -I, -E or -S, Python does not run the tracer."""
    flags = iter(arguments)
    for flag in flags:
        if not flag.startswith("-"):
            break
        for end, letter in enumerate("" if flag.startswith("--") else flag[1:], 2):
            if letter in "IEScm":
                return letter in "IES"
            if letter in "WX":
                if end == len(flag):
                    next(flags, None)
                break
    return False


def interpreter_of(words: list[str]) -> str:
    name = name_of(words[0]).lower().replace(".exe", "") if words else ""
    if name in ("node", "nodejs"):
        return NODE
    return PYTHON if name.rstrip("0123456789.t") == "python" and not is_isolated(words[1:]) else OTHER


def first_line_words(script: str) -> list[str]:
    line = start_of(script).partition(b"\n")[0]
    words = line[2:].decode(errors="replace").split() if line.startswith(b"#!") else []
    is_env = words and name_of(words[0]) == "env"
    return words[2 if words[1:2] == ["-S"] else 1 :] if is_env else words


def locate(program: str, folder: str, search_path: str) -> str | None:
    for path in [program] if sep in program else [(each or ".") + sep + program for each in search_path.split(pathsep)]:
        path = path if is_absolute(path) else folder + sep + path
        note("probed", place_of(path))
        if is_file(path):
            return path
    return None


def kind_of(words: list[str], is_shell: bool, folder: str, search_path: str) -> str:
    """Also notes the repository's files that starting it takes."""
    if not words or IS_WINDOWS or interpreter_of(words) != OTHER:
        return interpreter_of(words)
    path = locate(words[0], folder, search_path)
    if path is None:
        # Only a shell has commands that are no files.
        return OTHER if is_shell else HARMLESS
    first_line = first_line_words(path)
    if first_line or name_of(path) not in UTILITIES or place_of(path):
        return interpreter_of(first_line)
    for word in words[1:]:
        note_read(place_of(word if is_absolute(word) else folder + sep + word))
    return HARMLESS
