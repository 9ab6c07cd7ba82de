"""One link for a player's characters, some at home and some out."""

from secrets import token_hex
from time import time

import pytest

from tests.support.server.served import known_hexes
from wending.server.routes.access.seats import MOST_PLAYED

HALF_A_YEAR = 183 * 24 * 3600


def sit(served, who, **wanted):
    return served.ask("sit", who, key=token_hex(8), **wanted)["key"]


@pytest.fixture
def club(served):
    """Ash and Birch are in The party at Hythe, which is home. Jory waits there, and has a seat."""
    served.act("new-place", name="Hythe", settlement=True)
    served.act("home", feature="Hythe")
    served.keys["Jory"] = sit(served, "join", name="Jory", group="home")
    return served


def whereabouts(served, who):
    return {
        each["name"]: each["group"] or each["fate"] for each in served.ask("lobby", who)["characters"] if each["mine"]
    }


def test_someone_new_joins_the_only_group_until_there_is_a_club(served):
    assert "no home to wait at" in served.refused("sit", "join", key=token_hex(8), name="Jory", group="home")
    served.act("new-place", name="Hythe", settlement=True)
    served.act("home", feature="Hythe")
    seat = sit(served, "join", name="Jory")
    served.act("new-group", name="Rooks")
    served.ask("desk", "gm", frozen=True)
    sit(served, seat, name="Wren")
    assert whereabouts(served, seat) == {"Jory": "The party", "Wren": "home"}


def test_the_first_to_join_starts_at_home_once_there_is_one(served):
    served.act("new-place", name="Hythe", settlement=True)
    served.act("home", feature="Hythe")
    for name in ("Ash", "Birch"):
        served.act("part", who=name, fate="dismissed")
    assert whereabouts(served, sit(served, "join", name="Jory")) == {"Jory": "home"}


def test_the_list_of_characters_tells_nobody_at_home_of_a_death(club):
    club.seat("Ash")
    club.act("place", to="0105")
    before = club.ask("lobby", "Jory")
    club.act("part", who="Ash", fate="dead")
    assert club.ask("lobby", "Jory") == before
    assert [each["fate"] for each in club.ask("lobby", "Ash")["characters"] if each["mine"]] == ["dead"]


def test_a_seat_has_many_characters_up_to_a_limit(club):
    sit(club, "Jory", character=club.id("Ash"))
    for number in range(MOST_PLAYED - 2):
        sit(club, "Jory", name=f"Cousin {number}")
    assert len(whereabouts(club, "Jory")) == MOST_PLAYED
    assert "12 characters at most" in club.refused("sit", "Jory", key=token_hex(8), name="One more")


def test_a_link_works_after_an_undo_a_restart_and_half_a_year(club, serve, file, monkeypatch):
    sit(club, "Jory", character=club.id("Ash"))
    club.act("place", to="0103")
    sit(club, "Jory", name="Wren")
    club.ask("undo", "gm", id=club.view("gm")["now"]["undo"]["act"])
    club.stop()
    for module in ("listening", "codes"):
        monkeypatch.setattr(f"wending.server.{module}.time", lambda: time() + HALF_A_YEAR)
    later = serve(file, port=None)
    assert later.port == club.port
    assert whereabouts(later, club.keys["Jory"]) == {"Ash": "The party", "Jory": "home", "Wren": "home"}


def test_a_story_is_read_at_home_once_it_is_there_and_not_from_the_field(club):
    club.seat("Ash")
    phone = club.watch("Jory")
    club.act("place", to="0105")
    club.act("add-time", hours=5)
    assert phone.catch_up() == []
    club.act("place", to="0101")
    phone.catch_up()
    [outing] = phone.view["now"]["home"]["outings"]
    assert known_hexes(phone.view)["0105"] == "visited"
    assert [each["name"] for each in club.ask("recap", "Jory", outing=outing["id"])["tales"]] == ["The party"]
    assert "No such story" in club.refused("recap", "Jory", outing="another")
    assert "told at home" in club.refused("recap", "Ash", outing=outing["id"])
    assert "Leave a pin" in club.refused("ping", "Jory", label="0105")


def test_a_forecast_is_made_from_home(club):
    [way, *_] = club.ask("forecast", "Jory", action="travel", args={"to": "0102"})["ways"]
    assert (
        way["forecast"]["seconds"]["p50"]
        == club.ask("preview", "Jory", action="travel", args={"to": "0102"})["seconds"]
    )
