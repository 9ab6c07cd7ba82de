"""Bringing files into a campaign, and writing out those that can be brought in again."""
