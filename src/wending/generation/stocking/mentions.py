"""Mentions of places, such as `{0304}`, and the words that they come to."""

import re
from collections.abc import Mapping
from typing import Literal

from wending.content.stock import Fact, StockedPlace

_MENTION = re.compile(r"\{(?P<at>[-.\d]+)(?: (?P<fact>name|contact|resident|dwellers|power|where))?\}")
_STAND_INS = {
    "contact": "the reeve",
    "resident": "the priest",
    "dwellers": "whoever lives there",
    "power": "its owner",
    "where": "in the wilds",
}
_SENTENCE_START = re.compile(r"(?:^|[.!?] |\.” |\n)(?:\*\*)?[a-z]")


def mention(at: str, fact: Fact | Literal["name"] | None = None) -> str:
    """What stands for one fact about a place, or by default for its name and its hex."""
    return f"{{{at} {fact}}}" if fact else f"{{{at}}}"


def written_out(text: str, places: Mapping[str, StockedPlace]) -> str:
    """The text with its mentions filled in, and a capital letter at the start of each sentence."""

    def words(found: re.Match[str]) -> str:
        place, fact = places.get(found["at"]), found["fact"]
        if place is None:
            return found[0]
        if fact is None:
            return f"{place.name} ({place.at})"
        facts: dict[str, str] = {**_STAND_INS, **dict(place.facts.items()), "name": place.name}
        return _MENTION.sub(words, facts[fact]) if fact == "where" else facts[fact]

    return _SENTENCE_START.sub(lambda found: found[0].upper(), _MENTION.sub(words, text))
