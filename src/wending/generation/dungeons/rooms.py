"""A dungeon's rooms, dealt from the tables for its purpose and its builder.

A row reads `Name (traits) | Fixture: what it holds | text to read aloud | the GM's note`. Only the name is needed.
"""

import re
from dataclasses import dataclass, field
from typing import Literal, get_args

from wending.content.maps.draft import FeatureDraft
from wending.generation.dungeons.story import Story
from wending.generation.roller import Entry, Roller
from wending.maps.zone.map import ZoneLight
from wending.naming import FreeNames

Trait = Literal[
    "small", "long", "great", "round", "cross", "cave", "pillars", "niches", "pool", "pit", "rubble", "lit", "dim",
    "statue",
]  # fmt: skip
"""A word for a room's size, shape, ground or light. With `statue`, its fixture is one."""

_HEADING = re.compile(r"(?P<name>.*?)(?: *\((?P<traits>[^()]*)\))?")
_SHARE_FOR_THE_PURPOSE = 0.8
_MOST_DEALS = 5


@dataclass(frozen=True)
class Band:
    """Creatures of one kind in one room. `one` stands for each of them, and `name` is for them all."""

    name: str
    count: int
    one: FeatureDraft


@dataclass(eq=False)
class Room:
    """A room, while it is being stocked.

    - `fixture`, `holds`: the chief thing in it, and the loot in that.
    - `text`, `notes`: the sentences to read aloud, and the GM's paragraphs.
    - `things`: its traps, treasure and oddities, which have no place yet.
    - `way_up`: the one of its things that is the stairs by which a group arrives on the level, if any is.
    """

    name: str
    traits: frozenset[Trait]
    fixture: str
    holds: str
    text: list[str]
    notes: list[str]
    number: int = 0
    things: list[FeatureDraft] = field(default_factory=list)
    bands: list[Band] = field(default_factory=list)
    way_up: FeatureDraft | None = None

    @property
    def light(self) -> ZoneLight:
        if "lit" in self.traits:
            return "lit"
        return "dim" if "dim" in self.traits else "dark"

    @property
    def in_a_sentence(self) -> str:
        return f"the {self.name.removeprefix('The ')}"

    @property
    def cited(self) -> str:
        """How the GM's notes refer to it."""
        return f"{self.in_a_sentence} (room {self.number})"

    def key_entry(self) -> FeatureDraft:
        """Its words, as a feature with no place yet. Only the GM is told its number."""
        text, notes = " ".join(self.text).strip(), "\n\n".join(self.notes).strip()
        return FeatureDraft("", self.name, "pin", text=text, gm_name=f"Room {self.number}: {self.name}", gm_text=notes)


def deal_rooms(roller: Roller, story: Story, counts: list[int]) -> list[list[Room]]:
    """Deal so many rooms for each level. A level's first room is its way in, and its last is its goal."""
    deck = _Deck(roller, story.facts)
    goal = deck.deal(f"Dungeon {story.purpose} goals")
    deck.facts["heart"] = goal.in_a_sentence
    firsts = [deck.deal(f"Dungeon {story.purpose} entrances"), *(deck.deal("Dungeon stair feet") for _ in counts[1:])]
    firsts[0].traits |= {"dim"}
    lasts = [*(deck.deal("Dungeon stair heads") for _ in counts[1:]), goal]
    between = roller.chance.shuffled(_rooms_between(deck, story.purpose, sum(counts) - 2 * len(counts)))
    return [
        [first, *(between.pop() for _ in range(count - 2)), last]
        for first, count, last in zip(firsts, counts, lasts, strict=True)
    ]


class _Deck:
    """Deals rooms, no two with one name."""

    def __init__(self, roller: Roller, facts: dict[str, str]) -> None:
        self.roller, self.facts = roller, facts
        self._sources: set[str] = set()
        self._names = FreeNames(())

    def deal(self, *tables: str) -> Room:
        # The roller's decks may have been part used by another dungeon, and so be shuffled again in mid deal.
        for _ in range(_MOST_DEALS):
            entry = self.roller.entry(*tables, **self.facts)
            if entry.source not in self._sources:
                break
        self._sources.add(entry.source)
        room = _read_room(entry)
        room.name = self._names.take(room.name)
        return room


def _rooms_between(deck: _Deck, purpose: str, count: int) -> list[Room]:
    """Rooms that are mostly for the purpose, as far as its table goes, with at least one of the builder's."""
    table = deck.roller.words.get(f"Dungeon {purpose} rooms")
    fitting = min(int(count * _SHARE_FOR_THE_PURPOSE), len(table.rows) if table else 0)
    return [
        *(deck.deal(f"Dungeon {purpose} rooms") for _ in range(fitting)),
        deck.deal("Dungeon builders’ rooms"),
        *(deck.deal("Dungeon rooms", "Dungeon builders’ rooms") for _ in range(count - fitting - 1)),
    ]


def _read_room(entry: Entry) -> Room:
    heading = _HEADING.fullmatch(entry.part(0))
    name = heading["name"] if heading and heading["name"] else "Room"
    words = (heading["traits"] or "").replace(",", " ").split() if heading else []
    fixture, _, holds = entry.part(1).partition(":")
    traits = frozenset(trait for trait in get_args(Trait) if trait in words)
    return Room(name, traits, fixture.strip(), holds.strip(), [entry.part(2)], [entry.part(3)])
