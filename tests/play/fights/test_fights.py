"""A fight is handed to the table, and brought back."""

import pytest
from msgspec.structs import replace

from tests.support.games.squares import dungeon
from tests.support.games.sythian import expedition
from tests.support.games.zones import heist
from tests.support.maps.hex_text import lane
from wending.app import files
from wending.app.books import installed_books
from wending.app.dice_roller import DiceRoller
from wending.app.viewpoints import gm_viewpoint
from wending.engine.rules.command import Denied
from wending.views.now import now

AT_THE_TABLE = "being played at the table"


def card(game, by=None):
    [found] = [each for each in game.now(by).status.cards if each.icon == "fight"]
    return found


def outset(game):
    return {each.label: each.text for each in card(game).readouts}


@pytest.mark.parametrize("book", [id for id, book in installed_books().items() if book.demo])
def test_every_book_has_one_fight_button_on_every_map_that_shows_the_outset(tmp_path, book):
    files.create(tmp_path / "demo.wending", installed_books(), "Demo", [book], demo=True)
    with files.opened(tmp_path / "demo.wending", installed_books(), writing=True) as campaign:

        def do(action, **args):
            campaign.act(files.command(action, args, None), roller=DiceRoller(lambda _, sides: 1, unattended=True))

        world = campaign.state.world
        for map, place in {place.map: place for place in sorted(world.keyed) if world.ground_at(place)}.items():
            do("place", to=place.label, map=map)
            [fight] = [each for each in now(gm_viewpoint(campaign)).behind.tools if each.title == "Fight"]
            assert (fight.fields, fight.rows, fight.refusal) == ((), (), None)
            do(fight.action)
            [shown] = [each for each in now(gm_viewpoint(campaign)).status.cards if each.icon == "fight"]
            assert [each.label for each in shown.readouts[:3]] == ["Surprise", "Distance", "Light"]
            do(shown.offers[0].action)


def test_a_fight_takes_over_the_encounter_and_keeps_what_was_rolled(game):
    game.do("table", name="Wilds", text="1 3 ghouls | They flee from fire.", anywhere=True)
    game.do("encounter", row=1, faces=[1, 1, 1, 1, 1, 6, 3, 3, 4])
    assert "Fight" in [each.title for each in game.now().status.cards[0].offers]
    game.do("light", by="Ash")
    game.do("fight")
    assert [each.title for each in game.now().status.cards] == ["A fight: 3 ghouls"]
    assert outset(game) == {
        "Surprise": "the group is surprised",
        "Distance": "40 ft",
        "Light": "daylight, with Ash's torch",
        "Reaction": "wary",
        "Doing": "after the next meal",
        "How many": "3",
    }
    assert not any(word in game.sent("Ash") for word in ("ghouls", "flee", "surprised"))


def test_players_cannot_move_and_are_told_why_but_keep_their_sheets(game):
    game.do("lead", who="Ash")
    game.do("fight")
    assert "Nobody moves" in card(game, "Birch").text
    for by in ("Ash", "Birch", None):
        with pytest.raises(Denied, match=AT_THE_TABLE):
            game.do("travel", to="0102", by=by)
    game.do("edit-character", by="Ash", hp=7)
    game.do("end-fight")
    game.do("travel", to="0102", by="Ash")
    assert (game.at, game.character("Ash").hp) == ("0102", 7)


def test_another_group_plays_on(game):
    game.do("split-group", who=["Birch"])
    game.campaign.act(replace(files.command("fight", {}, None), group=game.world.group_of(game.id("Ash")).id))
    with pytest.raises(Denied, match=AT_THE_TABLE):
        game.do("travel", to="0102", by="Ash")
    game.do("travel", to="0102", by="Birch")
    assert (game.where("Ash", "Birch"), "fight" in game.sent("Birch")) == ("0101 0102", False)


def test_the_gm_can_overrule_the_pause(game):
    game.do("fight")
    game.do("travel", to="0102", waive=["common.fights"])
    assert (game.at, card(game).badge) == ("0102", "paused")


def test_one_act_brings_back_damage_conditions_time_and_loot(game):
    game.do("condition", who="Birch", name="Blessed")
    game.do("fight")
    rows = {game.id("Ash"): {"damage": 4, "gains": "Poisoned, Shaken"}, game.id("Birch"): {"loses": ["Blessed"]}}
    game.do("end-fight", against="ghouls", minutes=5, loot="12 gp, bone flute | cursed", rows=rows)
    assert (game.time, game.pack()) == ("08:05", {"coins": 1200, "bone flute": 1})
    assert (game.hp("Ash"), game.conditions("Ash"), game.conditions("Birch")) == (6, ("Poisoned", "Shaken"), ())
    assert ("ghouls" in game.sent("Ash"), "cursed" in game.sent("Ash")) == (True, False)
    game.undo()
    assert (game.time, game.character("Ash").hp, game.pack(), card(game).badge) == ("08:00", 10, {}, "paused")


@pytest.mark.parametrize(("ruling", "fate"), [("not yet", None), ("dead", "dead")])
def test_nobody_dies_until_the_gm_says_so(game, ruling, fate):
    game.do("fight")
    game.send("end-fight", Ash=99, Birch=1)
    [asked] = game.questions()
    assert (asked.suggested, game.character("Birch").hp, game.questions("Ash")) == ("not yet", 10, [])
    game.answer(choice=ruling)
    assert (game.character("Ash").hp, game.character("Ash").fate, game.character("Birch").hp) == (0, fate, 9)


@pytest.mark.parametrize(
    ("args", "reason"), [({"Cedar": 1}, "no member of the group called “Cedar”"), ({"Ash": "lots"}, "Damage")]
)
def test_a_slip_in_the_grid_is_refused(game, args, reason):
    game.do("fight")
    with pytest.raises(Denied, match=reason):
        game.do("end-fight", **args)


def test_bonuses_that_were_earned_are_shown(new_game):
    game = expedition(new_game, lane("plains", "plains"), party=("Ash", "Birch"))
    game.do("activity", who="Ash", activity="scout")
    game.do("fight")
    shown = outset(game)
    assert (shown["Scout (Ash)"], shown["Birch's initiative"]) == ("+1 circumstance", "Perception +1")
    assert shown["Surprise"] == "Nobody noticed them; they noticed the group"


@pytest.mark.parametrize(("face", "surprise"), [(9, "unnoticed"), (2, "but was noticed")])
def test_sneaking_in_settles_surprise(new_game, face, surprise):
    game = heist(new_game)
    game.do("travel", to="B", sneak=True, faces=[face] * len(game.scene.members))
    game.do("fight")
    assert outset(game)["Surprise"] == f"the group sneaked in, {surprise}"


def test_on_squares_it_is_measured_and_can_go_on_by_turns(new_game):
    game = dungeon(new_game, "." * 9, dark=True, Ash="1,0", Birch="0,0")
    game.do("light", by="Ash")
    game.do("creature", name="Rat", at="7,0")
    game.do("common.fight")
    assert (outset(game)["Distance"], outset(game)["Light"]) == ("Rat 30 ft", "bright for Ash and Birch; dim for Rat")
    with pytest.raises(Denied, match=AT_THE_TABLE):
        game.do("move", by="Ash", to="2,0")
    game.do("fight")
    game.do("move", by="Ash", to="2,0")
    game.do("end-fight", Ash=2, defeated=["Rat"])
    assert (game.character("Ash").hp, game.found("Ash"), list(game.world.features)) == (8, [], [])
    game.do("move", by="Birch", to="7,0")
