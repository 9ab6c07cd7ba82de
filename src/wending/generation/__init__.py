"""Making regions and dungeons: pure functions from a seed and tables of words to the drafts of `content`."""
