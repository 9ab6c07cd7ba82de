"""Dice for the world's own business, whose faces follow from who rolls and on what day.

Nobody is asked for them and no entry stores them. They fall alike whichever group reaches the day first, and again
after an Undo or in an amendment. An actor's id comes from the key of the command that made it, so campaigns differ.
"""

from wending.dice.notation import Dice, faces_of
from wending.dice.throw import Face, Missing, Throw, throw
from wending.engine.rules.command import derived_id


def dated_throw(dice: Dice, actor: str, day: int, purpose: str = "") -> Throw:
    """An actor's throw on a day. `purpose` tells apart several on one day."""
    faces: list[Face] = []
    while isinstance(thrown := throw(dice, faces), Missing):
        for sides in thrown.sides:
            values = faces_of(sides)
            chance = int(derived_id(actor, str(day), purpose, str(len(faces))), 16)
            faces.append(Face(sides, values[chance % len(values)]))
    return thrown
