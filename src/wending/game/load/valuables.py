"""Telling gems and jewellery from other things, by their names alone, which players know too."""

import re
from functools import lru_cache
from typing import Literal

from wending.procedures.supplies.measures import without_weight, without_worth

Valuable = Literal["gem", "jewellery"]

_GEMS = """
    gem gemstone jewel agate alexandrite amber amethyst aquamarine azurite beryl bloodstone carbuncle carnelian
    chalcedony chrysoberyl chrysoprase citrine coral diamond emerald garnet hematite jacinth jade jasper jet lapis
    lazuli malachite moonstone obsidian onyx opal pearl peridot quartz ruby sapphire sardonyx spinel topaz tourmaline
    turquoise zircon
"""
_JEWELLERY = """
    jewellery jewelry amulet anklet armband armlet bangle bracelet brooch cameo chalice choker circlet clasp coronet
    crown diadem earring goblet locket medal medallion necklace pendant ring scepter sceptre signet talisman tiara torc
    torque
"""
_PRECIOUS = """
    bejewelled crystal electrum gilded gilt gold golden ivory jeweled jewelled platinum silk silver tortoiseshell
"""

_AFTER_THE_NOUN = re.compile(r"[(\[,]|\b(?:of|in|on|with|for|from|set|that|which)\b")


def _with_plurals(words: str) -> frozenset[str]:
    return frozenset(
        form for word in words.split() for form in (word, f"{word}s", f"{word}es", f"{word.removesuffix('y')}ies")
    )


_A_GEM, _A_PIECE, _OF_WORTH = _with_plurals(_GEMS), _with_plurals(_JEWELLERY), _with_plurals(_GEMS + _PRECIOUS)


@lru_cache(maxsize=1024)
def valuable_named(name: str) -> Valuable | None:
    """The sort of valuable that a name stands for, if any. Whatever is of precious stuff counts as jewellery."""
    words = without_weight(without_worth(name)).casefold()
    noun = re.findall(r"\w+", _AFTER_THE_NOUN.split(words)[0])[-1:]
    if _A_GEM.intersection(noun):
        return "gem"
    if _A_PIECE.intersection(noun) or _OF_WORTH.intersection(re.findall(r"\w+", words)):
        return "jewellery"
    return None
