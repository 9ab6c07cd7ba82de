"""Runs `wending` in a process that is forked from one which has imported it already. That saves a second a start.

Windows cannot fork, and starts afresh each time, as the tests in `tests/server` do everywhere.
"""

import gc
import os
import socket
import sys
from importlib.metadata import entry_points
from multiprocessing import get_all_start_methods, get_context
from multiprocessing.process import BaseProcess
from pkgutil import walk_packages

from wending.cli import main
from wending.server import routes

_CONTEXT = get_context("forkserver" if "forkserver" in get_all_start_methods() else "spawn")
_CONTEXT.set_forkserver_preload(
    [
        "pytest",  # Each process runs the top of the main script again.
        "wending.cli",
        "wending.server.running",
        *(point.module for point in entry_points(group="wending.rulebooks")),
        *(module.name for module in walk_packages(routes.__path__, f"{routes.__name__}.")),
        *("litestar.plugins.pydantic", "icepool", "wending.generation.campaign.making"),  # Imported on first use.
    ]
)


def fork_wending(words: list[str], environment: dict[str, str], output: socket.socket) -> BaseProcess:
    """Start `wending` with these words. What it prints goes to `output`."""
    process = _CONTEXT.Process(target=_run, args=(words, environment, output))
    process.start()
    return process


def _run(words: list[str], environment: dict[str, str], output: socket.socket) -> None:
    gc.freeze()  # Collecting would copy every page that is shared with the parent.
    os.environ.clear()
    os.environ.update(environment)
    sys.path += filter(None, environment.get("PYTHONPATH", "").split(os.pathsep))
    sys.argv, sys.stdout = ["wending", *words], output.makefile("w", encoding="utf-8")
    main()
