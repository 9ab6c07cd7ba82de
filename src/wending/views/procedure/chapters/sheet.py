"""The character sheet in words, and what a procedure says of itself."""

from typing import get_args

from wending.content.procedure.sheet import Stat, StatKind
from wending.naming import FreeNames
from wending.views.procedure.shapes import FormLine
from wending.views.procedure.spot import Spot

_KINDS = {kind: kind for kind in get_args(StatKind)}


def sheet_chapter(at: Spot) -> FormLine:
    sheet, stats = at.procedure.sheet, at / "stats"
    speed = (at / "speed").say("A new character's speed is {}.", (at / "speed").number("Usual speed"))
    under = (at / "roll_under").either("How a check is read", "adds the stat", "must show the stat or less")
    check = (at / "check").say("A check is rolled on {}, and {}.", (at / "check").word("Dice for a check"), under)
    name = FreeNames(each.name for each in sheet.stats).take("New stat")
    rows = (_stat(stats / index, each) for index, each in enumerate(sheet.stats))
    headings = ("Stat", "Kind", "Follows", "Usual")
    table = stats.table(headings, rows, stats.adder("Add a stat", Stat(name=name)))
    note = "A blank stat is the one that it follows, or else its usual value. All but scores are modifiers."
    return at.chapter("Sheets", note, (speed, check, table))


def _stat(at: Spot, stat: Stat) -> FormLine:
    leaders = {each.name: each.name for each in at.procedure.sheet.stats if not each.follows and each is not stat}
    follows = (at / "follows").choice("Follows", {"": "–", **leaders})
    kind, usual = (at / "kind").choice("Kind of stat", _KINDS), (at / "usual").number("Usual value")
    return at.row(stat.name, at.name("stat"), kind, follows, usual)


def about_chapter(at: Spot) -> FormLine:
    based_on = (at / "based_on").choice("Based on", {"": "no game at all", **at.form.preset_names})
    lines = (
        (at / "plays").say("{}", (at / "plays").text("What play is like", empty="What play is like")),
        (at / "credit").say("{}", (at / "credit").text("Credit", empty="Whose numbers these are")),
        (at / "based_on").say("It is based on {}. Whatever differs is a house rule.", based_on),
    )
    return (at / "about").chapter("About", "Saving a game that is based on another converts the sheets.", lines)
