"""What the GM is told of the things that wait."""

from msgspec import to_builtins

from tests.support.games.sythian import lost
from tests.support.games.underground import house_rule, on_squares
from tests.support.games.zones import site
from wending.game.kept import rules_of


def test_a_lost_groups_request_is_restated_with_the_true_hex(new_game):
    game = lost(new_game)
    game.send("travel", by="Birch", to="0504")
    [wait] = game.now().waiting
    [asked] = wait.questions
    assert (wait.group, asked.offer.args["to"], asked.in_truth) == (game.scene.group_id, "0603", "travel to 0603")
    assert game.preview("travel", **asked.offer.args).route == ["0602", "0603"]
    assert "0603" not in repr(game.now("Birch").waiting)


def test_a_request_for_an_exit_is_restated_with_the_zone_beyond(new_game):
    game = site(new_game)
    game.send("travel", by="Birch", to="Way 1 from A")
    assert game.questions()[0].in_truth == "go to B"


def test_a_request_in_the_gms_own_names_is_not_restated(game):
    game.send("travel", by="Birch", to="0102")
    assert game.questions()[0].in_truth == ""


def test_a_traps_harm_says_that_the_save_failed(new_game):
    game = on_squares(new_game, "5e")
    game.do("object", at="4,1")
    game.do("trap", name="Needle", at="4,1", damage="4", on_opening=True)
    game.do("edit-character", who="Ash", more={"game.stats.dexterity save": 0})
    game.send("open", by="Ash", feature="Chest")
    game.answer(1, by="Ash")
    assert game.questions()[0].prompt == "Ash takes 4 damage from Needle. The save failed."


def test_a_rolls_harm_says_how_each_save_went(new_game):
    game = on_squares(new_game, "5e")
    fumes = {"name": "Fumes", "when": ["dungeon_demand"], "by": "everyone", "dice": "1d20", "at_least": 10}
    harms = {"then": [{"do": "harm", "amount": "1"}], "otherwise": [{"do": "harm", "amount": "2"}]}
    kept = to_builtins(rules_of(game.scene).procedure.rolls)
    house_rule(game, rolls=[*kept, fumes | harms | {"stats": ["Constitution save"]}])
    for name in ("Ash", "Birch"):
        game.do("edit-character", who=name, more={"game.stats.constitution save": 0})
    game.send("make-roll", roll="Fumes")
    game.answer(10, by="Ash")
    game.answer(9, by="Birch")
    assert game.questions()[0].prompt == "Ash takes 1 damage from Fumes. The save passed."
    game.answer(choice="apply")
    assert game.questions()[0].prompt == "Birch takes 2 damage from Fumes. The save failed."


def test_another_groups_encounter_is_named_until_it_is_over(game):
    game.do("split-group", who=["Birch"])
    game.turn_to("Birch").do("encounter", what="3 wolves")
    assert game.now().behind.stopped == []
    [stopped] = game.turn_to("Ash").now().behind.stopped
    assert (stopped.id, stopped.by.text) == (game.world.group_of(game.id("Birch")).id, "3 wolves")
    game.turn_to("Birch").do("end-encounter")
    assert game.turn_to("Ash").now().behind.stopped == []
