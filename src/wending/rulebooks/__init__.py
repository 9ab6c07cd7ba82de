"""One package per game. Each is found through its entry point and imported by nothing."""
