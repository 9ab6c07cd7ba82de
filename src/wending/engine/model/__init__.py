"""The world as immutable values, and the events that change it."""
