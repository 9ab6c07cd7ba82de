"""What Text Mapper's drawing names mean. The vocabulary is `words.toml`."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from importlib.resources import files

from msgspec import Struct, toml
from msgspec.structs import replace

from wending.engine.model.feature import Visibility
from wending.engine.model.icons import PlaceIcon
from wending.maps.hex.map import Crossing, WayKind


class Site(Struct, frozen=True):
    name: str
    icon: PlaceIcon
    settlement: bool = False
    visibility: Visibility = "obvious"


class Meaning(Struct, frozen=True):
    """What a word means. A `hint` is a terrain that holds only where no other word gives one, as a colour's does."""

    terrain: str = ""
    hint: str = ""
    site: Site | None = None
    crossing: Crossing | None = None


class _Vocabulary(Struct, forbid_unknown_fields=True):
    marks: list[str]
    qualifiers: set[str]
    dense: set[str]
    ruined: set[str]
    terrain: dict[str, list[str]]
    hints: dict[str, list[str]]
    settlements: dict[PlaceIcon, list[str]]
    sites: dict[PlaceIcon, list[str]]
    names: dict[str, str]
    crossings: dict[Crossing, list[str]]
    ways: dict[WayKind, list[str]]

    def site(self, word: str, icon: PlaceIcon, *, settlement: bool = False) -> Meaning:
        return Meaning(site=Site(self.names.get(word, word.replace("-", " ").capitalize()), icon, settlement))

    def meanings(self) -> dict[str, Meaning]:
        return {
            **{word: Meaning() for word in self.marks},
            **{word: Meaning(terrain=name) for name, words in self.terrain.items() for word in words},
            **{word: Meaning(hint=name) for name, words in self.hints.items() for word in words},
            **{word: Meaning(crossing=kind) for kind, words in self.crossings.items() for word in words},
            **{word: self.site(word, icon) for icon, words in self.sites.items() for word in words},
            **{w: self.site(w, icon, settlement=True) for icon, words in self.settlements.items() for w in words},
        }


_VOCABULARY = toml.decode(
    files("wending.formats.maps.textmapper").joinpath("words.toml").read_bytes(), type=_Vocabulary
)
_MEANINGS = _VOCABULARY.meanings()
_WAYS = {word: kind for kind, words in _VOCABULARY.ways.items() for word in words}


@lru_cache(maxsize=8192)
def meaning_of(word: str) -> Meaning | None:
    """What a word means, or None if neither it nor its main part, the last, is in the vocabulary."""
    parts = _parts(word)
    if whole := _listed("-".join(parts)):
        return whole
    if not parts or not (main := _listed(parts[-1])):
        return None
    if main.site:
        ground = (found.terrain for part in parts if (found := _listed(part)))
        hint = next((terrain for terrain in ground if terrain not in ("", "water")), "")
        return Meaning(hint=hint, site=_qualified(main.site, set(parts)))
    if main.terrain == "forest" and _VOCABULARY.dense.intersection(parts):
        return Meaning(terrain="deep forest")
    return main


def way_of(word: str) -> WayKind | None:
    parts = _parts(word)
    return _WAYS.get(parts[-1]) if parts else None


def terrain_of(stack: Sequence[str], remapped: Mapping[str, str]) -> str:
    """A hex's terrain: that of its topmost remapped word, else its topmost terrain, else its topmost hint, if any."""
    meanings = [meaning for word in stack if word not in remapped and (meaning := meaning_of(word))]
    rising = [
        *(meaning.hint for meaning in meanings),
        *(meaning.terrain for meaning in meanings),
        *(remapped.get(word, "") for word in stack),
    ]
    return next((terrain for terrain in reversed(rising) if terrain), "")


def _parts(word: str) -> list[str]:
    """A word's parts, without the numbers and trailing qualifiers that only pick a drawing, as in `grass_w`."""
    parts = [part for part in re.split(r"[-_\d]+", word) if part]
    while len(parts) > 1 and parts[-1] in _VOCABULARY.qualifiers:
        parts.pop()
    return parts


def _listed(word: str) -> Meaning | None:
    return _MEANINGS.get(word) or _MEANINGS.get(word.removesuffix("s"))


def _qualified(site: Site, parts: set[str]) -> Site:
    if parts & _VOCABULARY.ruined and site.icon != "ruin":
        site = Site(f"Ruined {site.name.lower()}", "ruin")
    if "secret" in parts:
        return replace(site, visibility="secret")
    return replace(site, visibility="hidden" if "hidden" in parts else "obvious")
