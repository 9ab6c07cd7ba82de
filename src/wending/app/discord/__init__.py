"""Posting to a club's Discord channel: never twice, and never in the way of play."""
