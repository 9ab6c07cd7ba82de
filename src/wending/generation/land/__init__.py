"""Making the land of a region: its height, water, terrain, named districts and roads."""
