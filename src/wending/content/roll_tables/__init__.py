"""Random tables: their drafts, the text of their rows, and drawing a result."""
