"""How the books' demos combine, and how a demo's log opens."""

from dataclasses import replace

import pytest

from wending.app import files
from wending.app.books import installed_books
from wending.app.demos import played_with
from wending.content.living.leads.lead import leads_of
from wending.engine.rules.command import Denied
from wending.engine.rules.rulebook import Demo

BOOKS = installed_books()


def made(folder, rules, books=BOOKS):
    files.create(folder / "demo.wending", books, "Demo", rules, demo=True)
    return files.opened(folder / "demo.wending", books, writing=False)


def without(id):
    return {other: book for other, book in BOOKS.items() if other != id}


@pytest.mark.parametrize(("rules", "start"), [([], "0405"), (["zones"], "0405"), (["grid"], "5,7")])
def test_either_book_gives_the_valley_with_its_mine_and_barrow(tmp_path, rules, start):
    with made(tmp_path, rules) as campaign:
        world = campaign.state.world
        assert sorted(world.books) == ["grid", "zones"]
        assert [land.name for land in world.maps.values()] == [
            "Withy Vale",
            "Cinder Delve",
            "The Ferryman’s Barrow",
            "The Undermere",
        ]
        assert [group.place.label for group in world.groups.values()] == [start]


@pytest.mark.parametrize("book", ["zones", "grid"])
def test_the_log_opens_with_the_scene_and_only_the_gm_is_briefed(tmp_path, book):
    demo = BOOKS[book].demo
    with made(tmp_path, [book]) as campaign:

        def log(reader):
            notices = (notice for told in campaign.history.log(reader) for notice in told.notices)
            return [notice.text for notice in notices if notice.topic != "rumour"]

        assert log(None) == [demo.scene, demo.brief]
        leads = leads_of(campaign.state.world).values()
        heard = [f"They hear: {each.text} (Marked at {each.at.label}.)" for each in leads]
        assert [log(who) for who in campaign.state.world.characters] == [[demo.scene, *heard]] * 4
        assert len(campaign.history.acts) == 1


def test_the_valley_stands_without_the_barrow(tmp_path):
    with made(tmp_path, ["zones"], without("grid")) as campaign:
        assert (campaign.state.world.books, len(campaign.state.world.maps)) == (("zones",), 2)


@pytest.mark.parametrize(
    ("books", "cause"),
    [
        (without("zones"), "needs the rulebook “zones”"),
        ({**BOOKS, "grid": replace(BOOKS["grid"], demo=None)}, "no demo"),
    ],
)
def test_a_demo_that_cannot_be_made_leaves_no_file(tmp_path, books, cause):
    with pytest.raises(Denied, match=cause):
        made(tmp_path, ["grid"], books)
    assert not list(tmp_path.glob("*.wending"))


def test_a_demo_that_stands_alone_brings_no_other():
    demos = {"cave": Demo("Cave", list, adds_to="moor"), "moor": Demo("Moor", list), "heist": Demo("Heist", list)}
    assert [played_with(demos, id) for id in demos] == [["moor", "cave"], ["moor", "cave"], ["heist"]]
