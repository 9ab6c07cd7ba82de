"""Every part of load and treasure."""

from wending.game.load import burden, experience, hoards, items, shedding

PARTS = (*burden.PARTS, *items.PARTS, *hoards.PARTS, *shedding.PARTS, *experience.PARTS)
