import pytest

from tests.support.maps.painted import Painted


def test_a_picture_is_brought_in_and_then_replaced_by_a_sharper_one(wending):
    Painted("pointy", 7, 5, 20, margin=10, raised=True).picture().save("moor.png")
    grid = "--kind hex --columns 7 --pointy --raised --first 0000 --within 10,10,270,170"
    report = wending.json(f"import lane.wending moor.png {grid} --start 0604")
    assert [report[each] for each in ("kind", "name", "hexes", "updated")] == ["hex", "moor", 35, False]

    Painted("pointy", 7, 5, 40, margin=20, raised=True).picture().save("moor.png")
    assert "moor has its new picture: 35 hexes changed, 0 added." in wending("import lane.wending moor.png")
    assert "0 hexes changed" in wending("import lane.wending moor.png")


def test_a_square_picture_needs_only_its_columns(wending):
    Painted("square", 9, 6, 16).picture().save("crypt.jpg")
    report = wending.json("import lane.wending crypt.jpg --kind square --columns 9")
    assert (report["width"], report["height"]) == (9, 6)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("", "needs --kind hex or --kind square, and --columns"),
        ("--kind hex", "needs --columns"),
        ("--kind square --columns 8 --pointy", "are for hexes"),
        ("--kind hex --columns 8 --first A1", "such as 0101"),
        ("--kind hex --columns 8 --within 1,2,3", "left, top, right and bottom"),
        ("--kind hex --columns 8 --within 0,0,nan,9", "left, top, right and bottom"),
        ("--kind hex --columns 8 --within 90,0,10,90", "top left to its bottom right"),
        ("--kind hex --columns 8 --start 2020", "There is no hex 2020"),
    ],
)
def test_what_is_missing_or_wrong_is_named(wending, options, cause):
    Painted().picture().save("moor.png")
    assert cause in wending.refuses(f"import lane.wending moor.png {options}")
