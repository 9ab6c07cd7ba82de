"""A campaign's own creatures: writing, adding and removing them, and finding their names in a text."""

import pytest

from wending.content.creature import Creature
from wending.content.roster import all_creatures, creatures_in
from wending.engine.rules.command import Denied
from wending.generation.bestiary import bestiary


def cards(game, sought=""):
    return {each.title: each for each in game.look("prep", sought).cards if each.section == "Creatures"}


def test_writing_changes_only_what_is_given_and_undo_takes_it_back(game):
    game.do("write-creature", name="wolf", stats="HD 2", morale=8, habitats="forest, hills")
    game.do("write-creature", name="Wolf", stats="HD 3")
    assert all_creatures(game.world) == [Creature("Wolf", stats="HD 3", morale=8, habitats=("forest", "hills"))]
    game.undo()
    game.restart()
    assert [each.stats for each in all_creatures(game.world)] == ["HD 2"]


def test_a_form_sent_back_as_it_is_changes_nothing(game):
    creature = bestiary()[0]
    game.do("add-creatures", creatures=[creature])
    form = cards(game)[creature.title].offers[0]
    game.do(form.action, **form.args, **{each.name: each.value for each in form.fields})
    assert all_creatures(game.world) == [creature]


def test_renaming_and_removing(game):
    game.do("write-creature", name="wolf", stats="HD 2")
    game.do("write-creature", was="wolf", name="warg")
    assert all_creatures(game.world) == [Creature("warg", stats="HD 2")]
    game.do("remove-creature", name="Warg")
    assert list(cards(game)) == ["A new creature"]


def test_adding_keeps_what_the_gm_wrote_and_tells_the_players_nothing(game):
    game.do("write-creature", name="Toll Ogre", stats="mine")
    before = game.sent("Ash")
    game.do("add-creatures", creatures=bestiary())
    assert len(all_creatures(game.world)) == len(bestiary())
    assert [each.text for each in cards(game, "toll o")["Toll Ogre"].readouts] == ["mine"]
    assert game.sent("Ash") == before


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ({"name": "?"}, "a letter or a digit"),
        ({"name": "rat", "number": "lots"}, "lots"),
        ({"name": "rat", "morale": 13}, "from 2 to 12"),
        ({"name": "rat", "habitats": "moon"}, "“moon” is not one of plains"),
        ({"name": "rat", "doing": "x\n" * 101}, "up to 100 lines"),
        ({"name": "bear", "was": "wolf"}, "already a creature called bear"),
        ({"name": "rat", "was": "mouse"}, "no creature called “mouse”"),
    ],
)
def test_a_bad_creature_is_refused(game, args, cause):
    game.do("add-creatures", creatures=[Creature("bear"), Creature("wolf")])
    with pytest.raises(Denied, match=cause):
        game.do("write-creature", **args)
    assert [each.name for each in all_creatures(game.world)] == ["bear", "wolf"]


def test_names_are_found_as_whole_words_with_the_longest_first(game):
    names = [Creature("wolf"), Creature("dire wolf"), Creature("rat"), Creature("goose", "geese"), Creature("harpy")]
    game.do("add-creatures", creatures=names)

    def found(text):
        return [each.name for each in creatures_in(game.world, text)]

    assert found("3 Dire-Wolves") == ["dire wolf"]
    assert found("**Geese**, harpies and a wolf’s cub; more geese") == ["goose", "harpy", "wolf"]
    assert found("pirates, at high rates") == []
