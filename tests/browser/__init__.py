"""A package, so that its tests can share one browser, which is closed after the last of them."""
