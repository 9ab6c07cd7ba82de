"""The club between games."""
