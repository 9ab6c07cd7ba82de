"""Encounter checks, and what this book adds to the card: who noticed whom, and initiative."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from wending.common.wording import listing
from wending.procedures.encounters.encounter import PENDING
from wending.procedures.encounters.fight import SURPRISE, fight_of
from wending.rulebooks.sythian.checks import PASSIVE_DC, Modifier, d20, pass_check, passive_dc, stack
from wending.rulebooks.sythian.road.activities import ACTIVITIES, activity_of, is_hiding, skill, those_who, titled
from wending.rulebooks.sythian.sheet import SKILLS, people
from wending.rulebooks.sythian.text import TEXT
from wending.sdk import (
    EITHER,
    HELD,
    TOTAL,
    ByTotal,
    Character,
    Check,
    Denied,
    Entered,
    FightBegan,
    Mark,
    Readout,
    Scene,
    Sum,
    Table,
    Widget,
    about,
    action,
    check_for_encounter,
    display,
    encounter,
    greatest,
    next_dawn,
    offer,
    parse,
    reaction,
    resting_on,
)

WATCHES, JOBS = TEXT.rule("watches"), TEXT.rule("camp-jobs")
ENCOUNTER_DC = TEXT.setting("encounter_dc", int)
STRANGER_MODIFIER = TEXT.setting("stranger_modifier", int)
FORTIFY_BONUS = TEXT.setting("fortify_bonus", int)
_SCOUTING = {activity: TEXT.setting(f"{activity}_bonus", int) for activity in ("scout", "scout_ahead")}

CHECKED_UNTIL = Mark("sythian.checked_until", int, 0, shared=greatest())
"""On a group: the dawn after which its travel is checked for an encounter again."""

FORTIFIED = Mark("sythian.fortified", bool, False, seen_by="group", shared=EITHER)


class Meeting(Struct, frozen=True):
    """In `camp`, only the `watcher` is awake, if anyone is."""

    clock: int
    camp: bool = False
    watcher: str = ""
    noticed: str = ""


MEETING: Mark[Meeting | None] = Mark("sythian.meeting", Meeting | None, None, shared=HELD)


def something_comes(table: Table, key: str, title: str) -> bool:
    # Before the die, since being asked for these only when something came would give it away.
    table.consult_sheets([each.id for each in people(table)], SKILLS["perception"])
    table.consult_sheets([each.id for each in people(table) if is_hiding(table, each)], SKILLS["stealth"])
    dc = table.setting(ENCOUNTER_DC, table.world.region_at(table.group.outside))
    why, reaches_dc = dc.why(f"{title}, DC {dc.value}"), ByTotal(lambda face: face >= dc.value)
    # A region may have a DC of its own, which no player knows.
    return check_for_encounter(table, key, why, parse("1d20"), reaches_dc, secret_odds=True)


def meets_on_the_way(table: Table) -> bool:
    """One check for each day's travel."""
    if table.clock < table.mark(CHECKED_UNTIL, table.group.id):
        return False
    table.set_mark(CHECKED_UNTIL, table.group.id, next_dawn(table))
    return something_comes(table, "encounter", "The day's encounter check")


def meet(table: Table, *, camp: bool = False, watcher: str = "") -> None:
    if encounter(table):
        table.set_mark(MEETING, table.group.id, Meeting(table.clock, camp, watcher))
        table.then("sythian.notice")


def _meeting(scene: Scene) -> Meeting:
    found = scene.mark(MEETING, scene.group.id)
    return found if found and found.clock == scene.clock else Meeting(scene.clock)


def _fortification(scene: Scene) -> list[Modifier]:
    bonus, fortified = scene.setting(FORTIFY_BONUS), scene.mark(FORTIFIED, scene.group.id)
    return [Modifier(bonus.why("A fortified camp"), bonus.value, "circumstance")] if fortified else []


def _scouting(scene: Scene) -> Iterator[Modifier]:
    for activity, setting in _SCOUTING.items():
        bonus = scene.setting(setting)
        for scout in those_who(scene, activity):
            yield Modifier(bonus.why(f"{titled(activity)} ({scout.name})"), bonus.value, "circumstance")


def initiative(scene: Scene, member: Character) -> tuple[str, Sum[int]]:
    name = "stealth" if is_hiding(scene, member) and not _meeting(scene).camp else "perception"
    return name, stack([*skill(scene, member, name), *_fortification(scene), *_scouting(scene)])


class Notice(Struct, frozen=True):
    stealth: Annotated[int, about("Their Stealth", ge=-20, le=60)] | None = None
    perception: Annotated[int, about("Their Perception", ge=-20, le=60)] | None = None
    secretly: Annotated[bool, about("Roll for the characters instead", "against the other side's DCs", minor=True)] = (
        False
    )


@action("notice", "Who notices whom", "search", Notice)
def notice(table: Table, args: Notice) -> None:
    if table.mark(PENDING, table.group.id) is None and fight_of(table) is None:
        raise Denied("There is no encounter to settle.")
    meeting, usual = _meeting(table), table.setting(STRANGER_MODIFIER).value
    stealth, perception = (usual if given is None else given for given in (args.stealth, args.perception))
    seen = _who_notices_them(table, meeting, stealth, secretly=args.secretly)
    seeing = _whom_they_notice(table, meeting, perception, secretly=args.secretly)
    table.set_mark(MEETING, table.group.id, replace(meeting, noticed=f"{seen}; {seeing}"))
    sums = (
        replace(why, text=f"{each.name}'s initiative, {why.text}")
        for each in people(table)
        for why in initiative(table, each)[1].why
    )
    table.tell_gm(f"{seen}; {seeing}.", *sums)


def _who_notices_them(table: Table, meeting: Meeting, stealth: int, *, secretly: bool) -> str:
    awake = [each for each in people(table) if not meeting.camp or each.id == meeting.watcher]
    lookouts = {each.id: stack([*skill(table, each, "perception"), *_fortification(table)]) for each in awake}
    spotters = _winners(table, "Perception", lookouts, "Their Stealth", stealth, secretly=secretly)
    return f"{_names(table, spotters) if spotters else 'Nobody'} noticed them"


def _whom_they_notice(table: Table, meeting: Meeting, perception: int, *, secretly: bool) -> str:
    """The group slips past only if all of it avoids notice, which a camp cannot."""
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
    """Those of the characters who beat the other side: by their passive DCs, or `secretly` by their own rolls."""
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
    table.tell_gm(
        "",
        *(
            resting_on(
                ACTIVITIES.says(f"{table.world.characters[who].name}'s {ours} DC: {passive_dc(table, bonus)}"), passive
            )
            for who, bonus in sums.items()
        ),
    )
    return [who for who, bonus in sums.items() if total < passive_dc(table, bonus)]


@reaction(Entered)
def break_camp(table: Table, _: Entered) -> None:
    table.set_mark(FORTIFIED, table.group.id, False)


@reaction(FightBegan)
def look_up(table: Table, _: FightBegan) -> None:
    if table.runs_here(TEXT.id, "hex") and not _meeting(table).noticed:
        table.then("sythian.notice")


@display("encounter")
def on_the_card(scene: Scene, _: str) -> Iterator[Widget]:
    return _at_the_outset(scene, "At first")


@display("fight")
def in_a_fight(scene: Scene, _: str) -> Iterator[Widget]:
    return _at_the_outset(scene, SURPRISE)


def _at_the_outset(scene: Scene, who_noticed: str) -> Iterator[Widget]:
    if not scene.runs_here(TEXT.id, "hex"):
        return
    meeting, usual = _meeting(scene), scene.setting(STRANGER_MODIFIER).value
    if meeting.camp:
        yield Readout("moon", "On watch", scene.world.characters[meeting.watcher].name if meeting.watcher else "nobody")
    if meeting.noticed:
        yield Readout("search", who_noticed, meeting.noticed)
    for scout in () if meeting.camp else those_who(scene, "scout_ahead"):
        yield Readout("compass", "Alone, ahead", scout.name, warn=True)
    for earned in (*_fortification(scene), *_scouting(scene)):
        yield Readout("star", earned.why.text, f"{earned.amount:+} circumstance")
    for member in people(scene):
        name, bonus = initiative(scene, member)
        shield = activity_of(scene, member) == "defend" and (not meeting.camp or member.id == meeting.watcher)
        yield Readout(
            "shield" if shield else "dice",
            f"{member.name}'s initiative",
            f"{name.capitalize()} {bonus.total:+}" + ", shield raised" * shield,
        )
    yield offer(scene, notice, values={"stealth": usual, "perception": usual})


PARTS = (CHECKED_UNTIL, FORTIFIED, MEETING, notice, break_camp, look_up, on_the_card, in_a_fight)
