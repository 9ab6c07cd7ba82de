"""Walking a square map under any book. A book describes its rules as a `Walking`, and lists `walking_parts`."""
