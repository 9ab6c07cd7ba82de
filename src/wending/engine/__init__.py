"""The world, the events that change it, and the table at which rules are run."""
