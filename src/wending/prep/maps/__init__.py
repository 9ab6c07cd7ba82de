"""Adding maps to a campaign, stocking them, and merging in newer copies of their files."""
