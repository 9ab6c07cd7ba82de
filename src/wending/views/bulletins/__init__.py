"""Bulletins: what a phone or the TV shows once, as it happens. They are no part of history."""
