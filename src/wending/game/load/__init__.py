"""Load and treasure: what is carried, what that does to speed, and the experience for bringing it home."""
