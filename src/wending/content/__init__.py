"""A GM's prep as plain values and as text: map keys, random tables and drawn maps."""
