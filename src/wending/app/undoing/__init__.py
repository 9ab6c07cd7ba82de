"""Taking acts back: which one an Undo names, and what becomes of those that came after it."""
