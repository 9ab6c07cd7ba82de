"""Players who know the same share the work of their views, and each is still shown just what they would be alone."""

import pytest

from tests.support.games.squares import dungeon
from tests.support.specs import crypt, moor, procedure
from wending.conformance.play import Play
from wending.conformance.suite_game import suite_game
from wending.engine.rules import remembering
from wending.engine.rules.remembering import remembered
from wending.views.now import now


def counted(reading):
    """A remembered reading, and the list of the results that it has worked out."""
    results = []

    @remembered
    def counting(scene, *args):
        results.append(reading(scene, *args))
        return results[-1]

    return counting, results


def scene_of(game, name):
    return game.viewpoint(name).scene


def test_players_who_were_told_the_same_hold_one_knowledge_also_after_a_restart(game):
    game.do("add-character", name="Cedar")
    game.do("travel", to="0102")
    for _ in range(2):
        assert scene_of(game, "Ash").world is scene_of(game, "Birch").world is scene_of(game, "Cedar").world
        game.restart()


def test_they_share_a_reading_until_they_learn_more(game):
    where, results = counted(lambda scene: scene.where)
    assert [where(scene_of(game, name)) for name in ("Ash", "Birch")] == ["0101", "0101"]
    game.do("travel", to="0102")
    assert [where(scene_of(game, name)) for name in ("Ash", "Birch")] == ["0102", "0102"]
    assert results == ["0101", "0102"]


def test_a_reading_that_asks_who_it_is_for_is_each_players_own(game):
    me = remembered(lambda scene: scene.character(None).name)
    greeting = remembered(lambda scene: f"Hail, {me(scene)}")
    assert [greeting(scene_of(game, name)) for name in ("Ash", "Birch", "Ash")] == [
        "Hail, Ash",
        "Hail, Birch",
        "Hail, Ash",
    ]


def test_nothing_is_shared_with_one_who_knows_less(new_game):
    game = dungeon(new_game, "......", Ash="2,0", Birch="1,0")
    game.do("object", sort="barrel", at="3,0", holds="ruby", private=True)
    game.do("search", by="Ash", feature="Barrel")
    carried = remembered(lambda scene, who: {item.name for item in scene.world.pack(who)})
    ash = game.id("Ash")
    assert ["ruby" in carried(scene_of(game, name), ash) for name in (None, "Ash", "Birch")] == [True, True, False]


def test_only_so_many_results_are_kept(game, monkeypatch):
    monkeypatch.setattr(remembering, "MOST_SHARED", 2)
    echo, results = counted(lambda _, word: word)
    for word in "abacda":
        echo(scene_of(game, "Ash"), word)
    assert results == [*"abcda"]


@pytest.mark.parametrize("spec", [moor.SPEC, procedure.FIFTH_EDITION, crypt.SPEC], ids=["zones", "5e", "grid"])
def test_in_random_play_sharing_changes_no_view(spec, monkeypatch):
    with suite_game(spec) as game:
        play = Play(game, 0)

        def views(taps):
            return [(now(game.viewpoint(each)), game.panels(each, *taps)) for each in game.players]

        for move in play:
            game.play(move)
            taps = play.taps()
            with monkeypatch.context() as alone:
                alone.setattr(remembering, "_shared", lambda *_: remembering._PERSONAL)
                expected = views(taps)
            assert views(taps) == expected
