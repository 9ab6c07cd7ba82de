"""Perception passes over the groups for which nothing can have changed, and over no others."""

import pytest

from wending.engine.rules import perception


@pytest.fixture
def game(new_game):
    """Ash is in The party at 0101, Birch in Rooks at 0102, and Cedar in Herons at 0107."""
    game = new_game(party=("Ash",))
    for group, member, at in (("Rooks", "Birch", "0102"), ("Herons", "Cedar", "0107")):
        game.do("new-group", name=group)
        game.turn_to(group).do("add-character", name=member)
        game.do("place", to=at)
    return game.turn_to("Ash")


@pytest.fixture
def visited(monkeypatch):
    """The names of the groups that are told their news."""
    names, news = set(), perception.group_news

    def noting(world, group, *rest):
        names.add(group.name)
        return news(world, group, *rest)

    monkeypatch.setattr(perception, "group_news", noting)
    return names


@pytest.mark.parametrize(
    ("action", "args", "stirred"),
    [
        ("add-time", {"minutes": 5}, {"The party"}),
        ("place", {"to": "0102"}, {"The party", "Rooks"}),
        ("new-place", {"name": "Cairn", "at": "0107"}, {"The party", "Herons"}),
        ("edit-character", {"who": "Cedar", "hp": 3}, {"The party", "Herons"}),
        ("weather", {"name": "gale"}, {"The party", "Rooks", "Herons"}),
    ],
)
def test_a_command_stirs_only_the_groups_that_it_may_concern(game, visited, action, args, stirred):
    game.do(action, **args)
    assert visited == stirred


def test_a_group_sees_another_come_and_go(game):
    game.do("place", to="0102")
    met = [each.name for each in game.now("Birch").company]
    game.do("place", to="0101")
    assert (met, game.now("Birch").company) == (["The party"], [])
