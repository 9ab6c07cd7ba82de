"""Importing a map from another program's file or from typed text, as a new map or as a newer copy of one."""
