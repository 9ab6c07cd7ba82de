"""Reading random tables from text."""

from wending.content.roll_tables.text import write_rows
from wending.formats import tables
from wending.formats.source import Source
from wending.formats.tables.found import Reading


def source(content, name="wood.txt"):
    return Source(content if isinstance(content, bytes) else content.encode(), name)


def read(content, name="wood.txt", **options):
    found = tables.read(source(content, name), reading=Reading(**options)).tables
    return {each.name: (each.dice, write_rows(each.rows)) for each in found if each.likely}


def skipped(content):
    return " ".join(tables.read(source(content)).skipped)


def used(content, name="list.csv", **reading):
    """Each table's rows, and the places, hour and season that it is for."""
    found = tables.read(source(content, name), reading=Reading(**reading)).tables
    return {each.name: (write_rows(each.rows), *_times_and_places(each.use)) for each in found}


def _times_and_places(use):
    return [
        word for word in (*(each.name for each in use.attached), use.when, use.season) if word not in ("", "always")
    ]


def guesses(text, name="list.csv"):
    return [guess for each in tables.read(source(text, name)).tables for guess in each.guesses]
