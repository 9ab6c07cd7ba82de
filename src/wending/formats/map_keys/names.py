"""Whether words in a key are clearly a name. Any others may be a secret, and so are kept from the players."""

# ruff: noqa: SIM905

import re

from wending.formats.pages.inline import WIKILINK, plain

_ARTICLES = frozenset({"the", "a", "an"})
_SMALL_WORDS = frozenset("of in on at by to and under upon over de du la le del der von van &".split())
_PLACES = frozenset(
    """
    abbey altar arch armory armoury barn barrack barrow battlefield bay beach beacon bog bridge brook cabin cairn camp
    campsite canyon castle cave cavern cell cellar cemetery chamber chapel chasm church circle citadel city clearing
    cliff coast corridor cottage courtyard cove crater creek crossing crossroad crypt dam den dock dungeon farm
    farmhouse farmstead fen ferry field ford forest forge fort fortress fountain gallery gallows garden gate gatehouse
    glade gorge grave graveyard grotto grove hall hamlet harbor harbour hermitage hideout hill hollow house hut idol inn
    island isle keep kitchen lair lake library lighthouse lodge manor market marsh maze meadow menhir mill mine
    monastery monolith monument moor mound mountain nest oak oasis obelisk orchard outpost palace pass passage path peak
    pillar pit pond pool port portal post prison quarry ravine ridge river road rock room ruin settlement shipwreck
    shrine spire spring stable stair statue stone storeroom stream stronghold swamp tavern temple tomb tower town trail
    tree tunnel valley vault village wall watchtower waterfall well willow windmill wood works workshop wreck
    """.split()
)
_ADJECTIVES = frozenset(
    """
    ancient big black blue dark deep dry dwarven east elven empty fallen great green grey high iron large little lone
    lonely low lower narrow new north old red rocky sacred salt small south stone sunken tall upper west white wooden
    """.split()
)
_PARTICIPLES = frozenset(
    "abandoned broken burnt collapsed crumbling deserted flooded overgrown ruined standing".split()
)
"""Each describes a thing when it comes first, but may be a verb after another word."""

_BOLD = re.compile(r"\*\*.+?\*\*|__.+?__")
_LINK = re.compile(r"\[[^\[\]]+\]\([^()]+\)")
_WORD = re.compile(r"[\w'’.-]+")


def is_marked_as_name(name: str, markdown: str) -> bool:
    """Whether a line has the whole of a name in bold, or as the words of a link."""
    spans = (found[0] for pattern in (_BOLD, _LINK, WIKILINK) for found in pattern.finditer(markdown))
    return any(name in plain(span) for span in spans)


def reads_as_name(text: str) -> bool:
    """Whether words that nothing marks as a name are one all the same: a title, or a phrase such as `Old mill`."""
    words = [word for word in text.split() if word.casefold() not in _ARTICLES]
    return bool(words) and (_is_title(words) or _is_place_phrase([word.casefold() for word in words]))


def _is_title(words: list[str]) -> bool:
    """Whether words are in Title Case. Several that are all in capitals could be anything."""
    if len(words) > 1 and " ".join(words).isupper():
        return False
    initials = [word.lstrip("\"“'‘")[:1] for word in words if word not in _SMALL_WORDS]
    return any(map(str.isupper, initials)) and all(each.isupper() or each.isdigit() for each in initials)


def _is_place_phrase(words: list[str]) -> bool:
    """Whether words in lower case name a thing, and leave no room for a verb after a subject."""
    if not all(map(_WORD.fullmatch, words)):
        return False
    match words:
        case [*place, "of", _] if place:
            return _is_place_phrase(place)
        case [first, _] if first in _ADJECTIVES or first in _PARTICIPLES:
            return True
    describing = all(word in _ADJECTIVES or word.endswith(("'s", "’s")) for word in words[1:-1])
    return describing and (words[-1] in _PLACES or words[-1].removesuffix("s") in _PLACES)
