import json
import sys

import pytest

from tests.support.game import LANE
from wending.cli import main


class Terminal:
    """Runs `wending` in this process, in a folder of its own. Any exception but an exit fails the test."""

    def __init__(self, folder, monkeypatch, capsys):
        self.folder, self._monkeypatch, self._capsys = folder, monkeypatch, capsys

    def _run(self, line, more):
        self._monkeypatch.setattr(sys, "argv", ["wending", *line.split(), *more])
        with pytest.raises(SystemExit) as ended:
            main()
        out, err = self._capsys.readouterr()
        code = ended.value.code
        return (1, out, err + code) if isinstance(code, str) else (code, out, err)

    def __call__(self, line, *more):
        code, out, err = self._run(line, more)
        assert (code, err) == (0, "")
        return out

    def json(self, line, *more):
        return json.loads(self(line, *more, "--json"))

    def refuses(self, line, *more):
        """The message, having seen that the command failed, printed nothing else and changed no file."""
        before = self._files()
        code, out, err = self._run(line, more)
        assert (bool(code), out, self._files()) == (True, "", before)
        return err

    def _files(self):
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file() and path.suffix != ".lock"}


@pytest.fixture
def wending(tmp_path, monkeypatch, capsys):
    """`lane.wending` has Ash and Birch at 0101 of `lane.txt`."""
    folder = tmp_path / "folder"
    folder.mkdir()
    monkeypatch.chdir(folder)
    (folder / "lane.txt").write_text(LANE, encoding="utf-8")
    terminal = Terminal(folder, monkeypatch, capsys)
    terminal("new lane.wending --rules zones")
    terminal("import lane.wending lane.txt")
    for words in ("add-character name=Ash", "add-character name=Birch", "place to=0101"):
        terminal(f"act lane.wending {words}")
    return terminal
