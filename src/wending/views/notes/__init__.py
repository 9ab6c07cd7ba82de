"""Notes that people write: read as Markdown, and linked to what their reader knows."""
