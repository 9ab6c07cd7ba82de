"""What the GM is shown of factions: their lanes, their territory, and what their form offers."""
