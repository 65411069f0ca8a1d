// An editable install names the checkout by its absolute path, so Python would load the sound files from there.

/** As `sitecustomize.py` on PYTHONPATH, it makes every interpreter load the checkout's modules from the copy. */
export function pythonRedirect(original: string, copy: string): string {
  return `import importlib.machinery, importlib.util, os, sys

ORIGINAL, COPY = ${JSON.stringify(original)} + os.sep, ${JSON.stringify(copy)} + os.sep


def moved(path):
    real = os.path.realpath(path)
    is_own = real.startswith(ORIGINAL) and "site-packages" not in real and not real.startswith(os.path.realpath(sys.base_prefix) + os.sep)
    return COPY + real[len(ORIGINAL):] if is_own else path


class Redirect:
    """For installs that map names to files with a finder of their own."""

    @classmethod
    def find_spec(cls, name, path=None, target=None):
        for finder in sys.meta_path:
            is_asked = finder is not cls and not type(finder).__module__.startswith("_pytest") and hasattr(finder, "find_spec")
            spec = finder.find_spec(name, path, target) if is_asked else None
            if spec is None:
                continue
            folders = spec.submodule_search_locations
            if not spec.has_location:
                if folders is None or all(moved(folder) == folder for folder in folders):
                    return spec
                spec.submodule_search_locations = [moved(folder) for folder in folders]
                return spec
            origin = moved(spec.origin)
            if origin == spec.origin:
                return spec
            if not os.path.exists(origin):
                raise ModuleNotFoundError("No module named %r" % name, name=name)
            return importlib.util.spec_from_file_location(
                name, origin, submodule_search_locations=folders and [moved(folder) for folder in folders]
            )


sys.path[:] = [moved(entry) if os.path.isabs(entry) else entry for entry in sys.path]
sys.meta_path.insert(0, Redirect)

# The interpreter may have a sitecustomize of its own, which this one hides.
here = os.path.dirname(os.path.abspath(__file__))
hidden = importlib.machinery.PathFinder.find_spec("sitecustomize", [entry for entry in sys.path if entry != here])
if hidden is not None:
    hidden.loader.exec_module(importlib.util.module_from_spec(hidden))
`;
}
