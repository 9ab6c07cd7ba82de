"""Changes in words."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from wending.content.procedure.changes import Change
from wending.content.procedure.reading import Misshapen, read_number
from wending.content.procedure.references import CHANGED_SORTS, names_of
from wending.content.procedure.shape import Procedure
from wending.content.procedure.terrains import terrain_names
from wending.content.procedure.values import exact
from wending.views.procedure.shapes import Blank, BlankEdit, BlankOption, FormLine
from wending.views.procedure.spot import Mistyped, Spot

_NEW = {
    "The day's travel": Change(what="allowance", times="1/2"),
    "The cost of a hex": Change(what="cost", add=1),
    "A bonus or a penalty to rolls": Change(what="bonus", add=2),
    "A roll's DC or chance": Change(what="target", add=1),
    "Advantage": Change(what="advantage"),
    "Disadvantage": Change(what="disadvantage"),
    "Speed": Change(what="speed", times="1/2"),
    "The use of a supply": Change(what="use", times=2),
    "How often a roll is made": Change(what="repeats", to=2),
    "A passive score": Change(what="passive", add=-5),
    "A switch's highest position": Change(what="cap", add=1),
    "Load": Change(what="load", add=1),
    "Most health": Change(what="max_health", times="1/2"),
    "Healing": Change(what="healing", times="1/2"),
}

_SUBJECTS = {
    "allowance": "a day's travel",
    "cost": "a hex",
    "cap": "the highest position of {}",
    "speed": "speed",
    "bonus": "{}",
    "target": "the DC or chance for {}",
    "advantage": "advantage on {}",
    "disadvantage": "disadvantage on {}",
    "repeats": "the number of rolls for {}",
    "passive": "passive {}",
    "use": "a day's use of {}",
    "load": "load",
    "max_health": "most health",
    "healing": "healing",
}

_ALL_OF_THEM = {"cap": "any switch", "repeats": "anything", "passive": "scores", "use": "any supply"}

_VERBS = {"to": "is", "add": "changes by", "times": "is multiplied by", "least": "is at least"}
_OWN_VERBS = {
    "cost": {"to": "costs", "add": "costs an extra", "times": "has its cost multiplied by", "least": "costs at least"},
    "bonus": {"to": "gets only", "add": "gets", "times": "has its bonus multiplied by", "least": "gets at least"},
}
_UNUSED: dict[str, int | None] = {"to": None, "add": 0, "times": 1, "least": None}
_DROP = "drop"

WAYS = {"none": "across country", "path": "by path", "road": "by road"}


def change_list(at: Spot, lead: FormLine, given: Iterable[Change]) -> FormLine:
    """The changes that are here, after a lead, with the means to add more."""
    options = (BlankOption(label, label) for label in _NEW)
    adder = at.menu("Add a change", options, lambda edit: at.with_entry(_NEW[edit.value]))
    return at.listing(lead, (_change(at / index, each) for index, each in enumerate(given)), adder)


def _change(at: Spot, change: Change) -> FormLine:
    wording, blanks = _SUBJECTS[change.what], list[Blank | str]()
    if "{}" in wording or change.of:
        wording = wording if "{}" in wording else f"{wording} of {{}}"
        names = {name: name for sort in CHANGED_SORTS.get(change.what, ()) for name in names_of(at.procedure, sort)}
        blanks.append((at / "of").many("Of what", names, none=_ALL_OF_THEM.get(change.what, "every roll with a stat")))
    used = [key for key, unused in _UNUSED.items() if getattr(change, key) != unused]
    verbs = _OWN_VERBS.get(change.what, _VERBS)
    for index, key in enumerate(used):
        wording += " and {} {}" if index else " {} {}"
        blanks += (_verb(at, change, key, verbs, used), _amount(at / key, key))
        if change.what in ("allowance", "cost") and key != "times":
            wording += " {}"
            blanks.append(at.units(getattr(change, key)))
    if change.terrain:
        terrains = {name: name for name in terrain_names(at.procedure.travel)}
        wording += ", in {}"
        blanks.append((at / "terrain").many("In which terrains", terrains, none="", last="or"))
    if change.ways:
        wording += ", {}"
        blanks.append((at / "ways").many("On which ways", WAYS, none="", last="or"))
    line = at.say(wording, *blanks)
    line.buttons = [_refinements(at, change, verbs, used), at.remover("Remove this change")]
    return line


def _amount(at: Spot, key: str) -> Blank:
    """A change's number. One that changes nothing is not written, since its blank would vanish as it was typed in."""
    blank = at.number("Amount")
    if key == "add" and exact(blank.value) > 0:
        blank.value = blank.words = f"+{blank.value}"

    def write(edit: BlankEdit) -> Procedure:
        try:
            number = read_number(edit.value)
        except Misshapen as error:
            raise Mistyped(str(error)) from None
        if exact(number) == _UNUSED[key]:
            raise Mistyped(f"{number} changes nothing here.")
        return at.holding(number)

    return at.placed(blank, write)


def _verb(at: Spot, change: Change, key: str, verbs: Mapping[str, str], used: list[str]) -> Blank:
    offered = {each: words for each, words in verbs.items() if each == key or each not in used}
    if used[1:] or change.what in ("advantage", "disadvantage"):
        offered[_DROP] = "(leave this out)"

    def write(edit: BlankEdit) -> Procedure:
        without, number = replace(change, **{key: _UNUSED[key]}), getattr(change, key)
        if edit.value == _DROP:
            return at.holding(without)
        return at.holding(replace(without, **{edit.value: 2 if exact(number) == _UNUSED[edit.value] else number}))

    blank = at.choice(f"How it changes ({used.index(key) + 1})", offered, key, write)
    blank.label = "How it changes"
    return blank


def _refinements(at: Spot, change: Change, verbs: Mapping[str, str], used: list[str]) -> Blank:
    offered = {}
    if not change.terrain:
        offered["Only in some terrains"] = replace(change, terrain=("plains",))
    if not change.ways:
        offered["Only on some ways"] = replace(change, ways=("none",))
    if change.what not in ("advantage", "disadvantage"):
        for key, words in verbs.items():
            if key not in used:
                offered[f"And it {words}…"] = replace(change, **{key: 2 if key == "times" else 1})
    options = (BlankOption(label, label) for label in offered)
    menu = at.menu("Refine this change", options, lambda edit: at.holding(offered[edit.value]))
    menu.kind = "refine"
    return menu
