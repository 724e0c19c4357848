"""HTTP: the page, its words and pictures, and the three requests of which a line is made."""

import asyncio
import logging
import socket
from collections.abc import Awaitable, Callable
from weakref import WeakSet

from aiohttp import web
from aiohttp.http import HttpProcessingError

from prophet_qt.phones import keys, limits, page
from prophet_qt.phones.awake import Vigil
from prophet_qt.phones.cipher import TAG_BYTES, Forgery, KeyPair
from prophet_qt.phones.line import Line, Room
from prophet_qt.text.language import LANGUAGES

_FAREWELL = 0.2  # seconds that a phone gets to take its last message
_BUSY = b"HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\n\r\nToo many connections.\n"
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
    "Server": "Prophet",
}

_log = logging.getLogger(__name__)
# The sender of bad HTTP is told so. Logging it would let anybody fill the log, with words of their choice.
_log.addFilter(lambda record: not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError)))


async def serve(listener: socket.socket, room: Room, stop: asyncio.Event) -> None:
    site = _Site(room)
    runner = web.AppRunner(
        site.app,
        access_log=None,
        logger=_log,
        shutdown_timeout=_FAREWELL,
        keepalive_timeout=limits.SILENCE,
        handler_cancellation=True,  # so that a poll notices when its phone has gone
        auto_decompress=False,
    )
    await runner.setup()
    http = runner.server
    assert http
    server = await asyncio.get_running_loop().create_server(lambda: _Gate(http, site.spoken), sock=listener)
    await stop.wait()
    await site.hang_up()
    server.close()
    await runner.cleanup()


def _is_crowded(present: list[str], newcomer: str) -> bool:
    return len(present) >= limits.CONNECTIONS or present.count(newcomer) >= limits.CONNECTIONS_PER_ADDRESS


class _Gate(asyncio.Protocol):
    """Counts connections and ends silent ones, neither of which aiohttp does."""

    def __init__(self, http: web.Server, spoken: WeakSet[asyncio.BaseTransport]) -> None:
        self._http, self._spoken = http, spoken

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.Transport)
        if _is_crowded([_peer(each.transport) for each in self._http.connections if each.transport], _peer(transport)):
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


class _Visitors:
    """The browsers that have loaded the page and are not in yet, by address."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._outside: dict[str, asyncio.TimerHandle] = {}
        self._stuck: set[str] = set()

    def loaded_page(self, address: str) -> None:
        if address not in self._outside and len(self._outside) < limits.CONNECTIONS:
            self._outside[address] = asyncio.get_running_loop().call_later(limits.STUCK, self._is_stuck, address)

    def got_in(self, address: str) -> None:
        if timer := self._outside.pop(address, None):
            timer.cancel()
        if address in self._stuck:
            self._stuck.remove(address)
            self._room.note_stuck(bool(self._stuck))

    def _is_stuck(self, address: str) -> None:
        self._stuck.add(address)
        self._room.note_stuck(True)


class _Site:
    def __init__(self, room: Room) -> None:
        self._room, self._authority = room, room.keys.authority
        self._art: dict[tuple[str, str], bytes] = {}
        self._lines: dict[str, Line] = {}
        self._visitors, self._vigil = _Visitors(room), Vigil()
        self.spoken: WeakSet[asyncio.BaseTransport] = WeakSet()

        @web.middleware
        async def guard(
            request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
        ) -> web.StreamResponse:
            self._check(request)
            try:
                return await handler(request)
            except Forgery:
                raise web.HTTPBadRequest(text="That does not belong to this line.\n") from None

        languages = "|".join(LANGUAGES)
        self.app = web.Application(middlewares=[guard], client_max_size=limits.MESSAGE_BYTES + TAG_BYTES)
        self.app.on_response_prepare.append(self._add_headers)
        self.app.router.add_post("/line", self._open_line)
        self.app.router.add_post("/line/{name}/say", self._say)
        self.app.router.add_post("/line/{name}/poll", self._poll)
        self.app.router.add_get(f"/words/{{language:{languages}}}", self._words)
        self.app.router.add_get(f"/art/{{language:{languages}}}", self._pictures)
        self.app.router.add_get("/{name:[^/]*}", self._file)

    async def hang_up(self) -> None:
        """A phone that is between two polls gets a moment to fetch its last message."""
        self._vigil.end()
        loop = asyncio.get_running_loop()
        deadline = loop.time() + _FAREWELL
        for line in self._lines.values():
            line.phone.hang_up()
        while self._lines and loop.time() < deadline:
            await asyncio.sleep(0.005)

    def _check(self, request: web.Request) -> None:
        """Another site's page may send requests here, also under a name of its own that leads to this address."""
        if request.transport:
            self.spoken.add(request.transport)
        if request.headers.getall("Host", []) != [self._authority]:
            raise web.HTTPForbidden(text="Use the address that Prophet shows.\n")
        origins = request.headers.getall("Origin", [])
        if (origins or request.method == "POST") and origins != [f"http://{self._authority}"]:
            raise web.HTTPForbidden(text="Only Prophet's own page may ask this.\n")

    async def _add_headers(self, _: web.Request, response: web.StreamResponse) -> None:
        response.headers.update(_HEADERS)

    async def _file(self, request: web.Request) -> web.Response:
        name = request.match_info["name"]
        if name not in page.files():
            raise web.HTTPNotFound
        if not name:
            self._visitors.loaded_page(request.remote or "")
        content, kind = page.files()[name]
        return web.Response(body=content, content_type=kind, charset="utf-8")

    async def _words(self, request: web.Request) -> web.Response:
        return web.json_response(page.translated_labels(request.match_info["language"]))

    async def _pictures(self, request: web.Request) -> web.Response:
        """The whole pack at once, so that what a phone fetches says nothing about its hand."""
        style, language = self._room.style(), request.match_info["language"]
        if (style.suits, language) not in self._art:
            self._art[style.suits, language] = page.packed(style.art(language))
        body = self._art[style.suits, language]
        return web.Response(body=body, content_type="application/json", headers={"Content-Encoding": "gzip"})

    async def _open_line(self, request: web.Request) -> web.Response:
        phones_key, address = await _body(request), request.remote or ""
        if _is_crowded([line.phone.address for line in self._lines.values()], address):
            raise web.HTTPServiceUnavailable(text="Too many connections.\n")
        ours, name = KeyPair(), keys.new_secret()
        self._lines[name] = Line(self._room, address, ours.agree(phones_key), lambda: self._lines.pop(name, None))
        return web.Response(body=ours.public + name.encode())

    async def _say(self, request: web.Request) -> web.Response:
        sealed, line = await _body(request), self._line(request)
        line.hear(sealed)
        if line.is_in:
            self._visitors.got_in(line.phone.address)
            self._vigil.prolong()
        return web.Response(status=204)

    async def _poll(self, request: web.Request) -> web.Response:
        sealed, line = await _body(request), self._line(request)
        news = await line.poll(sealed)
        if news is None:
            raise web.HTTPGone
        if line.is_in:
            self._vigil.prolong()
        return web.Response(body=news)

    def _line(self, request: web.Request) -> Line:
        if line := self._lines.get(request.match_info["name"]):
            return line
        raise web.HTTPGone


async def _body(request: web.Request) -> bytes:
    try:
        async with asyncio.timeout(limits.SILENCE):
            return await request.read()
    except TimeoutError:
        raise web.HTTPRequestTimeout from None
    except (ConnectionError, web.RequestPayloadError):
        raise web.HTTPBadRequest from None
