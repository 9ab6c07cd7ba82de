"""A diary's days, told in sentences."""
