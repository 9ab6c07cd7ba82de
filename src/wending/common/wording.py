"""Small pieces of English."""


def the(name: str) -> str:
    """A name for the middle of a sentence, such as "the iron door". A proper name is left as it is."""
    if name[1:] != name[1:].lower():
        return name
    return f"the {name.lower().removeprefix('the ').removeprefix('a ')}"


def counted(count: int, one: str, many: str = "") -> str:
    """A count with its noun, such as "1 day" or "3 days". `many` is a plural that is not made with an s."""
    return f"{count} {one if count == 1 else many or one + 's'}"
