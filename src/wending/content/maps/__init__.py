"""Maps that are not yet in a campaign: their drafts, and maps drawn as text."""
