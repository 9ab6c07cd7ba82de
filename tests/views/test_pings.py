"""A ping names its place as each screen knows it."""

from tests.support.games.sythian import lost
from tests.support.games.zones import site
from wending.views.maps.pings import pointing
from wending.views.shapes import Ping


def shown(game, label, *, by_gm):
    ping = Ping(game.scene.land.id, label, "Someone", pull=False)
    pointed = pointing(game.campaign.state, game.scene.group, ping, by_gm=by_gm)
    return [(seen := pointed.shown_from(game.viewpoint(who))) and seen.label for who in (None, "Ash")]


def test_a_lost_group_is_pointed_to_where_it_believes_it_is(new_game):
    game = lost(new_game)
    assert shown(game, "0602", by_gm=True) == shown(game, "0503", by_gm=False) == ["0602", "0503"]


def test_an_unentered_zone_goes_by_its_exit_or_is_not_shown(new_game):
    game = site(new_game)
    assert shown(game, "B", by_gm=True) == shown(game, "Way 1 from A", by_gm=False) == ["B", "Way 1 from A"]
    assert shown(game, "E", by_gm=True) == ["E", None]
