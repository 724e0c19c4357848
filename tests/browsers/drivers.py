"""WebKit by WebDriver and Firefox by WebDriver BiDi, as Debian ships them. Each is worked by real clicks."""

import asyncio
import base64
import json
import os
import re
import signal
import socket
import subprocess
from contextlib import ExitStack, closing, contextmanager, suppress
from http.client import HTTPConnection
from itertools import count
from urllib.parse import urlsplit

import aiohttp

from tests.browsers.equipment import installed
from tests.phones.client import PATIENCE
from tests.phones.room import eventually

# Firefox shall call nobody: its own services are off, and no name leads anywhere.
_FIREFOX_SETTINGS = {
    "app.normandy.enabled": False,
    "app.shield.optoutstudies.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "services.settings.server": "data:,",
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "ui.prefersReducedMotion": 1,
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
}
_OWN = {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}  # or it ignores the settings' server


class Browser:
    def visit(self, link):
        assert urlsplit(link).hostname == "127.0.0.1"
        self._navigate(link)

    def value(self, expression):
        return json.loads(self._evaluate(f"JSON.stringify({expression})"))

    def find(self, selector, text=""):
        """The middle of it, if it is there and at rest."""
        return self.value(f"probe.find({json.dumps(selector)}, {json.dumps(text)})")

    def shows(self, selector, text=""):
        return eventually(lambda: self.find(selector, text))

    def tap(self, selector, text=""):
        x, y = self.shows(selector, text)
        steps = [
            {"type": "pointerMove", "x": x, "y": y},
            *({"type": f"pointer{way}", "button": 0} for way in ("Down", "Up")),
        ]
        self._act([{"type": "pointer", "id": "finger", "actions": steps}])

    def type(self, selector, text):
        self.tap(selector)
        steps = [{"type": f"key{way}", "value": letter} for letter in text for way in ("Down", "Up")]
        self._act([{"type": "key", "id": "keys", "actions": steps}])

    def screenshot(self):
        return base64.b64decode(self._picture())


class WebKit(Browser):
    def __init__(self, port):
        self._port, self._session = port, ""
        self._session = "/" + self._ask("", {"capabilities": {}})["sessionId"]

    def _ask(self, path, body=None, method="POST"):
        with closing(HTTPConnection("127.0.0.1", self._port, timeout=4 * PATIENCE)) as connection:
            connection.request(method, f"/session{self._session}{path}", body if body is None else json.dumps(body))
            with connection.getresponse() as response:
                answer = json.load(response)["value"]
        assert response.status == 200, answer
        return answer

    def resize(self, width, height):
        self._ask("/window/rect", {"width": width, "height": height})

    def _navigate(self, link):
        self._ask("/url", {"url": link})

    def _evaluate(self, script):
        return self._ask("/execute/sync", {"script": f"return {script}", "args": []})

    def _act(self, actions):
        self._ask("/actions", {"actions": actions})

    def _picture(self):
        return self._ask("/screenshot", method="GET")


class Firefox(Browser):
    def __init__(self, run, line):
        self._run, self._line, self._numbers = run, line, count()
        self._ask("session.new", capabilities={})
        self._tab = self._ask("browsingContext.create", type="tab")["context"]

    def _ask(self, method, **params):
        self._run(self._line.send_json({"id": next(self._numbers), "method": method, "params": params}))
        answer = self._run(self._line.receive_json(timeout=4 * PATIENCE))
        assert answer["type"] == "success", answer
        return answer["result"]

    def resize(self, width, height):
        self._ask("browsingContext.setViewport", context=self._tab, viewport={"width": width, "height": height})

    def _navigate(self, link):
        self._ask("browsingContext.navigate", context=self._tab, url=link, wait="complete")

    def _evaluate(self, script):
        answer = self._ask("script.evaluate", expression=script, target={"context": self._tab}, awaitPromise=False)
        assert answer["type"] == "success", answer
        return answer["result"]["value"]

    def _act(self, actions):
        self._ask("input.performActions", context=self._tab, actions=actions)

    def _picture(self):
        return self._ask("browsingContext.captureScreenshot", context=self._tab)["data"]


@contextmanager
def _running(home, *command, **options):
    """It is ended together with all that it has started."""
    for program in (command[0], *options.pop("needs", ())):
        installed(program)
    environment = {name: value for name, value in os.environ.items() if not re.match("(?i)XDG_|.*_proxy", name)}
    with subprocess.Popen(
        command, env=environment | _OWN | {"HOME": str(home)}, start_new_session=True, **options
    ) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def webkit(home):
    (home / ".config/gtk-3.0").mkdir(parents=True)
    (home / ".config/gtk-3.0/settings.ini").write_text("[Settings]\ngtk-enable-animations=0\n")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    def is_listening():
        with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
            return True

    with _running(home, "xvfb-run", "-a", "WebKitWebDriver", f"--port={port}", needs=["WebKitWebDriver"]):
        eventually(is_listening)
        yield WebKit(port)


@contextmanager
def firefox(home):
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in _FIREFOX_SETTINGS.items())
    (home / "user.js").write_text("".join(lines))
    command = "firefox-esr", "--headless", "--no-remote", "--profile", home, "--remote-debugging-port", "0"

    async def session():
        return aiohttp.ClientSession()

    with ExitStack() as stack:
        process = stack.enter_context(_running(home, *command, stderr=subprocess.PIPE, text=True))
        address = next(found[0] for line in process.stderr if (found := re.search(r"ws://127\.0\.0\.1:\d+", line)))
        run = stack.enter_context(closing(asyncio.new_event_loop())).run_until_complete
        client = run(session())
        stack.callback(lambda: run(client.close()))
        line = run(client.ws_connect(f"{address}/session", max_msg_size=0))
        stack.callback(lambda: run(line.close()))
        yield Firefox(run, line)
