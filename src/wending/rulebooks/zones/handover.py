"""What carries over from this book when a campaign changes to another game."""

from wending.rulebooks.zones.day import EXHAUSTION
from wending.sdk import Handover

PARTS = (Handover(others={"exhaustion": EXHAUSTION}),)
