"""Your game: the rulebook that plays whatever `Procedure` a campaign keeps. Its presets are only data."""
