"""Who notices whom when the group meets something. This book has it in place of surprise."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from wending.naming import listing
from wending.procedures.characters.people import people
from wending.procedures.encounters.encounter import encounter_of
from wending.procedures.encounters.fight import fight_of
from wending.rulebooks.sythian.checks import PASSIVE_DC, Modifier, d20, pass_check, passive_dc, stack
from wending.rulebooks.sythian.encounters.initiative import fortification, initiative
from wending.rulebooks.sythian.encounters.meeting import MEETING, WATCHES, Meeting, meeting_now
from wending.rulebooks.sythian.text import TEXT
from wending.rulebooks.sythian.travel.activities import ACTIVITIES, is_hiding, skill
from wending.sdk import (
    ON_HEXES,
    TOTAL,
    Check,
    Denied,
    Encountered,
    FightBegan,
    OutsetRule,
    Scene,
    Sum,
    Surprise,
    Table,
    Why,
    about,
    action,
    only,
    reaction,
    resting_on,
)

STRANGER_MODIFIER = TEXT.setting("stranger_modifier", int)


class WhoNotices(Struct, frozen=True):
    stealth: Annotated[int, about("Their Stealth", ge=-20, le=60)] | None = None
    perception: Annotated[int, about("Their Perception", ge=-20, le=60)] | None = None
    secretly: Annotated[bool, about("Roll for the characters instead", "against the other side's DCs", minor=True)] = (
        False
    )


@action("notice", "Who notices whom", "search", WhoNotices)
def notice(table: Table, args: WhoNotices) -> None:
    """Roll for who notices whom, which is this book's surprise, and tell the GM everyone's initiative."""
    if encounter_of(table) is None and fight_of(table) is None:
        raise Denied("There is no encounter to settle.")
    sums = _roll_for_notice(table, args)
    table.tell_gm(f"{meeting_now(table).noticed}.", *sums)


def _roll_for_notice(table: Table, args: WhoNotices) -> list[Why]:
    """Settle who notices whom, and return the lines that explain everyone's initiative."""
    meeting, usual = meeting_now(table), table.setting(STRANGER_MODIFIER).value
    stealth = usual if args.stealth is None else args.stealth
    perception = usual if args.perception is None else args.perception
    seen = _who_notices_them(table, meeting, stealth, secretly=args.secretly)
    seeing = _whom_they_notice(table, meeting, perception, secretly=args.secretly)
    table.set_mark(MEETING, table.group, replace(meeting, noticed=f"{seen}; {seeing}"))
    sums = []
    for member in people(table):
        _, bonus = initiative(table, member)
        sums += [replace(why, text=f"{member.name}'s initiative, {why.text}") for why in bonus.why]
    return sums


def _who_notices_them(table: Table, meeting: Meeting, stealth: int, *, secretly: bool) -> str:
    awake = [each for each in people(table) if meeting.finds_awake(each)]
    lookouts = {each.id: stack([*skill(table, each, "perception"), *fortification(table)]) for each in awake}
    spotters = _winners(table, "Perception", lookouts, "Their Stealth", stealth, secretly=secretly)
    return f"{_names(table, spotters) if spotters else 'Nobody'} noticed them"


def _whom_they_notice(table: Table, meeting: Meeting, perception: int, *, secretly: bool) -> str:
    """Say whom the other side notices. The group slips past only if all of it avoids notice, which a camp cannot."""
    hiding = [] if meeting.camp else [each for each in people(table) if is_hiding(table, each)]
    hiders = {each.id: stack(skill(table, each, "stealth")) for each in hiding}
    hidden = _winners(table, "Stealth", hiders, "Their Perception", perception, secretly=secretly)
    if not hidden:
        return "they noticed the group"
    if len(hidden) < len(people(table)):
        return f"they noticed the group, but not {_names(table, hidden)}"
    return "they noticed nobody, and the group can slip past"


def _names(scene: Scene, ids: list[str]) -> str:
    return listing(scene.world.characters[who].name for who in ids)


def _winners(
    table: Table, ours: str, sums: dict[str, Sum[int]], theirs: str, modifier: int, *, secretly: bool
) -> list[str]:
    """The ids of the characters who beat the other side: by their passive DCs, or `secretly` by their own rolls."""
    other = stack([Modifier(WATCHES.rules(theirs), modifier)])
    if secretly:
        checks = [
            pass_check(table, f"{ours}/{who}", ACTIVITIES.says(ours), who, bonus, passive_dc(table, other), secret=True)
            for who, bonus in sums.items()
        ]
        return [who for who, passed in zip(sums, table.roll_all(checks), strict=True) if passed]
    if not sums:
        return []
    passive = table.setting(PASSIVE_DC)
    total = table.roll(Check(theirs, WATCHES.rules(theirs), d20(other), TOTAL, passive_dc(table, other)))
    dcs = {who: passive_dc(table, bonus) for who, bonus in sums.items()}
    lines = (ACTIVITIES.says(f"{table.world.characters[who].name}'s {ours} DC: {dc}") for who, dc in dcs.items())
    table.tell_gm("", *(resting_on(line, passive) for line in lines))
    return [who for who, dc in dcs.items() if total < dc]


@reaction(Encountered)
def notice_on_meeting(table: Table, _: Encountered) -> None:
    if table.runs_here(TEXT.id, "hex"):
        table.tell_gm("", *_roll_for_notice(table, WhoNotices()))
    elif meeting_now(table).camp:  # In a site, this result is not the card's own, and so is told apart.
        notice.rule(table, WhoNotices())


@reaction(FightBegan)
def notice_before_a_fight(table: Table, _: FightBegan) -> None:
    if not meeting_now(table).noticed:
        table.then(notice)


def _in_place_of_surprise(scene: Scene) -> Iterator[Surprise]:
    yield Surprise(meeting_now(scene).noticed or "not yet rolled", icon="search")


PARTS = (notice, notice_on_meeting, *only(ON_HEXES, notice_before_a_fight, OutsetRule(_in_place_of_surprise)))
