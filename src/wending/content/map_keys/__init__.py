"""A map's key: what the GM has written about each place."""
