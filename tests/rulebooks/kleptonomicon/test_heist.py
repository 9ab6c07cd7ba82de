"""The demo holds what the book has rules for, and can be played to its end."""

import pytest

from tests.support.game import Game
from wending.app import files
from wending.rulebooks.kleptonomicon import demo
from wending.rulebooks.kleptonomicon.lore import LORE, TASK
from wending.rulebooks.kleptonomicon.magic import MAGIC
from wending.rulebooks.kleptonomicon.sheet import STATS


@pytest.fixture
def game(new_game) -> Game:
    game = new_game(land=None, party=(), rules=("kleptonomicon",))
    game.campaign.act(*(files.command(*step) for step in demo.script()))
    return game


def walk(game, *zones):
    for zone in zones:
        game.do("travel", to=zone)
        assert game.at == zone


def marked(game, mark):
    return [found for holder in game.world.marks if (found := game.scene.mark(mark, holder))]


def test_it_has_some_of_everything(game):
    land, features = game.scene.land, game.world.features.values()
    assert (len(land.zones), game.at, game.time) == (11, "Canal Steps", "22:00")
    assert {link.kind for link in land.links} == {"open", "door", "locked", "secret"}
    assert [sum(each.kind == kind for each in features) for kind in ("creature", "trap")] == [5, 3]
    assert sum(bool(game.world.pack(each.id)) for each in features) == 4
    assert {each.state for each in marked(game, MAGIC)} == {"active", "dormant", "spent"}
    assert any(each.disguised for each in marked(game, MAGIC))
    assert len({fact.skill for facts in marked(game, LORE) for fact in facts}) == 7
    assert {each.place.label for each in features if each.text and each.gm_text} == {zone.name for zone in land.zones}


def test_players_start_with_none_of_the_answer(game):
    assert game.found("Nettle") == ["The water gate"]
    assert "decoy" in game.world.features_at(game.scene.place)[0].gm_text
    assert not [word for word in ("decoy", "Strongroom", "Pym") if word in game.sent("Nettle")]


def test_one_character_is_still_to_be_rolled_up(game):
    assert [each.name for each in game.scene.members if "No stats yet" in repr(game.look("character", each.id))] == [
        "Sabeth"
    ]
    game.do("point-roll", by="Sabeth", faces=[7, 7, 8, 1, 0, 0, 0, 0])
    assert [game.scene.mark(mark, game.id("Sabeth")) for mark in STATS.values()] == [0, -1, 2]


def test_the_dumbwaiter_and_the_hound_bar_the_big(game):
    walk(game, "Kitchen")
    game.do("travel", to="Dumbwaiter")
    assert (game.at, "Corvin" in game.told("kleptonomicon.size")[0]) == ("Kitchen", True)
    walk(game, "Ballroom", "Long Gallery", "Hound’s Landing")
    game.do("travel", to="Strongroom")
    assert "Tuppence" in game.told("kleptonomicon.size")[0]
    assert game.at == "Hound’s Landing"


def test_the_voice_can_be_stolen_by_the_secret_stair_before_midnight(game):
    def break_in(zone):
        game.do("travel", to=zone)
        assert (game.at != zone, game.interrupted) == (True, True)
        game.do("unlock", who="Nettle", faces=[8])
        game.do("travel", to=zone)
        assert game.at == zone

    game.do("light", who="Corvin")
    walk(game, "Kitchen", "Ballroom", "Long Gallery")
    break_in("Study")
    game.do("reveal-link", at="Study", to="Counting Stair")
    walk(game, "Counting Stair")
    break_in("Strongroom")
    for _ in range(3):
        game.do("test", who=["Nettle"], skill="Tinkering", on="The clockwork cage", faces=[8])
    assert [(task.done, task.passes) for task in marked(game, TASK) if task.done] == [(3, 3)]
    walk(game, "Cistern", "Canal Steps")
    assert game.hours < 16
