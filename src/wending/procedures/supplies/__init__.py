"""What a group carries, and where it gets more."""
