"""The devices round a table."""

from playwright.sync_api import Browser, BrowserContext, ConsoleMessage, Page

from tests.support.browser.gm import Gm
from tests.support.browser.phone import Phone
from tests.support.browser.screen import Screen
from tests.support.browser.server import HOST

PATIENCE_MS = 20_000


class Room:
    """The devices of one test, each with its own storage. `errors` gathers what their pages throw or complain of."""

    def __init__(self, browser: Browser):
        self.browser = browser
        self.devices: list[BrowserContext] = []
        self.errors: list[str] = []

    def laptop(self, link: str, **options) -> Gm:
        return Gm(self._open(link, 1366, 768, **options))

    def phone(self, link: str, **options) -> Phone:
        page = self._open(link, 360, 640, is_mobile=True, has_touch=True, **options)
        assert page.evaluate("isSecureContext") == (HOST not in link)
        return Phone(page)

    def tv(self, link: str, **options) -> Screen:
        return Screen(self._open(link, 1920, 1080, **options))

    def close(self) -> None:
        for device in self.devices:
            device.close()

    def _open(self, link: str, width: int, height: int, **options) -> Page:
        device = self.browser.new_context(
            viewport={"width": width, "height": height}, reduced_motion="reduce", **options
        )
        device.set_default_timeout(PATIENCE_MS)
        self.devices.append(device)
        page = device.new_page()
        page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        page.on("console", self._hear)
        page.goto(link)
        return page

    def _hear(self, message: ConsoleMessage) -> None:
        # The browser logs each request that fails, and tests make some fail on purpose.
        if message.type == "error" and not message.text.startswith(("Failed to load resource", "WebSocket connection")):
            self.errors.append(message.text)
