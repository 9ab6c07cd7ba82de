"""Names of places, things and creatures, fitted into the middle of a sentence."""

import re
from typing import get_args

from wending.engine.model.feature import Feature
from wending.engine.model.icons import PlaceIcon

_ARTICLES = ("a", "an", "the", "some")
_COMMON_NOUNS = frozenset(get_args(PlaceIcon))
_NUMBERS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")


def mid_sentence(words: str) -> str:
    """Typed words without their full stop, and without a capital on a leading article."""
    first, space, rest = words.rstrip(". ").partition(" ")
    if rest and first.lower() in _ARTICLES:
        first = first.lower()
    return first + space + rest


def _takes_no_article(name: str) -> bool:
    """Whether a name has an article or a number already, or begins with its owner, as "Hobb's Ford" does."""
    first = name.partition(" ")[0]
    is_label = len(name) < 3 or any(letter.isdigit() for letter in name)
    return is_label or first.lower() in _ARTICLES or first.endswith(("'s", "’s"))


def _is_plain(name: str) -> bool:
    """Whether a name has no capital after its first letter."""
    return name[1:] == name[1:].lower()


def definite(name: str) -> str:
    """A place's name, such as "the ruined tower" or "the Old Mill". A single word keeps its capital."""
    if _takes_no_article(name):
        return mid_sentence(name)
    return f"the {name.lower()}" if " " in name and _is_plain(name) else f"the {name}"


def with_an_article(things: str) -> str:
    """A list of things, with "the" before it unless it begins with a number or an article."""
    return things if _takes_no_article(things.partition(" and ")[0]) else f"the {things}"


def indefinite(name: str, count: int = 1) -> str:
    """Something newly seen, such as "an iron chest" or "three goblins"."""
    if _takes_no_article(name) or not _is_plain(name):
        return mid_sentence(name) if count == 1 else f"{mid_sentence(name)} ({count} of them)"
    name = name.lower()
    if count > 1:
        number = _NUMBERS[count - 2] if count - 2 < len(_NUMBERS) else count
        return f"{number} {_plural(name)}"
    if _plural(name) == name:
        return name
    return f"an {name}" if name[0] in "aeiou" else f"a {name}"


def _plural(noun: str) -> str:
    if re.search("[^su]s$", noun):
        return noun
    for ending, plural in (("(?<=[^aeiou])y$", "ies"), ("(?<=l)f$", "ves"), ("(?<=s|x)$|(?<=ch|sh)$", "es")):
        if re.search(ending, noun):
            return re.sub(ending, plural, noun)
    return f"{noun}s"


def name_of(feature: Feature) -> str:
    """What a feature is called in a sentence. A settlement has a proper name, unless it is just "Village"."""
    name = feature.true_name
    if not (feature.settlement or feature.razed):
        return definite(name)
    town = f"the {name.lower()}" if name.lower() in _COMMON_NOUNS else mid_sentence(name)
    return town if feature.settlement else f"the ruins of {town}"


def is_adjective(words: str) -> bool:
    """Whether a name for weather or a condition reads as "cloudy" or "poisoned" do, and not as "fog" or "fatigue"."""
    last = words.lower().rpartition(" ")[2]
    return last in _ADJECTIVES or (last.endswith(("ed", "y", "ing", "ous", "less")) and last not in _NOUNS)


_ADJECTIVES = frozenset({
    "bad", "bitter", "blind", "bright", "calm", "clear", "cold", "cool", "damp", "deaf", "drunk", "dull", "fair",
    "fine", "foul", "frozen", "hot", "humid", "ill", "lame", "mild", "nice", "overcast", "prone", "raw", "severe",
    "sick", "still", "unpleasant", "warm", "weak", "wet",
})  # fmt: skip
_NOUNS = frozenset({"sky", "day", "lightning", "flurry", "injury", "dysentery", "frenzy", "morning", "evening"})
