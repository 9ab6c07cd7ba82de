"""Search, which is also the command palette: finding things by words, and saying where each leads."""
