import pytest

from wending.dice.notation import BadDice, Pool, parse


@pytest.mark.parametrize(
    ("notation", "pools", "flat"),
    [
        ("2d6+1", [Pool(2, 6)], 1),
        ("d%", [Pool(1, 100)], 0),
        ("4d6kh3", [Pool(4, 6, keep=3)], 0),
        ("2d20kl1", [Pool(2, 20, keep=-1)], 0),
        ("1d12!", [Pool(1, 12, explodes=True)], 0),
        (" 2D6 × 10 − 5 ", [Pool(2, 6, times=10)], -5),
        ("1d8-1d4", [Pool(1, 8), Pool(1, 4, times=-1)], 0),
        ("7", [], 7),
    ],
)
def test_dice_are_read_as_people_write_them(notation, pools, flat):
    assert (list(parse(notation).pools), parse(notation).flat) == (pools, flat)


@pytest.mark.parametrize(
    ("notation", "complaint"),
    [
        ("", "is not dice"),
        ("2d", "is not dice"),
        ("2d6+", "is not dice"),
        ("2d6 3", "is not dice"),
        ("٢d٦", "is not dice"),
        ("0d6", "at least one die"),
        ("1d0", "1 to 1000 sides"),
        ("1d1001", "1 to 1000 sides"),
        ("60d6+41d6", "more than 100 dice"),
        ("2d6kh3", "cannot keep 3 of 2"),
        ("1d1!", "for ever"),
        ("1+" * 40 + "1", "at most 60 characters"),
    ],
)
def test_bad_notation_is_refused_with_its_cause(notation, complaint):
    with pytest.raises(BadDice, match=complaint):
        parse(notation)
