"""Hex maps as Text Mapper text, for games to be played on."""


def lane(*terrains, road=0):
    """Hexes running south from 0101, the first so many steps of them by road."""
    hexes = [f"01{row:02} {terrain}" for row, terrain in enumerate(terrains, 1)]
    return "\n".join([*hexes, *([f"0101-01{road + 1:02} road"] if road else [])])


PLAINS = "\n".join(f"{column:02}{row:02} plains" for column in range(1, 10) for row in range(1, 10))
