"""Exploring a zone map under any book. A book describes its rules as a `Delving`, and lists `delving_parts`."""
