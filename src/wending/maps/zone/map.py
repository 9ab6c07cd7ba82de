"""A zone map: rooms and stretches of passage, and the links between them."""

from collections import deque
from collections.abc import Callable, Iterator, Set
from typing import ClassVar, Literal

from msgspec import Struct

from wending.maps.hex.map import Fog

LinkKind = Literal["open", "door", "locked", "secret"]
ZoneLight = Literal["lit", "dim", "dark"]


class Zone(Struct, frozen=True, omit_defaults=True):
    """A room or a stretch of passage, whose name is its label.

    `x` and `y` are only where it is drawn, with neighbours about 1 apart. In what someone knows, a zone whose `fog` is
    unknown stands for whatever lies beyond an exit, and one is `torchlit` while they stand in it with a light that it
    lacks.
    """

    name: str
    light: ZoneLight = "lit"
    x: float = 0.0
    y: float = 0.0
    fog: Fog = "unknown"
    torchlit: bool = False


class Link(Struct, frozen=True, omit_defaults=True):
    """A way between two zones.

    One that is `one_way` leads only from `a` to `b`. Its `key` is the same in the truth and in knowledge. Only the
    truth has `opened_by`, the name of the item that unlocks it.
    """

    a: str
    b: str
    kind: LinkKind = "open"
    one_way: bool = False
    soundproof: bool = False
    key: str = ""
    opened_by: str = ""

    def beyond(self, zone: str) -> str:
        """The zone at the other end from this one."""
        return self.b if zone == self.a else self.a

    def leaves(self, zone: str) -> bool:
        """Whether the link can be taken from this zone."""
        return zone == self.a or (zone == self.b and not self.one_way)


class ZoneMap(Struct, frozen=True, tag=True):
    """A site as named zones and the links between them. See `MapFacts` for what it shares with other kinds."""

    kind: ClassVar[Literal["zone"]] = "zone"
    plural: ClassVar[str] = "zones"
    naming: ClassVar[str] = "by its name"
    overland: ClassVar[bool] = False
    tactical: ClassVar[bool] = False
    gridded: ClassVar[bool] = False
    regions: ClassVar[frozenset[str]] = frozenset()

    id: str
    name: str
    book: str
    zones: tuple[Zone, ...] = ()
    links: tuple[Link, ...] = ()

    @property
    def is_sketch(self) -> bool:
        """Whether this is a sketch: what someone knows of a map, and not the truth. Only a sketch has fog."""
        return any(zone.fog != "unknown" for zone in self.zones)

    def zone(self, name: str) -> Zone | None:
        wanted = name.strip().casefold()
        return next((zone for zone in self.zones if zone.name.casefold() == wanted), None)

    def label(self, text: str) -> str | None:
        zone = self.zone(text)
        return zone.name if zone else None

    def labels(self) -> Set[str]:
        """The names of its zones, in their order. On a sketch, a stand-in for what lies beyond an exit is none."""
        return dict.fromkeys(zone.name for zone in self.zones if zone.fog != "unknown" or not self.is_sketch).keys()

    def ground(self, label: str) -> str | None:
        zone = self.zone(label)
        return zone.light if zone else None

    def shows(self, label: str) -> bool:
        return True

    def links_of(self, zone: str) -> list[Link]:
        return [link for link in self.links if zone in (link.a, link.b)]

    def link(self, key: str) -> Link | None:
        return next((link for link in self.links if link.key == key), None)

    def beyond_exits(self, true: "ZoneMap") -> dict[str, str]:
        """The zone that truly lies beyond each untaken exit of this sketch, by the sketch's name for it."""
        exits = {zone.name for zone in self.zones if zone.fog == "unknown"}
        return {seen.b: link.beyond(seen.a) for seen in self.links if seen.b in exits and (link := true.link(seen.key))}

    def spread(self, start: str, through: Callable[[Link, str], bool]) -> Iterator[tuple[str, tuple[Link, ...]]]:
        """Each zone that can be reached, nearest first, with the way to it. `through` gets a link and its near end."""
        queue = deque([(start, tuple[Link, ...]())])
        reached = {start}
        while queue:
            zone, way = queue.popleft()
            yield zone, way
            for link in self.links_of(zone):
                far = link.beyond(zone)
                if far not in reached and through(link, zone):
                    reached.add(far)
                    queue.append((far, (*way, link)))
