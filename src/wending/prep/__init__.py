"""The common book's actions that bring in a GM's tables, keys and files."""
