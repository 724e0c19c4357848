"""HTTP and WebSocket: the page's own files, the pictures, and one socket for each phone."""

import asyncio
import gzip
import json
import logging
import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress
from weakref import WeakSet

from aiohttp import WSMessage, WSMsgType, web
from aiohttp.http import HttpProcessingError

from prophet_qt.assets import RESOURCES
from prophet_qt.phones import limits, messages
from prophet_qt.phones.guards import Allowance
from prophet_qt.phones.messages import Hello, Reason, Refusal, Request
from prophet_qt.phones.phone import Phone
from prophet_qt.phones.table import Table

_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_FAREWELL = 0.2  # seconds that a phone gets to take its last message
_BUSY = b"HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\n\r\nToo many connections.\n"

_log = logging.getLogger(__name__)
# The sender of bad HTTP is told so. Logging it would let anybody fill the log, with words of their choice.
_log.addFilter(lambda record: not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError)))


async def serve(listener: socket.socket, table: Table, stop: asyncio.Event) -> None:
    site = _Site(table)
    runner = web.AppRunner(
        site.app, access_log=None, logger=_log, shutdown_timeout=_FAREWELL, keepalive_timeout=limits.SILENCE
    )
    await runner.setup()
    http = runner.server
    assert http
    server = await asyncio.get_running_loop().create_server(lambda: _Gate(http, site.spoken), sock=listener)
    await stop.wait()
    server.close()
    await site.hang_up()
    await runner.cleanup()


class _Gate(asyncio.Protocol):
    """Counts connections and ends silent ones, neither of which aiohttp does."""

    def __init__(self, http: web.Server, spoken: WeakSet[asyncio.BaseTransport]) -> None:
        self._http, self._spoken = http, spoken

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.Transport)
        peers = [_peer(each.transport) for each in self._http.connections if each.transport]
        if len(peers) >= limits.CONNECTIONS or peers.count(_peer(transport)) >= limits.CONNECTIONS_PER_ADDRESS:
            transport.write(_BUSY)
            transport.close()
            return
        handler = self._http()
        transport.set_protocol(handler)
        handler.connection_made(transport)
        asyncio.get_running_loop().call_later(limits.SILENCE, self._end_if_silent, transport)

    def _end_if_silent(self, transport: asyncio.Transport) -> None:
        if transport not in self._spoken:
            transport.close()


def _peer(transport: asyncio.BaseTransport) -> str:
    return str((transport.get_extra_info("peername") or [""])[0])


class _Site:
    def __init__(self, table: Table) -> None:
        self._table, self._authority = table, table.keys.authority
        self._art: dict[tuple[str, str], bytes] = {}
        self._talks: dict[Phone, asyncio.Task[None]] = {}
        self.spoken: WeakSet[asyncio.BaseTransport] = WeakSet()
        # No path from a request ever reaches the disk.
        files = [each for each in (RESOURCES / "phone").iterdir() if each.suffix in _TYPES] + [RESOURCES / "icon.svg"]
        self._files = {file.name: (file.read_bytes(), _TYPES[file.suffix]) for file in files}

        @web.middleware
        async def guard(
            request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
        ) -> web.StreamResponse:
            self._check(request)
            return await handler(request)

        self.app = web.Application(middlewares=[guard], client_max_size=limits.MESSAGE_BYTES)
        self.app.on_response_prepare.append(self._add_headers)
        self.app.router.add_get("/socket", self._socket, allow_head=False)
        self.app.router.add_get("/art/{language:en|de}", self._pictures)
        self.app.router.add_get("/{name:[^/]*}", self._file)

    async def hang_up(self) -> None:
        for phone in self._talks:
            phone.hang_up()
        if self._talks:
            await asyncio.wait(self._talks.values(), timeout=_FAREWELL)

    def _check(self, request: web.Request) -> None:
        """Another site's page may send requests here, also under a name of its own that leads to this address."""
        if request.transport:
            self.spoken.add(request.transport)
        if request.headers.getall("Host", []) != [self._authority]:
            raise web.HTTPForbidden(text="Use the address that Prophet shows.\n")
        origins = request.headers.getall("Origin", [])
        if (origins or request.path == "/socket") and origins != [f"http://{self._authority}"]:
            raise web.HTTPForbidden(text="Only Prophet's own page may ask this.\n")

    async def _add_headers(self, _: web.Request, response: web.StreamResponse) -> None:
        policy = (
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
            f"connect-src 'self' ws://{self._authority}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
        )
        response.headers.update(
            {
                "Content-Security-Policy": policy,
                "X-Content-Type-Options": "nosniff",
                "Cache-Control": "no-cache",
                "Server": "Prophet",
            }
        )

    async def _file(self, request: web.Request) -> web.Response:
        file = self._files.get(request.match_info["name"] or "index.html")
        if not file:
            raise web.HTTPNotFound
        self._table.note_visit()
        return web.Response(body=file[0], content_type=file[1], charset="utf-8")

    async def _pictures(self, request: web.Request) -> web.Response:
        """The whole pack at once, so that what a phone fetches says nothing about its hand."""
        style, language = self._table.style(), request.match_info["language"]
        if (style.pack, language) not in self._art:
            self._art[style.pack, language] = gzip.compress(json.dumps(style.art(language)).encode(), 6, mtime=0)
        body = self._art[style.pack, language]
        return web.Response(body=body, content_type="application/json", headers={"Content-Encoding": "gzip"})

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        line = web.WebSocketResponse(
            max_msg_size=limits.MESSAGE_BYTES,
            heartbeat=limits.HEARTBEAT,
            autoping=False,  # so that pings count against the allowance too
            compress=False,
            timeout=_FAREWELL,
        )
        await line.prepare(request)
        phone = Phone(request.remote or "")
        writer = self._talks[phone] = asyncio.create_task(_write(line, phone))
        try:
            await self._read(line, phone)
        except Refusal as refusal:
            phone.dismiss(refusal.reason)
        except ConnectionError:
            pass
        finally:
            self._table.leave(phone)
            phone.hang_up()
            del self._talks[phone]
            with suppress(TimeoutError):
                await asyncio.wait_for(writer, limits.SILENCE)
        return line

    async def _read(self, line: web.WebSocketResponse, phone: Phone) -> None:
        try:
            async with asyncio.timeout(limits.SILENCE):
                first = await anext(line, None)
        except TimeoutError:
            raise Refusal(Reason.TOO_SLOW) from None
        if first is None or first.type is WSMsgType.ERROR or phone.is_gone:
            return
        await self._admit(phone, _request(first))
        allowance = Allowance()
        async for frame in line:
            if frame.type is WSMsgType.ERROR or phone.is_gone:
                return
            allowance.spend()
            try:
                if frame.type is WSMsgType.PING:
                    await line.pong(frame.data)
                elif frame.type is not WSMsgType.PONG:
                    self._table.hear(phone, _request(frame))
            except Refusal as refusal:
                phone.refuse(refusal.reason)

    async def _admit(self, phone: Phone, hello: Request) -> None:
        if not isinstance(hello, Hello):
            raise Refusal(Reason.MALFORMED)
        try:
            self._table.admit(phone, hello)
        except Refusal:
            await asyncio.sleep(self._table.door.delay(phone.address))
            raise


def _request(frame: WSMessage) -> Request:
    if frame.type is not WSMsgType.TEXT:
        raise Refusal(Reason.MALFORMED)
    return messages.parse(frame.data)


async def _write(line: web.WebSocketResponse, phone: Phone) -> None:
    with suppress(ConnectionError):
        while (text := await phone.outbox.get()) is not None:
            await line.send_str(text)
        await line.close()
