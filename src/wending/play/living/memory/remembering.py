"""Noting what happens in a hex, finding other groups' old camps, and the card that shows it all."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import get_args

from msgspec import convert
from msgspec.structs import replace

from wending.common.wording import counted
from wending.content.living.memories import MEMORIES, Memory, MemoryKind, merged, with_new
from wending.engine.knowledge.state import Notice, Stray
from wending.engine.model.calendar import DAY, day_of
from wending.engine.model.events import MarkSet
from wending.engine.model.feature import Place
from wending.engine.model.icons import Icon
from wending.engine.model.world import Knowledge
from wending.engine.rules.happenings import Entered, TimePassed
from wending.engine.rules.perception import Perception
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Card, Readout, Widget
from wending.play.groups.gm_records import read_record, write_record

CAMP_GOES_COLD = DAY
CAMP_LASTS = 30 * DAY

_WORDINGS: dict[MemoryKind, tuple[Icon, str]] = {
    "camped": ("camp", "{who} camped here"),
    "encounter": ("encounter", "{who} had an encounter"),
    "signs": ("tracks", "{who} came on signs"),
    "met": ("encounter", "{who} met"),
    "fought": ("fight", "{who} fought"),
    "tracked": ("tracks", "{who} found signs"),
}


def _remember(table: Table) -> None:
    """File what this command's group did in its hex. Each mind files what it was told, where it takes itself to be."""
    notices = [*table.notices]
    for notice in notices:
        if notice.strays:
            table.teach(notice.audience, partial(_refiled, table, notice.strays))
    if table.group_id is None or not table.world.hex_at(table.group.place):
        return
    for notice in notices:
        if memory := _memory_of(table, notice):
            write_record(table, MEMORIES, table.place, with_new(read_record(table, MEMORIES, table.place), memory))
            table.teach(notice.audience, partial(_filed, Place(table.place.map, table.where), memory))
    if Entered(table.place) in table.happenings:
        _find_old_camps(table)


def _memory_of(table: Table, notice: Notice) -> Memory | None:
    incident = notice.incident
    if incident is None or incident.kind not in get_args(MemoryKind):
        return None
    clock = table.clock
    if incident.kind == "camped":
        if any(each.settlement for each in table.known.features_at(Place(table.place.map, table.where))):
            return None
        clock = next((each.since for each in table.happenings if isinstance(each, TimePassed)), clock)
    id = table.new_id("memory", incident.kind, incident.what)
    return Memory(id, convert(incident.kind, MemoryKind), clock, table.group.name, incident.what)


def _filed(place: Place, memory: Memory, known: Knowledge) -> list[MarkSet]:
    memories = MEMORIES.value_in(known, place)
    if any(each.id == memory.id for each in memories):
        return []
    return MEMORIES.changes(known, place, with_new(memories, memory))


def _find_old_camps(table: Table) -> None:
    """Tell the group of the latest camp that another has left here, but not whose it was."""
    present = {each.name for each in (table.group, *table.world.beside(table.group))}
    camps = [
        each
        for each in read_record(table, MEMORIES, table.place)
        if each.kind == "camped" and each.who not in present
        if CAMP_GOES_COLD <= table.clock - each.clock <= CAMP_LASTS
    ]
    if camps:
        age = counted((table.clock - camps[-1].clock) // DAY, "day")
        found = partial(_filed, Place(table.place.map, table.where), replace(camps[-1], who=""))
        table.teach(table.minds, found, f"Signs: a cold camp, about {age} old.")


def _refiled(scene: Scene, strays: Sequence[Stray], known: Knowledge) -> Iterator[MarkSet]:
    """Move what a mind filed while it was lost to the hexes where it truly happened."""
    places = sorted({place for stray in strays for place in (stray.believed, stray.true)})
    truly_at = {each.id: place for place in places for each in read_record(scene, MEMORIES, place)}
    filed = [(truly_at.get(each.id, place), each) for place in places for each in MEMORIES.value_in(known, place)]
    for place in places:
        yield from MEMORIES.changes(known, place, merged(each for at, each in filed if at == place))


@display("place")
def memory_card(scene: Scene, target: str) -> Iterator[Widget]:
    if memories := read_record(scene, MEMORIES, Place.of(target)):
        readouts = tuple(map(_readout, reversed(memories)))
        yield Card("memories", "What has happened here", "book", readouts=readouts, importance="folded")


def _readout(memory: Memory) -> Readout:
    icon, wording = _WORDINGS[memory.kind]
    text = wording.format(who=memory.who or "Someone")
    return Readout(icon, f"Day {day_of(memory.clock)}", f"{text}: {memory.what}" if memory.what else text)


PARTS = (MEMORIES, Perception(_remember, last=True), memory_card)
