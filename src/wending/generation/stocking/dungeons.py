"""Writing a dungeon's place in the key: who built it, who holds it, what is hidden there, and two leads to it."""

from typing import Literal

from msgspec.structs import replace

from wending.content.creature import Creature
from wending.content.stock import Lead, StockedPlace
from wending.generation.dungeons import PURPOSES, Dungeon, DungeonRequest, Prize, deal_dungeon
from wending.generation.stocking.lairs import the
from wending.generation.stocking.mentions import mention
from wending.generation.stocking.writer import Writer, cell_at
from wending.naming import capitalised, mid_sentence

_LEADS = 2
_HOSTS_TRIED = 6
_CAPTORS = ("folk", "undead", "monster", "construct", "spirit")
"""The sorts of creature that might keep a prisoner or a relic."""


def write_dungeon(writer: Writer, place: StockedPlace) -> tuple[StockedPlace, Dungeon]:
    """A dungeon. The nearest to the chief settlement has one level, mild occupants and a captive from that place."""
    chance, chief = writer.roller.chance, writer.stock.chief
    first = bool(chief) and writer.near(chief, "dungeon", 1) == [place.at]
    age, occupants = chance.choice(writer.stock.history), _occupants(writer, mild=first)
    facts = writer.facts_at(place.at) | {"builders": age.people, "emblem": age.emblem, "here": mention(place.at)}
    facts["them"] = mention(place.at, "dwellers")
    hosts = _hosts(writer, place.at, chief if first else "")

    kind: Literal["captive", "relic"] = "captive" if hosts and (first or chance.one_in(3)) else "relic"
    prize = writer.person() if kind == "captive" else writer.names.deal(writer.roller, "Relic names")
    quest = writer.entry(["Region captives" if kind == "captive" else "Region relics"], facts | {"prize": prize})
    clues = [writer.entry(["Region leads"], facts) for _ in hosts[1:]]
    leads = tuple(Lead(at, entry.part(0)) for at, entry in zip(hosts, [quest, *clues], strict=False))

    purpose = writer.least_used(PURPOSES)
    request = DungeonRequest(
        kind=writer.materials.dungeons,
        levels=1 if first else chance.weighted({1: 3, 2: 1}),
        purpose=purpose,
        name=capitalised(place.name) or writer.names.title(writer.roller, f"Dungeon {purpose} names"),
        builder=age.people,
        occupants=occupants,
        climate=writer.stock.climate,
        prize=Prize(kind, prize, quest.part(2)),
    )
    dungeon = deal_dungeon(writer.roller, request, writer.materials.creatures)
    pointers = f"Leads: {' and '.join(map(mention, hosts))}." if hosts else ""
    written = replace(
        place,
        name=mid_sentence(dungeon.name),
        icon=dungeon.icon,
        text=writer.description(place.at, dungeon.text),
        notes=f"{dungeon.gm_text}\n{pointers}".strip(),
        hearsay=quest.part(1),
        facts={"dwellers": the(dungeon.occupants)},
        creature=dungeon.occupants.name,
        purpose=dungeon.purpose,
        leads=leads,
        sources=tuple(entry.source for entry in (quest, *clues)),
    )
    return written, dungeon


def _occupants(writer: Writer, *, mild: bool) -> Creature | None:
    dangers = ("low", "middling") if mild else ("low", "middling", "high")
    able = {
        each.name: each
        for each in writer.materials.creatures
        if each.lives_in("underground", writer.stock.climate)
        and each.danger in dangers
        and each.lair
        and each.sort in _CAPTORS
    }
    return able[writer.least_used(able)] if able else None


def _hosts(writer: Writer, at: str, settlement: str) -> list[str]:
    """Where the leads are to be: at this settlement or else the nearest, and in the wild. None is a GM's own place."""
    grid, cell = writer.survey.grid, cell_at(at)
    towns = [settlement] if settlement else []
    towns += writer.near(at, "settlement", _HOSTS_TRIED)
    wild = [*writer.near(at, "site", _HOSTS_TRIED), *writer.near(at, "lair", _HOSTS_TRIED)]
    wild.sort(key=lambda other: grid.distance(cell, cell_at(other)))
    towns, wild = ([each for each in hosts if each not in writer.drawn_by_gm] for hosts in (towns, wild))
    return list(dict.fromkeys([*towns[:1], *wild, *towns]))[:_LEADS]
