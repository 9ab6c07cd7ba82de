"""Light, haze and the three tiers of Concealed, in what players are sent."""

import pytest

from tests.support.games.mastery_site import delve, write_sheet

WHOLE, SHAPE, DIRECTION, NOTHING = (
    [("Ogre", "It drools.")],
    [("A shape", "It is {} ft to the left.")],
    [("Something", "It is somewhere to the left.")],
    [],
)


def lair(new_game, zone, *, haze=0, **numbers):
    game = delve(new_game, f"Door - Lair ({zone})")
    game.do("stock", name="Ogre", at="Lair", text="It drools.")
    game.do("thing", feature="Ogre", direction="to the left", **numbers)
    game.do("area", at="Lair", haze=haze)
    game.do("travel", to="Lair")
    return game


def seen(game, by="Ash"):
    return [(card.title, card.text) for card in game.look("place", "Lair", by).cards if card.icon == "creature"]


@pytest.mark.parametrize(
    ("zone", "light", "haze", "distance", "sent"),
    [
        ("lit", "as_the_zone", 0, 47, WHOLE),
        ("dim", "as_the_zone", 0, 47, SHAPE),
        ("dim", "dark_edge", 0, 47, DIRECTION),
        ("dark", "as_the_zone", 0, 47, NOTHING),
        ("dark", "light", 0, 47, WHOLE),
        ("dim", "as_the_zone", 5, 5, WHOLE),
        ("dark", "as_the_zone", 0, 5, NOTHING),
        ("lit", "as_the_zone", 30, 24, SHAPE),
        ("lit", "as_the_zone", 30, 25, DIRECTION),
        ("lit", "as_the_zone", 30, 30, DIRECTION),
        ("lit", "as_the_zone", 30, 31, NOTHING),
        ("lit", "dark_edge", 30, 10, DIRECTION),
    ],
)
def test_players_are_sent_only_what_the_tier_allows(new_game, zone, light, haze, distance, sent):
    game = lair(new_game, zone, haze=haze, light=light, distance=distance)
    assert seen(game) == [(name, text.format(distance)) for name, text in sent]
    everything = game.sent("Ash")
    assert ("Ogre" in everything, "drools" in everything) == (sent == WHOLE,) * 2
    assert ("to the left" in everything) == (sent in (SHAPE, DIRECTION))


def test_a_torch_shows_it_until_it_is_put_out(new_game):
    game = lair(new_game, "dark")
    game.do("light", by="Birch")
    assert seen(game) == WHOLE
    game.do("douse", by="Birch")
    assert seen(game) == NOTHING


def test_night_sight_is_one_step_for_one_character_within_its_range(new_game):
    game = lair(new_game, "dark", distance=30)
    write_sheet(game, "Ash", night_sight=30)
    write_sheet(game, "Birch", night_sight=29)
    assert (seen(game), seen(game, "Birch")) == ([("A shape", "It is 30 ft to the left.")], NOTHING)
    [card] = [each for each in game.look("place", "Lair").cards if each.title == "Ogre"]
    assert [(each.label, each.text) for each in card.readouts] == [
        ("Concealed 1", "a shape, to Ash"),
        ("Concealed 3", "not found, to Birch"),
    ]


def test_no_sight_pierces_a_haze(new_game):
    game = lair(new_game, "dim", haze=10, distance=15)
    write_sheet(game, "Ash", night_sight=60)
    game.do("light", by="Ash")
    assert seen(game) == NOTHING
    assert "sight to 10 ft" in game.sent("Ash")


@pytest.mark.parametrize(("distance", "ends"), [(10, "B"), (11, "C")])
def test_a_walk_stops_only_for_what_is_made_out(new_game, distance, ends):
    game = delve(new_game)
    game.do("stock", name="Ogre", at="B", text="It drools.")
    game.do("thing", feature="Ogre", distance=distance)
    game.do("area", at="B", haze=10)
    game.do("travel", to="C")
    assert game.at == ends


@pytest.mark.parametrize("zone", ["dim", "dark"])
def test_a_creature_that_the_gm_reveals_stays_whole_until_they_come_back(new_game, zone):
    game = lair(new_game, zone, distance=30)
    concealed = seen(game)
    game.do("reveal", feature="Ogre")
    game.do("role", by="Ash", role="investigator")
    assert seen(game) == WHOLE
    assert "Concealed" not in str(game.look("place", "Lair").cards[0].readouts)
    game.do("travel", to="Door")
    game.do("travel", to="Lair")
    assert seen(game) == concealed
