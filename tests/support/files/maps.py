"""Reading a map from bytes."""

from wending.formats.reading import map_in, opened


def read_map(content, name, words=None, kind=None):
    return map_in(opened(content, name), words or {}, kind)
