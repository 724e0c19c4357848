"""Stands between the phones and a table on loopback, and records every byte, as a listener on the Wi-Fi could."""

import re
import socket
import threading
from contextlib import suppress
from typing import NamedTuple


class Message(NamedTuple):
    head: bytes
    body: bytes

    @property
    def path(self):
        return self.head.split()[1].decode()

    @property
    def status(self):
        return int(self.path)


class Wiretap:
    def __init__(self):
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port, self.table_port = self._listener.getsockname()[1], None
        self._streams, self._sockets = [], []  # for each connection: what went up, and what came down
        self._threads = [threading.Thread(target=self._accept)]
        self._threads[0].start()

    @property
    def recording(self):
        return b"".join(stream for both in self._streams for stream in both)

    def exchanges(self):
        """Each request that has been answered, with its answer."""
        return [each for up, down in self._streams for each in zip(_messages(up), _messages(down), strict=False)]

    def send(self, request):
        """Straight to the table, unrecorded. Returns the answer."""
        with socket.create_connection(("127.0.0.1", self.table_port), 30) as connection:
            connection.sendall(request.head + request.body)
            received = b""
            while not (answers := list(_messages(received))):
                received += (more := connection.recv(65536))
                assert more
        return answers[0]

    def close(self):
        listener, self._listener = self._listener, None
        socket.create_connection(listener.getsockname()).close()
        self._threads[0].join()
        for each in self._sockets:
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
        for thread in self._threads:
            thread.join()
        for each in (listener, *self._sockets):
            each.close()

    def _accept(self):
        listener = self._listener
        while True:
            self._sockets.append(phone := listener.accept()[0])
            if not self._listener:
                return
            self._sockets.append(table := socket.create_connection(("127.0.0.1", self.table_port)))
            self._streams.append((up := bytearray(), down := bytearray()))
            for way in ((phone, table, up), (table, phone, down)):
                self._threads.append(threading.Thread(target=_pass_on, args=way))
                self._threads[-1].start()


def _pass_on(source, target, stream):
    target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    with suppress(OSError):
        while data := source.recv(65536):
            stream += data
            target.sendall(data)
    with suppress(OSError):
        target.shutdown(socket.SHUT_RDWR)


def _messages(stream):
    stream = bytes(stream)
    while end := stream.find(b"\r\n\r\n") + 1:
        head, stream = stream[: end + 3], stream[end + 3 :]
        length = int(found[1]) if (found := re.search(rb"(?i)content-length: (\d+)", head)) else 0
        if len(stream) < length:
            return
        yield Message(head, stream[:length])
        stream = stream[length:]
