"""What a row gives when it is rolled, and what players hear of it."""

import pytest

from wending.content.roll_tables.draw import TableDraw
from wending.content.roll_tables.flaws import flaws
from wending.content.roll_tables.row_truth import with_secrets_apart, with_truths_apart
from wending.content.roll_tables.text import dice_for, read_rows, write_rows
from wending.engine.model.roll_table import RollTable, TableRow


def drawn(text, *totals, **tables):
    """The text filled in, where every roll gives the next of the `totals`, and then 7."""
    left = list(totals)
    made = {name: RollTable(name, name, dice_for(read_rows(rows)), read_rows(rows)) for name, rows in tables.items()}
    return TableDraw(lambda *_: left.pop(0) if left else 7, made.get, "day").of(TableRow(1, 1, text))


@pytest.mark.parametrize(
    "text",
    [
        "# wolves",
        "Goblins (#)",
        "Giant rat (#)",
        "A pack of wolves (#), hungry",
        "Orcs: #",
        "# fire beetles",
        "a purse of # gp",
        "fog for # hours",
        "# arrows and # bolts",
        "# ghouls, each with a club (1d4)",
        "Rockfall: 3d6 bludgeoning damage, and # boulders",
        "# bandits (HD 1, AC 7, 1d6 or 1d8, ML 8) with # dogs",
        "A wight (12 HP, 1 Armor, touch (d8))",
        "An adder that bites for 1d4",
        "A trap deals 2d10, or 1d6 per 10 ft",
        "A potion that restores 2d4+2 hit points",
        "Falling rocks (3d6, DEX save for half)",
        "# rats, bite 1d3 + disease",
        "Save or take 2d6 from the fall",
        "Roll 1d6 on the next page",
        "An ogre, 4d8 hp, spear 1d10",
    ],
)
def test_counts_are_rolled_and_damage_stays_as_written(text):
    assert drawn(text.replace("#", "2d6")) == text.replace("#", "7")


def test_brackets_roll_dice_choices_and_tables():
    assert drawn("[1d6] damage from a [red|[hue]] [1|2|3]-eyed eel", 4, 2, 1, 3, hue="grey\nblue") == (
        "4 damage from a grey 3-eyed eel"
    )
    assert drawn("[capitalize who], yes [same who]", 2, who="ann\nbo") == "Bo, yes bo"
    assert drawn("[save who as boss][store cave as lair][same boss] of the [same lair]", 1, who="ann\nbo") == (
        "ann of the cave"
    )
    assert drawn("[[hue] thing] ] [", 1, 1, hue="grey\nblue", **{"grey thing": "ash"}) == "ash ] ["


def test_a_choice_survives_editing():
    text = "1 a [red|blue] eel | Half true. It is a pike\n2 mist"
    assert read_rows(text)[0] == TableRow(1, 1, "a [red|blue] eel", "It is a pike", truth="half")
    assert write_rows(read_rows(text)) == text


@pytest.mark.parametrize(
    ("marked", "truth", "notes"),
    [
        ("# (F)", "false", ""),
        ("# [T]", "true", ""),
        ("# {false}", "false", ""),
        ("# (Partly true)", "half", ""),
        ("# (False: it is a heron)", "false", "it is a heron"),
        ("# (true, but long ago)", "true", "but long ago"),
        ("# (true of the old one)", "true", "of the old one"),
        ("# (F) It is a heron.", "false", "It is a heron."),
        ("# False. It is a heron.", "false", "It is a heron."),
        ("# This is a lie: it is a heron", "false", "it is a heron"),
        ("# — half-true", "half", ""),
        ("# - T", "true", ""),
        ("# F", "false", ""),
        ("# TRUE", "true", ""),
        ("# *False*", "false", ""),
        ("# ❌", "false", ""),
        ("# #true", "true", ""),
        ("# Truth: false", "false", ""),
        ("# (entirely untrue; see (b) above)", "false", "see (b) above"),
        ("# <b>(F)</b>", "false", ""),
        ("# (M)", "", "Marked (M)"),
        ("# In truth, a heron.", "", "In truth, a heron."),
        ("(False: a heron) #", "false", "a heron"),
        ("(T) #", "true", ""),
        ("[False] # (it is a heron)", "false", "it is a heron"),
        ("F: #", "false", ""),
        ("F #", "false", ""),
        ("True - #", "true", ""),
        ("False rumour: #", "false", ""),
        ("✓ #", "true", ""),
        ("#*", "", "Marked *"),
        ("# %%it is a heron%%", "", "it is a heron"),
        ("# GM: it is a heron", "", "GM: it is a heron"),
        ("# (Actually a heron)", "", "Actually a heron"),
    ],
)
def test_a_rumours_truth_is_taken_out_of_its_words(marked, truth, notes):
    row = with_secrets_apart(TableRow(1, 1, marked.replace("#", "A ghost fishes the weir.", 1)))
    assert row == TableRow(1, 1, "A ghost fishes the weir.", notes, truth=truth)


@pytest.mark.parametrize(
    "text", ["True love lifts the curse.", "The heir is false", "Half-orcs hold the pass", "[False rumours]", "False"]
)
def test_words_that_only_look_like_marks_stay(text):
    assert with_secrets_apart(TableRow(1, 1, text)) == TableRow(1, 1, text)


def test_a_letter_is_a_truth_only_among_rumours():
    rows = read_rows("A reeve (F)\nA carter (M) | p. 12")
    assert with_truths_apart("Folk", rows) == rows
    assert [row.truth for row in with_truths_apart("Talk", read_rows("Gold (F)\nIron (T)"))] == ["false", "true"]


def test_players_hear_a_rumour_and_only_the_gm_its_truth(game):
    game.do("table", name="Talk", text="The weir is haunted (F)", purpose="other")
    game.do("table", name="Rumours", text="[Talk]", purpose="other")
    assert game.do("rumour").endswith("The weir is haunted. False.")
    assert game.do("rumour", text="[T] The reeve is rich.").endswith("The reeve is rich. True.")
    sent = game.sent("Ash")
    assert "haunted" in sent
    assert not [mark for mark in ("(F)", "[T]", "False.", "True.") if mark in sent]


@pytest.mark.parametrize(
    ("text", "dice", "faces", "result"),
    [
        ("00-49 dust\n50-99 salt", "", [100], "dust"),
        ("00-49 dust\n50-99 salt", "d100", [0], "dust"),
        ("01-49 dust\n50-00 salt", "", [0], "salt"),
        ("0 dust\n1-5 salt", "", [6], "dust"),
        ("−4 to −1 dust\n0 to +4 salt", "", [1, 2, 2, 2], "dust"),
        ("11-36 dust\n41-66 salt", "d66", [4, 1], "salt"),
    ],
)
def test_dice_numbered_from_zero_fudge_dice_and_d66(game, text, dice, faces, result):
    game.do("table", name="Waste", text=text, dice=dice)
    assert flaws(*game.world.tables.values()) == []
    assert game.do("roll-table", table="Waste", faces=faces) == f"Waste: {result}."


def test_a_real_die_can_be_typed_as_00(game):
    game.send("roll", who=["Ash"], dice="d100")
    assert game.questions("Ash")[0].needs[0].least == 0
    assert "rolls 100" in game.answer(0, by="Ash")
