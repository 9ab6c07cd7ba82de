"""Text or bytes as a file that a GM has chosen."""

from wending.formats.source import Source


def source(content, name="wood.txt"):
    return Source(content if isinstance(content, bytes) else content.encode(), name)
