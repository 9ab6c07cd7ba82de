"""Moving on squares, alone or as a group."""
