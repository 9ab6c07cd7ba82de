"""Someone who types the manual's commands, and has the files that they name."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from contextlib import chdir, closing, redirect_stdout
from dataclasses import dataclass
from http.client import HTTPConnection
from io import StringIO
from pathlib import Path
from unittest.mock import patch
from urllib.parse import urlsplit

import pytest
from PIL import Image

from tests.support.files.dungeons import barrow, cellar
from tests.support.files.other_tools import hero
from tests.support.maps.painted import saved
from wending.cli import main

PATIENCE = 120
ON_LOOPBACK = ("--host", "127.0.0.1", "--port", "0", "--no-browser", "--json")
"""Put last, so that they overrule the command's own options."""

SAMPLES = {
    "heath.txt": b"0101 bog\n0102 hill\n0201 forest village\n0202 plains\n",
    "key.txt": b"0302 Ruined mill: rats in the cellar\n0508 Old oak: an owl\n",
    "wolves.csv": b"d6,Encounter\n1-4,wolves\n5-6,a pedlar\n",
    "wren.json": hero(),
    "tomb.json": barrow(),
    "crypt.dd2vtt": cellar(),
    "marches.png": saved(Image.new("RGB", (480, 320), "olive")),
    "cellar.jpg": saved(Image.new("RGB", (480, 320), "grey"), "JPEG"),
}


@dataclass(frozen=True)
class Reader:
    """A reader who works in `folder`, with the tests' programs unless they have installed their `own`."""

    folder: Path
    own: Path | None = None

    def enter(self, command: str) -> str:
        """Type a command, which must succeed. Gives what it printed."""
        program, *words = shlex.split(command)
        for name in SAMPLES.keys() & words:
            (self.folder / name).write_bytes(SAMPLES[name])
        if Path(program).name == "wending" and (not words or words[0] == "serve" or words[0].startswith("-")):
            return self._serve(program, words)
        if program == "wending" and not self.own and ">" not in words:
            return self._call(words)
        done = subprocess.run(
            command,
            shell=True,
            cwd=self.folder,
            env=self._environment,
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
        assert done.returncode == 0, f"{command}\n{done.stdout}{done.stderr}"
        return done.stdout

    @property
    def _environment(self) -> dict[str, str]:
        programs = [*([str(self.own)] if self.own else []), sysconfig.get_path("scripts"), *os.get_exec_path()]
        return {**os.environ, "PATH": os.pathsep.join(programs)}

    def _call(self, words: list[str]) -> str:
        """Run a command in this process, which saves a second on each command."""
        with (
            chdir(self.folder),
            patch.object(sys, "argv", ["wending", *words]),
            redirect_stdout(StringIO()) as printed,
            pytest.raises(SystemExit) as ended,
        ):
            main()
        assert not ended.value.code, words
        return printed.getvalue()

    def _serve(self, program: str, words: list[str]) -> str:
        """Run a server until its first link has given a page."""
        found = shutil.which(program, path=self._environment["PATH"]) if program == "wending" else self.folder / program
        with (
            ThreadPoolExecutor() as waiting,
            subprocess.Popen([found, *words, *ON_LOOPBACK], cwd=self.folder, stdout=subprocess.PIPE) as server,
        ):
            try:
                announced = waiting.submit(server.stdout.readline).result(PATIENCE).decode()
                assert "<script" in _fetched(next(iter(json.loads(announced).values())))
            finally:
                server.kill()
        return announced


def _fetched(link: str) -> str:
    parts = urlsplit(link)
    with closing(HTTPConnection("127.0.0.1", parts.port, timeout=PATIENCE)) as line:
        line.request("GET", parts.path)
        return line.getresponse().read().decode()
