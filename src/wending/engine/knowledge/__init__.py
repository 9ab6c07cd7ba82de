"""What each character and group knows, and how they learn it."""
