"""A kind of creature: how to run it when it is met, and where a generator may put it."""

import re
from typing import Annotated, Literal

from msgspec import Meta, Struct

from wending.engine.rules.arguments import LONGEST_LINE, LONGEST_TEXT, about, line
from wending.maps.terrain import Look

RegionClimate = Literal["temperate", "cold", "arid", "tropical"]

Habitat = Look | Literal["underground"]
"""Where something lives: in a terrain with this look, or in caves and dungeons."""

Sort = Literal["traveller", "folk", "beast", "vermin", "plant", "monster", "undead", "construct", "spirit", "wonder"]
"""What a creature broadly is. A traveller is someone on an errand, and folk live in bands and can be talked to."""

Danger = Literal["harmless", "low", "middling", "high", "deadly"]
"""What the usual number of a creature would be to a new party in a fight, from the least to the most."""

Morale = Annotated[int, about("Morale", "2 runs at once, and 12 never does", ge=2, le=12)]

MOST_DOINGS = 100

_Line = Annotated[str, Meta(max_length=LONGEST_LINE)]


class Creature(Struct, frozen=True, omit_defaults=True):
    """A kind of creature. Only its name is needed. All of it is for the GM alone.

    - `name`, `plural`: as in the middle of a sentence, with no article: "ditch wolf", "ditch wolves".
    - `stats`: its stat line, such as "HD 2 (9 hp), AC 12 (descending 7), bite +2 (1d6), 50 ft".
    - `morale`: it fights on when 2d6 come to this or less.
    - `number`: how many are met, as dice or as "1".
    - `description`: a sentence or two on how it looks and what is odd about it.
    - `wants`: follows the word "wants", as in "salt, and to be left alone".
    - `doing`: what one or several may be found doing, as in "digging under a milestone".
    - `sign`: what shows that it is near, as in "bark stripped to twice a rider's height".
    - `habitats`, `climates`, `active`: where and when it is met. With no climates, it lives in all of them.
    - `lair`: its home, with an article, as in "a hollow under a fallen elm". It is blank for one that only wanders.
    - `treasure`: one thing of worth that it keeps or yields, as in "a silver dog collar". It is read as loot, in
      which a comma would part two things.
    """

    name: Annotated[str, line("Name", blank=False)]
    plural: _Line = ""
    stats: _Line = ""
    morale: Morale | None = None
    number: _Line = "1"
    description: Annotated[str, Meta(max_length=LONGEST_TEXT)] = ""
    wants: _Line = ""
    doing: Annotated[tuple[_Line, ...], Meta(max_length=MOST_DOINGS)] = ()
    sign: _Line = ""
    sort: Sort = "monster"
    danger: Danger = "low"
    habitats: tuple[Habitat, ...] = ()
    climates: tuple[RegionClimate, ...] = ()
    active: Literal["always", "day", "night"] = "always"
    lair: _Line = ""
    treasure: _Line = ""

    @property
    def title(self) -> str:
        """Its name, as a heading."""
        return self.name[:1].upper() + self.name[1:]

    @property
    def many(self) -> str:
        """Its plural, or for want of one its name with an s."""
        return self.plural or f"{self.name}s"

    @property
    def hit_points(self) -> int:
        """The number before "hp" in its stat line, or 0 if there is none."""
        stated = re.search(r"\b(\d{1,4}) ?hp\b", self.stats, re.IGNORECASE)
        return int(stated[1]) if stated else 0

    @property
    def appearing(self) -> str:
        """The words for a row of an encounter table: "2d4 ditch wolves", or "1 toll ogre"."""
        return f"{self.number} {self.name if self.number == '1' else self.many}"

    def lives_in(self, habitat: Habitat, climate: RegionClimate) -> bool:
        return habitat in self.habitats and (not self.climates or climate in self.climates)
