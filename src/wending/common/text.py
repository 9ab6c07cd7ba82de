"""The common book's words and numbers."""

from wending.engine.rules.book_text import BookText

TEXT = BookText.of("wending.common")
