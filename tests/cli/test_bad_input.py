"""Bad input gets a plain message that names the cause, and changes nothing."""

import sys

import pytest

CAUSES = {
    "new lane.wending": "already exists",
    "new nowhere/a.wending": "there is no folder nowhere",
    "new a.wending --rules chess": "no rulebook “chess”",
    "import lane.wending none.txt": "none.txt could not be read",
    "import lane.wending .": "no entries were found",
    "import lane.wending empty": "it is empty",
    "import lane.wending letter": "no hexes were found",
    "import lane.wending lane.wending": "it is a whole campaign",
    "import lane.wending lane.txt --kind cake": "cannot import a “cake”",
    "import lane.wending lane.txt --word plains=lava": "no terrain “lava”",
    "act lane.wending travel to=0909": "no hex 0909",
    "act lane.wending travel to=north": "“north” is not a hex",
    "act lane.wending travel": "Hex is needed. On the command line it is “to”.",
    "act lane.wending travel 0102": "name=value",
    "act lane.wending enter": "Place or thing is needed.",
    "act lane.wending travel to=0102 to=0103": "given twice",
    "act lane.wending travel to=0102 speed=9": "no “speed”",
    "act lane.wending travel to=0102 pace=brisk": "one of",
    "act lane.wending travel to=0103 --dice 6,6,7": "A d6 has no face 7. That is number 3 in --dice, for “",
    "act lane.wending travel to=0102 --dice 0": "A d6 has no face 0",
    "act lane.wending travel to=0102 --dice six": "--dice takes faces",
    "act lane.wending travel to=0102 --as Cedar": "called “Cedar”",
    "act lane.wending place to=0105 --as Ash": "Only the GM",
    "act lane.wending redo": "nothing to redo",
    "act lane.wending undo steps=2": "takes nothing more",
    "show lane.wending --as Cedar": "called “Cedar”",
    "show": "Missing argument",
    "--json show lane.wending": "Options go after the command",
    "serve lane.wending --port 0 --no-browser --public-url ftp://far.test": "not an address",
    "serve lane.wending --port 70000": "65535",
    "calc chess hex": "no rulebook “chess”",
    "calc zones swim": "“swim”",
    "calc zones hex difficult=very": "true or false",
    "calc zones encounter --dice 1": "Too few dice",
    "calc zones encounter --dice 1,2,3": "Too many dice",
    "calc zones encounter --dice 1,7": "A d6 has no face 7",
    "rules chess": "no rulebook “chess”",
}


@pytest.fixture
def wending(wending):
    campaign = (wending.folder / "lane.wending").read_bytes()
    for name, content in {"empty": b"", "letter": b"Dear diary, " * 20, "half": campaign[: len(campaign) // 2]}.items():
        (wending.folder / name).write_bytes(content)
    return wending


def test_each_mistake_is_named(wending):
    messages = {line: wending.refuses(line) for line in CAUSES}
    assert {line: message for line, message in messages.items() if CAUSES[line] not in message} == {}


@pytest.mark.parametrize("command", ["show {}", "act {} undo", "import {} lane.txt", "serve {} --port 0 --no-browser"])
def test_a_file_that_is_no_campaign_is_left_alone(wending, command):
    for name, cause in {
        "empty": "empty is not a Wending campaign",
        "letter": "letter is not a Wending campaign",
        "half": "is damaged",
        ".": "is a folder",
        "none.wending": "no campaign at none.wending",
        "nowhere/a.wending": "no campaign at nowhere",
        "a" * 300: "a" * 300,
    }.items():
        assert cause in wending.refuses(command.format(name))


def test_a_data_folder_that_cannot_be_made_is_named(wending, monkeypatch):
    monkeypatch.setenv("WENDING_HOME", "letter")
    assert "letter" in wending.refuses("--port 0 --no-browser")


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere a file's name is always text.")
def test_a_name_that_is_not_text_is_still_a_name(wending):
    assert wending.json("new caf\udce9.wending")["file"] == "caf?.wending"
    assert wending.json("show caf\udce9.wending")["name"] == "caf?"
