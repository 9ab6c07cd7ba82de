"""Reading a map from bytes."""

from wending.formats.maps.reading import map_in
from wending.formats.source import Source


def read_map(content, name, words=None, kind=None):
    return map_in(Source(content, name), words or {}, kind)
