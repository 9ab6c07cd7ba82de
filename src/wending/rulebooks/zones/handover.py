"""What carries over from this book when a campaign changes to another game."""

from wending.procedures.handover import Handover
from wending.rulebooks.zones.day import EXHAUSTION

PARTS = (Handover(others={"exhaustion": EXHAUSTION}),)
