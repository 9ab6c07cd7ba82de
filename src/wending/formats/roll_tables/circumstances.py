"""The terrains, hour and season that a title, a header or a cell names."""

import re
from functools import lru_cache

from msgspec import Struct

from wending.content.roll_tables.row_truth import is_named_for_rumours
from wending.engine.model.calendar import Calendar
from wending.engine.model.roll_table import When
from wending.formats.maps.textmapper.words import meaning_of
from wending.formats.pages.headers import TABLE_DICE
from wending.maps.terrain import TERRAINS

_HOURS: dict[str, When] = {
    **dict.fromkeys(("day", "daytime", "daylight", "diurnal"), "day"),
    **dict.fromkeys(("night", "nighttime", "nocturnal"), "night"),
}
_OTHER_SEASON_NAME = {"fall": "autumn", "autumn": "fall"}
_OTHER_PLACES = re.compile(
    r"(?:city|town|village|urban|settled|inhabited|road|river|dungeon|under(?:ground|dark|water)|cave|ruin|aerial)s?"
)
_LAND = re.compile(
    r"(?:wood|forest|jungle|moor|heath|marsh|marshe|fen|swamp|hill|peak|mountain|vale|valley|plain|flat|desert|waste"
    r"|coast|land|wild|wilderness)s?(?:$| ?[:(,])",
    re.IGNORECASE,
)
_RANGE = re.compile(r"\b(\w{1,40})(?: ?[-–—] ?| (?:to|through|until) )(\w{1,40})\b", re.IGNORECASE)
_MEETING = re.compile(r"(?:encounter|monster|creature|wandering|wanderer)s?")
_WEATHER = re.compile(r"\b(?:weather|climate)\b", re.IGNORECASE)
_BEFORE_A_TIME = re.compile(r"[,:(–—]| - | (?:in|during|for|from) ", re.IGNORECASE)
_FILLER = re.compile(
    r"(?:table|random|wilderness|terrain|hex|hexe|result|roll|event|time|only|light|open|and|or|in|the|of|at|by|on|for"
    r"|during|\d)s?"
)
_NOT_ENCOUNTERS = re.compile(
    r"\b(?:weather|climate|temperature|wind|treasure|loot|name|forag|herb|plant|hunt|fish|landmark|feature|descri"
    r"|rumo|terrain$|next hex|new hex|point|dressing|sound|smell|resource)",
    re.IGNORECASE,
)


class WorldWords(Struct, frozen=True):
    """The names of a campaign's terrains, seasons and regions."""

    terrains: tuple[str, ...] = tuple(TERRAINS)
    seasons: tuple[str, ...] = tuple(Calendar().seasons)
    regions: tuple[str, ...] = ()


class Circumstances(Struct, frozen=True):
    """Where and when a table applies. It is `elsewhere` if it is for a kind of place that is no terrain, as a city."""

    terrains: tuple[str, ...] = ()
    when: When = "always"
    seasons: tuple[str, ...] = ()
    elsewhere: bool = False
    region: str = ""

    def __bool__(self) -> bool:
        return bool(self.terrains or self.when != "always" or self.seasons or self.elsewhere or self.region)

    def within(self, wider: "Circumstances") -> "Circumstances":
        """These circumstances, with whatever they leave open taken from the `wider` ones."""
        place = self if self.terrains or self.elsewhere or self.region else wider
        when = wider.when if self.when == "always" else self.when
        return Circumstances(place.terrains, when, self.seasons or wider.seasons, place.elsewhere, place.region)


@lru_cache(maxsize=4096)
def circumstances_in(text: str, world: WorldWords) -> Circumstances:
    """The circumstances that words such as "Forest and hills, by night" name.

    With any other word, they are a name of their own: "Forest names" names nothing, and "Black Forest night
    encounters" only its hour.
    """
    words = " ".join(re.findall(r"[^\W_]+", TABLE_DICE.sub(" ", with_seasons_listed(text[:200], world)).casefold()))
    regions, words = _taken_out(words, world.regions)
    terrains, words = _taken_out(words, world.terrains)
    seasons, words = _taken_out(words, world.seasons)
    hours, others, elsewhere = set(), [], False
    for word in re.sub(r"\b(dense|heavy|thick|deep|rain) ", r"\1-", words).split():
        if word in _HOURS:
            hours.add(_HOURS[word])
        elif _OTHER_SEASON_NAME.get(word) in world.seasons:
            seasons.append(_OTHER_SEASON_NAME[word])
        elif _OTHER_PLACES.fullmatch(word):
            elsewhere = True
        elif (meaning := meaning_of(word)) and meaning.terrain:
            terrains.append(meaning.terrain)
        elif not _FILLER.fullmatch(word):
            others.append(word)
    when = hours.pop() if len(hours) == 1 else "always"
    in_turn = tuple(season for season in world.seasons if season in seasons)
    if all(map(_MEETING.fullmatch, others)):
        return Circumstances(tuple(dict.fromkeys(terrains)), when, in_turn, elsewhere, next(iter(regions), ""))
    if any(_MEETING.fullmatch(word) or is_for_weather(word) for word in others):
        return Circumstances((), when, in_turn)
    return Circumstances()


def circumstances_of_title(title: str, world: WorldWords) -> Circumstances:
    """What a table's title names, with any seasons that follow a name of its own: "Bandits, spring to autumn"."""
    ending = _BEFORE_A_TIME.split(title, maxsplit=1)[-1]
    return circumstances_in(title, world).within(Circumstances(seasons=circumstances_in(ending, world).seasons))


def _taken_out(words: str, names: tuple[str, ...]) -> tuple[list[str], str]:
    """Those of the names that are among the words, and the words that are left. "Dense forest" is no plain forest."""
    found = []
    for name in sorted(names, key=len, reverse=True):
        spelt = " ".join(re.findall(r"[^\W_]+", name.casefold())).removesuffix("s")
        if spelt and spelt in words:
            words, count = re.subn(rf"(?<!dense |heavy |thick )(?<!rain )\b{spelt}s?\b", " ", words)
            if count:
                found.append(name)
    return found, words


def with_seasons_listed(text: str, world: WorldWords) -> str:
    """The text with a range such as "Autumn-Spring" written out, as "autumn, winter, spring"."""

    def listed(span: re.Match[str]) -> str:
        first, last = (circumstances_in(end, world).seasons for end in span.groups())
        if not (first and last):
            return span[0]
        year = (world.seasons * 2)[world.seasons.index(first[0]) :]
        return ", ".join(year[: year.index(last[0]) + 1])

    return _RANGE.sub(listed, text)


def sounds_like_land(name: str) -> bool:
    """Whether a name such as "Elderwood" or "Salt flats" is of some country, though the campaign has none so called."""
    return bool(_LAND.search(name))


def is_generic(title: str) -> bool:
    """Whether a title says no more than "Encounters" or "By night" does."""
    words = re.findall(r"[^\W_]+", TABLE_DICE.sub(" ", title[:200]).casefold())
    return all(word in _HOURS or _MEETING.fullmatch(word) or _FILLER.fullmatch(word) for word in words)


def names_a_table(title: str) -> bool:
    """Whether a title such as "Marsh encounters" or "Rumours" is that of a table, though it has no dice."""
    return is_named_for_rumours(title) or bool(re.search(r"\b(?:encounters|wandering monsters)\b", title.casefold()))


def is_for_weather(title: str) -> bool:
    return bool(_WEATHER.search(title))


def is_for_encounters(title: str) -> bool:
    """Whether a title may be of what a group meets, as "Weather" and "Treasure by terrain" are not."""
    return "encounter" in title.casefold() or not _NOT_ENCOUNTERS.search(title.casefold().replace("by terrain", ""))
