"""The system's Chromium, kept off the network."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, sync_playwright

_NAMES = ("chromium-headless-shell", "chromium", "google-chrome")
_FLAGS = ("--no-proxy-server", "--disable-background-networking", "--disable-component-update", "--disable-gpu")


@contextmanager
def chromium() -> Iterator[Browser]:
    path = os.environ.get("WENDING_CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=path, args=_FLAGS) as browser:
        yield browser
