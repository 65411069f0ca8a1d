"""Connections. A server in another process may run the repository's code, and no record shows it."""

from __future__ import annotations

from _weakref import ref

from alibi_patches import listeners
from alibi_paths import TYPE_CHECKING, text_of
from alibi_stack import is_incidental, note_unseen

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from socket import socket

# The sockets themselves, since a port may be chosen only as it is bound.
bound: list[Callable[[], socket | None]] = []


def endpoint_of(address: object) -> object:
    return address[1] if isinstance(address, tuple) and len(address) > 1 else text_of(address)


def own_endpoints() -> Iterator[object]:
    for server in filter(None, [find() for find in bound]):
        try:
            yield endpoint_of(server.getsockname())
        except OSError:
            continue


def on_bind(server: socket, address: object) -> None:
    if hasattr(server, "__weakref__"):
        bound[:] = [*(find for find in bound if find()), ref(server)]


def on_connect(client: object, address: object) -> None:
    if address is not None and not is_incidental() and endpoint_of(address) not in own_endpoints():
        note_unseen("connected to a server in another process")


def install() -> None:
    listeners["socket.bind"] = on_bind
    listeners.update(dict.fromkeys(("socket.connect", "socket.sendto", "socket.sendmsg"), on_connect))
