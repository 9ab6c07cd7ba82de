"""The book's own words. Its numbers are in the campaign's procedure."""

from wending.engine.rules.book_text import BookText

TEXT = BookText.of(__package__)
