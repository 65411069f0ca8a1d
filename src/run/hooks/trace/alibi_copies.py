"""A project that is installed as a wheel runs from a copy. Where that equals its source, the tests have used the source."""

from __future__ import annotations

from os import getcwd, listdir, sep
from os.path import realpath

from alibi_paths import ROOT, SITES, copies, folded, folder_of, is_file, is_folder, is_within, place_of, start_of
from alibi_scopes import trace

MANIFESTS = ("pyproject.toml", "setup.cfg", "setup.py")
# These too decide what goes into a wheel.
BUILD_FILES = (*MANIFESTS, "MANIFEST.in", ".gitignore", "hatch.toml", "hatch_build.py", "pdm_build.py", "build.py")
SOURCE_FOLDERS = (sep + "src", sep + "lib", sep + "python", "")


def unquote(text: str) -> str:
    first, *others = text.encode().split(b"%")
    return (first + b"".join(bytes.fromhex(part[:2].decode()) + part[2:] for part in others)).decode()


def origin_of(info: str) -> str | None:
    """pip and uv note where a distribution came from. One from this machine that is not editable may be a copy."""
    text = start_of(info + sep + "direct_url.json").decode(errors="replace")
    path = unquote(text.partition('"file://')[2].partition('"')[0]).lstrip("/" * (sep != "/"))
    return path if path and '"editable":true' not in text.replace(" ", "") else None


def packages_of(info: str) -> dict[str, list[str]]:
    """The files of each outermost package or lone module. A namespace is none, since others share it."""
    lines = start_of(info + sep + "RECORD", -1).decode(errors="replace").splitlines()
    files = {line.rsplit(",", 2)[0].strip('"').replace("/", sep) for line in lines if "__pycache__" not in line}
    packages: dict[str, list[str]] = {}
    for file in [file for file in files if not file.startswith("..") and ".dist-info" not in file]:
        parts = file.split(sep)
        folders = [sep.join(parts[:end]) for end in range(1, len(parts))]
        outermost = next((folder for folder in folders if folder + sep + "__init__.py" in files), file)
        packages.setdefault(outermost, []).append(file)
    return packages


def projects_for(origin: str) -> list[str]:
    """A wheel does not say what it was built from. It lies below its project, or the tests run there."""
    projects = []
    for folder in (realpath(origin), realpath(getcwd())):
        while is_within(ROOT, folder):
            if any(is_file(folder + sep + name) for name in MANIFESTS):
                projects.append(folder)
            folder = folder_of(folder)
    return projects


def is_copy(site: str, source: str, files: list[str]) -> bool:
    pairs = [(site + sep + file, source + sep + file) for file in files]
    return all(is_file(own) and start_of(own, -1) == start_of(copy, -1) for copy, own in pairs)


def note_build(project: str, source: str) -> None:
    for path in [project + sep + name for name in BUILD_FILES]:
        (trace.root.read if is_file(path) else trace.root.probed).add(path)
    # A package that is added there would be installed too.
    if source != project:
        trace.root.listed.add(source)


def map_package(site: str, package: str, files: list[str], projects: list[str]) -> bool:
    for project in projects:
        for source in [project + folder for folder in SOURCE_FOLDERS]:
            if is_copy(site, source, files):
                for form in {site, realpath(site)}:
                    copies[folded(form + sep + package)] = source + sep + package
                note_build(project, source)
                return True
    return False


def install() -> None:
    """Runs before files are watched, so that what it reads is no test's."""
    for site in filter(is_folder, SITES):
        for info in [site + sep + name for name in listdir(site) if name.endswith(".dist-info")]:
            origin = origin_of(info)
            if origin is None:
                continue
            projects = projects_for(origin)
            for package, files in packages_of(info).items():
                if not map_package(site, package, files, projects) and place_of(origin):
                    name = package.partition(sep)[0].partition(".")[0]
                    trace.scope("package", name).unseen.add(f"loaded an installed copy of {name}")
