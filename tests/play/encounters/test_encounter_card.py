"""The encounter card: what is rolled as it arrives, the stat line, morale, and meeting what a place names."""

import pytest
from msgspec.structs import replace

from tests.support.amending import Amending, last_entry
from tests.support.books import tides
from tests.support.games.sythian import expedition
from tests.support.maps.hex_text import lane
from tests.support.panels import card_readouts, offered
from wending.analysis.rehearsal import rehearse
from wending.engine.rules.command import Command
from wending.sdk import Denied, DistanceDice, MoraleDice, OutsetRule, parse

STATS = "HD 2, AC 7 [12], bite 1d6"


@pytest.fixture
def wilds(game):
    game.do("table", name="Wilds", text="1 2d4 wolves\n2 3 horse thieves, asleep", anywhere=True)
    game.do("write-creature", name="wolf", stats=STATS, morale=8, wants="mutton", doing="howling\ndigging", sign="fur")
    return game


def test_the_details_are_rolled_after_the_tables_dice(wilds):
    said = wilds.do("encounter", faces=[1, 2, 3, 1, 2, 3, 4, 1, 6, 4, 5, 2])
    assert said == (
        "Encounter at 0101: 5 wolves. Distance: 100 ft. Surprise: the group. Reaction: open to talk. Doing: digging."
    )
    assert card_readouts(wilds, "encounter") == {
        "Surprise": "the group is surprised",
        "Distance": "100 ft",
        "Reaction": "open to talk",
        "Doing": "digging",
        "Wants": "mutton",
        "How many": "5 (2d4)",
        "Wolf": f"{STATS}. Morale 8.",
    }


def test_morale_and_fight_stand_out_and_the_rest_is_folded(wilds):
    wilds.do("encounter", row=1)
    [card] = wilds.now().status.cards
    shown = [(each.title, each.importance, each.fields) for each in card.offers if each.importance != "folded"]
    assert shown == [("Morale", "main", ()), ("Fight", "main", ()), ("Done", "ordinary", ())]


@pytest.mark.parametrize(
    ("row", "faces", "result"),
    [
        (1, [4, 4], "they hold (8 against 8)"),
        (1, [4, 5], "they break (9 against 8)"),
        (2, [4, 4], "they break (8 against 7)"),
    ],
)
def test_morale_is_checked_on_either_card(wilds, row, faces, result):
    wilds.do("encounter", row=row)
    wilds.do("morale", faces=faces)
    assert card_readouts(wilds, "encounter")["Morale"] == result
    wilds.do("morale", faces=[1, 1])
    wilds.do("fight")
    wilds.do("morale", faces=faces)
    assert card_readouts(wilds, "table-fight")["Morale"] == result


def test_morale_needs_somebody_to_check(wilds):
    with pytest.raises(Denied, match="no encounter"):
        wilds.do("morale")


def test_a_stat_line_written_on_the_card_is_reused(wilds):
    wilds.do("encounter", row=2)
    form = offered(wilds, "status")["Write a stat line"]
    filled = {each.name: each.value for each in form.fields if each.value is not None}
    assert filled == {"name": "horse thief", "plural": "horse thieves"}
    wilds.do(form.action, **form.args, **filled, stats="HD 1")
    assert card_readouts(wilds, "encounter")["Horse thief"] == "HD 1"
    wilds.do("encounter", what="A horse thief, with 2 wolves")
    assert {"Horse thief", "Wolf"} <= card_readouts(wilds, "encounter").keys()


def test_signs_only_gives_the_creatures_sign(wilds):
    wilds.do("encounter", row=1)
    wilds.do("signs-only")
    assert card_readouts(wilds, "encounter")["Sign"] == "fur"


@pytest.mark.parametrize(("notes", "met"), [("7 wolves den here.", "7 wolves"), ("Wolves den here.", "1 wolf")])
def test_a_lair_shows_the_stat_line_and_can_be_met(wilds, notes, met):
    wilds.do("new-place", name="A den", gm_text=notes, visibility="obvious")
    [card] = wilds.look("place", "0101").cards
    assert [each.text for each in card.readouts] == [f"{STATS}. Morale 8."]
    meet = offered(wilds, "place", "0101")["Meet: wolf"]
    wilds.do(meet.action, **meet.args)
    wilds.do("morale")
    assert wilds.encounter.what == met
    for seen in (wilds.sent("Ash"), str(wilds.look("place", "0101", by="Ash"))):
        assert not any(word in seen.lower() for word in ("wol", "bite", "mutton", "morale"))


def test_a_book_gives_its_own_dice_for_distance_and_morale(new_game):
    why = tides.TIDE.says("By the book")
    facts = [
        DistanceDice(parse("2d8x10"), why, "yards"),
        MoraleDice(parse("1d20"), why, 10, lambda total, dc: total >= dc),
    ]
    game = new_game(rules=("zones", "tides"), books=tides.books(OutsetRule(lambda _: facts)))
    game.do("encounter", faces=[8, 7])
    game.do("morale", faces=[12])
    assert (game.encounter.details["distance"], game.encounter.details["morale"]) == (
        "150 yards",
        "they hold (12 against 10)",
    )


def test_a_books_own_surprise_is_rolled_once_and_before_the_common_dice(new_game):
    game = expedition(new_game, lane("plains"))
    said = game.do("encounter", faces=[20, 1, 1, 1, 1])
    assert "Surprise: Nobody noticed them; they noticed the group. Distance: 40 ft. Reaction:" in said
    game.do("fight")
    assert game.rolled() == []


def test_a_rehearsal_rolls_no_details(wilds):
    rehearsal = rehearse(wilds.books, wilds.campaign.state, Command("", "encounter", {"row": 2}))
    assert (len(rehearsal.steps), rehearsal.checks) == (1, [])


def test_real_dice_are_asked_for_at_once_with_the_card_on_screen_and_hold_up_no_player(wilds):
    wilds.campaign.set_switches(replace(wilds.campaign.switches, real_dice=True))
    before = wilds.now("Ash")
    wilds.send("encounter", row=2)
    assert [len(each.needs) for each in wilds.questions()] == [4, 1, 1, 2, 1]
    assert (wilds.encounter.what, wilds.now("Ash")) == ("3 horse thieves, asleep", before)


def test_amending_what_was_met_keeps_the_other_dice(wilds):
    wilds.do("encounter", row=2, faces=[1, 2, 3, 4, 1, 6, 4, 5])
    entry = last_entry(wilds)
    wilds.do("morale", faces=[4, 4])
    Amending(wilds, entry, args={"row": 1}).recalculate()
    assert wilds.encounter.details == {
        "distance": "100 ft",
        "surprise": "the group",
        "reaction": "open to talk",
        "doing": "digging",
        "morale": "they hold (8 against 8)",
    }


def test_on_squares_the_distance_is_a_dungeons_and_is_along_the_way(new_game):
    game = new_game(rules=("grid",))
    game.add_plan("...\n...", "0,0")
    game.do("encounter")
    game.do("encounter-detail", detail="distance", faces=[3, 4, 4, 4])
    assert card_readouts(game, "encounter")["Distance"] == "75 ft along the way, perhaps out of sight"


def test_a_house_rule_for_distance_holds_on_squares_too(new_game):
    game = new_game(rules=("grid",))
    game.add_plan("...\n...", "0,0")
    game.do("set", name="distance_dice", value="4d6x20")
    game.do("encounter")
    game.do("encounter-detail", detail="distance", faces=[3, 4, 4, 4])
    assert card_readouts(game, "encounter")["Distance"].startswith("300 ft")
