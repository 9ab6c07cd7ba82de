"""Light, and what each character sees by it."""
