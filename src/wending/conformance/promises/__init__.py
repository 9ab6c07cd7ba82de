"""The promises that the suite tests, one kind to a module."""
