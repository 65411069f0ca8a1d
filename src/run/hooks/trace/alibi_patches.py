"""The ways to listen: audit events, wrappers and the loads of modules. A listener's failure never reaches the test."""

from __future__ import annotations

import sys

from alibi_paths import TYPE_CHECKING
from alibi_scopes import trace

if TYPE_CHECKING:
    from collections.abc import Callable
    from types import ModuleType

    Listener = Callable[..., object]

# By audit event. Each gets the event's arguments.
listeners: dict[str, Listener] = {}
waiting: dict[str, list[Callable[[ModuleType], None]]] = {}


def safely(listener: Listener, *args: object, **kwargs: object) -> object:
    try:
        return listener(*args, **kwargs)
    except Exception as error:  # noqa: BLE001 - it is recorded
        trace.fail(error, listener)
        return None


def audit(event: str, args: tuple[object, ...]) -> None:
    if event in listeners:
        try:
            listeners[event](*args)
        except Exception as error:  # noqa: BLE001 - it is recorded
            trace.fail(error, listeners[event])


def when_loaded(name: str, patch: Callable[[ModuleType], None]) -> None:
    """Patches a module each time that it has loaded. The tracer itself imports none."""
    waiting.setdefault(name, []).append(patch)
    module = sys.modules.get(name)
    if module is not None and not vars(module.__spec__ or module).get("_initializing"):
        patch(module)


def has_loaded(name: str) -> None:
    if name in waiting and name in sys.modules:
        for patch in waiting[name]:
            patch(sys.modules[name])


def disguise(wrapper: Listener, original: Listener) -> Listener:
    for name in ("__module__", "__name__", "__qualname__", "__doc__"):
        setattr(wrapper, name, getattr(original, name, None))
    vars(wrapper)["__wrapped__"] = original
    return wrapper


def as_builtin(wrapper: Listener, original: Listener) -> Listener:
    """Like a builtin, it does not bind as a method. It equals the original, so that os.supports_fd and its kin hold."""

    class Builtin:
        __call__ = staticmethod(wrapper)

        def __getattribute__(self, name: str) -> object:
            if name == "__reduce_ex__":
                return lambda protocol: (next, (iter([original]),))
            return wrapper if name == "__call__" else getattr(original, name)

        def __eq__(self, other: object) -> bool:
            return other is self or other is original

        def __hash__(self) -> int:
            return hash(original)

        def __repr__(self) -> str:
            return repr(original)

    return Builtin()


def replace(owner: object, name: str, wrap: Callable[[Listener], Listener]) -> None:
    original = vars(owner)[name]
    if isinstance(original, classmethod):
        setattr(owner, name, classmethod(disguise(wrap(original.__func__), original.__func__)))
    else:
        dress = as_builtin if isinstance(original, type(len)) else disguise
        setattr(owner, name, dress(wrap(original), original))


def watch(owner: object, name: str, before: Listener | None = None, after: Listener | None = None) -> None:
    """Both get the call's arguments. Once the call has returned, `after` gets its result before them."""

    def wrap(original: Listener) -> Listener:
        def wrapper(*args: object, **kwargs: object) -> object:
            if before:
                safely(before, *args, **kwargs)
            try:
                result = original(*args, **kwargs)
            except BaseException as error:
                hide_frame(error)
                raise
            if after:
                safely(after, result, *args, **kwargs)
            return result

        return wrapper

    replace(owner, name, wrap)


def hide_frame(error: BaseException) -> None:
    """Takes the wrapper that caught an error out of its traceback."""
    BaseException.with_traceback(error, error.__traceback__ and error.__traceback__.tb_next)
