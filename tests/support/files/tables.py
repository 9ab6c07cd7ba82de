"""Reading random tables from text."""

from tests.support.files.sources import source
from wending.content.roll_tables.text import write_rows
from wending.formats import roll_tables
from wending.formats.roll_tables.found import Reading


def tables_in(content, name="wood.txt", **options):
    """The dice and rows of each likely table, by name."""
    found = roll_tables.read(source(content, name), reading=Reading(**options)).tables
    return {each.name: (each.dice, write_rows(each.rows)) for each in found if each.likely}


def skipped_in(content):
    return " ".join(roll_tables.read(source(content)).skipped)


def tables_with_uses(content, name="list.csv", **reading):
    """Each table's rows, and the places, hour and season that it is for."""
    found = roll_tables.read(source(content, name), reading=Reading(**reading)).tables
    return {each.name: (write_rows(each.rows), *_times_and_places(each.use)) for each in found}


def _times_and_places(use):
    return [
        word for word in (*(each.name for each in use.attached), use.when, use.season) if word not in ("", "always")
    ]


def guesses_in(text, name="list.csv"):
    return [guess for each in roll_tables.read(source(text, name)).tables for guess in each.guesses]
