"""A campaign whose rulebook is not installed."""

import pytest

from tests.support.saves import MOVES, expected_of, players, shown, unpacked
from wending.app import files
from wending.app.books import installed_books
from wending.app.viewpoints import gm_viewpoint, player_viewpoint, tv_viewpoint
from wending.engine.rules.command import Denied
from wending.views.feed import Feed
from wending.views.panel import look
from wending.views.shapes import GmSwitches


def without(book):
    return {id: each for id, each in installed_books().items() if id != book}


@pytest.mark.parametrize("book", MOVES)
def test_every_screen_reads_and_says_which_book_is_missing(tmp_path, book):
    save = f"format-1/{book}"
    with files.opened(unpacked(tmp_path, save), without(book), writing=False) as campaign:
        assert shown(campaign) == expected_of(save)
        me, maps = players(campaign)[0].id, campaign.state.world.maps
    gm = [gm_viewpoint(campaign, map=id) for id in maps]
    for viewpoint in (*gm, player_viewpoint(campaign, me), tv_viewpoint(campaign)):
        assert f"“{book}” is not installed" in Feed().update(viewpoint).now.status.readouts[0].text
    for viewpoint in (*gm, player_viewpoint(campaign, me)):
        keyed = {each.place.label for each in viewpoint.scene.world.features_on(viewpoint.land.id)}
        assert all(look(viewpoint, "place", label).title for label in keyed)
        assert all(look(viewpoint, slot, me).title for slot in ("character", "packs", "camp", "reach"))
    assert look(gm[0], "prep").cards


def test_nothing_can_be_done_and_nothing_is_lost(game):
    game.do("rest", hours=1)
    game.send("travel", by="Birch", to="0102")
    game.send("roll", who=["Ash"])
    before, books = game.sent(), game.books
    game.close()
    game.books = without("zones")
    game.restart()
    assert len(game.now().waiting) == 2
    for attempt in (
        lambda: game.do("travel", to="0102"),
        lambda: game.do("add-time", days=1),
        lambda: game.do("pin", by="Birch", at="0101", text="Here"),
        lambda: game.answer(7, by="Ash"),
        game.undo,
    ):
        with pytest.raises(Denied, match="“zones” is not installed"):
            attempt()
    game.campaign.set_switches(GmSwitches(frozen=True))
    game.campaign.set_switches(GmSwitches())
    game.books = books
    game.restart()
    assert game.sent() == before
