"""Changing a campaign that is under way to a preset."""

import pytest
from msgspec.structs import replace

from tests.support.amending import Amending, last_entry
from tests.support.game import top_face
from tests.support.games.sythian import lost
from tests.support.saves import MOVES, unpacked
from wending.app import files
from wending.app.books import installed_books
from wending.app.dice_roller import DiceRoller
from wending.app.viewpoints import gm_viewpoint
from wending.content.maps.draft import FeatureDraft
from wending.content.maps.square_text import read_plan
from wending.engine.model.feature import Numbers
from wending.engine.rules.command import Denied
from wending.game.dungeon.numbers import NUMBERS
from wending.game.presets import presets
from wending.game.sheet.stats import DARKVISION, SPEED, STATS
from wending.importing.game_change import change_preview, plan_change
from wending.procedures.characters.levels import level_of
from wending.procedures.day.night import NIGHT
from wending.procedures.dungeon.zones.traps import DAMAGE
from wending.procedures.encounters.fight import PAUSED
from wending.procedures.travel.itinerary import PLAN
from wending.rulebooks.grid.fights.turns import TURN

HALL = """
#######
#.....#
#######
"""


@pytest.mark.parametrize("book", MOVES)
def test_a_kept_campaign_changes_game_and_plays_on(tmp_path, book):
    with files.opened(unpacked(tmp_path, f"format-2/{book}"), installed_books(), writing=True) as campaign:
        with pytest.raises(Denied, match="still open"):
            campaign.act(files.command("change-game", {"preset": "5e"}))
        campaign.answer(gm_viewpoint(campaign).waiting[0].questions[0].id, None, [17])
        before = campaign.state
        campaign.act(files.command("change-game", {"preset": "5e"}))
        after = campaign.state
        assert (after.world.books, after.world.packs) == (("game",), before.world.packs)
        assert after.world.characters == before.world.characters
        for mind, known in before.minds.items():
            assert after.knows(mind).maps == {id: replace(land, book="game") for id, land in known.maps.items()}
            assert after.knows(mind).features == known.features
        campaign.undo(gm_viewpoint(campaign).undo.act, None)
        assert campaign.state == before
        campaign.redo(gm_viewpoint(campaign).redo.act)
        campaign.act(files.command("travel", {"to": MOVES[book][1]}), roller=DiceRoller(top_face, unattended=True))
        assert gm_viewpoint(campaign).scene.place.label == MOVES[book][1]


def test_locks_and_traps_keep_their_numbers(new_game):
    game = new_game(None, rules=("grid",))
    trap = FeatureDraft("3,1", "Darts", kind="trap", visibility="hidden", numbers=Numbers(17, 0, 0, 12, 14, "2d4"))
    chest = FeatureDraft("5,1", "Coffer", "chest", kind="object", state="closed", locked=True, numbers=Numbers(open=22))
    game.do("add-map", draft=replace(read_plan(HALL.strip(), (), name="Hall"), features=(trap, chest)), start="1,1")
    game.do("change-game", preset="5e")
    assert game.mark(NUMBERS, "Darts") == Numbers(find=17, disarm=12, save=14)
    assert game.mark(DAMAGE, "Darts") == "2d4"
    assert game.mark(NUMBERS, "Coffer") == Numbers(open=22)
    assert "Darts" not in game.sent("Ash")


def test_sheets_go_to_their_counterparts_and_on_to_another_preset(new_game):
    game = new_game(None, rules=("zones", "grid"))
    game.do("edit-character", who="Ash", speed=25, dex=3, survival=5, con_save=4, darkvision=60, hit_die=10)
    game.do("edit-character", who="Birch", exhaustion=9)
    preview = change_preview(plan_change(game.scene, "5e"))
    assert "From the sheets: Sides of the hit die." in preview.left
    game.do("change-game", preset="5e")
    assert game.mark(STATS, "Ash") == {"dexterity": 3, "survival": 5, "constitution save": 4}
    assert (game.mark(SPEED, "Ash"), game.mark(DARKVISION, "Ash")) == (25, 60)
    assert level_of(game.scene, game.id("Birch"), "Exhaustion") == 5

    game.do("change-game", preset="pf2e")
    assert game.mark(STATS, "Ash") == {"dexterity": 3, "survival": 5, "fortitude": 4}
    assert game.mark(SPEED, "Ash") == 20
    game.undo()
    game.do("set-procedure", procedure=presets()["bx"])
    assert (game.mark(STATS, "Ash"), game.mark(SPEED, "Ash")) == ({"dexterity": 16}, 100)


def test_an_interrupted_journey_goes_on_under_the_new_rules(new_game):
    game = new_game(rules=("mastery",))
    game.do("remind", text="A horn", day=1, time="08:30")
    game.do("travel", to="0103", pace="fast")
    assert game.mark(PLAN).route[-1] == "0103" != game.at
    game.do("change-game", preset="own")
    game.do("travel-on")
    assert game.at == "0103"


def test_a_night_that_was_broken_heals_by_the_new_rules(new_game):
    game = new_game(rules=("sythian",))
    game.do("edit-character", who="Ash", hp=1)
    game.do("remind", text="A horn", day=2, time="02:00")
    game.do("camp")
    assert game.mark(NIGHT)
    game.do("change-game", preset="5e")
    game.do("sleep-on")
    assert (game.mark(NIGHT), game.hp("Ash")) == (None, 10)


def test_a_fight_in_turns_goes_on_at_the_table(new_game):
    game = new_game(None, rules=("grid",))
    game.add_plan(HALL, "1,1")
    game.do("grid.fight")
    game.do("change-game", preset="bx")
    assert (game.mark(PAUSED), game.mark(TURN)) == (True, None)
    game.do("end-fight")
    game.do("travel", to="5,1")
    assert game.at == "5,1"


def test_a_lost_group_stays_lost_and_is_not_told(new_game):
    game = lost(new_game)
    game.do("change-game", preset="bx")
    assert (game.at, game.scene.group.believes, game.now("Ash").group.place) == ("0602", "0503", "0503")
    assert "still lost" in game.sent()
    assert "still lost" not in game.sent("Ash")
    game.do("travel", to="0504", by="Ash")
    assert game.at == "0603"


def test_amending_what_came_before_replays_the_change(new_game):
    game = new_game(rules=("zones", "grid"))
    game.do("edit-character", who="Ash", survival=2, hp=7)
    edit = last_entry(game)
    game.do("change-game", preset="5e")
    change = last_entry(game)
    amending = Amending(game, edit, args={"survival": 6, "hp": 4})
    amending.adjust()
    assert (game.hp("Ash"), game.mark(STATS, "Ash")) == (4, {"survival": 6})
    game.undo()
    Amending(game, edit, args={"survival": 6}).recalculate()
    assert game.mark(STATS, "Ash") == {"survival": 6}
    with pytest.raises(Denied, match="only recalculating"):
        Amending(game, change, strike=True).adjust()
    Amending(game, change, strike=True).recalculate()
    assert game.world.books == ("zones", "grid")


def test_the_change_waits_for_any_groups_open_roll(game):
    game.do("split-group", who=["Birch"])
    game.turn_to("Birch").send("roll", who="Birch", dice="1d20")
    with pytest.raises(Denied, match="still open"):
        game.turn_to("Ash").do("change-game", preset="bx")


@pytest.mark.parametrize("book", ["game", "5e"])
def test_a_procedure_is_never_added_beside_other_books(game, book):
    with pytest.raises(Denied, match="change-game"):
        game.do("add-book", book=book)


def test_a_change_to_no_game_or_to_the_same_one_is_refused(new_game):
    game = new_game(rules=("bx",))
    with pytest.raises(Denied, match="5e, 5e2014, bx"):
        game.do("change-game", preset="chess")
    with pytest.raises(Denied, match="already plays"):
        game.do("change-game", preset="bx")


def test_saving_a_change_says_that_the_rules_have_changed_and_tells_the_gm_which(new_game):
    game, bx = new_game(rules=["bx"]), presets()["bx"]
    first, *others = bx.rolls
    ours = replace(bx, rolls=(replace(first, skip=("road", "boat")), *others), sheet=replace(bx.sheet, speed=25))
    assert game.do("set-procedure", procedure=ours) == f"The rules have changed. Changed: rolls ({first.name}); sheet."
    assert "Changed:" not in game.sent("Ash")
