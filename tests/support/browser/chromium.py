"""Finding Chromium, and the flags that keep it off the network."""

import os
import shutil

from tests.support.browser.server import HOST

NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
FLAGS = (
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1",
)


def chromium_path():
    """Chromium's path, or None if there is none. Playwright then looks for one that it installed."""
    return os.environ.get("WENDING_CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)
