"""Generated regions, dungeons and places: the actions that ask for them, and the storing of what comes."""

from wending.prep.generated import asking, dungeons, living, storing, tables, words

PARTS = (*asking.PARTS, *storing.PARTS, *dungeons.PARTS, *living.PARTS, *tables.PARTS, *words.PARTS)
