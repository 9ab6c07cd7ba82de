"""What carries over from this book when a campaign changes to another game."""

from collections.abc import Iterator

from wending.rulebooks.sythian.sheet import CON, SKILLS, SPEED
from wending.sdk import Handover, Scene

_MODIFIERS = {"Constitution": CON, **{name.capitalize(): mark for name, mark in SKILLS.items()}}


def _left_behind(_: Scene) -> Iterator[str]:
    yield "How each group travels, on foot, by cart or mounted, and what you have set for single hexes under Sythian."


PARTS = (Handover(speed=SPEED, modifiers=_MODIFIERS, left_behind=_left_behind),)
