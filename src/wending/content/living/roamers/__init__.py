"""Roamers: what each is, the loop that it walks, and where on that loop it is at any date."""
