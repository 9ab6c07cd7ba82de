"""The GM's tools for stocking a square map."""
