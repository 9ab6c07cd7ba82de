"""Browsers that Playwright cannot drive as Debian builds them, each behind the same three calls.

They are WebKit, which is Safari's engine; Firefox; and the Chromium 87 inside Qt 5, which is as old as a supported TV.
"""

import json
import os
import shutil
import subprocess
import time
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import httpx
import psutil
import pytest
from websockets.sync.client import connect

from tests.support.browser.chromium import FLAGS, chromium_path
from tests.support.browser.server import free_port

PATIENCE = 60
DEBIANS_PYTHON = "/usr/bin/python3"
QT_WINDOW = """
from PyQt5.QtWebEngineWidgets import QWebEngineView
from PyQt5.QtWidgets import QApplication
app = QApplication(["browser"])
view = QWebEngineView()
view.setHtml("")
view.resize(800, 700)
view.show()
app.exec()
"""


def eventually(attempt, what):
    """The first true value that `attempt` gives. Until then it may fail to connect."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with suppress(ConnectionError, httpx.TransportError):
            if result := attempt():
                return result
        time.sleep(0.1)
    pytest.fail(f"Waited in vain for {what}")


@contextmanager
def _running(folder, *command, **environment):
    """A program whose home is `folder`. It is killed at the end, with all that it started."""
    if not all(command) or not shutil.which(command[0]):
        pytest.skip("This browser is not installed.")
    environment = os.environ | {"HOME": str(folder), "TMPDIR": str(folder)} | environment
    with (folder / "browser.log").open("w") as log:
        process = psutil.Popen(command, env=environment, stdout=log, stderr=log)
    try:
        yield
    finally:
        for each in [*process.children(recursive=True), process]:
            with suppress(psutil.NoSuchProcess):
                each.kill()
        process.wait()


class _Remote:
    """Calls and replies over a WebSocket, which Chromium's protocol and WebDriver BiDi frame alike."""

    def __init__(self, socket):
        self._socket, self._ids = socket, count(1)

    def call(self, method, **params):
        id = next(self._ids)
        self._socket.send(json.dumps({"id": id, "method": method, "params": params}))
        while (reply := json.loads(self._socket.recv(PATIENCE))).get("id") != id:
            pass
        assert "error" not in reply, reply
        return reply["result"]


def _mouse(x, y):
    """A click, as WebDriver's actions."""
    press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
    return [{"type": "pointer", "id": "mouse", "actions": [{"type": "pointerMove", "x": x, "y": y}, *press]}]


class Chromium(_Remote):
    def open(self, url):
        self.call("Page.navigate", url=url)

    def evaluate(self, expression):
        found = self.call("Runtime.evaluate", expression=expression, returnByValue=True)
        assert "exceptionDetails" not in found, found
        return found["result"].get("value")

    def click(self, x, y):
        for kind in ("mousePressed", "mouseReleased"):
            self.call("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)


class Firefox(_Remote):
    def __init__(self, socket):
        super().__init__(socket)
        self.call("session.new", capabilities={})
        self._tab = self.call("browsingContext.create", type="tab")["context"]
        self.call("browsingContext.setViewport", context=self._tab, viewport={"width": 800, "height": 700})

    def open(self, url):
        self.call("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def evaluate(self, expression):
        script = f"JSON.stringify(({expression}) ?? null)"
        found = self.call("script.evaluate", expression=script, target={"context": self._tab}, awaitPromise=False)
        assert found["type"] == "success", found
        return json.loads(found["result"]["value"])

    def click(self, x, y):
        self.call("input.performActions", context=self._tab, actions=_mouse(x, y))


class WebKit:
    def __init__(self, http, binary):
        self._http = http
        options = {"webkitgtk:browserOptions": {"binary": binary, "args": ["--automation"]}}
        self._session = self._post("/session", capabilities={"alwaysMatch": options})["sessionId"]

    def _post(self, path, **body):
        reply = self._http.post(path, json=body)
        assert reply.is_success, reply.text
        return reply.json()["value"]

    def open(self, url):
        self._post(f"/session/{self._session}/url", url=url)

    def evaluate(self, expression):
        return self._post(f"/session/{self._session}/execute/sync", script=f"return ({expression})", args=[])

    def click(self, x, y):
        self._post(f"/session/{self._session}/actions", actions=_mouse(x, y))


def _client(port):
    return httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=PATIENCE)


@contextmanager
def _first_tab(port):
    with _client(port) as http:
        tabs = eventually(lambda: [each for each in http.get("/json").json() if each["type"] == "page"], "a tab")
    # Chromium 87 hangs up on a ping.
    with connect(tabs[0]["webSocketDebuggerUrl"], proxy=None, max_size=None, ping_interval=None) as socket:
        yield Chromium(socket)


@contextmanager
def chromium(folder):
    port = free_port()
    options = ["--headless", "--window-size=800,800", f"--remote-debugging-port={port}", f"--user-data-dir={folder}"]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.append("--no-sandbox")
    with _running(folder, chromium_path(), *FLAGS, *options, "about:blank"), _first_tab(port) as browser:
        yield browser


@contextmanager
def chromium_87(folder):
    probe = [DEBIANS_PYTHON, "-c", "import PyQt5.QtWebEngineWidgets"]
    if not shutil.which(DEBIANS_PYTHON) or subprocess.run(probe, capture_output=True, check=False).returncode:
        pytest.skip("Qt 5's browser is not installed.")
    port = free_port()
    settings = {
        "QT_QPA_PLATFORM": "offscreen",
        "QT_QUICK_BACKEND": "software",
        "QTWEBENGINE_CHROMIUM_FLAGS": "--disable-gpu --no-proxy-server",
        "QTWEBENGINE_DISABLE_SANDBOX": "1",
        "QTWEBENGINE_REMOTE_DEBUGGING": str(port),
    }
    with _running(folder, DEBIANS_PYTHON, "-c", QT_WINDOW, **settings), _first_tab(port) as browser:
        assert "Chrome/87." in browser.evaluate("navigator.userAgent")
        yield browser


@contextmanager
def firefox(folder):
    """With no names to look up, it calls nothing but the server."""
    port = free_port()
    (folder / "user.js").write_text('user_pref("network.dns.disabled", true);\nuser_pref("network.proxy.type", 0);\n')
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    with _running(folder, program, "--headless", "--profile", str(folder), f"--remote-debugging-port={port}"):
        url = f"ws://127.0.0.1:{port}/session"
        eventually(lambda: "BiDi listening" in (folder / "browser.log").read_text(), "Firefox")
        with connect(url, proxy=None, max_size=None) as socket:
            yield Firefox(socket)


@contextmanager
def webkit(folder):
    port = free_port()
    binary = next(map(str, Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")), None)
    driver = binary and shutil.which("WebKitWebDriver")
    settings = {"WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS": "1", "WEBKIT_DISABLE_DMABUF_RENDERER": "1"}
    command = ("xvfb-run", "--auto-servernum", "dbus-run-session", driver, f"--port={port}")
    with _running(folder, *command, **settings), _client(port) as http:
        eventually(lambda: http.get("/status").is_success, "WebKit's driver")
        yield WebKit(http, binary)
