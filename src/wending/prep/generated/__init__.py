"""Generated regions, dungeons and places: the actions that ask for them, and the storing of what comes."""

from wending.prep.generated import asking, dungeons, storing, tables, words

PARTS = (*asking.PARTS, *storing.PARTS, *dungeons.PARTS, *tables.PARTS, *words.PARTS)
