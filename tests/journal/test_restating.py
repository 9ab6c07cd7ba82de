"""A history written afresh from its present state."""

from contextlib import closing

import pytest
from msgspec.structs import replace

from wending.app import files
from wending.app.books import installed_books
from wending.app.campaign import Campaign
from wending.app.recaps import Recaps
from wending.app.viewpoints import gm_viewpoint, player_viewpoint
from wending.engine.model.events import PictureSet, SquareMapSet, fold
from wending.engine.model.world import World
from wending.journal.restating import events_of, restated
from wending.journal.storage.store import Store
from wending.views.feed import Feed
from wending.views.log import log_line

BOOKS = installed_books()


def shown(campaign, reader):
    update = Feed().update(player_viewpoint(campaign, reader) if reader else gm_viewpoint(campaign))
    chunks = sorted(update.chunks, key=lambda each: each.key)
    return replace(update.now, undo=None), chunks, update.markers, [*map(log_line, campaign.history.log(reader))]


def expect_restated_alike(old, path):
    entries = [entry for act in old.history.acts for entry in act.entries]
    with closing(Store.create(path).stop_syncing()) as store:
        store.commit([*restated(old.state, old.history.acts[0].id, entries)], {})
    with closing(Store(path)) as store:
        new = Campaign(store, BOOKS)
        *views, log = shown(new, None)
        assert (*views, log[:-1]) == shown(old, None)
        recaps = Recaps(new, drawn=False)
        assert recaps.for_gm().evening == Recaps(old, drawn=False).for_gm().evening
        for each in old.state.world.characters.values():
            if each.kind == "player":
                assert shown(new, each.id) == shown(old, each.id)
                assert recaps.for_players(each.id).evening == recaps.for_gm().evening
        return new.state


@pytest.mark.parametrize("book", [id for id, book in BOOKS.items() if book.demo])
def test_every_demo_looks_the_same_to_everyone(tmp_path, book):
    files.create(tmp_path / "old.wending", BOOKS, "Demo", [book], demo=True)
    with files.opened(tmp_path / "old.wending", BOOKS, writing=False) as old:
        assert expect_restated_alike(old, tmp_path / "new.wending").world.maps == old.state.world.maps


def test_logs_keep_their_words_and_times(game, tmp_path):
    game.do("travel", to="0103")
    game.do("note", at="0104", text="For the GM alone")
    game.do("end-evening")
    game.do("rest", hours=2)
    assert expect_restated_alike(game.campaign, tmp_path / "new.wending").world.groups == game.world.groups


@pytest.mark.parametrize("remembered", [True, False])
def test_a_map_keeps_the_earlier_pictures_that_players_remember(remembered):
    updates = [PictureSet("cave", edition, f"picture {edition}", remembered) for edition in (1, 2)]
    world = fold(World(), [SquareMapSet("cave", "Cave", "grid", False, True, "picture 0"), *updates])
    assert fold(World(), events_of(world)) == world
