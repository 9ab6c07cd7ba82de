"""The folder of campaigns, importing, and the rules."""

import sys
from base64 import b64encode
from pathlib import Path

import pytest

from tests.support.books import tides
from wending.formats.maps.textmapper import MOST_BYTES
from wending.formats.source import Source
from wending.importing.maps.plan import MapImport
from wending.importing.maps.reading import read_map
from wending.sdk import Preset
from wending.server.starters import starters


def upload(content=b"0101 plains\n0102 bog\n0201 zorp", **more):
    return {"filename": "Moor.txt", "content": b64encode(content).decode(), **more}


def listed(folder_server):
    return sorted(each["id"] for each in folder_server.ask("campaigns", "campaigns")["campaigns"])


def made(folder_server, name, starter="zones", **more):
    return folder_server.ask("campaigns/new", "campaigns", starter=starter, name=name, **more)["key"]


def folder(folder_server):
    return Path(folder_server.ask("campaigns", "campaigns")["folder"])


def test_a_preview_changes_nothing_and_an_import_sent_twice_adds_one_map(served):
    before = served.view("gm")
    preview = served.ask("import/preview", "gm", **upload())
    assert preview["summary"] == "3 hexes"
    assert [each["word"] for each in preview["words"] if not each["known"]] == ["zorp"]
    assert {each["fog"] for each in preview["chunks"][0]["hexes"]} == {"visited"}
    assert served.view("gm") == before
    for _ in range(2):
        assert served.ask("import", "gm", **upload(words={"zorp": "hills"}, start="0201", key="k"))["refusal"] is None
    now = served.view("gm")["now"]
    assert [each["name"] for each in now["behind"]["maps"]] == ["land", "Moor"]
    assert now["here"]["title"] == "0201, hills"


def test_a_bad_import_says_why_and_leaves_no_map(served):
    before = served.view("gm")
    for route in ("import/preview", "import"):
        assert "it is empty" in served.refused(route, "gm", **upload(b""))
        assert "no hexes" in served.refused(route, "gm", **upload(b"Dear diary"))
        assert "no terrain “lava”" in served.refused(route, "gm", **upload(words={"zorp": "lava"}))
    assert "no hex 0909" in served.refused("import", "gm", **upload(start="0909"))
    assert "limit of 16 MB" in served.refused("import", "gm", **upload(b" " * (MOST_BYTES + 1)))
    assert served.view("gm") == before


def test_the_gms_calculators_use_the_campaigns_settings(served):
    assert served.ask("rules", "gm")[0]["id"] == "zones"
    assert served.ask("calc", "gm", book="zones", question="hex")["result"]["encounter_dice"] == 0
    assert "no rulebook" in served.refused("calc", "gm", book="chess", question="hex")


def test_another_books_preset_does_not_become_the_default():
    books = tides.books(Preset("shore", "On the shore", "", ("tides",), {}))
    in_order_of_id = dict(sorted(books.items()))
    offered = list(starters(in_order_of_id))
    assert [each.id for each in offered if each.default] == ["own"]
    presets = ["5e", "5e2014", "bx", "pf2e", "cairn", "points", "own", "shore"]
    assert [each.id for each in offered if each.kind == "preset"] == presets
    assert "game" not in [each.id for each in offered]


def test_a_demo_names_the_other_books_that_it_brings():
    offered = {each.id: each for each in starters(tides.books())}
    assert offered["grid"].demo_with == ("Turns and Zones",)
    assert offered["sythian"].demo_with == ()


def test_the_gm_chooses_travel_rules_for_a_campaign_that_has_none(new_game):
    game = new_game(None, rules=("grid",))
    game.campaign.act(MapImport(read_map(Source(b"0101 plains", "land.txt")), "0101").command)
    assert game.world.books == ("grid",)
    game.answer(choice="mastery")
    assert (game.world.books, game.scene.land.book) == (("grid", "mastery"), "mastery")


def test_every_starter_and_demo_begins_a_campaign(serve):
    folder_server = serve()
    offered = folder_server.ask("campaigns", "campaigns")["starters"]
    assert {"own", "zones"} <= {each["id"] for each in offered}
    for each in offered:
        assert folder_server.view(made(folder_server, each["title"], each["id"]))["now"]["campaign"] == each["title"]
        if each["demo"]:
            view = folder_server.view(made(folder_server, "", each["id"], demo=True))
            assert view["now"]["campaign"] == each["demo"]
            assert view["now"]["group"]["place"] in {each["label"] for part in view["chunks"].values() for each in part}


def test_a_campaigns_link_works_after_a_restart_and_opens_no_other(serve):
    folder_server = serve()
    one, other = made(folder_server, "One"), made(folder_server, "Other")
    folder_server.stop()
    again = serve(port=None)
    assert again.links == folder_server.links
    assert [again.view(key)["now"]["campaign"] for key in (one, other)] == ["One", "Other"]
    assert again.ask("campaigns/open", "campaigns", id="One.wending")["key"] == one


def test_awkward_names_make_files_that_any_system_can_hold(serve):
    folder_server = serve()
    stems = {
        "../up": "__up",
        'a\\b: "c"?': "a_b_ _c__",
        "nul": "_nul",
        "The end...": "The end_",
        ".hidden": "_hidden",
        "50% #1 [a]": "50% #1 [a]",
        "🐉" * 60: "🐉" * 25,
    }
    for name in stems:
        assert folder_server.view(made(folder_server, name))["now"]["campaign"] == name
    made(folder_server, "nul")
    assert listed(folder_server) == sorted(f"{stem}.wending" for stem in [*stems.values(), "_nul 2"])


def test_a_bad_wish_makes_no_campaign(serve):
    folder_server = serve()
    assert "a name" in folder_server.refused("campaigns/new", "campaigns", starter="zones", name=" ")
    assert "200 characters" in folder_server.refused("campaigns/new", "campaigns", starter="zones", name="a" * 201)
    assert "on offer" in folder_server.refused("campaigns/new", "campaigns", starter="chess", name="A")
    assert listed(folder_server) == []


def test_only_campaigns_in_the_folder_open(serve, file):
    folder_server = serve()
    (folder(folder_server) / "Folder.wending").mkdir()
    for name in ("Letter.wending", "._Letter.wending"):
        (folder(folder_server) / name).write_text("Dear diary", encoding="utf-8")
    assert listed(folder_server) == ["Letter.wending"]
    assert "not a Wending campaign" in folder_server.refused("campaigns/open", "campaigns", id="Letter.wending")
    for id in (str(file), f"../../{file.name}"):
        assert "no longer in the folder" in folder_server.refused("campaigns/open", "campaigns", id=id)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not delete an open file.")
def test_a_new_campaign_is_not_mistaken_for_a_deleted_namesake(serve):
    folder_server = serve()
    old = made(folder_server, "Moor")
    (folder(folder_server) / "Moor.wending").unlink()
    new = made(folder_server, "Moor")
    assert new != old
    assert "Ash joins" in folder_server.act("add-character", by=new, name="Ash")
