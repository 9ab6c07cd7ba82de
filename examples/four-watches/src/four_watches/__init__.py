"""Four Watches: a small rulebook in a package of its own."""

from four_watches import forage, meals, travel
from four_watches.demo import DEMO
from four_watches.text import TEXT
from wending.sdk import Rulebook

BOOK = Rulebook(TEXT, (*travel.PARTS, *meals.PARTS, *forage.PARTS), maps=("hex",), demo=DEMO)
