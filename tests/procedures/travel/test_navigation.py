"""Any book can get lost: here, one whose group strays on a 1 or a 2 of a d6."""

import pytest
from msgspec import toml

from tests.support.books import tides
from tests.support.games.pictures import repicture
from tests.support.games.sythian import expedition, fail_to_navigate
from tests.support.maps.hex_text import PLAINS
from tests.support.maps.painted import Painted
from wending.app.books import installed_books
from wending.engine.model.events import HexMapSet
from wending.sdk import (
    HOUR,
    BookText,
    ByTotal,
    Check,
    Overland,
    Rulebook,
    Travel,
    arrive,
    camp,
    navigate,
    nightfall,
    overland_parts,
    parse,
    tell_of_leg,
    veers,
)

TEXT = toml.decode(
    """
    id = "mists"
    version = 1
    title = "Mists"
    plays = "A hex takes an hour, and the way is easily lost."
    credit = "Written for Wending's tests."

    [rules.way]
    title = "The way"
    text = "Off the road, the group veers on a 1 or a 2 of a d6."
    """,
    type=BookText,
)
KEEP_THE_WAY = Check("way", TEXT.rule("way").says("The way"), parse("1d6"), ByTotal(lambda total: total > 2), True)


def cross(table, leg, args):
    leg = navigate(table, leg, table.members[0], lambda _: table.roll(KEEP_THE_WAY))
    if leg.navigation == "failed" and (sides := veers(table, MISTS, leg, args)):
        leg = sides[0]
    tell_of_leg(table, leg, "1 h.")
    table.pass_time(HOUR)
    arrive(table, leg)
    return "arrived"


MISTS = Overland(TEXT.id, Travel, lambda *_: HOUR, cross, lambda scene, _: nightfall(scene), camp)


@pytest.fixture
def in_the_mists(new_game):
    """Makes a game that starts at 0502, on plains with any `more` lines of map."""
    books = {**installed_books(), TEXT.id: Rulebook(TEXT, overland_parts(MISTS), maps=("hex",))}
    return lambda more="": new_game(f"{PLAINS}\n{more}", "0502", rules=("mists",), books=books)


def truly_and_as_believed(game):
    return game.at, game.now("Ash").group.place


def test_a_group_that_veers_is_shown_where_it_meant_to_go_until_it_passes_a_check(in_the_mists):
    game = in_the_mists()
    game.do("travel", to="0503", by="Ash", faces=[1])
    assert truly_and_as_believed(game) == ("0402", "0503")
    game.do("travel", to="0504", by="Ash", faces=[2])
    assert truly_and_as_believed(game) == ("0303", "0504")
    game.do("travel", to="0505", by="Ash", faces=[3])
    assert truly_and_as_believed(game) == ("0304", "0304")
    assert [label for label, fog in sorted(game.known("Ash").items()) if fog == "visited"] == [
        "0303",
        "0304",
        "0402",
        "0502",
    ]


def test_no_check_is_made_along_a_road(in_the_mists):
    game = in_the_mists("0502-0504 road")
    game.campaign.die = lambda *_: 1
    game.send("travel", to="0504")
    assert (truly_and_as_believed(game), game.questions()) == (("0504", "0504"), [])


def test_a_group_does_not_veer_into_water(in_the_mists):
    game = in_the_mists("0402 water")
    game.do("travel", to="0503", faces=[1])
    assert game.at == "0602"


def test_veering_onto_a_road_finds_the_way_and_ends_the_journey(in_the_mists):
    game = in_the_mists("0401-0402 road")
    game.do("travel", to="0506", faces=[1])
    assert truly_and_as_believed(game) == ("0402", "0402")


def test_a_players_preview_warns_of_the_check_and_gives_no_odds(in_the_mists):
    preview = in_the_mists().preview("travel", to="0503", by="Ash")
    assert (len(preview.warnings), preview.chances) == (1, [])


@pytest.mark.parametrize("book", ["mastery", "zones"])
def test_a_group_that_comes_lost_to_a_book_with_no_check_stops_where_it_finds_its_way(new_game, book):
    def hand_the_map_over(table):
        table.record(HexMapSet(table.land.id, table.land.name, book, table.land.grid))

    def with_tides(*args, **options):
        return new_game(*args, **options, books=tides.trial(hand_the_map_over))

    game = expedition(with_tides, PLAINS, "0506", party=("Ash",), rules=("sythian", book, "tides"), speed=120)
    game.do("set", name="tides.high_tide", value=0)
    fail_to_navigate(game, "0505", "0605")
    north = Painted("flat", 9, 2)
    repicture(game, north, north.picture(), map=game.scene.land.name)
    game.do("try")
    game.do("travel", to="0601", nights="press_on")
    assert [wait.ended for wait in game.campaign.waiting] == []
    assert truly_and_as_believed(game) == ("0603", "0603")
