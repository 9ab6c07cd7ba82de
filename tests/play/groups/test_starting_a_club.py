"""What leads a GM from one party to a club, and a group from the road back to Home."""

import pytest

from wending.app.files import command
from wending.engine.knowledge.home import HOME_GROUP


@pytest.fixture
def game(new_game):
    game = new_game()
    game.do("new-place", name="Abbot's End", at="0106", settlement=True)
    game.do("new-place", name="Hythe", settlement=True)
    return game


def offered(game, by=None):
    return [offer.action for offer in game.look("status", by=by).all_offers()]


def test_the_club_asks_for_a_home_and_suggests_where_the_group_stands(game):
    [[field]] = (offer.fields for offer in game.look("club").all_offers())
    assert [each.label for each in field.options if each.value == field.value] == ["Hythe"]
    game.do("home", feature=field.value)
    assert not game.look("club").cards


def test_a_group_is_offered_disbanding_only_once_it_is_back(game):
    game.do("home", feature="Hythe")
    assert "disband" not in offered(game)
    game.do("travel", to="0102")
    assert "disband" not in offered(game)
    game.do("travel", to="0101")
    assert ("disband" in offered(game), "disband" in offered(game, "Ash")) == (True, False)


def test_a_group_that_forms_at_home_is_not_said_to_find_it(game):
    game.do("home", feature="Hythe")
    assert "Found" not in game.do("new-group", name="Rooks", who="Birch")
    assert "Hythe" in game.found("Birch")


def test_a_sale_from_home_names_the_seller(game):
    game.do("home", feature="Hythe")
    game.do("disband")
    assert game.do("sell-back", by="Birch", item="ration", amount="2").startswith("Birch sells 2 rations")


def test_a_club_with_no_characters_yet_starts_with_what_its_first_group_knows(new_game):
    game = new_game(party=())
    game.do("new-place", name="Hythe", settlement=True)
    game.do("rumour", text="Gold under the cairn.", at="0106")
    game.do("home", feature="Hythe")
    game.campaign.act(command("add-character", {"name": "Jory"}, None, HOME_GROUP))
    game.do("rumour", text="A tower walks.")
    assert "0102" in game.known("Jory")
    assert [words in str(game.sent("Jory")) for words in ("Gold under the cairn.", "A tower walks.")] == [True, True]


def test_a_group_that_died_out_brings_nothing_home_even_if_it_is_put_there(game):
    game.do("home", feature="Hythe")
    game.campaign.act(command("add-character", {"name": "Jory"}, None, HOME_GROUP))
    game.do("place", to="0106")
    for name in ("Ash", "Birch"):
        game.do("part", who=name, fate="dead")
    game.do("place", to="0101")
    assert "Abbot's End" not in [each.name for each in game.viewpoint("Jory").scene.world.features.values()]
