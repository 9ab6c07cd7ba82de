"""The book's words and numbers."""

from wending.sdk import BookText

TEXT = BookText.of("wending.rulebooks.mastery")
