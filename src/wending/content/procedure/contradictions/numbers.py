"""Numbers that are too low to mean anything, dice that cannot be thrown, and bands that are out of order."""

from collections.abc import Iterator
from itertools import pairwise

from wending.content.procedure import effects
from wending.content.procedure.changes import Change
from wending.content.procedure.dungeon import Dungeon, Encounters
from wending.content.procedure.load import Load, LoadBand
from wending.content.procedure.paths import Fault, Path, pieces_in
from wending.content.procedure.rolls import Roll, Test
from wending.content.procedure.shape import Procedure
from wending.content.procedure.sheet import Sheet
from wending.content.procedure.travel import ForcedMarch, SpeedBand, Travel
from wending.content.procedure.upkeep import Healing, Supply
from wending.content.procedure.values import Piece, exact
from wending.dice.notation import BadDice, parse_plain

_Fields = tuple[tuple[type[Piece], dict[str, str]], ...]
"""For each kind of piece, some of its keys, each with what a GM calls it."""

_ABOVE_NOTHING: _Fields = (
    (Travel, {"allowance": "A day's travel", "hex_miles": "The width of a hex", "cost": "The cost of a hex"}),
    (SpeedBand, {"allowance": "A day's travel"}),
    (Dungeon, {"speeds_a_turn": "The distance that a turn covers"}),
    (effects.LoseTime, {"amount": "The time that is lost"}),
    (effects.GainTime, {"amount": "The time that is gained"}),
)

_NOT_NEGATIVE: _Fields = (
    (Travel, {"search_cost": "The cost of a search"}),
    (ForcedMarch, {"share": "A forced march", "adds": "A forced march"}),
    (Roll, {"cost": "The cost of a roll", "hours": "The time that a roll takes"}),
    (Change, {"times": "What a number is multiplied by"}),
    (Supply, {"per_day": "A day's use", "per_animal": "A day's use", "weight": "A weight"}),
    (Load, dict.fromkeys(("gear", "item", "gem", "jewellery", "weights"), "A load")),
    (Load, {"experience_per_gp": "Experience"}),
    (LoadBand, {"up_to": "A load", "speed": "What speed is multiplied by"}),
)

_DICE: tuple[tuple[type[Piece], str], ...] = (
    (Test, "dice"),
    (effects.LoseTime, "dice"),
    (Healing, "amount"),
    (Encounters, "distance"),
    (Encounters, "dungeon_feet"),
    (Encounters, "morale"),
)

_NEEDED_DICE: tuple[tuple[type[Piece], str], ...] = (
    (Sheet, "check"),
    (effects.Gain, "amount"),
    (effects.Lose, "amount"),
    (effects.Harm, "amount"),
)

_BANDS: tuple[tuple[type[Piece], str], ...] = ((Travel, "speed_bands"), (Load, "bands"), (Load, "animal_bands"))


def faults(procedure: Procedure) -> Iterator[Fault]:
    for path, piece in pieces_in(procedure):
        for at, number, words in _numbers(path, piece, _ABOVE_NOTHING):
            if exact(number) <= 0:
                yield Fault(at, f"{words} must be more than 0.")
        for at, number, words in _numbers(path, piece, _NOT_NEGATIVE):
            if exact(number) < 0:
                yield Fault(at, f"{words} cannot be less than 0.")
        yield from _bad_dice(path, piece)
        yield from _bands_out_of_order(path, piece)


def _entries(path: Path, piece: Piece, key: str) -> Iterator[tuple[Path, str]]:
    """A field's value as text, or each value in it if it is a table."""
    value = getattr(piece, key)
    if isinstance(value, dict):
        yield from (((*path, key, name), str(each)) for name, each in value.items())
    elif value is not None:
        yield (*path, key), str(value)


def _numbers(path: Path, piece: Piece, fields: _Fields) -> Iterator[tuple[Path, str, str]]:
    for kind, keys in fields:
        if isinstance(piece, kind):
            yield from ((*entry, words) for key, words in keys.items() for entry in _entries(path, piece, key))


def _bad_dice(path: Path, piece: Piece) -> Iterator[Fault]:
    for kind, key in (*_DICE, *_NEEDED_DICE):
        if isinstance(piece, kind):
            for at, dice in _entries(path, piece, key):
                if dice:
                    yield from _unreadable(at, dice)
                elif (kind, key) in _NEEDED_DICE:
                    yield Fault(at, "This needs dice, such as 1d6, or a number.")


def _unreadable(path: Path, dice: str) -> Iterator[Fault]:
    try:
        parse_plain(dice)
    except BadDice as error:
        yield Fault(path, str(error))


def _bands_out_of_order(path: Path, piece: Piece) -> Iterator[Fault]:
    for kind, key in _BANDS:
        if isinstance(piece, kind):
            for index, (before, band) in enumerate(pairwise(getattr(piece, key)), 1):
                if exact(band.up_to) <= exact(before.up_to):
                    text = f"Bands go from the lowest to the highest, but {band.up_to} comes after {before.up_to}."
                    yield Fault((*path, key, index, "up_to"), text)
