"""Generating for a campaign: reading what it has, and giving a result that it can store."""
