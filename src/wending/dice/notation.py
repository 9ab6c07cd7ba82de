"""Dice as people write them: `2d6+1`, `d%`, `4d6kh3`, `1d12!`, `2d6x10`, `4dF`."""

import re
from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

MOST_DICE = 100
MOST_SIDES = 1000
LONGEST_NOTATION = 60
MOST_PLAIN_DICE, MOST_PLAIN_SIDES, MOST_PLAIN_TOTAL = 20, 100, 99_999

_TERM = re.compile(
    r"(?P<sign>[+-])(?:(?P<count>\d*)d(?P<sides>\d+|%|f)(?P<explodes>!)?(?:k(?P<end>[hl]?)(?P<keep>\d+))?|(?P<flat>\d+))"
    r"(?:x(?P<times>\d{1,6}))?",
    re.ASCII,
)
_NAMED_SIDES = {"%": 100, "f": 3}
_SPELLINGS = str.maketrans("×*−–", "xx--")


Sides = int | tuple[int, ...]
"""A die numbered from 1, or one with these numbers on its faces, each face as likely as another."""


def faces_of(sides: Sides) -> Sequence[int]:
    """The numbers on a die's faces."""
    return range(1, sides + 1) if isinstance(sides, int) else sides


def die_name(sides: Sides) -> str:
    """A die in words, such as "d6"."""
    return f"d{sides}" if isinstance(sides, int) else f"die of {min(sides)} to {max(sides)}"


class BadDice(ValueError):
    """Notation that cannot be read, or a face that a die lacks."""


class Pool(Struct, frozen=True):
    """Dice of one size, thrown together.

    - `keep`: how many dice count: that many of the highest if positive, of the lowest if negative, and all if 0.
    - `explodes`: whether a die that shows its top face is thrown again and added.
    - `times`: what the kept dice are multiplied by.
    """

    count: int
    sides: Sides
    keep: int = 0
    explodes: bool = False
    times: int = 1


class Dice(Struct, frozen=True):
    """Parsed dice notation: the sum of some pools and a constant.

    - `text`: the notation as it was written.
    - `flat`: the constant.
    """

    text: str
    pools: tuple[Pool, ...]
    flat: int = 0


@lru_cache(maxsize=1024)
def parse(notation: str) -> Dice:
    """Read dice notation, or raise `BadDice`. A multiplier belongs to the term before it."""
    if len(notation) > LONGEST_NOTATION:
        raise BadDice(f"Dice notation is at most {LONGEST_NOTATION} characters long.")
    text = re.sub(r"\s*([-+x])\s*", r"\1", notation.strip().lower().translate(_SPELLINGS))
    signed = text if text.startswith(("+", "-")) else f"+{text}"
    terms = list(_TERM.finditer(signed))
    if "".join(term[0] for term in terms) != signed:
        raise BadDice(f"“{notation}” is not dice. Write them like 2d6+1, d%, 4d6kh3, 1d12! or 2d6x10.")
    pools = tuple(_pool(term) for term in terms if term["sides"])
    if sum(pool.count for pool in pools) > MOST_DICE:
        raise BadDice(f"“{notation}” is more than {MOST_DICE} dice.")
    return Dice(text.replace("df", "dF"), pools, sum(map(_flat, terms)))


def parse_plain(notation: str) -> Dice:
    """Read dice whose odds are quick to find: a few, all kept, none exploding, and never below 0."""
    dice = parse(notation)
    least = dice.flat + sum(pool.count * pool.times for pool in dice.pools)
    most = dice.flat + sum(pool.count * pool.times * max(faces_of(pool.sides)) for pool in dice.pools)
    if any(pool.keep or pool.explodes or pool.times < 1 for pool in dice.pools):
        raise BadDice(f"“{notation}” is not plain dice, such as 2d6+1: none can explode, be dropped or be subtracted.")
    too_many = sum(pool.count for pool in dice.pools) > MOST_PLAIN_DICE
    too_large = any(len(faces_of(pool.sides)) > MOST_PLAIN_SIDES for pool in dice.pools)
    if too_many or too_large:
        raise BadDice(f"“{notation}” is more than {MOST_PLAIN_DICE} dice, or {MOST_PLAIN_SIDES} sides.")
    if least < 0 or most > MOST_PLAIN_TOTAL:
        raise BadDice(f"“{notation}” can come to less than 0, or more than {MOST_PLAIN_TOTAL:,}.")
    return dice


def as_digits(notation: str) -> str:
    """Notation in which a d66, or a d44, d88 or d666, is a die for each digit. Any other is left as it is."""
    digits = re.fullmatch(r"1?d(44|66|88|666)%?", notation.strip(), re.IGNORECASE)
    if not digits:
        return notation
    die = f"1d{digits[1][0]}"
    return "+".join([f"{die}x100", f"{die}x10", die][-len(digits[1]) :])


def _pool(term: re.Match[str]) -> Pool:
    count = int(term["count"] or 1)
    sides = _NAMED_SIDES.get(term["sides"]) or int(term["sides"])
    keep = int(term["keep"] or 0)
    if count < 1 or not 1 <= sides <= MOST_SIDES:
        raise BadDice(f"“{term[0][1:]}” needs at least one die, of 1 to {MOST_SIDES} sides.")
    if term["keep"] and not 1 <= keep <= count:
        raise BadDice(f"“{term[0][1:]}” cannot keep {keep} of {count} dice.")
    if term["explodes"] and sides == 1:
        raise BadDice("A d1 would explode for ever.")
    return Pool(count, sides, -keep if term["end"] == "l" else keep, bool(term["explodes"]), _times(term))


def _flat(term: re.Match[str]) -> int:
    """What a term adds to its faces. A Fudge die has the faces 1 to 3, which count as -1, 0 and +1."""
    if term["sides"] == "f":
        return -2 * int(term["keep"] or term["count"] or 1) * _times(term)
    return int(term["flat"] or 0) * _times(term)


def _times(term: re.Match[str]) -> int:
    return int(term["times"] or 1) * (-1 if term["sign"] == "-" else 1)
