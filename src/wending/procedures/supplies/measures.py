"""What the words of an item say of its weight and its worth: `anvil (50 lb)`, `3 gems worth 50 gp each`."""

import re
from fractions import Fraction

from msgspec.structs import replace

from wending.engine.model.coins import WORTH
from wending.engine.model.item import Item, Weight, WeightUnit
from wending.engine.rules.arguments import LONGEST_LINE

_UNITS: dict[str, tuple[WeightUnit, float]] = {
    "slot": ("slots", 1),
    "coin": ("coins", 1),
    "cn": ("coins", 1),
    "lb": ("pounds", 1),
    "pound": ("pounds", 1),
    "kg": ("pounds", 2.2),
}
_SLOTS = {"petty": 0, "bulky": 2}

# A number that is part of some dice, as in 2d6 x 10, is not an amount.
_NUMBER = (
    r"(?<![\w×*+./])(?<!\d,)(?<!\d [x×*] )"
    r"(?P<number>\d{1,3}/[1-9]\d?|(?:\d{1,3}(?:,\d{3}){1,2}|\d{1,9})(?:\.\d{1,2})?)"
)
_EACH = r"\.?(?P<each> each| apiece| ea\b\.?)?"
_WEIGHT = re.compile(
    rf"(?:\b(?:weighs|weighing|weight|wt|takes|fills):? )?{_NUMBER}[ -]?(?P<unit>{'|'.join(_UNITS)})s?\b{_EACH}"
    rf"|(?<=[(\[])(?P<word>{'|'.join(_SLOTS)})\b|(?<=, )(?P<last_word>{'|'.join(_SLOTS)})(?=[)\]]|$)",
    re.IGNORECASE | re.ASCII,
)
_WORTH = re.compile(
    rf"(?:\b(?P<each_first>each )?(?:worth|valued at|value):? )?{_NUMBER} ?(?P<coin>{'|'.join(WORTH)})\b{_EACH}",
    re.IGNORECASE | re.ASCII,
)
_EMPTY_BRACKETS = re.compile(r"[(\[][\s,;]*[)\]]|(?<=[(\[])[\s,;]+|[\s,;]+(?=[)\]])")


def measured(item: Item, words: str) -> Item:
    """The item with the weight and the worth that these words give. They are for the lot, unless they say "each"."""
    if not item.count:
        return item
    return replace(item, weight=_weight_in(words, item.count), worth=_worth_in(words, item.count))


def with_note(item: Item, note: str) -> Item:
    """The item with the GM's note, which may give its worth. It gives no weight, since players are shown that."""
    if item.kind == "gear" and item.count and not item.worth:
        item = replace(item, worth=_worth_in(note, item.count))
    return replace(item, gm_note=note)


def _weight_in(words: str, count: int) -> Weight | None:
    found = _WEIGHT.search(words)
    if found is None:
        return None
    if word := found["word"] or found["last_word"]:
        return Weight(_SLOTS[word.lower()], "slots")
    unit, times = _UNITS[found["unit"].lower()]
    return Weight(times * _for_one(found["number"], 1 if found["each"] else count), unit)


def _worth_in(words: str, count: int) -> float:
    """What some words say that each of `count` things is worth, in copper, or 0."""
    found = _WORTH.search(words)
    if found is None:
        return 0
    is_each = found["each"] or found["each_first"]
    return WORTH[found["coin"].lower()] * _for_one(found["number"], 1 if is_each else count)


def _for_one(number: str, count: int) -> float:
    return float(Fraction(number.replace(",", "")) / count)


def without_weight(name: str) -> str:
    return _tidied(_WEIGHT.sub("", name))


def without_worth(name: str) -> str:
    return _tidied(_WORTH.sub("", name))


def _tidied(name: str) -> str:
    return " ".join(_EMPTY_BRACKETS.sub("", name).split()).strip(" ,:-–")


def only_measures(words: str) -> bool:
    """Whether some words name no thing, and give only a weight or a worth, as "worth 50 gp" does."""
    if len(words) > LONGEST_LINE:
        return False
    return words.lower() in _SLOTS or not without_weight(without_worth(words))
