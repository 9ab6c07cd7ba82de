"""Leads in play: starting one, hearing it, following it up, and what the GM does with it."""
