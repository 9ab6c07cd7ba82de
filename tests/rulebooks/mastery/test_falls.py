"""Falls and drops."""

import pytest

from tests.support.game import BY_THE_BOOK
from tests.support.games.mastery_site import delve, dice_asked, write_sheet
from wending.rulebooks.mastery.delving.falls import Height, landing, row_for
from wending.rulebooks.mastery.trials import Trial, ladder_of

TABLE = [
    (2.5, 2, "1"),
    (5, 3, "1d2"),
    (7.5, 4, "1d3"),
    (10, 5, "1d4"),
    (12.5, 6, "1d6"),
    (15, 8, "1d8"),
    (17.5, 10, "1d10"),
    (20, 12, "1d12"),
    (22.5, 13, "2d6"),
    (25, 14, "2d8"),
    (27.5, 15, "2d10"),
    (30, 16, "2d12"),
    (32.5, 17, "4d6"),
    (35, 18, "4d8"),
    (37.5, 19, "4d10"),
    (40, 20, "4d12"),
]


def priced(feet, ground="hard"):
    row = row_for(BY_THE_BOOK, Height(height_ft=feet, ground=ground))
    return row and (row.dc, row.damage)


@pytest.fixture
def game(new_game):
    """Ash rolls 2d3 for Physique, and has 99 health."""
    game = delve(new_game)
    game.do("edit-character", who="Ash", max_hp=99, hp=99)
    return game


@pytest.mark.parametrize(("feet", "dc", "damage"), TABLE)
def test_the_falling_table(feet, dc, damage):
    assert priced(feet) == priced(feet + 2.4) == (dc, damage)
    assert priced(feet * 2, "soft") == priced(feet * 2 + 4.9, "soft") == (dc, damage)


def test_beyond_the_table_only_the_dc_grows():
    assert [priced(42.5), priced(50), priced(100, "soft")] == [(21, "4d12"), (24, "4d12"), (24, "4d12")]


def test_below_the_table_nothing_is_rolled(game):
    before = game.hp("Ash")
    game.send("fall", by="Ash", height_ft=4.9, ground="soft")
    assert (len(game.told("mastery.fall")), game.questions(), game.rolled(), game.hp("Ash")) == (1, [], [], before)


@pytest.mark.parametrize(
    ("drop", "outcomes"),
    [
        (False, {20: "unhurt", 19: "damage", 16: "damage", 15: "trauma", 11: "trauma", 10: "death"}),
        (True, {20: "unhurt", 19: "damage", 11: "damage", 10: "trauma", 6: "trauma", 5: "death"}),
    ],
)
def test_the_margin_sets_the_outcome(drop, outcomes):
    check = landing(
        BY_THE_BOOK,
        Trial(ladder_of(BY_THE_BOOK), "Landing", (7, 7)),
        None,
        row_for(BY_THE_BOOK, Height(height_ft=40)),
        drop=drop,
    )
    assert {total: check.reading.band(total) for total in outcomes} == outcomes


@pytest.mark.parametrize(
    ("feet", "faces", "damage"),
    [
        pytest.param(2.5, [1, 1], 1, id="all ones miss even DC 2, and the flat 1 never explodes"),
        pytest.param(5, [1, 1, 2], 2, id="a d2 never explodes"),
        pytest.param(7.5, [1, 1, 3, 3, 1], 7, id="a d3 explodes again and again"),
        pytest.param(22.5, [3, 3, 6, 2, 5, 20], 13, id="each die explodes alone"),
    ],
)
def test_damage(game, feet, faces, damage):
    game.do("fall", who="Ash", height_ft=feet, faces=faces)
    assert game.character("Ash").hp == 99 - damage


@pytest.mark.parametrize(
    ("face", "conditions"),
    [(1, ("Back broken",)), (8, ("Right leg broken",)), (18, ("Blurred vision",)), (19, ()), (20, ())],
)
def test_a_trauma_is_a_named_condition(game, face, conditions):
    game.do("fall", who="Ash", height_ft=15, faces=[1, 2, 1, face])
    assert game.character("Ash").conditions == conditions


def test_a_drop_adds_athletics_and_the_gm_can_change_the_attribute(game):
    write_sheet(game, "Ash", athletics_level=5, agility_tier=7)
    game.send("fall", by="Ash", height_ft=10, drop=True)
    assert dice_asked(game, "Ash") == ["1d3+1d8"]
    before = game.hp("Ash")
    game.answer(1, 4, by="Ash")
    assert (game.questions(), game.hp("Ash")) == ([], before)
    game.send("fall", who="Ash", height_ft=10, drop=True, attribute="agility")
    assert dice_asked(game, "Ash") == ["1d12+1d8"]


def test_one_whom_the_gm_spares_is_hurt_instead(game):
    game.do("fall", who="Ash", height_ft=20, faces=[1, 1, 7, 2])
    ash = game.character("Ash")
    assert (bool(ash.fate), ash.hp, ash.conditions) == (False, 92, ("Skull fractured",))


def test_harm_that_the_gm_ignores_leaves_no_trauma(new_game):
    game = delve(new_game)
    game.campaign.die = lambda *_: 1
    game.send("fall", who="Ash", height_ft=15)
    game.answer(1, 1, by="Ash")
    assert "Back broken" in game.questions()[0].prompt
    game.answer(choice="ignore")
    assert (game.hp("Ash"), game.conditions("Ash")) == (10, ())
