"""The Kleptonomicon, rule by rule."""

import pytest

from tests.support.game import numbers
from tests.support.games.zones import heist, scores, sketch
from tests.support.panels import offered
from wending.app.viewpoints import tv_viewpoint
from wending.conformance.play import offers_in
from wending.engine.rules.command import Denied
from wending.rulebooks.kleptonomicon.entering import SNEAKED
from wending.rulebooks.kleptonomicon.investigate import HELD
from wending.rulebooks.kleptonomicon.lore import TASK
from wending.views.panel import look


@pytest.mark.parametrize(
    ("might", "edge", "faces", "score", "band"),
    [
        (0, {}, [6], 6, "Low"),
        (0, {}, [7], 7, "Mixed"),
        (1, {}, [9], 10, "High"),
        (12, {}, [0], 12, "Critical failure"),
        (-5, {}, [10], 5, "Critical success"),
        (0, {"advantage": 1}, [0, 7], 7, "Mixed"),
        (0, {"advantage": 1, "disadvantage": 2}, [10, 3], 3, "Low"),
        (0, {"advantage": 6, "disadvantage": 1}, [1, 2, 3, 8], 8, "Mixed"),
    ],
)
def test_a_test(new_game, might, edge, faces, score, band):
    game = heist(new_game, might=might)
    said = game.do("test", by="Ash", skill="Recon", faces=faces, **edge)
    assert (numbers(said), band in said) == ([score], True)
    assert game.seconds == 300


def test_a_player_with_a_plain_die_is_offered_the_coin(new_game):
    game = heist(new_game)
    game.send("test", by="Ash")
    [roll] = game.questions("Ash")
    assert (roll.toss.face, roll.toss.between, roll.needs[0].least, roll.needs[0].most) == (10, (0, 10), 0, 10)
    with pytest.raises(Denied, match="no face 11"):
        game.answer(11, by="Ash")


def test_the_sheet_is_a_grid_of_twelve_skills_that_only_its_player_can_roll(new_game):
    game = heist(new_game, artifice=2, rumor_bonus=1)
    ash = game.id("Ash")
    [grid] = game.look("character", ash, by="Ash").grids
    assert [[f"{each.title} {each.value}" for each in row] for _, row in grid.rows] == [
        ["Recon +0", "Analysis +2", "Sensing +0"],
        ["Sneaking +0", "Subtlety +2", "Hiding +0"],
        ["Athletics +0", "Rumor +3", "Conjuring +0"],
        ["History +0", "Tinkering +2", "Enchanting +0"],
    ]
    assert "Test Rumor" in offered(game, "character", ash, by="Ash")
    assert "Test Rumor" not in offered(game, "character", ash, by="Birch")
    assert offers_in([look(tv_viewpoint(game.campaign), "character", ash)]) == []


def test_a_critical_earns_one_question_from_any_list(new_game):
    game = heist(new_game)
    game.do("investigate", by="Ash", skill="recon", faces=[10])
    game.do("ask", by="Ash", question="magic")
    with pytest.raises(Denied, match="no question for Analysis"):
        game.do("ask", by="Ash", question="wall")
    game.do("ask", by="Ash", question="creatures")
    assert (len(game.told("kleptonomicon.investigate", "Ash")), game.mark(HELD, "Ash")) == (1, ())


def test_a_suggested_answer_names_no_zone_that_they_have_not_entered(new_game):
    game = heist(new_game, "Gate -locked- Vault\nGate -secret- Vault 2")
    game.do("investigate", by="Ash", faces=[7])
    said = game.do("ask", by="Ash", question="way")
    assert ("Door 1 from Gate" in said, "secret way" in said) == (True, True)
    assert "Vault" not in game.sent("Ash")


@pytest.mark.parametrize(
    ("magic", "face", "sensed"),
    [
        ({"school": "enchantment"}, 9, "a living aura of enchantment"),
        ({"state": "spent", "minutes_ago": 30}, 9, "the afterimage of conjuration"),
        ({"state": "spent", "minutes_ago": 90}, 9, "no magic"),
        ({"disguised": True}, 9, "no magic"),
        ({}, 6, "magic, somewhere about"),
        ({"state": "dormant"}, 6, "no magic"),
        ({}, 2, "no magic"),
    ],
)
def test_sensing_suggests_an_answer_from_the_zones_magic(new_game, magic, face, sensed):
    game = heist(new_game, tuning=1)
    game.do("magic", name="Ward", at="A", **magic)
    assert sensed in game.do("test", by="Ash", skill="Sensing", faces=[face])
    assert "Ward" not in game.sent("Ash")


def test_sensing_reminds_the_gm_of_the_unseen(new_game):
    game = heist(new_game)
    game.do("stock", name="Wraith", at="A", visibility="hidden")
    game.send("test", by="Ash", skill="Sensing")
    game.answer(9, by="Ash")
    assert game.questions()[0].prompt.endswith("Unseen here: Wraith.")


@pytest.mark.parametrize(("faces", "heard"), [([7, 9], False), ([7, 6], True)])
def test_one_failure_gives_a_sneaking_group_away_to_the_gm_alone(new_game, faces, heard):
    game = heist(new_game)
    game.do("stock", name="Guard", at="B")
    game.do("travel", to="B", sneak=True, faces=faces)
    assert (game.mark(SNEAKED).heard, game.seconds) == (heard, 360)
    [verdict] = [line for line in game.told("kleptonomicon.covert") if "Guard" in line]
    assert verdict not in game.sent("Ash")


def test_a_pass_of_tinkering_opens_a_lock(new_game):
    game = heist(new_game, "A -locked- B")
    game.do("travel", to="B")
    picking = offered(game, "place", "A", by="Birch")["Pick the lock: Door 1 from A"]
    game.do("unlock", by="Birch", faces=[6], **picking.args)
    assert list(sketch(game).values()) == ["locked"]
    game.do("unlock", by="Birch", faces=[7], **picking.args)
    assert list(sketch(game).values()) == ["door"]


def test_lore_is_earned_by_skill_and_band(new_game):
    game = heist(new_game, tuning=1)
    game.do("stock", name="Fairy", at="A")
    game.do("lore", feature="Fairy", skill="Conjuring", text="It hates iron.")
    game.do("lore", feature="Fairy", skill="Conjuring", band="high", text="It is a queen.")
    game.do("lore", feature="Fairy", skill="Enchanting", text="It is cursed.")
    game.do("test", by="Ash", skill="Conjuring", on="Fairy", faces=[6])
    assert game.told("kleptonomicon.knowledge", "Ash") == ["It hates iron."]
    game.do("test", by="Ash", skill="Conjuring", on="Fairy", faces=[9])
    assert game.told("kleptonomicon.knowledge", "Ash") == ["It hates iron. It is a queen."]


def test_everyone_who_rolled_the_wrong_skill_is_redirected(new_game):
    game = heist(new_game, artifice=2)
    game.do("test", skill="History", faces=[6, 3])
    game.do("redirect", skill="Rumor")
    assert (scores(game), game.rolled()) == ([8, 3], [])


def test_a_task_takes_its_passes_on_the_spot_and_a_blind_one_does_not_show(new_game):
    game = heist(new_game)
    game.do("stock", what="trap", name="Blades", at="A", visibility="obvious")
    game.do("task", feature="Blades", passes=2)
    game.do("test", who=["Ash"], skill="Tinkering", on="Blades", blind=True, faces=[7])
    assert "coming along" not in game.sent("Ash")
    game.do("travel", to="B")
    game.do("test", by="Ash", skill="Tinkering", on="Blades", faces=[7])
    assert game.mark(TASK, "Blades").done == 1
    game.do("travel", to="A")
    game.do("test", by="Ash", skill="Tinkering", on="Blades", faces=[7])
    assert game.mark(TASK, "Blades").done == 2


def test_tinkering_disarms_a_trap(new_game):
    game = heist(new_game)
    game.do("stock", what="trap", name="Blades", at="A", visibility="obvious")
    game.do("test", by="Ash", skill="Tinkering", on="Blades", faces=[7])
    assert [card.badge for card in game.look("place", "A", by="Birch").cards] == ["disarmed"]


def test_a_low_on_studying_a_spell_asks_the_gm_for_its_echo(new_game):
    game = heist(new_game)
    game.do("magic", name="Ward", at="A")
    game.send("test", by="Ash", skill="Enchanting")
    game.answer(2, by="Ash")
    assert "echo" in game.questions()[0].prompt
    game.answer(values={"text": "Frost creeps up your arm."})
    assert "Frost creeps" in game.sent("Birch")


def test_sneaking_picking_and_lifting_take_advantage(new_game):
    game = heist(new_game, "A - B -locked- C")
    game.do("lift", by="Ash", size="large", weight=140, edge=1, faces=[2, 7])
    assert scores(game) == [7]
    game.do("stock", name="Guard", at="B")
    game.do("travel", to="B", sneak=True, edge=-1, faces=[9, 9, 9, 2])
    assert (scores(game), game.mark(SNEAKED).heard) == ([9, 2], True)
    game.do("travel", to="C")
    game.do("unlock", by="Birch", edge=1, faces=[2, 7])
    assert (scores(game), "locked" in sketch(game).values()) == ([7], False)


def test_lifting(new_game):
    game = heist(new_game)
    game.do("lift", by="Ash", weight=70)
    assert (len(game.told("kleptonomicon.lift")), game.rolled()) == (1, [])
    assert "lifts" in game.do("lift", by="Ash", size="large", weight=140, faces=[7])
    game.do("lift", by="Ash", weight=139, helpers=["Birch"])
    assert ("Birch" in game.told("kleptonomicon.lift")[0], game.rolled()) == (True, [])
    with pytest.raises(Denied, match="too much"):
        game.do("lift", by="Ash", size="huge", weight=1, helpers=["Birch"])
    with pytest.raises(Denied, match="no member called “Elm”"):
        game.do("lift", by="Ash", helpers=["Elm"])


@pytest.mark.parametrize(("size", "ends"), [("tiny", "B"), ("small", "A"), ("large", "A"), ("huge", "B")])
def test_a_creature_blocks_those_within_one_size_of_it(new_game, size, ends):
    game = heist(new_game)
    game.do("stock", name="Warden", at="B")
    game.do("body", feature="Warden", size=size, blocks="A")
    game.do("travel", to="Way 1 from A", by="Ash")
    barred = game.told("kleptonomicon.size", "Ash")
    assert (game.at, bool(barred), "Warden" in "".join(barred)) == (ends, ends == "A", False)


def test_a_creature_still_blocks_the_way_to_a_zone_that_is_renamed(new_game):
    game = heist(new_game)
    game.do("stock", name="Warden", at="B")
    game.do("body", feature="Warden", size="large", blocks="A")
    game.do("rename-zone", at="A", name="Porch")
    game.do("travel", to="Way 1 from Porch", by="Ash")
    assert game.at == "Porch"


def test_a_link_can_need_a_style_or_a_size(new_game):
    game = heist(new_game, styles="Walk, Swim")
    game.do("squeeze", at="A", to="B", style="Swim")
    game.do("travel", to="B")
    [reason] = game.told("kleptonomicon.size")
    assert (game.at, "Birch" in reason, "Ash" in reason) == ("A", True, False)
    game.do("squeeze", at="A", to="B", largest="small")
    game.do("travel", to="B")
    [reason] = game.told("kleptonomicon.size")
    assert (game.at, "Ash" in reason) == ("A", True)


def test_a_creatures_card_says_whom_it_is_big_enough_to_grapple(new_game):
    game = heist(new_game)
    game.do("stock", name="Guard", at="A")

    def on_the_card(by=None):
        return str(game.look("place", "A", by=by))

    assert "extra effect on Ash and Birch" in on_the_card()
    assert "extra effect" not in on_the_card("Ash")
    game.do("body", feature="Guard", size="small")
    assert "extra effect" not in on_the_card()
