"""The worked plays of Mastery, underground."""

import pytest

from tests.support.game import numbers
from tests.support.games.mastery_site import banked, delve, stock, write_sheet
from wending.rulebooks.mastery.sheet import XP


def test_barrow(new_game):
    game = delve(new_game, "Porch - Hall -secret- Vault", Ash="investigator")
    write_sheet(game, "Ash", perception_tier=4, intelligence_tier=4)
    stock(game, "occupant", "Wight", "Hall")
    stock(game, "trap", "Pit", "Hall")
    stock(game, "treasure", "Urn", "Hall", "hidden")
    stock(game, "treasure", "Regalia", "Vault", "hidden", magic_items=2)

    game.do("explore", by="Ash")
    game.do("travel", to="Hall")
    game.do("explore", by="Ash")
    game.do("breach", by="Ash", trap="Pit")
    game.do("travel", to="Vault")
    game.do("explore", by="Ash")
    assert banked(game) == [
        ("Site", 10),
        ("Porch", 1),
        ("Hall", 2),
        ("Urn", 5),
        ("Pit", 3),
        ("Vault", 20),
        ("Regalia", 25),
    ]
    assert [game.mark(XP, name) for name in ("Ash", "Birch")] == [0, 0]
    assert "hoard" not in game.sent("Ash")

    assert numbers(game.do("award")) == [66]
    assert [game.mark(XP, name) for name in ("Ash", "Birch")] == [66, 66]

    for zone in ("Hall", "Porch", "Vault"):
        game.do("travel", to=zone)
        game.do("explore", by="Ash")
    assert banked(game) == []


@pytest.fixture
def stair(new_game):
    """Ash rolls 2d6 for Physique, and has 30 health."""
    game = delve(new_game)
    write_sheet(game, "Ash", physique_tier=4)
    game.do("edit-character", who="Ash", max_hp=30, hp=30)
    return game


def test_the_stair_is_priced_by_its_ground(stair):
    assert stair.preview("fall", who="Ash", height_ft=22).headline == "DC 12, damage 1d12"
    assert stair.preview("fall", who="Ash", height_ft=22, ground="soft").headline == "DC 5, damage 1d4"


def test_the_stair_deals_exploding_damage(stair):
    stair.do("fall", who="Ash", height_ft=22, faces=[5, 4, 12, 4])
    assert (stair.hp("Ash"), stair.conditions("Ash")) == (30 - 16, ())


def test_the_stair_adds_a_trauma(stair):
    stair.do("fall", who="Ash", height_ft=22, faces=[3, 4, 5, 6])
    assert (stair.character("Ash").hp, stair.character("Ash").conditions) == (25, ("Ribs broken",))


def test_the_stair_kills_only_once_the_gm_confirms_it(stair):
    stair.send("fall", who="Ash", height_ft=22)
    stair.answer(1, 1, by="Ash")
    assert [each.prompt for each in stair.questions()] == ["The fall kills Ash."]
    assert not stair.character("Ash").fate
    stair.answer(choice="dead")
    assert stair.character("Ash").fate == "dead"


def test_torch(new_game):
    by_rounds, at_a_jump = delve(new_game, "Cellar (dark)"), delve(new_game, "Cellar (dark)")
    for game in (by_rounds, at_a_jump):
        game.do("light", by="Ash")
    after = []
    for _ in range(6):
        by_rounds.do("next-round")
        after.append((len(by_rounds.lit("Ash")), len(by_rounds.told("common.light"))))
    assert after == [(1, 0), (1, 0), (1, 0), (1, 0), (1, 1), (0, 0)]

    jump = at_a_jump.do("add-time", minutes=60)
    assert ("08:50" in jump, "09:00" in jump, at_a_jump.lit("Ash")) == (True, True, [])
    assert (at_a_jump.time, at_a_jump.pack("Ash")) == (by_rounds.time, by_rounds.pack("Ash"))
