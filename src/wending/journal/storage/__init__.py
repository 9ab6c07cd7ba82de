"""A campaign's SQLite file: writing it, reading it, copying it and salvaging it."""
