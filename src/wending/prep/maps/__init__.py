"""Bringing maps into a campaign, and stocking them."""
