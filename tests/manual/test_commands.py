"""Every `sh` block of the README and the manual is run, a page at a time and in order."""

import os
import re
import shutil
import subprocess

import pytest

from tests.support.manual.pages import PAGES, README, ROOT, page
from tests.support.manual.reader import Reader

CHECK = "python3 scripts/check.py"
"""It is what runs these tests."""

WITH_UV = ["uv tool install .", "wending"]

INSTALLING = [README, page("installing.md"), page("writing-a-rulebook.md")]
"""They install things, so they share a copy of the repository and its own environment."""


@pytest.mark.slow
@pytest.mark.parametrize("page", [each for each in PAGES if each.commands() and each not in INSTALLING], ids=str)
def test_a_pages_commands_run(page, tmp_path):
    """A page that does not make its own campaign has the demo. Its TOML, if it shows any, is in `house.toml`."""
    reader = Reader(tmp_path)
    toml = "".join(block for tag, block in page.blocks if tag == "toml")
    (tmp_path / "house.toml").write_text(toml, encoding="utf-8")
    if not page.commands()[0].startswith("wending new"):
        reader.enter("wending new Vale.wending --demo")
    for command in page.commands():
        reader.enter(command)


@pytest.fixture
def copy(tmp_path):
    """Of the repository's files, with nothing built or installed."""
    copy = tmp_path / "copy"
    tracked = subprocess.run(["git", "ls-files", "-z"], cwd=ROOT, capture_output=True, encoding="utf-8", check=True)
    for name in (name for name in tracked.stdout.split("\0") if (ROOT / name).is_file()):
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, copy / name)
    return copy


@pytest.mark.slow
def test_uv_installs_it(copy, tmp_path, monkeypatch):
    monkeypatch.setenv("UV_TOOL_DIR", str(tmp_path / "tools"))
    monkeypatch.setenv("UV_TOOL_BIN_DIR", str(tmp_path / "bin"))
    assert README.commands()[:2] == WITH_UV
    for command in WITH_UV:
        Reader(copy, own=tmp_path / "bin").enter(command)
    assert shutil.which("wending", path=tmp_path / "bin")


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="The commands are those for Linux and macOS.")
def test_pip_installs_it_from_a_clean_copy_and_from_a_wheel(copy, monkeypatch):
    monkeypatch.setenv("PIP_COMPILE", "false")  # Compiling all of SciPy and the rest takes longer than installing it.
    reader = Reader(copy, own=copy / ".venv" / "bin")
    commands = [command for each in INSTALLING for command in each.commands()]
    for command in commands[len(WITH_UV) :]:
        if command.startswith(CHECK):
            continue
        if command.endswith(".whl"):
            reader.enter(".venv/bin/pip uninstall --yes wending")  # Its dependencies stay, to save time.
        reader.enter(command)


def test_the_readmes_test_command_is_the_one_that_ci_runs():
    assert CHECK in README.commands()
    assert CHECK in (ROOT / ".ci" / "run").read_text(encoding="utf-8").splitlines()


def test_the_commands_for_windows_are_the_readmes_in_its_own_spelling():
    with_pip = [each for each in README.commands() if ".venv" in each]
    spelt = [each.replace("python3", "py").replace(".venv/bin/", ".venv\\Scripts\\") for each in with_pip]
    assert [command for each in PAGES for command in each.commands("powershell")] == spelt


def test_no_command_is_in_a_block_that_is_not_run():
    command = re.compile(r"^(\$ |\S*\b(wending|pip|python3?|npm|pytest)( |$))", re.MULTILINE)
    run = ("sh", "powershell", "ini")  # test_service.py runs the one service file.
    blocks = [(str(each), tag, block) for each in PAGES for tag, block in each.blocks if tag not in run]
    assert [each for each in blocks if command.search(each[2])] == []
