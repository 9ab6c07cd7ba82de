"""A town with an inn, under each overland book."""

TOWN = "0101 plains town\n0102 plains\n0103 plains\n0104 plains"
OVERLAND = ("zones", "sythian", "mastery")
LODGING, MEAL = 50, 30
