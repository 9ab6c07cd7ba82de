"""Character sheets under a procedure: their numbers, checks, and characters from other programs."""
