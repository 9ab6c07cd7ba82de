"""The cards and buttons of a journey."""
