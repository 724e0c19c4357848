"""An open table: its listening socket, and the thread that serves it."""

import asyncio
import errno
import gc
import socket
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_address

from prophet_qt.engine.message import Message, ProphetError
from prophet_qt.phones.computer import Computer
from prophet_qt.phones.keys import Keys
from prophet_qt.phones.room import Room


class ListenError(ProphetError):
    """The address or the port cannot be had."""


def _listen(address: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ip_address(address).version == 6 else socket.AF_INET
    try:
        return socket.create_server((address, port), family=family)
    except OSError as error:
        cause: Message | str = error.strerror or str(error)
        if error.errno == errno.EADDRINUSE:
            cause = Message("another program is using port {port}", port=port)
        elif error.errno == errno.EADDRNOTAVAIL:
            cause = Message("this computer does not have that address")
        elif error.errno == errno.EACCES:
            cause = Message("the system does not allow port {port}", port=port)
        text = Message("The table cannot be opened to phones on {address}: {cause}.", address=address, cause=cause)
        raise ListenError(text) from error


class Service:
    """Listens from the moment it is made."""

    def __init__(
        self,
        address: str,
        port: int,
        computer: Computer,
        earlier: Keys | None = None,
    ) -> None:
        """Port 0 is any free one. The `earlier` table is carried on if it had this address and its port can be had."""
        listener = None
        if earlier and earlier.address == address and port in (0, earlier.port):
            with suppress(ListenError):
                listener, self.keys = _listen(address, earlier.port), earlier
        if listener is None:
            listener = _listen(address, port)
            self.keys = Keys(address, listener.getsockname()[1])
        self.is_as_before = self.keys is earlier
        # Windows' usual loop closes its listener for good if one phone resets a connection while it is accepted.
        self._loop, self._stop = asyncio.SelectorEventLoop(), asyncio.Event()
        self.room = Room(self._loop, self.keys, computer)
        self._thread = threading.Thread(target=self._run, args=(listener,), name="prophet-phones", daemon=True)
        self._thread.start()

    def ask(self, method: Callable[..., object], *values: object) -> None:
        """Have the server's thread call a method of Room."""
        self.room.post(method, self.room, *values)

    def stop(self, for_good: bool = False) -> None:
        self.ask(Room.close, for_good)
        self.room.post(self._stop.set)
        self._thread.join()

    def _run(self, listener: socket.socket) -> None:
        with listener, asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            # aiohttp takes a quarter of a second to import, which the window must not wait for.
            is_first = "aiohttp" not in sys.modules
            from prophet_qt.phones import server

            if is_first:
                gc.freeze()  # or each full collection would stop the window to search all that was imported
            runner.run(server.serve(listener, self.room, self._stop))
