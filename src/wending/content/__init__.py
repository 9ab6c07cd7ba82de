"""A GM's prep as plain values and as text: drafts of maps and characters, maps' keys, and random tables."""
