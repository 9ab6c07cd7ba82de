"""A second, tiny book. It runs no maps, and reacts to the time that another book passes."""

from msgspec import Struct, toml

from wending.app.books import installed_books
from wending.dice.notation import parse
from wending.dice.readings import ByTotal
from wending.engine.model.calendar import HOUR, MINUTE
from wending.engine.rules.action import Action, action
from wending.engine.rules.arguments import NoArguments
from wending.engine.rules.book_text import BookText
from wending.engine.rules.happenings import TimePassed
from wending.engine.rules.mark import Mark
from wending.engine.rules.offers import offer
from wending.engine.rules.questions import Check
from wending.engine.rules.rulebook import Rulebook
from wending.engine.rules.scene import display
from wending.engine.rules.sharing import greatest
from wending.engine.rules.table import Alarm, reaction
from wending.engine.widgets.vocabulary import Option, Readout

TEXT = toml.decode(
    """
    id = "tides"
    version = 1
    title = "Tides"
    plays = "The tide comes in at a set time each day."
    credit = "Written for Wending's tests."

    [rules.tide]
    title = "The tide"
    text = "At high tide the first in line climbs or wades. Whoever wades and fails is soaked, and the group stops."
    settings.high_tide = { label = "Hour of high tide", default = 11, least = 0, most = 23, origin = "rules" }
    settings.wading_dc = { label = "DC to wade", default = 11, least = 1, most = 30, origin = "rules" }
    settings.wading_dice = { label = "Dice to wade", default = 1, least = 1, most = 5, origin = "rules" }

    [rules.omen]
    title = "Omens"
    ruling = "The GM can write down an omen, which no player learns."
    """,
    type=BookText,
)
TIDE = TEXT.rule("tide")
HIGH_TIDE, WADING_DC, WADING_DICE = (TEXT.setting(name, int) for name in ("high_tide", "wading_dc", "wading_dice"))
SOAKED = Mark("tides.soaked", bool, False, seen_by="group", shared=greatest())
OMEN = Mark("tides.omen", str, "")


def next_tide(scene):
    return [scene.next_at(f"{scene.setting(HIGH_TIDE).value}:00")]


@reaction(TimePassed)
def tide(table, passed):
    if passed.until % (24 * HOUR) != table.setting(HIGH_TIDE).value * HOUR or not table.members:
        return
    first, dc, key = table.members[0], table.setting(WADING_DC), f"tide/{passed.until}"
    ways = Option("wade", "Wade"), Option("climb", "Climb")
    if table.choose(key, f"The tide is in. What does {first.name} do?", ways, first.played_by) == "climb":
        table.tell_group(f"{first.name} climbs clear of the tide.")
        return
    dice, passes = parse(f"{table.setting(WADING_DICE).value}d20"), ByTotal(lambda total: total >= dc.value)
    if not table.roll(Check(key, dc.why("Wading"), dice, passes, True, first.id, "open", risk="A soaking")):
        table.set_mark(SOAKED, table.group.id, True)
        table.tell_group(f"{first.name} is soaked.")
        table.interrupt("A soaking.")


@action("dry-off", "Dry off", "rest", NoArguments, access="leader", holds="group", previews=True)
def dry_off(table, _):
    table.require(table.mark(SOAKED, table.group.id), "Nobody is soaked.", TIDE)
    table.set_mark(SOAKED, table.group.id, False)
    table.tell_group("The group dries off.", TIDE.says("Drying off: 30 min"))
    table.pass_time(30 * MINUTE)


class Omen(Struct, frozen=True):
    text: str


@action("omen", "Write an omen", "note", Omen)
def omen(table, args):
    table.set_mark(OMEN, table.group.id, args.text)
    table.tell_gm(f"An omen: {args.text}")


@display("status")
def shore(scene, _):
    if scene.mark(SOAKED, scene.group.id):
        yield Readout("weather", "Tide", "Soaked", warn=True)
    if text := scene.mark(OMEN, scene.group.id):
        yield Readout("note", "Omen", text)
    yield offer(scene, dry_off)


def books(*more):
    """The installed books and this one, with any `more` parts added to it."""
    parts = (SOAKED, OMEN, Alarm(next_tide), tide, dry_off, omen, shore, *more)
    return {**installed_books(), TEXT.id: Rulebook(TEXT, parts)}


def trial(rule, access="gm"):
    """The books, with a rule to try out as the action `try`."""
    return books(Action("try", "Try", "dice", NoArguments, lambda table, _: rule(table), access))
