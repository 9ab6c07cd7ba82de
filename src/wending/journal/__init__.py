"""A campaign's history, and the file that keeps it."""
