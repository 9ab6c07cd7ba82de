"""Moving on squares: alone, as a group, and over dangerous ground."""
